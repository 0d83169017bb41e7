folder: Blades
entries:
  dagger:
    name: Dagger
    img: portraits/plain-dagger.svg
    system:
      price: 3
      weight: 0.3
      tags: [thrown]
      range: { optimal: 5, max: 10 }
      description: A hand's length of steel that hides in any sleeve. Throw it and you will have to go and fetch it.
  saber:
    name: Saber
    img: portraits/katana.svg
    system:
      price: 20
      weight: 1.2
      ours: false
      description: A plain one-handed sword, curved or straight. Use it for any jian, dao or cutlass.
  bolo:
    name: Bolo
    img: portraits/machete.svg
    system:
      price: 6
      weight: 0.7
      durability: { value: 6, max: 6 }
      description: It clears cane on six days of the week, and on the seventh it settles the rent.
  cleaver:
    name: Cleaver
    img: portraits/meat-cleaver.svg
    system:
      price: 4
      weight: 0.6
      durability: { value: 4, max: 4 }
      description: Heavy at the nose and made for joints. Every noodle stall has one within reach of the till.
  butterfly-knife:
    name: Butterfly Knife
    img: portraits/butterfly-knife.svg
    system:
      price: 3
      weight: 0.2
      core: motorics
      description: It opens with a flick and cuts with the wrist, so it rolls Motorics in place of Physique.
  horse-cutter:
    name: Horse-Cutter
    img: portraits/two-handed-sword.svg
    system:
      price: 45
      weight: 4
      reach: 2
      hands: 2
      description: A sword as tall as its bearer. It outreaches any other blade, and is useless in one hand.
  severing-sword:
    name: Severing Sword
    img: portraits/energy-sword.svg
    system:
      price: 400
      weight: 1.5
      severity: mortal
      durability: { value: 2, max: 2 }
      description: An edge one molecule wide, and brittle as a wafer. What it cuts does not grow back without a vat.
