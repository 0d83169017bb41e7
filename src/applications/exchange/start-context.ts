import { range } from "es-toolkit";
import { t } from "../../foundry/text";
import type { ExchangeContext } from "../../rules/exchange/context";
import { LIMITS } from "../../rules/limits";
import type { ActorRef } from "../../rules/targeting/actor-ref";
import type { ButtonView } from "../api/buttons";
import { buildSelectOptions, type SelectOption } from "../api/options";
import { getPresenceNotice } from "../chat";
import { preparePoolContext, type PoolSetup, type PoolView } from "../checks/pool-editor";
import { buildFighterOptions, identify, ownsActor } from "../targeting";
import { createDisplayContext, type DisplayContext, type FighterRow } from "./display-context";
import { describeGap, prepareDistanceContext, type DistanceView } from "./distance";
import { listFighterNotes } from "./fighter-view";
import { listControlOptions } from "./gm-panel";
import { prepareImproviseContext, type ImproviseView } from "./improvise";
import { isMeasurable, type ExchangeSetup } from "./start-setup";

interface EntrantRow {
  seat: number;
  token: string | undefined;
  name: string;
  portrait: string | null;
  notes: string[];
  /** From the starter. */
  gap: string | null;
  controls: SelectOption[];
  sides: SelectOption[];
  remove: ButtonView | null;
}

/** The context of `exchange/start.hbs`. */
export interface StartView {
  fighters: EntrantRow[];
  needsFoe: boolean;
  /** Those who could be added. */
  candidates: ReturnType<typeof buildFighterOptions>;
  distance: DistanceView;
  how: string;
  why: string;
  /** Null for a goon who rolls for itself. */
  pool: PoolView | null;
  improvise: ImproviseView;
  notice: string | null;
  isPrivate: boolean;
  limits: typeof LIMITS;
}

interface StartState {
  setup: ExchangeSetup;
  preview: ExchangeContext;
  pool: PoolSetup | null;
  candidates: readonly ActorRef[];
  fields: Record<string, string>;
}

function getSideLabel(side: number): string {
  if (side === 0) return t("KTB.exchange.start.ally");
  return side === 1 ? t("KTB.exchange.start.foe") : t("KTB.exchange.start.side", { number: side + 1 });
}

/** The sides that are in use, and one more. */
function listSideOptions(present: readonly FighterRow[], chosen: number): SelectOption[] {
  const highest = Math.max(...present.map(({ side }) => side), 1);
  return buildSelectOptions(range(highest + 2), chosen, getSideLabel);
}

function prepareEntrantRow(display: DisplayContext, fighter: FighterRow): EntrantRow {
  const { seat, token, name, portrait, actor, side } = fighter;
  const [starter = fighter] = display.present;
  const isStarter = fighter === starter;
  const remove = {
    label: t("KTB.exchange.start.remove", { name }),
    action: "remove",
    data: { seat },
    cssClass: "ktb-quiet",
    icon: "remove",
    iconOnly: true,
  };
  return {
    seat,
    token,
    name,
    portrait,
    notes: listFighterNotes(fighter),
    gap: isStarter ? null : describeGap(display, starter, fighter),
    controls: ownsActor(actor) ? listControlOptions(fighter) : [],
    sides: !isStarter && display.present.length > 2 ? listSideOptions(display.present, side) : [],
    remove: isStarter ? null : remove,
  };
}

export function prepareStartContext({ setup, preview, pool, candidates, fields }: StartState): StartView {
  const display = createDisplayContext(preview, identify);
  const { present } = display;
  return {
    fighters: present.map((fighter) => prepareEntrantRow(display, fighter)),
    needsFoe: present.length < 2,
    candidates: buildFighterOptions(present.length < LIMITS.fighters ? candidates : []),
    distance: prepareDistanceContext(preview.exchange.ground, isMeasurable(setup.fighters)),
    how: setup.how,
    why: setup.why,
    pool: pool && preparePoolContext(pool),
    improvise: prepareImproviseContext(fields),
    notice: getPresenceNotice(),
    isPrivate: setup.private,
    limits: LIMITS,
  };
}
