import { TEMPERAMENTS } from "../../../src/rules/character/types";
import { duels } from "./duels";

const SEEDS = 2000;

const rows = TEMPERAMENTS.map((temperament) => {
  const { won, lost, undecided, exchanges, wounds, counters, holds } = duels(temperament, SEEDS);
  const each = (count: number): number => Number((count / exchanges).toFixed(2));
  const share = `${((100 * won) / (won + lost)).toFixed(1)}%`;
  return [
    temperament,
    { won, lost, undecided, share, wounds: each(wounds), counters: each(counters), holds: each(holds) },
  ];
});
console.log(`${SEEDS} duels each against random legal play. Wounds, Counters and holds are declared per exchange.`);
console.table(Object.fromEntries(rows));
