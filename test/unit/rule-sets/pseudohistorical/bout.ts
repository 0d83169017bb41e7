import { expect } from "vitest";
import { LocalRun } from "../../../../src/engine/workflow/local-run";
import { MemoryWorld } from "../../../../src/engine/workflow/memory-world";
import { boutWorkflow } from "../../../../src/rule-sets/pseudohistorical/rules/bout";
import { listTaskOptions } from "../../../../src/rule-sets/pseudohistorical/rules/options";
import { listAwaitedTasks } from "../../../../src/rule-sets/pseudohistorical/rules/state";
import { fighter } from "../../../../tools/simulate/play/pseudohistorical";

export { armor, injury, weapon } from "../../../../tools/simulate/play/pseudohistorical";

/** Ann and Bob, each from their values and `items`. */
export function worldOf({ items: hers, ...ann }: any = {}, { items: his, ...bob }: any = {}) {
  return new MemoryWorld({ actors: [fighter("ann", ann, hers), fighter("bob", bob, his)] });
}

/** A bout that Ann starts, by default in melee with Bob. Injuries with a side fall on the right. */
export function play(world: MemoryWorld, start = {}) {
  const bout = new LocalRun(boutWorkflow, world, () => 1);
  const rejection = bout.open({ mode: "melee", who: { actor: "ann" }, target: { actor: "bob" }, ...start })?.refused;
  const actorOf = ({ seat }) => bout.state.parties[seat].actor;
  const taskOf = (actor) => listAwaitedTasks(bout.state).find((task) => actorOf(task) === actor);
  const tryRoll = (actor, faces, claim?) => bout.roll(String(taskOf(actor).id), { faces, claim })?.refused;
  const roll = (actor, ...faces) => expect(tryRoll(actor, faces)).toBeUndefined();
  return {
    ...{ world, bout, rejection, taskOf, tryRoll, roll },
    /** What is awaited, such as "bob check". */
    asked: () => listAwaitedTasks(bout.state).map((task) => `${actorOf(task)} ${task.type}`),
    choose: (actor, pick) => bout.act({ type: "choose", task: taskOf(actor).id, pick })?.refused,
    allowed: (actor) => listTaskOptions(bout.state, taskOf(actor), world).flatMap(({ pick, why }) => (why ? [] : pick)),
    /** The actor's last roll. */
    rolled: (actor) => bout.state.lines.findLast((line) => line.faces && actorOf(line) === actor),
    of: (uuid) => (world.actor(uuid)?.system ?? world.stored(uuid, "system")) as any,
    injuries: (actor) => (world.actor(actor).system as any).injuries.map(({ kind }) => kind),
  };
}

/** Both have made their melee rolls, with whatever is in hand. */
export function clash(hers, his, world = worldOf()) {
  const fight = play(world);
  fight.roll("ann", hers);
  fight.roll("bob", his);
  return fight;
}

/** As `clash`, and then whoever may deal harm does. */
export function harm(hers, his, world = worldOf()) {
  const fight = clash(hers, his, world);
  for (const actor of ["ann", "bob"]) if (fight.taskOf(actor)?.type === "blow") fight.choose(actor, "harm");
  return fight;
}
