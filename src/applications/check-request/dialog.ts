import { world } from "../../referee";
import { createParticipant } from "../../rules/targeting/participant";
import type { ActorRef } from "../../rules/targeting/actor-ref";
import { CORES, CULTIVATIONS, type Core, type Cultivation } from "../../rules/character/traits";
import {
  checkRequestWorkflow,
  getRollRequestId,
  validateCheckRequest,
  type CheckRequestStart,
} from "../../rules/check-request/workflow";
import { moraleCallWorkflow, validateMoraleCall, type MoraleCallStart } from "../../rules/check-request/morale-call";
import { LIMITS } from "../../rules/limits";
import { reject, type Rejection } from "../../engine/workflow/workflow";
import { getTemplatePath } from "../../foundry/system";
import { t } from "../../foundry/text";
import { getBlindOption, ownsActor, postRun, rollPending } from "../chat";
import { PartyDialog, validateStartShape } from "../attack/party-dialog";
import { listEveryone, getPrivacyOption, type PartyOptions } from "../targeting";
import { DEMAND } from "../api/form";
import type { AttackFooterView } from "../attack/dialog";
import { createBlankOption, createDemandInput, type InputView, type SelectView } from "../api/fields";
import { buildSelectOptions, type SelectOption } from "../api/options";

const MODES = ["request", "opposed", "morale"] as const;
type Mode = (typeof MODES)[number];

interface Traits {
  core: Core;
  cultivation: Cultivation | null;
}

export interface CheckRequestOptions extends PartyOptions, Partial<Traits> {
  demand?: number | null;
  /** Dice added to every pool, or taken away. */
  modifier?: number;
  /** What the Check is for. */
  reason?: string;
  /** Offer only this Combat's combatants. */
  among?: Combat.Implementation;
}

interface TraitsView {
  /** Blank for the row that stands for everyone. */
  actor: string;
  name: string;
  cores: SelectOption[];
  cultivations: SelectOption[];
}

interface CheckRequestDialogView {
  mode: SelectView | null;
  party: SelectOption[];
  reason: InputView | null;
  traits: TraitsView[];
  inputs: InputView[];
  hint: string | null;
  footer: AttackFooterView;
}

export class CheckRequestDialog extends PartyDialog {
  static override PARTS = { form: { template: getTemplatePath("check-request/dialog") } };

  readonly #fields: { mode: Mode; demand: number | null; modifier: number | null; reason: string };
  /** By actor where they oppose each other, and under "" for all. */
  readonly #traits = new Map<string, Traits>();
  readonly #usual: Traits;

  constructor(mode: Mode, party: ActorRef[], options: CheckRequestOptions) {
    super(party, listEveryone(options.among));
    const { core = "wits", cultivation = null, demand = null, modifier = null, reason = "" } = options;
    this.#fields = { mode, demand, modifier, reason };
    this.#usual = { core, cultivation };
  }

  override get title(): string {
    return t(game.user.isGM ? "KTB.contest.call" : "KTB.contest.mode.opposed");
  }

  #getTraits(actor: string): Traits {
    return this.#traits.get(this.#fields.mode === "opposed" ? actor : "") ?? this.#usual;
  }

  get #checkRequest(): CheckRequestStart {
    const { mode, demand, modifier, reason } = this.#fields;
    const opposed = mode === "opposed";
    return {
      rollers: this.party.map((who) => ({ who, ...this.#getTraits(who.actor) })),
      reason,
      ...getBlindOption(),
      against: opposed ? "eachOther" : demand,
      imposed: modifier && !opposed ? [{ id: "requested", dice: modifier }] : [],
    };
  }

  get #moraleCall(): MoraleCallStart {
    return { party: this.party, demand: this.#fields.demand, ...getBlindOption() };
  }

  protected override validate(): Rejection | null {
    if (!game.user.isGM && this.#fields.mode !== "opposed") return reject("gmOnly");
    if (!ownsActor(this.party[0]?.actor ?? "")) return reject("contest.noneOwned");
    if (this.#fields.mode === "morale") {
      return validateStartShape(moraleCallWorkflow, this.#moraleCall) ?? validateMoraleCall(this.#moraleCall, world);
    }
    return (
      validateStartShape(checkRequestWorkflow, this.#checkRequest) ?? validateCheckRequest(this.#checkRequest, world)
    );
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
    const secrecy = getPrivacyOption(this.party);
    if (this.#fields.mode === "morale") return postRun(moraleCallWorkflow, this.#moraleCall, secrecy);
    return postRun(checkRequestWorkflow, this.#checkRequest, {
      ...secrecy,
      onPosted: (run) => !game.user.isGM && rollPending(run, { id: getRollRequestId(0) }),
    });
  }

  #prepareTraits(actor: string, name: string): TraitsView {
    const { core, cultivation } = this.#getTraits(actor);
    const cultivations = buildSelectOptions(CULTIVATIONS, cultivation, "KTB.cultivation.");
    return {
      actor,
      name,
      cores: buildSelectOptions(CORES, core, "KTB.core."),
      cultivations: [createBlankOption(t("KTB.pool.noCultivation")), ...cultivations],
    };
  }

  #prepareModeFields(): Pick<CheckRequestDialogView, "traits" | "inputs"> {
    const { mode, demand, modifier } = this.#fields;
    if (mode === "morale") return { traits: [], inputs: [createDemandInput(demand, t("KTB.contest.ownDemand"))] };
    if (mode === "opposed") {
      const rivals = this.party.map((rival) => createParticipant(world, rival));
      return { traits: rivals.map(({ actor, name }) => this.#prepareTraits(actor, name)), inputs: [] };
    }
    const inputs = [
      createDemandInput(demand, t("KTB.common.none")),
      { name: "modifier", label: t("KTB.contest.modifier"), value: modifier, placeholder: "0" },
    ];
    return { traits: [this.#prepareTraits("", "")], inputs };
  }

  override async _prepareContext(): Promise<CheckRequestDialogView> {
    const { mode, reason } = this.#fields;
    const { isGM } = game.user;
    const isMorale = mode === "morale";
    const modes = buildSelectOptions(MODES, mode, "KTB.contest.mode.");
    return {
      mode: isGM ? { name: "mode", label: t("KTB.contest.call"), options: modes } : null,
      party: this.listPartyOptions(),
      reason: isMorale ? null : { name: "reason", label: t("KTB.contest.reason"), value: reason, maxLength: 300 },
      ...this.#prepareModeFields(),
      hint: isMorale ? t("KTB.contest.moraleHint") : null,
      footer: this.footer(t(isGM ? "KTB.contest.ask" : "KTB.common.roll")),
    };
  }
}
