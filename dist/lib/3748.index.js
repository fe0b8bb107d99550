export const id = 3748;
export const ids = [3748,7189];
export const modules = {

/***/ 3748:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  runKotoba: () => (/* binding */ runKotoba)
});

// EXTERNAL MODULE: ./node_modules/execa/index.js + 131 modules
var execa = __webpack_require__(16993);
// EXTERNAL MODULE: ./.build/support/cleanup.js
var cleanup = __webpack_require__(61738);
// EXTERNAL MODULE: ./.build/support/duration.js
var duration = __webpack_require__(80232);
// EXTERNAL MODULE: ./.build/support/guest.js
var support_guest = __webpack_require__(41634);
// EXTERNAL MODULE: ./.build/support/json.js
var json = __webpack_require__(69406);
// EXTERNAL MODULE: ./.build/support/tail.js
var tail = __webpack_require__(67894);
// EXTERNAL MODULE: ./.build/toolchain/environment.js
var environment = __webpack_require__(61783);
;// CONCATENATED MODULE: ./.build/checks/kotoba/child.js
// Runs the Kotoba host to its end, in a home of its own, and gives what it sent.







const LIMIT_MS = 10 * 60_000;
async function runHost({ command, args, path }, env, cwd) {
    const home = (0,cleanup/* scratchDir */.G)();
    const guest = new support_guest/* Guest */.Z();
    const stderr = new tail/* Tail */.P();
    const child = (0,execa.execa)(command, args, {
        ...guest.spawnOptions({ ...(0,environment/* guestEnvironment */.ao)(home.path, path), ...env }),
        cwd: cwd ?? home.path,
        extendEnv: false,
        stdin: 'ignore',
        buffer: { stderr: false },
        reject: false,
        timeout: LIMIT_MS,
    });
    guest.adopt(child.pid);
    child.stderr.setEncoding('utf8').on('data', (chunk) => stderr.add(chunk));
    child.once('exit', guest.end);
    const { stdout = '', timedOut, signal, exitCode } = await child;
    guest.end();
    home.remove();
    const messages = stdout.split('\n').map(json/* tryJson */.MR).filter(json/* isObject */.Gv);
    const ended = timedOut
        ? `did not finish within ${(0,duration/* formatDuration */.a)(LIMIT_MS)}`
        : `ended early${exitCode === 0 ? '' : ` (${signal ?? `exit code ${exitCode}`})`}`;
    const cutShort = messages.some(({ done }) => done === true) ? undefined : ended;
    return { messages, cutShort, stderr: stderr.show('the end of its output') };
}

// EXTERNAL MODULE: ./.build/checks/probe/inputs.js + 4 modules
var probe_inputs = __webpack_require__(83671);
;// CONCATENATED MODULE: ./.build/checks/kotoba/contract.js

const LONGEST_CALL_MS = 10_000;
const SHORTEST_LOAD_MS = 30_000;
function contractJob(source, tools, timeout, callAll) {
    const inputs = tools.flatMap(({ name, inputSchema }) => {
        const made = (0,probe_inputs/* makeInputs */.S)(inputSchema);
        return typeof made === 'string' ? [] : [[name, made.small]];
    });
    return {
        mode: 'check',
        sources: [source],
        inputs: Object.fromEntries(inputs),
        callAll,
        callSeconds: Math.min(timeout, LONGEST_CALL_MS) / 1000,
        loadSeconds: Math.max(timeout, SHORTEST_LOAD_MS) / 1000,
    };
}
/** A finding with no line of its own goes to `home`. */
function contractProblems({ messages, cutShort, stderr }, name, home) {
    const problems = messages.flatMap(({ finding }) => finding ? { at: home, ...finding } : []);
    if (!cutShort)
        return problems;
    const message = `the process that checks ${name} ${cutShort}`;
    const fix = 'see its output: a plugin must not end its process, and this Kotoba may have moved what the gate calls';
    return [...problems, { rule: 'kotoba.load', at: home, message, fix, detail: stderr }];
}

// EXTERNAL MODULE: ./.build/report/problem.js
var problem = __webpack_require__(88482);
// EXTERNAL MODULE: ./.build/support/files.js
var files = __webpack_require__(29665);
// EXTERNAL MODULE: ./.build/support/text.js
var support_text = __webpack_require__(10079);
;// CONCATENATED MODULE: ./.build/checks/kotoba/suite.js
// A plugin's own pytest suite, as one more eval.



/** `file` is the suite's first. */
function gradeSuite(output, name, file, root) {
    const results = new Map();
    for (const test of output.messages.flatMap(({ test }) => (test ? test : []))) {
        // A test that passed can still fail in its teardown.
        if (results.get(test.name)?.status !== 'failed')
            results.set(test.name, test);
    }
    const tests = [...results.values()];
    const ran = tests.filter(({ status }) => status !== 'skipped');
    const failed = ran.filter(({ status }) => status === 'failed');
    const problems = failed.map(({ name, at, reason, detail }) => ({
        rule: 'kotoba.pytest',
        at,
        message: `${name} failed: ${(0,support_text/* excerpt */.Kb)(reason, 200)}`,
        fix: 'correct the plugin, or the test if it is out of date',
        detail,
    }));
    if (output.cutShort || ran.length === 0) {
        problems.push({
            rule: 'kotoba.pytest',
            at: (0,problem/* startOf */.G)(file),
            message: `pytest ${output.cutShort ?? 'ran no test'}`,
            fix: output.cutShort
                ? 'make `pytest` run in a fresh checkout'
                : 'add a test that is not skipped, or remove the file',
            detail: output.stderr,
        });
    }
    const report = {
        name,
        file: (0,files/* relativePath */.iZ)(root, file),
        threshold: 1,
        passed: ran.length - failed.length,
        total: ran.length,
        ok: problems.length === 0,
        cases: tests.map(({ name, status, reason, seconds }) => ({
            name,
            status,
            reason: (0,support_text/* excerpt */.Kb)(reason) || undefined,
            durationMs: Math.round(seconds * 1000),
        })),
    };
    return { report, problems };
}

// EXTERNAL MODULE: ./.build/plugin/kotoba/project.js
var project = __webpack_require__(21022);
// EXTERNAL MODULE: ./.build/servers/host.js + 4 modules
var host = __webpack_require__(41410);
// EXTERNAL MODULE: ./.build/servers/kotoba/command.js + 1 modules
var kotoba_command = __webpack_require__(57189);
// EXTERNAL MODULE: ./.build/servers/variables.js
var variables = __webpack_require__(61008);
// EXTERNAL MODULE: ./.build/support/fault.js
var support_fault = __webpack_require__(29274);
// EXTERNAL MODULE: ./.build/toolchain/kotoba.js
var kotoba = __webpack_require__(74150);
// EXTERNAL MODULE: ./.build/gate/findings.js + 1 modules
var findings = __webpack_require__(66238);
// EXTERNAL MODULE: ./.build/gate/plugin-run.js
var plugin_run = __webpack_require__(269);
;// CONCATENATED MODULE: ./.build/gate/stages/kotoba.js












