/** What a click on a Part of the foe's figure does: Wound it with one of the weapons, Control it or Pin it. */
import { getWeaponLabel } from "../../dice/labels";
import { t } from "../../foundry/text";
import type { Character } from "../../rules/character/character";
import { canShoot, findWeapon } from "../../rules/character/weapons";
import { listWoundMeans, type WoundMeans } from "../../rules/exchange/moves";
import type { UserContext } from "./user-context";

export interface PartAction {
  id: string;
  label: string;
  /** An Option that lacks only its Part. */
  option: WoundMeans & { type: "wound" | "control" | "pin"; target: number };
}

function describeWoundMeans(character: Character, { weapon: id, how }: WoundMeans): string {
  const item = getWeaponLabel(character, id ?? null);
  const weapon = findWeapon(character, id);
  const gun = weapon && canShoot(weapon) ? weapon.system : null;
  if (how === "shoot" && gun?.ammo.value) return t("KTB.exchange.means.rounds", { item, count: gun.ammo.value });
  if (how) return t(`KTB.exchange.means.${how}`, { item });
  return gun ? t("KTB.exchange.means.club", { item }) : item;
}

export function listPartActions({ nextStrike, far }: UserContext): PartAction[] {
  if (!nextStrike || !far) return [];
  const { projected } = nextStrike;
  const target = far.seat;
  const wounds = listWoundMeans(projected).map((means): PartAction => ({
    id: `${means.weapon} ${means.how}`,
    label: describeWoundMeans(projected.me, means),
    option: { type: "wound", target, ...means },
  }));
  const grips = projected.holds[target]?.length ? (["control", "pin"] as const) : (["control"] as const);
  return [
    ...wounds,
    ...grips.map((type) => ({ id: type, label: t(`KTB.exchange.means.${type}`), option: { type, target } })),
  ];
}

export function getSelectedPartAction(view: UserContext): PartAction | undefined {
  const actions = listPartActions(view);
  return actions.find(({ id }) => id === view.formState.aim) ?? actions[0];
}
