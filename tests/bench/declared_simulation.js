// The starter course's shop, as its lab declares it and as the same model in plain JavaScript.

import { readFile } from "node:fs/promises";
import { serveCourse } from "../browser/support/made_course.js";
import { launch, percentile, report } from "./harness.js";
import { timedLab } from "./timed_runs.js";

const ROUNDS = 5;
const TRIALS = 1e8;
const CHAPTER = await readFile("starter/01-break-even/chapter.md", "utf8");

/**
 * Runs in the page. It looks a Poisson demand up in a table, which is the quickest way that is still
 * plain, and gathers what the lab does: two sums and a histogram.
 */
function plainShop(isNormal) {
  const [trials, stock, mean] = [1e7, 40, 40];
  const upTo = [];
  for (let count = 0, chance = Math.exp(-mean), total = 0; count < 120; chance *= mean / ++count)
    upTo.push((total += chance));
  const poisson = () => {
    const drawn = Math.random();
    let [low, high] = [0, upTo.length - 1];
    while (low < high) {
      const middle = (low + high) >> 1;
      if (upTo[middle] < drawn) low = middle + 1;
      else high = middle;
    }
    return low;
  };
  const normal = () =>
    mean +
    Math.sqrt(mean) *
      Math.sqrt(-2 * Math.log(1 - Math.random())) *
      Math.cos(2 * Math.PI * Math.random());
  const draw = isNormal ? normal : poisson;
  const bins = new Float64Array(256);
  let sum = 0;
  let squares = 0;
  const start = performance.now();
  for (let trial = 0; trial < trials; trial++) {
    const profit = 2.5 * Math.min(draw(), stock) - stock;
    sum += profit;
    squares += profit * profit;
    bins[(profit + 100) & 255]++;
  }
  return { rate: (1000 * trials) / (performance.now() - start), value: sum / trials, squares };
}

const browser = await launch();
const blank = await browser.newPage();
for (const [name, draw] of [
  ["Poisson", "poisson(demand_mean)"],
  ["normal", "normal(demand_mean, sqrt(demand_mean))"],
]) {
  const page = await browser.newPage();
  await serveCourse(page, { "shop.md": CHAPTER.replace("~ poisson(demand_mean)", `~ ${draw}`) });
  const play = await timedLab(
    page,
    `#/lab/croissants?trials=${TRIALS}&workers=1`,
    "Simulated mean",
  );
  const rates = { ours: [], plain: [] };
  for (let round = 0; round < ROUNDS; round++) {
    const ours = await play();
    const plain = await blank.evaluate(plainShop, name === "normal");
    if (!(Math.abs(ours.value - plain.value) < 0.02))
      throw new Error(`The means are ${ours.value} and ${plain.value}.`);
    rates.ours.push(TRIALS / ours.seconds / 1e6);
    rates.plain.push(plain.rate / 1e6);
  }
  const [ours, plain] = [rates.ours, rates.plain].map((all) => percentile(all, 0.5));
  report(
    `A declared simulation with a ${name} demand, one worker against plain JavaScript`,
    `${(ours / plain).toFixed(1)}× (${ours.toFixed(0)} million trials a second against ${plain.toFixed(0)})`,
    "at least 1×",
    ours >= plain,
  );
  await page.close();
}
await browser.close();
