export const id = 250;
export const ids = [250];
export const modules = {

/***/ 621:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ci: () => (/* binding */ Rpc),
/* harmony export */   Qc: () => (/* binding */ RpcError),
/* harmony export */   X$: () => (/* binding */ METHOD_NOT_FOUND),
/* harmony export */   ad: () => (/* binding */ oversized),
/* harmony export */   fv: () => (/* binding */ MAX_MESSAGE_BYTES)
/* harmony export */ });
/* harmony import */ var _support_duration_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(232);
/* harmony import */ var _support_fault_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(9274);
/* harmony import */ var _support_json_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(9406);



const MAX_MESSAGE_BYTES = 16 * 1024 * 1024;
const oversized = () => new _support_fault_js__WEBPACK_IMPORTED_MODULE_1__/* .Fault */ .v('server.oversized', 'sent a message of more than 16 MiB', 'limit or page what it returns: no model can read that much');
/** An error that the server chose to answer with. */
class RpcError extends Error {
    code;
    constructor(error) {
        super((0,_support_json_js__WEBPACK_IMPORTED_MODULE_2__/* .isObject */ .Gv)(error) ? String(error.message) : 'an error with no message');
        this.code = (0,_support_json_js__WEBPACK_IMPORTED_MODULE_2__/* .isObject */ .Gv)(error) ? error.code : undefined;
    }
}
const METHOD_NOT_FOUND = -32601;
/** JSON-RPC requests over a channel, each with a time limit. Results are passed on unchecked, so that lint sees them as sent. */
class Rpc {
    channel;
    #pending = new Map();
    #nextId = 1;
    #fault;
    constructor(open) {
        this.channel = open(this);
    }
    request(method, params, timeout, headers) {
        if (this.#fault)
            return Promise.reject(this.#fault);
        const id = this.#nextId++;
        return new Promise((resolve, reject) => {
            const timer = setTimeout(() => this.fail(timedOut(method, timeout)), timeout);
            this.#pending.set(id, { resolve, reject, timer });
            this.channel.send({ jsonrpc: '2.0', id, method, params }, headers);
        });
    }
    notify(method) {
        this.channel.send({ jsonrpc: '2.0', method });
    }
    receive(message) {
        const { id, method } = message;
        if (typeof method === 'string') {
            // The gate declares no capabilities, so a ping is all that a server may ask of it.
            const answer = method === 'ping' ? { result: {} } : { error: { code: METHOD_NOT_FOUND, message: 'Method not found' } };
            if (id !== undefined)
                this.channel.send({ jsonrpc: '2.0', id, ...answer });
            return;
        }
        const pending = this.#pending.get(id);
        if (!pending)
            return;
        this.#pending.delete(id);
        clearTimeout(pending.timer);
        if (message.error === undefined || message.error === null)
            pending.resolve(message.result);
        else
            pending.reject(new RpcError(message.error));
    }
    fail(fault) {
        this.#fault ??= fault;
        for (const { reject, timer } of this.#pending.values()) {
            clearTimeout(timer);
            reject(this.#fault);
        }
        this.#pending.clear();
    }
}
function timedOut(method, timeout) {
    const fix = method === 'tools/call'
        ? 'make the function answer sooner, or raise call_timeout'
        : 'check that it speaks MCP on this transport and waits for no other input; if it is only slow, raise call_timeout';
    return new _support_fault_js__WEBPACK_IMPORTED_MODULE_1__/* .Fault */ .v('server.timeout', `did not answer ${method} within ${(0,_support_duration_js__WEBPACK_IMPORTED_MODULE_0__/* .formatDuration */ .a)(timeout)}`, fix);
}


/***/ }),

/***/ 5250:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  ServerPool: () => (/* binding */ ServerPool)
});

