import { world } from "../../referee";
import { isDead } from "../../rules/character/character";
import { restWorkflow, needsTask, type RestTask } from "../../rules/rest/workflow";
import { registerSheetButton } from "../api/sheet-extensions";
import { resolveParty, listPlayerWanderers, getPrivacyOption, getActorRef } from "../targeting";
import { postRun, registerCard } from "../chat";
import { checkBleeding } from "./bleeding";
import { RestDialog, type RestOptions } from "./dialog";
import { REST_CARD } from "./card";

export type { RestOptions };

/** Rest and healing. With nobody named or selected, a GM rests the players' Wanderers. */
export function promptRest(options: RestOptions = {}): Promise<void> {
  const party = resolveParty(options);
  const resting = party.length > 0 || options.actors || !game.user.isGM ? party : listPlayerWanderers();
  const dialog = new RestDialog(resting, options);
  return dialog.open(options.skipDialog && dialog.dying.length === 0);
}

/** The tasks that a sheet offers by themselves, with their icons. Only a GM may treat. */
const FIRST_AID_TASKS = [
  { id: "staunch", icon: "icons/bandage-roll.svg" },
  { id: "treat", icon: "icons/healing.svg" },
  { id: "repair", icon: "icons/anvil-impact.svg" },
] as const;

function giveFirstAid(actor: Actor.Implementation, task: RestTask): Promise<boolean> {
  const party = [getActorRef(actor)];
  return postRun(restWorkflow, { party, tasks: [task], days: 0, clock: false }, getPrivacyOption(party));
}

export function registerRest(): void {
  registerCard(REST_CARD);
  Hooks.once("ready", () => checkBleeding(0));
  Hooks.on("updateWorldTime", (_time, seconds) => checkBleeding(seconds));

  registerSheetButton({
    id: "rest",
    label: "KTB.care.rest",
    icon: "icons/night-sleep.svg",
    order: 60,
    visible: (actor, character) => !actor.pack && !isDead(character),
    run: (actors, { skipDialog }) => promptRest({ actors, skipDialog }),
  });
  for (const { id, icon } of FIRST_AID_TASKS) {
    registerSheetButton({
      id,
      label: `KTB.care.task.${id}`,
      icon,
      order: 61,
      visible: (actor, character) =>
        !actor.pack && !isDead(character) && needsTask(id, character, world) && (id !== "treat" || game.user.isGM),
      run: (actor) => giveFirstAid(actor, id),
    });
  }
}
