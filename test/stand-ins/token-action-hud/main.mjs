/* global Hooks, game, canvas, MouseEvent */
// Stands in for Token Action HUD Core 2.1.1. It builds the HUD as data, and draws nothing.

const VERSION = ["2", "1", "1"];
const hud = {};

class Handler {
  get actor() {
    return hud.actor;
  }
  get tokens() {
    return hud.tokens;
  }
  get isRightClick() {
    return hud.isRightClick;
  }
  get isShift() {
    return hud.isShift;
  }
}

class ActionHandler extends Handler {
  /** Actions for a group that is not in the layout are not shown, and two with one id count as one. */
  addActions(actions, { id, type }) {
    const group = hud.groups.find((each) => each.id === id && each.type === type);
    for (const action of actions) group?.actions.set(action.id, structuredClone(action));
  }
}

class SystemManager {
  /** As in the module, where a system that keeps this fails to start. */
  getRollHandler() {
    return false;
  }
}

Hooks.on("tokenActionHudSystemReady", async ({ api }) => {
  if (api.requiredCoreModuleVersion.split(".").some((part, index) => part !== VERSION[index])) return;
  const manager = new api.SystemManager();
  const { layout } = await manager.registerDefaults();
  if (!("core" in manager.getAvailableRollHandlers())) throw new Error("The default roll handler is `core`.");
  const [actionHandler, rollHandler] = [manager.getActionHandler(), manager.getRollHandler("core")];
  rollHandler.hudManager = hud;

  game.tokenActionHud = {
    /** For the selected tokens. Resolves to the actions of each group that has any. */
    async build() {
      hud.tokens = canvas.tokens.controlled;
      hud.actor = hud.tokens.length === 1 ? hud.tokens[0].actor : null;
      // A group finds its parent by the part of its `nestId` before the underscore.
      const nested = layout.flatMap(({ nestId, groups }) =>
        groups.filter((each) => each.nestId.split("_")[0] === nestId),
      );
      hud.groups = nested.map((group) => ({ ...group, actions: new Map() }));
      await actionHandler.buildSystemActions(hud.groups.map(({ id }) => id));
      const describe = ({ name, info1, info2 }) => [name, info1?.text, info2?.text].filter(Boolean).join(" ");
      const shown = hud.groups.filter(({ actions }) => actions.size > 0);
      return Object.fromEntries(shown.map(({ name, actions }) => [name, [...actions.values()].map(describe)]));
    },

    async click(name, { isShift = false, isRightClick = false } = {}) {
      await this.build();
      Object.assign(hud, { isShift, isRightClick });
      rollHandler.action = hud.groups
        .flatMap(({ actions }) => [...actions.values()])
        .find((each) => each.name === name);
      await rollHandler.handleActionClick(new MouseEvent("click"), null);
    },
  };
});

Hooks.on("ready", () => {
  const api = { ActionHandler, RollHandler: class extends Handler {}, SystemManager };
  Hooks.callAll("tokenActionHudCoreApiReady", { id: "token-action-hud-core", api });
});
