export const id = 466;
export const ids = [466];
export const modules = {

/***/ 29046:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ck: () => (/* binding */ committedListings),
/* harmony export */   aR: () => (/* binding */ staleListing),
/* harmony export */   i: () => (/* binding */ listingContent)
/* harmony export */ });
/* harmony import */ var node_util__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(57975);
/* harmony import */ var _report_problem_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(88482);
/* harmony import */ var _servers_server_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(24202);
/* harmony import */ var _support_json_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(69406);
/* harmony import */ var _support_secrets_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(60659);
/* harmony import */ var _support_text_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(10079);
/* harmony import */ var _support_tokens_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(91798);
// tools.listing.json: what the servers listed when `test` last ran.







const byName = (a, b) => (0,_support_text_js__WEBPACK_IMPORTED_MODULE_2__/* .compareText */ .n6)(a.name, b.name);
/** The same tools give the same content, in whatever order a server lists them or their keys. */
function listingContent(listings) {
    const entryOf = (definition) => {
        const { name, title, description, annotations, inputSchema, outputSchema } = (0,_support_json_js__WEBPACK_IMPORTED_MODULE_3__/* .sortKeys */ .di)(definition);
        return { name, tokens: (0,_support_tokens_js__WEBPACK_IMPORTED_MODULE_4__/* .definitionTokens */ .uB)(definition), title, description, annotations, inputSchema, outputSchema };
    };
    const servers = listings
        .toSorted(byName)
        .map(({ name, functions }) => ({ name, functions: functions.toSorted(byName).map(entryOf) }));
    return {
        tokens: servers.flatMap(({ functions }) => functions).reduce((sum, { tokens }) => sum + tokens, 0),
        servers,
    };
}
function committedListings({ spot }) {
    return (spot?.at('servers').items ?? []).map((server) => ({
        name: server.at('name').text ?? '',
        functions: server
            .at('functions')
            .items.filter((each) => each.at('name').text !== undefined)
            .map((each) => each.value),
    }));
}
function staleListing(file, listings) {
    const index = (all) => new Map((0,_servers_server_js__WEBPACK_IMPORTED_MODULE_5__/* .functionsOf */ .TW)(all).map(({ name, definition }) => [name, definition]));
    const before = index(committedListings(file));
    const now = index((0,_support_secrets_js__WEBPACK_IMPORTED_MODULE_1__/* .redactAll */ .$I)(JSON.parse(JSON.stringify(listingContent(listings).servers))));
    const changes = {
        new: [...now.keys()].filter((name) => !before.has(name)),
        gone: [...before.keys()].filter((name) => !now.has(name)),
        changed: [...now.keys()].filter((name) => before.has(name) && !(0,node_util__WEBPACK_IMPORTED_MODULE_0__.isDeepStrictEqual)(before.get(name), now.get(name))),
    };
    const summary = Object.entries(changes).flatMap(([how, names]) => names.length > 0 ? `${how}: ${(0,_support_text_js__WEBPACK_IMPORTED_MODULE_2__/* .listSome */ .XT)(names, 5)}` : []);
    const first = before.get(changes.changed[0] ?? changes.gone[0] ?? '');
    const entries = file.spot?.at('servers').items.flatMap((server) => server.at('functions').items);
    return {
        rule: 'listing.stale',
        at: entries?.find((entry) => entry.value === first)?.at('name').place ?? (0,_report_problem_js__WEBPACK_IMPORTED_MODULE_6__/* .startOf */ .G)(file.path),
        message: `tools.listing.json is not what the servers list now${summary.length > 0 ? ` (${summary.join('; ')})` : ''}`,
        fix: 'run plugin-gate test, and commit the file',
    };
}


/***/ }),

/***/ 34457:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   HI: () => (/* binding */ isAlike),
/* harmony export */   Yq: () => (/* binding */ amplificationContent),
/* harmony export */   m: () => (/* binding */ committedMeasurements)
/* harmony export */ });
/* harmony import */ var _support_text_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(10079);
/* harmony import */ var _verdict_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(48650);


/** A time or an id in an answer moves its size a little in every run. */
const NOISE = 0.1;
function amplificationContent(all) {
    const entryOf = (found) => {
        const { server, name, small, large, again, tokens, overflowed, unmeasured } = found;
        const { multiplier, flagged } = (0,_verdict_js__WEBPACK_IMPORTED_MODULE_1__/* .reportOf */ .EI)(found);
        const bytes = small === undefined ? undefined : { small, large, again };
        return { server, name, multiplier, flagged, bytes, tokens, overflowed, unmeasured };
    };
    return { functions: all.toSorted((a, b) => (0,_support_text_js__WEBPACK_IMPORTED_MODULE_0__/* .compareText */ .n6)((0,_verdict_js__WEBPACK_IMPORTED_MODULE_1__/* .fullName */ .fq)(a), (0,_verdict_js__WEBPACK_IMPORTED_MODULE_1__/* .fullName */ .fq)(b))).map(entryOf) };
}
function committedMeasurements({ spot }) {
    const size = ({ value }) => (typeof value === 'number' && value >= 0 ? value : undefined);
    return (spot?.at('functions').items ?? []).flatMap((entry) => {
        const [server, name] = [entry.at('server').text, entry.at('name').text];
        if (server === undefined || name === undefined)
            return [];
        const small = size(entry.at('bytes', 'small'));
        const bytes = entry.at('bytes');
        return {
            server,
            name,
            small,
            large: small === undefined ? undefined : size(bytes.at('large')),
            again: small === undefined ? [] : bytes.at('again').items.flatMap((each) => size(each) ?? []),
            tokens: size(entry.at('tokens')),
            overflowed: entry.at('overflowed').value === true || undefined,
            unmeasured: entry.at('unmeasured').text,
            at: entry.at('name').place,
        };
    });
}
/** Whether two measurements give the same verdict, with sizes that differ only by noise. */
function isAlike(a, b, limit) {
    const sizesOf = ({ small, large, again, tokens }) => [small, large, again[0], again[1], tokens];
    const verdictOf = (found) => [(0,_verdict_js__WEBPACK_IMPORTED_MODULE_1__/* .reportOf */ .EI)(found).flagged, (0,_verdict_js__WEBPACK_IMPORTED_MODULE_1__/* .exceeds */ .Or)(found, limit), found.overflowed, found.unmeasured].join();
    const others = sizesOf(b);
    const isNear = (size, other) => size === undefined || other === undefined ? size === other : Math.abs(size - other) <= NOISE * size;
    return verdictOf(a) === verdictOf(b) && sizesOf(a).every((size, index) => isNear(size, others[index]));
}


/***/ }),

/***/ 48650:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   EI: () => (/* binding */ reportOf),
/* harmony export */   GW: () => (/* binding */ problemsOf),
/* harmony export */   Or: () => (/* binding */ exceeds),
/* harmony export */   S0: () => (/* binding */ MAX_TOKENS),
/* harmony export */   fq: () => (/* binding */ fullName)
/* harmony export */ });
/* unused harmony export growthOf */
/* harmony import */ var _support_text_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(10079);

const MAX_TOKENS = 25_000;
const FLAGGED_GROWTH = 10;
/** From `[]` to "nothing was found for that" is tenfold, and costs nothing. */
const HARMLESS_BYTES = 100;
const fullName = ({ server, name }) => `${server}.${name}`;
const largestOf = ({ large = 0, again }) => Math.max(large, ...again);
/** Over the calls that were answered. An empty answer counts as one byte. */
function growthOf(found) {
    return Math.round((10 * Math.max(largestOf(found), 1)) / Math.max(found.small ?? 0, 1)) / 10;
}
const grows = (found) => growthOf(found) >= FLAGGED_GROWTH && largestOf(found) >= HARMLESS_BYTES;
const exceeds = (found, limit) => limit !== undefined && growthOf(found) > limit;
const growsWithInput = ({ large = 0, again }) => large >= Math.max(0, ...again);
const causeOf = (found) => (growsWithInput(found) ? 'with its input' : 'with each call');
function excessOf({ tokens, overflowed }) {
    if (overflowed)
        return 'an answer of more than 16 MiB';
    return tokens === undefined ? undefined : `an answer of about ${(0,_support_text_js__WEBPACK_IMPORTED_MODULE_0__/* .thousands */ .oh)(tokens)} tokens`;
}
function reportOf(found, limit) {
    const { small, large, again, unmeasured } = found;
    const excess = excessOf(found);
    const flags = [
        (grows(found) || exceeds(found, limit)) && `its answer grows ${causeOf(found)}`,
        excess && `it gave ${excess}`,
    ].filter(Boolean);
    const isWhole = unmeasured === undefined && small !== undefined && large !== undefined;
    return {
        function: fullName(found),
        multiplier: isWhole ? growthOf(found) : null,
        flagged: flags.length > 0,
        sizes: isWhole ? { small, large, again } : undefined,
        reason: [unmeasured, ...flags].filter(Boolean).join('; ') || undefined,
    };
}
function problemsOf(found, at, limit) {
    const problems = [];
    const isOver = exceeds(found, limit);
    if (isOver || grows(found)) {
        const growth = `${found.unmeasured ? 'at least ' : ''}x${growthOf(found).toFixed(1)} ${causeOf(found)}`;
        const sizes = `from ${(0,_support_text_js__WEBPACK_IMPORTED_MODULE_0__/* .thousands */ .oh)(found.small ?? 0)} to ${(0,_support_text_js__WEBPACK_IMPORTED_MODULE_0__/* .thousands */ .oh)(largestOf(found))} bytes`;
        problems.push({
            rule: 'probe.amplification',
            at,
            severity: isOver ? 'error' : undefined,
            message: `the answer of ${fullName(found)} grows ${growth}, ${sizes}${isOver ? `; the limit is x${limit}` : ''}`,
            fix: growsWithInput(found)
                ? 'cap or page the answer and do not repeat the input in it, or bound the input with maxLength, maxItems and maximum'
                : 'answer the same call with the same amount: return what is new, not all that has piled up',
        });
    }
    const excess = excessOf(found);
    if (excess) {
        problems.push({
            rule: 'probe.oversized',
            at,
            message: `${fullName(found)} gave ${excess}; more than ${(0,_support_text_js__WEBPACK_IMPORTED_MODULE_0__/* .thousands */ .oh)(MAX_TOKENS)} tokens crowd an agent's context`,
            fix: 'page or cut the answer, and say in it how to ask for the rest',
        });
    }
    return problems;
}


