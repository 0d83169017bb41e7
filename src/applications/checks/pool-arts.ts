/** The arts in a pool's editor: those to tick before the roll, and the passive ones that bear on it. */
import { world as liveWorld } from "../../referee";
import type { RollConfig } from "../../rules/checks/pool";
import { listArtsInRoll } from "../../rules/checks/roll-arts";
import type { Art } from "../../rules/effects/kinds";
import { listRollArts, settleRollArts, type ArtRoll } from "../../rules/reactions/roll-arts";
import { describeArt } from "../art-facts/describe-art";
import type { PoolSetup } from "./pool-setup";
import { labelArt } from "../reactions/offers";

export interface PoolArtsView {
  offered: { name: string; label: string; checked: boolean; tooltip: string }[];
  passive: { label: string; tooltip: string }[];
}

function toArtRoll({ world = liveWorld, character, kind, choice, situation }: PoolSetup): ArtRoll {
  return { world, character, kind, choice, situation };
}

/** The pool's choice with the arts that it would really use. */
export function settlePoolArts(setup: PoolSetup): RollConfig {
  return settleRollArts(toArtRoll(setup));
}

/** Those that are ticked, and those that could be paid for as well. */
function listOfferedArts(setup: PoolSetup): Art[] {
  const choice = settlePoolArts(setup);
  const more = listRollArts({ ...toArtRoll(setup), choice }, "beforeRoll").map(({ id }) => id);
  return setup.character.technicks.filter(({ id }) => more.includes(id) || choice.arts?.includes(id));
}

export function preparePoolArts(setup: PoolSetup): PoolArtsView | null {
  const { character, kind, key = "pool" } = setup;
  const choice = settlePoolArts(setup);
  const offered = listOfferedArts(setup).map((art) => ({
    name: `${key}-art-${art.id}`,
    label: labelArt(art),
    checked: choice.arts?.includes(art.id) ?? false,
    tooltip: describeArt(art.system),
  }));
  const passive = listArtsInRoll(character, kind, choice).flatMap(({ uuid, name }) => {
    const art = character.technicks.find((each) => each.uuid === uuid);
    return art ? { label: name, tooltip: describeArt(art.system) } : [];
  });
  return offered.length + passive.length > 0 ? { offered, passive } : null;
}

/** The ticked arts, to spread into a `RollConfig`. Nothing, if none is on offer. */
export function readPoolArts(
  { character }: PoolSetup,
  findField: (name: string) => HTMLInputElement | null,
): Pick<RollConfig, "arts"> {
  const shown = character.technicks.filter(({ id }) => findField(`art-${id}`));
  return shown.length > 0
    ? { arts: shown.filter(({ id }) => findField(`art-${id}`)?.checked).map(({ id }) => id) }
    : {};
}
