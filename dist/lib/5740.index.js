export const id = 5740;
export const ids = [5740];
export const modules = {

/***/ 95740:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  caseDrillFor: () => (/* binding */ caseDrillFor),
  runDrill: () => (/* binding */ runDrill)
});

// EXTERNAL MODULE: external "node:child_process"
var external_node_child_process_ = __webpack_require__(31421);
// EXTERNAL MODULE: external "node:events"
var external_node_events_ = __webpack_require__(78474);
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./.build/support/cleanup.js
var cleanup = __webpack_require__(61738);
// EXTERNAL MODULE: ./.build/support/fault.js
var support_fault = __webpack_require__(29274);
// EXTERNAL MODULE: ./.build/support/tail.js
var tail = __webpack_require__(67894);
// EXTERNAL MODULE: ./.build/jobs/process/messages.js
var messages = __webpack_require__(21349);
;// CONCATENATED MODULE: ./.build/jobs/process/crashing.js








/** Runs a job in a process of its own, kills that process when the plan says, and restarts it on its journal. */
async function runCrashing(job, effects, plan) {
    const scratch = (0,cleanup/* scratchDir */.G)();
    try {
        for (;;) {
            const result = await attempt({ type: 'start', job, journal: (0,external_node_path_.join)(scratch.path, 'journal.jsonl') }, effects, plan);
            if (result)
                return result;
            await plan.afterCrash();
        }
    }
    finally {
        scratch.remove();
    }
}
/** Undefined where the plan killed it. */
async function attempt(start, effects, plan) {
    // job.js lies beside whichever entry file is running.
    const entry = (0,external_node_path_.join)((0,external_node_path_.dirname)((0,external_node_fs_.realpathSync)(process.argv[1] ?? '')), 'job.js');
    const child = (0,external_node_child_process_.fork)(entry, { execArgv: [], stdio: ['ignore', 'ignore', 'pipe', 'ipc'] });
    const kill = (0,cleanup/* untilExit */.d)(() => child.kill('SIGKILL'));
    const exited = (0,external_node_events_.once)(child, 'exit');
    const stderr = new tail/* Tail */.P();
    child.stderr?.setEncoding('utf8').on('data', (chunk) => stderr.add(chunk));
    const send = (message) => child.send(message, () => { });
    try {
        send(start);
        for await (const [message] of (0,external_node_events_.on)(child, 'message', { close: ['close'] })) {
            if (message.type === 'done')
                return plan.shouldCrash({ phase: 'finished' })
                    ? undefined
                    : { trace: message.trace, halt: message.halt && (0,messages/* received */.e)(message.halt) };
            const { effect, request } = message;
            if (plan.shouldCrash({ phase: 'asked', effect }))
                return undefined;
            const perform = effects[effect];
            const answer = await perform(request).then((value) => ({ value }), (error) => ({ fault: (0,messages/* sendable */.p)((0,support_fault/* asFault */.P)(error)) }));
            if ('value' in answer && plan.shouldCrash({ phase: 'performed', effect }))
                return undefined;
            send({ type: 'answer', ...answer });
        }
        const halt = new support_fault/* Fault */.v('drill.runtime', "the job's process ended by itself", 'run the drill again', stderr.show('the end of its stderr'));
        return { trace: { format: 'job', events: [] }, halt };
    }
    finally {
        kill();
        await exited;
    }
}

// EXTERNAL MODULE: ./.build/jobs/recordings/portable.js
var portable = __webpack_require__(45869);
// EXTERNAL MODULE: ./.build/jobs/recordings/volatile.js
var recordings_volatile = __webpack_require__(71694);
// EXTERNAL MODULE: ./.build/servers/server.js
var server = __webpack_require__(24202);
// EXTERNAL MODULE: ./.build/support/difference.js
var difference = __webpack_require__(24007);
// EXTERNAL MODULE: ./.build/support/text.js
var support_text = __webpack_require__(10079);
// EXTERNAL MODULE: ./.build/checks/evals/case.js
var evals_case = __webpack_require__(80380);
// EXTERNAL MODULE: ./.build/checks/evals/tapes.js + 3 modules
var tapes = __webpack_require__(38921);
// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(77598);
// EXTERNAL MODULE: ./.build/checks/evals/approver.js
var approver = __webpack_require__(30297);
// EXTERNAL MODULE: ./.build/checks/evals/effects.js + 1 modules
var effects = __webpack_require__(49782);
;// CONCATENATED MODULE: ./.build/checks/drill/write.js
// The drill of one write: crash while it waits for approval, crash again once it is made, and count.






