import { type Finding, findingOf, type Range, type Source } from '@tfshape/core';

/** An object in code that is written with one key twice. */
export function repeatedKey(source: Source, key: Range, earlier: Range): Finding {
  const message = `The key ${source.slice(key)} is already set on line ${source.position(earlier.start).line}, and Terraform drops that value.`;
  return findingOf('duplicate-key', message, 'Keep one of the two.');
}
