defaults:
  type: goon
  system: { ours: true }
  # Hostile and unlinked, with the name and bars shown to an owner who hovers.
  prototypeToken: { actorLink: false, disposition: -1, displayName: 20, displayBars: 20, lockRotation: true }
