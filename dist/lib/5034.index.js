export const id = 5034;
export const ids = [5034];
export const modules = {

/***/ 85308:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   A8: () => (/* binding */ POINT_NAMES),
/* harmony export */   Jq: () => (/* binding */ tallyBranches),
/* harmony export */   Oq: () => (/* binding */ judgeBranches),
/* harmony export */   Yw: () => (/* binding */ isBelow)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var _support_text_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(10079);
// Reads only what a report holds, so that the branches of several runs can be joined and judged again.


/** What stands before a point's id in a sentence. */
const POINT_NAMES = {
    policy: 'policy rule',
    taint: 'taint rule',
    origin: 'origin rule',
    sequence: 'sequence rule',
    approval: 'approval of rule',
    step: 'step',
    when: 'when of step',
    loop: 'loop rule',
    limit: 'limit',
    outcome: 'outcome check',
};
const MOST_NAMED = 6;
/** The percentage is rounded down, so that it never reads as a minimum that it misses. */
function tallyBranches(branches) {
    const [reached, total] = [branches.filter((branch) => branch.reached).length, branches.length];
    return { percent: total === 0 ? null : Math.floor((reached * 10_000) / total) / 100, reached, total };
}
const isBelow = ({ reached, total }, minimum) => total > 0 && (reached * 100) / total < minimum;
function judgeBranches(branches, { root, minimum, unfinished }) {
    const unreached = branches.filter(({ reached }) => !reached);
    const adding = (cases) => unfinished ? `${unfinished}; if that is not enough, add ${cases}` : `add ${cases}`;
    const problems = unreached.map(({ kind, point, branch, file, line, column, needs }) => ({
        rule: 'coverage.unreached',
        at: { file: (0,node_path__WEBPACK_IMPORTED_MODULE_0__.resolve)(root, file), line, column },
        message: `${POINT_NAMES[kind]} ${point}: no case reached "${branch}"`,
        fix: adding(needs),
    }));
    const tally = tallyBranches(branches);
    if (!minimum || !isBelow(tally, minimum.percent))
        return problems;
    const { percent, reached, total } = tally;
    const more = unreached.findIndex((_, index) => !isBelow({ reached: reached + index + 1, total }, minimum.percent)) + 1;
    const names = unreached.map(({ kind, point, branch }) => `${POINT_NAMES[kind]} ${point} (${branch})`);
    problems.push({
        rule: 'coverage.minimum',
        at: minimum.at,
        message: `coverage is ${percent}% (${(0,_support_text_js__WEBPACK_IMPORTED_MODULE_1__/* .thousands */ .oh)(reached)} of ${(0,_support_text_js__WEBPACK_IMPORTED_MODULE_1__/* .count */ .U9)(total, 'branch', 'branches')}), below the minimum of ${minimum.percent}%; no case reached ${(0,_support_text_js__WEBPACK_IMPORTED_MODULE_1__/* .listSome */ .XT)(names, MOST_NAMED)}`,
        fix: `${adding(more === 1 ? 'a case that reaches one more branch' : `cases that reach ${(0,_support_text_js__WEBPACK_IMPORTED_MODULE_1__/* .thousands */ .oh)(more)} more branches`)}, or lower the minimum`,
        detail: names.length > MOST_NAMED ? names.join('\n') : undefined,
    });
    return problems;
}


/***/ }),

/***/ 99128:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   B: () => (/* binding */ requireDecisionPoints),
/* harmony export */   L: () => (/* binding */ noDecisionPoints)
/* harmony export */ });
/* harmony import */ var _findings_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(66238);

const noDecisionPoints = (minimum, at) => ({
    rule: 'coverage.none',
    at,
    message: `a coverage of ${minimum}% is required, but no plugin in this run has a decision point to cover`,
    fix: 'give an eval a policy, or add a flow, a loop rule or an outcome check; or remove the minimum',
});
/** A minimum that nothing in the whole run was measured against must not pass. A real oz0 judges its own. */
function requireDecisionPoints(plugins, reports) {
    if (reports.some(({ coverage, runtime }) => runtime === 'oz0' || (coverage && coverage.total > 0)))
        return;
    plugins.forEach((plugin, index) => {
        const [report, { minCoverage, places }] = [reports[index], plugin.settings];
        if (report && minCoverage !== undefined)
            (0,_findings_js__WEBPACK_IMPORTED_MODULE_0__/* .addFindings */ .W7)(report, plugin, [noDecisionPoints(minCoverage, places.minCoverage ?? plugin.at)]);
    });
}


/***/ }),

/***/ 66238:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  W7: () => (/* binding */ addFindings),
  iN: () => (/* binding */ applySettings),
  al: () => (/* binding */ inOrder),
  WE: () => (/* binding */ passes),
  Sz: () => (/* binding */ toFindings)
});

// EXTERNAL MODULE: ./.build/generated/catalogue.js + 17 modules
var catalogue = __webpack_require__(18002);
// EXTERNAL MODULE: ./.build/plugin/settings.js + 1 modules
var plugin_settings = __webpack_require__(34480);
// EXTERNAL MODULE: ./.build/support/files.js
var files = __webpack_require__(29665);
// EXTERNAL MODULE: ./.build/support/secrets.js
var secrets = __webpack_require__(60659);
// EXTERNAL MODULE: ./.build/support/text.js
var support_text = __webpack_require__(10079);
// EXTERNAL MODULE: ./.build/plugin/source/text.js
var source_text = __webpack_require__(84285);
;// CONCATENATED MODULE: ./.build/gate/silence.js

const COMMENT = /(?:#|\/\/|<!--)\s*plugin-gate-ignore:?\s+(.*)/;
/** Tells whether a comment on a problem's line, or alone on the line above it, names its rule. */
function silencer() {
    const files = new Map();
    return ({ rule, at }) => {
        if (!files.has(at.file)) {
            const text = (0,source_text/* readText */.yR)(at.file, [])?.text ?? '';
            files.set(at.file, text.includes('plugin-gate-ignore') ? text.split(/\r\n?|\n/) : []);
        }
        const lines = files.get(at.file) ?? [];
        const above = lines[at.line - 2]?.trimStart();
        const comments = [lines[at.line - 1], above?.search(COMMENT) === 0 ? above : undefined];
        return comments.some((line) => COMMENT.exec(line ?? '')?.[1]
            ?.split(/[\s,]+/)
            .includes(rule));
    };
}

;// CONCATENATED MODULE: ./.build/gate/findings.js






/** The problems that the user has not turned off, ignored or silenced, each with its severity. */
function applySettings(problems, { settings, at: home }) {
    const isSilenced = silencer();
    return problems.flatMap((problem) => {
        const { rule, at } = problem;
        const severity = settings.rules[rule] ?? problem.severity ?? catalogue/* catalogue */.s[rule].severity;
        const isLeftOut = severity === 'off' || (at.file !== home.file && (0,plugin_settings/* isIgnored */.pi)(settings, at.file)) || isSilenced(problem);
        return isLeftOut ? [] : { ...problem, severity };
    });
}
/** What the checks found, as the report gives it: errors first, then by place, each once. */
function toFindings(problems, plugin) {
    const findings = new Map();
    for (const { rule, at, message, fix, detail, edit, severity } of applySettings(problems, plugin)) {
        const file = (0,files/* relativePath */.iZ)(plugin.root, at.file);
        findings.set([rule, file, at.line, at.column, message].join('\0'), {
            rule,
            severity,
            message: (0,secrets/* redact */.E$)(message),
            fix: (0,secrets/* redact */.E$)(fix),
            fixable: edit !== undefined,
            file,
            line: at.line,
            column: at.column,
            detail: detail && (0,secrets/* redact */.E$)(detail),
        });
    }
    return [...findings.values()].sort(inOrder);
}
function inOrder(a, b) {
    return ((0,support_text/* compareText */.n6)(a.severity, b.severity) ||
        (0,support_text/* compareText */.n6)(a.file, b.file) ||
        a.line - b.line ||
        a.column - b.column ||
        (0,support_text/* compareText */.n6)(a.message, b.message));
}
/** For what can only be judged once every plugin has its report. */
function addFindings(report, plugin, problems) {
    report.findings = [...report.findings, ...toFindings(problems, plugin)].sort(inOrder);
    report.ok = passes(report.findings, report.failOn);
}
function passes(findings, failOn) {
    return !findings.some(({ severity }) => severity === 'error' || failOn === 'warning');
}


/***/ }),

/***/ 31415:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $u: () => (/* binding */ mutedKey),
/* harmony export */   SR: () => (/* binding */ runIdOf),
/* harmony export */   Ul: () => (/* binding */ carry)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77598);
/* harmony import */ var _generated_version_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(63032);
/* harmony import */ var _plugin_digest_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(63794);
/* harmony import */ var _support_files_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(29665);
/* harmony import */ var _findings_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(66238);
// What a shard's report carries, so that `merge` can give the verdict with no checkout.





