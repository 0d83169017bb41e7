/** The part of the toolkit that loads without Foundry's interface: data models, text and paths. */
export { SystemModel } from "../../data/model";
export { ROOT_CLASS, SYSTEM_ID, getTemplatePath } from "../../foundry/system";
export {
  compareNames,
  describeRejection,
  formatSigned,
  joinLabel,
  joinRating,
  joinWithCommas,
  plural,
  t,
  warn,
} from "../../foundry/text";
