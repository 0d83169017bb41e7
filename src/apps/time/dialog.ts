import { world } from "../../referee";
import { partyOf } from "../../rules/aftermath/party";
import type { ActorRef } from "../../rules/targeting/actor-ref";
import { characterOf } from "../../rules/character/character";
import { Draft } from "../../rules/procedure/draft";
import type { Refusal } from "../../rules/procedure/procedure";
import {
  CARE_LIMITS,
  careFor,
  careProcedure,
  needs,
  whyNotCare,
  type CareStart,
  type Task,
} from "../../rules/time/care";
import { SECONDS_IN_DAY } from "../../rules/time/clock";
import { PERIODS, type Period } from "../../rules/time/healing";
import { templatePath } from "../../system";
import { t } from "../../text";
import { launch } from "../attack/launch";
import { PartyDialog, whyMalformed } from "../party/dialog";
import { everyone, secrecyOf, type PartyOptions } from "../targeting";
import { listDying } from "./bleeding";
import { spanText } from "./words";

const OFFERED = ["staunch", "treat", "repair", "recover"] as const;
type Offered = (typeof OFFERED)[number];

export interface RestOptions extends PartyOptions {
  period?: Period;
  /** How many of that period. */
  count?: number;
  /** Only a GM may. */
  advanceTime?: boolean;
}

export class RestDialog extends PartyDialog {
  static override PARTS = { form: { template: templatePath("time/dialog") } };

  readonly #fields: { period: Period; count: number; clock: boolean } & Record<Offered, boolean>;

  constructor(party: ActorRef[], { period = "day", count = 1, advanceTime: clock = false }: RestOptions) {
    super(party, game.user.isGM ? everyone() : []);
    this.#fields = { period, count, clock, staunch: false, treat: false, repair: false, recover: true };
  }

  override get title(): string {
    return t("KTB.care.rest");
  }

  /** Only what someone in the party needs, and this user may do. */
  get #offered(): Offered[] {
    const characters = this.party.flatMap(({ actor }) => characterOf(world.actor(actor)) ?? []);
    const isNeeded = (task: Task): boolean => characters.some((character) => needs(task, character, world));
    return OFFERED.filter((task) => isNeeded(task) && (task !== "treat" || game.user.isGM));
  }

  get #start(): CareStart {
    const { period, count, clock } = this.#fields;
    const tasks = this.#offered.filter((task) => this.#fields[task]);
    return { party: this.party, tasks, days: PERIODS[period] * count, clock };
  }

  /** Those outside the party whom this rest would kill, by moving world time on. */
  get dying(): string[] {
    const { party, days, clock } = this.#start;
    const resting = party.map(({ actor }) => actor);
    return clock && game.user.isGM ? listDying(days * SECONDS_IN_DAY, resting) : [];
  }

  protected override whyNot(): Refusal | null {
    return whyMalformed(careProcedure, this.#start) ?? whyNotCare(this.#start, world);
  }

  protected override read(): void {
    const fields = this.#fields;
    const max = Math.floor(CARE_LIMITS.days / PERIODS[this.field<Period>("period") ?? fields.period]);
    fields.count = Math.min(fields.count, max);
    fields.clock &&= game.user.isGM;
    this.fill(fields, { count: { min: 1, max, integer: true, blank: 1 } });
    this.readParty();
  }

  /** A player rests each of their own by itself, since only a GM may act for a party. */
  protected override async send(): Promise<boolean> {
    const start = this.#start;
    const parties = game.user.isGM ? [start.party] : start.party.map((who) => [who]);
    const sent = parties.map((party) => launch(careProcedure, { ...start, party }, undefined, secrecyOf(party)));
    return (await Promise.all(sent)).some(Boolean);
  }

  override async _prepareContext(): Promise<object> {
    const start = this.#start;
    const draft = new Draft(world);
    const outcomes = this.whyNot() ? [] : this.party.flatMap((who) => careFor(draft, partyOf(world, who), start) ?? []);
    return {
      ...this.#fields,
      ...this.partyContext(),
      periods: Object.keys(PERIODS),
      tasks: this.#offered,
      outcomes,
      dying: this.dying,
      span: spanText(start.days),
    };
  }
}
