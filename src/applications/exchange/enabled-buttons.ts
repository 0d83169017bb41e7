/** Decides which buttons the exchange offers a user, which of them are enabled, and which is the main one. */
import { isRejection } from "../../engine/workflow/workflow";
import { t } from "../../foundry/text";
import { buildRepeatStart } from "../../rules/exchange/again";
import type { ExchangeCommand, GmCommand } from "../../rules/exchange/commands";
import type { ExchangeContext } from "../../rules/exchange/context";
import { decideGmCommand } from "../../rules/exchange/decide-gm";
import { isMagickInterception } from "../../rules/exchange/linked-runs";
import { listStandingFighters } from "../../rules/exchange/state";
import { mayStepIn } from "../../rules/exchange/waiting";
import { createCommandButton, type ButtonView } from "../api/buttons";
import type { DisplayContext, FighterRow } from "./display-context";
import type { UserContext } from "./user-context";
import { listStuntButtons } from "./stunts";

export interface ButtonOptions {
  /** The label's key under `KTB.exchange.command`, if that is not the command's type. */
  labelId?: string;
  /** Fills `{name}` in the label. */
  name?: string;
  icon?: string;
  primary?: boolean;
  /** Takes the focus, and is pressed by the G key. */
  main?: boolean;
  /** May kill or maim, so it never takes the focus. */
  lethal?: boolean;
  /** Ends its fighter's turn, so the window moves on to the next fighter. */
  endsTurn?: boolean;
  disabled?: boolean;
}

/** A button for one of the handlers in `clicks.ts`. */
export function createActionButton(action: string, options: ButtonOptions = {}): ButtonView {
  const { labelId = action, name = "", icon, primary, main, lethal, endsTurn, disabled } = options;
  const data: Record<string, string> = {};
  if (main) data.key = "main";
  if (lethal) data.grave = "true";
  if (endsTurn) data.last = "true";
  const label = t(`KTB.exchange.command.${labelId}`, { name });
  return { label, action, data, icon, disabled, cssClass: primary ? "ktb-primary" : undefined };
}

export function createSendButton(command: ExchangeCommand, options: ButtonOptions = {}): ButtonView {
  const button = createActionButton(command.type, options);
  return createCommandButton(button.label, command, button);
}

export function isGmCommandAllowed(context: ExchangeContext, command: GmCommand): boolean {
  return !isRejection(decideGmCommand(context, command));
}

/** One button for each of these commands that the rules would accept now. */
export function listAllowedGmButtons(context: ExchangeContext, commands: readonly GmCommand[]): ButtonView[] {
  return commands.filter((command) => isGmCommandAllowed(context, command)).map((command) => createSendButton(command));
}

function listBombButtons({ exchange, identities }: DisplayContext): ButtonView[] {
  const stopped = exchange.fighters.filter(({ bomb, bombFate }) => bomb && !bombFate);
  const group = isMagickInterception(exchange.key) ? "magick" : "bomb";
  return stopped.flatMap(({ seat }) =>
    (["none", "feet"] as const).map((fate) =>
      createSendButton(
        { type: "decideBomb", fighter: seat, fate },
        { labelId: `${group}.${fate}`, name: identities(seat).name, lethal: fate === "feet" },
      ),
    ),
  );
}

/** The buttons for what the exchange is waiting on the GM to decide. */
export function listAwaitedGmButtons(display: DisplayContext, emphasis: ButtonOptions): ButtonView[] {
  switch (display.askedOfGm) {
    case "decideBomb":
      return listBombButtons(display);
    case "approve":
      return [createSendButton({ type: "approve" }, { primary: emphasis.primary, lethal: true })];
    case "rule":
      return listStuntButtons(display, emphasis.primary === true);
    case "resume":
      return [createSendButton({ type: "end" }), createSendButton({ type: "resume" }, emphasis)];
    case "accept":
      return [createSendButton({ type: "accept" }, { ...emphasis, endsTurn: true })];
    case null:
      return [];
  }
}

