/** Builds `foundry`, `CONFIG` and the other globals that exist before the system loads. */
import { KINDS } from "../common/catalogue";
import { CONST } from "../common/constants";
import * as objects from "../common/objects";
import { Collection } from "./collection";
import { CONFIG, type StatusEffect, configOf } from "./config";
import * as fields from "./data/fields";
import { DataModel, DataModelValidationError, TypeDataModel } from "./data/model";
import { ForcedDeletion, ForcedReplacement } from "./data/operators";
import { Color } from "./data/scalar-fields";
import { ParentheticalTerm } from "./dice/formula";
import { saveDataToFile } from "./save-file";
import { Semaphore } from "./semaphore";
import { Roll } from "./dice/roll";
import { Die, NumericTerm, OperatorTerm, RollTerm } from "./dice/terms";
import { ActiveEffect, ActiveEffectTypeDataModel } from "./documents/active-effect";
import { Actor } from "./documents/actor";
import { ChatMessage } from "./documents/chat-message";
import { Combat } from "./documents/combat";
import { Combatant } from "./documents/combatant";
import { Document } from "./documents/document";
import { Folder } from "./documents/folder";
import { Item } from "./documents/item";
import { JournalEntry, JournalEntryPage } from "./documents/journal";
import { Macro } from "./documents/macro";
import { MODES } from "./documents/message-modes";
import { Level, MeasuredTemplateDocument, RegionDocument, WallDocument } from "./documents/placeables";
import { TokenRuler } from "./ui/canvas/token-ruler";
import { database } from "./documents/requests";
import { Adventure } from "./documents/adventure";
import { RollTable, TableResult } from "./documents/roll-table";
import { Scene } from "./documents/scene";
import { PrototypeToken, TokenDocument } from "./documents/token";
import { User } from "./documents/user";
import { game } from "./game";
import { BaseGrid, GridlessGrid } from "./grid/base";
import { HexagonalGrid } from "./grid/hexagonal";
import { SquareGrid } from "./grid/square";
import { Hooks } from "./hooks";
import { Localization } from "./i18n";
import { CompendiumCollection } from "./packs";
import { session, strict, violation } from "./session";
import { Setting } from "./settings";
import { fromUuid, fromUuidSync, parseUuid } from "./uuid";

const DOCUMENTS = {
  ...{ ActiveEffect, Actor, ChatMessage, Combat, Combatant, Folder, Item, JournalEntry, JournalEntryPage, Macro },
  ...{
    Level,
    MeasuredTemplateDocument,
    RegionDocument,
    RollTable,
    Adventure,
    Scene,
    Setting,
    TableResult,
    TokenDocument,
    User,
    WallDocument,
  },
};

/** Globals that warn in V13 or are gone in V14. */
const DEPRECATED_GLOBALS =
  `Actors ActorSheet Application ChatLog CombatTracker ContextMenu Dialog Die DocumentSheetConfig
  DragDrop FilePicker FormApplication FormDataExtended Items ItemSheet TextEditor Token duplicate loadTemplates
  mergeObject randomID renderTemplate`.split(/\s+/);

const getDocumentClass = (name: string): typeof Document => configOf(name).documentClass;

function namespaces(): objects.Data {
  const { asData: _asData, asList: _asList, equals, isPlainObject, ...utils } = objects;
  const v14 = session.generation === 14;
  const tree: Record<string, objects.Data> = {
    abstract: { DataModel, TypeDataModel, Document },
    data: {
      fields: strict("foundry.data.fields", { ...fields }),
      validation: { DataModelValidationError },
      PrototypeToken,
      ...(v14 && { operators: { ForcedDeletion, ForcedReplacement }, ActiveEffectTypeDataModel }),
    },
    dice: {
      Roll,
      terms: strict("foundry.dice.terms", {
        Die,
        DiceTerm: Die,
        NumericTerm,
        OperatorTerm,
        ParentheticalTerm,
        RollTerm,
      }),
    },
    documents: { ...DOCUMENTS, collections: strict("foundry.documents.collections", { CompendiumCollection }) },
    grid: { BaseGrid, GridlessGrid, HexagonalGrid, SquareGrid },
    helpers: { Hooks, Localization },
    utils: {
      ...{
        ...utils,
        Collection,
        Color,
        Semaphore,
        fromUuid,
        fromUuidSync,
        parseUuid,
        getDocumentClass,
        saveDataToFile,
      },
      ...(v14 ? { equals, isPlainObject } : { objectsEqual: equals }),
    },
  };
  return Object.fromEntries(Object.entries(tree).map(([name, members]) => [name, strict(`foundry.${name}`, members)]));
}

