import { readFileSync } from "node:fs";
import {
  button,
  expect,
  expectOutputs,
  figure,
  open,
  output,
  radio,
  reload,
  slider,
  test,
  within,
} from "./support/guide.js";

const signature = JSON.parse(
  readFileSync(new URL("../fixtures/simulation-signature.json", import.meta.url), "utf8"),
);
const SIGNATURE_LINK = `#/lab/team?${["ours", "theirs", "draws", "white", "trials", "seed"].map((name) => `${name}=${signature[name]}`).join("&")}`;

const status = (page) => output(page, "Simulation status");
const box = (page, name) => page.getByRole("textbox", { name, exact: true });

async function simulate(page) {
  await expect(output(page, "Best order score")).toHaveText(/^0/);
  await button(page, "Simulate").press("Enter");
  await expect(status(page)).toHaveText(/^Done/);
}

/** Adds up the counts that workers send back. A board order has fewer entries. */
function tallyAnswers(length) {
  window.counts = Array(length).fill(0);
  window.Worker = class extends Worker {
    constructor(...parts) {
      super(...parts);
      this.addEventListener("message", ({ data }) => {
        if (data.length === length) data.forEach((count, index) => (window.counts[index] += count));
      });
    }
  };
}

function signatureScore() {
  const boards = signature.ours.length;
  const won = signature.counts.slice(boards + 1).reduce((sum, count) => sum + count);
  return ((won + signature.counts[boards] / 2) / signature.trials).toFixed(4);
}

for (const [workers, simd] of [
  [1, true],
  [3, true],
  [2, false],
]) {
  test(`${workers} workers ${simd ? "with" : "without"} SIMD give the native counts`, async ({
    page,
  }) => {
    const modules = [];
    page.on("request", (request) => modules.push(request.url()));
    await page.addInitScript(tallyAnswers, signature.counts.length);
    if (!simd) await page.addInitScript(() => (WebAssembly.validate = () => false));
    await open(page, `${SIGNATURE_LINK}&workers=${workers}`);
    await simulate(page);
    expect(await page.evaluate(() => window.counts)).toEqual(signature.counts);
    expect(page.workers()).toHaveLength(workers);
    expect(modules.some((url) => /simulation-[0-9a-f]+\.wasm/.test(url))).toBe(!simd);
  });
}

test("where workers are refused, the page gives the same result", async ({ page }) => {
  await page.addInitScript(() => {
    window.Worker = function () {
      throw new DOMException("Refused", "SecurityError");
    };
  });
  await open(page, SIGNATURE_LINK);
  await simulate(page);
  await expect(output(page, "Simulated score")).toHaveText(signatureScore());
});

for (const manner of ["with an error", "in silence"]) {
  test(`the chunks of a worker that dies ${manner} are played again`, async ({ page }) => {
    await page.addInitScript(tallyAnswers, signature.counts.length);
    await page.addInitScript((loudly) => {
      let answers = 0;
      window.Worker = class extends Worker {
        constructor(...parts) {
          super(...parts);
          this.addEventListener("message", () => {
            if (++answers !== 20) return;
            // After the page's own handler has had this answer.
            setTimeout(() => {
              this.terminate();
              window.killed = true;
              if (loudly) this.dispatchEvent(new ErrorEvent("error"));
            });
          });
        }

        // One chunk at a time, so that some are still unplayed when it dies.
        postMessage(message) {
          this.turn = (this.turn ?? Promise.resolve()).then(() => {
            super.postMessage(message);
            if (message instanceof Uint32Array)
              return new Promise((next) => this.addEventListener("message", next, { once: true }));
          });
        }
      };
    }, manner === "with an error");
    await open(page, `${SIGNATURE_LINK}&workers=1`);
    await simulate(page);
    expect(await page.evaluate(() => window.killed)).toBe(true);
    expect(await page.evaluate(() => window.counts)).toEqual(signature.counts);
  });
}

test("the team lab gives the reference figures from links", async ({ page }) => {
  await open(page, "#/lab/team?ours=2500,2450,2400,2350&theirs=2600,2550,2500,2450&draws=0.2");
  await expectOutputs(page, { "Expected match score": "0.2623", "Best order score": "0.2749" });
  const five = "2000,2000,2000,2000,2000";
  await open(page, `#/lab/team?ours=${five}&theirs=${five}&draws=0.3&white=35`);
  await expectOutputs(page, { "Expected match score": "0.5214" });
});

