export const id = 871;
export const ids = [871];
export const modules = {

/***/ 86871:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   run: () => (/* binding */ run)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var _gate_run_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(8870);
/* harmony import */ var _gate_trace_keeper_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(84424);
/* harmony import */ var _report_json_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(26675);
/* harmony import */ var _report_progress_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(15270);
/* harmony import */ var _report_report_js__WEBPACK_IMPORTED_MODULE_12__ = __webpack_require__(90255);
/* harmony import */ var _report_summary_file_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(87862);
/* harmony import */ var _report_summary_summary_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(49439);
/* harmony import */ var _report_terminal_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(71048);
/* harmony import */ var _support_errors_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(14123);
/* harmony import */ var _support_files_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(29665);
/* harmony import */ var _flags_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(43380);
/* harmony import */ var _output_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(37338);













/** `check`, `test` and `lint`. Resolves to the exit code. */
async function run(command, paths, flags) {
    const options = (0,_flags_js__WEBPACK_IMPORTED_MODULE_9__/* .optionsFrom */ .z)(command, flags);
    const progress = new _report_progress_js__WEBPACK_IMPORTED_MODULE_3__/* .ProgressPrinter */ .K(process.stderr, options.logLevel);
    const traces = options.traceDir ? new _gate_trace_keeper_js__WEBPACK_IMPORTED_MODULE_2__/* .TraceKeeper */ .C((0,node_path__WEBPACK_IMPORTED_MODULE_0__.resolve)(options.traceDir), 'all') : undefined;
    const report = await (0,_gate_run_js__WEBPACK_IMPORTED_MODULE_1__/* .runGate */ .R)({ command, paths, options, cwd: process.cwd(), progress, traces }).finally(() => progress.stop());
    if (traces)
        progress.log('info', traces.receipt);
    await (0,_output_js__WEBPACK_IMPORTED_MODULE_10__/* .print */ .yy)(flags.json ? (0,_report_json_js__WEBPACK_IMPORTED_MODULE_11__/* .renderJson */ .h)(report) : (0,_report_terminal_js__WEBPACK_IMPORTED_MODULE_6__/* .renderTerminal */ .b)(report, { colour: (0,_output_js__WEBPACK_IMPORTED_MODULE_10__/* .wantsColour */ .Ml)() }));
    if (options.report)
        (0,_support_files_js__WEBPACK_IMPORTED_MODULE_8__/* .writeAtomic */ .vZ)((0,node_path__WEBPACK_IMPORTED_MODULE_0__.resolve)(options.report), (0,_report_json_js__WEBPACK_IMPORTED_MODULE_11__/* .renderJson */ .h)(report));
    const summaryFile = process.env.GITHUB_STEP_SUMMARY;
    const trouble = summaryFile && (0,_report_summary_file_js__WEBPACK_IMPORTED_MODULE_4__/* .appendSummary */ .f)(summaryFile, (maxBytes) => (0,_report_summary_summary_js__WEBPACK_IMPORTED_MODULE_5__/* .renderSummary */ .B)(report, { maxBytes }));
    if (trouble)
        progress.log('warn', trouble);
    return (0,_report_report_js__WEBPACK_IMPORTED_MODULE_12__/* .blocks */ .B)(report) ? _support_errors_js__WEBPACK_IMPORTED_MODULE_7__/* .EXIT */ .dc.failed : _support_errors_js__WEBPACK_IMPORTED_MODULE_7__/* .EXIT */ .dc.passed;
}


/***/ })

};
