import type { Source } from '@tfshape/core';

/** Where the schemas of JSON Schema itself, and of well-known tools, are kept. */
const OTHER_TOOLS_SCHEMA = new RegExp(
  [
    /^https?:\/\/(?:[\w-]+\.)*(?:json-schema\.org|schemastore\.org|renovatebot\.com|schema\.management\.azure\.com)\//,
    /^https?:\/\/(?:[\w-]+\.)*(?:biomejs\.dev|turbo\.build|turborepo\.com|goreleaser\.com|taskfile\.dev|golangci-lint\.run)\//,
    /^https?:\/\/(?:unpkg\.com|cdn\.jsdelivr\.net\/npm)\/(?!@tfshape\/)/,
    /^https?:\/\/raw\.githubusercontent\.com\/(?:SchemaStore|compose-spec|ansible|datreeio|yannh|OAI)\//,
    /(?:^|\/)node_modules\/(?!@tfshape\/)/,
  ]
    .map(({ source }) => source)
    .join('|'),
  'i',
);

const OTHER_TOOLS_PATH = /(?:^|[/\\])(?:\.github[/\\]workflows|\.circleci|\.vscode|\.devcontainer)[/\\]/;

function isKubernetesManifest({ text }: Source): boolean {
  return /^apiVersion: /m.test(text) && /^kind: /m.test(text);
}

/** Whether the schema that a file names shows it to be a schema itself, or the file of a well-known tool. */
export function isOtherToolsSchema(schema: string): boolean {
  return OTHER_TOOLS_SCHEMA.test(schema);
}

/** Whether a file's place or content shows that another tool reads it. Terraform's reading of YAML does not apply. */
export function isOtherToolsFile(source: Source): boolean {
  return OTHER_TOOLS_PATH.test(source.name) || isKubernetesManifest(source);
}
