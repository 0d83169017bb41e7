/** The code that the manual of 0.1.0 showed must run in every later version. */
import { readFileSync } from "node:fs";
import { join } from "node:path";
import ts from "typescript";
import { ROOT } from "../../tools/project";
import { DUEL, seat, woundsOf } from "../support/pages/arena";
import { tokenOf } from "../support/pages/exchange";
import { api } from "../support/pages/interface";
import { expect, test, type Page } from "../support";

const MANUAL = readFileSync(join(ROOT, "test/worlds/0.1.0-macros.md"), "utf8");
const findCode = (pattern: RegExp) => [...MANUAL.matchAll(pattern)].map(([, code]) => code!);
const [MACRO] = findCode(/```js\n([^]+?)```/g);
const [MODULE] = findCode(/```ts\n([^]+?)```/g);
const LINKS = findCode(/`(\[\[.+)`/g);
const PACKED = findCode(/`(await .+)`/g);

const runMacro = (page: Page, command: string) =>
  page.evaluate(async (command) => (await Macro.create({ name: "Old", type: "script", command })).execute(), command);

test.use({ world: DUEL });

test("the macros, the module and the links of 0.1.0 run unchanged", async ({ table }) => {
  const [gm, player] = await seat(table, "gm", "player1");
  for (const page of [gm, player]) await tokenOf(page, "Yeyra").click();

  await test.step("a roof tile falls on whoever fails the Check", async () => {
    await gm.evaluate(() => game.actors.getName("Yeyra").update({ "system.cores.wits": 2 }).then(Boolean));
    await player.waitForFunction(() => game.actors.getName("Yeyra").system.cores.wits === 2);
    await table.dice(player, [4, 4, 4, 1]);
    await runMacro(player, MACRO!);
    expect(await woundsOf(player, "Yeyra")).toEqual({});
    await runMacro(player, MACRO!);
    expect(await woundsOf(player, "Yeyra")).toEqual({ torso: "flesh" });
  });

  await test.step("each link rolls its pool", async () => {
    await gm.evaluate((content) => ChatMessage.create({ content }).then(Boolean), LINKS.join(" "));
    const links = player.locator("#chat .ktb-link");
    await expect(links).toHaveText(["Physique + Beast Shrine, Demand 2", "Beast Shrine −1", "Look out"]);
    const countDice = () => player.evaluate(() => game.messages.contents.at(-1).rolls[0]?.dice[0].results.length);
    for (const [index, dice] of [5, 4, 2].entries()) {
      await links.nth(index).click({ modifiers: ["Shift"] });
      await expect.poll(countDice).toBe(dice);
    }
  });

  await test.step("the module springs its trap, and spares heads", async () => {
    const script = ts.transpile(MODULE!, { module: ts.ModuleKind.ESNext, target: ts.ScriptTarget.ESNext });
    const url = `data:text/javascript,${encodeURIComponent(script)}`;
    await gm.evaluate(`import(${JSON.stringify(url)}).then(({ springTrap }) => springTrap())`);
    await api(gm, "wound", { part: "head", severity: "flesh" });
    expect(await woundsOf(gm, "Yeyra")).toEqual({ torso: "flesh", leftLeg: "dire" });
  });

  await test.step("the data paths hold what they did", async () => {
    expect(
      await gm.evaluate(() => JSON.parse(JSON.stringify({ ...game.actors.getName("Yeyra").system }))),
    ).toMatchObject({
      cores: { physique: 3 },
      cultivations: { beastShrine: 2 },
      morale: { value: 2, bonus: 0, max: 2 },
      movement: { base: null, value: expect.any(Number), max: 3 },
      parts: { leftLeg: { wounds: ["dire"], soak: expect.anything() } },
      conditions: { bleeding: false, stunned: false },
      vitality: { value: expect.any(Number), max: expect.any(Number) },
    });
  });

  await test.step("each macro of its compendium opens a window", async () => {
    const titles = await gm.evaluate(async (commands) => {
      const listWindows = () =>
        [...foundry.applications.instances.values()].filter((app) => app.hasFrame && app.rendered);
      const titles = [];
      for (const command of commands) {
        const before = listWindows();
        const findNew = () => listWindows().find((app) => !before.includes(app));
        void (await Macro.create({ name: "Old", type: "script", command })).execute();
        while (!findNew()) await new Promise(requestAnimationFrame);
        titles.push(findNew().title);
        await findNew().close({ animate: false });
      }
      return titles;
    }, PACKED);
    expect(titles).toEqual(
      [/Kill the Buddha/, /^Check/, /Check/, /Rest/, /goon/i, /Practice/].map((each) => expect.stringMatching(each)),
    );
  });
});
