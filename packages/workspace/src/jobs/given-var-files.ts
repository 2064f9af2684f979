import { InputError } from '@tfshape/core';
import { isAutomaticVarFile } from '../modules/modules.js';
import { canonical } from '../paths.js';
import { loadVarFiles } from '../runs/surroundings.js';
import type { Job, JobResult } from './job.js';
import type { Request } from './values.js';
import { findWipedKeys } from './var-files.js';

function check({ context, options }: Request, root: string): JobResult {
  const layers = loadVarFiles(context, root, (options.varFiles ?? []).map(canonical));
  const files = layers.map(({ source }) => source.name);
  const disable = context.disabledIn(files.at(-1) ?? root);
  const { diagnostics } = context.modules
    .validatorIn(root)
    .check(layers, { partial: options.partial, disable: (file) => context.disabledIn(file) });
  const automatic = layers.filter(({ source }) => isAutomaticVarFile(source.name));
  const wiped = findWipedKeys(automatic, context.modules.interfaceIn(root), disable);
  return { status: 'checked', files, diagnostics: [...diagnostics, ...wiped] };
}

/** Checks the files of `--var-file`, on top of a root's automatic ones, as one input. */
export function givenVarFilesJob(request: Request, root: string): Job {
  return {
    key: () => `var files of ${root}`,
    async run(): Promise<JobResult> {
      try {
        return check(request, root);
      } catch (error) {
        if (!(error instanceof InputError)) throw error;
        return { status: 'failed', files: [], diagnostics: error.diagnostics };
      }
    },
  };
}
