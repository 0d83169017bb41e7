/** The draft stays on this device until it has become an actor, so that neither a reload nor a refusal loses it. */
import * as v from "valibot";
import { SYSTEM_ID } from "../../foundry/system";
import { DraftSchema, STEPS, createDraft } from "../../rules/creation/draft";
import { listPortraits } from "./inspiration";

declare module "@league-of-foundry-developers/foundry-vtt-types/configuration" {
  interface SettingConfig {
    /** By world and user, since they all share one browser's settings. */
    "kill-the-buddha.drafts": Record<string, unknown>;
  }
}

const SavedSchema = v.object({
  draft: DraftSchema,
  step: v.picklist(STEPS),
  /** The id of the card on which it was sent, which is also the id of the actor that it becomes. */
  card: v.optional(v.string()),
});
export type SavedDraft = v.InferOutput<typeof SavedSchema>;

function getOwnKey(): string {
  return `${game.world.id} ${game.userId}`;
}

export function registerDraftSetting(): void {
  game.settings.register(SYSTEM_ID, "drafts", { scope: "client", config: false, type: Object, default: {} });
}

export function loadDraft(): SavedDraft {
  const saved = game.settings.get(SYSTEM_ID, "drafts")[getOwnKey()];
  if (v.is(SavedSchema, saved) && !game.actors.has(saved.card ?? "")) return saved;
  return { draft: createDraft(listPortraits()[0] ?? ""), step: "concept" };
}

export function saveDraft(saved: SavedDraft): void {
  void game.settings.set(SYSTEM_ID, "drafts", { ...game.settings.get(SYSTEM_ID, "drafts"), [getOwnKey()]: saved });
}
