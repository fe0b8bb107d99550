// server.json and MCPB manifests.
import { casesFor } from '../../support/json-cases.js';

const json = (value) => `${JSON.stringify(value, null, 2)}\n`;
const NAME = 'io.github.acme/notes';
const NPM = { registryType: 'npm', identifier: 'notes', version: '1.0.0', transport: { type: 'stdio' } };

const registry = ({ entry, pack, own } = {}) => ({
  'server.json': {
    name: NAME,
    description: 'Keeps notes.',
    version: '1.0.0',
    packages: [{ ...NPM, ...pack }],
    $schema: 'https://static.modelcontextprotocol.io/schemas/2025-12-11/server.schema.json',
    ...entry,
  },
  'package.json': { name: 'notes', version: '1.0.0', mcpName: NAME, bin: 'server.js', ...own },
  'server.js': '',
});
const python = (readme) => ({
  'server.json': registry({ pack: { registryType: 'pypi' } })['server.json'],
  'pyproject.toml': '[project]\nname = "notes"\nversion = "1.0.0"\nreadme = "README.md"\n',
  'README.md': readme,
});
const bundle = ({ config, server, ...fields } = {}, files = { 'server.js': '' }) => ({
  'manifest.json': {
    manifest_version: '0.3',
    name: 'notes',
    version: '1.0.0',
    description: 'Keeps notes.',
    author: { name: 'Acme' },
    server: {
      type: 'node',
      entry_point: 'server.js',
      mcp_config: { command: 'node', args: ['${__dirname}/server.js'], ...config },
      ...server,
    },
    ...fields,
  },
  ...files,
});
const option = { type: 'string', title: 'Key', description: 'The key.' };
const uv = { type: 'uv' };

const error = (rule, at, fails, passes, more) => ({ rule, at, severity: 'error', fails, passes, ...more });
const warning = (...args) => ({ ...error(...args), severity: 'warning' });

const official = casesFor('server.json', (changes) => registry(changes)['server.json']);
const refused = (marker, fails, passes) => official('warning', 'registry.refused', marker, fails, passes);
const remote = (url, variables) => ({ entry: { remotes: [{ type: 'sse', url, variables }] } });
const repository = (source, url) => ({ entry: { repository: { source, url } } });
const flag = (value) => ({ pack: { packageArguments: [{ type: 'named', name: '--port', value }] } });
const listens = (type, environmentVariables) => ({
  pack: { transport: { type, url: 'http://localhost:{PORT}' }, environmentVariables },
});
const wrong = (marker, fails, passes) => official('error', 'field.value', marker, fails, passes);
const RELEASE = 'https://github.com/acme/notes/releases/download/v1/notes';
const packed = (more) => ({
  pack: { registryType: 'mcpb', identifier: `${RELEASE}.mcpb`, fileSha256: 'a'.repeat(64), ...more },
});
const icon = (more) => ({ entry: { icons: [{ src: 'https://example.invalid/icon', ...more }] } });
const inFolder = (subfolder) => ({
  entry: { repository: { source: 'github', url: 'https://github.com/a/b', subfolder } },
});
const from = (registryType, registryBaseUrl) => ({ pack: { registryType, registryBaseUrl } });

