import { findingOf, type Path } from '@tfshape/core';
import { dereference, type Outline, retypedText } from '@tfshape/documents';
import { dataAt } from '@tfshape/hcl';
import type { Input, Problem } from '../input.js';
import { subjectOf } from '../json-schema/violation.js';
import type { Secrets } from '../report/secrets.js';
import type { ConvertedInput } from './variables.js';

/** Where text needs quotes, whoever writes `10.0` or `1e3` may well mean the number, and loses none of it. */
function isWholeWithPoint(node: Outline): boolean {
  return node.kind === 'scalar' && /^-?(?:0|[1-9]\d*)(?:\.0+|(?:\.\d+)?[eE]\+?\d)$/.test(node.typed ?? '');
}

/** Unquoted values that reach the module as a string other than the one typed: `no`, `1.10`, `0755`. */
export function findChangedText(
  input: Input,
  { written, resolved }: ConvertedInput,
  secrets: () => Secrets,
): Problem[] {
  const problems: Problem[] = [];
  const visit = (alias: Outline, path: Path): void => {
    const node = dereference(alias);
    if (node.kind === 'sequence') for (const [index, item] of node.items.entries()) visit(item, [...path, index]);
    if (node.kind === 'mapping') for (const [name, { value }] of node.members) visit(value, [...path, name]);
    const text = node.kind === 'scalar' ? retypedText(node) : undefined;
    // Unifying a collection of `any` comes after the defaults, and can make strings too.
    if (text === undefined || (dataAt(written, path) !== text && dataAt(resolved, path) !== text)) return;
    const message = `${subjectOf(path, secrets())} becomes ${secrets().hides(path) ? 'another text' : secrets().show(text, path)}, which is not what is written.`;
    const finding = findingOf('changed-text', message, 'Put it in double quotes.');
    const isYaml = input.layerOf(path).document.format === 'yaml';
    const severity = !isYaml && isWholeWithPoint(node) ? 'warning' : finding.severity;
    problems.push({ ...finding, severity, path, part: 'value', remedy: { kind: 'quote' } });
  };
  if (input.layers.every(({ document }) => !document.hasRetyped)) return problems;
  for (const name of Object.keys(written)) {
    const place = input.layerOf([name]).document.hasRetyped ? input.placeOf([name]) : undefined;
    if (place?.exact) visit(place.node, [name]);
  }
  return problems;
}
