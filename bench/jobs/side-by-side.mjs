import { gate, MEMORY_SETTINGS, thousands, times, write } from '../inputs.mjs';
import { passed } from './monorepo.mjs';

// That server loses writes that are sent together.
const SETTINGS = `${MEMORY_SETTINGS}\nrules: { smoke.overlap: 'off' }\n`;

export const size = 20;
export const title = (plugins) => `the whole default check of ${thousands(plugins)} plugins with a server each`;

export function ours(dir, plugins) {
  write(dir, Object.fromEntries(times(plugins, (i) => [`plugins/p${i}/plugin-gate.yaml`, SETTINGS])));
  return gate(['check'], passed(plugins));
}

export const peers = (_, plugins) => [
  gate(['check', '--jobs', '1'], passed(plugins), { name: 'the same with `--jobs 1`' }),
];
