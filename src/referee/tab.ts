import { Tab } from "../engine/referee/tab";
import { host } from "./host";
import { workflows } from "./workflows";

export const tab = new Tab(host, workflows);
