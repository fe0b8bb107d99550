export const id = 3945;
export const ids = [3945];
export const modules = {

/***/ 82483:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   O1: () => (/* binding */ unannotatedNote),
/* harmony export */   fz: () => (/* binding */ annotate),
/* harmony export */   q0: () => (/* binding */ describe),
/* harmony export */   tB: () => (/* binding */ annotateCannotRun)
/* harmony export */ });
/* harmony import */ var _actions_core__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(33838);
/* harmony import */ var _report_inert_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(76041);
/* harmony import */ var _report_totals_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(39534);



/** GitHub drops a step's further annotations of a level, and cuts a longer message. */
const MOST_OF_A_LEVEL = 10;
const LONGEST_MESSAGE = 4096;
/** For each of a finding's message and fix; its evidence gets the rest. */
const LONGEST_PART = 1200;
/** The first finding of every rule comes before the second of any, so that one noisy rule hides no other. */
function mostImportant(findings) {
    const seen = new Map();
    const ranked = findings.map((finding) => {
        const rank = seen.get(finding.rule) ?? 0;
        seen.set(finding.rule, rank + 1);
        return { finding, rank };
    });
    return ranked
        .sort((a, b) => a.rank - b.rank)
        .slice(0, MOST_OF_A_LEVEL)
        .map(({ finding }) => finding);
}
function describe(finding) {
    const [message, fix] = [finding.message, `fix: ${finding.fix}`].map((part) => (0,_report_inert_js__WEBPACK_IMPORTED_MODULE_2__/* .clip */ .$Q)((0,_report_inert_js__WEBPACK_IMPORTED_MODULE_2__/* .inert */ .tJ)((0,_report_inert_js__WEBPACK_IMPORTED_MODULE_2__/* .oneLine */ .TN)(part)), LONGEST_PART));
    const room = LONGEST_MESSAGE - `${message}\n\n${fix}`.length;
    const detail = finding.detail && (0,_report_inert_js__WEBPACK_IMPORTED_MODULE_2__/* .clipMiddle */ .e9)((0,_report_inert_js__WEBPACK_IMPORTED_MODULE_2__/* .inert */ .tJ)(finding.detail).trimEnd(), room);
    return [message, detail, fix].filter(Boolean).join('\n');
}
/** Annotates the findings, and returns those that did not fit. */
function annotate(report) {
    const findings = (0,_report_totals_js__WEBPACK_IMPORTED_MODULE_1__/* .allFindings */ .c4)(report);
    const chosen = ['error', 'warning'].flatMap((level) => mostImportant(findings.filter(({ severity }) => severity === level)));
    for (const finding of chosen) {
        const { severity, rule, file, line, column } = finding;
        const send = severity === 'error' ? _actions_core__WEBPACK_IMPORTED_MODULE_0__/* .error */ .z3 : _actions_core__WEBPACK_IMPORTED_MODULE_0__/* .warning */ .$e;
        send(describe(finding), { title: rule, file, startLine: line, startColumn: column });
    }
    return findings.filter((finding) => !chosen.includes(finding));
}
function unannotatedNote(rest) {
    if (rest.length === 0)
        return undefined;
    return `Not annotated: ${(0,_report_totals_js__WEBPACK_IMPORTED_MODULE_1__/* .tally */ .N4)(rest)}. GitHub shows ten annotations of each level for a step; the log has every finding.`;
}
function annotateCannotRun(message) {
    _actions_core__WEBPACK_IMPORTED_MODULE_0__/* .error */ .z3((0,_report_inert_js__WEBPACK_IMPORTED_MODULE_2__/* .clip */ .$Q)((0,_report_inert_js__WEBPACK_IMPORTED_MODULE_2__/* .inert */ .tJ)(message), LONGEST_MESSAGE), { title: 'plugin-gate could not run' });
}


/***/ }),

/***/ 5639:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  I: () => (/* binding */ restoreToolchain),
  $: () => (/* binding */ saveToolchain)
});

// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(77598);
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./node_modules/@actions/core/lib/core.js + 7 modules
var core = __webpack_require__(33838);
// EXTERNAL MODULE: ./node_modules/string-argv/index.js
var string_argv = __webpack_require__(88579);
// EXTERNAL MODULE: ./.build/plugin/discover.js + 44 modules
var discover = __webpack_require__(36492);
// EXTERNAL MODULE: ./.build/plugin/source/read.js + 1 modules
var read = __webpack_require__(12331);
// EXTERNAL MODULE: ./.build/report/inert.js
var inert = __webpack_require__(76041);
// EXTERNAL MODULE: ./.build/support/errors.js
var errors = __webpack_require__(14123);
// EXTERNAL MODULE: ./.build/toolchain/environment.js
var environment = __webpack_require__(61783);
;// CONCATENATED MODULE: ./.build/action/cache-client.js



/**
 * The client tells of most failures only by printing annotations, some of them errors. This holds back what it
 * prints and gives the failure as `trouble`, so that a cache that is down costs one warning.
 */
async function withCacheClient(work) {
    const { write } = process.stdout;
    let printed = '';
    process.stdout.write = (chunk) => {
        printed += Buffer.from(chunk).toString();
        return true;
    };
    try {
        const value = await work(await Promise.all(/* import() */[__webpack_require__.e(2088), __webpack_require__.e(1691)]).then(__webpack_require__.bind(__webpack_require__, 61691)));
        const complaint = [...printed.matchAll(/^::(?:warning|error)::(.*)/gm)].at(-1)?.[1];
        return { value, trouble: complaint?.replace(/^Failed to \w+: |%0[AD].*/g, '') };
    }
    catch (error) {
        return { trouble: (0,errors/* messageOf */.bD)(error) };
    }
    finally {
        process.stdout.write = write;
        if (core/* isDebug */._o())
            core/* debug */.Yz((0,inert/* inert */.tJ)(printed));
    }
}

// EXTERNAL MODULE: ./.build/generated/version.js
var version = __webpack_require__(63032);
// EXTERNAL MODULE: ./.build/plugin/server.js
var server = __webpack_require__(54873);
// EXTERNAL MODULE: ./.build/support/files.js
var support_files = __webpack_require__(29665);
// EXTERNAL MODULE: ./.build/toolchain/prepare.js + 1 modules
var prepare = __webpack_require__(48266);
;// CONCATENATED MODULE: ./.build/action/cache-key.js







const DECIDING_FILES = [
    ...['package.json', 'package-lock.json', 'npm-shrinkwrap.json', 'pnpm-lock.yaml', 'yarn.lock'],
    ...['pyproject.toml', 'uv.lock', 'requirements.txt', '.nvmrc', '.node-version', '.python-version'],
];
const digest = (content) => (0,external_node_crypto_.createHash)('sha256').update(content).digest('hex');
/** Undefined where the run has nothing to install. */
function cacheKey(plugins, options) {
    const needs = new Set([...plugins.flatMap(needsOf), ...(options.oz0Sha256 ? [options.oz0Sha256] : [])]);
    if (needs.size === 0)
        return undefined;
    const identity = JSON.stringify([[...needs].sort(), options.kotoba, options.shard, process.env.ImageOS]);
    return `plugin-gate-${version/* VERSION */.x}-${process.platform}-${process.arch}-${digest(identity).slice(0, 32)}`;
}
function needsOf(plugin) {
    const sources = plugin.uses.flatMap(({ source }) => (source && /[#@][\da-f]{40}$/.test(source) ? source : []));
    const runsCode = plugin.settings.build || plugin.drill || plugin.servers.some(({ launch }) => launch.kind !== 'remote');
    if (!runsCode)
        return sources;
    const top = (0,prepare/* topOf */.HX)(plugin);
    const above = (0,support_files/* upFrom */.c9)(plugin.dir, top).flatMap((dir) => DECIDING_FILES.map((name) => (0,external_node_path_.join)(dir, name)));
    const below = plugin.files.filter((file) => DECIDING_FILES.includes((0,external_node_path_.basename)(file)));
    const files = [...above, ...below].filter(support_files/* isFile */.fo);
    return [
        ...sources,
        ...plugin.servers.flatMap(installedFor),
        ...files.map((file) => `${(0,support_files/* relativePath */.iZ)(top, file)} ${digest((0,external_node_fs_.readFileSync)(file))}`),
    ];
}
function installedFor({ launch, chosen }) {
    if (launch.kind === 'kotoba')
        return ['kotoba'];
    if (launch.kind === 'package' && (chosen || (0,server/* isPinned */.T4)(launch)))
        return [`${launch.registry}:${launch.name}${launch.extras ?? ''}@${launch.version}`];
    return launch.kind === 'command' && /^(uvx?|npx)$/.test(launch.command) ? [launch.args.join(' ')] : [];
}

;// CONCATENATED MODULE: ./.build/action/cache.js
// Keeps the cache folder in GitHub's cache. Nothing here may change the verdict.












const STATE = 'toolchain';
/** The folders of the cache whose entries are whole installs. */
const INSTALLS = ['downloads', 'kotoba', 'node', 'python', 'servers', 'uses', 'uv-program', 'venvs'];
const contentsOf = (dir) => INSTALLS.flatMap((kind) => (0,read/* namesIn */.wX)((0,external_node_path_.join)(dir, kind)).map((name) => `${kind}/${name}`)).join();
const warn = (text) => core/* warning */.$e((0,inert/* inert */.tJ)(text), { title: 'cache' });
/** Restores the cache folder, if there is something to install. Never throws. */
async function restoreToolchain({ paths, options }) {
    const hasService = process.env.ACTIONS_CACHE_URL || process.env.ACTIONS_RESULTS_URL;
    if (!hasService || core/* getInput */.V4('cache').toLowerCase() === 'false')
        return;
    try {
        const command = options.command === undefined ? undefined : (0,string_argv/* parseArgsStringToArgv */.R)(options.command);
        const key = cacheKey((0,discover/* discoverPlugins */.K)({ paths, cwd: process.cwd(), flags: {}, command }), options);
        if (!key)
            return;
        const dir = (0,external_node_path_.resolve)(options.cacheDir ?? (0,environment/* defaultCacheDir */.$g)());
        core/* saveState */.LZ(STATE, { dir, key, restored: await restore(dir, key) });
    }
    catch (error) {
        // The run itself is about to say what is wrong with its paths.
        if (!(error instanceof errors/* CannotRun */.zm))
            warn(`The cache was not restored: ${(0,errors/* messageOf */.bD)(error)}`);
    }
}
async function restore(dir, key) {
    // Unpacking over a folder that another run may be using could leave half an install in it.
    if ((0,read/* namesIn */.wX)(dir).length > 0) {
        core/* info */.pq('The cache folder is already filled, so it is used as it is.');
        return contentsOf(dir);
    }
    const { value, trouble } = await withCacheClient((client) => client.restoreCache([dir], key, [`${key}-`]));
    if (value) {
        core/* info */.pq((0,inert/* inert */.tJ)(`Restored the cache ${value}`));
        return contentsOf(dir);
    }
    if (trouble) {
        for (const name of (0,read/* namesIn */.wX)(dir))
            (0,external_node_fs_.rmSync)((0,external_node_path_.join)(dir, name), { recursive: true, force: true });
        warn(`The cache was not restored, so everything is installed afresh: ${trouble}`);
    }
    return undefined;
}
/** Saves the folder unless it holds no more than it did. Never throws. */
async function saveToolchain() {
    // There a stranger's code may have written to it, and the entry would be the base branch's.
    if (!core/* getState */.Gu(STATE) || process.env.GITHUB_EVENT_NAME === 'pull_request_target')
        return;
    try {
        const { dir, key, restored } = JSON.parse(core/* getState */.Gu(STATE));
        if ((0,read/* namesIn */.wX)(dir).length === 0 || restored === contentsOf(dir))
            return;
        // An entry cannot be replaced. The newest under a prefix wins, so a new ending supersedes a corrupt one.
        const entry = `${key}-${(0,external_node_crypto_.randomUUID)().slice(0, 8)}`;
        const { value = -1, trouble } = await withCacheClient((client) => client.saveCache([dir], entry));
        if (value !== -1)
            core/* info */.pq(`Saved the cache ${entry}`);
        else if (trouble)
            warn(`The cache was not saved: ${trouble}`);
        else
            core/* info */.pq('The cache was not saved: it takes no entry from this job.');
    }
    catch (error) {
        warn(`The cache was not saved: ${(0,errors/* messageOf */.bD)(error)}`);
    }
}


/***/ }),

/***/ 13945:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  main: () => (/* binding */ main)
});