/***/ }),

/***/ 44949:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  y: () => (/* binding */ checkPlugin),
  J: () => (/* binding */ runStages)
});

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./.build/support/text.js
var support_text = __webpack_require__(10079);
// EXTERNAL MODULE: ./.build/support/tokens.js
var tokens = __webpack_require__(91798);
;// CONCATENATED MODULE: ./.build/checks/descriptions.js


/** What a host adds to every request so that the model knows of the plugin's skills, agents and commands. */
function measureDescriptions({ skills, parts }) {
    const described = [
        ...skills.map(({ name, description }) => ({ kind: 'skill', name, description })),
        ...parts.flatMap((part) => part.described ?? []),
    ];
    const items = described
        .map(({ kind, name, description }) => ({
        kind,
        name,
        tokens: (0,tokens/* tokensInBytes */.Hq)(Buffer.byteLength(`${name}: ${description}`)),
    }))
        .sort((a, b) => b.tokens - a.tokens || (0,support_text/* compareText */.n6)(a.name, b.name));
    return { tokens: items.reduce((sum, { tokens }) => sum + tokens, 0), items };
}

// EXTERNAL MODULE: ./.build/plugin/digest.js
var plugin_digest = __webpack_require__(63794);
// EXTERNAL MODULE: ./.build/plugin/settings.js + 1 modules
var settings = __webpack_require__(34480);
// EXTERNAL MODULE: ./.build/plugin/tree.js
var tree = __webpack_require__(9338);
// EXTERNAL MODULE: ./.build/support/files.js
var files = __webpack_require__(29665);
;// CONCATENATED MODULE: ./.build/gate/bundle.js

/** What was read and checked. It leaves out how servers are started, where a secret may have been written. */
function bundleOf(plugin) {
    const path = (file) => (0,files/* relativePath */.iZ)(plugin.root, file);
    return {
        version: plugin.version,
        formats: [...new Set(plugin.parts.map(({ format }) => format))],
        servers: plugin.servers.map(({ id, launch, at }) => ({ name: id, kind: launch.kind, file: path(at.file) })),
        agents: plugin.agents.map(({ name, file, model, tools }) => ({ name, file: path(file), model, tools })),
        flows: plugin.flows.map(({ name, file, steps }) => ({ name, file: path(file), steps: steps.map(({ id }) => id) })),
        skills: plugin.skills.map(({ name, markdown }) => ({ name, file: path(markdown.source.file) })),
        evals: plugin.evals.map(({ name, file, definition }) => ({
            name,
            file: path(file),
            cases: definition?.cases.length ?? 0,
        })),
        uses: plugin.uses.map(({ name }) => name),
        secrets: plugin.settings.env,
    };
}

// EXTERNAL MODULE: ./.build/gate/findings.js + 1 modules
var gate_findings = __webpack_require__(66238);
// EXTERNAL MODULE: ./.build/gate/plugin-run.js
var plugin_run = __webpack_require__(269);
// EXTERNAL MODULE: ./.build/support/json.js
var json = __webpack_require__(69406);
// EXTERNAL MODULE: ./.build/support/secrets.js
var secrets = __webpack_require__(60659);
;// CONCATENATED MODULE: ./.build/gate/redact.js


/** These hold one of a few words of ours, which programs compare. A secret that happens to be "failed" must not hide them. */
const FIXED_WORDS = new Set(['status', 'stage', 'kind', 'branch']);
/** Hides passed-through values wherever a plugin's text stands in a report. */
function redactSections(sections) {
    return redactValue(sections);
}
function redactValue(value) {
    if (typeof value === 'string')
        return (0,secrets/* redact */.E$)(value);
    if (Array.isArray(value))
        return value.map(redactValue);
    if (!(0,json/* isObject */.Gv)(value))
        return value;
    return Object.fromEntries(Object.entries(value).map(([key, item]) => [key, FIXED_WORDS.has(key) ? item : redactValue(item)]));
}

// EXTERNAL MODULE: ./.build/gate/runtime.js
var gate_runtime = __webpack_require__(73304);
// EXTERNAL MODULE: ./.build/gate/stages/lint.js
var lint = __webpack_require__(76117);
// EXTERNAL MODULE: ./.build/gate/stages/listing.js + 3 modules
var listing = __webpack_require__(8368);
// EXTERNAL MODULE: ./.build/gate/stages/probe.js + 1 modules
var probe = __webpack_require__(18282);
// EXTERNAL MODULE: ./.build/plugin/discover.js + 44 modules
var discover = __webpack_require__(36492);
// EXTERNAL MODULE: ./.build/support/errors.js
var errors = __webpack_require__(14123);
// EXTERNAL MODULE: ./.build/support/fault.js
var fault = __webpack_require__(29274);
;// CONCATENATED MODULE: ./.build/gate/uses.js
// Finds the plugins that a plugin uses: in the folders of --with, or at their source.





const GIT_URL = /^(git\+)?(https?|ssh|git|file):\/\/|^[\w.-]+@[\w.-]+:/;
/** Those that they use in turn are included, each once. `lint` fetches nothing. */
async function findUsed(run) {
    const { plugin, options, cwd, problems } = run;
    const found = [plugin, ...(options.with ?? []).map((dir) => pluginAt((0,external_node_path_.resolve)(cwd, dir)))];
    let complete = true;
    for (const user of found) {
        for (const use of user.uses.filter(({ name }) => !found.some((other) => other.name === name))) {
            try {
                const used = await fetchUse(use, run);
                if (used)
                    found.push(used);
                else
                    complete = false;
            }
            catch (error) {
                complete = false;
                const problem = (0,fault/* asFault */.P)(error).at(use.spot.place);
                // The source may be absent where only lint runs; a test run can still be given the folder.
                problems.push(run.command === 'lint' ? { ...problem, severity: 'warning' } : problem);
            }
        }
    }
    return { plugins: found.slice(1).filter(({ dir }) => dir !== plugin.dir), complete };
}
function pluginAt(dir) {
    const [first, ...more] = (0,discover/* discoverPlugins */.K)({ paths: [dir], cwd: (0,external_node_path_.dirname)(dir), flags: {} });
    if (first && (more.length === 0 || more.every((other) => other.dir.startsWith(first.dir))))
        return first;
    throw new errors/* CannotRun */.zm(`${dir} holds several plugins. Give the folder of one.`);
}
async function fetchUse({ name, source, spot }, { command, toolchain, withheld }) {
    const refuse = (why, fix = `correct its source, or give its folder with --with`) => new fault/* Fault */.v('uses.missing', `the plugin ${name} ${why}`, fix);
    if ((command === 'lint' || withheld) && (source === undefined || GIT_URL.test(source)))
        return undefined;
    if (source === undefined)
        throw refuse('has no source', 'add its source, or give its folder with --with');
    const dir = GIT_URL.test(source)
        ? await (await __webpack_require__.e(/* import() */ 9774).then(__webpack_require__.bind(__webpack_require__, 59774))).checkOut(source, toolchain)
        : (0,external_node_path_.resolve)((0,external_node_path_.dirname)(spot.file), source);
    if (!(0,files/* isDirectory */.wd)(dir))
        throw refuse(`is not at ${source}: there is no such folder`);
    let used;
    try {
        used = pluginAt(dir);
    }
    catch (error) {
        throw error instanceof errors/* CannotRun */.zm ? refuse(`is not at ${source}: there is no single plugin there`) : error;
    }
    if (used.name !== name && !used.incomplete)
        throw refuse(`is not at ${source}: the plugin there is ${used.name}`);
    return used;
}

;// CONCATENATED MODULE: ./.build/gate/check-plugin.js















