export const id = 748;
export const ids = [748];
export const modules = {

/***/ 3748:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  runKotoba: () => (/* binding */ runKotoba)
});

// EXTERNAL MODULE: ./node_modules/execa/index.js + 131 modules
var execa = __webpack_require__(16993);
// EXTERNAL MODULE: ./.build/support/cleanup.js
var cleanup = __webpack_require__(61738);
// EXTERNAL MODULE: ./.build/support/duration.js
var duration = __webpack_require__(80232);
// EXTERNAL MODULE: ./.build/support/guest.js
var support_guest = __webpack_require__(41634);
// EXTERNAL MODULE: ./.build/support/json.js
var json = __webpack_require__(69406);
// EXTERNAL MODULE: ./.build/support/tail.js
var tail = __webpack_require__(67894);
// EXTERNAL MODULE: ./.build/toolchain/environment.js
var environment = __webpack_require__(61783);
;// CONCATENATED MODULE: ./.build/checks/kotoba/child.js
// Runs the Kotoba host to its end, in a home of its own, and gives what it sent.







const LIMIT_MS = 10 * 60_000;
async function runHost({ command, args, path }, env, cwd) {
    const home = (0,cleanup/* scratchDir */.G)();
    const guest = new support_guest/* Guest */.Z();
    const stderr = new tail/* Tail */.P();
    const child = (0,execa.execa)(command, args, {
        ...guest.spawnOptions({ ...(0,environment/* guestEnvironment */.ao)(home.path, path), ...env }),
        cwd: cwd ?? home.path,
        extendEnv: false,
        stdin: 'ignore',
        buffer: { stderr: false },
        reject: false,
        timeout: LIMIT_MS,
    });
    guest.adopt(child.pid);
    child.stderr.setEncoding('utf8').on('data', (chunk) => stderr.add(chunk));
    child.once('exit', guest.end);
    const { stdout = '', timedOut, signal, exitCode } = await child;
    guest.end();
    home.remove();
    const messages = stdout.split('\n').map(json/* tryJson */.MR).filter(json/* isObject */.Gv);
    const ended = timedOut
        ? `did not finish within ${(0,duration/* formatDuration */.a)(LIMIT_MS)}`
        : `ended early${exitCode === 0 ? '' : ` (${signal ?? `exit code ${exitCode}`})`}`;
    const cutShort = messages.some(({ done }) => done === true) ? undefined : ended;
    return { messages, cutShort, stderr: stderr.show('the end of its output') };
}

// EXTERNAL MODULE: ./.build/checks/probe/inputs.js + 4 modules
var probe_inputs = __webpack_require__(83671);
;// CONCATENATED MODULE: ./.build/checks/kotoba/contract.js

const LONGEST_CALL_MS = 10_000;
const SHORTEST_LOAD_MS = 30_000;
function contractJob(source, tools, timeout, callAll) {
    const inputs = tools.flatMap(({ name, inputSchema }) => {
        const made = (0,probe_inputs/* makeInputs */.S)(inputSchema);
        return typeof made === 'string' ? [] : [[name, made.small]];
    });
    return {
        mode: 'check',
        sources: [source],
        inputs: Object.fromEntries(inputs),
        callAll,
        callSeconds: Math.min(timeout, LONGEST_CALL_MS) / 1000,
        loadSeconds: Math.max(timeout, SHORTEST_LOAD_MS) / 1000,
    };
}
/** A finding with no line of its own goes to `home`. */
function contractProblems({ messages, cutShort, stderr }, name, home) {
    const problems = messages.flatMap(({ finding }) => finding ? { at: home, ...finding } : []);
    if (!cutShort)
        return problems;
    const message = `the process that checks ${name} ${cutShort}`;
    const fix = 'see its output: a plugin must not end its process, and this Kotoba may have moved what the gate calls';
    return [...problems, { rule: 'kotoba.load', at: home, message, fix, detail: stderr }];
}

// EXTERNAL MODULE: ./.build/report/problem.js
var problem = __webpack_require__(88482);
// EXTERNAL MODULE: ./.build/support/files.js
var files = __webpack_require__(29665);
// EXTERNAL MODULE: ./.build/support/text.js
var support_text = __webpack_require__(10079);
;// CONCATENATED MODULE: ./.build/checks/kotoba/suite.js
// A plugin's own pytest suite, as one more eval.



/** `file` is the suite's first. */
function gradeSuite(output, name, file, root) {
    const results = new Map();
    for (const test of output.messages.flatMap(({ test }) => (test ? test : []))) {
        // A test that passed can still fail in its teardown.
        if (results.get(test.name)?.status !== 'failed')
            results.set(test.name, test);
    }
    const tests = [...results.values()];
    const ran = tests.filter(({ status }) => status !== 'skipped');
    const failed = ran.filter(({ status }) => status === 'failed');
    const problems = failed.map(({ name, at, reason, detail }) => ({
        rule: 'kotoba.pytest',
        at,
        message: `${name} failed: ${(0,support_text/* excerpt */.Kb)(reason, 200)}`,
        fix: 'correct the plugin, or the test if it is out of date',
        detail,
    }));
    if (output.cutShort || ran.length === 0) {
        problems.push({
            rule: 'kotoba.pytest',
            at: (0,problem/* startOf */.G)(file),
            message: `pytest ${output.cutShort ?? 'ran no test'}`,
            fix: output.cutShort
                ? 'make `pytest` run in a fresh checkout'
                : 'add a test that is not skipped, or remove the file',
            detail: output.stderr,
        });
    }
    const report = {
        name,
        file: (0,files/* relativePath */.iZ)(root, file),
        threshold: 1,
        passed: ran.length - failed.length,
        total: ran.length,
        ok: problems.length === 0,
        cases: tests.map(({ name, status, reason, seconds }) => ({
            name,
            status,
            reason: (0,support_text/* excerpt */.Kb)(reason) || undefined,
            durationMs: Math.round(seconds * 1000),
        })),
    };
    return { report, problems };
}

