export const id = 2214;
export const ids = [2214,311];
export const modules = {

/***/ 30297:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   _: () => (/* binding */ Approver)
/* harmony export */ });
/* harmony import */ var _support_json_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(69406);
/* harmony import */ var _support_text_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(10079);


/** Answers a job's approvals from its case, in order. A restarted job that asks again gets the same answer. */
class Approver {
    #answers;
    #asked = [];
    constructor(answers) {
        this.#answers = answers;
    }
    answer(request) {
        const earlier = this.#asked.findIndex(({ key }) => key === request.key);
        return this.#answers[earlier >= 0 ? earlier : this.#asked.push({ ...request }) - 1] ?? 'unanswered';
    }
    unanswered() {
        const request = this.#asked[this.#answers.length];
        if (!request)
            return [];
        const reason = `the call of ${request.name} waited for an approval that the case does not answer, and was denied`;
        return [
            { ...this.#counts(), reason, call: request.key, fix: 'add approve, deny or { edit: … } to expect.approvals' },
        ];
    }
    unasked() {
        if (this.#asked.length >= this.#answers.length)
            return [];
        const reason = `nothing asked for approval ${this.#asked.length + 1} (${(0,_support_text_js__WEBPACK_IMPORTED_MODULE_0__/* .excerpt */ .Kb)((0,_support_json_js__WEBPACK_IMPORTED_MODULE_1__/* .asText */ .e1)(this.#answers[this.#asked.length]), 80)})`;
        return [
            {
                ...this.#counts(),
                reason,
                fix: "remove it from expect.approvals, or make a rule of the eval's policy ask for this call",
            },
        ];
    }
    #counts() {
        const asked = this.#asked.map(({ name, input }) => `\n${name} ${(0,_support_text_js__WEBPACK_IMPORTED_MODULE_0__/* .excerpt */ .Kb)((0,_support_json_js__WEBPACK_IMPORTED_MODULE_1__/* .asText */ .e1)(input), 200)}`).slice(0, 10);
        return {
            field: ['approvals'],
            expected: (0,_support_text_js__WEBPACK_IMPORTED_MODULE_0__/* .count */ .U9)(this.#answers.length, 'approval'),
            actual: (0,_support_text_js__WEBPACK_IMPORTED_MODULE_0__/* .count */ .U9)(this.#asked.length, 'approval') + asked.join(''),
        };
    }
}


/***/ }),

/***/ 80380:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   CD: () => (/* binding */ attempt),
/* harmony export */   Kg: () => (/* binding */ missesOf),
/* harmony export */   ZH: () => (/* binding */ play),
/* harmony export */   nE: () => (/* binding */ notRun)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77598);
/* harmony import */ var _jobs_run_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(23341);
/* harmony import */ var _support_fault_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(29274);
/* harmony import */ var _approver_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(30297);
/* harmony import */ var _effects_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(49782);
/* harmony import */ var _output_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(75785);
/* harmony import */ var _watchers_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(20799);







/** Runs a case's job once. */
async function attempt(bench, { definition, deck }, one, tapes, runner = _jobs_run_js__WEBPACK_IMPORTED_MODULE_1__/* .runJob */ .b) {
    const { target, policy } = definition;
    const { catalog } = bench;
    const job = {
        id: (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.randomUUID)(),
        target: { kind: target.kind, name: target.name },
        input: one.input,
        origin: one.origin,
        policy,
        catalog: target.inPlace ? { ...catalog, agents: [target.inPlace, ...catalog.agents] } : catalog,
        prices: bench.plugin.settings.prices,
    };
    const approver = new _approver_js__WEBPACK_IMPORTED_MODULE_3__/* .Approver */ ._(one.expect.approvals);
    const { trace, halt } = await runner(job, (0,_effects_js__WEBPACK_IMPORTED_MODULE_4__/* .effectsOf */ .w)(bench, approver, tapes, deck.command('--record')));
    const used = [tapes.steps, tapes.cassette].filter((tape) => tape !== undefined);
    if (!halt)
        for (const tape of used)
            tape.finish();
    return { trace, halt: used.find((tape) => tape.stale)?.stale ?? halt, approver, tapes };
}
/** Runs a case as the flags say, and keeps its recordings where they ask for that. */
async function play(bench, suite, one, written) {
    let result = await attempt(bench, suite, one, suite.deck.open(one.name));
    // Replayed steps touch nothing, so a flow whose steps are stale can simply start over.
    const hasBadSteps = result.halt?.rule === 'eval.stale' || result.halt?.rule === 'recording.unreadable';
    if (hasBadSteps && result.tapes.steps?.replays && bench.recordings.mode === 'mend')
        result = await attempt(bench, suite, one, suite.deck.open(one.name, true));
    // A job that broke off, or that was denied for want of an answer, must not replace a good recording.
    if (result.halt || result.approver.unanswered().length > 0)
        return result;
    for (const tape of [result.tapes.steps, result.tapes.cassette]) {
        const file = tape?.save();
        if (file)
            written.push(file);
    }
    return result;
}
/** A case that could not begin. */
function notRun(error) {
    return { trace: { format: 'job', events: [] }, halt: (0,_support_fault_js__WEBPACK_IMPORTED_MODULE_2__/* .asFault */ .P)(error), approver: new _approver_js__WEBPACK_IMPORTED_MODULE_3__/* .Approver */ ._([]), tapes: {} };
}
async function missesOf({ expect }, { trace, halt, approver }) {
    // An unanswered approval explains whatever went wrong after it.
    const unanswered = approver.unanswered();
    if (unanswered.length > 0 || halt || !trace.outcome)
        return unanswered;
    const watchers = (0,_watchers_js__WEBPACK_IMPORTED_MODULE_6__/* .watchersOf */ .t)(expect);
    for (const event of trace.events)
        for (const watcher of watchers)
            watcher.see(event);
    return [
        ...(await (0,_output_js__WEBPACK_IMPORTED_MODULE_5__/* .matchOutcome */ .O)(expect, trace.outcome)),
        ...watchers.flatMap((watcher) => watcher.misses()),
        ...approver.unasked(),
    ];
}


/***/ }),

/***/ 49782:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  w: () => (/* binding */ effectsOf)
});

// EXTERNAL MODULE: ./.build/jobs/models/live.js
var live = __webpack_require__(41454);
// EXTERNAL MODULE: ./.build/support/json.js
var json = __webpack_require__(69406);
;// CONCATENATED MODULE: ./.build/jobs/recordings/exchange.js

/** What this request adds to the one before it in its conversation. Together they hold all that the model saw. */
function sentToModel({ model, instructions, newTools, input, rounds }) {
    const tools = newTools.map(({ name, description, inputSchema }) => ({
        part: `definition of ${name}`,
        value: (0,json/* sortKeys */.di)({ description, inputSchema }),
    }));
    const last = rounds.at(-1);
    if (last)
        return [
            ...last.results.map(({ name, ok, text }) => ({ part: `answer of ${name}`, value: ok ? text : { error: text } })),
            ...tools,
        ];
    return [
        { part: 'model', value: model },
        { part: 'instructions', value: instructions },
        ...tools,
        { part: 'input', value: input },
    ];
}
function sentToTool({ name, input }, { inputSchema, outputSchema }) {
    return [
        { part: `definition of ${name}`, value: (0,json/* sortKeys */.di)({ inputSchema, outputSchema }) },
        { part: `input of ${name}`, value: (0,json/* sortKeys */.di)(input) },
    ];
}

// EXTERNAL MODULE: ./.build/support/fault.js
var fault = __webpack_require__(29274);
;// CONCATENATED MODULE: ./.build/checks/evals/effects.js




/** Connects a job to the real servers, its case's approvals, and its recordings or a real model. */
function effectsOf(bench, approver, { cassette, steps } = {}, recordCommand = '') {
    const askLive = (request) => {
        const keyName = (0,live/* keyNameFor */.E)(request.model);
        if (!cassette?.replays || (bench.recordings.liveIfUnrecorded && process.env[keyName]))
            return bench.models.ask(request);
        throw new fault/* Fault */.v('eval.unrecorded', 'it has no recording', `set ${keyName}, run ${recordCommand}, and commit the recording`);
    };
    return {
        approval: async (request) => approver.answer(request),
        tool(request) {
            const target = bench.pool.functions.get(request.name);
            const call = () => callWithKey(bench, target, request);
            return steps
                ? steps.through({ kind: 'tool', key: request.key, sent: sentToTool(request, target.definition) }, call)
                : call();
        },
        model(request) {
            const exchange = { kind: 'model', key: request.key, sent: sentToModel(request) };
            const ask = async () => (cassette ? cassette.through(exchange, async () => askLive(request)) : askLive(request));
            return steps ? steps.through(exchange, ask) : ask();
        },
    };
}
function callWithKey({ plugin, pool }, target, { input, idempotencyKey }) {
    const drill = plugin.drill?.definition;
    const { meta, argument } = drill?.idempotency ?? { meta: 'idempotencyKey' };
    const { inputSchema } = target.definition;
    const declares = (name) => (0,json/* isObject */.Gv)(inputSchema) && (0,json/* isObject */.Gv)(inputSchema.properties) && name in inputSchema.properties;
    const takesKey = argument !== undefined && (declares(argument) || drill?.writes.some(({ tool }) => tool === target.name));
    return pool.call(target, takesKey ? { [argument]: idempotencyKey, ...input } : input, {
        meta: meta === undefined ? undefined : { [meta]: idempotencyKey },
    });
}


