/** What templates may ask, so that they can be handed state and not words. Handlebars' helpers are global: hence `ktb`. */
import { getModifierLabel } from "../dice/labels";
import { getPartLabel } from "../foundry/part-label";
import type { Part } from "../rules/body/parts";
import type { Modifier } from "../rules/checks/modifiers";
import { STRIKE_BY_FACE, countStrikes } from "../rules/strikes/strikes";
import { plural, describeRejection, formatSigned } from "../foundry/text";
import { getRefId, roundMetresForDisplay, findKnownRef } from "./targeting";
import { joinNames, ownsActor, identify, describeWoundResult, describeWound } from "./chat";
import { groupWoundLines } from "./chat/wound-text";

export function registerHelpers(): void {
  Handlebars.registerHelper({
    ktbKnownName: (actor: string) => identify(findKnownRef(actor)).name,
    ktbOwns: ownsActor,
    ktbId: getRefId,

    ktbPlural: (key: string, count: number, { hash }: Handlebars.HelperOptions) => plural(key, count, hash),
    ktbRefusal: describeRejection,
    ktbSigned: formatSigned,
    ktbMetres: roundMetresForDisplay,
    ktbNames: joinNames,
    ktbParts: (parts: Part[]) => joinNames([...new Set(parts)].map((part) => getPartLabel(part))),
    ktbModifier: (modifier: Modifier) => `${getModifierLabel(modifier)} ${formatSigned(modifier.dice)}`,
    ktbWound: describeWound,
    ktbWoundLines: groupWoundLines,
    ktbTolls: describeWoundResult,

    ktbStrikes: countStrikes,
    ktbDice: (faces: number[]) => faces.toSorted((a, b) => b - a).map((face) => ({ face, rank: STRIKE_BY_FACE[face] })),
    ktbList: (...values: unknown[]) => values.slice(0, -1),
    ktbMinus: (a: number, b: number) => a - b,
    ktbUpTo: (length: number) => Array.from({ length }, (_, index) => index + 1),
  });
}
