// Remakes docs/images/ from real runs of the bundle on the examples.
// Give it `summaries` or `viewer` to remake only those. It needs chromium on PATH.
// The summaries also need cmark-gfm and tar, and fetch Mermaid from the npm registry.
import { cpSync, mkdirSync, mkdtempSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { execaSync } from 'execa';

const root = fileURLToPath(new URL('..', import.meta.url));
const scratch = mkdtempSync(join(tmpdir(), 'plugin-gate-screenshots-'));
const cli = join(root, process.env.PLUGIN_GATE_BUILD ?? 'dist', 'cli.js');
const WIDTH = 880;
const MERMAID = 'mermaid@11.17.2';

/** Close to how GitHub sets a job summary. */
const STYLE = `
  body { margin: 0; padding: 12px; font: 14px/1.5 -apple-system, "Segoe UI", "Liberation Sans", sans-serif; color: #1f2328 }
  main { padding: 20px 24px 8px; border: 1px solid #d1d9e0; border-radius: 6px; overflow-wrap: break-word }
  h2 { margin: 0 0 16px; padding-bottom: .3em; font-size: 1.5em; border-bottom: 1px solid #d1d9e0 }
  h3 { margin: 24px 0 16px; font-size: 1.25em }
  p, table, pre, details { margin: 0 0 16px }
  table { border-collapse: collapse }
  th, td { padding: 6px 13px; border: 1px solid #d1d9e0 }
  tr:nth-child(2n) { background: #f6f8fa }
  ol { padding-left: 2em }
  code { padding: .2em .4em; font: 85% ui-monospace, "Liberation Mono", monospace; background: #818b981f; border-radius: 6px }
  pre { padding: 16px; overflow: auto; line-height: 1.25; background: #f6f8fa; border-radius: 6px }
  .mermaid { margin: 0 0 16px; text-align: center }
  pre code { padding: 0; background: none }`;

/** Draws the diagrams that are unfolded, then notes the page's height. */
const SCRIPTS = `<script src="package/dist/mermaid.min.js"></script><script type="module">
  mermaid.initialize({ startOnLoad: false, theme: 'neutral', themeVariables: { fontSize: '14px' } });
  for (const code of document.querySelectorAll('details[open] .language-mermaid')) {
    const { svg } = await mermaid.render('flow', code.textContent);
    code.parentNode.outerHTML = '<div class="mermaid">' + svg + '</div>';
  }
  document.body.dataset.height = document.body.offsetHeight;
</script>`;

/** Runs `check` on a copy of an example, which `change` may break first. Returns its summary. */
function summaryOf(example, flags, change) {
  const dir = join(mkdtempSync(join(scratch, 'run-')), example);
  cpSync(join(root, 'examples', example), dir, { recursive: true, filter: (path) => !path.endsWith('node_modules') });
  symlinkSync(join(root, 'node_modules'), join(dir, 'node_modules'), 'junction');
  const commit = ['-c', 'user.name=Example', '-c', 'user.email=example@example.invalid', 'commit', '-m', 'Base'];
  for (const args of [['init'], ['add', '.', ':!node_modules'], commit]) execaSync('git', args, { cwd: dir });
  change?.((file, from, to) => writeFileSync(join(dir, file), readFileSync(join(dir, file), 'utf8').replace(from, to)));
  const file = join(dir, '../summary.md');
  const { exitCode, stderr } = execaSync(process.execPath, [cli, 'check', ...flags], {
    cwd: dir,
    env: { GITHUB_STEP_SUMMARY: file },
    reject: false,
  });
  if (exitCode !== (change ? 1 : 0)) throw new Error(`The run on ${example} ended with ${exitCode}. ${stderr}`);
  return readFileSync(file, 'utf8');
}

const unfold = (summary, title) => summary.replace(`<details>\n<summary>${title}`, `<details open>\n<summary>${title}`);

function chromium(...args) {
  const quiet = ['--disable-quic', '--disable-background-networking', '--disable-component-update', '--disable-sync'];
  const fresh = ['--no-first-run', `--user-data-dir=${mkdtempSync(join(scratch, 'profile-'))}`];
  const asRoot = process.getuid?.() === 0 ? ['--no-sandbox'] : [];
  return execaSync('chromium', [
    '--headless',
    '--disable-gpu',
    '--hide-scrollbars',
    '--virtual-time-budget=10000',
    ...quiet,
    ...fresh,
    ...asRoot,
    ...args,
  ]);
}

function screenshot(name, markdown) {
  const html = execaSync('cmark-gfm', ['--unsafe', '-e', 'table', '-e', 'autolink'], { input: markdown }).stdout;
  const page = join(scratch, `${name}.html`);
  writeFileSync(page, `<!doctype html><meta charset="utf-8"><style>${STYLE}</style><main>${html}</main>${SCRIPTS}`);
  const url = pathToFileURL(page).href;
  const [, height] = /data-height="(\d+)"/.exec(chromium(`--window-size=${WIDTH},600`, '--dump-dom', url).stdout);
  chromium(`--window-size=${WIDTH},${height}`, `--screenshot=${join(root, `docs/images/summary-${name}.png`)}`, url);
}

/** Drops a case and the idempotency key, and makes a tool echo its input. */
function breakIt(edit) {
  edit('evals/returns.yaml', / {2}- name: reduced\n.*?\n\n/s, '');
  edit('server.mjs', /headers: key .*\n/, '');
  edit('server.mjs', "{ status: 'unknown' }", "{ id, status: 'unknown' }");
}

/** Adds a function, makes one need more and no longer only read, and makes another echo its input. */
function changeTools(edit) {
  const reason = "reason: z.string().describe('Why the customer wrote.')";
  edit('server.mjs', /(customer wrote on an order.*?id: orderId)(.*?)annotations: READS,/s, `$1, ${reason}$2`);
  const added = "server.registerTool('cancel', { description: 'Cancels an order that has not shipped.' }, answer);";
  edit('server.mjs', 'await server.connect', `${added}\nawait server.connect`);
  edit('server.mjs', "{ status: 'unknown' }", "{ id, status: 'unknown' }");
}

function summaries() {
  const packed = execaSync('npm', ['pack', '--silent', MERMAID], { cwd: scratch }).stdout;
  execaSync('tar', ['xzf', packed, 'package/dist/mermaid.min.js'], { cwd: scratch });
  const strict = ['--drill', '--min-coverage', '100'];
  screenshot('passed', unfold(unfold(summaryOf('refund-desk', strict), 'Details'), 'Coverage'));
  screenshot('failed', summaryOf('refund-desk', strict, breakIt));
  const compared = ['--base', 'HEAD', '--max-token-increase', '20', '--eval', 'returns'];
  screenshot('change', summaryOf('refund-desk', compared, changeTools));
  const overBudget = summaryOf('memory-server', [], (edit) => edit('plugin-gate.yaml', '1500', '800'));
  screenshot('short', overBudget.split('### Gates')[0]);
}

function viewer() {
  const traces = join(scratch, 'traces');
  summaryOf('refund-desk', ['--trace-dir', traces], (edit) => edit('evals/clerk.yaml', 'amount: 40', 'amount: 35'));
  const pictures = [
    { name: 'viewer-index', page: 'index.html', height: 430 },
    { name: 'viewer', page: 'clerk/small-refund/trace.html', height: 1030 },
  ];
  for (const { name, page, height } of pictures) {
    const picture = join(root, `docs/images/${name}.png`);
    chromium(`--window-size=1100,${height}`, `--screenshot=${picture}`, pathToFileURL(join(traces, page)).href);
  }
}

try {
  const [only] = process.argv.slice(2);
  if (![undefined, 'summaries', 'viewer'].includes(only))
    throw new Error('Usage: node scripts/screenshots.mjs [summaries|viewer]');
  mkdirSync(join(root, 'docs/images'), { recursive: true });
  if (only !== 'viewer') summaries();
  if (only !== 'summaries') viewer();
} finally {
  rmSync(scratch, { recursive: true, force: true });
}
