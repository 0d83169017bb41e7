import { expect, it } from "vitest";
import { readLanguage } from "../../../tools/build/language";
import { ROOT } from "../../../tools/project";
import { folderWith } from "../tools/folder";
import { compareKeys, flatten } from "./uses";

/** The type of an id allows these, but the code around it never asks for them. Rather narrow the type than add one. */
const NEVER_ASKED = [
  /^KTB\.find\.any\.type$/,
  /^KTB\.referee\.presence\.present$/,
  /^KTB\.exchange\.gm\.(decideBomb|adjust|rule|setGround)$/,
  /^KTB\.exchange\.idle\.(target|roll)$/,
  /^KTB\.pseudo\.task\.(charge|meet|loose|finish|blows|round)$/,
];

const compare = (root: string) => compareKeys(root, flatten(readLanguage(root)));

it("has every string that is asked for, and no other", () => {
  const { missing, unused } = compare(ROOT);
  const asked = missing.filter((line) => !NEVER_ASKED.some((key) => key.test(line.split(" ")[1]!)));
  expect({ missing: asked, unused }).toEqual({ missing: [], unused: [] });
});

it("finds each kind of fault", () => {
  const root = folderWith({
    "system.json": { documentTypes: { Actor: { goon: {} } } },
    "templates/card.hbs": `{{localize "KTB.title"}}\n<a title="{{localize 'KTB.tittle'}}">\n{{localize (concat "KTB.limb." id ".name")}}`,
    "src/main.ts": [
      `declare const part: "head" | "torso", loose: string; // t("KTB.remark")`,
      "t(`KTB.part.${part}`);",
      'plural("KTB.dice", 2); t("KTB.dice");',
      'reject(loose ? "late" : "early");',
      't(`KTB.mood.${loose}`); t(`KTB.moods.${loose}`); const moods = ["calm"];',
      'class Sheet { words = "KTB.own"; fields = { size: null, grip: ["tight", "slack"] as const }; }',
    ].join("\n"),
    "lang/en/all.json": {
      KTB: {
        title: "",
        remark: "",
        part: { head: "", tail: "" },
        dice: { one: "", other: "" },
        rejection: { late: "", never: "" },
        mood: { calm: "", wild: "" },
        limb: { head: { name: "", hint: "" } },
        own: { field: { size: "", grip: "", age: "" }, choice: { grip: { tight: "" } } },
      },
    },
  });
  expect(compare(root)).toEqual({
    missing: [
      "src/main.ts:2 KTB.part.torso",
      "src/main.ts:3 KTB.dice",
      "src/main.ts:4 KTB.rejection.early",
      "src/main.ts:5 KTB.moods.*",
      "src/main.ts:6 KTB.own.choice.grip.slack",
      "system.json TYPES.Actor.goon",
      "templates/card.hbs:2 KTB.tittle",
    ],
    unused: [
      "KTB.remark",
      "KTB.part.tail",
      "KTB.rejection.never",
      "KTB.mood.wild",
      "KTB.limb.head.hint",
      "KTB.own.field.age",
    ],
  });
});
