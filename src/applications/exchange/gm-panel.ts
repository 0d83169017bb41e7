/** The GM's hand: the panel with everything that the GM can overrule. It stays folded away until asked for. */
import { t } from "../../foundry/text";
import { PARTS } from "../../rules/body/parts";
import { SEVERITIES } from "../../rules/body/track";
import { getMoraleDemand } from "../../rules/morale/roll";
import { RANKS, type Rank } from "../../rules/strikes/strikes";
import type { GmCommand } from "../../rules/exchange/commands";
import { findOwedMoraleCheck } from "../../rules/exchange/state";
import { createCommandButton, type ButtonView } from "../api/buttons";
import type { FighterRow } from "./display-context";
import { createActionButton, createSendButton, isGmCommandAllowed, listAllowedGmButtons } from "./enabled-buttons";
import type { FlurryLine } from "./flurry";
import type { UserContext } from "./user-context";

interface ChoiceView {
  value: string;
  label: string;
  selected: boolean;
}

/** A button with `aria-pressed`. Its command, as JSON, sets the opposite state. */
interface ToggleView {
  command: string;
  pressed: boolean;
}

interface GmFighterRow {
  seat: number;
  name: string;
  steppers: { rank: Rank; count: number; less: ButtonView; more: ButtonView }[];
  controls: ChoiceView[];
  owed: { demand: number } | undefined;
  allow: ToggleView | null;
  buttons: ButtonView[];
}

interface GmDeclarationRow {
  line: FlurryLine;
  isAnswer: boolean;
  wound: { parts: ChoiceView[]; severities: ChoiceView[] } | null;
  waive: ToggleView | null;
  strikeOut: ButtonView;
}

/** The context of `exchange/hand.hbs`. */
export interface GmPanelView {
  buttons: ButtonView[];
  distance: { sources: ChoiceView[]; fixed: { gap: number } | null } | null;
  declarations: GmDeclarationRow[];
  fighters: GmFighterRow[];
}

function listChoices(ids: readonly string[], chosen: string | undefined, prefix: string): ChoiceView[] {
  return ids.map((value) => ({ value, label: t(`${prefix}.${value}`), selected: value === chosen }));
}

function createToggle(command: GmCommand, pressed: boolean): ToggleView {
  return { command: JSON.stringify(command), pressed };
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
  const { seat, name, character, out, absent, allowed, strikes } = row;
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

  return {
    seat,
    name,
    steppers: (fights ? RANKS : []).map((rank) => ({
      rank,
      count: strikes[rank],
      less: createStepButton(view, row, rank, -1),
      more: createStepButton(view, row, rank, 1),
    })),
    controls: control ? listChoices(["manual", "suggested", "automatic"], control, "KTB.exchange.control") : [],
    owed,
    allow: fights ? createToggle({ type: "allow", fighter: seat, on: !allowed }, allowed) : null,
    buttons,
  };
}

function prepareDeclarationRow(line: FlurryLine): GmDeclarationRow {
  const { index, counters, ruling } = line.declaration;
  const waived = ruling.waived === true;
  const wound = {
    parts: listChoices(PARTS, line.part, "KTB.part"),
    severities: listChoices(SEVERITIES, line.severity, "KTB.severity"),
  };
  const waive = createToggle({ type: "rule", index, ruling: { waived: !waived } }, waived);
  return {
    line,
    isAnswer: counters !== undefined,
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

export function prepareGmPanelContext(view: UserContext, lines: readonly FlurryLine[]): GmPanelView {
  const { ground } = view.exchange;
  const distance = {
    sources: listChoices(["tokens", "table", "none"], ground.by, "KTB.exchange.ground"),
    fixed: ground.by === "table" ? { gap: ground.gap } : null,
  };
  return {
    buttons: listExchangeButtons(view),
    distance: view.fighting ? distance : null,
    declarations: lines.filter(({ declaration }) => !declaration.struckOut).map(prepareDeclarationRow),
    fighters: view.present.map((row) => prepareFighterRow(view, row)),
  };
}
