import type { Path } from '@tfshape/core';
import type { Data } from '@tfshape/hcl';
import { EACH, printShapePath } from '@tfshape/model';
import { OLD_SIGNS } from './names.js';

/** Says where a name or a form from before the ADR went. */
export function adviseOnOldNames(path: Path, value: Data | undefined): string | undefined {
  const place = printShapePath(path.map((step, index) => (index === 1 && path[0] === 'attached_disks' ? EACH : step)));
  const now = OLD_SIGNS.find(({ at, when }) => at === place && (when?.(value) ?? true))?.now;
  return (
    now &&
    `This is from v54: ${typeof now === 'string' ? now : now(value)}. \`tfshape migrate --from v54\` rewrites an old file.`
  );
}
