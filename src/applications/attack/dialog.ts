import { getCurrentRollMode } from "../../foundry/compat/roll-modes";
import type { PlannedAttack } from "../../rules/attack/gm-approval";
import { isRejection, type Rejection } from "../../engine/workflow/workflow";
import { describeRejection } from "../../foundry/text";
import { onGameChange } from "../chat";
import { FormWindow } from "../api/form";

/** An attack follows the roll mode under the chat log. */
export function isPrivate(): boolean {
  return getCurrentRollMode() !== "public";
}

/** A form that settles an attack. It shows what the rules have against it is filled in, and stays open if refused. */
export abstract class AttackDialog<Plan> extends FormWindow {
  static override DEFAULT_OPTIONS: object = { classes: ["ktb-attack-dialog"] };

  #sending = false;
  #stopWatching: (() => void) | undefined;

  /** The attack as it stands. */
  protected abstract planned(): PlannedAttack<Plan> | Rejection;
  /** Starts it, and says whether that was accepted. */
  protected abstract send(anyway: boolean): Promise<boolean>;

  /** Null while it is refused outright. */
  protected get allowedPlan(): Plan | null {
    const planned = this.planned();
    return isRejection(planned) ? null : planned.plan;
  }

  /** The context of `{{> ktb-attack-footer footer}}`. The template may give the button's `label` instead. */
  protected footer(label?: string): object {
    const planned = this.planned();
    const why = isRejection(planned) ? planned : planned.objection;
    return { why, label, refused: why === planned, sending: this.#sending, gm: game.user.isGM, private: isPrivate() };
  }

  override async _onFirstRender(context: object, options: object): Promise<void> {
    await super._onFirstRender(context, options);
    this.#stopWatching = onGameChange(() => this.rendered && void this.render());
  }

  override _onClose(options: object): void {
    super._onClose(options);
    this.#stopWatching?.();
  }

  protected override async proceed(): Promise<void> {
    if (this.#sending) return;
    const shown = this.element.querySelector(".ktb-attack-why")?.textContent;
    const planned = this.planned();
    // Nobody overrules an objection that they have not read.
    if (isRejection(planned) || (planned.objection && describeRejection(planned.objection) !== shown)) {
      return void this.render();
    }
    this.#sending = true;
    const accepted = await this.send(planned.objection !== null);
    this.#sending = false;
    if (accepted) await this.close({ animate: false });
    else if (this.rendered) await this.render();
  }
}
