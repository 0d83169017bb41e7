folder: Sect Cultivations
defaults:
  type: cultivation
  system: { ours: true, standsInFor: beastShrine }
entries:
  sword-dialectics:
    name: Sword Dialectics
    img: portraits/crossed-swords.svg
    system:
      ours: false
      description: A Sect's art of the sword. Roll it in place of Beast Shrine.
  vajra-fist:
    name: Vajra Fist
    img: portraits/thor-fist.svg
    system:
      ours: false
      description: A Sect's art of the bare hand. Roll it in place of Beast Shrine.
  nine-knots:
    name: Nine Knots Wrestling
    img: portraits/bowen-knot.svg
    system:
      description: Dockers' wrestling, in which each hold is named after a mooring. Roll it in place of Beast Shrine.
  heron-spear:
    name: Wading Heron Spear
    img: portraits/heron.svg
    system:
      description: Stand still, stand far off, and move once. Roll it in place of Beast Shrine.
  gun-sutra:
    name: Gun Sutra
    img: portraits/crossed-pistols.svg
    system:
      standsInFor: handEyeCoordination
      description: One breath, one verse, one round. Roll it in place of Hand-Eye Coordination.
  empty-bow:
    name: Empty Bow
    img: portraits/bowman.svg
    system:
      standsInFor: handEyeCoordination
      description: Its students draw for nine years before they are given an arrow. Roll it in place of Hand-Eye Coordination.
