import { canUndo } from "../../referee";
import { templatePath } from "../../system";
import { partialsLoaded } from "../../templates";
import { t } from "../../text";
import { presenceNotice } from "../cards";
import { Steady } from "../shared/steady";
import { COMMON_CLICKS, COMMON_CONTROLS } from "./controls";
import { partialOf, timingOf } from "./timings";

import CombatTracker = foundry.applications.sidebar.tabs.CombatTracker;

type Options = Parameters<CombatTracker["_replaceHTML"]>[2];

const PART = "timing";
const ROOT = `[data-application-part=${PART}]`;

/** Every tracker that is drawn: the sidebar's, and its pop-out. */
const trackers = new Set<SystemTracker>();

export function redrawTrackers(): void {
  for (const tracker of trackers) if (timingOf(tracker.viewed)) void tracker.render({ parts: [PART] });
}

/**
 * Foundry's tracker with one more part, which the viewed Combat's timing fills. Foundry's list and footer stay in the
 * page, hidden, so that neither Foundry nor a module misses them.
 */
export class SystemTracker extends CombatTracker {
  static override PARTS = {
    ...CombatTracker.PARTS,
    [PART]: { template: templatePath("tracker/frame"), scrollable: [".ktb-tracker-list"] },
  };

  readonly #steady = new Steady();
  /** The handlers that are running. A redraw replaces their buttons, so the buttons cannot remember it. */
  readonly #busy = new Set<string>();

  override async _preparePartContext(part: string, context: never, options: never): Promise<never> {
    const prepared = await super._preparePartContext(part, context, options);
    const combat = this.viewed;
    const timing = timingOf(combat);
    if (part !== PART) return prepared as never;
    await Promise.all([partialsLoaded(), this.#steady.released]);
    if (!combat || !timing) return {} as never;
    // The tracker is first drawn before the cards have been read.
    const action = game.ready ? timing.action?.(combat) : null;
    const shared = {
      gm: game.user.isGM,
      notice: game.ready && presenceNotice(),
      undoes: action && canUndo(action, "last"),
    };
    const body = { ...shared, ...timing.context(combat, action) };
    return { partial: partialOf(timing), type: timing.type, body } as never;
  }

  override _replaceHTML(result: Record<string, HTMLElement>, content: HTMLElement, options: Options): void {
    this.#steady.redraw(content, () => super._replaceHTML(result, content, options));
    const timing = timingOf(this.viewed);
    content.classList.toggle("ktb-timed", !!timing);
    const title = content.querySelector(".encounter-title");
    if (timing && title) title.textContent = t(`TYPES.Combat.${timing.type}`);
  }

  override async _onFirstRender(context: never, options: never): Promise<void> {
    await super._onFirstRender(context, options);
    trackers.add(this);
    this.element.addEventListener("click", (event) => void this.#handle(event, "click"));
    this.element.addEventListener("change", (event) => void this.#handle(event, "change"));
  }

  override _onClose(options: never): void {
    super._onClose(options);
    trackers.delete(this);
  }

  async #handle(event: Event, type: "click" | "change"): Promise<void> {
    const target = (event.target as Element).closest<HTMLElement>(`${ROOT} [data-${type}]`);
    const root = target?.closest<HTMLElement>(ROOT);
    const combat = this.viewed;
    if (!target || !root || !combat) return;
    const name = target.dataset[type] ?? "";
    const row = target.closest<HTMLElement>("[data-combatant-id]")?.dataset.combatantId ?? "";
    const job = `${name} ${row}`;
    if (type === "click" && this.#busy.has(job)) return;
    const timing = timingOf(combat);
    const action = timing?.action?.(combat);
    const data = target.dataset;
    const asked = { combat, combatant: combat.combatants.get(row), data, target, root, event };
    const handler = timing?.[`${type}s`]?.[name] ?? COMMON_CLICKS[name];
    const control = timing?.controls?.[name] ?? COMMON_CONTROLS[name];
    const isEcho = (event as MouseEvent).detail > 1 && !("repeats" in data);
    this.#busy.add(job);
    try {
      await (handler ? handler(asked) : action && !isEcho && control?.(action, asked));
    } finally {
      this.#busy.delete(job);
    }
  }
}
