/**
 * Optional rule sets. What one stores is always registered, so that it opens; what one offers depends on its setting.
 */
import { KTB } from "../config";
import type { Status } from "../rules/character/statuses";
import type { ActorSnapshot } from "../engine/workflow/snapshot";
import { SYSTEM_ID } from "../foundry/system";
import type { Changes } from "./write";

declare module "@league-of-foundry-developers/foundry-vtt-types/configuration" {
  interface SettingConfig {
    /** Stands for every rule set's setting, whose key is this, a hyphen and the rule set's id. */
    "kill-the-buddha.ruleSet": boolean;
    /** Stands for each of their numbers, whose key is the rule set's id, a hyphen and the number's name. */
    "kill-the-buddha.ruleSetNumber": number | boolean;
  }
}

declare global {
  namespace KillTheBuddha {
    interface Config {
      /** By id. */
      ruleSets: Map<string, RuleSet>;
    }
  }
}

type DocumentName = "Actor" | "Item" | "Combat" | "ChatMessage";

export interface RuleSet {
  /**
   * Its folder in `src/rule-sets/`, or a name that a module chooses. It also owns every pack whose name starts with
   * this and a hyphen.
   */
  id: string;
  /** Data models by document and type. Each type is also declared in `system.json`. */
  models?: Partial<Record<DocumentName, Record<string, unknown>>>;
  /**
   * The first image of each Actor and Item type, as a path under `portraits/`, written in full so that the build finds
   * it.
   */
  portraits?: Record<string, string>;
  /** Defaults that the GM may change: from 0 to 30, or switches. The rules read `world.rules.numbers[id]`, on as 1. */
  numbers?: Record<string, number | boolean>;
  /** By Actor type, the token statuses that follow from an actor's data. */
  statuses?: Record<string, StatusRules>;
}

export interface StatusRules {
  /** Those that it leaves out are the user's to toggle. */
  of(actor: ActorSnapshot): Partial<Record<Status, boolean>>;
  /** The update when a user toggles one of them, from the token or the tracker. */
  switched(actor: ActorSnapshot, status: Status, on: boolean): Changes;
}

function listRuleSets(): RuleSet[] {
  return [...KTB.ruleSets.values()];
}

function getSwitchKey(id: string): "ruleSet" {
  return `ruleSet-${id}` as "ruleSet";
}

function getNumberKey(id: string, name: string): "ruleSetNumber" {
  return `${id}-${name}` as "ruleSetNumber";
}

export function isRuleSetOn(id: string): boolean {
  return game.settings.get(SYSTEM_ID, getSwitchKey(id));
}

/** Hidden for this page only: the pack's stored ownership is the GM's to set, and links into it must still open. */
function hidePacks(id: string): void {
  if (isRuleSetOn(id)) return;
  for (const pack of game.packs) {
    if (pack.collection.startsWith(`${SYSTEM_ID}.${id}-`)) Object.defineProperty(pack, "visible", { value: false });
  }
  game.packs.initializeTree();
}

/** Call during `init`, from the rule set's entry point. Returns a test of whether it is on. */
export function registerRuleSet(ruleSet: RuleSet): () => boolean {
  const { id, models = {}, numbers = {} } = ruleSet;
  KTB.ruleSets.set(id, ruleSet);
  game.settings.register(SYSTEM_ID, getSwitchKey(id), {
    name: `KTB.ruleSet.${id}.name`,
    hint: `KTB.ruleSet.${id}.hint`,
    scope: "world",
    config: true,
    type: Boolean,
    default: false,
    requiresReload: true,
  });
  for (const [name, value] of Object.entries(numbers)) {
    game.settings.register(SYSTEM_ID, getNumberKey(id, name), {
      name: `KTB.ruleSet.${id}.numbers.${name}`,
      scope: "world",
      config: isRuleSetOn(id),
      ...(typeof value === "number" ? { type: Number, range: { min: 0, max: 30, step: 1 } } : { type: Boolean }),
      default: value,
    });
  }
  for (const [name, types] of Object.entries(models)) Object.assign(CONFIG[name as DocumentName].dataModels, types);
  Hooks.once("setup", () => hidePacks(id));
  return () => isRuleSetOn(id);
}

/** The types that a user may create: those of the main game and of the rule sets that are on. */
export function listCreatableTypes<Type extends string>(
  name: DocumentName,
  types: readonly Type[],
): Exclude<Type, "base">[] {
  const isOff = (type: Type): boolean =>
    listRuleSets().some(({ id, models }) => models?.[name]?.[type] && !isRuleSetOn(id));
  return types.filter((type): type is Exclude<Type, "base"> => type !== "base" && !isOff(type));
}

export function getRuleSetPortrait(type = ""): string | undefined {
  return listRuleSets().find(({ portraits }) => portraits?.[type])?.portraits?.[type];
}

export function getRuleSetStatuses(type: string): StatusRules | undefined {
  return listRuleSets().find(({ statuses }) => statuses?.[type])?.statuses?.[type];
}

export function readRuleSetSettings(): Record<string, Record<string, number>> {
  const current = ({ id, numbers = {} }: RuleSet): Record<string, number> =>
    Object.fromEntries(
      Object.keys(numbers).map((name) => [name, Number(game.settings.get(SYSTEM_ID, getNumberKey(id, name)))]),
    );
  return Object.fromEntries(listRuleSets().map((ruleSet) => [ruleSet.id, current(ruleSet)]));
}
