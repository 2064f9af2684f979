import { dirname, resolve } from 'node:path';
import { InputError, lazy, memoize } from '@tfshape/core';
import { isConfigurationFile } from '@tfshape/model';
import type { Validator } from '@tfshape/validator';
import type { Context } from './context.js';
import { mayFeed } from './feeds/names.js';
import { CONFIG_NAME, isConfigPath, isConfigurationPath, isValuesFile } from './files/names.js';
import type { FoundFile } from './files/tree.js';
import { givenVarFilesJob } from './jobs/given-var-files.js';
import type { CheckOptions, InputOptions, Job, JobResult } from './jobs/job.js';
import { mergedStack, type Stack, stacksOf } from './jobs/layers.js';
import { type Request, ValuesJob } from './jobs/values.js';
import { holdsSnippets, SNIPPETS_REASON } from './modules/snippets.js';
import { canonical } from './paths.js';
import { Progress } from './progress.js';
import type { Followed } from './runs/follow.js';
import type { Selection } from './runs/plan.js';
import { rootsForVarFiles } from './runs/var-file-plans.js';
import { type CheckResult, Tally } from './tally.js';
import { unlessUnusable } from './unusable.js';

/** A job reads its file and then waits for its interface. Several reads in a row are quicker than each by itself. */
const JOBS_AT_ONCE = 8;

function requestFor(context: Context, options: InputOptions, wantsValues: boolean): Request {
  const given = context.interfaces.addressOf(options);
  const follows = !wantsValues && !given && !options.merge && options.follow !== false;
  return { context, options, given, wantsValues, follows, progress: new Progress(options.onProgress) };
}

/** The validator that the options name. Throws an `InputError` if what they name cannot be used, since no job could then be done. */
async function prepare({ context, options, given }: Request): Promise<Validator | undefined> {
  context.interfaces.assertKnown(options);
  if (options.defaults !== undefined) context.loadDocument(options.defaults);
  for (const path of options.varFiles ?? []) context.loadVarFile(path);
  return given && context.interfaces.validator(given);
}

/** Runs a job, unless its result is still known. */
function runJob({ context, options, wantsValues }: Request, job: Job): Promise<JobResult> {
  if (context.isOneShot) return job.run((step) => step());
  const key = JSON.stringify({ ...options, plugin: options.plugin?.name, wantsValues, job: job.key() });
  return context.results(key, (track) => job.run(track));
}

async function checkStacks(
  request: Request,
  stacks: readonly Stack[],
  use: (result: JobResult) => void,
): Promise<void> {
  const { context, progress } = request;
  const start = (stack: Stack): JobResult | Promise<JobResult> =>
    isConfigurationPath(stack.path) ? resultForCode(context, stack) : runJob(request, new ValuesJob(request, stack));
  // Values can be large, so they are handed on one file at a time.
  const size = request.wantsValues ? 1 : JOBS_AT_ONCE;
  for (let done = 0; done < stacks.length; done += size) {
    const results = await Promise.all(stacks.slice(done, done + size).map(start));
    results.forEach(use);
    progress.advance(results.length);
  }
}

function stacksFor({ context, options }: Request, files: readonly FoundFile[]): Stack[] {
  return options.merge ? mergedStack(files) : stacksOf(files, context);
}

/** Lists each folder of snippets as not checked, and leaves its code out. */
function withoutSnippets(context: Context, files: readonly FoundFile[], tally: Tally): readonly FoundFile[] {
  const isLeftOut = memoize((folder: string): boolean => {
    const module = context.modules.in(folder);
    if (!holdsSnippets(module) || !context.repository.isRoot(resolve(folder))) return false;
    const file = module.sources[0]?.name ?? folder;
    const unchecked = context.disabledIn(file)?.has('unchecked') ? [] : [{ file, line: 1, reason: SNIPPETS_REASON }];
    tally.add({ status: 'skipped', files: [], diagnostics: [], unchecked });
    return true;
  });
  return files.filter(({ path }) => !isConfigurationPath(path) || !isLeftOut(dirname(path)));
}

