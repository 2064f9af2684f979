import { expect } from 'vitest';
import { findings } from './support.js';

const MARK = /#! (.+)$/;

/** Expects of a check exactly the findings that the files mark, as `#! code` at the end of a line. */
export async function expectMarked(files, options = {}) {
  const marked = Object.entries(files).flatMap(([file, text]) =>
    text.split('\n').flatMap((line, index) => (MARK.test(line) ? `${file}:${index + 1} ${MARK.exec(line)[1]}` : [])),
  );
  expect((await findings(files, options)).sort()).toEqual(marked.sort());
}
