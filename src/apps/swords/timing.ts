import { SwordCombatModel } from "../../data/combats/sword";
import { act, actionOf } from "../../referee";
import { readNumber } from "../../rules/character/typed";
import { LIMITS } from "../../rules/limits";
import { isRefusal, type Refusal } from "../../rules/procedure/procedure";
import { SWORD, SWORD_LIMITS } from "../../rules/swords/state";
import { swordProcedure } from "../../rules/swords/sword";
import { t, warn } from "../../text";
import { useWeapon } from "../actions";
import { rollRequest, wantedRolls } from "../cards";
import { opposedCheck } from "../contests";
import { confirm } from "../shared/confirm";
import { startIn, type Timing, type TrackerEvent } from "../tracker";
import { swordOf, trackerContext, typedTerms } from "./context";
import { looseGoons, repeat, type SwordAction } from "./orders";
import { takeBack } from "./take-back";

async function draw({ combat, root }: TrackerEvent): Promise<void> {
  const typed = (name: string): string => root.querySelector<HTMLInputElement>(`[name=${name}]`)?.value ?? "";
  const number = (name: "cuts" | "seconds"): number | Refusal =>
    readNumber(typed(name), { label: t(`KTB.sword.field.${name}`), min: 1, max: SWORD_LIMITS[name], integer: true });
  const [cuts, seconds] = [number("cuts"), number("seconds")];
  if (isRefusal(cuts)) return warn(cuts);
  if (isRefusal(seconds)) return warn(seconds);
  const anchor = typed("anchor").slice(0, LIMITS.text);
  if (await startIn(combat, swordProcedure, { anchor, cuts, seconds })) typedTerms.delete(combat);
}

function actorOf({ combatant }: TrackerEvent): string {
  return combatant?.actor?.uuid ?? "";
}

function textOf({ target }: TrackerEvent): string {
  return (target as HTMLInputElement).value.slice(0, LIMITS.text);
}

function keepTerm({ combat, target }: TrackerEvent): void {
  const { name, value } = target as HTMLInputElement;
  typedTerms.set(combat, { ...typedTerms.get(combat), [name]: value });
}

function roll({ data, event }: TrackerEvent): unknown {
  const action = actionOf(data.card ?? "");
  const request = action && wantedRolls(action).find(({ id }) => id === data.request);
  return request && rollRequest(action, request, { adjust: (event as MouseEvent).shiftKey });
}

function dispute({ combat }: TrackerEvent): unknown {
  return opposedCheck({ among: combat, reason: t("KTB.sword.whoIsFirst"), core: "motorics" });
}

async function sheathe(sword: SwordAction): Promise<void> {
  if (await confirm("KTB.sword.sheathe", t("KTB.sword.sheatheHint"))) await act(sword, { type: "sheathe" });
}

export const swordTiming: Timing<SwordAction> = {
  type: SWORD,
  model: SwordCombatModel,
  hint: "KTB.sword.hint",
  template: "swords/tracker",
  action: swordOf,
  context: trackerContext,
  clicks: {
    draw,
    roll,
    dispute,
    attack: ({ combatant, data, event }) =>
      combatant?.actor &&
      useWeapon(combatant.actor, data.weapon ?? null, { skipDialog: (event as MouseEvent).shiftKey }),
  },
  changes: { term: keepTerm },
  controls: {
    repeat: (sword, event) => repeat(sword, actorOf(event)),
    goons: looseGoons,
    sheathe,
    undo: (sword) => takeBack(sword, "last"),
    say: (sword, event) => act(sword, { type: "say", actor: actorOf(event), text: textOf(event) }),
    telegraph: (sword, event) => act(sword, { type: "telegraph", text: textOf(event) }),
    anchor: (sword, event) => act(sword, { type: "anchor", text: textOf(event) }),
  },
};
