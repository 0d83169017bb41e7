/** Arts as cards and windows name them. */
import type { ArtFact } from "../../rules/effects/facts";
import type { ArtRef } from "../../rules/checks/art-use";
import { t, warn } from "../../foundry/text";
import { reject } from "../../engine/workflow/workflow";
import { describeFact, describePayment } from "../art-facts/describe";
import { postArt } from "../art-facts/post";
import { findActor } from "../../documents/actor-snapshots";
import type { Identity } from "../targeting";

/** The context of `{{> ktb-art-name}}`. */
export interface ArtNameView {
  name: string;
  /** Set for the art's owner, who can post it. What a foe's art says is the GM's to show. */
  uuid: string | null;
}

/** One use of an art, and what came of it. A list of them is the context of `{{> ktb-art-lines}}`. */
export interface ArtLineView extends ArtNameView {
  text: string;
}

export function prepareArtName({ uuid, name }: ArtRef, user: string): ArtNameView {
  return { name, uuid: findActor(user)?.isOwner ? uuid : null };
}

/** The art's name leads the line, so its use needs only the user and the price. */
function describe(fact: ArtFact, getName: (actor: string) => string): string {
  if (fact.key !== "used") return describeFact(fact, getName);
  const cost = describePayment(fact);
  return t(cost ? "KTB.reaction.usedFor" : "KTB.reaction.used", { user: getName(fact.by), cost });
}

/** One line for each art, in the order that they were paid for. Nothing is told of anyone unseen. */
export function listArtLines(facts: readonly ArtFact[], identify: (actor: string) => Identity): ArtLineView[] {
  const seen = facts.filter(({ by, actor }) => !identify(by).unseen && !identify(actor).unseen);
  return [...Map.groupBy(seen, ({ art, name }) => art || name).values()].flatMap((group) => {
    const [first] = group;
    const text = group.map((fact) => describe(fact, (actor) => identify(actor).name)).join(" ");
    return first ? { ...prepareArtName({ uuid: first.art, name: first.name }, first.by), text } : [];
  });
}

export async function postNamedArt(uuid: string | undefined): Promise<void> {
  const item = uuid ? await fromUuid(uuid) : null;
  if (item) await postArt(item as Item.Implementation);
  else warn(reject("art.gone"));
}
