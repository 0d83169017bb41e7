/** The published book's numbers for a campaign, in the one table that a GM can change. */
import { mapValues, range } from "es-toolkit";
import type { GameSnapshot } from "../../engine/workflow/snapshot";
import { reject, type Rejection } from "../../engine/workflow/workflow";
import { CORES, CULTIVATIONS, MAX_CULTIVATION } from "../character/traits";

/** The defaults, in the groups in which the settings window shows them. */
export const CAMPAIGN_TABLE = {
  /** In XP: for each point of the new rating, and for one art. */
  prices: { corePrice: 5, cultivationPrice: 3, artPrice: 10 },
  /** The Foundation, or XP spent, at which each Sidhi comes. */
  sidhi: { sidhi1: 50, sidhi2: 150, sidhi3: 300, sidhi4: 500, sidhi5: 750, sidhi6: 1050 },
  /** What a new Wanderer has. The Cores that are not at 3 or 2 are at 1. The purse is `purseDice` d6 × `pursePerPip`. */
  creation: {
    coresAt3: 2,
    coresAt2: 2,
    cultivationsAt2: 5,
    cultivationsAt1: 5,
    sectRating: 2,
    firstArts: 2,
    attachments: 3,
    purseDice: 1,
    pursePerPip: 20,
  },
  /** In kilograms, and what carrying more costs in dice and in m/s. */
  load: { loadBase: 10, loadPerPhysique: 10, loadDice: 2, loadSpeed: 2 },
} as const;

type Groups = typeof CAMPAIGN_TABLE;
export type CampaignNumber = { [Group in keyof Groups]: keyof Groups[Group] }[keyof Groups];
export type CampaignNumbers = Readonly<Record<CampaignNumber, number>>;

export const BOOK_NUMBERS: CampaignNumbers = {
  ...CAMPAIGN_TABLE.prices,
  ...CAMPAIGN_TABLE.sidhi,
  ...CAMPAIGN_TABLE.creation,
  ...CAMPAIGN_TABLE.load,
};

export const MAX_CAMPAIGN_NUMBER = 99_999;

/** The book's numbers, with those that the GM has changed. */
export function mergeCampaignNumbers(changed: Readonly<Record<string, number>> = {}): CampaignNumbers {
  return mapValues(BOOK_NUMBERS, (value, name) => changed[name] ?? value);
}

export function getCampaignNumbers(world: Pick<GameSnapshot, "rules">): CampaignNumbers {
  return mergeCampaignNumbers(world.rules.campaign);
}

/** The Foundation for Sidhi 1, for Sidhi 2, and so on. */
export function listSidhiThresholds(numbers: CampaignNumbers): number[] {
  return range(1, 7).map((sidhi) => numbers[`sidhi${sidhi}` as CampaignNumber]);
}

const MAX_PURSE_DICE = 20;

/** Why no Wanderer could be made, or could grow, by these numbers. */
export function validateCampaignNumbers(numbers: CampaignNumbers): Rejection | null {
  const thresholds = listSidhiThresholds(numbers);
  if (thresholds.some((each, index) => each < (thresholds[index - 1] ?? 0))) return reject("campaign.sidhiOrder");
  const totals: [string, number, number][] = [
    ["cores", numbers.coresAt3 + numbers.coresAt2, CORES.length],
    ["cultivations", numbers.cultivationsAt2 + numbers.cultivationsAt1, CULTIVATIONS.length],
    ["sectRating", numbers.sectRating, MAX_CULTIVATION],
    ["purseDice", numbers.purseDice, MAX_PURSE_DICE],
  ];
  const [name, , max = 0] = totals.find(([, total, most]) => total > most) ?? [];
  return name ? reject(`campaign.${name}`, { max }) : null;
}
