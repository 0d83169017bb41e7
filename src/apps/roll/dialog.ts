import { ROLL_MODES, currentRollMode } from "../../compat/roll-modes";
import { rollCheck, type CheckOptions, type CheckResult } from "../../dice/roll-check";
import { characterView } from "../../documents/views";
import type { Character } from "../../rules/character/character";
import { readNumber } from "../../rules/character/typed";
import { isViolence } from "../../rules/checks/modifiers";
import { isRefusal, refuse } from "../../rules/procedure/procedure";
import { templatePath } from "../../system";
import { t, warn } from "../../text";
import { optionsOf } from "../shared/options";
import { SystemWindow } from "../shared/window";
import { poolContext, readPool, type PoolSetup } from "./pool-editor";

export interface CheckPrompt extends CheckOptions {
  actor: Actor.Implementation;
}

/** Lets the roller settle a pool, its Demand and who sees it. */
class RollDialog extends SystemWindow {
  static override DEFAULT_OPTIONS = {
    tag: "form",
    classes: ["ktb-roll-dialog"],
    position: { width: 420 },
    form: { handler: RollDialog.#submit },
  };

  static override PARTS = { form: { template: templatePath("roll/dialog") } };

  #prompt: CheckPrompt;
  readonly #character: Character;
  readonly #finish: (prompt: CheckPrompt | null) => void;
  /** Enter both commits a field and submits: a number that was just refused must not roll with the old one. */
  #refused = false;

  constructor(prompt: CheckPrompt, character: Character, finish: (prompt: CheckPrompt | null) => void) {
    super();
    this.#prompt = { mode: currentRollMode(), ...prompt };
    this.#character = character;
    this.#finish = finish;
  }

  override get title(): string {
    return `${this.#prompt.title ?? t(`KTB.check.${this.#prompt.kind}`)}: ${this.#prompt.actor.name}`;
  }

  get #setup(): PoolSetup {
    const { actor, kind, choice, imposed, demand, answers } = this.#prompt;
    const character = characterView(actor) ?? this.#character;
    const weapons = isViolence(kind) && kind !== "dodge" && !answers;
    const onRefused = (): void => void (this.#refused = true);
    return { character, kind, choice, imposed, demand, weapons, target: !answers, open: true, onRefused };
  }

  override async _prepareContext(): Promise<object> {
    const { kind, demand, mode, answers, whisper } = this.#prompt;
    this.#refused = false;
    return {
      pool: poolContext(this.#setup),
      asksDemand: !isViolence(kind) && !answers,
      demand,
      modes: !whisper && optionsOf(ROLL_MODES, mode, "KTB.rollMode."),
    };
  }

  override async _onFirstRender(context: object, options: object): Promise<void> {
    await super._onFirstRender(context, options);
    // So the pool follows a Wound that lands while the dialog is open.
    Object.assign(this.#prompt.actor.apps, { [this.id]: this });
    this.element.querySelector<HTMLElement>("[type=submit]")?.focus();
  }

  override _onChangeForm(): void {
    this.#read();
    setTimeout(() => this.rendered && void this.render());
  }

  override _onClose(options: object): void {
    super._onClose(options);
    delete this.#prompt.actor.apps[this.id];
    this.#finish(null);
  }

  #read(): void {
    const value = (name: string): string | undefined =>
      this.element.querySelector<HTMLInputElement>(`[name=${name}]`)?.value.trim();
    const mode = ROLL_MODES.find((each) => each === value("mode"));
    this.#prompt = { ...this.#prompt, choice: readPool(this.element, this.#setup), ...(mode && { mode }) };
    const typed = value("demand");
    if (typed === undefined) return;
    const demand =
      typed === "" ? null : readNumber(typed, { label: t("KTB.common.demand"), min: 0, max: 99, integer: true });
    if (!isRefusal(demand)) return void (this.#prompt.demand = demand);
    this.#refused = true;
    warn(demand);
  }

  static async #submit(this: RollDialog): Promise<void> {
    if (!this.#refused) this.#read();
    if (this.#refused) return;
    this.#finish(this.#prompt);
    await this.close({ animate: false });
  }
}

function characterOrWarn(actor: Actor.Implementation): Character | null {
  const character = characterView(actor);
  if (!character) warn(refuse("rollsNoChecks", { name: actor.name }));
  return character;
}

/** Opens the roll dialog, and gives back what the user settled on without rolling it. Null when they cancel. */
export async function settleCheck(prompt: CheckPrompt): Promise<CheckPrompt | null> {
  const character = characterOrWarn(prompt.actor);
  if (!character) return null;
  return new Promise((resolve, reject) => {
    new RollDialog(prompt, character, resolve).render({ force: true }).catch(reject);
  });
}

/** Opens the roll dialog, unless told to skip it, and rolls. Null when the user cancels. */
export async function promptCheck(prompt: CheckPrompt, { skipDialog = false } = {}): Promise<CheckResult | null> {
  const settled = skipDialog ? characterOrWarn(prompt.actor) && prompt : await settleCheck(prompt);
  return settled && rollCheck(settled);
}
