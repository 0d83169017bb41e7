/** Wounds and Soak rise from a token as they change. Foundry does the same for statuses by itself. */
import { PARTS, type Part } from "../rules/body/parts";
import { SEVERITIES } from "../rules/body/track";
import { getPath } from "../engine/workflow/paths";
import { formatSigned, t } from "../foundry/text";

type Changed = Actor.Implementation | Item.Implementation;

/** Each is a Part's Wounds of one severity, or its spent Soak. */
const MEASURES = PARTS.flatMap((part) => [...SEVERITIES, "soak" as const].map((kind) => ({ part, kind })));
const COLOURS = { hurt: "#ff7a5c", healed: "#86cc9c", soak: "#93b9f7" };

function countWoundsAndSoak({ system }: Changed): number[] {
  const wounds = (part: Part): unknown[] => [getPath(system, `parts.${part}.wounds`)].flat();
  return MEASURES.map(({ part, kind }) =>
    kind === "soak"
      ? Number(getPath(system, `spent.${part}`) ?? 0)
      : wounds(part).filter((severity) => severity === kind).length,
  );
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
  const now = countWoundsAndSoak(changed);
  const steps = MEASURES.map((each, at) => ({ ...each, by: (now[at] ?? 0) - Number(before[at]) })).filter(
    ({ by }) => by,
  );
  const hurt = new Set(steps.filter(({ by }) => by > 0).map(({ part }) => part));
  // On a full Part a Wound takes a lesser one's place, which is no healing.
  const shown = steps.filter(({ part, by }) => by > 0 || !hurt.has(part));
  const lines = shown.map(({ part, kind, by }) => {
    const what = kind === "soak" ? t("KTB.scroll.soak") : t(`KTB.severity.${kind}`);
    return t("KTB.scroll.line", { by: formatSigned(kind === "soak" ? -by : by), what, part: t(`KTB.part.${part}`) });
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
