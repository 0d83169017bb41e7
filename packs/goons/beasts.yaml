folder: Beasts
entries:
  temple-ape:
    name: Temple Ape
    img: portraits/gorilla.svg
    system:
      cores: { physique: 5, motorics: 2, wits: 2, spirit: 2 }
      cultivations: { beastShrine: 1, thewsAndSinews: 3 }
      morale: { value: 2 }
      temperament: grappler
      skill: trained
      style: Throws whoever is nearest at whatever is hardest.
      biography: It has watched the monks drill for thirty years, and thinks that they are too gentle.
    items:
      weapons/great-knuckles:
      sects/fling:
  orchard-mantis:
    name: Orchard Mantis
    img: portraits/praying-mantis.svg
    system:
      plan: fourArmed
      cores: { physique: 2, motorics: 4, wits: 3, spirit: 2 }
      cultivations: { beastShrine: 1, thewsAndSinews: 1 }
      morale: { value: 2 }
      temperament: careful
      skill: trained
      style: Stands quite still, and then strikes more often than you can Counter.
      biography: As tall as a pear tree, and pruned twice by mistake.
    items:
      weapons/scythe-arm:
      sects/spare-arms:
  charnel-dog:
    name: Charnel Dog
    img: portraits/hound.svg
    system:
      plan: quadruped
      cores: { physique: 2, motorics: 3, wits: 2, spirit: 1 }
      cultivations: { beastShrine: 1, thewsAndSinews: 1 }
      morale: { value: 1 }
      temperament: reckless
      skill: rabble
      givesUp: dire
      style: Drags you down for the pack. Runs at its first bad Wound.
      biography: They follow armies, doctors and anyone who walks like you do.
    items:
      weapons/fangs: { reach: 1 }
      sects/hamstring:
  slag-boar:
    name: Slag Boar
    img: portraits/boar.svg
    system:
      plan: quadruped
      cores: { physique: 4, motorics: 2, wits: 1, spirit: 3 }
      cultivations: { beastShrine: 1, thewsAndSinews: 2, adamance: 2 }
      morale: { value: 3 }
      temperament: reckless
      skill: rabble
      style: Spends everything on its first charge.
      biography: It wallows in foundry tailings, and has set hard.
    items:
      weapons/tusks:
      sects/headlong:
      sects/thick-hide:
  rooftop-tiger:
    name: Rooftop Tiger
    img: portraits/tiger-head.svg
    system:
      plan: quadruped
      cores: { physique: 4, motorics: 4, wits: 3, spirit: 2 }
      cultivations: { beastShrine: 3, thewsAndSinews: 2, shadowPraxis: 3 }
      morale: { value: 2 }
      temperament: careful
      skill: master
      lethal: true
      style: Knocks you flat from four metres away.
      biography: The forest was built over, so it moved up a floor.
    items:
      weapons/claws: { hand: rightForeleg }
      weapons/fangs: { reach: 1 }
      sects/pounce:
  drain-centipede:
    name: Drain Centipede
    img: portraits/centipede.svg
    system:
      plan: serpent
      cores: { physique: 2, motorics: 3, wits: 1, spirit: 1 }
      cultivations: { beastShrine: 2, thewsAndSinews: 1 }
      morale: { value: 1 }
      temperament: careful
      skill: rabble
      style: One bite, and you roll two dice fewer until you rest.
      biography: Plumbers charge by the leg.
    items:
      weapons/fangs: { reach: 1, severity: flesh }
      sects/venom:
      sects/thick-hide:
  cable-eel:
    name: Cable Eel
    img: portraits/eel.svg
    system:
      plan: serpent
      cores: { physique: 3, motorics: 3, wits: 1, spirit: 2 }
      cultivations: { beastShrine: 1, thewsAndSinews: 1 }
      morale: { value: 2 }
      temperament: grappler
      skill: trained
      style: Shocks everyone beside it when it is cut.
      biography: It sleeps in the substation, and the whole ward's lights dim when it dreams.
    items:
      weapons/lashing-tail:
      sects/live-wire:
  well-cobra:
    name: Well Cobra
    img: portraits/snake-tongue.svg
    system:
      plan: serpent
      cores: { physique: 3, motorics: 3, wits: 3, spirit: 2 }
      cultivations: { beastShrine: 2, thewsAndSinews: 2, handEyeCoordination: 2 }
      morale: { value: 2 }
      temperament: careful
      skill: trained
      style: Spits from afar, and wraps up whoever comes to stop it.
      biography: The water is very sweet, and the village draws it with a long rope.
    items:
      weapons/spittle:
      weapons/fangs:
      sects/engulf:
      sects/crush:
  burial-vulture:
    name: Burial Vulture
    img: portraits/vulture.svg
    system:
      plan: winged
      cores: { physique: 3, motorics: 3, wits: 3, spirit: 1 }
      cultivations: { beastShrine: 1, thewsAndSinews: 1 }
      morale: { value: 1 }
      temperament: careful
      skill: trained
      style: Blinds you with a Counter, and waits.
      biography: Holds a temple licence to carry off the dead, and reads it broadly.
    items:
      weapons/beak:
      weapons/talons:
      sects/go-for-the-eyes:
  lantern-moth:
    name: Lantern Moth
    img: portraits/fairy-wings.svg
    system:
      plan: winged
      cores: { physique: 1, motorics: 3, wits: 2, spirit: 1 }
      cultivations: { beastShrine: 1, thewsAndSinews: 1 }
      morale: { value: 1 }
      temperament: reckless
      skill: rabble
      givesUp: wound
      style: Dusts everyone near it, and flees at a scratch.
      biography: Wide as an awning. It can see your Flame, and loves you.
    items:
      weapons/talons: { severity: flesh }
      sects/wing-dust:
  belfry-bat:
    name: Belfry Bat
    img: portraits/evil-bat.svg
    system:
      plan: winged
      cores: { physique: 2, motorics: 4, wits: 3, spirit: 2 }
      cultivations: { beastShrine: 1, thewsAndSinews: 1 }
      morale: { value: 2 }
      temperament: reckless
      skill: trained
      style: Screams your Morale away, and then feeds.
      biography: Raised inside a bell, and has never learnt to speak more softly.
    items:
      weapons/fangs: { core: motorics, reach: 1 }
      sects/dreadful-cry:
      sects/bottomless:
  granary-rats:
    name: Granary Rats
    img: portraits/rat.svg
    system:
      plan: swarm
      cores: { physique: 1, motorics: 3, wits: 2, spirit: 2 }
      cultivations: { beastShrine: 2, thewsAndSinews: 1 }
      morale: { value: 2 }
      temperament: reckless
      skill: rabble
      style: Many small Wounds, and armour is no help.
      biography: The grain was exported. They stayed, and reached a decision.
    items:
      weapons/countless-bites:
      sects/get-inside:
      sects/part-and-close:
  ledger-wasps:
    name: Ledger Wasps
    img: portraits/wasp-sting.svg
    system:
      plan: swarm
      cores: { physique: 1, motorics: 4, wits: 2, spirit: 2 }
      cultivations: { beastShrine: 2, thewsAndSinews: 1 }
      morale: { value: 2 }
      temperament: careful
      skill: rabble
      style: Stings until the venom takes, and is hard to cut.
      biography: Their nest is chewed from tax records, and they know where you live.
    items:
      weapons/countless-bites:
      sects/venom:
      sects/part-and-close:
