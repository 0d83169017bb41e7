import { heldBy, holdsOn } from "../../documents/edit";
import type { Part } from "../../rules/body/parts";
import { SEVERITIES, isCleaved } from "../../rules/body/track";
import { isDead, type Character } from "../../rules/character/character";
import { soakOf } from "../../rules/character/soak";
import { statusesOf } from "../../rules/character/statuses";
import { COVERS, HEIGHTS, type Hold, type Switch } from "../../rules/character/stored";
import { COVER_PENALTIES, HEIGHT_PENALTIES, MAX_UNSTABLE, PARTS_HIDDEN } from "../../rules/checks/modifiers";
import { plural, signed, t } from "../../text";
import { TOP_DOWN, figureContext, levelsOf } from "../figure/context";
import { optionsOf } from "../shared/options";
import { knownName } from "./release";

/** Row by row, with the longest words in one column. */
const SWITCH_GRID: readonly Switch[] = [
  ...(["knockedDown", "bleeding", "braced"] as const),
  ...(["impaired", "stunned", "givenUp"] as const),
  ...(["mired", "offBalance", "dead"] as const),
];

function partEditor(character: Character, part: Part): object {
  const track = character.body[part];
  const [left, max] = [soakOf(character)[part], soakOf(character, "max")[part]];
  return {
    part,
    name: t(`KTB.part.${part}`),
    levels: levelsOf(track).map((level) => ({
      level,
      label: level === "empty" ? null : t("KTB.sheet.removeWound", { severity: t(`KTB.severity.${level}`) }),
    })),
    severities: SEVERITIES.map((severity) => {
      const name = t(`KTB.severity.${severity}`);
      return { severity, name, label: t("KTB.sheet.addWound", { severity: name }) };
    }),
    full: isCleaved(track),
    treatable: track.includes("mortal") && !isCleaved(track),
    mayTreat: game.user.isGM,
    treated: character.system.parts[part].treated,
    soak: max > 0 && { left, max, none: left === 0, whole: left === max },
  };
}

function holdRows(actor: Actor.Implementation): object[] {
  const row = (held: Actor.Implementation, { by, part, pinned }: Hold): object => ({
    ...{ held: held.uuid, by, part, pinned },
    text:
      held === actor
        ? t("KTB.sheet.heldBy", { part: t(`KTB.part.${part}`), name: knownName(by) })
        : t("KTB.sheet.holding", { part: t(`KTB.part.${part}`), name: knownName(held.uuid) }),
  });
  const others = heldBy(actor).flatMap((held) =>
    holdsOn(held).flatMap((hold) => (hold.by === actor.uuid ? row(held, hold) : [])),
  );
  return [...holdsOn(actor).map((hold) => row(actor, hold)), ...others];
}

function conditionsContext(character: Character): object {
  const { unstable, height, cover, covered } = character.system.conditions;
  const statuses = statusesOf(character);
  const withDice = (label: string, dice: number): string => (dice ? `${label} ${signed(dice)}` : label);
  const footings = Array.from({ length: MAX_UNSTABLE + 1 }, (_, step) => step);
  const footing = (step: number): string => withDice(t(step ? "KTB.sheet.unstable" : "KTB.sheet.stable"), -step);
  const partial = cover === "light" || cover === "heavy";
  return {
    switches: SWITCH_GRID.map((id) => ({ id, label: t(`KTB.condition.${id}`), on: statuses.includes(id) })),
    ground: [
      cover !== "none" && t(`KTB.cover.${cover}`),
      height !== "level" && t(`KTB.height.${height}`),
      unstable > 0 && footing(unstable),
    ]
      .filter(Boolean)
      .join(", "),
    footings: optionsOf(footings, unstable, footing),
    heights: optionsOf(HEIGHTS, height, (id) => withDice(t(`KTB.height.${id}`), HEIGHT_PENALTIES[id])),
    covers: optionsOf(COVERS, cover, (id) => withDice(t(`KTB.cover.${id}`), COVER_PENALTIES[id])),
    hides: partial && plural("KTB.sheet.hides", PARTS_HIDDEN[cover]),
    covered: TOP_DOWN.map((part) => ({ part, label: t(`KTB.part.${part}`), on: covered.includes(part) })),
  };
}

/** The context of `{{> ktb-sheet-body}}`. `open` is the Part whose Wounds are being edited. */
export function bodyContext(
  actor: Actor.Implementation,
  character: Character,
  open: Part | null,
  editable: boolean,
): object {
  const { bleedsOutAt } = character.system.conditions;
  const minutes =
    bleedsOutAt === null || isDead(character) ? null : Math.max(0, Math.ceil((bleedsOutAt - game.time.worldTime) / 60));
  return {
    editable,
    figure: figureContext(
      character,
      editable ? { action: "openPart", pick: (part) => ({ selected: part === open }) } : {},
    ),
    editor: editable && open && partEditor(character, open),
    bleedsOut: minutes !== null && plural("KTB.sheet.bleedsOut", minutes),
    holds: holdRows(actor),
    conditions: conditionsContext(character),
  };
}