// EXTERNAL MODULE: ./node_modules/@actions/core/lib/core.js + 7 modules
var core = __webpack_require__(33838);
// EXTERNAL MODULE: ./.build/gate/run.js + 4 modules
var run = __webpack_require__(14556);
// EXTERNAL MODULE: ./.build/generated/version.js
var version = __webpack_require__(63032);
// EXTERNAL MODULE: ./.build/report/inert.js
var inert = __webpack_require__(76041);
// EXTERNAL MODULE: ./.build/report/outputs.js
var outputs = __webpack_require__(56207);
// EXTERNAL MODULE: ./.build/report/progress.js
var report_progress = __webpack_require__(15270);
// EXTERNAL MODULE: ./.build/report/report.js
var report_report = __webpack_require__(90255);
// EXTERNAL MODULE: ./.build/report/summary/file.js
var summary_file = __webpack_require__(87862);
// EXTERNAL MODULE: ./.build/report/summary/summary.js + 10 modules
var summary = __webpack_require__(80793);
// EXTERNAL MODULE: ./.build/report/terminal.js + 2 modules
var terminal = __webpack_require__(71048);
// EXTERNAL MODULE: ./.build/support/errors.js
var errors = __webpack_require__(14123);
// EXTERNAL MODULE: ./.build/support/secrets.js
var secrets = __webpack_require__(60659);
// EXTERNAL MODULE: ./.build/action/annotations.js
var annotations = __webpack_require__(82483);
// EXTERNAL MODULE: ./.build/action/cache.js + 2 modules
var cache = __webpack_require__(5639);
// EXTERNAL MODULE: ./.build/gate/options.js
var gate_options = __webpack_require__(57302);
// EXTERNAL MODULE: external "node:child_process"
var external_node_child_process_ = __webpack_require__(31421);
// EXTERNAL MODULE: ./.build/support/files.js
var files = __webpack_require__(29665);
// EXTERNAL MODULE: ./.build/support/json.js
var json = __webpack_require__(69406);
;// CONCATENATED MODULE: ./.build/action/event.js



function readEvent() {
    const { GITHUB_EVENT_NAME: name = '', GITHUB_EVENT_PATH: file = '', GITHUB_SHA: sha } = process.env;
    const payload = (0,json/* tryJson */.MR)((0,files/* readIfExists */.OR)(file) ?? '');
    const at = (...keys) => keys.reduce((from, key) => ((0,json/* isObject */.Gv)(from) ? from[key] : undefined), payload);
    const commit = (...keys) => {
        const id = at(...keys);
        return typeof id === 'string' && /^(?!0+$)[\da-f]{40,64}$/.test(id) ? id : undefined;
    };
    const pull = at('pull_request', 'number');
    if (typeof pull === 'number') {
        const head = commit('pull_request', 'head', 'sha');
        return { name, pull, head: head ?? sha, base: mergedInto(head) ?? commit('pull_request', 'base', 'sha') };
    }
    if (name === 'merge_group')
        return { name, head: commit('merge_group', 'head_sha') ?? sha, base: commit('merge_group', 'base_sha') };
    return { name, head: sha, base: name === 'push' ? commit('before') : undefined };
}
/** Where the checkout is GitHub's trial merge of `head`, its other parent: the event's base can be older than that. */
function mergedInto(head) {
    try {
        // The commit's own text names its parents even in a shallow checkout.
        const text = (0,external_node_child_process_.execFileSync)('git', ['cat-file', 'commit', 'HEAD'], { encoding: 'utf8', stdio: 'pipe' });
        const [, first, second] = /^tree \w+\nparent (\w+)\nparent (\w+)\n/.exec(text) ?? [];
        return second === head ? first : undefined;
    }
    catch {
        return undefined;
    }
}

;// CONCATENATED MODULE: ./.build/action/inputs.js





