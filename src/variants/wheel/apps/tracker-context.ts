import { ownsActor, wantedRolls } from "../../../apps/cards";
import { rowsOf } from "../../../apps/tracker";
import { world } from "../../../referee";
import { hexesDragged, hexesLeft, move, speedOf } from "../rules/movement";
import { WHEEL_LIMITS, presentGo, type Go, type Move } from "../rules/state";
import { fightersOf, sideOf, yetToGo } from "../rules/turning";
import { battleContext, type BattleAction } from "./view";

/** What this user has filled in for the present go. It outlives redraws, and no more. */
let form: { of: string; words?: string } & Partial<Move> = { of: "" };

export function formFor({ key, phase, state }: BattleAction): typeof form {
  const of = `${key} ${phase} ${presentGo(state)?.spent}`;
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

function goContext(action: BattleAction, go: Go): object {
  const step = plannedMove(action, go);
  const outcome = move(action.state, go, step, world);
  return { ...go, ...formFor(action), step, outcome, left: hexesLeft(go, world), speed: speedOf(world, go.who.actor) };
}

export function trackerContext(combat: Combat.Implementation, action?: BattleAction | null): object {
  if (!action) return { rows: rowsOf(combat), idle: true };
  const battle = action.state;
  const gm = game.user.isGM;
  const go = presentGo(battle);
  const [fighters, left, wanted] = [fightersOf(battle, world), yetToGo(battle, world), wantedRolls(action)];
  const names = go ? ownsActor(go.who.actor) : gm && battle.stage === "naming";
  // A player speaks through a fighter of theirs.
  const own = fighters.filter(({ actor }) => !gm && ownsActor(actor));
  const rows = rowsOf(combat).map((row) => {
    const isIn = ({ id }: { id: string }): boolean => id === row.id;
    const order = battle.goes.findIndex(({ who }) => who.actor === row.actor) + 1;
    const side = sideOf(battle, row);
    const turn = go?.who.actor === row.actor ? "is-active" : order ? "is-gone" : "";
    return {
      ...row,
      side,
      order,
      state: `is-side-${side} ${fighters.some(isIn) ? turn : "is-out"}`,
      nameable: names && left.some(isIn),
      request: row.owned && wanted.findLast(({ actor }) => actor === row.actor),
    };
  });
  return {
    ...battleContext(battle),
    idle: battle.stage === "over",
    limits: WHEEL_LIMITS,
    own,
    speakers: battle.sides.map((_, side) => own.find((each) => sideOf(battle, each) === side)?.actor),
    rows: rows.sort((a, b) => a.side - b.side),
    go: go && names && goContext(action, go),
    left: left.filter(({ hidden }) => gm || !hidden).length,
    names,
  };
}
