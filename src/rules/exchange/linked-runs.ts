/** An exchange can begin with an intercepted attack, and end in a Blast. Their keys link them, so each starts once. */
import { findRunState, listRuns } from "../../engine/workflow/runs";
import type { GameSnapshot, RunSnapshot } from "../../engine/workflow/snapshot";
import { EXCHANGE, type Exchange } from "./state";

const BOMB_BLAST_KEY = /^b(\d+)e\d+(.+)$/;

/** The key of the exchange in which this attack is intercepted. */
export function getExchangeKey(attackKey: string): string {
  return `x${attackKey}`;
}

/** The key of the exchange in which a Magick is intercepted for the `count`th time. */
export function getMagickExchangeKey(artKey: string, count: number): string {
  return `magick${count}x${artKey}`;
}

/** No Blast follows such an exchange: the Magick's own card goes on from it. */
export function isMagickInterception(exchangeKey: string): boolean {
  return /^magick\d+x/.test(exchangeKey);
}

/** The key of the Blast of a fighter's bomb. `epoch` is the number of times that the exchange has been undone. */
export function getBombBlastKey(exchangeKey: string, epoch: number, seat: number): string {
  return `b${seat}e${epoch}${exchangeKey}`;
}

/** Whether a bomb was thrown or dropped in this exchange, and nobody has set off its Blast. */
export function owesBlast({ key, state }: RunSnapshot<Exchange>, world: GameSnapshot): boolean {
  const blastKeys = listRuns(world, "blast").map((blast) => BOMB_BLAST_KEY.exec(blast.key) ?? []);
  const seatsDone = blastKeys.filter(([, , exchangeKey]) => exchangeKey === key).map(([, seat]) => Number(seat));
  return (
    !isMagickInterception(key) &&
    state.fighters.some(
      ({ seat, bombFate }) => (bombFate === "thrown" || bombFate === "feet") && !seatsDone.includes(seat),
    )
  );
}

/** Whether an exchange still reads this Blast: for where its bomb was aimed, or to know that it has gone off. */
export function isLinkedToExchange(blastKey: string, world: GameSnapshot): boolean {
  const exchangeKeys = [getExchangeKey(blastKey), BOMB_BLAST_KEY.exec(blastKey)?.[2] ?? ""];
  return exchangeKeys.some((key) => findRunState(world, EXCHANGE, key) !== undefined);
}
