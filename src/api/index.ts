/** `game.system.api`. Everything here is promised in docs/api.md, so it takes and gives only what `types.ts` names. */
import * as v from "valibot";
import { releaseInstalledArt, useArt } from "../applications/art/launch";
import { useWeapon } from "../applications/checks/use-weapon";
import { uniqueByActor, resolveParty, listTargets } from "../applications/targeting";
import { requestCheck } from "../applications/check-request";
import { startExchange } from "../applications/exchange";
import { openFind } from "../applications/find";
import { importText } from "../applications/import/import-text";
import { openPractice } from "../applications/practice";
import { findItem, isDocumentId, rollEach } from "../applications/checks/each";
import { promptQuickGoon } from "../applications/sheets/quick-goon";
import { promptRest } from "../applications/rest";
import { applyDirectWounds } from "../applications/direct-wound";
import { findActor, snapshotCharacter } from "../documents/actor-snapshots";
import { CULTIVATIONS } from "../rules/character/traits";
import { listReadiedWeapons, listWeapons } from "../rules/character/weapons";
import { CHECK_RANGES } from "../rules/checks/link";
import { reject } from "../engine/workflow/workflow";
import {
  CoreSchema,
  IdSchema,
  LabelSchema,
  PartSchema,
  SeveritySchema,
  TextSchema,
  integerSchema,
} from "../rules/schemas";
import { REST_LIMITS } from "../rules/rest/workflow";
import { PERIODS, type Period } from "../rules/rest/healing";
import { DIRECT_WOUND_LIMITS } from "../rules/direct-wound/workflow";
import { t, warn } from "../foundry/text";
import {
  FightersOrPrototypesSchema,
  FightersSchema,
  resolveActors,
  readArguments,
  throwArgumentError,
} from "./arguments";
import type { Api, SystemHooks } from "./types";

declare module "@league-of-foundry-developers/foundry-vtt-types/configuration" {
  namespace Hooks {
    interface HookConfig extends SystemHooks {}
  }
}

const { demand, modifier } = CHECK_RANGES;
const DIALOG = { actors: FightersSchema, skipDialog: v.boolean() };
const CHECK = {
  ...DIALOG,
  actors: FightersOrPrototypesSchema,
  core: CoreSchema,
  cultivation: v.nullable(IdSchema),
  demand: v.nullable(integerSchema(demand.min, demand.max)),
  modifier: integerSchema(modifier.min, modifier.max),
  reason: LabelSchema,
};
const WOUNDS = {
  actors: FightersSchema,
  severity: SeveritySchema,
  part: PartSchema,
  count: integerSchema(1, DIRECT_WOUND_LIMITS.wounds),
  reason: LabelSchema,
};

type OptionsOf<Call extends keyof Api> = Record<keyof NonNullable<Parameters<Api[Call]>[0]>, unknown>;

/** What each call takes. */
const OPTIONS = {
  startExchange: { ...DIALOG, against: FightersSchema, how: TextSchema, why: TextSchema },
  useWeapon: { ...DIALOG, weapon: v.nullable(IdSchema) },
  roll: CHECK,
  requestCheck: { ...CHECK, cultivation: v.nullable(v.picklist(CULTIVATIONS)) },
  rest: {
    ...DIALOG,
    actors: FightersOrPrototypesSchema,
    period: v.picklist(Object.keys(PERIODS) as Period[]),
    count: integerSchema(1, REST_LIMITS.days),
    advanceTime: v.boolean(),
  },
  useArt: { actors: FightersSchema, art: IdSchema, targets: FightersSchema, release: v.boolean() },
  wound: WOUNDS,
  heal: { ...WOUNDS, actors: FightersOrPrototypesSchema },
  importText: { text: v.string(), allVersions: v.boolean() },
  find: { text: v.string(), type: v.string() },
} satisfies { [Call in Exclude<keyof Api, "quickGoon" | "practice">]: OptionsOf<Call> };

