import { getRun, getCardFault, isVisible, onRunChange, type WorkflowRun } from "../../referee";
import { getTemplatePath } from "../../foundry/system";
import { waitForPartials, registerPartials } from "../../foundry/templates";
import { t } from "../../foundry/text";
import { onGameChange, watchGameChanges } from "./changes";
import { prepareFrameContext } from "./frame";
import { getCardDefinition } from "./card-definitions";
import { CardView } from "./card-view";

/** Cards are drawn within the render hook, so that the log never shows them half made. That needs it compiled. */
let frame: ((context: object) => string) | null = null;
/** By message id. Foundry does not say when it drops a message's element, so each is held only by that element. */
const mounted = new Map<string, WeakRef<CardView>[]>();
/** The messages whose cards may change while they themselves do not. */
const live = new Set<string>();

function drawingsOf(id: string): CardView[] {
  return (mounted.get(id) ?? []).flatMap((each) => each.deref() ?? []);
}

function contextOf(id: string, run: WorkflowRun | null): { live?: boolean; damage?: string } {
  const kind = run && getCardDefinition(run);
  if (run && !isVisible(run)) return { damage: t("KTB.cards.private") };
  if (!run || !kind)
    return { damage: t(`KTB.referee.damage.${getCardFault({ id }) ?? (run ? "unknownKind" : "broken")}`) };
  return prepareFrameContext(run, kind);
}

function draw(id: string): void {
  if (!frame || !mounted.has(id)) return;
  const run = getRun({ id });
  let html: string;
  try {
    const context = contextOf(id, run);
    html = frame(context);
    if (context.live) live.add(id);
    else live.delete(id);
  } catch (error) {
    // One card that cannot be drawn must not take the rest of the log with it.
    console.error(error);
    html = frame({ damage: t("KTB.referee.damage.broken") });
    live.delete(id);
  }
  for (const drawing of drawingsOf(id)) drawing.show(html, run);
}

function mount(message: ChatMessage.Implementation, html: HTMLElement): void {
  const content = html.querySelector(".message-content");
  const { id } = message;
  if (!id || !content || (message.type as string) !== "action" || !message.isContentVisible) return;
  const earlier = drawingsOf(id);
  const drawing = new CardView();
  // The latest may be on its way into the page.
  const kept = earlier.filter(({ element }, index) => element.isConnected || index >= earlier.length - 2);
  mounted.set(
    id,
    [...kept, drawing].map((each) => new WeakRef(each)),
  );
  content.replaceChildren(drawing.element);
  const shown = earlier.find(({ element }) => element.isConnected);
  // Every change redraws a live card, so what is shown is up to date, or about to be.
  if (shown && live.has(id)) drawing.copy(shown);
  else draw(id);
  if (shown) drawing.succeed(shown);
}

/** Redraws the cards that depend on more than their own message. Only those that come out different are touched. */
export function redrawCards(): void {
  for (const id of [...live]) draw(id);
}

export function registerCards(): void {
  registerPartials({ "ktb-harm": "chat/wounds" });
  Hooks.on("renderChatMessageHTML", mount);
  Hooks.on("deleteChatMessage", ({ id }) => {
    mounted.delete(id ?? "");
    live.delete(id ?? "");
  });
  // The log is first drawn before `ready`, when the rules cannot yet read the world.
  Hooks.once("ready", async () => {
    const [template] = await Promise.all([
      foundry.applications.handlebars.getTemplate(getTemplatePath("chat/frame")),
      waitForPartials(),
    ]);
    frame = template;
    for (const id of mounted.keys()) draw(id);
  });
  onRunChange((key) => {
    const id = getRun(key)?.messageId ?? "";
    if (!live.has(id)) draw(id);
  });
  watchGameChanges();
  onGameChange(redrawCards);
}
