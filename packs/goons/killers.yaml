folder: Outlaws and Killers
entries:
  bandit:
    name: Road Bandit
    img: portraits/robber-mask.svg
    system:
      cores: { physique: 3, motorics: 2, wits: 2 }
      cultivations: { beastShrine: 1, handEyeCoordination: 1, primevalMind: 1 }
      temperament: reckless
      skill: rabble
      style: Looses one bolt from the ditch, then rushes in hacking.
      biography: Farmed this valley until the dam was built.
    items:
      weapons/bolo: { readied: true }
      weapons/crossbow:
      armor/greaves:
  knife-fighter:
    name: Knife Fighter
    img: portraits/cloak-dagger.svg
    system:
      cores: { physique: 3, motorics: 3, wits: 2, spirit: 2 }
      cultivations: { beastShrine: 2, thewsAndSinews: 2, adamance: 1 }
      morale: { value: 2 }
      temperament: careful
      skill: trained
      style: Spends high Strikes on Counters, and closes in with what they generate.
      biography: Has scars on both forearms and none anywhere else.
    items:
      weapons/dagger: { readied: true }
  wrecker:
    name: Wrecker
    img: portraits/brute.svg
    system:
      cores: { physique: 4, spirit: 2 }
      cultivations: { beastShrine: 1, manualLabor: 2, adamance: 2 }
      morale: { value: 2 }
      temperament: reckless
      skill: trained
      style: Hits you, or the wall behind you, as hard as possible.
      biography: Clears tenements for developers, and seldom checks that they are empty.
    items:
      weapons/sledgehammer: { readied: true }
      armor/crash-helmet:
  firebug:
    name: Firebug
    img: portraits/gas-mask.svg
    system:
      cores: { physique: 2, motorics: 2, spirit: 3 }
      cultivations: { handEyeCoordination: 1, beastShrine: 2, materialGnosis: 1 }
      morale: { value: 3 }
      temperament: reckless
      skill: rabble
      lethal: true
      style: Throws fire into the thick of it, friends or no friends.
      biography: Preaches that all things are burning, and helps where they are not.
    items:
      weapons/club: { readied: true }
      weapons/fire-bottle:
  gunman:
    name: Syndicate Gunman
    img: portraits/spy.svg
    system:
      cores: { physique: 2, motorics: 3, wits: 2, spirit: 2 }
      cultivations: { handEyeCoordination: 1, pavementSutra: 2, thewsAndSinews: 1 }
      morale: { value: 2 }
      temperament: reckless
      skill: trained
      lethal: true
      style: Keeps the trigger down until something stops moving.
      biography: Wears a suit that cost more than the gun, and is more careful with it.
    items:
      weapons/machine-pistol: { readied: true }
  sniper:
    name: Rooftop Sniper
    img: portraits/dead-eye.svg
    system:
      cores: { motorics: 3, wits: 3, mind: 2 }
      cultivations: { handEyeCoordination: 3, shadowPraxis: 2, stillness: 1 }
      morale: { value: 2 }
      temperament: careful
      skill: trained
      lethal: true
      style: Calls each shot from far away, and has no plan for your arrival.
      biography: Has watched you for three days, and has come to like you.
    items:
      weapons/long-rifle: { readied: true }
  strangler:
    name: Silk Strangler
    img: portraits/hooded-assassin.svg
    system:
      cores: { physique: 3, motorics: 3, wits: 2, spirit: 2 }
      cultivations: { beastShrine: 3, shadowPraxis: 3, thewsAndSinews: 2 }
      morale: { value: 2 }
      temperament: grappler
      skill: master
      lethal: true
      style: Opens with a Surprise Attack, then takes hold and does not let go.
      biography: Has been your fellow passenger since the last station.
    items:
      weapons/dagger: { readied: true }
      gear/rope:
