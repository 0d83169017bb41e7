/** `game.system.api`. Everything here is promised in docs/api.md, so it takes and gives only what `types.ts` names. */
import * as v from "valibot";
import { useWeapon } from "../apps/actions";
import { oncePerActor, partyIn, targeted } from "../apps/targeting";
import { requestCheck } from "../apps/contests";
import { startExchange } from "../apps/exchange";
import { practice } from "../apps/practice";
import { findItem, isDocumentId, rollEach } from "../apps/roll/each";
import { quickGoon } from "../apps/sheets/quick-goon";
import { rest } from "../apps/time";
import { decree } from "../apps/wounds";
import { actorAt, characterView } from "../documents/views";
import { CULTIVATIONS } from "../rules/character/traits";
import { readiedWeapons, weaponsOf } from "../rules/character/weapons";
import { CHECK_RANGES } from "../rules/checks/link";
import { refuse } from "../rules/procedure/procedure";
import { CoreSchema, Id, Label, PartSchema, SeveritySchema, Text, integer } from "../rules/schemas";
import { CARE_LIMITS } from "../rules/time/care";
import { PERIODS, type Period } from "../rules/time/healing";
import { DECREE_LIMITS } from "../rules/wounds/decree";
import { t, warn } from "../text";
import { Fighters, partyFor, read, reject } from "./arguments";
import type { Api } from "./types";

const { demand, modifier } = CHECK_RANGES;
const DIALOG = { actors: Fighters, skipDialog: v.boolean() };
const CHECK = {
  ...DIALOG,
  core: CoreSchema,
  cultivation: v.nullable(Id),
  demand: v.nullable(integer(demand.min, demand.max)),
  modifier: integer(modifier.min, modifier.max),
  reason: Label,
};
const WOUNDS = {
  actors: Fighters,
  severity: SeveritySchema,
  part: PartSchema,
  count: integer(1, DECREE_LIMITS.wounds),
  reason: Label,
};

type OptionsOf<Call extends keyof Api> = Record<keyof NonNullable<Parameters<Api[Call]>[0]>, unknown>;

/** What each call takes. */
const OPTIONS = {
  startExchange: { ...DIALOG, against: Fighters, how: Text, why: Text },
  useWeapon: { ...DIALOG, weapon: v.nullable(Id) },
  roll: CHECK,
  requestCheck: { ...CHECK, cultivation: v.nullable(v.picklist(CULTIVATIONS)) },
  rest: {
    ...DIALOG,
    period: v.picklist(Object.keys(PERIODS) as Period[]),
    count: integer(1, CARE_LIMITS.days),
    advanceTime: v.boolean(),
  },
  wound: WOUNDS,
  heal: WOUNDS,
} satisfies { [Call in Exclude<keyof Api, "quickGoon" | "practice">]: OptionsOf<Call> };

const api: Api = {
  async startExchange(options) {
    const { actors, against, ...terms } = read("startExchange", OPTIONS.startExchange, options);
    if (!actors && !against) return startExchange(terms);
    const ours = partyFor(actors);
    if (ours.length === 0) return null;
    const foes = against ? partyIn({ actors: against }) : targeted();
    if (against && oncePerActor([...ours, ...foes]).length < ours.length + foes.length)
      reject("startExchange", "against", t("KTB.api.bothSides"));
    const fighters = oncePerActor([...ours, ...foes]).map((who) => ({ ...who, side: ours.includes(who) ? 0 : 1 }));
    return startExchange({ ...terms, fighters });
  },

  async useWeapon(options) {
    const { actors, weapon: wanted, skipDialog } = read("useWeapon", OPTIONS.useWeapon, options);
    const actor = actorAt(partyFor(actors)[0]?.actor ?? "");
    if (!actor) return;
    const character = characterView(actor);
    if (!character) return warn(refuse("rollsNoChecks", { name: actor.name }));
    if (!actor.isOwner) return warn(refuse("notOwner"));
    const weapon = wanted ? findItem(weaponsOf(character), wanted) : readiedWeapons(character)[0];
    if (wanted && !weapon && isDocumentId(wanted)) return warn(refuse("weaponNotCarried", { name: actor.name }));
    if (wanted && !weapon) return warn(refuse("noSuchWeapon", { name: actor.name, typed: wanted }));
    await useWeapon(actor, wanted === null ? null : (weapon?.id ?? null), { skipDialog });
  },

  async roll(options) {
    const { actors, ...check } = read("roll", OPTIONS.roll, options);
    const results = await rollEach(partyFor(actors), check);
    return [...results].map(([actor, { message, faces, strikes, success }]) => {
      return { actor, messageId: message?.id ?? null, faces, strikes: { ...strikes }, success };
    });
  },

  requestCheck: async (options) => requestCheck(read("requestCheck", OPTIONS.requestCheck, options)),
  rest: async (options) => rest(read("rest", OPTIONS.rest, options)),

  async wound(options) {
    const { actors, severity, part, count = 1, reason = "" } = read("wound", OPTIONS.wound, options);
    if (!severity) return reject("wound", "severity", t("KTB.api.noSeverity"));
    const party = partyFor(actors);
    return party.length > 0 ? decree(party, { verb: "wound", severity, part, count, reason }) : null;
  },

  async heal(options) {
    const { actors, severity, part, count = DECREE_LIMITS.wounds, reason = "" } = read("heal", OPTIONS.heal, options);
    const party = partyFor(actors);
    return party.length > 0 ? decree(party, { verb: "heal", severity, part, count, reason }) : null;
  },

  quickGoon: () => quickGoon(),
  practice,
};

/** Call during `init`, so that a module finds it in its own. */
export function registerApi(): void {
  Object.assign(game.system, { api });
}