// EXTERNAL MODULE: ./.build/support/fault.js
var support_fault = __webpack_require__(9274);
// EXTERNAL MODULE: ./.build/support/json.js
var json = __webpack_require__(9406);
// EXTERNAL MODULE: ./.build/support/text.js
var support_text = __webpack_require__(79);
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(3024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
// EXTERNAL MODULE: ./.build/plugin/packages.js
var plugin_packages = __webpack_require__(187);
// EXTERNAL MODULE: ./.build/support/files.js
var files = __webpack_require__(9665);
// EXTERNAL MODULE: ./.build/toolchain/environment.js
var environment = __webpack_require__(1783);
;// CONCATENATED MODULE: ./.build/toolchain/node-project.js
// Installs and builds the repository's own Node.js packages.






const LOCK_FILES = [
    ['pnpm-lock.yaml', 'pnpm'],
    ['yarn.lock', 'yarn'],
    ['package-lock.json', 'npm'],
    ['npm-shrinkwrap.json', 'npm'],
];
/** The nearest package at or above `dir`, within `top`. */
function findNodeProject(dir, top) {
    const folders = (0,files/* upFrom */.c9)(dir, top).filter((folder) => !/[\\/]node_modules([\\/]|$)/.test(folder.slice(top.length)));
    const packages = folders
        .map((folder) => (0,external_node_path_.join)(folder, 'package.json'))
        .filter(files/* isFile */.fo)
        .flatMap((file) => (0,plugin_packages/* readPackage */.LY)(file) ?? []);
    // A package.json that only sets "type" for a build folder is not a project.
    const local = packages.find(({ name, dependencies, devDependencies }) => name || dependencies.length + devDependencies.length > 0);
    if (!local)
        return undefined;
    const owners = (0,files/* upFrom */.c9)(local.dir, top).filter((folder) => folder === local.dir || isWorkspaceOf(folder, local));
    for (const installDir of owners) {
        const lock = LOCK_FILES.find(([name]) => (0,files/* isFile */.fo)((0,external_node_path_.join)(installDir, name)));
        if (lock)
            return { local, installDir, manager: lock[1], locked: true };
    }
    const installDir = owners.at(-1) ?? local.dir;
    return {
        local,
        installDir,
        manager: (0,files/* isFile */.fo)((0,external_node_path_.join)(installDir, 'pnpm-workspace.yaml')) ? 'pnpm' : 'npm',
        locked: false,
    };
}
function isWorkspaceOf(folder, member) {
    const path = (0,files/* relativePath */.iZ)(folder, member.dir);
    const lock = (name) => (0,files/* readIfExists */.OR)((0,external_node_path_.join)(folder, name));
    // A lock file names the members that it covers.
    const named = lock('pnpm-lock.yaml')?.includes(`${path}:`) ?? lock('package-lock.json')?.includes(`"${path}":`);
    return named ?? ((0,files/* isFile */.fo)((0,external_node_path_.join)(folder, 'pnpm-workspace.yaml')) || /"workspaces"\s*:/.test(lock('package.json') ?? ''));
}
const binFolders = (dir, top) => (0,files/* upFrom */.c9)(dir, top)
    .map((folder) => (0,external_node_path_.join)(folder, 'node_modules/.bin'))
    .filter(files/* isDirectory */.wd);
const installedPackage = (dir, name) => (0,files/* upFrom */.c9)(dir)
    .map((folder) => (0,external_node_path_.join)(folder, 'node_modules', name, 'package.json'))
    .find(files/* isFile */.fo);
/** Installs the project unless all that it needs is there. A build also needs the development dependencies. */
async function ensureInstalled(project, toolchain, forBuild = false) {
    const { local, installDir } = project;
    const modules = (0,external_node_path_.join)(installDir, 'node_modules');
    const isFresh = !(0,external_node_fs_.existsSync)(modules);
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
    if ((0,external_node_fs_.existsSync)(entry) || local.manifest.at('scripts', 'build').text === undefined)
        return;
    await ensureInstalled(project, toolchain, true);
    // An install may have built it, through a `prepare` script.
    if ((0,external_node_fs_.existsSync)(entry))
        return;
    const build = (cwd) => toolchain.once(`build ${cwd}`, () => toolchain.run({ rule: 'server.build', command: [...managerCommand(project), 'run', 'build'], cwd }));
    // In a workspace, the root's script builds the members that this one imports, in the right order.
    const root = installDir === local.dir ? undefined : (0,plugin_packages/* readPackage */.LY)((0,external_node_path_.join)(installDir, 'package.json'));
    const importsMembers = local.dependencies.some((name) => /^(workspace:|\*$)/.test(local.manifest.at('dependencies', name).text ?? ''));
    if (importsMembers && root?.manifest.at('scripts', 'build').text)
        await build(installDir);
    if (!(0,external_node_fs_.existsSync)(entry))
        await build(local.dir);
    if ((0,external_node_fs_.existsSync)(entry))
        return;
    const name = (0,files/* relativePath */.iZ)(local.dir, entry);
    throw new support_fault/* Fault */.v('server.build', `the build script did not make ${name}`, `make it write ${name}, or start the file that it does write`);
}
/** Makes git overlook a folder that the gate caused, also where the repository does not ignore it. */
function hideFromGit(dir) {
    if ((0,files/* isDirectory */.wd)(dir))
        (0,external_node_fs_.writeFileSync)((0,external_node_path_.join)(dir, '.gitignore'), '*\n');
}
const isYarnClassic = (dir) => !(0,files/* readIfExists */.OR)((0,external_node_path_.join)(dir, 'yarn.lock'))?.includes('__metadata:');
/** The manager on PATH, or else the one that npm fetches from the registry. */
function managerCommand({ manager, installDir }) {
    if (manager === 'npm')
        return ['npm'];
    const declared = (0,plugin_packages/* readPackage */.LY)((0,external_node_path_.join)(installDir, 'package.json'))?.manifest.at('packageManager').text;
    const version = new RegExp(`^${manager}@([\\w.-]+)`).exec(declared ?? '')?.[1];
    const viaNpm = (spec) => ['npm', 'exec', '--yes', `--package=${spec}`, '--', manager];
    if (manager === 'yarn' && !isYarnClassic(installDir))
        return viaNpm(`@yarnpkg/cli-dist@${version ?? 4}`);
    if (!version && (0,environment/* findOnPath */.aY)(manager))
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

// EXTERNAL MODULE: ./.build/plugin/server.js
var server = __webpack_require__(4873);
// EXTERNAL MODULE: ./.build/support/cleanup.js
var cleanup = __webpack_require__(1738);
// EXTERNAL MODULE: ./.build/plugin/source/read.js + 2 modules
var read = __webpack_require__(8219);
// EXTERNAL MODULE: ./.build/support/errors.js
var errors = __webpack_require__(4123);
;// CONCATENATED MODULE: ./.build/toolchain/python-project.js
// Installs Python packages with uv, into environments that live in the cache and never in the repository.






const venvBin = (venv) => (0,external_node_path_.join)(venv, process.platform === 'win32' ? 'Scripts' : 'bin');
function findUv() {
    if ((0,environment/* findOnPath */.aY)('uv'))
        return 'uv';
    throw new errors/* CannotRun */.zm('A Python server needs uv, which is not on PATH. Install uv and run the gate again.');
}
/** The nearest folder at or above `dir`, within `top`, that defines a Python project. */
function findPythonProject(dir, top) {
    return (0,files/* upFrom */.c9)(dir, top).find((folder) => /^\[project\]/m.test((0,files/* readIfExists */.OR)((0,external_node_path_.join)(folder, 'pyproject.toml')) ?? ''));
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
            const isPackage = /^\[(build-system|project\.scripts)\]/m.test((0,files/* readIfExists */.OR)((0,external_node_path_.join)(dir, 'pyproject.toml')) ?? '');
            await run('pip', 'install', ...(isPackage ? ['--editable', '.'] : ['--requirement', 'pyproject.toml']));
        }
        for (const folder of [dir, (0,external_node_path_.join)(dir, 'src')]) {
            for (const name of (0,read/* namesIn */.wX)(folder).filter((each) => each.endsWith('.egg-info')))
                hideFromGit((0,external_node_path_.join)(folder, name));
        }
        return venv;
    });
}
function isLocked(dir, top) {
    const isWorkspace = (folder) => (0,files/* readIfExists */.OR)((0,external_node_path_.join)(folder, 'pyproject.toml'))?.includes('[tool.uv.workspace]');
    return (0,files/* upFrom */.c9)(dir, top).some((folder) => (0,files/* isFile */.fo)((0,external_node_path_.join)(folder, 'uv.lock')) && (folder === dir || isWorkspace(folder)));
}

