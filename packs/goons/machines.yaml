folder: Machines
entries:
  toll-engine:
    name: Toll Engine
    img: portraits/walking-turret.svg
    system:
      plan: machine
      cores: { physique: 3, motorics: 3, wits: 2, spirit: 3 }
      cultivations: { beastShrine: 1, thewsAndSinews: 1, handEyeCoordination: 2, adamance: 3 }
      morale: { value: 3 }
      temperament: careful
      skill: trained
      style: Shoots from behind its plating. Wreck the right mount.
      biography: Accepts only a coin that was withdrawn two dynasties ago.
    items:
      weapons/mounted-gun:
      sects/thick-hide:
      sects/bloodless:
  feral-harvester:
    name: Feral Harvester
    img: portraits/tracked-robot.svg
    prototypeToken: { width: 2, height: 2 }
    system:
      plan: machine
      cores: { physique: 5, motorics: 1, wits: 1, spirit: 3 }
      cultivations: { beastShrine: 1, thewsAndSinews: 2, adamance: 3 }
      morale: { value: 3 }
      temperament: reckless
      skill: rabble
      lethal: true
      style: Once it is holed, it scalds everyone beside it each Cut.
      biography: The fields are a suburb now, but it is autumn, and it has a quota.
    items:
      weapons/thresher:
      sects/vent-steam:
      sects/bloodless:
