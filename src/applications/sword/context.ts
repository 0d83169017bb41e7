/** What the tracker shows of a Sword. */
import { getRun, isVisible, listOpenRuns, world, type WorkflowRun } from "../../referee";
import { actsAlone } from "../../rules/morale/checks";
import { toCharacter } from "../../rules/character/character";
import { listReadiedWeapons } from "../../rules/character/weapons";
import { exchangeWorkflow } from "../../rules/exchange/workflow";
import { createExchangeContext } from "../../rules/exchange/context";
import { getAwaitedGmCommand } from "../../rules/exchange/waiting";
import { listCombatants, listSwords } from "../../rules/sword/cut";
import { listGoonIntentions, findLastDeclaration, type Intention } from "../../rules/sword/orders";
import { findOutReason, listYetToAct } from "../../rules/sword/roster";
import { USUAL_SWORD, listDeclarations, isSwordOver, getCurrentCut, type Sword } from "../../rules/sword/state";
import { countUnresolvedShots, swordWorkflow } from "../../rules/sword/workflow";
import { answersForActor, listRollRequests } from "../chat";
import { attackerName } from "../chat/frame";
import { isCheck } from "../chat/rolls";
import { prepareCombatantRows, type CombatantRow } from "../sidebar";
import type { SwordRun } from "./orders";
import { describeAnchor, describeDeclaration, describeProgress } from "./labels";

/** The Combat's latest Sword, over or not. */
export function findLatestSword({ uuid }: Combat.Implementation): SwordRun | null {
  const key = listSwords(world).findLast(({ combat }) => combat === uuid)?.key;
  return key ? getRun(key, swordWorkflow) : null;
}

/** The chat log shares the sidebar with the tracker, so the rolls that its cards wait for are offered here too. */
function rollsOf(actor: string): object[] {
  const runs = listOpenRuns().filter(
    (run: WorkflowRun) => run.workflow.kind !== exchangeWorkflow.kind && isVisible(run),
  );
  return runs.flatMap((run) =>
    listRollRequests(run)
      .filter((request) => isCheck(request) && request.actor === actor)
      .map((request) => ({ ...request, key: run.key, against: attackerName(run, request) })),
  );
}

function declaring(sword: Sword, actor: string): object {
  const character = toCharacter(world.actor(actor));
  const deeds = listDeclarations(getCurrentCut(sword), actor);
  const last = deeds.length === 0 ? findLastDeclaration(sword, actor) : null;
  return {
    unfolded: deeds.length === 0 && answersForActor(actor) && !(character && actsAlone(character)),
    weapons: character && listReadiedWeapons(character),
    again: last && describeDeclaration(sword, last),
    words: deeds.find(({ kind }) => kind === "words")?.text,
  };
}

function rowIn(sword: Sword, row: CombatantRow, intentions: readonly Intention[]): object {
  const { actor, owned } = row;
  const combatant = listCombatants(world, sword).find(({ id }) => id === row.id);
  const out = combatant && findOutReason(world, combatant);
  if (!actor) return row;
  const deeds = listDeclarations(getCurrentCut(sword), actor).map((deed) => describeDeclaration(sword, deed));
  const open = sword.stage === "open" && !out;
  return {
    ...row,
    state: out ? "is-out" : open && deeds.length === 0 ? "is-active" : "",
    out,
    deeds,
    intention: intentions.find(({ goon }) => goon.actor === actor),
    declaring: open && owned && declaring(sword, actor),
    rolls: owned && answersForActor(actor) ? rollsOf(actor) : [],
  };
}

/** Whether an exchange of this Cut waits for the GM to accept a goon's suggestion. */
function awaitsGoons(sword: Sword): boolean {
  return listOpenRuns(exchangeWorkflow).some(
    ({ key, state }) =>
      getCurrentCut(sword).deeds.some((deed) => deed.key === key) &&
      getAwaitedGmCommand(createExchangeContext(state, world)) === "accept",
  );
}

function running(sword: Sword, rows: readonly CombatantRow[]): object {
  const { played, cuts, seconds, stage } = sword;
  const open = stage === "open";
  const intentions = game.user.isGM ? listGoonIntentions(sword, world) : [];
  return {
    running: true,
    open,
    cut: getCurrentCut(sword),
    left: (cuts - played.length + 1) * seconds,
    rows: rows.map((row) => rowIn(sword, row, intentions)),
    idle: listYetToAct(world, sword).filter(({ id }) => rows.some((row) => row.id === id)).length,
    inTheAir: countUnresolvedShots(sword, world),
    goons: open && (intentions.length > 0 || (game.user.isGM && awaitsGoons(sword))),
    disputes: rows.some(({ owned }) => owned),
  };
}

/** With no turns to order them, a user's own come first, then their friends, then their foes. */
function inOrder(rows: readonly CombatantRow[]): CombatantRow[] {
  const byName = (a: CombatantRow, b: CombatantRow): number =>
    a.name.localeCompare(b.name, undefined, { numeric: true });
  return rows.toSorted((a, b) => +b.owned - +a.owned || +b.friendly - +a.friendly || byName(a, b));
}

/** What the GM has typed for a Combat's next Sword, by the name of each field, so that a redraw does not lose it. */
export const typedSwordSettings = new WeakMap<Combat.Implementation, Record<string, string>>();

export function prepareSwordTrackerContext(combat: Combat.Implementation, run?: SwordRun | null): object {
  const rows = inOrder(prepareCombatantRows(combat));
  const sword = run?.state;
  return {
    sword,
    rows,
    progress: sword && describeProgress(sword),
    announced: sword?.stage === "done" && describeAnchor(sword),
    next: { ...(sword ?? USUAL_SWORD), anchor: "", ...typedSwordSettings.get(combat) },
    ...(sword && !isSwordOver(sword) && running(sword, rows)),
  };
}
