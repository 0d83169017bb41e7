import { t } from "../../../api/toolkit/data";
import type { WheelBattle } from "../rules/state";
import { identifyCombatant, prepareSpins, prepareWants, type SpinView, type WantView } from "./labels";

export interface WheelCardContext {
  wants: WantView[];
  battlefield: string[];
  /** Empty before Turn 1. */
  turnTitle: string;
  spins: SpinView[];
  goes: { name: string; action: string }[];
  isUnderWay: boolean;
}

export function prepareWheelCardContext(battle: WheelBattle): WheelCardContext {
  const { turn, details, goes, stage } = battle;
  return {
    wants: prepareWants(battle),
    battlefield: details.map(({ text }) => text),
    turnTitle: turn > 0 ? t("KTB.wheel.turn", { turn }) : "",
    spins: prepareSpins(battle),
    goes: goes.map(({ who, deed = "" }) => {
      const { name, unseen } = identifyCombatant(who);
      return { name, action: unseen ? "" : deed };
    }),
    isUnderWay: stage !== "over",
  };
}