export default [
  wrong('"image/gif"', icon({ mimeType: 'image/gif' }), icon({ mimeType: 'image/svg+xml' })),
  wrong('"large"', icon({ sizes: ['large'] }), icon({ sizes: ['48x48', 'any'] })),
  wrong('"system"', icon({ theme: 'system' }), icon({ theme: 'dark' })),
  wrong('"example.invalid', remote('example.invalid/mcp'), remote('${SERVER_URL}')),
  wrong('"sha256:', packed({ fileSha256: 'sha256:0F' }), packed({ fileSha256: 'sha256-goes-here' })),
  wrong('"1A1A', packed({ fileSha256: '1A'.repeat(32) }), packed({ fileSha256: 'sha256:${HASH}' })),
  refused('"url"', remote('{base}/mcp', { base: {} }), remote('https://{host}/mcp', { host: {} })),
  refused('"identifier"', packed({ identifier: 'https://example.invalid/notes.mcpb' }), packed()),
  refused(
    '"identifier"',
    packed({ identifier: `${RELEASE}.zip` }),
    packed({ identifier: 'https://gitlab.com/a/b/c/-/releases/v1/downloads/notes.mcpb' }),
  ),
  refused('"identifier"', { pack: { identifier: 'my notes' } }, packed({ identifier: '{{ BUNDLE_URL }}' })),
  refused('"subfolder"', inFolder('./servers/notes'), inFolder('servers/.notes')),
  refused('"subfolder"', inFolder('servers/'), inFolder('')),
  refused('"registryBaseUrl"', from('npm', 'https://npm.example.com/'), from('npm', 'https://npm.example.com')),
  refused(
    '"registryBaseUrl"',
    from('pypi', 'https://pypi.example.com/simple'),
    from('pypi', 'https://pypi.example.com'),
  ),
  error(
    'field.missing',
    'manifest.json:9:3',
    bundle({ manifest_version: '0.4', server: { ...uv, mcp_config: undefined } }),
    bundle({ manifest_version: '0.4', server: uv }),
  ),
  { ...refused('"name"', { entry: { $schema: undefined } }, {}), at: 'server.json:1:1' },
  refused('"$schema"', { entry: { $schema: 'https://example.invalid/server.json' } }, {}),
  refused('"name"', { entry: { name: 'com.acme/notes-' } }, { entry: { name: 'com.acme/n_2' } }),
  refused(
    '"source"',
    repository('forge', 'https://example.invalid/a/b'),
    repository('gitlab', 'https://gitlab.com/a/b/c'),
  ),
  refused(
    '"url"',
    repository('github', 'https://github.com/a/b/tree/main'),
    repository('github', 'https://github.com/a/b.git'),
  ),
  refused('"registryType"', { pack: { registryType: 'docker' } }, { pack: { registryType: 'cargo' } }),
  refused('"version"', { pack: { registryType: 'oci' } }, { pack: { registryType: 'oci', version: undefined } }),
  refused('"fileSha256"', { pack: { fileSha256: 'a'.repeat(64) } }, {}),
  refused('"value"', flag('--port 80'), flag('80')),
  refused('"url"', listens('stdio'), listens('sse', [{ name: 'PORT' }])),
  refused('"url"', listens('sse'), {}),
  refused('"url"', remote('http://example.invalid'), remote('https://${HOST}/{{PATH}}')),
  refused('"url"', remote('https://{team}.example.invalid'), remote('https://{team}.example.invalid', { team: {} })),
  ...['npm', 'pypi', 'cargo'].map((registryType) =>
    official('error', 'field.missing', '{\n      "registryType"', { pack: { registryType, version: undefined } }, {}),
  ),
  error('registry.owner', 'pyproject.toml:4:1', python(`mcp-name: ${NAME}-pro\n`), python(`<!--mcp-name: ${NAME}-->`)),
  error(
    'registry.owner',
    'pyproject.toml:1:1',
    { ...python(''), 'pyproject.toml': '[project]\nname = "notes"\n' },
    { ...python(''), 'pyproject.toml': '[project]\nname = "notes"\ndynamic = ["readme"]\n' },
  ),
  error(
    'registry.outdated',
    'server.json:7:7',
    registry({ entry: { packages: [{ registry_type: 'npm' }] } }),
    registry(),
  ),
  error(
    'registry.version',
    'server.json:9:18',
    registry({ pack: { version: '^1.0.0' } }),
    registry({ pack: { version: '{{VERSION}}' } }),
  ),
  error(
    'registry.version',
    'server.json:4:14',
    registry({ entry: { version: 'latest' } }),
    registry({ entry: { version: '2026.1-rc.x' } }),
  ),
  error('registry.owner', 'package.json:2:3', registry({ own: { mcpName: undefined } }), registry(), {
    fixed: { 'package.json': json({ name: 'notes', version: '1.0.0', bin: 'server.js', mcpName: NAME }) },
  }),
  error(
    'registry.owner',
    'package.json:4:14',
    registry({ own: { mcpName: 'com.acme/notes' } }),
    registry({ own: { name: 'other', mcpName: undefined } }),
  ),
  error('registry.owner', 'pyproject.toml:4:1', python('# Notes\n'), python(`<!-- mcp-name: ${NAME} -->\n`)),
  warning(
    'package.version',
    'server.json:9:18',
    registry({ own: { version: '1.1.0' } }),
    registry({ own: { version: '0.0.0-development' } }),
  ),
  error(
    'field.value',
    'server.json:3:18',
    registry({ entry: { description: 'n'.repeat(101) } }),
    registry({ entry: { description: 'n'.repeat(100) } }),
  ),
  error('field.missing', 'server.json:6:5', registry(packed({ fileSha256: undefined })), registry(packed())),
  error(
    'mcpb.version',
    'manifest.json:1:1',
    bundle({ manifest_version: undefined }),
    bundle({ manifest_version: undefined, dxt_version: '0.1' }),
  ),
  error('mcpb.version', 'manifest.json:10:5', bundle({ server: uv }), bundle({ manifest_version: '0.4', server: uv })),
  warning('mcpb.version', 'manifest.json:2:23', bundle({ manifest_version: '0.9' }), bundle()),
  error(
    'mcpb.variable',
    'manifest.json:18:16',
    bundle({ config: { env: { KEY: '${user_config.kye}' } }, user_config: { key: option } }),
    bundle({ config: { env: { KEY: '${user_config.key}${/}${HOME}' } }, user_config: { key: option } }),
  ),
  error('field.unknown', 'manifest.json:19:3', bundle({ dependencies: {} }), bundle({ license: 'MIT' })),
  error(
    'file.missing',
    'manifest.json:19:11',
    bundle({ icon: 'icon.png' }),
    bundle({ icon: 'icon.png' }, { 'server.js': '', 'icon.png': '' }),
  ),
  error(
    'entry.missing',
    'manifest.json:11:20',
    bundle({}, {}),
    bundle({}, { 'package.json': { name: 'notes', scripts: { build: 'tsc' } } }),
  ),
  warning(
    'secret.literal',
    'manifest.json:25:18',
    bundle({ user_config: { key: { ...option, sensitive: true, default: 'q8Zr27mLw0Pd' } } }),
    bundle({ user_config: { key: { ...option, default: 'q8Zr27mLw0Pd' } } }),
  ),
];
