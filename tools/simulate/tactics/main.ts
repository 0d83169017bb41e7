import { parseArgs } from "node:util";
import { mapValues } from "es-toolkit";
import { SKILLS, TEMPERAMENTS } from "../../../src/rules/character/types";
import { command } from "../../project";
import { duels } from "./duels";
import { SCRIPTS } from "./scripts";
import { timeDecisions } from "./timing";

function readChoice<T extends string>(name: string, typed: string, choices: readonly T[]): T {
  const found = choices.find((choice) => choice === typed.trim());
  if (!found) throw new Error(`There is no ${name} "${typed}". Choose from ${choices.join(", ")}.`);
  return found;
}

await command(async () => {
  const { values } = parseArgs({
    options: {
      duels: { type: "string", default: "2000" },
      skill: { type: "string" },
      temperament: { type: "string", default: "careful" },
    },
  });
  const count = Number(values.duels);
  if (!Number.isInteger(count) || count < 1) throw new Error("--duels takes a whole number, 1 or more.");
  const temperament = readChoice("temperament", values.temperament, TEMPERAMENTS);
  const skills = values.skill ? [readChoice("skill", values.skill, SKILLS)] : SKILLS;
  const rows = mapValues(SCRIPTS, (script) => {
    const cells = skills.map((skill) => {
      const { won, lost } = duels({ skill, temperament }, script, count);
      return [skill, `${((100 * won) / Math.max(1, won + lost)).toFixed(1)}% (${won}–${lost})`];
    });
    return Object.fromEntries(cells);
  });
  console.log(`A ${temperament} goon's share of the decided duels (won–lost), of ${count} against each script.`);
  console.table(rows);
  const times = timeDecisions(3);
  const [median, slowest] = [times[times.length >> 1], times.at(-1)].map((time) => time?.toFixed(1));
  console.log(`Among twelve, a master decides in ${median} ms at the median, and ${slowest} ms at the slowest.`);
});
