/** A learner against an automatic goon, under the real rules, in a world of their own. */
import { createWeaponData } from "../character/defaults";
import { createActorSnapshot, createItemSnapshot } from "../character/factories";
import { buildPool, type RollConfig } from "../checks/pool";
import { DIE_FACES, countDice } from "../strikes/strikes";
import type { ExchangeEvent } from "../exchange/events";
import { exchangeWorkflow } from "../exchange/workflow";
import type { ExchangeCommand, ExchangeStart } from "../exchange/commands";
import { listFlurryMoves } from "../exchange/moves";
import type { Option } from "../exchange/option";
import type { ExchangeRequest } from "../exchange/rolls";
import { isExchangeOver, getOpenRank, type Exchange } from "../exchange/state";
import { createExchangeContext, type ExchangeContext } from "../exchange/context";
import { getAwaitedGmCommand, getNeed } from "../exchange/waiting";
import { LocalRun } from "../../engine/workflow/local-run";
import { MemoryWorld } from "../../engine/workflow/memory-world";
import { reject, type Die, type Rejection } from "../../engine/workflow/workflow";
import type { ItemSnapshot } from "../../engine/workflow/snapshot";
import type { ReactionEvent } from "../reactions/state";
import { allowStunt, listUnruledStunts } from "../exchange/stunts";

export const LEARNER = "learner";
export const GOON = "goon";

export type PracticeNames = Record<typeof LEARNER | typeof GOON | "sword" | "club" | "art", string>;
/** The first two have loaded dice. From the second on, the learner has an art. */
export const LESSONS = ["basics", "art", "free"] as const;
export type Lesson = (typeof LESSONS)[number];
export type Hint = "roll" | "minor" | "major" | "critical" | "counter" | "commit" | "landing" | "morale" | "over";

const LOADED: Record<Lesson, Record<typeof LEARNER | typeof GOON, number[]>> = {
  // The learner has a Strike of each Rank, and the goon has some to Counter.
  basics: { [LEARNER]: [4, 4, 5, 5, 6, 2], [GOON]: [4, 5, 2, 1] },
  // Only Majors, so that the lesson goes straight to the Counter that the art needs.
  art: { [LEARNER]: [5, 5, 3, 2, 2, 1], [GOON]: [5, 3, 2, 1] },
  free: { [LEARNER]: [], [GOON]: [] },
};

const ART = {
  on: "counter",
  when: { rank: "major", wielding: "weapon" },
  "cost.burn": 1,
  uses: { max: 1, per: "sword" },
  then: [{ type: "condition", id: "bleeding", to: "foe", until: "swordEnd" }],
};

function createFighters(names: PracticeNames, lesson: Lesson): MemoryWorld {
  const weapon = (id: "sword" | "club", severity: string): ItemSnapshot[] => [
    { id, uuid: id, type: "weapon", name: names[id], system: { ...createWeaponData(), severity, readied: true } },
  ];
  const pool = (physique: number, beastShrine: number): Record<string, number> => ({
    "cores.physique": physique,
    "cultivations.beastShrine": beastShrine,
    "cores.spirit": 2,
    "morale.value": 2,
  });
  const arts = lesson === "basics" ? [] : [{ ...createItemSnapshot("technick", "art", ART), name: names.art }];
  const learner = createActorSnapshot("wanderer", LEARNER, pool(3, 3), [...weapon("sword", "dire"), ...arts]);
  const goonValues = { ...pool(2, 2), control: "automatic", temperament: "reckless" };
  const goon = createActorSnapshot("goon", GOON, goonValues, weapon("club", "flesh"));
  return new MemoryWorld({ actors: [learner, goon].map((actor) => ({ ...actor, name: names[actor.uuid as "goon"] })) });
}

export class PracticeFight {
  readonly #action: LocalRun<Exchange, ExchangeEvent | ReactionEvent, ExchangeStart, ExchangeCommand, ExchangeRequest>;
  readonly #die: Record<typeof LEARNER | typeof GOON, Die>;
  /** The learner's selection in this Rank. */
  selection: Option[] = [];
  #released = false;

  constructor(names: PracticeNames, die: Die, lesson: Lesson) {
    const dieOf = (faces: number[]): Die => {
      const left = [...faces];
      return (sides) => left.shift() ?? die(sides);
    };
    this.#die = { [LEARNER]: dieOf(LOADED[lesson][LEARNER]), [GOON]: dieOf(LOADED[lesson][GOON]) };
    // What a referee would hold in view for a moment waits for `land`.
    const landing: typeof exchangeWorkflow.landing = (state, world) => {
      const due = exchangeWorkflow.landing(state, world);
      return due === "afterPause" && !this.#released ? null : due;
    };
    this.#action = new LocalRun({ ...exchangeWorkflow, landing }, createFighters(names, lesson), this.#die[GOON]);
    this.#action.open({ fighters: [LEARNER, GOON].map((actor, side) => ({ actor, side })), ground: { by: "none" } });
  }

  get table(): ExchangeContext {
    return createExchangeContext(this.#action.state, this.#action.world);
  }

  /** Whether revealed choices are in view, with nothing left to do but `land`. */
  get paused(): boolean {
    return exchangeWorkflow.landing(this.#action.state, this.#action.world) !== null;
  }

  get hint(): Hint {
    const { table } = this;
    const [learner] = table.exchange.fighters;
    const need = learner && getNeed(table, learner);
    if (need === "roll" || need === "morale") return need;
    if (need === "select") return getOpenRank(table.exchange)?.rank ?? "minor";
    if (learner && need === "flurry") return listFlurryMoves(table, learner).counters.length > 0 ? "counter" : "commit";
    return isExchangeOver(table.exchange) ? "over" : "landing";
  }

  get hasUsedArt(): boolean {
    return (this.table.characters[0]?.system.flame.burnt ?? 0) > 0;
  }

  act(command: ExchangeCommand): Rejection | null {
    return this.#goOn(this.#action.act(command, false));
  }

  ready(options: readonly Option[]): Rejection | null {
    this.selection = [...options];
    return this.act({ type: "ready", seat: 0, hash: "unsealed" });
  }

  roll({ id, kind, imposed }: ExchangeRequest, choice: RollConfig): Rejection | null {
    const [character] = this.table.characters;
    if (!character) return reject("late");
    const length = countDice(buildPool(character, kind, choice, imposed).size);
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

  /** Practice has one user and no GM, so selections are revealed at once and nothing waits for approval. */
  #goOn(rejection: Rejection | null): Rejection | null {
    this.#action.reveal(new Map([[0, JSON.stringify(this.selection)]]));
    for (const { declaration } of listUnruledStunts(this.table)) this.#action.act(allowStunt(declaration));
    if (getAwaitedGmCommand(this.table) === "approve") this.#action.act({ type: "approve" });
    return rejection;
  }
}
