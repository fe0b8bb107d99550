export const id = 3341;
export const ids = [3341];
export const modules = {

/***/ 18269:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  J: () => (/* binding */ runAgent)
});

// EXTERNAL MODULE: ./.build/plugin/agent.js + 1 modules
var agent = __webpack_require__(36951);
// EXTERNAL MODULE: ./.build/support/json.js
var json = __webpack_require__(69406);
// EXTERNAL MODULE: ./.build/jobs/call.js + 1 modules
var call = __webpack_require__(79427);
// EXTERNAL MODULE: ./.build/support/duration.js
var duration = __webpack_require__(80232);
// EXTERNAL MODULE: ./.build/support/errors.js
var errors = __webpack_require__(14123);
// EXTERNAL MODULE: ./.build/support/fault.js
var fault = __webpack_require__(29274);
// EXTERNAL MODULE: ./.build/jobs/job.js
var job = __webpack_require__(60016);
;// CONCATENATED MODULE: ./.build/jobs/guards.js





/** For an agent that sets none, so that no job runs for ever. */
const DEFAULT_MAX_STEPS = 50;
/** Watches one run of an agent. Each method throws `JobFailure` when the agent has gone too far. */
class Guards {
    #scope;
    #agent;
    #timeout;
    #started = Date.now();
    #firstEvent;
    #calls = new Map();
    #broken = new Set();
    constructor(scope, agent, timeout = Number.POSITIVE_INFINITY) {
        this.#scope = scope;
        this.#agent = agent;
        this.#timeout = Math.min(timeout, agent.limits.timeout ?? timeout);
        this.#firstEvent = scope.state.events.length;
    }
    beforeRequest(number) {
        const { maxSteps = DEFAULT_MAX_STEPS } = this.#agent.limits;
        this.#checkSpending();
        if (number > maxSteps)
            this.#fail('limit', 'max_steps', `it needs more than its max_steps of ${maxSteps}`);
    }
    afterRequest() {
        this.#checkSpending();
    }
    /** Says what is wrong with making this call once more, without throwing yet: the trace should show the call. */
    beforeCall(name, input) {
        const call = `${name} ${JSON.stringify((0,json/* sortKeys */.di)(input))}`;
        const times = (this.#calls.get(call) ?? 0) + 1;
        this.#calls.set(call, times);
        const rule = this.#agent.loopRules.find(({ maxIdenticalCalls }) => times > maxIdenticalCalls);
        return (rule &&
            (() => this.#fail('loop', rule.id, `loop rule ${rule.id} tripped: ${name} was called ${times} times with the same arguments`)));
    }
    async checkShape(what, schema, value) {
        if (!schema)
            return;
        const { misfit } = await Promise.all(/* import() */[__webpack_require__.e(9892), __webpack_require__.e(2568)]).then(__webpack_require__.bind(__webpack_require__, 50187));
        let reason;
        try {
            reason = misfit(schema, value);
        }
        catch (error) {
            throw new fault/* Fault */.v('eval.case', `the ${what}_schema of agent ${this.#agent.name} cannot be used: ${(0,errors/* messageOf */.bD)(error)}`, 'correct the schema');
        }
        if (reason)
            throw new job/* JobFailure */.y(`the ${what} of agent ${this.#agent.name} does not fit its ${what}_schema: ${reason}`);
    }
    /** Every check is tried, so that each has its branch. */
    async checkOutcome(input, output) {
        const { outcomeChecks, name, file } = this.#agent;
        if (outcomeChecks.length === 0)
            return;
        const { holds } = await Promise.all(/* import() */[__webpack_require__.e(7337), __webpack_require__.e(9158)]).then(__webpack_require__.bind(__webpack_require__, 49158));
        const failed = outcomeChecks.filter(({ id, check }) => {
            let passed;
            try {
                passed = holds(check, { input, output });
            }
            catch (error) {
                throw new fault/* Fault */.v('eval.case', `outcome check ${id} of agent ${name}: ${(0,errors/* messageOf */.bD)(error)}`, 'correct the check; guard an optional field with has()');
            }
            this.#scope.took({ file, kind: 'outcome', point: id, branch: passed ? 'passed' : 'failed' });
            return !passed;
        });
        if (failed.length > 0)
            throw new job/* JobFailure */.y(`the answer of agent ${name} failed outcome check ${failed.map(({ id }) => id).join(', ')}`);
    }
    /** Once the loop has run to an end, whatever it did not break held. */
    close() {
        const { file, limits, loopRules } = this.#agent;
        const held = loopRules.map(({ id }) => ({ kind: 'loop', point: id, branch: 'held' }));
        if (limits.maxSteps !== undefined)
            held.push({ kind: 'limit', point: 'max_steps', branch: 'within' });
        if (limits.maxCostUsd !== undefined)
            held.push({ kind: 'limit', point: 'max_cost_usd', branch: 'within' });
        for (const decision of held)
            if (!this.#broken.has(`${decision.kind} ${decision.point}`))
                this.#scope.took({ file, ...decision });
    }
    #checkSpending() {
        const { name, limits } = this.#agent;
        if (Date.now() - this.#started > this.#timeout)
            throw new job/* JobFailure */.y(`agent ${name} stopped: it passed its timeout of ${(0,duration/* formatDuration */.a)(this.#timeout)}`);
        if (limits.maxCostUsd === undefined)
            return;
        // What its colleagues spent for it counts too.
        const turns = this.#scope.state.events.slice(this.#firstEvent).filter((event) => event.type === 'turn');
        const cost = turns.reduce((sum, turn) => sum + this.#costOf(turn), 0);
        this.#priceOf(this.#agent.model);
        if (cost > limits.maxCostUsd)
            this.#fail('limit', 'max_cost_usd', `it cost $${Number(cost.toPrecision(4))}, more than its max_cost_usd of ${limits.maxCostUsd}`);
    }
    #priceOf(model) {
        const price = this.#scope.state.job.prices[model];
        if (price)
            return price;
        const fix = `add its dollars for a million tokens to plugin-gate.yaml: prices: { "${model}": { input: …, output: … } }`;
        throw new fault/* Fault */.v('model.price', `agent ${this.#agent.name} has a max_cost_usd, but the price of ${model} is unknown`, fix);
    }
    #costOf({ model = '', usage }) {
        const price = this.#priceOf(model);
        if (!usage)
            throw new fault/* Fault */.v('model.price', `an answer of ${model} has no token usage, so its cost is unknown`, 'record it again with an API that reports usage');
        const cached = usage.cached ?? 0;
        return (((usage.input - cached) * price.input + cached * (price.cached ?? price.input) + usage.output * price.output) /
            1e6);
    }
    #fail(kind, point, why) {
        this.#broken.add(`${kind} ${point}`);
        this.#scope.took({ file: this.#agent.file, kind, point, branch: kind === 'loop' ? 'tripped' : 'exceeded' });
        throw new job/* JobFailure */.y(`agent ${this.#agent.name} stopped: ${why}`);
    }
}

// EXTERNAL MODULE: ./.build/jobs/toolbox.js
var toolbox = __webpack_require__(34652);
;// CONCATENATED MODULE: ./.build/jobs/agent.js






const DEFAULT_MAX_QUESTIONS = 5;
/** Agents that ask each other must not do so for ever. */
const DEEPEST_COLLEAGUE = 3;
/** Asks the model, makes the calls that it wants, and asks again until it answers with none. */
async function runAgent(scope, agent, given, timeout) {
    const input = agent.inputSchema && typeof given === 'string' ? ((0,json/* tryJson */.MR)(given) ?? given) : given;
    const guards = new Guards(scope, agent, timeout);
    await guards.checkShape('input', agent.inputSchema, input);
    const text = await new Conversation(scope, agent, guards, (0,json/* asText */.e1)(input)).run().then((answer) => {
        guards.close();
        return answer;
    }, (error) => {
        if (error instanceof job/* JobFailure */.y)
            guards.close();
        throw error;
    });
    const output = agent.outputSchema ? ((0,json/* tryJson */.MR)(text.trim().replace(/^```\w*\n(.*)```$/s, '$1')) ?? text) : text;
    await guards.checkShape('output', agent.outputSchema, output);
    await guards.checkOutcome(input, output);
    return { output, text };
}
class Conversation {
    #scope;
    #agent;
    #guards;
    #input;
    #instructions;
    #toolbox;
    #rounds = [];
    #offered = [];
    #questions = 0;
    constructor(scope, agent, guards, input) {
        this.#scope = scope;
        this.#agent = agent;
        this.#guards = guards;
        this.#input = input;
        this.#toolbox = new toolbox/* Toolbox */.v(agent, scope.state.job.catalog);
        const shape = agent.outputSchema &&
            `Your final answer is JSON and nothing else. It fits this JSON Schema:\n${JSON.stringify(agent.outputSchema)}`;
        this.#instructions = [agent.instructions, shape].filter(Boolean).join('\n\n');
    }
    async run() {
        if (this.#instructions)
            this.#scope.emit({ type: 'message', role: 'system', text: this.#instructions });
        this.#scope.emit({ type: 'message', role: 'user', text: this.#input });
        for (let number = 1;; number++) {
            this.#guards.beforeRequest(number);
            const key = this.#scope.key(number);
            const answer = await this.#ask(key);
            this.#guards.afterRequest();
            if (answer.calls.length === 0)
                return answer.text;
            // Calls that come together are made in their order, so that rules, approvals and replays see one order.
            const results = [];
            for (const [index, call] of answer.calls.entries()) {
                const { ok, text } = await this.#call(`${number}.${index + 1}`, call);
                results.push({ id: call.id, name: call.name, ok, text });
            }
            this.#rounds.push({ key, answer, results });
        }
    }
    async #ask(key) {
        const { effects, journal } = this.#scope.state;
        const { model, limits } = this.#agent;
        const tools = this.#toolbox.offered();
        const before = new Set(this.#offered.map(({ name }) => name));
        this.#offered = tools;
        const request = {
            key,
            model,
            instructions: this.#instructions,
            tools,
            newTools: tools.filter(({ name }) => !before.has(name)),
            input: this.#input,
            rounds: [...this.#rounds],
            maxOutputTokens: limits.maxOutputTokens,
        };
        const answer = await journal.step(`model ${key}`, () => effects.model(request));
        this.#scope.emit({ type: 'turn', model, usage: answer.usage, tools });
        if (answer.thought)
            this.#scope.emit({ type: 'thought', text: answer.thought });
        if (answer.text)
            this.#scope.emit({ type: 'message', role: 'assistant', text: answer.text });
        return answer;
    }
    /** A model's mistake is told to the model, which may mend it. */
    async #call(step, { name, input }) {
        const refuse = (why) => (0,call/* traceRefusal */.oG)(this.#scope, step, name, input, why);
        const stop = this.#guards.beforeCall(name, input);
        if (stop) {
            refuse('Stopped by a loop rule.');
            stop();
        }
        if (!this.#toolbox.allows(name))
            return refuse(`There is no tool ${name}.`);
        if (!(0,json/* isObject */.Gv)(input))
            return refuse('The arguments are not a JSON object. Call the tool again with valid JSON.');
        const own = this.#toolbox.answer(name, input);
        if (!own)
            return (0,call/* guardedCall */.PE)(this.#scope, step, name, input, name === agent/* ASK_COLLEAGUE */.Yy ? (args) => this.#askColleague(step, args) : undefined);
        this.#scope.emit({ type: 'call', id: this.#scope.key(step), name, input });
        this.#scope.emit({ type: 'result', id: this.#scope.key(step), ...own });
        return own;
    }
    async #askColleague(step, { agent: name, question }) {
        const { maxQuestions = DEFAULT_MAX_QUESTIONS, timeout } = this.#agent.colleagues;
        const colleague = this.#toolbox.colleagues.find((each) => each.name === name);
        if (!colleague)
            return { ok: false, text: `There is no colleague ${(0,json/* asText */.e1)(name)}.` };
        if (++this.#questions > maxQuestions)
            return { ok: false, text: `You have used all ${maxQuestions} of your questions.` };
        if (this.#scope.depth === DEEPEST_COLLEAGUE)
            return { ok: false, text: 'Too many agents are already waiting for each other. Answer by yourself.' };
        try {
            const { text } = await runAgent(this.#scope.within(step, this.#scope.depth + 1), colleague, question, timeout);
            return { ok: true, text };
        }
        catch (error) {
            if (error instanceof job/* JobFailure */.y)
                return { ok: false, text: error.message };
            throw error;
        }
    }
}


/***/ }),

/***/ 79427:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  PE: () => (/* binding */ guardedCall),
  Y8: () => (/* binding */ runCall),
  oG: () => (/* binding */ traceRefusal)
});

// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(77598);
// EXTERNAL MODULE: ./.build/support/json.js
var json = __webpack_require__(69406);
// EXTERNAL MODULE: ./.build/jobs/job.js
var job = __webpack_require__(60016);
// EXTERNAL MODULE: ./.build/plugin/policy.js + 1 modules
var plugin_policy = __webpack_require__(25458);
// EXTERNAL MODULE: ./.build/support/fault.js
var fault = __webpack_require__(29274);
// EXTERNAL MODULE: ./.build/support/names.js
var names = __webpack_require__(93934);
;// CONCATENATED MODULE: ./.build/jobs/policy.js



/** The first rule that matches decides. */
async function decide(scope, name, args) {
    const { policy } = scope.state.job;
    if (!policy)
        return { action: 'allow' };
    for (const rule of policy.rules.filter(({ tools }) => (0,names/* matchesAny */._I)(tools, name))) {
        const matched = !(0,plugin_policy/* hasCondition */.ED)(rule) || (await conditionsHold(scope, rule, name, args));
        scope.took({ file: policy.file, kind: (0,plugin_policy/* kindOf */.I)(rule), point: rule.id, branch: matched ? 'matched' : 'not matched' });
        if (matched)
            return { action: rule.action, rule: rule.id };
    }
    return { action: policy.default };
}
async function conditionsHold({ state }, rule, tool, args) {
    const { origins, taintedBy, unlessAfter, when } = rule;
    const { origin } = state.job;
    if (origins && !origins.includes(origin))
        return false;
    // An error's text reaches the model like any answer, so it taints. It does not count as having looked.
    if (taintedBy && !state.made.some(({ name }) => (0,names/* matchesAny */._I)(taintedBy, name)))
        return false;
    if (unlessAfter && state.made.some(({ name, ok }) => ok && (0,names/* matchesAny */._I)(unlessAfter, name)))
        return false;
    if (when === undefined)
        return true;
    const { CelError, holds } = await Promise.all(/* import() */[__webpack_require__.e(7337), __webpack_require__.e(9158)]).then(__webpack_require__.bind(__webpack_require__, 49158));
    try {
        return holds(when, { args, tool, origin });
    }
    catch (error) {
        if (!(error instanceof CelError))
            throw error;
        // Guessing either way would let a call through, or stop one, that nobody decided on.
        const fix = 'correct its when; guard an optional argument with has(args.NAME) && …';
        throw new fault/* Fault */.v('policy.when', `policy rule ${rule.id} could not decide on ${tool}: ${error.message}`, fix);
    }
}

;// CONCATENATED MODULE: ./.build/jobs/call.js
// The one way from a job to a function: through the policy and, where it asks, an approval.




/** The same for the same call of the same job, and shaped as a UUID, which is what most services ask for. */
function idempotencyKey(jobId, key) {
    const hex = (0,external_node_crypto_.createHash)('sha256').update(`${jobId} ${key}`).digest('hex');
    return hex.replace(/^(.{8})(.{4}).(.{3}).(.{3})(.{12}).*/, '$1-$2-4$3-8$4-$5');
}
/** Calls a function if it may be called. `perform` is for one that the runtime itself provides. */
async function guardedCall(scope, step, name, input, perform) {
    const { job, effects, journal, made } = scope.state;
    const key = scope.key(step);
    const request = { key, name, input, idempotencyKey: idempotencyKey(job.id, key) };
    const refusal = await clear(scope, request);
    if (refusal !== undefined)
        return traceRefusal(scope, step, name, input, refusal);
    scope.emit({ type: 'call', id: key, name, input: request.input });
    const answer = perform
        ? await perform(request.input)
        : await journal.step(`tool ${key}`, () => effects.tool(request));
    scope.emit({ type: 'result', id: key, ok: answer.ok, text: answer.text });
    made.push({ name, ok: answer.ok });
    return answer;
}
function traceRefusal(scope, step, name, input, text) {
    scope.emit({ type: 'call', id: scope.key(step), name, input, blocked: true });
    scope.emit({ type: 'result', id: scope.key(step), ok: false, text });
    return { ok: false, text };
}
/** Says why the call may not be made, if it may not. An edit changes `request.input`. */
async function clear(scope, request) {
    const { job, effects, journal } = scope.state;
    if (!job.policy)
        return undefined;
    const { key: id, name } = request;
    const { action, rule } = await decide(scope, name, request.input);
    scope.emit({ type: 'policy', id, name, rule, action });
    if (action === 'allow')
        return undefined;
    if (action === 'deny')
        return `${name} was denied by ${rule === undefined ? "the policy's default" : `policy rule ${rule}`}`;
    const given = await journal.step(`approval ${id}`, () => effects.approval(request));
    const answer = typeof given === 'object' ? 'edit' : given;
    scope.emit({ type: 'approval', id, name, answer });
    if (rule !== undefined && answer !== 'unanswered')
        scope.took({ file: job.policy.file, kind: 'approval', point: rule, branch: answer });
    if (typeof given === 'object')
        request.input = { ...request.input, ...given.edit };
    return answer === 'deny' || answer === 'unanswered' ? `${name} was denied by its approver` : undefined;
}
/** A call as a whole job or a flow's step, which fails when the call does. */
async function runCall(scope, step, name, input) {
    const { ok, text, structured } = await guardedCall(scope, step, name, input);
    if (!ok)
        throw new job/* JobFailure */.y(text);
    return { output: structured ?? (0,json/* tryJson */.MR)(text) ?? text, text };
}


/***/ }),

/***/ 60016:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   y: () => (/* binding */ JobFailure)
/* harmony export */ });
/** The job itself failed, which a case may expect. A `Fault` never counts as that. */
class JobFailure extends Error {
}


