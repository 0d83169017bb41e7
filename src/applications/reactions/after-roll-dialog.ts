import { getTemplatePath } from "../../foundry/system";
import { t } from "../../foundry/text";
import type { RollResult } from "../../rules/checks/request";
import type { Art } from "../../rules/effects/kinds";
import type { ButtonView } from "../api/buttons";
import { SystemWindow } from "../api/window";
import { describeArt } from "../art-facts/describe-art";
import { prepareDiceContext, type DiceView } from "../runs/roll-result";
import { labelArt } from "./offers";

interface AfterRollView {
  dice: DiceView;
  demand: string | null;
  offers: { button: ButtonView; summary: string }[];
  keep: ButtonView;
}

interface AfterRollPrompt {
  name: string;
  rolled: RollResult;
  demand: number | null;
  arts: readonly Art[];
}

/** Shows the roller their dice, and the arts that could still change them. Closing it keeps the roll. */
class AfterRollDialog extends SystemWindow {
  static override DEFAULT_OPTIONS = { classes: ["ktb-after-roll"], position: { width: 380 } };
  static override PARTS = { form: { template: getTemplatePath("reactions/after-roll") } };

  readonly #prompt: AfterRollPrompt;
  readonly #finish: (art: string | null) => void;

  constructor(prompt: AfterRollPrompt, finish: (art: string | null) => void) {
    super();
    this.#prompt = prompt;
    this.#finish = finish;
  }

  override get title(): string {
    return t("KTB.reaction.afterRoll", { name: this.#prompt.name });
  }

  override async _prepareContext(): Promise<AfterRollView> {
    const { rolled, demand, arts } = this.#prompt;
    return {
      dice: prepareDiceContext(rolled),
      demand: demand === null ? null : t("KTB.reaction.demand", { demand }),
      offers: arts.map((art) => ({
        button: { label: labelArt(art), action: "choose", data: { art: art.id }, cssClass: "ktb-art-offer" },
        summary: describeArt(art.system),
      })),
      keep: { label: t("KTB.reaction.keep"), action: "choose", data: { key: "main" }, cssClass: "ktb-primary" },
    };
  }

  override async _onFirstRender(context: object, options: object): Promise<void> {
    await super._onFirstRender(context, options);
    this.element.querySelector<HTMLElement>("[data-key=main]")?.focus();
  }

  override _onClickAction(_event: PointerEvent, { dataset }: HTMLElement): void {
    if (dataset.action !== "choose") return;
    this.#finish(dataset.art ?? null);
    void this.close({ animate: false });
  }

  override _onClose(options: object): void {
    super._onClose(options);
    this.#finish(null);
  }
}

/** Resolves to the id of the chosen art, or null to keep the roll. */
export function promptAfterRoll(prompt: AfterRollPrompt): Promise<string | null> {
  return new Promise((resolve, reject) => {
    new AfterRollDialog(prompt, resolve).render({ force: true }).catch(reject);
  });
}
