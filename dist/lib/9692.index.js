export const id = 9692;
export const ids = [9692];
export const modules = {

/***/ 91353:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   S: () => (/* binding */ fileNamesOf)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77598);

/** Safe on every system: no separators, no leading dot, nothing that Windows reserves. */
const PLAIN = /^(?!(con|prn|aux|nul|com\d|lpt\d)(\.|$))[a-z\d_][\w.-]{0,99}$/i;
/** The file names of an eval's cases, without their ending. No two are alike, even where case is ignored. */
function fileNamesOf(caseNames) {
    const spellings = new Map();
    for (const name of caseNames)
        spellings.set(name.toLowerCase(), (spellings.get(name.toLowerCase()) ?? 0) + 1);
    return new Map(caseNames.map((name) => {
        const isAlone = spellings.get(name.toLowerCase()) === 1 || name === name.toLowerCase();
        if (PLAIN.test(name) && isAlone)
            return [name, name];
        // No plain name has a ~, so this cannot be another case's.
        const readable = name
            .toLowerCase()
            .replace(/[^a-z\d]+/g, '-')
            .slice(0, 60)
            .replace(/^-|-$/g, '');
        return [name, `${readable || 'case'}~${(0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.createHash)('sha256').update(name).digest('hex').slice(0, 10)}`];
    }));
}


/***/ }),

/***/ 29692:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  TraceWriter: () => (/* binding */ TraceWriter)
});

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./.build/jobs/recordings/file-names.js
var file_names = __webpack_require__(91353);
// EXTERNAL MODULE: ./.build/support/fault.js
var fault = __webpack_require__(29274);
// EXTERNAL MODULE: ./.build/support/secrets.js
var secrets = __webpack_require__(60659);
// EXTERNAL MODULE: ./.build/support/text.js
var support_text = __webpack_require__(10079);
// EXTERNAL MODULE: ./.build/trace/stream.js + 18 modules
var stream = __webpack_require__(35943);
// EXTERNAL MODULE: ./.build/report/viewer/html.js + 1 modules
var html = __webpack_require__(497);
// EXTERNAL MODULE: ./.build/report/viewer/timeline.js
var viewer_timeline = __webpack_require__(10817);
// EXTERNAL MODULE: ./.build/support/sqlite.js
var sqlite = __webpack_require__(61944);
;// CONCATENATED MODULE: ./.build/report/traces/database.js

// A public format (docs/viewer.md). Raise user_version when a column changes its meaning.
const SCHEMA = `
PRAGMA user_version = 1;
CREATE TABLE IF NOT EXISTS sessions (
  id TEXT PRIMARY KEY, title TEXT, plugin TEXT, eval TEXT, status TEXT, reason TEXT, created_at REAL, updated_at REAL
);
CREATE TABLE IF NOT EXISTS messages (
  id TEXT PRIMARY KEY, session_id TEXT NOT NULL REFERENCES sessions (id), role TEXT, sender TEXT, type TEXT,
  content TEXT, metadata TEXT, timestamp REAL, status TEXT, parent_id TEXT
);
CREATE INDEX IF NOT EXISTS messages_by_session ON messages (session_id);`;
/** Adds one session, whole or not at all. `fill` gives its messages in order. */
async function addSession(file, session, fill) {
    const database = await (0,sqlite/* openDatabase */.q)(file);
    try {
        database.exec(`PRAGMA synchronous = OFF; BEGIN; ${SCHEMA}`);
        const { id, title, plugin, status, reason = null } = session;
        const facts = [id, title, plugin, session.eval, status, reason];
        database.run('INSERT INTO sessions VALUES (?, ?, ?, ?, ?, ?, NULL, NULL)', facts);
        await addMessages(database, id, fill);
        database.run(`UPDATE sessions SET (created_at, updated_at) =
        (SELECT min(timestamp), max(timestamp) FROM messages WHERE session_id = sessions.id) WHERE id = ?`, [id]);
        database.exec('COMMIT');
    }
    finally {
        database.close();
    }
}
async function addMessages(database, session, fill) {
    const insert = database.prepare('INSERT INTO messages VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?)');
    try {
        await fill(({ id, role, sender, type, content, metadata, timestamp, status, parent_id }) => {
            insert.run([id, session, role, sender, type, content, JSON.stringify(metadata), timestamp, status, parent_id]);
        });
    }
    finally {
        insert.finalize();
    }
}

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: ./.build/support/errors.js
var errors = __webpack_require__(14123);
// EXTERNAL MODULE: ./.build/support/files.js
var files = __webpack_require__(29665);
;// CONCATENATED MODULE: ./.build/report/traces/folder.js