const api: Api = {
  async startExchange(options) {
    const { actors, against, ...terms } = readArguments("startExchange", OPTIONS.startExchange, options);
    if (!actors && !against) return startExchange(terms);
    const ours = resolveActors(actors);
    if (ours.length === 0) return null;
    const foes = against ? resolveParty({ actors: against }) : listTargets();
    if (against && uniqueByActor([...ours, ...foes]).length < ours.length + foes.length)
      throwArgumentError("startExchange", "against", t("KTB.api.bothSides"));
    const fighters = uniqueByActor([...ours, ...foes]).map((who) => ({ ...who, side: ours.includes(who) ? 0 : 1 }));
    return startExchange({ ...terms, fighters });
  },

  async useWeapon(options) {
    const { actors, weapon: wanted, skipDialog } = readArguments("useWeapon", OPTIONS.useWeapon, options);
    const actor = findActor(resolveActors(actors)[0]?.actor ?? "");
    if (!actor) return;
    const character = snapshotCharacter(actor);
    if (!character) return warn(reject("rollsNoChecks", { name: actor.name }));
    if (!actor.isOwner) return warn(reject("notOwner"));
    const weapon = wanted ? findItem(listWeapons(character), wanted) : listReadiedWeapons(character)[0];
    if (wanted && !weapon && isDocumentId(wanted)) return warn(reject("weaponNotCarried", { name: actor.name }));
    if (wanted && !weapon) return warn(reject("noSuchWeapon", { name: actor.name, typed: wanted }));
    await useWeapon(actor, wanted === null ? null : (weapon?.id ?? null), { skipDialog });
  },

  async useArt(options) {
    const { actors, art: wanted, targets, release } = readArguments("useArt", OPTIONS.useArt, options);
    if (!wanted) return throwArgumentError("useArt", "art", t("KTB.art.noneNamed"));
    const [user] = resolveActors(actors);
    const actor = findActor(user?.actor ?? "");
    if (!actor) return null;
    const item = actor.items.get(findItem(snapshotCharacter(actor)?.technicks ?? [], wanted)?.id ?? "");
    if (!item) {
      warn(reject("art.notKnown", { name: actor.name, typed: wanted }));
      return null;
    }
    return (release ? releaseInstalledArt : useArt)(item, {
      user,
      targets: targets && resolveParty({ actors: targets }),
    });
  },

  async roll(options) {
    const { actors, ...check } = readArguments("roll", OPTIONS.roll, options);
    const results = await rollEach(resolveActors(actors), check);
    return [...results].map(([actor, { message, faces, strikes, success }]) => {
      return { actor, messageId: message?.id ?? null, faces, strikes: { ...strikes }, success };
    });
  },

  requestCheck: async (options) => requestCheck(readArguments("requestCheck", OPTIONS.requestCheck, options)),
  rest: async (options) => promptRest(readArguments("rest", OPTIONS.rest, options)),

  async wound(options) {
    const { actors, severity, part, count = 1, reason = "" } = readArguments("wound", OPTIONS.wound, options);
    if (!severity) return throwArgumentError("wound", "severity", t("KTB.api.noSeverity"));
    const party = resolveActors(actors);
    return party.length > 0 ? applyDirectWounds(party, { verb: "wound", severity, part, count, reason }) : null;
  },

  async heal(options) {
    const {
      actors,
      severity,
      part,
      count = DIRECT_WOUND_LIMITS.wounds,
      reason = "",
    } = readArguments("heal", OPTIONS.heal, options);
    const party = resolveActors(actors);
    return party.length > 0 ? applyDirectWounds(party, { verb: "heal", severity, part, count, reason }) : null;
  },

  async importText(options) {
    const { text, allVersions } = readArguments("importText", OPTIONS.importText, options);
    if (text === undefined) return throwArgumentError("importText", "text", t("KTB.import.noText"));
    return importText(text, allVersions);
  },

  find: async (options) => openFind(readArguments("find", OPTIONS.find, options)),
  quickGoon: () => promptQuickGoon(),
  practice: openPractice,
};

/** Call during `init`, so that a module finds it in its own. */
export function registerApi(): void {
  Object.assign(game.system, { api });
}
