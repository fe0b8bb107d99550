export const id = 8181;
export const ids = [8181];
export const modules = {

/***/ 43380:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   S: () => (/* binding */ addGateFlags),
/* harmony export */   z: () => (/* binding */ optionsFrom)
/* harmony export */ });
/* harmony import */ var _gate_options_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(57302);

const collect = (text, earlier = []) => [...earlier, text];
function addGateFlags(parser, command) {
    for (const [key, { value, help, repeats }] of (0,_gate_options_js__WEBPACK_IMPORTED_MODULE_0__/* .optionsOf */ .cz)(command)) {
        const flag = `--${(0,_gate_options_js__WEBPACK_IMPORTED_MODULE_0__/* .optionName */ .fS)(key)}`;
        if (value)
            parser.option(`${flag} <${value}>`, repeats ? `${help} (repeatable)` : help, collect);
        else
            parser.option(flag, help);
    }
    return parser.option('--json', 'print the JSON report, and nothing else, on stdout');
}
function optionsFrom(command, flags) {
    return (0,_gate_options_js__WEBPACK_IMPORTED_MODULE_0__/* .parseOptions */ .Ac)(command, (key) => {
        const given = flags[key] ?? [];
        return given === true ? ['true'] : given;
    });
}


/***/ }),

/***/ 58181:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  main: () => (/* binding */ main)
});

// EXTERNAL MODULE: ./node_modules/commander/esm.mjs
var esm = __webpack_require__(48179);
// EXTERNAL MODULE: ./.build/generated/version.js
var version = __webpack_require__(63032);
// EXTERNAL MODULE: ./.build/report/inert.js
var inert = __webpack_require__(76041);
// EXTERNAL MODULE: ./.build/support/errors.js
var errors = __webpack_require__(14123);
// EXTERNAL MODULE: ./.build/cli/flags.js
var flags = __webpack_require__(43380);
// EXTERNAL MODULE: ./.build/cli/output.js
var output = __webpack_require__(37338);
;// CONCATENATED MODULE: ./.build/cli/trace.js
const action = (load) => async (file, flags) => {
    process.exitCode = await (await load()).run(file, flags);
};
function addTraceCommands(root) {
    const trace = root.command('trace').description('look into a recorded session');
    const command = (name, description) => trace.command(name).description(description).argument('<file>', 'a recording, in any known format');
    command('show', 'print its calls')
        .option('--json', 'print them as JSON')
        .action(action(() => Promise.all(/* import() */[__webpack_require__.e(3746), __webpack_require__.e(5943), __webpack_require__.e(1522)]).then(__webpack_require__.bind(__webpack_require__, 54161))));
    command('view', 'write it as one HTML page')
        .option('-o, --out <file>', 'where to write the page (default: a file named after the recording)')
        .action(action(() => Promise.all(/* import() */[__webpack_require__.e(3746), __webpack_require__.e(5943), __webpack_require__.e(4961), __webpack_require__.e(7894)]).then(__webpack_require__.bind(__webpack_require__, 47849))));
    command('codegen', 'print a starter eval that it passes')
        .option('--test-name <name>', "the case's name (default: the recording's)")
        .option('--tools <names>', 'only these tools, with commas between them')
        .option('--no-order', 'do not expect the order of the calls')
        .option('--anchor', 'expect that edits quote only what was read')
        .action(action(() => Promise.all(/* import() */[__webpack_require__.e(3746), __webpack_require__.e(5943), __webpack_require__.e(3953)]).then(__webpack_require__.bind(__webpack_require__, 3953))));
}

;// CONCATENATED MODULE: ./.build/cli/main.js







