import { basename, dirname, join, relative, resolve, sep } from 'node:path';
import { type Host, lazy, listWords, memoize, nearNames, type Source, suggest } from '@tfshape/core';
import { type Document, isTfvars } from '@tfshape/documents';
import { isRecord } from '@tfshape/hcl';
import { isAutomaticVarFile, type Modules } from '../modules/modules.js';
import type { Repository } from '../modules/repository.js';
import { ancestorsOf, canonical, isWithin } from '../paths.js';
import { isNamedBackendFile, resemblesBackendSettings } from './backend.js';

/** Which modules a tfvars file is for. */
export type Pairing =
  /** Several modules share the file. A file that sets nothing has none. */
  | {
      readonly kind: 'paired';
      readonly modules: readonly string[];
      /** Names that these modules lack, and that Terragrunt may hand to others. */
      readonly declaredElsewhere?: readonly string[];
    }
  | { readonly kind: 'backend' }
  | { readonly kind: 'unpaired'; readonly reason: string };

export interface PairingContext {
  readonly host: Host;
  readonly modules: Modules;
  readonly repository: Repository;
  /** What `varFileStems` gives for the files of a folder. */
  stemsIn(folder: string): ReadonlySet<string>;
}

const REMEDY = 'Name its module in tfshape.yaml, or pass it with --var-file.';
const SHARED_NAME = /(?:^|[-_.])(?:common|shared|globals?)(?:$|[-_.])|^(?:all|base|defaults?)$/i;
const TRIAL_FOLDER = /^(?:tests?|examples?|fixtures?)$/;

/** The share of a file's names that a module must declare, when the layout points at it and when it does not. */
const ENOUGH_WITH_LAYOUT = 1 / 2;
const ENOUGH_ALONE = 2 / 3;
/** The same, when other roots declare some of the rest. */
const ENOUGH_AMONG_RIVALS = 9 / 10;

function stemOf(path: string): string {
  return basename(path).replace(/(?:\.auto)?\.tfvars(?:\.json)?$/i, '');
}

function spelling(name: string): string {
  return name.toLowerCase().replaceAll('_', '-');
}

const nameOf = memoize((module: string) => spelling(basename(module)));

/** The names that tfvars files could have from their modules. */
export function varFileStems(fileNames: readonly string[]): Set<string> {
  const stems = fileNames.filter(isTfvars).map((name) => spelling(stemOf(name)));
  return new Set(stems.filter((stem) => !SHARED_NAME.test(stem)));
}

/** A file with a syntax error still has a module, or the error would go unreported. */
function namesIn({ data, source }: Document): string[] {
  if (isRecord(data)) return Object.keys(data).filter((name) => name !== '$schema');
  return Array.from(
    source.text.matchAll(/^(?:([\w-]+) *=| {0,4}"([\w-]+)" *:)/gm),
    ([, name, key]) => name ?? key ?? '',
  );
}

