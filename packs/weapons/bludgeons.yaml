folder: Bludgeons
entries:
  club:
    name: Club
    img: portraits/wood-club.svg
    system:
      price: 1
      weight: 1.5
      ours: false
      description: A table leg, a bat or a length of pipe. It breaks bones as well as anything forged.
  baton:
    name: Baton
    img: portraits/baton.svg
    system:
      price: 5
      weight: 0.6
      severity: flesh
      description: Rubber over steel, for leaving bruises that a magistrate can overlook.
  knuckles:
    name: Brass Knuckles
    img: portraits/brass-knuckles.svg
    system:
      price: 4
      weight: 0.3
      description: Four rings and a bar, which make a punch a Dire Wound.
  crowbar:
    name: Crowbar
    img: portraits/crowbar.svg
    system:
      price: 4
      weight: 2
      tags: [smashing]
      description: Opens crates, doors and negotiations. Things that it strikes lose three times the Durability.
  sledgehammer:
    name: Sledgehammer
    img: portraits/flat-hammer.svg
    system:
      price: 8
      weight: 6
      hands: 2
      tags: [smashing]
      description: For when the quickest way to someone is through the wall behind them.
  staff:
    name: Pilgrim's Staff
    img: portraits/bo.svg
    system:
      price: 2
      weight: 2
      severity: flesh
      reach: 2
      hands: 2
      durability: { value: 4, max: 4 }
      description: Rattan worn smooth by the road. It keeps trouble two metres off and seldom kills it.
  broken-bottle:
    name: Broken Bottle
    img: portraits/broken-bottle.svg
    system:
      price: 0
      weight: 0.3
      durability: { value: 1, max: 1 }
      description: Held by the neck, still wet. It cuts like any blade until something strikes it back.
