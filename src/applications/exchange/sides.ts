/** The two sides of the window: who stands there, and the figure of the one in view. */
import { mapParts, type Part } from "../../rules/body/parts";
import { getOptionTarget } from "../../rules/exchange/option";
import { isLiveDeclaration } from "../../rules/exchange/state";
import { plural, t } from "../../foundry/text";
import { prepareFigureContext, getFigureState, type FigureState, type PartPick } from "../components/figure";
import { listWoundsTaken } from "./account";
import { getSelectedPartAction, tryOption, type PartAction } from "./composer";
import type { FighterRow } from "./display-context";
import type { UserContext } from "./user-context";

/** With more than this many on a side, their rows and the figure shrink. */
const ROOMY = 5;

/** The Parts that Options now point at: the user's own selection, or all that are live in the Flurry. */
function listAimedParts({ selection, play }: UserContext, seat: number): Part[] {
  return (selection?.lines ?? play?.declarations.filter(isLiveDeclaration) ?? []).flatMap(({ option, ruling }) => {
    if (!option || getOptionTarget(option) !== seat) return [];
    return ruling?.part ?? ("part" in option ? option.part : option.type === "kick" ? "torso" : []);
  });
}

function preparePartPick(view: UserContext, aim: PartAction | undefined, part: Part): PartPick {
  if (!aim || !view.spend) return {};
  const { refused, severity, deed, warning } = tryOption(view, view.spend, { ...aim.option, part });
  if (refused) return { why: warning };
  const does = severity ? t("KTB.exchange.deals", { severity: t(`KTB.severity.${severity}`) }) : deed;
  return { hint: warning ? `${does}. ${warning}` : does };
}

export function prepareSideContext(view: UserContext, shown: FighterRow | undefined): object {
  const { exchange, present, holds, session } = view;
  if (!shown) return {};
  const { seat, name, character } = shown;
  const near = shown === view.near;
  const fighters = present.filter(({ side }) => (side === view.near?.side) === near).sort((a, b) => a.side - b.side);
  const crowded = fighters.length > ROOMY;
  const sheet: FigureState = character ? getFigureState(character) : { body: mapParts(() => []) };
  const aim = near ? undefined : getSelectedPartAction(view);
  const aimed = listAimedParts(view, seat);
  const last = exchange.plays.findLast(({ outcome }) => outcome);
  return {
    shown,
    crowded,
    aim,
    last,
    fighters: fighters.map((fighter) => ({ ...fighter, mine: near && session.owns(fighter) })),
    struck: last && listWoundsTaken(last, seat),
    figure: prepareFigureContext(
      { ...sheet, name, holds: holds[seat] },
      {
        size: crowded ? "compact" : "large",
        facing: near ? "right" : "left",
        action: aim && "part",
        owner: seat,
        pick(part) {
          const count = aimed.filter((each) => each === part).length;
          return {
            ...(count > 0 && { mark: `× ${count}`, hint: plural("KTB.exchange.aimed", count) }),
            ...preparePartPick(view, aim, part),
          };
        },
      },
    ),
  };
}
