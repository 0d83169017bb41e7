/** What one Strike can buy: the Parts of the figure, and every other Option as a button. */
import { getWeaponLabel } from "../../dice/labels";
import { canShoot, findWeapon } from "../../rules/character/weapons";
import { validateOption } from "../../rules/exchange/validate-option";
import { listWoundMeans, listOffers, type WoundMeans } from "../../rules/exchange/moves";
import { getOtherFighter, type Option } from "../../rules/exchange/option";
import { isRejection } from "../../engine/workflow/workflow";
import { t } from "../../foundry/text";
import { preparePendingLine, type OptionLine } from "./lines";
import type { NextStrike, UserContext } from "./user-context";
import { getOptionLabelData, getOptionLabelId } from "./labels";

/** One thing that a click on a Part can do: an Option, but for the Part. */
export interface PartAction {
  id: string;
  option: WoundMeans & { type: "wound" | "control" | "pin"; target: number };
}

/** An Option as it would stand if the Strike in hand were spent on it. */
interface TriedOption extends OptionLine {
  refused: string | false;
}

const THROW_STEP_METRES = 2;

export function listPartActions({ spend, far }: UserContext): PartAction[] {
  if (!spend || !far) return [];
  const { me, holds } = spend.projected;
  const target = far.seat;
  const wounds = listWoundMeans(spend.projected).map((means) => {
    const weapon = findWeapon(me, means.weapon);
    return {
      id: `${means.weapon} ${means.how}`,
      option: { type: "wound" as const, target, ...means },
      item: getWeaponLabel(me, means.weapon ?? null),
      gun: weapon && canShoot(weapon) && weapon.system,
    };
  });
  const grips = holds[target]?.length ? (["control", "pin"] as const) : (["control"] as const);
  return [...wounds, ...grips.map((type) => ({ id: type, option: { type, target } }))];
}

export function getSelectedPartAction(view: UserContext): PartAction | undefined {
  const aims = listPartActions(view);
  return aims.find(({ id }) => id === view.formState.aim) ?? aims[0];
}

export function tryOption({ identities }: UserContext, { projected, rank }: NextStrike, option: Option): TriedOption {
  const verdict = validateOption(projected, option, rank);
  const line = preparePendingLine(identities, { by: projected.fighter.seat, spent: rank, option }, verdict);
  return { ...line, refused: isRejection(verdict) && verdict.refused };
}

/** A throw goes "up to" its length, so the shorter ones are offered too. */
function addShorterThrows(option: Option): Option[] {
  if (option.type !== "throw" || option.metres <= THROW_STEP_METRES) return [option];
  return [...addShorterThrows({ ...option, metres: option.metres - THROW_STEP_METRES }), option];
}

/** Options that this Strike is too low for are left out; those that something else forbids stay, and say what. */
export function prepareOptionButtons(view: UserContext, spend: NextStrike): object[] {
  const { identities, characters, far } = view;
  const by = spend.projected.fighter.seat;
  const moves = ({ type }: Option): number => Number(type === "move");
  const buttons = listOffers(spend.projected, spend.rank)
    .flatMap(({ option }) => addShorterThrows(option))
    .filter(
      (option) => !("part" in option && "target" in option) && (getOtherFighter(option) ?? far?.seat) === far?.seat,
    )
    .sort((a, b) => moves(b) - moves(a))
    .flatMap((option) => {
      const tried = tryOption(view, spend, option);
      if (tried.refused && tried.refused.startsWith("exchange.needs.")) return [];
      const owner = characters[getOtherFighter(option) ?? by];
      const thing = "item" in option ? option.item : "weapon" in option ? option.weapon : null;
      const blanks = getOptionLabelData(identities, by, option, {
        item: tried.item ?? (owner && findWeapon(owner, thing))?.name,
      });
      return { ...tried, metres: blanks.metres, label: t(`KTB.exchange.do.${getOptionLabelId(option)}`, blanks) };
    });
  // Those that differ only in their length make one scale.
  return [...Map.groupBy(buttons, ({ label, metres }, index) => (metres ? label : index)).values()];
}
