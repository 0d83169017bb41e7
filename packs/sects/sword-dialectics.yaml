folder: Sword Dialectics
defaults:
  type: technick
  system: { ours: true, sect: Sword Dialectics }
entries:
  antithesis:
    name: Antithesis
    img: portraits/sword-clash.svg
    system:
      stars: 1
      then: [{ type: upgradeStrike, check: melee, rank: minor, amount: 1 }]
      description: Every attack contains its own answer. In an exchange, one of your Minor Strikes becomes a Major.
  one-cut:
    name: One Cut, No Second
    img: portraits/sword-slice.svg
    system:
      stars: 4
      then: [{ type: upgradeStrike, check: melee, rank: major, amount: 1 }]
      description: You have already seen how this ends. In an exchange, one of your Major Strikes becomes a Critical.
  cut-the-root:
    name: Cut the Root
    img: portraits/bloody-sword.svg
    system:
      stars: 4
      then: [{ type: severity, wielding: weapon, severity: mortal }]
      description: The body forgets that it was ever whole. Your weapons deal Mortal Wounds.
  red-footnote:
    name: Red Footnote
    img: portraits/bleeding-wound.svg
    system:
      stars: 1
      on: counter
      when: { rank: major, wielding: weapon }
      cost: { burn: 1 }
      uses: { max: 1, per: sword }
      then: [{ type: condition, id: bleeding, to: foe, until: swordEnd }]
      description: Your parry adds one small remark, just above the wrist.
  concede-the-point:
    name: Concede the Point
    img: portraits/think.svg
    system:
      stars: 1
      on: countered
      cost: { burn: 1 }
      uses: { max: 1, per: exchange }
      then: [{ type: advantage, amount: 2 }]
      description: Let them win this one. Now you know how they argue.
  withdraw-the-premise:
    name: Withdraw the Premise
    img: portraits/sword-break.svg
    system:
      stars: 3
      on: counter
      when: { rank: critical, wielding: weapon }
      cost: { burn: 1 }
      then: [{ type: disarm }]
      description: Their whole case rested on having a sword.
  listening-guard:
    name: Listening Guard
    img: portraits/sword-brandish.svg
    system:
      stars: 2
      on: installed
      when: { wielding: weapon }
      cost: { install: 2 }
      then: [{ type: extraStrike, check: melee, rank: major }]
      description: Point low and shoulders loose, you keep one reply always in hand.
  therefore:
    name: Therefore
    img: portraits/piercing-sword.svg
    system:
      stars: 2
      on: option
      when: { wielding: weapon, foeIs: bleeding }
      cost: { burn: 1, strike: major }
      then: [{ type: wound, severity: dire, part: torso, ignoreSoak: true }]
      description: The first cut was the premise. This one follows from it.
  point-of-order:
    name: Point of Order
    img: portraits/talk.svg
    system:
      stars: 1
      on: action
      cost: { burn: 1 }
      target: { range: 10 }
      then:
        - type: check
          core: mind
          cultivation: dialectics
          demand: rating
          fail:
            [{ type: morale, to: foe, amount: -1 }, { type: text, text: They admit one thing that they meant to hide. }]
      description: You find the gap in a story as you would in a guard.
  the-last-word:
    name: The Last Word
    img: portraits/shouting.svg
    system:
      stars: 3
      on: action
      cost: { burn: 2 }
      target: { range: 10 }
      magick: { mantra: "And so you are answered." }
      then:
        - {
            type: check,
            core: spirit,
            cultivation: adamance,
            demand: 1 + potency,
            fail: [{ type: condition, id: stunned, until: swordEnd }],
          }
      description: Some conclusions leave nothing to say, and nothing to do.
