import { basename, resolve } from 'node:path';
import { type Module, readModule } from '@tfshape/model';

const SNIPPET_FOLDER = /^(?:examples?|fixtures|mixins|samples|snippets|templates)$/i;

export const SNIPPETS_REASON =
  'The files of this folder repeat declarations, so they look like snippets and not one module. Give each a folder.';

function declaredIn({ variables, locals, outputs, resources, calls }: Module): string[] {
  const kinds = Object.entries({ variables, locals, outputs, resources, calls });
  return kinds.flatMap(([kind, declared]) => [...declared.keys()].map((name) => `${kind} ${name}`));
}

/** Whether a folder's files are alternatives that people copy from, so that nobody runs Terraform there. */
export function holdsSnippets(module: Module): boolean {
  if (!SNIPPET_FOLDER.test(basename(resolve(module.folder))) || module.diagnostics.length === 0) return false;
  const own = module.sources.filter(({ name }) => !/override\.\w+(?:\.json)?$/.test(name));
  const names = own.flatMap((source) => declaredIn(readModule(module.folder, [source])));
  return new Set(names).size < names.length;
}
