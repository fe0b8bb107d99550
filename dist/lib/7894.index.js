export const id = 7894;
export const ids = [7894];
export const modules = {

/***/ 47849:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   run: () => (/* binding */ run)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var _report_inert_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(76041);
/* harmony import */ var _report_viewer_html_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(497);
/* harmony import */ var _report_viewer_timeline_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(10817);
/* harmony import */ var _support_errors_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(14123);
/* harmony import */ var _support_files_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(29665);
/* harmony import */ var _output_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(37338);
/* harmony import */ var _recording_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(81724);









/** `trace view`. Resolves to the exit code. */
async function run(file, flags) {
    const recording = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(file);
    const out = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(flags.out ?? `${(0,node_path__WEBPACK_IMPORTED_MODULE_1__.parse)(recording).name || 'trace'}.html`);
    if ((0,_support_files_js__WEBPACK_IMPORTED_MODULE_5__/* .isFile */ .fo)(out) && (0,_support_files_js__WEBPACK_IMPORTED_MODULE_5__/* .isFile */ .fo)(recording) && (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.realpathSync)(out) === (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.realpathSync)(recording))
        throw new _support_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .CannotRun */ .zm(`The page would replace the recording ${file}. Give --out another file.`);
    const timeline = new _report_viewer_timeline_js__WEBPACK_IMPORTED_MODULE_3__/* .Timeline */ .K();
    const { format, unreadable } = await (0,_recording_js__WEBPACK_IMPORTED_MODULE_7__/* .readOrGiveUp */ .K)(file, (event) => timeline.see(event));
    const notes = (0,_report_viewer_html_js__WEBPACK_IMPORTED_MODULE_2__/* .unreadableNotes */ .j)(unreadable);
    const about = `A recording in the ${format} format`;
    const steps = timeline.finish();
    (0,_support_files_js__WEBPACK_IMPORTED_MODULE_5__/* .writeAtomic */ .vZ)(out, (0,_report_viewer_html_js__WEBPACK_IMPORTED_MODULE_2__/* .renderPage */ .C)({
        title: (0,node_path__WEBPACK_IMPORTED_MODULE_1__.basename)(recording),
        about,
        notes: [...notes, ...timeline.notes],
        failures: [],
        totals: timeline.totals,
        steps,
    }));
    for (const note of notes)
        process.stderr.write(`warning: ${note}\n`);
    await (0,_output_js__WEBPACK_IMPORTED_MODULE_6__/* .print */ .yy)(`${(0,_report_inert_js__WEBPACK_IMPORTED_MODULE_8__/* .inert */ .tJ)(out)}\n`);
    return _support_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .EXIT */ .dc.passed;
}


/***/ }),

/***/ 81724:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   K: () => (/* binding */ readOrGiveUp)
/* harmony export */ });
/* harmony import */ var _support_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(14123);
/* harmony import */ var _support_fault_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(29274);
/* harmony import */ var _trace_stream_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(35943);



/** For a command about one recording, which has nothing to say of one that it cannot read. */
async function readOrGiveUp(file, see) {
    try {
        return await (0,_trace_stream_js__WEBPACK_IMPORTED_MODULE_2__/* .streamTrace */ .u)(file, see);
    }
    catch (error) {
        const { message, fix } = (0,_support_fault_js__WEBPACK_IMPORTED_MODULE_1__/* .asFault */ .P)(error);
        throw new _support_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .CannotRun */ .zm(`${file} ${message}. ${fix.replace(/^./, (first) => first.toUpperCase()).replace(/\.$/, '')}.`);
    }
}


/***/ }),

/***/ 61738:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   G: () => (/* binding */ scratchDir),
/* harmony export */   d: () => (/* binding */ untilExit)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(48161);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(76760);



const tasks = new Set();
let installed = false;
/**
 * Runs `task` when this process ends, however it ends short of SIGKILL. The returned function runs it sooner.
 * Tasks are synchronous because nothing else runs during exit.
 */
