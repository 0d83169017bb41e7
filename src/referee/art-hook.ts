import * as v from "valibot";
import type { WorkflowRun } from "../engine/referee/run";
import { isRecord } from "../engine/workflow/paths";
import { ArtFactSchema, type ArtFact } from "../rules/effects/facts";

/** Each kind of card keeps its facts where it likes, so they are found by their shape. */
function findUses(value: unknown): ArtFact[] {
  if (!isRecord(value)) return [];
  if (value.key === "used" && v.is(ArtFactSchema, value)) return [value];
  return Object.values(value).flatMap(findUses);
}

/** Fires `useArt` for each art that the run's latest landing paid for. */
export function announceArtUses({ key, messageId, workflow, events, landings }: WorkflowRun): void {
  for (const { art, name, by } of findUses(events.slice(landings.at(-1) ?? 0))) {
    Hooks.callAll("kill-the-buddha.useArt", { key, kind: workflow.kind, messageId, actor: by, item: art, name });
  }
}
