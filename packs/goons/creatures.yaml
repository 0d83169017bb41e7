folder: Creatures
entries:
  gate-asura:
    name: Gate Asura
    img: portraits/oni.svg
    system:
      plan: fourArmed
      cores: { physique: 4, motorics: 2, wits: 2, spirit: 3 }
      cultivations: { beastShrine: 2, adamance: 2 }
      morale: { value: 3 }
      temperament: reckless
      skill: trained
      style: Keeps you at the end of its spear, and has two arms to spare.
      biography: Still guards a door whose temple was sold for the stone.
    items:
      weapons/spear: { readied: true }
  canal-serpent:
    name: Canal Serpent
    img: portraits/cobra.svg
    system:
      plan: serpent
      cores: { physique: 4, motorics: 3, wits: 2, spirit: 2 }
      cultivations: { beastShrine: 2, thewsAndSinews: 2 }
      morale: { value: 2 }
      temperament: grappler
      skill: trained
      style: Winds itself round a limb, and tightens.
      biography: The ferrymen leave it a goat each month, and this month they forgot.
    items:
      weapons/fangs:
