# With no arguments, each call acts on the selected tokens.
entries:
  start-exchange:
    name: Start an Exchange
    img: portraits/crossed-swords.svg
    command: await game.system.api.startExchange();
  roll:
    name: Roll a Check
    img: portraits/rolling-dices.svg
    command: await game.system.api.roll();
  request-check:
    name: Request a Check
    img: portraits/pointing.svg
    command: await game.system.api.requestCheck();
  rest:
    name: Rest and Heal
    img: portraits/night-sleep.svg
    command: await game.system.api.rest();
  quick-goon:
    name: Make a Goon
    img: portraits/bandit.svg
    command: await game.system.api.quickGoon();
  practice:
    name: Practice Exchange
    img: portraits/punching-bag.svg
    command: await game.system.api.practice();
