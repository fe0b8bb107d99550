export const id = 4961;
export const ids = [4961];
export const modules = {

/***/ 90538:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   G: () => (/* binding */ decisionText),
/* harmony export */   Y: () => (/* binding */ lastSteps)
/* harmony export */ });
/* harmony import */ var _support_json_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(69406);
/* harmony import */ var _support_secrets_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(60659);
/* harmony import */ var _inert_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(76041);
// A trace's events in a line each.



const LAST_STEPS = 8;
const LONGEST_STEP = 200;
function decisionText(event) {
    if (event.type === 'branch')
        return `${event.kind} ${event.point}: ${event.branch}`;
    if (event.type === 'approval')
        return `${event.answer} ${event.name}`;
    return `${event.action} ${event.name}, by ${event.rule === undefined ? 'default' : `rule ${event.rule}`}`;
}
/** How a case ended. `atFault` has the ids of the calls that missed an expectation. */
function lastSteps({ events, outcome }, atFault) {
    const steps = events
        .filter(isTelling)
        .slice(-LAST_STEPS)
        .map((event) => ({
        ...stepOf(event),
        ...(event.subagent && { subagent: true }),
        ...(event.type === 'call' && atFault.includes(event.id) && { atFault: true }),
    }));
    if (outcome?.status === 'failed')
        steps.push(step('failed', outcome.error));
    return steps.slice(-LAST_STEPS);
}
function isTelling(event) {
    if (event.type === 'policy')
        return event.action !== 'allow';
    if (event.type === 'message')
        return event.role !== 'system';
    return event.type !== 'turn' && event.type !== 'branch';
}
function stepOf(event) {
    switch (event.type) {
        case 'message':
            return step(event.role, event.text);
        case 'thought':
            return step('thought', event.text);
        case 'turn':
            return step('turn', event.model ?? '');
        case 'call':
            return step(event.blocked ? 'blocked' : 'call', `${event.name} ${(0,_support_json_js__WEBPACK_IMPORTED_MODULE_1__/* .asText */ .e1)((0,_support_secrets_js__WEBPACK_IMPORTED_MODULE_0__/* .redactAll */ .$I)(event.input))}`);
        case 'result':
            return step(event.ok ? 'result' : 'error', event.text);
        default:
            return step(event.type, decisionText(event));
    }
}
function step(kind, text) {
    return { kind, text: (0,_inert_js__WEBPACK_IMPORTED_MODULE_2__/* .clip */ .$Q)((0,_support_secrets_js__WEBPACK_IMPORTED_MODULE_0__/* .redact */ .E$)(text).trim().replace(/\s+/g, ' '), LONGEST_STEP) };
}


/***/ }),

/***/ 497:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  C: () => (/* binding */ renderPage),
  j: () => (/* binding */ unreadableNotes)
});

// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(77598);
;// CONCATENATED MODULE: ./.build/generated/viewer.js
const SCRIPT = "\"use strict\";\n(() => {\n  // src/report/viewer/browser/dom.ts\n  function el(tag, className = \"\", ...children) {\n    const element = document.createElement(tag);\n    if (className) element.className = className;\n    element.append(...children.filter((child) => Boolean(child)));\n    return element;\n  }\n  function button(label, onClick) {\n    const element = el(\"button\", \"\", label);\n    element.addEventListener(\"click\", onClick);\n    return element;\n  }\n  var NUMBERS = new Intl.NumberFormat(\"en\");\n  var number = (value) => NUMBERS.format(value);\n  var count = (value, noun) => `${number(value)} ${noun}${value === 1 ? \"\" : \"s\"}`;\n  function duration(ms) {\n    if (ms < 1e3) return `${Math.round(ms)} ms`;\n    if (ms < 6e4) return `${(ms / 1e3).toFixed(1)} s`;\n    const minutes = Math.floor(ms / 6e4);\n    return minutes < 60 ? `${minutes} min ${Math.floor(ms / 1e3) % 60} s` : `${Math.floor(minutes / 60)} h ${minutes % 60} min`;\n  }\n  function marked(text, query) {\n    if (!query) return [text];\n    const parts = text.split(query);\n    const first = parts.slice(0, 400).map((part, index) => index % 2 ? el(\"mark\", \"\", part) : part);\n    return [...first, parts.slice(400).join(\"\")];\n  }\n\n  // src/report/viewer/browser/row.ts\n  var PREVIEW = 200;\n  var STATUS = { ok: \"ok\", error: \"error\", blocked: \"blocked\", unanswered: \"no result\" };\n  function tokensText({ tokens }) {\n    if (!tokens) return \"\";\n    const cached = tokens.cached ? ` (${number(tokens.cached)} cached)` : \"\";\n    return `${number(tokens.input)} in${cached} \\xB7 ${number(tokens.output)} out`;\n  }\n  function failureCard({ reason, expected, actual, fix }) {\n    const facts = Object.entries({ Expected: expected, Actual: actual, Fix: fix }).flatMap(\n      ([name, value]) => value ? [el(\"dt\", \"\", name), el(\"dd\", \"\", value)] : []\n    );\n    return el(\"div\", \"failure\", el(\"strong\", \"\", `\\u2715 ${reason}`), facts.length > 0 && el(\"dl\", \"\", ...facts));\n  }\n  function fieldsOf(text) {\n    try {\n      const value = JSON.parse(text);\n      if (typeof value !== \"object\" || !value || Array.isArray(value) || /[:,[]\\s*-?[\\d.]{16}/.test(text)) return;\n      const fields = Object.entries(value).map(([name, item]) => [\n        name,\n        typeof item === \"string\" && item ? item : JSON.stringify(item, null, 2)\n      ]);\n      return fields.length > 0 ? fields : void 0;\n    } catch {\n      return void 0;\n    }\n  }\n  var Row = class {\n    step;\n    element;\n    head;\n    #details;\n    #title = el(\"span\", \"title\");\n    #preview = el(\"span\", \"preview\");\n    #body;\n    #query;\n    constructor(step, failures, began2) {\n      this.step = step;\n      const folds = ![\"turn\", \"gap\", \"decision\"].includes(step.kind) && Boolean(step.text || step.result);\n      const since = step.time !== void 0 && began2 !== void 0 ? `+${duration(Math.max(0, step.time - began2))}` : \"\";\n      this.head = el(\n        folds ? \"summary\" : \"div\",\n        \"head\",\n        this.#title,\n        step.subagent && el(\"span\", \"tag\", \"subagent\"),\n        this.#preview,\n        step.tokens && el(\"span\", \"tokens\", tokensText(step)),\n        step.status && el(\"span\", `tag ${step.status}`, STATUS[step.status]),\n        since && el(\"span\", \"time\", since)\n      );\n      if (folds) {\n        this.#details = el(\"details\", \"\", this.head);\n        this.#details.addEventListener(\"toggle\", () => this.#fill());\n      } else this.head.tabIndex = -1;\n      const here = (step.failures ?? []).flatMap((index) => failures[index] ?? []);\n      const classes = [\"step\", step.kind, step.subagent && \"subagent\", here.length > 0 && \"at-fault\"];\n      this.element = el(\"li\", classes.filter(Boolean).join(\" \"), this.#details ?? this.head, ...here.map(failureCard));\n      this.#label();\n      if (here.length > 0) this.open(true);\n    }\n    open(isOpen) {\n      if (this.#details) this.#details.open = isOpen;\n      this.#fill();\n    }\n    matches(query) {\n      const { title, text, result = \"\" } = this.step;\n      return query.test(title) || query.test(text) || query.test(result);\n    }\n    highlight(query) {\n      if (query === this.#query) return;\n      this.#query = query;\n      this.#label();\n      this.#body?.remove();\n      this.#body = void 0;\n      this.#fill();\n    }\n    /** During a search, the preview moves to the first match. */\n    #label() {\n      const { title, text, result = \"\" } = this.step;\n      const query = this.#query;\n      const source = query && !query.test(text) && query.test(result) ? result : text;\n      const from = Math.max(0, (query ? source.search(query) : 0) - 30);\n      let preview = (from > 0 ? \"\\u2026\" : \"\") + source.slice(from, from + PREVIEW);\n      if (this.step.kind === \"rules\") preview = preview.replaceAll(\"\\n\", \" \\xB7 \");\n      if (source === text && result) preview += ` \\u2192 ${result.slice(0, PREVIEW)}`;\n      this.#title.replaceChildren(...marked(title, query));\n      this.#preview.replaceChildren(...marked(preview, query));\n    }\n    #fill() {\n      if (!this.#details?.open || this.#body) return;\n      const { kind, text, result, durationMs } = this.step;\n      const took = durationMs ? `, after ${duration(durationMs)}` : \"\";\n      this.#body = kind === \"call\" ? el(\n        \"div\",\n        \"body pair\",\n        this.#part(\"Arguments\", text),\n        result !== void 0 && this.#part(`Result${took}`, result)\n      ) : el(\"div\", \"body prose\", ...marked(text, this.#query));\n      this.#details.append(this.#body);\n    }\n    #part(name, text) {\n      const fields = fieldsOf(text)?.flatMap(([key, value]) => [\n        el(\"dt\", \"\", ...marked(key, this.#query)),\n        el(\"dd\", \"\", ...marked(value, this.#query))\n      ]);\n      const content = fields ? el(\"dl\", \"code\", ...fields) : el(\"pre\", \"code\", ...marked(text, this.#query));\n      return el(\"div\", \"\", el(\"div\", \"label\", name), content);\n    }\n  };\n\n  // src/report/viewer/browser/chart.ts\n  var MOST_BARS = 120;\n  var tokensOf = ({ step }) => step.tokens ? step.tokens.input + step.tokens.output : 0;\n  function tokenChart(rows2, reveal2) {\n    const turns = rows2.filter((row) => tokensOf(row) > 0);\n    if (turns.length < 2) return void 0;\n    const largest = (some) => some.reduce((a, b) => tokensOf(b) > tokensOf(a) ? b : a);\n    const most = tokensOf(largest(turns));\n    const perBar = Math.ceil(turns.length / MOST_BARS);\n    const bars = el(\"div\", \"bars\");\n    for (let from = 0; from < turns.length; from += perBar) {\n      const turn = largest(turns.slice(from, from + perBar));\n      const parts = [\"output\", \"input\"].map((side) => {\n        const part = el(\"span\", side);\n        part.style.height = `${(turn.step.tokens?.[side] ?? 0) / most * 100}%`;\n        return part;\n      });\n      const bar = el(\"button\", \"bar\", ...parts);\n      bar.title = `${turn.step.title}: ${tokensText(turn.step)}`;\n      bar.tabIndex = -1;\n      bar.addEventListener(\"click\", () => reveal2(turn));\n      bars.append(bar);\n    }\n    const legend = [el(\"span\", \"key input\", \"in\"), el(\"span\", \"key output\", \"out\")];\n    return el(\"figure\", \"chart\", bars, el(\"figcaption\", \"\", `Tokens a turn, up to ${number(most)}`, ...legend));\n  }\n\n  // src/report/viewer/browser/filters.ts\n  var FILTERS = {\n    Messages: ({ kind }) => [\"system\", \"user\", \"assistant\"].includes(kind),\n    Thoughts: ({ kind }) => kind === \"thought\",\n    Calls: ({ kind }) => kind === \"call\",\n    Decisions: ({ kind }) => kind === \"decision\" || kind === \"rules\",\n    Subagents: ({ subagent }) => Boolean(subagent),\n    Problems: ({ status, failures }) => status === \"error\" || status === \"blocked\" || Boolean(failures)\n  };\n  var Filters = class {\n    search = el(\"input\");\n    chips = el(\"div\", \"chips\");\n    status = el(\"span\", \"status\");\n    nothing = el(\"p\", \"nothing\", \"No step matches.\");\n    #rows;\n    #on = /* @__PURE__ */ new Set();\n    constructor(rows2) {\n      this.#rows = rows2;\n      Object.assign(this.search, { type: \"search\", placeholder: \"Search  ( / )\", ariaLabel: \"Search\" });\n      this.search.addEventListener(\"input\", () => this.#apply());\n      this.status.role = \"status\";\n      for (const [name, fits] of Object.entries(FILTERS)) {\n        const total = rows2.filter(({ step }) => fits(step)).length;\n        if (total === 0) continue;\n        const chip = button(name, () => {\n          if (!this.#on.delete(fits)) this.#on.add(fits);\n          chip.ariaPressed = String(this.#on.has(fits));\n          this.#apply();\n        });\n        chip.ariaPressed = \"false\";\n        chip.append(\" \", el(\"small\", \"\", number(total)));\n        this.chips.append(chip);\n      }\n      this.#apply();\n    }\n    clear() {\n      this.search.value = \"\";\n      this.#on.clear();\n      for (const chip of this.chips.children) chip.ariaPressed = \"false\";\n      this.#apply();\n    }\n    #apply() {\n      const words = this.search.value.trim();\n      const query = words ? new RegExp(`(${words.replace(/[.*+?^${}()|[\\]\\\\]/g, \"\\\\$&\")})`, \"i\") : void 0;\n      const on = [...this.#on];\n      let shown = 0;\n      for (const row of this.#rows) {\n        const fits = (on.length === 0 || on.some((filter) => filter(row.step))) && (!query || row.matches(query));\n        row.element.hidden = !fits && row.step.kind !== \"gap\";\n        if (!fits) continue;\n        row.highlight(query);\n        shown++;\n      }\n      const all = count(this.#rows.length, \"step\");\n      this.status.textContent = shown === this.#rows.length ? all : `${number(shown)} of ${all}`;\n      this.nothing.hidden = shown > 0;\n    }\n  };\n\n  // src/report/viewer/browser/main.ts\n  var ROWS_A_BLOCK = 100;\n  var SHORT_TIMELINE = 300;\n  var data = JSON.parse(document.getElementById(\"data\")?.textContent ?? \"\");\n  var began = data.steps.find(({ time }) => time !== void 0)?.time;\n  var rows = data.steps.map((step) => new Row(step, data.failures, began));\n  var filters = new Filters(rows);\n  function reveal(row) {\n    if (row.element.hidden) filters.clear();\n    row.head.focus({ preventScroll: true });\n    row.head.scrollIntoView({ block: \"center\" });\n  }\n  function header() {\n    const { turns, calls, errors, input, output } = data.totals;\n    const figures = Object.entries({\n      Turns: turns,\n      Calls: calls,\n      \"Failed calls\": errors,\n      \"Tokens in\": input,\n      \"Tokens out\": output\n    }).filter(([name, value]) => value > 0 || name === \"Calls\").map(([name, value]) => el(\"div\", \"\", el(\"dt\", \"\", name), el(\"dd\", \"\", number(value))));\n    const failures = data.failures.map(({ reason }, index) => {\n      const row = rows.find(({ step }) => step.failures?.includes(index));\n      return el(\"li\", \"\", el(\"span\", \"\", reason), row && button(\"Show where\", () => reveal(row)));\n    });\n    return el(\n      \"header\",\n      \"\",\n      el(\"h1\", \"\", data.verdict && el(\"span\", `verdict ${data.verdict}`, data.verdict), data.title),\n      el(\"p\", \"about\", data.about),\n      failures.length > 0 && el(\"ul\", \"failures\", ...failures),\n      ...data.notes.map((note) => el(\"p\", \"note\", note)),\n      el(\"div\", \"overview\", el(\"dl\", \"figures\", ...figures), tokenChart(rows, reveal))\n    );\n  }\n  function toolbar() {\n    let isUnfolded = false;\n    const fold = button(\"Unfold all\", () => {\n      isUnfolded = !isUnfolded;\n      for (const row of rows) if (!isUnfolded || !row.element.hidden) row.open(isUnfolded);\n      fold.textContent = isUnfolded ? \"Fold all\" : \"Unfold all\";\n    });\n    const theme = button(\"Theme\", () => {\n      const { style } = document.documentElement;\n      const isDark = style.colorScheme ? style.colorScheme === \"dark\" : matchMedia(\"(prefers-color-scheme: dark)\").matches;\n      style.colorScheme = isDark ? \"light\" : \"dark\";\n    });\n    return el(\"nav\", \"\", filters.search, filters.chips, filters.status, fold, theme);\n  }\n  function timeline() {\n    const main = el(\"main\");\n    for (let from = 0; from < rows.length; from += ROWS_A_BLOCK)\n      main.append(el(\"ol\", \"\", ...rows.slice(from, from + ROWS_A_BLOCK).map(({ element }) => element)));\n    if (rows.length <= SHORT_TIMELINE)\n      for (const row of rows) {\n        const { kind, text } = row.step;\n        if ((kind === \"user\" || kind === \"assistant\") && text.length > 90 && text.length < 1500) row.open(true);\n      }\n    main.append(filters.nothing);\n    return main;\n  }\n  function move(by) {\n    const shown = rows.filter(({ element }) => !element.hidden);\n    const next = shown[shown.findIndex(({ element }) => element.contains(document.activeElement)) + by];\n    next?.head.focus();\n  }\n  function nextFailure() {\n    const current = rows.findIndex(({ element }) => element.contains(document.activeElement));\n    const marked2 = (row) => row.step.failures;\n    const next = rows.slice(current + 1).find(marked2) ?? rows.find(marked2);\n    if (next) reveal(next);\n  }\n  var KEYS = {\n    \"/\": () => filters.search.focus(),\n    j: () => move(1),\n    k: () => move(-1),\n    f: nextFailure,\n    Escape: () => filters.clear()\n  };\n  document.addEventListener(\"keydown\", (event) => {\n    if (event.ctrlKey || event.metaKey || event.altKey) return;\n    const inSearch = { Enter: () => move(1), Escape: () => filters.clear() };\n    const act = (event.target === filters.search ? inSearch : KEYS)[event.key];\n    if (!act) return;\n    event.preventDefault();\n    act();\n  });\n  var HELP = \"Keys: / search \\xB7 j, k next and previous step \\xB7 Enter fold \\xB7 f next failure \\xB7 Esc show all\";\n  document.title = `${data.title} \\xB7 plugin-gate`;\n  document.body.append(header(), toolbar(), timeline(), el(\"footer\", \"\", HELP));\n})();\n";
const STYLE = "/* src/report/viewer/browser/style.css */\n:root {\n  color-scheme: light dark;\n  --page: light-dark(#fff, #0f1318);\n  --panel: light-dark(#f4f6f9, #191f27);\n  --line: light-dark(#d9dee5, #2e3743);\n  --text: light-dark(#1b222c, #e3e8ef);\n  --dim: light-dark(#5b6675, #97a3b3);\n  --blue: light-dark(#1a5fd0, #74adff);\n  --green: light-dark(#17753a, #5fd088);\n  --red: light-dark(#c0242f, #ff8a8a);\n  --amber: light-dark(#8a5a00, #ebb950);\n  --violet: light-dark(#7440c9, #bb9cff);\n  --teal: light-dark(#0a7078, #55cbd4);\n  --alarm: light-dark(#fff3f3, #2a171b);\n  --mono:\n    12.5px / 1.55 ui-monospace,\n    \"SF Mono\",\n    Menlo,\n    Consolas,\n    monospace;\n  scroll-padding-top: 64px;\n}\n* {\n  box-sizing: border-box;\n}\nbody {\n  max-width: 1120px;\n  margin: 0 auto;\n  padding: 0 20px;\n  background: var(--page);\n  color: var(--text);\n  font: 14px / 1.5 system-ui, sans-serif;\n  overflow-wrap: anywhere;\n}\nh1,\np,\nol,\nul,\ndl,\ndd,\npre,\nfigure {\n  margin: 0;\n  padding: 0;\n  list-style: none;\n}\nbutton,\ninput {\n  padding: 4px 10px;\n  border: 1px solid var(--line);\n  border-radius: 6px;\n  background: var(--page);\n  color: inherit;\n  font: inherit;\n  white-space: nowrap;\n}\nbutton {\n  cursor: pointer;\n  &:hover {\n    background: var(--panel);\n  }\n}\n:focus-visible {\n  outline: 2px solid var(--blue);\n  outline-offset: -2px;\n}\nmark {\n  border-radius: 2px;\n  background: #ffd84d;\n  color: #000;\n}\nsmall,\ndt,\nfooter,\n.about,\n.status,\n.nothing {\n  color: var(--dim);\n}\nfooter,\n.nothing {\n  padding: 24px 0;\n  font-size: 12px;\n  text-align: center;\n}\nheader {\n  display: grid;\n  gap: 10px;\n  padding: 24px 0 12px;\n}\nh1 {\n  font-size: 21px;\n  line-height: 1.3;\n}\n.about {\n  margin-top: -6px;\n}\n.verdict {\n  margin-right: 10px;\n  padding: 3px 9px;\n  border-radius: 6px;\n  background: var(--green);\n  color: var(--page);\n  font-size: 12px;\n  text-transform: uppercase;\n  vertical-align: 3px;\n  &.failed {\n    background: var(--red);\n  }\n}\n.failures {\n  border: 1px solid var(--red);\n  border-radius: 8px;\n  background: var(--alarm);\n  & li {\n    display: flex;\n    gap: 16px;\n    align-items: center;\n    justify-content: space-between;\n    padding: 8px 12px;\n  }\n}\n.note {\n  padding-left: 10px;\n  border-left: 3px solid var(--amber);\n}\n.overview,\n.figures {\n  display: flex;\n  flex-wrap: wrap;\n  gap: 12px 28px;\n  align-items: end;\n  justify-content: space-between;\n}\n.figures {\n  font-size: 12px;\n  & dd {\n    font-size: 20px;\n    font-weight: 600;\n  }\n}\n.chart {\n  color: var(--dim);\n  font-size: 12px;\n  text-align: right;\n}\n.bars {\n  display: flex;\n  gap: 1px;\n  justify-content: end;\n  width: min(480px, 85vw);\n  height: 40px;\n}\n.bar {\n  display: flex;\n  flex: 0 1 28px;\n  flex-direction: column;\n  justify-content: end;\n  min-width: 0;\n  padding: 0;\n  border: 0;\n  border-radius: 0;\n  & span {\n    width: 100%;\n  }\n}\n.input {\n  --hue: light-dark(#8db4f0, #3f6cad);\n}\n.output {\n  --hue: light-dark(#f08c1a, #ffc65c);\n}\n.bar span,\n.key::before {\n  background: var(--hue);\n}\n.key::before {\n  content: \"\";\n  display: inline-block;\n  width: 8px;\n  height: 8px;\n  margin: 0 4px 0 10px;\n}\nnav {\n  position: sticky;\n  top: 0;\n  z-index: 1;\n  display: flex;\n  flex-wrap: wrap;\n  gap: 6px;\n  align-items: center;\n  margin-bottom: 8px;\n  padding: 10px 0;\n  border-bottom: 1px solid var(--line);\n  background: var(--page);\n  font-size: 13px;\n  & input {\n    flex: 1 1 120px;\n    min-width: 0;\n  }\n}\n.chips {\n  display: flex;\n  flex-wrap: wrap;\n  gap: 4px;\n  & button {\n    border-radius: 20px;\n  }\n  & [aria-pressed=true] {\n    border-color: var(--blue);\n    background: var(--panel);\n    color: var(--blue);\n  }\n}\n.status {\n  padding: 0 6px;\n}\nol {\n  content-visibility: auto;\n  contain-intrinsic-size: auto 3000px;\n  &:not(:has(> :not([hidden]))) {\n    display: none;\n  }\n}\n.step {\n  --hue: var(--dim);\n  position: relative;\n  margin-left: 6px;\n  padding-left: 12px;\n  border-left: 2px solid var(--line);\n  &::before {\n    content: \"\";\n    position: absolute;\n    top: 11px;\n    left: -6px;\n    width: 10px;\n    height: 10px;\n    border: 2px solid var(--page);\n    border-radius: 50%;\n    background: var(--hue);\n  }\n  &.user {\n    --hue: var(--blue);\n  }\n  &.assistant {\n    --hue: var(--green);\n  }\n  &.thought {\n    --hue: var(--violet);\n  }\n  &.call {\n    --hue: var(--teal);\n  }\n  &.decision {\n    --hue: var(--amber);\n  }\n  &.subagent {\n    padding-left: 36px;\n    border-left-style: dotted;\n  }\n  &.at-fault {\n    --hue: var(--red);\n    padding-bottom: 4px;\n    border-left-color: var(--red);\n    border-radius: 0 8px 8px 0;\n    background: var(--alarm);\n  }\n}\n.head {\n  display: flex;\n  gap: 10px;\n  align-items: baseline;\n  padding: 5px 8px 5px 22px;\n  border-radius: 6px;\n  white-space: nowrap;\n}\nsummary.head {\n  cursor: pointer;\n  &:hover {\n    background: var(--panel);\n  }\n  &::before {\n    content: \"\\203a\";\n    position: absolute;\n    margin-left: -14px;\n    color: var(--dim);\n  }\n}\n[open] > summary.head::before {\n  rotate: 90deg;\n}\n.title {\n  flex: none;\n  min-width: 78px;\n  max-width: 55%;\n  overflow: hidden;\n  color: var(--hue);\n  font-weight: 600;\n  text-overflow: ellipsis;\n}\n.preview {\n  flex: 1;\n  min-width: 0;\n  overflow: hidden;\n  text-overflow: ellipsis;\n}\n[open] .preview {\n  visibility: hidden;\n}\n.call .title {\n  font: 600 var(--mono);\n}\n.call .preview {\n  color: var(--dim);\n  font: var(--mono);\n}\n.thought .preview,\n.system .preview,\n.rules .preview {\n  color: var(--dim);\n}\n.decision .head,\n.rules .head {\n  padding-block: 6px 4px;\n  font-size: 13px;\n}\n.turn {\n  padding-block: 8px 2px;\n  &::before {\n    display: none;\n  }\n  & .head {\n    background: var(--panel);\n    color: var(--dim);\n    font-size: 12px;\n  }\n}\n.gap {\n  --hue: var(--amber);\n  padding-block: 16px;\n  border-left-style: dashed;\n}\n.time {\n  min-width: 56px;\n  color: var(--dim);\n  font-size: 12px;\n  font-variant-numeric: tabular-nums;\n  text-align: right;\n}\n.tag {\n  padding: 0 7px;\n  border: 1px solid;\n  border-radius: 10px;\n  color: var(--dim);\n  font-size: 11px;\n  &.ok {\n    border-color: transparent;\n    color: var(--green);\n  }\n  &.error {\n    color: var(--red);\n  }\n  &.blocked {\n    color: var(--amber);\n  }\n}\n.body,\n.failure {\n  padding: 0 8px 8px 22px;\n}\n.prose {\n  max-width: 100ch;\n  white-space: pre-wrap;\n}\n.pair {\n  display: flex;\n  flex-wrap: wrap;\n  gap: 4px 10px;\n  & > div {\n    flex: auto;\n    min-width: 0;\n  }\n}\n.label {\n  color: var(--dim);\n  font-size: 12px;\n}\n.code {\n  max-height: 340px;\n  padding: 8px 10px;\n  overflow: auto;\n  border: 1px solid var(--line);\n  border-radius: 6px;\n  background: var(--panel);\n  font: var(--mono);\n  white-space: pre-wrap;\n}\n.step dl {\n  display: grid;\n  grid-template-columns: fit-content(35%) 1fr;\n  gap: 2px 14px;\n  white-space: pre-wrap;\n}\n.failure {\n  & strong {\n    color: var(--red);\n  }\n  & dl {\n    margin-top: 4px;\n    font: var(--mono);\n  }\n}\n@media (max-width: 640px) {\n  .time {\n    display: none;\n  }\n  nav {\n    position: static;\n  }\n}\n";

