defaults:
  type: wanderer
  system:
    notes: Invented for this system, to be played at once. The @UUID[rules/violence/reference] has all that you need.
  # Friendly and linked, with the name shown to anyone who hovers and the bars always shown to an owner.
  prototypeToken:
    { actorLink: true, disposition: 1, displayName: 30, displayBars: 40, lockRotation: true, sight: { enabled: true } }
entries:
  swordswoman:
    name: Ninth Rain
    img: portraits/swordwoman.svg
    system:
      cores: { physique: 3, motorics: 2, mind: 1, wits: 3, voice: 1, spirit: 2 }
      cultivations: { adamance: 2, dialectics: 2, stillness: 1, thewsAndSinews: 2, weaponOfCritique: 1 }
      morale: { value: 3 }
      biography: |
        She won an argument with her master, and has been walking ever since.

        **In a fight:** spend a high Strike to Counter a low one, and cut with the Strike that it generates.
    items:
      weapons/saber: { readied: true }
      weapons/dagger: { hand: leftArm }
      armor/padded-coat:
      sects/sword-dialectics: { rating: 3 }
      sects/antithesis:
      gear/bandages:
      sects/red-footnote:
      sects/therefore:
  boxer:
    name: Brother Anvil
    img: portraits/meditation.svg
    system:
      cores: { physique: 3, motorics: 2, mind: 1, wits: 2, voice: 1, spirit: 3 }
      cultivations: { adamance: 2, bleedingHeart: 1, stillness: 2, succorAndTriage: 2, thewsAndSinews: 1 }
      morale: { value: 5 }
      biography: |
        A foundry hand who took vows when the foundry closed. He sets every bone that he breaks.

        **In a fight:** get close and stay there. His bare hands deal Dire Wounds, and his chest takes two for nothing.
    items:
      sects/vajra-fist: { rating: 3 }
      sects/diamond-palm:
      sects/iron-shirt:
      gear/medicine-bag:
      gear/prayer-beads:
      sects/the-anvil-does-not-flinch:
  gunslinger:
    name: Six Bells
    img: portraits/western-hat.svg
    system:
      cores: { physique: 1, motorics: 3, mind: 2, wits: 3, voice: 2, spirit: 1 }
      cultivations:
        { adamance: 1, pavementSutra: 2, peripheralOracle: 2, shadowPraxis: 1, stillness: 1, thewsAndSinews: 1 }
      morale: { value: 2 }
      biography: |
        They guarded the payroll train until they read the payroll.

        **In a fight:** shoot first, from cover. At close quarters each Wound costs a round, so keep count.
    items:
      weapons/revolver: { readied: true }
      weapons/long-rifle:
      armor/leather-jacket:
      sects/gun-sutra: { rating: 3 }
      sects/last-verse:
      sects/corner-of-the-eye:
      sects/name-the-dead:
      sects/answered-prayer:
  organiser:
    name: Auntie Monsoon
    img: portraits/farmer.svg
    system:
      cores: { physique: 3, motorics: 1, mind: 2, wits: 1, voice: 3, spirit: 2 }
      cultivations: { adamance: 2, manualLabor: 3, organizing: 3, pulitika: 1, stillness: 1, thewsAndSinews: 2 }
      morale: { value: 3 }
      biography: |
        She has led four strikes and buried three landlords, all with the proper rites.

        **In a fight:** hold them off with the spear and Counter for your friends. Take the bolo when they get inside.
    items:
      weapons/spear: { readied: true }
      weapons/bolo:
      armor/greaves:
      sects/harvest-swing:
      sects/hundred-hands:
      gear/rope:
  wrestler:
    name: Low Tide
    img: portraits/muscle-up.svg
    system:
      cores: { physique: 3, motorics: 2, mind: 1, wits: 2, voice: 1, spirit: 3 }
      cultivations: { adamance: 2, manualLabor: 2, organizing: 1, stillness: 1, thewsAndSinews: 2 }
      morale: { value: 4 }
      biography: |
        She unloaded ships until the cranes came, and then she unloaded a crane.

        **In a fight:** Counter to catch an arm. Once you have a hold, Capsize them and keep squeezing.
    items:
      sects/nine-knots: { rating: 3 }
      sects/cleat-hitch:
      sects/capsize:
      sects/wring-the-line:
      armor/leather-jacket:
      gear/rope:
  spearman:
    name: Grey Uncle
    img: portraits/asian-lantern.svg
    system:
      cores: { physique: 3, motorics: 3, mind: 1, wits: 2, voice: 1, spirit: 2 }
      cultivations: { adamance: 1, peripheralOracle: 2, primevalMind: 2, stillness: 2, thewsAndSinews: 2 }
      morale: { value: 4 }
      biography: |
        He fished one bend of one river for forty years. Then somebody bought the river.

        **In a fight:** install On One Leg first. Strike from beyond their reach, and drive back whoever gets inside it.
    items:
      weapons/spear: { readied: true }
      weapons/dagger:
      sects/heron-spear: { rating: 3 }
      sects/on-one-leg:
      sects/widening-ripple:
      sects/the-patient-beak:
  healer:
    name: Doctor Bitter Melon
    img: portraits/doctor-face.svg
    system:
      cores: { physique: 2, motorics: 2, mind: 3, wits: 3, voice: 1, spirit: 1 }
      cultivations: { adamance: 1, bleedingHeart: 2, concreteAnalysis: 2, stillness: 2, succorAndTriage: 3 }
      morale: { value: 3 }
      biography: |
        Struck off the register for treating people in the order of their need.

        **In a fight:** numb the strongest foe, then stay beside whoever is bleeding.
    items:
      sects/mercy-needle: { rating: 3 }
      sects/close-the-sluice:
      sects/small-stitches:
      sects/numbing-point:
      sects/bone-recalls-its-shape:
      gear/medicine-bag:
  sorcerer:
    name: Clerk of Cinders
    img: portraits/wizard-face.svg
    system:
      cores: { physique: 1, motorics: 2, mind: 3, wits: 2, voice: 1, spirit: 3 }
      cultivations: { adamance: 1, chronicle: 3, dialectics: 1, materialGnosis: 2, stillness: 1 }
      morale: { value: 4 }
      biography: |
        They copied eviction notices for nine years, and one morning their handwriting caught fire.

        **In a fight:** keep your hands free and your friends in front. A Magick takes time, and can be interrupted.
    items:
      sects/ash-script: { rating: 3 }
      sects/read-ahead:
      sects/burn-the-diary:
      sects/the-character-for-fire:
      sects/the-character-for-wind:
      armor/padded-coat:
      gear/lantern:
  courier:
    name: Little Late
    img: portraits/ninja-heroic-stance.svg
    system:
      cores: { physique: 1, motorics: 3, mind: 1, wits: 3, voice: 2, spirit: 2 }
      cultivations: { adamance: 1, pavementSutra: 3, shadowPraxis: 2, stillness: 1, thewsAndSinews: 2 }
      morale: { value: 3 }
      biography: |
        She has one letter left to deliver, and everyone who has read the address has shot at her.

        **In a fight:** stand in the open. When they fire, Follow the Thread and make it a knife fight.
    items:
      weapons/butterfly-knife: { readied: true }
      sects/returning-swallow: { rating: 3 }
      sects/willow-step:
      sects/follow-the-thread:
      sects/out-of-the-sun:
