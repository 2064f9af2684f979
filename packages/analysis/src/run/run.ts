import { type Diagnostic, findingOf, START_OF_FILE } from '@tfshape/core';
import { isRecord, literalValue, member, UNKNOWN, type Value } from '@tfshape/hcl';
import { Site, withOrigin } from '@tfshape/hcl/origins';
import { type Module, typeOf } from '@tfshape/model';
import { checkArguments } from '../findings/arguments.js';
import { explainIncidents } from '../findings/incidents.js';
import { findMissedFiles } from '../findings/missed-files.js';
import { Suspicions } from '../findings/suspicions.js';
import { findUnreadKeys } from '../findings/unread.js';
import type { RunOptions, Surroundings, Unchecked } from '../surroundings.js';
import { Context, type Purpose, RunStopped } from './context.js';
import { Instance } from './instance.js';
import { type Converted, type Supplier, Variables } from './variables.js';

/** What one run of a root module found. */
export interface Run {
  readonly diagnostics: readonly Diagnostic[];
  readonly unchecked: readonly Unchecked[];
  /** The files that it loads, and those that a glob just misses. */
  readonly dataFiles: readonly string[];
  /** For `unreadKeys`, since another run may read what this one does not. */
  readonly suspicions: Suspicions;
}

/** A later file replaces whole variables of earlier ones, and all of them replace `inputs`. */
function rootSupplier(context: Context): Supplier {
  const { options, purpose, root, files } = context;
  const values = new Map(options.inputs);
  for (const document of options.varFiles ?? []) {
    const { data } = document;
    const { site } = files.adopt(document);
    for (const name of root.variables.keys()) {
      // What a file that cannot be read would set is not known.
      const given = isRecord(data) ? member(data, name) : UNKNOWN;
      if (given !== undefined) values.set(name, withOrigin(literalValue(given), site.child(name)));
    }
  }
  return {
    given: (name) => values.get(name),
    placeOf: () => undefined,
    unset(name, variable, fallback): Value {
      const type = typeOf(variable.shape);
      if (options.isComplete && !variable.required) return fallback;
      const site = new Site(variable, type, true);
      context.variableSites.set(name, site);
      return withOrigin(purpose.ignoresDefaults ? { type, data: UNKNOWN } : fallback, site);
    },
  };
}

function evaluateRoot(context: Context): void {
  const { root: module, options } = context;
  const supplier = rootSupplier(context);
  const root = new Instance(context, module, {
    names: [],
    prefix: '',
    scope: {},
    entries: [],
    variables: (instance) => new Variables(instance, supplier),
  });
  const converted = new Map<string, Converted>();
  for (const [name, { required }] of module.interface.attributes) {
    const given = root.variables.converted(name);
    const block = module.variables.get(name);
    if (given) converted.set(name, given);
    else if (required && block && options.isComplete && context.purpose.previews)
      context.incomplete.push({ address: `var.${name}`, reason: 'It is required, and no file sets it.' });
  }
  checkArguments(root, { declared: module.interface, module, converted, scope: {}, isEntered: true });
  root.variables.validate(false);
  if (options.follows === false) root.checkCalls();
  else root.finish(true);
  context.idleCode.settle();
}

/** Evaluates all of a configuration. Its findings are not yet worked out. */
export function evaluateConfiguration(
  root: Module,
  surroundings: Surroundings,
  options: RunOptions,
  purpose: Purpose,
): Context {
  const context = new Context(root, surroundings, options, purpose);
  try {
    evaluateRoot(context);
  } catch (error) {
    // The limits keep the stack shallow one by one, but not all together.
    const [source] = root.sources;
    if (error instanceof RangeError && source)
      context.findings.add(
        { source, range: START_OF_FILE },
        findingOf('limit', 'The configuration nests expressions and references too deeply.'),
      );
    else if (!(error instanceof RunStopped)) throw error;
    context.isPartial = true;
    context.isStopped = true;
  }
  return context;
}

export function concludeRun(context: Context): Run {
  const { files, findings, misspellings } = context;
  misspellings.add(findUnreadKeys(context));
  explainIncidents(context);
  for (const judge of context.afterwards) judge();
  context.references.report(context);
  for (const { document, isLive } of files.decoded)
    if (isLive && document.data !== undefined) findings.addNotes(document);
  const missed = findMissedFiles(context);
  return {
    diagnostics: findings.diagnostics(),
    unchecked: [...context.unchecked.values()],
    dataFiles: [...files.loaded, ...missed.map(({ file }) => file)],
    suspicions: new Suspicions(context, misspellings.unblamed, missed),
  };
}

/** Runs a root module with no provider, and reports what its inputs and its data files get wrong. */
export function runConfiguration(root: Module, surroundings: Surroundings, options: RunOptions = {}): Run {
  return concludeRun(evaluateConfiguration(root, surroundings, options, {}));
}
