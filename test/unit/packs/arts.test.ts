import { expect, it } from "vitest";
import { EFFECTS } from "../../../src/rules/effects/registry";
import { listArtProblems } from "../../../src/rules/effects/validate";
import { HELD, HELD_BY_FOE, fireOnStage, mark } from "./art-stage";
import { entriesOf } from "./library";

const arts = entriesOf("sects", "technick");
const sects = entriesOf("sects", "cultivation");

const BARE = { weapon: null };
const GUN = { weapon: "gun" };
const SPEAR = { weapon: "spear" };
const BLEEDING = { "conditions.bleeding": true };
const HURT = { "parts.leftLeg.wounds": ["flesh"], "parts.torso.wounds": ["dire"], "parts.head.wounds": ["flesh"] };
const tend = (ally) => ({ at: "ally", ally });

/** The art, how the stage is set, and everything that is different afterwards. */
const CASES = [
  ["Antithesis", {}, { meleeStrikes: "1/3/0" }],
  ["One Cut, No Second", {}, { meleeStrikes: "2/1/1" }],
  ["Cut the Root", {}, { weapon: "mortal 1 m" }],
  ["Red Footnote", {}, { flame: 3, "foe.is": "bleeding", "foe.marks": "bleeding swordEnd" }],
  ["Concede the Point", {}, { flame: 3, advantage: "2" }],
  ["Withdraw the Premise", {}, { flame: 3, "foe.disarmed": true }],
  ["Listening Guard", {}, { flame: 2, meleeStrikes: "2/3/0" }],
  ["Therefore", { foe: BLEEDING }, { flame: 3, "foe.wounds": "dire torso" }],
  ["Point of Order", {}, { flame: 3, "foe.morale": 2, told: "text" }],
  ["The Last Word", {}, { flame: 2, "foe.is": "stunned", "foe.marks": "stunned swordEnd" }],
  ["Cleat Hitch", BARE, { flame: 3, "foe.held": "rightArm" }],
  ["Bowline", BARE, { flame: 3, "foe.held": "torso pinned" }],
  ["Make Fast", BARE, { flame: 3, "foe.held": "leftArm" }],
  ["Capsize", { ...BARE, foe: HELD }, { flame: 3, "foe.is": "knockedDown", "foe.soak": "" }],
  ["Wring the Line", { ...BARE, foe: HELD }, { "foe.wounds": "flesh torso" }],
  ["Cast Off", { ...BARE, foe: HELD }, { flame: 3, "foe.held": "", told: "foe knockedBack 4" }],
  [
    "Slip Knot",
    { me: { ...HELD_BY_FOE, "conditions.knockedDown": true } },
    { flame: 3, held: "", is: "", meleePool: 2, shootPool: 7, dodgePool: 2 },
  ],
  ["Drop Anchor", {}, { flame: 3, immune: "knockedDown, offBalance", soak: "torso 1" }],
  ["Undertow", {}, { flame: 2, "foe.is": "offBalance", told: "foe pulled 4" }],
  ["The Last Verse", {}, { shootStrikes: "3/2/0" }],
  ["Corner of the Eye", {}, { dodgePool: 5 }],
  ["Held Breath", { check: "shoot" }, { flame: 3, shootPool: 11 }],
  ["Name the Dead", {}, { flame: 3, "foe.marks": "Named released -2 dodge" }],
  ["Name the Dead", { release: true }, {}],
  ["Answered Prayer", { ...GUN, foe: mark("Named") }, { flame: 2, dealt: "mortal", "foe.marks": "" }],
  ["Through the Veil", GUN, { flame: 3, dealt: "dire through Soak" }],
  ["Three Refuges", GUN, { flame: 2, "foe.wounds": "dire rightLeg" }],
  ["Three Refuges", { ...GUN, face: 6 }, { flame: 2 }],
  ["Loosen the Grasp", GUN, { flame: 3, "foe.durability": 2, "foe.disarmed": true }],
  ["The Empty Chamber", {}, { flame: 1, "foe.wounds": "dire torso" }],
  ["Sword Wind", {}, { weapon: "dire 2 m" }],
  ["On One Leg", SPEAR, { flame: 3, meleePool: 3, weapon: "dire 2 m" }],
  ["Widening Ripple", SPEAR, { flame: 3, told: "foe knockedBack 2" }],
  ["Step to the Next Stone", {}, { flame: 3, told: "me withdrew 2" }],
  [
    "Take the Fish",
    SPEAR,
    { flame: 3, "foe.wounds": "dire leftLeg", "foe.is": "mired", "foe.marks": "mired swordEnd" },
  ],
  ["Part the Reeds", SPEAR, { flame: 2, "foe.is": "knockedDown" }],
  ["Part the Reeds", { ...SPEAR, face: 6 }, { flame: 2, "foe.is": "offBalance" }],
  ["The Patient Beak", { inStance: true }, { flame: 3, meleeStrikes: "2/0/2" }],
  ["Still Water", { inStance: true }, { advantage: "1" }],
  ["The Marsh Remembers", {}, { flame: 2, "foe.is": "mired", "foe.marks": "mired released" }],
  ["Hundred Hands", {}, { meleeStrikes: "3/2/0" }],
  ["Diamond Palm", {}, { fist: "dire 1 m" }],
  ["Iron Shirt", {}, { soak: "torso 2" }],
  ["Strike the Distant Mountain", {}, { fist: "flesh 3 m" }],
  ["Bronze Bell Body", {}, { soak: "rightLeg 1, leftLeg 1, rightArm 1, leftArm 1, torso 1, head 1" }],
  ["The Anvil Does Not Flinch", {}, { flame: 3, taken: "flesh" }],
  ["Spoil the Edge", {}, { flame: 2, taken: "none", "foe.durability": 1 }],
  ["Furnace Breath", {}, { flame: 1, ignoresSoak: true, immune: "bleeding" }],
  ["Furnace Breath", { release: true }, { flame: 3, told: "foe knockedBack 3" }],
  ["Work Hardening", { me: HURT }, { morale: 2, meleePool: 5 }],
  ["Sound the Great Bell", {}, { flame: 2, "foe.is": "stunned", "foe.marks": "stunned swordEnd" }],
  ["Close the Sluice", tend(BLEEDING), { flame: 3, "ally.is": "" }],
  ["Small Stitches", tend(HURT), { flame: 3, "ally.wounds": "dire torso" }],
  [
    "Rise and Complain",
    tend({ "conditions.stunned": true, "conditions.knockedDown": true }),
    { flame: 3, "ally.is": "" },
  ],
  ["Numbing Point", {}, { flame: 3, "foe.marks": "Numbed swordEnd -2 melee" }],
  ["Read the Pulse", {}, { flame: 3, told: "text" }],
  ["Lend a Light", tend({ "flame.burnt": 3 }), { flame: 2, "ally.flame": 2 }],
  ["Bedside Manner", {}, { "ally.morale": 4 }],
  ["Pinch the Wick", {}, { flame: 3, "foe.flame": 1 }],
  ["Bone Recalls Its Shape", tend(HURT), { flame: 2, "ally.wounds": "flesh leftLeg, flesh head" }],
  [
    "Rain of Balm",
    { ally: { ...HURT, ...BLEEDING }, foe: HURT },
    { flame: 2, "ally.wounds": "dire torso", "ally.is": "" },
  ],
  [
    "Call Back the Ferry",
    tend({ "parts.torso.wounds": ["mortal", "flesh"] }),
    { flame: 0, "ally.wounds": "flesh torso" },
  ],
  ["Gauze Ward", tend({}), { flame: 3, "ally.marks": "Warded released 2 dodge" }],
  ["Read Ahead", {}, { dodgePool: 4 }],
  ["Burn the Diary", {}, { flame: 6, morale: 1 }],
  ["Paper Double", {}, { flame: 2, taken: "none", told: "me withdrew 3" }],
  ["Smudge", {}, { flame: 3, "foe.is": "impaired", "foe.marks": "impaired swordEnd" }],
  ["Write the Name", {}, { flame: 3, "foe.marks": "Written rest -1 any" }],
  ["Strike Out the Name", { foe: mark("Written") }, { flame: 3, "foe.wounds": "dire torso", "foe.marks": "" }],
  ["Sift the Ashes", {}, { flame: 3, told: "text" }],
  ["Banked Embers", { me: HURT }, { flame: 5 }],
  ["The Character for Fire", {}, { flame: 2, "foe.wounds": "dire rightLeg" }],
  ["The Character for Fire", { face: 4 }, { flame: 2, "foe.wounds": "flesh leftArm" }],
  ["The Character for Thunder", {}, { flame: 1, "foe.wounds": "dire rightLeg, dire rightLeg" }],
  ["The Character for Mountain", {}, { flame: 2, "foe.is": "knockedDown, mired", "foe.marks": "mired swordEnd" }],
  ["The Character for Wind", {}, { flame: 3, told: "foe knockedBack 4" }],
  ["The Character for Grave", {}, { flame: 2, "foe.morale": 1 }],
  ["Paper Servant", {}, { flame: 3, told: "text" }],
  ["Paper Servant", { release: true }, { told: "text, text" }],
  ["Between the Raindrops", {}, { dodgeStrikes: "3/2/0" }],
  ["Willow Step", {}, { meleePool: 3 }],
  ["There Is No Distance", {}, { meetsShot: true }],
  ["Follow the Thread", {}, { flame: 3, meetsShot: true, marks: "Diving swordEnd 1 melee", meleePool: 3 }],
  ["Out of the Sun", { me: mark("Diving") }, { marks: "", meleeStrikes: "2/3/0" }],
  ["Under the Eaves", { check: "dodge" }, { flame: 3, dodgePool: 5 }],
  ["Skim the Water", {}, { flame: 3, advantage: "1", told: "me advanced 10" }],
  ["Steal the Twig", {}, { flame: 3, "foe.disarmed": true }],
  ["Gone by Autumn", { me: HELD_BY_FOE }, { flame: 3, held: "", told: "me withdrew 4" }],
  ["A Sky Full of Wings", {}, { flame: 2, dodgePool: 4, meetsShot: true }],
  ["The Unloosed Arrow", {}, { flame: 3, "foe.wounds": "flesh rightLeg" }],
  ["Nine Years at Full Draw", {}, { flame: 2, shootPool: 9 }],
  ["Pin the Shadow", GUN, { flame: 3, "foe.is": "mired", "foe.marks": "mired swordEnd" }],
  ["Fist of Conviction", {}, { meleePool: 5 }],
  ["Harvest Swing", {}, { meleePool: 5 }],
  ["Bottomless", { me: HURT }, { flame: 3, wounds: "flesh leftLeg, flesh head" }],
  ["Steal Breath", {}, { flame: 3, "foe.morale": 2 }],
  ["Bloodless", {}, { immune: "bleeding, stunned" }],
  ["Fling", {}, { flame: 3, told: "foe knockedBack 4" }],
  ["Bind in Thread", {}, { flame: 3, "foe.is": "mired", "foe.marks": "mired swordEnd" }],
  ["Bind in Thread", { face: 6 }, { flame: 3 }],
  ["Spare Arms", {}, { meleeStrikes: "4/2/0" }],
  ["Hamstring", {}, { flame: 3, "foe.is": "knockedDown" }],
  ["Headlong", {}, { flame: 3, meleePool: 5 }],
  ["Pounce", {}, { flame: 3, "foe.soak": "", "foe.is": "knockedDown" }],
  ["Thick Hide", {}, { soak: "rightLeg 1, leftLeg 1, rightArm 1, leftArm 1, torso 1, head 1" }],
  ["Venom", {}, { flame: 3, "foe.marks": "Envenomed rest -2 any" }],
  ["Live Wire", {}, { flame: 3, taken: "dire", "foe.wounds": "flesh rightArm" }],
  ["Engulf", {}, { flame: 3, "foe.held": "torso pinned" }],
  ["Crush", { foe: HELD }, { flame: 3, "foe.wounds": "dire torso" }],
  ["Go for the Eyes", {}, { flame: 3, "foe.is": "impaired", "foe.marks": "impaired swordEnd" }],
  ["Wing Dust", {}, { flame: 3, "foe.is": "impaired", "foe.marks": "impaired swordEnd" }],
  ["Dreadful Cry", {}, { flame: 3, "foe.morale": 2 }],
  ["Part and Close", {}, { taken: "flesh" }],
  ["Get Inside", {}, { ignoresSoak: true }],
  ["Knit", { me: HURT }, { wounds: "flesh leftLeg, dire torso" }],
  ["Vent Steam", { me: HURT }, { "foe.wounds": "flesh rightLeg" }],
  ["Sweep Them Aside", {}, { flame: 3, "foe.soak": "", "foe.is": "offBalance" }],
  ["Too Vast to Fell", {}, { taken: "none" }],
  ["A Match for Many", {}, { meleeStrikes: "2/4/1" }],
  ["Breach the Dam", {}, { flame: 2, "foe.wounds": "dire rightLeg", told: "foe knockedBack 5" }],
  ["Distrain", {}, { flame: 3, "foe.disarmed": true }],
];

