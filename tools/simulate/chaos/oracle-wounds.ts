/** Every hit lands once: from the dice to the card's record, and from that record to the fighter's Health Levels. */
import { isDeepStrictEqual as same } from "node:util";
import { toCharacter } from "../../../src/rules/character/character";
import type { ExchangeEvent } from "../../../src/rules/exchange/events";
import { MemoryWorld } from "../../../src/engine/workflow/memory-world";
import { eventsOf, isVoid, type CardHistory } from "./history";
import type { Network } from "./network";
import { eventsOfType, hitsRolled, woundsOfRank, woundsRecorded, type Hit } from "./records";
import { getLevels } from "../../../src/rules/body/body";
import type { ReactionEvent } from "../../../src/rules/reactions/state";
import { listFacts } from "./oracle-flame";

const SEVERITIES = ["flesh", "dire", "mortal"];

/** The rule of the Health Levels, written again so that a fault in the system's copy cannot hide itself. */
function trackAfter(track: readonly string[], severities: readonly string[], size: number): (string | undefined)[] {
  const descending = (names: readonly string[]): number[] =>
    names.map((name) => SEVERITIES.indexOf(name)).sort((a, b) => b - a);
  const levels = descending(track);
  for (const level of descending(severities)) {
    if (levels.length < size) levels.push(level);
    else levels[size - 1] = Math.min(2, Math.max(level, (levels[size - 1] ?? 0) + 1));
    levels.sort((a, b) => b - a);
  }
  return levels.map((level) => SEVERITIES[level]);
}

function hasReactionToHit(card: CardHistory): boolean {
  const chosen = eventsOfType(eventsOf(card) as ReactionEvent[], "artChosen");
  return chosen.some(({ use }) => ["wounding", "wounded"].includes(use.situation.trigger));
}

function* checkHitsRecorded(network: Network, card: CardHistory): Generator<string> {
  const rolled = hitsRolled(card);
  if (!rolled || card.deleted === "byReferee" || isVoid(card)) return;
  // Only the rules could say what an art makes of a hit.
  if (listFacts(eventsOf(card)).some(({ key }) => ["wound", "soaked"].includes(key)) || hasReactionToHit(card)) return;
  const names = (hits: readonly Hit[]): string[] =>
    hits.map(({ actor, part, severity }) => `${actor} ${part} ${severity}`).sort();
  const [owed, dealt] = [names(rolled), names(woundsRecorded(eventsOf(card)))];
  if (owed.length > 0) network.count("shots and Blasts whose hits were counted");
  if (!same(owed, dealt))
    yield `A hit did not land once: ${card.id} rolled [${owed.join()}] and dealt [${dealt.join()}]`;
}

/** Whether a Wound may have left no mark, because its fighter was deleted or the Part could take no more. */
function couldLeaveNoMark(network: Network, actor: string, path: string, size: number, time: number): boolean {
  const cleaved = Array<string>(size).fill("mortal");
  if (same(new MemoryWorld(network.initial).stored(actor, path), cleaved)) return true;
  return network.journal.slice(0, time).some((operation) => {
    if (!("uuid" in operation) || operation.uuid !== actor) return false;
    if (operation.type === "deleteDocument") return true;
    return same(operation.type === "edit" ? operation.value : operation.values[path], cleaved);
  });
}

/** `checkValues` follows each planned change from here to the actor. */
function* checkWoundsPlanned(network: Network, card: CardHistory): Generator<string> {
  for (const [index, { entry, time }] of card.chain.entries()) {
    const added = entry.e ?? [];
    const earlier = (): unknown[] => eventsOf({ ...card, chain: card.chain.slice(0, index) });
    const wounds =
      card.kind === "exchange"
        ? woundsOfRank(earlier() as ExchangeEvent[], added as ExchangeEvent[])
        : woundsRecorded(added).filter(({ soaked }) => !soaked);
    const byArts = listFacts(added).filter(({ key }) => key === "wound" || key === "healed");
    for (const { actor, part } of wounds) {
      // An art's Wounds and healing come one after another, and not together with the rest.
      if (byArts.some((fact) => fact.actor === actor && fact.data?.part === part)) continue;
      network.count("Wounds followed to a Part");
      const path = `system.parts.${part}.wounds`;
      const severities = wounds
        .filter((each) => each.actor === actor && each.part === part)
        .map((each) => each.severity);
      const change = entry.c?.find((each) => each[0] === actor && each[1] === path);
      const size = getLevels(toCharacter(new MemoryWorld(network.initial).actor(actor))?.plan ?? [], part);
      const marked = change
        ? same(trackAfter(change[2] as string[], severities, size), change[3])
        : couldLeaveNoMark(network, actor, path, size, time);
      if (!marked)
        yield `A Wound did not mark its Part once: ${card.id} ${JSON.stringify({ actor, part, severities, change })}`;
    }
  }
}

export function checkWounds(network: Network, cards: readonly CardHistory[]): string[] {
  return cards.flatMap((card) => [...checkHitsRecorded(network, card), ...checkWoundsPlanned(network, card)]);
}
