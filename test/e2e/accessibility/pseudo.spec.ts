/** The tours find nothing in the pseudo-language. This shows that they could. */
import { get } from "es-toolkit/compat";
import { readLanguage } from "../../../tools/build/language";
import { ROOT } from "../../../tools/project";
import { expect, test } from "../../support";
import { DUEL } from "../../support/pages/arena";
import { openSheet } from "../../support/pages/exchange";
import { listTranslationFaults } from "../../support/pseudo";
import { toPseudo } from "../../support/pseudo/language";
import { flatten } from "../../unit/lang/uses";

test.use({ world: DUEL, pseudo: true });

test("the pseudo-language is 40% longer, and shows up English, clipped text and stored words", async ({ table }) => {
  const english = readLanguage(ROOT);
  const strings = flatten(english).map((key): string => get(english, key));
  const measure = (texts: string[]) => texts.join("").replace(/\{\w+\}/g, "").length;
  expect(measure(strings.map(toPseudo)) / measure(strings)).toBeCloseTo(1.4, 1);
  expect(toPseudo("Take {name}")).toBe("Ţăķĕøø {name}");

  const gm = await table.join("gm");
  const sheet = await openSheet(gm, "Yeyra");
  expect(await listTranslationFaults(gm, "sound")).toEqual([]);

  await sheet.locator(".ktb-tabs").evaluate(async (tabs) => {
    const word = game.i18n.localize("KTB.common.cultivation");
    tabs.insertAdjacentHTML(
      "beforeend",
      `<p class="glued">Yeyra rolls</p><p class="label" aria-label="Dodge"></p>
      <p class="cut" style="width: 30px; overflow: hidden; white-space: nowrap">${word}</p>
      <p class="narrow" style="width: 30px">${word}</p>
      <select name="menu" style="width: 50px"><option>${word}</option></select>`,
    );
    await ChatMessage.create({ content: "", flavor: word });
  });
  expect(await listTranslationFaults(gm, "faulty")).toEqual([
    'English "rolls" in p.glued',
    'English "Dodge" in p.label',
    expect.stringMatching(/^Clipped .* in p.cut/),
    expect.stringMatching(/^Broken .* in p.narrow/),
    expect.stringMatching(/^Clipped .*name=menu/),
    expect.stringMatching(/^Stored in the writer's language/),
  ]);
});
