export const id = 380;
export const ids = [380];
export const modules = {

/***/ 6380:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  runEvals: () => (/* binding */ runEvals)
});

// EXTERNAL MODULE: ./.build/support/json.js
var json = __webpack_require__(9406);
;// CONCATENATED MODULE: ./.build/jobs/tool-job.js

async function runToolJob(pool, target, input) {
    const { ok, text, structured } = await pool.call(target, input);
    return {
        format: 'job',
        events: [
            { type: 'call', id: '1', name: target.name, input },
            { type: 'result', id: '1', ok, text },
        ],
        outcome: ok
            ? { status: 'completed', output: structured ?? (0,json/* tryJson */.MR)(text) ?? text, text }
            : { status: 'failed', error: text },
    };
}

// EXTERNAL MODULE: ./.build/support/fault.js
var support_fault = __webpack_require__(9274);
// EXTERNAL MODULE: ./.build/support/files.js
var files = __webpack_require__(9665);
// EXTERNAL MODULE: ./.build/support/text.js
var support_text = __webpack_require__(79);
// EXTERNAL MODULE: external "node:util"
var external_node_util_ = __webpack_require__(7975);
// EXTERNAL MODULE: ./.build/support/bounded.js
var bounded = __webpack_require__(7859);
// EXTERNAL MODULE: ./.build/support/secrets.js
var secrets = __webpack_require__(659);
;// CONCATENATED MODULE: ./.build/checks/evals/output.js
// The matchers of `expect` that look at how a job ended and what it answered.





const SHOWN = 600;
const quoted = (text) => JSON.stringify((0,support_text/* excerpt */.Kb)(text, 120));
const shown = (text) => (text === '' ? '(empty)' : (0,support_text/* excerpt */.Kb)(text, SHOWN));
/** The part of a long text around `index`. */
function around(text, index) {
    if (index < SHOWN / 2)
        return shown(text);
    // The cut must not fall inside a secret, so it is made in the redacted text.
    const safe = (0,secrets/* redact */.E$)(text);
    return `…${shown(safe.slice(Math.max(0, Math.min(index, safe.length) - SHOWN / 4)))}`;
}
async function matchOutcome(expect, outcome) {
    const text = outcome.status === 'completed' ? outcome.text : outcome.error;
    if (outcome.status !== expect.status) {
        const reason = outcome.status === 'failed'
            ? `it failed: ${(0,support_text/* excerpt */.Kb)(text.trim().split('\n')[0] ?? '', 200)}`
            : 'it completed, but should have failed';
        return [
            {
                field: ['status'],
                reason,
                expected: `status ${expect.status}`,
                actual: `status ${outcome.status}: ${shown(text)}`,
            },
        ];
    }
    const output = outcome.status === 'completed' ? outcome.output : text;
    const subject = outcome.status === 'completed' ? 'the answer' : 'the error';
    const lacks = (field) => (wanted, index) => {
        if (text.includes(wanted))
            return [];
        return [
            {
                field: [field, index],
                reason: `${subject} does not contain ${quoted(wanted)}`,
                expected: `contains ${quoted(wanted)}`,
                actual: shown(text),
            },
        ];
    };
    return [
        ...expect.errorContains.flatMap(lacks('error_contains')),
        ...expect.contains.flatMap(lacks('contains')),
        ...expect.notContains.flatMap((unwanted, index) => {
            if (!text.includes(unwanted))
                return [];
            const actual = around(text, text.indexOf(unwanted));
            return [
                {
                    field: ['not_contains', index],
                    reason: `${subject} contains ${quoted(unwanted)}`,
                    expected: `does not contain ${quoted(unwanted)}`,
                    actual,
                },
            ];
        }),
        ...expect.matches.flatMap((pattern, index) => matchPattern(pattern, index, subject, text)),
        ...(expect.equals ? matchEquals(expect.equals.value, output, text) : []),
        ...(expect.schema ? await matchSchema(expect.schema, output, text) : []),
    ];
}
function matchPattern(pattern, index, subject, text) {
    const miss = (reason) => [
        { field: ['matches', index], reason, expected: `matches ${pattern}`, actual: shown(text) },
    ];
    try {
        return (0,bounded/* bounded */.M)(`the pattern ${pattern}`, () => pattern.test(text))
            ? []
            : miss(`${subject} does not match ${pattern}`);
    }
    catch (error) {
        if (error instanceof bounded/* TookTooLong */.S)
            return miss(error.message);
        throw error;
    }
}
/** Text is compared with the answer's text, less white space at its ends; data with the answer as data. */
function matchEquals(wanted, output, text) {
    if ((0,external_node_util_.isDeepStrictEqual)(wanted, output) || (typeof wanted !== 'object' && String(wanted).trim() === text.trim()))
        return [];
    const expected = (0,json/* asText */.e1)((0,json/* sortKeys */.di)(wanted));
    const actual = typeof wanted === 'string' ? text : (0,json/* asText */.e1)((0,json/* sortKeys */.di)(output));
    let same = 0;
    while (same < expected.length && expected[same] === actual[same])
        same++;
    const where = typeof wanted === 'object' ? firstDifference(wanted, output) : '';
    return [
        {
            field: ['equals'],
            reason: `the answer is not the expected one${where && `, at ${where}`}`,
            expected: around(expected, same),
            actual: around(actual, same),
        },
    ];
}
/** The path to the first value that differs, as `items[2].name`. */
function firstDifference(a, b, path = '') {
    const bothLists = Array.isArray(a) && Array.isArray(b);
    if (!bothLists && !((0,json/* isObject */.Gv)(a) && (0,json/* isObject */.Gv)(b)))
        return path;
    const [left, right] = [a, b];
    const key = Object.keys({ ...left, ...right }).find((each) => !(0,external_node_util_.isDeepStrictEqual)(left[each], right[each]));
    if (key === undefined)
        return path;
    return firstDifference(left[key], right[key], bothLists ? `${path}[${key}]` : path ? `${path}.${key}` : key);
}
async function matchSchema(schema, output, text) {
    const { BadSchema, misfit } = await Promise.all(/* import() */[__webpack_require__.e(892), __webpack_require__.e(187)]).then(__webpack_require__.bind(__webpack_require__, 2568));
    const miss = (reason) => [
        { field: ['schema'], reason, expected: `fits ${(0,support_text/* excerpt */.Kb)((0,json/* asText */.e1)(schema))}`, actual: shown(text) },
    ];
    try {
        const reason = misfit(schema, output);
        return reason === undefined ? [] : miss(`the answer does not fit the schema: ${reason}`);
    }
    catch (error) {
        if (error instanceof BadSchema || error instanceof bounded/* TookTooLong */.S)
            return miss(error.message);
        throw error;
    }
}

