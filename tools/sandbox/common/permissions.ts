/** Who may do what, on plain sources, so that the server and the pages agree. */
import { CONST } from "./constants";
import { type Data, asData } from "./objects";
import { splitKey } from "./patch";
import type { Action } from "./protocol";

const { PLAYER, TRUSTED, ASSISTANT, GAMEMASTER } = CONST.USER_ROLES;
const { NONE, OWNER, INHERIT } = CONST.DOCUMENT_OWNERSHIP_LEVELS;

/** The lowest role that holds each permission in a new world. */
export const PERMISSIONS: Record<string, number> = {
  ACTOR_CREATE: ASSISTANT,
  FILES_BROWSE: TRUSTED,
  FILES_UPLOAD: ASSISTANT,
  ITEM_CREATE: ASSISTANT,
  JOURNAL_CREATE: TRUSTED,
  MACRO_SCRIPT: PLAYER,
  MANUAL_ROLLS: TRUSTED,
  MESSAGE_WHISPER: PLAYER,
  QUERY_USER: PLAYER,
  REGION_CREATE: PLAYER,
  SETTINGS_MODIFY: ASSISTANT,
  TEMPLATE_CREATE: PLAYER,
  TOKEN_CONFIGURE: TRUSTED,
  TOKEN_CREATE: ASSISTANT,
  TOKEN_DELETE: ASSISTANT,
};

/** A document with what its permissions depend on. */
export interface Subject {
  type: string;
  source: Data;
  parent: Subject | null;
  /** The source of a Token's or Combatant's actor. */
  actor?: Data | undefined;
}

export function isGM(user: Data): boolean {
  return Number(user.role) >= ASSISTANT;
}

export function levelOf(user: Data, { type, source, parent, actor }: Subject): number {
  if (isGM(user)) return OWNER;
  if (type === "User") return source._id === user._id ? OWNER : NONE;
  if (type === "Token" || type === "Combatant") {
    return actor ? levelOf(user, { type: "Actor", source: actor, parent: null }) : NONE;
  }
  if (source.author === user._id) return OWNER;
  if (parent && type !== "JournalEntryPage" && type !== "Region") return levelOf(user, parent);
  const ownership = asData(source.ownership);
  const level = Number(ownership[String(user._id)] ?? ownership.default ?? NONE);
  if (level !== INHERIT) return level;
  return parent ? levelOf(user, parent) : NONE;
}

/** The only fields that a player may change in these documents. */
const PLAYER_FIELDS: Record<string, string[]> = {
  Combat: ["round", "turn"],
  Combatant: ["initiative", "flags", "defeated", "system"],
  User: ["avatar", "character", "color", "flags", "hotbar", "pronouns"],
};

export function mayModify(user: Data, action: Action, subject: Subject, patch: Data = {}): boolean {
  const { type, source, parent } = subject;
  if (type === "User" && action !== "update") return Number(user.role) === GAMEMASTER;
  if (isGM(user)) return true;
  if (type === "Setting") return source.user === user._id;
  const owns = levelOf(user, subject) === OWNER;
  if (action === "update") {
    const fields = Object.keys(patch).map((key) => splitKey(key).name);
    const allowed = PLAYER_FIELDS[type];
    if (allowed && fields.some((field) => field !== "_id" && !allowed.includes(field))) return false;
    if (fields.includes("ownership") || fields.includes("author")) return false;
    return type === "Combat" || owns;
  }
  if (type === "Token") return false;
  if (action === "delete") return owns && type !== "Actor";
  if (type === "Region") return true;
  if (type === "JournalEntry") return Number(user.role) >= TRUSTED;
  if (["ChatMessage", "Macro", "MeasuredTemplate"].includes(type)) return source.author === user._id;
  return parent !== null && owns;
}
