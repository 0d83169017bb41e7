/** Finds the blows, shots, Blasts and arts among a run's events, as an onlooker sees them. */
import { isEqual, uniq, uniqWith } from "es-toolkit";
import { getPath } from "../../engine/workflow/paths";
import type { ArtEvent, ArtState } from "../art/state";
import type { BlastEvent, BlastState } from "../blast/state";
import type { ExchangeEvent } from "../exchange/events";
import type { Exchange } from "../exchange/state";
import { getShotVictim, type ShotEvent, type ShotState } from "../shot/state";
import { toActorRef, type ActorRef } from "../targeting/actor-ref";
import type { UnopposedEvent, UnopposedState } from "../unopposed/workflow";
import { findArtFacts, findArtUses } from "./art-facts";
import { readByKind, type Readers, type RecordedEvent } from "./recorded-event";

export interface Attack {
  how: "struck" | "shot" | "thrown" | "blast" | "art";
  by: ActorRef;
  /** The id of the weapon or art. Null is Empty Hand. */
  item: string | null;
  targets: ActorRef[];
  /** False for a miss, and for a blow that was Countered. */
  hits: boolean;
}

const DELIVERIES = { swing: "struck", shoot: "shot", throw: "thrown" } as const;

function readRank({ event, after }: RecordedEvent<Exchange, ExchangeEvent>): Attack[] {
  if (event.type !== "landed") return [];
  const declarations = after.plays.findLast(({ outcome }) => outcome)?.declarations ?? [];
  return declarations.flatMap(({ by, option, index }): Attack[] => {
    const result = event.results[index]?.is;
    if (option?.type !== "wound" || (result !== "landed" && result !== "countered")) return [];
    const [attacker, target] = [after.fighters[by], after.fighters[option.target]];
    if (!attacker || !target) return [];
    const blow = { how: DELIVERIES[option.how ?? "swing"], item: option.weapon ?? null, hits: result === "landed" };
    return [{ ...blow, by: toActorRef(attacker), targets: [toActorRef(target)] }];
  });
}

function readShot({ event, after }: RecordedEvent<ShotState, ShotEvent>): Attack[] {
  const { plan } = after;
  if (event.type !== "landed" || !plan) return [];
  const victim = getShotVictim(after)?.party;
  const shot = { how: plan.weapon.thrown ? "thrown" : "shot", item: plan.weapon.id, hits: !!victim } as const;
  return [{ ...shot, by: toActorRef(plan.shooter), targets: [toActorRef(victim ?? plan.target)] }];
}

function readUnopposed({ event, after }: RecordedEvent<UnopposedState, UnopposedEvent>): Attack[] {
  const { plan, rolled } = after;
  if (event.type !== "landed" || !plan) return [];
  const hits = plan.manner.type === "unopposed" || Object.values(rolled?.strikes ?? {}).some((count) => count > 0);
  const blow = { how: plan.delivery, item: plan.weapon?.id ?? null, hits };
  return [{ ...blow, by: toActorRef(plan.attacker), targets: [toActorRef(plan.target)] }];
}

function readBlast({ event, after: { plan, targets } }: RecordedEvent<BlastState, BlastEvent>): Attack[] {
  if (event.type !== "loosed" || !plan?.source) return [];
  const caught = targets.filter(({ spared }) => !spared).map(({ party }) => toActorRef(party));
  return [{ how: "blast", by: toActorRef(plan.source.party), item: plan.source.weapon, targets: caught, hits: true }];
}

/** An art used as an action shows when it takes effect, which may be Cuts after it is paid for. */
function readArtAction({ event, after: { plan, stopped, backfires } }: RecordedEvent<ArtState, ArtEvent>): Attack[] {
  if (event.type !== "landed" || plan?.verb !== "use" || stopped) return [];
  const targets = (backfires ? [plan.user] : plan.targets).map(toActorRef);
  return [{ how: "art", by: toActorRef(plan.user), item: plan.art.id, targets, hits: true }];
}

/** Any other art shows as it is paid for, on those whom it touches. */
function readReactions({ kind, event }: RecordedEvent): Attack[] {
  if (kind === "art" && getPath(event, "type") === "paid") return [];
  return findArtUses(event).map(({ art, by }) => {
    const touched = findArtFacts(event).filter((fact) => fact.art === art && fact.actor !== by);
    const targets = uniq(touched.map(({ actor }) => actor)).map((actor) => ({ actor }));
    return { how: "art", by: { actor: by }, item: art.split(".").at(-1) ?? null, targets, hits: true };
  });
}

const READERS: Readers<Attack[]> = {
  exchange: readRank,
  shot: readShot,
  blow: readUnopposed,
  blast: readBlast,
  art: readArtAction,
};

/** Blows that are alike and land together count as one. */
export function readAttacks(recorded: RecordedEvent): Attack[] {
  return uniqWith([...(readByKind(READERS, recorded) ?? []), ...readReactions(recorded)], isEqual);
}
