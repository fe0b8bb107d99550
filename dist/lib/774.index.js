export const id = 774;
export const ids = [774];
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
/* harmony import */ var _published_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(24716);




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
            await (0,_published_js__WEBPACK_IMPORTED_MODULE_3__/* .buildFolder */ .b)(dir, fill);
        return dir;
    });
}


/***/ }),

/***/ 43220:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $7: () => (/* binding */ ensureBuilt),
/* harmony export */   $m: () => (/* binding */ installedPackage),
/* harmony export */   Vj: () => (/* binding */ binFolders),
/* harmony export */   hP: () => (/* binding */ ensureInstalled),
/* harmony export */   vE: () => (/* binding */ hideFromGit),
/* harmony export */   vq: () => (/* binding */ findNodeProject)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var _plugin_packages_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(60187);
/* harmony import */ var _support_fault_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(29274);
/* harmony import */ var _support_files_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(29665);
/* harmony import */ var _environment_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(61783);
// Installs and builds the repository's own Node.js packages.






const LOCK_FILES = [
    ['pnpm-lock.yaml', 'pnpm'],
    ['yarn.lock', 'yarn'],
    ['package-lock.json', 'npm'],
    ['npm-shrinkwrap.json', 'npm'],
];
/** The nearest package at or above `dir`, within `top`. */
function findNodeProject(dir, top) {
    const folders = (0,_support_files_js__WEBPACK_IMPORTED_MODULE_4__/* .upFrom */ .c9)(dir, top).filter((folder) => !/[\\/]node_modules([\\/]|$)/.test(folder.slice(top.length)));
    const packages = folders
        .map((folder) => (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(folder, 'package.json'))
        .filter(_support_files_js__WEBPACK_IMPORTED_MODULE_4__/* .isFile */ .fo)
        .flatMap((file) => (0,_plugin_packages_js__WEBPACK_IMPORTED_MODULE_2__/* .readPackage */ .LY)(file) ?? []);
    // A package.json that only sets "type" for a build folder is not a project.
    const local = packages.find(({ name, dependencies, devDependencies }) => name || dependencies.length + devDependencies.length > 0);
    if (!local)
        return undefined;
    const owners = (0,_support_files_js__WEBPACK_IMPORTED_MODULE_4__/* .upFrom */ .c9)(local.dir, top).filter((folder) => folder === local.dir || isWorkspaceOf(folder, local));
    for (const installDir of owners) {
        const lock = LOCK_FILES.find(([name]) => (0,_support_files_js__WEBPACK_IMPORTED_MODULE_4__/* .isFile */ .fo)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(installDir, name)));
        if (lock)
            return { local, installDir, manager: lock[1], locked: true };
    }
    const installDir = owners.at(-1) ?? local.dir;
    return {
        local,
        installDir,
        manager: (0,_support_files_js__WEBPACK_IMPORTED_MODULE_4__/* .isFile */ .fo)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(installDir, 'pnpm-workspace.yaml')) ? 'pnpm' : 'npm',
        locked: false,
    };
}
function isWorkspaceOf(folder, member) {
    const path = (0,_support_files_js__WEBPACK_IMPORTED_MODULE_4__/* .relativePath */ .iZ)(folder, member.dir);
    const lock = (name) => (0,_support_files_js__WEBPACK_IMPORTED_MODULE_4__/* .readIfExists */ .OR)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(folder, name));
    // A lock file names the members that it covers.
    const named = lock('pnpm-lock.yaml')?.includes(`${path}:`) ?? lock('package-lock.json')?.includes(`"${path}":`);
    return named ?? ((0,_support_files_js__WEBPACK_IMPORTED_MODULE_4__/* .isFile */ .fo)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(folder, 'pnpm-workspace.yaml')) || /"workspaces"\s*:/.test(lock('package.json') ?? ''));
}
const binFolders = (dir, top) => (0,_support_files_js__WEBPACK_IMPORTED_MODULE_4__/* .upFrom */ .c9)(dir, top)
    .map((folder) => (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(folder, 'node_modules/.bin'))
    .filter(_support_files_js__WEBPACK_IMPORTED_MODULE_4__/* .isDirectory */ .wd);
const installedPackage = (dir, name) => (0,_support_files_js__WEBPACK_IMPORTED_MODULE_4__/* .upFrom */ .c9)(dir)
    .map((folder) => (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(folder, 'node_modules', name, 'package.json'))
    .find(_support_files_js__WEBPACK_IMPORTED_MODULE_4__/* .isFile */ .fo);
/** Installs the project unless all that it needs is there. A build also needs the development dependencies. */
async function ensureInstalled(project, toolchain, forBuild = false) {
    const { local, installDir } = project;
    const modules = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(installDir, 'node_modules');
    const isFresh = !(0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(modules);
    const needed = forBuild || isFresh ? [...local.dependencies, ...local.devDependencies] : local.dependencies;
    const workspaceTools = forBuild && isFresh && installDir !== local.dir;
    if (!workspaceTools && needed.every((name) => installedPackage(local.dir, name)))
        return;
    await toolchain.once(`install ${installDir}`, async () => {
        const command = [...managerCommand(project), ...installArguments(project)];
        // Yarn's own linker would leave no node_modules for `node` to find.
        const env = { YARN_NODE_LINKER: 'node-modules' };
        await toolchain.run({ rule: 'server.install', command, cwd: installDir, env });
        if (isFresh)
            hideFromGit(modules);
    });
}
/** Builds a missing entry file with the package's `build` script. */
async function ensureBuilt(project, entry, toolchain) {
    const { local, installDir } = project;
    if ((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(entry) || local.manifest.at('scripts', 'build').text === undefined)
        return;
    await ensureInstalled(project, toolchain, true);
    // An install may have built it, through a `prepare` script.
    if ((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(entry))
        return;
    const build = (cwd) => toolchain.once(`build ${cwd}`, () => toolchain.run({ rule: 'server.build', command: [...managerCommand(project), 'run', 'build'], cwd }));
    // In a workspace, the root's script builds the members that this one imports, in the right order.
    const root = installDir === local.dir ? undefined : (0,_plugin_packages_js__WEBPACK_IMPORTED_MODULE_2__/* .readPackage */ .LY)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(installDir, 'package.json'));
    const importsMembers = local.dependencies.some((name) => /^(workspace:|\*$)/.test(local.manifest.at('dependencies', name).text ?? ''));
    if (importsMembers && root?.manifest.at('scripts', 'build').text)
        await build(installDir);
    if (!(0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(entry))
        await build(local.dir);
    if ((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(entry))
        return;
    const name = (0,_support_files_js__WEBPACK_IMPORTED_MODULE_4__/* .relativePath */ .iZ)(local.dir, entry);
    throw new _support_fault_js__WEBPACK_IMPORTED_MODULE_3__/* .Fault */ .v('server.build', `the build script did not make ${name}`, `make it write ${name}, or start the file that it does write`);
}
/** Makes git overlook a folder that the gate caused, also where the repository does not ignore it. */
function hideFromGit(dir) {
    if ((0,_support_files_js__WEBPACK_IMPORTED_MODULE_4__/* .isDirectory */ .wd)(dir))
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.writeFileSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(dir, '.gitignore'), '*\n');
}
const isYarnClassic = (dir) => !(0,_support_files_js__WEBPACK_IMPORTED_MODULE_4__/* .readIfExists */ .OR)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(dir, 'yarn.lock'))?.includes('__metadata:');
/** The manager on PATH, or else the one that npm fetches from the registry. */
function managerCommand({ manager, installDir }) {
    if (manager === 'npm')
        return ['npm'];
    const declared = (0,_plugin_packages_js__WEBPACK_IMPORTED_MODULE_2__/* .readPackage */ .LY)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(installDir, 'package.json'))?.manifest.at('packageManager').text;
    const version = new RegExp(`^${manager}@([\\w.-]+)`).exec(declared ?? '')?.[1];
    const viaNpm = (spec) => ['npm', 'exec', '--yes', `--package=${spec}`, '--', manager];
    if (manager === 'yarn' && !isYarnClassic(installDir))
        return viaNpm(`@yarnpkg/cli-dist@${version ?? 4}`);
    if (!version && (0,_environment_js__WEBPACK_IMPORTED_MODULE_5__/* .findOnPath */ .aY)(manager))
        return [manager];
    return viaNpm(`${manager}@${version ?? (manager === 'yarn' ? 1 : 10)}`);
}
function installArguments({ manager, locked, installDir }) {
    if (manager === 'npm')
        return [...(locked ? ['ci'] : ['install', '--no-package-lock']), '--include=dev', '--no-audit', '--no-fund'];
    if (manager === 'pnpm')
        return ['install', locked ? '--frozen-lockfile' : '--no-lockfile'];
    return ['install', isYarnClassic(installDir) ? '--frozen-lockfile' : '--immutable'];
}


/***/ }),

/***/ 24716:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Q: () => (/* binding */ installPublished),
/* harmony export */   b: () => (/* binding */ buildFolder)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var _plugin_server_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(54873);
/* harmony import */ var _support_cleanup_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(61738);
/* harmony import */ var _support_files_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(29665);
/* harmony import */ var _python_project_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(85874);
// Installs a server from its registry into the cache.






/** Gives the folder of an npm project or a Python environment that holds just this package. */
function installPublished(ref, toolchain) {
    const spec = specOf(ref);
    return toolchain.once(`${ref.registry} ${spec}`, async () => {
        const install = (dir) => (ref.registry === 'npm' ? installNpm : installPython)(spec, dir, toolchain);
        if (!(0,_plugin_server_js__WEBPACK_IMPORTED_MODULE_2__/* .isPinned */ .T4)(ref)) {
            // What a range means changes from day to day, so it is not kept.
            const { path } = (0,_support_cleanup_js__WEBPACK_IMPORTED_MODULE_3__/* .scratchDir */ .G)();
            await install(path);
            return path;
        }
        const nodeAbi = ref.registry === 'npm' ? process.versions.modules : '';
        const target = toolchain.folderFor('servers', ref.registry, spec, process.platform, process.arch, nodeAbi);
        if (!(0,_support_files_js__WEBPACK_IMPORTED_MODULE_4__/* .isDirectory */ .wd)(target))
            await buildFolder(target, install);
        return target;
    });
}
function specOf({ registry, name, version, extras = '' }) {
    if (registry === 'npm')
        return `${name}@${version ?? 'latest'}`;
    if (version === undefined || version === 'latest')
        return name + extras;
    return `${name}${extras}${/^\d/.test(version) ? '==' : ''}${version}`;
}
/** Fills a folder beside `target` and renames it, so that `target` is whole or absent, even with two runs at once. */
async function buildFolder(target, fill) {
    (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.mkdirSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(target), { recursive: true });
    const draft = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.mkdtempSync)(`${target}.draft-`);
    const discard = (0,_support_cleanup_js__WEBPACK_IMPORTED_MODULE_3__/* .untilExit */ .d)(() => (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.rmSync)(draft, { recursive: true, force: true }));
    try {
        await fill(draft);
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.renameSync)(draft, target);
    }
    catch (error) {
        if (!(0,_support_files_js__WEBPACK_IMPORTED_MODULE_4__/* .isDirectory */ .wd)(target))
            throw error;
    }
    finally {
        discard();
    }
}
const FIX = "check the package's name and version, and that its registry can be reached";
async function installNpm(spec, dir, toolchain) {
    (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.writeFileSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(dir, 'package.json'), '{ "private": true }\n');
    await toolchain.run({
        rule: 'server.install',
        command: ['npm', 'install', '--no-audit', '--no-fund', spec],
        cwd: dir,
        fix: FIX,
    });
}
async function installPython(spec, dir, toolchain) {
    const step = { rule: 'server.install', cwd: dir, env: { VIRTUAL_ENV: dir }, fix: FIX };
    await toolchain.run({
        ...step,
        command: [(0,_python_project_js__WEBPACK_IMPORTED_MODULE_5__/* .findUv */ .wp)(), 'venv', '--relocatable', '--no-project', '--allow-existing', '.'],
    });
    await toolchain.run({ ...step, command: [(0,_python_project_js__WEBPACK_IMPORTED_MODULE_5__/* .findUv */ .wp)(), 'pip', 'install', spec] });
}


