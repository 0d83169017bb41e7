import { world } from "../../referee";
import { createParticipant } from "../../rules/targeting/participant";
import type { ActorRef } from "../../rules/targeting/actor-ref";
import { toCharacter } from "../../rules/character/character";
import { UpdateBatch } from "../../engine/workflow/update-batch";
import type { Rejection } from "../../engine/workflow/workflow";
import {
  REST_LIMITS,
  applyRest,
  restWorkflow,
  needsTask,
  validateRest,
  type RestStart,
  type RestTask,
} from "../../rules/rest/workflow";
import { SECONDS_IN_DAY } from "../../rules/rest/clock";
import { PERIODS, type Period } from "../../rules/rest/healing";
import { getTemplatePath } from "../../foundry/system";
import { t } from "../../foundry/text";
import { postRun, type WoundsView } from "../chat";
import { PartyDialog, validateStartShape } from "../attack/party-dialog";
import { listEveryone, getPrivacyOption, type PartyOptions } from "../targeting";
import { listDying } from "./bleeding";
import { prepareOutcomeContext } from "./outcome";
import { formatDays } from "./labels";
import type { AttackFooterView } from "../attack/dialog";
import type { CheckboxView, InputView, SelectView } from "../api/fields";
import { buildSelectOptions, type SelectOption } from "../api/options";

const OFFERED = ["staunch", "treat", "repair", "recover"] as const;
type Offered = (typeof OFFERED)[number];

export interface RestOptions extends PartyOptions {
  period?: Period;
  /** How many of that period. */
  count?: number;
  /** Only a GM may. */
  advanceTime?: boolean;
}

interface RestDialogView {
  party: SelectOption[];
  period: SelectView;
  count: InputView;
  tasks: CheckboxView[];
  /** What the rest would do to each of the party. */
  outcomes: WoundsView[];
  warnings: string[];
  footer: AttackFooterView;
}

export class RestDialog extends PartyDialog {
  static override PARTS = { form: { template: getTemplatePath("rest/dialog") } };

  readonly #fields: { period: Period; count: number; clock: boolean } & Record<Offered, boolean>;

  constructor(party: ActorRef[], { period = "day", count = 1, advanceTime: clock = false }: RestOptions) {
    super(party, game.user.isGM ? listEveryone() : []);
    this.#fields = { period, count, clock, staunch: false, treat: false, repair: false, recover: true };
  }

  override get title(): string {
    return t("KTB.care.rest");
  }

  /** Only what someone in the party needs, and this user may do. */
  get #offered(): Offered[] {
    const characters = this.party.flatMap(({ actor }) => toCharacter(world.actor(actor)) ?? []);
    const isNeeded = (task: RestTask): boolean => characters.some((character) => needsTask(task, character, world));
    return OFFERED.filter((task) => isNeeded(task) && (task !== "treat" || game.user.isGM));
  }

  get #start(): RestStart {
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

  protected override validate(): Rejection | null {
    return validateStartShape(restWorkflow, this.#start) ?? validateRest(this.#start, world);
  }

  protected override read(): void {
    const fields = this.#fields;
    const max = Math.floor(REST_LIMITS.days / PERIODS[this.field<Period>("period") ?? fields.period]);
    fields.count = Math.min(fields.count, max);
    fields.clock &&= game.user.isGM;
    this.fill(fields, { count: { min: 1, max, integer: true, blank: 1 } });
    this.readParty();
  }

  protected override send(): Promise<boolean> {
    return postRun(restWorkflow, this.#start, getPrivacyOption(this.party));
  }

  #previewOutcomes(): WoundsView[] {
    if (this.validate()) return [];
    const batch = new UpdateBatch(world);
    return this.party
      .flatMap((fighter) => applyRest(batch, createParticipant(world, fighter), this.#start) ?? [])
      .map((outcome) => prepareOutcomeContext(outcome.who.name, outcome));
  }

  override async _prepareContext(): Promise<RestDialogView> {
    const fields = this.#fields;
    const tasks: (Offered | "clock")[] = game.user.isGM ? [...this.#offered, "clock"] : this.#offered;
    const periods = buildSelectOptions(Object.keys(PERIODS), fields.period, "KTB.care.period.");
    return {
      party: this.listPartyOptions(),
      period: { name: "period", label: t("KTB.care.howLong"), options: periods },
      count: { name: "count", label: t("KTB.care.count"), value: fields.count, inputMode: "numeric" },
      tasks: tasks.map((name) => ({ name, label: t(`KTB.care.option.${name}`), isChecked: fields[name] })),
      outcomes: this.#previewOutcomes(),
      warnings: this.dying.map((name) => t("KTB.care.wouldKill", { name })),
      footer: this.footer(t("KTB.care.restFor", { span: formatDays(this.#start.days) })),
    };
  }
}
