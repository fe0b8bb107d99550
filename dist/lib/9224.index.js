export const id = 9224;
export const ids = [9224];
export const modules = {

/***/ 41410:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  G: () => (/* binding */ OFFLINE),
  E: () => (/* binding */ ServerHost)
});

// EXTERNAL MODULE: ./.build/support/cleanup.js
var cleanup = __webpack_require__(61738);
// EXTERNAL MODULE: ./.build/support/fault.js
var support_fault = __webpack_require__(29274);
// EXTERNAL MODULE: ./.build/toolchain/environment.js
var environment = __webpack_require__(61783);
// EXTERNAL MODULE: ./.build/generated/version.js
var version = __webpack_require__(63032);
// EXTERNAL MODULE: ./.build/support/json.js
var json = __webpack_require__(69406);
// EXTERNAL MODULE: ./.build/support/text.js
var support_text = __webpack_require__(10079);
;// CONCATENATED MODULE: ./.build/servers/mcp/headers.js

/** Over HTTP, revision 2026-07-28 wants each argument marked `x-mcp-header` repeated in a header. */
function mirroredHeaders(schema, value) {
    if (!(0,json/* isObject */.Gv)(schema) || value === undefined || value === null)
        return {};
    const name = schema['x-mcp-header'];
    if (typeof name === 'string' && !(0,json/* isObject */.Gv)(value))
        return { [`Mcp-Param-${name}`]: encode(String(value)) };
    if (!(0,json/* isObject */.Gv)(schema.properties) || !(0,json/* isObject */.Gv)(value))
        return {};
    return Object.assign({}, ...Object.entries(schema.properties).map(([key, inner]) => mirroredHeaders(inner, value[key])));
}
function encode(text) {
    const isPlain = /^[ -~]*$/.test(text) && text === text.trim() && !/^=\?base64\?.*\?=$/.test(text);
    return isPlain ? text : `=?base64?${Buffer.from(text).toString('base64')}?=`;
}

// EXTERNAL MODULE: ./.build/plugin/source/limits.js
var limits = __webpack_require__(22410);
;// CONCATENATED MODULE: ./.build/servers/mcp/results.js
// Reads what a server answered, trusting nothing about its shape.




function malformed(what, result) {
    const detail = result === undefined || (0,limits/* isTooDeep */.f_)(result) ? undefined : `its answer:\n${(0,support_text/* excerpt */.Kb)((0,json/* asText */.e1)(result), 500)}`;
    return new support_fault/* Fault */.v('server.protocol', what, 'answer as the MCP specification says; an official SDK does', detail);
}
function readPage(result) {
    if (!(0,json/* isObject */.Gv)(result) || !Array.isArray(result.tools))
        throw malformed('answered tools/list without a list of tools', result);
    if ((0,limits/* isTooDeep */.f_)(result))
        throw malformed('listed a tool that is nested more than 100 levels deep');
    const nameless = result.tools.findIndex((tool) => !(0,json/* isObject */.Gv)(tool) || typeof tool.name !== 'string');
    if (nameless >= 0)
        throw malformed('listed a tool without a name', result.tools[nameless]);
    const cursor = result.nextCursor ?? undefined;
    if (cursor !== undefined && typeof cursor !== 'string')
        throw malformed('gave a nextCursor that is not a string', cursor);
    return { tools: result.tools, cursor };
}
function readCallResult(tool, result) {
    if ((0,limits/* isTooDeep */.f_)(result))
        throw malformed('gave an answer that is nested more than 100 levels deep');
    if (!(0,json/* isObject */.Gv)(result) ||
        !Array.isArray(result.content ?? []) ||
        (result.content ?? result.structuredContent) === undefined) {
        throw malformed('answered tools/call without a content list', result);
    }
    const ok = result.isError !== true;
    const structured = result.structuredContent;
    if (ok && (0,json/* isObject */.Gv)(tool.outputSchema) && structured === undefined) {
        throw malformed('gave no structuredContent, although the function declares an outputSchema', result);
    }
    const blocks = (result.content ?? []).filter(json/* isObject */.Gv);
    const text = blocks.length > 0 ? blocks.map(textOf).join('\n') : (0,json/* asText */.e1)(structured);
    const binary = blocks.reduce((sum, block) => sum + (0,json/* asText */.e1)(block.data ?? resourceOf(block).blob).length, 0);
    return { ok, text, structured, bytes: Buffer.byteLength(text) + binary };
}
const resourceOf = (block) => ((0,json/* isObject */.Gv)(block.resource) ? block.resource : {});
function textOf(block) {
    const text = block.text ?? resourceOf(block).text;
    return text === undefined
        ? `[${(0,json/* asText */.e1)(block.type)}: ${(0,json/* asText */.e1)(block.uri ?? resourceOf(block).uri ?? block.mimeType)}]`
        : (0,json/* asText */.e1)(text);
}

