export const id = 9391;
export const ids = [9391,9158];
export const modules = {

/***/ 89391:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   runFlow: () => (/* binding */ runFlow)
/* harmony export */ });
/* harmony import */ var _support_cel_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(49158);
/* harmony import */ var _support_json_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(69406);
/* harmony import */ var _agent_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(18269);
/* harmony import */ var _call_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(79427);
/* harmony import */ var _job_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(60016);





/** Runs the steps in order. The first that fails, fails the flow. */
async function runFlow(scope, flow, input) {
    const steps = {};
    const variables = { input: input ?? {}, steps };
    let last = { output: null, text: '' };
    for (const step of flow.steps) {
        const result = await naming(`step ${step.id}`, () => runStep(scope, flow.file, step, variables));
        steps[step.id] = { output: result?.output ?? null, skipped: !result };
        last = result ?? last;
    }
    if (flow.output === undefined)
        return last;
    const output = await naming('the output', async () => (0,_support_cel_js__WEBPACK_IMPORTED_MODULE_0__.fill)(flow.output, variables));
    return { output, text: (0,_support_json_js__WEBPACK_IMPORTED_MODULE_3__/* .asText */ .e1)(output) };
}
async function runStep(scope, file, step, variables) {
    if (step.when !== undefined) {
        const runs = (0,_support_cel_js__WEBPACK_IMPORTED_MODULE_0__.holds)(step.when, variables);
        scope.took({ file, kind: 'when', point: step.id, branch: runs ? 'true' : 'false' });
        if (!runs)
            return undefined;
    }
    const input = (0,_support_cel_js__WEBPACK_IMPORTED_MODULE_0__.fill)(step.input, variables);
    scope.took({ file, kind: 'step', point: step.id, branch: 'ran' });
    if (step.kind === 'tool') {
        const args = input ?? {};
        if (!(0,_support_json_js__WEBPACK_IMPORTED_MODULE_3__/* .isObject */ .Gv)(args))
            throw new _job_js__WEBPACK_IMPORTED_MODULE_4__/* .JobFailure */ .y(`its input is not a mapping of the arguments of ${step.target}`);
        return (0,_call_js__WEBPACK_IMPORTED_MODULE_2__/* .runCall */ .Y8)(scope, step.id, step.target, args);
    }
    const agent = scope.state.job.catalog.agents.find(({ name }) => name === step.target);
    if (!agent)
        throw new Error(`a flow ran without its agent ${step.target}`);
    return (0,_agent_js__WEBPACK_IMPORTED_MODULE_1__/* .runAgent */ .J)(scope.within(step.id), agent, input ?? variables.input);
}
async function naming(part, work) {
    try {
        return await work();
    }
    catch (error) {
        throw error instanceof _job_js__WEBPACK_IMPORTED_MODULE_4__/* .JobFailure */ .y || error instanceof _support_cel_js__WEBPACK_IMPORTED_MODULE_0__.CelError
            ? new _job_js__WEBPACK_IMPORTED_MODULE_4__/* .JobFailure */ .y(`${part}: ${error.message}`)
            : error;
    }
}


/***/ }),

/***/ 67859:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   M: () => (/* binding */ bounded),
/* harmony export */   S: () => (/* binding */ TookTooLong)
/* harmony export */ });
/* harmony import */ var node_vm__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(30714);
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(14123);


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


/***/ }),

/***/ 49158:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   CelError: () => (/* binding */ CelError),
/* harmony export */   evaluate: () => (/* binding */ evaluate),
/* harmony export */   fill: () => (/* binding */ fill),
/* harmony export */   holds: () => (/* binding */ holds),
/* harmony export */   namesIn: () => (/* binding */ namesIn),
/* harmony export */   parseCel: () => (/* binding */ parseCel),
/* harmony export */   splitTemplate: () => (/* binding */ splitTemplate)
/* harmony export */ });
/* harmony import */ var _marcbachmann_cel_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(47337);
/* harmony import */ var _bounded_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(67859);
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(14123);
/* harmony import */ var _json_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(69406);
// Import this on demand: most runs have no CEL.




