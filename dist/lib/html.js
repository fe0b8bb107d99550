require("./rolldown-runtime.js");const require_errors=require("./errors.js"),require_duration=require("./duration.js"),require_fault=require("./fault.js"),require_drop_oldest=require("./drop-oldest.js"),require_stream=require("./stream.js"),require_excerpt=require("./excerpt.js"),require_steps=require("./steps.js");let node_crypto=require("node:crypto");const LONGEST_TEXT$1=2e4,TERMINAL_CODES=/\x1b(\[[0-?]*[ -/]*[@-~]|\][^\x07\x1b]*(\x07|\x1b\\)|\([0-B])/g,COLOURS_IN_JSON=/\\u001b\[[\d;]*m/g,plain=text=>require_duration.s(text.includes(`\x1B`)?text.replace(TERMINAL_CODES,``):text),plainQuote=text=>plain(text.replace(COLOURS_IN_JSON,``));function pageText(text){let data=text.includes(`\\u001b`)?require_excerpt.r(text):void 0;return data?pageJson(data):require_excerpt.o(plain(text),LONGEST_TEXT$1)}function pageJson(data){return require_duration.f(require_excerpt.a(require_duration._(data,plain),LONGEST_TEXT$1))}const STARTS_SUBAGENT=/^(Task|Agent)$/,label=value=>typeof value==`string`&&value.trim()!==``?require_fault.L(plain(value),80):void 0;var Subagents=class{#steps=[];#calls=new Map;#callOfAgent=new Map;#callsOfPrompt=new Map;add(step,event){let agent=event?.subagent?event.agent??``:void 0;if(event?.type===`call`&&this.#addCall(step,event),event?.type===`message`&&agent!==void 0&&!this.#callOfAgent.has(agent)){let call=this.#callsOfPrompt.get(event.text)?.shift();call!==void 0&&this.#callOfAgent.set(agent,call)}this.#steps.push({step,agent})}link({id,started}){started!==void 0&&this.#calls.has(id)&&this.#callOfAgent.set(started,id)}finish(){let works=new Map,top=[];for(let[position,{step,agent}]of this.#steps.entries()){if(agent===void 0){top.push(step);continue}let caller=this.#callerOf(agent,position),work=works.get(caller??agent)??{caller,steps:[]};works.set(caller??agent,work),work.steps.push(step),caller||top.push(step)}let all=[...works.values()].sort((a,b)=>positionOf(a)-positionOf(b)),subagents=nameAll(all),unrecorded=[...this.#calls.values()].filter(call=>startsSubagent(call)&&!works.has(call)),unmatched=all.filter(({caller})=>!caller),withoutTokens=all.filter(({steps})=>!steps.some(({tokens})=>tokens)),silent=Math.max(0,unrecorded.length-unmatched.length)+withoutTokens.length;return{steps:nested(top,all),subagents,silent}}#addCall(step,{id,name,input:given}){let input=require_duration.v(given);if(this.#calls.set(id,{step,name,input,position:this.#steps.length}),typeof input.prompt!=`string`||!STARTS_SUBAGENT.test(name))return;let ids=this.#callsOfPrompt.get(input.prompt)??[];ids.push(id),this.#callsOfPrompt.set(input.prompt,ids)}#callerOf(agent,position){let caller=this.#calls.get(agent)??this.#calls.get(this.#callOfAgent.get(agent)??``);return caller&&caller.position<position?caller:void 0}};const positionOf=({caller})=>caller?.position??2**53-1,startsSubagent=({name,step})=>STARTS_SUBAGENT.test(name)&&step.status!==`error`,kindOf=({caller})=>label(caller?.input.subagent_type??caller?.input.agent)??`Subagent`;function nameAll(works){let totals=new Map;for(let kind of works.map(kindOf))totals.set(kind,(totals.get(kind)??0)+1);let numbers=new Map;return works.map(work=>{let kind=kindOf(work);numbers.set(kind,(numbers.get(kind)??0)+1);let name=totals.get(kind)===1?kind:`${kind} #${numbers.get(kind)}`;for(let step of work.steps)step.agent=name;return work.caller&&(work.caller.step.starts=name),{name,task:label(work.caller?.input.description??work.caller?.input.question)}})}function nested(top,works){let under=new Map(works.map(({caller,steps})=>[caller?.step,steps])),ordered=[],waiting=top.toReversed();for(let step=waiting.pop();step;step=waiting.pop()){step.agent!==void 0&&(step.depth??=1),ordered.push(step);for(let child of under.get(step)?.toReversed()??[])child.depth=(step.depth??0)+1,waiting.push(child)}return ordered}const SKILL_TEXT=/^(Base directory for this skill:|<skill>)/;function timelineOf(events,failures,ending){let builder=new Builder(failures);for(let event of events)builder.see(event);return builder.finish(ending)}var Builder=class{#totals={turns:0,calls:0,errors:0,input:0,output:0};#leftOut=require_stream.a();#askedBy=new Map;#subagents=new Subagents;#awaited=new Map;#failuresOfCall=new Map;#unplaced;#last;#partialSubagents=0;constructor(failures){this.#unplaced=new Set(failures.keys());for(let[index,{calls}]of failures.entries())for(let id of calls)this.#failuresOfCall.set(id,[...this.#failuresOfCall.get(id)??[],index])}see(event){let last=this.#last;event.type===`result`?this.#answer(event):event.type===`branch`&&last?.step.kind===`rules`&&last.agent===event.agent?last.step.text+=`
${pageText(require_steps.t(event))}`:this.#add(this.#stepOf(event),event)}finish(ending){let failures=this.#unplaced.size>0?[...this.#unplaced]:void 0;(ending||failures)&&this.#add({...endStep(ending),failures});let{steps,subagents,silent}=this.#subagents.finish(),tools=this.#leftOut.tools.map(([name,calls])=>[titleOf(name),calls]),leftOut={...this.#leftOut,tools};return{steps,subagents,totals:this.#totals,leftOut,notes:this.#notes(steps,silent)}}#notes(steps,silentSubagents){let cut=steps.flatMap(({text,result=``})=>[text,result]).filter(require_excerpt.s).length,partial=this.#partialSubagents,notes=[],{steps:missing}=this.#leftOut;return missing>0&&notes.push(`This page leaves out ${require_fault.I(missing,`step`)} from the middle. The counts include them, but the search does not see them.`),cut>0&&notes.push(`${require_fault.I(cut,`long text is`,`long texts are`)} cut. The search does not see what was left out.`),partial>0&&notes.push(`Of ${require_fault.I(partial,`subagent`)}, only the last request is recorded. The totals lack the others.`),silentSubagents>0&&this.#totals.input>0&&notes.push(`The tokens of ${require_fault.I(silentSubagents,`subagent`)} are missing from the totals.`),notes}#add(step,event){step.time=event?.time,this.#subagents.add(step,event),this.#last={step,agent:event?.agent}}#stepOf(event){switch(event.type){case`message`:return{kind:event.role,title:this.#speakerOf(event),text:pageText(event.text)};case`thought`:return{kind:`thought`,title:`Thought`,text:pageText(event.text)};case`turn`:return this.#turn(event);case`call`:return this.#call(event);case`policy`:return this.#askedBy.set(event.id,event.rule),decisionStep(event,event.rule);case`approval`:return decisionStep(event,this.#askedBy.get(event.id));case`branch`:return{kind:`rules`,title:`Rules`,text:pageText(require_steps.t(event))};case`gap`:require_excerpt.n(this.#leftOut,event);for(let key of Object.keys(this.#totals))this.#totals[key]+=event[key];return{kind:`gap`,title:`${require_steps.n(event)}, to keep this page usable`,text:``}}}#speakerOf({role,text,subagent}){return role===`assistant`?`Assistant`:role===`user`?subagent?`Prompt`:`User`:SKILL_TEXT.test(text)||this.#last?.step.title===`Skill`?`Skill text`:`System`}#turn({usage,model=``,partial}){this.#totals.turns++,this.#totals.input+=usage?.input??0,this.#totals.output+=usage?.output??0,partial&&this.#partialSubagents++;let text=partial?`its last request only`:pageText(model);return{kind:`turn`,title:`Turn ${this.#totals.turns}`,text,tokens:usage}}#call({id,name,input,blocked}){this.#totals.calls++;let failures=this.#failuresOfCall.get(id);for(let index of failures??[])this.#unplaced.delete(index);let status=blocked?`blocked`:`unanswered`,step={kind:`call`,title:titleOf(name),text:pageJson(input),status,failures};return this.#awaited.set(id,step),step}#answer(event){let{id,ok,text,time,expected}=event,call=this.#awaited.get(id)??{kind:`call`,title:`Unknown call`,text:``};this.#awaited.delete(id)||this.#add(call,event),this.#subagents.link(event),ok||this.#totals.errors++,call.result=pageText(text),call.expected=expected,call.status!==`blocked`&&(call.status=ok?`ok`:`error`),time!==void 0&&call.time!==void 0&&(call.durationMs=time-call.time)}};const titleOf=tool=>require_fault.L(plain(tool),200);function decisionStep(event,rule){let name=titleOf(event.name),source=rule===void 0?`default`:`rule ${pageText(rule)}`;if(event.type===`policy`)return{kind:`decision`,title:`Policy`,text:`${name}, by ${source}`,status:event.action};let edit=event.after===void 0?void 0:{before:pageJson(event.before),after:pageJson(event.after)};return{kind:`decision`,title:`Approval`,text:`${name}, asked by ${source}`,status:event.answer,edit}}function endStep(ending){if(!ending)return{kind:`end`,title:`End`,text:``};let text=pageText(ending.text);return ending.status===`completed`?{kind:`end`,title:`Job completed`,text}:{kind:`end`,title:`Job failed`,text,status:`error`,expected:ending.expected||void 0}}const LIMITS={steps:1e4,characters:6e6,longestText:LONGEST_TEXT$1};function excerptForPage(failures=[]){let atFault=new Set(failures.flatMap(({calls})=>calls));return new require_excerpt.t(LIMITS,id=>atFault.has(id))}function casePage({session,ending,notes},events,back){let{title,plugin,status,recording,failures}=session,source=recording?` · a check of the recording ${recording}, not of today's code`:``,timeline=timelineOf(events,failures,ending);return{...timeline,title,about:`Eval ${session.eval} of ${plugin}${source}`,verdict:status,back,notes:[...notes,...timeline.notes],failures}}function indexEntry({session,ending},href){return{plugin:session.plugin,eval:session.eval,name:session.title,verdict:session.status,reasons:session.failures.map(({reason})=>reason),failsAsExpected:ending?.expected||void 0,href}}const safe=value=>require_duration._(value,text=>require_excerpt.i(text,2e5));var Messages=class{#session;#awaited=new Map;#count=0;constructor(session){this.#session=session}of(event){let id=this.#nextId();return event.type===`call`&&this.#awaited.set(event.id,{id,name:require_duration.s(event.name)}),require_drop_oldest.t(this.#awaited,1e4),complete(id,this.#contentOf(event),event)}ending({status,text,expected}){let content=safe(text),metadata={status,expected:expected||void 0};return complete(this.#nextId(),{role:`system`,type:`outcome`,content,metadata})}#nextId(){return`${this.#session}#${++this.#count}`}#contentOf(event){switch(event.type){case`message`:return{role:event.role,type:`text`,content:safe(event.text)};case`thought`:return{role:`assistant`,type:`thought`,content:safe(event.text)};case`turn`:return{role:`system`,type:`turn`,content:safe(event.model??``),metadata:{...event.usage,partial:event.partial}};case`call`:{let[name,input,id]=safe([event.name,event.input??{},event.id]);return{role:`tool`,type:`tool_call`,sender:name,content:name,metadata:{tool_name:name,tool_arguments:input,tool_call_id:id,blocked:event.blocked}}}case`result`:{let call=this.#awaited.get(event.id);this.#awaited.delete(event.id);let[content,id]=safe([event.text,event.id]),metadata={tool_name:call?.name,tool_call_id:id,[event.ok?`tool_result`:`tool_error`]:content,started:safe(event.started),expected:event.expected};return{role:`tool`,type:`tool_result`,sender:call?.name,content,metadata,parent_id:call?.id}}default:{let{type,time:_time,subagent:_subagent,agent:_agent,...facts}=event,text=event.type===`gap`?require_steps.n(event):require_steps.t(event);return{role:`system`,type,content:safe(text),metadata:safe(facts)}}}}};function complete(id,given,event){let{role,sender=role,type,content,metadata={},parent_id=null}=given;return{id,role,sender,type,content,metadata:event?.subagent?{...metadata,subagent:!0,agent:safe(event.agent)}:metadata,timestamp:event?.time===void 0?null:event.time/1e3,status:`responded`,parent_id}}function addSession(file,session,fill){return inTransaction(file,async database=>{let{id,title,plugin,status,recording=null,failures}=session,reason=failures[0]?.reason??null,facts=[id,title,plugin,session.eval,status,reason,recording,JSON.stringify(safe(failures))];database.run(`INSERT INTO sessions VALUES (?, ?, ?, ?, ?, ?, NULL, NULL, ?, ?)`,facts),await addMessages(database,id,fill),database.run(`UPDATE sessions SET (created_at, updated_at) =
        (SELECT min(timestamp), max(timestamp) FROM messages WHERE session_id = sessions.id) WHERE id = ?`,[id])})}function addNotes(file,notes){return inTransaction(file,async database=>{for(let note of notes)database.run(`INSERT INTO notes VALUES (?, ?)`,safe(note))})}async function inTransaction(file,write){let database=await require_stream.l(file);try{database.exec(`PRAGMA synchronous = OFF; BEGIN; 
PRAGMA user_version = 1;
CREATE TABLE IF NOT EXISTS sessions (
  id TEXT PRIMARY KEY, title TEXT, plugin TEXT, eval TEXT, status TEXT, reason TEXT, created_at REAL, updated_at REAL,
  recording TEXT, failures TEXT
);
CREATE TABLE IF NOT EXISTS messages (
  id TEXT PRIMARY KEY, session_id TEXT NOT NULL REFERENCES sessions (id), role TEXT, sender TEXT, type TEXT,
  content TEXT, metadata TEXT, timestamp REAL, status TEXT, parent_id TEXT
);
CREATE TABLE IF NOT EXISTS notes (session_id TEXT, text TEXT);
CREATE INDEX IF NOT EXISTS messages_by_session ON messages (session_id);`),await write(database),database.exec(`COMMIT`)}catch(error){throw error.name===`SQLite3Error`?new require_errors.t(`Could not write ${file}: ${require_errors.o(error)}. Check the free space, or give trace-dir another folder.`):error}finally{database.close()}}async function addMessages(database,session,fill){let insert=database.prepare(`INSERT INTO messages VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?)`);try{await fill(({id,role,sender,type,content,metadata,timestamp,status,parent_id})=>{insert.run([id,session,role,sender,type,content,JSON.stringify(metadata),timestamp,status,parent_id])})}finally{insert.finalize()}}const SCRIPT=`(function() {
	function el(tag, className = "", ...children) {
		const element = document.createElement(tag);
		if (className) element.className = className;
		element.append(...children.filter((child) => Boolean(child)));
		return element;
	}
	function button(label, onClick) {
		const element = el("button", "", label);
		element.addEventListener("click", onClick);
		return element;
	}
	function link(className, href, ...children) {
		const element = el("a", className, ...children);
		element.href = href;
		return element;
	}
	function searchBox(onInput) {
		const input = Object.assign(el("input"), {
			type: "search",
			placeholder: "Search  ( / )",
			ariaLabel: "Search"
		});
		input.autocomplete = "off";
		input.addEventListener("input", onInput);
		return input;
	}
	function queryOf(typed) {
		const words = typed.trim().replace(/[.*+?^\${}()|[\\]\\\\]/g, "\\\\$&");
		return words ? new RegExp(\`(\${words.replace(/\\s+/g, "\\\\s+")})\`, "i") : void 0;
	}
	const NUMBERS = new Intl.NumberFormat("en");
	const number = (value) => NUMBERS.format(value);
	const count = (value, noun) => \`\${number(value)} \${noun}\${value === 1 ? "" : "s"}\`;
	function duration(ms) {
		if (ms < 1e3) return \`\${Math.round(ms)} ms\`;
		if (ms < 6e4) return \`\${(ms / 1e3).toFixed(1)} s\`;
		const minutes = Math.floor(ms / 6e4);
		return minutes < 60 ? \`\${minutes} min \${Math.floor(ms / 1e3) % 60} s\` : \`\${Math.floor(minutes / 60)} h \${minutes % 60} min\`;
	}
	function marked(text, query) {
		if (!query) return [text];
		const parts = text.split(query);
		return [...parts.slice(0, 400).map((part, index) => index % 2 ? el("mark", "", part) : part), parts.slice(400).join("")];
	}
	const keyHelp = (hints) => el("footer", "", ...hints.map((hint) => el("span", "", hint)));
	function listenForKeys(search, inSearch, elsewhere) {
		document.addEventListener("keydown", (event) => {
			if (event.ctrlKey || event.metaKey || event.altKey || event.isComposing) return;
			if (event.target instanceof HTMLSelectElement && event.key !== "Escape") return;
			const act = (event.target === search ? inSearch : elsewhere)[event.key];
			if (!act) return;
			event.preventDefault();
			act();
		});
	}
	const KEY = "plugin-gate-theme";
	function restoreTheme() {
		try {
			document.documentElement.style.colorScheme = localStorage.getItem(KEY) ?? "";
		} catch {}
	}
	function switchTheme() {
		const { style } = document.documentElement;
		style.colorScheme = (style.colorScheme ? style.colorScheme === "dark" : matchMedia("(prefers-color-scheme: dark)").matches) ? "light" : "dark";
		try {
			localStorage.setItem(KEY, style.colorScheme);
		} catch {}
	}
	const themeButton = () => button("Theme", switchTheme);
	const GAP = 8;
	function toolbar(search, rest) {
		const find = el("div", "find", ...search);
		const nav = el("nav", "", find, el("div", "tools", ...rest));
		const observer = new ResizeObserver(() => {
			document.documentElement.style.setProperty("--covered", \`\${coveredHeight()}px\`);
		});
		observer.observe(nav);
		observer.observe(find);
		return nav;
	}
	function coveredHeight() {
		const heights = [...document.querySelectorAll("nav, .find")].map(({ offsetHeight }) => offsetHeight);
		return Math.max(0, ...heights) + GAP;
	}
	const HEADINGS = {
		failed: "Failed",
		skipped: "Skipped",
		passed: "Passed"
	};
	const VERDICTS = [
		"failed",
		"skipped",
		"passed"
	];
	const MOST_REASONS = 3;
	const HELP$1 = [
		"/ search",
		"j, k next and previous case",
		"Enter open",
		"Esc show all"
	];
	function showIndex({ cases, notes }) {
		const plugins = [...new Set(cases.map(({ plugin }) => plugin))];
		const sections = VERDICTS.flatMap((verdict) => section(verdict, cases, plugins.length > 1) ?? []);
		const nothing = el("p", "nothing", "No case matches.");
		nothing.hidden = true;
		const search = searchBox(() => filter(search.value));
		function filter(typed) {
			search.value = typed;
			const query = queryOf(typed);
			for (const item of document.querySelectorAll(".case")) item.hidden = query !== void 0 && !query.test(item.textContent ?? "");
			nothing.hidden = !query || document.querySelector(".case:not([hidden])") !== null;
		}
		const title = titleOf(cases);
		const about = plugins.length === 1 ? \`Evals of \${plugins[0]}\` : \`Evals of \${count(plugins.length, "plugin")}\`;
		document.title = \`\${title} · plugin-gate\`;
		document.body.append(el("header", "", el("h1", "", title), cases.length > 0 && el("p", "about", about), ...notes.map((note) => el("p", "note", note))), toolbar([search, themeButton()], []), el("main", "", ...sections, nothing), keyHelp(HELP$1));
		listenForKeys(search, {
			Enter: () => move(1),
			Escape: () => filter("")
		}, {
			"/": () => search.focus(),
			j: () => move(1),
			k: () => move(-1),
			Escape: () => filter("")
		});
	}
	function titleOf(cases) {
		if (cases.length === 0) return "No case ran";
		const verdict = cases.some((each) => each.verdict === "failed") ? "failed" : "passed";
		const some = cases.filter((each) => each.verdict === verdict);
		return \`\${number(some.length)} of \${count(cases.length, "case")} \${verdict}\`;
	}
	function section(verdict, all, namesPlugin) {
		const cases = all.filter((each) => each.verdict === verdict);
		if (cases.length === 0) return void 0;
		const list = el("ul");
		for (const entry of cases) list.append(item(entry, namesPlugin));
		return el("section", verdict, el("h2", "", \`\${HEADINGS[verdict]} \`, el("small", "", number(cases.length))), list);
	}
	function item(entry, namesPlugin) {
		const name = [el("span", "folder", namesPlugin ? \`\${entry.plugin} / \${entry.eval} / \` : \`\${entry.eval} / \`), entry.name];
		const reasons = entry.reasons.slice(0, MOST_REASONS);
		if (entry.reasons.length > MOST_REASONS) reasons.push(\`and \${number(entry.reasons.length - MOST_REASONS)} more\`);
		return el("li", "case", entry.href === void 0 ? el("span", "name", ...name) : link("name", entry.href, ...name), " ", entry.failsAsExpected && el("span", "tag", "its job fails, as expected"), ...reasons.map((reason) => el("p", "reason", reason)));
	}
	function move(by) {
		const links = [...document.querySelectorAll(".case:not([hidden]) a")];
		links[links.indexOf(document.activeElement) + by]?.focus();
	}
	const STATUS = {
		ok: "ok",
		error: "error",
		blocked: "blocked",
		unanswered: "no result",
		allow: "✓ allow",
		ask: "? ask",
		deny: "✕ deny",
		approve: "✓ approve",
		edit: "± edit"
	};
	function statusText({ kind, status, expected }) {
		if (!status) return "";
		if (kind === "decision" && status === "unanswered") return "✕ no answer";
		return expected ? \`\${STATUS[status]}, as expected\` : STATUS[status];
	}
	function tokensText({ tokens }) {
		if (!tokens) return "";
		const cached = tokens.cached ? \` (\${number(tokens.cached)} cached)\` : "";
		return \`\${number(tokens.input)} in\${cached} · \${number(tokens.output)} out\`;
	}
	const MOST_BARS = 120;
	const tokensOf = ({ step }) => step.tokens ? step.tokens.input + step.tokens.output : 0;
	const CACHED_SHARE = .1;
	const cachedOf = ({ step }) => step.tokens?.cached ?? 0;
	const freshOf = (row) => tokensOf(row) - cachedOf(row);
	const weightOf = (row) => freshOf(row) + cachedOf(row) * CACHED_SHARE;
	const largest = (rows) => rows.reduce((a, b) => weightOf(b) > weightOf(a) ? b : a);
	function sizeText(row) {
		const fresh = number(freshOf(row));
		return cachedOf(row) > 0 ? \`\${fresh} fresh, \${number(cachedOf(row))} cached\` : fresh;
	}
	function largestTurn(rows) {
		const turns = rows.filter((row) => tokensOf(row) > 0);
		return turns.length > 0 ? largest(turns) : void 0;
	}
	function tokenChart(rows, reveal) {
		const turns = rows.filter((row) => tokensOf(row) > 0);
		if (turns.length < 2) return void 0;
		const most = weightOf(largest(turns));
		const perBar = Math.ceil(turns.length / MOST_BARS);
		const bars = el("div", "bars");
		for (let from = 0; from < turns.length; from += perBar) {
			const turn = largest(turns.slice(from, from + perBar));
			const output = turn.step.tokens?.output ?? 0;
			const sides = {
				output,
				input: freshOf(turn) - output,
				cached: cachedOf(turn) * CACHED_SHARE
			};
			const bar = el("button", "bar", ...Object.entries(sides).map(([side, weight]) => {
				const part = el("span", side);
				part.style.height = \`\${weight / most * 100}%\`;
				return part;
			}));
			bar.title = \`\${turn.step.title}: \${tokensText(turn.step)}\`;
			bar.tabIndex = -1;
			bar.addEventListener("click", () => reveal(turn));
			bars.append(bar);
		}
		const legend = [
			turns.some(cachedOf) && el("span", "key cached", "cached, at a tenth"),
			el("span", "key input", "in"),
			el("span", "key output", "out")
		];
		const jump = button(\`Largest turn: \${sizeText(largest(turns))}\`, () => reveal(largest(turns)));
		return el("figure", "chart", bars, el("figcaption", "", el("span", "", "Tokens a turn", ...legend), jump));
	}
	const isShown = (row) => !row.element.hidden;
	var Cursor = class {
		#rows;
		#row;
		#unfolded;
		constructor(rows, timeline) {
			this.#rows = rows;
			timeline.addEventListener("focusin", ({ target }) => {
				this.#row = rows.find(({ element }) => element.contains(target));
			});
		}
		goTo(row) {
			row.head.focus({ preventScroll: true });
			scrollToRow(row, "center");
		}
		jumpTo(row) {
			document.querySelector(".jumped-to")?.classList.remove("jumped-to");
			row.element.classList.add("jumped-to");
			this.goTo(row);
			row.element.querySelector(".failure")?.scrollIntoView({ block: "nearest" });
		}
		move(by) {
			const from = this.#row;
			const next = from && (!isShown(from) || isInWindow(from)) ? this.#beside(from, by) : this.#firstInWindow();
			if (!next) return;
			next.head.focus({ preventScroll: true });
			scrollToRow(next, "nearest");
			if (next.element.querySelector("mark") || next.hasMatchInBody()) this.#showMatch(next);
		}
		next(test) {
			const after = this.#row ? this.#rows.indexOf(this.#row) + 1 : 0;
			return this.#rows.slice(after).find(test) ?? this.#rows.find(test);
		}
		showFirstMatch() {
			const first = this.#rows.find(isShown);
			if (!first) return;
			this.#row = first;
			this.#showMatch(first);
		}
		stayInView() {
			if (this.#row && isShown(this.#row)) scrollToRow(this.#row, "nearest");
		}
		resume() {
			if (!this.#row || !isShown(this.#row)) this.move(1);
			else this.#row.head.focus({ preventScroll: true });
		}
		holdDuring(change) {
			const isHidden = this.#row !== void 0 && !isShown(this.#row);
			const row = this.#row && (isHidden || isInWindow(this.#row)) ? this.#row : this.#firstInWindow();
			const top = row?.head.getBoundingClientRect().top ?? 0;
			change();
			this.#unfolded = void 0;
			if (!row) return;
			this.goTo(row);
			if (!isHidden && top >= coveredHeight()) scrollBy(0, row.head.getBoundingClientRect().top - top);
		}
		#showMatch(row) {
			if (this.#unfolded !== row) this.#unfolded?.open(false);
			if (!row.isOpen && row.hasMatchInBody()) {
				row.open(true);
				this.#unfolded = row;
			}
			const mark = row.element.querySelector(".body mark") ?? row.element.querySelector("mark");
			scrollToRow(row, "nearest");
			mark?.scrollIntoView({ block: "nearest" });
		}
		#beside(row, by) {
			const index = this.#rows.indexOf(row);
			const before = this.#rows.slice(0, index).findLast(isShown);
			const after = this.#rows.slice(index + 1).find(isShown);
			if (isShown(row)) return by === 1 ? after : before;
			return by === 1 ? after ?? before : before ?? after;
		}
		#firstInWindow() {
			const covered = coveredHeight();
			const isBelowToolbar = (element) => (element?.getBoundingClientRect().bottom ?? 0) > covered;
			return this.#rows.find((row) => isShown(row) && isBelowToolbar(row.element.parentElement) && isBelowToolbar(row.element));
		}
	};
	function scrollToRow(row, position) {
		let block = row.element.parentElement;
		block?.classList.add("laid-out");
		let heightAbove = 0;
		while (block?.previousElementSibling && heightAbove < innerHeight) {
			block = block.previousElementSibling;
			if (!block.checkVisibility()) continue;
			block.classList.add("laid-out");
			heightAbove += block.offsetHeight;
		}
		row.head.scrollIntoView({ block: position });
	}
	function isInWindow({ element }) {
		const { top, bottom } = element.getBoundingClientRect();
		return bottom > 0 && top < innerHeight;
	}
	const isProblem = ({ status, expected, failures }) => Boolean(failures) || !expected && (status === "error" || status === "blocked");
	const KINDS = {
		Messages: [({ kind }) => [
			"system",
			"user",
			"assistant"
		].includes(kind), "messages"],
		Thoughts: [({ kind }) => kind === "thought", "thoughts"],
		Calls: [({ kind }) => kind === "call", "calls"],
		Decisions: [({ kind }) => kind === "decision" || kind === "rules", "decisions"],
		Problems: [isProblem, "errors"]
	};
	const isStep = ({ step }) => step.kind !== "gap";
	var Choice = class {
		element = el("select");
		#tests;
		constructor(name, choices) {
			this.#tests = choices.map(([, test]) => test);
			this.element.ariaLabel = name;
			this.element.autocomplete = "off";
			this.element.hidden = choices.length === 0;
			this.element.append(new Option(\`Any \${name.toLowerCase()}\`));
			for (const [label] of choices) this.element.append(new Option(label));
		}
		get test() {
			return this.#tests[this.element.selectedIndex - 1];
		}
	};
	function toolChoice(rows, { tools }) {
		const totals = new Map(tools);
		for (const { step } of rows) if (step.kind === "call") totals.set(step.title, (totals.get(step.title) ?? 0) + 1);
		const choice = (name) => [\`\${name} (\${number(totals.get(name) ?? 0)})\`, ({ kind, title }) => kind === "call" && title === name];
		return new Choice("Tool", [...totals.keys()].sort().map(choice));
	}
	function agentChoice(subagents) {
		if (subagents.length === 0) return new Choice("Agent", []);
		return new Choice("Agent", [
			["Main agent", ({ agent }) => agent === void 0],
			["All subagents", ({ agent }) => agent !== void 0],
			...subagents.map(({ name, task }) => [task ? \`\${name}: \${task}\` : name, ({ agent }) => agent === name])
		]);
	}
	var Filters = class {
		search;
		controls;
		status = el("span", "status");
		nothing = el("p", "nothing", "No step matches.");
		#rows;
		#leftOut;
		#chips = el("div", "chips");
		#choices;
		#kinds = new Set();
		#onChange;
		constructor(rows, { subagents, leftOut }, onChange) {
			this.#rows = rows;
			this.#leftOut = leftOut;
			this.#onChange = onChange;
			this.search = searchBox(() => this.#change());
			this.status.role = "status";
			for (const [name, [test, counted]] of Object.entries(KINDS)) this.#addChip(name, test, leftOut[counted]);
			this.#choices = [toolChoice(rows, leftOut), agentChoice(subagents)];
			for (const { element } of this.#choices) element.addEventListener("change", () => this.#change());
			this.controls = [this.#chips, ...this.#choices.map(({ element }) => element)];
			this.#apply();
		}
		get isSearching() {
			return this.search.value.trim() !== "";
		}
		clear() {
			this.search.value = "";
			this.#kinds.clear();
			for (const chip of this.#chips.children) chip.ariaPressed = "false";
			for (const { element } of this.#choices) element.selectedIndex = 0;
			this.#apply();
		}
		#addChip(name, test, leftOut) {
			const total = this.#rows.filter(({ step }) => test(step)).length + leftOut;
			if (total === 0) return;
			const chip = button(name, () => {
				if (!this.#kinds.delete(test)) this.#kinds.add(test);
				chip.ariaPressed = String(this.#kinds.has(test));
				this.#change();
			});
			chip.ariaPressed = "false";
			chip.append(" ", el("small", "", number(total)));
			this.#chips.append(chip);
		}
		#change() {
			this.#apply();
			this.#onChange();
		}
		#apply() {
			const query = queryOf(this.search.value);
			const kinds = [...this.#kinds];
			const chosen = this.#choices.flatMap(({ test }) => test ?? []);
			let shown = 0;
			for (const row of this.#rows) {
				const fits = (kinds.length === 0 || kinds.some((test) => test(row.step))) && chosen.every((test) => test(row.step)) && (!query || row.matches(query));
				row.element.hidden = !fits;
				if (!fits) continue;
				row.highlight(query);
				if (isStep(row)) shown++;
			}
			const total = this.#rows.filter(isStep).length;
			const all = count(total, "step");
			const unseen = this.#leftOut.steps > 0 ? \`, and \${number(this.#leftOut.steps)} left out\` : "";
			this.status.textContent = (shown === total ? all : \`\${number(shown)} of \${all}\`) + unseen;
			this.nothing.hidden = shown > 0;
		}
	};
	function header(data, rows, reveal) {
		const failures = data.failures.map((failure, index) => {
			const row = rows.find(({ step }) => step.failures?.includes(index));
			return el("li", "", el("span", "", failure.reason, failure.callCount > 1 && el("small", "", \` · \${callsText(failure)}\`)), row && button("Show where", () => reveal(row)));
		});
		const failsAsExpected = data.steps.some(({ kind, expected }) => kind === "end" && expected);
		return el("header", "", data.back !== void 0 && link("back", data.back, "← All cases"), el("h1", "", data.verdict && el("span", \`verdict \${data.verdict}\`, data.verdict), data.title), el("p", "about", data.about, failsAsExpected && " · its job fails, as expected"), failures.length > 0 && el("ul", "failures", ...failures), ...data.notes.map((note) => el("p", "note", note)), el("div", "overview", figures(data.totals), tokenChart(rows, reveal)));
	}
	function callsText({ calls, callCount }) {
		const all = count(callCount, "call");
		return calls.length < callCount ? \`\${all}, of which the first \${number(calls.length)} are marked\` : all;
	}
	function figures({ turns, calls, errors, input, output }) {
		return el("dl", "figures", ...Object.entries({
			Turns: turns,
			Calls: calls,
			"Failed calls": errors,
			"Tokens in": input,
			"Tokens out": output
		}).filter(([name, value]) => value > 0 || name === "Calls").map(([name, value]) => el("div", "", el("dt", "", name), el("dd", "", number(value)))));
	}
	const LONG_NUMBER = /[:,[]\\s*-?[\\d.]{16}/;
	const DEEPEST = 8;
	function fieldsOf(text) {
		const value = /^\\s*[[{]/.test(text) ? parse(text) : void 0;
		if (typeof value !== "object" || value === null || Object.keys(value).length === 0) return void 0;
		if (Array.isArray(value) && !text.includes("\\\\")) return void 0;
		return partsOf(value, "", 0);
	}
	function parse(text) {
		try {
			const value = JSON.parse(text);
			return LONG_NUMBER.test(text) && isRounded(value) ? void 0 : value;
		} catch {
			return;
		}
	}
	function isRounded(value) {
		if (typeof value === "number") return String(value).length > 15;
		return typeof value === "object" && value !== null && Object.values(value).some(isRounded);
	}
	function partsOf(data, path, depth) {
		return Object.entries(data).flatMap(([key, value]) => {
			const name = nameOf(path, key, Array.isArray(data));
			if (typeof value === "string") return [[name, value || "\\"\\""]];
			const json = JSON.stringify(value, null, 2);
			return json.includes("\\\\") && depth < DEEPEST ? partsOf(value, name, depth + 1) : [[name, json]];
		});
	}
	function nameOf(path, key, isInList) {
		if (isInList) return \`\${path}[\${key}]\`;
		return path ? \`\${path}.\${key}\` : key;
	}
	function readable(text) {
		const fields = fieldsOf(text);
		return fields ? fields.map(([name, value]) => \`\${name}: \${value}\`).join(" · ") : text;
	}
	function bodyOf({ kind, text, result, edit, durationMs }, query) {
		if (edit) return el("div", "body pair", part("Before the edit", edit.before, query, edit.after), part("After the edit", edit.after, query, edit.before));
		if (kind !== "call") return el("div", "body prose", ...marked(text, query));
		const took = durationMs ? \`, after \${duration(durationMs)}\` : "";
		const answer = result !== void 0 && part(\`Result\${took}\`, result, query);
		return el("div", "body pair", part("Arguments", text, query), answer);
	}
	function part(label, text, query, other) {
		const others = new Map(fieldsOf(other ?? ""));
		const field = ([name, value]) => [el("dt", "", ...marked(name, query)), el("dd", other !== void 0 && others.get(name) !== value ? "changed" : "", ...marked(value, query))];
		const fields = fieldsOf(text)?.flatMap(field);
		const content = fields ? el("dl", "code", ...fields) : el("pre", "code", ...marked(text, query));
		return el("div", "", el("div", "label", label), content);
	}
	function failureCard({ reason, expected, actual, fix }, query) {
		const facts = Object.entries({
			Expected: expected,
			Actual: actual,
			Fix: fix
		}).flatMap(([name, value]) => value ? [el("dt", "", name), el("dd", "", ...marked(value, query))] : []);
		return el("div", "failure", el("strong", "", "✕ ", ...marked(reason, query)), facts.length > 0 && el("dl", "", ...facts));
	}
	const PREVIEW = 200;
	const LEAD = 20;
	const DEEPEST_INDENT = 3;
	var Row = class {
		step;
		element;
		head;
		#failures;
		#since;
		#details;
		#texts;
		#body;
		#query;
		constructor(step, failures, began) {
			const { kind, text, result, edit, time, depth } = step;
			this.step = step;
			this.#failures = failures;
			this.#since = time !== void 0 && began !== void 0 ? \`+\${duration(Math.max(0, time - began))}\` : "";
			const others = [
				result,
				edit?.before,
				edit?.after
			].filter((each) => each !== void 0);
			this.#texts = [kind === "call" ? readable(text) : text, ...others.map(readable)];
			const folds = Boolean(edit) || ![
				"turn",
				"gap",
				"decision"
			].includes(kind) && Boolean(text || result);
			this.head = el(folds ? "summary" : "div", "head");
			if (folds) {
				this.#details = el("details", "", this.head);
				this.#details.addEventListener("toggle", () => this.#fill());
			} else this.head.tabIndex = -1;
			this.element = el("li", \`step \${kind}\`, this.#details ?? this.head);
			if (depth) this.element.classList.add("subagent", \`depth-\${Math.min(depth, DEEPEST_INDENT)}\`);
			if (kind === "decision") this.element.classList.add(\`said-\${step.status}\`);
			if (failures.length > 0) this.element.classList.add("at-fault");
			this.#draw();
		}
		get isOpen() {
			return this.#details?.open ?? false;
		}
		open(isOpen) {
			if (this.#details) this.#details.open = isOpen;
			this.#fill();
		}
		matches(query) {
			const { step } = this;
			const labels = [
				step.title,
				step.agent,
				step.starts,
				statusText(step),
				tokensText(step)
			];
			const failures = this.#failures.flatMap(({ reason, expected, actual, fix }) => [
				reason,
				expected,
				actual,
				fix
			]);
			return [
				...labels,
				...this.#texts,
				...failures
			].some((text) => text !== void 0 && query.test(text));
		}
		hasMatchInBody() {
			return this.#texts.some((text) => this.#query?.test(text));
		}
		highlight(query) {
			if (query?.source === this.#query?.source) return;
			this.#query = query;
			this.#body?.remove();
			this.#body = void 0;
			this.#draw();
			this.#fill();
		}
		#draw() {
			const { step } = this;
			const span = (className, text) => text ? el("span", className, ...marked(text, this.#query)) : void 0;
			const status = span(\`tag \${step.expected ? "expected" : step.status}\`, statusText(step));
			const isDecision = step.kind === "decision";
			const parts = [
				span("title", step.title),
				span("tag agent", step.agent),
				span("tag agent starts", step.starts && \`→ \${step.starts}\`),
				isDecision ? status : void 0,
				span("preview", this.#preview()) ?? el("span", "preview"),
				span("tokens", tokensText(step)),
				isDecision ? void 0 : status,
				this.#since ? el("span", "time", this.#since) : void 0
			];
			this.head.replaceChildren(...parts.filter((part) => part !== void 0));
			if (this.#failures.length === 0) return;
			for (const card of this.element.querySelectorAll(".failure")) card.remove();
			this.element.append(...this.#failures.map((failure) => failureCard(failure, this.#query)));
		}
		#preview() {
			const { kind } = this.step;
			const [text = "", result] = this.#texts;
			if (kind === "decision" || kind === "turn") return text;
			if (kind === "rules") return text.replaceAll("\\n", " · ");
			const query = this.#query;
			const source = query && !query.test(text) && result !== void 0 && query.test(result) ? result : text;
			const from = Math.max(0, (query ? source.search(query) : 0) - LEAD);
			const preview = (from > 0 ? "…" : "") + source.slice(from, from + PREVIEW);
			return source === text && result ? \`\${preview} → \${result.slice(0, PREVIEW)}\` : preview;
		}
		#fill() {
			if (!this.#details?.open || this.#body) return;
			this.#body = bodyOf(this.step, this.#query);
			this.#details.append(this.#body);
			for (const box of this.#query ? this.#body.querySelectorAll(".code") : []) box.scrollTop = (box.querySelector("mark")?.offsetTop ?? 0) - box.clientHeight / 2;
		}
	};
	const ROWS_A_BLOCK = 100;
	const SHORT_TIMELINE = 300;
	const HELP = [
		"/ search",
		"j, k next and previous step",
		"Enter fold",
		"f next failure",
		"t largest turn",
		"Esc show all"
	];
	function showTrace(data) {
		const rows = rowsOf(data);
		const main = timeline(rows);
		const cursor = new Cursor(rows, main);
		const filters = new Filters(rows, data, () => {
			if (filters.isSearching) cursor.showFirstMatch();
			else cursor.stayInView();
		});
		const reveal = (row) => {
			if (!row) return;
			if (row.element.hidden) filters.clear();
			cursor.jumpTo(row);
		};
		const showAll = () => cursor.holdDuring(() => filters.clear());
		main.append(filters.nothing);
		document.title = \`\${data.title} · plugin-gate\`;
		document.body.append(header(data, rows, reveal), toolbar([filters.search, filters.status], [
			...filters.controls,
			foldButton(rows),
			themeButton()
		]), main, keyHelp(HELP));
		listenForKeys(filters.search, {
			Enter: () => cursor.resume(),
			Escape: showAll
		}, {
			"/": () => filters.search.focus({ preventScroll: true }),
			j: () => cursor.move(1),
			k: () => cursor.move(-1),
			f: () => reveal(cursor.next(({ step }) => step.failures !== void 0)),
			t: () => reveal(largestTurn(rows)),
			Escape: showAll
		});
	}
	function rowsOf({ steps, failures }) {
		const began = steps.find(({ time }) => time !== void 0)?.time;
		const told = new Set();
		return steps.map((step) => {
			const indexes = step.failures ?? [];
			const isFirst = indexes.some((index) => !told.has(index));
			const here = indexes.flatMap((index) => {
				const failure = failures[index];
				if (!failure) return [];
				return told.has(index) ? {
					...failure,
					expected: void 0,
					actual: void 0,
					fix: void 0
				} : failure;
			});
			for (const index of indexes) told.add(index);
			const row = new Row(step, here, began);
			const isSpeech = (step.kind === "user" || step.kind === "assistant") && steps.length <= SHORT_TIMELINE;
			if (isFirst || step.edit || isSpeech && step.text.length > 90 && step.text.length < 1500) row.open(true);
			return row;
		});
	}
	function timeline(rows) {
		const main = el("main");
		for (let from = 0; from < rows.length; from += ROWS_A_BLOCK) main.append(el("ol", "", ...rows.slice(from, from + ROWS_A_BLOCK).map(({ element }) => element)));
		return main;
	}
	function foldButton(rows) {
		let isUnfolded = false;
		const fold = button("Unfold all", () => {
			isUnfolded = !isUnfolded;
			for (const row of rows) if (!isUnfolded || !row.element.hidden) row.open(isUnfolded);
			fold.textContent = isUnfolded ? "Fold all" : "Unfold all";
		});
		return fold;
	}
	const source = document.getElementById(location.hash.slice(1)) ?? document.getElementById("data");
	const data = JSON.parse(source?.textContent ?? "");
	restoreTheme();
	addEventListener("pageshow", restoreTheme);
	addEventListener("hashchange", () => location.reload());
	if ("cases" in data) showIndex(data);
	else showTrace(data);
})();
`,STYLE=`:root {
  color-scheme: light dark;
  --page: light-dark(#fff, #0f1318);
  --panel: light-dark(#f4f6f9, #191f27);
  --line: light-dark(#d9dee5, #2e3743);
  --text: light-dark(#1b222c, #e3e8ef);
  --dim: light-dark(#5b6675, #97a3b3);
  --blue: light-dark(#1a5fd0, #74adff);
  --green: light-dark(#17753a, #5fd088);
  --red: light-dark(#c0242f, #ff8a8a);
  --amber: light-dark(#8a5a00, #ebb950);
  --violet: light-dark(#7440c9, #bb9cff);
  --teal: light-dark(#0a7078, #55cbd4);
  --alarm: light-dark(#fff3f3, #2a171b);
  --indent: 24px;
  --longest-name: 28ch;
  --mono: 12.5px / 1.55 ui-monospace, "SF Mono", Menlo, Consolas, monospace;
}
* {
  box-sizing: border-box;
}
body {
  max-width: 1120px;
  margin: 0 auto;
  padding: 0 20px;
  background: var(--page);
  color: var(--text);
  font:
    14px / 1.5 system-ui,
    sans-serif;
  overflow-wrap: anywhere;
}
h1,
h2,
p,
ol,
ul,
dl,
dd,
pre,
figure {
  margin: 0;
  padding: 0;
  list-style: none;
}
a {
  color: var(--blue);
  text-decoration: none;
  &:hover {
    text-decoration: underline;
  }
}
button,
input,
select {
  padding: 4px 10px;
  border: 1px solid var(--line);
  border-radius: 6px;
  background: var(--page);
  color: inherit;
  font: inherit;
  white-space: nowrap;
}
button {
  cursor: pointer;
  &:hover {
    background: var(--panel);
  }
}
:focus-visible {
  outline: 2px solid var(--blue);
  outline-offset: -2px;
}
mark {
  border-radius: 2px;
  background: #ffd84d;
  color: #000;
}
small,
dt,
footer,
.about,
.status,
.nothing {
  color: var(--dim);
}
footer,
.nothing {
  padding: 24px 0;
  font-size: 12px;
  text-align: center;
}
footer span {
  display: inline-block;
  margin-inline: 8px;
}
@media (max-width: 640px) {
  :root {
    --indent: 12px;
    --longest-name: 14ch;
  }
  body {
    padding: 0 12px;
  }
}
header {
  display: grid;
  gap: 10px;
  padding: 24px 0 12px;
}
h1 {
  font-size: 21px;
  line-height: 1.3;
}
.back {
  justify-self: start;
}
.about {
  margin-top: -6px;
}
.verdict {
  margin-right: 10px;
  padding: 3px 9px;
  border-radius: 6px;
  background: var(--green);
  color: var(--page);
  font-size: 12px;
  text-transform: uppercase;
  vertical-align: 3px;
  &.failed {
    background: var(--red);
  }
  &.skipped {
    background: var(--amber);
  }
}
.failures {
  border: 1px solid var(--red);
  border-radius: 8px;
  background: var(--alarm);
  & li {
    display: flex;
    gap: 16px;
    align-items: center;
    justify-content: space-between;
    padding: 8px 12px;
  }
}
.note {
  padding-left: 10px;
  border-left: 3px solid var(--amber);
}
.overview,
.figures {
  display: flex;
  flex-wrap: wrap;
  gap: 12px 28px;
  align-items: end;
  justify-content: space-between;
}
.figures {
  font-size: 12px;
  & dd {
    font-size: 20px;
    font-weight: 600;
  }
}
.chart {
  color: var(--dim);
  font-size: 12px;
  & figcaption {
    display: flex;
    flex-wrap: wrap;
    gap: 4px 12px;
    align-items: center;
    justify-content: end;
    margin-top: 4px;
  }
  & figcaption button {
    padding-block: 2px;
  }
}
.bars {
  display: flex;
  gap: 1px;
  justify-content: end;
  width: min(480px, 85vw);
  margin-left: auto;
  height: 40px;
}
.bar {
  display: flex;
  flex: 0 1 28px;
  flex-direction: column;
  justify-content: end;
  min-width: 0;
  padding: 0;
  border: 0;
  border-radius: 0;
  & span {
    width: 100%;
  }
}
.input {
  --hue: light-dark(#8db4f0, #3f6cad);
  min-height: 1px;
}
.cached {
  --hue: light-dark(#d5e2f7, #27364d);
}
.output {
  --hue: light-dark(#f08c1a, #ffc65c);
}
.bar span,
.key::before {
  background: var(--hue);
}
.key::before {
  content: "";
  display: inline-block;
  width: 8px;
  height: 8px;
  margin: 0 4px 0 10px;
}
@media (max-width: 640px) {
  .figures {
    column-gap: 16px;
    justify-content: start;
    & dd {
      font-size: 16px;
    }
  }
  .failures li {
    flex-wrap: wrap;
    gap: 6px 16px;
  }
}
nav {
  position: sticky;
  top: 0;
  z-index: 1;
  display: flex;
  flex-wrap: wrap;
  gap: 6px;
  align-items: center;
  margin-bottom: 8px;
  padding: 10px 0;
  border-bottom: 1px solid var(--line);
  background: var(--page);
  font-size: 13px;
}
.find,
.tools {
  display: flex;
  gap: 6px;
  align-items: center;
}
.find {
  flex: 1 1 260px;
  & input {
    flex: 1;
    min-width: 0;
  }
}
.tools {
  flex-wrap: wrap;
  & select {
    max-width: 130px;
    padding-inline: 6px;
    text-overflow: ellipsis;
  }
  &:empty {
    display: none;
  }
}
/* Not the page's scroll-padding, with which typing in the toolbar would scroll the page. */
main * {
  scroll-margin-block: var(--covered) 8px;
}
.chips {
  display: flex;
  flex-wrap: wrap;
  gap: 4px;
  & button {
    border-radius: 20px;
  }
  & [aria-pressed="true"] {
    border-color: var(--blue);
    background: var(--panel);
    color: var(--blue);
  }
}
.status {
  padding: 0 6px;
  white-space: nowrap;
}
@media (max-width: 640px) {
  nav {
    display: contents;
  }
  .find {
    position: sticky;
    top: 0;
    z-index: 1;
    padding: 8px 0;
    background: var(--page);
  }
  .tools {
    margin-bottom: 8px;
    padding-bottom: 10px;
    border-bottom: 1px solid var(--line);
  }
}
ol {
  content-visibility: auto;
  contain-intrinsic-size: auto 3000px;
  &.laid-out {
    content-visibility: visible;
  }
  &:not(:has(> :not([hidden]))) {
    display: none;
  }
}
.step {
  --hue: var(--dim);
  position: relative;
  margin-left: 6px;
  padding-left: 12px;
  border-left: 2px solid var(--line);
  &::before {
    content: "";
    position: absolute;
    top: 11px;
    left: -6px;
    width: 10px;
    height: 10px;
    border: 2px solid var(--page);
    border-radius: 50%;
    background: var(--hue);
  }
  &.user {
    --hue: var(--blue);
  }
  &.assistant {
    --hue: var(--green);
  }
  &.thought {
    --hue: var(--violet);
  }
  &.call {
    --hue: var(--teal);
  }
  &.decision {
    --hue: var(--amber);
  }
  &.said-allow,
  &.said-approve {
    --hue: var(--green);
  }
  &.said-deny,
  &.said-unanswered {
    --hue: var(--red);
  }
  &.subagent {
    padding-left: calc(12px + var(--indent) * var(--depth, 1));
    border-left-style: dotted;
  }
  &.depth-2 {
    --depth: 2;
  }
  &.depth-3 {
    --depth: 3;
  }
  &.at-fault {
    --hue: var(--red);
    padding-bottom: 4px;
    border-left-color: var(--red);
    border-radius: 0 8px 8px 0;
    background: var(--alarm);
  }
}
.head {
  display: flex;
  gap: 10px;
  align-items: baseline;
  padding: 5px 8px 5px 22px;
  border-radius: 6px;
}
.jumped-to .head {
  box-shadow: inset 0 0 0 2px var(--blue);
}
summary.head {
  cursor: pointer;
  &:hover {
    background: var(--panel);
  }
  &::before {
    content: "›";
    position: absolute;
    margin-left: -14px;
    color: var(--dim);
  }
}
[open] > summary.head::before {
  rotate: 90deg;
}
.title {
  flex: none;
  min-width: 78px;
  max-width: 55%;
  color: var(--hue);
  font-weight: 600;
}
.preview {
  flex: 1;
  min-width: 0;
  overflow: hidden;
  text-overflow: ellipsis;
  white-space: nowrap;
}
.decision .preview,
.rules .preview,
.turn .preview {
  white-space: normal;
}
:where(:not(.decision)) > [open] .preview {
  height: 1lh;
  visibility: hidden;
}
.call .title {
  font: 600 var(--mono);
}
.call .preview {
  color: var(--dim);
  font: var(--mono);
}
.thought .preview,
.system .preview,
.rules .preview {
  color: var(--dim);
}
.decision .head,
.rules .head {
  padding-block: 6px 4px;
  font-size: 13px;
}
.turn {
  padding-block: 8px 2px;
  &::before {
    display: none;
  }
  & .head {
    background: var(--panel);
    color: var(--dim);
    font-size: 12px;
  }
}
.gap {
  --hue: var(--amber);
  padding-block: 16px;
  border-left-style: dashed;
  & .title {
    max-width: 100%;
  }
}
.time {
  min-width: 56px;
  color: var(--dim);
  font-size: 12px;
  font-variant-numeric: tabular-nums;
  text-align: right;
  white-space: nowrap;
}
.tag {
  flex: none;
  max-width: 100%;
  padding: 0 7px;
  border: 1px solid;
  border-radius: 10px;
  color: var(--dim);
  font-size: 11px;
  &.ok {
    border-color: transparent;
    color: var(--green);
  }
  &.error {
    color: var(--red);
  }
  &.blocked {
    color: var(--amber);
  }
  &.agent {
    color: var(--violet);
  }
}
.decision .tag:where(:not(.agent)) {
  color: var(--hue);
  font-weight: 600;
  &.deny,
  &.unanswered {
    background: var(--red);
    color: var(--page);
  }
}
.changed {
  justify-self: start;
  padding-inline: 4px;
  border-radius: 3px;
  background: light-dark(#ffe9b8, #4a3a14);
  font-weight: 600;
}
.body,
.failure {
  padding: 0 8px 8px 22px;
}
.prose {
  max-width: 100ch;
  white-space: pre-wrap;
}
.pair {
  display: flex;
  flex-wrap: wrap;
  gap: 4px 10px;
  & > div {
    flex: auto;
    min-width: min(100%, 260px);
  }
}
.label {
  color: var(--dim);
  font-size: 12px;
}
.code {
  position: relative;
  max-height: 340px;
  padding: 8px 10px;
  overflow: auto;
  border: 1px solid var(--line);
  border-radius: 6px;
  background: var(--panel);
  font: var(--mono);
  white-space: pre-wrap;
}
.step dl {
  display: grid;
  grid-template-columns: fit-content(var(--longest-name)) 1fr;
  gap: 2px 14px;
  white-space: pre-wrap;
}
.failure {
  & strong {
    color: var(--red);
  }
  & dl {
    margin-top: 4px;
    font: var(--mono);
  }
}
@media (max-width: 640px) {
  .time {
    display: none;
  }
  .head {
    flex-wrap: wrap;
    gap: 1px 8px;
  }
  .title {
    min-width: 0;
    max-width: 100%;
  }
  /* The preview has a line of its own, below the name and the tags. */
  .step .preview {
    flex-basis: 100%;
    order: 1;
  }
  .turn .preview {
    flex: auto;
    order: 0;
  }
  .preview:empty,
  :where(:not(.decision)) > [open] .preview {
    display: none;
  }
}
section {
  --hue: var(--green);
  --sign: "✓";
  margin-top: 16px;
  &.failed {
    --hue: var(--red);
    --sign: "✕";
  }
  &.skipped {
    --hue: var(--amber);
    --sign: "–";
  }
  &:not(:has(.case:not([hidden]))) {
    display: none;
  }
}
h2 {
  margin-bottom: 6px;
  color: var(--hue);
  font-size: 15px;
}
.case {
  position: relative;
  padding: 7px 12px 7px 32px;
  border-top: 1px solid var(--line);
  &::before {
    content: var(--sign);
    position: absolute;
    left: 11px;
    color: var(--hue);
  }
  .failed & {
    background: var(--alarm);
  }
  & .name {
    font-weight: 600;
    outline-offset: 2px;
  }
  & .folder {
    color: var(--dim);
    font-weight: 400;
  }
  & .tag {
    display: inline-block;
  }
}
`,OWN_PAGE=/^<meta name="generator" content="plugin-gate\.page\.v\d+">$|^<title>plugin-gate trace<\/title>$/m,isOwnPage=file=>OWN_PAGE.test(require_fault.D(file)?.slice(0,1e3)??``),hashOf=source=>`'sha256-${(0,node_crypto.hash)(`sha256`,source,`base64`)}'`,START=`<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="generator" content="plugin-gate.page.v1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; script-src ${hashOf(SCRIPT)}; style-src ${hashOf(STYLE)}; base-uri 'none'; form-action 'none'">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>plugin-gate trace</title>
<style>${STYLE}</style>
</head>
<body>
<noscript>This page needs JavaScript.</noscript>
`,END=`<script>${SCRIPT}<\/script>
</body>
</html>
`,jsonOf=value=>JSON.stringify(value).replaceAll(`<`,`\\u003c`),fileOf=parts=>Buffer.concat([Buffer.from(START),...parts,Buffer.from(END)]);function embedPage(id,page){let{title,about,notes,steps,failures,...rest}=page,words={title:plainQuote(title),about:plainQuote(about),notes:notes.map(plainQuote),failures:failures.map(plainFailure)},parts=[Buffer.from(`<script type="application/json" id="${id}">{"steps":[`)];for(let from=0;from<steps.length;from+=50){let some=jsonOf(steps.slice(from,from+50)).slice(1,-1);parts.push(Buffer.from(from>0?`,${some}`:some))}return[...parts,Buffer.from(`],${jsonOf({...words,...rest}).slice(1)}<\/script>
`)]}function plainFailure({reason,expected,actual,fix,calls,callCount}){return{reason:plainQuote(reason),expected:expected&&plainQuote(expected),actual:actual&&plainQuote(actual),fix:fix&&plainQuote(fix),calls:calls.map(plainQuote),callCount}}const renderPage=page=>fileOf(embedPage(`data`,page));function renderIndex({notes,cases},embedded=[]){let clean=cases.map(entry=>({...entry,plugin:plainQuote(entry.plugin),eval:plainQuote(entry.eval),name:plainQuote(entry.name),reasons:entry.reasons.map(plainQuote)})),data=jsonOf({notes:notes.map(plainQuote),cases:clean});return fileOf([Buffer.from(`<script type="application/json" id="data">${data}<\/script>
`),...embedded])}function unreadableNotes(unreadable){return unreadable>0?[`${require_fault.I(unreadable,`part`)} of the recording could not be read.`]:[]}Object.defineProperty(exports,"a",{enumerable:!0,get:function(){return isOwnPage}}),Object.defineProperty(exports,"c",{enumerable:!0,get:function(){return addSession}}),Object.defineProperty(exports,"d",{enumerable:!0,get:function(){return casePage}}),Object.defineProperty(exports,"f",{enumerable:!0,get:function(){return excerptForPage}}),Object.defineProperty(exports,"i",{enumerable:!0,get:function(){return unreadableNotes}}),Object.defineProperty(exports,"l",{enumerable:!0,get:function(){return Messages}}),Object.defineProperty(exports,"m",{enumerable:!0,get:function(){return timelineOf}}),Object.defineProperty(exports,"n",{enumerable:!0,get:function(){return renderIndex}}),Object.defineProperty(exports,"o",{enumerable:!0,get:function(){return`traces.db`}}),Object.defineProperty(exports,"p",{enumerable:!0,get:function(){return indexEntry}}),Object.defineProperty(exports,"r",{enumerable:!0,get:function(){return renderPage}}),Object.defineProperty(exports,"s",{enumerable:!0,get:function(){return addNotes}}),Object.defineProperty(exports,"t",{enumerable:!0,get:function(){return embedPage}}),Object.defineProperty(exports,"u",{enumerable:!0,get:function(){return safe}});