export { plain as escapeMarkdown } from './escape.js';
export type { Link } from './facts.js';
export { hasMarks, STYLES, type TableOptions } from './marks.js';
export { printTables, type ReadmeOptions, type UpdatedReadme, updateReadme } from './readme.js';
export { type ModuleFolder, moduleSubject, type Subject, schemaSubject } from './subject.js';
