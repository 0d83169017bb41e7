/** Taking back a Cut undoes its close, every run that was declared in it, and each death by Bleeding in its time. */
import { uniq } from "es-toolkit";
import { getPath } from "../../engine/workflow/paths";
import { listRuns } from "../../engine/workflow/runs";
import type { GameSnapshot } from "../../engine/workflow/snapshot";
import { isRejection, reject, type Decision, type UndoStep } from "../../engine/workflow/workflow";
import { listDeathsBetween } from "../rest/workflow";
import { SHOT } from "../shot/cut";
import { listSwords } from "../sword-state/queries";
import type { Sword, SwordEvent } from "../sword-state/state";

/** How many events stay when a Sword goes back to being drawn. */
const JUST_DRAWN = 1;

function countPassedCuts({ stage, played }: Sword): number {
  return stage === "done" ? played.length : played.length - 1;
}

/** The number of the Cut that play returns to: the last that passed, or the first if none has or `all` are taken back. */
export function findCutToReturnTo(sword: Sword, all: boolean): number {
  return all ? 1 : Math.max(1, countPassedCuts(sword));
}

export function decideTakeBack(sword: Sword, world: GameSnapshot): Decision<SwordEvent> {
  const latest = listSwords(world).findLast(({ combat }) => combat === sword.combat);
  if (latest?.key !== sword.key) return reject("sword.laterSword");
  if (!world.document(sword.combat)) return reject("sword.noCombat");
  // A Cut that waits for its exchanges would otherwise pass as soon as they are undone.
  return sword.stage === "open" || sword.stage === "done" ? [] : [{ type: "reopened" }];
}

/** For each Cut that has passed, how many events there were once it had closed. */
function listClosingPoints(events: readonly unknown[]): number[] {
  const types = events.map((event) => getPath(event, "type"));
  return types.flatMap((type, index) => (type === "passed" ? types.lastIndexOf("closed", index) + 1 : []));
}

/** Every run that was begun in a Cut. One that was then met or called off is no deed, but its arts have been paid for. */
function listRunsInCut(sword: Sword, events: readonly unknown[], index: number, world: GameSnapshot): string[] {
  const keys: string[] = [];
  let passed = 0;
  for (const event of events as readonly SwordEvent[]) {
    if (event.type === "passed") passed++;
    if (event.type === "declared" && passed === index) keys.push(...event.deeds.flatMap(({ key }) => key ?? []));
  }
  // A shot may be undeclared: its shooter had left the fight, or an undo of the Sword's card left it in a later Cut.
  const shots = listRuns(world, SHOT).filter(
    ({ state: { plan } }) => plan?.cut?.sword === sword.key && plan.cut.number > index,
  );
  return uniq([...keys, ...shots.map(({ key }) => key)]);
}

/** The latest Cut comes first, and in each its close comes before its actions. */
export function planTakeBack(sword: Sword, events: readonly unknown[], all: boolean, world: GameSnapshot): UndoStep[] {
  const closingPoints = listClosingPoints(events);
  const cuts = [...sword.played.keys()].slice(findCutToReturnTo(sword, all) - 1).reverse();
  const steps = cuts.flatMap((index): UndoStep[] => {
    const declared = listRunsInCut(sword, events, index, world);
    const closingPoint = closingPoints[index];
    if (closingPoint === undefined) return [declared];
    const endTime = world.time - (closingPoints.length - 1 - index) * sword.seconds;
    return [closingPoint, [...declared, ...listDeathsBetween(world, endTime - sword.seconds, endTime)]];
  });
  // The first Cut has no close to go back to, but its waves return to reserve and the marks that it ended come back.
  const hasFirstCutLanded = closingPoints.length === 0 && (!!sword.played[0]?.arrivals || !!sword.marksEnded);
  return all || hasFirstCutLanded ? [...steps, JUST_DRAWN] : steps;
}

/** The keys of all the runs that taking back every Cut would undo. None once that would be refused. */
export function listRunsToTakeBack(sword: Sword, events: readonly unknown[], world: GameSnapshot): string[] {
  if (isRejection(decideTakeBack(sword, world))) return [];
  return planTakeBack(sword, events, true, world).flatMap((step) => (Array.isArray(step) ? step : []));
}
