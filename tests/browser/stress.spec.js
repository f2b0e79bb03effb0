// Three tabs add numbered words to their own written answers. Each word goes on the end of the text
// that the page shows, so one that is ever lost stays lost. STRESS_SEED picks another run.

import { storedFiles } from "./support/database.js";
import { expect, open, test, title } from "./support/guide.js";

const SEED = Number(process.env.STRESS_SEED ?? 1);
const TABS = 3;
const CHANGES = 1000;
const PAGE = "#/written";

// Small, since drawing takes most of the time.
test.use({ viewport: { width: 360, height: 240 } });

/** Park and Miller's generator, giving whole numbers below a limit. */
function seeded(seed) {
  let state = seed;
  return (limit) => (state = (state * 48271) % 2147483647) % limit;
}

const answers = (page) => page.getByRole("textbox", { name: /^Your answer/ });

/** Runs in the page. Returns how many of the changes it saw "Saved" for. */
async function makeChanges(boxes, changes) {
  const status = document.querySelector("output[aria-label='Save status']");
  let confirmed = 0;
  for (const [index, { place, word, waits }] of changes.entries()) {
    boxes[place].value += word;
    boxes[place].dispatchEvent(new Event("input", { bubbles: true }));
    do await new Promise((resolve) => setTimeout(resolve));
    while (waits && status.textContent !== "Saved");
    if (status.textContent === "Saved") confirmed = index + 1;
  }
  return confirmed;
}

const MISHAPS = {
  async reload(page) {
    await page.reload();
    await expect(title(page)).toBeVisible();
  },
  close: (page) => page.close(),
  async crash(page, session) {
    session.send("Page.crash").catch(() => {});
    await page.waitForEvent("crash");
    await page.close();
  },
};

test("nothing shown as saved is lost while three tabs reload, close and crash", async ({
  context,
}) => {
  test.setTimeout(600_000);
  const confirmed = [];
  const happened = new Set();

  async function work(tab) {
    const below = seeded(SEED * 1000 + tab);
    let page;
    let session;
    for (let next = tab; next < CHANGES;) {
      if (!page || page.isClosed()) {
        page = await context.newPage();
        session = await context.newCDPSession(page);
        await open(page, PAGE);
      }
      const changes = [];
      for (let left = 10 + below(50); left > 0 && next < CHANGES; left--, next += TABS) {
        changes.push({ place: tab + TABS * below(4), word: `w${next}; `, waits: below(8) === 0 });
      }
      confirmed.push(...changes.slice(0, await answers(page).evaluateAll(makeChanges, changes)));
      const mishap = Object.keys(MISHAPS)[below(3)];
      happened.add(mishap);
      await MISHAPS[mishap](page, session);
    }
  }
  await Promise.all([...Array(TABS).keys()].map(work));

  const page = await context.newPage();
  await open(page, PAGE);
  const texts = await answers(page).evaluateAll((boxes) => boxes.map((box) => box.value));
  const lost = confirmed.filter(({ place, word }) => !texts[place].includes(word));
  expect(lost, `lost with seed ${SEED}`).toEqual([]);
  expect(confirmed.length).toBeGreaterThan(CHANGES / 2);
  expect(happened.size).toBe(3);
  await expect(page.getByRole("alert")).toHaveCount(0);
  await expect.poll(async () => Object.keys(await storedFiles(page)).length).toBeLessThanOrEqual(5);
});
