folder: The Street
entries:
  thug:
    name: Thug
    img: portraits/bandit.svg
    system:
      cores: { physique: 2, motorics: 2 }
      cultivations: { beastShrine: 1 }
      temperament: reckless
      skill: rabble
      style: Swings at whatever is nearest and trusts to numbers.
      biography: Paid by the evening, and not enough to lose an arm over.
    items:
      weapons/club: { readied: true }
  drunk:
    name: Angry Drunk
    img: portraits/drinking.svg
    system:
      cores: { physique: 2, spirit: 2 }
      morale: { value: 2 }
      temperament: reckless
      skill: rabble
      style: Lunges with the bottle and never sees the Counter coming.
      biography: Has mistaken you for someone else, and will not be corrected.
    items:
      weapons/broken-bottle: { readied: true }
  cutpurse:
    name: Cutpurse
    img: portraits/hoodie.svg
    system:
      cores: { motorics: 3, wits: 2 }
      cultivations: { beastShrine: 1, shadowPraxis: 2, thewsAndSinews: 1 }
      temperament: careful
      skill: trained
      style: Turns blows aside and nicks whoever overreaches.
      biography: Wanted your purse, and now wants only the way out behind you.
    items:
      weapons/butterfly-knife: { readied: true }
  bouncer:
    name: Bouncer
    img: portraits/strong.svg
    system:
      cores: { physique: 3, voice: 2, spirit: 2 }
      cultivations: { beastShrine: 1, adamance: 1, thewsAndSinews: 1 }
      morale: { value: 2 }
      temperament: grappler
      skill: trained
      style: Takes an arm, twists it, and walks you to the door.
      biography: Keeps the peace at a tea house that has never sold tea.
    items:
      weapons/knuckles: { readied: true }
      armor/leather-jacket:
  lookout:
    name: Lookout
    img: portraits/binoculars.svg
    system:
      cores: { motorics: 2, wits: 3 }
      cultivations: { peripheralOracle: 1, pavementSutra: 1 }
      temperament: careful
      skill: rabble
      style: Has one shot, and would much sooner whistle.
      biography: Sits on the same step all day and knows everyone who does not belong.
    items:
      weapons/zip-gun: { readied: true }
  butcher:
    name: Night-Market Butcher
    img: portraits/cook.svg
    system:
      cores: { physique: 3, motorics: 2, spirit: 2 }
      cultivations: { beastShrine: 1, manualLabor: 2 }
      morale: { value: 2 }
      temperament: reckless
      skill: rabble
      style: Chops at the joints, quickly and without malice.
      biography: Somebody has overturned the stall for the last time.
    items:
      weapons/cleaver: { readied: true }
  biker:
    name: Chain Biker
    img: portraits/full-motorcycle-helmet.svg
    system:
      cores: { physique: 2, motorics: 3, wits: 2 }
      cultivations: { beastShrine: 2, machinePhysics: 1 }
      temperament: reckless
      skill: trained
      style: Lashes out from two metres and lets the helmet take the answer.
      biography: You hear the engines three streets away. That is the point of them.
    items:
      weapons/chain: { readied: true }
      armor/crash-helmet:
      armor/leather-jacket:
  collector:
    name: Debt Collector
    img: portraits/fedora.svg
    system:
      cores: { physique: 3, voice: 3, wits: 2, spirit: 2 }
      cultivations: { beastShrine: 2, plutomancy: 1, adamance: 1 }
      morale: { value: 2 }
      temperament: grappler
      skill: trained
      style: Gets hold of a limb first, and then discusses terms.
      biography: The dead do not pay, so you are quite safe, in a sense.
    items:
      weapons/crowbar: { readied: true }
      armor/padded-coat:
