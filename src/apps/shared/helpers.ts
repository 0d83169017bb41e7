/** What templates may ask, so that they can be handed state and not words. Handlebars' helpers are global: hence `ktb`. */
import { modifierLabel } from "../../dice/labels";
import type { Part } from "../../rules/body/parts";
import type { Modifier } from "../../rules/checks/modifiers";
import { STRIKE_BY_FACE, countStrikes } from "../../rules/checks/strikes";
import { percent, plural, refusalText, signed, t } from "../../text";
import { idOf, shownMetres, whoIsKnownAs } from "../targeting";
import { joinNames, ownsActor, personOf, tollLines, woundText } from "../cards";
import { woundLines } from "../cards/harm";

export function registerHelpers(): void {
  Handlebars.registerHelper({
    ktbPerson: personOf,
    ktbKnownName: (actor: string) => personOf(whoIsKnownAs(actor)).name,
    ktbOwns: ownsActor,
    ktbId: idOf,

    ktbPlural: (key: string, count: number, { hash }: Handlebars.HelperOptions) => plural(key, count, hash),
    ktbRefusal: refusalText,
    ktbSigned: signed,
    ktbPercent: percent,
    ktbMetres: shownMetres,
    ktbNames: joinNames,
    ktbParts: (parts: Part[]) => joinNames([...new Set(parts)].map((part) => t(`KTB.part.${part}`))),
    ktbModifier: (modifier: Modifier) => `${modifierLabel(modifier)} ${signed(modifier.dice)}`,
    ktbWound: woundText,
    ktbWoundLines: woundLines,
    ktbTolls: tollLines,

    ktbStrikes: countStrikes,
    ktbDice: (faces: number[]) => faces.toSorted((a, b) => b - a).map((face) => ({ face, rank: STRIKE_BY_FACE[face] })),
    ktbList: (...values: unknown[]) => values.slice(0, -1),
    ktbMinus: (a: number, b: number) => a - b,
    ktbUpTo: (length: number) => Array.from({ length }, (_, index) => index + 1),
  });
}
