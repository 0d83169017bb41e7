/** What follows in an action with nobody asked: saves against corrosion, stray shots, and who is asked next. */
import { omit, uniq } from "es-toolkit";
import { type GameSnapshot, type WorkflowContext } from "../../../api/toolkit/rules";
import type { ActionEvent } from "./action-events";
import { findFighter, findWeapon, type Fighter } from "./fighter";
import { ATTACKER_MODIFIERS, CRITICAL_TIER, createCorrosionLines, getLineOutcome } from "./lines";
import { getTargetModifiers, isCast } from "./lines";
import { getChooser, listLuckOffers } from "./luck-offers";
import type { Action, RollLine } from "./state";

export function findParticipantFighter({ participants }: Action, index: number, world: GameSnapshot): Fighter | null {
  return findFighter(world, participants[index]?.actor);
}

function hasChoice(action: Action, line: RollLine, world: GameSnapshot): boolean {
  if (listLuckOffers(action, line, world).length > 0) return true;
  if (action.step !== "rollers" || line.kind !== "attack") return false;
  return line.use === "bite" || getLineOutcome(line, action.lines)?.tier === CRITICAL_TIER;
}

/** Nobody is asked who has nothing to decide. */
function beginStep(before: Action, step: Action["step"], world: GameSnapshot): ActionEvent {
  const action = { ...before, step };
  const undecided = action.forced ? [] : action.lines.filter((line) => hasChoice(action, line, world));
  return { type: "stepBegan", step, asked: uniq(undecided.map((line) => getChooser(action, line))) };
}

/** A missed shot may hit one of those in its way. Its roll is then 20 less the total that missed. */
function rollStrayShot(action: Action, { world, die }: WorkflowContext): RollLine | null {
  const { lines, participants, strayModifiers = [] } = action;
  const [shot] = lines;
  const outcome = shot && getLineOutcome(shot, lines);
  const bystanders = participants.length - 2;
  if (shot?.use !== "missile" || !shot.faces || outcome?.tier !== 0 || bystanders < 1) return null;

  const pick = die(bystanders) - 1;
  const target = pick + 2;
  const shooter = findParticipantFighter(action, 0, world);
  const bystander = findParticipantFighter(action, target, world);
  const weapon = shooter && findWeapon(shooter, shot.item?.id);
  if (!weapon || !bystander) return null;
  return {
    ...omit(shot, ["critical", "criticals"]),
    use: "stray",
    target,
    faces: shot.faces.with(0, 20 - outcome.total),
    modifiers: [
      ...shot.modifiers.filter(({ key }) => ATTACKER_MODIFIERS.includes(key)),
      ...(strayModifiers[pick] ?? []),
      ...getTargetModifiers(weapon, bystander, world),
    ],
    luck: { roll: 0, damage: 0, ac: 0 },
    location: die(6),
  };
}

function listCorrosionSaves(action: Action, world: GameSnapshot): RollLine[] {
  if (action.spell?.effect !== "corrode" || action.lines.length > 1 || !isCast(action)) return [];
  return action.participants.flatMap((_, index) => {
    const owner = index > 0 ? findParticipantFighter(action, index, world) : null;
    return owner ? createCorrosionLines(owner, index, world) : [];
  });
}

function advanceRolls(action: Action, { world, die }: WorkflowContext): ActionEvent[] {
  if (action.lines.some(({ faces }) => !faces)) {
    // The referee rolls for a fighter who has been deleted, and for everyone once the GM has said Finish.
    return action.lines.flatMap(({ faces, roller, dice }, line): ActionEvent[] => {
      const isReferees = !faces && (action.forced || !findParticipantFighter(action, roller, world));
      return isReferees ? [{ type: "rolled", line, faces: dice.map((size) => die(size)) }] : [];
    });
  }
  const saves = listCorrosionSaves(action, world);
  return [saves.length > 0 ? { type: "linesAdded", lines: saves } : beginStep(action, "rollers", world)];
}

export function advanceAction(action: Action, context: WorkflowContext): ActionEvent[] {
  const { step, lines, asked } = action;
  if (step === "roll") return advanceRolls(action, context);
  if (asked.length > 0) return [];
  if (step === "targets") return [{ type: "stepBegan", step: "land", asked: [] }];
  if (step !== "rollers") return [];
  const stray = rollStrayShot(action, context);
  if (!stray) return [beginStep(action, "targets", context.world)];
  return [
    { type: "linesAdded", lines: [stray] },
    beginStep({ ...action, lines: [...lines, stray] }, "targets", context.world),
  ];
}
