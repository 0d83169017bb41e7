/** A rest, or the end of a scene: champions regain their motes, and their Charms end. */
import * as v from "valibot";
import {
  ActorRefSchema,
  ParticipantSchema,
  arraySchema,
  createParticipant,
  instantWorkflow,
  reject,
  uniqueByActor,
  type GameSnapshot,
} from "../../../api/toolkit/rules";
import { findBattleOf } from "./battle-state";
import { WAR_REST, findFormat1Declaration } from "./format-1-declarations";
import { CHAMPION, type ChampionData } from "./types";

const MAX_CHAMPIONS = 60;

const StartSchema = v.strictObject({ champions: arraySchema(ActorRefSchema, MAX_CHAMPIONS) });
const BegunSchema = v.object({ type: v.literal("begun"), champions: v.array(ParticipantSchema) });
/** The motes that each champion regained, in their order. */
const LandedSchema = v.object({ type: v.literal("landed"), regained: v.array(v.number()) });

function findChampion(world: GameSnapshot, uuid: string): ChampionData | null {
  const actor = world.actor(uuid);
  return actor?.type === CHAMPION ? (actor.system as ChampionData) : null;
}

export function needsRest(world: GameSnapshot, uuid: string): boolean {
  const champion = findChampion(world, uuid);
  if (!champion) return false;
  const hasDeclared = champion.declarations.length > 0 || findFormat1Declaration(world, uuid) !== undefined;
  return hasDeclared || champion.motes.value < champion.motes.max;
}

export const warRestWorkflow = instantWorkflow({
  kind: WAR_REST,
  schemas: { start: StartSchema, begun: BegunSchema, landed: LandedSchema },
  mayOpen: ({ champions: [first, second] }) => (first && !second ? { owner: first.actor } : "gm"),
  validate({ champions }, { world }) {
    if (champions.some(({ actor }) => findBattleOf(world, actor))) return reject("heavenly.noRestInBattle");
    return champions.some(({ actor }) => needsRest(world, actor)) ? null : reject("heavenly.rested");
  },
  begin({ champions }, world) {
    const weary = uniqueByActor(champions).filter(({ actor }) => needsRest(world, actor));
    return { type: "begun" as const, champions: weary.map((champion) => createParticipant(world, champion)) };
  },
  actors: ({ champions }) => champions.map(({ actor }) => actor),
  apply({ champions }, batch) {
    const regained = champions.map(({ actor }) => {
      const champion = findChampion(batch.world, actor);
      if (!champion) return 0;
      const motes = Math.max(0, champion.motes.max - champion.motes.value);
      batch.add(actor, "system.motes.value", motes);
      batch.set(actor, "system.declarations", []);
      return motes;
    });
    return [{ type: "landed" as const, regained }];
  },
});
