import { relative } from 'node:path';
import { MemoryHost, Workspace } from '../dist/index.js';

/** The `variable` blocks of a module, from `name` or `name:type`. */
export function variables(...declarations) {
  return declarations
    .map((declaration) => declaration.split(':'))
    .map(([name, type = 'any']) => `variable "${name}" { type = ${type} }\n`)
    .join('');
}

export function call(name, source, ...lines) {
  return `module "${name}" {\n  source = "${source}"\n${lines.map((line) => `  ${line}\n`).join('')}}\n`;
}

export function hostWith(files) {
  const texts = Object.entries({ '.git/HEAD': '', ...files }).map(([name, content]) => [
    `/repo/${name}`,
    typeof content === 'string' ? content : JSON.stringify(content),
  ]);
  return new MemoryHost(Object.fromEntries(texts));
}

/** What a check of a repository in memory finds, as `file:line code`. */
export async function findings(files, { paths = ['.'], workspace = {}, ...options } = {}) {
  const { diagnostics, unchecked } = await new Workspace({ host: hostWith(files), ...workspace }).check(
    paths.map((path) => `/repo/${path}`),
    options,
  );
  return [...diagnostics, ...unchecked].map(
    ({ file, line, code = 'not checked' }) => `${relative('/repo', file)}:${line} ${code}`,
  );
}
