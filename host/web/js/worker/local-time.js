/** Making these is slow, so the last zone's are kept. */
let last = { zone: "", formats: /** @type {Intl.DateTimeFormat[]} */ ([]) };

/**
 * Core's `LocalTime`, or null if there is no such zone.
 * @param {string} zone empty for the player's own
 * @param {number} milliseconds
 */
export function localTime(zone, milliseconds) {
  if (last.zone !== zone || last.formats.length === 0) {
    try {
      const styles = /** @type {const} */ (["longOffset", "short"]);
      const timeZone = zone || undefined;
      const formats = styles.map(
        (timeZoneName) => new Intl.DateTimeFormat("en-US", { timeZone, timeZoneName }),
      );
      last = { zone, formats };
    } catch {
      return null;
    }
  }
  const [numeric, short] = last.formats;
  const offset = offsetAt(numeric, milliseconds);
  // A browser does not say what is summer time, so it is being ahead of January or of July.
  const seasons = [0, 6].map((month) =>
    offsetAt(numeric, new Date(milliseconds).setUTCMonth(month)),
  );
  const abbreviation = zoneName(short, milliseconds);
  return { offset, is_summer_time: offset > Math.min(...seasons), abbreviation };
}

/** @param {Intl.DateTimeFormat} format @param {number} milliseconds */
function zoneName(format, milliseconds) {
  return (
    format.formatToParts(milliseconds).find(({ type }) => type === "timeZoneName")?.value ?? ""
  );
}

/**
 * In seconds, from a name such as GMT-03:30.
 * @param {Intl.DateTimeFormat} format
 * @param {number} milliseconds
 */
function offsetAt(format, milliseconds) {
  const name = zoneName(format, milliseconds);
  const [hours = 0, minutes = 0, seconds = 0] = name.match(/\d+/g)?.map(Number) ?? [];
  return (name.includes("+") ? 1 : -1) * (hours * 3600 + minutes * 60 + seconds);
}
