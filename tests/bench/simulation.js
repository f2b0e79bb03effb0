// Four-board matches a second, as a Markdown table. Started by `python3 serve.py bench`.

import { execFileSync } from "node:child_process";
import { plainLoop, tunedLoop } from "./baselines.js";
import { launch } from "./harness.js";
import { output, timedLab } from "./timed_runs.js";

const ROUNDS = 5;
const TRIALS = 2e9;

// 100 points down on every board, with a draw rate of 20%.
const EXPECTED = 1 / (1 + 10 ** (100 / 400));
const CHANCES = { win: EXPECTED - 0.1, draw: 0.2 };
const EXACT_SCORE = 0.2623;
const TEAMS = "ours=2500,2450,2400,2350&theirs=2600,2550,2500,2450&draws=0.2";

async function ours(browser, workers, withoutSimd = false) {
  const page = await browser.newPage();
  const play = await timedLab(
    page,
    `#/lab/team?${TEAMS}&trials=${TRIALS}&workers=${workers}`,
    "Simulated score",
    withoutSimd,
  );
  await output(page, "Best order score").getByText(/^0/).waitFor();
  return async () => {
    const { seconds, value } = await play();
    return { rate: TRIALS / seconds, score: value };
  };
}

const browser = await launch();
const blank = await browser.newPage();
const contenders = {
  "Plain JavaScript (`Math.random`)": () => blank.evaluate(plainLoop, CHANCES),
  "Tuned JavaScript": () => blank.evaluate(tunedLoop, CHANCES),
  "Ours, one worker, no SIMD": await ours(browser, 1, true),
  "Ours, one worker": await ours(browser, 1),
  "Ours, two workers": await ours(browser, 2),
  "Ours, native, one thread": () => ({ rate: Number(execFileSync(process.env.NATIVE_BENCH)) }),
};

// The contenders take turns, so that a busy moment on the machine does not fall on one alone.
const rates = Object.fromEntries(Object.keys(contenders).map((name) => [name, []]));
for (let round = 0; round < ROUNDS; round++) {
  for (const [name, measure] of Object.entries(contenders)) {
    const { rate, score = EXACT_SCORE } = await measure();
    if (!(Math.abs(score - EXACT_SCORE) < 0.001)) throw new Error(`${name} scored ${score}.`);
    rates[name].push(rate / 1e6);
  }
}

const sorted = Object.entries(rates).map(([name, all]) => [name, all.toSorted((x, y) => x - y)]);
const median = (all) => all[Math.floor(all.length / 2)];
const [plain, tuned, , one, two] = sorted.map(([, all]) => median(all));

console.log(`| Million matches a second | Median of ${ROUNDS} | Range |\n|---|---:|---:|`);
for (const [name, all] of sorted) {
  console.log(
    `| ${name} | ${median(all).toFixed(0)} | ${all[0].toFixed(0)}–${all.at(-1).toFixed(0)} |`,
  );
}
console.log("\n| Ratio | Measured | Target | |\n|---|---:|---:|---|");
for (const [name, ratio, target] of [
  ["One worker to tuned JavaScript", one / tuned, 6],
  ["One worker to plain JavaScript", one / plain, 40],
  ["Two workers to one", two / one, 1.7],
]) {
  console.log(
    `| ${name} | ${ratio.toFixed(2)}× | ${target}× | ${ratio >= target ? "met" : "missed"} |`,
  );
}
await browser.close();
