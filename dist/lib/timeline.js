require("./rolldown-runtime.js");const require_duration=require("./duration.js"),require_yaml=require("./yaml.js"),require_steps=require("./steps.js");let node_crypto=require("node:crypto");const SCRIPT=`(function() {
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
	const PREVIEW = 200;
	const STATUS = {
		ok: "ok",
		error: "error",
		blocked: "blocked",
		unanswered: "no result"
	};
	function tokensText({ tokens }) {
		if (!tokens) return "";
		const cached = tokens.cached ? \` (\${number(tokens.cached)} cached)\` : "";
		return \`\${number(tokens.input)} in\${cached} · \${number(tokens.output)} out\`;
	}
	function failureCard({ reason, expected, actual, fix }) {
		const facts = Object.entries({
			Expected: expected,
			Actual: actual,
			Fix: fix
		}).flatMap(([name, value]) => value ? [el("dt", "", name), el("dd", "", value)] : []);
		return el("div", "failure", el("strong", "", \`✕ \${reason}\`), facts.length > 0 && el("dl", "", ...facts));
	}
	function fieldsOf(text) {
		try {
			const value = JSON.parse(text);
			if (typeof value !== "object" || !value || Array.isArray(value) || /[:,[]\\s*-?[\\d.]{16}/.test(text)) return;
			const fields = Object.entries(value).map(([name, item]) => [name, typeof item === "string" && item ? item : JSON.stringify(item, null, 2)]);
			return fields.length > 0 ? fields : void 0;
		} catch {
			return;
		}
	}
	var Row = class {
		step;
		element;
		head;
		#details;
		#title = el("span", "title");
		#preview = el("span", "preview");
		#body;
		#query;
		constructor(step, failures, began) {
			this.step = step;
			const folds = ![
				"turn",
				"gap",
				"decision"
			].includes(step.kind) && Boolean(step.text || step.result);
			const since = step.time !== void 0 && began !== void 0 ? \`+\${duration(Math.max(0, step.time - began))}\` : "";
			this.head = el(folds ? "summary" : "div", "head", this.#title, step.subagent && el("span", "tag", "subagent"), this.#preview, step.tokens && el("span", "tokens", tokensText(step)), step.status && el("span", \`tag \${step.status}\`, STATUS[step.status]), since && el("span", "time", since));
			if (folds) {
				this.#details = el("details", "", this.head);
				this.#details.addEventListener("toggle", () => this.#fill());
			} else this.head.tabIndex = -1;
			const here = (step.failures ?? []).flatMap((index) => failures[index] ?? []);
			const classes = [
				"step",
				step.kind,
				step.subagent && "subagent",
				here.length > 0 && "at-fault"
			];
			this.element = el("li", classes.filter(Boolean).join(" "), this.#details ?? this.head, ...here.map(failureCard));
			this.#label();
			if (here.length > 0) this.open(true);
		}
		open(isOpen) {
			if (this.#details) this.#details.open = isOpen;
			this.#fill();
		}
		matches(query) {
			const { title, text, result = "" } = this.step;
			return query.test(title) || query.test(text) || query.test(result);
		}
		highlight(query) {
			if (query === this.#query) return;
			this.#query = query;
			this.#label();
			this.#body?.remove();
			this.#body = void 0;
			this.#fill();
		}
		#label() {
			const { title, text, result = "" } = this.step;
			const query = this.#query;
			const source = query && !query.test(text) && query.test(result) ? result : text;
			const from = Math.max(0, (query ? source.search(query) : 0) - 30);
			let preview = (from > 0 ? "…" : "") + source.slice(from, from + PREVIEW);
			if (this.step.kind === "rules") preview = preview.replaceAll("\\n", " · ");
			if (source === text && result) preview += \` → \${result.slice(0, PREVIEW)}\`;
			this.#title.replaceChildren(...marked(title, query));
			this.#preview.replaceChildren(...marked(preview, query));
		}
		#fill() {
			if (!this.#details?.open || this.#body) return;
			const { kind, text, result, durationMs } = this.step;
			const took = durationMs ? \`, after \${duration(durationMs)}\` : "";
			this.#body = kind === "call" ? el("div", "body pair", this.#part("Arguments", text), result !== void 0 && this.#part(\`Result\${took}\`, result)) : el("div", "body prose", ...marked(text, this.#query));
			this.#details.append(this.#body);
		}
		#part(name, text) {
			const fields = fieldsOf(text)?.flatMap(([key, value]) => [el("dt", "", ...marked(key, this.#query)), el("dd", "", ...marked(value, this.#query))]);
			const content = fields ? el("dl", "code", ...fields) : el("pre", "code", ...marked(text, this.#query));
			return el("div", "", el("div", "label", name), content);
		}
	};
	const MOST_BARS = 120;
	const tokensOf = ({ step }) => step.tokens ? step.tokens.input + step.tokens.output : 0;
	function tokenChart(rows, reveal) {
		const turns = rows.filter((row) => tokensOf(row) > 0);
		if (turns.length < 2) return void 0;
		const largest = (some) => some.reduce((a, b) => tokensOf(b) > tokensOf(a) ? b : a);
		const most = tokensOf(largest(turns));
		const perBar = Math.ceil(turns.length / MOST_BARS);
		const bars = el("div", "bars");
		for (let from = 0; from < turns.length; from += perBar) {
			const turn = largest(turns.slice(from, from + perBar));
			const bar = el("button", "bar", ...["output", "input"].map((side) => {
				const part = el("span", side);
				part.style.height = \`\${(turn.step.tokens?.[side] ?? 0) / most * 100}%\`;
				return part;
			}));
			bar.title = \`\${turn.step.title}: \${tokensText(turn.step)}\`;
			bar.tabIndex = -1;
			bar.addEventListener("click", () => reveal(turn));
			bars.append(bar);
		}
		const legend = [el("span", "key input", "in"), el("span", "key output", "out")];
		return el("figure", "chart", bars, el("figcaption", "", \`Tokens a turn, up to \${number(most)}\`, ...legend));
	}
	const FILTERS = {
		Messages: ({ kind }) => [
			"system",
			"user",
			"assistant"
		].includes(kind),
		Thoughts: ({ kind }) => kind === "thought",
		Calls: ({ kind }) => kind === "call",
		Decisions: ({ kind }) => kind === "decision" || kind === "rules",
		Subagents: ({ subagent }) => Boolean(subagent),
		Problems: ({ status, failures }) => status === "error" || status === "blocked" || Boolean(failures)
	};
	var Filters = class {
		search = el("input");
		chips = el("div", "chips");
		status = el("span", "status");
		nothing = el("p", "nothing", "No step matches.");
		#rows;
		#on = new Set();
		constructor(rows) {
			this.#rows = rows;
			Object.assign(this.search, {
				type: "search",
				placeholder: "Search  ( / )",
				ariaLabel: "Search"
			});
			this.search.addEventListener("input", () => this.#apply());
			this.status.role = "status";
			for (const [name, fits] of Object.entries(FILTERS)) {
				const total = rows.filter(({ step }) => fits(step)).length;
				if (total === 0) continue;
				const chip = button(name, () => {
					if (!this.#on.delete(fits)) this.#on.add(fits);
					chip.ariaPressed = String(this.#on.has(fits));
					this.#apply();
				});
				chip.ariaPressed = "false";
				chip.append(" ", el("small", "", number(total)));
				this.chips.append(chip);
			}
			this.#apply();
		}
		clear() {
			this.search.value = "";
			this.#on.clear();
			for (const chip of this.chips.children) chip.ariaPressed = "false";
			this.#apply();
		}
		#apply() {
			const words = this.search.value.trim();
			const query = words ? new RegExp(\`(\${words.replace(/[.*+?^\${}()|[\\]\\\\]/g, "\\\\$&")})\`, "i") : void 0;
			const on = [...this.#on];
			let shown = 0;
			for (const row of this.#rows) {
				const fits = (on.length === 0 || on.some((filter) => filter(row.step))) && (!query || row.matches(query));
				row.element.hidden = !fits && row.step.kind !== "gap";
				if (!fits) continue;
				row.highlight(query);
				shown++;
			}
			const all = count(this.#rows.length, "step");
			this.status.textContent = shown === this.#rows.length ? all : \`\${number(shown)} of \${all}\`;
			this.nothing.hidden = shown > 0;
		}
	};
	const ROWS_A_BLOCK = 100;
	const SHORT_TIMELINE = 300;
	const data = JSON.parse(document.getElementById("data")?.textContent ?? "");
	const began = data.steps.find(({ time }) => time !== void 0)?.time;
	const rows = data.steps.map((step) => new Row(step, data.failures, began));
	const filters = new Filters(rows);
	function reveal(row) {
		if (row.element.hidden) filters.clear();
		row.head.focus({ preventScroll: true });
		row.head.scrollIntoView({ block: "center" });
	}
	function header() {
		const { turns, calls, errors, input, output } = data.totals;
		const figures = Object.entries({
			Turns: turns,
			Calls: calls,
			"Failed calls": errors,
			"Tokens in": input,
			"Tokens out": output
		}).filter(([name, value]) => value > 0 || name === "Calls").map(([name, value]) => el("div", "", el("dt", "", name), el("dd", "", number(value))));
		const failures = data.failures.map(({ reason }, index) => {
			const row = rows.find(({ step }) => step.failures?.includes(index));
			return el("li", "", el("span", "", reason), row && button("Show where", () => reveal(row)));
		});
		return el("header", "", el("h1", "", data.verdict && el("span", \`verdict \${data.verdict}\`, data.verdict), data.title), el("p", "about", data.about), failures.length > 0 && el("ul", "failures", ...failures), ...data.notes.map((note) => el("p", "note", note)), el("div", "overview", el("dl", "figures", ...figures), tokenChart(rows, reveal)));
	}
	function toolbar() {
		let isUnfolded = false;
		const fold = button("Unfold all", () => {
			isUnfolded = !isUnfolded;
			for (const row of rows) if (!isUnfolded || !row.element.hidden) row.open(isUnfolded);
			fold.textContent = isUnfolded ? "Fold all" : "Unfold all";
		});
		const theme = button("Theme", () => {
			const { style } = document.documentElement;
			style.colorScheme = (style.colorScheme ? style.colorScheme === "dark" : matchMedia("(prefers-color-scheme: dark)").matches) ? "light" : "dark";
		});
		return el("nav", "", filters.search, filters.chips, filters.status, fold, theme);
	}
	function timeline() {
		const main = el("main");
		for (let from = 0; from < rows.length; from += ROWS_A_BLOCK) main.append(el("ol", "", ...rows.slice(from, from + ROWS_A_BLOCK).map(({ element }) => element)));
		if (rows.length <= SHORT_TIMELINE) for (const row of rows) {
			const { kind, text } = row.step;
			if ((kind === "user" || kind === "assistant") && text.length > 90 && text.length < 1500) row.open(true);
		}
		main.append(filters.nothing);
		return main;
	}
	function move(by) {
		const shown = rows.filter(({ element }) => !element.hidden);
		shown[shown.findIndex(({ element }) => element.contains(document.activeElement)) + by]?.head.focus();
	}
	function nextFailure() {
		const current = rows.findIndex(({ element }) => element.contains(document.activeElement));
		const marked = (row) => row.step.failures;
		const next = rows.slice(current + 1).find(marked) ?? rows.find(marked);
		if (next) reveal(next);
	}
	const KEYS = {
		"/": () => filters.search.focus(),
		j: () => move(1),
		k: () => move(-1),
		f: nextFailure,
		Escape: () => filters.clear()
	};
	document.addEventListener("keydown", (event) => {
		if (event.ctrlKey || event.metaKey || event.altKey) return;
		const act = (event.target === filters.search ? {
			Enter: () => move(1),
			Escape: () => filters.clear()
		} : KEYS)[event.key];
		if (!act) return;
		event.preventDefault();
		act();
	});
	const HELP = "Keys: / search · j, k next and previous step · Enter fold · f next failure · Esc show all";
	document.title = \`\${data.title} · plugin-gate\`;
	document.body.append(header(), toolbar(), timeline(), el("footer", "", HELP));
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
  --mono: 12.5px / 1.55 ui-monospace, "SF Mono", Menlo, Consolas, monospace;
  scroll-padding-top: 64px;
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
button,
input {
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
header {
  display: grid;
  gap: 10px;
  padding: 24px 0 12px;
}
h1 {
  font-size: 21px;
  line-height: 1.3;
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
  text-align: right;
}
.bars {
  display: flex;
  gap: 1px;
  justify-content: end;
  width: min(480px, 85vw);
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
  & input {
    flex: 1 1 120px;
    min-width: 0;
  }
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
}
ol {
  content-visibility: auto;
  contain-intrinsic-size: auto 3000px;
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
  &.subagent {
    padding-left: 36px;
    border-left-style: dotted;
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
  white-space: nowrap;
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
  overflow: hidden;
  color: var(--hue);
  font-weight: 600;
  text-overflow: ellipsis;
}
.preview {
  flex: 1;
  min-width: 0;
  overflow: hidden;
  text-overflow: ellipsis;
}
[open] .preview {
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
}
.time {
  min-width: 56px;
  color: var(--dim);
  font-size: 12px;
  font-variant-numeric: tabular-nums;
  text-align: right;
}
.tag {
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
    min-width: 0;
  }
}
.label {
  color: var(--dim);
  font-size: 12px;
}
.code {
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
  grid-template-columns: fit-content(35%) 1fr;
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
  nav {
    position: static;
  }
}
`,hashOf=source=>`'sha256-${(0,node_crypto.createHash)(`sha256`).update(source).digest(`base64`)}'`,jsonOf=value=>JSON.stringify(value).replaceAll(`<`,`\\u003c`);function renderPage({steps,totals,verdict,...words}){let rest=jsonOf({...require_duration.s(words),verdict,totals}).slice(1),start=`<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; script-src ${hashOf(SCRIPT)}; style-src ${hashOf(STYLE)}; base-uri 'none'; form-action 'none'">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>plugin-gate trace</title>
<style>${STYLE}</style>
</head>
<body>
<noscript>This page needs JavaScript to draw its timeline.</noscript>
<script type="application/json" id="data">{"steps":[`,end=`],${rest}<\/script>
<script>${SCRIPT}<\/script>
</body>
</html>
`,middle=steps.map((step,index)=>Buffer.from((index>0?`,`:``)+jsonOf(step)));return Buffer.concat([Buffer.from(start),...middle,Buffer.from(end)])}function unreadableNotes(unreadable){return unreadable>0?[`${require_yaml.k(unreadable,`part`)} of the recording could not be read.`]:[]}const KEPT_AT_EACH_END=1e4,ROLES={system:`System`,user:`User`,assistant:`Assistant`},sizeOf=({text,result=``})=>text.length+result.length;var Timeline=class{totals={turns:0,calls:0,errors:0,input:0,output:0};#failures;#start=[];#end=[];#awaited=new Map;#placed=new Set;#size=0;#dropped=0;#cut=0;constructor(failures=[]){this.#failures=failures}see(event){let last=this.#last();event.type===`result`?this.#answer(event):event.type===`branch`&&last?.kind===`rules`&&last.subagent===event.subagent?last.text+=`
${this.#fit(require_steps.t(event))}`:this.#add({...this.#stepOf(event),time:event.time,subagent:event.subagent}),event.type===`call`&&(this.#awaited.set(event.id,this.#last()),this.#awaited.size>KEPT_AT_EACH_END&&this.#awaited.delete(this.#awaited.keys().next().value))}finish(outcome){let failures=this.#place(()=>!0);return outcome?.status===`completed`?this.#add({kind:`end`,title:`Job completed`,text:this.#fit(outcome.text),failures}):outcome?this.#add({kind:`end`,title:`Job failed`,text:this.#fit(outcome.error),status:`error`,failures}):failures&&this.#add({kind:`end`,title:`End`,text:``,failures}),this.#closeGap(),[...this.#start,...this.#end]}get notes(){return this.#cut===0?[]:[`${require_yaml.k(this.#cut,`long text is`,`long texts are`)} cut. The search does not see what was left out.`]}#last(){return this.#end.at(-1)??this.#start.at(-1)}#stepOf(event){switch(event.type){case`message`:return{kind:event.role,title:ROLES[event.role],text:this.#fit(event.text)};case`thought`:return{kind:`thought`,title:`Thought`,text:this.#fit(event.text)};case`turn`:return this.totals.input+=event.usage?.input??0,this.totals.output+=event.usage?.output??0,{kind:`turn`,title:`Turn ${++this.totals.turns}`,text:this.#fit(event.model??``),tokens:event.usage};case`call`:{this.totals.calls++;let failures=this.#place(({call})=>call===event.id),text=this.#fit(require_duration.l(require_duration.s(event.input)),!!failures),status=event.blocked?`blocked`:`unanswered`;return{kind:`call`,title:require_yaml.A(event.name,200),text,status,failures}}default:{let title={policy:`Policy`,approval:`Approval`,branch:`Rules`}[event.type];return{kind:event.type===`branch`?`rules`:`decision`,title,text:this.#fit(require_steps.t(event))}}}}#answer({id,ok,text,time,subagent}){ok||this.totals.errors++;let status=ok?`ok`:`error`,call=this.#awaited.get(id);call?(this.#awaited.delete(id),call.result=this.#fit(text,!!call.failures),call.status!==`blocked`&&(call.status=status),time!==void 0&&call.time!==void 0&&(call.durationMs=time-call.time)):this.#add({kind:`call`,title:`Unknown call`,text:``,result:this.#fit(text),status,time,subagent})}#place(isHere){let here=this.#failures.flatMap((failure,index)=>!this.#placed.has(index)&&isHere(failure)?index:[]);for(let index of here)this.#placed.add(index);return here.length>0?here:void 0}#fit(text,matters=!1){let room=matters||this.#size<12e6?2e4:400;text.length>room&&this.#cut++;let kept=structuredClone(require_yaml.A(text,room));return this.#size+=kept.length,kept}#add(step){if((this.#start.length<KEPT_AT_EACH_END?this.#start:this.#end).push(step),!(this.#end.length<11e3))for(let old of this.#end.splice(0,1e3))old.failures?(this.#closeGap(),this.#start.push(old)):(this.#dropped++,this.#size-=sizeOf(old))}#closeGap(){if(this.#dropped===0)return;let title=`${require_yaml.k(this.#dropped,`step`)} left out, to keep this page usable`;this.#start.push({kind:`gap`,title,text:``}),this.#dropped=0}};Object.defineProperty(exports,"n",{enumerable:!0,get:function(){return renderPage}}),Object.defineProperty(exports,"r",{enumerable:!0,get:function(){return unreadableNotes}}),Object.defineProperty(exports,"t",{enumerable:!0,get:function(){return Timeline}});