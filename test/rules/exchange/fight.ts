import { expect } from "vitest";
import { characterOf } from "../../../src/rules/character/character";
import { sketchActor, sketchItem, type Values } from "../../../src/rules/character/sketch";
import { poolFor } from "../../../src/rules/checks/pool";
import type { ExchangeIntent, ExchangeStart } from "../../../src/rules/exchange/intents";
import type { Option } from "../../../src/rules/exchange/option";
import { openPlay } from "../../../src/rules/exchange/state";
import { awaited, awaitedOfGm } from "../../../src/rules/exchange/waiting";
import { MemoryWorld } from "../../../src/rules/procedure/memory-world";
import type { ActorView, ItemView } from "../../../src/rules/procedure/world";
import { gapBetween } from "../../../src/rules/space/field";
import { fieldOf } from "../../../src/rules/exchange/table";
import { LocalExchange } from "../../../tools/play/local-exchange";
import { lettersOf } from "../../../tools/replay/cast";

export const sword = (values: Values = {}) => sketchItem("weapon", "sword", { readied: true, ...values });
export const hero = (uuid: string, values: Values = {}, ...items: ItemView[]) =>
  sketchActor("wanderer", uuid, values, items);
export const goon = (uuid: string, values: Values = {}, ...items: ItemView[]) =>
  sketchActor("goon", uuid, values, items);
export const held = (by: string, part: string, pinned = false) => ({ holds: [{ by, part, pinned }] });
export const cut = (target: number, part: string, more = {}) =>
  ({ type: "wound", target, part, weapon: "sword", ...more }) as Option;
export const punch = (target: number, part: string) => ({ type: "wound", target, part }) as Option;
export const apart = (gap: number) => ({ ground: { by: "table", gap, pairs: {} } as const });

/** An exchange in which every die of the referee's shows `face`. */
export class Fight extends LocalExchange {
  constructor(world: MemoryWorld, face = 4, key?: string) {
    super(world, () => face, key);
  }

  sheet(uuid: string) {
    return characterOf(this.world.actor(uuid))!;
  }

  wounds(uuid: string) {
    const tracks = Object.entries(this.sheet(uuid).body).map(([part, track]) => [part, lettersOf(track)]);
    return Object.fromEntries(tracks.filter(([, letters]) => letters));
  }

  get play() {
    return openPlay(this.state);
  }

  get gap() {
    return gapBetween(fieldOf(this.table, this.table.holds), 0, 1);
  }

  get waiting() {
    return awaited(this.table).map(({ fighter, need }) => `${fighter.actor} ${need}`);
  }

  get askedOfGm() {
    return awaitedOfGm(this.table);
  }

  /** What became of each Option of the last Rank that landed, or why it failed. */
  get results() {
    return this.state.plays.findLast(({ outcome }) => outcome)!.outcome!.results.map(({ is, why }) => why ?? is);
  }

  /** Rolls these faces, with a modifier that makes the pool fit them. */
  rolls(seat: number, ...faces: number[]) {
    const { id, kind, choice, imposed } = this.wanted.find((request) => request.seat === seat)!;
    const dice = faces.length - poolFor(this.table.characters[seat]!, kind, choice, imposed).size;
    expect(this.roll(id, { faces, claim: { ...choice, extra: [...choice.extra, { id: "other", dice }] } })).toBeNull();
    return this;
  }

  does(intent: ExchangeIntent, gm = true) {
    expect(this.act(intent, gm)).toBeNull();
    return this;
  }

  /** The reason for which a player's intent is refused, having checked that it changed nothing. */
  refuses(intent: ExchangeIntent, gm = false) {
    const [state, data] = [this.state, this.world.data];
    const refusal = this.act(intent, gm);
    expect(this.state).toBe(state);
    expect(this.world.data).toBe(data);
    return refusal?.refused.replace("exchange.", "");
  }

  /** Everyone who is asked selects these Options, or none. */
  selects(selections: Record<number, Option[]> = {}) {
    for (const { fighter } of awaited(this.table).filter(({ need, suggested }) => need === "select" && !suggested)) {
      expect(this.select(fighter.seat, selections[fighter.seat] ?? [])).toBeNull();
    }
    return this;
  }

  passes() {
    for (const { fighter } of awaited(this.table).filter(({ need, suggested }) => need === "flurry" && !suggested)) {
      this.does({ type: "pass", seat: fighter.seat, seen: this.play!.declarations.length });
    }
    return this;
  }

  /** A Rank in which nobody Counters. */
  rank(selections: Record<number, Option[]> = {}) {
    return this.selects(selections).passes();
  }
}

export const sides = (...actors: string[]) => actors.map((actor, side) => ({ actor, side }));

/** Opens an exchange between these actors, each a side of their own, and rolls the faces given for each. */
export function fight(
  cast: [ActorView, ...number[]][],
  start: Partial<ExchangeStart> = {},
  bystanders: ActorView[] = [],
) {
  const actors = cast.map(([actor]) => actor);
  const game = new Fight(new MemoryWorld({ actors: [...actors, ...bystanders] }));
  expect(
    game.open({ fighters: sides(...actors.map(({ uuid }) => uuid)), ground: { by: "none" }, ...start }),
  ).toBeNull();
  cast.forEach(([, ...faces], seat) => faces.length > 0 && game.rolls(seat, ...faces));
  return game;
}