// EXTERNAL MODULE: ./.build/plugin/kotoba/project.js
var project = __webpack_require__(21022);
// EXTERNAL MODULE: ./.build/servers/host.js + 4 modules
var host = __webpack_require__(41410);
// EXTERNAL MODULE: ./.build/servers/kotoba/command.js + 1 modules
var kotoba_command = __webpack_require__(57189);
// EXTERNAL MODULE: ./.build/servers/variables.js
var variables = __webpack_require__(61008);
// EXTERNAL MODULE: ./.build/support/fault.js
var support_fault = __webpack_require__(29274);
// EXTERNAL MODULE: ./.build/toolchain/kotoba.js
var kotoba = __webpack_require__(74150);
// EXTERNAL MODULE: ./.build/gate/findings.js + 1 modules
var findings = __webpack_require__(66238);
// EXTERNAL MODULE: ./.build/gate/plugin-run.js
var plugin_run = __webpack_require__(269);
;// CONCATENATED MODULE: ./.build/gate/stages/kotoba.js












/** Holds the plugin to Kotoba's contract and runs its pytest suite, in each version that was asked for. */
async function runKotoba(run, pool) {
    const asked = run.options.kotoba ?? ['latest'];
    const found = new Map();
    const checked = new Set();
    for (const [index, wanted] of asked.entries()) {
        try {
            const version = await (0,kotoba/* resolveKotoba */.te)(wanted, run.toolchain);
            if (checked.has(version))
                continue;
            checked.add(version);
            const problems = await checkContract(run, pool, version, index === 0);
            problems.push(...(await runSuite(run, version, asked.length > 1 ? `pytest (Kotoba ${version})` : 'pytest')));
            for (const problem of problems) {
                const key = JSON.stringify([problem.rule, problem.at, problem.message]);
                found.set(key, { problem, versions: [...(found.get(key)?.versions ?? []), version] });
            }
        }
        catch (error) {
            const fault = (0,support_fault/* asFault */.P)(error);
            // The servers run in the first version, and have already said why they could not.
            if (index > 0 || !pool.problems.some(({ rule }) => rule === fault.rule))
                run.problems.push(fault.at(run.plugin.at, `Kotoba ${wanted} was not checked: ${fault.message}`));
        }
    }
    for (const { problem, versions } of found.values())
        run.problems.push({ ...problem, message: `${problem.message} (Kotoba ${[...new Set(versions)].join(', ')})` });
}
async function checkContract(run, pool, version, isServed) {
    const { plugin, options, toolchain, progress } = run;
    const all = [];
    for (const { id, at, launch } of plugin.servers) {
        const server = pool.server(id);
        if (launch.kind !== 'kotoba' || server?.down?.rule === 'server.build')
            continue;
        progress.working(`${plugin.name}: checking ${id} in Kotoba ${version}`);
        const tools = server?.listing?.functions ?? [];
        const job = contractJob(launch.source, tools, plugin.settings.callTimeout, options.probe === 'all');
        const command = await (0,kotoba_command.hostCommand)(job, version, plugin, toolchain);
        const output = await runHost(command, { ...(0,variables/* readVariables */.Ch)(plugin.settings.env, {}).given, ...host/* OFFLINE */.G });
        const problems = contractProblems(output, id, at);
        all.push(...problems);
        if (!isServed)
            continue;
        // These findings have the line and the cause of a start that failed.
        if ((0,findings/* applySettings */.iN)(problems, plugin).some(({ severity }) => severity === 'error'))
            pool.explainStart(id);
        const uncalled = output.messages.flatMap(({ uncalled }) => (typeof uncalled === 'string' ? uncalled : []));
        if (uncalled.length > 0)
            (0,plugin_run/* skip */.i)(run, 'probe', `tools that write or execute get generated calls only with --probe all: ${(0,support_text/* listSome */.XT)(uncalled)}`);
    }
    return all;
}
async function runSuite(run, version, name) {
    const { plugin, options, toolchain, progress, sections } = run;
    const tests = (0,project/* pytestFilesOf */.Ko)(plugin);
    if (!tests[0] || options.eval !== undefined)
        return [];
    progress.working(`${plugin.name}: running pytest in Kotoba ${version}`);
    const job = { mode: 'pytest', sources: (0,project/* kotobaSourcesOf */.a9)(plugin), tests };
    const command = await (0,kotoba_command.hostCommand)(job, version, plugin, toolchain);
    const output = await runHost(command, (0,variables/* readVariables */.Ch)(plugin.settings.env, {}).given, plugin.dir);
    const { report, problems } = gradeSuite(output, name, tests[0], plugin.root);
    sections.evals = [...(sections.evals ?? []), report];
    sections.skipped = sections.skipped.filter(({ stage }) => stage !== 'evals');
    return problems;
}


/***/ })

};
