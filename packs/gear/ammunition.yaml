folder: Ammunition
defaults:
  type: gear
  system: { ours: true }
entries:
  pistol-rounds:
    name: Pistol Rounds
    img: portraits/bullets.svg
    system:
      price: 1
      weight: 0.01
      quantity: 12
      ammunition: pistol
      description: For pistols, revolvers and whatever was made in a shed.
  rifle-rounds:
    name: Rifle Rounds
    img: portraits/heavy-bullets.svg
    system:
      price: 1
      weight: 0.02
      quantity: 10
      ammunition: rifle
      description: Long brass, most of it loaded more than once.
  shotgun-shells:
    name: Shotgun Shells
    img: portraits/shotgun-rounds.svg
    system:
      price: 1
      weight: 0.05
      quantity: 6
      ammunition: shotgun
      description: Waxed paper, powder and roofing nails.
  arrows:
    name: Arrows
    img: portraits/quiver.svg
    system:
      price: 1
      weight: 0.03
      quantity: 10
      ammunition: arrow
      description: Cut them short and they will do for a crossbow.