/** The files that the last run wrote, one a line. Only these are ever deleted. */
const LIST = '.plugin-gate-traces';
const OURS = /^(llm-turn-\d+\.log\.yaml|trace\.html|traces\.db)$/;
/** A folder that may also hold the user's own files. */
class TraceFolder {
    dir;
    /** Clears what an earlier run left. */
    constructor(dir) {
        this.dir = dir;
        this.#guard(dir, () => {
            for (const name of (0,files/* readIfExists */.OR)((0,external_node_path_.join)(dir, LIST))?.split('\n') ?? [])
                this.#remove((0,external_node_path_.join)(dir, name));
            (0,external_node_fs_.rmSync)((0,external_node_path_.join)(dir, LIST), { force: true });
            (0,external_node_fs_.mkdirSync)(dir, { recursive: true });
            (0,external_node_fs_.writeFileSync)((0,external_node_path_.join)(dir, LIST), '');
        });
    }
    /** Never replaces a file. Returns the path. */
    create(name, content) {
        const file = (0,external_node_path_.join)(this.dir, name);
        this.#guard(file, () => {
            (0,external_node_fs_.mkdirSync)((0,external_node_path_.dirname)(file), { recursive: true });
            (0,external_node_fs_.writeFileSync)(file, '', { flag: 'wx' });
            (0,external_node_fs_.appendFileSync)((0,external_node_path_.join)(this.dir, LIST), `${name}\n`);
            (0,external_node_fs_.writeFileSync)(file, content);
        });
        return file;
    }
    #remove(file) {
        if (!OURS.test((0,external_node_path_.basename)(file)) || !(0,files/* isFile */.fo)(file))
            return;
        const [top, parent] = [(0,external_node_fs_.realpathSync)(this.dir), (0,external_node_fs_.realpathSync)((0,external_node_path_.dirname)(file))];
        if (!(0,files/* isInside */.FK)(top, parent))
            return;
        (0,external_node_fs_.rmSync)(file);
        try {
            // What a run that was killed leaves beside its database.
            if (file.endsWith('.db'))
                (0,external_node_fs_.rmSync)(`${file}-journal`, { force: true });
            if (file.endsWith('.db'))
                (0,external_node_fs_.rmdirSync)(`${file}.lock`);
            for (const dir of (0,files/* upFrom */.c9)(parent, top).slice(0, -1))
                (0,external_node_fs_.rmdirSync)(dir);
        }
        catch {
            // There is no lock, or the folder holds other files.
        }
    }
    #guard(path, write) {
        try {
            write();
        }
        catch (error) {
            const cause = (0,errors/* codeOf */.$N)(error) === 'EEXIST' ? 'a file that plugin-gate did not write is in the way' : (0,errors/* messageOf */.bD)(error);
            throw new errors/* CannotRun */.zm(`Could not write ${path}: ${cause}. Give trace-dir another folder.`);
        }
    }
}

// EXTERNAL MODULE: ./.build/support/json.js
var json = __webpack_require__(69406);
// EXTERNAL MODULE: ./.build/report/steps.js
var steps = __webpack_require__(90538);
;// CONCATENATED MODULE: ./.build/report/traces/messages.js
// Events as messages in Kesoku's shape, which the turn logs and the database share.




const LONGEST_TEXT = 200_000;
/** A plugin's value, without secrets and with its huge texts cut. */
const safe = (value) => (0,json/* mapStrings */.to)(value, (text) => (0,support_text/* excerpt */.Kb)(text, LONGEST_TEXT));
class Messages {
    #session;
    #awaited = new Map();
    #count = 0;
    constructor(session) {
        this.#session = session;
    }
    of(event) {
        const id = this.#nextId();
        if (event.type === 'call')
            this.#awaited.set(event.id, { id, name: (0,secrets/* redact */.E$)(event.name) });
        return complete(id, this.#contentOf(event), event);
    }
    ending(outcome) {
        const content = safe(outcome.status === 'completed' ? outcome.text : outcome.error);
        return complete(this.#nextId(), { role: 'system', type: 'outcome', content, metadata: { status: outcome.status } });
    }
    #nextId() {
        return `${this.#session}#${++this.#count}`;
    }
    #contentOf(event) {
        switch (event.type) {
            case 'message':
                return { role: event.role, type: 'text', content: safe(event.text) };
            case 'thought':
                return { role: 'assistant', type: 'thought', content: safe(event.text) };
            case 'turn':
                return { role: 'system', type: 'turn', content: safe(event.model ?? ''), metadata: { ...event.usage } };
            case 'call': {
                const [name, input, id] = safe([event.name, event.input ?? {}, event.id]);
                const metadata = { tool_name: name, tool_arguments: input, tool_call_id: id, blocked: event.blocked };
                return { role: 'tool', type: 'tool_call', sender: name, content: name, metadata };
            }
            case 'result': {
                const call = this.#awaited.get(event.id);
                this.#awaited.delete(event.id);
                const [content, id] = safe([event.text, event.id]);
                const metadata = {
                    tool_name: call?.name,
                    tool_call_id: id,
                    [event.ok ? 'tool_result' : 'tool_error']: content,
                };
                return { role: 'tool', type: 'tool_result', sender: call?.name, content, metadata, parent_id: call?.id };
            }
            default: {
                const { type, time: _time, subagent: _subagent, ...facts } = event;
                return { role: 'system', type, content: safe((0,steps/* decisionText */.G)(event)), metadata: safe(facts) };
            }
        }
    }
}
function complete(id, given, event) {
    const { role, sender = role, type, content, metadata, parent_id = null } = given;
    return {
        id,
        role,
        sender,
        type,
        content,
        metadata: { ...metadata, ...(event?.subagent && { subagent: true }) },
        timestamp: event?.time === undefined ? null : event.time / 1000,
        status: 'responded',
        parent_id,
    };
}

