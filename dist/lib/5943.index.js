export const id = 5943;
export const ids = [5943];
export const modules = {

/***/ 61944:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   q: () => (/* binding */ openDatabase)
/* harmony export */ });
/** Opens or creates a SQLite file, which the caller closes. Node 20 has no SQLite, so this one is WebAssembly. */
async function openDatabase(path) {
    const { default: sqlite } = await __webpack_require__.e(/* import() */ 1183).then(__webpack_require__.t.bind(__webpack_require__, 61183, 19));
    return new sqlite.Database(path);
}


/***/ }),

/***/ 35943:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  u: () => (/* binding */ streamTrace)
});

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:timers/promises"
var promises_ = __webpack_require__(58500);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./.build/support/fault.js
var fault = __webpack_require__(29274);
// EXTERNAL MODULE: ./.build/support/files.js
var support_files = __webpack_require__(29665);
// EXTERNAL MODULE: ./.build/support/json.js
var json = __webpack_require__(69406);
// EXTERNAL MODULE: ./.build/support/errors.js
var errors = __webpack_require__(14123);
;// CONCATENATED MODULE: ./.build/trace/reader.js

function unreadable(message, fix = 'Name a recording of Claude Code, Cursor, Codex, henhouse, Kesoku or plugin-gate.') {
    return new fault/* Fault */.v('trace.unreadable', message, fix);
}

;// CONCATENATED MODULE: ./.build/trace/input/bytes.js



