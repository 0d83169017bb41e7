import { readdirSync } from "node:fs";
import type { RefereeRequest } from "../../../src/engine/referee/protocol";
import { seeded } from "../play/chance";
import { Faults, type Sit } from "./faults";
import type { Game } from "./game";
import { Network, PLAYERS } from "./network";
import { audit } from "./oracle";
import { User, isAbandoned, type Script } from "./user";

/** In virtual milliseconds. */
const PATIENCE = 900_000;
const LONGEST_DELAY = 26_000;

export interface Result {
  problems: string[];
  network: Network;
  /** The name of each start and command that the referee accepted. */
  accepted: string[];
}

/** By file name. */
export async function loadGames(): Promise<Map<string, Game>> {
  const folder = new URL("games/", import.meta.url);
  const games = new Map<string, Game>();
  for (const file of readdirSync(folder).sort()) {
    const { game } = (await import(new URL(file, folder).href)) as { game: Game };
    games.set(file.replace(/\.ts$/, ""), game);
  }
  return games;
}

/** A GM and two players, playing one game at random. */
export class Evening {
  readonly network: Network;
  readonly script: Script;
  readonly #users: User[] = [];

  constructor(game: Game, seed: number) {
    const chance = seeded(seed);
    this.network = new Network(game.workflows, game.world(chance), chance);
    this.network.revealPause = chance.pick([0, 500, 2000]);
    this.network.overhear = (page, message, to) => {
      if (message.type === "request")
        this.#users.find((user) => user.page === page)?.sent(message.id, message.refereeRequest as RefereeRequest);
      if (message.type === "unseal" && to !== page.host.users.activeGM())
        this.network.errors.push("A seal went astray.");
    };
    this.script = {
      game,
      asked: [],
      starts: game.starts ?? chance.int(3, 5),
      undos: chance.pick([0, 1, 3]),
      abandons: 0,
      abandoned: new Set(),
      windingUp: false,
    };
    for (const user of ["gm", ...PLAYERS]) this.sit(user);
  }

  readonly sit: Sit = (name, device) => {
    const page = this.network.open(name, device);
    this.#users.push(new User(page, this.script));
    return page;
  };

  /** The keys of the open actions that someone has yet to bring to an end. */
  get unfinished(): string[] {
    const open = this.network.pages.flatMap(({ tab }) =>
      tab.runStore.open.filter((run) => !isAbandoned(this.script, run, tab.world)),
    );
    return [...new Set(open.map(({ key }) => key))];
  }

  /** Whether every action is over or abandoned, and every user has been answered. */
  get atRest(): boolean {
    const waiting = this.#users.some(({ page, idle }) => !page.closed && !idle);
    return !waiting && this.network.inFlight.size === 0 && this.unfinished.length === 0;
  }

  /** Plays on until all is at rest, and stays so while whatever was delayed arrives. Returns false if it never is. */
  async windUp(settled: () => boolean = () => true): Promise<boolean> {
    const { clock } = this.network;
    this.script.windingUp = true;
    const end = clock.now + PATIENCE;
    for (let quiet = 0; quiet < LONGEST_DELAY; quiet += 2000) {
      if (clock.now > end) return false;
      const length = this.network.journal.length;
      await clock.run(2000);
      if (!this.atRest || !settled() || this.network.journal.length > length) quiet = 0;
    }
    return true;
  }
}

/** One run. The same game and seed always give the same run. */
export async function chaosRun(game: Game, seed: number): Promise<Result> {
  const evening = new Evening(game, seed);
  const { network } = evening;
  try {
    evening.script.abandons = network.chance.pick([0, 1, 2]);
    const faults = new Faults(network, game, evening.sit);
    faults.start();
    await network.clock.run(network.chance.int(20_000, 70_000));
    faults.stop();
    const rested = await evening.windUp(() => faults.returning === 0);
    const problems = rested ? [] : [`Play is stuck. Open actions: ${evening.unfinished.join(", ") || "none"}`];
    const accepted = evening.script.asked.flatMap(({ name, answer }) => (answer === null ? name : []));
    return { problems: [...audit(network, evening.script.asked), ...problems], network, accepted };
  } catch (error) {
    return {
      problems: [`The run threw: ${error instanceof Error ? error.stack : String(error)}`],
      network,
      accepted: [],
    };
  }
}
