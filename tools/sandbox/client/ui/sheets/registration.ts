import { DocumentSheetV2 } from "../api/document-sheet";
import { classOf, configOf, type DocClass } from "../host";
import { ActiveEffectConfig } from "./effect-config";
import { AdventureImporter, JournalEntrySheet, MacroConfig, RollTableSheet } from "./viewers";

type SheetClass = new (options: never) => unknown;

interface Registration {
  types?: string[];
  makeDefault?: boolean;
  label?: string;
}

export const DocumentSheetConfig = {
  registerSheet(documentClass: DocClass, scope: string, cls: SheetClass, options: Registration = {}): void {
    if (!(cls.prototype instanceof DocumentSheetV2)) throw new Error(`${cls.name} does not extend DocumentSheetV2.`);
    const id = `${scope}.${cls.name}`;
    const byType = (configOf(documentClass.documentName).sheetClasses ??= {});
    for (const type of options.types ?? new Set(["base", ...documentClass.TYPES])) {
      const sheets = (byType[type] ??= {});
      if (options.makeDefault) for (const sheet of Object.values(sheets)) sheet.default = false;
      sheets[id] = { id, cls, default: Boolean(options.makeDefault), label: options.label ?? id };
    }
  },

  unregisterSheet(documentClass: DocClass, scope: string, cls: SheetClass, { types }: Registration = {}): void {
    for (const [type, sheets] of Object.entries(configOf(documentClass.documentName).sheetClasses ?? {})) {
      if (!types || types.includes(type)) Reflect.deleteProperty(sheets, `${scope}.${cls.name}`);
    }
  },
};

/** Actors and items get no sheet here: a system must bring its own. */
export function registerCoreSheets(): void {
  const sheets = {
    ActiveEffect: ActiveEffectConfig,
    JournalEntry: JournalEntrySheet,
    RollTable: RollTableSheet,
    Adventure: AdventureImporter,
    Macro: MacroConfig,
  };
  for (const [name, cls] of Object.entries(sheets)) {
    DocumentSheetConfig.registerSheet(classOf(name), "core", cls, { makeDefault: true });
  }
}
