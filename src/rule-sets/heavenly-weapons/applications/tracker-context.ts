import { range, sortBy } from "es-toolkit";
import {
  buildSelectOptions,
  createCommandButton,
  listRollRequests,
  prepareCombatantRows,
  world,
  type ButtonView,
  type CombatantRow,
  type SelectOption,
  type WorkflowRun,
} from "../../../api/toolkit/applications";
import { t } from "../../../api/toolkit/data";
import type { ActorRef } from "../../../api/toolkit/rules";
import type { BattleCommand, battleWorkflow } from "../rules/battle";
import { getBattleHour, type Battle } from "../rules/battle-state";
import { listCharms } from "../rules/charms";
import { validateDeclarationTime } from "../rules/declaration";
import { sumModifiers } from "../rules/dice";
import { findForce, type Force } from "../rules/force";
import { needsRest } from "../rules/rest";
import { findDeclaration, getTurn, type Turn } from "../rules/turn";
import { describeVictory } from "./cards";
import { describeHealth, getOutLabel, getTermLabel, listDvs, prepareClock, type ClockView } from "./context";

export type BattleRun = WorkflowRun<typeof battleWorkflow>;

interface ForceView {
  status: { text: string; cssClass: string } | null;
  figures: { label: string; value: string | number }[];
  /** For its owner. */
  details: { health: string; levelsLeft: boolean[]; sceneCharms: string[]; buttons: ButtonView[] } | null;
}

interface BattleRow extends CombatantRow {
  state?: string;
  /** Null for a combatant of another rule set. */
  force: ForceView | null;
  nextTick: number;
}

export interface BattleTrackerView {
  /** Null before the battle. */
  clock: ClockView | null;
  hours: SelectOption[];
  victory: string | null;
  rows: BattleRow[];
  gmButtons: ButtonView[];
}

function primaryIf(condition: boolean): string | undefined {
  return condition ? "ktb-primary" : undefined;
}

function prepareStatus(force: Force, { member }: Turn, battle: Battle | undefined): ForceView["status"] {
  if (force.out) return { text: getOutLabel(force), cssClass: "ktb-toll" };
  if (!battle) return null;
  if (!member) {
    const leadsUnit = battle.members.some(({ actor }) => {
      const unit = findForce(world, actor);
      return unit?.champion?.uuid === force.uuid && !unit.out;
    });
    return leadsUnit ? { text: t("KTB.heavenly.commands"), cssClass: "" } : null;
  }
  if (member.acting) return { text: t("KTB.heavenly.now"), cssClass: "ktb-chip is-on" };
  const text =
    battle.stage === "joining"
      ? t("KTB.heavenly.rolled", { count: member.successes })
      : t("KTB.heavenly.tick", { tick: member.next });
  return { text, cssClass: "ktb-chip" };
}

function prepareFigures(force: Force, isOwned: boolean): ForceView["figures"] {
  const figures: ForceView["figures"] = [];
  if (force.isUnit) figures.push({ label: getTermLabel("magnitude"), value: force.magnitude });
  if (!isOwned || force.out) return figures;
  figures.push(...listDvs(force));
  if (force.champion && listCharms(force).length > 0) {
    figures.push({ label: "", value: t("KTB.heavenly.cost", { motes: force.champion.system.motes.value }) });
  }
  return figures;
}

