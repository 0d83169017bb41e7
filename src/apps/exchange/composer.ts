/** What one Strike can buy: the Parts of the figure, and every other Option as a button. */
import { weaponLabel } from "../../dice/labels";
import type { Part } from "../../rules/body/parts";
import { shoots, weaponOf } from "../../rules/character/weapons";
import type { Rank } from "../../rules/checks/strikes";
import { judge } from "../../rules/exchange/judge";
import { meansOf, offersFor, type Means, type Offer } from "../../rules/exchange/moves";
import { targetOf, type Option } from "../../rules/exchange/option";
import type { Stance } from "../../rules/exchange/stance";
import { isRefusal } from "../../rules/procedure/procedure";
import { refusalText, t } from "../../text";
import type { PartPick } from "../figure/context";
import { warningOf } from "./lines";
import type { Viewpoint } from "./viewpoint";
import { deedId, deedText, metresText, thingName } from "./words";

/** One thing that a click on a Part can do. */
export interface Aim {
  id: string;
  label: string;
  option(part: Part): Option;
}

const THROW_STEP_METRES = 2;

function meansLabel({ me }: Stance, { weapon: id, how }: Means): string {
  const item = weaponLabel(me, id ?? null);
  const weapon = weaponOf(me, id);
  const count = weapon?.system.ammo.value ?? 0;
  const use = how === "shoot" && count > 0 ? "rounds" : (how ?? (weapon && shoots(weapon) && "club"));
  return use ? t(`KTB.exchange.means.${use}`, { item, count }) : item;
}

export function aimsOf({ spend, far }: Viewpoint): Aim[] {
  if (!spend || !far) return [];
  const target = far.seat;
  const wounds = meansOf(spend.stance).map((means) => ({
    id: `${means.weapon ?? ""} ${means.how ?? ""}`,
    label: meansLabel(spend.stance, means),
    option: (part: Part): Option => ({ type: "wound", target, part, ...means }),
  }));
  const holds = spend.stance.holds[target]?.length ? (["control", "pin"] as const) : (["control"] as const);
  const grips = holds.map((type) => ({
    id: type,
    label: t(`KTB.exchange.means.${type}`),
    option: (part: Part): Option => ({ type, target, part }),
  }));
  return [...wounds, ...grips];
}

export function aimOf(view: Viewpoint): Aim | undefined {
  const aims = aimsOf(view);
  return aims.find(({ id }) => id === view.draft.aim) ?? aims[0];
}

export function partPick({ spend, cast }: Viewpoint, aim: Aim, part: Part): PartPick {
  if (!spend) return {};
  const option = aim.option(part);
  const verdict = judge(spend.stance, option, spend.rank);
  if (isRefusal(verdict)) return { why: refusalText(verdict) };
  const { seat } = spend.stance.fighter;
  const does = verdict.wound
    ? t("KTB.exchange.deals", { severity: t(`KTB.severity.${verdict.wound.severity}`) })
    : deedText(cast, seat, option);
  return { hint: [does, warningOf(cast, seat, option, verdict)].filter(Boolean).join(". ") };
}

/** A throw goes "up to" its length, so the shorter ones are offered too. */
function withShorter(stance: Stance, rank: Rank, offer: Offer): Offer[] {
  const { option } = offer;
  if (option.type !== "throw" || option.metres <= THROW_STEP_METRES) return [offer];
  const shorter = { ...option, metres: option.metres - THROW_STEP_METRES };
  return [...withShorter(stance, rank, { option: shorter, verdict: judge(stance, shorter, rank) }), offer];
}

function button(
  { cast, me, table }: Viewpoint,
  { option, verdict }: Offer,
): { label: string; metres: string } & Record<string, unknown> {
  const id = deedId(option);
  const seat = me?.seat ?? 0;
  const owner = table.characters[targetOf(option) ?? seat];
  const thing = "item" in option ? option.item : "weapon" in option ? option.weapon : null;
  const name = isRefusal(verdict) ? owner && weaponOf(owner, thing)?.name : verdict.item;
  const item = thingName(cast, seat, option, name ?? undefined);
  const part = "part" in option ? t(`KTB.part.${option.part}`) : "";
  return {
    label: t(`KTB.exchange.do.${id}`, { item: item ?? t("KTB.exchange.thing"), part }),
    metres: "metres" in option ? metresText(Math.abs(option.metres)) : "",
    json: JSON.stringify(option),
    refused: isRefusal(verdict),
    warning: warningOf(cast, seat, option, verdict),
  };
}

/** Options that this Strike is too low for are left out; those that something else forbids stay, and say what. */
function offered({ spend, far }: Viewpoint): Offer[] {
  if (!spend) return [];
  const onFigure = ["wound", "control", "pin"];
  return offersFor(spend.stance, spend.rank)
    .filter(({ option, verdict }) => {
      const target = option.type === "move" ? option.toward : targetOf(option);
      const tooLow = isRefusal(verdict) && verdict.refused.startsWith("exchange.needs.");
      return !onFigure.includes(option.type) && !tooLow && (target === undefined || target === far?.seat);
    })
    .flatMap((offer) => withShorter(spend.stance, spend.rank, offer));
}

export function composerContext(view: Viewpoint): object | null {
  const { spend } = view;
  if (!spend) return null;
  const offers = offered(view);
  const moves = ({ option }: Offer): number => Number(option.type === "move");
  const buttons = offers
    .filter(({ option }) => option.type !== "named")
    .sort((a, b) => moves(b) - moves(a))
    .map((offer) => button(view, offer));
  const measured = Map.groupBy(
    buttons.filter(({ metres }) => metres),
    ({ label }) => label,
  );
  return {
    rank: spend.rank,
    scales: [...measured].map(([label, steps]) => ({ label, steps })),
    buttons: buttons.filter(({ metres }) => !metres),
    named: offers.filter(({ option }) => option.type === "named").map((offer) => button(view, offer)),
  };
}
