import { expect, type Page } from "../../support";

export const HOSTILE = `<img src=x onerror="window.ran=1"> & 'co'`;

/** Makes an actor and returns its uuid. `levels` gives ownership by user id. */
export function makeActor(gm: Page, data: object, levels: Record<string, number> = {}): Promise<string> {
  return gm.evaluate(async (data) => (await Actor.create(data)).uuid, { type: "wanderer", ...data, ownership: levels });
}

export async function openSheet(page: Page, uuid: string) {
  await page.waitForFunction((uuid) => fromUuidSync(uuid), uuid);
  const id = await page.evaluate(async (uuid) => (await fromUuidSync(uuid).sheet.render({ force: true })).id, uuid);
  const sheet = page.locator(`[id="${id}"]`);
  return Object.assign(sheet, { button: (name: string | RegExp) => sheet.getByRole("button", { name, exact: true }) });
}

export function update(page: Page, uuid: string, changes: object): Promise<unknown> {
  return page.evaluate(
    ([uuid, changes]) =>
      fromUuidSync(uuid)
        .update(changes)
        .then(() => null),
    [uuid, changes],
  );
}

/** Waits on a value as a page has it, at a path of the document. */
export function expectAt(page: Page, uuid: string, path: string) {
  return expect.poll(
    () => page.evaluate(([uuid, path]) => foundry.utils.getProperty(fromUuidSync(uuid), path), [uuid, path]),
    { message: path },
  );
}

export function expectStatuses(page: Page, uuid: string) {
  return expect.poll(() =>
    page.evaluate(
      (uuid) =>
        fromUuidSync(uuid)
          .effects.contents.flatMap((effect) => [...effect.statuses])
          .sort(),
      uuid,
    ),
  );
}

export function closeAll(page: Page): Promise<unknown> {
  return page.evaluate(async () => {
    const ours = [...foundry.applications.instances.values()].filter(
      (app) => app.hasFrame && app.classList.contains("ktb"),
    );
    await Promise.all(ours.map((app) => app.close({ animate: false })));
  });
}
