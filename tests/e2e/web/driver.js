// Drives Chromium for browser.rs. Each line on stdin is a command, and gets a line on stdout.
// Arguments: a folder for the profile, and a script to run in every page before its own.

import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { createInterface } from "node:readline";
import { chromium } from "playwright-core";

const [profile, prelude] = process.argv.slice(2);
const onPath = process.env.PATH.split(delimiter).map((folder) => join(folder, "chromium"));
const executablePath = process.env.CHROMIUM ?? onPath.find((path) => existsSync(path));
if (!executablePath) throw new Error("install chromium, or name the browser in CHROMIUM");

// With a profile, the origin private file system is on disk, as it is for players.
const context = await chromium.launchPersistentContext(profile, {
  executablePath,
  args: [
    "--disable-gpu",
    "--disable-quic",
    "--disable-background-networking",
    "--disable-sync",
    // In place of Playwright's list, which turns off the storage of frames from other sites.
    "--disable-features=AimEnabled,MediaRouter,NetworkTimeServiceQuerying,OptimizationHints," +
      "PaintHolding,PreconnectToSearch,SuppressFullscreenFromUnfocusedView",
  ],
  // Room for 640 x 400 above the player's bar.
  viewport: { width: 640, height: 444 },
  hasTouch: true,
});
context.setDefaultTimeout(120_000);
await context.addInitScript({ path: join(import.meta.dirname, "in-page.js") });
await context.addInitScript(prelude);

const tabs = [];
/** The player's own frame, which on a portal is not the top one. */
const frameOf = (page) => page.frame("game") ?? page.mainFrame();

const commands = {
  async open(_, url) {
    const tab = { page: await context.newPage(), lines: [], errors: [] };
    tab.page.on("console", (message) => tab.lines.push(message.text()));
    tab.page.on("pageerror", (error) => tab.errors.push(error.stack));
    await tab.page.goto(url, { waitUntil: "commit" });
    return tabs.push(tab) - 1;
  },
  go: async ({ page }, url) => void (await page.goto(url, { waitUntil: "commit" })),
  close: ({ page }) => page.close(),
  console: ({ lines }) => lines,
  evaluate: ({ page }, expression) => frameOf(page).evaluate(expression),
  wait: async ({ page }, condition) => void (await frameOf(page).waitForFunction(condition)),
  keyboard: ({ page }, action, key) => page.keyboard[action](key),
  mouse: ({ page }, action, ...values) => page.mouse[action](...values),
  resize: ({ page }, width, height) => page.setViewportSize({ width, height }),
  tap: ({ page }, x, y) => page.touchscreen.tap(x, y),
  click: ({ page }, selector) => frameOf(page).click(selector),
  choose: ({ page }, path) => frameOf(page).setInputFiles("input[type=file]", path),
  async download({ page }, selector, path) {
    const [download] = await Promise.all([page.waitForEvent("download"), page.click(selector)]);
    await download.saveAs(path);
  },
  async picture({ page }, path) {
    await frameOf(page).locator("canvas").screenshot({ path });
  },
  async limitStorage({ page }, origin, quotaSize) {
    const session = await context.newCDPSession(page);
    await session.send("Storage.overrideQuotaForOrigin", { origin, quotaSize });
  },
};

for await (const line of createInterface({ input: process.stdin })) {
  const [name, number, ...values] = JSON.parse(line);
  const tab = tabs[number];
  try {
    const value = await commands[name](tab, ...values);
    if (tab?.errors.length > 0) throw new Error(`the page threw ${tab.errors}`);
    console.log(JSON.stringify({ value }));
  } catch (error) {
    console.log(
      JSON.stringify({ error: [error.message, ...(tab?.lines ?? []).slice(-30)].join("\n") }),
    );
  }
}
await context.close();
