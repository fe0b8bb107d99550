export const id = 9286;
export const ids = [9286];
export const modules = {

/***/ 99286:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  runOz0: () => (/* binding */ runOz0)
});

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./.build/gate/findings.js + 1 modules
var findings = __webpack_require__(66238);
// EXTERNAL MODULE: ./.build/gate/plugin-run.js
var plugin_run = __webpack_require__(269);
// EXTERNAL MODULE: ./.build/lint/lint.js + 1 modules
var lint_lint = __webpack_require__(67423);
// EXTERNAL MODULE: ./.build/support/cleanup.js
var cleanup = __webpack_require__(61738);
// EXTERNAL MODULE: ./.build/support/errors.js
var errors = __webpack_require__(14123);
// EXTERNAL MODULE: ./.build/support/files.js
var files = __webpack_require__(29665);
// EXTERNAL MODULE: ./.build/support/secrets.js
var secrets = __webpack_require__(60659);
// EXTERNAL MODULE: ./.build/plugin/digest.js
var digest = __webpack_require__(63794);
// EXTERNAL MODULE: ./.build/plugin/tree.js
var tree = __webpack_require__(9338);
// EXTERNAL MODULE: ./.build/report/problem.js
var problem = __webpack_require__(88482);
;// CONCATENATED MODULE: ./.build/oz0/copy.js
// `oz0 plugin test` rewrites files: `check` gives it a copy, and `test` says which ones changed.






const INSTALLED = new Set(['.git', 'node_modules', '.venv', '__pycache__']);
/** What git ignores is copied too, since a built server is among it. */
function copyPlugin(dir, copy, except) {
    const copyFolder = (folder) => {
        (0,external_node_fs_.mkdirSync)((0,external_node_path_.join)(copy, (0,external_node_path_.relative)(dir, folder)), { recursive: true });
        for (const entry of (0,external_node_fs_.readdirSync)(folder, { withFileTypes: true })) {
            const from = (0,external_node_path_.join)(folder, entry.name);
            const to = (0,external_node_path_.join)(copy, (0,external_node_path_.relative)(dir, from));
            if (INSTALLED.has(entry.name) || except.includes(from))
                continue;
            if (entry.isDirectory())
                copyFolder(from);
            else if (entry.isFile())
                (0,external_node_fs_.copyFileSync)(from, to);
            else if (entry.isSymbolicLink()) {
                const target = (0,external_node_path_.resolve)(folder, (0,external_node_fs_.readlinkSync)(from));
                (0,external_node_fs_.symlinkSync)((0,files/* isInside */.FK)(dir, target) ? (0,external_node_path_.join)(copy, (0,external_node_path_.relative)(dir, target)) : target, to);
            }
        }
    };
    copyFolder(dir);
}
function staleListing({ dir }, copy) {
    const [committed, measured] = [dir, copy].map((folder) => (0,files/* readIfExists */.OR)((0,external_node_path_.join)(folder, digest/* GENERATED */.K.listing))?.replaceAll('\r\n', '\n'));
    if (committed === undefined || measured === undefined || committed === measured)
        return [];
    return [
        {
            rule: 'listing.stale',
            at: (0,problem/* startOf */.G)((0,external_node_path_.join)(dir, digest/* GENERATED */.K.listing)),
            message: 'this file differs from the listing that oz0 measured',
            fix: 'run oz0 plugin test, and commit the file',
        },
    ];
}
/** The returned function lists the files that were added or written to since this call. */
function watchFiles(dir) {
    const stamp = (file) => (0,external_node_fs_.lstatSync)(file, { throwIfNoEntry: false })?.mtimeMs;
    const before = new Map(new tree/* FileTree */.h(dir).files.map((file) => [file, stamp(file)]));
    return () => new tree/* FileTree */.h(dir).files.filter((file) => before.get(file) !== stamp(file));
}

// EXTERNAL MODULE: external "node:util"
var external_node_util_ = __webpack_require__(57975);
// EXTERNAL MODULE: ./node_modules/execa/index.js + 131 modules
var execa = __webpack_require__(16993);
// EXTERNAL MODULE: ./.build/support/guest.js
var support_guest = __webpack_require__(41634);
// EXTERNAL MODULE: ./.build/toolchain/environment.js
var environment = __webpack_require__(61783);
;// CONCATENATED MODULE: ./.build/oz0/invoke.js






