folder: Weapons
defaults:
  type: bhakashalWeapon
  system: { against: { none: 1, light: 0, metal: -1 } }
entries:
  crossbow:
    name: Crossbow
    img: portraits/crossbow.svg
    system:
      use: missile
      speed: 3
      damage: { dice: 1, faces: 4, plus: 1 }
      range: { short: 120, medium: 180, long: 240 }
      against: { none: 3, light: 1 }
      description: The ambusher's choice. A bolt that misses can still find a friend.
  spear:
    name: Spear
    img: portraits/barbed-spear.svg
    system:
      speed: 3
      length: 7
      damage: { dice: 1, faces: 8 }
      against: { none: 3, light: 1 }
      criticals: Blind
      description: Quick for its length, and good for keeping a beast busy.
  bardiche:
    name: Bardiche
    img: portraits/halberd.svg
    system:
      speed: 6
      length: 5
      damage: { dice: 2, faces: 4 }
      against: { none: 3, light: 1, metal: 0 }
      criticals: Dismount, cleave
      description: A long axe blade on a pole. It often lands a round late, and can sweep a rider from the saddle.
  naginata:
    name: Naginata
    img: portraits/glaive.svg
    system:
      speed: 3
      length: 7
      damage: { dice: 1, faces: 8 }
      criticals: Cleave
      description: A curved blade on a staff, long enough to meet a charging swordsman first.
  longsword:
    name: Longsword
    img: portraits/ancient-sword.svg
    system:
      speed: 3
      length: 3
      damage: { dice: 1, faces: 8 }
      criticals: Disarm
      description: What a mercenary draws once the spear is gone.
  broadsword:
    name: Broadsword
    img: portraits/broadsword.svg
    system:
      speed: 3
      length: 3
      damage: { dice: 2, faces: 4 }
      criticals: Cleave
      description: A wide blade for the cut.
  bastard-sword:
    name: Bastard Sword
    img: portraits/two-handed-sword.svg
    system:
      speed: 4
      length: 4
      damage: { dice: 2, faces: 4 }
      against: { metal: 0 }
      criticals: Cleave
      description: A little longer than other swords, and a little slower.
  battle-chain:
    name: Battle Chain
    img: portraits/flail.svg
    system:
      speed: 4
      length: 6
      damage: { dice: 1, faces: 6 }
      criticals: Trip, disarm
      description: Weighted links, swung at ankles and wrists.
  hand-axe:
    name: Hand Axe
    img: portraits/hatchet.svg
    system:
      speed: 2
      length: 2
      damage: { dice: 1, faces: 6 }
      criticals: Cleave
      description: Carried at the belt, usually in pairs.
  throwing-axe:
    name: Hand Axe, Thrown
    img: portraits/battle-axe.svg
    system:
      use: missile
      speed: 2
      damage: { dice: 1, faces: 6 }
      range: { short: 10, medium: 20, long: 30 }
      description: The second of the pair.
  dagger:
    name: Dagger
    img: portraits/stiletto.svg
    system:
      speed: 1
      length: 1
      damage: { dice: 1, faces: 4 }
      against: { metal: -2 }
      description: As quick as a claw, and the last to meet a charge.
