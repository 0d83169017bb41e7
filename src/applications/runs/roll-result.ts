import { describeModifier } from "../../dice/labels";
import type { RollResult } from "../../rules/checks/request";
import { STRIKE_BY_FACE, countStrikes } from "../../rules/strikes/strikes";
import { joinWithCommas, plural } from "../../foundry/text";

/** The context of `{{> ktb-dice}}`: a Check in one line. */
export interface DiceView {
  name?: string;
  dice: { face: number; rank: string }[];
  strikes: string;
  modifiers: string;
}

/** It takes an `Identity`. The modifiers of someone `unseen` are left out, since they would tell of their state. */
export function prepareDiceContext(
  { faces, strikes, modifiers = [], passives = [], arts = [] }: RollResult,
  { name, unseen = false }: { name?: string; unseen?: boolean } = {},
): DiceView {
  const artNames = [...passives, ...arts]
    .map((art) => art.name)
    .filter((each) => !modifiers.some(({ label }) => label === each));
  return {
    name,
    dice: faces.toSorted((a, b) => b - a).map((face) => ({ face, rank: STRIKE_BY_FACE[face] ?? "miss" })),
    strikes: plural("KTB.common.strikes", countStrikes(strikes)),
    modifiers: unseen ? "" : joinWithCommas([...modifiers.map(describeModifier), ...artNames]),
  };
}

/** Whether the results of a run that may have been rolled blind are kept from this user. */
export function hidesResults(blind: boolean | undefined): boolean {
  return blind === true && !game.user.isGM;
}
