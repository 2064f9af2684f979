import { resolve } from 'node:path';
import { compareText, type Host, InputError } from '@tfshape/core';
import { ancestorsOf, isWithin } from './paths.js';

/** Runs one synchronous step of an asynchronous computation, so that what the step reads counts for it. */
export type Track = <T>(step: () => T) => T;

/** Gives the value that is kept under a key, or else computes and keeps it. */
export type Table<Value> = (key: string, compute: (track: Track) => Value) => Value;

/** Something that results rest on: an answer of the host, or another result. */
class Dependency {
  readonly readers = new Set<Dependency>();
  readonly #read = new Set<Dependency>();
  readonly #evict: () => void;
  #isForgotten = false;

  constructor(evict: () => void) {
    this.#evict = evict;
  }

  reads(other: Dependency): void {
    if (this.#isForgotten) return;
    this.#read.add(other);
    other.readers.add(this);
  }

  forget(): void {
    if (this.#isForgotten) return;
    this.#isForgotten = true;
    this.#evict();
    for (const other of this.#read) other.readers.delete(this);
    for (const reader of this.readers) reader.forget();
  }
}

/** One answer of the host. `askAgain` is absent for a file's content, which is too large to keep for comparison. */
interface Observation {
  readonly dependency: Dependency;
  readonly answer: unknown;
  readonly askAgain: (() => unknown) | undefined;
}

type Attempt<Value> = { readonly value: Value } | { readonly error: InputError };

function attempt<Value>(compute: () => Value): Attempt<Value> {
  try {
    return { value: compute() };
  } catch (error) {
    if (error instanceof InputError) return { error };
    throw error;
  }
}

function listingOf(host: Host, folder: string): string | undefined {
  const listed = attempt(() => host.list(folder).map(({ name, kind, isLink }) => `${name} ${kind} ${isLink}`));
  return 'value' in listed ? listed.value.sort(compareText).join('/') : undefined;
}

/** Keeps results, with the files and listings that each read, and forgets those that a change affects. */
export class Cache {
  /** Whatever a kept result reads must come through this host. */
  readonly host: Host;
  readonly #isTracking: boolean;
  /** By absolute path, then by the question that was asked of it. */
  readonly #observations = new Map<string, Map<string, Observation>>();
  #current: Dependency | undefined;

  /** Without `isTracking`, results are kept and never forgotten. */
  constructor(host: Host, isTracking: boolean) {
    this.#isTracking = isTracking;
    this.host = isTracking ? this.#observing(host) : host;
  }

  /** Computes a value once for each key. An `InputError` is kept too, and thrown each time. */
  memoize<Value>(compute: (key: string, track: Track) => Value): (key: string) => Value {
    const kept = this.table<Value>();
    return (key) => kept(key, (track) => compute(key, track));
  }

  /** As `memoize`, where the key names the computation and does not describe it. */
  table<Value>(): Table<Value> {
    const entries = new Map<string, { readonly dependency: Dependency; readonly result: Attempt<Value> }>();
    return (key, compute) => {
      let entry = entries.get(key);
      if (!entry) {
        const dependency = new Dependency(() => entries.delete(key));
        const track: Track = (step) => this.#within(dependency, step);
        entry = { dependency, result: attempt(() => track(() => compute(track))) };
        entries.set(key, entry);
      }
      if (this.#isTracking) this.#current?.reads(entry.dependency);
      if ('error' in entry.result) throw entry.result.error;
      return entry.result.value;
    };
  }

  /** The file or folder at `path` was changed, added or removed. */
  forget(path: string): void {
    const changed = resolve(path);
    const above = new Set(ancestorsOf(changed));
    for (const [observed, questions] of this.#observations) {
      const isChanged = isWithin(observed, changed);
      if (!isChanged && !above.has(observed)) continue;
      for (const { dependency, answer, askAgain } of questions.values())
        if (askAgain ? askAgain() !== answer : isChanged) dependency.forget();
    }
  }

  #within<T>(dependency: Dependency, step: () => T): T {
    const outer = this.#current;
    this.#current = dependency;
    try {
      return step();
    } finally {
      this.#current = outer;
    }
  }

  #observe(path: string, question: string, ask?: () => unknown): void {
    if (!this.#current) return;
    const questions = this.#observations.get(path) ?? new Map<string, Observation>();
    this.#observations.set(path, questions);
    const observation = questions.get(question) ?? {
      dependency: new Dependency(() => questions.delete(question)),
      answer: ask?.(),
      askAgain: ask,
    };
    questions.set(question, observation);
    this.#current.reads(observation.dependency);
  }

  #observing(host: Host): Host {
    /** A change may be announced under the name of a link, or under that of its target. */
    const observe = (path: string, question: string, ask?: (path: string) => unknown): void => {
      for (const name of new Set([resolve(path), host.realPath(path) ?? resolve(path)]))
        this.#observe(name, question, ask && (() => ask(name)));
    };
    const observed =
      <Answer>(question: string, read: (path: string) => Answer, ask?: (path: string) => unknown) =>
      (path: string): Answer => {
        observe(path, question, ask);
        return read(path);
      };
    const kindOf = (path: string): ReturnType<Host['kindOf']> => host.kindOf(path);
    const realPath = (path: string): string | undefined => host.realPath(path);
    return {
      load: observed('content', (path) => host.load(path)),
      loadBytes: observed('content', (path) => host.loadBytes(path)),
      list: observed(
        'listing',
        (folder) => host.list(folder),
        (folder) => listingOf(host, folder),
      ),
      kindOf: observed('kind', kindOf, kindOf),
      realPath: observed('target', realPath, realPath),
      trackedFiles: (repository) => {
        observe(resolve(repository, '.git', 'index'), 'content');
        return host.trackedFiles ? host.trackedFiles(repository) : [];
      },
    };
  }
}
