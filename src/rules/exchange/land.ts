/** Closes a Rank: everything that was not stopped lands at once. */
import { isEqual } from "es-toolkit";
import type { Wound } from "../body/body";
import { getPendingCharacter, applyWounds, loseWeapon } from "../character/apply-wounds";
import { landCheck } from "../morale/roll";
import { findWeapon } from "../character/weapons";
import { LIMITS } from "../limits";
import { UpdateBatch } from "../../engine/workflow/update-batch";
import { SMASHING } from "../space/collision";
import { walk, type Walked } from "../space/positions";
import type { Step } from "../space/distance-source";
import type { ExchangeEventOf, ExchangeEvent, OptionResult, FighterWoundResult } from "./events";
import { previewRank, type OptionPreview } from "./preview-rank";
import { listBreakableItems } from "./validate-option";
import { landSelf } from "./land-self";
import { ADVANTAGE_DICE, getOptionTarget, type Option } from "./option";
import { listFreeWeapons, projectHolds, type ProjectedFighter } from "./projected-fighter";
import { getOpenRank, getRuledOption } from "./state";
import { getPositions, type Holds, type ExchangeContext } from "./context";
import { reject, type Die } from "../../engine/workflow/workflow";
import { ArtPlan } from "../reactions/plan";
import { planRankArts, type ShapedPreview } from "./art-moments";
import { addArtWounds } from "./art-wounds";
import { shapeCollisions } from "./collisions";
import { listOptionSteps } from "./steps";
import { landTakeUp } from "./take-up";
import { landStunts } from "./stunts";
import { mergeOutcomes } from "../effects/facts";

/** An Option that lands. */
interface LandingOption {
  preview: OptionPreview;
  option: Option;
  projected: ProjectedFighter;
}

const HOLD_ORDER = ["break", "control", "pin"];

function landHolds(context: ExchangeContext, landings: readonly LandingOption[], batch: UpdateBatch): Holds {
  const ordered = HOLD_ORDER.flatMap((type) => landings.filter(({ option }) => option.type === type));
  const holds = ordered.reduce(
    (each, { projected, option }) => projectHolds(each, projected.fighter, option),
    context.holds,
  );
  for (const { seat, actor } of context.exchange.fighters) {
    if (holds[seat] !== context.holds[seat]) batch.set(actor, "system.holds", holds[seat]);
  }
  return holds;
}

function listSteps({ option, projected }: LandingOption): Step[] {
  return listOptionSteps(projected.fighter.seat, option);
}

/** What an Option does besides Wounding, holding and moving. */
function landEffect(context: ExchangeContext, { option, projected, preview }: LandingOption, batch: UpdateBatch): void {
  const foe = context.characters[getOptionTarget(option) ?? projected.fighter.seat];
  if (!foe) return;
  if (option.type === "knockDown") batch.set(foe.uuid, "system.conditions.knockedDown", true);
  if (option.type === "offBalance") batch.set(foe.uuid, "system.conditions.offBalance", true);
  if (option.type === "disarm") {
    const weapon = findWeapon(foe, option.item);
    if (weapon) loseWeapon(batch, weapon);
  }
  if (option.type === "damage") {
    const thing = listBreakableItems(foe).find(({ id }) => id === option.item);
    const smashing = listFreeWeapons(projected).some(({ system }) => system.tags.includes("smashing"));
    if (thing) batch.add(thing.uuid, "system.durability.value", smashing ? -SMASHING : -1);
  }
  if ("advantage" in option && option.advantage) {
    const { uuid } = projected.me;
    const won = { label: option.advantage, dice: preview.declaration.ruling.dice ?? ADVANTAGE_DICE };
    batch.set(uuid, "system.advantages", [...(getPendingCharacter(batch, uuid)?.system.advantages ?? []), won]);
  }
}

function landWounds(
  context: ExchangeContext,
  landings: readonly LandingOption[],
  walked: Walked,
  crashes: ReadonlyMap<number, Wound | null>,
  batch: UpdateBatch,
): { tolls: FighterWoundResult[]; soaked: Wound[] } {
  const soaked: Wound[] = [];
  const tolls = context.exchange.fighters.flatMap(({ seat, actor }): FighterWoundResult[] => {
    const metres = walked.collisions.find((collision) => collision.seat === seat)?.metres;
    const crash = crashes.get(seat);
    const dealt = landings.flatMap(({ option, preview }) =>
      getOptionTarget(option) === seat ? (preview.verdict?.wound ?? []) : [],
    );
    const wounds = crash ? [...dealt, crash] : dealt;
    if (wounds.length === 0) return [];
    const { disabled, cleaved, died, shaken, soaked: stopped } = applyWounds(batch, actor, wounds);
    soaked.push(...stopped);
    const woundResult: Omit<FighterWoundResult, "seat"> = {
      ...(disabled.length > 0 && { disabled }),
      ...(cleaved.length > 0 && { cleaved }),
      ...(died && { died }),
      ...(shaken && { shaken }),
      ...(crash && {
        collision: {
          metres: metres ?? 0,
          severity: crash.severity,
          ...(crash.part !== "torso" && { part: crash.part }),
          ...(stopped.includes(crash) && { soaked: true }),
        },
      }),
    };
    return Object.keys(woundResult).length > 0 ? [{ seat, ...woundResult }] : [];
  });
  return { tolls, soaked };
}

/** How far an Option moved someone, to a tenth of a metre, if that is short of what was declared. */
function measureShortMove(landing: LandingOption | undefined, { shares }: Walked): number | undefined {
  const [step] = landing ? listSteps(landing) : [];
  if (!step) return undefined;
  const declared = Math.abs(step.metres);
  const moved = declared * (shares[step.seat] ?? 1);
  return declared - moved > 0.05 ? Math.round(moved * 10) / 10 : undefined;
}

function createOptionResult(
  { is, why, verdict, turnedAside }: ShapedPreview,
  soaked: readonly Wound[],
  metres: number | undefined,
): OptionResult {
  const wound = is === "landed" ? (verdict?.wound ?? turnedAside) : undefined;
  return {
    is,
    ...(why && { why: why.refused }),
    ...(wound && { part: wound.part, severity: wound.severity }),
    ...(wound && soaked.includes(wound) && { soaked: true }),
    ...(turnedAside && { turnedAside: true }),
    ...(verdict?.item && { item: verdict.item.slice(0, LIMITS.label) }),
    ...(metres !== undefined && { metres }),
  };
}

/** Batches the open Rank's consequences as they stand. On a spare `UpdateBatch` this is a preview, which needs no die. */
export function resolveRank(context: ExchangeContext, batch: UpdateBatch, die?: Die): ExchangeEventOf<"landed"> {
  const { exchange } = context;
  const rankPreview = previewRank(context);
  const { projections } = rankPreview;
  const artPlan = new ArtPlan(batch, exchange.arts.chosen);
  const previews = planRankArts(context, rankPreview, artPlan);
  const landings = previews.flatMap((preview): LandingOption[] => {
    const { by } = preview.declaration;
    const option = getRuledOption(preview.declaration);
    const projected = projections[by];
    return preview.is === "landed" && option && projected ? [{ preview, option, projected }] : [];
  });
  for (const { seat, actor, fresh, rolled } of exchange.fighters) {
    const projected = projections[seat];
    if (projected) landSelf(batch, projected.me);
    if (fresh && rolled) landCheck(batch, actor, rolled);
  }
  const outrun = landings.filter(
    ({ option, projected }) => option.type === "takeUp" && !landTakeUp(batch, projected, option),
  );
  for (const landing of landings) landEffect(context, landing, batch);
  const walked = walk(getPositions(context, landHolds(context, landings, batch)), landings.flatMap(listSteps));
  for (const { token, position } of walked.positions) batch.set(token, "position", position);
  const crashes = shapeCollisions(context, previews, walked, artPlan);
  const { tolls, soaked } = landWounds(context, landings, walked, crashes, batch);
  const stunts = die ? [landStunts(context, previews, batch, die)] : [];
  const { facts, wounded } = mergeOutcomes([...stunts, artPlan.finish(die)]);
  const results = previews.map((preview) => {
    const landing = landings.find((each) => each.preview === preview);
    const isOutrun = landing && outrun.includes(landing);
    if (isOutrun)
      return createOptionResult({ ...preview, is: "failed", why: reject("things.gone") }, soaked, undefined);
    return createOptionResult(preview, soaked, measureShortMove(landing, walked));
  });
  return {
    type: "landed",
    results,
    tolls: addArtWounds(exchange, tolls, wounded),
    ...(facts.length > 0 && { arts: facts }),
    ...(!isEqual(walked.ground, exchange.ground) && { ground: walked.ground }),
  };
}

/** Lands the Rank, unless it would kill or Cleave a Wanderer and the GM has yet to see that. */
export function landRank(context: ExchangeContext, batch: UpdateBatch, die: Die): ExchangeEvent[] {
  // An art may roll dice. What lands must be what was judged not to be grave, so those dice are kept.
  const faces: number[] = [];
  const rollAndKeep: Die = (sides) => (faces[faces.length] = die(sides));
  const hasWanderer = context.characters.some((character) => !character?.goon);
  if (hasWanderer && !getOpenRank(context.exchange)?.approved) {
    const { tolls } = resolveRank(context, new UpdateBatch(context.world), rollAndKeep);
    const seats = tolls
      .filter(({ seat, died, cleaved }) => (died || cleaved) && !context.characters[seat]?.goon)
      .map(({ seat }) => seat);
    if (seats.length > 0) return [{ type: "grave", seats }];
  }
  return [resolveRank(context, batch, (sides) => faces.shift() ?? die(sides))];
}
