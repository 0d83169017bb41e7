import { mapValues, pickBy } from "es-toolkit";
import { readCampaignChanges } from "../../data/campaign";
import { isRejection } from "../../engine/workflow/workflow";
import { SYSTEM_ID, getTemplatePath } from "../../foundry/system";
import { t, warn } from "../../foundry/text";
import {
  BOOK_NUMBERS,
  CAMPAIGN_TABLE,
  MAX_CAMPAIGN_NUMBER,
  mergeCampaignNumbers,
  validateCampaignNumbers,
  type CampaignNumber,
} from "../../rules/campaign/numbers";
import type { InputView } from "../api/fields";
import { FormWindow } from "../api/form";

interface NumbersView {
  groups: { title: string; inputs: InputView[] }[];
}

/** The GM's table of the campaign's numbers. A field left empty is the book's. */
class CampaignNumbersWindow extends FormWindow {
  static override DEFAULT_OPTIONS = { position: { width: 860 }, window: { title: "KTB.campaign.name" } };
  static override PARTS = { form: { template: getTemplatePath("campaign/numbers") } };

  readonly #numbers = { ...mergeCampaignNumbers(readCampaignChanges()) };

  protected override read(): void {
    this.fill(
      this.#numbers,
      mapValues(BOOK_NUMBERS, (blank) => ({ blank, max: MAX_CAMPAIGN_NUMBER, integer: true })),
    );
  }

  override async _prepareContext(): Promise<NumbersView> {
    const createInput = (name: CampaignNumber): InputView => ({
      name,
      label: t(`KTB.campaign.number.${name}`),
      value: this.#numbers[name],
      placeholder: String(BOOK_NUMBERS[name]),
      inputMode: "numeric",
    });
    const groups = Object.entries(CAMPAIGN_TABLE).map(([group, numbers]) => ({
      title: t(`KTB.campaign.group.${group}`),
      inputs: (Object.keys(numbers) as CampaignNumber[]).map(createInput),
    }));
    return { groups };
  }

  protected override async proceed(): Promise<void> {
    const rejection = validateCampaignNumbers(this.#numbers);
    if (isRejection(rejection)) return warn(rejection);
    const changed = pickBy(this.#numbers, (value, name) => value !== BOOK_NUMBERS[name]);
    await game.settings.set(SYSTEM_ID, "campaign", changed as Record<string, number>);
    await this.close();
  }
}

export function registerCampaignMenu(): void {
  game.settings.registerMenu(SYSTEM_ID, "campaignNumbers", {
    name: "KTB.campaign.name",
    label: "KTB.campaign.label",
    hint: "KTB.campaign.hint",
    icon: "fa-solid fa-coins",
    type: CampaignNumbersWindow,
    restricted: true,
  });
}