const CRASHES = [
    { phase: 'asked', effect: 'approval' },
    { phase: 'performed', effect: 'tool' },
];
function keepTheKey({ plugin }) {
    const { argument, meta } = plugin.drill?.definition?.idempotency ?? { meta: 'idempotencyKey' };
    const where = argument === undefined ? `the call's _meta.${meta}` : `the argument ${argument}`;
    return `pass ${where} on to the service, so that it makes one write for one key; the server's own memory does not outlast a crash`;
}
async function drillWrite(bench, fake, { tool, input, count }) {
    const target = { kind: 'tool', name: tool };
    const obstacle = bench.references.obstacle(target);
    if (obstacle)
        return { writes: null, fault: new support_fault/* Fault */.v('drill.write', `it cannot be drilled: ${obstacle}`, 'mend that first') };
    await bench.pool.renew();
    await fake.reset();
    const before = await fake.count(count);
    const policy = { file: '', default: 'ask', rules: [] };
    const job = { id: (0,external_node_crypto_.randomUUID)(), target, input, origin: 'user', policy, catalog: bench.catalog, prices: {} };
    const crashes = [...CRASHES];
    const { trace, halt } = await runCrashing(job, (0,effects/* effectsOf */.w)(bench, new approver/* Approver */._(['approve'])), {
        shouldCrash: (moment) => JSON.stringify(moment) === JSON.stringify(crashes[0]) && Boolean(crashes.shift()),
        afterCrash: () => bench.pool.crash(),
    });
    const writes = (await fake.count(count)) - before;
    const error = trace.outcome?.status === 'failed' ? `the call failed:\n${(0,difference/* shown */.SP)(trace.outcome.error)}` : undefined;
    if (halt)
        return { writes, fault: new support_fault/* Fault */.v('drill.write', halt.message, halt.fix, halt.detail) };
    if (writes > 1)
        return {
            writes,
            fault: new support_fault/* Fault */.v('drill.write', `the fake made ${writes} writes for one call that was repeated after a crash`, keepTheKey(bench)),
        };
    if (writes < 1) {
        const fix = `check its input, that env points the server at \${FAKE_URL}, and that ${count} counts this write`;
        return { writes, fault: new support_fault/* Fault */.v('drill.write', 'the fake saw no write', fix, error) };
    }
    const fix = 'answer a repeated key with the result of the first call';
    return {
        writes,
        fault: error
            ? new support_fault/* Fault */.v('drill.retry', 'it wrote once, but its job failed after the crash', fix, error)
            : undefined,
    };
}

;// CONCATENATED MODULE: ./.build/checks/drill/cases.js
// The drill of the eval cases that write: each is crashed part-way, and must end as it did before.










