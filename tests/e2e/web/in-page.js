// Runs in every page before its own scripts, and gives the tests a few words to use.

/** The details of the player's events since it last began a game, by type. */
window.heard = {};
for (const type of "progress start stored output message frame exit error".split(" ")) {
  const note = ({ target, detail }) => {
    if (target.localName === "brinebox-player") (window.heard[type] ??= []).push(detail);
  };
  addEventListener(type, note, { capture: true });
}

Object.defineProperty(window, "player", { get: () => document.querySelector("brinebox-player") });

/** The words that a person can see in the player. */
window.shown = () => window.player?.shadowRoot?.getElementById("frame").innerText ?? "";

window.isOver = () =>
  Boolean(
    window.heard.exit ||
    window.heard.error?.some(({ fatal, kind }) => fatal && kind !== "isolation"),
  );

window.stdout = () =>
  (window.heard.output ?? [])
    .map(({ stream, text }) => (stream === "stdout" ? `${text}\n` : ""))
    .join("");

window.begin = (words) => {
  window.heard = {};
  window.player.setAttribute("args", JSON.stringify(words));
  window.player.play();
};

/** The loudest frequency that goes to the loudspeakers, or null in silence. */
window.pitch = () => null;
const { connect } = AudioNode.prototype;
AudioNode.prototype.connect = function (destination) {
  const analyser = new AnalyserNode(this.context, { fftSize: 8192, smoothingTimeConstant: 0 });
  connect.call(this, analyser);
  window.pitch = () => {
    const levels = new Float32Array(analyser.frequencyBinCount);
    analyser.getFloatFrequencyData(levels);
    const peak = Math.max(...levels);
    return peak > -70 ? (levels.indexOf(peak) * this.context.sampleRate) / analyser.fftSize : null;
  };
  return connect.call(this, destination);
};
