/** Four Wanderers and four goons in a street, on a 1 m grid, with a wall at its right end and a fifth goon in hiding. */
import type { WorldData } from "../../../tools/sandbox/common/protocol";
import { USERS } from "../../../tools/sandbox/server/users";
import type { Page } from "@playwright/test";

const id = (name: string) => name.replace(/\W/g, "").padEnd(16, "0");

const PISTOL = {
  ...{ _id: id("Pistol"), name: "Pistol", type: "weapon" },
  system: { core: "motorics", cultivation: "handEyeCoordination", range: { optimal: 30, max: 60 }, readied: true },
};
const HAMMER = { _id: id("Hammer"), name: "Hammer", type: "weapon", system: { tags: ["smashing"] } };

const WANDERERS = { Yeyra: "player1", Asrajela: "player2", Dumakulem: "player2", Lakan: "player2" } as const;
const PLACES = { Yeyra: [2, 1], Asrajela: [2, 3], Dumakulem: [2, 5], Lakan: [1, 6] };
const GOONS = { Sniper: [9, 1], Gunman: [9, 3], Guard: [9, 5], Bruiser: [8, 6], Lurker: [10, 0] };

function token(name: string, of: string, [column = 0, row = 0]: number[]) {
  const hidden = name === "Lurker";
  return { _id: id(name), name, actorId: id(of), actorLink: name === of, x: column * 100, y: row * 100, hidden };
}

export const STREET: WorldData = {
  actors: [
    ...Object.entries(WANDERERS).map(([name, player]) => ({
      ...{ _id: id(name), name, type: "wanderer", items: [PISTOL, HAMMER] },
      system: { cores: { motorics: 3 } },
      ownership: { default: 0, [USERS[player]._id]: 3 },
    })),
    { _id: id("Shooter"), name: "Shooter", type: "goon", items: [PISTOL] },
    { _id: id("Brawler"), name: "Brawler", type: "goon" },
  ],
  items: [{ _id: id("Door"), name: "Door", type: "gear", system: { durability: { value: 3, max: 3 } } }],
  scenes: [
    {
      ...{ _id: id("Street"), name: "Street", active: true, width: 1300, height: 700, padding: 0 },
      grid: { type: 1, size: 100, distance: 1, units: "m" },
      walls: [{ _id: id("Wall"), c: [1300, 0, 1300, 700] }],
      tokens: [
        ...Object.entries(PLACES).map(([name, place]) => token(name, name, place)),
        ...Object.entries(GOONS).map(([name, place]) => token(name, name === "Bruiser" ? "Brawler" : "Shooter", place)),
      ],
    },
  ],
};

export const trackerOf = (page: Page) => page.locator("#combat .ktb-tracker");
export const rowOf = (page: Page, name: string) => trackerOf(page).getByRole("listitem", { name });

/** As a GM does it: Foundry's own button makes the Combat, and every token joins it. */
export async function muster(gm: Page): Promise<void> {
  await gm.getByRole("tab", { name: "Combat" }).click();
  await gm.getByRole("button", { name: "Create Encounter" }).click();
  await enlist(gm);
}

/** Every token joins the Combat, once the tracker shows it. */
export async function enlist(gm: Page): Promise<void> {
  await trackerOf(gm).waitFor();
  await gm.evaluate(async () => {
    const tokens = canvas.scene.tokens.contents;
    const combatants = tokens.map(({ id, actorId }: any) => ({ tokenId: id, sceneId: canvas.scene.id, actorId }));
    await game.combat.createEmbeddedDocuments("Combatant", combatants);
  });
}

/** Sets values on the actor of a token. */
export function amend(gm: Page, name: string, changes: object): Promise<unknown> {
  const update = ([token, changes]: readonly [string, object]) =>
    canvas.scene.tokens.get(token).actor.update(changes).then(Boolean);
  return gm.evaluate(update, [id(name), changes] as const);
}

/** All that an action here can change, for telling that an undo has put it all back. */
export function snapshot(page: Page) {
  return page.evaluate(() => ({
    time: game.time.worldTime,
    door: game.items.getName("Door").system.durability.value,
    tokens: Object.fromEntries(
      canvas.scene.tokens.contents.map(({ name, x, y, actor }: any) => {
        const { parts, conditions, morale, rested } = actor.system.toObject();
        const wounds = Object.entries<any>(parts).flatMap(([part, { wounds }]) =>
          wounds.length > 0 ? `${part} ${wounds}` : [],
        );
        return [name, { x, y, wounds, conditions, morale, rested, dead: actor.statuses.has("dead") }];
      }),
    ),
  }));
}
