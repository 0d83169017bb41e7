import { t } from "../../foundry/text";
import { ExchangeWindow } from "../exchange";
import { PracticeSource } from "./source";

class PracticeWindow extends ExchangeWindow {
  override get title(): string {
    return t("KTB.practice.title");
  }
}

let open: PracticeWindow | null = null;
/** Only the first exchange on this page has loaded dice. */
let begun = 0;

/** Both fighters start afresh each time. */
async function begin(): Promise<void> {
  const earlier = open;
  const shown = (open = new PracticeWindow(new PracticeSource(begun++ === 0, begin)));
  shown.addEventListener("close", () => open === shown && (open = null));
  await Promise.all([earlier?.close({ animate: false }), shown.render({ force: true })]);
}

/** Opens the practice exchange, or brings the one in progress to the front. */
export async function openPractice(): Promise<void> {
  await (open ? open.render({ force: true }) : begin());
}
