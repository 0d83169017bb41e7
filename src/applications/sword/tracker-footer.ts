/** The status line and the buttons under the Sword's tracker. */
import { compact } from "es-toolkit";
import { plural, t } from "../../foundry/text";
import type { SwordCommand } from "../../rules/sword/commands";
import { isSwordOver, type Sword } from "../../rules/sword-state/state";
import { createCommandButton, type ButtonView } from "../api/buttons";

/** What the footer depends on, as this user sees it. */
export interface FooterFacts {
  isGM: boolean;
  canUndo: boolean;
  ownsCombatant: boolean;
  yetToAct: number;
  unfinishedExchanges: number;
  /** Those that have yet to land, and those of them that are not even rolled. */
  unresolvedShots: number;
  unrolledShots: number;
  goonsCanAct: boolean;
  /** Someone may answer a Wound at the Cut's end. */
  awaitsArts?: boolean;
}

export interface SwordFooterView {
  status: string;
  tools: ButtonView[];
  /** Goons act, and the button that ends the Cut. Only a GM has them. */
  main: ButtonView[];
}

function createIconButton(action: string, label: string, icon: string): ButtonView {
  return { action, label: t(label), icon, iconOnly: true, cssClass: "ktb-quiet" };
}

function describeStatus({ stage }: Sword, facts: FooterFacts): string {
  const { yetToAct, unfinishedExchanges, unresolvedShots, unrolledShots } = facts;
  if (yetToAct > 0) return plural("KTB.sword.idle", yetToAct);
  if (unfinishedExchanges > 0 && stage !== "hurried") return plural("KTB.sword.fighting", unfinishedExchanges);
  if (stage === "open") return unrolledShots > 0 ? plural("KTB.sword.landing", unrolledShots) : t("KTB.sword.allActed");
  return unresolvedShots > 0 ? plural("KTB.sword.landing", unresolvedShots) : "";
}

function createCloseButton({ stage, played, cuts }: Sword, facts: FooterFacts): ButtonView {
  // One key for both, so that the focus stays on the button when it changes.
  const data = { key: "close-cut" };
  if (stage === "closing" && (facts.awaitsArts || facts.unresolvedShots + facts.unfinishedExchanges > 0)) {
    return createCommandButton<SwordCommand>(t("KTB.sword.hurry"), { type: "hurry" }, { data });
  }
  const label = t(played.length < cuts ? "KTB.sword.nextCut" : "KTB.sword.closeLast");
  const isAllDone = facts.yetToAct + facts.unfinishedExchanges + facts.unrolledShots === 0 && !facts.goonsCanAct;
  const cssClass = isAllDone ? "ktb-primary" : "";
  return createCommandButton<SwordCommand>(label, { type: "close" }, { data, cssClass, disabled: stage !== "open" });
}

/** Null when there is nothing to show this user. */
export function prepareSwordFooter(sword: Sword | undefined, facts: FooterFacts): SwordFooterView | null {
  const undo = facts.canUndo && createIconButton("undo", "KTB.sword.takeBack", "back");
  const reserve = facts.isGM && createIconButton("reserve", "KTB.sword.wave.hold", "reserve");
  if (!sword || isSwordOver(sword)) {
    const end = { action: "endCombat", label: t("KTB.sword.end") };
    return facts.isGM ? { status: "", tools: compact([reserve, undo, end]), main: [] } : null;
  }
  const dispute = facts.ownsCombatant && {
    action: "dispute",
    label: t("KTB.sword.dispute"),
    tooltip: t("KTB.sword.disputeHint"),
    icon: "dispute",
    cssClass: "ktb-quiet",
  };
  const sheathe = facts.isGM && createIconButton("sheathe", "KTB.sword.sheathe", "remove");
  const goons = {
    action: "goons",
    label: t("KTB.sword.goons"),
    tooltip: t("KTB.sword.goonsHint"),
    cssClass: facts.goonsCanAct ? "ktb-primary" : "",
    disabled: !facts.goonsCanAct,
  };
  return {
    status: describeStatus(sword, facts),
    tools: compact([dispute, reserve, undo, sheathe]),
    main: facts.isGM ? [goons, createCloseButton(sword, facts)] : [],
  };
}
