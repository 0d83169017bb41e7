folder: Polearms and Lashes
entries:
  spear:
    name: Spear
    img: portraits/spear-feather.svg
    system:
      price: 10
      weight: 2
      ours: false
      reach: 3
      hands: 2
      tags: [polearm]
      description: It Wounds from three metres, where a knife can only Counter and edge closer. You cannot grapple with it.
  glaive:
    name: Crescent Glaive
    img: portraits/glaive.svg
    system:
      price: 30
      weight: 3.5
      reach: 3
      hands: 2
      tags: [polearm, smashing]
      description: A temple gate's weapon, heavy enough to take the gate down too.
  catchpole:
    name: Catchpole
    img: portraits/crescent-staff.svg
    system:
      price: 12
      weight: 3
      severity: flesh
      reach: 3
      hands: 2
      tags: [polearm]
      description: A blunt fork on a long shaft, for herding people who are wanted alive.
  whip:
    name: Whip
    img: portraits/whip.svg
    system:
      price: 6
      weight: 0.8
      core: motorics
      severity: flesh
      reach: 3
      description: Three metres of reach in one hand, which leaves the other free to take hold.
  chain:
    name: Weighted Chain
    img: portraits/wavy-chains.svg
    system:
      price: 5
      weight: 3
      reach: 2
      description: A drive chain with a padlock on the end. It can be worn as a belt until it is needed.
  rope-dart:
    name: Rope Dart
    img: portraits/rope-dart.svg
    system:
      price: 8
      weight: 0.6
      core: motorics
      reach: 3
      hands: 2
      description: A spike on a silk cord, fired from the elbow, the knee or the neck. It always comes back.
