import { isEqual } from "es-toolkit";
import { editByRule } from "../../documents/edit";
import { findActor, snapshotCharacter } from "../../documents/actor-snapshots";
import type { Changes } from "../../documents/write";
import type { Part } from "../../rules/body/parts";
import { getCampaignNumbers } from "../../rules/campaign/numbers";
import { readyWeapon } from "../../rules/character/edits";
import { listUsuallyCovered } from "../../rules/character/statuses";
import type { ActorData, Cover } from "../../rules/character/types";
import { listReadiedWeapons } from "../../rules/character/weapons";
import { countUsesLeft } from "../../rules/effects/costs";
import { getPath } from "../../engine/workflow/paths";
import { getSystemPath } from "../../foundry/system";
import { t } from "../../foundry/text";
import { listSheetButtons, type SheetButton } from "../api/sheet-extensions";
import { findKnownRef, identify } from "../targeting";
import { prepareFighterContext, type FighterContext } from "./context/fighter";
import { TABS, type CommandView, type Tab } from "./context/fighter-state";
import { buildDragData } from "./drag-data";
import { EDITS, PROMPTS, SPREAD_SKIPPED, addMoraleChange, type SheetClick } from "./fighter-actions";
import { findRowItem, listActiveEffects } from "./lists";
import { listNamedHolds } from "./release";
import { HolderSheet } from "./holder-sheet";
import { enqueueWrite, defineSheetParts } from "./sheet-mixin";

import ActorSheetV2 = foundry.applications.sheets.ActorSheetV2;
import { onRunChange, world } from "../../referee";
import { countPromisedRounds } from "../../rules/shot/cut";

function prepareCommand({ id, label, icon }: SheetButton): CommandView {
  if (!icon) return { id, label: t(label) };
  const path = icon.startsWith("systems/") ? icon : getSystemPath(icon);
  // A relative URL in a custom property would resolve against the stylesheet.
  return { id, label: t(label), iconUrl: new URL(path, document.baseURI).href };
}