/***/ }),

/***/ 75785:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   O: () => (/* binding */ matchOutcome)
/* harmony export */ });
/* harmony import */ var node_util__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(57975);
/* harmony import */ var _support_bounded_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(67859);
/* harmony import */ var _support_difference_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(24007);
/* harmony import */ var _support_json_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(69406);
/* harmony import */ var _support_text_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(10079);
// The matchers of `expect` that look at how a job ended and what it answered.





const quoted = (text) => JSON.stringify((0,_support_text_js__WEBPACK_IMPORTED_MODULE_3__/* .excerpt */ .Kb)(text, 120));
async function matchOutcome(expect, outcome) {
    const text = outcome.status === 'completed' ? outcome.text : outcome.error;
    if (outcome.status !== expect.status) {
        const reason = outcome.status === 'failed'
            ? `it failed: ${(0,_support_text_js__WEBPACK_IMPORTED_MODULE_3__/* .excerpt */ .Kb)(text.trim().split('\n')[0] ?? '', 200)}`
            : 'it completed, but should have failed';
        return [
            {
                field: ['status'],
                reason,
                expected: `status ${expect.status}`,
                actual: `status ${outcome.status}: ${(0,_support_difference_js__WEBPACK_IMPORTED_MODULE_2__/* .shown */ .SP)(text)}`,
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
                actual: (0,_support_difference_js__WEBPACK_IMPORTED_MODULE_2__/* .shown */ .SP)(text),
            },
        ];
    };
    return [
        ...expect.errorContains.flatMap(lacks('error_contains')),
        ...expect.contains.flatMap(lacks('contains')),
        ...expect.notContains.flatMap((unwanted, index) => {
            if (!text.includes(unwanted))
                return [];
            const actual = (0,_support_difference_js__WEBPACK_IMPORTED_MODULE_2__/* .around */ .mC)(text, text.indexOf(unwanted));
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
        { field: ['matches', index], reason, expected: `matches ${pattern}`, actual: (0,_support_difference_js__WEBPACK_IMPORTED_MODULE_2__/* .shown */ .SP)(text) },
    ];
    try {
        return (0,_support_bounded_js__WEBPACK_IMPORTED_MODULE_1__/* .bounded */ .M)(`the pattern ${pattern}`, () => pattern.test(text))
            ? []
            : miss(`${subject} does not match ${pattern}`);
    }
    catch (error) {
        if (error instanceof _support_bounded_js__WEBPACK_IMPORTED_MODULE_1__/* .TookTooLong */ .S)
            return miss(error.message);
        throw error;
    }
}
/** Text is compared with the answer's text, less white space at its ends; data with the answer as data. */
function matchEquals(wanted, output, text) {
    if ((0,node_util__WEBPACK_IMPORTED_MODULE_0__.isDeepStrictEqual)(wanted, output) || (typeof wanted !== 'object' && String(wanted).trim() === text.trim()))
        return [];
    const [expected, actual] = (0,_support_difference_js__WEBPACK_IMPORTED_MODULE_2__/* .whereTheyDiffer */ .Kz)((0,_support_json_js__WEBPACK_IMPORTED_MODULE_4__/* .asText */ .e1)((0,_support_json_js__WEBPACK_IMPORTED_MODULE_4__/* .sortKeys */ .di)(wanted)), typeof wanted === 'string' ? text : (0,_support_json_js__WEBPACK_IMPORTED_MODULE_4__/* .asText */ .e1)((0,_support_json_js__WEBPACK_IMPORTED_MODULE_4__/* .sortKeys */ .di)(output)));
    const where = typeof wanted === 'object' ? (0,_support_difference_js__WEBPACK_IMPORTED_MODULE_2__/* .firstDifference */ .at)(wanted, output) : '';
    return [
        {
            field: ['equals'],
            reason: `the answer is not the expected one${where && `, at ${where}`}`,
            expected,
            actual,
        },
    ];
}
async function matchSchema(schema, output, text) {
    const { BadSchema, misfit } = await Promise.all(/* import() */[__webpack_require__.e(9892), __webpack_require__.e(187)]).then(__webpack_require__.bind(__webpack_require__, 50187));
    const miss = (reason) => [
        { field: ['schema'], reason, expected: `fits ${(0,_support_text_js__WEBPACK_IMPORTED_MODULE_3__/* .excerpt */ .Kb)((0,_support_json_js__WEBPACK_IMPORTED_MODULE_4__/* .asText */ .e1)(schema))}`, actual: (0,_support_difference_js__WEBPACK_IMPORTED_MODULE_2__/* .shown */ .SP)(text) },
    ];
    try {
        const reason = misfit(schema, output);
        return reason === undefined ? [] : miss(`the answer does not fit the schema: ${reason}`);
    }
    catch (error) {
        if (error instanceof BadSchema || error instanceof _support_bounded_js__WEBPACK_IMPORTED_MODULE_1__/* .TookTooLong */ .S)
            return miss(error.message);
        throw error;
    }
}


/***/ }),

/***/ 38921:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  Jx: () => (/* binding */ ENDINGS),
  uU: () => (/* binding */ TapeDeck),
  yS: () => (/* binding */ folderOf),
  Ot: () => (/* binding */ runPaths)
});

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./.build/jobs/recordings/file-names.js
var file_names = __webpack_require__(91353);
// EXTERNAL MODULE: ./.build/support/fault.js
var fault = __webpack_require__(29274);
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: ./.build/plugin/source/limits.js
var limits = __webpack_require__(22410);
// EXTERNAL MODULE: ./.build/support/errors.js
var errors = __webpack_require__(14123);
// EXTERNAL MODULE: ./.build/support/files.js
var files = __webpack_require__(29665);
// EXTERNAL MODULE: ./.build/support/json.js
var json = __webpack_require__(69406);
;// CONCATENATED MODULE: ./.build/jobs/recordings/files.js
// Cassettes and step recordings on disk.






const schemaOf = (kind) => `plugin-gate.${kind}.v1`;
/** A file that is no recording of ours. One of another program's must not be overwritten. */
class Unplayable extends fault/* Fault */.v {
    foreign;
    constructor(why, foreign = false) {
        const fix = foreign
            ? 'if oz0 recorded it, use the oz0 runtime; if a newer plugin-gate did, upgrade; or delete it and record again'
            : 'restore it from git, or record it again';
        super('recording.unreadable', why, fix);
        this.foreign = foreign;
    }
}
/** Undefined where there is no such file. */
function readRecording(file, kind) {
    if (!(0,files/* isFile */.fo)(file))
        return undefined;
    try {
        return parseRecording((0,external_node_fs_.readFileSync)(file, 'utf8'), kind);
    }
    catch (error) {
        return new Unplayable(`cannot be read (${(0,errors/* codeOf */.$N)(error)})`);
    }
}
function parseRecording(raw, kind) {
    const text = raw.replace(/^\ufeff/, '');
    if (text.trim() === '')
        return new Unplayable('is empty');
    if (!text.includes(`"${schemaOf(kind)}"`))
        return new Unplayable(`is not in the format ${schemaOf(kind)}`, true);
    if (kind === 'cassette')
        return parseCassette(text);
    const steps = (0,json/* tryJson */.MR)(text)?.steps;
    return Array.isArray(steps) && steps.every(isExchange) ? steps : new Unplayable('is damaged');
}
/** A header, then for each request a line for each thing that it sent, and a line for its answer. */
function parseCassette(text) {
    const exchanges = [];
    let sent = [];
    for (const [index, line] of text.split('\n').entries()) {
        const entry = (0,json/* tryJson */.MR)(line);
        if (line.trim() === '' || ((0,json/* isObject */.Gv)(entry) && entry.schema === schemaOf('cassette')))
            continue;
        const exchange = (0,json/* isObject */.Gv)(entry) && { key: entry.request, kind: 'model', sent, answer: entry.answer };
        if ((0,json/* isObject */.Gv)(entry) && typeof entry.sent === 'string' && !(0,limits/* isTooDeep */.f_)(entry)) {
            sent.push({ part: entry.sent, value: entry.value });
        }
        else if (isExchange(exchange)) {
            exchanges.push(exchange);
            sent = [];
        }
        else {
            return new Unplayable(`is damaged at line ${index + 1}`);
        }
    }
    return sent.length > 0 ? new Unplayable('is cut off: its last request has no answer') : exchanges;
}
function isExchange(value) {
    if (!(0,json/* isObject */.Gv)(value) || (0,limits/* isTooDeep */.f_)(value))
        return false;
    const { key, kind, sent, answer } = value;
    if (typeof key !== 'string' || !(0,json/* isObject */.Gv)(answer) || typeof answer.text !== 'string')
        return false;
    if (!Array.isArray(sent) || !sent.every((each) => (0,json/* isObject */.Gv)(each) && typeof each.part === 'string'))
        return false;
    if (kind === 'tool')
        return typeof answer.ok === 'boolean';
    const { calls, usage, thought } = answer;
    const isCall = (call) => (0,json/* isObject */.Gv)(call) && typeof call.id === 'string' && typeof call.name === 'string';
    const isUsage = usage === undefined ||
        ((0,json/* isObject */.Gv)(usage) && [usage.input, usage.output, usage.cached ?? 0].every((n) => typeof n === 'number'));
    return (kind === 'model' && Array.isArray(calls) && calls.every(isCall) && isUsage && typeof (thought ?? '') === 'string');
}
/** Writes it in one step, unless the file already holds just this. Says whether it wrote. */
function writeRecording(file, kind, exchanges) {
    const schema = schemaOf(kind);
    const lines = exchanges.flatMap(({ key, sent, answer }) => [
        ...sent.map(({ part, value }) => ({ sent: part, value })),
        { request: key, answer },
    ]);
    const text = kind === 'steps'
        ? JSON.stringify({ schema, steps: exchanges }, null, 2)
        : [{ schema }, ...lines].map((line) => JSON.stringify(line)).join('\n');
    if ((0,files/* isFile */.fo)(file) && (0,external_node_fs_.readFileSync)(file, 'utf8') === `${text}\n`)
        return false;
    (0,files/* writeAtomic */.vZ)(file, `${text}\n`);
    return true;
}

