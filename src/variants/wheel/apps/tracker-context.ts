import { ownsActor, presenceNotice, wantedRolls } from "../../../apps/cards";
import { optionsOf } from "../../../apps/shared/options";
import { rowsOf } from "../../../apps/tracker";
import { canUndo, world } from "../../../referee";
import { isRefusal } from "../../../rules/procedure/procedure";
import { combatantsOf } from "../../../rules/swords/cut";
import { refusalText } from "../../../text";
import { hexesDragged, move, speedOf } from "../rules/movement";
import { WHEEL_LIMITS, presentGo, type Go, type Move } from "../rules/state";
import { fightersOf, sideOf, yetToGo } from "../rules/turning";
import { battleContext, battleIn, sideName, type BattleAction } from "./view";

/** What this user has filled in for the present go. It outlives redraws, and no more. */
let form: { of: string; words?: string } & Partial<Move> = { of: "" };

export function formFor({ key, state }: BattleAction): typeof form {
  const of = `${key} ${state.spin} ${state.goes.length} ${presentGo(state)?.spent}`;
  if (form.of !== of) form = { of };
  return form;
}

/** The move as filled in. Dragging the token fills in its hexes. */
export function plannedMove(action: BattleAction, go: Go): Move {
  const dragged = Math.min(hexesDragged(go, world), WHEEL_LIMITS.hexes);
  const { hexes = dragged || 1, rise = 0, difficult = false, dangerous = false } = formFor(action);
  const climbing = action.state.climbs[go.who.actor];
  return { type: "move", hexes: climbing ? 0 : hexes, rise: climbing ? 0 : rise, difficult, dangerous };
}

function upTo(most: number, chosen: number): object[] {
  return optionsOf([...Array(Math.max(most, chosen) + 1).keys()], chosen, String);
}

function goContext(action: BattleAction, go: Go): object {
  const speed = speedOf(world, go.who.actor);
  const step = plannedMove(action, go);
  const outcome = move(action.state, go, step, world);
  return {
    ...go,
    left: Math.max(0, speed - go.spent),
    speed,
    pips: Array.from({ length: speed }, (_, index) => index < speed - go.spent),
    climb: action.state.climbs[go.who.actor],
    step,
    hexes: upTo(speed, step.hexes),
    rises: upTo(9, step.rise),
    ...(isRefusal(outcome) ? { why: refusalText(outcome) } : { moved: outcome[0] }),
    words: formFor(action).words,
  };
}

export function trackerContext(combat: Combat.Implementation): object {
  const action = battleIn(combat);
  if (!action) return { rows: rowsOf(combat), idle: true };
  const battle = action.state;
  const gm = game.user.isGM;
  const go = presentGo(battle);
  const [fighters, left, wanted] = [fightersOf(battle, world), yetToGo(battle, world), wantedRolls(action)];
  const names = go ? ownsActor(go.who.actor) : gm && battle.stage === "naming";
  const shared = battleContext(action);
  const rows = rowsOf(combat).map((row) => {
    const own = combatantsOf(world, battle).find(({ id }) => id === row.id);
    const side = own ? sideOf(battle, own) : 0;
    const went = battle.goes.find(({ who }) => who.actor === row.actor);
    const isIn = ({ id }: { id: string }): boolean => id === row.id;
    const request = row.owned && wanted.findLast(({ actor }) => actor === row.actor);
    return {
      ...row,
      side,
      sides: optionsOf([...battle.sides.keys()], side, (each) => sideName(battle, each)),
      state: `is-side-${side} ${!fighters.some(isIn) ? "is-out" : went ? (went === go ? "is-active" : "is-gone") : ""}`,
      order: went && battle.goes.indexOf(went) + 1,
      deed: went?.deed,
      climb: battle.climbs[row.actor ?? ""],
      request,
      nameable: names && left.some(isIn),
    };
  });
  return {
    ...shared,
    idle: battle.stage === "over",
    sides: shared.sides.map((each, side) => ({
      ...each,
      mine: gm || rows.some((row) => row.owned && row.side === side),
    })),
    addsSide: battle.sides.length < WHEEL_LIMITS.sides && battle.sides.length,
    describes: gm || rows.some(({ owned }) => owned),
    rows: rows.sort((a, b) => a.side - b.side),
    go: go && names && goContext(action, go),
    left: left.filter(({ hidden }) => gm || !hidden).length,
    names,
    undoes: canUndo(action, "last"),
    notice: presenceNotice(),
  };
}
