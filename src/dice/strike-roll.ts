import * as v from "valibot";
import { CHECK_KINDS, ModifierSchema } from "../rules/checks/modifiers";
import { StrikesSchema } from "../rules/checks/request";
import { DIE_FACES, RANKS, STRIKE_BY_FACE, countStrikes, readStrikes } from "../rules/strikes/strikes";
import { render } from "../foundry/templates";
import { findWords, joinWithCommas, plural, t } from "../foundry/text";
import { describeModifier } from "./labels";

/** What a Strike card says besides its dice. It is kept in the roll's options, which survive a reload. */
const CardSchema = v.object({
  kind: v.picklist(CHECK_KINDS),
  title: v.string(),
  titleKey: v.optional(v.string()),
  /** Blank for Empty Hand, and for a Check with no weapon. */
  weapon: v.string(),
  /** A `key` is put into each reader's language. A Sect has a `label`, as has every trait on an older card. */
  traits: v.array(v.object({ key: v.optional(v.string()), label: v.optional(v.string()), dice: v.number() })),
  modifiers: v.array(ModifierSchema),
  demand: v.nullable(v.number()),
  /** After Technicks, which are named when they changed anything. */
  strikes: StrikesSchema,
  technicks: v.array(v.string()),
});
export type StrikeCardData = v.InferOutput<typeof CardSchema>;

interface StrikeCardView {
  title: string;
  weapon?: string;
  traits?: StrikeCardData["traits"];
  modifiers?: { text: string; cssClass: string }[];
  technicks?: string;
  /** An empty pool rolls two dice and keeps the lower. */
  keptLower: boolean;
  dice: { face: number; rank: string; label: string }[];
  strikes: { rank: string; count: number; label: string }[];
  outcome: { text: string; verdict: string; cssClass: string } | null;
}

function describeOutcome(count: number, demand: number): StrikeCardView["outcome"] {
  const succeeded = count >= demand;
  return {
    text: t("KTB.card.against", { strikes: plural("KTB.common.strikes", count), demand }),
    verdict: t(succeeded ? "KTB.common.success" : "KTB.common.failure"),
    cssClass: succeeded ? "is-good" : "is-bad",
  };
}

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
    return render("checks/card", isPrivate ? { isPrivate } : this.#prepareContext());
  }

  #prepareContext(): StrikeCardView {
    const results = this.dice.flatMap((die) => die.results);
    const kept = results.filter(({ active }) => active !== false).map(({ result }) => result);
    const stored = v.safeParse(v.object({ card: CardSchema }), this.options);
    const card = stored.success ? stored.output.card : null;
    const strikes = card?.strikes ?? readStrikes(kept);
    const count = countStrikes(strikes);
    const demand = card?.demand ?? null;
    return {
      title: card?.title || findWords(t(`KTB.check.${card?.kind ?? "plain"}`), card?.titleKey),
      weapon: card?.weapon || (card?.kind === "melee" ? t("KTB.common.emptyHand") : ""),
      traits: card?.traits.map(({ key, label, dice }) => ({ label: findWords(label ?? "", key), dice })),
      modifiers: card?.modifiers.map((modifier) => ({
        text: describeModifier(modifier),
        cssClass: modifier.dice < 0 ? "is-bad" : "is-good",
      })),
      technicks: joinWithCommas(card?.technicks ?? []),
      keptLower: kept.length < results.length,
      dice: results
        .toSorted((a, b) => b.result - a.result)
        .map(({ result, active }) => {
          const rank = active === false ? "dropped" : (STRIKE_BY_FACE[result] ?? "miss");
          return { face: result, rank, label: t(`KTB.card.die.${rank}`, { face: result }) };
        }),
      strikes: RANKS.map((rank) => ({ rank, count: strikes[rank], label: t(`KTB.rank.${rank}`) })),
      outcome: demand === null ? null : describeOutcome(count, demand),
    };
  }
}
