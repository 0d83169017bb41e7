import * as v from "valibot";
import { MemoryWorld } from "../../../src/engine/workflow/memory-world";
import { getPath } from "../../../src/engine/workflow/paths";
import type { DocumentSnapshot, SceneSnapshot, TokenSnapshot } from "../../../src/engine/workflow/snapshot";
import { WAVE_PATH, WaveSchema, type Wave } from "../../../src/rules/sword-state/wave";

function readWave(token: TokenSnapshot | null): Wave | undefined {
  const wave = token?.hidden ? getPath(token, WAVE_PATH) : undefined;
  return wave && v.is(WaveSchema, wave) ? wave : undefined;
}

/** A tab's documents. As in Foundry, a combatant hides and waits with its token, and a reserve is not on the map. */
export class Replica extends MemoryWorld {
  override document(uuid: string): DocumentSnapshot | null {
    const document = super.document(uuid);
    if (!document?.combatants) return document;
    const combatants = document.combatants.map((combatant) => {
      const token = this.token(combatant.token ?? "");
      return token?.hidden ? { ...combatant, hidden: true, wave: readWave(token) } : combatant;
    });
    return { ...document, combatants };
  }

  override scene(uuid: string): SceneSnapshot | null {
    const scene = super.scene(uuid);
    return scene?.tokens.some(readWave)
      ? { ...scene, tokens: scene.tokens.filter((token) => !readWave(token)) }
      : scene;
  }
}
