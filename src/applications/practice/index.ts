import { t } from "../../foundry/text";
import { LESSONS } from "../../rules/practice/practice-fight";
import { ExchangeWindow } from "../exchange";
import { PracticeSource } from "./source";

class PracticeWindow extends ExchangeWindow {
  override get title(): string {
    return t("KTB.practice.title");
  }
}

let current: PracticeWindow | null = null;
/** Each practice on this page is the next lesson. */
let earlierPractices = 0;

/** Both fighters start afresh each time. */
async function startPractice(): Promise<void> {
  const earlier = current;
  const shown = new PracticeWindow(new PracticeSource(LESSONS[earlierPractices] ?? "free", startPractice));
  current = shown;
  earlierPractices += 1;
  shown.addEventListener("close", () => {
    if (current === shown) current = null;
  });
  await Promise.all([earlier?.close({ animate: false }), shown.render({ force: true })]);
}

/** Opens the practice exchange, or brings the one in progress to the front. */
export async function openPractice(): Promise<void> {
  await (current ? current.render({ force: true }) : startPractice());
}
