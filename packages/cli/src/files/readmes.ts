import { basename, dirname, join, normalize, resolve } from 'node:path';
import { type Diagnostic, InputError } from '@tfshape/core';
import { diskHost } from '@tfshape/core/node';
import type { DocsConfig } from '@tfshape/docs';
import { CONFIG_NAMES, type DocsProject } from '@tfshape/docs/node';
import { isConfigurationFile } from '@tfshape/model';
import { Workspace } from '@tfshape/workspace';

export const README = 'README.md';

/** A file that may have sections to fill. */
export interface Readme {
  readonly path: string;
  /** Where its module is. */
  readonly folder: string;
  /** It was asked for, so having no marks is an error. */
  readonly named: boolean;
  /** A configuration that is meant for this very module names it, so it may be created, appended to or replaced. */
  readonly isOutput: boolean;
}

/** Whether a folder above has `recursive` on for this one. */
function isSubmodule(project: DocsProject, folder: string, config: DocsConfig): boolean {
  for (let above = dirname(resolve(folder)); above !== dirname(above); above = dirname(above)) {
    if (project.ownConfig(above) !== config) continue;
    const { submodules, excludedSubmodules } = config;
    const isCovered = submodules !== undefined && resolve(above, submodules) === dirname(resolve(folder));
    return isCovered && !excludedSubmodules.includes(basename(resolve(folder)));
  }
  return false;
}

/** The file that terraform-docs' configuration gives a module, if it exists or is to be made. */
function outputOf(project: DocsProject, folder: string, isNamed: boolean): Readme | undefined {
  const config = project.configFor(folder);
  const file = config?.outputFile;
  if (!config || !file) return undefined;
  const isForModule = config === project.ownConfig(folder) || (isNamed && config === project.configFor('.'));
  const isOutput = isForModule ? config.includesMain : isSubmodule(project, folder, config);
  if (!isOutput && !diskHost.kindOf(resolve(folder, file.text))) return undefined;
  return { path: project.pathFrom(folder, file.text, file), folder, named: false, isOutput };
}

/** The READMEs that paths stand for. A named `.tf` file stands for that of its module, as a commit hook needs. */
export function findReadmes(paths: readonly string[], project: DocsProject, faults: Diagnostic[]): Readme[] {
  const readmes = new Map<string, Readme>();
  const modules = new Map<string, boolean>();
  const isModuleFile = (path: string): boolean => isConfigurationFile(basename(path));
  const namedFolders = new Set(paths.map((path) => resolve(path)));
  const others = paths.filter((path) => !isModuleFile(path));
  // It needs no plugins, which take time to load.
  const workspace = new Workspace({ host: diskHost, isOneShot: true });
  const found = workspace.findFiles(others, (name) => name === README || CONFIG_NAMES.includes(name));
  const isConfig = ({ path }: { readonly path: string }): boolean => CONFIG_NAMES.includes(basename(path));
  // Only a configuration can give a module a README that the search has not met, and listing every module takes time.
  const isConfigured = found.some(isConfig) || others.some((path) => project.configFor(path));
  const searched = others.filter((path) => isConfigured && diskHost.kindOf(path) === 'folder');
  for (const { path } of workspace.findFiles(searched, isConfigurationFile))
    if (isModuleFile(path)) modules.set(dirname(path), false);
  for (const { path, named } of found.filter((file) => !isConfig(file)))
    readmes.set(resolve(path), { path, folder: dirname(path), named, isOutput: false });
  // A module's configuration is named to a commit hook when it changes.
  for (const { path, named } of found.filter(isConfig)) if (named) modules.set(dirname(path), true);
  for (const path of paths.filter(isModuleFile)) modules.set(dirname(normalize(path)), true);
  for (const [folder, hasNamedFile] of modules) {
    try {
      const output = outputOf(project, folder, namedFolders.has(resolve(folder)));
      if (output) readmes.set(resolve(output.path), output);
      const path = join(folder, README);
      if (hasNamedFile && !readmes.has(resolve(path)) && (!output || diskHost.kindOf(path)))
        readmes.set(resolve(path), { path, folder, named: !output, isOutput: false });
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      faults.push(...error.diagnostics);
      readmes.delete(resolve(folder, README));
    }
  }
  return [...readmes.values()];
}
