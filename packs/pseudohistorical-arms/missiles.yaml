folder: Missiles
defaults:
  type: pseudoWeapon
entries:
  javelins:
    name: Javelins
    img: portraits/thrown-spear.svg
    system:
      skill: missiles
      reach: 3
      hands: 1
      use: thrown
      missiles: { value: 3 }
      range: 30
      description: "Drawn and thrown in one round, even at someone who is charging you. _Ours: the text names no particular one._"
  throwing-axes:
    name: Throwing Axes
    img: portraits/tomahawk.svg
    system:
      skill: missiles
      reach: 1
      hands: 1
      use: thrown
      backup: true
      missiles: { value: 3 }
      range: 15
      description: "Throw one as they come, and keep one for when they arrive. _Ours: the text names no particular one._"
  bow:
    name: Bow
    img: portraits/bow-arrow.svg
    system:
      skill: missiles
      reach: 0
      hands: 2
      use: ranged
      missiles: { value: 24 }
      range: 150
      description: "When you are charged, loose one arrow or draw a one-handed weapon. _Ours: the text names no particular one._"
  crossbow:
    name: Crossbow
    img: portraits/crossbow.svg
    system:
      skill: missiles
      reach: 0
      hands: 2
      use: ranged
      missiles: { value: 12 }
      range: 200
      description: "Anyone can aim it, and it is no use once they reach you. _Ours: the text names no particular one._"
