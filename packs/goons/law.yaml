folder: The Law
entries:
  watchman:
    name: Night Watchman
    img: portraits/custodian-helmet.svg
    system:
      cores: { physique: 2, wits: 2 }
      cultivations: { beastShrine: 1 }
      temperament: careful
      skill: trained
      style: Keeps the pole between you and shouts for help.
      biography: Guards a warehouse of things that a watchman's wage would never buy.
    items:
      weapons/catchpole: { readied: true }
      gear/lantern:
  constable:
    name: Constable
    img: portraits/police-officer-head.svg
    system:
      cores: { physique: 2, motorics: 2, voice: 2, spirit: 2 }
      cultivations: { beastShrine: 2, handEyeCoordination: 1 }
      morale: { value: 2 }
      temperament: grappler
      skill: trained
      style: Pins an arm for a partner to beat, and draws the revolver when that fails.
      biography: Always one of a pair, and has already written the report.
    items:
      weapons/baton: { readied: true }
      weapons/revolver:
      gear/manacles:
  riot-trooper:
    name: Riot Trooper
    img: portraits/riot-shield.svg
    system:
      cores: { physique: 3, motorics: 2, spirit: 2 }
      cultivations: { beastShrine: 2, adamance: 1 }
      morale: { value: 2 }
      temperament: careful
      skill: trained
      style: Waits behind the shield and answers every blow. The legs are the way in.
      biography: Bussed in from another district, so as to know nobody in the crowd.
    items:
      weapons/baton: { readied: true }
      armor/riot-gear:
  gate-guard:
    name: Gate Guard
    img: portraits/pikeman.svg
    system:
      cores: { physique: 3, wits: 2, spirit: 2 }
      cultivations: { beastShrine: 1, adamance: 1 }
      morale: { value: 2 }
      temperament: careful
      skill: trained
      style: Stabs from three metres and Counters every step closer.
      biography: Has stood at this gate for eleven years and has never been through it.
    items:
      weapons/spear: { readied: true }
      armor/padded-coat:
  overseer:
    name: Plantation Overseer
    img: portraits/outback-hat.svg
    system:
      cores: { physique: 2, motorics: 2, voice: 3 }
      cultivations: { beastShrine: 2, handEyeCoordination: 1, mandateOfHeaven: 1 }
      temperament: reckless
      skill: trained
      style: Flails away from a safe distance, and folds when someone hits back.
      biography: Was a picker once, and works hard at forgetting it.
    items:
      weapons/whip: { readied: true }
      weapons/pistol:
  rifleman:
    name: Company Rifleman
    img: portraits/brodie-helmet.svg
    system:
      cores: { physique: 2, motorics: 3, wits: 2, spirit: 2 }
      cultivations: { handEyeCoordination: 2, beastShrine: 1, thewsAndSinews: 1, adamance: 1 }
      morale: { value: 2 }
      temperament: careful
      skill: trained
      lethal: true
      style: Fires Bursts from cover, and fends you off with the stock.
      biography: Rents the rifle from the company, and is charged for each round.
    items:
      weapons/assault-rifle: { readied: true }
      weapons/grenade:
      armor/ballistic-vest:
  void-marine:
    name: Void Marine
    img: portraits/robot-helmet.svg
    system:
      cores: { physique: 3, motorics: 3, wits: 2, spirit: 3 }
      cultivations: { handEyeCoordination: 3, beastShrine: 2, adamance: 2 }
      morale: { value: 3 }
      temperament: reckless
      skill: trained
      lethal: true
      style: Walks straight at you, firing, and leaves defence to the armour.
      biography: Sent down from the Heavens when a world falls behind on its tithe. One is usually enough.
    items:
      weapons/sun-lance: { readied: true }
      armor/void-harness:
