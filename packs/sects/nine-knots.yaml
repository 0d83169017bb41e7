folder: Nine Knots Wrestling
defaults:
  type: technick
  system: { ours: true, sect: Nine Knots Wrestling }
entries:
  cleat-hitch:
    name: Cleat Hitch
    img: portraits/grab.svg
    system:
      stars: 1
      on: counter
      when: { wielding: emptyHand }
      cost: { burn: 1 }
      then: [{ type: hold, part: rightArm }]
      description: An arm that is thrown at you is a line thrown to the quay.
  bowline:
    name: Bowline
    img: portraits/knot.svg
    system:
      stars: 2
      on: option
      when: { wielding: emptyHand }
      cost: { burn: 1, strike: major }
      then: [{ type: hold, part: torso, pinned: true }]
      description: It does not slip, and the harder they pull the better it sets.
  make-fast:
    name: Make Fast
    img: portraits/hand-grip.svg
    system:
      stars: 1
      on: wounding
      when: { wielding: emptyHand }
      cost: { burn: 1 }
      uses: { max: 1, per: exchange }
      then: [{ type: hold, part: same }]
      description: The hand that strikes has no reason to come back.
  capsize:
    name: Capsize
    img: portraits/sinking-ship.svg
    system:
      stars: 1
      on: option
      when: { holding: true }
      cost: { burn: 1, strike: minor }
      then: [{ type: condition, id: knockedDown }, { type: wound, severity: flesh, part: torso }]
      description: Everyone has a waterline. Put it over their head.
  wring-the-line:
    name: Wring the Line
    img: portraits/rope-coil.svg
    system:
      stars: 2
      on: exchangeEnd
      when: { holding: true }
      uses: { max: 2, per: sword }
      then: [{ type: wound, severity: flesh, part: torso, ignoreSoak: true }]
      description: While they catch their breath, you take in the slack.
  cast-off:
    name: Cast Off
    img: portraits/big-wave.svg
    system:
      stars: 3
      on: option
      when: { holding: true }
      cost: { burn: 1, strike: major }
      then: [{ type: breakHolds, to: foe }, { type: knockback, metres: 2 + physique }]
      description: Cargo goes where it is thrown, and walls are not your concern.
  slip-knot:
    name: Slip Knot
    img: portraits/slipknot.svg
    system:
      stars: 1
      on: action
      cost: { burn: 1 }
      then: [{ type: breakHolds }, { type: cure, id: knockedDown }]
      description: Whoever knows how each knot is tied knows which end to pull.
  drop-anchor:
    name: Drop Anchor
    img: portraits/anchor.svg
    system:
      stars: 2
      on: installed
      cost: { install: 1 }
      then:
        - { type: immunity, id: knockedDown }
        - { type: immunity, id: offBalance }
        - { type: soak, part: torso }
      description: You sink your weight until it catches on something far below.
  undertow:
    name: Undertow
    img: portraits/wave-crest.svg
    system:
      stars: 3
      on: action
      cost: { burn: 2 }
      target: { radius: 8 }
      magick: { mantra: "All that floats comes home.", mudra: "Both fists haul on a rope that is not there." }
      then:
        [
          { type: knockback, to: foes, direction: toward, metres: 2 + potency },
          { type: condition, to: foes, id: offBalance },
        ]
      description: The ground runs out like a tide, and brings them all to you.
