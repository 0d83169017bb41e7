/** What the Find window shows. */
import { compact, range, sum, uniq } from "es-toolkit";
import { getSystemPath } from "../../foundry/system";
import { compareNames, formatNumber, joinWithAnd, t } from "../../foundry/text";
import { PLAN_IDS } from "../../rules/body/plans";
import { CORES } from "../../rules/character/traits";
import { COSTS, THREATS } from "../../rules/find/facets";
import { FACETS, type Facet, type Found, type Query } from "../../rules/find/filter";
import type { ButtonView } from "../api/buttons";
import type { SelectOption } from "../api/options";
import { prepareFigureContext, type FigureView } from "../components/figure";
import type { Entry } from "./entry";
import { WORLD, getFacetLabel } from "./labels";

interface TypeView extends SelectOption {
  count: string;
  isEmpty: boolean;
}

interface FilterView {
  name: Facet;
  label: string;
  isSet: boolean;
  options: SelectOption[];
}

/** An art's Stars or a fighter's threat as pips, or else a price. */
interface BadgeView {
  label: string;
  pips?: boolean[];
  isStars?: boolean;
}

export interface RowView {
  index: number;
  position: number;
  uuid: string;
  name: string;
  img: string;
  /** Its type and where it is. */
  origin: string;
  summary: string;
  badge: BadgeView | null;
  isSelected: boolean;
}

export interface PreviewView {
  name: string;
  img: string;
  type: string;
  place: string;
  summary: string;
  paragraphs: string[];
  facts: { label: string; value: string }[];
  cores: { label: string; value: number }[];
  figure: FigureView | null;
  buttons: ButtonView[];
}

const BLANK_PORTRAIT = "portraits/scroll-unfurled.svg";
const MAIN_TYPES = ["goon", "wanderer", "weapon", "armor", "gear", "cultivation", "technick"];
/** Values that are not listed here follow by their labels. */
const ORDERS: Partial<Record<Facet, readonly string[]>> = {
  type: MAIN_TYPES,
  cost: COSTS,
  body: PLAN_IDS,
  threat: THREATS,
  place: [WORLD],
};

function sortValues(facet: Facet, values: string[]): { value: string; label: string }[] {
  const order = ORDERS[facet] ?? [];
  const getRank = (value: string): number => (order.includes(value) ? order.indexOf(value) : order.length);
  return uniq(compact(values))
    .map((value) => ({ value, label: getFacetLabel(facet, value) }))
    .sort((a, b) => getRank(a.value) - getRank(b.value) || compareNames({ name: a.label }, { name: b.label }));
}

/** Every type keeps its place while the user types, even with nothing left under it. One type needs no list. */
export function prepareTypes(all: readonly Entry[], { counts }: Found<Entry>, { type = "" }: Query): TypeView[] {
  const types = sortValues("type", [type, ...all.map((entry) => entry.type)]);
  if (types.length < 2) return [];
  return [{ value: "", label: t("KTB.find.everything") }, ...types].map(({ value, label }) => {
    const count = value ? (counts.type.get(value) ?? 0) : sum([...counts.type.values()]);
    return { value, label, selected: value === type, count: formatNumber(count), isEmpty: count === 0 };
  });
}

/** Only the filters that say something about what was found, and only the choices that leave something. */
export function prepareFilters({ counts }: Found<Entry>, query: Query): FilterView[] {
  return FACETS.filter((name) => name !== "type" && (query[name] || counts[name].size > 0)).map((name) => {
    const label = t(`KTB.find.facet.${name}`);
    const choices = sortValues(name, [query[name] ?? "", ...counts[name].keys()]).map((choice) => ({
      value: choice.value,
      label: t("KTB.find.counted", { label: choice.label, count: counts[name].get(choice.value) ?? 0 }),
      selected: choice.value === query[name],
    }));
    const any = { value: "", label: t(`KTB.find.any.${name}`), selected: !query[name] };
    return { name, label, isSet: !any.selected, options: [any, ...choices] };
  });
}

function prepareBadge({ fighter, stars, price }: Entry): BadgeView | null {
  if (fighter) {
    const pips = THREATS.map((_threat, index) => index <= THREATS.indexOf(fighter.threat));
    return { label: getFacetLabel("threat", fighter.threat), pips };
  }
  if (stars) return { label: t("KTB.find.starCount", { stars }), pips: range(stars).map(() => true), isStars: true };
  return price ? { label: t("KTB.find.price", { coins: price }) } : null;
}

function getPortrait({ img }: Entry): string {
  return img || getSystemPath(BLANK_PORTRAIT);
}

export function prepareRow(entry: Entry, index: number, isSelected: boolean): RowView {
  const { uuid, name, type, place, folder, summary, paragraphs } = entry;
  const where = (place !== WORLD && folder) || getFacetLabel("place", place);
  return {
    index,
    position: index + 1,
    uuid,
    name,
    img: getPortrait(entry),
    origin: t("KTB.find.origin", { type: getFacetLabel("type", type), place: where }),
    summary: summary || (paragraphs[0] ?? ""),
    badge: prepareBadge(entry),
    isSelected,
  };
}

function listFacts({ facets, price, stars, teaches }: Entry): PreviewView["facts"] {
  const describe = (facet: Facet): string => joinWithAnd(facets[facet]?.map((id) => getFacetLabel(facet, id)) ?? []);
  const values = {
    sect: teaches ? "" : describe("sect"),
    stars: stars ? formatNumber(stars) : "",
    trigger: describe("trigger"),
    cost: price ? t("KTB.find.price", { coins: price }) : describe("cost"),
    body: describe("body"),
    threat: describe("threat"),
  };
  return Object.entries(values).flatMap(([key, value]) => (value ? { label: t(`KTB.find.facet.${key}`), value } : []));
}

/** `pickLabel` is the text of the button that picks it, when the window was opened to pick. */
export function preparePreview(entry: Entry, pickLabel?: string): PreviewView {
  const { name, summary, paragraphs, fighter, folder } = entry;
  const place = getFacetLabel("place", entry.place);
  const open = { label: t("KTB.find.open"), action: "open" };
  return {
    name,
    img: getPortrait(entry),
    type: getFacetLabel("type", entry.type),
    place: folder ? t("KTB.find.inFolder", { place, folder }) : place,
    summary,
    paragraphs,
    facts: listFacts(entry),
    cores: fighter ? CORES.map((core) => ({ label: t(`KTB.core.${core}`), value: fighter.cores[core] })) : [],
    figure: fighter ? prepareFigureContext({ name, plan: fighter.plan, body: {} }, { size: "compact" }) : null,
    buttons: pickLabel
      ? [open, { label: pickLabel, action: "pick", cssClass: "ktb-primary" }]
      : [{ ...open, cssClass: "ktb-primary" }],
  };
}
