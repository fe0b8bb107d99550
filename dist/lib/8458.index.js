export const id = 8458;
export const ids = [8458];
export const modules = {

/***/ 28458:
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
// EXTERNAL MODULE: ./node_modules/yaml/dist/index.js
var dist = __webpack_require__(38815);
// EXTERNAL MODULE: ./.build/checks/probe/inputs.js + 4 modules
var probe_inputs = __webpack_require__(83671);
// EXTERNAL MODULE: ./.build/plugin/discover.js + 44 modules
var discover = __webpack_require__(36492);
// EXTERNAL MODULE: ./.build/servers/pool.js + 1 modules
var servers_pool = __webpack_require__(88222);
// EXTERNAL MODULE: ./.build/servers/server.js
var server = __webpack_require__(24202);
// EXTERNAL MODULE: ./.build/support/fault.js
var fault = __webpack_require__(29274);
// EXTERNAL MODULE: ./.build/support/files.js
var files = __webpack_require__(29665);
// EXTERNAL MODULE: ./.build/support/json.js
var json = __webpack_require__(69406);
// EXTERNAL MODULE: ./.build/support/secrets.js
var secrets = __webpack_require__(60659);
// EXTERNAL MODULE: ./.build/support/text.js
var support_text = __webpack_require__(10079);
// EXTERNAL MODULE: ./.build/support/tokens.js
var tokens = __webpack_require__(91798);
// EXTERNAL MODULE: ./.build/toolchain/environment.js
var environment = __webpack_require__(61783);
// EXTERNAL MODULE: ./.build/toolchain/toolchain.js
var toolchain_toolchain = __webpack_require__(65149);
;// CONCATENATED MODULE: ./.build/gate/init.js
// A first workflow and a first eval, both of which pass today.















/** Room to grow before the budget speaks. */
const HEADROOM = 1.25;
/** Gives a sentence for each file that it wrote, or did not. */
async function initialise(dir, action, cwd, progress) {
    const plugins = (0,discover/* discoverPlugins */.K)({ paths: [dir], cwd, flags: {} });
    const root = plugins[0]?.root ?? cwd;
    const toolchain = new toolchain_toolchain/* Toolchain */.E((0,environment/* defaultCacheDir */.$g)(), progress);
    const said = [];
    const create = (file, text) => {
        const name = (0,files/* relativePath */.iZ)(cwd, file);
        said.push((0,external_node_fs_.existsSync)(file) ? `Kept ${name}, which exists.` : `Wrote ${name}.`);
        if (!(0,external_node_fs_.existsSync)(file))
            (0,files/* writeAtomic */.vZ)(file, text);
    };
    const sizes = [];
    for (const plugin of plugins.filter(({ servers }) => servers.length > 0)) {
        const pool = new servers_pool/* ServerPool */.K(toolchain);
        try {
            await pool.add(plugin);
            const functions = [...pool.functions.values()];
            // A budget would fail on a server that cannot be measured.
            sizes.push(pool.servers.some(({ down }) => down)
                ? Number.NaN
                : functions.reduce((sum, { definition }) => sum + (0,tokens/* definitionTokens */.uB)(definition), 0));
            said.push(...pool.problems.map(({ message, fix }) => `${plugin.name}: ${message}. Fix: ${fix}.`));
            const first = plugin.evals.length === 0 ? await firstEval(pool, functions) : undefined;
            if (first)
                create((0,external_node_path_.join)(plugin.dir, 'evals/first.yaml'), first);
            else
                said.push(`Wrote no eval for ${plugin.name}: ${plugin.evals.length > 0 ? 'it has some' : 'no read-only function answered a made-up input'}.`);
        }
        finally {
            await pool.stop();
        }
    }
    const isOpen = ({ settings, format }) => settings.toolTokens === undefined && format !== 'oz0';
    const budget = plugins.every(isOpen) ? Math.ceil((Math.max(0, ...sizes) * HEADROOM) / 100) * 100 : 0;
    const path = plugins.length === 1 ? (0,files/* relativePath */.iZ)(root, plugins[0]?.dir ?? root) : (0,files/* relativePath */.iZ)(root, (0,external_node_path_.join)(cwd, dir));
    const inputs = { ...(path !== '.' && { path }), ...(budget > 0 && { 'tool-tokens': budget }) };
    create((0,external_node_path_.join)(root, '.github/workflows/plugin-gate.yml'), workflow(action, inputs));
    return said;
}
function workflow(action, inputs) {
    const steps = [
        { uses: 'actions/checkout@v5' },
        { uses: action, with: Object.keys(inputs).length > 0 ? inputs : undefined },
    ];
    return (0,dist/* stringify */.As)({
        name: 'plugin-gate',
        on: ['pull_request', 'workflow_dispatch'],
        permissions: { contents: 'read' },
        jobs: { gate: { 'runs-on': 'ubuntu-latest', steps } },
    });
}
async function firstEval(pool, functions) {
    const readers = functions.filter(({ definition: { annotations } }) => (0,server/* onlyReads */.AD)(annotations) && (0,server/* hintOf */.$z)(annotations, 'openWorldHint') !== true);
    for (const target of readers.sort((a, b) => (0,support_text/* compareText */.n6)(a.name, b.name))) {
        const inputs = (0,probe_inputs/* makeInputs */.S)(target.definition.inputSchema);
        if (typeof inputs === 'string')
            continue;
        await pool.renew();
        const result = await pool
            .call(target, inputs.small, { quiet: true })
            .catch((error) => void (0,fault/* asFault */.P)(error));
        if (!result?.ok)
            continue;
        const definition = {
            tool: target.name,
            cases: [{ name: 'answers', input: inputs.small, expect: shapeOf(result) }],
        };
        return `# A start: give it a real input, and say what a right answer contains.\n${(0,dist/* stringify */.As)((0,secrets/* redactAll */.$I)(definition))}`;
    }
    return undefined;
}
/** What will still hold on another day and another machine. */
function shapeOf({ structured, text }) {
    const output = structured ?? (0,json/* tryJson */.MR)(text);
    if (Array.isArray(output))
        return { schema: { type: 'array' } };
    if ((0,json/* isObject */.Gv)(output))
        return { schema: { type: 'object', required: (0,json/* isObject */.Gv)(structured) ? Object.keys(output) : undefined } };
    return text.trim() ? { matches: '\\S' } : { status: 'completed' };
}

// EXTERNAL MODULE: ./.build/report/inert.js
var inert = __webpack_require__(76041);
// EXTERNAL MODULE: ./.build/report/progress.js
var report_progress = __webpack_require__(15270);
// EXTERNAL MODULE: ./.build/support/errors.js
var errors = __webpack_require__(14123);
// EXTERNAL MODULE: ./.build/cli/output.js
var output = __webpack_require__(37338);
;// CONCATENATED MODULE: ./.build/cli/commands/init.js






async function run(dir = '.', { action } = {}) {
    const progress = new report_progress/* ProgressPrinter */.K(process.stderr, undefined);
    const said = await initialise(dir, action ?? 'OWNER/plugin-gate@v1', process.cwd(), progress).finally(() => progress.stop());
    if (action === undefined && said.at(-1)?.startsWith('Wrote'))
        said.push('In the workflow, replace OWNER with the account that hosts plugin-gate.');
    await (0,output/* print */.yy)((0,inert/* inert */.tJ)((0,secrets/* redact */.E$)(`${said.join('\n')}\n`)));
    return errors/* EXIT */.dc.passed;
}


/***/ }),

