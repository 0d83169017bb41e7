import { describe, expect, it } from "vitest";
import * as text from "../../../src/foundry/text";
import { speak } from "./speak";

const { plural, t } = text;
const strikes = (...counts) => counts.map((count) => plural("KTB.common.strikes", count));
const withStrikes = (forms) => ({ KTB: { common: { strikes: forms } } });

describe("plurals", () => {
  it("take each of Polish's forms", () => {
    speak(
      "pl",
      withStrikes({ one: "{count} cios", few: "{count} ciosy", many: "{count} ciosów", other: "{count} ciosu" }),
    );
    expect(strikes(1, 2, 5, 22, 1.5)).toEqual(["1 cios", "2 ciosy", "5 ciosów", "22 ciosy", "1,5 ciosu"]);
  });

  it("take each of Arabic's", () => {
    const forms = ["zero", "one", "two", "few", "many", "other"];
    speak("ar", withStrikes(Object.fromEntries(forms.map((form) => [form, form]))));
    expect(strikes(0, 1, 2, 3, 11, 100)).toEqual(forms);
  });

  it("fall back on the translation's other form before English", () => {
    speak("pl", withStrikes({ other: "ciosy: {count}" }));
    expect(strikes(1, 5)).toEqual(["ciosy: 1", "ciosy: 5"]);
  });

  it("follow English's rules where the string is not translated", () => {
    // Russian's form for 21 is `one`.
    speak("ru", { KTB: {} });
    expect(strikes(1, 21)).toEqual(["1 Strike", "21 Strikes"]);
  });

  it("may be one plain string in a language with none", () => {
    speak("ja", withStrikes("{count}撃"));
    expect(strikes(1, 2)).toEqual(["1撃", "2撃"]);
  });

  it("may be added to a string that has none in English, and go by its first number", () => {
    const coins = { one: "{coins} moneta", few: "{coins} monety", other: "{coins} monet" };
    speak("pl", { KTB: { things: { coins } } });
    expect([1, 3, 12000].map((coins) => t("KTB.things.coins", { coins }))).toEqual([
      "1 moneta",
      "3 monety",
      "12\u00a0000 monet",
    ]);
  });
});

describe("numbers, lists and order", () => {
  const names = ["Zbir 10", "Łucznik", "Zbir 2", "Lis"];
  const show = () => [
    t("KTB.attack.metres", { metres: 1.5 }),
    text.formatPercent(0.999),
    text.formatSigned(-2.5),
    text.joinWithAnd(["A", "B"]),
  ];

  it("are the translation's", () => {
    speak("de", { KTB: {} });
    expect(show()).toEqual(["1,5 m", ">99\u00a0%", "−2,5", "A und B"]);
    speak("zh", { KTB: {} });
    expect(text.joinWithCommas(["A", "B", "C"])).toBe("A、B、C");
    speak("pl", { KTB: {} });
    const sorted = names.map((name) => ({ name })).sort(text.compareNames);
    expect(sorted.map(({ name }) => name)).toEqual(["Lis", "Łucznik", "Zbir 2", "Zbir 10"]);
  });

  it("stay English, like the sentences round them, in a language that we have no strings for", () => {
    speak("de");
    expect(show()).toEqual(["1.5 m", ">99%", "−2.5", "A and B"]);
  });

  it("never show a negative zero", () => {
    speak("en");
    expect([text.formatNumber(-0), text.formatSigned(-0)]).toEqual(["0", "+0"]);
  });
});
