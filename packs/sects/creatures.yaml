folder: Creatures' Arts
defaults:
  type: technick
  system: { ours: true }
entries:
  bottomless:
    name: Bottomless
    img: portraits/swallow.svg
    system:
      on: wounding
      cost: { burn: 1 }
      uses: { max: 1, per: exchange }
      then: [{ type: heal, severity: dire }]
      description: What it tears from you goes to mend it, and it is no less hungry.
  steal-breath:
    name: Steal Breath
    img: portraits/energy-breath.svg
    system:
      on: wounding
      cost: { burn: 1 }
      uses: { max: 1, per: exchange }
      then: [{ type: morale, to: foe, amount: -1 }]
      description: It leans close and inhales, and you forget why you came.
  bloodless:
    name: Bloodless
    img: portraits/dead-eye.svg
    system:
      then: [{ type: immunity, id: bleeding }, { type: immunity, id: stunned }]
      description: There is nothing in it to spill, and nobody home to daze.
  fling:
    name: Fling
    img: portraits/throwing-ball.svg
    system:
      on: option
      cost: { burn: 1, strike: major }
      then: [{ type: knockback, metres: 2 + physique }]
      description: It has lost interest in you, at some speed.
  bind-in-thread:
    name: Bind in Thread
    img: portraits/web-spit.svg
    system:
      on: action
      cost: { burn: 1 }
      target: { range: 8 }
      then: [{ type: check, fail: [{ type: condition, id: mired, until: swordEnd }] }]
      description: The first strand is so fine that you brush it away. That is how she measures you.
  spare-arms:
    name: Spare Arms
    img: portraits/interleaved-claws.svg
    system:
      then: [{ type: extraStrike, amount: 2 }]
      description: You have parried both of its hands. Here are the others.
  hamstring:
    name: Hamstring
    img: portraits/achilles-heel.svg
    system:
      on: wounding
      when: { severity: dire }
      cost: { burn: 1 }
      uses: { max: 1, per: exchange }
      then: [{ type: condition, id: knockedDown }]
      description: One bites and pulls. The rest are waiting for you at ground level.
  headlong:
    name: Headlong
    img: portraits/charging-bull.svg
    system:
      on: beforeRoll
      when: { check: melee }
      cost: { burn: 1 }
      uses: { max: 1, per: sword }
      then: [{ type: dice, amount: 3 }]
      description: It has one idea, and all of its weight is behind it.
  pounce:
    name: Pounce
    img: portraits/pounce.svg
    system:
      on: option
      cost: { burn: 1, strike: major }
      target: { range: 4 }
      then: [{ type: wound, part: torso }, { type: condition, id: knockedDown }]
      description: It was over there.
  thick-hide:
    name: Thick Hide
    img: portraits/dorsal-scales.svg
    system:
      then: [{ type: soak }]
      description: Bristle, scale or riveted plate. The first cut anywhere only finds out how thick.
  venom:
    name: Venom
    img: portraits/poison.svg
    system:
      on: wounding
      cost: { burn: 1 }
      uses: { max: 1, per: exchange }
      then: [{ type: check, fail: [{ type: mark, label: Envenomed, dice: -2, until: rest }] }]
      description: The bite is nothing. Then your fingers begin to belong to someone else.
  live-wire:
    name: Live Wire
    img: portraits/lightning-arc.svg
    system:
      on: wounded
      cost: { burn: 1 }
      uses: { max: 1, per: exchange }
      target: { radius: 2 }
      then: [{ type: wound, to: foes, severity: flesh, part: rightArm, ignoreSoak: true }]
      description: Cut the insulation, and everyone near it is part of the circuit.
  engulf:
    name: Engulf
    img: portraits/snake-spiral.svg
    system:
      on: option
      cost: { burn: 1, strike: major }
      then: [{ type: hold, part: torso, pinned: true }]
      description: There is suddenly a great deal of it, on every side.
  crush:
    name: Crush
    img: portraits/crush.svg
    system:
      on: exchangeEnd
      when: { holding: true }
      cost: { burn: 1 }
      then: [{ type: wound, part: torso, ignoreSoak: true }]
      description: Each time that you breathe out, it keeps the difference.
  go-for-the-eyes:
    name: Go for the Eyes
    img: portraits/bleeding-eye.svg
    system:
      on: counter
      cost: { burn: 1 }
      uses: { max: 1, per: exchange }
      then: [{ type: condition, id: impaired, until: swordEnd }]
      description: It always starts there, and sees no reason to wait until you are dead.
  wing-dust:
    name: Wing Dust
    img: portraits/poison-cloud.svg
    system:
      on: action
      cost: { burn: 1 }
      target: { area: circle, radius: 3 }
      then: [{ type: check, fail: [{ type: condition, id: impaired, until: swordEnd }] }]
      description: One slow beat, and every lamp in the street has a halo.
  dreadful-cry:
    name: Dreadful Cry
    img: portraits/sonic-shout.svg
    system:
      on: action
      cost: { burn: 1 }
      target: { area: cone, radius: 8, range: 8 }
      then: [{ type: check, core: spirit, cultivation: adamance, fail: [{ type: morale, to: foe, amount: -1 }] }]
      description: Your knees understand it before you do.
  part-and-close:
    name: Part and Close
    img: portraits/divergence.svg
    system:
      on: wounded
      uses: { max: 1, per: exchange }
      then: [{ type: turnAside, how: lessen }]
      description: You cut a neat gap in it, and the gap fills.
  get-inside:
    name: Get Inside
    img: portraits/worms.svg
    system:
      then: [{ type: ignoreSoak }]
      description: Armour has a collar, two cuffs and a hem.
  knit:
    name: Knit
    img: portraits/regeneration.svg
    system:
      on: cutEnd
      when: { wounds: 1 }
      then: [{ type: heal }]
      description: Leave it alone for a breath, and the small cuts are gone.
  vent-steam:
    name: Vent Steam
    img: portraits/steam-blast.svg
    system:
      on: cutEnd
      when: { wounds: 1 }
      target: { radius: 2 }
      then: [{ type: wound, to: foes, severity: flesh }]
      description: You have holed the boiler. Congratulations.
  sweep:
    name: Sweep Them Aside
    img: portraits/spiked-tail.svg
    system:
      on: option
      cost: { burn: 1, strike: major }
      uses: { max: 1, per: exchange }
      target: { count: 4 }
      then: [{ type: wound, to: targets, part: torso }, { type: condition, to: targets, id: offBalance }]
      description: It does not fight you one at a time, because it cannot tell you apart.
  too-vast:
    name: Too Vast to Fell
    img: portraits/mountaintop.svg
    system:
      on: wounded
      when: { severity: dire }
      uses: { max: 2, per: exchange }
      then: [{ type: turnAside }]
      description: That would have killed anything of a reasonable size.
  a-match-for-many:
    name: A Match for Many
    img: portraits/surrounded-eye.svg
    system:
      then: [{ type: extraStrike, rank: major, amount: 2 }, { type: extraStrike, rank: critical }]
      description: It has been surrounded before, and found it convenient.
  breach-the-dam:
    name: Breach the Dam
    img: portraits/dragon-breath.svg
    system:
      on: action
      cost: { burn: 2 }
      target: { area: line, radius: 15, range: 15 }
      magick: { mantra: "I was a river before you were a road.", charge: 2 }
      then: [{ type: check, demand: 1 + potency, fail: [{ type: wound }, { type: knockback, metres: 5 }] }]
      description: It draws in its neck, and you hear the whole reservoir turn over.
  distrain:
    name: Distrain
    img: portraits/robber-hand.svg
    system:
      on: counter
      when: { rank: major }
      cost: { burn: 1 }
      uses: { max: 1, per: exchange }
      then: [{ type: disarm }]
      description: Your weapon is taken against the debt. You will be given a receipt.
