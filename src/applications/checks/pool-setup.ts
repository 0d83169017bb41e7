import type { Character } from "../../rules/character/character";
import { COVERS, HEIGHTS } from "../../rules/character/types";
import {
  COVER_PENALTIES,
  HEIGHT_PENALTIES,
  MAX_UNSTABLE,
  isViolence,
  listPenalties,
  createPenalty,
  type CheckKind,
  type Modifier,
} from "../../rules/checks/modifiers";
import type { RollConfig } from "../../rules/checks/pool";
import { t } from "../../foundry/text";
import type { GameSnapshot } from "../../engine/workflow/snapshot";
import type { CheckRequest } from "../../rules/checks/request";

export interface PoolSetup {
  character: Character;
  kind: CheckKind;
  choice: RollConfig;
  /** From the situation. They are listed, and not offered again. */
  imposed?: readonly Modifier[];
  demand?: number | null;
  /** What the roller's arts know of the moment, and the world that they are paid in, if it is not the live one. */
  situation?: CheckRequest["situation"];
  world?: GameSnapshot;
  /** Whether to offer a choice of weapon. */
  weapons?: boolean;
  /** Whether to offer the target's cover and range, as when no action imposes them. */
  target?: boolean;
  /** Whether the situational modifiers start unfolded. */
  open?: boolean;
  /** Called when `readPool` has refused a typed number. */
  onRefused?: () => void;
  /** Tells apart several editors in one window. */
  key?: string;
}

/** The source's situational penalties that could apply and do not already. A scale with one step is a toggle. */
export function listSituations({ character, kind, choice, imposed = [], target }: PoolSetup): Modifier[][] {
  const violent = isViolence(kind);
  const step = (id: Modifier["id"], dice: number, label: string): Modifier[] => (dice ? [{ id, dice, label }] : []);
  const scales: [boolean | undefined, Modifier[]][] = [
    [violent, [createPenalty("impaired")]],
    [true, [createPenalty("mired")]],
    [target && kind === "shoot", [createPenalty("range")]],
    [kind === "melee", HEIGHTS.flatMap((id) => step("height", HEIGHT_PENALTIES[id], t(`KTB.height.${id}`)))],
    [violent, Array.from({ length: MAX_UNSTABLE }, (_, index) => ({ id: "unstable", dice: -1 - index }))],
    [
      target && violent && kind !== "dodge",
      COVERS.flatMap((id) => step("cover", COVER_PENALTIES[id], t(`KTB.cover.${id}`))),
    ],
  ];
  const counted = new Set([...listPenalties(character, kind, choice), ...imposed].map(({ id }) => id));
  return scales.flatMap(([applies, steps]) => (applies && !steps.some(({ id }) => counted.has(id)) ? [steps] : []));
}
