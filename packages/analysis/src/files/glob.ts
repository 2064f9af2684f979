import { join, posix, relative, sep } from 'node:path';
import { compareText, type Host, InputError, LIMITS } from '@tfshape/core';
import picomatch from 'picomatch';

export interface Globbed {
  /** From the folder, with forward slashes. */
  readonly matches: readonly string[];
  /** The files that would match under the other spelling of their extension, with that name. */
  readonly nearMisses: ReadonlyMap<string, string>;
}

function listOrNothing(host: Host, folder: string): ReturnType<Host['list']> {
  try {
    return host.kindOf(folder) === 'folder' ? host.list(folder) : [];
  } catch (error) {
    if (error instanceof InputError) return [];
    throw error;
  }
}

function respellings(path: string): string[] {
  const [, stem, extension = ''] = /^(.*\.)(ya?ml|json|csv)$/is.exec(path) ?? [];
  if (stem === undefined) return [];
  return (/^y/i.test(extension) ? ['yaml', 'yml'] : [extension.toLowerCase()]).map((other) => stem + other);
}

/** One step of a pattern in picomatch's terms. Only a whole step of `**` enters folders, and parentheses are plain text. */
function translate(step: string): string {
  if (step === '**') return step;
  return step
    .replace(/\*{2,}/g, '*')
    .replace(/\{([^{},]*)\}/g, '$1')
    .replace(/[()|]/g, '\\$&');
}

const AS_TERRAFORM = { dot: true, noextglob: true, nonegate: true, literalBrackets: false };

/** What `fileset` gives, whose `*` matches dot files too. `undefined` past the limit on files. */
export function glob(
  host: Host,
  folder: string,
  written: string,
  mayEnter: (path: string) => boolean,
): Globbed | undefined {
  const steps = posix.normalize(written).replace(/^\/+/, '').split('/');
  const firstWild = steps.findIndex((step) => /[*?[{\\]/.test(step));
  const base = steps.slice(0, firstWild < 0 ? -1 : firstWild).join('/');
  const pattern = steps.slice(firstWild).map(translate).join('/');
  if (pattern === '' || pattern === '.') return { matches: [], nearMisses: new Map() };
  const matcher = picomatch.makeRe(pattern, AS_TERRAFORM);
  const depth = pattern.includes('**') ? LIMITS.nesting : pattern.split('/').length;
  const prefix = relative(folder, join(folder, base)).replaceAll(sep, '/');
  const matches: string[] = [];
  const nearMisses = new Map<string, string>();
  let seen = 0;
  const walk = (inside: string, ancestors: readonly (string | undefined)[]): void => {
    const here = join(folder, base, inside);
    const real = host.realPath(here);
    if (ancestors.includes(real) || !mayEnter(here)) return;
    for (const { name, kind } of listOrNothing(host, here)) {
      if (++seen > LIMITS.globbedFiles) return;
      const path = inside + name;
      if (kind === 'folder' && ancestors.length + 1 < depth) walk(`${path}/`, [...ancestors, real]);
      if (kind !== 'file') continue;
      if (matcher.test(path)) matches.push(prefix ? `${prefix}/${path}` : path);
      else if (!name.startsWith('.'))
        for (const other of respellings(path))
          if (matcher.test(other)) nearMisses.set(join(here, name), posix.basename(other));
    }
  };
  walk('', []);
  return seen > LIMITS.globbedFiles ? undefined : { matches: matches.sort(compareText), nearMisses };
}
