/** What a click on a sheet does. Other areas register here, so that the sheets need not know them. */
import type { Character } from "../../rules/character/character";
import type { Weapon } from "../../rules/character/weapons";

export interface WeaponUse {
  actor: Actor.Implementation;
  character: Character;
  /** Null is Empty Hand. */
  weapon: Weapon | null;
  /** The user held Shift. */
  skipDialog: boolean;
}

/** Returns true when it takes the click, even if the user then cancels. */
export type WeaponHandler = (use: WeaponUse) => boolean | Promise<boolean>;

/** An extra button on every fighter's sheet, for users who own the fighter. */
export interface SheetButton {
  id: string;
  /** The key of its string. */
  label: string;
  /** The path of a Game Icons file in the package, written out in full so that the build finds it. */
  icon?: string;
  /** Lower comes first. */
  order?: number;
  /** It is about the prototype itself, where other buttons go to the selected copy. */
  forPrototype?: boolean;
  visible?(actor: Actor.Implementation, character: Character): boolean;
  run(actor: Actor.Implementation, options: { skipDialog: boolean }): unknown;
}

/** Has the user choose an item in the Find window. */
export interface ItemPicker {
  /** What the item is for, and the text of the button that picks it. */
  purpose: string;
  label: string;
  accepts(item: { uuid: string; type: string }): boolean;
  /** Resolves to false, after a warning, if the item could not be taken. */
  pick(item: Item.Implementation): Promise<boolean>;
}

let itemFinder: ((picker: ItemPicker) => Promise<void>) | undefined;
const handlers: { handler: WeaponHandler; order: number }[] = [];
const buttons = new Map<string, SheetButton>();

/** Handlers are asked from the lowest `order` up, and the first that accepts takes the click. */
export function registerWeaponHandler(handler: WeaponHandler, order = 0): void {
  handlers.push({ handler, order });
  handlers.sort((a, b) => a.order - b.order);
}

export function registerSheetButton(button: SheetButton): void {
  buttons.set(button.id, button);
}

export function registerItemFinder(open: (picker: ItemPicker) => Promise<void>): void {
  itemFinder = open;
}

export async function pickItem(picker: ItemPicker): Promise<void> {
  await itemFinder?.(picker);
}

export function listWeaponHandlers(): WeaponHandler[] {
  return handlers.map(({ handler }) => handler);
}

export function listSheetButtons(actor: Actor.Implementation, character: Character): SheetButton[] {
  return [...buttons.values()]
    .filter((button) => button.visible?.(actor, character) ?? true)
    .sort((a, b) => (a.order ?? 0) - (b.order ?? 0));
}
