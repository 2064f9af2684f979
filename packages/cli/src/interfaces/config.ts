export { CONFIG_NAME } from '@tfshape/workspace';
