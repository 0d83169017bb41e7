folder: Champions
defaults:
  type: heavenlyChampion
  # Linked, so that a commander has one store of motes.
  prototypeToken: { actorLink: true, disposition: 1, displayName: 20, displayBars: 20, lockRotation: true }
entries:
  jade-swallow:
    name: Jade Swallow
    img: portraits/swordman.svg
    system:
      traits: { strength: 3, dexterity: 4, stamina: 3, melee: 3, dodge: 2, wits: 3, war: 1 }
      arms: { speed: 4, accuracy: 1, damage: 3, defense: 1, rate: 2, armor: 1 }
      biography: >-
        The swordsman of the rules' first example, while he is still mortal. One bandit is nothing to him, and ten are
        a real danger. *Only his attack pool and Parry are the author's.*
  jade-swallow-exalted:
    name: Jade Swallow, Exalted
    img: portraits/sun-priest.svg
    system:
      exalted: true
      traits: { strength: 3, dexterity: 4, stamina: 3, melee: 3, dodge: 2, essence: 3, wits: 3, war: 1 }
      arms: { speed: 4, accuracy: 1, damage: 3, defense: 1, rate: 2, armor: 1 }
      motes: { value: 45, max: 45 }
      biography: >-
        The same man in the second example, chosen by the sun in the middle of a fight. *Only his attack pool, Parry,
        Essence and list of Charms are the author's.*
    items:
      heavenly-weapons-charms/second-melee-excellency:
      heavenly-weapons-charms/hungry-tiger-technique:
      heavenly-weapons-charms/dipping-swallow-defense:
      heavenly-weapons-charms/bulwark-stance:
      heavenly-weapons-charms/fivefold-bulwark-stance:
      heavenly-weapons-charms/heavenly-guardian-defense:
  marshal-ember-crane:
    name: Marshal Ember Crane
    img: portraits/samurai-helmet.svg
    system:
      exalted: true
      traits: { dexterity: 3, stamina: 3, melee: 2, essence: 3, wits: 4, war: 4, manipulation: 4, charisma: 4 }
      arms: { speed: 5, accuracy: 1, damage: 2, defense: 1, rate: 2, armor: 4 }
      oxBodies: 1
      motes: { value: 50, max: 50 }
      biography: >-
        An indifferent fencer, who has never needed to be a good one. Make her the commander of any Unit. Her two
        attacking Charms are a Combo. *Invented for this system.*
    items:
      heavenly-weapons-charms/first-war-excellency: { combo: Falling Mountain }
      heavenly-weapons-charms/hammer-follows-anvil: { combo: Falling Mountain }
      heavenly-weapons-charms/banner-that-does-not-dip:
      heavenly-weapons-charms/close-the-ranks:
