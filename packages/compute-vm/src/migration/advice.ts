import type { Path } from '@tfshape/core';
import type { Data } from '@tfshape/hcl';
import { matchesPattern, parsePathPattern } from '@tfshape/model';
import { OLD_SIGNS } from './names.js';

const SIGNS = OLD_SIGNS.map((sign) => ({ ...sign, pattern: parsePathPattern(sign.at) }));

/** Says where a name or a form from before the ADR went. */
export function adviseOnOldNames(path: Path, value: Data | undefined): string | undefined {
  const now = SIGNS.find(({ pattern, when }) => matchesPattern(pattern, path) && (when?.(value) ?? true))?.now;
  return (
    now &&
    `This is from v54: ${typeof now === 'string' ? now : now(value)}. \`tfshape migrate --from v54\` rewrites an old file.`
  );
}
