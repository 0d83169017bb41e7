/** One attack, spell, save, fall or reaction: its dice, the luck spent on them, and its landing. */
import * as v from "valibot";
import { createParticipant } from "../../../rules/targeting/participant";
import { ActorRefSchema, type ActorRef } from "../../../rules/targeting/actor-ref";
import {
  isRejection,
  reject,
  type WorkflowContext,
  type Workflow,
  type Rejection,
} from "../../../engine/workflow/workflow";
import type { GameSnapshot } from "../../../engine/workflow/snapshot";
import { LabelSchema, integerSchema } from "../../../rules/schemas";
import { validateDice, type DiceRequest } from "./fight";
import { toBhakashalFighter, payLuck, findBhakashalWeapon, validateLuck, type BhakashalFighter } from "./fighter";
import { isCast, landDeed } from "./landing";
import {
  CRITICAL,
  getTargetModifiers,
  createCorrosionLines,
  listLuckOffers,
  dropZeroModifiers,
  getLineOutcome,
} from "./lines";
import { DeedStartSchema, openDeed, validateReach, type DeedStart } from "./opening";
import { DEED, DeedEventSchema, type Deed, type RollLine } from "./state";
import { measureFeetBetween } from "./turns";

const Index = integerSchema(0, 999);
const CommandSchema = v.variant("type", [
  v.object({
    type: v.literal("luck"),
    line: Index,
    on: v.picklist(["roll", "damage", "ac"]),
    points: integerSchema(1, 999),
  }),
  v.object({ type: v.literal("critical"), line: Index, effect: LabelSchema }),
  v.object({ type: v.literal("turn"), line: Index, target: ActorRefSchema }),
  v.object({ type: v.literal("stand"), seat: Index }),
  v.object({ type: v.literal("hurry") }),
]);
export type DeedCommand = v.InferOutput<typeof CommandSchema>;
type Patch = Partial<Deed>;

function actorAt({ parties }: Deed, seat: number): string {
  return parties[seat]?.actor ?? "";
}

function fighterAt(deed: Deed, seat: number, world: GameSnapshot): BhakashalFighter | null {
  return toBhakashalFighter(world.actor(actorAt(deed, seat)));
}

function isUnrolled({ dice, faces }: RollLine): boolean {
  return faces.length < dice.length;
}

/** Whose choice a line is at this step. */
export function getChooser({ step }: Deed, line: RollLine): number {
  return step === "targets" ? line.at : line.seat;
}

/** Nobody is asked who has nothing to decide. */
function toAsk(deed: Deed, world: GameSnapshot): Patch {
  const { step, lines, hurried } = deed;
  const isRoller = step === "rollers";
  const hasChoice = (line: RollLine): boolean => {
    const actor = actorAt(deed, getChooser(deed, line));
    if (isRoller && line.kind === "attack" && (line.use === "bite" || getLineOutcome(line, lines).tier === CRITICAL))
      return true;
    if (!isRoller && deed.tags.includes("rope")) return false;
    return listLuckOffers(line, lines, isRoller).some(
      ({ points }) => !validateLuck(world, deed.owed, { actor, points }),
    );
  };
  return { step, asked: hurried ? [] : [...new Set(lines.filter(hasChoice).map((line) => getChooser(deed, line)))] };
}

/** The same blow at someone else, with only the modifiers that are kept. */
function redirected(
  deed: Deed,
  line: RollLine,
  at: number,
  kept: (key: string) => boolean,
  world: GameSnapshot,
): RollLine | null {
  const [attacker, target] = [fighterAt(deed, 0, world), fighterAt(deed, at, world)];
  const weapon = attacker && findBhakashalWeapon(attacker, line.item);
  if (!weapon || !target) return null;
  return {
    ...line,
    at,
    modifiers: [...line.modifiers.filter(({ key }) => kept(key)), ...getTargetModifiers(weapon, target, world)],
  };
}

/** A missed shot may hit one of those in its way. Its roll is then 20 less the total that missed. */
function strays(deed: Deed, { world, die }: WorkflowContext): RollLine[] {
  const { lines, parties, tags } = deed;
  const [shot] = lines;
  if (shot?.use !== "missile" || parties.length < 3 || getLineOutcome(shot, lines).tier) return [];
  const at = 1 + die(parties.length - 2);
  const line = redirected(deed, shot, at, (key) => ["weapon", "cards"].includes(key), world);
  if (!line) return [];
  const faces = shot.faces.with(0, 20 - getLineOutcome(shot, lines).total);
  const modifiers = [...line.modifiers, ...dropZeroModifiers({ rear: tags.includes("backs") ? 2 : 0 })];
  return [
    { ...line, use: "stray", faces, modifiers, luck: { roll: 0, damage: 0, ac: 0 }, effect: "", location: die(6) },
  ];
}

