import { homedir } from 'node:os';
import { basename, dirname, isAbsolute, join, relative, resolve, sep } from 'node:path';
import { type Host, memoize } from '@tfshape/core';
import { diskHost } from '@tfshape/core/node';
import { loadModuleFrom } from '@tfshape/model';
import { assertParsed } from '../subject.js';
import type { DocumentedModule } from './content.js';
import { DocsConfig, type Written } from './settings.js';

export const CONFIG_NAMES: readonly string[] = ['.terraform-docs.yml', '.terraform-docs.yaml'];

function isWithin(folder: string, path: string): boolean {
  const way = relative(folder, path);
  return way.split(sep)[0] !== '..' && !isAbsolute(way);
}

/** From `folder` up to the top of its repository. Outside one, the working folder stands in for the top. */
function foldersAbove(host: Host, folder: string): string[] {
  const folders = [resolve(folder)];
  for (const current of folders) {
    if (host.kindOf(join(current, '.git'))) return folders;
    if (dirname(current) !== current) folders.push(dirname(current));
  }
  return folders.filter((current, index) => index === 0 || isWithin(resolve(), current));
}

/** Finds terraform-docs' configuration for modules, and reads what it names. */
export class DocsProject {
  readonly #host: Host;
  readonly #named: string | undefined;
  readonly #read = memoize((path: string) => new DocsConfig(this.#host.load(path)));
  readonly #configIn = memoize((folder: string): DocsConfig | undefined => {
    const candidates = [folder, join(folder, '.config')].flatMap((place) =>
      CONFIG_NAMES.map((name) => join(place, name)),
    );
    const path = candidates.find((candidate) => this.#host.kindOf(candidate) === 'file');
    return path === undefined ? undefined : this.#read(relative('', path));
  });

  /** `named` is a configuration file that serves every module. */
  constructor(named?: string, host: Host = diskHost) {
    this.#named = named;
    this.#host = host;
  }

  /** The one in the module's own folder. */
  ownConfig(folder: string): DocsConfig | undefined {
    return this.#named === undefined ? this.#configIn(resolve(folder)) : undefined;
  }

  /** terraform-docs looks in the module, the working folder and the home folder. A whole tree needs those between too. */
  configFor(folder: string): DocsConfig | undefined {
    if (this.#named !== undefined) return this.#read(this.#named);
    for (const place of [...foldersAbove(this.#host, folder), resolve(), join(homedir(), '.tfdocs.d')]) {
      const config = this.#configIn(place);
      if (config) return config;
    }
    return undefined;
  }

  /** The file at a path from a module. A configuration may come with a pull request, so it reaches nothing outside the repository. */
  pathFrom(folder: string, path: string, by: Written): string {
    const host = this.#host;
    const target = resolve(folder, path);
    let existing = target;
    while (!host.realPath(existing)) {
      const parent = dirname(existing);
      const isDeadLink =
        host.kindOf(parent) === 'folder' && host.list(parent).some(({ name }) => name === basename(existing));
      if (isDeadLink || parent === existing) by.refuse(`${path} leads nowhere.`);
      existing = parent;
    }
    const top = host.realPath(foldersAbove(host, folder).at(-1) ?? folder) ?? folder;
    const real = join(host.realPath(existing) ?? existing, relative(existing, target));
    if (!isWithin(top, real) || relative(top, real).toLowerCase().split(sep).includes('.git'))
      by.refuse(`${path} is not among the files of this repository.`);
    return relative('', target);
  }

  documented(folder: string): DocumentedModule {
    const host = this.#host;
    const lock = join(folder, '.terraform.lock.hcl');
    return {
      module: assertParsed(loadModuleFrom(host, folder)),
      lock: host.kindOf(lock) === 'file' ? host.load(lock) : undefined,
      load: (path, by) => {
        const found = this.pathFrom(folder, path, by);
        return host.kindOf(found) === 'file' ? host.load(found) : by.refuse(`There is no file ${path} in ${folder}.`);
      },
    };
  }
}
