import { world } from "../../referee";
import { isDead } from "../../rules/character/character";
import { careProcedure, needs, type Task } from "../../rules/time/care";
import { registerPartials } from "../../templates";
import { registerSheetCommand } from "../actions";
import { launch } from "../attack/launch";
import { partyIn, playersParty, secrecyOf, whoIs } from "../targeting";
import { registerAction } from "../shared/action";
import { checkBleeding } from "./bleeding";
import { RestDialog, type RestOptions } from "./dialog";
import { careTitle, spanText } from "./words";

export type { RestOptions };

/** Rest and healing. With nobody named or selected, a GM rests the players' Wanderers. */
export function rest(options: RestOptions = {}): Promise<void> {
  const party = partyIn(options);
  const resting = party.length > 0 || options.actors || !game.user.isGM ? party : playersParty();
  const dialog = new RestDialog(resting, options);
  return dialog.open(options.skipDialog && dialog.dying.length === 0);
}

/** The tasks that a sheet offers by themselves, with their icons. Only a GM may treat. */
const TENDINGS = [
  { id: "staunch", icon: "icons/bandage-roll.svg" },
  { id: "treat", icon: "icons/healing.svg" },
  { id: "repair", icon: "icons/anvil-impact.svg" },
] as const;

function tend(actor: Actor.Implementation, task: Task): Promise<boolean> {
  const party = [whoIs(actor)];
  return launch(careProcedure, { party, tasks: [task], days: 0, clock: false }, undefined, secrecyOf(party));
}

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
  for (const { id, icon } of TENDINGS) {
    registerSheetCommand({
      id,
      label: `KTB.care.task.${id}`,
      icon,
      order: 61,
      visible: (actor, character) =>
        !actor.pack && !isDead(character) && needs(id, character, world) && (id !== "treat" || game.user.isGM),
      run: (actor) => tend(actor, id),
    });
  }
}
