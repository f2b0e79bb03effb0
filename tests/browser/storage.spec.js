// The ways in which IndexedDB and IDBFS fail. saving.spec.js has tabs, and denied and full storage.

import { breakStorage, progressFile, storeFiles, storedFiles } from "./support/database.js";
import { expect, link, open, output, reload, saved, test } from "./support/guide.js";
import { download, expectTicked, item } from "./support/progress.js";

const tick = (id) => [`checklist/${id}`, "1"];
const fileCount = async (page) => Object.keys(await storedFiles(page)).length;

/** Runs in the page: lets a test reach the connections that the guide opens. */
function watchConnections() {
  window.connections = [];
  const { open } = IDBFactory.prototype;
  IDBFactory.prototype.open = function (...values) {
    const request = open.apply(this, values);
    request.addEventListener("success", () => window.connections.push(request.result));
    return request;
  };
}

async function expectStored(context, indices) {
  const tab = await context.newPage();
  await open(tab, "#/checklist");
  await expectTicked(tab, indices);
  await tab.close();
}

test("a change made before the first load neither wipes the store nor is lost", async ({
  page,
}) => {
  await open(page, "#/checklist");
  await item(page, 0).check();
  await page.addInitScript(() => {
    indexedDB.open = (...values) => {
      const held = {};
      window.letStorageAnswer = () => {
        delete indexedDB.open;
        const request = indexedDB.open(...values);
        request.onsuccess = () => Object.assign(held, { result: request.result }).onsuccess();
      };
      return held;
    };
  });
  await reload(page);
  await expect(page.getByRole("alert")).toContainText("not answering");
  await item(page, 1).check();
  await expect(output(page, "Save status")).toHaveText("Not saved");
  await page.evaluate(() => window.letStorageAnswer());
  await saved(page);
  await expectTicked(page, [0, 1]);
  await expectStored(page.context(), [0, 1]);
});

test("changes that come faster than saves, under a stopped clock, all arrive", async ({
  context,
}) => {
  await context.addInitScript(() => (Date.now = () => 1_700_000_000_000));
  const [page, watcher] = [await context.newPage(), await context.newPage()];
  for (const tab of [page, watcher]) await open(tab, "#/checklist");
  await item(page, 0).check();
  await expectTicked(watcher, [0]);
  await page.getByRole("checkbox").evaluateAll(async (boxes) => {
    for (const box of boxes.slice(0, 8)) {
      box.click();
      await Promise.resolve();
    }
  });
  await saved(page);
  await expectTicked(watcher, [1, 2, 3, 4, 5, 6, 7]);
  await expectStored(context, [1, 2, 3, 4, 5, 6, 7]);
});

test("a dropped connection is opened again, and reported while it cannot be", async ({ page }) => {
  await page.addInitScript(watchConnections);
  await open(page, "#/checklist");
  const drop = () => page.evaluate(() => window.connections.forEach((db) => db.close()));
  await drop();
  await item(page, 0).check();
  await saved(page);
  expect(await page.evaluate(() => window.connections.length)).toBe(2);

  await page.evaluate(() => {
    indexedDB.open = () => {
      throw new DOMException("Connection to Indexed Database server lost", "UnknownError");
    };
  });
  await drop();
  await item(page, 1).check();
  await expect(output(page, "Save status")).toHaveText("Not saved");
  await expect(page.getByRole("alert")).toContainText("cannot be reached");
  await page.evaluate(() => delete indexedDB.open);
  await saved(page);
  await expectStored(page.context(), [0, 1]);
});

test("a tab that is hidden with unsaved work tries again at once", async ({ page }) => {
  await open(page, "#/checklist");
  await page.evaluate(() => {
    // With no timers, only being hidden can bring the next try.
    window.setTimeout = () => 0;
  });
  await page.evaluate(breakStorage);
  await item(page, 0).check();
  await expect(output(page, "Save status")).toHaveText("Not saved");
  await page.evaluate(() => {
    window.mendStorage();
    Object.defineProperty(document, "hidden", { value: true });
    document.dispatchEvent(new Event("visibilitychange"));
  });
  await saved(page);
  await expectStored(page.context(), [0]);
});

test("the database and the channel are named after the product and the course", async ({
  page,
}) => {
  await page.addInitScript(() => {
    window.channels = [];
    window.BroadcastChannel = class extends BroadcastChannel {
      constructor(name) {
        super(name);
        window.channels.push(name);
      }
    };
  });
  await open(page, "#/checklist");
  const name = "/expected-score/expected-score";
  expect(await page.evaluate(() => window.channels)).toEqual([name]);
  expect(await page.evaluate(() => indexedDB.databases())).toContainEqual({ name, version: 21 });
});

test("persistent storage is asked for once, and a refusal does no harm", async ({ page }) => {
  await page.addInitScript(() => {
    window.timesAsked = 0;
    navigator.storage.persist = async () => ++window.timesAsked < 0;
  });
  await open(page, "#/checklist");
  expect(await page.evaluate(() => window.timesAsked)).toBe(0);
  for (const index of [0, 1]) {
    await item(page, index).check();
    await saved(page);
  }
  expect(await page.evaluate(() => window.timesAsked)).toBe(1);
});

