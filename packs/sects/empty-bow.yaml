folder: Empty Bow
defaults:
  type: technick
  system: { ours: true, sect: Empty Bow }
entries:
  the-unloosed-arrow:
    name: The Unloosed Arrow
    img: portraits/energy-arrow.svg
    system:
      stars: 1
      on: action
      cost: { burn: 1 }
      target: { range: 40 }
      then: [{ type: wound, severity: flesh, ignoreSoak: true }]
      description: The string sounds, and something far off is hit by the sound.
  nine-years-at-full-draw:
    name: Nine Years at Full Draw
    img: portraits/bow-arrow.svg
    system:
      stars: 2
      on: installed
      cost: { install: 2 }
      then: [{ type: dice, check: shoot, amount: 2 }]
      description: You began aiming long before they arrived.
  pin-the-shadow:
    name: Pin the Shadow
    img: portraits/broadhead-arrow.svg
    system:
      stars: 2
      on: wounding
      when: { weaponKind: ranged }
      cost: { burn: 1 }
      then: [{ type: condition, id: mired, until: swordEnd }]
      description: They may go as far as their shadow stretches.
