import { AREA_SHAPES, type Zone } from "../../rules/blast/area";
import type { Caught, Charge } from "../../rules/blast/plan";
import { SEVERITIES } from "../../rules/body/track";
import { CORES, CULTIVATIONS } from "../../rules/character/traits";
import { LIMITS } from "../../rules/limits";
import { t } from "../../foundry/text";
import { createDemandInput, type InputView, type SelectView } from "../api/fields";
import { buildSelectOptions } from "../api/options";
import type { AttackFooterView } from "../attack/dialog";
import { getRefId, isSeen, markGivenUp, type Candidate } from "../targeting";

type ChargeFormView = Record<"name" | "radius" | "fringe" | "demand", InputView> &
  Record<"severity" | "shape" | "core" | "cultivation", SelectView>;

interface CaughtView {
  name: string;
  zone: string;
  inCore: boolean;
}

export interface BlastDialogView {
  /** For a charge that the GM makes up. A weapon's is only summarised. */
  chargeForm: ChargeFormView | null;
  charge: { name: string; lines: string[] };
  /** By the map or by a list. Null when no scene is in view. */
  where: SelectView | null;
  /** By a list: each fighter's zone. */
  list: { zones: SelectView[] } | null;
  /** By the map, once it is aimed. */
  preview: { caught: CaughtView[] } | null;
  footer: AttackFooterView;
}

export function prepareChargeForm({ name, severity, extent, core, cultivation, demand }: Charge): ChargeFormView {
  const createSelect = (
    field: string,
    label: string,
    ids: readonly string[],
    chosen: string,
    prefix: string,
  ): SelectView => ({
    name: field,
    label: t(label),
    options: buildSelectOptions(ids, chosen, prefix),
  });
  return {
    name: {
      name: "name",
      label: t("KTB.blast.field.name"),
      value: name,
      placeholder: t("KTB.blast.explosion"),
      maxLength: LIMITS.label,
    },
    severity: createSelect("severity", "KTB.attack.severity", SEVERITIES, severity, "KTB.severity."),
    shape: createSelect("shape", "KTB.blast.field.shape", AREA_SHAPES, extent.shape, "KTB.blast.shape."),
    radius: { name: "radius", label: t("KTB.blast.field.radius"), value: extent.radius, inputMode: "decimal" },
    fringe: { name: "fringe", label: t("KTB.blast.field.fringe"), value: extent.fringe, inputMode: "decimal" },
    core: createSelect("core", "KTB.common.core", CORES, core, "KTB.core."),
    cultivation: createSelect("cultivation", "KTB.common.cultivation", CULTIVATIONS, cultivation, "KTB.cultivation."),
    demand: createDemandInput(demand),
  };
}

export function prepareWhereChoice(onMap: boolean): SelectView {
  const options = [
    { value: "map", label: t("KTB.blast.byMap"), selected: onMap },
    { value: "list", label: t("KTB.blast.byList"), selected: !onMap },
  ];
  return { name: "where", label: t("KTB.blast.caught"), options };
}

/** A blank zone is clear of the Blast. */
export function prepareZoneChoice({ who, name }: Candidate, zone: Zone | "" = ""): SelectView {
  return {
    name: `zone-${getRefId(who)}`,
    label: markGivenUp(name, who),
    options: buildSelectOptions(["", "fringe", "core"], zone, (id) => t(`KTB.blast.zone.${id || "clear"}`)),
  };
}

/** Leaves out those whom this user cannot see. */
export function listSeenCaught(caught: readonly Caught[]): CaughtView[] {
  return caught
    .filter(({ party }) => isSeen(party))
    .map(({ party, zone }) => ({
      name: markGivenUp(party.name, party),
      zone: t(`KTB.blast.zone.${zone}`),
      inCore: zone === "core",
    }));
}
