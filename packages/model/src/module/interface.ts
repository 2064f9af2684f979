import type { Diagnostic } from '@tfshape/core';
import { referencesOf } from '@tfshape/hcl';
import { variablesRead } from '../code.js';
import type { Code, ModuleInterface, Output, Variable } from '../shape.js';
import { readCode } from './argument.js';
import type { Declarations } from './declarations.js';
import { Faults } from './faults.js';
import type { ModuleBlock } from './module.js';
import { ReadGraph } from './read-graph.js';
import { constantText, isTrue, readRequirements } from './requirements.js';
import { readVariable } from './variable.js';

/** The locals that the conditions read, directly or not, in the order of their declaration. */
function localsRead(variables: Iterable<Variable>, { locals }: Declarations, faults: Faults): Map<string, Code> {
  const conditions = [...variables].flatMap((variable) => variable.conditions);
  const pending = new Set(conditions.flatMap(({ test, message }) => [test.expression, message.expression]));
  for (const expression of pending) {
    for (const { root, name } of referencesOf(expression)) {
      const local = root === 'local' && name !== undefined && locals.get(name);
      if (local) pending.add(local.value);
    }
  }
  const codes = new Map<string, Code>();
  for (const [name, local] of locals) {
    const code = pending.has(local.value) && faults.collect(() => readCode(local));
    if (code) codes.set(name, code);
  }
  return codes;
}

function refuseCycle({ attributes, locals }: ModuleInterface, { variables }: Declarations, faults: Faults): void {
  const graph = new ReadGraph();
  for (const [name, { conditions }] of attributes) graph.add(name, variablesRead(conditions, locals));
  for (const [name, { source, header }] of variables) {
    if (!graph.reaches(graph.readBy(name), name)) continue;
    faults.refuse(source, header, `The conditions of ${name} read a variable whose conditions lead back to it.`);
    return;
  }
}

function readOutput({ arguments: args }: ModuleBlock): Output {
  const text = (name: string): string | undefined => constantText(args.get(name)?.value)?.replaceAll('\r\n', '\n');
  return {
    description: text('description'),
    deprecated: text('deprecated'),
    sensitive: isTrue(args.get('sensitive')),
    ephemeral: isTrue(args.get('ephemeral')),
  };
}

export interface InterfaceReading {
  readonly interface: ModuleInterface;
  readonly diagnostics: readonly Diagnostic[];
}

export function readInterface(declarations: Declarations, title: string | undefined): InterfaceReading {
  const faults = new Faults();
  const attributes = new Map<string, Variable>();
  for (const [name, block] of declarations.variables) {
    const variable = faults.collect(() => readVariable(name, block, declarations, faults));
    if (variable) attributes.set(name, variable);
  }
  const locals = localsRead(attributes.values(), declarations, faults);
  const read: ModuleInterface = {
    kind: 'object',
    title,
    isTerraform: true,
    attributes,
    locals,
    constraints: [],
    outputs: new Map([...declarations.outputs].map(([name, block]) => [name, readOutput(block)])),
    requires: readRequirements(declarations),
  };
  refuseCycle(read, declarations, faults);
  return { interface: read, diagnostics: [...declarations.variableFaults.diagnostics, ...faults.diagnostics] };
}
