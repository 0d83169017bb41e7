import { registerPartials, render } from "../../foundry/templates";
import { describeRejection, t } from "../../foundry/text";
import { validateDraft } from "../../rules/creation/draft";
import type { ButtonView } from "../api/buttons";
import { ClickDispatcher } from "../api/clicks";
import { keepLogAtEnd } from "../chat/follow-log";
import { addDirectoryButton } from "../sheets/sheet-registration";
import { startFirstFight } from "./first-fight";
import { approveProposal, declineProposal, loadTerms, readProposal, type Proposal } from "./proposal";
import { registerDraftSetting } from "./saved-draft";
import { prepareSummary, type SummaryView } from "./summary";
import { openCreation } from "./window";

export { openCreation };

interface ProposalView {
  summary: SummaryView;
  status: string;
  warning: string | null;
  buttons: ButtonView[];
}

function findWanderer({ id }: ChatMessage.Implementation): Actor.Implementation | undefined {
  return game.actors.get(id ?? "");
}

const CLICKS: Record<string, (message: ChatMessage.Implementation) => unknown> = {
  approveWanderer: approveProposal,
  declineWanderer: declineProposal,
  editWanderer: openCreation,
  openWanderer: (message) => findWanderer(message)?.sheet?.render(true),
  firstFight(message) {
    const actor = findWanderer(message);
    return actor && startFirstFight(actor);
  },
};

function listButtons(message: ChatMessage.Implementation, { status }: Proposal): ButtonView[] {
  const { isGM } = game.user;
  if (status === "approved") {
    const open = { label: t("KTB.creation.openSheet"), action: "openWanderer" };
    const fight = { label: t("KTB.creation.firstFight"), action: "firstFight", icon: "melee" };
    if (!findWanderer(message)) return [];
    return isGM ? [open, fight] : [open];
  }
  if (!isGM) return [{ label: t("KTB.creation.edit"), action: "editWanderer" }];
  const approve = { label: t("KTB.creation.approve"), action: "approveWanderer", cssClass: "ktb-primary" };
  return status === "waiting" ? [approve, { label: t("KTB.creation.decline"), action: "declineWanderer" }] : [approve];
}

const dispatcher = new ClickDispatcher();

function onClick(message: ChatMessage.Implementation, event: MouseEvent): Promise<void> {
  return dispatcher.dispatch(event, (name) => CLICKS[name]?.bind(null, message), message.id ?? "");
}

/** Drawn from the draft itself, so that the GM sees just what approving would create. */
async function drawProposal(message: ChatMessage.Implementation, html: HTMLElement): Promise<void> {
  const [proposal, content] = [readProposal(message), html.querySelector<HTMLElement>(".message-content")];
  if (!proposal || !content || !message.isContentVisible) return;
  const { draft, status } = proposal;
  const terms = await loadTerms(draft);
  const why = status === "approved" ? null : validateDraft(draft, terms);
  const view: ProposalView = {
    summary: { ...prepareSummary(draft, terms), isFolded: status === "approved" },
    status: t(`KTB.creation.status.${status}`),
    warning: why && describeRejection(why),
    buttons: listButtons(message, proposal),
  };
  const card = await render("creation/card", view);
  keepLogAtEnd(content);
  content.innerHTML = card;
  content.addEventListener("click", (event) => void onClick(message, event));
}

export function registerCreation(): void {
  registerDraftSetting();
  registerPartials({ "ktb-creation-summary": "creation/summary" });
  addDirectoryButton("ktb-creation-button", "KTB.creation.title", () => true, openCreation);
  Hooks.on("renderChatMessageHTML", (message, html) => void drawProposal(message, html));
}
