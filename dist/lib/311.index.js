export const id = 311;
export const ids = [311];
export const modules = {

/***/ 20311:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  measureCoverage: () => (/* binding */ measureCoverage),
  writeCoverageOut: () => (/* binding */ writeCoverageOut)
});

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
;// CONCATENATED MODULE: ./.build/checks/coverage/document.js

const COVERAGE_SCHEMA = 'plugin-gate.coverage.v1';
/**
 * What evals/coverage.json holds. It has no line numbers and its paths start at `folder`, itself a path as reports give
 * it, so it changes only when the coverage does.
 */
function coverageDocument(coverage, folder) {
    const { percent, reached, total, uncalled } = coverage;
    const branches = coverage.branches.map(({ file, kind, point, branch, reached }) => ({
        file: external_node_path_.posix.relative(folder, file),
        kind,
        point,
        branch,
        reached,
    }));
    return { percent, reached, total, branches, uncalled };
}

// EXTERNAL MODULE: ./.build/support/files.js
var files = __webpack_require__(29665);
// EXTERNAL MODULE: ./.build/support/text.js
var support_text = __webpack_require__(10079);
// EXTERNAL MODULE: ./.build/plugin/policy.js + 1 modules
var policy = __webpack_require__(25458);
;// CONCATENATED MODULE: ./.build/checks/coverage/declared.js


const MOST_EVALS_NAMED = 3;
/** Every branch of a plugin's agents, its flows and the policies that its evals name, whichever evals run. */
function declaredBranches(plugin) {
    const evals = plugin.evals.flatMap(({ name, definition }) => (definition ? { name, ...definition } : []));
    const agents = [...plugin.agents, ...evals.flatMap(({ target }) => target.inPlace ?? [])];
    const policies = new Map(evals.flatMap(({ policy }) => (policy ? [[policy.file, policy]] : [])));
    const evalsUnder = (file) => evals.filter(({ policy }) => policy?.file === file).map(({ name }) => name);
    return [
        ...agents.flatMap(ofAgent),
        ...plugin.flows.flatMap(ofFlow),
        ...[...policies.values()].flatMap((policy) => ofPolicy(policy, evalsUnder(policy.file))),
    ];
}
function point(kind, id, spot, needs) {
    const entries = Object.entries(needs);
    return entries.flatMap(([branch, text]) => text === undefined ? [] : { file: spot.file, kind, point: id, branch, at: spot.place, needs: text });
}
const cel = (expression) => `(${(0,support_text/* excerpt */.Kb)(expression.trim().replace(/\s+/g, ' '), 120)})`;
function ofAgent({ name, spot, limits, loopRules, outcomeChecks }) {
    const passing = (what) => `a case in which agent ${name} ${what}`;
    const failing = (what) => `${passing(what)}, and which expects status: failed`;
    const limit = (field, amount) => point('limit', field, spot.at('limits', field), {
        within: passing(`finishes within ${amount}`),
        exceeded: failing(`needs more than ${amount}`),
    });
    return [
        ...(limits.maxSteps === undefined ? [] : limit('max_steps', (0,support_text/* count */.U9)(limits.maxSteps, 'model request'))),
        ...(limits.maxCostUsd === undefined ? [] : limit('max_cost_usd', `$${limits.maxCostUsd}`)),
        ...loopRules.flatMap(({ id, maxIdenticalCalls }, index) => point('loop', id, spot.at('loop_rules', index), {
            held: passing(`finishes, having made no call more than ${(0,support_text/* count */.U9)(maxIdenticalCalls, 'time')}`),
            tripped: failing(`makes the same call ${(0,support_text/* count */.U9)(maxIdenticalCalls + 1, 'time')}`),
        })),
        ...outcomeChecks.flatMap(({ id, check }, index) => point('outcome', id, spot.at('outcome_checks', index), {
            passed: passing(`gives an answer for which ${cel(check)} is true`),
            failed: failing(`gives an answer for which ${cel(check)} is false`),
        })),
    ];
}
function ofFlow({ name, spot, steps }) {
    return steps.flatMap(({ id, when }, index) => {
        const getsThere = `a case of flow ${name} that gets to step ${id}`;
        if (when === undefined)
            return point('step', id, spot.at('steps', index), { ran: getsThere });
        const being = (value) => `${getsThere} while ${cel(when)} is ${value}`;
        return [
            ...point('step', id, spot.at('steps', index), { ran: being(true) }),
            ...point('when', id, spot.at('steps', index, 'when'), { true: being(true), false: being(false) }),
        ];
    });
}
function ofPolicy({ spot, rules }, evals) {
    const aCase = `a case of eval ${either(evals.slice(0, MOST_EVALS_NAMED))}`;
    return rules.flatMap((rule, index) => {
        const calls = `${aCase} that calls ${either(rule.tools)}`;
        const conditions = conditionsOf(rule);
        const meeting = `${calls} ${conditions.map(({ met }) => met).join(' and ')}`.trim();
        const missing = `${calls} ${conditions.map(({ missed }) => missed).join(' or ')}`;
        const first = index > 0 ? ', where no earlier rule matches' : '';
        const branches = point((0,policy/* kindOf */.I)(rule), rule.id, spot.at('rules', index, 'id'), {
            matched: meeting + first,
            'not matched': (0,policy/* hasCondition */.ED)(rule) ? missing + first : undefined,
        });
        if (rule.action !== 'ask')
            return branches;
        const answering = (answer) => `${meeting}, with expect.approvals: [${answer}]`;
        return [
            ...branches,
            ...point('approval', rule.id, spot.at('rules', index, 'action'), {
                approve: answering('approve'),
                deny: answering('deny'),
                edit: answering('{ edit: { ARGUMENT: VALUE } }'),
            }),
        ];
    });
}
const either = (names) => names.join(' or ');
function conditionsOf({ when, origins, taintedBy, unlessAfter }) {
    const after = (tools) => `after a call of ${either(tools)}`;
    const before = (tools) => `before any call of ${either(tools)}`;
    return [
        origins && { met: `with origin: ${either(origins)}`, missed: `with an origin other than ${either(origins)}` },
        taintedBy && { met: after(taintedBy), missed: before(taintedBy) },
        unlessAfter && { met: before(unlessAfter), missed: after(unlessAfter) },
        when === undefined ? undefined : { met: `while ${cel(when)} is true`, missed: `while ${cel(when)} is false` },
    ].filter((condition) => condition !== undefined);
}

