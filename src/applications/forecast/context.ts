/** What the forecast's window shows. */
import { formatNumber, formatPercent, joinWithCommas, plural, t } from "../../foundry/text";
import { FATES, MAX_EXCHANGES, SIDES, type FightResult, type Side } from "../../rules/forecast/fight";
import { getSamplingError, summarize, type ForecastFigures } from "../../rules/forecast/forecast";

export interface ContenderLabel {
  name: string;
  portrait: string;
  side: Side;
}

/** One stretch of a stacked bar. */
interface SegmentView {
  kind: string;
  share: number;
  /** Blank on a stretch too short to hold it. */
  text: string;
  description: string;
}

interface BarView {
  segments: SegmentView[];
  description: string;
}

export interface ChartView {
  victories: BarView;
  /** Names the stretch between the two sides' victories, if there is one. */
  undecided: string | null;
  sides: { title: string; victory: string; rows: (ContenderLabel & { bar: BarView })[] }[];
  legend: { kind: string; label: string }[];
  lengthTitle: string;
  /** `height` is a share of the tallest. */
  lengths: { label: string; height: number; text: string; description: string }[];
  basis: string;
}

const SIDE_NAMES = ["party", "foes"] as const;
const LEAST_LABELLED = 0.13;
/** Longer fights share the last column. */
const MAX_COLUMNS = 10;

function describeShare(label: string, share: number): string {
  return t("KTB.forecast.share", { label, share: formatPercent(share) });
}

function prepareBar(shares: readonly { kind: string; label: string; share: number }[]): BarView {
  const segments = shares
    .filter(({ share }) => share > 0)
    .map(({ kind, label, share }) => ({
      kind,
      share,
      text: share >= LEAST_LABELLED ? formatPercent(share) : "",
      description: describeShare(label, share),
    }));
  return { segments, description: joinWithCommas(segments.map(({ description }) => description)) };
}

function prepareLengths({ lengths }: ForecastFigures): ChartView["lengths"] {
  const tail = lengths.slice(MAX_COLUMNS - 1);
  const shares = tail.length > 1 ? [...lengths.slice(0, MAX_COLUMNS - 1), tail.reduce((a, b) => a + b)] : lengths;
  return shares.map((share, index) => {
    const count = index + 1;
    const isOpenEnded = count === MAX_COLUMNS && tail.length > 1;
    const label = isOpenEnded ? t("KTB.forecast.orMore", { count }) : formatNumber(count);
    return {
      label,
      height: share / Math.max(...shares),
      text: share > 0 ? formatPercent(share) : "",
      description: describeShare(plural("KTB.forecast.exchanges", count, { label }), share),
    };
  });
}

/** `results` has at least one fight. */
export function prepareChart(contenders: readonly ContenderLabel[], results: readonly FightResult[]): ChartView {
  const figures = summarize(results);
  const { victories, fates, meanLength } = figures;
  const legend = FATES.map((kind) => ({ kind, label: t(`KTB.forecast.fate.${kind}`) }));
  const rows = contenders.map((contender, index) => ({
    ...contender,
    bar: prepareBar(legend.map((fate) => ({ ...fate, share: fates[index]?.[fate.kind] ?? 0 }))),
  }));
  const mean = Math.round(meanLength * 10) / 10;
  const neither = t("KTB.forecast.wins.neither", { most: MAX_EXCHANGES });
  return {
    undecided: victories.neither > 0 ? describeShare(neither, victories.neither) : null,
    victories: prepareBar([
      { kind: "party", label: t("KTB.forecast.wins.party"), share: victories[0] },
      { kind: "neither", label: neither, share: victories.neither },
      { kind: "foes", label: t("KTB.forecast.wins.foes"), share: victories[1] },
    ]),
    sides: SIDES.map((side) => ({
      title: t(`KTB.forecast.side.${SIDE_NAMES[side]}`),
      victory: describeShare(t(`KTB.forecast.wins.${SIDE_NAMES[side]}`), victories[side]),
      rows: rows.filter((row) => row.side === side),
    })),
    legend,
    lengthTitle: t("KTB.forecast.length", { mean }),
    lengths: prepareLengths(figures),
    basis: plural("KTB.forecast.basis", results.length, { error: Math.round(100 * getSamplingError(results.length)) }),
  };
}
