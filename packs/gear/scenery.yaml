folder: Things to Break
defaults:
  type: gear
  system: { ours: true }
entries:
  chair:
    name: Chair
    img: portraits/wooden-chair.svg
    system:
      durability: { value: 1, max: 1 }
      description: Kick it at someone, or put someone through it.
  door:
    name: Wooden Door
    img: portraits/wooden-door.svg
    system:
      durability: { value: 3, max: 3 }
      description: A throw of three metres takes a body through it.
  wall:
    name: Brick Wall
    img: portraits/brick-wall.svg
    system:
      durability: { value: 12, max: 12 }
      description: Full cover, until someone brings a sledgehammer.
