// WebKitGTK, in the windows of webkit.py. WebKit's own WebDriver can neither run a script before a
// page's nor keep storage on disk.

import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { correspondence, plainKey } from "./common.js";
import { openScreen } from "./screen.js";

/** X's names for keys, where they are not the page's. */
const KEYSYMS = {
  ...{ Shift: "Shift_L", Control: "Control_L", Alt: "Alt_L", Space: "space" },
  ...{ Enter: "Return", NumpadEnter: "KP_Enter", Backspace: "BackSpace" },
};
const BUTTONS = { left: 1, middle: 2, right: 3 };
const [WHEEL_UP, WHEEL_DOWN, NOTCH] = [4, 5, 100];

/** Runs in every frame. WebKit evaluates only in the top one, which passes it on to the game's. */
function instrument() {
  const tell = (kind, text) => window.webkit.messageHandlers[kind].postMessage(text);
  for (const level of ["log", "warn", "error"]) {
    console[level] = (...values) => tell("lines", values.join(" "));
  }
  addEventListener("error", ({ message, filename }) => tell("errors", `${message} ${filename}`));
  addEventListener("unhandledrejection", ({ reason }) => tell("errors", String(reason)));

  let gameFrame, answer;
  const relay = (expression) => {
    gameFrame.postMessage({ expression }, "*");
    return new Promise((resolve) => (answer = resolve));
  };
  addEventListener("message", async ({ data, source }) => {
    if (data?.isGameFrame) {
      gameFrame = source;
      answer?.(Promise.reject(new Error("the frame has gone elsewhere")));
      answer = undefined;
    } else if (data?.expression) {
      source.postMessage({ outcome: await (0, eval)(data.expression) }, "*");
    } else if (data?.outcome) {
      answer(data.outcome);
      answer = undefined;
    }
  });
  if (window.name === "game") top.postMessage({ isGameFrame: true }, "*");
  window.evaluateForTest = (expression, isForTop) =>
    isForTop || !gameFrame ? (0, eval)(expression) : relay(expression);
}

export async function launch({ scripts, ...options }) {
  const settings = JSON.stringify({ ...options, scripts: [`(${instrument})()`, ...scripts] });
  const repair = join(options.profile, "keep-errno.so");
  execFileSync("cc", ["-shared", "-fPIC", "-o", repair, join(import.meta.dirname, "keep-errno.c")]);
  // Debian's own, which has the bindings.
  const shell = spawn("/usr/bin/python3", [join(import.meta.dirname, "webkit.py"), settings], {
    stdio: ["pipe", "pipe", "inherit"],
    env: { ...(await openScreen()), LD_PRELOAD: repair },
  });
  const logs = [];
  const { ask, hear, end } = correspondence((...command) =>
    shell.stdin.write(`${JSON.stringify(command)}\n`),
  );
  createInterface({ input: shell.stdout }).on("line", (line) => {
    const { id, tab, kind, text, ...answer } = JSON.parse(line);
    if (kind) logs[tab][kind].push(text);
    else hear(id, answer);
  });
  const ended = once(shell, "exit").then(end);
  return {
    async newTab(log) {
      const number = logs.push(log) - 1;
      await ask(number, "show");
      return tabOf((...command) => ask(number, ...command));
    },
    async close() {
      shell.stdin.end();
      await ended;
    },
  };
}

/** @returns {import("../driver.js").Tab} */
function tabOf(ask) {
  const act = (...words) => ask("xdotool", ...words.map(String));
  const asked = ["go", "close", "evaluate", "resize", "screenshot", "choose", "download"];
  return {
    ...Object.fromEntries(asked.map((name) => [name, (...values) => ask(name, ...values)])),
    key: (action, key) => act(`key${action}`, KEYSYMS[key] ?? plainKey(key).replace(/^Arrow/, "")),
    move: (x, y) => act("mousemove", Math.round(x), Math.round(y)),
    button: (action, name) => act(`mouse${action}`, BUTTONS[name]),
    wheel: (_, y) => act("click", "--repeat", Math.abs(y) / NOTCH, y < 0 ? WHEEL_UP : WHEEL_DOWN),
  };
}
