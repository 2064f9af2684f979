import { type SchemaDocument, type SchemaObject, schemaDocument } from '@tfshape/model';
import released from '@tfshape/schemas/compute-vm.schema.json' with { type: 'json' };

export const computeVmSchema: SchemaDocument = schemaDocument(released as object as SchemaObject, 'compute-vm');
