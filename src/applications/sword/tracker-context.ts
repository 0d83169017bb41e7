/** What the tracker shows of a Sword. */
import { sortBy } from "es-toolkit";
import { compareNames, t } from "../../foundry/text";
import { canUndo, listOpenRuns, world } from "../../referee";
import { listRunOffers, prepareArtsContext, type ArtsView } from "../reactions/offers";
import { createExchangeContext } from "../../rules/exchange/context";
import { getAwaitedGmCommand } from "../../rules/exchange/waiting";
import { exchangeWorkflow } from "../../rules/exchange/workflow";
import { LIMITS } from "../../rules/limits";
import { listDeclaredRunners, planRuns } from "../../rules/sword/approach";
import { countUnresolvedShots, countUnrolledShots, listUnfinishedExchanges } from "../../rules/sword/close-cut";
import { listGoonIntentions, type Intention } from "../../rules/sword/goon-intentions";
import { listCombatants, listYetToAct } from "../../rules/sword/roster";
import { USUAL_SWORD, getCurrentCut, isSwordOver, type Sword } from "../../rules/sword-state/state";
import type { ButtonView } from "../api/buttons";
import { prepareCombatantRows, type CombatantRow } from "../sidebar";
import { prepareBlade, type BladeView } from "./blade";
import { describeAnchor, describeArrival, describeProgress } from "./labels";
import { prepareExchangeStatuses } from "./row-status";
import type { SwordRun } from "./runs";
import { prepareSwordFooter, type SwordFooterView } from "./tracker-footer";
import { listWantedChecks, prepareSwordRow, type SwordRow } from "./tracker-row";
import { prepareReserves, type ReserveView } from "./waves";

interface CurrentCutView {
  progress: string;
  timeLeft: string;
  anchor: string;
  telegraph: string;
  /** It changes in each Cut, so that text being typed does not carry over. */
  telegraphKey: string;
  /** The telegraphs of the waves that have arrived in it. */
  arrivals: string[];
  isClosed: boolean;
}

interface DrawForm {
  anchor: string;
  counts: { name: string; label: string; value: string | number }[];
  button: ButtonView;
}

export interface SwordTrackerContext {
  /** What this user is asked about the Wounds at the Cut's end. */
  arts: ArtsView | null;
  blade: BladeView | null;
  /** Null unless a Sword is under way. */
  cut: CurrentCutView | null;
  announcement: string;
  /** For the GM, between Swords. */
  drawForm: DrawForm | null;
  rows: SwordRow[];
  /** Empty for a player. */
  reserves: ReserveView[];
  footer: SwordFooterView | null;
  maxLength: number;
}

/** What the GM has typed for a Combat's next Sword, by the name of each field, so that a redraw does not lose it. */
export const typedSwordSettings = new WeakMap<Combat.Implementation, Record<string, string>>();

/** Whether an exchange of this Cut waits for the GM to accept a goon's suggestion. */
function awaitsGoons(sword: Sword): boolean {
  const keys = new Set(getCurrentCut(sword).deeds.map(({ key }) => key));
  return listOpenRuns(exchangeWorkflow).some(
    ({ key, state }) => keys.has(key) && getAwaitedGmCommand(createExchangeContext(state, world)) === "accept",
  );
}

/** With no turns to order them, a user's own come first, then their friends, then their foes. */
function sortRows(rows: readonly CombatantRow[]): CombatantRow[] {
  const byName = rows.toSorted(compareNames);
  return sortBy(byName, [({ owned }): number => (owned ? 0 : 1), ({ friendly }): number => (friendly ? 0 : 1)]);
}

function prepareRows(sword: Sword, rows: readonly CombatantRow[], intentions: readonly Intention[]): SwordRow[] {
  const intended = intentions
    .filter(({ kind }) => kind === "approach")
    .map(({ goon, target }) => ({ actor: goon.actor, token: goon.token, target: target.token }));
  const runs = planRuns(sword, world, [...listDeclaredRunners(sword, world), ...intended]);
  const blocked = new Set(runs.filter(({ isBlocked }) => isBlocked).map(({ actor }) => actor));
  const facts = { intentions, blocked, exchanges: prepareExchangeStatuses(), checks: listWantedChecks() };
  const prepared = rows.map((row) => prepareSwordRow(sword, row, facts));
  // The fallen go last, so that a crowd of them pushes nobody who still fights out of view.
  return sortBy(prepared, [({ state }): number => (state === "is-out" ? 1 : 0)]);
}

function prepareCurrentCut(sword: Sword): CurrentCutView {
  const { key, anchor, played, cuts, seconds, stage } = sword;
  return {
    progress: describeProgress(sword),
    timeLeft: t("KTB.sword.left", { seconds: (cuts - played.length + 1) * seconds }),
    anchor,
    telegraph: getCurrentCut(sword).telegraph,
    telegraphKey: `telegraph-${key} ${played.length}`,
    arrivals: (getCurrentCut(sword).arrivals ?? []).map(describeArrival),
    isClosed: stage !== "open",
  };
}

function prepareDrawForm(combat: Combat.Implementation, lastSword?: Sword): DrawForm {
  const usual = lastSword ?? USUAL_SWORD;
  const typed = typedSwordSettings.get(combat) ?? {};
  const label = t(lastSword ? "KTB.sword.drawAnother" : "KTB.sword.draw");
  return {
    anchor: typed.anchor ?? "",
    counts: (["cuts", "seconds"] as const).map((name) => ({
      name,
      label: t(`KTB.sword.field.${name}`),
      value: typed[name] ?? usual[name],
    })),
    button: { action: "draw", label, cssClass: "ktb-primary" },
  };
}

export function prepareSwordTrackerContext(combat: Combat.Implementation, run?: SwordRun | null): SwordTrackerContext {
  const { isGM } = game.user;
  const enrolled = new Set(listCombatants(world, { combat: combat.uuid }).map(({ id }) => id));
  const rows = sortRows(prepareCombatantRows(combat).filter(({ id }) => enrolled.has(id)));
  const sword = run?.state;
  const running = sword && !isSwordOver(sword) ? sword : null;
  const intentions = running && isGM ? listGoonIntentions(running, world) : [];
  const yetToAct = running ? listYetToAct(world, running) : [];
  const offers = run && running?.stage === "closing" ? listRunOffers(run) : [];
  const arts = run && offers.length > 0 ? prepareArtsContext(run, offers) : null;
  return {
    arts: arts && { ...arts, lines: [] },
    blade: sword ? prepareBlade(sword) : null,
    cut: running && prepareCurrentCut(running),
    announcement: sword?.stage === "done" ? describeAnchor(sword) : "",
    drawForm: isGM && !running ? prepareDrawForm(combat, sword) : null,
    rows: running ? prepareRows(running, rows, intentions) : rows,
    reserves: isGM ? prepareReserves(combat, running) : [],
    footer: prepareSwordFooter(sword, {
      isGM,
      canUndo: !!run && canUndo(run, "last"),
      ownsCombatant: rows.some(({ owned }) => owned),
      yetToAct: yetToAct.filter(({ id }) => rows.some((row) => row.id === id)).length,
      unresolvedShots: running ? countUnresolvedShots(running, world) : 0,
      unrolledShots: running ? countUnrolledShots(running, world) : 0,
      unfinishedExchanges: running ? listUnfinishedExchanges(running, world).length : 0,
      awaitsArts: offers.length > 0,
      goonsCanAct: isGM && running?.stage === "open" && (intentions.length > 0 || awaitsGoons(running)),
    }),
    maxLength: LIMITS.text,
  };
}
