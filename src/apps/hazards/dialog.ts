import { world } from "../../referee";
import type { Who } from "../../rules/aftermath/party";
import { LEGS, PARTS, byPart, type Part } from "../../rules/body/parts";
import { characterOf } from "../../rules/character/character";
import { LONGEST_FALL } from "../../rules/hazards/falling";
import { hazardProcedure, planHazard, type HazardPlan, type HazardStart } from "../../rules/hazards/hazard";
import { KNOCKDOWN_METRES, type Push } from "../../rules/hazards/knockback";
import type { Thing } from "../../rules/hazards/things";
import { LIMITS } from "../../rules/limits";
import { isRefusal, type Refusal } from "../../rules/procedure/procedure";
import { templatePath } from "../../system";
import { t } from "../../text";
import { launch } from "../attack/launch";
import { ownsActor } from "../cards";
import { figureContext } from "../figure/context";
import { PartyDialog, whyMalformed } from "../party/dialog";
import { everyone, secrecyOf, type PartyOptions } from "../party/people";
import { optionsOf } from "../shared/options";
import { breakables, durabilityRule, thingOptions } from "./things";
import { fallText } from "./words";

const MODES = ["fall", "knockback"] as const;
type Mode = (typeof MODES)[number];

/** As they lie on the page, with no direction in the middle. */
const COMPASS = [315, 0, 45, 270, undefined, 90, 225, 180, 135];

export interface HazardOptions extends PartyOptions, Partial<Push> {
  /** The Parts that a fall wounds, in turn: both legs by default, and with none a random Part for each Wound. */
  parts?: Part[];
}

export class HazardDialog extends PartyDialog {
  static override DEFAULT_OPTIONS = { position: { width: 600 }, actions: { part: HazardDialog.#pick } };
  static override PARTS = { form: { template: templatePath("hazards/dialog") } };

  #mode: Mode;
  #height: number;
  #push: Push;
  #parts: Part[];

  constructor(mode: Mode, party: Who[], options: HazardOptions) {
    super(
      party,
      everyone().filter(({ actor }) => ownsActor(actor)),
    );
    const { metres, bearing, obstacle, ledge, part = "torso", down = false, parts = [...LEGS] } = options;
    const [height = 5, distance = KNOCKDOWN_METRES] = mode === "fall" ? [metres] : [undefined, metres];
    this.#mode = mode;
    this.#height = height;
    this.#push = { metres: distance, bearing, obstacle, ledge, part, down };
    this.#parts = parts;
  }

  override get title(): string {
    return t("KTB.hazard.title");
  }

  get #things(): Thing[] {
    return breakables([]);
  }

  #start(who: Who): HazardStart {
    if (this.#mode === "fall") return { who, parts: this.#parts, fall: this.#height };
    return { who, parts: [...LEGS], push: this.#push };
  }

  #plans(): (HazardPlan | Refusal)[] {
    const starts = this.party.map((who) => this.#start(who));
    return starts.map((start) => whyMalformed(hazardProcedure, start) ?? planHazard(start, world, game.user.isGM));
  }

  protected override whyNot(): Refusal | null {
    return this.#plans().find(isRefusal) ?? null;
  }

  #metres(name: "height" | "distance" | "after" | "edge" | "drop", was: number | undefined): number | undefined {
    const max = name === "height" || name === "drop" ? LONGEST_FALL : LIMITS.metres;
    return this.number(name, was, { label: t(`KTB.hazard.field.${name}`), min: 0, max });
  }

  #readObstacle(metres: number): Push["obstacle"] {
    const { obstacle } = this.#push;
    const kind = this.field("obstacle");
    if (!kind) return undefined;
    const after = this.#metres("after", obstacle?.after) ?? metres;
    if (kind === "solid") return { after };
    const durability = this.number("durability", obstacle?.thing?.durability, durabilityRule()) ?? 3;
    return { after, thing: this.#things.find(({ item }) => item === kind) ?? { name: "", durability } };
  }

  #readPush(): Push {
    const { metres: was, ledge, part } = this.#push;
    const metres = this.#metres("distance", was) ?? was;
    return {
      metres,
      bearing: COMPASS.find((bearing) => String(bearing) === this.field("bearing")),
      obstacle: this.#readObstacle(metres),
      ledge: this.isTicked("ledge")
        ? {
            after: this.#metres("edge", ledge?.after) ?? metres,
            drop: this.#metres("drop", ledge?.drop ?? undefined) ?? null,
          }
        : undefined,
      part,
      down: this.isTicked("down"),
    };
  }

  protected override read(): void {
    if (this.field("distance") === undefined) this.#height = this.#metres("height", this.#height) ?? this.#height;
    else this.#push = this.#readPush();
    this.#mode = MODES.find((mode) => mode === this.field("mode")) ?? this.#mode;
    this.readParty();
  }

  protected override async send(): Promise<boolean> {
    const sent = this.party.map((who) => launch(hazardProcedure, this.#start(who), undefined, secrecyOf([who])));
    return (await Promise.all(sent)).some(Boolean);
  }

  #pushContext(): object {
    const { obstacle, bearing } = this.#push;
    const kind = obstacle && (obstacle.thing ? (obstacle.thing.item ?? "breakable") : "solid");
    const kinds = optionsOf(["solid", "breakable"], kind, "KTB.hazard.obstacle.");
    const point = (value: number | undefined): object => ({
      value: value ?? "none",
      selected: value === bearing,
    });
    return {
      ...this.#push,
      obstacles: [...kinds, ...thingOptions(this.#things, kind)],
      breakable: kind === "breakable",
      compass: this.party.some(({ token }) => token) && COMPASS.map(point),
    };
  }

  override async _prepareContext(): Promise<object> {
    const falls = this.#mode === "fall";
    const [plan] = this.#plans();
    const flight = plan && !isRefusal(plan) ? plan.flight : null;
    const one = this.party.length === 1 && characterOf(world.actor(this.party[0]?.actor ?? ""));
    const chosen = falls ? this.#parts : [this.#push.part];
    const pick = (part: Part): object => ({ selected: chosen.includes(part) });
    return {
      modes: { name: "mode", label: this.title, options: optionsOf(MODES, this.#mode, "KTB.hazard.mode.") },
      party: this.partyContext(),
      height: this.#height,
      push: !falls && this.#pushContext(),
      fall: falls && fallText(this.#height),
      flight,
      figure: figureContext(one || { body: byPart(() => []) }, { size: "compact", action: "part", pick }),
      parts: chosen,
      footer: this.footer(t(`KTB.hazard.go.${this.#mode}`)),
    };
  }

  static #pick(this: HazardDialog, _: Event, { dataset }: HTMLElement): void {
    const part = PARTS.find((each) => each === dataset.part);
    if (!part) return;
    const others = this.#parts.filter((each) => each !== part);
    if (this.#mode === "knockback") this.#push = { ...this.#push, part };
    else this.#parts = this.#parts.includes(part) ? others : [...others, part];
    void this.render();
  }
}
