/** In a Cut, Goons act fires one shot for each goon; and a Cut that is taken back takes its shots with it. */
import { groupBy } from "es-toolkit";
import { REQUEST_ID_LENGTH } from "../../../src/engine/referee/limits";
import type { ShotPlan } from "../../../src/rules/shot/plan";
import type { ShotEvent } from "../../../src/rules/shot/state";
import { eventsOf, isVoid, type CardHistory } from "./history";
import type { Network } from "./network";
import { eventsOfType } from "./records";

interface StandingShot {
  card: CardHistory;
  plan: ShotPlan;
}

function listStandingShots(cards: readonly CardHistory[]): StandingShot[] {
  return cards.flatMap((card) => {
    if (card.kind !== "shot" || card.deleted === "byReferee" || isVoid(card)) return [];
    const events = eventsOf(card) as ShotEvent[];
    const plan = eventsOfType(events, "planned")[0]?.plan;
    return plan?.cut ? { card, plan } : [];
  });
}

/** A goon whose shot was met or called off has yet to act. */
function wasWithdrawn(card: CardHistory): boolean {
  const events = eventsOf(card) as ShotEvent[];
  return events.some((event) => event.type === "met" || (event.type === "leave" && event.leave === "calledOff"));
}

function* checkGoonsAct(network: Network, shots: readonly StandingShot[]): Generator<string> {
  const ordered = shots.filter(({ card }) => card.key.length > REQUEST_ID_LENGTH && !wasWithdrawn(card));
  const byTurn = groupBy(
    ordered,
    ({ plan }) => `${plan.shooter.actor} in Cut ${plan.cut?.number} of ${plan.cut?.sword}`,
  );
  for (const [turn, own] of Object.entries(byTurn)) {
    network.count("shots of Goons act counted");
    if (own.length > 1) yield `Goons act fired ${own.length} shots for ${turn}`;
  }
}

function* checkTakeBacks(network: Network, sword: CardHistory, shots: readonly StandingShot[]): Generator<string> {
  for (const [index, { entry, time }] of sword.chain.entries()) {
    if (!entry.i || !entry.s) continue;
    network.count("Cuts taken back");
    const end = sword.chain.findIndex((later, at) => at >= index && later.entry.s?.length === 0);
    const events = eventsOf({ ...sword, chain: sword.chain.slice(0, end + 1) }) as { type: string }[];
    const cutsLeftStanding = eventsOfType(events, "passed").length;
    for (const { card, plan } of shots) {
      const wasTakenBack = plan.cut?.sword === sword.key && plan.cut.number > cutsLeftStanding;
      if (wasTakenBack && (card.chain[0]?.time ?? 0) < time) yield `${card.id} outlasted the taking back of its Cut`;
    }
  }
}

export function checkCuts(network: Network, cards: readonly CardHistory[]): string[] {
  const shots = listStandingShots(cards);
  const swords = cards.filter(({ kind, deleted }) => kind === "sword" && deleted !== "byReferee");
  return [...checkGoonsAct(network, shots), ...swords.flatMap((sword) => [...checkTakeBacks(network, sword, shots)])];
}
