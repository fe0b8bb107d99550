// What a Kotoba plugin's project needs installed, and its own tests.
import { join } from 'node:path';
import { readDoc } from '../../../source/read.ts';
import { isFile, readIfExists, relativePath } from '../../../util/files.ts';
import type { Plugin } from '../../plugin.ts';
import type { KotobaSource } from '../../server.ts';
import { PYTEST_FILE } from './sources.ts';

export function kotobaSourcesOf({ servers }: Plugin): KotobaSource[] {
  return servers.flatMap(({ launch }) => (launch.kind === 'kotoba' ? launch.source : []));
}

/** Its test files: those beside it and in its test folder, not those of projects further down. */
export function pytestFilesOf(plugin: Plugin): string[] {
  const folders = kotobaSourcesOf(plugin).map(({ path }) => `${relativePath(plugin.dir, path)}/`);
  return plugin.files.filter((file) => {
    const path = relativePath(plugin.dir, file);
    const isOwn = /^(tests?\/|[^/]+$)/.test(path) || folders.some((folder) => path.startsWith(folder));
    return isOwn && PYTEST_FILE.test(path) && !/(^|\/)(fixtures|test-?data)\//.test(path);
  });
}

/** As pip reads them, sorted. What only its tests need is included where it has tests. */
export function requirementsOf(plugin: Plugin): string[] {
  const groups = pytestFilesOf(plugin).length > 0 ? ['dev', 'test', 'tests'] : [];
  const folders = kotobaSourcesOf(plugin).flatMap(({ layout, path }) => (layout === 'folder' ? path : []));
  const all = [...new Set([plugin.dir, ...folders])].flatMap((dir) => {
    const files = ['requirements.txt', ...groups.map((group) => `requirements-${group}.txt`)];
    const lines = files.flatMap((name) => (readIfExists(join(dir, name)) ?? '').split(/\r?\n/));
    return [...lines.map((line) => line.replace(/(^|\s)(#|--hash|\\$).*/, '')), ...declaredIn(dir, groups)];
  });
  // Options and paths name no package.
  return [...new Set(all.map((line) => line.trim()).filter((line) => /^\w/.test(line)))].sort();
}

function declaredIn(dir: string, groups: string[]): string[] {
  const file = join(dir, 'pyproject.toml');
  const manifest = isFile(file) ? readDoc(file, []) : undefined;
  if (!manifest) return [];
  const optional = groups.flatMap((group) => [
    manifest.at('dependency-groups', group),
    manifest.at('project', 'optional-dependencies', group),
  ]);
  return [manifest.at('project', 'dependencies'), ...optional].flatMap(({ items }) =>
    items.flatMap(({ text }) => text ?? []),
  );
}
