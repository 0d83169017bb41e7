/** A Blast or an art is begun from the sheet, by the main game's rules, and is still what its user does with their go. */
import { ART, BLAST, listRuns, type GameSnapshot } from "../../../api/toolkit/rules";
import { getCurrentGo, type BattleEvent, type WheelBattle } from "./state";

/** What this fighter has begun and has yet to pay for, by the name of the bomb or art. */
function listBegunActions(world: GameSnapshot, actor: string): { key: string; text: string }[] {
  const blasts = listRuns(world, BLAST, "open").flatMap(({ key, state: { plan, leave, stage } }) =>
    plan?.source?.party.actor === actor && leave === "given" && stage !== "paid" ? { key, text: plan.charge.name } : [],
  );
  const arts = listRuns(world, ART, "open").flatMap(({ key, state: { plan, stage } }) =>
    plan?.user.actor === actor && plan.verb === "use" && stage === "begun" ? { key, text: plan.art.name } : [],
  );
  return [...blasts, ...arts];
}

export function recordDeed(battle: WheelBattle, world: GameSnapshot): BattleEvent[] {
  const go = getCurrentGo(battle);
  const begun = go && go.deed === undefined ? listBegunActions(world, go.who.actor) : [];
  const action = begun.find(({ key }) => !battle.counted.includes(key));
  return action ? [{ type: "began", ...action }] : [];
}
