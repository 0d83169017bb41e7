/** What users do about any action of the main rules that rolls Checks, offers arts or calls for Morale. */
import type { WorkflowRun } from "../../../src/engine/referee/run";
import { toCharacter } from "../../../src/rules/character/character";
import type { CheckRequest } from "../../../src/rules/checks/request";
import { listOwedChecks } from "../../../src/rules/morale-checks/checks";
import type { MoraleState } from "../../../src/rules/morale/state";
import type { ReactingWorkflow } from "../../../src/rules/reactions/add-reactions";
import { randomCardWithArts, randomReaction } from "../play/random-reactions";
import type { Move, Player } from "./game";

function listMoraleCommands({ chance, gm, plays }: Player, { state }: WorkflowRun): unknown[] {
  const { aftermath } = state as { aftermath?: MoraleState };
  return (aftermath ? listOwedChecks(aftermath) : []).flatMap(([check, { actor }]) => {
    if (plays(actor) && chance.oneIn(4)) return { type: "giveUp", check };
    if (!gm || !chance.oneIn(4)) return [];
    return chance.pick([
      { type: "waiveMorale", check },
      { type: "setMoraleDemand", check, demand: chance.int(0, 3) },
    ]);
  });
}

/** One of this user's rolls, arts and Morale Checks, or one of the `commands` of the action's own. */
export function answerChecks(player: Player, run: WorkflowRun, commands: readonly unknown[] = []): Move | null {
  const { chance, world, plays } = player;
  const { workflow, state } = run;
  const rolls = (workflow.rolls?.wanted(state, world) ?? []).flatMap((roll): Move[] => {
    const character = plays(roll.actor) ? toCharacter(world.actor(roll.actor)) : null;
    return character ? [{ roll, card: randomCardWithArts(world, character, roll as CheckRequest, chance) }] : [];
  });
  const { listArtOffers } = workflow as Partial<ReactingWorkflow<object, unknown, unknown, unknown>>;
  const offers = listArtOffers?.(state as Parameters<typeof listArtOffers>[0], world) ?? [];
  const reaction = randomReaction(
    offers.filter(({ moment }) => plays(moment.situation.user.actor)),
    chance,
  );
  const all = [...commands, ...listMoraleCommands(player, run), ...(reaction ? [reaction] : [])];
  const moves = [...rolls, ...all.map((command) => ({ command }))];
  return moves.length > 0 ? chance.pick(moves) : null;
}
