export const id = 7465;
export const ids = [7465];
export const modules = {

/***/ 67639:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   measure: () => (/* binding */ measure)
/* harmony export */ });
/* harmony import */ var _support_duration_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(80232);
/* harmony import */ var _support_fault_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(29274);
/* harmony import */ var _support_tokens_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(91798);
/* harmony import */ var _inputs_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(83671);
/* harmony import */ var _verdict_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(48650);





/** A function that sleeps for its argument must not hold up the run for a whole call_timeout. */
const LONGEST_WAIT = 5000;
async function measure(target, pool, host, folders) {
    const found = { server: target.server, name: target.definition.name, again: [] };
    const inputs = (0,_inputs_js__WEBPACK_IMPORTED_MODULE_2__/* .makeInputs */ .S)(target.definition.inputSchema);
    if (typeof inputs === 'string')
        return { ...found, unmeasured: inputs };
    const timeout = Math.min(host.plan.timeout, LONGEST_WAIT);
    async function sizeFor(input, which) {
        try {
            const result = await pool.call(target, input, { quiet: true, timeout });
            const tokens = (0,_support_tokens_js__WEBPACK_IMPORTED_MODULE_4__/* .tokensInBytes */ .Hq)(Buffer.byteLength(result.text));
            if (tokens > _verdict_js__WEBPACK_IMPORTED_MODULE_3__/* .MAX_TOKENS */ .S0)
                found.tokens = Math.max(found.tokens ?? 0, tokens);
            if (result.ok)
                return portableSize(result, [process.env.PATH ?? '', host.home, ...folders]);
            found.unmeasured ??= `it answered ${which} with an error`;
        }
        catch (error) {
            found.fault = (0,_support_fault_js__WEBPACK_IMPORTED_MODULE_1__/* .asFault */ .P)(error);
            found.unmeasured = reasonOf(found.fault, which, timeout);
            if (found.fault.rule === 'server.oversized')
                found.overflowed = true;
        }
        return undefined;
    }
    found.small = await sizeFor(inputs.small, 'the small input');
    if (found.small === undefined)
        return found;
    for (const input of inputs.large) {
        const size = await sizeFor(input, 'the large input');
        if (size !== undefined)
            found.large = Math.max(found.large ?? 0, size);
        if (found.fault)
            return found;
    }
    if (found.large !== undefined)
        found.unmeasured = undefined;
    // A function that refused the large input can still grow with each call.
    while (found.again.length < 2) {
        const size = await sizeFor(inputs.small, 'the repeated small input');
        if (size === undefined)
            break;
        found.again.push(size);
    }
    return found;
}
/** Each of this machine's paths counts as one byte, so that a size is the same in any folder. */
function portableSize({ text, bytes }, paths) {
    const spellings = paths
        .filter((path) => path.length > 1)
        .flatMap((path) => [path, JSON.stringify(path).slice(1, -1)]);
    const portable = spellings.reduce((rest, path) => rest.replaceAll(path, '/'), text);
    return bytes - Buffer.byteLength(text) + Buffer.byteLength(portable);
}
/** In our own words: a fault's message can quote the server, and the reason is committed. */
function reasonOf({ rule }, which, timeout) {
    switch (rule) {
        case 'server.timeout':
            return `it did not answer ${which} within ${(0,_support_duration_js__WEBPACK_IMPORTED_MODULE_0__/* .formatDuration */ .a)(timeout)}`;
        case 'server.oversized':
            return `its answer to ${which} was too large to read`;
        case 'server.protocol':
            return `its answer to ${which} was not valid MCP`;
        case 'server.start':
            return 'its server did not start again';
        default:
            return `its server broke on ${which}`;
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


/***/ })

};
