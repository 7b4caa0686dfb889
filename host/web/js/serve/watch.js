// For `brinebox serve`: reloads the page when the game is rebuilt.

const RETRY_MILLISECONDS = 1000;

// The server answers when the folder differs from this stamp, or after a while.
const stamp = new URL(import.meta.url).searchParams.get("stamp");
for (;;) {
  const response = await fetch(`brinebox-packed/after/${stamp}`, { cache: "no-store" }).catch(
    () => {},
  );
  const latest = response?.ok ? await response.text().catch(() => {}) : undefined;
  if (latest === undefined) await new Promise((resolve) => setTimeout(resolve, RETRY_MILLISECONDS));
  else if (latest !== stamp) break;
}
location.reload();

export {};
