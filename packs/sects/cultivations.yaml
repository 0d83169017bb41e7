folder: Sect Cultivations
defaults:
  type: cultivation
  system: { ours: true, standsInFor: beastShrine }
entries:
  sword-dialectics:
    name: Sword Dialectics
    img: portraits/crossed-swords.svg
    system:
      key: Sword Dialectics
      weapons: [weapons/saber, weapons/horse-cutter, weapons/dagger]
      ours: false
      description: A Sect's art of the sword. Roll it in place of Beast Shrine.
  vajra-fist:
    name: Vajra Fist
    img: portraits/thor-fist.svg
    system:
      key: Vajra Fist
      ours: false
      description: A Sect's art of the bare hand. Roll it in place of Beast Shrine.
  nine-knots:
    name: Nine Knots Wrestling
    img: portraits/bowen-knot.svg
    system:
      key: Nine Knots Wrestling
      description: Dockers' wrestling, in which each hold is named after a mooring. Roll it in place of Beast Shrine.
  heron-spear:
    name: Wading Heron Spear
    img: portraits/heron.svg
    system:
      key: Wading Heron Spear
      weapons: [weapons/spear, weapons/glaive, weapons/javelin]
      description: Stand still, stand far off, and move once. Roll it in place of Beast Shrine.
  gun-sutra:
    name: Gun Sutra
    img: portraits/crossed-pistols.svg
    system:
      key: Gun Sutra
      weapons: [weapons/revolver, weapons/pistol, weapons/long-rifle]
      standsInFor: handEyeCoordination
      description: One breath, one verse, one round. Roll it in place of Hand-Eye Coordination.
  empty-bow:
    name: Empty Bow
    img: portraits/bowman.svg
    system:
      key: Empty Bow
      weapons: [weapons/bow]
      standsInFor: handEyeCoordination
      description: Its students draw for nine years before they are given an arrow. Roll it in place of Hand-Eye Coordination.
  mercy-needle:
    name: Mercy Needle
    img: portraits/medicine-pills.svg
    system:
      key: Mercy Needle
      weapons: [weapons/dagger, weapons/throwing-star]
      description: Physicians who know where everything is, and how to switch it off. Roll it in place of Beast Shrine.
  ash-script:
    name: Ash Script
    img: portraits/scroll-unfurled.svg
    system:
      key: Ash Script
      weapons: [weapons/throwing-star, weapons/staff]
      standsInFor: handEyeCoordination
      description: Sorcerers who write on the air in soot, slowly, and need friends to stand in front. Roll it in place of Hand-Eye Coordination.
  returning-swallow:
    name: Returning Swallow
    img: portraits/swallow.svg
    system:
      key: Returning Swallow
      weapons: [weapons/butterfly-knife, weapons/rope-dart]
      description: Couriers who treat a gunshot as an invitation, and arrive before its echo. Roll it in place of Beast Shrine.