/** Holds the plugin to Kotoba's contract and runs its pytest suite, in each version that was asked for. */
async function runKotoba(run, pool) {
    const asked = run.options.kotoba ?? ['latest'];
    const found = new Map();
    const checked = new Set();
    for (const [index, wanted] of asked.entries()) {
        try {
            const version = await (0,kotoba/* resolveKotoba */.te)(wanted, run.toolchain);
            if (checked.has(version))
                continue;
            checked.add(version);
            const problems = await checkContract(run, pool, version, index === 0);
            problems.push(...(await runSuite(run, version, asked.length > 1 ? `pytest (Kotoba ${version})` : 'pytest')));
            for (const problem of problems) {
                const key = JSON.stringify([problem.rule, problem.at, problem.message]);
                found.set(key, { problem, versions: [...(found.get(key)?.versions ?? []), version] });
            }
        }
        catch (error) {
            const fault = (0,support_fault/* asFault */.P)(error);
            // The servers run in the first version, and have already said why they could not.
            if (index > 0 || !pool.problems.some(({ rule }) => rule === fault.rule))
                run.problems.push(fault.at(run.plugin.at, `Kotoba ${wanted} was not checked: ${fault.message}`));
        }
    }
    for (const { problem, versions } of found.values())
        run.problems.push({ ...problem, message: `${problem.message} (Kotoba ${[...new Set(versions)].join(', ')})` });
}
async function checkContract(run, pool, version, isServed) {
    const { plugin, options, toolchain, progress } = run;
    const all = [];
    for (const { id, at, launch } of plugin.servers) {
        const server = pool.server(id);
        if (launch.kind !== 'kotoba' || server?.down?.rule === 'server.build')
            continue;
        progress.working(`${plugin.name}: checking ${id} in Kotoba ${version}`);
        const tools = server?.listing?.functions ?? [];
        const job = contractJob(launch.source, tools, plugin.settings.callTimeout, options.probe === 'all');
        const command = await (0,kotoba_command.hostCommand)(job, version, plugin, toolchain);
        const output = await runHost(command, { ...(0,variables/* readVariables */.Ch)(plugin.settings.env, {}).given, ...host/* OFFLINE */.G });
        const problems = contractProblems(output, id, at);
        all.push(...problems);
        if (!isServed)
            continue;
        // These findings have the line and the cause of a start that failed.
        if ((0,findings/* applySettings */.iN)(problems, plugin).some(({ severity }) => severity === 'error'))
            pool.explainStart(id);
        const uncalled = output.messages.flatMap(({ uncalled }) => (typeof uncalled === 'string' ? uncalled : []));
        if (uncalled.length > 0)
            (0,plugin_run/* skip */.iv)(run, 'probe', `tools that write or execute get generated calls only with --probe all: ${(0,support_text/* listSome */.XT)(uncalled)}`);
    }
    return all;
}
async function runSuite(run, version, name) {
    const { plugin, options, toolchain, progress, sections } = run;
    const tests = (0,project/* pytestFilesOf */.Ko)(plugin);
    if (!tests[0] || options.eval !== undefined)
        return [];
    progress.working(`${plugin.name}: running pytest in Kotoba ${version}`);
    const job = { mode: 'pytest', sources: (0,project/* kotobaSourcesOf */.a9)(plugin), tests };
    const command = await (0,kotoba_command.hostCommand)(job, version, plugin, toolchain);
    const output = await runHost(command, (0,variables/* readVariables */.Ch)(plugin.settings.env, {}).given, plugin.dir);
    const { report, problems } = gradeSuite(output, name, tests[0], plugin.root);
    sections.evals = [...(sections.evals ?? []), report];
    sections.skipped = sections.skipped.filter(({ stage }) => stage !== 'evals');
    return problems;
}


/***/ }),

/***/ 57189:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  hostCommand: () => (/* binding */ hostCommand)
});

// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(77598);
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
;// CONCATENATED MODULE: ./.build/generated/kotoba-host.js
const HOST_FILES = [
    [
        "behaviour.py",
        "\"\"\"The rules about what a tool does when it is called, with the network down.\"\"\"\nimport copy\nimport json\n\nfrom . import isolation\nfrom .calls import EMPTY, TIMED_OUT\n\nMOST_PARAMETERS = 20\nFIXES = {\n    \"loop\": \"return a sentence, or a ToolResult, for every call\",\n    \"arguments\": \"check the arguments and return a sentence that says what is wrong: Kotoba does not validate them\",\n    \"offline\": \"catch the error and return a sentence that says the service could not be reached\",\n}\n\n\ndef bad_arguments(schema, good):\n    \"\"\"Always a dict: Kotoba turns anything else that the model writes into {}.\"\"\"\n    yield {}\n    parameters = schema.get(\"parameters\")\n    properties = parameters.get(\"properties\") if isinstance(parameters, dict) else None\n    for name, shape in list(properties.items())[:MOST_PARAMETERS] if isinstance(properties, dict) else []:\n        kind = shape.get(\"type\") if isinstance(shape, dict) else None\n        if kind in (\"integer\", \"number\"):\n            values = [\"not a number\", -5, 9999]\n        else:\n            values = [7, \"\"] if kind == \"string\" else [\"not the right type\"]\n        for value in [*values, None]:\n            yield {**good, name: value}\n\n\ndef exercise(spec, good, caller, seconds, places, report):\n    definition = places.of(getattr(spec.module, \"__file__\", None), \"execute\")\n    cases = [] if good is None else [(\"loop\", good)]\n    cases += [(\"arguments\", args) for args in bad_arguments(spec.schema, good or {}) if args != good]\n    seen = []\n    for rule, args in cases:\n        isolation.refused.clear()\n        outcome = caller.call(spec, copy.deepcopy(args), seconds)\n        given = json.dumps(args)[:200]\n        if outcome.stuck_at is not None or (not outcome.ok and outcome.result == TIMED_OUT):\n            at = places.in_stack(outcome.stuck_at or []) or definition\n            message = f\"{spec.name} did not answer {given} in time, so no more calls of it were tried\"\n            report(\"timeout\", at, message, \"bound its waits and retries, and the arguments that set them\")\n            return\n        severity = detail = None\n        at = definition\n        if outcome.error:\n            at, detail = places.raised(outcome.error) or definition, places.story(outcome.error)\n            what = f\"raised {places.summary(outcome.error)}\"\n        elif not outcome.ok and outcome.result == EMPTY:\n            what = \"returned nothing\"\n        elif not isinstance(outcome.result, str) and not hasattr(outcome.result, \"images\"):\n            rule, severity, what = \"loop\", \"warning\", f\"returned a {type(outcome.result).__name__}, not text,\"\n        else:\n            continue\n        if isolation.refused and not severity and (rule == \"loop\" or _is_from_network(outcome.error)):\n            rule, given = \"offline\", f\"{given} with the network down\"\n        line = (at and (at[\"file\"], at[\"line\"]), severity)\n        if line not in seen:\n            seen.append(line)\n            report(rule, at, f\"{spec.name} {what} for {given}\", FIXES[rule], severity, detail)\n\n\ndef _is_from_network(error):\n    for _ in range(50):\n        if error is None or isinstance(error, OSError):\n            break\n        error = error.__cause__ or error.__context__\n    return isinstance(error, OSError)\n"
    ],
    [
        "calls.py",
        "\"\"\"Calls tools through Kotoba's own runner, and keeps the exception that it throws away.\"\"\"\nimport asyncio\nimport concurrent.futures\nimport inspect\nimport itertools\nimport os\nimport sys\nimport threading\nimport traceback\nfrom dataclasses import dataclass\nfrom pathlib import Path\n\nEMPTY = \"The tool returned nothing.\"\nTIMED_OUT = \"The tool timed out.\"\n\n\n@dataclass\nclass Outcome:\n    ok: bool = False\n    result: object = \"\"\n    error: BaseException | None = None\n    stuck_at: list | None = None\n    \"\"\"The stack of a call that ran out of time.\"\"\"\n\n\ndef is_async(function):\n    \"\"\"A decorator's plain wrapper hands the coroutine on, which the runner accepts.\"\"\"\n    forms = (function, inspect.unwrap(function), getattr(function, \"__call__\", None))\n    return any(inspect.iscoroutinefunction(form) for form in forms)\n\n\nclass Caller:\n    \"\"\"One event loop for all calls, as in Kotoba. It has its own thread, so that a call that blocks can be left.\"\"\"\n\n    def __init__(self):\n        from kotoba.core.loop import execute_with_heartbeat\n\n        self._run = execute_with_heartbeat\n        self._ids = itertools.count(1)\n        self._workdir = Path(os.environ[\"HOME\"], \"work\")\n        self._workdir.mkdir(exist_ok=True)\n        self._start_loop()\n        self._db = asyncio.run_coroutine_threadsafe(_open_database(), self._loop).result()\n\n    def _start_loop(self):\n        self._loop = asyncio.new_event_loop()\n        self._thread = threading.Thread(target=self._loop.run_forever, daemon=True)\n        self._thread.start()\n\n    def call(self, spec, args, seconds=None):\n        outcome, running = Outcome(), []\n        real = getattr(spec.module, \"execute\", None)\n\n        async def watched(*given):\n            try:\n                running.append(real(*given))\n                return await running[0]\n            except (Exception, SystemExit) as error:\n                outcome.error = error\n                raise RuntimeError from error\n\n        if callable(real) and is_async(real):\n            spec.module.execute = watched\n        future = asyncio.run_coroutine_threadsafe(self._through_runner(spec.name, args), self._loop)\n        try:\n            if concurrent.futures.wait([future], seconds).done:\n                outcome.ok, outcome.result = future.result()\n                return outcome\n            blocked = traceback.extract_stack(sys._current_frames()[self._thread.ident])\n            waiting = getattr(running[0], \"cr_frame\", None) if running else None\n            future.cancel()\n            self._start_loop()\n            return Outcome(stuck_at=[*(traceback.extract_stack(waiting) if waiting else []), *blocked])\n        except Exception as error:\n            return Outcome(result=\"The tool broke Kotoba's runner.\", error=error)\n        finally:\n            if real is not None:\n                spec.module.execute = real\n\n    async def _through_runner(self, name, args):\n        from kotoba.tools import ToolContext\n\n        # Without a call_id, a tool's refusal would be graded as a success.\n        call_id = f\"call-{next(self._ids)}\"\n        context = ToolContext(db=self._db, workdir=self._workdir, mode=\"work\", channel=\"text\", call_id=call_id)\n        return await self._run(name, args, asyncio.Queue(), {}, context)\n\n\nasync def _open_database():\n    from kotoba.db.database import Database\n\n    database = Database(os.environ[\"DATABASE_URL\"])\n    await database.connect()\n    return database\n"
    ],
    [
        "contract.py",
        "\"\"\"The rules about what a tool's module declares. Each yields (rule, where, message, fix, severity).\"\"\"\nimport ast\nimport importlib\nimport inspect\nimport re\n\nfrom .calls import is_async\nfrom .places import tree_of\nfrom .serve import is_json\n\nSTATES = (\"focus\", \"done\", \"fail\")\n\n\ndef valid_risks():\n    \"\"\"Kotoba has no constant for them: they are the set that its loop passes on as allow_risk.\"\"\"\n    from kotoba.core import loop\n\n    risks = set()\n    for node in ast.walk(tree_of(loop.__file__)):\n        is_named = isinstance(node, ast.Assign) and getattr(node.targets[0], \"id\", None) == \"allow_risk\"\n        if is_named and isinstance(node.value, ast.Set):\n            risks |= {item.value for item in node.value.elts if isinstance(item, ast.Constant)}\n    if risks:\n        return risks\n    from kotoba.tools.registry import registry\n\n    return {spec.risk for spec in registry().values() if not spec.toolset.startswith(\"plugin:\")}\n\n\ndef schema(spec):\n    def flaw(keys, what, fix):\n        return \"schema\", (\"SCHEMA\", *keys), f\"the SCHEMA of {spec.name} {what}\", fix, None\n\n    given = spec.schema\n    if isinstance(given.get(\"function\"), dict):\n        yield flaw([\"function\"], 'is nested under \"function\"', \"move name, description and parameters to the top\")\n        return\n    if not is_json(given):\n        yield flaw([], \"is not JSON\", \"use only dicts, lists, strings, numbers, booleans and None\")\n    if given.get(\"type\") != \"function\":\n        yield flaw([\"type\"], \"is not of the type function\", 'set \"type\": \"function\"')\n    if not isinstance(given.get(\"name\"), str) or not re.fullmatch(r\"[\\w-]{1,64}\", given[\"name\"], re.A):\n        yield flaw([\"name\"], \"has no valid name\", 'set \"name\" to at most 64 letters, digits, _ and -')\n    if not isinstance(given.get(\"description\"), str) or not given[\"description\"].strip():\n        yield flaw([\"description\"], \"has no description\", 'say in \"description\" when to use the tool')\n    if not isinstance(given.get(\"parameters\"), dict) or given[\"parameters\"].get(\"type\") != \"object\":\n        fix = 'set \"parameters\": {\"type\": \"object\", \"properties\": {...}}'\n        yield flaw([\"parameters\", \"type\"], \"has no parameters of the type object\", fix)\n\n\ndef risk(spec, risks):\n    fix = f\"set RISK to one of {', '.join(sorted(risks))}\"\n    if not isinstance(spec.risk, str) or spec.risk not in risks:\n        yield \"risk\", (\"RISK\",), f\"{spec.name} has the unknown RISK {spec.risk!r}, so it is never offered\", fix, None\n    elif not hasattr(spec.module, \"RISK\"):\n        yield \"risk\", (\"RISK\",), f\"{spec.name} has no RISK, so it counts as {spec.risk}\", fix, \"warning\"\n\n\ndef coroutine(spec):\n    execute = getattr(spec.module, \"execute\", None)\n    if not callable(execute):\n        what = \"has no execute\"\n    elif not is_async(execute):\n        what = \"has an execute that is not async\"\n    else:\n        try:\n            inspect.signature(execute, follow_wrapped=False).bind({}, None)\n            return\n        except TypeError:\n            what = \"has an execute that does not take two arguments\"\n    yield \"coroutine\", (\"execute\",), f\"{spec.name} {what}\", \"define async def execute(args, ctx)\", None\n\n\ndef expressions(spec):\n    if spec.expressions is None:\n        return\n    from kotoba.core.emotions import VALID_EMOTIONS\n\n    if not isinstance(spec.expressions, dict):\n        fix = 'write it as {\"focus\": \"thinking\"}'\n        yield \"expressions\", (\"EXPRESSIONS\",), f\"the EXPRESSIONS of {spec.name} are not a dict\", fix, None\n        return\n    for state, face in spec.expressions.items():\n        if state not in STATES:\n            what, known = f\"a face for the unknown state {state!r}\", STATES\n        elif not isinstance(face, str) or face not in VALID_EMOTIONS:\n            what, known = f\"the unknown face {face!r}\", sorted(VALID_EMOTIONS)\n        else:\n            continue\n        yield \"expressions\", (\"EXPRESSIONS\", state), f\"{spec.name} has {what}\", f\"use one of {', '.join(known)}\", None\n\n\ndef broken_imports(node):\n    \"\"\"Each import from Kotoba that fails, inside functions too. One under `try` or `if` may be meant to.\"\"\"\n    for child in ast.iter_child_nodes(node):\n        if isinstance(child, ast.Import):\n            wanted = [(alias.name, None) for alias in child.names]\n        elif isinstance(child, ast.ImportFrom) and child.level == 0:\n            wanted = [(child.module, alias.name) for alias in child.names]\n        else:\n            if not isinstance(child, (ast.Try, ast.If)):\n                yield from broken_imports(child)\n            continue\n        for module, name in wanted:\n            if module.split(\".\")[0] == \"kotoba\" and not _resolves(module, name):\n                yield child, f\"{module}.{name}\" if name else module\n\n\ndef _resolves(module, name):\n    try:\n        if not hasattr(importlib.import_module(module), name or \"__name__\") and name != \"*\":\n            importlib.import_module(f\"{module}.{name}\")\n    except ImportError:\n        return False\n    return True\n"
    ],
    [
        "isolation.py",
        "\"\"\"Keeps the plugin away from the user's Kotoba, from our stdio and, for generated calls, from the network.\"\"\"\nimport errno\nimport json\nimport os\nimport shutil\nimport socket\nimport sys\nimport tempfile\nimport threading\nfrom pathlib import Path\n\nNOT_COPIED = shutil.ignore_patterns(\"tests\", \"evals\", \".git\", \".env\", \".venv\", \"venv\", \"node_modules\", \"__pycache__\")\nLOCATIONS = (\"_DIR\", \"_FILE\", \"_CONFIG\", \"_PROFILE\", \"_HISTORY\", \"_LOG\", \"_PENDING_MCP\", \"_CDP\")\n\nrefused = []\n\"\"\"The error of each attempt to use the network since it was cut.\"\"\"\n\n\ndef take_stdio():\n    \"\"\"Gives our own stdin and a writer of JSON lines. What the plugin prints goes to stderr.\"\"\"\n    requests = os.fdopen(os.dup(0), encoding=\"utf-8\")\n    answers = os.fdopen(os.dup(1), \"w\", encoding=\"utf-8\")\n    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)\n    os.dup2(2, 1)\n    lock = threading.Lock()\n\n    def send(message):\n        with lock:\n            answers.write(json.dumps(message) + \"\\n\")\n            answers.flush()\n\n    return requests, send\n\n\ndef install(sources, site):\n    \"\"\"Installs the plugins as a user would. Gives each folder of copies with the folders that they came from.\"\"\"\n    home = Path(os.environ[\"HOME\"], \".kotoba\")\n    home.mkdir(exist_ok=True)\n    root = Path(tempfile.mkdtemp(prefix=\"plugins-\"))\n    for name in [name for name in os.environ if name.startswith(\"KOTOBA_\") and name.endswith(LOCATIONS)]:\n        del os.environ[name]\n    os.environ.update(\n        KOTOBA_HOME=str(home),\n        KOTOBA_PLUGINS_PATH=str(root),\n        KOTOBA_SETTINGS=str(home / \"settings.yaml\"),\n        DATABASE_URL=f\"sqlite:///{home / 'kotoba.db'}\",\n    )\n    copies = []\n    for source in sources:\n        path = Path(source[\"path\"])\n        if source[\"layout\"] == \"folder\":\n            shutil.copytree(path, root / path.name, ignore=NOT_COPIED, ignore_dangling_symlinks=True)\n        elif source[\"layout\"] == \"file\":\n            shutil.copy(path, root)\n        else:\n            sys.path.append(site)\n            os.environ[\"PYTHONPATH\"] = site\n            copies.append((Path(site), [path / \"src\", path]))\n            continue\n        copies.append((root, [path.parent]))\n    return copies\n\n\ndef cut_network():\n    \"\"\"Makes every look-up and connection fail before the system hears of it.\"\"\"\n    pairing = threading.local()\n\n    def refuse(error):\n        refused.append(error)\n        raise error\n\n    def no_name(*_args, **_options):\n        refuse(socket.gaierror(socket.EAI_AGAIN, \"The network is down\"))\n\n    def no_route(real):\n        def method(*args, **options):\n            if getattr(pairing, \"now\", False):\n                return real(*args, **options)\n            refuse(OSError(errno.ENETUNREACH, \"The network is down\"))\n\n        return method\n\n    real_pair = socket.socketpair\n\n    # On Windows, the pair that wakes an event loop is a connection to itself.\n    def socketpair(*args, **options):\n        pairing.now = True\n        try:\n            return real_pair(*args, **options)\n        finally:\n            pairing.now = False\n\n    # This also covers code that goes to _socket directly.\n    def audit(event, _args):\n        if event.startswith((\"socket.gethostby\", \"socket.getaddrinfo\", \"socket.getnameinfo\")):\n            no_name()\n        if event in (\"socket.connect\", \"socket.sendto\", \"socket.sendmsg\"):\n            no_route(lambda: None)()\n\n    socket.socketpair = socketpair\n    # These would resolve a host's name before they raise their audit event.\n    for name in (\"connect\", \"connect_ex\", \"sendto\", \"sendmsg\"):\n        if hasattr(socket.socket, name):\n            setattr(socket.socket, name, no_route(getattr(socket.socket, name)))\n    sys.addaudithook(audit)\n"
    ],
    [
        "loading.py",
        "\"\"\"Loads one plugin through Kotoba's own loader, and keeps what the loader only logs.\"\"\"\nimport logging\nfrom dataclasses import dataclass, field\n\n\n@dataclass\nclass Loaded:\n    specs: list = field(default_factory=list)\n    errors: list = field(default_factory=list)\n    taken: list = field(default_factory=list)\n    \"\"\"The names of tools that were refused because they exist.\"\"\"\n    fatal: bool = False\n    \"\"\"An error went through the loader, so Kotoba itself would not start.\"\"\"\n\n\nclass _Listener(logging.Handler):\n    def __init__(self, name, loaded):\n        super().__init__(logging.WARNING)\n        self.plugin, self.loaded = name, loaded\n\n    def emit(self, record):\n        # A distribution's other entry points load too.\n        if record.args and record.args[0] != self.plugin:\n            return\n        if record.exc_info:\n            self.loaded.errors.append(record.exc_info[1])\n        elif \"already exists\" in str(record.msg):\n            self.loaded.taken.append(record.args[1])\n\n\ndef load(name):\n    loaded = Loaded()\n    logging.getLogger(\"kotoba.plugins\").addHandler(_Listener(name, loaded))\n    try:\n        import kotoba.tools  # noqa: F401 (importing it discovers the plugins)\n    except BaseException as error:\n        loaded.errors.append(error)\n        loaded.fatal = True\n        return loaded\n    from kotoba.core.plugins import loaded_plugins\n    from kotoba.tools.registry import registry\n\n    tools = loaded_plugins().get(name, {}).get(\"tools\", [])\n    loaded.specs = [registry()[tool] for tool in tools if tool in registry()]\n    return loaded\n"
    ],
    [
        "main.py",
        "\"\"\"Runs a plugin inside the real Kotoba: `serve`, `check` or `pytest`, then the path of a JSON job.\"\"\"\nimport json\nimport os\nimport sys\nimport traceback\n\nfrom . import isolation\n\n\ndef main():\n    mode, job_file = sys.argv[1:]\n    with open(job_file, encoding=\"utf-8\") as file:\n        job = json.load(file)\n    requests, send = isolation.take_stdio()\n    code = 0\n    try:\n        copies = isolation.install(job[\"sources\"], job.get(\"site\"))\n        if os.environ.pop(\"PLUGIN_GATE_OFFLINE\", None):\n            isolation.cut_network()\n        if mode == \"serve\":\n            from .serve import serve\n\n            code = serve(job[\"sources\"][0][\"name\"], requests, send)\n        elif mode == \"check\":\n            from .rules import check\n\n            check(job, copies, send)\n        else:\n            from .suite import run_suite\n\n            run_suite(job[\"tests\"], send)\n    except BaseException:\n        traceback.print_exc()\n        code = 1\n    sys.stderr.flush()\n    # A thread that the plugin left running must not keep the process alive.\n    os._exit(code)\n"
    ],
    [
        "places.py",
        "\"\"\"Finds lines in the author's files, from the copies that Kotoba runs.\"\"\"\nimport ast\nimport functools\nimport traceback\nfrom pathlib import Path\n\n\n@functools.cache\ndef tree_of(file):\n    try:\n        return ast.parse(Path(file).read_bytes())\n    except (OSError, SyntaxError, TypeError, ValueError):\n        return ast.Module(body=[], type_ignores=[])\n\n\ndef definition(file, name):\n    \"\"\"The last statement at the top of a module that binds `name`.\"\"\"\n    for node in reversed(tree_of(file).body):\n        targets = getattr(node, \"targets\", [getattr(node, \"target\", None)])\n        names = [getattr(node, \"name\", None), *(getattr(target, \"id\", None) for target in targets)]\n        if name in names:\n            return node\n    return None\n\n\ndef string_at(file, name, *keys):\n    node = _descend(file, name, keys)[1]\n    return node.value if isinstance(node, ast.Constant) else None\n\n\ndef _descend(file, name, keys):\n    found = definition(file, name)\n    value = getattr(found, \"value\", None)\n    for key in keys:\n        pairs = zip(value.keys, value.values) if isinstance(value, ast.Dict) else []\n        found, value = next(((k, v) for k, v in pairs if getattr(k, \"value\", None) == key), (found, None))\n    return found, value\n\n\nclass Places:\n    def __init__(self, copies):\n        self._copies = copies\n\n    def original(self, file):\n        for root, origins in self._copies if file else []:\n            if Path(file).is_relative_to(root):\n                candidates = (origin / Path(file).relative_to(root) for origin in origins)\n                return next((str(path) for path in candidates if path.is_file()), None)\n        return None\n\n    def at(self, file, line=1, column=1):\n        original = self.original(file)\n        return original and {\"file\": original, \"line\": line or 1, \"column\": column or 1}\n\n    def of(self, file, name, *keys):\n        \"\"\"Where `name[key][key]` is written, or the nearest thing above it.\"\"\"\n        node = _descend(file, name, keys)[0] or definition(file, \"SCHEMA\") or definition(file, \"execute\")\n        return self.at(file, node.lineno, node.col_offset + 1) if node else self.at(file)\n\n    def in_stack(self, frames):\n        own = [frame for frame in frames if self.original(frame.filename)]\n        return self.at(own[-1].filename, own[-1].lineno, (own[-1].colno or 0) + 1) if own else None\n\n    def raised(self, error):\n        if isinstance(error, SyntaxError) and self.original(error.filename):\n            return self.at(error.filename, error.lineno, error.offset)\n        return self.in_stack(traceback.extract_tb(error.__traceback__))\n\n    def story(self, error):\n        \"\"\"The traceback, with only the author's own frames.\"\"\"\n        frames = [frame for frame in traceback.extract_tb(error.__traceback__) if self.original(frame.filename)]\n        lines = [f\"{Path(each.filename).name}:{each.lineno} in {each.name}: {each.line}\" for each in frames[-10:]]\n        return \"\\n\".join([*lines, self.summary(error, 1000)])\n\n    def summary(self, error, length=200):\n        text = f\"{type(error).__name__}: {error}\".removesuffix(\": \")\n        if isinstance(error, ImportError) and error.path:\n            text = text.replace(f\" ({error.path})\", \"\")\n        for root, _ in self._copies:\n            text = text.replace(str(root), \"plugins\")\n        return \" \".join(text.split())[:length]\n"
    ],
    [
        "rules.py",
        "\"\"\"Holds one plugin to Kotoba's contract, and sends each finding as it is made.\"\"\"\nimport contextlib\nimport inspect\nimport os\nimport sys\nimport threading\nimport traceback\nfrom importlib import metadata\nfrom pathlib import Path\n\nfrom . import behaviour, contract\nfrom .calls import Caller\nfrom .loading import load\nfrom .places import Places, definition, string_at, tree_of\n\nHARMLESS = (\"read\", \"network\")\n\n\ndef check(job, copies, send):\n    Inspection(job, copies, send).run()\n    send({\"done\": True})\n\n\nclass Inspection:\n    def __init__(self, job, copies, send):\n        self.job, self.send = job, send\n        self.source = job[\"sources\"][0]\n        self.name = self.source[\"name\"]\n        self.root = copies[0][0]\n        self.places = Places(copies)\n        self.findings = []\n\n    def report(self, rule, at, message, fix, severity=None, detail=None):\n        finding = dict(rule=f\"kotoba.{rule}\", at=at, message=message, fix=fix, severity=severity, detail=detail)\n        self.findings.append(finding)\n        self.send({\"finding\": {key: value for key, value in finding.items() if value}})\n\n    @contextlib.contextmanager\n    def time_limit(self, rule, what, seconds):\n        \"\"\"Nothing can interrupt the main thread everywhere, so running out of time ends the process.\"\"\"\n\n        def give_up():\n            stack = traceback.extract_stack(sys._current_frames()[threading.main_thread().ident])\n            message = f\"{what} did not finish within {seconds:g}s\"\n            self.report(rule, self.places.in_stack(stack), message, \"move slow work into execute\")\n            self.send({\"done\": True})\n            os._exit(0)\n\n        timer = threading.Timer(seconds, give_up)\n        timer.start()\n        try:\n            yield\n        finally:\n            timer.cancel()\n\n    def run(self):\n        with self.time_limit(\"load\", f\"loading {self.name}\", self.job[\"loadSeconds\"]):\n            loaded = load(self.name)\n        self.check_loading(loaded)\n        if not loaded.specs:\n            return\n        risks, caller = contract.valid_risks(), Caller()\n        # A check() that is broken runs again in Kotoba's own list, so all are tried before it is asked.\n        available = [spec for spec in loaded.specs if self.is_available(spec)]\n        for spec in loaded.specs:\n            broken = self.check_contract(spec, risks)\n            if spec not in available or \"risk\" in broken or not self.is_offered(spec, risks):\n                continue\n            if not broken & {\"coroutine\", \"loop\"} and (spec.risk in HARMLESS or self.job[\"callAll\"]):\n                good = self.job[\"inputs\"].get(spec.name)\n                behaviour.exercise(spec, good, caller, self.job[\"callSeconds\"], self.places, self.report)\n            elif not broken:\n                self.send({\"uncalled\": spec.name})\n\n    def modules(self):\n        \"\"\"The files that the loader runs.\"\"\"\n        if self.source[\"layout\"] == \"entry-point\":\n            points = metadata.entry_points(group=\"kotoba.tools\", name=self.name)\n            stems = [self.root.joinpath(*point.module.split(\".\")) for point in points]\n            files = [file for stem in stems for file in (stem.with_suffix(\".py\"), stem / \"__init__.py\")]\n            return [str(file) for file in files if file.is_file()]\n        files = self.root.glob(\"*.py\" if self.source[\"layout\"] == \"file\" else \"*/*.py\")\n        return sorted(str(file) for file in files if not file.name.startswith(\"_\") and self.name[0] not in \"._\")\n\n    def check_loading(self, loaded):\n        places, modules = self.places, self.modules()\n        moved = set()\n        for file in [] if loaded.fatal else modules:\n            for node, name in contract.broken_imports(tree_of(file)):\n                at = places.at(file, node.lineno, node.col_offset + 1)\n                moved.add(str(at))\n                fix = \"import it from where this version of Kotoba has it\"\n                self.report(\"import\", at, f\"{name} cannot be imported\", fix)\n        explained = {getattr(spec.module, \"__file__\", None) for spec in loaded.specs}\n        for error in loaded.errors:\n            explained |= {frame.filename for frame in traceback.extract_tb(error.__traceback__)}\n            explained.add(error.filename if isinstance(error, SyntaxError) else None)\n            if str(places.raised(error)) not in moved:\n                self.report_load_error(error, loaded.fatal)\n        left = [] if loaded.fatal else [file for file in modules if file not in explained]\n        for tool in loaded.taken:\n            named = [file for file in left if string_at(file, \"SCHEMA\", \"name\") == tool]\n            file = next(iter(named or [file for file in left if definition(file, \"SCHEMA\")]), None)\n            left = [other for other in left if other != file]\n            message = f\"the name {tool} is taken, so this tool is not registered\"\n            self.report(\"name\", places.of(file, \"SCHEMA\", \"name\"), message, \"rename it, with a prefix of your own\")\n        for file in left:\n            if definition(file, \"execute\") or self.source[\"layout\"] == \"entry-point\":\n                message = f\"{Path(file).name} has no dict named SCHEMA, so it is silently ignored\"\n                fix = \"define SCHEMA as a dict with type, name, description and parameters\"\n                self.report(\"schema\", places.of(file, \"SCHEMA\"), message, fix)\n        if not loaded.specs and not self.findings:\n            fix = \"put each tool in a top-level module; neither its name nor the plugin's may start with _ or .\"\n            self.report(\"loaded\", None, f\"no tool was loaded under plugin:{self.name}\", fix)\n\n    def report_load_error(self, error, fatal):\n        rule, fix = \"load\", \"let the module load without raising: it has an empty home and no network here\"\n        if isinstance(error, SyntaxError):\n            fix = \"correct the syntax here\"\n        elif isinstance(error, ImportError):\n            rule, fix = \"import\", \"list the package in requirements.txt or pyproject.toml, or correct the import\"\n            if self.source[\"layout\"] != \"entry-point\":\n                fix += \"; a plugin's modules cannot import each other\"\n        effect = \"stops Kotoba from starting\" if fatal else \"is skipped\"\n        message = f\"a module of {self.name} {effect}: {self.places.summary(error)}\"\n        self.report(rule, self.places.raised(error), message, fix, None, self.places.story(error))\n\n    def place(self, spec, *path):\n        return self.places.of(getattr(spec.module, \"__file__\", None), *path)\n\n    def check_contract(self, spec, risks):\n        \"\"\"Gives the rules that it breaks with an error.\"\"\"\n        flaws = [*contract.schema(spec), *contract.risk(spec, risks), *contract.coroutine(spec)]\n        flaws += contract.expressions(spec)\n        if spec.built_in:\n            message = f\"{spec.name} is BUILT_IN, so the loop never runs it\"\n            flaws.append((\"loop\", (\"BUILT_IN\",), message, \"remove BUILT_IN\", None))\n        if spec.toolset != f\"plugin:{self.name}\":\n            message = f\"{spec.name} is in the toolset {spec.toolset}, not plugin:{self.name}\"\n            flaws.append((\"loaded\", (\"TOOLSET\",), message, \"see how this version of Kotoba names toolsets\", None))\n        for rule, where, message, fix, severity in flaws:\n            self.report(rule, self.place(spec, *where), message, fix, severity)\n        return {rule for rule, *_, severity in flaws if not severity}\n\n    def is_available(self, spec):\n        at, fix = self.place(spec, \"check\"), \"make check() a plain, quick function that returns True or False\"\n        try:\n            with self.time_limit(\"check\", f\"check() of {spec.name}\", self.job[\"callSeconds\"]):\n                answer = spec.check()\n        except (Exception, SystemExit) as error:\n            message = f\"check() of {spec.name} raised {self.places.summary(error)}\"\n            self.report(\"check\", self.places.raised(error) or at, message, fix, None, self.places.story(error))\n            return False\n        if inspect.iscoroutine(answer):\n            answer.close()\n            self.report(\"check\", at, f\"check() of {spec.name} is async, so it always counts as true\", fix)\n        elif not isinstance(answer, bool):\n            self.report(\"check\", at, f\"check() of {spec.name} returned a {type(answer).__name__}, not a bool\", fix)\n        elif not answer:\n            message = f\"{spec.name} is not offered in work mode, and was not called: its check() is false here\"\n            self.report(\"offered\", at, message, \"pass what check() looks for with env\", \"warning\")\n        return bool(answer)\n\n    def is_offered(self, spec, risks):\n        from kotoba.tools.registry import schemas_for\n\n        if any(schema is spec.schema or schema.get(\"name\") == spec.name for schema in schemas_for(\"work\", risks)):\n            return True\n        fix = \"see what schemas_for in kotoba.tools.registry asks of a tool\"\n        self.report(\"offered\", self.place(spec, \"SCHEMA\"), f\"{spec.name} is not offered in work mode\", fix)\n        return False\n"
    ],
    [
        "serve.py",
        "\"\"\"A plugin's tools as an MCP server on stdio.\"\"\"\nimport json\nimport re\nimport sys\nimport traceback\n\nfrom .calls import Caller\nfrom .loading import load\n\n\ndef serve(name, requests, send):\n    loaded = load(name)\n    for error in loaded.errors:\n        traceback.print_exception(error)\n    specs = {spec.name: spec for spec in loaded.specs if isinstance(spec.name, str) and is_json(spec.schema)}\n    if not specs:\n        print(f\"Kotoba loaded no tool of {name}\", file=sys.stderr)\n        return 1\n    caller = Caller()\n    for line in requests:\n        request = json.loads(line)\n        if \"id\" not in request:\n            continue\n        method, params = request.get(\"method\"), request.get(\"params\") or {}\n        if method == \"initialize\":\n            about = {\"capabilities\": {\"tools\": {}}, \"serverInfo\": {\"name\": name, \"version\": \"0\"}}\n            answer = {\"result\": {\"protocolVersion\": params[\"protocolVersion\"], **about}}\n        elif method == \"tools/list\":\n            answer = {\"result\": {\"tools\": [_definition(spec) for spec in specs.values()]}}\n        elif method == \"tools/call\" and params[\"name\"] in specs:\n            answer = {\"result\": _result(caller.call(specs[params[\"name\"]], params.get(\"arguments\") or {}))}\n        else:\n            answer = {\"error\": {\"code\": -32601, \"message\": f\"There is no {params.get('name', method)}\"}}\n        send({\"jsonrpc\": \"2.0\", \"id\": request[\"id\"], **answer})\n    return 0\n\n\ndef is_json(value):\n    try:\n        json.dumps(value, allow_nan=False)\n    except (TypeError, ValueError):\n        return False\n    return True\n\n\ndef _definition(spec):\n    parameters = spec.schema.get(\"parameters\")\n    description = spec.schema.get(\"description\")\n    return {\n        \"name\": spec.name,\n        **({\"description\": description} if isinstance(description, str) else {}),\n        \"inputSchema\": parameters if isinstance(parameters, dict) else {\"type\": \"object\", \"properties\": {}},\n        \"annotations\": {\"readOnlyHint\": spec.risk == \"read\", \"openWorldHint\": spec.risk != \"read\"},\n    }\n\n\ndef _result(outcome):\n    text = str(outcome.result)\n    if outcome.error:\n        traceback.print_exception(outcome.error)\n        text += f\" ({type(outcome.error).__name__}: {outcome.error})\"\n    content = [{\"type\": \"text\", \"text\": text}]\n    for url in getattr(outcome.result, \"images\", None) or []:\n        if image := re.fullmatch(r\"data:([^;,]+);base64,(.*)\", str(url), re.S):\n            content.append({\"type\": \"image\", \"mimeType\": image[1], \"data\": image[2]})\n    return {\"content\": content, \"isError\": not outcome.ok}\n"
    ],
    [
        "suite.py",
        "\"\"\"Runs the plugin's own pytest suite, and sends the result of each phase of each test.\"\"\"\nimport os\nimport sys\nimport traceback\nfrom pathlib import Path\n\nimport pytest\n\n\nclass Reporter:\n    def __init__(self, send):\n        self.send = send\n        self.root = Path.cwd()\n\n    def result(self, report, file, line, error):\n        \"\"\"A failure is placed at the last line of the test's own file that it went through.\"\"\"\n        reason = None\n        if error is not None:\n            error = error.__cause__ if isinstance(error, pytest.Collector.CollectError) and error.__cause__ else error\n            frames = [frame for frame in traceback.extract_tb(error.__traceback__) if Path(frame.filename) == file]\n            line = frames[-1].lineno if frames else getattr(error, \"lineno\", None) or line\n            reason = f\"{type(error).__name__}: {error}\".splitlines()[0].removesuffix(\": \")\n        if report.skipped:\n            reason = report.longrepr[2] if isinstance(report.longrepr, tuple) else \"it is expected to fail\"\n        test = {\n            \"name\": report.nodeid,\n            \"status\": report.outcome,\n            \"seconds\": getattr(report, \"duration\", 0),\n            \"at\": {\"file\": str(file), \"line\": line, \"column\": 1},\n            \"reason\": reason or (report.longreprtext[:200] if report.failed else \"\"),\n            \"detail\": report.longreprtext[-2000:] if report.failed else \"\",\n        }\n        self.send({\"test\": test})\n\n    @pytest.hookimpl(hookwrapper=True, tryfirst=True)\n    def pytest_runtest_makereport(self, item, call):\n        report = (yield).get_result()\n        if call.when == \"call\" or not report.passed:\n            self.result(report, item.path, (item.location[1] or 0) + 1, call.excinfo and call.excinfo.value)\n\n    def pytest_exception_interact(self, node, call, report):\n        if call.when == \"collect\":\n            self.result(report, node.path, 1, call.excinfo.value)\n\n    def pytest_collectreport(self, report):\n        if report.skipped:\n            self.result(report, self.root / report.fspath, 1, None)\n\n\ndef run_suite(tests, send):\n    sys.path.insert(0, os.getcwd())\n    options = [\"-q\", \"--tb=short\", \"--color=no\", \"--continue-on-collection-errors\", f\"--rootdir={os.getcwd()}\"]\n    cache = [\"-o\", f\"cache_dir={Path(os.environ['HOME'], 'pytest-cache')}\"]\n    code = pytest.main([*options, *cache, *tests], plugins=[Reporter(send)])\n    send({\"done\": code in (pytest.ExitCode.OK, pytest.ExitCode.TESTS_FAILED, pytest.ExitCode.NO_TESTS_COLLECTED)})\n"
    ]
];

