/** Builds `game`, stage by stage, in Foundry's order. */
import { type Socket, io } from "socket.io-client";
import { KINDS, WORLD_KINDS, kindOf } from "../common/catalogue";
import type { Data } from "../common/objects";
import { BUILDS, type DocumentResponse, type JoinData } from "../common/protocol";
import { Collection } from "./collection";
import { configOf, declaredTypes } from "./config";
import { preparation } from "./documents/document";
import { MODES } from "./documents/message-modes";
import { applyResponse } from "./documents/responses";
import { Combats, Scenes, Users, WorldCollection } from "./documents/world";
import { refreshEffects } from "./documents/effect-expiry";
import { game } from "./game";
import { Hooks } from "./hooks";
import { Localization } from "./i18n";
import { CompendiumCollection, CompendiumPacks } from "./packs";
import { session, violation } from "./session";
import { ClientSettings, type Setting } from "./settings";

/** Core events that arrive while the page is still booting wait here until it is ready. */
const backlog: (() => void)[] = [];
let isBooting = true;

function listen<Args extends unknown[]>(socket: Socket, event: string, handle: (...args: Args) => unknown): void {
  socket.on(event, (...args: unknown[]) => {
    if (isBooting) backlog.push(() => handle(...(args as Args)));
    else handle(...(args as Args));
  });
}

function listenToServer(socket: Socket): void {
  listen(socket, "modifyDocument", (response: DocumentResponse) => applyResponse(response));
  listen(socket, "userActivity", (id: string, activity: Data) =>
    Hooks.callAll("sandbox.userActivity", game.users.get(id), activity),
  );
  listen(socket, "userConnected", (id: string, active: boolean) => {
    const user = game.users.get(id);
    if (!user || user.isSelf || user.active === active) return;
    user.active = active;
    Hooks.callAll("userConnected", user, active);
  });
}

/** No listener may keep hold of the promise, or the page would hold the whole world twice. */
export function connect(userId: string): Promise<JoinData> {
  const socket = io({ auth: { userId }, transports: ["websocket"], reconnectionDelay: 50 });
  Object.assign(game, { socket, userId });
  return new Promise((resolve, reject) => {
    socket.once("connect_error", reject);
    socket.emit("join", (data: JoinData) => {
      socket.off("connect_error", reject);
      listenToServer(socket);
      resolve(data);
    });
  });
}

function registerCoreSettings(): void {
  const { key, names } = MODES[session.generation];
  game.settings.register("core", key, { type: String, default: names[0] });
  game.settings.register("core", "language", { type: String, default: "en" });
  game.settings.register("core", "noCanvas", { type: Boolean, default: false });
  game.settings.register("core", "uiConfig", { default: { colorScheme: { applications: "", interface: "" } } });
  game.settings.register("core", "combatTrackerConfig", {
    scope: "world",
    default: { resource: "", skipDefeated: false },
  });
  let known = 0;
  const onChange = (time: unknown, options: Data, userId?: string): void => {
    const elapsed = Number(time) - known;
    known = Number(time);
    Hooks.callAll("updateWorldTime", known, elapsed, options, userId);
    void refreshEffects("updateWorldTime");
  };
  game.settings.register("core", "time", { scope: "world", type: Number, default: 0, onChange });
  known = game.time.worldTime;
}

/** What `init` may use: no translations yet, and no documents but settings. */
export function prepareGame({ world }: JoinData): void {
  const { generation, manifest } = session;
  const build = BUILDS[generation];
  const stored = new WorldCollection<Setting>("Setting")._load(world.settings);
  const time: typeof game.time = {
    get worldTime() {
      return Number(game.settings.get("core", "time"));
    },
    get serverTime() {
      return Date.now();
    },
    advance: async (seconds) => Number(await game.settings.set("core", "time", time.worldTime + seconds)),
  };
  Object.assign(game, {
    version: `${generation}.${build}`,
    release: { generation, build, version: `${generation}.${build}` },
    system: manifest,
    world: { id: "sandbox", title: "Sandbox" },
    modules: new Collection(),
    paused: false,
    documentTypes: Object.fromEntries(Object.keys(KINDS).map((name) => [name, configOf(name).documentClass.TYPES])),
    collections: new Collection([["Setting", stored]]),
    i18n: new Localization(),
    settings: new ClientSettings(stored),
    time,
  });
  registerCoreSettings();
}

export function localizeModels(): void {
  for (const name of Object.keys(KINDS)) {
    const { dataModels, typeLabels } = configOf(name);
    for (const type of declaredTypes(name)) typeLabels[type] ??= `TYPES.${name}.${type}`;
    for (const [type, model] of Object.entries(dataModels)) {
      if (!game.documentTypes[name]?.includes(type))
        violation(`system.json does not declare the ${name} subtype "${type}".`);
      Localization.localizeDataModel(model);
    }
  }
}

export function buildDocuments({ world, activeUsers, packs }: JoinData): void {
  const special: Record<string, new (name: string) => WorldCollection> = {
    User: Users,
    Scene: Scenes,
    Combat: Combats,
  };
  for (const name of WORLD_KINDS.filter((each) => each !== "Setting")) {
    const { collection } = kindOf(name);
    const documents = new (special[name] ?? WorldCollection)(name)._load(world[collection]);
    game.collections.set(name, documents);
    Reflect.set(game, collection, documents);
  }
  const compendia = packs.map((pack) => new CompendiumCollection(pack));
  game.packs = new CompendiumPacks(compendia.map((pack) => [pack.collection, pack]));
  Object.defineProperties(game, {
    user: { value: game.users.get(game.userId) },
    combat: { get: () => game.combats.viewed },
  });
  for (const user of game.users) user.active = activeUsers.includes(String(user.id));
  game.packs.initializeTree();
  preparation.enabled = true;
  for (const collection of game.collections) for (const document of collection) document._safePrepareData();
}

export function handleBacklog(): void {
  isBooting = false;
  for (const handle of backlog.splice(0)) handle();
}