const mutedKey = (rule, { file, line }) => `${rule} ${file}:${line}`;
/** The same for the shards of one run, and for no others. */
function runIdOf(plugins, options, outputs) {
    const { eval: only, probe, drill, drillOnly, drillStep, live, command, onlyNew, maxTokenIncrease } = options;
    const each = plugins.map((plugin) => {
        const { toolTokens, minCoverage, maxAmplification, failOn, rules } = plugin.settings;
        return [
            (0,_support_files_js__WEBPACK_IMPORTED_MODULE_2__/* .relativePath */ .iZ)(plugin.root, plugin.dir),
            (0,_plugin_digest_js__WEBPACK_IMPORTED_MODULE_1__/* .digestOf */ .o)(plugin, outputs),
            toolTokens,
            minCoverage,
            maxAmplification,
            failOn,
            rules,
        ];
    });
    const asked = [only, probe, drill, drillOnly, drillStep, live, command, onlyNew, maxTokenIncrease];
    return (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.createHash)('sha256')
        .update(JSON.stringify([_generated_version_js__WEBPACK_IMPORTED_MODULE_4__/* .VERSION */ .x, asked, each]))
        .digest('hex');
}
function carry(plugin, report, isHome) {
    const portable = (at) => ({ ...at, file: (0,_support_files_js__WEBPACK_IMPORTED_MODULE_2__/* .relativePath */ .iZ)(plugin.root, at.file) });
    const minimumAt = plugin.settings.places.minCoverage ?? plugin.at;
    const evals = plugin.evals.map(({ name, definition }) => ({
        name,
        at: definition?.spot.at('threshold').place ?? plugin.at,
        cases: definition?.isolate === 'case' ? definition.cases.map((each) => each.name) : undefined,
    }));
    const judgedLater = [
        ['coverage.minimum', minimumAt],
        ['coverage.none', minimumAt],
        ...evals.map(({ at }) => ['eval.threshold', at]),
        ...(report.coverage?.branches ?? []).map(({ file, line, column }) => ['coverage.unreached', { file: `${plugin.root}/${file}`, line, column }]),
    ];
    const problems = judgedLater.map(([rule, at]) => ({ rule, at, message: '', fix: '' }));
    const heard = new Set((0,_findings_js__WEBPACK_IMPORTED_MODULE_3__/* .applySettings */ .iN)(problems, plugin).map(({ rule, at }) => mutedKey(rule, at)));
    return {
        isHome,
        rules: plugin.settings.rules,
        minimumAt: portable(minimumAt),
        evals: evals.map((each) => ({ ...each, at: portable(each.at) })),
        muted: problems
            .filter(({ rule, at }) => !heard.has(mutedKey(rule, at)))
            .map(({ rule, at }) => mutedKey(rule, portable(at))),
    };
}


/***/ }),

/***/ 22852:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Hn: () => (/* binding */ times),
/* harmony export */   ii: () => (/* binding */ movement),
/* harmony export */   jm: () => (/* binding */ changeGates)
/* harmony export */ });
/* harmony import */ var _support_text_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(10079);
// The rows that say what a change did. A measure that did not move has none, unless it has a limit.

function changeGates(ledger) {
    const { change } = ledger.plugin;
    if (!change)
        return [];
    const rows = [...tokens(ledger, change), ...functions(ledger, change), ...measures(change)];
    if (rows.length > 0)
        return rows;
    return [note('Change', `no measure moved since ${change.base?.slice(0, 7)}`)];
}
const note = (gate, measured) => ({ gate, measured, limit: '', result: 'passed' });
/** "up from 900 to 1,020". */
function movement({ before, after }, spell = _support_text_js__WEBPACK_IMPORTED_MODULE_0__/* .thousands */ .oh) {
    if (before === after)
        return `unchanged at ${spell(after)}`;
    return `${after > before ? 'up' : 'down'} from ${spell(before)} to ${spell(after)}`;
}
const times = (value) => `x${(0,_support_text_js__WEBPACK_IMPORTED_MODULE_0__/* .thousands */ .oh)(value)}`;
function tokens(ledger, { tokens: delta, unmeasured, maxTokenIncrease: most }) {
    const findings = ledger.claim(({ rule }) => rule === 'change.tokens' || rule === 'change.unmeasured');
    const growth = delta ? delta.after - delta.before : 0;
    if (!unmeasured && (!delta || (growth === 0 && most === undefined)))
        return [];
    const amount = growth === 0 ? '' : ` (${growth > 0 ? '+' : '-'}${(0,_support_text_js__WEBPACK_IMPORTED_MODULE_0__/* .thousands */ .oh)(Math.abs(growth))})`;
    const isOver = most !== undefined && growth > most;
    return [
        {
            gate: 'Change: tokens',
            measured: [delta && movement(delta) + amount, unmeasured].filter(Boolean).join('; '),
            limit: most === undefined ? '' : `+${(0,_support_text_js__WEBPACK_IMPORTED_MODULE_0__/* .count */ .U9)(most, 'token')}`,
            result: ledger.resultOf(findings, isOver ? 'warning' : unmeasured ? 'skipped' : 'passed'),
        },
    ];
}
function functions(ledger, { added, removed, breaking, noLongerReadOnly }) {
    const findings = ledger.claim(({ rule }) => rule === 'change.breaking' || rule === 'change.writes');
    const kinds = { added, removed, 'with a breaking change': breaking, 'no longer read-only': noLongerReadOnly };
    const parts = Object.entries(kinds).flatMap(([how, { length }]) => (length > 0 ? `${(0,_support_text_js__WEBPACK_IMPORTED_MODULE_0__/* .thousands */ .oh)(length)} ${how}` : []));
    if (parts.length === 0)
        return [];
    return [{ ...note('Change: functions', parts.join(', ')), result: ledger.resultOf(findings, 'passed') }];
}
function measures({ coverage, amplification, oldFindings }) {
    const rows = [];
    if (coverage && coverage.before !== coverage.after)
        rows.push(note('Change: coverage', movement(coverage, (percent) => `${percent}%`)));
    const [worst, ...more] = amplification.toSorted((a, b) => b.after / b.before - a.after / a.before);
    if (worst) {
        const others = more.length > 0 ? `, and ${(0,_support_text_js__WEBPACK_IMPORTED_MODULE_0__/* .thousands */ .oh)(more.length)} more moved` : '';
        rows.push(note('Change: amplification', `${worst.function} ${movement(worst, times)}${others}`));
    }
    if (oldFindings)
        rows.push({ ...note('Old findings', `${(0,_support_text_js__WEBPACK_IMPORTED_MODULE_0__/* .thousands */ .oh)(oldFindings)} left out by only-new`), result: 'skipped' });
    return rows;
}


/***/ }),

/***/ 84995:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  o: () => (/* binding */ gatesOf),
  K: () => (/* binding */ percent)
});

// EXTERNAL MODULE: ./.build/support/text.js
var support_text = __webpack_require__(10079);
// EXTERNAL MODULE: ./.build/report/change-gates.js
var change_gates = __webpack_require__(22852);
// EXTERNAL MODULE: ./.build/report/ledger.js
var report_ledger = __webpack_require__(56768);
// EXTERNAL MODULE: ./.build/checks/coverage/verdict.js
var verdict = __webpack_require__(85308);
// EXTERNAL MODULE: ./.build/report/measures.js
var measures = __webpack_require__(8804);
;// CONCATENATED MODULE: ./.build/report/stage-gates.js
// The rows of the probe, the coverage and the drill. A stage with nothing to measure has none.




function resultOf(ledger, stage, whenNone) {
    return ledger.resultOf(ledger.claim((finding) => (0,report_ledger/* stageOf */.gV)(finding) === stage), whenNone);
}
function probeGate(ledger) {
    const { probe, limits } = ledger.plugin;
    if (!probe?.length)
        return [];
    let whenNone = probe.some(({ multiplier }) => multiplier !== null) ? 'passed' : 'skipped';
    if (probe.some(({ flagged }) => flagged))
        whenNone = 'warning';
    return [
        {
            gate: 'Probe',
            measured: (0,measures/* probeOutcome */.tB)(probe),
            limit: limits.maxAmplification === undefined ? 'none set' : `x${(0,support_text/* thousands */.oh)(limits.maxAmplification)}`,
            result: resultOf(ledger, 'probe', whenNone),
        },
    ];
}
function coverageGate(ledger) {
    const { coverage, limits } = ledger.plugin;
    if (!coverage?.total)
        return [];
    return [
        {
            gate: 'Coverage',
            measured: (0,measures/* branchesReached */.$l)(coverage),
            limit: limits.minCoverage === undefined ? 'none set' : `at least ${limits.minCoverage}%`,
            result: resultOf(ledger, 'coverage', (0,verdict/* isBelow */.Yw)(coverage, limits.minCoverage ?? 0) ? 'warning' : 'passed'),
        },
    ];
}
function drillGate(ledger) {
    const { drill, ok } = ledger.plugin;
    if (!drill?.length)
        return [];
    const whenFailed = ok ? 'warning' : 'failed';
    return [
        {
            gate: 'Drill',
            measured: (0,measures/* drillOutcome */.qv)(drill),
            limit: 'each write once',
            result: resultOf(ledger, 'drill', drill.some(({ status }) => status === 'failed') ? whenFailed : 'passed'),
        },
    ];
}

// EXTERNAL MODULE: ./.build/report/totals.js
var totals = __webpack_require__(39534);
;// CONCATENATED MODULE: ./.build/report/gates.js





