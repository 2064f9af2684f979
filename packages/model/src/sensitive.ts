import { type Data, isList, isRecord, mapChildren } from '@tfshape/hcl';
import { childShape, type Shape } from './shape.js';

export const REDACTED = '(sensitive)';

/** Null and empty values give nothing away. */
function isEmpty(data: Data): boolean {
  return data === null || data === '' || ((isList(data) || isRecord(data)) && Object.keys(data).length === 0);
}

/** A copy of `data` with a placeholder for each sensitive part. */
export function redact(data: Data, shape: Shape | undefined): Data {
  if (!shape || isEmpty(data)) return data;
  return shape.sensitive ? REDACTED : mapChildren(data, (child, step) => redact(child, childShape(shape, step)));
}
