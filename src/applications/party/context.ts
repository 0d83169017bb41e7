/** What the party's window shows of one Wanderer. */
import { compact } from "es-toolkit";
import { getPartLabel } from "../../foundry/part-label";
import { plural, t } from "../../foundry/text";
import { getMaxMorale, type Character } from "../../rules/character/character";
import { getFlame } from "../../rules/character/flame";
import { getLoad } from "../../rules/character/load";
import { listHealingTimes, listUntreatedParts } from "../../rules/rest/healing";
import { joinParts } from "../chat/wounds";
import { prepareFigureContext, type FigureView } from "../components/figure";
import { formatDays } from "../rest/labels";
import { describeCoins } from "../things/labels";

export interface MemberView {
  uuid: string;
  name: string;
  figure: FigureView;
  facts: string[];
  /** What needs someone to act. */
  alarms: string[];
  healing: { severity: string; text: string }[];
}

function describeBleeding({ system: { conditions } }: Character, time: number): string | false {
  const { bleeding, bleedsOutAt } = conditions;
  if (bleedsOutAt === null) return bleeding && t("KTB.condition.bleeding");
  return plural("KTB.sheet.bleedsOut", Math.max(0, Math.ceil((bleedsOutAt - time) / 60)));
}

export function prepareMember(character: Character, time: number): MemberView {
  const { uuid, name, system } = character;
  const untreated = listUntreatedParts(character);
  const { value, max } = getFlame(character);
  return {
    uuid,
    name,
    figure: prepareFigureContext(character, { size: "compact", owner: uuid }),
    facts: [
      t("KTB.partyWindow.morale", { value: system.morale.value, max: getMaxMorale(character) }),
      t("KTB.partyWindow.flame", { value, max }),
      describeCoins(system.purse),
    ],
    alarms: compact([
      describeBleeding(character, time),
      untreated.length > 0 && t("KTB.partyWindow.untreated", { parts: joinParts(untreated) }),
      !!getLoad(character)?.dice && t("KTB.partyWindow.overloaded"),
    ]),
    healing: listHealingTimes(character).map(({ part, severity, next, all, count }) => ({
      severity,
      text: plural("KTB.partyWindow.heals", count, {
        severity: t(`KTB.severity.${severity}`),
        part: getPartLabel(part),
        next: formatDays(next),
        all: formatDays(all),
      }),
    })),
  };
}