// EXTERNAL MODULE: ./.build/support/bounded.js
var bounded = __webpack_require__(67859);
// EXTERNAL MODULE: ./.build/support/difference.js
var difference = __webpack_require__(24007);
// EXTERNAL MODULE: ./.build/support/secrets.js
var secrets = __webpack_require__(60659);
// EXTERNAL MODULE: ./.build/support/text.js
var support_text = __webpack_require__(10079);
// EXTERNAL MODULE: ./.build/jobs/recordings/volatile.js
var recordings_volatile = __webpack_require__(71694);
;// CONCATENATED MODULE: ./.build/jobs/recordings/player.js







/** Answers requests from a recording, after holding each against the one that was recorded. All in portable form. */
class Player {
    /** The first thing that did not agree. */
    stale;
    #exchanges;
    #volatile;
    #used = new Set();
    /** An id that a tool made up then has another value now, and the model's recorded calls must use today's. */
    #renamed = new Map();
    constructor(exchanges, volatile) {
        this.#exchanges = new Map(exchanges.map((exchange) => [`${exchange.kind} ${exchange.key}`, exchange]));
        this.#volatile = volatile;
    }
    /** The recorded answer, also where the request differs: see `stale`. Undefined where there is none. */
    answer({ kind, key, sent }) {
        const recorded = this.#exchanges.get(`${kind} ${key}`);
        const request = kind === 'model' ? `model request ${key}` : `step ${key}`;
        if (!recorded) {
            this.stale ??= { why: `it has run out: there is no answer for ${request}` };
            return undefined;
        }
        this.#used.add(`${kind} ${key}`);
        this.stale ??= this.#compare(recorded.sent, sent, request);
        if (this.#renamed.size === 0)
            return recorded.answer;
        const values = [...this.#renamed.keys()].sort((a, b) => b.length - a.length).map(secrets/* escapeRegExp */.Nt);
        const pattern = new RegExp(`(?<![A-Za-z\\d])(?:${values.join('|')})(?![A-Za-z\\d])`, 'g');
        return (0,json/* mapStrings */.to)(recorded.answer, (text) => text.replace(pattern, (value) => this.#renamed.get(value) ?? value));
    }
    /** To be called when the job has ended. */
    finish() {
        const unused = this.#exchanges.size - this.#used.size;
        if (unused > 0)
            this.stale ??= { why: `it was used only in part: the job ended with ${(0,support_text/* count */.U9)(unused, 'recorded answer')} left` };
    }
    #compare(recorded, now, request) {
        for (let i = 0; i < Math.max(recorded.length, now.length); i++) {
            const [before, after] = [recorded[i], now[i]];
            if (before && after && before.part === after.part) {
                const detail = this.#differences((0,json/* asText */.e1)(before.value), (0,json/* asText */.e1)(after.value));
                if (detail)
                    return { why: `the ${after.part} changed, in ${request}`, detail };
                continue;
            }
            const isNew = after && !recorded.slice(i).some(({ part }) => part === after.part);
            const odd = (isNew ? after : (before ?? after));
            return {
                why: `the ${odd.part} is ${isNew ? 'new' : 'gone'}, in ${request}`,
                detail: (0,difference/* sideBySide */.Qp)({ [isNew ? 'now' : 'recorded']: (0,difference/* shown */.SP)((0,json/* asText */.e1)(odd.value)) }),
            };
        }
        return undefined;
    }
    #differences(recorded, now) {
        if (recorded === now)
            return undefined;
        try {
            const [before, after] = [(0,recordings_volatile/* mask */.d)(recorded, this.#volatile), (0,recordings_volatile/* mask */.d)(now, this.#volatile)];
            const pairs = (0,recordings_volatile/* pairVolatile */.Z)(before, after);
            for (const [old, present] of pairs ?? [])
                this.#renamed.set(old, present);
            if (pairs)
                return undefined;
            const [was, is] = (0,difference/* whereTheyDiffer */.Kz)(before.rest, after.rest);
            return (0,difference/* sideBySide */.Qp)({ recorded: was, now: is });
        }
        catch (error) {
            if (error instanceof bounded/* TookTooLong */.S)
                throw new fault/* Fault */.v('eval.case', error.message, 'simplify the pattern');
            throw error;
        }
    }
}

// EXTERNAL MODULE: ./.build/jobs/recordings/portable.js
var recordings_portable = __webpack_require__(45869);
;// CONCATENATED MODULE: ./.build/jobs/recordings/tape.js




/** One case's cassette or step recording, through one run of its job. */
class Tape {
    /** Every request of this run with its answer. */
    exchanges = [];
    #settings;
    #found;
    #player;
    /** `given` takes the place of the file's content. */
    constructor(settings, given) {
        const { file, kind, mode, volatile } = settings;
        this.#settings = settings;
        this.#found = given ?? (mode === 'live' ? undefined : readRecording(file, kind));
        this.#player = Array.isArray(this.#found) && mode !== 'record' ? new Player(this.#found, volatile) : undefined;
    }
    get exists() {
        return this.#found !== undefined;
    }
    /** Whether the mode answers from the recording alone. */
    get replays() {
        return this.#settings.mode === 'replay' || this.#settings.mode === 'lenient';
    }
    get #keeps() {
        return this.#settings.mode === 'record' || this.#settings.mode === 'mend';
    }
    /** Why this run says nothing about today's plugin, once it has ended. */
    get stale() {
        const { label, remedy } = this.#settings;
        const stale = this.#keeps ? undefined : this.#player?.stale;
        return (stale &&
            new fault/* Fault */.v('eval.stale', `${label} is stale: ${stale.why}`, `if the change is meant, run ${remedy}`, stale.detail));
    }
    /** Answers a request from the recording where the mode allows, and else through `real`. */
    async through(request, real) {
        const { mode, label, paths } = this.#settings;
        if (this.#found instanceof Unplayable && (this.#found.foreign || !this.#keeps)) {
            throw new fault/* Fault */.v(this.#found.rule, `${label} ${this.#found.message}`, this.#found.fix);
        }
        // Through JSON, as the recorded request went.
        const portable = JSON.parse(JSON.stringify((0,recordings_portable/* toPortable */.B)(request, paths())));
        const recorded = this.#player?.answer(portable);
        const stale = this.stale;
        if (stale && (mode === 'replay' || recorded === undefined))
            throw stale;
        const isReplayed = recorded !== undefined && !(mode === 'mend' && this.#player?.stale);
        const answer = isReplayed ? (0,recordings_portable/* fromPortable */.w)(recorded, paths()) : await real();
        this.exchanges.push({ ...portable, answer: isReplayed ? recorded : (0,recordings_portable/* toPortable */.B)(answer, paths()) });
        return answer;
    }
    /** To be called when the job has run to its end. */
    finish() {
        this.#player?.finish();
    }
    /** Keeps this run where the mode says so, and gives the file if it was written. */
    save() {
        const { file, kind } = this.#settings;
        const isCurrent = this.#player !== undefined && !this.#player.stale;
        const isForeign = this.#found instanceof Unplayable && this.#found.foreign;
        if (!this.#keeps || isCurrent || isForeign || (this.exchanges.length === 0 && !this.exists))
            return undefined;
        return writeRecording(file, kind, this.exchanges) ? file : undefined;
    }
}

;// CONCATENATED MODULE: ./.build/checks/evals/tapes.js





const ENDINGS = { cassette: '.jsonl', steps: '.json' };
const folderOf = (plan, kind) => kind === 'cassette' ? plan.cassetteDir : plan.stepsDir;
function runPaths({ plugin, pool, fake }) {
    const homes = pool.servers.flatMap(({ spec, host }) => (host ? [[`home of ${spec.id}`, host.home]] : []));
    return {
        'plugin folder': plugin.dir,
        repository: plugin.root,
        ...Object.fromEntries(homes),
        ...(fake && { fake: fake.url }),
    };
}
/** Chooses, for the cases of one eval, what is replayed and what is recorded. */
class TapeDeck {
    #bench;
    #evalName;
    #definition;
    #fileNames;
    constructor(bench, evalName, definition) {
        this.#bench = bench;
        this.#evalName = evalName;
        this.#definition = definition;
        this.#fileNames = (0,file_names/* fileNamesOf */.S)(definition.cases.map(({ name }) => name));
    }
    command(flag) {
        return `${this.#bench.recordings.testCommand} --eval ${(0,support_text/* shellWord */.r7)(this.#evalName)} ${flag}`;
    }
    /** `recordSteps` records a flow's steps again, whatever the flags say. */
    open(caseName, recordSteps = this.#bench.recordings.recordSteps) {
        const { mode } = this.#bench.recordings;
        const { kind } = this.#definition.target;
        if (kind === 'tool')
            return {};
        const hasSteps = kind === 'flow' && (0,files/* isFile */.fo)(this.#file('steps', caseName));
        if (kind === 'agent' || !(recordSteps || (hasSteps && mode !== 'live')))
            return { cassette: this.#tape('cassette', caseName, mode) };
        if (!recordSteps && mode !== 'record')
            return { steps: this.#tape('steps', caseName, mode === 'mend' ? 'replay' : mode) };
        // The steps hold the agents' answers too, so a cassette is kept up but not begun.
        const forReal = mode === 'record' || mode === 'live' ? mode : (0,files/* isFile */.fo)(this.#file('cassette', caseName)) ? 'mend' : 'live';
        return { steps: this.#tape('steps', caseName, 'record'), cassette: this.#tape('cassette', caseName, forReal) };
    }
    /** Replays the model's answers of an earlier run of the case, with its tools run for real. */
    again(caseName, exchanges) {
        return { cassette: this.#tape('cassette', caseName, 'replay', exchanges) };
    }
    #file(kind, caseName) {
        return (0,external_node_path_.join)(folderOf(this.#bench.recordings, kind), this.#evalName, `${this.#fileNames.get(caseName)}${ENDINGS[kind]}`);
    }
    #tape(kind, caseName, mode, given) {
        const file = this.#file(kind, caseName);
        const label = `its recording ${(0,files/* relativePath */.iZ)(this.#bench.plugin.dir, file)}`;
        const remedy = this.command(kind === 'steps' ? '--record-steps' : '--record-stale');
        return new Tape({ file, label, kind, mode, volatile: this.#definition.volatile, paths: () => runPaths(this.#bench), remedy }, given);
    }
}


/***/ }),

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

/***/ 20799:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  t: () => (/* binding */ watchersOf)
});

// EXTERNAL MODULE: ./.build/checks/sessions/anchors.js + 1 modules
var sessions_anchors = __webpack_require__(11993);
// EXTERNAL MODULE: ./.build/checks/sessions/writes.js
var writes = __webpack_require__(96280);
// EXTERNAL MODULE: external "node:util"
var external_node_util_ = __webpack_require__(57975);
// EXTERNAL MODULE: ./.build/support/json.js
var json = __webpack_require__(69406);
// EXTERNAL MODULE: ./.build/support/names.js
var names = __webpack_require__(93934);
// EXTERNAL MODULE: ./.build/support/text.js
var support_text = __webpack_require__(10079);
;// CONCATENATED MODULE: ./.build/checks/evals/calls.js
// The matchers of `expect.calls` that go by names and arguments.




const MOST_SHOWN = 12;
const MOST_WAITING = 1000;
/** A call that was blocked was not made: only `succeeded: false` sees it. */
class CallWatcher {
    #expected;
    #included = new Set();
    #forbidden = new Map();
    #tallies;
    #first = [];
    #total = 0;
    #inOrder = 0;
    constructor(expected) {
        this.#expected = expected;
        this.#tallies = expected.with.map((wanted) => ({ wanted, matched: 0, waiting: new Set(), seen: [] }));
    }
    see(event) {
        if (event.type === 'call')
            this.#seeCall(event);
        if (event.type !== 'result')
            return;
        for (const tally of this.#tallies) {
            if (tally.waiting.delete(event.id) && tally.wanted.succeeded === event.ok)
                tally.matched++;
            const shown = tally.seen.find(({ id }) => id === event.id);
            if (shown && !event.ok)
                shown.text += ' (failed)';
        }
    }
    misses() {
        const { include, never, order } = this.#expected;
        const more = this.#total - this.#first.length;
        const actual = this.#total === 0 ? 'no calls' : `${this.#first.join(', ')}${more > 0 ? ` and ${(0,support_text/* count */.U9)(more, 'more call')}` : ''}`;
        const outOfOrder = order[this.#inOrder];
        const after = this.#inOrder > 0 ? ` after ${order[this.#inOrder - 1]}` : '';
        return [
            ...include.flatMap((name, i) => this.#included.has(name)
                ? []
                : { field: ['calls', 'include', i], reason: `${name} was not called`, expected: `a call of ${name}`, actual }),
            ...never.flatMap((name, i) => {
                const call = this.#forbidden.get(name);
                return call
                    ? {
                        field: ['calls', 'never', i],
                        reason: `${call.name} was called`,
                        expected: `no call of ${name}`,
                        actual: show(call),
                        call: call.id,
                    }
                    : [];
            }),
            ...(outOfOrder === undefined
                ? []
                : [
                    {
                        field: ['calls', 'order'],
                        reason: `${outOfOrder} was not called${after}`,
                        expected: order.join(', then '),
                        actual,
                    },
                ]),
            ...this.#tallies.flatMap((tally, i) => tallyMiss(tally, i, actual)),
        ];
    }
    #seeCall(call) {
        const { include, never, order } = this.#expected;
        const is = (pattern) => pattern !== undefined && (0,names/* matchesCall */.CV)(pattern, call.name);
        if (this.#total++ < MOST_SHOWN)
            this.#first.push(call.blocked ? `${call.name} (blocked)` : call.name);
        for (const tally of this.#tallies.filter(({ wanted }) => is(wanted.tool))) {
            const { succeeded } = tally.wanted;
            if (tally.seen.length < MOST_SHOWN)
                tally.seen.push({ id: call.id, text: show(call) });
            if (!hasArguments(tally.wanted, call.input))
                continue;
            if (succeeded === undefined)
                tally.matched += Number(!call.blocked);
            else
                tally.waiting.add(call.id);
            // In a format that keeps no results, every call would wait for ever.
            if (tally.waiting.size > MOST_WAITING)
                tally.waiting.delete(tally.waiting.values().next().value ?? '');
        }
        if (call.blocked)
            return;
        for (const name of include.filter(is))
            this.#included.add(name);
        for (const name of never.filter(is))
            if (!this.#forbidden.has(name))
                this.#forbidden.set(name, call);
        if (is(order[this.#inOrder]))
            this.#inOrder++;
    }
}
const show = ({ name, input, blocked }) => `${name} ${(0,support_text/* excerpt */.Kb)((0,json/* asText */.e1)(input), 200)}${blocked ? ' (blocked)' : ''}`;
function hasArguments({ args = {}, argsContain }, input) {
    const given = (0,json/* isObject */.Gv)(input) ? input : {};
    return (holdsAll(given, args) &&
        Object.entries(argsContain).every(([name, text]) => given[name] !== undefined && (0,json/* asText */.e1)(given[name]).includes(text)));
}
/** Mappings may have more keys, at any depth. Lists and scalars are equal. */
function holdsAll(actual, wanted) {
    if (!(0,json/* isObject */.Gv)(wanted) || !(0,json/* isObject */.Gv)(actual))
        return (0,external_node_util_.isDeepStrictEqual)(actual, wanted);
    return Object.entries(wanted).every(([key, value]) => holdsAll(actual[key], value));
}
function tallyMiss({ wanted, matched, seen }, index, allCalls) {
    if (wanted.count === undefined ? matched > 0 : matched === wanted.count)
        return [];
    const conditions = [
        wanted.args && `with ${(0,json/* asText */.e1)(wanted.args)}`,
        ...Object.entries(wanted.argsContain).map(([name, text]) => `with ${JSON.stringify(text)} in ${name}`),
        wanted.succeeded !== undefined && `that ${wanted.succeeded ? 'succeeded' : 'failed'}`,
    ];
    const what = (0,support_text/* excerpt */.Kb)([`of ${wanted.tool}`, ...conditions.filter(Boolean)].join(' '));
    const reason = wanted.count === undefined
        ? `there was no call ${what}`
        : `there ${matched === 1 ? 'was' : 'were'} ${(0,support_text/* count */.U9)(matched, 'call')} ${what}, not ${wanted.count}`;
    const expected = `${wanted.count === undefined ? 'a call' : (0,support_text/* count */.U9)(wanted.count, 'call')} ${what}`;
    return [
        {
            field: ['calls', 'with', index],
            reason,
            expected,
            actual: seen.map(({ text }) => text).join('\n') || allCalls,
            call: seen[0]?.id,
        },
    ];
}

;// CONCATENATED MODULE: ./.build/checks/evals/tokens.js

/** `max_tokens`: the input and output of every model request, together. */
class TokenWatcher {
    #ceiling;
    #used;
    constructor(ceiling) {
        this.#ceiling = ceiling;
    }
    see(event) {
        if (event.type === 'turn' && event.usage)
            this.#used = (this.#used ?? 0) + event.usage.input + event.usage.output;
    }
    misses() {
        const base = { field: ['max_tokens'], expected: `at most ${(0,support_text/* count */.U9)(this.#ceiling, 'token')}` };
        if (this.#used === undefined)
            return [
                {
                    ...base,
                    reason: 'it has no token usage to hold against max_tokens',
                    actual: 'no usage',
                    fix: 'remove max_tokens, or use a recording that keeps usage',
                },
            ];
        return this.#used <= this.#ceiling
            ? []
            : [
                {
                    ...base,
                    reason: `it used ${(0,support_text/* count */.U9)(this.#used, 'token')}, more than ${(0,support_text/* thousands */.oh)(this.#ceiling)}`,
                    actual: (0,support_text/* count */.U9)(this.#used, 'token'),
                },
            ];
    }
}

;// CONCATENATED MODULE: ./.build/checks/evals/watchers.js




/** The matchers of an `expect` that look at events. A job and a recorded session get the same. */
function watchersOf({ calls, maxTokens }) {
    return [
        new CallWatcher(calls),
        ...(calls.writes.length > 0 ? [new writes/* WriteWatcher */.E(calls.writes)] : []),
        ...(calls.anchored ? [new sessions_anchors/* AnchorWatcher */.A(calls.anchored)] : []),
        ...(maxTokens === undefined ? [] : [new TokenWatcher(maxTokens)]),
    ];
}


/***/ }),

/***/ 11993:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  A: () => (/* binding */ AnchorWatcher)
});

// EXTERNAL MODULE: ./.build/support/difference.js
var difference = __webpack_require__(24007);
// EXTERNAL MODULE: ./.build/support/json.js
var json = __webpack_require__(69406);
// EXTERNAL MODULE: ./.build/checks/sessions/edits.js
var edits = __webpack_require__(77639);
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./.build/support/cleanup.js
var cleanup = __webpack_require__(61738);
;// CONCATENATED MODULE: ./.build/checks/sessions/seen-text.js



const BLOCK = 1024 * 1024;
const withoutSpace = (text) => text.replace(/\s+/g, '');
/** All the text that a session has seen, less its white space. Only the newest part is in memory. */
class SeenText {
    #recent = Buffer.allocUnsafe(BLOCK);
    #recentSize = 0;
    #spill;
    add(text) {
        // The NUL keeps a quote from matching across two texts.
        const bytes = Buffer.from(`${withoutSpace(text)}\0`);
        if (this.#recentSize + bytes.length > BLOCK) {
            this.#write(this.#recent.subarray(0, this.#recentSize));
            this.#recentSize = 0;
        }
        if (bytes.length > BLOCK)
            this.#write(bytes);
        else
            this.#recentSize += bytes.copy(this.#recent, this.#recentSize);
    }
    /** Looks from the newest text back, since an edit mostly quotes what was just read. */
    has(quote) {
        const wanted = Buffer.from(withoutSpace(quote));
        if (this.#recent.subarray(0, this.#recentSize).lastIndexOf(wanted) >= 0)
            return true;
        if (!this.#spill)
            return false;
        const window = Buffer.allocUnsafe(BLOCK + wanted.length);
        for (let end = this.#spill.size; end > 0; end -= BLOCK) {
            const read = (0,external_node_fs_.readSync)(this.#spill.fd, window, 0, window.length, Math.max(0, end - BLOCK));
            if (window.subarray(0, read).includes(wanted))
                return true;
        }
        return false;
    }
    close() {
        if (this.#spill)
            (0,external_node_fs_.closeSync)(this.#spill.fd);
        this.#spill?.remove();
        this.#spill = undefined;
    }
    #write(bytes) {
        if (!this.#spill) {
            const { path, remove } = (0,cleanup/* scratchDir */.G)();
            this.#spill = { fd: (0,external_node_fs_.openSync)((0,external_node_path_.join)(path, 'seen'), 'w+'), size: 0, remove };
        }
        this.#spill.size += (0,external_node_fs_.writeSync)(this.#spill.fd, bytes, 0, bytes.length, this.#spill.size);
    }
}

;// CONCATENATED MODULE: ./.build/checks/sessions/anchors.js




/** What reading tools put before each line: `  12→`, `12\t` or `12|`. */
const LINE_NUMBER = /^ *\d+(→|\t|\|)/gm;
/** Calls that are never answered must not pile up. */
const MOST_PENDING = 200;
/** `calls.anchored`: each quote is in an earlier answer of a tool, in what the session wrote, or in a named file. */
class AnchorWatcher {
    quotes = 0;
    #args;
    #seen = new SeenText();
    /** The texts of edits whose results are still to come. */
    #pending = new Map();
    #hasResults = false;
    #miss;
    constructor({ sources, args }) {
        this.#args = args;
        for (const text of sources)
            this.#seen.add(text);
    }
    see(event) {
        if (this.#miss)
            return;
        if (event.type === 'call')
            this.#seeCall(event);
        if (event.type !== 'result')
            return;
        this.#hasResults = true;
        // An edit's own answer may repeat its quote, so what it wrote is taken in its place.
        const texts = this.#pending.get(event.id) ?? [event.text.replace(LINE_NUMBER, '')];
        this.#pending.delete(event.id);
        for (const text of event.ok ? texts : [])
            this.#seen.add(text);
    }
    misses() {
        this.#seen.close();
        if (!this.#miss)
            return [];
        const fix = this.#hasResults
            ? undefined
            : 'if this format keeps no results, name the files that were read: anchored: [FILE]';
        return [{ ...this.#miss, fix }];
    }
    #seeCall(call) {
        const edit = (0,edits/* editOf */._0)(call);
        const named = this.#args
            .map((name) => (0,json/* isObject */.Gv)(call.input) && call.input[name])
            .filter((value) => typeof value === 'string');
        if (edit)
            this.#pending.set(call.id, edit.texts);
        if (this.#pending.size > MOST_PENDING)
            this.#pending.delete(this.#pending.keys().next().value ?? '');
        const quotes = [...(edit?.quotes ?? []), ...named];
        this.quotes += quotes.length;
        // A later part of one edit may quote what an earlier part wrote.
        const ownText = (index) => (index < (edit?.quotes.length ?? 0) ? (edit?.texts.slice(0, index) ?? []) : []);
        const loose = quotes.find((quote, index) => !this.#seen.has(quote) && !ownText(index).some((text) => text.includes(quote)));
        if (loose === undefined)
            return;
        const reason = `${call.name}${edit?.paths[0] ? ` of ${edit.paths[0]}` : ''} quotes text that was not read before it`;
        this.#miss = {
            field: ['calls', 'anchored'],
            reason,
            expected: 'a quote of an earlier read',
            actual: (0,difference/* shown */.SP)(loose),
            call: call.id,
        };
    }
}


/***/ }),

/***/ 77639:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   AZ: () => (/* binding */ endsWithPath),
/* harmony export */   OD: () => (/* binding */ segmentsOf),
/* harmony export */   _0: () => (/* binding */ editOf)
/* harmony export */ });
/* harmony import */ var _support_json_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(69406);
// What a call does to files, by the names that coding agents and file servers give their tools.

const EDITORS = /(^|__|\.)(write|edit|multi_?edit|notebook_?edit|str_?replace(_based_edit_tool|_editor)?|search_replace|(write|edit|create|update)_file|apply_?patch|file_change)$/i;
const PATHS = ['file_path', 'path', 'notebook_path', 'target_file', 'filePath'];
const QUOTED = ['old_string', 'old_str', 'oldText'];
const WRITTEN = ['content', 'contents', 'new_string', 'new_str', 'newText', 'file_text', 'new_source'];
const objectsIn = (value) => (Array.isArray(value) ? value.filter(_support_json_js__WEBPACK_IMPORTED_MODULE_0__/* .isObject */ .Gv) : []);
const textsAt = (holders, keys) => holders.flatMap((holder) => keys.map((key) => holder[key])).filter((value) => typeof value === 'string');
/** Undefined for a call that edits no file. */
function editOf({ name, input }) {
    const args = (0,_support_json_js__WEBPACK_IMPORTED_MODULE_0__/* .isObject */ .Gv)(input) ? input : { input };
    if (!EDITORS.test(name) || args.command === 'view')
        return undefined;
    const holders = [args, ...objectsIn(args.edits), ...objectsIn(args.changes).filter(({ kind }) => kind !== 'delete')];
    const patch = textsAt([args], ['input', 'patch']).find((text) => text.includes('*** Begin Patch')) ?? '';
    const hunks = patch.split(/^(?:@@|\*\*\* ).*$/m);
    const side = (marks) => hunks.map((hunk) => hunk
        .split('\n')
        .filter((line) => line && marks.includes(line.charAt(0)))
        .map((line) => line.slice(1))
        .join('\n'));
    return {
        paths: [
            ...textsAt(holders, PATHS),
            ...Array.from(patch.matchAll(/^\*\*\* (?:Add File|Update File|Move to): (.+)$/gm), ([, path = '']) => path.trim()),
        ],
        quotes: [...textsAt(holders, QUOTED), ...side(' -')].filter((text) => text.trim()),
        texts: [...textsAt(holders, WRITTEN), ...side(' +')].filter((text) => text.trim()),
    };
}
const segmentsOf = (path) => path.split(/[\\/]/).filter((segment) => segment && segment !== '.');
/** By whole segments: `a.py` is the end of `src/a.py`, and not of `data.py`. */
function endsWithPath(path, end) {
    const [all, last] = [segmentsOf(path), segmentsOf(end)];
    return last.length > 0 && all.slice(-last.length).join('/') === last.join('/');
}


/***/ }),

/***/ 96280:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   E: () => (/* binding */ WriteWatcher)
/* harmony export */ });
/* harmony import */ var _support_text_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(10079);
/* harmony import */ var _edits_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(77639);


const MOST_KEPT = 20;
/** `calls.writes`. A write counts unless its result says that it failed: some formats keep no results. */
class WriteWatcher {
    #wanted;
    #written = new Set();
    constructor(paths) {
        this.#wanted = paths.map((path) => ({ path, pending: new Set(), made: false }));
    }
    see(event) {
        if (event.type === 'result') {
            for (const wanted of this.#wanted)
                if (wanted.pending.delete(event.id) && event.ok)
                    wanted.made = true;
        }
        if (event.type !== 'call' || event.blocked)
            return;
        for (const path of (0,_edits_js__WEBPACK_IMPORTED_MODULE_1__/* .editOf */ ._0)(event)?.paths ?? []) {
            if (this.#written.size < MOST_KEPT)
                this.#written.add(path);
            for (const wanted of this.#wanted)
                if (!wanted.made && wanted.pending.size < MOST_KEPT && (0,_edits_js__WEBPACK_IMPORTED_MODULE_1__/* .endsWithPath */ .AZ)(path, wanted.path))
                    wanted.pending.add(event.id);
        }
    }
    misses() {
        const actual = this.#written.size > 0 ? `attempts to write ${(0,_support_text_js__WEBPACK_IMPORTED_MODULE_0__/* .listSome */ .XT)([...this.#written])}` : 'no writes';
        return this.#wanted.flatMap(({ path, pending, made }, index) => made || pending.size > 0
            ? []
            : {
                field: ['calls', 'writes', index],
                reason: `${path} was not written`,
                expected: `a write of ${path}`,
                actual,
            });
    }
}


/***/ }),

/***/ 72214:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  runLiveStages: () => (/* binding */ runLiveStages)
});

// EXTERNAL MODULE: ./.build/jobs/models/live.js
var live = __webpack_require__(41454);
// EXTERNAL MODULE: ./.build/report/problem.js
var problem = __webpack_require__(88482);
// EXTERNAL MODULE: ./.build/servers/pool.js + 1 modules
var servers_pool = __webpack_require__(88222);
// EXTERNAL MODULE: ./.build/support/fault.js
var fault = __webpack_require__(29274);
// EXTERNAL MODULE: ./.build/gate/plugin-run.js
var plugin_run = __webpack_require__(269);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./.build/support/files.js
var files = __webpack_require__(29665);
// EXTERNAL MODULE: ./.build/support/text.js
var support_text = __webpack_require__(10079);
;// CONCATENATED MODULE: ./.build/gate/recording-plan.js



function recordingPlan({ plugin, options, command, cwd }) {
    const isLowered = (plugin.settings.rules['eval.stale'] ?? 'error') !== 'error';
    const dir = (0,files/* relativePath */.iZ)(cwd, plugin.dir);
    const words = [
        'plugin-gate',
        'test',
        ...(dir === '.' ? [] : [dir]),
        ...(options.cassettes ? ['--cassettes', options.cassettes] : []),
    ];
    const session = options.sessionTrace ?? process.env.SESSION_TRACE;
    return {
        mode: options.record
            ? 'record'
            : options.recordStale
                ? 'mend'
                : options.live
                    ? 'live'
                    : isLowered
                        ? 'lenient'
                        : 'replay',
        recordSteps: options.recordSteps ?? false,
        liveIfUnrecorded: command === 'test',
        cassetteDir: options.cassettes ? (0,external_node_path_.resolve)(cwd, options.cassettes) : (0,external_node_path_.join)(plugin.dir, 'evals/cassettes'),
        stepsDir: (0,external_node_path_.join)(plugin.dir, 'evals/steps'),
        sessionTrace: session ? (0,external_node_path_.resolve)(cwd, session) : undefined,
        testCommand: words.map(support_text/* shellWord */.r7).join(' '),
    };
}

// EXTERNAL MODULE: ./.build/gate/stages/coverage.js + 3 modules
var coverage = __webpack_require__(20311);
// EXTERNAL MODULE: ./.build/jobs/recordings/file-names.js
var file_names = __webpack_require__(91353);
// EXTERNAL MODULE: ./.build/plugin/source/read.js + 1 modules
var read = __webpack_require__(12331);
// EXTERNAL MODULE: ./.build/checks/evals/tapes.js + 3 modules
var tapes = __webpack_require__(38921);
;// CONCATENATED MODULE: ./.build/checks/evals/orphans.js






/** Recordings that no case would ever replay. */
function orphanedRecordings({ evals }, plan) {
    return ['cassette', 'steps'].flatMap((kind) => (0,read/* namesIn */.wX)((0,tapes/* folderOf */.yS)(plan, kind)).flatMap((evalName) => {
        const owner = evals.find(({ name }) => name === evalName);
        // An eval with a mistake in it may well have these cases.
        if (owner && !owner.definition)
            return [];
        const names = (0,file_names/* fileNamesOf */.S)(owner?.definition?.cases.map(({ name }) => name) ?? []);
        const expected = new Set([...names.values()].map((name) => name + tapes/* ENDINGS */.Jx[kind]));
        const dir = (0,external_node_path_.join)((0,tapes/* folderOf */.yS)(plan, kind), evalName);
        const present = (0,read/* namesIn */.wX)(dir).filter((name) => name.endsWith(tapes/* ENDINGS */.Jx[kind]));
        const unrecorded = [...expected].filter((name) => !present.includes(name));
        return present
            .filter((name) => !expected.has(name))
            .map((name) => {
            const renamed = (0,support_text/* nearest */.pA)(name, unrecorded);
            return {
                rule: 'recording.orphan',
                at: (0,problem/* startOf */.G)((0,external_node_path_.join)(dir, name)),
                message: owner
                    ? `no case of eval ${evalName} has this recording`
                    : `this recording is for an eval ${evalName}, which does not exist`,
                fix: renamed
                    ? `rename it to ${renamed} if its case was renamed, or delete it`
                    : 'delete it, or bring its case back',
            };
        });
    }));
}

// EXTERNAL MODULE: ./.build/checks/evals/case.js
var evals_case = __webpack_require__(80380);
// EXTERNAL MODULE: ./.build/checks/evals/verdict.js
var verdict = __webpack_require__(87243);
;// CONCATENATED MODULE: ./.build/checks/evals/run.js




/** `picked` gives the positions of the cases to run, where that is not all of them. */
async function runEval(bench, { name, file, definition }, observers, picked) {
    const base = { name, file: (0,files/* relativePath */.iZ)(bench.plugin.root, file) };
    if (!definition)
        return { report: { ...base, threshold: 1, passed: 0, total: 0, ok: false, cases: [] }, problems: [], written: [] };
    const { threshold, target, spot } = definition;
    const declared = picked?.flatMap((index) => definition.cases[index] ?? []) ?? definition.cases;
    const obstacle = bench.references.obstacle(target);
    if (obstacle) {
        const cases = declared.map((one) => ({ name: one.name, status: 'failed', reason: obstacle, durationMs: 0 }));
        const fix = 'mend that first: it has a finding of its own';
        const problem = {
            rule: 'eval.blocked',
            at: spot.at(target.kind).place,
            message: `eval ${name} cannot run: ${obstacle}`,
            fix,
        };
        return {
            report: { ...base, threshold, passed: 0, total: cases.length, ok: false, cases },
            problems: [problem],
            written: [],
        };
    }
    const suite = { name, definition: { ...definition, cases: declared }, deck: new tapes/* TapeDeck */.uU(bench, name, definition) };
    const [written, notes, failures, cases] = [[], [], [], []];
    const runs = target.kind === 'trace'
        ? (await Promise.all(/* import() */[__webpack_require__.e(5943), __webpack_require__.e(3431)]).then(__webpack_require__.bind(__webpack_require__, 43431))).checkSessions(bench, suite, notes)
        : runJobs(bench, suite, observers, written);
    let started = performance.now();
    for await (const run of runs) {
        const { problem, ...report } = (0,verdict/* grade */.on)(name, run.one, run.misses, run.halt, bench.recordings.mode === 'lenient');
        cases.push({ ...report, durationMs: Math.round(performance.now() - started) });
        if (problem)
            failures.push(problem);
        for (const observer of observers)
            await observer.after(run);
        started = performance.now();
    }
    const passed = cases.filter(({ status }) => status === 'passed').length;
    const ok = (0,verdict/* meetsThreshold */.M0)(cases, threshold, definition.cases.length - declared.length);
    const tolerated = (problem) => problem.rule === 'eval.case' ? { ...problem, severity: 'warning' } : problem;
    const report = {
        ...base,
        threshold,
        passed,
        total: cases.length,
        ok,
        cases,
        ...(target.kind === 'trace' && { recording: true }),
    };
    const problems = ok ? failures.map(tolerated) : [(0,verdict/* belowThreshold */.Vm)(report, spot.at('threshold').place), ...failures];
    return { report, problems: [...problems, ...notes], written };
}
async function* runJobs(bench, suite, observers, written) {
    const { isolate, cases } = suite.definition;
    for (const [index, one] of cases.entries()) {
        bench.progress.working(`${bench.plugin.name}: eval ${suite.name}, case ${index + 1} of ${cases.length}`);
        if (isolate === 'case' || (isolate === 'eval' && index === 0)) {
            await bench.pool.renew();
            for (const observer of observers)
                observer.renewed?.();
        }
        const begin = async () => {
            await bench.fake?.reset();
            for (const observer of observers)
                await observer.before?.();
            return (0,evals_case/* play */.ZH)(bench, suite, one, written);
        };
        const result = await begin().catch(evals_case/* notRun */.nE);
        yield { ...result, suite, one, misses: await (0,evals_case/* missesOf */.Kg)(one, result) };
    }
}

// EXTERNAL MODULE: ./.build/report/steps.js
var report_steps = __webpack_require__(90538);
;// CONCATENATED MODULE: ./.build/gate/stages/evals.js





/** Under `--drill-only` the cases run all the same, since the drill needs their answers, but are not graded. */
async function runEvals(run, bench, observers) {
    const { plugin, options, problems, sections } = run;
    const chosen = plugin.evals.filter(({ name }) => options.eval === undefined || name === options.eval);
    sections.evals = [];
    if (options.drillOnly)
        (0,plugin_run/* skip */.iv)(run, 'evals', 'only the drill was asked for');
    else if (chosen.length === 0)
        (0,plugin_run/* skip */.iv)(run, 'evals', plugin.evals.length === 0 ? 'it has no evals' : `it has no eval ${options.eval}`);
    if (options.drillOnly && !bench.fake)
        return;
    for (const each of chosen.filter(({ name }) => run.share?.evals.has(name) ?? true)) {
        const endings = [];
        const result = await runEval(bench, each, [...observers, witness(run, bench, endings)], run.share?.evals.get(each.name));
        for (const [index, one] of result.report.cases.entries())
            one.lastSteps = endings[index];
        run.written.push(...result.written);
        if (options.drillOnly)
            continue;
        sections.evals.push(result.report);
        // A target that does not exist is already reported, at the same line.
        const isReported = problems.some(({ rule, at }) => rule === 'eval.target' && at.file === each.file);
        for (const problem of isReported ? [] : result.problems)
            problems.push(problem);
    }
    if (options.eval === undefined)
        problems.push(...orphanedRecordings(plugin, bench.recordings));
}
/** Keeps what shows why a case failed: its trace, and in `endings` its last steps. */
function witness({ plugin, traces }, bench, endings) {
    return {
        async after(run) {
            const { suite, one, misses, halt, trace } = run;
            const { status } = (0,verdict/* grade */.on)(suite.name, one, misses, halt, bench.recordings.mode === 'lenient');
            const atFault = misses.map(({ call }) => call);
            const steps = status === 'failed' ? (0,report_steps/* lastSteps */.Y)(trace, atFault) : [];
            endings.push(steps.length > 0 ? steps : undefined);
            await traces?.keep(plugin.name, run, status);
        },
    };
}

// EXTERNAL MODULE: ./.build/gate/stages/lint.js
var lint = __webpack_require__(76117);
// EXTERNAL MODULE: ./.build/gate/stages/listing.js + 3 modules
var listing = __webpack_require__(8368);
// EXTERNAL MODULE: ./.build/gate/stages/probe.js + 1 modules
var probe = __webpack_require__(18282);
;// CONCATENATED MODULE: ./.build/gate/live-stages.js











async function runLiveStages(run, used) {
    const { plugin, options, progress } = run;
    const pool = new servers_pool/* ServerPool */.K(run.toolchain, options.kotoba?.[0]);
    const drill = plugin.drill?.definition;
    const fake = run.withheld
        ? undefined
        : drill && (await (await __webpack_require__.e(/* import() */ 3511).then(__webpack_require__.bind(__webpack_require__, 63511))).Fake.create(drill, plugin));
    try {
        const isFakeUp = fake !== undefined && (await startFake(run, fake));
        for (const each of [...used.plugins, plugin]) {
            if (run.withheld)
                pool.withhold(each, run.withheld);
            else
                await pool.add(each, fake?.serverEnvironment);
        }
        const bench = {
            ...(0,listing/* measureListing */.Z)(run, pool, used),
            plugin,
            pool,
            progress,
            fake: isFakeUp ? fake : undefined,
            models: new live/* LiveModels */.T({ anthropic: options.llmAnthropicUrl, openai: options.llmOpenaiUrl }),
            recordings: recordingPlan(run),
        };
        await (0,lint/* runLint */.n)(run, bench.catalog);
        await exercise(run, bench);
    }
    finally {
        await pool.stop();
        fake?.stop();
    }
    for (const problem of pool.problems)
        run.problems.push(raiseSkip(problem, plugin));
}
async function startFake({ plugin, problems, toolchain }, fake) {
    try {
        await fake.start(toolchain);
        return true;
    }
    catch (error) {
        problems.push((0,fault/* asFault */.P)(error).at(plugin.drill?.definition?.spot.at('fake').place ?? plugin.at));
        return false;
    }
}
async function exercise(run, bench) {
    const { plugin, options, command } = run;
    const drill = options.drill || options.drillOnly ? await __webpack_require__.e(/* import() */ 5740).then(__webpack_require__.bind(__webpack_require__, 95740)) : undefined;
    const cases = drill?.caseDrillFor(bench);
    const seen = new Seen();
    await runEvals(run, bench, cases ? [seen, cases] : [seen]);
    const isHome = run.share?.isHome ?? true;
    if (isHome && !run.withheld && !options.drillOnly && plugin.servers.some(({ launch }) => launch.kind === 'kotoba'))
        await (await Promise.all(/* import() */[__webpack_require__.e(9892), __webpack_require__.e(6993), __webpack_require__.e(2401), __webpack_require__.e(3671), __webpack_require__.e(3748)]).then(__webpack_require__.bind(__webpack_require__, 3748))).runKotoba(run, bench.pool);
    if (options.drillOnly)
        (0,plugin_run/* skip */.iv)(run, 'probe', 'only the drill was asked for');
    else if (isHome)
        await (0,probe/* runProbe */.m)(run, bench.pool);
    const wantsCoverage = options.coverage || options.coverageOut !== undefined || plugin.settings.minCoverage !== undefined;
    if (wantsCoverage || (command === 'check' && !options.drillOnly))
        (0,coverage.measureCoverage)(run, seen);
    if (drill && run.withheld && plugin.drill)
        run.problems.push({
            rule: 'drill.fake',
            at: (0,problem/* startOf */.G)(plugin.drill.file),
            message: `the drill did not run: ${run.withheld}`,
            fix: 'run it on pull_request',
        });
    if (drill)
        await drill.runDrill(run, bench, cases);
    else if (plugin.drill)
        (0,plugin_run/* skip */.iv)(run, 'drill', 'it runs with --drill, or the input drill: true');
}
/** What coverage needs of the traces. */
class Seen {
    called = new Set();
    #decisions = new Map();
    get decisions() {
        return [...this.#decisions.values()];
    }
    after = ({ trace }) => {
        for (const event of trace.events) {
            if (event.type === 'call' && !event.blocked)
                this.called.add(event.name);
            if (event.type === 'branch')
                this.#decisions.set([event.file, event.kind, event.point, event.branch].join('\0'), event);
        }
    };
}
/** A limit that somebody set cannot be met by a server that nobody measured. */
function raiseSkip(problem, { settings, agents }) {
    const limits = [settings.toolTokens, settings.maxAmplification, ...agents.map((agent) => agent.limits.toolTokens)];
    if (problem.rule !== 'server.skipped' || limits.every((limit) => limit === undefined))
        return problem;
    return {
        ...problem,
        severity: 'error',
        message: `${problem.message}; a limit is set that it was not measured against`,
    };
}


/***/ }),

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


/***/ }),

/***/ 41454:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   E: () => (/* binding */ keyNameFor),
/* harmony export */   T: () => (/* binding */ LiveModels)
/* harmony export */ });
/* harmony import */ var _support_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(14123);
/* harmony import */ var _support_fault_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(29274);
/* harmony import */ var _support_secrets_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(60659);
/* harmony import */ var _support_text_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(10079);




const VENDORS = {
    anthropic: { keyName: 'ANTHROPIC_API_KEY', url: 'https://api.anthropic.com', load: () => Promise.all(/* import() */[__webpack_require__.e(9959), __webpack_require__.e(2874)]).then(__webpack_require__.bind(__webpack_require__, 72874)) },
    openai: { keyName: 'OPENAI_API_KEY', url: 'https://api.openai.com', load: () => Promise.all(/* import() */[__webpack_require__.e(3674), __webpack_require__.e(2662)]).then(__webpack_require__.bind(__webpack_require__, 92662)) },
};
const vendorOf = (model) => (model.startsWith('openai:') ? 'openai' : 'anthropic');
const keyNameFor = (model) => VENDORS[vendorOf(model)].keyName;
/** Calls real models. A vendor's SDK is loaded with the first request to it. */
class LiveModels {
    #urls;
    #vendors = new Map();
    constructor(urls) {
        this.#urls = urls;
    }
    async ask(request) {
        const name = vendorOf(request.model);
        const { keyName, url, load } = VENDORS[name];
        const apiKey = process.env[keyName];
        if (!apiKey)
            throw new _support_fault_js__WEBPACK_IMPORTED_MODULE_1__/* .Fault */ .v('model.key', `calling ${request.model} needs ${keyName}, which is not set`, `set ${keyName}`);
        if (!this.#vendors.has(name)) {
            (0,_support_secrets_js__WEBPACK_IMPORTED_MODULE_2__/* .keepSecret */ .gz)(apiKey);
            this.#vendors.set(name, (await load()).connect({ apiKey, url: this.#urls[name] ?? url }));
        }
        const vendor = this.#vendors.get(name);
        const { cutOff, ...answer } = await vendor(request, request.model.slice(name.length + 1)).catch((error) => {
            throw apiFault(request.model, keyName, error);
        });
        if (!cutOff)
            return answer;
        const fix = 'raise limits.max_output_tokens of the agent, or ask for a shorter answer';
        throw new _support_fault_js__WEBPACK_IMPORTED_MODULE_1__/* .Fault */ .v('model.error', `the answer of ${request.model} was cut off at its length limit`, fix, answer.text ? `it began:\n${(0,_support_text_js__WEBPACK_IMPORTED_MODULE_3__/* .excerpt */ .Kb)(answer.text)}` : undefined);
    }
}
function apiFault(model, keyName, error) {
    const status = error.status;
    const fixes = {
        400: "correct what the API names; plugin-gate lint checks tool definitions against the vendor's rules",
        401: `check ${keyName}`,
        403: `check what ${keyName} may use`,
        404: "check the model's name and the API's address",
        429: 'wait, or raise the rate limit of the key, and run it again',
    };
    const fix = fixes[status ?? 0] ?? "check the API's address and status, and run it again";
    return new _support_fault_js__WEBPACK_IMPORTED_MODULE_1__/* .Fault */ .v('model.error', `the request to ${model} failed: ${(0,_support_text_js__WEBPACK_IMPORTED_MODULE_3__/* .excerpt */ .Kb)((0,_support_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .messageOf */ .bD)(error))}`, fix);
}


/***/ }),

/***/ 91353:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   S: () => (/* binding */ fileNamesOf)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77598);

/** Safe on every system: no separators, no leading dot, nothing that Windows reserves. */
const PLAIN = /^(?!(con|prn|aux|nul|com\d|lpt\d)(\.|$))[a-z\d_][\w.-]{0,99}$/i;
/** The file names of an eval's cases, without their ending. No two are alike, even where case is ignored. */
function fileNamesOf(caseNames) {
    const spellings = new Map();
    for (const name of caseNames)
        spellings.set(name.toLowerCase(), (spellings.get(name.toLowerCase()) ?? 0) + 1);
    return new Map(caseNames.map((name) => {
        const isAlone = spellings.get(name.toLowerCase()) === 1 || name === name.toLowerCase();
        if (PLAIN.test(name) && isAlone)
            return [name, name];
        // No plain name has a ~, so this cannot be another case's.
        const readable = name
            .toLowerCase()
            .replace(/[^a-z\d]+/g, '-')
            .slice(0, 60)
            .replace(/^-|-$/g, '');
        return [name, `${readable || 'case'}~${(0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.createHash)('sha256').update(name).digest('hex').slice(0, 10)}`];
    }));
}


/***/ }),

/***/ 45869:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   B: () => (/* binding */ toPortable),
/* harmony export */   w: () => (/* binding */ fromPortable)
/* harmony export */ });
/* harmony import */ var _servers_variables_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(61008);
/* harmony import */ var _support_json_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(69406);
/* harmony import */ var _support_secrets_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(60659);



