/** What the cards of shots, unopposed attacks and Blasts have in common. */
import { getRun, world, type WorkflowRun } from "../../referee";
import type { Participant } from "../../rules/targeting/actor-ref";
import type { ApprovalCommand, ApprovalState } from "../../rules/attack/gm-approval";
import { ongoingExchangeOf, wasAbsorbed } from "../../rules/exchange/interruptions";
import { describeRejection, t } from "../../foundry/text";
import { createCommandButton, type ButtonView } from "../api/buttons";
import { identify, ownsActor } from "../targeting";
import { getExchangeKey } from "../../rules/exchange/linked-runs";

/** The context of `{{> ktb-attack-notice}}`. */
export interface NoticeView {
  text: string;
  cssClass: "ktb-notice" | "ktb-hint";
  buttons: ButtonView[];
}

/** For `CardContent.waiting`. */
export function describeApprovalWait({ leave }: ApprovalState): string[] | undefined {
  return leave === "asked" ? [t("KTB.attack.theGm")] : undefined;
}

export function createCallOffButton(label = t("KTB.attack.callOff")): ButtonView {
  return createCommandButton<ApprovalCommand>(label, { type: "callOff" });
}

function listApprovalButtons(attacker: Participant | undefined): ButtonView[] {
  if (!game.user.isGM) return attacker && ownsActor(attacker.actor) ? [createCallOffButton()] : [];
  return [
    createCommandButton<ApprovalCommand>(
      t("KTB.attack.allow"),
      { type: "allow" },
      { cssClass: "ktb-primary ktb-grow" },
    ),
    createCallOffButton(t("KTB.attack.refuse")),
  ];
}

/** What the rules had against an attack, and what the GM made of it. Null for an ordinary attack. */
export function prepareApprovalNotice(state: ApprovalState, attacker: Participant | undefined): NoticeView | null {
  const { leave: approval, objection: warning } = state;
  if (approval === "given" && !warning) return null;
  // The reason may tell of a hidden attacker's weapon, or how far off they are.
  const isSecret = attacker !== undefined && identify(attacker).unseen;
  const text = t(`KTB.attack.leave.${approval}`, { why: warning && !isSecret ? describeRejection(warning) : "" });
  if (approval !== "asked") return { text, cssClass: "ktb-hint", buttons: [] };
  return { text, cssClass: "ktb-notice", buttons: listApprovalButtons(attacker) };
}

/** Whether the exchange that an attack has turned into is yet to be started, and this user could start it. */
function canStartExchange({ key }: WorkflowRun, fighters: readonly Participant[]): boolean {
  const [first, second] = fighters.map(({ actor }) => ongoingExchangeOf(world, actor));
  const joined = first !== undefined && first.key === second?.key;
  const exchangeKey = getExchangeKey(key);
  const started = getRun(exchangeKey) !== null || wasAbsorbed(world, exchangeKey);
  return !joined && !started && fighters.some(({ actor }) => ownsActor(actor));
}

/** Says that an attack has turned into an exchange, and offers to start that if nobody has. */
export function prepareExchangeNotice(run: WorkflowRun, text: string, fighters: readonly Participant[]): NoticeView {
  const button = { label: t("KTB.check.melee"), action: "fightOut", icon: "melee", cssClass: "ktb-primary ktb-grow" };
  return { text, cssClass: "ktb-notice", buttons: canStartExchange(run, fighters) ? [button] : [] };
}
