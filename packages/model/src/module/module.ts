import type { Diagnostic, Location, Range, Source } from '@tfshape/core';
import type { Expression } from '@tfshape/hcl';
import type { ModuleInterface } from '../shape.js';

/** `name = value`, with its own file, since an override takes arguments from several. */
export interface Argument {
  readonly name: string;
  readonly source: Source;
  readonly nameRange: Range;
  /** In JSON syntax too its ranges lie in `source`, and its strings are parsed as Terraform would parse them there. */
  readonly value: Expression;
}

/** A block after its overrides. Its place is that of the original. */
export interface ModuleBlock {
  readonly type: string;
  readonly labels: readonly string[];
  readonly source: Source;
  /** The type and the labels. In JSON syntax, the last key that names the block. */
  readonly header: Range;
  readonly range: Range;
  readonly arguments: ReadonlyMap<string, Argument>;
  /** In JSON syntax only a provider can tell its own blocks from arguments, so those are among the arguments. */
  readonly blocks: readonly ModuleBlock[];
}

/** A `module` block. */
export interface Call {
  readonly name: string;
  readonly block: ModuleBlock;
  /** Its `source`, also when that is built from constant locals. */
  readonly address: string | undefined;
  /** The value of `source`, or the header if there is none. */
  readonly addressAt: Location;
  readonly version: string | undefined;
  /** Its arguments without the meta-arguments, and with those of the `_` block. */
  readonly inputs: ReadonlyMap<string, Argument>;
}

/** Every block of the files in one folder, after overrides. */
export interface Module {
  readonly folder: string;
  /** In the order in which Terraform loads them. */
  readonly sources: readonly Source[];
  /** Unreadable files, syntax errors and the declarations that Terraform would refuse. */
  readonly diagnostics: readonly Diagnostic[];
  /** Only the unreadable files and syntax errors, which can be had without working out the interface. */
  readonly unparsed: readonly Diagnostic[];
  readonly variables: ReadonlyMap<string, ModuleBlock>;
  readonly locals: ReadonlyMap<string, Argument>;
  readonly outputs: ReadonlyMap<string, ModuleBlock>;
  /** By address: `TYPE.NAME`, `data.TYPE.NAME` or `ephemeral.TYPE.NAME`. */
  readonly resources: ReadonlyMap<string, ModuleBlock>;
  readonly calls: ReadonlyMap<string, Call>;
  /** `terraform`, `provider`, `check`, `moved`, `removed`, `import` and the rest. */
  readonly others: readonly ModuleBlock[];
  /** Of the variables that could be read. It is worked out on first use. */
  readonly interface: ModuleInterface;
}
