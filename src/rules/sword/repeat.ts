/** "Again": a combatant repeats their last declaration, with no dialog. */
import { findRunState } from "../../engine/workflow/runs";
import type { GameSnapshot } from "../../engine/workflow/snapshot";
import { reject, type Rejection } from "../../engine/workflow/workflow";
import type { BlastState } from "../blast/state";
import { buildRepeatStart } from "../exchange/again";
import type { ExchangeStart } from "../exchange/commands";
import { createExchangeContext } from "../exchange/context";
import { findExchange } from "../exchange/interruptions";
import { isFighting } from "../exchange/state";
import { buildShotStart, type ShotStart } from "../shot/plan";
import { toActorRef } from "../targeting/actor-ref";
import type { ShotState } from "../shot/state";
import type { UnopposedStart } from "../unopposed/plan";
import type { UnopposedState } from "../unopposed/workflow";
import type { SwordCommand } from "./commands";
import { getCutRef } from "../sword-state/queries";
import { listDeclarations, type CutDeclaration, type Sword } from "../sword-state/state";

/** A run to start, or a command for the Sword itself. A Blast is aimed anew, since its targets have moved. */
export type RepeatOrder =
  | { type: "shot"; start: ShotStart }
  | { type: "exchange"; start: ExchangeStart }
  | { type: "blow"; start: UnopposedStart }
  | { type: "blast"; weapon: string }
  | { type: "declare"; command: SwordCommand };

/** A reload is left out, so that it leads back to the shot before it. */
const REPEATABLE: readonly CutDeclaration["kind"][] = ["shot", "exchange", "blow", "blast", "words", "approach"];

/** What a combatant last did, before this Cut, that they could do again. */
export function findLastDeclaration(sword: Sword, actor: string): CutDeclaration | null {
  const earlier = sword.played.slice(0, -1).flatMap((cut) => listDeclarations(cut, actor));
  return earlier.findLast(({ kind }) => REPEATABLE.includes(kind)) ?? null;
}

function repeatExchange(key: string, actor: string, world: GameSnapshot): RepeatOrder | Rejection | undefined {
  const exchange = findExchange(world, key);
  if (!exchange) return undefined;
  if (isFighting(exchange)) return reject("sword.stillFighting");
  const fighter = exchange.fighters.find((each) => each.actor === actor);
  const start = buildRepeatStart(createExchangeContext(exchange, world), fighter?.seat);
  return start?.fighters[0]?.actor === actor ? { type: "exchange", start } : reject("sword.nobodyLeft");
}

function repeatShot(key: string, sword: Sword, world: GameSnapshot): RepeatOrder | undefined {
  const plan = findRunState<ShotState>(world, "shot", key)?.plan;
  return plan ? { type: "shot", start: { ...buildShotStart(plan), cut: getCutRef(sword) } } : undefined;
}

function repeatUnopposed(key: string, world: GameSnapshot): RepeatOrder | undefined {
  const plan = findRunState<UnopposedState>(world, "blow", key)?.plan;
  if (!plan) return undefined;
  const start = {
    attacker: toActorRef(plan.attacker),
    target: toActorRef(plan.target),
    weapon: plan.weapon?.id ?? null,
    part: plan.part,
    manner: plan.manner,
  };
  return { type: "blow", start };
}

function repeatBlast(key: string, world: GameSnapshot): RepeatOrder | undefined {
  const source = findRunState<BlastState>(world, "blast", key)?.plan?.source;
  return source ? { type: "blast", weapon: source.weapon } : undefined;
}

export function buildRepeatOrder(
  sword: Sword,
  declaration: CutDeclaration,
  world: GameSnapshot,
): RepeatOrder | Rejection {
  const { kind, key = "", target, text = "" } = declaration;
  const { actor } = declaration.who;
  const gone = reject("sword.nothingToRepeat");
  switch (kind) {
    case "words":
      return { type: "declare", command: { type: "say", actor, text } };
    case "approach":
      return target ? { type: "declare", command: { type: "approach", actor, target: target.actor } } : gone;
    case "exchange":
      return repeatExchange(key, actor, world) ?? gone;
    case "shot":
      return repeatShot(key, sword, world) ?? gone;
    case "blow":
      return repeatUnopposed(key, world) ?? gone;
    case "blast":
      return repeatBlast(key, world) ?? gone;
    default:
      return gone;
  }
}
