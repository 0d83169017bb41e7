import { render } from "../../../api/toolkit/applications";
import { countSuccesses } from "../rules/dice";

/** One entry of `{{> ktb-heavenly-dice}}`. */
export interface WarDieView {
  face: number;
  isHit: boolean;
  isDouble: boolean;
}

export function prepareWarDice(faces: readonly number[], isDamage = false): WarDieView[] {
  return faces.map((face) => {
    const successes = countSuccesses([face], isDamage);
    return { face, isHit: successes > 0, isDouble: successes > 1 };
  });
}

/** Pools of d10, whose total is their successes. Foundry stores it by this class's name, with its `purpose` option. */
export class WarRoll extends foundry.dice.Roll {
  get faces(): number[] {
    return this.dice.flatMap((die) => die.results.map(({ result }) => result));
  }

  get purpose(): string | undefined {
    return (this.options as { purpose?: string }).purpose;
  }

  /** No formula of Foundry's counts a 10 twice. */
  override get total(): number {
    return countSuccesses(this.faces, this.purpose === "damage");
  }

  override async render({ isPrivate = false }: { isPrivate?: boolean } = {}): Promise<string> {
    if (!this._evaluated) await this.evaluate({ allowInteractive: !isPrivate });
    const { purpose } = this;
    return render("rule-sets/heavenly-weapons/roll", {
      // The attack's own card shows these dice.
      isFolded: !isPrivate && (purpose === "attack" || purpose === "damage"),
      isJoinWar: purpose === "join",
      dice: isPrivate ? [] : prepareWarDice(this.faces, purpose === "damage"),
      total: this.total,
    });
  }
}
