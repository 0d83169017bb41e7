/** Each safeguard of the referee: the text that makes it, and what stands there without it. */
export const SAFEGUARDS = [
  {
    name: "the duplicate check",
    file: "src/referee/core/commands.ts",
    text: "action.taken.has(id)",
    without: "false",
  },
  {
    name: "the term rule",
    file: "src/referee/core/log.ts",
    text: "position.term - head.term || position.seq - head.seq",
    without: "position.seq - head.seq",
  },
  {
    name: "the before-and-after check",
    file: "src/referee/core/landing.ts",
    text: "sameValue(live, change.before)",
    without: "true",
  },
  {
    name: "the repair of late writes",
    file: "src/referee/core/receipts.ts",
    text: "overwritten ? latest.value : live",
    without: "live",
  },
  {
    name: "the fence before an answer",
    file: "src/referee/core/commands.ts",
    text: "await office.fence(action);",
    without: "",
  },
  {
    name: "the term on an intent",
    file: "src/referee/core/referee.ts",
    text: "term !== office.term || ",
    without: "",
  },
  {
    name: "the mark on a start taken over",
    file: "src/referee/core/marks.ts",
    text: "id === start && term > headTerm",
    without: "false",
  },
] as const;
