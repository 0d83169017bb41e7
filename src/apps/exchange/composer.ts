/** What one Strike can buy: the Parts of the figure, and every other Option as a button. */
import { weaponLabel } from "../../dice/labels";
import { shoots, weaponOf } from "../../rules/character/weapons";
import { judge } from "../../rules/exchange/judge";
import { meansOf, offersFor, type Means } from "../../rules/exchange/moves";
import { otherOf, type Option } from "../../rules/exchange/option";
import { isRefusal } from "../../rules/procedure/procedure";
import { t } from "../../text";
import { judgedLine, type Line } from "./lines";
import type { Spend, Viewpoint } from "./viewpoint";
import { blanksOf, deedId } from "./words";

/** One thing that a click on a Part can do: an Option, but for the Part. */
export interface Aim {
  id: string;
  option: Means & { type: "wound" | "control" | "pin"; target: number };
}

/** An Option as it would stand if the Strike in hand were spent on it. */
interface Tried extends Line {
  refused: string | false;
}

const THROW_STEP_METRES = 2;

export function aimsOf({ spend, far }: Viewpoint): Aim[] {
  if (!spend || !far) return [];
  const { me, holds } = spend.stance;
  const target = far.seat;
  const wounds = meansOf(spend.stance).map((means) => {
    const weapon = weaponOf(me, means.weapon);
    return {
      id: `${means.weapon} ${means.how}`,
      option: { type: "wound" as const, target, ...means },
      item: weaponLabel(me, means.weapon ?? null),
      gun: weapon && shoots(weapon) && weapon.system,
    };
  });
  const grips = holds[target]?.length ? (["control", "pin"] as const) : (["control"] as const);
  return [...wounds, ...grips.map((type) => ({ id: type, option: { type, target } }))];
}

export function aimOf(view: Viewpoint): Aim | undefined {
  const aims = aimsOf(view);
  return aims.find(({ id }) => id === view.draft.aim) ?? aims[0];
}

export function tryOption({ cast }: Viewpoint, { stance, rank }: Spend, option: Option): Tried {
  const verdict = judge(stance, option, rank);
  const line = judgedLine(cast, { by: stance.fighter.seat, spent: rank, option }, verdict);
  return { ...line, refused: isRefusal(verdict) && verdict.refused };
}

/** A throw goes "up to" its length, so the shorter ones are offered too. */
function withShorter(option: Option): Option[] {
  if (option.type !== "throw" || option.metres <= THROW_STEP_METRES) return [option];
  return [...withShorter({ ...option, metres: option.metres - THROW_STEP_METRES }), option];
}

/** Options that this Strike is too low for are left out; those that something else forbids stay, and say what. */
export function offersOf(view: Viewpoint, spend: Spend): object[] {
  const { cast, characters, far } = view;
  const by = spend.stance.fighter.seat;
  const moves = ({ type }: Option): number => Number(type === "move");
  const buttons = offersFor(spend.stance, spend.rank)
    .flatMap(({ option }) => withShorter(option))
    .filter((option) => !("part" in option && "target" in option) && (otherOf(option) ?? far?.seat) === far?.seat)
    .sort((a, b) => moves(b) - moves(a))
    .flatMap((option) => {
      const tried = tryOption(view, spend, option);
      if (tried.refused && tried.refused.startsWith("exchange.needs.")) return [];
      const owner = characters[otherOf(option) ?? by];
      const thing = "item" in option ? option.item : "weapon" in option ? option.weapon : null;
      const blanks = blanksOf(cast, by, option, { item: tried.item ?? (owner && weaponOf(owner, thing))?.name });
      return { ...tried, metres: blanks.metres, label: t(`KTB.exchange.do.${deedId(option)}`, blanks) };
    });
  // Those that differ only in their length make one scale.
  return [...Map.groupBy(buttons, ({ label, metres }, index) => (metres ? label : index)).values()];
}
