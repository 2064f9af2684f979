import { InputError } from '@tfshape/core';

/** `undefined` in place of an `InputError`, where a file's fault is reported elsewhere or concerns nobody. */
export function unlessUnusable<T>(load: () => T): T | undefined {
  try {
    return load();
  } catch (error) {
    if (error instanceof InputError) return undefined;
    throw error;
  }
}
