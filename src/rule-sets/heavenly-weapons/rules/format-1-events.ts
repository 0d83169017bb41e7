/**
 * Format 1 stored each event as the fields of the state that it changed, with no `type`. These give such an event
 * today's shape as its card is read. Each becomes exactly one event, because an undo counts events.
 */
import { isPlainObject } from "es-toolkit";
import * as v from "valibot";

type StoredEvent = Record<string, unknown>;

export function acceptFormat1<Event>(
  schema: v.GenericSchema<Event>,
  upgrade: (event: StoredEvent) => StoredEvent,
): v.GenericSchema<Event> {
  const readEvent = (event: unknown): unknown => (isPlainObject(event) && !("type" in event) ? upgrade(event) : event);
  return v.pipe(v.unknown(), v.transform(readEvent), schema as v.GenericSchema) as v.GenericSchema<Event>;
}

/** In a battle `go` was the battle's key, the actor and the action's number. Outside one it lacked the last two. */
function readActionId({ go }: StoredEvent): string | null {
  return typeof go === "string" && / (\d+|undefined)$/.test(go) ? go : null;
}

export function upgradeAttackEvent(event: StoredEvent): StoredEvent {
  if ("attacker" in event) return { ...event, type: "opened", actionId: readActionId(event), unrecordedKey: null };
  if ("guard" in event) return { ...event, type: "guarded" };
  switch (event.stage) {
    case "press":
      return { type: "rolled", faces: event.faces ?? [] };
    case "guard":
      return { ...event, type: "pressed" };
    case "landing":
      return { type: "damageRolled", faces: event.wounds };
    case "over":
      return event.result ? { type: "landed", result: event.result } : { type: "missed" };
    case "calledOff":
      return { type: "calledOff" };
    default:
      return event.owed === null ? { type: "paid" } : event;
  }
}

export function upgradeBattleEvent(event: StoredEvent): StoredEvent {
  const { seats: members, stage } = event;
  if ("combat" in event) return { ...event, type: "opened" };
  if ("passed" in event) return { type: "landed", tick: event.passed };
  if (stage === "over") return { type: "ended", victors: [] };
  if (stage === "fighting") return { type: "fightingBegan", best: event.best, members };
  if ("tick" in event) return { type: "actionsBegan", tick: event.tick, members };
  const hasActed = v.is(v.array(v.object({ actions: v.pipe(v.number(), v.minValue(1)) })), members);
  return { type: hasActed ? "actionEnded" : "joined", members };
}

export function upgradeDeclarationEvent(event: StoredEvent): StoredEvent {
  if (event.paid === true) return { type: "paid" };
  const actionId = readActionId(event);
  return { ...event, type: "declared", actionId, ...(actionId === null && { afterBattle: event.go }) };
}
