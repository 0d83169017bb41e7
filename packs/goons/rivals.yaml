folder: Rival Cultivators
entries:
  examiner:
    name: The Examiner
    img: portraits/teacher.svg
    system:
      sidhi: 2
      cores: { physique: 4, motorics: 3, mind: 4, wits: 3, spirit: 3 }
      cultivations: { dialectics: 3, adamance: 2, stillness: 1, thewsAndSinews: 2 }
      morale: { value: 4 }
      temperament: careful
      skill: master
      style: Counters to make you Bleed, and then goes through your armour.
      biography: Has failed every candidate for eleven years, and keeps their swords in order of merit.
    items:
      weapons/saber: { readied: true }
      sects/sword-dialectics: { rating: 4 }
      sects/red-footnote:
      sects/withdraw-the-premise:
      sects/therefore:
      sects/listening-guard:
  harbourmaster:
    name: The Harbourmaster
    img: portraits/pirate-captain.svg
    system:
      sidhi: 2
      cores: { physique: 5, motorics: 2, wits: 2, spirit: 3 }
      cultivations: { manualLabor: 3, adamance: 3, stillness: 1, thewsAndSinews: 3 }
      morale: { value: 4 }
      temperament: grappler
      skill: master
      style: Catches the arm that you strike with, and throws you at a wall.
      biography: Nothing leaves the port without paying, and that includes the tide.
    items:
      sects/nine-knots: { rating: 4 }
      sects/cleat-hitch:
      sects/capsize:
      sects/cast-off:
      sects/wring-the-line:
      sects/undertow:
  abbess:
    name: Abbess of the Last Round
    img: portraits/cowled.svg
    system:
      sidhi: 3
      cores: { physique: 2, motorics: 4, wits: 4, spirit: 4 }
      cultivations: { peripheralOracle: 3, adamance: 2, stillness: 2 }
      morale: { value: 6 }
      temperament: reckless
      skill: master
      style: Names one of you, and her next hit on them is Mortal.
      biography: She has carried the same bullet since her ordination, and is still deciding.
    items:
      weapons/long-rifle: { readied: true }
      sects/gun-sutra: { rating: 4 }
      sects/held-breath:
      sects/name-the-dead:
      sects/answered-prayer:
      sects/through-the-veil:
      sects/the-empty-chamber:
  ford-keeper:
    name: Keeper of the Ford
    img: portraits/spartan.svg
    system:
      sidhi: 1
      cores: { physique: 4, motorics: 3, wits: 3, spirit: 2 }
      cultivations: { peripheralOracle: 2, adamance: 2, stillness: 2, thewsAndSinews: 2 }
      morale: { value: 4 }
      temperament: careful
      skill: master
      style: Every Wound drives you back out of reach.
      biography: The bridge was built thirty years ago. Nobody has dared to mention it.
    items:
      weapons/spear: { readied: true }
      sects/heron-spear: { rating: 3 }
      sects/on-one-leg:
      sects/widening-ripple:
      sects/take-the-fish:
      sects/part-the-reeds:
  pig-iron:
    name: Saint Pig Iron
    img: portraits/metal-golem-head.svg
    system:
      sidhi: 3
      cores: { physique: 5, motorics: 1, wits: 2, spirit: 4 }
      cultivations: { adamance: 4, stillness: 2, thewsAndSinews: 1 }
      morale: { value: 6 }
      temperament: reckless
      skill: master
      style: Shrugs off Wounds until his Flame is gone. Make him spend it.
      biography: Fell into the ladle as an apprentice, and was poured out enlightened.
    items:
      sects/vajra-fist: { rating: 4 }
      sects/diamond-palm:
      sects/the-anvil-does-not-flinch:
      sects/spoil-the-edge:
      sects/furnace-breath:
      sects/sound-the-great-bell:
  court-physician:
    name: The Court Physician
    img: portraits/plague-doctor-profile.svg
    system:
      sidhi: 2
      cores: { physique: 2, motorics: 3, mind: 4, wits: 3, spirit: 2 }
      cultivations: { succorAndTriage: 4, adamance: 1, stillness: 2, thewsAndSinews: 1 }
      morale: { value: 4 }
      temperament: careful
      skill: master
      style: Numbs your hands, snuffs your Flame and mends whoever you cut down.
      biography: Has kept the same tyrant alive through four successful assassinations.
    items:
      weapons/dagger: { readied: true }
      sects/mercy-needle: { rating: 4 }
      sects/numbing-point:
      sects/pinch-the-wick:
      sects/bedside-manner:
      sects/small-stitches:
      sects/rain-of-balm:
  censor:
    name: The Censor
    img: portraits/warlock-hood.svg
    system:
      sidhi: 3
      cores: { physique: 1, motorics: 2, mind: 4, wits: 3, voice: 3, spirit: 4 }
      cultivations: { chronicle: 3, adamance: 2, stillness: 2 }
      morale: { value: 6 }
      temperament: careful
      skill: master
      style: Casts from behind the guards. Reach them before the charge ends.
      biography: Has burnt so many books that the words had nowhere else to go.
    items:
      sects/ash-script: { rating: 4 }
      sects/read-ahead:
      sects/paper-double:
      sects/smudge:
      sects/the-character-for-fire:
      sects/the-character-for-thunder:
      sects/the-character-for-grave:
  bad-news:
    name: Bad News
    img: portraits/ninja-head.svg
    system:
      sidhi: 1
      cores: { physique: 2, motorics: 4, wits: 4, spirit: 2 }
      cultivations: { shadowPraxis: 3, adamance: 1, stillness: 1, thewsAndSinews: 3 }
      morale: { value: 3 }
      temperament: reckless
      skill: master
      style: Shoot at her, and she is at your throat with an extra Major.
      biography: Travels fast.
    items:
      weapons/butterfly-knife: { readied: true }
      sects/returning-swallow: { rating: 3 }
      sects/willow-step:
      sects/follow-the-thread:
      sects/out-of-the-sun:
      sects/steal-the-twig:
