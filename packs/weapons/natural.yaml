folder: Natural Weapons
defaults:
  system: { natural: true, readied: true }
entries:
  fangs:
    name: Fangs
    img: portraits/fangs.svg
    system:
      hand: head
      reach: 2
      description: They belong to the head, and cannot be dropped. Hold the head, and they cannot bite.
