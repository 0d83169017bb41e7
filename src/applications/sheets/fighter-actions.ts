/** What the buttons on a fighter's sheet do. Each reads the live documents, never what was drawn. */
import { clamp, isEqual } from "es-toolkit";
import { editByRule, editWithUndo } from "../../documents/edit";
import { updateDocument, type Changes } from "../../documents/write";
import { getTrack } from "../../rules/body/body";
import type { Part } from "../../rules/body/parts";
import { getCore } from "../../rules/body/plans";
import { SEVERITIES, type Severity } from "../../rules/body/track";
import { growthWorkflow } from "../../rules/growth/workflow";
import { validateFetch } from "../../rules/things/hand-over";
import { world } from "../../referee";
import { postRun } from "../chat";
import { getMaxMorale, type Character } from "../../rules/character/character";
import {
  readyWeapon,
  removeWound,
  resizeMorale,
  listUnassignedRatings,
  toggleCovered,
} from "../../rules/character/edits";
import { applyWounds } from "../../rules/character/apply-wounds";
import { advantageShape, improvisedShape, type ActorData } from "../../rules/character/types";
import { getFlame } from "../../rules/character/flame";
import { removeMarks } from "../../rules/effects/marks";
import { stepSoak } from "../../rules/character/soak";
import { CORES } from "../../rules/character/traits";
import { findWeapon, findUnusableReason } from "../../rules/character/weapons";
import { getPath, withPath } from "../../engine/workflow/paths";
import { SYSTEM_ID } from "../../foundry/system";
import { t, warn } from "../../foundry/text";
import { listSheetButtons } from "../api/sheet-extensions";
import { findActingActor, getActorRef, getPrivacyOption } from "../targeting";
import { postArt, releaseInstalledArt, useArt } from "../art/launch";
import { promptCheck } from "../checks/dialog";
import { useWeapon } from "../checks/use-weapon";
import { reload } from "../shot";
import { BodyPlanEditor } from "./body-plan";
import { getButtonTraits } from "./drag-data";
import { releaseHold } from "./release";
import { GiveDialog } from "../things/give-dialog";
import { LootWindow } from "../things/loot-window";
import { useGear } from "../things/use-gear";

export interface SheetClick {
  actor: Actor.Implementation;
  character: Character;
  stored: ActorData;
  event: MouseEvent;
  data: DOMStringMap;
  /** The item of the row that was clicked. */
  item: Item.Implementation | undefined;
}

export const SPREAD_SKIPPED = `flags.${SYSTEM_ID}.spreadSkipped`;

function getClickedPart({ character, data }: SheetClick): Part {
  return data.part ?? getCore(character.plan);
}

function getClickedSeverity({ data }: SheetClick): Severity {
  return SEVERITIES.find((severity) => severity === data.severity) ?? "flesh";
}

/** Morale that was full stays full when its maximum changes, and never stays above it. */
export function addMoraleChange(character: Character, stored: ActorData, changes: Changes): Changes {
  let changed = character;
  for (const [path, value] of Object.entries(changes)) {
    const prepared = getPath(changed, path);
    const old = getPath({ system: stored }, path);
    if (typeof value !== "number" || typeof prepared !== "number" || typeof old !== "number") continue;
    // By the difference, so that what Active Effects add still counts.
    changed = withPath(changed, path, prepared + value - old);
  }
  const before = getMaxMorale(character);
  const after = getMaxMorale(changed);
  if (before === after) return changes;
  const { value, uncapped } = resizeMorale(stored.morale, before, after);
  return { ...changes, "system.morale.value": value, "system.morale.uncapped": uncapped };
}

/** These open a dialog, roll or wait for the referee, and may take any time. */
export const PROMPTS: Record<string, (click: SheetClick) => unknown> = {
  rollTrait: ({ actor, character, data, event }) =>
    promptCheck(
      { actor, kind: "plain", choice: { ...getButtonTraits(character, data), weapon: null, extra: [] } },
      { skipDialog: event.shiftKey },
    ),
  useWeapon: ({ actor, data, event }) => useWeapon(actor, data.weapon || null, { skipDialog: event.shiftKey }),
  editPlan: ({ actor }) => new BodyPlanEditor(actor).render({ force: true }),
  reload: ({ actor, item }) => item?.id && reload(getActorRef(actor), item.id),
  useArt: ({ item }) => item && useArt(item),
  releaseArt: ({ item }) => item && releaseInstalledArt(item),
  postArt: ({ item }) => item && postArt(item),
  handOver: ({ actor }) => {
    const giver = findActingActor(actor);
    return giver && new GiveDialog(getActorRef(giver)).open();
  },
  loot: ({ actor }) => {
    const looter = findActingActor(actor);
    return looter && new LootWindow(looter).render({ force: true });
  },
  useGear: ({ actor, character, item }) => {
    const [user, gear] = [findActingActor(actor), character.gear.find(({ id }) => id === item?.id)];
    return user && gear && useGear(user, gear.id, gear.system.then);
  },
  takeBack({ actor, data: { entry = "" } }) {
    const party = [getActorRef(actor)];
    return postRun(growthWorkflow, { party, terms: { verb: "takeBack", entry } }, getPrivacyOption(party));
  },
  runCommand: ({ actor, character, data, event }) => {
    const button = listSheetButtons(actor, character).find(({ id }) => id === data.command);
    if (!button) return;
    const acting = button.forPrototype ? actor : findActingActor(actor);
    return acting && button.run(acting, { skipDialog: event.shiftKey });
  },
};

