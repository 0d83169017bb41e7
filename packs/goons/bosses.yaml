folder: Bosses
entries:
  sluice-dragon:
    name: The Dragon Behind the Sluice
    img: portraits/sea-dragon.svg
    prototypeToken: { width: 3, height: 3 }
    system:
      plan: serpent
      cores: { physique: 9, motorics: 4, wits: 4, spirit: 6 }
      cultivations: { beastShrine: 5, thewsAndSinews: 4, adamance: 4, stillness: 2 }
      morale: { value: 8 }
      temperament: careful
      skill: master
      sidhi: 4
      lethal: true
      style: Sweeps four of you at once. Intercept it when it draws breath.
      biography: They dammed its river and named the dam after it. It has had sixty years to compose a reply.
    items:
      weapons/fangs: { reach: 3 }
      weapons/lashing-tail: { reach: 4 }
      sects/a-match-for-many:
      sects/too-vast:
      sects/thick-hide:
      sects/sweep:
      sects/breach-the-dam:
      sects/knit:
  heavens-bailiff:
    name: Heaven's Bailiff
    img: portraits/devil-mask.svg
    prototypeToken: { width: 2, height: 2 }
    system:
      plan: fourArmed
      cores: { physique: 7, motorics: 5, wits: 5, spirit: 6 }
      cultivations: { beastShrine: 5, thewsAndSinews: 3, adamance: 4, stillness: 2 }
      morale: { value: 8 }
      temperament: careful
      skill: master
      sidhi: 4
      lethal: true
      style: Counters everyone, and takes your weapons one by one.
      biography: You were lent a body, and the term is up. It has brought the paperwork, and a hand for each of you.
    items:
      weapons/claws: { reach: 2 }
      weapons/great-knuckles: { hand: lowerLeftArm }
      armor/lamellar:
      sects/a-match-for-many:
      sects/too-vast:
      sects/spare-arms:
      sects/distrain:
      sects/dreadful-cry:
  festival-car:
    name: The Festival Car
    img: portraits/steamroller.svg
    prototypeToken: { width: 3, height: 3 }
    system:
      plan: machine
      cores: { physique: 10, motorics: 2, wits: 2, spirit: 6 }
      cultivations: { beastShrine: 5, thewsAndSinews: 5, handEyeCoordination: 4, adamance: 5, stillness: 2 }
      morale: { value: 8 }
      temperament: reckless
      skill: master
      sidhi: 3
      lethal: true
      style: Rolls over the whole party, and scalds whoever holes it.
      biography: Five storeys of gilded teak on iron tracks. The god got off years ago, but the procession has not been told.
    items:
      weapons/thresher: { reach: 3 }
      weapons/mounted-gun:
      sects/a-match-for-many:
      sects/too-vast: { uses: { max: 3 } }
      sects/thick-hide:
      sects/sweep:
      sects/headlong:
      sects/vent-steam:
      sects/bloodless:
