import { expect, test } from "../../support";

test("every compendium loads, and its links and images lead somewhere", async ({ table }) => {
  const gm = await table.join("gm");
  const found = await gm.evaluate(async () => {
    const packs = await Promise.all(game.packs.map((pack) => pack.getDocuments()));
    const text = JSON.stringify(packs.flat().map((document) => document.toObject()));
    const matches = (pattern) => [...new Set(text.match(pattern))];
    const links = matches(/Compendium\.[\w.-]+/g);
    const images = matches(/systems\/[\w/-]+\.svg/g);
    const broken = [];
    for (const uuid of links) if (!(await foundry.utils.fromUuid(uuid))) broken.push(uuid);
    await Promise.all(
      images.map((src) =>
        Object.assign(new Image(), { src })
          .decode()
          .catch(() => broken.push(src)),
      ),
    );
    return { smallest: Math.min(...[...packs, links, images].map(({ length }) => length)), broken };
  });
  expect(found.smallest).toBeGreaterThan(0);
  expect(found.broken).toEqual([]);
});
