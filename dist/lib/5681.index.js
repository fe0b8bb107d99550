export const id = 5681;
export const ids = [5681];
export const modules = {

/***/ 25681:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   postCheckRun: () => (/* binding */ postCheckRun)
/* harmony export */ });
/* harmony import */ var _report_inert_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(76041);
/* harmony import */ var _report_report_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(90255);
/* harmony import */ var _report_summary_summary_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(80793);
/* harmony import */ var _report_totals_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(39534);
/* harmony import */ var _annotations_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(82483);





const MOST_A_REQUEST = 50;
/** Twenty requests, of the thousand an hour that all of a repository's workflows share. */
const MOST_ANNOTATIONS = 1000;
const LONGEST_SUMMARY = 65_535;
const LONGEST_TITLE = 255;
/** Yields how many of the findings GitHub has taken, after each request. */
async function* postCheckRun(api, { name, head, report, findings }) {
    const { checks } = api.octokit.rest;
    const total = Math.min(findings.length, MOST_ANNOTATIONS);
    const title = (0,_report_inert_js__WEBPACK_IMPORTED_MODULE_3__/* .clip */ .$Q)(`${report.ok ? 'Passed' : 'Failed'}: ${(0,_report_totals_js__WEBPACK_IMPORTED_MODULE_1__/* .outcome */ .bu)(report)}`, LONGEST_TITLE);
    const summary = (0,_report_summary_summary_js__WEBPACK_IMPORTED_MODULE_0__/* .renderSummary */ .B)(report, { maxBytes: LONGEST_SUMMARY });
    const outputFrom = (start) => ({
        title,
        summary,
        annotations: findings.slice(start, start + MOST_A_REQUEST).map(annotationOf),
    });
    const { data } = await checks.create({
        ...api.repository,
        name: (0,_report_inert_js__WEBPACK_IMPORTED_MODULE_3__/* .clip */ .$Q)((0,_report_inert_js__WEBPACK_IMPORTED_MODULE_3__/* .oneLine */ .TN)(name), LONGEST_TITLE),
        head_sha: head,
        status: 'completed',
        conclusion: (0,_report_report_js__WEBPACK_IMPORTED_MODULE_4__/* .blocks */ .B)(report) ? 'failure' : report.ok ? 'success' : 'neutral',
        output: outputFrom(0),
    });
    yield Math.min(MOST_A_REQUEST, total);
    for (let start = MOST_A_REQUEST; start < total; start += MOST_A_REQUEST) {
        await checks.update({ ...api.repository, check_run_id: data.id, output: outputFrom(start) });
        yield Math.min(start + MOST_A_REQUEST, total);
    }
}
function annotationOf(finding) {
    return {
        path: finding.file,
        start_line: finding.line,
        end_line: finding.line,
        annotation_level: finding.severity === 'error' ? 'failure' : 'warning',
        title: (0,_report_inert_js__WEBPACK_IMPORTED_MODULE_3__/* .clip */ .$Q)(finding.rule, LONGEST_TITLE),
        message: (0,_annotations_js__WEBPACK_IMPORTED_MODULE_2__/* .describe */ .q0)(finding),
    };
}


/***/ })

};
