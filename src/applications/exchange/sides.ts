/** The two sides of the window: who stands there, and the figure of the one in view. */
import { sortBy } from "es-toolkit";
import { plural, t } from "../../foundry/text";
import { getPartLabel } from "../../foundry/part-label";
import type { Part } from "../../rules/body/parts";
import { PLANS, getCore } from "../../rules/body/plans";
import { getOptionTarget } from "../../rules/exchange/option";
import { isLiveDeclaration } from "../../rules/exchange/state";
import type { Release } from "../../rules/holds/release";
import type { ButtonView } from "../api/buttons";
import { prepareFigureContext, getFigureState, type FigureView, type PartPick } from "../components/figure";
import { tryOption } from "./composer";
import type { FighterRow } from "./display-context";
import { MAX_FULL_ROWS, prepareFighterView, type FighterView } from "./fighter-view";
import { listWoundsTaken } from "./landed-ranks";
import { getSelectedPartAction, listPartActions, type PartAction } from "./part-actions";
import type { UserContext } from "./user-context";

interface SideRow {
  fighter: FighterView;
  /** The token that lights up while the row is hovered. */
  token: string | undefined;
  isShown: boolean;
  /** In a fight of three sides or more, the far column holds several. */
  startsNewSide: boolean;
  /** Covers the row. A duel has nobody to choose between. */
  pick: ButtonView | null;
}

/** The context of `{{> ktb-side}}`. */
export interface SideView {
  rows: SideRow[];
  isAlone: boolean;
  isCrowded: boolean;
  figure: FigureView;
  caption: string | null;
  /** The Parts that the last Rank Wounded, separated by spaces. */
  struckParts: string;
  arrivalId: string;
  partActions: ButtonView[];
  releases: ButtonView[];
}

function isDuel({ exchange }: UserContext): boolean {
  return exchange.fighters.length <= 2;
}

function createPickButton(view: UserContext, fighter: FighterRow, shown: FighterRow): ButtonView {
  const { seat, name } = fighter;
  const isNear = shown === view.near;
  const button = { label: "", data: { seat }, cssClass: "ktb-fighter-pick", pressed: fighter === shown };
  if (isNear && view.session.owns(fighter)) {
    return { ...button, action: "actFor", ariaLabel: t("KTB.exchange.pick.actFor", { name }) };
  }
  if (view.me) return { ...button, action: "target", ariaLabel: t("KTB.exchange.pick.target", { name }) };
  return { ...button, action: isNear ? "watch" : "target", ariaLabel: t("KTB.exchange.pick.view", { name }) };
}

function listRows(view: UserContext, shown: FighterRow): SideRow[] {
  const isNear = shown === view.near;
  const fighters = sortBy(
    view.present.filter(({ side }) => (side === view.near?.side) === isNear),
    ["side"],
  );
  return fighters.map((fighter, index) => ({
    fighter: prepareFighterView(view, fighter),
    token: fighter.unseen ? undefined : fighter.token,
    isShown: fighter === shown,
    startsNewSide: index > 0 && fighters[index - 1]?.side !== fighter.side,
    pick: isDuel(view) ? null : createPickButton(view, fighter, shown),
  }));
}

/** The Parts that Options now point at: the user's own selection, or all that are live in the Flurry. */
function listAimedParts({ selection, openRank, characters }: UserContext, seat: number): Part[] {
  const declared = selection?.lines ?? openRank?.declarations.filter(isLiveDeclaration) ?? [];
  return declared.flatMap(({ option, ruling }) => {
    if (!option || getOptionTarget(option) !== seat) return [];
    if (ruling?.part) return ruling.part;
    if ("part" in option) return option.part;
    return option.type === "kick" ? getCore(characters[seat]?.plan ?? PLANS.humanoid) : [];
  });
}

function preparePartPick(view: UserContext, action: PartAction | undefined, part: Part): PartPick {
  if (!action || !view.nextStrike) return {};
  const { rejectionId, severity, text, warning } = tryOption(view, view.nextStrike, { ...action.option, part });
  if (rejectionId) return { why: warning };
  const effect = severity ? t("KTB.exchange.deals", { severity: t(`KTB.severity.${severity}`) }) : text;
  return { hint: warning ? t("KTB.exchange.warned", { effect, warning }) : effect };
}

function prepareFigure(view: UserContext, shown: FighterRow, isCrowded: boolean): FigureView {
  const { seat, name, character } = shown;
  const isNear = shown === view.near;
  const state = character ? getFigureState(character) : { body: {} };
  const action = isNear ? undefined : getSelectedPartAction(view);
  const aimed = listAimedParts(view, seat);
  return prepareFigureContext(
    { ...state, name, holds: view.holds[seat] },
    {
      size: isCrowded ? "compact" : "large",
      facing: isNear ? "right" : "left",
      action: action && "part",
      owner: seat,
      pick(part) {
        const count = aimed.filter((each) => each === part).length;
        const mark = count > 0 ? { mark: `× ${count}`, hint: plural("KTB.exchange.aimed", count) } : {};
        return { ...mark, ...preparePartPick(view, action, part) };
      },
    },
  );
}

function listPartActionButtons(view: UserContext): ButtonView[] {
  const selected = getSelectedPartAction(view);
  return listPartActions(view).map(({ id, label }) => ({
    label,
    action: "aim",
    data: { aim: id },
    cssClass: "ktb-chip",
    pressed: id === selected?.id,
  }));
}

/** One button for each hold that the user's fighter has on someone in the exchange. */
function listReleaseButtons({ session, exchange, holds, me, identities }: UserContext): ButtonView[] {
  if (!session.release) return [];
  return exchange.fighters.flatMap(({ seat, actor }) => {
    const ownHolds = holds[seat]?.filter(({ by }) => by === me?.actor) ?? [];
    return ownHolds.map(({ by, part }) => ({
      label: t("KTB.exchange.release", { held: identities(seat).name, part: getPartLabel(part) }),
      action: "release",
      data: { hold: JSON.stringify({ by, held: actor, part } satisfies Release) },
      cssClass: "ktb-chip",
      icon: "held",
    }));
  });
}

export function prepareSideContext(view: UserContext, shown: FighterRow): SideView {
  const isNear = shown === view.near;
  const rows = listRows(view, shown);
  const isCrowded = rows.length > MAX_FULL_ROWS;
  const lastRank = view.exchange.plays.findLast(({ outcome }) => outcome);
  const wounds = lastRank ? listWoundsTaken(lastRank, shown.seat).filter(({ soaked }) => !soaked) : [];
  return {
    rows,
    isAlone: rows.length <= 1,
    isCrowded,
    figure: prepareFigure(view, shown, isCrowded),
    caption: rows.length > 0 && !isDuel(view) ? shown.name : null,
    struckParts: wounds.map(({ part }) => part).join(" "),
    arrivalId: `landed ${lastRank?.rank ?? ""} ${shown.seat}`,
    partActions: isNear ? [] : listPartActionButtons(view),
    releases: isNear ? listReleaseButtons(view) : [],
  };
}
