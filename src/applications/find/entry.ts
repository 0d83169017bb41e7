/** Turns a listed document into what Find searches and shows. */
import { migrate } from "../../data/migrations";
import type { Listed } from "../../documents/library";
import { isRecord } from "../../engine/workflow/paths";
import { t } from "../../foundry/text";
import type { BodyPlan } from "../../rules/body/parts";
import { getPlan } from "../../rules/body/plans";
import type { Goods } from "../../rules/character/campaign-shape";
import type { Core } from "../../rules/character/traits";
import { armorShape, gearShape, goonShape, sectShape, technickShape, weaponShape } from "../../rules/character/types";
import { listArtCosts, listPriceBands, rateThreat, type SectLinks, type Threat } from "../../rules/find/facets";
import { foldText, type Searchable } from "../../rules/find/filter";
import { readByShape } from "../../rules/find/read-by-shape";
import { readParagraphs } from "../api/plain-text";
import { describeArt } from "../art-facts/describe-art";
import { summarizeArmor, summarizeGear, summarizeSect, summarizeWeapon } from "../sheets/context/item-summary";
import { getFacetLabel } from "./labels";

export interface Entry extends Searchable, SectLinks, Pick<Listed, "documentName" | "img" | "folder"> {
  /** An Actor's or Item's type, or the name of any other document. */
  type: string;
  /** The id of its compendium, or `WORLD`. */
  place: string;
  /** One line on what it does. */
  summary: string;
  /** Its description as plain paragraphs, without secrets. */
  paragraphs: string[];
  /** The user may see only its name and picture. */
  isLimited: boolean;
  price?: number;
  stars?: number;
  fighter?: { threat: Threat; plan: BodyPlan; cores: Record<Core, number> };
}

type Details = Partial<Entry> & { html?: string };

function readGoods({ price, description }: Goods & { description: string }, summary: string): Details {
  return { summary, price, html: description, facets: { cost: listPriceBands(price) } };
}

function readFighter(system: unknown): Details {
  const data = readByShape(goonShape, system);
  const threat = rateThreat(data);
  return {
    summary: data.style,
    html: data.biography,
    fighter: { threat, plan: getPlan(data), cores: data.cores },
    facets: { body: [data.plan], threat: [threat] },
  };
}

/** By type. Any other is found by its name, type and folder. */
const READERS = new Map<string, (system: unknown) => Details>(
  Object.entries({
    wanderer: readFighter,
    goon: readFighter,
    weapon(system: unknown): Details {
      const data = readByShape(weaponShape, system);
      return readGoods(data, summarizeWeapon(data));
    },
    armor(system: unknown): Details {
      const data = readByShape(armorShape, system);
      return readGoods(data, summarizeArmor({ ...data, spent: {} }));
    },
    gear(system: unknown): Details {
      const data = readByShape(gearShape, system);
      return readGoods(data, summarizeGear(data));
    },
    cultivation(system: unknown): Details {
      const data = readByShape(sectShape, system);
      return { summary: summarizeSect(data), html: data.description, teaches: data };
    },
    technick(system: unknown): Details {
      const data = readByShape(technickShape, system);
      const facets = { trigger: [data.on], cost: listArtCosts(data) };
      return { summary: describeArt(data), html: data.description, taughtBy: data.sect, stars: data.stars, facets };
    },
  }),
);

export function createEntry(listed: Listed, place: string): Entry {
  const { uuid, documentName, img, folder, system } = listed;
  const type = documentName === "Actor" || documentName === "Item" ? listed.type || documentName : documentName;
  const name = listed.name || t("KTB.find.unnamed");
  // A migration changes what it is given, and the index is Foundry's.
  const migrated = isRecord(system) ? migrate(type, { ...system }) : {};
  const { html = "", summary = "", facets, ...details } = (system !== null && READERS.get(type)?.(migrated)) || {};
  const paragraphs = readParagraphs(html);
  const words = [name, getFacetLabel("type", type), folder, details.taughtBy, summary, ...paragraphs];
  return {
    ...details,
    uuid,
    documentName,
    name,
    img,
    folder,
    type,
    place,
    isLimited: system === null,
    summary,
    paragraphs,
    facets: { ...facets, type: [type], place: [place] },
    foldedName: foldText(name),
    foldedText: foldText(words.join(" ")),
  };
}