function advance(deed: Deed, context: WorkflowContext): Patch | null {
  const { step, lines, asked } = deed;
  const { world, die } = context;
  if (step === "roll") {
    const isLeft = (line: RollLine): boolean =>
      isUnrolled(line) && (deed.hurried || !fighterAt(deed, line.seat, world));
    const rolled = (line: RollLine): RollLine =>
      isLeft(line) ? { ...line, faces: line.dice.map((size) => die(size)) } : line;
    if (lines.some(isUnrolled)) return lines.some(isLeft) ? { lines: lines.map(rolled) } : null;
    const corrodes = deed.spell === "corrode" && lines.length === 1 && isCast(deed);
    const saves = deed.parties.flatMap((_, seat) => {
      const owner = corrodes && seat > 0 && fighterAt(deed, seat, world);
      return owner ? createCorrosionLines(owner, seat, world) : [];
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
function turnBite(deed: Deed, line: RollLine, target: ActorRef, world: GameSnapshot): Patch | Rejection {
  if (line.use !== "bite") return reject("bhakashal.fixedTarget");
  const isKnown = deed.parties.some(({ actor }) => actor === target.actor);
  const parties = isKnown ? deed.parties : [...deed.parties, createParticipant(world, target)];
  const at = parties.findIndex(({ actor }) => actor === target.actor);
  const isOwn = (key: string): boolean => !["bound", "armor", "ac", "charging"].includes(key);
  const biter = fighterAt(deed, 0, world);
  const [bite, turned] = [
    biter && findBhakashalWeapon(biter, line.item),
    redirected({ ...deed, parties }, line, at, isOwn, world),
  ];
  if (!at || !bite || !turned) return reject("bhakashal.noTarget");
  const feet = at > 1 ? measureFeetBetween(world, parties[0]?.token, target.token) : 0;
  const lines = deed.lines.map((each) => (each === line ? turned : each));
  return validateReach(bite, feet ?? 0, deed.tags, world) ?? { parties, lines };
}

function decide(deed: Deed, command: DeedCommand, world: GameSnapshot): Patch | Rejection {
  const { lines, asked, step, owed } = deed;
  const late = reject("late");
  if (command.type === "hurry") return step === "done" ? late : { hurried: true, asked: [] };
  if (command.type === "stand") {
    return asked.includes(command.seat) ? { asked: asked.filter((seat) => seat !== command.seat) } : late;
  }
  const line = lines[command.line];
  if (!line || !asked.includes(getChooser(deed, line))) return late;
  const replace = (next: RollLine): Patch => ({ lines: lines.with(command.line, next) });
  if (command.type === "luck") {
    const { on, points } = command;
    const debt = { actor: actorAt(deed, getChooser(deed, line)), points };
    if (!listLuckOffers(line, lines, step === "rollers").some((offer) => offer.on === on)) return late;
    const luck = { ...line.luck, [on]: line.luck[on] + points };
    return validateLuck(world, owed, debt) ?? { ...replace({ ...line, luck }), owed: [...owed, debt] };
  }
  if (step !== "rollers" || line.kind !== "attack") return late;
  if (command.type === "critical") return replace({ ...line, effect: command.effect.trim() });
  return turnBite(deed, line, command.target, world);
}

function listed(patch: Patch | Rejection): Patch[] | Rejection {
  return isRejection(patch) ? patch : [patch];
}

export const deedWorkflow: Workflow<Deed, Patch, DeedStart, DeedCommand, DiceRequest> = {
  kind: DEED,
  schemas: { start: DeedStartSchema, command: CommandSchema, event: DeedEventSchema },
  initial: {
    ...{ mode: "attack", parties: [], title: "", spell: "", tags: [], fight: "", tick: 0, turn: null },
    ...{ lines: [], step: "roll", asked: [], hurried: false, owed: [], harms: [] },
  },
  evolve: (deed, event) => ({ ...deed, ...event }),

  mayOpen: ({ who }) => ({ owner: who.actor }),
  open: (start, { world, gm }) => listed(openDeed(start, world, gm)),
  mayAct(deed, command) {
    if (command.type === "hurry") return "gm";
    const line = "line" in command && deed.lines[command.line];
    return { owner: actorAt(deed, line ? getChooser(deed, line) : "seat" in command ? command.seat : 0) };
  },
  decide: (deed, command, { world }) => listed(decide(deed, command, world)),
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
      const fill = (line: RollLine): RollLine =>
        isUnrolled(line) && String(line.seat) === request.id
          ? { ...line, faces: faces.splice(0, line.dice.length) }
          : line;
      return validateDice(request, card) ?? [{ lines: deed.lines.map(fill) }];
    },
  },

  landing: ({ step, owed }) => (step === "land" || owed.length > 0 ? "now" : null),
  land(deed, batch, { die }) {
    payLuck(batch, deed.owed);
    return [{ owed: [], ...(deed.step === "land" && { step: "done", harms: landDeed(deed, batch, die) }) }];
  },
};
