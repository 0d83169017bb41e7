folder: Blasts
defaults:
  system: { cultivation: handEyeCoordination, clubSeverity: flesh }
entries:
  grenade:
    name: Grenade
    img: portraits/stick-grenade.svg
    system:
      price: 25
      weight: 0.4
      tags: [thrown]
      range: { optimal: 20, max: 40 }
      blast: { shape: circle, radius: 5, fringe: 2, demand: 3 }
      description: Everyone within five metres dives for it. Those in the outer two may get away untouched.
  fire-bottle:
    name: Fire Bottle
    img: portraits/molotov.svg
    system:
      price: 3
      weight: 1
      severity: flesh
      tags: [thrown]
      range: { optimal: 10, max: 20 }
      blast: { shape: circle, radius: 3, fringe: 1, demand: 2 }
      description: Cane spirit and a rag. The splash only scorches, but the room goes on burning.
  flamethrower:
    name: Flamethrower
    img: portraits/flamethrower.svg
    system:
      price: 200
      weight: 18
      core: motorics
      hands: 2
      ammo: { value: 4, max: 4, reserve: 0 }
      blast: { shape: cone, radius: 8, fringe: 2, demand: 2 }
      description: Sold for clearing fields. The tank holds four breaths.
  thunder-sutra:
    name: Thunder Sutra
    img: portraits/scroll-unfurled.svg
    system:
      price: 250
      weight: 0.2
      core: spirit
      cultivation: wheelCommunion
      severity: flesh
      tags: [ritual]
      blast: { shape: line, radius: 12, fringe: 3, core: spirit, cultivation: adamance, demand: 2 }
      description: Read aloud, it sends a thunderclap down the street. The reader cannot Counter until the last syllable.
