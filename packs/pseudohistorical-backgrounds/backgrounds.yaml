# The text sketches each background in a few words. The training and kit are ours.
defaults:
  type: pseudoFighter
  prototypeToken: { actorLink: false, disposition: -1, displayName: 20, lockRotation: true }
entries:
  noble:
    name: Noble
    img: portraits/crown.svg
    system:
      background: Noble
      skills: { swords: 1, daggers: 1 }
      biography: "You have money, a name that opens doors, and perhaps a few followers who would stay without pay."
    items:
      pseudohistorical-arms/sword: { place: right }
      pseudohistorical-arms/dagger:
      pseudohistorical-arms/gambeson: { worn: true }
  knight:
    name: Knight
    img: portraits/mounted-knight.svg
    system:
      background: Knight
      skills: { swords: 3, polearms: 2, clubs: 2, daggers: 1, unarmed: 1 }
      biography: "You have rank, some money, good armour, and have trained to fight since you were seven."
    items:
      pseudohistorical-arms/sword: { place: right }
      pseudohistorical-arms/dagger:
      pseudohistorical-arms/plate: { worn: true }
      pseudohistorical-arms/shield: { worn: true }
  sellsword:
    name: Man-at-Arms
    img: portraits/pikeman.svg
    system:
      background: Man-at-Arms
      skills: { polearms: 2, swords: 2, missiles: 1, daggers: 1 }
      biography: "You sell your training by the month. Your kit is sound and your purse is light."
    items:
      pseudohistorical-arms/polearm: { place: right }
      pseudohistorical-arms/short-sword:
      pseudohistorical-arms/mail: { worn: true }
  bandit:
    name: Bandit
    img: portraits/hood.svg
    system:
      background: Bandit
      skills: { missiles: 1, axes: 1, daggers: 1 }
      biography: "You can fight a little, with poor gear. You are better at locks, hedges and lying."
    items:
      pseudohistorical-arms/bow: { place: right }
      pseudohistorical-arms/handaxe:
      pseudohistorical-arms/dagger:
  peasant:
    name: Peasant
    img: portraits/farmer.svg
    system:
      background: Peasant
      skills: { flails: 1 }
      biography: "Your gear is wretched, but you have friends in every village, and a mule."
    items:
      pseudohistorical-arms/two-handed-flail: { place: right }
      pseudohistorical-arms/club:
  sage:
    name: Sage
    img: portraits/wisdom.svg
    system:
      background: Sage
      biography: "You have never learned to fight. You have learned nearly everything else: agree on your specialities with the GM."
    items:
      pseudohistorical-arms/dagger:
  magic-user:
    name: Magic-User
    img: portraits/pointy-hat.svg
    system:
      background: Magic-User
      biography: "You have magic in place of training at arms. What it does is for the table to settle."
    items:
      pseudohistorical-arms/staff: { place: right }
      pseudohistorical-arms/dagger:
  priest:
    name: Priest
    img: portraits/monk-face.svg
    system:
      background: Priest
      biography: "People stand when you enter. Whether your prayers work miracles is for the table to settle."
    items:
      pseudohistorical-arms/mace: { place: right }
  witch:
    name: Witch
    img: portraits/witch-face.svg
    system:
      background: Witch
      biography: "People spit when you pass, and knock after dark. You have magic, on terms that the table settles."
    items:
      pseudohistorical-arms/dagger: { place: right }
