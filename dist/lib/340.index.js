export const id = 340;
export const ids = [340];
export const modules = {

/***/ 50959:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  checkSessions: () => (/* binding */ checkSessions)
});

// EXTERNAL MODULE: ./.build/support/fault.js
var support_fault = __webpack_require__(29274);
// EXTERNAL MODULE: ./.build/support/files.js
var support_files = __webpack_require__(29665);
// EXTERNAL MODULE: ./.build/support/json.js
var json = __webpack_require__(69406);
// EXTERNAL MODULE: ./.build/support/text.js
var support_text = __webpack_require__(10079);
// EXTERNAL MODULE: ./.build/trace/stream.js + 18 modules
var stream = __webpack_require__(35943);
// EXTERNAL MODULE: ./.build/checks/evals/approver.js
var approver = __webpack_require__(30297);
// EXTERNAL MODULE: ./.build/checks/evals/output.js
var output = __webpack_require__(75785);
// EXTERNAL MODULE: ./.build/checks/evals/watchers.js + 2 modules
var watchers = __webpack_require__(20799);
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./node_modules/picomatch/index.js
var picomatch = __webpack_require__(14006);
// EXTERNAL MODULE: ./.build/plugin/source/read.js + 1 modules
var read = __webpack_require__(12331);
;// CONCATENATED MODULE: ./.build/checks/sessions/find.js





/** Links may loop, so a search needs an end. */
const DEEPEST = 12;
/** The recordings that a path or a glob stands for. They are often git-ignored, so git is not asked. */
function findRecordings(pattern, dir) {
    const { base, glob, isGlob } = picomatch.scan(pattern);
    if (!isGlob || (0,external_node_fs_.existsSync)((0,external_node_path_.resolve)(dir, pattern)))
        return [(0,external_node_path_.resolve)(dir, pattern)];
    const top = (0,external_node_path_.resolve)(dir, base);
    const matches = picomatch(glob, { dot: true });
    const below = (folder, depth) => (0,read/* namesIn */.wX)(folder).flatMap((name) => {
        const path = (0,external_node_path_.join)(folder, name);
        const descends = depth > 1 && name !== 'node_modules' && name !== '.git' && (0,support_files/* isDirectory */.wd)(path);
        const inner = descends ? below(path, depth - 1) : [];
        return inner.length === 0 && matches((0,support_files/* relativePath */.iZ)(top, path)) ? [path] : inner;
    });
    return below(top, glob.includes('**') ? DEEPEST : glob.split('/').length);
}

;// CONCATENATED MODULE: ./.build/checks/sessions/run.js









const LAST_EVENTS = 30;
/** Every case against every recording that the eval names. */
async function* checkSessions(bench, suite, problems) {
    const { plugin, progress, recordings } = bench;
    const { target, cases, spot } = suite.definition;
    const pattern = recordings.sessionTrace ?? target.name;
    const files = findRecordings(pattern, plugin.dir);
    // A glob that matches nothing is read as a path, and so fails as missing.
    for (const file of files.length > 0 ? files : [pattern]) {
        const label = files.length > 0 ? (0,support_files/* relativePath */.iZ)(plugin.dir, file) : pattern;
        progress.working(`${plugin.name}: eval ${suite.name}, reading ${label}`);
        const named = cases.map((one) => (files.length > 1 ? { ...one, name: `${one.name} (${label})` } : one));
        const { runs, unreadable } = await checkSession(file, label, named, files.length > 0);
        if (unreadable > 0) {
            const message = `${(0,support_text/* count */.U9)(unreadable, 'line')} of the recording ${label} could not be read, so calls may be missing`;
            problems.push({
                rule: 'trace.partial',
                at: spot.at('trace').place,
                message,
                fix: 'restore the recording, or remove its damaged lines',
            });
        }
        for (const run of runs)
            yield { ...run, suite, recording: file, approver: new approver/* Approver */._([]), tapes: {} };
    }
}
async function checkSession(file, label, cases, exists) {
    const watched = cases.map((one) => ({ one, watchers: (0,watchers/* watchersOf */.t)(one.expect) }));
    const all = watched.flatMap(({ watchers }) => watchers);
    const trace = { format: '', events: [] };
    let answer = '';
    const see = (event) => {
        for (const watcher of all)
            watcher.see(event);
        if (event.type === 'message' && event.role === 'assistant' && !event.subagent)
            answer = event.text;
        if (trace.events.push(event) > LAST_EVENTS)
            trace.events.shift();
    };
    let unreadable = 0;
    let halt;
    try {
        if (!exists)
            throw new support_fault/* Fault */.v('trace.unreadable', 'matches no file', "correct the pattern; it starts from the plugin's folder");
        ({ format: trace.format, unreadable } = await (0,stream/* streamTrace */.u)(file, see));
        if (trace.events.length === 0)
            throw new support_fault/* Fault */.v('trace.unreadable', 'holds no messages and no calls', 'record the session again');
    }
    catch (error) {
        const fault = (0,support_fault/* asFault */.P)(error);
        halt = new support_fault/* Fault */.v(fault.rule, `the recording ${label} ${fault.message}`, fault.fix, fault.detail);
    }
    const outcome = { status: 'completed', text: answer, output: (0,json/* tryJson */.MR)(answer) ?? answer };
    const runs = [];
    for (const { one, watchers } of watched) {
        const misses = [...(await (0,output/* matchOutcome */.O)(one.expect, outcome)), ...watchers.flatMap((watcher) => watcher.misses())];
        runs.push({ one, trace, halt, misses: halt ? [] : misses });
    }
    return { runs, unreadable };
}


/***/ })

};