function selectionOf({ modules }: Context, paths: readonly string[], files: readonly FoundFile[]): Selection {
  const folders = new Set(files.filter(({ path }) => isConfigurationPath(path)).map(({ path }) => dirname(path)));
  return {
    paths: paths.map(canonical),
    modules: [...new Set([...folders].map(canonical))].filter(modules.existsIn),
    files: lazy(() => files.map(({ path }) => canonical(path))),
  };
}

/** The evaluator of configurations is loaded only when there is one to run. */
async function follow(request: Request, selection: Selection, assumed: Validator | undefined): Promise<Followed> {
  const hasCode = selection.modules.length > 0 || (!request.given && selection.files().some(mayFeed));
  if (!request.follows && !hasCode) return { diagnostics: [], unchecked: [], loaded: new Set() };
  const { Follower } = await import('./runs/follow.js');
  return new Follower(request, selection, assumed).run();
}

/** The runs have checked the module. This counts one of its files. */
function resultForCode({ host, configs }: Context, { path, named }: FoundFile): JobResult {
  try {
    configs.settingsOf(path);
    if (named && !host.kindOf(path)) host.load(path);
    return { status: 'checked', files: [path], diagnostics: [] };
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return { status: 'failed', files: [path], diagnostics: error.diagnostics };
  }
}

/** Checks inputs against their interfaces, and runs the configurations among them and around them. */
export async function checkPaths(
  context: Context,
  paths: readonly string[],
  options: CheckOptions,
): Promise<CheckResult> {
  const request = requestFor(context, options, false);
  const assumed = await prepare(request);
  const wanted = (name: string): boolean =>
    isValuesFile(name) ||
    name === CONFIG_NAME ||
    (!options.merge && (isConfigurationFile(name) || (!request.given && mayFeed(name))));
  const found = context.tree.find(paths, wanted);
  const tally = new Tally(paths);
  const files = withoutSnippets(
    context,
    found.filter(({ path, named }) => named || !isConfigPath(path)),
    tally,
  );
  const selection = selectionOf(context, paths, files);
  request.progress.expect(files.length);

  const layered = new Set<string>();
  for (const root of options.varFiles ? rootsForVarFiles(context, selection) : []) {
    const result = await runJob(request, givenVarFilesJob(request, root));
    for (const file of result.files) layered.add(file);
    tally.add(result);
  }
  const { diagnostics, unchecked, loaded, claimed } = await follow(request, selection, assumed);
  for (const { path } of claimed?.size ? files.filter((file) => claimed.has(canonical(file.path))) : []) {
    layered.add(canonical(path));
    if (!unchecked.some(({ file }) => file === canonical(path)))
      tally.add({ status: 'checked', files: [path], diagnostics: [] });
  }
  const stacks = stacksFor(
    request,
    layered.size > 0 ? files.filter(({ path }) => !layered.has(canonical(path))) : files,
  );
  request.progress.advance(files.length - stacks.length);
  await checkStacks(request, stacks, (result) => {
    const isFollowed = result.status === 'unmatched' && result.files.some((file) => loaded.has(canonical(file)));
    tally.add(isFollowed ? { status: 'checked', files: result.files, diagnostics: [] } : result);
  });

  const searched = paths.filter((path) => context.host.kindOf(path) === 'folder');
  const configured = found.filter(({ path }) => isConfigPath(path)).map(({ path }) => dirname(path));
  for (const folder of new Set([...searched, ...configured])) {
    const emptyGroups = unlessUnusable(() => context.configs.findEmptyGroups(folder)) ?? [];
    tally.add({ status: 'skipped', files: [], diagnostics: emptyGroups });
  }
  tally.addFollowed(diagnostics, unchecked);
  return tally.result();
}

/** Checks inputs against their interfaces alone, and hands on each result as it comes. */
export async function checkInputs(
  context: Context,
  paths: readonly string[],
  options: InputOptions,
  onResult: (result: JobResult) => void,
): Promise<CheckResult> {
  const request = requestFor(context, options, true);
  await prepare(request);
  const tally = new Tally(paths);
  await checkStacks(request, stacksFor(request, context.tree.find(paths, isValuesFile)), (result) => {
    onResult(result);
    tally.add(result);
  });
  return tally.result();
}