function defineStatusEffects(): void {
  const names = { dead: "Dead", unconscious: "Unconscious", prone: "Prone", blind: "Blind" };
  let statuses: StatusEffect[] = Object.entries(names).map(([id, name]) => ({
    id,
    name: `EFFECT.Status${name}`,
    img: "icons/svg/aura.svg",
  }));
  // V14 keys them by id, behind something that still reads as an array.
  const keyed = (): StatusEffect[] =>
    new Proxy(statuses, {
      get(list, key): unknown {
        if (key === "splice") violation("Splicing CONFIG.statusEffects loses entries in V14.");
        return key in list ? Reflect.get(list, key) : list.find(({ id }) => id === key);
      },
      set(list, key, status: StatusEffect): boolean {
        if (typeof key === "symbol" || key === "length" || /^\d+$/.test(key)) return Reflect.set(list, key, status);
        const index = list.findIndex(({ id }) => id === key);
        return Reflect.set(list, index < 0 ? list.length : index, status);
      },
    });
  Object.defineProperty(CONFIG, "statusEffects", {
    enumerable: true,
    get: () => (session.generation === 14 ? keyed() : statuses),
    set(list: StatusEffect[]): void {
      if (new Set(list.map(({ id }) => id)).size < list.length) violation("CONFIG.statusEffects has an id twice.");
      statuses = [...list];
    },
  });
}

function configure(): void {
  for (const documentClass of Object.values(DOCUMENTS)) {
    const types = KINDS[documentClass.documentName]?.coreTypes ? documentClass.TYPES : ["base"];
    const sheetClasses = Object.fromEntries(types.map((type) => [type, {}]));
    CONFIG[documentClass.documentName] = { documentClass, dataModels: {}, typeLabels: {}, typeIcons: {}, sheetClasses };
  }
  Object.assign(CONFIG, {
    DatabaseBackend: database,
    debug: { hooks: false },
    Dice: { rolls: [Roll], randomUniform: Math.random, terms: { d: Die } },
    queries: {},
    sounds: { dice: "sounds/dice.wav", notification: "sounds/notify.wav" },
    specialStatusEffects: { DEFEATED: "dead", INVISIBLE: "invisible", BLIND: "blind" },
    TextEditor: { enrichers: [] },
    time: { turnTime: 0, roundTime: 0 },
  });
  defineStatusEffects();
  configOf("Actor").trackableAttributes = {};
  // An action's `getCostFunction` is optional. The sandbox measures no paths, and so never calls it.
  configOf("Token").movement = { actions: { walk: { label: "TOKEN.MOVEMENT.ACTIONS.walk.label", order: 0 } } };
  configOf("Token").rulerClass = TokenRuler;
  configOf("Combat").initiative = { formula: null, decimals: 2 };
  configOf("ChatMessage").batchSize = 100;
  const { names } = MODES[session.generation];
  if (session.generation === 14) {
    configOf("ActiveEffect").dataModels.base = ActiveEffectTypeDataModel;
    configOf("ChatMessage").modes = Object.fromEntries(names.map((name) => [name, { label: `CHAT.MODES.${name}` }]));
  } else {
    const labels = ["Public", "Private", "Blind", "Self"];
    CONFIG.Dice.rollModes = Object.fromEntries(
      names.map((name, index) => [name, { label: `CHAT.Roll${String(labels[index])}` }]),
    );
  }
}

export function installGlobals(): void {
  configure();
  // A module that is not installed leaves its place on `game` empty, and systems test for that.
  Object.assign(game, { dice3d: undefined });
  const constants = strict("CONST", CONST);
  Object.assign(globalThis, DOCUMENTS, { Hooks, Roll, fromUuid, fromUuidSync, getDocumentClass, CONST: constants });
  Object.assign(globalThis, {
    foundry: strict("foundry", { ...namespaces(), CONST: constants }),
    game: strict("game", game),
    CONFIG: strict("CONFIG", CONFIG),
  });
  if (session.generation === 14) {
    const _loc = (key: string, data?: objects.Data): string => game.i18n.localize(key, data);
    Object.assign(globalThis, { _loc, _del: new ForcedDeletion(), _replace: ForcedReplacement.create });
  }
  for (const name of DEPRECATED_GLOBALS) {
    Object.defineProperty(globalThis, name, { get: () => violation(`The global ${name} is deprecated or gone.`) });
  }
}
