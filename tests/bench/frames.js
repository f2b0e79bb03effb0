// CPU time for a frame, while scrolling the longest chapter and dragging every chapter's sliders.

import { everyScreen } from "../browser/support/screens.js";
import { chaptersByLength, dragTimes, scrollTimes } from "./gestures.js";
import { launch, newTab, percentile, report } from "./harness.js";

const TARGET_MS = 4;

function reportFrames(what, times, remark = "") {
  const high = percentile(times, 0.95);
  const detail = `median ${percentile(times, 0.5).toFixed(1)} of ${times.length} frames${remark}`;
  report(
    `CPU time for a frame, ${what}, 95th percentile`,
    `${high.toFixed(1)} ms (${detail})`,
    `under ${TARGET_MS} ms`,
    high < TARGET_MS,
  );
}

const browser = await launch();
const page = await newTab(browser);
const chapters = await chaptersByLength(page, await everyScreen(page));
reportFrames("scrolling the longest chapter", await scrollTimes(page, chapters[0]));

const sliders = [];
for (const chapter of chapters) sliders.push(...(await dragTimes(page, chapter)));
const median = ({ frames }) => percentile(frames, 0.5);
const slowest = sliders.reduce((one, other) => (median(other) > median(one) ? other : one));
reportFrames(
  "dragging a slider",
  sliders.flatMap(({ frames }) => frames),
  `; ${median(slowest).toFixed(1)} for the slowest slider, “${slowest.name}”`,
);
await browser.close();
