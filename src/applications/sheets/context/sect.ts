/** What a Sect teaches, on its sheet. */
import { compareNames, joinLabel, t } from "../../../foundry/text";
import type { ButtonView } from "../../api/buttons";
import { listPips } from "./ratings";

/** An art or a weapon of the world or of a compendium. */
export interface Teaching {
  uuid: string;
  name: string;
  img: string | null;
  summary: string;
  /** The rating that it needs. */
  stars: number;
  /** Whether the Sect's owner has it already. */
  isKnown: boolean;
}

export interface Teachings {
  arts: Teaching[];
  weapons: Teaching[];
  /** Every weapon that it could teach. */
  allWeapons: { value: string; label: string; checked: boolean }[];
}

interface TeachingView extends Teaching {
  pips: boolean[];
  starsLabel: string;
  button: ButtonView | null;
}

export interface SectView {
  lists: { title: string; rows: TeachingView[]; emptyHint: string }[];
  allWeapons: Teachings["allWeapons"];
}

/** `rating` is null unless the user may teach the Sect's owner. */
function prepareRow(teaching: Teaching, verb: "learn" | "take", rating: number | null): TeachingView {
  const { name, stars, isKnown } = teaching;
  const starsLabel = t("KTB.artSheet.needsStars", { stars });
  const row = { ...teaching, pips: stars > 0 ? listPips(stars) : [], starsLabel };
  if (rating === null) return { ...row, button: null };
  const label = t(isKnown ? `KTB.artSheet.done.${verb}` : `KTB.artSheet.${verb}`);
  const isAbove = !isKnown && rating < stars;
  const button = {
    label,
    action: "learn",
    cssClass: "ktb-chip",
    ariaLabel: joinLabel(name, label),
    disabled: isKnown || isAbove,
    tooltip: isAbove ? starsLabel : undefined,
  };
  return { ...row, button };
}

export function prepareSectView(teachings: Teachings, editable: boolean, rating: number | null): SectView {
  const arts = teachings.arts.toSorted((a, b) => a.stars - b.stars || compareNames(a, b));
  return {
    lists: [
      {
        title: t("KTB.artSheet.section.arts"),
        rows: arts.map((art) => prepareRow(art, "learn", rating)),
        emptyHint: t("KTB.artSheet.noArts"),
      },
      {
        title: t("KTB.artSheet.section.weapons"),
        rows: teachings.weapons.map((weapon) => prepareRow(weapon, "take", rating)),
        emptyHint: t("KTB.common.emptyHand"),
      },
    ],
    allWeapons: editable ? teachings.allWeapons : [],
  };
}
