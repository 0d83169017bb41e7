/** The two sides of the window: who stands there, and the figure of the one in view. */
import { byPart, type Part } from "../../rules/body/parts";
import { targetOf } from "../../rules/exchange/option";
import { isLive } from "../../rules/exchange/state";
import { plural, t } from "../../text";
import { figureContext, figureState, type FigureState, type PartPick } from "../figure/context";
import { woundsTaken } from "./account";
import { aimOf, tryOption, type Aim } from "./composer";
import type { Listed } from "./story";
import type { Viewpoint } from "./viewpoint";

/** With more than this many on a side, their rows and the figure shrink. */
const ROOMY = 5;

/** The Parts that Options now point at: the user's own selection, or all that are live in the Flurry. */
function aimedAt({ selection, play }: Viewpoint, seat: number): Part[] {
  return (selection?.lines ?? play?.declarations.filter(isLive) ?? []).flatMap(({ option, ruling }) => {
    if (!option || targetOf(option) !== seat) return [];
    return ruling?.part ?? ("part" in option ? option.part : option.type === "kick" ? "torso" : []);
  });
}

function partPick(view: Viewpoint, aim: Aim | undefined, part: Part): PartPick {
  if (!aim || !view.spend) return {};
  const { refused, severity, deed, warning } = tryOption(view, view.spend, { ...aim.option, part });
  if (refused) return { why: warning };
  const does = severity ? t("KTB.exchange.deals", { severity: t(`KTB.severity.${severity}`) }) : deed;
  return { hint: warning ? `${does}. ${warning}` : does };
}

export function sideContext(view: Viewpoint, shown: Listed | undefined): object {
  const { exchange, present, holds, sight } = view;
  if (!shown) return {};
  const { seat, name, character } = shown;
  const near = shown === view.near;
  const fighters = present.filter(({ side }) => (side === view.near?.side) === near).sort((a, b) => a.side - b.side);
  const crowded = fighters.length > ROOMY;
  const sheet: FigureState = character ? figureState(character) : { body: byPart(() => []) };
  const aim = near ? undefined : aimOf(view);
  const aimed = aimedAt(view, seat);
  const last = exchange.plays.findLast(({ outcome }) => outcome);
  return {
    ...{ shown, crowded, aim, last },
    fighters: fighters.map((fighter) => ({ ...fighter, mine: near && sight.owns(fighter) })),
    struck: last && woundsTaken(last, seat),
    figure: figureContext(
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
            ...partPick(view, aim, part),
          };
        },
      },
    ),
  };
}
