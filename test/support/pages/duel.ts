import type { Page } from "@playwright/test";
import { ExchangeWindow } from "./exchange";

/** Fixes the next faces that a page rolls. */
export type FixDice = (page: Page, faces: number[]) => Promise<void>;

/** Asrajela against Yeyra, from Yeyra's `attack` to Asrajela's giving up. */
export async function playDuel(first: Page, second: Page, fix: FixDice, attack: () => Promise<unknown>) {
  const [yeyra, asrajela] = [new ExchangeWindow(first), new ExchangeWindow(second)];
  await fix(first, [6, 6, 5, 5, 2]);
  await fix(second, [5, 4, 2, 2, 1, 1]);
  await attack();
  await asrajela.roll();

  await asrajela.strike("Torso");
  await asrajela.ready();
  await yeyra.counter("Yeyra’s Torso", "Critical");
  await yeyra.press("Disarm: Broken bottle");
  await asrajela.declared.nth(1).waitFor();
  await asrajela.pass();

  await yeyra.selecting("Major");
  for (const part of ["Right Leg", "Left Arm"]) await yeyra.strike(part);
  await yeyra.ready();
  await asrajela.ready();
  await asrajela.counter("Right Leg", "Major");

  await yeyra.selecting("Critical");
  await yeyra.strike("Head");
  await yeyra.ready();
  await asrajela.roll();
  await yeyra.over();
}