/** As a recording holds it: no secret, and nothing that is true only on this machine. */
function toPortable(value, paths) {
    const names = new Map();
    for (const [name, path] of Object.entries(paths).reverse()) {
        // The first name for a folder wins, and the root of a disk would match everything.
        if (path.length > 3)
            names.set(path, name).set(JSON.stringify(path).slice(1, -1), name);
    }
    const longestFirst = [...names.keys()].sort((a, b) => b.length - a.length);
    const pattern = new RegExp(`(?:${longestFirst.map(_support_secrets_js__WEBPACK_IMPORTED_MODULE_1__/* .escapeRegExp */ .Nt).join('|') || '$^'})(?![\\w-])`, 'g');
    // A replay may have a placeholder where the recording had the secret.
    return (0,_support_json_js__WEBPACK_IMPORTED_MODULE_2__/* .mapStrings */ .to)(value, (text) => (0,_support_secrets_js__WEBPACK_IMPORTED_MODULE_1__/* .redact */ .E$)(text)
        .replaceAll(_servers_variables_js__WEBPACK_IMPORTED_MODULE_0__/* .PLACEHOLDER */ .Kx, '***')
        .replace(pattern, (path) => `<${names.get(path) ?? ''}>`));
}
function fromPortable(value, paths) {
    return (0,_support_json_js__WEBPACK_IMPORTED_MODULE_2__/* .mapStrings */ .to)(value, (text) => text.replace(/<([^<>]+)>/g, (whole, name) => (Object.hasOwn(paths, name) ? (paths[name] ?? whole) : whole)));
}


