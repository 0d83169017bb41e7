/**
 * The end of any card whose procedure is `withAftermath`. Put `aftermathContext(action, parties)` in its context as
 * `aftermath`, draw `{{> ktb-aftermath aftermath}}`, and give the card `changes: AFTERMATH_CHANGES`.
 */
import { act, world, type Action } from "../../referee";
import type { Aftermath, Harmed, MoraleCheck } from "../../rules/aftermath/aftermath";
import { demandOn } from "../../rules/aftermath/morale-checks";
import type { Part } from "../../rules/body/parts";
import { readNumber, type NumberRule } from "../../rules/character/typed";
import type { Rolled } from "../../rules/checks/request";
import { STRIKE_BY_FACE, countStrikes } from "../../rules/checks/strikes";
import { isRefusal } from "../../rules/procedure/procedure";
import { modifierLabel } from "../../dice/labels";
import { plural, signed, t, warn } from "../../text";
import { harmContext, joinNames, ownsActor, personOf, type Someone } from "../cards";
import type { SelectOption } from "../shared/options";

/** One of the GM's buttons. `label` is a string's key, and `name` fills it in. */
export function intentButton(label: string, intent: object, name?: string): object {
  return { label, intent: JSON.stringify(intent), name };
}

/** "Head, Torso and Left Arm". */
export function partsText(parts: Iterable<Part>): string {
  return joinNames([...parts].map((part) => t(`KTB.part.${part}`)));
}

/** The context of `{{> ktb-rolled rolled}}`: a Check's dice in one line. */
export function rolledContext({ faces, strikes, modifiers = [] }: Rolled): object {
  return {
    dice: faces.toSorted((a, b) => b - a).map((face) => ({ face, rank: STRIKE_BY_FACE[face] ?? "miss" })),
    strikes: plural("KTB.common.strikes", countStrikes(strikes)),
    modifiers: modifiers.map((each) => `${modifierLabel(each)} ${signed(each.dice)}`).join(", "),
  };
}

/** What else the GM may do to this card, folded away with the calls for Morale. */
export interface GmTools {
  buttons?: object[];
  /** Each fires the card's `changes[change]`. `label` is a string's key. */
  pickers?: { label: string; change: string; options: SelectOption[] }[];
}

function checkContext({ actor, demand, result }: MoraleCheck, check: number, name: string): object {
  return {
    check,
    name,
    demand,
    outcome: !result ? "owes" : !result.stands ? "givesUp" : result.rolled ? "stands" : "excused",
    rolled: result?.rolled && rolledContext(result.rolled),
    answers: !result && ownsActor(actor),
    gm: game.user.isGM,
  };
}

const MAX_LINES = 3;

/** A line for each Wound would make a Blast's card a page long, so many alike share one. */
function briefHarm(name: string, harm: Harmed): object {
  const context = harmContext(name, harm);
  const parts = new Set(harm.wounds.map(({ part }) => part));
  if (parts.size < MAX_LINES || parts.size < harm.wounds.length) return context;
  const wounds = [...Map.groupBy(harm.wounds, ({ severity, soaked }) => `${severity} ${soaked}`).values()].map(
    (alike) => {
      const data = {
        severity: t(`KTB.severity.${alike[0]?.severity}`),
        parts: partsText(alike.map(({ part }) => part)),
      };
      return { ...alike[0], text: t(alike[0]?.soaked ? "KTB.aftermath.severalSoaked" : "KTB.aftermath.several", data) };
    },
  );
  return { ...context, wounds };
}

/** Those whose tokens are hidden from this user are left out. */
export function aftermathContext(action: Action, parties: readonly Someone[], tools: GmTools = {}): object {
  const { harms, checks } = (action.state as { aftermath: Aftermath }).aftermath;
  const nameOf = (actor: string): string | null => {
    const { name, unseen } = personOf(parties.find((party) => party.actor === actor) ?? { actor });
    return unseen ? null : name;
  };
  const isCallable = (actor: string): boolean =>
    demandOn(world, actor) !== null && !checks.some((check) => check.actor === actor && !check.result);
  const calls = [...new Set(game.user.isGM ? harms.map(({ actor }) => actor) : [])]
    .filter(isCallable)
    .map((actor) => intentButton("KTB.aftermath.call", { type: "callMorale", actor }, nameOf(actor) ?? ""));
  const buttons = [...calls, ...(tools.buttons ?? [])];
  const pickers = tools.pickers?.filter(({ options }) => options.length > 0) ?? [];
  return {
    harms: harms.flatMap((harm) => {
      const name = nameOf(harm.actor);
      return name === null ? [] : briefHarm(name, harm);
    }),
    checks: checks.flatMap((check, index) => {
      const name = nameOf(check.actor);
      return name === null ? [] : checkContext(check, index, name);
    }),
    tools: game.user.isGM && buttons.length + pickers.length > 0 && { buttons, pickers },
  };
}

export function demandRule(): NumberRule {
  return { label: t("KTB.common.demand"), min: 0, max: 99, integer: true };
}

export const AFTERMATH_CHANGES = {
  moraleDemand({ action, data, target }: { action: Action; data: DOMStringMap; target: HTMLElement }): unknown {
    const field = target as HTMLInputElement;
    const demand = readNumber(field.value, demandRule());
    if (!isRefusal(demand)) return act(action, { type: "setMoraleDemand", check: Number(data.check), demand });
    field.value = field.defaultValue;
    return warn(demand);
  },
};