// EXTERNAL MODULE: ./.build/plugin/kotoba/project.js
var project = __webpack_require__(21022);
// EXTERNAL MODULE: ./.build/support/cleanup.js
var cleanup = __webpack_require__(61738);
// EXTERNAL MODULE: ./.build/toolchain/kotoba.js
var kotoba = __webpack_require__(74150);
// EXTERNAL MODULE: ./.build/toolchain/python-project.js
var python_project = __webpack_require__(85874);
;// CONCATENATED MODULE: ./.build/servers/kotoba/command.js
// The command that runs a plugin inside the real Kotoba, through the Python files in host/.








async function hostCommand(job, version, plugin, toolchain) {
    const venv = await (0,kotoba/* installKotoba */.oe)(await (0,kotoba/* resolveKotoba */.te)(version, toolchain), (0,project/* requirementsOf */.CG)(plugin), toolchain);
    const distribution = job.sources.find(({ layout }) => layout === 'entry-point');
    const site = distribution && (await (0,kotoba/* installDistribution */.w)(distribution.path, venv, toolchain));
    const host = await toolchain.once('kotoba host', async () => writeHost());
    const jobFile = (0,external_node_path_.join)(host, `${(0,external_node_crypto_.randomUUID)()}.json`);
    (0,external_node_fs_.writeFileSync)(jobFile, JSON.stringify({ ...job, site }));
    return {
        kind: 'command',
        command: (0,python_project/* pythonOf */.we)(venv),
        args: [host, job.mode, jobFile],
        env: {},
        cwd: plugin.dir,
        startsIn: '${HOME}',
        path: [(0,python_project/* venvBin */.RS)(venv)],
    };
}
/** As a package, so that none of its modules can stand in for one that the plugin imports. */
function writeHost() {
    const { path } = (0,cleanup/* scratchDir */.G)();
    (0,external_node_fs_.mkdirSync)((0,external_node_path_.join)(path, 'plugin_gate_host'));
    for (const [name, code] of HOST_FILES)
        (0,external_node_fs_.writeFileSync)((0,external_node_path_.join)(path, 'plugin_gate_host', name), code);
    (0,external_node_fs_.writeFileSync)((0,external_node_path_.join)(path, '__main__.py'), 'from plugin_gate_host.main import main\n\nmain()\n');
    return path;
}


