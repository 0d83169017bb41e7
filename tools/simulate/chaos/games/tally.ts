/**
 * The smallest game that uses all of the referee: each round, two actors roll, seal a number, and add both to the
 * other's score. Its scores collide all the time, and it runs many times faster than an exchange.
 */
import * as v from "valibot";
import { reject, type Workflow } from "../../../../src/engine/workflow/workflow";
import { IdSchema, TextSchema, integerSchema } from "../../../../src/rules/schemas";
import type { Game, Move } from "../game";

const Seat = integerSchema(0, 1);
const Start = v.strictObject({ actors: v.tuple([IdSchema, IdSchema]), rounds: integerSchema(1, 1000) });
const Command = v.variant("type", [
  v.strictObject({ type: v.literal("ready"), seat: Seat, hash: IdSchema }),
  v.strictObject({ type: v.literal("unready"), seat: Seat }),
  v.strictObject({ type: v.literal("remark"), text: TextSchema }),
]);
const Event = v.variant("type", [
  ...Command.options,
  v.strictObject({ type: v.literal("opened"), ...Start.entries }),
  v.strictObject({ type: v.picklist(["round", "landed"]) }),
  v.strictObject({ type: v.literal("rolled"), seat: Seat, face: integerSchema(1, 20) }),
  v.strictObject({ type: v.literal("revealed"), bids: v.array(v.number()) }),
]);

interface Tally {
  actors: string[];
  rounds: number;
  round: number;
  phase: "between" | "choose" | "land";
  faces: (number | null)[];
  hashes: (string | null)[];
  bids: number[];
}

const TAUNT = "Is that all?";
export const SCORE = "system.score";

export const tally: Workflow<
  Tally,
  v.InferOutput<typeof Event>,
  v.InferOutput<typeof Start>,
  v.InferOutput<typeof Command>
> = {
  kind: "tally",
  schemas: { start: Start, command: Command, event: Event },
  initial: { actors: [], rounds: 0, round: 0, phase: "between", faces: [], hashes: [], bids: [] },
  evolve(state, event) {
    if (event.type === "opened") return { ...state, actors: event.actors, rounds: event.rounds };
    if (event.type === "rolled") return { ...state, faces: state.faces.with(event.seat, event.face) };
    if (event.type === "ready") return { ...state, hashes: state.hashes.with(event.seat, event.hash) };
    if (event.type === "unready") return { ...state, hashes: state.hashes.with(event.seat, null) };
    if (event.type === "revealed") return { ...state, phase: "land", bids: event.bids };
    if (event.type === "landed") return { ...state, phase: "between" };
    if (event.type === "remark") return state;
    return { ...state, round: state.round + 1, phase: "choose", faces: [null, null], hashes: [null, null] };
  },

  mayOpen: ({ actors }) => ({ owner: actors[0] }),
  open: (start) => [{ type: "opened", ...start }],
  mayAct: ({ actors }, command) => (command.type === "remark" ? "anyone" : { owner: actors[command.seat] ?? "" }),
  decide({ phase }, command, { die }) {
    // Two referees can judge one taunt differently, so that a stray copy or a late write could belie a refusal.
    if (command.type === "remark") return command.text === TAUNT && die(2) === 1 ? reject("unheard") : [command];
    return phase === "choose" ? [command] : reject("late");
  },
  advance: ({ phase, round, rounds }) => (phase === "between" && round < rounds ? [{ type: "round" }] : []),
  phase: ({ phase }) => phase,
  timeless: ({ type }) => type === "remark",
  isOver: ({ phase, round, rounds }) => phase === "between" && round === rounds,
  actors: ({ actors }) => actors,

  rolls: {
    wanted: ({ actors, faces, round }) =>
      actors.flatMap((actor, seat) => (faces[seat] === null ? [{ id: `${round}-${seat}`, actor }] : [])),
    accept: ({ actors }, { actor }, { faces: [face] }) =>
      face && face <= 20 ? [{ type: "rolled", seat: actors.indexOf(actor), face }] : reject("badRoll"),
  },
  seals: {
    due: ({ phase, actors, faces, hashes }) =>
      phase === "choose" && [...faces, ...hashes].every(Boolean)
        ? actors.map((actor, seat) => ({ seat, actor, hash: hashes[seat] ?? "" }))
        : [],
    reveal: ({ actors }, texts) => [{ type: "revealed", bids: actors.map((_, seat) => Number(texts.get(seat)) || 0) }],
  },

  landing: ({ phase }) => (phase === "land" ? "afterPause" : null),
  land({ actors, faces, bids }, batch) {
    actors.forEach((actor, seat) => batch.add(actor, SCORE, (faces[1 - seat] ?? 0) + (bids[1 - seat] ?? 0)));
    return [{ type: "landed" }];
  },
  rewind: { isCheckpoint: ({ type }) => type === "round", arrive: () => [] },
};

/** The same, but an undo leaves it void. */
export const wager: typeof tally = { ...tally, kind: "wager", rewind: undefined };

const ACTORS = ["Actor.first", "Actor.second", "Actor.goon"];

export const game: Game = {
  workflows: [tally, wager],
  world: () => ({
    actors: ACTORS.map((uuid) => {
      const type = uuid.endsWith("goon") ? "goon" : "wanderer";
      return { uuid, type, name: uuid, system: { score: 0 }, items: [] };
    }),
  }),
  open({ chance, plays }) {
    const own = ACTORS.find(plays);
    const start = { actors: [own, chance.pick(ACTORS.filter((actor) => actor !== own))], rounds: chance.int(1, 3) };
    return chance.oneIn(4) ? { workflow: wager, start, key: "the wager" } : { workflow: tally, start };
  },
  move({ chance, plays, world, windingUp, missingSeals }, run): Move | null {
    const state = run.state as Tally;
    const seat = state.actors.findIndex(plays);
    if (!windingUp && chance.oneIn(8)) return { command: { type: "remark", text: TAUNT } };
    if (seat < 0 || state.phase !== "choose") return null;
    const roll = tally.rolls?.wanted(state, world).find(({ actor }) => plays(actor));
    if (roll) return { roll, card: { faces: [chance.oneIn(20) ? 21 : chance.die(2)], claim: null } };
    if (!state.hashes[seat]) {
      return { seat, text: String(chance.int(0, 1)), sealed: (hash) => ({ type: "ready", seat, hash }) };
    }
    const lost = missingSeals.some((seal) => seal.seat === seat) && chance.oneIn(3);
    return lost || (!windingUp && chance.oneIn(15)) ? { command: { type: "unready", seat } } : null;
  },
  edit: (_change, chance) => chance.int(0, 9),
};
