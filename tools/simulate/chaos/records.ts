/** What the cards say happened in the game, read from their stored events with none of the rules' code. */
import type { WoundedEvent } from "../../../src/rules/morale/state";
import type { ApprovalEvent } from "../../../src/rules/attack/gm-approval";
import type { BlastEvent } from "../../../src/rules/blast/state";
import type { UnopposedEvent } from "../../../src/rules/unopposed/workflow";
import type { Declared, Entrant, ExchangeEvent } from "../../../src/rules/exchange/events";
import type { ShotEvent } from "../../../src/rules/shot/state";
import { eventsOf, isVoid, type CardHistory } from "./history";

export interface Hit {
  actor: string;
  part: string;
  severity: string;
}

/** One use of a weapon that costs ammunition, or the weapon itself. */
export interface Use {
  actor: string;
  weapon: string;
  rounds: number;
  thrown: boolean;
  /** It may have cost less: the GM overruled an empty weapon, or an Option failed before it could be paid for. */
  doubtful: boolean;
}

export function eventsOfType<Event extends { type: string }, Type extends Event["type"]>(
  events: readonly Event[],
  type: Type,
): (Event & { type: Type })[] {
  return events.filter((event): event is Event & { type: Type } => event.type === type);
}

function hitsOfShot(events: readonly ShotEvent[]): Hit[] {
  const plan = eventsOfType(events, "planned")[0]?.plan;
  if (!plan) return [];
  const { severity } = plan.weapon;
  const aimed = eventsOfType(events, "resolved").flatMap(({ parts }) => parts);
  return [
    ...aimed.map((part) => ({ actor: plan.target.actor, part, severity })),
    ...eventsOfType(events, "strayed").flatMap(({ stray: { bystander, part } }) =>
      part ? { actor: bystander.actor, part, severity } : [],
    ),
  ];
}

function hitsOfBlast(events: readonly BlastEvent[]): Hit[] {
  const plan = eventsOfType(events, "planned")[0]?.plan;
  // A target may roll and choose Parts before it goes off, and the GM can call it off until then.
  if (!plan || eventsOfType(events, "loosed").length === 0) return [];
  const caught = [...plan.caught, ...eventsOfType(events, "caught").map((event) => event.caught)];
  return eventsOfType(events, "exposed").flatMap(({ target, parts }) =>
    parts.map((part) => ({ actor: caught[target]?.party.actor ?? "", part, severity: plan.charge.severity })),
  );
}

/** The hits that the dice of a shot or Blast have decided. Null for any other kind of card. */
export function hitsRolled(card: CardHistory): Hit[] | null {
  if (card.kind === "shot") return hitsOfShot(eventsOf(card) as ShotEvent[]);
  return card.kind === "blast" ? hitsOfBlast(eventsOf(card) as BlastEvent[]) : null;
}

/** The Wounds that these events record as dealt, whether or not Soak stopped them. */
export function woundsRecorded(events: readonly unknown[]): (Hit & { soaked: boolean })[] {
  return eventsOfType(events as WoundedEvent[], "harmed").flatMap(({ actor, wounds }) =>
    wounds.map((wound) => ({ actor, ...wound })),
  );
}

/** Who sits where, and what has been declared in the Rank that these events leave open. */
function rankAfter(earlier: readonly ExchangeEvent[]): { seats: Entrant[]; declared: Declared[] } {
  const seats = earlier.flatMap((event) => (event.type === "opened" || event.type === "joined" ? event.fighters : []));
  const declared = earlier
    .slice(earlier.findLastIndex(({ type }) => type === "rank"))
    .flatMap((event): Declared | Declared[] =>
      event.type === "revealed" || event.type === "declared" ? event.declared : [],
    );
  return { seats, declared };
}

/** The Wounds that got past Soak in a Rank that `added` lands. `earlier` are the exchange's events until then. */
export function woundsOfRank(earlier: readonly ExchangeEvent[], added: readonly ExchangeEvent[]): Hit[] {
  const { seats, declared } = rankAfter(earlier);
  return eventsOfType(added, "landed").flatMap(({ results, tolls }) => [
    ...results.flatMap(({ part, severity, soaked, turnedAside }, index) => {
      const option = declared[index]?.option;
      const actor = seats[(option && "target" in option ? option.target : undefined) ?? -1]?.actor ?? "";
      return part && severity && !soaked && !turnedAside ? { actor, part, severity } : [];
    }),
    ...tolls.flatMap(({ seat, collision }) =>
      collision && !collision.soaked
        ? { actor: seats[seat]?.actor ?? "", part: collision.part ?? "torso", severity: collision.severity }
        : [],
    ),
  ]);
}

/** A weapon thrown in an exchange can be picked up again, so only rounds are counted. */
function usesInExchange(events: readonly ExchangeEvent[]): Use[] {
  return events.flatMap((event, at) => {
    if (event.type !== "landed") return [];
    const { seats, declared } = rankAfter(events.slice(0, at));
    return declared.flatMap(({ by, option }, index) => {
      const result = event.results[index];
      if (option?.type !== "wound" || !option.weapon || option.how !== "shoot" || result?.is === "struckOut") return [];
      const use = { actor: seats[by]?.actor ?? "", weapon: option.weapon, rounds: 1, thrown: false };
      // A result names no weapon when the rules no longer allowed the shot as its Rank closed.
      return { ...use, doubtful: result?.is !== "landed" && !result?.item };
    });
  });
}

function useInAttack(card: CardHistory): Omit<Use, "doubtful"> | null {
  const events = eventsOf(card);
  const has = (type: string): boolean => eventsOfType(events as { type: string }[], type).length > 0;
  if (card.kind === "shot" && has("resolved")) {
    const plan = eventsOfType(events as ShotEvent[], "planned")[0]?.plan;
    if (!plan) return null;
    const { shooter, weapon, burst } = plan;
    return { actor: shooter.actor, weapon: weapon.id, rounds: burst || 1, thrown: weapon.thrown };
  }
  if (card.kind === "blast" && has("loosed")) {
    const source = eventsOfType(events as BlastEvent[], "planned")[0]?.plan.source;
    return source ? { actor: source.party.actor, weapon: source.weapon, rounds: 1, thrown: source.thrown } : null;
  }
  if (card.kind === "blow" && has("landed")) {
    const plan = eventsOfType(events as UnopposedEvent[], "planned")[0]?.plan;
    if (!plan?.weapon || plan.delivery === "struck") return null;
    const rounds = plan.delivery === "shot" && plan.manner.type === "unopposed" ? plan.manner.wounds : 1;
    return { actor: plan.attacker.actor, weapon: plan.weapon.id, rounds, thrown: plan.delivery === "thrown" };
  }
  return null;
}

/** What a card has fired or thrown, and has not taken back. */
export function weaponUses(card: CardHistory): Use[] {
  if (card.deleted === "byReferee" || isVoid(card)) return [];
  if (card.kind === "exchange") return usesInExchange(eventsOf(card) as ExchangeEvent[]);
  const use = useInAttack(card);
  const doubtful = eventsOfType(eventsOf(card) as ApprovalEvent[], "leave").some(({ objection }) => objection);
  return use ? [{ ...use, doubtful }] : [];
}