const MOST_EVAL_ROWS = 8;
const STAGE_NAMES = {
    lint: 'Definitions',
    listing: 'Tool listing',
    evals: 'Evals',
    probe: 'Probe',
    coverage: 'Coverage',
    drill: 'Drill',
};
/** Nothing that did not run is `passed`, and a plugin that is not ok has a row that is `failed`. */
function gatesOf(plugin, command) {
    const ledger = new report_ledger/* Ledger */.Oc(plugin);
    // These rows stand last, but claim their findings first.
    const change = (0,change_gates/* changeGates */.jm)(ledger);
    const gates = [
        ...definitions(ledger),
        // `lint` starts no server: what it knows of the tools is from the committed listing.
        ...(command === 'lint' ? [] : servers(ledger)),
        ...budgets(ledger),
        ...descriptions(plugin),
        ...restOf(ledger, 'listing'),
        ...evals(ledger),
        ...restOf(ledger, 'evals'),
        ...probeGate(ledger),
        ...restOf(ledger, 'probe'),
        ...coverageGate(ledger),
        ...restOf(ledger, 'coverage'),
        ...drillGate(ledger),
        ...restOf(ledger, 'drill'),
        ...change,
    ];
    if (!plugin.ok && !gates.some(({ result }) => result === 'failed')) {
        gates.push({ ...ledger.row('Other checks', plugin.findings), result: 'failed' });
    }
    return gates;
}
function descriptions({ descriptions: { tokens, items } }) {
    const measured = `${(0,support_text/* count */.U9)(items.length, 'description')}, ${(0,support_text/* count */.U9)(tokens, 'token')} a request`;
    return items.length > 0 ? [{ gate: 'Descriptions', measured, limit: 'none set', result: 'passed' }] : [];
}
function definitions(ledger) {
    const rows = restOf(ledger, 'lint');
    return rows.length > 0 ? rows : [ledger.row(STAGE_NAMES.lint, [])];
}
/** A stage's findings that no other row took, and its reasons for not running. */
function restOf(ledger, stage) {
    const gate = STAGE_NAMES[stage];
    const findings = ledger.claim((finding) => (0,report_ledger/* stageOf */.gV)(finding) === stage);
    const skipped = ledger.plugin.skipped
        .filter((skip) => skip.stage === stage)
        .map(({ reason }) => ({ gate, measured: reason, limit: '', result: 'skipped' }));
    return findings.length > 0 ? [ledger.row(gate, findings), ...skipped] : skipped;
}
const listedIn = (tools) => (0,totals/* sum */.cz)(tools.servers, ({ functions }) => Number(functions !== null));
function servers(ledger) {
    const { tools } = ledger.plugin;
    const findings = ledger.claim((finding) => (0,report_ledger/* subjectOf */.et)(finding) === 'server' || finding.rule === 'tools.empty');
    if (!tools?.servers.length)
        return findings.length > 0 ? [ledger.row('Servers', findings)] : [];
    const listed = listedIn(tools);
    const found = findings.length > 0 ? (0,totals/* tally */.N4)(findings) : (0,support_text/* count */.U9)(tools.functions.length, 'function');
    return [
        {
            ...ledger.row('Servers', findings),
            measured: `${(0,support_text/* thousands */.oh)(listed)} of ${(0,support_text/* thousands */.oh)(tools.servers.length)} listed, ${found}`,
            result: ledger.resultOf(findings, listed === tools.servers.length ? 'passed' : 'skipped'),
        },
    ];
}
function budgets(ledger) {
    const { tools } = ledger.plugin;
    if (!tools)
        return [];
    const isWhole = listedIn(tools) === tools.servers.length;
    const row = (gate, { tokens, budget }, about) => {
        const isOver = tokens > budget;
        const findings = ledger.claim(({ rule, message }) => isOver && rule === 'tools.budget' && message.includes(about));
        const share = budget > 0 ? ` (${percent(tokens / budget)})` : '';
        const partial = tokens > 0 ? `at least ${(0,support_text/* count */.U9)(tokens, 'token')}` : 'not measured';
        return {
            gate,
            measured: isWhole ? `${(0,support_text/* count */.U9)(tokens, 'token')}${share}` : partial,
            limit: (0,support_text/* count */.U9)(budget, 'token'),
            result: ledger.resultOf(findings, isOver ? 'warning' : isWhole ? 'passed' : 'skipped'),
        };
    };
    // The agents claim their findings first, by name; what is left is the plugin's.
    const agents = tools.agents.map((agent) => {
        const gate = row(`Tool budget: agent ${agent.name}`, agent, `agent ${agent.name}'s`);
        if (agent.loading !== 'lazy' || !isWhole)
            return gate;
        return { ...gate, measured: `${gate.measured} lazy, ${(0,support_text/* thousands */.oh)(agent.eagerTokens)} eager` };
    });
    return [row('Tool budget', tools, ''), ...agents];
}
function evals(ledger) {
    const rows = (ledger.plugin.evals ?? []).map((one) => ({ one, row: evalRow(ledger, one) }));
    if (rows.length <= MOST_EVAL_ROWS)
        return rows.map(({ row }) => row);
    const notable = report_ledger/* RESULTS */.Pr.slice(0, -1).flatMap((result) => rows.filter(({ row }) => row.result === result));
    const shown = notable.slice(0, MOST_EVAL_ROWS);
    const folded = report_ledger/* RESULTS */.Pr.flatMap((result) => {
        const rest = rows.filter((entry) => entry.row.result === result && !shown.includes(entry)).map(({ one }) => one);
        if (rest.length === 0)
            return [];
        const gate = (0,support_text/* count */.U9)(rest.length, shown.length > 0 ? 'more eval' : 'eval');
        const passed = (0,totals/* sum */.cz)(rest, (one) => one.passed);
        const total = (0,totals/* sum */.cz)(rest, (one) => one.total);
        return [{ gate, measured: casesPassed(passed, total), limit: 'each its own', result }];
    });
    return [...shown.map(({ row }) => row), ...folded];
}
function evalRow(ledger, { name, file, threshold, passed, total, ok, cases, recording }) {
    const findings = ledger.claim((finding) => finding.file === file && (0,report_ledger/* stageOf */.gV)(finding) === 'evals');
    const skipped = (0,totals/* sum */.cz)(cases, ({ status }) => Number(status === 'skipped'));
    let whenNone = total === 0 || skipped === cases.length ? 'skipped' : 'passed';
    if (!ok)
        whenNone = ledger.plugin.ok ? 'warning' : 'failed';
    return {
        gate: `Eval: ${name}${recording ? ' (recording)' : ''}`,
        measured: casesPassed(passed, total) + (skipped > 0 ? `, ${(0,support_text/* thousands */.oh)(skipped)} skipped` : ''),
        limit: threshold === 1 ? 'every case' : `at least ${Math.round(threshold * 10_000) / 100}%`,
        result: ledger.resultOf(findings, whenNone),
    };
}
function casesPassed(passed, total) {
    if (total === 0)
        return 'no case ran';
    return `${(0,support_text/* thousands */.oh)(passed)} of ${(0,support_text/* count */.U9)(total, 'case')} (${percent(passed / total)})`;
}
/** Rounds away from 100%, so that a near miss never reads as exactly the limit. */
function percent(share) {
    const exact = Number((share * 100).toFixed(6));
    if (exact > 0 && exact < 1)
        return '<1%';
    return `${(0,support_text/* thousands */.oh)(share > 1 ? Math.ceil(exact) : Math.floor(exact))}%`;
}


/***/ }),

