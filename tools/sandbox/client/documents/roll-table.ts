import { type Data, escapeHTML } from "../../common/objects";
import type { Schema } from "../data/container-fields";
import { ArrayField, DocumentUUIDField, HTMLField, StringField } from "../data/fields";
import { Roll } from "../dice/roll";
import { fromUuid } from "../uuid";
import { ChatMessage } from "./chat-message";
import type { EmbeddedCollection } from "./collections";
import { Document } from "./document";
import { modeOptions } from "./message-modes";
import { common, flag, image, listed, number, text } from "./schema";

export class TableResult extends Document {
  static override documentName = "TableResult";

  declare description: string;
  declare documentUuid: string | null;
  declare range: [number, number];
  declare drawn: boolean;

  static override defineSchema(): Schema {
    return {
      ...common("TableResult"),
      type: new StringField({ required: true, choices: ["text", "document"], initial: "text" }),
      name: text(),
      img: image(),
      description: new HTMLField(),
      documentUuid: new DocumentUUIDField(),
      weight: number(1, { integer: true, positive: true }),
      range: new ArrayField(number(0, { integer: true }), { min: 2, max: 2 }),
      drawn: flag(),
    };
  }
}

interface Draw {
  roll: Roll;
  results: TableResult[];
}

const MOST_ATTEMPTS = 10000;

export class RollTable extends Document {
  static override documentName = "RollTable";

  declare formula: string;
  declare description: string;
  declare replacement: boolean;
  declare displayRoll: boolean;
  declare readonly results: EmbeddedCollection<TableResult>;

  static override defineSchema(): Schema {
    const look = { img: image("icons/svg/d20-grey.svg"), description: new HTMLField(), displayRoll: flag(true) };
    return { ...listed("RollTable"), ...look, formula: text(), replacement: flag(true) };
  }

  getResultsForRoll(total: number): TableResult[] {
    return this.results.filter(({ drawn, range }) => !drawn && range[0] <= total && total <= range[1]);
  }

  /** Rolls again until a result comes up, even when it is handed a roll that is already evaluated. */
  async roll({
    roll = Roll.create(this.formula),
    recursive = true,
  }: { roll?: Roll; recursive?: boolean } = {}): Promise<Draw> {
    for (let attempt = 0; attempt < MOST_ATTEMPTS; attempt++) {
      const rolled = await roll.reroll();
      const hits = this.getResultsForRoll(Number(rolled.total));
      const results: TableResult[] = [];
      for (const hit of hits) {
        const inner = recursive ? await fromUuid(hit.documentUuid) : null;
        results.push(...(inner instanceof RollTable ? (await inner.roll()).results : [hit]));
      }
      if (hits.length) return { roll: rolled, results };
    }
    throw new Error(`No result of "${this.name}" can be rolled with ${roll.formula}.`);
  }

  async draw({ displayChat = true, ...options }: Partial<Draw> & Data = {}): Promise<Draw> {
    const given = options.results?.length ? { roll: options.roll as Roll, results: options.results } : undefined;
    const draw = given ?? (await this.roll(options));
    if (!this.replacement && !this.pack) {
      const own = draw.results.filter(({ parent }) => parent === this);
      await this.updateEmbeddedDocuments(
        "TableResult",
        own.map(({ id }) => ({ _id: id, drawn: true })),
      );
    }
    if (displayChat) await this.toMessage(draw.results, { roll: draw.roll, messageOptions: modeOptions(options) });
    return draw;
  }

  async toMessage(
    results: TableResult[],
    { roll, messageData, messageOptions }: { roll?: Roll; messageData?: Data; messageOptions?: Data } = {},
  ): Promise<unknown> {
    const rows = results.map(({ name, description, documentUuid }) => {
      const title = documentUuid ? `@UUID[${documentUuid}]{${escapeHTML(name)}}` : escapeHTML(name);
      return `<li><strong>${title}</strong> ${description}</li>`;
    });
    const dice = roll && this.displayRoll ? await roll.render() : "";
    const content = `<div class="table-draw">${dice}<ul class="table-results">${rows.join("")}</ul></div>`;
    const data = {
      flavor: escapeHTML(this.name),
      speaker: ChatMessage.getSpeaker(),
      rolls: roll ? [roll] : [],
      content,
    };
    return ChatMessage.create({ ...data, ...messageData }, messageOptions);
  }
}
