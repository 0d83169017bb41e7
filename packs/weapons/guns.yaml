folder: Guns
defaults:
  system: { core: motorics, cultivation: handEyeCoordination }
entries:
  pistol:
    name: Pistol
    img: portraits/pistol-gun.svg
    system:
      price: 40
      weight: 1
      ammunition: pistol
      clubSeverity: flesh
      range: { optimal: 30, max: 60 }
      ammo: { value: 12, max: 12, reserve: 24 }
      description: A stamped semi-automatic. In an exchange it spends one round for each Wound that you declare.
  revolver:
    name: Revolver
    img: portraits/revolver.svg
    system:
      price: 35
      weight: 1.2
      ammunition: pistol
      range: { optimal: 30, max: 60 }
      ammo: { value: 6, max: 6, reserve: 12 }
      description: Six rounds, and heavy enough to break a jaw when they are gone.
  zip-gun:
    name: Zip Gun
    img: portraits/straight-pipe.svg
    system:
      price: 8
      weight: 0.6
      ammunition: pistol
      clubSeverity: flesh
      range: { optimal: 5, max: 10 }
      ammo: { value: 1, max: 1, reserve: 3 }
      durability: { value: 1, max: 1 }
      description: A pipe, a nail and a rubber band. Stand close, and say a prayer for your fingers.
  shotgun:
    name: Sawn-Off Shotgun
    img: portraits/sawed-off-shotgun.svg
    system:
      price: 50
      weight: 3.2
      ammunition: shotgun
      hands: 2
      burst: 2
      range: { optimal: 10, max: 20 }
      ammo: { value: 2, max: 2, reserve: 10 }
      description: Fire one barrel as a shot, or both as a Burst.
  machine-pistol:
    name: Machine Pistol
    img: portraits/uzi.svg
    system:
      price: 90
      weight: 2.5
      ammunition: pistol
      clubSeverity: flesh
      burst: 3
      range: { optimal: 30, max: 60 }
      ammo: { value: 18, max: 18, reserve: 36 }
      description: It fits under a coat, and empties itself in six Bursts.
  assault-rifle:
    name: Assault Rifle
    img: portraits/ak47.svg
    system:
      price: 160
      weight: 3.8
      ammunition: rifle
      hands: 2
      burst: 4
      range: { optimal: 400, max: 800 }
      ammo: { value: 28, max: 28, reserve: 56 }
      description: The pattern has outlived every state that issued it. A good Burst lands four Wounds.
  long-rifle:
    name: Long Rifle
    img: portraits/winchester-rifle.svg
    system:
      price: 120
      weight: 4.5
      ammunition: rifle
      hands: 2
      range: { optimal: 400, max: 800 }
      ammo: { value: 5, max: 5, reserve: 20 }
      description: A hunter's gun, for one careful shot from a long way off.
  sun-lance:
    name: Sun Lance
    img: portraits/ray-gun.svg
    system:
      price: 900
      weight: 6
      hands: 2
      severity: mortal
      range: { optimal: 400, max: 800 }
      ammo: { value: 3, max: 3, reserve: 3 }
      description: A laser built for the airless Heavens. A cell holds three shots, and each is a Mortal Wound.
