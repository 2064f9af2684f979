import type { Source } from '@tfshape/core';
import { Evaluator, parseHcl, problemFinding } from '@tfshape/hcl';
import { composeDocument } from './compose.js';
import { type Document, type Format, type Note, unreadableDocument } from './document.js';
import { ExpressionOutliner } from './expression.js';
import { readJson } from './json.js';
import { readYaml } from './yaml.js';

export type FileFormat = Exclude<Format, 'module-call'>;

export function isTfvars(name: string): boolean {
  return /\.tfvars(?:\.json)?$/i.test(name);
}

export function formatOf(name: string): FileFormat | undefined {
  if (/\.ya?ml$/i.test(name)) return 'yaml';
  if (/\.json$/i.test(name)) return isTfvars(name) ? 'tfvars-json' : 'json';
  return isTfvars(name) ? 'tfvars' : undefined;
}

function readTfvars(source: Source): Document {
  const { body, problems } = parseHcl(source.text);
  const blocks = body.blocks.map(({ header }) => ({
    range: header,
    message: 'A tfvars file holds no blocks.',
    help: 'Write name = value.',
  }));
  if (problems.length + blocks.length > 0) return unreadableDocument(source, 'tfvars', [...problems, ...blocks]);
  const notes: Note[] = [];
  const outliner = new ExpressionOutliner(source, new Evaluator(), (_, path, failure) => {
    if (failure)
      notes.push({ range: failure.range, finding: { ...problemFinding(failure, 'invalid-expression'), path } });
  });
  return composeDocument(source, 'tfvars', outliner.body(body.attributes, body), notes);
}

/** Reads a file as Terraform does. The format comes from the name unless given, and is YAML by default. */
export function readDocument(source: Source, format: FileFormat = formatOf(source.name) ?? 'yaml'): Document {
  if (format === 'yaml') return readYaml(source);
  return format === 'tfvars' ? readTfvars(source) : readJson(source, format);
}
