/** The part of the toolkit that loads without Foundry's interface: data models, text and paths. */
export { t } from "../../foundry/text";