// EXTERNAL MODULE: ./.build/support/secrets.js
var secrets = __webpack_require__(60659);
// EXTERNAL MODULE: ./.build/support/text.js
var support_text = __webpack_require__(10079);
;// CONCATENATED MODULE: ./.build/report/viewer/html.js




const hashOf = (source) => `'sha256-${(0,external_node_crypto_.createHash)('sha256').update(source).digest('base64')}'`;
/** One file that loads nothing. Its content is JSON, which the script sets as text and never as markup. */
function renderPage({ steps, totals, verdict, ...words }) {
    // The steps were redacted before they were cut.
    const data = { ...(0,secrets/* redactAll */.$I)(words), verdict, totals, steps };
    const policy = `default-src 'none'; script-src ${hashOf(SCRIPT)}; style-src ${hashOf(STYLE)}; base-uri 'none'; form-action 'none'`;
    return `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="${policy}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>plugin-gate trace</title>
<style>${STYLE}</style>
</head>
<body>
<noscript>This page needs JavaScript to draw its timeline.</noscript>
<script type="application/json" id="data">${JSON.stringify(data).replaceAll('<', '\\u003c')}</script>
<script>${SCRIPT}</script>
</body>
</html>
`;
}
function unreadableNotes(unreadable) {
    return unreadable > 0 ? [`${(0,support_text/* count */.U9)(unreadable, 'part')} of the recording could not be read.`] : [];
}


