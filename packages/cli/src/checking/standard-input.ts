import { readFileSync } from 'node:fs';
import type { Source } from '@tfshape/core';
import { decodeSource, unreadable } from '@tfshape/core/node';

export const STANDARD_INPUT = '-';

export function loadStandardInput(name: string): Source {
  let bytes: Buffer;
  try {
    bytes = readFileSync(0);
  } catch (error) {
    throw unreadable(name, error);
  }
  return decodeSource(name, bytes);
}