const lines = (name) => core/* getMultilineInput */.q3(name).filter(Boolean);
function isOn(name) {
    const given = core/* getInput */.V4(name);
    if (/^(true|false|)$/i.test(given))
        return given.toLowerCase() === 'true';
    throw new errors/* CannotRun */.zm(`${name} must be true or false, not ${JSON.stringify(given)}.`);
}
/** An empty input is unset, so that plugin-gate.yaml still decides. */
function readInputs() {
    const options = (0,gate_options/* parseOptions */.Ac)('check', (key, { repeats }) => repeats ? lines((0,gate_options/* optionName */.fS)(key)) : [core/* getInput */.V4((0,gate_options/* optionName */.fS)(key))].filter(Boolean));
    if (core/* isDebug */._o())
        options.logLevel ??= 'debug';
    const event = readEvent();
    options.base ??= event.base;
    const token = core/* getInput */.V4('token');
    (0,secrets/* keepSecret */.gz)(token);
    const isWithheld = !isOn('allow-pull-request-target') && event.name === 'pull_request_target';
    return {
        paths: lines('path'),
        options,
        event,
        merge: isOn('merge'),
        comment: isOn('comment'),
        checkRun: isOn('check-run'),
        token,
        withheld: isWithheld ? 'the event is pull_request_target; allow-pull-request-target turns that on' : undefined,
    };
}

// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(77598);
;// CONCATENATED MODULE: ./.build/action/log.js


/** Runs `work` while the runner obeys no workflow command, whatever a plugin gets into the log. */
async function withoutCommands(work) {
    const token = (0,external_node_crypto_.randomUUID)();
    core/* info */.pq(`::stop-commands::${token}`);
    try {
        return await work();
    }
    finally {
        core/* info */.pq(`::${token}::`);
    }
}

// EXTERNAL MODULE: external "node:os"
var external_node_os_ = __webpack_require__(48161);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./.build/gate/trace-keeper.js
var trace_keeper = __webpack_require__(84424);
// EXTERNAL MODULE: ./.build/report/json.js
var report_json = __webpack_require__(26675);
// EXTERNAL MODULE: ./.build/report/totals.js
var totals = __webpack_require__(39534);
;// CONCATENATED MODULE: ./.build/action/outputs.js








const temporary = (ending) => (0,external_node_path_.join)(process.env.RUNNER_TEMP || (0,external_node_os_.tmpdir)(), `plugin-gate-${(0,external_node_crypto_.randomUUID)()}${ending}`);
function traceKeeperFor(wanted) {
    return new trace_keeper/* TraceKeeper */.C((0,external_node_path_.resolve)(wanted ?? temporary('-traces')), wanted ? 'all' : 'failed');
}
/** Returns the file's path. By default it is outside the workspace, and no other step of the job has it. */
function saveReport(report, wanted) {
    const file = (0,external_node_path_.resolve)(wanted ?? temporary('.json'));
    (0,files/* writeAtomic */.vZ)(file, (0,report_json/* renderJson */.h)(report));
    return file;
}
function setOutputs(report, reportFile, traces) {
    const { errors, warnings, tokens, casesPassed, casesTotal } = (0,totals/* totalsOf */.vA)(report.plugins);
    const outputs = {
        ok: report.ok,
        errors,
        warnings,
        plugins: report.plugins.length,
        tokens,
        'cases-passed': casesPassed,
        'cases-total': casesTotal,
        report: reportFile,
        ...(!traces.isEmpty && { 'trace-dir': traces.dir }),
    };
    for (const [name, value] of Object.entries(outputs))
        core/* setOutput */.uH(name, value);
}

;// CONCATENATED MODULE: ./.build/action/publish.js
// The comment and the check run. Nothing here throws: what GitHub refuses costs one notice, never the verdict.





/** Returns how many of the `unannotated` findings, from the first on, are in the check run. */
async function publishReport(inputs, report, unannotated) {
    let annotated = 0;
    const checkRun = {
        what: 'The check run',
        permission: 'checks',
        async send(api) {
            const { head } = inputs.event;
            if (!head)
                throw new Error('the event names no commit');
            const { postCheckRun } = await __webpack_require__.e(/* import() */ 5681).then(__webpack_require__.bind(__webpack_require__, 25681));
            const name = ['plugin-gate', ...scopeOf(inputs)].join(' / ');
            for await (const taken of postCheckRun(api, { name, head, report, findings: unannotated }))
                annotated = taken;
        },
    };
    const posts = comment(inputs, (maxBytes) => (0,summary/* renderSummary */.B)(report, { maxBytes }));
    await sendAll(inputs, inputs.checkRun ? [...posts, checkRun] : posts);
    return annotated;
}
/** So that the comment does not go on saying that an earlier commit passed. */
function publishCannotRun(inputs, message) {
    return sendAll(inputs, comment(inputs, (maxBytes) => (0,summary/* renderCannotRun */.v)(message, maxBytes)));
}
/** What tells this step from the others that check the same commit. */
function scopeOf({ paths, merge, options: { shard } }) {
    const parts = [
        process.env.GITHUB_JOB,
        merge ? 'merge' : paths.join(', '),
        shard && `${shard.index} of ${shard.total}`,
    ];
    return parts.flatMap((part) => part || []);
}
function comment(inputs, render) {
    const send = async (api) => {
        const { pull, name } = inputs.event;
        if (pull === undefined)
            throw new Error(`the event ${name} has no pull request`);
        const { keepComment } = await __webpack_require__.e(/* import() */ 3880).then(__webpack_require__.bind(__webpack_require__, 83880));
        await keepComment(api, pull, [process.env.GITHUB_WORKFLOW, ...scopeOf(inputs)], render);
    };
    return inputs.comment ? [{ what: 'The comment', permission: 'pull-requests', send }] : [];
}
async function sendAll({ token }, posts) {
    if (posts.length === 0)
        return;
    const troubles = [];
    const fail = ({ what }, reason) => troubles.push(`${what} was not written: ${reason}.`);
    try {
        const { connect, refusalOf } = await Promise.all(/* import() */[__webpack_require__.e(2785), __webpack_require__.e(4381)]).then(__webpack_require__.bind(__webpack_require__, 84381));
        const api = connect(token);
        let rateLimit;
        for (const post of posts) {
            try {
                if (rateLimit)
                    fail(post, rateLimit);
                else
                    await post.send(api);
            }
            catch (error) {
                const { reason, isRateLimit } = refusalOf(error, post.permission);
                if (isRateLimit)
                    rateLimit = reason;
                fail(post, reason);
            }
        }
    }
    catch (error) {
        for (const post of posts)
            fail(post, (0,errors/* messageOf */.bD)(error));
    }
    if (troubles.length > 0)
        core/* notice */.lm((0,inert/* inert */.tJ)((0,secrets/* redact */.E$)(`${troubles.join(' ')} The step summary has the result.`)));
}

