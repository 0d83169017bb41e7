import type { Game } from "./game";
import { chaosRun } from "./run";

/** What one run came to, as plain data that a worker can send. */
export interface Report {
  seed: number;
  game: string;
  problems: string[];
  counts: [string, number][];
  accepted: string[];
  /** Every write, if they were asked for. */
  journal: string[];
}

export interface Assignment {
  seed: number;
  game: string;
  withJournal: boolean;
}

export async function reportRun(games: ReadonlyMap<string, Game>, assignment: Assignment): Promise<Report> {
  const { seed, game: name, withJournal } = assignment;
  const game = games.get(name);
  if (!game) throw new Error(`There is no game "${name}".`);
  const { problems, network, accepted } = await chaosRun(game, seed);
  const journal = withJournal ? network.journal.map((operation, time) => `${time} ${JSON.stringify(operation)}`) : [];
  return { seed, game: name, problems, counts: [...network.counts], accepted, journal };
}
