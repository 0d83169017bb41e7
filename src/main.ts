import { registerSharedPartials } from "./apps/shared/register";
import { registerData } from "./data/register";
import { registerDice } from "./dice/register";

Hooks.once("init", () => {
  registerData();
  registerDice();
  registerSharedPartials();
});