const LIMIT_MINUTES = { lint: 5, test: 60 };
const MOST_OUTPUT = 16_000_000;
/** Runs `oz0 plugin COMMAND` as a guest: in a home of its own, and outlived by nothing that it starts. */
async function invoke(program, { command, args, cwd, env }) {
    const home = (0,cleanup/* scratchDir */.G)();
    const guest = new support_guest/* Guest */.Z();
    const child = (0,execa.execa)(program, ['plugin', command, ...args], {
        ...guest.spawnOptions({ ...(0,environment/* guestEnvironment */.ao)(home.path), CI: 'true', NO_COLOR: '1', ...env }),
        cwd,
        extendEnv: false,
        stdin: 'ignore',
        all: true,
        reject: false,
        maxBuffer: MOST_OUTPUT,
        timeout: LIMIT_MINUTES[command] * 60_000,
    });
    guest.adopt(child.pid);
    // Its dev server, if left behind, would hold the output open for ever.
    child.once('exit', guest.end);
    const result = await child;
    guest.end();
    home.remove();
    if (child.pid === undefined)
        throw new errors/* CannotRun */.zm(`Could not start ${program} (${result.code}). Check that it is executable on this platform.`);
    const output = (0,external_node_util_.stripVTControlCharacters)(result.all ?? '');
    if (result.timedOut)
        return { output, failure: `did not finish within ${LIMIT_MINUTES[command]}m` };
    if (result.isMaxBuffer)
        return { output, failure: `printed more than ${MOST_OUTPUT / 1e6} MB` };
    if (!result.failed)
        return { output };
    return { output, failure: result.signal ? `was ended by ${result.signal}` : `exited with code ${result.exitCode}` };
}

;// CONCATENATED MODULE: ./.build/oz0/lines.js
const FINDING = /^(error|warning): (.+)$/;
const FIX = /^\s+fix: (.+)$/;
const FIXED = /^fixed: (.+)$/;
const FIXABLE = /^\d+ of these can be fixed for you/;
const BUDGET = /^Tool budget \(estimate\): (?:agent (.+?)|plugin, [\d,]+ functions?), about ([\d,]+) of ([\d,]+) tokens/;
const PROBE = /^probe (\S+): x(\d+(?:\.\d+)?) \(small (\d+) B, large (\d+) B, again \[([\d ]*)\] B\)(?:: (.+))?$/;
const numberOf = (text = '') => Number(text.replaceAll(',', ''));
function readLines(output) {
    const read = { findings: [], fixed: [], budgets: [], probes: [], hasUnread: false };
    let open;
    for (const line of output.split(/\r?\n/).map((each) => each.trimEnd())) {
        const [finding, fix, fixed, budget, probe] = [FINDING, FIX, FIXED, BUDGET, PROBE].map((kind) => kind.exec(line));
        const above = open;
        open = undefined;
        if (finding) {
            open = { severity: finding[1], text: finding[2] ?? '' };
            read.findings.push(open);
        }
        else if (fix && above)
            above.fix = fix[1];
        else if (fixed)
            read.fixed.push(fixed[1] ?? '');
        else if (budget)
            read.budgets.push({ agent: budget[1], tokens: numberOf(budget[2]), budget: numberOf(budget[3]) });
        else if (probe)
            read.probes.push(probeOf(probe));
        else if (line && !FIXABLE.test(line))
            read.hasUnread = true;
    }
    return read;
}
function probeOf([, name = '', multiplier, small, large, again = '', reason]) {
    return {
        function: name,
        multiplier: Number(multiplier),
        flagged: reason !== undefined,
        sizes: { small: Number(small), large: Number(large), again: again.split(' ').filter(Boolean).map(Number) },
        reason,
    };
}

// EXTERNAL MODULE: ./.build/plugin/source/read.js + 1 modules
var read = __webpack_require__(12331);
;// CONCATENATED MODULE: ./.build/oz0/places.js




