import { formatShape } from "../../rules/character/types";
import * as shape from "../../rules/shapes";
import { defineFields, type Schema } from "../fields";
import { SystemModel } from "../model";

/** An ObjectField keeps a deep copy beside its source. Nothing changes a log in place, so here one serves for both. */
class LogField extends foundry.data.fields.ObjectField<{ required: true }> {
  override initialize(source: Record<string, unknown>): Record<string, unknown> {
    return source;
  }
}

/**
 * The card of an action that the referee runs. The fields take anything, since Foundry would drop a message that they
 * refused; the referee checks the log as it reads it, and shows a bad one as damaged.
 */
export class RunMessageModel extends SystemModel<ChatMessage.Implementation> {
  static override subtype = "action";

  declare format: number;
  declare kind: string;
  declare key: string;
  /** Entries by `seq_term`. An object, because Foundry merges objects and replaces arrays whole. */
  declare events: Record<string, unknown>;
  /** The earlier entries of a finished run, compressed, and the id of the request that started it. */
  declare packs: Record<string, unknown>;
  declare start: string;

  static override defineSchema(): Schema {
    return {
      ...defineFields({ format: formatShape, kind: shape.text(), key: shape.text(), start: shape.text() }),
      events: new LogField({ required: true }),
      packs: new LogField({ required: true }),
    };
  }
}

declare global {
  namespace KillTheBuddha {
    interface MessageModels {
      action: typeof RunMessageModel;
    }
  }
}
