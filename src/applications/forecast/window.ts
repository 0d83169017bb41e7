import { delay, randomInt } from "es-toolkit";
import { getTemplatePath } from "../../foundry/system";
import type { FightResult, Matchup } from "../../rules/forecast/fight";
import { FIGHTS, playFights } from "../../rules/forecast/forecast";
import { SystemWindow } from "../api/window";
import { prepareChart, type ChartView, type ContenderLabel } from "./context";

interface ForecastContext {
  /** Null while the fights are being played. */
  chart: ChartView | null;
  fights: number;
  played: number;
}

/** The fights stop this often, in milliseconds, so that the page can draw and answer. */
const SLICE = 40;

/** Plays the fights in this tab, on copies of the actors. It writes no document and sends no message. */
export class ForecastWindow extends SystemWindow<ForecastContext> {
  static override DEFAULT_OPTIONS = {
    classes: ["ktb-fight-forecast"],
    window: { title: "KTB.forecast.title" },
    position: { width: 800, top: 50 },
    actions: { cancel: ForecastWindow.#cancel },
  };

  static override PARTS = { main: { template: getTemplatePath("forecast/window") } };

  readonly #results: FightResult[] = [];
  #isClosed = false;

  constructor(
    private readonly matchup: Matchup,
    private readonly labels: readonly ContenderLabel[],
  ) {
    super();
  }

  override async _prepareContext(): Promise<ForecastContext> {
    const played = this.#results.length;
    return { chart: played === FIGHTS ? prepareChart(this.labels, this.#results) : null, fights: FIGHTS, played };
  }

  override _onClose(options: object): void {
    super._onClose(options);
    this.#isClosed = true;
  }

  /** Resolves once the chart is drawn, or the window has been closed. */
  async play(): Promise<void> {
    await this.render({ force: true });
    let pauseAt = 0;
    for (const result of playFights(this.matchup, (faces) => randomInt(1, faces + 1))) {
      this.#results.push(result);
      if (performance.now() < pauseAt) continue;
      this.element.querySelector("progress")?.setAttribute("value", String(this.#results.length));
      await delay(0);
      if (this.#isClosed) return;
      pauseAt = performance.now() + SLICE;
    }
    await this.render();
  }

  static async #cancel(this: ForecastWindow): Promise<void> {
    await this.close({ animate: false });
  }
}
