export const id = 8612;
export const ids = [8612];
export const modules = {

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

/***/ 75399:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   main: () => (/* binding */ main)
/* harmony export */ });
/* harmony import */ var _cache_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(5639);

const GRACE_MS = 500;
async function main() {
    await (0,_cache_js__WEBPACK_IMPORTED_MODULE_0__/* .saveToolchain */ .$)();
    // The client's sockets can keep the process alive for minutes, yet exiting at once crashes libuv on Windows.
    setTimeout(() => process.exit(), GRACE_MS).unref();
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
