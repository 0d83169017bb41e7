/** What ends because of an edit to another fighter's sheet, where no card is there to see to it. */
import { isDown, type Fighter } from "./fighter";

/** Those who are mounted on a fighter who is down, or are that fighter. */
export function listThrownRiders(fallen: Fighter, fighters: readonly Fighter[]): Fighter[] {
  if (!isDown(fallen)) return [];
  return fighters.filter(({ uuid, system }) => system.mounted && [uuid, system.mount].includes(fallen.uuid));
}

/** Those whose rope has a set end, though no spell lasts until then any more. */
export function listFreedCaptives(fighters: readonly Fighter[]): Fighter[] {
  const spells = fighters.flatMap(({ system }) => system.ongoing).filter(({ kind }) => kind === "spell");
  return fighters.filter(
    ({ system: { rope, ropeUntil } }) =>
      rope > 0 && ropeUntil !== null && spells.every(({ until }) => until !== ropeUntil),
  );
}
