export const id = 3953;
export const ids = [3953];
export const modules = {

/***/ 11993:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  A: () => (/* binding */ AnchorWatcher)
});

// EXTERNAL MODULE: ./.build/support/difference.js
var difference = __webpack_require__(24007);
// EXTERNAL MODULE: ./.build/support/json.js
var json = __webpack_require__(69406);
// EXTERNAL MODULE: ./.build/checks/sessions/edits.js
var edits = __webpack_require__(77639);
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./.build/support/cleanup.js
var cleanup = __webpack_require__(61738);
;// CONCATENATED MODULE: ./.build/checks/sessions/seen-text.js



const BLOCK = 1024 * 1024;
const withoutSpace = (text) => text.replace(/\s+/g, '');
/** All the text that a session has seen, less its white space. Only the newest part is in memory. */
class SeenText {
    #recent = Buffer.allocUnsafe(BLOCK);
    #recentSize = 0;
    #spill;
    add(text) {
        // The NUL keeps a quote from matching across two texts.
        const bytes = Buffer.from(`${withoutSpace(text)}\0`);
        if (this.#recentSize + bytes.length > BLOCK) {
            this.#write(this.#recent.subarray(0, this.#recentSize));
            this.#recentSize = 0;
        }
        if (bytes.length > BLOCK)
            this.#write(bytes);
        else
            this.#recentSize += bytes.copy(this.#recent, this.#recentSize);
    }
    /** Looks from the newest text back, since an edit mostly quotes what was just read. */
    has(quote) {
        const wanted = Buffer.from(withoutSpace(quote));
        if (this.#recent.subarray(0, this.#recentSize).lastIndexOf(wanted) >= 0)
            return true;
        if (!this.#spill)
            return false;
        const window = Buffer.allocUnsafe(BLOCK + wanted.length);
        for (let end = this.#spill.size; end > 0; end -= BLOCK) {
            const read = (0,external_node_fs_.readSync)(this.#spill.fd, window, 0, window.length, Math.max(0, end - BLOCK));
            if (window.subarray(0, read).includes(wanted))
                return true;
        }
        return false;
    }
    close() {
        if (this.#spill)
            (0,external_node_fs_.closeSync)(this.#spill.fd);
        this.#spill?.remove();
        this.#spill = undefined;
    }
    #write(bytes) {
        if (!this.#spill) {
            const { path, remove } = (0,cleanup/* scratchDir */.G)();
            this.#spill = { fd: (0,external_node_fs_.openSync)((0,external_node_path_.join)(path, 'seen'), 'w+'), size: 0, remove };
        }
        this.#spill.size += (0,external_node_fs_.writeSync)(this.#spill.fd, bytes, 0, bytes.length, this.#spill.size);
    }
}

;// CONCATENATED MODULE: ./.build/checks/sessions/anchors.js




/** What reading tools put before each line: `  12→`, `12\t` or `12|`. */
const LINE_NUMBER = /^ *\d+(→|\t|\|)/gm;
/** Calls that are never answered must not pile up. */
const MOST_PENDING = 200;
/** `calls.anchored`: each quote is in an earlier answer of a tool, in what the session wrote, or in a named file. */
class AnchorWatcher {
    quotes = 0;
    #args;
    #seen = new SeenText();
    /** The texts of edits whose results are still to come. */
    #pending = new Map();
    #hasResults = false;
    #miss;
    constructor({ sources, args }) {
        this.#args = args;
        for (const text of sources)
            this.#seen.add(text);
    }
    see(event) {
        if (this.#miss)
            return;
        if (event.type === 'call')
            this.#seeCall(event);
        if (event.type !== 'result')
            return;
        this.#hasResults = true;
        // An edit's own answer may repeat its quote, so what it wrote is taken in its place.
        const texts = this.#pending.get(event.id) ?? [event.text.replace(LINE_NUMBER, '')];
        this.#pending.delete(event.id);
        for (const text of event.ok ? texts : [])
            this.#seen.add(text);
    }
    misses() {
        this.#seen.close();
        if (!this.#miss)
            return [];
        const fix = this.#hasResults
            ? undefined
            : 'if this format keeps no results, name the files that were read: anchored: [FILE]';
        return [{ ...this.#miss, fix }];
    }
    #seeCall(call) {
        const edit = (0,edits/* editOf */._0)(call);
        const named = this.#args
            .map((name) => (0,json/* isObject */.Gv)(call.input) && call.input[name])
            .filter((value) => typeof value === 'string');
        if (edit)
            this.#pending.set(call.id, edit.texts);
        if (this.#pending.size > MOST_PENDING)
            this.#pending.delete(this.#pending.keys().next().value ?? '');
        const quotes = [...(edit?.quotes ?? []), ...named];
        this.quotes += quotes.length;
        // A later part of one edit may quote what an earlier part wrote.
        const ownText = (index) => (index < (edit?.quotes.length ?? 0) ? (edit?.texts.slice(0, index) ?? []) : []);
        const loose = quotes.find((quote, index) => !this.#seen.has(quote) && !ownText(index).some((text) => text.includes(quote)));
        if (loose === undefined)
            return;
        const reason = `${call.name}${edit?.paths[0] ? ` of ${edit.paths[0]}` : ''} quotes text that was not read before it`;
        this.#miss = {
            field: ['calls', 'anchored'],
            reason,
            expected: 'a quote of an earlier read',
            actual: (0,difference/* shown */.SP)(loose),
            call: call.id,
        };
    }
}


/***/ }),

/***/ 77639:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   AZ: () => (/* binding */ endsWithPath),
/* harmony export */   OD: () => (/* binding */ segmentsOf),
/* harmony export */   _0: () => (/* binding */ editOf)
/* harmony export */ });
/* harmony import */ var _support_json_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(69406);
// What a call does to files, by the names that coding agents and file servers give their tools.

const EDITORS = /(^|__|\.)(write|edit|multi_?edit|notebook_?edit|str_?replace(_based_edit_tool|_editor)?|search_replace|(write|edit|create|update)_file|apply_?patch|file_change)$/i;
const PATHS = ['file_path', 'path', 'notebook_path', 'target_file', 'filePath'];
const QUOTED = ['old_string', 'old_str', 'oldText'];
const WRITTEN = ['content', 'contents', 'new_string', 'new_str', 'newText', 'file_text', 'new_source'];
const objectsIn = (value) => (Array.isArray(value) ? value.filter(_support_json_js__WEBPACK_IMPORTED_MODULE_0__/* .isObject */ .Gv) : []);
const textsAt = (holders, keys) => holders.flatMap((holder) => keys.map((key) => holder[key])).filter((value) => typeof value === 'string');
/** Undefined for a call that edits no file. */
function editOf({ name, input }) {
    const args = (0,_support_json_js__WEBPACK_IMPORTED_MODULE_0__/* .isObject */ .Gv)(input) ? input : { input };
    if (!EDITORS.test(name) || args.command === 'view')
        return undefined;
    const holders = [args, ...objectsIn(args.edits), ...objectsIn(args.changes).filter(({ kind }) => kind !== 'delete')];
    const patch = textsAt([args], ['input', 'patch']).find((text) => text.includes('*** Begin Patch')) ?? '';
    const hunks = patch.split(/^(?:@@|\*\*\* ).*$/m);
    const side = (marks) => hunks.map((hunk) => hunk
        .split('\n')
        .filter((line) => line && marks.includes(line.charAt(0)))
        .map((line) => line.slice(1))
        .join('\n'));
    return {
        paths: [
            ...textsAt(holders, PATHS),
            ...Array.from(patch.matchAll(/^\*\*\* (?:Add File|Update File|Move to): (.+)$/gm), ([, path = '']) => path.trim()),
        ],
        quotes: [...textsAt(holders, QUOTED), ...side(' -')].filter((text) => text.trim()),
        texts: [...textsAt(holders, WRITTEN), ...side(' +')].filter((text) => text.trim()),
    };
}
const segmentsOf = (path) => path.split(/[\\/]/).filter((segment) => segment && segment !== '.');
/** By whole segments: `a.py` is the end of `src/a.py`, and not of `data.py`. */
function endsWithPath(path, end) {
    const [all, last] = [segmentsOf(path), segmentsOf(end)];
    return last.length > 0 && all.slice(-last.length).join('/') === last.join('/');
}


/***/ }),

/***/ 96280:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   E: () => (/* binding */ WriteWatcher)
/* harmony export */ });
/* harmony import */ var _support_text_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(10079);
/* harmony import */ var _edits_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(77639);


