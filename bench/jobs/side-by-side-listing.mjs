// The whole check starts each server twice at once, and so keeps two cores busy even with one job. This starts each once.
import { gate } from '../inputs.mjs';
import { passedInPart } from './monorepo.mjs';
import * as whole from './side-by-side.mjs';

const CHECK = ['check', '--probe', 'off'];

export const { size } = whole;
export const title = () => 'the same with `--probe off`';

export function ours(dir, plugins) {
  whole.ours(dir, plugins);
  return gate(CHECK, passedInPart(plugins));
}

export const peers = (_, plugins) => [
  gate([...CHECK, '--jobs', '1'], passedInPart(plugins), { name: 'the same with `--jobs 1`' }),
];
