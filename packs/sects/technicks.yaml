folder: Technicks
defaults:
  type: technick
  system: { ours: true }
entries:
  hundred-hands:
    name: Hundred Hands
    img: portraits/fulguro-punch.svg
    system:
      effects: [{ type: extraStrike, check: melee, rank: minor, amount: 1 }]
      description: There is always one more blow than they counted. Gain a Minor Strike in every exchange.
  antithesis:
    name: Antithesis
    img: portraits/sword-clash.svg
    system:
      effects: [{ type: upgradeStrike, check: melee, rank: minor, amount: 1 }]
      description: Every attack contains its own answer. In an exchange, one of your Minor Strikes becomes a Major.
  one-cut:
    name: One Cut, No Second
    img: portraits/sword-slice.svg
    system:
      effects: [{ type: upgradeStrike, check: melee, rank: major, amount: 1 }]
      description: You have already seen how this ends. In an exchange, one of your Major Strikes becomes a Critical.
  last-verse:
    name: The Last Verse
    img: portraits/bullseye.svg
    system:
      effects: [{ type: extraStrike, check: shoot, rank: minor, amount: 1 }]
      description: The shot leaves between two heartbeats. Gain a Minor Strike whenever you shoot.
  between-raindrops:
    name: Between the Raindrops
    img: portraits/dodging.svg
    system:
      effects: [{ type: extraStrike, check: dodge, rank: minor, amount: 1 }]
      description: You come in from a storm with a dry coat. Gain a Minor Strike whenever you dodge a shot.
  willow-step:
    name: Willow Step
    img: portraits/body-balance.svg
    system:
      effects: [{ type: core, check: melee, core: motorics }]
      description: Let them supply the force. You may roll Motorics in place of Physique in an exchange.
  fist-of-conviction:
    name: Fist of Conviction
    img: portraits/fire-punch.svg
    system:
      effects: [{ type: core, check: melee, core: spirit }]
      description: The body is weak, but it has been outvoted. You may roll Spirit as your Core in an exchange.
  harvest-swing:
    name: Harvest Swing
    img: portraits/sickle.svg
    system:
      effects: [{ type: cultivation, check: melee, cultivation: manualLabor }]
      description: Twenty years in the fields were training all along. You may roll Manual Labor in an exchange.
  corner-of-the-eye:
    name: Corner of the Eye
    img: portraits/third-eye.svg
    system:
      effects: [{ type: cultivation, check: dodge, cultivation: peripheralOracle }]
      description: You move before the trigger does. You may roll Peripheral Oracle to dodge a shot.
  diamond-palm:
    name: Diamond Palm
    img: portraits/magic-palm.svg
    system:
      effects: [{ type: severity, wielding: emptyHand, severity: dire }]
      description: You cannot be disarmed of your hands. Your Empty Hand deals Dire Wounds.
  cut-the-root:
    name: Cut the Root
    img: portraits/bloody-sword.svg
    system:
      effects: [{ type: severity, wielding: weapon, severity: mortal }]
      description: The body forgets that it was ever whole. Your weapons deal Mortal Wounds.
  sword-wind:
    name: Sword Wind
    img: portraits/wind-slap.svg
    system:
      effects: [{ type: reach, wielding: weapon, amount: 1 }]
      description: The edge stops, and the cut goes on. Your weapons reach one metre further.
  distant-mountain:
    name: Strike the Distant Mountain
    img: portraits/punch-blast.svg
    system:
      effects: [{ type: reach, wielding: emptyHand, amount: 2 }]
      description: You punch the air, and the air passes it on. Your Empty Hand reaches two metres further.
  bronze-bell:
    name: Bronze Bell Body
    img: portraits/bell-shield.svg
    system:
      effects: [{ type: soak, part: all, amount: 1 }]
      description: The first blow on each Part only makes you ring. Gain one Soak on every Part.
  iron-shirt:
    name: Iron Shirt
    img: portraits/muscular-torso.svg
    system:
      effects: [{ type: soak, part: torso, amount: 2 }]
      description: Breath packed hard beneath the ribs. Gain two Soak on the Torso.
  no-distance:
    name: There Is No Distance
    img: portraits/sprint.svg
    system:
      effects: [{ type: meetShot }]
      description: Near and far are opinions. When someone shoots at you, you may turn the shot into an exchange.