;// CONCATENATED MODULE: ./.build/toolchain/published.js
// Installs a server from its registry into the cache.






/** Gives the folder of an npm project or a Python environment that holds just this package. */
function installPublished(ref, toolchain) {
    const spec = specOf(ref);
    return toolchain.once(`${ref.registry} ${spec}`, async () => {
        const install = (dir) => (ref.registry === 'npm' ? installNpm : installPython)(spec, dir, toolchain);
        if (!(0,server/* isPinned */.T4)(ref)) {
            // What a range means changes from day to day, so it is not kept.
            const { path } = (0,cleanup/* scratchDir */.G)();
            await install(path);
            return path;
        }
        const nodeAbi = ref.registry === 'npm' ? process.versions.modules : '';
        const target = toolchain.folderFor('servers', ref.registry, spec, process.platform, process.arch, nodeAbi);
        if (!(0,files/* isDirectory */.wd)(target))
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
    (0,external_node_fs_.mkdirSync)((0,external_node_path_.dirname)(target), { recursive: true });
    const draft = (0,external_node_fs_.mkdtempSync)(`${target}.draft-`);
    const discard = (0,cleanup/* untilExit */.d)(() => (0,external_node_fs_.rmSync)(draft, { recursive: true, force: true }));
    try {
        await fill(draft);
        (0,external_node_fs_.renameSync)(draft, target);
    }
    catch (error) {
        if (!(0,files/* isDirectory */.wd)(target))
            throw error;
    }
    finally {
        discard();
    }
}
const FIX = "check the package's name and version, and that its registry can be reached";
async function installNpm(spec, dir, toolchain) {
    (0,external_node_fs_.writeFileSync)((0,external_node_path_.join)(dir, 'package.json'), '{ "private": true }\n');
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
        command: [findUv(), 'venv', '--relocatable', '--no-project', '--allow-existing', '.'],
    });
    await toolchain.run({ ...step, command: [findUv(), 'pip', 'install', spec] });
}

;// CONCATENATED MODULE: ./.build/toolchain/prepare.js
// Turns a declared server into a command that can run: installed, built, and from the working tree where it is ours.









