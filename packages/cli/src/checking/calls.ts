import { dirname } from 'node:path';
import { type Diagnostic, InputError, type Source } from '@tfshape/core';
import { type DocumentOptions, type ModuleCall, readModuleCalls, reportNotes } from '@tfshape/validator';
import { interfaceOfCall } from '../interfaces/calls.js';
import type { Interfaces, Reference } from '../interfaces/load.js';
import type { Outcome } from './outcome.js';

export interface CallOptions extends DocumentOptions {
  readonly assumed: Reference | undefined;
  readonly isNamed: boolean;
}

/** `undefined` for a call that is none of our business. */
async function checkCall(
  call: ModuleCall,
  source: Source,
  interfaces: Interfaces,
  options: CallOptions,
): Promise<readonly Diagnostic[] | undefined> {
  try {
    const found = interfaceOfCall(call, dirname(source.name), options.assumed);
    if (!found) return undefined;
    if (!('message' in found)) return (await interfaces.validator(found)).check([call.document()], options).diagnostics;
    const finding = { code: 'unchecked', severity: 'warning', effect: 'schema', ...found } as const;
    return reportNotes(source, [{ range: call.addressRange, finding }], options.disable);
  } catch (error) {
    if (error instanceof InputError) return error.diagnostics;
    throw error;
  }
}

/** Checks the `module` blocks of a `.tf` file, each against its own module. */
export async function checkCalls(
  source: Source,
  interfaces: Interfaces,
  options: CallOptions,
): Promise<Omit<Outcome, 'files'>> {
  if (!options.isNamed && !/\bmodule[ \t]/.test(source.text)) return { status: 'skipped', diagnostics: [] };
  const { calls, unreadable } = readModuleCalls(source);
  if (unreadable) return { status: 'checked', diagnostics: reportNotes(source, unreadable.notes) };
  const results: (readonly Diagnostic[])[] = [];
  for (const call of calls) {
    const diagnostics = await checkCall(call, source, interfaces, options);
    if (diagnostics) results.push(diagnostics);
  }
  return { status: results.length > 0 || options.isNamed ? 'checked' : 'skipped', diagnostics: results.flat() };
}
