import { t } from "../../foundry/text";
import { listExchangeChain } from "../../rules/exchange/interruptions";
import { isPresent } from "../../rules/exchange/state";
import { RANKS } from "../../rules/strikes/strikes";
import type { ButtonView } from "../api/buttons";
import { identifyFighters, joinFighterNames } from "./labels";
import type { WindowLayout } from "./layout";
import type { UserContext } from "./user-context";

const STEPS = ["roll", ...RANKS, "aftermath"] as const;

/** The context of `exchange/head.hbs`. */
export interface HeaderView {
  how: string;
  why: string;
  steps: { id: string; label: string; isRank: boolean; isPast: boolean; isCurrent: boolean }[];
  buttons: ButtonView[];
  /** Empty when there is nothing to switch to that the chain does not list. */
  tabs: { key: string; names: string; isCurrent: boolean; isAsking: boolean }[];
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

function listTabs({ session, exchange }: UserContext, chain: HeaderView["chain"]): HeaderView["tabs"] {
  const { tabs = [] } = session;
  const hasOthers = tabs.some(({ key }) => key !== exchange.key && !chain.some((link) => link.key === key));
  return hasOthers ? tabs.map((tab) => ({ ...tab, isCurrent: tab.key === exchange.key })) : [];
}

/** `key` keeps the focus on the button when it turns into its opposite. */
function createLayoutButton(label: string, layout: WindowLayout, key: string): ButtonView {
  return {
    label,
    action: "layout",
    data: { layout, key },
    cssClass: "ktb-quiet",
    icon: `layout-${layout}`,
    iconOnly: true,
  };
}

function listLayoutButtons(layout: WindowLayout): ButtonView[] {
  if (layout === "full") return [createLayoutButton(t("KTB.exchange.layout.compact"), "right", "size")];
  const otherEdge = layout === "left" ? "right" : "left";
  return [
    createLayoutButton(t(`KTB.exchange.layout.${otherEdge}`), otherEdge, "edge"),
    createLayoutButton(t("KTB.exchange.layout.full"), "full", "size"),
  ];
}

export function prepareHeaderContext(view: UserContext, layout: WindowLayout): HeaderView {
  const { exchange, session, formState } = view;
  const buttons = listLayoutButtons(layout);
  if (session.gm) {
    buttons.unshift({
      label: t("KTB.exchange.gm.hand"),
      action: "hand",
      cssClass: "ktb-quiet ktb-hand-toggle",
      icon: "hand",
      pressed: formState.hand,
    });
  }
  const chain = listChain(view);
  return { how: exchange.how, why: exchange.why, steps: listSteps(view), buttons, tabs: listTabs(view, chain), chain };
}