;// CONCATENATED MODULE: ./.build/checks/evals/run.js





async function runEval(each, plugin, pool, progress, problems) {
    const { name, definition } = each;
    const base = { name, file: (0,files/* relativePath */.iZ)(plugin.root, each.file) };
    if (!definition)
        return { ...base, threshold: 1, passed: 0, total: 0, ok: false, cases: [] };
    const { threshold, isolate, spot } = definition;
    const target = pool.functions.get(definition.target.name);
    const cases = [];
    const failures = [];
    if (!target) {
        const message = `the plugin has no function ${definition.target.name}`;
        problems.push({
            rule: 'eval.target',
            at: spot.at('tool').place,
            message,
            fix: (0,support_text/* suggest */.ZA)(definition.target.name, [...pool.functions.keys()], 'declare its server'),
        });
    }
    if (isolate === 'eval')
        await pool.renew();
    for (const one of definition.cases) {
        progress.working(`${plugin.name}: eval ${name}, case ${cases.length + 1} of ${definition.cases.length}`);
        if (isolate === 'case')
            await pool.renew();
        const started = performance.now();
        let reason = 'its target is missing';
        try {
            if (target) {
                const { outcome } = await runToolJob(pool, target, (one.input ?? {}));
                const [miss] = outcome ? await matchOutcome(one.expect, outcome) : [];
                reason = miss?.reason;
                if (miss)
                    failures.push({
                        rule: 'eval.case',
                        at: one.spot.place,
                        message: `case ${one.name} of ${name}: ${miss.reason}`,
                        fix: 'fix the function, or change the expectation if the new answer is right',
                        detail: `expected: ${miss.expected}\nactual:   ${miss.actual}`,
                    });
            }
        }
        catch (error) {
            const fault = (0,support_fault/* asFault */.P)(error);
            reason = fault.message;
            failures.push({ ...fault.at(one.spot.place, `case ${one.name} of ${name}: ${reason}`), rule: 'eval.case' });
        }
        cases.push({
            name: one.name,
            status: reason ? 'failed' : 'passed',
            reason,
            durationMs: Math.round(performance.now() - started),
        });
    }
    const passed = cases.filter(({ status }) => status === 'passed').length;
    const ok = target !== undefined && passed / cases.length >= threshold;
    for (const failure of failures)
        problems.push(ok ? { ...failure, severity: 'warning' } : failure);
    if (!ok)
        problems.push({
            rule: 'eval.threshold',
            at: spot.at('threshold').place,
            message: `eval ${name} passed ${passed} of ${cases.length} cases, below its threshold of ${threshold}`,
            fix: 'fix the failed cases',
        });
    return { ...base, threshold, passed, total: cases.length, ok, cases };
}

// EXTERNAL MODULE: ./.build/gate/plugin-run.js
var plugin_run = __webpack_require__(269);
;// CONCATENATED MODULE: ./.build/gate/stages/evals.js


async function runEvals(run, pool) {
    const { plugin, options, progress, problems, sections } = run;
    const chosen = plugin.evals.filter(({ name }) => options.eval === undefined || name === options.eval);
    sections.evals = [];
    if (chosen.length === 0)
        (0,plugin_run/* skip */.i)(run, 'evals', plugin.evals.length === 0 ? 'it has no evals' : `it has no eval ${options.eval}`);
    for (const each of chosen)
        sections.evals.push(await runEval(each, plugin, pool, progress, problems));
}


/***/ }),

/***/ 7859:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   M: () => (/* binding */ bounded),
/* harmony export */   S: () => (/* binding */ TookTooLong)
/* harmony export */ });
/* harmony import */ var node_vm__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(714);
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(4123);


const LIMIT_MS = 2000;
class TookTooLong extends Error {
}
let runner;
/** Runs a user's regular expression, schema or CEL, which may never finish, and stops it after two seconds. */
function bounded(what, work) {
    runner ??= { script: new node_vm__WEBPACK_IMPORTED_MODULE_0__.Script('work()'), context: (0,node_vm__WEBPACK_IMPORTED_MODULE_0__.createContext)({}) };
    runner.context.work = work;
    try {
        return runner.script.runInContext(runner.context, { timeout: LIMIT_MS });
    }
    catch (error) {
        if ((0,_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .codeOf */ .$N)(error) !== 'ERR_SCRIPT_EXECUTION_TIMEOUT')
            throw error;
        throw new TookTooLong(`${what} was stopped after 2s; simplify it, and avoid repeats inside repeats such as (a+)+`);
    }
    finally {
        runner.context.work = undefined;
    }
}


/***/ })

};
