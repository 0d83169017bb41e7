/** The part of the toolkit that loads without Foundry's interface: data models, text and paths. */
export { SystemModel } from "../../data/model";
export { ROOT_CLASS, SYSTEM_ID, getTemplatePath } from "../../foundry/system";
export { describeRejection, formatSigned, plural, t, warn } from "../../foundry/text";
