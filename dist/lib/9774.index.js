export const id = 9774;
export const ids = [9774];
export const modules = {

/***/ 59774:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   checkOut: () => (/* binding */ checkOut)
/* harmony export */ });
/* harmony import */ var _support_cleanup_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(61738);
/* harmony import */ var _support_fault_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(29274);
/* harmony import */ var _support_files_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(29665);
/* harmony import */ var _folders_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(1335);




/** Checks out `URL#REF` or `URL@REF`. Only a commit's id never moves, so only that is kept in the cache. */
function checkOut(source, toolchain) {
    const [, url, ref] = /^(?:git\+)?(.+)#(\w[\w./-]*)$/.exec(source) ?? /^(?:git\+)?(.+\/[^/@]+)@(\w[\w./-]*)$/.exec(source) ?? [];
    if (!url || !ref)
        throw new _support_fault_js__WEBPACK_IMPORTED_MODULE_1__/* .Fault */ .v('uses.missing', `${source} is not pinned`, 'add #REF to it, with a tag or a commit');
    const fill = async (cwd) => {
        const git = (...args) => toolchain.run({
            rule: 'uses.missing',
            command: ['git', ...args],
            cwd,
            env: { GIT_TERMINAL_PROMPT: '0' },
            fix: 'check its source, or give its folder with --with',
        });
        await git('init', '--quiet');
        await git('fetch', '--quiet', '--depth=1', '--', url, ref);
        await git('checkout', '--quiet', 'FETCH_HEAD');
    };
    return toolchain.once(`git ${source}`, async () => {
        const isCommit = /^[\da-f]{40}$/.test(ref);
        const dir = isCommit ? toolchain.folderFor('uses', url, ref) : (0,_support_cleanup_js__WEBPACK_IMPORTED_MODULE_0__/* .scratchDir */ .G)().path;
        if (!isCommit)
            await fill(dir);
        else if (!(0,_support_files_js__WEBPACK_IMPORTED_MODULE_2__/* .isDirectory */ .wd)(dir))
            await (0,_folders_js__WEBPACK_IMPORTED_MODULE_3__/* .buildFolder */ .b)(dir, fill);
        return dir;
    });
}


/***/ })

};
