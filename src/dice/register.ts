import { StrikeRoll } from "./strike-roll";

export function registerDice(): void {
  CONFIG.Dice.rolls.push(StrikeRoll);
}
