// The simulation's WebAssembly, in a worker or on the page.

/**
 * What src/platform/worker_main.cpp exports.
 * @typedef {object} Exports
 * @property {WebAssembly.Memory} memory
 * @property {() => void} _initialize
 * @property {() => number} mailbox
 * @property {(length: number) => number} play
 */

/**
 * @param {BufferSource} code
 * @returns {Promise<(chunk: Uint32Array) => Uint32Array>}
 */
export async function loadKernel(code) {
  const { instance } = await WebAssembly.instantiate(code);
  const kernel = /** @type {Exports} */ (/** @type {unknown} */ (instance.exports));
  kernel._initialize();
  return (chunk) => {
    const mailbox = new Uint32Array(kernel.memory.buffer, kernel.mailbox());
    mailbox.set(chunk);
    return mailbox.slice(0, kernel.play(chunk.length));
  };
}