/***/ }),

/***/ 12084:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   C: () => (/* binding */ Journal)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var _support_fault_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(29274);
/* harmony import */ var _support_files_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(29665);
/* harmony import */ var _support_json_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(69406);




const HEADER = `${JSON.stringify({ schema: 'plugin-gate.journal.v1' })}\n`;
/** The answers that a job has had. A restarted job starts from the top, and gets these instead of asking again. */
class Journal {
    #answers = new Map();
    #file;
    /** With no file, the journal ends with the process. */
    constructor(file) {
        this.#file = file;
        if (file !== undefined)
            this.#load(file);
    }
    async step(key, ask) {
        if (this.#answers.has(key))
            return this.#answers.get(key);
        const answer = await ask();
        if (this.#file !== undefined)
            (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.appendFileSync)(this.#file, `${JSON.stringify({ key, answer })}\n`);
        this.#answers.set(key, answer);
        return answer;
    }
    #load(file) {
        const bytes = (0,_support_files_js__WEBPACK_IMPORTED_MODULE_2__/* .isFile */ .fo)(file) ? (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)(file) : Buffer.alloc(0);
        // A crash can tear the last record. It is cut off, and its step is taken again.
        const whole = bytes.lastIndexOf('\n') + 1;
        if (whole < bytes.length)
            (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.truncateSync)(file, whole);
        if (whole === 0)
            (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.appendFileSync)(file, HEADER);
        const [header, ...lines] = bytes.toString('utf8', 0, whole).split('\n').slice(0, -1);
        if (header !== undefined && `${header}\n` !== HEADER)
            throw damaged(1);
        lines.forEach((line, index) => {
            const record = (0,_support_json_js__WEBPACK_IMPORTED_MODULE_3__/* .tryJson */ .MR)(line);
            if (!(0,_support_json_js__WEBPACK_IMPORTED_MODULE_3__/* .isObject */ .Gv)(record) || typeof record.key !== 'string')
                throw damaged(index + 2);
            this.#answers.set(record.key, record.answer);
        });
    }
}
const damaged = (line) => new _support_fault_js__WEBPACK_IMPORTED_MODULE_1__/* .Fault */ .v('drill.runtime', `the job's journal is damaged at line ${line}`, 'run the drill again');


/***/ }),

