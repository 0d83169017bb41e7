import * as v from "valibot";
import { FORMAT } from "../../rules/character/stored";
import { sameValue } from "../../rules/procedure/paths";
import type { AnyProcedure } from "../../rules/procedure/procedure";
import { blankAction, fold, isOpen, type Action } from "./action";
import type { StoredCard } from "./host";
import { CardSchema, chainTo, headOf } from "./log";

export type Procedures = ReadonlyMap<string, AnyProcedure>;

/** Why a card cannot be read: its data is broken, its rules are not loaded, or a later release wrote it. */
export type Damage = "broken" | "unknownKind" | "newer";

export type Card = { id: string; key: string | null } & (
  { action: Action; open: boolean; damage?: never } | { action?: never; open?: never; damage: Damage }
);

/** Never throws. Given the card as it last read, it folds only the new entries, and returns that same card if none. */
export function readCard(stored: StoredCard, procedures: Procedures, last?: Card): Card {
  const { id } = stored;
  const parsed = v.safeParse(CardSchema, stored.system);
  if (!parsed.success) return { id, key: null, damage: "broken" };
  const { format, kind, key, events } = parsed.output;
  if (format > FORMAT) return { id, key, damage: "newer" };
  const procedure = procedures.get(kind);
  if (!procedure) return { id, key, damage: "unknownKind" };
  try {
    const known = last?.action?.key === key && last.action.procedure === procedure ? last.action : undefined;
    const links = chainTo(events, headOf(events), known?.head);
    if (last && known && links.length === 0 && sameValue(known.whisper, stored.whisper)) return last;
    const base = known && links[0]?.position.seq !== 0 ? known : blankAction(procedure, key, id);
    const action = { ...fold(base, links), whisper: [...stored.whisper] };
    if (action.events.length === 0) return { id, key, damage: "broken" };
    return { id, key, action, open: isOpen(action) };
  } catch {
    return { id, key, damage: "broken" };
  }
}
