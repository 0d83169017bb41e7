folder: Units
defaults:
  type: heavenlyUnit
  # Unlinked, with the name and bars shown to an owner who hovers.
  prototypeToken: { actorLink: false, displayName: 20, displayBars: 20, lockRotation: true }
entries:
  bloody-wolf-gang:
    name: Bloody Wolf Gang
    img: portraits/wolf-head.svg
    system:
      ratings: { communication: 3, training: 1, equipment: 1, spirit: 2, flexibility: 2, magnitude: 1 }
      troops: { count: 10, dexterity: 1, skill: 1, resources: 1, valor: 2, rate: 2 }
      officer: { wits: 2, war: 2, manipulation: 2, charisma: 2 }
      biography: >-
        Ten bandits with a bad name and worse knives, from the rules' own examples. They are brave for as long as they outnumber someone. *Only their Magnitude, attack pool and WDV are the author's.*
  rice-field-levy:
    name: Rice-Field Levy
    img: portraits/pitchfork.svg
    system:
      ratings: { communication: 5, training: 2, equipment: 1, spirit: 1, flexibility: 1, magnitude: 4 }
      troops: { count: 280, dexterity: 2, skill: 1, resources: 1, valor: 1, rate: 1 }
      officer: { wits: 2, war: 1, manipulation: 2, charisma: 2 }
      biography: >-
        Farmers with flails, who would like to be home before the rains. Their numbers are all that they have. *Invented for this system.*
  reed-marsh-skirmishers:
    name: Reed Marsh Skirmishers
    img: portraits/bowman.svg
    system:
      ratings: { communication: 4, training: 3, equipment: 1, spirit: 2, flexibility: 2, magnitude: 2 }
      troops: { count: 60, dexterity: 3, skill: 3, resources: 1, valor: 2, rate: 2 }
      officer: { wits: 3, war: 3, manipulation: 3, charisma: 2 }
      biography: >-
        Fowlers who signal in bird calls, strike first and cannot take a blow in return. *Invented for this system.*
  iron-tortoise-infantry:
    name: Iron Tortoise Infantry
    img: portraits/spears.svg
    system:
      ratings: { communication: 5, training: 3, equipment: 3, spirit: 3, flexibility: 3, magnitude: 5 }
      troops: { count: 600, dexterity: 2, skill: 4, resources: 3, valor: 3, rate: 3 }
      officer: { wits: 3, war: 3, manipulation: 2, charisma: 3 }
      oxBody: { ones: 2 }
      biography: >-
        Veterans behind tall shields. They are slow to come to grips, and then they grind. *Invented for this system.*
  red-tassel-lancers:
    name: Red Tassel Lancers
    img: portraits/mounted-knight.svg
    system:
      ratings: { communication: 4, training: 4, equipment: 4, spirit: 4, flexibility: 2, magnitude: 3 }
      troops: { count: 120, dexterity: 3, skill: 4, resources: 4, valor: 4, rate: 2 }
      officer: { wits: 3, war: 3, manipulation: 3, charisma: 2 }
      biography: >-
        The younger children of rich houses, on the best horses that money can buy. *Invented for this system.*
  barrow-host:
    name: Barrow Host
    img: portraits/skeleton.svg
    system:
      ratings: { communication: 6, training: 2, equipment: 1, spirit: 3, flexibility: 2, magnitude: 6 }
      troops: { count: 1200, dexterity: 1, skill: 2, resources: 1, valor: 0, rate: 2 }
      officer: { wits: 2, war: 2, manipulation: 2, charisma: 1 }
      unbreakable: true
      oxBody: { twos: 3 }
      biography: >-
        An old war's dead, dug up for a new one. They never run: when they break, it is into pieces. *Invented for this system.*
  army-of-the-nine-prefectures:
    name: Army of the Nine Prefectures
    img: portraits/castle.svg
    system:
      ratings: { communication: 7, training: 2, equipment: 2, spirit: 2, flexibility: 2, magnitude: 8 }
      troops: { count: 4500, dexterity: 2, skill: 2, resources: 2, valor: 2, rate: 2 }
      officer: { wits: 3, war: 4, manipulation: 3, charisma: 3 }
      biography: >-
        So large that an order takes over an hour to reach its wings, and nothing small survives its attention. *Invented for this system.*
