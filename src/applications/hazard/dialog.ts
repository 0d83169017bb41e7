import { world, startRuns } from "../../referee";
import type { ActorRef } from "../../rules/targeting/actor-ref";
import { listParts, type Part } from "../../rules/body/parts";
import { PLANS, getNearestPart } from "../../rules/body/plans";
import { toCharacter, type Character } from "../../rules/character/character";
import { LONGEST_FALL } from "../../rules/hazard/falling";
import { hazardWorkflow, planHazard, type HazardPlan, type HazardStart } from "../../rules/hazard/workflow";
import { KNOCKDOWN_METRES, sortForemostFirst } from "../../rules/hazard/knockback";
import { LIMITS } from "../../rules/limits";
import { isRejection, type Rejection } from "../../engine/workflow/workflow";
import { getTemplatePath } from "../../foundry/system";
import { t } from "../../foundry/text";
import { ownsActor, getBlindOption, isPrivateRollMode } from "../chat";
import { prepareFigureContext, type FigureView } from "../components/figure";
import { PartyDialog } from "../attack/party-dialog";
import { listEveryone, getPrivacyOption } from "../targeting";
import { DURABILITY, listBreakableThings } from "./things";
import { describeFall, describeFlight } from "./labels";
import { buildSelectOptions } from "../api/options";
import { createMetresInput, prepareKnockback, type HazardDialogView, type HazardFields } from "./dialog-context";

/** Each of those ticked falls or is knocked back, on a card of their own. */
export class HazardDialog extends PartyDialog {
  static override DEFAULT_OPTIONS = { position: { width: 600 }, actions: { part: HazardDialog.#onPickPart } };
  static override PARTS = { form: { template: getTemplatePath("hazard/dialog") } };

  readonly #fields: HazardFields = {
    mode: "fall",
    height: 5,
    distance: KNOCKDOWN_METRES,
    bearing: "none",
    down: false,
    ledge: false,
    edge: null,
    drop: null,
    obstacle: "",
    after: null,
    durability: DURABILITY.blank,
  };
  /** Where a collision wounds. */
  #part: Part = "torso";
  /** The Parts that a fall wounds, in turn. With none, each Wound goes to a random Part. */
  #parts: Part[] = listParts(PLANS.humanoid, "leg");

  constructor(party: ActorRef[]) {
    super(
      party,
      listEveryone().filter(({ actor }) => ownsActor(actor)),
    );
  }

  override get title(): string {
    return t("KTB.hazard.title");
  }

  #buildStart(who: ActorRef): HazardStart {
    const { mode, height, distance, bearing, down, ledge, edge, drop, obstacle, after, durability } = this.#fields;
    if (mode === "fall") return { who, parts: this.#parts, fall: height, ...getBlindOption() };
    const thing = listBreakableThings().find(({ item }) => item === obstacle) ?? { name: "", durability };
    const order = this.#sortParty();
    const ahead = order
      .slice(0, order.indexOf(who))
      .flatMap(({ token }) => token ?? [])
      .slice(-LIMITS.fighters);
    const push = {
      metres: distance,
      part: this.#part,
      down,
      ...(bearing !== "none" && { bearing: Number(bearing), ahead }),
      ...(obstacle && { obstacle: { after: after ?? distance, ...(obstacle !== "solid" && { thing }) } }),
      ...(ledge && { ledge: { after: edge ?? distance, drop } }),
    };
    return { who, parts: listParts(PLANS.humanoid, "leg"), push, ...getBlindOption() };
  }

  #sortParty(): readonly ActorRef[] {
    const { mode, bearing } = this.#fields;
    return mode === "fall" || bearing === "none" ? this.party : sortForemostFirst(this.party, Number(bearing), world);
  }

  #planAll(): (HazardPlan | Rejection)[] {
    return this.#sortParty().map((who) => planHazard(this.#buildStart(who), world, game.user.isGM));
  }

  #describeForecast(): string | null {
    if (this.#fields.mode === "fall") return describeFall(this.#fields.height);
    const [plan] = this.#planAll();
    return plan && !isRejection(plan) && plan.flight ? describeFlight(plan.flight) : null;
  }

  protected override validate(): Rejection | null {
    return this.#planAll().find(isRejection) ?? null;
  }

  protected override read(): void {
    const along = { max: LIMITS.metres, blank: null };
    this.fill(this.#fields, {
      height: { max: LONGEST_FALL },
      distance: { max: LIMITS.metres },
      edge: along,
      drop: { max: LONGEST_FALL, blank: null },
      after: along,
      durability: DURABILITY,
    });
    this.readParty();
  }

  protected override async send(): Promise<boolean> {
    const starts = this.#sortParty().map((fighter) => ({
      start: this.#buildStart(fighter),
      private: getPrivacyOption([fighter]).private ?? isPrivateRollMode(),
    }));
    return (await startRuns(hazardWorkflow, starts)) === null;
  }

  #findSoleCharacter(): Character | null {
    return this.party.length === 1 ? toCharacter(world.actor(this.party[0]?.actor ?? "")) : null;
  }

  /** With several fighters ticked, the figure is an unhurt body. */
  #prepareFigure(parts: readonly Part[]): FigureView {
    const character = this.#findSoleCharacter();
    const chosen = parts.map((part) => getNearestPart(character?.plan ?? PLANS.humanoid, part).id);
    return prepareFigureContext(character ?? { body: {} }, {
      size: "compact",
      action: "part",
      pick: (part) => ({ selected: chosen.includes(part) }),
    });
  }

  override async _prepareContext(): Promise<HazardDialogView> {
    const { mode, height } = this.#fields;
    const isFall = mode === "fall";
    const onMap = this.party.some(({ token }) => token);
    const modes = buildSelectOptions(["fall", "knockback"], mode, "KTB.hazard.mode.");
    const fallHint = this.#parts.length > 0 ? "KTB.hazard.whereFall" : "KTB.hazard.whereRandom";
    return {
      mode: { name: "mode", label: t("KTB.hazard.title"), options: modes },
      party: this.listPartyOptions(),
      knockback: isFall ? null : prepareKnockback(this.#fields, listBreakableThings(), onMap),
      height: isFall ? createMetresInput("height", height) : null,
      forecast: this.#describeForecast(),
      figure: this.#prepareFigure(isFall ? this.#parts : [this.#part]),
      figureHint: t(isFall ? fallHint : "KTB.hazard.whereHit"),
      footer: this.footer(t(`KTB.hazard.go.${mode}`)),
    };
  }

  static #onPickPart(this: HazardDialog, _: Event, { dataset }: HTMLElement): void {
    const part = dataset.part as Part;
    const plan = this.#findSoleCharacter()?.plan ?? PLANS.humanoid;
    this.#parts = [...new Set(this.#parts.map((each) => getNearestPart(plan, each).id))];
    const others = this.#parts.filter((each) => each !== part);
    if (this.#fields.mode === "knockback") this.#part = part;
    else this.#parts = this.#parts.includes(part) ? others : [...others, part];
    void this.render();
  }
}
