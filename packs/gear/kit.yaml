folder: Kit
defaults:
  type: gear
  system: { ours: true }
entries:
  bandages:
    name: Bandages
    img: portraits/bandage-roll.svg
    system:
      price: 1
      weight: 0.1
      quantity: 3
      then: [{ type: cure, to: targets, id: bleeding }]
      description: Boiled cloth, enough to staunch one Bleeding Part a roll.
  medicine-bag:
    name: Medicine Bag
    img: portraits/first-aid-kit.svg
    system:
      price: 15
      weight: 2
      description: Needles, thread, splints and a bitter root to bite on.
  rope:
    name: Rope
    img: portraits/rope-coil.svg
    system:
      price: 3
      weight: 2
      durability: { value: 2, max: 2 }
      description: Twenty metres. It turns a fall into a climb, or a hold into a prisoner.
  manacles:
    name: Manacles
    img: portraits/manacles.svg
    system:
      price: 6
      weight: 1
      durability: { value: 6, max: 6 }
      description: They go on once someone has given up, or has both arms held.
  bolt-cutters:
    name: Bolt Cutters
    img: portraits/bolt-cutter.svg
    system:
      price: 8
      weight: 2.5
      smashing: true
      description: A smashing tool for fences, padlocks and manacles.
  lantern:
    name: Lantern
    img: portraits/old-lantern.svg
    system:
      price: 3
      weight: 1
      durability: { value: 1, max: 1 }
      description: One Minor Strike puts it out, and then everyone's senses are impaired.
  prayer-beads:
    name: Prayer Beads
    img: portraits/prayer-beads.svg
    system:
      price: 1
      weight: 0.1
      description: A hundred and eight, and something to do with your hands while you wait.
  first-aid-kit:
    name: First-aid Kit
    img: portraits/first-aid-kit.svg
    system:
      price: 8
      weight: 0.5
      then: [{ type: cure, to: targets, id: bleeding }, { type: heal, to: targets, amount: 2 }]
      description: Gauze, glue and a sting of iodine, sealed for one use.
  rice-wine:
    name: Rice Wine
    img: portraits/sake-bottle.svg
    system:
      price: 2
      weight: 0.5
      then: [{ type: morale, to: targets }]
      description: Cloudy, warm and cheaper than courage.
  cinnabar-pill:
    name: Cinnabar Pill
    img: portraits/pill.svg
    system:
      price: 30
      weight: 0.01
      then: [{ type: flame }]
      description: It tastes of struck matches. The alchemist never takes them himself.