// EXTERNAL MODULE: ./.build/checks/coverage/verdict.js
var verdict = __webpack_require__(85308);
;// CONCATENATED MODULE: ./.build/checks/coverage/measure.js




const keyOf = ({ file, kind, point, branch }) => [file, kind, point, branch].join('\0');
/** A decision that the plugin does not declare, such as one of a plugin that it uses, counts for nothing. */
function coverageOf(plugin, functions, { decisions, called }) {
    const taken = new Set(decisions.map(keyOf));
    const branches = declaredBranches(plugin).map((declared) => {
        const { point, kind, branch, at, needs } = declared;
        const reached = taken.has(keyOf(declared));
        return { point, kind, branch, reached, ...at, file: (0,files/* relativePath */.iZ)(plugin.root, at.file), needs };
    });
    return {
        ...(0,verdict/* tallyBranches */.Jq)(branches),
        branches,
        uncalled: functions.filter((name) => !called.has(name)).sort(support_text/* compareText */.n6),
        flows: plugin.flows.map(({ name, file, steps }) => ({
            name,
            file: (0,files/* relativePath */.iZ)(plugin.root, file),
            steps: steps.map(({ id, target, when }) => ({ id, target, when })),
        })),
    };
}

// EXTERNAL MODULE: ./.build/plugin/generated-file.js
var generated_file = __webpack_require__(64916);
// EXTERNAL MODULE: ./.build/gate/plugin-run.js
var plugin_run = __webpack_require__(269);
;// CONCATENATED MODULE: ./.build/gate/stages/coverage.js







/** Holds what the cases did against the plugin's decision points. It follows the listing and the evals. */
function measureCoverage(run, seen) {
    const { plugin, options, problems, sections } = run;
    const coverage = coverageOf(plugin, sections.tools?.functions.map(({ name }) => name) ?? [], seen);
    sections.coverage = coverage;
    // Other shards reach other branches, so the verdict is for `merge`.
    if (run.share)
        return;
    const { minCoverage, places } = plugin.settings;
    const minimum = minCoverage === undefined ? undefined : { percent: minCoverage, at: places.minCoverage ?? plugin.at };
    const judged = (0,verdict/* judgeBranches */.Oq)(coverage.branches, { root: plugin.root, minimum, unfinished: unfinished(run) });
    // One eval says nothing of what the others reach.
    const isPartial = options.eval !== undefined;
    for (const problem of judged)
        if (!isPartial || problem.rule !== 'coverage.unreached')
            problems.push(problem);
    const isAllRead = !plugin.incomplete && plugin.evals.every(({ definition }) => definition);
    if (isPartial || !isAllRead)
        return;
    (0,plugin_run/* keepGenerated */.PR)(run, new generated_file/* GeneratedFile */.S(plugin.dir, 'coverage'), coverageDocument(coverage, (0,files/* relativePath */.iZ)(plugin.root, plugin.dir)));
}
function unfinished({ options, sections }) {
    if (options.eval !== undefined)
        return `run every eval, not only ${options.eval}`;
    const cases = (sections.evals ?? []).flatMap((one) => one.cases).filter(({ status }) => status !== 'passed');
    return cases.length > 0 ? `fix the ${(0,support_text/* count */.U9)(cases.length, 'case')} that did not pass` : undefined;
}
/** One plugin gives its evals/coverage.json. Several give their sum, and each one's own under `plugins`. */
function writeCoverageOut(file, reports) {
    const branches = reports.flatMap(({ coverage }) => coverage?.branches ?? []);
    const uncalled = reports.flatMap(({ coverage }) => coverage?.uncalled ?? []);
    const from = (folder) => coverageDocument({ ...(0,verdict/* tallyBranches */.Jq)(branches), branches, uncalled }, folder);
    const own = ({ name, path, coverage }) => ({
        name,
        path,
        ...(coverage ? coverageDocument(coverage, path) : { percent: null }),
    });
    const only = reports.length === 1 ? reports[0] : undefined;
    const content = only ? from(only.path) : { ...from('.'), plugins: reports.map(own) };
    (0,files/* writeAtomic */.vZ)(file, `${JSON.stringify({ schema: COVERAGE_SCHEMA, ...content }, null, 2)}\n`);
}


/***/ })

};
