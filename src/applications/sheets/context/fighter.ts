/** Which sections a Wanderer's and a goon's sheet show. */
import { formatSigned, t } from "../../../foundry/text";
import { CONTROLS, GIVING_UP, SKILLS, TEMPERAMENTS, type GoonData } from "../../../rules/character/types";
import { LIMITS } from "../../../rules/limits";
import type { ButtonView } from "../../api/buttons";
import { buildSelectOptions } from "../../api/options";
import { prepareArts, prepareMarks, type ArtsView, type MarkView } from "./arts";
import { prepareBody, type BodyView } from "./body";
import { createIconButton } from "./buttons";
import { createField, type FieldView } from "./fields";
import { TABS, type FighterSheetState } from "./fighter-state";
import { prepareGrowth, type GrowthView } from "./growth";
import { prepareItemLists, type ItemListView } from "./item-lists";
import {
  prepareCores,
  prepareCultivations,
  prepareMorale,
  prepareMovement,
  prepareSpread,
  type CultivationsView,
  type MovementView,
  type SpreadView,
  type StepperView,
  type TraitView,
} from "./ratings";
import { prepareWeapons, type WeaponsView } from "./weapons";
import { preparePurse, type PurseView } from "./purse";

interface AdvantagesView {
  add: ButtonView | null;
  rows: { label: string; dice: string; remove: ButtonView | null }[];
  maxLength: number;
  emptyHint: string | null;
}

interface TacticsView {
  /** In edit mode. */
  styleFields: FieldView[];
  style: string;
  fields: FieldView[];
  hint: string;
}

/** What fills the main pane. A section that is left out is not drawn. */
interface Sections {
  spread?: SpreadView | null;
  tactics?: TacticsView;
  weapons?: WeaponsView;
  arts?: ArtsView | null;
  purse?: PurseView | null;
  itemLists?: ItemListView[];
  cultivations?: CultivationsView | null;
  advantages?: AdvantagesView | null;
  growth?: GrowthView;
  showsEffects?: boolean;
}

export interface FighterContext extends Sections {
  editing: boolean;
  modeButton: ButtonView | null;
  cores: TraitView[];
  morale: StepperView;
  movement: MovementView;
  body: BodyView;
  marks: MarkView[];
  tabButtons: ButtonView[];
}

function prepareAdvantages({ stored, editable, character }: FighterSheetState): AdvantagesView {
  return {
    add: editable ? createIconButton("add", t("KTB.sheet.add.advantage"), "addAdvantage") : null,
    rows: stored.advantages.map(({ label, dice }, index) => ({
      label,
      dice: formatSigned(dice),
      remove: editable
        ? createIconButton("delete", t("KTB.sheet.removeAdvantage"), "removeAdvantage", { index })
        : null,
    })),
    maxLength: LIMITS.label,
    emptyHint: character.goon ? null : t("KTB.sheet.noAdvantages"),
  };
}

function prepareTactics(goon: GoonData, editing: boolean): TacticsView {
  const { temperament, skill, control } = goon;
  const temperaments = buildSelectOptions(TEMPERAMENTS, temperament, "KTB.sheet.temperament.");
  const skills = buildSelectOptions(SKILLS, skill, "KTB.goon.skill.");
  const manner = skill === "trained" ? t(`KTB.sheet.temperamentHint.${temperament}`) : t(`KTB.goon.skillHint.${skill}`);
  const controls = buildSelectOptions(CONTROLS, control, "KTB.sheet.control.");
  const thresholds = buildSelectOptions(GIVING_UP, goon.givesUp, "KTB.goon.givesUp.");
  const styleFields = [
    createField(goon, "style", t("KTB.sheet.style")),
    createField(goon, "ours", t("KTB.sheet.oursHint")),
  ];
  return {
    styleFields: editing ? styleFields : [],
    style: editing ? "" : goon.style,
    fields: [
      createField(goon, "temperament", t("KTB.sheet.temperament.label"), { options: temperaments }),
      createField(goon, "skill", t("KTB.goon.skill.label"), { options: skills }),
      createField(goon, "control", t("KTB.sheet.control.label"), { options: controls }),
      createField(goon, "givesUp", t("KTB.goon.givesUp.label"), { options: thresholds }),
      createField(goon, "lethal", t("KTB.sheet.lethal"), { tooltip: t("KTB.sheet.lethalHint") }),
    ],
    hint: [manner, t(`KTB.sheet.controlHint.${control}`)].join(" "),
  };
}

/** A goon has one page, which leaves out whatever is empty. */
function prepareGoonSections(state: FighterSheetState): Sections {
  const { editing, stored } = state;
  return {
    arts: prepareArts(state),
    tactics: prepareTactics(stored as GoonData, editing),
    weapons: prepareWeapons(state),
    cultivations: prepareCultivations(state, editing ? "all" : "trained"),
    itemLists: prepareItemLists(state, ["cultivation", "armor", "gear"]),
    purse: editing || stored.purse > 0 ? preparePurse(state) : null,
    advantages: editing || stored.advantages.length > 0 ? prepareAdvantages(state) : null,
    showsEffects: editing || state.hasActiveEffects,
  };
}

function prepareWandererSections(state: FighterSheetState): Sections {
  switch (state.tab) {
    case "violence":
      return {
        spread: prepareSpread(state),
        weapons: prepareWeapons(state),
        arts: prepareArts(state),
        // Sects and Cultivations are rolled here, and edited on their own tab.
        itemLists: prepareItemLists(state, state.editing ? [] : ["cultivation"]),
        cultivations: state.editing ? null : prepareCultivations(state, "trained"),
        advantages: prepareAdvantages(state),
      };
    case "cultivations":
      return { itemLists: prepareItemLists(state, ["cultivation"]), cultivations: prepareCultivations(state, "all") };
    case "gear":
      return {
        purse: preparePurse(state),
        itemLists: prepareItemLists(state, ["armor", "gear"], { showsEmpty: true }),
      };
    case "growth":
      return { growth: prepareGrowth(state) };
    case "effects":
      return { showsEffects: true };
    case "story":
      return {};
  }
}

export function prepareFighterContext(state: FighterSheetState): FighterContext {
  const { editing } = state;
  const modeButton = {
    label: t("KTB.sheet.edit"),
    action: "changeView",
    icon: "edit",
    cssClass: "ktb-chip",
    data: { view: "mode" },
    pressed: editing,
  };
  return {
    ...(state.character.goon ? prepareGoonSections(state) : prepareWandererSections(state)),
    editing,
    modeButton: state.editable ? modeButton : null,
    cores: prepareCores(state),
    morale: prepareMorale(state),
    movement: prepareMovement(state),
    body: prepareBody(state),
    marks: prepareMarks(state),
    tabButtons: TABS.map((view) => ({
      label: t(`KTB.sheet.tab.${view}`),
      action: "changeView",
      data: { view },
      pressed: view === state.tab,
    })),
  };
}
