import { getSystemPath } from "../foundry/system";
import { addEditReceipt } from "./edit-receipt";
import { listCreatableTypes, getRuleSetPortrait } from "./rule-sets";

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
    const types = listCreatableTypes("Item", options?.types ?? this.TYPES);
    return super.createDialog(data, operation, { ...options, types: types as never });
  }

  static override getDefaultArtwork(data?: Item.CreateData): Item.GetDefaultArtworkReturn {
    const portrait = PORTRAITS[data?.type ?? ""] ?? getRuleSetPortrait(data?.type);
    return portrait ? { img: getSystemPath(portrait) } : super.getDefaultArtwork(data);
  }

  protected override async _preUpdate(...args: Parameters<Item["_preUpdate"]>): Promise<boolean | void> {
    if ((await super._preUpdate(...args)) === false) return false;
    const [changes, options] = args;
    if (this.actor && options.recursive !== false) addEditReceipt(this, changes);
  }
}
