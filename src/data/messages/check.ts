import { CHECK_KINDS, type CheckKind } from "../../rules/checks/modifiers";
import { RANKS, type Strikes } from "../../rules/strikes/strikes";
import { formatShape } from "../../rules/character/types";
import * as shape from "../../rules/shapes";
import { SystemModel } from "../model";

/**
 * Marks a Strike card as the answer to a roll that an action waits for. Its author wrote it, so check it before use.
 */
export interface RollRequestRefData {
  key: string;
  request: string;
  epoch: number;
  claim: unknown;
}

/** A Strike card. Its dice, and the words that go with them, are in the message's one roll. */
export class CheckModel extends SystemModel<ChatMessage.Implementation> {
  static override subtype = "check";

  declare format: number;
  declare kind: CheckKind;
  /** After Technicks. */
  declare strikes: Strikes;
  declare demand: number | null;
  declare answers: RollRequestRefData | null;

  static override shape = shape.object({
    format: formatShape,
    kind: shape.choice(CHECK_KINDS, "plain"),
    strikes: shape.objectOf(RANKS, shape.integer(0, 0, 999)),
    demand: shape.nullable(shape.number(0, { min: 0, integer: true })),
    answers: shape.nullable(shape.json()),
  });
}
