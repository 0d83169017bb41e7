import type { ExchangeEvent } from "../../src/rules/exchange/events";
import { exchange } from "../../src/rules/exchange/exchange";
import type { ExchangeIntent, ExchangeStart } from "../../src/rules/exchange/intents";
import type { Option } from "../../src/rules/exchange/option";
import type { ExchangeRequest } from "../../src/rules/exchange/rolls";
import type { Exchange } from "../../src/rules/exchange/state";
import { tableOf, type Table } from "../../src/rules/exchange/table";
import { awaited } from "../../src/rules/exchange/waiting";
import { LocalAction } from "../../src/rules/procedure/local-action";
import type { MemoryWorld } from "../../src/rules/procedure/memory-world";
import type { Die, Refusal } from "../../src/rules/procedure/procedure";
import type { Chance } from "./chance";
import { owedGmIntent, randomCard, randomFlurryIntent, randomSelection } from "./random-player";

/** An exchange with nobody to hide a selection from. */
export class LocalExchange extends LocalAction<
  Exchange,
  ExchangeEvent,
  ExchangeStart,
  ExchangeIntent,
  ExchangeRequest
> {
  readonly #texts = new Map<number, string>();

  constructor(world: MemoryWorld, die: Die, key?: string) {
    super(exchange, world, die, key);
  }

  get table(): Table {
    return tableOf(this.state, this.world);
  }

  override act(intent: ExchangeIntent, gm = true): Refusal | null {
    const refusal = super.act(intent, gm);
    this.reveal(this.#texts);
    return refusal;
  }

  select(seat: number, options: readonly Option[]): Refusal | null {
    this.#texts.set(seat, JSON.stringify(options));
    return this.act({ type: "ready", seat, hash: "unsealed" });
  }

  /** Takes one random legal step for whoever is awaited, and says whether anyone was. A refusal throws. */
  playAtRandom(chance: Chance): boolean {
    const step = this.#randomStep(chance);
    const refusal = step?.();
    if (refusal) throw new Error(`A legal move was refused: ${refusal.refused}`);
    return step !== null;
  }

  #randomStep(chance: Chance): (() => Refusal | null) | null {
    const { table } = this;
    this.reveal(this.#texts);
    if (table.exchange !== this.state) return () => null;
    const owed = owedGmIntent(table, chance);
    if (owed) return () => this.act(owed);
    const waiting = awaited(table);
    if (waiting.length === 0) return null;
    const { fighter, need } = chance.pick(waiting);
    const { seat } = fighter;
    if (need === "select") return () => this.select(seat, randomSelection(table, seat, chance));
    if (need === "flurry") return () => this.act(randomFlurryIntent(table, fighter, chance));
    const request = this.wanted.find((request) => request.seat === seat);
    const character = table.characters[seat];
    return request && character ? () => this.roll(request.id, randomCard(character, request, chance)) : null;
  }
}
