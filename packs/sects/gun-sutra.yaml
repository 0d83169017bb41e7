folder: Gun Sutra
defaults:
  type: technick
  system: { ours: true, sect: Gun Sutra }
entries:
  last-verse:
    name: The Last Verse
    img: portraits/bullseye.svg
    system:
      stars: 1
      then: [{ type: extraStrike, check: shoot, rank: minor, amount: 1 }]
      description: The shot leaves between two heartbeats. Gain a Minor Strike whenever you shoot.
  corner-of-the-eye:
    name: Corner of the Eye
    img: portraits/third-eye.svg
    system:
      stars: 1
      then: [{ type: cultivation, check: dodge, cultivation: peripheralOracle }]
      description: You move before the trigger does. You may roll Peripheral Oracle to dodge a shot.
  held-breath:
    name: Held Breath
    img: portraits/lungs.svg
    system:
      stars: 1
      on: beforeRoll
      when: { check: shoot }
      cost: { burn: 1 }
      then: [{ type: dice, check: shoot, amount: rating }]
      description: Between out and in there is room for a whole afternoon.
  name-the-dead:
    name: Name the Dead
    img: portraits/eye-target.svg
    system:
      stars: 1
      on: action
      cost: { install: 1 }
      target: { range: 50 }
      then: [{ type: mark, label: Named, until: released, dice: -2, check: dodge }]
      description: You add them to the morning's prayer, a little early.
  answered-prayer:
    name: Answered Prayer
    img: portraits/silver-bullet.svg
    system:
      stars: 3
      on: wounding
      when: { weaponKind: ranged, foeMarked: Named }
      cost: { burn: 2 }
      then: [{ type: severity, severity: mortal }, { type: unmark, label: Named }]
      description: The round has known where it was going since you said the name.
  through-the-veil:
    name: Through the Veil
    img: portraits/supersonic-bullet.svg
    system:
      stars: 2
      on: wounding
      when: { weaponKind: ranged }
      cost: { burn: 1 }
      then: [{ type: ignoreSoak }]
      description: Armour is an appearance, like everything else.
  three-refuges:
    name: Three Refuges
    img: portraits/bullet-impacts.svg
    system:
      stars: 3
      on: action
      when: { weaponKind: ranged }
      cost: { burn: 2 }
      uses: { max: 1, per: sword }
      target: { count: 3, range: 15 }
      then: [{ type: check, core: wits, demand: 2, fail: [{ type: wound, severity: dire }] }]
      description: Three shots of pure Flame make one sound, and cost no lead.
  loosen-the-grasp:
    name: Loosen the Grasp
    img: portraits/gunshot.svg
    system:
      stars: 2
      on: action
      when: { weaponKind: ranged }
      cost: { burn: 1 }
      target: { range: 20 }
      then: [{ type: check, demand: 2, fail: [{ type: damage }, { type: disarm }] }]
      description: Attachment is suffering. You relieve them of theirs.
  the-empty-chamber:
    name: The Empty Chamber
    img: portraits/fire-ray.svg
    system:
      stars: 4
      on: action
      cost: { burn: 3 }
      target: { area: line, radius: 20 }
      magick: { mantra: "No powder, no lead, no one who fires.", demand: 2, charge: 2 }
      then: [{ type: wound, severity: dire, part: torso, ignoreSoak: true }]
      description: The hammer falls on nothing, and nothing goes through them all.
