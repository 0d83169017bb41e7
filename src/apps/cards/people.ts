export { personOf, type Person } from "../targeting";
