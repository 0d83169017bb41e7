folder: Cultivators
entries:
  novice:
    name: Temple Novice
    img: portraits/monk-face.svg
    system:
      cores: { physique: 2, motorics: 2, spirit: 2 }
      cultivations: { stillness: 1, adamance: 1, thewsAndSinews: 1 }
      morale: { value: 3 }
      temperament: careful
      skill: trained
      style: Performs each form exactly as it was taught. A good first sparring partner.
      biography: Has swept the courtyard for two years, and was told that this was the lesson.
    items:
      weapons/staff: { readied: true }
      sects/heron-spear: { rating: 1 }
  sword-disciple:
    name: Sword Disciple
    img: portraits/swordman.svg
    system:
      cores: { physique: 3, motorics: 3, mind: 2, wits: 2, spirit: 2 }
      cultivations: { dialectics: 2, adamance: 1, thewsAndSinews: 2 }
      morale: { value: 2 }
      temperament: careful
      skill: trained
      style: Lets you state your case, then refutes it with a Greater Counter.
      biography: Needs to beat three strangers before being allowed home. You are the third.
    items:
      weapons/saber: { readied: true }
      sects/sword-dialectics: { rating: 2 }
      sects/antithesis:
  vajra-monk:
    name: Vajra Monk
    img: portraits/high-punch.svg
    system:
      cores: { physique: 3, motorics: 2, wits: 2, spirit: 3 }
      cultivations: { adamance: 2, stillness: 1, thewsAndSinews: 2 }
      morale: { value: 4 }
      temperament: reckless
      skill: trained
      style: Carries nothing, and lands more Dire blows than you can Counter.
      biography: Has vowed never to touch a weapon, and has not found it a hardship.
    items:
      sects/vajra-fist: { rating: 3 }
      sects/diamond-palm:
      sects/hundred-hands:
      armor/bracers:
  wrestler:
    name: Nine Knots Wrestler
    img: portraits/strong-man.svg
    system:
      cores: { physique: 4, motorics: 2, spirit: 3 }
      cultivations: { manualLabor: 3, adamance: 2, thewsAndSinews: 2 }
      morale: { value: 3 }
      temperament: grappler
      skill: trained
      style: Takes your blows on the chest to get a hold, then breaks what is held.
      biography: Once held a ferry against the tide while the passengers got off.
    items:
      sects/nine-knots: { rating: 3 }
      sects/iron-shirt:
  gun-nun:
    name: Gun Sutra Nun
    img: portraits/nun-face.svg
    system:
      cores: { physique: 2, motorics: 4, wits: 3, spirit: 3 }
      cultivations: { peripheralOracle: 3, stillness: 1, adamance: 2 }
      morale: { value: 4 }
      temperament: careful
      skill: trained
      style: Counters with the barrel and fires through the opening. Count her six.
      biography: Recites the name of everyone she has shot, each dawn. She rises early.
    items:
      weapons/revolver: { readied: true }
      sects/gun-sutra: { rating: 3 }
      sects/last-verse:
      sects/corner-of-the-eye:
      gear/prayer-beads:
  warden:
    name: Bronze Warden
    img: portraits/samurai-helmet.svg
    system:
      cores: { physique: 4, motorics: 2, wits: 3, spirit: 3 }
      cultivations: { adamance: 3, stillness: 2 }
      morale: { value: 5 }
      temperament: careful
      skill: master
      style: Cuts from four metres, and the first Wound on each Part only rings.
      biography: Pilgrims leave offerings at the statue by the gate. It is not a statue.
    items:
      weapons/glaive: { readied: true }
      sects/heron-spear: { rating: 4 }
      sects/sword-wind:
      sects/bronze-bell:
  executioner:
    name: Heaven's Executioner
    img: portraits/oni.svg
    system:
      cores: { physique: 5, motorics: 4, mind: 2, wits: 3, voice: 2, spirit: 4 }
      cultivations: { adamance: 3, stillness: 2, thewsAndSinews: 3, mandateOfHeaven: 3 }
      morale: { value: 6 }
      temperament: reckless
      skill: master
      lethal: true
      style: Every Wound is Mortal, and shooting only brings the sword closer. Bring everyone.
      biography: Arrives with the sentence already written, and a space left for the name.
    items:
      weapons/horse-cutter: { readied: true }
      armor/lamellar:
      sects/sword-dialectics: { rating: 4 }
      sects/one-cut:
      sects/cut-the-root:
      sects/no-distance:
