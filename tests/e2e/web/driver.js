// Drives a browser for browser.rs. Each line on stdin is a command, and gets a line on stdout.
// Its argument is `Options`, as JSON. engines/ has what differs between browsers.

import { mkdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { setTimeout as sleep } from "node:timers/promises";

/**
 * @typedef {object} Options
 * @property {"chromium" | "firefox" | "webkit"} engine
 * @property {string} profile a folder, so that storage is on disk, as it is for players
 * @property {string} prelude to run in every page before its own scripts
 * @property {boolean} allowsStorage
 */
/**
 * @typedef {object} Tab what an engine gives. Each method gives a promise
 * @property {(url: string) => unknown} go ends once the new page has replaced the last
 * @property {() => unknown} close
 * @property {(expression: string, isForTop: boolean) => unknown} evaluate one whose value is text, or
 *   a promise of it. Unless `isForTop`, it runs in the frame named `game`, if there is one
 * @property {(action: "down" | "up", key: string) => unknown} key
 * @property {(x: number, y: number) => unknown} move
 * @property {(action: "down" | "up", button: "left" | "middle" | "right") => unknown} button
 * @property {(x: number, y: number) => unknown} wheel
 * @property {(width: number, height: number) => unknown} resize
 * @property {(path: string, clip?: Record<"x" | "y" | "width" | "height", number>) => unknown} screenshot
 * @property {(path: string) => unknown} choose a file, in the page's input
 * @property {(path: string) => unknown} download waits for the next, and puts it there
 * @property {(x: number, y: number) => unknown} [tap]
 * @property {(method: string, parameters: object) => unknown} [devtools] sends a command of
 *   Chromium's own protocol. xtask/src/browsers.rs lists the tests that need these two
 */

const PATIENCE = 1000 * (process.env.BRINEBOX_TEST_PATIENCE ?? 120);
/** A page polls a condition by itself for a while, which costs less than being asked each time. */
const [POLL_PERIOD, POLLS] = [20, 50];
/** Room for 640 x 400 above the player's bar. */
const VIEWPORT = { width: 640, height: 444 };

/** @type {Options} */
const { engine, prelude, ...options } = JSON.parse(process.argv[2]);
const scripts = [readFileSync(join(import.meta.dirname, "in-page.js"), "utf8"), prelude];
const { launch } = await import(`./engines/${engine}.js`);
mkdirSync(options.profile);
const browser = await launch({ ...options, scripts, viewport: VIEWPORT });
/** @type {(Tab & { lines: string[], errors: string[] })[]} */
const tabs = [];

/** Runs in the page. It gives the value of `expression` once that holds, or after `polls` more tries. */
async function inPage(expression, polls, period, keepsValue) {
  try {
    let value = await (0, eval)(expression);
    for (let left = polls; !value && left > 0; left--) {
      await new Promise((resolve) => setTimeout(resolve, period));
      value = await (0, eval)(expression);
    }
    return JSON.stringify({ value: keepsValue ? value : Boolean(value) });
  } catch (error) {
    return JSON.stringify({ thrown: String(error) });
  }
}

/** It is rejected only if the page goes meanwhile. */
async function attempt(tab, expression, { isForTop = false, polls = 0, keepsValue = true }) {
  const values = JSON.stringify([expression, polls, POLL_PERIOD, keepsValue]);
  return JSON.parse(await tab.evaluate(`(${inPage})(...${values})`, isForTop));
}

async function evaluate(tab, expression, isForTop = false) {
  const { value, thrown } = await attempt(tab, expression, { isForTop });
  if (thrown) throw new Error(thrown);
  return value;
}

/** Gives the value of `condition` once that holds, in this page or in a later one. */
async function until(tab, condition, keepsValue = true) {
  const manner = { polls: POLLS, keepsValue };
  const deadline = Date.now() + PATIENCE;
  while (Date.now() < deadline && tab.errors.length === 0) {
    const { value, thrown } = await attempt(tab, condition, manner).catch(() => ({}));
    if (thrown) throw new Error(thrown);
    if (value) return value;
    await sleep(POLL_PERIOD);
  }
  const seen = await evaluate(tab, "`${shown()}\n${stdout().slice(-1000)}`");
  throw new Error(`it never held, and the page has:\n${seen}`);
}

/** Waits for edges in the player's own frame, and gives them in the tab. */
async function locate(tab, expression) {
  const edges = await until(tab, expression);
  const corner = await evaluate(tab, "frameCorner()", true);
  return edges.map((edge, index) => edge + corner[index % 2]);
}

const mouse = {
  move: (tab, x, y) => tab.move(x, y),
  wheel: (tab, x, y) => tab.wheel(x, y),
  down: (tab, { button = "left" } = {}) => tab.button("down", button),
  up: (tab, { button = "left" } = {}) => tab.button("up", button),
  async click(tab, x, y, which) {
    await tab.move(x, y);
    await mouse.down(tab, which);
    await mouse.up(tab, which);
  },
};

/** Any other is a method of `Tab`. */
const commands = {
  async open(_, url) {
    const log = { lines: [], errors: [] };
    const tab = { ...(await browser.newTab(log)), ...log };
    await tab.go(url);
    return tabs.push(tab) - 1;
  },
  console: ({ lines }) => lines,
  evaluate,
  wait: (tab, condition) => until(tab, condition, false),
  async keyboard(tab, action, chord) {
    const keys = chord.split(/(?<=.)\+/);
    if (action !== "up") for (const key of keys) await tab.key("down", key);
    if (action !== "down") for (const key of keys.reverse()) await tab.key("up", key);
  },
  mouse: (tab, action, ...values) => mouse[action](tab, ...values),
  async click(tab, selector) {
    const [left, top, right, bottom] = await locate(tab, `clickable(${JSON.stringify(selector)})`);
    await mouse.click(tab, (left + right) / 2, (top + bottom) / 2);
  },
  async download(tab, selector, path) {
    await Promise.all([tab.download(path), commands.click(tab, selector)]);
  },
  async picture(tab, path) {
    const [x, y, right, bottom] = (await locate(tab, "visible('canvas')")).map(Math.round);
    await tab.screenshot(path, { x, y, width: right - x, height: bottom - y });
  },
};

async function carryOut(name, tab, values) {
  if (name in commands) return commands[name](tab, ...values);
  if (!(name in tab)) throw new Error(`${engine}'s automation cannot do this`);
  return tab[name](...values);
}

for await (const line of createInterface({ input: process.stdin })) {
  const [name, number, ...values] = JSON.parse(line);
  const tab = tabs[number];
  try {
    const value = await carryOut(name, tab, values);
    if (tab?.errors.length > 0) throw new Error("the page threw:");
    console.log(JSON.stringify({ value }));
  } catch (error) {
    // Word of a crash comes just after the failure that it causes.
    if (tab) await sleep(POLL_PERIOD);
    const { errors = [], lines = [] } = tab ?? {};
    console.log(
      JSON.stringify({ error: [error.message, ...errors, ...lines.slice(-30)].join("\n") }),
    );
  }
}
await browser.close();
process.exit();
