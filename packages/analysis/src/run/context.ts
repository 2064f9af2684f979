import { type Finding, findingOf, LIMITS, type Location } from '@tfshape/core';
import { type FunctionTable, UNKNOWN, UNKNOWN_VALUE, type Value } from '@tfshape/hcl';
import { type Failure, type Observer, originOf, type Reach, type Site } from '@tfshape/hcl/origins';
import type { Argument, Call, Module } from '@tfshape/model';
import type { FitWalk } from '@tfshape/validator/internal';
import { DataFiles } from '../files/data-files.js';
import { functionsOf } from '../files/functions.js';
import { noteChangedText } from '../findings/changed-text.js';
import { noteCollisions } from '../findings/collisions.js';
import { Findings } from '../findings/findings.js';
import { Misspellings } from '../findings/misspellings.js';
import { ContextReferences } from '../findings/references.js';
import { repeatedKey } from '../findings/repeated-key.js';
import { noteUnlisted } from '../findings/unlisted-keys.js';
import type { RunOptions, Surroundings, Unchecked } from '../surroundings.js';
import { Assumptions } from '../usage/dependence.js';
import { KeyFinder } from '../usage/may-have.js';
import { Secrecy } from '../usage/secrecy.js';
import { ASK, USE, Usage } from '../usage/usage.js';
import { IdleCode } from './idle-code.js';
import type { Instance } from './instance.js';
import type { ResourceInstance } from './resources.js';

/** What a run is for, beyond finding mistakes in data. */
export interface Purpose {
  /** The resources are kept, and failures that no input causes are reported too. */
  readonly previews?: boolean;
  /** Only the root's own code matters, so a child is entered only for what its types do not tell. */
  readonly staysInRoot?: boolean;
  /** The root's variables are unknown, even those with a default. */
  readonly ignoresDefaults?: boolean;
  /** All code that does not run is walked, and not only what could read an unread key. */
  readonly walksAll?: boolean | undefined;
  /** Watches the reads: with `staysInRoot` those of the root's own code, and otherwise all. */
  readonly onRead?: Observer['read'];
  /** What `try` and `lookup` fall back to is noted, for a schema's defaults. */
  readonly notesFallbacks?: boolean;
}

/** Something that Terraform would refuse, or with `result`, that a `try` has caught. */
export interface Incident {
  readonly failure: Failure;
  readonly instance: Instance | undefined;
  readonly result?: Value;
}

/** Ends a run that cannot go on. The reason is among its findings. */
export class RunStopped {}

/** The state that all the module instances of one run share. */
export class Context {
  readonly root: Module;
  readonly surroundings: Surroundings;
  readonly options: RunOptions;
  readonly purpose: Purpose;
  readonly files: DataFiles;
  readonly functions: FunctionTable;
  readonly observer: Observer;
  readonly usage = new Usage();
  readonly secrecy = new Secrecy();
  readonly assumptions = new Assumptions();
  readonly idleCode: IdleCode = new IdleCode(this);
  /** The locals that are the same in several instances. */
  readonly sharedLocals = new Map<Argument, Value>();
  readonly keys = new KeyFinder();
  readonly references = new ContextReferences();
  readonly findings: Findings;
  readonly misspellings: Misspellings;
  readonly incidents: Incident[] = [];
  readonly resources: ResourceInstance[] = [];
  readonly incomplete: { readonly address: string; readonly reason: string }[] = [];
  readonly unchecked = new Map<Call, Unchecked>();
  /** For each call, the walk through the arguments of its latest instance. */
  readonly fitWalks = new Map<Call, FitWalk>();
  /** The calls whose arguments have been checked as they are written. */
  readonly checkedCalls = new Set<Call>();
  /** The calls that have been entered though they may not happen, for the data that they load. */
  readonly enteredCalls = new Set<Call>();
  /** The sites of the root's variables that nothing sets. */
  readonly variableSites = new Map<string, Site>();
  /** The attributes of those that a finding already says are dropped. */
  readonly explainedSites = new Set<Site>();
  /** Judgements that must wait until all that the code reads is known. */
  readonly afterwards: (() => void)[] = [];
  /** The modules that it meets whose code Terraform refuses. */
  readonly unreadableModules: Module[] = [];
  /** Some code could not be read or run, so a key that seems unread may not be. */
  isPartial = false;
  /** A limit or a recursion has ended the run. */
  isStopped = false;
  depth = 0;
  /** How many of the references being followed are to a whole module. */
  wholeModules = 0;
  templateDepth = 0;
  #instances = 0;
  #steps = 0;