// EXTERNAL MODULE: ./.build/servers/mcp/rpc.js
var rpc = __webpack_require__(20621);
;// CONCATENATED MODULE: ./.build/servers/mcp/connection.js







const WITH_HANDSHAKE = '2025-11-25';
const STATELESS = '2026-07-28';
const CLIENT = { name: 'plugin-gate', version: version/* VERSION */.x };
const STATELESS_META = {
    'io.modelcontextprotocol/protocolVersion': STATELESS,
    'io.modelcontextprotocol/clientInfo': CLIENT,
    'io.modelcontextprotocol/clientCapabilities': {},
};
const MAX_PAGES = 1000;
const MAX_ROUNDS = 10;
async function connectMcp(open, timeout) {
    const connection = new McpConnection(new rpc/* Rpc */.Ci(open));
    try {
        await connection.greet(timeout);
        return connection;
    }
    catch (error) {
        await connection.close();
        throw error;
    }
}
class McpConnection {
    protocol = WITH_HANDSHAKE;
    #rpc;
    constructor(rpc) {
        this.#rpc = rpc;
    }
    /** The older handshake goes first: most servers speak it, and a newer one refuses it at once and stays up. */
    greet(timeout) {
        return this.#withEvidence(async () => {
            const params = { protocolVersion: WITH_HANDSHAKE, capabilities: {}, clientInfo: CLIENT };
            const answer = await this.#ask('initialize', params, timeout);
            if (answer instanceof rpc/* RpcError */.Qc) {
                this.protocol = STATELESS;
                if (!((await this.#ask('server/discover', {}, timeout)) instanceof rpc/* RpcError */.Qc))
                    return;
                const fix = `support MCP revision ${WITH_HANDSHAKE} or ${STATELESS}`;
                throw new support_fault/* Fault */.v('server.start', `refused the handshake: ${(0,support_text/* excerpt */.Kb)(answer.message)}`, fix);
            }
            if (!(0,json/* isObject */.Gv)(answer) || typeof answer.protocolVersion !== 'string')
                throw malformed('answered initialize without a protocolVersion', answer);
            this.protocol = (0,support_text/* excerpt */.Kb)(answer.protocolVersion, 40);
            this.#rpc.channel.agreed?.(answer.protocolVersion);
            this.#rpc.notify('notifications/initialized');
        });
    }
    list(timeout) {
        return this.#withEvidence(async () => {
            const pages = [];
            const cursors = new Set();
            for (let cursor;;) {
                const answer = await this.#ask('tools/list', { cursor }, timeout);
                if (answer instanceof rpc/* RpcError */.Qc) {
                    if (answer.code === rpc/* METHOD_NOT_FOUND */.X$ && pages.length === 0)
                        return [];
                    throw new support_fault/* Fault */.v('server.protocol', `answered tools/list with an error: ${(0,support_text/* excerpt */.Kb)(answer.message)}`, 'make it list its tools');
                }
                const page = readPage(answer);
                pages.push(page.tools);
                cursor = page.cursor;
                // Only a missing cursor ends the list: an empty one is a cursor like any other.
                if (cursor === undefined)
                    return pages.flat();
                if (cursors.has(cursor) || pages.length === MAX_PAGES)
                    throw endless(cursor, cursors.has(cursor));
                cursors.add(cursor);
            }
        });
    }
    call(tool, input, { timeout, meta }) {
        return this.#withEvidence(async () => {
            const headers = this.protocol === STATELESS ? mirroredHeaders(tool.inputSchema, input) : undefined;
            let requestState;
            for (let round = 0; round < MAX_ROUNDS; round++) {
                const answer = await this.#ask('tools/call', { name: tool.name, arguments: input, _meta: meta, requestState }, timeout, headers);
                if (answer instanceof rpc/* RpcError */.Qc)
                    return { ok: false, text: answer.message, bytes: Buffer.byteLength(answer.message) };
                if (!(0,json/* isObject */.Gv)(answer) || answer.resultType !== 'input_required')
                    return readCallResult(tool, answer);
                if ((0,json/* isObject */.Gv)(answer.inputRequests) && Object.keys(answer.inputRequests).length > 0)
                    break;
                requestState = answer.requestState;
            }
            throw malformed('asked for input, although the client declared no way to give any');
        });
    }
    close(abruptly) {
        this.#rpc.fail(new support_fault/* Fault */.v('server.crash', 'was stopped', 'see the other findings of this server'));
        return this.#rpc.channel.close(abruptly);
    }
    /** The result, or the error that the server answered with. */
    async #ask(method, params, timeout, headers) {
        const full = this.protocol === STATELESS ? { ...params, _meta: { ...params._meta, ...STATELESS_META } } : params;
        try {
            return await this.#rpc.request(method, full, timeout, headers);
        }
        catch (error) {
            if (error instanceof rpc/* RpcError */.Qc)
                return error;
            throw error;
        }
    }
    async #withEvidence(work) {
        try {
            return await work();
        }
        catch (error) {
            if (!(error instanceof support_fault/* Fault */.v))
                throw error;
            const detail = [error.detail, this.#rpc.channel.evidence()].filter(Boolean).join('\n');
            throw new support_fault/* Fault */.v(error.rule, error.message, error.fix, detail || undefined);
        }
    }
}
function endless(cursor, repeated) {
    const how = repeated
        ? `repeats the cursor "${(0,support_text/* excerpt */.Kb)((0,json/* asText */.e1)(cursor), 80)}"`
        : 'still gives a new cursor after 1,000 pages';
    return new support_fault/* Fault */.v('server.cursor', `${how}, so tools/list never ends`, 'honour the cursor in the request, and leave nextCursor out of the last page');
}

