export { everyone, secrecyOf, type PartyOptions } from "../targeting";
