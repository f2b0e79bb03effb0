// Opening a folder of notes, and one ten times as large: in more files, and in longer ones.

import { readFile } from "node:fs/promises";
import { keepMemory, serveCourse } from "../browser/support/made_course.js";
import { launch, newTab, percentile, report } from "./harness.js";

const ROUNDS = 3;
const FILES = 12;
const REPEATS = 20;
const [opening, body] = (await readFile("tests/fixtures/notes/Week 3.md", "utf8")).split(
  "# Testing seed",
);

const browser = await launch();
async function measure(files, repeats) {
  const weeks = Array.from({ length: files }, (_, week) => [
    `Week ${week}.md`,
    `${opening}# Week ${week}${body.repeat(repeats)}`,
  ]);
  const times = [];
  let bytes = 0;
  for (let round = 0; round < ROUNDS; round++) {
    const page = await newTab(browser);
    await page.addInitScript(keepMemory);
    await serveCourse(page, Object.fromEntries(weeks));
    await page.goto("#/read/week-0");
    await page.getByRole("heading", { level: 1 }).waitFor();
    times.push(await page.evaluate(() => performance.now()));
    bytes = await page.evaluate(() => window.pageMemory.buffer.byteLength);
    await page.close();
  }
  return { seconds: percentile(times, 0.5) / 1000, megabytes: bytes / 1e6 };
}

const usual = await measure(FILES, REPEATS);
for (const [name, large] of [
  ["ten times as many files", await measure(10 * FILES, REPEATS)],
  ["files ten times as long", await measure(FILES, 10 * REPEATS)],
]) {
  const [time, memory] = [large.seconds / usual.seconds, large.megabytes / usual.megabytes];
  report(
    `Opening notes with ${name}`,
    `${time.toFixed(1)}× the time (${large.seconds.toFixed(1)} s) and ${memory.toFixed(1)}× the memory (${large.megabytes.toFixed(0)} MB)`,
    "at most 10×",
    time <= 10 && memory <= 10,
  );
}
await browser.close();