/***/ 26675:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   h: () => (/* binding */ renderJson)
/* harmony export */ });
/** What JSON.stringify leaves for a terminal or a runner to obey. It only occurs inside strings. */
const OBEYED = /(?<=#)#(?=\[)|[\x7f-\x9f\p{Cf}\p{Zl}\p{Zp}]/gu;
const escapeUnits = (text) => text.replace(/./gs, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`);
function renderJson(report) {
    return `${JSON.stringify(report, null, 2).replace(OBEYED, escapeUnits)}\n`;
}


/***/ }),

/***/ 56768:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Oc: () => (/* binding */ Ledger),
/* harmony export */   Pr: () => (/* binding */ RESULTS),
/* harmony export */   et: () => (/* binding */ subjectOf),
/* harmony export */   gV: () => (/* binding */ stageOf)
/* harmony export */ });
/* harmony import */ var _totals_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(39534);

/** Worst first. */
const RESULTS = ['failed', 'warning', 'skipped', 'passed'];
/** A rule whose subject is not here is about the plugin's definitions. */
const STAGE_OF_SUBJECT = {
    server: 'listing',
    tools: 'listing',
    listing: 'listing',
    generated: 'listing',
    eval: 'evals',
    trace: 'evals',
    recording: 'evals',
    model: 'evals',
    policy: 'evals',
    probe: 'probe',
    coverage: 'coverage',
    drill: 'drill',
};
const subjectOf = (finding) => finding.rule.split('.', 1)[0] ?? '';
const stageOf = (finding) => STAGE_OF_SUBJECT[subjectOf(finding)] ?? 'lint';
/** Hands each of a plugin's findings to one row, so that none is counted twice or goes without. */
class Ledger {
    plugin;
    unclaimed;
    constructor(plugin) {
        this.plugin = plugin;
        this.unclaimed = plugin.findings;
    }
    claim(belongs) {
        const claimed = this.unclaimed.filter(belongs);
        if (claimed.length > 0)
            this.unclaimed = this.unclaimed.filter((finding) => !belongs(finding));
        return claimed;
    }
    resultOf(findings, whenNone) {
        if (findings.length === 0)
            return whenNone;
        const fails = this.plugin.failOn === 'warning' || findings.some(({ severity }) => severity === 'error');
        return fails ? 'failed' : 'warning';
    }
    /** The row of a gate whose only measure is its findings. */
    row(gate, findings) {
        const limit = this.plugin.failOn === 'warning' ? 'no findings' : 'no errors';
        return { gate, measured: (0,_totals_js__WEBPACK_IMPORTED_MODULE_0__/* .tally */ .N4)(findings), limit, result: this.resultOf(findings, 'passed') };
    }
}


/***/ }),

/***/ 8804:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $l: () => (/* binding */ branchesReached),
/* harmony export */   Hn: () => (/* binding */ times),
/* harmony export */   XE: () => (/* binding */ pointsOf),
/* harmony export */   kZ: () => (/* binding */ worstProbedFirst),
/* harmony export */   qv: () => (/* binding */ drillOutcome),
/* harmony export */   tB: () => (/* binding */ probeOutcome)
/* harmony export */ });
/* harmony import */ var _checks_coverage_verdict_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(85308);
/* harmony import */ var _support_text_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(10079);
/* harmony import */ var _totals_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(39534);
// How the probe, the coverage and the drill are put into words, for the terminal and the summary alike.



const times = (multiplier) => `x${multiplier.toFixed(1)}`;
function probeOutcome(probe) {
    const measured = probe.flatMap(({ multiplier }) => multiplier ?? []);
    const all = (0,_support_text_js__WEBPACK_IMPORTED_MODULE_1__/* .count */ .U9)(probe.length, 'function');
    if (measured.length === 0)
        return `${all} not measured`;
    const largest = times(measured.reduce((a, b) => Math.max(a, b)));
    return `up to ${largest} in ${measured.length < probe.length ? `${(0,_support_text_js__WEBPACK_IMPORTED_MODULE_1__/* .thousands */ .oh)(measured.length)} of ${all}` : all}`;
}
/** Flagged functions first, the largest growth before the rest, and those not measured last. */
const worstProbedFirst = (probe) => probe.toSorted((a, b) => Number(b.flagged) - Number(a.flagged) || (b.multiplier ?? -1) - (a.multiplier ?? -1));
const branchesReached = ({ reached, total, percent }) => `${(0,_support_text_js__WEBPACK_IMPORTED_MODULE_1__/* .thousands */ .oh)(reached)} of ${(0,_support_text_js__WEBPACK_IMPORTED_MODULE_1__/* .count */ .U9)(total, 'branch', 'branches')} (${percent}%)`;
function pointsOf(branches) {
    const points = new Map();
    for (const { file, line, kind, point, branch, reached } of branches) {
        const key = [file, kind, point].join('\0');
        const place = `${file}:${line}`;
        const entry = points.get(key) ?? { kind: _checks_coverage_verdict_js__WEBPACK_IMPORTED_MODULE_0__/* .POINT_NAMES */ .A8[kind], point, place, reached: [], unreached: [] };
        entry[reached ? 'reached' : 'unreached'].push(branch);
        points.set(key, entry);
    }
    return [...points.values()];
}
function drillOutcome(drill) {
    const passed = (0,_totals_js__WEBPACK_IMPORTED_MODULE_2__/* .sum */ .cz)(drill, ({ status }) => Number(status === 'passed'));
    return `${(0,_support_text_js__WEBPACK_IMPORTED_MODULE_1__/* .thousands */ .oh)(passed)} of ${(0,_support_text_js__WEBPACK_IMPORTED_MODULE_1__/* .count */ .U9)(drill.length, 'crashed job')} passed`;
}


/***/ }),

/***/ 56207:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   K: () => (/* binding */ writeOutputs)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var _support_files_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(29665);


/** Writes the files that the options ask for beside the JSON report. */
async function writeOutputs(report, { sarif, junit }) {
    if (sarif)
        (0,_support_files_js__WEBPACK_IMPORTED_MODULE_1__/* .writeAtomic */ .vZ)((0,node_path__WEBPACK_IMPORTED_MODULE_0__.resolve)(sarif), (await __webpack_require__.e(/* import() */ 5925).then(__webpack_require__.bind(__webpack_require__, 25925))).renderSarif(report));
    if (junit)
        (0,_support_files_js__WEBPACK_IMPORTED_MODULE_1__/* .writeAtomic */ .vZ)((0,node_path__WEBPACK_IMPORTED_MODULE_0__.resolve)(junit), (await __webpack_require__.e(/* import() */ 9620).then(__webpack_require__.bind(__webpack_require__, 89620))).renderJunit(report));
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


/***/ }),

/***/ 87862:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   f: () => (/* binding */ appendSummary)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var _support_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(14123);


/** GitHub drops a larger summary whole, with what other commands of the step wrote to it. */
const MOST_BYTES = 1024 * 1024;
/** GitHub masks secrets before it uploads, which can lengthen the text; and a later command may add a line. */
const SPARE_BYTES = 16 * 1024;
/** Appends what `render` makes of the room that is left. Never throws: it returns a sentence if it could not. */
function appendSummary(file, render) {
    try {
        const held = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.statSync)(file, { throwIfNoEntry: false })?.size ?? 0;
        const gap = held > 0 ? '\n\n' : '';
        const summary = render(MOST_BYTES - SPARE_BYTES - held - gap.length);
        if (!summary)
            return 'The step summary was not written: the file is already near its limit of 1 MiB.';
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.appendFileSync)(file, gap + summary);
        return undefined;
    }
    catch (error) {
        return `The step summary was not written: ${(0,_support_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .messageOf */ .bD)(error)}.`;
    }
}


/***/ }),

/***/ 80793:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  v: () => (/* binding */ renderCannotRun),
  B: () => (/* binding */ renderSummary)
});

// EXTERNAL MODULE: ./.build/support/duration.js
var duration = __webpack_require__(80232);
// EXTERNAL MODULE: ./.build/support/text.js
var support_text = __webpack_require__(10079);
// EXTERNAL MODULE: ./.build/report/totals.js
var totals = __webpack_require__(39534);
// EXTERNAL MODULE: ./.build/report/gates.js + 1 modules
var gates = __webpack_require__(84995);
// EXTERNAL MODULE: ./.build/report/ledger.js
var ledger = __webpack_require__(56768);
// EXTERNAL MODULE: ./.build/report/change-gates.js
var change_gates = __webpack_require__(22852);
// EXTERNAL MODULE: ./.build/report/inert.js
var inert = __webpack_require__(76041);
;// CONCATENATED MODULE: ./.build/report/summary/markdown.js
// Each function here takes a plugin's text, bounds its length, and gives Markdown that shows it and does nothing else.

const WORD = /([\w.:/@#%+=?~-]+)/;
/** GitHub turns these into links, mentions and emoji after it has parsed the Markdown, anywhere but in code. */
const LINKED = /@|:\/\/|www\.|(#|GH-)\d|:[\w+-]+:/i;
/** An underscore between letters is never emphasis, and most function names have one. */
const SYNTAX = /[\\*[\]~$#]|(?<![a-z\d])_|_(?![a-z\d])/gi;
const ENTITIES = { '&': '&amp;', '<': '&lt;', '>': '&gt;', '|': '&#124;', '`': '&#96;' };
const entities = (raw) => raw.replace(/[&<>|`]/g, (character) => ENTITIES[character] ?? '');
const bounded = (raw, length) => (0,inert/* clip */.$Q)((0,inert/* oneLine */.TN)((0,inert/* clip */.$Q)(raw, length)), length).trim();
const longestTicks = (raw) => Math.max(0, ...(raw.match(/`+/g) ?? []).map((run) => run.length));
/** Prose, for a table's cell or the rest of a line; not for the start of one. */
function markdown_text(raw, length = 200) {
    const part = (word) => (LINKED.test(word) ? `\`${word}\`` : entities(word.replace(SYNTAX, '\\$&')));
    return bounded(raw, length).split(WORD).map(part).join('');
}
/** A name or a path, outside a table. */
function code(raw, length = 300) {
    const line = bounded(raw, length) || ' ';
    const ticks = '`'.repeat(longestTicks(line) + 1);
    return ticks.length > 1 ? `${ticks} ${line} ${ticks}` : `${ticks}${line}${ticks}`;
}
/** A name in a table's cell, where a pipe would split even a code span. */
const codeCell = (raw) => (/[|`\\]/.test(raw) ? markdown_text(raw) : code(raw, 200));
/** A name inside an HTML element, where Markdown is not read. */
const codeHtml = (raw) => `<code>${entities(bounded(raw, 100))}</code>`;
function codeBlock(raw, length = 3000) {
    // cmark caps a fence at 255 backticks, so a longer run would close any fence.
    const lines = (0,inert/* clipMiddle */.e9)((0,inert/* printable */.g$)((0,inert/* clipMiddle */.e9)(raw, length)), length).replace(/`{80}(?=`)/g, '$& ');
    const fence = '`'.repeat(Math.max(3, longestTicks(lines) + 1));
    return `${fence}text\n${lines.trimEnd()}\n${fence}`;
}
const row = (cells) => `| ${cells.join(' | ')} |\n`;
/** A title that ends in a colon heads a column of numbers, which is set to the right. */
function tableHead(titles) {
    const alignments = titles.map((title) => (title.endsWith(':') ? '--:' : ':--'));
    return row(titles.map((title) => title.replace(/:$/, ''))) + row(alignments);
}
const openFold = (titleHtml) => `<details>\n<summary>${titleHtml}</summary>\n\n`;
const CLOSE_FOLD = '</details>\n\n';

;// CONCATENATED MODULE: ./.build/report/summary/section.js


const MOST_ROWS = 100;
function table(titles, items, cells) {
    const rows = items.slice(0, MOST_ROWS).map((item) => row(cells(item)));
    const more = items.length - rows.length;
    return `${tableHead(titles)}${rows.join('')}\n${more > 0 ? `The JSON report has ${(0,support_text/* thousands */.oh)(more)} more.\n\n` : ''}`;
}

;// CONCATENATED MODULE: ./.build/report/summary/change.js




/** What the change did to each function, the worst first. */
function changeSections(change) {
    if (!change)
        return [];
    const all = (names, what) => names.map((name) => ({ name, what }));
    const rows = [
        ...all(change.noLongerReadOnly, 'no longer read-only'),
        ...all(change.removed, 'removed'),
        ...change.breaking.flatMap(({ function: name, reasons }) => reasons.map((what) => ({ name, what }))),
        ...change.amplification.map((one) => ({ name: one.function, what: `amplification ${(0,change_gates/* movement */.ii)(one, change_gates/* times */.Hn)}` })),
        ...all(change.added, 'added'),
    ];
    if (rows.length === 0)
        return [];
    return [
        {
            title: `Changed: ${(0,support_text/* count */.U9)(new Set(rows.map(({ name }) => name)).size, 'function')}`,
            body: table(['Function', 'Change'], rows, ({ name, what }) => [codeCell(name), markdown_text(what)]),
        },
    ];
}

;// CONCATENATED MODULE: ./.build/report/summary/last-steps.js



const MOST_CASES = 10;
function lastStepsSections(evals) {
    const failed = evals.flatMap(({ name: evalName, cases }) => cases.flatMap(({ name, lastSteps }) => (lastSteps?.length ? { evalName, name, lastSteps } : [])));
    if (failed.length === 0)
        return [];
    const shown = failed
        .slice(0, MOST_CASES)
        .map(({ evalName, name, lastSteps }) => `Case ${code(name)} of ${code(evalName)}:\n\n${codeBlock(lastSteps.map(line).join('\n'))}\n\n`);
    const more = failed.length - shown.length;
    return [
        {
            title: `Last steps of ${(0,support_text/* count */.U9)(failed.length, 'failed case')}`,
            body: shown.join('') + (more > 0 ? `The JSON report has ${(0,support_text/* count */.U9)(more, 'more case')}.\n\n` : ''),
        },
    ];
}
const line = ({ kind, text, subagent, atFault }) => `${atFault ? '✕' : ' '} ${kind.padEnd(9)}  ${subagent ? '(subagent) ' : ''}${(0,inert/* oneLine */.TN)(text)}`;

// EXTERNAL MODULE: ./.build/report/measures.js
var measures = __webpack_require__(8804);
;// CONCATENATED MODULE: ./.build/report/summary/diagram.js


/** With the length of a label, this keeps a diagram under Mermaid's limit of 50,000 characters. */
const MOST_STEPS = 25;
const LONGEST_LABEL = 60;
/** A longer row would be scaled down until it cannot be read. */
const MOST_NODES_ACROSS = 4;
const UNREACHED_STYLE = 'stroke:#cf222e,stroke-width:2px,stroke-dasharray:5 4';
/** Mermaid obeys directives, HTML, Markdown, links and "direction TB" even in a quoted label, but not as entities. */
const diagram_SYNTAX = /(?!(?<=[A-Za-z\d])(?<![Ww]{3})[._-][A-Za-z\d])[^A-Za-z\d ]|(?<=direction) /gu;
function label(raw) {
    // Two dollar signs open maths even as entities.
    const line = (0,inert/* oneLine */.TN)(raw)
        .replace(/ +/g, ' ')
        .replace(/\$(?=\$)/g, '$ ');
    return (0,inert/* clip */.$Q)(line.trim(), LONGEST_LABEL).replace(diagram_SYNTAX, (sign) => `#${sign.codePointAt(0)};`);
}
/** A flow as a Mermaid block. What no case reached is dashed, red, and says so. Node ids are ours, never the plugin's. */
function flowDiagram({ file, steps }, branches) {
    const taken = branches.filter((each) => each.reached && each.file === file);
    const took = (id, branch) => taken.some((each) => each.point === id && each.branch === branch);
    const nodes = [];
    const arrows = [];
    let exits = [];
    const enter = (to, shape, isMissed = false) => {
        nodes.push(`${to}${shape}${isMissed ? ':::unreached' : ''}`);
        for (const { from, branch, reached } of exits) {
            const words = branch ? `|"${branch}${reached ? '' : ', not reached'}"|` : '';
            arrows.push({ line: `${from} ${reached ? '-->' : '-.->'}${words} ${to}`, isMissed: !reached });
        }
    };
    steps.slice(0, MOST_STEPS).forEach(({ id, target, when }, index) => {
        const exit = (branch) => ({ from: `when${index}`, branch, reached: took(id, branch) });
        if (when !== undefined) {
            enter(`when${index}`, `{{"when ${label(when)}"}}`, !took(id, 'true') && !took(id, 'false'));
            exits = [exit('true')];
        }
        const ran = took(id, 'ran');
        enter(`step${index}`, `["<b>${label(id)}</b><br>${label(target)}${ran ? '' : '<br><i>not reached</i>'}"]`, !ran);
        exits = [{ from: `step${index}`, reached: ran }, ...(when === undefined ? [] : [exit('false')])];
    });
    const direction = nodes.length > MOST_NODES_ACROSS ? 'TD' : 'LR';
    enter('done', `(["${steps.length > MOST_STEPS ? (0,support_text/* count */.U9)(steps.length - MOST_STEPS, 'more step') : 'output'}"])`);
    const missed = arrows.flatMap(({ isMissed }, index) => (isMissed ? index : []));
    const lines = [
        ...nodes,
        ...arrows.map(({ line }) => line),
        `classDef unreached ${UNREACHED_STYLE}`,
        ...(missed.length > 0 ? [`linkStyle ${missed.join(',')} ${UNREACHED_STYLE}`] : []),
    ];
    return `\`\`\`mermaid\nflowchart ${direction}\n${lines.map((line) => `  ${line}\n`).join('')}\`\`\`\n\n`;
}

;// CONCATENATED MODULE: ./.build/report/summary/table.js





const ICONS = { failed: '❌', warning: '⚠️', skipped: '➖', passed: '✅' };
const GATE_TITLES = ['Gate', 'Measured', 'Limit', 'Result'];
/** More rows than this would push what to fix off the screen. */
const table_MOST_ROWS = 25;
const resultCell = (result) => `${ICONS[result]}&nbsp;${result === 'failed' ? '**failed**' : result}`;
const gateCells = ({ gate, measured, limit, result }) => [
    markdown_text(gate, 100),
    markdown_text(measured),
    markdown_text(limit),
    resultCell(result),
];
/** The one table of a run. Where it would be long, it keeps what failed or warned and counts the rest. */
function gateTable(report) {
    const several = report.plugins.length > 1;
    const all = (0,totals/* worstFirst */.md)(report.plugins).flatMap((plugin) => (0,gates/* gatesOf */.o)(plugin, report.command).map((gate) => ({ plugin, gate })));
    const having = (result) => all.filter(({ gate }) => gate.result === result);
    const kept = new Set(all.length > table_MOST_ROWS ? [...having('failed'), ...having('warning')].slice(0, table_MOST_ROWS) : all);
    let previous;
    const rows = all
        .filter((entry) => kept.has(entry))
        .map(({ plugin, gate }) => {
        const name = plugin === previous ? '' : markdown_text(plugin.name, 100);
        previous = plugin;
        return row([...(several ? [name] : []), ...gateCells(gate)]);
    });
    for (const result of ledger/* RESULTS */.Pr) {
        const rest = having(result).filter((entry) => !kept.has(entry));
        if (rest.length === 0)
            continue;
        const plugins = (0,support_text/* count */.U9)(new Set(rest.map(({ plugin }) => plugin)).size, 'plugin');
        const gates = (0,support_text/* count */.U9)(rest.length, kept.size > 0 ? 'more gate' : 'gate');
        rows.push(row([...(several ? [plugins] : []), gates, 'see below', '', resultCell(result)]));
    }
    return { head: tableHead([...(several ? ['Plugin'] : []), ...GATE_TITLES]), rows, isWhole: kept.size === all.length };
}

;// CONCATENATED MODULE: ./.build/report/summary/stages.js






const MOST_DIAGRAMS = 10;
const MOST_UNCALLED = 30;
function probeSection(probe) {
    const titles = ['Function', 'Growth:', 'Small (B):', 'Large (B):', 'Again (B):', 'Note'];
    return {
        title: `Probe: ${(0,measures/* probeOutcome */.tB)(probe)}`,
        body: table(titles, (0,measures/* worstProbedFirst */.kZ)(probe), ({ function: name, multiplier, flagged, sizes, reason }) => [
            codeCell(name),
            `${flagged ? `${ICONS.warning}&nbsp;` : ''}${multiplier === null ? 'not measured' : (0,measures/* times */.Hn)(multiplier)}`,
            ...(sizes
                ? [(0,support_text/* thousands */.oh)(sizes.small), (0,support_text/* thousands */.oh)(sizes.large), sizes.again.map(support_text/* thousands */.oh).join(' / ')]
                : ['', '', '']),
            markdown_text(reason ?? ''),
        ]),
    };
}
function coverageSection(coverage) {
    const { branches, uncalled, flows } = coverage;
    const unreachedFirst = (0,measures/* pointsOf */.XE)(branches).sort((a, b) => Number(b.unreached.length > 0) - Number(a.unreached.length > 0));
    const points = table(['Decision point', 'Reached', 'Not reached', 'Declared at'], unreachedFirst, (point) => [
        `${point.kind} ${codeCell(point.point)}`,
        point.reached.join(', '),
        point.unreached.length > 0 ? `${ICONS.warning}&nbsp;**${point.unreached.join(', ')}**` : '',
        codeCell(point.place),
    ]);
    const diagrams = flows
        .slice(0, MOST_DIAGRAMS)
        .map((flow) => `Flow ${code(flow.name)}:\n\n${flowDiagram(flow, branches)}`);
    if (flows.length > MOST_DIAGRAMS)
        diagrams.push(`Not drawn: ${(0,support_text/* count */.U9)(flows.length - MOST_DIAGRAMS, 'more flow')}.\n\n`);
    const beside = uncalled.length > 0 ? `, ${(0,support_text/* count */.U9)(uncalled.length, 'function')} never called` : '';
    return {
        title: `Coverage: ${(0,measures/* branchesReached */.$l)(coverage)}${beside}`,
        body: neverCalled(uncalled) + diagrams.join('') + points,
    };
}
function neverCalled(functions) {
    if (functions.length === 0)
        return '';
    const names = functions.slice(0, MOST_UNCALLED).map((name) => code(name));
    const more = functions.length - names.length;
    return `No case called ${names.join(', ')}${more > 0 ? ` and ${(0,support_text/* thousands */.oh)(more)} more` : ''}.\n\n`;
}
function drillSection(drill) {
    const failedFirst = drill.toSorted((a, b) => Number(a.status === 'passed') - Number(b.status === 'passed'));
    return {
        title: `Drill: ${(0,measures/* drillOutcome */.qv)(drill)}`,
        body: table(['Crashed job', 'Writes:', 'Result'], failedFirst, ({ name, kind, status, writes, reason }) => [
            `${kind} ${codeCell(name)}`,
            writes === null ? 'unknown' : (0,support_text/* thousands */.oh)(writes),
            `${resultCell(status)}${reason ? `: ${markdown_text(reason)}` : ''}`,
        ]),
    };
}

;// CONCATENATED MODULE: ./.build/report/summary/details.js










/** The folded detail: a fold for each section of a lone plugin, or one for each of several plugins. */
function folds(report, { withGates }) {
    return (0,totals/* worstFirst */.md)(report.plugins).flatMap((plugin) => {
        const sections = [
            ...(withGates ? [details_gates(plugin, report)] : []),
            ...changeSections(plugin.change),
            ...lastStepsSections(plugin.evals ?? []),
            ...(plugin.tools?.functions.length ? [functions(plugin.tools)] : []),
            ...(plugin.descriptions.items.length > 0 ? [descriptions(plugin.descriptions)] : []),
            ...(plugin.evals?.length ? [cases(plugin, plugin.evals)] : []),
            ...(plugin.probe?.length ? [probeSection(plugin.probe)] : []),
            ...(plugin.coverage?.total ? [coverageSection(plugin.coverage)] : []),
            ...(plugin.drill?.length ? [drillSection(plugin.drill)] : []),
            ...(plugin.oz0Summary
                ? [{ title: 'What oz0 reported', body: `${codeBlock(plugin.oz0Summary, 20_000)}\n\n` }]
                : []),
            ...(plugin.written.length > 0 ? [written(plugin.written)] : []),
        ];
        if (report.plugins.length === 1)
            return sections.map(({ title, body }) => openFold(title) + body + CLOSE_FOLD);
        const title = `${ICONS[plugin.ok ? 'passed' : 'failed']} ${codeHtml(plugin.name)}: ${(0,totals/* tally */.N4)(plugin.findings)}`;
        const body = sections.map((section) => `**${section.title}**\n\n${section.body}`).join('');
        return `${openFold(title)}${about(plugin)}\n\n${body}${CLOSE_FOLD}`;
    });
}
function about({ path, format, runtime }) {
    return `${path === '.' ? '' : `${code(path)} · `}${format} format · ${runtime} runtime`;
}
function details_gates(plugin, report) {
    return { title: 'Gates', body: table(GATE_TITLES, (0,gates/* gatesOf */.o)(plugin, report.command), gateCells) };
}
function functions(tools) {
    const biggestFirst = tools.functions.toSorted((a, b) => b.tokens - a.tokens);
    return {
        title: `Tools: ${(0,support_text/* count */.U9)(tools.functions.length, 'function')}, about ${(0,support_text/* count */.U9)(tools.tokens, 'token')}`,
        body: table(['Function', 'Tokens:', 'Share:'], biggestFirst, ({ name, tokens }) => [
            codeCell(name),
            (0,support_text/* thousands */.oh)(tokens),
            (0,gates/* percent */.K)(tokens / (tools.tokens || 1)),
        ]) + (tools.agents.length > 0 ? agentTable(tools.agents) : ''),
    };
}
function agentTable(agents) {
    return table(['Agent', 'Loading', 'Eager tokens:', 'Lazy tokens:', 'Budget:'], agents, (agent) => [
        codeCell(agent.name),
        agent.loading,
        ...[agent.eagerTokens, agent.lazyTokens, agent.budget].map(support_text/* thousands */.oh),
    ]);
}
function descriptions({ tokens, items }) {
    return {
        title: `Descriptions: about ${(0,support_text/* count */.U9)(tokens, 'token')} in every request`,
        body: table(['Name', 'Kind', 'Tokens:'], items, (item) => [codeCell(item.name), item.kind, (0,support_text/* thousands */.oh)(item.tokens)]),
    };
}
function cases(plugin, evals) {
    const { casesPassed, casesTotal } = (0,totals/* totalsOf */.vA)([plugin]);
    const failedFirst = evals
        .flatMap((one) => one.cases.map((result) => ({ ...result, evalName: one.recording ? `${one.name} (recording)` : one.name })))
        .sort((a, b) => ledger/* RESULTS */.Pr.indexOf(a.status) - ledger/* RESULTS */.Pr.indexOf(b.status));
    return {
        title: `Evals: ${(0,support_text/* thousands */.oh)(casesPassed)} of ${(0,support_text/* count */.U9)(casesTotal, 'case')} passed`,
        body: table(['Eval', 'Case', 'Result'], failedFirst, ({ evalName, name, status, reason }) => [
            markdown_text(evalName),
            markdown_text(name),
            `${resultCell(status)}${reason ? `: ${markdown_text(reason)}` : ''}`,
        ]),
    };
}
function written(files) {
    return { title: `Wrote ${(0,support_text/* count */.U9)(files.length, 'file')}`, body: table(['File'], files, (file) => [codeCell(file)]) };
}

;// CONCATENATED MODULE: ./.build/report/summary/findings.js



const MOST_UNFOLDED = 10;
function entry(finding, number, withDetail) {
    const icon = ICONS[finding.severity === 'error' ? 'failed' : 'warning'];
    // The <br> keeps the plugin's text off the start of a line, where it could open a list or a heading.
    const what = `${icon} **${markdown_text(finding.rule)}** at ${code((0,totals/* placeOf */.$t)(finding))}<br>${markdown_text(finding.message, 1000)}`;
    const between = withDetail && finding.detail ? `\n${codeBlock(finding.detail)}\n` : '<br>';
    const marker = `${number}. `;
    const item = `${marker}${what}${between}**Fix:** ${markdown_text(finding.fix, 1000)}${finding.fixable ? ' (`plugin-gate lint --fix` does this)' : ''}`;
    return `${item.replaceAll('\n', `\n${' '.repeat(marker.length)}`)}\n\n`;
}
/** The first findings in the open and the rest folded. Evidence gives way before a finding does. */
function addFindings(page, findings) {
    const first = findings.slice(0, MOST_UNFOLDED).map((finding, i) => entry(finding, i + 1, true));
    const unfolded = page.addSome('### What to fix\n\n', first, '');
    const rest = findings.slice(unfolded);
    const open = openFold(`More to fix: ${(0,totals/* tally */.N4)(rest)}`);
    const whole = rest.map((finding, i) => entry(finding, unfolded + i + 1, true));
    if (rest.length === 0 || page.add(open + whole.join('') + CLOSE_FOLD))
        return { findings: [], details: 0 };
    const short = rest.map((finding, i) => entry(finding, unfolded + i + 1, false));
    const folded = page.addSome(open, short, CLOSE_FOLD);
    return { findings: rest.slice(folded), details: rest.slice(0, folded).filter(({ detail }) => detail).length };
}

;// CONCATENATED MODULE: ./.build/report/summary/page.js
/** Text that grows up to a number of bytes. A part goes in whole or not at all, so nothing is left open. */
class Page {
    parts = [];
    room;
    constructor(bytes) {
        this.room = bytes;
    }
    fits(part) {
        return Buffer.byteLength(part) <= this.room;
    }
    add(part) {
        if (!this.fits(part))
            return false;
        this.parts.push(part);
        this.room -= Buffer.byteLength(part);
        return true;
    }
    /** Adds the first items that fit, between `open` and `close`, and says how many. With none it adds nothing. */
    addSome(open, items, close) {
        let room = this.room - Buffer.byteLength(open + close);
        let taken = 0;
        for (const item of items) {
            room -= Buffer.byteLength(item);
            if (room < 0)
                break;
            taken++;
        }
        if (taken > 0)
            this.add(open + items.slice(0, taken).join('') + close);
        return taken;
    }
    toString() {
        return this.parts.join('');
    }
}

;// CONCATENATED MODULE: ./.build/report/summary/summary.js








/** Kept free for the sentence that says what was left out. */
const LEFT_OUT_BYTES = 300;
/** The Markdown step summary. Room goes to the verdict, then the table, then what to fix, then the folded detail. */
function renderSummary(report, { maxBytes, notes = [] }) {
    const page = new Page(maxBytes - LEFT_OUT_BYTES);
    if (!page.add(verdict(report)))
        return orNothing(`${heading(report.ok)}\n\n`, maxBytes);
    const table = gateTable(report);
    const rowsLeftOut = table.rows.length - page.addSome(table.head, table.rows, '\n');
    const nothing = report.plugins.length === 0 && 'No plugin needed checking, so every gate was skipped.';
    for (const note of [nothing, (0,totals/* recordingNote */.SY)(report), (0,totals/* failOnNote */.yU)(report), ...notes])
        if (note)
            page.add(`${note}\n\n`);
    const { findings, details } = addFindings(page, (0,totals/* allFindings */.c4)(report));
    const detail = folds(report, { withGates: !table.isWhole });
    const foldsLeftOut = detail.length - page.addSome('### Details\n\n', detail, '');
    const leftOut = [
        rowsLeftOut > 0 && `${(0,support_text/* count */.U9)(rowsLeftOut, 'row')} of the table`,
        findings.length > 0 && `${(0,support_text/* count */.U9)(findings.length, 'finding')} (${(0,totals/* tally */.N4)(findings)})`,
        details > 0 && `the evidence of ${(0,support_text/* count */.U9)(details, 'finding')}`,
        foldsLeftOut > 0 && `${(0,support_text/* count */.U9)(foldsLeftOut, 'section')} of details`,
    ].filter(Boolean);
    if (leftOut.length === 0)
        return page.toString();
    return `${page}**Left out to fit the size limit:** ${leftOut.join('; ')}. The log and the JSON report have every finding.\n\n`;
}
/** The summary of a run that ended with exit code 2. */
function renderCannotRun(message, maxBytes) {
    const summary = `## ${ICONS.failed} plugin-gate could not run\n\n${codeBlock(message)}\n\nThere is no verdict, so the step fails with exit code 2.\n\n`;
    return orNothing(summary, maxBytes);
}
const orNothing = (summary, maxBytes) => (new Page(maxBytes).fits(summary) ? summary : '');
const heading = (ok) => ok ? `## ${ICONS.passed} plugin-gate passed` : `## ${ICONS.failed} plugin-gate failed`;
function verdict(report) {
    const only = report.plugins.length === 1 ? report.plugins[0] : undefined;
    const subject = only ? markdown_text(only.name, 100) : (0,totals/* pluginsInVerdict */.xI)(report);
    const result = (0,totals/* outcome */.bu)(report).replace(/^no/, 'No');
    const facts = [`**${result}**`, ...(only ? [about(only)] : []), (0,duration/* formatDuration */.a)(report.durationMs)];
    return `${heading(report.ok)}: ${subject}\n\n${facts.join(' · ')}\n\n`;
}


/***/ }),

/***/ 71048:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  b: () => (/* binding */ renderTerminal)
});

