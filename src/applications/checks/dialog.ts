import { ROLL_MODES, getCurrentRollMode } from "../../foundry/compat/roll-modes";
import type { CheckResult } from "../../dice/roll-check";
import { snapshotCharacter } from "../../documents/actor-snapshots";
import type { Character } from "../../rules/character/character";
import { isViolence } from "../../rules/checks/modifiers";
import { reject } from "../../engine/workflow/workflow";
import { getTemplatePath } from "../../foundry/system";
import { joinLabel, t, warn } from "../../foundry/text";
import { DEMAND, FormWindow } from "../api/form";
import { preparePoolContext, readPool, type PoolSetup, type PoolView } from "./pool-editor";
import { createDemandInput, type InputView } from "../api/fields";
import { buildSelectOptions, type SelectOption } from "../api/options";
import { rollCheckWithArts, type ArtCheckOptions } from "../reactions/roll";

export interface CheckPrompt extends ArtCheckOptions {
  actor: Actor.Implementation;
}

interface RollDialogView {
  pool: PoolView;
  demand: InputView | null;
  /** Empty when the caller has fixed who sees the roll. */
  modes: SelectOption[];
}

/** Lets the roller choose a pool, its Demand and who sees it. */
class RollDialog extends FormWindow {
  static override DEFAULT_OPTIONS = { classes: ["ktb-roll-dialog"], position: { width: 420 } };
  static override PARTS = { form: { template: getTemplatePath("checks/dialog") } };

  readonly #prompt: CheckPrompt;
  readonly #character: Character;
  readonly #finish: (prompt: CheckPrompt | null) => void;

  constructor(prompt: CheckPrompt, character: Character, finish: (prompt: CheckPrompt | null) => void) {
    super();
    this.#prompt = { mode: getCurrentRollMode(), demand: null, ...prompt };
    this.#character = character;
    this.#finish = finish;
  }

  override get title(): string {
    const { title, titleKey, kind, actor } = this.#prompt;
    return joinLabel(title ?? t(titleKey ?? `KTB.check.${kind}`), actor.name);
  }

  get #setup(): PoolSetup {
    const { actor, kind, answers } = this.#prompt;
    const character = snapshotCharacter(actor) ?? this.#character;
    const weapons = isViolence(kind) && kind !== "dodge" && !answers;
    return { ...this.#prompt, character, weapons, target: !answers, open: true, onRefused: this.onRefused };
  }

  override async _prepareContext(): Promise<RollDialogView> {
    const { kind, answers, demand, whisper, mode } = this.#prompt;
    return {
      pool: preparePoolContext(this.#setup),
      demand: isViolence(kind) || answers ? null : createDemandInput(demand),
      modes: whisper ? [] : buildSelectOptions(ROLL_MODES, mode, "KTB.rollMode."),
    };
  }

  override async _onFirstRender(context: object, options: object): Promise<void> {
    await super._onFirstRender(context, options);
    // So the pool follows a Wound that lands while the dialog is open.
    Object.assign(this.#prompt.actor.apps, { [this.id]: this });
  }

  override _onClose(options: object): void {
    super._onClose(options);
    delete this.#prompt.actor.apps[this.id];
    this.#finish(null);
  }

  protected override read(): void {
    this.#prompt.choice = readPool(this.element, this.#setup);
    this.fill(this.#prompt, { demand: { ...DEMAND, blank: null } });
  }

  protected override async proceed(): Promise<void> {
    this.#finish(this.#prompt);
    await this.close({ animate: false });
  }
}

function snapshotOrWarn(actor: Actor.Implementation): Character | null {
  const character = snapshotCharacter(actor);
  if (!character) warn(reject("rollsNoChecks", { name: actor.name }));
  return character;
}

/** Opens the roll dialog, and gives back what the user settled on without rolling it. Null when they cancel. */
export async function configureCheck(prompt: CheckPrompt): Promise<CheckPrompt | null> {
  const character = snapshotOrWarn(prompt.actor);
  if (!character) return null;
  return new Promise((resolve, reject) => {
    new RollDialog(prompt, character, resolve).render({ force: true }).catch(reject);
  });
}

/** Opens the roll dialog, unless told to skip it, and rolls. Null when the user cancels. */
export async function promptCheck(prompt: CheckPrompt, { skipDialog = false } = {}): Promise<CheckResult | null> {
  const settled = skipDialog ? snapshotOrWarn(prompt.actor) && prompt : await configureCheck(prompt);
  return settled && rollCheckWithArts(settled);
}
