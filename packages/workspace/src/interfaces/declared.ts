import { dirname, join } from 'node:path';
import type { Host, Range, Source } from '@tfshape/core';
import { type Document, formatOf, readDocument } from '@tfshape/documents';
import { dataAt } from '@tfshape/hcl';
import type { InterfaceAddress, Interfaces } from './interfaces.js';

/** The schema that a file names for itself, as it is written. */
export interface Declaration {
  readonly schema: string;
  readonly range: Range;
}

/** A line that is blank, or holds only a comment, a directive or a document marker. */
const LINE_WITHOUT_CONTENT = /(?:(?:---|\.\.\.)(?=\s|$)|%.*)?[ \t]*(?:#.*)?(?:\r\n?|\n|$)/y;
const MODELINE =
  /^(?:--- )?[ \t]*#[ \t]*(?:yaml-language-server[ \t]*:.*?)?\$schema[ \t]*[=:][ \t]*(\S+)((?: +[^\s#]\S*)*)/dm;
const SCHEMA_KEY = /(?:^|[{,])\s{0,80}["']?\$schema["']?[ \t]*:\s*["']?([^\s"']+)/dm;

/** The offset of the first line with content. What comes before it is the header. */
function endOfHeader(text: string): number {
  let end = 0;
  for (LINE_WITHOUT_CONTENT.lastIndex = 0; end < text.length && LINE_WITHOUT_CONTENT.test(text); )
    end = LINE_WITHOUT_CONTENT.lastIndex;
  return end;
}

/** False for a YAML file of nothing but comments and markers. A written null is content. */
export function hasContent({ text }: Source): boolean {
  return endOfHeader(text) < text.length;
}

/** As yaml-language-server reads it: only in the header, and up to the first space. */
function modelineOf(source: Source, host: Host): Declaration | undefined {
  const match = MODELINE.exec(source.text.slice(0, endOfHeader(source.text)));
  if (!match) return undefined;
  const [, first = '', rest = ''] = match;
  const isPathWithSpaces = rest !== '' && host.kindOf(join(dirname(source.name), first + rest)) === 'file';
  const schema = isPathWithSpaces ? first + rest : first;
  const [start = 0] = match.indices?.[1] ?? [];
  return { schema, range: { start, end: start + schema.length } };
}

/** The file is parsed only if the text leaves a doubt. */
function schemaKeyOf(source: Source, read: () => Document): Declaration | undefined {
  const match = SCHEMA_KEY.exec(source.text);
  if (!match) return undefined;
  const data = /^\s*\{\s*"\$schema"\s*:\s*"[^\s"'\\]+"/.test(source.text) ? undefined : read().data;
  // A file with a syntax error still has an interface, or the error would go unreported.
  const isTopLevel = !/^\s/.test(match[0].replace(/^[\r\n]+/, '')) || formatOf(source.name) !== 'yaml';
  const schema = data === undefined ? isTopLevel && match[1] : dataAt(data, ['$schema']);
  const [start = 0, end = 0] = match.indices?.[1] ?? [];
  return typeof schema === 'string' ? { schema, range: { start, end } } : undefined;
}

/** A file's modeline, or else its `$schema` key. */
export function declarationOf(source: Source, read: () => Document, host: Host): Declaration | undefined {
  if (!source.text.includes('$schema')) return undefined;
  const declaration = modelineOf(source, host) ?? schemaKeyOf(source, read);
  return declaration?.schema === 'none' ? undefined : declaration;
}

/** Where that schema is. */
export function schemaNamedBy(
  source: Source,
  { host, interfaces }: { readonly host: Host; readonly interfaces: Interfaces },
): { readonly address: InterfaceAddress; readonly range: Range } | undefined {
  const found = declarationOf(source, () => readDocument(source), host);
  return found && { address: { schema: interfaces.urlOf(found.schema, dirname(source.name)) }, range: found.range };
}
