/** What the card and the tracker both show of a battle. */
import { identify, world, prepareDiceContext, type Identity, type DiceView } from "../../../api/toolkit/applications";
import { t } from "../../../api/toolkit/data";
import type { Participant } from "../../../api/toolkit/rules";
import type { WheelBattle } from "../rules/state";
import { findActiveGo, isGmNaming, listStandingSpins } from "../rules/turning";

export interface WantView {
  side: number;
  name: string;
  want: string;
  /** Its outcome, or else its deadline. */
  chip: { text: string; cssClass: string } | null;
}

export function getSideName({ sides }: WheelBattle, side: number): string {
  const name = sides[side]?.name ?? "";
  return name === "" ? t(`KTB.wheel.sides.${side}`) : name;
}

/** A combatant may be hidden in the tracker though their token is in sight. */
export function identifyCombatant(combatant: Participant): Identity {
  return identify(combatant.hidden ? { ...combatant, token: undefined } : combatant);
}

export function describeStatus(battle: WheelBattle): string {
  const { stage, achieved, tied } = battle;
  const go = findActiveGo(battle, world);
  if (go) return t("KTB.wheel.stage.acting", { name: identifyCombatant(go.who).name });
  if (isGmNaming(battle, world)) return t("KTB.wheel.stage.naming");
  if (achieved !== null) return t("KTB.wheel.stage.achieved", { name: getSideName(battle, achieved) });
  return t(`KTB.wheel.stage.${stage === "turning" && tied.length > 0 ? "tied" : stage}`);
}

function prepareWantChip({ sides, achieved, turn, stage }: WheelBattle, side: number): WantView["chip"] {
  const { deadline, failed } = sides[side] ?? {};
  if (achieved === side) return { text: t("KTB.wheel.achieved"), cssClass: "is-good" };
  if (failed) return { text: t("KTB.wheel.failed"), cssClass: "is-bad" };
  if (!deadline) return null;
  if (turn < deadline || stage === "over") return { text: t("KTB.wheel.byTurn", { turn: deadline }), cssClass: "" };
  const text = turn === deadline ? t("KTB.wheel.lastTurn") : t("KTB.wheel.passed", { turn: deadline });
  return { text, cssClass: "is-bad" };
}

/** The sides that have written a Want. */
export function prepareWants(battle: WheelBattle): WantView[] {
  return battle.sides
    .map(({ want }, side) => ({ side, name: getSideName(battle, side), want, chip: prepareWantChip(battle, side) }))
    .filter(({ want }) => want !== "");
}

export function prepareSpins(battle: WheelBattle): DiceView[] {
  const spins = battle.stage === "turning" ? listStandingSpins(battle, world) : battle.spins;
  return spins.map(({ who, rolled }) => ({
    ...prepareDiceContext(rolled, identifyCombatant(who)),
    modifiers: "",
  }));
}
