import { memoizeWeakly, type Range, type Source } from '@tfshape/core';
import { attributeNamed, Evaluator, parseHcl } from '@tfshape/hcl';
import { ExpressionOutliner } from '../expression.js';
import { readJson } from '../json.js';
import type { Entry, Outline } from '../outline.js';

/** The arguments of one `module` block, or Terragrunt's `inputs`. */
export interface CodeInputs {
  readonly header: Range;
  readonly root: Outline;
}

function inNativeSyntax(source: Source): CodeInputs[] {
  const { body } = parseHcl(source.text);
  const outliner = new ExpressionOutliner(source, new Evaluator());
  const calls = body.blocks
    .filter(({ type }) => type === 'module')
    .map(({ header, body: args }) => ({ header, root: outliner.body(args.attributes, args) }));
  const inputs = attributeNamed(body, 'inputs');
  return inputs ? [...calls, { header: inputs.nameRange, root: outliner.value(inputs.value, []) }] : calls;
}

function inJsonSyntax(source: Source): CodeInputs[] {
  const entriesOf = (node: Outline | undefined): readonly Entry[] => (node?.kind === 'mapping' ? node.entries : []);
  return entriesOf(readJson(source, 'json').outline())
    .flatMap(({ name, value }) => (name === 'module' ? entriesOf(value) : []))
    .map(({ key, value }) => ({ header: key, root: value }));
}

const inputsIn = memoizeWeakly((source: Source) =>
  (/\.json$/i.test(source.name) ? inJsonSyntax : inNativeSyntax)(source),
);

/** A file of code may hold several inputs. This is the one that a range lies in. */
export function inputsAround(source: Source, { start }: Range): CodeInputs | undefined {
  return inputsIn(source).find(({ header, root }) => header.start <= start && start < root.end);
}
