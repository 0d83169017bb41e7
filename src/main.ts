import { registerAttacks } from "./apps/attack/register";
import { registerCards } from "./apps/cards";
import { registerExchange } from "./apps/exchange";
import { registerPartyActions } from "./apps/party/register";
import { registerSharedPartials } from "./apps/shared/register";
import { registerSheets } from "./apps/sheets/register";
import { registerSwords } from "./apps/swords";
import { registerTracker } from "./apps/tracker/register";
import { registerData } from "./data/register";
import { registerDice } from "./dice/register";
import { registerDocuments } from "./documents/register";
import { registerReferee } from "./referee";

Hooks.once("init", () => {
  registerData();
  registerReferee();
  registerDocuments();
  registerDice();
  registerSharedPartials();
  registerCards();
  registerExchange();
  registerAttacks();
  registerSheets();
  registerTracker();
  registerSwords();
  registerPartyActions();
});
