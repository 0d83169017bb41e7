/* global Actor, CONFIG, Hooks, foundry, game */
// The smallest system that exercises the sandbox's interface. It logs what it sees to `seen`.
const { fields } = foundry.data;
const { api, apps, sheets, sidebar } = foundry.applications;
const seen = (globalThis.seen = []);
const count = (initial) => new fields.NumberField({ required: true, integer: true, min: 0, initial });

class Hero extends foundry.abstract.TypeDataModel {
  static LOCALIZATION_PREFIXES = ["HERO"];

  static defineSchema() {
    return {
      might: count(1),
      health: new fields.SchemaField({ value: count(3), max: count(5) }),
      notes: new fields.HTMLField(),
    };
  }
}

class HeroSheet extends api.HandlebarsApplicationMixin(sheets.ActorSheetV2) {
  static DEFAULT_OPTIONS = {
    classes: ["hero"],
    window: { resizable: true },
    form: { submitOnChange: true },
    actions: {
      flex() {
        seen.push(`${this.actor.name} flexes`);
      },
    },
  };
  static TABS = { main: { tabs: [{ id: "stats" }, { id: "gear" }], initial: "stats", labelPrefix: "HERO.tab" } };
  static PARTS = {
    tabs: { template: "templates/generic/tab-navigation.hbs" },
    body: { template: "systems/fixture/hero.hbs" },
  };
}

class Tracker extends sidebar.tabs.CombatTracker {
  async _prepareTurnContext(...args) {
    const turn = await super._prepareTurnContext(...args);
    return { ...turn, name: `Brave ${turn.name}` };
  }
}

Hooks.once("init", () => {
  CONFIG.Actor.dataModels.hero = Hero;
  CONFIG.ui.combat = Tracker;
  apps.DocumentSheetConfig.registerSheet(Actor, "fixture", HeroSheet, { types: ["hero"], makeDefault: true });
  game.settings.register("fixture", "pace", {
    name: "HERO.pace",
    scope: "world",
    config: true,
    type: Number,
    default: 1,
  });
});

Hooks.on("renderChatMessageHTML", (message) => seen.push(`render ${message.content}`));
Hooks.on("targetToken", (user, token, on) => seen.push(`${user.name} ${on ? "targets" : "spares"} ${token.name}`));
