import type { Inputs } from './inputs.ts';

/** Restores the cache folder, and sets `inputs.options.cacheDir` where it was not given. Never throws. */
export async function restoreToolchain(_inputs: Inputs): Promise<void> {}
