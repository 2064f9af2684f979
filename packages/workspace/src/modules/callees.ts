import { createHash } from 'node:crypto';
import { join, resolve } from 'node:path';
import type { Callee } from '@tfshape/analysis';
import type { Host } from '@tfshape/core';
import type { Call, Module } from '@tfshape/model';
import type { Plugin, Validator } from '@tfshape/validator';
import type { Cache } from '../cache.js';
import type { Configs } from '../config.js';
import { canonical } from '../paths.js';
import { unlessUnusable } from '../unusable.js';
import { isLocalAddress, isSameAddress, meetsConstraint, pathBelow } from './address.js';
import type { Modules } from './modules.js';
import type { Repository } from './repository.js';

/** An entry of the manifest that `terraform get` and `terraform init` write. */
interface Installed {
  readonly source: string;
  readonly version: string | undefined;
  readonly folder: string;
}

export interface CalleeOptions {
  readonly plugins: readonly Plugin[];
  /** Folders that stand in for remote modules, by address. They win over those of `tfshape.yaml`. */
  readonly sources: Readonly<Record<string, string>>;
  /** Terraform's own folder, from a root module. */
  readonly dataFolder: string;
}

const NOT_INSTALLED = 'The module is not installed. Run terraform get, or name a folder for it with --source.';
const NO_FOLDER =
  'There is no module in the folder that the source names. Put it there, or name another with --source.';
const STALE = 'The installed module is not the one that the call asks for. Run terraform get -update.';

/** By key. A manifest that cannot be read installs nothing. */
function loadManifest(host: Host, root: string, dataFolder: string): Map<string, Installed> {
  const path = resolve(root, dataFolder, 'modules', 'modules.json');
  if (!host.kindOf(path)) return new Map();
  try {
    const { Modules }: { Modules: Record<string, string>[] } = JSON.parse(host.load(path).text);
    return new Map(
      Modules.map(({ Key = '', Source = '', Version, Dir = '' }) => [
        Key,
        { source: String(Source), version: Version && String(Version), folder: resolve(root, Dir) },
      ]),
    );
  } catch {
    return new Map();
  }
}

function isCopyOf({ release }: Plugin, folder: string, host: Host): boolean {
  const { marker, file, sha256 } = release.fingerprint;
  const text = host.kindOf(join(folder, marker)) && unlessUnusable(() => host.load(join(folder, file)).text);
  return text !== undefined && createHash('sha256').update(text.replaceAll('\r\n', '\n')).digest('hex') === sha256;
}

/** The longest address that fits decides. */
function standInFor(address: string, sources: Readonly<Record<string, string>>): string | undefined {
  for (const [prefix, folder] of Object.entries(sources).sort(([a], [b]) => b.length - a.length)) {
    const inner = pathBelow(prefix, address);
    if (inner !== undefined) return join(folder, inner);
  }
  return undefined;
}

/** Finds the module that a `module` block calls. */
export class Callees {
  readonly #modules: Modules;
  readonly #repository: Repository;
  readonly #configs: Configs;
  readonly #options: CalleeOptions;
  readonly #manifestOf: (root: string) => ReadonlyMap<string, Installed>;
  readonly #inFolder: (folder: string) => Callee;

  constructor(cache: Cache, modules: Modules, repository: Repository, configs: Configs, options: CalleeOptions) {
    this.#modules = modules;
    this.#repository = repository;
    this.#configs = configs;
    this.#options = options;
    this.#manifestOf = cache.memoize((root) => loadManifest(cache.host, root, options.dataFolder));
    // A copy of a plug-in's release gets its rules, which know more than the variables say.
    this.#inFolder = cache.memoize((folder) => ({
      module: modules.in(folder),
      validator: options.plugins.find((plugin) => isCopyOf(plugin, folder, cache.host))?.validator(),
    }));
  }

  /**
   * `names` are those of the calls from the root to this one. `assumed` is the user's word for which release of a
   * plug-in's module it is, where the call does not say.
   */
  of(call: Call, caller: Module, root: Module, names: readonly string[], assumed?: Validator): Callee {
    const { address } = call;
    if (address === undefined) return { unchecked: 'The source of the module is not a constant.' };
    const isLocal = isLocalAddress(address);
    const local = isLocal ? this.#ifPresent(join(caller.folder, address.replaceAll('\\', '/'))) : undefined;
    if (local) return local;
    const standIn = this.standInAt(address, caller.folder) ?? this.standInAt(address, root.folder);
    if (standIn !== undefined)
      return this.#ifPresent(standIn) ?? { unchecked: `There is no module in ${standIn}, which stands in for it.` };

    const copies = isLocal ? [] : this.#installedUnder(resolve(root.folder), names.join('.'));
    const current = copies.find(
      ({ source, version }) =>
        isSameAddress(source, address) && (!call.version || meetsConstraint(version ?? '', call.version)),
    );
    const found = current && this.#ifPresent(current.folder);
    const plugin = this.#options.plugins.find((candidate) => candidate.matchSource(address));
    const match = plugin?.matchSource(address);
    if (match?.origin === 'official' && match.ref === plugin?.release.ref)
      return { ...found, validator: plugin?.validator() };
    if (found) return found;
    if (assumed && match && match.ref === undefined) return { validator: assumed };
    // A call may borrow the copy that another call installs.
    if (isLocal && !address.includes('.terraform/')) return { unchecked: NO_FOLDER };
    return { unchecked: copies.length > 0 && !current ? STALE : NOT_INSTALLED };
  }

  /** The folder that `--source`, or the `tfshape.yaml` of `folder`, names for an address. */
  standInAt(address: string, folder: string): string | undefined {
    return (
      standInFor(address, this.#options.sources) ??
      standInFor(address, unlessUnusable(() => this.#configs.sourcesFor(folder)) ?? {})
    );
  }

  #ifPresent(folder: string): Callee | undefined {
    return this.#modules.existsIn(folder) ? this.#inFolder(canonical(folder)) : undefined;
  }

  /** A module that is checked by itself has its copies wherever one of its callers was initialised. */
  #installedUnder(folder: string, key: string, visited = new Set<string>()): Installed[] {
    const own = this.#manifestOf(folder).get(key);
    if (own) return [own];
    if (visited.has(folder)) return [];
    visited.add(folder);
    return this.#repository
      .callsTo(folder)
      .flatMap(({ caller, name }) => this.#installedUnder(caller, `${name}.${key}`, visited));
  }
}
