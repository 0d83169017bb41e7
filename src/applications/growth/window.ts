import { getTemplatePath } from "../../foundry/system";
import { t } from "../../foundry/text";
import { world } from "../../referee";
import { getCampaignNumbers } from "../../rules/campaign/numbers";
import { toCharacter } from "../../rules/character/character";
import { growthWorkflow } from "../../rules/growth/workflow";
import type { ActorRef } from "../../rules/targeting/actor-ref";
import type { ButtonView } from "../api/buttons";
import { postRun } from "../chat";
import { listGrowthFacts } from "../sheets/context/growth";
import { getDisplayName, getPrivacyOption } from "../targeting";
import { LiveWindow } from "../things/live-window";
import { loadCatalogue } from "./catalogue";
import { OFFER_GROUPS, listOffers, prepareOffer, type Offer, type OfferGroup, type OfferView } from "./offers";

interface GrowthWindowView {
  facts: string[];
  tabs: ButtonView[];
  offers: OfferView[];
}

/** Where a Wanderer's XP is spent. */
export class GrowthWindow extends LiveWindow {
  static override DEFAULT_OPTIONS = {
    classes: ["ktb-growth"],
    position: { width: 560, height: 560 },
    window: { resizable: true },
    actions: { showGroup: GrowthWindow.#showGroup, buy: GrowthWindow.#buy },
  };

  static override PARTS = { offers: { template: getTemplatePath("growth/window"), scrollable: [".ktb-purchases"] } };

  readonly #who: ActorRef;
  readonly #catalogue = loadCatalogue();
  #group: OfferGroup = "cores";
  /** As last drawn, so that a click buys what the user saw. */
  #offers: Offer[] = [];

  constructor(who: ActorRef) {
    super({ id: GrowthWindow.getId(who) });
    this.#who = who;
  }

  static getId({ actor }: ActorRef): string {
    return `ktb-growth-${actor.replaceAll(".", "-")}`;
  }

  override get title(): string {
    return t("KTB.growth.windowTitle", { name: getDisplayName(this.#who) });
  }

  override async _prepareContext(): Promise<GrowthWindowView> {
    const catalogue = await this.#catalogue;
    const character = toCharacter(world.actor(this.#who.actor));
    if (!character) return { facts: [], tabs: [], offers: [] };
    this.#offers = listOffers(world, character, catalogue)[this.#group];
    return {
      facts: listGrowthFacts(character.system, getCampaignNumbers(world)),
      tabs: OFFER_GROUPS.map((group) => ({
        label: t(`KTB.growth.group.${group}`),
        action: "showGroup",
        cssClass: "ktb-chip",
        data: { group },
        pressed: group === this.#group,
      })),
      offers: this.#offers.map((offer) => prepareOffer(world, character, offer)),
    };
  }

  static async #showGroup(this: GrowthWindow, _event: Event, { dataset }: HTMLElement): Promise<void> {
    this.#group = dataset.group as OfferGroup;
    await this.render();
    this.element.querySelector(".ktb-purchases")?.scrollTo(0, 0);
  }

  static async #buy(this: GrowthWindow, _event: Event, target: HTMLElement): Promise<void> {
    const purchase = this.#offers.find(({ id }) => id === target.dataset.offer)?.purchase;
    if (!purchase || target.ariaDisabled === "true") return;
    const party = [this.#who];
    await postRun(growthWorkflow, { party, terms: { verb: "buy", purchase } }, getPrivacyOption(party));
  }
}
