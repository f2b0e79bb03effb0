// The running course's files. Their only copy is in the module's memory.

import { fromUint8Array as toBase64 } from "js-base64";

/** @import { PageModule } from "./emscripten" */

const PNG_OPENING = 0x89;

export class RunningCourse {
  /** What C++ knows it by. */
  pointer;
  #module;
  #address;
  #length;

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
    const module = this.#module;
    const path = module.stringToNewUTF8(file);
    const start = module._course_file_address(this.pointer, path);
    const length = module._course_file_length(this.pointer, path);
    module._free(path);
    const bytes = module.HEAPU8.subarray(start, start + length);
    return `data:image/${bytes[0] === PNG_OPENING ? "png" : "jpeg"};base64,${toBase64(bytes)}`;
  }
}
