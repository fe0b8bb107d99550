import { stringify } from 'yaml';
import type { Plugin } from '../../plugin/plugin.ts';
import { askGit } from '../../system/git.ts';
import { relativePath } from '../../util/files.ts';
import type { JsonObject } from '../../util/json.ts';

/** Room to grow before the budget speaks. */
const HEADROOM = 1.25;
/** One change may add this share of today's tokens, and at least a few functions' worth. */
const GROWTH = { share: 0.1, least: 500 };

/** A runner's image has these, but maybe not in the version that the project asks for. */
const SET_UP: Record<string, (dir: string) => JsonObject> = {
  go: (dir) => ({ uses: 'actions/setup-go@v6', with: { 'go-version-file': `${dir}go.mod`, cache: false } }),
};

const roundedUp = (tokens: number): number => Math.ceil(tokens / 100) * 100;

/** `sizes` has the tokens of each plugin that has servers, and NaN for one that could not be measured. */
export function limitsFor(plugins: Plugin[], sizes: number[]): JsonObject {
  const largest = Math.max(0, ...sizes);
  // A limit would fail on a server that cannot be measured.
  const isMeasured = largest > 0;
  const hasNoBudget = plugins.every(({ settings, format }) => settings.toolTokens === undefined && format !== 'oz0');
  return {
    ...(isMeasured && hasNoBudget && { 'tool-tokens': roundedUp(largest * HEADROOM) }),
    ...(isMeasured && { 'max-token-increase': Math.max(GROWTH.least, roundedUp(largest * GROWTH.share)) }),
    ...(sizes.length > 0 && { 'fail-on-breaking': true }),
    ...(plugins.some(({ drill, settings }) => drill && settings.drill !== false) && { drill: true }),
  };
}

export function workflowText(action: string, inputs: JsonObject, plugins: Plugin[]): string {
  const setUps = plugins.flatMap(({ servers, root }) =>
    servers.flatMap(({ launch }) => {
      if (launch.kind !== 'command') return [];
      const dir = relativePath(root, launch.cwd);
      return SET_UP[launch.command]?.(dir === '.' ? '' : `${dir}/`) ?? [];
    }),
  );
  const steps = [
    { uses: 'actions/checkout@v7' },
    ...setUps.slice(0, 1),
    { uses: action, with: Object.keys(inputs).length > 0 ? inputs : undefined },
  ];
  return stringify(
    {
      name: 'plugin-gate',
      // Pull requests can restore only their own cache and the default branch's.
      on: { pull_request: null, push: { branches: [defaultBranch(plugins[0]?.root ?? '.')] } },
      permissions: { contents: 'read' },
      jobs: { gate: { 'runs-on': 'ubuntu-latest', steps } },
    },
    { nullStr: '' },
  );
}

function defaultBranch(root: string): string {
  const ofOrigin = askGit(root, 'symbolic-ref', '--short', 'refs/remotes/origin/HEAD').trim();
  const usual = askGit(root, 'branch', '--list', '--format=%(refname:short)', 'main', 'master').split('\n')[0];
  return ofOrigin.replace(/^origin\//, '') || usual || 'main';
}
