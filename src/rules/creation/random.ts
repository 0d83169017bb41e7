/** Rolls a draft's choices. They lean toward someone who can fight: the Sect's Core, dodging and Morale come first. */
import { range, uniq } from "es-toolkit";
import type { Die } from "../../engine/workflow/workflow";
import { CORES, CULTIVATIONS } from "../character/traits";
import type { SectData } from "../character/types";
import type { Listing } from "../growth/catalogue";
import { findListings, getPurseLeft, listFirstArts, listSpread, type Draft, type Step, type Terms } from "./draft";

/** Words and pictures to draw from, which the rules cannot translate or find for themselves. */
export type Inspiration = Record<"names" | "concepts" | "attachments" | "portraits", readonly string[]>;

export interface Luck {
  die: Die;
  inspiration: Inspiration;
}

const FAVOURED_CULTIVATIONS = ["thewsAndSinews", "adamance", "stillness"];

function draw<T>(from: readonly T[], count: number, die: Die): T[] {
  const left = [...from];
  return range(Math.min(count, from.length)).flatMap(() => left.splice(die(left.length) - 1, 1));
}

function findSect({ sect }: Draft, { catalogue }: Terms): SectData | undefined {
  return findListings(catalogue.sects, [sect])[0]?.source.system;
}

function rate(spread: number[], favoured: string[], all: readonly string[], die: Die): Record<string, number> {
  const order = uniq([...favoured, ...draw(all, all.length, die)]);
  return Object.fromEntries(spread.map((rating, index) => [order[index], rating]));
}

/** Rolls any dice of the purse that have not been rolled. No choice rolls them again. */
export function rollPurse(draft: Draft, { numbers }: Pick<Terms, "numbers">, die: Die): Draft {
  const more = range(Math.max(0, numbers.purseDice - draft.purseDice.length)).map(() => die(6));
  return { ...draft, purseDice: [...draft.purseDice, ...more] };
}

function rollKit(draft: Draft, terms: Terms, die: Die): string[] {
  const kit: string[] = [];
  const buyOne = (isWanted: (listing: Listing) => boolean): boolean => {
    const left = getPurseLeft({ ...draft, kit }, terms);
    const affordable = terms.catalogue.goods.filter((each) => isWanted(each) && each.source.system.price <= left);
    kit.push(...draw(affordable, 1, die).map(({ uuid }) => uuid));
    return affordable.length > 0;
  };
  const sect = findSect(draft, terms);
  // A Sect that teaches no weapon fights with the bare hand.
  const isArmed = sect?.weapons.length === 0 || buyOne(({ uuid }) => sect?.weapons.includes(uuid) ?? false);
  if (!isArmed) buyOne(({ source }) => source.type === "weapon");
  for (const type of ["armor", "gear"]) buyOne(({ source }) => source.type === type);
  return kit;
}

export function rollStep(step: Step, draft: Draft, terms: Terms, { die, inspiration }: Luck): Draft {
  const { catalogue, numbers } = terms;
  switch (step) {
    case "concept": {
      const drawOne = (from: readonly string[]): string => draw(from, 1, die)[0] ?? "";
      const { names, concepts, portraits } = inspiration;
      const attachments = draw(inspiration.attachments, numbers.attachments, die);
      return { ...draft, name: drawOne(names), concept: drawOne(concepts), img: drawOne(portraits), attachments };
    }
    case "cores": {
      const core = findSect(draft, terms)?.standsInFor === "handEyeCoordination" ? "motorics" : "physique";
      return { ...draft, cores: rate(listSpread(step, numbers), [core], CORES, die) };
    }
    case "cultivations":
      return { ...draft, [step]: rate(listSpread(step, numbers), FAVOURED_CULTIVATIONS, CULTIVATIONS, die) };
    case "sect": {
      const joined = { ...draft, sect: draw(catalogue.sects, 1, die)[0]?.uuid ?? null };
      return { ...joined, arts: draw(listFirstArts(joined, terms), numbers.firstArts, die).map(({ uuid }) => uuid) };
    }
    case "kit":
      return { ...draft, kit: rollKit(draft, terms, die) };
  }
}

/** Words that the player has written, and the portrait that goes with them, stay. */
export function rollEverything(draft: Draft, terms: Terms, luck: Luck): Draft {
  const steps = ["concept", "sect", "cores", "cultivations", "kit"] as const;
  const rolled = steps.reduce((each, step) => rollStep(step, each, terms, luck), rollPurse(draft, terms, luck.die));
  const { names, concepts, attachments } = luck.inspiration;
  const isOwn = (text: string, stock: readonly string[]): boolean => text !== "" && !stock.includes(text);
  return {
    ...rolled,
    ...(isOwn(draft.name, names) && { name: draft.name, img: draft.img }),
    ...(isOwn(draft.concept, concepts) && { concept: draft.concept }),
    ...(draft.attachments.some((text) => isOwn(text, attachments)) && { attachments: draft.attachments }),
  };
}
