import type { Data } from "../common/objects";
import type { TypeDataModel } from "./data/model";
import type { Roll } from "./dice/roll";
import type { Document } from "./documents/document";
import { session } from "./session";
import type { App } from "./ui-bridge";

export interface SheetEntry {
  id: string;
  cls: new (options: { document: Document }) => App;
  default?: boolean;
  label?: string;
}

export interface DocumentConfig extends Data {
  documentClass: typeof Document;
  dataModels: Record<string, typeof TypeDataModel>;
  typeLabels: Record<string, string>;
  typeIcons: Record<string, string>;
  sheetClasses: Record<string, Record<string, SheetEntry>>;
}

export interface StatusEffect extends Data {
  id: string;
  name: string;
  img?: string;
  _id?: string;
}

export interface Config extends Data {
  Dice: { rolls: (typeof Roll)[]; randomUniform: () => number; terms: Data; rollModes?: Data };
  statusEffects: StatusEffect[];
  specialStatusEffects: Record<string, string>;
}

/** The boot fills this in before `init`. */
export const CONFIG = {} as Config;

export function configOf(documentName: string): DocumentConfig {
  return CONFIG[documentName] as DocumentConfig;
}

/** The subtypes that the manifest declares for a kind of document. */
export function declaredTypes(documentName: string): string[] {
  return Object.keys(session.manifest.documentTypes?.[documentName] ?? {});
}
