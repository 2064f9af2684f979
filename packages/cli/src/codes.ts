import { CATALOGUE, type CodeDescription } from '@tfshape/core';
import { PLUGINS } from './plugins.js';

export function allCodes(): CodeDescription[] {
  return [...Object.values(CATALOGUE), ...PLUGINS.flatMap((plugin) => plugin.codes())];
}