// EXTERNAL MODULE: ./.build/support/duration.js
var duration = __webpack_require__(80232);
// EXTERNAL MODULE: ./.build/support/text.js
var support_text = __webpack_require__(10079);
// EXTERNAL MODULE: ./.build/report/gates.js + 1 modules
var gates = __webpack_require__(84995);
// EXTERNAL MODULE: ./.build/report/inert.js
var inert = __webpack_require__(76041);
;// CONCATENATED MODULE: ./.build/report/paint.js
const STYLES = { bold: 1, dim: 2, red: 31, green: 32, yellow: 33, cyan: 36 };
const painter = (colour) => (style, text) => colour ? `\x1b[${STYLES[style]}m${text}\x1b[0m` : text;

// EXTERNAL MODULE: ./.build/report/measures.js
var measures = __webpack_require__(8804);
;// CONCATENATED MODULE: ./.build/report/terminal-stages.js



const WIDEST_POINT = 60;
const because = (reason) => (reason ? `: ${(0,inert/* oneLine */.TN)(reason)}` : '');
function coverageLines({ coverage }, command, paint) {
    if (!coverage)
        return [];
    const { branches, uncalled } = coverage;
    const neverCalled = uncalled.length > 0 ? `; no case called ${(0,inert/* oneLine */.TN)((0,support_text/* listSome */.XT)(uncalled))}` : '';
    // `test` measures it only when asked, and a question gets an answer.
    if (branches.length === 0)
        return command === 'test' ? [`Coverage: no decision points${neverCalled}`] : [];
    const rows = (0,measures/* pointsOf */.XE)(branches).map(({ kind, point, place, reached, unreached }) => ({
        point: (0,inert/* clip */.$Q)((0,inert/* oneLine */.TN)(`${kind} ${point}`), WIDEST_POINT),
        reached: reached.join(', ') || '-',
        unreached: unreached.join(', ') || '-',
        place: (0,inert/* oneLine */.TN)(place),
    }));
    const titles = { point: 'Decision point', reached: 'Reached', unreached: 'Not reached', place: 'Declared at' };
    const column = (name) => {
        const width = rows.reduce((widest, row) => Math.max(widest, row[name].length), titles[name].length);
        return (row) => row[name].padEnd(width);
    };
    const [point, reached, unreached] = [column('point'), column('reached'), column('unreached')];
    return [
        `Coverage: ${(0,measures/* branchesReached */.$l)(coverage)}${neverCalled}`,
        `  ${paint('dim', [point(titles), reached(titles), unreached(titles), titles.place].join('  '))}`,
        ...rows.map((row) => {
            const missed = paint(row.unreached === '-' ? 'dim' : 'yellow', unreached(row));
            return `  ${point(row)}  ${reached(row)}  ${missed}  ${paint('dim', row.place)}`;
        }),
    ];
}
/** In the form that `oz0` prints them, for scripts that read its output. */
function probeLines(probe) {
    return (0,measures/* worstProbedFirst */.kZ)(probe).map(({ function: name, multiplier, sizes, reason }) => {
        const growth = multiplier === null ? 'not measured' : (0,measures/* times */.Hn)(multiplier);
        const bytes = sizes ? ` (small ${sizes.small} B, large ${sizes.large} B, again [${sizes.again.join(' ')}] B)` : '';
        return `probe ${(0,inert/* oneLine */.TN)(name)}: ${growth}${bytes}${because(reason)}`;
    });
}
function drillLines(drill) {
    return drill.map(({ name, status, writes, reason }) => {
        const seen = writes === null ? '' : ` (${(0,support_text/* count */.U9)(writes, 'write')})`;
        return `drill ${(0,inert/* oneLine */.TN)(name)}: ${status}${seen}${because(reason)}`;
    });
}

