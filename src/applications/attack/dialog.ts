import type { PlannedAttack } from "../../rules/attack/gm-approval";
import { isRejection, type Rejection } from "../../engine/workflow/workflow";
import { describeRejection, t } from "../../foundry/text";
import { onGameChange, isPrivateRollMode } from "../chat";
import { FormWindow } from "../api/form";
import type { ButtonView } from "../api/buttons";

/** The context of `{{> ktb-attack-footer}}`. */
export interface AttackFooterView {
  /** What the rules have against the attack. */
  warning: string | null;
  isPrivate: boolean;
  /** Other ways to go ahead, shown before the submit button. */
  buttons: ButtonView[];
  submit: { label: string; cssClass: string; disabled: boolean };
}

/** A form that sets up an attack. It validates the attack at each change, and stays open if the referee rejects it. */
export abstract class AttackDialog<Plan> extends FormWindow {
  static override DEFAULT_OPTIONS: object = { classes: ["ktb-attack-dialog"] };

  #sending = false;
  #shownWarning: string | null = null;
  #stopWatching: (() => void) | undefined;

  /** The attack as it stands. */
  protected abstract planned(): PlannedAttack<Plan> | Rejection;
  /** Starts it, and says whether that was accepted. */
  protected abstract send(anyway: boolean): Promise<boolean>;

  /** Null while it is rejected outright. */
  protected get allowedPlan(): Plan | null {
    const planned = this.planned();
    return isRejection(planned) ? null : planned.plan;
  }

  /** `label` is for the submit button. While there is a warning, the button offers to override that instead. */
  protected footer(label: string, buttons: ButtonView[] = []): AttackFooterView {
    const planned = this.planned();
    const isRejected = isRejection(planned);
    const warning = isRejected ? planned : planned.objection;
    const overrideLabel = t(game.user.isGM ? "KTB.attack.allowAnyway" : "KTB.attack.askGm");
    this.#shownWarning = warning && describeRejection(warning);
    return {
      warning: this.#shownWarning,
      isPrivate: isPrivateRollMode(),
      buttons,
      submit: {
        label: warning && !isRejected ? overrideLabel : label,
        cssClass: buttons.some(({ cssClass }) => cssClass === "ktb-primary") ? "" : "ktb-primary",
        disabled: isRejected || this.#sending,
      },
    };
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
    const planned = this.planned();
    // A warning that has only just appeared is shown first, so that nobody overrides it unread.
    if (isRejection(planned) || (planned.objection && describeRejection(planned.objection) !== this.#shownWarning)) {
      return void this.render();
    }
    this.#sending = true;
    const accepted = await this.send(planned.objection !== null);
    this.#sending = false;
    if (accepted) await this.close({ animate: false });
    else if (this.rendered) await this.render();
  }
}
