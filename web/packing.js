// Text as it travels in a link: zlib, whose checksum shows up a link that was cut, in base64url.

import { fromUint8Array, toUint8Array } from "js-base64";
import { transform } from "./compression.js";

/** @import { Packing, Send } from "./protocol" */

/**
 * @param {Packing} packing
 * @param {Send} send
 */
export async function convert({ direction, text, mostBytes }, send) {
  if (typeof CompressionStream === "undefined") {
    return send({ kind: "converted", outcome: "unsupported", bytes: new Uint8Array() });
  }
  const bytes = await (direction === "pack" ? pack(text) : unpack(text, mostBytes)).catch(() => {});
  send({
    kind: "converted",
    outcome: bytes ? "done" : "damaged",
    bytes: bytes ?? new Uint8Array(),
  });
}

/** @param {string} text */
async function pack(text) {
  const encoder = new TextEncoder();
  const packed = await transform(encoder.encode(text), new CompressionStream("deflate"));
  return encoder.encode(fromUint8Array(packed, true));
}

/**
 * @param {string} text
 * @param {number} mostBytes since a few bytes can unpack to very many
 */
async function unpack(text, mostBytes) {
  let size = 0;
  const packed = new Blob([new Uint8Array(toUint8Array(text))]).stream();
  const reader = packed.pipeThrough(new DecompressionStream("deflate")).getReader();
  const chunks = [];
  for (let part; !(part = await reader.read()).done;) {
    if ((size += part.value.length) > mostBytes) throw new RangeError("Too large");
    chunks.push(part.value);
  }
  return new Uint8Array(await new Blob(chunks).arrayBuffer());
}
