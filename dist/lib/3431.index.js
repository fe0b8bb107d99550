export const id = 3431;
export const ids = [3431];
export const modules = {

/***/ 43431:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   checkSessions: () => (/* binding */ checkSessions)
/* harmony export */ });
/* harmony import */ var _plugin_find_files_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(56515);
/* harmony import */ var _support_fault_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(29274);
/* harmony import */ var _support_files_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(29665);
/* harmony import */ var _support_json_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(69406);
/* harmony import */ var _support_text_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(10079);
/* harmony import */ var _trace_stream_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(35943);
/* harmony import */ var _evals_approver_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(30297);
/* harmony import */ var _evals_output_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(75785);
/* harmony import */ var _evals_watchers_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(20799);









const LAST_EVENTS = 30;
/** Every case against every recording that the eval names. */
async function* checkSessions(bench, suite, problems) {
    const { plugin, progress, recordings } = bench;
    const { target, cases, spot } = suite.definition;
    const pattern = recordings.sessionTrace ?? target.name;
    const files = (0,_plugin_find_files_js__WEBPACK_IMPORTED_MODULE_0__/* .findFiles */ .l)(pattern, plugin.dir);
    // A glob that matches nothing is read as a path, and so fails as missing.
    for (const file of files.length > 0 ? files : [pattern]) {
        const label = files.length > 0 ? (0,_support_files_js__WEBPACK_IMPORTED_MODULE_2__/* .relativePath */ .iZ)(plugin.dir, file) : pattern;
        progress.working(`${plugin.name}: eval ${suite.name}, reading ${label}`);
        const named = cases.map((one) => (files.length > 1 ? { ...one, name: `${one.name} (${label})` } : one));
        const { runs, unreadable } = await checkSession(file, label, named, files.length > 0);
        if (unreadable > 0) {
            const message = `${(0,_support_text_js__WEBPACK_IMPORTED_MODULE_3__/* .count */ .U9)(unreadable, 'line')} of the recording ${label} could not be read, so calls may be missing`;
            problems.push({
                rule: 'trace.partial',
                at: spot.at('trace').place,
                message,
                fix: 'restore the recording, or remove its damaged lines',
            });
        }
        for (const run of runs)
            yield { ...run, suite, recording: file, approver: new _evals_approver_js__WEBPACK_IMPORTED_MODULE_5__/* .Approver */ ._([]), tapes: {} };
    }
}
async function checkSession(file, label, cases, exists) {
    const watched = cases.map((one) => ({ one, watchers: (0,_evals_watchers_js__WEBPACK_IMPORTED_MODULE_7__/* .watchersOf */ .t)(one.expect) }));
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
            throw new _support_fault_js__WEBPACK_IMPORTED_MODULE_1__/* .Fault */ .v('trace.unreadable', 'matches no file', "correct the pattern; it starts from the plugin's folder");
        ({ format: trace.format, unreadable } = await (0,_trace_stream_js__WEBPACK_IMPORTED_MODULE_4__/* .streamTrace */ .u)(file, see));
        if (trace.events.length === 0)
            throw new _support_fault_js__WEBPACK_IMPORTED_MODULE_1__/* .Fault */ .v('trace.unreadable', 'holds no messages and no calls', 'record the session again');
    }
    catch (error) {
        const fault = (0,_support_fault_js__WEBPACK_IMPORTED_MODULE_1__/* .asFault */ .P)(error);
        halt = new _support_fault_js__WEBPACK_IMPORTED_MODULE_1__/* .Fault */ .v(fault.rule, `the recording ${label} ${fault.message}`, fault.fix, fault.detail);
    }
    const outcome = { status: 'completed', text: answer, output: (0,_support_json_js__WEBPACK_IMPORTED_MODULE_8__/* .tryJson */ .MR)(answer) ?? answer };
    const runs = [];
    for (const { one, watchers } of watched) {
        const misses = [...(await (0,_evals_output_js__WEBPACK_IMPORTED_MODULE_6__/* .matchOutcome */ .O)(one.expect, outcome)), ...watchers.flatMap((watcher) => watcher.misses())];
        runs.push({ one, trace, halt, misses: halt ? [] : misses });
    }
    return { runs, unreadable };
}


/***/ }),

/***/ 56515:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   l: () => (/* binding */ findFiles)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var picomatch__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(14006);
/* harmony import */ var _support_files_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(29665);
/* harmony import */ var _source_read_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(12331);





/** Links may loop, so a search needs an end. */
const DEEPEST = 12;
/** What a path or a glob stands for. Recordings and reports are often git-ignored, so git is not asked. */
function findFiles(pattern, dir) {
    const { base, glob, isGlob } = picomatch__WEBPACK_IMPORTED_MODULE_4__.scan(pattern);
    if (!isGlob || (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(dir, pattern)))
        return [(0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(dir, pattern)];
    const top = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(dir, base);
    const matches = picomatch__WEBPACK_IMPORTED_MODULE_4__(glob, { dot: true });
    const below = (folder, depth) => (0,_source_read_js__WEBPACK_IMPORTED_MODULE_3__/* .namesIn */ .wX)(folder).flatMap((name) => {
        const path = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(folder, name);
        const descends = depth > 1 && name !== 'node_modules' && name !== '.git' && (0,_support_files_js__WEBPACK_IMPORTED_MODULE_2__/* .isDirectory */ .wd)(path);
        const inner = descends ? below(path, depth - 1) : [];
        return inner.length === 0 && matches((0,_support_files_js__WEBPACK_IMPORTED_MODULE_2__/* .relativePath */ .iZ)(top, path)) ? [path] : inner;
    });
    return below(top, glob.includes('**') ? DEEPEST : glob.split('/').length);
}


/***/ })

};
