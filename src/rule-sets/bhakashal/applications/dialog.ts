import { AttackDialog } from "../../../applications/attack/dialog";
import { startAttack, rollOwn } from "../../../applications/attack/launch";
import {
  listCandidates,
  findActingActor,
  isSeen,
  listTargets,
  getActorRef,
  type Candidate,
} from "../../../applications/targeting";
import { world } from "../../../referee";
import type { ActorRef } from "../../../rules/targeting/actor-ref";
import type { PlannedAttack } from "../../../rules/attack/gm-approval";
import { isRejection, type Rejection } from "../../../engine/workflow/workflow";
import { getTemplatePath } from "../../../foundry/system";
import { t } from "../../../foundry/text";
import { deedWorkflow } from "../rules/deed";
import { toBhakashalFighter } from "../rules/fighter";
import { ATTACK_TAGS, COVERS, REACTION_TAGS } from "../rules/lines";
import { openDeed, listDefaultTags, type DeedStart } from "../rules/opening";
import type { Deed } from "../rules/state";
import { measureFeetBetween, findFightPlace } from "../rules/turns";
import { getDeedTitle, prepareRollLinesContext } from "./lines";

/** The others whom this user could name: those in the same fight, or else those on the scene or in the world. */
export function listOtherFighters(who: ActorRef): Candidate[] {
  const seats = findFightPlace(who.actor, world)?.seats.filter(
    ({ actor, hidden }) => actor !== who.actor && (game.user.isGM || !hidden),
  );
  const fighting = seats?.map(({ actor, token, name }) => ({ name, who: token ? { actor, token } : { actor } }));
  return (
    fighting?.filter((each) => isSeen(each.who)) ??
    listCandidates(who, (actor) => !!toBhakashalFighter(world.actor(actor)))
  );
}

class DeedDialog extends AttackDialog<Partial<Deed>> {
  static override DEFAULT_OPTIONS = { position: { width: 400 } };
  static override PARTS = { form: { template: getTemplatePath("rule-sets/bhakashal/dialog") } };

  constructor(readonly start: DeedStart) {
    super();
  }

  override get title(): string {
    return getDeedTitle(this.start);
  }

  protected override planned(): PlannedAttack<Partial<Deed>> | Rejection {
    const plan = openDeed(this.start, world, game.user.isGM);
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
    const isNew = target && target !== was;
    start.tags = isNew ? listDefaultTags(start.who.actor, target, world) : all("tag");
    for (const [name, min, max] of [
      ["feet", 0, 9999],
      ["other", -99, 99],
    ] as const) {
      start[name] = this.number(name, start[name], { min, max, integer: true, label: t(`KTB.bhakashal.${name}`) });
    }
  }

  protected override send(): Promise<boolean> {
    return begin(this.start);
  }

  protected override async _prepareContext(): Promise<object> {
    const { who, item, targets = [], tags = [] } = this.start;
    const planned = this.planned();
    const places = targets.map(({ actor }) => actor);
    return {
      ...this.start,
      item: world.actor(who.actor)?.items.find(({ id }) => id === item),
      on: Object.fromEntries(tags.map((tag) => [tag, true])),
      people: listOtherFighters(who).map((each) => ({ ...each, place: places.indexOf(each.who.actor) })),
      target: world.actor(places[0] ?? ""),
      measured: measureFeetBetween(world, who.token, targets[0]?.token),
      tables: [ATTACK_TAGS, COVERS, REACTION_TAGS],
      lines: !isRejection(planned) && prepareRollLinesContext(planned.plan.lines ?? []),
      footer: this.footer(t("KTB.common.roll")),
    };
  }
}

function begin(start: DeedStart): Promise<boolean> {
  return startAttack(deedWorkflow, start, (run) => rollOwn(run, "0"));
}

/** Asks about a deed, or with Shift held goes straight ahead. It is aimed at the declared target, or the user's. */
export function promptDeed(owner: Actor.Implementation, wish: Omit<DeedStart, "who">, event: Event): unknown {
  const actor = findActingActor(owner);
  if (!actor) return;
  const seat = findFightPlace(actor.uuid, world)?.seat;
  const who = seat?.token ? { actor: actor.uuid, token: seat.token } : getActorRef(actor);
  const others = listOtherFighters(who).map((each) => each.who);
  const among = (actors: (string | undefined)[]): ActorRef[] => others.filter((each) => actors.includes(each.actor));
  const [marked, declared] = [among(listTargets().map((each) => each.actor)), among([seat?.plan.target])];
  const start: DeedStart = { who, ...wish };
  if (wish.mode === "cast") start.targets = marked.length > 0 ? marked : declared;
  if (wish.mode === "attack") {
    start.targets ??= [...declared, ...marked].slice(0, 1);
    start.tags = [...(wish.tags ?? []), ...listDefaultTags(who.actor, start.targets[0]?.actor ?? "", world)];
  }
  return (event as MouseEvent).shiftKey ? begin(start) : new DeedDialog(start).render({ force: true });
}