const MOST_KEPT = 20;
/** `calls.writes`. A write counts unless its result says that it failed: some formats keep no results. */
class WriteWatcher {
    #wanted;
    #written = new Set();
    constructor(paths) {
        this.#wanted = paths.map((path) => ({ path, pending: new Set(), made: false }));
    }
    see(event) {
        if (event.type === 'result') {
            for (const wanted of this.#wanted)
                if (wanted.pending.delete(event.id) && event.ok)
                    wanted.made = true;
        }
        if (event.type !== 'call' || event.blocked)
            return;
        for (const path of (0,_edits_js__WEBPACK_IMPORTED_MODULE_1__/* .editOf */ ._0)(event)?.paths ?? []) {
            if (this.#written.size < MOST_KEPT)
                this.#written.add(path);
            for (const wanted of this.#wanted)
                if (!wanted.made && wanted.pending.size < MOST_KEPT && (0,_edits_js__WEBPACK_IMPORTED_MODULE_1__/* .endsWithPath */ .AZ)(path, wanted.path))
                    wanted.pending.add(event.id);
        }
    }
    misses() {
        const actual = this.#written.size > 0 ? `attempts to write ${(0,_support_text_js__WEBPACK_IMPORTED_MODULE_0__/* .listSome */ .XT)([...this.#written])}` : 'no writes';
        return this.#wanted.flatMap(({ path, pending, made }, index) => made || pending.size > 0
            ? []
            : {
                field: ['calls', 'writes', index],
                reason: `${path} was not written`,
                expected: `a write of ${path}`,
                actual,
            });
    }
}


/***/ }),

