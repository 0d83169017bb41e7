/** The arts in the exchange's window: offered on the lines that they answer, and named where they act. */
import { t } from "../../foundry/text";
import { listAskedArts, listCounterArts } from "../../rules/exchange/art-moments";
import { listArtUsesOn, nameDeclaration } from "../../rules/exchange/art-situation";
import type { ExchangeCommand } from "../../rules/exchange/commands";
import type { CounterMove } from "../../rules/exchange/moves";
import type { ProjectedFighter } from "../../rules/exchange/projected-fighter";
import type { Exchange } from "../../rules/exchange/state";
import type { ArtFact } from "../../rules/effects/facts";
import type { Rank } from "../../rules/strikes/strikes";
import { createCommandButton, type ButtonView } from "../api/buttons";
import { listArtLines, prepareArtName, type ArtLineView } from "../reactions/account";
import { createOfferButton, describeMoment, getArtButtonLook, labelArt, type ArtsView } from "../reactions/offers";
import { findKnownRef, identify, type Identity } from "../targeting";
import type { FighterIdentities } from "./labels";
import type { UserContext } from "./user-context";
import { getPendingCharacter } from "../../rules/character/apply-wounds";
import { getFlame } from "../../rules/character/flame";
import { reservePendingArts } from "../../rules/exchange/art-option";
import { projectFighter } from "../../rules/exchange/preview-rank";

/** The arts that answer one line of the Flurry. */
export interface LineArtsView {
  chosen: ArtLineView[];
  offers: ButtonView[];
}

function identifyActor({ fighters }: Exchange, identities: FighterIdentities, actor: string): Identity {
  const fighter = fighters.findLast((each) => each.actor === actor);
  // An art with a radius also reaches bystanders.
  return fighter ? identities(fighter.seat) : identify(findKnownRef(actor));
}

export function listExchangeArtLines(
  exchange: Exchange,
  identities: FighterIdentities,
  facts: readonly ArtFact[] = [],
): ArtLineView[] {
  return listArtLines(facts, (actor) => identifyActor(exchange, identities, actor));
}

/** The passive arts that bore on each roll, and then what arts did with the rolls and as the exchange ended. */
export function listArtsOutsideRanks(exchange: Exchange, identities: FighterIdentities): ArtLineView[] {
  const passives = exchange.fighters.flatMap(({ actor, rolled }) =>
    (rolled?.passives ?? []).map(({ uuid, name }): ArtFact => ({ art: uuid, name, by: actor, actor, key: "inForce" })),
  );
  return listExchangeArtLines(exchange, identities, [...passives, ...exchange.arts.facts]);
}

/** The Flame that the user's fighter has yet to promise. Null for one who has no art to spend it on. */
export function describeFreeFlame(view: UserContext): string | null {
  const { me, selection, fighting } = view;
  const burns = me?.character?.technicks.some(({ system: { cost } }) => cost.burn + cost.install > 0);
  const projected = me && burns && fighting ? (selection?.projected ?? projectFighter(view, me.seat)) : null;
  const character = projected && getPendingCharacter(reservePendingArts(projected), projected.me.uuid);
  return character && t("KTB.reaction.freeFlame", { value: getFlame(character).value, max: getFlame(character).max });
}

/** The user's offers at the moments whose ids start so. */
function listOfferButtons(view: UserContext, prefix: string): ButtonView[] {
  const offers = view.me && view.moves ? listAskedArts(view, view.me) : [];
  return offers.filter(({ moment }) => moment.id.startsWith(prefix)).map(createOfferButton);
}

/** What the user's fighter is asked outside a Flurry. */
export function listArtQuestions(view: UserContext): ArtsView["questions"] {
  const offers = view.me ? listAskedArts(view, view.me).filter(({ moment }) => moment.waits) : [];
  const getName = (actor: string): string => identifyActor(view.exchange, view.identities, actor).name;
  return [...Map.groupBy(offers, ({ moment }) => moment)].map(([moment, each]) => ({
    text: describeMoment(moment, getName),
    buttons: each.map(createOfferButton),
  }));
}

export function prepareLineArts(view: UserContext, rank: Rank, index: number): LineArtsView | null {
  const { exchange, identities } = view;
  const chosen = listArtUsesOn(exchange, rank, index).flatMap((use) => {
    const { actor } = use.situation.user;
    const { name, unseen } = identifyActor(exchange, identities, actor);
    return unseen ? [] : { ...prepareArtName(use, actor), text: t("KTB.reaction.pending", { user: name }) };
  });
  const offers = listOfferButtons(view, `${nameDeclaration(rank, index)} `);
  return chosen.length + offers.length > 0 ? { chosen, offers } : null;
}

/**
 * A button for this Counter with each art that could go with it. A Counter that generates a Strike has none: its arts
 * are offered on its line, once it has its Option.
 */
export function listCounterArtButtons(projected: ProjectedFighter, move: CounterMove): ButtonView[] {
  const { seat } = projected.fighter;
  const counter = { type: "counter", seat, index: move.declaration.index, with: move.with } as const;
  return (move.generates ? [] : listCounterArts(projected, move)).map((art) => {
    const label = t("KTB.reaction.counterWith", { rank: t(`KTB.rank.${move.with}`), art: labelArt(art) });
    return { ...getArtButtonLook(art), ...createCommandButton<ExchangeCommand>(label, { ...counter, art: art.id }) };
  });
}