function untilExit(task) {
    if (!installed)
        install();
    tasks.add(task);
    return () => {
        if (tasks.delete(task))
            task();
    };
}
function install() {
    installed = true;
    process.on('exit', () => {
        // Last first: a process is ended before its folder is removed.
        for (const task of [...tasks].reverse())
            task();
    });
    for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) {
        process.on(signal, () => process.exit(128 + node_os__WEBPACK_IMPORTED_MODULE_1__.constants.signals[signal]));
    }
}
function scratchDir() {
    const path = node_fs__WEBPACK_IMPORTED_MODULE_0__.realpathSync.native((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.mkdtempSync)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)((0,node_os__WEBPACK_IMPORTED_MODULE_1__.tmpdir)(), 'plugin-gate-')));
    const remove = untilExit(() => {
        try {
            (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.rmSync)(path, { recursive: true, force: true, maxRetries: 3 });
        }
        catch {
            // A temporary folder that cannot be removed must not change the verdict.
        }
    });
    return { path, remove };
}


/***/ }),

/***/ 29274:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   P: () => (/* binding */ asFault),
/* harmony export */   v: () => (/* binding */ Fault)
/* harmony export */ });
/** Something of the plugin broke while it ran. Whoever knows the place turns it into a problem. */
class Fault extends Error {
    rule;
    fix;
    detail;
    constructor(rule, message, fix, detail) {
        super(message);
        this.rule = rule;
        this.fix = fix;
        this.detail = detail;
    }
    at(place, message = this.message) {
        return { rule: this.rule, at: place, message, fix: this.fix, detail: this.detail };
    }
}
/** For a `catch` that handles faults alone. */
function asFault(error) {
    if (error instanceof Fault)
        return error;
    throw error;
}


/***/ }),

/***/ 29665:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   FK: () => (/* binding */ isInside),
/* harmony export */   OR: () => (/* binding */ readIfExists),
/* harmony export */   c9: () => (/* binding */ upFrom),
/* harmony export */   fo: () => (/* binding */ isFile),
/* harmony export */   iZ: () => (/* binding */ relativePath),
/* harmony export */   vZ: () => (/* binding */ writeAtomic),
/* harmony export */   wd: () => (/* binding */ isDirectory)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(14123);



function stat(path) {
    try {
        return (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.statSync)(path, { throwIfNoEntry: false });
    }
    catch {
        return undefined;
    }
}
const isFile = (path) => stat(path)?.isFile() ?? false;
const isDirectory = (path) => stat(path)?.isDirectory() ?? false;
function readIfExists(path) {
    return isFile(path) ? (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)(path, 'utf8') : undefined;
}
/** `path` from `root` with forward slashes, as reports give it. */
function relativePath(root, path) {
    return (0,node_path__WEBPACK_IMPORTED_MODULE_1__.relative)(root, path).split(node_path__WEBPACK_IMPORTED_MODULE_1__.sep).join('/') || '.';
}
function isInside(dir, path) {
    const rest = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.relative)(dir, path);
    return rest !== '..' && !rest.startsWith(`..${node_path__WEBPACK_IMPORTED_MODULE_1__.sep}`) && !(0,node_path__WEBPACK_IMPORTED_MODULE_1__.isAbsolute)(rest);
}
/** `dir` and the folders above it, nearest first, ending with `top` where that is one of them. */
function upFrom(dir, top) {
    const parent = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(dir);
    return dir === top || parent === dir ? [dir] : [dir, ...upFrom(parent, top)];
}
/** Replaces a file in one step: a crash or a full disk leaves the old content whole. Keeps its mode and links to it. */
function writeAtomic(path, content) {
    const existing = stat(path);
    let temporary;
    try {
        // A device or a pipe (/dev/stdout) is written to, never replaced.
        if (existing && !existing.isFile()) {
            (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.writeFileSync)(path, content);
            return;
        }
        const target = existing ? (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.realpathSync)(path) : path;
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.mkdirSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(target), { recursive: true });
        temporary = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(target), `.${(0,node_path__WEBPACK_IMPORTED_MODULE_1__.basename)(target)}.${process.pid}.tmp`);
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.writeFileSync)(temporary, content, { mode: existing?.mode, flush: true });
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.renameSync)(temporary, target);
    }
    catch (error) {
        if (temporary)
            (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.rmSync)(temporary, { force: true });
        throw new _errors_js__WEBPACK_IMPORTED_MODULE_2__/* .CannotRun */ .zm(`Could not write ${path}: ${(0,_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .messageOf */ .bD)(error)}. Check the path, its permissions and the free space.`);
    }
}


