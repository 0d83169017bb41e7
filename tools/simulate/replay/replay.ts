/** Plays a script through the same rules that the referee and the window use. */
import { HUMANOID_PARTS, type Part } from "../../../src/rules/body/parts";
import { isDead } from "../../../src/rules/character/character";
import { getSoak } from "../../../src/rules/character/soak";
import { listReadiedWeapons } from "../../../src/rules/character/weapons";
import { buildPool } from "../../../src/rules/checks/pool";
import { RANKS, type Rank } from "../../../src/rules/strikes/strikes";
import { validateSelection, projectFighter } from "../../../src/rules/exchange/preview-rank";
import type { FighterCommand } from "../../../src/rules/exchange/commands";
import { getOpenRank, findOwedMoraleCheck, type RankState } from "../../../src/rules/exchange/state";
import { getPositions } from "../../../src/rules/exchange/context";
import { listAwaitedFighters } from "../../../src/rules/exchange/waiting";
import { isRejection, reject, type Rejection } from "../../../src/engine/workflow/workflow";
import { measureGap } from "../../../src/rules/space/positions";
import { LocalExchange } from "../play/local-exchange";
import { lettersOf, optionOf, seatOf, uuidOf, worldOf } from "./cast";
import type { Script, Step } from "./script";

interface FighterOutcome {
  wounds: Partial<Record<Part, string>>;
  soak: Partial<Record<Part, number>>;
  controlled: Part[];
  armed: boolean;
  dead: boolean;
  demand: number;
}

export interface Outcome {
  fighters: Record<string, FighterOutcome>;
  gap: number | null;
  refused: string[];
}

/** The rules refused something that a script may not get wrong. */
export class Refused extends Error {
  constructor(
    where: string,
    readonly rejection: Rejection,
  ) {
    super(where);
  }
}

function insist(where: string, rejection: Rejection | null | undefined): void {
  if (rejection) throw new Refused(where, rejection);
}

function begin(script: Script): LocalExchange {
  const { gap, fighters } = script;
  if (typeof gap === "number" && fighters.size !== 2) throw new Error("gap: only a duel has a gap");
  const game = new LocalExchange(worldOf(script), () => 1);
  const entrants = [...fighters.keys()].map((_, seat) => ({ actor: uuidOf(seat), side: seat }));
  if (entrants.length === 0) throw new Refused("fighters", reject("exchange.alone"));
  insist(
    "fighters",
    game.open({
      fighters: entrants,
      ground: typeof gap === "number" ? { by: "table", gap, pairs: {} } : { by: "none" },
    }),
  );
  const { characters } = game.table;
  for (const { id, seat, kind, choice } of game.wanted) {
    const dice = [...fighters.values()][seat]?.dice ?? [];
    const faces = dice.length > 0 ? dice : [1];
    const character = characters[seat];
    // A script gives the faces, whatever the penalties, so a modifier makes the pool fit them.
    const extra = [{ id: "other", dice: faces.length - (character ? buildPool(character, kind, choice).size : 0) }];
    insist("fighters", game.roll(id, { faces, claim: { ...choice, extra } }));
  }
  return game;
}

function playOf(game: LocalExchange, rank: Rank): RankState | null {
  const play = getOpenRank(game.state);
  return play?.rank === rank ? play : null;
}

/** Returns the ids of the Options selected, in the order that the reveal numbers them. */
function select(game: LocalExchange, script: Script, rank: Rank): string[] {
  const selections = [...script[rank].select]
    .map(([name, scripted]) => ({ name, seat: seatOf(script, name), scripted }))
    .sort((a, b) => a.seat - b.seat)
    .map((each) => ({ ...each, options: each.scripted.map((option) => optionOf(script, each.seat, option)) }));
  for (const { name, seat, options } of selections) {
    const projected = playOf(game, rank) && projectFighter(game.table, seat);
    const verdicts = projected
      ? validateSelection(projected, options, rank).verdicts
      : options.map(() => reject("exchange.noStrike"));
    verdicts.forEach((verdict, index) =>
      insist(`${rank}.select.${name}.${index}`, isRejection(verdict) ? verdict : null),
    );
  }
  for (const { fighter } of playOf(game, rank) ? listAwaitedFighters(game.table) : []) {
    insist(
      `${rank}.select`,
      game.select(fighter.seat, selections.find(({ seat }) => seat === fighter.seat)?.options ?? []),
    );
  }
  return selections.flatMap(({ scripted }) => scripted.map(({ id }) => id));
}

function intentOf(script: Script, step: Step, ids: readonly (string | undefined)[]): FighterCommand {
  const seat = seatOf(script, step.by);
  if ("commit" in step) return { type: "commit", seat, option: optionOf(script, seat, step.commit) };
  const index = ids.indexOf(step.counter);
  if (index !== ids.lastIndexOf(step.counter)) throw new Error(`two Options of one Rank have the id "${step.counter}"`);
  const option = step.then && optionOf(script, seat, step.then);
  return { type: "counter", seat, index: index < 0 ? ids.length : index, with: step.with, ...(option && { option }) };
}

/** Returns the steps that were refused. */
function playRank(game: LocalExchange, script: Script, rank: Rank): string[] {
  const ids: (string | undefined)[] = select(game, script, rank);
  const refused = script[rank].flurry.flatMap((step, index) => {
    const command = intentOf(script, step, ids);
    if (!playOf(game, rank) || game.act(command, false)) return [`${rank}.${index}`];
    ids.push("commit" in step ? step.commit.id : step.then?.id);
    return [];
  });
  for (const { fighter } of playOf(game, rank) ? listAwaitedFighters(game.table) : []) {
    insist(`${rank}.flurry`, game.act({ type: "pass", seat: fighter.seat, seen: ids.length }, false));
  }
  return refused;
}

function perPart<T>(value: (part: Part) => T): Partial<Record<Part, T>> {
  return Object.fromEntries(HUMANOID_PARTS.map((part) => [part, value(part)]).filter(([, each]) => each));
}

export function replay(script: Script): Outcome {
  const game = begin(script);
  const refused = RANKS.flatMap((rank) => playRank(game, script, rank));
  const { table } = game;
  const fighters = [...script.fighters.keys()].flatMap((name, seat): [string, FighterOutcome][] => {
    const character = table.characters[seat];
    if (!character) return [];
    const outcome = {
      wounds: perPart((part) => lettersOf(character.body[part] ?? [])),
      soak: perPart((part) => getSoak(character)[part]),
      controlled: [...new Set(table.holds[seat]?.map(({ part }) => part))].sort(),
      armed: listReadiedWeapons(character).length > 0,
      dead: isDead(character),
      demand: findOwedMoraleCheck(game.state, seat)?.demand ?? 0,
    };
    return [[name, outcome]];
  });
  const gap = measureGap(getPositions(table, table.holds), 0, 1);
  // Sums of fractions such as 0.1 leave a tail that no script would write.
  return { fighters: Object.fromEntries(fighters), gap: gap === null ? null : Number(gap.toFixed(6)), refused };
}
