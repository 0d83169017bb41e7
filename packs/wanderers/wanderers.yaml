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
