/** Every kind of document that the sandbox holds. */
export interface Kind {
  /** The name of its collection, in the world or in its parent. */
  collection: string;
  embedded?: readonly string[];
  world?: boolean;
  /** Subtypes that need no declaration. Absent when the document has no subtypes. */
  coreTypes?: readonly string[];
}

export const KINDS: Record<string, Kind> = {
  User: { collection: "users", world: true },
  Setting: { collection: "settings", world: true },
  Folder: { collection: "folders", world: true },
  Actor: { collection: "actors", world: true, embedded: ["Item", "ActiveEffect"], coreTypes: [] },
  Item: { collection: "items", world: true, embedded: ["ActiveEffect"], coreTypes: [] },
  Scene: { collection: "scenes", world: true, embedded: ["Token", "Wall", "MeasuredTemplate", "Region", "Level"] },
  Combat: { collection: "combats", world: true, embedded: ["Combatant"], coreTypes: ["base"] },
  JournalEntry: { collection: "journal", world: true, embedded: ["JournalEntryPage"] },
  Macro: { collection: "macros", world: true },
  RollTable: { collection: "tables", world: true, embedded: ["TableResult"] },
  ChatMessage: { collection: "messages", world: true, coreTypes: ["base"] },
  Adventure: { collection: "adventures" },
  ActiveEffect: { collection: "effects", coreTypes: ["base"] },
  Combatant: { collection: "combatants", coreTypes: ["base"] },
  JournalEntryPage: { collection: "pages", coreTypes: ["text", "image", "pdf", "video"] },
  TableResult: { collection: "results" },
  Token: { collection: "tokens" },
  Wall: { collection: "walls" },
  MeasuredTemplate: { collection: "templates" },
  Region: { collection: "regions" },
  Level: { collection: "levels" },
};

export const WORLD_KINDS = Object.keys(KINDS).filter((name) => KINDS[name]?.world);

export function kindOf(documentName: string): Kind {
  const kind = KINDS[documentName];
  if (!kind) throw new Error(`The sandbox has no ${documentName} documents.`);
  return kind;
}
