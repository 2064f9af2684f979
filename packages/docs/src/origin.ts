import { findingOf, InputError, type Range, type Source } from '@tfshape/core';
import type { Facts } from './facts.js';

/** Where a README's tables come from, when that is not the module beside it. A path starts at the README's folder. */
export interface TablesOrigin {
  readonly kind: 'schema' | 'module';
  readonly location: string;
}

const ORIGIN = /^<!-- tfshape docs --(schema|module) (\S+) -->/m;

export function printOrigin({ kind, location }: TablesOrigin): string {
  return `<!-- tfshape docs --${kind} ${location.replace(/[\s%<>]/g, encodeURIComponent)} -->`;
}

export function originIn(section: string): TablesOrigin | undefined {
  const [, kind, location] = ORIGIN.exec(section) ?? [];
  if (location === undefined) return undefined;
  return {
    kind: kind === 'schema' ? kind : 'module',
    location: location.replace(/%(?:20|25|3C|3E)/g, decodeURIComponent),
  };
}

/** Tables with no record of their origin may still be those of another interface. Filling them would lose them. */
export function assertOwnTables(readme: Source, section: Range, { variables }: Facts): void {
  const table = /^## Variables\s+\|.*\s+\|.*((?:\r?\n\|.*)+)/m.exec(readme.slice(section))?.[1] ?? '';
  const rows = [...table.matchAll(/^\| (\[?)([\w-]+)(?:\]\(([^#)]*))?/gm)];
  const isLocal = ([, , name, file]: RegExpExecArray): boolean =>
    variables.some(
      ({ name: other, declared }) => other === name || (file !== undefined && declared?.source.name.endsWith(file)),
    );
  // A module's own tables link each name to its line.
  const isOwn = rows.some((row) => row[1] === '[' && isLocal(row)) || rows.every(isLocal);
  if (isOwn || (variables.length > 0 && rows.some((row) => row[1] === '['))) return;
  throw InputError.at(
    readme,
    { start: section.start, end: section.start },
    findingOf(
      'invalid-readme',
      'These tables list variables that the module beside the README does not have, as if made with --schema or --module.',
      'Run tfshape docs once with that flag, which records it here. To describe this module instead, empty the section.',
    ),
  );
}