;// CONCATENATED MODULE: ./.build/action/main.js


















// The exit code is set directly: core.setFailed would spend one of the ten error annotations.
async function main() {
    let inputs;
    try {
        inputs = readInputs();
        if (!inputs.merge)
            await (0,cache/* restoreToolchain */.I)(inputs);
        const traces = traceKeeperFor(inputs.options.traceDir);
        const report = inputs.merge ? await merge(inputs) : await check(inputs, traces);
        await logReport(report);
        if (traces.trouble)
            core/* notice */.lm((0,inert/* inert */.tJ)(traces.trouble));
        if (!traces.isEmpty)
            core/* info */.pq((0,inert/* inert */.tJ)(traces.receipt));
        const reportFile = saveReport(report, inputs.options.report);
        await (0,outputs/* writeOutputs */.K)(report, inputs.options);
        const unannotated = (0,annotations/* annotate */.fz)(report);
        setOutputs(report, reportFile, traces);
        const kept = !traces.isEmpty && `The folder in the output \`trace-dir\` has the turn logs and pages of ${traces.contents}.`;
        const inCheckRun = await publishReport(inputs, report, unannotated);
        const notes = [(0,annotations/* unannotatedNote */.O1)(unannotated.slice(inCheckRun)), kept].filter((note) => typeof note === 'string');
        summarise((maxBytes) => (0,summary/* renderSummary */.B)(report, { maxBytes, notes }));
        process.exitCode = (0,report_report/* blocks */.B)(report) ? errors/* EXIT */.dc.failed : errors/* EXIT */.dc.passed;
    }
    catch (error) {
        const message = (0,secrets/* redact */.E$)((0,errors/* explain */.WE)(error));
        if (inputs)
            await publishCannotRun(inputs, message);
        giveUp(message);
    }
}
async function merge({ paths }) {
    return (await __webpack_require__.e(/* import() */ 2033).then(__webpack_require__.bind(__webpack_require__, 72033))).mergeReports(paths, process.cwd());
}
function check({ paths, options, withheld }, traces) {
    return core/* group */.Os(`Run plugin-gate ${version/* VERSION */.x}`, () => withoutCommands(async () => {
        // Whole lines only, even where a runner gives a terminal, as act does: a command must start its line.
        const progress = new report_progress/* ProgressPrinter */.K({ write: (text) => process.stdout.write(text) }, options.logLevel);
        // An error that nothing awaits must still end as exit code 2, after the runner listens again.
        const stray = new Promise((_, reject) => process.once('uncaughtException', reject));
        try {
            progress.log('info', `checking ${paths.join(', ') || 'the workspace'}`);
            return await Promise.race([
                (0,run/* runGate */.R)({ command: 'check', paths, options, cwd: process.cwd(), progress, traces, withheld }),
                stray,
            ]);
        }
        finally {
            progress.stop();
        }
    }));
}
/** Outside any group: a group starts closed, and this is what the reader came for. */
function logReport(report) {
    return withoutCommands(() => core/* info */.pq((0,terminal/* renderTerminal */.b)(report, { colour: false }).trimEnd()));
}
function summarise(render) {
    const file = process.env.GITHUB_STEP_SUMMARY;
    const trouble = file && (0,summary_file/* appendSummary */.f)(file, render);
    // A notice, since the findings may need all ten warnings.
    if (trouble)
        core/* notice */.lm((0,inert/* inert */.tJ)(trouble));
}
function giveUp(message) {
    process.exitCode = errors/* EXIT */.dc.cannotRun;
    (0,annotations/* annotateCannotRun */.tB)(message);
    summarise((maxBytes) => (0,summary/* renderCannotRun */.v)(message, maxBytes));
    try {
        core/* setOutput */.uH('ok', false);
    }
    catch (error) {
        core/* info */.pq((0,inert/* inert */.tJ)(`The outputs were not set: ${(0,errors/* messageOf */.bD)(error)}.`));
    }
    // Whatever was cut short may still hold servers open. Exiting ends them; the callback waits for the log.
    process.stdout.write('', () => process.exit());
}


/***/ }),

/***/ 57302:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ac: () => (/* binding */ parseOptions),
/* harmony export */   cz: () => (/* binding */ optionsOf),
/* harmony export */   fS: () => (/* binding */ optionName)
/* harmony export */ });
/* unused harmony export OPTIONS */
/* harmony import */ var _support_duration_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(80232);
/* harmony import */ var _support_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(14123);
/* harmony import */ var _support_progress_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(3927);



