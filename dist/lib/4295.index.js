export const id = 4295;
export const ids = [4295];
export const modules = {

/***/ 64295:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  openChanges: () => (/* binding */ openChanges)
});

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./.build/checks/listing.js
var checks_listing = __webpack_require__(29046);
// EXTERNAL MODULE: ./.build/gate/findings.js + 1 modules
var findings = __webpack_require__(66238);
// EXTERNAL MODULE: ./.build/plugin/digest.js
var digest = __webpack_require__(63794);
// EXTERNAL MODULE: ./.build/plugin/generated-file.js
var generated_file = __webpack_require__(64916);
// EXTERNAL MODULE: ./.build/servers/server.js
var server = __webpack_require__(24202);
// EXTERNAL MODULE: ./.build/support/errors.js
var errors = __webpack_require__(14123);
// EXTERNAL MODULE: ./.build/support/secrets.js
var secrets = __webpack_require__(60659);
// EXTERNAL MODULE: ./.build/support/text.js
var support_text = __webpack_require__(10079);
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: ./.build/plugin/tree.js
var tree = __webpack_require__(9338);
// EXTERNAL MODULE: ./.build/support/cleanup.js
var cleanup = __webpack_require__(61738);
// EXTERNAL MODULE: ./.build/support/files.js
var support_files = __webpack_require__(29665);
// EXTERNAL MODULE: external "node:child_process"
var external_node_child_process_ = __webpack_require__(31421);
;// CONCATENATED MODULE: ./.build/changes/git.js



const TIMEOUT = 120_000;
/** What git printed. Where it fails, the error's message is git's own. It never asks for a password. */
function git(cwd, args, { env = {}, input = '' } = {}) {
    const options = {
        cwd,
        env: { ...process.env, GIT_TERMINAL_PROMPT: '0', GIT_LFS_SKIP_SMUDGE: '1', ...env },
        maxBuffer: 1 << 29,
        timeout: TIMEOUT,
    };
    return new Promise((resolve, reject) => {
        const child = (0,external_node_child_process_.execFile)('git', ['-c', 'core.fsmonitor=false', ...args], options, (error, stdout, stderr) => {
            if (!error)
                return resolve(stdout);
            if ((0,errors/* codeOf */.$N)(error) === 'ENOENT')
                return reject(new Error('git is not installed'));
            const said = stderr
                .trim()
                .split('\n', 1)[0]
                ?.replace(/^(fatal|error): /, '');
            reject(new Error(error.killed ? `git ${args[0]} timed out` : (0,support_text/* excerpt */.Kb)(said || `git ${args[0]} failed`, 150)));
        });
        // A git that ends without reading its input has said why.
        child.stdin?.on('error', () => { }).end(input);
    });
}
/** The paths of an output that `-z` separates. */
const pathsIn = (output) => output.split('\0').filter(Boolean);

;// CONCATENATED MODULE: ./.build/changes/base.js







