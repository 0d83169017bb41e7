/**
 * A Combat's subtype picks its combat mode, and the mode draws the combat tracker. Declare the subtype in
 * `system.json`, give it a string under `TYPES.Combat`, and during `init`:
 *
 *   registerCombatMode({
 *     type: "wheel",
 *     model: WheelCombatModel,
 *     hint: "KTB.wheel.hint",
 *     available: () => game.settings.get(SYSTEM_ID, "wheel"),
 *     template: "rule-sets/wheel/tracker",
 *     context: (combat) => ({ rows: prepareCombatantRows(combat) }),
 *     clicks: { spin: ({ combat }) => spin(combat) }, // <button type="button" data-action="spin">
 *   });
 *
 * The template takes the place of Foundry's list and footer, under Foundry's header. It is drawn again whenever a
 * card, actor, token, combatant or Combat changes, and keeps the focus and any text being typed. Build it from
 * `.ktb-tracker-head`, `.ktb-tracker-list` (which scrolls) and `.ktb-tracker-foot`. For a row, wrap your own markup in
 * `{{#> ktb-combatant}}…{{/ktb-combatant}}` with one of `prepareCombatantRows(combat)` as its context: that gives the
 * portrait, the name, statuses, the GM's controls and Foundry's context menu, and your handlers get its `combatant`.
 *
 * A new Combat takes the only mode that is available, and the GM is asked when there are several. A Combat of any
 * other subtype, `base` included, keeps Foundry's tracker. Players cannot write a Combat: keep what they change on an
 * action's card, as a Sword does. The rules read the roster from `world.document(combat.uuid).combatants`.
 */
import { KTB } from "../../config";
import type { RoundControl } from "../../documents/combat";
import type { WorkflowRun } from "../../referee";
import { registerPartials } from "../../foundry/templates";

export interface TrackerEvent {
  combat: Combat.Implementation;
  /** Of the row that the control is in. */
  combatant: Combatant.Implementation | undefined;
  /** The `dataset` of the control. */
  data: DOMStringMap;
  target: HTMLElement;
  /** All that the mode drew, for reading its fields. */
  root: HTMLElement;
  event: Event;
}

export interface CombatMode<Run extends WorkflowRun = WorkflowRun> {
  /** The Combat subtype. Its name is the string `TYPES.Combat.<type>`. */
  type: string;
  /** Its data model. */
  model: object;
  /** The key of one sentence about it, for the GM who must choose. */
  hint: string;
  /** Whether new Combats may take it. Those that have it keep it either way. */
  available?(): boolean;
  /** `"folder/name"` under `templates/`. */
  template: string;
  /** The action that times this Combat, if it has one. */
  action?(combat: Combat.Implementation): Run | null | undefined;
  /** For the template, which also gets `gm`, the no-GM `notice`, and `undoes`. Keep it free of side effects. */
  context(combat: Combat.Implementation, action?: Run | null): object;
  /** By `data-action`, besides `endCombat`. A button is busy until the promise that its handler returns has settled. */
  clicks?: Record<string, (click: TrackerEvent) => unknown>;
  /** By `data-change`, for fields. */
  changes?: Record<string, (change: TrackerEvent) => unknown>;
  /**
   * Clicks and changes that need the `action`, besides `send`, for the JSON in `data-command`, and `undo`. The second
   * click of a double click is ignored, since another button may by then lie under it, unless it has `data-repeats`.
   */
  controls?: Record<string, (action: Run, event: TrackerEvent) => unknown>;
  /**
   * What a GM's `Combat#nextRound` and `#previousRound` do, as tracker modules call them. Without it they are refused.
   */
  rounds?: Partial<Record<RoundControl, (run: Run) => unknown>>;
}

declare global {
  namespace KillTheBuddha {
    interface Config {
      /** By Combat subtype. */
      combatModes: Map<string, CombatMode>;
    }
  }
}

const modes = KTB.combatModes;

export function getTrackerPartial({ type }: Pick<CombatMode, "type">): string {
  return `ktb-timing-${type}`;
}

export function registerCombatMode<Run extends WorkflowRun>(mode: CombatMode<Run>): void {
  modes.set(mode.type, mode as unknown as CombatMode);
  Object.assign(CONFIG.Combat.dataModels, { [mode.type]: mode.model });
  registerPartials({ [getTrackerPartial(mode)]: mode.template });
}

export function getCombatMode(combat: Combat.Implementation | null | undefined): CombatMode | undefined {
  return combat ? modes.get(combat.type) : undefined;
}

/** In the order that they were registered. */
export function listAvailableCombatModes(): CombatMode[] {
  return [...modes.values()].filter((mode) => mode.available?.() ?? true);
}
