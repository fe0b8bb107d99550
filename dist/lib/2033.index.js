export const id = 2033;
export const ids = [2033];
export const modules = {

/***/ 87243:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   M0: () => (/* binding */ meetsThreshold),
/* harmony export */   Vm: () => (/* binding */ belowThreshold),
/* harmony export */   on: () => (/* binding */ grade)
/* harmony export */ });
/* harmony import */ var _support_difference_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(24007);
/* harmony import */ var _support_text_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(10079);


const MOST_MISSES_SHOWN = 5;
/** `lenient` is for a team that has lowered `eval.stale`. */
function grade(evalName, one, misses, halt, lenient) {
    const { name, spot } = one;
    const [miss] = misses;
    const say = (reason) => `case ${name} of ${evalName}: ${reason}`;
    if (miss) {
        const reason = misses.length > 1 ? `${miss.reason} (and ${(0,_support_text_js__WEBPACK_IMPORTED_MODULE_1__/* .count */ .U9)(misses.length - 1, 'more miss', 'more misses')})` : miss.reason;
        const detail = misses
            .slice(0, MOST_MISSES_SHOWN)
            .map(({ expected, actual }) => (0,_support_difference_js__WEBPACK_IMPORTED_MODULE_0__/* .sideBySide */ .Qp)({ expected, actual }))
            .join('\n\n');
        const fix = miss.fix ?? 'mend the plugin, or change the expectation if this result is right';
        return {
            name,
            status: 'failed',
            reason,
            problem: { rule: 'eval.case', at: spot.place, message: say(reason), fix, detail },
        };
    }
    if (!halt)
        return { name, status: 'passed' };
    // A server's fault has a finding of its own, at the server.
    const rule = halt.rule.startsWith('server.') ? 'eval.case' : halt.rule;
    const status = lenient && rule === 'eval.stale' ? 'skipped' : 'failed';
    return { name, status, reason: halt.message, problem: { ...halt.at(spot.place, say(halt.message)), rule } };
}
/** `elsewhere` cases run in other shards, and may all pass. */
function meetsThreshold(cases, threshold, elsewhere = 0) {
    const counted = cases.filter(({ status }) => status !== 'skipped').length + elsewhere;
    const passed = cases.filter(({ status }) => status === 'passed').length + elsewhere;
    return counted === 0 || passed / counted >= threshold;
}
function belowThreshold({ name, threshold, passed, total }, at) {
    const needed = threshold === 1 ? 'every case must pass' : `its threshold is ${Math.round(threshold * 10_000) / 100}%`;
    return {
        rule: 'eval.threshold',
        at,
        message: `eval ${name} passed ${passed} of ${(0,_support_text_js__WEBPACK_IMPORTED_MODULE_1__/* .count */ .U9)(total, 'case')}, and ${needed}`,
        fix: 'see the finding of each failed case; or lower threshold, if some may fail',
    };
}


/***/ }),

/***/ 72033:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  mergeReports: () => (/* binding */ mergeReports)
});

// EXTERNAL MODULE: ./.build/plugin/find-files.js
var find_files = __webpack_require__(56515);
// EXTERNAL MODULE: ./.build/report/read.js
var read = __webpack_require__(98525);
// EXTERNAL MODULE: ./.build/support/errors.js
var errors = __webpack_require__(14123);
// EXTERNAL MODULE: ./.build/support/files.js
var support_files = __webpack_require__(29665);
// EXTERNAL MODULE: ./.build/support/text.js
var support_text = __webpack_require__(10079);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./.build/checks/coverage/verdict.js
var verdict = __webpack_require__(85308);
// EXTERNAL MODULE: ./.build/checks/evals/verdict.js
var evals_verdict = __webpack_require__(87243);
// EXTERNAL MODULE: ./.build/generated/catalogue.js + 17 modules
var catalogue = __webpack_require__(18002);
// EXTERNAL MODULE: ./.build/gate/coverage-verdict.js
var coverage_verdict = __webpack_require__(99128);
// EXTERNAL MODULE: ./.build/gate/findings.js + 1 modules
var gate_findings = __webpack_require__(66238);
// EXTERNAL MODULE: ./.build/gate/shards/carry.js
var carry = __webpack_require__(31415);
;// CONCATENATED MODULE: ./.build/gate/shards/join.js
// Joins one plugin's parts from several shards, and judges what no shard could: thresholds and coverage.









