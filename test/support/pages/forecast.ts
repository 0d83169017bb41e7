/** Four Wanderers and eight goons, who are about evenly matched. */
import type { Page } from "@playwright/test";
import { arena, fighter, idOf, token, weapon } from "./arena";

const PARTY = ["Yeyra", "Asrajela", "Ninth Rain", "Old Crane"].map((name) =>
  fighter(name, "player1", 7, [weapon("Jian")], "swordwoman"),
);
const THUG = fighter("Thug", "gm", 3, [weapon("Cudgel")], "bandit");
const THUGS = Array.from({ length: 8 }, (_, index) =>
  token(THUG, 1 + index, 5, { name: `Thug ${index + 1}`, _id: idOf(`thug${index}x`) }),
);

export const STANDOFF = arena([...PARTY, THUG], [...PARTY.map((each, index) => token(each, 3 + index, 3)), ...THUGS]);

export const forecastButton = (page: Page) => page.getByRole("button", { name: /^Forecast a fight/ });

export function selectEveryone(page: Page) {
  return page.evaluate(() => {
    for (const token of canvas.tokens.placeables) token.control({ releaseOthers: false });
  });
}
