export const id = 4381;
export const ids = [4381];
export const modules = {

/***/ 84381:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   connect: () => (/* binding */ connect),
/* harmony export */   refusalOf: () => (/* binding */ refusalOf)
/* harmony export */ });
/* harmony import */ var _actions_github__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(92785);
/* harmony import */ var _support_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(14123);
/* harmony import */ var _support_json_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(69406);
/* harmony import */ var _support_text_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(10079);




const TIMEOUT = 20_000;
/** The API at GITHUB_API_URL. */
function connect(token) {
    const [owner, repo] = (process.env.GITHUB_REPOSITORY ?? '').split('/');
    if (!token)
        throw new Error('the input token is empty');
    if (!owner || !repo)
        throw new Error('GITHUB_REPOSITORY is not set');
    const octokit = (0,_actions_github__WEBPACK_IMPORTED_MODULE_0__/* .getOctokit */ .Q)(token);
    octokit.hook.before('request', (options) => {
        options.request = { ...options.request, signal: AbortSignal.timeout(TIMEOUT) };
    });
    return { octokit, repository: { owner, repo } };
}
function refusalOf(error, permission) {
    const response = (0,_support_json_js__WEBPACK_IMPORTED_MODULE_3__/* .isObject */ .Gv)(error) && (0,_support_json_js__WEBPACK_IMPORTED_MODULE_3__/* .isObject */ .Gv)(error.response) ? error.response : {};
    const { status } = response;
    const headers = (0,_support_json_js__WEBPACK_IMPORTED_MODULE_3__/* .isObject */ .Gv)(response.headers) ? response.headers : {};
    const said = (0,_support_text_js__WEBPACK_IMPORTED_MODULE_2__/* .excerpt */ .Kb)((0,_support_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .messageOf */ .bD)(error), 200);
    const isSpent = headers['x-ratelimit-remaining'] === '0' || 'retry-after' in headers || /rate limit/i.test(said);
    if (status === 429 || (status === 403 && isSpent))
        return { reason: "GitHub's rate limit was reached", isRateLimit: true };
    if (status === 403 || status === 404) {
        const reason = `the token lacks the permission ${permission}: write, which forks and Dependabot do not get`;
        return { reason, isRateLimit: false };
    }
    return { reason: typeof status === 'number' ? `GitHub answered ${status} (${said})` : said, isRateLimit: false };
}


/***/ })

};
