folder: Vajra Fist
defaults:
  type: technick
  system: { ours: true, sect: Vajra Fist }
entries:
  hundred-hands:
    name: Hundred Hands
    img: portraits/fulguro-punch.svg
    system:
      stars: 1
      then: [{ type: extraStrike, check: melee, rank: minor, amount: 1 }]
      description: There is always one more blow than they counted. Gain a Minor Strike in every exchange.
  diamond-palm:
    name: Diamond Palm
    img: portraits/magic-palm.svg
    system:
      stars: 1
      then: [{ type: severity, wielding: emptyHand, severity: dire }]
      description: You cannot be disarmed of your hands. Your Empty Hand deals Dire Wounds.
  iron-shirt:
    name: Iron Shirt
    img: portraits/muscular-torso.svg
    system:
      stars: 1
      then: [{ type: soak, part: torso, amount: 2 }]
      description: Breath packed hard beneath the ribs. Gain two Soak on the Torso.
  distant-mountain:
    name: Strike the Distant Mountain
    img: portraits/punch-blast.svg
    system:
      stars: 2
      then: [{ type: reach, wielding: emptyHand, amount: 2 }]
      description: You punch the air, and the air passes it on. Your Empty Hand reaches two metres further.
  bronze-bell:
    name: Bronze Bell Body
    img: portraits/bell-shield.svg
    system:
      stars: 3
      then: [{ type: soak, part: all, amount: 1 }]
      description: The first blow on each Part only makes you ring. Gain one Soak on every Part.
  the-anvil-does-not-flinch:
    name: The Anvil Does Not Flinch
    img: portraits/anvil-impact.svg
    system:
      stars: 1
      on: wounded
      cost: { burn: 1 }
      uses: { max: 1, per: exchange }
      then: [{ type: turnAside, how: lessen }]
      description: Being struck is a trade, and you served your time in it.
  spoil-the-edge:
    name: Spoil the Edge
    img: portraits/shattered-sword.svg
    system:
      stars: 3
      on: wounded
      when: { severity: dire }
      cost: { burn: 2 }
      uses: { max: 1, per: sword }
      then: [{ type: turnAside }, { type: damage, amount: 2 }]
      description: One of you had to give way, and it was only steel.
  furnace-breath:
    name: Furnace Breath
    img: portraits/fire-silhouette.svg
    system:
      stars: 3
      on: installed
      cost: { burn: 1, install: 2 }
      target: { radius: 3 }
      then: [{ type: ignoreSoak }, { type: immunity, id: bleeding }]
      release: [{ type: knockback, to: foes, metres: 3 }]
      description: Hold it in until your fists glow. Warn your friends before you let it out.
  work-hardening:
    name: Work Hardening
    img: portraits/biceps.svg
    system:
      stars: 2
      on: beforeRoll
      when: { check: melee, wounds: 2 }
      cost: { morale: 1 }
      then: [{ type: dice, check: melee, amount: "min(wounds, 4)" }]
      description: Each blow that you take packs the grain a little tighter.
  sound-the-great-bell:
    name: Sound the Great Bell
    img: portraits/ringing-bell.svg
    system:
      stars: 3
      on: action
      cost: { burn: 2 }
      target: { area: cone, radius: 6 }
      magick: { mudra: "One fist strikes the breastbone.", core: physique }
      then:
        [
          {
            type: check,
            cultivation: adamance,
            demand: potency,
            fail: [{ type: condition, id: stunned, until: swordEnd }],
          },
        ]
      description: You are hollow in just the right way.