/***/ }),

/***/ 85874:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   JO: () => (/* binding */ syncPythonProject),
/* harmony export */   RS: () => (/* binding */ venvBin),
/* harmony export */   d4: () => (/* binding */ findPythonProject),
/* harmony export */   wp: () => (/* binding */ findUv)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var _plugin_source_read_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(12331);
/* harmony import */ var _support_errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(14123);
/* harmony import */ var _support_files_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(29665);
/* harmony import */ var _environment_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(61783);
/* harmony import */ var _node_project_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(43220);
// Installs Python packages with uv, into environments that live in the cache and never in the repository.






const venvBin = (venv) => (0,node_path__WEBPACK_IMPORTED_MODULE_0__.join)(venv, process.platform === 'win32' ? 'Scripts' : 'bin');
function findUv() {
    if ((0,_environment_js__WEBPACK_IMPORTED_MODULE_4__/* .findOnPath */ .aY)('uv'))
        return 'uv';
    throw new _support_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .CannotRun */ .zm('A Python server needs uv, which is not on PATH. Install uv and run the gate again.');
}
/** The nearest folder at or above `dir`, within `top`, that defines a Python project. */
function findPythonProject(dir, top) {
    return (0,_support_files_js__WEBPACK_IMPORTED_MODULE_3__/* .upFrom */ .c9)(dir, top).find((folder) => /^\[project\]/m.test((0,_support_files_js__WEBPACK_IMPORTED_MODULE_3__/* .readIfExists */ .OR)((0,node_path__WEBPACK_IMPORTED_MODULE_0__.join)(folder, 'pyproject.toml')) ?? ''));
}
/** Installs a project from its working tree, and gives the environment's folder. No lock file is written. */
function syncPythonProject(dir, top, toolchain) {
    return toolchain.once(`sync ${dir}`, async () => {
        const uv = findUv();
        const venv = toolchain.folderFor('venvs', dir);
        const run = (...args) => toolchain.run({
            rule: 'server.install',
            command: [uv, ...args],
            cwd: dir,
            env: { UV_PROJECT_ENVIRONMENT: venv, VIRTUAL_ENV: venv },
        });
        if (isLocked(dir, top)) {
            await run('sync', '--frozen', '--no-dev');
        }
        else {
            await run('venv', '--allow-existing');
            const isPackage = /^\[(build-system|project\.scripts)\]/m.test((0,_support_files_js__WEBPACK_IMPORTED_MODULE_3__/* .readIfExists */ .OR)((0,node_path__WEBPACK_IMPORTED_MODULE_0__.join)(dir, 'pyproject.toml')) ?? '');
            await run('pip', 'install', ...(isPackage ? ['--editable', '.'] : ['--requirement', 'pyproject.toml']));
        }
        for (const folder of [dir, (0,node_path__WEBPACK_IMPORTED_MODULE_0__.join)(dir, 'src')]) {
            for (const name of (0,_plugin_source_read_js__WEBPACK_IMPORTED_MODULE_1__/* .namesIn */ .wX)(folder).filter((each) => each.endsWith('.egg-info')))
                (0,_node_project_js__WEBPACK_IMPORTED_MODULE_5__/* .hideFromGit */ .vE)((0,node_path__WEBPACK_IMPORTED_MODULE_0__.join)(folder, name));
        }
        return venv;
    });
}
function isLocked(dir, top) {
    const isWorkspace = (folder) => (0,_support_files_js__WEBPACK_IMPORTED_MODULE_3__/* .readIfExists */ .OR)((0,node_path__WEBPACK_IMPORTED_MODULE_0__.join)(folder, 'pyproject.toml'))?.includes('[tool.uv.workspace]');
    return (0,_support_files_js__WEBPACK_IMPORTED_MODULE_3__/* .upFrom */ .c9)(dir, top).some((folder) => (0,_support_files_js__WEBPACK_IMPORTED_MODULE_3__/* .isFile */ .fo)((0,node_path__WEBPACK_IMPORTED_MODULE_0__.join)(folder, 'uv.lock')) && (folder === dir || isWorkspace(folder)));
}


/***/ })

};
