import { readFileSync } from "node:fs";
import { join } from "node:path";
import { strFromU8, unzipSync } from "fflate";
import { describe, expect, it } from "vitest";
import { build, zip } from "../../../tools/build/build";
import { drawIcons } from "../../../tools/build/icons";
import { listLanguages, readLanguage } from "../../../tools/build/language";
import { joinStyles } from "../../../tools/build/styles";
import { readManifest, ROOT } from "../../../tools/project";
import { folderWith } from "./folder";

describe("the package", () => {
  it("zips what the manifest names, keeps class names, and leaves out an earlier build", async () => {
    const root = folderWith({
      "system.json": { ...readManifest(ROOT), packs: [] },
      LICENSE: "",
      "CREDITS.md": "",
      "lang/en/common.json": {},
      "lang/pl/common.json": { KTB: { hit: "Trafienie" } },
      "src/main.ts": "class StrikeRoll {}\nconst rolls = [StrikeRoll];\nexport const names = rolls.map((r) => r.name);",
      "templates/chat/card.hbs": '<img src="systems/kill-the-buddha/portraits/katana.svg">',
      "dist/stale.txt": "",
    });
    const files = unzipSync(readFileSync(zip(await build(root))));
    const { esmodules, styles, languages, license } = JSON.parse(strFromU8(files["system.json"]));
    const named = [...esmodules, styles[0].src, languages[0].path, license];
    const found = ["templates/chat/card.hbs", "portraits/katana.svg", "fonts/cinzel-latin-700-normal.woff2"];
    expect(Object.keys(files)).toEqual(expect.arrayContaining([...named, ...found]));
    expect(languages[1]).toEqual({ lang: "pl", name: "polski", path: "lang/pl.json" });
    expect(JSON.parse(strFromU8(files["lang/pl.json"]))).toEqual({ KTB: { hit: "Trafienie" } });
    expect(files).not.toHaveProperty(["stale.txt"]);
    const bundle = await import(`data:text/javascript;base64,${Buffer.from(files[esmodules[0]]).toString("base64")}`);
    expect(bundle.names).toEqual(["StrikeRoll"]);
  });

  it("has one version, and claims no verified Foundry", () => {
    const { version, compatibility } = readManifest(ROOT);
    expect(version).toBe(JSON.parse(readFileSync(join(ROOT, "package.json"), "utf8")).version);
    expect(compatibility).toEqual({ minimum: "13.346", maximum: "14" });
  });
});

describe("the stylesheet", () => {
  it("takes top files first, then the rest, in name order", () => {
    const root = folderWith({ "styles/z.css": ".two{}", "styles/apps/a.css": ".three{}", "styles/b.css": ".one{}" });
    expect(joinStyles(root).match(/\.\w+(?=\{)/g)).toEqual([".one", ".two", ".three"]);
  });

  it("finds assets from a source at any depth", () => {
    const root = folderWith({ "styles/a/b.css": "url(../../icons/fist.svg) url('fonts/a.woff2') url(#paint)" });
    expect(joinStyles(root)).toContain('url("../icons/fist.svg") url("../fonts/a.woff2") url(#paint)');
  });
});

describe("the language file", () => {
  it("is named when it is not JSON", () => {
    expect(() => readLanguage(folderWith({ "lang/en/shot.json": "{" }))).toThrow(/Cannot read .*shot\.json/);
  });

  it.each(["lang/pt_BR/common.json", "lang/pl.json"])("is refused at %s, which names no language's folder", (file) => {
    expect(() => listLanguages(folderWith({ [file]: {} }))).toThrow("such as lang/pl or lang/pt-BR");
  });

  it("joins the features' files, and refuses a string that two of them define", () => {
    const files = { "lang/en/a.json": { KTB: { hit: "Hit" } }, "lang/en/b.json": { KTB: { miss: "Miss" } } };
    expect(readLanguage(folderWith(files))).toEqual({ KTB: { hit: "Hit", miss: "Miss" } });
    const doubled = folderWith({ ...files, "lang/en/c.json": { KTB: { hit: "Struck" } } });
    expect(() => readLanguage(doubled)).toThrow(/c\.json: .* "hit"/);
  });
});

describe("icons", () => {
  it("are drawn where the sources name them, with a size, and Foundry's own are left alone", () => {
    const root = folderWith({ "styles/a.css": "url(../icons/fist.svg)", "src/a.ts": '"icons/svg/mystery-man.svg"' });
    const icons = drawIcons(root);
    expect([...icons.keys()]).toEqual(["icons/fist.svg"]);
    expect(icons.get("icons/fist.svg")).toMatch(/^<svg [^>]*width="512" height="512".*<path/);
  });

  it("refuse an unknown name", () => {
    const root = folderWith({ "packs/a.yaml": "img: portraits/no-such-glyph.svg" });
    expect(() => drawIcons(root)).toThrow('packs/a.yaml: Game Icons has no icon named "no-such-glyph".');
  });
});