/** The commit that a run is compared with. Reading it changes neither the working tree nor the index. */
class Base {
    commit;
    /** Where its files are exported to. */
    dir;
    #root;
    #files;
    #index;
    #whole;
    constructor(root, commit, files) {
        const scratch = (0,cleanup/* scratchDir */.G)().path;
        this.commit = commit;
        this.dir = (0,external_node_path_.join)(scratch, 'files');
        this.#root = root;
        this.#files = new Set(files);
        this.#index = (0,external_node_path_.join)(scratch, 'index');
        (0,external_node_fs_.mkdirSync)(this.dir);
    }
    /** Throws an error that says why the base is not known. */
    static async open(root, ref) {
        if (ref === undefined)
            throw new Error('no base was given');
        if (!(0,tree/* repositoryRoot */.H)(root))
            throw new Error('this is not a git repository');
        if (ref.startsWith('-'))
            throw new Error(`${ref} is not the name of a commit`);
        const tip = (await commitOf(root, ref)) ?? (await fetchCommit(root, ref));
        // What the base's branch gained since this one left it is no part of the change. A shallow history cannot say.
        const commit = (await git(root, ['merge-base', tip, 'HEAD']).catch(() => tip)).trim();
        return new Base(root, commit, pathsIn(await git(root, ['ls-tree', '-r', '-z', '--name-only', commit])));
    }
    /** Where a path of the working tree is in the export. */
    twinOf(path) {
        return (0,external_node_path_.join)(this.dir, (0,support_files/* relativePath */.iZ)(this.#root, path));
    }
    hasFolder(dir) {
        const prefix = dir === this.#root ? '' : `${(0,support_files/* relativePath */.iZ)(this.#root, dir)}/`;
        for (const file of this.#files)
            if (file.startsWith(prefix))
                return true;
        return false;
    }
    /** The absolute paths that differ in the working tree: edited, added, deleted, and both ends of a move. */
    async changedFiles() {
        const lists = [
            await git(this.#root, ['diff', '--name-only', '--no-renames', '-z', this.commit, '--']),
            await git(this.#root, ['ls-files', '-z', '--others', '--exclude-standard', '--exclude=node_modules']),
        ];
        return lists.flatMap(pathsIn).map((file) => (0,external_node_path_.join)(this.#root, file));
    }
    /** Exports those of these paths of the working tree that the commit has. */
    exportFiles(paths) {
        return this.#export(paths.map((path) => (0,support_files/* relativePath */.iZ)(this.#root, path)).filter((file) => this.#files.has(file)));
    }
    exportAll() {
        this.#whole ??= this.#export([...this.#files]);
        return this.#whole;
    }
    async #export(files) {
        if (files.length === 0)
            return;
        const env = { GIT_INDEX_FILE: this.#index };
        const plain = ['-c', 'core.sparseCheckout=false', '-c', 'core.splitIndex=false'];
        await git(this.#root, [...plain, 'read-tree', this.commit], { env });
        const prefix = `--prefix=${this.dir}/`;
        await git(this.#root, [...plain, 'checkout-index', '--force', prefix, '-z', '--stdin'], {
            env,
            input: files.join('\0'),
        });
    }
}
function commitOf(root, ref) {
    return git(root, ['rev-parse', '--verify', '--quiet', `${ref}^{commit}`]).then((id) => id.trim(), () => undefined);
}
async function fetchCommit(root, ref) {
    // With a colon or a star it would be a refspec, and the fetch would move branches.
    if (!/^\w[\w./-]*$/.test(ref))
        throw new Error(`there is no commit ${ref}`);
    try {
        // A depth would make a whole clone shallow.
        const isShallow = (await git(root, ['rev-parse', '--is-shallow-repository'])).trim() === 'true';
        const flags = ['--quiet', '--no-tags', '--no-recurse-submodules', ...(isShallow ? ['--depth=1'] : [])];
        await git(root, ['fetch', ...flags, 'origin', ref.replace(/^origin\//, '')]);
        return (await git(root, ['rev-parse', '--verify', 'FETCH_HEAD^{commit}'])).trim();
    }
    catch (error) {
        throw new Error(`${ref} could not be fetched: ${(0,errors/* messageOf */.bD)(error)}`);
    }
}

// EXTERNAL MODULE: ./.build/checks/probe/file.js
var file = __webpack_require__(34457);
// EXTERNAL MODULE: ./.build/checks/probe/verdict.js
var verdict = __webpack_require__(48650);
// EXTERNAL MODULE: ./.build/support/tokens.js
var tokens = __webpack_require__(91798);
// EXTERNAL MODULE: external "node:util"
var external_node_util_ = __webpack_require__(57975);
// EXTERNAL MODULE: ./.build/support/json.js
var json = __webpack_require__(69406);
;// CONCATENATED MODULE: ./.build/changes/schemas.js
// What a change of a function's schemas breaks. Where it cannot tell, it says nothing.



const DEEPEST = 12;
const LOWER_BOUNDS = ['minimum', 'exclusiveMinimum', 'minLength', 'minItems'];
const UPPER_BOUNDS = ['maximum', 'exclusiveMaximum', 'maxLength', 'maxItems'];
/** An input breaks callers by accepting less, and an output by promising less. */
function breakingChanges(before, after) {
    const lost = (0,json/* isObject */.Gv)(before.outputSchema) && !(0,json/* isObject */.Gv)(after.outputSchema);
    return [
        ...compareSchemas('input', before.inputSchema, after.inputSchema),
        ...(lost ? ['the output schema is gone'] : compareSchemas('output', before.outputSchema, after.outputSchema)),
    ];
}
function compareSchemas(side, oldRoot, newRoot) {
    const reasons = [];
    // Each pair once: a schema may refer to itself.
    const seen = new Map();
    const visit = (oldNode, newNode, path) => {
        const [was, now] = [follow(oldNode, oldRoot), follow(newNode, newRoot)];
        if (!was || !now || path.length > DEEPEST || seen.get(was)?.has(now))
            return;
        seen.set(was, (seen.get(was) ?? new Set()).add(now));
        const say = (what, ...more) => reasons.push([side, [...path, ...more].join('.').replaceAll('.[]', '[]'), what].filter(Boolean).join(' '));
        for (const what of side === 'input' ? narrowings(was, now) : widenings(was, now))
            say(what);
        if ([was, now].some((node) => node.allOf || node.anyOf || node.oneOf))
            return;
        const [oldFields, newFields] = [fieldsOf(was), fieldsOf(now)];
        for (const name of oldFields.keys())
            if (!newFields.has(name))
                say('is gone', name);
        for (const name of side === 'input' ? missingFrom(listOf(was.required), listOf(now.required)) : [])
            say('is now required', String(name));
        for (const name of side === 'output' ? missingFrom(listOf(now.required), listOf(was.required)) : [])
            if (newFields.has(String(name)))
                say('may now be missing', String(name));
        for (const [name, field] of oldFields)
            visit(field, newFields.get(name), [...path, name]);
        visit(was.items, now.items, [...path, '[]']);
    };
    visit(oldRoot, newRoot, []);
    return reasons;
}
function narrowings(was, now) {
    const [oldValues, newValues] = [valuesOf(was), valuesOf(now)];
    const [oldTypes, newTypes] = [typesOf(was), typesOf(now)];
    if (oldTypes && newTypes && !covers(newTypes, oldTypes))
        return [retyped(oldTypes, newTypes)];
    // What a choice of schemas allowed is not written beside it.
    if (was.anyOf || was.oneOf || was.allOf)
        return [];
    const dropped = oldValues && newValues ? missingFrom(newValues, oldValues) : [];
    const isTighter = (key) => {
        const [from, to] = [was[key], now[key]];
        if (typeof to !== 'number' || oldValues)
            return false;
        if (typeof from !== 'number')
            return !(to === 0 && /^min[LI]/.test(key)) && Math.abs(to) < Number.MAX_SAFE_INTEGER;
        return LOWER_BOUNDS.includes(key) ? to > from : to < from;
    };
    return [
        dropped.length > 0 && `no longer takes ${spell(dropped)}`,
        !oldValues && newValues && `now takes only ${spell(newValues)}`,
        ...[...LOWER_BOUNDS, ...UPPER_BOUNDS].filter(isTighter).map((key) => `now has ${key} ${now[key]}`),
        !oldValues && was.pattern === undefined && typeof now.pattern === 'string' && 'must now match a pattern',
    ].filter((what) => typeof what === 'string');
}
function widenings(was, now) {
    const [oldTypes, newTypes] = [typesOf(was), typesOf(now)];
    return oldTypes && newTypes && !covers(oldTypes, newTypes) ? [retyped(oldTypes, newTypes)] : [];
}
/** The schema itself, or the one that its `$ref` names in the same document. */
function follow(node, root, hops = 0) {
    if (!(0,json/* isObject */.Gv)(node) || hops > DEEPEST)
        return undefined;
    if (typeof node.$ref !== 'string')
        return node;
    const [start, ...keys] = node.$ref.split('/');
    const step = (from, key) => (0,json/* isObject */.Gv)(from) ? from[key.replaceAll('~1', '/').replaceAll('~0', '~')] : undefined;
    return start === '#' ? follow(keys.reduce(step, root), root, hops + 1) : undefined;
}
function typesOf(schema) {
    if (schema.type !== undefined)
        return [schema.type].flat().map(String);
    const choices = listOf(schema.anyOf ?? schema.oneOf).map((choice) => ((0,json/* isObject */.Gv)(choice) ? choice.type : undefined));
    return choices.length > 0 && !choices.includes(undefined) ? [...new Set(choices.flat().map(String))] : undefined;
}
const covers = (wide, narrow) => narrow.every((type) => wide.includes(type) || (type === 'integer' && wide.includes('number')));
const retyped = (from, to) => `was ${from.join(' or ')} and is now ${to.join(' or ')}`;
const listOf = (value) => (Array.isArray(value) ? value : []);
const fieldsOf = ({ properties }) => new Map(Object.entries((0,json/* isObject */.Gv)(properties) ? properties : {}));
const valuesOf = (schema) => Array.isArray(schema.enum) ? schema.enum : 'const' in schema ? [schema.const] : undefined;
const missingFrom = (list, wanted) => wanted.filter((value) => !list.some((other) => (0,external_node_util_.isDeepStrictEqual)(value, other)));
const spell = (values) => (0,support_text/* listSome */.XT)(values.map((value) => JSON.stringify(value)), 5);

;// CONCATENATED MODULE: ./.build/changes/compare.js
// Holds what this run measured against the files that `test` wrote at the base.







/** A time or an id in an answer moves its size a little in every run. */
const NOISE = 0.1;
const tokensOf = (functions) => functions.reduce((sum, { definition }) => sum + (0,tokens/* definitionTokens */.uB)(definition), 0);
const byName = (functions) => new Map(functions.toSorted((a, b) => (0,support_text/* compareText */.n6)(a.name, b.name)).map(({ name, definition }) => [name, definition]));
function compareFunctions(before, after) {
    const [was, now] = [byName(before), byName(after)];
    const kept = [...was].flatMap(([name, old]) => {
        const current = now.get(name);
        return current ? { name, old, current } : [];
    });
    return {
        tokens: { before: tokensOf(before), after: tokensOf(after) },
        added: [...now.keys()].filter((name) => !was.has(name)),
        removed: [...was.keys()].filter((name) => !now.has(name)),
        breaking: kept
            .map(({ name, old, current }) => ({ function: name, reasons: breakingChanges(old, current) }))
            .filter(({ reasons }) => reasons.length > 0),
        noLongerReadOnly: kept
            .filter(({ old, current }) => (0,server/* onlyReads */.AD)(old.annotations) && !(0,server/* onlyReads */.AD)(current.annotations))
            .map(({ name }) => name),
    };
}
function compareCoverage(baseDir, { coverage }) {
    const before = new generated_file/* GeneratedFile */.S(baseDir, 'coverage').spot?.at('percent').value;
    const after = coverage?.percent;
    return typeof before === 'number' && typeof after === 'number' ? { before, after } : undefined;
}
function compareAmplification(baseDir, { probe }) {
    const committed = (0,file/* committedMeasurements */.m)(new generated_file/* GeneratedFile */.S(baseDir, 'amplification')).map((found) => (0,verdict/* reportOf */.EI)(found));
    return (probe ?? []).flatMap(({ function: name, multiplier: after }) => {
        const before = committed.find((each) => each.function === name)?.multiplier;
        if (typeof before !== 'number' || after === null)
            return [];
        return Math.abs(after - before) > NOISE * before + Number.EPSILON ? { function: name, before, after } : [];
    });
}

// EXTERNAL MODULE: ./node_modules/string-argv/index.js
var string_argv = __webpack_require__(88579);
// EXTERNAL MODULE: ./.build/gate/check-plugin.js + 4 modules
var check_plugin = __webpack_require__(44949);
// EXTERNAL MODULE: ./.build/plugin/discover.js + 44 modules
var discover = __webpack_require__(36492);
;// CONCATENATED MODULE: ./.build/changes/old-plugin.js
// A plugin as the base commit has it. None of its code runs.




/** Undefined where its folder was no plugin yet. */
async function oldPlugin(plugin, base, { options }) {
    if (!base.hasFolder(plugin.dir))
        return undefined;
    await base.exportAll();
    const dir = base.twinOf(plugin.dir);
    const { env, toolTokens, minCoverage, maxAmplification } = options;
    const flags = { env, toolTokens, minCoverage, maxAmplification };
    const command = options.command === undefined ? undefined : (0,string_argv/* parseArgsStringToArgv */.R)(options.command);
    try {
        return (0,discover/* discoverPlugins */.K)({ paths: [dir], cwd: base.dir, flags, command }).find((found) => found.dir === dir);
    }
    catch (error) {
        if (error instanceof errors/* CannotRun */.zm)
            return undefined;
        throw error;
    }
}
async function oldFindings(plugin, base, run) {
    const old = await oldPlugin(plugin, base, run);
    if (!old)
        return [];
    const { cwd, progress, toolchain, withheld } = run;
    const { with: used, runtime, oz0, oz0Sha256 } = run.options;
    const options = { with: used, runtime, oz0, oz0Sha256 };
    return (await (0,check_plugin/* checkPlugin */.y)(old, { command: 'lint', options, cwd, progress, toolchain, withheld })).findings;
}

// EXTERNAL MODULE: ./.build/report/ledger.js
var ledger = __webpack_require__(56768);
;// CONCATENATED MODULE: ./.build/changes/only-new.js
// Tells the findings that a change introduced from those that the base had already.




/** Each old finding excuses one of today's, so a second copy of an old mistake is new. */
function newFindings(report, root, old) {
    const said = ({ rule, severity, message }, from) => [rule, severity, message.replaceAll(from, '').replace(/(\.\w+:|\b(?:line|column) )\d+(:\d+)?/g, '$1')].join('\0');
    const inFile = (finding, from) => `${said(finding, from)}\0${finding.file}`;
    const lineOf = lineReader();
    const onLine = (finding, from) => `${inFile(finding, from)}\0${lineOf(finding, from)}`;
    // Its file was renamed, or it is a function's: lint puts those in the generated files, and a run at the server.
    const mayHaveMoved = ({ file }) => (0,external_node_path_.basename)(file) === digest/* GENERATED */.K.listing || (0,external_node_path_.basename)(file) === digest/* GENERATED */.K.amplification || !(0,support_files/* isFile */.fo)((0,external_node_path_.join)(root, file));
    const unused = new Set(old.findings);
    const fresh = new Set(report.findings);
    const candidates = report.findings.filter((finding) => !isBreakage(finding, report));
    for (const keyOf of [onLine, inFile, said]) {
        const waiting = new Map();
        for (const finding of unused) {
            if (keyOf === said && !mayHaveMoved(finding))
                continue;
            const key = keyOf(finding, old.root);
            waiting.set(key, [...(waiting.get(key) ?? []), finding]);
        }
        for (const finding of candidates) {
            const twin = fresh.has(finding) && waiting.get(keyOf(finding, root))?.shift();
            if (!twin)
                continue;
            unused.delete(twin);
            fresh.delete(finding);
        }
    }
    return [...fresh];
}
/** A failed eval or drill, or a broken server, however long it has been so. */
function isBreakage(finding, { evals }) {
    if (finding.severity !== 'error')
        return false;
    const isOfFailedEval = evals?.some(({ ok, file }) => !ok && file === finding.file);
    return isOfFailedEval || (0,ledger/* subjectOf */.et)(finding) === 'server' || ['evals', 'drill'].includes((0,ledger/* stageOf */.gV)(finding));
}
function lineReader() {
    const files = new Map();
    const read = (path) => {
        try {
            return ((0,support_files/* readIfExists */.OR)(path) ?? '').split('\n');
        }
        catch {
            // That it cannot be read is a finding already.
            return [];
        }
    };
    return ({ file, line }, root) => {
        const path = (0,external_node_path_.join)(root, file);
        if (!files.has(path))
            files.set(path, read(path));
        return files.get(path)?.[line - 1]?.trim() ?? '';
    };
}

;// CONCATENATED MODULE: ./.build/changes/problems.js


function problemsOf(plugin, change, gap) {
    const placeOf = locator(plugin);
    const breaks = (name, message, fix) => ({
        rule: 'change.breaking',
        at: placeOf(name),
        message,
        fix: `${fix}, or tell its users that this version breaks them`,
    });
    return [
        ...tokenProblems(plugin, change, gap),
        ...change.removed.map((name) => breaks(name, `function ${name} was removed`, 'keep it')),
        ...change.breaking.map(({ function: name, reasons }) => breaks(name, `function ${name} breaks its callers: ${(0,support_text/* listSome */.XT)(reasons, 5)}`, 'keep the old form working')),
        ...change.noLongerReadOnly.map((name) => ({
            rule: 'change.writes',
            at: placeOf(name),
            message: `function ${name} is no longer read-only, and users may have allowed it because it was`,
            fix: 'restore readOnlyHint: true if it only reads, or move the write to a function of its own',
        })),
    ];
}
function tokenProblems(plugin, change, gap) {
    const { tokens, added, maxTokenIncrease: limit } = change;
    if (limit === undefined)
        return [];
    const { at } = plugin;
    const problems = [];
    if (gap) {
        const message = `max-token-increase cannot be checked: ${gap.reason}`;
        problems.push({ rule: 'change.unmeasured', at, message, fix: `${gap.fix}; or remove max-token-increase` });
    }
    const growth = tokens ? tokens.after - tokens.before : 0;
    if (tokens && growth > limit) {
        const span = `from ${(0,support_text/* thousands */.oh)(tokens.before)} to ${(0,support_text/* thousands */.oh)(tokens.after)}`;
        const news = added.length > 0 ? `; new: ${(0,support_text/* listSome */.XT)(added, 5)}` : '';
        problems.push({
            rule: 'change.tokens',
            at,
            message: `the tool definitions grew by ${(0,support_text/* count */.U9)(growth, 'token')}, ${span}, over the limit of ${(0,support_text/* thousands */.oh)(limit)}${news}`,
            fix: `save ${(0,support_text/* count */.U9)(growth - limit, 'token')} in descriptions and schemas, or raise max-token-increase`,
        });
    }
    return problems;
}
/** A function's entry in the listing, or else its server's declaration. */
function locator(plugin) {
    const places = new Map();
    for (const server of new generated_file/* GeneratedFile */.S(plugin.dir, 'listing').spot?.at('servers').items ?? []) {
        for (const entry of server.at('functions').items)
            places.set(`${server.at('name').text}.${entry.at('name').text}`, entry.at('name').place);
    }
    return (name) => places.get(name) ?? plugin.servers.find(({ id }) => name.startsWith(`${id}.`))?.at ?? plugin.at;
}

// EXTERNAL MODULE: ./.build/plugin/settings.js + 1 modules
var settings = __webpack_require__(34480);
;// CONCATENATED MODULE: ./.build/changes/select.js



const PROJECT_FILES = ['package.json', 'pyproject.toml'];
const LOCK_FILES = ['package-lock.json', 'npm-shrinkwrap.json', 'pnpm-lock.yaml', 'yarn.lock', 'uv.lock'];
/** Each of these has a say in every plugin below its folder. */
const INHERITED = new Set([
    ...settings/* SETTINGS_FILES */.ER,
    ...PROJECT_FILES,
    ...LOCK_FILES,
    '.nvmrc',
    '.node-version',
    '.python-version',
]);
/** The plugins that the changed files can affect. `shared` are the folders that every plugin uses. */
function affectedPlugins(plugins, changed, shared) {
    const above = changed.filter((file) => INHERITED.has((0,external_node_path_.basename)(file))).map((file) => (0,external_node_path_.dirname)(file));
    // A changed path that holds the folder is a submodule.
    const isTouched = (dir) => changed.some((file) => (0,support_files/* isInside */.FK)(dir, file) || (0,support_files/* isInside */.FK)(file, dir));
    const affected = new Set(plugins.filter((plugin) => above.some((dir) => (0,support_files/* isInside */.FK)(dir, plugin.dir)) ||
        [plugin.dir, ...shared, ...sourcesOf(plugin), ...serverFoldersOf(plugin)].some(isTouched)));
    // A set's loop also visits what is added on the way.
    for (const used of affected) {
        for (const user of plugins)
            if (user.uses.some(({ name }) => name === used.name))
                affected.add(user);
    }
    return plugins.filter((plugin) => affected.has(plugin));
}
const sourcesOf = ({ uses }) => uses.flatMap(({ source, spot }) => (source === undefined ? [] : (0,external_node_path_.resolve)((0,external_node_path_.dirname)(spot.file), source)));
/** The projects elsewhere in the repository that its servers are started from. */
function serverFoldersOf({ servers, dir, root }) {
    const isProject = (folder) => PROJECT_FILES.some((name) => (0,support_files/* isFile */.fo)((0,external_node_path_.join)(folder, name)));
    return servers
        .flatMap(({ launch }) => launch.kind === 'command' ? ['.', launch.command, ...launch.args].map((word) => (0,external_node_path_.resolve)(launch.cwd, word)) : [])
        .filter((path) => (0,support_files/* isInside */.FK)(root, path) && !(0,support_files/* isInside */.FK)(dir, path) && !(0,support_files/* isInside */.FK)(path, dir))
        .map((path) => {
        const outside = (0,support_files/* upFrom */.c9)(path, root).filter((folder) => !(0,support_files/* isInside */.FK)(folder, dir));
        return outside.find(isProject) ?? outside.find(support_files/* isDirectory */.wd) ?? path;
    });
}

;// CONCATENATED MODULE: ./.build/changes/changes.js















async function openChanges(run, root) {
    const { options, progress, cwd } = run;
    let base;
    let changed;
    try {
        base = await Base.open(root, options.base);
        changed = options.changedOnly ? await base.changedFiles() : undefined;
    }
    catch (error) {
        return withoutBase(run, error);
    }
    return {
        select(plugins) {
            if (!changed)
                return plugins;
            const shared = (options.with ?? []).map((dir) => (0,external_node_path_.resolve)(cwd, dir));
            const chosen = affectedPlugins(plugins, changed, shared);
            const skipped = (0,support_text/* count */.U9)(plugins.length - chosen.length, 'plugin');
            progress.log('info', `skipped ${skipped} that did not change since ${base.commit.slice(0, 7)}`);
            return chosen;
        },
        async judge(plugins, reports) {
            try {
                await base.exportFiles(plugins.flatMap(({ dir }) => Object.values(digest/* GENERATED */.K).map((file) => (0,external_node_path_.join)(dir, file))));
                if (options.onlyNew)
                    await base.exportAll();
            }
            catch (error) {
                return withoutBase(run, error).judge(plugins, reports);
            }
            for (const [plugin, report] of pairs(plugins, reports))
                record(run, plugin, report, await compare(run, base, plugin, report));
        },
    };
}
/** Every plugin is checked and every finding kept. */
function withoutBase(run, cause) {
    const gap = {
        reason: `the base is not known (${(0,errors/* messageOf */.bD)(cause)})`,
        fix: 'give base a commit that is in the checkout or can be fetched from origin',
    };
    run.progress.log('info', `${gap.reason}, so nothing is compared or left out`);
    return {
        select: (plugins) => plugins,
        async judge(plugins, reports) {
            for (const [plugin, report] of pairs(plugins, reports))
                record(run, plugin, report, { gap });
        },
    };
}
const pairs = (plugins, reports) => plugins.flatMap((plugin, index) => (reports[index] ? [[plugin, reports[index]]] : []));
function record({ options }, plugin, report, { gap, ...known }) {
    const nothing = { base: null, amplification: [], added: [], removed: [], breaking: [], noLongerReadOnly: [] };
    const change = { ...nothing, ...known, unmeasured: gap?.reason, maxTokenIncrease: options.maxTokenIncrease };
    report.change = (0,secrets/* redactAll */.$I)(change);
    (0,findings/* addFindings */.W7)(report, plugin, problemsOf(plugin, change, gap));
}
async function compare(run, base, plugin, report) {
    const { onlyNew, shard, drillOnly, eval: oneEval } = run.options;
    const baseDir = base.twinOf(plugin.dir);
    const found = report.findings.length;
    if (onlyNew && found > 0) {
        const old = { root: base.dir, findings: await oldFindings(plugin, base, run) };
        report.findings = newFindings(report, plugin.root, old);
    }
    // Some of the cases say nothing of what all of them reach.
    const isPartial = shard !== undefined || oneEval !== undefined || drillOnly;
    return {
        base: base.commit,
        ...(await compareTools(run, base, plugin, report)),
        coverage: isPartial ? undefined : compareCoverage(baseDir, report),
        amplification: compareAmplification(baseDir, report),
        oldFindings: onlyNew ? found - report.findings.length : undefined,
    };
}
async function compareTools(run, base, plugin, report) {
    const before = await oldFunctions(run, base, plugin);
    if (!before) {
        const reason = `the base has no ${digest/* GENERATED */.K.listing} that can be read`;
        return { gap: { reason, fix: "run plugin-gate test on the base's branch, and commit the file there" } };
    }
    if (plugin.incomplete && plugin.servers.length === 0)
        return { gap: { reason: 'its servers could not be read', fix: 'correct the file that declares them' } };
    if (before.length === 0 && plugin.servers.length === 0)
        return {};
    const own = plugin.servers.map(({ id }) => id);
    const after = (run.listed?.get(plugin.dir) ?? []).filter(({ server }) => own.includes(server));
    const isEmpty = (id) => report.tools?.servers.some(({ name, functions }) => name === id && functions === 0);
    const unlisted = own.filter((id) => !after.some(({ server }) => server === id) && !isEmpty(id));
    // A server that did not start has lost no function.
    const comparable = before.filter(({ server }) => !unlisted.includes(server));
    const changes = compareFunctions(comparable, (0,secrets/* redactAll */.$I)(after));
    if (unlisted.length === 0)
        return changes;
    const gap = {
        reason: `the functions of ${(0,support_text/* listSome */.XT)(unlisted, 5)} are not known`,
        fix: `let the server start, or for lint commit ${digest/* GENERATED */.K.listing}`,
    };
    return unlisted.length === own.length ? { gap } : { ...changes, gap };
}
/** Undefined where the plugin may have had functions, but no listing says which. */
async function oldFunctions(run, base, plugin) {
    const listing = new generated_file/* GeneratedFile */.S(base.twinOf(plugin.dir), 'listing');
    if (listing.spot)
        return (0,server/* functionsOf */.TW)((0,checks_listing/* committedListings */.Ck)(listing));
    if (plugin.servers.length === 0 || !base.hasFolder(plugin.dir))
        return [];
    // Exporting the whole commit is worth its time only where a verdict depends on it.
    if (listing.exists || run.options.maxTokenIncrease === undefined)
        return undefined;
    try {
        const old = await oldPlugin(plugin, base, run);
        return old && (old.servers.length > 0 || old.incomplete) ? undefined : [];
    }
    catch {
        return undefined;
    }
}


/***/ })

};
