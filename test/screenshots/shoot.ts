import { join } from "node:path";
import type { Locator } from "@playwright/test";
import { ROOT } from "../../tools/project";

/** Saves an element as `docs/images/NAME.png`, with no pointer, focus ring or notification over it. */
export async function shoot(subject: Locator, name: string, scale: "css" | "device" = "css") {
  const page = subject.page();
  await page.mouse.move(0, 0);
  await page.evaluate(() => ((document.activeElement as HTMLElement).blur(), document.fonts.ready.then(Boolean)));
  await subject.screenshot({
    path: join(ROOT, "docs/images", `${name}.png`),
    animations: "disabled",
    scale,
    style: `#notifications, #tooltip, .ktb-beckon { display: none !important }
      .application { border-radius: 0 !important }`,
  });
}
