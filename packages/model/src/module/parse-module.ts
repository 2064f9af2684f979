import { compareText, type Diagnostic, diagnose, InputError, type Source } from '@tfshape/core';
import { type Block, isIdentifier, parseHcl, problemFinding, stop } from '@tfshape/hcl';
import { namesRead, variablesRead } from '../code.js';
import type { Code, ModuleInterface, Variable } from '../shape.js';
import { type Argument, type ConfigurationFile, readCode, within } from './argument.js';
import { Comments } from './comments.js';
import { parseJsonConfiguration } from './json-syntax.js';
import { ReadGraph } from './read-graph.js';
import { argumentsOf, type Declaration, readVariable } from './variable.js';

/** The arguments of a `module` block that belong to Terraform. No variable may have their names. */
export const META_ARGUMENTS: readonly string[] = [
  'source',
  'version',
  'provider',
  'providers',
  'count',
  'for_each',
  'lifecycle',
  'depends_on',
  'locals',
];

/** Whether Terraform loads a file of this name as part of a module. */
export function isConfigurationFile(name: string): boolean {
  return /^[^.].*\.tf(?:\.json)?$/s.test(name);
}

function isOverride({ name }: Source): boolean {
  return /(?:^|[/\\_])override\.tf(?:\.json)?$/.test(name);
}

class ModuleReader {
  readonly diagnostics: Diagnostic[] = [];
  readonly declarations = new Map<string, Declaration>();
  readonly locals = new Map<string, Argument>();

  /** Keeps going after a refused declaration, so that one run reports them all. */
  collect<T>(read: () => T): T | undefined {
    try {
      return read();
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      this.diagnostics.push(...error.diagnostics);
      return undefined;
    }
  }

  add(source: Source): void {
    const isJson = source.name.endsWith('.json');
    const { body, comments, problems } = isJson ? parseJsonConfiguration(source) : parseHcl(source.text);
    this.diagnostics.push(...problems.map((problem) => diagnose(source, problem.range, problemFinding(problem))));
    const file = { source, isJson, comments: new Comments(source, comments) };
    for (const block of body.blocks) {
      if (block.type === 'variable') this.collect(() => within(file, () => this.#declare(block, file)));
      if (block.type === 'locals')
        for (const { name, value } of block.body.attributes) this.locals.set(name, { file, value });
    }
  }

  #declare(block: Block, file: ConfigurationFile): void {
    const [name, ...extra] = block.labels;
    if (name === undefined || extra.length > 0) stop(block.header, 'A variable block takes one label, its name.');
    if (!isIdentifier(name))
      stop(
        block.header,
        'A variable name starts with a letter or underscore, and holds only those, digits and hyphens.',
      );
    if (META_ARGUMENTS.includes(name))
      stop(block.header, `The name ${name} is reserved, because module blocks use it.`);
    const earlier = this.declarations.get(name);
    if (isOverride(file.source)) {
      if (!earlier) stop(block.header, `There is no variable ${name} to override.`);
      if (block.body.blocks[0])
        stop(block.body.blocks[0].header, 'An override file cannot add or change validation blocks.');
    } else if (earlier) {
      const { source } = earlier.file;
      stop(
        block.header,
        `The variable ${name} is already declared at ${source.name}:${source.position(earlier.block.start).line}.`,
      );
    }
    const declaration = earlier ?? { name, file, block, args: new Map() };
    this.declarations.set(name, declaration);
    for (const [key, argument] of argumentsOf(block, file)) declaration.args.set(key, argument);
  }
}

function refuseCycle(
  declarations: ReadonlyMap<string, Declaration>,
  variables: ReadonlyMap<string, Variable>,
  locals: ReadonlyMap<string, Code>,
): void {
  const graph = new ReadGraph();
  for (const [name, { conditions }] of variables) graph.add(name, variablesRead(conditions, locals));
  for (const { name, file, block } of declarations.values()) {
    if (!graph.reaches(graph.readBy(name), name)) continue;
    within(file, () =>
      stop(block.header, `The conditions of ${name} read a variable whose conditions lead back to it.`),
    );
  }
}

/**
 * The interface that a module's `.tf` and `.tf.json` files declare.
 * Throws an `InputError` with every declaration that Terraform would refuse.
 */
export function parseModule(sources: readonly Source[], title?: string): ModuleInterface {
  const reader = new ModuleReader();
  const inLoadOrder = sources.toSorted(
    (a, b) => Number(isOverride(a)) - Number(isOverride(b)) || compareText(a.name, b.name),
  );
  for (const source of inLoadOrder) if (/\b(?:variable|locals)\b/.test(source.text)) reader.add(source);
  // After a syntax error, names seem undeclared only because their blocks could not be read.
  if (reader.diagnostics.some(({ code }) => code !== 'invalid-module')) throw new InputError(reader.diagnostics);

  const variables = new Map<string, Variable>();
  for (const [name, declaration] of reader.declarations) {
    const variable = reader.collect(() =>
      readVariable(declaration, { var: reader.declarations, local: reader.locals }),
    );
    if (variable) variables.set(name, variable);
  }
  if (reader.diagnostics.length > 0) throw new InputError(reader.diagnostics);

  const allLocals = new Map([...reader.locals].map(([name, argument]): [string, Code] => [name, readCode(argument)]));
  const codes = [...variables.values()].flatMap(({ conditions }) =>
    conditions.flatMap(({ test, message }) => [test, message]),
  );
  const needed = namesRead(codes, 'local', allLocals);
  const locals = new Map([...allLocals].filter(([name]) => needed.has(name)));
  refuseCycle(reader.declarations, variables, locals);
  return { kind: 'object', title, isTerraform: true, attributes: variables, locals, constraints: [] };
}