/***/ 23341:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  b: () => (/* binding */ runJob)
});

// EXTERNAL MODULE: ./.build/support/fault.js
var fault = __webpack_require__(29274);
// EXTERNAL MODULE: ./.build/jobs/agent.js + 1 modules
var jobs_agent = __webpack_require__(18269);
// EXTERNAL MODULE: ./.build/jobs/call.js + 1 modules
var call = __webpack_require__(79427);
// EXTERNAL MODULE: ./.build/jobs/job.js
var jobs_job = __webpack_require__(60016);
// EXTERNAL MODULE: ./.build/jobs/journal.js
var jobs_journal = __webpack_require__(12084);
;// CONCATENATED MODULE: ./.build/jobs/scope.js
/** A place in a job: the job itself, a step of its flow, or a question to a colleague. */
class Scope {
    state;
    /** How many colleagues deep it is. */
    depth;
    #prefix;
    constructor(state, prefix = '', depth = 0) {
        this.state = state;
        this.#prefix = prefix;
        this.depth = depth;
    }
    key(name) {
        return `${this.#prefix}${name}`;
    }
    within(name, depth = this.depth) {
        return new Scope(this.state, `${this.key(name)}/`, depth);
    }
    emit(event) {
        this.state.events.push({ ...event, time: Date.now(), ...(this.depth > 0 && { subagent: true }) });
    }
    took(decision) {
        this.emit({ type: 'branch', ...decision });
    }
}

