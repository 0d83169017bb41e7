import { getTemplatePath } from "../../foundry/system";
import { t } from "../../foundry/text";
import { getActorRef, listCandidates } from "../targeting";
import { take } from "./hand-over";
import { LiveWindow } from "./live-window";
import { prepareLoot, type LootView } from "./loot";

/** What one fighter sees lying about: dropped weapons, and whatever beaten goons have on them. */
export class LootWindow extends LiveWindow {
  static override DEFAULT_OPTIONS = { position: { width: 380 }, actions: { take: LootWindow.#take } };
  static override PARTS = { loot: { template: getTemplatePath("things/loot-window"), scrollable: [""] } };

  constructor(private readonly looter: Actor.Implementation) {
    super();
  }

  override get title(): string {
    return t("KTB.things.lootTitle", { name: this.looter.name });
  }

  override async _prepareContext(): Promise<{ piles: LootView[] }> {
    return { piles: prepareLoot(listCandidates(getActorRef(this.looter), () => true).map(({ who }) => who)) };
  }

  static async #take(this: LootWindow, _event: MouseEvent, { dataset }: HTMLElement): Promise<void> {
    await take(dataset, this.looter);
  }
}
