import { write } from "../../../documents/write";
import { ROOT_CLASS, SYSTEM_ID } from "../../../system";
import { render } from "../../../templates";
import { t } from "../../../text";
import { RULE_SET } from "../rules/tables";

const OFFERED = 3;

/** Takes one out of the list, by a die that nobody is asked to roll. */
async function drawFrom<T>(list: T[]): Promise<T | undefined> {
  const { total } = await new Roll(`1d${list.length}`).evaluate({ allowInteractive: false });
  return list.splice(total - 1, 1)[0];
}

/**
 * Rolls three backgrounds, of which the user keeps one or picks another, with a name and a hook. It fills in `actor`,
 * who keeps their name, or else makes a new fighter.
 */
export async function rollCharacter(actor?: Actor.Implementation): Promise<void> {
  const pack = game.packs.get(`${SYSTEM_ID}.${RULE_SET}-backgrounds`);
  const all = ((await pack?.getDocuments()) ?? []) as Actor.Implementation[];
  const others = all.toSorted((a, b) => a.name.localeCompare(b.name));
  const rolled = [];
  while (rolled.length < OFFERED && others.length > 0) rolled.push(await drawFrom(others));
  const [name, hook] = [
    await drawFrom(t("KTB.pseudo.names").split("|")),
    await drawFrom(t("KTB.pseudo.hooks").split("|")),
  ];
  const summary = (each?: Actor.Implementation): object => ({
    id: each?.id,
    name: each?.name,
    img: each?.img,
    kit: each?.items.map((item) => item.name).join(", "),
  });
  const answer = (await foundry.applications.api.DialogV2.input({
    classes: [ROOT_CLASS],
    window: { title: "KTB.pseudo.rollCharacter" },
    position: { width: 420 },
    content: await render("pseudohistorical/backgrounds", {
      name: actor?.name ?? name,
      hook,
      rolled: rolled.map(summary),
      others: others.map(summary),
    }),
    ok: { label: "KTB.pseudo.keep" },
  })) as Record<string, string> | null;
  const chosen = all.find(({ id }) => id === answer?.background);
  if (!chosen) return;
  const { img, type, system, items } = chosen.toObject();
  const { skills, background, biography } = system as Record<string, unknown>;
  const told = `${String(biography)}<p>${foundry.utils.escapeHTML(hook ?? "")}</p>`;
  const data = { name: answer?.name?.trim() || chosen.name, img, "prototypeToken.texture.src": img };
  const made = actor ?? (await Actor.implementation.create({ name: data.name, type }));
  if (!made) return;
  const earlier = (made.system as { biography?: string }).biography ?? "";
  await write(made, {
    ...data,
    "prototypeToken.name": data.name,
    system: { skills, background, biography: earlier + told },
  });
  await made.createEmbeddedDocuments("Item", items);
  if (!actor) await (made.sheet as foundry.applications.api.ApplicationV2 | null)?.render({ force: true });
}
