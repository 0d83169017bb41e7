folder: Spells
defaults:
  type: bhakashalSpell
entries:
  jump:
    name: Jump
    img: portraits/jump-across.svg
    system:
      level: 1
      time: 1
      components: "V, S, M: a grasshopper's leg for each leap"
      description: The caster springs 30 feet, and can do it again by snapping another leg. Move the token yourself.
  corrosive-decay:
    name: Sjin'Saar's Corrosive Decay
    img: portraits/acid-blob.svg
    system:
      level: 3
      time: 3
      effect: corrode
      reach: { perLevel: 10 }
      radius: { perLevel: 5 }
      components: "V, S, M: an iron rod and a drop of mercury"
      description: |
        A ball of green fire that eats metal. It flies 10 feet a level, and bursts over a radius of up to 5 feet a level.

        Tick everyone whom it catches. Each rolls a save for every metal thing that they carry, adding its pluses and
        powers: iron and steel need 16, and gold and silver less. What fails is ruined. Luck can still rescue it.
  evasive-lanyard:
    name: Morshoggoth's Evasive Lanyard
    img: portraits/rope-coil.svg
    system:
      level: 3
      time: 3
      effect: bind
      reach: { base: 60 }
      rounds: { perLevel: 10 }
      components: "V, S, M: a foot of rope and a burnt shoe heel"
      description: |
        For ten minutes a level, a scrap of rope is 60 feet long and obeys. It climbs, ties and knots itself, and bears
        3,000 pounds. Shrunk into the fist, it lets the caster leap 30 feet and run without tiring.

        Once, it can bind those of a man's size or less, with no save: tick them as you cast, or tick nobody to keep it
        for climbing. The bound cannot act and are +4 to hit. The rope has AC 5 and as many HP as its caster's maximum.
