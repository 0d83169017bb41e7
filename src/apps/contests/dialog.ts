import { currentRollMode } from "../../compat/roll-modes";
import { world } from "../../referee";
import { partyOf } from "../../rules/aftermath/party";
import type { ActorRef } from "../../rules/targeting/actor-ref";
import { CORES, CULTIVATIONS, type Core, type Cultivation } from "../../rules/character/traits";
import { contestProcedure, requestId, whyNotContest, type ContestStart } from "../../rules/contests/contest";
import { moraleCallProcedure, whyNotCallMorale, type MoraleCallStart } from "../../rules/contests/morale-call";
import { LIMITS } from "../../rules/limits";
import { refuse, type Refusal } from "../../rules/procedure/procedure";
import { templatePath } from "../../system";
import { t } from "../../text";
import { launch, rollOwn } from "../attack/launch";
import { ownsActor } from "../cards";
import { PartyDialog, whyMalformed } from "../party/dialog";
import { everyone, secrecyOf, type PartyOptions } from "../targeting";
import { DEMAND } from "../shared/form";

type Mode = "request" | "opposed" | "morale";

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

  readonly #fields: { mode: Mode; demand: number | null; modifier: number | null; reason: string };
  /** By actor where they oppose each other, and under "" for all. */
  readonly #traits = new Map<string, Traits>();
  readonly #usual: Traits;

  constructor(mode: Mode, party: ActorRef[], options: CheckOptions) {
    super(party, everyone(options.among));
    const { core = "wits", cultivation = null, demand = null, modifier = null, reason = "" } = options;
    this.#fields = { mode, demand, modifier, reason };
    this.#usual = { core, cultivation };
  }

  override get title(): string {
    return t(game.user.isGM ? "KTB.contest.call" : "KTB.contest.mode.opposed");
  }

  #traitsOf(actor: string): Traits {
    return this.#traits.get(this.#fields.mode === "opposed" ? actor : "") ?? this.#usual;
  }

  get #contest(): ContestStart {
    const { mode, demand, modifier, reason } = this.#fields;
    const opposed = mode === "opposed";
    return {
      rollers: this.party.map((who) => ({ who, ...this.#traitsOf(who.actor) })),
      reason,
      ...(currentRollMode() === "blind" && { blind: true }),
      against: opposed ? "eachOther" : demand,
      imposed: modifier && !opposed ? [{ id: "other", dice: modifier, label: t("KTB.contest.modifier") }] : [],
    };
  }

  get #moraleCall(): MoraleCallStart {
    return { party: this.party, demand: this.#fields.demand };
  }

  protected override whyNot(): Refusal | null {
    if (!game.user.isGM && this.#fields.mode !== "opposed") return refuse("gmOnly");
    if (!ownsActor(this.party[0]?.actor ?? "")) return refuse("contest.noneOwned");
    if (this.#fields.mode === "morale") {
      return whyMalformed(moraleCallProcedure, this.#moraleCall) ?? whyNotCallMorale(this.#moraleCall, world);
    }
    return whyMalformed(contestProcedure, this.#contest) ?? whyNotContest(this.#contest, world);
  }

  protected override read(): void {
    for (const owner of ["", ...this.party.map(({ actor }) => actor)]) {
      const core = this.field<Core>(`core-${owner}`);
      if (core) this.#traits.set(owner, { core, cultivation: this.field<Cultivation>(`cultivation-${owner}`) || null });
    }
    const modifier = { min: -LIMITS.dice, max: LIMITS.dice, integer: true, blank: null };
    this.fill(this.#fields, { demand: { ...DEMAND, blank: null }, modifier });
    this.readParty();
  }

  protected override send(): Promise<boolean> {
    const secrecy = secrecyOf(this.party);
    if (this.#fields.mode === "morale") return launch(moraleCallProcedure, this.#moraleCall, undefined, secrecy);
    return launch(
      contestProcedure,
      this.#contest,
      (action) => !game.user.isGM && rollOwn(action, requestId(0)),
      secrecy,
    );
  }

  override async _prepareContext(): Promise<object> {
    const rivals = this.party.map((who) => ({ ...partyOf(world, who), ...this.#traitsOf(who.actor) }));
    return {
      ...this.#fields,
      ...this.partyContext(),
      traits: this.#fields.mode === "opposed" ? rivals : [this.#traitsOf("")],
      cores: CORES,
      cultivations: CULTIVATIONS,
    };
  }
}
