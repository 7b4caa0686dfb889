// Puts core's module together. host/page/build/streams.rs takes it apart, and describes the format.

const [BEFORE_CODE, AFTER_CODE, TOKENS, BYTES, FRAMES] = [0, 1, 2, 3, 4];
const [OPEN, CLOSE, FRAME, COPY] = [256, 257, 258, 259];
const SIZE_BYTES = 5;
const LINE_FEED = 10;

/** @param {Uint8Array} file */
export function putTogether(file) {
  let start = file.indexOf(LINE_FEED) + 1;
  /** @type {{ size: number, lengths: number[], templates: number[][] }} */
  const { size, lengths, templates } = JSON.parse(new TextDecoder().decode(file.slice(0, start)));
  const places = Int32Array.from(lengths, (length) => (start += length) - length);
  const whole = (/** @type {number} */ stream) => file.subarray(places[stream], places[stream + 1]);

  const module = new Uint8Array(size);
  module.set(whole(BEFORE_CODE));
  module.set(whole(AFTER_CODE), size - lengths[AFTER_CODE]);
  const tokens = whole(TOKENS);
  /** @type {number[]} */
  const opened = [];
  let end = lengths[BEFORE_CODE];
  for (let at = 0; at < tokens.length; at++) {
    const steps = templates[tokens[at]];
    for (let index = 0; index < steps.length; index++) {
      const step = steps[index];
      if (step < OPEN) module[end++] = step;
      else if (step === FRAME) module[end++] = file[places[FRAMES] - 1];
      else if (step === OPEN) opened.push((end += SIZE_BYTES));
      else if (step === CLOSE) writeSize(module, opened.pop() ?? 0, end);
      else while ((module[end++] = file[places[step - COPY]++]) >= 0x80 && step > COPY + BYTES);
    }
  }
  return module;
}

/**
 * In LEB128, padded to fill the room before `start`.
 * @type {(module: Uint8Array, start: number, end: number) => void}
 */
function writeSize(module, start, end) {
  for (let index = 0; index < SIZE_BYTES; index++) {
    module[start - SIZE_BYTES + index] = ((end - start) >> (7 * index)) | 0x80;
  }
  module[start - 1] &= 0x7f;
}
