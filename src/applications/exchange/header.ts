import { t } from "../../foundry/text";
import { listExchangeChain } from "../../rules/exchange/interruptions";
import { isPresent } from "../../rules/exchange/state";
import { RANKS } from "../../rules/strikes/strikes";
import type { ButtonView } from "../api/buttons";
import { identifyFighters, joinFighterNames } from "./labels";
import type { UserContext } from "./user-context";

const STEPS = ["roll", ...RANKS, "aftermath"] as const;

/** The context of `exchange/head.hbs`. */
export interface HeaderView {
  how: string;
  why: string;
  steps: { id: string; label: string; isRank: boolean; isPast: boolean; isCurrent: boolean }[];
  gmPanelToggle: ButtonView | null;
  /** An exchange and its Interruptions, outermost first. Empty when there is no Interruption. */
  chain: { key: string; depth: number; names: string; isCurrent: boolean }[];
}

function listSteps({ exchange, fighting }: UserContext): HeaderView["steps"] {
  const current = STEPS.indexOf(fighting ? (exchange.plays.at(-1)?.rank ?? "roll") : "aftermath");
  return STEPS.map((id, index) => {
    const isRank = id !== "roll" && id !== "aftermath";
    const label = isRank ? t(`KTB.rank.${id}`) : t(`KTB.exchange.step.${id}`);
    return { id, label, isRank, isPast: index < current, isCurrent: index === current };
  });
}

function listChain({ exchange, world, session }: UserContext): HeaderView["chain"] {
  const chain = listExchangeChain(exchange, world);
  if (chain.length < 2) return [];
  return chain.map((link) => ({
    key: link.key,
    depth: link.depth,
    names: joinFighterNames(link.fighters.filter(isPresent), identifyFighters(link, session.identify)),
    isCurrent: link.key === exchange.key,
  }));
}

export function prepareHeaderContext(view: UserContext): HeaderView {
  const { exchange, session, formState } = view;
  const gmPanelToggle = {
    label: t("KTB.exchange.gm.hand"),
    action: "hand",
    cssClass: "ktb-quiet ktb-hand-toggle",
    icon: "hand",
    pressed: formState.hand,
  };
  return {
    how: exchange.how,
    why: exchange.why,
    steps: listSteps(view),
    gmPanelToggle: session.gm ? gmPanelToggle : null,
    chain: listChain(view),
  };
}
