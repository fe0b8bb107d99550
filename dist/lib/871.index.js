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
/* harmony import */ var _gate_run_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(39999);
/* harmony import */ var _report_json_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(26675);
/* harmony import */ var _report_progress_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(15270);
/* harmony import */ var _report_report_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(90255);
/* harmony import */ var _report_summary_file_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(87862);
/* harmony import */ var _report_summary_summary_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(79117);
/* harmony import */ var _report_terminal_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(71048);
/* harmony import */ var _support_errors_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(14123);
/* harmony import */ var _support_files_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(29665);
/* harmony import */ var _flags_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(43380);
/* harmony import */ var _output_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(37338);












/** `check`, `test` and `lint`. Resolves to the exit code. */
async function run(command, paths, flags) {
    const options = (0,_flags_js__WEBPACK_IMPORTED_MODULE_8__/* .optionsFrom */ .z)(command, flags);
    const progress = new _report_progress_js__WEBPACK_IMPORTED_MODULE_2__/* .ProgressPrinter */ .K(process.stderr, options.logLevel);
    const report = await (0,_gate_run_js__WEBPACK_IMPORTED_MODULE_1__/* .runGate */ .R)({ command, paths, options, cwd: process.cwd(), progress }).finally(() => progress.stop());
    await (0,_output_js__WEBPACK_IMPORTED_MODULE_9__/* .print */ .yy)(flags.json ? (0,_report_json_js__WEBPACK_IMPORTED_MODULE_10__/* .renderJson */ .h)(report) : (0,_report_terminal_js__WEBPACK_IMPORTED_MODULE_5__/* .renderTerminal */ .b)(report, { colour: (0,_output_js__WEBPACK_IMPORTED_MODULE_9__/* .wantsColour */ .Ml)() }));
    if (options.report)
        (0,_support_files_js__WEBPACK_IMPORTED_MODULE_7__/* .writeAtomic */ .vZ)((0,node_path__WEBPACK_IMPORTED_MODULE_0__.resolve)(options.report), (0,_report_json_js__WEBPACK_IMPORTED_MODULE_10__/* .renderJson */ .h)(report));
    const summaryFile = process.env.GITHUB_STEP_SUMMARY;
    const trouble = summaryFile && (0,_report_summary_file_js__WEBPACK_IMPORTED_MODULE_3__/* .appendSummary */ .f)(summaryFile, (maxBytes) => (0,_report_summary_summary_js__WEBPACK_IMPORTED_MODULE_4__/* .renderSummary */ .B)(report, { maxBytes }));
    if (trouble)
        progress.log('warn', trouble);
    return (0,_report_report_js__WEBPACK_IMPORTED_MODULE_11__/* .blocks */ .B)(report) ? _support_errors_js__WEBPACK_IMPORTED_MODULE_6__/* .EXIT */ .dc.failed : _support_errors_js__WEBPACK_IMPORTED_MODULE_6__/* .EXIT */ .dc.passed;
}


/***/ })

};
