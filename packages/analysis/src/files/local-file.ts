import type { Value } from '@tfshape/hcl';
import type { ModuleBlock } from '@tfshape/model';
import type { DataFiles } from './data-files.js';
import { textValue } from './functions.js';

/** `data "local_file"` is another way to write `file()`, unless it waits for something to make the file. */
export function readsLocalFile({ type, labels, arguments: args }: ModuleBlock): boolean {
  return type === 'data' && labels[0] === 'local_file' && !args.has('depends_on');
}

/** The `content` of such a data source, if it can be known. */
export function contentOfLocalFile(files: DataFiles, filename: Value | undefined): Value | undefined {
  const source = typeof filename?.data === 'string' ? files.loadIfAble(files.pathOf(filename.data)) : undefined;
  return source && textValue(source);
}
