/** One of the processes that `--jobs` starts. It answers each assignment with a report. */
import { reportRun, type Assignment } from "./report";
import { loadGames } from "./run";

const games = await loadGames();
process.on("message", (assignment: Assignment) => {
  void reportRun(games, assignment).then((report) => process.send?.(report));
});
process.send?.("ready");
