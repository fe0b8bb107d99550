export const id = 5303;
export const ids = [5303];
export const modules = {

/***/ 49443:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   main: () => (/* binding */ main)
/* harmony export */ });
/* harmony import */ var node_events__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(78474);
/* harmony import */ var _journal_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(12084);
/* harmony import */ var _run_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(23341);
/* harmony import */ var _messages_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(21349);
// The process that the drill kills.




async function exchange(message) {
    if (message)
        process.send?.(message);
    const [answer] = await (0,node_events__WEBPACK_IMPORTED_MODULE_0__.once)(process, 'message');
    return answer;
}
const askFor = (effect) => async (request) => {
    const answer = await exchange({ type: 'ask', effect, request });
    if (answer.type !== 'answer')
        throw new Error('the gate did not answer');
    if (answer.fault)
        throw (0,_messages_js__WEBPACK_IMPORTED_MODULE_3__/* .received */ .e)(answer.fault);
    return answer.value;
};
async function main() {
    process.on('disconnect', () => process.exit());
    const start = await exchange();
    if (start.type !== 'start')
        throw new Error('the gate sent no job');
    const effects = { tool: askFor('tool'), model: askFor('model'), approval: askFor('approval') };
    const { trace, halt } = await (0,_run_js__WEBPACK_IMPORTED_MODULE_2__/* .runJob */ .b)(start.job, effects, new _journal_js__WEBPACK_IMPORTED_MODULE_1__/* .Journal */ .C(start.journal));
    await exchange({ type: 'done', trace, halt: halt && (0,_messages_js__WEBPACK_IMPORTED_MODULE_3__/* .sendable */ .p)(halt) });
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