// EXTERNAL MODULE: external "node:timers/promises"
var promises_ = __webpack_require__(58500);
// EXTERNAL MODULE: ./node_modules/cross-spawn/index.js
var cross_spawn = __webpack_require__(80546);
// EXTERNAL MODULE: ./.build/support/errors.js
var errors = __webpack_require__(14123);
// EXTERNAL MODULE: ./.build/support/files.js
var files = __webpack_require__(29665);
// EXTERNAL MODULE: ./.build/support/guest.js
var support_guest = __webpack_require__(41634);
// EXTERNAL MODULE: ./.build/support/tail.js
var tail = __webpack_require__(67894);
;// CONCATENATED MODULE: ./.build/servers/mcp/stdio.js










const GRACE_MS = 500;
const NEWLINE = 0x0a;
/** The SDK's transport would drop a banner silently, buffer a line of any length and leave grandchildren running. */
function openStdio({ command, args, env, cwd, onFault, onStderr }, receiver) {
    const guest = new support_guest/* Guest */.Z();
    const stderr = new tail/* Tail */.P();
    const evidence = () => stderr.show('the end of its stderr');
    const child = cross_spawn(command, args, { ...guest.spawnOptions(env), cwd, stdio: 'pipe' });
    guest.adopt(child.pid);
    let strayed = false;
    const onLine = (line) => {
        const message = (0,json/* tryJson */.MR)(line);
        const messages = [message].flat().filter((each) => (0,json/* isObject */.Gv)(each) && each.jsonrpc === '2.0');
        for (const each of messages.filter(json/* isObject */.Gv))
            receiver.receive(each);
        if (messages.length > 0 || line.trim() === '')
            return;
        if (!strayed)
            onFault(strayOutput(line, evidence()));
        strayed = true;
        // Text without a line end shares its line with the next message.
        const glued = line.indexOf('{"', 1);
        const rescued = message === undefined && glued > 0 ? (0,json/* tryJson */.MR)(line.slice(glued)) : undefined;
        if ((0,json/* isObject */.Gv)(rescued))
            receiver.receive(rescued);
    };
    const lines = new LineSplitter(onLine, () => {
        receiver.fail((0,rpc/* oversized */.ad)());
        child.stdout?.destroy();
    });
    child.stdout?.on('data', (chunk) => lines.add(chunk));
    child.stderr?.setEncoding('utf8').on('data', (chunk) => {
        stderr.add(chunk);
        onStderr(chunk);
    });
    // A write to a server that has died is explained by its exit.
    child.stdin?.on('error', () => { });
    const closed = new Promise((resolve) => child.once('close', () => resolve()));
    const soon = () => Promise.race([closed, (0,promises_.setTimeout)(GRACE_MS, undefined, { ref: false })]);
    child.once('error', (error) => receiver.fail(cannotSpawn(command, cwd, error)));
    child.once('exit', async (code, signal) => {
        guest.end();
        await soon();
        const how = signal ? `was ended by ${signal}` : `exited with code ${code}`;
        receiver.fail(new support_fault/* Fault */.v('server.crash', how, 'keep it running: catch the error and answer with isError: true'));
    });
    return {
        send: (message) => void child.stdin?.write(`${JSON.stringify(message)}\n`),
        evidence,
        async close(abruptly) {
            if (abruptly)
                guest.end();
            child.stdin?.end();
            if (child.exitCode === null && child.signalCode === null)
                guest.askToEnd();
            await soon();
            guest.end();
            await soon();
            child.stdout?.destroy();
            child.stderr?.destroy();
        },
    };
}
class LineSplitter {
    #parts = [];
    #size = 0;
    #onLine;
    #onTooLong;
    constructor(onLine, onTooLong) {
        this.#onLine = onLine;
        this.#onTooLong = onTooLong;
    }
    add(chunk) {
        let start = 0;
        for (let end = chunk.indexOf(NEWLINE); end >= 0; end = chunk.indexOf(NEWLINE, start)) {
            const line = this.#size === 0
                ? chunk.toString('utf8', start, end)
                : Buffer.concat([...this.#parts, chunk.subarray(start, end)]).toString();
            [this.#parts, this.#size, start] = [[], 0, end + 1];
            this.#onLine(line);
        }
        if (start < chunk.length)
            this.#parts.push(chunk.subarray(start));
        this.#size += chunk.length - start;
        if (this.#size > rpc/* MAX_MESSAGE_BYTES */.fv)
            this.#onTooLong();
    }
}
function strayOutput(line, detail) {
    const message = `printed a line on stdout that is not an MCP message: "${(0,support_text/* excerpt */.Kb)(line.trim(), 200)}"`;
    return new support_fault/* Fault */.v('server.stdout', message, 'log to stderr (console.error, print(…, file=sys.stderr)): clients parse every line of stdout', detail);
}
function cannotSpawn(command, cwd, error) {
    if (!(0,files/* isDirectory */.wd)(cwd))
        return new support_fault/* Fault */.v('server.start', 'has a working directory that does not exist', 'correct its cwd');
    if ((0,errors/* codeOf */.$N)(error) === 'ENOENT') {
        const fix = /\s/.test(command)
            ? 'give only the program as command, and the rest as args'
            : `install ${command}, or correct the command`;
        return new support_fault/* Fault */.v('server.start', `could not start: the program ${command} was not found`, fix);
    }
    const fix = (0,errors/* codeOf */.$N)(error) === 'EACCES' ? `make it executable: chmod +x ${command}` : 'correct the command';
    return new support_fault/* Fault */.v('server.start', `could not start: ${command} cannot be run (${(0,errors/* codeOf */.$N)(error) ?? error.message})`, fix);
}

// EXTERNAL MODULE: ./.build/servers/variables.js
var servers_variables = __webpack_require__(61008);
;// CONCATENATED MODULE: ./.build/servers/host.js






/** A short call_timeout is meant for calls; a busy machine should not turn it into a failed start. */
const SHORTEST_START_LIMIT = 5000;
/** Tells the host of a Kotoba plugin to cut the network before it loads the plugin. */
const OFFLINE = { PLUGIN_GATE_OFFLINE: '1' };
/** One server through its restarts. It starts when it is first needed, and again after a crash, in the same home. */
class ServerHost {
    plan;
    protocol;
    #events;
    #home;
    #connection;
    #used = false;
    #offline = false;
    constructor(plan, events) {
        this.plan = plan;
        this.#events = events;
    }
    get home() {
        this.#home ??= (0,cleanup/* scratchDir */.G)();
        return this.#home.path;
    }
    async list() {
        try {
            return await (await this.#connect()).list(this.#startLimit);
        }
        catch (error) {
            await this.#disconnect();
            throw atStart((0,support_fault/* asFault */.P)(error));
        }
    }
    async call(tool, input, options = {}) {
        this.#used = true;
        // A start that failed stays failed until `renew`, so that the cases after it do not each wait for it again.
        const pending = this.#connect();
        const connection = await pending;
        try {
            return await connection.call(tool, input, { timeout: this.plan.timeout, ...options });
        }
        catch (error) {
            // After a malformed answer the server is still in step. After anything else it is started again.
            if ((0,support_fault/* asFault */.P)(error).rule !== 'server.protocol' && this.#connection === pending)
                await this.#disconnect();
            throw error;
        }
    }
    /** The next call gets a new process and an empty home. One that was never called is as good as new. */
    async renew() {
        if (this.#used)
            await this.stop();
    }
    /** Ends its process as a crash of its host would. The next call starts it again, in the same home. */
    async crash() {
        if (this.#used)
            await this.#disconnect(true);
    }
    /** For a Kotoba plugin: its next process has the network down, or up again. */
    async setOffline(offline) {
        await this.stop();
        this.#offline = offline;
    }
    async stop() {
        await this.#disconnect();
        this.#home?.remove();
        this.#home = undefined;
        this.#used = false;
    }
    get #startLimit() {
        return Math.max(this.plan.timeout, SHORTEST_START_LIMIT);
    }
    #connect() {
        this.#connection ??= this.#open().then((connection) => {
            this.protocol = connection.protocol;
            return connection;
        }, (error) => Promise.reject(atStart((0,support_fault/* asFault */.P)(error))));
        return this.#connection;
    }
    async #disconnect(abruptly = false) {
        const pending = this.#connection;
        this.#connection = undefined;
        await (await pending?.catch(() => undefined))?.close(abruptly);
    }
    async #open() {
        const { id, launch, variables, missing } = this.plan;
        const { onFault, onLog } = this.#events;
        onLog(`starting server ${id}`);
        if (launch.kind === 'remote') {
            const { openHttp } = await Promise.all(/* import() */[__webpack_require__.e(1430), __webpack_require__.e(780)]).then(__webpack_require__.bind(__webpack_require__, 780));
            const remote = { ...launch, url: (0,servers_variables/* expand */.fT)(launch.url, variables), headers: (0,servers_variables/* expandAll */.eo)(launch.headers, variables) };
            return connectMcp((receiver) => openHttp(remote, receiver), this.#startLimit);
        }
        const known = { ...(0,environment/* guestEnvironment */.ao)(this.home, launch.path), ...variables };
        const placeholders = Object.fromEntries(missing.map((name) => [name, servers_variables/* PLACEHOLDER */.Kx]));
        const options = {
            command: (0,servers_variables/* expand */.fT)(launch.command, known),
            args: launch.args.map((arg) => (0,servers_variables/* expand */.fT)(arg, known)),
            env: { ...placeholders, ...known, ...(0,servers_variables/* expandAll */.eo)(launch.env, known), ...(this.#offline ? OFFLINE : {}) },
            cwd: launch.startsIn === undefined ? launch.cwd : (0,servers_variables/* expand */.fT)(launch.startsIn, known),
            onFault,
            onStderr: (text) => onLog(`${id}: ${text.trimEnd()}`),
        };
        return connectMcp((receiver) => openStdio(options, receiver), this.#startLimit);
    }
}
/** A server that ends before it has listed its tools never started. */
function atStart(fault) {
    if (fault.rule !== 'server.crash')
        return fault;
    if (!/^(exited|was ended)/.test(fault.message))
        return new support_fault/* Fault */.v('server.start', fault.message, fault.fix, fault.detail);
    const fix = 'run its command by hand to see why; it gets an empty home, and only the variables that env names';
    return new support_fault/* Fault */.v('server.start', `${fault.message} before it listed its tools`, fix, fault.detail);
}


/***/ }),

/***/ 20621:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ci: () => (/* binding */ Rpc),
/* harmony export */   Qc: () => (/* binding */ RpcError),
/* harmony export */   X$: () => (/* binding */ METHOD_NOT_FOUND),
/* harmony export */   ad: () => (/* binding */ oversized),
/* harmony export */   fv: () => (/* binding */ MAX_MESSAGE_BYTES)
/* harmony export */ });
/* harmony import */ var _support_duration_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(80232);
/* harmony import */ var _support_fault_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(29274);
/* harmony import */ var _support_json_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(69406);



const MAX_MESSAGE_BYTES = 16 * 1024 * 1024;
const oversized = () => new _support_fault_js__WEBPACK_IMPORTED_MODULE_1__/* .Fault */ .v('server.oversized', 'sent a message of more than 16 MiB', 'limit or page what it returns: no model can read that much');
/** An error that the server chose to answer with. */
class RpcError extends Error {
    code;
    constructor(error) {
        super((0,_support_json_js__WEBPACK_IMPORTED_MODULE_2__/* .isObject */ .Gv)(error) ? String(error.message) : 'an error with no message');
        this.code = (0,_support_json_js__WEBPACK_IMPORTED_MODULE_2__/* .isObject */ .Gv)(error) ? error.code : undefined;
    }
}
const METHOD_NOT_FOUND = -32601;
/** JSON-RPC requests over a channel, each with a time limit. Results are passed on unchecked, so that lint sees them as sent. */
class Rpc {
    channel;
    #pending = new Map();
    #nextId = 1;
    #fault;
    constructor(open) {
        this.channel = open(this);
    }
    request(method, params, timeout, headers) {
        if (this.#fault)
            return Promise.reject(this.#fault);
        const id = this.#nextId++;
        return new Promise((resolve, reject) => {
            const timer = setTimeout(() => this.fail(timedOut(method, timeout)), timeout);
            this.#pending.set(id, { resolve, reject, timer });
            this.channel.send({ jsonrpc: '2.0', id, method, params }, headers);
        });
    }
    notify(method) {
        this.channel.send({ jsonrpc: '2.0', method });
    }
    receive(message) {
        const { id, method } = message;
        if (typeof method === 'string') {
            // The gate declares no capabilities, so a ping is all that a server may ask of it.
            const answer = method === 'ping' ? { result: {} } : { error: { code: METHOD_NOT_FOUND, message: 'Method not found' } };
            if (id !== undefined)
                this.channel.send({ jsonrpc: '2.0', id, ...answer });
            return;
        }
        const pending = this.#pending.get(id);
        if (!pending)
            return;
        this.#pending.delete(id);
        clearTimeout(pending.timer);
        if (message.error === undefined || message.error === null)
            pending.resolve(message.result);
        else
            pending.reject(new RpcError(message.error));
    }
    fail(fault) {
        this.#fault ??= fault;
        for (const { reject, timer } of this.#pending.values()) {
            clearTimeout(timer);
            reject(this.#fault);
        }
        this.#pending.clear();
    }
}
function timedOut(method, timeout) {
    const fix = method === 'tools/call'
        ? 'make the function answer sooner, or raise call_timeout'
        : 'check that it speaks MCP on this transport and waits for no other input; if it is only slow, raise call_timeout';
    return new _support_fault_js__WEBPACK_IMPORTED_MODULE_1__/* .Fault */ .v('server.timeout', `did not answer ${method} within ${(0,_support_duration_js__WEBPACK_IMPORTED_MODULE_0__/* .formatDuration */ .a)(timeout)}`, fix);
}


/***/ }),

/***/ 88222:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  K: () => (/* binding */ ServerPool)
});

// EXTERNAL MODULE: ./.build/support/fault.js
var support_fault = __webpack_require__(29274);
// EXTERNAL MODULE: ./.build/support/json.js
var json = __webpack_require__(69406);
// EXTERNAL MODULE: ./.build/support/text.js
var support_text = __webpack_require__(10079);
// EXTERNAL MODULE: ./.build/toolchain/prepare.js + 1 modules
var prepare = __webpack_require__(48266);
// EXTERNAL MODULE: ./.build/servers/host.js + 4 modules
var servers_host = __webpack_require__(41410);
// EXTERNAL MODULE: ./.build/plugin/server.js
var server = __webpack_require__(54873);
// EXTERNAL MODULE: ./.build/servers/variables.js
var servers_variables = __webpack_require__(61008);
;// CONCATENATED MODULE: ./.build/servers/plan.js





const skipped = (why, fix, detail) => new support_fault/* Fault */.v('server.skipped', `was not started: ${why}`, fix, detail);
function needsSecrets(missing, detail) {
    const names = (0,support_text/* listSome */.XT)(missing);
    return skipped(`it needs ${names}`, `set ${names} for this step, and name ${missing.length === 1 ? 'it' : 'them'} in env`, detail);
}
/** Throws a fault for a server that is not to be started, or that cannot be installed or built. */
async function planStart(spec, plugin, variables, toolchain, kotobaVersion = 'latest') {
    const { id, chosen, unstartable } = spec;
    if (unstartable)
        throw skipped(unstartable, `say how to start it in plugin-gate.yaml: servers: { ${id}: { command: …, args: […] } }`);
    const launch = spec.launch.kind === 'remote'
        ? spec.launch
        : { ...spec.launch, env: { ...spec.launch.env, ...variables.overrides } };
    const known = { ...variables.given, ...variables.overrides };
    const referenced = (0,servers_variables/* missingVariables */.uM)(launch, known);
    const base = { id, variables: known, timeout: plugin.settings.callTimeout };
    if (launch.kind === 'remote') {
        if (!chosen)
            throw skipped('it is remote', `to contact it, add to plugin-gate.yaml: servers: { ${id}: { url: "${launch.url}" } }`);
        if (referenced.length > 0)
            throw needsSecrets(referenced);
        return { ...base, launch, missing: [] };
    }
    if (launch.kind === 'package' &&
        !chosen &&
        !(0,server/* isPinned */.T4)(launch) &&
        !(0,prepare/* ownPackage */.nl)(launch, plugin) &&
        !(0,prepare/* isDependency */.yg)(launch, plugin)) {
        const spec = `${launch.registry}:${launch.name}`;
        throw skipped(`${launch.name} is a third party's and not pinned`, `pin its version, or add to plugin-gate.yaml: servers: { ${id}: { package: "${spec}" } }`);
    }
    const missing = [...new Set([...referenced, ...variables.unset])];
    if (launch.kind === 'kotoba') {
        const { hostCommand } = await __webpack_require__.e(/* import() */ 7189).then(__webpack_require__.bind(__webpack_require__, 57189));
        const command = await hostCommand({ mode: 'serve', sources: [launch.source] }, kotobaVersion, plugin, toolchain);
        return { ...base, launch: { ...command, env: launch.env }, missing };
    }
    return { ...base, launch: await (0,prepare/* prepare */.iA)(launch, plugin, toolchain), missing };
}

// EXTERNAL MODULE: ./.build/servers/server.js
var servers_server = __webpack_require__(24202);
;// CONCATENATED MODULE: ./.build/servers/pool.js








/** All the servers of one plugin, behind their SERVER.FUNCTION names. */
class ServerPool {
    servers = [];
    functions = new Map();
    #problems = new Map();
    #toolchain;
    #kotobaVersion;
    constructor(toolchain, kotobaVersion) {
        this.#kotobaVersion = kotobaVersion;
        this.#toolchain = toolchain;
    }
    /** What broke so far, each thing once. */
    get problems() {
        return [...this.#problems.values()];
    }
    server(id) {
        return this.servers.find(({ spec }) => spec.id === id);
    }
    /** Takes note of a plugin's servers, and runs nothing of it. */
    withhold({ servers }, why) {
        for (const spec of servers) {
            const down = new support_fault/* Fault */.v('server.skipped', `was not started: ${why}`, 'run the gate on pull_request, where its code gets no secrets');
            this.servers.push({ spec, down });
            this.#report(down.at(spec.at, `server ${spec.id} ${down.message}`));
        }
    }
    /** Installs, builds, starts and lists a plugin's servers. One that fails does not stop the others. */
    async add(plugin, overrides = {}) {
        const variables = (0,servers_variables/* readVariables */.Ch)(plugin.settings.env, overrides);
        if (variables.refused.length > 0)
            this.#report(refusal(variables.refused).at(plugin.at));
        const added = plugin.servers.filter(({ id }) => !this.server(id)).map((spec) => ({ spec }));
        for (const { id, at } of plugin.servers.filter((spec) => this.server(spec.id))) {
            this.#report({
                rule: 'name.duplicate',
                at,
                message: `a plugin that is used here already has a server named ${id}`,
                fix: 'rename one of the two',
            });
        }
        this.servers.push(...added);
        try {
            await (0,prepare/* runBuild */.cM)(plugin, variables.given, this.#toolchain);
        }
        catch (error) {
            const fault = (0,support_fault/* asFault */.P)(error);
            this.#report(fault.at(plugin.settings.places.build ?? plugin.at));
            for (const server of added)
                server.down = new support_fault/* Fault */.v(fault.rule, `was not started: ${fault.message}`, fault.fix);
            return;
        }
        const starts = await Promise.allSettled(added.map((server) => this.#start(server, plugin, variables)));
        for (const start of starts)
            if (start.status === 'rejected')
                throw start.reason;
        for (const each of (0,servers_server/* functionsOf */.TW)(added.flatMap(({ listing }) => listing ?? [])))
            this.functions.set(each.name, each);
    }
    /** Throws a fault where the server breaks; with `quiet`, that is the caller's to report. */
    async call(target, input, options = {}) {
        const server = this.server(target.server);
        if (!server?.host)
            throw new Error(`${target.name} belongs to no running server`);
        try {
            return await server.host.call(target.definition, input, options);
        }
        catch (error) {
            const fault = (0,support_fault/* asFault */.P)(error);
            const message = `server ${target.server} ${fault.message}, in a call of ${target.definition.name}`;
            if (!options.quiet)
                this.#report(fault.at(server.spec.at, message));
            throw new support_fault/* Fault */.v(fault.rule, message, fault.fix, fault.detail);
        }
    }
    /** Drops the finding that a server did not start, for a caller that reports a better one. */
    explainStart(id) {
        for (const [key, { rule, message }] of this.#problems)
            if (rule === 'server.start' && message.startsWith(`server ${id} `))
                this.#problems.delete(key);
    }
    async renew() {
        await Promise.all(this.servers.map(({ host }) => host?.renew()));
    }
    async crash() {
        await Promise.all(this.servers.map(({ host }) => host?.crash()));
    }
    async stop() {
        await Promise.all(this.servers.map(({ host }) => host?.stop()));
    }
    async #start(server, plugin, variables) {
        const { id, at } = server.spec;
        const { progress } = this.#toolchain;
        const onFault = (fault) => this.#report(fault.at(at, `server ${id} ${fault.message}`));
        try {
            const plan = await planStart(server.spec, plugin, variables, this.#toolchain, this.#kotobaVersion);
            const host = new servers_host/* ServerHost */.E(plan, { onFault, onLog: (text) => progress.log('debug', text) });
            server.host = host;
            progress.working(`${plugin.name}: listing the tools of ${id}`);
            const listed = await host.list();
            // A description that names this run's folders would differ in every run.
            const portable = (text) => text.replaceAll(host.home, '${HOME}').replaceAll(plugin.dir, '${PLUGIN_ROOT}');
            server.listing = { name: id, functions: (0,json/* mapStrings */.to)(listed, portable) };
        }
        catch (error) {
            const fault = (0,support_fault/* asFault */.P)(error);
            const missing = fault.rule === 'server.start' ? (server.host?.plan.missing ?? []) : [];
            const isStep = fault.rule === 'server.install' || fault.rule === 'server.build';
            server.down = isStep
                ? new support_fault/* Fault */.v(fault.rule, `was not started: ${fault.message}`, fault.fix, fault.detail)
                : fault;
            if (missing.length > 0 && fault.detail)
                server.down = needsSecrets(missing, fault.detail);
            onFault(server.down);
        }
    }
    #report(problem) {
        const key = `${problem.rule} ${problem.message}`;
        if (!this.#problems.has(key))
            this.#problems.set(key, problem);
    }
}
function refusal(names) {
    const message = `${(0,support_text/* listSome */.XT)(names)} ${names.length === 1 ? 'is' : 'are'} the runner's own, and no server gets ${names.length === 1 ? 'it' : 'them'}`;
    return new support_fault/* Fault */.v('server.variable', message, "pass a secret of your own under another name, and map it in the server's env: NAME: ${OTHER}");
}


/***/ }),

/***/ 61008:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ch: () => (/* binding */ readVariables),
/* harmony export */   Kx: () => (/* binding */ PLACEHOLDER),
/* harmony export */   eo: () => (/* binding */ expandAll),
/* harmony export */   fT: () => (/* binding */ expand),
/* harmony export */   uM: () => (/* binding */ missingVariables)
/* harmony export */ });
/* harmony import */ var _support_secrets_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(60659);
/* harmony import */ var _toolchain_environment_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(61783);


