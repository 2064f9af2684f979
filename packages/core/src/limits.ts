/** Input past one of these is refused. Each is far above what a real module or factory needs. */
export const LIMITS = {
  fileBytes: 16 * 1024 * 1024,
  /** A file may hold one line, comma or opening bracket for this many bytes of the size that it may have. */
  bytesPerItem: 16,
  /** Levels of brackets, blocks or indentation. */
  nesting: 200,
  /** Operators or accessors in one unbroken chain, nested chains included. */
  chain: 2_000,
  /** Values that YAML aliases add to a file. */
  aliasExpansion: 1_000_000,
  /** Characters of text that they add. */
  aliasCharacters: 32_000_000,
  /** Parts of an interface, once every `$ref` is followed. */
  schemaExpansion: 200_000,
  /** Work done to evaluate one expression. */
  evaluationSteps: 5_000_000,
  /** Work done to run one configuration. */
  runSteps: 15_000_000,
  /** Elements of a list that a function gives. */
  elements: 250_000,
  /** Characters of code that the runs of one root go through together. Its further tfvars files are not followed. */
  codeRunPerRoot: 32_000_000,
  /** Resources and modules in one configuration, counting each instance. */
  instances: 200_000,
  /** Values that one reference leads through. */
  references: 300,
  /** Levels of module calls. */
  moduleNesting: 50,
  /** Levels of templates that render templates. */
  templateNesting: 20,
  /** Files and folders that one `fileset` looks through. */
  globbedFiles: 500_000,
  /** Diagnostics of one file. Further ones are only counted. */
  diagnostics: 1_000,
} as const;

export const NESTING_MESSAGE = `This is nested more than ${LIMITS.nesting} levels deep, which is the limit.`;
