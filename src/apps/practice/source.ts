import { isRefusal, type Refusal } from "../../rules/procedure/procedure";
import { Bout, LEARNER } from "../../rules/practice/bout";
import { SYSTEM_ID, systemPath } from "../../system";
import { t, warn } from "../../text";
import type { ExchangeSource, Sight } from "../exchange";

function newBout(loaded: boolean): Bout {
  const names = {
    learner: t("KTB.practice.learner"),
    goon: t("KTB.practice.goon"),
    sword: t("KTB.practice.sword"),
    club: t("KTB.practice.club"),
  };
  return new Bout(names, (faces) => new foundry.dice.terms.Die({ faces }).randomFace(), loaded);
}

/** An exchange that lives only in this tab. It writes no document and sends no message. */
export class PracticeSource implements ExchangeSource {
  readonly #bout: Bout;
  #listener: (() => void) | null = null;
  #pause: ReturnType<typeof setTimeout> | undefined;

  /** `again` starts another practice. */
  constructor(
    private readonly loaded: boolean,
    private readonly again: () => Promise<unknown>,
  ) {
    this.#bout = newBout(loaded);
  }

  read(): Sight {
    const bout = this.#bout;
    const { table, hint } = bout;
    const isLearner = ({ actor }: { actor: string }): boolean => actor === LEARNER;
    const loaded = this.loaded && hint === "roll" ? ` ${t("KTB.practice.loaded")}` : "";
    return {
      table,
      gm: false,
      hint: t(`KTB.practice.hint.${hint}`) + loaded,
      owns: isLearner,
      answersFor: isLearner,
      person(someone) {
        const name = table.world.actor(someone.actor)?.name ?? "";
        const portrait = systemPath(isLearner(someone) ? "portraits/meditation.svg" : "portraits/bandit.svg");
        return { name, publicName: name, portrait, hidden: false, unseen: false };
      },
      sealed: () => bout.selection,
      send: (intent) => this.#did(bout.act(intent)),
      ready: (_seat, options) => this.#did(bout.ready(options)),
      roll: (request, choice) => this.#did(bout.roll(request, choice)),
      edit: (_fighter, changes) => this.#did(bout.edit(changes)),
      again: this.again,
    };
  }

  watch(listener: () => void): () => void {
    this.#listener = listener;
    return () => (this.#listener = null);
  }

  loadDraft(): unknown {
    return null;
  }

  saveDraft(): void {
    // The window holds the draft for as long as the practice lasts.
  }

  async #did(outcome: Refusal | null | void): Promise<boolean> {
    const bout = this.#bout;
    if (isRefusal(outcome)) warn(outcome);
    clearTimeout(this.#pause);
    const seconds = game.settings.get(SYSTEM_ID, "revealPause");
    if (bout.paused) this.#pause = setTimeout(() => void this.#did(bout.land()), 1000 * seconds);
    this.#listener?.();
    return !outcome;
  }
}
