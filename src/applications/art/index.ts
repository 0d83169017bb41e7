import { listActorsInPlay } from "../../documents/actor-snapshots";
import { editByRule } from "../../documents/edit";
import { onRunChange } from "../../referee";
import type { Mark } from "../../rules/character/art-shape";
import type { ActorData } from "../../rules/character/types";
import { removeMarks } from "../../rules/effects/marks";
import { getEndTime } from "../../rules/effects/periods";
import { translatePostedArt } from "../art-facts/post";
import { registerCard } from "../chat";
import { redrawArtArea } from "./area";
import { ART_CARD } from "./card";

/** With no Sword drawn, the clock times marks, and the GM may move it by hand. */
function expireMarksByClock(time: number): void {
  if (!game.user.isActiveGM) return;
  const isOver = ({ period }: Mark): boolean => (getEndTime(period) ?? Infinity) <= time;
  for (const actor of listActorsInPlay()) {
    const { marks = [] } = actor.system as Partial<ActorData>;
    if (marks.some(isOver)) void editByRule(actor, (batch) => removeMarks(batch, actor.uuid, isOver));
  }
}

export function registerArts(): void {
  registerCard(ART_CARD);
  onRunChange(redrawArtArea);
  Hooks.on("renderChatMessageHTML", translatePostedArt);
  Hooks.on("updateWorldTime", expireMarksByClock);
}
