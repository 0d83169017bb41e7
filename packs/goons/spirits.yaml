folder: Spirits and the Dead
entries:
  hungry-ghost:
    name: Hungry Ghost
    img: portraits/floating-ghost.svg
    system:
      cores: { physique: 2, motorics: 2, wits: 2, spirit: 3 }
      cultivations: { beastShrine: 2, thewsAndSinews: 1 }
      morale: { value: 3 }
      temperament: reckless
      skill: rabble
      lethal: true
      style: Heals itself with every mouthful.
      biography: It cornered the rice market in life, and has a throat like a needle's eye.
    items:
      weapons/fangs: { reach: 1 }
      sects/bottomless:
  hopping-corpse:
    name: Hopping Corpse
    img: portraits/shambling-zombie.svg
    system:
      cores: { physique: 4, motorics: 1, wits: 1, spirit: 4 }
      cultivations: { beastShrine: 1, thewsAndSinews: 2, adamance: 3 }
      morale: { value: 4 }
      temperament: grappler
      skill: trained
      lethal: true
      style: Slow, cannot be Stunned by arts, and drinks your Morale.
      biography: Died far from home, and the porter was paid for only half of the way.
    items:
      weapons/claws:
      sects/steal-breath:
      sects/bloodless:
  loom-widow:
    name: Loom Widow
    img: portraits/masked-spider.svg
    system:
      plan: fourArmed
      cores: { physique: 3, motorics: 4, wits: 3, spirit: 3 }
      cultivations: { beastShrine: 2, thewsAndSinews: 1 }
      morale: { value: 3 }
      temperament: grappler
      skill: trained
      style: Mires you from across the room, and comes over at her leisure.
      biography: The mill wanted twice the cloth from her, and she found a way.
    items:
      weapons/claws: { core: motorics, hand: lowerRightArm }
      sects/bind-in-thread:
      sects/venom:
  shrine-lion:
    name: Shrine Lion
    img: portraits/lion.svg
    system:
      plan: quadruped
      cores: { physique: 6, motorics: 1, wits: 2, spirit: 4 }
      cultivations: { beastShrine: 2, thewsAndSinews: 3, adamance: 3 }
      morale: { value: 4 }
      temperament: careful
      skill: trained
      style: Roars first. It is made of stone, and will not leave its step.
      biography: One of a pair. The other is in a collector's garden, and it would like the address.
    items:
      weapons/claws: { hand: leftForeleg }
      sects/thick-hide:
      sects/bloodless:
      sects/dreadful-cry:
  tallow-creeper:
    name: Tallow Creeper
    img: portraits/slime.svg
    system:
      plan: swarm
      cores: { physique: 4, motorics: 1, wits: 1, spirit: 3 }
      cultivations: { beastShrine: 1, thewsAndSinews: 2 }
      morale: { value: 3 }
      temperament: grappler
      skill: trained
      style: Flows over you and sets. Flesh Wounds close each Cut.
      biography: Nine centuries of votive candles, and all the prayers that nobody came to collect.
    items:
      weapons/tendril:
      sects/engulf:
      sects/crush:
      sects/knit:
