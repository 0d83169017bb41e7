import { compact } from "es-toolkit";
import {
  buildSelectOptions,
  createBlankOption,
  identify,
  world,
  type ButtonView,
  type CheckboxView,
  type InputView,
  type SelectOption,
  type SelectView,
} from "../../../api/toolkit/applications";
import { formatSigned, joinRating, t } from "../../../api/toolkit/data";
import type { ActorRef } from "../../../api/toolkit/rules";
import {
  ROUND_SECONDS,
  countExhaustionCards,
  getDefence,
  getWeaponSpeed,
  type Fighter,
  type Weapon,
} from "../rules/fighter";
import { ARMORS, CARDS, CRITICAL, GEAR, SAVES, SPELL, WEAPON } from "../rules/shapes";
import type { EquipmentData, FighterData, Ongoing, SpellData } from "../rules/shapes";

type FighterItem = Fighter["items"][number];

interface ItemRowView {
  id: string;
  img?: string | null;
  label: string;
  isRuined: boolean;
  facts: string;
  bonus: string | null;
  /** What a click starts. With none, it opens the item. */
  mode: "attack" | "cast" | null;
  buttons: ButtonView[];
}

interface ItemListView {
  heading: string;
  add: ButtonView | null;
  rows: ItemRowView[];
}

export interface FighterSheetView {
  tiles: InputView[];
  deck: { number: number; label: string; mark: string; isUp: boolean; disabled: boolean }[];
  lists: ItemListView[];
  notices: string[];
  /** Spells and criticals that still last. */
  ongoing: { text: string; end: ButtonView | null }[];
  rope: InputView | null;
  saves: { id: string; label: string; value: number }[];
  armor: SelectView;
  numbers: InputView[];
  mounts: SelectOption[];
  height: InputView;
  switches: CheckboxView[];
}

const LISTS = [
  { type: WEAPON, mode: "attack" },
  { type: SPELL, mode: "cast" },
  { type: GEAR, mode: null },
  { type: CRITICAL, mode: null },
] as const;

function getOngoingName({ kind, label }: Ongoing): string {
  return label || t(`KTB.bhakashal.choice.condition.${kind}`);
}

function describeOngoing(entry: Ongoing): string {
  const { kind, until } = entry;
  const name = getOngoingName(entry);
  if (until === null) return name;
  const rounds = Math.ceil((until - world.time) / ROUND_SECONDS);
  return t(kind === "disarmed" ? "KTB.bhakashal.droppedFor" : "KTB.bhakashal.lastsFor", { name, rounds });
}

function describeWeapon(weapon: Weapon): string {
  const { damage, use, range, length, criticals } = weapon.system;
  const reach = use === "missile" ? `${range.short}/${range.medium}/${range.long}` : length;
  return compact([
    `${damage.dice}d${damage.faces}${damage.plus ? formatSigned(damage.plus) : ""}`,
    joinRating(t("KTB.bhakashal.field.speed"), getWeaponSpeed(weapon)),
    t("KTB.bhakashal.feetLeft", { feet: reach }),
    criticals,
  ]).join(" · ");
}

function describeItem(item: FighterItem): string {
  if (item.type === WEAPON) return describeWeapon(item as Weapon);
  if (item.type === SPELL) {
    const { level, time } = item.system as SpellData;
    return t("KTB.bhakashal.spellFacts", { level, time });
  }
  if (item.type !== GEAR) return "";
  const { metal, magic } = item.system as EquipmentData;
  return compact([t(`KTB.bhakashal.choice.metal.${metal}`), magic > 0 && formatSigned(magic)]).join(" · ");
}

function createIconButton(icon: string, label: string, action: string, data: ButtonView["data"] = {}): ButtonView {
  return { label, action, icon, iconOnly: true, cssClass: "ktb-quiet", data };
}

function createEndButton(entry: Ongoing): ButtonView {
  const { by, kind, item } = entry;
  const label = t(kind === "disarmed" ? "KTB.bhakashal.pickUp" : "KTB.bhakashal.endEarly", {
    name: getOngoingName(entry),
  });
  return createIconButton("delete", label, "endOngoing", { by, kind, item: item ?? "" });
}

