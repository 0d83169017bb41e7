folder: Ash Script
defaults:
  type: technick
  system: { ours: true, sect: Ash Script }
entries:
  read-ahead:
    name: Read Ahead
    img: portraits/spell-book.svg
    system:
      stars: 1
      then: [{ type: core, check: dodge, core: mind }]
      description: You have seen this page, and know where not to stand.
  burn-the-diary:
    name: Burn the Diary
    img: portraits/burning-book.svg
    system:
      stars: 1
      on: action
      cost: { morale: 2 }
      uses: { max: 1, per: rest }
      then: [{ type: flame, amount: 2 }]
      description: A good memory gives a great deal of heat.
  paper-double:
    name: Paper Double
    img: portraits/paper-crane.svg
    system:
      stars: 2
      on: wounded
      cost: { burn: 2 }
      uses: { max: 1, per: sword }
      then: [{ type: turnAside }, { type: move, direction: away, metres: 3 }]
      description: They have cut a rather good likeness of you in half.
  smudge:
    name: Smudge
    img: portraits/ink-swirl.svg
    system:
      stars: 1
      on: shotAt
      cost: { burn: 1 }
      then: [{ type: condition, id: impaired, until: swordEnd }]
      description: You drag a thumb across the air, and their sight runs like wet ink.
  write-the-name:
    name: Write the Name
    img: portraits/quill-ink.svg
    system:
      stars: 1
      on: option
      cost: { burn: 1, strike: minor }
      then: [{ type: mark, label: Written, until: rest, dice: -1 }]
      description: One sooty fingertip on the brow puts them in your book.
  strike-out-the-name:
    name: Strike Out the Name
    img: portraits/scroll-quill.svg
    system:
      stars: 2
      on: action
      when: { foeMarked: Written }
      cost: { burn: 1 }
      then: [{ type: wound, severity: dire, part: torso, ignoreSoak: true }, { type: unmark, label: Written }]
      description: The line that you draw through it appears on them, however far they ran.
  sift-the-ashes:
    name: Sift the Ashes
    img: portraits/tied-scroll.svg
    system:
      stars: 1
      on: action
      cost: { burn: 1 }
      then: [{ type: text, text: Read any writing that was burnt here within the year. }]
      description: Fire does not destroy a letter. It only files it.
  banked-embers:
    name: Banked Embers
    img: portraits/campfire.svg
    system:
      stars: 2
      on: cutEnd
      when: { wounds: 1 }
      uses: { max: 1, per: rest }
      then: [{ type: flame }]
      description: Pain stirs the grate, and something is still red underneath.
  the-character-for-fire:
    name: The Character for Fire
    img: portraits/fireball.svg
    system:
      stars: 1
      on: action
      cost: { burn: 2 }
      target: { area: circle, radius: 3, range: 20 }
      magick: { mantra: "It is written, so it burns.", mudra: "Four strokes, the last one flung." }
      then:
        - type: check
          core: wits
          demand: potency
          fail: [{ type: wound, severity: dire }]
          pass: [{ type: wound, severity: flesh }]
      description: Written well enough, the word is no different from the thing.
  the-character-for-thunder:
    name: The Character for Thunder
    img: portraits/focused-lightning.svg
    system:
      stars: 3
      on: action
      cost: { burn: 3 }
      target: { range: 30 }
      magick:
        {
          mantra: "Rain above, a field below.",
          mudra: "Thirteen strokes, without lifting the hand.",
          demand: 2,
          charge: 2,
        }
      then: [{ type: wound, severity: dire, amount: "min(potency, 3)" }]
      description: It is slow to write, and very quick to read.
  the-character-for-mountain:
    name: The Character for Mountain
    img: portraits/mountains.svg
    system:
      stars: 2
      on: action
      cost: { burn: 2 }
      target: { range: 15 }
      magick: { mantra: "Bear this.", mudra: "Three strokes, pressed downward." }
      then: [{ type: condition, id: knockedDown }, { type: condition, id: mired, until: swordEnd }]
      description: You write it small, and set it on their back.
  the-character-for-wind:
    name: The Character for Wind
    img: portraits/whirlwind.svg
    system:
      stars: 1
      on: action
      cost: { burn: 1 }
      target: { area: cone, radius: 6 }
      magick: { mudra: "One stroke, from the shoulder." }
      then: [{ type: knockback, metres: 2 + potency }]
      description: Every student's first, and the reason that the school has no roof.
  the-character-for-grave:
    name: The Character for Grave
    img: portraits/tombstone.svg
    system:
      stars: 2
      on: action
      cost: { burn: 2 }
      target: { count: 4, range: 15 }
      magick: { mantra: "Here lies." }
      then:
        [
          {
            type: check,
            core: spirit,
            cultivation: stillness,
            demand: potency,
            fail: [{ type: morale, to: foe, amount: -2 }],
          },
        ]
      description: Each who sees it reads their own name underneath.
  paper-servant:
    name: Paper Servant
    img: portraits/ghost-ally.svg
    system:
      stars: 1
      on: installed
      cost: { install: 1 }
      magick: { mantra: "Up, and be useful.", mudra: "Nine folds.", charge: 2 }
      then: [{ type: text, text: A knee-high servant fetches and carries and reports what it sees. }]
      release: [{ type: text, text: It unfolds into a blank sheet. }]
      description: It is willing, tireless and afraid of rain.