/***/ 15270:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   K: () => (/* binding */ ProgressPrinter)
/* harmony export */ });
/* harmony import */ var _support_progress_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(3927);
/* harmony import */ var _support_secrets_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(60659);
/* harmony import */ var _inert_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76041);



/** A status line on a terminal is redrawn this often; a log gains a line this often. */
const REDRAW_MS = 100;
const LOG_MS = 5000;
/** How often a log repeats that the same thing is still under way. */
const REPEAT_MS = 30_000;
const ERASE_LINE = '\r\x1b[2K';
/** Shows a run's progress: one line that is rewritten on a terminal, a line now and then anywhere else. */
class ProgressPrinter {
    stream;
    level;
    rewrites;
    timer;
    startedAt = Date.now();
    shownAt = this.startedAt;
    shown = '';
    current = '';
    constructor(stream, level = 'info') {
        this.stream = stream;
        this.level = level;
        this.rewrites = Boolean(stream.isTTY) && process.env.TERM !== 'dumb';
        // One long step, such as an install, says what it is only once.
        this.timer = setInterval(() => this.showIfDue(), REDRAW_MS).unref();
    }
    working(text) {
        if (!this.wants('info'))
            return;
        this.current = text;
        this.showIfDue();
    }
    log(level, text) {
        if (!this.wants(level))
            return;
        this.erase();
        this.stream.write(`${(0,_inert_js__WEBPACK_IMPORTED_MODULE_1__/* .inert */ .tJ)(`${level}: ${(0,_support_secrets_js__WEBPACK_IMPORTED_MODULE_0__/* .redact */ .E$)(text).trimEnd()}`)}\n`);
    }
    stop() {
        clearInterval(this.timer);
        this.current = '';
        this.erase();
    }
    wants(level) {
        return _support_progress_js__WEBPACK_IMPORTED_MODULE_2__/* .LOG_LEVELS */ .p.indexOf(level) >= _support_progress_js__WEBPACK_IMPORTED_MODULE_2__/* .LOG_LEVELS */ .p.indexOf(this.level);
    }
    showIfDue() {
        const now = Date.now();
        const logPause = this.current === this.shown ? REPEAT_MS : LOG_MS;
        if (!this.current || now - this.shownAt < (this.rewrites ? REDRAW_MS : logPause))
            return;
        [this.shown, this.shownAt] = [this.current, now];
        const line = (0,_inert_js__WEBPACK_IMPORTED_MODULE_1__/* .inert */ .tJ)(`[${Math.floor((now - this.startedAt) / 1000)}s] ${(0,_inert_js__WEBPACK_IMPORTED_MODULE_1__/* .oneLine */ .TN)((0,_support_secrets_js__WEBPACK_IMPORTED_MODULE_0__/* .redact */ .E$)(this.current))}`);
        // A line that wraps could not be erased.
        this.stream.write(this.rewrites ? ERASE_LINE + (0,_inert_js__WEBPACK_IMPORTED_MODULE_1__/* .clip */ .$Q)(line, (this.stream.columns || 80) - 1) : `${line}\n`);
    }
    erase() {
        if (!this.rewrites || !this.shown)
            return;
        this.stream.write(ERASE_LINE);
        this.shown = '';
    }
}