const RUNS = ['check', 'test'];
const TEST = ['test'];
const ALL = ['check', 'test', 'lint'];
const text = (value) => ({ value, expects: 'some text', parse: (given) => given || undefined });
const oneOf = (value, words) => ({
    value,
    expects: `one of ${words.join(', ')}`,
    parse: (given) => words.find((word) => word === given),
});
const number = (value, expects, fits) => ({
    value,
    expects,
    parse: (given) => (/^\d+(\.\d+)?$/.test(given) && fits(Number(given)) ? Number(given) : undefined),
});
const positiveInteger = number('n', 'a whole number of at least 1', (n) => Number.isInteger(n) && n >= 1);
const duration = {
    value: 'duration',
    expects: 'a duration such as 30s or 2m',
    parse: (given) => (0,_support_duration_js__WEBPACK_IMPORTED_MODULE_0__/* .parseDuration */ .E)(given) || undefined,
};
const variableNames = {
    value: 'name',
    repeats: true,
    expects: 'names of variables, without their values',
    parse(given) {
        const names = given.split(/[\s,]+/).filter(Boolean);
        return names.every((name) => /^[A-Za-z_]\w*$/.test(name)) ? names : undefined;
    },
};
const SWITCH_WORDS = { true: true, false: false };
const onOrOff = { expects: 'true or false', parse: (given) => SWITCH_WORDS[given.toLowerCase()] };
const address = {
    value: 'url',
    expects: 'an http:// or https:// address',
    parse: (given) => (/^https?:\/\//.test(given) && URL.canParse(given) ? given : undefined),
};
const folders = {
    value: 'dir',
    repeats: true,
    expects: 'a folder',
    parse: (given) => (given ? [given] : undefined),
};
const versions = {
    value: 'version',
    repeats: true,
    expects: 'latest, or versions such as 0.10.0',
    parse(given) {
        const words = given.split(/[\s,]+/).filter(Boolean);
        return words.length > 0 && words.every((word) => /^(latest|\d[\w.!+-]*)$/.test(word)) ? words : undefined;
    },
};
const shard = {
    value: 'i/n',
    expects: 'a part and the number of parts, such as 2/4',
    parse(given) {
        const [index = 0, total = 0] = /^\d{1,4}\/\d{1,4}$/.test(given) ? given.split('/').map(Number) : [];
        return index >= 1 && index <= total ? { index, total } : undefined;
    },
};
const OPTIONS = {
    command: { ...text('line'), commands: RUNS, help: 'the command line that starts the MCP server to check' },
    build: { ...text('line'), commands: RUNS, help: 'a shell command to run before the servers start' },
    env: { ...variableNames, commands: RUNS, help: 'a variable that the servers may see' },
    eval: { ...text('name'), commands: RUNS, help: 'run only this eval' },
    toolTokens: { ...positiveInteger, commands: ALL, help: "the token budget for all of a plugin's tool definitions" },
    minCoverage: {
        ...number('percent', 'a number from 0 to 100', (n) => n <= 100),
        commands: RUNS,
        help: 'fail below this policy-path coverage',
    },
    coverage: { ...onOrOff, commands: TEST, help: 'measure policy-path coverage, as check always does' },
    coverageOut: { ...text('file'), commands: RUNS, help: 'also write the coverage report to this file' },
    probe: {
        ...oneOf('which', ['read-only', 'all', 'off']),
        commands: RUNS,
        help: 'the functions that the cost probe calls: read-only (default), all or off',
    },
    maxAmplification: {
        ...number('n', 'a number of at least 1', (n) => n >= 1),
        commands: RUNS,
        help: "fail when a function's answer grows more than this many times",
    },
    drill: { ...onOrOff, commands: RUNS, help: 'run the crash drill of tests/drill.yaml' },
    drillOnly: { ...onOrOff, commands: RUNS, help: 'run the drill without grading the evals' },
    drillStep: { ...positiveInteger, commands: RUNS, help: "crash a case's job after this many steps (default: 1)" },
    live: { ...onOrOff, commands: RUNS, help: 'call the real model for every case, ignoring recordings' },
    record: { ...onOrOff, commands: TEST, help: 'call the real model for every case, and keep its answers' },
    recordStale: { ...onOrOff, commands: TEST, help: 'record only the cases whose recording is stale or missing' },
    recordSteps: { ...onOrOff, commands: TEST, help: "run the flows' cases for real, and keep each step's output" },
    cassettes: { ...text('dir'), commands: RUNS, help: 'where the recordings are (default: evals/cassettes)' },
    llmAnthropicUrl: { ...address, commands: RUNS, help: "the address of Anthropic's API, for live calls" },
    llmOpenaiUrl: { ...address, commands: RUNS, help: "the address of OpenAI's API, for live calls" },
    with: { ...folders, commands: RUNS, help: 'the folder of a plugin that this one uses' },
    nodeBinary: { ...text('file'), commands: TEST, help: 'oz0 runtime only: the node program to run' },
    runtimeBundle: { ...text('dir'), commands: TEST, help: 'oz0 runtime only: the runtime bundle' },
    pluginSandbox: { ...text('mode'), commands: TEST, help: "oz0 runtime only: the test node's sandbox" },
    context: { ...text('file'), commands: TEST, help: 'oz0 runtime only: the CLI context file' },
    fix: { ...onOrOff, commands: ['lint'], help: 'make the fixes that are plain edits of a file' },
    sessionTrace: {
        ...text('file'),
        commands: RUNS,
        help: 'the recording that trace evals check, in place of their own',
    },
    traceDir: { ...text('dir'), commands: RUNS, help: "write each case's turn logs and page to this folder" },
    kotoba: { ...versions, commands: RUNS, help: 'a version of Kotoba to check against (default: latest)' },
    runtime: { ...oneOf('which', ['auto', 'embedded', 'oz0']), commands: ALL, help: 'auto (default), embedded or oz0' },
    oz0: { ...text('file-or-url'), commands: ALL, help: 'the oz0 program, as a path or a URL (default: on PATH)' },
    oz0Sha256: { ...text('hex'), commands: ALL, help: 'the SHA-256 of the oz0 download' },
    nodeMirror: { ...address, commands: RUNS, help: 'where to download Node.js from' },
    uvMirror: { ...address, commands: RUNS, help: 'where to download uv from' },
    pythonMirror: { ...text('url'), commands: RUNS, help: 'where uv downloads Python from' },
    base: { ...text('ref'), commands: ALL, help: 'the commit to compare with' },
    maxTokenIncrease: {
        ...number('n', 'a whole number', Number.isInteger),
        commands: ALL,
        help: "fail when a plugin's tool definitions grow by more tokens than this",
    },
    onlyNew: { ...onOrOff, commands: ALL, help: 'report only the findings that the change introduced' },
    changedOnly: { ...onOrOff, commands: ALL, help: 'check only the changed plugins, and those that use them' },
    shard: { ...shard, commands: ['check'], help: 'run one part of the work, such as 2/4, for merge to join' },
    release: { ...onOrOff, commands: ALL, help: 'hold the plugins to the standard of a release' },
    tag: { ...text('tag'), commands: ALL, help: 'the tag of the release (default: that of the workflow or of HEAD)' },
    sarif: { ...text('file'), commands: ALL, help: 'also write the findings to this file as SARIF' },
    junit: { ...text('file'), commands: ALL, help: 'also write the results to this file as JUnit XML' },
    callTimeout: { ...duration, commands: RUNS, help: 'how long a server may take to start or to answer (default: 30s)' },
    failOn: {
        ...oneOf('level', ['error', 'warning', 'never']),
        commands: ALL,
        help: 'what fails the run: error (default), warning or never',
    },
    cacheDir: { ...text('dir'), commands: RUNS, help: 'where installed packages are kept between runs' },
    report: { ...text('file'), commands: ALL, help: 'also write the JSON report to this file' },
    logLevel: { ...oneOf('level', _support_progress_js__WEBPACK_IMPORTED_MODULE_2__/* .LOG_LEVELS */ .p), commands: ALL, help: 'debug, info (default), warn or error' },
};
/** `minCoverage` as `min-coverage`. */
const optionName = (key) => key.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`);
function optionsOf(command) {
    const all = Object.entries(OPTIONS);
    return all.filter(([, option]) => option.commands.includes(command));
}
/** Checks and types the flags or inputs of a command. `read` gives the texts that the user gave for one of them. */
function parseOptions(command, read) {
    const options = {};
    for (const [key, option] of optionsOf(command)) {
        const values = read(key, option).map((given) => {
            const value = option.parse(given);
            if (value !== undefined)
                return value;
            // NAME=value is the likely slip with `env`, and the value must not reach a log.
            const shown = key === 'env' ? given.replace(/=.*/s, '=…') : given;
            throw new _support_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .CannotRun */ .zm(`${optionName(key)} must be ${option.expects}, not ${JSON.stringify(shown)}.`);
        });
        if (values.length > 0)
            options[key] = option.repeats ? values.flat() : values.at(-1);
    }
    return options;
}


/***/ }),

/***/ 63032:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   x: () => (/* binding */ VERSION)
/* harmony export */ });
const VERSION = '1.0.0';


/***/ }),

/***/ 76041:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $Q: () => (/* binding */ clip),
/* harmony export */   TN: () => (/* binding */ oneLine),
/* harmony export */   VP: () => (/* binding */ defuse),
/* harmony export */   e9: () => (/* binding */ clipMiddle),
/* harmony export */   g$: () => (/* binding */ printable),
/* harmony export */   tJ: () => (/* binding */ inert)
/* harmony export */ });
// A plugin's text reaches terminals and workflow logs, and both obey what they read.
// biome-ignore lint/suspicious/noControlCharactersInRegex: these are what it removes
const COLOURS = /\x1b\[[\d;]*m/g;
/** Controls, and the characters that reorder or hide text. A joiner inside a non-ASCII word or an emoji stays. */
const UNPRINTABLE = /(?![\t\n]|(?<=\P{ASCII})[\u200c\u200d])[\p{Cc}\p{Cf}\p{Cs}\p{Zl}\p{Zp}]/gu;
function spell(character) {
    const code = character.codePointAt(0) ?? 0;
    return code < 0x100 ? `\\x${code.toString(16).padStart(2, '0')}` : `\\u{${code.toString(16)}}`;
}
/** The text without its colours, and with every other control but tab and newline spelt out. */
function printable(text) {
    return text.replace(COLOURS, '').replaceAll('\r\n', '\n').replace(UNPRINTABLE, spell);
}
const oneLine = (text) => printable(text).replace(/[\t\n]+/g, ' ');
/** A runner obeys `::` at the start of a line and `##[` anywhere. Apply it to whole lines: parts can join into one. */
function defuse(text) {
    return text.replace(/^([^\S\n]*)::/gm, '$1\\::').replaceAll('##[', '##\\[');
}
const inert = (text) => defuse(printable(text));
/** At most `length` UTF-16 units, ending in "…" where it was cut. */
function clip(text, length) {
    if (text.length <= length)
        return text;
    return `${text.slice(0, Math.max(0, length - 1)).replace(/[\ud800-\udbff]$/, '')}…`;
}
/** Like `clip`, for evidence: the cause is as often at the end, as with stderr, as at the start. */
function clipMiddle(text, length) {
    if (text.length <= length)
        return text;
    const half = Math.floor(length / 2);
    return `${clip(text, half)}\n${text.slice(text.length - half + 1).replace(/^[\udc00-\udfff]/, '')}`;
}


/***/ }),

