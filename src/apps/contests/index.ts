import { isDead } from "../../rules/character/character";
import { moraleCallProcedure } from "../../rules/contests/morale-call";
import { t } from "../../text";
import { registerSheetCommand } from "../actions";
import { oncePerActor, partyIn, playersParty, targeted } from "../targeting";
import { registerAction } from "../shared/action";
import { CONTEST_ACTION } from "./card";
import { ContestDialog, type CheckOptions } from "./dialog";

export type { CheckOptions };

/** The GM asks for a Check. With nobody named or selected, it is asked of the players' Wanderers. */
export function requestCheck(options: CheckOptions = {}): Promise<void> {
  const party = partyIn(options);
  const asked = party.length > 0 || options.actors ? party : playersParty();
  return new ContestDialog("request", asked, options).open(options.skipDialog);
}

/** Those named oppose each other. With fewer than two, the user's targets join them. */
export function opposedCheck(options: CheckOptions = {}): Promise<void> {
  const party = partyIn(options);
  const rivals = party.length > 1 ? party : oncePerActor([...party, ...targeted()]);
  return new ContestDialog("opposed", rivals, options).open(options.skipDialog);
}

export function registerContests(): void {
  registerAction(CONTEST_ACTION);
  registerAction({
    procedure: moraleCallProcedure,
    template: "contests/morale",
    title: () => t("KTB.check.morale"),
    parties: ({ party }) => party,
  });

  const commands = [
    { id: "requestCheck", label: "KTB.contest.call", icon: "icons/pointing.svg", gm: true, run: requestCheck },
    { id: "opposedCheck", label: "KTB.contest.mode.opposed", icon: "icons/scales.svg", gm: false, run: opposedCheck },
  ];
  for (const { gm, run, ...command } of commands) {
    registerSheetCommand({
      ...command,
      order: 40,
      visible: (actor, character) => game.user.isGM === gm && !actor.pack && !isDead(character),
      run: (actors) => run({ actors }),
    });
  }
}
