import { plural, t } from "../../foundry/text";
import type { ButtonView } from "../api/buttons";
import { listFooterButtons } from "./enabled-buttons";
import type { UserContext } from "./user-context";

/** The context of `exchange/foot.hbs`. */
export interface FooterView {
  /** The fighters that the user may act for; empty when there is no choice. */
  actFor: { value: number | ""; label: string; selected: boolean }[];
  mayYield: boolean;
  /** Shown when the exchange is waiting for nobody. */
  status: string;
  hints: string[];
  buttons: ButtonView[];
}

function listActForOptions({ present, session, me, over }: UserContext): FooterView["actFor"] {
  const owned = present.filter(session.owns);
  if (over || owned.length < 2) return [];
  const options = owned.map(({ seat, name }) => ({ value: seat, label: name, selected: seat === me?.seat }));
  return me ? options : [{ value: "", label: t("KTB.exchange.nobody"), selected: true }, ...options];
}

function getStatusId({ over, halt, due, play }: UserContext): string {
  if (over) return "over";
  if (halt) return "frozen";
  if (due.length > 0) return "unsealing";
  return play?.revealed ? "landing" : "moving";
}

/** Says which Strikes Ready or Pass would put at risk. */
function describeStake({ need, selection, spend, play, me, world }: UserContext): string[] {
  if (!play || !me) return [];
  const describe = (id: string, count: number): string[] => {
    const strikes = plural("KTB.exchange.strikes", count, { rank: t(`KTB.rank.${play.rank}`) });
    return [t(`KTB.exchange.stake.${id}`, { strikes })];
  };
  if (need === "select" && selection && selection.held > 0) {
    return describe(world.rules.freeCommit || selection.lines.length > 0 ? "held" : "all", selection.held);
  }
  if (need !== "flurry" || spend) return [];
  const held = me.strikes[play.rank];
  return held > 0 ? describe("pass", held) : [t("KTB.exchange.stake.none")];
}

export function prepareFooterContext(view: UserContext): FooterView {
  const { me, fighting, exchange, waiting } = view;
  const statusId = getStatusId(view);
  const unsealing = waiting.length === 0 && statusId === "unsealing";
  return {
    actFor: listActForOptions(view),
    mayYield: !!me && !me.out && fighting && exchange.phase !== "gather",
    status: t(`KTB.exchange.status.${statusId}`),
    hints: [...(unsealing ? [t("KTB.exchange.unsealingHint")] : []), ...describeStake(view)],
    buttons: listFooterButtons(view),
  };
}