/** The next thing to do is the primary button: declare, then attack, then end the action. */
function prepareButtons(
  force: Force,
  { member, attackCount }: Turn,
  rowId: string,
  run?: BattleRun | null,
): ButtonView[] {
  const actor = force.uuid;
  if (run && listRollRequests(run).some(({ id }) => id === actor)) {
    const label = t("KTB.heavenly.do.joinWith", { dice: sumModifiers(force.join) });
    return [{ label, action: "join", icon: "dice", cssClass: "ktb-primary", data: { actor } }];
  }
  if (!member) return [];
  const buttons: ButtonView[] = [];
  const canDeclare = listCharms(force).length > 0 && !validateDeclarationTime(world, force);
  if (canDeclare) {
    const data = { key: `declare-${rowId}` };
    buttons.push({
      label: t("KTB.heavenly.do.declaration"),
      action: "declare",
      cssClass: primaryIf(member.acting),
      data,
    });
  }
  if (!member.acting) return buttons;
  const hasAttacked = attackCount > 0;
  const attackKey = hasAttacked ? "KTB.heavenly.do.attackCount" : "KTB.heavenly.do.attack";
  const done: BattleCommand = { type: "done", actor, action: member.actions };
  return [
    ...buttons,
    {
      label: t(attackKey, { count: attackCount, rate: force.rate }),
      action: "attack",
      cssClass: primaryIf(!hasAttacked && !canDeclare),
      data: { key: `attack-${rowId}` },
    },
    createCommandButton(t("KTB.heavenly.do.done"), done, { cssClass: primaryIf(hasAttacked) }),
  ];
}

function prepareRow(row: CombatantRow, run?: BattleRun | null): BattleRow {
  const force = findForce(world, row.actor);
  if (!force) return { ...row, force: null, nextTick: Number.MAX_VALUE };
  const turn: Turn = force.out || row.defeated ? { actionId: null, attackCount: 0 } : getTurn(world, force.uuid);
  const declared = findDeclaration(world, force)?.charms ?? [];
  const details = {
    health: describeHealth(force),
    levelsLeft: force.levels.map((_, index) => index < force.left),
    sceneCharms: declared.filter(({ scene }) => scene).map(({ name }) => name),
    buttons: prepareButtons(force, turn, row.id, run),
  };
  const activeClass = turn.member?.acting ? "is-active" : undefined;
  return {
    ...row,
    state: force.out ? "is-out" : activeClass,
    nextTick: turn.member?.next ?? Number.MAX_VALUE,
    force: {
      status: prepareStatus(force, turn, run?.state),
      figures: prepareFigures(force, row.owned),
      details: row.owned ? details : null,
    },
  };
}

/** The champions of a Combat who have something to regain, commanders with no token among them. */
export function listWearyChampions(combat: Combat.Implementation): ActorRef[] {
  return (world.document(combat.uuid)?.combatants ?? []).flatMap(({ actor, token }) => {
    const champion = findForce(world, actor)?.champion?.uuid;
    if (!champion || !needsRest(world, champion)) return [];
    return champion === actor && token ? { actor: champion, token } : { actor: champion };
  });
}

function prepareGmButtons(combat: Combat.Implementation, battle: Battle | undefined, isWon: boolean): ButtonView[] {
  if (battle) {
    const tooltip = t("KTB.heavenly.takeBackHint");
    return [
      { label: t("KTB.heavenly.do.takeBack"), action: "undo", tooltip, disabled: battle.members.length === 0 },
      createCommandButton<BattleCommand>(t("KTB.heavenly.do.stop"), { type: "end" }, { cssClass: primaryIf(isWon) }),
    ];
  }
  const end = { label: t("KTB.heavenly.do.end"), action: "endCombat" };
  const rest = { label: t("KTB.heavenly.do.rest"), action: "rest", tooltip: t("KTB.heavenly.restHint") };
  return listWearyChampions(combat).length > 0 ? [rest, end] : [end];
}

export function prepareBattleTracker(combat: Combat.Implementation, run?: BattleRun | null): BattleTrackerView {
  const battle = run?.state;
  const victory = battle ? describeVictory(battle) : null;
  const rows = prepareCombatantRows(combat).map((row) => prepareRow(row, run));
  const firstHour = world.stored(combat.uuid, "system.hour");
  return {
    clock: battle ? prepareClock(battle) : null,
    hours: buildSelectOptions(range(24), firstHour, (hour) => getBattleHour({ hour, tick: 0 }).time),
    victory,
    rows: sortBy(rows, ["nextTick"]),
    gmButtons: game.user.isGM ? prepareGmButtons(combat, battle, victory !== null) : [],
  };
}