function listRollButtons(view: UserContext, seat: number, main: boolean): ButtonView[] {
  const { roll, need, asked, session } = view;
  const rolling = !!roll && session.isRolling?.(roll) === true;
  const rollButton = createActionButton("roll", { icon: "dice", primary: true, main, disabled: rolling });
  if (rolling) return [rollButton];
  if (need === "morale") return [createSendButton({ type: "declineMorale", seat }, { endsTurn: true }), rollButton];
  const ownRolls = asked.filter((each) => each.need === "roll" && session.answersFor(each.fighter));
  return ownRolls.length > 1 ? [createActionButton("rollAll"), rollButton] : [rollButton];
}

function listFlurryButtons(view: UserContext, seat: number, main: boolean): ButtonView[] {
  const { openRank, nextStrike, moves, need, formState } = view;
  if (openRank?.revealed && nextStrike) {
    const { composing } = formState;
    if (composing?.index === undefined) return [createActionButton("back", { main })];
    const counter: ExchangeCommand = { type: "counter", seat, index: composing.index, with: composing.with };
    return [createActionButton("back"), createSendButton(counter, { labelId: "counterOnly", main, endsTurn: true })];
  }
  const buttons: ButtonView[] = [];
  if (moves?.commit) {
    buttons.push(createActionButton("commit", { name: t(`KTB.rank.${moves.commit}`), main: main && !need }));
  }
  // It stays out of the main place, where a second Enter or G after Ready would press it.
  if (moves && view.me && mayStepIn(view, view.me)) buttons.push(createSendButton({ type: "stepIn", seat }));
  if (need === "flurry") buttons.push(createActionButton("pass", { primary: true, main }));
  return buttons;
}

function listFighterButtons(view: UserContext, { seat, actor, absent }: FighterRow, main: boolean): ButtonView[] {
  const { need, over, selection, unsealing, formState } = view;
  const leading = { primary: true, main };
  if (absent && !over) return [createSendButton({ type: "return", seat }, leading)];
  if (need === "target") {
    return [
      createSendButton({ type: "withdraw", seat: 0 }),
      createActionButton("nameTargets", { ...leading, disabled: formState.victims.length === 0 }),
    ];
  }
  if (need === "art") return [createSendButton({ type: "declineArts", actor }, { ...leading, endsTurn: true })];
  if (view.roll) return listRollButtons(view, seat, main);
  if (need === "select") return [createActionButton("ready", { ...leading, disabled: selection?.refused })];
  if (selection?.lost && unsealing.length > 0) return [createSendButton({ type: "chooseAgain", seat }, leading)];
  if (selection?.sealed) {
    // The disabled button keeps Take back out of the place where Pass is about to appear.
    const placeholder = createActionButton("sealed", { ...leading, disabled: true });
    return unsealing.length > 0 ? [placeholder] : [createSendButton({ type: "unready", seat }), placeholder];
  }
  return listFlurryButtons(view, seat, main);
}

function listClosingButtons(view: UserContext): ButtonView[] {
  const { session, exchange } = view;
  const [followUp] = session.followUps ?? [];
  if (followUp) return [createActionButton("sequel", { name: followUp.label, primary: true, main: true })];
  const leave = createActionButton("leave", { primary: true, main: true });
  const mayRepeat = listStandingFighters(exchange).some(session.owns) && buildRepeatStart(view) !== null;
  return mayRepeat || session.startsAfresh ? [createActionButton("again", { icon: "melee" }), leave] : [leave];
}

/** The buttons at the foot of the window, from left to right. */
export function listFooterButtons(view: UserContext): ButtonView[] {
  const { session, me, need, over, askedOfGm } = view;
  const fighterIsAsked = need !== null || me?.absent === true;
  const gmLeads = !fighterIsAsked && !over;
  const fighterLeads = fighterIsAsked || !(session.gm && askedOfGm);
  return [
    ...(session.gm ? listAwaitedGmButtons(view, { primary: gmLeads, main: gmLeads }) : []),
    ...(me ? listFighterButtons(view, me, fighterLeads) : []),
    ...(over ? listClosingButtons(view) : []),
  ];
}
