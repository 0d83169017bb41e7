import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { chromium } from "@playwright/test";

// The headless shell comes first: it opens a page in less than half the time.
const COMMANDS = [
  "chromium-headless-shell",
  "chromium",
  "chromium-browser",
  "google-chrome",
  "google-chrome-stable",
  "microsoft-edge",
];
const MAC_APPS = ["Chromium", "Google Chrome", "Microsoft Edge"];
const WINDOWS_APPS = ["Google/Chrome/Application/chrome.exe", "Microsoft/Edge/Application/msedge.exe"];

const HOW_TO_GET_IT = `The browser tests need Chromium, Chrome or Edge, and none was found. Do one of these:
  npx playwright install chromium     (any platform)
  sudo apt-get install chromium       (Debian)
  set CHROMIUM_PATH to the browser's executable`;

/** Where a browser may be: on the PATH, in the usual places, or in Playwright's own download. */
function candidates(env: NodeJS.ProcessEnv): string[] {
  const onPath = (env.PATH ?? "").split(delimiter).filter(Boolean);
  const programFolders = [env.PROGRAMFILES, env["PROGRAMFILES(X86)"], env.LOCALAPPDATA];
  return [
    ...COMMANDS.flatMap((name) => onPath.map((folder) => join(folder, name))),
    ...MAC_APPS.map((app) => `/Applications/${app}.app/Contents/MacOS/${app}`),
    ...WINDOWS_APPS.flatMap((app) => programFolders.flatMap((folder) => (folder ? [join(folder, app)] : []))),
    chromium.executablePath(),
  ];
}

/** The path of a Chromium executable. Throws, saying how to get one, if there is none. */
export function findChromium(env = process.env, exists: (path: string) => boolean = existsSync): string {
  const chosen = env.CHROMIUM_PATH;
  if (chosen && !exists(chosen)) throw new Error(`CHROMIUM_PATH is ${chosen}, which does not exist.`);
  const found = chosen || candidates(env).find((path) => exists(path));
  if (!found) throw new Error(HOW_TO_GET_IT);
  return found;
}
