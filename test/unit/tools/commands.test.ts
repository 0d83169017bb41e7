import { execFileSync } from "node:child_process";
import { realpathSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { findChromium } from "../../../tools/chromium";
import { defaultDataFolder, install, systemsFolder } from "../../../tools/link/install";
import { filesIn, readJson, readManifest, ROOT } from "../../../tools/project";
import { stamp } from "../../../tools/release/stamp";
import { folderWith } from "./folder";

describe("an npm script", () => {
  it("runs TypeScript in the caller's directory, with its arguments", () => {
    const caller = folderWith({
      "echo.mts": "console.log(JSON.stringify([process.cwd(), process.argv[2] as string]));",
    });
    const args = [join(ROOT, "tools/run.mjs"), join(caller, "echo.mts"), "a fight.json"];
    const output = execFileSync(process.execPath, args, { env: { ...process.env, INIT_CWD: caller } });
    const [cwd, argument] = JSON.parse(String(output));
    expect([realpathSync(cwd), argument]).toEqual([realpathSync(caller), "a fight.json"]);
  });
});

describe("finding Chromium", () => {
  it("prefers CHROMIUM_PATH to the PATH", () => {
    expect(findChromium({ PATH: "bin" }, () => true)).toBe(join("bin", "chromium-headless-shell"));
    expect(findChromium({ PATH: "bin", CHROMIUM_PATH: "mine" }, () => true)).toBe("mine");
  });

  it("says what is wrong when there is none", () => {
    expect(() => findChromium({}, () => false)).toThrow("npx playwright install chromium");
    expect(() => findChromium({ CHROMIUM_PATH: "gone" }, () => false)).toThrow("gone, which does not exist");
  });
});

describe("link", () => {
  const newBuild = () => folderWith({ "system.json": { id: "ktb", esmodules: ["ktb.mjs"] }, "ktb.mjs": "" });

  it("replaces an earlier build and leaves other systems alone", () => {
    const data = folderWith({ "Data/systems/ktb/ktb.mjs": "", "Data/systems/ktb/old": "", "Data/systems/other/a": "" });
    install(newBuild(), systemsFolder(data));
    expect(filesIn(join(data, "Data/systems"), ".")).toEqual(["ktb/ktb.mjs", "ktb/system.json", "other/a"]);
    expect(systemsFolder(join(data, "Data"))).toBe(systemsFolder(data));
  });

  it.each(["ktb/.git/HEAD", "ktb/notes.txt"])("keeps a folder that holds %s", (file) => {
    const systems = folderWith({ [file]: "" });
    expect(() => install(newBuild(), systems)).toThrow("Move it away first");
    expect(filesIn(systems, ".")).toEqual([file]);
  });

  it("refuses a folder that is not Foundry's", () => {
    expect(() => systemsFolder(folderWith({}))).toThrow("has no Data folder");
  });

  it("knows each platform's usual folder", () => {
    expect(defaultDataFolder("win32", "home", { LOCALAPPDATA: "local" })).toBe(join("local/FoundryVTT"));
    expect(defaultDataFolder("darwin", "home", {})).toBe(join("home/Library/Application Support/FoundryVTT"));
    expect(defaultDataFolder("linux", "home", {})).toBe(join("home/.local/share/FoundryVTT"));
  });
});

describe("release", () => {
  const project = () =>
    folderWith({
      "system.json": { id: "ktb", version: "0.1.0" },
      "package.json": { version: "0.1.0" },
      "package-lock.json": { version: "0.1.0", packages: { "": { version: "0.1.0" } } },
    });

  it.each(["owner/name", "https://github.com/owner/name.git"])(
    "sets the version and URLs for %s",
    async (repository) => {
      const root = project();
      await stamp(root, "v1.2.0", repository);
      expect(readManifest(root)).toMatchObject({
        version: "1.2.0",
        manifest: "https://github.com/owner/name/releases/latest/download/system.json",
        download: "https://github.com/owner/name/releases/download/v1.2.0/ktb.zip",
      });
      expect(readJson(join(root, "package.json"))).toEqual({ version: "1.2.0" });
      expect(readJson(join(root, "package-lock.json")).packages[""].version).toBe("1.2.0");
    },
  );

  it.each([
    ["1.2", "owner/name", "not a version"],
    ["1.2.0-beta", "owner/name", "not a version"],
    ["1.2.0", "name", "not a GitHub repository"],
  ])("refuses %s for %s and changes nothing", async (version, repository, message) => {
    const root = project();
    await expect(stamp(root, version, repository)).rejects.toThrow(message);
    expect(readManifest(root)).toEqual({ id: "ktb", version: "0.1.0" });
  });
});
