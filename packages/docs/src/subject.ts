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
  readonly sources: readonly Source[];
  /** The names of those that are symbolic links. The table of files leaves them out. */
  readonly links?: ReadonlySet<string>;
  readonly recipes?: readonly Link[];
  /** The path from the README to a fixture that one of its examples names. */
  readonly findFixture?: (name: string) => string;
}

const DECLARES = { variable: /^\s*variable\b/m, output: /^\s*output\b/m };

/** tfdoc looks only in files named for their content. A module that has none may declare things anywhere. */
function declaringFiles(sources: readonly Source[], kind: keyof typeof DECLARES): readonly Source[] {
  const usual = sources.filter(({ name }) => new RegExp(`^(?:local-.*)?${kind}s.*tf$`).test(baseName(name)));
  return (usual.length > 0 ? usual : sources).filter(
    ({ name, text }) => !/(?:^|_)override\.tf$/.test(baseName(name)) && DECLARES[kind].test(text),
  );
}

function fixtureNames({ fences }: MarkdownOutline): string[] {
  const directives = fences
    .filter(({ language }) => language === 'hcl')
    .map(({ content }) => /^ *# *tftest\S*(.*)$/m.exec(content)?.[1] ?? '');
  return directives.flatMap((directive) => /\sfixtures=(\S+)/.exec(directive)?.[1]?.split(',') ?? []);
}

export function moduleSubject({ sources, links, recipes = [], findFixture }: ModuleFolder): Subject {
  const read = memoize((source: Source) => new DocumentedFile(source));
  const included = ({ excludeFiles = [] }: TableOptions): Source[] =>
    sources.filter(({ name }) => !excludeFiles.includes(baseName(name)));
  return {
    interface: (options) => parseModule(included(options)),
    facts(options, readme) {
      const native = included(options).filter(({ name }) => name.endsWith('.tf'));
      const fixtures = new Set(readme && findFixture ? fixtureNames(readme).map(findFixture) : []);
      return {
        variables: declaringFiles(native, 'variable').flatMap((source) => read(source).variables()),
        outputs: declaringFiles(native, 'output').flatMap((source) => read(source).outputs()),
        files: options.files
          ? native.filter(({ name }) => !links?.has(baseName(name))).map((source) => read(source).summary())
          : [],
        recipes,
        fixtures: [...fixtures].sort().map((target) => ({ title: baseName(target), target })),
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
