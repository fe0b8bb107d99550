export const id = 843;
export const ids = [843];
export const modules = {

/***/ 18002:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  s: () => (/* binding */ catalogue)
});

;// CONCATENATED MODULE: ./.build/rules/agent-plugins.js
const rules = {
    'agent-plugins.version': {
        severity: 'error',
        summary: '`$schema` is not that of Agent Plugins 1.0.0, or differs between the two files. A warning for a later version.',
    },
    'agent-plugins.path': {
        severity: 'error',
        summary: "A server's `command` or `cwd` has a form that Agent Plugins forbids, or leaves the plugin.",
    },
    'agent-plugins.link': {
        severity: 'error',
        summary: 'A symbolic link leads out of the plugin. A warning unless a client has to load it.',
    },
    'agent-plugins.layout': {
        severity: 'warning',
        summary: 'Skills or servers are where no client looks. An error where `skills` is not a folder.',
    },
    'agent-plugins.url': {
        severity: 'error',
        summary: "A server's address is not HTTPS or loopback, or holds a user name or a fragment.",
    },
    'agent-plugins.variable': {
        severity: 'warning',
        summary: 'A `${NAME}` is one that Agent Plugins leaves as it is written.',
    },
};

;// CONCATENATED MODULE: ./.build/rules/changes.js
const changes_rules = {
    'change.tokens': { severity: 'error', summary: 'The tool definitions grew by more than `max-token-increase`.' },
    'change.unmeasured': {
        severity: 'error',
        summary: '`max-token-increase` is set, but the tokens before or after the change are not known.',
    },
    'change.breaking': {
        severity: 'warning',
        summary: 'A function was removed, or its schemas changed in a way that breaks its callers.',
    },
    'change.writes': { severity: 'warning', summary: 'A function that was read-only no longer says so.' },
};

;// CONCATENATED MODULE: ./.build/rules/claude.js
const claude_rules = {
    'claude.name': {
        severity: 'error',
        summary: 'Claude Code refuses or reserves the name of a plugin or marketplace; a warning where it is only not kebab-case.',
    },
    'claude.path': {
        severity: 'error',
        summary: 'A path in a Claude manifest does not start with `./`, leaves its folder, or leads to the wrong kind of thing.',
    },
    'claude.encoding': {
        severity: 'error',
        summary: 'A file is saved as UTF-16, or with a byte order mark where Claude Code takes none.',
    },
    'claude.agent-description': { severity: 'warning', summary: "A Claude plugin's agent has no description." },
    'claude.agent-field': {
        severity: 'warning',
        summary: "An agent sets a field that Claude Code ignores in a plugin's agents.",
    },
    'claude.server-type': { severity: 'error', summary: "A Claude plugin's server has a `url` but no `type`." },
    'claude.relative-path': {
        severity: 'error',
        summary: "A server's program has a relative path, which Claude Code resolves against the user's project.",
    },
    'claude.user-config': { severity: 'error', summary: 'A server uses an option that `userConfig` does not declare.' },
    'marketplace.conflict': {
        severity: 'error',
        summary: 'An entry with `strict: false` declares components for a plugin that has its own manifest.',
    },
    'marketplace.version': {
        severity: 'warning',
        summary: "An entry's version differs from the one in its plugin's manifest.",
    },
    'hook.event': {
        severity: 'error',
        summary: 'A hook waits for an event that Claude Code does not have; a warning where it resembles none.',
    },
    'hook.duplicate-file': {
        severity: 'warning',
        summary: 'A Claude manifest names `hooks/hooks.json`, which is loaded anyway.',
    },
    'hook.user-config': {
        severity: 'error',
        summary: "A hook's shell command holds a `user_config` reference, which Claude Code refuses.",
    },
};

;// CONCATENATED MODULE: ./.build/rules/codex.js
const codex_rules = {
    'codex.path': {
        severity: 'error',
        summary: 'Codex ignores a path that does not start with `./`, or that leaves the plugin. A warning for an image.',
    },
    'codex.prompt': { severity: 'warning', summary: 'A starter prompt is past the third, or has over 128 characters.' },
    'codex.cwd': {
        severity: 'error',
        summary: "A Codex server names a file of the plugin, but has no `cwd` and so starts in the user's folder.",
    },
    'codex.variable': {
        severity: 'error',
        summary: 'A Codex server has a `${NAME}`, which Codex does not expand. A warning where the server may still start.',
    },
};

;// CONCATENATED MODULE: ./.build/rules/coverage.js
const coverage_rules = {
    'coverage.unreached': { severity: 'warning', summary: 'No case reached a branch of a decision point.' },
    'coverage.minimum': { severity: 'error', summary: 'The cases reached fewer branches than the minimum coverage.' },
    'coverage.none': {
        severity: 'error',
        summary: 'A minimum coverage is set, but no plugin in the run has a decision point.',
    },
};

;// CONCATENATED MODULE: ./.build/rules/drill.js
const drill_rules = {
    'drill.fake': { severity: 'error', summary: 'The fake of `tests/drill.yaml` did not start, reset or count.' },
    'drill.write': { severity: 'error', summary: 'A write that was crashed and repeated was not made exactly once.' },
    'drill.case': {
        severity: 'error',
        summary: 'A case that was crashed gave another answer, or made another number of writes.',
    },
    'drill.retry': { severity: 'warning', summary: 'A repeated write was made once, but answered with an error.' },
    'drill.idempotent': { severity: 'warning', summary: 'A drilled write lacks `idempotentHint: true`.' },
    'drill.runtime': { severity: 'error', summary: "The drill's own job process or journal broke." },
};

;// CONCATENATED MODULE: ./.build/rules/evals.js
const evals_rules = {
    'eval.case': { severity: 'error', summary: 'A case failed. A warning while its eval still meets its threshold.' },
    'eval.threshold': { severity: 'error', summary: 'An eval passed fewer cases than its threshold.' },
    'eval.target': { severity: 'error', summary: 'An eval has no target, several, or one that the plugin lacks.' },
    'eval.status': { severity: 'error', summary: 'A case has `error_contains` but does not expect `status: failed`.' },
    'eval.blocked': {
        severity: 'error',
        summary: 'An eval could not run, because a server or a definition that it needs is missing.',
    },
    'eval.stale': { severity: 'error', summary: "A case's recording is not of today's instructions, tools or answers." },
    'eval.unrecorded': { severity: 'error', summary: 'A case needs a model, and has no recording.' },
    'eval.foreign': {
        severity: 'warning',
        summary: "A file in `evals/` is half like an eval, and is taken for another tool's.",
    },
};

;// CONCATENATED MODULE: ./.build/rules/files.js
const files_rules = {
    'file.unreadable': {
        severity: 'error',
        summary: 'A file cannot be read as text, or is past a limit on size or nesting.',
    },
    'file.syntax': { severity: 'error', summary: 'A YAML, JSON or TOML file does not parse.' },
    'file.missing': { severity: 'error', summary: 'A file that another one names does not exist.' },
    'field.unknown': {
        severity: 'error',
        summary: 'A field that the format does not have: misspelt, misplaced or made up.',
    },
    'field.missing': { severity: 'error', summary: 'A required field is missing.' },
    'field.type': { severity: 'error', summary: 'A field holds the wrong kind of value.' },
    'field.value': { severity: 'error', summary: 'A value is outside what its field allows.' },
    'name.duplicate': { severity: 'error', summary: 'Two things of one kind have the same name.' },
    'rule.unknown': { severity: 'warning', summary: 'The settings name a rule that does not exist.' },
};

;// CONCATENATED MODULE: ./.build/rules/jobs.js
const jobs_rules = {
    'tool.unknown': {
        severity: 'error',
        summary: 'An agent, flow, policy, eval or drill names a tool that the plugin lacks.',
    },
    'name.unknown': { severity: 'error', summary: 'A file names an agent or a skill that the plugin lacks.' },
    'uses.missing': { severity: 'error', summary: 'A plugin under `uses` could not be had. A warning in `lint`.' },
    'policy.when': { severity: 'error', summary: "A policy rule's `when` could not be evaluated for a call." },
    'model.key': { severity: 'error', summary: "A model was to be called, and its vendor's key is not set." },
    'model.error': { severity: 'error', summary: "A model's API refused a request, or cut its answer off." },
    'model.price': { severity: 'error', summary: 'An agent has `max_cost_usd`, and the cost of an answer is unknown.' },
    'recording.unreadable': { severity: 'error', summary: "A recording is damaged, or in another program's format." },
    'recording.orphan': { severity: 'warning', summary: 'A recording belongs to no case.' },
};

;// CONCATENATED MODULE: ./.build/rules/kotoba.js
const error = (summary) => ({ severity: 'error', summary });
const kotoba_rules = {
    'kotoba.load': error("A plugin's module raises, exits or hangs while Kotoba loads it."),
    'kotoba.import': error("An import of a plugin's module does not resolve."),
    'kotoba.loaded': error('Kotoba registers no tool of a plugin under `plugin:NAME`.'),
    'kotoba.name': error("A tool's name is taken by a built-in tool, or by another of the plugin's."),
    'kotoba.schema': error('`SCHEMA` is missing, or is not a flat function tool with name, description and parameters.'),
    'kotoba.risk': error('`RISK` is not one that Kotoba knows. A warning where it is missing.'),
    'kotoba.coroutine': error('`execute` is missing, is not async, or does not take `args` and `ctx`.'),
    'kotoba.expressions': error('`EXPRESSIONS` has a state or a face that Kotoba does not know.'),
    'kotoba.check': error('`check()` raises, hangs, or does not return a bool.'),
    'kotoba.offered': error('A tool is not offered in work mode. A warning where its `check()` is false.'),
    'kotoba.arguments': error('A tool raises or returns nothing for bad arguments.'),
    'kotoba.offline': error('A tool raises or returns nothing when the network is down.'),
    'kotoba.loop': error("Kotoba's loop does not accept a tool's answer to valid arguments."),
    'kotoba.timeout': { severity: 'warning', summary: 'A tool does not answer a generated call in time.' },
    'kotoba.pytest': error("A test of the plugin's own pytest suite fails, or the suite runs no test."),
};

;// CONCATENATED MODULE: ./.build/rules/mcp.js
const mcp_rules = {
    'registry.outdated': {
        severity: 'error',
        summary: 'A `server.json` has the snake_case fields that the MCP registry no longer takes.',
    },
    'registry.version': { severity: 'error', summary: 'A version in `server.json` is a range or `latest`.' },
    'registry.owner': {
        severity: 'error',
        summary: 'A package does not name its `server.json` (in `mcpName`, or its README), so the registry refuses it.',
    },
    'package.version': {
        severity: 'warning',
        summary: "A `server.json` or MCPB manifest gives another version than the repository's package has.",
    },
    'mcpb.version': {
        severity: 'error',
        summary: 'An MCPB manifest has no known `manifest_version`, or uses something that came in a later one.',
    },
    'mcpb.variable': {
        severity: 'error',
        summary: 'An MCPB manifest uses a variable that its host does not fill in.',
    },
};

;// CONCATENATED MODULE: ./.build/rules/oz0.js
const oz0_rules = {
    'oz0.finding': { severity: 'error', summary: 'A real `oz0` printed an error or a warning. It keeps that severity.' },
    'oz0.failed': {
        severity: 'error',
        summary: '`oz0 plugin lint` failed, and no other error says why. It cannot be lowered or ignored.',
    },
    'oz0.unmeasured': {
        severity: 'error',
        summary: 'A limit or an eval went unchecked, since `oz0` printed too little or its tests might not run.',
    },
    'eval.oz0': { severity: 'error', summary: '`oz0 plugin test` failed. It cannot be lowered or ignored.' },
};

;// CONCATENATED MODULE: ./.build/rules/probe.js
const probe_rules = {
    'probe.amplification': {
        severity: 'warning',
        summary: "A function's answer grows tenfold with its input or with each call. An error above `max_amplification`.",
    },
    'probe.oversized': { severity: 'warning', summary: 'A function gave an answer of more than 25,000 tokens.' },
    'probe.unmeasured': {
        severity: 'warning',
        summary: 'A server broke under the probe, or `max_amplification` is set and the probe could not hold functions to it.',
    },
};

;// CONCATENATED MODULE: ./.build/rules/release.js
const release_rules = {
    'release.tag': { severity: 'error', summary: "Under `release`, there is no tag, or it is not the plugin's version." },
    'generated.stale': {
        severity: 'error',
        summary: 'Under `release`, the committed amplification or coverage file is not what was measured.',
    },
};

;// CONCATENATED MODULE: ./.build/rules/servers.js
const servers_rules = {
    'server.install': { severity: 'error', summary: "A server's dependencies could not be installed." },
    'server.build': { severity: 'error', summary: 'The build failed, or did not make the entry file.' },
    'server.start': {
        severity: 'error',
        summary: 'A server could not be started or reached, or ended before it listed its tools.',
    },
    'server.stdout': {
        severity: 'error',
        summary: 'A stdio server printed something on stdout that is not an MCP message.',
    },
    'server.timeout': { severity: 'error', summary: 'A server did not answer in time.' },
    'server.crash': { severity: 'error', summary: 'A server ended in the middle of a call.' },
    'server.protocol': { severity: 'error', summary: 'A server answered with something that MCP does not allow.' },
    'server.cursor': { severity: 'error', summary: 'The pages of `tools/list` never end.' },
    'server.oversized': { severity: 'error', summary: 'One message of a server is larger than 16 MiB.' },
    'server.skipped': { severity: 'warning', summary: 'A server was not started. An error when a limit depends on it.' },
    'server.variable': {
        severity: 'warning',
        summary: "`env` names one of the runner's own variables, which are never passed on.",
    },
};

;// CONCATENATED MODULE: ./.build/rules/tools.js
const tools_rules = {
    'tools.budget': {
        severity: 'error',
        summary: "A plugin's or an agent's tool definitions pass their token budget. A warning where nothing set the budget and the format is not oz0.",
    },
    'tools.empty': { severity: 'warning', summary: 'A server lists no tools, so there was nothing to measure.' },
    'listing.stale': {
        severity: 'warning',
        summary: 'The committed `tools.listing.json` differs from what the servers list.',
    },
    'generated.foreign': {
        severity: 'warning',
        summary: 'A file that `test` writes was written by another program or a newer version, and is left alone.',
    },
};

;// CONCATENATED MODULE: ./.build/rules/traces.js
const traces_rules = {
    'trace.unreadable': { severity: 'error', summary: 'A recorded session is missing, empty, or in no known format.' },
    'trace.partial': {
        severity: 'warning',
        summary: 'Some lines of a recorded session could not be read, so calls may be missing.',
    },
};

// EXTERNAL MODULE: ./.build/lint/rules/cel.js
var cel = __webpack_require__(8234);
// EXTERNAL MODULE: ./.build/lint/rules/definitions.js + 2 modules
var definitions = __webpack_require__(72832);
// EXTERNAL MODULE: ./.build/lint/rules/entries.js
var entries = __webpack_require__(61330);
// EXTERNAL MODULE: ./.build/lint/rules/hooks.js + 2 modules
var hooks = __webpack_require__(69066);
// EXTERNAL MODULE: ./.build/lint/rules/kotoba.js
var kotoba = __webpack_require__(90218);
// EXTERNAL MODULE: ./.build/lint/rules/oz0-agents.js
var oz0_agents = __webpack_require__(58072);
// EXTERNAL MODULE: ./.build/lint/rules/oz0-extras.js
var oz0_extras = __webpack_require__(17061);
// EXTERNAL MODULE: ./.build/lint/rules/oz0-names.js
var oz0_names = __webpack_require__(58712);
// EXTERNAL MODULE: ./.build/lint/rules/oz0-secrets.js
var oz0_secrets = __webpack_require__(62525);
// EXTERNAL MODULE: ./.build/lint/rules/packages.js
var rules_packages = __webpack_require__(4129);
// EXTERNAL MODULE: ./.build/lint/rules/secrets.js
var secrets = __webpack_require__(31647);
// EXTERNAL MODULE: ./.build/lint/rules/skills.js + 3 modules
var skills = __webpack_require__(98229);
;// CONCATENATED MODULE: ./.build/generated/catalogue.js





























const catalogue = { ...rules, ...changes_rules, ...claude_rules, ...codex_rules, ...coverage_rules, ...drill_rules, ...evals_rules, ...files_rules, ...jobs_rules, ...kotoba_rules, ...mcp_rules, ...oz0_rules, ...probe_rules, ...release_rules, ...servers_rules, ...tools_rules, ...traces_rules, ...cel/* rules */.a, ...definitions/* rules */.a, ...entries/* rules */.a, ...hooks/* rules */.a, ...kotoba/* rules */.a, ...oz0_agents/* rules */.a, ...oz0_extras/* rules */.a, ...oz0_names/* rules */.a, ...oz0_secrets/* rules */.a, ...rules_packages/* rules */.a, ...secrets/* rules */.a, ...skills/* rules */.a };


/***/ }),

/***/ 8234:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   a: () => (/* binding */ rules),
/* harmony export */   z: () => (/* binding */ check)
/* harmony export */ });
/* harmony import */ var _plugin_oz0_extras_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(89655);
/* harmony import */ var _support_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(14123);
/* harmony import */ var _support_text_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(10079);



const rules = {
    'cel.syntax': { severity: 'error', summary: 'A condition or a `${{ }}` is not CEL.' },
    'cel.wrapper': { severity: 'error', summary: 'A condition is bare CEL, and this one is wrapped in `${{ }}`.' },
    'cel.variable': { severity: 'error', summary: 'An expression uses a variable that does not exist there.' },
    'flow.step': {
        severity: 'error',
        summary: 'An expression uses a step that does not exist, or that has not run yet.',
    },
};
const check = async ({ plugin }) => {
    const uses = usesIn(plugin).filter(({ spot, bare }) => spot.text !== undefined && (bare || spot.text.includes('${{')));
    if (uses.length === 0)
        return [];
    const cel = await Promise.all(/* import() */[__webpack_require__.e(7337), __webpack_require__.e(9158)]).then(__webpack_require__.bind(__webpack_require__, 49158));
    return uses.flatMap((use) => checkUse(use, cel));
};
const textsIn = (spot) => spot.text === undefined ? [...spot.items, ...spot.entries.map(([, inner]) => inner)].flatMap(textsIn) : [spot];
function usesIn(plugin) {
    const evals = plugin.evals.flatMap(({ definition }) => definition ?? []);
    const agents = [...plugin.agents, ...evals.flatMap(({ target }) => target.inPlace ?? [])];
    const conditions = (spots, variables) => spots.map((spot) => ({ spot, bare: true, variables }));
    const ofFlows = plugin.flows.flatMap(({ spot, steps }) => {
        const all = steps.map(({ id }) => id);
        const at = (index) => ({ variables: ['input', 'steps'], steps: { done: all.slice(0, index), all } });
        const templates = (holder, index) => textsIn(holder).map((text) => ({ spot: text, bare: false, ...at(index) }));
        const ofSteps = spot
            .at('steps')
            .items.flatMap((step, index) => [
            { spot: step.at('when'), bare: true, ...at(index) },
            ...templates(step.at('input'), index),
        ]);
        return [...ofSteps, ...templates(spot.at('output'), all.length)];
    });
    return [
        ...ofFlows,
        ...conditions(agents.flatMap(({ spot }) => spot.at('outcome_checks').items.map((each) => each.at('check'))), ['input', 'output']),
        ...conditions(evals.flatMap(({ policy }) => policy?.spot.at('rules').items ?? []).map((rule) => rule.at('when')), ['args', 'tool', 'origin']),
        ...conditions((0,_plugin_oz0_extras_js__WEBPACK_IMPORTED_MODULE_2__/* .fieldsNamed */ .X)('filter', (0,_plugin_oz0_extras_js__WEBPACK_IMPORTED_MODULE_2__/* .oz0ExtrasOf */ .o)(plugin)?.eventSources ?? [])),
    ];
}
function checkUse(use, cel) {
    const { spot, bare } = use;
    const text = spot.text ?? '';
    const problem = (rule, what, fix) => ({
        rule,
        at: spot.valuePlace,
        message: `${spot.label}: ${what}`,
        fix,
    });
    try {
        const parts = bare && !text.trimStart().startsWith('${{') ? ['', text, ''] : cel.splitTemplate(text);
        const [before = '', inner = '', after = ''] = parts;
        if (bare && inner !== text) {
            const wrapper = problem('cel.wrapper', 'a condition is bare CEL', `remove the \${{ }} from ${spot.label}`);
            return [
                parts.length === 3 && (before + after).trim() === ''
                    ? { ...wrapper, edit: { kind: 'set', spot, value: inner } }
                    : wrapper,
            ];
        }
        return parts
            .filter((_, index) => index % 2 === 1)
            .flatMap((source) => {
            const { variables, steps } = cel.namesIn(source);
            const unknown = variables.filter((name) => use.variables && !use.variables.includes(name));
            return [
                ...unknown.map((name) => problem('cel.variable', `there is no variable ${name} here`, `${(0,_support_text_js__WEBPACK_IMPORTED_MODULE_1__/* .suggest */ .ZA)(name, use.variables ?? [], '')}; text goes in quotes`)),
                ...steps
                    .filter((id) => use.steps && !use.steps.done.includes(id))
                    .map((id) => use.steps?.all.includes(id)
                    ? problem('flow.step', `step ${id} has not run yet`, `move step ${id} above this one`)
                    : problem('flow.step', `there is no step ${id}`, (0,_support_text_js__WEBPACK_IMPORTED_MODULE_1__/* .suggest */ .ZA)(id, use.steps?.done ?? [], 'add that step above this one'))),
            ];
        });
    }
    catch (error) {
        if (!(error instanceof cel.CelError))
            throw error;
        return [
            problem('cel.syntax', (0,_support_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .messageOf */ .bD)(error), 'correct the expression; CEL has ==, && and ||, and text in quotes'),
        ];
    }
}


/***/ }),

/***/ 72832:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  z: () => (/* binding */ check),
  a: () => (/* binding */ rules)
});

// EXTERNAL MODULE: ./.build/plugin/generated-file.js
var generated_file = __webpack_require__(64916);
// EXTERNAL MODULE: ./.build/support/text.js
var support_text = __webpack_require__(10079);
// EXTERNAL MODULE: ./.build/support/json.js
var json = __webpack_require__(69406);
;// CONCATENATED MODULE: ./.build/lint/definitions/schema.js
// Walks a function's input schema by hand: loading a validator would take longer than the rest of lint.

const ONE = ['items', 'additionalProperties', 'contains', 'propertyNames', 'not', 'if', 'then', 'else'];
const LISTS = ['anyOf', 'oneOf', 'allOf', 'prefixItems'];
const MAPS = ['properties', 'patternProperties', '$defs', 'definitions', 'dependentSchemas'];
const TYPES = ['object', 'array', 'string', 'number', 'integer', 'boolean', 'null'];
const MAX_DEPTH = 100;
/** The schema and all that it holds. Values such as `default` and `examples` are data, and are not entered. */
function subschemas(schema, path = 'inputSchema', depth = 0) {
    if (!(0,json/* isObject */.Gv)(schema) || depth > MAX_DEPTH)
        return [];
    const inside = (value, step) => subschemas(value, `${path}.${step}`, depth + 1);
    const members = (key) => {
        const value = schema[key];
        return typeof value === 'object' && value !== null ? Object.entries(value) : [];
    };
    return [
        { path, schema },
        ...ONE.flatMap((key) => inside(schema[key], key)),
        ...[...LISTS, ...MAPS].flatMap((key) => members(key).flatMap(([name, value]) => inside(value, `${key}.${name}`))),
    ];
}
const isSchema = (value) => (0,json/* isObject */.Gv)(value) || typeof value === 'boolean';
const isDistinct = (list) => new Set(list).size === list.length;
const SHAPES = [
    [
        ['type'],
        (value) => [value].flat().length > 0 && [value].flat().every((type) => TYPES.includes(type)),
        `one of ${TYPES.join(', ')}`,
    ],
    [['exclusiveMinimum', 'exclusiveMaximum'], (value) => typeof value === 'number', 'the bound itself, as a number'],
    [['minimum', 'maximum', 'multipleOf'], (value) => typeof value === 'number', 'a number'],
    [
        ['minLength', 'maxLength', 'minItems', 'maxItems', 'minProperties', 'maxProperties'],
        (value) => Number.isInteger(value) && Number(value) >= 0,
        'a whole number, 0 or more',
    ],
    [['items'], isSchema, 'one schema; a tuple goes in prefixItems'],
    [ONE.filter((keyword) => keyword !== 'items'), isSchema, 'a schema'],
    [
        LISTS,
        (value) => Array.isArray(value) && value.length > 0 && value.every(isSchema),
        'a list of one or more schemas',
    ],
    [MAPS, (value) => (0,json/* isObject */.Gv)(value) && Object.values(value).every(isSchema), 'an object whose values are schemas'],
    [
        ['required'],
        (value) => Array.isArray(value) && value.every((name) => typeof name === 'string') && isDistinct(value),
        'a list of distinct names, beside properties',
    ],
    [['enum', 'examples'], Array.isArray, 'a list'],
    [['title', 'description', 'pattern', 'format', '$ref'], (value) => typeof value === 'string', 'text'],
    [['uniqueItems', 'deprecated', 'readOnly'], (value) => typeof value === 'boolean', 'true or false'],
];
const BY_KEYWORD = new Map(SHAPES.flatMap(([keywords, fits, wanted]) => keywords.map((each) => [each, { fits, wanted }])));
/** The keywords whose values JSON Schema 2020-12 does not allow. */
function invalidKeywords({ path, schema }) {
    return Object.entries(schema).flatMap(([keyword, value]) => {
        const shape = BY_KEYWORD.get(keyword);
        return shape && !shape.fits(value) ? { path: `${path}.${keyword}`, wanted: shape.wanted } : [];
    });
}

;// CONCATENATED MODULE: ./.build/lint/definitions/flaws.js



const VENDORS = ['anthropic', 'openai'];
const LONGEST_NAME = { anthropic: 128, openai: 64 };
const HINTS = ['readOnlyHint', 'destructiveHint', 'idempotentHint', 'openWorldHint'];
/** `prefixes` has what each vendor's host puts before the name. */
function nameFlaws(name, prefixes) {
    const flaws = [];
    const odd = [...new Set(name.match(/[^\w-]/gu))].map((character) => JSON.stringify(character));
    if (odd.length > 0 || name === '') {
        const what = name === '' ? 'has an empty name' : `has ${(0,support_text/* listSome */.XT)(odd)} in its name`;
        flaws.push({ rule: 'definition.name', what, fix: 'name it with letters, digits, _ and - only', vendors: VENDORS });
    }
    const room = (vendor) => LONGEST_NAME[vendor] - (prefixes[vendor]?.length ?? 0);
    const vendors = VENDORS.filter((vendor) => name.length > room(vendor));
    const [tightest] = vendors.toSorted((a, b) => room(a) - room(b));
    if (tightest) {
        const prefix = prefixes[tightest] ? ` after the host's prefix ${prefixes[tightest]}` : '';
        const what = `has a name of ${name.length} characters${prefix}`;
        const fix = `shorten the name${prefix && ', or that of its server,'} by ${name.length - room(tightest)}`;
        flaws.push({ rule: 'definition.name', what, fix, vendors });
    }
    return flaws;
}
function shapeFlaws({ description, inputSchema, outputSchema, annotations }) {
    const forbidden = (what, fix) => ({
        rule: 'definition.invalid',
        what: `${what}, which MCP does not allow`,
        fix,
        vendors: [],
        severity: 'error',
    });
    const flaws = [];
    if (typeof (description ?? '') !== 'string')
        flaws.push(forbidden('has a description that is not text', 'make it a string'));
    if (!(0,json/* isObject */.Gv)(outputSchema ?? {}))
        flaws.push(forbidden('has an outputSchema that is not an object', 'make it a JSON Schema, or leave it out'));
    const hints = annotations ?? {};
    if (!(0,json/* isObject */.Gv)(hints) || HINTS.some((hint) => typeof (hints[hint] ?? false) !== 'boolean'))
        flaws.push(forbidden('has annotations whose hints are not true or false', 'make each hint a boolean'));
    if (!(0,json/* isObject */.Gv)(inputSchema))
        return [
            ...flaws,
            forbidden('has no inputSchema object', 'give it { "type": "object", "properties": {} } at least'),
        ];
    const root = rootFlaw(inputSchema);
    if (inputSchema.type !== 'object' && root?.severity !== 'error')
        flaws.push(forbidden('has an inputSchema whose type is not "object"', 'set "type": "object" at its root'));
    else if (root)
        flaws.push(root);
    return [...flaws, ...innerFlaws(inputSchema)];
}
function rootFlaw(schema) {
    const rule = 'definition.root';
    const fix = 'make the root one object with properties, and move the choice into a property';
    const among = (keywords) => keywords.find((keyword) => schema[keyword] !== undefined);
    const [choice, other] = [among(['anyOf', 'oneOf', 'allOf']), among(['enum', 'not'])];
    const what = `has ${choice ?? other} at the root of its inputSchema`;
    if (choice)
        return { rule, what, fix, vendors: VENDORS, severity: 'error' };
    if (other)
        return { rule, what, fix, vendors: ['openai'] };
    // With additionalProperties, it says what it takes. That is also how MCP writes a function with no arguments.
    if (among(['properties', 'additionalProperties', '$ref']))
        return undefined;
    return { rule, what: 'has an inputSchema with no properties', fix: 'add "properties": {}', vendors: ['openai'] };
}
function innerFlaws(root) {
    const flaws = [];
    const some = (texts) => (0,support_text/* listSome */.XT)(texts.map((text) => (0,support_text/* excerpt */.Kb)(text, 120)), 3);
    const keys = Object.keys((0,json/* isObject */.Gv)(root.properties) ? root.properties : {}).filter((key) => !/^[\w.-]{1,64}$/.test(key));
    if (keys.length > 0) {
        flaws.push({
            rule: 'definition.property',
            what: `has a property named ${some(keys.map((key) => JSON.stringify(key)))}`,
            fix: 'name properties with 1 to 64 letters, digits, _, . and -',
            vendors: ['anthropic'],
        });
    }
    const all = subschemas(root);
    const bare = all
        .slice(1)
        .filter(({ schema }) => [schema.type].flat().includes('array') && schema.items === undefined);
    if (bare.length > 0) {
        flaws.push({
            rule: 'definition.items',
            what: `has an array with no items at ${some(bare.map(({ path }) => path))}`,
            fix: 'add items, with the schema of one element',
            vendors: ['openai'],
        });
    }
    const invalid = all.flatMap(invalidKeywords).filter(({ path }) => path !== 'inputSchema.type');
    for (const wanted of new Set(invalid.map((each) => each.wanted))) {
        const paths = invalid.filter((each) => each.wanted === wanted).map(({ path }) => path);
        flaws.push({
            rule: 'definition.keyword',
            what: `is not valid JSON Schema 2020-12 at ${some(paths)}`,
            fix: `write it as ${wanted}`,
            vendors: ['anthropic'],
        });
    }
    return flaws;
}

;// CONCATENATED MODULE: ./.build/lint/rules/definitions.js



const rules = {
    'definition.invalid': { severity: 'error', summary: "A function's definition has a shape that MCP does not allow." },
    'definition.duplicate': { severity: 'error', summary: 'A server lists two functions under one name.' },
    'definition.name': {
        severity: 'error',
        summary: "A function's name is too long for a vendor's API, or has a character that it rejects.",
    },
    'definition.root': {
        severity: 'error',
        summary: 'The root of an input schema is not one plain object with properties.',
    },
    'definition.property': { severity: 'error', summary: "An argument has a name that Anthropic's API rejects." },
    'definition.items': { severity: 'error', summary: "An array has no `items`, which OpenAI's API rejects." },
    'definition.keyword': {
        severity: 'error',
        summary: "An input schema is not valid JSON Schema 2020-12, which Anthropic's API requires.",
    },
    'definition.count': { severity: 'error', summary: "There are more functions than the 128 that OpenAI's API takes." },
    'definition.description': {
        severity: 'warning',
        summary: "A function's description is longer than the 2 KB that Claude Code keeps.",
    },
};
const MOST_FUNCTIONS = 128;
const LONGEST_DESCRIPTION = 2048;
const VENDOR_NAMES = { anthropic: "Anthropic's", openai: "OpenAI's" };
const check = ({ plugin, functions }) => {
    const hosts = hostsOf(plugin);
    const toProblem = (subject, { rule, what, fix, vendors, severity }, at) => {
        const names = vendors.map((vendor) => VENDOR_NAMES[vendor]).join(' and ');
        const rejection = names && `, which ${names} ${vendors.length === 1 ? 'API rejects' : 'APIs reject'}`;
        severity ??= vendors.some((vendor) => hosts.includes(vendor)) ? 'error' : 'warning';
        return { rule, at, message: `${subject} ${what}${rejection}`, fix, severity };
    };
    const placeOf = placer(plugin);
    const seen = new Set();
    const problems = functions.flatMap((each) => {
        const flaws = [...flawsOf(each, plugin), ...(seen.has(each.name) ? [DUPLICATE] : [])];
        seen.add(each.name);
        return flaws.map((flaw) => toProblem((0,support_text/* excerpt */.Kb)(each.name, 160), flaw, placeOf(each)));
    });
    if (seen.size <= MOST_FUNCTIONS)
        return problems;
    const tooMany = {
        rule: 'definition.count',
        what: `has ${(0,support_text/* thousands */.oh)(seen.size)} functions, more than ${MOST_FUNCTIONS} in one request`,
        fix: 'merge functions, or let users turn groups of them off',
        vendors: ['openai'],
        // An oz0 agent is sent only the functions that it names.
        severity: plugin.format === 'oz0' ? 'warning' : undefined,
    };
    return [...problems, toProblem('the plugin', tooMany, plugin.servers[0]?.at ?? plugin.at)];
};
const DUPLICATE = {
    rule: 'definition.duplicate',
    what: 'is listed twice',
    fix: 'give each function a name of its own',
    vendors: VENDORS,
    severity: 'error',
};
function hostsOf({ settings, parts, agents }) {
    const ofAgents = VENDORS.filter((vendor) => agents.some(({ model }) => model.startsWith(`${vendor}:`)));
    return settings.hosts ?? [...ofAgents, ...parts.flatMap((part) => part.vendors ?? [])];
}
function flawsOf({ server, definition }, plugin) {
    const { name, description } = definition;
    const claude = plugin.parts.find(({ format }) => format === 'claude');
    const flaws = shapeFlaws(definition);
    if (plugin.parts.every(({ format }) => format === 'oz0')) {
        // The runtime has to rename every function for its dot, and then also mends whatever else would not fit.
        const renamed = nameFlaws(name.replaceAll('.', '_'), { anthropic: `${server}__`, openai: `${server}__` });
        flaws.push(...renamed.map((flaw) => ({ ...flaw, severity: 'warning' })));
    }
    else {
        flaws.push(...nameFlaws(name, { anthropic: claude && `mcp__plugin_${claude.name ?? plugin.name}_${server}__` }));
    }
    if (claude && typeof description === 'string' && description.length > LONGEST_DESCRIPTION) {
        flaws.push({
            rule: 'definition.description',
            what: `has a description of ${(0,support_text/* thousands */.oh)(description.length)} characters, and Claude Code cuts it at 2 KB`,
            fix: 'shorten it, and put what matters most first',
            vendors: [],
        });
    }
    return flaws;
}
/** Finds a function in the committed listing, which is read only once there is something to place. */
function placer(plugin) {
    let listing;
    return ({ server, definition }) => {
        listing ??= new generated_file/* GeneratedFile */.S(plugin.dir, 'listing');
        const listed = listing.spot?.at('servers').items.find((entry) => entry.at('name').text === server);
        const entry = listed?.at('functions').items.findLast((each) => each.at('name').text === definition.name);
        return entry?.at('name').place ?? plugin.servers.find(({ id }) => id === server)?.at ?? plugin.at;
    };
}


/***/ }),

/***/ 61330:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   a: () => (/* binding */ rules),
/* harmony export */   z: () => (/* binding */ check)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var ignore__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(70298);
/* harmony import */ var _plugin_entry_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(35100);
/* harmony import */ var _plugin_packages_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(60187);
/* harmony import */ var _plugin_source_read_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(12331);
/* harmony import */ var _support_files_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(29665);
/* harmony import */ var _support_text_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(10079);
/* harmony import */ var _toolchain_prepare_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(48266);
/* harmony import */ var _servers_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(64078);










const rules = {
    'entry.ignored': {
        severity: 'error',
        summary: "A server's entry file is git-ignored, in a plugin that is installed from git.",
    },
    'entry.missing': { severity: 'error', summary: "A server's entry file does not exist, and nothing builds it." },
};
/** Their hosts copy what is in git, and build nothing. */
const NEVER_BUILT = ['claude', 'codex', 'agent-plugins'];
const INSTALLED = /(^|\/)(node_modules|\.?venv)\//;
const BUILD_FILES = ['Makefile', 'justfile', 'Cargo.toml', 'go.mod', 'pom.xml', 'build.gradle', 'build.sh'];
const check = ({ plugin, fromFiles }) => (0,_servers_js__WEBPACK_IMPORTED_MODULE_9__/* .declaredServers */ .F)(plugin).flatMap(({ server, format }) => 
// A server of plugin-gate.yaml ships to nobody, and its own start says what is missing.
server.chosen && !fromFiles ? [] : (0,_plugin_entry_js__WEBPACK_IMPORTED_MODULE_3__/* .entriesOf */ .M)(server).flatMap((entry) => judge(entry, format, plugin) ?? []));
function judge({ file, spot }, format, plugin) {
    const path = (0,_support_files_js__WEBPACK_IMPORTED_MODULE_6__/* .relativePath */ .iZ)(plugin.dir, file);
    if (!(0,_support_files_js__WEBPACK_IMPORTED_MODULE_6__/* .isInside */ .FK)((0,_toolchain_prepare_js__WEBPACK_IMPORTED_MODULE_8__/* .topOf */ .HX)(plugin), file) || INSTALLED.test(path) || plugin.files.includes(file))
        return undefined;
    const isBuilt = mayBeBuilt(file, plugin);
    const isFromGit = NEVER_BUILT.includes(format) || (format === 'oz0' && !isBuilt);
    if (isFromGit && isGitIgnored(file, plugin)) {
        return {
            rule: 'entry.ignored',
            at: spot.valuePlace,
            message: `${path} is git-ignored, so an install from git has no server to start`,
            fix: `take ${path} out of .gitignore and commit it, or start a published package`,
            severity: hasSetupHook(plugin) ? 'warning' : undefined,
        };
    }
    if (isBuilt || (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(file) || (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(`${file}.exe`))
        return undefined;
    const near = (0,_support_text_js__WEBPACK_IMPORTED_MODULE_7__/* .nearest */ .pA)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.basename)(file), (0,_plugin_source_read_js__WEBPACK_IMPORTED_MODULE_5__/* .namesIn */ .wX)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(file)));
    return {
        rule: 'entry.missing',
        at: spot.valuePlace,
        message: `the entry file ${path} does not exist, and nothing builds it`,
        fix: near
            ? `change it to ${(0,_support_files_js__WEBPACK_IMPORTED_MODULE_6__/* .relativePath */ .iZ)(plugin.dir, (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(file), near))}`
            : 'correct the path, or name the command that makes it as build in plugin-gate.yaml',
        severity: hasSetupHook(plugin) ? 'warning' : undefined,
    };
}
function mayBeBuilt(file, plugin) {
    if (plugin.settings.build)
        return true;
    const scripts = (0,_plugin_packages_js__WEBPACK_IMPORTED_MODULE_4__/* .packagesAbove */ .JG)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(file), (0,_toolchain_prepare_js__WEBPACK_IMPORTED_MODULE_8__/* .topOf */ .HX)(plugin)).flatMap(({ manifest }) => manifest.at('scripts').entries);
    if (scripts.some(([name]) => /build|bundle|compile|pack|^prepare$|install$|mcpb|dxt/.test(name)))
        return true;
    return (0,_support_files_js__WEBPACK_IMPORTED_MODULE_6__/* .upFrom */ .c9)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(file), (0,_toolchain_prepare_js__WEBPACK_IMPORTED_MODULE_8__/* .topOf */ .HX)(plugin)).some((dir) => BUILD_FILES.some((name) => (0,_support_files_js__WEBPACK_IMPORTED_MODULE_6__/* .isFile */ .fo)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(dir, name))));
}
/** Such a hook may build or download the server on the user's machine. */
const hasSetupHook = ({ dir }) => /"(SessionStart|Setup)"/.test((0,_support_files_js__WEBPACK_IMPORTED_MODULE_6__/* .readIfExists */ .OR)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(dir, 'hooks/hooks.json')) ?? '');
/** By the repository's own .gitignore files, since the file need not exist. The nearest with an opinion decides. */
function isGitIgnored(file, plugin) {
    // Only the plugin's own files are known to be tracked or not.
    if (!(0,_support_files_js__WEBPACK_IMPORTED_MODULE_6__/* .isInside */ .FK)(plugin.dir, file) || file === plugin.dir)
        return false;
    for (const dir of (0,_support_files_js__WEBPACK_IMPORTED_MODULE_6__/* .upFrom */ .c9)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(file), (0,_toolchain_prepare_js__WEBPACK_IMPORTED_MODULE_8__/* .topOf */ .HX)(plugin))) {
        const patterns = ignore__WEBPACK_IMPORTED_MODULE_2__({ ignorecase: false, allowRelativePaths: true });
        patterns.add((0,_support_files_js__WEBPACK_IMPORTED_MODULE_6__/* .readIfExists */ .OR)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(dir, '.gitignore')) ?? '');
        // A plugin in an ignored folder is not installed from this repository.
        if (dir !== plugin.dir && (0,_support_files_js__WEBPACK_IMPORTED_MODULE_6__/* .isInside */ .FK)(dir, plugin.dir) && patterns.ignores(`${(0,_support_files_js__WEBPACK_IMPORTED_MODULE_6__/* .relativePath */ .iZ)(dir, plugin.dir)}/`))
            return false;
        const { ignored, unignored } = patterns.test((0,_support_files_js__WEBPACK_IMPORTED_MODULE_6__/* .relativePath */ .iZ)(dir, file));
        if (ignored || unignored)
            return ignored;
    }
    return false;
}


/***/ }),

/***/ 69066:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  z: () => (/* binding */ check),
  a: () => (/* binding */ rules)
});

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./.build/plugin/claude/hooks.js
var hooks = __webpack_require__(23655);
// EXTERNAL MODULE: ./.build/plugin/claude/paths.js
var paths = __webpack_require__(51199);
// EXTERNAL MODULE: ./.build/plugin/source/read.js + 1 modules
var read = __webpack_require__(12331);
// EXTERNAL MODULE: ./.build/plugin/source/text.js
var source_text = __webpack_require__(84285);
// EXTERNAL MODULE: ./.build/support/files.js
var support_files = __webpack_require__(29665);
// EXTERNAL MODULE: ./.build/support/text.js
var support_text = __webpack_require__(10079);
// EXTERNAL MODULE: external "node:child_process"
var external_node_child_process_ = __webpack_require__(31421);
;// CONCATENATED MODULE: ./.build/lint/hooks/shell.js
// Just enough of a shell's grammar to see which files a hook runs. It stops at anything that it could misread.
const ROOT_VARIABLE = /\$(?:\{(?:CLAUDE_)?PLUGIN_ROOT\}|(?:CLAUDE_)?PLUGIN_ROOT\b)/g;
const QUOTED = /"(?:\\.|[^"\\])*"|'[^']*'|\\./gs;
const TOKEN = /(?:"(?:\\.|[^"\\])*"|'[^']*'|\\.|[^\s"'\\;&|()<>])+|[<>]+&?|[;&|()\n]/gs;
const TOO_HARD = /\$\(|`|<<|(?:^|\s)#/;
/** The tokens before the first substitution, here-document or comment. */
function tokensOf(command) {
    const end = TOO_HARD.exec(command)?.index ?? command.length;
    return [...command.matchAll(TOKEN)].filter((token) => token.index + token[0].length <= end);
}
/** Each simple command as its words, without their quotes. */
function simpleCommands(command) {
    const commands = [[]];
    for (const [token] of tokensOf(command)) {
        if (/^[;&|()\n]$/.test(token))
            commands.push([]);
        else
            commands.at(-1)?.push(token.replace(QUOTED, (part) => part.slice(1, part.startsWith('\\') ? undefined : -1)));
    }
    return commands.filter((words) => words.length > 0);
}
/** The command with each bare root variable in double quotes. */
function withRootQuoted(command) {
    const quotedOrRoot = new RegExp(`${QUOTED.source}|${ROOT_VARIABLE.source}`, 'gs');
    return tokensOf(command).reduceRight((text, { 0: token, index }) => {
        const quoted = token.replace(quotedOrRoot, (part) => (part.startsWith('$') ? `"${part}"` : part));
        return text.slice(0, index) + quoted + text.slice(index + token.length);
    }, command);
}

;// CONCATENATED MODULE: ./.build/lint/hooks/scripts.js



const SHELLS = /^(bash|sh|zsh|dash|source|\.)$/;
const INTERPRETERS = /^(node|bun|deno|tsx|python[\d.]*|uv|ruby|perl|php|pwsh)$/;
const PREFIXES = /^(\w+=.*|exec|env|then|else|do|\{)$/s;
const FROM_ROOT = new RegExp(`^${ROOT_VARIABLE.source}/([^$*?{[\\\\]+)$`);
/** Made on the user's machine. */
const INSTALLED = /(^|\/)(node_modules|\.?venv)\//;
function scriptsOf(handler, dir) {
    const [spot, args] = [handler.at('command'), handler.at('args')];
    if (spot.text === undefined)
        return [];
    const commands = args.value === undefined ? simpleCommands(spot.text) : [[spot.text, ...args.items.map(({ text }) => text ?? '')]];
    return commands.flatMap((words, index) => {
        const [program = '', ...rest] = words.slice(words.findIndex((word) => !PREFIXES.test(word)));
        const name = FROM_ROOT.test(program) ? '' : (0,external_node_path_.basename)(program);
        const runBy = SHELLS.test(name) ? 'shell' : INTERPRETERS.test(name) ? 'interpreter' : 'itself';
        const word = runBy === 'itself' ? program : rest.find((each) => each !== 'run' && !/^-[a-bd-z]$|^--/.test(each));
        const path = FROM_ROOT.exec(word ?? '')?.[1];
        if (path === undefined || INSTALLED.test(path))
            return [];
        return { spot, path, file: (0,external_node_path_.join)(dir, path), runBy, isLater: index > 0 };
    });
}
/** What git has of the files, which is what users install. A checkout on Windows shows neither mode nor line ends. */
function recordedByGit(dir, paths) {
    const args = ['-c', 'core.fsmonitor=false', '--literal-pathspecs', 'ls-files', '-z', '--stage', '--eol', '--'];
    try {
        const output = (0,external_node_child_process_.execFileSync)('git', [...args, ...paths], {
            cwd: dir,
            encoding: 'utf8',
            stdio: ['ignore', 'pipe', 'ignore'],
        });
        const rows = [...output.matchAll(/(?:^|\0)100(\d{3}) [^\t]*\ti\/(\S*)[^\t]*\t([^\0]*)/g)];
        return new Map(rows.map(([, mode, ends, path = '']) => [
            (0,external_node_path_.join)(dir, path),
            { isExecutable: mode === '755', hasCrlf: ends !== 'lf' },
        ]));
    }
    catch {
        return new Map();
    }
}

;// CONCATENATED MODULE: ./.build/lint/rules/hooks.js
// The commands in Claude Code's and Codex's hooks.










const rules = {
    'hook.script-missing': { severity: 'error', summary: 'A hook runs a file that the plugin does not have.' },
    'hook.not-executable': {
        severity: 'error',
        summary: 'A hook runs a script directly, and the script is not executable.',
    },
    'hook.crlf': { severity: 'error', summary: "A hook's script has CRLF line ends, which fail on macOS and Linux." },
    'hook.unquoted-root': {
        severity: 'warning',
        summary: "A hook's shell command has the plugin's root outside quotes, so a space in that path breaks it.",
    },
};
const FOR_WINDOWS = /\.(cmd|bat|ps1|exe)$/i;
const check = ({ plugin }) => {
    const problems = [];
    const handlers = handlersOf(plugin, problems).filter((handler) => handler.at('type').text === 'command' && handler.at('shell').text !== 'powershell');
    problems.push(...handlers.flatMap(unquotedRoot));
    const scripts = handlers.flatMap((handler) => scriptsOf(handler, plugin.dir));
    problems.push(...scripts.flatMap(missing));
    const run = scripts.filter(({ file, runBy }) => runBy !== 'interpreter' && (0,support_files/* isFile */.fo)(file) && !FOR_WINDOWS.test(file));
    if (run.length === 0)
        return problems;
    const recorded = recordedByGit(plugin.dir, [...new Set(run.map(({ path }) => path))]);
    for (const file of new Set(run.map((script) => script.file))) {
        const uses = run.filter((script) => script.file === file);
        const direct = uses.find(({ runBy }) => runBy === 'itself');
        if (direct)
            problems.push(...notExecutable(direct, recorded.get(file)));
        if (recorded.get(file)?.hasCrlf !== false)
            problems.push(...crlf(file, uses.some(({ runBy }) => runBy === 'shell')));
    }
    return problems;
};
/** Claude's were read with its manifest. A file that both hosts read counts once. */
function handlersOf({ parts, dir }, problems) {
    const claude = parts.find(hooks/* hasHooks */.BI)?.hooks ?? { files: [], handlers: [] };
    const field = parts.find(({ format }) => format === 'codex')?.manifest?.at('hooks');
    if (!field)
        return claude.handlers;
    const named = (0,paths/* oneOrMany */.Pl)(field).flatMap(({ text }) => (text === undefined ? [] : (0,external_node_path_.resolve)(dir, text)));
    const files = [...new Set(field.value === undefined ? [(0,hooks/* standardHooksFile */.WT)(dir)] : named)];
    const roots = files
        .filter((file) => (0,support_files/* isFile */.fo)(file) && !claude.files.includes(file))
        .flatMap((file) => (0,read/* readDoc */.N0)(file, problems) ?? []);
    const events = [...roots, ...(0,paths/* inlineIn */.FZ)(field)].map((root) => (root.at('hooks').value ? root.at('hooks') : root));
    return [...claude.handlers, ...events.flatMap(hooks/* handlersIn */.tp)];
}
function unquotedRoot(handler) {
    const spot = handler.at('command');
    if (spot.text === undefined || handler.at('args').value !== undefined)
        return [];
    const value = withRootQuoted(spot.text);
    if (value === spot.text)
        return [];
    return [
        {
            rule: 'hook.unquoted-root',
            at: spot.valuePlace,
            message: "the plugin's root is not in quotes, so the hook fails where that path has a space",
            fix: 'put the variable in double quotes',
            edit: { kind: 'set', spot, value },
        },
    ];
}
function missing({ spot, path, file, runBy, isLater }) {
    // Node.js adds the ending itself.
    if (runBy === 'interpreter' ? (0,external_node_fs_.existsSync)(file) || (0,support_files/* isFile */.fo)(`${file}.js`) : (0,support_files/* isFile */.fo)(file))
        return [];
    const near = (0,support_text/* nearest */.pA)((0,external_node_path_.basename)(file), (0,read/* namesIn */.wX)((0,external_node_path_.dirname)(file)).filter((name) => name !== (0,external_node_path_.basename)(file)));
    return [
        {
            rule: 'hook.script-missing',
            at: spot.valuePlace,
            message: `the hook runs ${path}, which is not a file of the plugin`,
            fix: near ? `change it to ${external_node_path_.posix.join(external_node_path_.posix.dirname(path), near)}` : `add ${path}, or correct the path`,
            severity: isLater ? 'warning' : undefined,
        },
    ];
}
function notExecutable({ spot, path, file }, recorded) {
    if (recorded?.isExecutable ?? (process.platform === 'win32' || ((0,external_node_fs_.statSync)(file).mode & 0o100) !== 0))
        return [];
    const word = (0,support_text/* shellWord */.r7)(path);
    return [
        {
            rule: 'hook.not-executable',
            at: spot.valuePlace,
            message: `the hook runs ${path}, which is not executable${recorded ? ' as git has it' : ''}`,
            fix: `in the plugin's folder, run: chmod +x ${word}${recorded ? ` && git add --chmod=+x ${word}` : ''}`,
        },
    ];
}
/** A shell trips on any CR. Another interpreter minds only the one that ends the #! line. */
function crlf(file, isRunByShell) {
    // What is not text is a compiled program.
    const source = (0,source_text/* readText */.yR)(file, []);
    if (!source)
        return [];
    const shebang = /^#!.*\r?/.exec(source.text)?.[0];
    const isShell = isRunByShell || shebang === undefined || /\b(ba|z|da)?sh\b/.test(shebang);
    const offset = (isShell ? source.text : `${shebang}\n`).indexOf('\r\n');
    if (offset < 0)
        return [];
    return [
        {
            rule: 'hook.crlf',
            at: source.placeAt(offset),
            message: 'a hook runs this script, and its CRLF line ends fail on macOS and Linux',
            fix: 'save it with LF line ends',
            edit: { kind: 'resave', source, as: 'lf' },
        },
    ];
}


/***/ }),

/***/ 90218:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   a: () => (/* binding */ rules),
/* harmony export */   z: () => (/* binding */ check)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var _plugin_kotoba_project_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(21022);
/* harmony import */ var _plugin_source_read_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(12331);



const rules = {
    'kotoba.floor': {
        severity: 'warning',
        summary: 'A distribution of Kotoba tools does not depend on `kotoba-companion>=` some version.',
    },
};
const KOTOBA = /^\s*kotoba[-_.]+companion(?![\w.-])/i;
const check = ({ plugin }) => {
    if (!(0,_plugin_kotoba_project_js__WEBPACK_IMPORTED_MODULE_1__/* .kotobaSourcesOf */ .a9)(plugin).some(({ layout }) => layout === 'entry-point'))
        return [];
    const project = (0,_plugin_source_read_js__WEBPACK_IMPORTED_MODULE_2__/* .readDoc */ .N0)((0,node_path__WEBPACK_IMPORTED_MODULE_0__.join)(plugin.dir, 'pyproject.toml'), [])?.at('project');
    // Dependencies that a build tool works out cannot be read here.
    if (!project?.value || project.at('dynamic').texts.includes('dependencies'))
        return [];
    const dependencies = project.at('dependencies');
    const written = dependencies.texts.find((text) => KOTOBA.test(text));
    if (written && /(>=?|[=~]=)\s*\d|@/.test(written.split(';')[0] ?? ''))
        return [];
    const { source } = project.doc;
    const list = Math.max(source.text.search(/^dependencies\s*=/m), 0);
    const offset = written ? source.text.indexOf(written, list) : -1;
    return [
        {
            rule: 'kotoba.floor',
            at: offset < 0 ? dependencies.place : source.placeAt(offset),
            message: `kotoba-companion ${written ? 'has no lowest version' : 'is not a dependency'}, so pip accepts a Kotoba that was never tested`,
            fix: 'depend on kotoba-companion>=VERSION, with the oldest version that you test',
        },
    ];
};


/***/ }),

/***/ 58072:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   a: () => (/* binding */ rules),
/* harmony export */   z: () => (/* binding */ check)
/* harmony export */ });
/* harmony import */ var _plugin_agent_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(36951);

const rules = {
    'agent.undeclared': { severity: 'error', summary: 'An oz0 agent does not declare its input, or its output.' },
    'agent.colleagues': {
        severity: 'warning',
        summary: 'An oz0 agent sets `colleagues` but lacks the tool to ask them.',
    },
};
const check = ({ plugin }) => plugin.agents.flatMap((agent) => [...undeclared(agent), ...cannotAsk(agent)]);
function undeclared({ name, spot }) {
    const missing = ['input', 'output'].filter((side) => [side, `${side}_schema`].every((field) => spot.at(field).value === undefined));
    return missing.map((side) => ({
        rule: 'agent.undeclared',
        at: spot.at('name').place,
        message: `agent ${name} does not declare its ${side}: ${side}: text, or ${side}_schema: FILE for JSON`,
        fix: `add ${side}: text`,
        edit: { kind: 'set', spot: spot.at(side), value: 'text' },
    }));
}
function cannotAsk({ name, spot, tools }) {
    if (spot.at('colleagues').value === undefined || tools.includes(_plugin_agent_js__WEBPACK_IMPORTED_MODULE_0__/* .ASK_COLLEAGUE */ .Yy))
        return [];
    return [
        {
            rule: 'agent.colleagues',
            at: spot.at('colleagues').place,
            message: `agent ${name} sets colleagues, but has no tool to ask them`,
            fix: `add ${_plugin_agent_js__WEBPACK_IMPORTED_MODULE_0__/* .ASK_COLLEAGUE */ .Yy} to tools`,
            edit: { kind: 'append', spot: spot.at('tools'), value: _plugin_agent_js__WEBPACK_IMPORTED_MODULE_0__/* .ASK_COLLEAGUE */ .Yy },
        },
    ];
}


/***/ }),

/***/ 17061:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   a: () => (/* binding */ rules),
/* harmony export */   z: () => (/* binding */ check)
/* harmony export */ });
/* harmony import */ var _plugin_oz0_extras_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(89655);
/* harmony import */ var _plugin_source_wrong_value_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(82157);


const rules = {
    'field.ineffective': {
        severity: 'warning',
        summary: "A field has no effect where it is: a token's `encoding` or `message`, or `permissions` on an ACP harness.",
    },
    'harness.protocol': { severity: 'error', summary: 'A harness has `acp` settings and no `protocol: acp`.' },
};
const check = ({ plugin }) => {
    const extras = (0,_plugin_oz0_extras_js__WEBPACK_IMPORTED_MODULE_1__/* .oz0ExtrasOf */ .o)(plugin);
    if (!extras)
        return [];
    const { eventSources, harnesses, containers } = extras;
    const sizes = [
        ...['max_body_kb', 'max_age_s'].flatMap((name) => (0,_plugin_oz0_extras_js__WEBPACK_IMPORTED_MODULE_1__/* .fieldsNamed */ .X)(name, eventSources)),
        ...['memory_mb', 'disk_mb', 'pids'].flatMap((name) => (0,_plugin_oz0_extras_js__WEBPACK_IMPORTED_MODULE_1__/* .fieldsNamed */ .X)(name, containers)),
    ];
    // A share of a processor is a limit too.
    const cpus = (0,_plugin_oz0_extras_js__WEBPACK_IMPORTED_MODULE_1__/* .fieldsNamed */ .X)('cpus', containers).filter(({ value }) => Number(value) <= 0);
    const isToken = (holder) => holder.path.at(-1) === 'token' || holder.at('type').text === 'token';
    const ofTokens = ['encoding', 'message']
        .flatMap((name) => (0,_plugin_oz0_extras_js__WEBPACK_IMPORTED_MODULE_1__/* .fieldsNamed */ .X)(name, eventSources))
        .filter(({ parent }) => isToken(parent));
    const acp = harnesses.filter((harness) => harness.at('protocol').text === 'acp');
    return [
        ...[...sizes, ...cpus].flatMap(atLeastOne),
        ...ofTokens.flatMap((spot) => ineffective(spot, 'a token, which is compared as it is')),
        ...acp.flatMap((harness) => ineffective(harness.at('permissions'), 'an ACP harness')),
        ...harnesses.flatMap(missingProtocol),
    ];
};
function atLeastOne(spot) {
    if (typeof spot.value !== 'number' || spot.value >= 1)
        return [];
    return [
        {
            rule: 'field.value',
            at: spot.valuePlace,
            message: `${spot.label} must be at least 1, not ${spot.value}`,
            ...(0,_plugin_source_wrong_value_js__WEBPACK_IMPORTED_MODULE_0__/* .setTo */ .o)(spot, 1),
        },
    ];
}
function ineffective(spot, where) {
    if (spot.value === undefined)
        return [];
    return [
        {
            rule: 'field.ineffective',
            at: spot.place,
            message: `${spot.label} has no effect on ${where}`,
            fix: `remove ${spot.label}`,
            edit: { kind: 'remove', spot },
        },
    ];
}
function missingProtocol(harness) {
    const protocol = harness.at('protocol');
    if (harness.at('acp').value === undefined || protocol.text === 'acp')
        return [];
    const remedy = protocol.value === undefined
        ? { fix: 'add protocol: acp', edit: (0,_plugin_source_wrong_value_js__WEBPACK_IMPORTED_MODULE_0__/* .setTo */ .o)(protocol, 'acp').edit }
        : { fix: 'set protocol to acp, or remove acp' };
    return [
        {
            rule: 'harness.protocol',
            at: harness.at('acp').place,
            message: `${harness.label} has acp settings, but its protocol is not acp`,
            ...remedy,
        },
    ];
}


/***/ }),

/***/ 58712:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   a: () => (/* binding */ rules),
/* harmony export */   z: () => (/* binding */ check)
/* harmony export */ });
const rules = {
    'name.reserved': {
        severity: 'warning',
        summary: 'An oz0 tool or agent has a name that starts with `oz0_` or `oz0-`.',
    },
    'name.generic': { severity: 'warning', summary: 'An oz0 tool or agent has a name that many plugins want.' },
    'name.prefix': {
        severity: 'warning',
        summary: "An oz0 tool or agent has a name that does not start with its plugin's.",
    },
};
const GENERIC = ['github', 'slack', 'discord', 'search', 'fetch', 'web', 'http', 'git', 'shell', 'files', 'reviewer'];
const check = ({ plugin }) => {
    const part = plugin.parts.find(({ format }) => format === 'oz0');
    if (!part?.name || !part.manifest)
        return [];
    const { name } = part;
    return [
        ...part.manifest.at('tools').items.flatMap((tool) => clash('tool', tool.at('id'), name.replaceAll('-', '_'), '_')),
        ...plugin.agents.flatMap(({ spot }) => clash('agent', spot.at('name'), name, '-')),
    ];
};
function clash(kind, spot, owner, separator) {
    const name = spot.text;
    if (name === undefined || !/^[a-z\d_-]+$/.test(name))
        return [];
    const [ownName, bare] = [owner, name].map((each) => each.replace(/^oz0[-_]/, ''));
    const better = bare === ownName
        ? `${ownName}${separator}${kind}`
        : bare.startsWith(ownName)
            ? bare
            : `${ownName}${separator}${bare}`;
    const problem = (rule, why) => [
        {
            rule,
            at: spot.valuePlace,
            message: `${kind} "${name}" ${why}`,
            fix: `rename it to ${better}, here and wherever it is named`,
        },
    ];
    if (bare !== name)
        return problem('name.reserved', 'has a prefix that is kept for the verified plugins');
    if (GENERIC.includes(name))
        return problem('name.generic', 'is a generic name, and a tenant can give it to only one plugin');
    const [first = owner] = owner.split(separator);
    return name.startsWith(first)
        ? []
        : problem('name.prefix', `does not start with ${first}, so another plugin may have the same name`);
}


/***/ }),

/***/ 62525:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   a: () => (/* binding */ rules),
/* harmony export */   z: () => (/* binding */ check)
/* harmony export */ });
/* harmony import */ var _plugin_oz0_extras_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(89655);

const rules = {
    'requires.missing': {
        severity: 'error',
        summary: 'A header or an event source uses a secret that `requires.secrets` does not list.',
    },
    'requires.duplicate': { severity: 'warning', summary: '`requires.secrets` lists a secret twice.' },
    'requires.case': { severity: 'error', summary: 'A header names a secret in other than capitals.' },
};
const REFERENCE = /\$\{([A-Za-z_]\w*)\}/g;
const check = ({ plugin }) => {
    const extras = (0,_plugin_oz0_extras_js__WEBPACK_IMPORTED_MODULE_0__/* .oz0ExtrasOf */ .o)(plugin);
    if (!extras)
        return [];
    const list = extras.manifest.at('requires', 'secrets');
    const declared = list.texts;
    const headers = extras.manifest
        .at('tools')
        .items.flatMap((tool) => tool.at('headers').entries.map(([, spot]) => spot));
    const namesIn = ({ text = '' }) => Array.from(text.matchAll(REFERENCE), ([, name = '']) => name);
    const uses = [
        ...headers.flatMap((spot) => namesIn(spot).map((name) => ({ spot, name }))),
        ...(0,_plugin_oz0_extras_js__WEBPACK_IMPORTED_MODULE_0__/* .fieldsNamed */ .X)('secret', extras.eventSources).map((spot) => ({ spot, name: namesIn(spot)[0] ?? spot.text ?? '' })),
    ].filter(({ name }) => /^[A-Z_][A-Z\d_]*$/.test(name));
    const missing = uses.filter(({ name }, index) => !declared.includes(name) && uses.findIndex((use) => use.name === name) === index);
    return [
        ...headers.flatMap(inCapitals),
        ...missing.map(({ spot, name }) => ({
            rule: 'requires.missing',
            at: spot.valuePlace,
            message: `${spot.label} uses the secret ${name}, which the plugin does not require`,
            fix: `add ${name} to requires.secrets`,
            edit: { kind: 'append', spot: list, value: name },
        })),
        ...list.items
            .filter((item, index) => declared.indexOf(String(item.value)) < index)
            .map((spot) => ({
            rule: 'requires.duplicate',
            at: spot.place,
            message: `requires.secrets lists ${spot.text} twice`,
            fix: `remove the second ${spot.text}`,
            edit: { kind: 'remove', spot },
        })),
    ];
};
function inCapitals(spot) {
    const wrong = spot.text?.match(REFERENCE)?.find((reference) => reference !== reference.toUpperCase());
    if (!spot.text || !wrong)
        return [];
    const value = spot.text.replace(REFERENCE, (reference) => reference.toUpperCase());
    const message = `${spot.label} has ${wrong}, but a secret's name is in capitals`;
    return [
        {
            rule: 'requires.case',
            at: spot.valuePlace,
            message,
            fix: `write ${wrong} as ${wrong.toUpperCase()}`,
            edit: { kind: 'set', spot, value },
        },
    ];
}


/***/ }),

/***/ 4129:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   a: () => (/* binding */ rules),
/* harmony export */   z: () => (/* binding */ check)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var _plugin_entry_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(35100);
/* harmony import */ var _plugin_packages_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(60187);
/* harmony import */ var _plugin_server_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(54873);
/* harmony import */ var _support_files_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(29665);
/* harmony import */ var _toolchain_prepare_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(48266);
/* harmony import */ var _servers_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(64078);







const rules = {
    'package.unpinned': { severity: 'warning', summary: "A server runs a third party's package at no fixed version." },
    'package.range': { severity: 'error', summary: 'An oz0 manifest gives an npm package a range of versions.' },
    'lock.missing': {
        severity: 'warning',
        summary: 'A project in an oz0 plugin has no `uv.lock` or `package-lock.json`, which oz0 needs to install it.',
    },
};
const LOCKS = {
    npm: { name: 'package-lock.json', command: 'npm install --package-lock-only' },
    pypi: { name: 'uv.lock', command: 'uv lock' },
};
const check = ({ plugin }) => [
    ...(0,_servers_js__WEBPACK_IMPORTED_MODULE_6__/* .declaredServers */ .F)(plugin).flatMap((declared) => unpinned(declared, plugin) ?? []),
    ...oz0Projects(plugin).flatMap((local) => missingLock(local, plugin) ?? []),
];
function unpinned({ server: { launch, spot }, format }, plugin) {
    // The registry's own rules cover a server.json.
    if (!format || !spot || launch.kind !== 'package' || (0,_plugin_server_js__WEBPACK_IMPORTED_MODULE_3__/* .isPinned */ .T4)(launch) || (0,node_path__WEBPACK_IMPORTED_MODULE_0__.basename)(spot.file) === 'server.json')
        return undefined;
    const { registry, name, version = '' } = launch;
    const named = [spot.at('package'), ...spot.at('args').items].find(({ text }) => text?.includes(name));
    const at = named?.valuePlace ?? spot.place;
    const fix = `pin one version, as in ${name}${registry === 'npm' ? '@' : '=='}1.2.3`;
    const isRange = registry === 'npm' && /^([\^~<>=*]|v?\d|x$)/i.test(version);
    if (format === 'oz0' && isRange && spot.at('package').text)
        return { rule: 'package.range', at, message: `${name}@${version} is a range, which oz0 refuses`, fix };
    if ((0,_toolchain_prepare_js__WEBPACK_IMPORTED_MODULE_5__/* .ownPackage */ .nl)(launch, plugin) || (0,_toolchain_prepare_js__WEBPACK_IMPORTED_MODULE_5__/* .isDependency */ .yg)(launch, plugin))
        return undefined;
    const message = `${name} is not pinned, so users may run a version that was never tested`;
    return { rule: 'package.unpinned', at, message, fix };
}
/** The plugin's own project, and those in it that its servers run from. */
function oz0Projects(plugin) {
    const part = plugin.parts.find(({ format }) => format === 'oz0');
    if (!part)
        return [];
    const folders = (part.servers ?? []).flatMap((server) => {
        const { launch } = server;
        if (launch.kind !== 'command')
            return [];
        const flag = launch.args.findIndex((word) => /^--(directory|project|prefix)$/.test(word));
        const named = flag < 0 ? '.' : (launch.args[flag + 1] ?? '.');
        return [(0,node_path__WEBPACK_IMPORTED_MODULE_0__.join)(launch.cwd, named), ...(0,_plugin_entry_js__WEBPACK_IMPORTED_MODULE_1__/* .entriesOf */ .M)(server).map(({ file }) => (0,node_path__WEBPACK_IMPORTED_MODULE_0__.dirname)(file))];
    });
    const inside = new Set([plugin.dir, ...folders].filter((dir) => (0,_support_files_js__WEBPACK_IMPORTED_MODULE_4__/* .isInside */ .FK)(plugin.dir, dir)));
    const packages = [...inside].flatMap((dir) => (0,_plugin_packages_js__WEBPACK_IMPORTED_MODULE_2__/* .packagesAbove */ .JG)(dir, plugin.dir));
    // A file that only holds a tool's settings is no project.
    return packages.filter(({ name, dependencies }) => name !== undefined || dependencies.length > 0);
}
function missingLock({ registry, dir, manifest }, plugin) {
    const { name, command } = LOCKS[registry];
    const isShipped = (file) => ((0,_support_files_js__WEBPACK_IMPORTED_MODULE_4__/* .isInside */ .FK)(plugin.dir, file) ? plugin.files.includes(file) : (0,_support_files_js__WEBPACK_IMPORTED_MODULE_4__/* .isFile */ .fo)(file));
    const isWorkspace = (folder) => (0,_plugin_packages_js__WEBPACK_IMPORTED_MODULE_2__/* .packagesAbove */ .JG)(folder, folder).some(({ manifest: root }) => root.at('workspaces').value ?? root.at('tool', 'uv', 'workspace').value);
    const covers = (folder) => isShipped((0,node_path__WEBPACK_IMPORTED_MODULE_0__.join)(folder, name)) && (folder === dir || isWorkspace(folder));
    if ((0,_support_files_js__WEBPACK_IMPORTED_MODULE_4__/* .upFrom */ .c9)(dir, (0,_toolchain_prepare_js__WEBPACK_IMPORTED_MODULE_5__/* .topOf */ .HX)(plugin)).some(covers))
        return undefined;
    const isIgnored = (0,_support_files_js__WEBPACK_IMPORTED_MODULE_4__/* .isFile */ .fo)((0,node_path__WEBPACK_IMPORTED_MODULE_0__.join)(dir, name));
    return {
        rule: 'lock.missing',
        at: (registry === 'npm' ? manifest.at('name') : manifest.at('project')).place,
        message: `${name} is ${isIgnored ? 'git-ignored' : 'missing'}, and oz0 installs no project without it`,
        fix: isIgnored ? `take ${name} out of .gitignore, and commit it` : `run ${command}, and commit ${name}`,
    };
}


/***/ }),

/***/ 31647:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   a: () => (/* binding */ rules),
/* harmony export */   z: () => (/* binding */ check)
/* harmony export */ });
/* harmony import */ var _support_secrets_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(60659);
/* harmony import */ var _servers_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(64078);


const rules = {
    'secret.token': { severity: 'error', summary: "A manifest holds a value in the shape of a known service's token." },
    'secret.literal': {
        severity: 'warning',
        summary: 'A manifest gives a literal value to something that is named as a secret.',
    },
};
const TOKENS = [
    ['a GitHub token', /\b(gh[pousr]_[A-Za-z0-9]{36,}|github_pat_\w{50,})/],
    ['a GitLab token', /\bglpat-[\w-]{20,}/],
    ['an Anthropic key', /\bsk-ant-[a-z]+\d\d-[\w-]{32,}/],
    ['an OpenAI key', /\bsk-((proj|svcacct|admin)-[\w-]{40,}|[A-Za-z0-9]{48}\b)/],
    ['an AWS access key', /\b(AKIA|ASIA)[A-Z2-7]{16}\b/],
    ['a Slack token', /\bxox[abpr]-\d{8,}-[\w-]{16,}/],
    ['a Stripe key', /\b[sr]k_live_[A-Za-z0-9]{20,}/],
    ['an npm token', /\bnpm_[A-Za-z0-9]{36}\b/],
    ['a PyPI token', /\bpypi-AgE[\w-]{50,}/],
    ['a Hugging Face token', /\bhf_[A-Za-z]{34}\b/],
    ['a Notion token', /\bntn_[A-Za-z0-9]{40,}/],
    ['a private key', /-----BEGIN [A-Z ]*PRIVATE KEY-----(\s|\\n)+[A-Za-z0-9+/]{40,}/],
];
const SECRET_NAME = /(token|secret|passw(or)?d|(api|access|secret|private)[-_]?key|authorization|[-_]pat)$/i;
const PUBLIC_NAME = /public|publishable|anon/i;
const FILLER = /example|your|placeholder|x{5}|0{8}/i;
const NOT_A_SECRET = /[$<>{}%*\s]|\.\.\.|^[./~]|:\/\/|^[A-Z]+(_[A-Z\d]+)+$|test|fake|dummy|sample|demo|change|replace|insert|here|secret|passw|token/i;
/** `NAME=VALUE` in a word or an address, `Header: VALUE`, and the password in an address. */
const PAIRS = /(?:^|[?&;])([\w-]+)(?:=|: ?)(?!\/\/)([^&;#]+)|:\/\/[^\s:/@]*:([^\s/@]+)@/g;
const check = ({ plugin }) => {
    const spots = [
        ...(0,_servers_js__WEBPACK_IMPORTED_MODULE_1__/* .declaredServers */ .F)(plugin).flatMap(({ server }) => server.spot ?? []),
        // These also hold the ways of running it that the gate did not pick, and the defaults of its settings.
        ...plugin.parts.flatMap(({ format, manifest }) => (format === 'mcp' && manifest ? manifest : [])),
    ];
    return spots.flatMap(textsIn).flatMap((spot) => judge(spot) ?? []);
};
function textsIn(spot) {
    if (spot.text !== undefined)
        return [spot];
    return [...spot.items, ...spot.entries.map(([, entry]) => entry)].flatMap(textsIn);
}
function judge(spot) {
    const text = spot.text ?? '';
    const found = (rule, value, message) => {
        // Other findings quote addresses and arguments.
        (0,_support_secrets_js__WEBPACK_IMPORTED_MODULE_0__/* .keepSecret */ .gz)(value);
        const fix = "revoke it, and have it come from a variable or a user's setting instead";
        return { rule, at: spot.valuePlace, message: `${spot.label} holds ${message}`, fix };
    };
    for (const [what, shape] of TOKENS) {
        const token = shape.exec(text)?.[0];
        if (token && !FILLER.test(token))
            return found('secret.token', token, what);
    }
    const pairs = [...text.matchAll(PAIRS)].map(([, name = 'password', value, password]) => [name, value ?? password]);
    for (const [name = '', written = ''] of [[nameOf(spot), text], ...pairs]) {
        const value = written.replace(/^(Bearer|Basic|Token) /i, '');
        if (SECRET_NAME.test(name) && !PUBLIC_NAME.test(name) && looksReal(value))
            return found('secret.literal', value, 'what looks like a real secret');
    }
    return undefined;
}
/** What the value is given to: its variable, header, flag or setting. */
function nameOf({ path, parent }) {
    const key = path.at(-1);
    if (typeof key === 'number')
        return /^--?[\w-]+$/.exec(parent.at(key - 1).text ?? '')?.[0];
    if (key !== 'value' && key !== 'default')
        return key;
    if (parent.at('isSecret').value === true || parent.at('sensitive').value === true)
        return 'secret';
    return parent.at('name').text ?? String(path.at(-2));
}
function looksReal(value) {
    const isMixed = /\d/.test(value) && /[a-z]/i.test(value);
    return value.length >= 10 && isMixed && !FILLER.test(value) && !NOT_A_SECRET.test(value);
}


/***/ }),

/***/ 98229:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  z: () => (/* binding */ check),
  a: () => (/* binding */ rules)
});

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./.build/plugin/skill.js + 1 modules
var skill = __webpack_require__(11569);
// EXTERNAL MODULE: ./.build/report/problem.js
var problem = __webpack_require__(88482);
// EXTERNAL MODULE: ./.build/support/files.js
var files = __webpack_require__(29665);
// EXTERNAL MODULE: ./.build/support/json.js
var json = __webpack_require__(69406);
// EXTERNAL MODULE: ./node_modules/fastest-levenshtein/mod.js
var mod = __webpack_require__(21916);
// EXTERNAL MODULE: ./.build/support/text.js
var support_text = __webpack_require__(10079);
;// CONCATENATED MODULE: ./.build/lint/skills/hosts.js


const EVERY_HOST = ['claude', 'codex', 'agent-plugins', 'oz0', 'spec'];
/** The problem at the severity of the strictest of a skill's hosts. */
function judge(hosts, verdict, problem) {
    const severity = ['error', 'warning'].find((each) => hosts.some((host) => verdict[each]?.includes(host)));
    return severity ? [{ ...problem, severity }] : [];
}
function hostsOf({ format }, { dir, root }) {
    if (format === 'claude' || format === 'codex' || format === 'agent-plugins' || format === 'oz0')
        return [format];
    if (format !== 'skills')
        return [];
    const home = /[\\/]\.(claude|agents|codex)[\\/]skills([\\/]|$)/.exec(dir)?.[1];
    if (home)
        return [home === 'claude' ? 'claude' : 'codex'];
    // The user may have pointed at the skills of a plugin.
    const around = ['claude', 'codex'].filter((host) => (0,files/* upFrom */.c9)(dir, root).some((folder) => (0,files/* isFile */.fo)((0,external_node_path_.join)(folder, `.${host}-plugin`, 'plugin.json'))));
    return around.length > 0 ? around : ['spec'];
}
/** Each of a plugin's skills once, with all the hosts that load it. */
function hostedSkills(plugin) {
    const byFile = new Map();
    for (const part of plugin.parts) {
        const hosts = hostsOf(part, plugin);
        for (const skill of part.skills ?? []) {
            const { file } = skill.markdown.source;
            byFile.set(file, { skill, hosts: [...(byFile.get(file)?.hosts ?? []), ...hosts] });
        }
    }
    return [...byFile.values()];
}

;// CONCATENATED MODULE: ./.build/lint/skills/fields.js





const SPEC_FIELDS = ['name', 'description', 'license', 'compatibility', 'metadata', 'allowed-tools'];
/** Claude Code's own, of those long enough to tell a misspelling from another word. */
const CLAUDE_FIELDS = [
    'when_to_use',
    'argument-hint',
    'arguments',
    'disable-model-invocation',
    'user-invocable',
    'disallowed-tools',
    'background',
];
const NOT_CLAUDE = EVERY_HOST.filter((host) => host !== 'claude');
/** What the specification demands, and Claude Code and Codex do not. */
const SPEC_ONLY = { error: ['agent-plugins'], warning: ['spec', 'oz0'] };
const NAME = /^[\p{Ll}\p{Lm}\p{Lo}\p{N}]+(-[\p{Ll}\p{Lm}\p{Lo}\p{N}]+)*$/u;
const lengthOf = (text) => [...text].length;
const isBlank = ({ value, text }) => value === undefined || value === null || text?.trim() === '';
function checkFields(fields, hosts) {
    const misspelt = fields.entries.flatMap(([key, spot]) => {
        const meant = meantField(key, fields);
        return meant ? { key, spot, meant } : [];
    });
    const problems = [
        ...checkName(fields.at('name'), hosts),
        ...checkDescription(fields.at('description'), hosts),
        ...checkOptional(fields, hosts),
    ];
    for (const { key, spot, meant } of misspelt) {
        const fix = `rename ${key} to ${meant}`;
        // One mistake is one finding: a required field that is only misspelt is reported where it stands.
        const missing = problems.find(({ message }) => message === `the skill has no ${meant}`);
        if (missing)
            Object.assign(missing, { at: spot.place, fix, edit: { kind: 'rename', spot, to: meant } });
        else
            problems.push(unknown(spot, `${key} is not a known field, so it has no effect`, fix));
    }
    const foreign = fields.entries.filter(([key]) => !SPEC_FIELDS.includes(key) && !meantField(key, fields));
    if (foreign[0] && hosts.includes('agent-plugins')) {
        const message = `Agent Skills does not define ${(0,support_text/* listSome */.XT)(foreign.map(([key]) => key))}, so a strict client skips the skill`;
        problems.push(unknown(foreign[0][1], message, 'move what is not in the specification under metadata'));
    }
    return problems;
}
function unknown(spot, message, fix) {
    return { rule: 'field.unknown', severity: 'warning', at: spot.place, message, fix };
}
/** Hosts ignore fields of the author's own, so only a near miss is worth a finding. */
function meantField(key, fields) {
    const known = [...SPEC_FIELDS, ...CLAUDE_FIELDS];
    if (known.includes(key))
        return undefined;
    const bare = (name) => name.toLowerCase().replace(/[-_]/g, '');
    const room = key.length < 7 ? 0 : key.length < 11 ? 1 : 2;
    return known.find((field) => fields.at(field).value === undefined && (0,mod/* distance */.Io)(bare(key), bare(field)) <= room);
}
function notText(spot, hosts, refuseNumbers) {
    const error = typeof spot.value === 'object' ? EVERY_HOST : refuseNumbers;
    const problem = { at: spot.valuePlace, message: `${spot.label} must be text`, fix: 'put the value in quotes' };
    return judge(hosts, { error, warning: EVERY_HOST }, { rule: 'field.type', ...problem });
}
function checkName(spot, hosts) {
    const folder = (0,external_node_path_.basename)((0,external_node_path_.dirname)(spot.file)).normalize('NFKC');
    const say = (verdict, message, fix) => judge(hosts, verdict, { rule: 'skill.name', at: spot.valuePlace, message, fix });
    if (isBlank(spot))
        return say(SPEC_ONLY, 'the skill has no name', `add name: ${folder}`);
    if (spot.text === undefined)
        return notText(spot, hosts, ['claude', 'agent-plugins']);
    const name = spot.text.trim().normalize('NFKC');
    if (lengthOf(name) > 64) {
        const message = `the name has ${(0,support_text/* thousands */.oh)(lengthOf(name))} characters, and the limit is 64`;
        return say({ error: ['codex', 'agent-plugins', 'spec'], warning: EVERY_HOST }, message, 'shorten it');
    }
    if (!NAME.test(name)) {
        const message = `the name ${(0,support_text/* excerpt */.Kb)(name)} is not lowercase letters and digits, joined by single hyphens`;
        return say(SPEC_ONLY, message, NAME.test(folder) ? `change it to ${folder}` : 'rename the skill and its folder');
    }
    if (name === folder)
        return [];
    return say(SPEC_ONLY, `the name ${name} is not that of its folder, ${folder}`, 'give both the same name');
}
function checkDescription(spot, hosts) {
    if (isBlank(spot)) {
        // In Claude Code, a skill may be meant only to be called by name.
        const isUnlisted = spot.value === '' || spot.parent.at('disable-model-invocation').value === true;
        return judge(hosts, { error: NOT_CLAUDE, warning: isUnlisted ? [] : ['claude'] }, {
            rule: 'skill.description',
            at: spot.place,
            message: 'the skill has no description',
            fix: 'add a description that says what the skill does and when to use it',
        });
    }
    if (spot.text === undefined)
        return notText(spot, hosts, ['agent-plugins']);
    const length = lengthOf(spot.text.trim());
    if (length <= 1024)
        return [];
    const older = hosts.includes('codex') ? '; older versions of Codex refuse the skill' : '';
    return judge(hosts, { error: ['agent-plugins', 'spec'], warning: EVERY_HOST }, {
        rule: 'skill.description-length',
        at: spot.valuePlace,
        message: `the description has ${(0,support_text/* thousands */.oh)(length)} characters, and Agent Skills allows 1,024${older}`,
        fix: `shorten it by ${(0,support_text/* thousands */.oh)(length - 1024)}: details belong in the body`,
    });
}
function checkOptional(fields, hosts) {
    const problems = [];
    const say = (verdict, rule, spot, wanted) => {
        const [message, fix] = [`${spot.label} must be ${wanted}`, `write it as ${wanted}`];
        problems.push(...judge(hosts, verdict, { rule, at: spot.valuePlace, message, fix }));
    };
    const metadata = fields.at('metadata');
    if (!isBlank(metadata) && !(0,json/* isObject */.Gv)(metadata.value))
        say({ error: ['codex', 'agent-plugins'], warning: EVERY_HOST }, 'field.type', metadata, 'a mapping');
    // The reference validator lets these two through, so only a stricter client minds.
    const tools = fields.at('allowed-tools');
    if (!isBlank(tools) && tools.text === undefined)
        say({ warning: ['agent-plugins'] }, 'field.type', tools, 'text, with spaces between the tools');
    const nested = metadata.entries.find(([, { value }]) => typeof value === 'object');
    if (nested)
        say({ warning: ['agent-plugins'] }, 'field.type', nested[1], 'text');
    const compatibility = fields.at('compatibility');
    if (!isBlank(compatibility) && (compatibility.text === undefined || lengthOf(compatibility.text) > 500))
        say(SPEC_ONLY, 'field.value', compatibility, 'text of at most 500 characters');
    return problems;
}

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: ./.build/plugin/source/read.js + 1 modules
var read = __webpack_require__(12331);
;// CONCATENATED MODULE: ./.build/lint/skills/links.js




/** Only links that are plainly to a bundled file: a bare `report.md` may be one that the skill is to write. */
const LINK = /\]\(((?:\.\.?|references?|scripts|assets)\/[\p{L}\p{N}_./-]+\.[a-z]\w{0,4})(?:#[^\s)]*)?\)/gu;
const FENCE = /^[ \t>]*(?:(?:[-*+]|\d+\.) +)?(`{3,}|~{3,})([^`]*)$/;
function checkLinks({ source, body }, pluginDir) {
    if (body.search(LINK) < 0)
        return [];
    const dir = (0,external_node_path_.dirname)(source.file);
    const start = source.text.length - body.length;
    const seen = new Set();
    return [...withoutCode(body).matchAll(LINK)].flatMap(({ 1: path = '', index }) => {
        if (seen.has(path) || [dir, pluginDir].some((base) => (0,external_node_fs_.existsSync)((0,external_node_path_.join)(base, path))))
            return [];
        seen.add(path);
        const near = (0,support_text/* nearest */.pA)((0,external_node_path_.basename)(path), (0,read/* namesIn */.wX)((0,external_node_path_.dirname)((0,external_node_path_.join)(dir, path))));
        return {
            rule: 'skill.link',
            at: source.placeAt(start + index + 2),
            message: `the skill links to ${path}, which does not exist`,
            fix: `add the file, or ${near ? `change the link to ${external_node_path_.posix.dirname(path)}/${near}` : 'correct the link'}`,
        };
    });
}
/** Blanks out code and comments, where a link is only an example. No offset moves. */
function withoutCode(text) {
    const blank = (part) => ' '.repeat(part.length);
    let fence;
    return text
        .replace(/[^\r\n]+/g, (line) => {
        const [, mark, rest] = FENCE.exec(line) ?? [];
        if (fence === undefined && mark === undefined)
            return line.replace(/``[^`].*?``|`[^`]*`/g, blank);
        if (fence === undefined)
            fence = mark;
        else if (mark?.startsWith(fence) && rest?.trim() === '')
            fence = undefined;
        return blank(line);
    })
        .replace(/<!--.*?(-->|$)/gs, blank);
}

;// CONCATENATED MODULE: ./.build/lint/rules/skills.js








const rules = {
    'skill.frontmatter': {
        severity: 'error',
        summary: 'A `SKILL.md` does not open with frontmatter. A warning in Claude Code, where it is optional.',
    },
    'skill.name': {
        severity: 'error',
        summary: "A skill's name is missing, malformed, too long or not its folder's. An error only where the host refuses it.",
    },
    'skill.description': { severity: 'error', summary: 'A skill has no description. A warning in Claude Code.' },
    'skill.description-length': {
        severity: 'error',
        summary: "A skill's description has more than 1,024 characters. A warning in Claude Code, Codex and oz0.",
    },
    'skill.encoding': { severity: 'warning', summary: 'A `SKILL.md` is saved with a byte order mark, or as UTF-16.' },
    'skill.filename': {
        severity: 'error',
        summary: "A skill's file is not named `SKILL.md` in exactly that case. A warning in Claude Code.",
    },
    'skill.link': { severity: 'warning', summary: 'A skill links to a bundled file that does not exist.' },
};
const ALL_BUT_CLAUDE = { error: EVERY_HOST.filter((host) => host !== 'claude'), warning: EVERY_HOST };
const check = ({ plugin }) => {
    const skills = hostedSkills(plugin);
    return [
        ...skills.flatMap((hosted) => [
            ...checkEncoding(hosted.skill.markdown.source),
            ...checkForgiven(hosted),
            ...checkFrontmatter(hosted),
            ...checkLinks(hosted.skill.markdown, plugin.dir),
        ]),
        ...checkClashes(skills, plugin),
        ...checkFileNames(plugin),
    ];
};
function checkEncoding(source) {
    if (source.encoding === 'utf-8' && !source.bom)
        return [];
    const how = source.encoding === 'utf-8' ? 'with a byte order mark' : 'as UTF-16';
    return [
        {
            rule: 'skill.encoding',
            at: (0,problem/* startOf */.G)(source.file),
            message: `the file is saved ${how}, so Codex and some other hosts find no frontmatter in it`,
            fix: 'save it as UTF-8 with no byte order mark',
            edit: { kind: 'resave', source, as: 'plain-utf-8' },
        },
    ];
}
function checkForgiven({ skill: { forgiven }, hosts }) {
    if (!forgiven)
        return [];
    const { fault, by } = forgiven;
    if (!hosts.every((host) => (host === 'claude' || host === 'codex') && by[host]))
        return [fault];
    return [
        {
            ...fault,
            severity: 'warning',
            message: `${fault.message}. Its host forgives this, but stricter ones drop the skill`,
        },
    ];
}
function checkFrontmatter({ skill, hosts }) {
    const { source, hasFrontmatter, frontmatter } = skill.markdown;
    const rule = 'skill.frontmatter';
    if (frontmatter && (frontmatter.value === null || (0,json/* isObject */.Gv)(frontmatter.value))) {
        const problems = checkFields(frontmatter, hosts);
        // The offsets of a second try are not the file's.
        return skill.forgiven ? problems.map((problem) => ({ ...problem, edit: undefined })) : problems;
    }
    if (frontmatter) {
        const message = 'the frontmatter is not a mapping of keys to values';
        return [
            { rule, at: frontmatter.place, message, fix: 'write each field as key: value, with a space after the colon' },
        ];
    }
    if (hasFrontmatter)
        return [];
    const start = source.text.search(/^---[ \t]*\r?\n(name|description):/m);
    const above = source.text.slice(0, Math.max(start, 0));
    // Further down, or in a code block, it is more likely an example.
    if (start < 0 || above.split('\n').length > 10 || /```|~~~/.test(above)) {
        const fix = 'start the file with a name and a description between two lines of ---';
        return judge(hosts, ALL_BUT_CLAUDE, {
            rule,
            at: (0,problem/* startOf */.G)(source.file),
            message: 'the skill has no frontmatter',
            fix,
        });
    }
    const isBlank = above.trim() === '';
    return judge(hosts, ALL_BUT_CLAUDE, {
        rule,
        at: source.placeAt(start),
        message: 'the frontmatter is not on the first line, so hosts take it for text',
        fix: isBlank ? 'remove the blank lines above it' : 'move what is above it to below it',
        edit: isBlank ? { kind: 'text', source, start: 0, end: start, text: '' } : undefined,
    });
}
/** The oz0 reader refuses its own clashes. Elsewhere both skills load, and their name no longer picks one. */
function checkClashes(skills, plugin) {
    const seen = new Map();
    return skills.flatMap((hosted) => {
        const { name, markdown } = hosted.skill;
        const first = seen.get(name);
        if (!first)
            seen.set(name, hosted);
        // Two hosts may each have a copy of their own.
        if (!first?.hosts.some((host) => hosted.hosts.includes(host)))
            return [];
        return {
            rule: 'name.duplicate',
            severity: 'warning',
            at: markdown.frontmatter?.at('name').valuePlace ?? (0,problem/* startOf */.G)(markdown.source.file),
            message: `${(0,files/* relativePath */.iZ)(plugin.dir, first.skill.markdown.source.file)} is also named ${name}`,
            fix: 'rename one of the two skills',
        };
    });
}
function checkFileNames(plugin) {
    const isOwn = (file) => [plugin.dir, (0,external_node_path_.join)(plugin.dir, 'skills')].includes((0,external_node_path_.dirname)((0,external_node_path_.dirname)(file)));
    return plugin.files
        .filter((file) => (0,skill/* isMisnamedSkill */.Gl)(file) && isOwn(file) && !plugin.files.includes((0,external_node_path_.join)((0,external_node_path_.dirname)(file), skill/* SKILL_FILE */.LF)))
        .flatMap((file) => judge(plugin.parts.flatMap((part) => hostsOf(part, plugin)), ALL_BUT_CLAUDE, {
        rule: 'skill.filename',
        at: (0,problem/* startOf */.G)(file),
        message: `hosts look for ${skill/* SKILL_FILE */.LF}, and this file is named ${(0,external_node_path_.basename)(file)}`,
        fix: `rename it with git mv ${(0,external_node_path_.basename)(file)} ${skill/* SKILL_FILE */.LF}`,
    }));
}


/***/ }),

/***/ 64078:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   F: () => (/* binding */ declaredServers)
/* harmony export */ });
/** Every declaration: one that the gate does not start is still what some host's users get. */
function declaredServers({ parts, servers }) {
    const shipped = parts.flatMap(({ format, servers = [] }) => servers.filter(({ chosen }) => !chosen).map((server) => ({ server, format })));
    return [...shipped, ...servers.filter(({ chosen }) => chosen).map((server) => ({ server }))];
}


/***/ }),

/***/ 5621:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   C: () => (/* binding */ parseAsClaude)
/* harmony export */ });
/* harmony import */ var _source_frontmatter_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(34722);
/* harmony import */ var _source_text_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(84285);


/** A top-level value, not yet in quotes, that holds one of YAML's own signs. */
const NEEDS_QUOTES = /^([A-Za-z_-]+:[ \t]+)(?![ \t]|".*"[ \t]*$|'.*'[ \t]*$)(?=.*(?:[{}[\]*&#!|>%@`]|: ))(.+)$/gm;
/**
 * Parses frontmatter as Claude Code does: where the YAML is not valid, it quotes such values and tries again.
 * What parses only then is a warning, and its fields are not to be edited, since their offsets are the retry's.
 */
function parseAsClaude(source, problems) {
    const faults = [];
    const strict = (0,_source_frontmatter_js__WEBPACK_IMPORTED_MODULE_0__/* .parseMarkdown */ .D)(source, faults);
    const [fault] = faults;
    if (!fault)
        return strict;
    const repaired = source.text
        .replace(NEEDS_QUOTES, (_, key, value) => key + JSON.stringify(value.trimEnd()))
        .replace(/^\t+/gm, (tabs) => '  '.repeat(tabs.length));
    const remaining = [];
    const { frontmatter } = (0,_source_frontmatter_js__WEBPACK_IMPORTED_MODULE_0__/* .parseMarkdown */ .D)(new _source_text_js__WEBPACK_IMPORTED_MODULE_1__/* .SourceText */ .D(source.file, repaired), remaining);
    if (!remaining.every(({ message }) => message.includes('keys must be unique'))) {
        problems.push(...faults);
        return strict;
    }
    const message = `${fault.message}. Claude Code forgives this, but other readers drop every field`;
    problems.push({ ...fault, ...quoting(source, fault), message, severity: 'warning' });
    return { ...strict, frontmatter };
}
function quoting(source, { at }) {
    const match = [...source.text.matchAll(NEEDS_QUOTES)].find(({ index }) => source.placeAt(index).line === at.line);
    if (!match || at.column === 1)
        return {};
    const [, key = '', written = ''] = match;
    const [start, value] = [match.index + key.length, written.trimEnd()];
    return {
        fix: `put the value of ${key.trim().slice(0, -1)} in quotes`,
        edit: { kind: 'text', source, start, end: start + value.length, text: JSON.stringify(value) },
    };
}


/***/ }),

/***/ 23655:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   BI: () => (/* binding */ hasHooks),
/* harmony export */   WT: () => (/* binding */ standardHooksFile),
/* harmony export */   by: () => (/* binding */ readHooks),
/* harmony export */   tp: () => (/* binding */ handlersIn)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var _support_json_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(69406);
/* harmony import */ var _support_text_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(10079);
/* harmony import */ var _paths_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(51199);
/* harmony import */ var _shape_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(45698);





const EVENTS = `SessionStart Setup UserPromptSubmit UserPromptExpansion PreToolUse PermissionRequest PermissionDenied
  PostToolUse PostToolUseFailure PostToolBatch Notification MessageDisplay SubagentStart SubagentStop TaskCreated
  TaskCompleted Stop StopFailure TeammateIdle InstructionsLoaded ConfigChange CwdChanged DirectoryAdded FileChanged
  WorktreeCreate WorktreeRemove PreCompact PostCompact PreModelSwitch PostModelSwitch Elicitation ElicitationResult
  SessionEnd`.split(/\s+/);
const SHAPES = new Map([
    ['command', 'hook.command'],
    ['http', 'hook.http'],
    ['mcp_tool', 'hook.mcp_tool'],
    ['prompt', 'hook.prompt'],
    ['agent', 'hook.prompt'],
]);
const hasHooks = (part) => part.format === 'claude' && 'hooks' in part;
const standardHooksFile = (dir) => (0,node_path__WEBPACK_IMPORTED_MODULE_0__.join)(dir, 'hooks', 'hooks.json');
/** Every handler in a mapping of events. */
function handlersIn(events) {
    return events.entries.flatMap(([, matchers]) => matchers.items).flatMap((matcher) => matcher.at('hooks').items);
}
function readHooks(manifest, entries, { dir, problems }) {
    const standard = standardHooksFile(dir);
    const files = new Set([standard].filter(_paths_js__WEBPACK_IMPORTED_MODULE_2__/* .isPresent */ .Wo));
    for (const spot of manifest ? (0,_paths_js__WEBPACK_IMPORTED_MODULE_2__/* .oneOrMany */ .Pl)(manifest.at('hooks')) : []) {
        const file = (0,_paths_js__WEBPACK_IMPORTED_MODULE_2__/* .componentPath */ .ZZ)(spot, dir, ['.json'], problems);
        if (file)
            files.add(file);
        if (file !== standard)
            continue;
        problems.push({
            rule: 'hook.duplicate-file',
            at: spot.valuePlace,
            message: 'hooks/hooks.json is loaded without being named, and some versions of Claude Code refuse it as a duplicate',
            fix: `remove ${spot.label}`,
            edit: { kind: 'remove', spot },
        });
    }
    const inline = [manifest ?? [], entries].flat().flatMap((each) => (0,_paths_js__WEBPACK_IMPORTED_MODULE_2__/* .inlineIn */ .FZ)(each.at('hooks')));
    const mappings = [...[...files].flatMap((file) => eventsInFile(file, problems) ?? []), ...inline];
    for (const [event, matchers] of mappings.flatMap((events) => events.entries))
        checkEvent(event, matchers, problems);
    const handlers = mappings.flatMap(handlersIn);
    for (const handler of handlers)
        checkHandler(handler, problems);
    return { files: [...files], handlers };
}
function eventsInFile(file, problems) {
    const root = (0,_shape_js__WEBPACK_IMPORTED_MODULE_3__/* .readJson */ .V)(file, problems, 'config');
    if (!root)
        return undefined;
    (0,_shape_js__WEBPACK_IMPORTED_MODULE_3__/* .hasShape */ .G)(root, 'hooks-file', problems);
    const events = root.at('hooks');
    if (events.value !== undefined)
        return events;
    if ((0,_support_json_js__WEBPACK_IMPORTED_MODULE_4__/* .isObject */ .Gv)(root.value) && root.at('modules').value === undefined) {
        const fix = 'put the events inside { "hooks": { ... } }';
        problems.push({ rule: 'field.missing', at: root.place, message: 'hooks is missing', fix });
    }
    return undefined;
}
function checkEvent(event, matchers, problems) {
    if (EVENTS.includes(event)) {
        (0,_shape_js__WEBPACK_IMPORTED_MODULE_3__/* .hasShape */ .G)(matchers, 'matchers', problems);
        return;
    }
    const unknown = {
        rule: 'hook.event',
        at: matchers.place,
        message: `${event} is not an event, so its hooks never run`,
    };
    const near = (0,_support_text_js__WEBPACK_IMPORTED_MODULE_1__/* .nearest */ .pA)(event, EVENTS);
    if (event === 'hooks' && (0,_support_json_js__WEBPACK_IMPORTED_MODULE_4__/* .isObject */ .Gv)(matchers.value)) {
        problems.push({ ...unknown, fix: 'move the events up one level, out of this second hooks' });
    }
    else if (near) {
        const bare = (name) => name.toLowerCase().replace(/[_-]/g, '');
        const isSure = bare(near) === bare(event) && matchers.parent.at(near).value === undefined;
        const edit = isSure ? { kind: 'rename', spot: matchers, to: near } : undefined;
        problems.push({ ...unknown, fix: `rename ${event} to ${near}`, edit });
    }
    else {
        // It may be another host's event, or newer than this list.
        problems.push({
            ...unknown,
            fix: 'use an event that Claude Code has, such as PreToolUse or Stop',
            severity: 'warning',
        });
    }
}
function checkHandler(handler, problems) {
    const shape = SHAPES.get(handler.at('type').text ?? '');
    if (shape)
        (0,_shape_js__WEBPACK_IMPORTED_MODULE_3__/* .hasShape */ .G)(handler, shape, problems);
    const command = handler.at('command');
    const key = /\$\{user_config\.(\w+)\}/.exec(command.text ?? '')?.[1];
    if (key === undefined || handler.at('args').value !== undefined)
        return;
    problems.push({
        rule: 'hook.user-config',
        at: command.valuePlace,
        message: `Claude Code refuses to put user_config.${key} into a command that a shell runs`,
        fix: `read "$CLAUDE_PLUGIN_OPTION_${key.toUpperCase()}" instead, or pass the value in args`,
    });
}


/***/ }),

/***/ 51199:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   FZ: () => (/* binding */ inlineIn),
/* harmony export */   It: () => (/* binding */ componentPaths),
/* harmony export */   Pl: () => (/* binding */ oneOrMany),
/* harmony export */   Wo: () => (/* binding */ isPresent),
/* harmony export */   ZZ: () => (/* binding */ componentPath)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var _support_files_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(29665);
/* harmony import */ var _support_json_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(69406);
/* harmony import */ var _source_read_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(12331);





/** A field that takes one value or a list, as a list. */
const oneOrMany = (field) => (Array.isArray(field.value) ? field.items : [field]);
/** True of a dangling link too, so that reading it says what is wrong. */
function isPresent(path) {
    try {
        return (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.lstatSync)(path, { throwIfNoEntry: false }) !== undefined;
    }
    catch {
        return false;
    }
}
/** Where a path in a manifest leads. Undefined for what is not text, and for a path that leads nowhere useful. */
function componentPath(spot, dir, target, problems) {
    const written = spot.text;
    if (written === undefined)
        return undefined;
    const refuse = (why, fix, edit) => {
        problems.push({ rule: 'claude.path', at: spot.valuePlace, message: `${spot.label}: ${why}`, fix, edit });
    };
    if (written === '')
        return refuse('the path is empty', 'write a path that starts with ./');
    if ((0,node_path__WEBPACK_IMPORTED_MODULE_1__.isAbsolute)(written) || written.split(/[\\/]/).includes('..'))
        return refuse(`${written} may lead out of the folder that is installed`, 'keep the files inside it, and write the path from ./ with no ..');
    const path = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(dir, written);
    if (Array.isArray(target) && (0,_support_files_js__WEBPACK_IMPORTED_MODULE_2__/* .isDirectory */ .wd)(path))
        return refuse(`${written} is a folder, but only files are taken here`, `list each ${target[0]} file in it`);
    if (Array.isArray(target) && !target.some((ending) => written.endsWith(ending)))
        return refuse(`${written} does not end with ${target.join(' or ')}`, `name a ${target[0]} file`);
    if (target === 'folder' && (0,_support_files_js__WEBPACK_IMPORTED_MODULE_2__/* .isFile */ .fo)(path))
        return refuse(`${written} is a file, but only folders are taken here`, 'name the folder that holds it');
    const isFolder = target === 'folder' || (target === 'any' && !/\.\w+$/.test(written));
    if (!(0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(path))
        return (0,_source_read_js__WEBPACK_IMPORTED_MODULE_3__/* .namedPath */ .hq)(spot, dir, problems, isFolder ? 'folder' : 'file');
    if (!written.startsWith('./') && !(written === '.' && target === 'folder')) {
        const value = written === '.' ? './' : `./${written}`;
        refuse(`${written} does not start with ./`, `change it to ${value}`, { kind: 'set', spot, value });
    }
    return path;
}
function componentPaths(field, dir, target, problems) {
    return oneOrMany(field).flatMap((spot) => componentPath(spot, dir, target, problems) ?? []);
}
/** The configurations that a field holds in place, beside any paths. */
const inlineIn = (field) => oneOrMany(field).filter(({ value }) => (0,_support_json_js__WEBPACK_IMPORTED_MODULE_4__/* .isObject */ .Gv)(value));


/***/ }),

/***/ 45698:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  G: () => (/* binding */ hasShape),
  V: () => (/* binding */ readJson)
});

// EXTERNAL MODULE: ./node_modules/ajv/dist/runtime/ucs2length.js
var ucs2length = __webpack_require__(36214);
;// CONCATENATED MODULE: ./.build/generated/schemas/claude.js
// @ts-nocheck

"use strict";
const validate = (/* unused pure expression or super */ null && (validate10));
/* harmony default export */ const claude = (validate10);
const schema11 = { "$schema": "http://json-schema.org/draft-07/schema#", "description": "The shapes in a Claude Code plugin's files, one under each key.", "type": "object", "properties": { "manifest": { "type": "object", "required": ["name"], "properties": { "$schema": true, "name": { "type": "string", "minLength": 1, "description": "The plugin's name, such as my-plugin." }, "displayName": { "type": "string" }, "version": { "type": "string" }, "description": { "type": "string" }, "author": { "type": "object", "required": ["name"], "properties": { "name": { "type": "string", "minLength": 1 }, "email": { "type": "string" }, "url": { "type": "string" } } }, "homepage": { "type": "string", "pattern": "^[A-Za-z][A-Za-z0-9+.-]*:.", "errorMessage": "an absolute URL" }, "repository": { "type": "string" }, "license": { "type": "string" }, "keywords": { "type": "array", "items": { "type": "string" } }, "defaultEnabled": { "type": "boolean" }, "settings": { "type": "object" }, "skills": { "type": ["string", "array"], "items": { "type": "string" } }, "commands": { "type": ["string", "array", "object"], "items": { "type": "string" }, "additionalProperties": { "type": "object", "properties": { "source": { "type": "string" }, "content": { "type": "string" }, "description": { "type": "string" } } } }, "agents": { "type": ["string", "array"], "items": { "type": "string" } }, "workflows": { "type": ["string", "array"], "items": { "type": "string" } }, "outputStyles": { "type": ["string", "array"], "items": { "type": "string" } }, "themes": { "type": ["string", "array"], "items": { "type": "string" } }, "hooks": { "type": ["string", "array", "object"], "items": { "type": ["string", "object"] } }, "mcpServers": { "type": ["string", "array", "object"], "items": { "type": ["string", "object"] } }, "lspServers": { "type": ["string", "array", "object"], "items": { "type": ["string", "object"] } }, "userConfig": { "type": "object", "propertyNames": { "type": "string", "pattern": "^[A-Za-z_]\\w*$", "errorMessage": "letters, digits and underscores, with no digit first" } }, "channels": { "type": "array", "items": { "type": "object", "required": ["server"], "properties": { "server": { "type": "string", "minLength": 1 }, "userConfig": { "type": "object", "propertyNames": { "type": "string", "pattern": "^[A-Za-z_]\\w*$", "errorMessage": "letters, digits and underscores, with no digit first" } } } } }, "dependencies": { "type": "array", "items": { "type": ["string", "object"], "required": ["name"], "properties": { "name": { "type": "string" } } } }, "metadata": true, "experimental": true, "monitors": true, "types": true, "binaries": true, "icon": true, "privacyPolicyUrl": true, "supportUrl": true, "documentationUrl": true, "termsOfServiceUrl": true, "source": true, "category": true, "tags": true, "strict": true, "relevance": true }, "additionalProperties": false }, "option": { "type": "object", "required": ["type", "title", "description"], "properties": { "type": { "enum": ["string", "number", "boolean", "directory", "file"] }, "title": { "type": "string" }, "description": { "type": "string" }, "sensitive": { "type": "boolean" }, "required": { "type": "boolean" }, "multiple": { "type": "boolean" }, "min": { "type": "number" }, "max": { "type": "number" }, "options": { "type": "array", "items": { "type": "string" } }, "default": { "type": ["string", "number", "boolean", "array"] } }, "additionalProperties": false }, "marketplace": { "type": "object", "required": ["name", "owner", "plugins"], "properties": { "$schema": true, "name": { "type": "string", "minLength": 1 }, "owner": { "type": "object", "required": ["name"], "properties": { "name": { "type": "string", "minLength": 1 }, "email": { "type": "string" }, "url": { "type": "string" } } }, "plugins": { "type": "array" }, "description": { "type": "string" }, "version": { "type": "string" }, "metadata": { "type": "object", "properties": { "pluginRoot": { "type": "string" }, "description": { "type": "string" }, "version": { "type": "string" } } }, "allowCrossMarketplaceDependenciesOn": { "type": "array", "items": { "type": "string" } }, "renames": true, "forceRemoveDeletedPlugins": true }, "additionalProperties": false }, "entry": { "type": "object", "required": ["source"], "properties": { "source": { "type": ["string", "object"], "description": "The plugin's folder, such as ./plugins/my-plugin.", "required": ["source"], "properties": { "source": { "enum": ["github", "url", "git-subdir", "npm", "archive", "command"] } } }, "category": { "type": "string" }, "tags": { "type": "array", "items": { "type": "string" } }, "strict": { "type": "boolean" } } }, "source.github": { "type": "object", "required": ["repo"], "properties": { "repo": { "type": "string" }, "ref": { "type": "string" }, "sha": { "type": "string", "pattern": "^[0-9a-f]{40}$", "errorMessage": "a full commit hash of 40 lowercase characters" } } }, "source.url": { "type": "object", "required": ["url"], "properties": { "url": { "type": "string" }, "ref": { "type": "string" }, "sha": { "type": "string", "pattern": "^[0-9a-f]{40}$", "errorMessage": "a full commit hash of 40 lowercase characters" } } }, "source.git-subdir": { "type": "object", "required": ["url", "path"], "properties": { "url": { "type": "string" }, "path": { "type": "string", "minLength": 1 }, "ref": { "type": "string" }, "sha": { "type": "string", "pattern": "^[0-9a-f]{40}$", "errorMessage": "a full commit hash of 40 lowercase characters" } } }, "source.npm": { "type": "object", "required": ["package"], "properties": { "package": { "type": "string" }, "version": { "type": "string" }, "registry": { "type": "string", "pattern": "^[A-Za-z][A-Za-z0-9+.-]*:.", "errorMessage": "an absolute URL" } } }, "source.archive": { "type": "object", "required": ["url"], "properties": { "url": { "type": "string", "pattern": "^https://(?!(localhost|127\\.[\\d.]+|169\\.254\\.[\\d.]+|\\[::1\\])([:/]|$))", "errorMessage": "an https:// URL that is not loopback or link-local" }, "sha256": { "type": "string", "pattern": "^[0-9a-fA-F]{64}$", "errorMessage": "64 hexadecimal characters" } } }, "source.command": { "type": "object", "required": ["command"], "properties": { "command": { "type": "string", "pattern": "^(?!.* {4})[ -~]{1,500}$", "errorMessage": "at most 500 printable ASCII characters, with no four spaces in a row" }, "timeout": { "type": "integer", "minimum": 1, "maximum": 600 }, "mode": { "enum": ["copy", "link"] } } }, "hooks-file": { "type": "object", "properties": { "description": { "type": "string" }, "hooks": { "type": "object" } } }, "monitor": { "type": "object", "required": ["name", "command", "description"], "properties": { "name": { "type": "string", "minLength": 1 }, "command": { "type": "string", "minLength": 1 }, "description": { "type": "string", "minLength": 1 } } }, "matchers": { "type": "array", "items": { "type": "object", "required": ["hooks"], "properties": { "matcher": { "type": "string" }, "hooks": { "type": "array", "description": "A list of handlers, each with its type.", "items": { "type": "object", "required": ["type"], "properties": { "type": { "enum": ["command", "http", "mcp_tool", "prompt", "agent"] }, "timeout": { "type": "number", "exclusiveMinimum": 0, "errorMessage": "a number of seconds above 0" }, "if": { "type": "string" }, "statusMessage": { "type": "string" }, "once": { "type": "boolean" } } } } } } }, "hook.command": { "type": "object", "required": ["command"], "properties": { "command": { "type": "string" }, "args": { "type": "array", "items": { "type": "string" } }, "async": { "type": "boolean" }, "asyncRewake": { "type": "boolean" }, "shell": { "enum": ["bash", "powershell"] } } }, "hook.http": { "type": "object", "required": ["url"], "properties": { "url": { "type": "string", "pattern": "^[A-Za-z][A-Za-z0-9+.-]*:.", "errorMessage": "an absolute URL" }, "headers": { "type": "object", "additionalProperties": { "type": "string" } }, "allowedEnvVars": { "type": "array", "items": { "type": "string" } } } }, "hook.mcp_tool": { "type": "object", "required": ["server", "tool"], "properties": { "server": { "type": "string" }, "tool": { "type": "string" }, "input": { "type": "object" } } }, "hook.prompt": { "type": "object", "required": ["prompt"], "properties": { "prompt": { "type": "string" }, "model": { "type": "string" } } }, "server.local": { "type": "object", "required": ["command"], "properties": { "type": { "enum": ["stdio", "http", "streamable-http", "sse", "ws"] }, "command": { "type": "string", "minLength": 1, "description": "The program that starts the server." }, "args": { "type": "array", "items": { "type": "string" } }, "env": { "type": "object", "additionalProperties": { "type": "string" } }, "timeout": { "type": "number" } } }, "server.remote": { "type": "object", "required": ["url"], "properties": { "url": { "type": "string", "pattern": "^$|\\$\\{|^[A-Za-z][A-Za-z0-9+.-]*://.", "errorMessage": "an absolute URL" }, "headers": { "type": "object", "additionalProperties": { "type": "string" } }, "headersHelper": { "type": "string" }, "oauth": { "type": "object" }, "timeout": { "type": "number" } } }, "lsp": { "type": "object", "required": ["command", "extensionToLanguage"], "properties": { "command": { "type": "string", "minLength": 1 }, "args": { "type": "array", "items": { "type": "string" } }, "extensionToLanguage": { "type": "object", "additionalProperties": { "type": "string" } } } }, "frontmatter": { "type": "object", "properties": { "name": { "type": ["string", "null"], "errorMessage": "text" }, "description": { "type": ["string", "number", "boolean", "null"], "errorMessage": "text in quotes" }, "allowed-tools": { "type": ["string", "array", "null"], "items": { "type": "string" } }, "shell": { "enum": ["bash", "powershell", null] } } }, "skill-options": { "type": "object", "properties": { "allowed-tools": { "type": ["string", "array", "null"], "items": { "type": "string" } }, "shell": { "enum": ["bash", "powershell", null] } } }, "mapping": { "type": "object" } } };
const func2 = Object.prototype.hasOwnProperty;
const func3 = (ucs2length["default"] ?? ucs2length);
const pattern0 = new RegExp("^[A-Za-z][A-Za-z0-9+.-]*:.", "u");
const pattern1 = new RegExp("^[A-Za-z_]\\w*$", "u");
const pattern3 = new RegExp("^[0-9a-f]{40}$", "u");
const pattern7 = new RegExp("^https://(?!(localhost|127\\.[\\d.]+|169\\.254\\.[\\d.]+|\\[::1\\])([:/]|$))", "u");
const pattern8 = new RegExp("^[0-9a-fA-F]{64}$", "u");
const pattern9 = new RegExp("^(?!.* {4})[ -~]{1,500}$", "u");
const pattern11 = new RegExp("^$|\\$\\{|^[A-Za-z][A-Za-z0-9+.-]*://.", "u");
function validate10(data, { instancePath = "", parentData, parentDataProperty, rootData = data } = {}) { let vErrors = null; let errors = 0; if (data && typeof data == "object" && !Array.isArray(data)) {
    if (data.manifest !== undefined) {
        let data0 = data.manifest;
        if (data0 && typeof data0 == "object" && !Array.isArray(data0)) {
            if (data0.name === undefined) {
                const err0 = { instancePath: instancePath + "/manifest", schemaPath: "#/properties/manifest/required", keyword: "required", params: { missingProperty: "name" }, message: "must have required property '" + "name" + "'", schema: schema11.properties.manifest.required, parentSchema: schema11.properties.manifest, data: data0 };
                if (vErrors === null) {
                    vErrors = [err0];
                }
                else {
                    vErrors.push(err0);
                }
                errors++;
            }
            for (const key0 in data0) {
                if (!(func2.call(schema11.properties.manifest.properties, key0))) {
                    const err1 = { instancePath: instancePath + "/manifest", schemaPath: "#/properties/manifest/additionalProperties", keyword: "additionalProperties", params: { additionalProperty: key0 }, message: "must NOT have additional properties", schema: false, parentSchema: schema11.properties.manifest, data: data0 };
                    if (vErrors === null) {
                        vErrors = [err1];
                    }
                    else {
                        vErrors.push(err1);
                    }
                    errors++;
                }
            }
            if (data0.name !== undefined) {
                let data1 = data0.name;
                if (typeof data1 === "string") {
                    if (func3(data1) < 1) {
                        const err2 = { instancePath: instancePath + "/manifest/name", schemaPath: "#/properties/manifest/properties/name/minLength", keyword: "minLength", params: { limit: 1 }, message: "must NOT have fewer than 1 characters", schema: 1, parentSchema: schema11.properties.manifest.properties.name, data: data1 };
                        if (vErrors === null) {
                            vErrors = [err2];
                        }
                        else {
                            vErrors.push(err2);
                        }
                        errors++;
                    }
                }
                else {
                    const err3 = { instancePath: instancePath + "/manifest/name", schemaPath: "#/properties/manifest/properties/name/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: schema11.properties.manifest.properties.name.type, parentSchema: schema11.properties.manifest.properties.name, data: data1 };
                    if (vErrors === null) {
                        vErrors = [err3];
                    }
                    else {
                        vErrors.push(err3);
                    }
                    errors++;
                }
            }
            if (data0.displayName !== undefined) {
                let data2 = data0.displayName;
                if (typeof data2 !== "string") {
                    const err4 = { instancePath: instancePath + "/manifest/displayName", schemaPath: "#/properties/manifest/properties/displayName/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: schema11.properties.manifest.properties.displayName.type, parentSchema: schema11.properties.manifest.properties.displayName, data: data2 };
                    if (vErrors === null) {
                        vErrors = [err4];
                    }
                    else {
                        vErrors.push(err4);
                    }
                    errors++;
                }
            }
            if (data0.version !== undefined) {
                let data3 = data0.version;
                if (typeof data3 !== "string") {
                    const err5 = { instancePath: instancePath + "/manifest/version", schemaPath: "#/properties/manifest/properties/version/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: schema11.properties.manifest.properties.version.type, parentSchema: schema11.properties.manifest.properties.version, data: data3 };
                    if (vErrors === null) {
                        vErrors = [err5];
                    }
                    else {
                        vErrors.push(err5);
                    }
                    errors++;
                }
            }
            if (data0.description !== undefined) {
                let data4 = data0.description;
                if (typeof data4 !== "string") {
                    const err6 = { instancePath: instancePath + "/manifest/description", schemaPath: "#/properties/manifest/properties/description/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: schema11.properties.manifest.properties.description.type, parentSchema: schema11.properties.manifest.properties.description, data: data4 };
                    if (vErrors === null) {
                        vErrors = [err6];
                    }
                    else {
                        vErrors.push(err6);
                    }
                    errors++;
                }
            }
            if (data0.author !== undefined) {
                let data5 = data0.author;
                if (data5 && typeof data5 == "object" && !Array.isArray(data5)) {
                    if (data5.name === undefined) {
                        const err7 = { instancePath: instancePath + "/manifest/author", schemaPath: "#/properties/manifest/properties/author/required", keyword: "required", params: { missingProperty: "name" }, message: "must have required property '" + "name" + "'", schema: schema11.properties.manifest.properties.author.required, parentSchema: schema11.properties.manifest.properties.author, data: data5 };
                        if (vErrors === null) {
                            vErrors = [err7];
                        }
                        else {
                            vErrors.push(err7);
                        }
                        errors++;
                    }
                    if (data5.name !== undefined) {
                        let data6 = data5.name;
                        if (typeof data6 === "string") {
                            if (func3(data6) < 1) {
                                const err8 = { instancePath: instancePath + "/manifest/author/name", schemaPath: "#/properties/manifest/properties/author/properties/name/minLength", keyword: "minLength", params: { limit: 1 }, message: "must NOT have fewer than 1 characters", schema: 1, parentSchema: schema11.properties.manifest.properties.author.properties.name, data: data6 };
                                if (vErrors === null) {
                                    vErrors = [err8];
                                }
                                else {
                                    vErrors.push(err8);
                                }
                                errors++;
                            }
                        }
                        else {
                            const err9 = { instancePath: instancePath + "/manifest/author/name", schemaPath: "#/properties/manifest/properties/author/properties/name/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: schema11.properties.manifest.properties.author.properties.name.type, parentSchema: schema11.properties.manifest.properties.author.properties.name, data: data6 };
                            if (vErrors === null) {
                                vErrors = [err9];
                            }
                            else {
                                vErrors.push(err9);
                            }
                            errors++;
                        }
                    }
                    if (data5.email !== undefined) {
                        let data7 = data5.email;
                        if (typeof data7 !== "string") {
                            const err10 = { instancePath: instancePath + "/manifest/author/email", schemaPath: "#/properties/manifest/properties/author/properties/email/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: schema11.properties.manifest.properties.author.properties.email.type, parentSchema: schema11.properties.manifest.properties.author.properties.email, data: data7 };
                            if (vErrors === null) {
                                vErrors = [err10];
                            }
                            else {
                                vErrors.push(err10);
                            }
                            errors++;
                        }
                    }
                    if (data5.url !== undefined) {
                        let data8 = data5.url;
                        if (typeof data8 !== "string") {
                            const err11 = { instancePath: instancePath + "/manifest/author/url", schemaPath: "#/properties/manifest/properties/author/properties/url/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: schema11.properties.manifest.properties.author.properties.url.type, parentSchema: schema11.properties.manifest.properties.author.properties.url, data: data8 };
                            if (vErrors === null) {
                                vErrors = [err11];
                            }
                            else {
                                vErrors.push(err11);
                            }
                            errors++;
                        }
                    }
                }
                else {
                    const err12 = { instancePath: instancePath + "/manifest/author", schemaPath: "#/properties/manifest/properties/author/type", keyword: "type", params: { type: "object" }, message: "must be object", schema: schema11.properties.manifest.properties.author.type, parentSchema: schema11.properties.manifest.properties.author, data: data5 };
                    if (vErrors === null) {
                        vErrors = [err12];
                    }
                    else {
                        vErrors.push(err12);
                    }
                    errors++;
                }
            }
            if (data0.homepage !== undefined) {
                let data9 = data0.homepage;
                if (typeof data9 === "string") {
                    if (!pattern0.test(data9)) {
                        const err13 = { instancePath: instancePath + "/manifest/homepage", schemaPath: "#/properties/manifest/properties/homepage/pattern", keyword: "pattern", params: { pattern: "^[A-Za-z][A-Za-z0-9+.-]*:." }, message: "must match pattern \"" + "^[A-Za-z][A-Za-z0-9+.-]*:." + "\"", schema: "^[A-Za-z][A-Za-z0-9+.-]*:.", parentSchema: schema11.properties.manifest.properties.homepage, data: data9 };
                        if (vErrors === null) {
                            vErrors = [err13];
                        }
                        else {
                            vErrors.push(err13);
                        }
                        errors++;
                    }
                }
                else {
                    const err14 = { instancePath: instancePath + "/manifest/homepage", schemaPath: "#/properties/manifest/properties/homepage/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: schema11.properties.manifest.properties.homepage.type, parentSchema: schema11.properties.manifest.properties.homepage, data: data9 };
                    if (vErrors === null) {
                        vErrors = [err14];
                    }
                    else {
                        vErrors.push(err14);
                    }
                    errors++;
                }
            }
            if (data0.repository !== undefined) {
                let data10 = data0.repository;
                if (typeof data10 !== "string") {
                    const err15 = { instancePath: instancePath + "/manifest/repository", schemaPath: "#/properties/manifest/properties/repository/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: schema11.properties.manifest.properties.repository.type, parentSchema: schema11.properties.manifest.properties.repository, data: data10 };
                    if (vErrors === null) {
                        vErrors = [err15];
                    }
                    else {
                        vErrors.push(err15);
                    }
                    errors++;
                }
            }
            if (data0.license !== undefined) {
                let data11 = data0.license;
                if (typeof data11 !== "string") {
                    const err16 = { instancePath: instancePath + "/manifest/license", schemaPath: "#/properties/manifest/properties/license/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: schema11.properties.manifest.properties.license.type, parentSchema: schema11.properties.manifest.properties.license, data: data11 };
                    if (vErrors === null) {
                        vErrors = [err16];
                    }
                    else {
                        vErrors.push(err16);
                    }
                    errors++;
                }
            }
            if (data0.keywords !== undefined) {
                let data12 = data0.keywords;
                if (Array.isArray(data12)) {
                    const len0 = data12.length;
                    for (let i0 = 0; i0 < len0; i0++) {
                        let data13 = data12[i0];
                        if (typeof data13 !== "string") {
                            const err17 = { instancePath: instancePath + "/manifest/keywords/" + i0, schemaPath: "#/properties/manifest/properties/keywords/items/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: schema11.properties.manifest.properties.keywords.items.type, parentSchema: schema11.properties.manifest.properties.keywords.items, data: data13 };
                            if (vErrors === null) {
                                vErrors = [err17];
                            }
                            else {
                                vErrors.push(err17);
                            }
                            errors++;
                        }
                    }
                }
                else {
                    const err18 = { instancePath: instancePath + "/manifest/keywords", schemaPath: "#/properties/manifest/properties/keywords/type", keyword: "type", params: { type: "array" }, message: "must be array", schema: schema11.properties.manifest.properties.keywords.type, parentSchema: schema11.properties.manifest.properties.keywords, data: data12 };
                    if (vErrors === null) {
                        vErrors = [err18];
                    }
                    else {
                        vErrors.push(err18);
                    }
                    errors++;
                }
            }
            if (data0.defaultEnabled !== undefined) {
                let data14 = data0.defaultEnabled;
                if (typeof data14 !== "boolean") {
                    const err19 = { instancePath: instancePath + "/manifest/defaultEnabled", schemaPath: "#/properties/manifest/properties/defaultEnabled/type", keyword: "type", params: { type: "boolean" }, message: "must be boolean", schema: schema11.properties.manifest.properties.defaultEnabled.type, parentSchema: schema11.properties.manifest.properties.defaultEnabled, data: data14 };
                    if (vErrors === null) {
                        vErrors = [err19];
                    }
                    else {
                        vErrors.push(err19);
                    }
                    errors++;
                }
            }
            if (data0.settings !== undefined) {
                let data15 = data0.settings;
                if (!(data15 && typeof data15 == "object" && !Array.isArray(data15))) {
                    const err20 = { instancePath: instancePath + "/manifest/settings", schemaPath: "#/properties/manifest/properties/settings/type", keyword: "type", params: { type: "object" }, message: "must be object", schema: schema11.properties.manifest.properties.settings.type, parentSchema: schema11.properties.manifest.properties.settings, data: data15 };
                    if (vErrors === null) {
                        vErrors = [err20];
                    }
                    else {
                        vErrors.push(err20);
                    }
                    errors++;
                }
            }
            if (data0.skills !== undefined) {
                let data16 = data0.skills;
                if ((typeof data16 !== "string") && (!(Array.isArray(data16)))) {
                    const err21 = { instancePath: instancePath + "/manifest/skills", schemaPath: "#/properties/manifest/properties/skills/type", keyword: "type", params: { type: schema11.properties.manifest.properties.skills.type }, message: "must be string,array", schema: schema11.properties.manifest.properties.skills.type, parentSchema: schema11.properties.manifest.properties.skills, data: data16 };
                    if (vErrors === null) {
                        vErrors = [err21];
                    }
                    else {
                        vErrors.push(err21);
                    }
                    errors++;
                }
                if (Array.isArray(data16)) {
                    const len1 = data16.length;
                    for (let i1 = 0; i1 < len1; i1++) {
                        let data17 = data16[i1];
                        if (typeof data17 !== "string") {
                            const err22 = { instancePath: instancePath + "/manifest/skills/" + i1, schemaPath: "#/properties/manifest/properties/skills/items/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: schema11.properties.manifest.properties.skills.items.type, parentSchema: schema11.properties.manifest.properties.skills.items, data: data17 };
                            if (vErrors === null) {
                                vErrors = [err22];
                            }
                            else {
                                vErrors.push(err22);
                            }
                            errors++;
                        }
                    }
                }
            }
            if (data0.commands !== undefined) {
                let data18 = data0.commands;
                if ((!data18 || typeof data18 != "object") && (typeof data18 !== "string")) {
                    const err23 = { instancePath: instancePath + "/manifest/commands", schemaPath: "#/properties/manifest/properties/commands/type", keyword: "type", params: { type: schema11.properties.manifest.properties.commands.type }, message: "must be string,array,object", schema: schema11.properties.manifest.properties.commands.type, parentSchema: schema11.properties.manifest.properties.commands, data: data18 };
                    if (vErrors === null) {
                        vErrors = [err23];
                    }
                    else {
                        vErrors.push(err23);
                    }
                    errors++;
                }
                if (Array.isArray(data18)) {
                    const len2 = data18.length;
                    for (let i2 = 0; i2 < len2; i2++) {
                        let data19 = data18[i2];
                        if (typeof data19 !== "string") {
                            const err24 = { instancePath: instancePath + "/manifest/commands/" + i2, schemaPath: "#/properties/manifest/properties/commands/items/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: schema11.properties.manifest.properties.commands.items.type, parentSchema: schema11.properties.manifest.properties.commands.items, data: data19 };
                            if (vErrors === null) {
                                vErrors = [err24];
                            }
                            else {
                                vErrors.push(err24);
                            }
                            errors++;
                        }
                    }
                }
                if (data18 && typeof data18 == "object" && !Array.isArray(data18)) {
                    for (const key1 in data18) {
                        let data20 = data18[key1];
                        if (data20 && typeof data20 == "object" && !Array.isArray(data20)) {
                            if (data20.source !== undefined) {
                                let data21 = data20.source;
                                if (typeof data21 !== "string") {
                                    const err25 = { instancePath: instancePath + "/manifest/commands/" + key1.replace(/~/g, "~0").replace(/\//g, "~1") + "/source", schemaPath: "#/properties/manifest/properties/commands/additionalProperties/properties/source/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: schema11.properties.manifest.properties.commands.additionalProperties.properties.source.type, parentSchema: schema11.properties.manifest.properties.commands.additionalProperties.properties.source, data: data21 };
                                    if (vErrors === null) {
                                        vErrors = [err25];
                                    }
                                    else {
                                        vErrors.push(err25);
                                    }
                                    errors++;
                                }
                            }
                            if (data20.content !== undefined) {
                                let data22 = data20.content;
                                if (typeof data22 !== "string") {
                                    const err26 = { instancePath: instancePath + "/manifest/commands/" + key1.replace(/~/g, "~0").replace(/\//g, "~1") + "/content", schemaPath: "#/properties/manifest/properties/commands/additionalProperties/properties/content/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: schema11.properties.manifest.properties.commands.additionalProperties.properties.content.type, parentSchema: schema11.properties.manifest.properties.commands.additionalProperties.properties.content, data: data22 };
                                    if (vErrors === null) {
                                        vErrors = [err26];
                                    }
                                    else {
                                        vErrors.push(err26);
                                    }
                                    errors++;
                                }
                            }
                            if (data20.description !== undefined) {
                                let data23 = data20.description;
                                if (typeof data23 !== "string") {
                                    const err27 = { instancePath: instancePath + "/manifest/commands/" + key1.replace(/~/g, "~0").replace(/\//g, "~1") + "/description", schemaPath: "#/properties/manifest/properties/commands/additionalProperties/properties/description/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: schema11.properties.manifest.properties.commands.additionalProperties.properties.description.type, parentSchema: schema11.properties.manifest.properties.commands.additionalProperties.properties.description, data: data23 };
                                    if (vErrors === null) {
                                        vErrors = [err27];
                                    }
                                    else {
                                        vErrors.push(err27);
                                    }
                                    errors++;
                                }
                            }
                        }
                        else {
                            const err28 = { instancePath: instancePath + "/manifest/commands/" + key1.replace(/~/g, "~0").replace(/\//g, "~1"), schemaPath: "#/properties/manifest/properties/commands/additionalProperties/type", keyword: "type", params: { type: "object" }, message: "must be object", schema: schema11.properties.manifest.properties.commands.additionalProperties.type, parentSchema: schema11.properties.manifest.properties.commands.additionalProperties, data: data20 };
                            if (vErrors === null) {
                                vErrors = [err28];
                            }
                            else {
                                vErrors.push(err28);
                            }
                            errors++;
                        }
                    }
                }
            }
            if (data0.agents !== undefined) {
                let data24 = data0.agents;
                if ((typeof data24 !== "string") && (!(Array.isArray(data24)))) {
                    const err29 = { instancePath: instancePath + "/manifest/agents", schemaPath: "#/properties/manifest/properties/agents/type", keyword: "type", params: { type: schema11.properties.manifest.properties.agents.type }, message: "must be string,array", schema: schema11.properties.manifest.properties.agents.type, parentSchema: schema11.properties.manifest.properties.agents, data: data24 };
                    if (vErrors === null) {
                        vErrors = [err29];
                    }
                    else {
                        vErrors.push(err29);
                    }
                    errors++;
                }
                if (Array.isArray(data24)) {
                    const len3 = data24.length;
                    for (let i3 = 0; i3 < len3; i3++) {
                        let data25 = data24[i3];
                        if (typeof data25 !== "string") {
                            const err30 = { instancePath: instancePath + "/manifest/agents/" + i3, schemaPath: "#/properties/manifest/properties/agents/items/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: schema11.properties.manifest.properties.agents.items.type, parentSchema: schema11.properties.manifest.properties.agents.items, data: data25 };
                            if (vErrors === null) {
                                vErrors = [err30];
                            }
                            else {
                                vErrors.push(err30);
                            }
                            errors++;
                        }
                    }
                }
            }
            if (data0.workflows !== undefined) {
                let data26 = data0.workflows;
                if ((typeof data26 !== "string") && (!(Array.isArray(data26)))) {
                    const err31 = { instancePath: instancePath + "/manifest/workflows", schemaPath: "#/properties/manifest/properties/workflows/type", keyword: "type", params: { type: schema11.properties.manifest.properties.workflows.type }, message: "must be string,array", schema: schema11.properties.manifest.properties.workflows.type, parentSchema: schema11.properties.manifest.properties.workflows, data: data26 };
                    if (vErrors === null) {
                        vErrors = [err31];
                    }
                    else {
                        vErrors.push(err31);
                    }
                    errors++;
                }
                if (Array.isArray(data26)) {
                    const len4 = data26.length;
                    for (let i4 = 0; i4 < len4; i4++) {
                        let data27 = data26[i4];
                        if (typeof data27 !== "string") {
                            const err32 = { instancePath: instancePath + "/manifest/workflows/" + i4, schemaPath: "#/properties/manifest/properties/workflows/items/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: schema11.properties.manifest.properties.workflows.items.type, parentSchema: schema11.properties.manifest.properties.workflows.items, data: data27 };
                            if (vErrors === null) {
                                vErrors = [err32];
                            }
                            else {
                                vErrors.push(err32);
                            }
                            errors++;
                        }
                    }
                }
            }
            if (data0.outputStyles !== undefined) {
                let data28 = data0.outputStyles;
                if ((typeof data28 !== "string") && (!(Array.isArray(data28)))) {
                    const err33 = { instancePath: instancePath + "/manifest/outputStyles", schemaPath: "#/properties/manifest/properties/outputStyles/type", keyword: "type", params: { type: schema11.properties.manifest.properties.outputStyles.type }, message: "must be string,array", schema: schema11.properties.manifest.properties.outputStyles.type, parentSchema: schema11.properties.manifest.properties.outputStyles, data: data28 };
                    if (vErrors === null) {
                        vErrors = [err33];
                    }
                    else {
                        vErrors.push(err33);
                    }
                    errors++;
                }
                if (Array.isArray(data28)) {
                    const len5 = data28.length;
                    for (let i5 = 0; i5 < len5; i5++) {
                        let data29 = data28[i5];
                        if (typeof data29 !== "string") {
                            const err34 = { instancePath: instancePath + "/manifest/outputStyles/" + i5, schemaPath: "#/properties/manifest/properties/outputStyles/items/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: schema11.properties.manifest.properties.outputStyles.items.type, parentSchema: schema11.properties.manifest.properties.outputStyles.items, data: data29 };
                            if (vErrors === null) {
                                vErrors = [err34];
                            }
                            else {
                                vErrors.push(err34);
                            }
                            errors++;
                        }
                    }
                }
            }
            if (data0.themes !== undefined) {
                let data30 = data0.themes;
                if ((typeof data30 !== "string") && (!(Array.isArray(data30)))) {
                    const err35 = { instancePath: instancePath + "/manifest/themes", schemaPath: "#/properties/manifest/properties/themes/type", keyword: "type", params: { type: schema11.properties.manifest.properties.themes.type }, message: "must be string,array", schema: schema11.properties.manifest.properties.themes.type, parentSchema: schema11.properties.manifest.properties.themes, data: data30 };
                    if (vErrors === null) {
                        vErrors = [err35];
                    }
                    else {
                        vErrors.push(err35);
                    }
                    errors++;
                }
                if (Array.isArray(data30)) {
                    const len6 = data30.length;
                    for (let i6 = 0; i6 < len6; i6++) {
                        let data31 = data30[i6];
                        if (typeof data31 !== "string") {
                            const err36 = { instancePath: instancePath + "/manifest/themes/" + i6, schemaPath: "#/properties/manifest/properties/themes/items/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: schema11.properties.manifest.properties.themes.items.type, parentSchema: schema11.properties.manifest.properties.themes.items, data: data31 };
                            if (vErrors === null) {
                                vErrors = [err36];
                            }
                            else {
                                vErrors.push(err36);
                            }
                            errors++;
                        }
                    }
                }
            }
            if (data0.hooks !== undefined) {
                let data32 = data0.hooks;
                if ((!data32 || typeof data32 != "object") && (typeof data32 !== "string")) {
                    const err37 = { instancePath: instancePath + "/manifest/hooks", schemaPath: "#/properties/manifest/properties/hooks/type", keyword: "type", params: { type: schema11.properties.manifest.properties.hooks.type }, message: "must be string,array,object", schema: schema11.properties.manifest.properties.hooks.type, parentSchema: schema11.properties.manifest.properties.hooks, data: data32 };
                    if (vErrors === null) {
                        vErrors = [err37];
                    }
                    else {
                        vErrors.push(err37);
                    }
                    errors++;
                }
                if (Array.isArray(data32)) {
                    const len7 = data32.length;
                    for (let i7 = 0; i7 < len7; i7++) {
                        let data33 = data32[i7];
                        if ((typeof data33 !== "string") && (!(data33 && typeof data33 == "object" && !Array.isArray(data33)))) {
                            const err38 = { instancePath: instancePath + "/manifest/hooks/" + i7, schemaPath: "#/properties/manifest/properties/hooks/items/type", keyword: "type", params: { type: schema11.properties.manifest.properties.hooks.items.type }, message: "must be string,object", schema: schema11.properties.manifest.properties.hooks.items.type, parentSchema: schema11.properties.manifest.properties.hooks.items, data: data33 };
                            if (vErrors === null) {
                                vErrors = [err38];
                            }
                            else {
                                vErrors.push(err38);
                            }
                            errors++;
                        }
                    }
                }
            }
            if (data0.mcpServers !== undefined) {
                let data34 = data0.mcpServers;
                if ((!data34 || typeof data34 != "object") && (typeof data34 !== "string")) {
                    const err39 = { instancePath: instancePath + "/manifest/mcpServers", schemaPath: "#/properties/manifest/properties/mcpServers/type", keyword: "type", params: { type: schema11.properties.manifest.properties.mcpServers.type }, message: "must be string,array,object", schema: schema11.properties.manifest.properties.mcpServers.type, parentSchema: schema11.properties.manifest.properties.mcpServers, data: data34 };
                    if (vErrors === null) {
                        vErrors = [err39];
                    }
                    else {
                        vErrors.push(err39);
                    }
                    errors++;
                }
                if (Array.isArray(data34)) {
                    const len8 = data34.length;
                    for (let i8 = 0; i8 < len8; i8++) {
                        let data35 = data34[i8];
                        if ((typeof data35 !== "string") && (!(data35 && typeof data35 == "object" && !Array.isArray(data35)))) {
                            const err40 = { instancePath: instancePath + "/manifest/mcpServers/" + i8, schemaPath: "#/properties/manifest/properties/mcpServers/items/type", keyword: "type", params: { type: schema11.properties.manifest.properties.mcpServers.items.type }, message: "must be string,object", schema: schema11.properties.manifest.properties.mcpServers.items.type, parentSchema: schema11.properties.manifest.properties.mcpServers.items, data: data35 };
                            if (vErrors === null) {
                                vErrors = [err40];
                            }
                            else {
                                vErrors.push(err40);
                            }
                            errors++;
                        }
                    }
                }
            }
            if (data0.lspServers !== undefined) {
                let data36 = data0.lspServers;
                if ((!data36 || typeof data36 != "object") && (typeof data36 !== "string")) {
                    const err41 = { instancePath: instancePath + "/manifest/lspServers", schemaPath: "#/properties/manifest/properties/lspServers/type", keyword: "type", params: { type: schema11.properties.manifest.properties.lspServers.type }, message: "must be string,array,object", schema: schema11.properties.manifest.properties.lspServers.type, parentSchema: schema11.properties.manifest.properties.lspServers, data: data36 };
                    if (vErrors === null) {
                        vErrors = [err41];
                    }
                    else {
                        vErrors.push(err41);
                    }
                    errors++;
                }
                if (Array.isArray(data36)) {
                    const len9 = data36.length;
                    for (let i9 = 0; i9 < len9; i9++) {
                        let data37 = data36[i9];
                        if ((typeof data37 !== "string") && (!(data37 && typeof data37 == "object" && !Array.isArray(data37)))) {
                            const err42 = { instancePath: instancePath + "/manifest/lspServers/" + i9, schemaPath: "#/properties/manifest/properties/lspServers/items/type", keyword: "type", params: { type: schema11.properties.manifest.properties.lspServers.items.type }, message: "must be string,object", schema: schema11.properties.manifest.properties.lspServers.items.type, parentSchema: schema11.properties.manifest.properties.lspServers.items, data: data37 };
                            if (vErrors === null) {
                                vErrors = [err42];
                            }
                            else {
                                vErrors.push(err42);
                            }
                            errors++;
                        }
                    }
                }
            }
            if (data0.userConfig !== undefined) {
                let data38 = data0.userConfig;
                if (data38 && typeof data38 == "object" && !Array.isArray(data38)) {
                    for (const key2 in data38) {
                        const _errs81 = errors;
                        if (typeof key2 === "string") {
                            if (!pattern1.test(key2)) {
                                const err43 = { instancePath: instancePath + "/manifest/userConfig", schemaPath: "#/properties/manifest/properties/userConfig/propertyNames/pattern", keyword: "pattern", params: { pattern: "^[A-Za-z_]\\w*$" }, message: "must match pattern \"" + "^[A-Za-z_]\\w*$" + "\"", schema: "^[A-Za-z_]\\w*$", parentSchema: schema11.properties.manifest.properties.userConfig.propertyNames, data: key2, propertyName: key2 };
                                if (vErrors === null) {
                                    vErrors = [err43];
                                }
                                else {
                                    vErrors.push(err43);
                                }
                                errors++;
                            }
                        }
                        else {
                            const err44 = { instancePath: instancePath + "/manifest/userConfig", schemaPath: "#/properties/manifest/properties/userConfig/propertyNames/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: schema11.properties.manifest.properties.userConfig.propertyNames.type, parentSchema: schema11.properties.manifest.properties.userConfig.propertyNames, data: key2, propertyName: key2 };
                            if (vErrors === null) {
                                vErrors = [err44];
                            }
                            else {
                                vErrors.push(err44);
                            }
                            errors++;
                        }
                        var valid25 = _errs81 === errors;
                        if (!valid25) {
                            const err45 = { instancePath: instancePath + "/manifest/userConfig", schemaPath: "#/properties/manifest/properties/userConfig/propertyNames", keyword: "propertyNames", params: { propertyName: key2 }, message: "property name must be valid", schema: schema11.properties.manifest.properties.userConfig.propertyNames, parentSchema: schema11.properties.manifest.properties.userConfig, data: data38 };
                            if (vErrors === null) {
                                vErrors = [err45];
                            }
                            else {
                                vErrors.push(err45);
                            }
                            errors++;
                        }
                    }
                }
                else {
                    const err46 = { instancePath: instancePath + "/manifest/userConfig", schemaPath: "#/properties/manifest/properties/userConfig/type", keyword: "type", params: { type: "object" }, message: "must be object", schema: schema11.properties.manifest.properties.userConfig.type, parentSchema: schema11.properties.manifest.properties.userConfig, data: data38 };
                    if (vErrors === null) {
                        vErrors = [err46];
                    }
                    else {
                        vErrors.push(err46);
                    }
                    errors++;
                }
            }
            if (data0.channels !== undefined) {
                let data39 = data0.channels;
                if (Array.isArray(data39)) {
                    const len10 = data39.length;
                    for (let i10 = 0; i10 < len10; i10++) {
                        let data40 = data39[i10];
                        if (data40 && typeof data40 == "object" && !Array.isArray(data40)) {
                            if (data40.server === undefined) {
                                const err47 = { instancePath: instancePath + "/manifest/channels/" + i10, schemaPath: "#/properties/manifest/properties/channels/items/required", keyword: "required", params: { missingProperty: "server" }, message: "must have required property '" + "server" + "'", schema: schema11.properties.manifest.properties.channels.items.required, parentSchema: schema11.properties.manifest.properties.channels.items, data: data40 };
                                if (vErrors === null) {
                                    vErrors = [err47];
                                }
                                else {
                                    vErrors.push(err47);
                                }
                                errors++;
                            }
                            if (data40.server !== undefined) {
                                let data41 = data40.server;
                                if (typeof data41 === "string") {
                                    if (func3(data41) < 1) {
                                        const err48 = { instancePath: instancePath + "/manifest/channels/" + i10 + "/server", schemaPath: "#/properties/manifest/properties/channels/items/properties/server/minLength", keyword: "minLength", params: { limit: 1 }, message: "must NOT have fewer than 1 characters", schema: 1, parentSchema: schema11.properties.manifest.properties.channels.items.properties.server, data: data41 };
                                        if (vErrors === null) {
                                            vErrors = [err48];
                                        }
                                        else {
                                            vErrors.push(err48);
                                        }
                                        errors++;
                                    }
                                }
                                else {
                                    const err49 = { instancePath: instancePath + "/manifest/channels/" + i10 + "/server", schemaPath: "#/properties/manifest/properties/channels/items/properties/server/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: schema11.properties.manifest.properties.channels.items.properties.server.type, parentSchema: schema11.properties.manifest.properties.channels.items.properties.server, data: data41 };
                                    if (vErrors === null) {
                                        vErrors = [err49];
                                    }
                                    else {
                                        vErrors.push(err49);
                                    }
                                    errors++;
                                }
                            }
                            if (data40.userConfig !== undefined) {
                                let data42 = data40.userConfig;
                                if (data42 && typeof data42 == "object" && !Array.isArray(data42)) {
                                    for (const key3 in data42) {
                                        const _errs91 = errors;
                                        if (typeof key3 === "string") {
                                            if (!pattern1.test(key3)) {
                                                const err50 = { instancePath: instancePath + "/manifest/channels/" + i10 + "/userConfig", schemaPath: "#/properties/manifest/properties/channels/items/properties/userConfig/propertyNames/pattern", keyword: "pattern", params: { pattern: "^[A-Za-z_]\\w*$" }, message: "must match pattern \"" + "^[A-Za-z_]\\w*$" + "\"", schema: "^[A-Za-z_]\\w*$", parentSchema: schema11.properties.manifest.properties.channels.items.properties.userConfig.propertyNames, data: key3, propertyName: key3 };
                                                if (vErrors === null) {
                                                    vErrors = [err50];
                                                }
                                                else {
                                                    vErrors.push(err50);
                                                }
                                                errors++;
                                            }
                                        }
                                        else {
                                            const err51 = { instancePath: instancePath + "/manifest/channels/" + i10 + "/userConfig", schemaPath: "#/properties/manifest/properties/channels/items/properties/userConfig/propertyNames/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: schema11.properties.manifest.properties.channels.items.properties.userConfig.propertyNames.type, parentSchema: schema11.properties.manifest.properties.channels.items.properties.userConfig.propertyNames, data: key3, propertyName: key3 };
                                            if (vErrors === null) {
                                                vErrors = [err51];
                                            }
                                            else {
                                                vErrors.push(err51);
                                            }
                                            errors++;
                                        }
                                        var valid29 = _errs91 === errors;
                                        if (!valid29) {
                                            const err52 = { instancePath: instancePath + "/manifest/channels/" + i10 + "/userConfig", schemaPath: "#/properties/manifest/properties/channels/items/properties/userConfig/propertyNames", keyword: "propertyNames", params: { propertyName: key3 }, message: "property name must be valid", schema: schema11.properties.manifest.properties.channels.items.properties.userConfig.propertyNames, parentSchema: schema11.properties.manifest.properties.channels.items.properties.userConfig, data: data42 };
                                            if (vErrors === null) {
                                                vErrors = [err52];
                                            }
                                            else {
                                                vErrors.push(err52);
                                            }
                                            errors++;
                                        }
                                    }
                                }
                                else {
                                    const err53 = { instancePath: instancePath + "/manifest/channels/" + i10 + "/userConfig", schemaPath: "#/properties/manifest/properties/channels/items/properties/userConfig/type", keyword: "type", params: { type: "object" }, message: "must be object", schema: schema11.properties.manifest.properties.channels.items.properties.userConfig.type, parentSchema: schema11.properties.manifest.properties.channels.items.properties.userConfig, data: data42 };
                                    if (vErrors === null) {
                                        vErrors = [err53];
                                    }
                                    else {
                                        vErrors.push(err53);
                                    }
                                    errors++;
                                }
                            }
                        }
                        else {
                            const err54 = { instancePath: instancePath + "/manifest/channels/" + i10, schemaPath: "#/properties/manifest/properties/channels/items/type", keyword: "type", params: { type: "object" }, message: "must be object", schema: schema11.properties.manifest.properties.channels.items.type, parentSchema: schema11.properties.manifest.properties.channels.items, data: data40 };
                            if (vErrors === null) {
                                vErrors = [err54];
                            }
                            else {
                                vErrors.push(err54);
                            }
                            errors++;
                        }
                    }
                }
                else {
                    const err55 = { instancePath: instancePath + "/manifest/channels", schemaPath: "#/properties/manifest/properties/channels/type", keyword: "type", params: { type: "array" }, message: "must be array", schema: schema11.properties.manifest.properties.channels.type, parentSchema: schema11.properties.manifest.properties.channels, data: data39 };
                    if (vErrors === null) {
                        vErrors = [err55];
                    }
                    else {
                        vErrors.push(err55);
                    }
                    errors++;
                }
            }
            if (data0.dependencies !== undefined) {
                let data43 = data0.dependencies;
                if (Array.isArray(data43)) {
                    const len11 = data43.length;
                    for (let i11 = 0; i11 < len11; i11++) {
                        let data44 = data43[i11];
                        if ((typeof data44 !== "string") && (!(data44 && typeof data44 == "object" && !Array.isArray(data44)))) {
                            const err56 = { instancePath: instancePath + "/manifest/dependencies/" + i11, schemaPath: "#/properties/manifest/properties/dependencies/items/type", keyword: "type", params: { type: schema11.properties.manifest.properties.dependencies.items.type }, message: "must be string,object", schema: schema11.properties.manifest.properties.dependencies.items.type, parentSchema: schema11.properties.manifest.properties.dependencies.items, data: data44 };
                            if (vErrors === null) {
                                vErrors = [err56];
                            }
                            else {
                                vErrors.push(err56);
                            }
                            errors++;
                        }
                        if (data44 && typeof data44 == "object" && !Array.isArray(data44)) {
                            if (data44.name === undefined) {
                                const err57 = { instancePath: instancePath + "/manifest/dependencies/" + i11, schemaPath: "#/properties/manifest/properties/dependencies/items/required", keyword: "required", params: { missingProperty: "name" }, message: "must have required property '" + "name" + "'", schema: schema11.properties.manifest.properties.dependencies.items.required, parentSchema: schema11.properties.manifest.properties.dependencies.items, data: data44 };
                                if (vErrors === null) {
                                    vErrors = [err57];
                                }
                                else {
                                    vErrors.push(err57);
                                }
                                errors++;
                            }
                            if (data44.name !== undefined) {
                                let data45 = data44.name;
                                if (typeof data45 !== "string") {
                                    const err58 = { instancePath: instancePath + "/manifest/dependencies/" + i11 + "/name", schemaPath: "#/properties/manifest/properties/dependencies/items/properties/name/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: schema11.properties.manifest.properties.dependencies.items.properties.name.type, parentSchema: schema11.properties.manifest.properties.dependencies.items.properties.name, data: data45 };
                                    if (vErrors === null) {
                                        vErrors = [err58];
                                    }
                                    else {
                                        vErrors.push(err58);
                                    }
                                    errors++;
                                }
                            }
                        }
                    }
                }
                else {
                    const err59 = { instancePath: instancePath + "/manifest/dependencies", schemaPath: "#/properties/manifest/properties/dependencies/type", keyword: "type", params: { type: "array" }, message: "must be array", schema: schema11.properties.manifest.properties.dependencies.type, parentSchema: schema11.properties.manifest.properties.dependencies, data: data43 };
                    if (vErrors === null) {
                        vErrors = [err59];
                    }
                    else {
                        vErrors.push(err59);
                    }
                    errors++;
                }
            }
        }
        else {
            const err60 = { instancePath: instancePath + "/manifest", schemaPath: "#/properties/manifest/type", keyword: "type", params: { type: "object" }, message: "must be object", schema: schema11.properties.manifest.type, parentSchema: schema11.properties.manifest, data: data0 };
            if (vErrors === null) {
                vErrors = [err60];
            }
            else {
                vErrors.push(err60);
            }
            errors++;
        }
    }
    if (data.option !== undefined) {
        let data46 = data.option;
        if (data46 && typeof data46 == "object" && !Array.isArray(data46)) {
            if (data46.type === undefined) {
                const err61 = { instancePath: instancePath + "/option", schemaPath: "#/properties/option/required", keyword: "required", params: { missingProperty: "type" }, message: "must have required property '" + "type" + "'", schema: schema11.properties.option.required, parentSchema: schema11.properties.option, data: data46 };
                if (vErrors === null) {
                    vErrors = [err61];
                }
                else {
                    vErrors.push(err61);
                }
                errors++;
            }
            if (data46.title === undefined) {
                const err62 = { instancePath: instancePath + "/option", schemaPath: "#/properties/option/required", keyword: "required", params: { missingProperty: "title" }, message: "must have required property '" + "title" + "'", schema: schema11.properties.option.required, parentSchema: schema11.properties.option, data: data46 };
                if (vErrors === null) {
                    vErrors = [err62];
                }
                else {
                    vErrors.push(err62);
                }
                errors++;
            }
            if (data46.description === undefined) {
                const err63 = { instancePath: instancePath + "/option", schemaPath: "#/properties/option/required", keyword: "required", params: { missingProperty: "description" }, message: "must have required property '" + "description" + "'", schema: schema11.properties.option.required, parentSchema: schema11.properties.option, data: data46 };
                if (vErrors === null) {
                    vErrors = [err63];
                }
                else {
                    vErrors.push(err63);
                }
                errors++;
            }
            for (const key4 in data46) {
                if (!(func2.call(schema11.properties.option.properties, key4))) {
                    const err64 = { instancePath: instancePath + "/option", schemaPath: "#/properties/option/additionalProperties", keyword: "additionalProperties", params: { additionalProperty: key4 }, message: "must NOT have additional properties", schema: false, parentSchema: schema11.properties.option, data: data46 };
                    if (vErrors === null) {
                        vErrors = [err64];
                    }
                    else {
                        vErrors.push(err64);
                    }
                    errors++;
                }
            }
            if (data46.type !== undefined) {
                let data47 = data46.type;
                if (!(((((data47 === "string") || (data47 === "number")) || (data47 === "boolean")) || (data47 === "directory")) || (data47 === "file"))) {
                    const err65 = { instancePath: instancePath + "/option/type", schemaPath: "#/properties/option/properties/type/enum", keyword: "enum", params: { allowedValues: schema11.properties.option.properties.type.enum }, message: "must be equal to one of the allowed values", schema: schema11.properties.option.properties.type.enum, parentSchema: schema11.properties.option.properties.type, data: data47 };
                    if (vErrors === null) {
                        vErrors = [err65];
                    }
                    else {
                        vErrors.push(err65);
                    }
                    errors++;
                }
            }
            if (data46.title !== undefined) {
                let data48 = data46.title;
                if (typeof data48 !== "string") {
                    const err66 = { instancePath: instancePath + "/option/title", schemaPath: "#/properties/option/properties/title/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: schema11.properties.option.properties.title.type, parentSchema: schema11.properties.option.properties.title, data: data48 };
                    if (vErrors === null) {
                        vErrors = [err66];
                    }
                    else {
                        vErrors.push(err66);
                    }
                    errors++;
                }
            }
            if (data46.description !== undefined) {
                let data49 = data46.description;
                if (typeof data49 !== "string") {
                    const err67 = { instancePath: instancePath + "/option/description", schemaPath: "#/properties/option/properties/description/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: schema11.properties.option.properties.description.type, parentSchema: schema11.properties.option.properties.description, data: data49 };
                    if (vErrors === null) {
                        vErrors = [err67];
                    }
                    else {
                        vErrors.push(err67);
                    }
                    errors++;
                }
            }
            if (data46.sensitive !== undefined) {
                let data50 = data46.sensitive;
                if (typeof data50 !== "boolean") {
                    const err68 = { instancePath: instancePath + "/option/sensitive", schemaPath: "#/properties/option/properties/sensitive/type", keyword: "type", params: { type: "boolean" }, message: "must be boolean", schema: schema11.properties.option.properties.sensitive.type, parentSchema: schema11.properties.option.properties.sensitive, data: data50 };
                    if (vErrors === null) {
                        vErrors = [err68];
                    }
                    else {
                        vErrors.push(err68);
                    }
                    errors++;
                }
            }
            if (data46.required !== undefined) {
                let data51 = data46.required;
                if (typeof data51 !== "boolean") {
                    const err69 = { instancePath: instancePath + "/option/required", schemaPath: "#/properties/option/properties/required/type", keyword: "type", params: { type: "boolean" }, message: "must be boolean", schema: schema11.properties.option.properties.required.type, parentSchema: schema11.properties.option.properties.required, data: data51 };
                    if (vErrors === null) {
                        vErrors = [err69];
                    }
                    else {
                        vErrors.push(err69);
                    }
                    errors++;
                }
            }
            if (data46.multiple !== undefined) {
                let data52 = data46.multiple;
                if (typeof data52 !== "boolean") {
                    const err70 = { instancePath: instancePath + "/option/multiple", schemaPath: "#/properties/option/properties/multiple/type", keyword: "type", params: { type: "boolean" }, message: "must be boolean", schema: schema11.properties.option.properties.multiple.type, parentSchema: schema11.properties.option.properties.multiple, data: data52 };
                    if (vErrors === null) {
                        vErrors = [err70];
                    }
                    else {
                        vErrors.push(err70);
                    }
                    errors++;
                }
            }
            if (data46.min !== undefined) {
                let data53 = data46.min;
                if (!((typeof data53 == "number") && (isFinite(data53)))) {
                    const err71 = { instancePath: instancePath + "/option/min", schemaPath: "#/properties/option/properties/min/type", keyword: "type", params: { type: "number" }, message: "must be number", schema: schema11.properties.option.properties.min.type, parentSchema: schema11.properties.option.properties.min, data: data53 };
                    if (vErrors === null) {
                        vErrors = [err71];
                    }
                    else {
                        vErrors.push(err71);
                    }
                    errors++;
                }
            }
            if (data46.max !== undefined) {
                let data54 = data46.max;
                if (!((typeof data54 == "number") && (isFinite(data54)))) {
                    const err72 = { instancePath: instancePath + "/option/max", schemaPath: "#/properties/option/properties/max/type", keyword: "type", params: { type: "number" }, message: "must be number", schema: schema11.properties.option.properties.max.type, parentSchema: schema11.properties.option.properties.max, data: data54 };
                    if (vErrors === null) {
                        vErrors = [err72];
                    }
                    else {
                        vErrors.push(err72);
                    }
                    errors++;
                }
            }
            if (data46.options !== undefined) {
                let data55 = data46.options;
                if (Array.isArray(data55)) {
                    const len12 = data55.length;
                    for (let i12 = 0; i12 < len12; i12++) {
                        let data56 = data55[i12];
                        if (typeof data56 !== "string") {
                            const err73 = { instancePath: instancePath + "/option/options/" + i12, schemaPath: "#/properties/option/properties/options/items/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: schema11.properties.option.properties.options.items.type, parentSchema: schema11.properties.option.properties.options.items, data: data56 };
                            if (vErrors === null) {
                                vErrors = [err73];
                            }
                            else {
                                vErrors.push(err73);
                            }
                            errors++;
                        }
                    }
                }
                else {
                    const err74 = { instancePath: instancePath + "/option/options", schemaPath: "#/properties/option/properties/options/type", keyword: "type", params: { type: "array" }, message: "must be array", schema: schema11.properties.option.properties.options.type, parentSchema: schema11.properties.option.properties.options, data: data55 };
                    if (vErrors === null) {
                        vErrors = [err74];
                    }
                    else {
                        vErrors.push(err74);
                    }
                    errors++;
                }
            }
            if (data46.default !== undefined) {
                let data57 = data46.default;
                if ((((typeof data57 !== "string") && (!((typeof data57 == "number") && (isFinite(data57))))) && (typeof data57 !== "boolean")) && (!(Array.isArray(data57)))) {
                    const err75 = { instancePath: instancePath + "/option/default", schemaPath: "#/properties/option/properties/default/type", keyword: "type", params: { type: schema11.properties.option.properties.default.type }, message: "must be string,number,boolean,array", schema: schema11.properties.option.properties.default.type, parentSchema: schema11.properties.option.properties.default, data: data57 };
                    if (vErrors === null) {
                        vErrors = [err75];
                    }
                    else {
                        vErrors.push(err75);
                    }
                    errors++;
                }
            }
        }
        else {
            const err76 = { instancePath: instancePath + "/option", schemaPath: "#/properties/option/type", keyword: "type", params: { type: "object" }, message: "must be object", schema: schema11.properties.option.type, parentSchema: schema11.properties.option, data: data46 };
            if (vErrors === null) {
                vErrors = [err76];
            }
            else {
                vErrors.push(err76);
            }
            errors++;
        }
    }
    if (data.marketplace !== undefined) {
        let data58 = data.marketplace;
        if (data58 && typeof data58 == "object" && !Array.isArray(data58)) {
            if (data58.name === undefined) {
                const err77 = { instancePath: instancePath + "/marketplace", schemaPath: "#/properties/marketplace/required", keyword: "required", params: { missingProperty: "name" }, message: "must have required property '" + "name" + "'", schema: schema11.properties.marketplace.required, parentSchema: schema11.properties.marketplace, data: data58 };
                if (vErrors === null) {
                    vErrors = [err77];
                }
                else {
                    vErrors.push(err77);
                }
                errors++;
            }
            if (data58.owner === undefined) {
                const err78 = { instancePath: instancePath + "/marketplace", schemaPath: "#/properties/marketplace/required", keyword: "required", params: { missingProperty: "owner" }, message: "must have required property '" + "owner" + "'", schema: schema11.properties.marketplace.required, parentSchema: schema11.properties.marketplace, data: data58 };
                if (vErrors === null) {
                    vErrors = [err78];
                }
                else {
                    vErrors.push(err78);
                }
                errors++;
            }
            if (data58.plugins === undefined) {
                const err79 = { instancePath: instancePath + "/marketplace", schemaPath: "#/properties/marketplace/required", keyword: "required", params: { missingProperty: "plugins" }, message: "must have required property '" + "plugins" + "'", schema: schema11.properties.marketplace.required, parentSchema: schema11.properties.marketplace, data: data58 };
                if (vErrors === null) {
                    vErrors = [err79];
                }
                else {
                    vErrors.push(err79);
                }
                errors++;
            }
            for (const key5 in data58) {
                if (!(func2.call(schema11.properties.marketplace.properties, key5))) {
                    const err80 = { instancePath: instancePath + "/marketplace", schemaPath: "#/properties/marketplace/additionalProperties", keyword: "additionalProperties", params: { additionalProperty: key5 }, message: "must NOT have additional properties", schema: false, parentSchema: schema11.properties.marketplace, data: data58 };
                    if (vErrors === null) {
                        vErrors = [err80];
                    }
                    else {
                        vErrors.push(err80);
                    }
                    errors++;
                }
            }
            if (data58.name !== undefined) {
                let data59 = data58.name;
                if (typeof data59 === "string") {
                    if (func3(data59) < 1) {
                        const err81 = { instancePath: instancePath + "/marketplace/name", schemaPath: "#/properties/marketplace/properties/name/minLength", keyword: "minLength", params: { limit: 1 }, message: "must NOT have fewer than 1 characters", schema: 1, parentSchema: schema11.properties.marketplace.properties.name, data: data59 };
                        if (vErrors === null) {
                            vErrors = [err81];
                        }
                        else {
                            vErrors.push(err81);
                        }
                        errors++;
                    }
                }
                else {
                    const err82 = { instancePath: instancePath + "/marketplace/name", schemaPath: "#/properties/marketplace/properties/name/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: schema11.properties.marketplace.properties.name.type, parentSchema: schema11.properties.marketplace.properties.name, data: data59 };
                    if (vErrors === null) {
                        vErrors = [err82];
                    }
                    else {
                        vErrors.push(err82);
                    }
                    errors++;
                }
            }
            if (data58.owner !== undefined) {
                let data60 = data58.owner;
                if (data60 && typeof data60 == "object" && !Array.isArray(data60)) {
                    if (data60.name === undefined) {
                        const err83 = { instancePath: instancePath + "/marketplace/owner", schemaPath: "#/properties/marketplace/properties/owner/required", keyword: "required", params: { missingProperty: "name" }, message: "must have required property '" + "name" + "'", schema: schema11.properties.marketplace.properties.owner.required, parentSchema: schema11.properties.marketplace.properties.owner, data: data60 };
                        if (vErrors === null) {
                            vErrors = [err83];
                        }
                        else {
                            vErrors.push(err83);
                        }
                        errors++;
                    }
                    if (data60.name !== undefined) {
                        let data61 = data60.name;
                        if (typeof data61 === "string") {
                            if (func3(data61) < 1) {
                                const err84 = { instancePath: instancePath + "/marketplace/owner/name", schemaPath: "#/properties/marketplace/properties/owner/properties/name/minLength", keyword: "minLength", params: { limit: 1 }, message: "must NOT have fewer than 1 characters", schema: 1, parentSchema: schema11.properties.marketplace.properties.owner.properties.name, data: data61 };
                                if (vErrors === null) {
                                    vErrors = [err84];
                                }
                                else {
                                    vErrors.push(err84);
                                }
                                errors++;
                            }
                        }
                        else {
                            const err85 = { instancePath: instancePath + "/marketplace/owner/name", schemaPath: "#/properties/marketplace/properties/owner/properties/name/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: schema11.properties.marketplace.properties.owner.properties.name.type, parentSchema: schema11.properties.marketplace.properties.owner.properties.name, data: data61 };
                            if (vErrors === null) {
                                vErrors = [err85];
                            }
                            else {
                                vErrors.push(err85);
                            }
                            errors++;
                        }
                    }
                    if (data60.email !== undefined) {
                        let data62 = data60.email;
                        if (typeof data62 !== "string") {
                            const err86 = { instancePath: instancePath + "/marketplace/owner/email", schemaPath: "#/properties/marketplace/properties/owner/properties/email/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: schema11.properties.marketplace.properties.owner.properties.email.type, parentSchema: schema11.properties.marketplace.properties.owner.properties.email, data: data62 };
                            if (vErrors === null) {
                                vErrors = [err86];
                            }
                            else {
                                vErrors.push(err86);
                            }
                            errors++;
                        }
                    }
                    if (data60.url !== undefined) {
                        let data63 = data60.url;
                        if (typeof data63 !== "string") {
                            const err87 = { instancePath: instancePath + "/marketplace/owner/url", schemaPath: "#/properties/marketplace/properties/owner/properties/url/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: schema11.properties.marketplace.properties.owner.properties.url.type, parentSchema: schema11.properties.marketplace.properties.owner.properties.url, data: data63 };
                            if (vErrors === null) {
                                vErrors = [err87];
                            }
                            else {
                                vErrors.push(err87);
                            }
                            errors++;
                        }
                    }
                }
                else {
                    const err88 = { instancePath: instancePath + "/marketplace/owner", schemaPath: "#/properties/marketplace/properties/owner/type", keyword: "type", params: { type: "object" }, message: "must be object", schema: schema11.properties.marketplace.properties.owner.type, parentSchema: schema11.properties.marketplace.properties.owner, data: data60 };
                    if (vErrors === null) {
                        vErrors = [err88];
                    }
                    else {
                        vErrors.push(err88);
                    }
                    errors++;
                }
            }
            if (data58.plugins !== undefined) {
                let data64 = data58.plugins;
                if (!(Array.isArray(data64))) {
                    const err89 = { instancePath: instancePath + "/marketplace/plugins", schemaPath: "#/properties/marketplace/properties/plugins/type", keyword: "type", params: { type: "array" }, message: "must be array", schema: schema11.properties.marketplace.properties.plugins.type, parentSchema: schema11.properties.marketplace.properties.plugins, data: data64 };
                    if (vErrors === null) {
                        vErrors = [err89];
                    }
                    else {
                        vErrors.push(err89);
                    }
                    errors++;
                }
            }
            if (data58.description !== undefined) {
                let data65 = data58.description;
                if (typeof data65 !== "string") {
                    const err90 = { instancePath: instancePath + "/marketplace/description", schemaPath: "#/properties/marketplace/properties/description/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: schema11.properties.marketplace.properties.description.type, parentSchema: schema11.properties.marketplace.properties.description, data: data65 };
                    if (vErrors === null) {
                        vErrors = [err90];
                    }
                    else {
                        vErrors.push(err90);
                    }
                    errors++;
                }
            }
            if (data58.version !== undefined) {
                let data66 = data58.version;
                if (typeof data66 !== "string") {
                    const err91 = { instancePath: instancePath + "/marketplace/version", schemaPath: "#/properties/marketplace/properties/version/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: schema11.properties.marketplace.properties.version.type, parentSchema: schema11.properties.marketplace.properties.version, data: data66 };
                    if (vErrors === null) {
                        vErrors = [err91];
                    }
                    else {
                        vErrors.push(err91);
                    }
                    errors++;
                }
            }
            if (data58.metadata !== undefined) {
                let data67 = data58.metadata;
                if (data67 && typeof data67 == "object" && !Array.isArray(data67)) {
                    if (data67.pluginRoot !== undefined) {
                        let data68 = data67.pluginRoot;
                        if (typeof data68 !== "string") {
                            const err92 = { instancePath: instancePath + "/marketplace/metadata/pluginRoot", schemaPath: "#/properties/marketplace/properties/metadata/properties/pluginRoot/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: schema11.properties.marketplace.properties.metadata.properties.pluginRoot.type, parentSchema: schema11.properties.marketplace.properties.metadata.properties.pluginRoot, data: data68 };
                            if (vErrors === null) {
                                vErrors = [err92];
                            }
                            else {
                                vErrors.push(err92);
                            }
                            errors++;
                        }
                    }
                    if (data67.description !== undefined) {
                        let data69 = data67.description;
                        if (typeof data69 !== "string") {
                            const err93 = { instancePath: instancePath + "/marketplace/metadata/description", schemaPath: "#/properties/marketplace/properties/metadata/properties/description/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: schema11.properties.marketplace.properties.metadata.properties.description.type, parentSchema: schema11.properties.marketplace.properties.metadata.properties.description, data: data69 };
                            if (vErrors === null) {
                                vErrors = [err93];
                            }
                            else {
                                vErrors.push(err93);
                            }
                            errors++;
                        }
                    }
                    if (data67.version !== undefined) {
                        let data70 = data67.version;
                        if (typeof data70 !== "string") {
                            const err94 = { instancePath: instancePath + "/marketplace/metadata/version", schemaPath: "#/properties/marketplace/properties/metadata/properties/version/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: schema11.properties.marketplace.properties.metadata.properties.version.type, parentSchema: schema11.properties.marketplace.properties.metadata.properties.version, data: data70 };
                            if (vErrors === null) {
                                vErrors = [err94];
                            }
                            else {
                                vErrors.push(err94);
                            }
                            errors++;
                        }
                    }
                }
                else {
                    const err95 = { instancePath: instancePath + "/marketplace/metadata", schemaPath: "#/properties/marketplace/properties/metadata/type", keyword: "type", params: { type: "object" }, message: "must be object", schema: schema11.properties.marketplace.properties.metadata.type, parentSchema: schema11.properties.marketplace.properties.metadata, data: data67 };
                    if (vErrors === null) {
                        vErrors = [err95];
                    }
                    else {
                        vErrors.push(err95);
                    }
                    errors++;
                }
            }
            if (data58.allowCrossMarketplaceDependenciesOn !== undefined) {
                let data71 = data58.allowCrossMarketplaceDependenciesOn;
                if (Array.isArray(data71)) {
                    const len13 = data71.length;
                    for (let i13 = 0; i13 < len13; i13++) {
                        let data72 = data71[i13];
                        if (typeof data72 !== "string") {
                            const err96 = { instancePath: instancePath + "/marketplace/allowCrossMarketplaceDependenciesOn/" + i13, schemaPath: "#/properties/marketplace/properties/allowCrossMarketplaceDependenciesOn/items/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: schema11.properties.marketplace.properties.allowCrossMarketplaceDependenciesOn.items.type, parentSchema: schema11.properties.marketplace.properties.allowCrossMarketplaceDependenciesOn.items, data: data72 };
                            if (vErrors === null) {
                                vErrors = [err96];
                            }
                            else {
                                vErrors.push(err96);
                            }
                            errors++;
                        }
                    }
                }
                else {
                    const err97 = { instancePath: instancePath + "/marketplace/allowCrossMarketplaceDependenciesOn", schemaPath: "#/properties/marketplace/properties/allowCrossMarketplaceDependenciesOn/type", keyword: "type", params: { type: "array" }, message: "must be array", schema: schema11.properties.marketplace.properties.allowCrossMarketplaceDependenciesOn.type, parentSchema: schema11.properties.marketplace.properties.allowCrossMarketplaceDependenciesOn, data: data71 };
                    if (vErrors === null) {
                        vErrors = [err97];
                    }
                    else {
                        vErrors.push(err97);
                    }
                    errors++;
                }
            }
        }
        else {
            const err98 = { instancePath: instancePath + "/marketplace", schemaPath: "#/properties/marketplace/type", keyword: "type", params: { type: "object" }, message: "must be object", schema: schema11.properties.marketplace.type, parentSchema: schema11.properties.marketplace, data: data58 };
            if (vErrors === null) {
                vErrors = [err98];
            }
            else {
                vErrors.push(err98);
            }
            errors++;
        }
    }
    if (data.entry !== undefined) {
        let data73 = data.entry;
        if (data73 && typeof data73 == "object" && !Array.isArray(data73)) {
            if (data73.source === undefined) {
                const err99 = { instancePath: instancePath + "/entry", schemaPath: "#/properties/entry/required", keyword: "required", params: { missingProperty: "source" }, message: "must have required property '" + "source" + "'", schema: schema11.properties.entry.required, parentSchema: schema11.properties.entry, data: data73 };
                if (vErrors === null) {
                    vErrors = [err99];
                }
                else {
                    vErrors.push(err99);
                }
                errors++;
            }
            if (data73.source !== undefined) {
                let data74 = data73.source;
                if ((typeof data74 !== "string") && (!(data74 && typeof data74 == "object" && !Array.isArray(data74)))) {
                    const err100 = { instancePath: instancePath + "/entry/source", schemaPath: "#/properties/entry/properties/source/type", keyword: "type", params: { type: schema11.properties.entry.properties.source.type }, message: "must be string,object", schema: schema11.properties.entry.properties.source.type, parentSchema: schema11.properties.entry.properties.source, data: data74 };
                    if (vErrors === null) {
                        vErrors = [err100];
                    }
                    else {
                        vErrors.push(err100);
                    }
                    errors++;
                }
                if (data74 && typeof data74 == "object" && !Array.isArray(data74)) {
                    if (data74.source === undefined) {
                        const err101 = { instancePath: instancePath + "/entry/source", schemaPath: "#/properties/entry/properties/source/required", keyword: "required", params: { missingProperty: "source" }, message: "must have required property '" + "source" + "'", schema: schema11.properties.entry.properties.source.required, parentSchema: schema11.properties.entry.properties.source, data: data74 };
                        if (vErrors === null) {
                            vErrors = [err101];
                        }
                        else {
                            vErrors.push(err101);
                        }
                        errors++;
                    }
                    if (data74.source !== undefined) {
                        let data75 = data74.source;
                        if (!((((((data75 === "github") || (data75 === "url")) || (data75 === "git-subdir")) || (data75 === "npm")) || (data75 === "archive")) || (data75 === "command"))) {
                            const err102 = { instancePath: instancePath + "/entry/source/source", schemaPath: "#/properties/entry/properties/source/properties/source/enum", keyword: "enum", params: { allowedValues: schema11.properties.entry.properties.source.properties.source.enum }, message: "must be equal to one of the allowed values", schema: schema11.properties.entry.properties.source.properties.source.enum, parentSchema: schema11.properties.entry.properties.source.properties.source, data: data75 };
                            if (vErrors === null) {
                                vErrors = [err102];
                            }
                            else {
                                vErrors.push(err102);
                            }
                            errors++;
                        }
                    }
                }
            }
            if (data73.category !== undefined) {
                let data76 = data73.category;
                if (typeof data76 !== "string") {
                    const err103 = { instancePath: instancePath + "/entry/category", schemaPath: "#/properties/entry/properties/category/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: schema11.properties.entry.properties.category.type, parentSchema: schema11.properties.entry.properties.category, data: data76 };
                    if (vErrors === null) {
                        vErrors = [err103];
                    }
                    else {
                        vErrors.push(err103);
                    }
                    errors++;
                }
            }
            if (data73.tags !== undefined) {
                let data77 = data73.tags;
                if (Array.isArray(data77)) {
                    const len14 = data77.length;
                    for (let i14 = 0; i14 < len14; i14++) {
                        let data78 = data77[i14];
                        if (typeof data78 !== "string") {
                            const err104 = { instancePath: instancePath + "/entry/tags/" + i14, schemaPath: "#/properties/entry/properties/tags/items/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: schema11.properties.entry.properties.tags.items.type, parentSchema: schema11.properties.entry.properties.tags.items, data: data78 };
                            if (vErrors === null) {
                                vErrors = [err104];
                            }
                            else {
                                vErrors.push(err104);
                            }
                            errors++;
                        }
                    }
                }
                else {
                    const err105 = { instancePath: instancePath + "/entry/tags", schemaPath: "#/properties/entry/properties/tags/type", keyword: "type", params: { type: "array" }, message: "must be array", schema: schema11.properties.entry.properties.tags.type, parentSchema: schema11.properties.entry.properties.tags, data: data77 };
                    if (vErrors === null) {
                        vErrors = [err105];
                    }
                    else {
                        vErrors.push(err105);
                    }
                    errors++;
                }
            }
            if (data73.strict !== undefined) {
                let data79 = data73.strict;
                if (typeof data79 !== "boolean") {
                    const err106 = { instancePath: instancePath + "/entry/strict", schemaPath: "#/properties/entry/properties/strict/type", keyword: "type", params: { type: "boolean" }, message: "must be boolean", schema: schema11.properties.entry.properties.strict.type, parentSchema: schema11.properties.entry.properties.strict, data: data79 };
                    if (vErrors === null) {
                        vErrors = [err106];
                    }
                    else {
                        vErrors.push(err106);
                    }
                    errors++;
                }
            }
        }
        else {
            const err107 = { instancePath: instancePath + "/entry", schemaPath: "#/properties/entry/type", keyword: "type", params: { type: "object" }, message: "must be object", schema: schema11.properties.entry.type, parentSchema: schema11.properties.entry, data: data73 };
            if (vErrors === null) {
                vErrors = [err107];
            }
            else {
                vErrors.push(err107);
            }
            errors++;
        }
    }
    if (data["source.github"] !== undefined) {
        let data80 = data["source.github"];
        if (data80 && typeof data80 == "object" && !Array.isArray(data80)) {
            if (data80.repo === undefined) {
                const err108 = { instancePath: instancePath + "/source.github", schemaPath: "#/properties/source.github/required", keyword: "required", params: { missingProperty: "repo" }, message: "must have required property '" + "repo" + "'", schema: schema11.properties["source.github"].required, parentSchema: schema11.properties["source.github"], data: data80 };
                if (vErrors === null) {
                    vErrors = [err108];
                }
                else {
                    vErrors.push(err108);
                }
                errors++;
            }
            if (data80.repo !== undefined) {
                let data81 = data80.repo;
                if (typeof data81 !== "string") {
                    const err109 = { instancePath: instancePath + "/source.github/repo", schemaPath: "#/properties/source.github/properties/repo/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: schema11.properties["source.github"].properties.repo.type, parentSchema: schema11.properties["source.github"].properties.repo, data: data81 };
                    if (vErrors === null) {
                        vErrors = [err109];
                    }
                    else {
                        vErrors.push(err109);
                    }
                    errors++;
                }
            }
            if (data80.ref !== undefined) {
                let data82 = data80.ref;
                if (typeof data82 !== "string") {
                    const err110 = { instancePath: instancePath + "/source.github/ref", schemaPath: "#/properties/source.github/properties/ref/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: schema11.properties["source.github"].properties.ref.type, parentSchema: schema11.properties["source.github"].properties.ref, data: data82 };
                    if (vErrors === null) {
                        vErrors = [err110];
                    }
                    else {
                        vErrors.push(err110);
                    }
                    errors++;
                }
            }
            if (data80.sha !== undefined) {
                let data83 = data80.sha;
                if (typeof data83 === "string") {
                    if (!pattern3.test(data83)) {
                        const err111 = { instancePath: instancePath + "/source.github/sha", schemaPath: "#/properties/source.github/properties/sha/pattern", keyword: "pattern", params: { pattern: "^[0-9a-f]{40}$" }, message: "must match pattern \"" + "^[0-9a-f]{40}$" + "\"", schema: "^[0-9a-f]{40}$", parentSchema: schema11.properties["source.github"].properties.sha, data: data83 };
                        if (vErrors === null) {
                            vErrors = [err111];
                        }
                        else {
                            vErrors.push(err111);
                        }
                        errors++;
                    }
                }
                else {
                    const err112 = { instancePath: instancePath + "/source.github/sha", schemaPath: "#/properties/source.github/properties/sha/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: schema11.properties["source.github"].properties.sha.type, parentSchema: schema11.properties["source.github"].properties.sha, data: data83 };
                    if (vErrors === null) {
                        vErrors = [err112];
                    }
                    else {
                        vErrors.push(err112);
                    }
                    errors++;
                }
            }
        }
        else {
            const err113 = { instancePath: instancePath + "/source.github", schemaPath: "#/properties/source.github/type", keyword: "type", params: { type: "object" }, message: "must be object", schema: schema11.properties["source.github"].type, parentSchema: schema11.properties["source.github"], data: data80 };
            if (vErrors === null) {
                vErrors = [err113];
            }
            else {
                vErrors.push(err113);
            }
            errors++;
        }
    }
    if (data["source.url"] !== undefined) {
        let data84 = data["source.url"];
        if (data84 && typeof data84 == "object" && !Array.isArray(data84)) {
            if (data84.url === undefined) {
                const err114 = { instancePath: instancePath + "/source.url", schemaPath: "#/properties/source.url/required", keyword: "required", params: { missingProperty: "url" }, message: "must have required property '" + "url" + "'", schema: schema11.properties["source.url"].required, parentSchema: schema11.properties["source.url"], data: data84 };
                if (vErrors === null) {
                    vErrors = [err114];
                }
                else {
                    vErrors.push(err114);
                }
                errors++;
            }
            if (data84.url !== undefined) {
                let data85 = data84.url;
                if (typeof data85 !== "string") {
                    const err115 = { instancePath: instancePath + "/source.url/url", schemaPath: "#/properties/source.url/properties/url/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: schema11.properties["source.url"].properties.url.type, parentSchema: schema11.properties["source.url"].properties.url, data: data85 };
                    if (vErrors === null) {
                        vErrors = [err115];
                    }
                    else {
                        vErrors.push(err115);
                    }
                    errors++;
                }
            }
            if (data84.ref !== undefined) {
                let data86 = data84.ref;
                if (typeof data86 !== "string") {
                    const err116 = { instancePath: instancePath + "/source.url/ref", schemaPath: "#/properties/source.url/properties/ref/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: schema11.properties["source.url"].properties.ref.type, parentSchema: schema11.properties["source.url"].properties.ref, data: data86 };
                    if (vErrors === null) {
                        vErrors = [err116];
                    }
                    else {
                        vErrors.push(err116);
                    }
                    errors++;
                }
            }
            if (data84.sha !== undefined) {
                let data87 = data84.sha;
                if (typeof data87 === "string") {
                    if (!pattern3.test(data87)) {
                        const err117 = { instancePath: instancePath + "/source.url/sha", schemaPath: "#/properties/source.url/properties/sha/pattern", keyword: "pattern", params: { pattern: "^[0-9a-f]{40}$" }, message: "must match pattern \"" + "^[0-9a-f]{40}$" + "\"", schema: "^[0-9a-f]{40}$", parentSchema: schema11.properties["source.url"].properties.sha, data: data87 };
                        if (vErrors === null) {
                            vErrors = [err117];
                        }
                        else {
                            vErrors.push(err117);
                        }
                        errors++;
                    }
                }
                else {
                    const err118 = { instancePath: instancePath + "/source.url/sha", schemaPath: "#/properties/source.url/properties/sha/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: schema11.properties["source.url"].properties.sha.type, parentSchema: schema11.properties["source.url"].properties.sha, data: data87 };
                    if (vErrors === null) {
                        vErrors = [err118];
                    }
                    else {
                        vErrors.push(err118);
                    }
                    errors++;
                }
            }
        }
        else {
            const err119 = { instancePath: instancePath + "/source.url", schemaPath: "#/properties/source.url/type", keyword: "type", params: { type: "object" }, message: "must be object", schema: schema11.properties["source.url"].type, parentSchema: schema11.properties["source.url"], data: data84 };
            if (vErrors === null) {
                vErrors = [err119];
            }
            else {
                vErrors.push(err119);
            }
            errors++;
        }
    }
    if (data["source.git-subdir"] !== undefined) {
        let data88 = data["source.git-subdir"];
        if (data88 && typeof data88 == "object" && !Array.isArray(data88)) {
            if (data88.url === undefined) {
                const err120 = { instancePath: instancePath + "/source.git-subdir", schemaPath: "#/properties/source.git-subdir/required", keyword: "required", params: { missingProperty: "url" }, message: "must have required property '" + "url" + "'", schema: schema11.properties["source.git-subdir"].required, parentSchema: schema11.properties["source.git-subdir"], data: data88 };
                if (vErrors === null) {
                    vErrors = [err120];
                }
                else {
                    vErrors.push(err120);
                }
                errors++;
            }
            if (data88.path === undefined) {
                const err121 = { instancePath: instancePath + "/source.git-subdir", schemaPath: "#/properties/source.git-subdir/required", keyword: "required", params: { missingProperty: "path" }, message: "must have required property '" + "path" + "'", schema: schema11.properties["source.git-subdir"].required, parentSchema: schema11.properties["source.git-subdir"], data: data88 };
                if (vErrors === null) {
                    vErrors = [err121];
                }
                else {
                    vErrors.push(err121);
                }
                errors++;
            }
            if (data88.url !== undefined) {
                let data89 = data88.url;
                if (typeof data89 !== "string") {
                    const err122 = { instancePath: instancePath + "/source.git-subdir/url", schemaPath: "#/properties/source.git-subdir/properties/url/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: schema11.properties["source.git-subdir"].properties.url.type, parentSchema: schema11.properties["source.git-subdir"].properties.url, data: data89 };
                    if (vErrors === null) {
                        vErrors = [err122];
                    }
                    else {
                        vErrors.push(err122);
                    }
                    errors++;
                }
            }
            if (data88.path !== undefined) {
                let data90 = data88.path;
                if (typeof data90 === "string") {
                    if (func3(data90) < 1) {
                        const err123 = { instancePath: instancePath + "/source.git-subdir/path", schemaPath: "#/properties/source.git-subdir/properties/path/minLength", keyword: "minLength", params: { limit: 1 }, message: "must NOT have fewer than 1 characters", schema: 1, parentSchema: schema11.properties["source.git-subdir"].properties.path, data: data90 };
                        if (vErrors === null) {
                            vErrors = [err123];
                        }
                        else {
                            vErrors.push(err123);
                        }
                        errors++;
                    }
                }
                else {
                    const err124 = { instancePath: instancePath + "/source.git-subdir/path", schemaPath: "#/properties/source.git-subdir/properties/path/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: schema11.properties["source.git-subdir"].properties.path.type, parentSchema: schema11.properties["source.git-subdir"].properties.path, data: data90 };
                    if (vErrors === null) {
                        vErrors = [err124];
                    }
                    else {
                        vErrors.push(err124);
                    }
                    errors++;
                }
            }
            if (data88.ref !== undefined) {
                let data91 = data88.ref;
                if (typeof data91 !== "string") {
                    const err125 = { instancePath: instancePath + "/source.git-subdir/ref", schemaPath: "#/properties/source.git-subdir/properties/ref/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: schema11.properties["source.git-subdir"].properties.ref.type, parentSchema: schema11.properties["source.git-subdir"].properties.ref, data: data91 };
                    if (vErrors === null) {
                        vErrors = [err125];
                    }
                    else {
                        vErrors.push(err125);
                    }
                    errors++;
                }
            }
            if (data88.sha !== undefined) {
                let data92 = data88.sha;
                if (typeof data92 === "string") {
                    if (!pattern3.test(data92)) {
                        const err126 = { instancePath: instancePath + "/source.git-subdir/sha", schemaPath: "#/properties/source.git-subdir/properties/sha/pattern", keyword: "pattern", params: { pattern: "^[0-9a-f]{40}$" }, message: "must match pattern \"" + "^[0-9a-f]{40}$" + "\"", schema: "^[0-9a-f]{40}$", parentSchema: schema11.properties["source.git-subdir"].properties.sha, data: data92 };
                        if (vErrors === null) {
                            vErrors = [err126];
                        }
                        else {
                            vErrors.push(err126);
                        }
                        errors++;
                    }
                }
                else {
                    const err127 = { instancePath: instancePath + "/source.git-subdir/sha", schemaPath: "#/properties/source.git-subdir/properties/sha/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: schema11.properties["source.git-subdir"].properties.sha.type, parentSchema: schema11.properties["source.git-subdir"].properties.sha, data: data92 };
                    if (vErrors === null) {
                        vErrors = [err127];
                    }
                    else {
                        vErrors.push(err127);
                    }
                    errors++;
                }
            }
        }
        else {
            const err128 = { instancePath: instancePath + "/source.git-subdir", schemaPath: "#/properties/source.git-subdir/type", keyword: "type", params: { type: "object" }, message: "must be object", schema: schema11.properties["source.git-subdir"].type, parentSchema: schema11.properties["source.git-subdir"], data: data88 };
            if (vErrors === null) {
                vErrors = [err128];
            }
            else {
                vErrors.push(err128);
            }
            errors++;
        }
    }
    if (data["source.npm"] !== undefined) {
        let data93 = data["source.npm"];
        if (data93 && typeof data93 == "object" && !Array.isArray(data93)) {
            if (data93.package === undefined) {
                const err129 = { instancePath: instancePath + "/source.npm", schemaPath: "#/properties/source.npm/required", keyword: "required", params: { missingProperty: "package" }, message: "must have required property '" + "package" + "'", schema: schema11.properties["source.npm"].required, parentSchema: schema11.properties["source.npm"], data: data93 };
                if (vErrors === null) {
                    vErrors = [err129];
                }
                else {
                    vErrors.push(err129);
                }
                errors++;
            }
            if (data93.package !== undefined) {
                let data94 = data93.package;
                if (typeof data94 !== "string") {
                    const err130 = { instancePath: instancePath + "/source.npm/package", schemaPath: "#/properties/source.npm/properties/package/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: schema11.properties["source.npm"].properties.package.type, parentSchema: schema11.properties["source.npm"].properties.package, data: data94 };
                    if (vErrors === null) {
                        vErrors = [err130];
                    }
                    else {
                        vErrors.push(err130);
                    }
                    errors++;
                }
            }
            if (data93.version !== undefined) {
                let data95 = data93.version;
                if (typeof data95 !== "string") {
                    const err131 = { instancePath: instancePath + "/source.npm/version", schemaPath: "#/properties/source.npm/properties/version/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: schema11.properties["source.npm"].properties.version.type, parentSchema: schema11.properties["source.npm"].properties.version, data: data95 };
                    if (vErrors === null) {
                        vErrors = [err131];
                    }
                    else {
                        vErrors.push(err131);
                    }
                    errors++;
                }
            }
            if (data93.registry !== undefined) {
                let data96 = data93.registry;
                if (typeof data96 === "string") {
                    if (!pattern0.test(data96)) {
                        const err132 = { instancePath: instancePath + "/source.npm/registry", schemaPath: "#/properties/source.npm/properties/registry/pattern", keyword: "pattern", params: { pattern: "^[A-Za-z][A-Za-z0-9+.-]*:." }, message: "must match pattern \"" + "^[A-Za-z][A-Za-z0-9+.-]*:." + "\"", schema: "^[A-Za-z][A-Za-z0-9+.-]*:.", parentSchema: schema11.properties["source.npm"].properties.registry, data: data96 };
                        if (vErrors === null) {
                            vErrors = [err132];
                        }
                        else {
                            vErrors.push(err132);
                        }
                        errors++;
                    }
                }
                else {
                    const err133 = { instancePath: instancePath + "/source.npm/registry", schemaPath: "#/properties/source.npm/properties/registry/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: schema11.properties["source.npm"].properties.registry.type, parentSchema: schema11.properties["source.npm"].properties.registry, data: data96 };
                    if (vErrors === null) {
                        vErrors = [err133];
                    }
                    else {
                        vErrors.push(err133);
                    }
                    errors++;
                }
            }
        }
        else {
            const err134 = { instancePath: instancePath + "/source.npm", schemaPath: "#/properties/source.npm/type", keyword: "type", params: { type: "object" }, message: "must be object", schema: schema11.properties["source.npm"].type, parentSchema: schema11.properties["source.npm"], data: data93 };
            if (vErrors === null) {
                vErrors = [err134];
            }
            else {
                vErrors.push(err134);
            }
            errors++;
        }
    }
    if (data["source.archive"] !== undefined) {
        let data97 = data["source.archive"];
        if (data97 && typeof data97 == "object" && !Array.isArray(data97)) {
            if (data97.url === undefined) {
                const err135 = { instancePath: instancePath + "/source.archive", schemaPath: "#/properties/source.archive/required", keyword: "required", params: { missingProperty: "url" }, message: "must have required property '" + "url" + "'", schema: schema11.properties["source.archive"].required, parentSchema: schema11.properties["source.archive"], data: data97 };
                if (vErrors === null) {
                    vErrors = [err135];
                }
                else {
                    vErrors.push(err135);
                }
                errors++;
            }
            if (data97.url !== undefined) {
                let data98 = data97.url;
                if (typeof data98 === "string") {
                    if (!pattern7.test(data98)) {
                        const err136 = { instancePath: instancePath + "/source.archive/url", schemaPath: "#/properties/source.archive/properties/url/pattern", keyword: "pattern", params: { pattern: "^https://(?!(localhost|127\\.[\\d.]+|169\\.254\\.[\\d.]+|\\[::1\\])([:/]|$))" }, message: "must match pattern \"" + "^https://(?!(localhost|127\\.[\\d.]+|169\\.254\\.[\\d.]+|\\[::1\\])([:/]|$))" + "\"", schema: "^https://(?!(localhost|127\\.[\\d.]+|169\\.254\\.[\\d.]+|\\[::1\\])([:/]|$))", parentSchema: schema11.properties["source.archive"].properties.url, data: data98 };
                        if (vErrors === null) {
                            vErrors = [err136];
                        }
                        else {
                            vErrors.push(err136);
                        }
                        errors++;
                    }
                }
                else {
                    const err137 = { instancePath: instancePath + "/source.archive/url", schemaPath: "#/properties/source.archive/properties/url/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: schema11.properties["source.archive"].properties.url.type, parentSchema: schema11.properties["source.archive"].properties.url, data: data98 };
                    if (vErrors === null) {
                        vErrors = [err137];
                    }
                    else {
                        vErrors.push(err137);
                    }
                    errors++;
                }
            }
            if (data97.sha256 !== undefined) {
                let data99 = data97.sha256;
                if (typeof data99 === "string") {
                    if (!pattern8.test(data99)) {
                        const err138 = { instancePath: instancePath + "/source.archive/sha256", schemaPath: "#/properties/source.archive/properties/sha256/pattern", keyword: "pattern", params: { pattern: "^[0-9a-fA-F]{64}$" }, message: "must match pattern \"" + "^[0-9a-fA-F]{64}$" + "\"", schema: "^[0-9a-fA-F]{64}$", parentSchema: schema11.properties["source.archive"].properties.sha256, data: data99 };
                        if (vErrors === null) {
                            vErrors = [err138];
                        }
                        else {
                            vErrors.push(err138);
                        }
                        errors++;
                    }
                }
                else {
                    const err139 = { instancePath: instancePath + "/source.archive/sha256", schemaPath: "#/properties/source.archive/properties/sha256/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: schema11.properties["source.archive"].properties.sha256.type, parentSchema: schema11.properties["source.archive"].properties.sha256, data: data99 };
                    if (vErrors === null) {
                        vErrors = [err139];
                    }
                    else {
                        vErrors.push(err139);
                    }
                    errors++;
                }
            }
        }
        else {
            const err140 = { instancePath: instancePath + "/source.archive", schemaPath: "#/properties/source.archive/type", keyword: "type", params: { type: "object" }, message: "must be object", schema: schema11.properties["source.archive"].type, parentSchema: schema11.properties["source.archive"], data: data97 };
            if (vErrors === null) {
                vErrors = [err140];
            }
            else {
                vErrors.push(err140);
            }
            errors++;
        }
    }
    if (data["source.command"] !== undefined) {
        let data100 = data["source.command"];
        if (data100 && typeof data100 == "object" && !Array.isArray(data100)) {
            if (data100.command === undefined) {
                const err141 = { instancePath: instancePath + "/source.command", schemaPath: "#/properties/source.command/required", keyword: "required", params: { missingProperty: "command" }, message: "must have required property '" + "command" + "'", schema: schema11.properties["source.command"].required, parentSchema: schema11.properties["source.command"], data: data100 };
                if (vErrors === null) {
                    vErrors = [err141];
                }
                else {
                    vErrors.push(err141);
                }
                errors++;
            }
            if (data100.command !== undefined) {
                let data101 = data100.command;
                if (typeof data101 === "string") {
                    if (!pattern9.test(data101)) {
                        const err142 = { instancePath: instancePath + "/source.command/command", schemaPath: "#/properties/source.command/properties/command/pattern", keyword: "pattern", params: { pattern: "^(?!.* {4})[ -~]{1,500}$" }, message: "must match pattern \"" + "^(?!.* {4})[ -~]{1,500}$" + "\"", schema: "^(?!.* {4})[ -~]{1,500}$", parentSchema: schema11.properties["source.command"].properties.command, data: data101 };
                        if (vErrors === null) {
                            vErrors = [err142];
                        }
                        else {
                            vErrors.push(err142);
                        }
                        errors++;
                    }
                }
                else {
                    const err143 = { instancePath: instancePath + "/source.command/command", schemaPath: "#/properties/source.command/properties/command/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: schema11.properties["source.command"].properties.command.type, parentSchema: schema11.properties["source.command"].properties.command, data: data101 };
                    if (vErrors === null) {
                        vErrors = [err143];
                    }
                    else {
                        vErrors.push(err143);
                    }
                    errors++;
                }
            }
            if (data100.timeout !== undefined) {
                let data102 = data100.timeout;
                if (!(((typeof data102 == "number") && (!(data102 % 1) && !isNaN(data102))) && (isFinite(data102)))) {
                    const err144 = { instancePath: instancePath + "/source.command/timeout", schemaPath: "#/properties/source.command/properties/timeout/type", keyword: "type", params: { type: "integer" }, message: "must be integer", schema: schema11.properties["source.command"].properties.timeout.type, parentSchema: schema11.properties["source.command"].properties.timeout, data: data102 };
                    if (vErrors === null) {
                        vErrors = [err144];
                    }
                    else {
                        vErrors.push(err144);
                    }
                    errors++;
                }
                if ((typeof data102 == "number") && (isFinite(data102))) {
                    if (data102 > 600 || isNaN(data102)) {
                        const err145 = { instancePath: instancePath + "/source.command/timeout", schemaPath: "#/properties/source.command/properties/timeout/maximum", keyword: "maximum", params: { comparison: "<=", limit: 600 }, message: "must be <= 600", schema: 600, parentSchema: schema11.properties["source.command"].properties.timeout, data: data102 };
                        if (vErrors === null) {
                            vErrors = [err145];
                        }
                        else {
                            vErrors.push(err145);
                        }
                        errors++;
                    }
                    if (data102 < 1 || isNaN(data102)) {
                        const err146 = { instancePath: instancePath + "/source.command/timeout", schemaPath: "#/properties/source.command/properties/timeout/minimum", keyword: "minimum", params: { comparison: ">=", limit: 1 }, message: "must be >= 1", schema: 1, parentSchema: schema11.properties["source.command"].properties.timeout, data: data102 };
                        if (vErrors === null) {
                            vErrors = [err146];
                        }
                        else {
                            vErrors.push(err146);
                        }
                        errors++;
                    }
                }
            }
            if (data100.mode !== undefined) {
                let data103 = data100.mode;
                if (!((data103 === "copy") || (data103 === "link"))) {
                    const err147 = { instancePath: instancePath + "/source.command/mode", schemaPath: "#/properties/source.command/properties/mode/enum", keyword: "enum", params: { allowedValues: schema11.properties["source.command"].properties.mode.enum }, message: "must be equal to one of the allowed values", schema: schema11.properties["source.command"].properties.mode.enum, parentSchema: schema11.properties["source.command"].properties.mode, data: data103 };
                    if (vErrors === null) {
                        vErrors = [err147];
                    }
                    else {
                        vErrors.push(err147);
                    }
                    errors++;
                }
            }
        }
        else {
            const err148 = { instancePath: instancePath + "/source.command", schemaPath: "#/properties/source.command/type", keyword: "type", params: { type: "object" }, message: "must be object", schema: schema11.properties["source.command"].type, parentSchema: schema11.properties["source.command"], data: data100 };
            if (vErrors === null) {
                vErrors = [err148];
            }
            else {
                vErrors.push(err148);
            }
            errors++;
        }
    }
    if (data["hooks-file"] !== undefined) {
        let data104 = data["hooks-file"];
        if (data104 && typeof data104 == "object" && !Array.isArray(data104)) {
            if (data104.description !== undefined) {
                let data105 = data104.description;
                if (typeof data105 !== "string") {
                    const err149 = { instancePath: instancePath + "/hooks-file/description", schemaPath: "#/properties/hooks-file/properties/description/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: schema11.properties["hooks-file"].properties.description.type, parentSchema: schema11.properties["hooks-file"].properties.description, data: data105 };
                    if (vErrors === null) {
                        vErrors = [err149];
                    }
                    else {
                        vErrors.push(err149);
                    }
                    errors++;
                }
            }
            if (data104.hooks !== undefined) {
                let data106 = data104.hooks;
                if (!(data106 && typeof data106 == "object" && !Array.isArray(data106))) {
                    const err150 = { instancePath: instancePath + "/hooks-file/hooks", schemaPath: "#/properties/hooks-file/properties/hooks/type", keyword: "type", params: { type: "object" }, message: "must be object", schema: schema11.properties["hooks-file"].properties.hooks.type, parentSchema: schema11.properties["hooks-file"].properties.hooks, data: data106 };
                    if (vErrors === null) {
                        vErrors = [err150];
                    }
                    else {
                        vErrors.push(err150);
                    }
                    errors++;
                }
            }
        }
        else {
            const err151 = { instancePath: instancePath + "/hooks-file", schemaPath: "#/properties/hooks-file/type", keyword: "type", params: { type: "object" }, message: "must be object", schema: schema11.properties["hooks-file"].type, parentSchema: schema11.properties["hooks-file"], data: data104 };
            if (vErrors === null) {
                vErrors = [err151];
            }
            else {
                vErrors.push(err151);
            }
            errors++;
        }
    }
    if (data.monitor !== undefined) {
        let data107 = data.monitor;
        if (data107 && typeof data107 == "object" && !Array.isArray(data107)) {
            if (data107.name === undefined) {
                const err152 = { instancePath: instancePath + "/monitor", schemaPath: "#/properties/monitor/required", keyword: "required", params: { missingProperty: "name" }, message: "must have required property '" + "name" + "'", schema: schema11.properties.monitor.required, parentSchema: schema11.properties.monitor, data: data107 };
                if (vErrors === null) {
                    vErrors = [err152];
                }
                else {
                    vErrors.push(err152);
                }
                errors++;
            }
            if (data107.command === undefined) {
                const err153 = { instancePath: instancePath + "/monitor", schemaPath: "#/properties/monitor/required", keyword: "required", params: { missingProperty: "command" }, message: "must have required property '" + "command" + "'", schema: schema11.properties.monitor.required, parentSchema: schema11.properties.monitor, data: data107 };
                if (vErrors === null) {
                    vErrors = [err153];
                }
                else {
                    vErrors.push(err153);
                }
                errors++;
            }
            if (data107.description === undefined) {
                const err154 = { instancePath: instancePath + "/monitor", schemaPath: "#/properties/monitor/required", keyword: "required", params: { missingProperty: "description" }, message: "must have required property '" + "description" + "'", schema: schema11.properties.monitor.required, parentSchema: schema11.properties.monitor, data: data107 };
                if (vErrors === null) {
                    vErrors = [err154];
                }
                else {
                    vErrors.push(err154);
                }
                errors++;
            }
            if (data107.name !== undefined) {
                let data108 = data107.name;
                if (typeof data108 === "string") {
                    if (func3(data108) < 1) {
                        const err155 = { instancePath: instancePath + "/monitor/name", schemaPath: "#/properties/monitor/properties/name/minLength", keyword: "minLength", params: { limit: 1 }, message: "must NOT have fewer than 1 characters", schema: 1, parentSchema: schema11.properties.monitor.properties.name, data: data108 };
                        if (vErrors === null) {
                            vErrors = [err155];
                        }
                        else {
                            vErrors.push(err155);
                        }
                        errors++;
                    }
                }
                else {
                    const err156 = { instancePath: instancePath + "/monitor/name", schemaPath: "#/properties/monitor/properties/name/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: schema11.properties.monitor.properties.name.type, parentSchema: schema11.properties.monitor.properties.name, data: data108 };
                    if (vErrors === null) {
                        vErrors = [err156];
                    }
                    else {
                        vErrors.push(err156);
                    }
                    errors++;
                }
            }
            if (data107.command !== undefined) {
                let data109 = data107.command;
                if (typeof data109 === "string") {
                    if (func3(data109) < 1) {
                        const err157 = { instancePath: instancePath + "/monitor/command", schemaPath: "#/properties/monitor/properties/command/minLength", keyword: "minLength", params: { limit: 1 }, message: "must NOT have fewer than 1 characters", schema: 1, parentSchema: schema11.properties.monitor.properties.command, data: data109 };
                        if (vErrors === null) {
                            vErrors = [err157];
                        }
                        else {
                            vErrors.push(err157);
                        }
                        errors++;
                    }
                }
                else {
                    const err158 = { instancePath: instancePath + "/monitor/command", schemaPath: "#/properties/monitor/properties/command/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: schema11.properties.monitor.properties.command.type, parentSchema: schema11.properties.monitor.properties.command, data: data109 };
                    if (vErrors === null) {
                        vErrors = [err158];
                    }
                    else {
                        vErrors.push(err158);
                    }
                    errors++;
                }
            }
            if (data107.description !== undefined) {
                let data110 = data107.description;
                if (typeof data110 === "string") {
                    if (func3(data110) < 1) {
                        const err159 = { instancePath: instancePath + "/monitor/description", schemaPath: "#/properties/monitor/properties/description/minLength", keyword: "minLength", params: { limit: 1 }, message: "must NOT have fewer than 1 characters", schema: 1, parentSchema: schema11.properties.monitor.properties.description, data: data110 };
                        if (vErrors === null) {
                            vErrors = [err159];
                        }
                        else {
                            vErrors.push(err159);
                        }
                        errors++;
                    }
                }
                else {
                    const err160 = { instancePath: instancePath + "/monitor/description", schemaPath: "#/properties/monitor/properties/description/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: schema11.properties.monitor.properties.description.type, parentSchema: schema11.properties.monitor.properties.description, data: data110 };
                    if (vErrors === null) {
                        vErrors = [err160];
                    }
                    else {
                        vErrors.push(err160);
                    }
                    errors++;
                }
            }
        }
        else {
            const err161 = { instancePath: instancePath + "/monitor", schemaPath: "#/properties/monitor/type", keyword: "type", params: { type: "object" }, message: "must be object", schema: schema11.properties.monitor.type, parentSchema: schema11.properties.monitor, data: data107 };
            if (vErrors === null) {
                vErrors = [err161];
            }
            else {
                vErrors.push(err161);
            }
            errors++;
        }
    }
    if (data.matchers !== undefined) {
        let data111 = data.matchers;
        if (Array.isArray(data111)) {
            const len15 = data111.length;
            for (let i15 = 0; i15 < len15; i15++) {
                let data112 = data111[i15];
                if (data112 && typeof data112 == "object" && !Array.isArray(data112)) {
                    if (data112.hooks === undefined) {
                        const err162 = { instancePath: instancePath + "/matchers/" + i15, schemaPath: "#/properties/matchers/items/required", keyword: "required", params: { missingProperty: "hooks" }, message: "must have required property '" + "hooks" + "'", schema: schema11.properties.matchers.items.required, parentSchema: schema11.properties.matchers.items, data: data112 };
                        if (vErrors === null) {
                            vErrors = [err162];
                        }
                        else {
                            vErrors.push(err162);
                        }
                        errors++;
                    }
                    if (data112.matcher !== undefined) {
                        let data113 = data112.matcher;
                        if (typeof data113 !== "string") {
                            const err163 = { instancePath: instancePath + "/matchers/" + i15 + "/matcher", schemaPath: "#/properties/matchers/items/properties/matcher/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: schema11.properties.matchers.items.properties.matcher.type, parentSchema: schema11.properties.matchers.items.properties.matcher, data: data113 };
                            if (vErrors === null) {
                                vErrors = [err163];
                            }
                            else {
                                vErrors.push(err163);
                            }
                            errors++;
                        }
                    }
                    if (data112.hooks !== undefined) {
                        let data114 = data112.hooks;
                        if (Array.isArray(data114)) {
                            const len16 = data114.length;
                            for (let i16 = 0; i16 < len16; i16++) {
                                let data115 = data114[i16];
                                if (data115 && typeof data115 == "object" && !Array.isArray(data115)) {
                                    if (data115.type === undefined) {
                                        const err164 = { instancePath: instancePath + "/matchers/" + i15 + "/hooks/" + i16, schemaPath: "#/properties/matchers/items/properties/hooks/items/required", keyword: "required", params: { missingProperty: "type" }, message: "must have required property '" + "type" + "'", schema: schema11.properties.matchers.items.properties.hooks.items.required, parentSchema: schema11.properties.matchers.items.properties.hooks.items, data: data115 };
                                        if (vErrors === null) {
                                            vErrors = [err164];
                                        }
                                        else {
                                            vErrors.push(err164);
                                        }
                                        errors++;
                                    }
                                    if (data115.type !== undefined) {
                                        let data116 = data115.type;
                                        if (!(((((data116 === "command") || (data116 === "http")) || (data116 === "mcp_tool")) || (data116 === "prompt")) || (data116 === "agent"))) {
                                            const err165 = { instancePath: instancePath + "/matchers/" + i15 + "/hooks/" + i16 + "/type", schemaPath: "#/properties/matchers/items/properties/hooks/items/properties/type/enum", keyword: "enum", params: { allowedValues: schema11.properties.matchers.items.properties.hooks.items.properties.type.enum }, message: "must be equal to one of the allowed values", schema: schema11.properties.matchers.items.properties.hooks.items.properties.type.enum, parentSchema: schema11.properties.matchers.items.properties.hooks.items.properties.type, data: data116 };
                                            if (vErrors === null) {
                                                vErrors = [err165];
                                            }
                                            else {
                                                vErrors.push(err165);
                                            }
                                            errors++;
                                        }
                                    }
                                    if (data115.timeout !== undefined) {
                                        let data117 = data115.timeout;
                                        if ((typeof data117 == "number") && (isFinite(data117))) {
                                            if (data117 <= 0 || isNaN(data117)) {
                                                const err166 = { instancePath: instancePath + "/matchers/" + i15 + "/hooks/" + i16 + "/timeout", schemaPath: "#/properties/matchers/items/properties/hooks/items/properties/timeout/exclusiveMinimum", keyword: "exclusiveMinimum", params: { comparison: ">", limit: 0 }, message: "must be > 0", schema: 0, parentSchema: schema11.properties.matchers.items.properties.hooks.items.properties.timeout, data: data117 };
                                                if (vErrors === null) {
                                                    vErrors = [err166];
                                                }
                                                else {
                                                    vErrors.push(err166);
                                                }
                                                errors++;
                                            }
                                        }
                                        else {
                                            const err167 = { instancePath: instancePath + "/matchers/" + i15 + "/hooks/" + i16 + "/timeout", schemaPath: "#/properties/matchers/items/properties/hooks/items/properties/timeout/type", keyword: "type", params: { type: "number" }, message: "must be number", schema: schema11.properties.matchers.items.properties.hooks.items.properties.timeout.type, parentSchema: schema11.properties.matchers.items.properties.hooks.items.properties.timeout, data: data117 };
                                            if (vErrors === null) {
                                                vErrors = [err167];
                                            }
                                            else {
                                                vErrors.push(err167);
                                            }
                                            errors++;
                                        }
                                    }
                                    if (data115.if !== undefined) {
                                        let data118 = data115.if;
                                        if (typeof data118 !== "string") {
                                            const err168 = { instancePath: instancePath + "/matchers/" + i15 + "/hooks/" + i16 + "/if", schemaPath: "#/properties/matchers/items/properties/hooks/items/properties/if/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: schema11.properties.matchers.items.properties.hooks.items.properties.if.type, parentSchema: schema11.properties.matchers.items.properties.hooks.items.properties.if, data: data118 };
                                            if (vErrors === null) {
                                                vErrors = [err168];
                                            }
                                            else {
                                                vErrors.push(err168);
                                            }
                                            errors++;
                                        }
                                    }
                                    if (data115.statusMessage !== undefined) {
                                        let data119 = data115.statusMessage;
                                        if (typeof data119 !== "string") {
                                            const err169 = { instancePath: instancePath + "/matchers/" + i15 + "/hooks/" + i16 + "/statusMessage", schemaPath: "#/properties/matchers/items/properties/hooks/items/properties/statusMessage/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: schema11.properties.matchers.items.properties.hooks.items.properties.statusMessage.type, parentSchema: schema11.properties.matchers.items.properties.hooks.items.properties.statusMessage, data: data119 };
                                            if (vErrors === null) {
                                                vErrors = [err169];
                                            }
                                            else {
                                                vErrors.push(err169);
                                            }
                                            errors++;
                                        }
                                    }
                                    if (data115.once !== undefined) {
                                        let data120 = data115.once;
                                        if (typeof data120 !== "boolean") {
                                            const err170 = { instancePath: instancePath + "/matchers/" + i15 + "/hooks/" + i16 + "/once", schemaPath: "#/properties/matchers/items/properties/hooks/items/properties/once/type", keyword: "type", params: { type: "boolean" }, message: "must be boolean", schema: schema11.properties.matchers.items.properties.hooks.items.properties.once.type, parentSchema: schema11.properties.matchers.items.properties.hooks.items.properties.once, data: data120 };
                                            if (vErrors === null) {
                                                vErrors = [err170];
                                            }
                                            else {
                                                vErrors.push(err170);
                                            }
                                            errors++;
                                        }
                                    }
                                }
                                else {
                                    const err171 = { instancePath: instancePath + "/matchers/" + i15 + "/hooks/" + i16, schemaPath: "#/properties/matchers/items/properties/hooks/items/type", keyword: "type", params: { type: "object" }, message: "must be object", schema: schema11.properties.matchers.items.properties.hooks.items.type, parentSchema: schema11.properties.matchers.items.properties.hooks.items, data: data115 };
                                    if (vErrors === null) {
                                        vErrors = [err171];
                                    }
                                    else {
                                        vErrors.push(err171);
                                    }
                                    errors++;
                                }
                            }
                        }
                        else {
                            const err172 = { instancePath: instancePath + "/matchers/" + i15 + "/hooks", schemaPath: "#/properties/matchers/items/properties/hooks/type", keyword: "type", params: { type: "array" }, message: "must be array", schema: schema11.properties.matchers.items.properties.hooks.type, parentSchema: schema11.properties.matchers.items.properties.hooks, data: data114 };
                            if (vErrors === null) {
                                vErrors = [err172];
                            }
                            else {
                                vErrors.push(err172);
                            }
                            errors++;
                        }
                    }
                }
                else {
                    const err173 = { instancePath: instancePath + "/matchers/" + i15, schemaPath: "#/properties/matchers/items/type", keyword: "type", params: { type: "object" }, message: "must be object", schema: schema11.properties.matchers.items.type, parentSchema: schema11.properties.matchers.items, data: data112 };
                    if (vErrors === null) {
                        vErrors = [err173];
                    }
                    else {
                        vErrors.push(err173);
                    }
                    errors++;
                }
            }
        }
        else {
            const err174 = { instancePath: instancePath + "/matchers", schemaPath: "#/properties/matchers/type", keyword: "type", params: { type: "array" }, message: "must be array", schema: schema11.properties.matchers.type, parentSchema: schema11.properties.matchers, data: data111 };
            if (vErrors === null) {
                vErrors = [err174];
            }
            else {
                vErrors.push(err174);
            }
            errors++;
        }
    }
    if (data["hook.command"] !== undefined) {
        let data121 = data["hook.command"];
        if (data121 && typeof data121 == "object" && !Array.isArray(data121)) {
            if (data121.command === undefined) {
                const err175 = { instancePath: instancePath + "/hook.command", schemaPath: "#/properties/hook.command/required", keyword: "required", params: { missingProperty: "command" }, message: "must have required property '" + "command" + "'", schema: schema11.properties["hook.command"].required, parentSchema: schema11.properties["hook.command"], data: data121 };
                if (vErrors === null) {
                    vErrors = [err175];
                }
                else {
                    vErrors.push(err175);
                }
                errors++;
            }
            if (data121.command !== undefined) {
                let data122 = data121.command;
                if (typeof data122 !== "string") {
                    const err176 = { instancePath: instancePath + "/hook.command/command", schemaPath: "#/properties/hook.command/properties/command/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: schema11.properties["hook.command"].properties.command.type, parentSchema: schema11.properties["hook.command"].properties.command, data: data122 };
                    if (vErrors === null) {
                        vErrors = [err176];
                    }
                    else {
                        vErrors.push(err176);
                    }
                    errors++;
                }
            }
            if (data121.args !== undefined) {
                let data123 = data121.args;
                if (Array.isArray(data123)) {
                    const len17 = data123.length;
                    for (let i17 = 0; i17 < len17; i17++) {
                        let data124 = data123[i17];
                        if (typeof data124 !== "string") {
                            const err177 = { instancePath: instancePath + "/hook.command/args/" + i17, schemaPath: "#/properties/hook.command/properties/args/items/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: schema11.properties["hook.command"].properties.args.items.type, parentSchema: schema11.properties["hook.command"].properties.args.items, data: data124 };
                            if (vErrors === null) {
                                vErrors = [err177];
                            }
                            else {
                                vErrors.push(err177);
                            }
                            errors++;
                        }
                    }
                }
                else {
                    const err178 = { instancePath: instancePath + "/hook.command/args", schemaPath: "#/properties/hook.command/properties/args/type", keyword: "type", params: { type: "array" }, message: "must be array", schema: schema11.properties["hook.command"].properties.args.type, parentSchema: schema11.properties["hook.command"].properties.args, data: data123 };
                    if (vErrors === null) {
                        vErrors = [err178];
                    }
                    else {
                        vErrors.push(err178);
                    }
                    errors++;
                }
            }
            if (data121.async !== undefined) {
                let data125 = data121.async;
                if (typeof data125 !== "boolean") {
                    const err179 = { instancePath: instancePath + "/hook.command/async", schemaPath: "#/properties/hook.command/properties/async/type", keyword: "type", params: { type: "boolean" }, message: "must be boolean", schema: schema11.properties["hook.command"].properties.async.type, parentSchema: schema11.properties["hook.command"].properties.async, data: data125 };
                    if (vErrors === null) {
                        vErrors = [err179];
                    }
                    else {
                        vErrors.push(err179);
                    }
                    errors++;
                }
            }
            if (data121.asyncRewake !== undefined) {
                let data126 = data121.asyncRewake;
                if (typeof data126 !== "boolean") {
                    const err180 = { instancePath: instancePath + "/hook.command/asyncRewake", schemaPath: "#/properties/hook.command/properties/asyncRewake/type", keyword: "type", params: { type: "boolean" }, message: "must be boolean", schema: schema11.properties["hook.command"].properties.asyncRewake.type, parentSchema: schema11.properties["hook.command"].properties.asyncRewake, data: data126 };
                    if (vErrors === null) {
                        vErrors = [err180];
                    }
                    else {
                        vErrors.push(err180);
                    }
                    errors++;
                }
            }
            if (data121.shell !== undefined) {
                let data127 = data121.shell;
                if (!((data127 === "bash") || (data127 === "powershell"))) {
                    const err181 = { instancePath: instancePath + "/hook.command/shell", schemaPath: "#/properties/hook.command/properties/shell/enum", keyword: "enum", params: { allowedValues: schema11.properties["hook.command"].properties.shell.enum }, message: "must be equal to one of the allowed values", schema: schema11.properties["hook.command"].properties.shell.enum, parentSchema: schema11.properties["hook.command"].properties.shell, data: data127 };
                    if (vErrors === null) {
                        vErrors = [err181];
                    }
                    else {
                        vErrors.push(err181);
                    }
                    errors++;
                }
            }
        }
        else {
            const err182 = { instancePath: instancePath + "/hook.command", schemaPath: "#/properties/hook.command/type", keyword: "type", params: { type: "object" }, message: "must be object", schema: schema11.properties["hook.command"].type, parentSchema: schema11.properties["hook.command"], data: data121 };
            if (vErrors === null) {
                vErrors = [err182];
            }
            else {
                vErrors.push(err182);
            }
            errors++;
        }
    }
    if (data["hook.http"] !== undefined) {
        let data128 = data["hook.http"];
        if (data128 && typeof data128 == "object" && !Array.isArray(data128)) {
            if (data128.url === undefined) {
                const err183 = { instancePath: instancePath + "/hook.http", schemaPath: "#/properties/hook.http/required", keyword: "required", params: { missingProperty: "url" }, message: "must have required property '" + "url" + "'", schema: schema11.properties["hook.http"].required, parentSchema: schema11.properties["hook.http"], data: data128 };
                if (vErrors === null) {
                    vErrors = [err183];
                }
                else {
                    vErrors.push(err183);
                }
                errors++;
            }
            if (data128.url !== undefined) {
                let data129 = data128.url;
                if (typeof data129 === "string") {
                    if (!pattern0.test(data129)) {
                        const err184 = { instancePath: instancePath + "/hook.http/url", schemaPath: "#/properties/hook.http/properties/url/pattern", keyword: "pattern", params: { pattern: "^[A-Za-z][A-Za-z0-9+.-]*:." }, message: "must match pattern \"" + "^[A-Za-z][A-Za-z0-9+.-]*:." + "\"", schema: "^[A-Za-z][A-Za-z0-9+.-]*:.", parentSchema: schema11.properties["hook.http"].properties.url, data: data129 };
                        if (vErrors === null) {
                            vErrors = [err184];
                        }
                        else {
                            vErrors.push(err184);
                        }
                        errors++;
                    }
                }
                else {
                    const err185 = { instancePath: instancePath + "/hook.http/url", schemaPath: "#/properties/hook.http/properties/url/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: schema11.properties["hook.http"].properties.url.type, parentSchema: schema11.properties["hook.http"].properties.url, data: data129 };
                    if (vErrors === null) {
                        vErrors = [err185];
                    }
                    else {
                        vErrors.push(err185);
                    }
                    errors++;
                }
            }
            if (data128.headers !== undefined) {
                let data130 = data128.headers;
                if (data130 && typeof data130 == "object" && !Array.isArray(data130)) {
                    for (const key6 in data130) {
                        let data131 = data130[key6];
                        if (typeof data131 !== "string") {
                            const err186 = { instancePath: instancePath + "/hook.http/headers/" + key6.replace(/~/g, "~0").replace(/\//g, "~1"), schemaPath: "#/properties/hook.http/properties/headers/additionalProperties/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: schema11.properties["hook.http"].properties.headers.additionalProperties.type, parentSchema: schema11.properties["hook.http"].properties.headers.additionalProperties, data: data131 };
                            if (vErrors === null) {
                                vErrors = [err186];
                            }
                            else {
                                vErrors.push(err186);
                            }
                            errors++;
                        }
                    }
                }
                else {
                    const err187 = { instancePath: instancePath + "/hook.http/headers", schemaPath: "#/properties/hook.http/properties/headers/type", keyword: "type", params: { type: "object" }, message: "must be object", schema: schema11.properties["hook.http"].properties.headers.type, parentSchema: schema11.properties["hook.http"].properties.headers, data: data130 };
                    if (vErrors === null) {
                        vErrors = [err187];
                    }
                    else {
                        vErrors.push(err187);
                    }
                    errors++;
                }
            }
            if (data128.allowedEnvVars !== undefined) {
                let data132 = data128.allowedEnvVars;
                if (Array.isArray(data132)) {
                    const len18 = data132.length;
                    for (let i18 = 0; i18 < len18; i18++) {
                        let data133 = data132[i18];
                        if (typeof data133 !== "string") {
                            const err188 = { instancePath: instancePath + "/hook.http/allowedEnvVars/" + i18, schemaPath: "#/properties/hook.http/properties/allowedEnvVars/items/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: schema11.properties["hook.http"].properties.allowedEnvVars.items.type, parentSchema: schema11.properties["hook.http"].properties.allowedEnvVars.items, data: data133 };
                            if (vErrors === null) {
                                vErrors = [err188];
                            }
                            else {
                                vErrors.push(err188);
                            }
                            errors++;
                        }
                    }
                }
                else {
                    const err189 = { instancePath: instancePath + "/hook.http/allowedEnvVars", schemaPath: "#/properties/hook.http/properties/allowedEnvVars/type", keyword: "type", params: { type: "array" }, message: "must be array", schema: schema11.properties["hook.http"].properties.allowedEnvVars.type, parentSchema: schema11.properties["hook.http"].properties.allowedEnvVars, data: data132 };
                    if (vErrors === null) {
                        vErrors = [err189];
                    }
                    else {
                        vErrors.push(err189);
                    }
                    errors++;
                }
            }
        }
        else {
            const err190 = { instancePath: instancePath + "/hook.http", schemaPath: "#/properties/hook.http/type", keyword: "type", params: { type: "object" }, message: "must be object", schema: schema11.properties["hook.http"].type, parentSchema: schema11.properties["hook.http"], data: data128 };
            if (vErrors === null) {
                vErrors = [err190];
            }
            else {
                vErrors.push(err190);
            }
            errors++;
        }
    }
    if (data["hook.mcp_tool"] !== undefined) {
        let data134 = data["hook.mcp_tool"];
        if (data134 && typeof data134 == "object" && !Array.isArray(data134)) {
            if (data134.server === undefined) {
                const err191 = { instancePath: instancePath + "/hook.mcp_tool", schemaPath: "#/properties/hook.mcp_tool/required", keyword: "required", params: { missingProperty: "server" }, message: "must have required property '" + "server" + "'", schema: schema11.properties["hook.mcp_tool"].required, parentSchema: schema11.properties["hook.mcp_tool"], data: data134 };
                if (vErrors === null) {
                    vErrors = [err191];
                }
                else {
                    vErrors.push(err191);
                }
                errors++;
            }
            if (data134.tool === undefined) {
                const err192 = { instancePath: instancePath + "/hook.mcp_tool", schemaPath: "#/properties/hook.mcp_tool/required", keyword: "required", params: { missingProperty: "tool" }, message: "must have required property '" + "tool" + "'", schema: schema11.properties["hook.mcp_tool"].required, parentSchema: schema11.properties["hook.mcp_tool"], data: data134 };
                if (vErrors === null) {
                    vErrors = [err192];
                }
                else {
                    vErrors.push(err192);
                }
                errors++;
            }
            if (data134.server !== undefined) {
                let data135 = data134.server;
                if (typeof data135 !== "string") {
                    const err193 = { instancePath: instancePath + "/hook.mcp_tool/server", schemaPath: "#/properties/hook.mcp_tool/properties/server/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: schema11.properties["hook.mcp_tool"].properties.server.type, parentSchema: schema11.properties["hook.mcp_tool"].properties.server, data: data135 };
                    if (vErrors === null) {
                        vErrors = [err193];
                    }
                    else {
                        vErrors.push(err193);
                    }
                    errors++;
                }
            }
            if (data134.tool !== undefined) {
                let data136 = data134.tool;
                if (typeof data136 !== "string") {
                    const err194 = { instancePath: instancePath + "/hook.mcp_tool/tool", schemaPath: "#/properties/hook.mcp_tool/properties/tool/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: schema11.properties["hook.mcp_tool"].properties.tool.type, parentSchema: schema11.properties["hook.mcp_tool"].properties.tool, data: data136 };
                    if (vErrors === null) {
                        vErrors = [err194];
                    }
                    else {
                        vErrors.push(err194);
                    }
                    errors++;
                }
            }
            if (data134.input !== undefined) {
                let data137 = data134.input;
                if (!(data137 && typeof data137 == "object" && !Array.isArray(data137))) {
                    const err195 = { instancePath: instancePath + "/hook.mcp_tool/input", schemaPath: "#/properties/hook.mcp_tool/properties/input/type", keyword: "type", params: { type: "object" }, message: "must be object", schema: schema11.properties["hook.mcp_tool"].properties.input.type, parentSchema: schema11.properties["hook.mcp_tool"].properties.input, data: data137 };
                    if (vErrors === null) {
                        vErrors = [err195];
                    }
                    else {
                        vErrors.push(err195);
                    }
                    errors++;
                }
            }
        }
        else {
            const err196 = { instancePath: instancePath + "/hook.mcp_tool", schemaPath: "#/properties/hook.mcp_tool/type", keyword: "type", params: { type: "object" }, message: "must be object", schema: schema11.properties["hook.mcp_tool"].type, parentSchema: schema11.properties["hook.mcp_tool"], data: data134 };
            if (vErrors === null) {
                vErrors = [err196];
            }
            else {
                vErrors.push(err196);
            }
            errors++;
        }
    }
    if (data["hook.prompt"] !== undefined) {
        let data138 = data["hook.prompt"];
        if (data138 && typeof data138 == "object" && !Array.isArray(data138)) {
            if (data138.prompt === undefined) {
                const err197 = { instancePath: instancePath + "/hook.prompt", schemaPath: "#/properties/hook.prompt/required", keyword: "required", params: { missingProperty: "prompt" }, message: "must have required property '" + "prompt" + "'", schema: schema11.properties["hook.prompt"].required, parentSchema: schema11.properties["hook.prompt"], data: data138 };
                if (vErrors === null) {
                    vErrors = [err197];
                }
                else {
                    vErrors.push(err197);
                }
                errors++;
            }
            if (data138.prompt !== undefined) {
                let data139 = data138.prompt;
                if (typeof data139 !== "string") {
                    const err198 = { instancePath: instancePath + "/hook.prompt/prompt", schemaPath: "#/properties/hook.prompt/properties/prompt/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: schema11.properties["hook.prompt"].properties.prompt.type, parentSchema: schema11.properties["hook.prompt"].properties.prompt, data: data139 };
                    if (vErrors === null) {
                        vErrors = [err198];
                    }
                    else {
                        vErrors.push(err198);
                    }
                    errors++;
                }
            }
            if (data138.model !== undefined) {
                let data140 = data138.model;
                if (typeof data140 !== "string") {
                    const err199 = { instancePath: instancePath + "/hook.prompt/model", schemaPath: "#/properties/hook.prompt/properties/model/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: schema11.properties["hook.prompt"].properties.model.type, parentSchema: schema11.properties["hook.prompt"].properties.model, data: data140 };
                    if (vErrors === null) {
                        vErrors = [err199];
                    }
                    else {
                        vErrors.push(err199);
                    }
                    errors++;
                }
            }
        }
        else {
            const err200 = { instancePath: instancePath + "/hook.prompt", schemaPath: "#/properties/hook.prompt/type", keyword: "type", params: { type: "object" }, message: "must be object", schema: schema11.properties["hook.prompt"].type, parentSchema: schema11.properties["hook.prompt"], data: data138 };
            if (vErrors === null) {
                vErrors = [err200];
            }
            else {
                vErrors.push(err200);
            }
            errors++;
        }
    }
    if (data["server.local"] !== undefined) {
        let data141 = data["server.local"];
        if (data141 && typeof data141 == "object" && !Array.isArray(data141)) {
            if (data141.command === undefined) {
                const err201 = { instancePath: instancePath + "/server.local", schemaPath: "#/properties/server.local/required", keyword: "required", params: { missingProperty: "command" }, message: "must have required property '" + "command" + "'", schema: schema11.properties["server.local"].required, parentSchema: schema11.properties["server.local"], data: data141 };
                if (vErrors === null) {
                    vErrors = [err201];
                }
                else {
                    vErrors.push(err201);
                }
                errors++;
            }
            if (data141.type !== undefined) {
                let data142 = data141.type;
                if (!(((((data142 === "stdio") || (data142 === "http")) || (data142 === "streamable-http")) || (data142 === "sse")) || (data142 === "ws"))) {
                    const err202 = { instancePath: instancePath + "/server.local/type", schemaPath: "#/properties/server.local/properties/type/enum", keyword: "enum", params: { allowedValues: schema11.properties["server.local"].properties.type.enum }, message: "must be equal to one of the allowed values", schema: schema11.properties["server.local"].properties.type.enum, parentSchema: schema11.properties["server.local"].properties.type, data: data142 };
                    if (vErrors === null) {
                        vErrors = [err202];
                    }
                    else {
                        vErrors.push(err202);
                    }
                    errors++;
                }
            }
            if (data141.command !== undefined) {
                let data143 = data141.command;
                if (typeof data143 === "string") {
                    if (func3(data143) < 1) {
                        const err203 = { instancePath: instancePath + "/server.local/command", schemaPath: "#/properties/server.local/properties/command/minLength", keyword: "minLength", params: { limit: 1 }, message: "must NOT have fewer than 1 characters", schema: 1, parentSchema: schema11.properties["server.local"].properties.command, data: data143 };
                        if (vErrors === null) {
                            vErrors = [err203];
                        }
                        else {
                            vErrors.push(err203);
                        }
                        errors++;
                    }
                }
                else {
                    const err204 = { instancePath: instancePath + "/server.local/command", schemaPath: "#/properties/server.local/properties/command/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: schema11.properties["server.local"].properties.command.type, parentSchema: schema11.properties["server.local"].properties.command, data: data143 };
                    if (vErrors === null) {
                        vErrors = [err204];
                    }
                    else {
                        vErrors.push(err204);
                    }
                    errors++;
                }
            }
            if (data141.args !== undefined) {
                let data144 = data141.args;
                if (Array.isArray(data144)) {
                    const len19 = data144.length;
                    for (let i19 = 0; i19 < len19; i19++) {
                        let data145 = data144[i19];
                        if (typeof data145 !== "string") {
                            const err205 = { instancePath: instancePath + "/server.local/args/" + i19, schemaPath: "#/properties/server.local/properties/args/items/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: schema11.properties["server.local"].properties.args.items.type, parentSchema: schema11.properties["server.local"].properties.args.items, data: data145 };
                            if (vErrors === null) {
                                vErrors = [err205];
                            }
                            else {
                                vErrors.push(err205);
                            }
                            errors++;
                        }
                    }
                }
                else {
                    const err206 = { instancePath: instancePath + "/server.local/args", schemaPath: "#/properties/server.local/properties/args/type", keyword: "type", params: { type: "array" }, message: "must be array", schema: schema11.properties["server.local"].properties.args.type, parentSchema: schema11.properties["server.local"].properties.args, data: data144 };
                    if (vErrors === null) {
                        vErrors = [err206];
                    }
                    else {
                        vErrors.push(err206);
                    }
                    errors++;
                }
            }
            if (data141.env !== undefined) {
                let data146 = data141.env;
                if (data146 && typeof data146 == "object" && !Array.isArray(data146)) {
                    for (const key7 in data146) {
                        let data147 = data146[key7];
                        if (typeof data147 !== "string") {
                            const err207 = { instancePath: instancePath + "/server.local/env/" + key7.replace(/~/g, "~0").replace(/\//g, "~1"), schemaPath: "#/properties/server.local/properties/env/additionalProperties/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: schema11.properties["server.local"].properties.env.additionalProperties.type, parentSchema: schema11.properties["server.local"].properties.env.additionalProperties, data: data147 };
                            if (vErrors === null) {
                                vErrors = [err207];
                            }
                            else {
                                vErrors.push(err207);
                            }
                            errors++;
                        }
                    }
                }
                else {
                    const err208 = { instancePath: instancePath + "/server.local/env", schemaPath: "#/properties/server.local/properties/env/type", keyword: "type", params: { type: "object" }, message: "must be object", schema: schema11.properties["server.local"].properties.env.type, parentSchema: schema11.properties["server.local"].properties.env, data: data146 };
                    if (vErrors === null) {
                        vErrors = [err208];
                    }
                    else {
                        vErrors.push(err208);
                    }
                    errors++;
                }
            }
            if (data141.timeout !== undefined) {
                let data148 = data141.timeout;
                if (!((typeof data148 == "number") && (isFinite(data148)))) {
                    const err209 = { instancePath: instancePath + "/server.local/timeout", schemaPath: "#/properties/server.local/properties/timeout/type", keyword: "type", params: { type: "number" }, message: "must be number", schema: schema11.properties["server.local"].properties.timeout.type, parentSchema: schema11.properties["server.local"].properties.timeout, data: data148 };
                    if (vErrors === null) {
                        vErrors = [err209];
                    }
                    else {
                        vErrors.push(err209);
                    }
                    errors++;
                }
            }
        }
        else {
            const err210 = { instancePath: instancePath + "/server.local", schemaPath: "#/properties/server.local/type", keyword: "type", params: { type: "object" }, message: "must be object", schema: schema11.properties["server.local"].type, parentSchema: schema11.properties["server.local"], data: data141 };
            if (vErrors === null) {
                vErrors = [err210];
            }
            else {
                vErrors.push(err210);
            }
            errors++;
        }
    }
    if (data["server.remote"] !== undefined) {
        let data149 = data["server.remote"];
        if (data149 && typeof data149 == "object" && !Array.isArray(data149)) {
            if (data149.url === undefined) {
                const err211 = { instancePath: instancePath + "/server.remote", schemaPath: "#/properties/server.remote/required", keyword: "required", params: { missingProperty: "url" }, message: "must have required property '" + "url" + "'", schema: schema11.properties["server.remote"].required, parentSchema: schema11.properties["server.remote"], data: data149 };
                if (vErrors === null) {
                    vErrors = [err211];
                }
                else {
                    vErrors.push(err211);
                }
                errors++;
            }
            if (data149.url !== undefined) {
                let data150 = data149.url;
                if (typeof data150 === "string") {
                    if (!pattern11.test(data150)) {
                        const err212 = { instancePath: instancePath + "/server.remote/url", schemaPath: "#/properties/server.remote/properties/url/pattern", keyword: "pattern", params: { pattern: "^$|\\$\\{|^[A-Za-z][A-Za-z0-9+.-]*://." }, message: "must match pattern \"" + "^$|\\$\\{|^[A-Za-z][A-Za-z0-9+.-]*://." + "\"", schema: "^$|\\$\\{|^[A-Za-z][A-Za-z0-9+.-]*://.", parentSchema: schema11.properties["server.remote"].properties.url, data: data150 };
                        if (vErrors === null) {
                            vErrors = [err212];
                        }
                        else {
                            vErrors.push(err212);
                        }
                        errors++;
                    }
                }
                else {
                    const err213 = { instancePath: instancePath + "/server.remote/url", schemaPath: "#/properties/server.remote/properties/url/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: schema11.properties["server.remote"].properties.url.type, parentSchema: schema11.properties["server.remote"].properties.url, data: data150 };
                    if (vErrors === null) {
                        vErrors = [err213];
                    }
                    else {
                        vErrors.push(err213);
                    }
                    errors++;
                }
            }
            if (data149.headers !== undefined) {
                let data151 = data149.headers;
                if (data151 && typeof data151 == "object" && !Array.isArray(data151)) {
                    for (const key8 in data151) {
                        let data152 = data151[key8];
                        if (typeof data152 !== "string") {
                            const err214 = { instancePath: instancePath + "/server.remote/headers/" + key8.replace(/~/g, "~0").replace(/\//g, "~1"), schemaPath: "#/properties/server.remote/properties/headers/additionalProperties/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: schema11.properties["server.remote"].properties.headers.additionalProperties.type, parentSchema: schema11.properties["server.remote"].properties.headers.additionalProperties, data: data152 };
                            if (vErrors === null) {
                                vErrors = [err214];
                            }
                            else {
                                vErrors.push(err214);
                            }
                            errors++;
                        }
                    }
                }
                else {
                    const err215 = { instancePath: instancePath + "/server.remote/headers", schemaPath: "#/properties/server.remote/properties/headers/type", keyword: "type", params: { type: "object" }, message: "must be object", schema: schema11.properties["server.remote"].properties.headers.type, parentSchema: schema11.properties["server.remote"].properties.headers, data: data151 };
                    if (vErrors === null) {
                        vErrors = [err215];
                    }
                    else {
                        vErrors.push(err215);
                    }
                    errors++;
                }
            }
            if (data149.headersHelper !== undefined) {
                let data153 = data149.headersHelper;
                if (typeof data153 !== "string") {
                    const err216 = { instancePath: instancePath + "/server.remote/headersHelper", schemaPath: "#/properties/server.remote/properties/headersHelper/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: schema11.properties["server.remote"].properties.headersHelper.type, parentSchema: schema11.properties["server.remote"].properties.headersHelper, data: data153 };
                    if (vErrors === null) {
                        vErrors = [err216];
                    }
                    else {
                        vErrors.push(err216);
                    }
                    errors++;
                }
            }
            if (data149.oauth !== undefined) {
                let data154 = data149.oauth;
                if (!(data154 && typeof data154 == "object" && !Array.isArray(data154))) {
                    const err217 = { instancePath: instancePath + "/server.remote/oauth", schemaPath: "#/properties/server.remote/properties/oauth/type", keyword: "type", params: { type: "object" }, message: "must be object", schema: schema11.properties["server.remote"].properties.oauth.type, parentSchema: schema11.properties["server.remote"].properties.oauth, data: data154 };
                    if (vErrors === null) {
                        vErrors = [err217];
                    }
                    else {
                        vErrors.push(err217);
                    }
                    errors++;
                }
            }
            if (data149.timeout !== undefined) {
                let data155 = data149.timeout;
                if (!((typeof data155 == "number") && (isFinite(data155)))) {
                    const err218 = { instancePath: instancePath + "/server.remote/timeout", schemaPath: "#/properties/server.remote/properties/timeout/type", keyword: "type", params: { type: "number" }, message: "must be number", schema: schema11.properties["server.remote"].properties.timeout.type, parentSchema: schema11.properties["server.remote"].properties.timeout, data: data155 };
                    if (vErrors === null) {
                        vErrors = [err218];
                    }
                    else {
                        vErrors.push(err218);
                    }
                    errors++;
                }
            }
        }
        else {
            const err219 = { instancePath: instancePath + "/server.remote", schemaPath: "#/properties/server.remote/type", keyword: "type", params: { type: "object" }, message: "must be object", schema: schema11.properties["server.remote"].type, parentSchema: schema11.properties["server.remote"], data: data149 };
            if (vErrors === null) {
                vErrors = [err219];
            }
            else {
                vErrors.push(err219);
            }
            errors++;
        }
    }
    if (data.lsp !== undefined) {
        let data156 = data.lsp;
        if (data156 && typeof data156 == "object" && !Array.isArray(data156)) {
            if (data156.command === undefined) {
                const err220 = { instancePath: instancePath + "/lsp", schemaPath: "#/properties/lsp/required", keyword: "required", params: { missingProperty: "command" }, message: "must have required property '" + "command" + "'", schema: schema11.properties.lsp.required, parentSchema: schema11.properties.lsp, data: data156 };
                if (vErrors === null) {
                    vErrors = [err220];
                }
                else {
                    vErrors.push(err220);
                }
                errors++;
            }
            if (data156.extensionToLanguage === undefined) {
                const err221 = { instancePath: instancePath + "/lsp", schemaPath: "#/properties/lsp/required", keyword: "required", params: { missingProperty: "extensionToLanguage" }, message: "must have required property '" + "extensionToLanguage" + "'", schema: schema11.properties.lsp.required, parentSchema: schema11.properties.lsp, data: data156 };
                if (vErrors === null) {
                    vErrors = [err221];
                }
                else {
                    vErrors.push(err221);
                }
                errors++;
            }
            if (data156.command !== undefined) {
                let data157 = data156.command;
                if (typeof data157 === "string") {
                    if (func3(data157) < 1) {
                        const err222 = { instancePath: instancePath + "/lsp/command", schemaPath: "#/properties/lsp/properties/command/minLength", keyword: "minLength", params: { limit: 1 }, message: "must NOT have fewer than 1 characters", schema: 1, parentSchema: schema11.properties.lsp.properties.command, data: data157 };
                        if (vErrors === null) {
                            vErrors = [err222];
                        }
                        else {
                            vErrors.push(err222);
                        }
                        errors++;
                    }
                }
                else {
                    const err223 = { instancePath: instancePath + "/lsp/command", schemaPath: "#/properties/lsp/properties/command/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: schema11.properties.lsp.properties.command.type, parentSchema: schema11.properties.lsp.properties.command, data: data157 };
                    if (vErrors === null) {
                        vErrors = [err223];
                    }
                    else {
                        vErrors.push(err223);
                    }
                    errors++;
                }
            }
            if (data156.args !== undefined) {
                let data158 = data156.args;
                if (Array.isArray(data158)) {
                    const len20 = data158.length;
                    for (let i20 = 0; i20 < len20; i20++) {
                        let data159 = data158[i20];
                        if (typeof data159 !== "string") {
                            const err224 = { instancePath: instancePath + "/lsp/args/" + i20, schemaPath: "#/properties/lsp/properties/args/items/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: schema11.properties.lsp.properties.args.items.type, parentSchema: schema11.properties.lsp.properties.args.items, data: data159 };
                            if (vErrors === null) {
                                vErrors = [err224];
                            }
                            else {
                                vErrors.push(err224);
                            }
                            errors++;
                        }
                    }
                }
                else {
                    const err225 = { instancePath: instancePath + "/lsp/args", schemaPath: "#/properties/lsp/properties/args/type", keyword: "type", params: { type: "array" }, message: "must be array", schema: schema11.properties.lsp.properties.args.type, parentSchema: schema11.properties.lsp.properties.args, data: data158 };
                    if (vErrors === null) {
                        vErrors = [err225];
                    }
                    else {
                        vErrors.push(err225);
                    }
                    errors++;
                }
            }
            if (data156.extensionToLanguage !== undefined) {
                let data160 = data156.extensionToLanguage;
                if (data160 && typeof data160 == "object" && !Array.isArray(data160)) {
                    for (const key9 in data160) {
                        let data161 = data160[key9];
                        if (typeof data161 !== "string") {
                            const err226 = { instancePath: instancePath + "/lsp/extensionToLanguage/" + key9.replace(/~/g, "~0").replace(/\//g, "~1"), schemaPath: "#/properties/lsp/properties/extensionToLanguage/additionalProperties/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: schema11.properties.lsp.properties.extensionToLanguage.additionalProperties.type, parentSchema: schema11.properties.lsp.properties.extensionToLanguage.additionalProperties, data: data161 };
                            if (vErrors === null) {
                                vErrors = [err226];
                            }
                            else {
                                vErrors.push(err226);
                            }
                            errors++;
                        }
                    }
                }
                else {
                    const err227 = { instancePath: instancePath + "/lsp/extensionToLanguage", schemaPath: "#/properties/lsp/properties/extensionToLanguage/type", keyword: "type", params: { type: "object" }, message: "must be object", schema: schema11.properties.lsp.properties.extensionToLanguage.type, parentSchema: schema11.properties.lsp.properties.extensionToLanguage, data: data160 };
                    if (vErrors === null) {
                        vErrors = [err227];
                    }
                    else {
                        vErrors.push(err227);
                    }
                    errors++;
                }
            }
        }
        else {
            const err228 = { instancePath: instancePath + "/lsp", schemaPath: "#/properties/lsp/type", keyword: "type", params: { type: "object" }, message: "must be object", schema: schema11.properties.lsp.type, parentSchema: schema11.properties.lsp, data: data156 };
            if (vErrors === null) {
                vErrors = [err228];
            }
            else {
                vErrors.push(err228);
            }
            errors++;
        }
    }
    if (data.frontmatter !== undefined) {
        let data162 = data.frontmatter;
        if (data162 && typeof data162 == "object" && !Array.isArray(data162)) {
            if (data162.name !== undefined) {
                let data163 = data162.name;
                if ((typeof data163 !== "string") && (data163 !== null)) {
                    const err229 = { instancePath: instancePath + "/frontmatter/name", schemaPath: "#/properties/frontmatter/properties/name/type", keyword: "type", params: { type: schema11.properties.frontmatter.properties.name.type }, message: "must be string,null", schema: schema11.properties.frontmatter.properties.name.type, parentSchema: schema11.properties.frontmatter.properties.name, data: data163 };
                    if (vErrors === null) {
                        vErrors = [err229];
                    }
                    else {
                        vErrors.push(err229);
                    }
                    errors++;
                }
            }
            if (data162.description !== undefined) {
                let data164 = data162.description;
                if ((((typeof data164 !== "string") && (!((typeof data164 == "number") && (isFinite(data164))))) && (typeof data164 !== "boolean")) && (data164 !== null)) {
                    const err230 = { instancePath: instancePath + "/frontmatter/description", schemaPath: "#/properties/frontmatter/properties/description/type", keyword: "type", params: { type: schema11.properties.frontmatter.properties.description.type }, message: "must be string,number,boolean,null", schema: schema11.properties.frontmatter.properties.description.type, parentSchema: schema11.properties.frontmatter.properties.description, data: data164 };
                    if (vErrors === null) {
                        vErrors = [err230];
                    }
                    else {
                        vErrors.push(err230);
                    }
                    errors++;
                }
            }
            if (data162["allowed-tools"] !== undefined) {
                let data165 = data162["allowed-tools"];
                if (((typeof data165 !== "string") && (!(Array.isArray(data165)))) && (data165 !== null)) {
                    const err231 = { instancePath: instancePath + "/frontmatter/allowed-tools", schemaPath: "#/properties/frontmatter/properties/allowed-tools/type", keyword: "type", params: { type: schema11.properties.frontmatter.properties["allowed-tools"].type }, message: "must be string,array,null", schema: schema11.properties.frontmatter.properties["allowed-tools"].type, parentSchema: schema11.properties.frontmatter.properties["allowed-tools"], data: data165 };
                    if (vErrors === null) {
                        vErrors = [err231];
                    }
                    else {
                        vErrors.push(err231);
                    }
                    errors++;
                }
                if (Array.isArray(data165)) {
                    const len21 = data165.length;
                    for (let i21 = 0; i21 < len21; i21++) {
                        let data166 = data165[i21];
                        if (typeof data166 !== "string") {
                            const err232 = { instancePath: instancePath + "/frontmatter/allowed-tools/" + i21, schemaPath: "#/properties/frontmatter/properties/allowed-tools/items/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: schema11.properties.frontmatter.properties["allowed-tools"].items.type, parentSchema: schema11.properties.frontmatter.properties["allowed-tools"].items, data: data166 };
                            if (vErrors === null) {
                                vErrors = [err232];
                            }
                            else {
                                vErrors.push(err232);
                            }
                            errors++;
                        }
                    }
                }
            }
            if (data162.shell !== undefined) {
                let data167 = data162.shell;
                if (!(((data167 === "bash") || (data167 === "powershell")) || (data167 === null))) {
                    const err233 = { instancePath: instancePath + "/frontmatter/shell", schemaPath: "#/properties/frontmatter/properties/shell/enum", keyword: "enum", params: { allowedValues: schema11.properties.frontmatter.properties.shell.enum }, message: "must be equal to one of the allowed values", schema: schema11.properties.frontmatter.properties.shell.enum, parentSchema: schema11.properties.frontmatter.properties.shell, data: data167 };
                    if (vErrors === null) {
                        vErrors = [err233];
                    }
                    else {
                        vErrors.push(err233);
                    }
                    errors++;
                }
            }
        }
        else {
            const err234 = { instancePath: instancePath + "/frontmatter", schemaPath: "#/properties/frontmatter/type", keyword: "type", params: { type: "object" }, message: "must be object", schema: schema11.properties.frontmatter.type, parentSchema: schema11.properties.frontmatter, data: data162 };
            if (vErrors === null) {
                vErrors = [err234];
            }
            else {
                vErrors.push(err234);
            }
            errors++;
        }
    }
    if (data["skill-options"] !== undefined) {
        let data168 = data["skill-options"];
        if (data168 && typeof data168 == "object" && !Array.isArray(data168)) {
            if (data168["allowed-tools"] !== undefined) {
                let data169 = data168["allowed-tools"];
                if (((typeof data169 !== "string") && (!(Array.isArray(data169)))) && (data169 !== null)) {
                    const err235 = { instancePath: instancePath + "/skill-options/allowed-tools", schemaPath: "#/properties/skill-options/properties/allowed-tools/type", keyword: "type", params: { type: schema11.properties["skill-options"].properties["allowed-tools"].type }, message: "must be string,array,null", schema: schema11.properties["skill-options"].properties["allowed-tools"].type, parentSchema: schema11.properties["skill-options"].properties["allowed-tools"], data: data169 };
                    if (vErrors === null) {
                        vErrors = [err235];
                    }
                    else {
                        vErrors.push(err235);
                    }
                    errors++;
                }
                if (Array.isArray(data169)) {
                    const len22 = data169.length;
                    for (let i22 = 0; i22 < len22; i22++) {
                        let data170 = data169[i22];
                        if (typeof data170 !== "string") {
                            const err236 = { instancePath: instancePath + "/skill-options/allowed-tools/" + i22, schemaPath: "#/properties/skill-options/properties/allowed-tools/items/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: schema11.properties["skill-options"].properties["allowed-tools"].items.type, parentSchema: schema11.properties["skill-options"].properties["allowed-tools"].items, data: data170 };
                            if (vErrors === null) {
                                vErrors = [err236];
                            }
                            else {
                                vErrors.push(err236);
                            }
                            errors++;
                        }
                    }
                }
            }
            if (data168.shell !== undefined) {
                let data171 = data168.shell;
                if (!(((data171 === "bash") || (data171 === "powershell")) || (data171 === null))) {
                    const err237 = { instancePath: instancePath + "/skill-options/shell", schemaPath: "#/properties/skill-options/properties/shell/enum", keyword: "enum", params: { allowedValues: schema11.properties["skill-options"].properties.shell.enum }, message: "must be equal to one of the allowed values", schema: schema11.properties["skill-options"].properties.shell.enum, parentSchema: schema11.properties["skill-options"].properties.shell, data: data171 };
                    if (vErrors === null) {
                        vErrors = [err237];
                    }
                    else {
                        vErrors.push(err237);
                    }
                    errors++;
                }
            }
        }
        else {
            const err238 = { instancePath: instancePath + "/skill-options", schemaPath: "#/properties/skill-options/type", keyword: "type", params: { type: "object" }, message: "must be object", schema: schema11.properties["skill-options"].type, parentSchema: schema11.properties["skill-options"], data: data168 };
            if (vErrors === null) {
                vErrors = [err238];
            }
            else {
                vErrors.push(err238);
            }
            errors++;
        }
    }
    if (data.mapping !== undefined) {
        let data172 = data.mapping;
        if (!(data172 && typeof data172 == "object" && !Array.isArray(data172))) {
            const err239 = { instancePath: instancePath + "/mapping", schemaPath: "#/properties/mapping/type", keyword: "type", params: { type: "object" }, message: "must be object", schema: schema11.properties.mapping.type, parentSchema: schema11.properties.mapping, data: data172 };
            if (vErrors === null) {
                vErrors = [err239];
            }
            else {
                vErrors.push(err239);
            }
            errors++;
        }
    }
}
else {
    const err240 = { instancePath, schemaPath: "#/type", keyword: "type", params: { type: "object" }, message: "must be object", schema: schema11.type, parentSchema: schema11, data };
    if (vErrors === null) {
        vErrors = [err240];
    }
    else {
        vErrors.push(err240);
    }
    errors++;
} validate10.errors = vErrors; return errors === 0; }

// EXTERNAL MODULE: ./.build/plugin/source/read.js + 1 modules
var read = __webpack_require__(12331);
// EXTERNAL MODULE: ./.build/plugin/source/validate.js + 1 modules
var source_validate = __webpack_require__(50020);
;// CONCATENATED MODULE: ./.build/plugin/claude/shape.js



/** Holds a value against one key of claude.schema.json. False where that gives an error. */
function hasShape(spot, shape, problems, unknownFields = 'warning') {
    const all = claude;
    if (all({ [shape]: spot.value }))
        return true;
    const errors = all.errors?.map((error) => ({
        ...error,
        instancePath: error.instancePath.slice(shape.length + 1),
        // An unknown field only warns, so it cannot speak for the required one that it misspells.
        parentSchema: { ...error.parentSchema, additionalProperties: true },
    }));
    const found = [];
    (0,source_validate/* validate */.t)(spot, Object.assign(() => false, { errors }), found);
    const isIgnored = ({ rule }) => rule === 'field.unknown' && unknownFields === 'warning';
    for (const problem of found)
        problems.push(isIgnored(problem) ? { ...problem, severity: 'warning' } : problem);
    return found.every(isIgnored);
}
/** Claude Code reads JSON as UTF-8, and only a manifest may open with a byte order mark. */
function readJson(file, problems, kind) {
    const root = (0,read/* readDoc */.N0)(file, problems);
    const source = root?.doc.source;
    if (source && (source.encoding !== 'utf-8' || (source.bom && kind === 'config'))) {
        problems.push({
            rule: 'claude.encoding',
            at: source.placeAt(0),
            message: `Claude Code cannot parse this file: it ${source.encoding === 'utf-8' ? 'opens with a byte order mark' : 'is saved as UTF-16'}`,
            fix: 'save it as UTF-8 with no byte order mark',
            edit: { kind: 'resave', source, as: 'plain-utf-8' },
        });
    }
    return root;
}


/***/ }),

/***/ 63794:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   K: () => (/* binding */ GENERATED),
/* harmony export */   o: () => (/* binding */ digestOf)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77598);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(73024);
/* harmony import */ var _support_errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(14123);
/* harmony import */ var _support_files_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(29665);
/* harmony import */ var _support_text_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(10079);





/** What `test` writes, from the plugin's folder. */
const GENERATED = {
    listing: 'tools.listing.json',
    amplification: 'tools.amplification.json',
    coverage: 'evals/coverage.json',
};
/** One hash of the names and bytes of the plugin's files. `except` is for a report that is written among them. */
function digestOf(plugin, except = []) {
    const generated = Object.values(GENERATED);
    const entries = plugin.files
        .filter((file) => !except.includes(file))
        .map((file) => ({ file, name: (0,_support_files_js__WEBPACK_IMPORTED_MODULE_3__/* .relativePath */ .iZ)(plugin.dir, file) }))
        .filter(({ name }) => !generated.includes(name))
        .sort((a, b) => (0,_support_text_js__WEBPACK_IMPORTED_MODULE_4__/* .compareText */ .n6)(a.name, b.name));
    const hash = (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.createHash)('sha256');
    for (const { file, name } of entries)
        hash.update(`${name}\0${hashOf(file)}\n`);
    return `sha256:${hash.digest('hex')}`;
}
const chunk = Buffer.allocUnsafe(256 * 1024);
function hashOf(file) {
    let fd;
    try {
        if ((0,node_fs__WEBPACK_IMPORTED_MODULE_1__.lstatSync)(file).isSymbolicLink())
            return `link:${(0,node_fs__WEBPACK_IMPORTED_MODULE_1__.readlinkSync)(file)}`;
        fd = (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.openSync)(file, 'r');
        const hash = (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.createHash)('sha256');
        for (let size = (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.readSync)(fd, chunk); size > 0; size = (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.readSync)(fd, chunk))
            hash.update(chunk.subarray(0, size));
        return hash.digest('hex');
    }
    catch (error) {
        return `unreadable:${(0,_support_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .codeOf */ .$N)(error)}`;
    }
    finally {
        if (fd !== undefined)
            (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.closeSync)(fd);
    }
}


/***/ }),

/***/ 35100:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   M: () => (/* binding */ entriesOf)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
// The file that a server's command runs.

const INTERPRETER = /^(node|bun|deno|tsx|ts-node|python[\d.]*|py|uv|bash|sh|ruby)(\.exe)?$/;
const SCRIPT = /\.([cm]?[jt]s|py|sh|rb)$/;
const FOLDER_FLAGS = ['--directory', '--cwd'];
/** The word after these is known not to be the script. */
const VALUE_FLAGS = [...FOLDER_FLAGS, '--project', '--with', '--python', '--import', '--require', '-r', '--loader'];
/** Only the files that it surely runs: a guess here would be a false error. */
function entriesOf({ launch, spot, entry, unstartable }) {
    const run = launch.kind === 'command' && spot && !unstartable ? commandEntry(launch, spot) : undefined;
    return [entry, run?.file === entry?.file ? undefined : run].filter((each) => each !== undefined);
}
function commandEntry({ command, args, cwd, startsIn }, spot) {
    const locate = (word, folder, named) => {
        const file = (0,node_path__WEBPACK_IMPORTED_MODULE_0__.resolve)(cwd, folder, word);
        // From a folder of the user's, a relative path names nothing of the plugin's.
        const isAnchored = startsIn === undefined || file === (0,node_path__WEBPACK_IMPORTED_MODULE_0__.resolve)('/', folder, word);
        return isAnchored && !file.includes('${') ? { file, spot: named } : undefined;
    };
    if (!INTERPRETER.test((0,node_path__WEBPACK_IMPORTED_MODULE_0__.basename)(command)))
        return /[\\/]/.test(command) ? locate(command, '.', spot.at('command')) : undefined;
    let folder = '.';
    for (const [index, word] of args.entries()) {
        const before = args[index - 1] ?? '';
        if (/^(-[cemp]|--eval|--print)$/.test(word))
            return undefined;
        if (FOLDER_FLAGS.includes(before))
            folder = word;
        folder = /^--(?:directory|cwd)=(.*)/.exec(word)?.[1] ?? folder;
        if (word.startsWith('-') || word === 'run' || VALUE_FLAGS.includes(before))
            continue;
        if (!SCRIPT.test(word) || /^\w\w+:/.test(word))
            return undefined;
        const named = spot.at('args').items.find(({ text }) => text?.endsWith((0,node_path__WEBPACK_IMPORTED_MODULE_0__.basename)(word)));
        return locate(word, folder, named ?? spot.at('args'));
    }
    return undefined;
}


/***/ }),

/***/ 64916:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   S: () => (/* binding */ GeneratedFile)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var node_util__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(57975);
/* harmony import */ var _report_problem_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(88482);
/* harmony import */ var _support_files_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(29665);
/* harmony import */ var _support_secrets_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(60659);
/* harmony import */ var _digest_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(63794);
/* harmony import */ var _source_json_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(16268);
/* harmony import */ var _source_text_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(84285);








/** One of the files that `test` writes. Each carries the name and version of its format in `schema`. */
class GeneratedFile {
    path;
    exists;
    /** Its content, where it is ours and parses. */
    spot;
    /** Another program's, or a newer version's. It is never overwritten. */
    foreign;
    #schema;
    constructor(pluginDir, kind) {
        this.path = (0,node_path__WEBPACK_IMPORTED_MODULE_0__.join)(pluginDir, _digest_js__WEBPACK_IMPORTED_MODULE_4__/* .GENERATED */ .K[kind]);
        this.#schema = `plugin-gate.${kind}.v1`;
        this.exists = (0,_support_files_js__WEBPACK_IMPORTED_MODULE_2__/* .isFile */ .fo)(this.path);
        const source = this.exists ? (0,_source_text_js__WEBPACK_IMPORTED_MODULE_6__/* .readText */ .yR)(this.path, []) : undefined;
        const spot = source && (0,_source_json_js__WEBPACK_IMPORTED_MODULE_5__/* .parseJson */ .q)(source, []);
        this.spot = spot?.at('schema').text === this.#schema ? spot : undefined;
        // One of ours with a merge conflict in it no longer parses, and an empty one holds nothing to lose.
        const isDamagedOwn = !spot && source && (source.text.includes(`"${this.#schema}"`) || source.text.trim() === '');
        this.foreign = this.exists && !this.spot && !isDamagedOwn;
    }
    /** Compares the data, so that line ends and a formatter's layout do not count as a change. */
    holds(content) {
        return (0,node_util__WEBPACK_IMPORTED_MODULE_1__.isDeepStrictEqual)(this.spot?.value, JSON.parse(this.#text(content)));
    }
    /** Writes it if it changed, and says whether it did. */
    update(content, problems) {
        if (this.foreign)
            problems.push(this.foreignProblem());
        if (this.foreign || this.holds(content))
            return false;
        (0,_support_files_js__WEBPACK_IMPORTED_MODULE_2__/* .writeAtomic */ .vZ)(this.path, this.#text(content));
        return true;
    }
    foreignProblem() {
        return {
            rule: 'generated.foreign',
            at: (0,_report_problem_js__WEBPACK_IMPORTED_MODULE_7__/* .startOf */ .G)(this.path),
            message: `this file is not in the format ${this.#schema}, so it is neither read nor rewritten`,
            fix: 'if oz0 wrote it, use the oz0 runtime; if a newer plugin-gate did, upgrade; or delete it and run plugin-gate test',
        };
    }
    #text(content) {
        return `${JSON.stringify({ schema: this.#schema, ...(0,_support_secrets_js__WEBPACK_IMPORTED_MODULE_3__/* .redactAll */ .$I)(content) }, null, 2)}\n`;
    }
}


/***/ }),

/***/ 21022:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   CG: () => (/* binding */ requirementsOf),
/* harmony export */   Ko: () => (/* binding */ pytestFilesOf),
/* harmony export */   a9: () => (/* binding */ kotobaSourcesOf)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var _support_files_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(29665);
/* harmony import */ var _source_read_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(12331);
/* harmony import */ var _sources_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(7809);
// What a Kotoba plugin's project needs installed, and its own tests.




function kotobaSourcesOf({ servers }) {
    return servers.flatMap(({ launch }) => (launch.kind === 'kotoba' ? launch.source : []));
}
/** Its test files: those beside it and in its test folder, not those of projects further down. */
function pytestFilesOf(plugin) {
    const folders = kotobaSourcesOf(plugin).map(({ path }) => `${(0,_support_files_js__WEBPACK_IMPORTED_MODULE_1__/* .relativePath */ .iZ)(plugin.dir, path)}/`);
    return plugin.files.filter((file) => {
        const path = (0,_support_files_js__WEBPACK_IMPORTED_MODULE_1__/* .relativePath */ .iZ)(plugin.dir, file);
        const isOwn = /^(tests?\/|[^/]+$)/.test(path) || folders.some((folder) => path.startsWith(folder));
        return isOwn && _sources_js__WEBPACK_IMPORTED_MODULE_3__/* .PYTEST_FILE */ .Lj.test(path) && !/(^|\/)(fixtures|test-?data)\//.test(path);
    });
}
/** As pip reads them, sorted. What only its tests need is included where it has tests. */
function requirementsOf(plugin) {
    const groups = pytestFilesOf(plugin).length > 0 ? ['dev', 'test', 'tests'] : [];
    const folders = kotobaSourcesOf(plugin).flatMap(({ layout, path }) => (layout === 'folder' ? path : []));
    const all = [...new Set([plugin.dir, ...folders])].flatMap((dir) => {
        const files = ['requirements.txt', ...groups.map((group) => `requirements-${group}.txt`)];
        const lines = files.flatMap((name) => ((0,_support_files_js__WEBPACK_IMPORTED_MODULE_1__/* .readIfExists */ .OR)((0,node_path__WEBPACK_IMPORTED_MODULE_0__.join)(dir, name)) ?? '').split(/\r?\n/));
        return [...lines.map((line) => line.replace(/(^|\s)(#|--hash|\\$).*/, '')), ...declaredIn(dir, groups)];
    });
    // Options and paths name no package.
    return [...new Set(all.map((line) => line.trim()).filter((line) => /^\w/.test(line)))].sort();
}
function declaredIn(dir, groups) {
    const file = (0,node_path__WEBPACK_IMPORTED_MODULE_0__.join)(dir, 'pyproject.toml');
    const manifest = (0,_support_files_js__WEBPACK_IMPORTED_MODULE_1__/* .isFile */ .fo)(file) ? (0,_source_read_js__WEBPACK_IMPORTED_MODULE_2__/* .readDoc */ .N0)(file, []) : undefined;
    if (!manifest)
        return [];
    const optional = groups.flatMap((group) => [
        manifest.at('dependency-groups', group),
        manifest.at('project', 'optional-dependencies', group),
    ]);
    return [manifest.at('project', 'dependencies'), ...optional].flatMap(({ items }) => items.flatMap(({ text }) => text ?? []));
}


/***/ }),

/***/ 7809:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  Lj: () => (/* binding */ PYTEST_FILE),
  sE: () => (/* binding */ sourcesIn)
});

// UNUSED EXPORTS: entryPointsOf

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./.build/support/files.js
var files = __webpack_require__(29665);
// EXTERNAL MODULE: ./.build/plugin/settings.js + 1 modules
var settings = __webpack_require__(34480);
// EXTERNAL MODULE: ./.build/plugin/source/read.js + 1 modules
var read = __webpack_require__(12331);
// EXTERNAL MODULE: ./.build/plugin/source/text.js
var source_text = __webpack_require__(84285);
;// CONCATENATED MODULE: ./.build/plugin/kotoba/modules.js
// Tells a Kotoba tool from any other Python module, without running Python.
const SCHEMA = /^SCHEMA\s*(:[^=\n]+)?=/m;
const EXECUTE = /^(async\s+)?def\s+execute\s*\(/m;
const SIGNATURE = /^(async\s+)?def\s+execute\s*\(\s*_?args\b[^()]{0,200}\b_?(ctx|context)\b/m;
const FUNCTION_TOOL = /["']type["']\s*:\s*["']function["']/;
const IMPORTS_KOTOBA = /^[ \t]*(from|import)\s+kotoba\.(tools|core)\b/m;
const OWN_NAMES = /^(RISK\s*(:[^=\n]+)?=\s*["']|(EXPRESSIONS|ANNOUNCE)\s*(:[^=\n]+)?=)/m;
/** The line where a tool's module starts to be one. A module with half of the contract needs another sign of Kotoba. */
function toolLineIn(code) {
    const start = SCHEMA.exec(code) ?? EXECUTE.exec(code);
    if (!start)
        return undefined;
    const hasSchema = SCHEMA.test(code) && (FUNCTION_TOOL.test(code) || /["']parameters["']\s*:/.test(code));
    const signs = [hasSchema, SIGNATURE.test(code), IMPORTS_KOTOBA.test(code) || OWN_NAMES.test(code)];
    return signs.filter(Boolean).length >= 2 ? code.slice(0, start.index).split('\n').length : undefined;
}

;// CONCATENATED MODULE: ./.build/plugin/kotoba/sources.js
// Finds what a user would install into Kotoba, and the folder whose tests, evals and settings go with it.







const PYTEST_FILE = /(^|\/)(test_[^/]*|[^/]*_test)\.py$/;
/** Samples, other people's code, and Kotoba's built-in tools. */
const NOT_PLUGINS = /(^|\/)(tests?|(test[-_])?fixtures|test-?data|vendor|third_party|venv|kotoba\/tools)\//;
const PROJECT_SIGNS = ['tests', 'test', 'evals', 'pyproject.toml', 'requirements.txt', ...settings/* SETTINGS_FILES */.ER];
const found = new WeakMap();
function sourcesIn(tree) {
    const sources = found.get(tree) ?? search(tree);
    found.set(tree, sources);
    return sources;
}
function entryPointsOf(manifest) {
    return [
        ...manifest.at('project', 'entry-points', 'kotoba.tools').entries,
        ...manifest.at('tool', 'poetry', 'plugins', 'kotoba.tools').entries,
    ];
}
function search(tree) {
    const isSearched = (file) => !NOT_PLUGINS.test((0,files/* relativePath */.iZ)(tree.dir, file));
    const distributed = tree.named('pyproject.toml').filter(isSearched).flatMap(distributedBy);
    const folders = new Map();
    for (const file of tree.files.filter((each) => each.endsWith('.py') && isSearched(each))) {
        if (PYTEST_FILE.test((0,external_node_path_.basename)(file)) || distributed.some(({ path }) => (0,files/* isInside */.FK)(path, file)))
            continue;
        const line = (0,files/* isFile */.fo)(file) && (0,external_node_fs_.statSync)(file).size <= source_text/* MAX_FILE_BYTES */.gZ && toolLineIn((0,files/* readIfExists */.OR)(file) ?? '');
        if (line)
            folders.set((0,external_node_path_.dirname)(file), [...(folders.get((0,external_node_path_.dirname)(file)) ?? []), { file, line, column: 1 }]);
    }
    return [...distributed, ...[...folders].flatMap(([dir, tools]) => copiedFrom(dir, tools, tree))];
}
function distributedBy(file) {
    const manifest = (0,files/* readIfExists */.OR)(file)?.includes('kotoba.tools') ? (0,read/* readDoc */.N0)(file, []) : undefined;
    if (!manifest)
        return [];
    const { source } = manifest.doc;
    const table = Math.max(source.text.search(/["']kotoba\.tools["']/), 0);
    return entryPointsOf(manifest).map(([name, target]) => {
        const offset = Math.max(source.text.indexOf(target.text ?? name, table), table);
        const at = { ...source.placeAt(offset), column: 1 };
        return { layout: 'entry-point', name, path: (0,external_node_path_.dirname)(file), owner: (0,external_node_path_.dirname)(file), at };
    });
}
function copiedFrom(dir, tools, tree) {
    const has = (folder, names) => names.some((name) => (0,external_node_fs_.existsSync)((0,external_node_path_.join)(folder, name)));
    const ownerOf = (folder) => {
        const parent = (0,external_node_path_.dirname)(folder);
        if (folder === tree.dir || has(folder, ['.git', 'tests', 'evals', ...settings/* SETTINGS_FILES */.ER]))
            return folder;
        if (has(parent, PROJECT_SIGNS))
            return parent;
        return ['src', 'plugins'].includes((0,external_node_path_.basename)(parent)) && ownerOf(parent) !== parent ? ownerOf(parent) : folder;
    };
    const owner = ownerOf(dir);
    const isLoneFile = tools.length === 1 && has(dir, ['.git', 'tests', 'pyproject.toml']) && !has(dir, ['__init__.py']);
    if (isLoneFile || ['src', 'plugins'].includes((0,external_node_path_.basename)(dir)))
        return tools.map((at) => ({ layout: 'file', name: (0,external_node_path_.basename)(at.file, '.py'), path: at.file, owner, at }));
    return tools.slice(0, 1).map((at) => ({ layout: 'folder', name: (0,external_node_path_.basename)(dir), path: dir, owner, at }));
}


/***/ }),

/***/ 89655:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   X: () => (/* binding */ fieldsNamed),
/* harmony export */   o: () => (/* binding */ oz0ExtrasOf)
/* harmony export */ });
function oz0ExtrasOf({ parts, agents }) {
    const manifest = parts.find(({ format }) => format === 'oz0')?.manifest;
    if (!manifest)
        return undefined;
    const harnesses = [...manifest.at('harnesses').items, ...agents.map(({ spot }) => spot.at('harness'))];
    return {
        manifest,
        eventSources: ['events', 'event_sources'].flatMap((field) => manifest.at(field).items),
        harnesses,
        containers: [...manifest.at('tools').items, ...harnesses].map((holder) => holder.at('container')),
    };
}
/** Every field of this name in or below some values. */
function fieldsNamed(name, holders) {
    return holders.flatMap((holder) => [
        ...(holder.at(name).value === undefined ? [] : [holder.at(name)]),
        ...fieldsNamed(name, [...holder.entries.map(([, spot]) => spot), ...holder.items]),
    ]);
}


/***/ }),

/***/ 60187:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $I: () => (/* binding */ PACKAGE_FILES),
/* harmony export */   JG: () => (/* binding */ packagesAbove),
/* harmony export */   LY: () => (/* binding */ readPackage),
/* harmony export */   Og: () => (/* binding */ mainProgram),
/* harmony export */   dn: () => (/* binding */ isPackage),
/* harmony export */   oQ: () => (/* binding */ unscoped)
/* harmony export */ });
/* unused harmony export normalisePythonName */
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var _support_files_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(29665);
/* harmony import */ var _source_read_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(12331);
// The repository's own npm and Python packages.



const PACKAGE_FILES = ['package.json', 'pyproject.toml'];
/** Python compares names without regard to case or to the kind of separator. */
const normalisePythonName = (name) => name.toLowerCase().replace(/[-_.]+/g, '-');
const unscoped = (name) => name.replace(/^@[^/]+\//, '');
/** Undefined for a file that does not parse: it may have nothing to do with any plugin. */
function readPackage(file) {
    const manifest = (0,_source_read_js__WEBPACK_IMPORTED_MODULE_2__/* .readDoc */ .N0)(file, []);
    if (!manifest)
        return undefined;
    const dir = (0,node_path__WEBPACK_IMPORTED_MODULE_0__.dirname)(file);
    if ((0,node_path__WEBPACK_IMPORTED_MODULE_0__.basename)(file) === 'package.json') {
        const [name, bin] = [manifest.at('name').text, manifest.at('bin')];
        const keysOf = (field) => manifest.at(field).entries.map(([key]) => key);
        return {
            registry: 'npm',
            dir,
            manifest,
            name,
            version: manifest.at('version').text,
            programs: bin.text === undefined ? bin.entries : [[unscoped(name ?? (0,node_path__WEBPACK_IMPORTED_MODULE_0__.basename)(dir)), bin]],
            dependencies: keysOf('dependencies'),
            devDependencies: keysOf('devDependencies'),
        };
    }
    const project = manifest.at('project');
    const requirements = project
        .at('dependencies')
        .items.map((item) => /^[\w.-]*/.exec(item.text?.trim() ?? '')?.[0] ?? '');
    return {
        registry: 'pypi',
        dir,
        manifest,
        name: project.at('name').text,
        version: project.at('version').text,
        programs: project.at('scripts').entries,
        dependencies: requirements.map(normalisePythonName),
        devDependencies: [],
    };
}
/** The packages in `dir` and the folders above it as far as `top`, nearest first. */
function packagesAbove(dir, top) {
    const files = (0,_support_files_js__WEBPACK_IMPORTED_MODULE_1__/* .upFrom */ .c9)(dir, top).flatMap((folder) => PACKAGE_FILES.map((name) => (0,node_path__WEBPACK_IMPORTED_MODULE_0__.join)(folder, name)));
    return files.filter(_support_files_js__WEBPACK_IMPORTED_MODULE_1__/* .isFile */ .fo).flatMap((file) => readPackage(file) ?? []);
}
function isPackage(local, { registry, name }) {
    if (local.registry !== registry || local.name === undefined)
        return false;
    return registry === 'npm' ? local.name === name : normalisePythonName(local.name) === normalisePythonName(name);
}
/** The program that a package runs when none is named: the one that speaks of MCP, its namesake, or its first. */
function mainProgram({ name = '', programs }) {
    const namesake = programs.find(([program]) => program === unscoped(name));
    if (namesake && /mcp/i.test(namesake[0]))
        return namesake;
    return programs.find(([program]) => /mcp/i.test(program)) ?? namesake ?? programs[0];
}


/***/ }),

/***/ 54873:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   T4: () => (/* binding */ isPinned),
/* harmony export */   Wb: () => (/* binding */ readServer),
/* harmony export */   tQ: () => (/* binding */ commandLaunch)
/* harmony export */ });
/* unused harmony export parsePackage */
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);

function isPinned({ registry, version = '' }) {
    return (registry === 'npm' ? /^v?\d+\.\d+\.\d+([-+][\w.+-]+)?$/ : /^\d[\w.!+-]*$/).test(version);
}
/** `x@1.2.3`, `@scope/x`, `x==1.2.3` or `x[extra]>=1`. Undefined for a path or an address. */
function parsePackage(registry, spec) {
    const form = registry === 'npm'
        ? /^(?<name>(?:@[\w.-]+\/)?\w[\w.-]*)(?:@(?<version>[^:/]+))?$/
        : /^(?<name>\w[\w.-]*)(?<extras>\[[\w,. -]+\])?(?:(?:==|@|(?=[<>~!]))(?<version>[^:/]+))?$/;
    const { name, version, extras } = form.exec(spec.trim())?.groups ?? {};
    return name === undefined ? undefined : { registry, name, version, extras };
}
/** A command line as a launch. `npx x` and `uvx x` are known for the packages that they are. */
function commandLaunch(command, local) {
    const registry = { npx: 'npm', bunx: 'npm', uvx: 'pypi' }[(0,node_path__WEBPACK_IMPORTED_MODULE_0__.basename)(command).replace(/\.(cmd|exe)$/, '')];
    const plain = { kind: 'command', command, ...local };
    if (!registry)
        return plain;
    const words = local.args.flatMap((word) => (/^--(package|from)=/.test(word) ? word.split(/=(.*)/s, 2) : word));
    while (['-y', '--yes', '-q', '--quiet', '--silent'].includes(words[0] ?? ''))
        words.shift();
    const separate = ['-p', '--package', '--from'].includes(words[0] ?? '') && (registry === 'npm' || words[0] === '--from');
    const [spec = '', program] = separate ? words.splice(0, 3).slice(1) : words.splice(0, 1);
    const ref = parsePackage(registry, spec);
    if (!ref || program?.startsWith('-'))
        return plain;
    return { kind: 'package', ...ref, program, ...local, args: words };
}
/** Reads `command`, `package` or `url` and the fields that go with them. */
function readServer(id, spot, dir, problems) {
    const [command, spec, url] = ['command', 'package', 'url'].map((field) => spot.at(field).text);
    const ways = [command, spec, url].filter((way) => way !== undefined);
    const server = (launch) => ({ id, at: spot.place, spot, launch });
    const local = {
        args: spot.at('args').texts,
        env: spot.at('env').textsByKey,
        cwd: (0,node_path__WEBPACK_IMPORTED_MODULE_0__.resolve)(dir, spot.at('cwd').text ?? '.'),
    };
    if (ways.length !== 1) {
        const message = `server ${id} has ${ways.length === 0 ? 'none' : 'more than one'} of command, package and url`;
        problems.push({
            rule: ways.length === 0 ? 'field.missing' : 'field.value',
            at: spot.place,
            message,
            fix: 'give it exactly one of the three',
        });
        return undefined;
    }
    if (command !== undefined)
        return server(commandLaunch(command, local));
    if (url !== undefined)
        return server({ kind: 'remote', transport: 'http', url, headers: spot.at('headers').textsByKey });
    const ref = parsePackage(spec?.startsWith('npm:') ? 'npm' : 'pypi', spec?.replace(/^\w+:/, '') ?? '');
    if (ref)
        return server({ kind: 'package', ...ref, ...local });
    const fix = 'write it as npm:NAME@VERSION or pypi:NAME==VERSION';
    problems.push({ rule: 'field.value', at: spot.at('package').valuePlace, message: `${spec} names no package`, fix });
    return undefined;
}


/***/ }),

/***/ 34480:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  ER: () => (/* binding */ SETTINGS_FILES),
  F5: () => (/* binding */ SettingsFiles),
  pi: () => (/* binding */ isIgnored),
  ss: () => (/* binding */ mergeSettings)
});

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./node_modules/picomatch/index.js
var picomatch = __webpack_require__(14006);
// EXTERNAL MODULE: ./.build/generated/catalogue.js + 17 modules
var catalogue = __webpack_require__(18002);
// EXTERNAL MODULE: ./node_modules/ajv/dist/runtime/ucs2length.js
var ucs2length = __webpack_require__(36214);
;// CONCATENATED MODULE: ./.build/generated/schemas/plugin-gate.js
// @ts-nocheck

"use strict";
const validate = (/* unused pure expression or super */ null && (validate10));
/* harmony default export */ const plugin_gate = (validate10);
const schema11 = { "$schema": "http://json-schema.org/draft-07/schema#", "title": "plugin-gate.yaml", "type": "object", "additionalProperties": false, "properties": { "servers": { "description": "How to start each server, by name. Overrides a manifest.", "type": "object", "additionalProperties": { "type": "object", "additionalProperties": false, "properties": { "command": { "description": "The program that speaks MCP on its standard streams.", "type": "string", "minLength": 1 }, "package": { "description": "A published server: npm:NAME@VERSION or pypi:NAME==VERSION.", "type": "string", "pattern": "^(npm|pypi):\\S", "errorMessage": "npm:NAME@VERSION or pypi:NAME==VERSION" }, "args": { "description": "Its arguments.", "type": "array", "items": { "type": ["string", "number", "boolean"] } }, "env": { "description": "Variables for it. ${NAME} expands here and in args, url and headers.", "type": "object", "additionalProperties": { "type": ["string", "number", "boolean"] } }, "cwd": { "description": "Its working directory, from the plugin's folder.", "type": "string", "minLength": 1 }, "url": { "description": "The address of a streamable HTTP server.", "type": "string", "pattern": "^(https?://|\\$\\{)", "errorMessage": "an http:// or https:// address" }, "headers": { "description": "HTTP headers for every request to url.", "type": "object", "additionalProperties": { "type": ["string", "number", "boolean"] } } } }, "propertyNames": { "pattern": "^[^.\\s]+$", "errorMessage": "a name without dots or spaces" } }, "build": { "description": "A shell command to run before the servers start.", "type": "string", "minLength": 1 }, "env": { "description": "The variables that the servers may see.", "type": "array", "items": { "type": "string", "pattern": "^[A-Za-z_][A-Za-z0-9_]*$", "errorMessage": "the name of a variable, without its value" } }, "hosts": { "description": "Whose API's rejections of a tool definition are errors.", "type": "array", "items": { "enum": ["anthropic", "openai"] } }, "tool_tokens": { "description": "The token budget for all of a plugin's tool definitions.", "type": "integer", "minimum": 1 }, "min_coverage": { "description": "Fail below this policy-path coverage.", "type": "number", "minimum": 0, "maximum": 100, "errorMessage": "a percentage from 0 to 100" }, "max_amplification": { "description": "Fail when a function's answer grows more than this many times.", "type": "number", "minimum": 1 }, "prices": { "description": "US dollars for a million tokens, by model, for max_cost_usd.", "type": "object", "additionalProperties": { "type": "object", "additionalProperties": false, "required": ["input", "output"], "properties": { "input": { "type": "number", "minimum": 0 }, "output": { "type": "number", "minimum": 0 }, "cached": { "type": "number", "minimum": 0 } } } }, "call_timeout": { "description": "How long a server may take to start or to answer.", "type": "string", "pattern": "^(?=.*[1-9])(\\d+(\\.\\d+)?(ms|s|m|h))+$", "errorMessage": "a duration such as 30s, 10m or 1h30m", "repair": "duration" }, "fail_on": { "description": "What fails the run.", "enum": ["error", "warning", "never"] }, "rules": { "description": "A severity for each rule id.", "type": "object", "additionalProperties": { "enum": ["off", "warning", "error"] } }, "ignore": { "description": "Glob patterns of paths to leave out, from this folder.", "type": "array", "items": { "type": "string", "minLength": 1 } } } };
const func2 = Object.prototype.hasOwnProperty;
const func3 = (ucs2length["default"] ?? ucs2length);
const pattern0 = new RegExp("^[^.\\s]+$", "u");
const pattern1 = new RegExp("^(npm|pypi):\\S", "u");
const pattern2 = new RegExp("^(https?://|\\$\\{)", "u");
const pattern3 = new RegExp("^[A-Za-z_][A-Za-z0-9_]*$", "u");
const pattern4 = new RegExp("^(?=.*[1-9])(\\d+(\\.\\d+)?(ms|s|m|h))+$", "u");
function validate10(data, { instancePath = "", parentData, parentDataProperty, rootData = data } = {}) { let vErrors = null; let errors = 0; if (data && typeof data == "object" && !Array.isArray(data)) {
    for (const key0 in data) {
        if (!(func2.call(schema11.properties, key0))) {
            const err0 = { instancePath, schemaPath: "#/additionalProperties", keyword: "additionalProperties", params: { additionalProperty: key0 }, message: "must NOT have additional properties", schema: false, parentSchema: schema11, data };
            if (vErrors === null) {
                vErrors = [err0];
            }
            else {
                vErrors.push(err0);
            }
            errors++;
        }
    }
    if (data.servers !== undefined) {
        let data0 = data.servers;
        if (data0 && typeof data0 == "object" && !Array.isArray(data0)) {
            for (const key1 in data0) {
                const _errs4 = errors;
                if (typeof key1 === "string") {
                    if (!pattern0.test(key1)) {
                        const err1 = { instancePath: instancePath + "/servers", schemaPath: "#/properties/servers/propertyNames/pattern", keyword: "pattern", params: { pattern: "^[^.\\s]+$" }, message: "must match pattern \"" + "^[^.\\s]+$" + "\"", schema: "^[^.\\s]+$", parentSchema: schema11.properties.servers.propertyNames, data: key1, propertyName: key1 };
                        if (vErrors === null) {
                            vErrors = [err1];
                        }
                        else {
                            vErrors.push(err1);
                        }
                        errors++;
                    }
                }
                var valid1 = _errs4 === errors;
                if (!valid1) {
                    const err2 = { instancePath: instancePath + "/servers", schemaPath: "#/properties/servers/propertyNames", keyword: "propertyNames", params: { propertyName: key1 }, message: "property name must be valid", schema: schema11.properties.servers.propertyNames, parentSchema: schema11.properties.servers, data: data0 };
                    if (vErrors === null) {
                        vErrors = [err2];
                    }
                    else {
                        vErrors.push(err2);
                    }
                    errors++;
                }
            }
            for (const key2 in data0) {
                let data1 = data0[key2];
                if (data1 && typeof data1 == "object" && !Array.isArray(data1)) {
                    for (const key3 in data1) {
                        if (!(((((((key3 === "command") || (key3 === "package")) || (key3 === "args")) || (key3 === "env")) || (key3 === "cwd")) || (key3 === "url")) || (key3 === "headers"))) {
                            const err3 = { instancePath: instancePath + "/servers/" + key2.replace(/~/g, "~0").replace(/\//g, "~1"), schemaPath: "#/properties/servers/additionalProperties/additionalProperties", keyword: "additionalProperties", params: { additionalProperty: key3 }, message: "must NOT have additional properties", schema: false, parentSchema: schema11.properties.servers.additionalProperties, data: data1 };
                            if (vErrors === null) {
                                vErrors = [err3];
                            }
                            else {
                                vErrors.push(err3);
                            }
                            errors++;
                        }
                    }
                    if (data1.command !== undefined) {
                        let data2 = data1.command;
                        if (typeof data2 === "string") {
                            if (func3(data2) < 1) {
                                const err4 = { instancePath: instancePath + "/servers/" + key2.replace(/~/g, "~0").replace(/\//g, "~1") + "/command", schemaPath: "#/properties/servers/additionalProperties/properties/command/minLength", keyword: "minLength", params: { limit: 1 }, message: "must NOT have fewer than 1 characters", schema: 1, parentSchema: schema11.properties.servers.additionalProperties.properties.command, data: data2 };
                                if (vErrors === null) {
                                    vErrors = [err4];
                                }
                                else {
                                    vErrors.push(err4);
                                }
                                errors++;
                            }
                        }
                        else {
                            const err5 = { instancePath: instancePath + "/servers/" + key2.replace(/~/g, "~0").replace(/\//g, "~1") + "/command", schemaPath: "#/properties/servers/additionalProperties/properties/command/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: schema11.properties.servers.additionalProperties.properties.command.type, parentSchema: schema11.properties.servers.additionalProperties.properties.command, data: data2 };
                            if (vErrors === null) {
                                vErrors = [err5];
                            }
                            else {
                                vErrors.push(err5);
                            }
                            errors++;
                        }
                    }
                    if (data1.package !== undefined) {
                        let data3 = data1.package;
                        if (typeof data3 === "string") {
                            if (!pattern1.test(data3)) {
                                const err6 = { instancePath: instancePath + "/servers/" + key2.replace(/~/g, "~0").replace(/\//g, "~1") + "/package", schemaPath: "#/properties/servers/additionalProperties/properties/package/pattern", keyword: "pattern", params: { pattern: "^(npm|pypi):\\S" }, message: "must match pattern \"" + "^(npm|pypi):\\S" + "\"", schema: "^(npm|pypi):\\S", parentSchema: schema11.properties.servers.additionalProperties.properties.package, data: data3 };
                                if (vErrors === null) {
                                    vErrors = [err6];
                                }
                                else {
                                    vErrors.push(err6);
                                }
                                errors++;
                            }
                        }
                        else {
                            const err7 = { instancePath: instancePath + "/servers/" + key2.replace(/~/g, "~0").replace(/\//g, "~1") + "/package", schemaPath: "#/properties/servers/additionalProperties/properties/package/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: schema11.properties.servers.additionalProperties.properties.package.type, parentSchema: schema11.properties.servers.additionalProperties.properties.package, data: data3 };
                            if (vErrors === null) {
                                vErrors = [err7];
                            }
                            else {
                                vErrors.push(err7);
                            }
                            errors++;
                        }
                    }
                    if (data1.args !== undefined) {
                        let data4 = data1.args;
                        if (Array.isArray(data4)) {
                            const len0 = data4.length;
                            for (let i0 = 0; i0 < len0; i0++) {
                                let data5 = data4[i0];
                                if (((typeof data5 !== "string") && (!((typeof data5 == "number") && (isFinite(data5))))) && (typeof data5 !== "boolean")) {
                                    const err8 = { instancePath: instancePath + "/servers/" + key2.replace(/~/g, "~0").replace(/\//g, "~1") + "/args/" + i0, schemaPath: "#/properties/servers/additionalProperties/properties/args/items/type", keyword: "type", params: { type: schema11.properties.servers.additionalProperties.properties.args.items.type }, message: "must be string,number,boolean", schema: schema11.properties.servers.additionalProperties.properties.args.items.type, parentSchema: schema11.properties.servers.additionalProperties.properties.args.items, data: data5 };
                                    if (vErrors === null) {
                                        vErrors = [err8];
                                    }
                                    else {
                                        vErrors.push(err8);
                                    }
                                    errors++;
                                }
                            }
                        }
                        else {
                            const err9 = { instancePath: instancePath + "/servers/" + key2.replace(/~/g, "~0").replace(/\//g, "~1") + "/args", schemaPath: "#/properties/servers/additionalProperties/properties/args/type", keyword: "type", params: { type: "array" }, message: "must be array", schema: schema11.properties.servers.additionalProperties.properties.args.type, parentSchema: schema11.properties.servers.additionalProperties.properties.args, data: data4 };
                            if (vErrors === null) {
                                vErrors = [err9];
                            }
                            else {
                                vErrors.push(err9);
                            }
                            errors++;
                        }
                    }
                    if (data1.env !== undefined) {
                        let data6 = data1.env;
                        if (data6 && typeof data6 == "object" && !Array.isArray(data6)) {
                            for (const key4 in data6) {
                                let data7 = data6[key4];
                                if (((typeof data7 !== "string") && (!((typeof data7 == "number") && (isFinite(data7))))) && (typeof data7 !== "boolean")) {
                                    const err10 = { instancePath: instancePath + "/servers/" + key2.replace(/~/g, "~0").replace(/\//g, "~1") + "/env/" + key4.replace(/~/g, "~0").replace(/\//g, "~1"), schemaPath: "#/properties/servers/additionalProperties/properties/env/additionalProperties/type", keyword: "type", params: { type: schema11.properties.servers.additionalProperties.properties.env.additionalProperties.type }, message: "must be string,number,boolean", schema: schema11.properties.servers.additionalProperties.properties.env.additionalProperties.type, parentSchema: schema11.properties.servers.additionalProperties.properties.env.additionalProperties, data: data7 };
                                    if (vErrors === null) {
                                        vErrors = [err10];
                                    }
                                    else {
                                        vErrors.push(err10);
                                    }
                                    errors++;
                                }
                            }
                        }
                        else {
                            const err11 = { instancePath: instancePath + "/servers/" + key2.replace(/~/g, "~0").replace(/\//g, "~1") + "/env", schemaPath: "#/properties/servers/additionalProperties/properties/env/type", keyword: "type", params: { type: "object" }, message: "must be object", schema: schema11.properties.servers.additionalProperties.properties.env.type, parentSchema: schema11.properties.servers.additionalProperties.properties.env, data: data6 };
                            if (vErrors === null) {
                                vErrors = [err11];
                            }
                            else {
                                vErrors.push(err11);
                            }
                            errors++;
                        }
                    }
                    if (data1.cwd !== undefined) {
                        let data8 = data1.cwd;
                        if (typeof data8 === "string") {
                            if (func3(data8) < 1) {
                                const err12 = { instancePath: instancePath + "/servers/" + key2.replace(/~/g, "~0").replace(/\//g, "~1") + "/cwd", schemaPath: "#/properties/servers/additionalProperties/properties/cwd/minLength", keyword: "minLength", params: { limit: 1 }, message: "must NOT have fewer than 1 characters", schema: 1, parentSchema: schema11.properties.servers.additionalProperties.properties.cwd, data: data8 };
                                if (vErrors === null) {
                                    vErrors = [err12];
                                }
                                else {
                                    vErrors.push(err12);
                                }
                                errors++;
                            }
                        }
                        else {
                            const err13 = { instancePath: instancePath + "/servers/" + key2.replace(/~/g, "~0").replace(/\//g, "~1") + "/cwd", schemaPath: "#/properties/servers/additionalProperties/properties/cwd/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: schema11.properties.servers.additionalProperties.properties.cwd.type, parentSchema: schema11.properties.servers.additionalProperties.properties.cwd, data: data8 };
                            if (vErrors === null) {
                                vErrors = [err13];
                            }
                            else {
                                vErrors.push(err13);
                            }
                            errors++;
                        }
                    }
                    if (data1.url !== undefined) {
                        let data9 = data1.url;
                        if (typeof data9 === "string") {
                            if (!pattern2.test(data9)) {
                                const err14 = { instancePath: instancePath + "/servers/" + key2.replace(/~/g, "~0").replace(/\//g, "~1") + "/url", schemaPath: "#/properties/servers/additionalProperties/properties/url/pattern", keyword: "pattern", params: { pattern: "^(https?://|\\$\\{)" }, message: "must match pattern \"" + "^(https?://|\\$\\{)" + "\"", schema: "^(https?://|\\$\\{)", parentSchema: schema11.properties.servers.additionalProperties.properties.url, data: data9 };
                                if (vErrors === null) {
                                    vErrors = [err14];
                                }
                                else {
                                    vErrors.push(err14);
                                }
                                errors++;
                            }
                        }
                        else {
                            const err15 = { instancePath: instancePath + "/servers/" + key2.replace(/~/g, "~0").replace(/\//g, "~1") + "/url", schemaPath: "#/properties/servers/additionalProperties/properties/url/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: schema11.properties.servers.additionalProperties.properties.url.type, parentSchema: schema11.properties.servers.additionalProperties.properties.url, data: data9 };
                            if (vErrors === null) {
                                vErrors = [err15];
                            }
                            else {
                                vErrors.push(err15);
                            }
                            errors++;
                        }
                    }
                    if (data1.headers !== undefined) {
                        let data10 = data1.headers;
                        if (data10 && typeof data10 == "object" && !Array.isArray(data10)) {
                            for (const key5 in data10) {
                                let data11 = data10[key5];
                                if (((typeof data11 !== "string") && (!((typeof data11 == "number") && (isFinite(data11))))) && (typeof data11 !== "boolean")) {
                                    const err16 = { instancePath: instancePath + "/servers/" + key2.replace(/~/g, "~0").replace(/\//g, "~1") + "/headers/" + key5.replace(/~/g, "~0").replace(/\//g, "~1"), schemaPath: "#/properties/servers/additionalProperties/properties/headers/additionalProperties/type", keyword: "type", params: { type: schema11.properties.servers.additionalProperties.properties.headers.additionalProperties.type }, message: "must be string,number,boolean", schema: schema11.properties.servers.additionalProperties.properties.headers.additionalProperties.type, parentSchema: schema11.properties.servers.additionalProperties.properties.headers.additionalProperties, data: data11 };
                                    if (vErrors === null) {
                                        vErrors = [err16];
                                    }
                                    else {
                                        vErrors.push(err16);
                                    }
                                    errors++;
                                }
                            }
                        }
                        else {
                            const err17 = { instancePath: instancePath + "/servers/" + key2.replace(/~/g, "~0").replace(/\//g, "~1") + "/headers", schemaPath: "#/properties/servers/additionalProperties/properties/headers/type", keyword: "type", params: { type: "object" }, message: "must be object", schema: schema11.properties.servers.additionalProperties.properties.headers.type, parentSchema: schema11.properties.servers.additionalProperties.properties.headers, data: data10 };
                            if (vErrors === null) {
                                vErrors = [err17];
                            }
                            else {
                                vErrors.push(err17);
                            }
                            errors++;
                        }
                    }
                }
                else {
                    const err18 = { instancePath: instancePath + "/servers/" + key2.replace(/~/g, "~0").replace(/\//g, "~1"), schemaPath: "#/properties/servers/additionalProperties/type", keyword: "type", params: { type: "object" }, message: "must be object", schema: schema11.properties.servers.additionalProperties.type, parentSchema: schema11.properties.servers.additionalProperties, data: data1 };
                    if (vErrors === null) {
                        vErrors = [err18];
                    }
                    else {
                        vErrors.push(err18);
                    }
                    errors++;
                }
            }
        }
        else {
            const err19 = { instancePath: instancePath + "/servers", schemaPath: "#/properties/servers/type", keyword: "type", params: { type: "object" }, message: "must be object", schema: schema11.properties.servers.type, parentSchema: schema11.properties.servers, data: data0 };
            if (vErrors === null) {
                vErrors = [err19];
            }
            else {
                vErrors.push(err19);
            }
            errors++;
        }
    }
    if (data.build !== undefined) {
        let data12 = data.build;
        if (typeof data12 === "string") {
            if (func3(data12) < 1) {
                const err20 = { instancePath: instancePath + "/build", schemaPath: "#/properties/build/minLength", keyword: "minLength", params: { limit: 1 }, message: "must NOT have fewer than 1 characters", schema: 1, parentSchema: schema11.properties.build, data: data12 };
                if (vErrors === null) {
                    vErrors = [err20];
                }
                else {
                    vErrors.push(err20);
                }
                errors++;
            }
        }
        else {
            const err21 = { instancePath: instancePath + "/build", schemaPath: "#/properties/build/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: schema11.properties.build.type, parentSchema: schema11.properties.build, data: data12 };
            if (vErrors === null) {
                vErrors = [err21];
            }
            else {
                vErrors.push(err21);
            }
            errors++;
        }
    }
    if (data.env !== undefined) {
        let data13 = data.env;
        if (Array.isArray(data13)) {
            const len1 = data13.length;
            for (let i1 = 0; i1 < len1; i1++) {
                let data14 = data13[i1];
                if (typeof data14 === "string") {
                    if (!pattern3.test(data14)) {
                        const err22 = { instancePath: instancePath + "/env/" + i1, schemaPath: "#/properties/env/items/pattern", keyword: "pattern", params: { pattern: "^[A-Za-z_][A-Za-z0-9_]*$" }, message: "must match pattern \"" + "^[A-Za-z_][A-Za-z0-9_]*$" + "\"", schema: "^[A-Za-z_][A-Za-z0-9_]*$", parentSchema: schema11.properties.env.items, data: data14 };
                        if (vErrors === null) {
                            vErrors = [err22];
                        }
                        else {
                            vErrors.push(err22);
                        }
                        errors++;
                    }
                }
                else {
                    const err23 = { instancePath: instancePath + "/env/" + i1, schemaPath: "#/properties/env/items/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: schema11.properties.env.items.type, parentSchema: schema11.properties.env.items, data: data14 };
                    if (vErrors === null) {
                        vErrors = [err23];
                    }
                    else {
                        vErrors.push(err23);
                    }
                    errors++;
                }
            }
        }
        else {
            const err24 = { instancePath: instancePath + "/env", schemaPath: "#/properties/env/type", keyword: "type", params: { type: "array" }, message: "must be array", schema: schema11.properties.env.type, parentSchema: schema11.properties.env, data: data13 };
            if (vErrors === null) {
                vErrors = [err24];
            }
            else {
                vErrors.push(err24);
            }
            errors++;
        }
    }
    if (data.hosts !== undefined) {
        let data15 = data.hosts;
        if (Array.isArray(data15)) {
            const len2 = data15.length;
            for (let i2 = 0; i2 < len2; i2++) {
                let data16 = data15[i2];
                if (!((data16 === "anthropic") || (data16 === "openai"))) {
                    const err25 = { instancePath: instancePath + "/hosts/" + i2, schemaPath: "#/properties/hosts/items/enum", keyword: "enum", params: { allowedValues: schema11.properties.hosts.items.enum }, message: "must be equal to one of the allowed values", schema: schema11.properties.hosts.items.enum, parentSchema: schema11.properties.hosts.items, data: data16 };
                    if (vErrors === null) {
                        vErrors = [err25];
                    }
                    else {
                        vErrors.push(err25);
                    }
                    errors++;
                }
            }
        }
        else {
            const err26 = { instancePath: instancePath + "/hosts", schemaPath: "#/properties/hosts/type", keyword: "type", params: { type: "array" }, message: "must be array", schema: schema11.properties.hosts.type, parentSchema: schema11.properties.hosts, data: data15 };
            if (vErrors === null) {
                vErrors = [err26];
            }
            else {
                vErrors.push(err26);
            }
            errors++;
        }
    }
    if (data.tool_tokens !== undefined) {
        let data17 = data.tool_tokens;
        if (!(((typeof data17 == "number") && (!(data17 % 1) && !isNaN(data17))) && (isFinite(data17)))) {
            const err27 = { instancePath: instancePath + "/tool_tokens", schemaPath: "#/properties/tool_tokens/type", keyword: "type", params: { type: "integer" }, message: "must be integer", schema: schema11.properties.tool_tokens.type, parentSchema: schema11.properties.tool_tokens, data: data17 };
            if (vErrors === null) {
                vErrors = [err27];
            }
            else {
                vErrors.push(err27);
            }
            errors++;
        }
        if ((typeof data17 == "number") && (isFinite(data17))) {
            if (data17 < 1 || isNaN(data17)) {
                const err28 = { instancePath: instancePath + "/tool_tokens", schemaPath: "#/properties/tool_tokens/minimum", keyword: "minimum", params: { comparison: ">=", limit: 1 }, message: "must be >= 1", schema: 1, parentSchema: schema11.properties.tool_tokens, data: data17 };
                if (vErrors === null) {
                    vErrors = [err28];
                }
                else {
                    vErrors.push(err28);
                }
                errors++;
            }
        }
    }
    if (data.min_coverage !== undefined) {
        let data18 = data.min_coverage;
        if ((typeof data18 == "number") && (isFinite(data18))) {
            if (data18 > 100 || isNaN(data18)) {
                const err29 = { instancePath: instancePath + "/min_coverage", schemaPath: "#/properties/min_coverage/maximum", keyword: "maximum", params: { comparison: "<=", limit: 100 }, message: "must be <= 100", schema: 100, parentSchema: schema11.properties.min_coverage, data: data18 };
                if (vErrors === null) {
                    vErrors = [err29];
                }
                else {
                    vErrors.push(err29);
                }
                errors++;
            }
            if (data18 < 0 || isNaN(data18)) {
                const err30 = { instancePath: instancePath + "/min_coverage", schemaPath: "#/properties/min_coverage/minimum", keyword: "minimum", params: { comparison: ">=", limit: 0 }, message: "must be >= 0", schema: 0, parentSchema: schema11.properties.min_coverage, data: data18 };
                if (vErrors === null) {
                    vErrors = [err30];
                }
                else {
                    vErrors.push(err30);
                }
                errors++;
            }
        }
        else {
            const err31 = { instancePath: instancePath + "/min_coverage", schemaPath: "#/properties/min_coverage/type", keyword: "type", params: { type: "number" }, message: "must be number", schema: schema11.properties.min_coverage.type, parentSchema: schema11.properties.min_coverage, data: data18 };
            if (vErrors === null) {
                vErrors = [err31];
            }
            else {
                vErrors.push(err31);
            }
            errors++;
        }
    }
    if (data.max_amplification !== undefined) {
        let data19 = data.max_amplification;
        if ((typeof data19 == "number") && (isFinite(data19))) {
            if (data19 < 1 || isNaN(data19)) {
                const err32 = { instancePath: instancePath + "/max_amplification", schemaPath: "#/properties/max_amplification/minimum", keyword: "minimum", params: { comparison: ">=", limit: 1 }, message: "must be >= 1", schema: 1, parentSchema: schema11.properties.max_amplification, data: data19 };
                if (vErrors === null) {
                    vErrors = [err32];
                }
                else {
                    vErrors.push(err32);
                }
                errors++;
            }
        }
        else {
            const err33 = { instancePath: instancePath + "/max_amplification", schemaPath: "#/properties/max_amplification/type", keyword: "type", params: { type: "number" }, message: "must be number", schema: schema11.properties.max_amplification.type, parentSchema: schema11.properties.max_amplification, data: data19 };
            if (vErrors === null) {
                vErrors = [err33];
            }
            else {
                vErrors.push(err33);
            }
            errors++;
        }
    }
    if (data.prices !== undefined) {
        let data20 = data.prices;
        if (data20 && typeof data20 == "object" && !Array.isArray(data20)) {
            for (const key6 in data20) {
                let data21 = data20[key6];
                if (data21 && typeof data21 == "object" && !Array.isArray(data21)) {
                    if (data21.input === undefined) {
                        const err34 = { instancePath: instancePath + "/prices/" + key6.replace(/~/g, "~0").replace(/\//g, "~1"), schemaPath: "#/properties/prices/additionalProperties/required", keyword: "required", params: { missingProperty: "input" }, message: "must have required property '" + "input" + "'", schema: schema11.properties.prices.additionalProperties.required, parentSchema: schema11.properties.prices.additionalProperties, data: data21 };
                        if (vErrors === null) {
                            vErrors = [err34];
                        }
                        else {
                            vErrors.push(err34);
                        }
                        errors++;
                    }
                    if (data21.output === undefined) {
                        const err35 = { instancePath: instancePath + "/prices/" + key6.replace(/~/g, "~0").replace(/\//g, "~1"), schemaPath: "#/properties/prices/additionalProperties/required", keyword: "required", params: { missingProperty: "output" }, message: "must have required property '" + "output" + "'", schema: schema11.properties.prices.additionalProperties.required, parentSchema: schema11.properties.prices.additionalProperties, data: data21 };
                        if (vErrors === null) {
                            vErrors = [err35];
                        }
                        else {
                            vErrors.push(err35);
                        }
                        errors++;
                    }
                    for (const key7 in data21) {
                        if (!(((key7 === "input") || (key7 === "output")) || (key7 === "cached"))) {
                            const err36 = { instancePath: instancePath + "/prices/" + key6.replace(/~/g, "~0").replace(/\//g, "~1"), schemaPath: "#/properties/prices/additionalProperties/additionalProperties", keyword: "additionalProperties", params: { additionalProperty: key7 }, message: "must NOT have additional properties", schema: false, parentSchema: schema11.properties.prices.additionalProperties, data: data21 };
                            if (vErrors === null) {
                                vErrors = [err36];
                            }
                            else {
                                vErrors.push(err36);
                            }
                            errors++;
                        }
                    }
                    if (data21.input !== undefined) {
                        let data22 = data21.input;
                        if ((typeof data22 == "number") && (isFinite(data22))) {
                            if (data22 < 0 || isNaN(data22)) {
                                const err37 = { instancePath: instancePath + "/prices/" + key6.replace(/~/g, "~0").replace(/\//g, "~1") + "/input", schemaPath: "#/properties/prices/additionalProperties/properties/input/minimum", keyword: "minimum", params: { comparison: ">=", limit: 0 }, message: "must be >= 0", schema: 0, parentSchema: schema11.properties.prices.additionalProperties.properties.input, data: data22 };
                                if (vErrors === null) {
                                    vErrors = [err37];
                                }
                                else {
                                    vErrors.push(err37);
                                }
                                errors++;
                            }
                        }
                        else {
                            const err38 = { instancePath: instancePath + "/prices/" + key6.replace(/~/g, "~0").replace(/\//g, "~1") + "/input", schemaPath: "#/properties/prices/additionalProperties/properties/input/type", keyword: "type", params: { type: "number" }, message: "must be number", schema: schema11.properties.prices.additionalProperties.properties.input.type, parentSchema: schema11.properties.prices.additionalProperties.properties.input, data: data22 };
                            if (vErrors === null) {
                                vErrors = [err38];
                            }
                            else {
                                vErrors.push(err38);
                            }
                            errors++;
                        }
                    }
                    if (data21.output !== undefined) {
                        let data23 = data21.output;
                        if ((typeof data23 == "number") && (isFinite(data23))) {
                            if (data23 < 0 || isNaN(data23)) {
                                const err39 = { instancePath: instancePath + "/prices/" + key6.replace(/~/g, "~0").replace(/\//g, "~1") + "/output", schemaPath: "#/properties/prices/additionalProperties/properties/output/minimum", keyword: "minimum", params: { comparison: ">=", limit: 0 }, message: "must be >= 0", schema: 0, parentSchema: schema11.properties.prices.additionalProperties.properties.output, data: data23 };
                                if (vErrors === null) {
                                    vErrors = [err39];
                                }
                                else {
                                    vErrors.push(err39);
                                }
                                errors++;
                            }
                        }
                        else {
                            const err40 = { instancePath: instancePath + "/prices/" + key6.replace(/~/g, "~0").replace(/\//g, "~1") + "/output", schemaPath: "#/properties/prices/additionalProperties/properties/output/type", keyword: "type", params: { type: "number" }, message: "must be number", schema: schema11.properties.prices.additionalProperties.properties.output.type, parentSchema: schema11.properties.prices.additionalProperties.properties.output, data: data23 };
                            if (vErrors === null) {
                                vErrors = [err40];
                            }
                            else {
                                vErrors.push(err40);
                            }
                            errors++;
                        }
                    }
                    if (data21.cached !== undefined) {
                        let data24 = data21.cached;
                        if ((typeof data24 == "number") && (isFinite(data24))) {
                            if (data24 < 0 || isNaN(data24)) {
                                const err41 = { instancePath: instancePath + "/prices/" + key6.replace(/~/g, "~0").replace(/\//g, "~1") + "/cached", schemaPath: "#/properties/prices/additionalProperties/properties/cached/minimum", keyword: "minimum", params: { comparison: ">=", limit: 0 }, message: "must be >= 0", schema: 0, parentSchema: schema11.properties.prices.additionalProperties.properties.cached, data: data24 };
                                if (vErrors === null) {
                                    vErrors = [err41];
                                }
                                else {
                                    vErrors.push(err41);
                                }
                                errors++;
                            }
                        }
                        else {
                            const err42 = { instancePath: instancePath + "/prices/" + key6.replace(/~/g, "~0").replace(/\//g, "~1") + "/cached", schemaPath: "#/properties/prices/additionalProperties/properties/cached/type", keyword: "type", params: { type: "number" }, message: "must be number", schema: schema11.properties.prices.additionalProperties.properties.cached.type, parentSchema: schema11.properties.prices.additionalProperties.properties.cached, data: data24 };
                            if (vErrors === null) {
                                vErrors = [err42];
                            }
                            else {
                                vErrors.push(err42);
                            }
                            errors++;
                        }
                    }
                }
                else {
                    const err43 = { instancePath: instancePath + "/prices/" + key6.replace(/~/g, "~0").replace(/\//g, "~1"), schemaPath: "#/properties/prices/additionalProperties/type", keyword: "type", params: { type: "object" }, message: "must be object", schema: schema11.properties.prices.additionalProperties.type, parentSchema: schema11.properties.prices.additionalProperties, data: data21 };
                    if (vErrors === null) {
                        vErrors = [err43];
                    }
                    else {
                        vErrors.push(err43);
                    }
                    errors++;
                }
            }
        }
        else {
            const err44 = { instancePath: instancePath + "/prices", schemaPath: "#/properties/prices/type", keyword: "type", params: { type: "object" }, message: "must be object", schema: schema11.properties.prices.type, parentSchema: schema11.properties.prices, data: data20 };
            if (vErrors === null) {
                vErrors = [err44];
            }
            else {
                vErrors.push(err44);
            }
            errors++;
        }
    }
    if (data.call_timeout !== undefined) {
        let data25 = data.call_timeout;
        if (typeof data25 === "string") {
            if (!pattern4.test(data25)) {
                const err45 = { instancePath: instancePath + "/call_timeout", schemaPath: "#/properties/call_timeout/pattern", keyword: "pattern", params: { pattern: "^(?=.*[1-9])(\\d+(\\.\\d+)?(ms|s|m|h))+$" }, message: "must match pattern \"" + "^(?=.*[1-9])(\\d+(\\.\\d+)?(ms|s|m|h))+$" + "\"", schema: "^(?=.*[1-9])(\\d+(\\.\\d+)?(ms|s|m|h))+$", parentSchema: schema11.properties.call_timeout, data: data25 };
                if (vErrors === null) {
                    vErrors = [err45];
                }
                else {
                    vErrors.push(err45);
                }
                errors++;
            }
        }
        else {
            const err46 = { instancePath: instancePath + "/call_timeout", schemaPath: "#/properties/call_timeout/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: schema11.properties.call_timeout.type, parentSchema: schema11.properties.call_timeout, data: data25 };
            if (vErrors === null) {
                vErrors = [err46];
            }
            else {
                vErrors.push(err46);
            }
            errors++;
        }
    }
    if (data.fail_on !== undefined) {
        let data26 = data.fail_on;
        if (!(((data26 === "error") || (data26 === "warning")) || (data26 === "never"))) {
            const err47 = { instancePath: instancePath + "/fail_on", schemaPath: "#/properties/fail_on/enum", keyword: "enum", params: { allowedValues: schema11.properties.fail_on.enum }, message: "must be equal to one of the allowed values", schema: schema11.properties.fail_on.enum, parentSchema: schema11.properties.fail_on, data: data26 };
            if (vErrors === null) {
                vErrors = [err47];
            }
            else {
                vErrors.push(err47);
            }
            errors++;
        }
    }
    if (data.rules !== undefined) {
        let data27 = data.rules;
        if (data27 && typeof data27 == "object" && !Array.isArray(data27)) {
            for (const key8 in data27) {
                let data28 = data27[key8];
                if (!(((data28 === "off") || (data28 === "warning")) || (data28 === "error"))) {
                    const err48 = { instancePath: instancePath + "/rules/" + key8.replace(/~/g, "~0").replace(/\//g, "~1"), schemaPath: "#/properties/rules/additionalProperties/enum", keyword: "enum", params: { allowedValues: schema11.properties.rules.additionalProperties.enum }, message: "must be equal to one of the allowed values", schema: schema11.properties.rules.additionalProperties.enum, parentSchema: schema11.properties.rules.additionalProperties, data: data28 };
                    if (vErrors === null) {
                        vErrors = [err48];
                    }
                    else {
                        vErrors.push(err48);
                    }
                    errors++;
                }
            }
        }
        else {
            const err49 = { instancePath: instancePath + "/rules", schemaPath: "#/properties/rules/type", keyword: "type", params: { type: "object" }, message: "must be object", schema: schema11.properties.rules.type, parentSchema: schema11.properties.rules, data: data27 };
            if (vErrors === null) {
                vErrors = [err49];
            }
            else {
                vErrors.push(err49);
            }
            errors++;
        }
    }
    if (data.ignore !== undefined) {
        let data29 = data.ignore;
        if (Array.isArray(data29)) {
            const len3 = data29.length;
            for (let i3 = 0; i3 < len3; i3++) {
                let data30 = data29[i3];
                if (typeof data30 === "string") {
                    if (func3(data30) < 1) {
                        const err50 = { instancePath: instancePath + "/ignore/" + i3, schemaPath: "#/properties/ignore/items/minLength", keyword: "minLength", params: { limit: 1 }, message: "must NOT have fewer than 1 characters", schema: 1, parentSchema: schema11.properties.ignore.items, data: data30 };
                        if (vErrors === null) {
                            vErrors = [err50];
                        }
                        else {
                            vErrors.push(err50);
                        }
                        errors++;
                    }
                }
                else {
                    const err51 = { instancePath: instancePath + "/ignore/" + i3, schemaPath: "#/properties/ignore/items/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: schema11.properties.ignore.items.type, parentSchema: schema11.properties.ignore.items, data: data30 };
                    if (vErrors === null) {
                        vErrors = [err51];
                    }
                    else {
                        vErrors.push(err51);
                    }
                    errors++;
                }
            }
        }
        else {
            const err52 = { instancePath: instancePath + "/ignore", schemaPath: "#/properties/ignore/type", keyword: "type", params: { type: "array" }, message: "must be array", schema: schema11.properties.ignore.type, parentSchema: schema11.properties.ignore, data: data29 };
            if (vErrors === null) {
                vErrors = [err52];
            }
            else {
                vErrors.push(err52);
            }
            errors++;
        }
    }
}
else {
    const err53 = { instancePath, schemaPath: "#/type", keyword: "type", params: { type: "object" }, message: "must be object", schema: schema11.type, parentSchema: schema11, data };
    if (vErrors === null) {
        vErrors = [err53];
    }
    else {
        vErrors.push(err53);
    }
    errors++;
} validate10.errors = vErrors; return errors === 0; }

// EXTERNAL MODULE: ./.build/support/duration.js
var duration = __webpack_require__(80232);
// EXTERNAL MODULE: ./.build/support/files.js
var files = __webpack_require__(29665);
// EXTERNAL MODULE: ./.build/support/text.js
var support_text = __webpack_require__(10079);
// EXTERNAL MODULE: ./.build/plugin/source/read.js + 1 modules
var read = __webpack_require__(12331);
// EXTERNAL MODULE: ./.build/plugin/source/validate.js + 1 modules
var source_validate = __webpack_require__(50020);
;// CONCATENATED MODULE: ./.build/plugin/settings.js









const SETTINGS_FILES = ['plugin-gate.yaml', 'plugin-gate.yml'];
/** Later layers win. Variables, rules, prices and ignored paths add up. */
function mergeSettings(layers) {
    const merged = {
        env: [],
        prices: {},
        callTimeout: 30_000,
        failOn: 'error',
        rules: {},
        ignore: [],
        places: {},
    };
    for (const { env = [], rules, prices, ignore = [], places, ...single } of layers.filter((layer) => layer !== undefined)) {
        merged.env = [...new Set([...merged.env, ...env])];
        merged.ignore.push(...ignore);
        Object.assign(merged.rules, rules);
        Object.assign(merged.prices, prices);
        for (const [key, value] of Object.entries(single)) {
            if (value === undefined)
                continue;
            Object.assign(merged, { [key]: value });
            merged.places[key] = places?.[key];
        }
    }
    return merged;
}
const isIgnored = (settings, path) => settings.ignore.some((matches) => matches(path));
/** Reads each plugin-gate.yaml once, however many plugins lie below it. */
class SettingsFiles {
    #byDir = new Map();
    in(dir) {
        if (!this.#byDir.has(dir)) {
            const file = (0,read/* findYaml */.J0)((0,external_node_path_.join)(dir, 'plugin-gate'));
            // The workflow that runs the gate is likely to have the same name.
            const isWorkflow = /[\\/]\.(github|gitea|forgejo)[\\/]workflows$/.test(dir);
            this.#byDir.set(dir, file === undefined || isWorkflow ? undefined : readSettingsFile(file));
        }
        return this.#byDir.get(dir);
    }
    /** The files from `top` down to `dir`. */
    downTo(dir, top) {
        return (0,files/* upFrom */.c9)(dir, top)
            .reverse()
            .flatMap((folder) => this.in(folder) ?? []);
    }
}
function readSettingsFile(file) {
    const dir = (0,external_node_path_.dirname)(file);
    const problems = [];
    const spot = (0,read/* readDoc */.N0)(file, problems);
    if (!spot || spot.value === null)
        return { file, dir, spot, layer: {}, serversValid: spot !== undefined, problems };
    const { fields } = (0,source_validate/* validate */.t)(spot, plugin_gate, problems);
    for (const [id, rule] of spot.at('rules').entries) {
        if (Object.hasOwn(catalogue/* catalogue */.s, id))
            continue;
        const near = (0,support_text/* nearest */.pA)(id, Object.keys(catalogue/* catalogue */.s));
        const fix = near ? `rename ${id} to ${near}` : 'remove it; docs/rules.md lists the rule ids';
        problems.push({
            rule: 'rule.unknown',
            at: rule.place,
            message: `there is no rule ${id}`,
            fix,
            edit: near && (0,support_text/* isTypo */.Xs)(id, near) ? { kind: 'rename', spot: rule, to: near } : undefined,
        });
    }
    const layer = {
        build: fields.build === undefined ? undefined : { command: fields.build, cwd: dir },
        env: fields.env,
        hosts: fields.hosts,
        toolTokens: fields.tool_tokens,
        minCoverage: fields.min_coverage,
        maxAmplification: fields.max_amplification,
        callTimeout: fields.call_timeout === undefined ? undefined : (0,duration/* parseDuration */.E)(fields.call_timeout),
        prices: fields.prices,
        failOn: fields.fail_on,
        rules: fields.rules,
        ignore: fields.ignore && [pathMatcher(dir, fields.ignore)],
        places: {
            build: spot.at('build').place,
            toolTokens: spot.at('tool_tokens').place,
            minCoverage: spot.at('min_coverage').place,
            maxAmplification: spot.at('max_amplification').place,
        },
    };
    const serversValid = fields.servers !== undefined || spot.at('servers').value === undefined;
    return { file, dir, spot, layer, serversValid, problems };
}
/** A pattern that matches a folder matches all that is in it, and one that starts with `!` makes an exception. */
function pathMatcher(dir, patterns) {
    const compile = (list) => {
        const globs = list.map((pattern) => pattern.replace(/^!?(\.?\/)?|\/+$/g, '')).filter(Boolean);
        return picomatch(globs.flatMap((glob) => [glob, `${glob}/**`]), { dot: true });
    };
    const ignored = compile(patterns.filter((pattern) => !pattern.startsWith('!')));
    const excepted = compile(patterns.filter((pattern) => pattern.startsWith('!')));
    return (path) => (0,files/* isInside */.FK)(dir, path) && ignored((0,files/* relativePath */.iZ)(dir, path)) && !excepted((0,files/* relativePath */.iZ)(dir, path));
}


/***/ }),

/***/ 11569:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  LF: () => (/* binding */ SKILL_FILE),
  Gl: () => (/* binding */ isMisnamedSkill),
  G7: () => (/* binding */ readSkill)
});

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./.build/plugin/claude/frontmatter.js
var frontmatter = __webpack_require__(5621);
// EXTERNAL MODULE: ./.build/support/json.js
var json = __webpack_require__(69406);
// EXTERNAL MODULE: ./.build/plugin/source/frontmatter.js
var source_frontmatter = __webpack_require__(34722);
// EXTERNAL MODULE: ./.build/plugin/source/spot.js
var spot = __webpack_require__(90642);
// EXTERNAL MODULE: ./.build/plugin/source/text.js
var source_text = __webpack_require__(84285);
// EXTERNAL MODULE: ./.build/plugin/source/yaml.js + 1 modules
var yaml = __webpack_require__(81448);
;// CONCATENATED MODULE: ./.build/plugin/codex/frontmatter.js





/** A value, not yet in quotes, that opens with a bracket or a reserved sign, or that holds a colon and a space. */
const NEEDS_QUOTES = /^([\w-]+)(:[ \t]+)(?=[[{@`]|[^\s'"|>].*:[ \t]+\S)(.+\S)/gm;
/**
 * Codex's second try at frontmatter that is not YAML: with such values in quotes. `end` is where the body starts.
 * Undefined where quotes are not all that is wrong.
 */
function retryAsCodex(source, end) {
    const values = new Map();
    // A stand-in of the same length keeps every position true.
    const masked = source.text.slice(0, end).replace(NEEDS_QUOTES, (line, key, colon, value) => {
        if ((0,yaml/* parseYaml */.h)(new source_text/* SourceText */.D(source.file, line), []))
            return line;
        values.set(key, value);
        return `${key}${colon}'${'x'.repeat(value.length - 2)}'`;
    });
    const doc = values.size > 0 ? (0,source_frontmatter/* parseMarkdown */.D)(new source_text/* SourceText */.D(source.file, masked), []).frontmatter?.doc : undefined;
    if (!doc || !(0,json/* isObject */.Gv)(doc.data))
        return undefined;
    return new spot/* Spot */.P({ ...doc, source, data: { ...doc.data, ...Object.fromEntries(values) } });
}

;// CONCATENATED MODULE: ./.build/plugin/skill.js





const SKILL_FILE = 'SKILL.md';
/** Reads a SKILL.md. One with no name has its folder's. */
function readSkill(file, problems) {
    const source = (0,source_text/* readText */.yR)(file, problems);
    if (!source)
        return undefined;
    const faults = [];
    const strict = (0,source_frontmatter/* parseMarkdown */.D)(source, faults);
    const { frontmatter, forgiven } = faults[0] ? retry(strict, faults[0]) : { frontmatter: strict.frontmatter };
    if (!forgiven)
        problems.push(...faults);
    return {
        markdown: { ...strict, frontmatter },
        forgiven,
        name: frontmatter?.at('name').text?.trim() || (0,external_node_path_.basename)((0,external_node_path_.dirname)(file)),
        description: frontmatter?.at('description').text?.trim() ?? '',
        body: strict.body.replace(/\r\n?/g, '\n').trim(),
    };
}
function retry({ source, body }, fault) {
    const said = [];
    const asClaude = (0,frontmatter/* parseAsClaude */.C)(source, said).frontmatter;
    const asCodex = retryAsCodex(source, source.text.length - body.length);
    const by = { claude: said[0]?.severity === 'warning', codex: asCodex !== undefined };
    if (!by.claude && !by.codex)
        return {};
    const { fix, edit } = fault.edit ? fault : (said[0] ?? fault);
    return { frontmatter: asCodex ?? asClaude, forgiven: { fault: { ...fault, fix, edit }, by } };
}
/** `skills/NAME/skill.md` and the like. Elsewhere such a file is more likely a page about skills. */
function isMisnamedSkill(file) {
    const name = (0,external_node_path_.basename)(file);
    return name !== SKILL_FILE && name.toLowerCase() === 'skill.md' && (0,external_node_path_.basename)((0,external_node_path_.dirname)((0,external_node_path_.dirname)(file))) === 'skills';
}


/***/ }),

/***/ 34722:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   D: () => (/* binding */ parseMarkdown)
/* harmony export */ });
/* harmony import */ var _yaml_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(81448);

function parseMarkdown(source, problems) {
    const { text } = source;
    const opening = /^---[ \t]*(\r\n?|\n)/.exec(text);
    if (!opening)
        return { source, hasFrontmatter: false, body: text };
    const start = opening[0].length;
    const closing = /^---[ \t]*$/m.exec(text.slice(start));
    if (!closing) {
        problems.push({
            rule: 'file.syntax',
            at: source.placeAt(0),
            message: 'the frontmatter is never closed',
            fix: 'end it with a line of ---',
        });
        return { source, hasFrontmatter: true, body: text };
    }
    const end = start + closing.index;
    return {
        source,
        hasFrontmatter: true,
        frontmatter: (0,_yaml_js__WEBPACK_IMPORTED_MODULE_0__/* .parseYaml */ .h)(source, problems, start, end),
        body: text.slice(end + closing[0].length),
    };
}


/***/ }),

/***/ 61738:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   G: () => (/* binding */ scratchDir),
/* harmony export */   d: () => (/* binding */ untilExit)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(48161);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(76760);



const tasks = new Set();
let installed = false;
/**
 * Runs `task` when this process ends, however it ends short of SIGKILL. The returned function runs it sooner.
 * Tasks are synchronous because nothing else runs during exit.
 */
function untilExit(task) {
    if (!installed)
        install();
    tasks.add(task);
    return () => {
        if (tasks.delete(task))
            task();
    };
}
function install() {
    installed = true;
    process.on('exit', () => {
        // Last first: a process is ended before its folder is removed.
        for (const task of [...tasks].reverse())
            task();
    });
    for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) {
        process.on(signal, () => process.exit(128 + node_os__WEBPACK_IMPORTED_MODULE_1__.constants.signals[signal]));
    }
}
function scratchDir() {
    const path = node_fs__WEBPACK_IMPORTED_MODULE_0__.realpathSync.native((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.mkdtempSync)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)((0,node_os__WEBPACK_IMPORTED_MODULE_1__.tmpdir)(), 'plugin-gate-')));
    const remove = untilExit(() => {
        try {
            (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.rmSync)(path, { recursive: true, force: true, maxRetries: 3 });
        }
        catch {
            // A temporary folder that cannot be removed must not change the verdict.
        }
    });
    return { path, remove };
}


/***/ }),

/***/ 19480:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   J3: () => (/* binding */ fetchVerified),
/* harmony export */   LL: () => (/* binding */ Unreachable),
/* harmony export */   ci: () => (/* binding */ fetchBytes),
/* harmony export */   download: () => (/* binding */ download)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77598);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(73024);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(76760);
/* harmony import */ var node_stream_consumers__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(38321);
/* harmony import */ var node_timers_promises__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(58500);
/* harmony import */ var _support_errors_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(14123);
/* harmony import */ var _support_files_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(29665);
// Downloads files. Nothing enters the cache before its checksum is known to be right.







const PAUSES_MS = [250, 1500];
const SILENCE_LIMIT_MS = 30_000;
/** The file could not be had. Unlike a wrong checksum, this is a reason to try another source. */
class Unreachable extends _support_errors_js__WEBPACK_IMPORTED_MODULE_5__/* .CannotRun */ .zm {
}
const digestOf = (bytes) => (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.createHash)('sha256').update(bytes).digest('hex');
/** An address may hold a password or a signature. */
const shown = (url) => url.replace(/\/\/[^/]*@/, '//').replace(/[?#].*/, '');
/** Gives the path of the file in the cache, under the name that it has in `url`. */
function download(url, sha256, toolchain) {
    const expected = sha256.toLowerCase();
    return toolchain.once(`download ${expected} ${url}`, async () => {
        if (!/^[\da-f]{64}$/.test(expected))
            throw new _support_errors_js__WEBPACK_IMPORTED_MODULE_5__/* .CannotRun */ .zm(`The checksum for ${shown(url)} is not a SHA-256. Give its 64 hexadecimal digits.`);
        const name = /\w[\w.+-]*$/.exec(shown(url))?.[0] ?? 'file';
        const file = (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(toolchain.cacheDir, 'downloads', expected, name);
        if ((0,_support_files_js__WEBPACK_IMPORTED_MODULE_6__/* .isFile */ .fo)(file) && digestOf((0,node_fs__WEBPACK_IMPORTED_MODULE_1__.readFileSync)(file)) === expected)
            return file;
        (0,_support_files_js__WEBPACK_IMPORTED_MODULE_6__/* .writeAtomic */ .vZ)(file, await fetchVerified(url, expected, toolchain));
        return file;
    });
}
async function fetchVerified(url, sha256, toolchain) {
    const expected = sha256.toLowerCase();
    toolchain.progress.log('info', `Downloading ${shown(url)}`);
    const bytes = await fetchBytes(url);
    const actual = digestOf(bytes);
    if (actual !== expected)
        throw new _support_errors_js__WEBPACK_IMPORTED_MODULE_5__/* .CannotRun */ .zm(`${shown(url)} was refused: its SHA-256 is ${actual}, not ${expected}. Check the address and the checksum.`);
    return bytes;
}
/** Tries three times, unless the answer is one that will not change. */
async function fetchBytes(url) {
    for (let attempt = 0;; attempt++) {
        const answer = await ask(url).catch((error) => ({ why: (0,_support_errors_js__WEBPACK_IMPORTED_MODULE_5__/* .messageOf */ .bD)(error) || `${(0,_support_errors_js__WEBPACK_IMPORTED_MODULE_5__/* .codeOf */ .$N)(error)}`, mayPass: true }));
        if (Buffer.isBuffer(answer))
            return answer;
        const pause = PAUSES_MS[attempt];
        if (!answer.mayPass || pause === undefined)
            throw new Unreachable(`Could not download ${shown(url)}: ${answer.why}. Check the address and the network.`);
        await (0,node_timers_promises__WEBPACK_IMPORTED_MODULE_4__.setTimeout)(pause);
    }
}
async function ask(url) {
    // Unlike Node's fetch, this client honours https_proxy and no_proxy.
    const { HttpClient } = await __webpack_require__.e(/* import() */ 4942).then(__webpack_require__.bind(__webpack_require__, 44942));
    const client = new HttpClient('plugin-gate', [], { socketTimeout: SILENCE_LIMIT_MS });
    const { username, password } = new URL(url);
    const login = Buffer.from(decodeURIComponent(`${username}:${password}`)).toString('base64');
    try {
        const { message } = await client.get(url, username ? { authorization: `Basic ${login}` } : {});
        const status = message.statusCode ?? 0;
        message.setTimeout(SILENCE_LIMIT_MS, () => message.destroy(new Error('the server went silent')));
        if (status === 200)
            return await (0,node_stream_consumers__WEBPACK_IMPORTED_MODULE_3__.buffer)(message);
        message.destroy();
        return { why: `HTTP ${status}`, mayPass: status >= 500 || status === 408 || status === 429 };
    }
    finally {
        client.dispose();
    }
}


/***/ }),

/***/ 61783:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $g: () => (/* binding */ defaultCacheDir),
/* harmony export */   WJ: () => (/* binding */ launcherEnvironment),
/* harmony export */   aY: () => (/* binding */ findOnPath),
/* harmony export */   ao: () => (/* binding */ guestEnvironment),
/* harmony export */   cn: () => (/* binding */ installerEnvironment),
/* harmony export */   ei: () => (/* binding */ belongsToRunner)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(48161);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(76760);
/* harmony import */ var _support_files_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(29665);
// What a plugin's processes see of the environment. Everything is left out unless it is listed here or named by the user.




const SYSTEM = /^(LANG|LANGUAGE|LC_\w+|TZ|SHELL|USER|LOGNAME|LD_LIBRARY_PATH|JAVA_HOME|DOTNET_ROOT|GOROOT|SYSTEMROOT|SYSTEMDRIVE|WINDIR|COMSPEC|PATHEXT|PROGRAMFILES|PROGRAMDATA|PROCESSOR_ARCHITECTURE|USERNAME)$/i;
const CERTIFICATES = /^(NODE_EXTRA_CA_CERTS|SSL_CERT_(FILE|DIR)|(REQUESTS|CURL)_CA_BUNDLE|GIT_SSL_CAINFO)$/;
const INSTALLERS = /^((https?|all|no)_proxy|(npm_config|npm|yarn|pnpm|corepack|uv|pip)_\w.*|NODE_AUTH_TOKEN)$/i;
/** Set by `npm run` for the project that started the gate. */
const OUTER_PROJECT = /^npm_(package_|lifecycle_|command$|execpath$|node_execpath$|config_(local_prefix|loglevel|user_agent|workspace))/i;
const RUNNER = /^(INPUT_.*|STATE_.*|ACTIONS_.*|RUNNER_.*|GITHUB_(TOKEN|OUTPUT|ENV|PATH|STATE|STEP_SUMMARY|WORKSPACE|JOB|SHA|ACTIONS|RETENTION_DAYS|(ACTION|ACTOR|EVENT|REF|REPOSITORY|RUN|WORKFLOW)(_.*)?|(BASE|HEAD)_REF|TRIGGERING_ACTOR|(API|GRAPHQL|SERVER)_URL))$/i;
/** Version managers find their programs through the home folder, which a plugin does not get. */
const MANAGER_HOMES = {
    ASDF_DATA_DIR: '.asdf',
    MISE_DATA_DIR: '.local/share/mise',
    PYENV_ROOT: '.pyenv',
    RUSTUP_HOME: '.rustup',
    VOLTA_HOME: '.volta',
};
function pick(wanted) {
    const entries = Object.entries(process.env).filter(([name, value]) => value !== undefined && wanted(name, value));
    return Object.fromEntries(entries);
}
/** Whether a variable is the runner's own, or holds one of its tokens under another name. */
function belongsToRunner(name) {
    if (RUNNER.test(name))
        return true;
    const tokens = pick((other) => RUNNER.test(other) && /TOKEN$/i.test(other));
    return Boolean(process.env[name]) && Object.values(tokens).includes(process.env[name] ?? '');
}
/** The system's basics, with `home` as the home and temporary folder, and `path` before the user's PATH. */
function guestEnvironment(home, path = []) {
    const temp = (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(home, 'tmp');
    (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.mkdirSync)(temp, { recursive: true });
    const managers = Object.entries(MANAGER_HOMES).map(([name, folder]) => [
        name,
        process.env[name] ?? (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)((0,node_os__WEBPACK_IMPORTED_MODULE_1__.homedir)(), folder),
    ]);
    const windows = {
        USERPROFILE: home,
        APPDATA: (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(home, 'AppData/Roaming'),
        LOCALAPPDATA: (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(home, 'AppData/Local'),
        TEMP: temp,
        TMP: temp,
    };
    return {
        ...pick((name) => SYSTEM.test(name) || CERTIFICATES.test(name)),
        ...Object.fromEntries(managers.filter(([, folder = '']) => (0,_support_files_js__WEBPACK_IMPORTED_MODULE_3__/* .isDirectory */ .wd)(folder))),
        ...(process.platform === 'win32' ? windows : {}),
        // The gate's own Node.js comes last, for a runner that has no other.
        PATH: [...path, process.env.PATH, (0,node_path__WEBPACK_IMPORTED_MODULE_2__.dirname)(process.execPath)].filter(Boolean).join(node_path__WEBPACK_IMPORTED_MODULE_2__.delimiter),
        HOME: home,
        TMPDIR: temp,
        PYTHONDONTWRITEBYTECODE: '1',
        PYTHONUNBUFFERED: '1',
    };
}
/** The user's registry and proxy settings, and caches that outlast the run. */
function installerEnvironment(cacheDir) {
    const userFiles = {
        npm_config_userconfig: process.env.NPM_CONFIG_USERCONFIG ?? (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)((0,node_os__WEBPACK_IMPORTED_MODULE_1__.homedir)(), '.npmrc'),
        UV_CONFIG_FILE: (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(process.env.XDG_CONFIG_HOME ?? (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)((0,node_os__WEBPACK_IMPORTED_MODULE_1__.homedir)(), '.config'), 'uv/uv.toml'),
    };
    return {
        ...Object.fromEntries(Object.entries(userFiles).filter(([, file]) => (0,_support_files_js__WEBPACK_IMPORTED_MODULE_3__/* .isFile */ .fo)(file))),
        npm_config_cache: (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(cacheDir, 'npm'),
        npm_config_update_notifier: 'false',
        COREPACK_HOME: (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(cacheDir, 'corepack'),
        COREPACK_ENABLE_AUTO_PIN: '0',
        COREPACK_ENABLE_DOWNLOAD_PROMPT: '0',
        UV_CACHE_DIR: (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(cacheDir, 'uv'),
        UV_PYTHON_INSTALL_DIR: (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(cacheDir, 'python'),
        ...pick((name) => INSTALLERS.test(name) && !OUTER_PROJECT.test(name) && !belongsToRunner(name)),
    };
}
/** For a server whose own command installs things (`uv run`): the installer's settings, less any credential. */
function launcherEnvironment(cacheDir) {
    const isCredential = ([name, value]) => /TOKEN|PASSWORD|AUTH|KEY|CONFIG(_FILE)?$/i.test(name) || /:\/\/[^/]*@/.test(value);
    return Object.fromEntries(Object.entries(installerEnvironment(cacheDir)).filter((entry) => !isCredential(entry)));
}
function defaultCacheDir() {
    return (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(process.env.XDG_CACHE_HOME || process.env.LOCALAPPDATA || (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)((0,node_os__WEBPACK_IMPORTED_MODULE_1__.homedir)(), '.cache'), 'plugin-gate');
}
function findOnPath(program, before = []) {
    const endings = process.platform === 'win32' ? ['.exe', '.cmd', '.bat'] : [''];
    const dirs = [...before, ...(process.env.PATH ?? '').split(node_path__WEBPACK_IMPORTED_MODULE_2__.delimiter), (0,node_path__WEBPACK_IMPORTED_MODULE_2__.dirname)(process.execPath)].filter(Boolean);
    return dirs.flatMap((dir) => endings.map((ending) => (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(dir, program + ending))).find(_support_files_js__WEBPACK_IMPORTED_MODULE_3__/* .isFile */ .fo);
}


/***/ }),

/***/ 1335:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   b: () => (/* binding */ buildFolder)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var _support_cleanup_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(61738);
/* harmony import */ var _support_files_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(29665);




/** Fills a folder beside `target` and renames it, so that `target` is whole or absent, even with two runs at once. */
async function buildFolder(target, fill) {
    (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.mkdirSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(target), { recursive: true });
    const draft = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.mkdtempSync)(`${target}.draft-`);
    const discard = (0,_support_cleanup_js__WEBPACK_IMPORTED_MODULE_2__/* .untilExit */ .d)(() => (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.rmSync)(draft, { recursive: true, force: true }));
    try {
        await fill(draft);
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.renameSync)(draft, target);
    }
    catch (error) {
        if (!(0,_support_files_js__WEBPACK_IMPORTED_MODULE_3__/* .isDirectory */ .wd)(target))
            throw error;
    }
    finally {
        discard();
    }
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
/* harmony import */ var _node_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(75322);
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
            return { local, installDir, manager: lock[1], locked: true, top };
    }
    const installDir = owners.at(-1) ?? local.dir;
    return {
        local,
        installDir,
        manager: (0,_support_files_js__WEBPACK_IMPORTED_MODULE_4__/* .isFile */ .fo)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(installDir, 'pnpm-workspace.yaml')) ? 'pnpm' : 'npm',
        locked: false,
        top,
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
        const env = { YARN_NODE_LINKER: 'node-modules', ...storeOf(project, toolchain.cacheDir) };
        const { path } = await (0,_node_js__WEBPACK_IMPORTED_MODULE_6__/* .findNode */ .c)(local.dir, project.top, toolchain, 'install');
        await toolchain.run({ rule: 'server.install', command, cwd: installDir, env, path });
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
    const { path } = await (0,_node_js__WEBPACK_IMPORTED_MODULE_6__/* .findNode */ .c)(local.dir, project.top, toolchain, 'install');
    const build = (cwd) => toolchain.once(`build ${cwd}`, () => toolchain.run({ rule: 'server.build', command: [...managerCommand(project), 'run', 'build'], cwd, path }));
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
/** Left to themselves, these keep their packages in the home folder, which lasts for one step. */
function storeOf({ manager }, cacheDir) {
    const store = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(cacheDir, manager);
    if (manager === 'pnpm')
        return { npm_config_store_dir: store, pnpm_config_store_dir: store };
    return manager === 'yarn' ? { YARN_GLOBAL_FOLDER: store, XDG_CACHE_HOME: store } : {};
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

/***/ 75322:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  c: () => (/* binding */ findNode)
});

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./.build/plugin/source/read.js + 1 modules
var read = __webpack_require__(12331);
// EXTERNAL MODULE: ./.build/support/errors.js
var errors = __webpack_require__(14123);
// EXTERNAL MODULE: ./.build/support/files.js
var files = __webpack_require__(29665);
// EXTERNAL MODULE: ./.build/toolchain/download.js
var download = __webpack_require__(19480);
// EXTERNAL MODULE: ./.build/toolchain/environment.js
var environment = __webpack_require__(61783);
// EXTERNAL MODULE: ./.build/toolchain/folders.js
var folders = __webpack_require__(1335);
// EXTERNAL MODULE: ./.build/plugin/packages.js
var plugin_packages = __webpack_require__(60187);
;// CONCATENATED MODULE: ./.build/toolchain/node-version.js
// Which Node.js a project asks for.



/** The long-term releases: Node.js 4, 6, 8 and so on. */
const LTS_NAMES = 'argon boron carbon dubnium erbium fermium gallium hydrogen iron jod krypton'.split(' ');
function rangeOf(text) {
    if (/^(node|latest|current|stable|system|default)$/.test(text))
        return '*';
    if (/^lts(\/(\*|latest))?$/.test(text))
        return '22 || 24 || 26 || 28 || 30';
    const index = LTS_NAMES.indexOf(text.toLowerCase().replace(/^lts[/-]/, ''));
    return index < 0 ? text : String(4 + 2 * index);
}
/** The nearest version file at or above `dir`, within `top`, or else the nearest `engines`. */
function wantedNode(dir, top) {
    const filesNamed = (...names) => (0,files/* upFrom */.c9)(dir, top)
        .flatMap((folder) => names.map((name) => (0,external_node_path_.join)(folder, name)))
        .filter(files/* isFile */.fo);
    for (const file of filesNamed('.nvmrc', '.node-version')) {
        const lines = ((0,files/* readIfExists */.OR)(file) ?? '').split('\n').map((line) => line.replace(/#.*/, '').trim());
        const text = lines.find((line) => line && !/^\w+\s*=/.test(line));
        if (text)
            return { text, range: rangeOf(text), file: (0,files/* relativePath */.iZ)(top, file), binding: true };
    }
    for (const file of filesNamed('package.json')) {
        const text = (0,plugin_packages/* readPackage */.LY)(file)?.manifest.at('engines', 'node').text;
        if (text)
            return { text, range: text, file: (0,files/* relativePath */.iZ)(top, file), binding: false };
    }
    return undefined;
}

// EXTERNAL MODULE: ./.build/toolchain/programs.js
var programs = __webpack_require__(36057);
// EXTERNAL MODULE: ./.build/toolchain/releases.js
var releases = __webpack_require__(53606);
;// CONCATENATED MODULE: ./.build/toolchain/node.js
// Finds the Node.js that a project asks for, or installs it into the cache.











const MAKERS = 'https://nodejs.org/dist';
const MACHINE = `${process.platform}-${process.arch}`;
const binOf = (root) => (process.platform === 'win32' ? root : (0,external_node_path_.join)(root, 'bin'));
const majorOf = (version) => version.replace(/\..*/, '');
function findNode(dir, top, toolchain, purpose) {
    return toolchain.once(`node to ${purpose} ${dir}`, async () => {
        const wish = await understood(wantedNode(dir, top), toolchain);
        const satisfies = wish && (await __webpack_require__.e(/* import() */ 2088).then(__webpack_require__.t.bind(__webpack_require__, 62088, 19))).default.satisfies;
        const fits = ({ version }) => !wish || satisfies?.(version, wish.range);
        const found = [];
        for await (const node of candidates(dir, toolchain)) {
            if (fits(node) && node.hasNpm)
                return node;
            found.push(node);
        }
        const withoutNpm = found.find(fits);
        if (withoutNpm && purpose === 'run')
            return withoutNpm;
        // Native modules must be built for the major version that will load them.
        const major = withoutNpm && majorOf(withoutNpm.version);
        try {
            return await installNode(wish?.range ?? '*', major, toolchain);
        }
        catch (error) {
            if (!(error instanceof download/* Unreachable */.LL))
                throw error;
            const need = wish ? `${wish.file} asks for Node.js ${wish.text}` : 'An install needs Node.js with npm';
            const other = found.find(({ hasNpm }) => hasNpm) ?? (purpose === 'run' ? found[0] : undefined);
            if (wish?.binding || !other)
                throw new errors/* CannotRun */.zm(`${need}, which is not here. ${error.message} Or put it on PATH, or set node-mirror.`);
            await warnOnce(`${need}, but ${other.version} is used. ${error.message}`, toolchain);
            return other;
        }
    });
}
const warnOnce = (text, toolchain) => toolchain.once(text, async () => toolchain.progress.log('warn', text));
async function understood(wish, toolchain) {
    if (!wish || (await __webpack_require__.e(/* import() */ 2088).then(__webpack_require__.t.bind(__webpack_require__, 62088, 19))).default.validRange(wish.range) !== null)
        return wish;
    const trouble = `${wish.file} asks for Node.js ${wish.text}, which is no version that the gate knows`;
    if (wish.binding)
        throw new errors/* CannotRun */.zm(`${trouble}. Write one such as 24 or 24.1.0.`);
    await warnOnce(`${trouble}, so any is used`, toolchain);
    return undefined;
}
/** PATH, the gate's own, the runner's tool cache, the gate's cache. Each is asked only if those before did not do. */
async function* candidates(cwd, toolchain) {
    const onPath = (0,environment/* findOnPath */.aY)('node');
    const isOwn = onPath && (0,external_node_fs_.realpathSync)(onPath) === (0,external_node_fs_.realpathSync)(process.execPath);
    const version = isOwn ? process.versions.node : onPath && (await (0,programs/* versionOf */.E4)(onPath, cwd));
    if (version)
        yield { version, path: [], hasNpm: (0,environment/* findOnPath */.aY)('npm') !== undefined };
    if (!isOwn)
        yield nodeAt((0,external_node_path_.dirname)(process.execPath), process.versions.node);
    const cache = (0,external_node_path_.join)(toolchain.cacheDir, 'node');
    const cached = (0,programs/* newestFirst */.ll)((0,read/* namesIn */.wX)(cache).filter((name) => name.endsWith(MACHINE))).map((name) => (0,external_node_path_.join)(cache, name));
    for (const root of [...(0,programs/* inToolCache */.G5)('node'), ...cached]) {
        const node = await toolchain.once(`node in ${root}`, () => nodeIn(root));
        if (node)
            yield node;
    }
}
function nodeAt(bin, version) {
    return { version, path: [bin], hasNpm: (0,files/* isFile */.fo)((0,external_node_path_.join)(bin, process.platform === 'win32' ? 'npm.cmd' : 'npm')) };
}
async function nodeIn(root) {
    const version = await (0,programs/* versionOf */.E4)((0,external_node_path_.join)(binOf(root), (0,programs/* executable */.FC)('node')));
    return version === undefined ? undefined : nodeAt(binOf(root), version);
}
async function installNode(range, major, toolchain) {
    const mirror = (toolchain.mirrors.nodeMirror ?? MAKERS).replace(/\/+$/, '');
    const version = await chooseRelease(range, major, mirror, toolchain);
    const target = (0,external_node_path_.join)(toolchain.cacheDir, 'node', `${version}-${MACHINE}`);
    return toolchain.once(target, async () => {
        // Another run may have installed it meanwhile.
        const present = await nodeIn(target);
        if (present?.hasNpm)
            return present;
        (0,programs/* discardDamaged */.e_)(target, toolchain);
        const name = (0,releases/* nodeArchive */.$)(version);
        const sums = String(await (0,download/* fetchBytes */.ci)(`${mirror}/v${version}/SHASUMS256.txt`)).split('\n');
        const [sha256] = sums.map((line) => line.trim().split(/\s+\*?/)).find(([, file]) => file === name) ?? [];
        if (!sha256)
            throw new download/* Unreachable */.LL(`The checksums of Node.js ${version} do not list ${name}.`);
        await (0,folders/* buildFolder */.b)(target, async (dir) => {
            await (0,programs/* unpack */.l1)({ url: `${mirror}/v${version}/${name}`, sha256, wrapped: true }, dir, toolchain);
            if (!(await nodeIn(dir))?.hasNpm)
                throw new download/* Unreachable */.LL(`${name} has no node and npm that run on this machine.`);
        });
        return nodeAt(binOf(target), version);
    });
}
/** The newest release in the range: of `major` if there is one, and a long-term one if there is one. */
async function chooseRelease(range, major, mirror, toolchain) {
    const { default: semver } = await __webpack_require__.e(/* import() */ 2088).then(__webpack_require__.t.bind(__webpack_require__, 62088, 19));
    const exact = semver.valid(range);
    if (exact)
        return exact;
    const all = await toolchain.once('node releases', () => listReleases(mirror));
    const sameMajor = all.filter(({ version }) => majorOf(version) === `v${major}`);
    for (const releases of [sameMajor, all.filter(({ lts }) => lts), all]) {
        const versions = releases.map(({ version }) => version);
        const best = semver.valid(semver.maxSatisfying(versions, range));
        if (best)
            return best;
    }
    throw new download/* Unreachable */.LL(`No release of Node.js matches ${range}.`);
}
async function listReleases(mirror) {
    const text = String(await (0,download/* fetchBytes */.ci)(`${mirror}/index.json`));
    try {
        return JSON.parse(text).filter((release) => typeof release.version === 'string');
    }
    catch {
        throw new download/* Unreachable */.LL("The mirror's index.json is not a list of releases.");
    }
}


/***/ }),

/***/ 48266:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  yg: () => (/* binding */ isDependency),
  nl: () => (/* binding */ ownPackage),
  iA: () => (/* binding */ prepare),
  cM: () => (/* binding */ runBuild),
  HX: () => (/* binding */ topOf)
});

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./.build/plugin/packages.js
var plugin_packages = __webpack_require__(60187);
// EXTERNAL MODULE: ./.build/support/fault.js
var fault = __webpack_require__(29274);
// EXTERNAL MODULE: ./.build/support/files.js
var files = __webpack_require__(29665);
// EXTERNAL MODULE: ./.build/toolchain/environment.js
var environment = __webpack_require__(61783);
// EXTERNAL MODULE: ./.build/toolchain/node.js + 1 modules
var toolchain_node = __webpack_require__(75322);
// EXTERNAL MODULE: ./.build/toolchain/node-project.js
var node_project = __webpack_require__(43220);
// EXTERNAL MODULE: ./.build/plugin/server.js
var server = __webpack_require__(54873);
// EXTERNAL MODULE: ./.build/support/cleanup.js
var cleanup = __webpack_require__(61738);
// EXTERNAL MODULE: ./.build/toolchain/folders.js
var folders = __webpack_require__(1335);
// EXTERNAL MODULE: ./.build/toolchain/programs.js
var programs = __webpack_require__(36057);
// EXTERNAL MODULE: ./.build/toolchain/python-project.js
var python_project = __webpack_require__(85874);
// EXTERNAL MODULE: ./.build/toolchain/uv.js
var uv = __webpack_require__(27111);
;// CONCATENATED MODULE: ./.build/toolchain/published.js
// Installs a server from its registry into the cache.









/** Gives the folder of an npm project or a Python environment that holds just this package. npm needs `node`. */
function installPublished(ref, toolchain, node) {
    const spec = specOf(ref);
    // Native modules are built for one major version.
    const major = node?.version.split('.')[0] ?? '';
    return toolchain.once(`${ref.registry} ${spec} ${major}`, async () => {
        const install = (dir) => ref.registry === 'npm' ? installNpm(spec, dir, toolchain, node?.path) : installPython(spec, dir, toolchain);
        if (!(0,server/* isPinned */.T4)(ref)) {
            // What a range means changes from day to day, so it is not kept.
            const { path } = (0,cleanup/* scratchDir */.G)();
            await install(path);
            return path;
        }
        const target = toolchain.folderFor('servers', ref.registry, spec, process.platform, process.arch, major);
        // A cache that was restored on another machine may point at a Python that is gone.
        const proof = ref.registry === 'npm' ? (0,external_node_path_.join)(target, 'node_modules', ref.name, 'package.json') : (0,python_project/* pythonOf */.we)(target);
        if ((0,files/* isDirectory */.wd)(target) && !(0,files/* isFile */.fo)(proof))
            (0,programs/* discardDamaged */.e_)(target, toolchain);
        if (!(0,files/* isDirectory */.wd)(target))
            await (0,folders/* buildFolder */.b)(target, install);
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
const FIX = "check the package's name and version, and that its registry can be reached";
async function installNpm(spec, dir, toolchain, path) {
    (0,external_node_fs_.writeFileSync)((0,external_node_path_.join)(dir, 'package.json'), '{ "private": true }\n');
    await toolchain.run({
        rule: 'server.install',
        command: ['npm', 'install', '--no-audit', '--no-fund', spec],
        cwd: dir,
        path,
        fix: FIX,
    });
}
async function installPython(spec, dir, toolchain) {
    const step = { rule: 'server.install', cwd: dir, env: { VIRTUAL_ENV: dir }, fix: FIX };
    await toolchain.run({
        ...step,
        command: [await (0,uv/* findUv */.d4)(toolchain), 'venv', '--relocatable', '--no-project', '--allow-existing', '.'],
    });
    await toolchain.run({ ...step, command: [await (0,uv/* findUv */.d4)(toolchain), 'pip', 'install', spec] });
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
    const folders = [launch.cwd, ...(0,files/* upFrom */.c9)(plugin.dir, topOf(plugin))];
    const above = folders.flatMap((dir) => plugin_packages/* PACKAGE_FILES */.$I.map((name) => (0,external_node_path_.join)(dir, name)));
    const below = plugin.files.filter((file) => plugin_packages/* PACKAGE_FILES */.$I.includes((0,external_node_path_.basename)(file)));
    const packages = [...new Set([...above.filter(files/* isFile */.fo), ...below])].flatMap((file) => (0,plugin_packages/* readPackage */.LY)(file) ?? []);
    const isUnnamedHere = (local) => local.dir === launch.cwd && local.programs.some(([name]) => !local.name && name === launch.program);
    return packages.find((local) => (0,plugin_packages/* isPackage */.dn)(local, launch) || isUnnamedHere(local));
}
/** `npx x` with no version runs the `x` that the project itself depends on, which its lock file pins. */
function isDependency(launch, plugin) {
    const local = launch.registry === 'npm' && !launch.version ? (0,node_project/* findNodeProject */.vq)(launch.cwd, topOf(plugin))?.local : undefined;
    return local !== undefined && [...local.dependencies, ...local.devDependencies].includes(launch.name);
}
/** Runs the `build` setting, after installing what it may call. */
async function runBuild(plugin, env, toolchain) {
    if (!plugin.settings.build)
        return;
    const { command, cwd = plugin.dir } = plugin.settings.build;
    await toolchain.once(`${command} in ${cwd}`, async () => {
        const project = (0,node_project/* findNodeProject */.vq)(cwd, topOf(plugin));
        if (project)
            await (0,node_project/* ensureInstalled */.hP)(project, toolchain, true);
        const callsNode = project || /(^|[\s;&|(])(node|npm|npx)\s/.test(command);
        const path = [
            ...(0,node_project/* binFolders */.Vj)(cwd, topOf(plugin)),
            ...(callsNode ? (await (0,toolchain_node/* findNode */.c)(cwd, topOf(plugin), toolchain, 'install')).path : []),
            ...(/(^|[\s;&|(])uvx?\s/.test(command) ? await (0,uv/* uvPath */.F_)(toolchain) : []),
        ];
        await toolchain.run({ rule: 'server.build', command, cwd, env, path });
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
    const usesNode = NODE_LAUNCHERS.test(program) && program !== 'bun';
    const runnable = { ...launch, path: [] };
    if (program === 'uv' || program === 'uvx')
        runnable.path = await (0,uv/* uvPath */.F_)(toolchain);
    if (/^(uvx?|npx|npm|pnpm|yarn|bunx?)$/.test(program))
        runnable.env = { ...(0,environment/* launcherEnvironment */.WJ)(toolchain.cacheDir), ...toolchain.pythonMirror, ...launch.env };
    const nodePath = async () => {
        const purpose = /^np[mx]$/.test(program) ? 'install' : 'run';
        return (await (0,toolchain_node/* findNode */.c)((0,files/* isInside */.FK)(top, dir) ? dir : plugin.dir, top, toolchain, purpose)).path;
    };
    if (!(0,files/* isInside */.FK)(top, dir))
        return usesNode ? { ...runnable, path: await nodePath() } : runnable;
    const isPython = PYTHON_LAUNCHERS.test(program) || entry?.endsWith('.py');
    const node = !isPython && (NODE_LAUNCHERS.test(program) || entry || isUnknown) ? (0,node_project/* findNodeProject */.vq)(dir, top) : undefined;
    if (node) {
        await (0,node_project/* ensureInstalled */.hP)(node, toolchain);
        if (entry)
            await (0,node_project/* ensureBuilt */.$7)(node, entry, toolchain);
        return { ...runnable, path: [...(0,node_project/* binFolders */.Vj)(node.local.dir, top), ...(await nodePath())] };
    }
    if (usesNode)
        return { ...runnable, path: await nodePath() };
    // A script that lists its own dependencies is installed by `uv run` itself.
    const isSelfContained = program === 'uvx' || (program === 'uv' && entry && (0,files/* readIfExists */.OR)(entry)?.includes('# /// script'));
    const python = (isPython || isUnknown) && !isSelfContained && !(0,files/* isFile */.fo)((0,external_node_path_.resolve)(launch.cwd, launch.command).replace(/\.py$/, ''))
        ? (0,python_project/* findPythonProject */.d4)(dir, top)
        : undefined;
    if (!python && /^python3?$/.test(launch.command))
        return { ...runnable, path: await (0,python_project/* pythonPath */.mw)(launch.command, dir, top, toolchain) };
    if (!python)
        return runnable;
    const venv = await (0,python_project/* syncPythonProject */.JO)(python, top, toolchain);
    const env = { ...runnable.env, VIRTUAL_ENV: venv, UV_PROJECT_ENVIRONMENT: venv, UV_NO_SYNC: '1' };
    return { ...runnable, env, path: [(0,python_project/* venvBin */.RS)(venv), ...runnable.path] };
}
async function preparePackage(launch, plugin, toolchain) {
    const { args, env, cwd, startsIn } = launch;
    const top = topOf(plugin);
    const own = ownPackage(launch, plugin);
    if (launch.registry === 'pypi') {
        const venv = own ? await (0,python_project/* syncPythonProject */.JO)(own.dir, top, toolchain) : await installPublished(launch, toolchain);
        const command = launch.program ?? (own && (0,plugin_packages/* mainProgram */.Og)(own)?.[0]) ?? launch.name;
        return { kind: 'command', command, args, env, cwd, startsIn, path: [(0,python_project/* venvBin */.RS)(venv)] };
    }
    if (own)
        return prepareCommand({ kind: 'command', ...nodeProgram(own, launch), env, cwd, startsIn }, plugin, toolchain);
    const project = isDependency(launch, plugin) ? (0,node_project/* findNodeProject */.vq)(cwd, top) : undefined;
    if (project)
        await (0,node_project/* ensureInstalled */.hP)(project, toolchain, !(0,node_project/* installedPackage */.$m)(cwd, launch.name));
    const node = await (0,toolchain_node/* findNode */.c)(project?.local.dir ?? plugin.dir, top, toolchain, project ? 'run' : 'install');
    const manifest = (0,node_project/* installedPackage */.$m)(project ? cwd : await installPublished(launch, toolchain, node), launch.name);
    return {
        kind: 'command',
        ...nodeProgram(manifest === undefined ? undefined : (0,plugin_packages/* readPackage */.LY)(manifest), launch),
        env,
        cwd,
        startsIn,
        path: node.path,
    };
}
function nodeProgram(local, { name, program, args }) {
    const [, entry] = (program ? local?.programs.find(([each]) => each === program) : local && (0,plugin_packages/* mainProgram */.Og)(local)) ?? [];
    if (!local || !entry?.text) {
        throw new fault/* Fault */.v('server.start', `the package ${name} has no program${program ? ` ${program}` : ''}`, 'name a package with a bin entry, or use command');
    }
    const file = (0,external_node_path_.resolve)(local.dir, entry.text);
    const start = (0,external_node_fs_.existsSync)(file) ? ((0,files/* readIfExists */.OR)(file)?.slice(0, 100) ?? '') : '';
    // A bin may be for another interpreter, or a native program.
    const interpreter = /^#!.*\b(tsx|ts-node|bun|deno)\b/.exec(start)?.[1];
    if (!interpreter && !SCRIPT.test(file) && start && !/^#!.*\bnode\b/.test(start))
        return { command: file, args };
    return { command: interpreter ?? 'node', args: [file, ...args] };
}


/***/ }),

/***/ 36057:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   E4: () => (/* binding */ versionOf),
/* harmony export */   FC: () => (/* binding */ executable),
/* harmony export */   G5: () => (/* binding */ inToolCache),
/* harmony export */   e_: () => (/* binding */ discardDamaged),
/* harmony export */   l1: () => (/* binding */ unpack),
/* harmony export */   ll: () => (/* binding */ newestFirst)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var _plugin_source_read_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(12331);
/* harmony import */ var _support_cleanup_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(61738);
/* harmony import */ var _support_errors_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(14123);
/* harmony import */ var _support_files_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(29665);
/* harmony import */ var _download_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(19480);
/* harmony import */ var _environment_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(61783);
// What finding and installing Node.js and uv have in common.








const executable = (name) => (process.platform === 'win32' ? `${name}.exe` : name);
const newestFirst = (names) => names.toSorted((a, b) => b.localeCompare(a, 'en', { numeric: true }));
/** The finished installs of a tool in the runner's tool cache, newest first. */
function inToolCache(tool) {
    const root = process.env.RUNNER_TOOL_CACHE;
    if (!root)
        return [];
    const arches = [process.arch, process.arch === 'arm64' ? 'aarch64' : 'x86_64'];
    return newestFirst((0,_plugin_source_read_js__WEBPACK_IMPORTED_MODULE_2__/* .namesIn */ .wX)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(root, tool)))
        .flatMap((version) => arches.map((arch) => (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(root, tool, version, arch)))
        .filter((dir) => (0,_support_files_js__WEBPACK_IMPORTED_MODULE_5__/* .isFile */ .fo)(`${dir}.complete`));
}
/** Undefined for a program that does not run. A version manager's shim answers by the folder that it runs in. */
async function versionOf(program, cwd) {
    if (!(0,_support_files_js__WEBPACK_IMPORTED_MODULE_5__/* .isFile */ .fo)(program))
        return undefined;
    const { execa } = await Promise.all(/* import() */[__webpack_require__.e(546), __webpack_require__.e(6993)]).then(__webpack_require__.bind(__webpack_require__, 16993));
    const home = (0,_support_cleanup_js__WEBPACK_IMPORTED_MODULE_3__/* .scratchDir */ .G)();
    const options = { cwd, env: (0,_environment_js__WEBPACK_IMPORTED_MODULE_7__/* .guestEnvironment */ .ao)(home.path), extendEnv: false, reject: false, timeout: 30_000 };
    const { failed, stdout } = await execa(program, ['--version'], { ...options, stdin: 'ignore' });
    home.remove();
    return failed ? undefined : /\d+\.\d+\.\d+/.exec(stdout)?.[0];
}
/** Clears the way for a fresh install. */
function discardDamaged(dir, toolchain) {
    if (!(0,_support_files_js__WEBPACK_IMPORTED_MODULE_5__/* .isDirectory */ .wd)(dir))
        return;
    toolchain.progress.log('warn', `${dir} in the cache is damaged, so it is installed again`);
    (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.rmSync)(dir, { recursive: true, force: true });
}
async function unpack({ url, sha256, wrapped }, dir, toolchain) {
    const bytes = await (0,_download_js__WEBPACK_IMPORTED_MODULE_6__/* .fetchVerified */ .J3)(url, sha256, toolchain);
    const { execa } = await Promise.all(/* import() */[__webpack_require__.e(546), __webpack_require__.e(6993)]).then(__webpack_require__.bind(__webpack_require__, 16993));
    const scratch = (0,_support_cleanup_js__WEBPACK_IMPORTED_MODULE_3__/* .scratchDir */ .G)();
    const file = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(scratch.path, (0,node_path__WEBPACK_IMPORTED_MODULE_1__.basename)(url));
    (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.writeFileSync)(file, bytes);
    // Windows' own tar reads zip files. Git's, which may come first on PATH, does not.
    const tar = process.platform === 'win32' ? (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(process.env.SYSTEMROOT ?? 'C:\\Windows', 'System32/tar.exe') : 'tar';
    const flags = ['--no-same-owner', ...(wrapped ? ['--strip-components=1'] : [])];
    const { failed, stderr, code } = await execa(tar, ['-xf', file, '-C', dir, ...flags], { reject: false });
    scratch.remove();
    if (!failed)
        return;
    const why = code ?? stderr.trim().split('\n')[0];
    throw new _support_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .CannotRun */ .zm(`Could not unpack ${(0,node_path__WEBPACK_IMPORTED_MODULE_1__.basename)(url)} into ${(0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(dir)}: ${why}. Check that tar is installed, and the free space.`);
}


/***/ }),

/***/ 85874:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   JO: () => (/* binding */ syncPythonProject),
/* harmony export */   RS: () => (/* binding */ venvBin),
/* harmony export */   d4: () => (/* binding */ findPythonProject),
/* harmony export */   mw: () => (/* binding */ pythonPath),
/* harmony export */   we: () => (/* binding */ pythonOf)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var _plugin_source_read_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(12331);
/* harmony import */ var _support_cleanup_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(61738);
/* harmony import */ var _support_fault_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(29274);
/* harmony import */ var _support_files_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(29665);
/* harmony import */ var _environment_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(61783);
/* harmony import */ var _node_project_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(43220);
/* harmony import */ var _programs_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(36057);
/* harmony import */ var _uv_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(27111);
// Installs Python packages with uv, into environments that live in the cache and never in the repository.










const venvBin = (venv) => (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(venv, process.platform === 'win32' ? 'Scripts' : 'bin');
const pythonOf = (venv) => (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(venvBin(venv), (0,_programs_js__WEBPACK_IMPORTED_MODULE_8__/* .executable */ .FC)('python'));
/** The nearest folder at or above `dir`, within `top`, that defines a Python project. */
function findPythonProject(dir, top) {
    return (0,_support_files_js__WEBPACK_IMPORTED_MODULE_5__/* .upFrom */ .c9)(dir, top).find((folder) => /^\[project\]/m.test((0,_support_files_js__WEBPACK_IMPORTED_MODULE_5__/* .readIfExists */ .OR)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(folder, 'pyproject.toml')) ?? ''));
}
/** Installs a project from its working tree, and gives the environment's folder. No lock file is written. */
function syncPythonProject(dir, top, toolchain) {
    return toolchain.once(`sync ${dir}`, async () => {
        const venv = toolchain.folderFor('venvs', dir);
        const sync = (env) => syncInto(venv, dir, top, toolchain, env);
        if (!(0,_support_files_js__WEBPACK_IMPORTED_MODULE_5__/* .isDirectory */ .wd)(venv))
            await sync();
        else
            await sync()
                // The registry may be out of reach while the cache has all that is needed.
                .catch((error) => (0,_support_fault_js__WEBPACK_IMPORTED_MODULE_4__/* .asFault */ .P)(error) && sync({ UV_OFFLINE: '1' }))
                .catch((error) => {
                (0,_support_fault_js__WEBPACK_IMPORTED_MODULE_4__/* .asFault */ .P)(error);
                toolchain.progress.log('warn', `The cached environment of ${dir} could not be updated, so it is made again`);
                (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.rmSync)(venv, { recursive: true, force: true });
                return sync();
            });
        for (const folder of [dir, (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(dir, 'src')]) {
            for (const name of (0,_plugin_source_read_js__WEBPACK_IMPORTED_MODULE_2__/* .namesIn */ .wX)(folder).filter((each) => each.endsWith('.egg-info')))
                (0,_node_project_js__WEBPACK_IMPORTED_MODULE_7__/* .hideFromGit */ .vE)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(folder, name));
        }
        return venv;
    });
}
async function syncInto(venv, dir, top, toolchain, env) {
    const uv = await (0,_uv_js__WEBPACK_IMPORTED_MODULE_9__/* .findUv */ .d4)(toolchain);
    const run = (...args) => toolchain.run({
        rule: 'server.install',
        command: [uv, ...args],
        cwd: dir,
        env: { UV_PROJECT_ENVIRONMENT: venv, VIRTUAL_ENV: venv, ...env },
    });
    if (isLocked(dir, top))
        return run('sync', '--frozen', '--no-dev');
    await run('venv', '--allow-existing');
    const isPackage = /^\[(build-system|project\.scripts)\]/m.test((0,_support_files_js__WEBPACK_IMPORTED_MODULE_5__/* .readIfExists */ .OR)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(dir, 'pyproject.toml')) ?? '');
    await run('pip', 'install', ...(isPackage ? ['--editable', '.'] : ['--requirement', 'pyproject.toml']));
}
/** What to put before PATH for a script outside any project: nothing, unless its Python is missing or another. */
function pythonPath(program, dir, top, toolchain) {
    return toolchain.once(`${program} for ${dir}`, async () => {
        const file = (0,_support_files_js__WEBPACK_IMPORTED_MODULE_5__/* .upFrom */ .c9)(dir, top)
            .map((folder) => (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(folder, '.python-version'))
            .find(_support_files_js__WEBPACK_IMPORTED_MODULE_5__/* .isFile */ .fo);
        const wanted = file && /^\d+(\.\d+)*(?=\s*$)/m.exec((0,_support_files_js__WEBPACK_IMPORTED_MODULE_5__/* .readIfExists */ .OR)(file) ?? '')?.[0];
        const present = (0,_environment_js__WEBPACK_IMPORTED_MODULE_6__/* .findOnPath */ .aY)(program);
        if (present && (!wanted || `${await (0,_programs_js__WEBPACK_IMPORTED_MODULE_8__/* .versionOf */ .E4)(present, dir)}.`.startsWith(`${wanted}.`)))
            return [];
        const { path } = (0,_support_cleanup_js__WEBPACK_IMPORTED_MODULE_3__/* .scratchDir */ .G)();
        const command = [
            await (0,_uv_js__WEBPACK_IMPORTED_MODULE_9__/* .findUv */ .d4)(toolchain),
            'venv',
            '--no-project',
            '--allow-existing',
            '--python',
            wanted ?? '3',
            '.',
        ];
        await toolchain.run({
            rule: 'server.install',
            command,
            cwd: path,
            fix: 'put that Python on PATH, or set python-mirror',
        });
        return [venvBin(path)];
    });
}
function isLocked(dir, top) {
    const isWorkspace = (folder) => (0,_support_files_js__WEBPACK_IMPORTED_MODULE_5__/* .readIfExists */ .OR)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(folder, 'pyproject.toml'))?.includes('[tool.uv.workspace]');
    return (0,_support_files_js__WEBPACK_IMPORTED_MODULE_5__/* .upFrom */ .c9)(dir, top).some((folder) => (0,_support_files_js__WEBPACK_IMPORTED_MODULE_5__/* .isFile */ .fo)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(folder, 'uv.lock')) && (folder === dir || isWorkspace(folder)));
}


/***/ }),

/***/ 53606:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $: () => (/* binding */ nodeArchive),
/* harmony export */   a: () => (/* binding */ uvArchive)
/* harmony export */ });
/* harmony import */ var _support_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(14123);
// How the makers of Node.js and uv name their archives.

const NAMES = {
    linux: { node: 'linux', uv: 'unknown-linux-gnu', ending: 'tar.gz' },
    darwin: { node: 'darwin', uv: 'apple-darwin', ending: 'tar.gz' },
    win32: { node: 'win', uv: 'pc-windows-msvc', ending: 'zip' },
};
function namesFor(program, { platform, arch }) {
    const names = NAMES[platform];
    if (names && (arch === 'x64' || arch === 'arm64'))
        return names;
    throw new _support_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .CannotRun */ .zm(`The gate has no download of ${program} for ${platform} on ${arch}. Put one on PATH.`);
}
function nodeArchive(version, machine = process) {
    const { node, ending } = namesFor('Node.js', machine);
    return `node-v${version}-${node}-${machine.arch}.${ending}`;
}
function uvArchive(machine = process) {
    const { uv, ending } = namesFor('uv', machine);
    return `uv-${machine.arch === 'x64' ? 'x86_64' : 'aarch64'}-${uv}.${ending}`;
}


/***/ }),

/***/ 27111:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   F_: () => (/* binding */ uvPath),
/* harmony export */   d4: () => (/* binding */ findUv)
/* harmony export */ });
/* unused harmony export UV_VERSION */
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var _support_cleanup_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(61738);
/* harmony import */ var _support_errors_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(14123);
/* harmony import */ var _support_fault_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(29274);
/* harmony import */ var _support_files_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(29665);
/* harmony import */ var _download_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(19480);
/* harmony import */ var _environment_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(61783);
/* harmony import */ var _folders_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(1335);
/* harmony import */ var _programs_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(36057);
/* harmony import */ var _releases_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(53606);
// Finds uv, or installs it into the cache. uv in turn finds or installs Python.











/** Pinned, since asking for the latest would spend a request of GitHub's rate limit. */
const UV_VERSION = '0.12.21';
const MAKERS = 'https://github.com/astral-sh/uv/releases/download';
/** Gives the program to run. */
function findUv(toolchain) {
    return toolchain.once('uv', async () => {
        if ((0,_environment_js__WEBPACK_IMPORTED_MODULE_7__/* .findOnPath */ .aY)('uv'))
            return 'uv';
        const target = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(toolchain.cacheDir, 'uv-program', `${UV_VERSION}-${process.platform}-${process.arch}`);
        const wasCached = (0,_support_files_js__WEBPACK_IMPORTED_MODULE_5__/* .isDirectory */ .wd)(target);
        for (const dir of [...(0,_programs_js__WEBPACK_IMPORTED_MODULE_9__/* .inToolCache */ .G5)('uv'), target])
            if (await (0,_programs_js__WEBPACK_IMPORTED_MODULE_9__/* .versionOf */ .E4)(uvIn(dir)))
                return uvIn(dir);
        if (wasCached)
            (0,_programs_js__WEBPACK_IMPORTED_MODULE_9__/* .discardDamaged */ .e_)(target, toolchain);
        await install(target, toolchain);
        return uvIn(target);
    });
}
/** What to put before PATH for a command that calls uv or uvx by name. */
async function uvPath(toolchain) {
    const uv = await findUv(toolchain);
    return uv === 'uv' ? [] : [(0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(uv)];
}
const uvIn = (dir) => (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(dir, (0,_programs_js__WEBPACK_IMPORTED_MODULE_9__/* .executable */ .FC)('uv'));
async function install(target, toolchain) {
    // Without a mirror the Python registry comes first: a network that allows any Python server allows that.
    const sources = toolchain.mirrors.uvMirror ? [fromRelease, fromPackage] : [fromPackage, fromRelease];
    const troubles = [];
    for (const source of sources) {
        try {
            return await (0,_folders_js__WEBPACK_IMPORTED_MODULE_8__/* .buildFolder */ .b)(target, async (dir) => {
                await source(dir, toolchain);
                if (!(await (0,_programs_js__WEBPACK_IMPORTED_MODULE_9__/* .versionOf */ .E4)(uvIn(dir))))
                    throw new _download_js__WEBPACK_IMPORTED_MODULE_6__/* .Unreachable */ .LL('The uv that came does not run on this machine.');
            });
        }
        catch (error) {
            if (!(error instanceof _download_js__WEBPACK_IMPORTED_MODULE_6__/* .Unreachable */ .LL || error instanceof _support_fault_js__WEBPACK_IMPORTED_MODULE_4__/* .Fault */ .v))
                throw error;
            troubles.push(error.message.replace(/\.?$/, '.'));
            toolchain.progress.log('info', error.message);
        }
    }
    throw new _support_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .CannotRun */ .zm(`A Python server needs uv, which is not here. ${troubles.join(' ')} Put uv on PATH, or set uv-mirror.`);
}
async function fromRelease(dir, toolchain) {
    const url = `${(toolchain.mirrors.uvMirror ?? MAKERS).replace(/\/+$/, '')}/${UV_VERSION}/${(0,_releases_js__WEBPACK_IMPORTED_MODULE_10__/* .uvArchive */ .a)()}`;
    const sha256 = /^[\da-f]{64}\b/i.exec(String(await (0,_download_js__WEBPACK_IMPORTED_MODULE_6__/* .fetchBytes */ .ci)(`${url}.sha256`)))?.[0];
    if (!sha256)
        throw new _download_js__WEBPACK_IMPORTED_MODULE_6__/* .Unreachable */ .LL(`${(0,_releases_js__WEBPACK_IMPORTED_MODULE_10__/* .uvArchive */ .a)()}.sha256 holds no checksum.`);
    await (0,_programs_js__WEBPACK_IMPORTED_MODULE_9__/* .unpack */ .l1)({ url, sha256, wrapped: !url.endsWith('.zip') }, dir, toolchain);
}
/** pip checks the wheel against the hash that its registry gives. */
async function fromPackage(dir, toolchain) {
    const python = (0,_environment_js__WEBPACK_IMPORTED_MODULE_7__/* .findOnPath */ .aY)('python3') ?? (0,_environment_js__WEBPACK_IMPORTED_MODULE_7__/* .findOnPath */ .aY)('python');
    if (!python)
        throw new _download_js__WEBPACK_IMPORTED_MODULE_6__/* .Unreachable */ .LL('No Python is on PATH to install its package with.');
    const { path: cwd } = (0,_support_cleanup_js__WEBPACK_IMPORTED_MODULE_2__/* .scratchDir */ .G)();
    const flags = ['--only-binary=:all:', '--no-deps', '--disable-pip-version-check', '--target', 'site'];
    const command = [python, '-m', 'pip', 'install', ...flags, `uv==${UV_VERSION}`];
    await toolchain.run({ rule: 'server.install', command, cwd });
    const bin = ['site/bin', 'site/Scripts'].map((name) => (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(cwd, name)).find((folder) => (0,_support_files_js__WEBPACK_IMPORTED_MODULE_5__/* .isFile */ .fo)(uvIn(folder)));
    if (!bin)
        throw new _download_js__WEBPACK_IMPORTED_MODULE_6__/* .Unreachable */ .LL('The Python package of uv holds no program.');
    (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.cpSync)(bin, dir, { recursive: true });
}


/***/ })

};
