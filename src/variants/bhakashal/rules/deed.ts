/** One attack, spell, save, fall or reaction: its dice, the luck spent on them, and its landing. */
import * as v from "valibot";
import { partyOf } from "../../../rules/aftermath/party";
import { ActorRefSchema, type ActorRef } from "../../../rules/targeting/actor-ref";
import { isRefusal, refuse, type Context, type Procedure, type Refusal } from "../../../rules/procedure/procedure";
import type { World } from "../../../rules/procedure/world";
import { Label, integer } from "../../../rules/schemas";
import { whyNotRolled, type DiceRequest } from "./fight";
import { fighterOf, pay, weaponOf, whyNoLuck, type Fighter } from "./fighter";
import { isCast, landDeed } from "./landing";
import { CRITICAL, againstTarget, corrosionLines, luckOffers, modifiersOf, outcomeOf } from "./lines";
import { DeedStartSchema, openDeed, whyOutOfReach, type DeedStart } from "./opening";
import { DEED, DeedEventSchema, type Deed, type Line } from "./state";
import { feetBetween } from "./turns";

const Index = integer(0, 999);
const IntentSchema = v.variant("type", [
  v.object({ type: v.literal("luck"), line: Index, on: v.picklist(["roll", "damage", "ac"]), points: integer(1, 999) }),
  v.object({ type: v.literal("critical"), line: Index, effect: Label }),
  v.object({ type: v.literal("turn"), line: Index, target: ActorRefSchema }),
  v.object({ type: v.literal("stand"), seat: Index }),
  v.object({ type: v.literal("hurry") }),
]);
export type DeedIntent = v.InferOutput<typeof IntentSchema>;
type Patch = Partial<Deed>;

function actorAt({ parties }: Deed, seat: number): string {
  return parties[seat]?.actor ?? "";
}

function fighterAt(deed: Deed, seat: number, world: World): Fighter | null {
  return fighterOf(world.actor(actorAt(deed, seat)));
}

function isUnrolled({ dice, faces }: Line): boolean {
  return faces.length < dice.length;
}

/** Whose choice a line is at this step. */
export function chooserOf({ step }: Deed, line: Line): number {
  return step === "targets" ? line.at : line.seat;
}

/** Nobody is asked who has nothing to decide. */
function toAsk(deed: Deed, world: World): Patch {
  const { step, lines, hurried } = deed;
  const isRoller = step === "rollers";
  const hasChoice = (line: Line): boolean => {
    const actor = actorAt(deed, chooserOf(deed, line));
    if (isRoller && line.kind === "attack" && (line.use === "bite" || outcomeOf(line, lines).tier === CRITICAL))
      return true;
    if (!isRoller && deed.tags.includes("rope")) return false;
    return luckOffers(line, lines, isRoller).some(({ points }) => !whyNoLuck(world, deed.owed, { actor, points }));
  };
  return { step, asked: hurried ? [] : [...new Set(lines.filter(hasChoice).map((line) => chooserOf(deed, line)))] };
}

/** The same blow at someone else, with only the modifiers that are kept. */
function redirected(deed: Deed, line: Line, at: number, kept: (key: string) => boolean, world: World): Line | null {
  const [attacker, target] = [fighterAt(deed, 0, world), fighterAt(deed, at, world)];
  const weapon = attacker && weaponOf(attacker, line.item);
  if (!weapon || !target) return null;
  return {
    ...line,
    at,
    modifiers: [...line.modifiers.filter(({ key }) => kept(key)), ...againstTarget(weapon, target, world)],
  };
}

/** A missed shot may hit one of those in its way. Its roll is then 20 less the total that missed. */
function strays(deed: Deed, { world, die }: Context): Line[] {
  const { lines, parties, tags } = deed;
  const [shot] = lines;
  if (shot?.use !== "missile" || parties.length < 3 || outcomeOf(shot, lines).tier) return [];
  const at = 1 + die(parties.length - 2);
  const line = redirected(deed, shot, at, (key) => ["weapon", "cards"].includes(key), world);
  if (!line) return [];
  const faces = shot.faces.with(0, 20 - outcomeOf(shot, lines).total);
  const modifiers = [...line.modifiers, ...modifiersOf({ rear: tags.includes("backs") ? 2 : 0 })];
  return [
    { ...line, use: "stray", faces, modifiers, luck: { roll: 0, damage: 0, ac: 0 }, effect: "", location: die(6) },
  ];
}

function advance(deed: Deed, context: Context): Patch | null {
  const { step, lines, asked } = deed;
  const { world, die } = context;
  if (step === "roll") {
    const isLeft = (line: Line): boolean => isUnrolled(line) && (deed.hurried || !fighterAt(deed, line.seat, world));
    const rolled = (line: Line): Line => (isLeft(line) ? { ...line, faces: line.dice.map((size) => die(size)) } : line);
    if (lines.some(isUnrolled)) return lines.some(isLeft) ? { lines: lines.map(rolled) } : null;
    const corrodes = deed.spell === "corrode" && lines.length === 1 && isCast(deed);
    const saves = deed.parties.flatMap((_, seat) => {
      const owner = corrodes && seat > 0 && fighterAt(deed, seat, world);
      return owner ? corrosionLines(owner, seat, world) : [];
    });
    return saves.length > 0 ? { lines: [...lines, ...saves] } : toAsk({ ...deed, step: "rollers" }, world);
  }
  if (asked.length > 0) return null;
  if (step !== "rollers") return step === "targets" ? { step: "land" } : null;
  const stray = strays(deed, context);
  const all = [...lines, ...stray];
  return { ...(stray.length > 0 && { lines: all }), ...toAsk({ ...deed, lines: all, step: "targets" }, world) };
}

