import type { ExchangeEvent } from "../../../src/rules/exchange/events";
import { exchangeWorkflow } from "../../../src/rules/exchange/workflow";
import type { ExchangeCommand, ExchangeStart } from "../../../src/rules/exchange/commands";
import type { Option } from "../../../src/rules/exchange/option";
import type { ExchangeRequest } from "../../../src/rules/exchange/rolls";
import type { Exchange } from "../../../src/rules/exchange/state";
import { createExchangeContext, type ExchangeContext } from "../../../src/rules/exchange/context";
import { listAwaitedFighters } from "../../../src/rules/exchange/waiting";
import { LocalRun } from "../../../src/engine/workflow/local-run";
import type { MemoryWorld } from "../../../src/engine/workflow/memory-world";
import type { Die, Rejection } from "../../../src/engine/workflow/workflow";
import type { Chance } from "./chance";
import { owedGmCommand, randomFlurryCommand, randomSelection } from "./random-player";
import type { ReactionEvent } from "../../../src/rules/reactions/state";
import { listAskedArts } from "../../../src/rules/exchange/art-moments";
import { randomCardWithArts, randomReaction } from "./random-reactions";

/** An exchange with nobody to hide a selection from. */
export class LocalExchange extends LocalRun<
  Exchange,
  ExchangeEvent | ReactionEvent,
  ExchangeStart,
  ExchangeCommand,
  ExchangeRequest
> {
  readonly #texts = new Map<number, string>();

  constructor(world: MemoryWorld, die: Die, key?: string) {
    super(exchangeWorkflow, world, die, key);
  }

  get table(): ExchangeContext {
    return createExchangeContext(this.state, this.world);
  }

  override act(command: ExchangeCommand, gm = true): Rejection | null {
    const rejection = super.act(command, gm);
    this.reveal(this.#texts);
    return rejection;
  }

  select(seat: number, options: readonly Option[]): Rejection | null {
    this.#texts.set(seat, JSON.stringify(options));
    return this.act({ type: "ready", seat, hash: "unsealed" });
  }

  /** Takes one random legal step for whoever is awaited, and says whether anyone was. A refusal throws. */
  playAtRandom(chance: Chance): boolean {
    const step = this.#randomStep(chance);
    const rejection = step?.();
    if (rejection) throw new Error(`A legal move was refused: ${rejection.refused}`);
    return step !== null;
  }

  #randomStep(chance: Chance): (() => Rejection | null) | null {
    const { table } = this;
    this.reveal(this.#texts);
    if (table.exchange !== this.state) return () => null;
    const owed = owedGmCommand(table, chance);
    if (owed) return () => this.act(owed);
    const waiting = listAwaitedFighters(table);
    if (waiting.length === 0) return null;
    const { fighter, need } = chance.pick(waiting);
    const { seat } = fighter;
    const reaction = randomReaction(listAskedArts(table, fighter), chance);
    if (reaction) return () => this.act(reaction);
    if (need === "select") return () => this.select(seat, randomSelection(table, seat, chance));
    if (need === "flurry") return () => this.act(randomFlurryCommand(table, fighter, chance));
    const request = this.wanted.find((request) => request.seat === seat);
    const character = table.characters[seat];
    return request && character
      ? () => this.roll(request.id, randomCardWithArts(this.world, character, request, chance))
      : null;
  }
}