/** Takes one plugin through the stages that the command asks for, and gives its verdict. */
async function checkPlugin(plugin, shared) {
    // Before any of its code runs, so that the digest is of the files that were tested.
    const outputs = (0,plugin_run/* outputFilesOf */.yx)(shared);
    const digest = (0,plugin_digest/* digestOf */.o)(plugin, outputs);
    const runtime = (0,gate_runtime/* runtimeOf */.G)(plugin, shared.options);
    const run = await runStages(plugin, shared);
    const oz0 = runtime === 'oz0' ? await (await Promise.all(/* import() */[__webpack_require__.e(546), __webpack_require__.e(6993), __webpack_require__.e(9286)]).then(__webpack_require__.bind(__webpack_require__, 99286))).runOz0(run) : undefined;
    const { failOn, minCoverage, maxAmplification } = plugin.settings;
    const findings = [...(oz0?.failures ?? []), ...(0,gate_findings/* toFindings */.Sz)(run.problems, plugin)];
    return {
        name: plugin.name,
        path: (0,files/* relativePath */.iZ)(plugin.root, plugin.dir),
        format: plugin.format,
        runtime,
        // New recordings are among the files that the report is of.
        digest: run.written.length > 0 ? (0,plugin_digest/* digestOf */.o)({ ...plugin, files: new tree/* FileTree */.h(plugin.dir).files }, outputs) : digest,
        ok: (0,gate_findings/* passes */.WE)(findings, failOn),
        failOn,
        findings,
        ...redactSections(run.sections),
        bundle: run.command === 'lint' && !oz0 ? bundleOf(plugin) : undefined,
        limits: { minCoverage, maxAmplification },
        written: run.written.map((file) => (0,files/* relativePath */.iZ)(plugin.root, file)),
        fixed: oz0?.fixed,
        oz0Summary: oz0?.summary,
    };
}
/** The embedded runtime's stages. A plugin that oz0 runs has none. */
async function runStages(plugin, shared) {
    const sections = {
        descriptions: measureDescriptions(plugin),
        tools: null,
        evals: null,
        probe: null,
        coverage: null,
        drill: null,
        skipped: [],
    };
    const run = { ...shared, plugin, problems: [...plugin.problems], sections, written: [] };
    if ((0,gate_runtime/* runtimeOf */.G)(plugin, shared.options) === 'oz0') {
        // oz0 knows fields that we do not, so it alone judges its files. The gate's own settings are still ours to judge.
        return { ...run, problems: run.problems.filter(({ at }) => settings/* SETTINGS_FILES */.ER.includes((0,external_node_path_.basename)(at.file))) };
    }
    const used = await findUsed(run);
    if (run.command === 'lint') {
        await (0,lint/* runLint */.n)(run, (0,listing/* readListing */.v)(run, used).catalog);
        (0,probe/* readProbe */.f)(run);
    }
    else {
        for (const other of used.plugins)
            run.problems.push(...other.problems);
        await (await Promise.all(/* import() */[__webpack_require__.e(546), __webpack_require__.e(9224), __webpack_require__.e(3341), __webpack_require__.e(2214)]).then(__webpack_require__.bind(__webpack_require__, 72214))).runLiveStages(run, used);
    }
    return run;
}


/***/ }),

/***/ 269:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   PR: () => (/* binding */ keepGenerated),
/* harmony export */   iv: () => (/* binding */ skip),
/* harmony export */   yx: () => (/* binding */ outputFilesOf)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var _report_problem_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(88482);


function skip({ sections }, stage, reason) {
    sections.skipped.push({ stage, reason });
}
/** `test` writes the file. A release demands that a committed one is up to date. */
function keepGenerated({ command, options, problems, written }, file, content) {
    if (command === 'test') {
        if (file.update(content, problems))
            written.push(file.path);
    }
    else if (options.release && file.exists && !file.foreign && !file.holds(content)) {
        problems.push({
            rule: 'generated.stale',
            at: (0,_report_problem_js__WEBPACK_IMPORTED_MODULE_1__/* .startOf */ .G)(file.path),
            message: 'this file is not what was measured now',
            fix: 'run plugin-gate test --coverage, and commit the file',
        });
    }
}
/** The files that this run itself writes, which no digest covers. */
function outputFilesOf({ options: { report, coverageOut, sarif, junit }, cwd }) {
    return [report, coverageOut, sarif, junit].flatMap((file) => (file ? (0,node_path__WEBPACK_IMPORTED_MODULE_0__.resolve)(cwd, file) : []));
}


/***/ }),

/***/ 14556:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  R: () => (/* binding */ runGate)
});

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./node_modules/string-argv/index.js
var string_argv = __webpack_require__(88579);
// EXTERNAL MODULE: ./.build/generated/version.js
var version = __webpack_require__(63032);
// EXTERNAL MODULE: ./.build/plugin/discover.js + 44 modules
var plugin_discover = __webpack_require__(36492);
// EXTERNAL MODULE: ./.build/report/report.js
var report = __webpack_require__(90255);
// EXTERNAL MODULE: ./.build/support/errors.js
var errors = __webpack_require__(14123);
// EXTERNAL MODULE: ./.build/support/secrets.js
var secrets = __webpack_require__(60659);
// EXTERNAL MODULE: ./.build/toolchain/environment.js
var environment = __webpack_require__(61783);
// EXTERNAL MODULE: ./.build/toolchain/toolchain.js
var toolchain_toolchain = __webpack_require__(65149);
;// CONCATENATED MODULE: ./.build/gate/changes.js
/** Undefined where no option asks for a comparison. Call it before any plugin's code runs and writes files. */
async function findChanges(run, plugins) {
    const { base, maxTokenIncrease, onlyNew, changedOnly } = run.options;
    if (base === undefined && maxTokenIncrease === undefined && !onlyNew && !changedOnly)
        return undefined;
    return (await __webpack_require__.e(/* import() */ 4295).then(__webpack_require__.bind(__webpack_require__, 64295))).openChanges(run, plugins[0]?.root ?? run.cwd);
}

// EXTERNAL MODULE: ./.build/gate/check-plugin.js + 4 modules
var check_plugin = __webpack_require__(44949);
// EXTERNAL MODULE: ./.build/gate/coverage-verdict.js
var coverage_verdict = __webpack_require__(99128);
// EXTERNAL MODULE: ./.build/gate/options.js
var gate_options = __webpack_require__(57302);
;// CONCATENATED MODULE: ./.build/gate/partial.js

const NARROWING = ['eval', 'changedOnly', 'onlyNew', 'drillOnly', 'sessionTrace'];
/** The options that leave part of the gate out, by name. A shard is known by its own field. */
const narrowedBy = (options) => NARROWING.filter((key) => options[key]).map(gate_options/* optionName */.fS);

// EXTERNAL MODULE: ./.build/gate/plugin-run.js
var plugin_run = __webpack_require__(269);
// EXTERNAL MODULE: ./.build/gate/shards/carry.js
var carry = __webpack_require__(31415);
;// CONCATENATED MODULE: ./.build/gate/shards/share.js
/** Deals the work out in turn. Every shard works out the same deal from the same files. */
function sharesOf(plugins, { index, total }) {
    const shares = new Map();
    let turn = -1;
    const isMine = () => turn % total === index - 1;
    for (const plugin of plugins) {
        turn++;
        const share = { isHome: isMine(), evals: new Map() };
        let isFirst = true;
        // The first unit goes with the plugin, whose servers are up anyway. `isolate: none` needs the state before it.
        const next = (sharesState) => {
            if (!isFirst && !sharesState)
                turn++;
            isFirst = false;
            return isMine();
        };
        for (const { name, definition } of plugin.evals) {
            if (definition?.isolate === 'case' && definition.target.kind !== 'trace') {
                const mine = [...definition.cases.keys()].filter(() => next(false));
                if (mine.length > 0)
                    share.evals.set(name, mine);
            }
            else if (next(definition?.isolate === 'none')) {
                share.evals.set(name, undefined);
            }
        }
        if (share.isHome || share.evals.size > 0)
            shares.set(plugin, share);
    }
    return shares;
}

// EXTERNAL MODULE: ./.build/support/text.js
var support_text = __webpack_require__(10079);
// EXTERNAL MODULE: ./.build/gate/runtime.js
var runtime = __webpack_require__(73304);
;// CONCATENATED MODULE: ./.build/gate/usage.js




