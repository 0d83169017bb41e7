import { isDead } from "../../rules/character/character";
import { registerSheetButton } from "../api/sheet-extensions";
import { uniqueByActor, resolveParty, listPlayerWanderers, listTargets } from "../targeting";
import { registerCard } from "../chat";
import { CHECK_REQUEST_CARD, MORALE_CALL_CARD } from "./card";
import { CheckRequestDialog, type CheckRequestOptions } from "./dialog";

export type { CheckRequestOptions };

/** The GM asks for a Check. With nobody named or selected, it is asked of the players' Wanderers. */
export function requestCheck(options: CheckRequestOptions = {}): Promise<void> {
  const party = resolveParty(options);
  const asked = party.length > 0 || options.actors ? party : listPlayerWanderers();
  return new CheckRequestDialog("request", asked, options).open(options.skipDialog);
}

/** Those named oppose each other. With fewer than two, the user's targets join them. */
export function requestOpposedCheck(options: CheckRequestOptions = {}): Promise<void> {
  const party = resolveParty(options);
  const rivals = party.length > 1 ? party : uniqueByActor([...party, ...listTargets()]);
  return new CheckRequestDialog("opposed", rivals, options).open(options.skipDialog);
}

export function registerCheckRequests(): void {
  registerCard(CHECK_REQUEST_CARD);
  registerCard(MORALE_CALL_CARD);

  const commands = [
    { id: "requestCheck", label: "KTB.contest.call", icon: "icons/pointing.svg", gm: true, run: requestCheck },
    {
      id: "opposedCheck",
      label: "KTB.contest.mode.opposed",
      icon: "icons/scales.svg",
      gm: false,
      run: requestOpposedCheck,
    },
  ];
  for (const { gm, run, ...command } of commands) {
    registerSheetButton({
      ...command,
      order: 40,
      visible: (actor, character) => game.user.isGM === gm && !actor.pack && !isDead(character),
      run: (actors) => run({ actors }),
    });
  }
}
