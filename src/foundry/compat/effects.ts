import { isV14 } from "./generation";

export interface EffectChange {
  key: string;
  /** Whether it adds to the value, as against replacing, multiplying or bounding it. */
  adds: boolean;
}

const V13_ADD_MODE = 2;

/** V13 keeps an effect's changes on the effect, with a numbered mode. V14 keeps them in its `system`, with a type. */
export function listEffectChanges(effect: object): EffectChange[] {
  type Changes = { changes?: { key: string; mode?: number; type?: string }[] };
  const { changes = [] } = isV14() ? (effect as { system: Changes }).system : (effect as Changes);
  return changes.map((change) => ({
    key: change.key,
    adds: isV14() ? change.type === "add" : change.mode === V13_ADD_MODE,
  }));
}
