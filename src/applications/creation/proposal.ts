/**
 * A finished draft travels on a chat card, whispered to the GMs. It is no run, since a workflow cannot create actors,
 * and so it can be sent while no GM is online. The actor takes the card's id, so that it is created only once.
 */
import { compact } from "es-toolkit";
import * as v from "valibot";
import { updateDocument } from "../../documents/write";
import { getPath } from "../../engine/workflow/paths";
import { SYSTEM_ID } from "../../foundry/system";
import { render } from "../../foundry/templates";
import { t, warn } from "../../foundry/text";
import { world } from "../../referee";
import { getCampaignNumbers } from "../../rules/campaign/numbers";
import { buildWanderer } from "../../rules/creation/build";
import { DraftSchema, validateDraft, type Draft, type Terms } from "../../rules/creation/draft";
import { loadListings } from "../growth/catalogue";
import { getViewedScene, placeGroup } from "../sheets/place-group";

const PROPOSAL = `flags.${SYSTEM_ID}.proposal`;

const ProposalSchema = v.object({ draft: DraftSchema, status: v.picklist(["waiting", "declined", "approved"]) });
export type Proposal = v.InferOutput<typeof ProposalSchema>;

export function readProposal(message: ChatMessage.Implementation): Proposal | null {
  const stored = getPath(message, PROPOSAL);
  return v.is(ProposalSchema, stored) ? stored : null;
}

export async function loadTerms({ sect, arts, kit }: Draft): Promise<Terms> {
  return { catalogue: await loadListings(compact([sect, ...arts, ...kit])), numbers: getCampaignNumbers(world) };
}

export async function postProposal(draft: Draft): Promise<ChatMessage.Implementation | undefined> {
  const whisper = game.users.filter(({ id, isGM }) => isGM || id === game.user.id).map(({ id }) => id);
  const flags = { [SYSTEM_ID]: { proposal: { draft, status: "waiting" } } };
  const content = `<p>${foundry.utils.escapeHTML(t("KTB.creation.cardTitle"))}</p>`;
  return ChatMessage.create({ content, whisper, speaker: { alias: game.user.name }, flags });
}

export function declineProposal(message: ChatMessage.Implementation): Promise<void> {
  return updateDocument(message, { [`${PROPOSAL}.status`]: "declined" });
}

async function createWanderer(
  id: string,
  draft: Draft,
  terms: Terms,
  player: User.Implementation | null,
): Promise<void> {
  const { name, img, concept } = draft;
  const { system, items } = buildWanderer(draft, terms);
  const biography = await render("creation/biography", { concept, attachments: compact(draft.attachments) });
  const data = {
    _id: id,
    type: "wanderer",
    name,
    img,
    items,
    system: { ...system, biography: biography.trim() },
    prototypeToken: { name, texture: { src: img } },
    ownership: player?.id ? { [player.id]: CONST.DOCUMENT_OWNERSHIP_LEVELS.OWNER } : {},
  };
  const actor = await Actor.implementation.create(data as unknown as Actor.CreateData, { keepId: true });
  if (player) await updateDocument(player, { character: id });
  const scene = getViewedScene();
  if (actor && scene?.active && game.user.can("TOKEN_CREATE"))
    await placeGroup(actor, scene, { count: 1, entrance: "shown" });
}

/** Makes the Wanderer for the card's author. Only a user who may create actors can. */
export async function approveProposal(message: ChatMessage.Implementation): Promise<void> {
  const { id, author } = message;
  const draft = readProposal(message)?.draft;
  if (!id || !draft) return;
  const terms = await loadTerms(draft);
  if (!game.actors.has(id)) {
    const why = validateDraft(draft, terms);
    if (why) return warn(why);
    await createWanderer(id, draft, terms, author && !author.isGM ? author : null);
  }
  await updateDocument(message, { [`${PROPOSAL}.status`]: "approved" });
}
