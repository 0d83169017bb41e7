/** The draft stays on this device until it has become an actor, so that neither a reload nor a refusal loses it. */
import * as v from "valibot";
import { tryOrUndefined } from "../../engine/referee/try";
import { device } from "../../referee/device-storage";
import { DraftSchema, STEPS, createDraft } from "../../rules/creation/draft";
import { listPortraits } from "./inspiration";

const NAME = "new Wanderer";

const SavedSchema = v.object({
  draft: DraftSchema,
  step: v.picklist(STEPS),
  /** The id of the card on which it was sent, which is also the id of the actor that it becomes. */
  card: v.optional(v.string()),
});
export type SavedDraft = v.InferOutput<typeof SavedSchema>;

export function loadDraft(): SavedDraft {
  const saved = tryOrUndefined(() => v.parse(SavedSchema, JSON.parse(device.get(NAME) ?? "")));
  if (saved && !game.actors.has(saved.card ?? "")) return saved;
  return { draft: createDraft(listPortraits()[0] ?? ""), step: "concept" };
}

export function saveDraft(saved: SavedDraft): void {
  device.set(NAME, JSON.stringify(saved));
}
