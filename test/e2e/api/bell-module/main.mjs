/* global CONFIG, Hooks */
// A module that adds a rule set with one action: ringing a temple bell costs the ringer Morale.
Hooks.once("init", () => {
  const { instantWorkflow, registerCard, registerRuleSet, reject, startRun, valibot: v } = CONFIG.KTB.toolkit;
  registerRuleSet({ id: "bell", numbers: { cost: 2 } });

  const workflow = instantWorkflow({
    kind: "bell",
    schemas: {
      start: v.strictObject({ actor: v.string() }),
      begun: v.strictObject({ type: v.literal("begun"), actor: v.string() }),
      landed: v.strictObject({ type: v.literal("landed"), cost: v.number() }),
    },
    mayOpen: ({ actor }) => ({ owner: actor }),
    validate: ({ actor }, { world }) => (world.actor(actor) ? null : reject("attack.fighterGone")),
    begin: ({ actor }) => ({ type: "begun", actor }),
    actors: ({ actor }) => [actor],
    apply({ actor }, batch) {
      const { cost } = batch.world.rules.numbers.bell;
      batch.add(actor, "system.morale.value", -cost);
      return [{ type: "landed", cost }];
    },
  });

  registerCard({
    workflow,
    template: "modules/bell/card.hbs",
    title: () => "The bell rings",
    view: ({ state }) => ({ title: "The bell rings", context: { cost: state.cost } }),
  });
  globalThis.ringBell = (actor) => startRun(workflow, { actor });
});