/** Terraform cannot read it, and its name or its marks say that it is not meant to. */
function isTemplate({ data, notes, source }: Document): boolean {
  const isUnreadable = data === undefined || notes.some(({ finding }) => finding.code === 'invalid-expression');
  const isNamedSo = /(?:^|[-_.])(?:template|tmpl|tpl|sample|example)(?:$|[-_.])/i.test(stemOf(source.name));
  return isUnreadable && (isNamedSo || /^[ \t]*[{<]%|=[ \t]*(?:\{\{|<%|#\{|__\w+__)/m.test(source.text));
}

/** The items with the highest score. */
function best<Item>(items: readonly Item[], score: (item: Item) => number): Item[] {
  const scores = items.map(score);
  const highest = scores.reduce((a, b) => Math.max(a, b), 0);
  return items.filter((_, index) => scores[index] === highest);
}

function paired(modules: readonly string[]): Pairing {
  return { kind: 'paired', modules: modules.map(canonical) };
}

function ambiguous(modules: readonly string[]): Pairing {
  const names = modules.slice(0, 3).map(canonical);
  const listed = listWords(modules.length > 3 ? [...names, `${modules.length - 3} more`] : names, 'and');
  return { kind: 'unpaired', reason: `Its variables fit several modules: ${listed}. ${REMEDY}` };
}

/** Looks for the module of one file, in ever wider folders around it. The first folder with a candidate decides. */
class Search {
  readonly #context: PairingContext;
  readonly #file: string;
  readonly #names: readonly string[];

  constructor(context: PairingContext, file: string, names: readonly string[]) {
    this.#context = context;
    this.#file = file;
    this.#names = names;
  }

  run(): Pairing {
    const nearest = this.#nearest();
    const better = nearest.kind === 'paired' && this.#betterAbove(nearest.modules.map((module) => resolve(module)));
    const found = better ? (this.#byVariables(better) ?? paired([better])) : nearest;
    if (found.kind !== 'paired') return found;
    const { modules } = found;
    const declared = new Set(modules.flatMap((module) => this.declaredBy(module)));
    if (declared.size === this.#names.length || !this.#isUnderTerragrunt()) return paired(modules);
    const others = this.#context.repository.modulesAround(dirname(this.#file));
    const elsewhere = new Set(
      others.flatMap((module) => this.declaredBy(module)).filter((name) => !declared.has(name)),
    );
    return { kind: 'paired', modules: modules.map(canonical), declaredElsewhere: [...elsewhere] };
  }

  /** A module above the file that declares more of its names. Only a root above it that declares most is safe from that. */
  #betterAbove(found: readonly string[]): string | undefined {
    const { modules, repository } = this.#context;
    const count = new Set(found.flatMap((module) => this.declaredBy(module))).size;
    const isSafe = (module: string): boolean => isWithin(this.#file, module) && repository.isRoot(module);
    if (count === this.#names.length || (count > this.#names.length / 2 && found.some(isSafe))) return undefined;
    const better = this.#levels().filter((level) => modules.existsIn(level) && this.declaredBy(level).length > count);
    return best(better, (module) => this.declaredBy(module).length)[0];
  }

  /** The file's folder and those above it, up to the top of its repository. */
  #levels(): string[] {
    const top = this.#context.repository.topOf(dirname(this.#file));
    return ancestorsOf(dirname(this.#file)).filter((ancestor) => isWithin(ancestor, top));
  }

  #nearest(): Pairing {
    const { modules } = this.#context;
    const folder = dirname(this.#file);
    if (modules.existsIn(folder) && this.#fit(folder) > 0 && !this.#isSharedByName()) return paired([folder]);
    const levels = this.#levels();
    for (const [index, level] of levels.entries()) {
      const named = this.#byName(level);
      if (named) return named;
      const found = this.#shared(level) ?? this.#byVariables(level);
      if (!found) continue;
      const isAbove = found.kind === 'paired' && found.modules.includes(canonical(level));
      return (isAbove ? undefined : this.#namesakeAtLeastAsGood(found, levels.slice(index + 1))) ?? found;
    }
    return { kind: 'unpaired', reason: `No root module declares its variables. ${REMEDY}` };
  }

  /** Variable names alone are weaker evidence than a folder of the same name, however far that is. */
  #namesakeAtLeastAsGood(found: Pairing, levels: readonly string[]): Pairing | undefined {
    const count = (pairing: Pairing): number =>
      pairing.kind === 'paired' ? new Set(pairing.modules.flatMap((module) => this.declaredBy(module))).size : 0;
    for (const level of levels) {
      const named = this.#byName(level);
      if (named && count(named) >= count(found)) return named;
    }
    return undefined;
  }

  #modulesIn(level: string): readonly string[] {
    return this.#context.repository.modulesAroundWithin(dirname(this.#file), level);
  }

  declaredBy(module: string): string[] {
    const variables = this.#context.modules.variablesIn(module);
    return this.#names.filter((name) => variables.has(name));
  }

  /** The share of the file's names that these modules declare. A misspelling counts too. */
  #fit(...modules: readonly string[]): number {
    const declared = new Set(modules.flatMap((module) => [...this.#context.modules.variablesIn(module).keys()]));
    const unset = [...declared].filter((name) => !this.#names.includes(name));
    const isMeant = (name: string): boolean => suggest(name, unset) !== undefined || nearNames(name, unset).length > 0;
    return this.#names.filter((name) => declared.has(name) || isMeant(name)).length / this.#names.length;
  }

  #roots(modules: readonly string[]): string[] {
    return modules.filter((module) => this.#context.repository.isRoot(module));
  }

  #isSharedByName(): boolean {
    return SHARED_NAME.test(stemOf(this.#file));
  }

  /** Whether most other tfvars files of its folder are named after roots, as in `variables/ENV/MODULE.tfvars`. */
  #hasNamedSiblings(modules: readonly string[]): boolean {
    const stems = this.#context.stemsIn(dirname(this.#file));
    const own = spelling(stemOf(this.#file));
    const namesakes = this.#roots(modules.filter((module) => nameOf(module) !== own && stems.has(nameOf(module))));
    return new Set(namesakes.map(nameOf)).size > (stems.size - Number(stems.has(own))) / 2;
  }

  /** A module that has the name of the file, or of one of its folders. */
  #byName(level: string): Pairing | undefined {
    const modules = this.#modulesIn(level);
    const stem = spelling(stemOf(this.#file));
    const stepsTo = (folder: string): string[] => relative(level, folder).split(sep).map(spelling);
    const words = new Set([...stepsTo(dirname(this.#file)), stem]);
    const namesakes = modules.filter((module) => words.has(nameOf(module)) && !isWithin(this.#file, module));
    // A test or an example may run a module that others call.
    const isTrial = TRIAL_FOLDER.test(stepsTo(dirname(this.#file))[0] ?? '');
    const fitting = (isTrial ? namesakes : this.#roots(namesakes)).filter(
      (module) =>
        this.#fit(module) >= ENOUGH_WITH_LAYOUT || (nameOf(module) === stem && this.#hasNamedSiblings(modules)),
    );
    const closest = best(fitting, (module) => stepsTo(module).filter((step) => words.has(step)).length);
    const chosen = best(closest, (module) => this.#fit(module));
    if (chosen.length === 0) return undefined;
    return chosen.length === 1 ? paired(chosen) : ambiguous(chosen);
  }

  /** A file such as `common.tfvars` is for every root that declares one of its names. */
  #shared(level: string): Pairing | undefined {
    if (!this.#isSharedByName()) return undefined;
    const candidates = this.#modulesIn(level).filter((module) => this.declaredBy(module).length > 0);
    const roots = candidates.filter((module) => module === level || this.#context.repository.isRoot(module));
    return roots.length > 0 && this.#fit(...roots) >= ENOUGH_WITH_LAYOUT ? paired(roots) : undefined;
  }

  /** The module in the folder itself, or the one root that declares the most, or the roots that it takes together. */
  #byVariables(level: string): Pairing | undefined {
    const modules = this.#modulesIn(level);
    const findRoots = lazy(() => this.#roots(modules.filter((module) => this.declaredBy(module).length > 0)));
    if (this.#context.modules.existsIn(level) && this.#fit(level) >= ENOUGH_WITH_LAYOUT) {
      const count = this.declaredBy(level).length;
      const isSure = count === this.#names.length || this.#context.repository.isRoot(level);
      if (isSure || findRoots().every((root) => this.declaredBy(root).length <= count)) return paired([level]);
    }
    const roots = findRoots();
    if (roots.length === 0) return undefined;
    const isOnlyRoot = roots.length === 1 && this.#roots(modules).length === 1;
    // One name can match by chance.
    if (!isOnlyRoot && this.#names.length < 2)
      return { kind: 'unpaired', reason: `One name does not show which module it is for. ${REMEDY}` };
    const declared = new Set(roots.flatMap((root) => this.declaredBy(root)));
    const share = declared.size / this.#names.length;
    const isEnough = isOnlyRoot ? this.#fit(...roots) >= ENOUGH_WITH_LAYOUT : share >= ENOUGH_ALONE;
    if (!isEnough || (share < 1 && this.#isUnderTerragrunt())) return undefined;
    const fullest = best(roots, (root) => this.declaredBy(root).length);
    if (fullest.some((root) => this.declaredBy(root).length === declared.size))
      return fullest.length === 1 ? paired(fullest) : ambiguous(fullest);
    const isShared = this.#hasNamedSiblings(modules) || [...declared].every((name) => this.#agreeOn(name, roots));
    if (isShared) return paired(roots);
    const isClear = fullest.length === 1 && this.#fit(...fullest) >= ENOUGH_AMONG_RIVALS;
    return isClear ? paired(fullest) : ambiguous(roots);
  }

  /** Roots that give one name different types cannot share its value. */
  #agreeOn(name: string, roots: readonly string[]): boolean {
    const types = roots.flatMap((root) => {
      const type = this.#context.modules.variablesIn(root).get(name)?.arguments.get('type');
      return type ? type.source.slice(type.value).replace(/\s/g, '') : [];
    });
    return new Set(types).size < 2;
  }

  /** Terragrunt may hand the file to modules that are not in the repository. */
  #isUnderTerragrunt(): boolean {
    return ancestorsOf(dirname(this.#file)).some((folder) => hasTerragruntFile(this.#context.host, folder));
  }
}

function hasTerragruntFile(host: Host, folder: string): boolean {
  return ['terragrunt.hcl', 'root.hcl'].some((name) => host.kindOf(join(folder, name)));
}

/**
 * Whether `pair` could choose this module, which is much quicker to tell. It chooses only one that holds the file,
 * shares a name with its path, or declares one of its variables. Both paths are absolute.
 */
export function mayPair(
  { modules }: Pick<PairingContext, 'modules'>,
  file: string,
  module: string,
  read: () => Source,
): boolean {
  if (isWithin(file, module) || spelling(file).includes(nameOf(module))) return true;
  const { text } = read();
  return [...modules.variablesIn(module).keys()].some((name) => text.includes(name));
}

/** Pairs a tfvars file with its modules, by the layout around it and by the names that it sets. */
export function pair(context: PairingContext, path: string, read: () => Document): Pairing {
  const file = resolve(path);
  const folder = dirname(file);
  if (isAutomaticVarFile(file) && context.modules.existsIn(folder) && !hasTerragruntFile(context.host, folder))
    return paired([folder]);
  const document = read();
  const names = namesIn(document);
  if (isNamedBackendFile(file, names)) return { kind: 'backend' };
  if (isTemplate(document))
    return { kind: 'unpaired', reason: 'It is a template. Check the files that are made from it.' };
  if (names.length === 0 && context.modules.existsIn(folder)) return paired([folder]);
  if (names.length === 0 && document.data !== undefined) return paired([]);
  const search = new Search(context, file, names);
  const pairing = search.run();
  const declaresAll = (module: string): boolean => search.declaredBy(module).length === names.length;
  const isInput = pairing.kind === 'paired' && pairing.modules.some(declaresAll);
  return resemblesBackendSettings(names) && !isInput ? { kind: 'backend' } : pairing;
}