/***/ 80232:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   E: () => (/* binding */ parseDuration),
/* harmony export */   a: () => (/* binding */ formatDuration)
/* harmony export */ });
const UNITS = { ms: 1, s: 1000, m: 60_000, h: 3_600_000 };
/** Timers fire at once when given more than this. */
const LONGEST_TIMER = 2 ** 31 - 1;
/** Milliseconds for "500ms", "30s" or "1h30m"; undefined for anything else. */
function parseDuration(text) {
    if (!/^(\d+(\.\d+)?(ms|s|m|h))+$/.test(text))
        return undefined;
    let total = 0;
    for (const [, amount, unit] of text.matchAll(/([\d.]+)(ms|s|m|h)/g))
        total += Number(amount) * (UNITS[unit ?? ''] ?? 0);
    return Math.min(Math.round(total), LONGEST_TIMER);
}
function formatDuration(ms) {
    if (ms < 1000)
        return `${Math.round(ms)}ms`;
    return ms % 60_000 === 0 ? `${ms / 60_000}m` : `${Math.round(ms / 100) / 10}s`;
}


/***/ }),

/***/ 14123:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $N: () => (/* binding */ codeOf),
/* harmony export */   WE: () => (/* binding */ explain),
/* harmony export */   bD: () => (/* binding */ messageOf),
/* harmony export */   dc: () => (/* binding */ EXIT),
/* harmony export */   zm: () => (/* binding */ CannotRun)
/* harmony export */ });
/** The gate could not run at all (exit code 2). Its message is a sentence for the user, with the fix. */
class CannotRun extends Error {
}
const EXIT = { passed: 0, failed: 1, cannotRun: 2 };
function messageOf(error) {
    return error instanceof Error ? error.message : String(error);
}
function codeOf(error) {
    return error?.code;
}
/** What to tell the user about an error that ended the run. */
function explain(error) {
    if (error instanceof CannotRun)
        return error.message;
    const stack = process.env.PLUGIN_GATE_DEBUG && error instanceof Error ? `\n${error.stack}` : '';
    return `The gate stopped on an unexpected error: ${messageOf(error)}. Set PLUGIN_GATE_DEBUG=1 to see where.${stack}`;
}


