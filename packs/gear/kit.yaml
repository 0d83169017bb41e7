folder: Kit
defaults:
  type: gear
  system: { ours: true }
entries:
  bandages:
    name: Bandages
    img: portraits/bandage-roll.svg
    system:
      quantity: 3
      description: Boiled cloth, enough to staunch one Bleeding Part a roll.
  medicine-bag:
    name: Medicine Bag
    img: portraits/first-aid-kit.svg
    system:
      description: Needles, thread, splints and a bitter root to bite on.
  rope:
    name: Rope
    img: portraits/rope-coil.svg
    system:
      durability: { value: 2, max: 2 }
      description: Twenty metres. It turns a fall into a climb, or a hold into a prisoner.
  manacles:
    name: Manacles
    img: portraits/manacles.svg
    system:
      durability: { value: 6, max: 6 }
      description: They go on once someone has given up, or has both arms held.
  bolt-cutters:
    name: Bolt Cutters
    img: portraits/bolt-cutter.svg
    system:
      smashing: true
      description: A smashing tool for fences, padlocks and manacles.
  lantern:
    name: Lantern
    img: portraits/old-lantern.svg
    system:
      durability: { value: 1, max: 1 }
      description: One Minor Strike puts it out, and then everyone's senses are impaired.
  prayer-beads:
    name: Prayer Beads
    img: portraits/prayer-beads.svg
    system:
      description: A hundred and eight, and something to do with your hands while you wait.
