// Timing a lab's simulation, from the press of Simulate to the last chunk's answer.

/** Runs in the page before the guide does. It pauses drawing and times the workers' messages. */
function instrument({ withoutSimd }) {
  if (withoutSimd) WebAssembly.validate = () => false;
  const nextFrame = window.requestAnimationFrame.bind(window);
  const held = [];
  let run;
  window.requestAnimationFrame = (callback) => (run ? held.push(callback) : nextFrame(callback));

  window.Worker = class extends Worker {
    postMessage(message) {
      if (run && message instanceof Uint32Array) run.waiting += 1;
      super.postMessage(message);
    }

    set onmessage(handler) {
      super.onmessage = (event) => {
        // The handler sends the next chunks, so the run is over if none is waiting after it.
        handler?.(event);
        if (run && --run.waiting === 0) run.finish();
      };
    }
  };

  window.timeSimulation = (button) =>
    new Promise((resolve) => {
      const start = performance.now();
      const finish = () => {
        resolve((performance.now() - start) / 1000);
        run = undefined;
        held.splice(0).forEach(nextFrame);
      };
      run = { waiting: 0, finish };
      button.click();
    });
}

export const output = (page, name) => page.getByRole("status", { name, exact: true });

/** Opens a lab, and gives a function that plays it once: its seconds, and the output `result`. */
export async function timedLab(page, address, result, withoutSimd = false) {
  await page.addInitScript(instrument, { withoutSimd });
  await page.goto(process.env.SITE_URL + address);
  return async () => {
    await page.bringToFront();
    const button = page.getByRole("button", { name: "Simulate" });
    const seconds = await button.evaluate((element) => window.timeSimulation(element));
    await output(page, "Simulation status").getByText(/^Done/).waitFor();
    const shown = await output(page, result).textContent();
    // The frame that shows the result must not be drawn during the next measurement.
    await page.screenshot();
    return { seconds, value: Number(shown.replace(/[^\d.]/g, "")) };
  };
}
