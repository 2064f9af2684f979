import { compareText, type Diagnostic, type Path, toPointer } from '@tfshape/core';
import { isTfvars } from '@tfshape/documents';
import { type Data, isList, isRecord, mapChildren, UNKNOWN, type Value } from '@tfshape/hcl';
import { isOpen, NOTHING, type Origin, originOf, partOf } from '@tfshape/hcl/origins';
import type { Module } from '@tfshape/model';
import { documentOf } from '@tfshape/validator/internal';
import { unreadKeys } from '../findings/suspicions.js';
import type { Context } from '../run/context.js';
import type { ResourceInstance } from '../run/resources.js';
import { concludeRun, evaluateConfiguration } from '../run/run.js';
import type { RunOptions, Surroundings } from '../surroundings.js';
import { contentsOf } from '../usage/dependence.js';
import { secretDetectorOf } from './secrets.js';

export interface PreviewedResource {
  /** As Terraform writes it. */
  readonly address: string;
  /** The address of its module. Empty for the root. */
  readonly module: string;
  /** The data file behind it. */
  readonly file: string | undefined;
  /** The arguments that its block sets, and each kind of nested block as a list. Unknown and sensitive parts are null. */
  readonly values: Data;
  /** JSON Pointers into `values`. */
  readonly unknown: readonly string[];
  readonly sensitive: readonly string[];
  /** The sensitive part at one of those pointers. It is for comparing, and not for showing. */
  secretAt(pointer: string): Data | undefined;
}

/** The resources that a root module leads to. */
export interface Preview {
  readonly resources: readonly PreviewedResource[];
  /** The blocks that may have further instances. */
  readonly incomplete: readonly { readonly address: string; readonly reason: string }[];
  readonly diagnostics: readonly Diagnostic[];
}

export interface PreviewOptions extends RunOptions {
  readonly showsSensitive?: boolean | undefined;
}

/** A tfvars file often only says where the data is, so it counts last. */
function better(first: string | undefined, second: string | undefined): string | undefined {
  return first === undefined || (isTfvars(first) && second !== undefined && !isTfvars(second)) ? second : first;
}

/** Finds the first data file that a value was made from. */
class FileFinder {
  readonly #context: Context;
  readonly #found = new Map<Origin, string | undefined>();

  constructor(context: Context) {
    this.#context = context;
  }

  of(origin: Origin): string | undefined {
    if (origin.kind === 'site') return this.#nameOf(origin);
    if (origin.kind === 'text') return origin.source.name;
    if (this.#found.has(origin)) return this.#found.get(origin);
    // A later layer of a merge is the file, and an earlier one its defaults.
    const parts = origin.kind === 'merged' ? contentsOf(origin).toReversed() : contentsOf(origin);
    let name: string | undefined;
    for (const part of origin.kind === 'key' ? [origin.of.kind === 'site' ? origin.of : NOTHING, ...parts] : parts)
      if (name === undefined || isTfvars(name)) name = better(name, this.of(part));
    this.#found.set(origin, name);
    return name;
  }

  isOneOfAFolder(name: string | undefined): boolean {
    return name !== undefined && this.#context.files.globOf.has(name);
  }

  #nameOf(site: Parameters<typeof documentOf>[0]): string | undefined {
    const source = documentOf(site)?.source;
    return source && this.#context.files.trace(source, { start: 0, end: 0 })?.source.name;
  }
}

function describe(
  resource: ResourceInstance,
  isSecret: (origin: Origin) => boolean,
  files: FileFinder,
  showsSensitive: boolean | undefined,
): PreviewedResource {
  const { address, module, entries } = resource;
  const values = resource.values();
  const unknown: string[] = [];
  const secrets = new Map<string, Data>();
  const visit = (data: Data, origin: Origin, path: Path): Data => {
    if (data === UNKNOWN || isOpen(data)) {
      unknown.push(toPointer(path));
      return null;
    }
    const hasParts = isList(data) || isRecord(data);
    const isHidden = data !== null && (hasParts ? isWholeSecret(origin) : isSecret(origin));
    if (isHidden) secrets.set(toPointer(path), data);
    if (isHidden && !showsSensitive) return null;
    return hasParts
      ? mapChildren(data, (child, step) => visit(child, isHidden ? NOTHING : partOf(origin, step), [...path, step]))
      : data;
  };
  /** The keys of a mapping can be secret too. */
  const isWholeSecret = (origin: Origin): boolean => {
    if (origin.kind === 'built') return [...(origin.keys?.values() ?? [])].some(isSecret);
    if (origin.kind === 'choice' || origin.kind === 'converted') return contentsOf(origin).some(isWholeSecret);
    if (origin.kind === 'merged')
      return contentsOf(origin).some((layer) => layer.kind === 'built' && isWholeSecret(layer));
    return origin.kind === 'secret' || (origin.kind === 'computed' && isSecret(origin));
  };
  const shown = visit(values.data, originOf(values), []);
  const fileOf = (value: Value): string | undefined => files.of(originOf(value));
  // The innermost loop over the files of a folder says most. Inner loops over other files may only be over defaults.
  const looped = entries.map(fileOf);
  const file =
    looped.find((name) => files.isOneOfAFolder(name)) ?? better(looped.reduceRight(better, undefined), fileOf(values));
  return {
    address,
    module,
    file,
    values: shown,
    unknown,
    sensitive: [...secrets.keys()],
    secretAt: (pointer) => secrets.get(pointer),
  };
}

/** Works out the resources of a root module, with no state and no provider. */
export function previewConfiguration(root: Module, surroundings: Surroundings, options: PreviewOptions = {}): Preview {
  const context = evaluateConfiguration(root, surroundings, options, { previews: true });
  const run = concludeRun(context);
  const files = new FileFinder(context);
  const isSecret = secretDetectorOf(context);
  const resources = (context.isStopped ? [] : context.resources).map((resource) =>
    describe(resource, isSecret, files, options.showsSensitive),
  );
  // Another root may read what this one does not, so only the keys that are surely misspelt count here.
  const misspelt = unreadKeys([run]).filter(({ severity }) => severity === 'error');
  return {
    resources: resources.sort((a, b) => compareText(a.module, b.module) || compareText(a.address, b.address)),
    incomplete: context.incomplete,
    diagnostics: [
      ...context.unreadableModules.flatMap((module) => module.diagnostics),
      ...run.diagnostics,
      ...misspelt,
    ],
  };
}
