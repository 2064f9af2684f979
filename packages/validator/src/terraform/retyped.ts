import { type Finding, findingOf, type Path } from '@tfshape/core';
import { dereference, retypedText } from '@tfshape/documents';
import { childrenOf, type Data, dataAt, isNumeric, scalarText } from '@tfshape/hcl';
import type { Origin } from '@tfshape/hcl/origins';
import type { Input, Problem } from '../input.js';
import { subjectOf } from '../json-schema/violation.js';
import { holderOf } from '../origins/blame.js';
import { documentOf, outlineAt } from '../origins/place.js';
import type { Secrets } from '../report/secrets.js';

/** Where text needs quotes, whoever writes `10.0` or `1e3` may well mean the number, and loses none of it. */
const WHOLE_WITH_POINT = /^-?(?:0|[1-9]\d*)(?:\.0+|(?:\.\d+)?[eE]\+?\d)$/;

/** The paths of the numbers and bools that a conversion has made strings of. */
export function pathsMadeText(before: Data | undefined, after: Data | undefined, path: Path = []): Path[] {
  if (before === after) return [];
  if (typeof after === 'string') return scalarText(before) === after ? [path] : [];
  return childrenOf(before).flatMap(([step, child]) =>
    typeof child === 'string' ? [] : pathsMadeText(child, dataAt(after, [step]), [...path, step]),
  );
}

/** An unquoted scalar as it was typed, and whether its file would take text without quotes. */
function typedAt(origin: Origin): { typed: string | undefined; value: Data; isYaml: boolean } | undefined {
  const holder = holderOf(origin);
  if (holder.kind === 'literal' && isNumeric(holder.data)) {
    const typed = holder.source?.slice(holder.range);
    return typed && /^\d/.test(typed) ? { typed, value: holder.data, isYaml: false } : undefined;
  }
  const place = holder.kind === 'site' && documentOf(holder)?.hasRetyped ? outlineAt(holder) : undefined;
  const node = place?.exact ? dereference(place.node) : undefined;
  return node?.kind === 'scalar'
    ? { typed: node.typed, value: node.value, isYaml: place?.document.format === 'yaml' }
    : undefined;
}

/** The finding for a value that is made a string, if that is not the text that was typed: `no`, `1.10`, `0755`. */
export function changedText(
  origin: Origin,
  subject: () => string,
  show: (text: string) => string,
): Finding | undefined {
  const scalar = typedAt(origin);
  const text = scalar && retypedText(scalar);
  if (!scalar || text === undefined) return undefined;
  const message = `${subject()} becomes ${show(text)}, which is not what is written.`;
  const finding: Finding = {
    ...findingOf('changed-text', message, 'Put it in double quotes.'),
    remedy: { kind: 'quote' },
  };
  return !scalar.isYaml && WHOLE_WITH_POINT.test(scalar.typed ?? '') ? { ...finding, severity: 'warning' } : finding;
}

/** Dates are strings as soon as they are read, so no conversion tells of them. */
export function pathsOfDates(data: Data | undefined, path: Path = []): Path[] {
  if (typeof data === 'string') return /^\d{4}-\d\d-\d\dT/.test(data) ? [path] : [];
  return childrenOf(data).flatMap(([step, child]) => pathsOfDates(child, [...path, step]));
}

/** `results` are the stages of the input's conversion. Unifying a collection of `any` comes last, and can make strings too. */
export function findChangedText(input: Input, results: readonly Data[], secrets: () => Secrets): Problem[] {
  if (!input.hasRetyped) return [];
  const paths = [...results.flatMap((result) => pathsMadeText(input.data, result)), ...pathsOfDates(results[0])];
  return paths.flatMap((path): Problem[] => {
    const show = (text: string): string => (secrets().hides(path) ? 'another text' : secrets().show(text, path));
    const finding = changedText(input.originAt(path), () => subjectOf(path, secrets()), show);
    return finding ? [{ ...finding, path, part: 'value' }] : [];
  });
}