it.each(CASES)("%s does what it says, and nothing else", (name, setup, expected) => {
  expect(
    fireOnStage(
      arts.find((art) => art.name === name),
      setup,
    ),
  ).toEqual(expected);
});

it("fires every shipped art above", () => {
  expect(new Set(CASES.map(([name]) => name))).toEqual(new Set(arts.map(({ name }) => name)));
});

it("ships no nonsense, and uses every trigger and result", () => {
  expect(arts.flatMap(({ name, system }) => listArtProblems(system).map((problem) => [name, problem]))).toEqual([]);
  const listTypes = (results = []) =>
    results.flatMap(({ type, fail, pass }) => [type, ...listTypes(fail), ...listTypes(pass)]);
  expect(new Set(arts.map(({ system }) => system.on))).toEqual(new Set(EFFECTS.triggers.keys()));
  expect(new Set(arts.flatMap(({ system }) => listTypes(system.then)))).toEqual(new Set(EFFECTS.results.keys()));
});

it("gives eight Sects eight Technicks and a Magick each, a ready Wanderer and a rival", () => {
  const listKeys = (actors) => actors.flatMap(({ items }) => items.map(({ system }) => system.key));
  const wanderers = listKeys(entriesOf("wanderers"));
  const rivals = listKeys(entriesOf("goons").filter(({ system }) => system.sidhi > 0));
  const complete = sects.filter(({ system: { key } }) => {
    const own = arts.filter(({ system }) => system.sect === key);
    const magicks = own.filter(({ system }) => system.magick).length;
    return own.length - magicks >= 8 && magicks >= 1 && wanderers.includes(key) && rivals.includes(key);
  });
  expect(complete).toHaveLength(8);
  expect(arts.filter(({ system }) => system.magick).length).toBeGreaterThanOrEqual(16);
});

it("gives nobody an art that their Sect's rating does not allow", () => {
  const faults = [...entriesOf("wanderers"), ...entriesOf("goons")].flatMap(({ name, items }) =>
    items
      .filter(
        ({ system: { sect, stars } }) =>
          sect && items.some(({ system }) => system.key === sect && system.rating < stars),
      )
      .map((art) => `${name}: ${art.name}`),
  );
  expect(faults).toEqual([]);
});
