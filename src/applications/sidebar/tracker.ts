import { canUndo } from "../../referee";
import { getTemplatePath } from "../../foundry/system";
import { waitForPartials } from "../../foundry/templates";
import { t } from "../../foundry/text";
import { getPresenceNotice } from "../chat";
import { ClickDispatcher } from "../api/clicks";
import { FocusKeeper } from "../api/focus-keeper";
import { COMMON_CLICKS, COMMON_CONTROLS } from "./controls";
import { getTrackerPartial, getCombatMode } from "./combat-modes";

import CombatTracker = foundry.applications.sidebar.tabs.CombatTracker;

type Options = Parameters<CombatTracker["_replaceHTML"]>[2];
type PartOptions = Parameters<CombatTracker["_preparePartContext"]>[2];
type Handler = () => unknown;

const PART = "timing";
const ROOT = `[data-application-part=${PART}]`;

/** Every tracker that is drawn: the sidebar's, and its pop-out. */
const trackers = new Set<SystemTracker>();

export function redrawTrackers(): void {
  for (const tracker of trackers) if (getCombatMode(tracker.viewed)) void tracker.render({ parts: [PART] });
}

/**
 * Foundry's tracker with one more part, which the viewed Combat's mode fills. Foundry's list and footer stay in the
 * page, hidden, so that neither Foundry nor a module misses them.
 */
export class SystemTracker extends CombatTracker {
  static override PARTS = {
    ...CombatTracker.PARTS,
    [PART]: { template: getTemplatePath("sidebar/frame"), scrollable: [".ktb-tracker-list"] },
  };

  readonly #focus = new FocusKeeper({ movesToNeighbour: true, within: ROOT });
  readonly #clicks = new ClickDispatcher();

  override async _preparePartContext(
    part: string,
    context: CombatTracker.RenderContext,
    options: PartOptions,
  ): Promise<CombatTracker.RenderContext> {
    const prepared = await super._preparePartContext(part, context, options);
    const combat = this.viewed;
    const mode = getCombatMode(combat);
    if (part !== PART) return prepared;
    await Promise.all([waitForPartials(), this.#focus.released]);
    if (!combat || !mode) return prepared;
    // The tracker is first drawn before the cards have been read.
    const run = game.ready ? mode.action?.(combat) : null;
    const shared = {
      gm: game.user.isGM,
      notice: game.ready && getPresenceNotice(),
      undoes: run && canUndo(run, "last"),
    };
    const body = { ...shared, ...mode.context(combat, run) };
    const frame = { partial: getTrackerPartial(mode), type: mode.type, body };
    return { ...prepared, ...frame };
  }

  override _replaceHTML(result: Record<string, HTMLElement>, content: HTMLElement, options: Options): void {
    this.#focus.redraw(content, () => super._replaceHTML(result, content, options));
    const mode = getCombatMode(this.viewed);
    content.classList.toggle("ktb-timed", !!mode);
    const title = content.querySelector(".encounter-title");
    if (mode && title) title.textContent = t(`TYPES.Combat.${mode.type}`);
  }

  override async _onFirstRender(context: never, options: never): Promise<void> {
    await super._onFirstRender(context, options);
    trackers.add(this);
    // While capturing, so as to come before Foundry's own listener.
    this.element.addEventListener("click", (event) => this.#onClick(event), { capture: true });
    this.element.addEventListener("change", (event) => this.#onChange(event));
    this.element.addEventListener("dblclick", stopDoubleClickOnControl, { capture: true });
  }

  /** No field of ours holds an initiative. */
  protected override _onUpdateInitiative(event: Event): void {
    if (!(event.target as Element).closest(ROOT)) super._onUpdateInitiative(event);
  }

  /** Foundry marks the first row that has the combatant's id, which is its own hidden one. */
  override hoverCombatant(combatant: Combatant.Stored, hover: boolean): void {
    super.hoverCombatant(combatant, hover);
    for (const { element } of trackers) {
      element
        .querySelector(`${ROOT} .combatant[data-combatant-id="${combatant.id}"]`)
        ?.classList.toggle("hover", hover);
    }
  }

  override _onClose(options: never): void {
    super._onClose(options);
    trackers.delete(this);
  }

  #onClick(event: Event): void {
    const find = (name: string, target: HTMLElement): Handler | undefined =>
      this.#findHandler("clicks", name, target, event);
    void this.#clicks.dispatch(event, find, findCombatantId(event.target as Element));
  }

  #onChange(event: Event): void {
    const target = (event.target as Element).closest<HTMLElement>("[data-change]");
    if (target) this.#findHandler("changes", target.dataset.change ?? "", target, event)?.();
  }

  #findHandler(kind: "clicks" | "changes", name: string, target: HTMLElement, event: Event): Handler | undefined {
    const root = target.closest<HTMLElement>(ROOT);
    const combat = this.viewed;
    if (!root || !combat) return undefined;
    const mode = getCombatMode(combat);
    const run = mode?.action?.(combat);
    const combatant = combat.combatants.get(findCombatantId(target));
    const trackerEvent = { combat, combatant, data: target.dataset, target, root, event };
    const handler = mode?.[kind]?.[name] ?? COMMON_CLICKS[name];
    const control = mode?.controls?.[name] ?? COMMON_CONTROLS[name];
    if (handler) return () => handler(trackerEvent);
    return control && (() => run && control(run, trackerEvent));
  }
}

/** Foundry opens the actor's sheet at a double click anywhere in a row, on its buttons and fields too. */
function stopDoubleClickOnControl(event: Event): void {
  if ((event.target as Element).closest(`${ROOT} :is(button, input, select, summary, label)`)) event.stopPropagation();
}

function findCombatantId(element: Element): string {
  return element.closest<HTMLElement>("[data-combatant-id]")?.dataset.combatantId ?? "";
}
