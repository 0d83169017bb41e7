import { ownsActor, listRollRequests } from "../../../applications/chat";
import { prepareCombatantRows } from "../../../applications/sidebar";
import { world } from "../../../referee";
import { countHexesDragged, countHexesLeft, decideMove, getSpeedInHexes } from "../rules/movement";
import { WHEEL_LIMITS, getCurrentGo, type Go, type Move } from "../rules/state";
import { listBattleFighters, getSideIndex, listYetToGo } from "../rules/turning";
import { prepareBattleContext, type WheelRun } from "./view";

/** What this user has filled in for the present go. It outlives redraws, and no more. */
let form: { of: string; words?: string } & Partial<Move> = { of: "" };

export function getMoveForm({ key, phase, state }: WheelRun): typeof form {
  const of = `${key} ${phase} ${getCurrentGo(state)?.spent}`;
  if (form.of !== of) form = { of };
  return form;
}

/** The move as filled in. Dragging the token fills in its hexes. */
export function readPlannedMove(run: WheelRun, go: Go): Move {
  const dragged = Math.min(countHexesDragged(go, world), WHEEL_LIMITS.hexes);
  const { hexes = dragged || 1, rise = 0, difficult = false, dangerous = false } = getMoveForm(run);
  const climbing = run.state.climbs[go.who.actor];
  return { type: "move", hexes: climbing ? 0 : hexes, rise: climbing ? 0 : rise, difficult, dangerous };
}

function goContext(run: WheelRun, go: Go): object {
  const step = readPlannedMove(run, go);
  const outcome = decideMove(run.state, go, step, world);
  return {
    ...go,
    ...getMoveForm(run),
    step,
    outcome,
    left: countHexesLeft(go, world),
    speed: getSpeedInHexes(world, go.who.actor),
  };
}

export function prepareWheelTrackerContext(combat: Combat.Implementation, run?: WheelRun | null): object {
  if (!run) return { rows: prepareCombatantRows(combat), idle: true };
  const battle = run.state;
  const gm = game.user.isGM;
  const go = getCurrentGo(battle);
  const [fighters, left, wanted] = [
    listBattleFighters(battle, world),
    listYetToGo(battle, world),
    listRollRequests(run),
  ];
  const names = go ? ownsActor(go.who.actor) : gm && battle.stage === "naming";
  // A player speaks through a fighter of theirs.
  const own = fighters.filter(({ actor }) => !gm && ownsActor(actor));
  const rows = prepareCombatantRows(combat).map((row) => {
    const isIn = ({ id }: { id: string }): boolean => id === row.id;
    const order = battle.goes.findIndex(({ who }) => who.actor === row.actor) + 1;
    const side = getSideIndex(battle, row);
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
    ...prepareBattleContext(battle),
    idle: battle.stage === "over",
    limits: WHEEL_LIMITS,
    own,
    speakers: battle.sides.map((_, side) => own.find((each) => getSideIndex(battle, each) === side)?.actor),
    rows: rows.sort((a, b) => a.side - b.side),
    go: go && names && goContext(run, go),
    left: left.filter(({ hidden }) => gm || !hidden).length,
    names,
  };
}
