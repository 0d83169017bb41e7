/** Turns a script's fighters and Options into what the rules take. */
import { mapParts } from "../../../src/rules/body/parts";
import { SEVERITIES, compareWorstFirst, type Severity, type Track } from "../../../src/rules/body/track";
import { createActorSnapshot, createItemSnapshot } from "../../../src/rules/character/factories";
import type { Option } from "../../../src/rules/exchange/option";
import { MemoryWorld } from "../../../src/engine/workflow/memory-world";
import type { Script, ScriptOption } from "./script";

const WEAPON = "weapon";

export function lettersOf(track: Track): string {
  return track.map((wound) => wound.charAt(0).toUpperCase()).join("");
}

function trackOf(letters = ""): Severity[] {
  return [...letters.toLowerCase()]
    .flatMap((letter) => SEVERITIES.filter((each) => each.startsWith(letter)))
    .sort(compareWorstFirst);
}

export function seatOf(script: Script, name: string): number {
  const seat = [...script.fighters.keys()].indexOf(name);
  if (seat < 0) throw new Error(`"${name}" is not one of its fighters`);
  return seat;
}

/** Names are free text, so uuids are made from seats. */
export function uuidOf(seat: number): string {
  return `Actor.${seat}`;
}

export function worldOf(script: Script): MemoryWorld {
  const holds = script.holds.map(({ by, target, part }) => ({
    by: seatOf(script, by),
    on: seatOf(script, target),
    part,
  }));
  if (holds.some(({ by, on }) => by === on)) throw new Error("holds: nobody holds themselves");
  const actors = [...script.fighters.values()].map(({ weapon, wounds, soak }, seat) => {
    const armor = createItemSnapshot("armor", "armor", { soak: mapParts((part) => soak.get(part) ?? 0) });
    const arms = weapon && {
      severity: weapon.severity,
      reach: weapon.reach,
      tags: weapon.polearm ? ["polearm"] : [],
      readied: true,
    };
    const values = {
      control: "manual",
      parts: mapParts((part) => ({ wounds: trackOf(wounds.get(part)), treated: false })),
      holds: holds.filter(({ on }) => on === seat).map(({ by, part }) => ({ by: uuidOf(by), part, pinned: false })),
    };
    return createActorSnapshot(
      "goon",
      uuidOf(seat),
      values,
      arms ? [armor, createItemSnapshot("weapon", WEAPON, arms)] : [armor],
    );
  });
  return new MemoryWorld({ actors, rules: { freeCommit: true, moveTokens: false } });
}

export function optionOf(script: Script, seat: number, scripted: ScriptOption): Option {
  switch (scripted.option) {
    case "wound":
      return {
        type: "wound",
        target: seatOf(script, scripted.target),
        part: scripted.part,
        ...(!scripted.emptyHand && { weapon: WEAPON }),
      };
    case "move":
      return { type: "move", toward: seat === 0 ? 1 : 0, metres: scripted.metres };
    case "control":
      return { type: "control", target: seatOf(script, scripted.target), part: scripted.part };
    case "break":
      return { type: "break", part: scripted.part };
    case "disarm":
      return { type: "disarm", target: seatOf(script, scripted.target), item: WEAPON };
    case "other":
      return { type: "other", text: scripted.text };
  }
}
