/** Worlds with exchanges already under way or over, as the referee would have stored them. */
import { omit, pick } from "es-toolkit";
import { findHead, serializeEntry, formatPosition } from "../../src/engine/referee/log";
import type { CardData, LogEntry, StoredEntry } from "../../src/engine/referee/log";
import { planPacking, readEntries } from "../../src/engine/referee/packing";
import { withEntry } from "../simulate/chaos/server";
import { createActorSnapshot, createItemSnapshot, type SystemValues } from "../../src/rules/character/factories";
import { FORMAT } from "../../src/rules/character/types";
import { EXCHANGE } from "../../src/rules/exchange/state";
import { MemoryWorld } from "../../src/engine/workflow/memory-world";
import type { ActorSnapshot } from "../../src/engine/workflow/snapshot";
import { seeded } from "../simulate/play/chance";
import { LocalExchange } from "../simulate/play/local-exchange";
import type { Data } from "../sandbox/common/objects";
import type { WorldData } from "../sandbox/common/protocol";
import { USERS, type UserName } from "../sandbox/server/users";

export const idFor = (kind: string, number: number): string =>
  `${kind}${String(number).padStart(16 - kind.length, "0")}`;

const SWORD = idFor("sword", 0);

export interface Cast {
  view: ActorSnapshot;
  source: Data;
}

/** One fighter with a sword, as the rules see them and as a document. The GM's are goons. */
export function cast(number: number, owner: UserName, values: SystemValues = {}, arts: readonly Data[] = []): Cast {
  const [_id, name] = [idFor("actor", number), `Fighter ${number}`];
  const sword = createItemSnapshot("weapon", SWORD, { readied: true });
  const sketch = createActorSnapshot(owner === "gm" ? "goon" : "wanderer", `Actor.${_id}`, values);
  const technicks = arts.map((art) => ({
    ...createItemSnapshot("technick", String(art._id)),
    name: String(art.name),
    system: art.system,
  }));
  const held = [{ ...sword, name: "Sword" }, ...technicks];
  const view = { ...sketch, name, items: held.map((item) => ({ ...item, uuid: `${sketch.uuid}.Item.${item.id}` })) };
  const items = [{ _id: SWORD, name: "Sword", type: "weapon", system: sword.system }, ...arts];
  return {
    view,
    source: {
      _id,
      name,
      type: view.type,
      system: view.system,
      items,
      ownership: { default: 0, [USERS[owner]._id]: 3 },
    },
  };
}

/** An exchange in Node that keeps one log entry for each step. */
class Recording extends LocalExchange {
  readonly #entries: LogEntry[] = [];
  #noted = { events: 0, changes: 0 };

  constructor(fighters: readonly Cast[], die: (faces: number) => number, sides: number) {
    super(new MemoryWorld({ actors: fighters.map(({ view }) => view) }), die, "bench");
    const entrants = fighters.map(({ view }, seat) => ({ actor: view.uuid, side: Math.min(seat, sides - 1) }));
    this.open({ fighters: entrants, ground: { by: "none" } });
    this.note();
  }

  note(): void {
    const changes = this.changes.slice(this.#noted.changes);
    const entry = { id: `step${this.#entries.length}`, events: this.events.slice(this.#noted.events) };
    this.#entries.push(...(changes.length > 0 ? [{ ...entry, changes }, { landed: [] }] : [entry]));
    this.#noted = { events: this.events.length, changes: this.changes.length };
  }

  /** Rolls for whoever has yet to, with a modifier that makes a pool of one die as large as the faces given. */
  rollAll(facesOf: (seat: number) => number[]): void {
    for (const { id, seat, choice } of this.wanted) {
      const faces = facesOf(seat);
      const rejection = this.roll(id, {
        faces,
        claim: { ...choice, extra: [{ id: "other", dice: faces.length - 1 }] },
      });
      if (rejection) throw new Error(`A roll was refused: ${rejection.refused}`);
      this.note();
    }
  }

  get card(): Data {
    const entries = this.#entries.map((entry, seq) => {
      const finished = this.workflow.isOver(this.state) && seq === this.#entries.length - 1;
      return [formatPosition({ seq, term: 1 }), serializeEntry({ ...entry, finished }, 1)];
    });
    const system = { format: FORMAT, kind: EXCHANGE, key: this.key, events: Object.fromEntries(entries) };
    return { type: "action", author: USERS.gm._id, content: "Kill the Buddha", system };
  }
}

/** The same card as another action, with an id of its own. A finished one is packed, as its last write would have. */
export function copyOf(card: Data, number: number): Data {
  const stored = card.system as CardData;
  const json = JSON.stringify({ ...pick(stored, ["format", "kind", "key"]), events: readEntries(stored) });
  const whole = JSON.parse(json.replaceAll(`"${stored.key}"`, `"copy${number}"`)) as CardData;
  const head = formatPosition(findHead(whole.events));
  const [before, last] = [{ ...whole, events: omit(whole.events, [head]) }, whole.events[head] as StoredEntry];
  const system = withEntry(before, head, last, planPacking(before, last));
  return { ...card, system, _id: idFor("card", number), timestamp: number };
}

const WOUNDS_EACH = 3;

export const woundsAmong = (size: number): number => WOUNDS_EACH * (size - 2);

/**
 * Two players and some goons in the Minor Rank. Once the first presses Ready, the goons declare their Wounds, and that
 * player has Strikes to Counter them all. The second player watches, and keeps the Flurry open by not passing.
 */
export function brawlWorld(size: number, arts: readonly Data[] = []): WorldData {
  const goons = Array.from({ length: size - 2 }, (_, i) =>
    cast(i + 2, "gm", { control: "automatic", lethal: true, "cores.physique": WOUNDS_EACH }, arts),
  );
  const fighters = [cast(0, "player1", {}, arts), cast(1, "player2", {}, arts), ...goons];
  const game = new Recording(fighters, () => 4, 3);
  game.rollAll((seat) => (seat === 0 ? Array.from({ length: woundsAmong(size) }, () => 4) : [5]));
  return { actors: fighters.map(({ source }) => source), messages: [copyOf(game.card, 0)] };
}

/** A finished brawl of twelve, played at random, with at least so many events and at most a tenth more. */
export function finishedBrawl(events: number): { actors: Data[]; card: Data; events: number } {
  let dice = 10;
  for (let seed = 1; seed <= 50; seed++) {
    const chance = seeded(seed);
    const fighters = Array.from({ length: 12 }, (_, i) => cast(100 + i, "player3"));
    const game = new Recording(fighters, chance.die, 12);
    game.rollAll(() => Array.from({ length: dice }, () => chance.int(4, 6)));
    while (game.playAtRandom(chance)) game.note();
    const count = game.events.length;
    if (count >= events && count <= events * 1.1)
      return { actors: fighters.map(({ source }) => source), card: game.card, events: count };
    dice += count < events ? 2 : -1;
  }
  throw new Error(`No brawl came to ${events} events.`);
}