const FIELD = /^[\w$-]+(\.[\w$-]+|\[\d+\])*(?=: )/;
/** Gives the place that `FILE: tools[0].id: words` names, and the text after the file. oz0 prints no line numbers. */
function placer(plugin) {
    const docs = new Map();
    return (text) => {
        const [, name = '', line, message = ''] = /^(.+?)(?::(\d+)(?::\d+)?)?: (.+)$/.exec(text) ?? [];
        const file = (0,external_node_path_.resolve)(plugin.dir, name);
        if (!(0,files/* isInside */.FK)(plugin.dir, file) || !(0,files/* isFile */.fo)(file))
            return { at: plugin.at, message: text };
        if (line)
            return { at: { file, line: Math.max(1, Number(line)), column: 1 }, message };
        const field = FIELD.exec(message)?.[0];
        if (field && /\.(ya?ml|json)$/.test(file) && !docs.has(file))
            docs.set(file, (0,read/* readDoc */.N0)(file, []));
        const spot = field ? docs.get(file)?.at(...pathOf(field)) : undefined;
        return { at: spot?.place ?? (0,problem/* startOf */.G)(file), message };
    };
}
const pathOf = (field) => Array.from(field.matchAll(/\[(\d+)\]|[^.[]+/g), ([key, index]) => (index ? Number(index) : key));

// EXTERNAL MODULE: ./.build/support/text.js
var support_text = __webpack_require__(10079);
;// CONCATENATED MODULE: ./.build/oz0/problems.js


/** The growth from which oz0 is documented to name a function. */
const FLAGGED_FROM = 10;
/** oz0's exit code decides, so nothing that it lets pass is an error here. */
function findingProblems({ findings }, plugin, hasFailed) {
    const place = placer(plugin);
    return findings.map(({ severity, text, fix }) => ({
        rule: 'oz0.finding',
        ...place(text),
        severity: hasFailed ? severity : 'warning',
        fix: fix ?? 'oz0 gave no fix: see its manual for this message',
    }));
}
function budgetProblems(budgets, plugin) {
    const { toolTokens = Infinity, places } = plugin.settings;
    return budgets.flatMap(({ agent, tokens, budget }) => {
        const limit = agent === undefined ? Math.min(budget, toolTokens) : budget;
        if (tokens <= limit)
            return [];
        const spot = plugin.agents.find(({ name }) => name === agent)?.spot.at('limits', 'tool_tokens');
        const [whose, field] = agent === undefined ? ['the plugin', 'tool_tokens'] : [`agent ${agent}`, 'limits.tool_tokens'];
        return [
            {
                rule: 'tools.budget',
                at: (agent === undefined ? places.toolTokens : spot?.place) ?? plugin.at,
                message: `${whose}'s tool definitions take about ${(0,support_text/* thousands */.oh)(tokens)} tokens, over the budget of ${(0,support_text/* thousands */.oh)(limit)}`,
                fix: `shorten the biggest definitions, or raise ${field}`,
            },
        ];
    });
}
function probeProblems(probes, plugin) {
    const { maxAmplification = Infinity } = plugin.settings;
    return probes.flatMap(({ function: name, multiplier, flagged, reason }) => {
        const isOver = (multiplier ?? 0) > maxAmplification;
        if (!flagged && !isOver)
            return [];
        const limit = isOver ? `, over the limit of x${maxAmplification}` : '';
        return [
            {
                rule: 'probe.amplification',
                severity: isOver ? 'error' : undefined,
                at: plugin.servers.find(({ id }) => name.startsWith(`${id}.`))?.at ?? plugin.at,
                message: `${name}: x${multiplier?.toFixed(1)}${limit}${reason ? `: ${reason}` : ''}`,
                fix: 'cap or page its answer',
            },
        ];
    });
}
/** Limits of ours that oz0 has no flag for, and printed too little to be held to. */
function unmeasuredProblems(plugin, budgets, isProbed) {
    const { toolTokens, maxAmplification, places } = plugin.settings;
    const problems = [];
    const own = plugin.parts.find(({ format }) => format === 'oz0')?.settings?.toolTokens;
    if (toolTokens !== undefined && toolTokens !== own && !budgets.some(({ agent }) => agent === undefined))
        problems.push({
            rule: 'oz0.unmeasured',
            at: places.toolTokens ?? plugin.at,
            message: `a budget of ${(0,support_text/* thousands */.oh)(toolTokens)} tokens is set, but oz0 printed no estimate for the plugin`,
            fix: 'set tool_tokens in oz0-plugin.yaml, where oz0 reads it',
        });
    if (maxAmplification !== undefined && (!isProbed || maxAmplification < FLAGGED_FROM))
        problems.push({
            rule: 'oz0.unmeasured',
            at: places.maxAmplification ?? plugin.at,
            message: `a limit of x${maxAmplification} is set, but ${isProbed ? `oz0 is only known to name growth from x${FLAGGED_FROM}` : 'the probe is off'}`,
            fix: isProbed
                ? `raise it to ${FLAGGED_FROM}, or use the embedded runtime`
                : 'turn the probe on, or remove the limit',
        });
    return problems;
}

// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(77598);
// EXTERNAL MODULE: ./.build/support/fault.js
var fault = __webpack_require__(29274);
;// CONCATENATED MODULE: ./.build/oz0/program.js
// Finds oz0 on PATH, at a path or behind a URL, and what an archive brings beside it.








const EXE = process.platform === 'win32' ? '.exe' : '';
const ZIP = /^PK/;
// biome-ignore lint/suspicious/noControlCharactersInRegex: gzip's first bytes
const TAR = /^(\x1f\x8b|\xfd7zXZ|BZh|.{257}ustar)/s;
const isUrl = (given) => /^https?:\/\//.test(given);
function findProgram(run) {
    const { options, cwd, toolchain } = run;
    return toolchain.once('oz0', async () => {
        const { oz0: given = (0,environment/* findOnPath */.aY)('oz0') ?? 'oz0', oz0Sha256 } = options;
        if (isUrl(given)) {
            if (!oz0Sha256)
                throw new errors/* CannotRun */.zm('oz0 is a URL, so it needs oz0-sha256. Give the SHA-256 of that file.');
            const { download } = await Promise.resolve(/* import() */).then(__webpack_require__.bind(__webpack_require__, 19480));
            const file = await download(given, oz0Sha256, toolchain);
            return (await unpack(file, run)) ?? executableCopy(file);
        }
        const file = (0,external_node_path_.resolve)(cwd, given);
        if (!(0,files/* isFile */.fo)(file))
            throw new errors/* CannotRun */.zm(`There is no oz0 at ${file}. Give the path of the program, or its URL.`);
        if (oz0Sha256)
            requireChecksum(file, oz0Sha256.toLowerCase());
        return { file };
    });
}
function requireChecksum(file, expected) {
    const actual = (0,external_node_crypto_.createHash)('sha256').update((0,external_node_fs_.readFileSync)(file)).digest('hex');
    if (actual !== expected)
        throw new errors/* CannotRun */.zm(`${file} was refused: its SHA-256 is ${actual}, not ${expected}. Check the path and the checksum.`);
}
function executableCopy(download) {
    const file = (0,external_node_path_.join)((0,cleanup/* scratchDir */.G)().path, `oz0${EXE}`);
    (0,external_node_fs_.copyFileSync)(download, file);
    (0,external_node_fs_.chmodSync)(file, 0o755);
    return { file };
}
/** Undefined for a bare program. Only the verified download is cached, so what runs is always what the checksum names. */
async function unpack(download, { toolchain }) {
    const start = (0,external_node_fs_.readFileSync)(download).toString('latin1', 0, 262);
    if (!ZIP.test(start) && !TAR.test(start))
        return undefined;
    const unpacked = (0,external_node_path_.join)((0,cleanup/* scratchDir */.G)().path, 'oz0');
    (0,external_node_fs_.mkdirSync)(unpacked);
    // Windows's own tar reads zip files and drive letters; Git's, which may be first on PATH, reads neither.
    const tar = EXE ? (0,external_node_path_.join)(process.env.SYSTEMROOT ?? 'C:\\Windows', 'System32', 'tar.exe') : 'tar';
    const command = ZIP.test(start) && !EXE ? ['unzip', '-q', download] : [tar, '-xf', download];
    await toolchain.run({ rule: 'server.install', command, cwd: unpacked }).catch((error) => {
        if (!(error instanceof fault/* Fault */.v))
            throw error;
        throw new errors/* CannotRun */.zm(`Could not unpack the oz0 download: ${error.message}. Check that it is a tar or zip archive.`);
    });
    const paths = (0,external_node_fs_.readdirSync)(unpacked, { recursive: true, encoding: 'utf8' })
        .sort((a, b) => a.length - b.length)
        .map((name) => (0,external_node_path_.join)(unpacked, name));
    const [file, node] = ['oz0', 'orchestrator-zero-node'].map((name) => paths.find((path) => (0,external_node_path_.basename)(path) === name + EXE && (0,files/* isFile */.fo)(path)));
    if (!file)
        throw new errors/* CannotRun */.zm(`The oz0 download holds no file named oz0${EXE}. Give the archive for this platform.`);
    for (const program of node ? [file, node] : [file])
        (0,external_node_fs_.chmodSync)(program, 0o755);
    const bundles = paths.find((path) => path.endsWith((0,external_node_path_.join)('/dist', 'runtime')) && (0,files/* isDirectory */.wd)(path));
    return { file, unpacked, node, bundleHome: bundles && (0,external_node_path_.dirname)((0,external_node_path_.dirname)(bundles)) };
}

// EXTERNAL MODULE: ./.build/gate/options.js
var options = __webpack_require__(57302);
// EXTERNAL MODULE: ./.build/servers/variables.js
var variables = __webpack_require__(61008);
;// CONCATENATED MODULE: ./.build/oz0/test-command.js
// The flags and the variables of `oz0 plugin test`.






const MODEL_KEYS = ['ANTHROPIC_API_KEY', 'OPENAI_API_KEY'];
const PASSED_ON = [
    'eval',
    'probe',
    'drill',
    'drillOnly',
    'drillStep',
    'live',
    'record',
    'recordSteps',
    'llmAnthropicUrl',
    'llmOpenaiUrl',
    'pluginSandbox',
];
function flag(key, value) {
    if (value === undefined || value === false)
        return [];
    return value === true ? [`--${(0,options/* optionName */.fS)(key)}`] : [`--${(0,options/* optionName */.fS)(key)}`, String(value)];
}
/** `dir` is the plugin's folder, or its copy. */
function testCommand(plugin, dir, program, run) {
    const { options, command, cwd, toolchain } = run;
    const path = (given) => (given ? (0,external_node_path_.resolve)(cwd, given) : undefined);
    const inDownload = (given) => {
        const inside = given && program.unpacked && (0,external_node_path_.resolve)(program.unpacked, given);
        return inside && (0,external_node_fs_.existsSync)(inside) ? inside : path(given);
    };
    const used = new Set([...(options.with ?? []).map(path), ...(dir === plugin.dir ? [] : localUses(plugin))]);
    const args = [
        dir,
        ...flag('cacheDir', (0,external_node_path_.join)(toolchain.cacheDir, 'oz0')),
        ...PASSED_ON.flatMap((key) => flag(key, options[key])),
        ...flag('coverage', options.coverage || (command === 'check' && !options.drillOnly)),
        ...flag('minCoverage', plugin.settings.minCoverage),
        ...flag('cassettes', path(options.cassettes)),
        ...[...used].flatMap((folder) => flag('with', folder)),
        ...flag('nodeBinary', inDownload(options.nodeBinary) ?? program.node),
        ...flag('runtimeBundle', inDownload(options.runtimeBundle ?? process.env.OZ0_RUNTIME_BUNDLE)),
        ...flag('context', path(options.context ?? process.env.OZ0_CONTEXT)),
    ];
    // With a key, oz0 would send every case that has no recording to the model, unasked.
    const keys = options.live || options.record || options.recordSteps ? MODEL_KEYS : [];
    const names = [...plugin.settings.env.filter((name) => !MODEL_KEYS.includes(name)), ...keys];
    const env = { ...(0,environment/* launcherEnvironment */.WJ)(toolchain.cacheDir), ...(0,variables/* readVariables */.Ch)(names, {}).given };
    return { command: 'test', args, cwd: program.bundleHome ?? cwd, env };
}
/** A relative source leads nowhere from a copy. */
function localUses({ uses }) {
    return uses.flatMap(({ source, spot }) => (source ? (0,external_node_path_.resolve)((0,external_node_path_.dirname)(spot.file), source) : [])).filter(files/* isDirectory */.wd);
}

;// CONCATENATED MODULE: ./.build/oz0/run.js
// Takes one plugin through a real oz0.
















const MOST_FIX_ROUNDS = 10;
async function runOz0(run) {
    const { plugin, options, command, withheld, problems } = run;
    if (run.share?.isHome === false)
        return { failures: [] };
    const program = await findProgram(run);
    if (withheld && (0,files/* isInside */.FK)((0,external_node_fs_.realpathSync)(plugin.root), (0,external_node_fs_.realpathSync)(program.file)))
        throw new errors/* CannotRun */.zm(`${program.file} is part of the checkout, whose code may not run here. Give oz0 as a URL.`);
    const written = command === 'test' || options.fix ? watchFiles(plugin.dir) : undefined;
    const lint = await runLint(run, program);
    const linted = take(run, 'lint', lint);
    const isExplained = !linted.hasUnread && (0,findings/* applySettings */.iN)(problems, plugin).some(({ severity }) => severity === 'error');
    const failures = isExplained ? [] : failureOf(run, 'oz0.failed', 'lint', lint);
    if (options.release) {
        // oz0 only warns of a missing lock file, in words that its manual does not give.
        const own = await (0,lint_lint/* lint */.u)({ plugin, functions: [], fromFiles: true });
        problems.push(...own.filter(({ rule }) => rule === 'lock.missing'));
    }
    let summary;
    if (command !== 'lint' && withheld)
        withhold(run, withheld);
    else if (command !== 'lint') {
        const test = await runTest(run, program);
        const { budgets, probes } = take(run, 'test', test);
        const isProbed = options.probe !== 'off' && !options.drillOnly;
        if (!test.failure)
            problems.push(...unmeasuredProblems(plugin, [...linted.budgets, ...budgets], isProbed));
        if (probes.length > 0)
            run.sections.probe = probes;
        failures.push(...failureOf(run, 'eval.oz0', 'test', test));
        summary = test.summary && (0,secrets/* redact */.E$)(test.summary);
    }
    run.written.push(...(written?.() ?? []));
    return { failures, fixed: lint.fixed, summary };
}
/** Evals and limits that nothing was held to must not pass. */
function withhold(run, reason) {
    const { plugin, options, problems } = run;
    const { minCoverage, maxAmplification } = plugin.settings;
    const isDrilled = plugin.drill && (options.drill || options.drillOnly);
    (0,plugin_run/* skip */.iv)(run, 'evals', reason);
    if (plugin.evals.length === 0 && !isDrilled && minCoverage === undefined && maxAmplification === undefined)
        return;
    problems.push({
        rule: 'oz0.unmeasured',
        at: plugin.at,
        message: `oz0 plugin test did not run, so no eval or limit was checked: ${reason}`,
        fix: 'run the gate on the pull_request event, where plugin code may run',
    });
}
/** One fix can bring the next finding to light, so `--fix` runs until it changes nothing. */
async function runLint({ plugin, options, cwd, progress }, program) {
    progress.working(`oz0 plugin lint ${plugin.name}`);
    const args = [plugin.dir, ...(options.fix ? ['--fix'] : [])];
    const fixed = [];
    for (let round = 1;; round++) {
        const outcome = await invoke(program.file, { command: 'lint', args, cwd });
        if (!options.fix)
            return { ...outcome, fixed: undefined };
        const made = readLines(outcome.output).fixed.map(placer(plugin));
        for (const { at, message } of made)
            fixed.push({ rule: 'oz0.finding', file: (0,files/* relativePath */.iZ)(plugin.root, at.file), line: at.line, fix: message });
        if (made.length === 0 || round === MOST_FIX_ROUNDS)
            return { ...outcome, fixed };
    }
}
async function runTest(run, program) {
    const { plugin, command, progress, toolchain } = run;
    progress.working(`oz0 plugin test ${plugin.name}`);
    const scratch = (0,cleanup/* scratchDir */.G)();
    try {
        const dir = command === 'check' ? (0,external_node_path_.join)(scratch.path, 'copy', (0,external_node_path_.basename)(plugin.dir)) : plugin.dir;
        if (dir !== plugin.dir)
            copyPlugin(plugin.dir, dir, [toolchain.cacheDir, scratch.path]);
        const summaryFile = (0,external_node_path_.join)(scratch.path, 'summary.md');
        (0,external_node_fs_.writeFileSync)(summaryFile, '');
        const call = testCommand(plugin, dir, program, run);
        const env = { ...call.env, GITHUB_STEP_SUMMARY: summaryFile };
        const { output, failure } = await invoke(program.file, { ...call, env });
        if (dir !== plugin.dir && !failure)
            run.problems.push(...staleListing(plugin, dir));
        const fromCopy = (text) => text.replaceAll(dir, () => plugin.dir);
        return { output: fromCopy(output), failure, summary: fromCopy((0,files/* readIfExists */.OR)(summaryFile) ?? '') || undefined };
    }
    finally {
        scratch.remove();
    }
}
/** Adds what the output says to the run. Where the findings do not tell it all, the log gets it whole. */
function take({ plugin, problems, progress }, command, { output, failure }) {
    const lines = readLines(output);
    const found = [
        findingProblems(lines, plugin, failure !== undefined),
        budgetProblems(lines.budgets, plugin),
        probeProblems(lines.probes, plugin),
    ];
    for (const problem of found.flat())
        problems.push(problem);
    if (lines.hasUnread || lines.budgets.length > 0 || lines.fixed.length > 0)
        progress.log('info', `oz0 plugin ${command} printed, for ${plugin.name}:\n${output}`);
    return lines;
}
function failureOf({ plugin }, rule, command, { output, failure }) {
    if (!failure)
        return [];
    return [
        {
            rule,
            severity: 'error',
            message: `oz0 plugin ${command} ${failure}`,
            fix: output.trim() ? 'mend what its output names' : `it printed nothing: run oz0 plugin ${command} to see why`,
            fixable: false,
            ...plugin.at,
            file: (0,files/* relativePath */.iZ)(plugin.root, plugin.at.file),
            detail: (0,secrets/* redact */.E$)(output) || undefined,
        },
    ];
}


/***/ }),

