/** The GM's hand: the panel with everything that the GM can overrule. It stays folded away until asked for. */
import { t } from "../../foundry/text";
import { getPartLabel } from "../../foundry/part-label";
import { listParts } from "../../rules/body/parts";
import { PLANS } from "../../rules/body/plans";
import { SEVERITIES } from "../../rules/body/track";
import { getMoraleDemand } from "../../rules/morale/roll";
import { RANKS, type Rank } from "../../rules/strikes/strikes";
import type { GmCommand } from "../../rules/exchange/commands";
import type { ExchangeContext } from "../../rules/exchange/context";
import { getOptionTarget } from "../../rules/exchange/option";
import { findOwedMoraleCheck } from "../../rules/exchange/state";
import { createCommandButton, type ButtonView } from "../api/buttons";
import { buildSelectOptions, type SelectOption } from "../api/options";
import type { FighterRow } from "./display-context";
import { prepareDistanceContext, type DistanceView } from "./distance";
import { createActionButton, createSendButton, isGmCommandAllowed, listAllowedGmButtons } from "./enabled-buttons";
import { listFlurryLines, type FlurryLine } from "./flurry";
import { prepareLineView, type LineView } from "./line-view";
import type { UserContext } from "./user-context";
import { listRulingOptions } from "./stunts";

interface GmFighterRow {
  seat: number;
  name: string;
  steppers: { rank: Rank; count: number; less: ButtonView; more: ButtonView }[];
  controls: SelectOption[];
  owed: { demand: number } | undefined;
  buttons: ButtonView[];
}

interface GmDeclarationRow {
  index: number;
  line: LineView;
  stunt: SelectOption[] | null;
  advantage: { dice: number } | null;
  wound: { parts: SelectOption[]; severities: SelectOption[] } | null;
  waive: ButtonView | null;
  strikeOut: ButtonView;
}

/** The context of `exchange/gm-panel.hbs`. */
export interface GmPanelView {
  buttons: ButtonView[];
  distance: DistanceView | null;
  declarations: GmDeclarationRow[];
  fighters: GmFighterRow[];
}

const CONTROL_MODES = ["manual", "suggested", "automatic"] as const;

/** Empty for anyone but a goon. */
export function listControlOptions({ character }: FighterRow): SelectOption[] {
  const control = character?.goon?.control;
  return control ? buildSelectOptions(CONTROL_MODES, control, (id) => t(`KTB.exchange.control.${id}`)) : [];
}

function createAllowToggle({ seat, allowed }: FighterRow): ButtonView {
  const command: GmCommand = { type: "allow", fighter: seat, on: !allowed };
  return createCommandButton(t("KTB.exchange.gm.allow"), command, {
    data: { key: `allow-${seat}` },
    pressed: allowed,
    tooltip: t("KTB.exchange.gm.allowHint"),
  });
}

function createStepButton(view: UserContext, { seat, name }: FighterRow, rank: Rank, by: 1 | -1): ButtonView {
  const command: GmCommand = { type: "adjust", fighter: seat, rank, by };
  const label = t(`KTB.exchange.gm.${by > 0 ? "addStrike" : "removeStrike"}`, { name, rank: t(`KTB.rank.${rank}`) });
  return createCommandButton(label, command, {
    cssClass: "ktb-quiet",
    icon: by > 0 ? "add" : "less",
    iconOnly: true,
    data: { repeats: "true" },
    disabled: !isGmCommandAllowed(view, command),
  });
}

function prepareFighterRow(view: UserContext, row: FighterRow): GmFighterRow {
  const { seat, name, character, out, absent, strikes } = row;
  const fights = view.fighting && !out;
  const owed = findOwedMoraleCheck(view.exchange, seat);
  const demand = character && getMoraleDemand(character);
  const control = character?.goon?.control;

  const commands: GmCommand[] = [];
  if (demand !== null && !owed) commands.push({ type: "callMorale", fighter: seat, demand });
  commands.push({ type: "waiveMorale", fighter: seat });
  if ((fights || owed) && (control ?? "manual") === "manual") commands.push({ type: "goOnWithout", fighter: seat });
  commands.push({ type: "remove", fighter: seat });
  const buttons = listAllowedGmButtons(view, commands);
  if (absent && !out) buttons.unshift(createSendButton({ type: "return", seat }, { labelId: "waitFor" }));
  if (fights) buttons.unshift(createAllowToggle(row));

  return {
    seat,
    name,
    steppers: (fights ? RANKS : []).map((rank) => ({
      rank,
      count: strikes[rank],
      less: createStepButton(view, row, rank, -1),
      more: createStepButton(view, row, rank, 1),
    })),
    controls: listControlOptions(row),
    owed,
    buttons,
  };
}

function prepareDeclarationRow(context: ExchangeContext, line: FlurryLine): GmDeclarationRow {
  const { index, option, ruling } = line.declaration;
  const waived = ruling.waived === true;
  const target = option && getOptionTarget(option);
  const plan = context.characters[target ?? -1]?.plan ?? PLANS.humanoid;
  const wound = {
    parts: buildSelectOptions(listParts(plan), line.part, getPartLabel),
    severities: buildSelectOptions(SEVERITIES, line.severity, "KTB.severity."),
  };
  const toggleWaiver: GmCommand = { type: "rule", index, ruling: { waived: !waived } };
  const waive = createCommandButton(t("KTB.exchange.gm.waive"), toggleWaiver, {
    data: { key: `waive-${index}` },
    pressed: waived,
  });
  return {
    index,
    line: prepareLineView(line),
    stunt: line.is === "countered" ? null : listRulingOptions(context, line.declaration),
    advantage: option && "advantage" in option && option.advantage ? { dice: line.advantageDice } : null,
    wound: line.severity && line.is !== "countered" ? wound : null,
    waive: waived || line.verdict?.tooFar ? waive : null,
    strikeOut: createCommandButton<GmCommand>(t("KTB.exchange.gm.strikeOut"), { type: "strikeOut", index }),
  };
}

function listExchangeButtons(view: UserContext): ButtonView[] {
  const { exchange, fighting, session } = view;
  const commands: GmCommand[] = [{ type: exchange.paused ? "resume" : "pause" }, { type: "end" }, { type: "cancel" }];
  const buttons = listAllowedGmButtons(view, commands);
  if (fighting) buttons.unshift(createActionButton("addFighter"));
  for (const [scope, labelId] of [
    ["last", "undoLast"],
    ["all", "undoAll"],
  ] as const) {
    if (session.undoable?.[scope]) buttons.push({ ...createActionButton("undo", { labelId }), data: { scope } });
  }
  return buttons;
}

export function prepareGmPanelContext(view: UserContext): GmPanelView {
  const lines = listFlurryLines(view);
  return {
    buttons: listExchangeButtons(view),
    distance: view.fighting ? prepareDistanceContext(view.exchange.ground) : null,
    declarations: lines
      .filter(({ declaration }) => !declaration.struckOut)
      .map((line) => prepareDeclarationRow(view, line)),
    fighters: view.present.map((row) => prepareFighterRow(view, row)),
  };
}
