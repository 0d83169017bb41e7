folder: Bows and Thrown Weapons
defaults:
  system: { core: motorics, cultivation: handEyeCoordination }
entries:
  bow:
    name: Bow
    img: portraits/bow-arrow.svg
    system:
      price: 20
      weight: 1.5
      ammunition: arrow
      hands: 2
      clubSeverity: flesh
      range: { optimal: 250, max: 500 }
      ammo: { value: 1, max: 1, reserve: 19 }
      description: Quiet, and it carries far. At close quarters each new arrow costs a Strike to nock.
  crossbow:
    name: Crossbow
    img: portraits/crossbow.svg
    system:
      price: 35
      weight: 4
      ammunition: arrow
      hands: 2
      range: { optimal: 125, max: 250 }
      ammo: { value: 1, max: 1, reserve: 11 }
      description: Cut from a lorry's leaf spring. It waits, drawn, for as long as the ambush takes.
  throwing-star:
    name: Throwing Star
    img: portraits/shuriken.svg
    system:
      price: 4
      weight: 0.3
      core: physique
      severity: flesh
      tags: [thrown]
      range: { optimal: 10, max: 20 }
      description: It rarely ends a fight, but it spoils the start of someone else's.
  javelin:
    name: Javelin
    img: portraits/thrown-spear.svg
    system:
      price: 4
      weight: 1
      core: physique
      cultivation: beastShrine
      reach: 2
      tags: [thrown]
      range: { optimal: 15, max: 30 }
      description: A light spear for one hand. Keep it for its reach, or spend it on one throw.