const OZ0_ONLY = ['nodeBinary', 'runtimeBundle', 'pluginSandbox', 'context'];
const EMBEDDED_ONLY = ['command', 'recordStale', 'sessionTrace', 'coverageOut'];
const CONTRADICTIONS = [
    ['record', 'recordStale'],
    ['live', 'recordStale'],
    ['drillOnly', 'maxAmplification'],
];
/** Throws where the options ask for something that no run can give. */
function refuseImpossible(options, plugins) {
    const isOz0Used = plugins.some((plugin) => (0,runtime/* runtimeOf */.G)(plugin, options) === 'oz0');
    refuseWrongRuntime(options, isOz0Used);
    const [a, b] = CONTRADICTIONS.find((pair) => pair.every((key) => options[key])) ?? [];
    if (a && b)
        throw new errors/* CannotRun */.zm(`${(0,gate_options/* optionName */.fS)(a)} and ${(0,gate_options/* optionName */.fS)(b)} contradict each other. Give one of them.`);
    if (options.cassettes !== undefined && plugins.length > 1) {
        throw new errors/* CannotRun */.zm(`cassettes names one folder, and there are ${plugins.length} plugins. Give the path of one plugin.`);
    }
    const names = [...new Set(plugins.flatMap(({ evals }) => evals.map(({ name }) => name)))];
    // oz0 may read evals that we cannot.
    if (options.eval === undefined || isOz0Used || names.includes(options.eval))
        return;
    const choice = names.length > 0 ? `The evals are ${(0,support_text/* listSome */.XT)(names, 20)}.` : 'There are no files in evals/.';
    throw new errors/* CannotRun */.zm(`There is no eval named ${options.eval}. ${choice}`);
}
function refuseWrongRuntime(options, isOz0Used) {
    if (options.runtime === 'oz0' && !(0,runtime/* hasOz0 */.E)(options))
        throw new errors/* CannotRun */.zm('runtime is oz0, but there is no oz0 on PATH. Give its path or URL as oz0, or use runtime embedded.');
    if (options.runtime === 'oz0' && !isOz0Used)
        throw new errors/* CannotRun */.zm('runtime is oz0, but no plugin here has an oz0-plugin.yaml. Use runtime auto.');
    const foreign = (isOz0Used ? EMBEDDED_ONLY : OZ0_ONLY)
        .filter((key) => options[key] !== undefined && options[key] !== false)
        .map((key) => `--${(0,gate_options/* optionName */.fS)(key)}`);
    if (foreign.length === 0)
        return;
    const [able, used] = isOz0Used ? ['the embedded runtime', 'oz0'] : ['a real oz0', 'embedded'];
    throw new errors/* CannotRun */.zm(`Only ${able} can honour ${foreign.join(' and ')}, and this run uses the ${used} runtime. Leave it out.`);
}

;// CONCATENATED MODULE: ./.build/gate/run.js

















/** A release makes these errors, whatever the settings say. */
const RELEASE_RULES = {
    'lock.missing': 'error',
    'listing.stale': 'error',
    'eval.stale': 'error',
    'server.skipped': 'error',
};
/** The one pipeline behind the CLI and the action. It prints nothing, and throws `CannotRun` where there is no verdict. */
async function runGate({ paths, progress: raw, ...request }) {
    const started = performance.now();
    const { command, options, cwd } = request;
    const partial = narrowedBy(options);
    const part = options.shard ? 'shard' : partial[0];
    if (options.release && part)
        throw new errors/* CannotRun */.zm(`A release is checked whole, so release cannot go with ${part}. Leave ${part} out.`);
    const progress = {
        working: (text) => raw.working((0,secrets/* redact */.E$)(text)),
        log: (level, text) => raw.log(level, (0,secrets/* redact */.E$)(text)),
    };
    const words = options.command === undefined ? undefined : (0,string_argv/* parseArgsStringToArgv */.R)(options.command);
    const discover = () => (0,plugin_discover/* discoverPlugins */.K)({ paths, cwd, flags: settingsOf(options), command: words });
    const toolchain = new toolchain_toolchain/* Toolchain */.E((0,external_node_path_.resolve)(cwd, options.cacheDir ?? (0,environment/* defaultCacheDir */.$g)()), progress, options);
    const run = { ...request, progress, toolchain, listed: new Map() };
    const fixed = options.fix ? await (await __webpack_require__.e(/* import() */ 7069).then(__webpack_require__.bind(__webpack_require__, 77069))).fixPlugins(discover, run) : undefined;
    const all = discover();
    await refuseImpossible(options, all);
    const changes = await findChanges(run, all);
    const selected = changes?.select(all) ?? all;
    const shard = options.shard && { ...options.shard, run: (0,carry/* runIdOf */.SR)(selected, options, (0,plugin_run/* outputFilesOf */.yx)(run)) };
    const { plugins, reports } = await checkAll(selected, run);
    if (fixed)
        for (const [index, report] of reports.entries())
            report.fixed ??= fixed.get(plugins[index]?.dir ?? '') ?? [];
    // The plugins that were left out may be the ones with something to cover.
    if (command !== 'lint' && !shard && selected.length === all.length)
        (0,coverage_verdict/* requireDecisionPoints */.B)(plugins, reports);
    if (options.release)
        (await __webpack_require__.e(/* import() */ 6281).then(__webpack_require__.bind(__webpack_require__, 76281))).judgeRelease(plugins, reports, options.tag);
    await changes?.judge(plugins, reports);
    if (options.coverageOut)
        (await __webpack_require__.e(/* import() */ 311).then(__webpack_require__.bind(__webpack_require__, 20311))).writeCoverageOut((0,external_node_path_.resolve)(cwd, options.coverageOut), reports);
    return {
        schema: report/* REPORT_SCHEMA */.D,
        ok: reports.every(({ ok }) => ok),
        version: version/* VERSION */.x,
        command,
        durationMs: Math.round(performance.now() - started),
        partial: partial.length > 0 ? partial : undefined,
        shard,
        plugins: reports,
    };
}
/** Checks the plugins, or of a shard its share of them. */
async function checkAll(selected, run) {
    const shares = run.options.shard && sharesOf(selected, run.options.shard);
    const plugins = shares ? [...shares.keys()] : selected;
    await run.traces?.begin(plugins.length);
    const reports = [];
    for (const plugin of plugins) {
        const share = shares?.get(plugin);
        const report = await (0,check_plugin/* checkPlugin */.y)(plugin, { ...run, share });
        reports.push(share ? { ...report, shard: (0,carry/* carry */.Ul)(plugin, report, share.isHome) } : report);
    }
    return { plugins, reports };
}
function settingsOf({ build, env, toolTokens, minCoverage, maxAmplification, callTimeout, failOn, release, }) {
    const rules = release ? RELEASE_RULES : undefined;
    return {
        build: build === undefined ? undefined : { command: build },
        env,
        toolTokens,
        minCoverage,
        maxAmplification,
        callTimeout,
        failOn,
        rules,
    };
}


/***/ }),

/***/ 73304:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   E: () => (/* binding */ hasOz0),
/* harmony export */   G: () => (/* binding */ runtimeOf)
/* harmony export */ });
/* harmony import */ var _toolchain_environment_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(61783);

const hasOz0 = (options) => options.oz0 !== undefined || (0,_toolchain_environment_js__WEBPACK_IMPORTED_MODULE_0__/* .findOnPath */ .aY)('oz0') !== undefined;
/** oz0 reads only its own manifest, so a plugin without one is embedded whatever was asked for. */
function runtimeOf(plugin, options) {
    if (options.runtime === 'embedded' || !plugin.parts.some(({ format }) => format === 'oz0'))
        return 'embedded';
    return options.runtime === 'oz0' || hasOz0(options) ? 'oz0' : 'embedded';
}


/***/ }),

/***/ 76117:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   n: () => (/* binding */ runLint)
/* harmony export */ });
/* harmony import */ var _lint_lint_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(67423);

async function runLint({ plugin, command, problems }, catalog) {
    const functions = catalog.functions.filter(({ server }) => plugin.servers.some(({ id }) => id === server));
    for (const problem of await (0,_lint_lint_js__WEBPACK_IMPORTED_MODULE_0__/* .lint */ .u)({ plugin, functions, fromFiles: command === 'lint' }))
        problems.push(problem);
}


/***/ }),

/***/ 8368:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  Z: () => (/* binding */ measureListing),
  v: () => (/* binding */ readListing)
});

// EXTERNAL MODULE: ./.build/jobs/toolbox.js
var jobs_toolbox = __webpack_require__(34652);
// EXTERNAL MODULE: ./.build/support/text.js
var support_text = __webpack_require__(10079);
// EXTERNAL MODULE: ./.build/support/tokens.js
var tokens = __webpack_require__(91798);
;// CONCATENATED MODULE: ./.build/checks/budget.js



const PLUGIN_BUDGET = 16_000;
const AGENT_BUDGET = 8000;
const weigh = (functions) => functions
    .map((each) => ({ ...each, tokens: (0,tokens/* definitionTokens */.uB)(each.definition) }))
    .sort((a, b) => b.tokens - a.tokens || (0,support_text/* compareText */.n6)(a.name, b.name));