class CelError extends Error {
}
const OPERATIONS = {
    '+': (a, b) => a + b,
    '-': (a, b) => a - b,
    '*': (a, b) => a * b,
    '/': (a, b) => a / b,
    '%': (a, b) => a % b,
};
const environment = new _marcbachmann_cel_js__WEBPACK_IMPORTED_MODULE_0__/* .Environment */ .OH({
    unlistedVariablesAreDyn: true,
    homogeneousAggregateLiterals: false,
    enableOptionalTypes: true,
});
// JSON has one kind of number, which CEL calls double. Without these, `input.count + 1` would be an error.
for (const [sign, operate] of Object.entries(OPERATIONS)) {
    for (const operands of [`double ${sign} int`, `int ${sign} double`]) {
        environment.registerOperator(operands, (a, b) => operate(Number(a), Number(b)));
    }
}
const MACROS = ['all', 'exists', 'exists_one', 'map', 'filter', 'bind'];
const BUILT_IN_NAMES = 'int uint double string bool bytes list map null_type type optional cel google'.split(' ');
const parsed = new Map();
/** Throws `CelError` where the text is not CEL. */
function parseCel(source) {
    try {
        const program = parsed.get(source) ?? environment.parse(source);
        parsed.set(source, program);
        return program;
    }
    catch (error) {
        throw new CelError(`\`${source}\` is not CEL: ${error instanceof _marcbachmann_cel_js__WEBPACK_IMPORTED_MODULE_0__/* .ParseError */ .mB ? error.summary : (0,_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .messageOf */ .bD)(error)}`);
    }
}
/** The variables that an expression uses, and the steps that it reads from `steps`. Throws `CelError` where it is not CEL. */
function namesIn(source) {
    const [variables, steps] = [new Set(), new Set()];
    const isNode = (node) => (0,_json_js__WEBPACK_IMPORTED_MODULE_3__/* .isObject */ .Gv)(node) && 'op' in node;
    const nameOf = (node) => (isNode(node) && node.op === 'id' ? String(node.args) : undefined);
    const walk = (node, bound) => {
        if (Array.isArray(node))
            return void node.map((each) => walk(each, bound));
        if (!isNode(node) || node.op === 'value')
            return;
        const name = nameOf(node);
        if (name !== undefined)
            return void (bound.includes(name) || variables.add(name));
        const [first, second, third] = Array.isArray(node.args) ? node.args : [];
        const field = isNode(second) && second.op === 'value' ? second.args : second;
        if (nameOf(first) === 'steps' && /^[.[]/.test(node.op) && typeof field === 'string')
            steps.add(field);
        // A macro such as `list.map(x, …)` names its own variable first.
        const own = node.op === 'rcall' && MACROS.includes(first) ? nameOf(third?.[0]) : undefined;
        walk(node.args, own === undefined ? bound : [...bound, own]);
    };
    walk(parseCel(source).ast, BUILT_IN_NAMES);
    return { variables: [...variables], steps: [...steps] };
}
function evaluate(source, variables) {
    const program = parseCel(source);
    try {
        return toJson((0,_bounded_js__WEBPACK_IMPORTED_MODULE_1__/* .bounded */ .M)('it', () => program(variables)));
    }
    catch (error) {
        throw new CelError(`\`${source}\` could not be evaluated: ${(0,_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .messageOf */ .bD)(error).split('\n')[0]}`);
    }
}
function holds(source, variables) {
    const value = evaluate(source, variables);
    if (typeof value !== 'boolean')
        throw new CelError(`\`${source}\` is not true or false`);
    return value;
}
function toJson(value) {
    if (typeof value === 'bigint')
        return Number(value);
    if (value instanceof Date)
        return value.toISOString();
    if (Array.isArray(value))
        return value.map(toJson);
    const entries = value instanceof Map ? [...value] : (0,_json_js__WEBPACK_IMPORTED_MODULE_3__/* .isObject */ .Gv)(value) ? Object.entries(value) : undefined;
    return entries ? Object.fromEntries(entries.map(([key, item]) => [String(key), toJson(item)])) : value;
}
/** A text cut at its `${{ }}`: plain text at the even positions, CEL at the odd ones. */
function splitTemplate(text) {
    const parts = [];
    let from = 0;
    for (let open = text.indexOf('${{'); open >= 0; open = text.indexOf('${{', from)) {
        const close = findClose(text, open + 3);
        if (close < 0)
            throw new CelError('a ${{ is never closed with }}');
        parts.push(text.slice(from, open), text.slice(open + 3, close).trim());
        from = close + 2;
    }
    return [...parts, text.slice(from)];
}
/** The `}}` that ends an expression, passing over those in its strings and maps. */
function findClose(text, start) {
    let depth = 0;
    let quote = '';
    for (let i = start; i < text.length; i++) {
        const character = text[i];
        if (quote) {
            if (character === '\\')
                i++;
            else if (character === quote)
                quote = '';
        }
        else if (character === '"' || character === "'")
            quote = character;
        else if (character === '{')
            depth++;
        else if (character === '}' && depth > 0)
            depth--;
        else if (text.startsWith('}}', i))
            return i;
    }
    return -1;
}
/** Fills in every `${{ }}` in some data. A text that is one expression and nothing else keeps that expression's type. */
function fill(template, variables) {
    if (Array.isArray(template))
        return template.map((item) => fill(item, variables));
    if ((0,_json_js__WEBPACK_IMPORTED_MODULE_3__/* .isObject */ .Gv)(template))
        return Object.fromEntries(Object.entries(template).map(([key, item]) => [key, fill(item, variables)]));
    if (typeof template !== 'string')
        return template;
    const parts = splitTemplate(template);
    const [before = '', only = '', after = ''] = parts;
    if (parts.length === 3 && (before + after).trim() === '')
        return evaluate(only, variables);
    return parts.map((part, index) => (index % 2 === 0 ? part : (0,_json_js__WEBPACK_IMPORTED_MODULE_3__/* .asText */ .e1)(evaluate(part, variables)))).join('');
}


/***/ })

};