/***/ }),

/***/ 74150:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   oe: () => (/* binding */ installKotoba),
/* harmony export */   te: () => (/* binding */ resolveKotoba),
/* harmony export */   w: () => (/* binding */ installDistribution)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var _support_cleanup_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(61738);
/* harmony import */ var _support_fault_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(29274);
/* harmony import */ var _support_files_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(29665);
/* harmony import */ var _folders_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(1335);
/* harmony import */ var _python_project_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(85874);
/* harmony import */ var _uv_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(27111);
// Installs Kotoba, with what a plugin depends on, into environments that live in the cache.








const PACKAGE = 'kotoba-companion';
const PYTHON = ['--python', '>=3.11'];
const FIX = "check the version of Kotoba and the plugin's dependencies, and that their registry can be reached";
/** `latest` is asked of the registry once a run. Where that fails, it is what it was the last time. */
async function resolveKotoba(version, toolchain) {
    if (version !== 'latest')
        return version;
    return toolchain.once('latest kotoba', async () => {
        const remembered = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(toolchain.cacheDir, 'kotoba', 'latest');
        try {
            const latest = await askLatest(toolchain);
            (0,_support_files_js__WEBPACK_IMPORTED_MODULE_4__/* .writeAtomic */ .vZ)(remembered, latest);
            return latest;
        }
        catch (error) {
            const fault = (0,_support_fault_js__WEBPACK_IMPORTED_MODULE_3__/* .asFault */ .P)(error);
            const last = (0,_support_files_js__WEBPACK_IMPORTED_MODULE_4__/* .readIfExists */ .OR)(remembered);
            if (!last)
                throw fault;
            toolchain.progress.log('info', `The registry did not name the latest Kotoba, so ${last} from the cache is used`);
            return last;
        }
    });
}
async function askLatest(toolchain) {
    const { path } = (0,_support_cleanup_js__WEBPACK_IMPORTED_MODULE_2__/* .scratchDir */ .G)();
    (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.writeFileSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(path, 'kotoba.in'), PACKAGE);
    // Resolving for a new Python keeps an old one on this machine from hiding a release. It is not downloaded.
    const flags = ['--no-deps', '--refresh-package', PACKAGE, '--python-version', '3.14', '-o', 'kotoba.txt'];
    const command = [await (0,_uv_js__WEBPACK_IMPORTED_MODULE_7__/* .findUv */ .d4)(toolchain), 'pip', 'compile', 'kotoba.in', ...PYTHON, ...flags];
    await toolchain.run({ rule: 'server.install', command, cwd: path, fix: FIX });
    const version = /^kotoba-companion==(\S+)/m.exec((0,_support_files_js__WEBPACK_IMPORTED_MODULE_4__/* .readIfExists */ .OR)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(path, 'kotoba.txt')) ?? '')?.[1];
    if (!version)
        throw new _support_fault_js__WEBPACK_IMPORTED_MODULE_3__/* .Fault */ .v('server.install', `uv named no version of ${PACKAGE}`, FIX);
    return version;
}
/** Gives the environment's folder. Plugins with the same requirements share one. */
function installKotoba(version, requirements, toolchain) {
    const specs = [`${PACKAGE}==${version}`, 'pytest', ...requirements];
    const target = toolchain.folderFor('kotoba', ...specs, process.platform, process.arch);
    return toolchain.once(target, async () => {
        if ((0,_support_files_js__WEBPACK_IMPORTED_MODULE_4__/* .isDirectory */ .wd)(target) && (0,_support_files_js__WEBPACK_IMPORTED_MODULE_4__/* .isFile */ .fo)((0,_python_project_js__WEBPACK_IMPORTED_MODULE_6__/* .pythonOf */ .we)(target)))
            return target;
        // A cache that was restored on another machine may point at a Python that is gone.
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.rmSync)(target, { recursive: true, force: true });
        await (0,_folders_js__WEBPACK_IMPORTED_MODULE_5__/* .buildFolder */ .b)(target, async (cwd) => {
            const run = async (...args) => toolchain.run({
                rule: 'server.install',
                command: [await (0,_uv_js__WEBPACK_IMPORTED_MODULE_7__/* .findUv */ .d4)(toolchain), ...args],
                cwd,
                env: { VIRTUAL_ENV: cwd },
                fix: FIX,
            });
            await run('venv', '--relocatable', '--no-project', '--allow-existing', ...PYTHON, '.');
            // Plugins run without writing bytecode, and Kotoba starts several times slower without it.
            await run('pip', 'install', '--compile-bytecode', ...specs);
        });
        return target;
    });
}
/** Builds a distribution from a copy, which leaves the repository clean, and gives the folder it is installed in. */
function installDistribution(dir, venv, toolchain) {
    return toolchain.once(`${dir} in ${venv}`, async () => {
        const { path } = (0,_support_cleanup_js__WEBPACK_IMPORTED_MODULE_2__/* .scratchDir */ .G)();
        const filter = (file) => !/^(node_modules|\.?venv|__pycache__)$/.test((0,node_path__WEBPACK_IMPORTED_MODULE_1__.basename)(file));
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.cpSync)(dir, (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(path, 'project'), { recursive: true, filter });
        await toolchain.run({
            rule: 'server.install',
            command: [await (0,_uv_js__WEBPACK_IMPORTED_MODULE_7__/* .findUv */ .d4)(toolchain), 'pip', 'install', '--no-deps', '--target', 'site', './project'],
            cwd: path,
            env: { VIRTUAL_ENV: venv },
            fix: 'make `pip install .` pass in a fresh checkout',
        });
        return (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(path, 'site');
    });
}


/***/ })

};
