// The same frames in a course with ten times as many chapters, which LARGE_SITE_URL serves.

import { everyScreen } from "../browser/support/screens.js";
import { chaptersByLength, dragTimes, scrollTimes } from "./gestures.js";
import { launch, newTab, percentile, report } from "./harness.js";

const browser = await launch();
const chapterCount = (screens) => screens.filter((each) => each.startsWith("#/read/")).length;

const scout = await newTab(browser);
const screens = await everyScreen(scout);
const [longest] = await chaptersByLength(scout, screens);
await scout.close();

async function measure(site, chapters) {
  const page = await newTab(browser, site);
  if (chapterCount(await everyScreen(page)) !== chapters) {
    throw new Error(`${site} does not have ${chapters} chapters.`);
  }
  const scrolling = await scrollTimes(page, longest);
  const dragging = (await dragTimes(page, longest)).flatMap(({ frames }) => frames);
  await page.close();
  return { scrolling: percentile(scrolling, 0.95), dragging: percentile(dragging, 0.95) };
}

const usual = await measure(process.env.SITE_URL, chapterCount(screens));
const large = await measure(process.env.LARGE_SITE_URL, 10 * chapterCount(screens));
for (const [gesture, time] of Object.entries(large)) {
  const ratio = time / usual[gesture];
  report(
    `The same with ten times as many chapters, ${gesture}`,
    `${ratio.toFixed(2)}× (${time.toFixed(1)} ms against ${usual[gesture].toFixed(1)})`,
    "under 2×",
    ratio < 2,
  );
}
await browser.close();
