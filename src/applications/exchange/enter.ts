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
import { SystemWindow } from "../api/window";
import { createDistanceSource } from "./distance";
import type { ExchangeRun } from "./launch";
import { identifyFighters, joinFighterNames } from "./labels";

interface Entry {
  title: string;
  people: readonly ActorRef[];
  /** One button for each. */
  choices: readonly { label: string; enter(who: ActorRef): Promise<unknown> }[];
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

  override async _prepareContext(): Promise<object> {
    const { people, choices } = this.entry;
    return { people: buildFighterOptions(people), choices };
  }

  override async _onFirstRender(context: object, options: object): Promise<void> {
    await super._onFirstRender(context, options);
    this.element.querySelector<HTMLElement>("[data-action=enter]")?.focus();
  }

  static async #enter(this: EntryDialog, _event: Event, { dataset }: HTMLElement): Promise<void> {
    const who = this.entry.people[Number(this.element.querySelector("select")?.value)];
    await this.close({ animate: false });
    if (who) await this.entry.choices[Number(dataset.choice)]?.enter(who);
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

export function mayJoin(run: ExchangeRun, who: ActorRef): boolean {
  const why = validateJoin(run.state, { ...who, side: 0 }, world, game.user.isGM);
  // Someone too far away keeps the button, and is told why when they press it.
  return !why || why.refused === "exchange.cannotReach";
}

export function mayInterrupt({ state }: ExchangeRun, { actor }: ActorRef): boolean {
  return !validateInterruption(state, actor, world);
}

export async function promptJoin(run: ExchangeRun): Promise<void> {
  const { state, key } = run;
  const people = listOwnFightersOutside(run);
  if (people.length === 0) return warn(reject("exchange.nobodyOutside"));
  const identities = identifyFighters(state, identify);
  const choice = (label: string, side: number): Entry["choices"][number] => ({
    label,
    enter: (who) => sendCommand(getRun(key, exchangeWorkflow) ?? run, { type: "join", entrant: { ...who, side } }),
  });
  const sides = [...Map.groupBy(listStandingFighters(state), ({ side }) => side)].map(([side, fighters]) =>
    choice(t("KTB.exchange.joinWith", { names: joinFighterNames(fighters, identities) }), side),
  );
  const alone = choice(t("KTB.exchange.joinAlone"), Math.max(...state.fighters.map(({ side }) => side)) + 1);
  await new EntryDialog({ title: "KTB.exchange.join", people, choices: [...sides, alone] }).render({ force: true });
}

/** Freezes the exchange at once. The interrupter picks their targets in the new exchange's window. */
export async function promptInterrupt(run: ExchangeRun): Promise<unknown> {
  const enter = (who: ActorRef): Promise<unknown> => {
    const ground = createDistanceSource(who.token && run.state.ground.by === "tokens" ? "tokens" : "none");
    return startRun(
      exchangeWorkflow,
      { fighters: [{ ...who, side: 0 }], ground, interrupts: run.key },
      { private: run.whisper.length > 0 },
    );
  };
  const people = listOwnFightersOutside(run);
  const [first] = people;
  if (!first) return warn(reject("exchange.nobodyOutside"));
  const obvious =
    people.length === 1 ||
    first.actor === game.user.character?.uuid ||
    listSelectedFighters()[0]?.actor === first.actor;
  if (obvious) return enter(first);
  const choices = [{ label: t("KTB.exchange.interrupt"), enter }];
  return new EntryDialog({ title: "KTB.exchange.interrupt", people, choices }).render({ force: true });
}