/***/ }),

/***/ 24202:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $z: () => (/* binding */ hintOf),
/* harmony export */   AD: () => (/* binding */ onlyReads),
/* harmony export */   TW: () => (/* binding */ functionsOf)
/* harmony export */ });
/* harmony import */ var _support_json_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(69406);

function functionsOf(listings) {
    return listings.flatMap(({ name: server, functions }) => functions.map((definition) => ({ name: `${server}.${definition.name}`, server, definition })));
}
/** One of a function's MCP hints, or undefined where it does not give it. */
function hintOf(annotations, name) {
    return (0,_support_json_js__WEBPACK_IMPORTED_MODULE_0__/* .isObject */ .Gv)(annotations) ? annotations[name] : undefined;
}
/** By MCP's default, a function that does not say that it only reads is taken to write. */
const onlyReads = (annotations) => hintOf(annotations, 'readOnlyHint') === true;


/***/ }),

/***/ 41634:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Z: () => (/* binding */ Guest)
/* harmony export */ });
/* harmony import */ var node_child_process__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(31421);
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(77598);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(73024);
/* harmony import */ var _cleanup_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(61738);
// Starting and ending a plugin's processes, so that none outlives the run.




const MARK = 'PLUGIN_GATE_GUEST';
const WINDOWS = process.platform === 'win32';
/** One child process and all that it starts. */
class Guest {
    #mark = (0,node_crypto__WEBPACK_IMPORTED_MODULE_1__.randomUUID)();
    #pid;
    #found = new Set();
    /** Kills whatever is left of it. */
    end = (0,_cleanup_js__WEBPACK_IMPORTED_MODULE_3__/* .untilExit */ .d)(() => this.#signal('SIGKILL'));
    /** A process group reaches most descendants; the mark in the environment finds those that leave the group. */
    spawnOptions(env) {
        return { env: { ...env, [MARK]: this.#mark }, detached: !WINDOWS, windowsHide: true };
    }
    adopt(pid) {
        this.#pid = pid;
    }
    askToEnd() {
        this.#signal('SIGTERM');
    }
    #signal(signal) {
        if (this.#pid === undefined)
            return;
        if (WINDOWS) {
            attempt(() => (0,node_child_process__WEBPACK_IMPORTED_MODULE_0__.execFileSync)('taskkill', ['/pid', String(this.#pid), '/t', '/f'], { stdio: 'ignore' }));
            return;
        }
        this.#found = descendants(this.#mark, this.#found);
        for (const pid of [-this.#pid, ...this.#found])
            attempt(() => process.kill(pid, signal));
    }
}
/** The processes that carry the mark or were found before, and their children. */
function descendants(mark, before) {
    const all = process.platform === 'linux' ? processesFromProc() : processesFromPs();
    const found = new Set(all.filter(({ pid, environment }) => before.has(pid) || environment.includes(mark)).map(({ pid }) => pid));
    for (const pid of found)
        for (const other of all)
            if (other.parent === pid)
                found.add(other.pid);
    return found;
}
function processesFromProc() {
    const pids = attempt(() => (0,node_fs__WEBPACK_IMPORTED_MODULE_2__.readdirSync)('/proc').filter((name) => /^\d+$/.test(name))) ?? [];
    return pids.flatMap((pid) => {
        const read = (name) => attempt(() => (0,node_fs__WEBPACK_IMPORTED_MODULE_2__.readFileSync)(`/proc/${pid}/${name}`, 'latin1'));
        const stat = read('stat');
        if (!stat)
            return [];
        const parent = Number(stat.slice(stat.lastIndexOf(')')).split(' ')[2]);
        return { pid: Number(pid), parent, environment: read('environ') ?? '' };
    });
}
function processesFromPs() {
    const table = attempt(() => (0,node_child_process__WEBPACK_IMPORTED_MODULE_0__.execFileSync)('ps', ['-xEww', '-o', 'pid=,ppid=,command='], { encoding: 'latin1', maxBuffer: 1 << 28 }));
    const rows = (table ?? '').matchAll(/^\s*(\d+)\s+(\d+)\s(.*)$/gm);
    return Array.from(rows, ([, pid, parent, environment = '']) => ({
        pid: Number(pid),
        parent: Number(parent),
        environment,
    }));
}
/** A process can be gone at any moment, which is no error here. */
function attempt(action) {
    try {
        return action();
    }
    catch {
        return undefined;
    }
}


/***/ }),

/***/ 67894:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   P: () => (/* binding */ Tail)
/* harmony export */ });
/* harmony import */ var node_util__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(57975);
/* harmony import */ var _secrets_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(60659);


const KEPT = 64 * 1024;
const SHOWN_LINES = 20;
const SHOWN_LENGTH = 2000;
/** The end of a child's output, in bounded memory. */
class Tail {
    #text = '';
    add(chunk) {
        this.#text += chunk;
        if (this.#text.length > 2 * KEPT)
            this.#text = this.#text.slice(-KEPT);
    }
    /** The last lines under a heading, or undefined where there was no output. */
    show(heading) {
        const lines = (0,_secrets_js__WEBPACK_IMPORTED_MODULE_1__/* .redact */ .E$)((0,node_util__WEBPACK_IMPORTED_MODULE_0__.stripVTControlCharacters)(this.#text))
            .split(/\r?\n|\r/)
            .filter((line) => line.trim());
        if (lines.length === 0)
            return undefined;
        return `${heading}:\n${lines.slice(-SHOWN_LINES).join('\n').slice(-SHOWN_LENGTH)}`;
    }
}


/***/ }),

/***/ 91798:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Hq: () => (/* binding */ tokensInBytes),
/* harmony export */   bP: () => (/* binding */ estimateTokens),
/* harmony export */   uB: () => (/* binding */ definitionTokens)
/* harmony export */ });
/** Measured on real servers against o200k_base, whose tables take longer to load than a whole run. */
const BYTES_PER_TOKEN = 4.5;
const tokensInBytes = (bytes) => Math.round(bytes / BYTES_PER_TOKEN);
const estimateTokens = (value) => tokensInBytes(Buffer.byteLength(JSON.stringify(value) ?? ''));
/** What one function adds to every model request. */
function definitionTokens({ name, description, inputSchema, }) {
    return estimateTokens({ name, description, inputSchema });
}


/***/ }),

/***/ 65149:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   E: () => (/* binding */ Toolchain)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77598);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(73024);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(76760);
/* harmony import */ var _support_cleanup_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(61738);
/* harmony import */ var _support_errors_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(14123);
/* harmony import */ var _support_fault_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(29274);
/* harmony import */ var _support_guest_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(41634);
/* harmony import */ var _support_tail_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(67894);
/* harmony import */ var _environment_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(61783);
/* harmony import */ var _programs_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(36057);










const STEP_LIMIT_MS = 15 * 60_000;
/** Runs installs and builds for one run of the gate: each once, however many servers and plugins need it. */
class Toolchain {
    progress;
    mirrors;
    #wantedDir;
    #usableDir;
    #done = new Map();
    constructor(cacheDir, progress, mirrors = {}) {
        this.mirrors = mirrors;
        this.#wantedDir = cacheDir;
        this.progress = progress;
    }
    /** A folder that cannot be written to costs a warning, and a temporary one takes its place. */
    get cacheDir() {
        if (this.#usableDir)
            return this.#usableDir;
        try {
            (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.mkdirSync)(this.#wantedDir, { recursive: true });
            (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.accessSync)(this.#wantedDir, node_fs__WEBPACK_IMPORTED_MODULE_1__.constants.W_OK);
            this.#usableDir = this.#wantedDir;
        }
        catch (error) {
            const trouble = `The cache folder ${this.#wantedDir} cannot be written to (${(0,_support_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .codeOf */ .$N)(error)})`;
            this.progress.log('warn', `${trouble}, so everything is installed afresh`);
            this.#usableDir = (0,_support_cleanup_js__WEBPACK_IMPORTED_MODULE_3__/* .scratchDir */ .G)().path;
        }
        return this.#usableDir;
    }
    /** Tells uv where to download Python from. */
    get pythonMirror() {
        return this.mirrors.pythonMirror ? { UV_PYTHON_INSTALL_MIRROR: this.mirrors.pythonMirror } : {};
    }
    once(key, work) {
        if (!this.#done.has(key))
            this.#done.set(key, work());
        return this.#done.get(key);
    }
    /** A folder of the cache that is the same for the same `identity`. */
    folderFor(kind, ...identity) {
        return (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(this.cacheDir, kind, (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.createHash)('sha256').update(identity.join('\0')).digest('hex').slice(0, 16));
    }
    /** Throws a fault with the end of the step's output where it fails. */
    async run({ rule, command, cwd, env, path, fix }) {
        const { execa } = await Promise.all(/* import() */[__webpack_require__.e(546), __webpack_require__.e(6993)]).then(__webpack_require__.bind(__webpack_require__, 16993));
        const shown = typeof command === 'string' ? command : command.join(' ');
        const [program = '', ...args] = typeof command === 'string' ? [command] : command;
        this.progress.log('info', `Running ${shown}`);
        const home = (0,_support_cleanup_js__WEBPACK_IMPORTED_MODULE_3__/* .scratchDir */ .G)();
        const guest = new _support_guest_js__WEBPACK_IMPORTED_MODULE_6__/* .Guest */ .Z();
        const output = new _support_tail_js__WEBPACK_IMPORTED_MODULE_7__/* .Tail */ .P();
        const system = (0,_environment_js__WEBPACK_IMPORTED_MODULE_8__/* .guestEnvironment */ .ao)(home.path, path);
        // uv looks along PATH for a Python before it downloads one.
        const pythons = (0,_programs_js__WEBPACK_IMPORTED_MODULE_9__/* .inToolCache */ .G5)('Python').map((dir) => (process.platform === 'win32' ? dir : (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(dir, 'bin')));
        const child = execa(program, args, {
            ...guest.spawnOptions({
                ...system,
                PATH: [system.PATH, ...pythons].join(node_path__WEBPACK_IMPORTED_MODULE_2__.delimiter),
                ...(0,_environment_js__WEBPACK_IMPORTED_MODULE_8__/* .installerEnvironment */ .cn)(this.cacheDir),
                ...this.pythonMirror,
                CI: 'true',
                ...env,
            }),
            cwd,
            shell: typeof command === 'string',
            extendEnv: false,
            stdin: 'ignore',
            all: true,
            buffer: false,
            reject: false,
            timeout: STEP_LIMIT_MS,
        });
        guest.adopt(child.pid);
        child.all.setEncoding('utf8').on('data', (chunk) => output.add(chunk));
        // A daemon that the step leaves behind would hold its output open for ever.
        child.once('exit', guest.end);
        const result = await child;
        guest.end();
        home.remove();
        if (!result.failed)
            return;
        const ended = result.timedOut
            ? 'did not finish within 15m'
            : `failed (${result.exitCode === undefined ? (result.signal ?? result.code) : `exit code ${result.exitCode}`})`;
        throw new _support_fault_js__WEBPACK_IMPORTED_MODULE_5__/* .Fault */ .v(rule, `\`${shown}\` ${ended}`, fix ?? `make \`${shown}\` pass in a fresh checkout`, output.show('the end of its output'));
    }
}


/***/ })

};
