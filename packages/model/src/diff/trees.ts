import { compareText, type Diagnostic, type Host } from '@tfshape/core';
import { isConfigurationFile, pathIn } from '../module/files.js';
import type { Module } from '../module/module.js';
import { loadModuleFrom, readModule } from '../module/read-module.js';
import { type Change, change } from './change.js';
import { diffInterfaces } from './diff.js';
import { diffResources } from './resources.js';

/** A folder of modules, on disk or in a git revision. */
export interface Tree {
  readonly host: Host;
  readonly folder: string;
}

export interface TreeComparison {
  /** The changes of each module that was compared, by its path from the tree's folder. That folder itself is ''. */
  readonly modules: ReadonlyMap<string, readonly Change[]>;
  /** The examples and tests that were left out, by the same kind of path. */
  readonly skipped: readonly string[];
  /** What kept other modules from being compared. */
  readonly diagnostics: readonly Diagnostic[];
}

/** Nobody calls these, so their changes break nobody. */
const NOT_RELEASED = /(?:^|\/)(?:examples?|tests?|fixtures)(?:\/|$)/;

function folderAt({ folder }: Tree, path: string): string {
  return path === '' ? folder : pathIn(folder, path);
}

function modulesIn(tree: Tree): Set<string> {
  const found = new Set<string>();
  const pending = tree.host.kindOf(tree.folder) === 'folder' ? [''] : [];
  for (const path of pending) {
    for (const { name, kind, isLink } of tree.host.list(folderAt(tree, path))) {
      if (kind === 'file' && isConfigurationFile(name)) found.add(path);
      if (kind === 'folder' && !isLink && !name.startsWith('.') && name !== 'node_modules')
        pending.push(path ? `${path}/${name}` : name);
    }
  }
  return found;
}

/** The changes to a module's interface, and the resources that callers would lose. */
export function diffModules(before: Module, after: Module): Change[] {
  return [...diffInterfaces(before.interface, after.interface), ...diffResources(before, after)];
}

function hasSameText(before: Module, after: Module): boolean {
  const { length } = before.sources;
  return (
    length > 0 &&
    length === after.sources.length &&
    before.sources.every(({ text }, index) => text === after.sources[index]?.text)
  );
}

function distinct<T>(items: readonly T[]): T[] {
  return [...new Map(items.map((item) => [JSON.stringify(item), item])).values()];
}

/** A module's two versions. With `.tofu` files it is one module to OpenTofu and another to Terraform, and both have callers. */
function readingsOf(before: Tree, after: Tree, path: string): [Module, Module][] {
  const isTofu = ({ name }: { readonly name: string }): boolean => /\.tofu(?:\.json)?$/.test(name);
  const load = (tree: Tree): Module => loadModuleFrom(tree.host, folderAt(tree, path));
  const loadForTerraform = (tree: Tree): Module => {
    const folder = folderAt(tree, path);
    const files = tree.host
      .list(folder)
      .filter((entry) => entry.kind === 'file' && isConfigurationFile(entry.name) && !isTofu(entry));
    return readModule(
      folder,
      files.map(({ name }) => tree.host.load(pathIn(folder, name))),
    );
  };
  const modules: [Module, Module] = [load(before), load(after)];
  if (!modules.some(({ sources }) => sources.some(isTofu))) return [modules];
  const forTerraform: [Module, Module] = [loadForTerraform(before), loadForTerraform(after)];
  // Where `.tofu` files are more than twins, Terraform sees only a part of the module.
  const isWhole = forTerraform.every(({ sources }, index) => sources.length === modules[index]?.sources.length);
  return isWhole ? [forTerraform, modules] : [modules];
}

/** Compares each module under one folder with the module at the same path under another. */
export function diffTrees(before: Tree, after: Tree): TreeComparison {
  const [old, now] = [modulesIn(before), modulesIn(after)];
  const paths = [...new Set([...old, ...now])].sort(compareText);
  const modules = new Map<string, readonly Change[]>();
  const diagnostics: Diagnostic[] = [];
  for (const path of paths.filter((each) => !NOT_RELEASED.test(each))) {
    if (!now.has(path)) {
      modules.set(path, [change([], 'major', 'module', 'Removed.')]);
    } else if (!old.has(path)) {
      modules.set(path, [change([], 'minor', 'module', 'Added.')]);
    } else {
      const readings = readingsOf(before, after, path).filter(([was, is]) => !hasSameText(was, is));
      const faults = readings.flat().flatMap((module) => module.diagnostics);
      const changes = faults.length > 0 ? [] : readings.flatMap(([was, is]) => diffModules(was, is));
      if (faults.length === 0) modules.set(path, distinct(changes));
      diagnostics.push(...distinct(faults));
    }
  }
  return { modules, skipped: paths.filter((path) => NOT_RELEASED.test(path)), diagnostics };
}
