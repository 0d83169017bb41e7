import { expect, test } from "vitest";
import * as requests from "../../../../src/engine/referee/requests";
import { MemoryWorld } from "../../../../src/engine/workflow/memory-world";
import { getFlame } from "../../../../src/rules/character/flame";
import { shotWorkflow } from "../../../../src/rules/shot/workflow";
import { swordWorkflow } from "../../../../src/rules/sword/workflow";
import { Network } from "../../../../tools/simulate/chaos/network";
import { seeded } from "../../../../tools/simulate/play/chance";
import { goon, sheet, wanderer } from "../../rules/morale/cast";
import { ironSkin } from "../../rules/reactions/arts";
import { gun } from "../../rules/shot/range";
import { drawn } from "../../rules/sword/fight";

test("Go on anyway lands a hit whose target has not answered the offer of an art, and starts the next Cut", async () => {
  const { world, start } = drawn([wanderer("a", { "cores.wits": 1 }, [ironSkin()]), goon("goon", {}, [gun()])]);
  const network = new Network([swordWorkflow, shotWorkflow] as any[], world.data, seeded(1));
  const page = network.open("gm");
  const { tab, host } = page;
  host.die = () => 6;
  const command = async (type: string) => {
    void requests.requestCommand(tab, tab.runStore.getRun("sword")!, { type });
    await network.clock.run(5000);
  };
  const readGame = () => {
    const live = new MemoryWorld(network.world.data);
    const target = sheet(live, "a");
    return { wounds: Object.values(target.body).flat(), flame: getFlame(target).value, time: live.time };
  };
  void requests.requestStart(tab, swordWorkflow as any, start, { key: "sword" });
  await network.clock.run(5000);
  await command("loose");
  const { key, state } = tab.world.actions("shot")[0]!;
  const [dodge] = shotWorkflow.rolls!.wanted(state as any, tab.world);
  const answers = { key, epoch: 0, request: dodge!.id, claim: dodge!.choice };
  void page.request({ type: "createRoll", roll: { id: network.newId(), author: "gm", answers, faces: [1] } });
  await network.clock.run(5000);
  await command("close");
  expect(readGame()).toEqual({ wounds: [], flame: 3, time: 0 });

  await command("hurry");
  expect(readGame()).toEqual({ wounds: ["dire"], flame: 3, time: 3 });
});
