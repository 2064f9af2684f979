import { memoize, type Source } from '@tfshape/core';
import { printData } from '@tfshape/hcl';
import { type ModuleInterface, parseModule, redact, type Shape } from '@tfshape/model';
import { baseName, type Facts, type Link } from './facts.js';
import type { MarkdownOutline } from './markdown.js';
import type { TableOptions } from './marks.js';
import { DocumentedFile } from './module-facts.js';

/** What a README documents: a module, or a schema. */
export interface Subject {
  facts(options: TableOptions, readme: MarkdownOutline | undefined): Facts;
  /** Needed only for the reference style. */
  interface(options: TableOptions): ModuleInterface;
}

export interface ModuleFolder {
  /** The `.tf` and `.tf.json` files. */
  readonly paths: readonly string[];
  /** Called only for the files that the tables need. */
  load(path: string): Source;
  /** The names of those that are symbolic links. The table of files leaves them out. */
  readonly links?: ReadonlySet<string>;
  readonly recipes?: readonly Link[];
  /** The path from the README to a fixture that one of its examples names. */
  readonly findFixture?: (name: string) => string;
}

const DECLARES = { variable: /^[ \t]*variable\b/m, output: /^[ \t]*output\b/m };

/** tfdoc looks only in files named for their content. A module that has none may declare things anywhere. */
function declaringPaths(paths: readonly string[], kind: keyof typeof DECLARES): readonly string[] {
  const pattern = new RegExp(`^(?:local-.*)?${kind}s.*tf$`);
  const usual = paths.filter((path) => pattern.test(baseName(path)));
  return (usual.length > 0 ? usual : paths).filter((path) => !/(?:^|_)override\.tf$/.test(baseName(path)));
}

function fixtureNames({ fences }: MarkdownOutline): string[] {
  const directives = fences
    .filter(({ language }) => language === 'hcl')
    .map(({ content }) => /^ *# *tftest\S*(.*)$/m.exec(content)?.[1] ?? '');
  return directives.flatMap((directive) => /\sfixtures=(\S+)/.exec(directive)?.[1]?.split(',') ?? []);
}

export function moduleSubject({ paths, load, links, recipes = [], findFixture }: ModuleFolder): Subject {
  const sourceAt = memoize(load);
  const fileAt = memoize((path: string) => new DocumentedFile(sourceAt(path)));
  const included = ({ excludeFiles = [] }: TableOptions): string[] =>
    paths.filter((path) => !excludeFiles.includes(baseName(path)));
  return {
    interface: (options) => parseModule(included(options).map(sourceAt)),
    facts(options, readme) {
      const native = included(options).filter((path) => path.endsWith('.tf'));
      const declaring = (kind: keyof typeof DECLARES): DocumentedFile[] =>
        declaringPaths(native, kind)
          .filter((path) => DECLARES[kind].test(sourceAt(path).text))
          .map(fileAt);
      const fixtures = readme && findFixture ? [...new Set(fixtureNames(readme))].map(findFixture) : [];
      return {
        variables: declaring('variable').flatMap((file) => file.variables()),
        outputs: declaring('output').flatMap((file) => file.outputs()),
        files: options.files
          ? native.filter((path) => !links?.has(baseName(path))).map((path) => fileAt(path).summary())
          : [],
        recipes,
        fixtures: fixtures.sort().map((target) => ({ title: baseName(target), target })),
      };
    },
  };
}

/** A type as tfdoc abbreviates it: an object's attributes are on lines of their own. */
function typeText(shape: Shape): string {
  if ('element' in shape) return `${shape.kind}(${typeText(shape.element)})`;
  if (shape.kind === 'tuple') return `tuple([${shape.elements.map(typeText).join(', ')}])`;
  return shape.kind === 'object' ? `object({${shape.attributes.size > 0 ? '\n' : ''}})` : shape.kind;
}

export function schemaSubject(module: ModuleInterface): Subject {
  const variables = [...module.attributes].map(([name, { shape, required, default: fallback }]) => ({
    name,
    description: shape.description ?? '',
    sensitive: Boolean(shape.sensitive),
    type: typeText(shape),
    default: required ? undefined : printData(redact(fallback, shape)),
  }));
  return { interface: () => module, facts: () => ({ variables, outputs: [], files: [], recipes: [], fixtures: [] }) };
}
