/** One combatant's row in the Wheel's tracker. */
import { compact } from "es-toolkit";
import {
  buildSelectOptions,
  createCommandButton,
  isCheck,
  listRollRequests,
  world,
  type ButtonView,
  type CombatantRow,
  type SelectOption,
} from "../../../api/toolkit/applications";
import { t } from "../../../api/toolkit/data";
import type { BattleCommand } from "../rules/decide";
import { getCurrentGo, type Go, type WheelBattle } from "../rules/state";
import { getClimbLeft, getSideIndex, listBattleFighters, listYetToGo } from "../rules/turning";
import { describeDeed } from "./deed";
import { getSideName } from "./labels";
import type { WheelRun } from "./runs";

export interface WheelRow extends CombatantRow {
  side: number;
  state: string;
  /** Their place in this Turn, once they have gone. */
  order: { number: number; label: string } | null;
  /** The GM's choice of their side. It takes the place of `hint`. */
  enlist: { label: string; options: SelectOption[] } | null;
  hint: string;
  buttons: ButtonView[];
}

function createRollButton(run: WheelRun, { actor, owned }: CombatantRow): ButtonView | null {
  const request = owned ? listRollRequests(run).findLast((each) => each.actor === actor) : undefined;
  if (!request) return null;
  const button = { action: "roll", icon: "dice", data: { request: request.id } };
  if (isCheck(request) && request.kind === "morale")
    return { ...button, label: t("KTB.check.morale"), cssClass: "ktb-chip is-bad" };
  return { ...button, label: t("KTB.wheel.spin"), tooltip: t("KTB.wheel.spinHint"), cssClass: "ktb-chip is-on" };
}

function createNameButton(battle: WheelBattle, { id, actor, name }: CombatantRow): ButtonView | null {
  if (!listYetToGo(battle, world).some((each) => each.id === id)) return null;
  return createCommandButton<BattleCommand>(
    t("KTB.wheel.next"),
    { type: "name", next: actor },
    {
      ariaLabel: t("KTB.wheel.nameThem", { name }),
      cssClass: getCurrentGo(battle)?.deed === undefined ? "ktb-chip" : "ktb-chip is-on",
      data: { key: `name-${id}` },
    },
  );
}

function getTurnClass(battle: WheelBattle, { id }: CombatantRow, go?: Go): string {
  if (!listBattleFighters(battle, world).some((each) => each.id === id)) return "is-out";
  if (!go) return "";
  return go === getCurrentGo(battle) ? "is-active" : "is-gone";
}

function describeRow(battle: WheelBattle, row: CombatantRow, go?: Go): string {
  if (go?.deed !== undefined) return describeDeed(go);
  const levels = battle.stage === "over" ? 0 : getClimbLeft(battle, row.actor, world);
  return levels > 0 ? t("KTB.wheel.climbing", { levels }) : getSideName(battle, getSideIndex(battle, row));
}

/** `canName` is whether this user names who goes next. */
export function prepareWheelRow(run: WheelRun, row: CombatantRow, canName: boolean): WheelRow {
  const battle = run.state;
  const side = getSideIndex(battle, row);
  const go = battle.goes.find(({ who }) => who.actor === row.actor);
  const order = go ? battle.goes.indexOf(go) + 1 : 0;
  const buttons = compact([createRollButton(run, row), canName && createNameButton(battle, row)]);
  const canEnlist = game.user.isGM && battle.stage !== "over" && !go && buttons.length === 0;
  const options = buildSelectOptions([...battle.sides.keys()], side, (index) => getSideName(battle, index));
  return {
    ...row,
    side,
    state: `is-side-${side} ${getTurnClass(battle, row, go)}`,
    order: go ? { number: order, label: t("KTB.wheel.went", { order }) } : null,
    enlist: canEnlist ? { label: t("KTB.wheel.sideOf", { name: row.name }), options } : null,
    hint: describeRow(battle, row, go),
    buttons,
  };
}
