/** The view model of what an import would do. */
import { compact } from "es-toolkit";
import { getPartLabel } from "../../foundry/part-label";
import { joinRating, t } from "../../foundry/text";
import { getPlan } from "../../rules/body/plans";
import { CORES, CULTIVATIONS } from "../../rules/character/traits";
import type { ActorData, ArmorData, GearData, SectData, TechnickData, WeaponData } from "../../rules/character/types";
import type { Built } from "../../rules/import/build";
import { isActorType, type Entry } from "../../rules/import/draft";
import { getMatchKey } from "../../rules/import/names";
import type { ButtonView } from "../api/buttons";
import { describeCost } from "../art-facts/describe-art";
import { summarizeArmor, summarizeGear, summarizeSect, summarizeWeapon } from "../sheets/context/item-summary";
import { describeWarnings } from "./warnings";

interface ItemView {
  name: string;
  kind: string;
  /** One line each. */
  facts: string[];
  match?: string;
}

interface DocumentView extends ItemView {
  outcome: string;
  items: ItemView[];
  warnings: string[];
}

export interface EntryView {
  name: string;
  /** A toggle for each version, or one for the entry itself. */
  toggles: ButtonView[];
  documents: DocumentView[];
}

function listFighterFacts(system: ActorData): string[] {
  const trained = CULTIVATIONS.filter((id) => system.cultivations[id] > 0);
  const parts = getPlan(system).map(({ id, levels }) => joinRating(getPartLabel(id), levels));
  return [
    CORES.map((id) => joinRating(t(`KTB.core.${id}`), system.cores[id])).join(" · "),
    trained.map((id) => joinRating(t(`KTB.cultivation.${id}`), system.cultivations[id])).join(" · "),
    system.plan === "humanoid" ? "" : t("KTB.import.levels", { parts: parts.join(" · ") }),
  ];
}

function listFacts({ type, system }: Built): string[] {
  if (isActorType(type)) return listFighterFacts(system as ActorData);
  if (type === "weapon") return [summarizeWeapon(system as WeaponData)];
  if (type === "armor") return [summarizeArmor(system as ArmorData)];
  if (type === "gear") return [summarizeGear(system as GearData)];
  if (type === "cultivation") return [summarizeSect(system as SectData)];
  const art = system as TechnickData;
  const sect = art.sect && joinRating(art.sect, art.stars);
  return [compact([sect, describeCost(art)]).join(" · ")];
}

function prepareItem(built: Built): ItemView {
  const { name, type, system, matchedIn } = built;
  const ordinary = isActorType(type) ? t(`TYPES.Actor.${type}`) : t(`TYPES.Item.${type}`);
  return {
    name,
    kind: type === "technick" && (system as TechnickData).magick ? t("KTB.import.magick") : ordinary,
    facts: compact(listFacts(built)),
    match: matchedIn && t("KTB.import.matched", { place: matchedIn }),
  };
}

/** `chosen` has a document for each version that is to be imported, and nothing for the others. */
export function prepareEntry(
  versions: Entry,
  chosen: readonly (Built | undefined)[],
  imported: ReadonlyMap<string, { name: string }>,
): EntryView {
  const toggles = versions.map((draft, index): ButtonView => {
    const label =
      versions.length > 1 ? t("KTB.import.version", { sidhi: Number(draft.values.sidhi) }) : t("KTB.import.include");
    return {
      label,
      action: "toggle",
      cssClass: "ktb-chip",
      data: { id: getMatchKey(draft.type, draft.name) },
      pressed: !!chosen[index],
    };
  });
  const documents = compact(chosen).map((built): DocumentView => {
    const earlier = imported.get(built.key);
    return {
      ...prepareItem(built),
      outcome: earlier ? t("KTB.import.updates", { name: earlier.name }) : t("KTB.import.new", { name: built.name }),
      items: built.items.map(prepareItem),
      warnings: describeWarnings(built.warnings),
    };
  });
  return { name: versions[0]?.name ?? "", toggles, documents };
}
