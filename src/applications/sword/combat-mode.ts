import { SwordCombatModel } from "../../data/combats/sword";
import { enrolReserves } from "../../documents/reserves";
import { sendCommand, getRun } from "../../referee";
import { readNumber } from "../../rules/character/read-number";
import { LIMITS } from "../../rules/limits";
import { isRejection, type Rejection } from "../../engine/workflow/workflow";
import { SWORD, SWORD_LIMITS } from "../../rules/sword-state/state";
import { swordWorkflow } from "../../rules/sword/workflow";
import { t, warn } from "../../foundry/text";
import { useWeapon } from "../checks/use-weapon";
import { rollRequest, listRollRequests } from "../chat";
import { requestOpposedCheck } from "../check-request";
import { confirm } from "../api/confirm";
import { showExchange } from "../exchange";
import { dodgeAllShots } from "../shot/dodge-all";
import { startIn, type CombatMode, type TrackerEvent } from "../sidebar";
import { makeGoonsAct } from "./goons-act";
import { repeatDeclaration } from "./repeat";
import { findLatestSword, type SwordRun } from "./runs";
import { prepareSwordTrackerContext, typedSwordSettings } from "./tracker-context";
import { takeBackCut } from "./take-back";
import { holdSelectedTokens, setWaveCut, setWaveTelegraph } from "./waves";

async function draw({ combat, root }: TrackerEvent): Promise<void> {
  const readField = (name: string): string => root.querySelector<HTMLInputElement>(`[name=${name}]`)?.value ?? "";
  const readCount = (name: "cuts" | "seconds"): number | Rejection =>
    readNumber(readField(name), {
      label: t(`KTB.sword.field.${name}`),
      min: 1,
      max: SWORD_LIMITS[name],
      integer: true,
    });
  const cuts = readCount("cuts");
  if (isRejection(cuts)) return warn(cuts);
  const seconds = readCount("seconds");
  if (isRejection(seconds)) return warn(seconds);
  const anchor = readField("anchor").slice(0, LIMITS.text);
  const scene = combat.scene ?? combat.combatants.contents[0]?.token?.parent;
  if (scene) await enrolReserves(combat, scene);
  if (await startIn(combat, swordWorkflow, { anchor, cuts, seconds })) typedSwordSettings.delete(combat);
}

function getRowActor({ combatant }: TrackerEvent): string {
  return combatant?.actor?.uuid ?? "";
}

function readText({ target }: TrackerEvent): string {
  return (target as HTMLInputElement).value.slice(0, LIMITS.text);
}

function rememberSetting({ combat, target }: TrackerEvent): void {
  const { name, value } = target as HTMLInputElement;
  typedSwordSettings.set(combat, { ...typedSwordSettings.get(combat), [name]: value });
}

function roll({ data, event }: TrackerEvent): unknown {
  const run = getRun(data.card ?? "");
  const request = run && listRollRequests(run).find(({ id }) => id === data.request);
  return request && rollRequest(run, request, { adjust: (event as MouseEvent).shiftKey });
}

function dispute({ combat }: TrackerEvent): unknown {
  return requestOpposedCheck({ among: combat, reason: t("KTB.sword.whoIsFirst"), core: "motorics" });
}

async function sheathe(sword: SwordRun): Promise<void> {
  if (await confirm("KTB.sword.sheathe", t("KTB.sword.sheatheHint"))) await sendCommand(sword, { type: "sheathe" });
}

export const swordMode: CombatMode<SwordRun> = {
  type: SWORD,
  model: SwordCombatModel,
  hint: "KTB.sword.hint",
  template: "sword/tracker",
  action: findLatestSword,
  context: prepareSwordTrackerContext,
  clicks: {
    draw,
    roll,
    dispute,
    dodgeAll: (event) => dodgeAllShots(getRowActor(event)),
    reserve: holdSelectedTokens,
    showExchange: ({ data }) => showExchange(data.card ?? ""),
    attack: ({ combatant, data, event }) =>
      combatant?.actor &&
      useWeapon(combatant.actor, data.weapon ?? null, { skipDialog: (event as MouseEvent).shiftKey }),
  },
  changes: { setting: rememberSetting, waveCut: setWaveCut, waveTelegraph: setWaveTelegraph },
  rounds: {
    nextRound: (sword) => sendCommand(sword, { type: "close" }),
    previousRound: (sword) => takeBackCut(sword, "last"),
  },
  controls: {
    repeat: (sword, event) => repeatDeclaration(sword, getRowActor(event)),
    goons: makeGoonsAct,
    sheathe,
    undo: (sword) => takeBackCut(sword, "last"),
    say: (sword, event) => sendCommand(sword, { type: "say", actor: getRowActor(event), text: readText(event) }),
    telegraph: (sword, event) => sendCommand(sword, { type: "telegraph", text: readText(event) }),
    anchor: (sword, event) => sendCommand(sword, { type: "anchor", text: readText(event) }),
  },
};