/***/ }),

/***/ 71694:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Z: () => (/* binding */ pairVolatile),
/* harmony export */   d: () => (/* binding */ mask)
/* harmony export */ });
/* harmony import */ var _support_bounded_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(67859);

const ALWAYS = [
    /\b[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}\b/gi,
    /\b\d{4}-\d\d-\d\d[T ]\d\d:\d\d(:\d\d([.,]\d+)?)?(Z|[+-]\d\d:?\d\d)?/g,
    /\b(Mon|Tue|Wed|Thu|Fri|Sat|Sun),? (\d\d [A-Z][a-z]{2}|[A-Z][a-z]{2} \d\d) \d{4} \d\d:\d\d:\d\d( GMT([+-]\d{4} \([^)]*\))?)?/g,
];
/** Seconds or milliseconds since 1970, or else just a number of that length. */
const EPOCH = /(?<![\w.])[12]\d{9}(\d{3}|\.\d+)?(?!\w)/g;
const DAY = 86_400_000;
function mask(text, own) {
    const values = [];
    const take = (rest, pattern) => rest.replace(new RegExp(pattern.source, `${pattern.flags.replace('g', '')}g`), (value) => {
        if (value === '')
            return value;
        values.push(value);
        return '…';
    });
    const withoutOwn = own.length > 0 ? (0,_support_bounded_js__WEBPACK_IMPORTED_MODULE_0__/* .bounded */ .M)('a volatile pattern', () => own.reduce(take, text)) : text;
    return { rest: ALWAYS.reduce(take, withoutOwn), values };
}
/** The pairs of recorded and present values, where two texts differ in volatile values alone. */
function pairVolatile(recorded, now) {
    if (recorded.rest.replace(EPOCH, '…') !== now.rest.replace(EPOCH, '…'))
        return undefined;
    const zip = (before, after) => before.map((value, i) => [value, after[i] ?? '']).filter(([a, b]) => a !== b);
    const numbers = zip(recorded.rest.match(EPOCH) ?? [], now.rest.match(EPOCH) ?? []);
    // A number is taken for a timestamp only if it tells today's time: an order's number must not be.
    const isToday = (number) => [1, 1000].some((unit) => Math.abs(Number(number) * unit - Date.now()) < DAY);
    return numbers.every(([, after]) => isToday(after)) ? [...zip(recorded.values, now.values), ...numbers] : undefined;
}