/** A bite may go to anyone in reach. */
function turnBite(deed: Deed, line: Line, target: ActorRef, world: World): Patch | Refusal {
  if (line.use !== "bite") return refuse("bhakashal.fixedTarget");
  const isKnown = deed.parties.some(({ actor }) => actor === target.actor);
  const parties = isKnown ? deed.parties : [...deed.parties, partyOf(world, target)];
  const at = parties.findIndex(({ actor }) => actor === target.actor);
  const isOwn = (key: string): boolean => !["bound", "armor", "ac", "charging"].includes(key);
  const biter = fighterAt(deed, 0, world);
  const [bite, turned] = [
    biter && weaponOf(biter, line.item),
    redirected({ ...deed, parties }, line, at, isOwn, world),
  ];
  if (!at || !bite || !turned) return refuse("bhakashal.noTarget");
  const feet = at > 1 ? feetBetween(world, parties[0]?.token, target.token) : 0;
  const lines = deed.lines.map((each) => (each === line ? turned : each));
  return whyOutOfReach(bite, feet ?? 0, deed.tags, world) ?? { parties, lines };
}

function decide(deed: Deed, intent: DeedIntent, world: World): Patch | Refusal {
  const { lines, asked, step, owed } = deed;
  const late = refuse("late");
  if (intent.type === "hurry") return step === "done" ? late : { hurried: true, asked: [] };
  if (intent.type === "stand") {
    return asked.includes(intent.seat) ? { asked: asked.filter((seat) => seat !== intent.seat) } : late;
  }
  const line = lines[intent.line];
  if (!line || !asked.includes(chooserOf(deed, line))) return late;
  const replace = (next: Line): Patch => ({ lines: lines.with(intent.line, next) });
  if (intent.type === "luck") {
    const { on, points } = intent;
    const debt = { actor: actorAt(deed, chooserOf(deed, line)), points };
    if (!luckOffers(line, lines, step === "rollers").some((offer) => offer.on === on)) return late;
    const luck = { ...line.luck, [on]: line.luck[on] + points };
    return whyNoLuck(world, owed, debt) ?? { ...replace({ ...line, luck }), owed: [...owed, debt] };
  }
  if (step !== "rollers" || line.kind !== "attack") return late;
  if (intent.type === "critical") return replace({ ...line, effect: intent.effect.trim() });
  return turnBite(deed, line, intent.target, world);
}

function listed(patch: Patch | Refusal): Patch[] | Refusal {
  return isRefusal(patch) ? patch : [patch];
}

export const deedProcedure: Procedure<Deed, Patch, DeedStart, DeedIntent, DiceRequest> = {
  kind: DEED,
  schemas: { start: DeedStartSchema, intent: IntentSchema, event: DeedEventSchema },
  initial: {
    ...{ mode: "attack", parties: [], title: "", spell: "", tags: [], fight: "", tick: 0, turn: null },
    ...{ lines: [], step: "roll", asked: [], hurried: false, owed: [], harms: [] },
  },
  evolve: (deed, event) => ({ ...deed, ...event }),

  mayOpen: ({ who }) => ({ owner: who.actor }),
  open: (start, { world, gm }) => listed(openDeed(start, world, gm)),
  mayAct(deed, intent) {
    if (intent.type === "hurry") return "gm";
    const line = "line" in intent && deed.lines[intent.line];
    return { owner: actorAt(deed, line ? chooserOf(deed, line) : "seat" in intent ? intent.seat : 0) };
  },
  decide: (deed, intent, { world }) => listed(decide(deed, intent, world)),
  advance: (deed, context) => [advance(deed, context) ?? []].flat(),

  phase: ({ step }) => step,
  isOver: ({ step }) => step === "done",
  actors: ({ parties }) => parties.map(({ actor }) => actor),

  rolls: {
    wanted: ({ parties, lines }) =>
      parties.flatMap(({ actor }, seat) => {
        const dice = lines.flatMap((line) => (line.seat === seat && isUnrolled(line) ? line.dice : []));
        return dice.length > 0 ? { id: String(seat), actor, dice } : [];
      }),
    accept(deed, request, card) {
      const faces = [...card.faces];
      const fill = (line: Line): Line =>
        isUnrolled(line) && String(line.seat) === request.id
          ? { ...line, faces: faces.splice(0, line.dice.length) }
          : line;
      return whyNotRolled(request, card) ?? [{ lines: deed.lines.map(fill) }];
    },
  },

  landing: ({ step, owed }) => (step === "land" || owed.length > 0 ? "now" : null),
  land(deed, draft, { die }) {
    pay(draft, deed.owed);
    return [{ owed: [], ...(deed.step === "land" && { step: "done", harms: landDeed(deed, draft, die) }) }];
  },
};
