import type { Data } from "../common/objects";
import type { PageData } from "../common/protocol";
import { buildDocuments, connect, handleBacklog, localizeModels, prepareGame } from "./boot";
import { controls } from "./controls";
import { game } from "./game";
import { installGlobals } from "./globals";
import { Hooks } from "./hooks";
import { extendPrimitives, removeSecureContext } from "./primitives";
import { session } from "./session";
import { installUi, startStreamUi, startUi } from "./ui/index";

async function boot({ generation, manifest, userId, view }: PageData): Promise<void> {
  Object.assign(session, { generation, manifest });
  const url = (path: string): string => `/systems/${manifest.id}/${path}`;
  const fetchLanguage = (code: string): Promise<Data[]> => {
    const files = (manifest.languages ?? []).filter(({ lang }) => lang === code);
    return Promise.all(files.map(async ({ path }) => (await fetch(url(path))).json() as Promise<Data>));
  };
  const english = fetchLanguage("en");
  extendPrimitives();
  removeSecureContext();
  installGlobals();
  const data = await connect(userId);
  prepareGame(data);
  installUi();
  for (const path of manifest.esmodules ?? []) await import(/* @vite-ignore */ url(path));

  Hooks.callAll("init");
  const language = String(game.settings.get("core", "language"));
  game.i18n._load(language, await english, language === "en" ? [] : await fetchLanguage(language));
  document.documentElement.lang = language;
  localizeModels();
  Hooks.callAll("i18nInit");
  buildDocuments(data);
  if (view === "stream") {
    // No source promises this view `setup` or `ready`, so it gets neither.
    await startStreamUi();
    handleBacklog();
    Hooks.callAll("streamReady");
  } else {
    Hooks.callAll("setup");
    await startUi();
    game.ready = true;
    handleBacklog();
    Hooks.callAll("ready");
  }
  controls.booted = true;
}

Object.assign(globalThis, { sandbox: controls });
boot(JSON.parse(document.querySelector("#page-data")?.textContent ?? "") as PageData).catch((error: unknown) => {
  controls.failure = error instanceof Error ? error.stack : String(error);
  console.error(error);
});