const total = (functions) => functions.reduce((sum, { tokens }) => sum + tokens, 0);
/** Measures the plugin's tool definitions, and each agent's, against their budgets. */
function checkBudgets(plugin, catalog, problems) {
    const all = weigh(catalog.functions.filter(({ server }) => plugin.servers.some(({ id }) => id === server)));
    // An agent written in an eval is not shipped, so it has a budget only if it sets one.
    const inPlace = plugin.evals
        .flatMap(({ definition }) => definition?.target.inPlace ?? [])
        .filter(({ limits }) => limits.toolTokens);
    const { toolTokens, places } = plugin.settings;
    const budget = toolTokens ?? PLUGIN_BUDGET;
    if (total(all) > budget) {
        problems.push({
            ...overBudget(`the plugin's ${(0,support_text/* count */.U9)(all.length, 'function')}`, all, budget, toolTokens && !places.toolTokens ? 'tool-tokens' : 'tool_tokens'),
            at: places.toolTokens ?? plugin.at,
            // Only oz0 enforces the default. Elsewhere it is advice until somebody sets a budget.
            severity: toolTokens === undefined && plugin.format !== 'oz0' ? 'warning' : 'error',
        });
    }
    return {
        tokens: total(all),
        budget,
        functions: all.map(({ name, tokens }) => ({ name, tokens })),
        agents: [...plugin.agents, ...inPlace].map((agent) => checkAgent(agent, catalog, problems)),
    };
}
function checkAgent(agent, catalog, problems) {
    const toolbox = new jobs_toolbox/* Toolbox */.v(catalog.agents.find(({ file }) => file === agent.file) ?? agent, catalog);
    const builtIns = (lazy) => toolbox.builtIns(lazy).map((tool) => ({ name: tool.name, server: 'oz', definition: { ...tool } }));
    const sent = { eager: weigh([...toolbox.functions, ...builtIns(false)]), lazy: weigh(builtIns(true)) };
    const { name, toolLoading: loading, limits, spot } = agent;
    const budget = limits.toolTokens ?? AGENT_BUDGET;
    if (total(sent[loading]) > budget) {
        const problem = overBudget(`agent ${name}'s ${(0,support_text/* count */.U9)(sent[loading].length, 'function')}`, sent[loading], budget, 'limits.tool_tokens');
        const lazy = total(sent.lazy) <= budget ? `, or set tool_loading: lazy (about ${(0,support_text/* count */.U9)(total(sent.lazy), 'token')})` : '';
        problems.push({
            ...problem,
            fix: problem.fix + lazy,
            at: (limits.toolTokens === undefined ? spot.at('tools') : spot.at('limits', 'tool_tokens')).place,
        });
    }
    return {
        name,
        tokens: total(sent[loading]),
        budget,
        loading,
        eagerTokens: total(sent.eager),
        lazyTokens: total(sent.lazy),
    };
}
function overBudget(subject, functions, budget, setting) {
    const tokens = total(functions);
    const biggest = functions.slice(0, 3);
    const names = biggest.map((each) => `${each.name} (${(0,support_text/* thousands */.oh)(each.tokens)})`).join(', ');
    const cuts = cutsFor(biggest);
    const excess = tokens - budget;
    // Where halving the biggest would not be enough, the number of functions is the trouble.
    if (total(biggest) / 2 < excess && functions.length > biggest.length) {
        cuts.push(`offer about ${(0,support_text/* count */.U9)(Math.ceil(excess / (tokens / functions.length)), 'function')} fewer`);
    }
    return {
        rule: 'tools.budget',
        message: `${subject} ${functions.length === 1 ? 'adds' : 'add'} about ${(0,support_text/* thousands */.oh)(tokens)} tokens to every model request, over the budget of ${(0,support_text/* thousands */.oh)(budget)}; the biggest: ${names}`,
        fix: `save ${(0,support_text/* count */.U9)(excess, 'token')}: ${cuts.join('; ')}; or raise ${setting}`,
    };
}
/** Names the larger part of each function: its description or its input schema. */
function cutsFor(functions) {
    const parts = functions.map(({ name, definition }) => {
        const [description, schema] = [(0,tokens/* estimateTokens */.bP)(definition.description), (0,tokens/* estimateTokens */.bP)(definition.inputSchema)];
        return { wordy: description >= schema, text: `${name} (${(0,support_text/* count */.U9)(Math.max(description, schema), 'token')})` };
    });
    const cut = (wordy, how) => {
        const chosen = parts.filter((part) => part.wordy === wordy).map(({ text }) => text);
        return chosen.length > 0 ? [`${how} of ${chosen.join(', ')}`] : [];
    };
    return [...cut(true, 'shorten the description'), ...cut(false, 'drop parameters, enums or words from the schema')];
}

// EXTERNAL MODULE: ./.build/checks/listing.js
var listing = __webpack_require__(29046);
// EXTERNAL MODULE: ./.build/plugin/agent.js + 1 modules
var plugin_agent = __webpack_require__(36951);
// EXTERNAL MODULE: ./.build/plugin/expect.js
var expect = __webpack_require__(28507);
// EXTERNAL MODULE: ./.build/plugin/source/repairs.js
var repairs = __webpack_require__(35146);
// EXTERNAL MODULE: ./.build/plugin/source/wrong-value.js
var wrong_value = __webpack_require__(82157);
// EXTERNAL MODULE: ./.build/support/names.js
var names = __webpack_require__(93934);
;// CONCATENATED MODULE: ./.build/checks/references.js







