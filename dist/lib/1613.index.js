export const id = 1613;
export const ids = [1613];
export const modules = {

/***/ 86871:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   run: () => (/* binding */ run)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var _gate_run_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(14556);
/* harmony import */ var _gate_trace_keeper_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(84424);
/* harmony import */ var _report_progress_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(15270);
/* harmony import */ var _flags_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(43380);
/* harmony import */ var _publish_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(61260);






/** `check`, `test` and `lint`. Resolves to the exit code. */
async function run(command, paths, flags) {
    const options = (0,_flags_js__WEBPACK_IMPORTED_MODULE_4__/* .optionsFrom */ .z)(command, flags);
    const progress = new _report_progress_js__WEBPACK_IMPORTED_MODULE_3__/* .ProgressPrinter */ .K(process.stderr, options.logLevel);
    const traces = options.traceDir ? new _gate_trace_keeper_js__WEBPACK_IMPORTED_MODULE_2__/* .TraceKeeper */ .C((0,node_path__WEBPACK_IMPORTED_MODULE_0__.resolve)(options.traceDir), 'all') : undefined;
    const report = await (0,_gate_run_js__WEBPACK_IMPORTED_MODULE_1__/* .runGate */ .R)({ command, paths, options, cwd: process.cwd(), progress, traces }).finally(() => progress.stop());
    if (traces)
        progress.log('info', traces.receipt);
    return (0,_publish_js__WEBPACK_IMPORTED_MODULE_5__/* .publish */ .m)(report, options, flags.json);
}


/***/ }),

/***/ 61260:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   m: () => (/* binding */ publish)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var _report_inert_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(76041);
/* harmony import */ var _report_json_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(26675);
/* harmony import */ var _report_outputs_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(56207);
/* harmony import */ var _report_report_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(90255);
/* harmony import */ var _report_summary_file_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(87862);
/* harmony import */ var _report_summary_summary_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(80793);
/* harmony import */ var _report_terminal_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(71048);
/* harmony import */ var _support_errors_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(14123);
/* harmony import */ var _support_files_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(29665);
/* harmony import */ var _output_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(37338);











/** Prints a report and writes it wherever it was asked for. Resolves to the exit code. */
async function publish(report, options, json = false) {
    await (0,_output_js__WEBPACK_IMPORTED_MODULE_7__/* .print */ .yy)(json ? (0,_report_json_js__WEBPACK_IMPORTED_MODULE_8__/* .renderJson */ .h)(report) : (0,_report_terminal_js__WEBPACK_IMPORTED_MODULE_4__/* .renderTerminal */ .b)(report, { colour: (0,_output_js__WEBPACK_IMPORTED_MODULE_7__/* .wantsColour */ .Ml)() }));
    if (options.report)
        (0,_support_files_js__WEBPACK_IMPORTED_MODULE_6__/* .writeAtomic */ .vZ)((0,node_path__WEBPACK_IMPORTED_MODULE_0__.resolve)(options.report), (0,_report_json_js__WEBPACK_IMPORTED_MODULE_8__/* .renderJson */ .h)(report));
    await (0,_report_outputs_js__WEBPACK_IMPORTED_MODULE_1__/* .writeOutputs */ .K)(report, options);
    const summaryFile = process.env.GITHUB_STEP_SUMMARY;
    const trouble = summaryFile && (0,_report_summary_file_js__WEBPACK_IMPORTED_MODULE_2__/* .appendSummary */ .f)(summaryFile, (maxBytes) => (0,_report_summary_summary_js__WEBPACK_IMPORTED_MODULE_3__/* .renderSummary */ .B)(report, { maxBytes }));
    if (trouble && options.logLevel !== 'error')
        process.stderr.write((0,_report_inert_js__WEBPACK_IMPORTED_MODULE_9__/* .inert */ .tJ)(`warn: ${trouble}\n`));
    return (0,_report_report_js__WEBPACK_IMPORTED_MODULE_10__/* .blocks */ .B)(report) ? _support_errors_js__WEBPACK_IMPORTED_MODULE_5__/* .EXIT */ .dc.failed : _support_errors_js__WEBPACK_IMPORTED_MODULE_5__/* .EXIT */ .dc.passed;
}


/***/ }),

/***/ 88579:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   R: () => (/* binding */ parseArgsStringToArgv)
/* harmony export */ });
/* unused harmony export default */

function parseArgsStringToArgv(value, env, file) {
    const myArray = [];
    if (env) {
        myArray.push(env);
    }
    if (file) {
        myArray.push(file);
    }
    let current = "";
    let inQuote = null;
    let hasToken = false; // Track if we've started a token (for empty quotes)
    let i = 0;
    while (i < value.length) {
        const char = value[i];
        if (inQuote) {
            // Inside quotes - look for the closing quote
            if (char === inQuote) {
                // End of quoted section
                inQuote = null;
            }
            else {
                // Add character to current token (without the quotes)
                current += char;
            }
        }
        else {
            // Outside quotes
            if (char === '"' || char === "'") {
                // Start of quoted section - this means we have a token even if empty
                inQuote = char;
                hasToken = true;
            }
            else if (/\s/.test(char)) {
                // Whitespace - end current token if we have one
                if (hasToken) {
                    myArray.push(current);
                    current = "";
                    hasToken = false;
                }
            }
            else {
                // Regular character - add to current token
                current += char;
                hasToken = true;
            }
        }
        i++;
    }
    // Don't forget the last token
    if (hasToken) {
        myArray.push(current);
    }
    return myArray;
}


/***/ })

};
