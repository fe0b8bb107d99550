export const id = 2662;
export const ids = [2662];
export const modules = {

/***/ 92662:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   connect: () => (/* binding */ connect)
/* harmony export */ });
/* harmony import */ var openai__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(93674);
/* harmony import */ var _support_json_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(69406);
/* harmony import */ var _vendor_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(41006);
/* harmony import */ var _wire_names_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(71908);




function messagesOf({ answer, results }, names) {
    const calls = answer.calls.map(({ id, name, input }) => ({
        id,
        type: 'function',
        function: { name: names.wire(name), arguments: (0,_support_json_js__WEBPACK_IMPORTED_MODULE_3__/* .asText */ .e1)(input) },
    }));
    return [
        { role: 'assistant', content: answer.text || null, tool_calls: calls },
        // This API has no flag for a failed call.
        ...results.map(({ id, ok, text }) => ({
            role: 'tool',
            tool_call_id: id,
            content: ok ? text : `Error: ${text}`,
        })),
    ];
}
function argumentsOf(text) {
    const parsed = (0,_support_json_js__WEBPACK_IMPORTED_MODULE_3__/* .tryJson */ .MR)(text || '{}');
    return (0,_support_json_js__WEBPACK_IMPORTED_MODULE_3__/* .isObject */ .Gv)(parsed) ? parsed : text;
}
function connect({ apiKey, url }) {
    const client = new openai__WEBPACK_IMPORTED_MODULE_0__/* ["default"] */ .Ay({ ..._vendor_js__WEBPACK_IMPORTED_MODULE_1__/* .CLIENT_OPTIONS */ .T, apiKey, baseURL: `${url.replace(/(\/v1)?\/?$/, '')}/v1` });
    return async (request, model) => {
        const names = new _wire_names_js__WEBPACK_IMPORTED_MODULE_2__/* .WireNames */ .e(request);
        const tools = request.tools.map(({ name, description, inputSchema }) => ({
            type: 'function',
            function: {
                name: names.wire(name),
                description: (0,_support_json_js__WEBPACK_IMPORTED_MODULE_3__/* .asText */ .e1)(description),
                parameters: inputSchema,
            },
        }));
        const { choices, usage } = await client.chat.completions.create({
            model,
            max_completion_tokens: request.maxOutputTokens,
            tools: tools.length > 0 ? tools : undefined,
            messages: [
                ...(request.instructions ? [{ role: 'system', content: request.instructions }] : []),
                { role: 'user', content: request.input },
                ...request.rounds.flatMap((round) => messagesOf(round, names)),
            ],
        });
        const [choice] = choices;
        if (!choice)
            throw new Error('the answer has no choices');
        const calls = (choice.message.tool_calls ?? []).filter((call) => call.type === 'function');
        return {
            text: choice.message.content ?? choice.message.refusal ?? '',
            calls: calls.map(({ id, function: called }) => ({
                id,
                name: names.original(called.name),
                input: argumentsOf(called.arguments),
            })),
            usage: usage && {
                input: usage.prompt_tokens,
                output: usage.completion_tokens,
                cached: usage.prompt_tokens_details?.cached_tokens || undefined,
            },
            cutOff: choice.finish_reason === 'length',
        };
    };
}


/***/ }),

/***/ 41006:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   T: () => (/* binding */ CLIENT_OPTIONS)
/* harmony export */ });
/** The SDKs wait and try again after a 429, a 5xx or a lost connection. */
const CLIENT_OPTIONS = { maxRetries: 3, timeout: 5 * 60_000, logLevel: 'off' };


/***/ }),

/***/ 71908:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   e: () => (/* binding */ WireNames)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77598);

const LONGEST = 64;
/** Neither vendor takes a dot in a tool's name, so SERVER.FUNCTION travels as SERVER__FUNCTION. */
class WireNames {
    #toWire = new Map();
    #fromWire = new Map();
    constructor({ tools }) {
        for (const { name } of tools)
            this.wire(name);
    }
    wire(name) {
        const known = this.#toWire.get(name);
        if (known)
            return known;
        const plain = name.replace('.', '__').replace(/[^\w-]/g, '_') || '_';
        const fits = plain.length <= LONGEST && !this.#fromWire.has(plain);
        const wire = fits
            ? plain
            : `${plain.slice(0, LONGEST - 9)}_${(0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.createHash)('sha256').update(name).digest('hex').slice(0, 8)}`;
        this.#toWire.set(name, wire);
        this.#fromWire.set(wire, name);
        return wire;
    }
    /** A name that was not offered may be a lazy agent's function that it has not loaded yet. */
    original(wire) {
        return this.#fromWire.get(wire) ?? wire.replace('__', '.');
    }
}


/***/ })

};
