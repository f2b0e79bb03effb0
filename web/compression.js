// Packing and unpacking the parts of the single file.

/**
 * Without a Blob, which WebKit cannot always read in a page opened from a file.
 * @param {Uint8Array<ArrayBuffer>} bytes
 * @param {CompressionStream | DecompressionStream} stream
 */
export async function transform(bytes, stream) {
  const output = new Response(bytes).body?.pipeThrough(stream);
  return new Uint8Array(await new Response(output).arrayBuffer());
}
