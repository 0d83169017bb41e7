import { mapKeys } from "es-toolkit";
import { updateDocument, type Changes } from "../../documents/write";
import { isRejection, type Rejection } from "../../engine/workflow/workflow";
import { t, warn } from "../../foundry/text";
import type { ArtData } from "../../rules/character/art-shape";
import {
  addArtCondition,
  addResult,
  moveResultUp,
  removeArtCondition,
  removeResult,
  setMagick,
  setParameter,
  type ArtEdit,
} from "../../rules/effects/edit-art";
import { prepareArtBuilder } from "./context/art-builder";
import { SystemItemSheet } from "./item-sheet";
import { readInputChange } from "./save-field";
import { enqueueWrite } from "./sheet-mixin";
import { listSects } from "./teachings";

import ItemSheetV2 = foundry.applications.sheets.ItemSheetV2;

function toChanges(edit: ArtEdit): Changes | Rejection {
  return isRejection(edit) ? edit : mapKeys(edit, (_value, key) => `system.${key}`);
}

/** What each of the builder's buttons does, from its `data-` attributes. */
const EDITS: Record<string, (art: ArtData, data: DOMStringMap) => ArtEdit> = {
  addCondition: (art, { id = "" }) => addArtCondition(art, id),
  removeCondition: (art, { id = "" }) => removeArtCondition(art, id),
  addResult: (art, { list = "", id = "" }) => addResult(art, list, id),
  removeResult: (art, { list = "", index }) => removeResult(art, list, Number(index)),
  moveResultUp: (art, { list = "", index }) => moveResultUp(art, list, Number(index)),
};

/** Builds a Technick or a Magick from menus. */
export class ArtSheet extends SystemItemSheet {
  static override DEFAULT_OPTIONS = {
    classes: ["ktb-art-sheet"],
    position: { width: 640 },
    actions: {
      ...SystemItemSheet.DEFAULT_OPTIONS.actions,
      ...Object.fromEntries(Object.keys(EDITS).map((name) => [name, ArtSheet.#edit])),
    },
  };

  protected get art(): ArtData {
    return this.document._source.system as unknown as ArtData;
  }

  protected override async _prepareContext(options: never): Promise<ItemSheetV2.RenderContext> {
    return Object.assign(await super._prepareContext(options), await this.prepareBuilder());
  }

  protected async prepareBuilder(): Promise<object> {
    const sects = await listSects(this.document.actor);
    const typeLabel = t(`KTB.artSheet.kind.${this.art.magick ? "magick" : "technick"}`);
    return { typeLabel, art: prepareArtBuilder(this.art, this.isEditable, sects) };
  }

  _readChange(input: HTMLInputElement): Changes | Rejection {
    const path = (input.getAttribute("name") ?? "").replace(/^system\./, "");
    if (path === "magick") return toChanges(setMagick(this.art, input.value === "magick"));
    if (path === "cost.strike") return { [input.name]: input.value || null };
    if (!/^(when|then|release)\./.test(path)) return readInputChange(this.document, input);
    return toChanges(setParameter(this.art, path, input.type === "checkbox" ? input.checked : input.value));
  }

  static async #edit(this: ArtSheet, _event: MouseEvent, { dataset }: HTMLElement): Promise<void> {
    await enqueueWrite(this, async () => {
      const changes = toChanges(EDITS[dataset.action ?? ""]?.(this.art, dataset) ?? {});
      if (isRejection(changes)) warn(changes);
      else await updateDocument(this.document, changes);
    });
  }
}
