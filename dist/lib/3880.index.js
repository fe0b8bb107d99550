export const id = 3880;
export const ids = [3880];
export const modules = {

/***/ 83880:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   keepComment: () => (/* binding */ keepComment)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77598);

/** In characters, of which a text never has more than it has bytes. */
const LONGEST_COMMENT = 65_536;
/** Writes the one comment that `identity` has on the pull request. */
async function keepComment(api, pull, identity, render) {
    const hash = (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.createHash)('sha256').update(JSON.stringify(identity)).digest('hex').slice(0, 16);
    const marker = `<!-- plugin-gate ${hash} -->`;
    const body = `${marker}\n\n${render(LONGEST_COMMENT - marker.length - 2)}`;
    const id = await findOwn(api, pull, marker);
    const { issues } = api.octokit.rest;
    if (id === undefined)
        await issues.createComment({ ...api.repository, issue_number: pull, body });
    else
        await issues.updateComment({ ...api.repository, comment_id: id, body });
}
async function findOwn({ octokit, repository }, pull, marker) {
    // A person's comment is ours only where the token is theirs. The workflow's token is nobody's, and is refused here.
    let login;
    const whoAmI = () => {
        login ??= octokit.rest.users.getAuthenticated().then(({ data }) => data.login, () => undefined);
        return login;
    };
    const query = { ...repository, issue_number: pull, per_page: 100 };
    for await (const { data } of octokit.paginate.iterator(octokit.rest.issues.listComments, query)) {
        for (const { id, body, user } of data) {
            if (user && body?.startsWith(marker) && (user.type === 'Bot' || user.login === (await whoAmI())))
                return id;
        }
    }
    return undefined;
}


/***/ })

};
