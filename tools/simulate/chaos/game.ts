import type { WorkflowRun } from "../../../src/engine/referee/run";
import type { Change } from "../../../src/engine/workflow/update-batch";
import type { WorldData } from "../../../src/engine/workflow/memory-world";
import type { AnyWorkflow, RollCard, RollRequest, Seal } from "../../../src/engine/workflow/workflow";
import type { GameSnapshot } from "../../../src/engine/workflow/snapshot";
import type { Chance } from "../play/chance";

/** One user, about to click something. */
export interface Player {
  /** As their tab sees it, which may be behind. */
  world: GameSnapshot;
  chance: Chance;
  gm: boolean;
  /** Whether this user plays the actor: the GM plays the goons, and the players share the rest. */
  plays(actor: string): boolean;
  /** The run is ending: do only what brings actions to an end. */
  windingUp: boolean;
  /** The due seals of the action in hand whose text is not on this device. */
  missingSeals: readonly Seal[];
}

export interface Opening {
  workflow: AnyWorkflow;
  start: unknown;
  key?: string;
}

/** Several starts of one workflow in one request. */
export interface Batch {
  workflow: AnyWorkflow;
  starts: unknown[];
}

export type Move =
  | Opening
  | { command: unknown }
  | { roll: RollRequest; card: RollCard }
  | { seat: number; text: string; sealed(hash: string): unknown };

/** Something for chaos to play. Each file in `games/` exports one as `game`, and is found by itself. */
export interface Game {
  workflows: readonly AnyWorkflow[];
  world(chance: Chance): Partial<WorldData>;
  /** An action for this user to start. The rules may refuse it. */
  open(player: Player): Opening | Batch | null;
  /** What this user does next about an open action, if anything. Between them, the users must bring it to an end. */
  move(player: Player, run: WorkflowRun): Move | null;
  /** What this user might still do about an action that is over. */
  followUp?(player: Player, run: WorkflowRun): Move | null;
  /** How many actions the users may ask for in a run, if not the usual few. */
  starts?: number;
  /** The kinds of action that, once abandoned, are never taken up again. All other play must end without them. */
  leftForGood?: readonly string[];
  /** A value that a user might type over a change's `before`. Without this, they type its `after`, or undo it by hand. */
  edit?(change: Change, chance: Chance): unknown;
}
