import { CHECK_KINDS, type CheckKind } from "../../rules/checks/modifiers";
import { RANKS, type Strikes } from "../../rules/checks/strikes";
import * as f from "../fields";
import { SystemModel } from "../model";

/** Marks a Strike card as the answer to a roll that an action waits for. Its author wrote it, so check it before use. */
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

  static override defineSchema(): f.Schema {
    return {
      format: f.formatField(),
      kind: f.choiceField(CHECK_KINDS, "plain"),
      strikes: f.schemaField(f.each(RANKS, () => f.integerField(0, 0, 999))),
      demand: f.nullableNumberField({ min: 0, integer: true }),
      answers: new foundry.data.fields.ObjectField({ required: true, nullable: true, initial: null }),
    };
  }
}