/***/ 61008:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ch: () => (/* binding */ readVariables),
/* harmony export */   Kx: () => (/* binding */ PLACEHOLDER),
/* harmony export */   eo: () => (/* binding */ expandAll),
/* harmony export */   fT: () => (/* binding */ expand),
/* harmony export */   uM: () => (/* binding */ missingVariables)
/* harmony export */ });
/* harmony import */ var _support_secrets_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(60659);
/* harmony import */ var _toolchain_environment_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(61783);


/** Stands in for a secret that was not given, so that the server can at least list its tools. */
const PLACEHOLDER = 'plugin-gate-placeholder';
const REFERENCE = /\$\$\{|\$\{([A-Za-z_][\w.]*)(?::-([^}]*))?\}/g;
/** Every server has these, with values of its own. */
const ALWAYS_SET = ['HOME', 'TMPDIR', 'PATH'];
function readVariables(names, overrides) {
    const variables = { given: {}, overrides, unset: [], refused: [] };
    for (const name of names.filter((each) => !ALWAYS_SET.includes(each) && !(each in overrides))) {
        // A workflow from a fork gets its secrets as empty strings.
        const value = process.env[name] || undefined;
        if ((0,_toolchain_environment_js__WEBPACK_IMPORTED_MODULE_1__/* .belongsToRunner */ .ei)(name))
            variables.refused.push(name);
        else if (value === undefined)
            variables.unset.push(name);
        else
            variables.given[name] = value;
    }
    Object.values(variables.given).forEach(_support_secrets_js__WEBPACK_IMPORTED_MODULE_0__/* .keepSecret */ .gz);
    return variables;
}
/** The variables that a launch refers to, with no default, and that `known` lacks. */
function missingVariables(launch, known) {
    const texts = launch.kind === 'remote'
        ? [launch.url, ...Object.values(launch.headers)]
        : [...launch.args, ...Object.values(launch.env)];
    if (launch.kind === 'command')
        texts.push(launch.command);
    const references = texts.flatMap((text) => [...text.matchAll(REFERENCE)]);
    const names = references.flatMap(([, name, fallback]) => (name && fallback === undefined ? name : []));
    return [...new Set(names)].filter((name) => !ALWAYS_SET.includes(name) && known[name] === undefined);
}
/** Expands `${NAME}` and `${NAME:-default}`, once. `$${` gives a plain `${`. */
function expand(text, known) {
    return text.replace(REFERENCE, (_, name, fallback) => name ? (known[name] ?? fallback ?? PLACEHOLDER) : '${');
}
function expandAll(texts, known) {
    return Object.fromEntries(Object.entries(texts).map(([key, text]) => [key, expand(text, known)]));
}


/***/ })

};
