// Measures and draws the runs of text that our fonts lack. src/ui/text/system_text.hpp is the other side.

const OVERHANG = 2;

export class SystemText {
  /** @type {CanvasRenderingContext2D | undefined} made only once some text needs it */
  #made;
  #font = "";
  #run = "";
  #rightToLeft = false;

  /**
   * Names the run for the next call.
   * @param {string} font
   * @param {string} run
   * @param {boolean} rightToLeft
   */
  choose(font, run, rightToLeft) {
    this.#font = font;
    this.#run = run;
    this.#rightToLeft = rightToLeft;
  }

  /** The width, and then the ink's left, top, right and bottom from the start of the baseline. */
  measure() {
    const size = this.#context().measureText(this.#run);
    // Firefox's box falls short of a run that changes direction, as at a number in Arabic.
    return [
      size.width,
      Math.min(-size.actualBoundingBoxLeft, 0) - OVERHANG,
      -size.actualBoundingBoxAscent,
      Math.max(size.actualBoundingBoxRight, size.width) + OVERHANG,
      size.actualBoundingBoxDescent,
    ];
  }

  /**
   * @param {DOMRect} area in device pixels, from the start of the baseline
   * @param {number} density
   * @param {string} colour
   * @param {Uint8Array} pixels to be filled with that area
   * @param {number} stride bytes from one of their rows to the next
   */
  draw({ x, y, width, height }, density, colour, pixels, stride) {
    const context = this.#context(width, height);
    context.clearRect(0, 0, width, height);
    context.setTransform(density, 0, 0, density, -x, -y);
    context.fillStyle = colour;
    context.fillText(this.#run, 0, 0);
    context.resetTransform();
    const { data } = context.getImageData(0, 0, width, height);
    for (let row = 0; row < height; row++)
      pixels.set(data.subarray(4 * width * row, 4 * width * (row + 1)), stride * row);
  }

  #context(width = 0, height = 0) {
    const context = (this.#made ??= /** @type {CanvasRenderingContext2D} */ (
      document.createElement("canvas").getContext("2d", { willReadFrequently: true })
    ));
    if (context.canvas.width < width) context.canvas.width = width;
    if (context.canvas.height < height) context.canvas.height = height;
    context.font = this.#font;
    context.direction = this.#rightToLeft ? "rtl" : "ltr";
    context.textAlign = "left";
    // As in the twin, and so that a run is as wide at every density.
    context.textRendering = "geometricPrecision";
    return context;
  }
}
