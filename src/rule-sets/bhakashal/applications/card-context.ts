import { compact } from "es-toolkit";
import { createCommandButton, type ButtonView } from "../../../api/toolkit/applications";
import { joinLabel, t } from "../../../api/toolkit/data";
import type { ActionCommand } from "../rules/action";
import { listOutcomes } from "../rules/lines";
import type { Action, Result } from "../rules/state";
import { getParticipantName, ownsParticipant, prepareLine, type LineView } from "./card-line";

interface ResultView {
  text: string;
  /** That they went down, or were freed. */
  consequences: string[];
  /** Only for their owners. */
  hp: string | null;
  /** A new exhaustion card. */
  card: { label: string; mark: string } | null;
}

export interface ActionCardView {
  spoiled: string | null;
  tags: string[];
  lines: LineView[];
  results: ResultView[];
  buttons: ButtonView[];
}

function prepareResult(action: Action, result: Result): ResultView {
  const { participant, what, side, points = 0, weapon = "", before, after } = result;
  const name = getParticipantName(action, participant);
  const showsHp = ownsParticipant(action, participant) && before.hp !== after.hp;
  const drewCard = after.cards > before.cards && after.hp > 0;
  return {
    text:
      what === "dismounted"
        ? t(`KTB.bhakashal.harm.dismounted.${side}`, { name })
        : t(`KTB.bhakashal.harm.${what}`, { name, points, weapon }),
    consequences: compact([
      before.hp > 0 && after.hp < 1 && t("KTB.bhakashal.down"),
      before.rope > 0 && after.rope === 0 && t("KTB.bhakashal.freed"),
    ]),
    hp: showsHp ? t("KTB.bhakashal.hpLeft", { hp: after.hp }) : null,
    card: drewCard
      ? { label: t(`KTB.bhakashal.card.${after.cards}`), mark: t(`KTB.bhakashal.cardMark.${after.cards}`) }
      : null,
  };
}

function listButtons(action: Action): ButtonView[] {
  const { step, asked } = action;
  if (step === "land" || step === "done") return [];
  const answers = asked
    .filter((participant) => ownsParticipant(action, participant))
    .map((participant) => {
      const answer = t(`KTB.bhakashal.stand.${step as string}`);
      const label = asked.length > 1 ? joinLabel(answer, getParticipantName(action, participant)) : answer;
      return createCommandButton<ActionCommand>(
        label,
        { type: "stand", participant },
        { cssClass: "ktb-primary ktb-grow" },
      );
    });
  if (!game.user.isGM) return answers;
  const options = { cssClass: "ktb-quiet", tooltip: t("KTB.bhakashal.hurryHint") };
  return [...answers, createCommandButton<ActionCommand>(t("KTB.bhakashal.hurry"), { type: "force" }, options)];
}

export function prepareActionContext(action: Action): ActionCardView {
  const { spell, subject = "", tags, lines, results } = action;
  const outcomes = listOutcomes(action);
  return {
    spoiled: spell?.spoiled ? t("KTB.bhakashal.spoiled", { name: subject }) : null,
    tags: tags.filter((tag) => tag === "opportunity" || tag === "rope").map((tag) => t(`KTB.bhakashal.tag.${tag}`)),
    lines: lines.map((line, index) => prepareLine(action, line, index, outcomes[index] ?? null)),
    results: results.map((result) => prepareResult(action, result)),
    buttons: listButtons(action),
  };
}