const NODE_LAUNCHERS = /^(node|npm|npx|pnpm|yarn|tsx|ts-node|bun)$/;
const PYTHON_LAUNCHERS = /^(uvx?|python[\d.]*|py|fastmcp|mcp)$/;
const SCRIPT = /\.([cm]?[jt]s|py)$/;
/** The highest folder that belongs to the plugin's project. */
const topOf = ({ root, dir }) => ((0,files/* isInside */.FK)(root, dir) ? root : dir);
/** The package of this repository that a launch names, if it names one. */
function ownPackage(launch, plugin) {
    const above = (0,files/* upFrom */.c9)(plugin.dir, topOf(plugin)).flatMap((dir) => plugin_packages/* PACKAGE_FILES */.$I.map((name) => (0,external_node_path_.join)(dir, name)));
    const below = plugin.files.filter((file) => plugin_packages/* PACKAGE_FILES */.$I.includes((0,external_node_path_.basename)(file)));
    const packages = [...new Set([...above.filter(files/* isFile */.fo), ...below])].flatMap((file) => (0,plugin_packages/* readPackage */.LY)(file) ?? []);
    const isUnnamedHere = (local) => local.dir === launch.cwd && local.programs.some(([name]) => !local.name && name === launch.program);
    return packages.find((local) => (0,plugin_packages/* isPackage */.dn)(local, launch) || isUnnamedHere(local));
}
/** `npx x` with no version runs the `x` that the project itself depends on, which its lock file pins. */
function isDependency(launch, plugin) {
    const local = launch.registry === 'npm' && !launch.version ? findNodeProject(launch.cwd, topOf(plugin))?.local : undefined;
    return local !== undefined && [...local.dependencies, ...local.devDependencies].includes(launch.name);
}
/** Runs the `build` setting, after installing what it may call. */
async function runBuild(plugin, env, toolchain) {
    if (!plugin.settings.build)
        return;
    const { command, cwd = plugin.dir } = plugin.settings.build;
    await toolchain.once(`${command} in ${cwd}`, async () => {
        const project = findNodeProject(cwd, topOf(plugin));
        if (project)
            await ensureInstalled(project, toolchain, true);
        await toolchain.run({ rule: 'server.build', command, cwd, env, path: binFolders(cwd, topOf(plugin)) });
    });
}
function prepare(launch, plugin, toolchain) {
    return launch.kind === 'command'
        ? prepareCommand(launch, plugin, toolchain)
        : preparePackage(launch, plugin, toolchain);
}
async function prepareCommand(launch, plugin, toolchain) {
    const top = topOf(plugin);
    const program = (0,external_node_path_.basename)(launch.command).replace(/\.(exe|cmd)$/, '');
    const named = ['--directory', '--project', '--prefix', '--cwd']
        .map((flag) => launch.args.indexOf(flag))
        .find((index) => index >= 0);
    const base = (0,external_node_path_.resolve)(launch.cwd, named === undefined ? '.' : (launch.args[named + 1] ?? '.'));
    const script = [launch.command, ...launch.args].find((word) => SCRIPT.test(word) && !/^-|\$\{/.test(word));
    const entry = script && (0,external_node_path_.resolve)(base, script);
    const dir = entry ? (0,external_node_path_.dirname)(entry) : base;
    const isUnknown = !/[\\/]/.test(launch.command) && !(0,environment/* findOnPath */.aY)(launch.command);
    const runnable = { ...launch, path: [] };
    if (program === 'uv' || program === 'uvx')
        findUv();
    if (/^(uvx?|npx|npm|pnpm|yarn|bunx?)$/.test(program))
        runnable.env = { ...(0,environment/* launcherEnvironment */.WJ)(toolchain.cacheDir), ...launch.env };
    if (!(0,files/* isInside */.FK)(top, dir))
        return runnable;
    const isPython = PYTHON_LAUNCHERS.test(program) || entry?.endsWith('.py');
    const node = !isPython && (NODE_LAUNCHERS.test(program) || entry || isUnknown) ? findNodeProject(dir, top) : undefined;
    if (node) {
        await ensureInstalled(node, toolchain);
        if (entry)
            await ensureBuilt(node, entry, toolchain);
        return { ...runnable, path: binFolders(node.local.dir, top) };
    }
    // A script that lists its own dependencies is installed by `uv run` itself.
    const isSelfContained = program === 'uvx' || (program === 'uv' && entry && (0,files/* readIfExists */.OR)(entry)?.includes('# /// script'));
    const python = (isPython || isUnknown) && !isSelfContained && !(0,files/* isFile */.fo)((0,external_node_path_.resolve)(launch.cwd, launch.command).replace(/\.py$/, ''))
        ? findPythonProject(dir, top)
        : undefined;
    if (!python)
        return runnable;
    const venv = await syncPythonProject(python, top, toolchain);
    const env = { ...runnable.env, VIRTUAL_ENV: venv, UV_PROJECT_ENVIRONMENT: venv, UV_NO_SYNC: '1' };
    return { ...runnable, env, path: [venvBin(venv)] };
}
async function preparePackage(launch, plugin, toolchain) {
    const { args, env, cwd } = launch;
    const top = topOf(plugin);
    const own = ownPackage(launch, plugin);
    if (launch.registry === 'pypi') {
        const venv = own ? await syncPythonProject(own.dir, top, toolchain) : await installPublished(launch, toolchain);
        const command = launch.program ?? (own && (0,plugin_packages/* mainProgram */.Og)(own)?.[0]) ?? launch.name;
        return { kind: 'command', command, args, env, cwd, path: [venvBin(venv)] };
    }
    if (own)
        return prepareCommand({ kind: 'command', ...nodeProgram(own, launch), env, cwd }, plugin, toolchain);
    const project = isDependency(launch, plugin) ? findNodeProject(cwd, top) : undefined;
    if (project)
        await ensureInstalled(project, toolchain, !installedPackage(cwd, launch.name));
    const manifest = installedPackage(project ? cwd : await installPublished(launch, toolchain), launch.name);
    return {
        kind: 'command',
        ...nodeProgram(manifest === undefined ? undefined : (0,plugin_packages/* readPackage */.LY)(manifest), launch),
        env,
        cwd,
        path: [],
    };
}
function nodeProgram(local, { name, program, args }) {
    const [, entry] = (program ? local?.programs.find(([each]) => each === program) : local && (0,plugin_packages/* mainProgram */.Og)(local)) ?? [];
    if (!local || !entry?.text) {
        throw new support_fault/* Fault */.v('server.start', `the package ${name} has no program${program ? ` ${program}` : ''}`, 'name a package with a bin entry, or use command');
    }
    const file = (0,external_node_path_.resolve)(local.dir, entry.text);
    const start = (0,external_node_fs_.existsSync)(file) ? ((0,files/* readIfExists */.OR)(file)?.slice(0, 100) ?? '') : '';
    // A bin may be for another interpreter, or a native program.
    const interpreter = /^#!.*\b(tsx|ts-node|bun|deno)\b/.exec(start)?.[1];
    if (!interpreter && !SCRIPT.test(file) && start && !/^#!.*\bnode\b/.test(start))
        return { command: file, args };
    return { command: interpreter ?? 'node', args: [file, ...args] };
}

// EXTERNAL MODULE: ./.build/generated/version.js
var version = __webpack_require__(3032);
;// CONCATENATED MODULE: ./.build/servers/mcp/headers.js

/** Over HTTP, revision 2026-07-28 wants each argument marked `x-mcp-header` repeated in a header. */
function mirroredHeaders(schema, value) {
    if (!(0,json/* isObject */.Gv)(schema) || value === undefined || value === null)
        return {};
    const name = schema['x-mcp-header'];
    if (typeof name === 'string' && !(0,json/* isObject */.Gv)(value))
        return { [`Mcp-Param-${name}`]: encode(String(value)) };
    if (!(0,json/* isObject */.Gv)(schema.properties) || !(0,json/* isObject */.Gv)(value))
        return {};
    return Object.assign({}, ...Object.entries(schema.properties).map(([key, inner]) => mirroredHeaders(inner, value[key])));
}
function encode(text) {
    const isPlain = /^[ -~]*$/.test(text) && text === text.trim() && !/^=\?base64\?.*\?=$/.test(text);
    return isPlain ? text : `=?base64?${Buffer.from(text).toString('base64')}?=`;
}

// EXTERNAL MODULE: ./.build/plugin/source/limits.js
var limits = __webpack_require__(2410);
;// CONCATENATED MODULE: ./.build/servers/mcp/results.js
// Reads what a server answered, trusting nothing about its shape.




function malformed(what, result) {
    const detail = result === undefined || (0,limits/* isTooDeep */.f_)(result) ? undefined : `its answer:\n${(0,support_text/* excerpt */.Kb)((0,json/* asText */.e1)(result), 500)}`;
    return new support_fault/* Fault */.v('server.protocol', what, 'answer as the MCP specification says; an official SDK does', detail);
}
function readPage(result) {
    if (!(0,json/* isObject */.Gv)(result) || !Array.isArray(result.tools))
        throw malformed('answered tools/list without a list of tools', result);
    if ((0,limits/* isTooDeep */.f_)(result))
        throw malformed('listed a tool that is nested more than 100 levels deep');
    const nameless = result.tools.findIndex((tool) => !(0,json/* isObject */.Gv)(tool) || typeof tool.name !== 'string');
    if (nameless >= 0)
        throw malformed('listed a tool without a name', result.tools[nameless]);
    const cursor = result.nextCursor ?? undefined;
    if (cursor !== undefined && typeof cursor !== 'string')
        throw malformed('gave a nextCursor that is not a string', cursor);
    return { tools: result.tools, cursor };
}
function readCallResult(tool, result) {
    if ((0,limits/* isTooDeep */.f_)(result))
        throw malformed('gave an answer that is nested more than 100 levels deep');
    if (!(0,json/* isObject */.Gv)(result) ||
        !Array.isArray(result.content ?? []) ||
        (result.content ?? result.structuredContent) === undefined) {
        throw malformed('answered tools/call without a content list', result);
    }
    const ok = result.isError !== true;
    const structured = result.structuredContent;
    if (ok && (0,json/* isObject */.Gv)(tool.outputSchema) && structured === undefined) {
        throw malformed('gave no structuredContent, although the function declares an outputSchema', result);
    }
    const blocks = (result.content ?? []).filter(json/* isObject */.Gv);
    const text = blocks.length > 0 ? blocks.map(textOf).join('\n') : (0,json/* asText */.e1)(structured);
    const binary = blocks.reduce((sum, block) => sum + (0,json/* asText */.e1)(block.data ?? resourceOf(block).blob).length, 0);
    return { ok, text, structured, bytes: Buffer.byteLength(text) + binary };
}
const resourceOf = (block) => ((0,json/* isObject */.Gv)(block.resource) ? block.resource : {});
function textOf(block) {
    const text = block.text ?? resourceOf(block).text;
    return text === undefined
        ? `[${(0,json/* asText */.e1)(block.type)}: ${(0,json/* asText */.e1)(block.uri ?? resourceOf(block).uri ?? block.mimeType)}]`
        : (0,json/* asText */.e1)(text);
}

// EXTERNAL MODULE: ./.build/servers/mcp/rpc.js
var rpc = __webpack_require__(621);
;// CONCATENATED MODULE: ./.build/servers/mcp/connection.js







const WITH_HANDSHAKE = '2025-11-25';
const STATELESS = '2026-07-28';
const CLIENT = { name: 'plugin-gate', version: version/* VERSION */.x };
const STATELESS_META = {
    'io.modelcontextprotocol/protocolVersion': STATELESS,
    'io.modelcontextprotocol/clientInfo': CLIENT,
    'io.modelcontextprotocol/clientCapabilities': {},
};
const MAX_PAGES = 1000;
const MAX_ROUNDS = 10;
async function connectMcp(open, timeout) {
    const connection = new McpConnection(new rpc/* Rpc */.Ci(open));
    try {
        await connection.greet(timeout);
        return connection;
    }
    catch (error) {
        await connection.close();
        throw error;
    }
}
class McpConnection {
    protocol = WITH_HANDSHAKE;
    #rpc;
    constructor(rpc) {
        this.#rpc = rpc;
    }
    /** The older handshake goes first: most servers speak it, and a newer one refuses it at once and stays up. */
    greet(timeout) {
        return this.#withEvidence(async () => {
            const params = { protocolVersion: WITH_HANDSHAKE, capabilities: {}, clientInfo: CLIENT };
            const answer = await this.#ask('initialize', params, timeout);
            if (answer instanceof rpc/* RpcError */.Qc) {
                this.protocol = STATELESS;
                if (!((await this.#ask('server/discover', {}, timeout)) instanceof rpc/* RpcError */.Qc))
                    return;
                const fix = `support MCP revision ${WITH_HANDSHAKE} or ${STATELESS}`;
                throw new support_fault/* Fault */.v('server.start', `refused the handshake: ${(0,support_text/* excerpt */.Kb)(answer.message)}`, fix);
            }
            if (!(0,json/* isObject */.Gv)(answer) || typeof answer.protocolVersion !== 'string')
                throw malformed('answered initialize without a protocolVersion', answer);
            this.protocol = (0,support_text/* excerpt */.Kb)(answer.protocolVersion, 40);
            this.#rpc.channel.agreed?.(answer.protocolVersion);
            this.#rpc.notify('notifications/initialized');
        });
    }
    list(timeout) {
        return this.#withEvidence(async () => {
            const pages = [];
            const cursors = new Set();
            for (let cursor;;) {
                const answer = await this.#ask('tools/list', { cursor }, timeout);
                if (answer instanceof rpc/* RpcError */.Qc) {
                    if (answer.code === rpc/* METHOD_NOT_FOUND */.X$ && pages.length === 0)
                        return [];
                    throw new support_fault/* Fault */.v('server.protocol', `answered tools/list with an error: ${(0,support_text/* excerpt */.Kb)(answer.message)}`, 'make it list its tools');
                }
                const page = readPage(answer);
                pages.push(page.tools);
                cursor = page.cursor;
                // Only a missing cursor ends the list: an empty one is a cursor like any other.
                if (cursor === undefined)
                    return pages.flat();
                if (cursors.has(cursor) || pages.length === MAX_PAGES)
                    throw endless(cursor, cursors.has(cursor));
                cursors.add(cursor);
            }
        });
    }
    call(tool, input, { timeout, meta }) {
        return this.#withEvidence(async () => {
            const headers = this.protocol === STATELESS ? mirroredHeaders(tool.inputSchema, input) : undefined;
            let requestState;
            for (let round = 0; round < MAX_ROUNDS; round++) {
                const answer = await this.#ask('tools/call', { name: tool.name, arguments: input, _meta: meta, requestState }, timeout, headers);
                if (answer instanceof rpc/* RpcError */.Qc)
                    return { ok: false, text: answer.message, bytes: Buffer.byteLength(answer.message) };
                if (!(0,json/* isObject */.Gv)(answer) || answer.resultType !== 'input_required')
                    return readCallResult(tool, answer);
                if ((0,json/* isObject */.Gv)(answer.inputRequests) && Object.keys(answer.inputRequests).length > 0)
                    break;
                requestState = answer.requestState;
            }
            throw malformed('asked for input, although the client declared no way to give any');
        });
    }
    close() {
        this.#rpc.fail(new support_fault/* Fault */.v('server.crash', 'was stopped', 'see the other findings of this server'));
        return this.#rpc.channel.close();
    }
    /** The result, or the error that the server answered with. */
    async #ask(method, params, timeout, headers) {
        const full = this.protocol === STATELESS ? { ...params, _meta: { ...params._meta, ...STATELESS_META } } : params;
        try {
            return await this.#rpc.request(method, full, timeout, headers);
        }
        catch (error) {
            if (error instanceof rpc/* RpcError */.Qc)
                return error;
            throw error;
        }
    }
    async #withEvidence(work) {
        try {
            return await work();
        }
        catch (error) {
            if (!(error instanceof support_fault/* Fault */.v))
                throw error;
            const detail = [error.detail, this.#rpc.channel.evidence()].filter(Boolean).join('\n');
            throw new support_fault/* Fault */.v(error.rule, error.message, error.fix, detail || undefined);
        }
    }
}
function endless(cursor, repeated) {
    const how = repeated
        ? `repeats the cursor "${(0,support_text/* excerpt */.Kb)((0,json/* asText */.e1)(cursor), 80)}"`
        : 'still gives a new cursor after 1,000 pages';
    return new support_fault/* Fault */.v('server.cursor', `${how}, so tools/list never ends`, 'honour the cursor in the request, and leave nextCursor out of the last page');
}

