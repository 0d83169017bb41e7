import { characterOf, type Character } from "../character/character";
import { standingHolds } from "../character/harm";
import type { Control, Hold } from "../character/stored";
import { takeInHand, weaponOf, whyUnusable } from "../character/weapons";
import type { World } from "../procedure/world";
import type { Field } from "../space/field";
import type { Tether } from "../space/ground";
import { areGoonsLoosed } from "../swords/cut";
import type { Exchange, Fighter } from "./state";

/** The holds on each seat. */
export type Holds = readonly (readonly Hold[])[];

/** An exchange together with its fighters' sheets as they are now: all that anyone at the table can see. */
export interface Table {
  exchange: Exchange;
  world: World;
  /** By seat; null for an actor that is gone. */
  characters: readonly (Character | null)[];
  holds: Holds;
}

/** The weapon that a fighter rolled with is in hand at once, though the sheet says so only after the next landing. */
function armed(fighter: Fighter, character: Character): Character {
  const weapon = fighter.fresh ? weaponOf(character, fighter.bomb ?? fighter.weapon) : null;
  return weapon && !whyUnusable(character, weapon) ? takeInHand(character, weapon) : character;
}

export function tableOf(exchange: Exchange, world: World): Table {
  const find = (uuid: string): Character | null => characterOf(world.actor(uuid));
  const characters = exchange.fighters.map((fighter) => {
    const character = find(fighter.actor);
    return character && armed(fighter, character);
  });
  return { exchange, world, characters, holds: characters.map((held) => (held ? standingHolds(held, find) : [])) };
}

export function fieldOf({ exchange, world }: Table, holds: Holds): Field {
  const { fighters, ground } = exchange;
  const tethers = holds.flatMap((held, seat) =>
    fighters.filter(({ actor }) => held.some(({ by }) => by === actor)).map((holder): Tether => [holder.seat, seat]),
  );
  return { ground, world, tokens: fighters.map(({ token }) => token), tethers };
}

/** Who decides for a fighter. A goon's sheet says, so the choice is remembered from one exchange to the next. */
export function modeOf(table: Table, { seat, absent }: Fighter): Control | "absent" {
  return absent ? "absent" : (table.characters[seat]?.goon?.control ?? "manual");
}

/** Whether the goons' tactics play this fighter now. */
export function playsItself(table: Table, fighter: Fighter): boolean {
  const mode = modeOf(table, fighter);
  const { exchange, world } = table;
  return mode === "automatic" || (mode === "suggested" && (exchange.accepted || areGoonsLoosed(world, exchange.key)));
}