/***/ }),

/***/ 90538:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   G: () => (/* binding */ decisionText),
/* harmony export */   Y: () => (/* binding */ lastSteps)
/* harmony export */ });
/* harmony import */ var _support_json_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(69406);
/* harmony import */ var _support_secrets_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(60659);
/* harmony import */ var _inert_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(76041);
// A trace's events in a line each.



const LAST_STEPS = 8;
const LONGEST_STEP = 200;
function decisionText(event) {
    if (event.type === 'branch')
        return `${event.kind} ${event.point}: ${event.branch}`;
    if (event.type === 'approval')
        return `${event.answer} ${event.name}`;
    return `${event.action} ${event.name}, by ${event.rule === undefined ? 'default' : `rule ${event.rule}`}`;
}
/** How a case ended. `atFault` has the ids of the calls that missed an expectation. */
function lastSteps({ events, outcome }, atFault) {
    const steps = events
        .filter(isTelling)
        .slice(-LAST_STEPS)
        .map((event) => ({
        ...stepOf(event),
        ...(event.subagent && { subagent: true }),
        ...(event.type === 'call' && atFault.includes(event.id) && { atFault: true }),
    }));
    if (outcome?.status === 'failed')
        steps.push(step('failed', outcome.error));
    return steps.slice(-LAST_STEPS);
}
function isTelling(event) {
    if (event.type === 'policy')
        return event.action !== 'allow';
    if (event.type === 'message')
        return event.role !== 'system';
    return event.type !== 'turn' && event.type !== 'branch';
}
function stepOf(event) {
    switch (event.type) {
        case 'message':
            return step(event.role, event.text);
        case 'thought':
            return step('thought', event.text);
        case 'turn':
            return step('turn', event.model ?? '');
        case 'call':
            return step(event.blocked ? 'blocked' : 'call', `${event.name} ${(0,_support_json_js__WEBPACK_IMPORTED_MODULE_1__/* .asText */ .e1)((0,_support_secrets_js__WEBPACK_IMPORTED_MODULE_0__/* .redactAll */ .$I)(event.input))}`);
        case 'result':
            return step(event.ok ? 'result' : 'error', event.text);
        default:
            return step(event.type, decisionText(event));
    }
}
function step(kind, text) {
    return { kind, text: (0,_inert_js__WEBPACK_IMPORTED_MODULE_2__/* .clip */ .$Q)((0,_support_secrets_js__WEBPACK_IMPORTED_MODULE_0__/* .redact */ .E$)(text).trim().replace(/\s+/g, ' '), LONGEST_STEP) };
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
