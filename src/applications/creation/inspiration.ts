import { getSystemPath } from "../../foundry/system";
import { t } from "../../foundry/text";
import type { Luck } from "../../rules/creation/random";

/** Written out in full, so that the build finds them. */
const PORTRAITS = [
  "portraits/meditation.svg",
  "portraits/swordwoman.svg",
  "portraits/swordman.svg",
  "portraits/western-hat.svg",
  "portraits/farmer.svg",
  "portraits/monk-face.svg",
  "portraits/nun-face.svg",
  "portraits/cowled.svg",
  "portraits/wizard-face.svg",
  "portraits/doctor-face.svg",
  "portraits/high-punch.svg",
  "portraits/ninja-heroic-stance.svg",
];

export function listPortraits(): string[] {
  return PORTRAITS.map((path) => getSystemPath(path));
}

/** Each string is a list parted by "|", so that a translation may have more entries or fewer. */
function splitList(text: string): string[] {
  return text.split("|").map((entry) => entry.trim());
}

export function createLuck(): Luck {
  const nouns = splitList(t("KTB.creation.random.nouns"));
  const names = splitList(t("KTB.creation.random.epithets")).flatMap((epithet) =>
    nouns.map((noun) => t("KTB.creation.random.name", { epithet, noun })),
  );
  return {
    die: (faces) => new foundry.dice.terms.Die({ faces }).randomFace(),
    inspiration: {
      names,
      concepts: splitList(t("KTB.creation.random.concepts")),
      attachments: splitList(t("KTB.creation.random.attachments")),
      portraits: listPortraits(),
    },
  };
}
