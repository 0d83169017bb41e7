import { world } from "../../referee";
import type { Who } from "../../rules/aftermath/party";
import { CORES, CULTIVATIONS, type Core, type Cultivation } from "../../rules/character/traits";
import { contestProcedure, requestId, whyNotContest, type ContestStart } from "../../rules/contests/contest";
import { moraleCallProcedure, whyNotCallMorale, type MoraleCallStart } from "../../rules/contests/morale-call";
import { LIMITS } from "../../rules/limits";
import { refuse, type Refusal } from "../../rules/procedure/procedure";
import { templatePath } from "../../system";
import { t } from "../../text";
import { demandRule } from "../aftermath/card";
import { launch, rollOwn } from "../attack/launch";
import { ownsActor } from "../cards";
import { PartyDialog, whyMalformed } from "../party/dialog";
import { everyone, nameOf, secrecyOf, type PartyOptions } from "../party/people";
import { optionsOf } from "../shared/options";

const MODES = ["request", "opposed", "morale"] as const;
export type ContestMode = (typeof MODES)[number];

interface Traits {
  core: Core;
  cultivation: Cultivation | null;
}

export interface CheckOptions extends PartyOptions, Partial<Traits> {
  demand?: number | null;
  /** Dice added to every pool, or taken away. */
  modifier?: number;
  /** What the Check is for. */
  reason?: string;
  /** Offer only this Combat's combatants. */
  among?: Combat.Implementation;
}

export class ContestDialog extends PartyDialog {
  static override PARTS = { form: { template: templatePath("contests/dialog") } };

  #mode: ContestMode;
  #terms: { demand: number | undefined; modifier: number | undefined; reason: string };
  /** By actor where they oppose each other, and under "" for all. */
  readonly #traits = new Map<string, Traits>();
  readonly #usual: Traits;

  constructor(mode: ContestMode, party: Who[], options: CheckOptions) {
    super(party, everyone(options.among));
    const { core = "wits", cultivation = null, demand, modifier, reason = "" } = options;
    this.#mode = mode;
    this.#terms = { demand: demand ?? undefined, modifier, reason };
    this.#usual = { core, cultivation };
  }

  override get title(): string {
    return t(game.user.isGM ? "KTB.contest.call" : "KTB.contest.mode.opposed");
  }

  #traitsOf(actor: string): Traits {
    return this.#traits.get(this.#mode === "opposed" ? actor : "") ?? this.#usual;
  }

  get #contest(): ContestStart {
    const { demand = null, modifier, reason } = this.#terms;
    const opposed = this.#mode === "opposed";
    return {
      rollers: this.party.map((who) => ({ who, ...this.#traitsOf(who.actor) })),
      reason,
      against: opposed ? "eachOther" : demand,
      imposed: modifier && !opposed ? [{ id: "other", dice: modifier, label: t("KTB.contest.modifier") }] : [],
    };
  }

  get #moraleCall(): MoraleCallStart {
    return { party: this.party, demand: this.#terms.demand ?? null };
  }

  protected override whyNot(): Refusal | null {
    if (!game.user.isGM && this.#mode !== "opposed") return refuse("gmOnly");
    if (!ownsActor(this.party[0]?.actor ?? "")) return refuse("contest.noneOwned");
    if (this.#mode === "morale") {
      return whyMalformed(moraleCallProcedure, this.#moraleCall) ?? whyNotCallMorale(this.#moraleCall, world);
    }
    return whyMalformed(contestProcedure, this.#contest) ?? whyNotContest(this.#contest, world);
  }

  protected override read(): void {
    for (const owner of ["", ...this.party.map(({ actor }) => actor)]) {
      const select = (trait: string): string | undefined =>
        [...this.element.querySelectorAll<HTMLSelectElement>(`[data-trait=${trait}]`)].find(
          ({ dataset }) => dataset.owner === owner,
        )?.value;
      const core = CORES.find((id) => id === select("core"));
      if (core)
        this.#traits.set(owner, { core, cultivation: CULTIVATIONS.find((id) => id === select("skill")) ?? null });
    }
    const { demand, modifier, reason } = this.#terms;
    const dice = { label: t("KTB.contest.modifier"), min: -LIMITS.dice, max: LIMITS.dice, integer: true };
    this.#terms = {
      demand: this.number("demand", demand, demandRule()),
      modifier: this.number("modifier", modifier, dice),
      reason: this.field("reason") ?? reason,
    };
    this.#mode = MODES.find((mode) => mode === this.field("mode")) ?? this.#mode;
    this.readParty();
  }

  protected override send(): Promise<boolean> {
    const secrecy = secrecyOf(this.party);
    if (this.#mode === "morale") return launch(moraleCallProcedure, this.#moraleCall, undefined, secrecy);
    return launch(
      contestProcedure,
      this.#contest,
      (action) => !game.user.isGM && rollOwn(action, requestId(0)),
      secrecy,
    );
  }

  override async _prepareContext(): Promise<object> {
    const mode = this.#mode;
    const traitsRow = (owner: string, name?: string): object => {
      const { core, cultivation } = this.#traitsOf(owner);
      const cultivations = optionsOf(CULTIVATIONS, cultivation, "KTB.cultivation.");
      return { owner, name, cores: optionsOf(CORES, core, "KTB.core."), cultivations };
    };
    const each = mode === "opposed" ? this.party.map((who) => traitsRow(who.actor, nameOf(who))) : [];
    return {
      modes: game.user.isGM && {
        name: "mode",
        label: this.title,
        options: optionsOf(MODES, mode, "KTB.contest.mode."),
      },
      [mode]: true,
      party: this.partyContext(),
      traits: mode === "request" ? [traitsRow("")] : each,
      ...this.#terms,
      footer: this.footer(t(game.user.isGM ? "KTB.contest.ask" : "KTB.common.roll")),
    };
  }
}
