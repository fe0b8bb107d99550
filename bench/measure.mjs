import { spawnSync } from 'node:child_process';
import { dirname, join } from 'node:path';

/** Each peer's own switches. The runs have no network besides. */
const NO_TELEMETRY = {
  CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC: '1',
  DISABLE_AUTOUPDATER: '1',
  DISABLE_TELEMETRY: '1',
  DO_NOT_TRACK: '1',
  PROMPTFOO_DISABLE_REMOTE_GENERATION: '1',
  PROMPTFOO_DISABLE_SHARING: '1',
  PROMPTFOO_DISABLE_TELEMETRY: '1',
  PROMPTFOO_DISABLE_UPDATE: '1',
};
const REGISTRY_SETTINGS = Object.fromEntries(
  Object.entries(process.env).filter(([name]) =>
    /^(https?_proxy|no_proxy|npm_config_(registry|userconfig)|NODE_EXTRA_CA_CERTS|SSL_CERT_FILE|(PIP|UV)_\w+)$/i.test(
      name,
    ),
  ),
);
const OFFLINE = process.getuid?.() === 0 ? ['--net'] : ['--net', '--map-root-user'];

const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];

/** One whole process. A run that did not do the work must not count as a fast one, so its output is checked. */
function runOnce({ name, command, says, exitCode = 0, before }, { dir, home, python, needsNetwork }) {
  before?.();
  const env = {
    PATH: `${dirname(process.execPath)}:${process.env.PATH}`,
    HOME: home,
    NO_COLOR: '1',
    ...NO_TELEMETRY,
    ...(needsNetwork && REGISTRY_SETTINGS),
  };
  const { output, error } = spawnSync(
    'unshare',
    [...(needsNetwork ? [] : OFFLINE), python, '-I', join(import.meta.dirname, 'time.py'), ...command],
    {
      cwd: dir,
      env,
      stdio: ['ignore', 'pipe', 'pipe', 'pipe'],
      encoding: 'utf8',
      maxBuffer: 1 << 30,
      timeout: 600_000,
    },
  );
  if (error) throw error;
  const [, stdout, stderr, figures] = output;
  const [seconds, cpu, kib, code] = JSON.parse(figures || '[]');
  if (code !== exitCode || !says.test(stdout))
    throw new Error(`${name} exited with ${code}, and should have said ${says}:\n${(stdout + stderr).slice(-2000)}`);
  return { seconds, cpu, mib: kib / 1024 };
}

/** The contenders take turns, so that a busy moment hits them alike. The first round only warms the disk cache. */
export function race(contenders, place, runs) {
  const rounds = Array.from({ length: runs + 1 }, () => contenders.map((each) => runOnce(each, place))).slice(1);
  return contenders.map((contender, index) => {
    const figures = (key) => rounds.map((round) => round[index][key]);
    const [seconds, cpu] = [median(figures('seconds')), median(figures('cpu'))];
    return { ...contender, seconds, cpu, mib: Math.max(...figures('mib')) };
  });
}
