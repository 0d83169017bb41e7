import { getRun, getCardFault, isVisible, listOpenRuns, onRunChange, type WorkflowRun } from "../../referee";
import { getTemplatePath } from "../../foundry/system";
import { waitForPartials, registerPartials } from "../../foundry/templates";
import { t } from "../../foundry/text";
import { onGameChange, scheduleRedraw, watchGameChanges } from "./changes";
import { prepareFrameContext, type FrameView } from "./frame";
import { getCardDefinition } from "../runs/card-definitions";
import { resumeUnpostedRolls } from "../reactions/roll";
import { CardView } from "./card-view";
import { keepFollowedLogsAtEnd } from "./follow-log";
import { drawWhenSeen } from "./when-seen";

/** So many of the latest messages are drawn at once, whether or not the log is in view. */
const NEWEST = 5;

interface UnreadableCardView {
  /** Why the card is not shown. */
  unreadable: string;
}

/** Cards are drawn within the render hook, so that the log never shows them half made. That needs it compiled. */
let frame: ((context: FrameView | UnreadableCardView) => string) | null = null;
/** By message id. Foundry does not say when it drops a message's element, so each is held only by that element. */
const viewsByMessage = new Map<string, WeakRef<CardView>[]>();
/** The messages whose cards may change while they themselves do not. */
const live = new Set<string>();

function listViews(id: string): CardView[] {
  return (viewsByMessage.get(id) ?? []).flatMap((each) => each.deref() ?? []);
}

function prepareContext(id: string, run: WorkflowRun | null): FrameView | UnreadableCardView {
  const definition = run && getCardDefinition(run);
  if (run && !isVisible(run)) return { unreadable: t("KTB.cards.private") };
  if (!run || !definition)
    return { unreadable: t(`KTB.referee.damage.${getCardFault({ id }) ?? (run ? "unknownKind" : "broken")}`) };
  return prepareFrameContext(run, definition);
}

function draw(id: string): void {
  if (!frame || !viewsByMessage.has(id)) return;
  const run = getRun({ id });
  let html: string;
  try {
    const context = prepareContext(id, run);
    html = frame(context);
    if ("live" in context && context.live) live.add(id);
    else live.delete(id);
  } catch (error) {
    // One card that cannot be drawn must not take the rest of the log with it.
    console.error(error);
    html = frame({ unreadable: t("KTB.referee.damage.broken") });
    live.delete(id);
  }
  for (const view of listViews(id)) view.show(html, run);
}

function mount(message: ChatMessage.Implementation, html: HTMLElement): void {
  const content = html.querySelector<HTMLElement>(".message-content");
  const { id } = message;
  if (!id || !content || (message.type as string) !== "action" || !message.isContentVisible) return;
  if (isHistory(id)) drawWhenSeen(content, () => showCard(id, content));
  else showCard(id, content);
}

/** Foundry renders its log a hundred messages at a time, and most of those are never looked at. */
function isHistory(id: string): boolean {
  if (viewsByMessage.has(id) || game.messages.contents.slice(-NEWEST).some((each) => each.id === id)) return false;
  return !listOpenRuns().some(({ messageId }) => messageId === id);
}

function showCard(id: string, content: HTMLElement): void {
  const earlier = listViews(id);
  const view = new CardView();
  // The latest may be on its way into the page.
  const kept = earlier.filter(({ element }, index) => element.isConnected || index >= earlier.length - 2);
  viewsByMessage.set(
    id,
    [...kept, view].map((each) => new WeakRef(each)),
  );
  content.replaceChildren(view.element);
  const shown = earlier.find(({ element }) => element.isConnected);
  // Every change redraws a live card, so what is shown is up to date, or about to be.
  if (shown && live.has(id)) view.copy(shown);
  else draw(id);
  if (shown) view.takeOverFrom(shown);
}

/** Redraws the cards that depend on more than their own message. Only those that come out different are touched. */
export function redrawCards(): void {
  for (const id of [...live]) draw(id);
}

async function startDrawing(): Promise<void> {
  const [template] = await Promise.all([
    foundry.applications.handlebars.getTemplate(getTemplatePath("chat/frame")),
    waitForPartials(),
  ]);
  frame = template;
  for (const id of viewsByMessage.keys()) draw(id);
}

export function registerCards(): void {
  registerPartials({
    "ktb-wounds": "chat/wounds",
    "ktb-dice": "chat/dice",
    "ktb-morale": "chat/morale",
    "ktb-actor-picker": "chat/picker",
  });
  Hooks.on("renderChatMessageHTML", keepFollowedLogsAtEnd);
  Hooks.on("renderChatMessageHTML", mount);
  Hooks.on("deleteChatMessage", ({ id }) => {
    viewsByMessage.delete(id ?? "");
    live.delete(id ?? "");
  });
  // The log is first drawn before `ready`, when the rules cannot yet read the world.
  Hooks.once("ready", startDrawing);
  Hooks.once("ready", resumeUnpostedRolls);
  Hooks.once("streamReady", () => {
    // The referee's client does not run on `/stream`, and so announces no change to a run.
    for (const verb of ["create", "update", "delete"] as const) Hooks.on(`${verb}ChatMessage`, scheduleRedraw);
    void startDrawing();
  });
  onRunChange((key) => {
    const id = getRun(key)?.messageId ?? "";
    if (!live.has(id)) draw(id);
  });
  watchGameChanges();
  onGameChange(redrawCards);
}
