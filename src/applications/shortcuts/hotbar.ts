/** A weapon, a Core or a Cultivation dropped on the hotbar becomes a macro. */
import { getCultivationLabel, getWeaponLabel } from "../../dice/labels";
import { findActor, snapshotCharacter } from "../../documents/actor-snapshots";
import { isCultivation } from "../../rules/character/traits";
import { getSystemPath } from "../../foundry/system";
import { t, warn } from "../../foundry/text";
import type { SheetDragData } from "../sheets/drag-data";

interface Shortcut {
  name: string;
  img: string;
  call: "useWeapon" | "roll";
  options: Record<string, unknown>;
}

/** Goons come and go, so a macro that is made from one acts on whoever is selected. */
function isLasting(actor: Actor.Implementation | null): actor is Actor.Implementation {
  return !!actor && !actor.pack && !actor.isToken && actor.prototypeToken.actorLink;
}

function createItemShortcut(item: Item.Implementation): Shortcut {
  const { actor, name } = item;
  const [call, option] =
    item.type === "weapon" ? (["useWeapon", "weapon"] as const) : (["roll", "cultivation"] as const);
  const options = isLasting(actor) ? { actors: actor.uuid, [option]: item.id } : { [option]: name };
  return { name, img: item.img ?? "", call, options };
}

function createSheetShortcut(data: SheetDragData): Shortcut | null {
  const actor = findActor(data.actorUuid);
  const character = snapshotCharacter(actor);
  const lasting = isLasting(actor);
  const whose = lasting && { actors: data.actorUuid };
  if (!character) return null;
  if (data.type === "KillTheBuddhaWeapon") {
    const name = getWeaponLabel(character, data.weapon);
    return {
      name,
      img: getSystemPath("portraits/fist.svg"),
      call: "useWeapon",
      options: { ...whose, weapon: data.weapon },
    };
  }
  const { core, cultivation: id } = data;
  const trained = id && getCultivationLabel(character, id);
  const cultivation = lasting || !id || isCultivation(id) ? id : trained;
  const name = [t(`KTB.core.${core}`), trained].filter(Boolean).join(" + ");
  return {
    name,
    img: getSystemPath("portraits/rolling-dices.svg"),
    call: "roll",
    options: { ...whose, core, cultivation },
  };
}

async function assignMacro({ name, img, call, options }: Shortcut, slot: number): Promise<void> {
  if (!game.user.can("MACRO_SCRIPT")) return warn(t("KTB.hotbar.noScripts"));
  const listed = Object.entries(options).map(([key, value]) => `${key}: ${JSON.stringify(value)}`);
  // eslint-disable-next-line no-restricted-syntax -- This is code, in no language.
  const command = `await game.system.api.${call}({ ${listed.join(", ")}, skipDialog: !!event?.shiftKey });`;
  const known = game.macros.find((macro) => macro.isAuthor && macro.command === command);
  const macro = known ?? (await Macro.create({ name, img, command, type: "script" }));
  if (macro) await game.user.assignHotbarMacro(macro, slot);
}

/** Foundry makes a macro of its own unless this says at once that the drop is ours. */
function onDrop(_hotbar: unknown, dropped: object, slot: unknown): boolean {
  const data = dropped as SheetDragData | { type: "Item"; uuid: string };
  const place = (shortcut: Shortcut | null): unknown => shortcut && assignMacro(shortcut, Number(slot));
  if (data.type === "KillTheBuddhaCheck" || data.type === "KillTheBuddhaWeapon") {
    place(createSheetShortcut(data));
    return false;
  }
  // In a compendium this is an entry of the index, or nothing for an item that an actor there carries.
  const found = data.type === "Item" && foundry.utils.fromUuidSync(data.uuid, { strict: false });
  const item = found as Item.Implementation | null | false;
  if (!item || (item.type !== "weapon" && item.type !== "cultivation")) return true;
  place(createItemShortcut(item));
  return false;
}

export function registerHotbar(): void {
  Hooks.on("hotbarDrop", onDrop);
}
