import { describe, expect, it, vi } from "vitest";
import { listFooterButtons } from "../../../../src/applications/exchange/enabled-buttons";
import { MemoryWorld } from "../../../../src/engine/workflow/memory-world";
import { readFormState } from "../../../../src/applications/exchange/form-state";
import type { ExchangeSession } from "../../../../src/applications/exchange/source";
import { createUserContext } from "../../../../src/applications/exchange/user-context";
import { getMagickExchangeKey } from "../../../../src/rules/exchange/linked-runs";
import { Fight, fight, hero, punch, sword } from "../../rules/exchange/fight";

vi.mock("../../../../src/foundry/text", () => ({
  t: (key: string) => key.replace("KTB.exchange.command.", ""),
  plural: () => "",
  describeRejection: () => "",
}));
vi.mock("../../../../src/applications/targeting", () => ({ numberNamesakes: (people: unknown) => people }));

/** The footer's labels, with * on the main button and brackets round a disabled one. */
function listButtons(game: Fight, user: string, form = {}) {
  const isMine = ({ actor }: { actor: string }) => actor === user;
  const session = {
    context: game.table,
    gm: user === "gm",
    owns: isMine,
    answersFor: isMine,
    identify: ({ actor }: { actor: string }) => ({ name: actor }),
    sealed: () => [],
  } as unknown as ExchangeSession;
  return listFooterButtons(createUserContext(session, { ...readFormState(null), ...form })).map(
    ({ label, disabled, data }) => (disabled ? `(${label})` : label) + (data?.key === "main" ? "*" : ""),
  );
}

const duel = () =>
  fight([
    [hero("a"), 4],
    [hero("b"), 4],
  ]);

describe("the buttons of the exchange window", () => {
  it("ask a fighter to roll, and an onlooker for nothing", () => {
    const game = fight([[hero("a")], [hero("b")]]);
    expect(listButtons(game, "a")).toEqual(["roll*"]);
    expect(listButtons(game, "c")).toEqual([]);
  });

  it("disable Ready while a Minor Strike is aimed at the Head", () => {
    expect(listButtons(duel(), "a", { selections: { 0: [punch(1, "torso")] } })).toEqual(["ready*"]);
    expect(listButtons(duel(), "a", { selections: { 0: [punch(1, "head")] } })).toEqual(["(ready)*"]);
  });

  it.each([
    ["bomb", "thrown"],
    ["magick", getMagickExchangeKey("art", 1)],
  ])("let the GM decide the fate of a stopped %s, in its own words", (group, key) => {
    const game = new Fight(new MemoryWorld({ actors: [hero("a"), hero("b", {}, sword())] }), 4, key);
    const fighters = [
      { actor: "a", side: 0 },
      { actor: "b", side: 1, bomb: "sword" },
    ];
    game.open({ fighters, ground: { by: "none" } });
    game.world.write("b", "system.conditions.knockedDown", true);
    game.rolls(0, 1).rolls(1, 1);
    expect(listButtons(game, "gm")).toEqual([`${group}.none`, `${group}.feet`]);
  });

  it("let a sealed selection be taken back", () => {
    const game = duel().does({ type: "ready", seat: 0, hash: "a" });
    expect(listButtons(game, "a")).toEqual(["unready", "(sealed)*"]);
  });

  it("offer Pass only to a fighter who could Counter", () => {
    const game = duel().selects({ 0: [punch(1, "torso")] });
    expect(listButtons(game, "b")).toEqual(["pass*"]);
    expect(listButtons(game, "a")).toEqual([]);
  });

  it("leave a paused exchange to the GM", () => {
    const game = duel().does({ type: "pause" });
    expect(listButtons(game, "gm")).toEqual(["end", "resume*"]);
    expect(listButtons(game, "a")).toEqual([]);
  });

  it("offer Again only to those who fought", () => {
    const game = duel().does({ type: "end" });
    expect(listButtons(game, "a")).toEqual(["again", "leave*"]);
    expect(listButtons(game, "c")).toEqual(["leave*"]);
  });
});
