import {
  hideBlastArea,
  showBlastArea,
  snapshotViewedScene,
  AttackDialog,
  isPrivateRollMode,
  postRun,
  rollPending,
  findActingActor,
  listTargets,
  getActorRef,
  world,
} from "../../../api/toolkit/applications";
import { aimBlast, type ActorRef, type PlannedAttack, isRejection, type Rejection } from "../../../api/toolkit/rules";
import { getTemplatePath, t } from "../../../api/toolkit/data";
import { actionWorkflow } from "../rules/action";
import { type ActionStart, listDefaultTags, openAction } from "../rules/action-opening";
import { findFighter, findSpell } from "../rules/fighter";
import { findFightPlace } from "../rules/members";
import { type SpellMeasures, getSpellMeasures, createSpellExtent } from "../rules/spells";
import { type ActionSetup } from "../rules/state";
import { getSpellAreaKey } from "./spell-areas";
import { getActionTitle } from "./lines";
import { listOtherFighters, prepareDialogContext, type ActionDialogView } from "./dialog-context";

class ActionDialog extends AttackDialog<ActionSetup> {
  static override DEFAULT_OPTIONS = { position: { width: 400 } };
  static override PARTS = { form: { template: getTemplatePath("rule-sets/bhakashal/dialog") } };

  /** The key of its area on the map, while the dialog is open. */
  readonly #key = foundry.utils.randomID();
  readonly #listening = new AbortController();

  constructor(readonly start: ActionStart) {
    super();
  }

  override get title(): string {
    return getActionTitle(this.start);
  }

  protected override planned(): PlannedAttack<ActionSetup> | Rejection {
    const plan = openAction(this.start, { world, gm: game.user.isGM, key: this.#key });
    return isRejection(plan) ? plan : { plan, objection: null };
  }

  protected override read(): void {
    const { start } = this;
    const form = new FormData(this.element as HTMLFormElement);
    const all = (name: string): string[] => form.getAll(name).map(String).filter(Boolean);
    const others = listOtherFighters(start.who);
    const was = start.targets?.[0]?.actor;
    const [target] = all("target");
    start.targets = [...new Set([target, ...all("also")])].flatMap(
      (actor) => others.find(({ who }) => who.actor === actor)?.who ?? [],
    );
    if (start.mode === "attack")
      start.stray = { rear: all("strayRear").map((value) => value === "true")[0], cover: all("strayCover")[0] };
    const isNew = target && target !== was;
    start.tags = isNew ? listDefaultTags(start.who.actor, target, world) : all("tag");
    for (const [name, min, max] of [
      ["feet", 0, 9999],
      ["radius", 1, 9999],
      ["other", -99, 99],
    ] as const) {
      start[name] = this.number(name, start[name], { min, max, integer: true, label: t(`KTB.bhakashal.${name}`) });
    }
    this.#drawArea();
  }

  get #measures(): SpellMeasures | null {
    const caster = findFighter(world, this.start.who.actor);
    const spell = caster && findSpell(caster, this.start.item);
    return spell ? getSpellMeasures(caster, spell) : null;
  }

  #placeArea(): void {
    const scene = snapshotViewedScene();
    if (!scene || !this.#measures?.radius) return;
    const { x, y } = canvas.mousePosition;
    this.start.aim = aimBlast(scene, "circle", world.token(this.start.who.token ?? ""), { x, y });
    this.#drawArea();
    void this.render();
  }

  #drawArea(key = this.#key): void {
    const { aim, who, radius = this.#measures?.radius } = this.start;
    if (!aim || !radius) return;
    const secret = isPrivateRollMode() || !!world.token(who.token ?? "")?.hidden;
    showBlastArea(key, aim, { name: this.title, extent: createSpellExtent(radius) }, secret);
  }

  override async _onFirstRender(context: object, options: object): Promise<void> {
    await super._onFirstRender(context, options);
    const onClick = ({ button }: PointerEvent): void => {
      if (button === 0) this.#placeArea();
    };
    if (canvas.ready) canvas.app?.view.addEventListener("pointerup", onClick, { signal: this.#listening.signal });
  }

  override _onClose(options: object): void {
    super._onClose(options);
    this.#listening.abort();
    hideBlastArea(this.#key);
  }

  protected override send(): Promise<boolean> {
    return startAction(this.start, (key) => {
      if (this.#measures?.rounds) this.#drawArea(getSpellAreaKey(key));
    });
  }

  protected override async _prepareContext(): Promise<ActionDialogView> {
    return prepareDialogContext(this.start, this.allowedPlan, this.footer(t("KTB.common.roll")));
  }
}

function startAction(start: ActionStart, onOpened?: (key: string) => void): Promise<boolean> {
  return postRun(actionWorkflow, start, {
    onPosted(run) {
      // A spoiled spell has nothing to roll, and never takes hold.
      if (!run.state.spell?.spoiled) onOpened?.(run.key);
      return rollPending(run, { id: "0" });
    },
  });
}

/** Asks about an action, or with Shift held goes straight ahead. It is aimed at the declared target, or the user's. */
export function promptAction(owner: Actor.Implementation, wish: Omit<ActionStart, "who">, event: Event): unknown {
  const actor = findActingActor(owner);
  if (!actor) return;
  const member = findFightPlace(actor.uuid, world)?.member;
  const who = member?.token ? { actor: actor.uuid, token: member.token } : getActorRef(actor);
  const others = listOtherFighters(who).map((each) => each.who);
  const among = (actors: (string | null | undefined)[]): ActorRef[] =>
    others.filter((each) => actors.includes(each.actor));
  const [marked, declared] = [among(listTargets().map((each) => each.actor)), among([member?.plan.target])];
  const start: ActionStart = { who, ...wish };
  if (wish.mode === "cast") start.targets = marked.length > 0 ? marked : declared;
  if (wish.mode === "attack") {
    start.targets ??= [...declared, ...marked].slice(0, 1);
    start.tags = [...(wish.tags ?? []), ...listDefaultTags(who.actor, start.targets[0]?.actor ?? "", world)];
  }
  return (event as MouseEvent).shiftKey ? startAction(start) : new ActionDialog(start).render({ force: true });
}
