import { LIMITS } from '@tfshape/core';

/** All of a stream, or just enough of it for `decodeSource` to refuse it as too large. */
export async function readLimited(stream: AsyncIterable<Uint8Array> | readonly Uint8Array[]): Promise<Uint8Array> {
  const chunks: Uint8Array[] = [];
  let size = 0;
  for await (const chunk of stream) {
    chunks.push(chunk);
    size += chunk.length;
    if (size > LIMITS.fileBytes) break;
  }
  return Buffer.concat(chunks);
}