const EXIT_CODES = '\nExit codes: 0 passed, 1 the gate failed, 2 it could not run.';
/** Declares every command. What one does is in commands/, loaded only when it runs. */
function program() {
    const root = new esm/* Command */.uB('plugin-gate')
        .description('Is this agent plugin safe to ship?')
        .version(version/* VERSION */.x)
        .addHelpText('afterAll', EXIT_CODES)
        .showHelpAfterError('Add --help to see the commands and flags.')
        .configureOutput({ outputError: (text, write) => write((0,inert/* inert */.tJ)(text)) })
        .exitOverride();
    const gateCommands = [
        ['check', '[path...]', 'run every gate on the plugins under the paths; changes no tracked file'],
        ['test', '[plugin-dir]', "run one plugin's evals and write its tools.listing.json"],
        ['lint', '[path...]', "check the plugins' files; runs none of their code"],
    ];
    for (const [name, operands, description] of gateCommands) {
        const command = root.command(name).description(description).argument(operands, 'default: the current folder');
        (0,flags/* addGateFlags */.S)(command, name).action(async () => {
            process.exitCode = await (await Promise.all(/* import() */[__webpack_require__.e(3746), __webpack_require__.e(6439), __webpack_require__.e(8759), __webpack_require__.e(4232), __webpack_require__.e(843), __webpack_require__.e(5458), __webpack_require__.e(6492), __webpack_require__.e(5034), __webpack_require__.e(466), __webpack_require__.e(1613)]).then(__webpack_require__.bind(__webpack_require__, 86871))).run(name, command.args, command.opts());
        });
    }
    addTraceCommands(root);
    root
        .command('init')
        .description("write a workflow, and a first eval from the plugin's own tools")
        .argument('[dir]', 'default: the current folder')
        .option('--action <ref>', 'where plugin-gate is hosted, as OWNER/plugin-gate@v1')
        .action(async (dir, flags) => {
        process.exitCode = await (await Promise.all(/* import() */[__webpack_require__.e(3746), __webpack_require__.e(6439), __webpack_require__.e(8759), __webpack_require__.e(9892), __webpack_require__.e(546), __webpack_require__.e(2401), __webpack_require__.e(4232), __webpack_require__.e(843), __webpack_require__.e(5458), __webpack_require__.e(6492), __webpack_require__.e(3671), __webpack_require__.e(9224), __webpack_require__.e(8458)]).then(__webpack_require__.bind(__webpack_require__, 28458))).run(dir, flags);
    });
    root
        .command('merge')
        .description("join the shards' reports and give the one verdict")
        .argument('<report...>', 'files, folders of them, or globs')
        .option('--report <file>', 'also write the joined report to this file')
        .option('--sarif <file>', 'also write its findings as SARIF')
        .option('--junit <file>', 'also write its results as JUnit XML')
        .option('--json', 'print the JSON report, and nothing else, on stdout')
        .action(async (paths, flags) => {
        process.exitCode = await (await Promise.all(/* import() */[__webpack_require__.e(3746), __webpack_require__.e(6439), __webpack_require__.e(8759), __webpack_require__.e(4232), __webpack_require__.e(843), __webpack_require__.e(5034), __webpack_require__.e(3750)]).then(__webpack_require__.bind(__webpack_require__, 43750))).run(paths, flags);
    });
    root
        .command('verify')
        .description('tell whether a report is a passing, complete one of exactly these files')
        .argument('<report>')
        .argument('[dir]', 'default: the current folder')
        .action(async (report, dir) => {
        process.exitCode = await (await Promise.all(/* import() */[__webpack_require__.e(3746), __webpack_require__.e(6439), __webpack_require__.e(8759), __webpack_require__.e(4232), __webpack_require__.e(843), __webpack_require__.e(5458), __webpack_require__.e(6492), __webpack_require__.e(4096)]).then(__webpack_require__.bind(__webpack_require__, 34096))).run(report, dir);
    });
    return root;
}
async function main(argv) {
    // `print` hears of a failed write through its callback; unheard, the event would end the process.
    for (const stream of [process.stdout, process.stderr])
        stream.on('error', () => { });
    process.on('uncaughtException', (error) => {
        (0,output/* printError */.yJ)((0,errors/* explain */.WE)(error));
        process.exit(errors/* EXIT */.dc.cannotRun);
    });
    try {
        await program().parseAsync(argv, { from: 'user' });
    }
    catch (error) {
        // Commander has printed its own message, and throws after --help and --version too.
        if (!(error instanceof esm/* CommanderError */.b7))
            (0,output/* printError */.yJ)((0,errors/* explain */.WE)(error));
        process.exitCode = error instanceof esm/* CommanderError */.b7 && error.exitCode === 0 ? errors/* EXIT */.dc.passed : errors/* EXIT */.dc.cannotRun;
    }
}


/***/ }),

/***/ 37338:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ml: () => (/* binding */ wantsColour),
/* harmony export */   yJ: () => (/* binding */ printError),
/* harmony export */   yy: () => (/* binding */ print)
/* harmony export */ });
/* harmony import */ var _report_inert_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(76041);
/* harmony import */ var _support_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(14123);
/* harmony import */ var _support_secrets_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(60659);



/** Resolves once the text is flushed. A reader that has left, like `head`, does not change the verdict. */
function print(text) {
    return new Promise((resolve, reject) => {
        process.stdout.write(text, (error) => {
            if (!error || (0,_support_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .codeOf */ .$N)(error) === 'EPIPE' || (0,_support_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .codeOf */ .$N)(error) === 'EOF')
                resolve();
            else
                reject(new _support_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .CannotRun */ .zm(`Could not write to standard output: ${error.message}.`));
        });
    });
}
function printError(message) {
    process.stderr.write(`${(0,_report_inert_js__WEBPACK_IMPORTED_MODULE_2__/* .inert */ .tJ)(`error: ${(0,_support_secrets_js__WEBPACK_IMPORTED_MODULE_1__/* .redact */ .E$)(message)}`)}\n`);
}
function wantsColour() {
    return Boolean(process.stdout.isTTY) && !process.env.NO_COLOR && process.env.TERM !== 'dumb';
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
