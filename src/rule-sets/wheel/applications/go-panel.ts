/** The controls of whoever's go it is: moving, climbing and Doing Something. */
import { range } from "es-toolkit";
import {
  buildSelectOptions,
  createCommandButton,
  world,
  type ButtonView,
  type SelectOption,
} from "../../../api/toolkit/applications";
import { describeRejection, t } from "../../../api/toolkit/data";
import { isRejection } from "../../../api/toolkit/rules";
import type { BattleCommand } from "../rules/decide";
import { countHexesDragged, countHexesLeft, decideMove, getSpeedInHexes } from "../rules/movement";
import { WHEEL_LIMITS, getCurrentGo, type Go, type Move } from "../rules/state";
import type { WheelRun } from "./runs";

const MOST_LEVELS_OFFERED = 9;

interface GoForm extends Partial<Move> {
  /** The go and the move that it was filled in for. */
  key: string;
  description?: string;
}

interface MoveView {
  hexes: SelectOption[];
  rise: SelectOption[];
  terrain: { name: string; label: string; hint: string; checked: boolean }[];
  cost: string;
  /** Why the move cannot be made, or where its climb would stop. */
  hint: string;
}

export interface GoPanelView {
  name: string;
  /** A mark for each hex of Speed, lit while it is unspent. */
  pips: { lit: boolean }[];
  speed: string;
  climb: { text: string; buttons: ButtonView[] } | null;
  move: MoveView | null;
  doSomething: { description: string; buttons: ButtonView[] } | null;
}

let form: GoForm = { key: "" };

/** What this user has filled in for the present move. It outlives redraws, and no more. */
export function getGoForm(run: WheelRun): GoForm {
  const key = `${run.key} ${run.phase} ${getCurrentGo(run.state)?.spent}`;
  if (form.key !== key) form = { key };
  return form;
}

/** The move as filled in. Dragging the token fills in its hexes. */
export function readPlannedMove(run: WheelRun, go: Go): Move {
  const dragged = Math.min(countHexesDragged(go, world), WHEEL_LIMITS.hexes);
  const { hexes = dragged || 1, rise = 0, difficult = false, dangerous = false } = getGoForm(run);
  const isClimbing = Boolean(run.state.climbs[go.who.actor]);
  return { type: "move", hexes: isClimbing ? 0 : hexes, rise: isClimbing ? 0 : rise, difficult, dangerous };
}

function buildNumberOptions(most: number, chosen: number): SelectOption[] {
  return buildSelectOptions(range(Math.max(most, chosen) + 1), chosen, String);
}

function prepareMove(run: WheelRun, go: Go): MoveView {
  const move = readPlannedMove(run, go);
  const outcome = decideMove(run.state, go, move, world);
  const moved = isRejection(outcome) ? undefined : outcome.find((event) => event.type === "moved");
  const climbHint = moved?.climb ? t("KTB.wheel.stopsShort", { levels: moved.climb }) : "";
  return {
    hexes: buildNumberOptions(getSpeedInHexes(world, go.who.actor), move.hexes),
    rise: buildNumberOptions(MOST_LEVELS_OFFERED, move.rise),
    terrain: (["difficult", "dangerous"] as const).map((name) => ({
      name,
      label: t(`KTB.wheel.${name}`),
      hint: t(`KTB.wheel.${name}Hint`),
      checked: move[name],
    })),
    cost: moved ? t("KTB.wheel.cost", { cost: moved.cost }) : "",
    hint: isRejection(outcome) ? describeRejection(outcome) : climbHint,
  };
}

function prepareClimb(levels: number, hexesLeft: number): GoPanelView["climb"] {
  return {
    text: t("KTB.wheel.climbing", { levels }),
    buttons: [
      createCommandButton<BattleCommand>(t("KTB.wheel.letGo"), { type: "letGo" }),
      { action: "move", label: t("KTB.wheel.climbOn"), disabled: hexesLeft === 0 },
    ],
  };
}

function prepareDoSomething(run: WheelRun, { who }: Go): GoPanelView["doSomething"] {
  return {
    description: getGoForm(run).description ?? "",
    buttons: [
      { action: "doSomething", label: t("KTB.wheel.do") },
      { action: "bones", label: t("KTB.wheel.bones"), icon: "dice" },
      { action: "violence", label: t("KTB.wheel.violence"), cssClass: "ktb-primary", data: { actor: who.actor } },
    ],
  };
}

export function prepareGoPanel(run: WheelRun, go: Go): GoPanelView {
  const speed = getSpeedInHexes(world, go.who.actor);
  const left = countHexesLeft(go, world);
  const levels = run.state.climbs[go.who.actor] ?? 0;
  return {
    name: go.who.name,
    pips: range(speed).map((index) => ({ lit: index < left })),
    speed: t("KTB.wheel.speed", { left, speed }),
    climb: levels > 0 ? prepareClimb(levels, left) : null,
    move: levels === 0 && left > 0 ? prepareMove(run, go) : null,
    doSomething: go.deed === undefined ? prepareDoSomething(run, go) : null,
  };
}
