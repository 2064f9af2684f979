import { existsSync } from 'node:fs';
import { basename, dirname, join, relative, resolve, sep } from 'node:path';
import { findingOf, InputError } from '@tfshape/core';
import { diskHost, loadSource } from '@tfshape/core/node';
import { moduleFilesIn } from '@tfshape/model';
import type { Link } from './facts.js';
import { moduleSubject, type Subject } from './subject.js';

export { CONFIG_NAMES, DocsProject } from './terraform-docs/node.js';

export const FABRIC_URL = 'https://github.com/GoogleCloudPlatform/cloud-foundation-fabric/blob/master';

function loadRecipe(folder: string, name: string, repositoryUrl: string): Link[] {
  const path = join(folder, name, 'README.md');
  if (!existsSync(path)) return [];
  const title = /^#\s*(.*?)\r?$/m.exec(loadSource(path).text)?.[1];
  if (title === undefined)
    throw InputError.in(path, findingOf('invalid-readme', 'A recipe needs a heading, which becomes its title.'));
  return [{ title, target: `${repositoryUrl.replace(/\/$/, '')}/modules/${basename(resolve(folder))}/${name}` }];
}

/** Fixtures are named from the `tests` folder of the repository, which is somewhere above the module. */
function findFixture(folder: string, name: string): string {
  for (let root = resolve(folder); ; root = dirname(root)) {
    const path = join(root, 'tests', name);
    if (existsSync(path)) return relative(folder, path).replaceAll(sep, '/');
    if (root === dirname(root)) {
      throw InputError.in(
        join(folder, 'README.md'),
        findingOf('invalid-readme', `An example names the fixture ${name}, and no tests folder above it has one.`),
      );
    }
  }
}

/** The module in a folder. Links to its `recipe-*` folders start with `repositoryUrl`. */
export function loadSubject(folder: string, repositoryUrl: string = FABRIC_URL): Subject {
  const entries = diskHost.list(folder);
  // A link to a file that is generated later leads nowhere in a fresh checkout.
  const present = entries.filter(({ kind }) => kind === 'file');
  // tfdoc reads the `.tf` file, where OpenTofu would read its twin.
  const isTwin = (name: string): boolean =>
    name.includes('.tofu') && present.some((other) => other.name === name.replace('.tofu', '.tf'));
  const files = moduleFilesIn({ ...diskHost, list: () => present.filter(({ name }) => !isTwin(name)) }, folder);
  if (files.length === 0) {
    const finding = findingOf(
      'invalid-module',
      `There is no .tf file in ${folder} to fill the tables from.`,
      'Name the interface with --schema or --module.',
    );
    throw InputError.in(folder, finding);
  }
  const hasRecipes = basename(dirname(resolve(folder))) === 'modules';
  const recipes = entries.filter((entry) => hasRecipes && entry.name.startsWith('recipe-')).map(({ name }) => name);
  return moduleSubject({
    paths: files,
    load: (path) => loadSource(path),
    links: new Set(entries.filter(({ isLink }) => isLink).map(({ name }) => name)),
    recipes: recipes.sort().flatMap((name) => loadRecipe(folder, name, repositoryUrl)),
    findFixture: (name) => findFixture(folder, name),
  });
}
