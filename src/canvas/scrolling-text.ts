/** Wounds and Soak rise from a token as they change. Foundry does the same for statuses by itself. */
import { uniqBy } from "es-toolkit";
import { getPartLabel } from "../foundry/part-label";
import type { Part } from "../rules/body/parts";
import { SEVERITIES, type Severity } from "../rules/body/track";
import type { ActorData, ArmorData } from "../rules/character/types";
import { getPath } from "../engine/workflow/paths";
import { formatSigned, t } from "../foundry/text";

type Changed = Actor.Implementation | Item.Implementation;

const COLOURS = { hurt: "#ff7a5c", healed: "#86cc9c", soak: "#93b9f7" };

/** A Part's Wounds of one severity, or its spent Soak. */
interface Count {
  part: Part;
  kind: Severity | "soak";
  count: number;
}

function countWoundsAndSoak({ system }: Changed): Count[] {
  const { parts = {}, spent = {} } = system as Partial<ActorData & ArmorData>;
  const wounds = Object.entries(parts).flatMap(([part, { wounds }]) =>
    SEVERITIES.map((kind) => ({ part, kind, count: wounds.filter((severity) => severity === kind).length })),
  );
  return [...wounds, ...Object.entries(spent).map(([part, count]) => ({ part, kind: "soak" as const, count }))];
}

/** Only the client that asks for a change sees what was there before, so it sends that along. */
function sendCountsBefore(changed: Changed, changes: object, options: object): void {
  if (!getPath(changes, "system.parts") && !getPath(changes, "system.spent")) return;
  const noted = getPath(options, "ktbBefore") as object | undefined;
  Object.assign(options, { ktbBefore: { ...noted, [changed.id ?? ""]: countWoundsAndSoak(changed) } });
}

function showScrollingText(actor: Actor.Implementation, lines: string[], kind: keyof typeof COLOURS): void {
  const { TOP, BOTTOM } = CONST.TEXT_ANCHOR_POINTS;
  const way = kind === "soak" ? BOTTOM : TOP;
  const style = { anchor: way, direction: way, fill: COLOURS[kind], fontSize: 26, stroke: 0, strokeThickness: 4 };
  for (const token of actor.token ? [actor.token] : actor.getActiveTokens(true, true)) {
    if (!token.object?.visible || token.isSecret) continue;
    void canvas.interface?.createScrollingText(token.object.center, lines.join("\n"), { ...style, duration: 3000 });
  }
}

function showChange(changed: Changed, _changes: object, options: object): void {
  const before = getPath(options, `ktbBefore.${changed.id}`);
  const actor = changed instanceof Actor ? changed : changed.actor;
  if (!Array.isArray(before) || !actor || !canvas.ready) return;
  // An entry that was deleted now counts 0.
  const blanks = (before as Count[]).map((each) => ({ ...each, count: 0 }));
  const counts = uniqBy([...countWoundsAndSoak(changed), ...blanks], ({ part, kind }) => `${part} ${kind}`);
  const steps = counts.flatMap(({ part, kind, count }) => {
    const by = count - ((before as Count[]).find((each) => each.part === part && each.kind === kind)?.count ?? 0);
    return by === 0 ? [] : { part, kind, by };
  });
  const hurt = new Set(steps.filter(({ by }) => by > 0).map(({ part }) => part));
  // On a full Part a Wound takes a lesser one's place, which is no healing.
  const shown = steps.filter(({ part, by }) => by > 0 || !hurt.has(part));
  const lines = shown.map(({ part, kind, by }) => {
    const what = kind === "soak" ? t("KTB.scroll.soak") : t(`KTB.severity.${kind}`);
    return t("KTB.scroll.line", { by: formatSigned(kind === "soak" ? -by : by), what, part: getPartLabel(part) });
  });
  const woundKind = hurt.size > 0 ? "hurt" : "healed";
  if (lines.length > 0) showScrollingText(actor, lines, actor === changed ? woundKind : "soak");
}

export function registerScrollingText(): void {
  for (const name of ["Actor", "Item"] as const) {
    Hooks.on(`preUpdate${name}`, sendCountsBefore);
    Hooks.on(`update${name}`, showChange);
  }
}
