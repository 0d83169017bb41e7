/** One button for a fighter who has several shots to dodge. */
import { delay } from "es-toolkit";
import { t } from "../../foundry/text";
import { getPresence, getRun, isVisible, listOpenRuns, world } from "../../referee";
import { toCharacter } from "../../rules/character/character";
import { ROLL_TRIGGERS } from "../../rules/checks/roll-arts";
import { hasArtAt } from "../../rules/reactions/offers";
import type { ShotState } from "../../rules/shot/state";
import { shotWorkflow } from "../../rules/shot/workflow";
import type { ButtonView } from "../api/buttons";
import { waitUntil } from "../api/wait-for-run";
import { rollPending } from "../chat";
import type { ShotRun } from "./fire";

/** The referee may wait 5 s for 3D dice before it spends what a roll used. */
const PAYMENT_WAIT_MS = 8000;

/** The actors whose Dodges this tab is rolling. */
const dodging = new Set<string>();

function awaitsDodge({ leave, stage, rolls }: ShotState): boolean {
  return leave === "given" && stage === "rolling" && !rolls.target;
}

/** Oldest first. */
export function listShotsToDodge(actor: string): ShotRun[] {
  return listOpenRuns(shotWorkflow).filter(
    (run) => run.state.plan?.target.actor === actor && awaitsDodge(run.state) && !run.voided && isVisible(run),
  );
}

/** Null unless there are several shots. Its action is `dodgeAll`. */
export function createDodgeAllButton(shots: readonly ShotRun[], cssClass: string): ButtonView | null {
  if (shots.length < 2) return null;
  return { action: "dodgeAll", label: t("KTB.shot.dodgeAll", { count: shots.length }), icon: "dice", cssClass };
}

/** Whether a Dodge could use something up, and so change the pool of the next. */
function hasSomethingToSpend(actor: string): boolean {
  const character = toCharacter(world.actor(actor));
  return !!character && (character.system.conditions.offBalance || hasArtAt(character, ROLL_TRIGGERS));
}

function isDodgeSettled(key: string): boolean {
  const run = getRun(key, shotWorkflow);
  return !run || run.voided || !(awaitsDodge(run.state) || run.state.stage === "resolved" || run.landing);
}

/** Rolls each Dodge as its own card's button would. A call that comes meanwhile does nothing. */
export async function dodgeAllShots(actor: string): Promise<void> {
  if (dodging.has(actor)) return;
  dodging.add(actor);
  try {
    for (const { key } of listShotsToDodge(actor)) {
      const run = getRun(key);
      const mustWait = hasSomethingToSpend(actor);
      if (run) await rollPending(run, { id: "target" });
      if (!mustWait) continue;
      if (getPresence() !== "present") return;
      await Promise.race([waitUntil(() => isDodgeSettled(key)), delay(PAYMENT_WAIT_MS)]);
    }
  } finally {
    dodging.delete(actor);
  }
}
