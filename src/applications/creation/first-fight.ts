import { SYSTEM_ID } from "../../foundry/system";
import { startExchange } from "../exchange";
import { getViewedScene, placeGroup } from "../sheets/place-group";
import { getActorRef, getTokenRefs } from "../targeting";

const THUG = `Compendium.${SYSTEM_ID}.goons.Actor.19rKJ8mzbLf2fM36`;

async function importThug(): Promise<Actor.Implementation | undefined> {
  const stock = (await foundry.utils.fromUuid(THUG)) as Actor.Implementation | null;
  return stock ? Actor.implementation.create(game.actors.fromCompendium(stock)) : undefined;
}

/** Sets a Thug on a new Wanderer: beside their token, if they have one on the GM's scene. */
export async function startFirstFight(wanderer: Actor.Implementation): Promise<void> {
  const scene = getViewedScene();
  const own = scene?.tokens.find(({ actorId }) => actorId === wanderer.id);
  const point = scene && own ? { x: own.x + scene.grid.size / 2, y: own.y + scene.grid.size / 2 } : undefined;
  // Off the map the Wounds fall on the actor itself, so only a token can be made from a Thug who is there already.
  const known = point && game.actors.find(({ _stats }) => _stats.compendiumSource === THUG);
  const thug = known ?? (await importThug());
  if (!thug) return;
  const placement = { count: 1, entrance: "shown", point } as const;
  const [name] = (scene && point && (await placeGroup(thug, scene, placement))) ?? [];
  const token = name ? scene?.tokens.getName(name) : undefined;
  const [foe = getActorRef(thug)] = token ? getTokenRefs(token) : [];
  const fighters = [
    { ...foe, side: 1 },
    { ...getActorRef(wanderer), side: 0 },
  ];
  await startExchange({ fighters, skipDialog: true });
}
