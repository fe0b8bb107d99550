export const id = 3511;
export const ids = [3511];
export const modules = {

/***/ 63511:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Fake: () => (/* binding */ Fake)
/* harmony export */ });
/* harmony import */ var node_events__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(78474);
/* harmony import */ var node_net__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(77030);
/* harmony import */ var node_timers_promises__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(58500);
/* harmony import */ var cross_spawn__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(80546);
/* harmony import */ var _servers_variables_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(61008);
/* harmony import */ var _support_cleanup_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(61738);
/* harmony import */ var _support_duration_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(80232);
/* harmony import */ var _support_errors_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(14123);
/* harmony import */ var _support_fault_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(29274);
/* harmony import */ var _support_guest_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(41634);
/* harmony import */ var _support_json_js__WEBPACK_IMPORTED_MODULE_14__ = __webpack_require__(69406);
/* harmony import */ var _support_tail_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(67894);
/* harmony import */ var _support_text_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(10079);
/* harmony import */ var _toolchain_environment_js__WEBPACK_IMPORTED_MODULE_12__ = __webpack_require__(61783);
/* harmony import */ var _toolchain_prepare_js__WEBPACK_IMPORTED_MODULE_13__ = __webpack_require__(48266);















const HOST = '127.0.0.1';
const SHORTEST_START_LIMIT = 10_000;
async function freePort() {
    const server = (0,node_net__WEBPACK_IMPORTED_MODULE_1__.createServer)().listen(0, HOST);
    await (0,node_events__WEBPACK_IMPORTED_MODULE_0__.once)(server, 'listening');
    const { port } = server.address();
    await (0,node_events__WEBPACK_IMPORTED_MODULE_0__.once)(server.close(), 'close');
    return port;
}
async function isListening(port) {
    const socket = (0,node_net__WEBPACK_IMPORTED_MODULE_1__.connect)(port, HOST);
    const connected = await (0,node_events__WEBPACK_IMPORTED_MODULE_0__.once)(socket, 'connect').then(Boolean, () => false);
    socket.destroy();
    return connected;
}
/** The plugin's own stand-in for the service that it writes to. It outlives every crash, as that service would. */
class Fake {
    url;
    #port;
    #drill;
    #plugin;
    #home = (0,_support_cleanup_js__WEBPACK_IMPORTED_MODULE_5__/* .scratchDir */ .G)();
    #guest = new _support_guest_js__WEBPACK_IMPORTED_MODULE_9__/* .Guest */ .Z();
    #output = new _support_tail_js__WEBPACK_IMPORTED_MODULE_10__/* .Tail */ .P();
    static async create(drill, plugin) {
        return new Fake(drill, plugin, await freePort());
    }
    constructor(drill, plugin, port) {
        this.#drill = drill;
        this.#plugin = plugin;
        this.#port = port;
        this.url = `http://${HOST}:${port}`;
    }
    /** The drill's `env`, for the plugin's servers. */
    get serverEnvironment() {
        return (0,_servers_variables_js__WEBPACK_IMPORTED_MODULE_4__/* .expandAll */ .eo)(this.#drill.env, this.#variables);
    }
    get #variables() {
        return { FAKE_URL: this.url, PORT: String(this.#port) };
    }
    async start(toolchain) {
        const { command, args, env, cwd, path } = await (0,_toolchain_prepare_js__WEBPACK_IMPORTED_MODULE_13__/* .prepare */ .iA)({ kind: 'command', ...this.#drill.fake, cwd: this.#plugin.dir }, this.#plugin, toolchain);
        const known = { ...(0,_toolchain_environment_js__WEBPACK_IMPORTED_MODULE_12__/* .guestEnvironment */ .ao)(this.#home.path, path), ...this.#variables };
        const child = cross_spawn__WEBPACK_IMPORTED_MODULE_3__(command, args.map((arg) => (0,_servers_variables_js__WEBPACK_IMPORTED_MODULE_4__/* .expand */ .fT)(arg, known)), { ...this.#guest.spawnOptions({ ...known, ...(0,_servers_variables_js__WEBPACK_IMPORTED_MODULE_4__/* .expandAll */ .eo)(env, known) }), cwd, stdio: ['ignore', 'pipe', 'pipe'] });
        this.#guest.adopt(child.pid);
        for (const stream of [child.stdout, child.stderr])
            stream?.setEncoding('utf8').on('data', (chunk) => this.#output.add(chunk));
        let ended;
        child.once('error', (error) => (ended ??= `could not start: ${command} cannot be run (${(0,_support_errors_js__WEBPACK_IMPORTED_MODULE_7__/* .codeOf */ .$N)(error)})`));
        child.once('close', (code, signal) => (ended ??= `ended (${signal ?? `exit code ${code}`}) before it listened`));
        const limit = Math.max(this.#plugin.settings.callTimeout, SHORTEST_START_LIMIT);
        for (const deadline = Date.now() + limit; !(await isListening(this.#port)); await (0,node_timers_promises__WEBPACK_IMPORTED_MODULE_2__.setTimeout)(15)) {
            if (Date.now() > deadline)
                ended ??= `did not listen within ${(0,_support_duration_js__WEBPACK_IMPORTED_MODULE_6__/* .formatDuration */ .a)(limit)}`;
            if (ended)
                throw this.#fault(ended, `make it listen on ${HOST}, at the port in $PORT`);
        }
    }
    async reset() {
        if (this.#drill.fake.reset !== undefined)
            await this.#request('POST', this.#drill.fake.reset);
    }
    async count(path) {
        const text = await this.#request('GET', path);
        const answer = (0,_support_json_js__WEBPACK_IMPORTED_MODULE_14__/* .tryJson */ .MR)(text);
        const number = (0,_support_json_js__WEBPACK_IMPORTED_MODULE_14__/* .isObject */ .Gv)(answer) ? answer.count : answer;
        if (typeof number === 'number')
            return number;
        throw this.#fault(`answered GET ${path} with "${(0,_support_text_js__WEBPACK_IMPORTED_MODULE_11__/* .excerpt */ .Kb)(text, 80)}", which is not a number`, 'make it answer with the number of writes, such as 0');
    }
    stop() {
        this.#guest.end();
        this.#home.remove();
    }
    async #request(method, path) {
        const fix = `make it answer ${method} ${path}, or correct the path in tests/drill.yaml`;
        let response;
        let text;
        try {
            response = await fetch(this.url + path, {
                method,
                redirect: 'manual',
                signal: AbortSignal.timeout(this.#plugin.settings.callTimeout),
            });
            text = await response.text();
        }
        catch (error) {
            throw this.#fault(`did not answer ${method} ${path} (${(0,_support_errors_js__WEBPACK_IMPORTED_MODULE_7__/* .codeOf */ .$N)(error.cause) ?? (0,_support_errors_js__WEBPACK_IMPORTED_MODULE_7__/* .messageOf */ .bD)(error)})`, fix);
        }
        if (!response.ok)
            throw this.#fault(`answered ${method} ${path} with HTTP ${response.status}`, fix);
        return text;
    }
    #fault(what, fix) {
        return new _support_fault_js__WEBPACK_IMPORTED_MODULE_8__/* .Fault */ .v('drill.fake', `the fake ${what}`, fix, this.#output.show('the end of its output'));
    }
}


/***/ })

};
