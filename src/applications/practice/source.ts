import { isRejection, type Rejection } from "../../engine/workflow/workflow";
import { PracticeFight, LEARNER, type Lesson } from "../../rules/practice/practice-fight";
import { SYSTEM_ID, getSystemPath } from "../../foundry/system";
import { t, warn } from "../../foundry/text";
import type { ExchangeSource, ExchangeSession } from "../exchange";

function newBout(lesson: Lesson): PracticeFight {
  const names = {
    learner: t("KTB.practice.learner"),
    goon: t("KTB.practice.goon"),
    sword: t("KTB.practice.sword"),
    club: t("KTB.practice.club"),
    art: t("KTB.practice.artName"),
  };
  return new PracticeFight(names, (faces) => new foundry.dice.terms.Die({ faces }).randomFace(), lesson);
}

function describeStep({ hint, hasUsedArt }: PracticeFight, lesson: Lesson): string {
  if (lesson === "basics" && (hint === "roll" || hint === "over")) return t(`KTB.practice.basics.${hint}`);
  if (lesson === "art" && hint === "over") return t(hasUsedArt ? "KTB.practice.art.used" : "KTB.practice.art.unused");
  if (lesson === "art" && (hint === "roll" || hint === "major" || hint === "counter")) {
    return t(`KTB.practice.art.${hint}`);
  }
  return t(`KTB.practice.hint.${hint}`);
}

/** An exchange that lives only in this tab. It writes no document and sends no message. */
export class PracticeSource implements ExchangeSource {
  readonly #bout: PracticeFight;
  #listener: (() => void) | null = null;
  #pause: ReturnType<typeof setTimeout> | undefined;

  /** `again` starts another practice. */
  constructor(
    private readonly lesson: Lesson,
    private readonly again: () => Promise<unknown>,
  ) {
    this.#bout = newBout(lesson);
  }

  read(): ExchangeSession {
    const bout = this.#bout;
    const { table } = bout;
    const isLearner = ({ actor }: { actor: string }): boolean => actor === LEARNER;
    return {
      context: table,
      gm: false,
      hint: describeStep(bout, this.lesson),
      owns: isLearner,
      answersFor: isLearner,
      identify(someone) {
        const name = table.world.actor(someone.actor)?.name ?? "";
        const portrait = getSystemPath(isLearner(someone) ? "portraits/meditation.svg" : "portraits/bandit.svg");
        return { name, publicName: name, portrait, hidden: false, unseen: false };
      },
      sealed: () => bout.selection,
      send: (command) => this.#did(bout.act(command)),
      ready: (_seat, options) => this.#did(bout.ready(options)),
      roll: (request, choice) => this.#did(bout.roll(request, choice)),
      edit: (_fighter, changes) => this.#did(bout.edit(changes)),
      again: this.again,
      startsAfresh: true,
    };
  }

  watch(listener: () => void): () => void {
    this.#listener = listener;
    return () => (this.#listener = null);
  }

  async #did(outcome: Rejection | null | void): Promise<boolean> {
    const bout = this.#bout;
    if (isRejection(outcome)) warn(outcome);
    clearTimeout(this.#pause);
    const seconds = game.settings.get(SYSTEM_ID, "revealPause");
    if (bout.paused) this.#pause = setTimeout(() => void this.#did(bout.land()), 1000 * seconds);
    this.#listener?.();
    return !outcome;
  }
}
