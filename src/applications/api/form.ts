import { readNumber, type NumberRule } from "../../rules/character/read-number";
import { isRejection } from "../../engine/workflow/workflow";
import { warn } from "../../foundry/text";
import { SystemWindow } from "./window";

/** What a typed number may be. It is not below 0 unless `min` says so. Left empty, it is `blank`, or else as it was. */
export type NumberRange = Omit<NumberRule, "label"> & { blank?: number | null };

export const DEMAND: NumberRange = { min: 0, max: 99, integer: true };

/** A form that is read and drawn again at each change, and does not go ahead while a number cannot be read. */
export abstract class FormWindow extends SystemWindow {
  static override DEFAULT_OPTIONS: object = { tag: "form", form: { handler: FormWindow.#submit } };

  /** Enter both commits a field and submits: a number that was just rejected must not go ahead as the old one. */
  #unreadable = false;

  /** Takes in the form's fields. */
  protected abstract read(): void;
  protected abstract proceed(): Promise<unknown>;

  protected readonly onRefused = (): void => void (this.#unreadable = true);

  /** The form's values by name. A group of radio buttons with none chosen gives null. */
  #readValues(): Record<string, unknown> {
    return new foundry.applications.ux.FormDataExtended(this.element as HTMLFormElement, { disabled: true }).object;
  }

  #findControl(name: string): HTMLInputElement | null {
    return this.element.querySelector(`[name="${CSS.escape(name)}"]`);
  }

  /** The trimmed text of a field, or undefined if it is not shown. */
  protected field<Value extends string = string>(name: string): Value | undefined {
    const value = this.#readValues()[name] as string | number | null | undefined;
    return value?.toString().trim() as Value | undefined;
  }

  /** Undefined for a blank or absent field. One that cannot be read gets a warning, and stays as it `was`. */
  protected number(name: string, was: number | undefined, range: Partial<NumberRule>): number | undefined {
    const typed = this.field(name);
    const label = this.#findControl(name)?.labels?.[0]?.textContent.trim() ?? name;
    const value = typed ? readNumber(typed, { label, min: 0, ...range }) : undefined;
    if (!isRejection(value)) return value;
    warn(value);
    this.onRefused();
    return was;
  }

  /**
   * Sets each of `values` from the field of its name, if that is shown: to a number, whether it is ticked, or its text.
   */
  protected fill<Values extends object>(values: Values, numbers: { [Name in keyof Values]?: NumberRange } = {}): void {
    const shown = this.#readValues();
    for (const [name, was] of Object.entries(values)) {
      const given = shown[name];
      if (given === undefined || given === null) continue;
      const range = numbers[name as keyof Values];
      const { blank = was } = range ?? {};
      if (range) Object.assign(values, { [name]: this.number(name, was, range) ?? blank });
      else Object.assign(values, { [name]: typeof given === "boolean" ? given : this.field(name) });
    }
  }

  override async _onFirstRender(context: object, options: object): Promise<void> {
    await super._onFirstRender(context, options);
    this.element.querySelector<HTMLElement>("[type=submit]")?.focus();
  }

  override async _onRender(context: object, options: object): Promise<void> {
    this.#unreadable = false;
    await super._onRender(context, options);
  }

  override _onChangeForm(): void {
    this.read();
    // After the focus has moved on, so that it is kept.
    setTimeout(() => this.rendered && void this.render());
  }

  static async #submit(this: FormWindow): Promise<void> {
    if (!this.#unreadable) this.read();
    if (!this.#unreadable) await this.proceed();
  }
}
