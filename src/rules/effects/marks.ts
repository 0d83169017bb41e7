/** Marks and timed conditions: each has a source and a duration. */
import { partition, union } from "es-toolkit";
import { isRejection } from "../../engine/workflow/workflow";
import type { UpdateBatch } from "../../engine/workflow/update-batch";
import { getPendingCharacter } from "../character/apply-wounds";
import { ART_LIMITS, markShape, type Duration, type Mark } from "../character/art-shape";
import type { Character } from "../character/character";
import { isStatus, switchStatus } from "../character/statuses";
import type { Switch } from "../character/types";
import { LIMITS } from "../limits";
import type { ResultContext } from "./kinds";
import { getPeriod } from "./periods";

export function isMarkNamed(mark: Mark, label: string): boolean {
  return !mark.condition && mark.label.trim().toLowerCase() === String(label).trim().toLowerCase();
}

export function hasMark({ system }: Character, label: string): boolean {
  return system.marks.some((mark) => isMarkNamed(mark, label));
}

function getStoredMarks(batch: UpdateBatch, actor: string): Mark[] {
  return (batch.get(actor, "system.marks") ?? []) as Mark[];
}

/** The same mark from the same source is renewed, and does not stack. */
export function addMark(context: ResultContext, values: Partial<Mark> & Pick<Mark, "label" | "until">): void {
  const { batch, world, art, user, target, situation } = context;
  const period = getPeriod(world, values.until, situation);
  const mark = { ...markShape.create(), by: user.uuid, art: art.uuid, period, ...values };
  const others = getStoredMarks(batch, target.uuid).filter(
    ({ by, label, condition }) => by !== mark.by || label !== mark.label || condition !== mark.condition,
  );
  batch.set(target.uuid, "system.marks", [...others, mark].slice(-ART_LIMITS.marks));
  const bearers = mark.until === "released" && art.id ? batch.get(art.uuid, "system.bearers") : null;
  if (Array.isArray(bearers)) batch.set(art.uuid, "system.bearers", union(bearers, [target.uuid]));
}

/** A condition that someone already has for good is never cut short by a timed one. */
export function addCondition(context: ResultContext, id: Switch, until: Duration): void {
  const { batch, art, target } = context;
  const marks = getStoredMarks(batch, target.uuid);
  const isOn = target.system.conditions[id];
  if (isOn && !marks.some(({ condition }) => condition === id)) return;
  batch.set(target.uuid, `system.conditions.${id}`, true);
  // Timers go that would end a lasting condition, or that were left when it was taken off by hand.
  if (!isOn || until === "removed") {
    batch.set(
      target.uuid,
      "system.marks",
      marks.filter(({ condition }) => condition !== id),
    );
  }
  if (until !== "removed") addMark(context, { label: art.name.slice(0, LIMITS.label), condition: id, until });
}

/** Takes marks off, and ends each condition that only they kept up. Returns those that went. */
export function removeMarks(batch: UpdateBatch, actor: string, goes: (mark: Mark) => boolean): Mark[] {
  const [gone, kept] = partition(getStoredMarks(batch, actor), goes);
  if (gone.length === 0) return [];
  batch.set(actor, "system.marks", kept);
  for (const { condition } of gone) {
    const bearer = getPendingCharacter(batch, actor);
    if (!bearer || !isStatus(condition) || kept.some((mark) => mark.condition === condition)) continue;
    // A Cleaved Limb goes on Bleeding, and a full Head stays Stunned.
    if (condition === "bleeding" && bearer.system.conditions.bleedsOutAt !== null) continue;
    const changes =
      condition === "stunned" ? { "system.conditions.stunned": false } : switchStatus(bearer, condition, false);
    if (isRejection(changes)) continue;
    for (const [path, value] of Object.entries(changes)) batch.set(actor, path, value);
  }
  return gone;
}
