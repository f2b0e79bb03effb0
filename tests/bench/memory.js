// The size of the page's WebAssembly memory, after each round of visiting every screen.

import { keepMemory } from "../browser/support/made_course.js";
import { everyScreen } from "../browser/support/screens.js";
import { launch, newTab, report } from "./harness.js";

const ROUNDS = 11;

/** Runs in the page. */
async function visit(screens) {
  const frame = () => new Promise(requestAnimationFrame);
  for (const address of screens) {
    await new Promise((resolve) => {
      addEventListener("hashchange", resolve, { once: true });
      location.hash = address;
    });
    for (const share of [0, 0.5]) {
      scrollTo(0, share * document.body.scrollHeight);
      await frame();
    }
  }
  return window.pageMemory.buffer.byteLength / 1e6;
}

const browser = await launch();
const page = await newTab(browser);
await page.addInitScript(keepMemory);
const screens = (await everyScreen(page)).toReversed();
const sizes = [];
for (let round = 0; round < ROUNDS; round++) sizes.push(await page.evaluate(visit, screens));
await browser.close();

const [first, last] = [sizes[0], sizes.at(-1)];
report("wasm memory after every screen", `${first.toFixed(1)} MB`, "under 64 MB", first < 64);
report("The same after ten more rounds", `${last.toFixed(1)} MB`, "level", last === first);