/** These write at once, and run in turn, so that quick clicks each count. */
export const EDITS: Record<string, (click: SheetClick) => unknown> = {
  addWound: (click) =>
    editWithUndo(click.actor, (batch) =>
      applyWounds(batch, click.actor.uuid, [
        { part: getClickedPart(click), severity: getClickedSeverity(click), ignoresSoak: true },
      ]),
    ),
  removeWound: (click) => {
    const part = getClickedPart(click);
    const severity = getClickedSeverity(click);
    const isLent =
      getTrack(click.character, part).includes(severity) && !click.stored.parts[part]?.wounds.includes(severity);
    if (isLent) return warn(t("KTB.sheet.woundFromEffect"));
    return editWithUndo(click.actor, (batch) => removeWound(batch, click.actor.uuid, part, severity));
  },
  stepSoak: (click) =>
    editByRule(click.actor, (batch) =>
      stepSoak(batch, click.character, getClickedPart(click), click.data.step === "1" ? 1 : -1),
    ),
  toggleStatus: ({ actor, data }) => actor.toggleStatusEffect(data.status ?? ""),
  toggleCovered: (click) =>
    updateDocument(click.actor, {
      "system.conditions.covered": toggleCovered({ ...click.character, system: click.stored }, getClickedPart(click)),
    }),
  releaseHold: (click) =>
    releaseHold({ by: click.data.by ?? "", held: click.data.held ?? "", part: getClickedPart(click) }),
  stepMorale({ actor, character, stored, data }) {
    const step = Number(data.step);
    const spendsExtra = step < 0 && character.system.morale.value > stored.morale.value;
    if (spendsExtra) return updateDocument(actor, { "system.morale.extraSpent": stored.morale.extraSpent - step });
    return updateDocument(actor, {
      "system.morale.value": Math.max(0, Math.min(getMaxMorale(character), stored.morale.value + step)),
      "system.morale.uncapped": null,
    });
  },
  stepFlame: ({ actor, character, stored, data }) => {
    const burnt = stored.flame.burnt - clamp(Number(data.step), -getFlame(character).value, stored.flame.burnt);
    return updateDocument(actor, { "system.flame.burnt": burnt });
  },
  setReaction: ({ item, data }) => item && updateDocument(item, { "system.reaction": data.mode }),
  removeMark: ({ actor, stored, data }) => {
    const clicked = stored.marks[Number(data.index)];
    if (clicked?.label !== data.label) return;
    return editWithUndo(actor, (batch) => removeMarks(batch, actor.uuid, (mark) => isEqual(mark, clicked)));
  },

  spreadCore: ({ actor, character, stored, data }) => {
    const core = CORES.find((id) => id === data.spread) ?? "physique";
    const rating = stored.cores[core] > 1 ? 1 : (listUnassignedRatings(stored.cores)[0] ?? 1);
    return updateDocument(actor, addMoraleChange(character, stored, { [`system.cores.${core}`]: rating }));
  },
  skipSpread: ({ actor }) => updateDocument(actor, { [SPREAD_SKIPPED]: true }),

  addAdvantage: ({ actor, stored }) =>
    updateDocument(actor, { "system.advantages": [...stored.advantages, advantageShape.create()] }),
  removeAdvantage: ({ actor, stored, data }) =>
    updateDocument(actor, { "system.advantages": stored.advantages.toSpliced(Number(data.index), 1) }),
  improvise: ({ actor }) =>
    updateDocument(actor, { "system.improvised": { ...improvisedShape.create(), name: t("KTB.sheet.improvised") } }),
  dropImprovised: ({ actor }) => updateDocument(actor, { "system.improvised": null }),

  toggleItem: ({ item, data: { path = "" } }) => item && updateDocument(item, { [path]: !getPath(item._source, path) }),
  readyWeapon: async ({ actor, character, item }) => {
    const weapon = findWeapon(character, item?.id);
    if (!item || !weapon) return;
    if (weapon.system.readied && !findUnusableReason(character, weapon))
      return updateDocument(item, { "system.readied": false });
    const tooFar = !game.user.isGM && validateFetch(world, getActorRef(actor), weapon);
    if (tooFar) return warn(tooFar);
    const why = await editByRule(actor, (batch) => readyWeapon(batch, character, weapon.id));
    // It can still be picked up and carried.
    if (why && weapon.system.lost) await updateDocument(item, { "system.lost": false, "system.readied": false });
    if (why) warn(t(`KTB.sheet.unusable.${why}`, { name: weapon.name }));
  },
};
