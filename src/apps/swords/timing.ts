import { SwordCombatModel } from "../../data/combats/sword";
import { write } from "../../documents/write";
import { act, actionOf, start } from "../../referee";
import { readNumber } from "../../rules/character/typed";
import { LIMITS } from "../../rules/limits";
import { isRefusal, type Refusal } from "../../rules/procedure/procedure";
import { SWORD, SWORD_LIMITS } from "../../rules/swords/state";
import { swordProcedure, type SwordIntent } from "../../rules/swords/sword";
import { t, warn } from "../../text";
import { useWeapon } from "../actions";
import { rollRequest, wantedRolls } from "../cards";
import { opposedCheck } from "../contests";
import type { Timing, TrackerEvent } from "../tracker";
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
  if (isRefusal(await start(swordProcedure, { combat: combat.uuid, anchor, cuts, seconds }))) return;
  typedTerms.delete(combat);
  // Foundry and modules take a Combat for started from its first round. It is nobody's turn.
  if (!combat.started) await write(combat, { round: 1, turn: null });
}

type Handler = (event: TrackerEvent) => unknown;

function withSword(handle: (sword: SwordAction, actor: string, event: TrackerEvent) => unknown): Handler {
  return (event) => {
    const sword = swordOf(event.combat);
    return sword && handle(sword, event.combatant?.actor?.uuid ?? "", event);
  };
}

function sending(intent: (text: string, actor: string) => SwordIntent): Handler {
  return withSword((sword, actor, { target }) => {
    const text = (target as HTMLInputElement).value.slice(0, LIMITS.text);
    return act(sword, intent(text, actor));
  });
}

/** By the second click of a double click, the next Cut's button lies under the pointer. */
function pressing(type: "close" | "hurry" | "sheathe"): Handler {
  return withSword((sword, _, { event }) => (event as MouseEvent).detail < 2 && act(sword, { type }));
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

export const swordTiming: Timing = {
  type: SWORD,
  model: SwordCombatModel,
  hint: "KTB.sword.hint",
  template: "swords/tracker",
  context: trackerContext,
  clicks: {
    draw,
    roll,
    dispute,
    attack: ({ combatant, data, event }) =>
      combatant?.actor &&
      useWeapon(combatant.actor, data.weapon ?? null, { skipDialog: (event as MouseEvent).shiftKey }),
    repeat: withSword(repeat),
    goons: withSword(looseGoons),
    close: pressing("close"),
    hurry: pressing("hurry"),
    sheathe: pressing("sheathe"),
    takeBack: withSword((sword) => takeBack(sword, "last")),
    end: ({ combat }) => combat.endCombat(),
  },
  changes: {
    term: keepTerm,
    say: sending((text, actor) => ({ type: "say", actor, text })),
    telegraph: sending((text) => ({ type: "telegraph", text })),
    anchor: sending((text) => ({ type: "anchor", text })),
  },
};
