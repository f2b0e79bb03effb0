// Frames and timers on each screen, once it has been drawn and saved.

import { open, saved } from "../browser/support/guide.js";
import { everyScreen } from "../browser/support/screens.js";
import { launch, newTab, report } from "./harness.js";

const SETTLE_MS = 400;
const WATCH_MS = 400;

/** Runs in the page. It counts callbacks that run, and those still waiting, however far off. */
function countCallbacks() {
  const pause = setTimeout.bind(window);
  const waiting = new Set();
  let ran = 0;
  for (const [start, stop] of [
    ["requestAnimationFrame", "cancelAnimationFrame"],
    ["setTimeout", "clearTimeout"],
    ["setInterval", "clearInterval"],
  ]) {
    const [begin, cancel] = [window[start], window[stop]];
    window[start] = (callback, delay) => {
      const id = begin((time) => {
        ran++;
        if (start !== "setInterval") waiting.delete(start + id);
        callback(time);
      }, delay);
      waiting.add(start + id);
      return id;
    };
    window[stop] = (id) => (waiting.delete(start + id), cancel(id));
  }
  window.callbacksOver = async (milliseconds) => {
    await new Promise((resolve) => pause(resolve, milliseconds));
    const counted = ran + waiting.size;
    ran = 0;
    return counted;
  };
}

const browser = await launch();
const page = await newTab(browser);
await page.addInitScript(countCallbacks);
const callbacksOver = (time) => page.evaluate((length) => window.callbacksOver(length), time);
const screens = await everyScreen(page);
let total = 0;
for (const address of screens.toReversed()) {
  await open(page, address);
  await saved(page);
  if ((await callbacksOver(SETTLE_MS)) === 0) throw new Error(`${address} drew no frame to count.`);
  total += await callbacksOver(WATCH_MS);
}
await browser.close();
report(
  "Frames and timers while idle",
  `${total} on ${screens.length} screens`,
  "none",
  total === 0,
);
