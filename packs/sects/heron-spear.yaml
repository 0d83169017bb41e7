folder: Wading Heron Spear
defaults:
  type: technick
  system: { ours: true, sect: Wading Heron Spear }
entries:
  sword-wind:
    name: Sword Wind
    img: portraits/wind-slap.svg
    system:
      stars: 1
      then: [{ type: reach, wielding: weapon, amount: 1 }]
      description: The edge stops, and the cut goes on. Your weapons reach one metre further.
  on-one-leg:
    name: On One Leg
    img: portraits/body-balance.svg
    system:
      stars: 1
      on: installed
      when: { weaponKind: polearm }
      cost: { install: 1 }
      then: [{ type: dice, check: melee }, { type: reach, wielding: weapon }]
      description: Half of you is already lunging. It is only waiting for a reason.
  widening-ripple:
    name: Widening Ripple
    img: portraits/waves.svg
    system:
      stars: 1
      on: wounding
      when: { weaponKind: polearm }
      cost: { burn: 1 }
      then: [{ type: knockback, metres: 2 }]
      description: Whatever you touch moves outward.
  step-to-the-next-stone:
    name: Step to the Next Stone
    img: portraits/stone-path.svg
    system:
      stars: 1
      on: counter
      cost: { burn: 1 }
      uses: { max: 1, per: exchange }
      then: [{ type: move, direction: away, metres: 2 }]
      description: You turn the blow, and are standing where it cannot be tried again.
  take-the-fish:
    name: Take the Fish
    img: portraits/spearfishing.svg
    system:
      stars: 2
      on: option
      when: { weaponKind: polearm }
      cost: { burn: 1, strike: major }
      then: [{ type: wound, severity: dire, part: leftLeg }, { type: condition, id: mired, until: swordEnd }]
      description: Aim beneath where it seems to be.
  part-the-reeds:
    name: Part the Reeds
    img: portraits/spears.svg
    system:
      stars: 2
      on: action
      when: { weaponKind: polearm }
      cost: { burn: 2 }
      target: { area: cone, radius: 4 }
      then:
        - type: check
          core: motorics
          fail: [{ type: condition, id: knockedDown }]
          pass: [{ type: condition, id: offBalance }]
      description: One low sweep of the shaft. Those who jump it land badly.
  the-patient-beak:
    name: The Patient Beak
    img: portraits/spear-feather.svg
    system:
      stars: 3
      on: afterRoll
      when: { check: melee, inStance: true }
      cost: { burn: 1 }
      then: [{ type: upgradeStrike, check: melee, rank: major, amount: 2 }]
      description: An hour of stillness, spent all at once.
  still-water:
    name: Still Water
    img: portraits/lotus.svg
    system:
      stars: 2
      on: cutEnd
      reaction: always
      when: { inStance: true }
      uses: { max: 2, per: sword }
      then: [{ type: advantage }]
      description: The longer you stand, the more the surface shows you.
  the-marsh-remembers:
    name: The Marsh Remembers
    img: portraits/sinking-trap.svg
    system:
      stars: 3
      on: action
      cost: { install: 2 }
      target: { area: circle, radius: 4, range: 20 }
      magick: { mantra: "This was water once." }
      then: [{ type: condition, id: mired, until: released }]
      description: Every street was a wetland, and can be reminded.
