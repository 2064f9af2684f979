import { type Diagnostic, diagnose, type Range, type Source } from '@tfshape/core';
import { type Block, isIdentifier, parseHcl, problemFinding } from '@tfshape/hcl';
import { RESERVED_NAMES } from './calls.js';
import { Comments } from './comments.js';
import { Faults } from './faults.js';
import { isJsonSyntax, isOverride } from './files.js';
import { parseJsonConfiguration } from './json-syntax.js';
import type { Argument, ModuleBlock } from './module.js';
import { aliasOf, mergeBlocks, withoutSettings } from './overrides.js';

const NEVER_OVERRIDDEN: readonly string[] = ['moved', 'removed', 'import', 'check'];
const CONDITION_BLOCKS: readonly string[] = ['validation', 'precondition', 'postcondition'];

function toModuleBlock({ type, labels, header, body, start, end }: Block, source: Source): ModuleBlock {
  const args = new Map<string, Argument>();
  for (const { name, nameRange, value } of body.attributes) args.set(name, { name, source, nameRange, value });
  const blocks = body.blocks.map((block) => toModuleBlock(block, source));
  return { type, labels, source, header, range: { start, end }, arguments: args, blocks };
}

function printPlace(source: Source, { start }: Range): string {
  return `${source.name}:${source.position(start).line}`;
}

function conditionIn({ blocks }: ModuleBlock): ModuleBlock | undefined {
  const candidates = blocks.flatMap((block) => (block.type === 'lifecycle' ? block.blocks : [block]));
  return candidates.find(({ type }) => CONDITION_BLOCKS.includes(type));
}

/** The blocks of a module's files, by name, with overrides applied. */
export class Declarations {
  readonly variables = new Map<string, ModuleBlock>();
  readonly locals = new Map<string, Argument>();
  readonly outputs = new Map<string, ModuleBlock>();
  readonly resources = new Map<string, ModuleBlock>();
  readonly calls = new Map<string, ModuleBlock>();
  others: ModuleBlock[] = [];
  readonly comments = new Map<Source, Comments>();
  readonly syntaxErrors: Diagnostic[] = [];
  /** Kept apart, because only these make the interface unusable. */
  readonly variableFaults = new Faults();
  readonly otherFaults = new Faults();

  /** `sources` are in load order. */
  constructor(sources: readonly Source[], unread?: (source: Source) => ReadonlySet<string>) {
    for (const source of sources) {
      const { body, comments, problems } = isJsonSyntax(source)
        ? parseJsonConfiguration(source)
        : parseHcl(source.text, unread?.(source));
      for (const problem of problems) this.syntaxErrors.push(diagnose(source, problem.range, problemFinding(problem)));
      this.comments.set(source, new Comments(source, comments));
      const overrides = isOverride(source);
      for (const block of body.blocks) this.#add(toModuleBlock(block, source), overrides);
    }
  }

  #add(block: ModuleBlock, overrides: boolean): void {
    switch (block.type) {
      case 'variable':
        if (this.#hasLabels(block, 1) && this.#hasVariableName(block))
          this.#declare(this.variables, 'variable', block, overrides);
        break;
      case 'output':
        if (this.#hasLabels(block, 1)) this.#declare(this.outputs, 'output', block, overrides);
        break;
      case 'module':
        if (this.#hasLabels(block, 1)) this.#declare(this.calls, 'module call', block, overrides);
        break;
      case 'resource':
      case 'data':
      case 'ephemeral':
        if (this.#hasLabels(block, 2)) this.#declare(this.resources, 'resource', block, overrides);
        break;
      case 'locals':
        for (const local of block.arguments.values()) this.#declareLocal(local, overrides);
        break;
      default:
        if (overrides) this.#overrideOther(block);
        else this.others.push(block);
    }
  }

  #refuse(block: ModuleBlock, message: string, at: Range = block.header): void {
    (block.type === 'variable' ? this.variableFaults : this.otherFaults).refuse(block.source, at, message);
  }

  #hasLabels(block: ModuleBlock, count: 1 | 2): boolean {
    if (block.labels.length === count) return true;
    const article = /^[aeiou]/.test(block.type) ? 'An' : 'A';
    const labels = count === 1 ? 'one label, its name' : 'two labels, its type and its name';
    this.#refuse(block, `${article} ${block.type} block takes ${labels}.`);
    return false;
  }

  #hasVariableName(block: ModuleBlock): boolean {
    const [name = ''] = block.labels;
    if (!isIdentifier(name))
      this.#refuse(
        block,
        'A variable name starts with a letter or underscore, and holds only those, digits and hyphens.',
      );
    else if (RESERVED_NAMES.includes(name))
      this.#refuse(block, `The name ${name} is reserved, because module blocks use it.`);
    else return true;
    return false;
  }

  #declare(declared: Map<string, ModuleBlock>, noun: string, block: ModuleBlock, overrides: boolean): void {
    const prefix = block.type === 'data' || block.type === 'ephemeral' ? `${block.type}.` : '';
    const name = prefix + block.labels.join('.');
    const earlier = declared.get(name);
    if (earlier && overrides) {
      if (this.#mayOverride(block)) declared.set(name, mergeBlocks(earlier, block));
    } else if (earlier) {
      this.#refuse(block, `The ${noun} ${name} is already declared at ${printPlace(earlier.source, earlier.header)}.`);
    } else if (overrides) {
      this.#refuse(block, `There is no ${noun} ${name} to override.`);
    } else {
      declared.set(name, block);
    }
  }

  #mayOverride(block: ModuleBlock): boolean {
    const condition = conditionIn(block);
    const dependencies = block.arguments.get('depends_on');
    if (condition)
      this.#refuse(block, `An override file cannot add or change ${condition.type} blocks.`, condition.header);
    else if (dependencies && !(dependencies.value.kind === 'tuple' && dependencies.value.items.length === 0))
      this.#refuse(block, 'An override file cannot set depends_on.', dependencies.nameRange);
    else return true;
    return false;
  }

  #declareLocal(local: Argument, overrides: boolean): void {
    const { name, source, nameRange } = local;
    const earlier = this.locals.get(name);
    if (earlier && !overrides) {
      const place = printPlace(earlier.source, earlier.nameRange);
      this.otherFaults.refuse(source, nameRange, `The local value ${name} is already declared at ${place}.`);
      return;
    }
    if (!earlier && overrides)
      this.otherFaults.refuse(source, nameRange, `There is no local value ${name} to override.`);
    this.locals.set(name, local);
  }

  #overrideOther(block: ModuleBlock): void {
    if (NEVER_OVERRIDDEN.includes(block.type)) {
      this.#refuse(block, `An override file cannot hold ${block.type} blocks.`);
      return;
    }
    if (block.type === 'terraform') {
      this.others = this.others.map((other) => (other.type === 'terraform' ? withoutSettings(other, block) : other));
      this.others.push(block);
      return;
    }
    const identify = (other: ModuleBlock): string => [other.type, ...other.labels, aliasOf(other)].join('.');
    const index = this.others.findIndex((other) => identify(other) === identify(block));
    const base = this.others[index];
    if (base) this.others[index] = mergeBlocks(base, block);
    else if (aliasOf(block) === undefined) this.others.push(block);
    else this.#refuse(block, `There is no ${block.type} with the alias ${aliasOf(block)} to override.`);
  }
}
