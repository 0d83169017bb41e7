import { escape, h } from "../dom";
import { fillSelect } from "../handlebars/inputs";
import { classOf, type Data, type DocClass, host, isV14 } from "../host";
import { ui } from "../registry";

type RollClass = new (formula: string) => { toMessage(data: Data, options: Data): Promise<unknown> };

const MODES = [
  { label: "Public", 13: "publicroll", 14: "public", commands: ["pr", "publicroll"] },
  { label: "Private to GM", 13: "gmroll", 14: "gm", commands: ["gmr", "gmroll"] },
  { label: "Blind to GM", 13: "blindroll", 14: "blind", commands: ["br", "broll", "blindroll"] },
  { label: "Only to Self", 13: "selfroll", 14: "self", commands: ["sr", "selfroll"] },
];

const modeKey = (): string => (isV14() ? "messageMode" : "rollMode");
const modeValue = (mode: (typeof MODES)[number]): string => mode[isV14() ? 14 : 13];

function whisper(text: string): Data {
  const [, bracketed, word, content = ""] = /^(?:\[([^\]]+)\]|(\S+))\s+(.*)$/s.exec(text) ?? [];
  const name = (bracketed ?? word ?? "").toLowerCase();
  const users = [...host.game.users].filter((user) => (name === "gm" ? user.isGM : user.name.toLowerCase() === name));
  if (!users.length) throw new Error(`There is no user called "${name}" to whisper to.`);
  return { content, whisper: users.map((user) => user.id) };
}

export async function processMessage(log: unknown, text: string): Promise<unknown> {
  const ChatMessage = classOf("ChatMessage") as DocClass & { getSpeaker(): Data };
  const speaker = ChatMessage.getSpeaker();
  if (!host.Hooks.call("chatMessage", log, text, { user: host.game.user.id, speaker })) return undefined;
  const [, command, rest = ""] = /^\/(\w+)\s*(.*)$/s.exec(text) ?? [];
  if (!command) return ChatMessage.create({ speaker, content: text.replaceAll("\n", "<br>") });
  if (command === "w" || command === "whisper") return ChatMessage.create(whisper(rest));
  const mode = MODES.find(({ commands }) => commands.includes(command));
  if (!mode && command !== "r" && command !== "roll") throw new Error(`/${command} is not a chat command.`);
  const [Roll] = (host.CONFIG.Dice as { rolls: [RollClass] }).rolls;
  const [formula = "", flavor] = rest.split("#").map((part) => part.trim());
  return new Roll(formula).toMessage({ speaker, flavor }, mode ? { [modeKey()]: modeValue(mode) } : {});
}

export function modePicker(): HTMLElement {
  const { settings } = host.game;
  const select: HTMLSelectElement = h("select", {
    "aria-label": "Roll Mode",
    onchange: () => settings.set("core", modeKey(), select.value),
  });
  const choices = MODES.map((mode) => ({ value: modeValue(mode), label: mode.label }));
  host.Hooks.on("clientSettingChanged", () => (select.value = settings.get("core", modeKey()) as string));
  return fillSelect(select, choices, { selected: settings.get("core", modeKey()) });
}

export function chatInput(log: unknown): HTMLElement {
  const input = h("textarea", { id: "chat-message", "aria-label": "Chat Message", placeholder: "Message, or /r 2d6" });
  input.addEventListener("keydown", (event) => {
    if (event.key !== "Enter" || event.shiftKey) return;
    event.preventDefault();
    const text = input.value.trim();
    input.value = "";
    if (!text) return;
    processMessage(log, text).catch((error: Error) => {
      input.value ||= text;
      ui.notifications?.error(escape(error.message));
    });
  });
  return input;
}