const serverOf = (pattern) => pattern.split('.', 1)[0] ?? '';
class References {
    #known;
    #functions;
    #resolved = new Map();
    constructor(known) {
        this.#known = known;
        this.#functions = known.catalog.functions.map(({ name }) => name);
    }
    /** A problem for each name in the plugin's files that surely stands for nothing. */
    check(plugin) {
        const evals = plugin.evals.flatMap(({ definition }) => definition ?? []);
        const policies = new Map(evals.flatMap(({ policy }) => (policy ? [[policy.file, policy]] : [])));
        const rules = [...policies.values()].flatMap(({ spot }) => spot.at('rules').items);
        // A tenant's policy may also speak of other plugins' servers.
        const ours = rules
            .flatMap((rule) => ['tool', 'tainted_by', 'unless_after'].flatMap((field) => (0,expect/* oneOrMore */.h9)(rule.at(field))))
            .filter(({ text = '' }) => this.#known.servers.has(serverOf(text)));
        return [
            ...[...plugin.agents, ...evals.flatMap(({ target }) => target.inPlace ?? [])].flatMap((agent) => this.#ofAgent(agent)),
            ...plugin.flows
                .flatMap(({ spot }) => spot.at('steps').items)
                .flatMap((step) => [...this.#function(step.at('tool')), ...this.#named('agent', step.at('agent'))]),
            ...ours.flatMap((spot) => this.#pattern(spot)),
            ...evals.flatMap((definition) => this.#ofEval(definition)),
            ...(plugin.drill?.definition?.writes ?? []).flatMap(({ spot }) => this.#function(spot.at('tool'))),
        ];
    }
    /** Why a job with this target cannot be run, if it cannot. */
    obstacle({ kind, name, inPlace }, seen = new Set()) {
        const { agents, flows } = this.#known.catalog;
        if (kind === 'trace')
            return undefined;
        if (kind === 'tool')
            return this.#functions.includes(name)
                ? undefined
                : (this.#unlisted(name) ?? `the plugin has no function ${name}`);
        if (kind === 'agent') {
            const agent = inPlace ?? agents.find((each) => each.name === name);
            return agent ? this.#agentObstacle(agent, seen) : `the plugin has no usable agent ${name}`;
        }
        const steps = flows.find((each) => each.name === name)?.steps;
        return steps
            ? steps.map((step) => this.obstacle({ kind: step.kind, name: step.target }, seen)).find(Boolean)
            : `the plugin has no usable flow ${name}`;
    }
    #agentObstacle(agent, seen) {
        if (seen.has(agent.name))
            return undefined;
        seen.add(agent.name);
        if (agent.hasHarness)
            return `agent ${agent.name} has a harness, which needs the oz0 runtime`;
        const own = agent.tools.map((tool) => this.#unlisted(tool) ??
            (tool === '*' || this.#exists(tool) ? undefined : `agent ${agent.name} has a tool ${tool} that does not exist`));
        const colleagues = agent.tools.includes(plugin_agent/* ASK_COLLEAGUE */.Yy)
            ? (agent.colleagues.agents ?? this.#known.catalog.agents.map(({ name }) => name))
            : [];
        return own.find(Boolean) ?? colleagues.map((name) => this.obstacle({ kind: 'agent', name }, seen)).find(Boolean);
    }
    #ofAgent({ spot }) {
        return [
            ...spot.at('tools').items.flatMap((tool) => this.#pattern(tool)),
            ...spot.at('colleagues', 'agents').items.flatMap((name) => this.#named('agent', name)),
            ...spot.at('skills').items.flatMap((name) => this.#named('skill', name)),
        ];
    }
    #ofEval({ spot, cases, target }) {
        // A recorded session had tools of its own.
        if (target.kind === 'trace')
            return [];
        // A misspelt name under `never` would hold for ever.
        const expected = cases.flatMap((each) => {
            const calls = each.spot.at('expect', 'calls');
            if (calls.value === undefined)
                return [];
            return [
                ...['include', 'never', 'order'].flatMap((field) => (0,expect/* oneOrMore */.h9)(calls.at(field))),
                ...calls.at('with').items.map((entry) => entry.at('tool')),
            ];
        });
        return [
            ...this.#function(spot.at('tool'), 'eval.target'),
            ...this.#named('agent', spot.at('agent'), 'eval.target'),
            ...this.#named('flow', spot.at('flow'), 'eval.target'),
            ...expected.flatMap((name) => this.#pattern(name)),
        ];
    }
    #exists(pattern) {
        if (!this.#resolved.has(pattern))
            this.#resolved.set(pattern, [...this.#functions, ...jobs_toolbox/* BUILT_INS */.O].some((name) => (0,names/* matchesName */.Hj)(pattern, name)));
        return this.#resolved.get(pattern) ?? false;
    }
    /** Why the functions that a name may stand for are unknown. */
    #unlisted(pattern) {
        const down = [...this.#known.servers].find(([id, reason]) => reason && (0,names/* matchesName */.Hj)(serverOf(pattern), id));
        return down && `server ${down[0]} ${down[1]}`;
    }
    #pattern(spot) {
        return spot.text === undefined || this.#exists(spot.text)
            ? []
            : this.#missingTool(spot, 'tool.unknown', !spot.text.includes('.'));
    }
    #function(spot, rule = 'tool.unknown') {
        return spot.text === undefined || this.#functions.includes(spot.text) ? [] : this.#missingTool(spot, rule, false);
    }
    #missingTool(spot, rule, isServer) {
        const { servers, incomplete } = this.#known;
        const name = spot.text ?? '';
        if (this.#unlisted(name) || (incomplete && !servers.has(serverOf(name))) || (isServer && servers.has(name)))
            return [];
        const rest = name.slice(serverOf(name).length);
        const guesses = [...servers].flatMap(([id, reason]) => (isServer ? id : reason ? id + rest : []));
        const meant = this.#functions.find((each) => each.endsWith(`.${name}`));
        const fix = meant ? `change it to ${meant}` : (0,support_text/* suggest */.ZA)(name, [...guesses, ...this.#functions], 'declare its server');
        // A slip in the server's name is safe to mend. A function one letter away may do something else entirely.
        const [server, rival] = [...servers.keys()].filter((id) => id !== serverOf(name) && (0,support_text/* isTypo */.Xs)(serverOf(name), id));
        const edit = server && !rival && !servers.has(serverOf(name))
            ? { kind: 'set', spot, value: server + rest }
            : undefined;
        const message = `${spot.label}: the plugin has no ${isServer ? 'tool' : 'function'} ${name}`;
        return [{ rule, at: spot.valuePlace, message, fix: edit ? `change it to ${edit.value}` : fix, edit }];
    }
    #named(kind, spot, rule = 'name.unknown') {
        const names = this.#known.catalog[`${kind}s`].map(({ name }) => name);
        if (spot.text === undefined || names.includes(spot.text) || this.#known.incomplete)
            return [];
        const renamed = names.find((name) => name === (0,repairs/* slug */.y)(spot.text ?? '', '-'));
        const remedy = renamed
            ? (0,wrong_value/* setTo */.o)(spot, renamed)
            : { fix: (0,support_text/* suggest */.ZA)(spot.text, names, `list its file under ${kind}s in oz0-plugin.yaml`) };
        return [{ rule, at: spot.valuePlace, message: `${spot.label}: the plugin has no ${kind} ${spot.text}`, ...remedy }];
    }
}

;// CONCATENATED MODULE: ./.build/jobs/catalog.js
/** The first plugin's own definitions come first, and so win where a name is used twice. */
function catalogOf(plugins, functions) {
    return {
        functions,
        agents: plugins.flatMap(({ agents, skills }) => agents.map((agent) => ({ ...agent, skills: agent.skills ?? skills.map(({ name }) => name) }))),
        flows: plugins.flatMap(({ flows }) => flows),
        skills: plugins.flatMap(({ skills }) => skills.map(({ name, description, body }) => ({ name, description, body }))),
    };
}

// EXTERNAL MODULE: ./.build/plugin/generated-file.js
var generated_file = __webpack_require__(64916);
// EXTERNAL MODULE: ./.build/servers/server.js
var server = __webpack_require__(24202);
// EXTERNAL MODULE: ./.build/gate/plugin-run.js
var plugin_run = __webpack_require__(269);
;// CONCATENATED MODULE: ./.build/gate/stages/listing.js







/** Holds what the running servers list against the budgets, and writes or compares the listing. */
function measureListing(run, pool, used) {
    const { plugin, problems } = run;
    const all = pool.servers.map(({ spec, listing, down, host }) => ({
        spec,
        listing,
        down,
        reason: down?.message,
        protocol: host?.protocol,
    }));
    const own = all.filter(({ spec }) => plugin.servers.includes(spec));
    if (own.length === 0)
        (0,plugin_run/* skip */.iv)(run, 'listing', plugin.incomplete ? 'its servers could not be read' : 'it has no servers');
    for (const { spec, reason, listing } of own) {
        if (reason)
            (0,plugin_run/* skip */.iv)(run, 'listing', `server ${spec.id} ${reason}`);
        if (listing?.functions.length !== 0)
            continue;
        problems.push({
            rule: 'tools.empty',
            at: spec.at,
            message: `server ${spec.id} lists no tools`,
            fix: 'register its tools before it connects',
        });
    }
    const broke = own.some(({ down }) => down && down.rule !== 'server.skipped');
    if (own.some(({ listing }) => listing) && !broke && !plugin.incomplete)
        keepListing(run, own);
    return measure(run, all, used);
}
/** The same by the committed listings, for a command that starts nothing. */
function readListing(run, used) {
    const all = [run.plugin, ...used.plugins].flatMap((plugin) => {
        const file = new generated_file/* GeneratedFile */.S(plugin.dir, 'listing');
        if (plugin === run.plugin && file.foreign)
            run.problems.push(file.foreignProblem());
        if (plugin === run.plugin && !file.spot && plugin.servers.length > 0)
            (0,plugin_run/* skip */.iv)(run, 'listing', 'there is no tools.listing.json to read; plugin-gate test writes it');
        const committed = (0,listing/* committedListings */.Ck)(file);
        return plugin.servers.map((spec) => {
            const listing = committed.find(({ name }) => name === spec.id);
            return { spec, listing, reason: listing ? undefined : 'is not in the listing' };
        });
    });
    return measure(run, all, used);
}
function measure({ plugin, problems, sections, listed }, all, used) {
    const plugins = [plugin, ...used.plugins];
    const catalog = catalogOf(plugins, (0,server/* functionsOf */.TW)(all.flatMap(({ listing }) => listing ?? [])));
    const incomplete = !used.complete || plugins.some((each) => each.incomplete);
    const references = new References({
        catalog,
        servers: new Map(all.map(({ spec, reason }) => [spec.id, reason])),
        incomplete,
    });
    for (const problem of references.check(plugin))
        problems.push(problem);
    const own = all.filter(({ spec }) => plugin.servers.includes(spec));
    if (own.some(({ listing }) => listing) || (own.length === 0 && catalog.functions.length > 0)) {
        const servers = own.map(({ spec, listing, protocol }) => ({
            name: spec.id,
            functions: listing?.functions.length ?? null,
            protocol,
        }));
        listed?.set(plugin.dir, (0,server/* functionsOf */.TW)(own.flatMap(({ listing }) => listing ?? [])));
        sections.tools = { ...checkBudgets(plugin, catalog, problems), servers };
    }
    return { catalog, references };
}
function keepListing({ plugin, command, problems, written }, servers) {
    const file = new generated_file/* GeneratedFile */.S(plugin.dir, 'listing');
    // A server that was skipped keeps the entry that somebody with its secret recorded.
    const committed = (0,listing/* committedListings */.Ck)(file);
    const listings = servers.flatMap(({ spec, listing }) => listing ?? committed.filter(({ name }) => name === spec.id));
    const content = (0,listing/* listingContent */.i)(listings);
    if (command === 'test') {
        if (file.update(content, problems))
            written.push(file.path);
    }
    else if (file.exists && !file.holds(content)) {
        problems.push(file.foreign ? file.foreignProblem() : (0,listing/* staleListing */.aR)(file, listings));
    }
}


/***/ }),

/***/ 18282:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  f: () => (/* binding */ readProbe),
  m: () => (/* binding */ runProbe)
});

// EXTERNAL MODULE: ./.build/checks/probe/file.js
var probe_file = __webpack_require__(34457);
// EXTERNAL MODULE: ./.build/checks/probe/verdict.js
var verdict = __webpack_require__(48650);
;// CONCATENATED MODULE: ./.build/checks/probe/gaps.js

/** A refusal of made-up input is common, and no finding. A slow function is one only under a limit. */
function gapOf(found, at, limit, noneMeasured) {
    const { fault, unmeasured, overflowed } = found;
    if (!fault)
        return [];
    const isSlow = fault.rule === 'server.timeout';
    if (limit === undefined && (isSlow || overflowed))
        return [];
    const against = limit === undefined ? '' : ` against the limit of x${limit}`;
    return [
        {
            rule: 'probe.unmeasured',
            at,
            severity: limit !== undefined && (!isSlow || noneMeasured) ? 'error' : undefined,
            message: `${(0,verdict/* fullName */.fq)(found)} was not measured${against}: ${unmeasured}`,
            fix: isSlow ? 'make it answer sooner, or bound its input with maximum, maxLength and maxItems' : fault.fix,
            detail: fault.detail,
        },
    ];
}
function allRefused(at, limit) {
    return {
        rule: 'probe.unmeasured',
        at,
        message: `no function was measured against the limit of x${limit}: none accepted the inputs that the probe can make`,
        fix: 'give required parameters `examples` that the function accepts, and state their bounds in the input schema',
    };
}
function switchedOff(at, limit) {
    return {
        rule: 'probe.unmeasured',
        at,
        severity: 'error',
        message: `the probe is off, so no function was measured against the limit of x${limit}`,
        fix: 'turn the probe on, or remove the max-amplification limit',
    };
}

// EXTERNAL MODULE: ./.build/plugin/generated-file.js
var generated_file = __webpack_require__(64916);
// EXTERNAL MODULE: ./.build/servers/server.js
var server = __webpack_require__(24202);
// EXTERNAL MODULE: ./.build/support/text.js
var support_text = __webpack_require__(10079);
// EXTERNAL MODULE: ./.build/gate/plugin-run.js
var plugin_run = __webpack_require__(269);
;// CONCATENATED MODULE: ./.build/gate/stages/probe.js







/** MCP takes a function without hints to write, and to reach outside. */
const isSafeToCall = ({ annotations }) => (0,server/* onlyReads */.AD)(annotations) && (0,server/* hintOf */.$z)(annotations, 'openWorldHint') === false;
/** Measures how the answers of the plugin's own functions grow, and under `test` writes the sizes down. */
async function runProbe(run, pool) {
    const { plugin, options, problems, sections } = run;
    const limit = plugin.settings.maxAmplification;
    const limitAt = plugin.settings.places.maxAmplification ?? plugin.at;
    const servers = pool.servers.filter(({ spec }) => plugin.servers.includes(spec));
    sections.probe = [];
    if (options.probe === 'off') {
        if (limit !== undefined && servers.length > 0)
            problems.push(switchedOff(limitAt, limit));
        return (0,plugin_run/* skip */.iv)(run, 'probe', 'it is off; --probe read-only or --probe all turns it on');
    }
    if (servers.length === 0)
        (0,plugin_run/* skip */.iv)(run, 'probe', plugin.incomplete ? 'its servers could not be read' : 'it has no servers');
    const ready = servers.filter((server) => isReady(run, server));
    const all = await measureServers(run, pool, ready);
    if (ready.length > 0 && all.length === 0) {
        const hints = ready.every(({ spec }) => spec.launch.kind === 'kotoba')
            ? 'no tool has the RISK read; use --probe all'
            : 'no function declares readOnlyHint: true and openWorldHint: false; add the hints, or use --probe all';
        (0,plugin_run/* skip */.iv)(run, 'probe', options.probe === 'all' ? 'it has no functions' : hints);
    }
    const noneMeasured = all.every(({ unmeasured }) => unmeasured !== undefined);
    for (const found of all) {
        sections.probe.push((0,verdict/* reportOf */.EI)(found, limit));
        problems.push(...(0,verdict/* problemsOf */.GW)(found, found.at, limit), ...gapOf(found, found.at, limit, noneMeasured));
    }
    if (limit !== undefined && all.length > 0 && noneMeasured && !all.some(({ fault }) => fault))
        problems.push(allRefused(limitAt, limit));
    if ((run.command === 'test' || options.release) && !plugin.incomplete)
        keepSizes(run, all, ready);
}
/** The findings of the committed sizes, for a command that starts nothing. */
function readProbe({ plugin, problems, sections }) {
    const file = new generated_file/* GeneratedFile */.S(plugin.dir, 'amplification');
    if (file.foreign)
        problems.push(file.foreignProblem());
    if (!file.spot)
        return;
    const limit = plugin.settings.maxAmplification;
    const all = (0,probe_file/* committedMeasurements */.m)(file).filter(({ server }) => plugin.servers.some(({ id }) => id === server));
    sections.probe = all.map((found) => (0,verdict/* reportOf */.EI)(found, limit));
    problems.push(...all.flatMap((found) => (0,verdict/* problemsOf */.GW)(found, found.at, limit)));
}
function isReady(run, { spec, host, listing }) {
    // Why it is down is a finding already, and an error under a limit.
    if (!host || !listing) {
        (0,plugin_run/* skip */.iv)(run, 'probe', `server ${spec.id} is not running`);
        return false;
    }
    if (host.plan.missing.length === 0)
        return true;
    const names = (0,support_text/* listSome */.XT)(host.plan.missing);
    const reason = `server ${spec.id} runs on a placeholder for ${names}`;
    (0,plugin_run/* skip */.iv)(run, 'probe', reason);
    const limit = run.plugin.settings.maxAmplification;
    if (limit !== undefined && listing.functions.some((each) => qualifies(run, each))) {
        run.problems.push({
            rule: 'probe.unmeasured',
            at: spec.at,
            severity: 'error',
            message: `${reason}, so it was not measured against the limit of x${limit}`,
            fix: `set ${names} and pass it on with env, or remove the max-amplification limit`,
        });
    }
    return false;
}
const qualifies = ({ options }, definition) => options.probe === 'all' || isSafeToCall(definition);
async function measureServers(run, pool, servers) {
    const { plugin, progress } = run;
    const all = [];
    for (const { spec, host, listing } of servers) {
        const targets = (0,server/* functionsOf */.TW)(listing ? [listing] : []).filter(({ definition }) => qualifies(run, definition));
        if (!host || targets.length === 0)
            continue;
        const { measure } = await Promise.all(/* import() */[__webpack_require__.e(9892), __webpack_require__.e(2401), __webpack_require__.e(3671), __webpack_require__.e(7465)]).then(__webpack_require__.bind(__webpack_require__, 67639));
        const isKotoba = spec.launch.kind === 'kotoba';
        await (isKotoba ? host.setOffline(true) : host.renew());
        for (const target of targets.toSorted((a, b) => (0,support_text/* compareText */.n6)(a.name, b.name))) {
            progress.working(`${plugin.name}: probing ${target.name}`);
            all.push({ ...(await measure(target, pool, host, [plugin.dir, plugin.root])), at: spec.at });
            // What one function wrote must not count as another's growth.
            if (!isSafeToCall(target.definition))
                await host.renew();
        }
        if (isKotoba)
            await host.setOffline(false);
    }
    return all;
}
function keepSizes(run, all, probed) {
    const { plugin } = run;
    const file = new generated_file/* GeneratedFile */.S(plugin.dir, 'amplification');
    const committed = (0,probe_file/* committedMeasurements */.m)(file);
    const measured = all.map((found) => {
        const before = committed.find((each) => (0,verdict/* fullName */.fq)(each) === (0,verdict/* fullName */.fq)(found));
        const broke = found.fault !== undefined && !(0,verdict/* reportOf */.EI)(found).flagged && before?.unmeasured === undefined;
        return before && (broke || (0,probe_file/* isAlike */.HI)(before, found, plugin.settings.maxAmplification)) ? before : found;
    });
    // An entry goes only with its function: somebody with a secret, or with --probe all, may have recorded it.
    const kept = committed.filter((before) => {
        if (all.some((found) => (0,verdict/* fullName */.fq)(found) === (0,verdict/* fullName */.fq)(before)))
            return false;
        const listing = probed.find(({ spec }) => spec.id === before.server)?.listing;
        return listing
            ? listing.functions.some(({ name }) => name === before.name)
            : plugin.servers.some(({ id }) => id === before.server);
    });
    if (measured.length === 0 && kept.length === committed.length)
        return;
    (0,plugin_run/* keepGenerated */.PR)(run, file, (0,probe_file/* amplificationContent */.Yq)([...measured, ...kept]));
}


/***/ }),

/***/ 84424:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   C: () => (/* binding */ TraceKeeper)
/* harmony export */ });
/* harmony import */ var _support_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(14123);
/* harmony import */ var _support_secrets_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(60659);
/* harmony import */ var _support_text_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(10079);



/** Nobody asked for these, so a run in which everything fails must not fill the disk. */
const MOST_FAILED_CASES = 20;
/** Decides which cases' traces are written. The code that writes them is loaded for the first one. */
class TraceKeeper {
    dir;
    trouble;
    #which;
    #notes = [];
    #byPlugin = false;
    #writer;
    #written = 0;
    #leftOut = 0;
    constructor(dir, which) {
        this.dir = dir;
        this.#which = which;
    }
    /** A folder that was asked for is cleared now: it must not keep old traces even if no case runs. */
    async begin(plugins) {
        this.#byPlugin = plugins > 1;
        if (this.#which === 'all')
            await this.#open();
    }
    async keep(plugin, run, status) {
        if (this.#which === 'failed' && status !== 'failed')
            return;
        if (this.#which === 'failed' && this.#written === MOST_FAILED_CASES) {
            this.#leftOut++;
            return;
        }
        try {
            this.#notes.push(...(await (await this.#open()).write(plugin, run, status)));
            this.#written++;
        }
        catch (error) {
            // What nobody asked for must not cost the verdict.
            if (this.#which === 'all')
                throw error;
            this.trouble ??= `The trace of a failed case was not kept. ${(0,_support_secrets_js__WEBPACK_IMPORTED_MODULE_1__/* .redact */ .E$)((0,_support_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .messageOf */ .bD)(error))}`;
        }
    }
    get isEmpty() {
        return this.#written === 0;
    }
    /** "3 cases", or "the first 20 of 31 failed cases". */
    get contents() {
        const cases = (0,_support_text_js__WEBPACK_IMPORTED_MODULE_2__/* .count */ .U9)(this.#written + this.#leftOut, this.#which === 'failed' ? 'failed case' : 'case');
        return this.#leftOut > 0 ? `the first ${(0,_support_text_js__WEBPACK_IMPORTED_MODULE_2__/* .thousands */ .oh)(this.#written)} of ${cases}` : cases;
    }
    get receipt() {
        return [`Wrote the turn logs and pages of ${this.contents} to ${this.dir}`, ...this.#notes].join('. ');
    }
    async #open() {
        this.#writer ??= new (await Promise.all(/* import() */[__webpack_require__.e(5943), __webpack_require__.e(4961), __webpack_require__.e(9692)]).then(__webpack_require__.bind(__webpack_require__, 29692))).TraceWriter(this.dir, this.#byPlugin);
        return this.#writer;
    }
}


/***/ }),

/***/ 34652:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   O: () => (/* binding */ BUILT_INS),
/* harmony export */   v: () => (/* binding */ Toolbox)
/* harmony export */ });
/* harmony import */ var _plugin_agent_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(36951);
/* harmony import */ var _support_json_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(69406);
/* harmony import */ var _support_names_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(93934);
/* harmony import */ var _support_text_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(10079);
// What an agent is offered: its functions, and the runtime's own tools for discovery, skills and colleagues.




const FIND_TOOLS = 'oz.find_tools';
const LOAD_TOOLS = 'oz.load_tools';
const LOAD_SKILL = 'oz.load_skill';
const BUILT_INS = [_plugin_agent_js__WEBPACK_IMPORTED_MODULE_0__/* .ASK_COLLEAGUE */ .Yy, FIND_TOOLS, LOAD_TOOLS, LOAD_SKILL];
const MOST_FOUND = 20;
const builtIn = (name, description, properties) => ({
    name,
    description,
    inputSchema: { type: 'object', properties, required: Object.keys(properties) },
});
const DISCOVERY = [
    builtIn(FIND_TOOLS, 'Find the tools that you can load, by words in their names or descriptions. An empty query lists them.', { query: { type: 'string' } }),
    builtIn(LOAD_TOOLS, 'Load tools by name, so that you can call them.', {
        names: { type: 'array', items: { type: 'string' } },
    }),
];
const listed = (items) => items.map(({ name, description }) => `\n- ${name}${description ? `: ${description}` : ''}`).join('');
const offer = ({ name, definition }) => ({
    name,
    description: definition.description,
    inputSchema: definition.inputSchema,
});
class Toolbox {
    /** The plugin's functions that the agent may call, by name. */
    functions;
    colleagues;
    #skills;
    #lazy;
    #loaded = new Set();
    constructor(agent, catalog) {
        this.functions = catalog.functions
            .filter(({ name }) => (0,_support_names_js__WEBPACK_IMPORTED_MODULE_1__/* .matchesAny */ ._I)(agent.tools, name))
            .sort((a, b) => (0,_support_text_js__WEBPACK_IMPORTED_MODULE_2__/* .compareText */ .n6)(a.name, b.name));
        const others = agent.tools.includes(_plugin_agent_js__WEBPACK_IMPORTED_MODULE_0__/* .ASK_COLLEAGUE */ .Yy) ? catalog.agents.filter(({ name }) => name !== agent.name) : [];
        this.colleagues = others.filter(({ name }) => agent.colleagues.agents?.includes(name) ?? true);
        this.#skills = catalog.skills.filter(({ name }) => agent.skills?.includes(name) ?? true);
        this.#lazy = agent.toolLoading === 'lazy';
    }
    builtIns(lazy = this.#lazy) {
        const choice = (items) => ({ type: 'string', enum: items.map(({ name }) => name) });
        const skill = builtIn(LOAD_SKILL, `Read a skill's instructions before doing what it covers. The skills:${listed(this.#skills)}`, { name: choice(this.#skills) });
        const colleague = builtIn(_plugin_agent_js__WEBPACK_IMPORTED_MODULE_0__/* .ASK_COLLEAGUE */ .Yy, `Ask another agent and get its answer. The agents:${listed(this.colleagues)}`, {
            agent: choice(this.colleagues),
            question: { type: 'string' },
        });
        return [
            ...(lazy ? DISCOVERY : []),
            ...(this.#skills.length > 0 ? [skill] : []),
            ...(this.colleagues.length > 0 ? [colleague] : []),
        ];
    }
    /** What the next request carries. */
    offered() {
        return [
            ...this.functions.filter(({ name }) => !this.#lazy || this.#loaded.has(name)).map(offer),
            ...this.builtIns(),
        ];
    }
    /** Whether the agent may call this. Calling a function is one more way of asking for it to be loaded. */
    allows(name) {
        if (!this.functions.some((each) => each.name === name))
            return this.builtIns().some((each) => each.name === name);
        this.#loaded.add(name);
        return true;
    }
    /** Answers a built-in that only reads the agent's own definition. Undefined for any other tool. */
    answer(name, input) {
        if (name === FIND_TOOLS)
            return this.#find((0,_support_json_js__WEBPACK_IMPORTED_MODULE_3__/* .asText */ .e1)(input.query));
        if (name === LOAD_TOOLS)
            return this.#load([input.names ?? []].flat().map(_support_json_js__WEBPACK_IMPORTED_MODULE_3__/* .asText */ .e1));
        if (name !== LOAD_SKILL)
            return undefined;
        const skill = this.#skills.find((each) => each.name === input.name);
        return skill ? { ok: true, text: skill.body } : { ok: false, text: `There is no skill ${(0,_support_json_js__WEBPACK_IMPORTED_MODULE_3__/* .asText */ .e1)(input.name)}.` };
    }
    #find(query) {
        const words = query.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? [];
        const ranked = this.functions
            .map(({ name, definition }) => {
            const description = (0,_support_json_js__WEBPACK_IMPORTED_MODULE_3__/* .asText */ .e1)(definition.description);
            const hits = words.filter((word) => `${name} ${description}`.toLowerCase().includes(word)).length;
            return { name, description: description.split('\n')[0]?.slice(0, 120), hits };
        })
            .filter(({ hits }) => words.length === 0 || hits > 0)
            .sort((a, b) => b.hits - a.hits);
        const more = ranked.length > MOST_FOUND ? `, the first ${MOST_FOUND} of them` : '';
        return { ok: true, text: `${ranked.length} found${more}:${listed(ranked.slice(0, MOST_FOUND))}` };
    }
    #load(names) {
        const unknown = names.filter((name) => !this.allows(name) && !this.allows(name.replace('__', '.')));
        return unknown.length > 0
            ? { ok: false, text: `There is no tool ${unknown.join(', ')}.` }
            : { ok: true, text: `Loaded ${names.join(', ')}.` };
    }
}


/***/ }),

/***/ 67423:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  u: () => (/* binding */ lint)
});

// EXTERNAL MODULE: ./.build/lint/rules/cel.js
var cel = __webpack_require__(8234);
// EXTERNAL MODULE: ./.build/lint/rules/definitions.js + 2 modules
var definitions = __webpack_require__(72832);
// EXTERNAL MODULE: ./.build/lint/rules/entries.js
var entries = __webpack_require__(61330);
// EXTERNAL MODULE: ./.build/lint/rules/hooks.js + 2 modules
var hooks = __webpack_require__(69066);
// EXTERNAL MODULE: ./.build/lint/rules/kotoba.js
var kotoba = __webpack_require__(90218);
// EXTERNAL MODULE: ./.build/lint/rules/oz0-agents.js
var oz0_agents = __webpack_require__(58072);
// EXTERNAL MODULE: ./.build/lint/rules/oz0-extras.js
var oz0_extras = __webpack_require__(17061);
// EXTERNAL MODULE: ./.build/lint/rules/oz0-names.js
var oz0_names = __webpack_require__(58712);
// EXTERNAL MODULE: ./.build/lint/rules/oz0-secrets.js
var oz0_secrets = __webpack_require__(62525);
// EXTERNAL MODULE: ./.build/lint/rules/packages.js
var rules_packages = __webpack_require__(4129);
// EXTERNAL MODULE: ./.build/lint/rules/secrets.js
var secrets = __webpack_require__(31647);
// EXTERNAL MODULE: ./.build/lint/rules/skills.js + 3 modules
var skills = __webpack_require__(98229);
;// CONCATENATED MODULE: ./.build/generated/checks.js












const checks = [cel/* check */.z, definitions/* check */.z, entries/* check */.z, hooks/* check */.z, kotoba/* check */.z, oz0_agents/* check */.z, oz0_extras/* check */.z, oz0_names/* check */.z, oz0_secrets/* check */.z, rules_packages/* check */.z, secrets/* check */.z, skills/* check */.z];

;// CONCATENATED MODULE: ./.build/lint/lint.js

async function lint(subject) {
    return (await Promise.all(checks.map((check) => check(subject)))).flat();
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
