import { expect, test, vi } from "vitest";
import { prepareFighterContext } from "../../../../src/applications/sheets/context/fighter";
import { prepareItemContext } from "../../../../src/applications/sheets/context/item";
import { toCharacter } from "../../../../src/rules/character/character";
import { createActorSnapshot, createItemSnapshot } from "../../../../src/rules/character/factories";

const echo = (key: string) => key;
vi.stubGlobal("game", { i18n: { translations: {}, has: () => false, localize: echo, format: echo } });

function prepareSheet(values: Record<string, unknown>, items = [] as any[], more = {}) {
  const character = toCharacter(createActorSnapshot("wanderer", "ash", values, items))!;
  const state = {
    character,
    stored: character.system,
    editable: true,
    editing: false,
    tab: "violence",
    holds: [],
    commands: [],
  };
  return prepareFighterContext({ ...state, ...more } as never);
}

test("a weapon shows its pool after penalties, and cannot be reloaded from an empty reserve", () => {
  const gun = createItemSnapshot("weapon", "gun", { readied: true, ammo: { value: 1, max: 6, reserve: 0 } });
  const [row] = prepareSheet({ "cores.physique": 5, "conditions.bleeding": true }, [gun]).weapons!.rows;
  expect(row).toMatchObject({ dice: 3, isInHand: true });
  expect(row.buttons[0]).toMatchObject({ action: "reload", label: "1/6", disabled: true });
});

test("an open Part offers to repair spent Soak, and only a GM may mark it treated", () => {
  const vest = createItemSnapshot("armor", "vest", { "soak.torso": 2, "spent.torso": 2 });
  const prepareCare = (isGM: boolean) =>
    prepareSheet({ "parts.torso.wounds": ["mortal"] }, [vest], { openPart: "torso", isGM }).body.partEditor!.care!;
  expect(prepareCare(false)).toMatchObject({
    soak: { value: 0, max: 2, decrease: { disabled: true }, increase: { disabled: false } },
    treated: { disabled: true },
  });
  expect(prepareCare(true).treated!.disabled).toBe(false);
});

test("an observer is offered no way to change Morale, Wounds or Cores", () => {
  expect(prepareSheet({}, [], { editable: false, openPart: "head" })).toMatchObject({
    morale: { decrease: null, increase: null },
    body: { partEditor: null },
    spread: null,
    modeButton: null,
  });
});

test("a weapon's sheet asks about ammunition only once it has a range", () => {
  const listFields = (values: Record<string, unknown>) => {
    const stored = createItemSnapshot("weapon", "a", values).system;
    const { sections } = prepareItemContext({ type: "weapon", stored, editable: true } as never);
    return sections!.flatMap(({ fields }) => fields.map(({ name }) => name));
  };
  expect(listFields({})).not.toContain("system.ammo.max");
  expect(listFields({ "range.optimal": 30 })).toContain("system.ammo.max");
});
