import {
  hideBlastArea,
  showBlastArea,
  snapshotViewedScene,
  AttackDialog,
  isPrivateRollMode,
  postRun,
  rollPending,
  listCandidates,
  findActingActor,
  isSeen,
  listTargets,
  getActorRef,
  world,
  type Candidate,
} from "../../../api/toolkit/applications";
import { type ActorRef, type PlannedAttack, isRejection, type Rejection } from "../../../api/toolkit/rules";
import { getTemplatePath, t } from "../../../api/toolkit/data";
import { actionWorkflow } from "../rules/action";
import { type ActionStart, listDefaultTags, openAction } from "../rules/action-opening";
import { measureFeetBetween } from "../rules/distance";
import { findFighter, findSpell } from "../rules/fighter";
import { ATTACK_TAGS, COVERS, REACTION_TAGS } from "../rules/lines";
import { findFightPlace } from "../rules/members";
import { type SpellMeasures, getSpellMeasures, createSpellExtent } from "../rules/spells";
import { type ActionSetup } from "../rules/state";
import { getActionTitle, prepareRollLineViews } from "./lines";

/** The others whom this user could name: those in the same fight, or else those on the scene or in the world. */
export function listOtherFighters(who: ActorRef): Candidate[] {
  const members = findFightPlace(who.actor, world)?.members.filter(
    ({ actor, hidden }) => actor !== who.actor && (game.user.isGM || !hidden),
  );
  const fighting = members?.map(({ actor, token, name }) => ({ name, who: token ? { actor, token } : { actor } }));
  return fighting?.filter((each) => isSeen(each.who)) ?? listCandidates(who, (actor) => !!findFighter(world, actor));
}

class ActionDialog extends AttackDialog<ActionSetup> {
  static override DEFAULT_OPTIONS = { position: { width: 400 } };
  static override PARTS = { form: { template: getTemplatePath("rule-sets/bhakashal/dialog") } };

  /** The key of the action, and of its area on the map. */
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
    this.start.aim = { scene: scene.uuid, x: Math.round(x), y: Math.round(y), direction: 0 };
    this.#drawArea();
    void this.render();
  }

  #drawArea(): void {
    const { aim, who, radius = this.#measures?.radius } = this.start;
    if (!aim || !radius) return;
    const secret = isPrivateRollMode() || !!world.token(who.token ?? "")?.hidden;
    showBlastArea(this.#key, aim, { name: this.title, extent: createSpellExtent(radius) }, secret);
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
    return begin(this.start);
  }

  protected override async _prepareContext(): Promise<object> {
    const { who, item, targets = [], tags = [] } = this.start;
    const planned = this.planned();
    const places = (this.start.aim ? (this.allowedPlan?.participants.slice(1) ?? []) : targets).map(
      ({ actor }) => actor,
    );
    return {
      ...this.start,
      item: world.actor(who.actor)?.items.find(({ id }) => id === item),
      on: Object.fromEntries(tags.map((tag) => [tag, true])),
      people: listOtherFighters(who).map((each) => ({ ...each, place: places.indexOf(each.who.actor) })),
      target: world.actor(places[0] ?? ""),
      measured: measureFeetBetween(world, who.token, targets[0]?.token),
      catchesCaster: places.includes(who.actor),
      measures: this.#measures,
      tables: [ATTACK_TAGS, COVERS, REACTION_TAGS],
      lines: !isRejection(planned) && prepareRollLineViews(planned.plan.lines),
      footer: this.footer(t("KTB.common.roll")),
    };
  }
}

function begin(start: ActionStart): Promise<boolean> {
  return postRun(actionWorkflow, start, { onPosted: (run) => rollPending(run, { id: "0" }) });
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
  return (event as MouseEvent).shiftKey ? begin(start) : new ActionDialog(start).render({ force: true });
}
