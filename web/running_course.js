// The running course's files. Their only copy is in the module's memory.

import { fromUint8Array as toBase64 } from "js-base64";

/** @import { PageModule } from "./emscripten" */

/**
 * By the first byte. Any other picture is SVG.
 * @type {Record<number, string>}
 */
const PICTURE_TYPES = { 0x89: "png", 0xff: "jpeg", 0x47: "gif" };

export class RunningCourse {
  /** What C++ knows it by. */
  pointer;
  #module;
  #address;
  #length;
  /** @type {Map<string, string>} */
  #downloads = new Map();

  /**
   * @param {PageModule} module
   * @param {Uint8Array} pack
   */
  constructor(module, pack) {
    this.#module = module;
    this.#length = pack.length;
    this.#address = module._malloc(pack.length);
    if (!this.#address) throw new Error("This device has too little memory for the course.");
    module.HEAPU8.set(pack, this.#address);
    this.pointer = module._course_open(this.#address, pack.length);
    if (!this.pointer) throw new Error("The course’s files arrived damaged.");
  }

  /** A copy, since the module's memory can move. */
  pack() {
    return this.#module.HEAPU8.slice(this.#address, this.#address + this.#length);
  }

  /**
   * A data: address, which works wherever the guide does, and loads in time for printing.
   * @param {string} file
   */
  pictureAddress(file) {
    const bytes = this.#bytesOf(file);
    return `data:image/${PICTURE_TYPES[bytes[0]] ?? "svg+xml"};base64,${toBase64(bytes)}`;
  }

  /**
   * With no type that a browser would show, since a page among the attachments must never run here.
   * @param {string} file
   */
  downloadAddress(file) {
    const address =
      this.#downloads.get(file) ??
      URL.createObjectURL(new Blob([this.#bytesOf(file)], { type: "application/octet-stream" }));
    this.#downloads.set(file, address);
    return address;
  }

  /** @param {string} file */
  #bytesOf(file) {
    const module = this.#module;
    const path = module.stringToNewUTF8(file);
    const start = module._course_file_address(this.pointer, path);
    const length = module._course_file_length(this.pointer, path);
    module._free(path);
    return module.HEAPU8.subarray(start, start + length);
  }
}
