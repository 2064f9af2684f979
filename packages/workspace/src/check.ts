import { basename, dirname } from 'node:path';
import type { Validator } from '@tfshape/validator';
import type { Context } from './context.js';
import { CONFIG_NAME, isValuesFile } from './files/names.js';
import type { FoundFile } from './files/tree.js';
import { callsJob } from './jobs/calls.js';
import type { InputOptions, Job, JobResult } from './jobs/job.js';
import { mergedStack, stacksOf } from './jobs/layers.js';
import { type Request, ValuesJob } from './jobs/values.js';
import { type CheckResult, Tally } from './tally.js';
import { unlessUnusable } from './unusable.js';

function isConfig({ path }: FoundFile): boolean {
  return path.endsWith(CONFIG_NAME) && basename(path) === CONFIG_NAME;
}

/** Throws an `InputError` if what the options name cannot be used, since no job could then be done. */
async function prepare({ context, options, given }: Request): Promise<Validator | undefined> {
  context.interfaces.assertKnown(options);
  if (options.defaults !== undefined) context.loadDocument(options.defaults);
  return given && context.interfaces.validator(given);
}

/** Runs a job, unless its result is still known. */
function runnerFor({ context, options, wantsValues }: Request): (job: Job) => Promise<JobResult> {
  if (context.isOneShot) return (job) => job.run((step) => step());
  const prefix = JSON.stringify({ ...options, plugin: options.plugin?.name, wantsValues });
  return (job) => context.results(prefix + job.key(), (track) => job.run(track));
}

/** With `onResult`, only inputs are checked, and their values are wanted. */
export async function checkPaths(
  context: Context,
  paths: readonly string[],
  options: InputOptions,
  onResult?: (result: JobResult) => void,
): Promise<CheckResult> {
  const request = { context, options, given: context.interfaces.addressOf(options), wantsValues: Boolean(onResult) };
  const assumed = await prepare(request);
  const isCalls = (name: string): boolean => !onResult && !options.merge && name.endsWith('.tf');
  const found = context.tree.find(paths, (name) => isValuesFile(name) || isCalls(name) || name === CONFIG_NAME);
  const files = found.filter((file) => file.named || !isConfig(file));
  const stacks = options.merge ? mergedStack(files) : stacksOf(files, context);
  const run = runnerFor(request);
  const tally = new Tally(paths);
  for (const [index, stack] of stacks.entries()) {
    const result = await run(isCalls(stack.path) ? callsJob(request, stack, assumed) : new ValuesJob(request, stack));
    onResult?.(result);
    tally.add(result);
    options.onProgress?.(index + 1, stacks.length);
  }
  const searched = paths.filter((path) => context.host.kindOf(path) === 'folder');
  for (const folder of onResult ? [] : [...searched, ...found.filter(isConfig).map(({ path }) => dirname(path))]) {
    const diagnostics = unlessUnusable(() => context.configs.findEmptyGroups(folder)) ?? [];
    tally.add({ status: 'skipped', files: [], diagnostics });
  }
  return tally.result();
}
