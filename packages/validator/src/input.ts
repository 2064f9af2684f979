import type { Finding, Path } from '@tfshape/core';
import type { Document } from '@tfshape/documents';
import { type Place, placeOf } from '@tfshape/documents';
import { type Data, dataAt, isRecord } from '@tfshape/hcl';

/** A document, or with `--each` one member of it. */
export interface Layer {
  readonly document: Document;
  readonly base: Path;
}

/** A finding about a path of the input, with the part of the text to underline. */
export interface Problem extends Finding {
  readonly path: Path;
  readonly part: 'key' | 'value';
  /** Where it is, when the path does not say. */
  readonly layer?: Layer;
  readonly pathInLayer?: Path;
}

/** The variables for one use of a module. A later layer replaces whole variables of earlier ones. */
export class Input {
  readonly layers: readonly Layer[];
  readonly data: Data;

  constructor(layers: readonly Layer[]) {
    this.layers = layers;
    const values = layers.map(({ document, base }) => dataAt(document.data, base) ?? null);
    const unmergeable = values.find((value) => value !== null && !isRecord(value));
    this.data =
      values.length === 1
        ? (values[0] as Data)
        : (unmergeable ?? Object.fromEntries(values.flatMap((value) => Object.entries(value ?? {}))));
  }

  get top(): Layer {
    return this.layers.at(-1) as Layer;
  }

  /** The layer that supplies the variable at the start of `path`, or else the top one. */
  layerOf([name]: Path): Layer {
    const supplies = ({ document, base }: Layer): boolean =>
      name === undefined
        ? dataAt(document.data, base) === this.data
        : dataAt(document.data, [...base, name]) !== undefined;
    return this.layers.findLast(supplies) ?? this.top;
  }

  placeOf(path: Path, { document, base }: Layer = this.layerOf(path)): Place | undefined {
    const outline = document.outline();
    return outline && placeOf(outline, [...base, ...path], document.header);
  }
}
