import { dirname } from 'node:path';
import { memoize, type Range, type Source } from '@tfshape/core';
import { dataAt } from '@tfshape/hcl';
import { type Document, formatOf } from '@tfshape/validator';
import { bundledSchemaAt } from './bundled.js';
import { isUrl, type Reference, schemaReference } from './load.js';

/** The schema that a file names for itself. */
export interface Declaration {
  readonly reference: Reference;
  readonly range: Range;
  /** A JSON file that is a schema itself, or that belongs to another tool. */
  readonly isForeign: boolean;
}

const MODELINE = /^[ \t]*#[ \t]*yaml-language-server[ \t]*:.*?\$schema[ \t]*=[ \t]*(\S+(?: +[^\s#]\S*)*)/dm;
const SCHEMA_KEY = /\$schema["']?[ \t]*:\s*["']?([^\s"']+)/d;

const referenceFrom = memoize((folder: string) => memoize((written: string) => schemaReference(written, folder)));

/** A file's modeline, or else its `$schema` key. The file is parsed only if the text leaves a doubt. */
export function declarationOf(source: Source, read: () => Document): Declaration | undefined {
  if (!source.text.includes('$schema')) return undefined;
  const modeline = MODELINE.exec(source.text);
  const match = modeline ?? SCHEMA_KEY.exec(source.text);
  if (!match) return undefined;
  const isCertain = modeline || /^\s*\{\s*"\$schema"\s*:\s*"[^\s"'\\]+"/.test(source.text);
  const document = isCertain ? undefined : read();
  // A file with a syntax error still has an interface, or the error would go unreported.
  const written = document?.data === undefined ? match[1] : dataAt(document.data, ['$schema']);
  if (typeof written !== 'string' || written === 'none') return undefined;
  const [start = 0, end = 0] = match.indices?.[1] ?? [];
  const isOther = isUrl(written) && !written.startsWith('file:') && !bundledSchemaAt(written);
  const isForeign = /^https?:\/\/json-schema\.org\//.test(written) || (isOther && formatOf(source.name) === 'json');
  return { reference: referenceFrom(dirname(source.name))(written), range: { start, end }, isForeign };
}