  constructor(root: Module, surroundings: Surroundings, options: RunOptions, purpose: Purpose) {
    this.root = root;
    this.surroundings = surroundings;
    this.options = options;
    this.purpose = { walksAll: purpose.staysInRoot || purpose.notesFallbacks, ...purpose };
    this.files = new DataFiles(surroundings, root.folder);
    this.findings = new Findings(this.files, this.secrecy, options.disabled);
    this.misspellings = new Misspellings(this.findings);
    this.functions = functionsOf(this, options.follows !== false);
    this.observer = {
      read: (target, step, range, reach) =>
        this.usage.ask(target, step, askBits(reach), reach.source && { source: reach.source, range }),
      pick: (target, key) => {
        this.usage.pick(originOf(target));
        this.references.noteLookup(target, key);
      },
      test: (origin) => this.usage.use(origin, USE.test),
      convert: (before, after, reach) => void (reach.isIdle || noteChangedText(this, before, after)),
      recover: (failure, result) =>
        void (mayLoseData(failure) && this.incidents.push({ failure, instance: undefined, result })),
      fallBack: purpose.notesFallbacks
        ? (origin, fallback) => this.usage.fallBack(origin, isConstant(fallback) ? fallback.data : UNKNOWN)
        : undefined,
      spread: (mappings, range, { source, isIdle }) =>
        void (source && !isIdle && noteCollisions(this, mappings, { source, range })),
      postpone: this.purpose.walksAll
        ? undefined
        : (walk) => this.idleCode.addBody(() => this.usage.use(walk(), USE.test)),
      miss: (wanted, list, range, { source }) => void (source && noteUnlisted(this, wanted, list, { source, range })),
      repeat: (key, earlier, { source }) =>
        void (source && this.findings.add({ source, range: key }, repeatedKey(source, key, earlier))),
      hide: (origin) => this.secrecy.hide(origin),
    };
  }

  stop(at: Location, finding: Finding): never {
    this.findings.add(at, finding);
    throw new RunStopped();
  }

  stopAtLimit(at: Location, message: string): never {
    return this.stop(at, findingOf('limit', message));
  }

  countInstances(count: number, at: Location): void {
    this.#instances += count;
    if (this.#instances > LIMITS.instances)
      this.stopAtLimit(
        at,
        `The configuration has more than ${LIMITS.instances} instances of resources and modules, which is the limit.`,
      );
  }

  countSteps(steps: number, at: Location): void {
    this.#steps += steps;
    if (this.#steps > LIMITS.runSteps)
      this.stopAtLimit(at, `Running the configuration takes more than ${LIMITS.runSteps} steps, which is the limit.`);
  }
}

function isConstant({ origin }: Value): boolean {
  return (
    origin?.kind === 'literal' ||
    (origin?.kind === 'built' &&
      origin.form === 'written' &&
      [...origin.members.values()].every((part) => isConstant({ ...UNKNOWN_VALUE, origin: part })))
  );
}

function askBits({ isIdle, isGuarded }: Reach): number {
  return ASK.asked | (isIdle ? 0 : ASK.live) | (isGuarded ? 0 : ASK.required);
}

/** An absent key is what `try` is for, unless it takes the other turns of a loop with it. */
function mayLoseData({ cause, isInLoop }: Failure): boolean {
  if (cause?.kind === 'type') return cause.value.data !== null;
  return cause?.kind === 'duplicate' || (cause?.kind === 'absent' && cause.isWritten && Boolean(isInLoop));
}
