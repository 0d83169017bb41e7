import { cachePerRevision } from "../cache";
import { toCharacter, type Character } from "../character/character";
import { listStandingHolds } from "../character/apply-wounds";
import type { Control, Hold } from "../character/types";
import { takeInHand, findWeapon, findUnusableReason } from "../character/weapons";
import type { GameSnapshot } from "../../engine/workflow/snapshot";
import type { Positions } from "../space/positions";
import type { Tether } from "../space/distance-source";
import { haveGoonsActed } from "../sword-state/queries";
import type { Exchange, Fighter } from "./state";

/** The holds on each seat. */
export type Holds = readonly (readonly Hold[])[];

/** An exchange together with its fighters' sheets as they are now: all that anyone at the table can see. */
export interface ExchangeContext {
  exchange: Exchange;
  world: GameSnapshot;
  /** By seat; null for an actor that is gone. */
  characters: readonly (Character | null)[];
  holds: Holds;
}

/** The weapon that a fighter rolled with is in hand at once, though the sheet says so only after the next landing. */
function readyRolledWeapon(fighter: Fighter, character: Character): Character {
  const weapon = fighter.fresh ? findWeapon(character, fighter.bomb ?? fighter.weapon) : null;
  const isOnlyOneReadied = character.weapons.every((each) => each.system.readied === (each === weapon));
  if (!weapon || isOnlyOneReadied || findUnusableReason(character, weapon)) return character;
  return takeInHand(character, weapon);
}

function readExchangeContext(exchange: Exchange, world: GameSnapshot): ExchangeContext {
  const find = (uuid: string): Character | null => toCharacter(world.actor(uuid));
  const characters = exchange.fighters.map((fighter) => {
    const character = find(fighter.actor);
    return character && readyRolledWeapon(fighter, character);
  });
  return { exchange, world, characters, holds: characters.map((held) => (held ? listStandingHolds(held, find) : [])) };
}

/** The card, the window, the tracker and the referee all ask for it after each change. */
export const createExchangeContext = cachePerRevision(readExchangeContext);

/** Works a value out once for a context, and for the copies of it to which a window adds its own fields. */
export function cachePerContext<Value>(
  compute: (context: ExchangeContext) => Value,
): (context: ExchangeContext) => Value {
  const entries = new WeakMap<Exchange, ExchangeContext & { value: Value }>();
  return (context) => {
    const { exchange, world, characters, holds } = context;
    const known = entries.get(exchange);
    if (known?.world === world && known.characters === characters && known.holds === holds) return known.value;
    const value = compute(context);
    entries.set(exchange, { exchange, world, characters, holds, value });
    return value;
  };
}

export function getPositions({ exchange, world }: ExchangeContext, holds: Holds): Positions {
  const { fighters, ground } = exchange;
  const tethers = holds.flatMap((held, seat) =>
    fighters.filter(({ actor }) => held.some(({ by }) => by === actor)).map((holder): Tether => [holder.seat, seat]),
  );
  return { ground, world, tokens: fighters.map(({ token }) => token), tethers };
}

/** Who decides for a fighter. A goon's sheet says, so the choice is remembered from one exchange to the next. */
export function getControlMode(context: ExchangeContext, { seat, absent }: Fighter): Control | "absent" {
  return absent ? "absent" : (context.characters[seat]?.goon?.control ?? "manual");
}

/** Whether the goons' tactics play this fighter now. */
export function isAutomatic(context: ExchangeContext, fighter: Fighter): boolean {
  const mode = getControlMode(context, fighter);
  const { exchange, world } = context;
  return mode === "automatic" || (mode === "suggested" && (exchange.accepted || haveGoonsActed(world, exchange.key)));
}
