/** What the tracker shows of a Sword. */
import { actionOf, isVisible, openActions, world, type Action } from "../../referee";
import { actsAlone } from "../../rules/aftermath/morale-checks";
import { characterOf } from "../../rules/character/character";
import { readiedWeapons } from "../../rules/character/weapons";
import { exchange } from "../../rules/exchange/exchange";
import { tableOf } from "../../rules/exchange/table";
import { awaitedOfGm } from "../../rules/exchange/waiting";
import { combatantsOf, swordsOf } from "../../rules/swords/cut";
import { intentionsOf, lastDeed, type Intention } from "../../rules/swords/orders";
import { whyOut, yetToAct } from "../../rules/swords/roster";
import { USUAL_SWORD, deedsOf, isOver, presentCut, type Sword } from "../../rules/swords/state";
import { shotsInTheAir, swordProcedure } from "../../rules/swords/sword";
import { answersForActor, wantedRolls } from "../cards";
import { attackerName } from "../cards/frame";
import { isCheck } from "../cards/rolls";
import { rowsOf, type Row } from "../tracker";
import type { SwordAction } from "./orders";
import { anchorText, deedText, progressText } from "./words";

/** The Combat's latest Sword, over or not. */
export function swordOf({ uuid }: Combat.Implementation): SwordAction | null {
  const key = swordsOf(world).findLast(({ combat }) => combat === uuid)?.key;
  return key ? actionOf(key, swordProcedure) : null;
}

/** The chat log shares the sidebar with the tracker, so the rolls that its cards wait for are offered here too. */
function rollsOf(actor: string): object[] {
  const actions = openActions().filter(
    (action: Action) => action.procedure.kind !== exchange.kind && isVisible(action),
  );
  return actions.flatMap((action) =>
    wantedRolls(action)
      .filter((request) => isCheck(request) && request.actor === actor)
      .map((request) => ({ ...request, key: action.key, against: attackerName(action, request) })),
  );
}

function declaring(sword: Sword, actor: string): object {
  const character = characterOf(world.actor(actor));
  const deeds = deedsOf(presentCut(sword), actor);
  const last = deeds.length === 0 ? lastDeed(sword, actor) : null;
  return {
    unfolded: deeds.length === 0 && answersForActor(actor) && !(character && actsAlone(character)),
    weapons: character && readiedWeapons(character),
    again: last && deedText(sword, last),
    words: deeds.find(({ kind }) => kind === "words")?.text,
  };
}

function rowIn(sword: Sword, row: Row, intentions: readonly Intention[]): object {
  const { actor, owned } = row;
  const combatant = combatantsOf(world, sword).find(({ id }) => id === row.id);
  const out = combatant && whyOut(world, combatant);
  if (!actor) return row;
  const deeds = deedsOf(presentCut(sword), actor).map((deed) => deedText(sword, deed));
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
  return openActions(exchange).some(
    ({ key, state }) =>
      presentCut(sword).deeds.some((deed) => deed.key === key) && awaitedOfGm(tableOf(state, world)) === "accept",
  );
}

function running(sword: Sword, rows: readonly Row[]): object {
  const { played, cuts, seconds, stage } = sword;
  const open = stage === "open";
  const intentions = game.user.isGM ? intentionsOf(sword, world) : [];
  return {
    running: true,
    open,
    cut: presentCut(sword),
    left: (cuts - played.length + 1) * seconds,
    rows: rows.map((row) => rowIn(sword, row, intentions)),
    idle: yetToAct(world, sword).filter(({ id }) => rows.some((row) => row.id === id)).length,
    inTheAir: shotsInTheAir(sword, world),
    goons: open && (intentions.length > 0 || (game.user.isGM && awaitsGoons(sword))),
    disputes: rows.some(({ owned }) => owned),
  };
}

/** With no turns to order them, a user's own come first, then their friends, then their foes. */
function inOrder(rows: readonly Row[]): Row[] {
  const byName = (a: Row, b: Row): number => a.name.localeCompare(b.name, undefined, { numeric: true });
  return rows.toSorted((a, b) => +b.owned - +a.owned || +b.friendly - +a.friendly || byName(a, b));
}

/** What the GM has typed for a Combat's next Sword, by the name of each field, so that a redraw does not lose it. */
export const typedTerms = new WeakMap<Combat.Implementation, Record<string, string>>();

export function trackerContext(combat: Combat.Implementation, action?: SwordAction | null): object {
  const rows = inOrder(rowsOf(combat));
  const sword = action?.state;
  return {
    sword,
    rows,
    progress: sword && progressText(sword),
    announced: sword?.stage === "done" && anchorText(sword),
    next: { ...(sword ?? USUAL_SWORD), anchor: "", ...typedTerms.get(combat) },
    ...(sword && !isOver(sword) && running(sword, rows)),
  };
}
