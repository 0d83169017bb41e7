/** What the tracker shows of a battle. */
import { sortBy } from "es-toolkit";
import {
  canUndo,
  createCommandButton,
  ownsActor,
  prepareCombatantRows,
  world,
  type ButtonView,
  type CombatantRow,
  type DiceView,
} from "../../../api/toolkit/applications";
import { t } from "../../../api/toolkit/data";
import { LIMITS } from "../../../api/toolkit/rules";
import type { BattleCommand } from "../rules/decide";
import { findActiveGo, isGmNaming, listBattleFighters, listYetToGo } from "../rules/turning";
import { prepareGoPanel, type GoPanelView } from "./go-panel";
import { describeStatus, prepareSpins, prepareWants, type WantView } from "./labels";
import type { WheelRun } from "./runs";
import { prepareWheelRow, type WheelRow } from "./tracker-row";
import { prepareDeadlineQuestions, prepareWantsPanel, type DeadlineQuestion, type WantsPanelView } from "./wants-panel";

interface WheelFooterView {
  go?: GoPanelView | null;
  hint?: string;
  buttons: ButtonView[];
}

export interface WheelTrackerContext {
  title: string;
  status: string;
  /** 0 before Turn 1. */
  turn: number;
  isTurning: boolean;
  undo: ButtonView | null;
  deadlines: DeadlineQuestion[];
  wants: WantView[];
  wantsPanel: WantsPanelView | null;
  spins: DiceView[];
  rows: (WheelRow | CombatantRow)[];
  footer: WheelFooterView | null;
  maxLength: { label: number; text: number };
}

const MAX_LENGTH = { label: LIMITS.label, text: LIMITS.text };

/** With no battle under way. */
function prepareIdleFooter(): WheelFooterView | null {
  if (!game.user.isGM) return null;
  return {
    buttons: [
      { action: "endCombat", label: t("KTB.wheel.endCombat") },
      { action: "setBattle", label: t("KTB.wheel.setBattle"), cssClass: "ktb-primary ktb-grow" },
    ],
  };
}

function canNameNext({ state }: WheelRun): boolean {
  const go = findActiveGo(state, world);
  return go ? ownsActor(go.who.actor) : game.user.isGM && isGmNaming(state, world);
}

function prepareFooter(run: WheelRun): WheelFooterView | null {
  const battle = run.state;
  const { isGM } = game.user;
  if (battle.stage === "over") return prepareIdleFooter();
  if (battle.stage === "setting" && isGM) {
    const options = { cssClass: "ktb-primary ktb-grow" };
    return { buttons: [createCommandButton<BattleCommand>(t("KTB.wheel.begin"), { type: "begin" }, options)] };
  }
  const go = findActiveGo(battle, world);
  const count = listYetToGo(battle, world).filter(({ hidden }) => isGM || !hidden).length;
  if (!canNameNext(run)) return go ? { hint: t("KTB.wheel.left", { count }), buttons: [] } : null;

  // One who falls during their own go can only name the next.
  const canAct = go && listBattleFighters(battle, world).some(({ actor }) => actor === go.who.actor);
  const panel = canAct ? prepareGoPanel(run, go) : null;
  if (count > 0) return { go: panel, hint: t("KTB.wheel.nameHint", { count }), buttons: [] };
  const options = { cssClass: panel?.doSomething ? "ktb-grow" : "ktb-primary ktb-grow" };
  const endTurn = createCommandButton<BattleCommand>(t("KTB.wheel.endTurn"), { type: "name", next: null }, options);
  return { go: panel, buttons: [endTurn] };
}

function prepareIdleContext(rows: CombatantRow[]): WheelTrackerContext {
  return {
    title: t("KTB.wheel.dialectics"),
    status: t("KTB.wheel.stage.none"),
    turn: 0,
    isTurning: false,
    undo: null,
    deadlines: [],
    wants: [],
    wantsPanel: null,
    spins: [],
    rows,
    footer: prepareIdleFooter(),
    maxLength: MAX_LENGTH,
  };
}

export function prepareWheelTrackerContext(combat: Combat.Implementation, run?: WheelRun | null): WheelTrackerContext {
  const combatants = prepareCombatantRows(combat);
  if (!run) return prepareIdleContext(combatants);
  const battle = run.state;
  const { stage, turn } = battle;
  const undo = { action: "undo", label: t("KTB.cards.undo"), cssClass: "ktb-quiet", data: { grave: "" } };
  const canName = canNameNext(run);
  const rows = combatants.map((row) => prepareWheelRow(run, row, canName));
  return {
    title: turn > 0 ? t("KTB.wheel.turn", { turn }) : t("KTB.wheel.dialectics"),
    status: describeStatus(battle),
    turn,
    isTurning: stage === "turning",
    undo: canUndo(run, "last") ? undo : null,
    deadlines: game.user.isGM ? prepareDeadlineQuestions(battle) : [],
    wants: stage === "setting" ? [] : prepareWants(battle),
    wantsPanel: stage === "over" ? null : prepareWantsPanel(battle),
    spins: prepareSpins(battle),
    rows: sortBy(rows, ["side"]),
    footer: prepareFooter(run),
    maxLength: MAX_LENGTH,
  };
}
