import { AttackDialog } from "../../../apps/attack/dialog";
import { launch, rollOwn } from "../../../apps/attack/launch";
import { candidates, findActingActor, isSeen, targeted, whoIs, type Candidate } from "../../../apps/targeting";
import { world } from "../../../referee";
import type { ActorRef } from "../../../rules/targeting/actor-ref";
import type { Planned } from "../../../rules/attack/leave";
import { isRefusal, type Refusal } from "../../../rules/procedure/procedure";
import { templatePath } from "../../../system";
import { t } from "../../../text";
import { deedProcedure } from "../rules/deed";
import { fighterOf } from "../rules/fighter";
import { ATTACK_TAGS, COVERS, REACTION_TAGS } from "../rules/lines";
import { openDeed, usualTags, type DeedStart } from "../rules/opening";
import type { Deed } from "../rules/state";
import { feetBetween, placeOf } from "../rules/turns";
import { deedTitle, linesContext } from "./lines";

/** The others whom this user could name: those in the same fight, or else those on the scene or in the world. */
export function othersThan(who: ActorRef): Candidate[] {
  const seats = placeOf(who.actor, world)?.seats.filter(
    ({ actor, hidden }) => actor !== who.actor && (game.user.isGM || !hidden),
  );
  const fighting = seats?.map(({ actor, token, name }) => ({ name, who: token ? { actor, token } : { actor } }));
  return fighting?.filter((each) => isSeen(each.who)) ?? candidates(who, (actor) => !!fighterOf(world.actor(actor)));
}

class DeedDialog extends AttackDialog<Partial<Deed>> {
  static override DEFAULT_OPTIONS = { position: { width: 400 } };
  static override PARTS = { form: { template: templatePath("bhakashal/dialog") } };

  constructor(readonly start: DeedStart) {
    super();
  }

  override get title(): string {
    return deedTitle(this.start);
  }

  protected override planned(): Planned<Partial<Deed>> | Refusal {
    const plan = openDeed(this.start, world, game.user.isGM);
    return isRefusal(plan) ? plan : { plan, objection: null };
  }

  protected override read(): void {
    const { start } = this;
    const form = new FormData(this.element as HTMLFormElement);
    const all = (name: string): string[] => form.getAll(name).map(String).filter(Boolean);
    const others = othersThan(start.who);
    const was = start.targets?.[0]?.actor;
    const [target] = all("target");
    start.targets = [...new Set([target, ...all("also")])].flatMap(
      (actor) => others.find(({ who }) => who.actor === actor)?.who ?? [],
    );
    const isNew = target && target !== was;
    start.tags = isNew ? usualTags(start.who.actor, target, world) : all("tag");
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
      people: othersThan(who).map((each) => ({ ...each, place: places.indexOf(each.who.actor) })),
      target: world.actor(places[0] ?? ""),
      measured: feetBetween(world, who.token, targets[0]?.token),
      tables: [ATTACK_TAGS, COVERS, REACTION_TAGS],
      lines: !isRefusal(planned) && linesContext(planned.plan.lines ?? []),
      footer: this.footer(t("KTB.common.roll")),
    };
  }
}

function begin(start: DeedStart): Promise<boolean> {
  return launch(deedProcedure, start, (action) => rollOwn(action, "0"));
}

/** Asks about a deed, or with Shift held goes straight ahead. It is aimed at the declared target, or the user's. */
export function ask(owner: Actor.Implementation, wish: Omit<DeedStart, "who">, event: Event): unknown {
  const actor = findActingActor(owner);
  if (!actor) return;
  const seat = placeOf(actor.uuid, world)?.seat;
  const who = seat?.token ? { actor: actor.uuid, token: seat.token } : whoIs(actor);
  const others = othersThan(who).map((each) => each.who);
  const among = (actors: (string | undefined)[]): ActorRef[] => others.filter((each) => actors.includes(each.actor));
  const [marked, declared] = [among(targeted().map((each) => each.actor)), among([seat?.plan.target])];
  const start: DeedStart = { who, ...wish };
  if (wish.mode === "cast") start.targets = marked.length > 0 ? marked : declared;
  if (wish.mode === "attack") {
    start.targets ??= [...declared, ...marked].slice(0, 1);
    start.tags = [...(wish.tags ?? []), ...usualTags(who.actor, start.targets[0]?.actor ?? "", world)];
  }
  return (event as MouseEvent).shiftKey ? begin(start) : new DeedDialog(start).render({ force: true });
}