/***/ }),

/***/ 69406:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Gv: () => (/* binding */ isObject),
/* harmony export */   MR: () => (/* binding */ tryJson),
/* harmony export */   di: () => (/* binding */ sortKeys),
/* harmony export */   e1: () => (/* binding */ asText),
/* harmony export */   to: () => (/* binding */ mapStrings)
/* harmony export */ });
function isObject(value) {
    return typeof value === 'object' && value !== null && !Array.isArray(value);
}
/** The parsed value, or undefined where the text is not JSON. */
function tryJson(text) {
    try {
        return JSON.parse(text);
    }
    catch {
        return undefined;
    }
}
/** A string as it is, anything else as compact JSON. */
function asText(value) {
    return typeof value === 'string' ? value : (JSON.stringify(value) ?? '');
}
/** A copy with every string, keys included, passed through `change`. */
function mapStrings(value, change) {
    if (typeof value === 'string')
        return change(value);
    if (Array.isArray(value))
        return value.map((item) => mapStrings(item, change));
    if (!isObject(value))
        return value;
    return Object.fromEntries(Object.entries(value).map(([key, item]) => [change(key), mapStrings(item, change)]));
}
/** A copy whose objects have sorted keys, so that equal values give equal bytes. */
function sortKeys(value) {
    if (Array.isArray(value))
        return value.map(sortKeys);
    if (!isObject(value))
        return value;
    const keys = Object.keys(value).sort();
    return Object.fromEntries(keys.map((key) => [key, sortKeys(value[key])]));
}


/***/ }),

/***/ 3927:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   p: () => (/* binding */ LOG_LEVELS)
/* harmony export */ });
const LOG_LEVELS = ['debug', 'info', 'warn', 'error'];


/***/ }),

/***/ 60659:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $I: () => (/* binding */ redactAll),
/* harmony export */   E$: () => (/* binding */ redact),
/* harmony export */   Nt: () => (/* binding */ escapeRegExp),
/* harmony export */   gz: () => (/* binding */ keepSecret)
/* harmony export */ });
/* harmony import */ var _json_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(69406);

/** Hiding "1" or "on" would mangle every report and protect nothing. */
const SHORTEST_HIDDEN = 4;
/** Below this length a value is hidden only as a whole word. */
const SHORTEST_HIDDEN_INSIDE_WORDS = 8;
// One list for the process: a value given to one plugin must not come out through another's report either.
const spellings = new Set();
let pattern;
/** From now on `redact` hides this value: as it is, escaped for JSON or a URL, in base64, and line by line. */
function keepSecret(value) {
    const escaped = JSON.stringify(value).slice(1, -1);
    const forms = [
        value.trim(),
        escaped,
        JSON.stringify(escaped).slice(1, -1),
        encodeURIComponent(value),
        Buffer.from(value).toString('base64').replace(/=+$/, ''),
        ...value.split(/\r?\n/).filter((line) => line.trim().length >= SHORTEST_HIDDEN_INSIDE_WORDS),
    ];
    if (value.trim().length < SHORTEST_HIDDEN)
        return;
    for (const form of forms)
        spellings.add(form);
    const longestFirst = [...spellings].sort((a, b) => b.length - a.length);
    pattern = new RegExp(longestFirst.map(toPattern).join('|'), 'g');
}
function toPattern(spelling) {
    const literal = escapeRegExp(spelling);
    return spelling.length < SHORTEST_HIDDEN_INSIDE_WORDS ? `(?<![A-Za-z0-9])${literal}(?![A-Za-z0-9])` : literal;
}
function escapeRegExp(text) {
    return text.replace(/[.*+?^${}()|[\]\\]/g, '\\$&');
}
function redact(text) {
    return pattern ? text.replace(pattern, '***') : text;
}
function redactAll(value) {
    return pattern ? (0,_json_js__WEBPACK_IMPORTED_MODULE_0__/* .mapStrings */ .to)(value, redact) : value;
}


/***/ })

};
