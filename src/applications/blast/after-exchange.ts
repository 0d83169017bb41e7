/** The Blast that follows an exchange in which someone was busy with a bomb or ritual. */
import { getRun, world, type WorkflowRun } from "../../referee";
import { BLAST, blastWorkflow } from "../../rules/blast/workflow";
import { getCharge, type BlastPlan, type BlastStart, type Charge } from "../../rules/blast/plan";
import { toCharacter } from "../../rules/character/character";
import { findWeapon } from "../../rules/character/weapons";
import type { exchangeWorkflow } from "../../rules/exchange/workflow";
import type { Fighter } from "../../rules/exchange/state";
import { reject } from "../../engine/workflow/workflow";
import { toActorRef, type ActorRef } from "../../rules/targeting/actor-ref";
import { findPlacedToken } from "../../rules/space/tokens";
import { t, warn } from "../../foundry/text";
import { getBombBlastKey, getExchangeKey, isMagickInterception } from "../../rules/exchange/linked-runs";
import { ownsActor, postRun, getBlindOption } from "../chat";
import type { FollowUp } from "../exchange/follow-ups";
import { BlastDialog } from "./dialog";
import { showBlastArea } from "../../canvas/blast-area";
import { listRuns } from "../../engine/workflow/runs";

type ExchangeRun = WorkflowRun<typeof exchangeWorkflow>;

/** It follows from the exchange, so that the Blast starts once, whoever presses the button and however often. */
function getBlastKey({ key, epoch }: ExchangeRun, seat: number): string {
  return getBombBlastKey(key, epoch, seat);
}

/** The Blasts that this user can now set off. One at the bomber's feet is the GM's doing. */
export function listPendingBlasts(run: ExchangeRun): FollowUp[] {
  if (isMagickInterception(run.key)) return [];
  return run.state.fighters
    .filter(({ actor, bombFate }) => (bombFate === "thrown" ? ownsActor(actor) : bombFate === "feet" && game.user.isGM))
    .filter(({ seat }) => !run.voided && !getRun(getBlastKey(run, seat)))
    .map(({ seat, bombFate }) => ({
      id: `blast-${seat}`,
      label: t(bombFate === "feet" ? "KTB.blast.atFeet" : "KTB.blast.resolve"),
      start: () => resolveBlast(run, seat),
    }));
}

/** The Blast as it was aimed before it was intercepted, if it was. */
function findInterceptedPlan({ key }: ExchangeRun, { actor }: Fighter): BlastPlan | null {
  const plan = listRuns(world, BLAST).find((blast) => getExchangeKey(blast.key) === key)?.state.plan;
  return plan?.source?.party.actor === actor ? plan : null;
}

/** Null where the table must say. A cone or line that goes off in the hand catches only the bomber. */
function locateBlast(run: ExchangeRun, fighter: Fighter, source: ActorRef, charge: Charge): BlastStart["where"] | null {
  if (fighter.bombFate === "thrown") {
    const plan = findInterceptedPlan(run, fighter);
    return plan && (plan.aim ?? plan.caught.map(({ party, zone }) => ({ who: toActorRef(party), zone })));
  }
  if (charge.extent.shape !== "circle") return [{ who: source, zone: "core" }];
  const place = findPlacedToken(world, source.token);
  return place && { scene: place.scene.uuid, ...place.outline.centre, direction: 0 };
}

async function resolveBlast(run: ExchangeRun, seat: number): Promise<void> {
  const fighter = run.state.fighters[seat];
  const character = fighter && toCharacter(world.actor(fighter.actor));
  const weapon = character && findWeapon(character, fighter.bomb);
  const charge = weapon && getCharge(character, weapon);
  if (!charge) return warn(reject("attack.weaponGone"));
  const source = toActorRef(fighter);
  const options = { key: getBlastKey(run, seat), private: run.whisper.length > 0 };
  const where = locateBlast(run, fighter, source, charge);
  if (!where) {
    const targets = run.state.fighters
      .filter((each) => fighter.bombFate === "feet" || each !== fighter)
      .map(toActorRef);
    const dialog = new BlastDialog({ source, weapon: weapon.id, charge, targets, fought: true, ...options });
    await dialog.render({ force: true });
    return;
  }
  // The exchange has ruled that it goes off, though the bomber may have dropped it, or died.
  const start = { cause: { source, weapon: weapon.id }, where, fought: true, anyway: true, ...getBlindOption() };
  await postRun(blastWorkflow, start, {
    ...options,
    onPosted(blast) {
      if (Array.isArray(where) || blastWorkflow.isOver(blast.state)) return;
      showBlastArea(blast.key, where, charge, options.private);
    },
  });
}
