folder: Natural Attacks
defaults:
  type: bhakashalWeapon
  system: { speed: 1, length: 3, metal: none, against: { metal: -1 }, criticals: Cleave }
entries:
  claw:
    name: Claw
    img: portraits/triple-claws.svg
    system:
      use: claw
      count: 2
      damage: { dice: 1, faces: 4, plus: 1 }
      description: A great cat's forepaws. Both strike at one target.
  bite:
    name: Bite
    img: portraits/fangs.svg
    system:
      use: bite
      damage: { dice: 2, faces: 6 }
      description: It can be turned on anyone in reach, from the attack's card.
  rear-claw:
    name: Rear Claw
    img: portraits/claw-slashes.svg
    system:
      use: rake
      count: 2
      damage: { dice: 2, faces: 4 }
      description: They rake only what both forepaws have caught.
