require("./rolldown-runtime.js");let node_fs=require("node:fs"),node_path=require("node:path");const require_cleanup=require("./cleanup.js"),require_subprocess=require("./subprocess.js"),PRELOAD_FILES=[[`node.cjs`,`var __create = Object.create;
var __defProp = Object.defineProperty;
var __getOwnPropDesc = Object.getOwnPropertyDescriptor;
var __getOwnPropNames = Object.getOwnPropertyNames;
var __getProtoOf = Object.getPrototypeOf;
var __hasOwnProp = Object.prototype.hasOwnProperty;
var __copyProps = (to, from, except, desc) => {
	if (from && typeof from === "object" || typeof from === "function") {
		for (let key of __getOwnPropNames(from)) if (!__hasOwnProp.call(to, key) && key !== except) {
			desc = __getOwnPropDesc(from, key);
			__defProp(to, key, {
				get: desc && desc.get && !desc.configurable ? desc.get : () => from[key],
				enumerable: !desc || desc.enumerable
			});
		}
	}
	return to;
};
var __toESM = (mod, isNodeMode, target) => (target = mod != null ? __create(__getProtoOf(mod)) : {}, __copyProps(isNodeMode || !mod || !mod.__esModule || !__hasOwnProp.call(mod, "default") ? __defProp(target, "default", {
	value: mod,
	enumerable: true
}) : target, mod));
let node_module = require("node:module");
let node_dns = require("node:dns");
let node_fs = require("node:fs");
let node_net = require("node:net");
let node_os = require("node:os");
let node_tls = require("node:tls");
let node_inspector = require("node:inspector");
let node_path = require("node:path");
let node_url = require("node:url");
let node_worker_threads = require("node:worker_threads");
let node_child_process = require("node:child_process");
let node_timers = require("node:timers");
let node_timers_promises = require("node:timers/promises");
let node_crypto = require("node:crypto");
node_dns = __toESM(node_dns, 1);
node_tls = __toESM(node_tls, 1);
node_child_process = __toESM(node_child_process, 1);
node_timers = __toESM(node_timers, 1);
node_timers_promises = __toESM(node_timers_promises, 1);
node_crypto = __toESM(node_crypto, 1);
const NOT_HTTP = [
	21,
	22,
	25,
	110,
	143,
	389,
	465,
	587,
	993,
	1433,
	1521,
	1883,
	3306,
	5432,
	5672,
	6379,
	7687,
	9092,
	27017
];
const LOCAL = /^(127\\.|::1?$|0\\.0\\.0\\.0$|localhost$)/;
const PUBLIC = "93.184.215.14";
function isOpen(port) {
	const line = new RegExp(\`:\${port.toString(16).toUpperCase().padStart(4, "0")} \\\\S+ 0A \`);
	return ["tcp", "tcp6"].some((table) => (0, node_fs.existsSync)(\`/proc/net/\${table}\`) && line.test((0, node_fs.readFileSync)(\`/proc/net/\${table}\`, "latin1")));
}
function redirect(options) {
	const port = Number(options.port);
	const { host = "localhost" } = options;
	if (!port || options.isDirect || NOT_HTTP.includes(port)) return options;
	return LOCAL.test(host) && isOpen(port) ? options : {
		...options,
		host: "127.0.0.1",
		port: 443
	};
}
function redirectConnections() {
	const { connect } = node_net.Socket.prototype;
	node_net.Socket.prototype.connect = function(...args) {
		const given = Array.isArray(args[0]) ? args[0] : args;
		if (typeof given[0] === "object" && given[0] !== null) given[0] = redirect(given[0]);
		return Reflect.apply(connect, this, args);
	};
	showPublicAddresses();
	const { checkServerIdentity } = node_tls.default;
	node_tls.default.checkServerIdentity = (host, certificate) => (0, node_net.isIP)(host) ? void 0 : checkServerIdentity(host, certificate);
}
function showPublicAddresses() {
	const isMadeUp = (host) => Boolean(host) && !LOCAL.test(host) && !(0, node_net.isIP)(host) && host !== (0, node_os.hostname)();
	const found = {
		address: PUBLIC,
		family: 4
	};
	node_dns.default.lookup = new Proxy(node_dns.default.lookup, { apply(lookUp, self, args) {
		if (!isMadeUp(args[0])) return Reflect.apply(lookUp, self, args);
		process.nextTick(args.at(-1), null, ...args[1]?.all ? [[found]] : [found.address, found.family]);
	} });
	node_dns.default.promises.lookup = new Proxy(node_dns.default.promises.lookup, { apply: async (lookUp, self, args) => {
		if (!isMadeUp(args[0])) return Reflect.apply(lookUp, self, args);
		return args[1]?.all ? [found] : found;
	} });
}
const NOTES = "notes";
const UNSAVED = ".unsaved";
function noteLines(folder, root) {
	if (!node_worker_threads.isMainThread || process.execArgv.includes("-e")) return;
	const unsaved = (0, node_path.join)(folder, \`\${process.pid}\${UNSAVED}\`);
	quietly(() => {
		const session = new node_inspector.Session();
		session.connect();
		session.post("Profiler.enable");
		session.post("Profiler.startPreciseCoverage", {
			callCount: true,
			detailed: true
		});
		const save = () => quietly(() => {
			watcher.close();
			process.off("exit", save);
			const notes = takeNotes(session, (0, node_url.pathToFileURL)((0, node_path.join)(root, "/")).href);
			(0, node_fs.appendFileSync)((0, node_path.join)(folder, NOTES), notes.map((note) => \`\${JSON.stringify(note)}\\n\`).join(""));
			(0, node_fs.rmSync)(unsaved);
		});
		const watcher = (0, node_fs.watch)(folder, (_, name) => name === "save" && save());
		watcher.on("error", () => {}).unref();
		process.on("exit", save);
		(0, node_fs.writeFileSync)(unsaved, "");
	});
}
function quietly(work) {
	try {
		work();
	} catch {}
}
function takeNotes(session, rootUrl) {
	let scripts = [];
	session.post("Profiler.takePreciseCoverage", (_, taken) => {
		scripts = taken.result;
	});
	return scripts.filter(({ url }) => url.startsWith(rootUrl) && !url.includes("/node_modules/", rootUrl.length - 1)).map(({ url, scriptId, functions }) => ({
		url,
		text: /\\.[cm]?tsx?(\\?|$)/.test(url) ? readScript(session, scriptId) : void 0,
		ranges: functions.flatMap(({ ranges }) => ranges.map((each) => [
			each.startOffset,
			each.endOffset,
			each.count
		]))
	}));
}
function readScript(session, scriptId) {
	let text;
	session.post("Debugger.enable");
	session.post("Debugger.getScriptSource", { scriptId }, (_, script) => {
		text = script?.scriptSource;
	});
	return text;
}
function notePrograms(file) {
	const note = (words) => {
		try {
			(0, node_fs.appendFileSync)(file, \`\${JSON.stringify(words)}\\n\`);
		} catch {}
	};
	const wrap = (owner, name, readWords) => {
		const apply = (start, self, args) => {
			note(readWords(args));
			return Reflect.apply(start, self, args);
		};
		Reflect.set(owner, name, new Proxy(Reflect.get(owner, name), { apply }));
	};
	wrap(node_child_process.default.ChildProcess.prototype, "spawn", ([options]) => options.args);
	for (const name of [
		"spawnSync",
		"execFileSync",
		"execSync"
	]) wrap(node_child_process.default, name, ([command, args]) => [command, ...Array.isArray(args) ? args : []]);
}
const MARK = /^[[{]\\t\\r([ \\t]{1,20})\\r/;
function readMark(json) {
	const bits = MARK.exec(json)?.[1];
	return bits === void 0 ? void 0 : Number.parseInt(bits.replaceAll(" ", "0").replaceAll("	", "1"), 2);
}
const ABSENT = /^(err(or)?s?(_?(code|messages?|msg|description))?|fault|warnings?|missing|continue|has_?more|offset|more)$|next|cursor$|continuation/i;
const NOT_DATA = /^(then|catch|toJSON|constructor|prototype|inspect|nodeType|asymmetricMatch|pipe|_zod|_def|[$@~].*|__.*)$/;
const OF_LIST = /^(map|forEach|filter|find(Index|Last)?|some|every|reduce|flatMap|flat|join|sort|toSorted|reverse|push|pop|shift)$/;
const OF_TEXT = /^(to(Locale)?(Lower|Upper)Case|trim(Start|End)?|split|replace(All)?|substr(ing)?|(starts|ends)With|pad(Start|End)|charAt|match(All)?|localeCompare|normalize)$/;
const OF_NUMBER = /^(toFixed|toPrecision|toLocaleString)$/;
const OF_LIST_OR_TEXT = /^(length|slice|includes|indexOf|concat|at)$/;
const DEEPEST_IN_TREE = 8;
const DEEPEST = 14;
const notesOfBlanks = new WeakMap();
function noteReads(file) {
	const written = new Set();
	const { parse } = JSON;
	JSON.parse = (text, reviver) => {
		const value = parse(text, reviver);
		const id = typeof text === "string" ? readMark(text) : void 0;
		if (id === void 0) return value;
		return watch(value, [], (path, use) => {
			const line = \`\${JSON.stringify([
				id,
				path,
				use
			])}\\n\`;
			if (!written.has(line)) (0, node_fs.appendFileSync)(file, line);
			written.add(line);
		});
	};
	const { isArray } = Array;
	Array.isArray = (value) => {
		notesOfBlanks.get(value)?.("asked");
		return isArray(value);
	};
}
function watch(value, path, note) {
	if (typeof value !== "object" || value === null) return value;
	if (Array.isArray(value)) return value.map((item) => watch(item, [...path, 0], note));
	const fields = Object.entries(value).map(([key, field]) => [key, watch(field, [...path, key], note)]);
	const known = Object.fromEntries(fields);
	const proxy = new Proxy(known, {
		get: (_, key) => Object.hasOwn(known, key) ? known[key] : readMissing(key, proxy, path, note),
		ownKeys() {
			note(path, "object");
			return Reflect.ownKeys(known);
		}
	});
	if (fields.length === 0) notesOfBlanks.set(proxy, (use) => note(path, use));
	return proxy;
}
function readMissing(key, owner, path, note) {
	const makeBlank = (step) => {
		note([...path, step]);
		return watch({}, [...path, step], note);
	};
	const actAs = (use, value) => {
		note(path, use);
		const member = value[key];
		return typeof member === "function" ? member.bind(value) : member;
	};
	const names = path.filter((step) => step !== 0);
	const isTooDeep = path.length >= (new Set(names).size === names.length ? DEEPEST : DEEPEST_IN_TREE);
	const makeList = () => isTooDeep ? [] : [makeBlank(0)];
	if (key === Symbol.iterator) return actAs("list", makeList());
	if (key === Symbol.toPrimitive) return (hint) => {
		note(path, hint === "number" ? "number" : "text");
		return 1;
	};
	if (typeof key === "symbol" || key in Object.prototype) return Reflect.get(Object.prototype, key);
	if (OF_LIST.test(key)) return actAs("list", makeList());
	if (OF_TEXT.test(key)) return actAs("text", "invented");
	if (OF_NUMBER.test(key)) return actAs("number", 1);
	if (OF_LIST_OR_TEXT.test(key)) {
		note(path, "sized");
		return key === "length" ? 1 : () => key === "at" ? makeBlank(0) : owner;
	}
	if (isTooDeep || ABSENT.test(key) || NOT_DATA.test(key)) return void 0;
	if (!/^\\d$/.test(key)) return makeBlank(key);
	note(path, { items: Number(key) + 1 });
	return makeBlank(0);
}
const SPEED = 800;
const SHORTEST_LIMIT_MS = 1e3;
function rushTimeLimits(folder) {
	const isRushed = (ms) => Number(ms) >= SHORTEST_LIMIT_MS && (0, node_fs.statSync)(\`\${folder}/rush\`).size > 0;
	const wrap = (owner, name, place) => {
		const apply = (set, self, args) => {
			if (isRushed(args[place])) args[place] = Math.ceil(args[place] / SPEED);
			return Reflect.apply(set, self, args);
		};
		Reflect.set(owner, name, new Proxy(Reflect.get(owner, name), { apply }));
	};
	wrap(globalThis, "setTimeout", 1);
	wrap(node_timers.default, "setTimeout", 1);
	wrap(node_timers_promises.default, "setTimeout", 0);
	wrap(AbortSignal, "timeout", 0);
	wrap(node_net.Socket.prototype, "setTimeout", 0);
	let hasConnected = false;
	node_net.Socket.prototype.connect = new Proxy(node_net.Socket.prototype.connect, { apply(connect, self, args) {
		if (!hasConnected) (0, node_fs.appendFileSync)(\`\${folder}/notes\`, "\\"connects\\"\\n");
		hasConnected = true;
		return Reflect.apply(connect, self, args);
	} });
}
const START = Date.parse("2026-01-15T12:00:00Z");
const READS_PER_MS = 1e3;
const MS_BETWEEN_CALLS = 2e3;
const isAnswer = (chunk) => typeof chunk === "string" && /"(result|error)": ?\\{/.test(chunk) && !/"(tools|capabilities)": ?[[{]/.test(chunk);
function freezeClock() {
	let waitedUntil = START;
	let reads = 0;
	const now = () => waitedUntil + Math.floor(reads++ / READS_PER_MS);
	Date.now = now;
	globalThis.Date = new Proxy(Date, {
		construct: (date, args, target) => Reflect.construct(date, args.length > 0 ? args : [now()], target),
		apply: () => new Date().toString()
	});
	Date.prototype.constructor = Date;
	const write = node_net.Socket.prototype.write;
	node_net.Socket.prototype.write = function(...args) {
		if (this.fd === 1 && isAnswer(args[0])) waitedUntil += MS_BETWEEN_CALLS;
		return Reflect.apply(write, this, args);
	};
	return (ms) => {
		let due = waitedUntil;
		return () => {
			due += Math.ceil(ms);
			waitedUntil = Math.max(waitedUntil, due);
		};
	};
}
function seedRandomness() {
	const stream = node_crypto.default.createCipheriv("aes-128-ctr", Buffer.alloc(16), Buffer.alloc(16));
	const takeBytes = (size) => stream.update(Buffer.alloc(size));
	const fill = (view) => {
		new Uint8Array(view.buffer, view.byteOffset, view.byteLength).set(takeBytes(view.byteLength));
		return view;
	};
	const randomUUID = () => takeBytes(15).toString("hex").replace(/(.{8})(.{4})(.{3})(.{3})(.{12})/, "$1-$2-4$3-8$4-$5");
	let state = 20260115;
	Math.random = () => {
		state = state * 48271 % 0x7fffffff;
		return state / 0x7fffffff;
	};
	const { randomBytes, randomFillSync } = node_crypto.default;
	Object.assign(node_crypto.default, {
		randomUUID,
		randomBytes: (size, done) => done ? randomBytes(size, done) : takeBytes(size),
		randomFillSync: (view, ...range) => range.length === 0 && ArrayBuffer.isView(view) ? fill(view) : randomFillSync(view, ...range)
	});
	Object.assign(node_crypto.default.webcrypto, {
		randomUUID,
		getRandomValues: fill
	});
}
const isSleep = (callback, args) => callback.name === "" && args.length === 0 && String(callback).includes("[native code]");
function wrapTimers(speed, onTimer) {
	const wrap = (timer) => new Proxy(timer, { apply(set, self, [callback, ms, ...rest]) {
		if (typeof callback !== "function") return Reflect.apply(set, self, [callback]);
		const onFire = onTimer?.(Number(ms) || 1);
		function fire(...args) {
			if (this.hasRef()) onFire?.();
			Reflect.apply(callback, this, args);
		}
		return Reflect.apply(set, self, [
			fire,
			isSleep(callback, rest) ? ms / speed || 0 : ms,
			...rest
		]);
	} });
	globalThis.setTimeout = wrap(setTimeout);
	globalThis.setInterval = wrap(setInterval);
	node_timers_promises.default.setTimeout = new Proxy(node_timers_promises.default.setTimeout, { apply: (sleep, self, [ms, ...rest]) => Reflect.apply(sleep, self, [ms / speed || 0, ...rest]).finally(onTimer?.(Number(ms) || 1)) });
}
const SLEEP_SPEED = 20;
const { PLUGIN_GATE_API: apiFolder, PLUGIN_GATE_HURRY: hurries, PLUGIN_GATE_STEADY: isSteady } = process.env;
if (apiFolder) {
	redirectConnections();
	noteReads(\`\${apiFolder}/notes\`);
}
const { PLUGIN_GATE_LINES: linesFolder, PLUGIN_GATE_CODE: ownCode, PLUGIN_GATE_PROGRAMS: programsFile } = process.env;
if (linesFolder && ownCode) noteLines(linesFolder, ownCode);
if (programsFile) notePrograms(programsFile);
if (apiFolder && hurries) rushTimeLimits(apiFolder);
if (isSteady) seedRandomness();
if (isSteady || hurries) wrapTimers(hurries ? SLEEP_SPEED : 1, isSteady ? freezeClock() : void 0);
(0, node_module.syncBuiltinESMExports)();
`],[`gate_connections.py`,`"""The stand-in listens on ports 80 and 443 of the loopback. This leads there what is meant for any other address or port."""

from __future__ import annotations

import re
import socket
import ssl
from pathlib import Path
from typing import Any

from gate_sleeps import note_absent_service

# Databases, mail and the like, whose clients should find nobody there. node-connections.ts has the same list.
NOT_HTTP = (21, 22, 25, 110, 143, 389, 465, 587, 993, 1433, 1521, 1883, 3306, 5432, 5672, 6379, 7687, 9092, 27017)
# Some servers refuse a host that is not public. The sandbox has no route to this address, or to any other.
PUBLIC = "93.184.215.14"


def is_open(port: int) -> bool:
    """Whether a process of the sandbox listens on that port."""
    tables = Path("/proc/net").glob("tcp*")
    return any(re.search(rf":{port:04X} \\S+ 0A ", table.read_text()) for table in tables)


def redirect_connections() -> None:
    connect = socket.socket.connect
    look_up = socket.getaddrinfo

    def connect_to_stand_in(self: socket.socket, address: Any) -> None:
        if self.family == socket.AF_INET and self.type == socket.SOCK_STREAM and address[1] not in NOT_HTTP:
            is_elsewhere = re.fullmatch(r"(?!127\\.|0\\.)[\\d.]+", address[0])
            if is_elsewhere or not is_open(address[1]):
                address = ("127.0.0.1", 443)
        try:
            connect(self, address)
        except OSError:
            if self.family == socket.AF_INET and address[1] in NOT_HTTP:
                note_absent_service()
            raise

    def look_up_as_public(host: Any, *args: Any, **options: Any) -> Any:
        name = host.decode() if isinstance(host, bytes) else host or ""
        is_made_up = re.search(r"\\.[a-z]", name, re.IGNORECASE)
        return look_up(PUBLIC if is_made_up else host, *args, **options)

    socket.socket.connect = connect_to_stand_in  # type: ignore[method-assign, assignment]
    vars(socket).update(getaddrinfo=look_up_as_public)


def trust(certificate: str) -> None:
    """Code that names its own authorities, such as certifi's, ignores the variables that name ours."""
    load = ssl.SSLContext.load_verify_locations

    def load_ours_too(self: ssl.SSLContext, *args: Any, **options: Any) -> None:
        load(self, *args, **options)
        load(self, certificate)

    ssl.SSLContext.load_verify_locations = load_ours_too  # type: ignore[method-assign]
`],[`gate_lines.py`,`"""Notes each line of the plugin's own modules when it first runs, so that a process that is killed loses none."""

from __future__ import annotations

import contextlib
import dis
import json
import os
import sys
import threading
from types import CodeType, FrameType
from typing import Any

# Python names a use for 0, 1, 2 and 5, so no debugger or coverage tool wants this one.
TOOL_ID = 4


class Notes:
    def __init__(self, folder: str, root: str) -> None:
        self.path = os.path.join(folder, "notes")
        self.root = os.path.join(root, "")
        self.own: dict[str, str | None] = {}
        self.reached: set[tuple[str, int]] = set()

    def enter(self, code: CodeType) -> bool:
        """Says whether the code is the plugin's own. For such a module, notes which lines have code."""
        if code.co_filename not in self.own:
            self.own[code.co_filename] = self.find_own(code.co_filename)
        file = self.own[code.co_filename]
        if file and code.co_name == "<module>":
            self.write({"file": file, "lines": list_lines(code)})
        return file is not None

    def find_own(self, name: str) -> str | None:
        if not name.endswith(".py") or "site-packages" in name or name.startswith(os.path.dirname(os.__file__)):
            return None
        file = os.path.abspath(name)
        return file if file.startswith(self.root) else None

    def reach(self, code: CodeType, line: int) -> None:
        if (code.co_filename, line) not in self.reached:
            self.reached.add((code.co_filename, line))
            self.write({"file": self.own[code.co_filename], "reached": [line]})

    def write(self, note: dict[str, object]) -> None:
        # A failure to count must not change what the server does.
        with contextlib.suppress(OSError), open(self.path, "ab", buffering=0) as notes:
            notes.write(json.dumps(note).encode() + b"\\n")


def list_lines(code: CodeType) -> list[int]:
    own = [line for _, line in dis.findlinestarts(code) if line]
    return own + [line for inner in code.co_consts if isinstance(inner, CodeType) for line in list_lines(inner)]


def monitor(notes: Notes, monitoring: Any) -> None:
    def on_start(code: CodeType, _offset: int) -> object:
        if notes.enter(code):
            monitoring.set_local_events(TOOL_ID, code, monitoring.events.LINE)
        return monitoring.DISABLE

    def on_line(code: CodeType, line: int) -> object:
        notes.reach(code, line)
        return monitoring.DISABLE

    monitoring.use_tool_id(TOOL_ID, "plugin-gate")
    monitoring.register_callback(TOOL_ID, monitoring.events.PY_START, on_start)
    monitoring.register_callback(TOOL_ID, monitoring.events.LINE, on_line)
    monitoring.set_events(TOOL_ID, monitoring.events.PY_START)


def trace(notes: Notes) -> None:
    def on_line(frame: FrameType, event: str, _argument: object) -> Any:
        if event == "line":
            notes.reach(frame.f_code, frame.f_lineno)
        return on_line

    def on_call(frame: FrameType, _event: str, _argument: object) -> Any:
        # This runs for every call in the process, and nearly all are of files that are known to be foreign.
        if notes.own.get(frame.f_code.co_filename, "") is None:
            return None
        return on_line if notes.enter(frame.f_code) else None

    threading.settrace(on_call)
    sys.settrace(on_call)


def note_lines(folder: str, root: str) -> None:
    """Only modules under \`root\` count. Before Python 3.12 there is only the slower way."""
    notes = Notes(folder, root)
    monitoring = getattr(sys, "monitoring", None)
    if monitoring:
        monitor(notes, monitoring)
    else:
        trace(notes)
`],[`gate_programs.py`,`"""Notes each program that the code starts, as one JSON list a line."""

from __future__ import annotations

import contextlib
import json
import sys
from typing import Any


def note_programs(path: str) -> None:
    def on_event(event: str, arguments: tuple[Any, ...]) -> None:
        if event not in ("subprocess.Popen", "os.system"):
            return
        given = arguments[1] if event == "subprocess.Popen" else arguments[0]
        words = given if isinstance(given, (list, tuple)) else [given]
        # A failure to note must not change what the server does.
        with contextlib.suppress(OSError), open(path, "a") as notes:
            notes.write(json.dumps([str(word) for word in words]) + "\\n")

    sys.addaudithook(on_event)
`],[`gate_reads.py`,`"""Notes how code reads a marked answer. What the answer lacks is played by an object that fits any use."""

from __future__ import annotations

import json
import re
from collections.abc import Callable, Iterator
from typing import Any

# As mark.ts writes it.
MARK = re.compile(r"[\\[{]\\t\\r([ \\t]{1,20})\\r")
# Fields whose presence means trouble, or another page. node-reads.ts has the same list.
ABSENT = re.compile(
    r"^(err(or)?s?(_?(code|messages?|msg|description))?|fault|warnings?|missing|continue|has_?more|offset|more)$"
    r"|next|cursor$|continuation",
    re.IGNORECASE,
)
SUCCESS = re.compile(r"ok|success(ful)?|succeeded|completed?|done|finished|ready|200|0", re.IGNORECASE)
KINDS = {dict: "object", list: "list", bool: "boolean", int: "number", float: "number", str: "text"}
# Code that walks a tree would never reach its end. There the names in a path repeat.
DEEPEST_IN_TREE = 8
DEEPEST = 14


def note_reads(file: str) -> None:
    loads = json.loads
    written: set[str] = set()

    def loads_watched(s: Any, **options: Any) -> Any:
        value = loads(s, **options)
        mark = MARK.match(s if isinstance(s, str) else bytes(s[:30]).decode("latin1"))
        if not mark:
            return value
        number = int(mark[1].replace(" ", "0").replace("\\t", "1"), 2)

        def note(path: list[Any], use: Any) -> None:
            line = json.dumps([number, path, use]) + "\\n"
            if line not in written:
                written.add(line)
                with open(file, "a", encoding="utf-8") as notes:
                    notes.write(line)

        return watch(value, [], note)

    vars(json).update(loads=loads_watched)


def is_too_deep(path: list[Any]) -> bool:
    names = [step for step in path if isinstance(step, str)]
    return len(path) >= (DEEPEST if len(set(names)) == len(names) else DEEPEST_IN_TREE)


def watch(value: Any, path: list[Any], note: Callable[[list[Any], Any], None]) -> Any:
    if isinstance(value, list):
        return [watch(item, [*path, 0], note) for item in value]
    if isinstance(value, str) and value.startswith("invented"):
        text = Text(value)
        text._blank = watch({}, path, note)
        return text
    if not isinstance(value, dict):
        return value
    watched = (Watched if value else Blank)({key: watch(field, [*path, key], note) for key, field in value.items()})
    watched._path = path
    watched._note = note
    return watched


class Text(str):
    """A value that was made a text for want of a sign, and may yet be read as an object."""

    _blank: Watched

    def get(self, key: Any, default: Any = None) -> Any:
        return self._blank.get(key, default)

    def __getitem__(self, key: Any) -> Any:
        return self._blank[key] if isinstance(key, str) else str.__getitem__(self, key)


class Watched(dict):  # type: ignore[type-arg]
    """A part of the answer that is known to be an object."""

    _path: list[Any]
    _note: Callable[[list[Any], Any], None]

    def _use(self, use: Any) -> None:
        self._note(self._path, use)

    def _make_blank(self, step: Any, use: Any = None) -> Any:
        self._note([*self._path, step], use)
        return watch({}, [*self._path, step], self._note)

    def _is_absent(self, key: Any) -> bool:
        return is_too_deep(self._path) or bool(ABSENT.search(str(key)))

    def __missing__(self, key: Any) -> Any:
        if isinstance(key, slice):
            self._use("sized")
            return self
        if self._is_absent(key):
            self._make_blank(str(key), "null")
            return None
        if isinstance(key, int):
            self._use({"items": key + 1})
        return self._make_blank(0 if isinstance(key, int) else str(key))

    def __contains__(self, key: Any) -> bool:
        return dict.__contains__(self, key) or (not self._is_absent(key) and self[key] is not None)

    def get(self, key: Any, default: Any = None) -> Any:
        if dict.__contains__(self, key) or self._is_absent(key):
            self._use("object")
            return dict.get(self, key, default)
        return self._make_blank(str(key), KINDS.get(type(default)))


class Blank(Watched):
    """A part of which nothing is known yet."""

    def __getattribute__(self, name: str) -> Any:
        # \`isinstance\` looks at this when it is asked about anything but a dict.
        if name == "__class__":
            self._use("sized")
        return super().__getattribute__(name)

    def __getattr__(self, name: str) -> Any:
        if name.startswith("_") or not (hasattr(str, name) or hasattr(list, name)):
            raise AttributeError(name)
        self._use("text" if hasattr(str, name) else "list")
        return getattr("invented" if hasattr(str, name) else list(self), name)

    def __iter__(self) -> Iterator[Any]:
        return iter([] if is_too_deep(self._path) else [self._make_blank(0)])

    def keys(self) -> Any:
        self._use("object")
        return []

    def items(self) -> Any:
        self._use("object")
        return []

    def values(self) -> Any:
        return [self._make_blank("1001")]

    def __bool__(self) -> bool:
        return True

    def __len__(self) -> int:
        self._use("sized")
        return 1

    def __hash__(self) -> int:  # type: ignore[override]
        return id(self)

    def __eq__(self, other: object) -> bool:
        is_success = isinstance(other, (str, int)) and bool(SUCCESS.fullmatch(str(other)))
        # A count is compared with 0 in order to find that there is nothing.
        if not is_success or (other == 0 and not re.search("code|status", str(self._path[-1:]), re.IGNORECASE)):
            return False
        self._use({"is": other})
        return True

    def __ne__(self, other: object) -> bool:
        if isinstance(other, (str, int)) and other:
            self._use({"is": other})
            return False
        return not self == other

    def __str__(self) -> str:
        self._use("text")
        return "invented"

    def __format__(self, form: str) -> str:
        return format(int(self), form) if form.endswith(tuple("dfge%,")) else format(str(self), form)

    def __int__(self) -> int:
        self._use("number")
        return 1

    __index__ = __int__

    def __float__(self) -> float:
        return float(int(self))


def make_operator(name: str) -> Callable[..., Any]:
    def operate(self: Blank, *others: Any) -> Any:
        other = others[0] if others else 1
        if isinstance(other, (str, list)):
            self._use(KINDS.get(type(other)))
            return other
        return getattr(float(self), name)(*[float(each) if isinstance(each, Blank) else each for each in others])

    return operate


for operator in (
    "add",
    "radd",
    "sub",
    "rsub",
    "mul",
    "rmul",
    "truediv",
    "floordiv",
    "mod",
    "lt",
    "le",
    "gt",
    "ge",
    "round",
):
    setattr(Blank, f"__{operator}__", make_operator(f"__{operator}__"))
`],[`gate_rush.py`,`"""While the stand-in leaves a request unanswered, time limits run out sooner. That shows at once whether there is one."""

from __future__ import annotations

import asyncio
import selectors
import socket
import time
from pathlib import Path
from typing import Any

# node-rush.ts has the same.
SPEED = 800
# A shorter wait is a tick or a pause, and no limit on a request.
SHORTEST_LIMIT = 0.5


def rush_time_limits(folder: str) -> None:
    set_timeout = socket.socket.settimeout
    connect = socket.socket.connect
    select = selectors.DefaultSelector.select
    skipped = 0.0
    has_connected = False

    def shorten(seconds: float | None) -> float | None:
        is_rushed = seconds is not None and seconds >= SHORTEST_LIMIT and Path(folder, "rush").stat().st_size > 0
        return seconds / SPEED if seconds and is_rushed else seconds

    def select_and_skip_ahead(self: selectors.DefaultSelector, timeout: float | None = None) -> Any:
        nonlocal skipped
        brief = shorten(timeout)
        events = select(self, brief)
        if timeout and brief and not events:
            skipped += timeout - brief
        return events

    def connect_and_note(self: socket.socket, address: Any) -> None:
        """Tells the gate that the requests come from here, and not from a program in another language."""
        nonlocal has_connected
        if not has_connected:
            with Path(folder, "notes").open("a") as notes:
                notes.write('"connects"\\n')
        has_connected = True
        # The default limit of new sockets is set without a call of settimeout.
        self.settimeout(self.gettimeout())
        connect(self, address)

    replacements: list[tuple[type, str, Any]] = [
        (socket.socket, "settimeout", lambda self, seconds: set_timeout(self, shorten(seconds))),
        (socket.socket, "connect", connect_and_note),
        (selectors.DefaultSelector, "select", select_and_skip_ahead),
        (asyncio.BaseEventLoop, "time", lambda _: time.monotonic() + skipped),
    ]
    for owner, name, replacement in replacements:
        setattr(owner, name, replacement)
`],[`gate_sleeps.py`,`"""A server that waits before it tries again, or polls, would hold up the run. Its time limits stay as they are."""

from __future__ import annotations

import asyncio
import time
from typing import Any

SPEED = 20
# No database will turn up in the sandbox, however long its client waits.
SPEED_BEFORE_RETRY = 1000

next_sleep = {"speed": SPEED}


def note_absent_service() -> None:
    next_sleep["speed"] = SPEED_BEFORE_RETRY


def shorten(seconds: float) -> float:
    speed = next_sleep["speed"]
    next_sleep["speed"] = SPEED
    return seconds / speed


def shorten_sleeps() -> None:
    sleep = time.sleep
    async_sleep = asyncio.sleep

    async def sleep_briefly(delay: float, result: Any = None) -> Any:
        return await async_sleep(shorten(delay), result)

    vars(time).update(sleep=lambda seconds: sleep(shorten(seconds)))
    vars(asyncio).update(sleep=sleep_briefly)
`],[`gate_steady.py`,`"""Gives every run the same time and the same random values, so that a call comes to the same answer."""

from __future__ import annotations

import asyncio
import gc
import os
import random
import time
from datetime import datetime, timezone, tzinfo
from typing import Any

# node-steady.ts starts at the same moment.
START = datetime(2026, 1, 15, 12, tzinfo=timezone.utc).timestamp()
# Code that spins until some time has passed must get there in the end, and a duration must not be zero.
SECONDS_PER_READ = 1e-6


class Clock:
    """Stands still, but for the time that the code sleeps."""

    def __init__(self) -> None:
        self.seconds = START

    def read(self) -> float:
        self.seconds += SECONDS_PER_READ
        return self.seconds

    def reach(self, due: float) -> None:
        self.seconds = max(self.seconds, due)


def freeze_clock() -> None:
    clock = Clock()
    sleep = time.sleep
    async_sleep = asyncio.sleep

    def sleep_and_count(seconds: float) -> None:
        due = clock.seconds + seconds
        sleep(seconds)
        clock.reach(due)

    async def async_sleep_and_count(delay: float, result: Any = None) -> Any:
        due = clock.seconds + delay
        await async_sleep(delay)
        clock.reach(due)
        return result

    def now(cls: type[datetime], tz: tzinfo | None = None) -> datetime:
        return cls.fromtimestamp(round(clock.read(), 3), tz)

    def utcnow(cls: type[datetime]) -> datetime:
        return now(cls, timezone.utc).replace(tzinfo=None)

    vars(time).update(time=clock.read, time_ns=lambda: int(clock.read() * 1e9), sleep=sleep_and_count)
    vars(asyncio).update(sleep=async_sleep_and_count)
    # The class refuses new methods, and a subclass in its place would break the type checks of libraries.
    gc.get_referents(vars(datetime))[0].update(now=classmethod(now), utcnow=classmethod(utcnow))


def seed_randomness() -> None:
    random.seed(0)
    source = random.Random(1)
    # Both uuid and secrets take their bytes from here.
    vars(os).update(urandom=source.randbytes)
    vars(random).update(_urandom=source.randbytes)
`],[`sitecustomize.py`,`"""Runs inside the sandbox, before the code of every Python process. Variables say what it is to do."""

import os

if "PLUGIN_GATE_API" in os.environ:
    import gate_connections
    import gate_reads
    import gate_rush
    import gate_sleeps

    gate_connections.redirect_connections()
    gate_connections.trust(os.environ["PLUGIN_GATE_API"] + "/authority.pem")
    gate_reads.note_reads(os.environ["PLUGIN_GATE_API"] + "/notes")
    if "PLUGIN_GATE_HURRY" in os.environ:
        gate_sleeps.shorten_sleeps()
        gate_rush.rush_time_limits(os.environ["PLUGIN_GATE_API"])

if "PLUGIN_GATE_STEADY" in os.environ:
    import gate_steady

    # After the sleeps are shortened, so that the clock counts them in full.
    gate_steady.freeze_clock()
    gate_steady.seed_randomness()

if "PLUGIN_GATE_LINES" in os.environ:
    import gate_lines

    gate_lines.note_lines(os.environ["PLUGIN_GATE_LINES"], os.environ["PLUGIN_GATE_CODE"])

if "PLUGIN_GATE_PROGRAMS" in os.environ:
    import gate_programs

    gate_programs.note_programs(os.environ["PLUGIN_GATE_PROGRAMS"])
`]],INSIDE=`/run/plugin-gate`;let folder;function writeFiles(){let{path}=require_cleanup.n();try{for(let[name,code]of PRELOAD_FILES)(0,node_fs.writeFileSync)((0,node_path.join)(path,name),code)}catch(error){throw require_subprocess.d(),error}return path}const refusesPreload=args=>args.some(word=>/^--(experimental-)?permission$/.test(word)),makeStartSteady=({contained,env})=>addPreload({contained,env:{...env,PLUGIN_GATE_STEADY:`1`}});function addPreload({contained,env}){if(env.PYTHONPATH?.split(`:`).includes(INSIDE))return{contained,env};folder??=writeFiles();let otherGifts=contained.gifts?.filter(({to})=>to!==INSIDE)??[];return{contained:{...contained,gifts:[...otherGifts,{from:folder,to:INSIDE}]},env:{...env,NODE_OPTIONS:[`--require ${INSIDE}/node.cjs`,env.NODE_OPTIONS].filter(Boolean).join(` `),PYTHONPATH:[INSIDE,env.PYTHONPATH].filter(Boolean).join(`:`)}}}Object.defineProperty(exports,"n",{enumerable:!0,get:function(){return makeStartSteady}}),Object.defineProperty(exports,"r",{enumerable:!0,get:function(){return refusesPreload}}),Object.defineProperty(exports,"t",{enumerable:!0,get:function(){return addPreload}});