export const id = 6281;
export const ids = [6281];
export const modules = {

/***/ 76281:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   judgeRelease: () => (/* binding */ judgeRelease)
/* harmony export */ });
/* harmony import */ var node_child_process__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(31421);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var _plugin_packages_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(60187);
/* harmony import */ var _support_files_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(29665);
/* harmony import */ var _findings_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(66238);





const LOCKS = {
    npm: ['package-lock.json', 'npm-shrinkwrap.json', 'pnpm-lock.yaml', 'yarn.lock', 'bun.lock', 'bun.lockb'],
    pypi: ['uv.lock', 'poetry.lock'],
};
const TAG = /^(?:(.*?)[-@/_]+)?v?(\d+\.\d+.*)$/;
/** Adds what only a release demands: a lock file for every format, and a tag that is the version. */
function judgeRelease(plugins, reports, given) {
    const tags = given === undefined ? findTags(plugins[0]?.root ?? '.') : [given];
    const names = ({ name }, tag) => [name, (0,_plugin_packages_js__WEBPACK_IMPORTED_MODULE_2__/* .unscoped */ .oQ)(name)].includes(TAG.exec(tag)?.[1] ?? '');
    // A tag such as notes-v1.2.0 releases that plugin alone. Otherwise it is the version of each that has one.
    const named = plugins.filter((plugin) => tags.some((tag) => names(plugin, tag)));
    const versioned = plugins.filter(({ version }) => version !== undefined);
    const released = [named, versioned, plugins].find((some) => some.length > 0) ?? [];
    plugins.forEach((plugin, index) => {
        const own = named.includes(plugin) ? tags.filter((tag) => names(plugin, tag)) : tags;
        const report = reports[index];
        if (report)
            (0,_findings_js__WEBPACK_IMPORTED_MODULE_4__/* .addFindings */ .W7)(report, plugin, [
                ...(released.includes(plugin) ? wrongTag(plugin, own) : []),
                ...missingLocks(plugin),
            ]);
    });
}
function findTags(root) {
    const { GITHUB_REF = '', GITHUB_REF_TYPE, GITHUB_REF_NAME } = process.env;
    if (GITHUB_REF.startsWith('refs/tags/'))
        return [GITHUB_REF.slice('refs/tags/'.length)];
    if (GITHUB_REF_TYPE === 'tag' && GITHUB_REF_NAME)
        return [GITHUB_REF_NAME];
    try {
        return (0,node_child_process__WEBPACK_IMPORTED_MODULE_0__.execFileSync)('git', ['tag', '--points-at', 'HEAD'], { cwd: root, encoding: 'utf8', stdio: 'pipe' })
            .split('\n')
            .filter(Boolean);
    }
    catch {
        return [];
    }
}
function wrongTag({ name, version, parts, at }, tags) {
    if (version !== undefined && tags.some((tag) => TAG.exec(tag)?.[2] === version || tag.replace(/^v/, '') === version))
        return [];
    const place = parts.find((part) => part.version)?.manifest?.at('version').place ?? at;
    if (version === undefined)
        return [
            {
                rule: 'release.tag',
                at: place,
                message: `${name} has no version for a tag to match`,
                fix: 'add a version to its manifest',
            },
        ];
    const message = tags.length === 0
        ? `this commit has no tag, and the version is ${version}`
        : `the tag is ${tags.join(', ')}, but the version is ${version}`;
    return [{ rule: 'release.tag', at: place, message, fix: `tag the commit v${version}, or correct the version` }];
}
/** The oz0 format has this check at all times. */
function missingLocks({ dir, root, format, servers }) {
    if (format === 'oz0' || servers.every(({ launch }) => launch.kind === 'remote'))
        return [];
    const folders = (0,_support_files_js__WEBPACK_IMPORTED_MODULE_3__/* .upFrom */ .c9)(dir, (0,_support_files_js__WEBPACK_IMPORTED_MODULE_3__/* .isInside */ .FK)(root, dir) ? root : dir);
    const packages = _plugin_packages_js__WEBPACK_IMPORTED_MODULE_2__/* .PACKAGE_FILES */ .$I.map((name) => (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(dir, name))
        .filter(_support_files_js__WEBPACK_IMPORTED_MODULE_3__/* .isFile */ .fo)
        .flatMap((file) => (0,_plugin_packages_js__WEBPACK_IMPORTED_MODULE_2__/* .readPackage */ .LY)(file) ?? []);
    return packages
        .filter(({ registry, dependencies }) => dependencies.length > 0 &&
        !folders.some((folder) => LOCKS[registry].some((lock) => (0,_support_files_js__WEBPACK_IMPORTED_MODULE_3__/* .isFile */ .fo)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(folder, lock)))))
        .map(({ registry, manifest }) => ({
        rule: 'lock.missing',
        at: manifest.place,
        message: 'this package has dependencies and no lock file, so nobody can install what was tested',
        fix: `run ${registry === 'npm' ? 'npm install --package-lock-only' : 'uv lock'}, and commit ${LOCKS[registry][0]}`,
    }));
}


/***/ })

};
