// Scrolling a chapter and dragging its sliders, timed frame by frame.

import { framesPass, open, slider, within } from "../browser/support/guide.js";
import { cpuTimes } from "./cpu_time.js";

/** One notch of a mouse wheel. */
const SCROLL_STEP = 120;
const DRAG_STEPS = 8;

/** The addresses of the chapters, longest first. */
export async function chaptersByLength(page, addresses) {
  const heights = new Map();
  for (const address of addresses.filter((each) => each.startsWith("#/read/"))) {
    await open(page, address);
    await framesPass(page);
    heights.set(address, await page.evaluate(() => document.body.scrollHeight));
  }
  return [...heights.keys()].sort((one, other) => heights.get(other) - heights.get(one));
}

/** From top to bottom. */
export async function scrollTimes(page, address) {
  await open(page, address);
  const reach = await page.evaluate(() => document.body.scrollHeight - innerHeight);
  return cpuTimes(page, Math.floor(reach / SCROLL_STEP), (_, run) =>
    run(`scrollBy(0, ${SCROLL_STEP})`),
  );
}

/** Each slider in the chapter, by name, dragged across its range and then put back. */
export async function dragTimes(page, address) {
  await open(page, address);
  const times = [];
  for (const control of await slider(page).all()) {
    await control.evaluate((element) => element.scrollIntoView({ block: "center" }));
    await framesPass(page);
    const before = await control.inputValue();
    const box = await control.boundingBox();
    const moveTo = (share) => page.mouse.move(within(box, share).x, within(box, share).y);
    await moveTo(0.05);
    await page.mouse.down();
    times.push({
      name: await control.getAttribute("aria-label"),
      frames: await cpuTimes(page, DRAG_STEPS, (step) => moveTo((step + 1) / (DRAG_STEPS + 1))),
    });
    await page.mouse.up();
    await control.fill(before);
  }
  return times;
}
