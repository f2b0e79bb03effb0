// Open, read, drag, simulate and reload, in the two engines that the Playwright specs do not cover.

import assert from "node:assert/strict";
import { mkdir, writeFile } from "node:fs/promises";
import { after, before, describe, it } from "node:test";
import { SIDE_BEARING, lineOffsets, misfitTexts } from "../support/measure.js";
import { eventually } from "./drivers.js";
import { ENGINES, element } from "./user.js";

const SCREENSHOTS = "build/other-browsers";

const CHANCE = element("slider", "Chance that it works");

for (const { name, skip, start } of ENGINES) {
  describe(name, { skip }, () => {
    let browser;

    before(async () => {
      browser = await start();
      await browser.open(`${process.env.SITE_URL}#/read/gambits`);
      await browser.expectOutput("Save status", /^Saved$/);
    });

    after(async () => {
      try {
        await mkdir(SCREENSHOTS, { recursive: true });
        if (browser)
          await writeFile(`${SCREENSHOTS}/${name}.png`, await browser.screenshot(), "base64");
      } finally {
        await browser?.close();
      }
    });

    it("wraps the twin's lines where the drawn ones wrap", async () => {
      const { count, misfits } = await browser.evaluate(`(${misfitTexts})()`);
      assert.ok(count > 50);
      assert.deepEqual(misfits, []);
    });

    it("draws each line under its twin", () =>
      eventually(async () => {
        const paragraph = element("paragraph", "A few moves into a game");
        const png = await browser.screenshot();
        const offsets = await browser.evaluate(`(${lineOffsets})(${paragraph}, "${png}")`);
        assert.ok(offsets.length > 2);
        assert.ok(Math.max(...offsets) < SIDE_BEARING, `The lines are off by ${offsets} px.`);
      }));

    it("moves a slider with the pointer, and lets go of it", async () => {
      const along = await browser.pointsAlong(CHANCE);
      await browser.moveMouse(along(0.42));
      await browser.pressMouse();
      for (const share of [0.6, 0.8, 0.99]) await browser.moveMouse(along(share));
      await browser.releaseMouse();
      await browser.expectOutput("Gambit expected score", /^0\.800$/);
      await browser.moveMouse(along(0.2));
      await browser.evaluate("new Promise(requestAnimationFrame)");
      assert.equal(await browser.evaluate(`${CHANCE}.value`), "1");
    });

    it("simulates", async () => {
      await browser.click("button", "Simulate");
      await browser.expectOutput("Simulation status", /^Done/);
      // The slider was left at a gambit that always works.
      await browser.expectOutput("Simulated score", /^0\.8000$/);
    });

    it("keeps the slider's value and the place over a reload", async () => {
      await browser.expectOutput("Save status", /^Saved$/);
      const place = await browser.evaluate("scrollY");
      await browser.reload();
      await browser.expectOutput("Simulation status", /^Ready/);
      await browser.expectOutput("Gambit expected score", /^0\.800$/);
      assert.equal(await browser.evaluate("scrollY"), place);
    });
  });
}
