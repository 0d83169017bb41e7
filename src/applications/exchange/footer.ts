import { plural, t } from "../../foundry/text";
import type { ButtonView } from "../api/buttons";
import type { SelectOption } from "../api/options";
import { joinNames } from "../targeting";
import { listFooterButtons } from "./enabled-buttons";
import type { UserContext } from "./user-context";

/** The context of `exchange/foot.hbs`. */
export interface FooterView {
  /** The fighters that the user may act for; empty when there is no choice. */
  actFor: SelectOption[];
  mayYield: boolean;
  /** Whether `status` names those who are awaited. */
  isWaiting: boolean;
  status: string;
  hints: string[];
  buttons: ButtonView[];
}

function listActForOptions({ present, session, me, over }: UserContext): FooterView["actFor"] {
  const owned = present.filter(session.owns);
  if (over || owned.length < 2) return [];
  const options = owned.map(({ seat, name }) => ({ value: String(seat), label: name, selected: seat === me?.seat }));
  return me ? options : [{ value: "", label: t("KTB.exchange.nobody"), selected: true }, ...options];
}

function getStatusId({ over, halt, unsealing, openRank }: UserContext): string {
  if (over) return "over";
  if (halt) return "frozen";
  if (unsealing.length > 0) return "unsealing";
  return openRank?.revealed ? "landing" : "moving";
}

/** Says which Strikes Ready or Pass would put at risk. */
function describeStake({ need, selection, nextStrike, openRank, me, world }: UserContext): string[] {
  if (!openRank || !me) return [];
  const describe = (id: string, count: number): string[] => {
    const strikes = plural("KTB.exchange.strikes", count, { rank: t(`KTB.rank.${openRank.rank}`) });
    return [t(`KTB.exchange.stake.${id}`, { strikes })];
  };
  if (need === "select" && selection && selection.held > 0) {
    return describe(world.rules.freeCommit || selection.lines.length > 0 ? "held" : "all", selection.held);
  }
  if (need !== "flurry" || nextStrike) return [];
  const held = me.strikes[openRank.rank];
  return held > 0 ? describe("pass", held) : [t("KTB.exchange.stake.none")];
}

export function prepareFooterContext(view: UserContext): FooterView {
  const { me, fighting, exchange, waiting } = view;
  const statusId = getStatusId(view);
  const isWaiting = waiting.length > 0;
  const unsealing = !isWaiting && statusId === "unsealing";
  return {
    actFor: listActForOptions(view),
    mayYield: !!me && !me.out && fighting && exchange.phase !== "gather",
    isWaiting,
    status: isWaiting
      ? t("KTB.exchange.status.waiting", { names: joinNames(waiting) })
      : t(`KTB.exchange.status.${statusId}`),
    hints: [...(unsealing ? [t("KTB.exchange.unsealingHint")] : []), ...describeStake(view)],
    buttons: listFooterButtons(view),
  };
}
