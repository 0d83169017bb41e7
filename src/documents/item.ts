import { systemPath } from "../system";

const PORTRAITS: Record<string, string> = {
  weapon: "portraits/katana.svg",
  armor: "portraits/lamellar.svg",
  cultivation: "portraits/lotus.svg",
  technick: "portraits/scroll-unfurled.svg",
  gear: "portraits/knapsack.svg",
};

export class SystemItem extends Item {
  static override getDefaultArtwork(data?: Item.CreateData): Item.GetDefaultArtworkReturn {
    const portrait = PORTRAITS[data?.type ?? ""];
    return portrait ? { img: systemPath(portrait) } : super.getDefaultArtwork(data);
  }
}
