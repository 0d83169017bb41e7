import type { WorkflowRun } from "../../referee";
import type { exchangeWorkflow } from "../../rules/exchange/workflow";

export type ExchangeRun = WorkflowRun<typeof exchangeWorkflow>;
