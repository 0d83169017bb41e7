folder: Technicks of No Sect
defaults:
  type: technick
  system: { ours: true }
entries:
  fist-of-conviction:
    name: Fist of Conviction
    img: portraits/fire-punch.svg
    system:
      then: [{ type: core, check: melee, core: spirit }]
      description: The body is weak, but it has been outvoted. You may roll Spirit as your Core in an exchange.
  harvest-swing:
    name: Harvest Swing
    img: portraits/sickle.svg
    system:
      then: [{ type: cultivation, check: melee, cultivation: manualLabor }]
      description: Twenty years in the fields were training all along. You may roll Manual Labor in an exchange.
