import { currentRollMode } from "../../compat/roll-modes";
import type { Planned } from "../../rules/attack/leave";
import { readNumber, type NumberRule } from "../../rules/character/typed";
import { isRefusal, type Refusal } from "../../rules/procedure/procedure";
import { refusalText, t, warn } from "../../text";
import { onTableChange } from "../cards";
import { SystemWindow } from "../shared/window";

/** An attack follows the roll mode under the chat log. */
export function isPrivate(): boolean {
  return currentRollMode() !== "public";
}

/** A form that settles an attack. It shows what the rules have against it as it is filled in, and stays open if refused. */
export abstract class AttackDialog<Plan> extends SystemWindow {
  static override DEFAULT_OPTIONS: object = {
    tag: "form",
    classes: ["ktb-attack-dialog"],
    form: { handler: AttackDialog.#submit },
  };

  /** Enter both commits a field and submits: a number that was just refused must not go ahead as the old one. */
  #unreadable = false;
  #sending = false;
  #stopWatching: (() => void) | undefined;

  /** The attack as it stands. */
  protected abstract planned(): Planned<Plan> | Refusal;
  /** Takes the form's fields into the attack. */
  protected abstract read(): void;
  /** Starts it, and says whether that was accepted. */
  protected abstract send(anyway: boolean): Promise<boolean>;

  protected readonly onRefused = (): void => void (this.#unreadable = true);

  protected field(name: string): string | undefined {
    const fields = [...this.element.querySelectorAll<HTMLInputElement>("[name]")];
    return fields.find((each) => each.name === name && (each.type !== "radio" || each.checked))?.value.trim();
  }

  /** Undefined for a blank or absent field. One that cannot be read gets a warning, and stays as it `was`. */
  protected number(name: string, was: number | undefined, rule: NumberRule): number | undefined {
    const typed = this.field(name);
    const value = typed ? readNumber(typed, rule) : undefined;
    if (!isRefusal(value)) return value;
    warn(value);
    this.onRefused();
    return was;
  }

  /** The context of `{{> ktb-attack-footer footer}}`. */
  protected footer(label: string): object {
    this.#unreadable = false;
    const planned = this.planned();
    const why = isRefusal(planned) ? planned : planned.objection;
    const anyway = t(game.user.isGM ? "KTB.attack.allowAnyway" : "KTB.attack.askGm");
    return {
      why: why && refusalText(why),
      label: why && why !== planned ? anyway : label,
      barred: why === planned || this.#sending,
      private: isPrivate(),
    };
  }

  override async _onFirstRender(context: object, options: object): Promise<void> {
    await super._onFirstRender(context, options);
    this.element.querySelector<HTMLElement>("[type=submit]")?.focus();
    this.#stopWatching = onTableChange(() => this.rendered && void this.render());
  }

  override _onClose(options: object): void {
    super._onClose(options);
    this.#stopWatching?.();
  }

  override _onChangeForm(): void {
    this.read();
    // After the focus has moved on, so that it is kept.
    setTimeout(() => this.rendered && void this.render());
  }

  static async #submit(this: AttackDialog<unknown>): Promise<void> {
    const shown = this.element.querySelector(".ktb-attack-why")?.textContent;
    if (!this.#unreadable) this.read();
    if (this.#unreadable || this.#sending) return;
    const planned = this.planned();
    // Nobody overrules an objection that they have not read.
    if (isRefusal(planned) || (planned.objection && refusalText(planned.objection) !== shown)) {
      return void this.render();
    }
    this.#sending = true;
    const accepted = await this.send(planned.objection !== null);
    this.#sending = false;
    if (accepted) await this.close({ animate: false });
    else if (this.rendered) await this.render();
  }
}