test("if the browser erases storage under an open tab, its next save puts all back", async ({
  page,
}) => {
  await open(page, "#/checklist");
  await item(page, 0).check();
  await reload(page);
  const session = await page.context().newCDPSession(page);
  const { origin } = new URL(page.url());
  await session.send("Storage.clearDataForOrigin", { origin, storageTypes: "indexeddb" });
  await item(page, 1).check();
  await saved(page);
  await expectStored(page.context(), [0, 1]);
});

test("if it is erased under two tabs and the idle one saves first, both put theirs back", async ({
  context,
}) => {
  await context.addInitScript(() => {
    // The idle tab has not heard of the other's work.
    window.BroadcastChannel.prototype.postMessage = () => {};
    window.durabilities = new Set();
    const { transaction } = IDBDatabase.prototype;
    IDBDatabase.prototype.transaction = function (...values) {
      const made = transaction.apply(this, values);
      if (made.mode === "readwrite") window.durabilities.add(made.durability);
      return made;
    };
  });
  const [idle, busy] = [await context.newPage(), await context.newPage()];
  for (const tab of [idle, busy]) await open(tab, "#/checklist");
  await item(busy, 0).check();
  await reload(busy);
  const session = await context.newCDPSession(idle);
  const { origin } = new URL(idle.url());
  await session.send("Storage.clearDataForOrigin", { origin, storageTypes: "indexeddb" });
  for (const [tab, index] of [
    [idle, 1],
    [busy, 2],
  ]) {
    await item(tab, index).check();
    await saved(tab);
  }
  await expectStored(context, [0, 1, 2]);
  expect(await busy.evaluate(() => [...window.durabilities])).toEqual(["strict"]);
});

test("the files of a thousand page loads are folded into one", async ({ page }) => {
  await open(page, "#/progress");
  const visits = Array.from({ length: 1000 }, (_, visit) => [
    `visit-${visit}.json`,
    progressFile(`visit-${visit}`, [["drill/gambit-ev", "right,chosen,"]]),
  ]);
  await storeFiles(page, Object.fromEntries(visits));
  await reload(page);
  await expect.poll(() => fileCount(page)).toBe(1);
  await reload(page);
  const { events } = JSON.parse(String((await download(page, "Export progress")).buffer));
  expect(events).toHaveLength(1000);
});

test("visit after visit, the files stay few", async ({ page }) => {
  await open(page, "#/checklist");
  const indices = [...Array(9).keys()];
  for (const index of indices) {
    await item(page, index).check();
    await reload(page);
    expect(await fileCount(page)).toBeLessThanOrEqual(6);
  }
  await expectTicked(page, indices);
});

test("folding spares a file that changed after it was read", async ({ page }) => {
  await open(page, "#/checklist");
  const old = [..."abcdef"].map((name) => [
    `${name}.json`,
    progressFile(name, [tick("expected-score")]),
  ]);
  await storeFiles(page, Object.fromEntries(old));
  const changed = progressFile("a", [tick("expected-score"), tick("material")]);
  await page.addInitScript((text) => {
    // Another tab's save gets in just ahead of the fold.
    const { transaction } = IDBDatabase.prototype;
    IDBDatabase.prototype.transaction = function (names, mode) {
      if (mode === "readwrite") {
        IDBDatabase.prototype.transaction = transaction;
        const file = {
          timestamp: new Date(1),
          mode: 0o100666,
          contents: new TextEncoder().encode(text),
        };
        this.transaction(names, mode).objectStore("FILE_DATA").put(file, `${this.name}/a.json`);
      }
      return transaction.call(this, names, mode);
    };
  }, changed);
  await reload(page);
  await expect.poll(() => fileCount(page)).toBe(2);
  await expectStored(page.context(), [0, 1]);
});

test("damaged files are set aside, a newer one stays, and the rest loads", async ({ page }) => {
  await open(page, "#/checklist");
  const cut = progressFile("cut", [["written/free-trial/text", "My essay"]]).slice(0, -20);
  const newer = '{"format":3,"course":"expected-score"}';
  await storeFiles(page, {
    "sound.json": progressFile("sound", [tick("material")]),
    "cut.json": cut,
    "no-file.json": { timestamp: "yesterday", contents: 7 },
    "newer.json": newer,
  });
  await reload(page);
  await expectTicked(page, [1]);
  await expect(page.getByRole("alert")).toHaveText([/set aside/, /newer version/]);
  await expect.poll(async () => (await storedFiles(page))["cut.json"]).toBeUndefined();
  expect(Object.values(await storedFiles(page))).toEqual(expect.arrayContaining([cut, newer]));

  await reload(page);
  await expect(page.getByRole("alert")).toHaveText([/newer version/]);
  await link(page, "Progress").click();
  await expect(page.getByRole("main")).toContainText("2 damaged files set aside");
  expect(String((await download(page, "Save a copy")).buffer)).toContain(cut);
});
