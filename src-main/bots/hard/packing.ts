/** Whole numbers of 16 bits in few bytes. */
import { brotliCompressSync, brotliDecompressSync } from 'node:zlib';

/** All the low bytes come first, since the high ones are nearly alike and compress far better together. */
export function pack(numbers: readonly number[]): Buffer {
  const bytes = Int8Array.from([...numbers, ...numbers.map((number) => (number + 128) >> 8)]);
  return brotliCompressSync(bytes);
}

export function unpack(packed: Buffer): Int16Array {
  const bytes = brotliDecompressSync(packed);
  const count = bytes.length / 2;
  return new Int16Array(count).map((_, at) => bytes.readInt8(at) + 256 * bytes.readInt8(count + at));
}
