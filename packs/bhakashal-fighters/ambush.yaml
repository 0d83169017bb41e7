defaults:
  type: bhakashalFighter
  prototypeToken:
    { actorLink: true, disposition: -1, displayName: 20, displayBars: 20, lockRotation: true, bar1: { attribute: hp } }
entries:
  mharal:
    name: Mharal the Ivory
    img: portraits/warlock-hood.svg
    prototypeToken: { disposition: 1 }
    system:
      level: 6
      hp: { value: 19, max: 19 }
      ac: 7
      bareAc: 7
      casting: 77
      charisma: 15
      saves: { death: 13, petrification: 11, wand: 9, breath: 13, spell: 10 }
      biography: |
        A warlock who fights in the arena for House Magnar, and has lately shamed House Jin there. He is riding home
        through the marshes at dusk. Choose @UUID[bhakashal-fighters/julki] as his mount, and tick Mounted.
    items:
      bhakashal-arms/naginata: { bonus: 5, damage: { plus: 4 } }
      bhakashal-arms/jump:
      bhakashal-arms/corrosive-decay:
      bhakashal-arms/evasive-lanyard:
  julki:
    name: Julki
    img: portraits/tiger-head.svg
    prototypeToken: { disposition: 1 }
    system:
      level: 7
      hp: { value: 40, max: 40 }
      ac: 6
      bareAc: 6
      move: 15
      height: 5
      large: true
      saves: { death: 10, petrification: 11, wand: 12, breath: 12, spell: 13 }
      biography: Mharal's amaran, a giant white tiger. She can spring 50 feet, and comes down with all five attacks.
    items:
      bhakashal-arms/claw: { bonus: 7 }
      bhakashal-arms/bite: { bonus: 7 }
      bhakashal-arms/rear-claw: { bonus: 7 }
  toru:
    name: Toru Quarn
    img: portraits/iron-mask.svg
    system:
      level: 6
      hp: { value: 26, max: 26 }
      ac: -1
      armor: metal
      move: 9
      saves: { death: 11, petrification: 12, wand: 13, breath: 13, spell: 14 }
      biography: A masked mercenary of no House. A Jin warlock has promised him potions for Mharal, hurt or dead.
    items:
      bhakashal-arms/bardiche: { bonus: 7, damage: { plus: 3 } }
      bhakashal-arms/broadsword: { bonus: 7, magic: 3, damage: { plus: 3 } }
      bhakashal-arms/battle-chain: { bonus: 5 }
      bhakashal-arms/hand-axe: { bonus: 5 }
      bhakashal-arms/throwing-axe: { bonus: 5 }
      bhakashal-arms/plate: { magic: 2 }
  layam:
    name: Layam Chama
    img: portraits/spartan.svg
    system:
      level: 2
      hp: { value: 7, max: 7 }
      ac: 7
      armor: metal
      move: 9
      biography: The greenest of Toru's henchmen, red-haired and tall. His orders are to keep the tiger busy.
    items:
      bhakashal-arms/spear: { bonus: 2 }
      bhakashal-arms/longsword: { bonus: 2 }
      bhakashal-arms/dagger: { bonus: 2 }
      bhakashal-arms/breastplate:
      bhakashal-arms/arrowheads:
  borgam:
    name: Borgam Ruk
    img: portraits/lizardman.svg
    system:
      level: 3
      hp: { value: 12, max: 12 }
      ac: 8
      armor: metal
      biography: A saan, one of the lizardfolk, in Toru's pay. He waits in the trees with a crossbow.
    items:
      bhakashal-arms/crossbow: { bonus: 2 }
      bhakashal-arms/broadsword: { bonus: 2 }
      bhakashal-arms/breastplate:
  cuthross:
    name: Cuthross Kima
    img: portraits/horned-reptile.svg
    system:
      level: 4
      hp: { value: 18, max: 18 }
      ac: 7
      armor: metal
      biography: The senior of Toru's two saan. He covers the other side of the road, and will not leave his master.
    items:
      bhakashal-arms/crossbow: { bonus: 2 }
      bhakashal-arms/bastard-sword: { bonus: 2 }
      bhakashal-arms/breastplate:
