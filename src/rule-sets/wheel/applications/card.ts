import { t } from "../../../api/toolkit/data";
import { describeDeed } from "./deed";
import { identifyCombatant, prepareSpins, prepareWants, type WantView } from "./labels";
import { prepareMoraleContext, type DiceView, type MoraleView } from "../../../api/toolkit/applications";
import type { WheelRun } from "./runs";

export interface WheelCardContext {
  wants: WantView[];
  battlefield: string[];
  /** Empty before Turn 1. */
  turnTitle: string;
  spins: DiceView[];
  goes: { name: string; action: string }[];
  morale: MoraleView;
  isUnderWay: boolean;
}

export function prepareWheelCardContext(run: WheelRun): WheelCardContext {
  const battle = run.state;
  const { turn, details, goes, stage } = battle;
  return {
    wants: prepareWants(battle),
    battlefield: details.map(({ text }) => text),
    turnTitle: turn > 0 ? t("KTB.wheel.turn", { turn }) : "",
    spins: prepareSpins(battle),
    goes: goes.map((go) => {
      const { name, unseen } = identifyCombatant(go.who);
      return { name, action: unseen ? "" : describeDeed(go) };
    }),
    morale: prepareMoraleContext(run),
    isUnderWay: stage !== "over",
  };
}
