export const id = 780;
export const ids = [780];
export const modules = {

/***/ 780:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   openHttp: () => (/* binding */ openHttp)
/* harmony export */ });
/* harmony import */ var node_timers_promises__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(58500);
/* harmony import */ var _modelcontextprotocol_client__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(21430);
/* harmony import */ var _modelcontextprotocol_client__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(73750);
/* harmony import */ var _support_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(14123);
/* harmony import */ var _support_fault_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(29274);
/* harmony import */ var _support_json_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(69406);
/* harmony import */ var _support_text_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(10079);
/* harmony import */ var _rpc_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(20621);
// Import this on demand: the SDK is slow to load, and most servers use stdio.







function openHttp({ url, headers, transport: kind }, receiver) {
    if (!URL.canParse(url))
        throw new _support_fault_js__WEBPACK_IMPORTED_MODULE_2__/* .Fault */ .v('server.start', `has an address that is not a URL: ${(0,_support_text_js__WEBPACK_IMPORTED_MODULE_3__/* .excerpt */ .Kb)(url)}`, 'correct its url');
    const options = { requestInit: { headers }, fetch: limitedFetch(receiver) };
    const transport = kind === 'sse'
        ? new _modelcontextprotocol_client__WEBPACK_IMPORTED_MODULE_5__/* .SSEClientTransport */ .Am(new URL(url), options)
        : new _modelcontextprotocol_client__WEBPACK_IMPORTED_MODULE_5__/* .StreamableHTTPClientTransport */ .jS(new URL(url), options);
    const answered = new Set();
    transport.onmessage = (message) => {
        if (!('method' in message))
            answered.add(message.id);
        receiver.receive(message);
    };
    // Each message waits for the notification before it: `initialized` must arrive before the first request.
    let ready = transport.start();
    async function deliver(message, extra) {
        const onRequestStreamEnd = () => {
            if (answered.delete(message.id))
                return;
            receiver.fail(new _support_fault_js__WEBPACK_IMPORTED_MODULE_2__/* .Fault */ .v('server.crash', 'closed the connection', 'keep it running: catch the error and answer with isError: true'));
        };
        try {
            await ready;
            if (transport instanceof _modelcontextprotocol_client__WEBPACK_IMPORTED_MODULE_5__/* .SSEClientTransport */ .Am)
                await transport.send(message);
            else
                await transport.send(message, { headers: extra, onRequestStreamEnd });
        }
        catch (error) {
            const refusal = error instanceof _modelcontextprotocol_client__WEBPACK_IMPORTED_MODULE_6__.Jt ? (0,_support_json_js__WEBPACK_IMPORTED_MODULE_7__/* .tryJson */ .MR)(String(error.data.text)) : undefined;
            const isAuth = error instanceof _modelcontextprotocol_client__WEBPACK_IMPORTED_MODULE_6__.Jt && [401, 403].includes(error.status);
            if ((0,_support_json_js__WEBPACK_IMPORTED_MODULE_7__/* .isObject */ .Gv)(refusal) && (0,_support_json_js__WEBPACK_IMPORTED_MODULE_7__/* .isObject */ .Gv)(refusal.error) && !isAuth)
                receiver.receive({ ...refusal, id: message.id });
            else
                receiver.fail(unreachable(url, error, isAuth));
        }
    }
    return {
        send(message, extra) {
            const sent = deliver(message, extra);
            if (message.id === undefined)
                ready = sent;
        },
        agreed: (protocol) => transport.setProtocolVersion(protocol),
        evidence: () => undefined,
        async close() {
            const goodbye = transport instanceof _modelcontextprotocol_client__WEBPACK_IMPORTED_MODULE_5__/* .SSEClientTransport */ .Am ? undefined : transport.terminateSession().catch(() => { });
            await Promise.race([goodbye, (0,node_timers_promises__WEBPACK_IMPORTED_MODULE_0__.setTimeout)(1000, undefined, { ref: false })]);
            await transport.close();
        },
    };
}
/** Gives up on an answer as soon as it passes the size limit. */
function limitedFetch(receiver) {
    return async (input, init) => {
        const response = await fetch(input, init);
        if (!response.body || [204, 205, 304].includes(response.status))
            return response;
        const isStream = response.headers.get('content-type')?.includes('text/event-stream');
        let size = 0;
        const counter = new TransformStream({
            transform(chunk, controller) {
                // In a stream of events, each line counts by itself.
                size = isStream && chunk.includes(0x0a) ? chunk.length : size + chunk.length;
                if (size <= _rpc_js__WEBPACK_IMPORTED_MODULE_4__/* .MAX_MESSAGE_BYTES */ .fv)
                    return controller.enqueue(chunk);
                receiver.fail((0,_rpc_js__WEBPACK_IMPORTED_MODULE_4__/* .oversized */ .ad)());
                controller.error((0,_rpc_js__WEBPACK_IMPORTED_MODULE_4__/* .oversized */ .ad)());
            },
        });
        return new Response(response.body.pipeThrough(counter), response);
    };
}
function unreachable(url, error, isAuth) {
    const { origin } = new URL(url);
    if (error instanceof _modelcontextprotocol_client__WEBPACK_IMPORTED_MODULE_6__.Jt) {
        const body = String(error.data.text ?? '').trim();
        const fix = isAuth
            ? 'give its credentials in headers, from a variable that env names'
            : "check that url is the server's MCP endpoint";
        return new _support_fault_js__WEBPACK_IMPORTED_MODULE_2__/* .Fault */ .v('server.protocol', `answered HTTP ${error.status} at ${origin}`, fix, body ? `its answer:\n${(0,_support_text_js__WEBPACK_IMPORTED_MODULE_3__/* .excerpt */ .Kb)(body, 500)}` : undefined);
    }
    const cause = error instanceof TypeError ? error.cause : undefined;
    if (cause)
        return new _support_fault_js__WEBPACK_IMPORTED_MODULE_2__/* .Fault */ .v('server.crash', `could not be reached at ${origin} (${(0,_support_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .codeOf */ .$N)(cause) ?? (0,_support_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .messageOf */ .bD)(cause)})`, 'start the server, or correct its url');
    return new _support_fault_js__WEBPACK_IMPORTED_MODULE_2__/* .Fault */ .v('server.protocol', `does not answer as an MCP server at ${origin}: ${(0,_support_text_js__WEBPACK_IMPORTED_MODULE_3__/* .excerpt */ .Kb)((0,_support_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .messageOf */ .bD)(error), 200)}`, "check that url is the server's MCP endpoint");
}


/***/ })

};
