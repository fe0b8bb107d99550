import { gate } from '../inputs.mjs';
import * as monorepo from './monorepo.mjs';

const FLAGS = ['--changed-only', '--base', 'HEAD'];

export const { size } = monorepo;
export const title = () => 'the same with `--changed-only`, where a tenth of them changed';

export function ours(dir, plugins) {
  monorepo.writeRepository(dir, plugins, true);
  return gate(['lint', ...FLAGS], monorepo.passedInPart(plugins / 10));
}

export const peers = (dir, plugins) =>
  monorepo.peers(dir, plugins, { flags: FLAGS, says: monorepo.passedInPart(plugins / 10) });
