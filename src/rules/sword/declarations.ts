/** An action that a combatant begins during a Cut is their declaration, wherever they began it. */
import type { Participant } from "../targeting/actor-ref";
import type { ApprovalState } from "../attack/gm-approval";
import type { BlastState } from "../blast/state";
import type { UnopposedState } from "../unopposed/workflow";
import { isFighting, isPresent, type Exchange, type Fighter } from "../exchange/state";
import type { Destruction } from "../hazard/destruction";
import type { GameSnapshot } from "../../engine/workflow/snapshot";
import type { ReloadState } from "../shot/reload";
import type { ShotState } from "../shot/state";
import { listCombatants } from "./cut";
import {
  RUN_DECLARATIONS,
  SWORD_LIMITS,
  getCurrentCut,
  type CutDeclaration,
  type Sword,
  type SwordEvent,
} from "./state";

/** What the Sword reads from another card. */
interface Reading {
  /** Still being played. What was over before this Cut is no part of it. */
  fresh: boolean;
  /** Empty for an action that was called off. */
  deeds: Omit<CutDeclaration, "kind" | "key">[];
}

function attack({ leave }: ApprovalState, fresh: boolean, deed: Reading["deeds"][number] | null | undefined): Reading {
  return { fresh, deeds: deed && leave !== "calledOff" ? [deed] : [] };
}

function partyIn({ actor, token, name }: Fighter): Participant {
  return { actor, ...(token && { token }), name, hidden: name === "" };
}

/** Defending takes up the Cut as much as attacking does, so an exchange counts for everyone in it. */
function readExchange(exchange: Exchange): Reading {
  const fighters = exchange.phase === "cancelled" ? [] : exchange.fighters.filter(isPresent);
  const deeds = fighters.map((fighter) => {
    const foe = fighters.find(({ side }) => side !== fighter.side);
    return { who: partyIn(fighter), ...(foe && { target: partyIn(foe) }) };
  });
  return { fresh: isFighting(exchange) && exchange.phase !== "gather", deeds };
}

const READERS: Record<(typeof RUN_DECLARATIONS)[number], (state: never, sword: Sword) => Reading> = {
  exchange: readExchange,
  shot(shot: ShotState, { key, played }: Sword) {
    const { plan, stage } = shot;
    const deed = plan && stage !== "met" ? { who: plan.shooter, target: plan.target, text: plan.weapon.name } : null;
    return attack(shot, plan?.cut?.sword === key && plan.cut.number === played.length, deed);
  },
  blow(blow: UnopposedState) {
    const { plan, landed } = blow;
    return attack(blow, !landed, plan && { who: plan.attacker, target: plan.target });
  },
  blast(blast: BlastState) {
    const { plan, stage, interceptor } = blast;
    const deed = plan?.source && !interceptor ? { who: plan.source.party, text: plan.charge.name } : null;
    return attack(blast, stage !== "paid", deed);
  },
  reload: ({ begun, rounds }: ReloadState) => ({
    fresh: rounds === null,
    deeds: begun ? [{ who: begun.who, text: begun.name }] : [],
  }),
  destruction: ({ plan, result }: Destruction) => ({ fresh: !result, deeds: plan ? [{ who: plan.who }] : [] }),
};

function isSame(a: CutDeclaration, b: CutDeclaration): boolean {
  return a.key === b.key && a.who.actor === b.who.actor;
}

/** Takes in the actions begun since the last look, and lets go of those that are undone, deleted or called off. */
export function recordNewRuns(sword: Sword, world: GameSnapshot): SwordEvent[] {
  const { deeds } = getCurrentCut(sword);
  const actors = new Set(listCombatants(world, sword).map(({ actor }) => actor));
  const known = sword.played.flatMap((cut) => cut.deeds);
  const all = RUN_DECLARATIONS.flatMap((kind) =>
    world.actions(kind).flatMap(({ key, state }) => {
      const { fresh, deeds } = READERS[kind](state as never, sword);
      return deeds.map((deed) => ({ fresh, deed: { ...deed, kind, key } }));
    }),
  );
  const gone = deeds.filter((deed) => deed.key && !all.some((each) => isSame(each.deed, deed)));
  if (gone.length > 0) return gone.map(({ who, key }) => ({ type: "withdrawn", actor: who.actor, key }));
  const begun = all
    .filter(({ fresh, deed }) => fresh && actors.has(deed.who.actor) && !known.some((each) => isSame(each, deed)))
    .slice(0, Math.max(0, SWORD_LIMITS.deeds - deeds.length));
  return begun.length > 0 ? [{ type: "declared", deeds: begun.map(({ deed }) => deed) }] : [];
}