const CHUNK = 256 * 1024;
const HEAD = 4096;
const MOST_RECORD_MIB = 64;
/** Runs a file operation, and turns its error into the recording's fault. */
function reading(operation) {
    try {
        return operation();
    }
    catch (error) {
        const code = (0,errors/* codeOf */.$N)(error);
        if (code === 'ENOENT' || code === 'ENOTDIR')
            throw unreadable('does not exist', 'Correct the path.');
        throw unreadable(`cannot be read (${code ?? (0,errors/* messageOf */.bD)(error)})`, 'Check the file and its permissions.');
    }
}
/** JSON and YAML start with ASCII, so a zero byte gives UTF-16 away even without a byte order mark. */
function utf16Of([a, b, c, d]) {
    if ((a === 0xff && b === 0xfe) || (a && b === 0 && c && d === 0))
        return 'utf-16le';
    if ((a === 0xfe && b === 0xff) || (a === 0 && b && c === 0 && d))
        return 'utf-16be';
    return undefined;
}
/** The file as UTF-8, a piece at a time. Each piece is overwritten by the next. */
function* chunksOf(path, size = CHUNK) {
    const file = reading(() => (0,external_node_fs_.openSync)(path, 'r'));
    try {
        const buffer = Buffer.allocUnsafe(size);
        const next = () => buffer.subarray(0, reading(() => (0,external_node_fs_.readSync)(file, buffer)));
        let chunk = next();
        const encoding = utf16Of(chunk);
        const decoder = encoding && new TextDecoder(encoding);
        for (; chunk.length > 0; chunk = next()) {
            yield decoder ? Buffer.from(decoder.decode(chunk, { stream: true })) : chunk;
        }
    }
    finally {
        (0,external_node_fs_.closeSync)(file);
    }
}
/** The start of the file, without a byte order mark or white space before it. */
function headOf(path) {
    for (const chunk of chunksOf(path, HEAD)) {
        const text = chunk.toString().trimStart();
        if (text !== '')
            return text;
    }
    return '';
}
/** The start of a record that goes on in the next chunk. */
class Unfinished {
    #parts = [];
    size = 0;
    /** `kept` is how much of the record the caller holds elsewhere. */
    add(part, kept = 0) {
        if (part.length === 0)
            return;
        this.size += part.length;
        if (this.size + kept > MOST_RECORD_MIB * 1024 * 1024) {
            throw unreadable(`has a line or record of more than ${MOST_RECORD_MIB} MiB`, 'Check that this is the recording, and remove that record from it.');
        }
        this.#parts.push(Buffer.from(part));
    }
    /** The whole text, which ends with this part of `chunk`. */
    finish(chunk = Buffer.alloc(0), start = 0, end = chunk.length) {
        if (this.size === 0)
            return chunk.toString('utf8', start, end);
        const text = Buffer.concat([...this.#parts, chunk.subarray(start, end)]).toString();
        this.#parts = [];
        this.size = 0;
        return text;
    }
}

;// CONCATENATED MODULE: ./.build/trace/input/fields.js
// A recording may hold anything in any field, so readers take fields through these.

const objectOf = (value) => ((0,json/* isObject */.Gv)(value) ? value : {});
const listOf = (value) => (Array.isArray(value) ? value : []);
const stringOf = (value) => typeof value === 'string' && value !== '' ? value : undefined;
const idOf = (value) => typeof value === 'number' ? String(value) : stringOf(value);
const tokensOf = (value) => typeof value === 'number' && Number.isFinite(value) && value > 0 ? value : 0;
const LATEST_DATE = 8.64e15;
/** As seconds this is the year 5138, and as milliseconds 1973. */
const MOST_SECONDS = 1e11;
/** Milliseconds since 1970, from a date as text, from seconds or from milliseconds. */
function timeOf(value) {
    const time = typeof value === 'string' ? Date.parse(value) : value;
    if (typeof time !== 'number' || !(time > 0 && time < LATEST_DATE))
        return undefined;
    return Math.round(typeof value === 'number' && time < MOST_SECONDS ? time * 1000 : time);
}
/** Arguments that were stored as JSON text, as data. */
function argumentsOf(value) {
    return typeof value === 'string' ? ((0,json/* tryJson */.MR)(value) ?? value) : value;
}
const MOST_DEPTH = 200;
/** JSON.parse reads nesting that overflows the stack of whatever walks the value afterwards. */
function isTooDeep(value, depth = 0) {
    if (typeof value !== 'object' || value === null)
        return false;
    if (depth > MOST_DEPTH)
        return true;
    for (const item of Object.values(value))
        if (isTooDeep(item, depth + 1))
            return true;
    return false;
}
function dataText(value) {
    if (value === null)
        return '';
    return isTooDeep(value) ? '[nested too deeply]' : (0,json/* asText */.e1)(value);
}
/** The text of a string or of a list of content blocks. A picture becomes `[image]`. */
function contentText(content) {
    return Array.isArray(content) ? content.map(blockText).join('\n') : dataText(content);
}
function blockText(block) {
    if (!(0,json/* isObject */.Gv)(block))
        return dataText(block);
    if (typeof block.text === 'string')
        return block.text;
    return block.type === 'image' || block.type === 'input_image' ? '[image]' : dataText(block);
}

;// CONCATENATED MODULE: ./.build/trace/input/id-marks.js
const SHARDS = 256;
const MARK_BITS = 3;
/**
 * Remembers up to two marks for each of millions of ids, in 8 bytes a slot: a `Set` of the strings takes ten times
 * that. An id is known by 62 bits of hash, so among a million ids two collide once in nine million recordings.
 */
class IdMarks {
    // Shards grow one at a time, so growing never holds two copies of the whole.
    #shards = Array.from({ length: SHARDS }, () => ({ slots: new Int32Array(16), used: 0 }));
    /** Adds `mark` to the id, and returns the marks that it had before. */
    add(id, mark = 1) {
        let high = 0x811c9dc5;
        let low = id.length;
        for (let i = 0; i < id.length; i++) {
            const code = id.charCodeAt(i);
            high = Math.imul(high ^ code, 0x9e3779b1);
            high ^= high >>> 15;
            low = Math.imul(low ^ code, 0x5bd1e995);
            low ^= low >>> 13;
        }
        high = Math.imul(high, 0x85ebca6b);
        high ^= high >>> 16;
        low = Math.imul(low, 0xc2b2ae35) & ~MARK_BITS;
        const shard = this.#shards[low >>> 24];
        const at = slotOf(shard.slots, high, low);
        const before = (shard.slots[at + 1] ?? 0) & MARK_BITS;
        shard.slots[at] = high;
        shard.slots[at + 1] = low | before | mark;
        if (before === 0 && ++shard.used > (shard.slots.length / 2) * 0.85)
            shard.slots = grown(shard.slots);
        return before;
    }
    /** True the first time that it is asked about an id. */
    isNew(id) {
        return this.add(id) === 0;
    }
}
function slotOf(slots, high, low) {
    const mask = slots.length - 1;
    for (let at = (high << 1) & mask;; at = (at + 2) & mask) {
        const held = slots[at + 1] ?? 0;
        if (held === 0 || (slots[at] === high && (held & ~MARK_BITS) === low))
            return at;
    }
}
function grown(old) {
    const slots = new Int32Array(old.length * 2);
    for (let from = 0; from < old.length; from += 2) {
        const high = old[from] ?? 0;
        const held = old[from + 1] ?? 0;
        if (held === 0)
            continue;
        const at = slotOf(slots, high, held & ~MARK_BITS);
        slots[at] = high;
        slots[at + 1] = held;
    }
    return slots;
}

;// CONCATENATED MODULE: ./.build/trace/input/open-turns.js
const MOST_HELD_EVENTS = 500;
const MOST_HELD_TEXT = 4_000_000;
/**
 * A turn comes before its calls, but its final usage is on the last of its lines. This holds events back until the
 * turn's agent starts another turn, or until too much is waiting.
 */
class OpenTurns {
    #see;
    #open = new Map();
    #unsettled = new Set();
    #held = [];
    #heldText = 0;
    /** Puts itself between the sink and its listener. */
    constructor(sink) {
        this.#see = sink.see;
        sink.see = (event) => this.#add(event);
    }
    start(agent, id, turn) {
        this.close(agent);
        this.#open.set(agent, { id, turn, usage: turn.usage });
        this.#unsettled.add(turn);
    }
    /** Takes the usage on a later line of the agent's open turn. False if `id` is not that turn's. */
    update(agent, id, usage) {
        const open = this.#open.get(agent);
        if (open?.id !== id)
            return false;
        if (!usage || totalOf(usage) < totalOf(open.usage))
            return true;
        open.usage = usage;
        if (this.#unsettled.has(open.turn))
            open.turn.usage = usage;
        return true;
    }
    close(agent) {
        const open = this.#open.get(agent);
        if (open === undefined)
            return;
        this.#open.delete(agent);
        const { turn, usage } = open;
        this.#unsettled.delete(turn);
        // Tokens that were reported after the turn had to be let go come as one more turn, so that totals stay right.
        if (usage && totalOf(usage) > totalOf(turn.usage))
            this.#held.push({ ...turn, usage: beyond(usage, turn.usage) });
        this.#release();
    }
    #add(event) {
        this.#held.push(event);
        this.#heldText += sizeOf(event);
        this.#release();
    }
    end() {
        for (const agent of this.#open.keys())
            this.close(agent);
    }
    #release() {
        for (let event = this.#held[0]; event !== undefined; event = this.#held[0]) {
            if (this.#unsettled.has(event)) {
                if (this.#held.length <= MOST_HELD_EVENTS && this.#heldText <= MOST_HELD_TEXT)
                    return;
                this.#unsettled.delete(event);
            }
            this.#held.shift();
            this.#heldText -= sizeOf(event);
            this.#see(event);
        }
    }
}
function sizeOf(event) {
    if (event.type !== 'call')
        return 'text' in event ? event.text.length : 0;
    let size = 0;
    if (typeof event.input !== 'object' || event.input === null)
        return size;
    for (const value of Object.values(event.input))
        if (typeof value === 'string')
            size += value.length;
    return size;
}
const totalOf = (usage) => (usage ? usage.input + usage.output : 0);
function beyond(usage, counted) {
    const rest = (key) => Math.max(0, (usage[key] ?? 0) - (counted?.[key] ?? 0));
    return { input: rest('input'), output: rest('output'), cached: rest('cached') };
}

;// CONCATENATED MODULE: ./.build/trace/input/document.js


const [QUOTE, BACKSLASH, COMMA, OPEN_LIST, CLOSE_LIST, OPEN, CLOSE, SPACE] = Buffer.from('"\\,[]{} ');
const CALLS_KEY = /"calls"\s*:\s*$/;
/**
 * Splits JSON that is not one record a line, without holding it whole. It gives the items of a list at the top, and
 * each object at the top. The items under such an object's `calls` come singly, and then the object without them.
 */
class Splitter {
    #depth = 0;
    #inString = false;
    #escaped = false;
    /** The depth of the items of the list being split; 0 outside one. */
    #itemDepth = 0;
    /** What has been read of the object at the top, up to its last list. */
    #shell = '';
    #stray = false;
    #open = new Unfinished();
    read(chunk) {
        const found = [];
        let start = 0;
        for (let at = 0; at < chunk.length; at++) {
            if (this.#inString) {
                at = this.#skipString(chunk, at);
                continue;
            }
            const byte = chunk[at];
            if (this.#depth === 0) {
                if (byte === OPEN || byte === OPEN_LIST) {
                    this.#depth = 1;
                    this.#itemDepth = byte === OPEN_LIST ? 1 : 0;
                    start = byte === OPEN_LIST ? at + 1 : at;
                }
                else if (byte > SPACE && byte < 0x80)
                    this.#stray = true;
            }
            else if (byte === QUOTE)
                this.#inString = true;
            else if (this.#depth === this.#itemDepth && (byte === COMMA || byte === CLOSE_LIST)) {
                const item = this.#open.finish(chunk, start, at);
                if (item.trim() !== '')
                    found.push((0,json/* tryJson */.MR)(item));
                start = byte === COMMA ? at + 1 : at;
                if (byte === COMMA)
                    continue;
                this.#itemDepth = 0;
                this.#depth--;
            }
            else if (byte === OPEN || byte === OPEN_LIST) {
                if (++this.#depth !== 2 || byte === OPEN || this.#itemDepth !== 0)
                    continue;
                const before = this.#open.finish(chunk, start, at);
                this.#shell += `${before}[`;
                start = at + 1;
                if (CALLS_KEY.test(before))
                    this.#itemDepth = 2;
            }
            else if ((byte === CLOSE || byte === CLOSE_LIST) && this.#depth > this.#itemDepth && --this.#depth === 0) {
                found.push((0,json/* tryJson */.MR)(this.#shell + this.#open.finish(chunk, start, at + 1)));
                this.#shell = '';
            }
        }
        if (this.#depth > 0)
            this.#open.add(chunk.subarray(start), this.#shell.length);
        return found;
    }
    /** What is left of a file that was cut off. */
    end() {
        if (this.#depth === 0)
            return this.#stray ? [undefined] : [];
        const last = this.#itemDepth > 0 ? (0,json/* tryJson */.MR)(this.#open.finish()) : undefined;
        const shell = this.#itemDepth === 2 ? (0,json/* tryJson */.MR)(`${this.#shell}]}`) : undefined;
        return [...[last, shell].filter((value) => value !== undefined), undefined];
    }
    /** The position of the closing quote, or the end of the chunk. */
    #skipString(chunk, from) {
        let at = this.#escaped ? from + 1 : from;
        while (at < chunk.length && chunk[at] !== QUOTE)
            at += chunk[at] === BACKSLASH ? 2 : 1;
        this.#escaped = at > chunk.length;
        this.#inString = at >= chunk.length;
        return at;
    }
}
function* documentRecords(chunks) {
    const splitter = new Splitter();
    for (const chunk of chunks)
        yield* splitter.read(chunk);
    yield* splitter.end();
}

;// CONCATENATED MODULE: ./.build/trace/input/records.js



const NEWLINE = 10;
/** A list, an envelope of calls, or an object that is spread over lines. */
const DOCUMENT = /^(\[\s*([{\]]|null\b|$)|\{\s*"(schema|calls)"\s*:|\{[ \t\r]*\n\s*")/;
/** The JSON values of a file, one at a time. What cannot be parsed is given as undefined. */
function recordsOf(path) {
    return DOCUMENT.test(headOf(path)) ? documentRecords(chunksOf(path)) : lineRecords(chunksOf(path));
}
function* lineRecords(chunks) {
    const open = new Unfinished();
    for (const chunk of chunks) {
        let start = 0;
        for (let end = chunk.indexOf(NEWLINE); end >= 0; end = chunk.indexOf(NEWLINE, start)) {
            const line = open.finish(chunk, start, end);
            start = end + 1;
            if (line === '' || line === '\r')
                continue;
            const record = (0,json/* tryJson */.MR)(line);
            if (record === undefined)
                yield* salvage(line);
            else
                yield record;
        }
        open.add(chunk.subarray(start));
    }
    const last = open.finish();
    const record = (0,json/* tryJson */.MR)(last);
    yield* record === undefined ? salvage(last) : [record];
}
/** The whole objects at both ends of a line that is not one JSON value, and undefined for anything between them. */
function salvage(line) {
    const first = [];
    const last = [];
    let rest = line.trim();
    while (rest.startsWith('{')) {
        const end = otherBrace(rest, 1) + 1;
        const record = (0,json/* tryJson */.MR)(rest.slice(0, end));
        if (record === undefined)
            break;
        first.push(record);
        rest = rest.slice(end).trimStart();
    }
    // A recorder that was killed in the middle of a line goes on from there when it is started again.
    while (rest.endsWith('}')) {
        const start = otherBrace(rest, -1);
        const record = start < 0 ? undefined : (0,json/* tryJson */.MR)(rest.slice(start));
        if (record === undefined)
            break;
        last.push(record);
        rest = rest.slice(0, start).trimEnd();
    }
    return [...first, ...(rest === '' ? [] : [undefined]), ...last.reverse()];
}
/** The position of the brace that matches the first character (step 1) or the last (step -1); else -1. */
function otherBrace(text, step) {
    let depth = 0;
    let inString = false;
    for (let at = step > 0 ? 0 : text.length - 1; at >= 0 && at < text.length; at += step) {
        const character = text[at];
        if (character === '"') {
            let slashes = 0;
            while (text[at - slashes - 1] === '\\')
                slashes++;
            if (slashes % 2 === 0)
                inString = !inString;
        }
        else if (!inString && (character === '{' || character === '}')) {
            depth += character === '{' ? 1 : -1;
            if (depth === 0)
                return at;
        }
    }
    return -1;
}

;// CONCATENATED MODULE: ./.build/trace/readers/claude-code.js










const reader = {
    format: 'claude-code',
    claims: (record) => ((record.type === 'assistant' || record.type === 'user') && (0,json/* isObject */.Gv)(record.message)) || isAgentProgress(record),
    open: (sink, path) => new Session(sink, path),
};
const MAIN = '';
const CALL_BLOCKS = new Set(['tool_use', 'server_tool_use', 'mcp_tool_use']);
const isAgentProgress = (record) => record.type === 'progress' && objectOf(record.data).type === 'agent_progress';
class Session {
    #sink;
    #turns;
    /** Message ids, and the uuids of records with text. */
    #seen = new IdMarks();
    /** The subagents' own files that are still to be read, by name. */
    #files;
    #agent;
    constructor(sink, path) {
        this.#sink = sink;
        this.#turns = new OpenTurns(sink);
        this.#files = subagentFiles(path);
        // Only the name that Claude Code gives: a user's own `agent-run.jsonl` is no subagent.
        this.#agent = /^agent-[0-9a-f]{6,}\.jsonl$/.test((0,external_node_path_.basename)(path)) ? 'subagent' : MAIN;
    }
    read(record, within = this.#agent) {
        if (isAgentProgress(record)) {
            const data = objectOf(record.data);
            const agent = idOf(record.parentToolUseID) ?? idOf(data.agentId) ?? 'subagent';
            this.#message({ timestamp: record.timestamp, ...objectOf(data.message) }, agent);
        }
        else if (record.type === 'tool_call') {
            // Other hosts borrow this stream's messages but report calls their own way: those must not pass for none.
            this.#sink.unreadable++;
        }
        else {
            const sidechain = within === MAIN && record.isSidechain === true;
            const agent = idOf(record.parent_tool_use_id) ?? (sidechain ? (idOf(record.agentId) ?? 'subagent') : within);
            this.#message(record, agent);
        }
    }
    end() {
        for (const name of this.#files.keys())
            this.#readSubagent(name);
        this.#turns.end();
    }
    #message(record, agent) {
        const { type: role, message } = record;
        if (role !== 'assistant' && role !== 'user')
            return;
        if (!(0,json/* isObject */.Gv)(message) || !(typeof message.content === 'string' || Array.isArray(message.content))) {
            this.#sink.unreadable++;
            return;
        }
        const stamp = { time: timeOf(record.timestamp), subagent: agent !== MAIN };
        if (role === 'assistant')
            this.#turn(message, agent, stamp);
        // A subagent's work belongs before the result of the call that started it.
        const finished = idOf(objectOf(record.toolUseResult).agentId);
        if (finished !== undefined && agent === this.#agent)
            this.#readSubagent(`agent-${finished}.jsonl`);
        const blocks = typeof message.content === 'string' ? [{ type: 'text', text: message.content }] : message.content;
        let isNew;
        for (const item of listOf(blocks)) {
            const block = objectOf(item);
            if (block.type === 'text' || block.type === 'thinking') {
                isNew ??= typeof record.uuid !== 'string' || this.#seen.isNew(record.uuid);
                if (!isNew)
                    continue;
                if (block.type === 'thinking')
                    this.#sink.thought(block.thinking, stamp);
                else
                    this.#sink.message(record.isCompactSummary === true ? 'system' : role, block.text, stamp);
            }
            else if (CALL_BLOCKS.has(block.type))
                this.#sink.call(idOf(block.id), block.name, block.input, stamp);
            else if (block.tool_use_id !== undefined)
                this.#result(block, stamp);
        }
    }
    #turn(message, agent, stamp) {
        // Claude Code writes these itself, with no request.
        if (message.model === '<synthetic>')
            return;
        const id = idOf(message.id);
        const usage = usageOf(message.usage);
        if (id !== undefined && (this.#turns.update(agent, id, usage) || !this.#seen.isNew(id)))
            return;
        const turn = { type: 'turn' };
        if (stringOf(message.model))
            turn.model = String(message.model);
        if (usage)
            turn.usage = usage;
        if (id !== undefined)
            this.#turns.start(agent, id, turn);
        this.#sink.emit(turn, stamp);
    }
    #result(block, stamp) {
        const id = idOf(block.tool_use_id);
        if (id !== undefined)
            this.#turns.close(id);
        this.#sink.result(id, block.is_error !== true, contentText(block.content), stamp);
    }
    #readSubagent(name) {
        const path = this.#files.get(name);
        if (path === undefined)
            return;
        this.#files.delete(name);
        try {
            for (const record of recordsOf(path)) {
                if ((0,json/* isObject */.Gv)(record))
                    this.read(record, name);
                else
                    this.#sink.unreadable++;
            }
        }
        catch (error) {
            (0,fault/* asFault */.P)(error);
            this.#sink.unreadable++;
        }
        this.#turns.close(name);
    }
}
function subagentFiles(session) {
    const dir = (0,external_node_path_.join)(session.replace(/\.jsonl?$/, ''), 'subagents');
    const names = (0,support_files/* isDirectory */.wd)(dir) ? reading(() => (0,external_node_fs_.readdirSync)(dir, { recursive: true, encoding: 'utf8' })) : [];
    const files = names.filter((name) => name.endsWith('.jsonl') && (0,support_files/* isFile */.fo)((0,external_node_path_.join)(dir, name))).sort();
    return new Map(files.map((name) => [name, (0,external_node_path_.join)(dir, name)]));
}
function usageOf(usage) {
    if (!(0,json/* isObject */.Gv)(usage))
        return undefined;
    const cached = tokensOf(usage.cache_read_input_tokens);
    const input = tokensOf(usage.input_tokens) + tokensOf(usage.cache_creation_input_tokens) + cached;
    return { input, output: tokensOf(usage.output_tokens), cached };
}

;// CONCATENATED MODULE: ./.build/trace/input/codex.js
// What Codex's two formats share.


function codex_usageOf(usage) {
    if (!(0,json/* isObject */.Gv)(usage))
        return undefined;
    const { input_tokens, output_tokens, cached_input_tokens } = usage;
    return { input: tokensOf(input_tokens), output: tokensOf(output_tokens), cached: tokensOf(cached_input_tokens) };
}
function succeeded({ status, exit_code, success, error }) {
    const badExit = typeof exit_code === 'number' && exit_code !== 0;
    return !badExit && success !== false && !error && status !== 'failed' && status !== 'declined';
}
function commandStep(item) {
    const text = dataText(item.aggregated_output ?? item.stdout);
    return { name: 'command_execution', input: { command: item.command }, ok: succeeded(item), text };
}
function fileChangeStep(item) {
    const changes = (0,json/* isObject */.Gv)(item.changes)
        ? Object.entries(item.changes).map(([path, change]) => ({ ...objectOf(change), path }))
        : listOf(item.changes ?? (stringOf(item.file_path) && [{ path: item.file_path }]));
    const text = stringOf(item.stderr) ?? dataText(item.stdout);
    return { name: 'file_change', input: { changes: changes.map(withKind) }, ok: succeeded(item), text };
}
/** Codex has put the kind of a change in three places. */
function withKind(change) {
    const { type, kind, ...rest } = objectOf(change);
    return { ...rest, kind: stringOf(kind) ?? objectOf(kind).type ?? type };
}
function mcpStep(item) {
    const [server, tool] = [stringOf(item.server), stringOf(item.tool)];
    const result = objectOf(item.result);
    return {
        name: server && tool ? `mcp__${server}__${tool}` : tool,
        input: item.arguments,
        ok: succeeded(item) && result.isError !== true && result.is_error !== true,
        text: contentText(objectOf(item.error).message ?? item.error ?? result.content),
    };
}

;// CONCATENATED MODULE: ./.build/trace/readers/codex-exec.js



const codex_exec_reader = {
    format: 'codex-exec',
    claims: ({ type }) => typeof type === 'string' && /^(thread|turn|item)\.(started|updated|completed|failed)$/.test(type),
    open: (sink) => new Run(sink),
};
/** There is one agent, with one turn open at a time. */
const ONLY = '';
class Run {
    #sink;
    #turns;
    #inTurn = false;
    /** A resumed run numbers its items from zero again. */
    #threads = 0;
    /** The ids given to started items that have none, by their kind. */
    #unnamed = new Map();
    constructor(sink) {
        this.#sink = sink;
        this.#turns = new OpenTurns(sink);
    }
    read(record) {
        const { type } = record;
        if (type === 'thread.started')
            this.#threads++;
        else if (type === 'item.started' || type === 'item.completed') {
            this.#item(objectOf(record.item), type === 'item.completed');
        }
        else if (type === 'turn.completed') {
            this.#startTurn();
            this.#turns.update(ONLY, ONLY, codex_usageOf(record.usage));
        }
        else if (type === 'turn.failed' || type === 'error') {
            this.#sink.message('system', objectOf(record.error).message ?? record.message);
        }
        if (stringOf(type)?.startsWith('turn.'))
            this.end();
    }
    end() {
        this.#turns.end();
        this.#inTurn = false;
    }
    #startTurn() {
        if (this.#inTurn)
            return;
        this.#inTurn = true;
        const turn = { type: 'turn' };
        this.#turns.start(ONLY, ONLY, turn);
        this.#sink.emit(turn);
    }
    #item(item, isDone) {
        if (item.type === 'todo_list')
            return;
        if (item.type === 'error') {
            if (isDone)
                this.#sink.message('system', item.message);
            return;
        }
        this.#startTurn();
        if (item.type === 'agent_message' || item.type === 'reasoning') {
            const text = isDone ? contentText(item.text ?? item.content) : '';
            if (item.type === 'reasoning')
                this.#sink.thought(text);
            else
                this.#sink.message('assistant', text);
            return;
        }
        // A search starts before its query is known.
        if (item.type === 'web_search' && !isDone && !item.query)
            return;
        const id = this.#idOf(item, isDone);
        const { name, input, ok, text } = stepOf(item);
        this.#sink.call(id, name, input);
        if (isDone)
            this.#sink.result(id, ok, text);
    }
    #idOf(item, isDone) {
        const given = idOf(item.id);
        if (given !== undefined)
            return this.#threads > 1 ? `${given}#${this.#threads}` : given;
        const waiting = this.#unnamed.get(item.type) ?? [];
        if (isDone)
            return waiting.shift() ?? this.#sink.newId();
        const id = this.#sink.newId();
        waiting.push(id);
        this.#unnamed.set(item.type, waiting);
        return id;
    }
}
function stepOf(item) {
    if (item.type === 'command_execution')
        return commandStep(item);
    if (item.type === 'file_change')
        return fileChangeStep(item);
    if (item.type === 'mcp_tool_call')
        return mcpStep(item);
    // Any other kind counts as a call under its own name, so that a new kind of tool is not missed.
    const { id: _id, type, status: _status, ...input } = item;
    return { name: type, input, ok: succeeded(item), text: '' };
}

;// CONCATENATED MODULE: ./.build/trace/readers/codex-rollout.js




const RECORDS = new Set(['session_meta', 'turn_context', 'response_item', 'event_msg']);
const codex_rollout_reader = {
    format: 'codex-rollout',
    claims: ({ type, payload }) => RECORDS.has(type) && (0,json/* isObject */.Gv)(payload),
    open: (sink) => new Rollout(sink),
};
/** There is one agent, with one turn open at a time. */
const codex_rollout_ONLY = '';
const PATCHED_PATH = /^\*\*\* (Add|Update|Delete|Move) (?:File|to): (.+)$/gm;
const EXIT_CODE = /^(?:Exit code:|Process exited with code) (-?\d+)$/m;
class Rollout {
    #sink;
    #turns;
    #inTurn = false;
    #model;
    #subagent = false;
    #totalTokens = 0;
    constructor(sink) {
        this.#sink = sink;
        this.#turns = new OpenTurns(sink);
    }
    read(record) {
        const { type, payload } = record;
        const stamp = { time: timeOf(record.timestamp), subagent: this.#subagent };
        if (!(0,json/* isObject */.Gv)(payload)) {
            if (RECORDS.has(type) || type === 'function_call')
                this.#sink.unreadable++;
        }
        else if (type === 'session_meta')
            this.#subagent ||= 'subagent' in objectOf(payload.source);
        else if (type === 'turn_context')
            this.#model = stringOf(payload.model);
        else if (type === 'response_item')
            this.#item(payload, stamp);
        else if (type === 'event_msg')
            this.#event(payload, stamp);
    }
    end() {
        this.#turns.end();
        this.#inTurn = false;
    }
    #startTurn(stamp) {
        if (this.#inTurn)
            return;
        this.#inTurn = true;
        const turn = { type: 'turn', ...(this.#model && { model: this.#model }) };
        this.#turns.start(codex_rollout_ONLY, codex_rollout_ONLY, turn);
        this.#sink.emit(turn, stamp);
    }
    #item(item, stamp) {
        const type = stringOf(item.type) ?? '';
        const id = idOf(item.call_id) ?? idOf(item.id);
        if (type === 'message') {
            const role = item.role === 'user' || item.role === 'assistant' ? item.role : 'system';
            if (role === 'assistant')
                this.#startTurn(stamp);
            if (role === 'user')
                this.end();
            this.#sink.message(role, contentText(item.content), stamp);
        }
        else if (type === 'reasoning') {
            this.#startTurn(stamp);
            this.#sink.thought(contentText(item.summary) || contentText(item.content), stamp);
        }
        else if (type.endsWith('_call')) {
            this.#startTurn(stamp);
            const callId = id ?? this.#sink.newId();
            this.#sink.call(callId, nameOf(item, type), inputOf(item), stamp);
            // The vendor runs these two, and no output follows.
            if (type === 'web_search_call' || type === 'image_generation_call') {
                this.#sink.result(callId, succeeded(item), '', stamp);
            }
        }
        else if (type.endsWith('_output') || type === 'tool_result') {
            const { ok, text } = outputOf(item.output ?? item.tools);
            this.#sink.result(id, ok && succeeded(item), text, stamp);
        }
    }
    #event(event, stamp) {
        if (event.type === 'token_count') {
            this.#tokens(objectOf(event.info), stamp);
            return;
        }
        // A command, patch or MCP call made from inside a script appears only here. Others share their call's id.
        const id = idOf(event.call_id) ?? idOf(objectOf(event.item).id);
        const step = id && finishedStep(event);
        if (!step)
            return;
        this.#sink.call(id, step.name, step.input, stamp);
        this.#sink.result(id, step.ok, step.text, stamp);
    }
    #tokens(info, stamp) {
        const usage = codex_usageOf(info.last_token_usage);
        const total = codex_usageOf(info.total_token_usage);
        if (!usage)
            return;
        if (total) {
            // The same count is sent again whenever the rate limits change.
            if (total.input + total.output === this.#totalTokens)
                return;
            this.#totalTokens = total.input + total.output;
        }
        this.#startTurn(stamp);
        this.#turns.update(codex_rollout_ONLY, codex_rollout_ONLY, usage);
        this.end();
    }
}
function nameOf(item, type) {
    if (!/^(function|custom_tool|tool)_call$/.test(type))
        return type.replace(/_call$/, '');
    const [name, namespace] = [stringOf(item.name ?? objectOf(item.function).name), stringOf(item.namespace)];
    return name && namespace?.startsWith('mcp__') ? `${namespace.replace(/__$/, '')}__${name}` : name;
}
function inputOf(item) {
    const given = argumentsOf(item.arguments ?? item.input ?? item.action);
    const input = typeof given === 'string' ? { input: given } : given;
    if (item.name !== 'apply_patch' || !(0,json/* isObject */.Gv)(input))
        return input;
    const patch = stringOf(input.input) ?? stringOf(input.patch) ?? '';
    return {
        changes: [...patch.matchAll(PATCHED_PATH)].map(([, kind, path]) => ({
            path: path?.trim(),
            kind: kind?.toLowerCase(),
        })),
        ...input,
    };
}
/** A command's exit code is in a JSON wrapper, or in the lines before its output. */
function outputOf(output) {
    const text = contentText((0,json/* isObject */.Gv)(output) ? (output.content ?? [output]) : output);
    const wrapper = objectOf(text.startsWith('{') && (0,json/* tryJson */.MR)(text));
    if (typeof wrapper.output === 'string' && (0,json/* isObject */.Gv)(wrapper.metadata)) {
        return { ok: succeeded(wrapper.metadata), text: wrapper.output };
    }
    const exitCode = EXIT_CODE.exec(text.slice(0, 300).split('Output:')[0] ?? '')?.[1] ?? '0';
    const refused = text.startsWith('apply_patch verification failed');
    return { ok: exitCode === '0' && !refused && succeeded(objectOf(output)), text };
}
function finishedStep(event) {
    const item = event.type === 'item_completed' ? objectOf(event.item) : event;
    if (item.type === 'exec_command_end' || item.type === 'CommandExecution')
        return commandStep(item);
    if (item.type === 'patch_apply_end' || item.type === 'FileChange')
        return fileChangeStep(item);
    if (item.type === 'McpToolCall')
        return mcpStep(item);
    if (item.type !== 'mcp_tool_call_end')
        return undefined;
    const { Ok: result, Err: error } = objectOf(item.result);
    return mcpStep({ ...objectOf(item.invocation), result, error });
}

;// CONCATENATED MODULE: ./.build/trace/readers/cursor.js


const cursor_reader = {
    format: 'cursor',
    claims: ({ type, role, message }) => type === undefined && (role === 'user' || role === 'assistant') && (0,json/* isObject */.Gv)(message),
    open: (sink) => ({ read: (record) => read(record, sink) }),
};
function read({ role, message }, sink) {
    if (role !== 'user' && role !== 'assistant')
        return;
    const { content } = objectOf(message);
    if (typeof content !== 'string' && !Array.isArray(content)) {
        sink.unreadable++;
        return;
    }
    if (role === 'assistant')
        sink.emit({ type: 'turn' });
    sink.message(role, content);
    for (const block of listOf(content).map(objectOf)) {
        if (block.type === 'text')
            sink.message(role, block.text);
        else if (block.type === 'thinking')
            sink.thought(block.thinking);
        else if (block.type === 'tool_use')
            sink.call(idOf(block.id), block.name, block.input);
        else if (block.type === 'tool_result') {
            sink.result(idOf(block.tool_use_id), block.is_error !== true, contentText(block.content));
        }
    }
}

// EXTERNAL MODULE: ./.build/support/text.js
var support_text = __webpack_require__(10079);
;// CONCATENATED MODULE: ./.build/trace/readers/henhouse.js




const VERSION = 'henhouse.tools.v1';
const isEnvelope = ({ schema, calls }) => Array.isArray(calls) || (typeof schema === 'string' && schema.startsWith('henhouse.'));
const henhouse_reader = {
    format: 'henhouse',
    claims: (record) => isEnvelope(record) || (typeof record.name === 'string' && 'input' in record && record.type === undefined),
    open(sink) {
        const ids = new IdMarks();
        const calls = new IdMarks();
        function readCall({ id: given, name, input, is_subagent }) {
            let id = idOf(given);
            if (id !== undefined) {
                // These files are also written by hand, where one id on two different calls is a slip and not a repeat.
                if (!calls.isNew(dataText([id, name, input])))
                    return;
                if (!ids.isNew(id))
                    id = undefined;
            }
            sink.call(id, name, input, { subagent: is_subagent === true });
        }
        return {
            read(record) {
                if (!isEnvelope(record))
                    return readCall(record);
                if (record.schema !== VERSION) {
                    const found = record.schema === undefined ? 'no schema' : `the schema ${(0,support_text/* excerpt */.Kb)(dataText(record.schema), 60)}`;
                    throw unreadable(`is a list of calls with ${found}`, `Write it as ${VERSION}, or use the original recording.`);
                }
                for (const call of listOf(record.calls))
                    readCall(objectOf(call));
            },
        };
    },
};

// EXTERNAL MODULE: ./.build/support/cleanup.js
var cleanup = __webpack_require__(61738);
// EXTERNAL MODULE: ./.build/support/sqlite.js
var sqlite = __webpack_require__(61944);
;// CONCATENATED MODULE: ./.build/trace/input/kesoku-history.js



/** Kesoku's messages, as its turn logs and its database hold them. What a response said is not given twice. */
class KesokuHistory {
    #sink;
    #usedIds = new IdMarks();
    /** The id of each unanswered call, by the id of its message and by its `tool_call_id`. */
    #byMessage = new Map();
    #renamed = new Map();
    /** The newest response's calls come first. */
    #requested = [];
    #said = [];
    constructor(sink) {
        this.#sink = sink;
    }
    message(message) {
        const metadata = objectOf(message.metadata);
        const stamp = { time: timeOf(message.timestamp), subagent: metadata.subagent === true };
        const { type, role } = message;
        if (type === 'tool_call')
            this.#call(message, metadata, stamp);
        else if (type === 'tool_result')
            this.#result(message, metadata, stamp);
        else if (type === 'text' || type === 'thought' || type === undefined) {
            const text = dataText(message.content);
            // A response holds as one text what the history may hold in parts.
            const echo = role === 'assistant' ? this.#said.findIndex((said) => said.startsWith(text.trim())) : -1;
            if (echo >= 0)
                this.#said[echo] = this.#said[echo]?.slice(text.trim().length).trim() ?? '';
            else if (type === 'thought')
                this.#sink.thought(text, stamp);
            else
                this.#sink.message(role === 'user' || role === 'assistant' ? role : 'system', text, stamp);
        }
        else {
            const event = ownEvent(message, metadata);
            if (event)
                this.#sink.emit(event, stamp);
        }
    }
    response(response, calls, stamp) {
        this.#said = [response.thought, response.content].map((text) => dataText(text).trim());
        this.#sink.thought(dataText(response.thought), stamp);
        this.#sink.message('assistant', dataText(response.content), stamp);
        const requested = calls.map((call) => {
            const given = idOf(call.tool_call_id);
            const id = this.#unusedId(given);
            const input = argumentsOf(call.arguments);
            const { blocked, subagent } = { ...call, ...objectOf(call.metadata) };
            this.#sink.call(id, call.name, input, { ...stamp, subagent: stamp.subagent || subagent === true }, !!blocked);
            return { id, given, name: call.name, signature: signatureOf(call.name, input) };
        });
        this.#requested = [...requested, ...this.#requested];
    }
    #call(message, metadata, stamp) {
        const given = idOf(metadata.tool_call_id);
        const input = argumentsOf(metadata.tool_arguments);
        const signature = this.#requested.length > 0 ? signatureOf(metadata.tool_name, input) : '';
        let id = this.#take((call) => (given && call.given ? call.given === given : call.signature === signature));
        if (id === undefined) {
            id = this.#unusedId(given, idOf(message.id));
            this.#sink.call(id, metadata.tool_name, input, stamp, metadata.blocked === true);
        }
        this.#byMessage.set(idOf(message.id) ?? '', id);
    }
    #result(message, metadata, stamp) {
        const parent = idOf(message.parent_id) ?? '';
        const given = idOf(metadata.tool_call_id);
        const byCallId = given && (this.#renamed.get(given) ?? given);
        const byParent = this.#byMessage.get(parent);
        // With context caching, a log may start between a call and its result.
        const id = (parent ? (byParent ?? byCallId) : (byCallId ?? byParent)) ??
            this.#take((call) => call.name === metadata.tool_name);
        this.#byMessage.delete(parent);
        if (given)
            this.#renamed.delete(given);
        const error = metadata.tool_error ?? undefined;
        this.#sink.result(id, error === undefined, contentText(error ?? metadata.tool_result ?? message.content), stamp);
    }
    #take(matches) {
        const index = this.#requested.findIndex(matches);
        return index < 0 ? undefined : this.#requested.splice(index, 1)[0]?.id;
    }
    /** Gemini gives calls no id, and other providers may give one twice. */
    #unusedId(given, messageId) {
        const id = [given, messageId].find((id) => id !== undefined && this.#usedIds.isNew(id)) ?? this.#sink.newId();
        if (given !== undefined && given !== id)
            this.#renamed.set(given, id);
        return id;
    }
}
/** The kinds of message that only our own logs and database have. */
function ownEvent({ type, content }, facts) {
    if (type === 'turn') {
        const usage = { input: tokensOf(facts.input), output: tokensOf(facts.output), cached: tokensOf(facts.cached) };
        return { type, model: stringOf(content), ...(facts.input !== undefined && { usage }) };
    }
    const call = { id: dataText(facts.id), name: dataText(facts.name) };
    const action = ['allow', 'deny', 'ask'].find((known) => known === facts.action);
    const answer = ['approve', 'deny', 'edit', 'unanswered'].find((known) => known === facts.answer);
    if (type === 'policy' && action)
        return { type, ...call, rule: stringOf(facts.rule), action };
    return type === 'approval' && answer ? { type, ...call, answer } : undefined;
}
function signatureOf(name, input) {
    return dataText([name, (0,json/* isObject */.Gv)(input) && !isTooDeep(input) ? (0,json/* sortKeys */.di)(input) : {}]);
}

;// CONCATENATED MODULE: ./.build/trace/readers/sqlite.js











const sqlite_reader = {
    format: 'sqlite',
    owns: (_path, head) => head?.startsWith('SQLite format 3\0') ?? false,
    async read(path, sink) {
        // Opening a database folds its WAL into it, so only a copy is opened.
        const scratch = (0,cleanup/* scratchDir */.G)();
        try {
            const database = await (0,sqlite/* openDatabase */.q)(reading(() => copyInto(scratch.path, (0,external_node_fs_.realpathSync)(path))));
            try {
                readSessions(database, sink);
            }
            catch (error) {
                if (error.name !== 'SQLite3Error')
                    throw error;
                throw unreadable(`is a database whose messages cannot be read (${(0,errors/* messageOf */.bD)(error)})`);
            }
            finally {
                database.close();
            }
        }
        finally {
            scratch.remove();
        }
    },
};
function copyInto(dir, path) {
    const copy = (0,external_node_path_.join)(dir, 'copy.db');
    for (const ending of ['', '-wal', '-journal'].filter((ending) => (0,support_files/* isFile */.fo)(path + ending))) {
        (0,external_node_fs_.copyFileSync)(path + ending, copy + ending);
        (0,external_node_fs_.chmodSync)(copy + ending, 0o600);
    }
    return copy;
}
/** Whole sessions in the order in which they began. Only row numbers are sorted, so that little is held. */
const IN_ORDER = `
  WITH starts AS (SELECT session_id, min(timestamp) AS began FROM messages GROUP BY session_id)
  SELECT messages.rowid AS number FROM messages JOIN starts ON starts.session_id IS messages.session_id
  ORDER BY began, messages.session_id, timestamp, messages.rowid`;
/** Our own database is written in order, and some of its messages have no time. */
const AS_WRITTEN = 'SELECT rowid AS number FROM messages ORDER BY rowid';
function readSessions(database, sink) {
    // This build has no shared memory, and reads a WAL only under an exclusive lock.
    database.exec('PRAGMA locking_mode = EXCLUSIVE');
    const tables = database.all("SELECT name FROM sqlite_master WHERE type = 'table'").map(({ name }) => name);
    if (!tables.includes('messages'))
        throw unreadable('is a database with no table named messages');
    const sessions = tables.includes('sessions') ? database.all('SELECT * FROM sessions') : [];
    const byId = new Map(sessions.map((session) => [session.id, session]));
    const history = new KesokuHistory(sink);
    const order = database.prepare(sessions.some((session) => 'plugin' in session) ? AS_WRITTEN : IN_ORDER);
    const select = database.prepare('SELECT * FROM messages WHERE rowid = ?');
    try {
        for (const { number } of order.iterate()) {
            const row = select.all([number])[0] ?? {};
            const session = byId.get(row.session_id);
            byId.delete(row.session_id);
            if (session && session.system_prompt !== row.content) {
                sink.message('system', session.system_prompt, { time: timeOf(session.created_at) });
            }
            const metadata = argumentsOf(row.metadata || '{}');
            if ((0,json/* isObject */.Gv)(metadata) || row.role !== 'tool')
                history.message({ ...row, metadata });
            else
                sink.unreadable++;
        }
    }
    finally {
        order.finalize();
        select.finalize();
    }
}

// EXTERNAL MODULE: ./node_modules/yaml/dist/index.js
var dist = __webpack_require__(38815);
;// CONCATENATED MODULE: ./.build/trace/readers/turn-logs.js









const OWN_SCHEMA = 'plugin-gate.turn.v1';
const LOG_NAME = /^llm-turn-(\d+)\.log\.ya?ml$/;
const turn_logs_reader = {
    format: 'turn-logs',
    owns: (path, head) => head === undefined
        ? logsIn(path).length > 0
        : LOG_NAME.test((0,external_node_path_.basename)(path)) || /^(metadata|history):\s/m.test(head),
    async read(path, sink) {
        const history = new KesokuHistory(sink);
        const seen = new IdMarks();
        const logs = (0,support_files/* isFile */.fo)(path) ? [{ file: path, number: 1 }] : logsIn(path);
        for (const [i, { file, number }] of logs.entries()) {
            if (number > (logs[i - 1]?.number ?? number) + 1)
                sink.unreadable++;
            const { log, isWhole } = await parseLog(file);
            if (!isWhole || !(Array.isArray(log.history) || (0,json/* isObject */.Gv)(log.response)))
                sink.unreadable++;
            const messages = [...newMessages(log, seen, sink)];
            const answeredAt = responsePlace(log, messages);
            for (const message of messages.slice(0, answeredAt))
                history.message(message);
            if ((0,json/* isObject */.Gv)(log.response))
                readResponse(log, log.response, history, sink);
            for (const message of messages.slice(answeredAt))
                history.message(message);
        }
    },
};
function logsIn(dir) {
    return reading(() => (0,external_node_fs_.readdirSync)(dir))
        .filter((name) => LOG_NAME.test(name) && (0,support_files/* isFile */.fo)((0,external_node_path_.join)(dir, name)))
        .map((name) => ({ file: (0,external_node_path_.join)(dir, name), number: Number(LOG_NAME.exec(name)?.[1]) }))
        .sort((a, b) => a.number - b.number);
}
/** Python leaves ids such as 1234e567 and 0089 unquoted, because to it they are not numbers. */
function asPythonReads(tags) {
    const id = {
        tag: 'tag:yaml.org,2002:str',
        default: true,
        test: /^(\d+[eE]\d+|0\d+|0o\d+)$/,
        resolve: (text) => text,
    };
    return [id, ...tags];
}
/** As much of the log as can be read. */
async function parseLog(file) {
    const text = new Unfinished();
    for (const chunk of chunksOf(file))
        text.add(chunk);
    try {
        const document = (0,dist/* parseDocument */.Tp)(text.finish(), {
            customTags: asPythonReads,
            prettyErrors: false,
            logLevel: 'error',
        });
        return { log: objectOf(document.toJS({ maxAliasCount: 10_000 })), isWhole: document.errors.length === 0 };
    }
    catch {
        return { log: {}, isWhole: false };
    }
}
/** Each log repeats the history of those before it. */
function* newMessages(log, seen, sink) {
    const repeats = new Map();
    for (const message of listOf(log.history)) {
        if (!(0,json/* isObject */.Gv)(message)) {
            sink.unreadable++;
            continue;
        }
        let key = idOf(message.id);
        if (key === undefined) {
            const text = dataText([message.role, message.type, message.content, message.metadata]);
            repeats.set(text, (repeats.get(text) ?? 0) + 1);
            key = `${repeats.get(text)}${text}`;
        }
        if (seen.isNew(key))
            yield message;
    }
}
/** The last of our own logs goes on past its response, to the results of that response's calls. */
function responsePlace(log, messages) {
    const first = idOf(objectOf(listOf(objectOf(log.response).tool_calls)[0]).tool_call_id);
    if (objectOf(log.metadata).schema !== OWN_SCHEMA || first === undefined)
        return messages.length;
    const place = messages.findIndex(({ metadata }) => objectOf(metadata).tool_call_id === first);
    return place < 0 ? messages.length : place;
}
function readResponse(log, response, history, sink) {
    const metadata = objectOf(log.metadata);
    const stamp = { time: timeOf(metadata.timestamp ?? metadata.timestamp_iso), subagent: metadata.subagent === true };
    const turn = { type: 'turn' };
    const model = stringOf(metadata.model) ?? stringOf(metadata.llm_provider);
    if (model)
        turn.model = model;
    const { prompt_tokens: input, candidates_tokens: output, cached_tokens } = objectOf(response.metrics ?? response);
    if (typeof (input ?? output) === 'number') {
        turn.usage = { input: tokensOf(input), output: tokensOf(output), cached: tokensOf(cached_tokens) };
    }
    const tools = listOf(log.tools).map(objectOf);
    if (tools.length > 0) {
        turn.tools = tools.map((tool) => ({
            name: dataText(tool.name),
            description: tool.description,
            inputSchema: tool.parameters,
        }));
    }
    sink.emit(turn, stamp);
    history.response(response, listOf(response.tool_calls).map(objectOf), stamp);
}

;// CONCATENATED MODULE: ./.build/generated/readers.js







const readers = [reader, codex_exec_reader, codex_rollout_reader, cursor_reader, henhouse_reader, sqlite_reader, turn_logs_reader];

;// CONCATENATED MODULE: ./.build/trace/sink.js


const CALLED = 1;
const ANSWERED = 2;
const MOST_EARLY_RESULTS = 32;
/** Where readers put what they find. It gives out each call once, and then at most one result for it. */
class Sink {
    /** The lines, files or rows that could not be read. */
    unreadable = 0;
    events = 0;
    /** A reader may put a stage of its own in front of this. */
    see;
    #ids = new IdMarks();
    /** Results whose call has not come. Those whose call never comes are left out. */
    #early = new Map();
    #unnamed = 0;
    constructor(see) {
        this.see = see;
    }
    emit(event, stamp = {}) {
        this.events++;
        this.see(stamped(event, stamp));
    }
    message(role, text, stamp) {
        if (typeof text === 'string' && text !== '')
            this.emit({ type: 'message', role, text }, stamp);
    }
    thought(text, stamp) {
        if (typeof text === 'string' && text !== '')
            this.emit({ type: 'thought', text }, stamp);
    }
    /** An id for a call that the recording gives none. */
    newId() {
        return `call#${++this.#unnamed}`;
    }
    call(given, tool, input, stamp, blocked = false) {
        const name = stringOf(tool);
        const isCut = isTooDeep(input);
        if (name === undefined || isCut)
            this.unreadable++;
        if (name === undefined)
            return;
        const id = given ?? this.newId();
        const before = this.#ids.add(id, CALLED);
        if (before & CALLED)
            return;
        const call = { type: 'call', id, name, input: isCut ? {} : (input ?? {}) };
        if (blocked)
            call.blocked = true;
        this.emit(call, stamp);
        const early = before & ANSWERED ? this.#early.get(id) : undefined;
        if (early === undefined)
            return;
        this.#early.delete(id);
        this.emit(early);
    }
    result(id, ok, text, stamp = {}) {
        if (id === undefined)
            return;
        const before = this.#ids.add(id, ANSWERED);
        if (before === CALLED)
            this.emit({ type: 'result', id, ok, text }, stamp);
        if (before !== 0)
            return;
        this.#early.set(id, stamped({ type: 'result', id, ok, text }, stamp));
        if (this.#early.size > MOST_EARLY_RESULTS)
            this.#early.delete(this.#early.keys().next().value ?? id);
    }
}
function stamped(event, { time, subagent }) {
    if (time !== undefined)
        event.time = time;
    if (subagent)
        event.subagent = true;
    return event;
}

;// CONCATENATED MODULE: ./.build/trace/stream.js








const allReaders = readers;
const recordReaders = allReaders.filter((reader) => 'claims' in reader);
const pathReaders = allReaders.filter((reader) => 'owns' in reader);
/** Reading is synchronous, which is faster, and pauses this often so that signals and timers are heard. */
const RECORDS_BETWEEN_PAUSES = 2000;
const RECORD_AGAIN = 'Record the session again, or name another recording.';
/**
 * Reads a recording of any format, and gives its events to `see` in order, each call once and before its result.
 * Throws a `Fault` (`trace.unreadable`) whose message reads after the file's name: "does not exist", "is empty".
 */
async function streamTrace(path, see) {
    const stats = reading(() => (0,external_node_fs_.statSync)(path));
    if (!stats.isFile() && !stats.isDirectory()) {
        throw unreadable('is not a regular file', 'Save the recording to a file, and name that.');
    }
    const head = stats.isFile() ? headOf(path) : undefined;
    if (head === '')
        throw unreadable('is empty', RECORD_AGAIN);
    const sink = new Sink(see);
    const owner = pathReaders.find((reader) => reader.owns(path, head));
    if (!owner && head === undefined) {
        throw unreadable('is a folder with no llm-turn-N.log.yaml', 'Name a recording in it, or the folder of one session.');
    }
    await owner?.read(path, sink);
    const { format } = owner ?? (await readRecords(path, sink));
    if (sink.events === 0)
        throw unreadable('holds no readable message or call', RECORD_AGAIN);
    return { format, unreadable: sink.unreadable };
}
/** The first record that a reader claims decides the format. */
async function readRecords(path, sink) {
    let reader;
    let session;
    let count = 0;
    for (const value of recordsOf(path)) {
        if (++count % RECORDS_BETWEEN_PAUSES === 0)
            await (0,promises_.setImmediate)();
        for (const record of Array.isArray(value) ? value : [value]) {
            if (!(0,json/* isObject */.Gv)(record)) {
                sink.unreadable++;
                continue;
            }
            const claimant = reader?.claims(record) ? reader : recordReaders.find((other) => other.claims(record));
            reader ??= claimant;
            session ??= reader?.open(sink, path);
            // A record of a second format may hold calls, so it is not passed over in silence.
            if (claimant && claimant !== reader)
                sink.unreadable++;
            else
                session?.read(record);
        }
    }
    if (!reader)
        throw count === 0 ? unreadable('is empty', RECORD_AGAIN) : unreadable('is in no known format');
    session?.end?.();
    return reader;
}


/***/ })

};
