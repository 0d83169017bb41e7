folder: Armour and Gear
defaults:
  type: bhakashalGear
entries:
  breastplate:
    name: Breastplate and Greaves
    img: portraits/breastplate.svg
    system:
      isArmor: true
      description: As much metal as most will wear in the marsh heat. Set the wearer's AC to 7, and their armour to metal.
  plate:
    name: Plate and Iron Mask
    img: portraits/iron-mask.svg
    system:
      isArmor: true
      description: Rare, hot and slow. Set the wearer's AC to 1 less its plus, and their armour to metal.
  arrowheads:
    name: Arrowheads
    img: portraits/arrowhead.svg
    system:
      description: They save against corrosion as one item.