/***/ }),

/***/ 10079:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Kb: () => (/* binding */ excerpt),
/* harmony export */   U9: () => (/* binding */ count),
/* harmony export */   XT: () => (/* binding */ listSome),
/* harmony export */   Xs: () => (/* binding */ isTypo),
/* harmony export */   ZA: () => (/* binding */ suggest),
/* harmony export */   n6: () => (/* binding */ compareText),
/* harmony export */   oh: () => (/* binding */ thousands),
/* harmony export */   pA: () => (/* binding */ nearest),
/* harmony export */   r7: () => (/* binding */ shellWord)
/* harmony export */ });
/* harmony import */ var fastest_levenshtein__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(21916);
/* harmony import */ var _secrets_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(60659);


/** 16000 as "16,000". Intl would do it, but takes longer to load than a small run takes. */
function thousands(value) {
    return String(value).replace(/(?<!\.\d*)\B(?=(\d{3})+(?!\d))/g, ',');
}
/** "1 case", "2,000 cases". */
function count(value, noun, plural = `${noun}s`) {
    return `${thousands(value)} ${value === 1 ? noun : plural}`;
}
/** The start of a plugin's text. Secrets go first, since half of one could no longer be recognised. */
function excerpt(text, length = 300) {
    const safe = (0,_secrets_js__WEBPACK_IMPORTED_MODULE_1__/* .redact */ .E$)(text);
    if (safe.length <= length)
        return safe;
    return `${safe.slice(0, length).replace(/[\ud800-\udbff]$/, '')}… (${count(safe.length - length, 'more character')})`;
}
/** "a, b, c and 4 more". */
function listSome(items, most = 8) {
    const shown = items.slice(0, most).join(', ');
    return items.length > most ? `${shown} and ${thousands(items.length - most)} more` : shown;
}
/** The candidate that `word` is probably a misspelling of. */
function nearest(word, candidates) {
    let best;
    let bestDistance = Math.max(2, Math.floor(word.length / 3)) + 1;
    for (const candidate of candidates) {
        const apart = (0,fastest_levenshtein__WEBPACK_IMPORTED_MODULE_0__/* .distance */ .Io)(word.toLowerCase(), candidate.toLowerCase());
        if (apart < bestDistance && apart < word.length)
            [best, bestDistance] = [candidate, apart];
    }
    return best;
}
/** Whether `word` is so near to `meant` that it can be corrected unasked. */
function isTypo(word, meant) {
    const [a, b] = [word, meant].map((each) => each.toLowerCase().replace(/[-_ ]/g, ''));
    const isSwap = (0,fastest_levenshtein__WEBPACK_IMPORTED_MODULE_0__/* .distance */ .Io)(a, b) === 2 && [...a].sort().join() === [...b].sort().join();
    return isSwap || (0,fastest_levenshtein__WEBPACK_IMPORTED_MODULE_0__/* .distance */ .Io)(a, b) <= (b.length > 8 ? 2 : 1);
}
/** A fix for a name that is not among `known`: the nearest one, or else the choice. */
function suggest(word, known, whenNone) {
    const near = nearest(word, known);
    if (near)
        return `change it to ${near}`;
    return known.length > 0 ? `use one of ${listSome(known)}` : whenNone;
}
/** Orders by code unit, the same in every locale. */
function compareText(a, b) {
    return a < b ? -1 : a > b ? 1 : 0;
}
/** One word of a command that the user is to type. */
function shellWord(word) {
    return /^[\w./=:@-]+$/.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`;
}


/***/ })

};
