import { dirname, resolve } from 'node:path';
import { type Callee, unreadKeys, withoutConventions } from '@tfshape/analysis';
import type { Diagnostic } from '@tfshape/core';
import { isTfvars } from '@tfshape/documents';
import type { Call } from '@tfshape/model';
import type { Validator } from '@tfshape/validator';
import type { Context } from '../context.js';
import { Feeds } from '../feeds/feeds.js';
import { isConfigurationPath } from '../files/names.js';
import { isExcused, type Unchecked } from '../jobs/job.js';
import type { Request } from '../jobs/values.js';
import { isLocalAddress } from '../modules/address.js';
import { canonical } from '../paths.js';
import { unlessUnusable } from '../unusable.js';
import { Budget } from './budget.js';
import { plansThatMayLoad } from './loaders.js';
import { keyOf, type Planner, type RunPlan, type Selection } from './plan.js';
import { execute, noteCallee, type RunResult } from './run.js';
import { planVarFiles } from './var-file-plans.js';

/** Each kind of file that gives a root its inputs has a planner here. */
const PLANNERS: readonly Planner[] = [planVarFiles];

/** What the configurations say about a selection. */
export interface Followed {
  readonly diagnostics: readonly Diagnostic[];
  readonly unchecked: readonly Unchecked[];
  /** The data files that some run has loaded, by their canonical paths. */
  readonly loaded: ReadonlySet<string>;
  /** The var files of Terragrunt units and of tests. They need no job, since they are checked with those. */
  readonly claimed?: ReadonlySet<string>;
}

function mayBeData(file: string): boolean {
  return !isTfvars(file) && !isConfigurationPath(file);
}

/** Runs the configurations that a selection holds, and those that load its files. */
export class Follower {
  readonly #request: Request;
  readonly #context: Context;
  readonly #selection: Selection;
  readonly #assumed: Validator | undefined;
  readonly #budget: Budget;
  readonly #feeds: Feeds;
  readonly #done = new Map<string, RunResult & { readonly plan: RunPlan }>();

  constructor(request: Request, selection: Selection, assumed: Validator | undefined) {
    this.#request = request;
    this.#context = request.context;
    this.#feeds = new Feeds(request, selection);
    this.#selection = this.#feeds.restOf(selection);
    this.#assumed = assumed;
    this.#budget = new Budget(request.context);
  }

