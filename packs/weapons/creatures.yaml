folder: Creatures' Weapons
defaults:
  system: { natural: true, readied: true }
entries:
  claws:
    name: Claws
    img: portraits/claws.svg
    system:
      description: Never sheathed, and never clean.
  great-knuckles:
    name: Great Knuckles
    img: portraits/fist.svg
    system:
      reach: 2
      tags: [smashing]
      description: It walks on them, so they are as hard as hooves.
  scythe-arm:
    name: Scythe Arm
    img: portraits/saw-claw.svg
    system:
      core: motorics
      reach: 2
      description: Folded as if in prayer until you are near enough.
  tusks:
    name: Tusks
    img: portraits/boar-tusks.svg
    system:
      hand: head
      description: They go in low, and come out higher up.
  beak:
    name: Beak
    img: portraits/triple-beak.svg
    system:
      hand: head
      description: Made for opening things that have stopped objecting.
  talons:
    name: Talons
    img: portraits/bird-claw.svg
    system:
      core: motorics
      hand: rightLeg
      description: They lock when they close, and it takes a knife to open them.
  lashing-tail:
    name: Lashing Tail
    img: portraits/reptile-tail.svg
    system:
      hand: tail
      reach: 3
      description: It arrives from the side that you were not watching.
  spittle:
    name: Burning Spittle
    img: portraits/acid.svg
    system:
      core: motorics
      cultivation: handEyeCoordination
      hand: hood
      clubSeverity: flesh
      range: { optimal: 8, max: 16 }
      ammo: { value: 2, max: 2, reserve: 4 }
      description: Two mouthfuls, and then it must stop to work up more.
  countless-bites:
    name: Countless Bites
    img: portraits/insect-jaws.svg
    system:
      core: motorics
      hand: mass
      severity: flesh
      description: No one of them would be worth mentioning.
  tendril:
    name: Tendril
    img: portraits/curled-tentacle.svg
    system:
      hand: rightTendril
      reach: 2
      description: It is as long as it needs to be.
  mounted-gun:
    name: Mounted Gun
    img: portraits/turret.svg
    system:
      core: motorics
      cultivation: handEyeCoordination
      hand: rightMount
      clubSeverity: flesh
      range: { optimal: 30, max: 60 }
      ammo: { value: 10, max: 10, reserve: 30 }
      description: Bolted on, and fed from somewhere inside. Wreck the mount to silence it.
  thresher:
    name: Thresher
    img: portraits/circular-sawblade.svg
    system:
      hand: leftMount
      reach: 2
      tags: [smashing]
      description: A drum of blades that cannot tell barley from anything else.