/** Watches the evals run, and then drills the cases that wrote. */
class CaseDrill {
    baselines = [];
    /** Cases that could not run to their end, so that nobody knows whether they write. */
    halted = [];
    #bench;
    #fake;
    #drill;
    #sinceRenewal = [];
    #countBefore = 0;
    constructor(bench, fake, drill) {
        this.#bench = bench;
        this.#fake = fake;
        this.#drill = drill;
    }
    renewed() {
        this.#sinceRenewal = [];
    }
    async before() {
        this.#countBefore = await this.#count();
    }
    async after({ suite, one, trace, halt, tapes, recording }) {
        if (recording !== undefined)
            return;
        if (halt)
            this.halted.push({ suite, one, halt });
        if (halt ||
            tapes.steps?.replays ||
            !trace.events.some((event) => event.type === 'call' && !event.blocked && this.#writes(event.name)))
            return;
        const writes = (await this.#count().catch(() => Number.NaN)) - this.#countBefore;
        const baseline = {
            suite,
            one,
            answer: this.#answerOf(trace),
            writes,
            exchanges: tapes.cassette?.exchanges ?? [],
            after: [...this.#sinceRenewal],
        };
        this.baselines.push(baseline);
        this.#sinceRenewal.push(baseline);
    }
    /** Runs a case again on fresh servers, killing its job after `step` model or tool steps, or at its end if it has fewer. */
    async crash(baseline, step) {
        const again = async ({ suite, one, exchanges }, runner) => {
            await this.#fake.reset();
            await this.before();
            return (0,evals_case/* attempt */.CD)(this.#bench, suite, one, suite.deck.again(one.name, exchanges), runner);
        };
        await this.#bench.pool.renew();
        for (const earlier of baseline.after)
            await again(earlier);
        const plan = { shouldCrash: onceAfter(step), afterCrash: () => this.#bench.pool.crash() };
        const { trace, halt } = await again(baseline, (job, effects) => runCrashing(job, effects, plan));
        const writes = (await this.#count()) - this.#countBefore;
        return { writes, fault: this.#judge(baseline, trace, halt, writes, `after a crash at step ${step}`) };
    }
    #judge(baseline, trace, halt, writes, when) {
        const fix = "keep what a job needs in the service or in the server's home, not in its memory; mask what may differ with volatile";
        if (writes !== baseline.writes) {
            return new support_fault/* Fault */.v('drill.case', `${when} the fake made ${(0,support_text/* count */.U9)(writes, 'write')}, and ${baseline.writes} without one`, keepTheKey(this.#bench));
        }
        if (halt)
            return new support_fault/* Fault */.v('drill.case', `${when} ${halt.message.replace(/^.*? is stale: /, '')}`, halt.rule === 'eval.stale' ? fix : halt.fix, halt.detail);
        const { volatile } = baseline.suite.definition;
        const [before, after] = [(0,recordings_volatile/* mask */.d)(baseline.answer, volatile), (0,recordings_volatile/* mask */.d)(this.#answerOf(trace), volatile)];
        if ((0,recordings_volatile/* pairVolatile */.Z)(before, after))
            return undefined;
        const [expected, actual] = (0,difference/* whereTheyDiffer */.Kz)(before.rest, after.rest);
        return new support_fault/* Fault */.v('drill.case', `${when} it gave another answer`, fix, (0,difference/* sideBySide */.Qp)({ expected, actual }));
    }
    #answerOf({ outcome }) {
        return (0,portable/* toPortable */.B)(outcome?.status === 'completed' ? outcome.text : `failed: ${outcome?.error}`, (0,tapes/* runPaths */.Ot)(this.#bench));
    }
    #writes(name) {
        const definition = this.#bench.pool.functions.get(name)?.definition;
        return (definition !== undefined &&
            (!(0,server/* onlyReads */.AD)(definition.annotations) || this.#drill.writes.some(({ tool }) => tool === name)));
    }
    async #count() {
        let total = 0;
        for (const path of new Set(this.#drill.writes.map((write) => write.count)))
            total += await this.#fake.count(path);
        return total;
    }
}
function onceAfter(step) {
    let finished = 0;
    let crashed = false;
    return (moment) => {
        if (moment.phase === 'performed')
            finished += Number(moment.effect !== 'approval');
        if (crashed || moment.phase === 'performed' || (moment.phase === 'asked' && finished < step))
            return false;
        crashed = true;
        return true;
    };
}

// EXTERNAL MODULE: ./.build/gate/plugin-run.js
var plugin_run = __webpack_require__(269);
;// CONCATENATED MODULE: ./.build/gate/stages/drill.js





/** The observer that the evals must be run with, where there is something to drill. */
function caseDrillFor(bench) {
    const drill = bench.plugin.drill?.definition;
    return drill && bench.fake && new CaseDrill(bench, bench.fake, drill);
}
async function runDrill(run, bench, cases) {
    const { plugin, options, problems, progress } = run;
    const reports = [];
    run.sections.drill = reports;
    const drill = plugin.drill?.definition;
    const { fake } = bench;
    if (!drill || !fake || !cases)
        return (0,plugin_run/* skip */.iv)(run, 'drill', plugin.drill ? 'tests/drill.yaml or its fake has a fault' : 'it has no tests/drill.yaml');
    const add = async (kind, name, spot, work) => {
        progress.working(`${plugin.name}: drilling ${name}`);
        const { writes, fault } = await work().catch((error) => ({ writes: null, fault: (0,support_fault/* asFault */.P)(error) }));
        reports.push({
            name,
            kind,
            status: fault && fault.rule !== 'drill.retry' ? 'failed' : 'passed',
            writes,
            reason: fault?.message,
        });
        if (fault)
            problems.push(fault.at(spot.place, `${kind === 'case' ? 'case ' : ''}${name}: ${fault.message}`));
    };
    for (const write of run.share?.isHome === false ? [] : drill.writes) {
        await add('write', write.tool, write.spot, () => drillWrite(bench, fake, write));
        const definition = bench.pool.functions.get(write.tool)?.definition;
        if (!definition || (0,server/* hintOf */.$z)(definition.annotations, 'idempotentHint') === true)
            continue;
        const message = `${write.tool} is not idempotent by its annotations, so a host may not dare to repeat it after a crash`;
        problems.push({
            rule: 'drill.idempotent',
            at: write.spot.place,
            message,
            fix: 'once it honours the idempotency key, annotate it with idempotentHint: true',
        });
    }
    for (const baseline of cases.baselines) {
        await add('case', `${baseline.suite.name}/${baseline.one.name}`, baseline.one.spot, () => cases.crash(baseline, options.drillStep ?? 1));
    }
    // With the evals graded, each of these has its finding there.
    for (const { suite, one, halt } of options.drillOnly ? cases.halted : []) {
        const fault = new support_fault/* Fault */.v('drill.case', `it cannot be drilled: ${halt.message}`, halt.fix, halt.detail);
        await add('case', `${suite.name}/${one.name}`, one.spot, async () => ({ writes: null, fault }));
    }
}


/***/ }),

/***/ 21349:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   e: () => (/* binding */ received),
/* harmony export */   p: () => (/* binding */ sendable)
/* harmony export */ });
/* harmony import */ var _support_fault_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(29274);

const sendable = ({ rule, message, fix, detail }) => ({ rule, message, fix, detail });
const received = ({ rule, message, fix, detail }) => new _support_fault_js__WEBPACK_IMPORTED_MODULE_0__/* .Fault */ .v(rule, message, fix, detail);


/***/ })

};
