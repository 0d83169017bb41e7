import { systemPath } from "../system";
import { offeredTypes, ruleSetPortrait } from "./rule-sets";

const PORTRAITS: Record<string, string> = {
  weapon: "portraits/katana.svg",
  armor: "portraits/lamellar.svg",
  cultivation: "portraits/lotus.svg",
  technick: "portraits/scroll-unfurled.svg",
  gear: "portraits/knapsack.svg",
};

export class SystemItem extends Item {
  static override createDialog(
    ...[data, operation, options]: Parameters<typeof Item.createDialog>
  ): ReturnType<typeof Item.createDialog> {
    const types = offeredTypes("Item", options?.types ?? this.TYPES);
    return super.createDialog(data, operation, { ...options, types: types as never });
  }

  static override getDefaultArtwork(data?: Item.CreateData): Item.GetDefaultArtworkReturn {
    const portrait = PORTRAITS[data?.type ?? ""] ?? ruleSetPortrait(data?.type);
    return portrait ? { img: systemPath(portrait) } : super.getDefaultArtwork(data);
  }
}
