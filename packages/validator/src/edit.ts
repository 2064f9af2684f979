export * from '@tfshape/documents/edit';
