folder: Mercy Needle
defaults:
  type: technick
  system: { ours: true, sect: Mercy Needle }
entries:
  close-the-sluice:
    name: Close the Sluice
    img: portraits/sewing-needle.svg
    system:
      stars: 1
      on: action
      cost: { burn: 1 }
      target: { range: 2 }
      then: [{ type: cure, to: targets, id: bleeding }]
      description: One needle, a hand's width upstream.
  small-stitches:
    name: Small Stitches
    img: portraits/hand-bandage.svg
    system:
      stars: 1
      on: action
      cost: { burn: 1 }
      target: { range: 2 }
      then: [{ type: heal, to: targets, amount: rating }]
      description: Skin wants to be whole. It only needs showing where.
  rise-and-complain:
    name: Rise and Complain
    img: portraits/heart-beats.svg
    system:
      stars: 1
      on: action
      cost: { burn: 1 }
      target: { range: 2 }
      then: [{ type: cure, to: targets, id: stunned }, { type: cure, to: targets, id: knockedDown }]
      description: There is a point under the nose that nobody sleeps through.
  numbing-point:
    name: Numbing Point
    img: portraits/triple-needle.svg
    system:
      stars: 1
      on: wounding
      cost: { burn: 1 }
      then: [{ type: mark, label: Numbed, until: swordEnd, dice: -2, check: melee }]
      description: They feel much better, and cannot close their hand.
  read-the-pulse:
    name: Read the Pulse
    img: portraits/heart-organ.svg
    system:
      stars: 1
      on: action
      cost: { burn: 1 }
      target: { range: 2 }
      then: [{ type: text, text: Learn what ails them and whether their last answer was a lie. }]
      description: The wrist has never learned to keep a secret.
  lend-a-light:
    name: Lend a Light
    img: portraits/candle-flame.svg
    system:
      stars: 2
      on: action
      cost: { burn: 2 }
      uses: { max: 1, per: rest }
      target: { range: 2 }
      then: [{ type: flame, to: targets, amount: 2 }]
      description: Two wicks touch, and yours is the shorter for it.
  bedside-manner:
    name: Bedside Manner
    img: portraits/teapot-leaves.svg
    system:
      stars: 2
      on: exchangeEnd
      uses: { max: 1, per: sword }
      target: { radius: 5 }
      then: [{ type: morale, to: allies }]
      description: You have seen much worse than this, and you say so.
  pinch-the-wick:
    name: Pinch the Wick
    img: portraits/needle-drill.svg
    system:
      stars: 3
      on: option
      cost: { burn: 1, strike: major }
      then: [{ type: flame, to: foe, amount: -2 }]
      description: The kindest cure for a Cultivator is an evening as a mortal.
  bone-recalls-its-shape:
    name: Bone Recalls Its Shape
    img: portraits/broken-bone.svg
    system:
      stars: 2
      on: action
      cost: { burn: 2 }
      target: { range: 2 }
      magick: { mantra: "As you were.", mudra: "The palms close round the break.", core: mind, charge: 2 }
      then: [{ type: heal, to: targets, severity: dire }]
      description: It sets with a sound that the patient will describe for years.
  rain-of-balm:
    name: Rain of Balm
    img: portraits/healing.svg
    system:
      stars: 3
      on: action
      cost: { burn: 2 }
      target: { radius: 6 }
      magick: { mantra: "On the just, and on the rest of us.", core: mind }
      then: [{ type: heal, to: allies, amount: potency }, { type: cure, to: allies, id: bleeding }]
      description: A warm drizzle that smells of camphor, and falls only on friends.
  call-back-the-ferry:
    name: Call Back the Ferry
    img: portraits/heart-wings.svg
    system:
      stars: 4
      on: action
      cost: { burn: 4 }
      uses: { max: 1, per: rest }
      target: { range: 2 }
      magick:
        {
          mantra: "This one has not paid the fare.",
          mudra: "One hand on the heart, and one held out behind.",
          core: mind,
          demand: 3,
          charge: 4,
        }
      then: [{ type: heal, to: targets, severity: mortal }]
      description: It works on anyone who has not yet reached the far bank.
  gauze-ward:
    name: Gauze Ward
    img: portraits/healing-shield.svg
    system:
      stars: 1
      on: action
      cost: { install: 1 }
      target: { range: 10 }
      magick: { mudra: "A finger winds three times round the air.", core: mind }
      then: [{ type: mark, label: Warded, until: released, dice: 2, check: dodge }]
      description: It is easier to dress the wound beforehand.
