/** Token Action HUD lists weapons, Checks and arts. Its Core needs no further module for this system. */
import { groupBy } from "es-toolkit";
import { t } from "../foundry/text";
import { listHudActions, type HudAction } from "./token-action-hud-actions";

/** What the Core gives both of its handlers. `actor` is null while several tokens are selected. */
interface Handler {
  readonly actor: Actor.Implementation | null;
  readonly tokens: (Token.Implementation | null)[];
}

interface CoreApi {
  SystemManager: new () => object;
  ActionHandler: new () => Handler & { addActions(actions: object[], group: { id: string; type: string }): void };
  RollHandler: new () => Handler & {
    action: { id?: string };
    readonly isRightClick: boolean;
    readonly isShift: boolean;
  };
}

declare module "@league-of-foundry-developers/foundry-vtt-types/configuration" {
  namespace Hooks {
    interface HookConfig {
      tokenActionHudCoreApiReady: (core: { api: CoreApi }) => void;
      tokenActionHudSystemReady: (system: {
        api: { SystemManager: unknown; requiredCoreModuleVersion: string };
      }) => void;
    }
  }
}

/** The HUD's buttons, and the groups under each. The Core fills `token` itself. */
const LAYOUT = {
  attacks: ["weapons"],
  checks: ["cores", "cultivations"],
  arts: ["technicks", "magick"],
  utility: ["token"],
} as const;

function createDefaults(): object {
  const createGroup = (
    id: (typeof LAYOUT)[keyof typeof LAYOUT][number],
  ): { id: string; name: string; type: string } => ({
    id,
    name: t(`KTB.modules.hud.group.${id}`),
    type: "system",
  });
  const layout = (Object.keys(LAYOUT) as (keyof typeof LAYOUT)[]).map((id) => ({
    id,
    nestId: id,
    name: t(`KTB.modules.hud.button.${id}`),
    groups: LAYOUT[id].map((group) => ({ ...createGroup(group), nestId: `${id}_${group}` })),
  }));
  return { layout, groups: Object.values(LAYOUT).flat().map(createGroup) };
}

function listActions({ actor, tokens }: Handler): HudAction[] {
  return listHudActions(
    actor,
    tokens.flatMap((token) => token?.document ?? []),
  );
}

function defineSystemManager(core: CoreApi): unknown {
  class ActionHandler extends core.ActionHandler {
    buildSystemActions(): void {
      for (const [id, actions] of Object.entries(groupBy(listActions(this), ({ group }) => group))) {
        this.addActions(
          actions.map(({ view }) => view),
          { id, type: "system" },
        );
      }
    }
  }

  class RollHandler extends core.RollHandler {
    async handleActionClick(): Promise<void> {
      const action = listActions(this).find(({ view }) => view.id === this.action.id);
      if (this.isRightClick) await action?.item?.sheet?.render(true);
      else await action?.run({ skipDialog: this.isShift });
    }
  }

  return class SystemManager extends core.SystemManager {
    getActionHandler(): ActionHandler {
      return new ActionHandler();
    }

    getRollHandler(): RollHandler {
      return new RollHandler();
    }

    getAvailableRollHandlers(): Record<string, string> {
      return { core: game.system.title };
    }

    registerDefaults(): object {
      return createDefaults();
    }
  };
}

export function registerTokenActionHud(): void {
  Hooks.once("tokenActionHudCoreApiReady", ({ api }) => {
    const SystemManager = defineSystemManager(api);
    Hooks.callAll("tokenActionHudSystemReady", { api: { SystemManager, requiredCoreModuleVersion: "2" } });
  });
}
