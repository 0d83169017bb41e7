import { expect } from "vitest";
import { toCharacter } from "../../../../src/rules/character/character";
import { createActorSnapshot, createItemSnapshot, type SystemValues } from "../../../../src/rules/character/factories";
import { buildPool } from "../../../../src/rules/checks/pool";
import type { ExchangeCommand, ExchangeStart } from "../../../../src/rules/exchange/commands";
import type { Option } from "../../../../src/rules/exchange/option";
import { getOpenRank } from "../../../../src/rules/exchange/state";
import { listAwaitedFighters, getAwaitedGmCommand } from "../../../../src/rules/exchange/waiting";
import { MemoryWorld } from "../../../../src/engine/workflow/memory-world";
import type { ActorSnapshot, ItemSnapshot } from "../../../../src/engine/workflow/snapshot";
import { measureGap } from "../../../../src/rules/space/positions";
import { getPositions } from "../../../../src/rules/exchange/context";
import { LocalExchange } from "../../../../tools/simulate/play/local-exchange";
import { lettersOf } from "../../../../tools/simulate/replay/cast";

export const sword = (values: SystemValues = {}) => createItemSnapshot("weapon", "sword", { readied: true, ...values });
export const hero = (uuid: string, values: SystemValues = {}, ...items: ItemSnapshot[]) =>
  createActorSnapshot("wanderer", uuid, values, items);
export const goon = (uuid: string, values: SystemValues = {}, ...items: ItemSnapshot[]) =>
  createActorSnapshot("goon", uuid, values, items);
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
    return toCharacter(this.world.actor(uuid))!;
  }

  wounds(uuid: string) {
    const tracks = Object.entries(this.sheet(uuid).body).map(([part, track]) => [part, lettersOf(track)]);
    return Object.fromEntries(tracks.filter(([, letters]) => letters));
  }

  get play() {
    return getOpenRank(this.state);
  }

  get gap() {
    return measureGap(getPositions(this.table, this.table.holds), 0, 1);
  }

  get waiting() {
    return listAwaitedFighters(this.table).map(({ fighter, need }) => `${fighter.actor} ${need}`);
  }

  get askedOfGm() {
    return getAwaitedGmCommand(this.table);
  }

  /** What became of each Option of the last Rank that landed, or why it failed. */
  get results() {
    return this.state.plays.findLast(({ outcome }) => outcome)!.outcome!.results.map(({ is, why }) => why ?? is);
  }

  /** Rolls these faces, with a modifier that makes the pool fit them. */
  rolls(seat: number, ...faces: number[]) {
    const { id, kind, choice, imposed } = this.wanted.find((request) => request.seat === seat)!;
    const dice = faces.length - buildPool(this.table.characters[seat]!, kind, choice, imposed).size;
    expect(this.roll(id, { faces, claim: { ...choice, extra: [...choice.extra, { id: "other", dice }] } })).toBeNull();
    return this;
  }

  does(command: ExchangeCommand, gm = true) {
    expect(this.act(command, gm)).toBeNull();
    return this;
  }

  /** The reason for which a player's intent is refused, having checked that it changed nothing. */
  refuses(command: ExchangeCommand, gm = false) {
    const [state, data] = [this.state, this.world.data];
    const rejection = this.act(command, gm);
    expect(this.state).toBe(state);
    expect(this.world.data).toBe(data);
    return rejection?.refused.replace("exchange.", "");
  }

  /** Everyone who is asked selects these Options, or none. */
  selects(selections: Record<number, Option[]> = {}) {
    for (const { fighter } of listAwaitedFighters(this.table).filter(
      ({ need, suggested }) => need === "select" && !suggested,
    )) {
      expect(this.select(fighter.seat, selections[fighter.seat] ?? [])).toBeNull();
    }
    return this;
  }

  passes() {
    for (const { fighter } of listAwaitedFighters(this.table).filter(
      ({ need, suggested }) => need === "flurry" && !suggested,
    )) {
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
  cast: [ActorSnapshot, ...number[]][],
  start: Partial<ExchangeStart> = {},
  bystanders: ActorSnapshot[] = [],
) {
  const actors = cast.map(([actor]) => actor);
  const game = new Fight(new MemoryWorld({ actors: [...actors, ...bystanders] }));
  expect(
    game.open({ fighters: sides(...actors.map(({ uuid }) => uuid)), ground: { by: "none" }, ...start }),
  ).toBeNull();
  cast.forEach(([, ...faces], seat) => faces.length > 0 && game.rolls(seat, ...faces));
  return game;
}
