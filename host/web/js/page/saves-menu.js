/** @import { BrineboxPlayer } from "./element.js" */
/** @import { View } from "./view.js" */
import { messageOf } from "../common/messages.js";

const NAMES_SHOWN = 5;

/** @param {number} count */
const files = (count) => (count === 1 ? "1 file" : `${count} files`);

/**
 * @param {BrineboxPlayer} player
 * @param {View} view
 */
export function connectSavesMenu(player, view) {
  const chooser = /** @type {HTMLInputElement} */ (view.part("chooser"));
  view.onClick("import", () => chooser.click());

  view.onClick("export", async () => {
    try {
      const { archive, files: count } = await player.exportSaves();
      if (count === 0) return view.hint("This game has saved nothing yet");
      download(archive, `${view.title || "game"} saves.tar`);
      view.hint(`Exported ${files(count)}`);
    } catch (error) {
      view.warn(`The saves cannot be exported: ${messageOf(error)}.`);
    }
  });

  /** @param {string[]} replaced */
  const confirm = (replaced) => {
    const names = replaced.slice(0, NAMES_SHOWN).join(", ") + (replaced[NAMES_SHOWN] ? ", …" : "");
    const loss = replaced.length > 0 ? ` This replaces ${files(replaced.length)}: ${names}.` : "";
    return view.confirm("Import these saves?", `The game will restart.${loss}`, "Import");
  };

  chooser.onchange = async () => {
    const [file] = chooser.files ?? [];
    if (!file) return;
    try {
      const count = await player.importSaves(file, confirm);
      if (count !== null) view.hint(`Imported ${files(count)}`);
    } catch (error) {
      view.warn(`${file.name} cannot be imported: ${messageOf(error)}.`);
    }
    chooser.value = "";
  };
}

/**
 * @param {Blob} blob
 * @param {string} name
 */
function download(blob, name) {
  const href = URL.createObjectURL(blob);
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
