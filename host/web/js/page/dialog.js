/** @import { Dialog } from "../protocol.js" */
/** @import { View } from "./view.js" */

/**
 * Shows a game's dialog over its picture, or takes it away. It is not modal, and takes the keyboard
 * only from the game, so no game can hold up the page that it is on.
 * @param {View} view
 * @param {Dialog | null} dialog
 * @param {(choice: number | null) => void} answer
 */
export function showDialog(view, dialog, answer) {
  const box = view.part("dialog");
  const hasKeyboard = view.stage.matches(":focus") || box.matches(":focus-within");
  box.hidden = !dialog;
  if (!dialog) {
    if (hasKeyboard) view.stage.focus({ preventScroll: true });
    return;
  }
  const buttons = dialog.buttons.map((label, index) =>
    Object.assign(document.createElement("button"), {
      textContent: label,
      className: index === dialog.default ? "primary" : "",
      onclick: () => answer(index),
    }),
  );
  view.part("dialog-title").textContent = dialog.title;
  view.part("dialog-text").textContent = dialog.text;
  view.part("dialog-buttons").replaceChildren(...buttons);
  box.onkeydown = (event) => {
    const step = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
    const focused = buttons.findIndex((button) => button.matches(":focus"));
    if (step) buttons.at((focused + step) % buttons.length)?.focus();
    // A key that is still held was pressed for the game.
    else if (event.repeat && ["Enter", " "].includes(event.key)) event.preventDefault();
    else if (!event.repeat && event.key === "Escape") answer(null);
  };
  if (hasKeyboard) buttons[dialog.default].focus({ preventScroll: true });
}