function prepareItemRow(item: FighterItem, mode: ItemRowView["mode"], editable: boolean): ItemRowView {
  const { id, img, name } = item;
  const { ruined = false, count = 1, bonus } = item.system as Partial<Weapon["system"]>;
  return {
    id,
    img,
    label: count > 1 ? `${name} ×${count}` : name,
    isRuined: ruined,
    facts: describeItem(item),
    bonus: bonus === undefined || ruined ? null : formatSigned(bonus),
    mode: ruined ? null : mode,
    buttons: compact([
      createIconButton("edit", t("KTB.sheet.open", { name }), "openItem", { view: "" }),
      editable && createIconButton("delete", t("KTB.sheet.deleteNamed", { name }), "deleteItem"),
    ]),
  };
}

function listNotices(fighter: Fighter): string[] {
  const { hp, dead, ac, armor } = fighter.system;
  const defence = getDefence(fighter);
  return compact([
    hp.value < 1 && !dead && t("KTB.bhakashal.downHint"),
    (defence.ac !== ac || defence.armor !== armor) && t("KTB.bhakashal.bare", { ac: defence.ac }),
  ]);
}

/** Fields show `stored`, which is without Active Effects. `steeds` are those whom the fighter could ride. */
export function prepareFighterContext(
  fighter: Fighter,
  stored: FighterData,
  steeds: readonly ActorRef[],
  editable: boolean,
): FighterSheetView {
  const { mount, armor } = stored;
  const { rope } = fighter.system;
  const cards = countExhaustionCards(fighter.system);
  const mountRefs = mount ? [{ actor: mount }, ...steeds] : steeds;
  const mountNames = new Map(mountRefs.map((steed) => [steed.actor, identify(steed).name]));
  const mounts = buildSelectOptions([...mountNames.keys()], mount, (uuid) => mountNames.get(uuid) ?? "");
  const switches = stored.mount ? (["mounted", "large", "dead"] as const) : (["large", "dead"] as const);
  const createNumberInput = (
    path: "ac" | "move" | "level" | "casting" | "rope" | "bareAc" | "charisma" | "height",
  ): InputView => ({
    name: `system.${path}`,
    label: t(`KTB.bhakashal.sheet.${path}`),
    value: stored[path],
    inputMode: "numeric",
  });
  return {
    tiles: (["ac", "move", "level", "casting"] as const).map(createNumberInput),
    deck: CARDS.map((_, index) => ({
      number: index + 1,
      label: t(`KTB.bhakashal.card.${index + 1}`),
      mark: t(`KTB.bhakashal.cardMark.${index + 1}`),
      isUp: index < cards,
      disabled: cards === 0,
    })),
    lists: LISTS.map(({ type, mode }) => ({
      heading: t(`KTB.bhakashal.list.${type}`),
      add: editable ? createIconButton("add", t(`KTB.bhakashal.add.${type}`), "addItem", { type }) : null,
      rows: fighter.items.filter((item) => item.type === type).map((item) => prepareItemRow(item, mode, editable)),
    })),
    notices: listNotices(fighter),
    ongoing: fighter.system.ongoing.map((entry) => ({
      text: describeOngoing(entry),
      end: editable ? createEndButton(entry) : null,
    })),
    rope: rope > 0 ? createNumberInput("rope") : null,
    saves: SAVES.map((id) => ({ id, label: t(`KTB.bhakashal.save.${id}`), value: stored.saves[id] })),
    armor: {
      name: "system.armor",
      label: t("KTB.bhakashal.sheet.armor"),
      options: buildSelectOptions(ARMORS, armor, "KTB.bhakashal.armor."),
    },
    numbers: [createNumberInput("bareAc"), createNumberInput("charisma")],
    mounts: [createBlankOption(t("KTB.common.none")), ...mounts],
    height: createNumberInput("height"),
    switches: switches.map((path) => ({
      name: `system.${path}`,
      label: t(`KTB.bhakashal.sheet.${path}`),
      isChecked: stored[path],
    })),
  };
}
