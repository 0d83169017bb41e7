/** A learner against an automatic goon, under the real rules, in a world of their own. */
import { blankWeapon } from "../character/defaults";
import { sketchActor } from "../character/sketch";
import { poolFor, type Choice } from "../checks/pool";
import { DIE_FACES, diceFor } from "../checks/strikes";
import type { ExchangeEvent } from "../exchange/events";
import { exchange } from "../exchange/exchange";
import type { ExchangeIntent, ExchangeStart } from "../exchange/intents";
import { flurryMoves } from "../exchange/moves";
import type { Option } from "../exchange/option";
import type { ExchangeRequest } from "../exchange/rolls";
import { isOver, openPlay, type Exchange } from "../exchange/state";
import { tableOf, type Table } from "../exchange/table";
import { awaitedOfGm, needOf } from "../exchange/waiting";
import { LocalAction } from "../procedure/local-action";
import { MemoryWorld } from "../procedure/memory-world";
import { refuse, type Die, type Refusal } from "../procedure/procedure";
import type { ItemView } from "../procedure/world";

export const LEARNER = "learner";
export const GOON = "goon";

export type Names = Record<typeof LEARNER | typeof GOON | "sword" | "club", string>;
export type Hint = "roll" | "minor" | "major" | "critical" | "counter" | "commit" | "landing" | "morale" | "over";

/** In the first exchange the learner has a Strike of each Rank, and the goon has some to Counter. */
const LOADED = { [LEARNER]: [4, 4, 5, 5, 6, 2], [GOON]: [4, 5, 2, 1] };

function castOf(names: Names): MemoryWorld {
  const weapon = (id: "sword" | "club", severity: string): ItemView[] => [
    { id, uuid: id, type: "weapon", name: names[id], system: { ...blankWeapon(), severity, readied: true } },
  ];
  const pool = (physique: number, beastShrine: number): Record<string, number> => ({
    "cores.physique": physique,
    "cultivations.beastShrine": beastShrine,
    "cores.spirit": 2,
    "morale.value": 2,
  });
  const learner = sketchActor("wanderer", LEARNER, pool(3, 3), weapon("sword", "dire"));
  const goonValues = { ...pool(2, 2), control: "automatic", temperament: "reckless" };
  const goon = sketchActor("goon", GOON, goonValues, weapon("club", "flesh"));
  return new MemoryWorld({ actors: [learner, goon].map((actor) => ({ ...actor, name: names[actor.uuid as "goon"] })) });
}

export class Bout {
  readonly #action: LocalAction<Exchange, ExchangeEvent, ExchangeStart, ExchangeIntent, ExchangeRequest>;
  readonly #die: Record<keyof typeof LOADED, Die>;
  /** The learner's selection in this Rank. */
  selection: Option[] = [];
  #released = false;

  constructor(names: Names, die: Die, loaded: boolean) {
    const dieOf = (faces: number[]): Die => {
      const left = loaded ? [...faces] : [];
      return (sides) => left.shift() ?? die(sides);
    };
    this.#die = { [LEARNER]: dieOf(LOADED[LEARNER]), [GOON]: dieOf(LOADED[GOON]) };
    // What a referee would hold in view for a moment waits for `land`.
    const landing: typeof exchange.landing = (state, world) => {
      const due = exchange.landing(state, world);
      return due === "afterPause" && !this.#released ? null : due;
    };
    this.#action = new LocalAction({ ...exchange, landing }, castOf(names), this.#die[GOON]);
    this.#action.open({ fighters: [LEARNER, GOON].map((actor, side) => ({ actor, side })), ground: { by: "none" } });
  }

  get table(): Table {
    return tableOf(this.#action.state, this.#action.world);
  }

  /** Whether revealed choices are in view, with nothing left to do but `land`. */
  get paused(): boolean {
    return exchange.landing(this.#action.state, this.#action.world) !== null;
  }

  get hint(): Hint {
    const { table } = this;
    const [learner] = table.exchange.fighters;
    const need = learner && needOf(table, learner);
    if (need === "roll" || need === "morale") return need;
    if (need === "select") return openPlay(table.exchange)?.rank ?? "minor";
    if (learner && need === "flurry") return flurryMoves(table, learner).counters.length > 0 ? "counter" : "commit";
    return isOver(table.exchange) ? "over" : "landing";
  }

  act(intent: ExchangeIntent): Refusal | null {
    return this.#goOn(this.#action.act(intent, false));
  }

  ready(options: readonly Option[]): Refusal | null {
    this.selection = [...options];
    return this.act({ type: "ready", seat: 0, hash: "unsealed" });
  }

  roll({ id, kind, imposed }: ExchangeRequest, choice: Choice): Refusal | null {
    const [character] = this.table.characters;
    if (!character) return refuse("late");
    const length = diceFor(poolFor(character, kind, choice, imposed).size);
    const faces = Array.from({ length }, () => this.#die[LEARNER](DIE_FACES));
    return this.#goOn(this.#action.roll(id, { faces, claim: choice }));
  }

  edit(changes: Record<string, unknown>): void {
    for (const [path, value] of Object.entries(changes)) this.#action.world.write(LEARNER, path, value);
  }

  land(): void {
    this.#released = true;
    this.#action.settle();
    this.#released = false;
    this.#goOn(null);
  }

  /** With nobody to hide from, a seal opens at once; with no GM, a grave blow needs no leave. */
  #goOn(refusal: Refusal | null): Refusal | null {
    this.#action.reveal(new Map([[0, JSON.stringify(this.selection)]]));
    if (awaitedOfGm(this.table) === "approve") this.#action.act({ type: "approve" });
    return refusal;
  }
}
