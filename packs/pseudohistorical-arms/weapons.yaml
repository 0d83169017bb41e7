folder: Melee Weapons
defaults:
  type: pseudoWeapon
entries:
  fist:
    name: Fist
    img: portraits/fist.svg
    system:
      skill: unarmed
      reach: 0
      hands: 0
      description: "Always to hand. It leaves both hands free to grapple."
  dagger:
    name: Dagger
    img: portraits/plain-dagger.svg
    system:
      skill: daggers
      reach: 0
      hands: 1
      backup: true
      description: "The worst weapon at a distance and the best in a grapple, which it does not stop you from starting."
  short-sword:
    name: Short Sword
    img: portraits/gladius.svg
    system:
      skill: swords
      reach: 2
      hands: 1
      backup: true
      description: "Short enough to draw when your main weapon is on the ground."
  sword:
    name: Sword
    img: portraits/broadsword.svg
    system:
      skill: swords
      reach: 3
      hands: 1
      description: "Costly, and lords dislike seeing one on a peasant."
  two-handed-sword:
    name: Two-Handed Sword
    img: portraits/two-handed-sword.svg
    system:
      skill: swords
      reach: 4
      hands: 2
      description: "A spear's reach, for a knight's price."
  handaxe:
    name: Handaxe
    img: portraits/hatchet.svg
    system:
      skill: axes
      reach: 1
      hands: 1
      backup: true
      description: "Every household has one, and it hangs from a belt."
  battleaxe:
    name: Battleaxe
    img: portraits/battle-axe.svg
    system:
      skill: axes
      reach: 3
      hands: 1
      description: "As long as a sword, and far cheaper."
  two-handed-axe:
    name: Two-Handed Axe
    img: portraits/war-axe.svg
    system:
      skill: axes
      reach: 3
      hands: 2
      description: "A broad head on a haft that takes both hands."
  club:
    name: Club
    img: portraits/wood-club.svg
    system:
      skill: clubs
      reach: 2
      hands: 1
      description: "Free wherever there are trees."
  mace:
    name: Mace or Warhammer
    img: portraits/flanged-mace.svg
    system:
      skill: clubs
      reach: 2
      hands: 1
      description: "Iron on a short haft, made for people in armour."
  two-handed-flail:
    name: Two-Handed Flail
    img: portraits/flail.svg
    system:
      skill: flails
      reach: 5
      hands: 2
      description: "A threshing tool with iron bands. Nothing outreaches it."
  spear:
    name: One-Handed Spear or Polearm
    img: portraits/barbed-spear.svg
    system:
      skill: polearms
      reach: 4
      hands: 1
      description: "Common, quickly learned, and it leaves a hand for a shield."
  polearm:
    name: Two-Handed Polearm
    img: portraits/halberd.svg
    system:
      skill: polearms
      reach: 5
      hands: 2
      description: "A bill, a halberd or a long spear. Keep them at the far end of it."
  staff:
    name: Staff
    img: portraits/bo.svg
    system:
      skill: polearms
      reach: 4
      hands: 2
      description: "No gate guard will take it from you."
