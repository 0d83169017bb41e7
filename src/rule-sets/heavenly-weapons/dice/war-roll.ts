import { render } from "../../../foundry/templates";
import { countSuccesses } from "../rules/dice";

/** Pools of d10, whose total is their successes. Foundry stores it by this class's name, with its `purpose` option. */
export class WarRoll extends foundry.dice.Roll {
  get faces(): number[] {
    return this.dice.flatMap((die) => die.results.map(({ result }) => result));
  }

  /** No formula of Foundry's counts a 10 twice. */
  override get total(): number {
    return countSuccesses(this.faces, (this.options as { purpose?: string }).purpose === "damage");
  }

  override async render({ isPrivate = false }: { isPrivate?: boolean } = {}): Promise<string> {
    if (!this._evaluated) await this.evaluate({ allowInteractive: !isPrivate });
    return render(
      "rule-sets/heavenly-weapons/roll",
      isPrivate ? {} : { ...this.options, faces: this.faces, total: this.total },
    );
  }
}
