/** Closes a Rank: everything that was not stopped lands at once. */
import type { Wound } from "../body/body";
import { drafted, harm, loseWeapon } from "../character/harm";
import { landCheck } from "../character/morale";
import { weaponOf } from "../character/weapons";
import { LIMITS } from "../limits";
import { Draft } from "../procedure/draft";
import { sameValue } from "../procedure/paths";
import { collisionSeverity, SMASHING } from "../space/force";
import { walk, type Walked } from "../space/field";
import type { Step } from "../space/ground";
import type { EventOf, ExchangeEvent, Result, Toll } from "./events";
import { forecast, type Outlook } from "./forecast";
import { SHOVE_METRES, breakables } from "./judge";
import { landSelf } from "./land-self";
import { ADVANTAGE_DICE, targetOf, type Option } from "./option";
import { freeWeapons, holdsAfter, type Stance } from "./stance";
import { openPlay } from "./state";
import { fieldOf, type Holds, type Table } from "./table";

/** An Option that lands. */
interface Blow {
  outlook: Outlook;
  option: Option;
  stance: Stance;
}

const HOLD_ORDER = ["break", "control", "pin"];

function landHolds(table: Table, blows: readonly Blow[], draft: Draft): Holds {
  const ordered = HOLD_ORDER.flatMap((type) => blows.filter(({ option }) => option.type === type));
  const holds = ordered.reduce((each, { stance, option }) => holdsAfter(each, stance.fighter, option), table.holds);
  for (const { seat, actor } of table.exchange.fighters) {
    if (holds[seat] !== table.holds[seat]) draft.set(actor, "system.holds", holds[seat]);
  }
  return holds;
}

function stepsOf({ option, stance }: Blow): Step[] {
  const { seat } = stance.fighter;
  if (option.type === "move") return [{ seat, toward: option.toward, metres: option.metres }];
  if (option.type !== "shove" && option.type !== "knockback" && option.type !== "throw") return [];
  return [
    { seat: option.target, toward: seat, metres: -("metres" in option ? option.metres : SHOVE_METRES), forced: true },
  ];
}

/** What an Option does besides Wounding, holding and moving. */
function landEffect(table: Table, { option, stance, outlook }: Blow, draft: Draft): void {
  const foe = table.characters[targetOf(option) ?? stance.fighter.seat];
  if (!foe) return;
  if (option.type === "knockDown") draft.set(foe.uuid, "system.conditions.knockedDown", true);
  if (option.type === "offBalance") draft.set(foe.uuid, "system.conditions.offBalance", true);
  if (option.type === "disarm") {
    const weapon = weaponOf(foe, option.item);
    if (weapon) loseWeapon(draft, weapon);
  }
  if (option.type === "damage") {
    const thing = breakables(foe).find(({ id }) => id === option.item);
    const smashing = freeWeapons(stance).some(({ system }) => system.tags.includes("smashing"));
    if (thing) draft.add(thing.uuid, "system.durability.value", smashing ? -SMASHING : -1);
  }
  if ("advantage" in option && option.advantage) {
    const { uuid } = stance.me;
    const won = { label: option.advantage, dice: outlook.declaration.ruling.dice ?? ADVANTAGE_DICE };
    draft.set(uuid, "system.advantages", [...(drafted(draft, uuid)?.system.advantages ?? []), won]);
  }
}

function landWounds(
  table: Table,
  blows: readonly Blow[],
  walked: Walked,
  draft: Draft,
): { tolls: Toll[]; soaked: Wound[] } {
  const soaked: Wound[] = [];
  const tolls = table.exchange.fighters.flatMap(({ seat, actor }): Toll[] => {
    const metres = walked.collisions.find((collision) => collision.seat === seat)?.metres;
    const crash: Wound | null = metres === undefined ? null : { part: "torso", severity: collisionSeverity(metres) };
    const dealt = blows.flatMap(({ option, outlook }) =>
      targetOf(option) === seat ? (outlook.verdict?.wound ?? []) : [],
    );
    const wounds = crash ? [...dealt, crash] : dealt;
    if (wounds.length === 0) return [];
    const { disabled, cleaved, died, shaken, soaked: stopped } = harm(draft, actor, wounds);
    soaked.push(...stopped);
    const toll: Omit<Toll, "seat"> = {
      ...(disabled.length > 0 && { disabled }),
      ...(cleaved.length > 0 && { cleaved }),
      ...(died && { died }),
      ...(shaken && { shaken }),
      ...(crash && {
        collision: { metres: metres ?? 0, severity: crash.severity, ...(stopped.includes(crash) && { soaked: true }) },
      }),
    };
    return Object.keys(toll).length > 0 ? [{ seat, ...toll }] : [];
  });
  return { tolls, soaked };
}

/** How far an Option moved someone, to a tenth of a metre, if that is short of what was declared. */
function metresIfShort(blow: Blow | undefined, { shares }: Walked): number | undefined {
  const [step] = blow ? stepsOf(blow) : [];
  if (!step) return undefined;
  const declared = Math.abs(step.metres);
  const moved = declared * (shares[step.seat] ?? 1);
  return declared - moved > 0.05 ? Math.round(moved * 10) / 10 : undefined;
}

function resultOf({ is, why, verdict }: Outlook, soaked: readonly Wound[], metres: number | undefined): Result {
  const wound = is === "landed" ? verdict?.wound : undefined;
  return {
    is,
    ...(why && { why: why.refused }),
    ...(wound && { part: wound.part, severity: wound.severity }),
    ...(wound && soaked.includes(wound) && { soaked: true }),
    ...(verdict?.item && { item: verdict.item.slice(0, LIMITS.label) }),
    ...(metres !== undefined && { metres }),
  };
}

/** Drafts the open Rank's consequences as they stand. On a spare `Draft` this is a preview. */
export function resolveRank(table: Table, draft: Draft): EventOf<"landed"> {
  const { exchange } = table;
  const { outlooks, stances } = forecast(table);
  const blows = outlooks.flatMap((outlook): Blow[] => {
    const { option, by } = outlook.declaration;
    const stance = stances[by];
    return outlook.is === "landed" && option && stance ? [{ outlook, option, stance }] : [];
  });
  for (const { seat, actor, fresh, rolled } of exchange.fighters) {
    const stance = stances[seat];
    if (stance) landSelf(draft, stance.me);
    if (fresh && rolled) landCheck(draft, actor, rolled);
  }
  for (const blow of blows) landEffect(table, blow, draft);
  const walked = walk(fieldOf(table, landHolds(table, blows, draft)), blows.flatMap(stepsOf));
  for (const { token, position } of walked.positions) draft.set(token, "position", position);
  const { tolls, soaked } = landWounds(table, blows, walked, draft);
  const results = outlooks.map((outlook) => {
    const blow = blows.find((each) => each.outlook === outlook);
    return resultOf(outlook, soaked, metresIfShort(blow, walked));
  });
  return {
    type: "landed",
    results,
    tolls,
    ...(!sameValue(walked.ground, exchange.ground) && { ground: walked.ground }),
  };
}

/** Lands the Rank, unless it would kill or Cleave a Wanderer and the GM has yet to see that. */
export function landRank(table: Table, draft: Draft): ExchangeEvent[] {
  if (!openPlay(table.exchange)?.approved) {
    const { tolls } = resolveRank(table, new Draft(table.world));
    const seats = tolls
      .filter(({ seat, died, cleaved }) => (died || cleaved) && !table.characters[seat]?.goon)
      .map(({ seat }) => seat);
    if (seats.length > 0) return [{ type: "grave", seats }];
  }
  return [resolveRank(table, draft)];
}
