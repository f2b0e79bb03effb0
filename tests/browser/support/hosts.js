// Folders, builds and servers for the tests of how the guide is delivered.

import { execFile, spawn } from "node:child_process";
import { once } from "node:events";
import { cp, mkdtemp, readFile, rm, writeFile } from "node:fs/promises";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { extname, join } from "node:path";
import { pathToFileURL } from "node:url";
import { promisify } from "node:util";
import { test as base, button, expect, open, title } from "./guide.js";

export const python = (...words) => promisify(execFile)(process.env.PYTHON, words);
export const fileAddress = (path) => pathToFileURL(path).href;
export const unzip = (zip, folder) => python("-m", "zipfile", "--extract", zip, folder);

export async function edit(path, before, after) {
  const text = await readFile(path, "utf8");
  expect(text).toContain(before);
  await writeFile(
    path,
    text.replace(before, () => after),
  );
}

/** Presses a button that saves a file, and gives the file's path in `folder`. */
export async function download(page, name, folder) {
  const [file] = await Promise.all([page.waitForEvent("download"), button(page, name).click()]);
  const path = join(folder, file.suggestedFilename());
  await file.saveAs(path);
  return path;
}

export async function chooseFolder(page, folder) {
  const [chooser] = await Promise.all([
    page.waitForEvent("filechooser"),
    button(page, "Open a course folder").click(),
  ]);
  await chooser.setFiles(folder);
}

/** Opens a folder from the teachers' screen, and waits for the page to come back with it. */
export async function preview(page, folder) {
  await Promise.all([page.waitForEvent("load"), chooseFolder(page, folder)]);
  await expect(title(page)).toHaveText("For teachers");
}

/** Our own guide answers a question, simulates in a worker and keeps both over a reload. */
export async function expectEverythingWorks(page, address) {
  const status = (name) => page.getByRole("status", { name, exact: true });
  await open(page, `${address}#/lab/gambit?p=1&good=0.9&trials=10000`);
  await button(page, "Simulate").click();
  await expect(status("Simulated score")).toHaveText("0.9000");
  expect(page.workers()).not.toHaveLength(0);

  await open(page, `${address}#/checklist`);
  await page.getByRole("checkbox").first().check();
  await expect(status("Save status")).toHaveText("Saved");
  await page.reload();
  await expect(page.getByRole("checkbox").first()).toBeChecked();
}

const TYPES = { ".html": "text/html", ".js": "text/javascript", ".css": "text/css" };

/** A careless server: it compresses nothing, and calls WebAssembly plain text. */
function carelessServer(root, { headers, stalls }) {
  return createServer(async (request, response) => {
    const path = new URL(request.url, "http://school.test").pathname.replace(/\/$/, "/index.html");
    const contents = await readFile(join(root, path)).catch(() => undefined);
    response.writeHead(contents ? 200 : 404, {
      "Content-Type": TYPES[extname(path)] ?? "text/plain",
      "Cache-Control": "max-age=3600",
      ...headers,
    });
    const stall = stalls.find(({ pattern }) => pattern.test(path));
    const sent = stall ? contents.length >> 1 : 0;
    if (stall) response.write(contents.subarray(0, sent));
    await stall?.ended;
    response.end(contents?.subarray(sent));
  });
}

export const test = base.extend({
  /** An empty folder outside the checkout. */
  // eslint-disable-next-line no-empty-pattern -- Playwright reads what a fixture needs from here.
  folder: async ({}, use) => {
    const folder = await mkdtemp(join(tmpdir(), "expected-score-"));
    await use(folder);
    await rm(folder, { recursive: true });
  },

  /** A copy of the starter course. */
  starter: async ({ folder }, use) => {
    await cp("starter", join(folder, "my course"), { recursive: true });
    await use(join(folder, "my course"));
  },

  /** Serves `root`. It can be stopped, and started again at the same address. */
  host: async ({ folder }, use) => {
    const root = join(folder, "www");
    const [headers, stalls] = [{}, []];
    const server = carelessServer(root, { headers, stalls });
    const listen = (port) => once(server.listen(port, "127.0.0.1"), "listening");
    await listen(0);
    const { port } = server.address();
    const stop = async () => {
      server.close();
      server.closeAllConnections();
    };
    await use({
      root,
      port,
      address: `http://127.0.0.1:${port}/`,
      stop,
      start: () => listen(port),
      headers,
      /** Files that match stop halfway, until the function that this returns is called. */
      stall(pattern) {
        const { promise, resolve } = Promise.withResolvers();
        stalls.push({ pattern, ended: promise });
        return resolve;
      },
    });
    await stop();
  },

  /** Starts a Python program that serves, and gives the port that it prints. */
  // eslint-disable-next-line no-empty-pattern -- as above
  servePython: async ({}, use) => {
    const children = [];
    await use((...words) => {
      const child = spawn(process.env.PYTHON, ["-u", ...words]);
      children.push(child);
      let [output, errors] = ["", ""];
      child.stderr.on("data", (text) => (errors += text));
      return new Promise((resolve, reject) => {
        child.on("exit", () => reject(new Error(errors)));
        child.stdout.on("data", (text) => {
          const found = /127\.0\.0\.1:(\d+)\//.exec((output += text));
          if (found) resolve(found[1]);
        });
      });
    });
    for (const child of children) child.kill();
  },
});
