/** The part of the toolkit that loads without Foundry's interface: data models, text and paths. */
export { SystemModel } from "../../data/model";
export { getTemplatePath } from "../../foundry/system";
export { describeRejection, t, warn } from "../../foundry/text";
