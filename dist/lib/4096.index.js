export const id = 4096;
export const ids = [4096];
export const modules = {

/***/ 34096:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  run: () => (/* binding */ run)
});

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./.build/plugin/digest.js
var plugin_digest = __webpack_require__(63794);
// EXTERNAL MODULE: ./.build/plugin/discover.js + 44 modules
var discover = __webpack_require__(36492);
// EXTERNAL MODULE: ./.build/plugin/tree.js
var tree = __webpack_require__(9338);
// EXTERNAL MODULE: ./.build/report/read.js
var read = __webpack_require__(98525);
// EXTERNAL MODULE: ./.build/support/errors.js
var errors = __webpack_require__(14123);
// EXTERNAL MODULE: ./.build/support/files.js
var files = __webpack_require__(29665);
;// CONCATENATED MODULE: ./.build/gate/verify.js








/** Why a report is not a passing, complete one of exactly the files in `dir`. Empty where it is. */
function verifyReport(reportFile, dir, cwd) {
    const report = (0,read/* readReport */.t)((0,external_node_path_.resolve)(cwd, reportFile), reportFile);
    if (!(0,files/* isDirectory */.wd)((0,external_node_path_.resolve)(cwd, dir)))
        throw new errors/* CannotRun */.zm(`The folder ${dir} does not exist. Give the folder that the report is of.`);
    const top = external_node_fs_.realpathSync.native((0,external_node_path_.resolve)(cwd, dir));
    const folders = foldersOf(report, top, external_node_fs_.realpathSync.native(cwd));
    const except = [external_node_fs_.realpathSync.native((0,external_node_path_.resolve)(cwd, reportFile))];
    const changed = report.plugins.filter(({ digest }, index) => {
        const folder = folders[index] ?? top;
        return !(0,files/* isDirectory */.wd)(folder) || (0,plugin_digest/* digestOf */.o)({ dir: folder, files: new tree/* FileTree */.h(folder).files }, except) !== digest;
    });
    return [
        ...shortfalls(report),
        ...changed.map(({ name, path }) => `the files of ${name} (${path}) are not the ones that were checked`),
        ...pluginsIn(top)
            .filter((each) => !folders.includes(each))
            .map((each) => `the plugin in ${(0,files/* relativePath */.iZ)(top, each)} is not in it`),
    ];
}
function shortfalls({ ok, command, shard, partial = [], plugins }) {
    const unstarted = plugins
        .flatMap(({ skipped }) => skipped)
        .filter(({ stage, reason }) => stage === 'listing' && reason.startsWith('server '));
    return [
        ...(ok && plugins.every((plugin) => plugin.ok) ? [] : ['it did not pass']),
        ...(plugins.length === 0 ? ['it has no plugin'] : []),
        ...(command === 'lint' ? ['it is of lint alone'] : []),
        ...(shard ? [`it is of shard ${shard.index}/${shard.total} alone`] : []),
        ...partial.map((option) => `it is of a run with ${option}`),
        ...unstarted.map(({ reason }) => reason),
    ];
}
/** A report's paths start from the root of its run. The folder may be that root, lie below it, or be a copy of its one plugin. */
function foldersOf({ plugins }, top, cwd) {
    const candidates = [(0,tree/* repositoryRoot */.H)(top) ?? cwd, top].map((root) => plugins.map(({ path }) => (0,external_node_path_.join)(root, path)));
    const found = candidates.find((folders) => folders.every((folder) => (0,files/* isInside */.FK)(top, folder) && (0,files/* isDirectory */.wd)(folder)));
    return found ?? (plugins.length === 1 ? [top] : (candidates[0] ?? []));
}
function pluginsIn(top) {
    try {
        return (0,discover/* discoverPlugins */.K)({ paths: [], cwd: top, flags: {} }).map(({ dir }) => dir);
    }
    catch (error) {
        // A server that --command gave has no marker.
        if (error instanceof errors/* CannotRun */.zm)
            return [];
        throw error;
    }
}

// EXTERNAL MODULE: ./.build/report/inert.js
var inert = __webpack_require__(76041);
// EXTERNAL MODULE: ./.build/cli/output.js
var output = __webpack_require__(37338);
;// CONCATENATED MODULE: ./.build/cli/commands/verify.js




async function run(report, dir = '.') {
    const reasons = verifyReport(report, dir, process.cwd());
    const refusal = [
        `Not verified: ${report}`,
        ...reasons.map((reason) => `  ${reason}`),
        '  fix: run the whole gate on these files again, with --report',
    ];
    await (0,output/* print */.yy)((0,inert/* inert */.tJ)(`${reasons.length > 0 ? refusal.join('\n') : `Verified: ${report} is a passing, complete report of exactly these files.`}\n`));
    return reasons.length > 0 ? errors/* EXIT */.dc.failed : errors/* EXIT */.dc.passed;
}


/***/ }),

/***/ 98525:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   t: () => (/* binding */ readReport)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var _support_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(14123);
/* harmony import */ var _support_json_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(69406);
/* harmony import */ var _report_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(90255);




const isPlugin = (plugin) => (0,_support_json_js__WEBPACK_IMPORTED_MODULE_2__/* .isObject */ .Gv)(plugin) &&
    ['name', 'path', 'digest'].every((field) => typeof plugin[field] === 'string') &&
    ['findings', 'skipped', 'written'].every((field) => Array.isArray(plugin[field])) &&
    (0,_support_json_js__WEBPACK_IMPORTED_MODULE_2__/* .isObject */ .Gv)(plugin.limits);
/** A report that an earlier run wrote. `name` is the file as the user gave it. */
function readReport(file, name = file) {
    let text;
    try {
        text = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)(file, 'utf8');
    }
    catch (error) {
        throw new _support_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .CannotRun */ .zm(`The report ${name} cannot be read (${(0,_support_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .codeOf */ .$N)(error)}). Check its path.`);
    }
    const report = (0,_support_json_js__WEBPACK_IMPORTED_MODULE_2__/* .tryJson */ .MR)(text.replace(/^\ufeff/, ''));
    if ((0,_support_json_js__WEBPACK_IMPORTED_MODULE_2__/* .isObject */ .Gv)(report) &&
        report.schema === _report_js__WEBPACK_IMPORTED_MODULE_3__/* .REPORT_SCHEMA */ .D &&
        Array.isArray(report.plugins) &&
        report.plugins.every(isPlugin)) {
        return report;
    }
    throw new _support_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .CannotRun */ .zm(`${name} is not a whole report in the format ${_report_js__WEBPACK_IMPORTED_MODULE_3__/* .REPORT_SCHEMA */ .D}. Write one with --report.`);
}


/***/ }),

/***/ 90255:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   B: () => (/* binding */ blocks),
/* harmony export */   D: () => (/* binding */ REPORT_SCHEMA)
/* harmony export */ });
const REPORT_SCHEMA = 'plugin-gate.report.v1';
/** Whether the run should end with a failing exit code. `fail_on: never` spares the code, not `ok`. */
function blocks(report) {
    return report.plugins.some((plugin) => !plugin.ok && plugin.failOn !== 'never');
}


/***/ })

};
