export const id = 9620;
export const ids = [9620];
export const modules = {

/***/ 89620:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   renderJunit: () => (/* binding */ renderJunit)
/* harmony export */ });
/* harmony import */ var _gates_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(84995);
/* harmony import */ var _inert_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(76041);
/* harmony import */ var _ledger_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(56768);
/* harmony import */ var _totals_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(39534);




/** A failed run has a failure, and a run that passed has none. */
function renderJunit(report) {
    const suites = report.plugins.flatMap((plugin) => suitesOf(plugin, report));
    const tests = () => suites.flatMap((suite) => suite.tests);
    if (!report.ok && !tests().some(({ status }) => status === 'failed'))
        suites.push({ name: 'plugin-gate', tests: [{ name: 'Verdict', status: 'failed', message: 'the run failed' }] });
    return [
        '<?xml version="1.0" encoding="UTF-8"?>',
        `<testsuites${attributes({ name: 'plugin-gate', ...totals(tests()), time: seconds(report.durationMs) })}>`,
        ...suites.flatMap(suiteLines),
        '</testsuites>\n',
    ].join('\n');
}
function suitesOf(plugin, report) {
    const isNameShared = report.plugins.some((other) => other !== plugin && other.name === plugin.name);
    const name = isNameShared ? `${plugin.name} (${plugin.path})` : plugin.name;
    const evals = (plugin.evals ?? []).map((one) => ({
        name: `${name}: eval ${one.name}`,
        tests: one.cases.map((result) => caseTest(result, one, plugin)),
    }));
    return [{ name: `${name}: gates`, tests: gateTests(plugin, report) }, ...evals];
}
/** A failed case that the eval's threshold allows is skipped: it is no pass, and must not turn a passed run red. */
function caseTest({ name, status, reason, durationMs, lastSteps }, one, plugin) {
    const test = { name, status, durationMs, file: one.file, message: reason };
    if (status !== 'failed')
        return test;
    if (one.ok || plugin.ok)
        return { ...test, status: 'skipped', message: `failed, which the gate allows${reason ? `: ${reason}` : ''}` };
    return {
        ...test,
        body: [reason, ...(lastSteps ?? []).map(({ kind, text }) => `${kind}: ${text}`)].join('\n').trim(),
    };
}
/** The rows of the gate table, and then each finding that is not about an eval's case. */
function gateTests(plugin, { command }) {
    const rows = (0,_gates_js__WEBPACK_IMPORTED_MODULE_0__/* .gatesOf */ .o)(plugin, command).map(({ gate, measured, limit, result }) => ({
        name: gate,
        status: result === 'warning' ? 'passed' : result,
        message: limit ? `${measured} (limit: ${limit})` : measured,
    }));
    const hasFailedCase = ({ file }) => plugin.evals?.some((one) => one.file === file && !one.ok && one.cases.some(({ status }) => status === 'failed'));
    const findings = plugin.findings
        .filter(({ severity }) => severity === 'error' || plugin.failOn === 'warning')
        .filter((finding) => !((0,_ledger_js__WEBPACK_IMPORTED_MODULE_1__/* .stageOf */ .gV)(finding) === 'evals' && hasFailedCase(finding)))
        .map((finding) => ({
        name: `${finding.rule} at ${(0,_totals_js__WEBPACK_IMPORTED_MODULE_2__/* .placeOf */ .$t)(finding)}`,
        status: 'failed',
        file: finding.file,
        message: finding.message,
        body: [finding.message, finding.detail, `fix: ${finding.fix}`].filter(Boolean).join('\n'),
    }));
    return [...rows, ...findings];
}
function suiteLines({ name, tests }) {
    const time = seconds((0,_totals_js__WEBPACK_IMPORTED_MODULE_2__/* .sum */ .cz)(tests, ({ durationMs = 0 }) => durationMs));
    return [
        `  <testsuite${attributes({ name, ...totals(tests), time })}>`,
        ...tests.map((test) => `    ${testElement(test, name)}`),
        '  </testsuite>',
    ];
}
function testElement({ name, status, message, body, durationMs = 0, file }, classname) {
    const open = `<testcase${attributes({ name, classname, file, time: seconds(durationMs) })}`;
    if (status === 'passed')
        return `${open}/>`;
    if (status === 'skipped')
        return `${open}><skipped${attributes({ message })}/></testcase>`;
    return `${open}><failure${attributes({ message })}>${escapeXml(body ?? message ?? '')}</failure></testcase>`;
}
function totals(tests) {
    const having = (wanted) => (0,_totals_js__WEBPACK_IMPORTED_MODULE_2__/* .sum */ .cz)(tests, ({ status }) => Number(status === wanted));
    return { tests: tests.length, failures: having('failed'), errors: 0, skipped: having('skipped') };
}
const seconds = (ms) => (ms / 1000).toFixed(3);
/** XML has no way to write most controls, a lone surrogate, U+FFFE or U+FFFF. */
const escapeXml = (text) => (0,_inert_js__WEBPACK_IMPORTED_MODULE_3__/* .printable */ .g$)(text)
    .replace(/[\ufffe\uffff]/g, '\ufffd')
    .replace(/[&<>"]/g, (character) => `&#${character.charCodeAt(0)};`);
function attributes(values) {
    return Object.entries(values)
        .filter(([, value]) => value !== undefined)
        .map(([name, value]) => ` ${name}="${escapeXml(String(value)).replaceAll('\n', '&#10;')}"`)
        .join('');
}


/***/ })

};
