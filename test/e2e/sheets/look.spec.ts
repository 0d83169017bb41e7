import { createRequire } from "node:module";
import { expect, test } from "../../support";
import { closeAll, makeActor, openSheet } from "./support";

/** Worse than anything that Foundry does to plain elements, in a layer below the system's. */
const HOSTILE_STYLES = `@layer elements {
  :is(.window-content, .message-content) :is(button, input, select, label, h2, h3, h4, p, ul, li, table, th, td, img,
    section, details, summary, strong, small):not(prose-mirror *) {
    display: block; float: left; width: 100%; height: 60px; min-width: 90px; min-height: 50px; max-width: 95px;
    margin: 13px; padding: 17px; gap: 19px; flex: 1; border: 5px solid; font: italic 900 31px/3 serif;
    letter-spacing: 4px; text-transform: uppercase; white-space: pre; color: lime; background: lime;
  }
  .window-content { padding: 40px; gap: 30px; font: 30px serif; }
}`;

const OURS = ".ktb.application .window-content, .chat-log .ktb-strike-card";

test("sheets, dialogs and cards pass axe in both themes, and hold their layout over hostile styles", async ({
  table,
}) => {
  const gm = await table.join("gm");
  await gm.addScriptTag({ path: createRequire(import.meta.url).resolve("axe-core/axe.min.js") });
  const hostile = await gm.addStyleTag({ content: HOSTILE_STYLES });
  const measure = (on: boolean) =>
    hostile.evaluate(
      async (style: HTMLStyleElement, [on, ours]) => {
        style.disabled = !on;
        await document.fonts.ready;
        return [...document.querySelectorAll(ours)].flatMap((root) =>
          [...root.querySelectorAll(":not(prose-mirror *, svg *, option)")]
            .filter((each) => each.checkVisibility())
            .map((each) => {
              const [box, frame] = [each.getBoundingClientRect(), root.getBoundingClientRect()];
              return `${each.tagName}.${each.className} ${[box.x - frame.x, box.y - frame.y, box.width, box.height].map(Math.round)}`;
            }),
        );
      },
      [on, OURS] as const,
    );
  await measure(false);

  async function inspect() {
    const layouts = [await measure(true), await measure(false)];
    expect(layouts[1]!.length).toBeGreaterThan(10);
    expect(layouts[0]).toEqual(layouts[1]);
    for (const theme of ["light", "dark"]) {
      const faults = await gm.evaluate(
        async ([theme, ours]) => {
          for (const app of document.querySelectorAll(".ktb.application")) {
            app.classList.remove("theme-light", "theme-dark");
            app.classList.add("themed", `theme-${theme}`);
          }
          const { violations } = await (window as any).axe.run(ours, { resultTypes: ["violations"] });
          return violations.flatMap(({ id, nodes }) =>
            nodes.map(({ html, failureSummary }) => `${theme} ${id}: ${html} ${failureSummary}`),
          );
        },
        [theme, OURS],
      );
      expect(faults).toEqual([]);
    }
  }

  await gm.emulateMedia({ reducedMotion: "reduce" });
  const items = [
    { name: "Rifle", type: "weapon", system: { readied: true, range: { optimal: 30 }, ammo: { max: 6 } } },
    { name: "Vest", type: "armor", system: { soak: { torso: 2 } } },
    { name: "Art", type: "technick", system: { effects: [{}] } },
  ];
  const system = {
    parts: { torso: { wounds: ["mortal", "dire", "dire"] } },
    cultivations: { adamance: 2 },
    advantages: [{ label: "Sun" }],
  };
  const uuid = await makeActor(gm, { name: "Yeyra", system, items });
  const sheet = await openSheet(gm, uuid);
  await sheet.button("Roll Wits 1").click({ modifiers: ["Shift"] });
  await expect(gm.locator(".chat-log .ktb-strike-card")).toBeVisible();
  await sheet.button(/^Torso/).click();
  await expect(sheet.button("Add a Dire Wound")).toBeVisible();
  await inspect();

  await sheet.button("Roll Adamance 2").click();
  await expect(gm.locator(".ktb-roll-dialog")).toBeVisible();
  await gm.evaluate(
    (uuid) =>
      fromUuidSync(uuid)
        .sheet.close({ animate: false })
        .then(() => null),
    uuid,
  );
  await inspect();
  await closeAll(gm);

  const goon = await openSheet(gm, await makeActor(gm, { name: "Thug", type: "goon", system, items }));
  await goon.button("Edit").first().click();
  await expect(goon.getByLabel("Physique")).toBeVisible();
  await inspect();

  for (const item of await gm.evaluate((uuid) => fromUuidSync(uuid).items.map((item) => item.uuid), uuid)) {
    await closeAll(gm);
    await openSheet(gm, item);
    await inspect();
  }
});
