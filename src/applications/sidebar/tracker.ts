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
type Handler = () => unknown;

const PART = "timing";
const ROOT = `[data-application-part=${PART}]`;

/** Every tracker that is drawn: the sidebar's, and its pop-out. */
const trackers = new Set<SystemTracker>();

export function redrawTrackers(): void {
  for (const tracker of trackers) if (getCombatMode(tracker.viewed)) void tracker.render({ parts: [PART] });
}

/**
 * Foundry's tracker with one more part, which the viewed Combat's timing fills. Foundry's list and footer stay in the
 * page, hidden, so that neither Foundry nor a module misses them.
 */
export class SystemTracker extends CombatTracker {
  static override PARTS = {
    ...CombatTracker.PARTS,
    [PART]: { template: getTemplatePath("sidebar/frame"), scrollable: [".ktb-tracker-list"] },
  };

  readonly #steady = new FocusKeeper();
  readonly #clicks = new ClickDispatcher();

  override async _preparePartContext(part: string, context: never, options: never): Promise<never> {
    const prepared = await super._preparePartContext(part, context, options);
    const combat = this.viewed;
    const timing = getCombatMode(combat);
    if (part !== PART) return prepared as never;
    await Promise.all([waitForPartials(), this.#steady.released]);
    if (!combat || !timing) return {} as never;
    // The tracker is first drawn before the cards have been read.
    const run = game.ready ? timing.action?.(combat) : null;
    const shared = {
      gm: game.user.isGM,
      notice: game.ready && getPresenceNotice(),
      undoes: run && canUndo(run, "last"),
    };
    const body = { ...shared, ...timing.context(combat, run) };
    return { partial: getTrackerPartial(timing), type: timing.type, body } as never;
  }

  override _replaceHTML(result: Record<string, HTMLElement>, content: HTMLElement, options: Options): void {
    this.#steady.redraw(content, () => super._replaceHTML(result, content, options));
    const timing = getCombatMode(this.viewed);
    content.classList.toggle("ktb-timed", !!timing);
    const title = content.querySelector(".encounter-title");
    if (timing && title) title.textContent = t(`TYPES.Combat.${timing.type}`);
  }

  override async _onFirstRender(context: never, options: never): Promise<void> {
    await super._onFirstRender(context, options);
    trackers.add(this);
    // While capturing, so as to come before Foundry's own listener.
    this.element.addEventListener("click", (event) => this.#onClick(event), { capture: true });
    this.element.addEventListener("change", (event) => this.#onChange(event));
  }

  override _onClose(options: never): void {
    super._onClose(options);
    trackers.delete(this);
  }

  #onClick(event: Event): void {
    const find = (name: string, target: HTMLElement): Handler | undefined =>
      this.#findHandler("clicks", name, target, event);
    void this.#clicks.dispatch(event, find, combatantIdAt(event.target as Element));
  }

  #onChange(event: Event): void {
    const target = (event.target as Element).closest<HTMLElement>("[data-change]");
    if (target) this.#findHandler("changes", target.dataset.change ?? "", target, event)?.();
  }

  #findHandler(kind: "clicks" | "changes", name: string, target: HTMLElement, event: Event): Handler | undefined {
    const root = target.closest<HTMLElement>(ROOT);
    const combat = this.viewed;
    if (!root || !combat) return undefined;
    const timing = getCombatMode(combat);
    const run = timing?.action?.(combat);
    const combatant = combat.combatants.get(combatantIdAt(target));
    const asked = { combat, combatant, data: target.dataset, target, root, event };
    const handler = timing?.[kind]?.[name] ?? COMMON_CLICKS[name];
    const control = timing?.controls?.[name] ?? COMMON_CONTROLS[name];
    if (handler) return () => handler(asked);
    return control && (() => run && control(run, asked));
  }
}

function combatantIdAt(element: Element): string {
  return element.closest<HTMLElement>("[data-combatant-id]")?.dataset.combatantId ?? "";
}
