import type { Host } from '@tfshape/core';
import { type Document, type FileFormat, formatOf, readDocument } from '@tfshape/documents';
import type { Plugin } from '@tfshape/validator';
import { Cache, type Table } from './cache.js';
import { Configs } from './config.js';
import { Tree } from './files/tree.js';
import { Interfaces } from './interfaces/interfaces.js';
import type { JobResult } from './jobs/job.js';
import { Callees } from './modules/callees.js';
import { Modules } from './modules/modules.js';
import { Repository } from './modules/repository.js';
import { type Pairing, pair, varFileStems } from './pairing/pairing.js';
import { canonical } from './paths.js';
import type { RunResult } from './runs/run.js';
import { unlessUnusable } from './unusable.js';

export interface WorkspaceOptions {
  readonly host: Host;
  /** What is known about particular modules. */
  readonly plugins?: readonly Plugin[] | undefined;
  /** Schemas may be downloaded from http and https addresses. */
  readonly allowRemote?: boolean | undefined;
  /** Folders that stand in for remote modules, by address. */
  readonly sources?: Readonly<Record<string, string>> | undefined;
  /** Terraform's own folder in a root module: `TF_DATA_DIR`, or else `.terraform`. */
  readonly dataFolder?: string | undefined;
  /** No file will change, so nothing is kept that only a second check could use. `forget` then does nothing. */
  readonly isOneShot?: boolean | undefined;
}

/** The parts of one workspace, which its jobs share. All that they keep is in `cache`. */
export class Context {
  readonly cache: Cache;
  readonly host: Host;
  readonly plugins: readonly Plugin[];
  readonly isOneShot: boolean;
  readonly tree: Tree;
  readonly modules: Modules;
  readonly interfaces: Interfaces;
  readonly configs: Configs;
  readonly repository: Repository;
  readonly callees: Callees;
  readonly results: Table<Promise<JobResult>>;
  readonly runs: Table<RunResult>;
  readonly #documents: Table<Document>;
  readonly #loaded = new Set<string>();
  readonly #pairings: (path: string) => Pairing;

  constructor(options: WorkspaceOptions) {
    const { plugins = [], allowRemote = false, sources = {}, isOneShot = false } = options;
    const dataFolder = options.dataFolder || '.terraform';
    const cache = new Cache(options.host, !isOneShot);
    this.cache = cache;
    this.host = cache.host;
    this.plugins = plugins;
    this.isOneShot = isOneShot;
    this.tree = new Tree(cache, dataFolder);
    this.modules = new Modules(cache, this.tree);
    this.interfaces = new Interfaces(cache, this.modules, plugins, allowRemote);
    this.configs = new Configs(cache, this.tree, this.interfaces);
    this.repository = new Repository(cache, this.tree, this.modules);
    this.callees = new Callees(cache, this.modules, this.repository, this.configs, { plugins, sources, dataFolder });
    this.results = cache.table();
    this.runs = cache.table();
    this.#documents = cache.table();
    const stemsIn = cache.memoize((folder) => varFileStems(this.tree.fileNamesIn(folder)));
    const layout = { host: this.host, modules: this.modules, repository: this.repository, stemsIn };
    this.#pairings = cache.memoize((path) => pair(layout, path, () => this.loadDocument(path)));
  }

  /** A file as Terraform reads it, read once. Throws an `InputError` if it cannot be. */
  loadDocument(path: string, format: FileFormat = formatOf(path) ?? 'yaml'): Document {
    const name = canonical(path);
    const document = this.#documents(`${format} ${name}`, () => readDocument(this.host.load(name), format));
    if (format === formatOf(name)) this.#loaded.add(name);
    return document;
  }

  /** A file that `loadDocument` has read under this very name. Other files are better not kept. */
  documentIfLoaded(path: string): Document | undefined {
    return this.#loaded.has(path) ? this.loadDocument(path) : undefined;
  }

  /** Terraform reads a var file as HCL, unless its name ends in `.json`. */
  loadVarFile(path: string): Document {
    return this.loadDocument(path, path.endsWith('.json') ? 'tfvars-json' : 'tfvars');
  }

  /** The codes that are turned off for a file. An invalid `tfshape.yaml` turns none off, and is reported elsewhere. */
  disabledIn(path: string): ReadonlySet<string> | undefined {
    return unlessUnusable(() => this.configs.settingsOf(path).disable);
  }

  /** Throws an `InputError` if the file cannot be read. */
  pairingOf(path: string): Pairing {
    return this.#pairings(canonical(path));
  }
}
