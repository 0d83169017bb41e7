import type { ArtData } from "../../rules/character/art-shape";
import { createTechnickData } from "../../rules/character/defaults";
import type { GearData } from "../../rules/character/types";
import { t } from "../../foundry/text";
import { ArtSheet } from "./art-sheet";
import { prepareArtBuilder } from "./context/art-builder";

/** Gear that is used up does what an art would, so its results are built from the same menus. */
export class GearSheet extends ArtSheet {
  protected override get art(): ArtData {
    const { then } = this.document._source.system as unknown as GearData;
    return { ...createTechnickData(), on: "action", then };
  }

  protected override async prepareBuilder(): Promise<object> {
    const [list] = prepareArtBuilder(this.art, this.isEditable, []).lists;
    const isShown = list && (list.results.length > 0 || list.menu);
    // An art must do something; gear need not.
    const problems = this.art.then.length > 0 ? list?.problems : [];
    return { use: isShown ? { ...list, problems, title: t("KTB.things.whenUsed") } : null };
  }
}
