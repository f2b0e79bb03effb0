// The memory that a chapter with 40 MB of pictures takes, once it has been scrolled to its end.

import { keepMemory, pictureCourse, serveCourse } from "../browser/support/made_course.js";
import { launch, report } from "./harness.js";

const browser = await launch();
const page = await browser.newPage({
  viewport: { width: 1280, height: 800 },
  // The service worker would refuse a course that is not its release's.
  serviceWorkers: "block",
});
page.setDefaultTimeout(120_000);
await page.addInitScript(keepMemory);
await serveCourse(page, pictureCourse(40, 680, 490));
await page.goto(`${process.env.SITE_URL}#/read/one`);
await page.getByRole("heading", { name: "Plates" }).waitFor();
for (const picture of await page.getByRole("img", { name: /^Plate/ }).all()) {
  await picture.evaluate(async (image) => {
    image.scrollIntoView();
    while (image.naturalWidth === 0) await new Promise(requestAnimationFrame);
  });
}

const session = await page.context().newCDPSession(page);
await session.send("HeapProfiler.collectGarbage");
const heap = await session.send("Runtime.getHeapUsage");
const { wasm, addresses } = await page.evaluate(() => ({
  wasm: window.pageMemory.buffer.byteLength,
  addresses: [...document.images].reduce((sum, { src }) => sum + src.length, 0),
}));
await browser.close();

const megabytes = (bytes) => `${(bytes / 1e6).toFixed(0)} MB`;
const scripts = heap.usedSize + heap.backingStorageSize;
report("wasm memory with 40 MB of pictures", megabytes(wasm), "under 80 MB", wasm < 80e6);
report("The JavaScript heap with them", megabytes(scripts), "under 20 MB", scripts < 20e6);
report("Pictures held by the page", megabytes(addresses), "under 10 MB", addresses < 10e6);
