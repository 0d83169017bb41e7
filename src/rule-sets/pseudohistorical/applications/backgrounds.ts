import { getDialogPlacement, joinNames, openSheet, render, updateDocument } from "../../../api/toolkit/applications";
import { ROOT_CLASS, SYSTEM_ID, compareNames, t } from "../../../api/toolkit/data";
import { RULE_SET } from "../rules/tables";

const OFFERED = 3;

/** Takes one out of the list, by a die that nobody is asked to roll. */
function drawFrom<T>(list: T[]): T | undefined {
  return list.splice(new foundry.dice.terms.Die({ faces: list.length }).randomFace() - 1, 1)[0];
}

/**
 * Rolls three backgrounds, of which the user keeps one or picks another, with a name and a hook. It fills in `actor`,
 * who keeps their name, or else makes a new fighter.
 */
export async function rollCharacter(actor?: Actor.Implementation): Promise<void> {
  const pack = game.packs.get(`${SYSTEM_ID}.${RULE_SET}-backgrounds`);
  const all = (((await pack?.getDocuments()) ?? []) as Actor.Implementation[]).map((each) => each.toObject());
  const others = all.toSorted(compareNames);
  const rolled = others.slice(0, OFFERED).map(() => drawFrom(others));
  const [name, hook] = [t("KTB.pseudo.names"), t("KTB.pseudo.hooks")].map((list) => drawFrom(list.split("|")));
  const answer = (await foundry.applications.api.DialogV2.input({
    ...getDialogPlacement(),
    classes: [ROOT_CLASS],
    window: { title: "KTB.pseudo.rollCharacter" },
    position: { width: 420 },
    content: await render("rule-sets/pseudohistorical/backgrounds", {
      name: actor?.name ?? name,
      hook,
      rolled: rolled.map((each) => each && { ...each, kit: joinNames(each.items.map((item) => item.name)) }),
      others,
    }),
    ok: { label: "KTB.pseudo.keep" },
  })) as Record<string, string> | null;
  const chosen = all.find(({ _id }) => _id === answer?.background);
  if (!chosen) return;
  const { img, type, system, items } = chosen;
  const { skills, background, biography } = system as Record<string, unknown>;
  const history = `${String(biography)}<p>${foundry.utils.escapeHTML(hook ?? "")}</p>`;
  const data = { name: answer?.name?.trim() || chosen.name, img, "prototypeToken.texture.src": img };
  const fighter = actor ?? (await Actor.implementation.create({ name: data.name, type }));
  if (!fighter) return;
  const earlier = (fighter.system as { biography?: string }).biography ?? "";
  await updateDocument(fighter, {
    ...data,
    "prototypeToken.name": data.name,
    system: { skills, background, biography: earlier + history },
  });
  await fighter.createEmbeddedDocuments("Item", items);
  if (!actor) openSheet(fighter);
}
