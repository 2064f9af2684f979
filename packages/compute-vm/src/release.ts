import { lazy } from '@tfshape/core';
import type { ModuleInterface } from '@tfshape/model';
import buildInterface from './precompiled/interface.cjs';

/** The Fabric release that the `compute-vm` schema models. */
export const RELEASE = 'v57.0.0';

/** The SHA-256 of that release's `variables.tf`, by which a copy of the module is recognised. */
export const RELEASE_DIGEST = 'f27363ca7aa6edcff35d679f20dfcd2b75b5a52b062125cb5d624cb574cf87ee';

export const RELEASE_ADDRESS = `github.com/GoogleCloudPlatform/cloud-foundation-fabric//modules/compute-vm?ref=${RELEASE}`;

/** What `readSchema` makes of the `compute-vm` schema. */
export const computeVmInterface: () => ModuleInterface = lazy(buildInterface);
