folder: Returning Swallow
defaults:
  type: technick
  system: { ours: true, sect: Returning Swallow }
entries:
  between-raindrops:
    name: Between the Raindrops
    img: portraits/dodging.svg
    system:
      stars: 1
      then: [{ type: extraStrike, check: dodge, rank: minor, amount: 1 }]
      description: You come in from a storm with a dry coat. Gain a Minor Strike whenever you dodge a shot.
  willow-step:
    name: Willow Step
    img: portraits/body-balance.svg
    system:
      stars: 1
      then: [{ type: core, check: melee, core: motorics }]
      description: Let them supply the force. You may roll Motorics in place of Physique in an exchange.
  no-distance:
    name: There Is No Distance
    img: portraits/sprint.svg
    system:
      stars: 3
      then: [{ type: meetShot }]
      description: Near and far are opinions. When someone shoots at you, you may turn the shot into an exchange.
  follow-the-thread:
    name: Follow the Thread
    img: portraits/fast-arrow.svg
    system:
      stars: 1
      on: shotAt
      cost: { burn: 1 }
      then: [{ type: meetShot }, { type: mark, to: self, label: Diving, until: swordEnd, dice: 1, check: melee }]
      description: Every shot draws a line to whoever fired it. Run along it.
  out-of-the-sun:
    name: Out of the Sun
    img: portraits/sunbeams.svg
    system:
      stars: 2
      on: afterRoll
      reaction: always
      when: { check: melee, selfMarked: Diving }
      then: [{ type: extraStrike, check: melee, rank: major }, { type: unmark, to: self, label: Diving }]
      description: All the speed of your coming goes into the first blow.
  under-the-eaves:
    name: Under the Eaves
    img: portraits/wingfoot.svg
    system:
      stars: 1
      on: beforeRoll
      when: { check: dodge }
      cost: { burn: 1 }
      then: [{ type: dice, check: dodge, amount: 3 }]
      description: There is always a gap, if you fold small enough.
  skim-the-water:
    name: Skim the Water
    img: portraits/running-ninja.svg
    system:
      stars: 1
      on: action
      cost: { burn: 1 }
      target: { range: 30 }
      then: [{ type: move, metres: 2 + 2 * rating }, { type: advantage }]
      description: Your feet touch down now and then, out of politeness.
  steal-the-twig:
    name: Steal the Twig
    img: portraits/robber-hand.svg
    system:
      stars: 2
      on: option
      cost: { burn: 1, strike: minor }
      uses: { max: 1, per: sword }
      then: [{ type: check, core: motorics, fail: [{ type: disarm }] }]
      description: They were not using it properly, and you have a nest to build.
  gone-by-autumn:
    name: Gone by Autumn
    img: portraits/windy-stripes.svg
    system:
      stars: 2
      on: exchangeEnd
      cost: { burn: 1 }
      then: [{ type: breakHolds }, { type: move, direction: away, metres: 4 }]
      description: Leave while they are still deciding what happened.
  a-sky-full-of-wings:
    name: A Sky Full of Wings
    img: portraits/bird-twitter.svg
    system:
      stars: 3
      on: installed
      cost: { install: 2 }
      magick: { mantra: "Which of us did you mean?", mudra: "The thumbs hook, and the fingers beat.", core: motorics }
      then: [{ type: dice, check: dodge, amount: 2 }, { type: meetShot }]
      description: A flock wheels round you, and any bird in it might be you.
