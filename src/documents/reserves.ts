/** Holding tokens back as a wave. Only a GM can. */
import { WAVE_PATH, type Wave } from "../rules/sword-state/wave";
import { readWave } from "./scene-snapshots";

type Tokens = readonly TokenDocument.Implementation[];

export function createWave(): Wave {
  return { id: foundry.utils.randomID(), cut: null, telegraph: "" };
}

/** Hides tokens of one scene, and writes their wave or a part of it. */
export async function storeWave(tokens: Tokens, wave: Partial<Wave>): Promise<void> {
  const updates = tokens.map(({ id }) => ({ _id: id, hidden: true, [WAVE_PATH]: wave }));
  await tokens[0]?.parent?.updateEmbeddedDocuments("Token", updates);
}

async function enrolWaitingTokens(combat: Combat.Implementation, scene: Scene.Implementation): Promise<void> {
  const isEnrolled = ({ uuid }: Tokens[number]): boolean => combat.combatants.some(({ token }) => token?.uuid === uuid);
  const waiting = scene.tokens.filter((token) => !!readWave(token) && !isEnrolled(token));
  const data = waiting.map(({ id, actorId }) => ({ tokenId: id, sceneId: scene.id, actorId, hidden: true }));
  if (data.length > 0) await combat.createEmbeddedDocuments("Combatant", data);
}

/** A token does not show as enrolled until the server has answered, so enrolments take turns. */
const enrolment = new foundry.utils.Semaphore(1);

/** Adds a scene's waves to a Combat, as hidden combatants. The tracker keeps them apart until they arrive. */
export function enrolReserves(combat: Combat.Implementation, scene: Scene.Implementation): Promise<void> {
  return enrolment.add(() => enrolWaitingTokens(combat, scene));
}

export async function holdInReserve(tokens: Tokens, combat: Combat.Implementation): Promise<void> {
  await storeWave(tokens, createWave());
  const scene = tokens[0]?.parent;
  if (scene) await enrolReserves(combat, scene);
}