/** Places in a report are relative, and a `Problem`'s are not. Any folder will do as their root. */
const ROOT = (0,external_node_path_.resolve)('/');
const distinct = (items) => [...new Map(items.map((item) => [JSON.stringify(item), item])).values()];
function joinPlugin(home, shard, parts, runHasPoints) {
    const finding = ({ rule, at, message, fix, detail }) => {
        const place = { ...at, file: (0,support_files/* relativePath */.iZ)(ROOT, (0,external_node_path_.resolve)(ROOT, at.file)) };
        const severity = shard.rules[rule] ?? catalogue/* catalogue */.s[rule].severity;
        return severity === 'off' || shard.muted.includes((0,carry/* mutedKey */.$u)(rule, place))
            ? []
            : [{ rule, severity, message, fix, fixable: false, ...place, detail }];
    };
    let findings = parts.flatMap((part) => part.findings);
    const evals = home.evals &&
        joinEvals(shard, parts.flatMap((part) => part.evals ?? []));
    for (const { name, at, cases } of shard.evals) {
        const whole = evals?.find((each) => each.name === name);
        if (!whole || !cases)
            continue;
        const isBlocked = findings.some(({ rule, file }) => file === whole.file && ['eval.blocked', 'eval.target'].includes(rule));
        const severity = shard.rules['eval.case'] ?? (whole.ok ? 'warning' : 'error');
        findings = findings.flatMap((each) => {
            if (each.file !== whole.file)
                return each;
            return each.rule === 'eval.threshold'
                ? []
                : each.rule === 'eval.case' && severity !== 'off'
                    ? { ...each, severity }
                    : each;
        });
        if (!whole.ok && !isBlocked)
            findings.push(...finding((0,evals_verdict/* belowThreshold */.Vm)(whole, at)));
    }
    const coverage = home.coverage &&
        joinCoverage(home.coverage, parts.flatMap((part) => part.coverage ?? []));
    const percent = home.limits.minCoverage;
    const failed = (evals ?? []).flatMap(({ cases }) => cases).filter(({ status }) => status !== 'passed').length;
    const unfinished = failed > 0 ? `fix the ${(0,support_text/* count */.U9)(failed, 'case')} that did not pass` : undefined;
    const minimum = percent === undefined ? undefined : { percent, at: shard.minimumAt };
    findings.push(...(0,verdict/* judgeBranches */.Oq)(coverage?.branches ?? [], { root: ROOT, minimum, unfinished }).flatMap(finding));
    if (minimum && !runHasPoints)
        findings.push(...finding((0,coverage_verdict/* noDecisionPoints */.L)(minimum.percent, minimum.at)));
    findings = distinct(findings).sort(gate_findings/* inOrder */.al);
    const drill = home.drill && [home, ...parts.filter((part) => part !== home)].flatMap((part) => part.drill ?? []);
    return { ...home, shard: undefined, ok: (0,gate_findings/* passes */.WE)(findings, home.failOn), findings, evals, coverage, drill };
}
function joinEvals(shard, pieces) {
    // A suite that is not one of the plugin's eval files, such as pytest, comes last.
    const names = new Set([...shard.evals.map(({ name }) => name), ...pieces.map(({ name }) => name)]);
    return [...names].flatMap((name) => {
        const own = pieces.filter((piece) => piece.name === name);
        const order = shard.evals.find((each) => each.name === name)?.cases;
        if (!own[0] || !order)
            return own;
        const positions = new Map(order.map((caseName, index) => [caseName, index]));
        const cases = own
            .flatMap((piece) => piece.cases)
            .sort((a, b) => (positions.get(a.name) ?? 0) - (positions.get(b.name) ?? 0));
        const passed = cases.filter(({ status }) => status === 'passed').length;
        return {
            ...own[0],
            cases,
            passed,
            total: cases.length,
            ok: own.every(({ ok }) => ok) && (0,evals_verdict/* meetsThreshold */.M0)(cases, own[0].threshold),
        };
    });
}
function joinCoverage(home, all) {
    const branches = home.branches.map((branch, index) => ({
        ...branch,
        reached: all.some((part) => part.branches[index]?.reached),
    }));
    const uncalled = home.uncalled.filter((name) => all.every((part) => part.uncalled.includes(name)));
    return { ...home, ...(0,verdict/* tallyBranches */.Jq)(branches), branches, uncalled };
}

