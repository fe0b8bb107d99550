export const id = 252;
export const ids = [252];
export const modules = {

/***/ 85308:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   A8: () => (/* binding */ POINT_NAMES),
/* harmony export */   Jq: () => (/* binding */ tallyBranches),
/* harmony export */   Oq: () => (/* binding */ judgeBranches),
/* harmony export */   Yw: () => (/* binding */ isBelow)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var _support_text_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(10079);
// Reads only what a report holds, so that the branches of several runs can be joined and judged again.


/** What stands before a point's id in a sentence. */
const POINT_NAMES = {
    policy: 'policy rule',
    taint: 'taint rule',
    origin: 'origin rule',
    sequence: 'sequence rule',
    approval: 'approval of rule',
    step: 'step',
    when: 'when of step',
    loop: 'loop rule',
    limit: 'limit',
    outcome: 'outcome check',
};
const MOST_NAMED = 6;
/** The percentage is rounded down, so that it never reads as a minimum that it misses. */
function tallyBranches(branches) {
    const [reached, total] = [branches.filter((branch) => branch.reached).length, branches.length];
    return { percent: total === 0 ? null : Math.floor((reached * 10_000) / total) / 100, reached, total };
}
const isBelow = ({ reached, total }, minimum) => total > 0 && (reached * 100) / total < minimum;
function judgeBranches(branches, { root, minimum, unfinished }) {
    const unreached = branches.filter(({ reached }) => !reached);
    const adding = (cases) => unfinished ? `${unfinished}; if that is not enough, add ${cases}` : `add ${cases}`;
    const problems = unreached.map(({ kind, point, branch, file, line, column, needs }) => ({
        rule: 'coverage.unreached',
        at: { file: (0,node_path__WEBPACK_IMPORTED_MODULE_0__.resolve)(root, file), line, column },
        message: `${POINT_NAMES[kind]} ${point}: no case reached "${branch}"`,
        fix: adding(needs),
    }));
    const tally = tallyBranches(branches);
    if (!minimum || !isBelow(tally, minimum.percent))
        return problems;
    const { percent, reached, total } = tally;
    const more = unreached.findIndex((_, index) => !isBelow({ reached: reached + index + 1, total }, minimum.percent)) + 1;
    const names = unreached.map(({ kind, point, branch }) => `${POINT_NAMES[kind]} ${point} (${branch})`);
    problems.push({
        rule: 'coverage.minimum',
        at: minimum.at,
        message: `coverage is ${percent}% (${(0,_support_text_js__WEBPACK_IMPORTED_MODULE_1__/* .thousands */ .oh)(reached)} of ${(0,_support_text_js__WEBPACK_IMPORTED_MODULE_1__/* .count */ .U9)(total, 'branch', 'branches')}), below the minimum of ${minimum.percent}%; no case reached ${(0,_support_text_js__WEBPACK_IMPORTED_MODULE_1__/* .listSome */ .XT)(names, MOST_NAMED)}`,
        fix: `${adding(more === 1 ? 'a case that reaches one more branch' : `cases that reach ${(0,_support_text_js__WEBPACK_IMPORTED_MODULE_1__/* .thousands */ .oh)(more)} more branches`)}, or lower the minimum`,
        detail: names.length > MOST_NAMED ? names.join('\n') : undefined,
    });
    return problems;
}


/***/ }),

/***/ 48650:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   EI: () => (/* binding */ reportOf),
/* harmony export */   GW: () => (/* binding */ problemsOf),
/* harmony export */   Or: () => (/* binding */ exceeds),
/* harmony export */   S0: () => (/* binding */ MAX_TOKENS),
/* harmony export */   fq: () => (/* binding */ fullName)
/* harmony export */ });
/* unused harmony export growthOf */
/* harmony import */ var _support_text_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(10079);

const MAX_TOKENS = 25_000;
const FLAGGED_GROWTH = 10;
/** From `[]` to "nothing was found for that" is tenfold, and costs nothing. */
const HARMLESS_BYTES = 100;
const fullName = ({ server, name }) => `${server}.${name}`;
const largestOf = ({ large = 0, again }) => Math.max(large, ...again);
/** Over the calls that were answered. An empty answer counts as one byte. */
function growthOf(found) {
    return Math.round((10 * Math.max(largestOf(found), 1)) / Math.max(found.small ?? 0, 1)) / 10;
}
const grows = (found) => growthOf(found) >= FLAGGED_GROWTH && largestOf(found) >= HARMLESS_BYTES;
const exceeds = (found, limit) => limit !== undefined && growthOf(found) > limit;
const growsWithInput = ({ large = 0, again }) => large >= Math.max(0, ...again);
const causeOf = (found) => (growsWithInput(found) ? 'with its input' : 'with each call');
function excessOf({ tokens, overflowed }) {
    if (overflowed)
        return 'an answer of more than 16 MiB';
    return tokens === undefined ? undefined : `an answer of about ${(0,_support_text_js__WEBPACK_IMPORTED_MODULE_0__/* .thousands */ .oh)(tokens)} tokens`;
}
function reportOf(found, limit) {
    const { small, large, again, unmeasured } = found;
    const excess = excessOf(found);
    const flags = [
        (grows(found) || exceeds(found, limit)) && `its answer grows ${causeOf(found)}`,
        excess && `it gave ${excess}`,
    ].filter(Boolean);
    const isWhole = unmeasured === undefined && small !== undefined && large !== undefined;
    return {
        function: fullName(found),
        multiplier: isWhole ? growthOf(found) : null,
        flagged: flags.length > 0,
        sizes: isWhole ? { small, large, again } : undefined,
        reason: [unmeasured, ...flags].filter(Boolean).join('; ') || undefined,
    };
}
function problemsOf(found, at, limit) {
    const problems = [];
    const isOver = exceeds(found, limit);
    if (isOver || grows(found)) {
        const growth = `${found.unmeasured ? 'at least ' : ''}x${growthOf(found).toFixed(1)} ${causeOf(found)}`;
        const sizes = `from ${(0,_support_text_js__WEBPACK_IMPORTED_MODULE_0__/* .thousands */ .oh)(found.small ?? 0)} to ${(0,_support_text_js__WEBPACK_IMPORTED_MODULE_0__/* .thousands */ .oh)(largestOf(found))} bytes`;
        problems.push({
            rule: 'probe.amplification',
            at,
            severity: isOver ? 'error' : undefined,
            message: `the answer of ${fullName(found)} grows ${growth}, ${sizes}${isOver ? `; the limit is x${limit}` : ''}`,
            fix: growsWithInput(found)
                ? 'cap or page the answer and do not repeat the input in it, or bound the input with maxLength, maxItems and maximum'
                : 'answer the same call with the same amount: return what is new, not all that has piled up',
        });
    }
    const excess = excessOf(found);
    if (excess) {
        problems.push({
            rule: 'probe.oversized',
            at,
            message: `${fullName(found)} gave ${excess}; more than ${(0,_support_text_js__WEBPACK_IMPORTED_MODULE_0__/* .thousands */ .oh)(MAX_TOKENS)} tokens crowd an agent's context`,
            fix: 'page or cut the answer, and say in it how to ask for the rest',
        });
    }
    return problems;
}


/***/ }),

/***/ 269:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   i: () => (/* binding */ skip)
/* harmony export */ });
function skip({ sections }, stage, reason) {
    sections.skipped.push({ stage, reason });
}


/***/ }),

/***/ 39999:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  R: () => (/* binding */ runGate)
});

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./node_modules/string-argv/index.js
var string_argv = __webpack_require__(88579);
// EXTERNAL MODULE: ./.build/generated/version.js
var version = __webpack_require__(63032);
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: ./.build/support/files.js
var files = __webpack_require__(29665);
// EXTERNAL MODULE: ./.build/plugin/packages.js
var plugin_packages = __webpack_require__(60187);
;// CONCATENATED MODULE: ./.build/plugin/formats/mcp-package.js
// A plain package that depends on an MCP SDK and has a program to run.



const SDKS = {
    npm: ['@modelcontextprotocol/sdk', '@modelcontextprotocol/server', 'fastmcp', 'mcp-framework', 'tmcp'],
    pypi: ['mcp', 'fastmcp'],
};
function serverOf(local) {
    const program = local && (0,plugin_packages/* mainProgram */.Og)(local);
    if (!local || !program)
        return undefined;
    const { registry, dir, dependencies, devDependencies } = local;
    if (![...dependencies, ...devDependencies].some((name) => SDKS[registry].includes(name)))
        return undefined;
    const [name, entry] = program;
    const launch = {
        kind: 'package',
        registry,
        name: local.name ?? name,
        program: name,
        args: [],
        env: {},
        cwd: dir,
    };
    return { id: (0,plugin_packages/* unscoped */.oQ)(local.name ?? name).replaceAll('.', '-'), at: entry.place, launch };
}
const format = {
    rank: 90,
    find: (tree) => tree
        .named(...plugin_packages/* PACKAGE_FILES */.$I)
        .map(plugin_packages/* readPackage */.LY)
        .flatMap((local) => (local && serverOf(local) ? local.dir : [])),
    read({ dir }) {
        const packages = plugin_packages/* PACKAGE_FILES */.$I.map((name) => (0,external_node_path_.join)(dir, name))
            .filter(files/* isFile */.fo)
            .map(plugin_packages/* readPackage */.LY);
        for (const local of packages) {
            const server = serverOf(local);
            if (server)
                return {
                    format: 'mcp',
                    at: server.at,
                    name: local?.name,
                    version: local?.version,
                    servers: [server],
                    guessed: true,
                };
        }
        throw new Error(`${dir} no longer holds an MCP package`);
    },
};

// EXTERNAL MODULE: ./node_modules/ajv/dist/runtime/ucs2length.js
var ucs2length = __webpack_require__(36214);
;// CONCATENATED MODULE: ./.build/generated/schemas/oz0-plugin.js
// @ts-nocheck

"use strict";
const validate = (/* unused pure expression or super */ null && (validate10));
/* harmony default export */ const oz0_plugin = (validate10);
const schema11 = { "$schema": "http://json-schema.org/draft-07/schema#", "title": "oz0-plugin.yaml", "type": "object", "additionalProperties": false, "required": ["name", "version"], "properties": { "name": { "description": "The plugin's name.", "type": "string", "pattern": "^[a-z0-9]+(-[a-z0-9]+)*$", "errorMessage": "lower-case letters and digits, joined by dashes" }, "version": { "description": "The plugin's version, such as 1.0.0.", "type": "string", "pattern": "^\\d+\\.\\d+\\.\\d+(-[0-9A-Za-z.-]+)?(\\+[0-9A-Za-z.-]+)?$", "errorMessage": "a version such as 1.0.0" }, "description": { "description": "What the plugin is for.", "type": "string" }, "tool_tokens": { "description": "The token budget for all of the plugin's tool definitions.", "type": "integer", "minimum": 1 }, "requires": { "type": "object", "additionalProperties": false, "properties": { "secrets": { "description": "The variables that its servers are given.", "type": "array", "items": { "type": "string", "pattern": "^[A-Za-z_][A-Za-z0-9_]*$", "errorMessage": "the name of a variable, without its value" } } } }, "uses": { "description": "Plugins whose tools and agents this one calls.", "type": "array", "items": { "type": "object", "additionalProperties": false, "required": ["name"], "properties": { "name": { "description": "The other plugin's name.", "type": "string", "pattern": "^[a-z0-9]+(-[a-z0-9]+)*$", "errorMessage": "lower-case letters and digits, joined by dashes" }, "source": { "description": "A folder, or a git URL with #REF.", "type": "string", "minLength": 1 } } } }, "tools": { "description": "Its MCP servers.", "type": "array", "items": { "type": "object", "additionalProperties": false, "required": ["id"], "properties": { "id": { "description": "The server's name in SERVER.FUNCTION.", "type": "string", "pattern": "^[a-z][a-z0-9_]*$", "errorMessage": "lower-case letters, digits and underscores" }, "description": { "type": "string" }, "command": { "description": "The program that speaks MCP on its standard streams.", "type": "string", "minLength": 1 }, "package": { "description": "A published server: npm:NAME@VERSION or pypi:NAME==VERSION.", "type": "string", "pattern": "^(npm|pypi):\\S", "errorMessage": "npm:NAME@VERSION or pypi:NAME==VERSION" }, "args": { "description": "Its arguments.", "type": "array", "items": { "type": ["string", "number", "boolean"] } }, "env": { "description": "Variables for it. ${NAME} expands here and in args, url and headers.", "type": "object", "additionalProperties": { "type": ["string", "number", "boolean"] } }, "cwd": { "description": "Its working directory, from the plugin's folder.", "type": "string", "minLength": 1 }, "url": { "description": "The address of a streamable HTTP server.", "type": "string", "pattern": "^(https?://|\\$\\{)", "errorMessage": "an http:// or https:// address" }, "headers": { "description": "HTTP headers for every request to url.", "type": "object", "additionalProperties": { "type": ["string", "number", "boolean"] } } } } }, "agents": { "description": "Its agent files.", "type": "array", "items": { "type": "string", "minLength": 1 } }, "flows": { "description": "Its flow files.", "type": "array", "items": { "type": "string", "minLength": 1 } }, "skills": { "description": "Its skill folders.", "type": "array", "items": { "type": "string", "minLength": 1 } } } };
const func2 = Object.prototype.hasOwnProperty;
const func3 = (ucs2length["default"] ?? ucs2length);
const pattern0 = new RegExp("^[a-z0-9]+(-[a-z0-9]+)*$", "u");
const pattern1 = new RegExp("^\\d+\\.\\d+\\.\\d+(-[0-9A-Za-z.-]+)?(\\+[0-9A-Za-z.-]+)?$", "u");
const pattern2 = new RegExp("^[A-Za-z_][A-Za-z0-9_]*$", "u");
const pattern4 = new RegExp("^[a-z][a-z0-9_]*$", "u");
const pattern5 = new RegExp("^(npm|pypi):\\S", "u");
const pattern6 = new RegExp("^(https?://|\\$\\{)", "u");
function validate10(data, { instancePath = "", parentData, parentDataProperty, rootData = data } = {}) { let vErrors = null; let errors = 0; if (data && typeof data == "object" && !Array.isArray(data)) {
    if (data.name === undefined) {
        const err0 = { instancePath, schemaPath: "#/required", keyword: "required", params: { missingProperty: "name" }, message: "must have required property '" + "name" + "'", schema: schema11.required, parentSchema: schema11, data };
        if (vErrors === null) {
            vErrors = [err0];
        }
        else {
            vErrors.push(err0);
        }
        errors++;
    }
    if (data.version === undefined) {
        const err1 = { instancePath, schemaPath: "#/required", keyword: "required", params: { missingProperty: "version" }, message: "must have required property '" + "version" + "'", schema: schema11.required, parentSchema: schema11, data };
        if (vErrors === null) {
            vErrors = [err1];
        }
        else {
            vErrors.push(err1);
        }
        errors++;
    }
    for (const key0 in data) {
        if (!(func2.call(schema11.properties, key0))) {
            const err2 = { instancePath, schemaPath: "#/additionalProperties", keyword: "additionalProperties", params: { additionalProperty: key0 }, message: "must NOT have additional properties", schema: false, parentSchema: schema11, data };
            if (vErrors === null) {
                vErrors = [err2];
            }
            else {
                vErrors.push(err2);
            }
            errors++;
        }
    }
    if (data.name !== undefined) {
        let data0 = data.name;
        if (typeof data0 === "string") {
            if (!pattern0.test(data0)) {
                const err3 = { instancePath: instancePath + "/name", schemaPath: "#/properties/name/pattern", keyword: "pattern", params: { pattern: "^[a-z0-9]+(-[a-z0-9]+)*$" }, message: "must match pattern \"" + "^[a-z0-9]+(-[a-z0-9]+)*$" + "\"", schema: "^[a-z0-9]+(-[a-z0-9]+)*$", parentSchema: schema11.properties.name, data: data0 };
                if (vErrors === null) {
                    vErrors = [err3];
                }
                else {
                    vErrors.push(err3);
                }
                errors++;
            }
        }
        else {
            const err4 = { instancePath: instancePath + "/name", schemaPath: "#/properties/name/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: schema11.properties.name.type, parentSchema: schema11.properties.name, data: data0 };
            if (vErrors === null) {
                vErrors = [err4];
            }
            else {
                vErrors.push(err4);
            }
            errors++;
        }
    }
    if (data.version !== undefined) {
        let data1 = data.version;
        if (typeof data1 === "string") {
            if (!pattern1.test(data1)) {
                const err5 = { instancePath: instancePath + "/version", schemaPath: "#/properties/version/pattern", keyword: "pattern", params: { pattern: "^\\d+\\.\\d+\\.\\d+(-[0-9A-Za-z.-]+)?(\\+[0-9A-Za-z.-]+)?$" }, message: "must match pattern \"" + "^\\d+\\.\\d+\\.\\d+(-[0-9A-Za-z.-]+)?(\\+[0-9A-Za-z.-]+)?$" + "\"", schema: "^\\d+\\.\\d+\\.\\d+(-[0-9A-Za-z.-]+)?(\\+[0-9A-Za-z.-]+)?$", parentSchema: schema11.properties.version, data: data1 };
                if (vErrors === null) {
                    vErrors = [err5];
                }
                else {
                    vErrors.push(err5);
                }
                errors++;
            }
        }
        else {
            const err6 = { instancePath: instancePath + "/version", schemaPath: "#/properties/version/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: schema11.properties.version.type, parentSchema: schema11.properties.version, data: data1 };
            if (vErrors === null) {
                vErrors = [err6];
            }
            else {
                vErrors.push(err6);
            }
            errors++;
        }
    }
    if (data.description !== undefined) {
        let data2 = data.description;
        if (typeof data2 !== "string") {
            const err7 = { instancePath: instancePath + "/description", schemaPath: "#/properties/description/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: schema11.properties.description.type, parentSchema: schema11.properties.description, data: data2 };
            if (vErrors === null) {
                vErrors = [err7];
            }
            else {
                vErrors.push(err7);
            }
            errors++;
        }
    }
    if (data.tool_tokens !== undefined) {
        let data3 = data.tool_tokens;
        if (!(((typeof data3 == "number") && (!(data3 % 1) && !isNaN(data3))) && (isFinite(data3)))) {
            const err8 = { instancePath: instancePath + "/tool_tokens", schemaPath: "#/properties/tool_tokens/type", keyword: "type", params: { type: "integer" }, message: "must be integer", schema: schema11.properties.tool_tokens.type, parentSchema: schema11.properties.tool_tokens, data: data3 };
            if (vErrors === null) {
                vErrors = [err8];
            }
            else {
                vErrors.push(err8);
            }
            errors++;
        }
        if ((typeof data3 == "number") && (isFinite(data3))) {
            if (data3 < 1 || isNaN(data3)) {
                const err9 = { instancePath: instancePath + "/tool_tokens", schemaPath: "#/properties/tool_tokens/minimum", keyword: "minimum", params: { comparison: ">=", limit: 1 }, message: "must be >= 1", schema: 1, parentSchema: schema11.properties.tool_tokens, data: data3 };
                if (vErrors === null) {
                    vErrors = [err9];
                }
                else {
                    vErrors.push(err9);
                }
                errors++;
            }
        }
    }
    if (data.requires !== undefined) {
        let data4 = data.requires;
        if (data4 && typeof data4 == "object" && !Array.isArray(data4)) {
            for (const key1 in data4) {
                if (!(key1 === "secrets")) {
                    const err10 = { instancePath: instancePath + "/requires", schemaPath: "#/properties/requires/additionalProperties", keyword: "additionalProperties", params: { additionalProperty: key1 }, message: "must NOT have additional properties", schema: false, parentSchema: schema11.properties.requires, data: data4 };
                    if (vErrors === null) {
                        vErrors = [err10];
                    }
                    else {
                        vErrors.push(err10);
                    }
                    errors++;
                }
            }
            if (data4.secrets !== undefined) {
                let data5 = data4.secrets;
                if (Array.isArray(data5)) {
                    const len0 = data5.length;
                    for (let i0 = 0; i0 < len0; i0++) {
                        let data6 = data5[i0];
                        if (typeof data6 === "string") {
                            if (!pattern2.test(data6)) {
                                const err11 = { instancePath: instancePath + "/requires/secrets/" + i0, schemaPath: "#/properties/requires/properties/secrets/items/pattern", keyword: "pattern", params: { pattern: "^[A-Za-z_][A-Za-z0-9_]*$" }, message: "must match pattern \"" + "^[A-Za-z_][A-Za-z0-9_]*$" + "\"", schema: "^[A-Za-z_][A-Za-z0-9_]*$", parentSchema: schema11.properties.requires.properties.secrets.items, data: data6 };
                                if (vErrors === null) {
                                    vErrors = [err11];
                                }
                                else {
                                    vErrors.push(err11);
                                }
                                errors++;
                            }
                        }
                        else {
                            const err12 = { instancePath: instancePath + "/requires/secrets/" + i0, schemaPath: "#/properties/requires/properties/secrets/items/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: schema11.properties.requires.properties.secrets.items.type, parentSchema: schema11.properties.requires.properties.secrets.items, data: data6 };
                            if (vErrors === null) {
                                vErrors = [err12];
                            }
                            else {
                                vErrors.push(err12);
                            }
                            errors++;
                        }
                    }
                }
                else {
                    const err13 = { instancePath: instancePath + "/requires/secrets", schemaPath: "#/properties/requires/properties/secrets/type", keyword: "type", params: { type: "array" }, message: "must be array", schema: schema11.properties.requires.properties.secrets.type, parentSchema: schema11.properties.requires.properties.secrets, data: data5 };
                    if (vErrors === null) {
                        vErrors = [err13];
                    }
                    else {
                        vErrors.push(err13);
                    }
                    errors++;
                }
            }
        }
        else {
            const err14 = { instancePath: instancePath + "/requires", schemaPath: "#/properties/requires/type", keyword: "type", params: { type: "object" }, message: "must be object", schema: schema11.properties.requires.type, parentSchema: schema11.properties.requires, data: data4 };
            if (vErrors === null) {
                vErrors = [err14];
            }
            else {
                vErrors.push(err14);
            }
            errors++;
        }
    }
    if (data.uses !== undefined) {
        let data7 = data.uses;
        if (Array.isArray(data7)) {
            const len1 = data7.length;
            for (let i1 = 0; i1 < len1; i1++) {
                let data8 = data7[i1];
                if (data8 && typeof data8 == "object" && !Array.isArray(data8)) {
                    if (data8.name === undefined) {
                        const err15 = { instancePath: instancePath + "/uses/" + i1, schemaPath: "#/properties/uses/items/required", keyword: "required", params: { missingProperty: "name" }, message: "must have required property '" + "name" + "'", schema: schema11.properties.uses.items.required, parentSchema: schema11.properties.uses.items, data: data8 };
                        if (vErrors === null) {
                            vErrors = [err15];
                        }
                        else {
                            vErrors.push(err15);
                        }
                        errors++;
                    }
                    for (const key2 in data8) {
                        if (!((key2 === "name") || (key2 === "source"))) {
                            const err16 = { instancePath: instancePath + "/uses/" + i1, schemaPath: "#/properties/uses/items/additionalProperties", keyword: "additionalProperties", params: { additionalProperty: key2 }, message: "must NOT have additional properties", schema: false, parentSchema: schema11.properties.uses.items, data: data8 };
                            if (vErrors === null) {
                                vErrors = [err16];
                            }
                            else {
                                vErrors.push(err16);
                            }
                            errors++;
                        }
                    }
                    if (data8.name !== undefined) {
                        let data9 = data8.name;
                        if (typeof data9 === "string") {
                            if (!pattern0.test(data9)) {
                                const err17 = { instancePath: instancePath + "/uses/" + i1 + "/name", schemaPath: "#/properties/uses/items/properties/name/pattern", keyword: "pattern", params: { pattern: "^[a-z0-9]+(-[a-z0-9]+)*$" }, message: "must match pattern \"" + "^[a-z0-9]+(-[a-z0-9]+)*$" + "\"", schema: "^[a-z0-9]+(-[a-z0-9]+)*$", parentSchema: schema11.properties.uses.items.properties.name, data: data9 };
                                if (vErrors === null) {
                                    vErrors = [err17];
                                }
                                else {
                                    vErrors.push(err17);
                                }
                                errors++;
                            }
                        }
                        else {
                            const err18 = { instancePath: instancePath + "/uses/" + i1 + "/name", schemaPath: "#/properties/uses/items/properties/name/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: schema11.properties.uses.items.properties.name.type, parentSchema: schema11.properties.uses.items.properties.name, data: data9 };
                            if (vErrors === null) {
                                vErrors = [err18];
                            }
                            else {
                                vErrors.push(err18);
                            }
                            errors++;
                        }
                    }
                    if (data8.source !== undefined) {
                        let data10 = data8.source;
                        if (typeof data10 === "string") {
                            if (func3(data10) < 1) {
                                const err19 = { instancePath: instancePath + "/uses/" + i1 + "/source", schemaPath: "#/properties/uses/items/properties/source/minLength", keyword: "minLength", params: { limit: 1 }, message: "must NOT have fewer than 1 characters", schema: 1, parentSchema: schema11.properties.uses.items.properties.source, data: data10 };
                                if (vErrors === null) {
                                    vErrors = [err19];
                                }
                                else {
                                    vErrors.push(err19);
                                }
                                errors++;
                            }
                        }
                        else {
                            const err20 = { instancePath: instancePath + "/uses/" + i1 + "/source", schemaPath: "#/properties/uses/items/properties/source/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: schema11.properties.uses.items.properties.source.type, parentSchema: schema11.properties.uses.items.properties.source, data: data10 };
                            if (vErrors === null) {
                                vErrors = [err20];
                            }
                            else {
                                vErrors.push(err20);
                            }
                            errors++;
                        }
                    }
                }
                else {
                    const err21 = { instancePath: instancePath + "/uses/" + i1, schemaPath: "#/properties/uses/items/type", keyword: "type", params: { type: "object" }, message: "must be object", schema: schema11.properties.uses.items.type, parentSchema: schema11.properties.uses.items, data: data8 };
                    if (vErrors === null) {
                        vErrors = [err21];
                    }
                    else {
                        vErrors.push(err21);
                    }
                    errors++;
                }
            }
        }
        else {
            const err22 = { instancePath: instancePath + "/uses", schemaPath: "#/properties/uses/type", keyword: "type", params: { type: "array" }, message: "must be array", schema: schema11.properties.uses.type, parentSchema: schema11.properties.uses, data: data7 };
            if (vErrors === null) {
                vErrors = [err22];
            }
            else {
                vErrors.push(err22);
            }
            errors++;
        }
    }
    if (data.tools !== undefined) {
        let data11 = data.tools;
        if (Array.isArray(data11)) {
            const len2 = data11.length;
            for (let i2 = 0; i2 < len2; i2++) {
                let data12 = data11[i2];
                if (data12 && typeof data12 == "object" && !Array.isArray(data12)) {
                    if (data12.id === undefined) {
                        const err23 = { instancePath: instancePath + "/tools/" + i2, schemaPath: "#/properties/tools/items/required", keyword: "required", params: { missingProperty: "id" }, message: "must have required property '" + "id" + "'", schema: schema11.properties.tools.items.required, parentSchema: schema11.properties.tools.items, data: data12 };
                        if (vErrors === null) {
                            vErrors = [err23];
                        }
                        else {
                            vErrors.push(err23);
                        }
                        errors++;
                    }
                    for (const key3 in data12) {
                        if (!(func2.call(schema11.properties.tools.items.properties, key3))) {
                            const err24 = { instancePath: instancePath + "/tools/" + i2, schemaPath: "#/properties/tools/items/additionalProperties", keyword: "additionalProperties", params: { additionalProperty: key3 }, message: "must NOT have additional properties", schema: false, parentSchema: schema11.properties.tools.items, data: data12 };
                            if (vErrors === null) {
                                vErrors = [err24];
                            }
                            else {
                                vErrors.push(err24);
                            }
                            errors++;
                        }
                    }
                    if (data12.id !== undefined) {
                        let data13 = data12.id;
                        if (typeof data13 === "string") {
                            if (!pattern4.test(data13)) {
                                const err25 = { instancePath: instancePath + "/tools/" + i2 + "/id", schemaPath: "#/properties/tools/items/properties/id/pattern", keyword: "pattern", params: { pattern: "^[a-z][a-z0-9_]*$" }, message: "must match pattern \"" + "^[a-z][a-z0-9_]*$" + "\"", schema: "^[a-z][a-z0-9_]*$", parentSchema: schema11.properties.tools.items.properties.id, data: data13 };
                                if (vErrors === null) {
                                    vErrors = [err25];
                                }
                                else {
                                    vErrors.push(err25);
                                }
                                errors++;
                            }
                        }
                        else {
                            const err26 = { instancePath: instancePath + "/tools/" + i2 + "/id", schemaPath: "#/properties/tools/items/properties/id/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: schema11.properties.tools.items.properties.id.type, parentSchema: schema11.properties.tools.items.properties.id, data: data13 };
                            if (vErrors === null) {
                                vErrors = [err26];
                            }
                            else {
                                vErrors.push(err26);
                            }
                            errors++;
                        }
                    }
                    if (data12.description !== undefined) {
                        let data14 = data12.description;
                        if (typeof data14 !== "string") {
                            const err27 = { instancePath: instancePath + "/tools/" + i2 + "/description", schemaPath: "#/properties/tools/items/properties/description/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: schema11.properties.tools.items.properties.description.type, parentSchema: schema11.properties.tools.items.properties.description, data: data14 };
                            if (vErrors === null) {
                                vErrors = [err27];
                            }
                            else {
                                vErrors.push(err27);
                            }
                            errors++;
                        }
                    }
                    if (data12.command !== undefined) {
                        let data15 = data12.command;
                        if (typeof data15 === "string") {
                            if (func3(data15) < 1) {
                                const err28 = { instancePath: instancePath + "/tools/" + i2 + "/command", schemaPath: "#/properties/tools/items/properties/command/minLength", keyword: "minLength", params: { limit: 1 }, message: "must NOT have fewer than 1 characters", schema: 1, parentSchema: schema11.properties.tools.items.properties.command, data: data15 };
                                if (vErrors === null) {
                                    vErrors = [err28];
                                }
                                else {
                                    vErrors.push(err28);
                                }
                                errors++;
                            }
                        }
                        else {
                            const err29 = { instancePath: instancePath + "/tools/" + i2 + "/command", schemaPath: "#/properties/tools/items/properties/command/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: schema11.properties.tools.items.properties.command.type, parentSchema: schema11.properties.tools.items.properties.command, data: data15 };
                            if (vErrors === null) {
                                vErrors = [err29];
                            }
                            else {
                                vErrors.push(err29);
                            }
                            errors++;
                        }
                    }
                    if (data12.package !== undefined) {
                        let data16 = data12.package;
                        if (typeof data16 === "string") {
                            if (!pattern5.test(data16)) {
                                const err30 = { instancePath: instancePath + "/tools/" + i2 + "/package", schemaPath: "#/properties/tools/items/properties/package/pattern", keyword: "pattern", params: { pattern: "^(npm|pypi):\\S" }, message: "must match pattern \"" + "^(npm|pypi):\\S" + "\"", schema: "^(npm|pypi):\\S", parentSchema: schema11.properties.tools.items.properties.package, data: data16 };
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
                            const err31 = { instancePath: instancePath + "/tools/" + i2 + "/package", schemaPath: "#/properties/tools/items/properties/package/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: schema11.properties.tools.items.properties.package.type, parentSchema: schema11.properties.tools.items.properties.package, data: data16 };
                            if (vErrors === null) {
                                vErrors = [err31];
                            }
                            else {
                                vErrors.push(err31);
                            }
                            errors++;
                        }
                    }
                    if (data12.args !== undefined) {
                        let data17 = data12.args;
                        if (Array.isArray(data17)) {
                            const len3 = data17.length;
                            for (let i3 = 0; i3 < len3; i3++) {
                                let data18 = data17[i3];
                                if (((typeof data18 !== "string") && (!((typeof data18 == "number") && (isFinite(data18))))) && (typeof data18 !== "boolean")) {
                                    const err32 = { instancePath: instancePath + "/tools/" + i2 + "/args/" + i3, schemaPath: "#/properties/tools/items/properties/args/items/type", keyword: "type", params: { type: schema11.properties.tools.items.properties.args.items.type }, message: "must be string,number,boolean", schema: schema11.properties.tools.items.properties.args.items.type, parentSchema: schema11.properties.tools.items.properties.args.items, data: data18 };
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
                        else {
                            const err33 = { instancePath: instancePath + "/tools/" + i2 + "/args", schemaPath: "#/properties/tools/items/properties/args/type", keyword: "type", params: { type: "array" }, message: "must be array", schema: schema11.properties.tools.items.properties.args.type, parentSchema: schema11.properties.tools.items.properties.args, data: data17 };
                            if (vErrors === null) {
                                vErrors = [err33];
                            }
                            else {
                                vErrors.push(err33);
                            }
                            errors++;
                        }
                    }
                    if (data12.env !== undefined) {
                        let data19 = data12.env;
                        if (data19 && typeof data19 == "object" && !Array.isArray(data19)) {
                            for (const key4 in data19) {
                                let data20 = data19[key4];
                                if (((typeof data20 !== "string") && (!((typeof data20 == "number") && (isFinite(data20))))) && (typeof data20 !== "boolean")) {
                                    const err34 = { instancePath: instancePath + "/tools/" + i2 + "/env/" + key4.replace(/~/g, "~0").replace(/\//g, "~1"), schemaPath: "#/properties/tools/items/properties/env/additionalProperties/type", keyword: "type", params: { type: schema11.properties.tools.items.properties.env.additionalProperties.type }, message: "must be string,number,boolean", schema: schema11.properties.tools.items.properties.env.additionalProperties.type, parentSchema: schema11.properties.tools.items.properties.env.additionalProperties, data: data20 };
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
                        else {
                            const err35 = { instancePath: instancePath + "/tools/" + i2 + "/env", schemaPath: "#/properties/tools/items/properties/env/type", keyword: "type", params: { type: "object" }, message: "must be object", schema: schema11.properties.tools.items.properties.env.type, parentSchema: schema11.properties.tools.items.properties.env, data: data19 };
                            if (vErrors === null) {
                                vErrors = [err35];
                            }
                            else {
                                vErrors.push(err35);
                            }
                            errors++;
                        }
                    }
                    if (data12.cwd !== undefined) {
                        let data21 = data12.cwd;
                        if (typeof data21 === "string") {
                            if (func3(data21) < 1) {
                                const err36 = { instancePath: instancePath + "/tools/" + i2 + "/cwd", schemaPath: "#/properties/tools/items/properties/cwd/minLength", keyword: "minLength", params: { limit: 1 }, message: "must NOT have fewer than 1 characters", schema: 1, parentSchema: schema11.properties.tools.items.properties.cwd, data: data21 };
                                if (vErrors === null) {
                                    vErrors = [err36];
                                }
                                else {
                                    vErrors.push(err36);
                                }
                                errors++;
                            }
                        }
                        else {
                            const err37 = { instancePath: instancePath + "/tools/" + i2 + "/cwd", schemaPath: "#/properties/tools/items/properties/cwd/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: schema11.properties.tools.items.properties.cwd.type, parentSchema: schema11.properties.tools.items.properties.cwd, data: data21 };
                            if (vErrors === null) {
                                vErrors = [err37];
                            }
                            else {
                                vErrors.push(err37);
                            }
                            errors++;
                        }
                    }
                    if (data12.url !== undefined) {
                        let data22 = data12.url;
                        if (typeof data22 === "string") {
                            if (!pattern6.test(data22)) {
                                const err38 = { instancePath: instancePath + "/tools/" + i2 + "/url", schemaPath: "#/properties/tools/items/properties/url/pattern", keyword: "pattern", params: { pattern: "^(https?://|\\$\\{)" }, message: "must match pattern \"" + "^(https?://|\\$\\{)" + "\"", schema: "^(https?://|\\$\\{)", parentSchema: schema11.properties.tools.items.properties.url, data: data22 };
                                if (vErrors === null) {
                                    vErrors = [err38];
                                }
                                else {
                                    vErrors.push(err38);
                                }
                                errors++;
                            }
                        }
                        else {
                            const err39 = { instancePath: instancePath + "/tools/" + i2 + "/url", schemaPath: "#/properties/tools/items/properties/url/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: schema11.properties.tools.items.properties.url.type, parentSchema: schema11.properties.tools.items.properties.url, data: data22 };
                            if (vErrors === null) {
                                vErrors = [err39];
                            }
                            else {
                                vErrors.push(err39);
                            }
                            errors++;
                        }
                    }
                    if (data12.headers !== undefined) {
                        let data23 = data12.headers;
                        if (data23 && typeof data23 == "object" && !Array.isArray(data23)) {
                            for (const key5 in data23) {
                                let data24 = data23[key5];
                                if (((typeof data24 !== "string") && (!((typeof data24 == "number") && (isFinite(data24))))) && (typeof data24 !== "boolean")) {
                                    const err40 = { instancePath: instancePath + "/tools/" + i2 + "/headers/" + key5.replace(/~/g, "~0").replace(/\//g, "~1"), schemaPath: "#/properties/tools/items/properties/headers/additionalProperties/type", keyword: "type", params: { type: schema11.properties.tools.items.properties.headers.additionalProperties.type }, message: "must be string,number,boolean", schema: schema11.properties.tools.items.properties.headers.additionalProperties.type, parentSchema: schema11.properties.tools.items.properties.headers.additionalProperties, data: data24 };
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
                        else {
                            const err41 = { instancePath: instancePath + "/tools/" + i2 + "/headers", schemaPath: "#/properties/tools/items/properties/headers/type", keyword: "type", params: { type: "object" }, message: "must be object", schema: schema11.properties.tools.items.properties.headers.type, parentSchema: schema11.properties.tools.items.properties.headers, data: data23 };
                            if (vErrors === null) {
                                vErrors = [err41];
                            }
                            else {
                                vErrors.push(err41);
                            }
                            errors++;
                        }
                    }
                }
                else {
                    const err42 = { instancePath: instancePath + "/tools/" + i2, schemaPath: "#/properties/tools/items/type", keyword: "type", params: { type: "object" }, message: "must be object", schema: schema11.properties.tools.items.type, parentSchema: schema11.properties.tools.items, data: data12 };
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
            const err43 = { instancePath: instancePath + "/tools", schemaPath: "#/properties/tools/type", keyword: "type", params: { type: "array" }, message: "must be array", schema: schema11.properties.tools.type, parentSchema: schema11.properties.tools, data: data11 };
            if (vErrors === null) {
                vErrors = [err43];
            }
            else {
                vErrors.push(err43);
            }
            errors++;
        }
    }
    if (data.agents !== undefined) {
        let data25 = data.agents;
        if (Array.isArray(data25)) {
            const len4 = data25.length;
            for (let i4 = 0; i4 < len4; i4++) {
                let data26 = data25[i4];
                if (typeof data26 === "string") {
                    if (func3(data26) < 1) {
                        const err44 = { instancePath: instancePath + "/agents/" + i4, schemaPath: "#/properties/agents/items/minLength", keyword: "minLength", params: { limit: 1 }, message: "must NOT have fewer than 1 characters", schema: 1, parentSchema: schema11.properties.agents.items, data: data26 };
                        if (vErrors === null) {
                            vErrors = [err44];
                        }
                        else {
                            vErrors.push(err44);
                        }
                        errors++;
                    }
                }
                else {
                    const err45 = { instancePath: instancePath + "/agents/" + i4, schemaPath: "#/properties/agents/items/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: schema11.properties.agents.items.type, parentSchema: schema11.properties.agents.items, data: data26 };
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
            const err46 = { instancePath: instancePath + "/agents", schemaPath: "#/properties/agents/type", keyword: "type", params: { type: "array" }, message: "must be array", schema: schema11.properties.agents.type, parentSchema: schema11.properties.agents, data: data25 };
            if (vErrors === null) {
                vErrors = [err46];
            }
            else {
                vErrors.push(err46);
            }
            errors++;
        }
    }
    if (data.flows !== undefined) {
        let data27 = data.flows;
        if (Array.isArray(data27)) {
            const len5 = data27.length;
            for (let i5 = 0; i5 < len5; i5++) {
                let data28 = data27[i5];
                if (typeof data28 === "string") {
                    if (func3(data28) < 1) {
                        const err47 = { instancePath: instancePath + "/flows/" + i5, schemaPath: "#/properties/flows/items/minLength", keyword: "minLength", params: { limit: 1 }, message: "must NOT have fewer than 1 characters", schema: 1, parentSchema: schema11.properties.flows.items, data: data28 };
                        if (vErrors === null) {
                            vErrors = [err47];
                        }
                        else {
                            vErrors.push(err47);
                        }
                        errors++;
                    }
                }
                else {
                    const err48 = { instancePath: instancePath + "/flows/" + i5, schemaPath: "#/properties/flows/items/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: schema11.properties.flows.items.type, parentSchema: schema11.properties.flows.items, data: data28 };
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
            const err49 = { instancePath: instancePath + "/flows", schemaPath: "#/properties/flows/type", keyword: "type", params: { type: "array" }, message: "must be array", schema: schema11.properties.flows.type, parentSchema: schema11.properties.flows, data: data27 };
            if (vErrors === null) {
                vErrors = [err49];
            }
            else {
                vErrors.push(err49);
            }
            errors++;
        }
    }
    if (data.skills !== undefined) {
        let data29 = data.skills;
        if (Array.isArray(data29)) {
            const len6 = data29.length;
            for (let i6 = 0; i6 < len6; i6++) {
                let data30 = data29[i6];
                if (typeof data30 === "string") {
                    if (func3(data30) < 1) {
                        const err50 = { instancePath: instancePath + "/skills/" + i6, schemaPath: "#/properties/skills/items/minLength", keyword: "minLength", params: { limit: 1 }, message: "must NOT have fewer than 1 characters", schema: 1, parentSchema: schema11.properties.skills.items, data: data30 };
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
                    const err51 = { instancePath: instancePath + "/skills/" + i6, schemaPath: "#/properties/skills/items/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: schema11.properties.skills.items.type, parentSchema: schema11.properties.skills.items, data: data30 };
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
            const err52 = { instancePath: instancePath + "/skills", schemaPath: "#/properties/skills/type", keyword: "type", params: { type: "array" }, message: "must be array", schema: schema11.properties.skills.type, parentSchema: schema11.properties.skills, data: data29 };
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

// EXTERNAL MODULE: ./.build/report/problem.js
var problem = __webpack_require__(88482);
// EXTERNAL MODULE: ./.build/plugin/agent.js + 1 modules
var agent = __webpack_require__(36951);
;// CONCATENATED MODULE: ./.build/generated/schemas/flow.js
// @ts-nocheck

"use strict";
const flow_validate = (/* unused pure expression or super */ null && (flow_validate10));
/* harmony default export */ const flow = (flow_validate10);
const flow_schema11 = { "$schema": "http://json-schema.org/draft-07/schema#", "title": "A flow", "type": "object", "additionalProperties": false, "required": ["name", "steps"], "properties": { "name": { "description": "The flow's name.", "type": "string", "pattern": "^[a-z0-9]+(-[a-z0-9]+)*$", "errorMessage": "lower-case letters and digits, joined by dashes" }, "description": { "type": "string" }, "steps": { "description": "Its steps, in order.", "type": "array", "minItems": 1, "items": { "type": "object", "additionalProperties": false, "required": ["id"], "properties": { "id": { "description": "The step's name in steps.ID.output.", "type": "string", "pattern": "^[A-Za-z_][A-Za-z0-9_-]*$", "errorMessage": "letters, digits, underscores and dashes" }, "description": { "type": "string" }, "when": { "description": "A CEL condition, without ${{ }}.", "type": ["string", "boolean"] }, "tool": { "description": "The function to call, as SERVER.FUNCTION.", "type": "string", "minLength": 1 }, "agent": { "description": "The agent to run.", "type": "string", "minLength": 1 }, "input": { "description": "Its input, with CEL in ${{ }}." } } } }, "output": { "description": "The flow's answer, with CEL in ${{ }}. Default: the last step's." } } };
const flow_pattern0 = new RegExp("^[a-z0-9]+(-[a-z0-9]+)*$", "u");
const flow_pattern1 = new RegExp("^[A-Za-z_][A-Za-z0-9_-]*$", "u");
const flow_func2 = (ucs2length["default"] ?? ucs2length);
function flow_validate10(data, { instancePath = "", parentData, parentDataProperty, rootData = data } = {}) { let vErrors = null; let errors = 0; if (data && typeof data == "object" && !Array.isArray(data)) {
    if (data.name === undefined) {
        const err0 = { instancePath, schemaPath: "#/required", keyword: "required", params: { missingProperty: "name" }, message: "must have required property '" + "name" + "'", schema: flow_schema11.required, parentSchema: flow_schema11, data };
        if (vErrors === null) {
            vErrors = [err0];
        }
        else {
            vErrors.push(err0);
        }
        errors++;
    }
    if (data.steps === undefined) {
        const err1 = { instancePath, schemaPath: "#/required", keyword: "required", params: { missingProperty: "steps" }, message: "must have required property '" + "steps" + "'", schema: flow_schema11.required, parentSchema: flow_schema11, data };
        if (vErrors === null) {
            vErrors = [err1];
        }
        else {
            vErrors.push(err1);
        }
        errors++;
    }
    for (const key0 in data) {
        if (!((((key0 === "name") || (key0 === "description")) || (key0 === "steps")) || (key0 === "output"))) {
            const err2 = { instancePath, schemaPath: "#/additionalProperties", keyword: "additionalProperties", params: { additionalProperty: key0 }, message: "must NOT have additional properties", schema: false, parentSchema: flow_schema11, data };
            if (vErrors === null) {
                vErrors = [err2];
            }
            else {
                vErrors.push(err2);
            }
            errors++;
        }
    }
    if (data.name !== undefined) {
        let data0 = data.name;
        if (typeof data0 === "string") {
            if (!flow_pattern0.test(data0)) {
                const err3 = { instancePath: instancePath + "/name", schemaPath: "#/properties/name/pattern", keyword: "pattern", params: { pattern: "^[a-z0-9]+(-[a-z0-9]+)*$" }, message: "must match pattern \"" + "^[a-z0-9]+(-[a-z0-9]+)*$" + "\"", schema: "^[a-z0-9]+(-[a-z0-9]+)*$", parentSchema: flow_schema11.properties.name, data: data0 };
                if (vErrors === null) {
                    vErrors = [err3];
                }
                else {
                    vErrors.push(err3);
                }
                errors++;
            }
        }
        else {
            const err4 = { instancePath: instancePath + "/name", schemaPath: "#/properties/name/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: flow_schema11.properties.name.type, parentSchema: flow_schema11.properties.name, data: data0 };
            if (vErrors === null) {
                vErrors = [err4];
            }
            else {
                vErrors.push(err4);
            }
            errors++;
        }
    }
    if (data.description !== undefined) {
        let data1 = data.description;
        if (typeof data1 !== "string") {
            const err5 = { instancePath: instancePath + "/description", schemaPath: "#/properties/description/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: flow_schema11.properties.description.type, parentSchema: flow_schema11.properties.description, data: data1 };
            if (vErrors === null) {
                vErrors = [err5];
            }
            else {
                vErrors.push(err5);
            }
            errors++;
        }
    }
    if (data.steps !== undefined) {
        let data2 = data.steps;
        if (Array.isArray(data2)) {
            if (data2.length < 1) {
                const err6 = { instancePath: instancePath + "/steps", schemaPath: "#/properties/steps/minItems", keyword: "minItems", params: { limit: 1 }, message: "must NOT have fewer than 1 items", schema: 1, parentSchema: flow_schema11.properties.steps, data: data2 };
                if (vErrors === null) {
                    vErrors = [err6];
                }
                else {
                    vErrors.push(err6);
                }
                errors++;
            }
            const len0 = data2.length;
            for (let i0 = 0; i0 < len0; i0++) {
                let data3 = data2[i0];
                if (data3 && typeof data3 == "object" && !Array.isArray(data3)) {
                    if (data3.id === undefined) {
                        const err7 = { instancePath: instancePath + "/steps/" + i0, schemaPath: "#/properties/steps/items/required", keyword: "required", params: { missingProperty: "id" }, message: "must have required property '" + "id" + "'", schema: flow_schema11.properties.steps.items.required, parentSchema: flow_schema11.properties.steps.items, data: data3 };
                        if (vErrors === null) {
                            vErrors = [err7];
                        }
                        else {
                            vErrors.push(err7);
                        }
                        errors++;
                    }
                    for (const key1 in data3) {
                        if (!((((((key1 === "id") || (key1 === "description")) || (key1 === "when")) || (key1 === "tool")) || (key1 === "agent")) || (key1 === "input"))) {
                            const err8 = { instancePath: instancePath + "/steps/" + i0, schemaPath: "#/properties/steps/items/additionalProperties", keyword: "additionalProperties", params: { additionalProperty: key1 }, message: "must NOT have additional properties", schema: false, parentSchema: flow_schema11.properties.steps.items, data: data3 };
                            if (vErrors === null) {
                                vErrors = [err8];
                            }
                            else {
                                vErrors.push(err8);
                            }
                            errors++;
                        }
                    }
                    if (data3.id !== undefined) {
                        let data4 = data3.id;
                        if (typeof data4 === "string") {
                            if (!flow_pattern1.test(data4)) {
                                const err9 = { instancePath: instancePath + "/steps/" + i0 + "/id", schemaPath: "#/properties/steps/items/properties/id/pattern", keyword: "pattern", params: { pattern: "^[A-Za-z_][A-Za-z0-9_-]*$" }, message: "must match pattern \"" + "^[A-Za-z_][A-Za-z0-9_-]*$" + "\"", schema: "^[A-Za-z_][A-Za-z0-9_-]*$", parentSchema: flow_schema11.properties.steps.items.properties.id, data: data4 };
                                if (vErrors === null) {
                                    vErrors = [err9];
                                }
                                else {
                                    vErrors.push(err9);
                                }
                                errors++;
                            }
                        }
                        else {
                            const err10 = { instancePath: instancePath + "/steps/" + i0 + "/id", schemaPath: "#/properties/steps/items/properties/id/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: flow_schema11.properties.steps.items.properties.id.type, parentSchema: flow_schema11.properties.steps.items.properties.id, data: data4 };
                            if (vErrors === null) {
                                vErrors = [err10];
                            }
                            else {
                                vErrors.push(err10);
                            }
                            errors++;
                        }
                    }
                    if (data3.description !== undefined) {
                        let data5 = data3.description;
                        if (typeof data5 !== "string") {
                            const err11 = { instancePath: instancePath + "/steps/" + i0 + "/description", schemaPath: "#/properties/steps/items/properties/description/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: flow_schema11.properties.steps.items.properties.description.type, parentSchema: flow_schema11.properties.steps.items.properties.description, data: data5 };
                            if (vErrors === null) {
                                vErrors = [err11];
                            }
                            else {
                                vErrors.push(err11);
                            }
                            errors++;
                        }
                    }
                    if (data3.when !== undefined) {
                        let data6 = data3.when;
                        if ((typeof data6 !== "string") && (typeof data6 !== "boolean")) {
                            const err12 = { instancePath: instancePath + "/steps/" + i0 + "/when", schemaPath: "#/properties/steps/items/properties/when/type", keyword: "type", params: { type: flow_schema11.properties.steps.items.properties.when.type }, message: "must be string,boolean", schema: flow_schema11.properties.steps.items.properties.when.type, parentSchema: flow_schema11.properties.steps.items.properties.when, data: data6 };
                            if (vErrors === null) {
                                vErrors = [err12];
                            }
                            else {
                                vErrors.push(err12);
                            }
                            errors++;
                        }
                    }
                    if (data3.tool !== undefined) {
                        let data7 = data3.tool;
                        if (typeof data7 === "string") {
                            if (flow_func2(data7) < 1) {
                                const err13 = { instancePath: instancePath + "/steps/" + i0 + "/tool", schemaPath: "#/properties/steps/items/properties/tool/minLength", keyword: "minLength", params: { limit: 1 }, message: "must NOT have fewer than 1 characters", schema: 1, parentSchema: flow_schema11.properties.steps.items.properties.tool, data: data7 };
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
                            const err14 = { instancePath: instancePath + "/steps/" + i0 + "/tool", schemaPath: "#/properties/steps/items/properties/tool/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: flow_schema11.properties.steps.items.properties.tool.type, parentSchema: flow_schema11.properties.steps.items.properties.tool, data: data7 };
                            if (vErrors === null) {
                                vErrors = [err14];
                            }
                            else {
                                vErrors.push(err14);
                            }
                            errors++;
                        }
                    }
                    if (data3.agent !== undefined) {
                        let data8 = data3.agent;
                        if (typeof data8 === "string") {
                            if (flow_func2(data8) < 1) {
                                const err15 = { instancePath: instancePath + "/steps/" + i0 + "/agent", schemaPath: "#/properties/steps/items/properties/agent/minLength", keyword: "minLength", params: { limit: 1 }, message: "must NOT have fewer than 1 characters", schema: 1, parentSchema: flow_schema11.properties.steps.items.properties.agent, data: data8 };
                                if (vErrors === null) {
                                    vErrors = [err15];
                                }
                                else {
                                    vErrors.push(err15);
                                }
                                errors++;
                            }
                        }
                        else {
                            const err16 = { instancePath: instancePath + "/steps/" + i0 + "/agent", schemaPath: "#/properties/steps/items/properties/agent/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: flow_schema11.properties.steps.items.properties.agent.type, parentSchema: flow_schema11.properties.steps.items.properties.agent, data: data8 };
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
                    const err17 = { instancePath: instancePath + "/steps/" + i0, schemaPath: "#/properties/steps/items/type", keyword: "type", params: { type: "object" }, message: "must be object", schema: flow_schema11.properties.steps.items.type, parentSchema: flow_schema11.properties.steps.items, data: data3 };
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
            const err18 = { instancePath: instancePath + "/steps", schemaPath: "#/properties/steps/type", keyword: "type", params: { type: "array" }, message: "must be array", schema: flow_schema11.properties.steps.type, parentSchema: flow_schema11.properties.steps, data: data2 };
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
    const err19 = { instancePath, schemaPath: "#/type", keyword: "type", params: { type: "object" }, message: "must be object", schema: flow_schema11.type, parentSchema: flow_schema11, data };
    if (vErrors === null) {
        vErrors = [err19];
    }
    else {
        vErrors.push(err19);
    }
    errors++;
} flow_validate10.errors = vErrors; return errors === 0; }

// EXTERNAL MODULE: ./.build/plugin/names.js
var names = __webpack_require__(87872);
// EXTERNAL MODULE: ./.build/plugin/source/read.js + 1 modules
var source_read = __webpack_require__(12331);
// EXTERNAL MODULE: ./.build/plugin/source/validate.js
var source_validate = __webpack_require__(11012);
;// CONCATENATED MODULE: ./.build/plugin/flow.js




function readFlowFile(file, problems) {
    const before = problems.length;
    const spot = (0,source_read/* readDoc */.N0)(file, problems);
    if (!spot || !(0,source_validate/* validate */.t)(spot, flow, problems).valid)
        return undefined;
    const entries = (0,names/* withoutDuplicates */.z)('step', spot.at('steps').items, (step) => [step.at('id').text ?? '', step.at('id')], problems);
    const steps = entries.map((step) => readStep(step, problems));
    return problems.length === before
        ? { spot, file, name: spot.at('name').text ?? '', steps, output: spot.at('output').value }
        : undefined;
}
function readStep(spot, problems) {
    const [id = '', tool, agent] = ['id', 'tool', 'agent'].map((field) => spot.at(field).text);
    if ((tool === undefined) === (agent === undefined)) {
        const message = `step ${id} has ${tool === undefined ? 'neither tool nor agent' : 'both tool and agent'}`;
        problems.push({
            rule: tool === undefined ? 'field.missing' : 'field.value',
            at: spot.place,
            message,
            fix: 'give it exactly one of the two',
        });
    }
    const when = spot.at('when').value;
    return {
        id,
        kind: tool === undefined ? 'agent' : 'tool',
        target: tool ?? agent ?? '',
        when: when === undefined ? undefined : String(when),
        input: spot.at('input').value,
    };
}

// EXTERNAL MODULE: ./.build/plugin/server.js
var server = __webpack_require__(54873);
// EXTERNAL MODULE: ./.build/plugin/source/yaml.js
var yaml = __webpack_require__(70653);
;// CONCATENATED MODULE: ./.build/plugin/source/frontmatter.js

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
        frontmatter: (0,yaml/* parseYaml */.h)(source, problems, start, end),
        body: text.slice(end + closing[0].length),
    };
}

// EXTERNAL MODULE: ./.build/plugin/source/text.js
var source_text = __webpack_require__(84285);
;// CONCATENATED MODULE: ./.build/plugin/skill.js



/** Reads a SKILL.md. One with no name has its folder's. */
function readSkill(file, problems) {
    const source = (0,source_text/* readText */.yR)(file, problems);
    if (!source)
        return undefined;
    const markdown = parseMarkdown(source, problems);
    return {
        markdown,
        name: markdown.frontmatter?.at('name').text ?? (0,external_node_path_.basename)((0,external_node_path_.dirname)(file)),
        description: markdown.frontmatter?.at('description').text?.trim() ?? '',
        body: markdown.body.replace(/\r\n?/g, '\n').trim(),
    };
}

;// CONCATENATED MODULE: ./.build/plugin/formats/oz0.js










const oz0_format = {
    rank: 10,
    find: (tree) => tree.foldersWith('oz0-plugin.yaml', 'oz0-plugin.yml'),
    read({ dir, problems }) {
        const file = (0,source_read/* findYaml */.J0)((0,external_node_path_.join)(dir, 'oz0-plugin')) ?? (0,external_node_path_.join)(dir, 'oz0-plugin.yaml');
        const manifest = (0,source_read/* readDoc */.N0)(file, problems);
        if (!manifest)
            return { format: 'oz0', at: (0,problem/* startOf */.G)(file), incomplete: true };
        const { valid, fields } = (0,source_validate/* validate */.t)(manifest, oz0_plugin, problems);
        const tools = manifest.at('tools');
        const servers = (fields.tools ?? []).map(({ id }, index) => (0,server/* readServer */.Wb)(id, tools.at(index), dir, problems));
        const listed = (field, read, kind) => manifest.at(field).items.map((entry) => {
            const path = (0,source_read/* namedPath */.hq)(entry, dir, problems, kind);
            return path === undefined ? undefined : read(path);
        });
        const agents = listed('agents', (path) => (0,agent/* readAgentFile */.UJ)(path, dir, problems));
        const flows = listed('flows', (path) => readFlowFile(path, problems));
        const skills = listed('skills', (path) => readSkill((0,external_node_path_.join)(path, 'SKILL.md'), problems), 'folder');
        return {
            format: 'oz0',
            at: manifest.at('name').place,
            manifest,
            name: fields.name,
            version: fields.version,
            settings: {
                env: fields.requires?.secrets,
                toolTokens: fields.tool_tokens,
                places: { toolTokens: manifest.at('tool_tokens').place },
            },
            servers: (0,names/* withoutDuplicates */.z)('server', servers, (server) => [server.id, server.at], problems),
            agents: (0,names/* withoutDuplicates */.z)('agent', agents, (agent) => [agent.name, agent.spot.at('name')], problems),
            flows: (0,names/* withoutDuplicates */.z)('flow', flows, (flow) => [flow.name, flow.spot.at('name')], problems),
            skills: (0,names/* withoutDuplicates */.z)('skill', skills, (skill) => [skill.name, (0,problem/* startOf */.G)(skill.markdown.source.file)], problems),
            uses: fields.uses?.map((use, index) => ({ ...use, spot: manifest.at('uses', index) })),
            incomplete: !valid || [...servers, ...agents, ...flows, ...skills].includes(undefined),
        };
    },
};

;// CONCATENATED MODULE: ./.build/generated/formats.js


const formats = [format, oz0_format];

// EXTERNAL MODULE: ./.build/support/errors.js
var errors = __webpack_require__(14123);
// EXTERNAL MODULE: ./.build/support/text.js
var support_text = __webpack_require__(10079);
;// CONCATENATED MODULE: ./.build/generated/schemas/drill.js
// @ts-nocheck

"use strict";
const drill_validate = (/* unused pure expression or super */ null && (drill_validate10));
/* harmony default export */ const drill = (drill_validate10);
const drill_schema11 = { "$schema": "http://json-schema.org/draft-07/schema#", "title": "tests/drill.yaml", "type": "object", "additionalProperties": false, "required": ["fake", "writes"], "properties": { "fake": { "description": "The program that stands in for the outside service, listening on $PORT.", "type": "object", "additionalProperties": false, "required": ["command"], "properties": { "command": { "description": "The program.", "type": "string", "minLength": 1 }, "args": { "type": "array", "items": { "type": ["string", "number", "boolean"] } }, "env": { "type": "object", "additionalProperties": { "type": ["string", "number", "boolean"] } }, "reset": { "description": "POSTed before each case.", "type": "string", "pattern": "^/", "errorMessage": "a path that starts with /" } } }, "env": { "description": "Variables for the plugin's servers. ${FAKE_URL} is the fake's address.", "type": "object", "additionalProperties": { "type": ["string", "number", "boolean"] } }, "idempotency": { "description": "Where a call carries its key. Default: meta: idempotencyKey.", "type": "object", "additionalProperties": false, "properties": { "meta": { "type": "string", "minLength": 1 }, "argument": { "type": "string", "minLength": 1 } }, "minProperties": 1 }, "writes": { "description": "The writes to drill.", "type": "array", "minItems": 1, "items": { "type": "object", "additionalProperties": false, "required": ["tool", "count"], "properties": { "tool": { "description": "The function that writes.", "type": "string", "minLength": 1 }, "input": { "type": "object" }, "count": { "description": "The path at the fake whose GET gives the number of writes.", "type": "string", "pattern": "^/", "errorMessage": "a path that starts with /" } } } } } };
const drill_func2 = (ucs2length["default"] ?? ucs2length);
const drill_pattern0 = new RegExp("^/", "u");
function drill_validate10(data, { instancePath = "", parentData, parentDataProperty, rootData = data } = {}) { let vErrors = null; let errors = 0; if (data && typeof data == "object" && !Array.isArray(data)) {
    if (data.fake === undefined) {
        const err0 = { instancePath, schemaPath: "#/required", keyword: "required", params: { missingProperty: "fake" }, message: "must have required property '" + "fake" + "'", schema: drill_schema11.required, parentSchema: drill_schema11, data };
        if (vErrors === null) {
            vErrors = [err0];
        }
        else {
            vErrors.push(err0);
        }
        errors++;
    }
    if (data.writes === undefined) {
        const err1 = { instancePath, schemaPath: "#/required", keyword: "required", params: { missingProperty: "writes" }, message: "must have required property '" + "writes" + "'", schema: drill_schema11.required, parentSchema: drill_schema11, data };
        if (vErrors === null) {
            vErrors = [err1];
        }
        else {
            vErrors.push(err1);
        }
        errors++;
    }
    for (const key0 in data) {
        if (!((((key0 === "fake") || (key0 === "env")) || (key0 === "idempotency")) || (key0 === "writes"))) {
            const err2 = { instancePath, schemaPath: "#/additionalProperties", keyword: "additionalProperties", params: { additionalProperty: key0 }, message: "must NOT have additional properties", schema: false, parentSchema: drill_schema11, data };
            if (vErrors === null) {
                vErrors = [err2];
            }
            else {
                vErrors.push(err2);
            }
            errors++;
        }
    }
    if (data.fake !== undefined) {
        let data0 = data.fake;
        if (data0 && typeof data0 == "object" && !Array.isArray(data0)) {
            if (data0.command === undefined) {
                const err3 = { instancePath: instancePath + "/fake", schemaPath: "#/properties/fake/required", keyword: "required", params: { missingProperty: "command" }, message: "must have required property '" + "command" + "'", schema: drill_schema11.properties.fake.required, parentSchema: drill_schema11.properties.fake, data: data0 };
                if (vErrors === null) {
                    vErrors = [err3];
                }
                else {
                    vErrors.push(err3);
                }
                errors++;
            }
            for (const key1 in data0) {
                if (!((((key1 === "command") || (key1 === "args")) || (key1 === "env")) || (key1 === "reset"))) {
                    const err4 = { instancePath: instancePath + "/fake", schemaPath: "#/properties/fake/additionalProperties", keyword: "additionalProperties", params: { additionalProperty: key1 }, message: "must NOT have additional properties", schema: false, parentSchema: drill_schema11.properties.fake, data: data0 };
                    if (vErrors === null) {
                        vErrors = [err4];
                    }
                    else {
                        vErrors.push(err4);
                    }
                    errors++;
                }
            }
            if (data0.command !== undefined) {
                let data1 = data0.command;
                if (typeof data1 === "string") {
                    if (drill_func2(data1) < 1) {
                        const err5 = { instancePath: instancePath + "/fake/command", schemaPath: "#/properties/fake/properties/command/minLength", keyword: "minLength", params: { limit: 1 }, message: "must NOT have fewer than 1 characters", schema: 1, parentSchema: drill_schema11.properties.fake.properties.command, data: data1 };
                        if (vErrors === null) {
                            vErrors = [err5];
                        }
                        else {
                            vErrors.push(err5);
                        }
                        errors++;
                    }
                }
                else {
                    const err6 = { instancePath: instancePath + "/fake/command", schemaPath: "#/properties/fake/properties/command/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: drill_schema11.properties.fake.properties.command.type, parentSchema: drill_schema11.properties.fake.properties.command, data: data1 };
                    if (vErrors === null) {
                        vErrors = [err6];
                    }
                    else {
                        vErrors.push(err6);
                    }
                    errors++;
                }
            }
            if (data0.args !== undefined) {
                let data2 = data0.args;
                if (Array.isArray(data2)) {
                    const len0 = data2.length;
                    for (let i0 = 0; i0 < len0; i0++) {
                        let data3 = data2[i0];
                        if (((typeof data3 !== "string") && (!((typeof data3 == "number") && (isFinite(data3))))) && (typeof data3 !== "boolean")) {
                            const err7 = { instancePath: instancePath + "/fake/args/" + i0, schemaPath: "#/properties/fake/properties/args/items/type", keyword: "type", params: { type: drill_schema11.properties.fake.properties.args.items.type }, message: "must be string,number,boolean", schema: drill_schema11.properties.fake.properties.args.items.type, parentSchema: drill_schema11.properties.fake.properties.args.items, data: data3 };
                            if (vErrors === null) {
                                vErrors = [err7];
                            }
                            else {
                                vErrors.push(err7);
                            }
                            errors++;
                        }
                    }
                }
                else {
                    const err8 = { instancePath: instancePath + "/fake/args", schemaPath: "#/properties/fake/properties/args/type", keyword: "type", params: { type: "array" }, message: "must be array", schema: drill_schema11.properties.fake.properties.args.type, parentSchema: drill_schema11.properties.fake.properties.args, data: data2 };
                    if (vErrors === null) {
                        vErrors = [err8];
                    }
                    else {
                        vErrors.push(err8);
                    }
                    errors++;
                }
            }
            if (data0.env !== undefined) {
                let data4 = data0.env;
                if (data4 && typeof data4 == "object" && !Array.isArray(data4)) {
                    for (const key2 in data4) {
                        let data5 = data4[key2];
                        if (((typeof data5 !== "string") && (!((typeof data5 == "number") && (isFinite(data5))))) && (typeof data5 !== "boolean")) {
                            const err9 = { instancePath: instancePath + "/fake/env/" + key2.replace(/~/g, "~0").replace(/\//g, "~1"), schemaPath: "#/properties/fake/properties/env/additionalProperties/type", keyword: "type", params: { type: drill_schema11.properties.fake.properties.env.additionalProperties.type }, message: "must be string,number,boolean", schema: drill_schema11.properties.fake.properties.env.additionalProperties.type, parentSchema: drill_schema11.properties.fake.properties.env.additionalProperties, data: data5 };
                            if (vErrors === null) {
                                vErrors = [err9];
                            }
                            else {
                                vErrors.push(err9);
                            }
                            errors++;
                        }
                    }
                }
                else {
                    const err10 = { instancePath: instancePath + "/fake/env", schemaPath: "#/properties/fake/properties/env/type", keyword: "type", params: { type: "object" }, message: "must be object", schema: drill_schema11.properties.fake.properties.env.type, parentSchema: drill_schema11.properties.fake.properties.env, data: data4 };
                    if (vErrors === null) {
                        vErrors = [err10];
                    }
                    else {
                        vErrors.push(err10);
                    }
                    errors++;
                }
            }
            if (data0.reset !== undefined) {
                let data6 = data0.reset;
                if (typeof data6 === "string") {
                    if (!drill_pattern0.test(data6)) {
                        const err11 = { instancePath: instancePath + "/fake/reset", schemaPath: "#/properties/fake/properties/reset/pattern", keyword: "pattern", params: { pattern: "^/" }, message: "must match pattern \"" + "^/" + "\"", schema: "^/", parentSchema: drill_schema11.properties.fake.properties.reset, data: data6 };
                        if (vErrors === null) {
                            vErrors = [err11];
                        }
                        else {
                            vErrors.push(err11);
                        }
                        errors++;
                    }
                }
                else {
                    const err12 = { instancePath: instancePath + "/fake/reset", schemaPath: "#/properties/fake/properties/reset/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: drill_schema11.properties.fake.properties.reset.type, parentSchema: drill_schema11.properties.fake.properties.reset, data: data6 };
                    if (vErrors === null) {
                        vErrors = [err12];
                    }
                    else {
                        vErrors.push(err12);
                    }
                    errors++;
                }
            }
        }
        else {
            const err13 = { instancePath: instancePath + "/fake", schemaPath: "#/properties/fake/type", keyword: "type", params: { type: "object" }, message: "must be object", schema: drill_schema11.properties.fake.type, parentSchema: drill_schema11.properties.fake, data: data0 };
            if (vErrors === null) {
                vErrors = [err13];
            }
            else {
                vErrors.push(err13);
            }
            errors++;
        }
    }
    if (data.env !== undefined) {
        let data7 = data.env;
        if (data7 && typeof data7 == "object" && !Array.isArray(data7)) {
            for (const key3 in data7) {
                let data8 = data7[key3];
                if (((typeof data8 !== "string") && (!((typeof data8 == "number") && (isFinite(data8))))) && (typeof data8 !== "boolean")) {
                    const err14 = { instancePath: instancePath + "/env/" + key3.replace(/~/g, "~0").replace(/\//g, "~1"), schemaPath: "#/properties/env/additionalProperties/type", keyword: "type", params: { type: drill_schema11.properties.env.additionalProperties.type }, message: "must be string,number,boolean", schema: drill_schema11.properties.env.additionalProperties.type, parentSchema: drill_schema11.properties.env.additionalProperties, data: data8 };
                    if (vErrors === null) {
                        vErrors = [err14];
                    }
                    else {
                        vErrors.push(err14);
                    }
                    errors++;
                }
            }
        }
        else {
            const err15 = { instancePath: instancePath + "/env", schemaPath: "#/properties/env/type", keyword: "type", params: { type: "object" }, message: "must be object", schema: drill_schema11.properties.env.type, parentSchema: drill_schema11.properties.env, data: data7 };
            if (vErrors === null) {
                vErrors = [err15];
            }
            else {
                vErrors.push(err15);
            }
            errors++;
        }
    }
    if (data.idempotency !== undefined) {
        let data9 = data.idempotency;
        if (data9 && typeof data9 == "object" && !Array.isArray(data9)) {
            if (Object.keys(data9).length < 1) {
                const err16 = { instancePath: instancePath + "/idempotency", schemaPath: "#/properties/idempotency/minProperties", keyword: "minProperties", params: { limit: 1 }, message: "must NOT have fewer than 1 properties", schema: 1, parentSchema: drill_schema11.properties.idempotency, data: data9 };
                if (vErrors === null) {
                    vErrors = [err16];
                }
                else {
                    vErrors.push(err16);
                }
                errors++;
            }
            for (const key4 in data9) {
                if (!((key4 === "meta") || (key4 === "argument"))) {
                    const err17 = { instancePath: instancePath + "/idempotency", schemaPath: "#/properties/idempotency/additionalProperties", keyword: "additionalProperties", params: { additionalProperty: key4 }, message: "must NOT have additional properties", schema: false, parentSchema: drill_schema11.properties.idempotency, data: data9 };
                    if (vErrors === null) {
                        vErrors = [err17];
                    }
                    else {
                        vErrors.push(err17);
                    }
                    errors++;
                }
            }
            if (data9.meta !== undefined) {
                let data10 = data9.meta;
                if (typeof data10 === "string") {
                    if (drill_func2(data10) < 1) {
                        const err18 = { instancePath: instancePath + "/idempotency/meta", schemaPath: "#/properties/idempotency/properties/meta/minLength", keyword: "minLength", params: { limit: 1 }, message: "must NOT have fewer than 1 characters", schema: 1, parentSchema: drill_schema11.properties.idempotency.properties.meta, data: data10 };
                        if (vErrors === null) {
                            vErrors = [err18];
                        }
                        else {
                            vErrors.push(err18);
                        }
                        errors++;
                    }
                }
                else {
                    const err19 = { instancePath: instancePath + "/idempotency/meta", schemaPath: "#/properties/idempotency/properties/meta/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: drill_schema11.properties.idempotency.properties.meta.type, parentSchema: drill_schema11.properties.idempotency.properties.meta, data: data10 };
                    if (vErrors === null) {
                        vErrors = [err19];
                    }
                    else {
                        vErrors.push(err19);
                    }
                    errors++;
                }
            }
            if (data9.argument !== undefined) {
                let data11 = data9.argument;
                if (typeof data11 === "string") {
                    if (drill_func2(data11) < 1) {
                        const err20 = { instancePath: instancePath + "/idempotency/argument", schemaPath: "#/properties/idempotency/properties/argument/minLength", keyword: "minLength", params: { limit: 1 }, message: "must NOT have fewer than 1 characters", schema: 1, parentSchema: drill_schema11.properties.idempotency.properties.argument, data: data11 };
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
                    const err21 = { instancePath: instancePath + "/idempotency/argument", schemaPath: "#/properties/idempotency/properties/argument/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: drill_schema11.properties.idempotency.properties.argument.type, parentSchema: drill_schema11.properties.idempotency.properties.argument, data: data11 };
                    if (vErrors === null) {
                        vErrors = [err21];
                    }
                    else {
                        vErrors.push(err21);
                    }
                    errors++;
                }
            }
        }
        else {
            const err22 = { instancePath: instancePath + "/idempotency", schemaPath: "#/properties/idempotency/type", keyword: "type", params: { type: "object" }, message: "must be object", schema: drill_schema11.properties.idempotency.type, parentSchema: drill_schema11.properties.idempotency, data: data9 };
            if (vErrors === null) {
                vErrors = [err22];
            }
            else {
                vErrors.push(err22);
            }
            errors++;
        }
    }
    if (data.writes !== undefined) {
        let data12 = data.writes;
        if (Array.isArray(data12)) {
            if (data12.length < 1) {
                const err23 = { instancePath: instancePath + "/writes", schemaPath: "#/properties/writes/minItems", keyword: "minItems", params: { limit: 1 }, message: "must NOT have fewer than 1 items", schema: 1, parentSchema: drill_schema11.properties.writes, data: data12 };
                if (vErrors === null) {
                    vErrors = [err23];
                }
                else {
                    vErrors.push(err23);
                }
                errors++;
            }
            const len1 = data12.length;
            for (let i1 = 0; i1 < len1; i1++) {
                let data13 = data12[i1];
                if (data13 && typeof data13 == "object" && !Array.isArray(data13)) {
                    if (data13.tool === undefined) {
                        const err24 = { instancePath: instancePath + "/writes/" + i1, schemaPath: "#/properties/writes/items/required", keyword: "required", params: { missingProperty: "tool" }, message: "must have required property '" + "tool" + "'", schema: drill_schema11.properties.writes.items.required, parentSchema: drill_schema11.properties.writes.items, data: data13 };
                        if (vErrors === null) {
                            vErrors = [err24];
                        }
                        else {
                            vErrors.push(err24);
                        }
                        errors++;
                    }
                    if (data13.count === undefined) {
                        const err25 = { instancePath: instancePath + "/writes/" + i1, schemaPath: "#/properties/writes/items/required", keyword: "required", params: { missingProperty: "count" }, message: "must have required property '" + "count" + "'", schema: drill_schema11.properties.writes.items.required, parentSchema: drill_schema11.properties.writes.items, data: data13 };
                        if (vErrors === null) {
                            vErrors = [err25];
                        }
                        else {
                            vErrors.push(err25);
                        }
                        errors++;
                    }
                    for (const key5 in data13) {
                        if (!(((key5 === "tool") || (key5 === "input")) || (key5 === "count"))) {
                            const err26 = { instancePath: instancePath + "/writes/" + i1, schemaPath: "#/properties/writes/items/additionalProperties", keyword: "additionalProperties", params: { additionalProperty: key5 }, message: "must NOT have additional properties", schema: false, parentSchema: drill_schema11.properties.writes.items, data: data13 };
                            if (vErrors === null) {
                                vErrors = [err26];
                            }
                            else {
                                vErrors.push(err26);
                            }
                            errors++;
                        }
                    }
                    if (data13.tool !== undefined) {
                        let data14 = data13.tool;
                        if (typeof data14 === "string") {
                            if (drill_func2(data14) < 1) {
                                const err27 = { instancePath: instancePath + "/writes/" + i1 + "/tool", schemaPath: "#/properties/writes/items/properties/tool/minLength", keyword: "minLength", params: { limit: 1 }, message: "must NOT have fewer than 1 characters", schema: 1, parentSchema: drill_schema11.properties.writes.items.properties.tool, data: data14 };
                                if (vErrors === null) {
                                    vErrors = [err27];
                                }
                                else {
                                    vErrors.push(err27);
                                }
                                errors++;
                            }
                        }
                        else {
                            const err28 = { instancePath: instancePath + "/writes/" + i1 + "/tool", schemaPath: "#/properties/writes/items/properties/tool/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: drill_schema11.properties.writes.items.properties.tool.type, parentSchema: drill_schema11.properties.writes.items.properties.tool, data: data14 };
                            if (vErrors === null) {
                                vErrors = [err28];
                            }
                            else {
                                vErrors.push(err28);
                            }
                            errors++;
                        }
                    }
                    if (data13.input !== undefined) {
                        let data15 = data13.input;
                        if (!(data15 && typeof data15 == "object" && !Array.isArray(data15))) {
                            const err29 = { instancePath: instancePath + "/writes/" + i1 + "/input", schemaPath: "#/properties/writes/items/properties/input/type", keyword: "type", params: { type: "object" }, message: "must be object", schema: drill_schema11.properties.writes.items.properties.input.type, parentSchema: drill_schema11.properties.writes.items.properties.input, data: data15 };
                            if (vErrors === null) {
                                vErrors = [err29];
                            }
                            else {
                                vErrors.push(err29);
                            }
                            errors++;
                        }
                    }
                    if (data13.count !== undefined) {
                        let data16 = data13.count;
                        if (typeof data16 === "string") {
                            if (!drill_pattern0.test(data16)) {
                                const err30 = { instancePath: instancePath + "/writes/" + i1 + "/count", schemaPath: "#/properties/writes/items/properties/count/pattern", keyword: "pattern", params: { pattern: "^/" }, message: "must match pattern \"" + "^/" + "\"", schema: "^/", parentSchema: drill_schema11.properties.writes.items.properties.count, data: data16 };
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
                            const err31 = { instancePath: instancePath + "/writes/" + i1 + "/count", schemaPath: "#/properties/writes/items/properties/count/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: drill_schema11.properties.writes.items.properties.count.type, parentSchema: drill_schema11.properties.writes.items.properties.count, data: data16 };
                            if (vErrors === null) {
                                vErrors = [err31];
                            }
                            else {
                                vErrors.push(err31);
                            }
                            errors++;
                        }
                    }
                }
                else {
                    const err32 = { instancePath: instancePath + "/writes/" + i1, schemaPath: "#/properties/writes/items/type", keyword: "type", params: { type: "object" }, message: "must be object", schema: drill_schema11.properties.writes.items.type, parentSchema: drill_schema11.properties.writes.items, data: data13 };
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
        else {
            const err33 = { instancePath: instancePath + "/writes", schemaPath: "#/properties/writes/type", keyword: "type", params: { type: "array" }, message: "must be array", schema: drill_schema11.properties.writes.type, parentSchema: drill_schema11.properties.writes, data: data12 };
            if (vErrors === null) {
                vErrors = [err33];
            }
            else {
                vErrors.push(err33);
            }
            errors++;
        }
    }
}
else {
    const err34 = { instancePath, schemaPath: "#/type", keyword: "type", params: { type: "object" }, message: "must be object", schema: drill_schema11.type, parentSchema: drill_schema11, data };
    if (vErrors === null) {
        vErrors = [err34];
    }
    else {
        vErrors.push(err34);
    }
    errors++;
} drill_validate10.errors = vErrors; return errors === 0; }

;// CONCATENATED MODULE: ./.build/plugin/drill.js




const findDrillFile = (pluginDir) => (0,source_read/* findYaml */.J0)((0,external_node_path_.join)(pluginDir, 'tests/drill'));
function readDrillFile(file, problems) {
    const spot = (0,source_read/* readDoc */.N0)(file, problems);
    if (!spot || !(0,source_validate/* validate */.t)(spot, drill, problems).valid)
        return undefined;
    const fake = spot.at('fake');
    return {
        spot,
        fake: {
            command: fake.at('command').text ?? '',
            args: fake.at('args').texts,
            env: fake.at('env').textsByKey,
            reset: fake.at('reset').text,
        },
        env: spot.at('env').textsByKey,
        idempotency: spot.at('idempotency').value,
        writes: spot.at('writes').items.map((write) => ({
            spot: write,
            tool: write.at('tool').text ?? '',
            input: (write.at('input').value ?? {}),
            count: write.at('count').text ?? '',
        })),
    };
}

;// CONCATENATED MODULE: ./.build/generated/schemas/eval.js
// @ts-nocheck

"use strict";
const eval_validate = (/* unused pure expression or super */ null && (eval_validate10));
/* harmony default export */ const schemas_eval = (eval_validate10);
const eval_schema11 = { "$schema": "http://json-schema.org/draft-07/schema#", "title": "An eval", "type": "object", "additionalProperties": false, "required": ["cases"], "properties": { "description": { "type": "string" }, "tool": { "description": "The function to call, as SERVER.FUNCTION.", "type": "string", "minLength": 1 }, "agent": { "description": "An agent's name, or an agent written in place.", "type": ["string", "object"], "if": { "type": "object" }, "then": { "$ref": "agent.schema.json#/definitions/agent" } }, "flow": { "description": "A flow's name.", "type": "string", "minLength": 1 }, "threshold": { "description": "The share of cases that must pass. Default: 1.", "type": "number", "minimum": 0, "maximum": 1, "errorMessage": "a share from 0 to 1" }, "policy": { "description": "A policy file, beside this one.", "type": "string", "minLength": 1 }, "isolate": { "description": "What gets fresh servers and a fresh home. Default: eval.", "enum": ["eval", "case", "none"] }, "volatile": { "description": "Regular expressions for text to mask when a replay is compared.", "type": "array", "items": { "type": "string", "minLength": 1 } }, "cases": { "description": "A list of cases, each with a name, an input and what to expect.", "type": "array", "items": { "type": "object", "additionalProperties": false, "required": ["name"], "properties": { "name": { "description": "The case's name.", "type": ["string", "number"], "minLength": 1 }, "description": { "type": "string" }, "input": { "description": "The function's arguments, or the agent's or flow's input." }, "origin": { "description": "Who started the job, for policy rules. Default: user.", "enum": ["user", "event", "schedule", "agent"] }, "expect": { "type": "object", "additionalProperties": false, "properties": { "status": { "enum": ["completed", "failed"] }, "error_contains": { "description": "Text in the error of a failed job.", "type": ["string", "number", "boolean", "array"], "items": { "type": ["string", "number", "boolean"], "minLength": 1 }, "minItems": 1, "minLength": 1 }, "contains": { "description": "Text that the answer holds.", "type": ["string", "number", "boolean", "array"], "items": { "type": ["string", "number", "boolean"], "minLength": 1 }, "minItems": 1, "minLength": 1 }, "not_contains": { "description": "Text that the answer does not hold.", "type": ["string", "number", "boolean", "array"], "items": { "type": ["string", "number", "boolean"], "minLength": 1 }, "minItems": 1, "minLength": 1 }, "equals": { "description": "The whole answer: text, or data for a JSON answer." }, "matches": { "description": "Regular expressions that the answer matches.", "type": ["string", "array"], "items": { "type": "string", "minLength": 1 }, "minItems": 1, "minLength": 1 }, "schema": { "description": "A JSON Schema that the answer fits, or its file beside this one.", "type": ["object", "string"] }, "approvals": { "description": "The answers to the approvals that the job waits for, in order.", "type": "array", "items": { "if": { "type": "object" }, "then": { "type": "object", "additionalProperties": false, "required": ["edit"], "properties": { "edit": { "description": "The arguments to change.", "type": "object" } } }, "else": { "enum": ["approve", "deny"] } } }, "calls": { "type": "object", "additionalProperties": false, "properties": { "include": { "description": "Functions that were called.", "type": ["string", "array"], "items": { "type": "string", "minLength": 1 }, "minItems": 1, "minLength": 1 }, "never": { "description": "Functions that were not called.", "type": ["string", "array"], "items": { "type": "string", "minLength": 1 }, "minItems": 1, "minLength": 1 }, "order": { "description": "Functions called in this order, with any others between them.", "type": ["string", "array"], "items": { "type": "string", "minLength": 1 }, "minItems": 1, "minLength": 1 }, "with": { "type": "array", "items": { "type": "object", "additionalProperties": false, "required": ["tool"], "properties": { "tool": { "description": "The function.", "type": "string", "minLength": 1 }, "args": { "description": "Arguments that the call has, among others.", "type": "object" }, "args_contain": { "description": "Text that each named argument holds.", "type": "object", "additionalProperties": { "type": ["string", "number", "boolean"] } }, "count": { "description": "Exactly how many calls match.", "type": "integer", "minimum": 0 }, "succeeded": { "type": "boolean" } } } } } } } } } }, "minItems": 1 } } };
const schema13 = { "type": "object", "additionalProperties": false, "required": ["model"], "properties": { "name": { "description": "The agent's name.", "type": "string", "pattern": "^[a-z0-9]+(-[a-z0-9]+)*$", "errorMessage": "lower-case letters and digits, joined by dashes" }, "description": { "description": "What it does, as its colleagues are told.", "type": "string" }, "model": { "description": "The vendor and the model, as anthropic:MODEL or openai:MODEL.", "type": "string", "pattern": "^(anthropic|openai):\\S+$", "errorMessage": "anthropic:MODEL or openai:MODEL" }, "instructions": { "description": "The system prompt.", "type": "string", "minLength": 1 }, "instructions_file": { "description": "The file with the system prompt, from the plugin's folder.", "type": "string", "minLength": 1 }, "input": { "enum": ["text"] }, "input_schema": { "description": "The JSON Schema file of its input.", "type": "string", "minLength": 1 }, "output": { "enum": ["text"] }, "output_schema": { "description": "The JSON Schema file of its answer.", "type": "string", "minLength": 1 }, "tools": { "description": "What it may call: SERVER, or SERVER.FUNCTION.", "type": "array", "items": { "type": "string", "minLength": 1 } }, "skills": { "description": "The names of the skills that it may load.", "type": "array", "items": { "type": "string", "minLength": 1 } }, "tool_loading": { "description": "With lazy, a function is sent only once the model asks for it.", "enum": ["eager", "lazy"] }, "limits": { "type": "object", "additionalProperties": false, "properties": { "tool_tokens": { "type": "integer", "minimum": 1 }, "max_steps": { "description": "The most model requests in one job.", "type": "integer", "minimum": 1 }, "max_cost_usd": { "type": "number", "minimum": 0 }, "max_output_tokens": { "description": "The longest answer to one model request.", "type": "integer", "minimum": 1 }, "timeout": { "type": "string", "pattern": "^(?=.*[1-9])(\\d+(\\.\\d+)?(ms|s|m|h))+$", "errorMessage": "a duration such as 30s, 10m or 1h30m" } } }, "colleagues": { "type": "object", "additionalProperties": false, "properties": { "agents": { "description": "Whom it may ask. Default: every other agent.", "type": "array", "items": { "type": "string", "minLength": 1 } }, "max_questions": { "type": "integer", "minimum": 1 }, "timeout": { "type": "string", "pattern": "^(?=.*[1-9])(\\d+(\\.\\d+)?(ms|s|m|h))+$", "errorMessage": "a duration such as 30s, 10m or 1h30m" } } }, "loop_rules": { "type": "array", "items": { "type": "object", "additionalProperties": false, "required": ["id", "max_identical_calls"], "properties": { "id": { "description": "The rule's name.", "type": "string", "minLength": 1 }, "max_identical_calls": { "description": "How often one call may be made with the same arguments.", "type": "integer", "minimum": 1 } } } }, "outcome_checks": { "type": "array", "items": { "type": "object", "additionalProperties": false, "required": ["id", "check"], "properties": { "id": { "description": "The check's name.", "type": "string", "minLength": 1 }, "check": { "description": "A CEL condition over input and output.", "type": "string", "minLength": 1 } } } } } };
const eval_func2 = Object.prototype.hasOwnProperty;
const eval_func3 = (ucs2length["default"] ?? ucs2length);
const eval_pattern0 = new RegExp("^[a-z0-9]+(-[a-z0-9]+)*$", "u");
const eval_pattern1 = new RegExp("^(anthropic|openai):\\S+$", "u");
const eval_pattern2 = new RegExp("^(?=.*[1-9])(\\d+(\\.\\d+)?(ms|s|m|h))+$", "u");
function eval_validate10(data, { instancePath = "", parentData, parentDataProperty, rootData = data } = {}) { let vErrors = null; let errors = 0; if (data && typeof data == "object" && !Array.isArray(data)) {
    if (data.cases === undefined) {
        const err0 = { instancePath, schemaPath: "#/required", keyword: "required", params: { missingProperty: "cases" }, message: "must have required property '" + "cases" + "'", schema: eval_schema11.required, parentSchema: eval_schema11, data };
        if (vErrors === null) {
            vErrors = [err0];
        }
        else {
            vErrors.push(err0);
        }
        errors++;
    }
    for (const key0 in data) {
        if (!(eval_func2.call(eval_schema11.properties, key0))) {
            const err1 = { instancePath, schemaPath: "#/additionalProperties", keyword: "additionalProperties", params: { additionalProperty: key0 }, message: "must NOT have additional properties", schema: false, parentSchema: eval_schema11, data };
            if (vErrors === null) {
                vErrors = [err1];
            }
            else {
                vErrors.push(err1);
            }
            errors++;
        }
    }
    if (data.description !== undefined) {
        let data0 = data.description;
        if (typeof data0 !== "string") {
            const err2 = { instancePath: instancePath + "/description", schemaPath: "#/properties/description/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: eval_schema11.properties.description.type, parentSchema: eval_schema11.properties.description, data: data0 };
            if (vErrors === null) {
                vErrors = [err2];
            }
            else {
                vErrors.push(err2);
            }
            errors++;
        }
    }
    if (data.tool !== undefined) {
        let data1 = data.tool;
        if (typeof data1 === "string") {
            if (eval_func3(data1) < 1) {
                const err3 = { instancePath: instancePath + "/tool", schemaPath: "#/properties/tool/minLength", keyword: "minLength", params: { limit: 1 }, message: "must NOT have fewer than 1 characters", schema: 1, parentSchema: eval_schema11.properties.tool, data: data1 };
                if (vErrors === null) {
                    vErrors = [err3];
                }
                else {
                    vErrors.push(err3);
                }
                errors++;
            }
        }
        else {
            const err4 = { instancePath: instancePath + "/tool", schemaPath: "#/properties/tool/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: eval_schema11.properties.tool.type, parentSchema: eval_schema11.properties.tool, data: data1 };
            if (vErrors === null) {
                vErrors = [err4];
            }
            else {
                vErrors.push(err4);
            }
            errors++;
        }
    }
    if (data.agent !== undefined) {
        let data2 = data.agent;
        if ((typeof data2 !== "string") && (!(data2 && typeof data2 == "object" && !Array.isArray(data2)))) {
            const err5 = { instancePath: instancePath + "/agent", schemaPath: "#/properties/agent/type", keyword: "type", params: { type: eval_schema11.properties.agent.type }, message: "must be string,object", schema: eval_schema11.properties.agent.type, parentSchema: eval_schema11.properties.agent, data: data2 };
            if (vErrors === null) {
                vErrors = [err5];
            }
            else {
                vErrors.push(err5);
            }
            errors++;
        }
        const _errs8 = errors;
        let valid1 = true;
        const _errs9 = errors;
        if (!(data2 && typeof data2 == "object" && !Array.isArray(data2))) {
            const err6 = {};
            if (vErrors === null) {
                vErrors = [err6];
            }
            else {
                vErrors.push(err6);
            }
            errors++;
        }
        var _valid0 = _errs9 === errors;
        errors = _errs8;
        if (vErrors !== null) {
            if (_errs8) {
                vErrors.length = _errs8;
            }
            else {
                vErrors = null;
            }
        }
        if (_valid0) {
            const _errs11 = errors;
            if (data2 && typeof data2 == "object" && !Array.isArray(data2)) {
                if (data2.model === undefined) {
                    const err7 = { instancePath: instancePath + "/agent", schemaPath: "agent.schema.json#/definitions/agent/required", keyword: "required", params: { missingProperty: "model" }, message: "must have required property '" + "model" + "'", schema: schema13.required, parentSchema: schema13, data: data2 };
                    if (vErrors === null) {
                        vErrors = [err7];
                    }
                    else {
                        vErrors.push(err7);
                    }
                    errors++;
                }
                for (const key1 in data2) {
                    if (!(eval_func2.call(schema13.properties, key1))) {
                        const err8 = { instancePath: instancePath + "/agent", schemaPath: "agent.schema.json#/definitions/agent/additionalProperties", keyword: "additionalProperties", params: { additionalProperty: key1 }, message: "must NOT have additional properties", schema: false, parentSchema: schema13, data: data2 };
                        if (vErrors === null) {
                            vErrors = [err8];
                        }
                        else {
                            vErrors.push(err8);
                        }
                        errors++;
                    }
                }
                if (data2.name !== undefined) {
                    let data3 = data2.name;
                    if (typeof data3 === "string") {
                        if (!eval_pattern0.test(data3)) {
                            const err9 = { instancePath: instancePath + "/agent/name", schemaPath: "agent.schema.json#/definitions/agent/properties/name/pattern", keyword: "pattern", params: { pattern: "^[a-z0-9]+(-[a-z0-9]+)*$" }, message: "must match pattern \"" + "^[a-z0-9]+(-[a-z0-9]+)*$" + "\"", schema: "^[a-z0-9]+(-[a-z0-9]+)*$", parentSchema: schema13.properties.name, data: data3 };
                            if (vErrors === null) {
                                vErrors = [err9];
                            }
                            else {
                                vErrors.push(err9);
                            }
                            errors++;
                        }
                    }
                    else {
                        const err10 = { instancePath: instancePath + "/agent/name", schemaPath: "agent.schema.json#/definitions/agent/properties/name/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: schema13.properties.name.type, parentSchema: schema13.properties.name, data: data3 };
                        if (vErrors === null) {
                            vErrors = [err10];
                        }
                        else {
                            vErrors.push(err10);
                        }
                        errors++;
                    }
                }
                if (data2.description !== undefined) {
                    let data4 = data2.description;
                    if (typeof data4 !== "string") {
                        const err11 = { instancePath: instancePath + "/agent/description", schemaPath: "agent.schema.json#/definitions/agent/properties/description/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: schema13.properties.description.type, parentSchema: schema13.properties.description, data: data4 };
                        if (vErrors === null) {
                            vErrors = [err11];
                        }
                        else {
                            vErrors.push(err11);
                        }
                        errors++;
                    }
                }
                if (data2.model !== undefined) {
                    let data5 = data2.model;
                    if (typeof data5 === "string") {
                        if (!eval_pattern1.test(data5)) {
                            const err12 = { instancePath: instancePath + "/agent/model", schemaPath: "agent.schema.json#/definitions/agent/properties/model/pattern", keyword: "pattern", params: { pattern: "^(anthropic|openai):\\S+$" }, message: "must match pattern \"" + "^(anthropic|openai):\\S+$" + "\"", schema: "^(anthropic|openai):\\S+$", parentSchema: schema13.properties.model, data: data5 };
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
                        const err13 = { instancePath: instancePath + "/agent/model", schemaPath: "agent.schema.json#/definitions/agent/properties/model/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: schema13.properties.model.type, parentSchema: schema13.properties.model, data: data5 };
                        if (vErrors === null) {
                            vErrors = [err13];
                        }
                        else {
                            vErrors.push(err13);
                        }
                        errors++;
                    }
                }
                if (data2.instructions !== undefined) {
                    let data6 = data2.instructions;
                    if (typeof data6 === "string") {
                        if (eval_func3(data6) < 1) {
                            const err14 = { instancePath: instancePath + "/agent/instructions", schemaPath: "agent.schema.json#/definitions/agent/properties/instructions/minLength", keyword: "minLength", params: { limit: 1 }, message: "must NOT have fewer than 1 characters", schema: 1, parentSchema: schema13.properties.instructions, data: data6 };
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
                        const err15 = { instancePath: instancePath + "/agent/instructions", schemaPath: "agent.schema.json#/definitions/agent/properties/instructions/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: schema13.properties.instructions.type, parentSchema: schema13.properties.instructions, data: data6 };
                        if (vErrors === null) {
                            vErrors = [err15];
                        }
                        else {
                            vErrors.push(err15);
                        }
                        errors++;
                    }
                }
                if (data2.instructions_file !== undefined) {
                    let data7 = data2.instructions_file;
                    if (typeof data7 === "string") {
                        if (eval_func3(data7) < 1) {
                            const err16 = { instancePath: instancePath + "/agent/instructions_file", schemaPath: "agent.schema.json#/definitions/agent/properties/instructions_file/minLength", keyword: "minLength", params: { limit: 1 }, message: "must NOT have fewer than 1 characters", schema: 1, parentSchema: schema13.properties.instructions_file, data: data7 };
                            if (vErrors === null) {
                                vErrors = [err16];
                            }
                            else {
                                vErrors.push(err16);
                            }
                            errors++;
                        }
                    }
                    else {
                        const err17 = { instancePath: instancePath + "/agent/instructions_file", schemaPath: "agent.schema.json#/definitions/agent/properties/instructions_file/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: schema13.properties.instructions_file.type, parentSchema: schema13.properties.instructions_file, data: data7 };
                        if (vErrors === null) {
                            vErrors = [err17];
                        }
                        else {
                            vErrors.push(err17);
                        }
                        errors++;
                    }
                }
                if (data2.input !== undefined) {
                    let data8 = data2.input;
                    if (!(data8 === "text")) {
                        const err18 = { instancePath: instancePath + "/agent/input", schemaPath: "agent.schema.json#/definitions/agent/properties/input/enum", keyword: "enum", params: { allowedValues: schema13.properties.input.enum }, message: "must be equal to one of the allowed values", schema: schema13.properties.input.enum, parentSchema: schema13.properties.input, data: data8 };
                        if (vErrors === null) {
                            vErrors = [err18];
                        }
                        else {
                            vErrors.push(err18);
                        }
                        errors++;
                    }
                }
                if (data2.input_schema !== undefined) {
                    let data9 = data2.input_schema;
                    if (typeof data9 === "string") {
                        if (eval_func3(data9) < 1) {
                            const err19 = { instancePath: instancePath + "/agent/input_schema", schemaPath: "agent.schema.json#/definitions/agent/properties/input_schema/minLength", keyword: "minLength", params: { limit: 1 }, message: "must NOT have fewer than 1 characters", schema: 1, parentSchema: schema13.properties.input_schema, data: data9 };
                            if (vErrors === null) {
                                vErrors = [err19];
                            }
                            else {
                                vErrors.push(err19);
                            }
                            errors++;
                        }
                    }
                    else {
                        const err20 = { instancePath: instancePath + "/agent/input_schema", schemaPath: "agent.schema.json#/definitions/agent/properties/input_schema/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: schema13.properties.input_schema.type, parentSchema: schema13.properties.input_schema, data: data9 };
                        if (vErrors === null) {
                            vErrors = [err20];
                        }
                        else {
                            vErrors.push(err20);
                        }
                        errors++;
                    }
                }
                if (data2.output !== undefined) {
                    let data10 = data2.output;
                    if (!(data10 === "text")) {
                        const err21 = { instancePath: instancePath + "/agent/output", schemaPath: "agent.schema.json#/definitions/agent/properties/output/enum", keyword: "enum", params: { allowedValues: schema13.properties.output.enum }, message: "must be equal to one of the allowed values", schema: schema13.properties.output.enum, parentSchema: schema13.properties.output, data: data10 };
                        if (vErrors === null) {
                            vErrors = [err21];
                        }
                        else {
                            vErrors.push(err21);
                        }
                        errors++;
                    }
                }
                if (data2.output_schema !== undefined) {
                    let data11 = data2.output_schema;
                    if (typeof data11 === "string") {
                        if (eval_func3(data11) < 1) {
                            const err22 = { instancePath: instancePath + "/agent/output_schema", schemaPath: "agent.schema.json#/definitions/agent/properties/output_schema/minLength", keyword: "minLength", params: { limit: 1 }, message: "must NOT have fewer than 1 characters", schema: 1, parentSchema: schema13.properties.output_schema, data: data11 };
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
                        const err23 = { instancePath: instancePath + "/agent/output_schema", schemaPath: "agent.schema.json#/definitions/agent/properties/output_schema/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: schema13.properties.output_schema.type, parentSchema: schema13.properties.output_schema, data: data11 };
                        if (vErrors === null) {
                            vErrors = [err23];
                        }
                        else {
                            vErrors.push(err23);
                        }
                        errors++;
                    }
                }
                if (data2.tools !== undefined) {
                    let data12 = data2.tools;
                    if (Array.isArray(data12)) {
                        const len0 = data12.length;
                        for (let i0 = 0; i0 < len0; i0++) {
                            let data13 = data12[i0];
                            if (typeof data13 === "string") {
                                if (eval_func3(data13) < 1) {
                                    const err24 = { instancePath: instancePath + "/agent/tools/" + i0, schemaPath: "agent.schema.json#/definitions/agent/properties/tools/items/minLength", keyword: "minLength", params: { limit: 1 }, message: "must NOT have fewer than 1 characters", schema: 1, parentSchema: schema13.properties.tools.items, data: data13 };
                                    if (vErrors === null) {
                                        vErrors = [err24];
                                    }
                                    else {
                                        vErrors.push(err24);
                                    }
                                    errors++;
                                }
                            }
                            else {
                                const err25 = { instancePath: instancePath + "/agent/tools/" + i0, schemaPath: "agent.schema.json#/definitions/agent/properties/tools/items/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: schema13.properties.tools.items.type, parentSchema: schema13.properties.tools.items, data: data13 };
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
                        const err26 = { instancePath: instancePath + "/agent/tools", schemaPath: "agent.schema.json#/definitions/agent/properties/tools/type", keyword: "type", params: { type: "array" }, message: "must be array", schema: schema13.properties.tools.type, parentSchema: schema13.properties.tools, data: data12 };
                        if (vErrors === null) {
                            vErrors = [err26];
                        }
                        else {
                            vErrors.push(err26);
                        }
                        errors++;
                    }
                }
                if (data2.skills !== undefined) {
                    let data14 = data2.skills;
                    if (Array.isArray(data14)) {
                        const len1 = data14.length;
                        for (let i1 = 0; i1 < len1; i1++) {
                            let data15 = data14[i1];
                            if (typeof data15 === "string") {
                                if (eval_func3(data15) < 1) {
                                    const err27 = { instancePath: instancePath + "/agent/skills/" + i1, schemaPath: "agent.schema.json#/definitions/agent/properties/skills/items/minLength", keyword: "minLength", params: { limit: 1 }, message: "must NOT have fewer than 1 characters", schema: 1, parentSchema: schema13.properties.skills.items, data: data15 };
                                    if (vErrors === null) {
                                        vErrors = [err27];
                                    }
                                    else {
                                        vErrors.push(err27);
                                    }
                                    errors++;
                                }
                            }
                            else {
                                const err28 = { instancePath: instancePath + "/agent/skills/" + i1, schemaPath: "agent.schema.json#/definitions/agent/properties/skills/items/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: schema13.properties.skills.items.type, parentSchema: schema13.properties.skills.items, data: data15 };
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
                    else {
                        const err29 = { instancePath: instancePath + "/agent/skills", schemaPath: "agent.schema.json#/definitions/agent/properties/skills/type", keyword: "type", params: { type: "array" }, message: "must be array", schema: schema13.properties.skills.type, parentSchema: schema13.properties.skills, data: data14 };
                        if (vErrors === null) {
                            vErrors = [err29];
                        }
                        else {
                            vErrors.push(err29);
                        }
                        errors++;
                    }
                }
                if (data2.tool_loading !== undefined) {
                    let data16 = data2.tool_loading;
                    if (!((data16 === "eager") || (data16 === "lazy"))) {
                        const err30 = { instancePath: instancePath + "/agent/tool_loading", schemaPath: "agent.schema.json#/definitions/agent/properties/tool_loading/enum", keyword: "enum", params: { allowedValues: schema13.properties.tool_loading.enum }, message: "must be equal to one of the allowed values", schema: schema13.properties.tool_loading.enum, parentSchema: schema13.properties.tool_loading, data: data16 };
                        if (vErrors === null) {
                            vErrors = [err30];
                        }
                        else {
                            vErrors.push(err30);
                        }
                        errors++;
                    }
                }
                if (data2.limits !== undefined) {
                    let data17 = data2.limits;
                    if (data17 && typeof data17 == "object" && !Array.isArray(data17)) {
                        for (const key2 in data17) {
                            if (!(((((key2 === "tool_tokens") || (key2 === "max_steps")) || (key2 === "max_cost_usd")) || (key2 === "max_output_tokens")) || (key2 === "timeout"))) {
                                const err31 = { instancePath: instancePath + "/agent/limits", schemaPath: "agent.schema.json#/definitions/agent/properties/limits/additionalProperties", keyword: "additionalProperties", params: { additionalProperty: key2 }, message: "must NOT have additional properties", schema: false, parentSchema: schema13.properties.limits, data: data17 };
                                if (vErrors === null) {
                                    vErrors = [err31];
                                }
                                else {
                                    vErrors.push(err31);
                                }
                                errors++;
                            }
                        }
                        if (data17.tool_tokens !== undefined) {
                            let data18 = data17.tool_tokens;
                            if (!(((typeof data18 == "number") && (!(data18 % 1) && !isNaN(data18))) && (isFinite(data18)))) {
                                const err32 = { instancePath: instancePath + "/agent/limits/tool_tokens", schemaPath: "agent.schema.json#/definitions/agent/properties/limits/properties/tool_tokens/type", keyword: "type", params: { type: "integer" }, message: "must be integer", schema: schema13.properties.limits.properties.tool_tokens.type, parentSchema: schema13.properties.limits.properties.tool_tokens, data: data18 };
                                if (vErrors === null) {
                                    vErrors = [err32];
                                }
                                else {
                                    vErrors.push(err32);
                                }
                                errors++;
                            }
                            if ((typeof data18 == "number") && (isFinite(data18))) {
                                if (data18 < 1 || isNaN(data18)) {
                                    const err33 = { instancePath: instancePath + "/agent/limits/tool_tokens", schemaPath: "agent.schema.json#/definitions/agent/properties/limits/properties/tool_tokens/minimum", keyword: "minimum", params: { comparison: ">=", limit: 1 }, message: "must be >= 1", schema: 1, parentSchema: schema13.properties.limits.properties.tool_tokens, data: data18 };
                                    if (vErrors === null) {
                                        vErrors = [err33];
                                    }
                                    else {
                                        vErrors.push(err33);
                                    }
                                    errors++;
                                }
                            }
                        }
                        if (data17.max_steps !== undefined) {
                            let data19 = data17.max_steps;
                            if (!(((typeof data19 == "number") && (!(data19 % 1) && !isNaN(data19))) && (isFinite(data19)))) {
                                const err34 = { instancePath: instancePath + "/agent/limits/max_steps", schemaPath: "agent.schema.json#/definitions/agent/properties/limits/properties/max_steps/type", keyword: "type", params: { type: "integer" }, message: "must be integer", schema: schema13.properties.limits.properties.max_steps.type, parentSchema: schema13.properties.limits.properties.max_steps, data: data19 };
                                if (vErrors === null) {
                                    vErrors = [err34];
                                }
                                else {
                                    vErrors.push(err34);
                                }
                                errors++;
                            }
                            if ((typeof data19 == "number") && (isFinite(data19))) {
                                if (data19 < 1 || isNaN(data19)) {
                                    const err35 = { instancePath: instancePath + "/agent/limits/max_steps", schemaPath: "agent.schema.json#/definitions/agent/properties/limits/properties/max_steps/minimum", keyword: "minimum", params: { comparison: ">=", limit: 1 }, message: "must be >= 1", schema: 1, parentSchema: schema13.properties.limits.properties.max_steps, data: data19 };
                                    if (vErrors === null) {
                                        vErrors = [err35];
                                    }
                                    else {
                                        vErrors.push(err35);
                                    }
                                    errors++;
                                }
                            }
                        }
                        if (data17.max_cost_usd !== undefined) {
                            let data20 = data17.max_cost_usd;
                            if ((typeof data20 == "number") && (isFinite(data20))) {
                                if (data20 < 0 || isNaN(data20)) {
                                    const err36 = { instancePath: instancePath + "/agent/limits/max_cost_usd", schemaPath: "agent.schema.json#/definitions/agent/properties/limits/properties/max_cost_usd/minimum", keyword: "minimum", params: { comparison: ">=", limit: 0 }, message: "must be >= 0", schema: 0, parentSchema: schema13.properties.limits.properties.max_cost_usd, data: data20 };
                                    if (vErrors === null) {
                                        vErrors = [err36];
                                    }
                                    else {
                                        vErrors.push(err36);
                                    }
                                    errors++;
                                }
                            }
                            else {
                                const err37 = { instancePath: instancePath + "/agent/limits/max_cost_usd", schemaPath: "agent.schema.json#/definitions/agent/properties/limits/properties/max_cost_usd/type", keyword: "type", params: { type: "number" }, message: "must be number", schema: schema13.properties.limits.properties.max_cost_usd.type, parentSchema: schema13.properties.limits.properties.max_cost_usd, data: data20 };
                                if (vErrors === null) {
                                    vErrors = [err37];
                                }
                                else {
                                    vErrors.push(err37);
                                }
                                errors++;
                            }
                        }
                        if (data17.max_output_tokens !== undefined) {
                            let data21 = data17.max_output_tokens;
                            if (!(((typeof data21 == "number") && (!(data21 % 1) && !isNaN(data21))) && (isFinite(data21)))) {
                                const err38 = { instancePath: instancePath + "/agent/limits/max_output_tokens", schemaPath: "agent.schema.json#/definitions/agent/properties/limits/properties/max_output_tokens/type", keyword: "type", params: { type: "integer" }, message: "must be integer", schema: schema13.properties.limits.properties.max_output_tokens.type, parentSchema: schema13.properties.limits.properties.max_output_tokens, data: data21 };
                                if (vErrors === null) {
                                    vErrors = [err38];
                                }
                                else {
                                    vErrors.push(err38);
                                }
                                errors++;
                            }
                            if ((typeof data21 == "number") && (isFinite(data21))) {
                                if (data21 < 1 || isNaN(data21)) {
                                    const err39 = { instancePath: instancePath + "/agent/limits/max_output_tokens", schemaPath: "agent.schema.json#/definitions/agent/properties/limits/properties/max_output_tokens/minimum", keyword: "minimum", params: { comparison: ">=", limit: 1 }, message: "must be >= 1", schema: 1, parentSchema: schema13.properties.limits.properties.max_output_tokens, data: data21 };
                                    if (vErrors === null) {
                                        vErrors = [err39];
                                    }
                                    else {
                                        vErrors.push(err39);
                                    }
                                    errors++;
                                }
                            }
                        }
                        if (data17.timeout !== undefined) {
                            let data22 = data17.timeout;
                            if (typeof data22 === "string") {
                                if (!eval_pattern2.test(data22)) {
                                    const err40 = { instancePath: instancePath + "/agent/limits/timeout", schemaPath: "agent.schema.json#/definitions/agent/properties/limits/properties/timeout/pattern", keyword: "pattern", params: { pattern: "^(?=.*[1-9])(\\d+(\\.\\d+)?(ms|s|m|h))+$" }, message: "must match pattern \"" + "^(?=.*[1-9])(\\d+(\\.\\d+)?(ms|s|m|h))+$" + "\"", schema: "^(?=.*[1-9])(\\d+(\\.\\d+)?(ms|s|m|h))+$", parentSchema: schema13.properties.limits.properties.timeout, data: data22 };
                                    if (vErrors === null) {
                                        vErrors = [err40];
                                    }
                                    else {
                                        vErrors.push(err40);
                                    }
                                    errors++;
                                }
                            }
                            else {
                                const err41 = { instancePath: instancePath + "/agent/limits/timeout", schemaPath: "agent.schema.json#/definitions/agent/properties/limits/properties/timeout/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: schema13.properties.limits.properties.timeout.type, parentSchema: schema13.properties.limits.properties.timeout, data: data22 };
                                if (vErrors === null) {
                                    vErrors = [err41];
                                }
                                else {
                                    vErrors.push(err41);
                                }
                                errors++;
                            }
                        }
                    }
                    else {
                        const err42 = { instancePath: instancePath + "/agent/limits", schemaPath: "agent.schema.json#/definitions/agent/properties/limits/type", keyword: "type", params: { type: "object" }, message: "must be object", schema: schema13.properties.limits.type, parentSchema: schema13.properties.limits, data: data17 };
                        if (vErrors === null) {
                            vErrors = [err42];
                        }
                        else {
                            vErrors.push(err42);
                        }
                        errors++;
                    }
                }
                if (data2.colleagues !== undefined) {
                    let data23 = data2.colleagues;
                    if (data23 && typeof data23 == "object" && !Array.isArray(data23)) {
                        for (const key3 in data23) {
                            if (!(((key3 === "agents") || (key3 === "max_questions")) || (key3 === "timeout"))) {
                                const err43 = { instancePath: instancePath + "/agent/colleagues", schemaPath: "agent.schema.json#/definitions/agent/properties/colleagues/additionalProperties", keyword: "additionalProperties", params: { additionalProperty: key3 }, message: "must NOT have additional properties", schema: false, parentSchema: schema13.properties.colleagues, data: data23 };
                                if (vErrors === null) {
                                    vErrors = [err43];
                                }
                                else {
                                    vErrors.push(err43);
                                }
                                errors++;
                            }
                        }
                        if (data23.agents !== undefined) {
                            let data24 = data23.agents;
                            if (Array.isArray(data24)) {
                                const len2 = data24.length;
                                for (let i2 = 0; i2 < len2; i2++) {
                                    let data25 = data24[i2];
                                    if (typeof data25 === "string") {
                                        if (eval_func3(data25) < 1) {
                                            const err44 = { instancePath: instancePath + "/agent/colleagues/agents/" + i2, schemaPath: "agent.schema.json#/definitions/agent/properties/colleagues/properties/agents/items/minLength", keyword: "minLength", params: { limit: 1 }, message: "must NOT have fewer than 1 characters", schema: 1, parentSchema: schema13.properties.colleagues.properties.agents.items, data: data25 };
                                            if (vErrors === null) {
                                                vErrors = [err44];
                                            }
                                            else {
                                                vErrors.push(err44);
                                            }
                                            errors++;
                                        }
                                    }
                                    else {
                                        const err45 = { instancePath: instancePath + "/agent/colleagues/agents/" + i2, schemaPath: "agent.schema.json#/definitions/agent/properties/colleagues/properties/agents/items/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: schema13.properties.colleagues.properties.agents.items.type, parentSchema: schema13.properties.colleagues.properties.agents.items, data: data25 };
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
                                const err46 = { instancePath: instancePath + "/agent/colleagues/agents", schemaPath: "agent.schema.json#/definitions/agent/properties/colleagues/properties/agents/type", keyword: "type", params: { type: "array" }, message: "must be array", schema: schema13.properties.colleagues.properties.agents.type, parentSchema: schema13.properties.colleagues.properties.agents, data: data24 };
                                if (vErrors === null) {
                                    vErrors = [err46];
                                }
                                else {
                                    vErrors.push(err46);
                                }
                                errors++;
                            }
                        }
                        if (data23.max_questions !== undefined) {
                            let data26 = data23.max_questions;
                            if (!(((typeof data26 == "number") && (!(data26 % 1) && !isNaN(data26))) && (isFinite(data26)))) {
                                const err47 = { instancePath: instancePath + "/agent/colleagues/max_questions", schemaPath: "agent.schema.json#/definitions/agent/properties/colleagues/properties/max_questions/type", keyword: "type", params: { type: "integer" }, message: "must be integer", schema: schema13.properties.colleagues.properties.max_questions.type, parentSchema: schema13.properties.colleagues.properties.max_questions, data: data26 };
                                if (vErrors === null) {
                                    vErrors = [err47];
                                }
                                else {
                                    vErrors.push(err47);
                                }
                                errors++;
                            }
                            if ((typeof data26 == "number") && (isFinite(data26))) {
                                if (data26 < 1 || isNaN(data26)) {
                                    const err48 = { instancePath: instancePath + "/agent/colleagues/max_questions", schemaPath: "agent.schema.json#/definitions/agent/properties/colleagues/properties/max_questions/minimum", keyword: "minimum", params: { comparison: ">=", limit: 1 }, message: "must be >= 1", schema: 1, parentSchema: schema13.properties.colleagues.properties.max_questions, data: data26 };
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
                        if (data23.timeout !== undefined) {
                            let data27 = data23.timeout;
                            if (typeof data27 === "string") {
                                if (!eval_pattern2.test(data27)) {
                                    const err49 = { instancePath: instancePath + "/agent/colleagues/timeout", schemaPath: "agent.schema.json#/definitions/agent/properties/colleagues/properties/timeout/pattern", keyword: "pattern", params: { pattern: "^(?=.*[1-9])(\\d+(\\.\\d+)?(ms|s|m|h))+$" }, message: "must match pattern \"" + "^(?=.*[1-9])(\\d+(\\.\\d+)?(ms|s|m|h))+$" + "\"", schema: "^(?=.*[1-9])(\\d+(\\.\\d+)?(ms|s|m|h))+$", parentSchema: schema13.properties.colleagues.properties.timeout, data: data27 };
                                    if (vErrors === null) {
                                        vErrors = [err49];
                                    }
                                    else {
                                        vErrors.push(err49);
                                    }
                                    errors++;
                                }
                            }
                            else {
                                const err50 = { instancePath: instancePath + "/agent/colleagues/timeout", schemaPath: "agent.schema.json#/definitions/agent/properties/colleagues/properties/timeout/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: schema13.properties.colleagues.properties.timeout.type, parentSchema: schema13.properties.colleagues.properties.timeout, data: data27 };
                                if (vErrors === null) {
                                    vErrors = [err50];
                                }
                                else {
                                    vErrors.push(err50);
                                }
                                errors++;
                            }
                        }
                    }
                    else {
                        const err51 = { instancePath: instancePath + "/agent/colleagues", schemaPath: "agent.schema.json#/definitions/agent/properties/colleagues/type", keyword: "type", params: { type: "object" }, message: "must be object", schema: schema13.properties.colleagues.type, parentSchema: schema13.properties.colleagues, data: data23 };
                        if (vErrors === null) {
                            vErrors = [err51];
                        }
                        else {
                            vErrors.push(err51);
                        }
                        errors++;
                    }
                }
                if (data2.loop_rules !== undefined) {
                    let data28 = data2.loop_rules;
                    if (Array.isArray(data28)) {
                        const len3 = data28.length;
                        for (let i3 = 0; i3 < len3; i3++) {
                            let data29 = data28[i3];
                            if (data29 && typeof data29 == "object" && !Array.isArray(data29)) {
                                if (data29.id === undefined) {
                                    const err52 = { instancePath: instancePath + "/agent/loop_rules/" + i3, schemaPath: "agent.schema.json#/definitions/agent/properties/loop_rules/items/required", keyword: "required", params: { missingProperty: "id" }, message: "must have required property '" + "id" + "'", schema: schema13.properties.loop_rules.items.required, parentSchema: schema13.properties.loop_rules.items, data: data29 };
                                    if (vErrors === null) {
                                        vErrors = [err52];
                                    }
                                    else {
                                        vErrors.push(err52);
                                    }
                                    errors++;
                                }
                                if (data29.max_identical_calls === undefined) {
                                    const err53 = { instancePath: instancePath + "/agent/loop_rules/" + i3, schemaPath: "agent.schema.json#/definitions/agent/properties/loop_rules/items/required", keyword: "required", params: { missingProperty: "max_identical_calls" }, message: "must have required property '" + "max_identical_calls" + "'", schema: schema13.properties.loop_rules.items.required, parentSchema: schema13.properties.loop_rules.items, data: data29 };
                                    if (vErrors === null) {
                                        vErrors = [err53];
                                    }
                                    else {
                                        vErrors.push(err53);
                                    }
                                    errors++;
                                }
                                for (const key4 in data29) {
                                    if (!((key4 === "id") || (key4 === "max_identical_calls"))) {
                                        const err54 = { instancePath: instancePath + "/agent/loop_rules/" + i3, schemaPath: "agent.schema.json#/definitions/agent/properties/loop_rules/items/additionalProperties", keyword: "additionalProperties", params: { additionalProperty: key4 }, message: "must NOT have additional properties", schema: false, parentSchema: schema13.properties.loop_rules.items, data: data29 };
                                        if (vErrors === null) {
                                            vErrors = [err54];
                                        }
                                        else {
                                            vErrors.push(err54);
                                        }
                                        errors++;
                                    }
                                }
                                if (data29.id !== undefined) {
                                    let data30 = data29.id;
                                    if (typeof data30 === "string") {
                                        if (eval_func3(data30) < 1) {
                                            const err55 = { instancePath: instancePath + "/agent/loop_rules/" + i3 + "/id", schemaPath: "agent.schema.json#/definitions/agent/properties/loop_rules/items/properties/id/minLength", keyword: "minLength", params: { limit: 1 }, message: "must NOT have fewer than 1 characters", schema: 1, parentSchema: schema13.properties.loop_rules.items.properties.id, data: data30 };
                                            if (vErrors === null) {
                                                vErrors = [err55];
                                            }
                                            else {
                                                vErrors.push(err55);
                                            }
                                            errors++;
                                        }
                                    }
                                    else {
                                        const err56 = { instancePath: instancePath + "/agent/loop_rules/" + i3 + "/id", schemaPath: "agent.schema.json#/definitions/agent/properties/loop_rules/items/properties/id/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: schema13.properties.loop_rules.items.properties.id.type, parentSchema: schema13.properties.loop_rules.items.properties.id, data: data30 };
                                        if (vErrors === null) {
                                            vErrors = [err56];
                                        }
                                        else {
                                            vErrors.push(err56);
                                        }
                                        errors++;
                                    }
                                }
                                if (data29.max_identical_calls !== undefined) {
                                    let data31 = data29.max_identical_calls;
                                    if (!(((typeof data31 == "number") && (!(data31 % 1) && !isNaN(data31))) && (isFinite(data31)))) {
                                        const err57 = { instancePath: instancePath + "/agent/loop_rules/" + i3 + "/max_identical_calls", schemaPath: "agent.schema.json#/definitions/agent/properties/loop_rules/items/properties/max_identical_calls/type", keyword: "type", params: { type: "integer" }, message: "must be integer", schema: schema13.properties.loop_rules.items.properties.max_identical_calls.type, parentSchema: schema13.properties.loop_rules.items.properties.max_identical_calls, data: data31 };
                                        if (vErrors === null) {
                                            vErrors = [err57];
                                        }
                                        else {
                                            vErrors.push(err57);
                                        }
                                        errors++;
                                    }
                                    if ((typeof data31 == "number") && (isFinite(data31))) {
                                        if (data31 < 1 || isNaN(data31)) {
                                            const err58 = { instancePath: instancePath + "/agent/loop_rules/" + i3 + "/max_identical_calls", schemaPath: "agent.schema.json#/definitions/agent/properties/loop_rules/items/properties/max_identical_calls/minimum", keyword: "minimum", params: { comparison: ">=", limit: 1 }, message: "must be >= 1", schema: 1, parentSchema: schema13.properties.loop_rules.items.properties.max_identical_calls, data: data31 };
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
                            else {
                                const err59 = { instancePath: instancePath + "/agent/loop_rules/" + i3, schemaPath: "agent.schema.json#/definitions/agent/properties/loop_rules/items/type", keyword: "type", params: { type: "object" }, message: "must be object", schema: schema13.properties.loop_rules.items.type, parentSchema: schema13.properties.loop_rules.items, data: data29 };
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
                        const err60 = { instancePath: instancePath + "/agent/loop_rules", schemaPath: "agent.schema.json#/definitions/agent/properties/loop_rules/type", keyword: "type", params: { type: "array" }, message: "must be array", schema: schema13.properties.loop_rules.type, parentSchema: schema13.properties.loop_rules, data: data28 };
                        if (vErrors === null) {
                            vErrors = [err60];
                        }
                        else {
                            vErrors.push(err60);
                        }
                        errors++;
                    }
                }
                if (data2.outcome_checks !== undefined) {
                    let data32 = data2.outcome_checks;
                    if (Array.isArray(data32)) {
                        const len4 = data32.length;
                        for (let i4 = 0; i4 < len4; i4++) {
                            let data33 = data32[i4];
                            if (data33 && typeof data33 == "object" && !Array.isArray(data33)) {
                                if (data33.id === undefined) {
                                    const err61 = { instancePath: instancePath + "/agent/outcome_checks/" + i4, schemaPath: "agent.schema.json#/definitions/agent/properties/outcome_checks/items/required", keyword: "required", params: { missingProperty: "id" }, message: "must have required property '" + "id" + "'", schema: schema13.properties.outcome_checks.items.required, parentSchema: schema13.properties.outcome_checks.items, data: data33 };
                                    if (vErrors === null) {
                                        vErrors = [err61];
                                    }
                                    else {
                                        vErrors.push(err61);
                                    }
                                    errors++;
                                }
                                if (data33.check === undefined) {
                                    const err62 = { instancePath: instancePath + "/agent/outcome_checks/" + i4, schemaPath: "agent.schema.json#/definitions/agent/properties/outcome_checks/items/required", keyword: "required", params: { missingProperty: "check" }, message: "must have required property '" + "check" + "'", schema: schema13.properties.outcome_checks.items.required, parentSchema: schema13.properties.outcome_checks.items, data: data33 };
                                    if (vErrors === null) {
                                        vErrors = [err62];
                                    }
                                    else {
                                        vErrors.push(err62);
                                    }
                                    errors++;
                                }
                                for (const key5 in data33) {
                                    if (!((key5 === "id") || (key5 === "check"))) {
                                        const err63 = { instancePath: instancePath + "/agent/outcome_checks/" + i4, schemaPath: "agent.schema.json#/definitions/agent/properties/outcome_checks/items/additionalProperties", keyword: "additionalProperties", params: { additionalProperty: key5 }, message: "must NOT have additional properties", schema: false, parentSchema: schema13.properties.outcome_checks.items, data: data33 };
                                        if (vErrors === null) {
                                            vErrors = [err63];
                                        }
                                        else {
                                            vErrors.push(err63);
                                        }
                                        errors++;
                                    }
                                }
                                if (data33.id !== undefined) {
                                    let data34 = data33.id;
                                    if (typeof data34 === "string") {
                                        if (eval_func3(data34) < 1) {
                                            const err64 = { instancePath: instancePath + "/agent/outcome_checks/" + i4 + "/id", schemaPath: "agent.schema.json#/definitions/agent/properties/outcome_checks/items/properties/id/minLength", keyword: "minLength", params: { limit: 1 }, message: "must NOT have fewer than 1 characters", schema: 1, parentSchema: schema13.properties.outcome_checks.items.properties.id, data: data34 };
                                            if (vErrors === null) {
                                                vErrors = [err64];
                                            }
                                            else {
                                                vErrors.push(err64);
                                            }
                                            errors++;
                                        }
                                    }
                                    else {
                                        const err65 = { instancePath: instancePath + "/agent/outcome_checks/" + i4 + "/id", schemaPath: "agent.schema.json#/definitions/agent/properties/outcome_checks/items/properties/id/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: schema13.properties.outcome_checks.items.properties.id.type, parentSchema: schema13.properties.outcome_checks.items.properties.id, data: data34 };
                                        if (vErrors === null) {
                                            vErrors = [err65];
                                        }
                                        else {
                                            vErrors.push(err65);
                                        }
                                        errors++;
                                    }
                                }
                                if (data33.check !== undefined) {
                                    let data35 = data33.check;
                                    if (typeof data35 === "string") {
                                        if (eval_func3(data35) < 1) {
                                            const err66 = { instancePath: instancePath + "/agent/outcome_checks/" + i4 + "/check", schemaPath: "agent.schema.json#/definitions/agent/properties/outcome_checks/items/properties/check/minLength", keyword: "minLength", params: { limit: 1 }, message: "must NOT have fewer than 1 characters", schema: 1, parentSchema: schema13.properties.outcome_checks.items.properties.check, data: data35 };
                                            if (vErrors === null) {
                                                vErrors = [err66];
                                            }
                                            else {
                                                vErrors.push(err66);
                                            }
                                            errors++;
                                        }
                                    }
                                    else {
                                        const err67 = { instancePath: instancePath + "/agent/outcome_checks/" + i4 + "/check", schemaPath: "agent.schema.json#/definitions/agent/properties/outcome_checks/items/properties/check/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: schema13.properties.outcome_checks.items.properties.check.type, parentSchema: schema13.properties.outcome_checks.items.properties.check, data: data35 };
                                        if (vErrors === null) {
                                            vErrors = [err67];
                                        }
                                        else {
                                            vErrors.push(err67);
                                        }
                                        errors++;
                                    }
                                }
                            }
                            else {
                                const err68 = { instancePath: instancePath + "/agent/outcome_checks/" + i4, schemaPath: "agent.schema.json#/definitions/agent/properties/outcome_checks/items/type", keyword: "type", params: { type: "object" }, message: "must be object", schema: schema13.properties.outcome_checks.items.type, parentSchema: schema13.properties.outcome_checks.items, data: data33 };
                                if (vErrors === null) {
                                    vErrors = [err68];
                                }
                                else {
                                    vErrors.push(err68);
                                }
                                errors++;
                            }
                        }
                    }
                    else {
                        const err69 = { instancePath: instancePath + "/agent/outcome_checks", schemaPath: "agent.schema.json#/definitions/agent/properties/outcome_checks/type", keyword: "type", params: { type: "array" }, message: "must be array", schema: schema13.properties.outcome_checks.type, parentSchema: schema13.properties.outcome_checks, data: data32 };
                        if (vErrors === null) {
                            vErrors = [err69];
                        }
                        else {
                            vErrors.push(err69);
                        }
                        errors++;
                    }
                }
            }
            else {
                const err70 = { instancePath: instancePath + "/agent", schemaPath: "agent.schema.json#/definitions/agent/type", keyword: "type", params: { type: "object" }, message: "must be object", schema: schema13.type, parentSchema: schema13, data: data2 };
                if (vErrors === null) {
                    vErrors = [err70];
                }
                else {
                    vErrors.push(err70);
                }
                errors++;
            }
            var _valid0 = _errs11 === errors;
            valid1 = _valid0;
        }
        if (!valid1) {
            const err71 = { instancePath: instancePath + "/agent", schemaPath: "#/properties/agent/if", keyword: "if", params: { failingKeyword: "then" }, message: "must match \"then\" schema", schema: eval_schema11.properties.agent.if, parentSchema: eval_schema11.properties.agent, data: data2 };
            if (vErrors === null) {
                vErrors = [err71];
            }
            else {
                vErrors.push(err71);
            }
            errors++;
        }
    }
    if (data.flow !== undefined) {
        let data36 = data.flow;
        if (typeof data36 === "string") {
            if (eval_func3(data36) < 1) {
                const err72 = { instancePath: instancePath + "/flow", schemaPath: "#/properties/flow/minLength", keyword: "minLength", params: { limit: 1 }, message: "must NOT have fewer than 1 characters", schema: 1, parentSchema: eval_schema11.properties.flow, data: data36 };
                if (vErrors === null) {
                    vErrors = [err72];
                }
                else {
                    vErrors.push(err72);
                }
                errors++;
            }
        }
        else {
            const err73 = { instancePath: instancePath + "/flow", schemaPath: "#/properties/flow/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: eval_schema11.properties.flow.type, parentSchema: eval_schema11.properties.flow, data: data36 };
            if (vErrors === null) {
                vErrors = [err73];
            }
            else {
                vErrors.push(err73);
            }
            errors++;
        }
    }
    if (data.threshold !== undefined) {
        let data37 = data.threshold;
        if ((typeof data37 == "number") && (isFinite(data37))) {
            if (data37 > 1 || isNaN(data37)) {
                const err74 = { instancePath: instancePath + "/threshold", schemaPath: "#/properties/threshold/maximum", keyword: "maximum", params: { comparison: "<=", limit: 1 }, message: "must be <= 1", schema: 1, parentSchema: eval_schema11.properties.threshold, data: data37 };
                if (vErrors === null) {
                    vErrors = [err74];
                }
                else {
                    vErrors.push(err74);
                }
                errors++;
            }
            if (data37 < 0 || isNaN(data37)) {
                const err75 = { instancePath: instancePath + "/threshold", schemaPath: "#/properties/threshold/minimum", keyword: "minimum", params: { comparison: ">=", limit: 0 }, message: "must be >= 0", schema: 0, parentSchema: eval_schema11.properties.threshold, data: data37 };
                if (vErrors === null) {
                    vErrors = [err75];
                }
                else {
                    vErrors.push(err75);
                }
                errors++;
            }
        }
        else {
            const err76 = { instancePath: instancePath + "/threshold", schemaPath: "#/properties/threshold/type", keyword: "type", params: { type: "number" }, message: "must be number", schema: eval_schema11.properties.threshold.type, parentSchema: eval_schema11.properties.threshold, data: data37 };
            if (vErrors === null) {
                vErrors = [err76];
            }
            else {
                vErrors.push(err76);
            }
            errors++;
        }
    }
    if (data.policy !== undefined) {
        let data38 = data.policy;
        if (typeof data38 === "string") {
            if (eval_func3(data38) < 1) {
                const err77 = { instancePath: instancePath + "/policy", schemaPath: "#/properties/policy/minLength", keyword: "minLength", params: { limit: 1 }, message: "must NOT have fewer than 1 characters", schema: 1, parentSchema: eval_schema11.properties.policy, data: data38 };
                if (vErrors === null) {
                    vErrors = [err77];
                }
                else {
                    vErrors.push(err77);
                }
                errors++;
            }
        }
        else {
            const err78 = { instancePath: instancePath + "/policy", schemaPath: "#/properties/policy/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: eval_schema11.properties.policy.type, parentSchema: eval_schema11.properties.policy, data: data38 };
            if (vErrors === null) {
                vErrors = [err78];
            }
            else {
                vErrors.push(err78);
            }
            errors++;
        }
    }
    if (data.isolate !== undefined) {
        let data39 = data.isolate;
        if (!(((data39 === "eval") || (data39 === "case")) || (data39 === "none"))) {
            const err79 = { instancePath: instancePath + "/isolate", schemaPath: "#/properties/isolate/enum", keyword: "enum", params: { allowedValues: eval_schema11.properties.isolate.enum }, message: "must be equal to one of the allowed values", schema: eval_schema11.properties.isolate.enum, parentSchema: eval_schema11.properties.isolate, data: data39 };
            if (vErrors === null) {
                vErrors = [err79];
            }
            else {
                vErrors.push(err79);
            }
            errors++;
        }
    }
    if (data.volatile !== undefined) {
        let data40 = data.volatile;
        if (Array.isArray(data40)) {
            const len5 = data40.length;
            for (let i5 = 0; i5 < len5; i5++) {
                let data41 = data40[i5];
                if (typeof data41 === "string") {
                    if (eval_func3(data41) < 1) {
                        const err80 = { instancePath: instancePath + "/volatile/" + i5, schemaPath: "#/properties/volatile/items/minLength", keyword: "minLength", params: { limit: 1 }, message: "must NOT have fewer than 1 characters", schema: 1, parentSchema: eval_schema11.properties.volatile.items, data: data41 };
                        if (vErrors === null) {
                            vErrors = [err80];
                        }
                        else {
                            vErrors.push(err80);
                        }
                        errors++;
                    }
                }
                else {
                    const err81 = { instancePath: instancePath + "/volatile/" + i5, schemaPath: "#/properties/volatile/items/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: eval_schema11.properties.volatile.items.type, parentSchema: eval_schema11.properties.volatile.items, data: data41 };
                    if (vErrors === null) {
                        vErrors = [err81];
                    }
                    else {
                        vErrors.push(err81);
                    }
                    errors++;
                }
            }
        }
        else {
            const err82 = { instancePath: instancePath + "/volatile", schemaPath: "#/properties/volatile/type", keyword: "type", params: { type: "array" }, message: "must be array", schema: eval_schema11.properties.volatile.type, parentSchema: eval_schema11.properties.volatile, data: data40 };
            if (vErrors === null) {
                vErrors = [err82];
            }
            else {
                vErrors.push(err82);
            }
            errors++;
        }
    }
    if (data.cases !== undefined) {
        let data42 = data.cases;
        if (Array.isArray(data42)) {
            if (data42.length < 1) {
                const err83 = { instancePath: instancePath + "/cases", schemaPath: "#/properties/cases/minItems", keyword: "minItems", params: { limit: 1 }, message: "must NOT have fewer than 1 items", schema: 1, parentSchema: eval_schema11.properties.cases, data: data42 };
                if (vErrors === null) {
                    vErrors = [err83];
                }
                else {
                    vErrors.push(err83);
                }
                errors++;
            }
            const len6 = data42.length;
            for (let i6 = 0; i6 < len6; i6++) {
                let data43 = data42[i6];
                if (data43 && typeof data43 == "object" && !Array.isArray(data43)) {
                    if (data43.name === undefined) {
                        const err84 = { instancePath: instancePath + "/cases/" + i6, schemaPath: "#/properties/cases/items/required", keyword: "required", params: { missingProperty: "name" }, message: "must have required property '" + "name" + "'", schema: eval_schema11.properties.cases.items.required, parentSchema: eval_schema11.properties.cases.items, data: data43 };
                        if (vErrors === null) {
                            vErrors = [err84];
                        }
                        else {
                            vErrors.push(err84);
                        }
                        errors++;
                    }
                    for (const key6 in data43) {
                        if (!(((((key6 === "name") || (key6 === "description")) || (key6 === "input")) || (key6 === "origin")) || (key6 === "expect"))) {
                            const err85 = { instancePath: instancePath + "/cases/" + i6, schemaPath: "#/properties/cases/items/additionalProperties", keyword: "additionalProperties", params: { additionalProperty: key6 }, message: "must NOT have additional properties", schema: false, parentSchema: eval_schema11.properties.cases.items, data: data43 };
                            if (vErrors === null) {
                                vErrors = [err85];
                            }
                            else {
                                vErrors.push(err85);
                            }
                            errors++;
                        }
                    }
                    if (data43.name !== undefined) {
                        let data44 = data43.name;
                        if ((typeof data44 !== "string") && (!((typeof data44 == "number") && (isFinite(data44))))) {
                            const err86 = { instancePath: instancePath + "/cases/" + i6 + "/name", schemaPath: "#/properties/cases/items/properties/name/type", keyword: "type", params: { type: eval_schema11.properties.cases.items.properties.name.type }, message: "must be string,number", schema: eval_schema11.properties.cases.items.properties.name.type, parentSchema: eval_schema11.properties.cases.items.properties.name, data: data44 };
                            if (vErrors === null) {
                                vErrors = [err86];
                            }
                            else {
                                vErrors.push(err86);
                            }
                            errors++;
                        }
                        if (typeof data44 === "string") {
                            if (eval_func3(data44) < 1) {
                                const err87 = { instancePath: instancePath + "/cases/" + i6 + "/name", schemaPath: "#/properties/cases/items/properties/name/minLength", keyword: "minLength", params: { limit: 1 }, message: "must NOT have fewer than 1 characters", schema: 1, parentSchema: eval_schema11.properties.cases.items.properties.name, data: data44 };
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
                    if (data43.description !== undefined) {
                        let data45 = data43.description;
                        if (typeof data45 !== "string") {
                            const err88 = { instancePath: instancePath + "/cases/" + i6 + "/description", schemaPath: "#/properties/cases/items/properties/description/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: eval_schema11.properties.cases.items.properties.description.type, parentSchema: eval_schema11.properties.cases.items.properties.description, data: data45 };
                            if (vErrors === null) {
                                vErrors = [err88];
                            }
                            else {
                                vErrors.push(err88);
                            }
                            errors++;
                        }
                    }
                    if (data43.origin !== undefined) {
                        let data46 = data43.origin;
                        if (!((((data46 === "user") || (data46 === "event")) || (data46 === "schedule")) || (data46 === "agent"))) {
                            const err89 = { instancePath: instancePath + "/cases/" + i6 + "/origin", schemaPath: "#/properties/cases/items/properties/origin/enum", keyword: "enum", params: { allowedValues: eval_schema11.properties.cases.items.properties.origin.enum }, message: "must be equal to one of the allowed values", schema: eval_schema11.properties.cases.items.properties.origin.enum, parentSchema: eval_schema11.properties.cases.items.properties.origin, data: data46 };
                            if (vErrors === null) {
                                vErrors = [err89];
                            }
                            else {
                                vErrors.push(err89);
                            }
                            errors++;
                        }
                    }
                    if (data43.expect !== undefined) {
                        let data47 = data43.expect;
                        if (data47 && typeof data47 == "object" && !Array.isArray(data47)) {
                            for (const key7 in data47) {
                                if (!(eval_func2.call(eval_schema11.properties.cases.items.properties.expect.properties, key7))) {
                                    const err90 = { instancePath: instancePath + "/cases/" + i6 + "/expect", schemaPath: "#/properties/cases/items/properties/expect/additionalProperties", keyword: "additionalProperties", params: { additionalProperty: key7 }, message: "must NOT have additional properties", schema: false, parentSchema: eval_schema11.properties.cases.items.properties.expect, data: data47 };
                                    if (vErrors === null) {
                                        vErrors = [err90];
                                    }
                                    else {
                                        vErrors.push(err90);
                                    }
                                    errors++;
                                }
                            }
                            if (data47.status !== undefined) {
                                let data48 = data47.status;
                                if (!((data48 === "completed") || (data48 === "failed"))) {
                                    const err91 = { instancePath: instancePath + "/cases/" + i6 + "/expect/status", schemaPath: "#/properties/cases/items/properties/expect/properties/status/enum", keyword: "enum", params: { allowedValues: eval_schema11.properties.cases.items.properties.expect.properties.status.enum }, message: "must be equal to one of the allowed values", schema: eval_schema11.properties.cases.items.properties.expect.properties.status.enum, parentSchema: eval_schema11.properties.cases.items.properties.expect.properties.status, data: data48 };
                                    if (vErrors === null) {
                                        vErrors = [err91];
                                    }
                                    else {
                                        vErrors.push(err91);
                                    }
                                    errors++;
                                }
                            }
                            if (data47.error_contains !== undefined) {
                                let data49 = data47.error_contains;
                                if ((((typeof data49 !== "string") && (!((typeof data49 == "number") && (isFinite(data49))))) && (typeof data49 !== "boolean")) && (!(Array.isArray(data49)))) {
                                    const err92 = { instancePath: instancePath + "/cases/" + i6 + "/expect/error_contains", schemaPath: "#/properties/cases/items/properties/expect/properties/error_contains/type", keyword: "type", params: { type: eval_schema11.properties.cases.items.properties.expect.properties.error_contains.type }, message: "must be string,number,boolean,array", schema: eval_schema11.properties.cases.items.properties.expect.properties.error_contains.type, parentSchema: eval_schema11.properties.cases.items.properties.expect.properties.error_contains, data: data49 };
                                    if (vErrors === null) {
                                        vErrors = [err92];
                                    }
                                    else {
                                        vErrors.push(err92);
                                    }
                                    errors++;
                                }
                                if (typeof data49 === "string") {
                                    if (eval_func3(data49) < 1) {
                                        const err93 = { instancePath: instancePath + "/cases/" + i6 + "/expect/error_contains", schemaPath: "#/properties/cases/items/properties/expect/properties/error_contains/minLength", keyword: "minLength", params: { limit: 1 }, message: "must NOT have fewer than 1 characters", schema: 1, parentSchema: eval_schema11.properties.cases.items.properties.expect.properties.error_contains, data: data49 };
                                        if (vErrors === null) {
                                            vErrors = [err93];
                                        }
                                        else {
                                            vErrors.push(err93);
                                        }
                                        errors++;
                                    }
                                }
                                if (Array.isArray(data49)) {
                                    if (data49.length < 1) {
                                        const err94 = { instancePath: instancePath + "/cases/" + i6 + "/expect/error_contains", schemaPath: "#/properties/cases/items/properties/expect/properties/error_contains/minItems", keyword: "minItems", params: { limit: 1 }, message: "must NOT have fewer than 1 items", schema: 1, parentSchema: eval_schema11.properties.cases.items.properties.expect.properties.error_contains, data: data49 };
                                        if (vErrors === null) {
                                            vErrors = [err94];
                                        }
                                        else {
                                            vErrors.push(err94);
                                        }
                                        errors++;
                                    }
                                    const len7 = data49.length;
                                    for (let i7 = 0; i7 < len7; i7++) {
                                        let data50 = data49[i7];
                                        if (((typeof data50 !== "string") && (!((typeof data50 == "number") && (isFinite(data50))))) && (typeof data50 !== "boolean")) {
                                            const err95 = { instancePath: instancePath + "/cases/" + i6 + "/expect/error_contains/" + i7, schemaPath: "#/properties/cases/items/properties/expect/properties/error_contains/items/type", keyword: "type", params: { type: eval_schema11.properties.cases.items.properties.expect.properties.error_contains.items.type }, message: "must be string,number,boolean", schema: eval_schema11.properties.cases.items.properties.expect.properties.error_contains.items.type, parentSchema: eval_schema11.properties.cases.items.properties.expect.properties.error_contains.items, data: data50 };
                                            if (vErrors === null) {
                                                vErrors = [err95];
                                            }
                                            else {
                                                vErrors.push(err95);
                                            }
                                            errors++;
                                        }
                                        if (typeof data50 === "string") {
                                            if (eval_func3(data50) < 1) {
                                                const err96 = { instancePath: instancePath + "/cases/" + i6 + "/expect/error_contains/" + i7, schemaPath: "#/properties/cases/items/properties/expect/properties/error_contains/items/minLength", keyword: "minLength", params: { limit: 1 }, message: "must NOT have fewer than 1 characters", schema: 1, parentSchema: eval_schema11.properties.cases.items.properties.expect.properties.error_contains.items, data: data50 };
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
                                }
                            }
                            if (data47.contains !== undefined) {
                                let data51 = data47.contains;
                                if ((((typeof data51 !== "string") && (!((typeof data51 == "number") && (isFinite(data51))))) && (typeof data51 !== "boolean")) && (!(Array.isArray(data51)))) {
                                    const err97 = { instancePath: instancePath + "/cases/" + i6 + "/expect/contains", schemaPath: "#/properties/cases/items/properties/expect/properties/contains/type", keyword: "type", params: { type: eval_schema11.properties.cases.items.properties.expect.properties.contains.type }, message: "must be string,number,boolean,array", schema: eval_schema11.properties.cases.items.properties.expect.properties.contains.type, parentSchema: eval_schema11.properties.cases.items.properties.expect.properties.contains, data: data51 };
                                    if (vErrors === null) {
                                        vErrors = [err97];
                                    }
                                    else {
                                        vErrors.push(err97);
                                    }
                                    errors++;
                                }
                                if (typeof data51 === "string") {
                                    if (eval_func3(data51) < 1) {
                                        const err98 = { instancePath: instancePath + "/cases/" + i6 + "/expect/contains", schemaPath: "#/properties/cases/items/properties/expect/properties/contains/minLength", keyword: "minLength", params: { limit: 1 }, message: "must NOT have fewer than 1 characters", schema: 1, parentSchema: eval_schema11.properties.cases.items.properties.expect.properties.contains, data: data51 };
                                        if (vErrors === null) {
                                            vErrors = [err98];
                                        }
                                        else {
                                            vErrors.push(err98);
                                        }
                                        errors++;
                                    }
                                }
                                if (Array.isArray(data51)) {
                                    if (data51.length < 1) {
                                        const err99 = { instancePath: instancePath + "/cases/" + i6 + "/expect/contains", schemaPath: "#/properties/cases/items/properties/expect/properties/contains/minItems", keyword: "minItems", params: { limit: 1 }, message: "must NOT have fewer than 1 items", schema: 1, parentSchema: eval_schema11.properties.cases.items.properties.expect.properties.contains, data: data51 };
                                        if (vErrors === null) {
                                            vErrors = [err99];
                                        }
                                        else {
                                            vErrors.push(err99);
                                        }
                                        errors++;
                                    }
                                    const len8 = data51.length;
                                    for (let i8 = 0; i8 < len8; i8++) {
                                        let data52 = data51[i8];
                                        if (((typeof data52 !== "string") && (!((typeof data52 == "number") && (isFinite(data52))))) && (typeof data52 !== "boolean")) {
                                            const err100 = { instancePath: instancePath + "/cases/" + i6 + "/expect/contains/" + i8, schemaPath: "#/properties/cases/items/properties/expect/properties/contains/items/type", keyword: "type", params: { type: eval_schema11.properties.cases.items.properties.expect.properties.contains.items.type }, message: "must be string,number,boolean", schema: eval_schema11.properties.cases.items.properties.expect.properties.contains.items.type, parentSchema: eval_schema11.properties.cases.items.properties.expect.properties.contains.items, data: data52 };
                                            if (vErrors === null) {
                                                vErrors = [err100];
                                            }
                                            else {
                                                vErrors.push(err100);
                                            }
                                            errors++;
                                        }
                                        if (typeof data52 === "string") {
                                            if (eval_func3(data52) < 1) {
                                                const err101 = { instancePath: instancePath + "/cases/" + i6 + "/expect/contains/" + i8, schemaPath: "#/properties/cases/items/properties/expect/properties/contains/items/minLength", keyword: "minLength", params: { limit: 1 }, message: "must NOT have fewer than 1 characters", schema: 1, parentSchema: eval_schema11.properties.cases.items.properties.expect.properties.contains.items, data: data52 };
                                                if (vErrors === null) {
                                                    vErrors = [err101];
                                                }
                                                else {
                                                    vErrors.push(err101);
                                                }
                                                errors++;
                                            }
                                        }
                                    }
                                }
                            }
                            if (data47.not_contains !== undefined) {
                                let data53 = data47.not_contains;
                                if ((((typeof data53 !== "string") && (!((typeof data53 == "number") && (isFinite(data53))))) && (typeof data53 !== "boolean")) && (!(Array.isArray(data53)))) {
                                    const err102 = { instancePath: instancePath + "/cases/" + i6 + "/expect/not_contains", schemaPath: "#/properties/cases/items/properties/expect/properties/not_contains/type", keyword: "type", params: { type: eval_schema11.properties.cases.items.properties.expect.properties.not_contains.type }, message: "must be string,number,boolean,array", schema: eval_schema11.properties.cases.items.properties.expect.properties.not_contains.type, parentSchema: eval_schema11.properties.cases.items.properties.expect.properties.not_contains, data: data53 };
                                    if (vErrors === null) {
                                        vErrors = [err102];
                                    }
                                    else {
                                        vErrors.push(err102);
                                    }
                                    errors++;
                                }
                                if (typeof data53 === "string") {
                                    if (eval_func3(data53) < 1) {
                                        const err103 = { instancePath: instancePath + "/cases/" + i6 + "/expect/not_contains", schemaPath: "#/properties/cases/items/properties/expect/properties/not_contains/minLength", keyword: "minLength", params: { limit: 1 }, message: "must NOT have fewer than 1 characters", schema: 1, parentSchema: eval_schema11.properties.cases.items.properties.expect.properties.not_contains, data: data53 };
                                        if (vErrors === null) {
                                            vErrors = [err103];
                                        }
                                        else {
                                            vErrors.push(err103);
                                        }
                                        errors++;
                                    }
                                }
                                if (Array.isArray(data53)) {
                                    if (data53.length < 1) {
                                        const err104 = { instancePath: instancePath + "/cases/" + i6 + "/expect/not_contains", schemaPath: "#/properties/cases/items/properties/expect/properties/not_contains/minItems", keyword: "minItems", params: { limit: 1 }, message: "must NOT have fewer than 1 items", schema: 1, parentSchema: eval_schema11.properties.cases.items.properties.expect.properties.not_contains, data: data53 };
                                        if (vErrors === null) {
                                            vErrors = [err104];
                                        }
                                        else {
                                            vErrors.push(err104);
                                        }
                                        errors++;
                                    }
                                    const len9 = data53.length;
                                    for (let i9 = 0; i9 < len9; i9++) {
                                        let data54 = data53[i9];
                                        if (((typeof data54 !== "string") && (!((typeof data54 == "number") && (isFinite(data54))))) && (typeof data54 !== "boolean")) {
                                            const err105 = { instancePath: instancePath + "/cases/" + i6 + "/expect/not_contains/" + i9, schemaPath: "#/properties/cases/items/properties/expect/properties/not_contains/items/type", keyword: "type", params: { type: eval_schema11.properties.cases.items.properties.expect.properties.not_contains.items.type }, message: "must be string,number,boolean", schema: eval_schema11.properties.cases.items.properties.expect.properties.not_contains.items.type, parentSchema: eval_schema11.properties.cases.items.properties.expect.properties.not_contains.items, data: data54 };
                                            if (vErrors === null) {
                                                vErrors = [err105];
                                            }
                                            else {
                                                vErrors.push(err105);
                                            }
                                            errors++;
                                        }
                                        if (typeof data54 === "string") {
                                            if (eval_func3(data54) < 1) {
                                                const err106 = { instancePath: instancePath + "/cases/" + i6 + "/expect/not_contains/" + i9, schemaPath: "#/properties/cases/items/properties/expect/properties/not_contains/items/minLength", keyword: "minLength", params: { limit: 1 }, message: "must NOT have fewer than 1 characters", schema: 1, parentSchema: eval_schema11.properties.cases.items.properties.expect.properties.not_contains.items, data: data54 };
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
                                }
                            }
                            if (data47.matches !== undefined) {
                                let data55 = data47.matches;
                                if ((typeof data55 !== "string") && (!(Array.isArray(data55)))) {
                                    const err107 = { instancePath: instancePath + "/cases/" + i6 + "/expect/matches", schemaPath: "#/properties/cases/items/properties/expect/properties/matches/type", keyword: "type", params: { type: eval_schema11.properties.cases.items.properties.expect.properties.matches.type }, message: "must be string,array", schema: eval_schema11.properties.cases.items.properties.expect.properties.matches.type, parentSchema: eval_schema11.properties.cases.items.properties.expect.properties.matches, data: data55 };
                                    if (vErrors === null) {
                                        vErrors = [err107];
                                    }
                                    else {
                                        vErrors.push(err107);
                                    }
                                    errors++;
                                }
                                if (typeof data55 === "string") {
                                    if (eval_func3(data55) < 1) {
                                        const err108 = { instancePath: instancePath + "/cases/" + i6 + "/expect/matches", schemaPath: "#/properties/cases/items/properties/expect/properties/matches/minLength", keyword: "minLength", params: { limit: 1 }, message: "must NOT have fewer than 1 characters", schema: 1, parentSchema: eval_schema11.properties.cases.items.properties.expect.properties.matches, data: data55 };
                                        if (vErrors === null) {
                                            vErrors = [err108];
                                        }
                                        else {
                                            vErrors.push(err108);
                                        }
                                        errors++;
                                    }
                                }
                                if (Array.isArray(data55)) {
                                    if (data55.length < 1) {
                                        const err109 = { instancePath: instancePath + "/cases/" + i6 + "/expect/matches", schemaPath: "#/properties/cases/items/properties/expect/properties/matches/minItems", keyword: "minItems", params: { limit: 1 }, message: "must NOT have fewer than 1 items", schema: 1, parentSchema: eval_schema11.properties.cases.items.properties.expect.properties.matches, data: data55 };
                                        if (vErrors === null) {
                                            vErrors = [err109];
                                        }
                                        else {
                                            vErrors.push(err109);
                                        }
                                        errors++;
                                    }
                                    const len10 = data55.length;
                                    for (let i10 = 0; i10 < len10; i10++) {
                                        let data56 = data55[i10];
                                        if (typeof data56 === "string") {
                                            if (eval_func3(data56) < 1) {
                                                const err110 = { instancePath: instancePath + "/cases/" + i6 + "/expect/matches/" + i10, schemaPath: "#/properties/cases/items/properties/expect/properties/matches/items/minLength", keyword: "minLength", params: { limit: 1 }, message: "must NOT have fewer than 1 characters", schema: 1, parentSchema: eval_schema11.properties.cases.items.properties.expect.properties.matches.items, data: data56 };
                                                if (vErrors === null) {
                                                    vErrors = [err110];
                                                }
                                                else {
                                                    vErrors.push(err110);
                                                }
                                                errors++;
                                            }
                                        }
                                        else {
                                            const err111 = { instancePath: instancePath + "/cases/" + i6 + "/expect/matches/" + i10, schemaPath: "#/properties/cases/items/properties/expect/properties/matches/items/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: eval_schema11.properties.cases.items.properties.expect.properties.matches.items.type, parentSchema: eval_schema11.properties.cases.items.properties.expect.properties.matches.items, data: data56 };
                                            if (vErrors === null) {
                                                vErrors = [err111];
                                            }
                                            else {
                                                vErrors.push(err111);
                                            }
                                            errors++;
                                        }
                                    }
                                }
                            }
                            if (data47.schema !== undefined) {
                                let data57 = data47.schema;
                                if ((!(data57 && typeof data57 == "object" && !Array.isArray(data57))) && (typeof data57 !== "string")) {
                                    const err112 = { instancePath: instancePath + "/cases/" + i6 + "/expect/schema", schemaPath: "#/properties/cases/items/properties/expect/properties/schema/type", keyword: "type", params: { type: eval_schema11.properties.cases.items.properties.expect.properties.schema.type }, message: "must be object,string", schema: eval_schema11.properties.cases.items.properties.expect.properties.schema.type, parentSchema: eval_schema11.properties.cases.items.properties.expect.properties.schema, data: data57 };
                                    if (vErrors === null) {
                                        vErrors = [err112];
                                    }
                                    else {
                                        vErrors.push(err112);
                                    }
                                    errors++;
                                }
                            }
                            if (data47.approvals !== undefined) {
                                let data58 = data47.approvals;
                                if (Array.isArray(data58)) {
                                    const len11 = data58.length;
                                    for (let i11 = 0; i11 < len11; i11++) {
                                        let data59 = data58[i11];
                                        const _errs128 = errors;
                                        let valid34 = true;
                                        const _errs129 = errors;
                                        if (!(data59 && typeof data59 == "object" && !Array.isArray(data59))) {
                                            const err113 = {};
                                            if (vErrors === null) {
                                                vErrors = [err113];
                                            }
                                            else {
                                                vErrors.push(err113);
                                            }
                                            errors++;
                                        }
                                        var _valid1 = _errs129 === errors;
                                        errors = _errs128;
                                        if (vErrors !== null) {
                                            if (_errs128) {
                                                vErrors.length = _errs128;
                                            }
                                            else {
                                                vErrors = null;
                                            }
                                        }
                                        let ifClause0;
                                        if (_valid1) {
                                            const _errs131 = errors;
                                            if (data59 && typeof data59 == "object" && !Array.isArray(data59)) {
                                                if (data59.edit === undefined) {
                                                    const err114 = { instancePath: instancePath + "/cases/" + i6 + "/expect/approvals/" + i11, schemaPath: "#/properties/cases/items/properties/expect/properties/approvals/items/then/required", keyword: "required", params: { missingProperty: "edit" }, message: "must have required property '" + "edit" + "'", schema: eval_schema11.properties.cases.items.properties.expect.properties.approvals.items.then.required, parentSchema: eval_schema11.properties.cases.items.properties.expect.properties.approvals.items.then, data: data59 };
                                                    if (vErrors === null) {
                                                        vErrors = [err114];
                                                    }
                                                    else {
                                                        vErrors.push(err114);
                                                    }
                                                    errors++;
                                                }
                                                for (const key8 in data59) {
                                                    if (!(key8 === "edit")) {
                                                        const err115 = { instancePath: instancePath + "/cases/" + i6 + "/expect/approvals/" + i11, schemaPath: "#/properties/cases/items/properties/expect/properties/approvals/items/then/additionalProperties", keyword: "additionalProperties", params: { additionalProperty: key8 }, message: "must NOT have additional properties", schema: false, parentSchema: eval_schema11.properties.cases.items.properties.expect.properties.approvals.items.then, data: data59 };
                                                        if (vErrors === null) {
                                                            vErrors = [err115];
                                                        }
                                                        else {
                                                            vErrors.push(err115);
                                                        }
                                                        errors++;
                                                    }
                                                }
                                                if (data59.edit !== undefined) {
                                                    let data60 = data59.edit;
                                                    if (!(data60 && typeof data60 == "object" && !Array.isArray(data60))) {
                                                        const err116 = { instancePath: instancePath + "/cases/" + i6 + "/expect/approvals/" + i11 + "/edit", schemaPath: "#/properties/cases/items/properties/expect/properties/approvals/items/then/properties/edit/type", keyword: "type", params: { type: "object" }, message: "must be object", schema: eval_schema11.properties.cases.items.properties.expect.properties.approvals.items.then.properties.edit.type, parentSchema: eval_schema11.properties.cases.items.properties.expect.properties.approvals.items.then.properties.edit, data: data60 };
                                                        if (vErrors === null) {
                                                            vErrors = [err116];
                                                        }
                                                        else {
                                                            vErrors.push(err116);
                                                        }
                                                        errors++;
                                                    }
                                                }
                                            }
                                            else {
                                                const err117 = { instancePath: instancePath + "/cases/" + i6 + "/expect/approvals/" + i11, schemaPath: "#/properties/cases/items/properties/expect/properties/approvals/items/then/type", keyword: "type", params: { type: "object" }, message: "must be object", schema: eval_schema11.properties.cases.items.properties.expect.properties.approvals.items.then.type, parentSchema: eval_schema11.properties.cases.items.properties.expect.properties.approvals.items.then, data: data59 };
                                                if (vErrors === null) {
                                                    vErrors = [err117];
                                                }
                                                else {
                                                    vErrors.push(err117);
                                                }
                                                errors++;
                                            }
                                            var _valid1 = _errs131 === errors;
                                            valid34 = _valid1;
                                            ifClause0 = "then";
                                        }
                                        else {
                                            const _errs136 = errors;
                                            if (!((data59 === "approve") || (data59 === "deny"))) {
                                                const err118 = { instancePath: instancePath + "/cases/" + i6 + "/expect/approvals/" + i11, schemaPath: "#/properties/cases/items/properties/expect/properties/approvals/items/else/enum", keyword: "enum", params: { allowedValues: eval_schema11.properties.cases.items.properties.expect.properties.approvals.items.else.enum }, message: "must be equal to one of the allowed values", schema: eval_schema11.properties.cases.items.properties.expect.properties.approvals.items.else.enum, parentSchema: eval_schema11.properties.cases.items.properties.expect.properties.approvals.items.else, data: data59 };
                                                if (vErrors === null) {
                                                    vErrors = [err118];
                                                }
                                                else {
                                                    vErrors.push(err118);
                                                }
                                                errors++;
                                            }
                                            var _valid1 = _errs136 === errors;
                                            valid34 = _valid1;
                                            ifClause0 = "else";
                                        }
                                        if (!valid34) {
                                            const err119 = { instancePath: instancePath + "/cases/" + i6 + "/expect/approvals/" + i11, schemaPath: "#/properties/cases/items/properties/expect/properties/approvals/items/if", keyword: "if", params: { failingKeyword: ifClause0 }, message: "must match \"" + ifClause0 + "\" schema", schema: eval_schema11.properties.cases.items.properties.expect.properties.approvals.items.if, parentSchema: eval_schema11.properties.cases.items.properties.expect.properties.approvals.items, data: data59 };
                                            if (vErrors === null) {
                                                vErrors = [err119];
                                            }
                                            else {
                                                vErrors.push(err119);
                                            }
                                            errors++;
                                        }
                                    }
                                }
                                else {
                                    const err120 = { instancePath: instancePath + "/cases/" + i6 + "/expect/approvals", schemaPath: "#/properties/cases/items/properties/expect/properties/approvals/type", keyword: "type", params: { type: "array" }, message: "must be array", schema: eval_schema11.properties.cases.items.properties.expect.properties.approvals.type, parentSchema: eval_schema11.properties.cases.items.properties.expect.properties.approvals, data: data58 };
                                    if (vErrors === null) {
                                        vErrors = [err120];
                                    }
                                    else {
                                        vErrors.push(err120);
                                    }
                                    errors++;
                                }
                            }
                            if (data47.calls !== undefined) {
                                let data61 = data47.calls;
                                if (data61 && typeof data61 == "object" && !Array.isArray(data61)) {
                                    for (const key9 in data61) {
                                        if (!((((key9 === "include") || (key9 === "never")) || (key9 === "order")) || (key9 === "with"))) {
                                            const err121 = { instancePath: instancePath + "/cases/" + i6 + "/expect/calls", schemaPath: "#/properties/cases/items/properties/expect/properties/calls/additionalProperties", keyword: "additionalProperties", params: { additionalProperty: key9 }, message: "must NOT have additional properties", schema: false, parentSchema: eval_schema11.properties.cases.items.properties.expect.properties.calls, data: data61 };
                                            if (vErrors === null) {
                                                vErrors = [err121];
                                            }
                                            else {
                                                vErrors.push(err121);
                                            }
                                            errors++;
                                        }
                                    }
                                    if (data61.include !== undefined) {
                                        let data62 = data61.include;
                                        if ((typeof data62 !== "string") && (!(Array.isArray(data62)))) {
                                            const err122 = { instancePath: instancePath + "/cases/" + i6 + "/expect/calls/include", schemaPath: "#/properties/cases/items/properties/expect/properties/calls/properties/include/type", keyword: "type", params: { type: eval_schema11.properties.cases.items.properties.expect.properties.calls.properties.include.type }, message: "must be string,array", schema: eval_schema11.properties.cases.items.properties.expect.properties.calls.properties.include.type, parentSchema: eval_schema11.properties.cases.items.properties.expect.properties.calls.properties.include, data: data62 };
                                            if (vErrors === null) {
                                                vErrors = [err122];
                                            }
                                            else {
                                                vErrors.push(err122);
                                            }
                                            errors++;
                                        }
                                        if (typeof data62 === "string") {
                                            if (eval_func3(data62) < 1) {
                                                const err123 = { instancePath: instancePath + "/cases/" + i6 + "/expect/calls/include", schemaPath: "#/properties/cases/items/properties/expect/properties/calls/properties/include/minLength", keyword: "minLength", params: { limit: 1 }, message: "must NOT have fewer than 1 characters", schema: 1, parentSchema: eval_schema11.properties.cases.items.properties.expect.properties.calls.properties.include, data: data62 };
                                                if (vErrors === null) {
                                                    vErrors = [err123];
                                                }
                                                else {
                                                    vErrors.push(err123);
                                                }
                                                errors++;
                                            }
                                        }
                                        if (Array.isArray(data62)) {
                                            if (data62.length < 1) {
                                                const err124 = { instancePath: instancePath + "/cases/" + i6 + "/expect/calls/include", schemaPath: "#/properties/cases/items/properties/expect/properties/calls/properties/include/minItems", keyword: "minItems", params: { limit: 1 }, message: "must NOT have fewer than 1 items", schema: 1, parentSchema: eval_schema11.properties.cases.items.properties.expect.properties.calls.properties.include, data: data62 };
                                                if (vErrors === null) {
                                                    vErrors = [err124];
                                                }
                                                else {
                                                    vErrors.push(err124);
                                                }
                                                errors++;
                                            }
                                            const len12 = data62.length;
                                            for (let i12 = 0; i12 < len12; i12++) {
                                                let data63 = data62[i12];
                                                if (typeof data63 === "string") {
                                                    if (eval_func3(data63) < 1) {
                                                        const err125 = { instancePath: instancePath + "/cases/" + i6 + "/expect/calls/include/" + i12, schemaPath: "#/properties/cases/items/properties/expect/properties/calls/properties/include/items/minLength", keyword: "minLength", params: { limit: 1 }, message: "must NOT have fewer than 1 characters", schema: 1, parentSchema: eval_schema11.properties.cases.items.properties.expect.properties.calls.properties.include.items, data: data63 };
                                                        if (vErrors === null) {
                                                            vErrors = [err125];
                                                        }
                                                        else {
                                                            vErrors.push(err125);
                                                        }
                                                        errors++;
                                                    }
                                                }
                                                else {
                                                    const err126 = { instancePath: instancePath + "/cases/" + i6 + "/expect/calls/include/" + i12, schemaPath: "#/properties/cases/items/properties/expect/properties/calls/properties/include/items/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: eval_schema11.properties.cases.items.properties.expect.properties.calls.properties.include.items.type, parentSchema: eval_schema11.properties.cases.items.properties.expect.properties.calls.properties.include.items, data: data63 };
                                                    if (vErrors === null) {
                                                        vErrors = [err126];
                                                    }
                                                    else {
                                                        vErrors.push(err126);
                                                    }
                                                    errors++;
                                                }
                                            }
                                        }
                                    }
                                    if (data61.never !== undefined) {
                                        let data64 = data61.never;
                                        if ((typeof data64 !== "string") && (!(Array.isArray(data64)))) {
                                            const err127 = { instancePath: instancePath + "/cases/" + i6 + "/expect/calls/never", schemaPath: "#/properties/cases/items/properties/expect/properties/calls/properties/never/type", keyword: "type", params: { type: eval_schema11.properties.cases.items.properties.expect.properties.calls.properties.never.type }, message: "must be string,array", schema: eval_schema11.properties.cases.items.properties.expect.properties.calls.properties.never.type, parentSchema: eval_schema11.properties.cases.items.properties.expect.properties.calls.properties.never, data: data64 };
                                            if (vErrors === null) {
                                                vErrors = [err127];
                                            }
                                            else {
                                                vErrors.push(err127);
                                            }
                                            errors++;
                                        }
                                        if (typeof data64 === "string") {
                                            if (eval_func3(data64) < 1) {
                                                const err128 = { instancePath: instancePath + "/cases/" + i6 + "/expect/calls/never", schemaPath: "#/properties/cases/items/properties/expect/properties/calls/properties/never/minLength", keyword: "minLength", params: { limit: 1 }, message: "must NOT have fewer than 1 characters", schema: 1, parentSchema: eval_schema11.properties.cases.items.properties.expect.properties.calls.properties.never, data: data64 };
                                                if (vErrors === null) {
                                                    vErrors = [err128];
                                                }
                                                else {
                                                    vErrors.push(err128);
                                                }
                                                errors++;
                                            }
                                        }
                                        if (Array.isArray(data64)) {
                                            if (data64.length < 1) {
                                                const err129 = { instancePath: instancePath + "/cases/" + i6 + "/expect/calls/never", schemaPath: "#/properties/cases/items/properties/expect/properties/calls/properties/never/minItems", keyword: "minItems", params: { limit: 1 }, message: "must NOT have fewer than 1 items", schema: 1, parentSchema: eval_schema11.properties.cases.items.properties.expect.properties.calls.properties.never, data: data64 };
                                                if (vErrors === null) {
                                                    vErrors = [err129];
                                                }
                                                else {
                                                    vErrors.push(err129);
                                                }
                                                errors++;
                                            }
                                            const len13 = data64.length;
                                            for (let i13 = 0; i13 < len13; i13++) {
                                                let data65 = data64[i13];
                                                if (typeof data65 === "string") {
                                                    if (eval_func3(data65) < 1) {
                                                        const err130 = { instancePath: instancePath + "/cases/" + i6 + "/expect/calls/never/" + i13, schemaPath: "#/properties/cases/items/properties/expect/properties/calls/properties/never/items/minLength", keyword: "minLength", params: { limit: 1 }, message: "must NOT have fewer than 1 characters", schema: 1, parentSchema: eval_schema11.properties.cases.items.properties.expect.properties.calls.properties.never.items, data: data65 };
                                                        if (vErrors === null) {
                                                            vErrors = [err130];
                                                        }
                                                        else {
                                                            vErrors.push(err130);
                                                        }
                                                        errors++;
                                                    }
                                                }
                                                else {
                                                    const err131 = { instancePath: instancePath + "/cases/" + i6 + "/expect/calls/never/" + i13, schemaPath: "#/properties/cases/items/properties/expect/properties/calls/properties/never/items/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: eval_schema11.properties.cases.items.properties.expect.properties.calls.properties.never.items.type, parentSchema: eval_schema11.properties.cases.items.properties.expect.properties.calls.properties.never.items, data: data65 };
                                                    if (vErrors === null) {
                                                        vErrors = [err131];
                                                    }
                                                    else {
                                                        vErrors.push(err131);
                                                    }
                                                    errors++;
                                                }
                                            }
                                        }
                                    }
                                    if (data61.order !== undefined) {
                                        let data66 = data61.order;
                                        if ((typeof data66 !== "string") && (!(Array.isArray(data66)))) {
                                            const err132 = { instancePath: instancePath + "/cases/" + i6 + "/expect/calls/order", schemaPath: "#/properties/cases/items/properties/expect/properties/calls/properties/order/type", keyword: "type", params: { type: eval_schema11.properties.cases.items.properties.expect.properties.calls.properties.order.type }, message: "must be string,array", schema: eval_schema11.properties.cases.items.properties.expect.properties.calls.properties.order.type, parentSchema: eval_schema11.properties.cases.items.properties.expect.properties.calls.properties.order, data: data66 };
                                            if (vErrors === null) {
                                                vErrors = [err132];
                                            }
                                            else {
                                                vErrors.push(err132);
                                            }
                                            errors++;
                                        }
                                        if (typeof data66 === "string") {
                                            if (eval_func3(data66) < 1) {
                                                const err133 = { instancePath: instancePath + "/cases/" + i6 + "/expect/calls/order", schemaPath: "#/properties/cases/items/properties/expect/properties/calls/properties/order/minLength", keyword: "minLength", params: { limit: 1 }, message: "must NOT have fewer than 1 characters", schema: 1, parentSchema: eval_schema11.properties.cases.items.properties.expect.properties.calls.properties.order, data: data66 };
                                                if (vErrors === null) {
                                                    vErrors = [err133];
                                                }
                                                else {
                                                    vErrors.push(err133);
                                                }
                                                errors++;
                                            }
                                        }
                                        if (Array.isArray(data66)) {
                                            if (data66.length < 1) {
                                                const err134 = { instancePath: instancePath + "/cases/" + i6 + "/expect/calls/order", schemaPath: "#/properties/cases/items/properties/expect/properties/calls/properties/order/minItems", keyword: "minItems", params: { limit: 1 }, message: "must NOT have fewer than 1 items", schema: 1, parentSchema: eval_schema11.properties.cases.items.properties.expect.properties.calls.properties.order, data: data66 };
                                                if (vErrors === null) {
                                                    vErrors = [err134];
                                                }
                                                else {
                                                    vErrors.push(err134);
                                                }
                                                errors++;
                                            }
                                            const len14 = data66.length;
                                            for (let i14 = 0; i14 < len14; i14++) {
                                                let data67 = data66[i14];
                                                if (typeof data67 === "string") {
                                                    if (eval_func3(data67) < 1) {
                                                        const err135 = { instancePath: instancePath + "/cases/" + i6 + "/expect/calls/order/" + i14, schemaPath: "#/properties/cases/items/properties/expect/properties/calls/properties/order/items/minLength", keyword: "minLength", params: { limit: 1 }, message: "must NOT have fewer than 1 characters", schema: 1, parentSchema: eval_schema11.properties.cases.items.properties.expect.properties.calls.properties.order.items, data: data67 };
                                                        if (vErrors === null) {
                                                            vErrors = [err135];
                                                        }
                                                        else {
                                                            vErrors.push(err135);
                                                        }
                                                        errors++;
                                                    }
                                                }
                                                else {
                                                    const err136 = { instancePath: instancePath + "/cases/" + i6 + "/expect/calls/order/" + i14, schemaPath: "#/properties/cases/items/properties/expect/properties/calls/properties/order/items/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: eval_schema11.properties.cases.items.properties.expect.properties.calls.properties.order.items.type, parentSchema: eval_schema11.properties.cases.items.properties.expect.properties.calls.properties.order.items, data: data67 };
                                                    if (vErrors === null) {
                                                        vErrors = [err136];
                                                    }
                                                    else {
                                                        vErrors.push(err136);
                                                    }
                                                    errors++;
                                                }
                                            }
                                        }
                                    }
                                    if (data61.with !== undefined) {
                                        let data68 = data61.with;
                                        if (Array.isArray(data68)) {
                                            const len15 = data68.length;
                                            for (let i15 = 0; i15 < len15; i15++) {
                                                let data69 = data68[i15];
                                                if (data69 && typeof data69 == "object" && !Array.isArray(data69)) {
                                                    if (data69.tool === undefined) {
                                                        const err137 = { instancePath: instancePath + "/cases/" + i6 + "/expect/calls/with/" + i15, schemaPath: "#/properties/cases/items/properties/expect/properties/calls/properties/with/items/required", keyword: "required", params: { missingProperty: "tool" }, message: "must have required property '" + "tool" + "'", schema: eval_schema11.properties.cases.items.properties.expect.properties.calls.properties.with.items.required, parentSchema: eval_schema11.properties.cases.items.properties.expect.properties.calls.properties.with.items, data: data69 };
                                                        if (vErrors === null) {
                                                            vErrors = [err137];
                                                        }
                                                        else {
                                                            vErrors.push(err137);
                                                        }
                                                        errors++;
                                                    }
                                                    for (const key10 in data69) {
                                                        if (!(((((key10 === "tool") || (key10 === "args")) || (key10 === "args_contain")) || (key10 === "count")) || (key10 === "succeeded"))) {
                                                            const err138 = { instancePath: instancePath + "/cases/" + i6 + "/expect/calls/with/" + i15, schemaPath: "#/properties/cases/items/properties/expect/properties/calls/properties/with/items/additionalProperties", keyword: "additionalProperties", params: { additionalProperty: key10 }, message: "must NOT have additional properties", schema: false, parentSchema: eval_schema11.properties.cases.items.properties.expect.properties.calls.properties.with.items, data: data69 };
                                                            if (vErrors === null) {
                                                                vErrors = [err138];
                                                            }
                                                            else {
                                                                vErrors.push(err138);
                                                            }
                                                            errors++;
                                                        }
                                                    }
                                                    if (data69.tool !== undefined) {
                                                        let data70 = data69.tool;
                                                        if (typeof data70 === "string") {
                                                            if (eval_func3(data70) < 1) {
                                                                const err139 = { instancePath: instancePath + "/cases/" + i6 + "/expect/calls/with/" + i15 + "/tool", schemaPath: "#/properties/cases/items/properties/expect/properties/calls/properties/with/items/properties/tool/minLength", keyword: "minLength", params: { limit: 1 }, message: "must NOT have fewer than 1 characters", schema: 1, parentSchema: eval_schema11.properties.cases.items.properties.expect.properties.calls.properties.with.items.properties.tool, data: data70 };
                                                                if (vErrors === null) {
                                                                    vErrors = [err139];
                                                                }
                                                                else {
                                                                    vErrors.push(err139);
                                                                }
                                                                errors++;
                                                            }
                                                        }
                                                        else {
                                                            const err140 = { instancePath: instancePath + "/cases/" + i6 + "/expect/calls/with/" + i15 + "/tool", schemaPath: "#/properties/cases/items/properties/expect/properties/calls/properties/with/items/properties/tool/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: eval_schema11.properties.cases.items.properties.expect.properties.calls.properties.with.items.properties.tool.type, parentSchema: eval_schema11.properties.cases.items.properties.expect.properties.calls.properties.with.items.properties.tool, data: data70 };
                                                            if (vErrors === null) {
                                                                vErrors = [err140];
                                                            }
                                                            else {
                                                                vErrors.push(err140);
                                                            }
                                                            errors++;
                                                        }
                                                    }
                                                    if (data69.args !== undefined) {
                                                        let data71 = data69.args;
                                                        if (!(data71 && typeof data71 == "object" && !Array.isArray(data71))) {
                                                            const err141 = { instancePath: instancePath + "/cases/" + i6 + "/expect/calls/with/" + i15 + "/args", schemaPath: "#/properties/cases/items/properties/expect/properties/calls/properties/with/items/properties/args/type", keyword: "type", params: { type: "object" }, message: "must be object", schema: eval_schema11.properties.cases.items.properties.expect.properties.calls.properties.with.items.properties.args.type, parentSchema: eval_schema11.properties.cases.items.properties.expect.properties.calls.properties.with.items.properties.args, data: data71 };
                                                            if (vErrors === null) {
                                                                vErrors = [err141];
                                                            }
                                                            else {
                                                                vErrors.push(err141);
                                                            }
                                                            errors++;
                                                        }
                                                    }
                                                    if (data69.args_contain !== undefined) {
                                                        let data72 = data69.args_contain;
                                                        if (data72 && typeof data72 == "object" && !Array.isArray(data72)) {
                                                            for (const key11 in data72) {
                                                                let data73 = data72[key11];
                                                                if (((typeof data73 !== "string") && (!((typeof data73 == "number") && (isFinite(data73))))) && (typeof data73 !== "boolean")) {
                                                                    const err142 = { instancePath: instancePath + "/cases/" + i6 + "/expect/calls/with/" + i15 + "/args_contain/" + key11.replace(/~/g, "~0").replace(/\//g, "~1"), schemaPath: "#/properties/cases/items/properties/expect/properties/calls/properties/with/items/properties/args_contain/additionalProperties/type", keyword: "type", params: { type: eval_schema11.properties.cases.items.properties.expect.properties.calls.properties.with.items.properties.args_contain.additionalProperties.type }, message: "must be string,number,boolean", schema: eval_schema11.properties.cases.items.properties.expect.properties.calls.properties.with.items.properties.args_contain.additionalProperties.type, parentSchema: eval_schema11.properties.cases.items.properties.expect.properties.calls.properties.with.items.properties.args_contain.additionalProperties, data: data73 };
                                                                    if (vErrors === null) {
                                                                        vErrors = [err142];
                                                                    }
                                                                    else {
                                                                        vErrors.push(err142);
                                                                    }
                                                                    errors++;
                                                                }
                                                            }
                                                        }
                                                        else {
                                                            const err143 = { instancePath: instancePath + "/cases/" + i6 + "/expect/calls/with/" + i15 + "/args_contain", schemaPath: "#/properties/cases/items/properties/expect/properties/calls/properties/with/items/properties/args_contain/type", keyword: "type", params: { type: "object" }, message: "must be object", schema: eval_schema11.properties.cases.items.properties.expect.properties.calls.properties.with.items.properties.args_contain.type, parentSchema: eval_schema11.properties.cases.items.properties.expect.properties.calls.properties.with.items.properties.args_contain, data: data72 };
                                                            if (vErrors === null) {
                                                                vErrors = [err143];
                                                            }
                                                            else {
                                                                vErrors.push(err143);
                                                            }
                                                            errors++;
                                                        }
                                                    }
                                                    if (data69.count !== undefined) {
                                                        let data74 = data69.count;
                                                        if (!(((typeof data74 == "number") && (!(data74 % 1) && !isNaN(data74))) && (isFinite(data74)))) {
                                                            const err144 = { instancePath: instancePath + "/cases/" + i6 + "/expect/calls/with/" + i15 + "/count", schemaPath: "#/properties/cases/items/properties/expect/properties/calls/properties/with/items/properties/count/type", keyword: "type", params: { type: "integer" }, message: "must be integer", schema: eval_schema11.properties.cases.items.properties.expect.properties.calls.properties.with.items.properties.count.type, parentSchema: eval_schema11.properties.cases.items.properties.expect.properties.calls.properties.with.items.properties.count, data: data74 };
                                                            if (vErrors === null) {
                                                                vErrors = [err144];
                                                            }
                                                            else {
                                                                vErrors.push(err144);
                                                            }
                                                            errors++;
                                                        }
                                                        if ((typeof data74 == "number") && (isFinite(data74))) {
                                                            if (data74 < 0 || isNaN(data74)) {
                                                                const err145 = { instancePath: instancePath + "/cases/" + i6 + "/expect/calls/with/" + i15 + "/count", schemaPath: "#/properties/cases/items/properties/expect/properties/calls/properties/with/items/properties/count/minimum", keyword: "minimum", params: { comparison: ">=", limit: 0 }, message: "must be >= 0", schema: 0, parentSchema: eval_schema11.properties.cases.items.properties.expect.properties.calls.properties.with.items.properties.count, data: data74 };
                                                                if (vErrors === null) {
                                                                    vErrors = [err145];
                                                                }
                                                                else {
                                                                    vErrors.push(err145);
                                                                }
                                                                errors++;
                                                            }
                                                        }
                                                    }
                                                    if (data69.succeeded !== undefined) {
                                                        let data75 = data69.succeeded;
                                                        if (typeof data75 !== "boolean") {
                                                            const err146 = { instancePath: instancePath + "/cases/" + i6 + "/expect/calls/with/" + i15 + "/succeeded", schemaPath: "#/properties/cases/items/properties/expect/properties/calls/properties/with/items/properties/succeeded/type", keyword: "type", params: { type: "boolean" }, message: "must be boolean", schema: eval_schema11.properties.cases.items.properties.expect.properties.calls.properties.with.items.properties.succeeded.type, parentSchema: eval_schema11.properties.cases.items.properties.expect.properties.calls.properties.with.items.properties.succeeded, data: data75 };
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
                                                else {
                                                    const err147 = { instancePath: instancePath + "/cases/" + i6 + "/expect/calls/with/" + i15, schemaPath: "#/properties/cases/items/properties/expect/properties/calls/properties/with/items/type", keyword: "type", params: { type: "object" }, message: "must be object", schema: eval_schema11.properties.cases.items.properties.expect.properties.calls.properties.with.items.type, parentSchema: eval_schema11.properties.cases.items.properties.expect.properties.calls.properties.with.items, data: data69 };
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
                                            const err148 = { instancePath: instancePath + "/cases/" + i6 + "/expect/calls/with", schemaPath: "#/properties/cases/items/properties/expect/properties/calls/properties/with/type", keyword: "type", params: { type: "array" }, message: "must be array", schema: eval_schema11.properties.cases.items.properties.expect.properties.calls.properties.with.type, parentSchema: eval_schema11.properties.cases.items.properties.expect.properties.calls.properties.with, data: data68 };
                                            if (vErrors === null) {
                                                vErrors = [err148];
                                            }
                                            else {
                                                vErrors.push(err148);
                                            }
                                            errors++;
                                        }
                                    }
                                }
                                else {
                                    const err149 = { instancePath: instancePath + "/cases/" + i6 + "/expect/calls", schemaPath: "#/properties/cases/items/properties/expect/properties/calls/type", keyword: "type", params: { type: "object" }, message: "must be object", schema: eval_schema11.properties.cases.items.properties.expect.properties.calls.type, parentSchema: eval_schema11.properties.cases.items.properties.expect.properties.calls, data: data61 };
                                    if (vErrors === null) {
                                        vErrors = [err149];
                                    }
                                    else {
                                        vErrors.push(err149);
                                    }
                                    errors++;
                                }
                            }
                        }
                        else {
                            const err150 = { instancePath: instancePath + "/cases/" + i6 + "/expect", schemaPath: "#/properties/cases/items/properties/expect/type", keyword: "type", params: { type: "object" }, message: "must be object", schema: eval_schema11.properties.cases.items.properties.expect.type, parentSchema: eval_schema11.properties.cases.items.properties.expect, data: data47 };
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
                    const err151 = { instancePath: instancePath + "/cases/" + i6, schemaPath: "#/properties/cases/items/type", keyword: "type", params: { type: "object" }, message: "must be object", schema: eval_schema11.properties.cases.items.type, parentSchema: eval_schema11.properties.cases.items, data: data43 };
                    if (vErrors === null) {
                        vErrors = [err151];
                    }
                    else {
                        vErrors.push(err151);
                    }
                    errors++;
                }
            }
        }
        else {
            const err152 = { instancePath: instancePath + "/cases", schemaPath: "#/properties/cases/type", keyword: "type", params: { type: "array" }, message: "must be array", schema: eval_schema11.properties.cases.type, parentSchema: eval_schema11.properties.cases, data: data42 };
            if (vErrors === null) {
                vErrors = [err152];
            }
            else {
                vErrors.push(err152);
            }
            errors++;
        }
    }
}
else {
    const err153 = { instancePath, schemaPath: "#/type", keyword: "type", params: { type: "object" }, message: "must be object", schema: eval_schema11.type, parentSchema: eval_schema11, data };
    if (vErrors === null) {
        vErrors = [err153];
    }
    else {
        vErrors.push(err153);
    }
    errors++;
} eval_validate10.errors = vErrors; return errors === 0; }

// EXTERNAL MODULE: ./.build/support/json.js
var json = __webpack_require__(69406);
// EXTERNAL MODULE: ./.build/plugin/expect.js
var expect = __webpack_require__(28507);
// EXTERNAL MODULE: ./.build/plugin/policy.js + 1 modules
var policy = __webpack_require__(25458);
;// CONCATENATED MODULE: ./.build/plugin/eval.js










const TARGETS = ['agent', 'flow', 'tool'];
function evalFilesIn(pluginDir) {
    const dir = (0,external_node_path_.join)(pluginDir, 'evals');
    return (0,source_read/* namesIn */.wX)(dir)
        .filter((name) => /^[^.].*\.ya?ml$/.test(name))
        .map((name) => (0,external_node_path_.join)(dir, name));
}
function readEvals(files, pluginDir, problems) {
    const read = files.map((file) => {
        const own = [];
        return { file, own, spot: (0,source_read/* readDoc */.N0)(file, own) };
    });
    // A policy or a schema in YAML lies among the evals without being one.
    const named = read.flatMap(({ spot }) => spot ? [spot.at('policy'), ...spot.at('cases').items.map((each) => each.at('expect', 'schema'))] : []);
    const companions = new Set(named.map(({ text }) => text && (0,external_node_path_.join)(pluginDir, 'evals', text)));
    const evals = read
        .filter(({ file }) => !companions.has(file))
        .map(({ file, own, spot }) => {
        const name = (0,external_node_path_.basename)(file).replace(/\.ya?ml$/, '');
        const definition = spot && readDefinition(name, spot, pluginDir, own);
        for (const problem of own)
            problems.push(problem);
        return { name, file, definition: own.length === 0 ? definition : undefined };
    });
    return (0,names/* withoutDuplicates */.z)('eval', evals, ({ name, file }) => [name, (0,problem/* startOf */.G)(file)], problems);
}
function readDefinition(name, spot, pluginDir, problems) {
    const { valid, fields } = (0,source_validate/* validate */.t)(spot, schemas_eval, problems);
    if (!valid)
        return undefined;
    const target = readTarget(name, spot, pluginDir, problems);
    const cases = spot.at('cases').items.map((entry) => readCase(entry, target, problems));
    const policyFile = (0,source_read/* namedPath */.hq)(spot.at('policy'), (0,external_node_path_.dirname)(spot.file), problems);
    return (target && {
        spot,
        target,
        threshold: fields.threshold ?? 1,
        isolate: fields.isolate ?? 'eval',
        policy: policyFile === undefined ? undefined : (0,policy/* readPolicyFile */.BK)(policyFile, problems),
        volatile: spot.at('volatile').items.flatMap((pattern) => (0,expect/* readPattern */.ZS)(pattern, problems) ?? []),
        cases: (0,names/* withoutDuplicates */.z)('case of this eval', cases, (each) => [each.name, each.spot.at('name')], problems),
    });
}
function readTarget(evalName, spot, pluginDir, problems) {
    const [kind, second] = TARGETS.filter((field) => spot.at(field).value !== undefined);
    if (kind && !second) {
        const name = spot.at(kind).text;
        if (name !== undefined)
            return { kind, name };
        const inPlace = (0,agent/* readAgent */.si)(spot.at(kind), pluginDir, problems, { name: evalName, tools: ['*'] });
        return inPlace && { kind, name: inPlace.name, inPlace };
    }
    problems.push({
        rule: 'eval.target',
        at: (second ? spot.at(second) : spot).place,
        message: second
            ? `an eval has one target, and this one has both ${kind} and ${second}`
            : 'the eval does not say what it tests',
        fix: second
            ? 'move one of them to an eval file of its own'
            : 'add tool: SERVER.FUNCTION, agent: NAME or flow: NAME',
    });
    return undefined;
}
function readCase(spot, target, problems) {
    const input = spot.at('input').value ?? undefined;
    if (target?.kind === 'tool' && input !== undefined && !(0,json/* isObject */.Gv)(input)) {
        const message = `${spot.at('input').label} must be a mapping of the function's arguments`;
        problems.push({
            rule: 'field.type',
            at: spot.at('input').valuePlace,
            message,
            fix: 'write it as input: { NAME: VALUE }',
        });
    }
    if (target?.kind === 'agent' && (input === undefined || input === '')) {
        problems.push({
            rule: 'field.missing',
            at: spot.place,
            message: `${spot.at('input').label} is missing`,
            fix: 'add input: what the agent is asked',
        });
    }
    const origin = (spot.at('origin').value ?? 'user');
    return { name: String(spot.at('name').value), spot, input, origin, expect: (0,expect/* readExpect */.An)(spot.at('expect'), problems) };
}

// EXTERNAL MODULE: ./node_modules/picomatch/index.js
var picomatch = __webpack_require__(14006);
;// CONCATENATED MODULE: ./.build/rules/coverage.js
const rules = {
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

;// CONCATENATED MODULE: ./.build/generated/catalogue.js








const catalogue = { ...rules, ...drill_rules, ...evals_rules, ...files_rules, ...jobs_rules, ...probe_rules, ...servers_rules, ...tools_rules };

;// CONCATENATED MODULE: ./.build/generated/schemas/plugin-gate.js
// @ts-nocheck

"use strict";
const plugin_gate_validate = (/* unused pure expression or super */ null && (plugin_gate_validate10));
/* harmony default export */ const plugin_gate = (plugin_gate_validate10);
const plugin_gate_schema11 = { "$schema": "http://json-schema.org/draft-07/schema#", "title": "plugin-gate.yaml", "type": "object", "additionalProperties": false, "properties": { "servers": { "description": "How to start each server, by name. Overrides a manifest.", "type": "object", "additionalProperties": { "type": "object", "additionalProperties": false, "properties": { "command": { "description": "The program that speaks MCP on its standard streams.", "type": "string", "minLength": 1 }, "package": { "description": "A published server: npm:NAME@VERSION or pypi:NAME==VERSION.", "type": "string", "pattern": "^(npm|pypi):\\S", "errorMessage": "npm:NAME@VERSION or pypi:NAME==VERSION" }, "args": { "description": "Its arguments.", "type": "array", "items": { "type": ["string", "number", "boolean"] } }, "env": { "description": "Variables for it. ${NAME} expands here and in args, url and headers.", "type": "object", "additionalProperties": { "type": ["string", "number", "boolean"] } }, "cwd": { "description": "Its working directory, from the plugin's folder.", "type": "string", "minLength": 1 }, "url": { "description": "The address of a streamable HTTP server.", "type": "string", "pattern": "^(https?://|\\$\\{)", "errorMessage": "an http:// or https:// address" }, "headers": { "description": "HTTP headers for every request to url.", "type": "object", "additionalProperties": { "type": ["string", "number", "boolean"] } } } }, "propertyNames": { "pattern": "^[^.\\s]+$", "errorMessage": "a name without dots or spaces" } }, "build": { "description": "A shell command to run before the servers start.", "type": "string", "minLength": 1 }, "env": { "description": "The variables that the servers may see.", "type": "array", "items": { "type": "string", "pattern": "^[A-Za-z_][A-Za-z0-9_]*$", "errorMessage": "the name of a variable, without its value" } }, "hosts": { "description": "Whose API's rejections of a tool definition are errors.", "type": "array", "items": { "enum": ["anthropic", "openai"] } }, "tool_tokens": { "description": "The token budget for all of a plugin's tool definitions.", "type": "integer", "minimum": 1 }, "min_coverage": { "description": "Fail below this policy-path coverage.", "type": "number", "minimum": 0, "maximum": 100, "errorMessage": "a percentage from 0 to 100" }, "max_amplification": { "description": "Fail when a function's answer grows more than this many times.", "type": "number", "minimum": 1 }, "prices": { "description": "US dollars for a million tokens, by model, for max_cost_usd.", "type": "object", "additionalProperties": { "type": "object", "additionalProperties": false, "required": ["input", "output"], "properties": { "input": { "type": "number", "minimum": 0 }, "output": { "type": "number", "minimum": 0 }, "cached": { "type": "number", "minimum": 0 } } } }, "call_timeout": { "description": "How long a server may take to start or to answer.", "type": "string", "pattern": "^(?=.*[1-9])(\\d+(\\.\\d+)?(ms|s|m|h))+$", "errorMessage": "a duration such as 30s, 10m or 1h30m" }, "fail_on": { "description": "What fails the run.", "enum": ["error", "warning", "never"] }, "rules": { "description": "A severity for each rule id.", "type": "object", "additionalProperties": { "enum": ["off", "warning", "error"] } }, "ignore": { "description": "Glob patterns of paths to leave out, from this folder.", "type": "array", "items": { "type": "string", "minLength": 1 } } } };
const plugin_gate_func2 = Object.prototype.hasOwnProperty;
const plugin_gate_func3 = (ucs2length["default"] ?? ucs2length);
const plugin_gate_pattern0 = new RegExp("^[^.\\s]+$", "u");
const plugin_gate_pattern1 = new RegExp("^(npm|pypi):\\S", "u");
const plugin_gate_pattern2 = new RegExp("^(https?://|\\$\\{)", "u");
const pattern3 = new RegExp("^[A-Za-z_][A-Za-z0-9_]*$", "u");
const plugin_gate_pattern4 = new RegExp("^(?=.*[1-9])(\\d+(\\.\\d+)?(ms|s|m|h))+$", "u");
function plugin_gate_validate10(data, { instancePath = "", parentData, parentDataProperty, rootData = data } = {}) { let vErrors = null; let errors = 0; if (data && typeof data == "object" && !Array.isArray(data)) {
    for (const key0 in data) {
        if (!(plugin_gate_func2.call(plugin_gate_schema11.properties, key0))) {
            const err0 = { instancePath, schemaPath: "#/additionalProperties", keyword: "additionalProperties", params: { additionalProperty: key0 }, message: "must NOT have additional properties", schema: false, parentSchema: plugin_gate_schema11, data };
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
                    if (!plugin_gate_pattern0.test(key1)) {
                        const err1 = { instancePath: instancePath + "/servers", schemaPath: "#/properties/servers/propertyNames/pattern", keyword: "pattern", params: { pattern: "^[^.\\s]+$" }, message: "must match pattern \"" + "^[^.\\s]+$" + "\"", schema: "^[^.\\s]+$", parentSchema: plugin_gate_schema11.properties.servers.propertyNames, data: key1, propertyName: key1 };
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
                    const err2 = { instancePath: instancePath + "/servers", schemaPath: "#/properties/servers/propertyNames", keyword: "propertyNames", params: { propertyName: key1 }, message: "property name must be valid", schema: plugin_gate_schema11.properties.servers.propertyNames, parentSchema: plugin_gate_schema11.properties.servers, data: data0 };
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
                            const err3 = { instancePath: instancePath + "/servers/" + key2.replace(/~/g, "~0").replace(/\//g, "~1"), schemaPath: "#/properties/servers/additionalProperties/additionalProperties", keyword: "additionalProperties", params: { additionalProperty: key3 }, message: "must NOT have additional properties", schema: false, parentSchema: plugin_gate_schema11.properties.servers.additionalProperties, data: data1 };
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
                            if (plugin_gate_func3(data2) < 1) {
                                const err4 = { instancePath: instancePath + "/servers/" + key2.replace(/~/g, "~0").replace(/\//g, "~1") + "/command", schemaPath: "#/properties/servers/additionalProperties/properties/command/minLength", keyword: "minLength", params: { limit: 1 }, message: "must NOT have fewer than 1 characters", schema: 1, parentSchema: plugin_gate_schema11.properties.servers.additionalProperties.properties.command, data: data2 };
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
                            const err5 = { instancePath: instancePath + "/servers/" + key2.replace(/~/g, "~0").replace(/\//g, "~1") + "/command", schemaPath: "#/properties/servers/additionalProperties/properties/command/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: plugin_gate_schema11.properties.servers.additionalProperties.properties.command.type, parentSchema: plugin_gate_schema11.properties.servers.additionalProperties.properties.command, data: data2 };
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
                            if (!plugin_gate_pattern1.test(data3)) {
                                const err6 = { instancePath: instancePath + "/servers/" + key2.replace(/~/g, "~0").replace(/\//g, "~1") + "/package", schemaPath: "#/properties/servers/additionalProperties/properties/package/pattern", keyword: "pattern", params: { pattern: "^(npm|pypi):\\S" }, message: "must match pattern \"" + "^(npm|pypi):\\S" + "\"", schema: "^(npm|pypi):\\S", parentSchema: plugin_gate_schema11.properties.servers.additionalProperties.properties.package, data: data3 };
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
                            const err7 = { instancePath: instancePath + "/servers/" + key2.replace(/~/g, "~0").replace(/\//g, "~1") + "/package", schemaPath: "#/properties/servers/additionalProperties/properties/package/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: plugin_gate_schema11.properties.servers.additionalProperties.properties.package.type, parentSchema: plugin_gate_schema11.properties.servers.additionalProperties.properties.package, data: data3 };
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
                                    const err8 = { instancePath: instancePath + "/servers/" + key2.replace(/~/g, "~0").replace(/\//g, "~1") + "/args/" + i0, schemaPath: "#/properties/servers/additionalProperties/properties/args/items/type", keyword: "type", params: { type: plugin_gate_schema11.properties.servers.additionalProperties.properties.args.items.type }, message: "must be string,number,boolean", schema: plugin_gate_schema11.properties.servers.additionalProperties.properties.args.items.type, parentSchema: plugin_gate_schema11.properties.servers.additionalProperties.properties.args.items, data: data5 };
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
                            const err9 = { instancePath: instancePath + "/servers/" + key2.replace(/~/g, "~0").replace(/\//g, "~1") + "/args", schemaPath: "#/properties/servers/additionalProperties/properties/args/type", keyword: "type", params: { type: "array" }, message: "must be array", schema: plugin_gate_schema11.properties.servers.additionalProperties.properties.args.type, parentSchema: plugin_gate_schema11.properties.servers.additionalProperties.properties.args, data: data4 };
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
                                    const err10 = { instancePath: instancePath + "/servers/" + key2.replace(/~/g, "~0").replace(/\//g, "~1") + "/env/" + key4.replace(/~/g, "~0").replace(/\//g, "~1"), schemaPath: "#/properties/servers/additionalProperties/properties/env/additionalProperties/type", keyword: "type", params: { type: plugin_gate_schema11.properties.servers.additionalProperties.properties.env.additionalProperties.type }, message: "must be string,number,boolean", schema: plugin_gate_schema11.properties.servers.additionalProperties.properties.env.additionalProperties.type, parentSchema: plugin_gate_schema11.properties.servers.additionalProperties.properties.env.additionalProperties, data: data7 };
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
                            const err11 = { instancePath: instancePath + "/servers/" + key2.replace(/~/g, "~0").replace(/\//g, "~1") + "/env", schemaPath: "#/properties/servers/additionalProperties/properties/env/type", keyword: "type", params: { type: "object" }, message: "must be object", schema: plugin_gate_schema11.properties.servers.additionalProperties.properties.env.type, parentSchema: plugin_gate_schema11.properties.servers.additionalProperties.properties.env, data: data6 };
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
                            if (plugin_gate_func3(data8) < 1) {
                                const err12 = { instancePath: instancePath + "/servers/" + key2.replace(/~/g, "~0").replace(/\//g, "~1") + "/cwd", schemaPath: "#/properties/servers/additionalProperties/properties/cwd/minLength", keyword: "minLength", params: { limit: 1 }, message: "must NOT have fewer than 1 characters", schema: 1, parentSchema: plugin_gate_schema11.properties.servers.additionalProperties.properties.cwd, data: data8 };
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
                            const err13 = { instancePath: instancePath + "/servers/" + key2.replace(/~/g, "~0").replace(/\//g, "~1") + "/cwd", schemaPath: "#/properties/servers/additionalProperties/properties/cwd/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: plugin_gate_schema11.properties.servers.additionalProperties.properties.cwd.type, parentSchema: plugin_gate_schema11.properties.servers.additionalProperties.properties.cwd, data: data8 };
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
                            if (!plugin_gate_pattern2.test(data9)) {
                                const err14 = { instancePath: instancePath + "/servers/" + key2.replace(/~/g, "~0").replace(/\//g, "~1") + "/url", schemaPath: "#/properties/servers/additionalProperties/properties/url/pattern", keyword: "pattern", params: { pattern: "^(https?://|\\$\\{)" }, message: "must match pattern \"" + "^(https?://|\\$\\{)" + "\"", schema: "^(https?://|\\$\\{)", parentSchema: plugin_gate_schema11.properties.servers.additionalProperties.properties.url, data: data9 };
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
                            const err15 = { instancePath: instancePath + "/servers/" + key2.replace(/~/g, "~0").replace(/\//g, "~1") + "/url", schemaPath: "#/properties/servers/additionalProperties/properties/url/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: plugin_gate_schema11.properties.servers.additionalProperties.properties.url.type, parentSchema: plugin_gate_schema11.properties.servers.additionalProperties.properties.url, data: data9 };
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
                                    const err16 = { instancePath: instancePath + "/servers/" + key2.replace(/~/g, "~0").replace(/\//g, "~1") + "/headers/" + key5.replace(/~/g, "~0").replace(/\//g, "~1"), schemaPath: "#/properties/servers/additionalProperties/properties/headers/additionalProperties/type", keyword: "type", params: { type: plugin_gate_schema11.properties.servers.additionalProperties.properties.headers.additionalProperties.type }, message: "must be string,number,boolean", schema: plugin_gate_schema11.properties.servers.additionalProperties.properties.headers.additionalProperties.type, parentSchema: plugin_gate_schema11.properties.servers.additionalProperties.properties.headers.additionalProperties, data: data11 };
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
                            const err17 = { instancePath: instancePath + "/servers/" + key2.replace(/~/g, "~0").replace(/\//g, "~1") + "/headers", schemaPath: "#/properties/servers/additionalProperties/properties/headers/type", keyword: "type", params: { type: "object" }, message: "must be object", schema: plugin_gate_schema11.properties.servers.additionalProperties.properties.headers.type, parentSchema: plugin_gate_schema11.properties.servers.additionalProperties.properties.headers, data: data10 };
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
                    const err18 = { instancePath: instancePath + "/servers/" + key2.replace(/~/g, "~0").replace(/\//g, "~1"), schemaPath: "#/properties/servers/additionalProperties/type", keyword: "type", params: { type: "object" }, message: "must be object", schema: plugin_gate_schema11.properties.servers.additionalProperties.type, parentSchema: plugin_gate_schema11.properties.servers.additionalProperties, data: data1 };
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
            const err19 = { instancePath: instancePath + "/servers", schemaPath: "#/properties/servers/type", keyword: "type", params: { type: "object" }, message: "must be object", schema: plugin_gate_schema11.properties.servers.type, parentSchema: plugin_gate_schema11.properties.servers, data: data0 };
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
            if (plugin_gate_func3(data12) < 1) {
                const err20 = { instancePath: instancePath + "/build", schemaPath: "#/properties/build/minLength", keyword: "minLength", params: { limit: 1 }, message: "must NOT have fewer than 1 characters", schema: 1, parentSchema: plugin_gate_schema11.properties.build, data: data12 };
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
            const err21 = { instancePath: instancePath + "/build", schemaPath: "#/properties/build/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: plugin_gate_schema11.properties.build.type, parentSchema: plugin_gate_schema11.properties.build, data: data12 };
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
                        const err22 = { instancePath: instancePath + "/env/" + i1, schemaPath: "#/properties/env/items/pattern", keyword: "pattern", params: { pattern: "^[A-Za-z_][A-Za-z0-9_]*$" }, message: "must match pattern \"" + "^[A-Za-z_][A-Za-z0-9_]*$" + "\"", schema: "^[A-Za-z_][A-Za-z0-9_]*$", parentSchema: plugin_gate_schema11.properties.env.items, data: data14 };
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
                    const err23 = { instancePath: instancePath + "/env/" + i1, schemaPath: "#/properties/env/items/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: plugin_gate_schema11.properties.env.items.type, parentSchema: plugin_gate_schema11.properties.env.items, data: data14 };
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
            const err24 = { instancePath: instancePath + "/env", schemaPath: "#/properties/env/type", keyword: "type", params: { type: "array" }, message: "must be array", schema: plugin_gate_schema11.properties.env.type, parentSchema: plugin_gate_schema11.properties.env, data: data13 };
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
                    const err25 = { instancePath: instancePath + "/hosts/" + i2, schemaPath: "#/properties/hosts/items/enum", keyword: "enum", params: { allowedValues: plugin_gate_schema11.properties.hosts.items.enum }, message: "must be equal to one of the allowed values", schema: plugin_gate_schema11.properties.hosts.items.enum, parentSchema: plugin_gate_schema11.properties.hosts.items, data: data16 };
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
            const err26 = { instancePath: instancePath + "/hosts", schemaPath: "#/properties/hosts/type", keyword: "type", params: { type: "array" }, message: "must be array", schema: plugin_gate_schema11.properties.hosts.type, parentSchema: plugin_gate_schema11.properties.hosts, data: data15 };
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
            const err27 = { instancePath: instancePath + "/tool_tokens", schemaPath: "#/properties/tool_tokens/type", keyword: "type", params: { type: "integer" }, message: "must be integer", schema: plugin_gate_schema11.properties.tool_tokens.type, parentSchema: plugin_gate_schema11.properties.tool_tokens, data: data17 };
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
                const err28 = { instancePath: instancePath + "/tool_tokens", schemaPath: "#/properties/tool_tokens/minimum", keyword: "minimum", params: { comparison: ">=", limit: 1 }, message: "must be >= 1", schema: 1, parentSchema: plugin_gate_schema11.properties.tool_tokens, data: data17 };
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
                const err29 = { instancePath: instancePath + "/min_coverage", schemaPath: "#/properties/min_coverage/maximum", keyword: "maximum", params: { comparison: "<=", limit: 100 }, message: "must be <= 100", schema: 100, parentSchema: plugin_gate_schema11.properties.min_coverage, data: data18 };
                if (vErrors === null) {
                    vErrors = [err29];
                }
                else {
                    vErrors.push(err29);
                }
                errors++;
            }
            if (data18 < 0 || isNaN(data18)) {
                const err30 = { instancePath: instancePath + "/min_coverage", schemaPath: "#/properties/min_coverage/minimum", keyword: "minimum", params: { comparison: ">=", limit: 0 }, message: "must be >= 0", schema: 0, parentSchema: plugin_gate_schema11.properties.min_coverage, data: data18 };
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
            const err31 = { instancePath: instancePath + "/min_coverage", schemaPath: "#/properties/min_coverage/type", keyword: "type", params: { type: "number" }, message: "must be number", schema: plugin_gate_schema11.properties.min_coverage.type, parentSchema: plugin_gate_schema11.properties.min_coverage, data: data18 };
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
                const err32 = { instancePath: instancePath + "/max_amplification", schemaPath: "#/properties/max_amplification/minimum", keyword: "minimum", params: { comparison: ">=", limit: 1 }, message: "must be >= 1", schema: 1, parentSchema: plugin_gate_schema11.properties.max_amplification, data: data19 };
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
            const err33 = { instancePath: instancePath + "/max_amplification", schemaPath: "#/properties/max_amplification/type", keyword: "type", params: { type: "number" }, message: "must be number", schema: plugin_gate_schema11.properties.max_amplification.type, parentSchema: plugin_gate_schema11.properties.max_amplification, data: data19 };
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
                        const err34 = { instancePath: instancePath + "/prices/" + key6.replace(/~/g, "~0").replace(/\//g, "~1"), schemaPath: "#/properties/prices/additionalProperties/required", keyword: "required", params: { missingProperty: "input" }, message: "must have required property '" + "input" + "'", schema: plugin_gate_schema11.properties.prices.additionalProperties.required, parentSchema: plugin_gate_schema11.properties.prices.additionalProperties, data: data21 };
                        if (vErrors === null) {
                            vErrors = [err34];
                        }
                        else {
                            vErrors.push(err34);
                        }
                        errors++;
                    }
                    if (data21.output === undefined) {
                        const err35 = { instancePath: instancePath + "/prices/" + key6.replace(/~/g, "~0").replace(/\//g, "~1"), schemaPath: "#/properties/prices/additionalProperties/required", keyword: "required", params: { missingProperty: "output" }, message: "must have required property '" + "output" + "'", schema: plugin_gate_schema11.properties.prices.additionalProperties.required, parentSchema: plugin_gate_schema11.properties.prices.additionalProperties, data: data21 };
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
                            const err36 = { instancePath: instancePath + "/prices/" + key6.replace(/~/g, "~0").replace(/\//g, "~1"), schemaPath: "#/properties/prices/additionalProperties/additionalProperties", keyword: "additionalProperties", params: { additionalProperty: key7 }, message: "must NOT have additional properties", schema: false, parentSchema: plugin_gate_schema11.properties.prices.additionalProperties, data: data21 };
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
                                const err37 = { instancePath: instancePath + "/prices/" + key6.replace(/~/g, "~0").replace(/\//g, "~1") + "/input", schemaPath: "#/properties/prices/additionalProperties/properties/input/minimum", keyword: "minimum", params: { comparison: ">=", limit: 0 }, message: "must be >= 0", schema: 0, parentSchema: plugin_gate_schema11.properties.prices.additionalProperties.properties.input, data: data22 };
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
                            const err38 = { instancePath: instancePath + "/prices/" + key6.replace(/~/g, "~0").replace(/\//g, "~1") + "/input", schemaPath: "#/properties/prices/additionalProperties/properties/input/type", keyword: "type", params: { type: "number" }, message: "must be number", schema: plugin_gate_schema11.properties.prices.additionalProperties.properties.input.type, parentSchema: plugin_gate_schema11.properties.prices.additionalProperties.properties.input, data: data22 };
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
                                const err39 = { instancePath: instancePath + "/prices/" + key6.replace(/~/g, "~0").replace(/\//g, "~1") + "/output", schemaPath: "#/properties/prices/additionalProperties/properties/output/minimum", keyword: "minimum", params: { comparison: ">=", limit: 0 }, message: "must be >= 0", schema: 0, parentSchema: plugin_gate_schema11.properties.prices.additionalProperties.properties.output, data: data23 };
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
                            const err40 = { instancePath: instancePath + "/prices/" + key6.replace(/~/g, "~0").replace(/\//g, "~1") + "/output", schemaPath: "#/properties/prices/additionalProperties/properties/output/type", keyword: "type", params: { type: "number" }, message: "must be number", schema: plugin_gate_schema11.properties.prices.additionalProperties.properties.output.type, parentSchema: plugin_gate_schema11.properties.prices.additionalProperties.properties.output, data: data23 };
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
                                const err41 = { instancePath: instancePath + "/prices/" + key6.replace(/~/g, "~0").replace(/\//g, "~1") + "/cached", schemaPath: "#/properties/prices/additionalProperties/properties/cached/minimum", keyword: "minimum", params: { comparison: ">=", limit: 0 }, message: "must be >= 0", schema: 0, parentSchema: plugin_gate_schema11.properties.prices.additionalProperties.properties.cached, data: data24 };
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
                            const err42 = { instancePath: instancePath + "/prices/" + key6.replace(/~/g, "~0").replace(/\//g, "~1") + "/cached", schemaPath: "#/properties/prices/additionalProperties/properties/cached/type", keyword: "type", params: { type: "number" }, message: "must be number", schema: plugin_gate_schema11.properties.prices.additionalProperties.properties.cached.type, parentSchema: plugin_gate_schema11.properties.prices.additionalProperties.properties.cached, data: data24 };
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
                    const err43 = { instancePath: instancePath + "/prices/" + key6.replace(/~/g, "~0").replace(/\//g, "~1"), schemaPath: "#/properties/prices/additionalProperties/type", keyword: "type", params: { type: "object" }, message: "must be object", schema: plugin_gate_schema11.properties.prices.additionalProperties.type, parentSchema: plugin_gate_schema11.properties.prices.additionalProperties, data: data21 };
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
            const err44 = { instancePath: instancePath + "/prices", schemaPath: "#/properties/prices/type", keyword: "type", params: { type: "object" }, message: "must be object", schema: plugin_gate_schema11.properties.prices.type, parentSchema: plugin_gate_schema11.properties.prices, data: data20 };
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
            if (!plugin_gate_pattern4.test(data25)) {
                const err45 = { instancePath: instancePath + "/call_timeout", schemaPath: "#/properties/call_timeout/pattern", keyword: "pattern", params: { pattern: "^(?=.*[1-9])(\\d+(\\.\\d+)?(ms|s|m|h))+$" }, message: "must match pattern \"" + "^(?=.*[1-9])(\\d+(\\.\\d+)?(ms|s|m|h))+$" + "\"", schema: "^(?=.*[1-9])(\\d+(\\.\\d+)?(ms|s|m|h))+$", parentSchema: plugin_gate_schema11.properties.call_timeout, data: data25 };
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
            const err46 = { instancePath: instancePath + "/call_timeout", schemaPath: "#/properties/call_timeout/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: plugin_gate_schema11.properties.call_timeout.type, parentSchema: plugin_gate_schema11.properties.call_timeout, data: data25 };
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
            const err47 = { instancePath: instancePath + "/fail_on", schemaPath: "#/properties/fail_on/enum", keyword: "enum", params: { allowedValues: plugin_gate_schema11.properties.fail_on.enum }, message: "must be equal to one of the allowed values", schema: plugin_gate_schema11.properties.fail_on.enum, parentSchema: plugin_gate_schema11.properties.fail_on, data: data26 };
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
                    const err48 = { instancePath: instancePath + "/rules/" + key8.replace(/~/g, "~0").replace(/\//g, "~1"), schemaPath: "#/properties/rules/additionalProperties/enum", keyword: "enum", params: { allowedValues: plugin_gate_schema11.properties.rules.additionalProperties.enum }, message: "must be equal to one of the allowed values", schema: plugin_gate_schema11.properties.rules.additionalProperties.enum, parentSchema: plugin_gate_schema11.properties.rules.additionalProperties, data: data28 };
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
            const err49 = { instancePath: instancePath + "/rules", schemaPath: "#/properties/rules/type", keyword: "type", params: { type: "object" }, message: "must be object", schema: plugin_gate_schema11.properties.rules.type, parentSchema: plugin_gate_schema11.properties.rules, data: data27 };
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
                    if (plugin_gate_func3(data30) < 1) {
                        const err50 = { instancePath: instancePath + "/ignore/" + i3, schemaPath: "#/properties/ignore/items/minLength", keyword: "minLength", params: { limit: 1 }, message: "must NOT have fewer than 1 characters", schema: 1, parentSchema: plugin_gate_schema11.properties.ignore.items, data: data30 };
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
                    const err51 = { instancePath: instancePath + "/ignore/" + i3, schemaPath: "#/properties/ignore/items/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: plugin_gate_schema11.properties.ignore.items.type, parentSchema: plugin_gate_schema11.properties.ignore.items, data: data30 };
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
            const err52 = { instancePath: instancePath + "/ignore", schemaPath: "#/properties/ignore/type", keyword: "type", params: { type: "array" }, message: "must be array", schema: plugin_gate_schema11.properties.ignore.type, parentSchema: plugin_gate_schema11.properties.ignore, data: data29 };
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
    const err53 = { instancePath, schemaPath: "#/type", keyword: "type", params: { type: "object" }, message: "must be object", schema: plugin_gate_schema11.type, parentSchema: plugin_gate_schema11, data };
    if (vErrors === null) {
        vErrors = [err53];
    }
    else {
        vErrors.push(err53);
    }
    errors++;
} plugin_gate_validate10.errors = vErrors; return errors === 0; }

// EXTERNAL MODULE: ./.build/support/duration.js
var duration = __webpack_require__(80232);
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
            const file = (0,source_read/* findYaml */.J0)((0,external_node_path_.join)(dir, 'plugin-gate'));
            this.#byDir.set(dir, file === undefined ? undefined : readSettingsFile(file));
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
    const spot = (0,source_read/* readDoc */.N0)(file, problems);
    if (!spot || spot.value === null)
        return { file, dir, spot, layer: {}, serversValid: spot !== undefined, problems };
    const { fields } = (0,source_validate/* validate */.t)(spot, plugin_gate, problems);
    for (const [id, rule] of spot.at('rules').entries) {
        if (Object.hasOwn(catalogue, id))
            continue;
        const near = (0,support_text/* nearest */.pA)(id, Object.keys(catalogue));
        const fix = near ? `rename ${id} to ${near}` : 'remove it; docs/rules.md lists the rule ids';
        problems.push({ rule: 'rule.unknown', at: rule.place, message: `there is no rule ${id}`, fix });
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

;// CONCATENATED MODULE: ./.build/plugin/load.js







/** Reads all of one folder's manifests, settings and evals into one plugin. */
function loadPlugin(source) {
    const { dir, root, tree, settingsFiles } = source;
    const problems = settingsFiles.flatMap((file) => file.problems);
    const own = settingsFiles.find((file) => file.dir === dir);
    const manifests = source.readers.map((reader) => reader.read({ dir, tree, problems }));
    const fromSettings = own && settingsPart(own, problems);
    const main = manifests[0] ?? fromSettings ?? commandPart(source);
    const parts = manifests.length > 0 ? manifests : [main];
    const settings = mergeSettings([
        ...settingsFiles.filter((file) => file !== own).map((file) => file.layer),
        ...parts.map((part) => part.settings),
        own?.layer,
        source.flags,
    ]);
    const declared = chooseServers(manifests, fromSettings);
    const evalFiles = evalFilesIn(dir).filter((file) => !isIgnored(settings, file));
    const drillFile = findDrillFile(dir);
    return {
        name: parts.find((part) => part.name)?.name ?? (0,external_node_path_.basename)(dir),
        version: parts.find((part) => part.version)?.version,
        dir,
        root,
        format: source.command && main.format === 'evals' ? 'mcp' : main.format,
        parts,
        at: main.at,
        files: tree.under(dir),
        settings,
        servers: source.command ? withCommand(declared, source.command, main, dir) : declared,
        agents: parts.flatMap((part) => part.agents ?? []),
        flows: parts.flatMap((part) => part.flows ?? []),
        skills: parts.flatMap((part) => part.skills ?? []),
        uses: parts.flatMap((part) => part.uses ?? []),
        evals: readEvals(evalFiles, dir, problems),
        drill: drillFile === undefined ? undefined : { file: drillFile, definition: readDrillFile(drillFile, problems) },
        incomplete: [...parts, fromSettings].some((part) => part?.incomplete),
        problems,
    };
}
function settingsPart({ file, dir, spot, serversValid }, problems) {
    const declared = serversValid ? (spot?.at('servers').entries ?? []) : [];
    const servers = declared.map(([id, entry]) => (0,server/* readServer */.Wb)(id, entry, dir, problems));
    return {
        format: declared.length > 0 || !serversValid ? 'mcp' : 'evals',
        at: spot?.at('servers').place ?? (0,problem/* startOf */.G)(file),
        servers: servers.flatMap((server) => (server ? { ...server, chosen: true } : [])),
        incomplete: !serversValid || servers.includes(undefined),
    };
}
/** No file declares a server that `--command` gives, so its findings go to the file that the command runs. */
function commandPart({ dir, command = [], tree }) {
    const candidates = [...command.toReversed(), 'package.json', 'pyproject.toml'].map((word) => (0,external_node_path_.join)(dir, word));
    const file = candidates.find((path) => (0,files/* isFile */.fo)(path) && tree.files.includes(path));
    return { format: 'mcp', at: (0,problem/* startOf */.G)(file ?? (0,external_node_path_.join)(dir, 'plugin-gate.yaml')) };
}
/** By name, `servers:` overrides the manifests and an earlier manifest a later one. A guess is the last resort. */
function chooseServers(manifests, fromSettings) {
    const byId = new Map();
    for (const server of manifests.flatMap((part) => (part.guessed ? [] : (part.servers ?? [])))) {
        if (!byId.has(server.id))
            byId.set(server.id, server);
    }
    for (const server of fromSettings?.servers ?? [])
        byId.set(server.id, server);
    if (byId.size > 0 || fromSettings?.incomplete)
        return [...byId.values()];
    return manifests.find((part) => part.guessed)?.servers ?? [];
}
/** `--command` takes the place of a plugin's only server, and keeps its name so that its evals still apply. */
function withCommand(declared, [command = '', ...args], main, dir) {
    const only = declared.length === 1 ? declared[0] : undefined;
    const env = only && only.launch.kind !== 'remote' ? only.launch.env : {};
    const given = {
        id: only?.id ?? 'main',
        at: only?.at ?? main.at,
        launch: (0,server/* commandLaunch */.tQ)(command, { args, env, cwd: dir }),
        chosen: true,
    };
    return [...declared.filter(({ id }) => id !== given.id), given];
}

// EXTERNAL MODULE: external "node:child_process"
var external_node_child_process_ = __webpack_require__(31421);
// EXTERNAL MODULE: ./node_modules/ignore/index.js
var ignore = __webpack_require__(70298);
;// CONCATENATED MODULE: ./.build/plugin/tree.js





/** Installed or generated, whether or not anyone told git so. */
const NEVER_SOURCE = new Set(['.git', 'node_modules', '__pycache__', '.venv', 'site-packages']);
function repositoryRoot(dir) {
    return (0,files/* upFrom */.c9)(dir).find((folder) => (0,external_node_fs_.existsSync)((0,external_node_path_.join)(folder, '.git')));
}
/** The files below a folder that git tracks or would track, as sorted absolute paths. Links are listed, not followed. */
class FileTree {
    dir;
    files;
    #byName = new Map();
    constructor(dir) {
        this.dir = dir;
        this.files = listFiles(dir).sort();
        for (const file of this.files) {
            const same = this.#byName.get((0,external_node_path_.basename)(file));
            if (same)
                same.push(file);
            else
                this.#byName.set((0,external_node_path_.basename)(file), [file]);
        }
    }
    named(...names) {
        return names.flatMap((name) => this.#byName.get(name) ?? []);
    }
    foldersWith(...names) {
        return this.named(...names).map((file) => (0,external_node_path_.dirname)(file));
    }
    under(dir) {
        const prefix = dir.endsWith(external_node_path_.sep) ? dir : dir + external_node_path_.sep;
        return this.files.filter((file) => file.startsWith(prefix));
    }
}
function listFiles(dir) {
    const listed = repositoryRoot(dir) ? askGit(dir) : [];
    // Nothing listed means no git, or a folder that git ignores but the user pointed at.
    if (listed.length === 0)
        return walk(dir, []);
    return listed.flatMap((path) => {
        const stats = lstatOrNothing(path);
        // A folder in git's list is a submodule or a nested repository.
        return stats?.isDirectory() ? listNested(path) : stats ? [path] : [];
    });
}
const listNested = (dir) => ((0,external_node_fs_.existsSync)((0,external_node_path_.join)(dir, '.git')) ? listFiles(dir) : walk(dir, []));
function lstatOrNothing(path) {
    try {
        return (0,external_node_fs_.lstatSync)(path);
    }
    catch {
        return undefined;
    }
}
function askGit(dir) {
    const excludes = [...NEVER_SOURCE].map((name) => `--exclude=${name}`);
    const args = [
        '-c',
        'core.fsmonitor=false',
        'ls-files',
        '-z',
        '--cached',
        '--others',
        '--exclude-standard',
        ...excludes,
    ];
    try {
        const output = (0,external_node_child_process_.execFileSync)('git', args, {
            cwd: dir,
            encoding: 'utf8',
            maxBuffer: 1 << 29,
            stdio: ['ignore', 'pipe', 'ignore'],
        });
        return [...new Set(output.split('\0'))].filter(Boolean).map((path) => (0,external_node_path_.join)(dir, path.replace(/\/$/, '')));
    }
    catch {
        return [];
    }
}
function walk(dir, above) {
    let entries;
    try {
        entries = (0,external_node_fs_.readdirSync)(dir, { withFileTypes: true });
    }
    catch {
        return [];
    }
    const own = entries.some(({ name }) => name === '.gitignore') && (0,files/* readIfExists */.OR)((0,external_node_path_.join)(dir, '.gitignore'));
    const ignoreFiles = own
        ? [{ dir, patterns: ignore({ ignorecase: false, allowRelativePaths: true }).add(own) }, ...above]
        : above;
    return entries.flatMap((entry) => {
        const path = (0,external_node_path_.join)(dir, entry.name);
        if (NEVER_SOURCE.has(entry.name) || tree_isIgnored(path, entry.isDirectory(), ignoreFiles))
            return [];
        if (entry.isDirectory())
            return walk(path, ignoreFiles);
        return entry.isFile() || entry.isSymbolicLink() ? [path] : [];
    });
}
/** The nearest .gitignore with an opinion decides. */
function tree_isIgnored(path, isFolder, ignoreFiles) {
    for (const { dir, patterns } of ignoreFiles) {
        const { ignored, unignored } = patterns.test((0,files/* relativePath */.iZ)(dir, path) + (isFolder ? '/' : ''));
        if (ignored || unignored)
            return ignored;
    }
    return false;
}

;// CONCATENATED MODULE: ./.build/plugin/discover.js









/** What lies below one of these is somebody else's code or a test's sample, unless the user points into it. */
const NOT_SEARCHED = /(^|\/)(node_modules|vendor|third_party|venv|tests?|__tests__|(__|test[-_])?fixtures(__)?|test-?data)\//;
/** Every plugin under the paths, in the order of their folders. */
function discoverPlugins(search) {
    const cwd = external_node_fs_.realpathSync.native(search.cwd);
    const dirs = (search.paths.length > 0 ? search.paths : ['.']).map((path) => folderOf(path, cwd));
    const root = repositoryRoot(dirs[0] ?? cwd) ?? cwd;
    const settingsFiles = new SettingsFiles();
    const plugins = new Map();
    for (const dir of dirs) {
        const found = pluginsUnder(dir, root, settingsFiles, search);
        if (found.length === 0)
            throw noPluginIn((0,files/* relativePath */.iZ)(cwd, dir));
        for (const plugin of found)
            plugins.set(plugin.dir, plugin);
    }
    return [...plugins.values()].sort((a, b) => (0,support_text/* compareText */.n6)((0,files/* relativePath */.iZ)(root, a.dir), (0,files/* relativePath */.iZ)(root, b.dir)));
}
function folderOf(path, cwd) {
    const full = (0,external_node_path_.resolve)(cwd, path);
    if ((0,files/* isDirectory */.wd)(full))
        return external_node_fs_.realpathSync.native(full);
    if ((0,files/* isFile */.fo)(full))
        return external_node_fs_.realpathSync.native((0,external_node_path_.dirname)(full).replace(/[\\/]\.(claude|codex)-plugin$/, ''));
    throw new errors/* CannotRun */.zm(`The path ${path} does not exist. Give the folder of a plugin, or a folder above some.`);
}
function noPluginIn(path) {
    return new errors/* CannotRun */.zm(`No plugin found in ${path === '.' ? 'this folder' : path}. Check the path, or say how to start the server: ` +
        'with servers: in plugin-gate.yaml, or with command.');
}
function pluginsUnder(top, root, settingsFiles, { flags, command }) {
    const tree = new FileTree(top);
    const ceiling = repositoryRoot(top) ?? ((0,files/* isInside */.FK)(root, top) ? root : top);
    const candidates = new Map();
    for (const reader of formats.toSorted((a, b) => a.rank - b.rank)) {
        for (const dir of new Set(reader.find(tree)))
            candidates.set(dir, [...(candidates.get(dir) ?? []), reader]);
    }
    const load = (dir) => {
        const readers = candidates.get(dir) ?? [];
        return loadPlugin({ dir, root, tree, readers, settingsFiles: settingsFiles.downTo(dir, ceiling), flags, command });
    };
    if (command)
        return [load(top)];
    const settingsDirs = [top, ...tree.foldersWith(...SETTINGS_FILES)].filter((dir) => settingsFiles.in(dir));
    const isPlugin = (dir) => settingsFiles.in(dir)?.spot?.at('servers').value !== undefined || (0,files/* isDirectory */.wd)((0,external_node_path_.join)(dir, 'evals'));
    const isWanted = (dir) => {
        if (dir === top)
            return true;
        const settings = mergeSettings(settingsFiles.downTo(dir, ceiling).map((file) => file.layer));
        return !NOT_SEARCHED.test((0,files/* relativePath */.iZ)(top, dir)) && !isIgnored(settings, dir);
    };
    const dirs = [...new Set([...candidates.keys(), ...settingsDirs.filter(isPlugin)])].filter(isWanted);
    // A settings file with a mistake may have been meant to declare servers. Its findings need a plugin to carry them.
    const isLoneMistake = (dir) => settingsFiles.in(dir)?.problems.length !== 0 && isWanted(dir) && !dirs.some((found) => (0,files/* isInside */.FK)(dir, found));
    const plugins = [...dirs, ...new Set(settingsDirs.filter(isLoneMistake))].map(load);
    return plugins.filter((plugin) => !plugins.some((outer) => isPartOf(plugin, outer)));
}
/** A package that another plugin starts as its server is checked as part of that plugin. */
function isPartOf(inner, outer) {
    if (inner === outer || !inner.parts.every((part) => part.guessed) || inner.evals.length > 0)
        return false;
    return outer.servers.some(({ launch }) => {
        if (launch.kind === 'remote')
            return false;
        if (launch.kind === 'package')
            return launch.name === inner.name;
        const paths = ['.', launch.command, ...launch.args].map((word) => (0,external_node_path_.resolve)(launch.cwd, word));
        return !(0,files/* isInside */.FK)(inner.dir, outer.dir) && paths.some((path) => (0,files/* isInside */.FK)(inner.dir, path));
    });
}

// EXTERNAL MODULE: ./.build/report/report.js
var report = __webpack_require__(90255);
// EXTERNAL MODULE: ./.build/support/secrets.js
var secrets = __webpack_require__(60659);
// EXTERNAL MODULE: ./.build/toolchain/environment.js
var environment = __webpack_require__(61783);
// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(77598);
// EXTERNAL MODULE: ./.build/support/cleanup.js
var cleanup = __webpack_require__(61738);
// EXTERNAL MODULE: ./.build/support/fault.js
var fault = __webpack_require__(29274);
// EXTERNAL MODULE: ./.build/support/guest.js
var support_guest = __webpack_require__(41634);
// EXTERNAL MODULE: ./.build/support/tail.js
var tail = __webpack_require__(67894);
;// CONCATENATED MODULE: ./.build/toolchain/toolchain.js







const STEP_LIMIT_MS = 15 * 60_000;
/** Runs installs and builds for one run of the gate: each once, however many servers and plugins need it. */
class Toolchain {
    cacheDir;
    progress;
    #done = new Map();
    constructor(cacheDir, progress) {
        this.cacheDir = cacheDir;
        this.progress = progress;
    }
    once(key, work) {
        if (!this.#done.has(key))
            this.#done.set(key, work());
        return this.#done.get(key);
    }
    /** A folder of the cache that is the same for the same `identity`. */
    folderFor(kind, ...identity) {
        return (0,external_node_path_.join)(this.cacheDir, kind, (0,external_node_crypto_.createHash)('sha256').update(identity.join('\0')).digest('hex').slice(0, 16));
    }
    /** Throws a fault with the end of the step's output where it fails. */
    async run({ rule, command, cwd, env, path, fix }) {
        const { execa } = await Promise.all(/* import() */[__webpack_require__.e(546), __webpack_require__.e(993)]).then(__webpack_require__.bind(__webpack_require__, 16993));
        const shown = typeof command === 'string' ? command : command.join(' ');
        const [program = '', ...args] = typeof command === 'string' ? [command] : command;
        this.progress.log('info', `Running ${shown}`);
        const home = (0,cleanup/* scratchDir */.G)();
        const guest = new support_guest/* Guest */.Z();
        const output = new tail/* Tail */.P();
        const child = execa(program, args, {
            ...guest.spawnOptions({
                ...(0,environment/* guestEnvironment */.ao)(home.path, path),
                ...(0,environment/* installerEnvironment */.cn)(this.cacheDir),
                CI: 'true',
                ...env,
            }),
            cwd,
            shell: typeof command === 'string',
            extendEnv: false,
            stdin: 'ignore',
            all: true,
            buffer: false,
            reject: false,
            timeout: STEP_LIMIT_MS,
        });
        guest.adopt(child.pid);
        child.all.setEncoding('utf8').on('data', (chunk) => output.add(chunk));
        // A daemon that the step leaves behind would hold its output open for ever.
        child.once('exit', guest.end);
        const result = await child;
        guest.end();
        home.remove();
        if (!result.failed)
            return;
        const ended = result.timedOut
            ? 'did not finish within 15m'
            : `failed (${result.exitCode === undefined ? (result.signal ?? result.code) : `exit code ${result.exitCode}`})`;
        throw new fault/* Fault */.v(rule, `\`${shown}\` ${ended}`, fix ?? `make \`${shown}\` pass in a fresh checkout`, output.show('the end of its output'));
    }
}

// EXTERNAL MODULE: ./.build/plugin/digest.js
var plugin_digest = __webpack_require__(63794);
;// CONCATENATED MODULE: ./.build/gate/findings.js





/** Applies the user's settings to what the checks found: errors first, then by place, each once. */
function toFindings(problems, plugin) {
    const findings = new Map();
    for (const { rule, at, message, fix, detail, severity: own } of problems) {
        const severity = plugin.settings.rules[rule] ?? own ?? catalogue[rule].severity;
        if (severity === 'off' || (at.file !== plugin.at.file && isIgnored(plugin.settings, at.file)))
            continue;
        const file = (0,files/* relativePath */.iZ)(plugin.root, at.file);
        findings.set([rule, file, at.line, at.column, message].join('\0'), {
            rule,
            severity,
            message: (0,secrets/* redact */.E$)(message),
            fix: (0,secrets/* redact */.E$)(fix),
            fixable: false,
            file,
            line: at.line,
            column: at.column,
            detail: detail && (0,secrets/* redact */.E$)(detail),
        });
    }
    return [...findings.values()].sort(inOrder);
}
function inOrder(a, b) {
    return ((0,support_text/* compareText */.n6)(a.severity, b.severity) ||
        (0,support_text/* compareText */.n6)(a.file, b.file) ||
        a.line - b.line ||
        a.column - b.column ||
        (0,support_text/* compareText */.n6)(a.message, b.message));
}
/** For what can only be judged once every plugin has its report. */
function addFindings(report, plugin, problems) {
    report.findings = [...report.findings, ...toFindings(problems, plugin)].sort(inOrder);
    report.ok = passes(report.findings, report.failOn);
}
function passes(findings, failOn) {
    return !findings.some(({ severity }) => severity === 'error' || failOn === 'warning');
}

;// CONCATENATED MODULE: ./.build/gate/redact.js


/** These hold one of a few words of ours, which programs compare. A secret that happens to be "failed" must not hide them. */
const FIXED_WORDS = new Set(['status', 'stage', 'kind', 'branch']);
/** Hides passed-through values wherever a plugin's text stands in a report. */
function redactSections(sections) {
    return redactValue(sections);
}
function redactValue(value) {
    if (typeof value === 'string')
        return (0,secrets/* redact */.E$)(value);
    if (Array.isArray(value))
        return value.map(redactValue);
    if (!(0,json/* isObject */.Gv)(value))
        return value;
    return Object.fromEntries(Object.entries(value).map(([key, item]) => [key, FIXED_WORDS.has(key) ? item : redactValue(item)]));
}

// EXTERNAL MODULE: ./.build/gate/stages/listing.js + 4 modules
var listing = __webpack_require__(44876);
// EXTERNAL MODULE: ./.build/gate/stages/probe.js + 2 modules
var probe = __webpack_require__(64713);
;// CONCATENATED MODULE: ./.build/gate/uses.js
// Finds the plugins that a plugin uses: in the folders of --with, or at their source.





const GIT_URL = /^(git\+)?(https?|ssh|git|file):\/\/|^[\w.-]+@[\w.-]+:/;
/** Those that they use in turn are included, each once. `lint` fetches nothing. */
async function findUsed(run) {
    const { plugin, options, cwd, problems } = run;
    const found = [plugin, ...(options.with ?? []).map((dir) => pluginAt((0,external_node_path_.resolve)(cwd, dir)))];
    let complete = true;
    for (const user of found) {
        for (const use of user.uses.filter(({ name }) => !found.some((other) => other.name === name))) {
            try {
                const used = await fetchUse(use, run);
                if (used)
                    found.push(used);
                else
                    complete = false;
            }
            catch (error) {
                complete = false;
                const problem = (0,fault/* asFault */.P)(error).at(use.spot.place);
                // The source may be absent where only lint runs; a test run can still be given the folder.
                problems.push(run.command === 'lint' ? { ...problem, severity: 'warning' } : problem);
            }
        }
    }
    return { plugins: found.slice(1).filter(({ dir }) => dir !== plugin.dir), complete };
}
function pluginAt(dir) {
    const [first, ...more] = discoverPlugins({ paths: [dir], cwd: (0,external_node_path_.dirname)(dir), flags: {} });
    if (first && (more.length === 0 || more.every((other) => other.dir.startsWith(first.dir))))
        return first;
    throw new errors/* CannotRun */.zm(`${dir} holds several plugins. Give the folder of one.`);
}
async function fetchUse({ name, source, spot }, { command, toolchain }) {
    const refuse = (why, fix = `correct its source, or give its folder with --with`) => new fault/* Fault */.v('uses.missing', `the plugin ${name} ${why}`, fix);
    if (command === 'lint' && (source === undefined || GIT_URL.test(source)))
        return undefined;
    if (source === undefined)
        throw refuse('has no source', 'add its source, or give its folder with --with');
    const dir = GIT_URL.test(source)
        ? await (await __webpack_require__.e(/* import() */ 774).then(__webpack_require__.bind(__webpack_require__, 59774))).checkOut(source, toolchain)
        : (0,external_node_path_.resolve)((0,external_node_path_.dirname)(spot.file), source);
    if (!(0,files/* isDirectory */.wd)(dir))
        throw refuse(`is not at ${source}: there is no such folder`);
    let used;
    try {
        used = pluginAt(dir);
    }
    catch (error) {
        throw error instanceof errors/* CannotRun */.zm ? refuse(`is not at ${source}: there is no single plugin there`) : error;
    }
    if (used.name !== name && !used.incomplete)
        throw refuse(`is not at ${source}: the plugin there is ${used.name}`);
    return used;
}

;// CONCATENATED MODULE: ./.build/gate/check-plugin.js









/** Takes one plugin through the stages that the command asks for, and gives its verdict. */
async function checkPlugin(plugin, shared) {
    // Before any of its code runs, so that the digest is of the files that were tested.
    const outputs = [shared.options.report, shared.options.coverageOut].flatMap((file) => file ? (0,external_node_path_.resolve)(shared.cwd, file) : []);
    const digest = (0,plugin_digest/* digestOf */.o)(plugin, outputs);
    const sections = { tools: null, evals: null, probe: null, coverage: null, drill: null, skipped: [] };
    const run = { ...shared, plugin, problems: [...plugin.problems], sections, written: [] };
    const used = await findUsed(run);
    if (run.command === 'lint') {
        (0,listing/* readListing */.v)(run, used);
        (0,probe/* readProbe */.f)(run);
    }
    else {
        for (const other of used.plugins)
            run.problems.push(...other.problems);
        await (await Promise.all(/* import() */[__webpack_require__.e(546), __webpack_require__.e(341), __webpack_require__.e(567)]).then(__webpack_require__.bind(__webpack_require__, 71567))).runLiveStages(run, used);
    }
    const { failOn, minCoverage, maxAmplification } = plugin.settings;
    const findings = toFindings(run.problems, plugin);
    return {
        name: plugin.name,
        path: (0,files/* relativePath */.iZ)(plugin.root, plugin.dir),
        format: plugin.format,
        runtime: 'embedded',
        // New recordings are among the files that the report is of.
        digest: run.written.length > 0 ? (0,plugin_digest/* digestOf */.o)({ ...plugin, files: new FileTree(plugin.dir).files }, outputs) : digest,
        ok: passes(findings, failOn),
        failOn,
        findings,
        ...redactSections(run.sections),
        limits: { minCoverage, maxAmplification },
        written: run.written.map((file) => (0,files/* relativePath */.iZ)(plugin.root, file)),
    };
}

;// CONCATENATED MODULE: ./.build/gate/coverage-verdict.js

/** A minimum that nothing in the whole run was measured against must not pass. */
function requireDecisionPoints(plugins, reports) {
    if (reports.some(({ coverage }) => coverage && coverage.total > 0))
        return;
    plugins.forEach((plugin, index) => {
        const [report, { minCoverage, places }] = [reports[index], plugin.settings];
        if (!report || minCoverage === undefined)
            return;
        addFindings(report, plugin, [
            {
                rule: 'coverage.none',
                at: places.minCoverage ?? plugin.at,
                message: `a coverage of ${minCoverage}% is required, but no plugin in this run has a decision point to cover`,
                fix: 'give an eval a policy, or add a flow, a loop rule or an outcome check; or remove the minimum',
            },
        ]);
    });
}

// EXTERNAL MODULE: ./.build/gate/options.js
var gate_options = __webpack_require__(57302);
;// CONCATENATED MODULE: ./.build/gate/usage.js



const OZ0_ONLY = ['nodeBinary', 'runtimeBundle', 'pluginSandbox', 'context'];
const CONTRADICTIONS = [
    ['record', 'recordStale'],
    ['live', 'recordStale'],
    ['drillOnly', 'maxAmplification'],
];
/** Throws where the options ask for something that no run can give. */
function refuseImpossible(options, plugins) {
    const foreign = OZ0_ONLY.filter((key) => options[key] !== undefined).map((key) => `--${(0,gate_options/* optionName */.fS)(key)}`);
    if (foreign.length > 0)
        throw new errors/* CannotRun */.zm(`Only a real oz0 can honour ${foreign.join(' and ')}, and this run uses the embedded runtime. Leave it out.`);
    const [a, b] = CONTRADICTIONS.find((pair) => pair.every((key) => options[key])) ?? [];
    if (a && b)
        throw new errors/* CannotRun */.zm(`${(0,gate_options/* optionName */.fS)(a)} and ${(0,gate_options/* optionName */.fS)(b)} contradict each other. Give one of them.`);
    if (options.cassettes !== undefined && plugins.length > 1) {
        throw new errors/* CannotRun */.zm(`cassettes names one folder, and there are ${plugins.length} plugins. Give the path of one plugin.`);
    }
    const names = [...new Set(plugins.flatMap(({ evals }) => evals.map(({ name }) => name)))];
    if (options.eval === undefined || names.includes(options.eval))
        return;
    const choice = names.length > 0 ? `The evals are ${(0,support_text/* listSome */.XT)(names, 20)}.` : 'There are no files in evals/.';
    throw new errors/* CannotRun */.zm(`There is no eval named ${options.eval}. ${choice}`);
}

;// CONCATENATED MODULE: ./.build/gate/run.js











/** The one pipeline behind the CLI and the action. It prints nothing, and throws `CannotRun` where there is no verdict. */
async function runGate({ command, paths, options, cwd, progress: raw }) {
    const started = performance.now();
    const progress = {
        working: (text) => raw.working((0,secrets/* redact */.E$)(text)),
        log: (level, text) => raw.log(level, (0,secrets/* redact */.E$)(text)),
    };
    const words = options.command === undefined ? undefined : (0,string_argv/* parseArgsStringToArgv */.R)(options.command);
    const plugins = discoverPlugins({ paths, cwd, flags: settingsOf(options), command: words });
    refuseImpossible(options, plugins);
    const toolchain = new Toolchain((0,external_node_path_.resolve)(cwd, options.cacheDir ?? (0,environment/* defaultCacheDir */.$g)()), progress);
    const reports = [];
    for (const plugin of plugins)
        reports.push(await checkPlugin(plugin, { command, options, cwd, progress, toolchain }));
    if (command !== 'lint')
        requireDecisionPoints(plugins, reports);
    if (options.coverageOut)
        (await __webpack_require__.e(/* import() */ 311).then(__webpack_require__.bind(__webpack_require__, 20311))).writeCoverageOut((0,external_node_path_.resolve)(cwd, options.coverageOut), reports);
    return {
        schema: report/* REPORT_SCHEMA */.D,
        ok: reports.every(({ ok }) => ok),
        version: version/* VERSION */.x,
        command,
        durationMs: Math.round(performance.now() - started),
        plugins: reports,
    };
}
function settingsOf({ build, env, toolTokens, minCoverage, maxAmplification, callTimeout, failOn, }) {
    return {
        build: build === undefined ? undefined : { command: build },
        env,
        toolTokens,
        minCoverage,
        maxAmplification,
        callTimeout,
        failOn,
    };
}


/***/ }),

/***/ 44876:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  Z: () => (/* binding */ measureListing),
  v: () => (/* binding */ readListing)
});

// EXTERNAL MODULE: ./.build/jobs/toolbox.js
var jobs_toolbox = __webpack_require__(34652);
// EXTERNAL MODULE: ./.build/support/text.js
var support_text = __webpack_require__(10079);
// EXTERNAL MODULE: ./.build/support/tokens.js
var tokens = __webpack_require__(91798);
;// CONCATENATED MODULE: ./.build/checks/budget.js



const PLUGIN_BUDGET = 16_000;
const AGENT_BUDGET = 8000;
const weigh = (functions) => functions
    .map((each) => ({ ...each, tokens: (0,tokens/* definitionTokens */.uB)(each.definition) }))
    .sort((a, b) => b.tokens - a.tokens || (0,support_text/* compareText */.n6)(a.name, b.name));
const total = (functions) => functions.reduce((sum, { tokens }) => sum + tokens, 0);
/** Measures the plugin's tool definitions, and each agent's, against their budgets. */
function checkBudgets(plugin, catalog, problems) {
    const all = weigh(catalog.functions.filter(({ server }) => plugin.servers.some(({ id }) => id === server)));
    // An agent written in an eval is not shipped, so it has a budget only if it sets one.
    const inPlace = plugin.evals
        .flatMap(({ definition }) => definition?.target.inPlace ?? [])
        .filter(({ limits }) => limits.toolTokens);
    const { toolTokens, places } = plugin.settings;
    const budget = toolTokens ?? PLUGIN_BUDGET;
    if (total(all) > budget) {
        problems.push({
            ...overBudget(`the plugin's ${(0,support_text/* count */.U9)(all.length, 'function')}`, all, budget, toolTokens && !places.toolTokens ? 'tool-tokens' : 'tool_tokens'),
            at: places.toolTokens ?? plugin.at,
            // Only oz0 enforces the default. Elsewhere it is advice until somebody sets a budget.
            severity: toolTokens === undefined && plugin.format !== 'oz0' ? 'warning' : 'error',
        });
    }
    return {
        tokens: total(all),
        budget,
        functions: all.map(({ name, tokens }) => ({ name, tokens })),
        agents: [...plugin.agents, ...inPlace].map((agent) => checkAgent(agent, catalog, problems)),
    };
}
function checkAgent(agent, catalog, problems) {
    const toolbox = new jobs_toolbox/* Toolbox */.v(catalog.agents.find(({ file }) => file === agent.file) ?? agent, catalog);
    const builtIns = (lazy) => toolbox.builtIns(lazy).map((tool) => ({ name: tool.name, server: 'oz', definition: { ...tool } }));
    const sent = { eager: weigh([...toolbox.functions, ...builtIns(false)]), lazy: weigh(builtIns(true)) };
    const { name, toolLoading: loading, limits, spot } = agent;
    const budget = limits.toolTokens ?? AGENT_BUDGET;
    if (total(sent[loading]) > budget) {
        const problem = overBudget(`agent ${name}'s ${(0,support_text/* count */.U9)(sent[loading].length, 'function')}`, sent[loading], budget, 'limits.tool_tokens');
        const lazy = total(sent.lazy) <= budget ? `, or set tool_loading: lazy (about ${(0,support_text/* count */.U9)(total(sent.lazy), 'token')})` : '';
        problems.push({
            ...problem,
            fix: problem.fix + lazy,
            at: (limits.toolTokens === undefined ? spot.at('tools') : spot.at('limits', 'tool_tokens')).place,
        });
    }
    return {
        name,
        tokens: total(sent[loading]),
        budget,
        loading,
        eagerTokens: total(sent.eager),
        lazyTokens: total(sent.lazy),
    };
}
function overBudget(subject, functions, budget, setting) {
    const tokens = total(functions);
    const biggest = functions.slice(0, 3);
    const names = biggest.map((each) => `${each.name} (${(0,support_text/* thousands */.oh)(each.tokens)})`).join(', ');
    const cuts = cutsFor(biggest);
    const excess = tokens - budget;
    // Where halving the biggest would not be enough, the number of functions is the trouble.
    if (total(biggest) / 2 < excess && functions.length > biggest.length) {
        cuts.push(`offer about ${(0,support_text/* count */.U9)(Math.ceil(excess / (tokens / functions.length)), 'function')} fewer`);
    }
    return {
        rule: 'tools.budget',
        message: `${subject} ${functions.length === 1 ? 'adds' : 'add'} about ${(0,support_text/* thousands */.oh)(tokens)} tokens to every model request, over the budget of ${(0,support_text/* thousands */.oh)(budget)}; the biggest: ${names}`,
        fix: `save ${(0,support_text/* count */.U9)(excess, 'token')}: ${cuts.join('; ')}; or raise ${setting}`,
    };
}
/** Names the larger part of each function: its description or its input schema. */
function cutsFor(functions) {
    const parts = functions.map(({ name, definition }) => {
        const [description, schema] = [(0,tokens/* estimateTokens */.bP)(definition.description), (0,tokens/* estimateTokens */.bP)(definition.inputSchema)];
        return { wordy: description >= schema, text: `${name} (${(0,support_text/* count */.U9)(Math.max(description, schema), 'token')})` };
    });
    const cut = (wordy, how) => {
        const chosen = parts.filter((part) => part.wordy === wordy).map(({ text }) => text);
        return chosen.length > 0 ? [`${how} of ${chosen.join(', ')}`] : [];
    };
    return [...cut(true, 'shorten the description'), ...cut(false, 'drop parameters, enums or words from the schema')];
}

// EXTERNAL MODULE: external "node:util"
var external_node_util_ = __webpack_require__(57975);
// EXTERNAL MODULE: ./.build/report/problem.js
var problem = __webpack_require__(88482);
// EXTERNAL MODULE: ./.build/servers/server.js
var server = __webpack_require__(24202);
// EXTERNAL MODULE: ./.build/support/json.js
var json = __webpack_require__(69406);
// EXTERNAL MODULE: ./.build/support/secrets.js
var secrets = __webpack_require__(60659);
;// CONCATENATED MODULE: ./.build/checks/listing.js
// tools.listing.json: what the servers listed when `test` last ran.







const byName = (a, b) => (0,support_text/* compareText */.n6)(a.name, b.name);
/** The same tools give the same content, in whatever order a server lists them or their keys. */
function listingContent(listings) {
    const entryOf = (definition) => {
        const { name, title, description, annotations, inputSchema, outputSchema } = (0,json/* sortKeys */.di)(definition);
        return { name, tokens: (0,tokens/* definitionTokens */.uB)(definition), title, description, annotations, inputSchema, outputSchema };
    };
    const servers = listings
        .toSorted(byName)
        .map(({ name, functions }) => ({ name, functions: functions.toSorted(byName).map(entryOf) }));
    return {
        tokens: servers.flatMap(({ functions }) => functions).reduce((sum, { tokens }) => sum + tokens, 0),
        servers,
    };
}
function committedListings({ spot }) {
    return (spot?.at('servers').items ?? []).map((server) => ({
        name: server.at('name').text ?? '',
        functions: server
            .at('functions')
            .items.filter((each) => each.at('name').text !== undefined)
            .map((each) => each.value),
    }));
}
function staleListing(file, listings) {
    const index = (all) => new Map((0,server/* functionsOf */.T)(all).map(({ name, definition }) => [name, definition]));
    const before = index(committedListings(file));
    const now = index((0,secrets/* redactAll */.$I)(JSON.parse(JSON.stringify(listingContent(listings).servers))));
    const changes = {
        new: [...now.keys()].filter((name) => !before.has(name)),
        gone: [...before.keys()].filter((name) => !now.has(name)),
        changed: [...now.keys()].filter((name) => before.has(name) && !(0,external_node_util_.isDeepStrictEqual)(before.get(name), now.get(name))),
    };
    const summary = Object.entries(changes).flatMap(([how, names]) => names.length > 0 ? `${how}: ${(0,support_text/* listSome */.XT)(names, 5)}` : []);
    const first = before.get(changes.changed[0] ?? changes.gone[0] ?? '');
    const entries = file.spot?.at('servers').items.flatMap((server) => server.at('functions').items);
    return {
        rule: 'listing.stale',
        at: entries?.find((entry) => entry.value === first)?.at('name').place ?? (0,problem/* startOf */.G)(file.path),
        message: `tools.listing.json is not what the servers list now${summary.length > 0 ? ` (${summary.join('; ')})` : ''}`,
        fix: 'run plugin-gate test, and commit the file',
    };
}

// EXTERNAL MODULE: ./.build/plugin/agent.js + 1 modules
var plugin_agent = __webpack_require__(36951);
// EXTERNAL MODULE: ./.build/plugin/expect.js
var expect = __webpack_require__(28507);
// EXTERNAL MODULE: ./.build/support/names.js
var names = __webpack_require__(93934);
;// CONCATENATED MODULE: ./.build/checks/references.js





const serverOf = (pattern) => pattern.split('.', 1)[0] ?? '';
class References {
    #known;
    #functions;
    #resolved = new Map();
    constructor(known) {
        this.#known = known;
        this.#functions = known.catalog.functions.map(({ name }) => name);
    }
    /** A problem for each name in the plugin's files that surely stands for nothing. */
    check(plugin) {
        const evals = plugin.evals.flatMap(({ definition }) => definition ?? []);
        const policies = new Map(evals.flatMap(({ policy }) => (policy ? [[policy.file, policy]] : [])));
        const rules = [...policies.values()].flatMap(({ spot }) => spot.at('rules').items);
        // A tenant's policy may also speak of other plugins' servers.
        const ours = rules
            .flatMap((rule) => ['tool', 'tainted_by', 'unless_after'].flatMap((field) => (0,expect/* oneOrMore */.h9)(rule.at(field))))
            .filter(({ text = '' }) => this.#known.servers.has(serverOf(text)));
        return [
            ...[...plugin.agents, ...evals.flatMap(({ target }) => target.inPlace ?? [])].flatMap((agent) => this.#ofAgent(agent)),
            ...plugin.flows
                .flatMap(({ spot }) => spot.at('steps').items)
                .flatMap((step) => [...this.#function(step.at('tool')), ...this.#named('agent', step.at('agent'))]),
            ...ours.flatMap((spot) => this.#pattern(spot)),
            ...evals.flatMap((definition) => this.#ofEval(definition)),
            ...(plugin.drill?.definition?.writes ?? []).flatMap(({ spot }) => this.#function(spot.at('tool'))),
        ];
    }
    /** Why a job with this target cannot be run, if it cannot. */
    obstacle({ kind, name, inPlace }, seen = new Set()) {
        const { agents, flows } = this.#known.catalog;
        if (kind === 'tool')
            return this.#functions.includes(name)
                ? undefined
                : (this.#unlisted(name) ?? `the plugin has no function ${name}`);
        if (kind === 'agent') {
            const agent = inPlace ?? agents.find((each) => each.name === name);
            return agent ? this.#agentObstacle(agent, seen) : `the plugin has no usable agent ${name}`;
        }
        const steps = flows.find((each) => each.name === name)?.steps;
        return steps
            ? steps.map((step) => this.obstacle({ kind: step.kind, name: step.target }, seen)).find(Boolean)
            : `the plugin has no usable flow ${name}`;
    }
    #agentObstacle(agent, seen) {
        if (seen.has(agent.name))
            return undefined;
        seen.add(agent.name);
        const own = agent.tools.map((tool) => this.#unlisted(tool) ??
            (tool === '*' || this.#exists(tool) ? undefined : `agent ${agent.name} has a tool ${tool} that does not exist`));
        const colleagues = agent.tools.includes(plugin_agent/* ASK_COLLEAGUE */.Yy)
            ? (agent.colleagues.agents ?? this.#known.catalog.agents.map(({ name }) => name))
            : [];
        return own.find(Boolean) ?? colleagues.map((name) => this.obstacle({ kind: 'agent', name }, seen)).find(Boolean);
    }
    #ofAgent({ spot }) {
        return [
            ...spot.at('tools').items.flatMap((tool) => this.#pattern(tool)),
            ...spot.at('colleagues', 'agents').items.flatMap((name) => this.#named('agent', name)),
            ...spot.at('skills').items.flatMap((name) => this.#named('skill', name)),
        ];
    }
    #ofEval({ spot, cases }) {
        // A misspelt name under `never` would hold for ever.
        const expected = cases.flatMap((each) => {
            const calls = each.spot.at('expect', 'calls');
            if (calls.value === undefined)
                return [];
            return [
                ...['include', 'never', 'order'].flatMap((field) => (0,expect/* oneOrMore */.h9)(calls.at(field))),
                ...calls.at('with').items.map((entry) => entry.at('tool')),
            ];
        });
        return [
            ...this.#function(spot.at('tool'), 'eval.target'),
            ...this.#named('agent', spot.at('agent'), 'eval.target'),
            ...this.#named('flow', spot.at('flow'), 'eval.target'),
            ...expected.flatMap((name) => this.#pattern(name)),
        ];
    }
    #exists(pattern) {
        if (!this.#resolved.has(pattern))
            this.#resolved.set(pattern, [...this.#functions, ...jobs_toolbox/* BUILT_INS */.O].some((name) => (0,names/* matchesName */.H)(pattern, name)));
        return this.#resolved.get(pattern) ?? false;
    }
    /** Why the functions that a name may stand for are unknown. */
    #unlisted(pattern) {
        const down = [...this.#known.servers].find(([id, reason]) => reason && (0,names/* matchesName */.H)(serverOf(pattern), id));
        return down && `server ${down[0]} ${down[1]}`;
    }
    #pattern(spot) {
        return spot.text === undefined || this.#exists(spot.text)
            ? []
            : this.#missingTool(spot, 'tool.unknown', !spot.text.includes('.'));
    }
    #function(spot, rule = 'tool.unknown') {
        return spot.text === undefined || this.#functions.includes(spot.text) ? [] : this.#missingTool(spot, rule, false);
    }
    #missingTool(spot, rule, isServer) {
        const { servers, incomplete } = this.#known;
        const name = spot.text ?? '';
        if (this.#unlisted(name) || (incomplete && !servers.has(serverOf(name))) || (isServer && servers.has(name)))
            return [];
        const rest = name.slice(serverOf(name).length);
        const guesses = [...servers].flatMap(([id, reason]) => (isServer ? id : reason ? id + rest : []));
        const meant = this.#functions.find((each) => each.endsWith(`.${name}`));
        const fix = meant ? `change it to ${meant}` : (0,support_text/* suggest */.ZA)(name, [...guesses, ...this.#functions], 'declare its server');
        return [
            {
                rule,
                at: spot.valuePlace,
                message: `${spot.label}: the plugin has no ${isServer ? 'tool' : 'function'} ${name}`,
                fix,
            },
        ];
    }
    #named(kind, spot, rule = 'name.unknown') {
        const names = this.#known.catalog[`${kind}s`].map(({ name }) => name);
        if (spot.text === undefined || names.includes(spot.text) || this.#known.incomplete)
            return [];
        const fix = (0,support_text/* suggest */.ZA)(spot.text, names, `list its file under ${kind}s in oz0-plugin.yaml`);
        return [{ rule, at: spot.valuePlace, message: `${spot.label}: the plugin has no ${kind} ${spot.text}`, fix }];
    }
}

;// CONCATENATED MODULE: ./.build/jobs/catalog.js
/** The first plugin's own definitions come first, and so win where a name is used twice. */
function catalogOf(plugins, functions) {
    return {
        functions,
        agents: plugins.flatMap(({ agents, skills }) => agents.map((agent) => ({ ...agent, skills: agent.skills ?? skills.map(({ name }) => name) }))),
        flows: plugins.flatMap(({ flows }) => flows),
        skills: plugins.flatMap(({ skills }) => skills.map(({ name, description, body }) => ({ name, description, body }))),
    };
}

// EXTERNAL MODULE: ./.build/plugin/generated-file.js
var generated_file = __webpack_require__(64916);
// EXTERNAL MODULE: ./.build/gate/plugin-run.js
var plugin_run = __webpack_require__(269);
;// CONCATENATED MODULE: ./.build/gate/stages/listing.js







/** Holds what the running servers list against the budgets, and writes or compares the listing. */
function measureListing(run, pool, used) {
    const { plugin, problems } = run;
    const all = pool.servers.map(({ spec, listing, down, host }) => ({
        spec,
        listing,
        down,
        reason: down?.message,
        protocol: host?.protocol,
    }));
    const own = all.filter(({ spec }) => plugin.servers.includes(spec));
    if (own.length === 0)
        (0,plugin_run/* skip */.i)(run, 'listing', plugin.incomplete ? 'its servers could not be read' : 'it has no servers');
    for (const { spec, reason, listing } of own) {
        if (reason)
            (0,plugin_run/* skip */.i)(run, 'listing', `server ${spec.id} ${reason}`);
        if (listing?.functions.length !== 0)
            continue;
        problems.push({
            rule: 'tools.empty',
            at: spec.at,
            message: `server ${spec.id} lists no tools`,
            fix: 'register its tools before it connects',
        });
    }
    const broke = own.some(({ down }) => down && down.rule !== 'server.skipped');
    if (own.some(({ listing }) => listing) && !broke && !plugin.incomplete)
        keepListing(run, own);
    return measure(run, all, used);
}
/** The same by the committed listings, for a command that starts nothing. */
function readListing(run, used) {
    const all = [run.plugin, ...used.plugins].flatMap((plugin) => {
        const file = new generated_file/* GeneratedFile */.S(plugin.dir, 'listing');
        if (plugin === run.plugin && file.foreign)
            run.problems.push(file.foreignProblem());
        if (plugin === run.plugin && !file.spot && plugin.servers.length > 0)
            (0,plugin_run/* skip */.i)(run, 'listing', 'there is no tools.listing.json to read; plugin-gate test writes it');
        const committed = committedListings(file);
        return plugin.servers.map((spec) => {
            const listing = committed.find(({ name }) => name === spec.id);
            return { spec, listing, reason: listing ? undefined : 'is not in the listing' };
        });
    });
    return measure(run, all, used);
}
function measure({ plugin, problems, sections }, all, used) {
    const plugins = [plugin, ...used.plugins];
    const catalog = catalogOf(plugins, (0,server/* functionsOf */.T)(all.flatMap(({ listing }) => listing ?? [])));
    const incomplete = !used.complete || plugins.some((each) => each.incomplete);
    const references = new References({
        catalog,
        servers: new Map(all.map(({ spec, reason }) => [spec.id, reason])),
        incomplete,
    });
    for (const problem of references.check(plugin))
        problems.push(problem);
    const own = all.filter(({ spec }) => plugin.servers.includes(spec));
    if (own.some(({ listing }) => listing) || (own.length === 0 && catalog.functions.length > 0)) {
        const servers = own.map(({ spec, listing, protocol }) => ({
            name: spec.id,
            functions: listing?.functions.length ?? null,
            protocol,
        }));
        sections.tools = { ...checkBudgets(plugin, catalog, problems), servers };
    }
    return { catalog, references };
}
function keepListing({ plugin, command, problems, written }, servers) {
    const file = new generated_file/* GeneratedFile */.S(plugin.dir, 'listing');
    // A server that was skipped keeps the entry that somebody with its secret recorded.
    const committed = committedListings(file);
    const listings = servers.flatMap(({ spec, listing }) => listing ?? committed.filter(({ name }) => name === spec.id));
    const content = listingContent(listings);
    if (command === 'test') {
        if (file.update(content, problems))
            written.push(file.path);
    }
    else if (file.exists && !file.holds(content)) {
        problems.push(file.foreign ? file.foreignProblem() : staleListing(file, listings));
    }
}


/***/ }),

/***/ 64713:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  f: () => (/* binding */ readProbe),
  m: () => (/* binding */ runProbe)
});

// EXTERNAL MODULE: ./.build/support/text.js
var support_text = __webpack_require__(10079);
// EXTERNAL MODULE: ./.build/checks/probe/verdict.js
var verdict = __webpack_require__(48650);
;// CONCATENATED MODULE: ./.build/checks/probe/file.js


/** A time or an id in an answer moves its size a little in every run. */
const NOISE = 0.1;
function amplificationContent(all) {
    const entryOf = (found) => {
        const { server, name, small, large, again, tokens, overflowed, unmeasured } = found;
        const { multiplier, flagged } = (0,verdict/* reportOf */.EI)(found);
        const bytes = small === undefined ? undefined : { small, large, again };
        return { server, name, multiplier, flagged, bytes, tokens, overflowed, unmeasured };
    };
    return { functions: all.toSorted((a, b) => (0,support_text/* compareText */.n6)((0,verdict/* fullName */.fq)(a), (0,verdict/* fullName */.fq)(b))).map(entryOf) };
}
function committedMeasurements({ spot }) {
    const size = ({ value }) => (typeof value === 'number' && value >= 0 ? value : undefined);
    return (spot?.at('functions').items ?? []).flatMap((entry) => {
        const [server, name] = [entry.at('server').text, entry.at('name').text];
        if (server === undefined || name === undefined)
            return [];
        const small = size(entry.at('bytes', 'small'));
        const bytes = entry.at('bytes');
        return {
            server,
            name,
            small,
            large: small === undefined ? undefined : size(bytes.at('large')),
            again: small === undefined ? [] : bytes.at('again').items.flatMap((each) => size(each) ?? []),
            tokens: size(entry.at('tokens')),
            overflowed: entry.at('overflowed').value === true || undefined,
            unmeasured: entry.at('unmeasured').text,
            at: entry.at('name').place,
        };
    });
}
/** Whether two measurements give the same verdict, with sizes that differ only by noise. */
function isAlike(a, b, limit) {
    const sizesOf = ({ small, large, again, tokens }) => [small, large, again[0], again[1], tokens];
    const verdictOf = (found) => [(0,verdict/* reportOf */.EI)(found).flagged, (0,verdict/* exceeds */.Or)(found, limit), found.overflowed, found.unmeasured].join();
    const others = sizesOf(b);
    const isNear = (size, other) => size === undefined || other === undefined ? size === other : Math.abs(size - other) <= NOISE * size;
    return verdictOf(a) === verdictOf(b) && sizesOf(a).every((size, index) => isNear(size, others[index]));
}

;// CONCATENATED MODULE: ./.build/checks/probe/gaps.js

/** A refusal of made-up input is common, and no finding. A slow function is one only under a limit. */
function gapOf(found, at, limit, noneMeasured) {
    const { fault, unmeasured, overflowed } = found;
    if (!fault)
        return [];
    const isSlow = fault.rule === 'server.timeout';
    if (limit === undefined && (isSlow || overflowed))
        return [];
    const against = limit === undefined ? '' : ` against the limit of x${limit}`;
    return [
        {
            rule: 'probe.unmeasured',
            at,
            severity: limit !== undefined && (!isSlow || noneMeasured) ? 'error' : undefined,
            message: `${(0,verdict/* fullName */.fq)(found)} was not measured${against}: ${unmeasured}`,
            fix: isSlow ? 'make it answer sooner, or bound its input with maximum, maxLength and maxItems' : fault.fix,
            detail: fault.detail,
        },
    ];
}
function allRefused(at, limit) {
    return {
        rule: 'probe.unmeasured',
        at,
        message: `no function was measured against the limit of x${limit}: none accepted the inputs that the probe can make`,
        fix: 'give required parameters `examples` that the function accepts, and state their bounds in the input schema',
    };
}
function switchedOff(at, limit) {
    return {
        rule: 'probe.unmeasured',
        at,
        severity: 'error',
        message: `the probe is off, so no function was measured against the limit of x${limit}`,
        fix: 'turn the probe on, or remove the max-amplification limit',
    };
}

// EXTERNAL MODULE: ./.build/plugin/generated-file.js
var generated_file = __webpack_require__(64916);
// EXTERNAL MODULE: ./.build/servers/server.js
var server = __webpack_require__(24202);
// EXTERNAL MODULE: ./.build/support/json.js
var json = __webpack_require__(69406);
// EXTERNAL MODULE: ./.build/gate/plugin-run.js
var plugin_run = __webpack_require__(269);
;// CONCATENATED MODULE: ./.build/gate/stages/probe.js








/** MCP takes a function without hints to write, and to reach outside. */
const onlyReads = ({ annotations }) => (0,json/* isObject */.Gv)(annotations) && annotations.readOnlyHint === true && annotations.openWorldHint === false;
/** Measures how the answers of the plugin's own functions grow, and under `test` writes the sizes down. */
async function runProbe(run, pool) {
    const { plugin, options, problems, sections } = run;
    const limit = plugin.settings.maxAmplification;
    const limitAt = plugin.settings.places.maxAmplification ?? plugin.at;
    const servers = pool.servers.filter(({ spec }) => plugin.servers.includes(spec));
    sections.probe = [];
    if (options.probe === 'off') {
        if (limit !== undefined && servers.length > 0)
            problems.push(switchedOff(limitAt, limit));
        return (0,plugin_run/* skip */.i)(run, 'probe', 'it is off; --probe read-only or --probe all turns it on');
    }
    if (servers.length === 0)
        (0,plugin_run/* skip */.i)(run, 'probe', plugin.incomplete ? 'its servers could not be read' : 'it has no servers');
    const ready = servers.filter((server) => isReady(run, server));
    const all = await measureServers(run, pool, ready);
    if (ready.length > 0 && all.length === 0) {
        const hints = 'no function declares readOnlyHint: true and openWorldHint: false; add the hints, or use --probe all';
        (0,plugin_run/* skip */.i)(run, 'probe', options.probe === 'all' ? 'it has no functions' : hints);
    }
    const noneMeasured = all.every(({ unmeasured }) => unmeasured !== undefined);
    for (const found of all) {
        sections.probe.push((0,verdict/* reportOf */.EI)(found, limit));
        problems.push(...(0,verdict/* problemsOf */.GW)(found, found.at, limit), ...gapOf(found, found.at, limit, noneMeasured));
    }
    if (limit !== undefined && all.length > 0 && noneMeasured && !all.some(({ fault }) => fault))
        problems.push(allRefused(limitAt, limit));
    if (run.command === 'test' && !plugin.incomplete)
        keepSizes(run, all, ready);
}
/** The findings of the committed sizes, for a command that starts nothing. */
function readProbe({ plugin, problems, sections }) {
    const file = new generated_file/* GeneratedFile */.S(plugin.dir, 'amplification');
    if (file.foreign)
        problems.push(file.foreignProblem());
    if (!file.spot)
        return;
    const limit = plugin.settings.maxAmplification;
    const all = committedMeasurements(file).filter(({ server }) => plugin.servers.some(({ id }) => id === server));
    sections.probe = all.map((found) => (0,verdict/* reportOf */.EI)(found, limit));
    problems.push(...all.flatMap((found) => (0,verdict/* problemsOf */.GW)(found, found.at, limit)));
}
function isReady(run, { spec, host, listing }) {
    // Why it is down is a finding already, and an error under a limit.
    if (!host || !listing) {
        (0,plugin_run/* skip */.i)(run, 'probe', `server ${spec.id} is not running`);
        return false;
    }
    if (host.plan.missing.length === 0)
        return true;
    const names = (0,support_text/* listSome */.XT)(host.plan.missing);
    const reason = `server ${spec.id} runs on a placeholder for ${names}`;
    (0,plugin_run/* skip */.i)(run, 'probe', reason);
    const limit = run.plugin.settings.maxAmplification;
    if (limit !== undefined && listing.functions.some((each) => qualifies(run, each))) {
        run.problems.push({
            rule: 'probe.unmeasured',
            at: spec.at,
            severity: 'error',
            message: `${reason}, so it was not measured against the limit of x${limit}`,
            fix: `set ${names} and pass it on with env, or remove the max-amplification limit`,
        });
    }
    return false;
}
const qualifies = ({ options }, definition) => options.probe === 'all' || onlyReads(definition);
async function measureServers(run, pool, servers) {
    const { plugin, progress } = run;
    const all = [];
    for (const { spec, host, listing } of servers) {
        const targets = (0,server/* functionsOf */.T)(listing ? [listing] : []).filter(({ definition }) => qualifies(run, definition));
        if (!host || targets.length === 0)
            continue;
        const { measure } = await Promise.all(/* import() */[__webpack_require__.e(892), __webpack_require__.e(401), __webpack_require__.e(573)]).then(__webpack_require__.bind(__webpack_require__, 23573));
        await host.renew();
        for (const target of targets.toSorted((a, b) => (0,support_text/* compareText */.n6)(a.name, b.name))) {
            progress.working(`${plugin.name}: probing ${target.name}`);
            all.push({ ...(await measure(target, pool, host, [plugin.dir, plugin.root])), at: spec.at });
            // What one function wrote must not count as another's growth.
            if (!onlyReads(target.definition))
                await host.renew();
        }
    }
    return all;
}
function keepSizes({ plugin, problems, written }, all, probed) {
    const file = new generated_file/* GeneratedFile */.S(plugin.dir, 'amplification');
    const committed = committedMeasurements(file);
    const measured = all.map((found) => {
        const before = committed.find((each) => (0,verdict/* fullName */.fq)(each) === (0,verdict/* fullName */.fq)(found));
        const broke = found.fault !== undefined && !(0,verdict/* reportOf */.EI)(found).flagged && before?.unmeasured === undefined;
        return before && (broke || isAlike(before, found, plugin.settings.maxAmplification)) ? before : found;
    });
    // An entry goes only with its function: somebody with a secret, or with --probe all, may have recorded it.
    const kept = committed.filter((before) => {
        if (all.some((found) => (0,verdict/* fullName */.fq)(found) === (0,verdict/* fullName */.fq)(before)))
            return false;
        const listing = probed.find(({ spec }) => spec.id === before.server)?.listing;
        return listing
            ? listing.functions.some(({ name }) => name === before.name)
            : plugin.servers.some(({ id }) => id === before.server);
    });
    if (measured.length === 0 && kept.length === committed.length)
        return;
    if (file.update(amplificationContent([...measured, ...kept]), problems))
        written.push(file.path);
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

/***/ 60187:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $I: () => (/* binding */ PACKAGE_FILES),
/* harmony export */   LY: () => (/* binding */ readPackage),
/* harmony export */   Og: () => (/* binding */ mainProgram),
/* harmony export */   dn: () => (/* binding */ isPackage),
/* harmony export */   oQ: () => (/* binding */ unscoped)
/* harmony export */ });
/* unused harmony export normalisePythonName */
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var _source_read_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(12331);
// The repository's own npm and Python packages.


const PACKAGE_FILES = ['package.json', 'pyproject.toml'];
/** Python compares names without regard to case or to the kind of separator. */
const normalisePythonName = (name) => name.toLowerCase().replace(/[-_.]+/g, '-');
const unscoped = (name) => name.replace(/^@[^/]+\//, '');
/** Undefined for a file that does not parse: it may have nothing to do with any plugin. */
function readPackage(file) {
    const manifest = (0,_source_read_js__WEBPACK_IMPORTED_MODULE_1__/* .readDoc */ .N0)(file, []);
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

/***/ 84995:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  o: () => (/* binding */ gatesOf),
  K: () => (/* binding */ percent)
});

// EXTERNAL MODULE: ./.build/support/text.js
var support_text = __webpack_require__(10079);
// EXTERNAL MODULE: ./.build/report/ledger.js
var report_ledger = __webpack_require__(56768);
// EXTERNAL MODULE: ./.build/checks/coverage/verdict.js
var verdict = __webpack_require__(85308);
// EXTERNAL MODULE: ./.build/report/measures.js
var measures = __webpack_require__(8804);
;// CONCATENATED MODULE: ./.build/report/stage-gates.js
// The rows of the probe, the coverage and the drill. A stage with nothing to measure has none.




function resultOf(ledger, stage, whenNone) {
    return ledger.resultOf(ledger.claim((finding) => (0,report_ledger/* stageOf */.gV)(finding) === stage), whenNone);
}
function probeGate(ledger) {
    const { probe, limits } = ledger.plugin;
    if (!probe?.length)
        return [];
    let whenNone = probe.some(({ multiplier }) => multiplier !== null) ? 'passed' : 'skipped';
    if (probe.some(({ flagged }) => flagged))
        whenNone = 'warning';
    return [
        {
            gate: 'Probe',
            measured: (0,measures/* probeOutcome */.tB)(probe),
            limit: limits.maxAmplification === undefined ? 'none set' : `x${(0,support_text/* thousands */.oh)(limits.maxAmplification)}`,
            result: resultOf(ledger, 'probe', whenNone),
        },
    ];
}
function coverageGate(ledger) {
    const { coverage, limits } = ledger.plugin;
    if (!coverage?.total)
        return [];
    return [
        {
            gate: 'Coverage',
            measured: (0,measures/* branchesReached */.$l)(coverage),
            limit: limits.minCoverage === undefined ? 'none set' : `at least ${limits.minCoverage}%`,
            result: resultOf(ledger, 'coverage', (0,verdict/* isBelow */.Yw)(coverage, limits.minCoverage ?? 0) ? 'warning' : 'passed'),
        },
    ];
}
function drillGate(ledger) {
    const { drill, ok } = ledger.plugin;
    if (!drill?.length)
        return [];
    const whenFailed = ok ? 'warning' : 'failed';
    return [
        {
            gate: 'Drill',
            measured: (0,measures/* drillOutcome */.qv)(drill),
            limit: 'each write once',
            result: resultOf(ledger, 'drill', drill.some(({ status }) => status === 'failed') ? whenFailed : 'passed'),
        },
    ];
}

// EXTERNAL MODULE: ./.build/report/totals.js
var totals = __webpack_require__(39534);
;// CONCATENATED MODULE: ./.build/report/gates.js




const MOST_EVAL_ROWS = 8;
const STAGE_NAMES = {
    lint: 'Definitions',
    listing: 'Tool listing',
    evals: 'Evals',
    probe: 'Probe',
    coverage: 'Coverage',
    drill: 'Drill',
};
/** Nothing that did not run is `passed`, and a plugin that is not ok has a row that is `failed`. */
function gatesOf(plugin, command) {
    const ledger = new report_ledger/* Ledger */.Oc(plugin);
    const gates = [
        ...definitions(ledger),
        // `lint` starts no server: what it knows of the tools is from the committed listing.
        ...(command === 'lint' ? [] : servers(ledger)),
        ...budgets(ledger),
        ...restOf(ledger, 'listing'),
        ...evals(ledger),
        ...restOf(ledger, 'evals'),
        ...probeGate(ledger),
        ...restOf(ledger, 'probe'),
        ...coverageGate(ledger),
        ...restOf(ledger, 'coverage'),
        ...drillGate(ledger),
        ...restOf(ledger, 'drill'),
    ];
    if (!plugin.ok && !gates.some(({ result }) => result === 'failed')) {
        gates.push({ ...ledger.row('Other checks', plugin.findings), result: 'failed' });
    }
    return gates;
}
function definitions(ledger) {
    const rows = restOf(ledger, 'lint');
    return rows.length > 0 ? rows : [ledger.row(STAGE_NAMES.lint, [])];
}
/** A stage's findings that no other row took, and its reasons for not running. */
function restOf(ledger, stage) {
    const gate = STAGE_NAMES[stage];
    const findings = ledger.claim((finding) => (0,report_ledger/* stageOf */.gV)(finding) === stage);
    const skipped = ledger.plugin.skipped
        .filter((skip) => skip.stage === stage)
        .map(({ reason }) => ({ gate, measured: reason, limit: '', result: 'skipped' }));
    return findings.length > 0 ? [ledger.row(gate, findings), ...skipped] : skipped;
}
const listedIn = (tools) => (0,totals/* sum */.cz)(tools.servers, ({ functions }) => Number(functions !== null));
function servers(ledger) {
    const { tools } = ledger.plugin;
    const findings = ledger.claim((finding) => (0,report_ledger/* subjectOf */.et)(finding) === 'server' || finding.rule === 'tools.empty');
    if (!tools?.servers.length)
        return findings.length > 0 ? [ledger.row('Servers', findings)] : [];
    const listed = listedIn(tools);
    const found = findings.length > 0 ? (0,totals/* tally */.N4)(findings) : (0,support_text/* count */.U9)(tools.functions.length, 'function');
    return [
        {
            ...ledger.row('Servers', findings),
            measured: `${(0,support_text/* thousands */.oh)(listed)} of ${(0,support_text/* thousands */.oh)(tools.servers.length)} listed, ${found}`,
            result: ledger.resultOf(findings, listed === tools.servers.length ? 'passed' : 'skipped'),
        },
    ];
}
function budgets(ledger) {
    const { tools } = ledger.plugin;
    if (!tools)
        return [];
    const isWhole = listedIn(tools) === tools.servers.length;
    const row = (gate, { tokens, budget }, about) => {
        const isOver = tokens > budget;
        const findings = ledger.claim(({ rule, message }) => isOver && rule === 'tools.budget' && message.includes(about));
        const share = budget > 0 ? ` (${percent(tokens / budget)})` : '';
        const partial = tokens > 0 ? `at least ${(0,support_text/* count */.U9)(tokens, 'token')}` : 'not measured';
        return {
            gate,
            measured: isWhole ? `${(0,support_text/* count */.U9)(tokens, 'token')}${share}` : partial,
            limit: (0,support_text/* count */.U9)(budget, 'token'),
            result: ledger.resultOf(findings, isOver ? 'warning' : isWhole ? 'passed' : 'skipped'),
        };
    };
    // The agents claim their findings first, by name; what is left is the plugin's.
    const agents = tools.agents.map((agent) => {
        const gate = row(`Tool budget: agent ${agent.name}`, agent, `agent ${agent.name}'s`);
        if (agent.loading !== 'lazy' || !isWhole)
            return gate;
        return { ...gate, measured: `${gate.measured} lazy, ${(0,support_text/* thousands */.oh)(agent.eagerTokens)} eager` };
    });
    return [row('Tool budget', tools, ''), ...agents];
}
function evals(ledger) {
    const rows = (ledger.plugin.evals ?? []).map((one) => ({ one, row: evalRow(ledger, one) }));
    if (rows.length <= MOST_EVAL_ROWS)
        return rows.map(({ row }) => row);
    const notable = report_ledger/* RESULTS */.Pr.slice(0, -1).flatMap((result) => rows.filter(({ row }) => row.result === result));
    const shown = notable.slice(0, MOST_EVAL_ROWS);
    const folded = report_ledger/* RESULTS */.Pr.flatMap((result) => {
        const rest = rows.filter((entry) => entry.row.result === result && !shown.includes(entry)).map(({ one }) => one);
        if (rest.length === 0)
            return [];
        const gate = (0,support_text/* count */.U9)(rest.length, shown.length > 0 ? 'more eval' : 'eval');
        const passed = (0,totals/* sum */.cz)(rest, (one) => one.passed);
        const total = (0,totals/* sum */.cz)(rest, (one) => one.total);
        return [{ gate, measured: casesPassed(passed, total), limit: 'each its own', result }];
    });
    return [...shown.map(({ row }) => row), ...folded];
}
function evalRow(ledger, { name, file, threshold, passed, total, ok, cases }) {
    const findings = ledger.claim((finding) => finding.file === file && (0,report_ledger/* stageOf */.gV)(finding) === 'evals');
    const skipped = (0,totals/* sum */.cz)(cases, ({ status }) => Number(status === 'skipped'));
    let whenNone = total === 0 || skipped === cases.length ? 'skipped' : 'passed';
    if (!ok)
        whenNone = ledger.plugin.ok ? 'warning' : 'failed';
    return {
        gate: `Eval: ${name}`,
        measured: casesPassed(passed, total) + (skipped > 0 ? `, ${(0,support_text/* thousands */.oh)(skipped)} skipped` : ''),
        limit: threshold === 1 ? 'every case' : `at least ${Math.round(threshold * 10_000) / 100}%`,
        result: ledger.resultOf(findings, whenNone),
    };
}
function casesPassed(passed, total) {
    if (total === 0)
        return 'no case ran';
    return `${(0,support_text/* thousands */.oh)(passed)} of ${(0,support_text/* count */.U9)(total, 'case')} (${percent(passed / total)})`;
}
/** Rounds away from 100%, so that a near miss never reads as exactly the limit. */
function percent(share) {
    const exact = Number((share * 100).toFixed(6));
    if (exact > 0 && exact < 1)
        return '<1%';
    return `${(0,support_text/* thousands */.oh)(share > 1 ? Math.ceil(exact) : Math.floor(exact))}%`;
}


/***/ }),

/***/ 26675:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   h: () => (/* binding */ renderJson)
/* harmony export */ });
/** What JSON.stringify leaves for a terminal or a runner to obey. It only occurs inside strings. */
const OBEYED = /(?<=#)#(?=\[)|[\x7f-\x9f\p{Cf}\p{Zl}\p{Zp}]/gu;
const escapeUnits = (text) => text.replace(/./gs, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`);
function renderJson(report) {
    return `${JSON.stringify(report, null, 2).replace(OBEYED, escapeUnits)}\n`;
}


/***/ }),

/***/ 56768:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Oc: () => (/* binding */ Ledger),
/* harmony export */   Pr: () => (/* binding */ RESULTS),
/* harmony export */   et: () => (/* binding */ subjectOf),
/* harmony export */   gV: () => (/* binding */ stageOf)
/* harmony export */ });
/* harmony import */ var _totals_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(39534);

/** Worst first. */
const RESULTS = ['failed', 'warning', 'skipped', 'passed'];
/** A rule whose subject is not here is about the plugin's definitions. */
const STAGE_OF_SUBJECT = {
    server: 'listing',
    tools: 'listing',
    listing: 'listing',
    generated: 'listing',
    eval: 'evals',
    recording: 'evals',
    model: 'evals',
    policy: 'evals',
    probe: 'probe',
    coverage: 'coverage',
    drill: 'drill',
};
const subjectOf = (finding) => finding.rule.split('.', 1)[0] ?? '';
const stageOf = (finding) => STAGE_OF_SUBJECT[subjectOf(finding)] ?? 'lint';
/** Hands each of a plugin's findings to one row, so that none is counted twice or goes without. */
class Ledger {
    plugin;
    unclaimed;
    constructor(plugin) {
        this.plugin = plugin;
        this.unclaimed = plugin.findings;
    }
    claim(belongs) {
        const claimed = this.unclaimed.filter(belongs);
        if (claimed.length > 0)
            this.unclaimed = this.unclaimed.filter((finding) => !belongs(finding));
        return claimed;
    }
    resultOf(findings, whenNone) {
        if (findings.length === 0)
            return whenNone;
        const fails = this.plugin.failOn === 'warning' || findings.some(({ severity }) => severity === 'error');
        return fails ? 'failed' : 'warning';
    }
    /** The row of a gate whose only measure is its findings. */
    row(gate, findings) {
        const limit = this.plugin.failOn === 'warning' ? 'no findings' : 'no errors';
        return { gate, measured: (0,_totals_js__WEBPACK_IMPORTED_MODULE_0__/* .tally */ .N4)(findings), limit, result: this.resultOf(findings, 'passed') };
    }
}


/***/ }),

/***/ 8804:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $l: () => (/* binding */ branchesReached),
/* harmony export */   Hn: () => (/* binding */ times),
/* harmony export */   XE: () => (/* binding */ pointsOf),
/* harmony export */   kZ: () => (/* binding */ worstProbedFirst),
/* harmony export */   qv: () => (/* binding */ drillOutcome),
/* harmony export */   tB: () => (/* binding */ probeOutcome)
/* harmony export */ });
/* harmony import */ var _checks_coverage_verdict_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(85308);
/* harmony import */ var _support_text_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(10079);
/* harmony import */ var _totals_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(39534);
// How the probe, the coverage and the drill are put into words, for the terminal and the summary alike.



const times = (multiplier) => `x${multiplier.toFixed(1)}`;
function probeOutcome(probe) {
    const measured = probe.flatMap(({ multiplier }) => multiplier ?? []);
    const all = (0,_support_text_js__WEBPACK_IMPORTED_MODULE_1__/* .count */ .U9)(probe.length, 'function');
    if (measured.length === 0)
        return `${all} not measured`;
    const largest = times(measured.reduce((a, b) => Math.max(a, b)));
    return `up to ${largest} in ${measured.length < probe.length ? `${(0,_support_text_js__WEBPACK_IMPORTED_MODULE_1__/* .thousands */ .oh)(measured.length)} of ${all}` : all}`;
}
/** Flagged functions first, the largest growth before the rest, and those not measured last. */
const worstProbedFirst = (probe) => probe.toSorted((a, b) => Number(b.flagged) - Number(a.flagged) || (b.multiplier ?? -1) - (a.multiplier ?? -1));
const branchesReached = ({ reached, total, percent }) => `${(0,_support_text_js__WEBPACK_IMPORTED_MODULE_1__/* .thousands */ .oh)(reached)} of ${(0,_support_text_js__WEBPACK_IMPORTED_MODULE_1__/* .count */ .U9)(total, 'branch', 'branches')} (${percent}%)`;
function pointsOf(branches) {
    const points = new Map();
    for (const { file, line, kind, point, branch, reached } of branches) {
        const key = [file, kind, point].join('\0');
        const place = `${file}:${line}`;
        const entry = points.get(key) ?? { kind: _checks_coverage_verdict_js__WEBPACK_IMPORTED_MODULE_0__/* .POINT_NAMES */ .A8[kind], point, place, reached: [], unreached: [] };
        entry[reached ? 'reached' : 'unreached'].push(branch);
        points.set(key, entry);
    }
    return [...points.values()];
}
function drillOutcome(drill) {
    const passed = (0,_totals_js__WEBPACK_IMPORTED_MODULE_2__/* .sum */ .cz)(drill, ({ status }) => Number(status === 'passed'));
    return `${(0,_support_text_js__WEBPACK_IMPORTED_MODULE_1__/* .thousands */ .oh)(passed)} of ${(0,_support_text_js__WEBPACK_IMPORTED_MODULE_1__/* .count */ .U9)(drill.length, 'crashed job')} passed`;
}


/***/ }),

/***/ 15270:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   K: () => (/* binding */ ProgressPrinter)
/* harmony export */ });
/* harmony import */ var _support_progress_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(3927);
/* harmony import */ var _support_secrets_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(60659);
/* harmony import */ var _inert_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76041);



/** A status line on a terminal is redrawn this often; a log gains a line this often. */
const REDRAW_MS = 100;
const LOG_MS = 5000;
/** How often a log repeats that the same thing is still under way. */
const REPEAT_MS = 30_000;
const ERASE_LINE = '\r\x1b[2K';
/** Shows a run's progress: one line that is rewritten on a terminal, a line now and then anywhere else. */
class ProgressPrinter {
    stream;
    level;
    rewrites;
    timer;
    startedAt = Date.now();
    shownAt = this.startedAt;
    shown = '';
    current = '';
    constructor(stream, level = 'info') {
        this.stream = stream;
        this.level = level;
        this.rewrites = Boolean(stream.isTTY) && process.env.TERM !== 'dumb';
        // One long step, such as an install, says what it is only once.
        this.timer = setInterval(() => this.showIfDue(), REDRAW_MS).unref();
    }
    working(text) {
        if (!this.wants('info'))
            return;
        this.current = text;
        this.showIfDue();
    }
    log(level, text) {
        if (!this.wants(level))
            return;
        this.erase();
        this.stream.write(`${(0,_inert_js__WEBPACK_IMPORTED_MODULE_1__/* .inert */ .tJ)(`${level}: ${(0,_support_secrets_js__WEBPACK_IMPORTED_MODULE_0__/* .redact */ .E$)(text).trimEnd()}`)}\n`);
    }
    stop() {
        clearInterval(this.timer);
        this.current = '';
        this.erase();
    }
    wants(level) {
        return _support_progress_js__WEBPACK_IMPORTED_MODULE_2__/* .LOG_LEVELS */ .p.indexOf(level) >= _support_progress_js__WEBPACK_IMPORTED_MODULE_2__/* .LOG_LEVELS */ .p.indexOf(this.level);
    }
    showIfDue() {
        const now = Date.now();
        const logPause = this.current === this.shown ? REPEAT_MS : LOG_MS;
        if (!this.current || now - this.shownAt < (this.rewrites ? REDRAW_MS : logPause))
            return;
        [this.shown, this.shownAt] = [this.current, now];
        const line = (0,_inert_js__WEBPACK_IMPORTED_MODULE_1__/* .inert */ .tJ)(`[${Math.floor((now - this.startedAt) / 1000)}s] ${(0,_inert_js__WEBPACK_IMPORTED_MODULE_1__/* .oneLine */ .TN)((0,_support_secrets_js__WEBPACK_IMPORTED_MODULE_0__/* .redact */ .E$)(this.current))}`);
        // A line that wraps could not be erased.
        this.stream.write(this.rewrites ? ERASE_LINE + (0,_inert_js__WEBPACK_IMPORTED_MODULE_1__/* .clip */ .$Q)(line, (this.stream.columns || 80) - 1) : `${line}\n`);
    }
    erase() {
        if (!this.rewrites || !this.shown)
            return;
        this.stream.write(ERASE_LINE);
        this.shown = '';
    }
}


/***/ }),

/***/ 90255:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   B: () => (/* binding */ blocks),
/* harmony export */   D: () => (/* binding */ REPORT_SCHEMA)
/* harmony export */ });
const REPORT_SCHEMA = 'plugin-gate.report.v1';
/** Whether the run should end with a failing exit code. `fail_on: never` spares the code, not `ok`. */
function blocks(report) {
    return report.plugins.some((plugin) => !plugin.ok && plugin.failOn !== 'never');
}


/***/ }),

/***/ 87862:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   f: () => (/* binding */ appendSummary)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var _support_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(14123);


/** GitHub drops a larger summary whole, with what other commands of the step wrote to it. */
const MOST_BYTES = 1024 * 1024;
/** GitHub masks secrets before it uploads, which can lengthen the text; and a later command may add a line. */
const SPARE_BYTES = 16 * 1024;
/** Appends what `render` makes of the room that is left. Never throws: it returns a sentence if it could not. */
function appendSummary(file, render) {
    try {
        const held = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.statSync)(file, { throwIfNoEntry: false })?.size ?? 0;
        const gap = held > 0 ? '\n\n' : '';
        const summary = render(MOST_BYTES - SPARE_BYTES - held - gap.length);
        if (!summary)
            return 'The step summary was not written: the file is already near its limit of 1 MiB.';
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.appendFileSync)(file, gap + summary);
        return undefined;
    }
    catch (error) {
        return `The step summary was not written: ${(0,_support_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .messageOf */ .bD)(error)}.`;
    }
}


/***/ }),

/***/ 79117:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  v: () => (/* binding */ renderCannotRun),
  B: () => (/* binding */ renderSummary)
});

// EXTERNAL MODULE: ./.build/support/duration.js
var duration = __webpack_require__(80232);
// EXTERNAL MODULE: ./.build/support/text.js
var support_text = __webpack_require__(10079);
// EXTERNAL MODULE: ./.build/report/totals.js
var totals = __webpack_require__(39534);
// EXTERNAL MODULE: ./.build/report/gates.js + 1 modules
var gates = __webpack_require__(84995);
// EXTERNAL MODULE: ./.build/report/ledger.js
var ledger = __webpack_require__(56768);
// EXTERNAL MODULE: ./.build/report/inert.js
var inert = __webpack_require__(76041);
;// CONCATENATED MODULE: ./.build/report/summary/markdown.js
// Each function here takes a plugin's text, bounds its length, and gives Markdown that shows it and does nothing else.

const WORD = /([\w.:/@#%+=?~-]+)/;
/** GitHub turns these into links, mentions and emoji after it has parsed the Markdown, anywhere but in code. */
const LINKED = /@|:\/\/|www\.|(#|GH-)\d|:[\w+-]+:/i;
/** An underscore between letters is never emphasis, and most function names have one. */
const SYNTAX = /[\\*[\]~$#]|(?<![a-z\d])_|_(?![a-z\d])/gi;
const ENTITIES = { '&': '&amp;', '<': '&lt;', '>': '&gt;', '|': '&#124;', '`': '&#96;' };
const entities = (raw) => raw.replace(/[&<>|`]/g, (character) => ENTITIES[character] ?? '');
const bounded = (raw, length) => (0,inert/* clip */.$Q)((0,inert/* oneLine */.TN)((0,inert/* clip */.$Q)(raw, length)), length).trim();
const longestTicks = (raw) => Math.max(0, ...(raw.match(/`+/g) ?? []).map((run) => run.length));
/** Prose, for a table's cell or the rest of a line; not for the start of one. */
function markdown_text(raw, length = 200) {
    const part = (word) => (LINKED.test(word) ? `\`${word}\`` : entities(word.replace(SYNTAX, '\\$&')));
    return bounded(raw, length).split(WORD).map(part).join('');
}
/** A name or a path, outside a table. */
function code(raw, length = 300) {
    const line = bounded(raw, length) || ' ';
    const ticks = '`'.repeat(longestTicks(line) + 1);
    return ticks.length > 1 ? `${ticks} ${line} ${ticks}` : `${ticks}${line}${ticks}`;
}
/** A name in a table's cell, where a pipe would split even a code span. */
const codeCell = (raw) => (/[|`\\]/.test(raw) ? markdown_text(raw) : code(raw, 200));
/** A name inside an HTML element, where Markdown is not read. */
const codeHtml = (raw) => `<code>${entities(bounded(raw, 100))}</code>`;
function codeBlock(raw, length = 3000) {
    // cmark caps a fence at 255 backticks, so a longer run would close any fence.
    const lines = (0,inert/* clipMiddle */.e9)((0,inert/* printable */.g$)((0,inert/* clipMiddle */.e9)(raw, length)), length).replace(/`{80}(?=`)/g, '$& ');
    const fence = '`'.repeat(Math.max(3, longestTicks(lines) + 1));
    return `${fence}text\n${lines.trimEnd()}\n${fence}`;
}
const row = (cells) => `| ${cells.join(' | ')} |\n`;
/** A title that ends in a colon heads a column of numbers, which is set to the right. */
function tableHead(titles) {
    const alignments = titles.map((title) => (title.endsWith(':') ? '--:' : ':--'));
    return row(titles.map((title) => title.replace(/:$/, ''))) + row(alignments);
}
const openFold = (titleHtml) => `<details>\n<summary>${titleHtml}</summary>\n\n`;
const CLOSE_FOLD = '</details>\n\n';

;// CONCATENATED MODULE: ./.build/report/summary/section.js


const MOST_ROWS = 100;
function table(titles, items, cells) {
    const rows = items.slice(0, MOST_ROWS).map((item) => row(cells(item)));
    const more = items.length - rows.length;
    return `${tableHead(titles)}${rows.join('')}\n${more > 0 ? `The JSON report has ${(0,support_text/* thousands */.oh)(more)} more.\n\n` : ''}`;
}

// EXTERNAL MODULE: ./.build/report/measures.js
var measures = __webpack_require__(8804);
;// CONCATENATED MODULE: ./.build/report/summary/diagram.js


/** With the length of a label, this keeps a diagram under Mermaid's limit of 50,000 characters. */
const MOST_STEPS = 25;
const LONGEST_LABEL = 60;
/** A longer row would be scaled down until it cannot be read. */
const MOST_NODES_ACROSS = 4;
const UNREACHED_STYLE = 'stroke:#cf222e,stroke-width:2px,stroke-dasharray:5 4';
/** Mermaid obeys directives, HTML, Markdown, links and "direction TB" even in a quoted label, but not as entities. */
const diagram_SYNTAX = /(?!(?<=[A-Za-z\d])(?<![Ww]{3})[._-][A-Za-z\d])[^A-Za-z\d ]|(?<=direction) /gu;
function label(raw) {
    // Two dollar signs open maths even as entities.
    const line = (0,inert/* oneLine */.TN)(raw)
        .replace(/ +/g, ' ')
        .replace(/\$(?=\$)/g, '$ ');
    return (0,inert/* clip */.$Q)(line.trim(), LONGEST_LABEL).replace(diagram_SYNTAX, (sign) => `#${sign.codePointAt(0)};`);
}
/** A flow as a Mermaid block. What no case reached is dashed, red, and says so. Node ids are ours, never the plugin's. */
function flowDiagram({ file, steps }, branches) {
    const taken = branches.filter((each) => each.reached && each.file === file);
    const took = (id, branch) => taken.some((each) => each.point === id && each.branch === branch);
    const nodes = [];
    const arrows = [];
    let exits = [];
    const enter = (to, shape, isMissed = false) => {
        nodes.push(`${to}${shape}${isMissed ? ':::unreached' : ''}`);
        for (const { from, branch, reached } of exits) {
            const words = branch ? `|"${branch}${reached ? '' : ', not reached'}"|` : '';
            arrows.push({ line: `${from} ${reached ? '-->' : '-.->'}${words} ${to}`, isMissed: !reached });
        }
    };
    steps.slice(0, MOST_STEPS).forEach(({ id, target, when }, index) => {
        const exit = (branch) => ({ from: `when${index}`, branch, reached: took(id, branch) });
        if (when !== undefined) {
            enter(`when${index}`, `{{"when ${label(when)}"}}`, !took(id, 'true') && !took(id, 'false'));
            exits = [exit('true')];
        }
        const ran = took(id, 'ran');
        enter(`step${index}`, `["<b>${label(id)}</b><br>${label(target)}${ran ? '' : '<br><i>not reached</i>'}"]`, !ran);
        exits = [{ from: `step${index}`, reached: ran }, ...(when === undefined ? [] : [exit('false')])];
    });
    const direction = nodes.length > MOST_NODES_ACROSS ? 'TD' : 'LR';
    enter('done', `(["${steps.length > MOST_STEPS ? (0,support_text/* count */.U9)(steps.length - MOST_STEPS, 'more step') : 'output'}"])`);
    const missed = arrows.flatMap(({ isMissed }, index) => (isMissed ? index : []));
    const lines = [
        ...nodes,
        ...arrows.map(({ line }) => line),
        `classDef unreached ${UNREACHED_STYLE}`,
        ...(missed.length > 0 ? [`linkStyle ${missed.join(',')} ${UNREACHED_STYLE}`] : []),
    ];
    return `\`\`\`mermaid\nflowchart ${direction}\n${lines.map((line) => `  ${line}\n`).join('')}\`\`\`\n\n`;
}

;// CONCATENATED MODULE: ./.build/report/summary/table.js





const ICONS = { failed: '❌', warning: '⚠️', skipped: '➖', passed: '✅' };
const GATE_TITLES = ['Gate', 'Measured', 'Limit', 'Result'];
/** More rows than this would push what to fix off the screen. */
const table_MOST_ROWS = 25;
const resultCell = (result) => `${ICONS[result]}&nbsp;${result === 'failed' ? '**failed**' : result}`;
const gateCells = ({ gate, measured, limit, result }) => [
    markdown_text(gate, 100),
    markdown_text(measured),
    markdown_text(limit),
    resultCell(result),
];
/** The one table of a run. Where it would be long, it keeps what failed or warned and counts the rest. */
function gateTable(report) {
    const several = report.plugins.length > 1;
    const all = (0,totals/* worstFirst */.md)(report.plugins).flatMap((plugin) => (0,gates/* gatesOf */.o)(plugin, report.command).map((gate) => ({ plugin, gate })));
    const having = (result) => all.filter(({ gate }) => gate.result === result);
    const kept = new Set(all.length > table_MOST_ROWS ? [...having('failed'), ...having('warning')].slice(0, table_MOST_ROWS) : all);
    let previous;
    const rows = all
        .filter((entry) => kept.has(entry))
        .map(({ plugin, gate }) => {
        const name = plugin === previous ? '' : markdown_text(plugin.name, 100);
        previous = plugin;
        return row([...(several ? [name] : []), ...gateCells(gate)]);
    });
    for (const result of ledger/* RESULTS */.Pr) {
        const rest = having(result).filter((entry) => !kept.has(entry));
        if (rest.length === 0)
            continue;
        const plugins = (0,support_text/* count */.U9)(new Set(rest.map(({ plugin }) => plugin)).size, 'plugin');
        const gates = (0,support_text/* count */.U9)(rest.length, kept.size > 0 ? 'more gate' : 'gate');
        rows.push(row([...(several ? [plugins] : []), gates, 'see below', '', resultCell(result)]));
    }
    return { head: tableHead([...(several ? ['Plugin'] : []), ...GATE_TITLES]), rows, isWhole: kept.size === all.length };
}

;// CONCATENATED MODULE: ./.build/report/summary/stages.js






const MOST_DIAGRAMS = 10;
const MOST_UNCALLED = 30;
function probeSection(probe) {
    const titles = ['Function', 'Growth:', 'Small (B):', 'Large (B):', 'Again (B):', 'Note'];
    return {
        title: `Probe: ${(0,measures/* probeOutcome */.tB)(probe)}`,
        body: table(titles, (0,measures/* worstProbedFirst */.kZ)(probe), ({ function: name, multiplier, flagged, sizes, reason }) => [
            codeCell(name),
            `${flagged ? `${ICONS.warning}&nbsp;` : ''}${multiplier === null ? 'not measured' : (0,measures/* times */.Hn)(multiplier)}`,
            ...(sizes
                ? [(0,support_text/* thousands */.oh)(sizes.small), (0,support_text/* thousands */.oh)(sizes.large), sizes.again.map(support_text/* thousands */.oh).join(' / ')]
                : ['', '', '']),
            markdown_text(reason ?? ''),
        ]),
    };
}
function coverageSection(coverage) {
    const { branches, uncalled, flows } = coverage;
    const unreachedFirst = (0,measures/* pointsOf */.XE)(branches).sort((a, b) => Number(b.unreached.length > 0) - Number(a.unreached.length > 0));
    const points = table(['Decision point', 'Reached', 'Not reached', 'Declared at'], unreachedFirst, (point) => [
        `${point.kind} ${codeCell(point.point)}`,
        point.reached.join(', '),
        point.unreached.length > 0 ? `${ICONS.warning}&nbsp;**${point.unreached.join(', ')}**` : '',
        codeCell(point.place),
    ]);
    const diagrams = flows
        .slice(0, MOST_DIAGRAMS)
        .map((flow) => `Flow ${code(flow.name)}:\n\n${flowDiagram(flow, branches)}`);
    if (flows.length > MOST_DIAGRAMS)
        diagrams.push(`Not drawn: ${(0,support_text/* count */.U9)(flows.length - MOST_DIAGRAMS, 'more flow')}.\n\n`);
    const beside = uncalled.length > 0 ? `, ${(0,support_text/* count */.U9)(uncalled.length, 'function')} never called` : '';
    return {
        title: `Coverage: ${(0,measures/* branchesReached */.$l)(coverage)}${beside}`,
        body: neverCalled(uncalled) + diagrams.join('') + points,
    };
}
function neverCalled(functions) {
    if (functions.length === 0)
        return '';
    const names = functions.slice(0, MOST_UNCALLED).map((name) => code(name));
    const more = functions.length - names.length;
    return `No case called ${names.join(', ')}${more > 0 ? ` and ${(0,support_text/* thousands */.oh)(more)} more` : ''}.\n\n`;
}
function drillSection(drill) {
    const failedFirst = drill.toSorted((a, b) => Number(a.status === 'passed') - Number(b.status === 'passed'));
    return {
        title: `Drill: ${(0,measures/* drillOutcome */.qv)(drill)}`,
        body: table(['Crashed job', 'Writes:', 'Result'], failedFirst, ({ name, kind, status, writes, reason }) => [
            `${kind} ${codeCell(name)}`,
            writes === null ? 'unknown' : (0,support_text/* thousands */.oh)(writes),
            `${resultCell(status)}${reason ? `: ${markdown_text(reason)}` : ''}`,
        ]),
    };
}

;// CONCATENATED MODULE: ./.build/report/summary/details.js








/** The folded detail: a fold for each section of a lone plugin, or one for each of several plugins. */
function folds(report, { withGates }) {
    return (0,totals/* worstFirst */.md)(report.plugins).flatMap((plugin) => {
        const sections = [
            ...(withGates ? [details_gates(plugin, report)] : []),
            ...(plugin.tools?.functions.length ? [functions(plugin.tools)] : []),
            ...(plugin.evals?.length ? [cases(plugin, plugin.evals)] : []),
            ...(plugin.probe?.length ? [probeSection(plugin.probe)] : []),
            ...(plugin.coverage?.total ? [coverageSection(plugin.coverage)] : []),
            ...(plugin.drill?.length ? [drillSection(plugin.drill)] : []),
            ...(plugin.written.length > 0 ? [written(plugin.written)] : []),
        ];
        if (report.plugins.length === 1)
            return sections.map(({ title, body }) => openFold(title) + body + CLOSE_FOLD);
        const title = `${ICONS[plugin.ok ? 'passed' : 'failed']} ${codeHtml(plugin.name)}: ${(0,totals/* tally */.N4)(plugin.findings)}`;
        const body = sections.map((section) => `**${section.title}**\n\n${section.body}`).join('');
        return `${openFold(title)}${about(plugin)}\n\n${body}${CLOSE_FOLD}`;
    });
}
function about({ path, format, runtime }) {
    return `${path === '.' ? '' : `${code(path)} · `}${format} format · ${runtime} runtime`;
}
function details_gates(plugin, report) {
    return { title: 'Gates', body: table(GATE_TITLES, (0,gates/* gatesOf */.o)(plugin, report.command), gateCells) };
}
function functions(tools) {
    const biggestFirst = tools.functions.toSorted((a, b) => b.tokens - a.tokens);
    return {
        title: `Tools: ${(0,support_text/* count */.U9)(tools.functions.length, 'function')}, about ${(0,support_text/* count */.U9)(tools.tokens, 'token')}`,
        body: table(['Function', 'Tokens:', 'Share:'], biggestFirst, ({ name, tokens }) => [
            codeCell(name),
            (0,support_text/* thousands */.oh)(tokens),
            (0,gates/* percent */.K)(tokens / (tools.tokens || 1)),
        ]) + (tools.agents.length > 0 ? agentTable(tools.agents) : ''),
    };
}
function agentTable(agents) {
    return table(['Agent', 'Loading', 'Eager tokens:', 'Lazy tokens:', 'Budget:'], agents, (agent) => [
        codeCell(agent.name),
        agent.loading,
        ...[agent.eagerTokens, agent.lazyTokens, agent.budget].map(support_text/* thousands */.oh),
    ]);
}
function cases(plugin, evals) {
    const { casesPassed, casesTotal } = (0,totals/* totalsOf */.vA)([plugin]);
    const failedFirst = evals
        .flatMap((one) => one.cases.map((result) => ({ ...result, evalName: one.name })))
        .sort((a, b) => ledger/* RESULTS */.Pr.indexOf(a.status) - ledger/* RESULTS */.Pr.indexOf(b.status));
    return {
        title: `Evals: ${(0,support_text/* thousands */.oh)(casesPassed)} of ${(0,support_text/* count */.U9)(casesTotal, 'case')} passed`,
        body: table(['Eval', 'Case', 'Result'], failedFirst, ({ evalName, name, status, reason }) => [
            markdown_text(evalName),
            markdown_text(name),
            `${resultCell(status)}${reason ? `: ${markdown_text(reason)}` : ''}`,
        ]),
    };
}
function written(files) {
    return { title: `Wrote ${(0,support_text/* count */.U9)(files.length, 'file')}`, body: table(['File'], files, (file) => [codeCell(file)]) };
}

;// CONCATENATED MODULE: ./.build/report/summary/findings.js



const MOST_UNFOLDED = 10;
function entry(finding, number, withDetail) {
    const icon = ICONS[finding.severity === 'error' ? 'failed' : 'warning'];
    // The <br> keeps the plugin's text off the start of a line, where it could open a list or a heading.
    const what = `${icon} **${markdown_text(finding.rule)}** at ${code((0,totals/* placeOf */.$t)(finding))}<br>${markdown_text(finding.message, 1000)}`;
    const between = withDetail && finding.detail ? `\n${codeBlock(finding.detail)}\n` : '<br>';
    const marker = `${number}. `;
    const item = `${marker}${what}${between}**Fix:** ${markdown_text(finding.fix, 1000)}`;
    return `${item.replaceAll('\n', `\n${' '.repeat(marker.length)}`)}\n\n`;
}
/** The first findings in the open and the rest folded. Evidence gives way before a finding does. */
function addFindings(page, findings) {
    const first = findings.slice(0, MOST_UNFOLDED).map((finding, i) => entry(finding, i + 1, true));
    const unfolded = page.addSome('### What to fix\n\n', first, '');
    const rest = findings.slice(unfolded);
    const open = openFold(`More to fix: ${(0,totals/* tally */.N4)(rest)}`);
    const whole = rest.map((finding, i) => entry(finding, unfolded + i + 1, true));
    if (rest.length === 0 || page.add(open + whole.join('') + CLOSE_FOLD))
        return { findings: [], details: 0 };
    const short = rest.map((finding, i) => entry(finding, unfolded + i + 1, false));
    const folded = page.addSome(open, short, CLOSE_FOLD);
    return { findings: rest.slice(folded), details: rest.slice(0, folded).filter(({ detail }) => detail).length };
}

;// CONCATENATED MODULE: ./.build/report/summary/page.js
/** Text that grows up to a number of bytes. A part goes in whole or not at all, so nothing is left open. */
class Page {
    parts = [];
    room;
    constructor(bytes) {
        this.room = bytes;
    }
    fits(part) {
        return Buffer.byteLength(part) <= this.room;
    }
    add(part) {
        if (!this.fits(part))
            return false;
        this.parts.push(part);
        this.room -= Buffer.byteLength(part);
        return true;
    }
    /** Adds the first items that fit, between `open` and `close`, and says how many. With none it adds nothing. */
    addSome(open, items, close) {
        let room = this.room - Buffer.byteLength(open + close);
        let taken = 0;
        for (const item of items) {
            room -= Buffer.byteLength(item);
            if (room < 0)
                break;
            taken++;
        }
        if (taken > 0)
            this.add(open + items.slice(0, taken).join('') + close);
        return taken;
    }
    toString() {
        return this.parts.join('');
    }
}

;// CONCATENATED MODULE: ./.build/report/summary/summary.js








/** Kept free for the sentence that says what was left out. */
const LEFT_OUT_BYTES = 300;
/** The Markdown step summary. Room goes to the verdict, then the table, then what to fix, then the folded detail. */
function renderSummary(report, { maxBytes, notes = [] }) {
    const page = new Page(maxBytes - LEFT_OUT_BYTES);
    if (!page.add(verdict(report)))
        return orNothing(`${heading(report.ok)}\n\n`, maxBytes);
    const table = gateTable(report);
    const rowsLeftOut = table.rows.length - page.addSome(table.head, table.rows, '\n');
    for (const note of [(0,totals/* failOnNote */.yU)(report), ...notes])
        if (note)
            page.add(`${note}\n\n`);
    const { findings, details } = addFindings(page, (0,totals/* allFindings */.c4)(report));
    const detail = folds(report, { withGates: !table.isWhole });
    const foldsLeftOut = detail.length - page.addSome('### Details\n\n', detail, '');
    const leftOut = [
        rowsLeftOut > 0 && `${(0,support_text/* count */.U9)(rowsLeftOut, 'row')} of the table`,
        findings.length > 0 && `${(0,support_text/* count */.U9)(findings.length, 'finding')} (${(0,totals/* tally */.N4)(findings)})`,
        details > 0 && `the evidence of ${(0,support_text/* count */.U9)(details, 'finding')}`,
        foldsLeftOut > 0 && `${(0,support_text/* count */.U9)(foldsLeftOut, 'section')} of details`,
    ].filter(Boolean);
    if (leftOut.length === 0)
        return page.toString();
    return `${page}**Left out to fit the size limit:** ${leftOut.join('; ')}. The log and the JSON report have every finding.\n\n`;
}
/** The summary of a run that ended with exit code 2. */
function renderCannotRun(message, maxBytes) {
    const summary = `## ${ICONS.failed} plugin-gate could not run\n\n${codeBlock(message)}\n\nThere is no verdict, so the step fails with exit code 2.\n\n`;
    return orNothing(summary, maxBytes);
}
const orNothing = (summary, maxBytes) => (new Page(maxBytes).fits(summary) ? summary : '');
const heading = (ok) => ok ? `## ${ICONS.passed} plugin-gate passed` : `## ${ICONS.failed} plugin-gate failed`;
function verdict(report) {
    const only = report.plugins.length === 1 ? report.plugins[0] : undefined;
    const subject = only ? markdown_text(only.name, 100) : (0,totals/* pluginsInVerdict */.xI)(report);
    const result = (0,totals/* outcome */.bu)(report).replace(/^no/, 'No');
    const facts = [`**${result}**`, ...(only ? [about(only)] : []), (0,duration/* formatDuration */.a)(report.durationMs)];
    return `${heading(report.ok)}: ${subject}\n\n${facts.join(' · ')}\n\n`;
}


/***/ }),

/***/ 71048:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  b: () => (/* binding */ renderTerminal)
});

// EXTERNAL MODULE: ./.build/support/duration.js
var duration = __webpack_require__(80232);
// EXTERNAL MODULE: ./.build/support/text.js
var support_text = __webpack_require__(10079);
// EXTERNAL MODULE: ./.build/report/gates.js + 1 modules
var gates = __webpack_require__(84995);
// EXTERNAL MODULE: ./.build/report/inert.js
var inert = __webpack_require__(76041);
;// CONCATENATED MODULE: ./.build/report/paint.js
const STYLES = { bold: 1, dim: 2, red: 31, green: 32, yellow: 33, cyan: 36 };
const painter = (colour) => (style, text) => colour ? `\x1b[${STYLES[style]}m${text}\x1b[0m` : text;

// EXTERNAL MODULE: ./.build/report/measures.js
var measures = __webpack_require__(8804);
;// CONCATENATED MODULE: ./.build/report/terminal-stages.js



const WIDEST_POINT = 60;
const because = (reason) => (reason ? `: ${(0,inert/* oneLine */.TN)(reason)}` : '');
function coverageLines({ coverage }, command, paint) {
    if (!coverage)
        return [];
    const { branches, uncalled } = coverage;
    const neverCalled = uncalled.length > 0 ? `; no case called ${(0,inert/* oneLine */.TN)((0,support_text/* listSome */.XT)(uncalled))}` : '';
    // `test` measures it only when asked, and a question gets an answer.
    if (branches.length === 0)
        return command === 'test' ? [`Coverage: no decision points${neverCalled}`] : [];
    const rows = (0,measures/* pointsOf */.XE)(branches).map(({ kind, point, place, reached, unreached }) => ({
        point: (0,inert/* clip */.$Q)((0,inert/* oneLine */.TN)(`${kind} ${point}`), WIDEST_POINT),
        reached: reached.join(', ') || '-',
        unreached: unreached.join(', ') || '-',
        place: (0,inert/* oneLine */.TN)(place),
    }));
    const titles = { point: 'Decision point', reached: 'Reached', unreached: 'Not reached', place: 'Declared at' };
    const column = (name) => {
        const width = rows.reduce((widest, row) => Math.max(widest, row[name].length), titles[name].length);
        return (row) => row[name].padEnd(width);
    };
    const [point, reached, unreached] = [column('point'), column('reached'), column('unreached')];
    return [
        `Coverage: ${(0,measures/* branchesReached */.$l)(coverage)}${neverCalled}`,
        `  ${paint('dim', [point(titles), reached(titles), unreached(titles), titles.place].join('  '))}`,
        ...rows.map((row) => {
            const missed = paint(row.unreached === '-' ? 'dim' : 'yellow', unreached(row));
            return `  ${point(row)}  ${reached(row)}  ${missed}  ${paint('dim', row.place)}`;
        }),
    ];
}
/** In the form that `oz0` prints them, for scripts that read its output. */
function probeLines(probe) {
    return (0,measures/* worstProbedFirst */.kZ)(probe).map(({ function: name, multiplier, sizes, reason }) => {
        const growth = multiplier === null ? 'not measured' : (0,measures/* times */.Hn)(multiplier);
        const bytes = sizes ? ` (small ${sizes.small} B, large ${sizes.large} B, again [${sizes.again.join(' ')}] B)` : '';
        return `probe ${(0,inert/* oneLine */.TN)(name)}: ${growth}${bytes}${because(reason)}`;
    });
}
function drillLines(drill) {
    return drill.map(({ name, status, writes, reason }) => {
        const seen = writes === null ? '' : ` (${(0,support_text/* count */.U9)(writes, 'write')})`;
        return `drill ${(0,inert/* oneLine */.TN)(name)}: ${status}${seen}${because(reason)}`;
    });
}

// EXTERNAL MODULE: ./.build/report/totals.js
var totals = __webpack_require__(39534);
;// CONCATENATED MODULE: ./.build/report/terminal.js







const RESULT_STYLES = { failed: 'red', warning: 'yellow', skipped: 'dim', passed: 'green' };
const WIDEST_COLUMN = 60;
/** The worst plugin comes last, beside the verdict: the end is what a terminal shows. */
function renderTerminal(report, { colour }) {
    const paint = painter(colour);
    const plugins = report.plugins.length > 1 ? (0,totals/* worstFirst */.md)(report.plugins.toReversed()).reverse() : report.plugins;
    const paragraphs = [...plugins.flatMap((plugin) => pluginParagraphs(report, plugin, paint)), verdict(report, paint)];
    const texts = paragraphs.filter((lines) => lines.length > 0).map((lines) => lines.join('\n'));
    return (0,inert/* defuse */.VP)(`${texts.join('\n\n')}\n`);
}
function pluginParagraphs(report, plugin, paint) {
    const about = `(${(0,inert/* oneLine */.TN)(plugin.path)}, ${plugin.format} format, ${plugin.runtime} runtime)`;
    return [
        [`${paint('bold', (0,inert/* oneLine */.TN)(plugin.name))} ${paint('dim', about)}`],
        coverageLines(plugin, report.command, paint),
        probeLines(plugin.probe ?? []),
        drillLines(plugin.drill ?? []),
        ...plugin.findings.map((finding) => findingLines(finding, paint)),
        table((0,gates/* gatesOf */.o)(plugin, report.command), paint),
        [...budgetLines(plugin.tools), ...plugin.written.map((file) => `Wrote ${(0,inert/* oneLine */.TN)(file)}`)],
    ];
}
function findingLines(finding, paint) {
    const severity = paint(finding.severity === 'error' ? 'red' : 'yellow', finding.severity);
    const detail = finding.detail ? (0,inert/* printable */.g$)(finding.detail).trimEnd().split('\n') : [];
    return [
        `${paint('bold', (0,inert/* oneLine */.TN)((0,totals/* placeOf */.$t)(finding)))}: ${severity} ${paint('dim', (0,inert/* oneLine */.TN)(finding.rule))}: ${(0,inert/* oneLine */.TN)(finding.message)}`,
        ...detail.map((line) => `  ${paint('dim', '|')} ${line}`.trimEnd()),
        `  ${paint('cyan', 'fix:')} ${(0,inert/* oneLine */.TN)(finding.fix)}`,
    ];
}
function table(gates, paint) {
    const rows = gates.map((row) => ({
        ...row,
        gate: (0,inert/* clip */.$Q)((0,inert/* oneLine */.TN)(row.gate), WIDEST_COLUMN),
        measured: (0,inert/* oneLine */.TN)(row.measured),
    }));
    const gateWidth = Math.max(...rows.map(({ gate }) => gate.length));
    // A reason for skipping has no limit after it, and may run on.
    const measuredWidth = Math.max(...rows.map(({ measured, limit }) => (limit ? measured.length : 0)));
    return rows.map(({ gate, measured, limit, result }) => {
        const rest = limit ? `${measured.padEnd(measuredWidth)}  ${paint('dim', `limit: ${limit}`)}` : measured;
        return `  ${paint(RESULT_STYLES[result], result.padEnd(7))}  ${gate.padEnd(gateWidth)}  ${rest}`;
    });
}
/** Word for word as `oz0` prints them, for scripts that read its output. */
function budgetLines(tools) {
    if (!tools || tools.functions.length === 0)
        return [];
    const about = ({ tokens, budget }) => `about ${(0,support_text/* thousands */.oh)(tokens)} of ${(0,support_text/* thousands */.oh)(budget)} tokens`;
    return [
        ...tools.agents.map((agent) => `agent ${(0,inert/* oneLine */.TN)(agent.name)}, ${about(agent)} per model request${lazyNote(agent)}`),
        `plugin, ${(0,support_text/* count */.U9)(tools.functions.length, 'function')}, ${about(tools)}`,
    ].map((line) => `Tool budget (estimate): ${line}`);
}
const lazyNote = ({ loading, eagerTokens }) => loading === 'lazy' ? ` (lazy: the discovery tools and its built-ins; about ${(0,support_text/* thousands */.oh)(eagerTokens)} eager)` : '';
function verdict(report, paint) {
    const word = paint('bold', report.ok ? paint('green', 'Passed') : paint('red', 'Failed'));
    const plugins = report.plugins.length === 1 ? '' : `${(0,totals/* pluginsInVerdict */.xI)(report)}, `;
    const note = (0,totals/* failOnNote */.yU)(report);
    return [...(note ? [note] : []), `${word}: ${plugins}${(0,totals/* outcome */.bu)(report)} (${(0,duration/* formatDuration */.a)(report.durationMs)})`];
}


/***/ }),

/***/ 39534:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $t: () => (/* binding */ placeOf),
/* harmony export */   N4: () => (/* binding */ tally),
/* harmony export */   bu: () => (/* binding */ outcome),
/* harmony export */   c4: () => (/* binding */ allFindings),
/* harmony export */   cz: () => (/* binding */ sum),
/* harmony export */   md: () => (/* binding */ worstFirst),
/* harmony export */   vA: () => (/* binding */ totalsOf),
/* harmony export */   xI: () => (/* binding */ pluginsInVerdict),
/* harmony export */   yU: () => (/* binding */ failOnNote)
/* harmony export */ });
/* harmony import */ var _support_text_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(10079);
/* harmony import */ var _report_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(90255);


const sum = (items, amount) => items.reduce((total, item) => total + amount(item), 0);
const countOf = (findings, severity) => sum(findings, (finding) => Number(finding.severity === severity));
function totalsOf(plugins) {
    const evals = plugins.flatMap((plugin) => plugin.evals ?? []);
    return {
        errors: sum(plugins, (plugin) => countOf(plugin.findings, 'error')),
        warnings: sum(plugins, (plugin) => countOf(plugin.findings, 'warning')),
        tokens: sum(plugins, (plugin) => plugin.tools?.tokens ?? 0),
        casesPassed: sum(evals, (one) => one.passed),
        casesTotal: sum(evals, (one) => one.total),
    };
}
/** "2 errors, 1 warning", "1 warning" or "no findings". */
function tally(findings) {
    const present = ['error', 'warning'].filter((severity) => countOf(findings, severity) > 0);
    return present.map((severity) => (0,_support_text_js__WEBPACK_IMPORTED_MODULE_0__/* .count */ .U9)(countOf(findings, severity), severity)).join(', ') || 'no findings';
}
/** Failed plugins first, then by errors, then by warnings. */
function worstFirst(plugins) {
    return plugins
        .map((plugin) => ({ plugin, ...totalsOf([plugin]) }))
        .sort((a, b) => Number(a.plugin.ok) - Number(b.plugin.ok) || b.errors - a.errors || b.warnings - a.warnings)
        .map(({ plugin }) => plugin);
}
/** Every finding of a run: errors first, and those of the worst plugin first among them. */
function allFindings(report) {
    const findings = worstFirst(report.plugins).flatMap((plugin) => plugin.findings);
    return findings.sort((a, b) => Number(b.severity === 'error') - Number(a.severity === 'error'));
}
/** "3 plugins", or "1 of 3 plugins" to follow the word "failed". */
function pluginsInVerdict({ ok, plugins }) {
    const all = (0,_support_text_js__WEBPACK_IMPORTED_MODULE_0__/* .count */ .U9)(plugins.length, 'plugin');
    return ok ? all : `${(0,_support_text_js__WEBPACK_IMPORTED_MODULE_0__/* .thousands */ .oh)(sum(plugins, (plugin) => Number(!plugin.ok)))} of ${all}`;
}
/** What follows the verdict: "1 error, 4 of 5 cases passed". */
function outcome(report) {
    const { casesPassed, casesTotal } = totalsOf(report.plugins);
    const cases = casesTotal > 0 ? `, ${(0,_support_text_js__WEBPACK_IMPORTED_MODULE_0__/* .thousands */ .oh)(casesPassed)} of ${(0,_support_text_js__WEBPACK_IMPORTED_MODULE_0__/* .count */ .U9)(casesTotal, 'case')} passed` : '';
    return `${tally(report.plugins.flatMap((plugin) => plugin.findings))}${cases}`;
}
/** A sentence for a run whose `fail-on` makes its verdict or its exit code a surprise. */
function failOnNote(report) {
    if (report.ok)
        return undefined;
    if (!(0,_report_js__WEBPACK_IMPORTED_MODULE_1__/* .blocks */ .B)(report))
        return 'The exit code is 0 because fail-on is never.';
    const onlyWarned = ({ ok, failOn, findings }) => !ok && failOn === 'warning' && countOf(findings, 'error') === 0;
    return report.plugins.some(onlyWarned) ? 'Warnings fail the gate because fail-on is warning.' : undefined;
}
const placeOf = ({ file, line, column }) => `${file}:${line}:${column}`;


/***/ }),

/***/ 24202:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   T: () => (/* binding */ functionsOf)
/* harmony export */ });
function functionsOf(listings) {
    return listings.flatMap(({ name: server, functions }) => functions.map((definition) => ({ name: `${server}.${definition.name}`, server, definition })));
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

/***/ 41634:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Z: () => (/* binding */ Guest)
/* harmony export */ });
/* harmony import */ var node_child_process__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(31421);
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(77598);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(73024);
/* harmony import */ var _cleanup_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(61738);
// Starting and ending a plugin's processes, so that none outlives the run.




const MARK = 'PLUGIN_GATE_GUEST';
const WINDOWS = process.platform === 'win32';
/** One child process and all that it starts. */
class Guest {
    #mark = (0,node_crypto__WEBPACK_IMPORTED_MODULE_1__.randomUUID)();
    #pid;
    #found = new Set();
    /** Kills whatever is left of it. */
    end = (0,_cleanup_js__WEBPACK_IMPORTED_MODULE_3__/* .untilExit */ .d)(() => this.#signal('SIGKILL'));
    /** A process group reaches most descendants; the mark in the environment finds those that leave the group. */
    spawnOptions(env) {
        return { env: { ...env, [MARK]: this.#mark }, detached: !WINDOWS, windowsHide: true };
    }
    adopt(pid) {
        this.#pid = pid;
    }
    askToEnd() {
        this.#signal('SIGTERM');
    }
    #signal(signal) {
        if (this.#pid === undefined)
            return;
        if (WINDOWS) {
            attempt(() => (0,node_child_process__WEBPACK_IMPORTED_MODULE_0__.execFileSync)('taskkill', ['/pid', String(this.#pid), '/t', '/f'], { stdio: 'ignore' }));
            return;
        }
        this.#found = descendants(this.#mark, this.#found);
        for (const pid of [-this.#pid, ...this.#found])
            attempt(() => process.kill(pid, signal));
    }
}
/** The processes that carry the mark or were found before, and their children. */
function descendants(mark, before) {
    const all = process.platform === 'linux' ? processesFromProc() : processesFromPs();
    const found = new Set(all.filter(({ pid, environment }) => before.has(pid) || environment.includes(mark)).map(({ pid }) => pid));
    for (const pid of found)
        for (const other of all)
            if (other.parent === pid)
                found.add(other.pid);
    return found;
}
function processesFromProc() {
    const pids = attempt(() => (0,node_fs__WEBPACK_IMPORTED_MODULE_2__.readdirSync)('/proc').filter((name) => /^\d+$/.test(name))) ?? [];
    return pids.flatMap((pid) => {
        const read = (name) => attempt(() => (0,node_fs__WEBPACK_IMPORTED_MODULE_2__.readFileSync)(`/proc/${pid}/${name}`, 'latin1'));
        const stat = read('stat');
        if (!stat)
            return [];
        const parent = Number(stat.slice(stat.lastIndexOf(')')).split(' ')[2]);
        return { pid: Number(pid), parent, environment: read('environ') ?? '' };
    });
}
function processesFromPs() {
    const table = attempt(() => (0,node_child_process__WEBPACK_IMPORTED_MODULE_0__.execFileSync)('ps', ['-xEww', '-o', 'pid=,ppid=,command='], { encoding: 'latin1', maxBuffer: 1 << 28 }));
    const rows = (table ?? '').matchAll(/^\s*(\d+)\s+(\d+)\s(.*)$/gm);
    return Array.from(rows, ([, pid, parent, environment = '']) => ({
        pid: Number(pid),
        parent: Number(parent),
        environment,
    }));
}
/** A process can be gone at any moment, which is no error here. */
function attempt(action) {
    try {
        return action();
    }
    catch {
        return undefined;
    }
}


/***/ }),

/***/ 67894:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   P: () => (/* binding */ Tail)
/* harmony export */ });
/* harmony import */ var node_util__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(57975);
/* harmony import */ var _secrets_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(60659);


const KEPT = 64 * 1024;
const SHOWN_LINES = 20;
const SHOWN_LENGTH = 2000;
/** The end of a child's output, in bounded memory. */
class Tail {
    #text = '';
    add(chunk) {
        this.#text += chunk;
        if (this.#text.length > 2 * KEPT)
            this.#text = this.#text.slice(-KEPT);
    }
    /** The last lines under a heading, or undefined where there was no output. */
    show(heading) {
        const lines = (0,_secrets_js__WEBPACK_IMPORTED_MODULE_1__/* .redact */ .E$)((0,node_util__WEBPACK_IMPORTED_MODULE_0__.stripVTControlCharacters)(this.#text))
            .split(/\r?\n|\r/)
            .filter((line) => line.trim());
        if (lines.length === 0)
            return undefined;
        return `${heading}:\n${lines.slice(-SHOWN_LINES).join('\n').slice(-SHOWN_LENGTH)}`;
    }
}


/***/ }),

/***/ 91798:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Hq: () => (/* binding */ tokensInBytes),
/* harmony export */   bP: () => (/* binding */ estimateTokens),
/* harmony export */   uB: () => (/* binding */ definitionTokens)
/* harmony export */ });
/** Measured on real servers against o200k_base, whose tables take longer to load than a whole run. */
const BYTES_PER_TOKEN = 4.5;
const tokensInBytes = (bytes) => Math.round(bytes / BYTES_PER_TOKEN);
const estimateTokens = (value) => tokensInBytes(Buffer.byteLength(JSON.stringify(value) ?? ''));
/** What one function adds to every model request. */
function definitionTokens({ name, description, inputSchema, }) {
    return estimateTokens({ name, description, inputSchema });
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
const OUTER_PROJECT = /^npm_(package_|lifecycle_|command$|execpath$|node_execpath$|config_(local_prefix|user_agent|workspace))/i;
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


/***/ })

};
