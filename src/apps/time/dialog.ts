import { world } from "../../referee";
import { partyOf, type Who } from "../../rules/aftermath/party";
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
import { PERIODS, type Period } from "../../rules/time/healing";
import { templatePath } from "../../system";
import { t } from "../../text";
import { launch } from "../attack/launch";
import { PartyDialog, whyMalformed } from "../party/dialog";
import { everyone, secrecyOf, type PartyOptions } from "../party/people";
import { optionsOf } from "../shared/options";
import { spanText } from "./words";

const PERIOD_IDS = Object.keys(PERIODS) as Period[];
const OFFERED = ["staunch", "treat", "repair", "recover"] as const;

export interface RestOptions extends PartyOptions, Partial<Record<(typeof OFFERED)[number], boolean>> {
  period?: Period;
  /** How many of that period. */
  count?: number;
  /** Only a GM may. */
  advanceTime?: boolean;
}

export class RestDialog extends PartyDialog {
  static override PARTS = { form: { template: templatePath("time/dialog") } };

  #period: Period;
  #count: number;
  #clock: boolean;
  readonly #tasks: Set<Task>;

  constructor(party: Who[], options: RestOptions) {
    super(party, game.user.isGM ? everyone() : []);
    const { period = "day", count = 1, advanceTime = false, recover = true } = options;
    this.#period = period;
    this.#count = count;
    this.#clock = advanceTime;
    this.#tasks = new Set(OFFERED.filter((task) => ({ ...options, recover })[task]));
  }

  override get title(): string {
    return t("KTB.care.rest");
  }

  /** Only what someone in the party needs, and this user may do. */
  get #offered(): Task[] {
    const characters = this.party.flatMap(({ actor }) => characterOf(world.actor(actor)) ?? []);
    const isNeeded = (task: Task): boolean => characters.some((character) => needs(task, character, world));
    return OFFERED.filter((task) => isNeeded(task) && (task !== "treat" || game.user.isGM));
  }

  get #start(): CareStart {
    const tasks = this.#offered.filter((task) => this.#tasks.has(task));
    return { party: this.party, tasks, days: PERIODS[this.#period] * this.#count, clock: this.#clock };
  }

  protected override whyNot(): Refusal | null {
    return whyMalformed(careProcedure, this.#start) ?? whyNotCare(this.#start, world);
  }

  protected override read(): void {
    this.#period = PERIOD_IDS.find((period) => period === this.field("period")) ?? this.#period;
    const max = Math.floor(CARE_LIMITS.days / PERIODS[this.#period]);
    const rule = { label: t("KTB.care.count"), min: 1, max, integer: true };
    this.#count = this.number("count", Math.min(this.#count, max), rule) ?? 1;
    this.#clock = this.isTicked("clock");
    for (const task of this.#offered) this.#tasks[this.isTicked(task) ? "add" : "delete"](task);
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
    const options = optionsOf(PERIOD_IDS, this.#period, "KTB.care.period.");
    return {
      gm: game.user.isGM,
      party: this.partyContext(),
      periods: { name: "period", label: t("KTB.care.howLong"), options },
      count: this.#count,
      clock: this.#clock,
      tasks: this.#offered.map((id) => ({ id, on: this.#tasks.has(id) })),
      outcomes,
      footer: this.footer(t("KTB.care.restFor", { span: spanText(start.days) })),
    };
  }
}
