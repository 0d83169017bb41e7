/** Onlookers who come in: by joining a side, or by an Interruption. */
import { act, actionOf, start, world } from "../../referee";
import type { ActorRef } from "../../rules/targeting/actor-ref";
import { whyNotInterrupt, whyNotJoin } from "../../rules/exchange/entry";
import { exchange } from "../../rules/exchange/exchange";
import { standing } from "../../rules/exchange/state";
import { refuse } from "../../rules/procedure/procedure";
import { templatePath } from "../../system";
import { t, warn } from "../../text";
import { ownsActor, personOf } from "../cards";
import { fightersOnHand, oncePerActor, peopleOptions, selectedFighters } from "../targeting";
import { SystemWindow } from "../shared/window";
import { groundOf } from "./ground";
import type { ExchangeAction } from "./launch";
import { castOf, namesOf } from "./words";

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
  static override PARTS = { form: { template: templatePath("exchange/entry") } };

  constructor(private readonly entry: Entry) {
    super({ window: { title: entry.title } });
  }

  override async _prepareContext(): Promise<object> {
    const { people, choices } = this.entry;
    return { people: peopleOptions(people), choices };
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
export function outsiders({ state }: ExchangeAction): ActorRef[] {
  const mine = ({ actor }: ActorRef): number => Number(actor === game.user.character?.uuid);
  return oncePerActor([...selectedFighters(), ...fightersOnHand().sort((a, b) => mine(b) - mine(a))]).filter(
    ({ actor }) =>
      ownsActor(actor) && !state.fighters.some((fighter) => fighter.actor === actor && fighter.out !== "removed"),
  );
}

export function mayJoin(action: ExchangeAction, who: ActorRef): boolean {
  const why = whyNotJoin(action.state, { ...who, side: 0 }, world, game.user.isGM);
  // Someone too far away keeps the button, and is told why when they press it.
  return !why || why.refused === "exchange.cannotReach";
}

export function mayInterrupt({ state }: ExchangeAction, { actor }: ActorRef): boolean {
  return !whyNotInterrupt(state, actor, world);
}

export async function promptJoin(action: ExchangeAction): Promise<void> {
  const { state, key } = action;
  const people = outsiders(action);
  if (people.length === 0) return warn(refuse("exchange.nobodyOutside"));
  const cast = castOf(state, personOf);
  const choice = (label: string, side: number): Entry["choices"][number] => ({
    label,
    enter: (who) => act(actionOf(key, exchange) ?? action, { type: "join", entrant: { ...who, side } }),
  });
  const sides = [...Map.groupBy(standing(state), ({ side }) => side)].map(([side, fighters]) =>
    choice(t("KTB.exchange.joinWith", { names: namesOf(fighters, cast) }), side),
  );
  const alone = choice(t("KTB.exchange.joinAlone"), Math.max(...state.fighters.map(({ side }) => side)) + 1);
  await new EntryDialog({ title: "KTB.exchange.join", people, choices: [...sides, alone] }).render({ force: true });
}

/** Freezes the exchange at once. The interrupter picks their targets in the new exchange's window. */
export async function promptInterrupt(action: ExchangeAction): Promise<unknown> {
  const enter = (who: ActorRef): Promise<unknown> => {
    const ground = groundOf(who.token && action.state.ground.by === "tokens" ? "tokens" : "none");
    return start(
      exchange,
      { fighters: [{ ...who, side: 0 }], ground, interrupts: action.key },
      { private: action.whisper.length > 0 },
    );
  };
  const people = outsiders(action);
  const [first] = people;
  if (!first) return warn(refuse("exchange.nobodyOutside"));
  const obvious =
    people.length === 1 || first.actor === game.user.character?.uuid || selectedFighters()[0]?.actor === first.actor;
  if (obvious) return enter(first);
  const choices = [{ label: t("KTB.exchange.interrupt"), enter }];
  return new EntryDialog({ title: "KTB.exchange.interrupt", people, choices }).render({ force: true });
}
