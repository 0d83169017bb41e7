/** An action that a combatant begins during a Cut is their declaration, wherever they began it. */
import type { Participant } from "../targeting/actor-ref";
import type { ApprovalState } from "../attack/gm-approval";
import type { ArtState } from "../art/state";
import type { BlastState } from "../blast/state";
import type { UnopposedState } from "../unopposed/workflow";
import { isFighting, isPresent, type Exchange, type Fighter } from "../exchange/state";
import type { Destruction } from "../hazard/destruction";
import { listRuns } from "../../engine/workflow/runs";
import type { GameSnapshot } from "../../engine/workflow/snapshot";
import type { ReloadState } from "../shot/reload";
import type { ShotState } from "../shot/state";
import { listCombatants } from "./roster";
import {
  RUN_DECLARATIONS,
  SWORD_LIMITS,
  getCurrentCut,
  type CutDeclaration,
  type Sword,
  type SwordEvent,
} from "../sword-state/state";

/** Who acts in a run, against whom and with what. */
type Action = Omit<CutDeclaration, "kind" | "key">;

/** What the Sword reads from another run. */
interface RunSummary {
  /** What was over before this Cut is no part of it. */
  isCurrent: boolean;
  /** Empty for a run that was called off. */
  actions: Action[];
}

function summariseAttack({ leave }: ApprovalState, isCurrent: boolean, action?: Action | null): RunSummary {
  return { isCurrent, actions: action && leave !== "calledOff" ? [action] : [] };
}

/** An exchange records no name for a hidden fighter. */
function toFighterParticipant({ actor, token, name }: Fighter): Participant {
  return { actor, ...(token && { token }), name, hidden: name === "" };
}

/** Defending takes up the Cut as much as attacking does, so an exchange counts for everyone in it. */
function summariseExchange(exchange: Exchange): RunSummary {
  const fighters = exchange.phase === "cancelled" ? [] : exchange.fighters.filter(isPresent);
  const actions = fighters.map((fighter) => {
    const foe = fighters.find(({ side }) => side !== fighter.side);
    return { who: toFighterParticipant(fighter), ...(foe && { target: toFighterParticipant(foe) }) };
  });
  return { isCurrent: isFighting(exchange) && exchange.phase !== "gather", actions };
}

/** The state of each kind of run that counts as a declaration. */
interface RunStates {
  exchange: Exchange;
  shot: ShotState;
  blow: UnopposedState;
  blast: BlastState;
  reload: ReloadState;
  art: ArtState;
  destruction: Destruction;
}

const SUMMARISERS: { [Kind in keyof RunStates]: (state: RunStates[Kind], sword: Sword) => RunSummary } = {
  exchange: summariseExchange,
  shot(shot: ShotState, { key, played }: Sword) {
    const { plan, stage } = shot;
    // A shot that is `met` has become an exchange, which counts in its place.
    const action = plan && stage !== "met" ? { who: plan.shooter, target: plan.target, text: plan.weapon.name } : null;
    return summariseAttack(shot, plan?.cut?.sword === key && plan.cut.number === played.length, action);
  },
  blow(attack: UnopposedState) {
    const { plan, landed } = attack;
    return summariseAttack(attack, !landed, plan && { who: plan.attacker, target: plan.target });
  },
  blast(blast: BlastState) {
    const { plan, stage, interceptor } = blast;
    const action = plan?.source && !interceptor ? { who: plan.source.party, text: plan.charge.name } : null;
    return summariseAttack(blast, stage !== "paid", action);
  },
  reload: ({ begun, rounds }: ReloadState) => ({
    isCurrent: rounds === null,
    actions: begun ? [{ who: begun.who, text: begun.name }] : [],
  }),
  art({ plan, stage, stopped }: ArtState, { key, played }: Sword) {
    // Releasing an art takes no time.
    const action = plan?.verb === "use" && stopped !== "unpaid" ? { who: plan.user, text: plan.art.name } : null;
    const isBegunNow = plan?.begunIn?.sword === key && plan.begunIn.number === played.length;
    const isCharging = stage === "charging" && plan?.cut?.sword === key && plan.cut.number >= played.length;
    return { isCurrent: isBegunNow || isCharging, actions: action ? [action] : [] };
  },
  destruction: ({ plan, result }: Destruction) => ({ isCurrent: !result, actions: plan ? [{ who: plan.who }] : [] }),
};

function listRunDeclarations(sword: Sword, world: GameSnapshot): { isCurrent: boolean; declaration: CutDeclaration }[] {
  return RUN_DECLARATIONS.flatMap(<Kind extends keyof RunStates>(kind: Kind) =>
    listRuns<RunStates[Kind]>(world, kind).flatMap(({ key, state }) => {
      const { isCurrent, actions } = SUMMARISERS[kind](state, sword);
      return actions.map((action) => ({ isCurrent, declaration: { ...action, kind, key } }));
    }),
  );
}

function includesDeclaration(declarations: readonly CutDeclaration[], { key, who }: CutDeclaration): boolean {
  return declarations.some((each) => each.key === key && each.who.actor === who.actor);
}

/** Declares the runs begun since the last call, and withdraws those that were undone, deleted or called off. */
export function recordNewRuns(sword: Sword, world: GameSnapshot): SwordEvent[] {
  const declared = getCurrentCut(sword).deeds;
  const found = listRunDeclarations(sword, world);
  const existing = found.map(({ declaration }) => declaration);
  const gone = declared.filter((each) => each.key && !includesDeclaration(existing, each));
  if (gone.length > 0) return gone.map(({ who, key }) => ({ type: "withdrawn", actor: who.actor, key }));

  const actors = new Set(listCombatants(world, sword).map(({ actor }) => actor));
  // A Magick takes up every Cut in which it charges.
  const known = [...sword.played.flatMap((cut) => cut.deeds.filter(({ kind }) => kind !== "art")), ...declared];
  const begun = found
    .filter(({ isCurrent }) => isCurrent)
    .map(({ declaration }) => declaration)
    .filter((each) => actors.has(each.who.actor) && !includesDeclaration(known, each))
    // One event holds no more. The rest follow in the next.
    .slice(0, SWORD_LIMITS.declarations);
  return begun.length > 0 ? [{ type: "declared", deeds: begun }] : [];
}