/** Stands in for a secret that was not given, so that the server can at least list its tools. */
const PLACEHOLDER = 'plugin-gate-placeholder';
const REFERENCE = /\$\$\{|\$\{([A-Za-z_][\w.]*)(?::-([^}]*))?\}/g;
/** Every server has these, with values of its own. */
const ALWAYS_SET = ['HOME', 'TMPDIR', 'PATH'];
function readVariables(names, overrides) {
    const variables = { given: {}, overrides, unset: [], refused: [] };
    for (const name of names.filter((each) => !ALWAYS_SET.includes(each) && !(each in overrides))) {
        // A workflow from a fork gets its secrets as empty strings.
        const value = process.env[name] || undefined;
        if ((0,_toolchain_environment_js__WEBPACK_IMPORTED_MODULE_1__/* .belongsToRunner */ .ei)(name))
            variables.refused.push(name);
        else if (value === undefined)
            variables.unset.push(name);
        else
            variables.given[name] = value;
    }
    Object.values(variables.given).forEach(_support_secrets_js__WEBPACK_IMPORTED_MODULE_0__/* .keepSecret */ .gz);
    return variables;
}
/** The variables that a launch refers to, with no default, and that `known` lacks. */
function missingVariables(launch, known) {
    const texts = launch.kind === 'remote'
        ? [launch.url, ...Object.values(launch.headers)]
        : [...launch.args, ...Object.values(launch.env)];
    if (launch.kind === 'command')
        texts.push(launch.command);
    const references = texts.flatMap((text) => [...text.matchAll(REFERENCE)]);
    const names = references.flatMap(([, name, fallback]) => (name && fallback === undefined ? name : []));
    return [...new Set(names)].filter((name) => !ALWAYS_SET.includes(name) && known[name] === undefined);
}
/** Expands `${NAME}` and `${NAME:-default}`, once. `$${` gives a plain `${`. */
function expand(text, known) {
    return text.replace(REFERENCE, (_, name, fallback) => name ? (known[name] ?? fallback ?? PLACEHOLDER) : '${');
}
function expandAll(texts, known) {
    return Object.fromEntries(Object.entries(texts).map(([key, text]) => [key, expand(text, known)]));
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
