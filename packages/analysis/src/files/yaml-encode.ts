export { yamlEncode } from '@tfshape/hcl/origins';