  run(): Followed {
    const { modules, files } = this.#selection;
    const feeds = this.#feeds;
    this.#runAll(feeds.plans);
    if (this.#request.follows) {
      this.#runAll(this.#ownPlans());
      if (!this.#holdsEveryModule()) this.#runLoadersOf(files().filter(mayBeData));
    }
    const reached = this.#calls();
    const isCovered = (folder: string): boolean =>
      [...this.#context.modules.in(folder).calls.values()].every((call) => reached.has(call));
    this.#runAll(modules.filter((folder) => !isCovered(folder)).map((root) => ({ root, isShallow: true })));

    if (this.#done.size + modules.length + feeds.loaded.size === 0)
      return { diagnostics: [], unchecked: [], loaded: new Set() };
    const concerned = new Set([
      ...files(),
      ...feeds.concerned,
      ...(this.#request.options.varFiles ?? []).map(canonical),
      ...this.#dataFiles(new Set(modules)),
    ]);
    const concerns = ({ file, related = [] }: Diagnostic): boolean =>
      concerned.has(canonical(file)) ||
      related.some((place) => !isConfigurationPath(place.file) && concerned.has(canonical(place.file)));
    const found = [
      ...[...this.#done.values()].flatMap((result) => (result.plan.feed ? [] : this.#findingsOf(result))),
      ...feeds.diagnostics((plan) => this.#findingsOf({ ...(this.#done.get(keyOf(plan)) as RunResult), plan })),
    ];
    const calls = new Map([...this.#calls()].filter(([{ block }]) => concerned.has(block.source.name)));
    const faults = modules.flatMap((folder) => this.#context.modules.in(folder).diagnostics);
    // The user's own modules that these calls lead to can be mended. Installed ones cannot.
    const calleeFaults = [...calls].flatMap(([{ address = '' }, { module }]) =>
      module && isLocalAddress(address) && !address.includes('.terraform/') ? module.diagnostics : [],
    );
    return {
      diagnostics: [...new Set(calleeFaults), ...[...faults, ...found, ...this.#unreadKeys(concerns)].filter(concerns)],
      unchecked: [...this.#unchecked(calls), ...this.#budget.unchecked(), ...feeds.unchecked()],
      loaded: new Set([...this.#dataFiles(), ...feeds.loaded]),
      claimed: feeds.claimed,
    };
  }

  /** One run for each way in which a root is given inputs, or one with none. */
  #ownPlans(): RunPlan[] {
    const { context, options } = this.#request;
    const planned = PLANNERS.flatMap((planner) => planner(context, this.#selection, options));
    const served = new Set(planned.map(({ root }) => root));
    const others = this.#selection.modules.filter(
      (root) => !served.has(root) && context.repository.isRoot(resolve(root)),
    );
    return [...planned, ...others.map((root) => ({ root }))];
  }

  #runAll(plans: readonly RunPlan[]): void {
    const { options, progress } = this.#request;
    progress.expect(plans.length);
    for (const plan of plans) {
      const key = keyOf(plan);
      const compute = (): RunResult => execute(this.#context, plan, this.#assumed, progress);
      // What a schema of the options says is loaded outside of the run, so such a result is not kept.
      const isKept = !this.#context.isOneShot && options.schema === undefined && options.module === undefined;
      if (!this.#done.has(key) && this.#budget.allows(plan)) {
        const result = isKept && !plan.feed ? this.#context.runs(key, compute) : compute();
        this.#budget.charge(plan, result);
        this.#done.set(key, { ...result, plan });
      }
      progress.advance();
    }
  }

  /** A root whose inputs are complete is run in no other way. */
  #runLoadersOf(files: readonly string[]): boolean {
    const complete = [...this.#done.values()].filter(({ plan }) => plan.isComplete).map(({ plan }) => plan.root);
    const plans = plansThatMayLoad(this.#context, files).filter(
      (plan) => !complete.includes(plan.root) && !this.#done.has(keyOf(plan)),
    );
    this.#runAll(plans);
    return plans.length > 0;
  }

  /** A key that the selected roots do not read may be read by a root elsewhere. */
  #unreadKeys(concerns: (found: Diagnostic) => boolean): Diagnostic[] {
    const find = (): Diagnostic[] => unreadKeys([...this.#done.values()].flatMap(({ run }) => run ?? []));
    const suspects = find().filter(concerns);
    const files = [...new Set(suspects.map(({ file }) => file))].filter(mayBeData);
    const hasRunMore = !this.#holdsEveryModule() && this.#runLoadersOf(files);
    return withoutConventions(hasRunMore ? find().filter(concerns) : suspects);
  }

  #findingsOf({ plan, diagnostics }: RunResult & { readonly plan: RunPlan }): readonly Diagnostic[] {
    // What one root drops of a shared file, another may take. The file's own job has weighed them all.
    const shared = plan.isComplete ? [] : (plan.varFiles ?? []).filter((file) => this.#isShared(file));
    return diagnostics.filter(
      (found) => !(found.code === 'unknown-attribute' && shared.includes(found.file)) && !this.#mayBeAbsent(found),
    );
  }

  /** `partial` lets a call leave out required arguments. */
  #mayBeAbsent({ file, code, pointer }: Diagnostic): boolean {
    if (code !== 'missing-attribute' || pointer.lastIndexOf('/') !== 0 || !isConfigurationPath(file)) return false;
    return (
      this.#request.options.partial ?? unlessUnusable(() => this.#context.configs.settingsOf(file).partial) ?? false
    );
  }

  #isShared(file: string): boolean {
    const pairing = unlessUnusable(() => this.#context.pairingOf(file));
    return pairing?.kind === 'paired' && pairing.modules.length > 1;
  }

  #unchecked(calls: ReadonlyMap<Call, Callee>): Unchecked[] {
    return [...calls].flatMap(([{ address, addressAt, block }, { module, unchecked }]) => {
      // A source that is lost to a syntax error has been reported as that.
      if (address === undefined && this.#context.modules.in(dirname(block.source.name)).diagnostics.length > 0)
        return [];
      const reason =
        unchecked ?? (module?.diagnostics.length ? `The module in ${module.folder} has errors.` : undefined);
      const { source, range } = addressAt;
      const disabled = this.#context.disabledIn(source.name);
      const { line } = source.position(range.start);
      const isListed =
        reason !== undefined &&
        !isExcused(source, line, disabled) &&
        !isExcused(block.source, block.source.position(block.header.start).line, disabled);
      return isListed ? { file: source.name, line, reason } : [];
    });
  }

  #calls(): Map<Call, Callee> {
    const all = new Map<Call, Callee>();
    for (const { calls } of this.#done.values()) for (const [call, callee] of calls) noteCallee(all, call, callee);
    return all;
  }

  #dataFiles(roots?: ReadonlySet<string>): string[] {
    const results = [...this.#done.values()].filter(({ plan }) => roots?.has(plan.root) ?? true);
    return [...new Set(results.flatMap(({ run }) => run?.dataFiles ?? []))].map(canonical);
  }

  #holdsEveryModule(): boolean {
    const { host, repository } = this.#context;
    return this.#selection.paths.every(
      (path) => host.kindOf(path) === 'folder' && repository.topOf(resolve(path)) === resolve(path),
    );
  }
}
