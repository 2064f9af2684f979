export { applyReplacements, Editor } from './editor.js';
export { type Fixable, fixFor, offsetAt, replacementsOf } from './fix.js';
export type { Part } from './part.js';
export { type Replacement, replaceRanges } from './replacement.js';
export { type Syntax, syntaxOf } from './syntax.js';
export { Uneditable } from './tree.js';
