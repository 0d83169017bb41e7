import { expect, test } from "@playwright/test";
import { logIn } from "./guests";

const FIELDS = {
  picked: '<select name="userid"><option>Other</option><option>Gamemaster</option></select>',
  typed: '<input id="join-username" name="userid">',
};

for (const [how, field] of Object.entries(FIELDS)) {
  test(`logs in at a stand-in form where the name is ${how}`, async ({ page }) => {
    const body = `<form action="game">${field}<input name="password"><button name="join">Join</button></form>`;
    await page.route("**/*", (route) => route.fulfill({ contentType: "text/html", body }));
    await logIn(page, "http://foundry.test/prefix/", { name: "Gamemaster", password: "lotus" });
    await expect(page).toHaveURL("http://foundry.test/prefix/game?userid=Gamemaster&password=lotus&join=");
  });
}
