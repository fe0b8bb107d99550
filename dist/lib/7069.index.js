export const id = 7069;
export const ids = [7069];
export const modules = {

/***/ 77069:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  fixPlugins: () => (/* binding */ fixPlugins)
});

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:util"
var external_node_util_ = __webpack_require__(57975);
;// CONCATENATED MODULE: ./.build/plugin/source/edit.js
const sourceOf = (edit) => ('spot' in edit ? edit.spot.doc.source : edit.source);

// EXTERNAL MODULE: ./.build/plugin/source/json.js
var json = __webpack_require__(16268);
// EXTERNAL MODULE: ./.build/plugin/source/text.js
var source_text = __webpack_require__(84285);
// EXTERNAL MODULE: ./.build/plugin/source/yaml.js + 1 modules
var yaml = __webpack_require__(81448);
;// CONCATENATED MODULE: ./.build/lint/fix/intent.js
/** The data as it should be after these edits. The edited text must parse to exactly this, or it is not written. */
function intendedData(data, edits) {
    // A clone shares what the original shares, so an edit under an anchor shows at each of its aliases.
    const root = structuredClone(data);
    const holderOf = (path) => path.slice(0, -1).reduce((holder, step) => {
        holder[step] ??= {};
        return holder[step];
    }, root);
    const located = edits.map((edit) => ({ edit, holder: holderOf(edit.spot.path), key: edit.spot.path.at(-1) ?? '' }));
    // Later items of a list go first, so that the places of earlier ones hold.
    for (const { edit, holder, key } of located.sort((a, b) => (Number(b.key) || 0) - (Number(a.key) || 0))) {
        if (edit.kind === 'set')
            holder[key] = edit.value;
        else if (edit.kind === 'append')
            holder[key] = [...(holder[key] ?? []), edit.value];
        else if (Array.isArray(holder))
            holder.splice(Number(key), 1);
        else {
            if (edit.kind === 'rename')
                holder[edit.to] = holder[key];
            if (edit.kind === 'move')
                holderOf(edit.to.path)[edit.to.path.at(-1) ?? ''] = holder[key];
            delete holder[key];
        }
    }
    return root;
}

// EXTERNAL MODULE: ./node_modules/yaml/dist/index.js
var dist = __webpack_require__(38815);
;// CONCATENATED MODULE: ./.build/lint/fix/splices.js
// Works out which bytes an edit changes. JSON is read as the YAML that it also is.