// EXTERNAL MODULE: external "node:timers/promises"
var promises_ = __webpack_require__(8500);
// EXTERNAL MODULE: ./node_modules/cross-spawn/index.js
var cross_spawn = __webpack_require__(546);
// EXTERNAL MODULE: ./.build/support/guest.js
var support_guest = __webpack_require__(1634);
// EXTERNAL MODULE: ./.build/support/tail.js
var tail = __webpack_require__(7894);
;// CONCATENATED MODULE: ./.build/servers/mcp/stdio.js










const GRACE_MS = 500;
const NEWLINE = 0x0a;
/** The SDK's transport would drop a banner silently, buffer a line of any length and leave grandchildren running. */
function openStdio({ command, args, env, cwd, onFault, onStderr }, receiver) {
    const guest = new support_guest/* Guest */.Z();
    const stderr = new tail/* Tail */.P();
    const evidence = () => stderr.show('the end of its stderr');
    const child = cross_spawn(command, args, { ...guest.spawnOptions(env), cwd, stdio: 'pipe' });
    guest.adopt(child.pid);
    let strayed = false;
    const onLine = (line) => {
        const message = (0,json/* tryJson */.MR)(line);
        const messages = [message].flat().filter((each) => (0,json/* isObject */.Gv)(each) && each.jsonrpc === '2.0');
        for (const each of messages.filter(json/* isObject */.Gv))
            receiver.receive(each);
        if (messages.length > 0 || line.trim() === '')
            return;
        if (!strayed)
            onFault(strayOutput(line, evidence()));
        strayed = true;
        // Text without a line end shares its line with the next message.
        const glued = line.indexOf('{"', 1);
        const rescued = message === undefined && glued > 0 ? (0,json/* tryJson */.MR)(line.slice(glued)) : undefined;
        if ((0,json/* isObject */.Gv)(rescued))
            receiver.receive(rescued);
    };
    const lines = new LineSplitter(onLine, () => {
        receiver.fail((0,rpc/* oversized */.ad)());
        child.stdout?.destroy();
    });
    child.stdout?.on('data', (chunk) => lines.add(chunk));
    child.stderr?.setEncoding('utf8').on('data', (chunk) => {
        stderr.add(chunk);
        onStderr(chunk);
    });
    // A write to a server that has died is explained by its exit.
    child.stdin?.on('error', () => { });
    const closed = new Promise((resolve) => child.once('close', () => resolve()));
    const soon = () => Promise.race([closed, (0,promises_.setTimeout)(GRACE_MS, undefined, { ref: false })]);
    child.once('error', (error) => receiver.fail(cannotSpawn(command, cwd, error)));
    child.once('exit', async (code, signal) => {
        guest.end();
        await soon();
        const how = signal ? `was ended by ${signal}` : `exited with code ${code}`;
        receiver.fail(new support_fault/* Fault */.v('server.crash', how, 'keep it running: catch the error and answer with isError: true'));
    });
    return {
        send: (message) => void child.stdin?.write(`${JSON.stringify(message)}\n`),
        evidence,
        async close() {
            child.stdin?.end();
            if (child.exitCode === null && child.signalCode === null)
                guest.askToEnd();
            await soon();
            guest.end();
            await soon();
            child.stdout?.destroy();
            child.stderr?.destroy();
        },
    };
}
class LineSplitter {
    #parts = [];
    #size = 0;
    #onLine;
    #onTooLong;
    constructor(onLine, onTooLong) {
        this.#onLine = onLine;
        this.#onTooLong = onTooLong;
    }
    add(chunk) {
        let start = 0;
        for (let end = chunk.indexOf(NEWLINE); end >= 0; end = chunk.indexOf(NEWLINE, start)) {
            const line = this.#size === 0
                ? chunk.toString('utf8', start, end)
                : Buffer.concat([...this.#parts, chunk.subarray(start, end)]).toString();
            [this.#parts, this.#size, start] = [[], 0, end + 1];
            this.#onLine(line);
        }
        if (start < chunk.length)
            this.#parts.push(chunk.subarray(start));
        this.#size += chunk.length - start;
        if (this.#size > rpc/* MAX_MESSAGE_BYTES */.fv)
            this.#onTooLong();
    }
}
function strayOutput(line, detail) {
    const message = `printed a line on stdout that is not an MCP message: "${(0,support_text/* excerpt */.Kb)(line.trim(), 200)}"`;
    return new support_fault/* Fault */.v('server.stdout', message, 'log to stderr (console.error, print(…, file=sys.stderr)): clients parse every line of stdout', detail);
}
function cannotSpawn(command, cwd, error) {
    if (!(0,files/* isDirectory */.wd)(cwd))
        return new support_fault/* Fault */.v('server.start', 'has a working directory that does not exist', 'correct its cwd');
    if ((0,errors/* codeOf */.$N)(error) === 'ENOENT') {
        const fix = /\s/.test(command)
            ? 'give only the program as command, and the rest as args'
            : `install ${command}, or correct the command`;
        return new support_fault/* Fault */.v('server.start', `could not start: the program ${command} was not found`, fix);
    }
    const fix = (0,errors/* codeOf */.$N)(error) === 'EACCES' ? `make it executable: chmod +x ${command}` : 'correct the command';
    return new support_fault/* Fault */.v('server.start', `could not start: ${command} cannot be run (${(0,errors/* codeOf */.$N)(error) ?? error.message})`, fix);
}

// EXTERNAL MODULE: ./.build/support/secrets.js
var secrets = __webpack_require__(659);
;// CONCATENATED MODULE: ./.build/servers/variables.js


/** Stands in for a secret that was not given, so that the server can at least list its tools. */
const PLACEHOLDER = 'plugin-gate-placeholder';
const REFERENCE = /\$\{([A-Za-z_][\w.]*)(?::-([^}]*))?\}/g;
/** Every server has these, with values of its own. */
const ALWAYS_SET = ['HOME', 'TMPDIR', 'PATH'];
function readVariables(names) {
    const variables = { given: {}, unset: [], refused: [] };
    for (const name of names.filter((each) => !ALWAYS_SET.includes(each))) {
        // A workflow from a fork gets its secrets as empty strings.
        const value = process.env[name] || undefined;
        if ((0,environment/* belongsToRunner */.ei)(name))
            variables.refused.push(name);
        else if (value === undefined)
            variables.unset.push(name);
        else
            variables.given[name] = value;
    }
    Object.values(variables.given).forEach(secrets/* keepSecret */.gz);
    return variables;
}
/** The variables that a launch refers to, with no default, and that `known` lacks. */
function missingVariables(launch, known) {
    const texts = launch.kind === 'remote'
        ? [launch.url, ...Object.values(launch.headers)]
        : [...launch.args, ...Object.values(launch.env)];
    if (launch.kind === 'command')
        texts.push(launch.command);
    const references = texts.flatMap((text) => [...text.matchAll(REFERENCE)]);
    const names = references.flatMap(([, name = '', fallback]) => (fallback === undefined ? name : []));
    return [...new Set(names)].filter((name) => !ALWAYS_SET.includes(name) && known[name] === undefined);
}
/** Expands `${NAME}` and `${NAME:-default}`, once. */
function expand(text, known) {
    return text.replace(REFERENCE, (_, name, fallback) => known[name] ?? fallback ?? PLACEHOLDER);
}
function expandAll(texts, known) {
    return Object.fromEntries(Object.entries(texts).map(([key, text]) => [key, expand(text, known)]));
}

;// CONCATENATED MODULE: ./.build/servers/host.js






/** A short call_timeout is meant for calls; a busy machine should not turn it into a failed start. */
const SHORTEST_START_LIMIT = 5000;
/** One server through its restarts. It starts when it is first needed, and again after a crash, in the same home. */
class ServerHost {
    plan;
    protocol;
    #events;
    #home;
    #connection;
    #used = false;
    constructor(plan, events) {
        this.plan = plan;
        this.#events = events;
    }
    get home() {
        this.#home ??= (0,cleanup/* scratchDir */.G)();
        return this.#home.path;
    }
    async list() {
        try {
            return await (await this.#connect()).list(this.#startLimit);
        }
        catch (error) {
            await this.#disconnect();
            throw atStart((0,support_fault/* asFault */.P)(error));
        }
    }
    async call(tool, input, options = {}) {
        this.#used = true;
        // A start that failed stays failed until `renew`, so that the cases after it do not each wait for it again.
        const pending = this.#connect();
        const connection = await pending;
        try {
            return await connection.call(tool, input, { timeout: this.plan.timeout, ...options });
        }
        catch (error) {
            // After a malformed answer the server is still in step. After anything else it is started again.
            if ((0,support_fault/* asFault */.P)(error).rule !== 'server.protocol' && this.#connection === pending)
                await this.#disconnect();
            throw error;
        }
    }
    /** The next call gets a new process and an empty home. One that was never called is as good as new. */
    async renew() {
        if (this.#used)
            await this.stop();
    }
    async stop() {
        await this.#disconnect();
        this.#home?.remove();
        this.#home = undefined;
        this.#used = false;
    }
    get #startLimit() {
        return Math.max(this.plan.timeout, SHORTEST_START_LIMIT);
    }
    #connect() {
        this.#connection ??= this.#open().then((connection) => {
            this.protocol = connection.protocol;
            return connection;
        }, (error) => Promise.reject(atStart((0,support_fault/* asFault */.P)(error))));
        return this.#connection;
    }
    async #disconnect() {
        const pending = this.#connection;
        this.#connection = undefined;
        await (await pending?.catch(() => undefined))?.close();
    }
    async #open() {
        const { id, launch, variables, missing } = this.plan;
        const { onFault, onLog } = this.#events;
        onLog(`starting server ${id}`);
        if (launch.kind === 'remote') {
            const { openHttp } = await Promise.all(/* import() */[__webpack_require__.e(430), __webpack_require__.e(780)]).then(__webpack_require__.bind(__webpack_require__, 780));
            const remote = { ...launch, url: expand(launch.url, variables), headers: expandAll(launch.headers, variables) };
            return connectMcp((receiver) => openHttp(remote, receiver), this.#startLimit);
        }
        const known = { ...(0,environment/* guestEnvironment */.ao)(this.home, launch.path), ...variables };
        const placeholders = Object.fromEntries(missing.map((name) => [name, PLACEHOLDER]));
        const options = {
            command: expand(launch.command, known),
            args: launch.args.map((arg) => expand(arg, known)),
            env: { ...placeholders, ...known, ...expandAll(launch.env, known) },
            cwd: launch.cwd,
            onFault,
            onStderr: (text) => onLog(`${id}: ${text.trimEnd()}`),
        };
        return connectMcp((receiver) => openStdio(options, receiver), this.#startLimit);
    }
}
/** A server that ends before it has listed its tools never started. */
function atStart(fault) {
    if (fault.rule !== 'server.crash')
        return fault;
    if (!/^(exited|was ended)/.test(fault.message))
        return new support_fault/* Fault */.v('server.start', fault.message, fault.fix, fault.detail);
    const fix = 'run its command by hand to see why; it gets an empty home, and only the variables that env names';
    return new support_fault/* Fault */.v('server.start', `${fault.message} before it listed its tools`, fix, fault.detail);
}

;// CONCATENATED MODULE: ./.build/servers/plan.js





const skipped = (why, fix, detail) => new support_fault/* Fault */.v('server.skipped', `was not started: ${why}`, fix, detail);
function needsSecrets(missing, detail) {
    const names = (0,support_text/* listSome */.XT)(missing);
    return skipped(`it needs ${names}`, `set ${names} for this step, and name ${missing.length === 1 ? 'it' : 'them'} in env`, detail);
}
/** Throws a fault for a server that is not to be started, or that cannot be installed or built. */
async function planStart(spec, plugin, variables, toolchain) {
    const { id, launch, chosen } = spec;
    const referenced = missingVariables(launch, variables.given);
    const base = { id, variables: variables.given, timeout: plugin.settings.callTimeout };
    if (launch.kind === 'remote') {
        if (!chosen)
            throw skipped('it is remote', `to contact it, add to plugin-gate.yaml: servers: { ${id}: { url: "${launch.url}" } }`);
        if (referenced.length > 0)
            throw needsSecrets(referenced);
        return { ...base, launch, missing: [] };
    }
    if (launch.kind === 'package' &&
        !chosen &&
        !(0,server/* isPinned */.T4)(launch) &&
        !ownPackage(launch, plugin) &&
        !isDependency(launch, plugin)) {
        const spec = `${launch.registry}:${launch.name}`;
        throw skipped(`${launch.name} is a third party's and not pinned`, `pin its version, or add to plugin-gate.yaml: servers: { ${id}: { package: "${spec}" } }`);
    }
    const missing = [...new Set([...referenced, ...variables.unset])];
    return { ...base, launch: await prepare(launch, plugin, toolchain), missing };
}

// EXTERNAL MODULE: ./.build/servers/server.js
var servers_server = __webpack_require__(4202);
;// CONCATENATED MODULE: ./.build/servers/pool.js








/** All the servers of one plugin, behind their SERVER.FUNCTION names. */
class ServerPool {
    servers = [];
    functions = new Map();
    #problems = new Map();
    #toolchain;
    constructor(toolchain) {
        this.#toolchain = toolchain;
    }
    /** What broke so far, each thing once. */
    get problems() {
        return [...this.#problems.values()];
    }
    server(id) {
        return this.servers.find(({ spec }) => spec.id === id);
    }
    /** Installs, builds, starts and lists a plugin's servers. One that fails does not stop the others. */
    async add(plugin) {
        const variables = readVariables(plugin.settings.env);
        if (variables.refused.length > 0)
            this.#report(refusal(variables.refused).at(plugin.at));
        const added = plugin.servers.map((spec) => ({ spec }));
        this.servers.push(...added);
        try {
            await runBuild(plugin, variables.given, this.#toolchain);
        }
        catch (error) {
            const fault = (0,support_fault/* asFault */.P)(error);
            this.#report(fault.at(plugin.settings.places.build ?? plugin.at));
            for (const server of added)
                server.down = new support_fault/* Fault */.v(fault.rule, `was not started: ${fault.message}`, fault.fix);
            return;
        }
        const starts = await Promise.allSettled(added.map((server) => this.#start(server, plugin, variables)));
        for (const start of starts)
            if (start.status === 'rejected')
                throw start.reason;
        for (const each of (0,servers_server/* functionsOf */.T)(added.flatMap(({ listing }) => listing ?? [])))
            this.functions.set(each.name, each);
    }
    /** Throws a fault where the server breaks; with `quiet`, that is the caller's to report. */
    async call(target, input, options = {}) {
        const server = this.server(target.server);
        if (!server?.host)
            throw new Error(`${target.name} belongs to no running server`);
        try {
            return await server.host.call(target.definition, input, options);
        }
        catch (error) {
            const fault = (0,support_fault/* asFault */.P)(error);
            const message = `server ${target.server} ${fault.message}, in a call of ${target.definition.name}`;
            if (!options.quiet)
                this.#report(fault.at(server.spec.at, message));
            throw new support_fault/* Fault */.v(fault.rule, message, fault.fix, fault.detail);
        }
    }
    async renew() {
        await Promise.all(this.servers.map(({ host }) => host?.renew()));
    }
    async stop() {
        await Promise.all(this.servers.map(({ host }) => host?.stop()));
    }
    async #start(server, plugin, variables) {
        const { id, at } = server.spec;
        const { progress } = this.#toolchain;
        const onFault = (fault) => this.#report(fault.at(at, `server ${id} ${fault.message}`));
        try {
            const plan = await planStart(server.spec, plugin, variables, this.#toolchain);
            const host = new ServerHost(plan, { onFault, onLog: (text) => progress.log('debug', text) });
            server.host = host;
            progress.working(`${plugin.name}: listing the tools of ${id}`);
            const listed = await host.list();
            // A description that names this run's folders would differ in every run.
            const portable = (text) => text.replaceAll(host.home, '${HOME}').replaceAll(plugin.dir, '${PLUGIN_ROOT}');
            server.listing = { name: id, functions: (0,json/* mapStrings */.to)(listed, portable) };
        }
        catch (error) {
            const fault = (0,support_fault/* asFault */.P)(error);
            const missing = fault.rule === 'server.start' ? (server.host?.plan.missing ?? []) : [];
            const isStep = fault.rule === 'server.install' || fault.rule === 'server.build';
            server.down = isStep
                ? new support_fault/* Fault */.v(fault.rule, `was not started: ${fault.message}`, fault.fix, fault.detail)
                : fault;
            if (missing.length > 0 && fault.detail)
                server.down = needsSecrets(missing, fault.detail);
            onFault(server.down);
        }
    }
    #report(problem) {
        const key = `${problem.rule} ${problem.message}`;
        if (!this.#problems.has(key))
            this.#problems.set(key, problem);
    }
}
function refusal(names) {
    const message = `${(0,support_text/* listSome */.XT)(names)} ${names.length === 1 ? 'is' : 'are'} the runner's own, and no server gets ${names.length === 1 ? 'it' : 'them'}`;
    return new support_fault/* Fault */.v('server.variable', message, "pass a secret of your own under another name, and map it in the server's env: NAME: ${OTHER}");
}


/***/ })

};
