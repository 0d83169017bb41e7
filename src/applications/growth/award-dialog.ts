import type { Rejection } from "../../engine/workflow/workflow";
import { getTemplatePath } from "../../foundry/system";
import { t } from "../../foundry/text";
import { world } from "../../referee";
import { MAX_AWARD, growthWorkflow, validateGrowth, type GrowthStart } from "../../rules/growth/workflow";
import { LIMITS } from "../../rules/limits";
import type { ActorRef } from "../../rules/targeting/actor-ref";
import type { InputView } from "../api/fields";
import type { SelectOption } from "../api/options";
import type { AttackFooterView } from "../attack/dialog";
import { PartyDialog, validateStartShape } from "../attack/party-dialog";
import { postRun } from "../chat";
import { listPlayerWanderers } from "../targeting";

interface AwardDialogView {
  party: SelectOption[];
  inputs: InputView[];
  footer: AttackFooterView;
}

export class AwardDialog extends PartyDialog {
  static override PARTS = { form: { template: getTemplatePath("growth/award-dialog") } };

  readonly #fields = { xp: 10, reason: "" };

  constructor(party: ActorRef[]) {
    super(party, listPlayerWanderers());
  }

  override get title(): string {
    return t("KTB.growth.award");
  }

  get #start(): GrowthStart {
    return { party: this.party, terms: { verb: "award", ...this.#fields } };
  }

  protected override validate(): Rejection | null {
    return validateStartShape(growthWorkflow, this.#start) ?? validateGrowth(this.#start, world, game.user.isGM);
  }

  protected override read(): void {
    this.fill(this.#fields, { xp: { min: 1, max: MAX_AWARD, integer: true } });
    this.readParty();
  }

  protected override send(): Promise<boolean> {
    return postRun(growthWorkflow, this.#start);
  }

  override async _prepareContext(): Promise<AwardDialogView> {
    const { xp, reason } = this.#fields;
    return {
      party: this.listPartyOptions(),
      inputs: [
        { name: "xp", label: t("KTB.growth.each"), value: xp, inputMode: "numeric" },
        { name: "reason", label: t("KTB.growth.reason"), value: reason, maxLength: LIMITS.label },
      ],
      footer: this.footer(t("KTB.growth.award")),
    };
  }
}