/***/ }),

/***/ 10817:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   K: () => (/* binding */ Timeline)
/* harmony export */ });
/* harmony import */ var _support_json_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(69406);
/* harmony import */ var _support_secrets_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(60659);
/* harmony import */ var _support_text_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(10079);
/* harmony import */ var _steps_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(90538);




/** A longer recording keeps this many steps of its start, and at least as many of its end. */
const KEPT_AT_EACH_END = 10_000;
const DROPPED_AT_ONCE = 1000;
const LONGEST_TEXT = 20_000;
/** Once the page holds this many characters, further texts are cut short. */
const ROOMY_UNTIL = 12_000_000;
const SHORT_TEXT = 400;
const ROLES = { system: 'System', user: 'User', assistant: 'Assistant' };
const sizeOf = ({ text, result = '' }) => text.length + result.length;
/** Turns events into the page's steps, in memory that does not grow with the recording. */
class Timeline {
    totals = { turns: 0, calls: 0, errors: 0, input: 0, output: 0 };
    #failures;
    #start = [];
    #end = [];
    #awaited = new Map();
    #placed = new Set();
    #size = 0;
    #dropped = 0;
    #cut = 0;
    constructor(failures = []) {
        this.#failures = failures;
    }
    see(event) {
        const last = this.#last();
        if (event.type === 'result')
            this.#answer(event);
        // Rules that are checked together share a step, or they would bury the calls.
        else if (event.type === 'branch' && last?.kind === 'rules' && last.subagent === event.subagent)
            last.text += `\n${this.#fit((0,_steps_js__WEBPACK_IMPORTED_MODULE_2__/* .decisionText */ .G)(event))}`;
        else
            this.#add({ ...this.#stepOf(event), time: event.time, subagent: event.subagent });
        if (event.type !== 'call')
            return;
        this.#awaited.set(event.id, this.#last());
        // Some formats have no results at all.
        if (this.#awaited.size > KEPT_AT_EACH_END)
            this.#awaited.delete(this.#awaited.keys().next().value);
    }
    /** A failure that no call is to blame for is marked at the end. */
    finish(outcome) {
        const failures = this.#place(() => true);
        if (outcome?.status === 'completed')
            this.#add({ kind: 'end', title: 'Job completed', text: this.#fit(outcome.text), failures });
        else if (outcome)
            this.#add({ kind: 'end', title: 'Job failed', text: this.#fit(outcome.error), status: 'error', failures });
        else if (failures)
            this.#add({ kind: 'end', title: 'End', text: '', failures });
        this.#closeGap();
        return [...this.#start, ...this.#end];
    }
    get notes() {
        if (this.#cut === 0)
            return [];
        return [`${(0,_support_text_js__WEBPACK_IMPORTED_MODULE_1__/* .count */ .U9)(this.#cut, 'long text is', 'long texts are')} cut. The search does not see what was left out.`];
    }
    #last() {
        return this.#end.at(-1) ?? this.#start.at(-1);
    }
    #stepOf(event) {
        switch (event.type) {
            case 'message':
                return { kind: event.role, title: ROLES[event.role], text: this.#fit(event.text) };
            case 'thought':
                return { kind: 'thought', title: 'Thought', text: this.#fit(event.text) };
            case 'turn':
                this.totals.input += event.usage?.input ?? 0;
                this.totals.output += event.usage?.output ?? 0;
                return {
                    kind: 'turn',
                    title: `Turn ${++this.totals.turns}`,
                    text: this.#fit(event.model ?? ''),
                    tokens: event.usage,
                };
            case 'call': {
                this.totals.calls++;
                const failures = this.#place(({ call }) => call === event.id);
                const text = this.#fit((0,_support_json_js__WEBPACK_IMPORTED_MODULE_3__/* .asText */ .e1)((0,_support_secrets_js__WEBPACK_IMPORTED_MODULE_0__/* .redactAll */ .$I)(event.input)), Boolean(failures));
                const status = event.blocked ? 'blocked' : 'unanswered';
                return { kind: 'call', title: (0,_support_text_js__WEBPACK_IMPORTED_MODULE_1__/* .excerpt */ .Kb)(event.name, 200), text, status, failures };
            }
            default: {
                const title = { policy: 'Policy', approval: 'Approval', branch: 'Rules' }[event.type];
                return { kind: event.type === 'branch' ? 'rules' : 'decision', title, text: this.#fit((0,_steps_js__WEBPACK_IMPORTED_MODULE_2__/* .decisionText */ .G)(event)) };
            }
        }
    }
    #answer({ id, ok, text, time, subagent }) {
        if (!ok)
            this.totals.errors++;
        const status = ok ? 'ok' : 'error';
        const call = this.#awaited.get(id);
        if (!call) {
            this.#add({ kind: 'call', title: 'Unknown call', text: '', result: this.#fit(text), status, time, subagent });
            return;
        }
        this.#awaited.delete(id);
        call.result = this.#fit(text, Boolean(call.failures));
        if (call.status !== 'blocked')
            call.status = status;
        if (time !== undefined && call.time !== undefined)
            call.durationMs = time - call.time;
    }
    #place(isHere) {
        const here = this.#failures.flatMap((failure, index) => (!this.#placed.has(index) && isHere(failure) ? index : []));
        for (const index of here)
            this.#placed.add(index);
        return here.length > 0 ? here : undefined;
    }
    #fit(text, matters = false) {
        const room = matters || this.#size < ROOMY_UNTIL ? LONGEST_TEXT : SHORT_TEXT;
        if (text.length > room)
            this.#cut++;
        // A copy, since a slice would keep the whole of a huge text alive.
        const kept = structuredClone((0,_support_text_js__WEBPACK_IMPORTED_MODULE_1__/* .excerpt */ .Kb)(text, room));
        this.#size += kept.length;
        return kept;
    }
    #add(step) {
        (this.#start.length < KEPT_AT_EACH_END ? this.#start : this.#end).push(step);
        if (this.#end.length < KEPT_AT_EACH_END + DROPPED_AT_ONCE)
            return;
        for (const old of this.#end.splice(0, DROPPED_AT_ONCE)) {
            if (old.failures) {
                this.#closeGap();
                this.#start.push(old);
            }
            else {
                this.#dropped++;
                this.#size -= sizeOf(old);
            }
        }
    }
    #closeGap() {
        if (this.#dropped === 0)
            return;
        const title = `${(0,_support_text_js__WEBPACK_IMPORTED_MODULE_1__/* .count */ .U9)(this.#dropped, 'step')} left out, to keep this page usable`;
        this.#start.push({ kind: 'gap', title, text: '' });
        this.#dropped = 0;
    }
}


/***/ })

};
