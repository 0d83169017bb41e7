/** What the table is waiting for from this user. */
import { isVisible, openActions, world, type Action } from "../../referee";
import { haltOf } from "../../rules/exchange/chain";
import { EXCHANGE, type Exchange } from "../../rules/exchange/state";
import { tableOf } from "../../rules/exchange/table";
import { awaited, awaitedOfGm } from "../../rules/exchange/waiting";
import type { RollRequest } from "../../rules/procedure/procedure";
import { yetToAct } from "../../rules/swords/roster";
import { SWORD, type Sword } from "../../rules/swords/state";
import { t } from "../../text";
import { answersForActor, wantedRolls } from "../cards";
import { kindOf } from "../cards/kinds";

export function shownActions(): Action[] {
  return openActions().filter((action) => isVisible(action) && !action.voided);
}

export function myRolls(action: Action): RollRequest[] {
  return wantedRolls(action).filter(({ actor }) => answersForActor(actor));
}

function ofExchange(state: Exchange): string[] {
  const table = tableOf(state, world);
  const waiting = haltOf(state, world) ? [] : awaited(table);
  const mine = waiting.filter(({ fighter, suggested }) => !suggested && answersForActor(fighter.actor));
  const gms = game.user.isActiveGM && awaitedOfGm(table);
  return [...mine.map(({ fighter, need }) => `${fighter.seat} ${need}`), ...(gms ? [gms] : [])];
}

/** Each new Cut asks the players what they do. The GM opens it, and needs no telling. */
function ofSword(sword: Sword): string[] {
  if (sword.stage !== "open" || game.user.isGM) return [];
  const mine = yetToAct(world, sword).filter(({ actor }) => answersForActor(actor));
  return mine.map(({ actor }) => `${sword.played.length} ${actor}`);
}

function ofCard(action: Action): string[] {
  const gms = game.user.isActiveGM && kindOf(action)?.view(action).waiting?.includes(t("KTB.cards.gm"));
  return [...myRolls(action).map(({ id }) => id), ...(kindOf(action)?.asks?.(action) ?? []), ...(gms ? ["gm"] : [])];
}

/** One name for each thing that is asked, which stays the same until it is answered. */
export function askedOf(action: Action): string[] {
  const { key, epoch, phase, procedure, state } = action;
  if (procedure.kind === EXCHANGE) return ofExchange(state as Exchange).map((ask) => `${key} ${phase} ${ask}`);
  return (procedure.kind === SWORD ? ofSword(state as Sword) : ofCard(action)).map((ask) => `${key} ${epoch} ${ask}`);
}
