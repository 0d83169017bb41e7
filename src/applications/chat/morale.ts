/** The end of a card whose workflow deals Wounds: those Wounds, the Morale Checks that follow, and the GM's tools. */
import { sendCommand, world, type WorkflowRun } from "../../referee";
import { isRejection } from "../../engine/workflow/workflow";
import { readNumber } from "../../rules/character/read-number";
import { findMoraleDemand } from "../../rules/morale-checks/checks";
import type { MoraleCheck, MoraleCommand, MoraleState } from "../../rules/morale/state";
import { t, warn } from "../../foundry/text";
import { createCommandButton, type ButtonView } from "../api/buttons";
import { DEMAND } from "../api/form";
import { ownsActor, uniqueByActor } from "../targeting";
import { identifyInRun, type CardDefinition } from "../runs/card-definitions";
import type { PickerView } from "./picker";
import { hidesResults, prepareDiceContext, type DiceView } from "../runs/roll-result";
import { prepareWoundsContext, type WoundsView } from "./wounds";

type Outcome = "owes" | "stands" | "excused" | "givesUp" | "blind";

interface MoraleCheckView {
  index: number;
  outcome: Outcome;
  text: string;
  dice: DiceView | null;
  buttons: ButtonView[];
  demand: number;
  editsDemand: boolean;
}

/** The context of `{{> ktb-morale}}`. */
export interface MoraleView {
  wounded: WoundsView[];
  checks: MoraleCheckView[];
  gmTools: { buttons: ButtonView[]; picker: PickerView | null } | null;
}

export interface MoraleOptions {
  /** More for the GM's fold. A player is shown neither. */
  gmButtons?: readonly ButtonView[];
  gmPicker?: PickerView | null;
  /** The run is rolled blind, so only a GM sees its Wounds and how its Checks came out. */
  blind?: boolean;
}

function getOutcome({ result }: MoraleCheck, hidden: boolean): Outcome {
  if (!result) return "owes";
  if (result.rolled && hidden) return "blind";
  if (!result.stands) return "givesUp";
  return result.rolled ? "stands" : "excused";
}

function listCheckButtons({ actor, result }: MoraleCheck, check: number): ButtonView[] {
  if (result || !ownsActor(actor)) return [];
  const giveUp = createCommandButton<MoraleCommand>(t("KTB.aftermath.giveUp"), { type: "giveUp", check });
  const waive = createCommandButton<MoraleCommand>(t("KTB.aftermath.waive"), { type: "waiveMorale", check });
  return game.user.isGM ? [giveUp, waive] : [giveUp];
}

function listChecks(run: WorkflowRun, { checks }: MoraleState, hidden: boolean): MoraleCheckView[] {
  return checks.flatMap((check, index) => {
    const { name, unseen } = identifyInRun(run, check.actor);
    if (unseen) return [];
    const { demand, result } = check;
    const outcome = getOutcome(check, hidden);
    return {
      index,
      outcome,
      text: t(`KTB.aftermath.outcome.${outcome}`, { name, demand }),
      dice: result?.rolled && !hidden ? prepareDiceContext(result.rolled) : null,
      buttons: listCheckButtons(check, index),
      demand,
      editsDemand: !result && game.user.isGM,
    };
  });
}

/** The GM may call for a Check from anyone wounded who could make one and owes none. */
function listCallButtons(run: WorkflowRun, { harms, checks }: MoraleState): ButtonView[] {
  return uniqueByActor(harms).flatMap(({ actor }) => {
    const owesCheck = checks.some((check) => check.actor === actor && !check.result);
    if (owesCheck || findMoraleDemand(world, actor) === null) return [];
    const label = t("KTB.aftermath.call", { name: identifyInRun(run, actor).name });
    return createCommandButton<MoraleCommand>(label, { type: "callMorale", actor });
  });
}

export function prepareMoraleContext(
  run: WorkflowRun & { state: { aftermath: MoraleState } },
  { gmButtons = [], gmPicker = null, blind }: MoraleOptions = {},
): MoraleView {
  const { aftermath } = run.state;
  const hidden = hidesResults(blind);
  const wounded = aftermath.harms.flatMap((result) => {
    const { name, unseen } = identifyInRun(run, result.actor);
    return unseen || hidden ? [] : prepareWoundsContext(name, result, { brief: true });
  });
  const buttons = [...listCallButtons(run, aftermath), ...gmButtons];
  const hasTools = game.user.isGM && (buttons.length > 0 || gmPicker !== null);
  return {
    wounded,
    checks: listChecks(run, aftermath, hidden),
    gmTools: hasTools ? { buttons, picker: gmPicker } : null,
  };
}

export const MORALE_CHANGES: NonNullable<CardDefinition["changes"]> = {
  moraleDemand({ run, data, target }) {
    const field = target as HTMLInputElement;
    const demand = readNumber(field.value, { label: t("KTB.common.demand"), ...DEMAND });
    if (!isRejection(demand)) return sendCommand(run, { type: "setMoraleDemand", check: Number(data.check), demand });
    field.value = field.defaultValue;
    return warn(demand);
  },
};
