export const id = 5925;
export const ids = [5925];
export const modules = {

/***/ 25925:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   renderSarif: () => (/* binding */ renderSarif)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77598);
/* harmony import */ var _generated_catalogue_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(18002);
/* harmony import */ var _support_text_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(10079);
/* harmony import */ var _inert_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(76041);
/* harmony import */ var _json_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(26675);
/* harmony import */ var _totals_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(39534);






/** GitHub refuses a run with more. */
const MOST_RESULTS = 25_000;
const LONGEST_PART = 1000;
function renderSarif(report) {
    const all = (0,_totals_js__WEBPACK_IMPORTED_MODULE_3__/* .allFindings */ .c4)(report);
    const findings = all.slice(0, MOST_RESULTS);
    const ids = [...new Set(findings.map(({ rule }) => rule))].sort();
    const fingerprintOf = fingerprinter();
    const leftOut = `Left out: ${(0,_support_text_js__WEBPACK_IMPORTED_MODULE_2__/* .count */ .U9)(all.length - findings.length, 'finding')}. The JSON report has them all.`;
    const notes = all.length > findings.length ? [{ level: 'warning', message: { text: leftOut } }] : [];
    const run = {
        tool: { driver: { name: 'plugin-gate', semanticVersion: report.version, rules: ids.map(describeRule) } },
        invocations: [{ executionSuccessful: true, toolExecutionNotifications: notes }],
        columnKind: 'utf16CodeUnits',
        results: findings.map((finding) => ({
            ruleId: finding.rule,
            ruleIndex: ids.indexOf(finding.rule),
            level: finding.severity,
            message: { text: messageOf(finding) },
            locations: [locationOf(finding)],
            partialFingerprints: { 'pluginGate/v1': fingerprintOf(finding) },
        })),
    };
    return (0,_json_js__WEBPACK_IMPORTED_MODULE_4__/* .renderJson */ .h)({ $schema: 'https://json.schemastore.org/sarif-2.1.0.json', version: '2.1.0', runs: [run] });
}
function describeRule(id) {
    // A merged report may hold a rule of another version.
    const { summary = id, severity } = _generated_catalogue_js__WEBPACK_IMPORTED_MODULE_1__/* .catalogue */ .s[id] ?? {};
    const description = { text: summary };
    return {
        id,
        shortDescription: description,
        fullDescription: description,
        help: description,
        defaultConfiguration: { level: severity },
    };
}
function messageOf({ message, detail, fix }) {
    const parts = [
        (0,_inert_js__WEBPACK_IMPORTED_MODULE_5__/* .clip */ .$Q)(message, LONGEST_PART),
        (0,_inert_js__WEBPACK_IMPORTED_MODULE_5__/* .clipMiddle */ .e9)(detail ?? '', LONGEST_PART),
        (0,_inert_js__WEBPACK_IMPORTED_MODULE_5__/* .clip */ .$Q)(`fix: ${fix}`, LONGEST_PART),
    ];
    // In SARIF, [text](target) is a link and {0} is a placeholder.
    return (0,_inert_js__WEBPACK_IMPORTED_MODULE_5__/* .printable */ .g$)(parts.filter(Boolean).join('\n'))
        .replace(/\[([^[\]]*)\](?=\()/g, '\\[$1\\]')
        .replace(/\{\d+\}/g, '{$&}');
}
function locationOf({ file, line, column }) {
    // Through a buffer, since a lone surrogate cannot be encoded.
    const uri = Buffer.from(file).toString().split('/').map(encodeURIComponent).join('/');
    return {
        physicalLocation: {
            artifactLocation: { uri, uriBaseId: '%SRCROOT%' },
            region: { startLine: line, startColumn: column },
        },
    };
}
/** Lines and figures are left out, so that an alert stays the same alert when they change. Repeats are numbered. */
function fingerprinter() {
    const seen = new Map();
    return ({ rule, file, message }) => {
        const identity = [rule, file, message.replace(/\bx?\d[\d,.]*/g, '#')].join('\0');
        const hash = (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.createHash)('sha256').update(identity).digest('hex').slice(0, 32);
        const repeat = (seen.get(hash) ?? 0) + 1;
        seen.set(hash, repeat);
        return `${hash}:${repeat}`;
    };
}


/***/ })

};