test("a pasted team is ordered by name, and twelve boards are searched", async ({ page }) => {
  await open(page, "#/lab/team?theirs=2500,2000&draws=0");
  await box(page, "Our team").fill("Name\tRating\nTop board\t2,000\nReserve\t1,500\n");
  await button(page, "Use this order").click();
  await expect(box(page, "Our team")).toHaveValue("Reserve 1500\nTop board 2000");
  await expectOutputs(page, { "Expected match score": "0.2516" });

  const twelve = (top) => Array.from({ length: 12 }, (_, board) => top - 60 * board).join(" ");
  await box(page, "Our team").fill(twelve(2300));
  await box(page, "Their team").fill(twelve(2400));
  await expect(output(page, "Verdict")).toHaveText(/^Another order gains.*from a search/);
});

test("changing an input cancels ten billion matches, and shows no stale result", async ({
  page,
}) => {
  await open(page, "#/lab/team?trials=10000000000&workers=1");
  await button(page, "Simulate").press("Enter");
  await expect(status(page)).toHaveText(/^Playing: [1-9]/);
  await page.getByRole("slider", { name: "Draw rate" }).press("ArrowRight");
  await expect(output(page, "Best order score")).toHaveText(/^0/);
  await expectOutputs(page, { "Simulation status": /^Ready/, "Simulated score": "–" });
});

test("a season is simulated under both strategies", async ({ page }) => {
  await open(page, "#/lab/season?spread=0&seed=1");
  await button(page, "Simulate").click();
  await expect(status(page)).toHaveText(/^Done: 10,000 seasons/);
  // Nine matches at 0.2292, worth 2 points each.
  expect(Number(await output(page, "Simulated score").textContent())).toBeCloseTo(4.126, 0.8);
  await expect(page.getByRole("table", { name: "Final places" }).getByRole("row")).toHaveCount(3);
});

test("a tree is edited through its picture, and its link carries it to another browser", async ({
  page,
  browser,
}) => {
  await open(page, "#/lab/tree");
  await radio(page, "Business").click();
  const picture = await figure(page, /^Decision tree/).boundingBox();
  const firstLeaf = within(picture, 0.5, 0.08);
  await page.mouse.click(firstLeaf.x, firstLeaf.y);
  await expect(box(page, "Name")).toHaveValue("Do not launch");
  await box(page, "Name").fill("Sell the idea");
  await box(page, "Its payoff").fill("200");
  // Choosing another node must not lose what was typed.
  const moved = await figure(page, /^Decision tree/).boundingBox();
  await page.mouse.click(moved.x + 17, within(moved, 0, 0.25).y);
  await expect(box(page, "Name")).not.toHaveValue("Sell the idea");
  await expect(page).toHaveURL(/,200,Sell/);
  await reload(page);
  await expectOutputs(page, { "Expected value": "200" });

  const elsewhere = await browser.newPage();
  await open(elsewhere, page.url());
  await expect(output(elsewhere, "Verdict")).toContainText("choose “Sell the idea”");
  await elsewhere.close();
});

test("two tabs on one tree keep each other's changes, and typed thirds stay exact", async ({
  page,
  context,
}) => {
  await open(page, "#/lab/tree?tree=0,c,1,0,Roll%0A1,o,0.5,3000000,A%0A1,o,0.666666666667,0,B");
  await button(page, "A").click();
  await expect(box(page, "Its chance")).toHaveAccessibleDescription(/sum to 1.166667, not 1/);
  await box(page, "Its chance").fill("1/3");
  await box(page, "Its chance").press("Enter");
  await box(page, "Its chance").press("Tab");
  await expectOutputs(page, { "Expected value": "1,000,000", "Save status": "Saved" });

  const second = await context.newPage();
  await open(second, "#/lab/tree");
  await box(page, "Its payoff").fill("30");
  await box(page, "Its payoff").press("Enter");
  await expectOutputs(second, { "Expected value": "10" });
  await box(second, "Name").fill("Die");
  await expect(page).toHaveURL(/,Die%0A.*,30,A/);
  await reload(page);
  await expectOutputs(page, { "Expected value": "10", "Open work": "My tree" });
  await expect(button(page, "Saved trees (1)")).toBeVisible();
});

test("a table's cells catch up with a drag when it ends", async ({ page }) => {
  await open(page, "#/lab/team?draws=0.2");
  const cells = (name) =>
    page.getByRole("table", { name: "Boards" }).getByRole("cell", { name, exact: true });
  await expect(cells("20%")).toHaveCount(4);
  const box = await slider(page, "Draw rate").boundingBox();
  await page.mouse.move(within(box, 0.5).x, within(box, 0.5).y);
  await page.mouse.down();
  await page.mouse.move(within(box, 0).x, within(box, 0).y, { steps: 4 });
  await page.mouse.up();
  await expect(cells("0%")).toHaveCount(4);
});
