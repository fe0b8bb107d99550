export const id = 2568;
export const ids = [2568,187];
export const modules = {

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

/***/ 50187:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   BadSchema: () => (/* binding */ BadSchema),
/* harmony export */   misfit: () => (/* binding */ misfit)
/* harmony export */ });
/* harmony import */ var ajv__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(42463);
/* harmony import */ var ajv_dist_2020_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(52210);
/* harmony import */ var ajv_formats__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(82815);
/* harmony import */ var _bounded_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(67859);
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(14123);
/* harmony import */ var _text_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(10079);
// JSON Schemas that plugins bring. Import this on demand: ajv is slow to load.






class BadSchema extends Error {
}
const compiled = new Map();
const dialects = {};
function ajvFor(label) {
    const options = { strict: false, allErrors: true, logger: false };
    const dialect = /draft-0[467]/.test(String(label)) ? 'draft7' : 'current';
    dialects[dialect] ??= ajv_formats__WEBPACK_IMPORTED_MODULE_0__["default"](dialect === 'draft7' ? new ajv__WEBPACK_IMPORTED_MODULE_4__.Ajv(options) : new ajv_dist_2020_js__WEBPACK_IMPORTED_MODULE_5__.Ajv2020(options));
    return dialects[dialect];
}
function compile(schema) {
    const key = JSON.stringify(schema);
    const { $schema, $async: _, ...rest } = schema;
    const known = compiled.get(key);
    if (known)
        return known;
    const ajv = ajvFor($schema);
    try {
        // Another plugin's schema may have the same $id.
        ajv.removeSchema();
        const validator = ajv.compile(rest);
        compiled.set(key, validator);
        return validator;
    }
    catch (error) {
        throw new BadSchema(`the JSON Schema is not valid: ${(0,_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .messageOf */ .bD)(error).replace('schema is invalid: ', '')}`);
    }
}
/** How a value breaks a schema, or undefined where it fits. Throws `BadSchema` for a schema that is none. */
function misfit(schema, value) {
    const validator = compile(schema);
    if ((0,_bounded_js__WEBPACK_IMPORTED_MODULE_1__/* .bounded */ .M)('the JSON Schema', () => validator(value)))
        return undefined;
    const reasons = (validator.errors ?? []).map(({ instancePath, message, params }) => [instancePath || 'it', message, params.additionalProperty && `(${params.additionalProperty})`]
        .filter(Boolean)
        .join(' '));
    return (0,_text_js__WEBPACK_IMPORTED_MODULE_3__/* .listSome */ .XT)([...new Set(reasons)], 4);
}


/***/ })

};