// EXTERNAL MODULE: ./.build/report/totals.js
var totals = __webpack_require__(39534);
;// CONCATENATED MODULE: ./.build/report/terminal.js







const RESULT_STYLES = { failed: 'red', warning: 'yellow', skipped: 'dim', passed: 'green' };
const WIDEST_COLUMN = 60;
const MOST_IN_FULL = 10;
/** The worst plugin comes last, beside the verdict: the end is what a terminal shows. */
function renderTerminal(report, { colour }) {
    const paint = painter(colour);
    const plugins = report.plugins.length > 1 ? (0,totals/* worstFirst */.md)(report.plugins.toReversed()).reverse() : report.plugins;
    // Among many plugins, one with nothing to say gets a line.
    const isQuiet = ({ ok, findings, written, fixed = [] }) => plugins.length > MOST_IN_FULL && ok && findings.length + written.length + fixed.length === 0;
    const paragraphs = [
        plugins
            .filter(isQuiet)
            .map(({ name, path }) => `${paint('green', 'passed')}  ${(0,inert/* oneLine */.TN)(name)} ${paint('dim', `(${(0,inert/* oneLine */.TN)(path)})`)}`),
        ...plugins.filter((plugin) => !isQuiet(plugin)).flatMap((plugin) => pluginParagraphs(report, plugin, paint)),
        fixableLines(report),
        verdict(report, paint),
    ];
    const texts = paragraphs.filter((lines) => lines.length > 0).map((lines) => lines.join('\n'));
    return (0,inert/* defuse */.VP)(`${texts.join('\n\n')}\n`);
}
function pluginParagraphs(report, plugin, paint) {
    const about = `(${(0,inert/* oneLine */.TN)(plugin.path)}, ${plugin.format} format, ${plugin.runtime} runtime)`;
    return [
        [`${paint('bold', (0,inert/* oneLine */.TN)(plugin.name))} ${paint('dim', about)}`],
        (plugin.fixed ?? []).map(({ file, line, fix }) => `${paint('green', 'fixed:')} ${(0,inert/* oneLine */.TN)(file)}:${line}: ${(0,inert/* oneLine */.TN)(fix)}`),
        coverageLines(plugin, report.command, paint),
        probeLines(plugin.probe ?? []),
        drillLines(plugin.drill ?? []),
        ...plugin.findings.map((finding) => findingLines(finding, paint)),
        table((0,gates/* gatesOf */.o)(plugin, report.command), paint),
        [...budgetLines(plugin.tools), ...plugin.written.map((file) => `Wrote ${(0,inert/* oneLine */.TN)(file)}`)],
    ];
}
function findingLines(finding, paint) {
    const severity = paint(finding.severity === 'error' ? 'red' : 'yellow', finding.severity);
    const detail = finding.detail ? (0,inert/* printable */.g$)(finding.detail).trimEnd().split('\n') : [];
    return [
        `${paint('bold', (0,inert/* oneLine */.TN)((0,totals/* placeOf */.$t)(finding)))}: ${severity} ${paint('dim', (0,inert/* oneLine */.TN)(finding.rule))}: ${(0,inert/* oneLine */.TN)(finding.message)}`,
        ...detail.map((line) => `  ${paint('dim', '|')} ${line}`.trimEnd()),
        `  ${paint('cyan', 'fix:')} ${(0,inert/* oneLine */.TN)(finding.fix)}`,
    ];
}
function table(gates, paint) {
    const rows = gates.map((row) => ({
        ...row,
        gate: (0,inert/* clip */.$Q)((0,inert/* oneLine */.TN)(row.gate), WIDEST_COLUMN),
        measured: (0,inert/* oneLine */.TN)(row.measured),
    }));
    const gateWidth = Math.max(...rows.map(({ gate }) => gate.length));
    // A reason for skipping has no limit after it, and may run on.
    const measuredWidth = Math.max(...rows.map(({ measured, limit }) => (limit ? measured.length : 0)));
    return rows.map(({ gate, measured, limit, result }) => {
        const rest = limit ? `${measured.padEnd(measuredWidth)}  ${paint('dim', `limit: ${limit}`)}` : measured;
        return `  ${paint(RESULT_STYLES[result], result.padEnd(7))}  ${gate.padEnd(gateWidth)}  ${rest}`;
    });
}
/** Word for word as `oz0` prints them, for scripts that read its output. */
function budgetLines(tools) {
    if (!tools || tools.functions.length === 0)
        return [];
    const about = ({ tokens, budget }) => `about ${(0,support_text/* thousands */.oh)(tokens)} of ${(0,support_text/* thousands */.oh)(budget)} tokens`;
    return [
        ...tools.agents.map((agent) => `agent ${(0,inert/* oneLine */.TN)(agent.name)}, ${about(agent)} per model request${lazyNote(agent)}`),
        `plugin, ${(0,support_text/* count */.U9)(tools.functions.length, 'function')}, ${about(tools)}`,
    ].map((line) => `Tool budget (estimate): ${line}`);
}
const lazyNote = ({ loading, eagerTokens }) => loading === 'lazy' ? ` (lazy: the discovery tools and its built-ins; about ${(0,support_text/* thousands */.oh)(eagerTokens)} eager)` : '';
function fixableLines({ plugins }) {
    const fixable = plugins.flatMap(({ findings }) => findings).filter((finding) => finding.fixable);
    return fixable.length > 0
        ? [`${(0,support_text/* thousands */.oh)(fixable.length)} of these can be fixed for you: plugin-gate lint --fix`]
        : [];
}
function verdict(report, paint) {
    const shard = report.shard
        ? [`This is shard ${report.shard.index}/${report.shard.total}; plugin-gate merge gives the verdict.`]
        : [];
    const word = paint('bold', report.ok ? paint('green', 'Passed') : paint('red', 'Failed'));
    const plugins = report.plugins.length === 1 ? '' : `${(0,totals/* pluginsInVerdict */.xI)(report)}, `;
    const notes = [(0,totals/* recordingNote */.SY)(report), (0,totals/* failOnNote */.yU)(report)].flatMap((note) => note || []);
    return [...shard, ...notes, `${word}: ${plugins}${(0,totals/* outcome */.bu)(report)} (${(0,duration/* formatDuration */.a)(report.durationMs)})`];
}


