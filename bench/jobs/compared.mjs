import { gate } from '../inputs.mjs';
import * as monorepo from './monorepo.mjs';

export const { size } = monorepo;
export const title = () => 'the same plugins alone with `--base`, where a tenth of them changed';

export function ours(dir, plugins) {
  monorepo.writeRepository(dir, plugins, false);
  return gate(['lint', '--base', 'HEAD'], monorepo.passed(plugins));
}

export const peers = (_, plugins) => [gate(['lint'], monorepo.passed(plugins), { name: 'the same with no base' })];
