import { childrenOf, type Data, isList, isNumeric, isRecord, sortedEntries, UNKNOWN } from './data.js';
import { printNumber } from './number.js';

export interface JsonStyle {
  /** One level of indentation. Without it the text is one line with no spaces. */
  readonly indent?: string;
  readonly sortKeys?: boolean;
}

/** JSON with every digit of a wide number. JSON has no infinity, so that becomes a string. */
export function printJson(data: Data, style: JsonStyle = {}, margin: string = ''): string {
  if (data === UNKNOWN) return 'null';
  if (isNumeric(data)) return data === Infinity || data === -Infinity ? `"${printNumber(data)}"` : printNumber(data);
  if (!isList(data) && !isRecord(data)) return JSON.stringify(data);
  const { indent = '' } = style;
  const inner = margin + indent;
  const members = (style.sortKeys && isRecord(data) ? sortedEntries(data) : childrenOf(data)).map(([step, child]) => {
    const label = typeof step === 'number' ? '' : `${JSON.stringify(step)}:${indent && ' '}`;
    return label + printJson(child, style, inner);
  });
  const body = indent && members.length > 0 ? `\n${inner}${members.join(`,\n${inner}`)}\n${margin}` : members.join(',');
  return isList(data) ? `[${body}]` : `{${body}}`;
}
