import { lazy, type Range, type Source } from '@tfshape/core';
import type { Mapping } from '@tfshape/documents';
import { composeDocument, type Document, ExpressionOutliner, type Note, unreadableDocument } from '@tfshape/documents';
import {
  attributeNamed,
  type Block,
  dataAt,
  Evaluator,
  FUNCTIONS,
  literalString,
  type ObjectType,
  parseHcl,
  problemFinding,
  UNKNOWN,
  UNKNOWN_VALUE,
} from '@tfshape/hcl';
import { OPAQUE, type Origin, originOf } from '@tfshape/hcl/origins';
import { META_ARGUMENTS, type ModuleInterface, typeOf } from '@tfshape/model';
import { Input } from './input.js';
import { writtenKeyOf } from './origins/blame.js';
import { droppedKeysOf, FitWalk } from './origins/fit.js';
import type { PlacedFinding } from './report/reporter.js';
import type { Secrets } from './report/secrets.js';
import { explainIssues } from './terraform/variables.js';

export interface ModuleCall {
  readonly name: string;
  readonly block: Block;
  /** The `source` argument, when it is a plain string. */
  readonly address: string | undefined;
  readonly addressRange: Range;
  /** The arguments. References, and what is computed from them, are unknown. */
  document(): Document;
  /** Every argument, Terraform's own included. */
  outline(): Mapping;
}

/** A call's data is unknown wherever code computes it, but origins still lead to the objects written there. */
export interface CallDocument extends Document {
  originsOfArguments(): [string, Origin][];
}

function callEvaluator(): Evaluator {
  return new Evaluator({ functions: FUNCTIONS, resolve: () => UNKNOWN_VALUE });
}

function readCall(source: Source, block: Block): CallDocument {
  const notes: Note[] = [];
  const outliner = new ExpressionOutliner(source, callEvaluator(), (_, path, failure) => {
    if (failure?.limit) notes.push({ range: failure.range, finding: { ...problemFinding(failure), path } });
  });
  const args = block.body.attributes.filter(({ name }) => !META_ARGUMENTS.includes(name));
  return {
    ...composeDocument(source, 'module-call', outliner.body(args, block.body), notes),
    header: block.header,
    originsOfArguments: () => {
      const evaluator = new Evaluator({ functions: FUNCTIONS, resolve: () => UNKNOWN_VALUE, observer: {} });
      return args.map(({ name, value }) => [name, originOf(evaluator.evaluate(value, undefined, { source }))]);
    },
  };
}

/** The `module` blocks of a `.tf` file. If it has syntax errors, `unreadable` holds them. */
export function readModuleCalls(source: Source): {
  readonly calls: readonly ModuleCall[];
  readonly unreadable?: Document;
} {
  const { body, problems } = parseHcl(source.text);
  const calls = body.blocks
    .filter(({ type }) => type === 'module')
    .map((block): ModuleCall => {
      const address = attributeNamed(block.body, 'source')?.value;
      return {
        name: block.labels[0] ?? '',
        block,
        address: literalString(address),
        addressRange: address ?? block.header,
        document: lazy(() => readCall(source, block)),
        outline: () => new ExpressionOutliner(source, callEvaluator()).body(block.body.attributes, block.body),
      };
    });
  return problems.length > 0 ? { calls, unreadable: unreadableDocument(source, 'module-call', problems) } : { calls };
}

/** A `.tf` file as one list of its calls' arguments, for what concerns the whole text. */
export function readConfigurationAsValues(source: Source): Document {
  const { calls, unreadable } = readModuleCalls(source);
  const items = calls.map((call) => call.outline());
  return (
    unreadable ?? composeDocument(source, 'module-call', { kind: 'sequence', start: 0, end: source.text.length, items })
  );
}

export function isCallDocument(document: Document): document is CallDocument {
  return 'originsOfArguments' in document;
}

/** The undeclared keys in what the data does not show, such as the branches of a conditional. */
export function droppedInExpressions(
  document: CallDocument,
  module: ModuleInterface,
  secrets: Secrets,
): PlacedFinding[] {
  const findings: PlacedFinding[] = [];
  const context = { module, advise: undefined, secrets: () => secrets };
  const walk = new FitWalk((origin, fit) => {
    if (origin.kind !== 'built' || dataAt(document.data, fit.path) !== UNKNOWN) return;
    for (const name of droppedKeysOf(origin, fit)) {
      const issue = { kind: 'dropped', path: [...fit.path, name], parent: typeOf(fit.shape) as ObjectType } as const;
      const { range } = writtenKeyOf(origin, name) ?? origin;
      for (const finding of explainIssues(context, new Input({}, OPAQUE), [issue], true))
        findings.push({ document, range, finding });
    }
  });
  for (const [name, origin] of document.originsOfArguments()) {
    const shape = module.attributes.get(name)?.shape;
    if (shape) walk.walk(origin, { shape, path: [name], isSure: true });
  }
  return findings;
}
