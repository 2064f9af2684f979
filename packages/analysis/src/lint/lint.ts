import type { Diagnostic } from '@tfshape/core';
import type { Module } from '@tfshape/model';
import type { Context } from '../run/context.js';
import { evaluateConfiguration } from '../run/run.js';
import type { RunOptions, Surroundings, Unchecked } from '../surroundings.js';
import { mentionOfVariable, mentionsOf } from './code.js';
import { traceConsequences } from './consequences.js';
import { reportCutDefaults } from './defaults.js';
import { findMisreads } from './misreads.js';
import { type Read, Reads } from './reads.js';
import { reportMisread } from './report-misread.js';
import { findUndeclared, reportUndeclared } from './undeclared.js';
import { reportUnused } from './unused.js';

export interface Lint {
  readonly diagnostics: readonly Diagnostic[];
  readonly unchecked: readonly Unchecked[];
}

/** Code that a tool such as Terragrunt adds to modules before Terraform runs. It may declare anything. */
export interface GeneratedCode {
  /** The names of the variables that it reads. */
  readonly variables: ReadonlySet<string>;
}

export interface LintOptions extends Pick<RunOptions, 'disabled'> {
  /** Asked only when a finding depends on it. */
  readonly generatedCode?: (() => GeneratedCode | undefined) | undefined;
}

function reportReads(context: Context, reads: readonly Read[], { generatedCode }: LintOptions): void {
  const mentions = mentionsOf(context.root);
  const undeclared = findUndeclared(context.root, mentions);
  if (undeclared.length > 0 && !generatedCode?.()) reportUndeclared(context, undeclared);
  const { byMisread, others } = traceConsequences(context, findMisreads(context, reads));
  for (const [misread, unread] of byMisread) reportMisread(context, misread, unread);
  for (const part of others) {
    const name = String(part.path[0]);
    const mention = part.path.length === 1 ? mentionOfVariable(mentions, name) : undefined;
    // The files that complete a module may read its local values.
    const mayBeReadElsewhere = (mention && undeclared.length > 0) || generatedCode?.()?.variables.has(name);
    if (!mayBeReadElsewhere) reportUnused(context, part, mention);
  }
}

/** Runs a module over its types, each variable an unknown, and reports where its code and its interface disagree. */
export function lintModule(module: Module, surroundings: Surroundings, options: LintOptions = {}): Lint {
  if (module.diagnostics.length > 0) return { diagnostics: module.diagnostics, unchecked: [] };
  const reads = new Reads();
  const purpose = { staysInRoot: true, ignoresDefaults: true, onRead: reads.note };
  const context = evaluateConfiguration(module, surroundings, { disabled: options.disabled }, purpose);
  for (const judge of context.afterwards) judge();
  reportReads(context, reads.all(), options);
  reportCutDefaults(context);
  return { diagnostics: context.findings.diagnostics(), unchecked: [...context.unchecked.values()] };
}
