import { world } from "../../referee";
import { isDead } from "../../rules/character/character";
import { refuse } from "../../rules/procedure/procedure";
import { careProcedure, needs, type Task } from "../../rules/time/care";
import { registerPartials } from "../../templates";
import { warn } from "../../text";
import { registerSheetCommand } from "../actions";
import { launch } from "../attack/launch";
import { partyIn, playersParty, secrecyOf, type PartyOptions } from "../party/people";
import { registerAction } from "../shared/action";
import { checkBleeding } from "./bleeding";
import { RestDialog, type RestOptions } from "./dialog";
import { careTitle, spanText } from "./words";

export type { RestOptions };

/** Rest and healing. With nobody named or selected, a GM rests the players' Wanderers. */
export function rest(options: RestOptions = {}): Promise<void> {
  const party = partyIn(options);
  const resting = party.length > 0 || options.actors || !game.user.isGM ? party : playersParty();
  return new RestDialog(resting, options).open(options.skipDialog);
}

function tending(task: Task): (options?: Pick<PartyOptions, "actors">) => Promise<void> {
  return async (options = {}) => {
    const party = partyIn(options);
    if (party.length === 0) warn(refuse("nobodyChosen"));
    for (const who of party) {
      await launch(careProcedure, { party: [who], tasks: [task], days: 0, clock: false }, undefined, secrecyOf([who]));
    }
  };
}

/** Ends Bleeding, and stops the hour of a Cleaved Limb. */
export const staunch = tending("staunch");
/** Lets the Mortal Wounds that a fighter now carries heal with rest. Only a GM may. */
export const treat = tending("treat");
export const repairSoak = tending("repair");

const TENDINGS = [
  { id: "staunch", icon: "icons/bandage-roll.svg", run: staunch },
  { id: "treat", icon: "icons/healing.svg", run: treat },
  { id: "repair", icon: "icons/anvil-impact.svg", run: repairSoak },
] as const;

export function registerTime(): void {
  registerAction({
    procedure: careProcedure,
    template: "time/card",
    title: ({ begun }) => (begun ? careTitle(begun) : ""),
    view({ state: { begun } }) {
      const span = spanText(begun?.days ?? 0);
      return { subtitle: begun?.days ? span : undefined, context: { span } };
    },
  });
  registerPartials({ "ktb-care-outcome": "time/outcome" });
  Hooks.once("ready", () => checkBleeding(0));
  Hooks.on("updateWorldTime", (_time, seconds) => checkBleeding(seconds));

  registerSheetCommand({
    id: "rest",
    label: "KTB.care.rest",
    icon: "icons/night-sleep.svg",
    order: 60,
    visible: (actor, character) => !actor.pack && !isDead(character),
    run: (actors, { skipDialog }) => rest({ actors, skipDialog }),
  });
  for (const { id, icon, run } of TENDINGS) {
    registerSheetCommand({
      id,
      label: `KTB.care.task.${id}`,
      icon,
      order: 61,
      visible: (actor, character) =>
        !actor.pack && !isDead(character) && needs(id, character, world) && (id !== "treat" || game.user.isGM),
      run: (actors) => run({ actors }),
    });
  }
}
