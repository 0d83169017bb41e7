import { Tab } from "../core/tab";
import { host } from "./host";
import { procedures } from "./procedures";

export const tab = new Tab(host, procedures);