// EXTERNAL MODULE: ./node_modules/yaml/dist/index.js
var dist = __webpack_require__(38815);
;// CONCATENATED MODULE: ./.build/report/traces/turn-logs.js


/** History is repeated in each file only this far, or the files would grow with the square of the turns. */
const REPEATED = { turns: 50, characters: 500_000 };
/** A stretch with no model request is split at this size. */
const LARGEST_STRETCH = 2_000_000;
const MOST_TURN_LOGS = 1000;
/** One file a model request. Each is written when the next begins, so that the last can hold the rest of the job. */
class TurnLogs {
    /** Whether the case has more than the files hold. */
    isCut = false;
    #session;
    #isJob;
    #write;
    #history = [];
    #characters = 0;
    #omitted = 0;
    #files = 0;
    #request;
    constructor(session, isJob, write) {
        this.#session = session;
        this.#isJob = isJob;
        this.#write = write;
    }
    see(event, message) {
        if (this.isCut)
            return;
        if (event.type === 'turn') {
            if (this.#request)
                this.#next(this.#request.seen);
            this.#request = { turn: event, seen: this.#history.length, answer: [], isAnswered: false };
            return;
        }
        if (this.#characters > LARGEST_STRETCH && !this.#isJob)
            this.#next(this.#history.length);
        this.#history.push(message);
        this.#characters += JSON.stringify(message).length;
        const request = this.#request;
        if (!request || request.isAnswered || !['call', 'message', 'thought'].includes(event.type))
            return;
        if (this.#isOfAnswer(event, request))
            request.answer.push(message);
        else
            request.isAnswered = true;
    }
    end(outcome) {
        if (outcome)
            this.#history.push(outcome);
        // The words of the last answer are in `response`; its calls are repeated, for their results to point at.
        const spoken = new Set(this.#request?.answer.filter(({ role }) => role === 'assistant'));
        this.#save(this.#history.filter((message) => !spoken.has(message)));
    }
    #isOfAnswer(event, { turn }) {
        if (Boolean(event.subagent) !== Boolean(turn.subagent))
            return false;
        if (event.type === 'message')
            return event.role === 'assistant';
        // A model's call has an id such as 2.1. A flow's own step does not.
        return event.type !== 'call' || !this.#isJob || /(^|\/)\d+\.\d+$/.test(event.id);
    }
    #next(seen) {
        this.#save(this.#history.slice(0, seen));
        this.#request = undefined;
        if (this.#omitted === 0 && this.#files < REPEATED.turns && this.#characters < REPEATED.characters)
            return;
        this.#omitted += seen;
        this.#history = this.#history.slice(seen);
        this.#characters = JSON.stringify(this.#history).length;
    }
    #save(history) {
        this.isCut ||= this.#files === MOST_TURN_LOGS;
        if (this.isCut)
            return;
        const turn = this.#request?.turn;
        const time = turn?.time === undefined ? undefined : new Date(turn.time);
        const log = {
            metadata: {
                schema: 'plugin-gate.turn.v1',
                timestamp: time && time.getTime() / 1000,
                timestamp_iso: time?.toJSON(),
                session_id: this.#session,
                turn_index: ++this.#files,
                llm_provider: safe(turn?.model),
                subagent: turn?.subagent,
                history_omitted: this.#omitted || undefined,
            },
            history,
            tools: safe(turn?.tools ?? []).map(({ name, description, inputSchema }) => ({
                name,
                description,
                parameters: inputSchema,
            })),
            response: this.#request ? responseOf(this.#request) : null,
        };
        // Python reads YAML 1.1, where a bare `no` is not text.
        const text = (0,dist/* stringify */.As)(log, { aliasDuplicateObjects: false, lineWidth: 0, compat: 'yaml-1.1' });
        this.#write(`llm-turn-${this.#files}.log.yaml`, text);
    }
}
function responseOf({ turn: { usage }, answer }) {
    const ofType = (wanted) => answer.filter(({ type }) => type === wanted);
    const words = (type) => ofType(type)
        .map(({ content }) => content)
        .join('\n\n');
    return {
        content: words('text'),
        thought: words('thought') || null,
        tool_calls: ofType('tool_call').map(({ metadata: { tool_name, tool_arguments, ...rest } }) => ({
            name: tool_name,
            arguments: tool_arguments,
            ...rest,
        })),
        metrics: usage && {
            prompt_tokens: usage.input,
            candidates_tokens: usage.output,
            cached_tokens: usage.cached,
            total_tokens: usage.input + usage.output,
        },
    };
}

;// CONCATENATED MODULE: ./.build/report/traces/writer.js












const MOST_FAILURES = 50;
/** Writes cases' turn logs, pages and database. */
class TraceWriter {
    #folder;
    #byPlugin;
    #taken = new Set();
    #database;
    constructor(dir, byPlugin) {
        this.#folder = new TraceFolder(dir);
        this.#byPlugin = byPlugin;
    }
    /** Returns what is missing from the files, in sentences. */
    async write(pluginName, run, status) {
        const [plugin, evalName, title] = [(0,secrets/* redact */.E$)(pluginName), (0,secrets/* redact */.E$)(run.suite.name), (0,secrets/* redact */.E$)(run.one.name)];
        const id = this.#claim([...(this.#byPlugin ? [plugin] : []), evalName, title]);
        const failures = failuresOf(run);
        const timeline = new viewer_timeline/* Timeline */.K(failures);
        const messages = new Messages(id);
        const logs = new TurnLogs(id, !run.recording, (name, text) => this.#folder.create(`${id}/${name}`, text));
        const { outcome } = run.trace;
        const notes = [];
        this.#database ??= this.#folder.create('traces.db', '');
        const session = { id, title, plugin, eval: evalName, status, reason: failures[0]?.reason };
        await addSession(this.#database, session, async (add) => {
            const unread = await replay(run, (event) => {
                const message = messages.of(event);
                add(message);
                logs.see(event, message);
                timeline.see(event);
            });
            notes.push(...unread);
            const ending = outcome && messages.ending(outcome);
            if (ending)
                add(ending);
            logs.end(ending);
        });
        const cut = logs.isCut ? [`The turn logs of ${id} stop after ${(0,support_text/* thousands */.oh)(MOST_TURN_LOGS)} files.`] : [];
        const source = run.recording ? ` · a check of the recording ${(0,external_node_path_.basename)(run.recording)}, not of today's code` : '';
        const steps = timeline.finish(outcome);
        const page = (0,html/* renderPage */.C)({
            title,
            about: `Eval ${evalName} of ${plugin}${source}`,
            verdict: status === 'skipped' ? undefined : status,
            notes: [...notes, ...cut, ...timeline.notes],
            failures,
            steps,
            totals: timeline.totals,
        });
        this.#folder.create(`${id}/trace.html`, page);
        return cut;
    }
    /** A folder that no other case of the run has, even where case is ignored. */
    #claim(names) {
        const wanted = names.map((name) => (0,file_names/* fileNamesOf */.S)([name]).get(name)).join('/');
        let path = wanted;
        for (let number = 2; this.#taken.has(path.toLowerCase()); number++)
            path = `${wanted}~${number}`;
        this.#taken.add(path.toLowerCase());
        return path;
    }
}
function failuresOf({ misses, halt }) {
    const failures = misses.slice(0, MOST_FAILURES).map(({ reason, expected, actual, fix, call }) => ({
        reason: (0,support_text/* excerpt */.Kb)(reason, 1000),
        expected: (0,support_text/* excerpt */.Kb)(expected, 2000),
        actual: (0,support_text/* excerpt */.Kb)(actual, 2000),
        fix,
        call,
    }));
    return halt ? [...failures, { reason: (0,support_text/* excerpt */.Kb)(halt.message, 1000), actual: halt.detail, fix: halt.fix }] : failures;
}
/** Gives all of a case's events to `see`. Returns notes on what could not be read. */
async function replay({ recording, trace }, see) {
    if (!recording) {
        for (const event of trace.events)
            see(event);
        return [];
    }
    return (0,stream/* streamTrace */.u)(recording, see).then(({ unreadable }) => (0,html/* unreadableNotes */.j)(unreadable), (error) => [`The recording ${(0,fault/* asFault */.P)(error).message}.`]);
}


/***/ })

};
