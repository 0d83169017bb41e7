/** The two sides of the window: who stands there, and the figure of the one in view. */
import { byPart, type Part } from "../../rules/body/parts";
import { targetOf } from "../../rules/exchange/option";
import { isLive, isPresent, type Fighter } from "../../rules/exchange/state";
import { plural } from "../../text";
import { figureContext, figureState, type FigureState } from "../figure/context";
import { woundsTaken } from "./account";
import { aimOf, aimsOf, partPick } from "./composer";
import { rosterOf } from "./roster";
import type { Viewpoint } from "./viewpoint";

/** With more than this many on a side, their rows and the figure shrink. */
const ROOMY = 5;

/** The Parts that Options now point at: the user's own selection, or all that are live in the Flurry. */
function aimedAt({ selection, play }: Viewpoint, seat: number): Part[] {
  const planned = selection?.options.map((option) => ({ option, ruling: undefined })) ?? [];
  return [...(play?.declarations.filter(isLive) ?? []), ...planned].flatMap(({ option, ruling }) => {
    if (!option || targetOf(option) !== seat) return [];
    return ruling?.part ?? ("part" in option ? option.part : option.type === "kick" ? "torso" : []);
  });
}

function figureOf(view: Viewpoint, { seat }: Fighter, near: boolean, crowded: boolean): object {
  const { table, cast, exchange } = view;
  const { name, unseen } = cast(seat);
  const character = table.characters[seat];
  const sheet: FigureState = character && !unseen ? figureState(character) : { body: byPart(() => []) };
  const aim = near ? undefined : aimOf(view);
  const aimed = aimedAt(view, seat);
  const last = exchange.plays.findLast(({ outcome }) => outcome);
  const struck = last ? woundsTaken(last, seat).filter(({ soaked }) => !soaked) : [];
  return {
    name,
    seat,
    struck: [...new Set(struck.map(({ part }) => part))].join(" "),
    landing: `landed ${last?.rank ?? ""} ${seat}`,
    figure: figureContext(
      { ...sheet, name, holds: table.holds[seat] },
      {
        size: crowded ? "compact" : "large",
        facing: near ? "right" : "left",
        action: aim && "part",
        owner: seat,
        pick(part) {
          const count = aimed.filter((each) => each === part).length;
          return {
            ...(count > 0 && { mark: `× ${count}`, hint: plural("KTB.exchange.aimed", count) }),
            ...(aim && partPick(view, aim, part)),
          };
        },
      },
    ),
  };
}

/** The holds that the user's fighter has on others here. */
function holdsToRelease({ me, table, cast, sight }: Viewpoint): object[] {
  return (me && sight.release ? table.exchange.fighters : []).flatMap(({ seat, actor }) =>
    (table.holds[seat] ?? [])
      .filter(({ by }) => by === me?.actor)
      .map(({ part }) => ({ held: actor, part, name: cast(seat).name })),
  );
}

export function sideContext(view: Viewpoint, near: boolean): object {
  const { exchange, sight, me } = view;
  const shown = near ? view.near : view.far;
  const fighters = exchange.fighters
    .filter((each) => isPresent(each) && (each.side === view.near?.side) === near)
    .sort((a, b) => a.side - b.side);
  const roster = rosterOf(view.table, view.cast);
  const crowded = fighters.length > ROOMY;
  const pickOf = (fighter: Fighter): string => {
    if (near && sight.owns(fighter)) return "actFor";
    if (!me) return near ? "watch" : "view";
    return "target";
  };
  const aim = near ? undefined : aimOf(view);
  return {
    crowded,
    fighters: fighters.map((fighter, index) => ({
      ...roster[fighter.seat],
      apart: index > 0 && fighters[index - 1]?.side !== fighter.side,
      token: sight.person(fighter).unseen ? null : fighter.token,
      shown: fighter === shown,
      pick: exchange.fighters.length > 2 && pickOf(fighter),
    })),
    body: shown && figureOf(view, shown, near, crowded),
    holds: near && holdsToRelease(view),
    aims: aim && aimsOf(view).map(({ id, label }) => ({ id, label, on: id === aim.id })),
  };
}
