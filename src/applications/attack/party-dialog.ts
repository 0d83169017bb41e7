import * as v from "valibot";
import { explainSchemaIssues, world } from "../../referee";
import { createParticipant } from "../../rules/targeting/participant";
import type { ActorRef } from "../../rules/targeting/actor-ref";
import type { PlannedAttack } from "../../rules/attack/gm-approval";
import { reject, type AnyWorkflow, type Rejection } from "../../engine/workflow/workflow";
import { warn } from "../../foundry/text";
import { AttackDialog } from "./dialog";
import { ownsActor } from "../chat";
import { uniqueByActor } from "../targeting";
import type { SelectOption } from "../api/options";

/** A macro's options have passed through no field, so their shape is checked before the rules see them. */
export function validateStartShape({ schemas }: AnyWorkflow, start: unknown): Rejection | null {
  const { issues } = v.safeParse(schemas.start, start, { abortEarly: true });
  return issues ? explainSchemaIssues(issues) : null;
}

/** A form that sets up an action for whoever is ticked in it. */
export abstract class PartyDialog extends AttackDialog<null> {
  static override DEFAULT_OPTIONS: object = { classes: ["ktb-party-dialog"], position: { width: 440 } };

  protected party: ActorRef[];
  readonly #offered: ActorRef[];

  constructor(party: ActorRef[], others: readonly ActorRef[]) {
    super();
    this.party = party;
    const own = ({ actor }: ActorRef): ActorRef[] => party.filter((who) => who.actor === actor);
    this.#offered = uniqueByActor([...others.flatMap((who) => [...own(who), who]), ...party]);
  }

  /** What the rules have against the action as it stands. */
  protected abstract validate(): Rejection | null;

  /** Shows the form, or with `skip` goes straight ahead. */
  async open(skip = false): Promise<void> {
    if (!skip) return void (await this.render({ force: true }));
    const rejection = this.#validateAll();
    if (rejection) warn(rejection);
    else await this.send(false);
  }

  #validateAll(): Rejection | null {
    return this.party.length > 0 ? this.validate() : reject("nobodyChosen");
  }

  protected override planned(): PlannedAttack<null> | Rejection {
    return this.#validateAll() ?? { plan: null, objection: null };
  }

  /** This user's own come first. */
  protected readParty(): void {
    const ticked = new FormData(this.element as HTMLFormElement).getAll("party");
    this.party = this.#offered
      .filter(({ actor }) => ticked.includes(actor))
      .sort((a, b) => Number(ownsActor(b.actor)) - Number(ownsActor(a.actor)));
  }

  /** The context of `{{> ktb-party}}`. */
  protected listPartyOptions(): SelectOption[] {
    return this.#offered.map((fighter) => ({
      value: fighter.actor,
      label: createParticipant(world, fighter).name,
      selected: this.party.some(({ actor }) => actor === fighter.actor),
    }));
  }
}
