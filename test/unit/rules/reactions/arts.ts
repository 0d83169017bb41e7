import { createItemSnapshot } from "../../../../src/rules/character/factories";

export const art = (id: string, values: Record<string, unknown>) => createItemSnapshot("technick", id, values);

export const redReply = (values = {}) =>
  art("redReply", {
    on: "counter",
    when: { rank: "major", wielding: "weapon" },
    "cost.burn": 1,
    "uses.max": 1,
    then: [{ type: "condition", id: "bleeding", to: "foe", until: "swordEnd" }],
    ...values,
  });
export const ironSkin = (values = {}) =>
  art("ironSkin", { on: "wounded", "cost.burn": 1, then: [{ type: "turnAside" }], ...values });
export const deepCut = (values = {}) =>
  art("deepCut", { on: "wounding", "cost.burn": 1, then: [{ type: "severity", severity: "mortal" }], ...values });
export const palm = (values = {}) =>
  art("palm", { on: "option", "cost.burn": 2, then: [{ type: "wound", part: "torso", severity: "dire" }], ...values });

/** The world with every change of a run reversed, newest first, as an undo does it. */
export function undone({ world, changes }) {
  world.apply(changes.toReversed().map((change) => ({ ...change, before: change.after, after: change.before })));
  return world.data;
}

/** Each art that is asked about, with the trigger that it answers. */
export const offers = ({ workflow, state, world }) =>
  workflow.listArtOffers(state, world).map(({ art, moment }) => `${moment.situation.user.actor} ${art.id}`);

/** Uses the first offer of this art. */
export function use(run, id: string) {
  const { moment } = run.workflow.listArtOffers(run.state, run.world).find(({ art }) => art.id === id);
  return run.act({ type: "useArt", actor: moment.situation.user.actor, art: id, moment: moment.id }, false);
}
