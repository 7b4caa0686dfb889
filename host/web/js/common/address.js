import { Refusal } from "./refusal.js";

/**
 * Resolves a URL that a game gave, and refuses one that would reach into the page.
 * @param {string} text
 * @param {string} game the URL of its manifest
 * @param {RegExp} schemes
 */
export function resolveAddress(text, game, schemes) {
  if (!URL.canParse(text, game)) {
    throw new Refusal("Invalid", "the URL is not valid");
  }
  const url = new URL(text, game);
  if (!schemes.test(url.protocol)) {
    throw new Refusal("Invalid", `this cannot be done with a ${url.protocol} URL`);
  }
  if (url.username || url.password) {
    throw new Refusal("Invalid", "the URL has a user name or a password");
  }
  // The browser takes the page's origin for the game's, and would not apply CORS to it.
  const isGuestOfPage = new URL(game).origin !== location.origin;
  if (isGuestOfPage && url.origin.replace(/^ws/, "http") === location.origin) {
    throw new Refusal("Forbidden", "a game from another origin cannot reach the page's");
  }
  return url;
}
