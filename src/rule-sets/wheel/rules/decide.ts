import * as v from "valibot";
import {
  IdSchema,
  TextSchema,
  reject,
  toParticipant,
  type Authority,
  type Decision,
  type GameSnapshot,
  type Rejection,
  type SenderContext,
} from "../../../api/toolkit/rules";
import { listOverdueSides } from "./deadlines";
import { decideMove } from "./movement";
import { MoveSchema, PLAIN_COMMANDS, WHEEL_LIMITS, getCurrentGo, type WheelBattle, type BattleEvent } from "./state";
import { listBattleFighters, createNamedEvent, findActiveGo, getSideIndex, listYetToGo } from "./turning";

export const BattleCommandSchema = v.variant("type", [
  ...PLAIN_COMMANDS,
  MoveSchema,
  v.strictObject({ type: v.literal("describe"), by: v.optional(IdSchema), text: TextSchema }),
  v.strictObject({ type: v.literal("begin") }),
  /** The last to go names nobody. */
  v.strictObject({ type: v.literal("name"), next: v.nullable(IdSchema) }),
]);
export type BattleCommand = v.InferOutput<typeof BattleCommandSchema>;

const GO_COMMANDS: readonly string[] = ["move", "letGo", "do", "name"];

export function belongsToGo({ type }: BattleCommand): boolean {
  return GO_COMMANDS.includes(type);
}

export function getWheelAuthority(battle: WheelBattle, command: BattleCommand): Authority {
  const owner = belongsToGo(command) ? getCurrentGo(battle)?.who.actor : "by" in command && command.by;
  return owner ? { owner } : "gm";
}

/** Why this fighter cannot Do Something now. */
export function validateDoSomething(battle: WheelBattle, actor: string, world: GameSnapshot): Rejection | null {
  const go = findActiveGo(battle, world);
  if (go?.who.actor !== actor) return reject("wheel.notYourGo");
  if (!listBattleFighters(battle, world).some((each) => each.actor === actor)) return reject("wheel.out");
  return go.deed === undefined ? null : reject("wheel.alreadyDone");
}

function nameNext(battle: WheelBattle, next: string | null, { world, gm }: SenderContext): Decision<BattleEvent> {
  if (battle.stage !== "acting" && battle.stage !== "naming") return reject("wheel.notTurned");
  if (!gm && !findActiveGo(battle, world)) return reject("wheel.notYourGo");
  const left = listYetToGo(battle, world);
  const known = left.filter(({ hidden }) => gm || !hidden);
  if (next === null) {
    if (known.length > 0) return reject("wheel.mustName");
    return [{ type: left.length > 0 ? "yielded" : "turnBegan" }];
  }
  const chosen = known.find(({ actor }) => actor === next);
  if (chosen) return [createNamedEvent(toParticipant(chosen, world), world)];
  return reject(battle.goes.some(({ who }) => who.actor === next) ? "wheel.hasActed" : "wheel.notFighting");
}

export function decideWheel(
  battle: WheelBattle,
  command: BattleCommand,
  context: SenderContext,
): Decision<BattleEvent> {
  const { world, gm } = context;
  const { stage, sides, details } = battle;
  if (stage === "over") return reject("wheel.over");
  const fighters = listBattleFighters(battle, world);
  const speaker = fighters.find(({ actor }) => "by" in command && actor === command.by);
  const go = getCurrentGo(battle);
  switch (command.type) {
    case "side":
      if (!gm && !(speaker && getSideIndex(battle, speaker) === command.side)) return reject("wheel.notYourSide");
      // One past the last adds a side.
      return command.side > sides.length ? reject("wheel.noSide") : [command];
    case "fail":
      return listOverdueSides(battle).includes(command.side) ? [command] : reject("late");
    case "enlist":
    case "end":
      return (command.side ?? 0) < sides.length ? [command] : reject("wheel.noSide");
    case "describe": {
      const text = command.text.trim();
      if (!gm && !speaker) return reject("wheel.notFighting");
      if (!text) return reject("wheel.noWords");
      if (details.length >= WHEEL_LIMITS.details) return reject("wheel.crowded", { limit: WHEEL_LIMITS.details });
      return [{ type: "described", by: speaker ? toParticipant(speaker, world) : null, text }];
    }
    case "strikeDetail":
      return details.some(({ id }) => id === command.id) ? [command] : reject("late");
    case "begin":
      if (stage !== "setting") return reject("late");
      return new Set(fighters.map((each) => getSideIndex(battle, each))).size > 1
        ? [{ type: "turnBegan" }]
        : reject("wheel.oneSide");
    case "name":
      return nameNext(battle, command.next, context);
  }
  if (!go) return reject("wheel.notTurned");
  const rejection = validateDoSomething(battle, go.who.actor, world);
  if (command.type === "do")
    return rejection ?? (command.roll || command.text.trim() ? [command] : reject("wheel.noWords"));
  // Moving may come after Doing Something as well as before it.
  if (rejection && rejection.refused !== "wheel.alreadyDone") return rejection;
  if (command.type === "move") return decideMove(battle, go, command, world);
  return battle.climbs[go.who.actor] ? [command] : reject("late");
}
