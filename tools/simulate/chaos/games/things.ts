/** Few things, which everyone hands over, grabs and uses up at once. */
import { createActorSnapshot, createItemSnapshot } from "../../../../src/rules/character/factories";
import { afterFightWorkflow } from "../../../../src/rules/things/after-fight";
import { handOverWorkflow } from "../../../../src/rules/things/hand-over";
import { getPurse, getQuantity, listThings } from "../../../../src/rules/character/things";
import { useGearWorkflow } from "../../../../src/rules/things/use-gear";
import type { Game } from "../game";

const CAST = ["hero0", "hero1", "goon"];

function createHolder(uuid: string): ReturnType<typeof createActorSnapshot> {
  const tea = createItemSnapshot("gear", "tea", { quantity: 3, then: [{ type: "text", text: "It is hot." }] });
  const sword = createItemSnapshot("weapon", "sword", { lost: uuid === "hero1" });
  const isGoon = uuid === "goon";
  return createActorSnapshot(isGoon ? "goon" : "wanderer", uuid, { purse: 10, "conditions.givenUp": isGoon }, [
    tea,
    sword,
  ]);
}

export const game: Game = {
  workflows: [handOverWorkflow, useGearWorkflow, afterFightWorkflow],
  world: () => ({ actors: CAST.map(createHolder) }),
  starts: 12,
  open({ chance, gm, plays, world }) {
    if (gm && chance.oneIn(6))
      return { workflow: afterFightWorkflow, start: { fighters: CAST.map((actor) => ({ actor })) } };
    const me = { actor: chance.pick(CAST.filter(plays)) };
    const other = { actor: chance.pick(CAST.filter((actor) => actor !== me.actor)) };
    const how = chance.pick(["give", "take"]);
    const [from, to] = how === "give" ? [me, other] : [other, me];
    const holder = world.actor(from.actor);
    if (!holder) return null;
    const things = listThings(holder)
      .filter(() => chance.oneIn(2))
      .map((thing) => ({ id: thing.id, quantity: chance.int(1, getQuantity(thing)) }));
    const tea = holder.items.find(({ name }) => name === "tea");
    if (tea && how === "give" && chance.oneIn(4))
      return { workflow: useGearWorkflow, start: { who: me, item: tea.id, target: me } };
    const coins = chance.oneIn(2) ? chance.int(0, getPurse(holder)) : 0;
    return { workflow: handOverWorkflow, start: { how, from, to, things, coins } };
  },
  move: () => null,
};