class Splicer {
    #text;
    #isJson;
    #offset;
    #document;
    #newline;
    constructor({ source, syntax, span }) {
        this.#offset = span?.[0] ?? 0;
        this.#text = source.text.slice(...(span ?? []));
        this.#isJson = syntax === 'json';
        this.#document = (0,dist/* parseDocument */.Tp)(this.#text.replace(/\r(?!\n)/g, '\n'), { merge: true, uniqueKeys: false });
        this.#newline = /\r\n?|\n/.exec(source.text)?.[0] ?? '\n';
    }
    /** Undefined where the file is written in a way that this edit cannot keep. */
    plan(edit) {
        const splices = this.#plan(edit);
        if (!splices.every((splice) => splice !== undefined))
            return undefined;
        return splices.map(({ start, end, text }) => ({ start: start + this.#offset, end: end + this.#offset, text }));
    }
    #plan(edit) {
        const { path } = edit.spot;
        const item = this.#item(path);
        const node = (0,dist/* isPair */.tO)(item) ? item.value : item;
        switch (edit.kind) {
            case 'set':
                return [
                    item
                        ? this.#replace(node, edit.value, this.#isFlow(path.slice(0, -1)))
                        : this.#add(path, this.#write(edit.value)),
                ];
            case 'append':
                return [
                    (0,dist/* isSeq */.oP)(node)
                        ? this.#insert(node, this.#write(edit.value, node.items.at(-1)))
                        : item
                            ? undefined
                            : this.#add(path, `[${this.#write(edit.value)}]`),
                ];
            case 'rename':
                return [(0,dist/* isPair */.tO)(item) ? this.#replace(item.key, edit.to) : undefined];
            case 'remove':
                return [this.#remove(path)];
            case 'move': {
                const written = (0,dist/* isNode */.Ll)(node) && (!(0,dist/* isCollection */.P3)(node) || node.flow) ? this.#text.slice(start(node), end(node)) : '';
                return written && !/[\r\n]/.test(written) && !this.#item(edit.to.path)
                    ? [this.#remove(path), this.#add(edit.to.path, written)]
                    : [undefined];
            }
        }
    }
    #node(path) {
        const item = path.length === 0 ? this.#document.contents : this.#item(path);
        const node = (0,dist/* isPair */.tO)(item) ? item.value : item;
        return (0,dist/* isAlias */.Vj)(node) ? node.resolve(this.#document) : node;
    }
    #isFlow(path) {
        const node = this.#node(path);
        return (0,dist/* isCollection */.P3)(node) && node.flow === true;
    }
    /** A mapping's pair or a list's item. */
    #item(path) {
        const [parent, step] = [this.#node(path.slice(0, -1)), path.at(-1)];
        if ((0,dist/* isSeq */.oP)(parent))
            return parent.items[Number(step)];
        return (0,dist/* isMap */.jh)(parent)
            ? parent.items.find(({ key }) => (0,dist/* isScalar */.jn)(key) && String(key.value) === String(step))
            : undefined;
    }
    /** A scalar on one line, quoted as `like` is. */
    #write(value, like, inFlow = true) {
        const style = (0,dist/* isScalar */.jn)(like) ? like.type : undefined;
        if (this.#isJson || typeof value !== 'string' || style === 'QUOTE_DOUBLE' || /[\r\n]/.test(value))
            return JSON.stringify(value);
        const isPlain = style !== 'QUOTE_SINGLE' &&
            (0,dist/* stringify */.As)([value], { collectionStyle: 'flow', flowCollectionPadding: false, lineWidth: 0 }) === `[${value}]\n`;
        const wasPlain = style === 'PLAIN' && (0,dist/* stringify */.As)(value, { lineWidth: 0 }) === `${value}\n` && !inFlow;
        return isPlain || wasPlain ? value : `'${value.replaceAll("'", "''")}'`;
    }
    #replace(node, value, inFlow = true) {
        if (!(0,dist/* isScalar */.jn)(node) && !(0,dist/* isAlias */.Vj)(node))
            return undefined;
        const [from, to] = [start(node), this.#contentEnd(node)];
        return {
            start: from,
            end: Math.max(from, to),
            text: (this.#text[from - 1] === ':' && !this.#isJson ? ' ' : '') + this.#write(value, node, inFlow),
        };
    }
    /** Adds a field to the deepest mapping of its path that exists. */
    #add(path, written) {
        let depth = path.length - 1;
        while (depth > 0 && !this.#item(path.slice(0, depth)))
            depth--;
        const parent = this.#node(path.slice(0, depth));
        if (!(0,dist/* isMap */.jh)(parent))
            return undefined;
        const keys = path.slice(depth).map((key) => this.#write(String(key)));
        if (parent.flow)
            return this.#insert(parent, keys.reduceRight((inner, key, i) => (i === keys.length - 1 ? `${key}: ${inner}` : `${key}: { ${inner} }`), written));
        const step = /^( +)[^\s#-]/m.exec(this.#text)?.[1]?.length === 4 && !/^ {2}\S/m.test(this.#text) ? 4 : 2;
        const lines = keys.map((key, i) => `${i === 0 ? '' : ' '.repeat(this.#column(start(parent.items[0])) + i * step)}${key}:`);
        return this.#insert(parent, `${lines.join(this.#newline)} ${written}`);
    }
    #insert(parent, written) {
        const last = parent.items.at(-1);
        const at = (offset, text) => ({ start: offset, end: offset, text });
        if (!last)
            return at(start(parent) + 1, written);
        if (parent.flow) {
            const before = this.#text.slice(this.#lineStart(start(last)), start(last));
            return at(this.#contentEnd(last), `,${before.trim() === '' ? this.#newline + before : ' '}${written}`);
        }
        const indent = ' '.repeat(this.#column((0,dist/* isSeq */.oP)(parent) ? start(parent) : start(parent.items[0])));
        return at(this.#lineEnd(this.#contentEnd(last)), `${this.#newline}${indent}${(0,dist/* isSeq */.oP)(parent) ? '- ' : ''}${written}`);
    }
    #remove(path) {
        const [parent, item] = [this.#node(path.slice(0, -1)), this.#item(path)];
        if (!(0,dist/* isCollection */.P3)(parent) || !item)
            return undefined;
        const items = parent.items;
        const [before, after] = [items[items.indexOf(item) - 1], items[items.indexOf(item) + 1]];
        const [from, to] = [
            !parent.flow && (0,dist/* isSeq */.oP)(parent) ? this.#text.lastIndexOf('-', start(item) - 1) : start(item),
            this.#contentEnd(item),
        ];
        const cut = (cutFrom, cutTo) => /\s#/.test(this.#text.slice(cutFrom, from) + this.#text.slice(to, cutTo))
            ? undefined
            : { start: cutFrom, end: cutTo, text: '' };
        if (parent.flow)
            return after ? cut(from, start(after)) : cut(before ? this.#contentEnd(before) : from, to);
        if (items.length === 1)
            return { start: from, end: to, text: (0,dist/* isSeq */.oP)(parent) ? ' []' : '{}' };
        const [lineStart, lineEnd] = [this.#lineStart(from), this.#lineEnd(to)];
        // The first key of a list's item shares its line with the dash.
        if (this.#text.slice(lineStart, from).trim() !== '')
            return after ? cut(from, start(after)) : undefined;
        const comment = this.#text.slice(to, lineEnd).trimStart();
        if (comment)
            return { start: from, end: lineEnd - comment.length, text: '' };
        const breakBefore = /(\r\n?|\n)$/.exec(this.#text.slice(Math.max(0, lineStart - 2), lineStart))?.[0];
        return breakBefore
            ? { start: lineStart - breakBefore.length, end: lineEnd, text: '' }
            : { start: 0, end: lineEnd + this.#newline.length, text: '' };
    }
    /** Where an item's own text ends, before any comment or empty line. */
    #contentEnd(item) {
        if ((0,dist/* isPair */.tO)(item))
            return this.#contentEnd(item.value ?? item.key);
        if ((0,dist/* isCollection */.P3)(item) && !item.flow)
            return this.#contentEnd(item.items.at(-1));
        let offset = end(item);
        while (offset > 0 && /\s/.test(this.#text[offset - 1] ?? ''))
            offset--;
        return offset;
    }
    #lineStart(offset) {
        let at = offset;
        while (at > 0 && !/[\r\n]/.test(this.#text[at - 1] ?? ''))
            at--;
        return at;
    }
    #lineEnd(offset) {
        let at = offset;
        while (at < this.#text.length && !/[\r\n]/.test(this.#text[at] ?? ''))
            at++;
        return at;
    }
    #column(offset) {
        return offset - this.#lineStart(offset);
    }
}
const start = (item) => ((0,dist/* isPair */.tO)(item) ? start(item.key) : (0,dist/* isNode */.Ll)(item) ? (item.range?.[0] ?? 0) : 0);
const end = (item) => ((0,dist/* isNode */.Ll)(item) ? (item.range?.[1] ?? 0) : 0);

;// CONCATENATED MODULE: ./.build/lint/fix/apply.js







const isData = (edit) => 'spot' in edit;
/** Makes as many edits of one file as can be made together. Undefined where none can. */
function applyEdits(edits) {
    const resave = edits.find((edit) => edit.kind === 'resave');
    if (resave) {
        const { file, text, encoding, bom } = resave.source;
        const source = resave.as === 'lf'
            ? new source_text/* SourceText */.D(file, text.replace(/\r\n?/g, '\n'), encoding, bom)
            : new source_text/* SourceText */.D(file, text);
        return { source, edits: [resave] };
    }
    const doc = edits.find(isData)?.spot.doc;
    const splicer = doc && doc.syntax !== 'toml' ? new Splicer(doc) : undefined;
    const planned = edits.flatMap((edit) => {
        const splices = edit.kind === 'text' ? [edit] : isData(edit) ? splicer?.plan(edit) : undefined;
        return splices ? [{ edit, splices }] : [];
    });
    const [ofData, ofText] = [planned.filter(({ edit }) => isData(edit)), planned.filter(({ edit }) => !isData(edit))];
    for (const batch of [apart(ofData), ...ofData.map((one) => [one]), apart(ofText)]) {
        const applied = attempt(batch, doc);
        if (applied)
            return applied;
    }
    return undefined;
}
function apart(planned) {
    const taken = [];
    return planned.filter(({ splices }) => {
        const isFree = splices.every((splice) => taken.every((other) => splice.end < other.start || other.end < splice.start));
        if (isFree)
            taken.push(...splices);
        return isFree;
    });
}
function attempt(batch, doc) {
    const edits = batch.map(({ edit }) => edit);
    if (!edits[0])
        return undefined;
    const before = sourceOf(edits[0]);
    let text = '';
    let from = 0;
    for (const splice of batch.flatMap(({ splices }) => splices).sort((a, b) => a.start - b.start || a.end - b.end)) {
        if (splice.start < from)
            return undefined;
        text += before.text.slice(from, splice.start) + splice.text;
        from = splice.end;
    }
    const source = new source_text/* SourceText */.D(before.file, text + before.text.slice(from), before.encoding, before.bom);
    if (source.text === before.text)
        return undefined;
    if (!doc || !edits.every(isData))
        return { source, edits };
    const [start, end] = doc.span ?? [0, before.text.length];
    const after = doc.syntax === 'json'
        ? (0,json/* parseJson */.q)(source, [])
        : (0,yaml/* parseYaml */.h)(source, [], start, end + source.text.length - before.text.length);
    return after && (0,external_node_util_.isDeepStrictEqual)(after.value, intendedData(doc.data, edits)) ? { source, edits } : undefined;
}

// EXTERNAL MODULE: ./.build/support/files.js
var files = __webpack_require__(29665);
// EXTERNAL MODULE: ./.build/gate/check-plugin.js + 4 modules
var check_plugin = __webpack_require__(44949);
// EXTERNAL MODULE: ./.build/gate/findings.js + 1 modules
var findings = __webpack_require__(66238);
;// CONCATENATED MODULE: ./.build/gate/fix.js






/** Fixes what can be fixed and reads the plugins again, until a round changes nothing. Gives the fixes by plugin folder. */
async function fixPlugins(discover, run) {
    const fixed = new Map();
    // Two fixes that undo each other must not go on for ever.
    const seen = new Set();
    for (let changed = true; changed;) {
        changed = false;
        for (const [file, fixables] of await fixablesByFile(discover(), run)) {
            const applied = applyEdits(fixables.map(({ edit }) => edit));
            const content = applied?.source.bytes();
            const state = `${file}\0${content?.toString('latin1')}`;
            if (!applied || !content || seen.has(state))
                continue;
            seen.add(state);
            (0,files/* writeAtomic */.vZ)(file, content);
            changed = true;
            for (const { plugin, problem } of fixables.filter(({ edit }) => applied.edits.includes(edit))) {
                const entry = {
                    rule: problem.rule,
                    file: (0,files/* relativePath */.iZ)(plugin.root, file),
                    line: problem.at.line,
                    fix: problem.fix,
                };
                fixed.set(plugin.dir, [...(fixed.get(plugin.dir) ?? []), entry]);
            }
        }
    }
    return fixed;
}
async function fixablesByFile(plugins, run) {
    const byFile = new Map();
    for (const plugin of plugins) {
        for (const problem of (0,findings/* applySettings */.iN)((await (0,check_plugin/* runStages */.J)(plugin, run)).problems, plugin)) {
            const { edit } = problem;
            const file = edit && sourceOf(edit).file;
            // A link must not lead an edit out of the repository.
            if (!edit || !file || ![plugin.root, plugin.dir].some((dir) => (0,files/* isInside */.FK)(dir, (0,external_node_fs_.realpathSync)(file))))
                continue;
            byFile.set(file, [...(byFile.get(file) ?? []), { plugin, problem, edit }]);
        }
    }
    return byFile;
}


/***/ })

};