/***/ }),

/***/ 39534:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $t: () => (/* binding */ placeOf),
/* harmony export */   N4: () => (/* binding */ tally),
/* harmony export */   SY: () => (/* binding */ recordingNote),
/* harmony export */   bu: () => (/* binding */ outcome),
/* harmony export */   c4: () => (/* binding */ allFindings),
/* harmony export */   cz: () => (/* binding */ sum),
/* harmony export */   md: () => (/* binding */ worstFirst),
/* harmony export */   vA: () => (/* binding */ totalsOf),
/* harmony export */   xI: () => (/* binding */ pluginsInVerdict),
/* harmony export */   yU: () => (/* binding */ failOnNote)
/* harmony export */ });
/* harmony import */ var _support_text_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(10079);
/* harmony import */ var _report_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(90255);


const sum = (items, amount) => items.reduce((total, item) => total + amount(item), 0);
const countOf = (findings, severity) => sum(findings, (finding) => Number(finding.severity === severity));
function totalsOf(plugins) {
    const evals = plugins.flatMap((plugin) => plugin.evals ?? []);
    return {
        errors: sum(plugins, (plugin) => countOf(plugin.findings, 'error')),
        warnings: sum(plugins, (plugin) => countOf(plugin.findings, 'warning')),
        tokens: sum(plugins, (plugin) => plugin.tools?.tokens ?? 0),
        casesPassed: sum(evals, (one) => one.passed),
        casesTotal: sum(evals, (one) => one.total),
    };
}
/** "2 errors, 1 warning", "1 warning" or "no findings". */
function tally(findings) {
    const present = ['error', 'warning'].filter((severity) => countOf(findings, severity) > 0);
    return present.map((severity) => (0,_support_text_js__WEBPACK_IMPORTED_MODULE_0__/* .count */ .U9)(countOf(findings, severity), severity)).join(', ') || 'no findings';
}
/** Failed plugins first, then by errors, then by warnings. */
function worstFirst(plugins) {
    return plugins
        .map((plugin) => ({ plugin, ...totalsOf([plugin]) }))
        .sort((a, b) => Number(a.plugin.ok) - Number(b.plugin.ok) || b.errors - a.errors || b.warnings - a.warnings)
        .map(({ plugin }) => plugin);
}
/** Every finding of a run: errors first, and those of the worst plugin first among them. */
function allFindings(report) {
    const findings = worstFirst(report.plugins).flatMap((plugin) => plugin.findings);
    return findings.sort((a, b) => Number(b.severity === 'error') - Number(a.severity === 'error'));
}
/** "3 plugins", or "1 of 3 plugins" to follow the word "failed". */
function pluginsInVerdict({ ok, plugins }) {
    const all = (0,_support_text_js__WEBPACK_IMPORTED_MODULE_0__/* .count */ .U9)(plugins.length, 'plugin');
    return ok ? all : `${(0,_support_text_js__WEBPACK_IMPORTED_MODULE_0__/* .thousands */ .oh)(sum(plugins, (plugin) => Number(!plugin.ok)))} of ${all}`;
}
/** What follows the verdict: "1 error, 4 of 5 cases passed". */
function outcome(report) {
    const { casesPassed, casesTotal } = totalsOf(report.plugins);
    const cases = casesTotal > 0 ? `, ${(0,_support_text_js__WEBPACK_IMPORTED_MODULE_0__/* .thousands */ .oh)(casesPassed)} of ${(0,_support_text_js__WEBPACK_IMPORTED_MODULE_0__/* .count */ .U9)(casesTotal, 'case')} passed` : '';
    return `${tally(report.plugins.flatMap((plugin) => plugin.findings))}${cases}`;
}
/** A sentence for a run whose `fail-on` makes its verdict or its exit code a surprise. */
function failOnNote(report) {
    if (report.ok)
        return undefined;
    if (!(0,_report_js__WEBPACK_IMPORTED_MODULE_1__/* .blocks */ .B)(report))
        return 'The exit code is 0 because fail-on is never.';
    const onlyWarned = ({ ok, failOn, findings }) => !ok && failOn === 'warning' && countOf(findings, 'error') === 0;
    return report.plugins.some(onlyWarned) ? 'Warnings fail the gate because fail-on is warning.' : undefined;
}
const placeOf = ({ file, line, column }) => `${file}:${line}:${column}`;
function recordingNote({ plugins }) {
    const recorded = plugins.flatMap(({ evals }) => evals ?? []).filter(({ recording }) => recording).length;
    if (recorded === 0)
        return undefined;
    return `${(0,_support_text_js__WEBPACK_IMPORTED_MODULE_0__/* .count */ .U9)(recorded, 'eval checks', 'evals check')} a recording, not today's code.`;
}


/***/ })

};
