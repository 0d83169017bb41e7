/* global game, foundry, Hooks */
// Stands in for Automated Animations 7.0.6. It records what it would play.

/** Some of the entries that the module comes with. An entry matches any name that contains it, the longest first. */
const ENTRIES = ["unarmedstrike", "crossbow", "firebolt", "fireball", "dagger", "sword", "spear", "maul", "bow"];

const findEntry = (name) => ENTRIES.find((entry) => name.replace(/\s/g, "").toLowerCase().includes(entry));

globalThis.animations = [];
globalThis.AutomatedAnimations = {
  async playAnimation(token, item, options = {}) {
    // Without targets of its own, the module takes those of the user in whose tab it is called.
    const { targets = [...game.user.targets], hitTargets = [], playOnMiss = false, extraNames = [] } = options;
    if (![token, ...targets].every((each) => each instanceof foundry.canvas.placeables.Token)) {
      throw new Error("An animation needs tokens that are on the canvas.");
    }
    const entry = [item.name, ...extraNames].map(findEntry).find(Boolean);
    const workflow = { token, item, ...options };
    const isArea = entry === "fireball";
    const animation = entry && (isArea ? { menu: "preset", presetType: "proToTemp" } : { menu: "melee" });
    Hooks.callAll("AutomatedAnimations-WorkflowStart", workflow, animation);
    if (workflow.stopWorkflow) return;
    if (isArea)
      return void globalThis.animations.push(`fireball on ${options.templateData?.name ?? "the newest area"}`);
    const hitIds = hitTargets.map(({ id }) => id);
    const outcomes = targets.map(({ id, name }) => `${!playOnMiss || hitIds.includes(id) ? "hits" : "misses"} ${name}`);
    if (entry) globalThis.animations.push(`${token.name}: ${entry} ${outcomes.join(", ")}`);
  },
};
