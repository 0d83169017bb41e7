/** The compendium's fighters, at a table with no Foundry and no dice but those given. */
import { expect } from "vitest";
import { LocalRun } from "../../../../src/engine/workflow/local-run";
import { MemoryWorld } from "../../../../src/engine/workflow/memory-world";
import { actionWorkflow } from "../../../../src/rule-sets/bhakashal/rules/action";
import { fightWorkflow } from "../../../../src/rule-sets/bhakashal/rules/fight";
import { countExhaustionCards } from "../../../../src/rule-sets/bhakashal/rules/fighter";
import { getCurrentTick } from "../../../../src/rule-sets/bhakashal/rules/initiative";
import { getLineBonus, getLineOutcome } from "../../../../src/rule-sets/bhakashal/rules/lines";
import { listMembers } from "../../../../src/rule-sets/bhakashal/rules/members";
import { getFeetLeft } from "../../../../src/rule-sets/bhakashal/rules/movement";
import { type FighterData } from "../../../../src/rule-sets/bhakashal/rules/shapes";
import { SEGMENTS } from "../../../../src/rule-sets/bhakashal/rules/state";
import { entry } from "../../packs/library";

const CAST = ["mharal", "julki", "toru", "layam", "borgam", "cuthross"];
/** On the map, a pixel is a tenth of a foot. */
const GRID = { shape: "square", size: 50, distance: 5, units: "ft" } as const;

function actorOf(uuid) {
  const { type, name, system, items } = structuredClone(entry(`bhakashal-fighters/${uuid}`));
  return {
    uuid,
    type,
    name,
    system,
    items: items.map((item) => ({ ...item, id: item.name, uuid: `${uuid}.${item.name}` })),
  };
}

/** Actors go by their first names, and items by their names. `places` puts tokens along a line, in feet. */
export class Table {
  readonly world: MemoryWorld;
  /** What the referee's own die will show. */
  readonly dice: number[] = [];
  fight: any;

  constructor({ cast = CAST, places = {} as Record<string, number>, numbers = {} } = {}) {
    const tokens = Object.entries(places).map(([actor, feet]) => ({
      ...{ uuid: `Token.${actor}`, scene: "Scene", actor, name: actor, hidden: false },
      ...{ position: { x: feet * 10, y: 0 }, width: 50, height: 50 },
    }));
    const combatants = cast.map((actor) => ({
      ...{ id: actor, actor, token: actor in places ? `Token.${actor}` : null, name: actor },
      ...{ hidden: false, defeated: false, friendly: ["mharal", "julki"].includes(actor) },
    }));
    this.world = new MemoryWorld({
      actors: CAST.map(actorOf),
      scenes: [{ uuid: "Scene", grid: GRID, walls: [], tokens }],
      documents: [{ uuid: "Combat", type: SEGMENTS, round: 1, system: {}, combatants }],
      rules: { freeCommit: false, moveTokens: true, numbers: { bhakashal: numbers } },
    });
    this.set("mharal", { mount: "julki" });
  }

  readonly die = (faces: number) => {
    const face = this.dice.shift();
    if (!face || face > faces) throw new Error(`The referee rolled a d${faces}, and was given ${face}.`);
    return face;
  };

  set(uuid, values) {
    for (const [path, value] of Object.entries(values)) this.world.write(uuid, `system.${path}`, value);
  }

  move(actor, feet) {
    this.world.write(`Token.${actor}`, "position", { x: feet * 10, y: 0 });
  }

  sheet = (actor) => this.world.actor(actor)!.system as FighterData;
  hp = (actor) => this.sheet(actor).hp.value;
  cards = (actor) => countExhaustionCards(this.sheet(actor));
  who = (actor) => (this.world.token(`Token.${actor}`) ? { actor, token: `Token.${actor}` } : { actor });

  get seats() {
    return listMembers(this.fight.state, this.world);
  }

  seat = (actor) => this.seats.find((seat) => seat.actor === actor)!;
  score = (actor) => this.seat(actor).due! - getCurrentTick(this.fight.state) + this.fight.state.segment;
  feet = (actor) => getFeetLeft(this.fight.state, this.seat(actor), this.world);
  ready = () => this.seats.filter(({ ready }) => ready).map(({ actor }) => actor);

  /** `dice` are a d6 for each side that can be surprised, and one for the distance. */
  begin(odds: [number, number] = [0, 0], dice = [1]) {
    this.dice.push(...dice);
    this.fight = new LocalRun(fightWorkflow, this.world, this.die);
    expect(this.fight.open({ combat: "Combat", odds })).toBeNull();
    return this;
  }

  /** The key of the refusal, if there is one. */
  tell = (type, more = {}) => this.fight.act({ type, ...more })?.refused;

  must(type, more = {}) {
    expect(this.tell(type, more)).toBeUndefined();
  }

  /** Each of `plans` is a d6, or null for none, and then the item, the target and anything else. */
  declare(plans: Record<string, [number | null, string?, string?, object?]>) {
    for (const [actor, [, item, target, more]] of Object.entries(plans)) {
      this.must("declare", { actor, item, target, ...more });
    }
    for (const [actor, [face]] of Object.entries(plans)) {
      if (face)
        expect(this.fight.roll(`${this.fight.state.round} ${actor}`, { faces: [face], claim: null })).toBeNull();
    }
    return this;
  }

  stepTo(segment) {
    while (this.fight.state.segment < segment) this.must("next");
  }

  /** Opens a deed as a player, and leaves it unrolled. */
  open(actor, { targets = [] as string[], gm = false, ...start }: any) {
    const action = new LocalRun(actionWorkflow, this.world, this.die);
    const refused = action.open({ who: this.who(actor), targets: targets.map(this.who), ...start }, gm)?.refused;
    return Object.assign(action, {
      refused,
      outcomes: () =>
        action.state.lines.map((line) => ({ ...getLineOutcome(line, action.state.lines), bonus: getLineBonus(line) })),
      modifiers: (line = 0) =>
        Object.fromEntries(action.state.lines[line]!.modifiers.map(({ key, value }) => [key, value])),
      luck: (on, points, line = 0) => action.act({ type: "luck", line, on, points })?.refused,
      /** Everyone who is asked lets it stand. */
      finish() {
        while (action.state.step !== "done")
          expect(action.act({ type: "stand", participant: action.state.asked[0]! })).toBeNull();
        return this;
      },
    });
  }

  roll(actor, start, faces: number[]) {
    const deed = this.open(actor, start);
    expect(deed.refused).toBeUndefined();
    expect(deed.roll("0", { faces, claim: null })).toBeNull();
    return deed;
  }

  /** `faces` are each blow's d20, followed by its damage dice. */
  attack = (actor, item, target, faces, more = {}) =>
    this.roll(actor, { mode: "attack", item, targets: [target], ...more }, faces);
  cast = (actor, item, face, targets: string[] = [], more = {}) =>
    this.roll(actor, { mode: "cast", item, targets, ...more }, [face]);
}

export const DECAY = "Sjin'Saar's Corrosive Decay";
export const LANYARD = "Morshoggoth's Evasive Lanyard";
