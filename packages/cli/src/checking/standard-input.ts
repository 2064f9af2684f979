import type { Source } from '@tfshape/core';
import { decodeSource } from '@tfshape/core/node';
import { readLimited } from '../files/stream.js';

export const STANDARD_INPUT = '-';

export async function loadStandardInput(name: string): Promise<Source> {
  return decodeSource(name, await readLimited(process.stdin));
}
