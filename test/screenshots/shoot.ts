import { join } from "node:path";
import type { Locator } from "@playwright/test";
import sharp from "sharp";
import { ROOT } from "../../tools/project";

const IMAGES = join(ROOT, "docs/images");

/** A picture of an element, with no pointer, focus ring or notification over it. */
async function capture(subject: Locator) {
  const page = subject.page();
  await subject.waitFor();
  await page.mouse.move(0, 0);
  await page.evaluate(() => ((document.activeElement as HTMLElement).blur(), document.fonts.ready.then(Boolean)));
  await subject.scrollIntoViewIfNeeded();
  // An element's own screenshot rounds outwards, and takes in a line of whatever lies behind it.
  const box = (await subject.boundingBox())!;
  const [x, y] = [Math.round(box.x), Math.round(box.y)];
  return page.screenshot({
    clip: { x, y, width: Math.round(box.x + box.width) - x, height: Math.round(box.y + box.height) - y },
    animations: "disabled",
    style: `#notifications, #tooltip, .ktb-beckon { display: none !important }
      .application { border-radius: 0 !important }
      [data-about-to-press] { outline: 3px solid white !important; outline-offset: 2px !important }`,
  });
}

/** Saves an element as `docs/images/NAME.png`. */
export async function shoot(subject: Locator, name: string) {
  await sharp(await capture(subject))
    .png({ compressionLevel: 9 })
    .toFile(join(IMAGES, `${name}.png`));
}

/** An animation of one element, whose size must not change. Its timing is written here, and never measured. */
export class Film {
  readonly #frames: { image: Buffer; ms: number }[] = [];

  constructor(private readonly subject: Locator) {}

  /** Shows the element as it is now, for so long. */
  async hold(ms: number) {
    this.#frames.push({ image: await capture(this.subject), ms });
  }

  /** Shows a control with a ring round it, and then presses it. */
  async press(control: Locator, ms = 1100) {
    await control.evaluate((element) => element.toggleAttribute("data-about-to-press", true));
    await this.hold(ms);
    await control.evaluate((element) => element.removeAttribute("data-about-to-press"));
    await control.click();
  }

  /** Saves it as `docs/images/NAME.webp`. */
  async save(name: string) {
    const images = this.#frames.map(({ image }) => image);
    await sharp(images, { join: { animated: true } })
      .webp({ delay: this.#frames.map(({ ms }) => ms), loop: 0, quality: 85, smartSubsample: true })
      .toFile(join(IMAGES, `${name}.webp`));
  }
}
