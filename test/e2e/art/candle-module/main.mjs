/* global CONFIG, Hooks, game */
// A module that adds one kind of result: it uses up a thing that the target carries.
Hooks.once("init", () => {
  const { parameter } = CONFIG.KTB.toolkit;
  CONFIG.KTB.effects.results.set("consume", {
    id: "consume",
    parameters: { to: parameter.recipient("foe"), amount: parameter.amount(1) },
    intent: "harm",
    apply({ amount }, { batch, target, record }) {
      const [thing] = target.gear;
      if (!thing) return;
      batch.add(thing.uuid, "system.quantity", -amount);
      record("consumed", { item: thing.name, amount });
    },
  });
});

// A real module has these words in its language file.
Hooks.once("setup", () => {
  game.i18n.translations.KTB.art.fact.consumed = "{amount} of {name}’s {item} burn away.";
});
