folder: Armour and Shields
defaults:
  type: pseudoArmor
entries:
  gambeson:
    name: Gambeson
    img: portraits/leather-armor.svg
    system:
      armorClass: 1
      description: "Layers of quilted linen. _The class is ours._"
  mail:
    name: Mail
    img: portraits/chain-mail.svg
    system:
      armorClass: 2
      description: "Riveted rings over padding, and a helmet. _The class is ours._"
  plate:
    name: Plate
    img: portraits/breastplate.svg
    system:
      armorClass: 3
      description: "A fitted harness, worth more than a farm. _The class is ours._"
  shield:
    name: Shield
    img: portraits/round-shield.svg
    system:
      guard: shield
      armorClass: 0
      description: "Takes the left hand, and 2 off injury checks."
  tower-shield:
    name: Tower Shield
    img: portraits/roman-shield.svg
    system:
      guard: tower
      armorClass: 0
      description: "As a shield. Whoever shoots or throws at you also rolls twice and keeps the lower."
