import * as v from "valibot";
import { CHECK_KINDS, ModifierSchema } from "../rules/checks/modifiers";
import { StrikesSchema } from "../rules/checks/request";
import { DIE_FACES, RANKS, STRIKE_BY_FACE, countStrikes, readStrikes } from "../rules/strikes/strikes";
import { render } from "../foundry/templates";
import { plural, formatSigned, t } from "../foundry/text";
import { getModifierLabel } from "./labels";

/** What a Strike card says besides its dice. It is kept in the roll's options, which survive a reload. */
const CardSchema = v.object({
  kind: v.picklist(CHECK_KINDS),
  title: v.string(),
  weapon: v.string(),
  traits: v.array(v.object({ label: v.string(), dice: v.number() })),
  modifiers: v.array(ModifierSchema),
  demand: v.nullable(v.number()),
  /** After Technicks, which are named when they changed anything. */
  strikes: StrikesSchema,
  technicks: v.array(v.string()),
});
export type StrikeCardData = v.InferOutput<typeof CardSchema>;

const LOWEST_STRIKE = Math.min(...Object.keys(STRIKE_BY_FACE).map(Number));

/** A pool of d6, whose total is the number of Strikes rolled. Foundry stores it by this class's name. */
export class StrikeRoll extends foundry.dice.Roll {
  static forPool(size: number): StrikeRoll {
    const dice = size > 0 ? `${size}d${DIE_FACES}` : `2d${DIE_FACES}kl1`;
    return new StrikeRoll(`${dice}cs>=${LOWEST_STRIKE}`);
  }

  /** Every die rolled, in order, a dropped one too. */
  get faces(): number[] {
    return this.dice.flatMap((die) => die.results.map(({ result }) => result));
  }

  describe(card: StrikeCardData): void {
    Object.assign(this.options, { card });
  }

  override async render({ isPrivate = false }: { isPrivate?: boolean } = {}): Promise<string> {
    if (!this._evaluated) await this.evaluate({ allowInteractive: !isPrivate });
    return render("checks/card", isPrivate ? { isPrivate } : this.#context());
  }

  #context(): object {
    const results = this.dice.flatMap((die) => die.results);
    const kept = results.filter(({ active }) => active !== false).map(({ result }) => result);
    const stored = v.safeParse(v.object({ card: CardSchema }), this.options);
    const card = stored.success ? stored.output.card : null;
    const strikes = card?.strikes ?? readStrikes(kept);
    const count = countStrikes(strikes);
    const demand = card?.demand ?? null;
    return {
      title: card?.title || t(`KTB.check.${card?.kind ?? "plain"}`),
      weapon: card?.weapon,
      traits: card?.traits,
      modifiers: card?.modifiers.map((each) => ({
        label: getModifierLabel(each),
        dice: formatSigned(each.dice),
        bad: each.dice < 0,
      })),
      technicks: card?.technicks.join(", "),
      keptLower: kept.length < results.length,
      dice: results
        .toSorted((a, b) => b.result - a.result)
        .map(({ result, active }) => {
          const rank = active === false ? "dropped" : (STRIKE_BY_FACE[result] ?? "miss");
          return { face: result, rank, label: t(`KTB.card.die.${rank}`, { face: result }) };
        }),
      strikes: RANKS.map((rank) => ({ rank, count: strikes[rank], label: t(`KTB.rank.${rank}`) })),
      total: plural("KTB.common.strikes", count),
      outcome: demand === null ? null : { demand, success: count >= demand },
    };
  }
}
