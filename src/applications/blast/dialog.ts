import { findActor } from "../../documents/actor-snapshots";
import { world, type StartOptions } from "../../referee";
import type { ActorRef } from "../../rules/targeting/actor-ref";
import type { PlannedAttack } from "../../rules/attack/gm-approval";
import { aimBlast, type Aim, type Zone } from "../../rules/blast/area";
import { blastWorkflow } from "../../rules/blast/workflow";
import { planBlast, type BlastPlan, type BlastStart, type Charge } from "../../rules/blast/plan";
import { LIMITS } from "../../rules/limits";
import { reject, type Rejection } from "../../engine/workflow/workflow";
import type { Point } from "../../engine/workflow/snapshot";
import { findPlacedToken } from "../../rules/space/tokens";
import { getTemplatePath } from "../../foundry/system";
import { t } from "../../foundry/text";
import { AttackDialog } from "../attack/dialog";
import { isPrivateRollMode, postRun, getBlindOption } from "../chat";
import { listCandidates, getRefId, listTargets, type Candidate } from "../targeting";
import { DEMAND } from "../api/form";
import { describeCharge } from "./labels";
import { showBlastArea, hideBlastArea, snapshotViewedScene } from "../../canvas/blast-area";
import { onMapClick } from "../../canvas/pick-point";
import type { SelectView } from "../api/fields";
import {
  listSeenCaught,
  prepareChargeForm,
  prepareWhereChoice,
  prepareZoneChoice,
  type BlastDialogView,
} from "./dialog-context";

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
  static override PARTS = { form: { template: getTemplatePath("blast/dialog"), scrollable: [".ktb-blast-list"] } };

  readonly #setup: BlastSetup;
  readonly #key: string;
  readonly #listening = new AbortController();
  /** By `getRefId`. Blank for those who are clear of it. */
  readonly #zones: Record<string, Zone | "" | undefined> = {};
  #onMap = snapshotViewedScene() !== null;
  #point: Point | undefined;
  #started = false;

  constructor(setup: BlastSetup) {
    super();
    this.#setup = setup;
    this.#key = setup.key ?? foundry.utils.randomID();
    const targets = setup.targets ?? listTargets();
    for (const who of targets) this.#zones[getRefId(who)] = "core";
    this.#point = findPlacedToken(world, targets[0]?.token)?.outline.centre;
  }

  override get title(): string {
    return t("KTB.blast.title");
  }

  get #aim(): Aim | null {
    const scene = snapshotViewedScene();
    const source = scene?.tokens.find(({ uuid }) => uuid === this.#setup.source?.token) ?? null;
    return this.#onMap && scene && this.#point
      ? aimBlast(scene, this.#setup.charge.extent.shape, source, this.#point)
      : null;
  }

  get #candidates(): Candidate[] {
    const { source } = this.#setup;
    const others = listCandidates(source);
    const name = source && (world.token(source.token ?? "") ?? world.actor(source.actor))?.name;
    return name ? [...others, { who: source, name }] : others;
  }

  get #start(): BlastStart | null {
    const { source, weapon, charge, fought } = this.#setup;
    const named = this.#candidates.flatMap(({ who }) => {
      const zone = this.#zones[getRefId(who)];
      return zone ? [{ who, zone }] : [];
    });
    const where = this.#onMap ? this.#aim : named.length > 0 ? named : null;
    return where && { cause: source && weapon ? { source, weapon } : { charge }, where, fought };
  }

  protected override planned(): PlannedAttack<BlastPlan> | Rejection {
    const start = this.#start;
    return start ? planBlast(start, world) : reject(this.#onMap ? "attack.noAim" : "attack.nobodyCaught");
  }

  protected override read(): void {
    for (const { who } of this.#onMap ? [] : this.#candidates) {
      this.#zones[getRefId(who)] = this.field<Zone | "">(`zone-${getRefId(who)}`);
    }
    this.#onMap = this.field("where") === "map";
    const { charge } = this.#setup;
    const metres = { max: LIMITS.metres, blank: 0 };
    this.fill(charge, { demand: DEMAND });
    this.fill(charge.extent, { radius: metres, fringe: metres });
    this.#showArea();
  }

  #showArea(): void {
    const aim = this.#aim;
    const hidden = world.token(this.#setup.source?.token ?? "")?.hidden === true;
    if (aim) showBlastArea(this.#key, aim, this.#setup.charge, hidden || (this.#setup.private ?? isPrivateRollMode()));
    else hideBlastArea(this.#key);
  }

  protected override async send(anyway: boolean): Promise<boolean> {
    const start = this.#start;
    const options = { key: this.#key, private: this.#setup.private ?? isPrivateRollMode() };
    // From here the area is the Blast's, even if this window is closed before the referee answers.
    this.#started = true;
    this.#started = !!start && (await postRun(blastWorkflow, { ...start, ...getBlindOption(), anyway }, options));
    return this.#started;
  }

  override async _prepareContext(): Promise<BlastDialogView> {
    const { charge, weapon } = this.#setup;
    const plan = this.#onMap ? this.allowedPlan : null;
    const listZones = (): SelectView[] =>
      this.#candidates.map((candidate) => prepareZoneChoice(candidate, this.#zones[getRefId(candidate.who)]));
    return {
      chargeForm: weapon ? null : prepareChargeForm(charge),
      charge: { name: charge.name, lines: describeCharge(charge) },
      where: snapshotViewedScene() ? prepareWhereChoice(this.#onMap) : null,
      list: this.#onMap ? null : { zones: listZones() },
      preview: plan && { caught: listSeenCaught(plan.caught) },
      footer: this.footer(t("KTB.blast.setOff")),
    };
  }

  override async _onFirstRender(context: object, options: object): Promise<void> {
    await super._onFirstRender(context, options);
    this.#showArea();
    const aimAtPointer = (point: Point): void => {
      if (!this.#onMap || this.#started) return;
      this.#point = point;
      this.#showArea();
      void this.render();
    };
    // The sheet that this was opened from lies over the map.
    const sheet = findActor(this.#setup.source?.actor ?? "")?.sheet;
    if (this.#onMap && sheet?.rendered) {
      void sheet.minimize();
      this.#listening.signal.addEventListener("abort", () => sheet.rendered && void sheet.maximize());
    }
    onMapClick(aimAtPointer, this.#listening.signal);
  }

  override _onClose(options: object): void {
    super._onClose(options);
    this.#listening.abort();
    if (!this.#started) hideBlastArea(this.#key);
  }
}