/** The sheet of anyone with a body: it plays by default, edits on request, and shows little to a limited user. */
export class FighterSheet extends HolderSheet {
  static override DEFAULT_OPTIONS: ActorSheetV2.DefaultOptions = {
    actions: {
      ...Object.fromEntries(Object.keys({ ...PROMPTS, ...EDITS }).map((name) => [name, FighterSheet.#onAction])),
      changeView: FighterSheet.#changeView,
      openPart: FighterSheet.#changeView,
    },
  };

  #editing = false;
  #tab: Tab = "violence";
  #part: Part | null = null;
  /** As last drawn. */
  #firedRounds: Record<string, number> = {};
  #stopWatching: (() => void) | undefined;

  get #stored(): ActorData {
    return this.actor._source.system as unknown as ActorData;
  }

  protected override _initializeApplicationOptions(options: never): ActorSheetV2.Configuration {
    const merged = super._initializeApplicationOptions(options);
    if (merged.document.limited) merged.position = { ...merged.position, width: 440, height: "auto" };
    return merged;
  }

  protected override templateData(): FighterContext | null {
    const { actor, isEditable: editable } = this;
    const character = snapshotCharacter(actor);
    if (actor.limited || !character) return null;
    this.#firedRounds = this.#countFiredRounds();
    return prepareFighterContext({
      character,
      stored: this.#stored,
      editable,
      editing: editable && this.#editing,
      isGM: game.user.isGM,
      tab: this.#tab,
      openPart: this.#part,
      holds: listNamedHolds(actor),
      commands: listSheetButtons(actor, character).map(prepareCommand),
      hasSkippedSpread: Boolean(getPath(actor, SPREAD_SKIPPED)),
      hasActiveEffects: listActiveEffects(actor).length > 0,
      numbers: getCampaignNumbers(world),
      worldTime: game.time.worldTime,
      usesLeft: Object.fromEntries(
        character.technicks.map((art) => [art.id, countUsesLeft(world, art, { user: { actor: character.uuid } })]),
      ),
      markSources: Object.fromEntries(
        character.system.marks.map(({ by }) => [by, findActor(by) ? identify(findKnownRef(by)).name : ""]),
      ),
      firedRounds: this.#firedRounds,
    });
  }

  #countFiredRounds(): Record<string, number> {
    const { items, uuid } = this.actor;
    const weapons = items.filter(({ type }) => type === "weapon");
    return Object.fromEntries(weapons.map(({ id }) => [id, countPromisedRounds(world, uuid, id ?? "")]));
  }

  protected override async _onFirstRender(context: never, options: never): Promise<void> {
    await super._onFirstRender(context, options);
    // A shot claims its rounds before it changes the actor, so Foundry would not redraw the sheet for it.
    this.#stopWatching = onRunChange(() => {
      if (this.rendered && !this.actor.limited && !isEqual(this.#countFiredRounds(), this.#firedRounds))
        void this.render();
    });
  }

  protected override _onClose(options: never): void {
    super._onClose(options);
    this.#stopWatching?.();
  }

  protected override async _onRender(context: never, options: never): Promise<void> {
    await super._onRender(context, options);
    this.element.classList.toggle("is-limited", this.actor.limited);
    this.element.classList.toggle("shows-story", this.#tab === "story");
  }

  _withConsequences(changes: Changes): Changes {
    const character = snapshotCharacter(this.actor);
    const cover = changes["system.conditions.cover"] as Cover | undefined;
    if (cover && character)
      return { ...changes, "system.conditions.covered": listUsuallyCovered(character.plan, cover) };
    return character ? addMoraleChange(character, this.#stored, changes) : changes;
  }

  protected override async _onDragStart(event: DragEvent): Promise<void> {
    const character = snapshotCharacter(this.actor);
    const data = character && buildDragData(character, (event.currentTarget as HTMLElement).dataset);
    if (data) event.dataTransfer?.setData("text/plain", JSON.stringify(data));
    else await super._onDragStart(event);
  }

  /** A weapon dropped on empty hands is readied. */
  protected override async _onDropItem(
    event: DragEvent,
    item: Item.Implementation,
  ): Promise<Item.Implementation | null> {
    const known = new Set(this.actor.items.keys());
    const result = await super._onDropItem(event, item);
    const character = snapshotCharacter(this.actor);
    const added = character?.weapons.find(({ id }) => !known.has(id));
    if (
      character &&
      added &&
      listReadiedWeapons(character).every(({ id, system }) => id === added.id || system.natural)
    ) {
      await editByRule(this.actor, (batch) => readyWeapon(batch, character, added.id));
    } else if (added) await this.actor.items.get(added.id)?.update({ system: { readied: false, lost: false } });
    return result;
  }

  static async #onAction(this: FighterSheet, event: MouseEvent, target: HTMLElement): Promise<void> {
    const { action = "" } = target.dataset;
    const run = (handler?: (click: SheetClick) => unknown): unknown => {
      const { actor } = this;
      const character = handler && snapshotCharacter(actor);
      if (!character || !this.isEditable) return;
      return handler({
        actor,
        character,
        event,
        stored: this.#stored,
        data: target.dataset,
        item: findRowItem(this, target),
      });
    };
    // A prompt waits for what is being saved, and holds up nothing after it.
    await enqueueWrite(this, () => run(EDITS[action]));
    await run(PROMPTS[action]);
  }

  static async #changeView(this: FighterSheet, _event: MouseEvent, { dataset }: HTMLElement): Promise<void> {
    if (dataset.view === "mode") this.#editing = !this.#editing;
    else if (dataset.view) this.#tab = TABS.find((tab) => tab === dataset.view) ?? this.#tab;
    else this.#part = dataset.part === this.#part ? null : (dataset.part ?? null);
    await this.render();
  }
}

export class WandererSheet extends FighterSheet {
  static override DEFAULT_OPTIONS: ActorSheetV2.DefaultOptions = {
    classes: ["ktb-wanderer"],
    position: { width: 820, height: 700 },
  };

  static override PARTS = defineSheetParts("sheets/wanderer", [".ktb-sheet-side", ".ktb-sheet-pane"]);
}

export class GoonSheet extends FighterSheet {
  static override DEFAULT_OPTIONS: ActorSheetV2.DefaultOptions = {
    classes: ["ktb-goon"],
    position: { width: 770, height: 660 },
  };

  static override PARTS = defineSheetParts("sheets/goon");
}