;// CONCATENATED MODULE: ./.build/gate/merge.js






/** The report that one unsharded run would have given. `paths` are reports, folders of them, or globs. */
function mergeReports(paths, cwd) {
    const files = paths
        .flatMap((path) => (0,find_files/* findFiles */.l)(path, cwd))
        .flatMap((file) => ((0,support_files/* isDirectory */.wd)(file) ? (0,find_files/* findFiles */.l)('**/*.json', file) : file));
    const shards = files.map((file) => ({
        name: (0,support_files/* relativePath */.iZ)(cwd, file),
        report: (0,read/* readReport */.t)(file, (0,support_files/* relativePath */.iZ)(cwd, file)),
    }));
    const first = requireOneRun(shards);
    const reports = shards.map(({ report }) => report).sort((a, b) => (a.shard?.index ?? 0) - (b.shard?.index ?? 0));
    const all = reports.flatMap(({ plugins }) => plugins);
    const hasPoints = all.some(({ coverage, runtime }) => runtime === 'oz0' || (coverage && coverage.total > 0));
    const plugins = all
        .flatMap((home) => home.shard?.isHome
        ? joinPlugin(home, home.shard, all.filter(({ path }) => path === home.path), hasPoints)
        : [])
        .sort((a, b) => (0,support_text/* compareText */.n6)(a.path, b.path));
    const durationMs = Math.max(...reports.map((report) => report.durationMs));
    return { ...first, shard: undefined, ok: plugins.every(({ ok }) => ok), durationMs, plugins };
}
function requireOneRun(shards) {
    const [first] = shards;
    if (!first)
        throw new errors/* CannotRun */.zm('There are no reports to merge. Give the report of every shard.');
    const seen = new Map();
    for (const { name, report } of shards) {
        const { shard } = report;
        if (!shard)
            throw new errors/* CannotRun */.zm(`${name} is not the report of a shard. Run each part with --shard.`);
        if (shard.run !== first.report.shard?.run || shard.total !== first.report.shard.total) {
            throw new errors/* CannotRun */.zm(`${name} and ${first.name} are not of one run: their files, settings or numbers of shards differ. Run every shard on the same commit, with the same inputs.`);
        }
        if (seen.has(shard.index))
            throw new errors/* CannotRun */.zm(`${seen.get(shard.index)} and ${name} are both shard ${shard.index}/${shard.total}. Give each shard once.`);
        seen.set(shard.index, name);
    }
    const total = first.report.shard?.total ?? 0;
    const missing = Array.from({ length: total }, (_, i) => i + 1).filter((index) => !seen.has(index));
    if (missing.length > 0)
        throw new errors/* CannotRun */.zm(`The report of shard ${(0,support_text/* listSome */.XT)(missing.map((index) => `${index}/${total}`))} is missing, so there is no verdict. Run it, and give its report too.`);
    return first.report;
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


/***/ })

};
