/** What a kind of trigger, condition or result declares. */
import type { GameSnapshot, ItemSnapshot } from "../../engine/workflow/snapshot";
import type { UpdateBatch } from "../../engine/workflow/update-batch";
import type { Die } from "../../engine/workflow/workflow";
import type { Wound } from "../body/body";
import type { Circumstances, ConditionContext } from "../character/art-conditions";
import type { StoredResult } from "../character/art-shape";
import type { Character } from "../character/character";
import type { TechnickData } from "../character/types";
import type { RollResult } from "../checks/request";
import type { Strikes } from "../strikes/strikes";
import type { ActorRef } from "../targeting/actor-ref";
import type { Parameter, Parameters, ValuesOf } from "./parameters";

export type Art = ItemSnapshot<TechnickData>;

/** The moment at which an art may fire. */
export interface Situation extends Circumstances {
  trigger: string;
  user: ActorRef;
  foe?: ActorRef;
  targets?: readonly ActorRef[];
  /** The sides, where the caller knows them. Absent, they are read from the map. */
  allies?: readonly ActorRef[];
  foes?: readonly ActorRef[];
  /** The key of the exchange's run, or of the shot's: what "once an exchange" counts. */
  exchange?: string;
  /** The Strikes with which the user could pay. Absent, an art that costs one is not offered. */
  strikes?: Strikes;
  /** The uuids of reactions set to `ask` whose owners have said yes, for the Wounds that this art deals. */
  accepted?: readonly string[];
  /** The Strikes of a Magick's casting Check. */
  potency?: number;
  /** Checks that targets have rolled themselves, by `getCheckId`. The referee rolls any other. */
  checks?: Readonly<Record<string, RollResult>>;
}

export type Known = keyof Circumstances | "foe";

export interface TriggerKind {
  id: string;
  /** A `passive` art is simply in force, a `chosen` one is its user's own move, and a `reaction` answers an event. */
  timing: "passive" | "chosen" | "reaction";
  /** What its situation holds, and so which conditions make sense. */
  knows: readonly Known[];
  /** Whether its user has Strikes with which to pay. */
  hasStrikes?: boolean;
}

export interface ConditionKind<Value = unknown> {
  id: string;
  parameter: Parameter<Value>;
  /** What the trigger must know. */
  needs?: Known;
  holds(value: Value, context: ConditionContext): boolean;
}

export type FactData = Record<string, string | number>;

export interface ResultContext {
  batch: UpdateBatch;
  world: GameSnapshot;
  die: Die;
  art: Art;
  situation: Situation;
  /** The art's user, and the one to whom the result goes, both with the batch's changes so far. */
  user: Character;
  target: Character;
  targetToken: string | undefined;
  /** This result's place in the art, such as `0` or `0.fail.1`. */
  path: string;
  /** Records what happened to the target, for the card: the string `KTB.art.fact.<key>`, filled in with `data`. */
  record(key: string, data?: FactData): void;
  /** Deals Wounds to the target, with the reactions and Morale Checks that follow. */
  wound(wounds: readonly Wound[]): void;
  /** Applies further results, in which the target is the `foe`. */
  applyBranch(name: string, results: readonly StoredResult[]): void;
}

export interface ResultKind<Of extends Parameters = Parameters> {
  id: string;
  /** One named `to` says to whom it goes. Without it, that is the user. */
  parameters: Of;
  /** The only triggers at which it means anything. Absent, it suits every trigger that fires. */
  triggers?: readonly string[];
  /** Who should want it: goons, and the sheet's colours, go by this. */
  intent: "harm" | "help" | "neutral";
  /** Called once for each recipient. A result without it is a modifier, which the rule that it bends reads. */
  apply?(values: ValuesOf<Of>, context: ResultContext): void;
}

export function defineCondition<Value>(kind: ConditionKind<Value>): ConditionKind<Value> {
  return kind;
}

export function defineResult<Of extends Parameters>(kind: ResultKind<Of>): ResultKind<Of> {
  return kind;
}

export const PASSIVE_TRIGGERS = ["always", "installed"] as const;

/** Names the Check that one result asks of one actor. Events hold it as a key, so it has no dot. */
export function getCheckId(path: string, actor: string): string {
  return `${path} ${actor}`.replaceAll(".", "-");
}
