export const id = 2874;
export const ids = [2874];
export const modules = {

/***/ 72874:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   connect: () => (/* binding */ connect)
/* harmony export */ });
/* harmony import */ var _anthropic_ai_sdk__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(49959);
/* harmony import */ var _support_json_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(69406);
/* harmony import */ var _vendor_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(41006);
/* harmony import */ var _wire_names_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(71908);




/** The API has no default. */
const MAX_OUTPUT_TOKENS = 4096;
function connect({ apiKey, url }) {
    const client = new _anthropic_ai_sdk__WEBPACK_IMPORTED_MODULE_2__/* .Anthropic */ .N({ ..._vendor_js__WEBPACK_IMPORTED_MODULE_0__/* .CLIENT_OPTIONS */ .T, apiKey, authToken: null, baseURL: url.replace(/\/v1\/?$/, '') });
    // The API wants its signed thoughts back with the calls that followed them. They are not recorded.
    const thoughts = new Map();
    const messagesOf = ({ key, answer, results }, names) => [
        {
            role: 'assistant',
            content: [
                ...(thoughts.get(key) ?? []),
                ...(answer.text.trim() ? [{ type: 'text', text: answer.text }] : []),
                ...answer.calls.map(({ id, name, input }) => ({
                    type: 'tool_use',
                    id,
                    name: names.wire(name),
                    input: (0,_support_json_js__WEBPACK_IMPORTED_MODULE_3__/* .isObject */ .Gv)(input) ? input : {},
                })),
            ],
        },
        {
            role: 'user',
            content: results.map(({ id, ok, text }) => ({
                type: 'tool_result',
                tool_use_id: id,
                content: text || '(empty)',
                is_error: !ok,
            })),
        },
    ];
    return async (request, model) => {
        const names = new _wire_names_js__WEBPACK_IMPORTED_MODULE_1__/* .WireNames */ .e(request);
        const tools = request.tools.map(({ name, description, inputSchema }) => ({
            name: names.wire(name),
            description: (0,_support_json_js__WEBPACK_IMPORTED_MODULE_3__/* .asText */ .e1)(description),
            input_schema: (inputSchema ?? { type: 'object' }),
        }));
        const { content, usage, stop_reason } = await client.messages.create({
            model,
            max_tokens: request.maxOutputTokens ?? MAX_OUTPUT_TOKENS,
            system: request.instructions || undefined,
            tools: tools.length > 0 ? tools : undefined,
            messages: [
                { role: 'user', content: request.input },
                ...request.rounds.flatMap((round) => messagesOf(round, names)),
            ],
        });
        thoughts.set(request.key, content.filter((block) => block.type === 'thinking' || block.type === 'redacted_thinking'));
        const cached = usage?.cache_read_input_tokens ?? 0;
        return {
            text: content.map((block) => (block.type === 'text' ? block.text : '')).join(''),
            thought: content.map((block) => (block.type === 'thinking' ? block.thinking : '')).join('') || undefined,
            calls: content.flatMap((block) => block.type === 'tool_use' ? { id: block.id, name: names.original(block.name), input: block.input } : []),
            usage: usage && {
                input: usage.input_tokens + cached + (usage.cache_creation_input_tokens ?? 0),
                output: usage.output_tokens,
                cached: cached || undefined,
            },
            cutOff: stop_reason === 'max_tokens' || stop_reason === 'model_context_window_exceeded',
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
