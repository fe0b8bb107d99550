export const id = 3671;
export const ids = [3671,187];
export const modules = {

/***/ 83671:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  S: () => (/* binding */ makeInputs)
});

// EXTERNAL MODULE: external "node:util"
var external_node_util_ = __webpack_require__(57975);
// EXTERNAL MODULE: ./.build/support/bounded.js
var bounded = __webpack_require__(67859);
// EXTERNAL MODULE: ./.build/support/json.js
var json = __webpack_require__(69406);
// EXTERNAL MODULE: ./.build/support/user-schema.js
var user_schema = __webpack_require__(50187);
;// CONCATENATED MODULE: ./.build/checks/probe/schema.js
// Reads a function's JSON Schema as a list of parts that a value must all fit.


/** No value was found for a schema. Whoever has another way to go on catches it. */
class NoValue extends Error {
}
/** The value, or undefined where none was found. */
function attempt(make) {
    try {
        return make();
    }
    catch (error) {
        if (error instanceof NoValue)
            return undefined;
        throw error;
    }
}
/** How often a schema may be entered inside itself. */
const MAX_RECURSION = 3;
const ROOT = '#/definitions/root';
class SchemaDocument {
    root;
    #wrapper;
    /** The items of a list ask the same question many times. */
    #answers = new Map();
    /** The schema moves under `definitions`, so that any part of it can be validated alone with its references intact. */
    constructor({ $schema, $id: _, ...schema }) {
        this.root = JSON.parse(JSON.stringify(schema), (key, value) => key === '$ref' && typeof value === 'string' ? value.replace(/^#(?=\/|$)/, () => ROOT) : value);
        this.#wrapper = { $schema, definitions: { root: this.root } };
    }
    fits(parts, value) {
        const key = JSON.stringify([parts, value]);
        const answer = this.#answers.get(key) ?? (0,user_schema.misfit)({ ...this.#wrapper, allOf: parts }, value) === undefined;
        this.#answers.set(key, answer);
        return answer;
    }
    accepts(input) {
        return this.fits([{ $ref: ROOT }], input);
    }
    /** Unfolds `$ref` and `allOf`. The references that it follows are added to `trail`. */
    unfold(schema, trail) {
        if (schema === false)
            throw new NoValue();
        if (!(0,json/* isObject */.Gv)(schema))
            return [];
        const { $ref, allOf, $defs: _, definitions: __, ...own } = schema;
        const parts = [own, ...listOf(allOf).flatMap((part) => this.unfold(part, trail))];
        if (typeof $ref !== 'string')
            return parts;
        if (trail.filter((ref) => ref === $ref).length >= MAX_RECURSION)
            throw new NoValue();
        trail.push($ref);
        return [...parts, ...this.unfold(this.#resolve($ref), trail)];
    }
    #resolve(ref) {
        if (!ref.startsWith('#/'))
            throw new NoValue();
        const steps = ref.split('/').slice(1);
        return steps
            .map((step) => decodeURIComponent(step).replaceAll('~1', '/').replaceAll('~0', '~'))
            .reduce((node, step) => node?.[step], this.#wrapper);
    }
}
const listOf = (value) => (Array.isArray(value) ? value : []);
/** What each part says under one keyword. */
const valuesOf = (parts, keyword) => parts.map((part) => part[keyword]).filter((value) => value !== undefined);
const numbersOf = (parts, keyword) => valuesOf(parts, keyword).filter((value) => typeof value === 'number');
const textsOf = (parts, keyword) => valuesOf(parts, keyword).filter((value) => typeof value === 'string');
/** The tightest of `minLength` and `maxLength`, or of another such pair. */
function rangeOf(parts, what) {
    return { min: Math.max(0, ...numbersOf(parts, `min${what}`)), max: Math.min(...numbersOf(parts, `max${what}`)) };
}
/** Each type with the keywords that suggest it, those that can grow most first. */
const TYPES = {
    array: ['items', 'prefixItems', 'minItems', 'contains'],
    object: ['properties', 'required', 'additionalProperties', 'patternProperties'],
    string: ['pattern', 'format', 'minLength', 'maxLength'],
    number: ['minimum', 'maximum', 'exclusiveMinimum', 'exclusiveMaximum', 'multipleOf'],
    integer: [],
    boolean: [],
    null: [],
};
/** The types that all parts allow, best first. */
function typesOf(parts) {
    const all = Object.keys(TYPES);
    const stated = valuesOf(parts, 'type').map((type) => [type].flat());
    if (stated.length === 0)
        return [...all.filter((type) => TYPES[type].some((keyword) => valuesOf(parts, keyword).length > 0)), 'string'];
    return all.filter((type) => stated.every((types) => types.includes(type) || (type === 'integer' && types.includes('number'))));
}

;// CONCATENATED MODULE: ./.build/checks/probe/numbers.js

const TRIES = 1000;
/** The valid number nearest to `target`, or the `variant`th after it. Whole numbers come first. */
function makeNumber(parts, integer, target, variant) {
    const [above, below] = [numbersOf(parts, 'exclusiveMinimum'), numbersOf(parts, 'exclusiveMaximum')];
    const low = Math.max(...above, ...numbersOf(parts, 'minimum'));
    const high = Math.min(...below, ...numbersOf(parts, 'maximum'));
    const factors = [...numbersOf(parts, 'multipleOf'), ...(integer ? [1] : [])];
    const fits = (value) => value >= low &&
        value <= high &&
        ![...above, ...below].includes(value) &&
        factors.every((factor) => Number.isInteger(value / factor));
    const start = Math.min(Math.max(target, low), high);
    const steps = factors.length > 0 ? [Math.max(...factors)] : [1, (high - low) / 128];
    const found = new Set();
    for (const step of steps) {
        for (let tried = 0; tried < TRIES; tried++) {
            // Upwards first, so that a list of small numbers counts 1, 2, 3.
            const offset = tried < TRIES / 2 ? tried : TRIES / 2 - tried - 1;
            const value = step === 0 ? start : (Math.floor(start / step) + offset) * step;
            if (fits(value))
                found.add(value);
            if (found.size > variant)
                return value + 0;
        }
    }
    const again = [...found][variant % found.size];
    if (again === undefined)
        throw new NoValue();
    return again;
}

// EXTERNAL MODULE: ./node_modules/randexp/dist/randexp.js
var randexp = __webpack_require__(2401);
;// CONCATENATED MODULE: ./.build/checks/probe/strings.js



const day = (variant) => new Date(Date.UTC(2024, 0, 1 + variant)).toISOString().slice(0, 10);
const clock = (variant) => `${new Date(variant * 1000).toISOString().slice(11, 19)}Z`;
const padded = (start, length) => start.padEnd(length, 'x');
const url = (variant, length) => padded(`https://example.invalid/${variant}`, length);
const email = (variant) => `test${variant}@example.invalid`;
const host = (variant) => `test${variant}.invalid`;
/** Names and addresses are the reserved ones that lead nowhere. */
const FORMATS = new Map(Object.entries({
    date: day,
    time: clock,
    'iso-time': clock,
    'date-time': (variant) => `${day(variant)}T00:00:00Z`,
    'iso-date-time': (variant) => `${day(variant)}T00:00:00Z`,
    duration: (variant) => `PT${variant + 1}S`,
    email,
    'idn-email': email,
    hostname: host,
    'idn-hostname': host,
    ipv4: (variant) => `192.0.2.${(variant % 254) + 1}`,
    ipv6: (variant) => `2001:db8::${(variant + 1).toString(16)}`,
    uri: url,
    url,
    iri: url,
    'uri-reference': url,
    'iri-reference': url,
    'uri-template': url,
    uuid: (variant) => `00000000-0000-4000-8000-${String(variant).padStart(12, '0')}`,
    'json-pointer': (variant, length) => padded(`/${variant}`, length),
    'json-pointer-uri-fragment': (variant, length) => padded(`#/${variant}`, length),
    'relative-json-pointer': (variant, length) => padded(`${variant}/`, length),
    byte: (variant, length) => btoa(padded(String(variant), Math.floor(length / 4) * 3)),
}));
const strings_TRIES = 60;
const AIMED_TRIES = 10;
/** A valid string as near to `target` characters as it finds. Variants differ where the schema lets them. */
function makeString(parts, target, variant) {
    const { min, max } = rangeOf(parts, 'Length');
    const length = Math.min(Math.max(target, min), max);
    const format = textsOf(parts, 'format').flatMap((name) => FORMATS.get(name) ?? [])[0];
    const plain = format?.(variant, length) ?? padded(`${variant === 0 ? '' : variant.toString(36)}test`, length).slice(0, length);
    const sources = textsOf(parts, 'pattern');
    const patterns = sources.map((source) => new RegExp(source, 'u'));
    const fits = (text) => text.length >= min && text.length <= max && patterns.every((each) => each.test(text));
    const search = () => (fits(plain) ? plain : matching(sources, length, variant, fits));
    const text = sources.length > 0 ? (0,bounded/* bounded */.M)('a pattern', search) : search();
    if (text === undefined)
        throw new NoValue();
    return text;
}
function matching(sources, length, variant, fits) {
    let best;
    const distance = (text) => Math.abs(text.length - length);
    for (const generator of sources.flatMap(generatorFor)) {
        let state = variant + 1;
        let reach = length;
        for (let tried = 0; tried < strings_TRIES; tried++) {
            let choices = 0;
            // The first tries take each open repeat as far as `reach`, and close in on the length. The rest are free.
            const isAimed = tried < AIMED_TRIES;
            if (!isAimed && best !== undefined)
                return best;
            generator.max = isAimed ? reach : Math.min(length, 16);
            generator.randInt = (from, to) => {
                state = (state * 48_271) % 2_147_483_647;
                // Repeats inside repeats multiply, so a try stops growing once it is far too long.
                if (++choices > 4 * length + 100)
                    return from;
                return isAimed && to - from === reach ? to : from + (state % (to - from + 1));
            };
            const text = generator.gen();
            // A pattern without anchors leaves room around its match.
            for (const each of [text, padded(text, length), text.padStart(length, 'x')]) {
                if ((best === undefined || distance(each) < distance(best)) && fits(each))
                    best = each;
            }
            if (best !== undefined && distance(best) <= length / 10)
                return best;
            if (text.length > length)
                reach = Math.floor((reach * length) / text.length);
        }
    }
    return best;
}
/** None for syntax that the library does not know. */
function generatorFor(source) {
    try {
        return [new randexp(source)];
    }
    catch {
        return [];
    }
}

;// CONCATENATED MODULE: ./.build/checks/probe/values.js
// Makes a value for a JSON Schema. The same schema always gives the same value.





const LARGE = { string: 4096, number: 10_000, list: 100 };
const SMALL = { string: 4, number: 1, list: 1 };
/** The bytes that an input shares out among its parts. Only what a schema demands goes beyond it. */
const ROOM = 64 * 1024;
/** No optional part is added in less room than this. */
const LEAST_ROOM = 32;
const MAX_INPUT_BYTES = 1024 * 1024;
const MAX_STEPS = 20_000;
const RETRIES = 8;
class ValueMaker {
    #document;
    #size;
    /** Lists inside lists ask for the same strings, and a pattern makes them slow to find. */
    #strings = new Map();
    #steps = 0;
    #characters = 0;
    constructor(document, size) {
        this.#document = document;
        this.#size = size;
    }
    input() {
        const make = (root) => this.#make([{ type: 'object' }, root], { room: ROOM, variant: 0, trail: [] });
        // Where parameters exclude each other this gives them all, and the caller keeps those that fit together.
        const { oneOf: _, not: __, ...loose } = this.#document.root;
        return attempt(() => make(this.#document.root)) ?? make(loose);
    }
    #make(schemas, outer) {
        if (++this.#steps > MAX_STEPS)
            throw new NoValue();
        const wish = { ...outer, trail: [...outer.trail] };
        const parts = schemas.flatMap((schema) => this.#document.unfold(schema, wish.trail));
        const fits = (value) => this.#document.fits(parts, value);
        const listed = parts.find((part) => 'const' in part || Array.isArray(part.enum));
        if (listed) {
            const values = 'const' in listed ? [listed.const] : listOf(listed.enum);
            const valid = [...new Set([...valuesOf(parts, 'default'), ...values])].filter(fits);
            if (valid.length === 0)
                throw new NoValue();
            const bigFirst = this.#size !== 'small' && valid.every((value) => typeof value === 'number');
            return (bigFirst ? valid.toSorted((a, b) => b - a) : valid)[wish.variant % valid.length];
        }
        // What the author suggests is the value most likely to be accepted.
        if (this.#size !== 'large' && wish.variant === 0) {
            const suggested = [...valuesOf(parts, 'examples').flat(), ...valuesOf(parts, 'default')];
            const value = suggested.find((each) => (this.#size === 'small' || typeof each === 'string') && each !== null && fits(each));
            if (value !== undefined)
                return value;
        }
        const branches = branchesOf(parts);
        const ways = branches
            ? branches.map((branch) => (each) => this.#make(branch, each))
            : typesOf(parts).map((type) => (each) => this.#ofType(type, parts, each));
        const mustCheck = ['oneOf', 'if', 'not'].some((keyword) => valuesOf(parts, keyword).length > 0);
        for (let retry = 0; retry < (mustCheck ? RETRIES : 1); retry++) {
            for (const way of ways) {
                const value = attempt(() => way({ ...wish, variant: wish.variant + retry }));
                if (value !== undefined && (!mustCheck || fits(value)))
                    return value;
            }
        }
        throw new NoValue();
    }
    #ofType(type, parts, wish) {
        const isLarge = this.#size === 'large';
        switch (type) {
            case 'null':
                return null;
            case 'boolean':
                return isLarge === (wish.variant % 2 === 0);
            case 'number':
            case 'integer':
                return makeNumber(parts, type === 'integer', (this.#size === 'small' ? SMALL : LARGE).number, wish.variant);
            case 'string': {
                const length = Math.max(SMALL.string, isLarge ? Math.min(LARGE.string, wish.room - 4) : 0);
                const { min } = rangeOf(parts, 'Length');
                if (this.#characters + min > MAX_INPUT_BYTES)
                    throw new NoValue();
                this.#characters += min;
                const key = JSON.stringify([parts, length, wish.variant]);
                if (!this.#strings.has(key))
                    this.#strings.set(key, makeString(parts, length, wish.variant));
                return this.#strings.get(key);
            }
            case 'array':
                return this.#list(parts, wish);
            case 'object':
                return this.#object(parts, wish);
        }
    }
    #wanted(room) {
        return this.#size === 'large' ? Math.min(LARGE.list, Math.floor(room / LEAST_ROOM)) : SMALL.list;
    }
    #list(parts, wish) {
        const { min, max } = rangeOf(parts, 'Items');
        const contains = valuesOf(parts, 'contains');
        const tuple = Math.max(0, ...parts.map((part) => listOf(part.prefixItems ?? part.items).length));
        const length = Math.min(Math.max(min, contains.length, tuple || this.#wanted(wish.room)), max);
        const isUnique = valuesOf(parts, 'uniqueItems').includes(true);
        const room = Math.floor(wish.room / length);
        const items = [];
        const seen = new Set();
        for (let variant = wish.variant, repeats = 0; items.length < length && repeats <= LARGE.list; variant++) {
            const schemas = [...parts.map((part) => itemSchema(part, items.length)), contains[items.length]];
            const item = attempt(() => this.#make(schemas, { ...wish, room, variant }));
            if (item === undefined)
                break;
            const key = isUnique ? JSON.stringify((0,json/* sortKeys */.di)(item)) : String(variant);
            if (seen.has(key))
                repeats++;
            else
                items.push(item);
            seen.add(key);
        }
        if (items.length < min)
            throw new NoValue();
        return items;
    }
    #object(parts, wish) {
        const { min, max } = rangeOf(parts, 'Properties');
        const required = new Set(valuesOf(parts, 'required').flat().map(String));
        const declared = valuesOf(parts, 'properties').flatMap((each) => ((0,json/* isObject */.Gv)(each) ? Object.keys(each) : []));
        const named = [...new Set([...required, ...declared])];
        const names = [...new Set([...named, ...this.#mapKeys(parts, named.length, min, wish)])];
        const entries = new Map();
        for (const name of names) {
            const room = Math.floor(wish.room / names.length) - name.length - 4;
            const isNeeded = required.has(name) || entries.size < min;
            if (!isNeeded && (this.#size === 'small' || room < LEAST_ROOM || entries.size >= max))
                continue;
            const schemas = parts.flatMap((part) => propertySchemas(part, name));
            const value = attempt(() => this.#make(schemas, { ...wish, room }));
            if (value === undefined && required.has(name))
                throw new NoValue();
            if (value !== undefined && (isNeeded || this.#size === 'large' || holdsNumber(value)))
                entries.set(name, value);
        }
        if (entries.size < min)
            throw new NoValue();
        return Object.fromEntries(entries);
    }
    /** Made-up names, for an object that is a map or that needs more properties than it declares. */
    #mapKeys(parts, named, min, wish) {
        const patterns = valuesOf(parts, 'patternProperties').flatMap((each) => Object.keys(each));
        const isMap = named === 0 && (patterns.length > 0 || valuesOf(parts, 'additionalProperties').some(json/* isObject */.Gv));
        const wanted = Math.max(min, isMap && this.#size === 'large' ? this.#wanted(wish.room / 2) : 0);
        const schemas = [{ type: 'string', pattern: patterns[0] }, ...valuesOf(parts, 'propertyNames')];
        return Array.from({ length: Math.min(wanted, MAX_STEPS) }, (_, variant) => attempt(() => this.#make(schemas, { ...wish, room: 0, variant }))).filter((name) => typeof name === 'string');
    }
}
/** The ways to settle the first `anyOf`, `oneOf` or `if`, each as the parts that then apply. */
function branchesOf(parts) {
    for (const part of parts) {
        const others = parts.filter((other) => other !== part);
        for (const keyword of ['anyOf', 'oneOf']) {
            const { [keyword]: branches, ...rest } = part;
            if (!Array.isArray(branches))
                continue;
            const isNull = (branch) => Number((0,json/* isObject */.Gv)(branch) && branch.type === 'null');
            return branches.toSorted((a, b) => isNull(a) - isNull(b)).map((branch) => [...others, rest, branch]);
        }
        const { if: condition, then: met, else: unmet, ...rest } = part;
        if (condition !== undefined)
            return [[condition, met], [unmet]].map((branch) => [...others, rest, ...branch]);
    }
    return undefined;
}
function itemSchema({ prefixItems, items, additionalItems }, index) {
    return Array.isArray(items) ? (items[index] ?? additionalItems) : (listOf(prefixItems)[index] ?? items);
}
function propertySchemas({ properties, patternProperties, additionalProperties }, name) {
    const schemas = Object.entries(patternProperties ?? {})
        .filter(([pattern]) => (0,bounded/* bounded */.M)('a pattern', () => new RegExp(pattern, 'u').test(name)))
        .map(([, schema]) => schema);
    if ((0,json/* isObject */.Gv)(properties) && Object.hasOwn(properties, name))
        schemas.push(properties[name]);
    return schemas.length > 0 ? schemas : [additionalProperties];
}
const holdsNumber = (value) => typeof value === 'number' || ((0,json/* isObject */.Gv)(value) && Object.values(value).some(holdsNumber));

;// CONCATENATED MODULE: ./.build/checks/probe/inputs.js






/** Inputs that the schema's validator has accepted, or why there are none. */
function makeInputs(inputSchema) {
    try {
        return search((0,json/* isObject */.Gv)(inputSchema) ? inputSchema : {});
    }
    catch (error) {
        // A schema that refers to itself without end overflows the validator's stack.
        if (error instanceof user_schema.BadSchema || error instanceof RangeError)
            return 'its input schema is not valid';
        if (error instanceof bounded/* TookTooLong */.S)
            return 'its input schema takes too long to check';
        throw error;
    }
}
function search(schema) {
    const document = new SchemaDocument(schema);
    // Throws for a broken schema, so that the maker meets only sound ones.
    document.accepts({});
    const make = (size) => attempt(() => new ValueMaker(document, size).input());
    const fits = (input) => Buffer.byteLength(JSON.stringify(input)) <= MAX_INPUT_BYTES && document.accepts(input);
    const small = make('small');
    if (!(0,json/* isObject */.Gv)(small) || !fits(small))
        return 'no small input that fits its schema could be made';
    const [large, numbers] = ['large', 'numbers'].map((size) => {
        const whole = make(size);
        if (!(0,json/* isObject */.Gv)(whole))
            return undefined;
        if (fits(whole))
            return whole;
        // Parameters that exclude or need each other: keep as many as fit together.
        let input = small;
        for (const [name, value] of Object.entries(whole))
            if (fits({ ...input, [name]: value }))
                input = { ...input, [name]: value };
        return (0,external_node_util_.isDeepStrictEqual)(input, small) ? undefined : input;
    });
    if (!large)
        return 'no large input that fits its schema could be made';
    const addsNothing = !numbers || [small, large].some((other) => (0,external_node_util_.isDeepStrictEqual)(numbers, other));
    return { small, large: addsNothing ? [large] : [large, numbers] };
}


/***/ }),

/***/ 50187:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   BadSchema: () => (/* binding */ BadSchema),
/* harmony export */   misfit: () => (/* binding */ misfit)
/* harmony export */ });
/* harmony import */ var ajv__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(42463);
/* harmony import */ var ajv_dist_2020_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(52210);
/* harmony import */ var ajv_formats__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(82815);
/* harmony import */ var _bounded_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(67859);
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(14123);
/* harmony import */ var _text_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(10079);
// JSON Schemas that plugins bring. Import this on demand: ajv is slow to load.






class BadSchema extends Error {
}
const compiled = new Map();
const dialects = {};
function ajvFor(label) {
    const options = { strict: false, allErrors: true, logger: false };
    const dialect = /draft-0[467]/.test(String(label)) ? 'draft7' : 'current';
    dialects[dialect] ??= ajv_formats__WEBPACK_IMPORTED_MODULE_0__["default"](dialect === 'draft7' ? new ajv__WEBPACK_IMPORTED_MODULE_4__.Ajv(options) : new ajv_dist_2020_js__WEBPACK_IMPORTED_MODULE_5__.Ajv2020(options));
    return dialects[dialect];
}
function compile(schema) {
    const key = JSON.stringify(schema);
    const { $schema, $async: _, ...rest } = schema;
    const known = compiled.get(key);
    if (known)
        return known;
    const ajv = ajvFor($schema);
    try {
        // Another plugin's schema may have the same $id.
        ajv.removeSchema();
        const validator = ajv.compile(rest);
        compiled.set(key, validator);
        return validator;
    }
    catch (error) {
        throw new BadSchema(`the JSON Schema is not valid: ${(0,_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .messageOf */ .bD)(error).replace('schema is invalid: ', '')}`);
    }
}
/** How a value breaks a schema, or undefined where it fits. Throws `BadSchema` for a schema that is none. */
function misfit(schema, value) {
    const validator = compile(schema);
    if ((0,_bounded_js__WEBPACK_IMPORTED_MODULE_1__/* .bounded */ .M)('the JSON Schema', () => validator(value)))
        return undefined;
    const reasons = (validator.errors ?? []).map(({ instancePath, message, params }) => [instancePath || 'it', message, params.additionalProperty && `(${params.additionalProperty})`]
        .filter(Boolean)
        .join(' '));
    return (0,_text_js__WEBPACK_IMPORTED_MODULE_3__/* .listSome */ .XT)([...new Set(reasons)], 4);
}


/***/ })

};