;// CONCATENATED MODULE: ./.build/jobs/run.js






/** Runs a job whose target is in its catalog, from its start or from where its journal ends. */
async function runJob(job, effects, journal = new jobs_journal/* Journal */.C()) {
    const trace = { format: 'job', events: [] };
    try {
        const output = await runTarget(new Scope({ job, effects, journal, events: trace.events, made: [] }));
        return { trace: { ...trace, outcome: { status: 'completed', ...output } } };
    }
    catch (error) {
        if (error instanceof jobs_job/* JobFailure */.y)
            return { trace: { ...trace, outcome: { status: 'failed', error: error.message } } };
        return { trace, halt: (0,fault/* asFault */.P)(error) };
    }
}
async function runTarget(scope) {
    const { target, input, catalog } = scope.state.job;
    if (target.kind === 'tool')
        return (0,call/* runCall */.Y8)(scope, 'call', target.name, (input ?? {}));
    const agent = target.kind === 'agent' && catalog.agents.find(({ name }) => name === target.name);
    if (agent)
        return (0,jobs_agent/* runAgent */.J)(scope, agent, input);
    const flow = catalog.flows.find(({ name }) => name === target.name);
    if (!flow)
        throw new Error(`a job ran without its ${target.kind} ${target.name}`);
    return (await Promise.all(/* import() */[__webpack_require__.e(7337), __webpack_require__.e(9391)]).then(__webpack_require__.bind(__webpack_require__, 89391))).runFlow(scope, flow, input);
}


/***/ })

};
