import { type Data, WideNumber } from '@tfshape/hcl';
import { DEFAULT_SCHEMA, dump, Type } from 'js-yaml';
import { resolvePlainScalar } from './yaml-scalar.js';

/** YAML that `yamldecode`, and any other reader, gives back as `data`. */
export function printYaml(data: Data): string {
  const terraform = new Type('terraform', {
    kind: 'scalar',
    resolve: (text: string) => resolvePlainScalar(text) !== text,
    instanceOf: WideNumber,
    represent: (wide) => (wide as WideNumber).digits,
  });
  return dump(data, {
    schema: DEFAULT_SCHEMA.extend({ implicit: [terraform] }),
    lineWidth: -1,
    noRefs: true,
    quotingType: '"',
  });
}
