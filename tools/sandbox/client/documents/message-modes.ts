/** Who sees a message: V13's roll modes and V14's message modes. */
import type { Data } from "../../common/objects";
import { game } from "../game";
import { onlyIn, session, violation } from "../session";

export const MODES = {
  13: { key: "rollMode", names: ["publicroll", "gmroll", "blindroll", "selfroll"] },
  14: { key: "messageMode", names: ["public", "gm", "blind", "self", "ic"] },
};

/** The mode that these options ask for, if any. The other generation's option is refused. */
export function requestedMode(options: Data): unknown {
  if (options.rollMode !== undefined) onlyIn(13, "The rollMode option");
  if (options.messageMode !== undefined) onlyIn(14, "The messageMode option");
  return options[MODES[session.generation].key];
}

/** Options that name the requested mode, or else the one that the user has chosen. */
export function modeOptions(options: Data): Data {
  const { key } = MODES[session.generation];
  return { [key]: requestedMode(options) ?? game.settings.get("core", key) };
}

export function applyMode(data: Data, requested: unknown): Data {
  const { key, names } = MODES[session.generation];
  const mode = String(requested === undefined || requested === "roll" ? game.settings.get("core", key) : requested);
  if (!names.includes(mode)) violation(`"${mode}" is not a ${key} of V${session.generation}.`);
  const toGMs = mode.startsWith("gm") || mode.startsWith("blind");
  if (mode.startsWith("self")) data.whisper = [game.userId];
  else if (!toGMs) data.whisper = [];
  else if (!(data.whisper as string[] | undefined)?.length)
    data.whisper = game.users.filter(({ isGM }) => isGM).map(({ id }) => id);
  data.blind = mode.startsWith("blind");
  return data;
}
