import { actorAt } from "../../documents/views";
import { world, type StartOptions } from "../../referee";
import type { ActorRef } from "../../rules/targeting/actor-ref";
import type { Planned } from "../../rules/attack/leave";
import { AREA_SHAPES, aimAt, type Aim, type Zone } from "../../rules/blasts/area";
import { blastProcedure } from "../../rules/blasts/blast";
import { planBlast, type BlastPlan, type BlastStart, type Charge } from "../../rules/blasts/plan";
import { SEVERITIES } from "../../rules/body/track";
import { CORES, CULTIVATIONS } from "../../rules/character/traits";
import { LIMITS } from "../../rules/limits";
import { refuse, type Refusal } from "../../rules/procedure/procedure";
import type { Point } from "../../rules/procedure/world";
import { placed } from "../../rules/space/tokens";
import { templatePath } from "../../system";
import { t } from "../../text";
import { AttackDialog, isPrivate } from "../attack/dialog";
import { launch } from "../attack/launch";
import { candidates, idOf, isSeen, targeted, type Candidate } from "../targeting";
import { DEMAND } from "../shared/form";
import { mark, unmark, viewedScene } from "./marker";

export interface BlastSetup extends StartOptions {
  /** Whoever throws or casts it. With no `weapon`, the GM makes up the charge, and a cone or line leaves from here. */
  source?: ActorRef;
  weapon?: string;
  charge: Charge;
  /** Those who are caught unless the user says otherwise. By default, their targets. */
  targets?: ActorRef[];
  fought?: boolean;
}

/** Aims a Blast with a click on the map, or names who is caught. */
export class BlastDialog extends AttackDialog<BlastPlan> {
  // To one side, since the map is what the user must see.
  static override DEFAULT_OPTIONS = { position: { width: 340, left: 110, top: 60 } };
  static override PARTS = { form: { template: templatePath("blasts/dialog"), scrollable: [".ktb-blast-list"] } };

  readonly #setup: BlastSetup;
  readonly #key: string;
  readonly #listening = new AbortController();
  /** By `idOf`. Blank for those who are clear of it. */
  readonly #zones: Record<string, Zone | "" | undefined> = {};
  #onMap = viewedScene() !== null;
  #point: Point | undefined;
  #started = false;

  constructor(setup: BlastSetup) {
    super();
    this.#setup = setup;
    this.#key = setup.key ?? foundry.utils.randomID();
    const targets = setup.targets ?? targeted();
    for (const who of targets) this.#zones[idOf(who)] = "core";
    this.#point = placed(world, targets[0]?.token)?.outline.centre;
  }

  override get title(): string {
    return t("KTB.blast.title");
  }

  get #aim(): Aim | null {
    const scene = viewedScene();
    const source = scene?.tokens.find(({ uuid }) => uuid === this.#setup.source?.token) ?? null;
    return this.#onMap && scene && this.#point
      ? aimAt(scene, this.#setup.charge.extent.shape, source, this.#point)
      : null;
  }

  get #candidates(): Candidate[] {
    const { source } = this.#setup;
    const others = candidates(source);
    const name = source && (world.token(source.token ?? "") ?? world.actor(source.actor))?.name;
    return name ? [...others, { who: source, name }] : others;
  }

  get #start(): BlastStart | null {
    const { source, weapon, charge, fought } = this.#setup;
    const named = this.#candidates.flatMap(({ who }) => {
      const zone = this.#zones[idOf(who)];
      return zone ? [{ who, zone }] : [];
    });
    const where = this.#onMap ? this.#aim : named.length > 0 ? named : null;
    return where && { cause: source && weapon ? { source, weapon } : { charge }, where, fought };
  }

  protected override planned(): Planned<BlastPlan> | Refusal {
    const start = this.#start;
    return start ? planBlast(start, world) : refuse(this.#onMap ? "attack.noAim" : "attack.nobodyCaught");
  }

  protected override read(): void {
    for (const { who } of this.#onMap ? [] : this.#candidates) {
      this.#zones[idOf(who)] = this.field<Zone | "">(`zone-${idOf(who)}`);
    }
    this.#onMap = this.field("where") === "map";
    const { charge } = this.#setup;
    const metres = { max: LIMITS.metres, blank: 0 };
    this.fill(charge, { demand: DEMAND });
    this.fill(charge.extent, { radius: metres, fringe: metres });
    charge.name ||= this.title;
    this.#mark();
  }

  #mark(): void {
    const aim = this.#aim;
    const hidden = world.token(this.#setup.source?.token ?? "")?.hidden === true;
    if (aim) mark(this.#key, aim, this.#setup.charge, hidden || (this.#setup.private ?? isPrivate()));
    else unmark(this.#key);
  }

  protected override async send(anyway: boolean): Promise<boolean> {
    const start = this.#start;
    const options = { key: this.#key, private: this.#setup.private ?? isPrivate() };
    // From here the area is the Blast's, even if this window is closed before the referee answers.
    this.#started = true;
    this.#started = !!start && (await launch(blastProcedure, { ...start, anyway }, undefined, options));
    return this.#started;
  }

  override async _prepareContext(): Promise<object> {
    return {
      ...this.#setup,
      ...{ shapes: AREA_SHAPES, severities: SEVERITIES, cores: CORES, cultivations: CULTIVATIONS, limits: LIMITS },
      hasMap: viewedScene() !== null,
      onMap: this.#onMap,
      caught: this.allowedPlan?.caught.filter(({ party }) => isSeen(party)),
      people: this.#candidates,
      zones: this.#zones,
      footer: this.footer(),
    };
  }

  override async _onFirstRender(context: object, options: object): Promise<void> {
    await super._onFirstRender(context, options);
    this.#mark();
    const aimAtPointer = ({ button }: PointerEvent): void => {
      if (button !== 0 || !this.#onMap || this.#started) return;
      this.#point = { x: canvas.mousePosition.x, y: canvas.mousePosition.y };
      this.#mark();
      void this.render();
    };
    // The sheet that this was opened from lies over the map.
    const sheet = actorAt(this.#setup.source?.actor ?? "")?.sheet;
    if (this.#onMap && sheet?.rendered) {
      void sheet.minimize();
      this.#listening.signal.addEventListener("abort", () => sheet.rendered && void sheet.maximize());
    }
    if (canvas.ready) canvas.app?.view.addEventListener("pointerup", aimAtPointer, { signal: this.#listening.signal });
  }

  override _onClose(options: object): void {
    super._onClose(options);
    this.#listening.abort();
    if (!this.#started) unmark(this.#key);
  }
}
