import type { Surroundings } from '@tfshape/analysis';
import type { Document } from '@tfshape/documents';
import type { Validator } from '@tfshape/validator';
import type { Context } from '../context.js';

/** `assumed` is the interface of a plug-in's module, for calls that do not say which release they mean. */
export function surroundingsOf(context: Context, assumed?: Validator): Surroundings {
  const { host, tree, callees } = context;
  return {
    host,
    loadDocument: (path, format) => context.loadDocument(path, format),
    repositoryOf(folder): string | undefined {
      const repository = tree.repositoryOf(folder);
      return repository && host.realPath(repository);
    },
    calleeOf: (call, caller, root, names) => callees.of(call, caller, root, names, assumed),
  };
}

/** A root's automatic files and then the named ones, as `-var-file` reads them. Throws an `InputError` if one cannot be loaded. */
export function loadVarFiles(context: Context, root: string, named: readonly string[]): Document[] {
  const automatic = context.modules.automaticVarFilesIn(root).filter((path) => !named.includes(path));
  return [...automatic, ...named].map((path) => context.loadVarFile(path));
}
