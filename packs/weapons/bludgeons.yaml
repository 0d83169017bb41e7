folder: Bludgeons
entries:
  club:
    name: Club
    img: portraits/wood-club.svg
    system:
      ours: false
      description: A table leg, a bat or a length of pipe. It breaks bones as well as anything forged.
  baton:
    name: Baton
    img: portraits/baton.svg
    system:
      severity: flesh
      description: Rubber over steel, for leaving bruises that a magistrate can overlook.
  knuckles:
    name: Brass Knuckles
    img: portraits/brass-knuckles.svg
    system:
      description: Four rings and a bar, which make a punch a Dire Wound.
  crowbar:
    name: Crowbar
    img: portraits/crowbar.svg
    system:
      tags: [smashing]
      description: Opens crates, doors and negotiations. Things that it strikes lose three times the Durability.
  sledgehammer:
    name: Sledgehammer
    img: portraits/flat-hammer.svg
    system:
      hands: 2
      tags: [smashing]
      description: For when the quickest way to someone is through the wall behind them.
  staff:
    name: Pilgrim's Staff
    img: portraits/bo.svg
    system:
      severity: flesh
      reach: 2
      hands: 2
      durability: { value: 4, max: 4 }
      description: Rattan worn smooth by the road. It keeps trouble two metres off and seldom kills it.
  broken-bottle:
    name: Broken Bottle
    img: portraits/broken-bottle.svg
    system:
      durability: { value: 1, max: 1 }
      description: Held by the neck, still wet. It cuts like any blade until something strikes it back.
