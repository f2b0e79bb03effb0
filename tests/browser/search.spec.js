import { expect, heading, link, open, output, test } from "./support/guide.js";

test("search finds single letters, common words, sums and hyphenated terms", async ({ page }) => {
  await open(page, "#/");
  const hits = page.getByRole("main").getByRole("listitem");
  for (const [query, found] of [
    ["K", /\bK\b/],
    ["after", /after/i],
    ["15 + 10", /15\s\+\s10/],
    ["break-even", /break-even/i],
  ]) {
    await page.getByRole("searchbox", { name: "Search" }).clear();
    await page.keyboard.type(query);
    await expect(output(page, "Search results")).toContainText(`for “${query}”`);
    await expect(hits.first()).toContainText(found, { useInnerText: true });
  }
  await link(hits, /^.*Gambits The break-even chance/).click();
  await expect(heading(page, "The break-even chance")).toBeInViewport();
});

test("a search with no result says so", async ({ page }) => {
  await open(page, "#/search?q=zeppelin");
  await expect(output(page, "Search results")).toHaveText(/^Nothing found for “zeppelin”/);
});
