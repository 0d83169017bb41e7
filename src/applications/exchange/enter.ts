/** Onlookers who come in: by joining a side, or by an Interruption. */
import { sendCommand, getRun, startRun, world } from "../../referee";
import type { ActorRef } from "../../rules/targeting/actor-ref";
import { validateInterruption, validateJoin } from "../../rules/exchange/entry";
import { exchangeWorkflow } from "../../rules/exchange/workflow";
import { listStandingFighters } from "../../rules/exchange/state";
import { reject } from "../../engine/workflow/workflow";
import { getTemplatePath } from "../../foundry/system";
import { t, warn } from "../../foundry/text";
import { ownsActor, identify } from "../chat";
import { listFightersOnHand, uniqueByActor, buildFighterOptions, listSelectedFighters } from "../targeting";
import type { ButtonView } from "../api/buttons";
import { SystemWindow } from "../api/window";
import { createDistanceSource } from "./distance";
import type { ExchangeRun } from "./run";
import { identifyFighters, joinFighterNames } from "./labels";

interface Entry {
  title: string;
  fighters: readonly ActorRef[];
  /** One button for each. */
  choices: readonly { label: string; enter(fighter: ActorRef): Promise<unknown> }[];
}

/** The context of `exchange/entry.hbs`. */
interface EntryView {
  fighters: ReturnType<typeof buildFighterOptions>;
  buttons: ButtonView[];
}

/** Asks who comes in, and how. */
class EntryDialog extends SystemWindow {
  static override DEFAULT_OPTIONS = {
    tag: "form",
    classes: ["ktb-entrance"],
    position: { width: 340 },
    actions: { enter: EntryDialog.#enter },
  };
  static override PARTS = { form: { template: getTemplatePath("exchange/entry") } };

  constructor(private readonly entry: Entry) {
    super({ window: { title: entry.title } });
  }

  override async _prepareContext(): Promise<EntryView> {
    const { fighters, choices } = this.entry;
    const buttons = choices.map(({ label }, choice) => ({ label, action: "enter", data: { choice } }));
    return { fighters: buildFighterOptions(fighters), buttons };
  }

  override async _onFirstRender(context: object, options: object): Promise<void> {
    await super._onFirstRender(context, options);
    this.element.querySelector<HTMLElement>("[data-action=enter]")?.focus();
  }

  static async #enter(this: EntryDialog, _event: Event, { dataset }: HTMLElement): Promise<void> {
    const entrant = this.entry.fighters[Number(this.element.querySelector("select")?.value)];
    await this.close({ animate: false });
    if (entrant) await this.entry.choices[Number(dataset.choice)]?.enter(entrant);
  }
}

/** The user's fighters who are not in the exchange: the selected first, then their own character. */
export function listOwnFightersOutside({ state }: ExchangeRun): ActorRef[] {
  const mine = ({ actor }: ActorRef): number => Number(actor === game.user.character?.uuid);
  return uniqueByActor([...listSelectedFighters(), ...listFightersOnHand().sort((a, b) => mine(b) - mine(a))]).filter(
    ({ actor }) =>
      ownsActor(actor) && !state.fighters.some((fighter) => fighter.actor === actor && fighter.out !== "removed"),
  );
}

export function mayJoin(run: ExchangeRun, entrant: ActorRef): boolean {
  const why = validateJoin(run.state, { ...entrant, side: 0 }, world, game.user.isGM);
  // Someone too far away keeps the button, and is told why when they press it.
  return !why || why.refused === "exchange.cannotReach";
}

export function mayInterrupt({ state }: ExchangeRun, { actor }: ActorRef): boolean {
  return !validateInterruption(state, actor, world);
}

export async function promptJoin(run: ExchangeRun): Promise<void> {
  const { state, key } = run;
  const fighters = listOwnFightersOutside(run);
  if (fighters.length === 0) return warn(reject("exchange.nobodyOutside"));
  const identities = identifyFighters(state, identify);
  const choice = (label: string, side: number): Entry["choices"][number] => ({
    label,
    enter: (entrant) =>
      sendCommand(getRun(key, exchangeWorkflow) ?? run, { type: "join", entrant: { ...entrant, side } }),
  });
  const sides = [...Map.groupBy(listStandingFighters(state), ({ side }) => side)].map(([side, fighters]) =>
    choice(t("KTB.exchange.joinWith", { names: joinFighterNames(fighters, identities) }), side),
  );
  const alone = choice(t("KTB.exchange.joinAlone"), Math.max(...state.fighters.map(({ side }) => side)) + 1);
  await new EntryDialog({ title: "KTB.exchange.join", fighters, choices: [...sides, alone] }).render({ force: true });
}

/** Freezes the exchange at once. The interrupter picks their targets in the new exchange's window. */
export async function promptInterrupt(run: ExchangeRun): Promise<unknown> {
  const enter = (entrant: ActorRef): Promise<unknown> => {
    const ground = createDistanceSource(entrant.token && run.state.ground.by === "tokens" ? "tokens" : "none");
    return startRun(
      exchangeWorkflow,
      { fighters: [{ ...entrant, side: 0 }], ground, interrupts: run.key },
      { private: run.whisper.length > 0 },
    );
  };
  const fighters = listOwnFightersOutside(run);
  const [first] = fighters;
  if (!first) return warn(reject("exchange.nobodyOutside"));
  const obvious =
    fighters.length === 1 ||
    first.actor === game.user.character?.uuid ||
    listSelectedFighters()[0]?.actor === first.actor;
  if (obvious) return enter(first);
  const choices = [{ label: t("KTB.exchange.interrupt"), enter }];
  return new EntryDialog({ title: "KTB.exchange.interrupt", fighters, choices }).render({ force: true });
}
