import { compact } from "es-toolkit";
import type { Thing } from "../../rules/hazard/things";
import { t } from "../../foundry/text";
import { createBlankOption, type CheckboxView, type InputView, type SelectView } from "../api/fields";
import { buildSelectOptions, type SelectOption } from "../api/options";
import type { AttackFooterView } from "../attack/dialog";
import type { FigureView } from "../components/figure";

/** What the dialog's form holds, by the names of its fields. */
export interface HazardFields {
  mode: "fall" | "knockback";
  height: number;
  distance: number;
  /** In degrees, or "none". */
  bearing: string;
  down: boolean;
  ledge: boolean;
  /** Null, like `after`, is at the end of the push. */
  edge: number | null;
  drop: number | null;
  /** Blank, "solid", "breakable" or the uuid of an Item. */
  obstacle: string;
  after: number | null;
  durability: number;
}

interface KnockbackView {
  distance: InputView;
  checkboxes: CheckboxView[];
  /** Empty when nobody has a token. */
  bearings: (SelectOption & { isArrow: boolean })[];
  ledgeInputs: InputView[];
  obstacle: SelectView;
  obstacleInputs: InputView[];
}

export interface HazardDialogView {
  mode: SelectView;
  party: SelectOption[];
  knockback: KnockbackView | null;
  height: InputView | null;
  forecast: string | null;
  figure: FigureView;
  figureHint: string;
  footer: AttackFooterView;
}

/** As they lie on the page, with no direction in the middle. */
const COMPASS = ["315", "0", "45", "270", "none", "90", "225", "180", "135"];

export function createMetresInput(name: string, value: number | null, placeholder?: string): InputView {
  return { name, label: t(`KTB.hazard.field.${name}`), value, inputMode: "decimal", placeholder };
}

export function createDurabilityInput(value: number): InputView {
  return { name: "durability", label: t("KTB.hazard.durability"), value, inputMode: "numeric" };
}

export function buildThingOptions(things: readonly Thing[], chosen: string | undefined): SelectOption[] {
  return things.map(({ item = "", name, durability }) => ({
    value: item,
    label: t("KTB.hazard.thingWith", { name, durability }),
    selected: item === chosen,
  }));
}

export function prepareKnockback(fields: HazardFields, things: readonly Thing[], onMap: boolean): KnockbackView {
  const { distance, bearing, down, ledge, edge, drop, obstacle, after, durability } = fields;
  const bearings = buildSelectOptions(onMap ? COMPASS : [], bearing, "KTB.hazard.bearing.");
  const ledgeInputs = [
    createMetresInput("edge", edge, String(distance)),
    createMetresInput("drop", drop, t("KTB.hazard.doom")),
  ];
  const obstacles = [
    createBlankOption(t("KTB.hazard.obstacle.none")),
    ...buildSelectOptions(["solid", "breakable"], obstacle, "KTB.hazard.obstacle."),
    ...buildThingOptions(things, obstacle),
  ];
  return {
    distance: createMetresInput("distance", distance),
    checkboxes: [
      { name: "down", label: t("KTB.hazard.down"), isChecked: down },
      { name: "ledge", label: t("KTB.hazard.ledge"), isChecked: ledge },
    ],
    bearings: bearings.map((option) => ({ ...option, isArrow: option.value !== "none" })),
    ledgeInputs: ledge ? ledgeInputs : [],
    obstacle: { name: "obstacle", label: t("KTB.hazard.inTheWay"), options: obstacles },
    obstacleInputs: compact([
      obstacle !== "" && createMetresInput("after", after, String(distance)),
      obstacle === "breakable" && createDurabilityInput(durability),
    ]),
  };
}
