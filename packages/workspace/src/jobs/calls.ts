import { dirname } from 'node:path';
import { type Diagnostic, InputError } from '@tfshape/core';
import { readModuleCalls, reportNotes, type Validator } from '@tfshape/validator';
import type { FoundFile } from '../files/tree.js';
import { isExcused, type Job, type JobResult, type Unchecked } from './job.js';
import type { Request } from './values.js';

function checkCalls({ context, options }: Request, { path, named }: FoundFile, assumed?: Validator): JobResult {
  const files = [path];
  const source = context.host.load(path);
  const { calls, unreadable } = readModuleCalls(source);
  if (unreadable) return { status: 'checked', files, diagnostics: reportNotes(source, unreadable.notes) };
  const caller = context.modules.in(dirname(path));
  const settings = context.configs.settingsOf(path);
  const partial = caller.sources.some(({ name }) => /override\.tf/.test(name)) || (options.partial ?? settings.partial);
  const diagnostics: Diagnostic[] = [];
  const unchecked: Unchecked[] = [];
  for (const { name, document, addressRange } of calls) {
    const call = caller.calls.get(name);
    const callee = call && context.callees.of(call, caller, caller, [name], assumed);
    const validator = callee?.validator ?? (callee?.module && context.modules.validatorIn(callee.module.folder));
    const { line } = source.position(addressRange.start);
    if (callee?.unchecked && !isExcused(source, line, settings.disable))
      unchecked.push({ file: path, line, reason: callee.unchecked });
    diagnostics.push(...(validator?.check([document()], { partial, disable: settings.disable }).diagnostics ?? []));
  }
  return { status: named || calls.length > 0 ? 'checked' : 'skipped', files, diagnostics, unchecked };
}

/** Checks the `module` blocks of a `.tf` file, each against its own module. */
export function callsJob(request: Request, file: FoundFile, assumed: Validator | undefined): Job {
  return {
    key: () => JSON.stringify(file),
    async run(): Promise<JobResult> {
      try {
        return checkCalls(request, file, assumed);
      } catch (error) {
        if (!(error instanceof InputError)) throw error;
        return { status: 'checked', files: [file.path], diagnostics: error.diagnostics };
      }
    },
  };
}