/***/ 3953:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  run: () => (/* binding */ run)
});

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./node_modules/yaml/dist/index.js
var dist = __webpack_require__(38815);
// EXTERNAL MODULE: ./.build/support/errors.js
var errors = __webpack_require__(14123);
// EXTERNAL MODULE: ./.build/support/json.js
var json = __webpack_require__(69406);
// EXTERNAL MODULE: ./.build/support/names.js
var support_names = __webpack_require__(93934);
// EXTERNAL MODULE: ./.build/support/text.js
var support_text = __webpack_require__(10079);
// EXTERNAL MODULE: ./.build/checks/sessions/anchors.js + 1 modules
var sessions_anchors = __webpack_require__(11993);
// EXTERNAL MODULE: ./.build/checks/sessions/edits.js
var edits = __webpack_require__(77639);
// EXTERNAL MODULE: ./.build/checks/sessions/writes.js
var writes = __webpack_require__(96280);
;// CONCATENATED MODULE: ./.build/checks/sessions/codegen.js








/** A starter is for a person to read and trim. */
const MOST = { order: 200, with: 20, writes: 20 };
const PREFIX = 48;
/** Prose and file contents differ from one good session to the next. */
const NOT_PINNED = /^(contents?|description|prompt|text|input|patch|new_?|old_?|file_text|explanation)/i;
/** Watches a recording, and writes an eval that it passes. */
class Starter {
    /** What was asked for and left out, for the user to know. */
    notes = [];
    #options;
    #names = new Set();
    #order = [];
    #with = new Map();
    #writes = new Map();
    #anchors;
    constructor(options) {
        this.#options = options;
        this.#anchors = options.anchor ? new sessions_anchors/* AnchorWatcher */.A({ sources: [], args: [] }) : undefined;
    }
    see(event) {
        if (event.type === 'call' && !event.blocked)
            this.#seeCall(event);
        for (const watcher of [this.#anchors, ...this.#writes.values()])
            watcher?.see(event);
    }
    text() {
        const { trace, name, tools, order } = this.#options;
        const names = [...this.#names];
        const absent = tools?.find((tool) => !names.some((each) => (0,support_names/* matchesCall */.CV)(tool, each)));
        if (absent)
            throw new errors/* CannotRun */.zm(`${trace} has no call of ${absent}. Its calls are of ${(0,support_text/* listSome */.XT)(names, 20)}.`);
        if (names.length === 0)
            throw new errors/* CannotRun */.zm(`${trace} has no tool calls, so there is nothing to expect of it.`);
        const writes = [...this.#writes].filter(([, watcher]) => watcher.misses().length === 0).map(([path]) => path);
        const calls = {
            include: names.filter((each) => this.#isChosen(each)),
            order: order && this.#order.length > 1 ? this.#order : undefined,
            with: this.#with.size > 0 ? [...this.#with.values()] : undefined,
            writes: writes.length > 0 ? writes : undefined,
            anchored: this.#isAnchored() || undefined,
        };
        return `# A starter: keep what every good session must do, and delete the rest.\n${(0,dist/* stringify */.As)({ trace, cases: [{ name, expect: { calls } }] }, { lineWidth: 0 })}`;
    }
    #isChosen(name) {
        return this.#options.tools?.some((tool) => (0,support_names/* matchesCall */.CV)(tool, name)) ?? true;
    }
    #seeCall(call) {
        this.#names.add(call.name);
        if (!this.#isChosen(call.name))
            return;
        if (this.#order.length < MOST.order)
            this.#order.push(call.name);
        const edit = (0,edits/* editOf */._0)(call);
        // The folders above differ from one machine to the next.
        for (const path of (edit?.paths ?? []).map(lastSegment)) {
            if (path && !this.#writes.has(path) && this.#writes.size < MOST.writes)
                this.#writes.set(path, new writes/* WriteWatcher */.E([path]));
        }
        const pinned = Object.entries(!edit && (0,json/* isObject */.Gv)(call.input) ? call.input : {}).flatMap(([key, value]) => {
            const text = typeof value === 'object' ? '' : String(value);
            const part = /path$|^file$/i.test(key)
                ? lastSegment(text)
                : [...(text.split('\n')[0] ?? '')].slice(0, PREFIX).join('');
            return part.trim() && !NOT_PINNED.test(key) ? [[key, part]] : [];
        });
        const entry = { tool: call.name, args_contain: Object.fromEntries(pinned) };
        if (pinned.length > 0 && this.#with.size < MOST.with)
            this.#with.set(JSON.stringify(entry), entry);
    }
    #isAnchored() {
        if (!this.#anchors)
            return false;
        const [miss] = this.#anchors.misses();
        if (miss)
            this.notes.push(`anchored is left out, because the recording would fail it: ${miss.reason}.`);
        return !miss;
    }
}
const lastSegment = (path) => (0,edits/* segmentsOf */.OD)(path).at(-1) ?? '';

// EXTERNAL MODULE: ./.build/report/inert.js
var inert = __webpack_require__(76041);
// EXTERNAL MODULE: ./.build/support/files.js
var files = __webpack_require__(29665);
// EXTERNAL MODULE: ./.build/cli/output.js
var output = __webpack_require__(37338);
// EXTERNAL MODULE: ./.build/cli/recording.js
var recording = __webpack_require__(81724);
;// CONCATENATED MODULE: ./.build/cli/commands/trace-codegen.js








async function run(file, { testName, tools, order, anchor = false }) {
    const path = (0,external_node_path_.resolve)(file);
    const starter = new Starter({
        // An eval's path starts from its plugin's folder, which is taken to be this one.
        trace: (0,files/* isInside */.FK)(process.cwd(), path) ? (0,files/* relativePath */.iZ)(process.cwd(), path) : path,
        name: testName || (0,external_node_path_.basename)(path).replace(/(?<=.)\.\w+$/, ''),
        tools: tools
            ?.split(',')
            .map((tool) => tool.trim())
            .filter(Boolean),
        order,
        anchor,
    });
    const { unreadable } = await (0,recording/* readOrGiveUp */.K)(file, (event) => starter.see(event));
    await (0,output/* print */.yy)(starter.text());
    const notes = [
        ...starter.notes,
        ...(unreadable > 0 ? [`${(0,support_text/* count */.U9)(unreadable, 'line')} of ${file} could not be read.`] : []),
    ];
    for (const note of notes)
        process.stderr.write((0,inert/* inert */.tJ)(`warning: ${note}\n`));
    return errors/* EXIT */.dc.passed;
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

/***/ 24007:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Kz: () => (/* binding */ whereTheyDiffer),
/* harmony export */   Qp: () => (/* binding */ sideBySide),
/* harmony export */   SP: () => (/* binding */ shown),
/* harmony export */   at: () => (/* binding */ firstDifference),
/* harmony export */   mC: () => (/* binding */ around)
/* harmony export */ });
/* harmony import */ var node_util__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(57975);
/* harmony import */ var _json_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(69406);
/* harmony import */ var _secrets_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(60659);
/* harmony import */ var _text_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(10079);




const SHOWN = 600;
const shown = (text) => (text === '' ? '(empty)' : (0,_text_js__WEBPACK_IMPORTED_MODULE_2__/* .excerpt */ .Kb)(text, SHOWN));
/** The part of a long text around `index`. */
function around(text, index) {
    if (index < SHOWN / 2)
        return shown(text);
    // The cut must not fall inside a secret, so it is made in the redacted text.
    const safe = (0,_secrets_js__WEBPACK_IMPORTED_MODULE_1__/* .redact */ .E$)(text);
    return `…${shown(safe.slice(Math.max(0, Math.min(index, safe.length) - SHOWN / 4)))}`;
}
/** Two texts, each cut to the line where they first differ. */
function whereTheyDiffer(a, b) {
    let same = 0;
    while (same < a.length && a[same] === b[same])
        same++;
    const start = a.slice(0, same).lastIndexOf('\n') + 1;
    const label = start > 0 ? `(line ${a.slice(0, start).split('\n').length}) ` : '';
    const lineOf = (text) => {
        const end = text.indexOf('\n', same + 1);
        return label + around(text.slice(start, end < 0 ? undefined : end), same - start);
    };
    return [lineOf(a), lineOf(b)];
}
/** The path to the first value that differs, as `items[2].name`. */
function firstDifference(a, b, path = '') {
    const bothLists = Array.isArray(a) && Array.isArray(b);
    if (!bothLists && !((0,_json_js__WEBPACK_IMPORTED_MODULE_3__/* .isObject */ .Gv)(a) && (0,_json_js__WEBPACK_IMPORTED_MODULE_3__/* .isObject */ .Gv)(b)))
        return path;
    const [left, right] = [a, b];
    const key = Object.keys({ ...left, ...right }).find((each) => !(0,node_util__WEBPACK_IMPORTED_MODULE_0__.isDeepStrictEqual)(left[each], right[each]));
    if (key === undefined)
        return path;
    return firstDifference(left[key], right[key], bothLists ? `${path}[${key}]` : path ? `${path}.${key}` : key);
}
/** Labelled texts, one under the other and lined up. */
function sideBySide(texts) {
    const width = Math.max(...Object.keys(texts).map((label) => label.length)) + 2;
    const lines = Object.entries(texts).map(([label, text]) => `${label}:`.padEnd(width) + text.replaceAll('\n', `\n${' '.repeat(width)}`));
    return lines.join('\n');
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

/***/ 93934:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   CV: () => (/* binding */ matchesCall),
/* harmony export */   Hj: () => (/* binding */ matchesName),
/* harmony export */   _I: () => (/* binding */ matchesAny)
/* harmony export */ });
/* harmony import */ var _secrets_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(60659);

/** Whether SERVER.FUNCTION is what a user's pattern means: itself, its server, or a name with `*` for any text. */
function matchesName(pattern, name) {
    if (pattern === name)
        return true;
    if (!pattern.includes('*'))
        return !pattern.includes('.') && name.startsWith(`${pattern}.`);
    return new RegExp(`^${pattern.split(/\*+/).map(_secrets_js__WEBPACK_IMPORTED_MODULE_0__/* .escapeRegExp */ .Nt).join('.*')}$`, 's').test(name);
}
const matchesAny = (patterns, name) => patterns.some((pattern) => matchesName(pattern, name));
/** The same for a call in any trace. A host's `mcp__SERVER__FUNCTION` is also SERVER.FUNCTION. */
function matchesCall(pattern, name) {
    if (matchesName(pattern, name))
        return true;
    const [, server = '', fn] = (name.startsWith('mcp__') && /^mcp__(.+?)__(.+)$/s.exec(name)) || [];
    if (fn === undefined)
        return false;
    // Claude Code writes a plugin's server as plugin_PLUGIN_SERVER, and either name may have underscores.
    const words = server.split('_');
    const servers = words[0] === 'plugin' ? [server, ...words.slice(2).map((_, i) => words.slice(2 + i).join('_'))] : [server];
    return servers.some((each) => matchesName(pattern, `${each}.${fn}`));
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
