// Builders for the lint cases of Claude Code's format.
export const MANIFEST = '.claude-plugin/plugin.json';
export const MARKETPLACE = '.claude-plugin/marketplace.json';
export const HOOKS = 'hooks/hooks.json';
export const ROOT_VARIABLE = '${CLAUDE_PLUGIN_ROOT}';

export const json = (value) => `${JSON.stringify(value, null, 2)}\n`;

export const plugin = (fields = {}, files = {}) => ({ [MANIFEST]: json({ name: 'notes', ...fields }), ...files });

export const marketplace = (plugins, files = {}, fields = {}) => ({
  [MARKETPLACE]: json({ name: 'shelf', owner: { name: 'Shelf' }, ...fields, plugins }),
  ...files,
});

export const hooksFile = (handler, event = 'Stop') =>
  json({ hooks: { [event]: [{ hooks: [{ type: 'command', ...handler }] }] } });

/** A case whose finding is where `text` last appears in `file`. With `fixes`, --fix gives the passing file. */
export function finding(rule, [file, text], fails, passes, { fixes, ...more } = {}) {
  const offset = fails[file].lastIndexOf(text);
  if (offset < 0) throw new Error(`${file} does not contain ${text}`);
  const lines = fails[file].slice(0, offset).split('\n');
  const at = `${file}:${lines.length}:${lines.at(-1).length + 1}`;
  return { rule, fails, passes, at, severity: 'error', ...(fixes && { fixed: { [file]: passes[file] } }), ...more };
}
