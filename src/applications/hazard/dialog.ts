import { world } from "../../referee";
import type { ActorRef } from "../../rules/targeting/actor-ref";
import { LEGS, mapParts, type Part } from "../../rules/body/parts";
import { toCharacter } from "../../rules/character/character";
import { LONGEST_FALL } from "../../rules/hazard/falling";
import { hazardWorkflow, planHazard, type HazardPlan, type HazardStart } from "../../rules/hazard/workflow";
import { KNOCKDOWN_METRES, foremostFirst } from "../../rules/hazard/knockback";
import { LIMITS } from "../../rules/limits";
import { isRejection, type Rejection } from "../../engine/workflow/workflow";
import { getTemplatePath } from "../../foundry/system";
import { t } from "../../foundry/text";
import { ownsActor, postRun } from "../chat";
import { prepareFigureContext } from "../components/figure";
import { PartyDialog } from "../attack/party-dialog";
import { listEveryone, getPrivacyOption } from "../targeting";
import { DURABILITY, listBreakableThings } from "./things";
import { describeFall, describeFlight } from "./labels";

/** Each of those ticked falls or is knocked back, on a card of their own. */
export class HazardDialog extends PartyDialog {
  static override DEFAULT_OPTIONS = { position: { width: 600 }, actions: { part: HazardDialog.#pick } };
  static override PARTS = { form: { template: getTemplatePath("hazard/dialog") } };

  readonly #fields = {
    mode: "fall" as "fall" | "knockback",
    height: 5,
    distance: KNOCKDOWN_METRES,
    /** In degrees. */
    bearing: "none",
    down: false,
    ledge: false,
    /** Null, like `after`, is at the end of the push. */
    edge: null as number | null,
    drop: null as number | null,
    /** Blank, "solid", "breakable" or the uuid of an Item. */
    obstacle: "",
    after: null as number | null,
    durability: DURABILITY.blank,
  };
  /** Where a collision wounds. */
  #part: Part = "torso";
  /** The Parts that a fall wounds, in turn. With none, each Wound goes to a random Part. */
  #parts: Part[] = [...LEGS];

  constructor(party: ActorRef[]) {
    super(
      party,
      listEveryone().filter(({ actor }) => ownsActor(actor)),
    );
  }

  override get title(): string {
    return t("KTB.hazard.title");
  }

  #start(who: ActorRef): HazardStart {
    const { mode, height, distance, bearing, down, ledge, edge, drop, obstacle, after, durability } = this.#fields;
    if (mode === "fall") return { who, parts: this.#parts, fall: height };
    const thing = listBreakableThings().find(({ item }) => item === obstacle) ?? { name: "", durability };
    const order = this.#inOrder();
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
    return { who, parts: [...LEGS], push };
  }

  #inOrder(): readonly ActorRef[] {
    const { mode, bearing } = this.#fields;
    return mode === "fall" || bearing === "none" ? this.party : foremostFirst(this.party, Number(bearing), world);
  }

  #plans(): (HazardPlan | Rejection)[] {
    return this.#inOrder().map((who) => planHazard(this.#start(who), world, game.user.isGM));
  }

  #describeForecast(): string | null {
    if (this.#fields.mode === "fall") return describeFall(this.#fields.height);
    const [plan] = this.#plans();
    return plan && !isRejection(plan) && plan.flight ? describeFlight(plan.flight) : null;
  }

  protected override whyNot(): Rejection | null {
    return this.#plans().find(isRejection) ?? null;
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
    const starts = this.#inOrder().map((who) => this.#start(who));
    const sent: boolean[] = [];
    // One at a time, so that each push is planned on the map that the last one left.
    for (const start of starts) sent.push(await postRun(hazardWorkflow, start, getPrivacyOption([start.who])));
    return sent.some(Boolean);
  }

  override async _prepareContext(): Promise<object> {
    const falls = this.#fields.mode === "fall";
    const one = this.party.length === 1 && toCharacter(world.actor(this.party[0]?.actor ?? ""));
    const parts = falls ? this.#parts : [this.#part];
    const pick = (part: Part): object => ({ selected: parts.includes(part) });
    return {
      ...this.#fields,
      ...this.partyContext(),
      parts,
      forecast: this.#describeForecast(),
      things: listBreakableThings(),
      onMap: this.party.some(({ token }) => token),
      falls,
      figure: prepareFigureContext(one || { body: mapParts(() => []) }, { size: "compact", action: "part", pick }),
    };
  }

  static #pick(this: HazardDialog, _: Event, { dataset }: HTMLElement): void {
    const part = dataset.part as Part;
    const others = this.#parts.filter((each) => each !== part);
    if (this.#fields.mode === "knockback") this.#part = part;
    else this.#parts = this.#parts.includes(part) ? others : [...others, part];
    void this.render();
  }
}
