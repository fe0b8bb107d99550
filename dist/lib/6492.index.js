export const id = 6492;
export const ids = [6492];
export const modules = {

/***/ 36492:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  K: () => (/* binding */ discoverPlugins)
});

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
;// CONCATENATED MODULE: ./.build/generated/schemas/agent-plugins.js
// @ts-nocheck

const validate = (/* unused pure expression or super */ null && (validate10));
/* harmony default export */ const agent_plugins = (validate10);
const schema11 = { "$schema": "http://json-schema.org/draft-07/schema#", "title": "The plugin.json of Agent Plugins", "type": "object", "required": ["name"], "additionalProperties": false, "properties": { "$schema": true, "name": { "type": "string", "pattern": "^(?=.{1,64}$)(?!.*(--|\\.\\.))[a-z0-9]([a-z0-9.-]*[a-z0-9])?$", "errorMessage": "up to 64 of a-z, 0-9, dots and hyphens, with a letter or digit at each end and no -- or .." }, "version": { "type": "string" }, "description": { "type": "string" }, "homepage": { "type": "string" }, "repository": { "type": "string" }, "license": { "type": "string" }, "author": { "type": "object", "additionalProperties": false, "properties": { "name": { "type": "string" }, "email": { "type": "string" }, "url": { "type": "string" } } }, "keywords": { "type": "array", "items": { "type": "string" } }, "extensions": { "type": "object", "additionalProperties": { "type": "object" } } } };
const func2 = Object.prototype.hasOwnProperty;
const pattern0 = new RegExp("^(?=.{1,64}$)(?!.*(--|\\.\\.))[a-z0-9]([a-z0-9.-]*[a-z0-9])?$", "u");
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
    for (const key0 in data) {
        if (!(func2.call(schema11.properties, key0))) {
            const err1 = { instancePath, schemaPath: "#/additionalProperties", keyword: "additionalProperties", params: { additionalProperty: key0 }, message: "must NOT have additional properties", schema: false, parentSchema: schema11, data };
            if (vErrors === null) {
                vErrors = [err1];
            }
            else {
                vErrors.push(err1);
            }
            errors++;
        }
    }
    if (data.name !== undefined) {
        let data0 = data.name;
        if (typeof data0 === "string") {
            if (!pattern0.test(data0)) {
                const err2 = { instancePath: instancePath + "/name", schemaPath: "#/properties/name/pattern", keyword: "pattern", params: { pattern: "^(?=.{1,64}$)(?!.*(--|\\.\\.))[a-z0-9]([a-z0-9.-]*[a-z0-9])?$" }, message: "must match pattern \"" + "^(?=.{1,64}$)(?!.*(--|\\.\\.))[a-z0-9]([a-z0-9.-]*[a-z0-9])?$" + "\"", schema: "^(?=.{1,64}$)(?!.*(--|\\.\\.))[a-z0-9]([a-z0-9.-]*[a-z0-9])?$", parentSchema: schema11.properties.name, data: data0 };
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
            const err3 = { instancePath: instancePath + "/name", schemaPath: "#/properties/name/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: schema11.properties.name.type, parentSchema: schema11.properties.name, data: data0 };
            if (vErrors === null) {
                vErrors = [err3];
            }
            else {
                vErrors.push(err3);
            }
            errors++;
        }
    }
    if (data.version !== undefined) {
        let data1 = data.version;
        if (typeof data1 !== "string") {
            const err4 = { instancePath: instancePath + "/version", schemaPath: "#/properties/version/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: schema11.properties.version.type, parentSchema: schema11.properties.version, data: data1 };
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
        let data2 = data.description;
        if (typeof data2 !== "string") {
            const err5 = { instancePath: instancePath + "/description", schemaPath: "#/properties/description/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: schema11.properties.description.type, parentSchema: schema11.properties.description, data: data2 };
            if (vErrors === null) {
                vErrors = [err5];
            }
            else {
                vErrors.push(err5);
            }
            errors++;
        }
    }
    if (data.homepage !== undefined) {
        let data3 = data.homepage;
        if (typeof data3 !== "string") {
            const err6 = { instancePath: instancePath + "/homepage", schemaPath: "#/properties/homepage/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: schema11.properties.homepage.type, parentSchema: schema11.properties.homepage, data: data3 };
            if (vErrors === null) {
                vErrors = [err6];
            }
            else {
                vErrors.push(err6);
            }
            errors++;
        }
    }
    if (data.repository !== undefined) {
        let data4 = data.repository;
        if (typeof data4 !== "string") {
            const err7 = { instancePath: instancePath + "/repository", schemaPath: "#/properties/repository/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: schema11.properties.repository.type, parentSchema: schema11.properties.repository, data: data4 };
            if (vErrors === null) {
                vErrors = [err7];
            }
            else {
                vErrors.push(err7);
            }
            errors++;
        }
    }
    if (data.license !== undefined) {
        let data5 = data.license;
        if (typeof data5 !== "string") {
            const err8 = { instancePath: instancePath + "/license", schemaPath: "#/properties/license/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: schema11.properties.license.type, parentSchema: schema11.properties.license, data: data5 };
            if (vErrors === null) {
                vErrors = [err8];
            }
            else {
                vErrors.push(err8);
            }
            errors++;
        }
    }
    if (data.author !== undefined) {
        let data6 = data.author;
        if (data6 && typeof data6 == "object" && !Array.isArray(data6)) {
            for (const key1 in data6) {
                if (!(((key1 === "name") || (key1 === "email")) || (key1 === "url"))) {
                    const err9 = { instancePath: instancePath + "/author", schemaPath: "#/properties/author/additionalProperties", keyword: "additionalProperties", params: { additionalProperty: key1 }, message: "must NOT have additional properties", schema: false, parentSchema: schema11.properties.author, data: data6 };
                    if (vErrors === null) {
                        vErrors = [err9];
                    }
                    else {
                        vErrors.push(err9);
                    }
                    errors++;
                }
            }
            if (data6.name !== undefined) {
                let data7 = data6.name;
                if (typeof data7 !== "string") {
                    const err10 = { instancePath: instancePath + "/author/name", schemaPath: "#/properties/author/properties/name/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: schema11.properties.author.properties.name.type, parentSchema: schema11.properties.author.properties.name, data: data7 };
                    if (vErrors === null) {
                        vErrors = [err10];
                    }
                    else {
                        vErrors.push(err10);
                    }
                    errors++;
                }
            }
            if (data6.email !== undefined) {
                let data8 = data6.email;
                if (typeof data8 !== "string") {
                    const err11 = { instancePath: instancePath + "/author/email", schemaPath: "#/properties/author/properties/email/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: schema11.properties.author.properties.email.type, parentSchema: schema11.properties.author.properties.email, data: data8 };
                    if (vErrors === null) {
                        vErrors = [err11];
                    }
                    else {
                        vErrors.push(err11);
                    }
                    errors++;
                }
            }
            if (data6.url !== undefined) {
                let data9 = data6.url;
                if (typeof data9 !== "string") {
                    const err12 = { instancePath: instancePath + "/author/url", schemaPath: "#/properties/author/properties/url/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: schema11.properties.author.properties.url.type, parentSchema: schema11.properties.author.properties.url, data: data9 };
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
            const err13 = { instancePath: instancePath + "/author", schemaPath: "#/properties/author/type", keyword: "type", params: { type: "object" }, message: "must be object", schema: schema11.properties.author.type, parentSchema: schema11.properties.author, data: data6 };
            if (vErrors === null) {
                vErrors = [err13];
            }
            else {
                vErrors.push(err13);
            }
            errors++;
        }
    }
    if (data.keywords !== undefined) {
        let data10 = data.keywords;
        if (Array.isArray(data10)) {
            const len0 = data10.length;
            for (let i0 = 0; i0 < len0; i0++) {
                let data11 = data10[i0];
                if (typeof data11 !== "string") {
                    const err14 = { instancePath: instancePath + "/keywords/" + i0, schemaPath: "#/properties/keywords/items/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: schema11.properties.keywords.items.type, parentSchema: schema11.properties.keywords.items, data: data11 };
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
            const err15 = { instancePath: instancePath + "/keywords", schemaPath: "#/properties/keywords/type", keyword: "type", params: { type: "array" }, message: "must be array", schema: schema11.properties.keywords.type, parentSchema: schema11.properties.keywords, data: data10 };
            if (vErrors === null) {
                vErrors = [err15];
            }
            else {
                vErrors.push(err15);
            }
            errors++;
        }
    }
    if (data.extensions !== undefined) {
        let data12 = data.extensions;
        if (data12 && typeof data12 == "object" && !Array.isArray(data12)) {
            for (const key2 in data12) {
                let data13 = data12[key2];
                if (!(data13 && typeof data13 == "object" && !Array.isArray(data13))) {
                    const err16 = { instancePath: instancePath + "/extensions/" + key2.replace(/~/g, "~0").replace(/\//g, "~1"), schemaPath: "#/properties/extensions/additionalProperties/type", keyword: "type", params: { type: "object" }, message: "must be object", schema: schema11.properties.extensions.additionalProperties.type, parentSchema: schema11.properties.extensions.additionalProperties, data: data13 };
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
            const err17 = { instancePath: instancePath + "/extensions", schemaPath: "#/properties/extensions/type", keyword: "type", params: { type: "object" }, message: "must be object", schema: schema11.properties.extensions.type, parentSchema: schema11.properties.extensions, data: data12 };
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
    const err18 = { instancePath, schemaPath: "#/type", keyword: "type", params: { type: "object" }, message: "must be object", schema: schema11.type, parentSchema: schema11, data };
    if (vErrors === null) {
        vErrors = [err18];
    }
    else {
        vErrors.push(err18);
    }
    errors++;
} validate10.errors = vErrors; return errors === 0; }

// EXTERNAL MODULE: ./.build/report/problem.js
var problem = __webpack_require__(88482);
// EXTERNAL MODULE: ./.build/support/files.js
var support_files = __webpack_require__(29665);
// EXTERNAL MODULE: ./.build/support/json.js
var json = __webpack_require__(69406);
;// CONCATENATED MODULE: ./.build/plugin/agent-plugins/root.js
// Nothing that a client loads may resolve to outside the plugin's folder.




/** With links resolved, as far as the path exists. */
function realPath(path) {
    try {
        return external_node_fs_.realpathSync.native(path);
    }
    catch {
        return (0,external_node_path_.dirname)(path) === path ? path : (0,external_node_path_.join)(realPath((0,external_node_path_.dirname)(path)), (0,external_node_path_.basename)(path));
    }
}
const leavesRoot = (dir, path) => !(0,support_files/* isInside */.FK)(dir, realPath(path));
const LOADED = /^(plugin\.json|mcp\.json|skills(\/[^/]+(\/SKILL\.md)?)?)$/;
function checkLinks(dir, files) {
    return files
        .filter((file) => (0,external_node_fs_.lstatSync)(file, { throwIfNoEntry: false })?.isSymbolicLink() && leavesRoot(dir, file))
        .map((file) => ({
        rule: 'agent-plugins.link',
        severity: LOADED.test((0,support_files/* relativePath */.iZ)(dir, file)) ? 'error' : 'warning',
        at: (0,problem/* startOf */.G)(file),
        message: 'this link leads out of the plugin, so clients refuse to follow it',
        fix: 'put a copy of its target in its place',
    }));
}

// EXTERNAL MODULE: ./node_modules/ajv/dist/runtime/ucs2length.js
var ucs2length = __webpack_require__(36214);
;// CONCATENATED MODULE: ./.build/generated/schemas/agent-plugins-mcp.js
// @ts-nocheck

"use strict";
const agent_plugins_mcp_validate = (/* unused pure expression or super */ null && (agent_plugins_mcp_validate10));
/* harmony default export */ const agent_plugins_mcp = (agent_plugins_mcp_validate10);
const agent_plugins_mcp_schema11 = { "$schema": "http://json-schema.org/draft-07/schema#", "title": "The mcp.json of Agent Plugins", "type": "object", "required": ["mcpServers"], "additionalProperties": false, "properties": { "$schema": true, "mcpServers": { "type": "object", "additionalProperties": { "type": "object", "required": ["type"], "properties": { "type": { "description": "stdio, streamable-http or sse", "enum": ["stdio", "streamable-http", "sse"] } }, "allOf": [{ "if": { "required": ["type"], "properties": { "type": { "enum": ["stdio"] } } }, "then": { "required": ["command"], "additionalProperties": false, "properties": { "type": true, "command": { "type": "string", "minLength": 1 }, "args": { "type": "array", "items": { "type": "string" } }, "env": { "type": "object", "additionalProperties": { "type": "string" } }, "cwd": { "type": "string" } } } }, { "if": { "required": ["type"], "properties": { "type": { "enum": ["streamable-http", "sse"] } } }, "then": { "required": ["url"], "additionalProperties": false, "properties": { "type": true, "url": { "type": "string" }, "headers": { "type": "object", "additionalProperties": { "type": "string" } } } } }] } } } };
const agent_plugins_mcp_func2 = (ucs2length["default"] ?? ucs2length);
function agent_plugins_mcp_validate10(data, { instancePath = "", parentData, parentDataProperty, rootData = data } = {}) { let vErrors = null; let errors = 0; if (data && typeof data == "object" && !Array.isArray(data)) {
    if (data.mcpServers === undefined) {
        const err0 = { instancePath, schemaPath: "#/required", keyword: "required", params: { missingProperty: "mcpServers" }, message: "must have required property '" + "mcpServers" + "'", schema: agent_plugins_mcp_schema11.required, parentSchema: agent_plugins_mcp_schema11, data };
        if (vErrors === null) {
            vErrors = [err0];
        }
        else {
            vErrors.push(err0);
        }
        errors++;
    }
    for (const key0 in data) {
        if (!((key0 === "$schema") || (key0 === "mcpServers"))) {
            const err1 = { instancePath, schemaPath: "#/additionalProperties", keyword: "additionalProperties", params: { additionalProperty: key0 }, message: "must NOT have additional properties", schema: false, parentSchema: agent_plugins_mcp_schema11, data };
            if (vErrors === null) {
                vErrors = [err1];
            }
            else {
                vErrors.push(err1);
            }
            errors++;
        }
    }
    if (data.mcpServers !== undefined) {
        let data0 = data.mcpServers;
        if (data0 && typeof data0 == "object" && !Array.isArray(data0)) {
            for (const key1 in data0) {
                let data1 = data0[key1];
                const _errs8 = errors;
                let valid3 = true;
                const _errs9 = errors;
                if (data1 && typeof data1 == "object" && !Array.isArray(data1)) {
                    let missing0;
                    if ((data1.type === undefined) && (missing0 = "type")) {
                        const err2 = {};
                        if (vErrors === null) {
                            vErrors = [err2];
                        }
                        else {
                            vErrors.push(err2);
                        }
                        errors++;
                    }
                    else {
                        if (data1.type !== undefined) {
                            if (!(data1.type === "stdio")) {
                                const err3 = {};
                                if (vErrors === null) {
                                    vErrors = [err3];
                                }
                                else {
                                    vErrors.push(err3);
                                }
                                errors++;
                            }
                        }
                    }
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
                    if (data1 && typeof data1 == "object" && !Array.isArray(data1)) {
                        if (data1.command === undefined) {
                            const err4 = { instancePath: instancePath + "/mcpServers/" + key1.replace(/~/g, "~0").replace(/\//g, "~1"), schemaPath: "#/properties/mcpServers/additionalProperties/allOf/0/then/required", keyword: "required", params: { missingProperty: "command" }, message: "must have required property '" + "command" + "'", schema: agent_plugins_mcp_schema11.properties.mcpServers.additionalProperties.allOf[0].then.required, parentSchema: agent_plugins_mcp_schema11.properties.mcpServers.additionalProperties.allOf[0].then, data: data1 };
                            if (vErrors === null) {
                                vErrors = [err4];
                            }
                            else {
                                vErrors.push(err4);
                            }
                            errors++;
                        }
                        for (const key2 in data1) {
                            if (!(((((key2 === "type") || (key2 === "command")) || (key2 === "args")) || (key2 === "env")) || (key2 === "cwd"))) {
                                const err5 = { instancePath: instancePath + "/mcpServers/" + key1.replace(/~/g, "~0").replace(/\//g, "~1"), schemaPath: "#/properties/mcpServers/additionalProperties/allOf/0/then/additionalProperties", keyword: "additionalProperties", params: { additionalProperty: key2 }, message: "must NOT have additional properties", schema: false, parentSchema: agent_plugins_mcp_schema11.properties.mcpServers.additionalProperties.allOf[0].then, data: data1 };
                                if (vErrors === null) {
                                    vErrors = [err5];
                                }
                                else {
                                    vErrors.push(err5);
                                }
                                errors++;
                            }
                        }
                        if (data1.command !== undefined) {
                            let data3 = data1.command;
                            if (typeof data3 === "string") {
                                if (agent_plugins_mcp_func2(data3) < 1) {
                                    const err6 = { instancePath: instancePath + "/mcpServers/" + key1.replace(/~/g, "~0").replace(/\//g, "~1") + "/command", schemaPath: "#/properties/mcpServers/additionalProperties/allOf/0/then/properties/command/minLength", keyword: "minLength", params: { limit: 1 }, message: "must NOT have fewer than 1 characters", schema: 1, parentSchema: agent_plugins_mcp_schema11.properties.mcpServers.additionalProperties.allOf[0].then.properties.command, data: data3 };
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
                                const err7 = { instancePath: instancePath + "/mcpServers/" + key1.replace(/~/g, "~0").replace(/\//g, "~1") + "/command", schemaPath: "#/properties/mcpServers/additionalProperties/allOf/0/then/properties/command/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: agent_plugins_mcp_schema11.properties.mcpServers.additionalProperties.allOf[0].then.properties.command.type, parentSchema: agent_plugins_mcp_schema11.properties.mcpServers.additionalProperties.allOf[0].then.properties.command, data: data3 };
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
                                    if (typeof data5 !== "string") {
                                        const err8 = { instancePath: instancePath + "/mcpServers/" + key1.replace(/~/g, "~0").replace(/\//g, "~1") + "/args/" + i0, schemaPath: "#/properties/mcpServers/additionalProperties/allOf/0/then/properties/args/items/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: agent_plugins_mcp_schema11.properties.mcpServers.additionalProperties.allOf[0].then.properties.args.items.type, parentSchema: agent_plugins_mcp_schema11.properties.mcpServers.additionalProperties.allOf[0].then.properties.args.items, data: data5 };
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
                                const err9 = { instancePath: instancePath + "/mcpServers/" + key1.replace(/~/g, "~0").replace(/\//g, "~1") + "/args", schemaPath: "#/properties/mcpServers/additionalProperties/allOf/0/then/properties/args/type", keyword: "type", params: { type: "array" }, message: "must be array", schema: agent_plugins_mcp_schema11.properties.mcpServers.additionalProperties.allOf[0].then.properties.args.type, parentSchema: agent_plugins_mcp_schema11.properties.mcpServers.additionalProperties.allOf[0].then.properties.args, data: data4 };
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
                                for (const key3 in data6) {
                                    let data7 = data6[key3];
                                    if (typeof data7 !== "string") {
                                        const err10 = { instancePath: instancePath + "/mcpServers/" + key1.replace(/~/g, "~0").replace(/\//g, "~1") + "/env/" + key3.replace(/~/g, "~0").replace(/\//g, "~1"), schemaPath: "#/properties/mcpServers/additionalProperties/allOf/0/then/properties/env/additionalProperties/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: agent_plugins_mcp_schema11.properties.mcpServers.additionalProperties.allOf[0].then.properties.env.additionalProperties.type, parentSchema: agent_plugins_mcp_schema11.properties.mcpServers.additionalProperties.allOf[0].then.properties.env.additionalProperties, data: data7 };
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
                                const err11 = { instancePath: instancePath + "/mcpServers/" + key1.replace(/~/g, "~0").replace(/\//g, "~1") + "/env", schemaPath: "#/properties/mcpServers/additionalProperties/allOf/0/then/properties/env/type", keyword: "type", params: { type: "object" }, message: "must be object", schema: agent_plugins_mcp_schema11.properties.mcpServers.additionalProperties.allOf[0].then.properties.env.type, parentSchema: agent_plugins_mcp_schema11.properties.mcpServers.additionalProperties.allOf[0].then.properties.env, data: data6 };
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
                            if (typeof data8 !== "string") {
                                const err12 = { instancePath: instancePath + "/mcpServers/" + key1.replace(/~/g, "~0").replace(/\//g, "~1") + "/cwd", schemaPath: "#/properties/mcpServers/additionalProperties/allOf/0/then/properties/cwd/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: agent_plugins_mcp_schema11.properties.mcpServers.additionalProperties.allOf[0].then.properties.cwd.type, parentSchema: agent_plugins_mcp_schema11.properties.mcpServers.additionalProperties.allOf[0].then.properties.cwd, data: data8 };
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
                    var _valid0 = _errs11 === errors;
                    valid3 = _valid0;
                }
                if (!valid3) {
                    const err13 = { instancePath: instancePath + "/mcpServers/" + key1.replace(/~/g, "~0").replace(/\//g, "~1"), schemaPath: "#/properties/mcpServers/additionalProperties/allOf/0/if", keyword: "if", params: { failingKeyword: "then" }, message: "must match \"then\" schema", schema: agent_plugins_mcp_schema11.properties.mcpServers.additionalProperties.allOf[0].if, parentSchema: agent_plugins_mcp_schema11.properties.mcpServers.additionalProperties.allOf[0], data: data1 };
                    if (vErrors === null) {
                        vErrors = [err13];
                    }
                    else {
                        vErrors.push(err13);
                    }
                    errors++;
                }
                const _errs27 = errors;
                let valid9 = true;
                const _errs28 = errors;
                if (data1 && typeof data1 == "object" && !Array.isArray(data1)) {
                    let missing1;
                    if ((data1.type === undefined) && (missing1 = "type")) {
                        const err14 = {};
                        if (vErrors === null) {
                            vErrors = [err14];
                        }
                        else {
                            vErrors.push(err14);
                        }
                        errors++;
                    }
                    else {
                        if (data1.type !== undefined) {
                            let data9 = data1.type;
                            if (!((data9 === "streamable-http") || (data9 === "sse"))) {
                                const err15 = {};
                                if (vErrors === null) {
                                    vErrors = [err15];
                                }
                                else {
                                    vErrors.push(err15);
                                }
                                errors++;
                            }
                        }
                    }
                }
                var _valid1 = _errs28 === errors;
                errors = _errs27;
                if (vErrors !== null) {
                    if (_errs27) {
                        vErrors.length = _errs27;
                    }
                    else {
                        vErrors = null;
                    }
                }
                if (_valid1) {
                    const _errs30 = errors;
                    if (data1 && typeof data1 == "object" && !Array.isArray(data1)) {
                        if (data1.url === undefined) {
                            const err16 = { instancePath: instancePath + "/mcpServers/" + key1.replace(/~/g, "~0").replace(/\//g, "~1"), schemaPath: "#/properties/mcpServers/additionalProperties/allOf/1/then/required", keyword: "required", params: { missingProperty: "url" }, message: "must have required property '" + "url" + "'", schema: agent_plugins_mcp_schema11.properties.mcpServers.additionalProperties.allOf[1].then.required, parentSchema: agent_plugins_mcp_schema11.properties.mcpServers.additionalProperties.allOf[1].then, data: data1 };
                            if (vErrors === null) {
                                vErrors = [err16];
                            }
                            else {
                                vErrors.push(err16);
                            }
                            errors++;
                        }
                        for (const key4 in data1) {
                            if (!(((key4 === "type") || (key4 === "url")) || (key4 === "headers"))) {
                                const err17 = { instancePath: instancePath + "/mcpServers/" + key1.replace(/~/g, "~0").replace(/\//g, "~1"), schemaPath: "#/properties/mcpServers/additionalProperties/allOf/1/then/additionalProperties", keyword: "additionalProperties", params: { additionalProperty: key4 }, message: "must NOT have additional properties", schema: false, parentSchema: agent_plugins_mcp_schema11.properties.mcpServers.additionalProperties.allOf[1].then, data: data1 };
                                if (vErrors === null) {
                                    vErrors = [err17];
                                }
                                else {
                                    vErrors.push(err17);
                                }
                                errors++;
                            }
                        }
                        if (data1.url !== undefined) {
                            let data10 = data1.url;
                            if (typeof data10 !== "string") {
                                const err18 = { instancePath: instancePath + "/mcpServers/" + key1.replace(/~/g, "~0").replace(/\//g, "~1") + "/url", schemaPath: "#/properties/mcpServers/additionalProperties/allOf/1/then/properties/url/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: agent_plugins_mcp_schema11.properties.mcpServers.additionalProperties.allOf[1].then.properties.url.type, parentSchema: agent_plugins_mcp_schema11.properties.mcpServers.additionalProperties.allOf[1].then.properties.url, data: data10 };
                                if (vErrors === null) {
                                    vErrors = [err18];
                                }
                                else {
                                    vErrors.push(err18);
                                }
                                errors++;
                            }
                        }
                        if (data1.headers !== undefined) {
                            let data11 = data1.headers;
                            if (data11 && typeof data11 == "object" && !Array.isArray(data11)) {
                                for (const key5 in data11) {
                                    let data12 = data11[key5];
                                    if (typeof data12 !== "string") {
                                        const err19 = { instancePath: instancePath + "/mcpServers/" + key1.replace(/~/g, "~0").replace(/\//g, "~1") + "/headers/" + key5.replace(/~/g, "~0").replace(/\//g, "~1"), schemaPath: "#/properties/mcpServers/additionalProperties/allOf/1/then/properties/headers/additionalProperties/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: agent_plugins_mcp_schema11.properties.mcpServers.additionalProperties.allOf[1].then.properties.headers.additionalProperties.type, parentSchema: agent_plugins_mcp_schema11.properties.mcpServers.additionalProperties.allOf[1].then.properties.headers.additionalProperties, data: data12 };
                                        if (vErrors === null) {
                                            vErrors = [err19];
                                        }
                                        else {
                                            vErrors.push(err19);
                                        }
                                        errors++;
                                    }
                                }
                            }
                            else {
                                const err20 = { instancePath: instancePath + "/mcpServers/" + key1.replace(/~/g, "~0").replace(/\//g, "~1") + "/headers", schemaPath: "#/properties/mcpServers/additionalProperties/allOf/1/then/properties/headers/type", keyword: "type", params: { type: "object" }, message: "must be object", schema: agent_plugins_mcp_schema11.properties.mcpServers.additionalProperties.allOf[1].then.properties.headers.type, parentSchema: agent_plugins_mcp_schema11.properties.mcpServers.additionalProperties.allOf[1].then.properties.headers, data: data11 };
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
                    var _valid1 = _errs30 === errors;
                    valid9 = _valid1;
                }
                if (!valid9) {
                    const err21 = { instancePath: instancePath + "/mcpServers/" + key1.replace(/~/g, "~0").replace(/\//g, "~1"), schemaPath: "#/properties/mcpServers/additionalProperties/allOf/1/if", keyword: "if", params: { failingKeyword: "then" }, message: "must match \"then\" schema", schema: agent_plugins_mcp_schema11.properties.mcpServers.additionalProperties.allOf[1].if, parentSchema: agent_plugins_mcp_schema11.properties.mcpServers.additionalProperties.allOf[1], data: data1 };
                    if (vErrors === null) {
                        vErrors = [err21];
                    }
                    else {
                        vErrors.push(err21);
                    }
                    errors++;
                }
                if (data1 && typeof data1 == "object" && !Array.isArray(data1)) {
                    if (data1.type === undefined) {
                        const err22 = { instancePath: instancePath + "/mcpServers/" + key1.replace(/~/g, "~0").replace(/\//g, "~1"), schemaPath: "#/properties/mcpServers/additionalProperties/required", keyword: "required", params: { missingProperty: "type" }, message: "must have required property '" + "type" + "'", schema: agent_plugins_mcp_schema11.properties.mcpServers.additionalProperties.required, parentSchema: agent_plugins_mcp_schema11.properties.mcpServers.additionalProperties, data: data1 };
                        if (vErrors === null) {
                            vErrors = [err22];
                        }
                        else {
                            vErrors.push(err22);
                        }
                        errors++;
                    }
                    if (data1.type !== undefined) {
                        let data13 = data1.type;
                        if (!(((data13 === "stdio") || (data13 === "streamable-http")) || (data13 === "sse"))) {
                            const err23 = { instancePath: instancePath + "/mcpServers/" + key1.replace(/~/g, "~0").replace(/\//g, "~1") + "/type", schemaPath: "#/properties/mcpServers/additionalProperties/properties/type/enum", keyword: "enum", params: { allowedValues: agent_plugins_mcp_schema11.properties.mcpServers.additionalProperties.properties.type.enum }, message: "must be equal to one of the allowed values", schema: agent_plugins_mcp_schema11.properties.mcpServers.additionalProperties.properties.type.enum, parentSchema: agent_plugins_mcp_schema11.properties.mcpServers.additionalProperties.properties.type, data: data13 };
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
                    const err24 = { instancePath: instancePath + "/mcpServers/" + key1.replace(/~/g, "~0").replace(/\//g, "~1"), schemaPath: "#/properties/mcpServers/additionalProperties/type", keyword: "type", params: { type: "object" }, message: "must be object", schema: agent_plugins_mcp_schema11.properties.mcpServers.additionalProperties.type, parentSchema: agent_plugins_mcp_schema11.properties.mcpServers.additionalProperties, data: data1 };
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
        else {
            const err25 = { instancePath: instancePath + "/mcpServers", schemaPath: "#/properties/mcpServers/type", keyword: "type", params: { type: "object" }, message: "must be object", schema: agent_plugins_mcp_schema11.properties.mcpServers.type, parentSchema: agent_plugins_mcp_schema11.properties.mcpServers, data: data0 };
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
    const err26 = { instancePath, schemaPath: "#/type", keyword: "type", params: { type: "object" }, message: "must be object", schema: agent_plugins_mcp_schema11.type, parentSchema: agent_plugins_mcp_schema11, data };
    if (vErrors === null) {
        vErrors = [err26];
    }
    else {
        vErrors.push(err26);
    }
    errors++;
} agent_plugins_mcp_validate10.errors = vErrors; return errors === 0; }

// EXTERNAL MODULE: ./.build/plugin/server.js
var plugin_server = __webpack_require__(54873);
;// CONCATENATED MODULE: ./.build/plugin/host-server.js


/** Undefined for an entry with neither a command nor an address: saying so is for its format's own rules. */
function readHostServer(name, spot, dir, host) {
    const [command, url, cwd] = ['command', 'url', 'cwd'].map((field) => {
        const { text } = spot.at(field);
        return text === undefined ? undefined : host.expand(text, field);
    });
    const mapping = (field) => Object.fromEntries(Object.entries(spot.at(field).textsByKey).map(([key, text]) => [key, host.expand(text, field)]));
    const server = { id: name.replace(/[.\s]/g, '-'), at: spot.place, spot };
    if (url !== undefined && command === undefined) {
        return {
            ...server,
            launch: {
                kind: 'remote',
                transport: spot.at('type').text === 'sse' ? 'sse' : 'http',
                url,
                headers: mapping('headers'),
            },
        };
    }
    if (command === undefined)
        return undefined;
    const startsIn = cwd?.includes('${')
        ? cwd
        : cwd === undefined && host.startsIn === 'elsewhere'
            ? '${HOME}'
            : undefined;
    const args = spot.at('args').texts.map((arg) => host.expand(arg, 'args'));
    return {
        ...server,
        launch: (0,plugin_server/* commandLaunch */.tQ)(command, {
            args,
            env: { ...mapping('env'), ...host.env },
            cwd: startsIn ? dir : (0,external_node_path_.resolve)(dir, cwd ?? '.'),
            startsIn,
        }),
    };
}

;// CONCATENATED MODULE: ./.build/plugin/placeholders.js
/** Text for a launch in which the gate is to expand nothing. */
const literal = (text) => text.replaceAll('${', () => '$${');
const placeholdersIn = ({ text = '' }) => text.match(/\$\{[A-Za-z_][^{}]*\}/g) ?? [];
/** A shell expands the variables in its arguments itself. */
const runsShell = (server) => /(^|[\\/])(sh|bash|zsh|dash|env|pwsh|powershell)(\.exe)?$/.test(server.at('command').text ?? '');
const valuesOf = (mapping) => mapping.entries.map(([, value]) => value);

// EXTERNAL MODULE: ./.build/plugin/source/read.js + 1 modules
var source_read = __webpack_require__(12331);
// EXTERNAL MODULE: ./.build/plugin/source/validate.js + 1 modules
var source_validate = __webpack_require__(50020);
;// CONCATENATED MODULE: ./.build/plugin/agent-plugins/version.js
const KNOWN_VERSION = '1.0.0';
function versionOf(root) {
    return /\/schemas\/(\d+\.\d+\.\d+)\//.exec(root?.at('$schema').text ?? '')?.[1];
}
/** Clients compare `$schema` letter by letter. */
function checkSchemaField(root, file, version) {
    const spot = root.at('$schema');
    const value = `https://agent-plugins.org/schemas/${version}/${file}.schema.json`;
    if (spot.text === value)
        return [];
    return [
        {
            rule: 'agent-plugins.version',
            at: spot.valuePlace,
            message: `$schema ${spot.value === undefined ? 'is missing' : `is not that of Agent Plugins ${version}`}, so clients refuse this file`,
            fix: `set $schema to ${value}`,
            edit: spot.value === undefined || spot.text !== undefined ? { kind: 'set', spot, value } : undefined,
        },
    ];
}

;// CONCATENATED MODULE: ./.build/plugin/agent-plugins/servers.js









const [ROOT, DATA, HOME] = ['${PLUGIN_ROOT}', '${PLUGIN_DATA}', '${HOME}'];
function hostIn(dir) {
    const replace = (found) => (found === DATA ? HOME : literal(found === ROOT ? dir : found));
    return {
        expand(text, field) {
            if (field === 'command')
                return literal(text.startsWith('./') ? (0,external_node_path_.resolve)(dir, text) : text);
            if (field === 'url' || field === 'headers')
                return literal(text);
            return text.replace(/\$\{(PLUGIN_(ROOT|DATA)\})?/g, replace);
        },
        env: { PLUGIN_ROOT: literal(dir), PLUGIN_DATA: HOME },
        startsIn: 'plugin',
    };
}
/** A server that a client would skip is not started here either, and the others still are. */
function readServers(file, dir, version, problems) {
    const root = (0,source_read/* readDoc */.N0)(file, problems);
    if (!root)
        return { incomplete: true };
    const { valid } = (0,source_validate/* validate */.t)(root, agent_plugins_mcp, problems);
    const faulty = agent_plugins_mcp.errors?.map(({ instancePath }) => `${instancePath}/`) ?? [];
    if ((0,json/* isObject */.Gv)(root.value))
        problems.push(...checkSchemaField(root, 'mcp', version));
    const servers = root.at('mcpServers').entries.map(([name, spot]) => {
        const pointer = `/mcpServers/${name.replaceAll('~', '~0').replaceAll('/', '~1')}/`;
        const faults = spot.at('type').text === 'stdio' ? checkLocal(spot, dir) : checkRemote(spot);
        problems.push(...faults, ...checkVariables(spot));
        if (faults.length > 0 || faulty.some((path) => path.startsWith(pointer)))
            return undefined;
        return readHostServer(name, spot, dir, hostIn(dir));
    });
    return {
        servers: servers.filter((server) => server !== undefined),
        incomplete: !valid || servers.includes(undefined),
    };
}
function checkLocal(server, dir) {
    const problems = [];
    const refuse = (spot, why, fix, value) => {
        const edit = value === undefined ? undefined : { kind: 'set', spot, value };
        problems.push({ rule: 'agent-plugins.path', at: spot.valuePlace, message: `${spot.label} ${why}`, fix, edit });
    };
    const command = server.at('command');
    const program = command.text ?? '';
    if (program.startsWith(`${ROOT}/`)) {
        const value = `.${program.slice(ROOT.length)}`;
        refuse(command, `has ${ROOT}, which is not expanded there`, `change it to ${value}`, value);
    }
    else if (program.startsWith('./')) {
        if (leavesRoot(dir, (0,external_node_path_.resolve)(dir, program)))
            refuse(command, 'leads out of the plugin', 'move the program inside');
    }
    else if (/\s/.test(program))
        refuse(command, 'must be one word', 'move its arguments to args');
    else if (/[\\/]|\$\{/.test(program))
        refuse(command, "must be a program's bare name, or a path from ./", 'write it in one of those forms');
    const cwd = server.at('cwd');
    const [, base, rest = ''] = /^(\.(?=\/)|\$\{PLUGIN_(?:ROOT|DATA)\})(\/.*)?$/s.exec(cwd.text ?? './') ?? [];
    if (cwd.text === '.')
        refuse(cwd, 'must start with ./', 'change it to ./', './');
    else if (!base)
        refuse(cwd, `must start with ./, ${ROOT} or ${DATA}`, 'write it in one of those forms');
    else if (base === DATA ? /^\.\.(\/|$)/.test(external_node_path_.posix.normalize(`.${rest}`)) : leavesRoot(dir, (0,external_node_path_.resolve)(dir, `.${rest}`)))
        refuse(cwd, `leads out of ${base === DATA ? 'the data folder' : 'the plugin'}`, 'name a folder inside it');
    for (const name of ['PLUGIN_ROOT', 'PLUGIN_DATA']) {
        const spot = server.at('env', name);
        if (spot.value === undefined)
            continue;
        const message = `env may not set ${name}: the client does`;
        problems.push({ rule: 'field.value', at: spot.place, message, fix: `remove ${name}` });
    }
    return problems;
}
function checkRemote(server) {
    const problems = [];
    const url = server.at('url');
    const [why, fix] = (url.text !== undefined && urlFault(url.text)) || [];
    if (why && fix)
        problems.push({ rule: 'agent-plugins.url', at: url.valuePlace, message: `${url.label} ${why}`, fix });
    const seen = new Set();
    for (const [name, header] of server.at('headers').entries) {
        const refuse = (message, fix) => problems.push({ rule: 'field.value', at: header.place, message, fix });
        if (seen.has(name.toLowerCase()))
            refuse(`the header ${name} is given twice`, 'keep one of the two');
        else if (!/^[\w!#$%&'*+.^`|~-]+$/.test(name) || /(?!\t)\p{Cc}/u.test(header.text ?? ''))
            refuse(`${name} is not a valid HTTP header`, 'keep spaces and colons out of its name, and line breaks out of its value');
        seen.add(name.toLowerCase());
    }
    return problems;
}
function urlFault(text) {
    if (!/^https?:\/\//i.test(text) || !URL.canParse(text))
        return ['is not a whole HTTP address', 'write it out from https://, with no variables'];
    const { protocol, hostname, username, password } = new URL(text);
    if (username || password)
        return ['holds a user name or a password', 'remove them: the client handles sign-in'];
    if (text.includes('#'))
        return ['has a fragment', 'remove the # and what follows'];
    const isLoopback = /^(localhost|127(\.\d+){3}|\[::1\])$/.test(hostname);
    return protocol === 'http:' && !isLoopback
        ? ['must use HTTPS, unless it is on loopback', 'start it with https://']
        : undefined;
}
function checkVariables(server) {
    const expanding = [
        ...(runsShell(server) ? [] : server.at('args').items),
        ...valuesOf(server.at('env')),
        server.at('cwd'),
    ];
    const url = server.at('url');
    const fixed = [...(urlFault(url.text ?? '') ? [] : [url]), ...valuesOf(server.at('headers'))];
    return [...expanding, ...fixed].flatMap((spot) => {
        const written = placeholdersIn(spot).find((each) => fixed.includes(spot) || (each !== ROOT && each !== DATA));
        if (!written)
            return [];
        const meant = [ROOT, DATA].find((each) => written === each.replace('{', '{CLAUDE_'));
        return {
            rule: 'agent-plugins.variable',
            at: spot.valuePlace,
            message: `${written} stays as it is written: only ${ROOT} and ${DATA} expand, in args, env and cwd`,
            fix: meant ? `change it to ${meant}` : 'write the value out, or let the server find it by itself',
        };
    });
}

// EXTERNAL MODULE: ./.build/plugin/skill.js + 1 modules
var skill = __webpack_require__(11569);
// EXTERNAL MODULE: ./.build/plugin/source/text.js
var source_text = __webpack_require__(84285);
;// CONCATENATED MODULE: ./.build/plugin/formats/agent-plugins.js













/** By its text, so that a manifest that does not parse is still reported. */
function isManifest(file) {
    if (/^\.\w+-plugin$/.test((0,external_node_path_.basename)((0,external_node_path_.dirname)(file))))
        return false;
    return /["']\$schema["']\s*:\s*["'][^"'\n]*agent-plugins\.org/.test((0,source_text/* readText */.yR)(file, [])?.text ?? '');
}
const format = {
    rank: 40,
    find: (tree) => tree
        .named('plugin.json')
        .filter(isManifest)
        .map((file) => (0,external_node_path_.dirname)(file)),
    read(context) {
        const { dir, tree, problems } = context;
        const [file, serversFile] = [(0,external_node_path_.join)(dir, 'plugin.json'), (0,external_node_path_.join)(dir, 'mcp.json')];
        const manifest = (0,source_read/* readDoc */.N0)(file, problems);
        const version = versionOf(manifest) ?? KNOWN_VERSION;
        if (manifest)
            problems.push(...checkManifest(manifest, version));
        problems.push(...checkLinks(dir, tree.under(dir)), ...checkLayout(context));
        const skills = (0,source_read/* namesIn */.wX)((0,external_node_path_.join)(dir, 'skills'))
            .map((name) => (0,external_node_path_.join)(dir, 'skills', name, skill/* SKILL_FILE */.LF))
            .filter((path) => (0,source_read/* namesIn */.wX)((0,external_node_path_.dirname)(path)).includes(skill/* SKILL_FILE */.LF) && !leavesRoot(dir, path))
            .map((path) => (0,skill/* readSkill */.G7)(path, problems));
        const hasServers = (0,external_node_fs_.existsSync)(serversFile) && !leavesRoot(dir, serversFile);
        const { servers, incomplete } = hasServers ? readServers(serversFile, dir, version, problems) : {};
        return {
            format: 'agent-plugins',
            at: manifest?.at('name').place ?? (0,problem/* startOf */.G)(file),
            manifest,
            name: manifest?.at('name').text,
            version: manifest?.at('version').text,
            servers,
            skills: skills.filter((skill) => skill !== undefined),
            incomplete: !manifest || incomplete || skills.includes(undefined),
        };
    },
};
/** Clients report and ignore an unknown top-level field, and `extensions` of the wrong kind. All else is fatal. */
function checkManifest(manifest, version) {
    const found = [];
    (0,source_validate/* validate */.t)(manifest, agent_plugins, found);
    const hasName = manifest.at('name').value !== undefined;
    const isIgnored = ({ rule, message, fix }) => (rule === 'field.unknown' && !message.startsWith('author.') && (hasName || !fix.endsWith(' to name'))) ||
        (rule === 'field.type' && message.startsWith('extensions'));
    const problems = found.map((problem) => (isIgnored(problem) ? { ...problem, severity: 'warning' } : problem));
    if ((0,json/* isObject */.Gv)(manifest.value))
        problems.push(...checkSchemaField(manifest, 'plugin', version));
    if (version === KNOWN_VERSION)
        return problems;
    return problems.concat({
        rule: 'agent-plugins.version',
        severity: version.startsWith('0.') ? 'error' : 'warning',
        at: manifest.at('$schema').valuePlace,
        message: `clients of Agent Plugins ${KNOWN_VERSION} refuse version ${version}, and it was checked as ${KNOWN_VERSION}`,
        fix: `use ${KNOWN_VERSION} unless you need this version`,
    });
}
function checkLayout({ dir, tree }) {
    const rule = 'agent-plugins.layout';
    const skills = (0,external_node_path_.join)(dir, 'skills');
    if ((0,external_node_fs_.existsSync)(skills) && !(0,support_files/* isDirectory */.wd)(skills)) {
        const fix = `put each skill in skills/NAME/${skill/* SKILL_FILE */.LF}`;
        return [{ rule, severity: 'error', at: (0,problem/* startOf */.G)(skills), message: 'skills must be a folder', fix }];
    }
    // What clients of this format pass over may be there for another host.
    if (['.claude-plugin', '.codex-plugin'].some((name) => (0,support_files/* isDirectory */.wd)((0,external_node_path_.join)(dir, name))))
        return [];
    const problems = tree.named(skill/* SKILL_FILE */.LF).flatMap((file) => {
        const [top, name = '', ...rest] = (0,support_files/* relativePath */.iZ)(dir, file).split('/');
        if (top !== 'skills' || (rest.length > 0 && (0,support_files/* isFile */.fo)((0,external_node_path_.join)(skills, name, skill/* SKILL_FILE */.LF))))
            return [];
        if (rest.length === 1)
            return [];
        const message = 'clients load only the skills that are one level below skills/';
        return [{ rule, at: (0,problem/* startOf */.G)(file), message, fix: `move it to skills/NAME/${skill/* SKILL_FILE */.LF}` }];
    });
    const dotted = (0,external_node_path_.join)(dir, '.mcp.json');
    if ((0,support_files/* isFile */.fo)(dotted) && !(0,external_node_fs_.existsSync)((0,external_node_path_.join)(dir, 'mcp.json')))
        problems.push({
            rule,
            at: (0,problem/* startOf */.G)(dotted),
            message: 'clients read servers only from mcp.json',
            fix: 'rename it to mcp.json',
        });
    return problems;
}

// EXTERNAL MODULE: ./.build/plugin/claude/frontmatter.js
var claude_frontmatter = __webpack_require__(5621);
// EXTERNAL MODULE: ./.build/plugin/claude/paths.js
var claude_paths = __webpack_require__(51199);
// EXTERNAL MODULE: ./.build/plugin/claude/shape.js + 1 modules
var shape = __webpack_require__(45698);
;// CONCATENATED MODULE: ./.build/plugin/claude/components.js
// A plugin's Markdown: its skills, agents and commands.









const NOT_FOR_PLUGIN_AGENTS = ['hooks', 'mcpServers', 'permissionMode'];
/** With `onlyListed`, skills/ is not searched: entries that share a marketplace's root each list their own. */
function readSkills(declarations, onlyListed, { dir, problems }) {
    const listed = declarations.flatMap((each) => (0,claude_paths/* componentPaths */.It)(each.at('skills'), dir, 'folder', problems));
    const standard = (0,external_node_path_.join)(dir, 'skills');
    const folders = onlyListed ? listed : [standard, ...listed];
    const files = folders.flatMap((folder) => {
        const own = (0,external_node_path_.join)(folder, 'SKILL.md');
        return (0,claude_paths/* isPresent */.Wo)(own) && folder !== standard ? own : (0,source_read/* namesIn */.wX)(folder).map((name) => (0,external_node_path_.join)(folder, name, 'SKILL.md'));
    });
    if (listed.length === 0 && !(0,support_files/* isDirectory */.wd)(standard))
        files.push((0,external_node_path_.join)(dir, 'SKILL.md'));
    const skills = [...new Set(files)].filter(claude_paths/* isPresent */.Wo).flatMap((file) => (0,skill/* readSkill */.G7)(file, problems) ?? []);
    // The rules for skills leave these fields, which Claude Code alone is strict about.
    for (const { frontmatter } of skills.map(({ markdown }) => markdown)) {
        if (frontmatter?.entries.length)
            (0,shape/* hasShape */.G)(frontmatter, 'skill-options', problems);
    }
    return skills;
}
function readDescribed(kind, declarations, context) {
    const { dir, problems } = context;
    const fields = declarations.map((each) => each.at(`${kind}s`)).filter(({ value }) => value !== undefined);
    const listed = fields.flatMap((field) => [
        ...(0,claude_paths/* componentPaths */.It)(field, dir, kind === 'agent' ? ['.md'] : 'any', problems),
        ...field.entries.flatMap(([, command]) => (0,claude_paths/* componentPath */.ZZ)(command.at('source'), dir, 'any', problems) ?? []),
    ]);
    // A marketplace's entry only adds to the plugin, unless it is the whole definition.
    const isReplaced = fields.some(({ parent }) => parent.path.length === 0 || parent.at('strict').value === false);
    const paths = isReplaced ? listed : [...[(0,external_node_path_.join)(dir, `${kind}s`)].filter(support_files/* isDirectory */.wd), ...listed];
    const files = paths.flatMap((path) => ((0,support_files/* isDirectory */.wd)(path) ? markdownUnder(path, context) : path));
    return [...new Set(files)].flatMap((file) => describe(kind, file, problems) ?? []);
}
/** The tree does not follow links, so a folder that is one gives only the files right in it. */
function markdownUnder(folder, { tree }) {
    const tracked = tree.under(folder + external_node_path_.sep);
    const files = tracked.length > 0 ? tracked : (0,source_read/* namesIn */.wX)(folder).map((name) => (0,external_node_path_.join)(folder, name));
    return files.filter((file) => file.endsWith('.md') && !(0,support_files/* isDirectory */.wd)(file));
}
function describe(kind, file, problems) {
    const source = (0,source_text/* readText */.yR)(file, problems);
    if (!source)
        return undefined;
    const { frontmatter, hasFrontmatter, body } = (0,claude_frontmatter/* parseAsClaude */.C)(source, problems);
    if (source.encoding !== 'utf-8') {
        problems.push({
            rule: 'claude.encoding',
            at: (0,problem/* startOf */.G)(file),
            message: 'Claude Code cannot read this file: it is saved as UTF-16',
            fix: 'save it as UTF-8',
            edit: { kind: 'resave', source, as: 'plain-utf-8' },
        });
    }
    const isSound = frontmatter
        ? frontmatter.value === null || (0,shape/* hasShape */.G)(frontmatter, 'frontmatter', problems)
        : !hasFrontmatter;
    const description = frontmatter?.at('description').text?.trim();
    if (kind === 'agent' && isSound)
        checkAgent(file, frontmatter, problems);
    if (kind === 'command' && frontmatter?.at('disable-model-invocation').value === true)
        return undefined;
    const name = (kind === 'agent' && frontmatter?.at('name').text) || (0,external_node_path_.basename)(file, '.md');
    const firstLine = kind === 'command' ? /\S.*/.exec(body)?.[0] : undefined;
    return { kind, name, description: description ?? firstLine ?? '' };
}
function checkAgent(file, frontmatter, problems) {
    if (!frontmatter?.at('description').value) {
        problems.push({
            rule: 'claude.agent-description',
            at: (0,problem/* startOf */.G)(file),
            message: 'the agent has no description, so the model cannot tell when to use it',
            fix: 'add a description to its frontmatter, or move the file elsewhere if it is not an agent',
        });
    }
    for (const [key, field] of frontmatter?.entries ?? []) {
        if (!NOT_FOR_PLUGIN_AGENTS.includes(key))
            continue;
        const message = `Claude Code ignores ${key} in a plugin's agent`;
        problems.push({ rule: 'claude.agent-field', at: field.place, message, fix: `remove ${key}` });
    }
}

// EXTERNAL MODULE: ./.build/plugin/claude/hooks.js
var hooks = __webpack_require__(23655);
;// CONCATENATED MODULE: ./.build/plugin/claude/manifest.js



const INSTALLABLE = /^[A-Za-z0-9][\w.-]*$/;
const RESERVED = /^(claude|anthropics?)(-|$)|^cc-plugin-|official-(claude|anthropic)|(claude|anthropic)-official/;
function manifest_checkManifest(manifest, standing, problems) {
    (0,shape/* hasShape */.G)(manifest, 'manifest', problems);
    checkName(manifest.at('name'), standing, problems);
    for (const [, option] of optionsOf(manifest)) {
        if ((0,shape/* hasShape */.G)(option, 'option', problems, 'error'))
            checkChoices(option, problems);
    }
    for (const [, server] of (0,claude_paths/* inlineIn */.FZ)(manifest.at('lspServers')).flatMap(({ entries }) => entries))
        (0,shape/* hasShape */.G)(server, 'lsp', problems);
    for (const monitor of [manifest, manifest.at('experimental')].flatMap((owner) => owner.at('monitors').items))
        (0,shape/* hasShape */.G)(monitor, 'monitor', problems);
    for (const [, command] of manifest.at('commands').entries) {
        const given = ['source', 'content'].filter((field) => command.at(field).value !== undefined);
        if (given.length === 1 || !(0,json/* isObject */.Gv)(command.value))
            continue;
        const message = `${command.label} has ${given.length === 0 ? 'neither source nor' : 'both source and'} content`;
        problems.push({ rule: 'field.value', at: command.place, message, fix: 'give it exactly one of the two' });
    }
}
/** What the plugin asks its user for, by key. */
function optionsOf(manifest) {
    return [manifest, ...manifest.at('channels').items].flatMap((owner) => owner.at('userConfig').entries);
}
/** The paths of the components that the gate does not read any further. */
function checkOtherPaths(manifest, dir, problems) {
    const experimental = ['themes', 'monitors'].flatMap((key) => [manifest.at(key), manifest.at('experimental', key)]);
    for (const field of [...['workflows', 'outputStyles', 'types'].map((key) => manifest.at(key)), ...experimental])
        (0,claude_paths/* componentPaths */.It)(field, dir, 'any', problems);
    (0,claude_paths/* componentPaths */.It)(manifest.at('lspServers'), dir, ['.json'], problems);
}
function checkName(spot, { listed, official }, problems) {
    const name = spot.text;
    if (!name)
        return;
    const report = (why, fix, severity) => void problems.push({ rule: 'claude.name', at: spot.valuePlace, message: `the name ${name} ${why}`, fix, severity });
    const kebab = name
        .toLowerCase()
        .match(/[a-z0-9]+/g)
        ?.join('-') ?? 'my-plugin';
    const rename = `use lowercase letters, digits and hyphens, such as ${kebab}`;
    if (name.includes(' ') || (listed && !INSTALLABLE.test(name)))
        report('is not one that Claude Code installs', rename);
    else if (!official && RESERVED.test(kebab))
        report("is reserved: Claude Code takes it for one of Anthropic's own", 'name it for what it does');
    else if (name !== kebab)
        report('is not kebab-case, which claude.ai needs to sync it', rename, 'warning');
}
function checkChoices(option, problems) {
    const choices = option.at('options');
    const fallback = option.at('default').value;
    if (choices.value === undefined)
        return;
    if (fallback === undefined ? option.at('required').value : choices.texts.includes(String(fallback)))
        return;
    problems.push({
        rule: 'field.value',
        at: choices.place,
        message: `${option.label} has options, but no default among them`,
        fix: 'set default to one of the options, or have no default and set required to true',
    });
}

// EXTERNAL MODULE: ./.build/plugin/names.js
var plugin_names = __webpack_require__(87872);
// EXTERNAL MODULE: ./.build/plugin/tree.js
var plugin_tree = __webpack_require__(9338);
;// CONCATENATED MODULE: ./.build/plugin/claude/marketplace.js









/** Claude Code takes these only from Anthropic's repositories, and files cannot show whose a repository is. */
const OFFICIAL = new Set(`claude-code-marketplace claude-code-plugins claude-plugins-official claude-plugins-community claude-community
  anthropic-marketplace anthropic-plugins agent-skills anthropic-agent-skills knowledge-work-plugins life-sciences
  claude-for-legal claude-for-financial-services financial-services-plugins first-party-plugins healthcare`.split(/\s+/));
const IMPERSONATES = /official.*(claude|anthropic)|(claude|anthropic).*official|^(claude|anthropic)[^a-z0-9]*(marketplace|plugins)/i;
const REMOTE_SOURCES = ['github', 'url', 'git-subdir', 'npm', 'archive', 'command'];
/** By tree, so that each file is read once however many plugins it lists, and again after a fix. */
const known = new WeakMap();
function marketplaceIn(dir, tree) {
    const byDir = known.get(tree) ?? new Map();
    known.set(tree, byDir);
    const file = (0,external_node_path_.join)(dir, '.claude-plugin', 'marketplace.json');
    if (!byDir.has(dir))
        byDir.set(dir, (0,claude_paths/* isPresent */.Wo)(file) ? readMarketplace(dir, file) : undefined);
    return byDir.get(dir);
}
/** Those in a folder and above it: a plugin is the same whether the user points at it or at its repository. */
function marketplacesOver(dir, tree) {
    return (0,support_files/* upFrom */.c9)(dir, (0,plugin_tree/* repositoryRoot */.H)(dir) ?? tree.dir).flatMap((folder) => marketplaceIn(folder, tree) ?? []);
}
function readMarketplace(dir, file) {
    const problems = [];
    const root = (0,shape/* readJson */.V)(file, problems, 'manifest');
    const official = OFFICIAL.has(root?.at('name').text ?? '');
    const local = [];
    if (!root)
        return { dir, file, official, local, problems };
    (0,shape/* hasShape */.G)(root, 'marketplace', problems);
    if (!official)
        checkOwnName(root.at('name'), problems);
    const entries = root.at('plugins').items;
    const names = entries.map((entry) => entry.at('name')).filter(({ text }) => text);
    (0,plugin_names/* withoutDuplicates */.z)('plugin', names, (name) => [name.text ?? '', name], problems);
    for (const spot of entries) {
        const own = [];
        manifest_checkManifest(spot, { listed: true, official }, own);
        if ((0,json/* isObject */.Gv)(spot.value))
            (0,shape/* hasShape */.G)(spot, 'entry', own);
        const kind = spot.at('source', 'source').text ?? '';
        if (REMOTE_SOURCES.includes(kind))
            (0,shape/* hasShape */.G)(spot.at('source'), `source.${kind}`, own);
        const folder = localFolder(spot.at('source'), root.at('metadata', 'pluginRoot'), dir, own);
        if (folder)
            local.push({ dir: external_node_fs_.realpathSync.native(folder), spot, problems: own });
        else
            problems.push(...own);
    }
    return { dir, file, root, official, local, problems };
}
function checkOwnName(name, problems) {
    if (IMPERSONATES.test(name.text ?? '')) {
        const message = `the name ${name.text} is reserved: Claude Code takes it for one of Anthropic's marketplaces`;
        problems.push({ rule: 'claude.name', at: name.valuePlace, message, fix: 'name it after its owner' });
    }
    else
        checkName(name, { listed: true, official: true }, problems);
}
function localFolder(source, pluginRoot, dir, problems) {
    const [name = '', base] = [source.text, pluginRoot.text];
    if (base === undefined || !/^[^./\\][^/\\]*$/.test(name))
        return (0,claude_paths/* componentPath */.ZZ)(source, dir, 'folder', problems);
    // Unlike other paths, this one may leave out its ./
    const faults = [];
    if (!(0,claude_paths/* componentPath */.ZZ)(pluginRoot, dir, 'folder', faults))
        return void problems.push(...faults);
    const folder = (0,external_node_path_.resolve)(dir, base, name);
    return (0,support_files/* isDirectory */.wd)(folder) ? folder : (0,claude_paths/* componentPath */.ZZ)(source, (0,external_node_path_.resolve)(dir, base), 'folder', problems);
}
const COMPONENTS = ['skills', 'commands', 'agents', 'hooks', 'outputStyles', 'themes'];
/** Where an entry and the plugin's own manifest disagree. */
function checkEntry(entry, manifest, problems) {
    const hooks = entry.at('hooks');
    if (hooks.text !== undefined || Array.isArray(hooks.value)) {
        const message = `${hooks.label}: Claude Code loads an entry's hooks only where they are written in place`;
        problems.push({
            rule: 'field.type',
            at: hooks.valuePlace,
            message,
            fix: 'move them to hooks/hooks.json in the plugin',
        });
    }
    if (!manifest)
        return;
    const declared = COMPONENTS.find((field) => entry.at(field).value !== undefined);
    if (entry.at('strict').value === false && declared) {
        problems.push({
            rule: 'marketplace.conflict',
            at: entry.at('strict').place,
            message: `the plugin has its own plugin.json, so an entry with strict: false and ${declared} does not load`,
            fix: `remove strict, or move ${declared} to plugin.json`,
        });
    }
    const [listed, own] = [entry.at('version'), manifest.at('version').text];
    if (listed.text && own && listed.text !== own) {
        problems.push({
            rule: 'marketplace.version',
            at: listed.valuePlace,
            message: `the entry says version ${listed.text}, but Claude Code goes by the ${own} in plugin.json`,
            fix: 'make the two agree, or remove the version from the entry',
        });
    }
}

// EXTERNAL MODULE: ./.build/support/text.js
var support_text = __webpack_require__(10079);
;// CONCATENATED MODULE: ./.build/plugin/claude/host.js
const host_ROOT = '${CLAUDE_PLUGIN_ROOT}';
/** A server starts in the user's project. The server's own home stands in for that, and for the data folder. */
function claudeHost(dir, options) {
    const env = {
        CLAUDE_PLUGIN_ROOT: dir.replaceAll('${', () => '$${'),
        CLAUDE_PLUGIN_DATA: '${HOME}',
        CLAUDE_PROJECT_DIR: '${HOME}',
    };
    const withFolders = (text) => text.replace(/\$\{(CLAUDE_PLUGIN_ROOT|CLAUDE_PLUGIN_DATA|CLAUDE_PROJECT_DIR)(?::-[^}]*)?\}/g, (_, name) => env[name]);
    const reference = (key) => {
        const option = options.get(key);
        const variable = `CLAUDE_PLUGIN_OPTION_${key.toUpperCase()}`;
        const given = option?.at('default').value;
        const isNeeded = option?.at('required').value === true || option?.at('sensitive').value === true;
        if (given === undefined && isNeeded)
            return `\${${variable}}`;
        const fallback = withFolders(typeof given === 'object' ? (option?.at('default').texts.join(',') ?? '') : String(given ?? ''));
        // A reference cannot hold a brace.
        return fallback.includes('}') ? fallback : `\${${variable}:-${fallback}}`;
    };
    return {
        env,
        startsIn: 'elsewhere',
        expand(text, field) {
            if (field === 'cwd' && !text.startsWith(host_ROOT))
                return '${HOME}';
            return withFolders(text).replace(/\$\{user_config\.(\w+)\}/g, (_, key) => reference(key));
        },
    };
}

;// CONCATENATED MODULE: ./.build/plugin/claude/servers.js








const REMOTE_TYPES = ['http', 'streamable-http', 'sse', 'ws'];
const RUNNERS = /^(node|bun|deno|tsx|ts-node|python[\d.]*|uv|npx|bash|sh|ruby|php|run)$/;
const SCRIPT = /\.([cm]?[jt]s|py|sh|rb|php)$/;
function servers_readServers(declarations, context) {
    const { dir, problems } = context;
    const fields = declarations.map((each) => each.at('mcpServers'));
    const paths = fields
        .flatMap(claude_paths/* oneOrMany */.Pl)
        .filter(({ text }) => text !== undefined && !/^https?:.*\.(mcpb|dxt)$/.test(text));
    const named = paths.map((spot) => (0,claude_paths/* componentPath */.ZZ)(spot, dir, ['.json', '.mcpb', '.dxt'], problems));
    const files = new Set([...[(0,external_node_path_.join)(dir, '.mcp.json')].filter(claude_paths/* isPresent */.Wo), ...named]);
    const fromFiles = [...files].map((file) => (file?.endsWith('.json') ? serversInFile(file, problems) : undefined));
    const declared = [...fromFiles, ...fields.flatMap(claude_paths/* inlineIn */.FZ)].flatMap((mapping) => mapping?.entries ?? []);
    const options = new Map(declarations.flatMap(optionsOf));
    const sound = declared.filter(([, spot]) => checkServer(spot, options, context));
    const host = claudeHost(dir, options);
    // Of two with one name, the later wins. An empty url marks a server that is not set up yet.
    const servers = [...new Map(sound)]
        .filter(([, spot]) => spot.at('url').text !== '')
        .flatMap(([name, spot]) => readHostServer(name, spot, dir, host) ?? []);
    return { servers, incomplete: fromFiles.includes(undefined) || sound.length < declared.length };
}
function serversInFile(file, problems) {
    const root = (0,shape/* readJson */.V)(file, problems, 'config');
    const mapping = root?.at('mcpServers').value === undefined ? root : root.at('mcpServers');
    return mapping && (0,shape/* hasShape */.G)(mapping, 'mapping', problems) ? mapping : undefined;
}
/** False for a server that Claude Code drops. */
function checkServer(spot, options, context) {
    const { problems } = context;
    const [type, url] = [spot.at('type'), spot.at('url')];
    if (type.value === undefined && url.text !== undefined && spot.at('command').value === undefined) {
        const value = url.text.startsWith('ws') ? 'ws' : /\/sse\/?$/.test(url.text) ? 'sse' : 'http';
        problems.push({
            rule: 'claude.server-type',
            at: url.place,
            message: `${spot.label} has a url but no type, so Claude Code drops it`,
            fix: `add "type": "${value}"`,
        });
        return false;
    }
    const isRemote = REMOTE_TYPES.includes(type.text ?? '');
    if (!(0,shape/* hasShape */.G)(spot, isRemote ? 'server.remote' : 'server.local', problems))
        return false;
    if (!isRemote)
        checkEntryFile(spot, context);
    const values = ['env', 'headers'].flatMap((field) => spot.at(field).entries.map(([, value]) => value));
    for (const value of [spot.at('command'), url, ...spot.at('args').items, ...values]) {
        for (const [, key = ''] of value.text?.matchAll(/\$\{user_config\.([^}]*)\}/g) ?? []) {
            if (options.has(key))
                continue;
            problems.push({
                rule: 'claude.user-config',
                at: value.valuePlace,
                message: `${value.label} uses user_config.${key}, which the plugin does not declare`,
                fix: (0,support_text/* suggest */.ZA)(key, [...options.keys()], `add ${key} to userConfig in plugin.json`),
            });
        }
    }
    return true;
}
/** Only the program itself: any other relative path may well be meant for the user's project. */
function checkEntryFile(server, { dir, problems }) {
    const words = [server.at('command'), ...server.at('args').items];
    const spot = words.find(({ text = '' }) => !RUNNERS.test(text) && !text.startsWith('-'));
    const path = spot?.text;
    if (!spot || !path || path.includes('${') || (0,external_node_path_.isAbsolute)(path) || server.at('cwd').text?.startsWith(host_ROOT))
        return;
    const isProgram = spot === words[0] ? path.includes('/') : SCRIPT.test(path);
    if (!isProgram || !(path.startsWith('./') || (0,support_files/* isFile */.fo)((0,external_node_path_.join)(dir, path))))
        return;
    const value = `${host_ROOT}/${path.replace(/^\.\//, '')}`;
    // Codex may read the same file, and would not expand the variable.
    const isShared = (0,support_files/* isFile */.fo)((0,external_node_path_.join)(dir, '.codex-plugin', 'plugin.json')) && !spot.file.includes('.claude-plugin');
    problems.push({
        rule: 'claude.relative-path',
        at: spot.valuePlace,
        message: `Claude Code looks for ${path} in the user's project, not in the plugin`,
        fix: `change it to ${value}${isShared ? ', in a file that Codex does not read' : ''}`,
        edit: isShared ? undefined : { kind: 'set', spot, value },
    });
}

;// CONCATENATED MODULE: ./.build/plugin/formats/claude.js
// Claude Code's plugins, and the marketplaces that list them.










const claude_format = {
    rank: 20,
    find(tree) {
        const marked = tree
            .foldersWith('plugin.json', 'marketplace.json')
            .filter((folder) => (0,external_node_path_.basename)(folder) === '.claude-plugin')
            .map((folder) => (0,external_node_path_.dirname)(folder));
        const marketplaces = [...marketplacesOver(tree.dir, tree), ...marked.map((dir) => marketplaceIn(dir, tree))];
        const listed = marketplaces.flatMap((marketplace) => marketplace?.local.map(({ dir }) => dir) ?? []);
        return [...marked, ...listed].filter((dir) => (0,support_files/* isInside */.FK)(tree.dir, dir));
    },
    read(context) {
        const problems = [];
        const part = readPlugin({ ...context, problems });
        // Entries that share a folder can meet the same fault.
        const distinct = new Map(problems.map((each) => [JSON.stringify([each.at, each.message]), each]));
        for (const problem of distinct.values())
            context.problems.push(problem);
        return part;
    },
};
function readPlugin(context) {
    const { dir, tree, problems } = context;
    const file = (0,external_node_path_.join)(dir, '.claude-plugin', 'plugin.json');
    const own = marketplaceIn(dir, tree);
    const listing = marketplacesOver(dir, tree).filter(({ local }) => local.some((entry) => entry.dir === dir));
    const listed = listing.flatMap(({ local }) => local.filter((entry) => entry.dir === dir));
    for (const problem of [own ?? [], listed].flat().flatMap((each) => each.problems))
        problems.push(problem);
    const entries = listed.map(({ spot }) => spot);
    const hasManifest = (0,claude_paths/* isPresent */.Wo)(file);
    if (own && !hasManifest && entries.length === 0) {
        // No plugin: this only carries the marketplace's findings.
        return { format: 'claude', at: own.root?.at('name').place ?? (0,problem/* startOf */.G)(own.file), name: own.root?.at('name').text };
    }
    const manifest = hasManifest ? (0,shape/* readJson */.V)(file, problems, 'manifest') : undefined;
    if (manifest)
        manifest_checkManifest(manifest, { listed: false, official: listing.some((each) => each.official) }, problems);
    for (const entry of entries)
        checkEntry(entry, manifest, problems);
    const declarations = [manifest ?? [], entries].flat();
    for (const declaration of declarations)
        checkOtherPaths(declaration, dir, problems);
    const onlyListed = own !== undefined && entries.length > 0 && entries.every((entry) => entry.at('skills').value);
    const { servers, incomplete } = servers_readServers(declarations, context);
    const named = manifest ?? (entries.length > 1 && own?.root ? own.root : entries[0]);
    return {
        format: 'claude',
        at: named?.at('name').place ?? (0,problem/* startOf */.G)(file),
        manifest: manifest ?? entries[0],
        name: named?.at('name').text,
        version: manifest?.at('version').text ?? named?.at('version').text,
        vendors: ['anthropic'],
        skills: readSkills(declarations, onlyListed, context),
        described: [...readDescribed('agent', declarations, context), ...readDescribed('command', declarations, context)],
        hooks: (0,hooks/* readHooks */.by)(manifest, entries, context),
        servers,
        incomplete: incomplete || (hasManifest && !manifest),
    };
}

// EXTERNAL MODULE: ./node_modules/fastest-levenshtein/mod.js
var mod = __webpack_require__(21916);
;// CONCATENATED MODULE: ./.build/generated/schemas/codex-plugin.js
// @ts-nocheck

const codex_plugin_validate = (/* unused pure expression or super */ null && (codex_plugin_validate10));
/* harmony default export */ const codex_plugin = (codex_plugin_validate10);
const codex_plugin_schema11 = { "$schema": "http://json-schema.org/draft-07/schema#", "title": "What Codex needs of .codex-plugin/plugin.json", "type": "object", "additionalProperties": false, "properties": { "name": { "type": "string", "pattern": "^[\\w.-]+$", "errorMessage": "a name of ASCII letters, digits, dots, hyphens and underscores" }, "version": { "type": ["string", "null"] }, "description": { "type": ["string", "null"] }, "apps": { "type": ["string", "null"] }, "keywords": { "type": "array", "items": { "type": "string" } }, "skills": { "type": ["string", "array", "null"], "items": { "type": "string" } }, "mcpServers": { "type": ["string", "object", "null"] }, "$schema": true, "author": true, "homepage": true, "repository": true, "license": true, "hooks": true, "commands": true, "agents": true, "interface": { "type": ["object", "null"], "additionalProperties": false, "properties": { "displayName": { "type": ["string", "null"] }, "shortDescription": { "type": ["string", "null"] }, "longDescription": { "type": ["string", "null"] }, "developerName": { "type": ["string", "null"] }, "category": { "type": ["string", "null"] }, "websiteURL": { "type": ["string", "null"] }, "websiteUrl": { "type": ["string", "null"] }, "privacyPolicyURL": { "type": ["string", "null"] }, "privacyPolicyUrl": { "type": ["string", "null"] }, "termsOfServiceURL": { "type": ["string", "null"] }, "termsOfServiceUrl": { "type": ["string", "null"] }, "brandColor": { "type": ["string", "null"] }, "composerIcon": { "type": ["string", "null"] }, "logo": { "type": ["string", "null"] }, "logoDark": { "type": ["string", "null"] }, "defaultPrompt": true, "brandColorDark": true, "composerIconDark": true, "supportURL": true, "capabilities": { "type": "array", "items": { "type": "string" } }, "screenshots": { "type": "array", "items": { "type": "string" } } } } } };
const codex_plugin_func2 = Object.prototype.hasOwnProperty;
const codex_plugin_pattern0 = new RegExp("^[\\w.-]+$", "u");
function codex_plugin_validate10(data, { instancePath = "", parentData, parentDataProperty, rootData = data } = {}) { let vErrors = null; let errors = 0; if (data && typeof data == "object" && !Array.isArray(data)) {
    for (const key0 in data) {
        if (!(codex_plugin_func2.call(codex_plugin_schema11.properties, key0))) {
            const err0 = { instancePath, schemaPath: "#/additionalProperties", keyword: "additionalProperties", params: { additionalProperty: key0 }, message: "must NOT have additional properties", schema: false, parentSchema: codex_plugin_schema11, data };
            if (vErrors === null) {
                vErrors = [err0];
            }
            else {
                vErrors.push(err0);
            }
            errors++;
        }
    }
    if (data.name !== undefined) {
        let data0 = data.name;
        if (typeof data0 === "string") {
            if (!codex_plugin_pattern0.test(data0)) {
                const err1 = { instancePath: instancePath + "/name", schemaPath: "#/properties/name/pattern", keyword: "pattern", params: { pattern: "^[\\w.-]+$" }, message: "must match pattern \"" + "^[\\w.-]+$" + "\"", schema: "^[\\w.-]+$", parentSchema: codex_plugin_schema11.properties.name, data: data0 };
                if (vErrors === null) {
                    vErrors = [err1];
                }
                else {
                    vErrors.push(err1);
                }
                errors++;
            }
        }
        else {
            const err2 = { instancePath: instancePath + "/name", schemaPath: "#/properties/name/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: codex_plugin_schema11.properties.name.type, parentSchema: codex_plugin_schema11.properties.name, data: data0 };
            if (vErrors === null) {
                vErrors = [err2];
            }
            else {
                vErrors.push(err2);
            }
            errors++;
        }
    }
    if (data.version !== undefined) {
        let data1 = data.version;
        if ((typeof data1 !== "string") && (data1 !== null)) {
            const err3 = { instancePath: instancePath + "/version", schemaPath: "#/properties/version/type", keyword: "type", params: { type: codex_plugin_schema11.properties.version.type }, message: "must be string,null", schema: codex_plugin_schema11.properties.version.type, parentSchema: codex_plugin_schema11.properties.version, data: data1 };
            if (vErrors === null) {
                vErrors = [err3];
            }
            else {
                vErrors.push(err3);
            }
            errors++;
        }
    }
    if (data.description !== undefined) {
        let data2 = data.description;
        if ((typeof data2 !== "string") && (data2 !== null)) {
            const err4 = { instancePath: instancePath + "/description", schemaPath: "#/properties/description/type", keyword: "type", params: { type: codex_plugin_schema11.properties.description.type }, message: "must be string,null", schema: codex_plugin_schema11.properties.description.type, parentSchema: codex_plugin_schema11.properties.description, data: data2 };
            if (vErrors === null) {
                vErrors = [err4];
            }
            else {
                vErrors.push(err4);
            }
            errors++;
        }
    }
    if (data.apps !== undefined) {
        let data3 = data.apps;
        if ((typeof data3 !== "string") && (data3 !== null)) {
            const err5 = { instancePath: instancePath + "/apps", schemaPath: "#/properties/apps/type", keyword: "type", params: { type: codex_plugin_schema11.properties.apps.type }, message: "must be string,null", schema: codex_plugin_schema11.properties.apps.type, parentSchema: codex_plugin_schema11.properties.apps, data: data3 };
            if (vErrors === null) {
                vErrors = [err5];
            }
            else {
                vErrors.push(err5);
            }
            errors++;
        }
    }
    if (data.keywords !== undefined) {
        let data4 = data.keywords;
        if (Array.isArray(data4)) {
            const len0 = data4.length;
            for (let i0 = 0; i0 < len0; i0++) {
                let data5 = data4[i0];
                if (typeof data5 !== "string") {
                    const err6 = { instancePath: instancePath + "/keywords/" + i0, schemaPath: "#/properties/keywords/items/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: codex_plugin_schema11.properties.keywords.items.type, parentSchema: codex_plugin_schema11.properties.keywords.items, data: data5 };
                    if (vErrors === null) {
                        vErrors = [err6];
                    }
                    else {
                        vErrors.push(err6);
                    }
                    errors++;
                }
            }
        }
        else {
            const err7 = { instancePath: instancePath + "/keywords", schemaPath: "#/properties/keywords/type", keyword: "type", params: { type: "array" }, message: "must be array", schema: codex_plugin_schema11.properties.keywords.type, parentSchema: codex_plugin_schema11.properties.keywords, data: data4 };
            if (vErrors === null) {
                vErrors = [err7];
            }
            else {
                vErrors.push(err7);
            }
            errors++;
        }
    }
    if (data.skills !== undefined) {
        let data6 = data.skills;
        if (((typeof data6 !== "string") && (!(Array.isArray(data6)))) && (data6 !== null)) {
            const err8 = { instancePath: instancePath + "/skills", schemaPath: "#/properties/skills/type", keyword: "type", params: { type: codex_plugin_schema11.properties.skills.type }, message: "must be string,array,null", schema: codex_plugin_schema11.properties.skills.type, parentSchema: codex_plugin_schema11.properties.skills, data: data6 };
            if (vErrors === null) {
                vErrors = [err8];
            }
            else {
                vErrors.push(err8);
            }
            errors++;
        }
        if (Array.isArray(data6)) {
            const len1 = data6.length;
            for (let i1 = 0; i1 < len1; i1++) {
                let data7 = data6[i1];
                if (typeof data7 !== "string") {
                    const err9 = { instancePath: instancePath + "/skills/" + i1, schemaPath: "#/properties/skills/items/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: codex_plugin_schema11.properties.skills.items.type, parentSchema: codex_plugin_schema11.properties.skills.items, data: data7 };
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
    }
    if (data.mcpServers !== undefined) {
        let data8 = data.mcpServers;
        if (((typeof data8 !== "string") && (!(data8 && typeof data8 == "object" && !Array.isArray(data8)))) && (data8 !== null)) {
            const err10 = { instancePath: instancePath + "/mcpServers", schemaPath: "#/properties/mcpServers/type", keyword: "type", params: { type: codex_plugin_schema11.properties.mcpServers.type }, message: "must be string,object,null", schema: codex_plugin_schema11.properties.mcpServers.type, parentSchema: codex_plugin_schema11.properties.mcpServers, data: data8 };
            if (vErrors === null) {
                vErrors = [err10];
            }
            else {
                vErrors.push(err10);
            }
            errors++;
        }
    }
    if (data.interface !== undefined) {
        let data9 = data.interface;
        if ((!(data9 && typeof data9 == "object" && !Array.isArray(data9))) && (data9 !== null)) {
            const err11 = { instancePath: instancePath + "/interface", schemaPath: "#/properties/interface/type", keyword: "type", params: { type: codex_plugin_schema11.properties.interface.type }, message: "must be object,null", schema: codex_plugin_schema11.properties.interface.type, parentSchema: codex_plugin_schema11.properties.interface, data: data9 };
            if (vErrors === null) {
                vErrors = [err11];
            }
            else {
                vErrors.push(err11);
            }
            errors++;
        }
        if (data9 && typeof data9 == "object" && !Array.isArray(data9)) {
            for (const key1 in data9) {
                if (!(codex_plugin_func2.call(codex_plugin_schema11.properties.interface.properties, key1))) {
                    const err12 = { instancePath: instancePath + "/interface", schemaPath: "#/properties/interface/additionalProperties", keyword: "additionalProperties", params: { additionalProperty: key1 }, message: "must NOT have additional properties", schema: false, parentSchema: codex_plugin_schema11.properties.interface, data: data9 };
                    if (vErrors === null) {
                        vErrors = [err12];
                    }
                    else {
                        vErrors.push(err12);
                    }
                    errors++;
                }
            }
            if (data9.displayName !== undefined) {
                let data10 = data9.displayName;
                if ((typeof data10 !== "string") && (data10 !== null)) {
                    const err13 = { instancePath: instancePath + "/interface/displayName", schemaPath: "#/properties/interface/properties/displayName/type", keyword: "type", params: { type: codex_plugin_schema11.properties.interface.properties.displayName.type }, message: "must be string,null", schema: codex_plugin_schema11.properties.interface.properties.displayName.type, parentSchema: codex_plugin_schema11.properties.interface.properties.displayName, data: data10 };
                    if (vErrors === null) {
                        vErrors = [err13];
                    }
                    else {
                        vErrors.push(err13);
                    }
                    errors++;
                }
            }
            if (data9.shortDescription !== undefined) {
                let data11 = data9.shortDescription;
                if ((typeof data11 !== "string") && (data11 !== null)) {
                    const err14 = { instancePath: instancePath + "/interface/shortDescription", schemaPath: "#/properties/interface/properties/shortDescription/type", keyword: "type", params: { type: codex_plugin_schema11.properties.interface.properties.shortDescription.type }, message: "must be string,null", schema: codex_plugin_schema11.properties.interface.properties.shortDescription.type, parentSchema: codex_plugin_schema11.properties.interface.properties.shortDescription, data: data11 };
                    if (vErrors === null) {
                        vErrors = [err14];
                    }
                    else {
                        vErrors.push(err14);
                    }
                    errors++;
                }
            }
            if (data9.longDescription !== undefined) {
                let data12 = data9.longDescription;
                if ((typeof data12 !== "string") && (data12 !== null)) {
                    const err15 = { instancePath: instancePath + "/interface/longDescription", schemaPath: "#/properties/interface/properties/longDescription/type", keyword: "type", params: { type: codex_plugin_schema11.properties.interface.properties.longDescription.type }, message: "must be string,null", schema: codex_plugin_schema11.properties.interface.properties.longDescription.type, parentSchema: codex_plugin_schema11.properties.interface.properties.longDescription, data: data12 };
                    if (vErrors === null) {
                        vErrors = [err15];
                    }
                    else {
                        vErrors.push(err15);
                    }
                    errors++;
                }
            }
            if (data9.developerName !== undefined) {
                let data13 = data9.developerName;
                if ((typeof data13 !== "string") && (data13 !== null)) {
                    const err16 = { instancePath: instancePath + "/interface/developerName", schemaPath: "#/properties/interface/properties/developerName/type", keyword: "type", params: { type: codex_plugin_schema11.properties.interface.properties.developerName.type }, message: "must be string,null", schema: codex_plugin_schema11.properties.interface.properties.developerName.type, parentSchema: codex_plugin_schema11.properties.interface.properties.developerName, data: data13 };
                    if (vErrors === null) {
                        vErrors = [err16];
                    }
                    else {
                        vErrors.push(err16);
                    }
                    errors++;
                }
            }
            if (data9.category !== undefined) {
                let data14 = data9.category;
                if ((typeof data14 !== "string") && (data14 !== null)) {
                    const err17 = { instancePath: instancePath + "/interface/category", schemaPath: "#/properties/interface/properties/category/type", keyword: "type", params: { type: codex_plugin_schema11.properties.interface.properties.category.type }, message: "must be string,null", schema: codex_plugin_schema11.properties.interface.properties.category.type, parentSchema: codex_plugin_schema11.properties.interface.properties.category, data: data14 };
                    if (vErrors === null) {
                        vErrors = [err17];
                    }
                    else {
                        vErrors.push(err17);
                    }
                    errors++;
                }
            }
            if (data9.websiteURL !== undefined) {
                let data15 = data9.websiteURL;
                if ((typeof data15 !== "string") && (data15 !== null)) {
                    const err18 = { instancePath: instancePath + "/interface/websiteURL", schemaPath: "#/properties/interface/properties/websiteURL/type", keyword: "type", params: { type: codex_plugin_schema11.properties.interface.properties.websiteURL.type }, message: "must be string,null", schema: codex_plugin_schema11.properties.interface.properties.websiteURL.type, parentSchema: codex_plugin_schema11.properties.interface.properties.websiteURL, data: data15 };
                    if (vErrors === null) {
                        vErrors = [err18];
                    }
                    else {
                        vErrors.push(err18);
                    }
                    errors++;
                }
            }
            if (data9.websiteUrl !== undefined) {
                let data16 = data9.websiteUrl;
                if ((typeof data16 !== "string") && (data16 !== null)) {
                    const err19 = { instancePath: instancePath + "/interface/websiteUrl", schemaPath: "#/properties/interface/properties/websiteUrl/type", keyword: "type", params: { type: codex_plugin_schema11.properties.interface.properties.websiteUrl.type }, message: "must be string,null", schema: codex_plugin_schema11.properties.interface.properties.websiteUrl.type, parentSchema: codex_plugin_schema11.properties.interface.properties.websiteUrl, data: data16 };
                    if (vErrors === null) {
                        vErrors = [err19];
                    }
                    else {
                        vErrors.push(err19);
                    }
                    errors++;
                }
            }
            if (data9.privacyPolicyURL !== undefined) {
                let data17 = data9.privacyPolicyURL;
                if ((typeof data17 !== "string") && (data17 !== null)) {
                    const err20 = { instancePath: instancePath + "/interface/privacyPolicyURL", schemaPath: "#/properties/interface/properties/privacyPolicyURL/type", keyword: "type", params: { type: codex_plugin_schema11.properties.interface.properties.privacyPolicyURL.type }, message: "must be string,null", schema: codex_plugin_schema11.properties.interface.properties.privacyPolicyURL.type, parentSchema: codex_plugin_schema11.properties.interface.properties.privacyPolicyURL, data: data17 };
                    if (vErrors === null) {
                        vErrors = [err20];
                    }
                    else {
                        vErrors.push(err20);
                    }
                    errors++;
                }
            }
            if (data9.privacyPolicyUrl !== undefined) {
                let data18 = data9.privacyPolicyUrl;
                if ((typeof data18 !== "string") && (data18 !== null)) {
                    const err21 = { instancePath: instancePath + "/interface/privacyPolicyUrl", schemaPath: "#/properties/interface/properties/privacyPolicyUrl/type", keyword: "type", params: { type: codex_plugin_schema11.properties.interface.properties.privacyPolicyUrl.type }, message: "must be string,null", schema: codex_plugin_schema11.properties.interface.properties.privacyPolicyUrl.type, parentSchema: codex_plugin_schema11.properties.interface.properties.privacyPolicyUrl, data: data18 };
                    if (vErrors === null) {
                        vErrors = [err21];
                    }
                    else {
                        vErrors.push(err21);
                    }
                    errors++;
                }
            }
            if (data9.termsOfServiceURL !== undefined) {
                let data19 = data9.termsOfServiceURL;
                if ((typeof data19 !== "string") && (data19 !== null)) {
                    const err22 = { instancePath: instancePath + "/interface/termsOfServiceURL", schemaPath: "#/properties/interface/properties/termsOfServiceURL/type", keyword: "type", params: { type: codex_plugin_schema11.properties.interface.properties.termsOfServiceURL.type }, message: "must be string,null", schema: codex_plugin_schema11.properties.interface.properties.termsOfServiceURL.type, parentSchema: codex_plugin_schema11.properties.interface.properties.termsOfServiceURL, data: data19 };
                    if (vErrors === null) {
                        vErrors = [err22];
                    }
                    else {
                        vErrors.push(err22);
                    }
                    errors++;
                }
            }
            if (data9.termsOfServiceUrl !== undefined) {
                let data20 = data9.termsOfServiceUrl;
                if ((typeof data20 !== "string") && (data20 !== null)) {
                    const err23 = { instancePath: instancePath + "/interface/termsOfServiceUrl", schemaPath: "#/properties/interface/properties/termsOfServiceUrl/type", keyword: "type", params: { type: codex_plugin_schema11.properties.interface.properties.termsOfServiceUrl.type }, message: "must be string,null", schema: codex_plugin_schema11.properties.interface.properties.termsOfServiceUrl.type, parentSchema: codex_plugin_schema11.properties.interface.properties.termsOfServiceUrl, data: data20 };
                    if (vErrors === null) {
                        vErrors = [err23];
                    }
                    else {
                        vErrors.push(err23);
                    }
                    errors++;
                }
            }
            if (data9.brandColor !== undefined) {
                let data21 = data9.brandColor;
                if ((typeof data21 !== "string") && (data21 !== null)) {
                    const err24 = { instancePath: instancePath + "/interface/brandColor", schemaPath: "#/properties/interface/properties/brandColor/type", keyword: "type", params: { type: codex_plugin_schema11.properties.interface.properties.brandColor.type }, message: "must be string,null", schema: codex_plugin_schema11.properties.interface.properties.brandColor.type, parentSchema: codex_plugin_schema11.properties.interface.properties.brandColor, data: data21 };
                    if (vErrors === null) {
                        vErrors = [err24];
                    }
                    else {
                        vErrors.push(err24);
                    }
                    errors++;
                }
            }
            if (data9.composerIcon !== undefined) {
                let data22 = data9.composerIcon;
                if ((typeof data22 !== "string") && (data22 !== null)) {
                    const err25 = { instancePath: instancePath + "/interface/composerIcon", schemaPath: "#/properties/interface/properties/composerIcon/type", keyword: "type", params: { type: codex_plugin_schema11.properties.interface.properties.composerIcon.type }, message: "must be string,null", schema: codex_plugin_schema11.properties.interface.properties.composerIcon.type, parentSchema: codex_plugin_schema11.properties.interface.properties.composerIcon, data: data22 };
                    if (vErrors === null) {
                        vErrors = [err25];
                    }
                    else {
                        vErrors.push(err25);
                    }
                    errors++;
                }
            }
            if (data9.logo !== undefined) {
                let data23 = data9.logo;
                if ((typeof data23 !== "string") && (data23 !== null)) {
                    const err26 = { instancePath: instancePath + "/interface/logo", schemaPath: "#/properties/interface/properties/logo/type", keyword: "type", params: { type: codex_plugin_schema11.properties.interface.properties.logo.type }, message: "must be string,null", schema: codex_plugin_schema11.properties.interface.properties.logo.type, parentSchema: codex_plugin_schema11.properties.interface.properties.logo, data: data23 };
                    if (vErrors === null) {
                        vErrors = [err26];
                    }
                    else {
                        vErrors.push(err26);
                    }
                    errors++;
                }
            }
            if (data9.logoDark !== undefined) {
                let data24 = data9.logoDark;
                if ((typeof data24 !== "string") && (data24 !== null)) {
                    const err27 = { instancePath: instancePath + "/interface/logoDark", schemaPath: "#/properties/interface/properties/logoDark/type", keyword: "type", params: { type: codex_plugin_schema11.properties.interface.properties.logoDark.type }, message: "must be string,null", schema: codex_plugin_schema11.properties.interface.properties.logoDark.type, parentSchema: codex_plugin_schema11.properties.interface.properties.logoDark, data: data24 };
                    if (vErrors === null) {
                        vErrors = [err27];
                    }
                    else {
                        vErrors.push(err27);
                    }
                    errors++;
                }
            }
            if (data9.capabilities !== undefined) {
                let data25 = data9.capabilities;
                if (Array.isArray(data25)) {
                    const len2 = data25.length;
                    for (let i2 = 0; i2 < len2; i2++) {
                        let data26 = data25[i2];
                        if (typeof data26 !== "string") {
                            const err28 = { instancePath: instancePath + "/interface/capabilities/" + i2, schemaPath: "#/properties/interface/properties/capabilities/items/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: codex_plugin_schema11.properties.interface.properties.capabilities.items.type, parentSchema: codex_plugin_schema11.properties.interface.properties.capabilities.items, data: data26 };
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
                    const err29 = { instancePath: instancePath + "/interface/capabilities", schemaPath: "#/properties/interface/properties/capabilities/type", keyword: "type", params: { type: "array" }, message: "must be array", schema: codex_plugin_schema11.properties.interface.properties.capabilities.type, parentSchema: codex_plugin_schema11.properties.interface.properties.capabilities, data: data25 };
                    if (vErrors === null) {
                        vErrors = [err29];
                    }
                    else {
                        vErrors.push(err29);
                    }
                    errors++;
                }
            }
            if (data9.screenshots !== undefined) {
                let data27 = data9.screenshots;
                if (Array.isArray(data27)) {
                    const len3 = data27.length;
                    for (let i3 = 0; i3 < len3; i3++) {
                        let data28 = data27[i3];
                        if (typeof data28 !== "string") {
                            const err30 = { instancePath: instancePath + "/interface/screenshots/" + i3, schemaPath: "#/properties/interface/properties/screenshots/items/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: codex_plugin_schema11.properties.interface.properties.screenshots.items.type, parentSchema: codex_plugin_schema11.properties.interface.properties.screenshots.items, data: data28 };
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
                else {
                    const err31 = { instancePath: instancePath + "/interface/screenshots", schemaPath: "#/properties/interface/properties/screenshots/type", keyword: "type", params: { type: "array" }, message: "must be array", schema: codex_plugin_schema11.properties.interface.properties.screenshots.type, parentSchema: codex_plugin_schema11.properties.interface.properties.screenshots, data: data27 };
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
    }
}
else {
    const err32 = { instancePath, schemaPath: "#/type", keyword: "type", params: { type: "object" }, message: "must be object", schema: codex_plugin_schema11.type, parentSchema: codex_plugin_schema11, data };
    if (vErrors === null) {
        vErrors = [err32];
    }
    else {
        vErrors.push(err32);
    }
    errors++;
} codex_plugin_validate10.errors = vErrors; return errors === 0; }

;// CONCATENATED MODULE: ./.build/plugin/codex/paths.js



/** A path as Codex takes it: `./`, then something below `dir`. Undefined, with a problem, for one that it ignores. */
function codexPath(spot, dir, problems, kind) {
    const written = spot.text;
    if (!written)
        return undefined;
    const refuse = (why, fix, edit) => {
        problems.push({
            rule: 'codex.path',
            at: spot.valuePlace,
            message: `Codex ignores ${spot.label}: ${why}`,
            fix,
            edit,
        });
    };
    if (external_node_path_.win32.isAbsolute(written) || written.split(/[\\/]/).includes('..'))
        return refuse(`${written} is absolute or has .. in it`, 'move it inside, and give its path from ./');
    if (written === '.' || written === './')
        return refuse('it names the root itself', `name a ${kind} below the root`);
    if (written.startsWith('./'))
        return (0,source_read/* namedPath */.hq)(spot, dir, problems, kind);
    const value = `./${external_node_path_.posix.normalize(written.replaceAll('\\', '/'))}`;
    const edit = (0,external_node_fs_.existsSync)((0,external_node_path_.join)(dir, value)) ? { kind: 'set', spot, value } : undefined;
    return refuse(`${written} does not start with ./`, `change it to ${value}`, edit);
}
const asWarning = (problem) => ({ ...problem, severity: 'warning' });

;// CONCATENATED MODULE: ./.build/plugin/codex/manifest.js










const MANIFEST = '.codex-plugin/plugin.json';
function codex_manifest_checkManifest(manifest, dir, problems) {
    const found = [];
    (0,source_validate/* validate */.t)(manifest, codex_plugin, found);
    // Codex passes over what it does not know, so only a misspelling is worth a finding.
    for (const problem of found) {
        if (problem.rule !== 'field.unknown')
            problems.push(problem);
        else if (isMisspelling(problem))
            problems.push(asWarning(problem));
    }
    if (!(0,json/* isObject */.Gv)(manifest.value))
        return;
    if (manifest.at('name').value === undefined) {
        const message = "name is missing, so the plugin takes its folder's";
        problems.push(asWarning({ rule: 'field.missing', at: manifest.place, message, fix: 'add name' }));
    }
    checkApps(manifest.at('apps'), dir, problems);
    checkInterface(manifest.at('interface'), dir, problems);
}
/** `tools` is two letters from `hooks`, and still a word of its own. */
function isMisspelling({ edit }) {
    if (edit?.kind !== 'rename')
        return false;
    return (0,mod/* distance */.Io)(String(edit.spot.path.at(-1)).toLowerCase(), edit.to.toLowerCase()) <= (edit.to.length < 8 ? 1 : 2);
}
function checkApps(field, dir, problems) {
    const file = componentPath(field, dir, problems, 'file', '.app.json') ?? (0,external_node_path_.join)(dir, '.app.json');
    const apps = (0,support_files/* isFile */.fo)(file) ? (0,source_read/* readDoc */.N0)(file, problems)?.at('apps') : undefined;
    for (const [name, app] of apps?.entries ?? []) {
        if (app.at('id').text?.trim())
            continue;
        problems.push({ rule: 'field.missing', at: app.place, message: `the app ${name} has no id`, fix: 'add its id' });
    }
}
/** A fault here costs the plugin an image or a starter prompt, and no more. */
function checkInterface(spot, dir, problems) {
    const found = [];
    const images = [...['composerIcon', 'logo', 'logoDark'].map((key) => spot.at(key)), ...spot.at('screenshots').items];
    for (const image of images)
        codexPath(image, dir, found, 'file');
    const field = spot.at('defaultPrompt');
    let kept = 0;
    for (const prompt of field.text === undefined ? field.items : [field]) {
        const text = prompt.text?.trim().replace(/\s+/g, ' ') ?? '';
        const { length } = [...text];
        const drop = (why, fix) => found.push({ rule: 'codex.prompt', at: prompt.valuePlace, message: `Codex drops ${why}`, fix });
        if (kept === 3) {
            drop('the starter prompts after the third', 'keep three');
            break;
        }
        if (length > 128)
            drop(`"${(0,support_text/* excerpt */.Kb)(text, 40)}": a starter prompt may have 128 characters`, 'shorten it');
        else if (length > 0)
            kept++;
    }
    problems.push(...found.map(asWarning));
}
/** The folders under `skills` take the place of skills/. Codex searches them in depth, but for hidden folders. */
function skillFilesOf(manifest, { dir, tree, problems }) {
    const field = manifest?.at('skills');
    const listed = field?.text === undefined ? (field?.items ?? []) : [field];
    const roots = listed.flatMap((spot) => componentPath(spot, dir, problems, 'folder', 'skills') ?? []);
    const files = (roots.length > 0 ? roots : [(0,external_node_path_.join)(dir, 'skills')]).flatMap((root) => tree.named(skill/* SKILL_FILE */.LF).filter((file) => file.startsWith(root + external_node_path_.sep) && !/(^|\/)\./.test((0,support_files/* relativePath */.iZ)(root, file))));
    return [...new Set(files)];
}
/** Where Codex ignores a path it uses the default one, so a malformed path to just that does no harm. */
function componentPath(spot, dir, problems, kind, byDefault) {
    const found = [];
    const path = codexPath(spot, dir, found, kind);
    problems.push(...(spot.text?.replace(/\/$/, '') === byDefault ? found.map(asWarning) : found));
    return path;
}

;// CONCATENATED MODULE: ./.build/generated/schemas/codex-marketplace.js
// @ts-nocheck

"use strict";
const codex_marketplace_validate = (/* unused pure expression or super */ null && (codex_marketplace_validate10));
/* harmony default export */ const codex_marketplace = (codex_marketplace_validate10);
const codex_marketplace_schema11 = { "$schema": "http://json-schema.org/draft-07/schema#", "title": "What Codex needs of .agents/plugins/marketplace.json", "type": "object", "required": ["name", "plugins"], "properties": { "name": { "type": "string", "pattern": "^[\\w.-]+$", "errorMessage": "a name of ASCII letters, digits, dots, hyphens and underscores" }, "plugins": { "type": "array", "items": { "type": "object", "required": ["name", "source"], "properties": { "name": { "type": "string", "pattern": "^[\\w.-]+$", "errorMessage": "a name of ASCII letters, digits, dots, hyphens and underscores" }, "source": { "type": ["string", "object"], "minLength": 1 }, "category": { "type": ["string", "null"] }, "policy": { "type": "object", "properties": { "installation": { "enum": ["NOT_AVAILABLE", "AVAILABLE", "INSTALLED_BY_DEFAULT"] }, "authentication": { "enum": ["ON_INSTALL", "ON_USE"] }, "products": { "type": ["array", "null"], "items": { "type": "string" } } } } } } } } };
const codex_marketplace_pattern0 = new RegExp("^[\\w.-]+$", "u");
const codex_marketplace_func2 = (ucs2length["default"] ?? ucs2length);
function codex_marketplace_validate10(data, { instancePath = "", parentData, parentDataProperty, rootData = data } = {}) { let vErrors = null; let errors = 0; if (data && typeof data == "object" && !Array.isArray(data)) {
    if (data.name === undefined) {
        const err0 = { instancePath, schemaPath: "#/required", keyword: "required", params: { missingProperty: "name" }, message: "must have required property '" + "name" + "'", schema: codex_marketplace_schema11.required, parentSchema: codex_marketplace_schema11, data };
        if (vErrors === null) {
            vErrors = [err0];
        }
        else {
            vErrors.push(err0);
        }
        errors++;
    }
    if (data.plugins === undefined) {
        const err1 = { instancePath, schemaPath: "#/required", keyword: "required", params: { missingProperty: "plugins" }, message: "must have required property '" + "plugins" + "'", schema: codex_marketplace_schema11.required, parentSchema: codex_marketplace_schema11, data };
        if (vErrors === null) {
            vErrors = [err1];
        }
        else {
            vErrors.push(err1);
        }
        errors++;
    }
    if (data.name !== undefined) {
        let data0 = data.name;
        if (typeof data0 === "string") {
            if (!codex_marketplace_pattern0.test(data0)) {
                const err2 = { instancePath: instancePath + "/name", schemaPath: "#/properties/name/pattern", keyword: "pattern", params: { pattern: "^[\\w.-]+$" }, message: "must match pattern \"" + "^[\\w.-]+$" + "\"", schema: "^[\\w.-]+$", parentSchema: codex_marketplace_schema11.properties.name, data: data0 };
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
            const err3 = { instancePath: instancePath + "/name", schemaPath: "#/properties/name/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: codex_marketplace_schema11.properties.name.type, parentSchema: codex_marketplace_schema11.properties.name, data: data0 };
            if (vErrors === null) {
                vErrors = [err3];
            }
            else {
                vErrors.push(err3);
            }
            errors++;
        }
    }
    if (data.plugins !== undefined) {
        let data1 = data.plugins;
        if (Array.isArray(data1)) {
            const len0 = data1.length;
            for (let i0 = 0; i0 < len0; i0++) {
                let data2 = data1[i0];
                if (data2 && typeof data2 == "object" && !Array.isArray(data2)) {
                    if (data2.name === undefined) {
                        const err4 = { instancePath: instancePath + "/plugins/" + i0, schemaPath: "#/properties/plugins/items/required", keyword: "required", params: { missingProperty: "name" }, message: "must have required property '" + "name" + "'", schema: codex_marketplace_schema11.properties.plugins.items.required, parentSchema: codex_marketplace_schema11.properties.plugins.items, data: data2 };
                        if (vErrors === null) {
                            vErrors = [err4];
                        }
                        else {
                            vErrors.push(err4);
                        }
                        errors++;
                    }
                    if (data2.source === undefined) {
                        const err5 = { instancePath: instancePath + "/plugins/" + i0, schemaPath: "#/properties/plugins/items/required", keyword: "required", params: { missingProperty: "source" }, message: "must have required property '" + "source" + "'", schema: codex_marketplace_schema11.properties.plugins.items.required, parentSchema: codex_marketplace_schema11.properties.plugins.items, data: data2 };
                        if (vErrors === null) {
                            vErrors = [err5];
                        }
                        else {
                            vErrors.push(err5);
                        }
                        errors++;
                    }
                    if (data2.name !== undefined) {
                        let data3 = data2.name;
                        if (typeof data3 === "string") {
                            if (!codex_marketplace_pattern0.test(data3)) {
                                const err6 = { instancePath: instancePath + "/plugins/" + i0 + "/name", schemaPath: "#/properties/plugins/items/properties/name/pattern", keyword: "pattern", params: { pattern: "^[\\w.-]+$" }, message: "must match pattern \"" + "^[\\w.-]+$" + "\"", schema: "^[\\w.-]+$", parentSchema: codex_marketplace_schema11.properties.plugins.items.properties.name, data: data3 };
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
                            const err7 = { instancePath: instancePath + "/plugins/" + i0 + "/name", schemaPath: "#/properties/plugins/items/properties/name/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: codex_marketplace_schema11.properties.plugins.items.properties.name.type, parentSchema: codex_marketplace_schema11.properties.plugins.items.properties.name, data: data3 };
                            if (vErrors === null) {
                                vErrors = [err7];
                            }
                            else {
                                vErrors.push(err7);
                            }
                            errors++;
                        }
                    }
                    if (data2.source !== undefined) {
                        let data4 = data2.source;
                        if ((typeof data4 !== "string") && (!(data4 && typeof data4 == "object" && !Array.isArray(data4)))) {
                            const err8 = { instancePath: instancePath + "/plugins/" + i0 + "/source", schemaPath: "#/properties/plugins/items/properties/source/type", keyword: "type", params: { type: codex_marketplace_schema11.properties.plugins.items.properties.source.type }, message: "must be string,object", schema: codex_marketplace_schema11.properties.plugins.items.properties.source.type, parentSchema: codex_marketplace_schema11.properties.plugins.items.properties.source, data: data4 };
                            if (vErrors === null) {
                                vErrors = [err8];
                            }
                            else {
                                vErrors.push(err8);
                            }
                            errors++;
                        }
                        if (typeof data4 === "string") {
                            if (codex_marketplace_func2(data4) < 1) {
                                const err9 = { instancePath: instancePath + "/plugins/" + i0 + "/source", schemaPath: "#/properties/plugins/items/properties/source/minLength", keyword: "minLength", params: { limit: 1 }, message: "must NOT have fewer than 1 characters", schema: 1, parentSchema: codex_marketplace_schema11.properties.plugins.items.properties.source, data: data4 };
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
                    if (data2.category !== undefined) {
                        let data5 = data2.category;
                        if ((typeof data5 !== "string") && (data5 !== null)) {
                            const err10 = { instancePath: instancePath + "/plugins/" + i0 + "/category", schemaPath: "#/properties/plugins/items/properties/category/type", keyword: "type", params: { type: codex_marketplace_schema11.properties.plugins.items.properties.category.type }, message: "must be string,null", schema: codex_marketplace_schema11.properties.plugins.items.properties.category.type, parentSchema: codex_marketplace_schema11.properties.plugins.items.properties.category, data: data5 };
                            if (vErrors === null) {
                                vErrors = [err10];
                            }
                            else {
                                vErrors.push(err10);
                            }
                            errors++;
                        }
                    }
                    if (data2.policy !== undefined) {
                        let data6 = data2.policy;
                        if (data6 && typeof data6 == "object" && !Array.isArray(data6)) {
                            if (data6.installation !== undefined) {
                                let data7 = data6.installation;
                                if (!(((data7 === "NOT_AVAILABLE") || (data7 === "AVAILABLE")) || (data7 === "INSTALLED_BY_DEFAULT"))) {
                                    const err11 = { instancePath: instancePath + "/plugins/" + i0 + "/policy/installation", schemaPath: "#/properties/plugins/items/properties/policy/properties/installation/enum", keyword: "enum", params: { allowedValues: codex_marketplace_schema11.properties.plugins.items.properties.policy.properties.installation.enum }, message: "must be equal to one of the allowed values", schema: codex_marketplace_schema11.properties.plugins.items.properties.policy.properties.installation.enum, parentSchema: codex_marketplace_schema11.properties.plugins.items.properties.policy.properties.installation, data: data7 };
                                    if (vErrors === null) {
                                        vErrors = [err11];
                                    }
                                    else {
                                        vErrors.push(err11);
                                    }
                                    errors++;
                                }
                            }
                            if (data6.authentication !== undefined) {
                                let data8 = data6.authentication;
                                if (!((data8 === "ON_INSTALL") || (data8 === "ON_USE"))) {
                                    const err12 = { instancePath: instancePath + "/plugins/" + i0 + "/policy/authentication", schemaPath: "#/properties/plugins/items/properties/policy/properties/authentication/enum", keyword: "enum", params: { allowedValues: codex_marketplace_schema11.properties.plugins.items.properties.policy.properties.authentication.enum }, message: "must be equal to one of the allowed values", schema: codex_marketplace_schema11.properties.plugins.items.properties.policy.properties.authentication.enum, parentSchema: codex_marketplace_schema11.properties.plugins.items.properties.policy.properties.authentication, data: data8 };
                                    if (vErrors === null) {
                                        vErrors = [err12];
                                    }
                                    else {
                                        vErrors.push(err12);
                                    }
                                    errors++;
                                }
                            }
                            if (data6.products !== undefined) {
                                let data9 = data6.products;
                                if ((!(Array.isArray(data9))) && (data9 !== null)) {
                                    const err13 = { instancePath: instancePath + "/plugins/" + i0 + "/policy/products", schemaPath: "#/properties/plugins/items/properties/policy/properties/products/type", keyword: "type", params: { type: codex_marketplace_schema11.properties.plugins.items.properties.policy.properties.products.type }, message: "must be array,null", schema: codex_marketplace_schema11.properties.plugins.items.properties.policy.properties.products.type, parentSchema: codex_marketplace_schema11.properties.plugins.items.properties.policy.properties.products, data: data9 };
                                    if (vErrors === null) {
                                        vErrors = [err13];
                                    }
                                    else {
                                        vErrors.push(err13);
                                    }
                                    errors++;
                                }
                                if (Array.isArray(data9)) {
                                    const len1 = data9.length;
                                    for (let i1 = 0; i1 < len1; i1++) {
                                        let data10 = data9[i1];
                                        if (typeof data10 !== "string") {
                                            const err14 = { instancePath: instancePath + "/plugins/" + i0 + "/policy/products/" + i1, schemaPath: "#/properties/plugins/items/properties/policy/properties/products/items/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: codex_marketplace_schema11.properties.plugins.items.properties.policy.properties.products.items.type, parentSchema: codex_marketplace_schema11.properties.plugins.items.properties.policy.properties.products.items, data: data10 };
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
                            }
                        }
                        else {
                            const err15 = { instancePath: instancePath + "/plugins/" + i0 + "/policy", schemaPath: "#/properties/plugins/items/properties/policy/type", keyword: "type", params: { type: "object" }, message: "must be object", schema: codex_marketplace_schema11.properties.plugins.items.properties.policy.type, parentSchema: codex_marketplace_schema11.properties.plugins.items.properties.policy, data: data6 };
                            if (vErrors === null) {
                                vErrors = [err15];
                            }
                            else {
                                vErrors.push(err15);
                            }
                            errors++;
                        }
                    }
                }
                else {
                    const err16 = { instancePath: instancePath + "/plugins/" + i0, schemaPath: "#/properties/plugins/items/type", keyword: "type", params: { type: "object" }, message: "must be object", schema: codex_marketplace_schema11.properties.plugins.items.type, parentSchema: codex_marketplace_schema11.properties.plugins.items, data: data2 };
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
            const err17 = { instancePath: instancePath + "/plugins", schemaPath: "#/properties/plugins/type", keyword: "type", params: { type: "array" }, message: "must be array", schema: codex_marketplace_schema11.properties.plugins.type, parentSchema: codex_marketplace_schema11.properties.plugins, data: data1 };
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
    const err18 = { instancePath, schemaPath: "#/type", keyword: "type", params: { type: "object" }, message: "must be object", schema: codex_marketplace_schema11.type, parentSchema: codex_marketplace_schema11, data };
    if (vErrors === null) {
        vErrors = [err18];
    }
    else {
        vErrors.push(err18);
    }
    errors++;
} codex_marketplace_validate10.errors = vErrors; return errors === 0; }

;// CONCATENATED MODULE: ./.build/plugin/codex/marketplace.js









const MARKETPLACE = '.agents/plugins/marketplace.json';
const SOURCE_FIELDS = new Map([
    ['local', ['path']],
    ['url', ['url']],
    ['git-subdir', ['url', 'path']],
    ['npm', ['package']],
]);
function marketplace_readMarketplace(dir, problems) {
    const marketplace = (0,source_read/* readDoc */.N0)((0,external_node_path_.join)(dir, MARKETPLACE), problems);
    if (!marketplace)
        return undefined;
    (0,source_validate/* validate */.t)(marketplace, codex_marketplace, problems);
    const names = new Set();
    for (const entry of marketplace.at('plugins').items) {
        const { text: name, valuePlace: at } = entry.at('name');
        if (name !== undefined && names.has(name)) {
            const message = `${name} is listed twice`;
            problems.push({ rule: 'name.duplicate', severity: 'warning', at, message, fix: 'remove or rename one entry' });
        }
        if (name !== undefined)
            names.add(name);
        const folder = marketplace_localFolder(entry.at('source'), dir, problems);
        const own = folder && (0,support_files/* isFile */.fo)((0,external_node_path_.join)(folder, MANIFEST)) && (0,source_read/* readDoc */.N0)((0,external_node_path_.join)(folder, MANIFEST), [])?.at('name').text;
        if (own && name !== undefined && own !== name) {
            const message = `the entry is named ${name} and its plugin ${own}, so Codex does not install it`;
            problems.push({ rule: 'field.value', at, message, fix: `change it to ${own}` });
        }
    }
    return marketplace;
}
/** Checks an entry's source, and gives its folder where it is in this repository. */
function marketplace_localFolder(source, dir, problems) {
    const folder = (spot) => spot.text === '.' || spot.text === './' ? dir : codexPath(spot, dir, problems, 'folder');
    if (!(0,json/* isObject */.Gv)(source.value))
        return folder(source);
    const kind = source.at('source');
    const needed = SOURCE_FIELDS.get(kind.text ?? '');
    if (!needed) {
        const kinds = [...SOURCE_FIELDS.keys()];
        const message = `${kind.label} must be one of ${kinds.join(', ')}`;
        problems.push({ rule: 'field.value', at: kind.valuePlace, message, fix: (0,support_text/* suggest */.ZA)(kind.text ?? '', kinds, '') });
        return undefined;
    }
    for (const key of needed.filter((each) => !source.at(each).text)) {
        const message = `${source.at(key).label} is missing`;
        problems.push({ rule: 'field.missing', at: source.place, message, fix: `add ${key}` });
    }
    return kind.text === 'local' ? folder(source.at('path')) : undefined;
}

;// CONCATENATED MODULE: ./.build/generated/schemas/codex-server.js
// @ts-nocheck

const codex_server_validate = (/* unused pure expression or super */ null && (codex_server_validate10));
/* harmony default export */ const codex_server = (codex_server_validate10);
const codex_server_schema11 = { "$schema": "http://json-schema.org/draft-07/schema#", "title": "What Codex needs of one MCP server", "type": "object", "properties": { "command": { "type": ["string", "null"] }, "url": { "type": ["string", "null"] }, "cwd": { "type": ["string", "null"] }, "bearer_token_env_var": { "type": ["string", "null"] }, "args": { "type": ["array", "null"], "items": { "type": "string" } }, "env": { "type": ["object", "null"], "additionalProperties": { "type": "string" } }, "http_headers": { "type": ["object", "null"], "additionalProperties": { "type": "string" } }, "env_http_headers": { "type": ["object", "null"], "additionalProperties": { "type": "string" } }, "env_vars": { "type": ["array", "null"], "items": { "type": ["string", "object"] } }, "startup_timeout_sec": { "type": ["number", "null"] }, "tool_timeout_sec": { "type": ["number", "null"] }, "enabled": { "type": ["boolean", "null"] } } };
function codex_server_validate10(data, { instancePath = "", parentData, parentDataProperty, rootData = data } = {}) { let vErrors = null; let errors = 0; if (data && typeof data == "object" && !Array.isArray(data)) {
    if (data.command !== undefined) {
        let data0 = data.command;
        if ((typeof data0 !== "string") && (data0 !== null)) {
            const err0 = { instancePath: instancePath + "/command", schemaPath: "#/properties/command/type", keyword: "type", params: { type: codex_server_schema11.properties.command.type }, message: "must be string,null", schema: codex_server_schema11.properties.command.type, parentSchema: codex_server_schema11.properties.command, data: data0 };
            if (vErrors === null) {
                vErrors = [err0];
            }
            else {
                vErrors.push(err0);
            }
            errors++;
        }
    }
    if (data.url !== undefined) {
        let data1 = data.url;
        if ((typeof data1 !== "string") && (data1 !== null)) {
            const err1 = { instancePath: instancePath + "/url", schemaPath: "#/properties/url/type", keyword: "type", params: { type: codex_server_schema11.properties.url.type }, message: "must be string,null", schema: codex_server_schema11.properties.url.type, parentSchema: codex_server_schema11.properties.url, data: data1 };
            if (vErrors === null) {
                vErrors = [err1];
            }
            else {
                vErrors.push(err1);
            }
            errors++;
        }
    }
    if (data.cwd !== undefined) {
        let data2 = data.cwd;
        if ((typeof data2 !== "string") && (data2 !== null)) {
            const err2 = { instancePath: instancePath + "/cwd", schemaPath: "#/properties/cwd/type", keyword: "type", params: { type: codex_server_schema11.properties.cwd.type }, message: "must be string,null", schema: codex_server_schema11.properties.cwd.type, parentSchema: codex_server_schema11.properties.cwd, data: data2 };
            if (vErrors === null) {
                vErrors = [err2];
            }
            else {
                vErrors.push(err2);
            }
            errors++;
        }
    }
    if (data.bearer_token_env_var !== undefined) {
        let data3 = data.bearer_token_env_var;
        if ((typeof data3 !== "string") && (data3 !== null)) {
            const err3 = { instancePath: instancePath + "/bearer_token_env_var", schemaPath: "#/properties/bearer_token_env_var/type", keyword: "type", params: { type: codex_server_schema11.properties.bearer_token_env_var.type }, message: "must be string,null", schema: codex_server_schema11.properties.bearer_token_env_var.type, parentSchema: codex_server_schema11.properties.bearer_token_env_var, data: data3 };
            if (vErrors === null) {
                vErrors = [err3];
            }
            else {
                vErrors.push(err3);
            }
            errors++;
        }
    }
    if (data.args !== undefined) {
        let data4 = data.args;
        if ((!(Array.isArray(data4))) && (data4 !== null)) {
            const err4 = { instancePath: instancePath + "/args", schemaPath: "#/properties/args/type", keyword: "type", params: { type: codex_server_schema11.properties.args.type }, message: "must be array,null", schema: codex_server_schema11.properties.args.type, parentSchema: codex_server_schema11.properties.args, data: data4 };
            if (vErrors === null) {
                vErrors = [err4];
            }
            else {
                vErrors.push(err4);
            }
            errors++;
        }
        if (Array.isArray(data4)) {
            const len0 = data4.length;
            for (let i0 = 0; i0 < len0; i0++) {
                let data5 = data4[i0];
                if (typeof data5 !== "string") {
                    const err5 = { instancePath: instancePath + "/args/" + i0, schemaPath: "#/properties/args/items/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: codex_server_schema11.properties.args.items.type, parentSchema: codex_server_schema11.properties.args.items, data: data5 };
                    if (vErrors === null) {
                        vErrors = [err5];
                    }
                    else {
                        vErrors.push(err5);
                    }
                    errors++;
                }
            }
        }
    }
    if (data.env !== undefined) {
        let data6 = data.env;
        if ((!(data6 && typeof data6 == "object" && !Array.isArray(data6))) && (data6 !== null)) {
            const err6 = { instancePath: instancePath + "/env", schemaPath: "#/properties/env/type", keyword: "type", params: { type: codex_server_schema11.properties.env.type }, message: "must be object,null", schema: codex_server_schema11.properties.env.type, parentSchema: codex_server_schema11.properties.env, data: data6 };
            if (vErrors === null) {
                vErrors = [err6];
            }
            else {
                vErrors.push(err6);
            }
            errors++;
        }
        if (data6 && typeof data6 == "object" && !Array.isArray(data6)) {
            for (const key0 in data6) {
                let data7 = data6[key0];
                if (typeof data7 !== "string") {
                    const err7 = { instancePath: instancePath + "/env/" + key0.replace(/~/g, "~0").replace(/\//g, "~1"), schemaPath: "#/properties/env/additionalProperties/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: codex_server_schema11.properties.env.additionalProperties.type, parentSchema: codex_server_schema11.properties.env.additionalProperties, data: data7 };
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
    }
    if (data.http_headers !== undefined) {
        let data8 = data.http_headers;
        if ((!(data8 && typeof data8 == "object" && !Array.isArray(data8))) && (data8 !== null)) {
            const err8 = { instancePath: instancePath + "/http_headers", schemaPath: "#/properties/http_headers/type", keyword: "type", params: { type: codex_server_schema11.properties.http_headers.type }, message: "must be object,null", schema: codex_server_schema11.properties.http_headers.type, parentSchema: codex_server_schema11.properties.http_headers, data: data8 };
            if (vErrors === null) {
                vErrors = [err8];
            }
            else {
                vErrors.push(err8);
            }
            errors++;
        }
        if (data8 && typeof data8 == "object" && !Array.isArray(data8)) {
            for (const key1 in data8) {
                let data9 = data8[key1];
                if (typeof data9 !== "string") {
                    const err9 = { instancePath: instancePath + "/http_headers/" + key1.replace(/~/g, "~0").replace(/\//g, "~1"), schemaPath: "#/properties/http_headers/additionalProperties/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: codex_server_schema11.properties.http_headers.additionalProperties.type, parentSchema: codex_server_schema11.properties.http_headers.additionalProperties, data: data9 };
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
    }
    if (data.env_http_headers !== undefined) {
        let data10 = data.env_http_headers;
        if ((!(data10 && typeof data10 == "object" && !Array.isArray(data10))) && (data10 !== null)) {
            const err10 = { instancePath: instancePath + "/env_http_headers", schemaPath: "#/properties/env_http_headers/type", keyword: "type", params: { type: codex_server_schema11.properties.env_http_headers.type }, message: "must be object,null", schema: codex_server_schema11.properties.env_http_headers.type, parentSchema: codex_server_schema11.properties.env_http_headers, data: data10 };
            if (vErrors === null) {
                vErrors = [err10];
            }
            else {
                vErrors.push(err10);
            }
            errors++;
        }
        if (data10 && typeof data10 == "object" && !Array.isArray(data10)) {
            for (const key2 in data10) {
                let data11 = data10[key2];
                if (typeof data11 !== "string") {
                    const err11 = { instancePath: instancePath + "/env_http_headers/" + key2.replace(/~/g, "~0").replace(/\//g, "~1"), schemaPath: "#/properties/env_http_headers/additionalProperties/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: codex_server_schema11.properties.env_http_headers.additionalProperties.type, parentSchema: codex_server_schema11.properties.env_http_headers.additionalProperties, data: data11 };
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
    }
    if (data.env_vars !== undefined) {
        let data12 = data.env_vars;
        if ((!(Array.isArray(data12))) && (data12 !== null)) {
            const err12 = { instancePath: instancePath + "/env_vars", schemaPath: "#/properties/env_vars/type", keyword: "type", params: { type: codex_server_schema11.properties.env_vars.type }, message: "must be array,null", schema: codex_server_schema11.properties.env_vars.type, parentSchema: codex_server_schema11.properties.env_vars, data: data12 };
            if (vErrors === null) {
                vErrors = [err12];
            }
            else {
                vErrors.push(err12);
            }
            errors++;
        }
        if (Array.isArray(data12)) {
            const len1 = data12.length;
            for (let i1 = 0; i1 < len1; i1++) {
                let data13 = data12[i1];
                if ((typeof data13 !== "string") && (!(data13 && typeof data13 == "object" && !Array.isArray(data13)))) {
                    const err13 = { instancePath: instancePath + "/env_vars/" + i1, schemaPath: "#/properties/env_vars/items/type", keyword: "type", params: { type: codex_server_schema11.properties.env_vars.items.type }, message: "must be string,object", schema: codex_server_schema11.properties.env_vars.items.type, parentSchema: codex_server_schema11.properties.env_vars.items, data: data13 };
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
    }
    if (data.startup_timeout_sec !== undefined) {
        let data14 = data.startup_timeout_sec;
        if ((!((typeof data14 == "number") && (isFinite(data14)))) && (data14 !== null)) {
            const err14 = { instancePath: instancePath + "/startup_timeout_sec", schemaPath: "#/properties/startup_timeout_sec/type", keyword: "type", params: { type: codex_server_schema11.properties.startup_timeout_sec.type }, message: "must be number,null", schema: codex_server_schema11.properties.startup_timeout_sec.type, parentSchema: codex_server_schema11.properties.startup_timeout_sec, data: data14 };
            if (vErrors === null) {
                vErrors = [err14];
            }
            else {
                vErrors.push(err14);
            }
            errors++;
        }
    }
    if (data.tool_timeout_sec !== undefined) {
        let data15 = data.tool_timeout_sec;
        if ((!((typeof data15 == "number") && (isFinite(data15)))) && (data15 !== null)) {
            const err15 = { instancePath: instancePath + "/tool_timeout_sec", schemaPath: "#/properties/tool_timeout_sec/type", keyword: "type", params: { type: codex_server_schema11.properties.tool_timeout_sec.type }, message: "must be number,null", schema: codex_server_schema11.properties.tool_timeout_sec.type, parentSchema: codex_server_schema11.properties.tool_timeout_sec, data: data15 };
            if (vErrors === null) {
                vErrors = [err15];
            }
            else {
                vErrors.push(err15);
            }
            errors++;
        }
    }
    if (data.enabled !== undefined) {
        let data16 = data.enabled;
        if ((typeof data16 !== "boolean") && (data16 !== null)) {
            const err16 = { instancePath: instancePath + "/enabled", schemaPath: "#/properties/enabled/type", keyword: "type", params: { type: codex_server_schema11.properties.enabled.type }, message: "must be boolean,null", schema: codex_server_schema11.properties.enabled.type, parentSchema: codex_server_schema11.properties.enabled, data: data16 };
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
    const err17 = { instancePath, schemaPath: "#/type", keyword: "type", params: { type: "object" }, message: "must be object", schema: codex_server_schema11.type, parentSchema: codex_server_schema11, data };
    if (vErrors === null) {
        vErrors = [err17];
    }
    else {
        vErrors.push(err17);
    }
    errors++;
} codex_server_validate10.errors = vErrors; return errors === 0; }

;// CONCATENATED MODULE: ./.build/plugin/codex/servers.js









const CODEX = { expand: literal, startsIn: 'elsewhere' };
const LOCAL_FIELDS = ['command', 'args', 'env', 'env_vars', 'cwd'];
const REMOTE_FIELDS = ['url', 'bearer_token_env_var', 'http_headers', 'env_http_headers', 'oauth_resource'];
/** The rest of `env_vars` is optional as a rule (a proxy, a log level), and a placeholder there would do harm. */
const SECRET_NAME = /^\w*(KEY|TOKEN|SECRET|PASSWORD)$/;
const isSet = ({ value }) => value !== undefined && value !== null;
function codex_servers_readServers(manifest, dir, problems) {
    const field = manifest?.at('mcpServers');
    let root = (0,json/* isObject */.Gv)(field?.value) ? field : undefined;
    if (!root) {
        const file = (field && componentPath(field, dir, problems, 'file', '.mcp.json')) ?? (0,external_node_path_.join)(dir, '.mcp.json');
        if (!(0,support_files/* isFile */.fo)(file))
            return { incomplete: field?.text !== undefined };
        root = (0,source_read/* readDoc */.N0)(file, problems);
    }
    if (!root)
        return { incomplete: true };
    const declared = isSet(root.at('mcpServers')) ? root.at('mcpServers') : root;
    if (!(0,json/* isObject */.Gv)(declared.value)) {
        const message = `${declared.label || 'the file'} must be a mapping of names to servers`;
        problems.push({
            rule: 'field.type',
            at: declared.valuePlace,
            message,
            fix: 'write it as {"NAME": {"command": …}}',
        });
        return { incomplete: true };
    }
    const servers = declared.entries
        .filter(([name, spot]) => name !== '$schema' && spot.at('enabled').value !== false)
        .map(([name, spot]) => (isValid(name, spot, problems) ? readServer(name, spot, dir, problems) : undefined));
    return { servers: servers.filter((server) => server !== undefined), incomplete: servers.includes(undefined) };
}
function isValid(name, spot, problems) {
    if (!(0,source_validate/* validate */.t)(spot, codex_server, problems).valid)
        return false;
    const isLocal = isSet(spot.at('command'));
    if (!isLocal && !isSet(spot.at('url'))) {
        const message = `server ${name} has neither command nor url`;
        problems.push({ rule: 'field.missing', at: spot.place, message, fix: 'give it one of the two' });
        return false;
    }
    const refused = [...(isLocal ? REMOTE_FIELDS : LOCAL_FIELDS), 'bearer_token'].filter((key) => isSet(spot.at(key)));
    for (const key of refused) {
        problems.push({
            rule: 'field.unknown',
            at: spot.at(key).place,
            message: `Codex drops a server that has ${key} beside ${isLocal ? 'command' : 'url'}`,
            fix: key === 'bearer_token' ? 'name a variable in bearer_token_env_var instead' : `remove ${key}`,
        });
    }
    return refused.length === 0;
}
function readServer(name, spot, dir, problems) {
    const server = readHostServer(name, spot, dir, CODEX);
    if (!server)
        return undefined;
    problems.push(...servers_checkVariables(spot));
    const { launch } = server;
    if (launch.kind === 'remote') {
        problems.push(...checkHeaders(spot));
        return { ...server, launch: { ...launch, transport: 'http', headers: headersOf(spot) } };
    }
    problems.push(...checkFolder(spot, dir));
    const passed = spot.at('env_vars').items.map((item) => item.text ?? item.at('name').text ?? '');
    const secrets = passed.filter((each) => SECRET_NAME.test(each)).map((each) => [each, reference(each)]);
    return { ...server, launch: { ...launch, env: { ...Object.fromEntries(secrets), ...launch.env } } };
}
const reference = (variable) => `\${${variable}}`;
function headersOf(spot) {
    const each = (field, change) => Object.entries(spot.at(field).textsByKey).map(([key, text]) => [key, change(text)]);
    const token = spot.at('bearer_token_env_var').text;
    return Object.fromEntries([
        ...each('http_headers', literal),
        ...each('env_http_headers', reference),
        ...(token ? [['Authorization', `Bearer ${reference(token)}`]] : []),
    ]);
}
/** Other hosts read `headers` from the same file, so it is a mistake only where Codex is given nothing instead. */
function checkHeaders(spot) {
    if (spot.at('headers').entries.length === 0 || Object.keys(headersOf(spot)).length > 0)
        return [];
    const [message, fix] = ['Codex does not send headers', 'use http_headers, env_http_headers or bearer_token_env_var'];
    return [{ rule: 'field.unknown', severity: 'warning', at: spot.at('headers').place, message, fix }];
}
function servers_checkVariables(spot) {
    const needed = [
        spot.at('command'),
        spot.at('cwd'),
        spot.at('url'),
        ...(runsShell(spot) ? [] : spot.at('args').items),
    ];
    return [...needed, ...valuesOf(spot.at('env')), ...valuesOf(spot.at('http_headers'))].flatMap((field) => {
        const [written] = placeholdersIn(field);
        if (!written)
            return [];
        const isRoot = written.endsWith('PLUGIN_ROOT}');
        return {
            rule: 'codex.variable',
            severity: isRoot && needed.includes(field) ? 'error' : 'warning',
            at: field.valuePlace,
            message: `Codex does not expand ${written} in a server's fields`,
            fix: isRoot
                ? 'give Codex a server with "cwd": "." and paths from ./'
                : `name the variable in ${isSet(spot.at('url')) ? 'env_http_headers or bearer_token_env_var' : 'env_vars'}`,
        };
    });
}
function checkFolder(spot, dir) {
    if (isSet(spot.at('cwd')))
        return [];
    const isBundled = ({ text = '' }) => /^\.\/|\.([cm]?[jt]s|py|sh|rb|jar)$/.test(text) &&
        !(0,external_node_path_.isAbsolute)(text) &&
        (0,support_files/* isInside */.FK)(dir, (0,external_node_path_.resolve)(dir, text)) &&
        (0,support_files/* isFile */.fo)((0,external_node_path_.resolve)(dir, text));
    const word = [spot.at('command'), ...spot.at('args').items].find(isBundled);
    if (!word)
        return [];
    return [
        {
            rule: 'codex.cwd',
            at: word.valuePlace,
            message: `with no cwd, Codex looks for ${word.text} in the user's folder and not in the plugin's`,
            fix: 'set cwd to "."',
            edit: { kind: 'set', spot: spot.at('cwd'), value: '.' },
        },
    ];
}

;// CONCATENATED MODULE: ./.build/plugin/formats/codex.js







function rootsOf(tree, marker) {
    const ending = external_node_path_.sep + (0,external_node_path_.join)(marker);
    const files = tree.named('plugin.json', 'marketplace.json').filter((file) => file.endsWith(ending));
    return files.map((file) => file.slice(0, -ending.length)).filter((dir) => dir.length >= tree.dir.length);
}
const codex_format = {
    rank: 30,
    find: (tree) => [...rootsOf(tree, MANIFEST), ...rootsOf(tree, MARKETPLACE)],
    read(context) {
        const { dir, tree, problems } = context;
        const marketplace = rootsOf(tree, MARKETPLACE).includes(dir) ? marketplace_readMarketplace(dir, problems) : undefined;
        if (!rootsOf(tree, MANIFEST).includes(dir)) {
            const name = marketplace?.at('name');
            return { format: 'codex', at: name?.place ?? (0,problem/* startOf */.G)((0,external_node_path_.join)(dir, MARKETPLACE)), name: name?.text };
        }
        const manifest = (0,source_read/* readDoc */.N0)((0,external_node_path_.join)(dir, MANIFEST), problems);
        if (manifest)
            codex_manifest_checkManifest(manifest, dir, problems);
        const skills = skillFilesOf(manifest, context).map((file) => (0,skill/* readSkill */.G7)(file, problems));
        const { servers, incomplete } = codex_servers_readServers(manifest, dir, problems);
        return {
            format: 'codex',
            at: manifest?.at('name').place ?? (0,problem/* startOf */.G)((0,external_node_path_.join)(dir, MANIFEST)),
            manifest,
            name: manifest?.at('name').text,
            version: manifest?.at('version').text,
            servers,
            skills: skills.filter((skill) => skill !== undefined),
            vendors: ['openai'],
            incomplete: !manifest || incomplete || skills.includes(undefined),
        };
    },
};

// EXTERNAL MODULE: ./.build/plugin/kotoba/sources.js + 1 modules
var kotoba_sources = __webpack_require__(7809);
;// CONCATENATED MODULE: ./.build/plugin/formats/kotoba.js
// Python modules that Kotoba loads as tools: a folder, a single file, or a distribution's entry points.

const kotoba_format = {
    rank: 70,
    find: (tree) => (0,kotoba_sources/* sourcesIn */.sE)(tree).map(({ owner }) => owner),
    read({ dir, tree }) {
        const sources = (0,kotoba_sources/* sourcesIn */.sE)(tree).filter(({ owner }) => owner === dir);
        const servers = sources.map(({ at, layout, name, path }) => ({
            // A dot would end the server's part of SERVER.FUNCTION.
            id: name.replaceAll('.', '-'),
            at,
            launch: { kind: 'kotoba', source: { layout, name, path }, command: 'python', args: [], env: {}, cwd: dir },
        }));
        const [first] = servers;
        if (!first)
            throw new Error(`${dir} no longer holds a Kotoba plugin`);
        const name = servers.length === 1 ? first.id : undefined;
        return { format: 'kotoba', at: first.at, name, servers, vendors: ['openai'] };
    },
};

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
const mcp_package_format = {
    rank: 90,
    find: (tree) => tree
        .named(...plugin_packages/* PACKAGE_FILES */.$I)
        .map(plugin_packages/* readPackage */.LY)
        .flatMap((local) => (local && serverOf(local) ? local.dir : [])),
    read({ dir }) {
        const packages = plugin_packages/* PACKAGE_FILES */.$I.map((name) => (0,external_node_path_.join)(dir, name))
            .filter(support_files/* isFile */.fo)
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

// EXTERNAL MODULE: ./.build/plugin/source/json.js
var source_json = __webpack_require__(16268);
;// CONCATENATED MODULE: ./.build/plugin/mcp/manifest.js
// What server.json and the MCPB manifest have in common.





/** Many unrelated files have these names, so only the content tells. */
function foldersWithMarker(tree, { name, words, matches }) {
    const isMarker = (file) => {
        const problems = [];
        const source = (0,source_text/* readText */.yR)(file, problems);
        const root = source && (0,source_json/* parseJson */.q)(source, problems);
        if (root)
            return matches(root);
        // A place past the start means that the file was read, and only its encoding is wrong.
        const isMisencoded = !source && problems.some(({ at }) => at.line > 1 || at.column > 1);
        return words.test(isMisencoded ? (0,external_node_fs_.readFileSync)(file, 'latin1') : (source?.text ?? ''));
    };
    return tree.named(name).filter(isMarker).map(external_node_path_.dirname);
}
/** The same whichever manifest starts the package, so that adding one breaks no eval. */
const serverId = (name) => (0,plugin_packages/* unscoped */.oQ)(name).replace(/[.\s]/g, '-');
/** A value that a release script replaces, such as `{{VERSION}}`. */
const isTemplate = (text) => /[{$%]|^<.*>$|^__|^0\.0\.0|placeholder|^[A-Z_]+$/.test(text);
/** Text that the gate's own expansion leaves as it is. */
const manifest_literal = (text) => text.replaceAll('${', () => '$${');
/** The variable through which a user gives a value: `--api-key` becomes `API_KEY`. */
function variableName(name) {
    const words = name.replace(/([a-z])([A-Z])/g, '$1_$2').replace(/\W+/g, '_');
    return words.replace(/^[_\d]+/, '').toUpperCase() || 'VALUE';
}
function checkSameVersion(spot, local, problems) {
    const [written, actual] = [spot.text, local?.version];
    if (!written || !actual || written === actual || isTemplate(written) || isTemplate(actual))
        return;
    problems.push({
        rule: 'package.version',
        at: spot.valuePlace,
        message: `${spot.label} is ${written}, but the package ${local?.name ?? 'here'} is at ${actual}`,
        fix: `set it to ${actual}, unless the release does that`,
    });
}

;// CONCATENATED MODULE: ./.build/plugin/mcp/bundle-launch.js
// Starts an MCPB bundle's server as its host would for a user who changed no setting.



const VARIABLE = /\$\{([^}]*)\}/g;
const USER_FOLDERS = ['HOME', 'DESKTOP', 'DOCUMENTS', 'DOWNLOADS'];
const HOST_VARIABLES = ['__dirname', 'pathSeparator', '/', ...USER_FOLDERS];
function bundleLaunch(manifest, root) {
    const config = manifest.at('server', 'mcp_config');
    const entry = manifest.at('server', 'entry_point').text;
    if (config.value === undefined && entry && manifest.at('server', 'type').text === 'uv')
        return { kind: 'command', command: 'uv', args: ['run', manifest_literal(entry)], env: {}, cwd: root };
    // An override replaces the whole field.
    const field = (name) => {
        const override = config.at('platform_overrides', process.platform, name);
        return override.value ? override : config.at(name);
    };
    const command = field('command').text;
    if (!command)
        return undefined;
    const env = Object.entries(field('env').textsByKey);
    const hostValue = (name) => {
        if (name === '__dirname')
            return manifest_literal(root);
        if (name === 'pathSeparator' || name === '/')
            return external_node_path_.sep;
        return USER_FOLDERS.includes(name) ? '${HOME}' : manifest_literal(`\${${name}}`);
    };
    /** Undefined where the name is no option, or the option would be left empty. */
    const optionValues = (name) => {
        const key = /^user_config\.(.+)/.exec(name)?.[1];
        if (key === undefined)
            return undefined;
        const option = manifest.at('user_config', key);
        const fallback = option.at('default').value;
        const isNeeded = option.at('required').value === true || option.at('sensitive').value === true;
        if (isNeeded && String(fallback ?? '') === '') {
            const variable = env.find(([each, text]) => text === `\${${name}}` && /^[A-Za-z_]\w*$/.test(each))?.[0];
            return [`\${${variable ?? variableName(key)}}`];
        }
        if (fallback === undefined)
            return undefined;
        const values = [fallback].flat().map((value) => String(value).replace(VARIABLE, (_, inner) => hostValue(inner)));
        // The server's home is new, and has none of the folders that a user's has.
        const isFolder = option.at('type').text === 'directory';
        return values.map((value) => (isFolder && value.startsWith('${HOME}') ? '${HOME}' : value));
    };
    const expand = (text) => text.replace(VARIABLE, (_, name) => optionValues(name)?.join(',') ?? hostValue(name));
    const wholeOption = (text) => /^\$\{(user_config\.[^}]+)\}$/.exec(text)?.[1];
    const isLeftEmpty = (text) => wholeOption(text) !== undefined && !optionValues(wholeOption(text) ?? '');
    // A binary's command is a path in the bundle, even with no ./ before it.
    const isBundled = command === entry && !command.includes('${');
    return (0,plugin_server/* commandLaunch */.tQ)(expand(isBundled ? `\${__dirname}/${command}` : command), {
        args: field('args').texts.flatMap((arg) => optionValues(wholeOption(arg) ?? '') ?? expand(arg)),
        env: Object.fromEntries(env.filter(([, text]) => !isLeftEmpty(text)).map(([key, text]) => [key, expand(text)])),
        cwd: root,
    });
}

;// CONCATENATED MODULE: ./.build/generated/schemas/mcpb.js
// @ts-nocheck

const mcpb_validate = (/* unused pure expression or super */ null && (mcpb_validate10));
/* harmony default export */ const mcpb = (mcpb_validate10);
const mcpb_schema11 = { "$schema": "http://json-schema.org/draft-07/schema#", "title": "What plugin-gate checks in an MCPB manifest.json", "type": "object", "required": ["name", "version", "description", "author", "server"], "properties": { "$schema": { "type": "string" }, "manifest_version": { "type": "string" }, "dxt_version": { "type": "string" }, "name": { "type": "string" }, "display_name": { "type": "string" }, "version": { "description": "The bundle's version, such as 1.0.0.", "type": "string" }, "description": { "description": "What the server does.", "type": "string" }, "long_description": { "type": "string" }, "author": { "description": "An object with a name.", "type": "object", "required": ["name"], "properties": { "name": { "type": "string" }, "email": { "type": "string", "pattern": "^[^@\\s]+@[^@\\s]+\\.[^@\\s]+$", "errorMessage": "an e-mail address" }, "url": { "$ref": "#/definitions/url" } }, "additionalProperties": false }, "repository": { "type": "object", "required": ["type", "url"], "properties": { "type": { "type": "string" }, "url": { "$ref": "#/definitions/url" } }, "additionalProperties": false }, "homepage": { "$ref": "#/definitions/url" }, "documentation": { "$ref": "#/definitions/url" }, "support": { "$ref": "#/definitions/url" }, "icon": { "type": "string" }, "icons": { "type": "array", "items": { "type": "object", "required": ["src", "size"], "properties": { "src": { "type": "string" }, "size": { "type": "string", "pattern": "^\\d+x\\d+$", "errorMessage": "a size such as 16x16" }, "theme": { "type": "string" } }, "additionalProperties": false } }, "screenshots": { "$ref": "#/definitions/texts" }, "localization": { "type": "object", "required": ["resources", "default_locale"], "properties": { "resources": { "type": "string", "pattern": "\\$\\{locale\\}", "errorMessage": "a path with ${locale} in it" }, "default_locale": { "type": "string" } }, "additionalProperties": false }, "server": { "description": "Its type, entry_point and mcp_config.", "type": "object", "required": ["type", "entry_point"], "properties": { "type": { "enum": ["node", "python", "binary", "uv"] }, "entry_point": { "description": "The server's main file.", "type": "string" }, "mcp_config": { "type": "object", "required": ["command"], "properties": { "command": { "description": "The program to run, such as node.", "type": "string" }, "args": { "$ref": "#/definitions/texts" }, "env": { "type": "object", "additionalProperties": { "type": "string" } }, "platform_overrides": { "type": "object", "additionalProperties": { "type": "object", "properties": { "command": { "description": "The program to run, such as node.", "type": "string" }, "args": { "$ref": "#/definitions/texts" }, "env": { "type": "object", "additionalProperties": { "type": "string" } } }, "additionalProperties": false } } }, "additionalProperties": false } }, "additionalProperties": false }, "tools": { "type": "array", "items": { "type": "object", "required": ["name"], "properties": { "name": { "type": "string" }, "description": { "type": "string" } }, "additionalProperties": false } }, "tools_generated": { "type": "boolean" }, "prompts": { "type": "array", "items": { "type": "object", "required": ["name", "text"], "properties": { "name": { "type": "string" }, "description": { "type": "string" }, "arguments": { "$ref": "#/definitions/texts" }, "text": { "type": "string" } }, "additionalProperties": false } }, "prompts_generated": { "type": "boolean" }, "keywords": { "$ref": "#/definitions/texts" }, "license": { "type": "string" }, "privacy_policies": { "type": "array", "items": { "$ref": "#/definitions/url" } }, "compatibility": { "type": "object", "properties": { "claude_desktop": { "type": "string" }, "platforms": { "type": "array", "items": { "enum": ["darwin", "win32", "linux"] } }, "runtimes": { "type": "object", "properties": { "python": { "type": "string" }, "node": { "type": "string" } }, "additionalProperties": false } }, "additionalProperties": false }, "user_config": { "type": "object", "additionalProperties": { "type": "object", "required": ["type", "title", "description"], "properties": { "type": { "enum": ["string", "number", "boolean", "directory", "file"] }, "title": { "type": "string" }, "description": { "type": "string" }, "required": { "type": "boolean" }, "default": { "type": ["string", "number", "boolean", "array"], "items": { "type": "string" } }, "multiple": { "type": "boolean" }, "sensitive": { "type": "boolean" }, "min": { "type": "number" }, "max": { "type": "number" } }, "additionalProperties": false } }, "_meta": { "type": "object", "additionalProperties": { "type": "object" } } }, "additionalProperties": false, "definitions": { "url": { "type": "string", "pattern": "^[A-Za-z][A-Za-z0-9+.-]*:\\S", "errorMessage": "a full address, such as https://example.com" }, "texts": { "type": "array", "items": { "type": "string" } } } };
const schema12 = { "type": "string", "pattern": "^[A-Za-z][A-Za-z0-9+.-]*:\\S", "errorMessage": "a full address, such as https://example.com" };
const schema17 = { "type": "array", "items": { "type": "string" } };
const mcpb_func2 = Object.prototype.hasOwnProperty;
const mcpb_pattern0 = new RegExp("^[^@\\s]+@[^@\\s]+\\.[^@\\s]+$", "u");
const pattern1 = new RegExp("^[A-Za-z][A-Za-z0-9+.-]*:\\S", "u");
const pattern6 = new RegExp("^\\d+x\\d+$", "u");
const pattern7 = new RegExp("\\$\\{locale\\}", "u");
function mcpb_validate10(data, { instancePath = "", parentData, parentDataProperty, rootData = data } = {}) { let vErrors = null; let errors = 0; if (data && typeof data == "object" && !Array.isArray(data)) {
    if (data.name === undefined) {
        const err0 = { instancePath, schemaPath: "#/required", keyword: "required", params: { missingProperty: "name" }, message: "must have required property '" + "name" + "'", schema: mcpb_schema11.required, parentSchema: mcpb_schema11, data };
        if (vErrors === null) {
            vErrors = [err0];
        }
        else {
            vErrors.push(err0);
        }
        errors++;
    }
    if (data.version === undefined) {
        const err1 = { instancePath, schemaPath: "#/required", keyword: "required", params: { missingProperty: "version" }, message: "must have required property '" + "version" + "'", schema: mcpb_schema11.required, parentSchema: mcpb_schema11, data };
        if (vErrors === null) {
            vErrors = [err1];
        }
        else {
            vErrors.push(err1);
        }
        errors++;
    }
    if (data.description === undefined) {
        const err2 = { instancePath, schemaPath: "#/required", keyword: "required", params: { missingProperty: "description" }, message: "must have required property '" + "description" + "'", schema: mcpb_schema11.required, parentSchema: mcpb_schema11, data };
        if (vErrors === null) {
            vErrors = [err2];
        }
        else {
            vErrors.push(err2);
        }
        errors++;
    }
    if (data.author === undefined) {
        const err3 = { instancePath, schemaPath: "#/required", keyword: "required", params: { missingProperty: "author" }, message: "must have required property '" + "author" + "'", schema: mcpb_schema11.required, parentSchema: mcpb_schema11, data };
        if (vErrors === null) {
            vErrors = [err3];
        }
        else {
            vErrors.push(err3);
        }
        errors++;
    }
    if (data.server === undefined) {
        const err4 = { instancePath, schemaPath: "#/required", keyword: "required", params: { missingProperty: "server" }, message: "must have required property '" + "server" + "'", schema: mcpb_schema11.required, parentSchema: mcpb_schema11, data };
        if (vErrors === null) {
            vErrors = [err4];
        }
        else {
            vErrors.push(err4);
        }
        errors++;
    }
    for (const key0 in data) {
        if (!(mcpb_func2.call(mcpb_schema11.properties, key0))) {
            const err5 = { instancePath, schemaPath: "#/additionalProperties", keyword: "additionalProperties", params: { additionalProperty: key0 }, message: "must NOT have additional properties", schema: false, parentSchema: mcpb_schema11, data };
            if (vErrors === null) {
                vErrors = [err5];
            }
            else {
                vErrors.push(err5);
            }
            errors++;
        }
    }
    if (data.$schema !== undefined) {
        let data0 = data.$schema;
        if (typeof data0 !== "string") {
            const err6 = { instancePath: instancePath + "/$schema", schemaPath: "#/properties/%24schema/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: mcpb_schema11.properties.$schema.type, parentSchema: mcpb_schema11.properties.$schema, data: data0 };
            if (vErrors === null) {
                vErrors = [err6];
            }
            else {
                vErrors.push(err6);
            }
            errors++;
        }
    }
    if (data.manifest_version !== undefined) {
        let data1 = data.manifest_version;
        if (typeof data1 !== "string") {
            const err7 = { instancePath: instancePath + "/manifest_version", schemaPath: "#/properties/manifest_version/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: mcpb_schema11.properties.manifest_version.type, parentSchema: mcpb_schema11.properties.manifest_version, data: data1 };
            if (vErrors === null) {
                vErrors = [err7];
            }
            else {
                vErrors.push(err7);
            }
            errors++;
        }
    }
    if (data.dxt_version !== undefined) {
        let data2 = data.dxt_version;
        if (typeof data2 !== "string") {
            const err8 = { instancePath: instancePath + "/dxt_version", schemaPath: "#/properties/dxt_version/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: mcpb_schema11.properties.dxt_version.type, parentSchema: mcpb_schema11.properties.dxt_version, data: data2 };
            if (vErrors === null) {
                vErrors = [err8];
            }
            else {
                vErrors.push(err8);
            }
            errors++;
        }
    }
    if (data.name !== undefined) {
        let data3 = data.name;
        if (typeof data3 !== "string") {
            const err9 = { instancePath: instancePath + "/name", schemaPath: "#/properties/name/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: mcpb_schema11.properties.name.type, parentSchema: mcpb_schema11.properties.name, data: data3 };
            if (vErrors === null) {
                vErrors = [err9];
            }
            else {
                vErrors.push(err9);
            }
            errors++;
        }
    }
    if (data.display_name !== undefined) {
        let data4 = data.display_name;
        if (typeof data4 !== "string") {
            const err10 = { instancePath: instancePath + "/display_name", schemaPath: "#/properties/display_name/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: mcpb_schema11.properties.display_name.type, parentSchema: mcpb_schema11.properties.display_name, data: data4 };
            if (vErrors === null) {
                vErrors = [err10];
            }
            else {
                vErrors.push(err10);
            }
            errors++;
        }
    }
    if (data.version !== undefined) {
        let data5 = data.version;
        if (typeof data5 !== "string") {
            const err11 = { instancePath: instancePath + "/version", schemaPath: "#/properties/version/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: mcpb_schema11.properties.version.type, parentSchema: mcpb_schema11.properties.version, data: data5 };
            if (vErrors === null) {
                vErrors = [err11];
            }
            else {
                vErrors.push(err11);
            }
            errors++;
        }
    }
    if (data.description !== undefined) {
        let data6 = data.description;
        if (typeof data6 !== "string") {
            const err12 = { instancePath: instancePath + "/description", schemaPath: "#/properties/description/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: mcpb_schema11.properties.description.type, parentSchema: mcpb_schema11.properties.description, data: data6 };
            if (vErrors === null) {
                vErrors = [err12];
            }
            else {
                vErrors.push(err12);
            }
            errors++;
        }
    }
    if (data.long_description !== undefined) {
        let data7 = data.long_description;
        if (typeof data7 !== "string") {
            const err13 = { instancePath: instancePath + "/long_description", schemaPath: "#/properties/long_description/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: mcpb_schema11.properties.long_description.type, parentSchema: mcpb_schema11.properties.long_description, data: data7 };
            if (vErrors === null) {
                vErrors = [err13];
            }
            else {
                vErrors.push(err13);
            }
            errors++;
        }
    }
    if (data.author !== undefined) {
        let data8 = data.author;
        if (data8 && typeof data8 == "object" && !Array.isArray(data8)) {
            if (data8.name === undefined) {
                const err14 = { instancePath: instancePath + "/author", schemaPath: "#/properties/author/required", keyword: "required", params: { missingProperty: "name" }, message: "must have required property '" + "name" + "'", schema: mcpb_schema11.properties.author.required, parentSchema: mcpb_schema11.properties.author, data: data8 };
                if (vErrors === null) {
                    vErrors = [err14];
                }
                else {
                    vErrors.push(err14);
                }
                errors++;
            }
            for (const key1 in data8) {
                if (!(((key1 === "name") || (key1 === "email")) || (key1 === "url"))) {
                    const err15 = { instancePath: instancePath + "/author", schemaPath: "#/properties/author/additionalProperties", keyword: "additionalProperties", params: { additionalProperty: key1 }, message: "must NOT have additional properties", schema: false, parentSchema: mcpb_schema11.properties.author, data: data8 };
                    if (vErrors === null) {
                        vErrors = [err15];
                    }
                    else {
                        vErrors.push(err15);
                    }
                    errors++;
                }
            }
            if (data8.name !== undefined) {
                let data9 = data8.name;
                if (typeof data9 !== "string") {
                    const err16 = { instancePath: instancePath + "/author/name", schemaPath: "#/properties/author/properties/name/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: mcpb_schema11.properties.author.properties.name.type, parentSchema: mcpb_schema11.properties.author.properties.name, data: data9 };
                    if (vErrors === null) {
                        vErrors = [err16];
                    }
                    else {
                        vErrors.push(err16);
                    }
                    errors++;
                }
            }
            if (data8.email !== undefined) {
                let data10 = data8.email;
                if (typeof data10 === "string") {
                    if (!mcpb_pattern0.test(data10)) {
                        const err17 = { instancePath: instancePath + "/author/email", schemaPath: "#/properties/author/properties/email/pattern", keyword: "pattern", params: { pattern: "^[^@\\s]+@[^@\\s]+\\.[^@\\s]+$" }, message: "must match pattern \"" + "^[^@\\s]+@[^@\\s]+\\.[^@\\s]+$" + "\"", schema: "^[^@\\s]+@[^@\\s]+\\.[^@\\s]+$", parentSchema: mcpb_schema11.properties.author.properties.email, data: data10 };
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
                    const err18 = { instancePath: instancePath + "/author/email", schemaPath: "#/properties/author/properties/email/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: mcpb_schema11.properties.author.properties.email.type, parentSchema: mcpb_schema11.properties.author.properties.email, data: data10 };
                    if (vErrors === null) {
                        vErrors = [err18];
                    }
                    else {
                        vErrors.push(err18);
                    }
                    errors++;
                }
            }
            if (data8.url !== undefined) {
                let data11 = data8.url;
                if (typeof data11 === "string") {
                    if (!pattern1.test(data11)) {
                        const err19 = { instancePath: instancePath + "/author/url", schemaPath: "#/definitions/url/pattern", keyword: "pattern", params: { pattern: "^[A-Za-z][A-Za-z0-9+.-]*:\\S" }, message: "must match pattern \"" + "^[A-Za-z][A-Za-z0-9+.-]*:\\S" + "\"", schema: "^[A-Za-z][A-Za-z0-9+.-]*:\\S", parentSchema: schema12, data: data11 };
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
                    const err20 = { instancePath: instancePath + "/author/url", schemaPath: "#/definitions/url/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: schema12.type, parentSchema: schema12, data: data11 };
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
            const err21 = { instancePath: instancePath + "/author", schemaPath: "#/properties/author/type", keyword: "type", params: { type: "object" }, message: "must be object", schema: mcpb_schema11.properties.author.type, parentSchema: mcpb_schema11.properties.author, data: data8 };
            if (vErrors === null) {
                vErrors = [err21];
            }
            else {
                vErrors.push(err21);
            }
            errors++;
        }
    }
    if (data.repository !== undefined) {
        let data12 = data.repository;
        if (data12 && typeof data12 == "object" && !Array.isArray(data12)) {
            if (data12.type === undefined) {
                const err22 = { instancePath: instancePath + "/repository", schemaPath: "#/properties/repository/required", keyword: "required", params: { missingProperty: "type" }, message: "must have required property '" + "type" + "'", schema: mcpb_schema11.properties.repository.required, parentSchema: mcpb_schema11.properties.repository, data: data12 };
                if (vErrors === null) {
                    vErrors = [err22];
                }
                else {
                    vErrors.push(err22);
                }
                errors++;
            }
            if (data12.url === undefined) {
                const err23 = { instancePath: instancePath + "/repository", schemaPath: "#/properties/repository/required", keyword: "required", params: { missingProperty: "url" }, message: "must have required property '" + "url" + "'", schema: mcpb_schema11.properties.repository.required, parentSchema: mcpb_schema11.properties.repository, data: data12 };
                if (vErrors === null) {
                    vErrors = [err23];
                }
                else {
                    vErrors.push(err23);
                }
                errors++;
            }
            for (const key2 in data12) {
                if (!((key2 === "type") || (key2 === "url"))) {
                    const err24 = { instancePath: instancePath + "/repository", schemaPath: "#/properties/repository/additionalProperties", keyword: "additionalProperties", params: { additionalProperty: key2 }, message: "must NOT have additional properties", schema: false, parentSchema: mcpb_schema11.properties.repository, data: data12 };
                    if (vErrors === null) {
                        vErrors = [err24];
                    }
                    else {
                        vErrors.push(err24);
                    }
                    errors++;
                }
            }
            if (data12.type !== undefined) {
                let data13 = data12.type;
                if (typeof data13 !== "string") {
                    const err25 = { instancePath: instancePath + "/repository/type", schemaPath: "#/properties/repository/properties/type/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: mcpb_schema11.properties.repository.properties.type.type, parentSchema: mcpb_schema11.properties.repository.properties.type, data: data13 };
                    if (vErrors === null) {
                        vErrors = [err25];
                    }
                    else {
                        vErrors.push(err25);
                    }
                    errors++;
                }
            }
            if (data12.url !== undefined) {
                let data14 = data12.url;
                if (typeof data14 === "string") {
                    if (!pattern1.test(data14)) {
                        const err26 = { instancePath: instancePath + "/repository/url", schemaPath: "#/definitions/url/pattern", keyword: "pattern", params: { pattern: "^[A-Za-z][A-Za-z0-9+.-]*:\\S" }, message: "must match pattern \"" + "^[A-Za-z][A-Za-z0-9+.-]*:\\S" + "\"", schema: "^[A-Za-z][A-Za-z0-9+.-]*:\\S", parentSchema: schema12, data: data14 };
                        if (vErrors === null) {
                            vErrors = [err26];
                        }
                        else {
                            vErrors.push(err26);
                        }
                        errors++;
                    }
                }
                else {
                    const err27 = { instancePath: instancePath + "/repository/url", schemaPath: "#/definitions/url/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: schema12.type, parentSchema: schema12, data: data14 };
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
            const err28 = { instancePath: instancePath + "/repository", schemaPath: "#/properties/repository/type", keyword: "type", params: { type: "object" }, message: "must be object", schema: mcpb_schema11.properties.repository.type, parentSchema: mcpb_schema11.properties.repository, data: data12 };
            if (vErrors === null) {
                vErrors = [err28];
            }
            else {
                vErrors.push(err28);
            }
            errors++;
        }
    }
    if (data.homepage !== undefined) {
        let data15 = data.homepage;
        if (typeof data15 === "string") {
            if (!pattern1.test(data15)) {
                const err29 = { instancePath: instancePath + "/homepage", schemaPath: "#/definitions/url/pattern", keyword: "pattern", params: { pattern: "^[A-Za-z][A-Za-z0-9+.-]*:\\S" }, message: "must match pattern \"" + "^[A-Za-z][A-Za-z0-9+.-]*:\\S" + "\"", schema: "^[A-Za-z][A-Za-z0-9+.-]*:\\S", parentSchema: schema12, data: data15 };
                if (vErrors === null) {
                    vErrors = [err29];
                }
                else {
                    vErrors.push(err29);
                }
                errors++;
            }
        }
        else {
            const err30 = { instancePath: instancePath + "/homepage", schemaPath: "#/definitions/url/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: schema12.type, parentSchema: schema12, data: data15 };
            if (vErrors === null) {
                vErrors = [err30];
            }
            else {
                vErrors.push(err30);
            }
            errors++;
        }
    }
    if (data.documentation !== undefined) {
        let data16 = data.documentation;
        if (typeof data16 === "string") {
            if (!pattern1.test(data16)) {
                const err31 = { instancePath: instancePath + "/documentation", schemaPath: "#/definitions/url/pattern", keyword: "pattern", params: { pattern: "^[A-Za-z][A-Za-z0-9+.-]*:\\S" }, message: "must match pattern \"" + "^[A-Za-z][A-Za-z0-9+.-]*:\\S" + "\"", schema: "^[A-Za-z][A-Za-z0-9+.-]*:\\S", parentSchema: schema12, data: data16 };
                if (vErrors === null) {
                    vErrors = [err31];
                }
                else {
                    vErrors.push(err31);
                }
                errors++;
            }
        }
        else {
            const err32 = { instancePath: instancePath + "/documentation", schemaPath: "#/definitions/url/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: schema12.type, parentSchema: schema12, data: data16 };
            if (vErrors === null) {
                vErrors = [err32];
            }
            else {
                vErrors.push(err32);
            }
            errors++;
        }
    }
    if (data.support !== undefined) {
        let data17 = data.support;
        if (typeof data17 === "string") {
            if (!pattern1.test(data17)) {
                const err33 = { instancePath: instancePath + "/support", schemaPath: "#/definitions/url/pattern", keyword: "pattern", params: { pattern: "^[A-Za-z][A-Za-z0-9+.-]*:\\S" }, message: "must match pattern \"" + "^[A-Za-z][A-Za-z0-9+.-]*:\\S" + "\"", schema: "^[A-Za-z][A-Za-z0-9+.-]*:\\S", parentSchema: schema12, data: data17 };
                if (vErrors === null) {
                    vErrors = [err33];
                }
                else {
                    vErrors.push(err33);
                }
                errors++;
            }
        }
        else {
            const err34 = { instancePath: instancePath + "/support", schemaPath: "#/definitions/url/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: schema12.type, parentSchema: schema12, data: data17 };
            if (vErrors === null) {
                vErrors = [err34];
            }
            else {
                vErrors.push(err34);
            }
            errors++;
        }
    }
    if (data.icon !== undefined) {
        let data18 = data.icon;
        if (typeof data18 !== "string") {
            const err35 = { instancePath: instancePath + "/icon", schemaPath: "#/properties/icon/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: mcpb_schema11.properties.icon.type, parentSchema: mcpb_schema11.properties.icon, data: data18 };
            if (vErrors === null) {
                vErrors = [err35];
            }
            else {
                vErrors.push(err35);
            }
            errors++;
        }
    }
    if (data.icons !== undefined) {
        let data19 = data.icons;
        if (Array.isArray(data19)) {
            const len0 = data19.length;
            for (let i0 = 0; i0 < len0; i0++) {
                let data20 = data19[i0];
                if (data20 && typeof data20 == "object" && !Array.isArray(data20)) {
                    if (data20.src === undefined) {
                        const err36 = { instancePath: instancePath + "/icons/" + i0, schemaPath: "#/properties/icons/items/required", keyword: "required", params: { missingProperty: "src" }, message: "must have required property '" + "src" + "'", schema: mcpb_schema11.properties.icons.items.required, parentSchema: mcpb_schema11.properties.icons.items, data: data20 };
                        if (vErrors === null) {
                            vErrors = [err36];
                        }
                        else {
                            vErrors.push(err36);
                        }
                        errors++;
                    }
                    if (data20.size === undefined) {
                        const err37 = { instancePath: instancePath + "/icons/" + i0, schemaPath: "#/properties/icons/items/required", keyword: "required", params: { missingProperty: "size" }, message: "must have required property '" + "size" + "'", schema: mcpb_schema11.properties.icons.items.required, parentSchema: mcpb_schema11.properties.icons.items, data: data20 };
                        if (vErrors === null) {
                            vErrors = [err37];
                        }
                        else {
                            vErrors.push(err37);
                        }
                        errors++;
                    }
                    for (const key3 in data20) {
                        if (!(((key3 === "src") || (key3 === "size")) || (key3 === "theme"))) {
                            const err38 = { instancePath: instancePath + "/icons/" + i0, schemaPath: "#/properties/icons/items/additionalProperties", keyword: "additionalProperties", params: { additionalProperty: key3 }, message: "must NOT have additional properties", schema: false, parentSchema: mcpb_schema11.properties.icons.items, data: data20 };
                            if (vErrors === null) {
                                vErrors = [err38];
                            }
                            else {
                                vErrors.push(err38);
                            }
                            errors++;
                        }
                    }
                    if (data20.src !== undefined) {
                        let data21 = data20.src;
                        if (typeof data21 !== "string") {
                            const err39 = { instancePath: instancePath + "/icons/" + i0 + "/src", schemaPath: "#/properties/icons/items/properties/src/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: mcpb_schema11.properties.icons.items.properties.src.type, parentSchema: mcpb_schema11.properties.icons.items.properties.src, data: data21 };
                            if (vErrors === null) {
                                vErrors = [err39];
                            }
                            else {
                                vErrors.push(err39);
                            }
                            errors++;
                        }
                    }
                    if (data20.size !== undefined) {
                        let data22 = data20.size;
                        if (typeof data22 === "string") {
                            if (!pattern6.test(data22)) {
                                const err40 = { instancePath: instancePath + "/icons/" + i0 + "/size", schemaPath: "#/properties/icons/items/properties/size/pattern", keyword: "pattern", params: { pattern: "^\\d+x\\d+$" }, message: "must match pattern \"" + "^\\d+x\\d+$" + "\"", schema: "^\\d+x\\d+$", parentSchema: mcpb_schema11.properties.icons.items.properties.size, data: data22 };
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
                            const err41 = { instancePath: instancePath + "/icons/" + i0 + "/size", schemaPath: "#/properties/icons/items/properties/size/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: mcpb_schema11.properties.icons.items.properties.size.type, parentSchema: mcpb_schema11.properties.icons.items.properties.size, data: data22 };
                            if (vErrors === null) {
                                vErrors = [err41];
                            }
                            else {
                                vErrors.push(err41);
                            }
                            errors++;
                        }
                    }
                    if (data20.theme !== undefined) {
                        let data23 = data20.theme;
                        if (typeof data23 !== "string") {
                            const err42 = { instancePath: instancePath + "/icons/" + i0 + "/theme", schemaPath: "#/properties/icons/items/properties/theme/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: mcpb_schema11.properties.icons.items.properties.theme.type, parentSchema: mcpb_schema11.properties.icons.items.properties.theme, data: data23 };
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
                    const err43 = { instancePath: instancePath + "/icons/" + i0, schemaPath: "#/properties/icons/items/type", keyword: "type", params: { type: "object" }, message: "must be object", schema: mcpb_schema11.properties.icons.items.type, parentSchema: mcpb_schema11.properties.icons.items, data: data20 };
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
            const err44 = { instancePath: instancePath + "/icons", schemaPath: "#/properties/icons/type", keyword: "type", params: { type: "array" }, message: "must be array", schema: mcpb_schema11.properties.icons.type, parentSchema: mcpb_schema11.properties.icons, data: data19 };
            if (vErrors === null) {
                vErrors = [err44];
            }
            else {
                vErrors.push(err44);
            }
            errors++;
        }
    }
    if (data.screenshots !== undefined) {
        let data24 = data.screenshots;
        if (Array.isArray(data24)) {
            const len1 = data24.length;
            for (let i1 = 0; i1 < len1; i1++) {
                let data25 = data24[i1];
                if (typeof data25 !== "string") {
                    const err45 = { instancePath: instancePath + "/screenshots/" + i1, schemaPath: "#/definitions/texts/items/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: schema17.items.type, parentSchema: schema17.items, data: data25 };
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
            const err46 = { instancePath: instancePath + "/screenshots", schemaPath: "#/definitions/texts/type", keyword: "type", params: { type: "array" }, message: "must be array", schema: schema17.type, parentSchema: schema17, data: data24 };
            if (vErrors === null) {
                vErrors = [err46];
            }
            else {
                vErrors.push(err46);
            }
            errors++;
        }
    }
    if (data.localization !== undefined) {
        let data26 = data.localization;
        if (data26 && typeof data26 == "object" && !Array.isArray(data26)) {
            if (data26.resources === undefined) {
                const err47 = { instancePath: instancePath + "/localization", schemaPath: "#/properties/localization/required", keyword: "required", params: { missingProperty: "resources" }, message: "must have required property '" + "resources" + "'", schema: mcpb_schema11.properties.localization.required, parentSchema: mcpb_schema11.properties.localization, data: data26 };
                if (vErrors === null) {
                    vErrors = [err47];
                }
                else {
                    vErrors.push(err47);
                }
                errors++;
            }
            if (data26.default_locale === undefined) {
                const err48 = { instancePath: instancePath + "/localization", schemaPath: "#/properties/localization/required", keyword: "required", params: { missingProperty: "default_locale" }, message: "must have required property '" + "default_locale" + "'", schema: mcpb_schema11.properties.localization.required, parentSchema: mcpb_schema11.properties.localization, data: data26 };
                if (vErrors === null) {
                    vErrors = [err48];
                }
                else {
                    vErrors.push(err48);
                }
                errors++;
            }
            for (const key4 in data26) {
                if (!((key4 === "resources") || (key4 === "default_locale"))) {
                    const err49 = { instancePath: instancePath + "/localization", schemaPath: "#/properties/localization/additionalProperties", keyword: "additionalProperties", params: { additionalProperty: key4 }, message: "must NOT have additional properties", schema: false, parentSchema: mcpb_schema11.properties.localization, data: data26 };
                    if (vErrors === null) {
                        vErrors = [err49];
                    }
                    else {
                        vErrors.push(err49);
                    }
                    errors++;
                }
            }
            if (data26.resources !== undefined) {
                let data27 = data26.resources;
                if (typeof data27 === "string") {
                    if (!pattern7.test(data27)) {
                        const err50 = { instancePath: instancePath + "/localization/resources", schemaPath: "#/properties/localization/properties/resources/pattern", keyword: "pattern", params: { pattern: "\\$\\{locale\\}" }, message: "must match pattern \"" + "\\$\\{locale\\}" + "\"", schema: "\\$\\{locale\\}", parentSchema: mcpb_schema11.properties.localization.properties.resources, data: data27 };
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
                    const err51 = { instancePath: instancePath + "/localization/resources", schemaPath: "#/properties/localization/properties/resources/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: mcpb_schema11.properties.localization.properties.resources.type, parentSchema: mcpb_schema11.properties.localization.properties.resources, data: data27 };
                    if (vErrors === null) {
                        vErrors = [err51];
                    }
                    else {
                        vErrors.push(err51);
                    }
                    errors++;
                }
            }
            if (data26.default_locale !== undefined) {
                let data28 = data26.default_locale;
                if (typeof data28 !== "string") {
                    const err52 = { instancePath: instancePath + "/localization/default_locale", schemaPath: "#/properties/localization/properties/default_locale/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: mcpb_schema11.properties.localization.properties.default_locale.type, parentSchema: mcpb_schema11.properties.localization.properties.default_locale, data: data28 };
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
            const err53 = { instancePath: instancePath + "/localization", schemaPath: "#/properties/localization/type", keyword: "type", params: { type: "object" }, message: "must be object", schema: mcpb_schema11.properties.localization.type, parentSchema: mcpb_schema11.properties.localization, data: data26 };
            if (vErrors === null) {
                vErrors = [err53];
            }
            else {
                vErrors.push(err53);
            }
            errors++;
        }
    }
    if (data.server !== undefined) {
        let data29 = data.server;
        if (data29 && typeof data29 == "object" && !Array.isArray(data29)) {
            if (data29.type === undefined) {
                const err54 = { instancePath: instancePath + "/server", schemaPath: "#/properties/server/required", keyword: "required", params: { missingProperty: "type" }, message: "must have required property '" + "type" + "'", schema: mcpb_schema11.properties.server.required, parentSchema: mcpb_schema11.properties.server, data: data29 };
                if (vErrors === null) {
                    vErrors = [err54];
                }
                else {
                    vErrors.push(err54);
                }
                errors++;
            }
            if (data29.entry_point === undefined) {
                const err55 = { instancePath: instancePath + "/server", schemaPath: "#/properties/server/required", keyword: "required", params: { missingProperty: "entry_point" }, message: "must have required property '" + "entry_point" + "'", schema: mcpb_schema11.properties.server.required, parentSchema: mcpb_schema11.properties.server, data: data29 };
                if (vErrors === null) {
                    vErrors = [err55];
                }
                else {
                    vErrors.push(err55);
                }
                errors++;
            }
            for (const key5 in data29) {
                if (!(((key5 === "type") || (key5 === "entry_point")) || (key5 === "mcp_config"))) {
                    const err56 = { instancePath: instancePath + "/server", schemaPath: "#/properties/server/additionalProperties", keyword: "additionalProperties", params: { additionalProperty: key5 }, message: "must NOT have additional properties", schema: false, parentSchema: mcpb_schema11.properties.server, data: data29 };
                    if (vErrors === null) {
                        vErrors = [err56];
                    }
                    else {
                        vErrors.push(err56);
                    }
                    errors++;
                }
            }
            if (data29.type !== undefined) {
                let data30 = data29.type;
                if (!((((data30 === "node") || (data30 === "python")) || (data30 === "binary")) || (data30 === "uv"))) {
                    const err57 = { instancePath: instancePath + "/server/type", schemaPath: "#/properties/server/properties/type/enum", keyword: "enum", params: { allowedValues: mcpb_schema11.properties.server.properties.type.enum }, message: "must be equal to one of the allowed values", schema: mcpb_schema11.properties.server.properties.type.enum, parentSchema: mcpb_schema11.properties.server.properties.type, data: data30 };
                    if (vErrors === null) {
                        vErrors = [err57];
                    }
                    else {
                        vErrors.push(err57);
                    }
                    errors++;
                }
            }
            if (data29.entry_point !== undefined) {
                let data31 = data29.entry_point;
                if (typeof data31 !== "string") {
                    const err58 = { instancePath: instancePath + "/server/entry_point", schemaPath: "#/properties/server/properties/entry_point/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: mcpb_schema11.properties.server.properties.entry_point.type, parentSchema: mcpb_schema11.properties.server.properties.entry_point, data: data31 };
                    if (vErrors === null) {
                        vErrors = [err58];
                    }
                    else {
                        vErrors.push(err58);
                    }
                    errors++;
                }
            }
            if (data29.mcp_config !== undefined) {
                let data32 = data29.mcp_config;
                if (data32 && typeof data32 == "object" && !Array.isArray(data32)) {
                    if (data32.command === undefined) {
                        const err59 = { instancePath: instancePath + "/server/mcp_config", schemaPath: "#/properties/server/properties/mcp_config/required", keyword: "required", params: { missingProperty: "command" }, message: "must have required property '" + "command" + "'", schema: mcpb_schema11.properties.server.properties.mcp_config.required, parentSchema: mcpb_schema11.properties.server.properties.mcp_config, data: data32 };
                        if (vErrors === null) {
                            vErrors = [err59];
                        }
                        else {
                            vErrors.push(err59);
                        }
                        errors++;
                    }
                    for (const key6 in data32) {
                        if (!((((key6 === "command") || (key6 === "args")) || (key6 === "env")) || (key6 === "platform_overrides"))) {
                            const err60 = { instancePath: instancePath + "/server/mcp_config", schemaPath: "#/properties/server/properties/mcp_config/additionalProperties", keyword: "additionalProperties", params: { additionalProperty: key6 }, message: "must NOT have additional properties", schema: false, parentSchema: mcpb_schema11.properties.server.properties.mcp_config, data: data32 };
                            if (vErrors === null) {
                                vErrors = [err60];
                            }
                            else {
                                vErrors.push(err60);
                            }
                            errors++;
                        }
                    }
                    if (data32.command !== undefined) {
                        let data33 = data32.command;
                        if (typeof data33 !== "string") {
                            const err61 = { instancePath: instancePath + "/server/mcp_config/command", schemaPath: "#/properties/server/properties/mcp_config/properties/command/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: mcpb_schema11.properties.server.properties.mcp_config.properties.command.type, parentSchema: mcpb_schema11.properties.server.properties.mcp_config.properties.command, data: data33 };
                            if (vErrors === null) {
                                vErrors = [err61];
                            }
                            else {
                                vErrors.push(err61);
                            }
                            errors++;
                        }
                    }
                    if (data32.args !== undefined) {
                        let data34 = data32.args;
                        if (Array.isArray(data34)) {
                            const len2 = data34.length;
                            for (let i2 = 0; i2 < len2; i2++) {
                                let data35 = data34[i2];
                                if (typeof data35 !== "string") {
                                    const err62 = { instancePath: instancePath + "/server/mcp_config/args/" + i2, schemaPath: "#/definitions/texts/items/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: schema17.items.type, parentSchema: schema17.items, data: data35 };
                                    if (vErrors === null) {
                                        vErrors = [err62];
                                    }
                                    else {
                                        vErrors.push(err62);
                                    }
                                    errors++;
                                }
                            }
                        }
                        else {
                            const err63 = { instancePath: instancePath + "/server/mcp_config/args", schemaPath: "#/definitions/texts/type", keyword: "type", params: { type: "array" }, message: "must be array", schema: schema17.type, parentSchema: schema17, data: data34 };
                            if (vErrors === null) {
                                vErrors = [err63];
                            }
                            else {
                                vErrors.push(err63);
                            }
                            errors++;
                        }
                    }
                    if (data32.env !== undefined) {
                        let data36 = data32.env;
                        if (data36 && typeof data36 == "object" && !Array.isArray(data36)) {
                            for (const key7 in data36) {
                                let data37 = data36[key7];
                                if (typeof data37 !== "string") {
                                    const err64 = { instancePath: instancePath + "/server/mcp_config/env/" + key7.replace(/~/g, "~0").replace(/\//g, "~1"), schemaPath: "#/properties/server/properties/mcp_config/properties/env/additionalProperties/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: mcpb_schema11.properties.server.properties.mcp_config.properties.env.additionalProperties.type, parentSchema: mcpb_schema11.properties.server.properties.mcp_config.properties.env.additionalProperties, data: data37 };
                                    if (vErrors === null) {
                                        vErrors = [err64];
                                    }
                                    else {
                                        vErrors.push(err64);
                                    }
                                    errors++;
                                }
                            }
                        }
                        else {
                            const err65 = { instancePath: instancePath + "/server/mcp_config/env", schemaPath: "#/properties/server/properties/mcp_config/properties/env/type", keyword: "type", params: { type: "object" }, message: "must be object", schema: mcpb_schema11.properties.server.properties.mcp_config.properties.env.type, parentSchema: mcpb_schema11.properties.server.properties.mcp_config.properties.env, data: data36 };
                            if (vErrors === null) {
                                vErrors = [err65];
                            }
                            else {
                                vErrors.push(err65);
                            }
                            errors++;
                        }
                    }
                    if (data32.platform_overrides !== undefined) {
                        let data38 = data32.platform_overrides;
                        if (data38 && typeof data38 == "object" && !Array.isArray(data38)) {
                            for (const key8 in data38) {
                                let data39 = data38[key8];
                                if (data39 && typeof data39 == "object" && !Array.isArray(data39)) {
                                    for (const key9 in data39) {
                                        if (!(((key9 === "command") || (key9 === "args")) || (key9 === "env"))) {
                                            const err66 = { instancePath: instancePath + "/server/mcp_config/platform_overrides/" + key8.replace(/~/g, "~0").replace(/\//g, "~1"), schemaPath: "#/properties/server/properties/mcp_config/properties/platform_overrides/additionalProperties/additionalProperties", keyword: "additionalProperties", params: { additionalProperty: key9 }, message: "must NOT have additional properties", schema: false, parentSchema: mcpb_schema11.properties.server.properties.mcp_config.properties.platform_overrides.additionalProperties, data: data39 };
                                            if (vErrors === null) {
                                                vErrors = [err66];
                                            }
                                            else {
                                                vErrors.push(err66);
                                            }
                                            errors++;
                                        }
                                    }
                                    if (data39.command !== undefined) {
                                        let data40 = data39.command;
                                        if (typeof data40 !== "string") {
                                            const err67 = { instancePath: instancePath + "/server/mcp_config/platform_overrides/" + key8.replace(/~/g, "~0").replace(/\//g, "~1") + "/command", schemaPath: "#/properties/server/properties/mcp_config/properties/platform_overrides/additionalProperties/properties/command/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: mcpb_schema11.properties.server.properties.mcp_config.properties.platform_overrides.additionalProperties.properties.command.type, parentSchema: mcpb_schema11.properties.server.properties.mcp_config.properties.platform_overrides.additionalProperties.properties.command, data: data40 };
                                            if (vErrors === null) {
                                                vErrors = [err67];
                                            }
                                            else {
                                                vErrors.push(err67);
                                            }
                                            errors++;
                                        }
                                    }
                                    if (data39.args !== undefined) {
                                        let data41 = data39.args;
                                        if (Array.isArray(data41)) {
                                            const len3 = data41.length;
                                            for (let i3 = 0; i3 < len3; i3++) {
                                                let data42 = data41[i3];
                                                if (typeof data42 !== "string") {
                                                    const err68 = { instancePath: instancePath + "/server/mcp_config/platform_overrides/" + key8.replace(/~/g, "~0").replace(/\//g, "~1") + "/args/" + i3, schemaPath: "#/definitions/texts/items/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: schema17.items.type, parentSchema: schema17.items, data: data42 };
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
                                            const err69 = { instancePath: instancePath + "/server/mcp_config/platform_overrides/" + key8.replace(/~/g, "~0").replace(/\//g, "~1") + "/args", schemaPath: "#/definitions/texts/type", keyword: "type", params: { type: "array" }, message: "must be array", schema: schema17.type, parentSchema: schema17, data: data41 };
                                            if (vErrors === null) {
                                                vErrors = [err69];
                                            }
                                            else {
                                                vErrors.push(err69);
                                            }
                                            errors++;
                                        }
                                    }
                                    if (data39.env !== undefined) {
                                        let data43 = data39.env;
                                        if (data43 && typeof data43 == "object" && !Array.isArray(data43)) {
                                            for (const key10 in data43) {
                                                let data44 = data43[key10];
                                                if (typeof data44 !== "string") {
                                                    const err70 = { instancePath: instancePath + "/server/mcp_config/platform_overrides/" + key8.replace(/~/g, "~0").replace(/\//g, "~1") + "/env/" + key10.replace(/~/g, "~0").replace(/\//g, "~1"), schemaPath: "#/properties/server/properties/mcp_config/properties/platform_overrides/additionalProperties/properties/env/additionalProperties/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: mcpb_schema11.properties.server.properties.mcp_config.properties.platform_overrides.additionalProperties.properties.env.additionalProperties.type, parentSchema: mcpb_schema11.properties.server.properties.mcp_config.properties.platform_overrides.additionalProperties.properties.env.additionalProperties, data: data44 };
                                                    if (vErrors === null) {
                                                        vErrors = [err70];
                                                    }
                                                    else {
                                                        vErrors.push(err70);
                                                    }
                                                    errors++;
                                                }
                                            }
                                        }
                                        else {
                                            const err71 = { instancePath: instancePath + "/server/mcp_config/platform_overrides/" + key8.replace(/~/g, "~0").replace(/\//g, "~1") + "/env", schemaPath: "#/properties/server/properties/mcp_config/properties/platform_overrides/additionalProperties/properties/env/type", keyword: "type", params: { type: "object" }, message: "must be object", schema: mcpb_schema11.properties.server.properties.mcp_config.properties.platform_overrides.additionalProperties.properties.env.type, parentSchema: mcpb_schema11.properties.server.properties.mcp_config.properties.platform_overrides.additionalProperties.properties.env, data: data43 };
                                            if (vErrors === null) {
                                                vErrors = [err71];
                                            }
                                            else {
                                                vErrors.push(err71);
                                            }
                                            errors++;
                                        }
                                    }
                                }
                                else {
                                    const err72 = { instancePath: instancePath + "/server/mcp_config/platform_overrides/" + key8.replace(/~/g, "~0").replace(/\//g, "~1"), schemaPath: "#/properties/server/properties/mcp_config/properties/platform_overrides/additionalProperties/type", keyword: "type", params: { type: "object" }, message: "must be object", schema: mcpb_schema11.properties.server.properties.mcp_config.properties.platform_overrides.additionalProperties.type, parentSchema: mcpb_schema11.properties.server.properties.mcp_config.properties.platform_overrides.additionalProperties, data: data39 };
                                    if (vErrors === null) {
                                        vErrors = [err72];
                                    }
                                    else {
                                        vErrors.push(err72);
                                    }
                                    errors++;
                                }
                            }
                        }
                        else {
                            const err73 = { instancePath: instancePath + "/server/mcp_config/platform_overrides", schemaPath: "#/properties/server/properties/mcp_config/properties/platform_overrides/type", keyword: "type", params: { type: "object" }, message: "must be object", schema: mcpb_schema11.properties.server.properties.mcp_config.properties.platform_overrides.type, parentSchema: mcpb_schema11.properties.server.properties.mcp_config.properties.platform_overrides, data: data38 };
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
                    const err74 = { instancePath: instancePath + "/server/mcp_config", schemaPath: "#/properties/server/properties/mcp_config/type", keyword: "type", params: { type: "object" }, message: "must be object", schema: mcpb_schema11.properties.server.properties.mcp_config.type, parentSchema: mcpb_schema11.properties.server.properties.mcp_config, data: data32 };
                    if (vErrors === null) {
                        vErrors = [err74];
                    }
                    else {
                        vErrors.push(err74);
                    }
                    errors++;
                }
            }
        }
        else {
            const err75 = { instancePath: instancePath + "/server", schemaPath: "#/properties/server/type", keyword: "type", params: { type: "object" }, message: "must be object", schema: mcpb_schema11.properties.server.type, parentSchema: mcpb_schema11.properties.server, data: data29 };
            if (vErrors === null) {
                vErrors = [err75];
            }
            else {
                vErrors.push(err75);
            }
            errors++;
        }
    }
    if (data.tools !== undefined) {
        let data45 = data.tools;
        if (Array.isArray(data45)) {
            const len4 = data45.length;
            for (let i4 = 0; i4 < len4; i4++) {
                let data46 = data45[i4];
                if (data46 && typeof data46 == "object" && !Array.isArray(data46)) {
                    if (data46.name === undefined) {
                        const err76 = { instancePath: instancePath + "/tools/" + i4, schemaPath: "#/properties/tools/items/required", keyword: "required", params: { missingProperty: "name" }, message: "must have required property '" + "name" + "'", schema: mcpb_schema11.properties.tools.items.required, parentSchema: mcpb_schema11.properties.tools.items, data: data46 };
                        if (vErrors === null) {
                            vErrors = [err76];
                        }
                        else {
                            vErrors.push(err76);
                        }
                        errors++;
                    }
                    for (const key11 in data46) {
                        if (!((key11 === "name") || (key11 === "description"))) {
                            const err77 = { instancePath: instancePath + "/tools/" + i4, schemaPath: "#/properties/tools/items/additionalProperties", keyword: "additionalProperties", params: { additionalProperty: key11 }, message: "must NOT have additional properties", schema: false, parentSchema: mcpb_schema11.properties.tools.items, data: data46 };
                            if (vErrors === null) {
                                vErrors = [err77];
                            }
                            else {
                                vErrors.push(err77);
                            }
                            errors++;
                        }
                    }
                    if (data46.name !== undefined) {
                        let data47 = data46.name;
                        if (typeof data47 !== "string") {
                            const err78 = { instancePath: instancePath + "/tools/" + i4 + "/name", schemaPath: "#/properties/tools/items/properties/name/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: mcpb_schema11.properties.tools.items.properties.name.type, parentSchema: mcpb_schema11.properties.tools.items.properties.name, data: data47 };
                            if (vErrors === null) {
                                vErrors = [err78];
                            }
                            else {
                                vErrors.push(err78);
                            }
                            errors++;
                        }
                    }
                    if (data46.description !== undefined) {
                        let data48 = data46.description;
                        if (typeof data48 !== "string") {
                            const err79 = { instancePath: instancePath + "/tools/" + i4 + "/description", schemaPath: "#/properties/tools/items/properties/description/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: mcpb_schema11.properties.tools.items.properties.description.type, parentSchema: mcpb_schema11.properties.tools.items.properties.description, data: data48 };
                            if (vErrors === null) {
                                vErrors = [err79];
                            }
                            else {
                                vErrors.push(err79);
                            }
                            errors++;
                        }
                    }
                }
                else {
                    const err80 = { instancePath: instancePath + "/tools/" + i4, schemaPath: "#/properties/tools/items/type", keyword: "type", params: { type: "object" }, message: "must be object", schema: mcpb_schema11.properties.tools.items.type, parentSchema: mcpb_schema11.properties.tools.items, data: data46 };
                    if (vErrors === null) {
                        vErrors = [err80];
                    }
                    else {
                        vErrors.push(err80);
                    }
                    errors++;
                }
            }
        }
        else {
            const err81 = { instancePath: instancePath + "/tools", schemaPath: "#/properties/tools/type", keyword: "type", params: { type: "array" }, message: "must be array", schema: mcpb_schema11.properties.tools.type, parentSchema: mcpb_schema11.properties.tools, data: data45 };
            if (vErrors === null) {
                vErrors = [err81];
            }
            else {
                vErrors.push(err81);
            }
            errors++;
        }
    }
    if (data.tools_generated !== undefined) {
        let data49 = data.tools_generated;
        if (typeof data49 !== "boolean") {
            const err82 = { instancePath: instancePath + "/tools_generated", schemaPath: "#/properties/tools_generated/type", keyword: "type", params: { type: "boolean" }, message: "must be boolean", schema: mcpb_schema11.properties.tools_generated.type, parentSchema: mcpb_schema11.properties.tools_generated, data: data49 };
            if (vErrors === null) {
                vErrors = [err82];
            }
            else {
                vErrors.push(err82);
            }
            errors++;
        }
    }
    if (data.prompts !== undefined) {
        let data50 = data.prompts;
        if (Array.isArray(data50)) {
            const len5 = data50.length;
            for (let i5 = 0; i5 < len5; i5++) {
                let data51 = data50[i5];
                if (data51 && typeof data51 == "object" && !Array.isArray(data51)) {
                    if (data51.name === undefined) {
                        const err83 = { instancePath: instancePath + "/prompts/" + i5, schemaPath: "#/properties/prompts/items/required", keyword: "required", params: { missingProperty: "name" }, message: "must have required property '" + "name" + "'", schema: mcpb_schema11.properties.prompts.items.required, parentSchema: mcpb_schema11.properties.prompts.items, data: data51 };
                        if (vErrors === null) {
                            vErrors = [err83];
                        }
                        else {
                            vErrors.push(err83);
                        }
                        errors++;
                    }
                    if (data51.text === undefined) {
                        const err84 = { instancePath: instancePath + "/prompts/" + i5, schemaPath: "#/properties/prompts/items/required", keyword: "required", params: { missingProperty: "text" }, message: "must have required property '" + "text" + "'", schema: mcpb_schema11.properties.prompts.items.required, parentSchema: mcpb_schema11.properties.prompts.items, data: data51 };
                        if (vErrors === null) {
                            vErrors = [err84];
                        }
                        else {
                            vErrors.push(err84);
                        }
                        errors++;
                    }
                    for (const key12 in data51) {
                        if (!((((key12 === "name") || (key12 === "description")) || (key12 === "arguments")) || (key12 === "text"))) {
                            const err85 = { instancePath: instancePath + "/prompts/" + i5, schemaPath: "#/properties/prompts/items/additionalProperties", keyword: "additionalProperties", params: { additionalProperty: key12 }, message: "must NOT have additional properties", schema: false, parentSchema: mcpb_schema11.properties.prompts.items, data: data51 };
                            if (vErrors === null) {
                                vErrors = [err85];
                            }
                            else {
                                vErrors.push(err85);
                            }
                            errors++;
                        }
                    }
                    if (data51.name !== undefined) {
                        let data52 = data51.name;
                        if (typeof data52 !== "string") {
                            const err86 = { instancePath: instancePath + "/prompts/" + i5 + "/name", schemaPath: "#/properties/prompts/items/properties/name/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: mcpb_schema11.properties.prompts.items.properties.name.type, parentSchema: mcpb_schema11.properties.prompts.items.properties.name, data: data52 };
                            if (vErrors === null) {
                                vErrors = [err86];
                            }
                            else {
                                vErrors.push(err86);
                            }
                            errors++;
                        }
                    }
                    if (data51.description !== undefined) {
                        let data53 = data51.description;
                        if (typeof data53 !== "string") {
                            const err87 = { instancePath: instancePath + "/prompts/" + i5 + "/description", schemaPath: "#/properties/prompts/items/properties/description/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: mcpb_schema11.properties.prompts.items.properties.description.type, parentSchema: mcpb_schema11.properties.prompts.items.properties.description, data: data53 };
                            if (vErrors === null) {
                                vErrors = [err87];
                            }
                            else {
                                vErrors.push(err87);
                            }
                            errors++;
                        }
                    }
                    if (data51.arguments !== undefined) {
                        let data54 = data51.arguments;
                        if (Array.isArray(data54)) {
                            const len6 = data54.length;
                            for (let i6 = 0; i6 < len6; i6++) {
                                let data55 = data54[i6];
                                if (typeof data55 !== "string") {
                                    const err88 = { instancePath: instancePath + "/prompts/" + i5 + "/arguments/" + i6, schemaPath: "#/definitions/texts/items/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: schema17.items.type, parentSchema: schema17.items, data: data55 };
                                    if (vErrors === null) {
                                        vErrors = [err88];
                                    }
                                    else {
                                        vErrors.push(err88);
                                    }
                                    errors++;
                                }
                            }
                        }
                        else {
                            const err89 = { instancePath: instancePath + "/prompts/" + i5 + "/arguments", schemaPath: "#/definitions/texts/type", keyword: "type", params: { type: "array" }, message: "must be array", schema: schema17.type, parentSchema: schema17, data: data54 };
                            if (vErrors === null) {
                                vErrors = [err89];
                            }
                            else {
                                vErrors.push(err89);
                            }
                            errors++;
                        }
                    }
                    if (data51.text !== undefined) {
                        let data56 = data51.text;
                        if (typeof data56 !== "string") {
                            const err90 = { instancePath: instancePath + "/prompts/" + i5 + "/text", schemaPath: "#/properties/prompts/items/properties/text/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: mcpb_schema11.properties.prompts.items.properties.text.type, parentSchema: mcpb_schema11.properties.prompts.items.properties.text, data: data56 };
                            if (vErrors === null) {
                                vErrors = [err90];
                            }
                            else {
                                vErrors.push(err90);
                            }
                            errors++;
                        }
                    }
                }
                else {
                    const err91 = { instancePath: instancePath + "/prompts/" + i5, schemaPath: "#/properties/prompts/items/type", keyword: "type", params: { type: "object" }, message: "must be object", schema: mcpb_schema11.properties.prompts.items.type, parentSchema: mcpb_schema11.properties.prompts.items, data: data51 };
                    if (vErrors === null) {
                        vErrors = [err91];
                    }
                    else {
                        vErrors.push(err91);
                    }
                    errors++;
                }
            }
        }
        else {
            const err92 = { instancePath: instancePath + "/prompts", schemaPath: "#/properties/prompts/type", keyword: "type", params: { type: "array" }, message: "must be array", schema: mcpb_schema11.properties.prompts.type, parentSchema: mcpb_schema11.properties.prompts, data: data50 };
            if (vErrors === null) {
                vErrors = [err92];
            }
            else {
                vErrors.push(err92);
            }
            errors++;
        }
    }
    if (data.prompts_generated !== undefined) {
        let data57 = data.prompts_generated;
        if (typeof data57 !== "boolean") {
            const err93 = { instancePath: instancePath + "/prompts_generated", schemaPath: "#/properties/prompts_generated/type", keyword: "type", params: { type: "boolean" }, message: "must be boolean", schema: mcpb_schema11.properties.prompts_generated.type, parentSchema: mcpb_schema11.properties.prompts_generated, data: data57 };
            if (vErrors === null) {
                vErrors = [err93];
            }
            else {
                vErrors.push(err93);
            }
            errors++;
        }
    }
    if (data.keywords !== undefined) {
        let data58 = data.keywords;
        if (Array.isArray(data58)) {
            const len7 = data58.length;
            for (let i7 = 0; i7 < len7; i7++) {
                let data59 = data58[i7];
                if (typeof data59 !== "string") {
                    const err94 = { instancePath: instancePath + "/keywords/" + i7, schemaPath: "#/definitions/texts/items/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: schema17.items.type, parentSchema: schema17.items, data: data59 };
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
            const err95 = { instancePath: instancePath + "/keywords", schemaPath: "#/definitions/texts/type", keyword: "type", params: { type: "array" }, message: "must be array", schema: schema17.type, parentSchema: schema17, data: data58 };
            if (vErrors === null) {
                vErrors = [err95];
            }
            else {
                vErrors.push(err95);
            }
            errors++;
        }
    }
    if (data.license !== undefined) {
        let data60 = data.license;
        if (typeof data60 !== "string") {
            const err96 = { instancePath: instancePath + "/license", schemaPath: "#/properties/license/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: mcpb_schema11.properties.license.type, parentSchema: mcpb_schema11.properties.license, data: data60 };
            if (vErrors === null) {
                vErrors = [err96];
            }
            else {
                vErrors.push(err96);
            }
            errors++;
        }
    }
    if (data.privacy_policies !== undefined) {
        let data61 = data.privacy_policies;
        if (Array.isArray(data61)) {
            const len8 = data61.length;
            for (let i8 = 0; i8 < len8; i8++) {
                let data62 = data61[i8];
                if (typeof data62 === "string") {
                    if (!pattern1.test(data62)) {
                        const err97 = { instancePath: instancePath + "/privacy_policies/" + i8, schemaPath: "#/definitions/url/pattern", keyword: "pattern", params: { pattern: "^[A-Za-z][A-Za-z0-9+.-]*:\\S" }, message: "must match pattern \"" + "^[A-Za-z][A-Za-z0-9+.-]*:\\S" + "\"", schema: "^[A-Za-z][A-Za-z0-9+.-]*:\\S", parentSchema: schema12, data: data62 };
                        if (vErrors === null) {
                            vErrors = [err97];
                        }
                        else {
                            vErrors.push(err97);
                        }
                        errors++;
                    }
                }
                else {
                    const err98 = { instancePath: instancePath + "/privacy_policies/" + i8, schemaPath: "#/definitions/url/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: schema12.type, parentSchema: schema12, data: data62 };
                    if (vErrors === null) {
                        vErrors = [err98];
                    }
                    else {
                        vErrors.push(err98);
                    }
                    errors++;
                }
            }
        }
        else {
            const err99 = { instancePath: instancePath + "/privacy_policies", schemaPath: "#/properties/privacy_policies/type", keyword: "type", params: { type: "array" }, message: "must be array", schema: mcpb_schema11.properties.privacy_policies.type, parentSchema: mcpb_schema11.properties.privacy_policies, data: data61 };
            if (vErrors === null) {
                vErrors = [err99];
            }
            else {
                vErrors.push(err99);
            }
            errors++;
        }
    }
    if (data.compatibility !== undefined) {
        let data63 = data.compatibility;
        if (data63 && typeof data63 == "object" && !Array.isArray(data63)) {
            for (const key13 in data63) {
                if (!(((key13 === "claude_desktop") || (key13 === "platforms")) || (key13 === "runtimes"))) {
                    const err100 = { instancePath: instancePath + "/compatibility", schemaPath: "#/properties/compatibility/additionalProperties", keyword: "additionalProperties", params: { additionalProperty: key13 }, message: "must NOT have additional properties", schema: false, parentSchema: mcpb_schema11.properties.compatibility, data: data63 };
                    if (vErrors === null) {
                        vErrors = [err100];
                    }
                    else {
                        vErrors.push(err100);
                    }
                    errors++;
                }
            }
            if (data63.claude_desktop !== undefined) {
                let data64 = data63.claude_desktop;
                if (typeof data64 !== "string") {
                    const err101 = { instancePath: instancePath + "/compatibility/claude_desktop", schemaPath: "#/properties/compatibility/properties/claude_desktop/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: mcpb_schema11.properties.compatibility.properties.claude_desktop.type, parentSchema: mcpb_schema11.properties.compatibility.properties.claude_desktop, data: data64 };
                    if (vErrors === null) {
                        vErrors = [err101];
                    }
                    else {
                        vErrors.push(err101);
                    }
                    errors++;
                }
            }
            if (data63.platforms !== undefined) {
                let data65 = data63.platforms;
                if (Array.isArray(data65)) {
                    const len9 = data65.length;
                    for (let i9 = 0; i9 < len9; i9++) {
                        let data66 = data65[i9];
                        if (!(((data66 === "darwin") || (data66 === "win32")) || (data66 === "linux"))) {
                            const err102 = { instancePath: instancePath + "/compatibility/platforms/" + i9, schemaPath: "#/properties/compatibility/properties/platforms/items/enum", keyword: "enum", params: { allowedValues: mcpb_schema11.properties.compatibility.properties.platforms.items.enum }, message: "must be equal to one of the allowed values", schema: mcpb_schema11.properties.compatibility.properties.platforms.items.enum, parentSchema: mcpb_schema11.properties.compatibility.properties.platforms.items, data: data66 };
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
                else {
                    const err103 = { instancePath: instancePath + "/compatibility/platforms", schemaPath: "#/properties/compatibility/properties/platforms/type", keyword: "type", params: { type: "array" }, message: "must be array", schema: mcpb_schema11.properties.compatibility.properties.platforms.type, parentSchema: mcpb_schema11.properties.compatibility.properties.platforms, data: data65 };
                    if (vErrors === null) {
                        vErrors = [err103];
                    }
                    else {
                        vErrors.push(err103);
                    }
                    errors++;
                }
            }
            if (data63.runtimes !== undefined) {
                let data67 = data63.runtimes;
                if (data67 && typeof data67 == "object" && !Array.isArray(data67)) {
                    for (const key14 in data67) {
                        if (!((key14 === "python") || (key14 === "node"))) {
                            const err104 = { instancePath: instancePath + "/compatibility/runtimes", schemaPath: "#/properties/compatibility/properties/runtimes/additionalProperties", keyword: "additionalProperties", params: { additionalProperty: key14 }, message: "must NOT have additional properties", schema: false, parentSchema: mcpb_schema11.properties.compatibility.properties.runtimes, data: data67 };
                            if (vErrors === null) {
                                vErrors = [err104];
                            }
                            else {
                                vErrors.push(err104);
                            }
                            errors++;
                        }
                    }
                    if (data67.python !== undefined) {
                        let data68 = data67.python;
                        if (typeof data68 !== "string") {
                            const err105 = { instancePath: instancePath + "/compatibility/runtimes/python", schemaPath: "#/properties/compatibility/properties/runtimes/properties/python/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: mcpb_schema11.properties.compatibility.properties.runtimes.properties.python.type, parentSchema: mcpb_schema11.properties.compatibility.properties.runtimes.properties.python, data: data68 };
                            if (vErrors === null) {
                                vErrors = [err105];
                            }
                            else {
                                vErrors.push(err105);
                            }
                            errors++;
                        }
                    }
                    if (data67.node !== undefined) {
                        let data69 = data67.node;
                        if (typeof data69 !== "string") {
                            const err106 = { instancePath: instancePath + "/compatibility/runtimes/node", schemaPath: "#/properties/compatibility/properties/runtimes/properties/node/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: mcpb_schema11.properties.compatibility.properties.runtimes.properties.node.type, parentSchema: mcpb_schema11.properties.compatibility.properties.runtimes.properties.node, data: data69 };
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
                    const err107 = { instancePath: instancePath + "/compatibility/runtimes", schemaPath: "#/properties/compatibility/properties/runtimes/type", keyword: "type", params: { type: "object" }, message: "must be object", schema: mcpb_schema11.properties.compatibility.properties.runtimes.type, parentSchema: mcpb_schema11.properties.compatibility.properties.runtimes, data: data67 };
                    if (vErrors === null) {
                        vErrors = [err107];
                    }
                    else {
                        vErrors.push(err107);
                    }
                    errors++;
                }
            }
        }
        else {
            const err108 = { instancePath: instancePath + "/compatibility", schemaPath: "#/properties/compatibility/type", keyword: "type", params: { type: "object" }, message: "must be object", schema: mcpb_schema11.properties.compatibility.type, parentSchema: mcpb_schema11.properties.compatibility, data: data63 };
            if (vErrors === null) {
                vErrors = [err108];
            }
            else {
                vErrors.push(err108);
            }
            errors++;
        }
    }
    if (data.user_config !== undefined) {
        let data70 = data.user_config;
        if (data70 && typeof data70 == "object" && !Array.isArray(data70)) {
            for (const key15 in data70) {
                let data71 = data70[key15];
                if (data71 && typeof data71 == "object" && !Array.isArray(data71)) {
                    if (data71.type === undefined) {
                        const err109 = { instancePath: instancePath + "/user_config/" + key15.replace(/~/g, "~0").replace(/\//g, "~1"), schemaPath: "#/properties/user_config/additionalProperties/required", keyword: "required", params: { missingProperty: "type" }, message: "must have required property '" + "type" + "'", schema: mcpb_schema11.properties.user_config.additionalProperties.required, parentSchema: mcpb_schema11.properties.user_config.additionalProperties, data: data71 };
                        if (vErrors === null) {
                            vErrors = [err109];
                        }
                        else {
                            vErrors.push(err109);
                        }
                        errors++;
                    }
                    if (data71.title === undefined) {
                        const err110 = { instancePath: instancePath + "/user_config/" + key15.replace(/~/g, "~0").replace(/\//g, "~1"), schemaPath: "#/properties/user_config/additionalProperties/required", keyword: "required", params: { missingProperty: "title" }, message: "must have required property '" + "title" + "'", schema: mcpb_schema11.properties.user_config.additionalProperties.required, parentSchema: mcpb_schema11.properties.user_config.additionalProperties, data: data71 };
                        if (vErrors === null) {
                            vErrors = [err110];
                        }
                        else {
                            vErrors.push(err110);
                        }
                        errors++;
                    }
                    if (data71.description === undefined) {
                        const err111 = { instancePath: instancePath + "/user_config/" + key15.replace(/~/g, "~0").replace(/\//g, "~1"), schemaPath: "#/properties/user_config/additionalProperties/required", keyword: "required", params: { missingProperty: "description" }, message: "must have required property '" + "description" + "'", schema: mcpb_schema11.properties.user_config.additionalProperties.required, parentSchema: mcpb_schema11.properties.user_config.additionalProperties, data: data71 };
                        if (vErrors === null) {
                            vErrors = [err111];
                        }
                        else {
                            vErrors.push(err111);
                        }
                        errors++;
                    }
                    for (const key16 in data71) {
                        if (!(mcpb_func2.call(mcpb_schema11.properties.user_config.additionalProperties.properties, key16))) {
                            const err112 = { instancePath: instancePath + "/user_config/" + key15.replace(/~/g, "~0").replace(/\//g, "~1"), schemaPath: "#/properties/user_config/additionalProperties/additionalProperties", keyword: "additionalProperties", params: { additionalProperty: key16 }, message: "must NOT have additional properties", schema: false, parentSchema: mcpb_schema11.properties.user_config.additionalProperties, data: data71 };
                            if (vErrors === null) {
                                vErrors = [err112];
                            }
                            else {
                                vErrors.push(err112);
                            }
                            errors++;
                        }
                    }
                    if (data71.type !== undefined) {
                        let data72 = data71.type;
                        if (!(((((data72 === "string") || (data72 === "number")) || (data72 === "boolean")) || (data72 === "directory")) || (data72 === "file"))) {
                            const err113 = { instancePath: instancePath + "/user_config/" + key15.replace(/~/g, "~0").replace(/\//g, "~1") + "/type", schemaPath: "#/properties/user_config/additionalProperties/properties/type/enum", keyword: "enum", params: { allowedValues: mcpb_schema11.properties.user_config.additionalProperties.properties.type.enum }, message: "must be equal to one of the allowed values", schema: mcpb_schema11.properties.user_config.additionalProperties.properties.type.enum, parentSchema: mcpb_schema11.properties.user_config.additionalProperties.properties.type, data: data72 };
                            if (vErrors === null) {
                                vErrors = [err113];
                            }
                            else {
                                vErrors.push(err113);
                            }
                            errors++;
                        }
                    }
                    if (data71.title !== undefined) {
                        let data73 = data71.title;
                        if (typeof data73 !== "string") {
                            const err114 = { instancePath: instancePath + "/user_config/" + key15.replace(/~/g, "~0").replace(/\//g, "~1") + "/title", schemaPath: "#/properties/user_config/additionalProperties/properties/title/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: mcpb_schema11.properties.user_config.additionalProperties.properties.title.type, parentSchema: mcpb_schema11.properties.user_config.additionalProperties.properties.title, data: data73 };
                            if (vErrors === null) {
                                vErrors = [err114];
                            }
                            else {
                                vErrors.push(err114);
                            }
                            errors++;
                        }
                    }
                    if (data71.description !== undefined) {
                        let data74 = data71.description;
                        if (typeof data74 !== "string") {
                            const err115 = { instancePath: instancePath + "/user_config/" + key15.replace(/~/g, "~0").replace(/\//g, "~1") + "/description", schemaPath: "#/properties/user_config/additionalProperties/properties/description/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: mcpb_schema11.properties.user_config.additionalProperties.properties.description.type, parentSchema: mcpb_schema11.properties.user_config.additionalProperties.properties.description, data: data74 };
                            if (vErrors === null) {
                                vErrors = [err115];
                            }
                            else {
                                vErrors.push(err115);
                            }
                            errors++;
                        }
                    }
                    if (data71.required !== undefined) {
                        let data75 = data71.required;
                        if (typeof data75 !== "boolean") {
                            const err116 = { instancePath: instancePath + "/user_config/" + key15.replace(/~/g, "~0").replace(/\//g, "~1") + "/required", schemaPath: "#/properties/user_config/additionalProperties/properties/required/type", keyword: "type", params: { type: "boolean" }, message: "must be boolean", schema: mcpb_schema11.properties.user_config.additionalProperties.properties.required.type, parentSchema: mcpb_schema11.properties.user_config.additionalProperties.properties.required, data: data75 };
                            if (vErrors === null) {
                                vErrors = [err116];
                            }
                            else {
                                vErrors.push(err116);
                            }
                            errors++;
                        }
                    }
                    if (data71.default !== undefined) {
                        let data76 = data71.default;
                        if ((((typeof data76 !== "string") && (!((typeof data76 == "number") && (isFinite(data76))))) && (typeof data76 !== "boolean")) && (!(Array.isArray(data76)))) {
                            const err117 = { instancePath: instancePath + "/user_config/" + key15.replace(/~/g, "~0").replace(/\//g, "~1") + "/default", schemaPath: "#/properties/user_config/additionalProperties/properties/default/type", keyword: "type", params: { type: mcpb_schema11.properties.user_config.additionalProperties.properties.default.type }, message: "must be string,number,boolean,array", schema: mcpb_schema11.properties.user_config.additionalProperties.properties.default.type, parentSchema: mcpb_schema11.properties.user_config.additionalProperties.properties.default, data: data76 };
                            if (vErrors === null) {
                                vErrors = [err117];
                            }
                            else {
                                vErrors.push(err117);
                            }
                            errors++;
                        }
                        if (Array.isArray(data76)) {
                            const len10 = data76.length;
                            for (let i10 = 0; i10 < len10; i10++) {
                                let data77 = data76[i10];
                                if (typeof data77 !== "string") {
                                    const err118 = { instancePath: instancePath + "/user_config/" + key15.replace(/~/g, "~0").replace(/\//g, "~1") + "/default/" + i10, schemaPath: "#/properties/user_config/additionalProperties/properties/default/items/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: mcpb_schema11.properties.user_config.additionalProperties.properties.default.items.type, parentSchema: mcpb_schema11.properties.user_config.additionalProperties.properties.default.items, data: data77 };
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
                    }
                    if (data71.multiple !== undefined) {
                        let data78 = data71.multiple;
                        if (typeof data78 !== "boolean") {
                            const err119 = { instancePath: instancePath + "/user_config/" + key15.replace(/~/g, "~0").replace(/\//g, "~1") + "/multiple", schemaPath: "#/properties/user_config/additionalProperties/properties/multiple/type", keyword: "type", params: { type: "boolean" }, message: "must be boolean", schema: mcpb_schema11.properties.user_config.additionalProperties.properties.multiple.type, parentSchema: mcpb_schema11.properties.user_config.additionalProperties.properties.multiple, data: data78 };
                            if (vErrors === null) {
                                vErrors = [err119];
                            }
                            else {
                                vErrors.push(err119);
                            }
                            errors++;
                        }
                    }
                    if (data71.sensitive !== undefined) {
                        let data79 = data71.sensitive;
                        if (typeof data79 !== "boolean") {
                            const err120 = { instancePath: instancePath + "/user_config/" + key15.replace(/~/g, "~0").replace(/\//g, "~1") + "/sensitive", schemaPath: "#/properties/user_config/additionalProperties/properties/sensitive/type", keyword: "type", params: { type: "boolean" }, message: "must be boolean", schema: mcpb_schema11.properties.user_config.additionalProperties.properties.sensitive.type, parentSchema: mcpb_schema11.properties.user_config.additionalProperties.properties.sensitive, data: data79 };
                            if (vErrors === null) {
                                vErrors = [err120];
                            }
                            else {
                                vErrors.push(err120);
                            }
                            errors++;
                        }
                    }
                    if (data71.min !== undefined) {
                        let data80 = data71.min;
                        if (!((typeof data80 == "number") && (isFinite(data80)))) {
                            const err121 = { instancePath: instancePath + "/user_config/" + key15.replace(/~/g, "~0").replace(/\//g, "~1") + "/min", schemaPath: "#/properties/user_config/additionalProperties/properties/min/type", keyword: "type", params: { type: "number" }, message: "must be number", schema: mcpb_schema11.properties.user_config.additionalProperties.properties.min.type, parentSchema: mcpb_schema11.properties.user_config.additionalProperties.properties.min, data: data80 };
                            if (vErrors === null) {
                                vErrors = [err121];
                            }
                            else {
                                vErrors.push(err121);
                            }
                            errors++;
                        }
                    }
                    if (data71.max !== undefined) {
                        let data81 = data71.max;
                        if (!((typeof data81 == "number") && (isFinite(data81)))) {
                            const err122 = { instancePath: instancePath + "/user_config/" + key15.replace(/~/g, "~0").replace(/\//g, "~1") + "/max", schemaPath: "#/properties/user_config/additionalProperties/properties/max/type", keyword: "type", params: { type: "number" }, message: "must be number", schema: mcpb_schema11.properties.user_config.additionalProperties.properties.max.type, parentSchema: mcpb_schema11.properties.user_config.additionalProperties.properties.max, data: data81 };
                            if (vErrors === null) {
                                vErrors = [err122];
                            }
                            else {
                                vErrors.push(err122);
                            }
                            errors++;
                        }
                    }
                }
                else {
                    const err123 = { instancePath: instancePath + "/user_config/" + key15.replace(/~/g, "~0").replace(/\//g, "~1"), schemaPath: "#/properties/user_config/additionalProperties/type", keyword: "type", params: { type: "object" }, message: "must be object", schema: mcpb_schema11.properties.user_config.additionalProperties.type, parentSchema: mcpb_schema11.properties.user_config.additionalProperties, data: data71 };
                    if (vErrors === null) {
                        vErrors = [err123];
                    }
                    else {
                        vErrors.push(err123);
                    }
                    errors++;
                }
            }
        }
        else {
            const err124 = { instancePath: instancePath + "/user_config", schemaPath: "#/properties/user_config/type", keyword: "type", params: { type: "object" }, message: "must be object", schema: mcpb_schema11.properties.user_config.type, parentSchema: mcpb_schema11.properties.user_config, data: data70 };
            if (vErrors === null) {
                vErrors = [err124];
            }
            else {
                vErrors.push(err124);
            }
            errors++;
        }
    }
    if (data._meta !== undefined) {
        let data82 = data._meta;
        if (data82 && typeof data82 == "object" && !Array.isArray(data82)) {
            for (const key17 in data82) {
                let data83 = data82[key17];
                if (!(data83 && typeof data83 == "object" && !Array.isArray(data83))) {
                    const err125 = { instancePath: instancePath + "/_meta/" + key17.replace(/~/g, "~0").replace(/\//g, "~1"), schemaPath: "#/properties/_meta/additionalProperties/type", keyword: "type", params: { type: "object" }, message: "must be object", schema: mcpb_schema11.properties._meta.additionalProperties.type, parentSchema: mcpb_schema11.properties._meta.additionalProperties, data: data83 };
                    if (vErrors === null) {
                        vErrors = [err125];
                    }
                    else {
                        vErrors.push(err125);
                    }
                    errors++;
                }
            }
        }
        else {
            const err126 = { instancePath: instancePath + "/_meta", schemaPath: "#/properties/_meta/type", keyword: "type", params: { type: "object" }, message: "must be object", schema: mcpb_schema11.properties._meta.type, parentSchema: mcpb_schema11.properties._meta, data: data82 };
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
else {
    const err127 = { instancePath, schemaPath: "#/type", keyword: "type", params: { type: "object" }, message: "must be object", schema: mcpb_schema11.type, parentSchema: mcpb_schema11, data };
    if (vErrors === null) {
        vErrors = [err127];
    }
    else {
        vErrors.push(err127);
    }
    errors++;
} mcpb_validate10.errors = vErrors; return errors === 0; }

;// CONCATENATED MODULE: ./.build/plugin/mcp/bundle-rules.js
// What `mcpb validate` refuses in a manifest, and what breaks once the bundle is installed.





const VERSIONS = ['0.1', '0.2', '0.3', '0.4'];
const ADDED_IN = { privacy_policies: '0.2', icons: '0.3', localization: '0.3', _meta: '0.3' };
function checkBundle(manifest, problems) {
    const declared = [manifest.at('manifest_version'), manifest.at('dxt_version')].find(({ value }) => value !== undefined);
    const version = declared?.text ?? '';
    const found = [];
    (0,source_validate/* validate */.t)(manifest, mcpb, found);
    // A later version may well have fields and values that we do not know.
    const isLater = /^\d+\.\d+$/.test(version) && !VERSIONS.includes(version) && version.startsWith('0.');
    for (const problem of found)
        problems.push(isLater ? { ...problem, severity: 'warning' } : problem);
    if (VERSIONS.includes(version))
        checkAdditions(manifest, version, problems);
    else if (!declared || declared.text !== undefined) {
        problems.push({
            rule: 'mcpb.version',
            at: declared?.valuePlace ?? manifest.place,
            message: declared
                ? `${declared.label} ${version} is none of ${VERSIONS.join(', ')}`
                : 'manifest_version is missing',
            fix: 'set manifest_version to "0.3"',
            severity: isLater ? 'warning' : undefined,
        });
    }
    const server = manifest.at('server');
    if ((0,json/* isObject */.Gv)(server.value) && server.at('mcp_config').value === undefined && server.at('type').text !== 'uv') {
        const fix = 'add mcp_config, with the command and args that start the server';
        problems.push({ rule: 'field.missing', at: server.place, message: 'server.mcp_config is missing', fix });
    }
    bundle_rules_checkVariables(manifest, problems);
}
function checkAdditions(manifest, version, problems) {
    const used = Object.entries(ADDED_IN).map(([field, since]) => ({ spot: manifest.at(field), what: field, since }));
    const type = manifest.at('server', 'type');
    if (type.text === 'uv')
        used.push({ spot: type, what: 'the server type uv', since: '0.4' });
    for (const { spot, what, since } of used) {
        if (spot.value === undefined || version >= since)
            continue;
        const message = `${what} came in manifest version ${since}, and this is ${version}`;
        problems.push({ rule: 'mcpb.version', at: spot.place, message, fix: `set manifest_version to "${since}"` });
    }
}
function bundle_rules_checkVariables(manifest, problems) {
    const config = manifest.at('server', 'mcp_config');
    const options = manifest.at('user_config').entries.map(([key]) => `user_config.${key}`);
    const texts = [config, ...config.at('platform_overrides').entries.map(([, override]) => override)].flatMap((each) => [
        each.at('command'),
        ...each.at('args').items,
        ...each.at('env').entries.map(([, value]) => value),
    ]);
    for (const spot of texts) {
        for (const [whole, name = ''] of spot.text?.matchAll(VARIABLE) ?? []) {
            if (HOST_VARIABLES.includes(name) || options.includes(name))
                continue;
            const isOption = name.startsWith('user_config.');
            problems.push({
                rule: 'mcpb.variable',
                at: spot.valuePlace,
                message: `the host does not fill in ${whole}, so the server gets it as it is written`,
                fix: (0,support_text/* suggest */.ZA)(name, isOption ? options : HOST_VARIABLES, 'declare it in user_config'),
                // A shell, or the server itself, may expand any other.
                severity: isOption ? undefined : 'warning',
            });
        }
    }
}

;// CONCATENATED MODULE: ./.build/plugin/formats/mcpb.js
// manifest.json: an MCP bundle, which Claude Desktop installs.









const MARKER = {
    name: 'manifest.json',
    words: /"(mcp_config|dxt_version)"\s*:|"manifest_version"\s*:\s*"0\./,
    matches(root) {
        const has = (...path) => root.at(...path).value !== undefined;
        if (has('dxt_version') || has('server', 'mcp_config') || /mcpb-manifest/.test(root.at('$schema').text ?? ''))
            return true;
        // A browser extension's manifest_version is 2 or 3.
        return /^0\.\d+$/.test(String(root.at('manifest_version').value)) && (has('server') || has('author', 'name'));
    },
};
const mcpb_format = {
    rank: 50,
    find: (tree) => foldersWithMarker(tree, MARKER),
    read({ dir, tree, problems }) {
        const file = (0,external_node_path_.join)(dir, MARKER.name);
        const manifest = (0,source_read/* readDoc */.N0)(file, problems);
        if (!manifest)
            return { format: 'mcp', at: (0,problem/* startOf */.G)(file), vendors: ['anthropic'], incomplete: true };
        checkBundle(manifest, problems);
        const [nearest] = (0,plugin_packages/* packagesAbove */.JG)(dir, (0,plugin_tree/* repositoryRoot */.H)(dir) ?? tree.dir);
        const entry = manifest.at('server', 'entry_point');
        // A manifest in a folder of its own is copied next to the package when the bundle is packed.
        const isStaged = nearest !== undefined && !(0,external_node_fs_.existsSync)((0,external_node_path_.resolve)(dir, entry.text ?? '.'));
        const root = isStaged ? nearest.dir : dir;
        const local = nearest?.dir === root ? nearest : undefined;
        checkSameVersion(manifest.at('version'), local, problems);
        if (root === dir)
            checkIcon(manifest.at('icon'), dir, problems);
        const name = manifest.at('name').text;
        const launch = bundleLaunch(manifest, root);
        const config = manifest.at('server', 'mcp_config');
        const server = launch && {
            id: serverId(local?.name || name || (0,external_node_path_.basename)(dir)),
            at: config.place,
            spot: config,
            launch,
            entry: entry.text ? { file: (0,external_node_path_.resolve)(root, entry.text.replace('${__dirname}', '.')), spot: entry } : undefined,
        };
        return {
            format: 'mcp',
            at: manifest.at('name').place,
            manifest,
            name: local?.name ?? name,
            version: manifest.at('version').text,
            vendors: ['anthropic'],
            servers: server ? [server] : [],
            guessed: server !== undefined,
            incomplete: !server,
        };
    },
};
function checkIcon(icon, dir, problems) {
    if (!icon.text || /^https?:/.test(icon.text))
        return;
    if (/\.png$/i.test(icon.text)) {
        (0,source_read/* namedPath */.hq)(icon, dir, problems);
        return;
    }
    const fix = 'save the icon as a PNG file, and name that';
    problems.push({ rule: 'field.value', at: icon.valuePlace, message: 'icon must be a PNG file', fix });
}

;// CONCATENATED MODULE: ./.build/generated/schemas/oz0-plugin.js
// @ts-nocheck

"use strict";
const oz0_plugin_validate = (/* unused pure expression or super */ null && (oz0_plugin_validate10));
/* harmony default export */ const oz0_plugin = (oz0_plugin_validate10);
const oz0_plugin_schema11 = { "$schema": "http://json-schema.org/draft-07/schema#", "title": "oz0-plugin.yaml", "type": "object", "additionalProperties": false, "required": ["name", "version"], "properties": { "name": { "description": "The plugin's name.", "type": "string", "pattern": "^[a-z0-9]+(-[a-z0-9]+)*$", "errorMessage": "lower-case letters and digits, joined by dashes", "repair": "name" }, "version": { "description": "The plugin's version, such as 1.0.0.", "type": "string", "pattern": "^\\d+\\.\\d+\\.\\d+(-[0-9A-Za-z.-]+)?(\\+[0-9A-Za-z.-]+)?$", "errorMessage": "a version such as 1.0.0", "repair": "version" }, "description": { "description": "What the plugin is for.", "type": "string" }, "tool_tokens": { "description": "The token budget for all of the plugin's tool definitions.", "type": "integer", "minimum": 1 }, "requires": { "type": "object", "additionalProperties": false, "properties": { "secrets": { "description": "The variables that its servers are given.", "type": "array", "items": { "type": "string", "pattern": "^[A-Za-z_][A-Za-z0-9_]*$", "errorMessage": "the name of a variable, without its value" } } } }, "uses": { "description": "Plugins whose tools and agents this one calls.", "type": "array", "items": { "type": "object", "additionalProperties": false, "required": ["name"], "properties": { "name": { "description": "The other plugin's name.", "type": "string", "pattern": "^[a-z0-9]+(-[a-z0-9]+)*$", "errorMessage": "lower-case letters and digits, joined by dashes", "repair": "name" }, "source": { "description": "A folder, or a git URL with #REF.", "type": "string", "minLength": 1 } } } }, "tools": { "description": "Its MCP servers.", "type": "array", "items": { "type": "object", "additionalProperties": false, "required": ["id"], "properties": { "id": { "description": "The server's name in SERVER.FUNCTION.", "type": "string", "pattern": "^[a-z][a-z0-9_]*$", "errorMessage": "lower-case letters, digits and underscores", "repair": "id" }, "description": { "type": "string" }, "command": { "description": "The program that speaks MCP on its standard streams.", "type": "string", "minLength": 1 }, "package": { "description": "A published server: npm:NAME@VERSION or pypi:NAME==VERSION.", "type": "string", "pattern": "^(npm|pypi):\\S", "errorMessage": "npm:NAME@VERSION or pypi:NAME==VERSION" }, "args": { "description": "Its arguments.", "type": "array", "items": { "type": ["string", "number", "boolean"] } }, "env": { "description": "Variables for it. ${NAME} expands here and in args, url and headers.", "type": "object", "additionalProperties": { "type": ["string", "number", "boolean"] } }, "cwd": { "description": "Its working directory, from the plugin's folder.", "type": "string", "minLength": 1 }, "url": { "description": "The address of a streamable HTTP server.", "type": "string", "pattern": "^(https?://|\\$\\{)", "errorMessage": "an http:// or https:// address" }, "headers": { "description": "HTTP headers for every request to url.", "type": "object", "additionalProperties": { "type": ["string", "number", "boolean"] } }, "container": { "description": "A container to run the server in. Only the oz0 runtime runs it.", "type": "object" } } } }, "agents": { "description": "Its agent files.", "type": "array", "items": { "type": "string", "minLength": 1 } }, "flows": { "description": "Its flow files.", "type": "array", "items": { "type": "string", "minLength": 1 } }, "skills": { "description": "Its skill folders.", "type": "array", "items": { "type": "string", "minLength": 1 } }, "harnesses": { "description": "Outside agent programs. Only the oz0 runtime runs them.", "type": "array", "items": { "type": "object" } }, "events": { "description": "Sources of events, such as webhooks. Only the oz0 runtime runs them.", "type": "array", "items": { "type": "object" } }, "event_sources": { "description": "Another name for events. Only the oz0 runtime runs them.", "type": "array", "items": { "type": "object" } } } };
const oz0_plugin_func2 = Object.prototype.hasOwnProperty;
const func3 = (ucs2length["default"] ?? ucs2length);
const oz0_plugin_pattern0 = new RegExp("^[a-z0-9]+(-[a-z0-9]+)*$", "u");
const oz0_plugin_pattern1 = new RegExp("^\\d+\\.\\d+\\.\\d+(-[0-9A-Za-z.-]+)?(\\+[0-9A-Za-z.-]+)?$", "u");
const pattern2 = new RegExp("^[A-Za-z_][A-Za-z0-9_]*$", "u");
const pattern4 = new RegExp("^[a-z][a-z0-9_]*$", "u");
const pattern5 = new RegExp("^(npm|pypi):\\S", "u");
const oz0_plugin_pattern6 = new RegExp("^(https?://|\\$\\{)", "u");
function oz0_plugin_validate10(data, { instancePath = "", parentData, parentDataProperty, rootData = data } = {}) { let vErrors = null; let errors = 0; if (data && typeof data == "object" && !Array.isArray(data)) {
    if (data.name === undefined) {
        const err0 = { instancePath, schemaPath: "#/required", keyword: "required", params: { missingProperty: "name" }, message: "must have required property '" + "name" + "'", schema: oz0_plugin_schema11.required, parentSchema: oz0_plugin_schema11, data };
        if (vErrors === null) {
            vErrors = [err0];
        }
        else {
            vErrors.push(err0);
        }
        errors++;
    }
    if (data.version === undefined) {
        const err1 = { instancePath, schemaPath: "#/required", keyword: "required", params: { missingProperty: "version" }, message: "must have required property '" + "version" + "'", schema: oz0_plugin_schema11.required, parentSchema: oz0_plugin_schema11, data };
        if (vErrors === null) {
            vErrors = [err1];
        }
        else {
            vErrors.push(err1);
        }
        errors++;
    }
    for (const key0 in data) {
        if (!(oz0_plugin_func2.call(oz0_plugin_schema11.properties, key0))) {
            const err2 = { instancePath, schemaPath: "#/additionalProperties", keyword: "additionalProperties", params: { additionalProperty: key0 }, message: "must NOT have additional properties", schema: false, parentSchema: oz0_plugin_schema11, data };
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
            if (!oz0_plugin_pattern0.test(data0)) {
                const err3 = { instancePath: instancePath + "/name", schemaPath: "#/properties/name/pattern", keyword: "pattern", params: { pattern: "^[a-z0-9]+(-[a-z0-9]+)*$" }, message: "must match pattern \"" + "^[a-z0-9]+(-[a-z0-9]+)*$" + "\"", schema: "^[a-z0-9]+(-[a-z0-9]+)*$", parentSchema: oz0_plugin_schema11.properties.name, data: data0 };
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
            const err4 = { instancePath: instancePath + "/name", schemaPath: "#/properties/name/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: oz0_plugin_schema11.properties.name.type, parentSchema: oz0_plugin_schema11.properties.name, data: data0 };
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
            if (!oz0_plugin_pattern1.test(data1)) {
                const err5 = { instancePath: instancePath + "/version", schemaPath: "#/properties/version/pattern", keyword: "pattern", params: { pattern: "^\\d+\\.\\d+\\.\\d+(-[0-9A-Za-z.-]+)?(\\+[0-9A-Za-z.-]+)?$" }, message: "must match pattern \"" + "^\\d+\\.\\d+\\.\\d+(-[0-9A-Za-z.-]+)?(\\+[0-9A-Za-z.-]+)?$" + "\"", schema: "^\\d+\\.\\d+\\.\\d+(-[0-9A-Za-z.-]+)?(\\+[0-9A-Za-z.-]+)?$", parentSchema: oz0_plugin_schema11.properties.version, data: data1 };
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
            const err6 = { instancePath: instancePath + "/version", schemaPath: "#/properties/version/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: oz0_plugin_schema11.properties.version.type, parentSchema: oz0_plugin_schema11.properties.version, data: data1 };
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
            const err7 = { instancePath: instancePath + "/description", schemaPath: "#/properties/description/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: oz0_plugin_schema11.properties.description.type, parentSchema: oz0_plugin_schema11.properties.description, data: data2 };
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
            const err8 = { instancePath: instancePath + "/tool_tokens", schemaPath: "#/properties/tool_tokens/type", keyword: "type", params: { type: "integer" }, message: "must be integer", schema: oz0_plugin_schema11.properties.tool_tokens.type, parentSchema: oz0_plugin_schema11.properties.tool_tokens, data: data3 };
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
                const err9 = { instancePath: instancePath + "/tool_tokens", schemaPath: "#/properties/tool_tokens/minimum", keyword: "minimum", params: { comparison: ">=", limit: 1 }, message: "must be >= 1", schema: 1, parentSchema: oz0_plugin_schema11.properties.tool_tokens, data: data3 };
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
                    const err10 = { instancePath: instancePath + "/requires", schemaPath: "#/properties/requires/additionalProperties", keyword: "additionalProperties", params: { additionalProperty: key1 }, message: "must NOT have additional properties", schema: false, parentSchema: oz0_plugin_schema11.properties.requires, data: data4 };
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
                                const err11 = { instancePath: instancePath + "/requires/secrets/" + i0, schemaPath: "#/properties/requires/properties/secrets/items/pattern", keyword: "pattern", params: { pattern: "^[A-Za-z_][A-Za-z0-9_]*$" }, message: "must match pattern \"" + "^[A-Za-z_][A-Za-z0-9_]*$" + "\"", schema: "^[A-Za-z_][A-Za-z0-9_]*$", parentSchema: oz0_plugin_schema11.properties.requires.properties.secrets.items, data: data6 };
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
                            const err12 = { instancePath: instancePath + "/requires/secrets/" + i0, schemaPath: "#/properties/requires/properties/secrets/items/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: oz0_plugin_schema11.properties.requires.properties.secrets.items.type, parentSchema: oz0_plugin_schema11.properties.requires.properties.secrets.items, data: data6 };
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
                    const err13 = { instancePath: instancePath + "/requires/secrets", schemaPath: "#/properties/requires/properties/secrets/type", keyword: "type", params: { type: "array" }, message: "must be array", schema: oz0_plugin_schema11.properties.requires.properties.secrets.type, parentSchema: oz0_plugin_schema11.properties.requires.properties.secrets, data: data5 };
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
            const err14 = { instancePath: instancePath + "/requires", schemaPath: "#/properties/requires/type", keyword: "type", params: { type: "object" }, message: "must be object", schema: oz0_plugin_schema11.properties.requires.type, parentSchema: oz0_plugin_schema11.properties.requires, data: data4 };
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
                        const err15 = { instancePath: instancePath + "/uses/" + i1, schemaPath: "#/properties/uses/items/required", keyword: "required", params: { missingProperty: "name" }, message: "must have required property '" + "name" + "'", schema: oz0_plugin_schema11.properties.uses.items.required, parentSchema: oz0_plugin_schema11.properties.uses.items, data: data8 };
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
                            const err16 = { instancePath: instancePath + "/uses/" + i1, schemaPath: "#/properties/uses/items/additionalProperties", keyword: "additionalProperties", params: { additionalProperty: key2 }, message: "must NOT have additional properties", schema: false, parentSchema: oz0_plugin_schema11.properties.uses.items, data: data8 };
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
                            if (!oz0_plugin_pattern0.test(data9)) {
                                const err17 = { instancePath: instancePath + "/uses/" + i1 + "/name", schemaPath: "#/properties/uses/items/properties/name/pattern", keyword: "pattern", params: { pattern: "^[a-z0-9]+(-[a-z0-9]+)*$" }, message: "must match pattern \"" + "^[a-z0-9]+(-[a-z0-9]+)*$" + "\"", schema: "^[a-z0-9]+(-[a-z0-9]+)*$", parentSchema: oz0_plugin_schema11.properties.uses.items.properties.name, data: data9 };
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
                            const err18 = { instancePath: instancePath + "/uses/" + i1 + "/name", schemaPath: "#/properties/uses/items/properties/name/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: oz0_plugin_schema11.properties.uses.items.properties.name.type, parentSchema: oz0_plugin_schema11.properties.uses.items.properties.name, data: data9 };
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
                                const err19 = { instancePath: instancePath + "/uses/" + i1 + "/source", schemaPath: "#/properties/uses/items/properties/source/minLength", keyword: "minLength", params: { limit: 1 }, message: "must NOT have fewer than 1 characters", schema: 1, parentSchema: oz0_plugin_schema11.properties.uses.items.properties.source, data: data10 };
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
                            const err20 = { instancePath: instancePath + "/uses/" + i1 + "/source", schemaPath: "#/properties/uses/items/properties/source/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: oz0_plugin_schema11.properties.uses.items.properties.source.type, parentSchema: oz0_plugin_schema11.properties.uses.items.properties.source, data: data10 };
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
                    const err21 = { instancePath: instancePath + "/uses/" + i1, schemaPath: "#/properties/uses/items/type", keyword: "type", params: { type: "object" }, message: "must be object", schema: oz0_plugin_schema11.properties.uses.items.type, parentSchema: oz0_plugin_schema11.properties.uses.items, data: data8 };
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
            const err22 = { instancePath: instancePath + "/uses", schemaPath: "#/properties/uses/type", keyword: "type", params: { type: "array" }, message: "must be array", schema: oz0_plugin_schema11.properties.uses.type, parentSchema: oz0_plugin_schema11.properties.uses, data: data7 };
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
                        const err23 = { instancePath: instancePath + "/tools/" + i2, schemaPath: "#/properties/tools/items/required", keyword: "required", params: { missingProperty: "id" }, message: "must have required property '" + "id" + "'", schema: oz0_plugin_schema11.properties.tools.items.required, parentSchema: oz0_plugin_schema11.properties.tools.items, data: data12 };
                        if (vErrors === null) {
                            vErrors = [err23];
                        }
                        else {
                            vErrors.push(err23);
                        }
                        errors++;
                    }
                    for (const key3 in data12) {
                        if (!(oz0_plugin_func2.call(oz0_plugin_schema11.properties.tools.items.properties, key3))) {
                            const err24 = { instancePath: instancePath + "/tools/" + i2, schemaPath: "#/properties/tools/items/additionalProperties", keyword: "additionalProperties", params: { additionalProperty: key3 }, message: "must NOT have additional properties", schema: false, parentSchema: oz0_plugin_schema11.properties.tools.items, data: data12 };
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
                                const err25 = { instancePath: instancePath + "/tools/" + i2 + "/id", schemaPath: "#/properties/tools/items/properties/id/pattern", keyword: "pattern", params: { pattern: "^[a-z][a-z0-9_]*$" }, message: "must match pattern \"" + "^[a-z][a-z0-9_]*$" + "\"", schema: "^[a-z][a-z0-9_]*$", parentSchema: oz0_plugin_schema11.properties.tools.items.properties.id, data: data13 };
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
                            const err26 = { instancePath: instancePath + "/tools/" + i2 + "/id", schemaPath: "#/properties/tools/items/properties/id/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: oz0_plugin_schema11.properties.tools.items.properties.id.type, parentSchema: oz0_plugin_schema11.properties.tools.items.properties.id, data: data13 };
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
                            const err27 = { instancePath: instancePath + "/tools/" + i2 + "/description", schemaPath: "#/properties/tools/items/properties/description/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: oz0_plugin_schema11.properties.tools.items.properties.description.type, parentSchema: oz0_plugin_schema11.properties.tools.items.properties.description, data: data14 };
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
                                const err28 = { instancePath: instancePath + "/tools/" + i2 + "/command", schemaPath: "#/properties/tools/items/properties/command/minLength", keyword: "minLength", params: { limit: 1 }, message: "must NOT have fewer than 1 characters", schema: 1, parentSchema: oz0_plugin_schema11.properties.tools.items.properties.command, data: data15 };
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
                            const err29 = { instancePath: instancePath + "/tools/" + i2 + "/command", schemaPath: "#/properties/tools/items/properties/command/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: oz0_plugin_schema11.properties.tools.items.properties.command.type, parentSchema: oz0_plugin_schema11.properties.tools.items.properties.command, data: data15 };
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
                                const err30 = { instancePath: instancePath + "/tools/" + i2 + "/package", schemaPath: "#/properties/tools/items/properties/package/pattern", keyword: "pattern", params: { pattern: "^(npm|pypi):\\S" }, message: "must match pattern \"" + "^(npm|pypi):\\S" + "\"", schema: "^(npm|pypi):\\S", parentSchema: oz0_plugin_schema11.properties.tools.items.properties.package, data: data16 };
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
                            const err31 = { instancePath: instancePath + "/tools/" + i2 + "/package", schemaPath: "#/properties/tools/items/properties/package/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: oz0_plugin_schema11.properties.tools.items.properties.package.type, parentSchema: oz0_plugin_schema11.properties.tools.items.properties.package, data: data16 };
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
                                    const err32 = { instancePath: instancePath + "/tools/" + i2 + "/args/" + i3, schemaPath: "#/properties/tools/items/properties/args/items/type", keyword: "type", params: { type: oz0_plugin_schema11.properties.tools.items.properties.args.items.type }, message: "must be string,number,boolean", schema: oz0_plugin_schema11.properties.tools.items.properties.args.items.type, parentSchema: oz0_plugin_schema11.properties.tools.items.properties.args.items, data: data18 };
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
                            const err33 = { instancePath: instancePath + "/tools/" + i2 + "/args", schemaPath: "#/properties/tools/items/properties/args/type", keyword: "type", params: { type: "array" }, message: "must be array", schema: oz0_plugin_schema11.properties.tools.items.properties.args.type, parentSchema: oz0_plugin_schema11.properties.tools.items.properties.args, data: data17 };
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
                                    const err34 = { instancePath: instancePath + "/tools/" + i2 + "/env/" + key4.replace(/~/g, "~0").replace(/\//g, "~1"), schemaPath: "#/properties/tools/items/properties/env/additionalProperties/type", keyword: "type", params: { type: oz0_plugin_schema11.properties.tools.items.properties.env.additionalProperties.type }, message: "must be string,number,boolean", schema: oz0_plugin_schema11.properties.tools.items.properties.env.additionalProperties.type, parentSchema: oz0_plugin_schema11.properties.tools.items.properties.env.additionalProperties, data: data20 };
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
                            const err35 = { instancePath: instancePath + "/tools/" + i2 + "/env", schemaPath: "#/properties/tools/items/properties/env/type", keyword: "type", params: { type: "object" }, message: "must be object", schema: oz0_plugin_schema11.properties.tools.items.properties.env.type, parentSchema: oz0_plugin_schema11.properties.tools.items.properties.env, data: data19 };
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
                                const err36 = { instancePath: instancePath + "/tools/" + i2 + "/cwd", schemaPath: "#/properties/tools/items/properties/cwd/minLength", keyword: "minLength", params: { limit: 1 }, message: "must NOT have fewer than 1 characters", schema: 1, parentSchema: oz0_plugin_schema11.properties.tools.items.properties.cwd, data: data21 };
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
                            const err37 = { instancePath: instancePath + "/tools/" + i2 + "/cwd", schemaPath: "#/properties/tools/items/properties/cwd/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: oz0_plugin_schema11.properties.tools.items.properties.cwd.type, parentSchema: oz0_plugin_schema11.properties.tools.items.properties.cwd, data: data21 };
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
                            if (!oz0_plugin_pattern6.test(data22)) {
                                const err38 = { instancePath: instancePath + "/tools/" + i2 + "/url", schemaPath: "#/properties/tools/items/properties/url/pattern", keyword: "pattern", params: { pattern: "^(https?://|\\$\\{)" }, message: "must match pattern \"" + "^(https?://|\\$\\{)" + "\"", schema: "^(https?://|\\$\\{)", parentSchema: oz0_plugin_schema11.properties.tools.items.properties.url, data: data22 };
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
                            const err39 = { instancePath: instancePath + "/tools/" + i2 + "/url", schemaPath: "#/properties/tools/items/properties/url/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: oz0_plugin_schema11.properties.tools.items.properties.url.type, parentSchema: oz0_plugin_schema11.properties.tools.items.properties.url, data: data22 };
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
                                    const err40 = { instancePath: instancePath + "/tools/" + i2 + "/headers/" + key5.replace(/~/g, "~0").replace(/\//g, "~1"), schemaPath: "#/properties/tools/items/properties/headers/additionalProperties/type", keyword: "type", params: { type: oz0_plugin_schema11.properties.tools.items.properties.headers.additionalProperties.type }, message: "must be string,number,boolean", schema: oz0_plugin_schema11.properties.tools.items.properties.headers.additionalProperties.type, parentSchema: oz0_plugin_schema11.properties.tools.items.properties.headers.additionalProperties, data: data24 };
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
                            const err41 = { instancePath: instancePath + "/tools/" + i2 + "/headers", schemaPath: "#/properties/tools/items/properties/headers/type", keyword: "type", params: { type: "object" }, message: "must be object", schema: oz0_plugin_schema11.properties.tools.items.properties.headers.type, parentSchema: oz0_plugin_schema11.properties.tools.items.properties.headers, data: data23 };
                            if (vErrors === null) {
                                vErrors = [err41];
                            }
                            else {
                                vErrors.push(err41);
                            }
                            errors++;
                        }
                    }
                    if (data12.container !== undefined) {
                        let data25 = data12.container;
                        if (!(data25 && typeof data25 == "object" && !Array.isArray(data25))) {
                            const err42 = { instancePath: instancePath + "/tools/" + i2 + "/container", schemaPath: "#/properties/tools/items/properties/container/type", keyword: "type", params: { type: "object" }, message: "must be object", schema: oz0_plugin_schema11.properties.tools.items.properties.container.type, parentSchema: oz0_plugin_schema11.properties.tools.items.properties.container, data: data25 };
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
                    const err43 = { instancePath: instancePath + "/tools/" + i2, schemaPath: "#/properties/tools/items/type", keyword: "type", params: { type: "object" }, message: "must be object", schema: oz0_plugin_schema11.properties.tools.items.type, parentSchema: oz0_plugin_schema11.properties.tools.items, data: data12 };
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
            const err44 = { instancePath: instancePath + "/tools", schemaPath: "#/properties/tools/type", keyword: "type", params: { type: "array" }, message: "must be array", schema: oz0_plugin_schema11.properties.tools.type, parentSchema: oz0_plugin_schema11.properties.tools, data: data11 };
            if (vErrors === null) {
                vErrors = [err44];
            }
            else {
                vErrors.push(err44);
            }
            errors++;
        }
    }
    if (data.agents !== undefined) {
        let data26 = data.agents;
        if (Array.isArray(data26)) {
            const len4 = data26.length;
            for (let i4 = 0; i4 < len4; i4++) {
                let data27 = data26[i4];
                if (typeof data27 === "string") {
                    if (func3(data27) < 1) {
                        const err45 = { instancePath: instancePath + "/agents/" + i4, schemaPath: "#/properties/agents/items/minLength", keyword: "minLength", params: { limit: 1 }, message: "must NOT have fewer than 1 characters", schema: 1, parentSchema: oz0_plugin_schema11.properties.agents.items, data: data27 };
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
                    const err46 = { instancePath: instancePath + "/agents/" + i4, schemaPath: "#/properties/agents/items/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: oz0_plugin_schema11.properties.agents.items.type, parentSchema: oz0_plugin_schema11.properties.agents.items, data: data27 };
                    if (vErrors === null) {
                        vErrors = [err46];
                    }
                    else {
                        vErrors.push(err46);
                    }
                    errors++;
                }
            }
        }
        else {
            const err47 = { instancePath: instancePath + "/agents", schemaPath: "#/properties/agents/type", keyword: "type", params: { type: "array" }, message: "must be array", schema: oz0_plugin_schema11.properties.agents.type, parentSchema: oz0_plugin_schema11.properties.agents, data: data26 };
            if (vErrors === null) {
                vErrors = [err47];
            }
            else {
                vErrors.push(err47);
            }
            errors++;
        }
    }
    if (data.flows !== undefined) {
        let data28 = data.flows;
        if (Array.isArray(data28)) {
            const len5 = data28.length;
            for (let i5 = 0; i5 < len5; i5++) {
                let data29 = data28[i5];
                if (typeof data29 === "string") {
                    if (func3(data29) < 1) {
                        const err48 = { instancePath: instancePath + "/flows/" + i5, schemaPath: "#/properties/flows/items/minLength", keyword: "minLength", params: { limit: 1 }, message: "must NOT have fewer than 1 characters", schema: 1, parentSchema: oz0_plugin_schema11.properties.flows.items, data: data29 };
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
                    const err49 = { instancePath: instancePath + "/flows/" + i5, schemaPath: "#/properties/flows/items/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: oz0_plugin_schema11.properties.flows.items.type, parentSchema: oz0_plugin_schema11.properties.flows.items, data: data29 };
                    if (vErrors === null) {
                        vErrors = [err49];
                    }
                    else {
                        vErrors.push(err49);
                    }
                    errors++;
                }
            }
        }
        else {
            const err50 = { instancePath: instancePath + "/flows", schemaPath: "#/properties/flows/type", keyword: "type", params: { type: "array" }, message: "must be array", schema: oz0_plugin_schema11.properties.flows.type, parentSchema: oz0_plugin_schema11.properties.flows, data: data28 };
            if (vErrors === null) {
                vErrors = [err50];
            }
            else {
                vErrors.push(err50);
            }
            errors++;
        }
    }
    if (data.skills !== undefined) {
        let data30 = data.skills;
        if (Array.isArray(data30)) {
            const len6 = data30.length;
            for (let i6 = 0; i6 < len6; i6++) {
                let data31 = data30[i6];
                if (typeof data31 === "string") {
                    if (func3(data31) < 1) {
                        const err51 = { instancePath: instancePath + "/skills/" + i6, schemaPath: "#/properties/skills/items/minLength", keyword: "minLength", params: { limit: 1 }, message: "must NOT have fewer than 1 characters", schema: 1, parentSchema: oz0_plugin_schema11.properties.skills.items, data: data31 };
                        if (vErrors === null) {
                            vErrors = [err51];
                        }
                        else {
                            vErrors.push(err51);
                        }
                        errors++;
                    }
                }
                else {
                    const err52 = { instancePath: instancePath + "/skills/" + i6, schemaPath: "#/properties/skills/items/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: oz0_plugin_schema11.properties.skills.items.type, parentSchema: oz0_plugin_schema11.properties.skills.items, data: data31 };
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
            const err53 = { instancePath: instancePath + "/skills", schemaPath: "#/properties/skills/type", keyword: "type", params: { type: "array" }, message: "must be array", schema: oz0_plugin_schema11.properties.skills.type, parentSchema: oz0_plugin_schema11.properties.skills, data: data30 };
            if (vErrors === null) {
                vErrors = [err53];
            }
            else {
                vErrors.push(err53);
            }
            errors++;
        }
    }
    if (data.harnesses !== undefined) {
        let data32 = data.harnesses;
        if (Array.isArray(data32)) {
            const len7 = data32.length;
            for (let i7 = 0; i7 < len7; i7++) {
                let data33 = data32[i7];
                if (!(data33 && typeof data33 == "object" && !Array.isArray(data33))) {
                    const err54 = { instancePath: instancePath + "/harnesses/" + i7, schemaPath: "#/properties/harnesses/items/type", keyword: "type", params: { type: "object" }, message: "must be object", schema: oz0_plugin_schema11.properties.harnesses.items.type, parentSchema: oz0_plugin_schema11.properties.harnesses.items, data: data33 };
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
            const err55 = { instancePath: instancePath + "/harnesses", schemaPath: "#/properties/harnesses/type", keyword: "type", params: { type: "array" }, message: "must be array", schema: oz0_plugin_schema11.properties.harnesses.type, parentSchema: oz0_plugin_schema11.properties.harnesses, data: data32 };
            if (vErrors === null) {
                vErrors = [err55];
            }
            else {
                vErrors.push(err55);
            }
            errors++;
        }
    }
    if (data.events !== undefined) {
        let data34 = data.events;
        if (Array.isArray(data34)) {
            const len8 = data34.length;
            for (let i8 = 0; i8 < len8; i8++) {
                let data35 = data34[i8];
                if (!(data35 && typeof data35 == "object" && !Array.isArray(data35))) {
                    const err56 = { instancePath: instancePath + "/events/" + i8, schemaPath: "#/properties/events/items/type", keyword: "type", params: { type: "object" }, message: "must be object", schema: oz0_plugin_schema11.properties.events.items.type, parentSchema: oz0_plugin_schema11.properties.events.items, data: data35 };
                    if (vErrors === null) {
                        vErrors = [err56];
                    }
                    else {
                        vErrors.push(err56);
                    }
                    errors++;
                }
            }
        }
        else {
            const err57 = { instancePath: instancePath + "/events", schemaPath: "#/properties/events/type", keyword: "type", params: { type: "array" }, message: "must be array", schema: oz0_plugin_schema11.properties.events.type, parentSchema: oz0_plugin_schema11.properties.events, data: data34 };
            if (vErrors === null) {
                vErrors = [err57];
            }
            else {
                vErrors.push(err57);
            }
            errors++;
        }
    }
    if (data.event_sources !== undefined) {
        let data36 = data.event_sources;
        if (Array.isArray(data36)) {
            const len9 = data36.length;
            for (let i9 = 0; i9 < len9; i9++) {
                let data37 = data36[i9];
                if (!(data37 && typeof data37 == "object" && !Array.isArray(data37))) {
                    const err58 = { instancePath: instancePath + "/event_sources/" + i9, schemaPath: "#/properties/event_sources/items/type", keyword: "type", params: { type: "object" }, message: "must be object", schema: oz0_plugin_schema11.properties.event_sources.items.type, parentSchema: oz0_plugin_schema11.properties.event_sources.items, data: data37 };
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
        else {
            const err59 = { instancePath: instancePath + "/event_sources", schemaPath: "#/properties/event_sources/type", keyword: "type", params: { type: "array" }, message: "must be array", schema: oz0_plugin_schema11.properties.event_sources.type, parentSchema: oz0_plugin_schema11.properties.event_sources, data: data36 };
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
    const err60 = { instancePath, schemaPath: "#/type", keyword: "type", params: { type: "object" }, message: "must be object", schema: oz0_plugin_schema11.type, parentSchema: oz0_plugin_schema11, data };
    if (vErrors === null) {
        vErrors = [err60];
    }
    else {
        vErrors.push(err60);
    }
    errors++;
} oz0_plugin_validate10.errors = vErrors; return errors === 0; }

// EXTERNAL MODULE: ./.build/plugin/agent.js + 1 modules
var agent = __webpack_require__(36951);
;// CONCATENATED MODULE: ./.build/generated/schemas/flow.js
// @ts-nocheck

"use strict";
const flow_validate = (/* unused pure expression or super */ null && (flow_validate10));
/* harmony default export */ const flow = (flow_validate10);
const flow_schema11 = { "$schema": "http://json-schema.org/draft-07/schema#", "title": "A flow", "type": "object", "additionalProperties": false, "required": ["name", "steps"], "properties": { "name": { "description": "The flow's name.", "type": "string", "pattern": "^[a-z0-9]+(-[a-z0-9]+)*$", "errorMessage": "lower-case letters and digits, joined by dashes", "repair": "name" }, "description": { "type": "string" }, "steps": { "description": "Its steps, in order.", "type": "array", "minItems": 1, "items": { "type": "object", "additionalProperties": false, "required": ["id"], "properties": { "id": { "description": "The step's name in steps.ID.output.", "type": "string", "pattern": "^[A-Za-z_][A-Za-z0-9_-]*$", "errorMessage": "letters, digits, underscores and dashes" }, "description": { "type": "string" }, "when": { "description": "A CEL condition, without ${{ }}.", "type": ["string", "boolean"] }, "tool": { "description": "The function to call, as SERVER.FUNCTION.", "type": "string", "minLength": 1 }, "agent": { "description": "The agent to run.", "type": "string", "minLength": 1 }, "input": { "description": "Its input, with CEL in ${{ }}." } } } }, "output": { "description": "The flow's answer, with CEL in ${{ }}. Default: the last step's." } } };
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

;// CONCATENATED MODULE: ./.build/plugin/flow.js




function readFlowFile(file, problems) {
    const before = problems.length;
    const spot = (0,source_read/* readDoc */.N0)(file, problems);
    if (!spot || !(0,source_validate/* validate */.t)(spot, flow, problems, source_validate/* MAY_BE_OZ0 */.Q).valid)
        return undefined;
    const entries = (0,plugin_names/* withoutDuplicates */.z)('step', spot.at('steps').items, (step) => [step.at('id').text ?? '', step.at('id')], problems);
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

;// CONCATENATED MODULE: ./.build/plugin/formats/oz0.js










function readTool(id, spot, dir, problems) {
    if (spot.at('container').value === undefined)
        return (0,plugin_server/* readServer */.Wb)(id, spot, dir, problems);
    return {
        id,
        at: spot.place,
        spot,
        launch: { kind: 'command', command: '', args: [], env: {}, cwd: dir },
        unstartable: 'it runs in a container, which needs the oz0 runtime',
    };
}
const oz0_format = {
    rank: 10,
    find: (tree) => tree.foldersWith('oz0-plugin.yaml', 'oz0-plugin.yml'),
    read({ dir, problems }) {
        const file = (0,source_read/* findYaml */.J0)((0,external_node_path_.join)(dir, 'oz0-plugin')) ?? (0,external_node_path_.join)(dir, 'oz0-plugin.yaml');
        const manifest = (0,source_read/* readDoc */.N0)(file, problems);
        if (!manifest)
            return { format: 'oz0', at: (0,problem/* startOf */.G)(file), incomplete: true };
        const { valid, fields } = (0,source_validate/* validate */.t)(manifest, oz0_plugin, problems, source_validate/* MAY_BE_OZ0 */.Q);
        const tools = manifest.at('tools');
        const servers = (fields.tools ?? []).map(({ id }, index) => readTool(id, tools.at(index), dir, problems));
        const listed = (field, read, kind) => manifest.at(field).items.map((entry) => {
            const path = (0,source_read/* namedPath */.hq)(entry, dir, problems, kind);
            return path === undefined ? undefined : read(path);
        });
        const agents = listed('agents', (path) => (0,agent/* readAgentFile */.UJ)(path, dir, problems));
        const flows = listed('flows', (path) => readFlowFile(path, problems));
        const skills = listed('skills', (path) => (0,skill/* readSkill */.G7)((0,external_node_path_.join)(path, 'SKILL.md'), problems), 'folder');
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
            servers: (0,plugin_names/* withoutDuplicates */.z)('server', servers, (server) => [server.id, server.at], problems),
            agents: (0,plugin_names/* withoutDuplicates */.z)('agent', agents, (agent) => [agent.name, agent.spot.at('name')], problems),
            flows: (0,plugin_names/* withoutDuplicates */.z)('flow', flows, (flow) => [flow.name, flow.spot.at('name')], problems),
            skills: (0,plugin_names/* withoutDuplicates */.z)('skill', skills, (skill) => [skill.name, (0,problem/* startOf */.G)(skill.markdown.source.file)], problems),
            uses: fields.uses?.map((use, index) => ({ ...use, spot: manifest.at('uses', index) })),
            incomplete: !valid || [...servers, ...agents, ...flows, ...skills].includes(undefined),
        };
    },
};

;// CONCATENATED MODULE: ./.build/plugin/mcp/registry-launch.js

function packageRef(entry) {
    const [registry, name, version] = ['registryType', 'identifier', 'version'].map((field) => entry.at(field).text);
    if ((registry !== 'npm' && registry !== 'pypi') || !name)
        return undefined;
    return { registry, name, version: version && isTemplate(version) ? undefined : version };
}
const speaksStdio = (entry) => (entry.at('transport', 'type').text ?? 'stdio') === 'stdio';
/** The first of the repository's own packages that speaks stdio. */
function ownServer(manifest, own) {
    const servers = manifest.at('packages').items.map((entry, index) => {
        const local = own[index];
        return local && packageServer(entry, local.dir);
    });
    return servers.find((server) => server !== undefined);
}
/** A published package, or else a way that is only reported as skipped. */
function otherServer(manifest, dir) {
    const packages = manifest.at('packages').items;
    const published = packages.map((entry) => packageServer(entry, dir)).find((server) => server !== undefined);
    if (published)
        return published;
    const id = serverId(manifest.at('name').text?.split('/').at(-1) || 'main');
    const remote = manifest.at('remotes').items.find((entry) => entry.at('url').text);
    if (remote) {
        const transport = remote.at('type').text === 'sse' ? 'sse' : 'http';
        const url = fill(remote.at('url').text ?? '', remote);
        const headers = named(remote.at('headers'));
        return { id, at: remote.place, spot: remote, launch: { kind: 'remote', transport, url, headers } };
    }
    const [entry] = packages;
    if (!entry)
        return undefined;
    const unstartable = speaksStdio(entry)
        ? `its package is of the type ${entry.at('registryType').text ?? 'unknown'}, which the gate does not run`
        : 'its package listens on a port, and the gate starts only stdio servers';
    const launch = { command: entry.at('identifier').text ?? id, args: [], env: {}, cwd: dir };
    return { id, at: entry.place, spot: entry, launch: { kind: 'command', ...launch }, unstartable };
}
function packageServer(entry, cwd) {
    const ref = packageRef(entry);
    if (!ref || !speaksStdio(entry))
        return undefined;
    const args = entry.at('packageArguments').items.flatMap(wordsOf);
    const env = named(entry.at('environmentVariables'));
    return { id: serverId(ref.name), at: entry.place, spot: entry, launch: { kind: 'package', ...ref, args, env, cwd } };
}
function wordsOf(argument) {
    const flag = argument.at('type').text === 'named' ? argument.at('name').text : undefined;
    const isSwitch = flag !== undefined && argument.at('format').text === 'boolean';
    const value = inputValue(argument, variableName(flag ?? argument.at('valueHint').text ?? ''));
    if (value === undefined || (isSwitch && value === 'false'))
        return [];
    if (flag === undefined)
        return [value];
    return isSwitch || value === '' ? [manifest_literal(flag)] : [manifest_literal(flag), value];
}
function named(inputs) {
    const pairs = inputs.items.flatMap((input) => {
        const name = input.at('name').text;
        const value = name && inputValue(input, /^[A-Za-z_]\w*$/.test(name) ? name : variableName(name));
        return name && value !== undefined ? [[name, value]] : [];
    });
    return Object.fromEntries(pairs);
}
/** Undefined for an input that a user would leave out. */
function inputValue(input, variable) {
    const [value, fallback] = [input.at('value').text, input.at('default').text];
    if (value !== undefined)
        return fill(value, input);
    if (fallback)
        return manifest_literal(fallback);
    return input.at('isRequired').value === true || input.at('isSecret').value === true ? `\${${variable}}` : undefined;
}
/** Fills in each `{name}` that the owner's `variables` define. */
function fill(text, owner) {
    return text.replace(/\$?\{([\w.-]+)\}|\$\{/g, (whole, name) => {
        const input = owner.at('variables', name ?? '');
        if (!name || input.value === undefined)
            return manifest_literal(whole);
        return inputValue(input, variableName(name)) ?? `\${${variableName(name)}}`;
    });
}

;// CONCATENATED MODULE: ./.build/generated/schemas/mcp-registry.js
// @ts-nocheck

"use strict";
const mcp_registry_validate = (/* unused pure expression or super */ null && (mcp_registry_validate10));
/* harmony default export */ const mcp_registry = (mcp_registry_validate10);
const mcp_registry_schema11 = { "$schema": "http://json-schema.org/draft-07/schema#", "title": "What plugin-gate checks in a server.json", "type": "object", "required": ["name", "description", "version"], "properties": { "name": { "description": "A namespace and a name, such as io.github.acme/notes.", "type": "string", "pattern": "^[a-zA-Z0-9.-]+/[a-zA-Z0-9._-]+$", "errorMessage": "a namespace and a name, such as io.github.acme/notes", "maxLength": 200 }, "description": { "description": "What the server does, in at most 100 characters.", "type": "string", "minLength": 1, "maxLength": 100, "errorMessage": "text of at most 100 characters" }, "title": { "type": "string", "minLength": 1, "maxLength": 100, "errorMessage": "text of at most 100 characters" }, "version": { "description": "The version to publish, such as 1.0.0.", "type": "string", "minLength": 1, "maxLength": 255 }, "websiteUrl": { "type": "string", "pattern": "^https://\\S+$", "errorMessage": "an https:// address" }, "repository": { "type": "object", "properties": { "url": { "type": "string" }, "source": { "type": "string" }, "subfolder": { "type": "string" } } }, "icons": { "type": "array", "items": { "type": "object", "required": ["src"], "properties": { "src": { "type": "string", "pattern": "^https://\\S+$", "errorMessage": "an https:// address" } } } }, "packages": { "type": "array", "items": { "type": "object", "required": ["registryType", "identifier", "transport"], "properties": { "registryType": { "description": "Where it is published, such as npm, pypi or oci.", "type": "string" }, "identifier": { "description": "The package's name or address.", "type": "string" }, "version": { "type": "string" }, "fileSha256": { "type": "string" }, "transport": { "description": "How it is spoken to, such as { \"type\": \"stdio\" }.", "type": "object", "required": ["type"], "properties": { "type": { "enum": ["stdio", "streamable-http", "sse"] }, "url": { "type": "string" }, "headers": { "$ref": "#/definitions/variables" } } }, "runtimeArguments": { "$ref": "#/definitions/arguments" }, "packageArguments": { "$ref": "#/definitions/arguments" }, "environmentVariables": { "$ref": "#/definitions/variables" } } } }, "remotes": { "type": "array", "items": { "type": "object", "required": ["type", "url"], "properties": { "type": { "enum": ["streamable-http", "sse"] }, "url": { "type": "string" }, "headers": { "$ref": "#/definitions/variables" } } } } }, "definitions": { "input": { "type": "object", "properties": { "name": { "type": "string" }, "value": { "type": "string" }, "default": { "type": "string" }, "isRequired": { "type": "boolean" }, "isSecret": { "type": "boolean" }, "format": { "enum": ["string", "number", "boolean", "filepath"] }, "choices": { "type": "array", "items": { "type": "string" } } } }, "variables": { "type": "array", "items": { "allOf": [{ "$ref": "#/definitions/input" }], "required": ["name"] } }, "arguments": { "type": "array", "items": { "allOf": [{ "$ref": "#/definitions/input" }], "required": ["type"], "properties": { "type": { "description": "Either positional or named.", "enum": ["positional", "named"] } } } } } };
const mcp_registry_func2 = (ucs2length["default"] ?? ucs2length);
const mcp_registry_pattern0 = new RegExp("^[a-zA-Z0-9.-]+/[a-zA-Z0-9._-]+$", "u");
const mcp_registry_pattern1 = new RegExp("^https://\\S+$", "u");
const mcp_registry_schema12 = { "type": "array", "items": { "allOf": [{ "$ref": "#/definitions/input" }], "required": ["name"] } };
const schema13 = { "type": "object", "properties": { "name": { "type": "string" }, "value": { "type": "string" }, "default": { "type": "string" }, "isRequired": { "type": "boolean" }, "isSecret": { "type": "boolean" }, "format": { "enum": ["string", "number", "boolean", "filepath"] }, "choices": { "type": "array", "items": { "type": "string" } } } };
function validate11(data, { instancePath = "", parentData, parentDataProperty, rootData = data } = {}) { let vErrors = null; let errors = 0; if (Array.isArray(data)) {
    const len0 = data.length;
    for (let i0 = 0; i0 < len0; i0++) {
        let data0 = data[i0];
        if (data0 && typeof data0 == "object" && !Array.isArray(data0)) {
            if (data0.name !== undefined) {
                let data1 = data0.name;
                if (typeof data1 !== "string") {
                    const err0 = { instancePath: instancePath + "/" + i0 + "/name", schemaPath: "#/definitions/input/properties/name/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: schema13.properties.name.type, parentSchema: schema13.properties.name, data: data1 };
                    if (vErrors === null) {
                        vErrors = [err0];
                    }
                    else {
                        vErrors.push(err0);
                    }
                    errors++;
                }
            }
            if (data0.value !== undefined) {
                let data2 = data0.value;
                if (typeof data2 !== "string") {
                    const err1 = { instancePath: instancePath + "/" + i0 + "/value", schemaPath: "#/definitions/input/properties/value/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: schema13.properties.value.type, parentSchema: schema13.properties.value, data: data2 };
                    if (vErrors === null) {
                        vErrors = [err1];
                    }
                    else {
                        vErrors.push(err1);
                    }
                    errors++;
                }
            }
            if (data0.default !== undefined) {
                let data3 = data0.default;
                if (typeof data3 !== "string") {
                    const err2 = { instancePath: instancePath + "/" + i0 + "/default", schemaPath: "#/definitions/input/properties/default/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: schema13.properties.default.type, parentSchema: schema13.properties.default, data: data3 };
                    if (vErrors === null) {
                        vErrors = [err2];
                    }
                    else {
                        vErrors.push(err2);
                    }
                    errors++;
                }
            }
            if (data0.isRequired !== undefined) {
                let data4 = data0.isRequired;
                if (typeof data4 !== "boolean") {
                    const err3 = { instancePath: instancePath + "/" + i0 + "/isRequired", schemaPath: "#/definitions/input/properties/isRequired/type", keyword: "type", params: { type: "boolean" }, message: "must be boolean", schema: schema13.properties.isRequired.type, parentSchema: schema13.properties.isRequired, data: data4 };
                    if (vErrors === null) {
                        vErrors = [err3];
                    }
                    else {
                        vErrors.push(err3);
                    }
                    errors++;
                }
            }
            if (data0.isSecret !== undefined) {
                let data5 = data0.isSecret;
                if (typeof data5 !== "boolean") {
                    const err4 = { instancePath: instancePath + "/" + i0 + "/isSecret", schemaPath: "#/definitions/input/properties/isSecret/type", keyword: "type", params: { type: "boolean" }, message: "must be boolean", schema: schema13.properties.isSecret.type, parentSchema: schema13.properties.isSecret, data: data5 };
                    if (vErrors === null) {
                        vErrors = [err4];
                    }
                    else {
                        vErrors.push(err4);
                    }
                    errors++;
                }
            }
            if (data0.format !== undefined) {
                let data6 = data0.format;
                if (!((((data6 === "string") || (data6 === "number")) || (data6 === "boolean")) || (data6 === "filepath"))) {
                    const err5 = { instancePath: instancePath + "/" + i0 + "/format", schemaPath: "#/definitions/input/properties/format/enum", keyword: "enum", params: { allowedValues: schema13.properties.format.enum }, message: "must be equal to one of the allowed values", schema: schema13.properties.format.enum, parentSchema: schema13.properties.format, data: data6 };
                    if (vErrors === null) {
                        vErrors = [err5];
                    }
                    else {
                        vErrors.push(err5);
                    }
                    errors++;
                }
            }
            if (data0.choices !== undefined) {
                let data7 = data0.choices;
                if (Array.isArray(data7)) {
                    const len1 = data7.length;
                    for (let i1 = 0; i1 < len1; i1++) {
                        let data8 = data7[i1];
                        if (typeof data8 !== "string") {
                            const err6 = { instancePath: instancePath + "/" + i0 + "/choices/" + i1, schemaPath: "#/definitions/input/properties/choices/items/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: schema13.properties.choices.items.type, parentSchema: schema13.properties.choices.items, data: data8 };
                            if (vErrors === null) {
                                vErrors = [err6];
                            }
                            else {
                                vErrors.push(err6);
                            }
                            errors++;
                        }
                    }
                }
                else {
                    const err7 = { instancePath: instancePath + "/" + i0 + "/choices", schemaPath: "#/definitions/input/properties/choices/type", keyword: "type", params: { type: "array" }, message: "must be array", schema: schema13.properties.choices.type, parentSchema: schema13.properties.choices, data: data7 };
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
            const err8 = { instancePath: instancePath + "/" + i0, schemaPath: "#/definitions/input/type", keyword: "type", params: { type: "object" }, message: "must be object", schema: schema13.type, parentSchema: schema13, data: data0 };
            if (vErrors === null) {
                vErrors = [err8];
            }
            else {
                vErrors.push(err8);
            }
            errors++;
        }
        if (data0 && typeof data0 == "object" && !Array.isArray(data0)) {
            if (data0.name === undefined) {
                const err9 = { instancePath: instancePath + "/" + i0, schemaPath: "#/items/required", keyword: "required", params: { missingProperty: "name" }, message: "must have required property '" + "name" + "'", schema: mcp_registry_schema12.items.required, parentSchema: mcp_registry_schema12.items, data: data0 };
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
}
else {
    const err10 = { instancePath, schemaPath: "#/type", keyword: "type", params: { type: "array" }, message: "must be array", schema: mcp_registry_schema12.type, parentSchema: mcp_registry_schema12, data };
    if (vErrors === null) {
        vErrors = [err10];
    }
    else {
        vErrors.push(err10);
    }
    errors++;
} validate11.errors = vErrors; return errors === 0; }
const schema14 = { "type": "array", "items": { "allOf": [{ "$ref": "#/definitions/input" }], "required": ["type"], "properties": { "type": { "description": "Either positional or named.", "enum": ["positional", "named"] } } } };
function validate13(data, { instancePath = "", parentData, parentDataProperty, rootData = data } = {}) { let vErrors = null; let errors = 0; if (Array.isArray(data)) {
    const len0 = data.length;
    for (let i0 = 0; i0 < len0; i0++) {
        let data0 = data[i0];
        if (data0 && typeof data0 == "object" && !Array.isArray(data0)) {
            if (data0.name !== undefined) {
                let data1 = data0.name;
                if (typeof data1 !== "string") {
                    const err0 = { instancePath: instancePath + "/" + i0 + "/name", schemaPath: "#/definitions/input/properties/name/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: schema13.properties.name.type, parentSchema: schema13.properties.name, data: data1 };
                    if (vErrors === null) {
                        vErrors = [err0];
                    }
                    else {
                        vErrors.push(err0);
                    }
                    errors++;
                }
            }
            if (data0.value !== undefined) {
                let data2 = data0.value;
                if (typeof data2 !== "string") {
                    const err1 = { instancePath: instancePath + "/" + i0 + "/value", schemaPath: "#/definitions/input/properties/value/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: schema13.properties.value.type, parentSchema: schema13.properties.value, data: data2 };
                    if (vErrors === null) {
                        vErrors = [err1];
                    }
                    else {
                        vErrors.push(err1);
                    }
                    errors++;
                }
            }
            if (data0.default !== undefined) {
                let data3 = data0.default;
                if (typeof data3 !== "string") {
                    const err2 = { instancePath: instancePath + "/" + i0 + "/default", schemaPath: "#/definitions/input/properties/default/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: schema13.properties.default.type, parentSchema: schema13.properties.default, data: data3 };
                    if (vErrors === null) {
                        vErrors = [err2];
                    }
                    else {
                        vErrors.push(err2);
                    }
                    errors++;
                }
            }
            if (data0.isRequired !== undefined) {
                let data4 = data0.isRequired;
                if (typeof data4 !== "boolean") {
                    const err3 = { instancePath: instancePath + "/" + i0 + "/isRequired", schemaPath: "#/definitions/input/properties/isRequired/type", keyword: "type", params: { type: "boolean" }, message: "must be boolean", schema: schema13.properties.isRequired.type, parentSchema: schema13.properties.isRequired, data: data4 };
                    if (vErrors === null) {
                        vErrors = [err3];
                    }
                    else {
                        vErrors.push(err3);
                    }
                    errors++;
                }
            }
            if (data0.isSecret !== undefined) {
                let data5 = data0.isSecret;
                if (typeof data5 !== "boolean") {
                    const err4 = { instancePath: instancePath + "/" + i0 + "/isSecret", schemaPath: "#/definitions/input/properties/isSecret/type", keyword: "type", params: { type: "boolean" }, message: "must be boolean", schema: schema13.properties.isSecret.type, parentSchema: schema13.properties.isSecret, data: data5 };
                    if (vErrors === null) {
                        vErrors = [err4];
                    }
                    else {
                        vErrors.push(err4);
                    }
                    errors++;
                }
            }
            if (data0.format !== undefined) {
                let data6 = data0.format;
                if (!((((data6 === "string") || (data6 === "number")) || (data6 === "boolean")) || (data6 === "filepath"))) {
                    const err5 = { instancePath: instancePath + "/" + i0 + "/format", schemaPath: "#/definitions/input/properties/format/enum", keyword: "enum", params: { allowedValues: schema13.properties.format.enum }, message: "must be equal to one of the allowed values", schema: schema13.properties.format.enum, parentSchema: schema13.properties.format, data: data6 };
                    if (vErrors === null) {
                        vErrors = [err5];
                    }
                    else {
                        vErrors.push(err5);
                    }
                    errors++;
                }
            }
            if (data0.choices !== undefined) {
                let data7 = data0.choices;
                if (Array.isArray(data7)) {
                    const len1 = data7.length;
                    for (let i1 = 0; i1 < len1; i1++) {
                        let data8 = data7[i1];
                        if (typeof data8 !== "string") {
                            const err6 = { instancePath: instancePath + "/" + i0 + "/choices/" + i1, schemaPath: "#/definitions/input/properties/choices/items/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: schema13.properties.choices.items.type, parentSchema: schema13.properties.choices.items, data: data8 };
                            if (vErrors === null) {
                                vErrors = [err6];
                            }
                            else {
                                vErrors.push(err6);
                            }
                            errors++;
                        }
                    }
                }
                else {
                    const err7 = { instancePath: instancePath + "/" + i0 + "/choices", schemaPath: "#/definitions/input/properties/choices/type", keyword: "type", params: { type: "array" }, message: "must be array", schema: schema13.properties.choices.type, parentSchema: schema13.properties.choices, data: data7 };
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
            const err8 = { instancePath: instancePath + "/" + i0, schemaPath: "#/definitions/input/type", keyword: "type", params: { type: "object" }, message: "must be object", schema: schema13.type, parentSchema: schema13, data: data0 };
            if (vErrors === null) {
                vErrors = [err8];
            }
            else {
                vErrors.push(err8);
            }
            errors++;
        }
        if (data0 && typeof data0 == "object" && !Array.isArray(data0)) {
            if (data0.type === undefined) {
                const err9 = { instancePath: instancePath + "/" + i0, schemaPath: "#/items/required", keyword: "required", params: { missingProperty: "type" }, message: "must have required property '" + "type" + "'", schema: schema14.items.required, parentSchema: schema14.items, data: data0 };
                if (vErrors === null) {
                    vErrors = [err9];
                }
                else {
                    vErrors.push(err9);
                }
                errors++;
            }
            if (data0.type !== undefined) {
                let data9 = data0.type;
                if (!((data9 === "positional") || (data9 === "named"))) {
                    const err10 = { instancePath: instancePath + "/" + i0 + "/type", schemaPath: "#/items/properties/type/enum", keyword: "enum", params: { allowedValues: schema14.items.properties.type.enum }, message: "must be equal to one of the allowed values", schema: schema14.items.properties.type.enum, parentSchema: schema14.items.properties.type, data: data9 };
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
    }
}
else {
    const err11 = { instancePath, schemaPath: "#/type", keyword: "type", params: { type: "array" }, message: "must be array", schema: schema14.type, parentSchema: schema14, data };
    if (vErrors === null) {
        vErrors = [err11];
    }
    else {
        vErrors.push(err11);
    }
    errors++;
} validate13.errors = vErrors; return errors === 0; }
function mcp_registry_validate10(data, { instancePath = "", parentData, parentDataProperty, rootData = data } = {}) { let vErrors = null; let errors = 0; if (data && typeof data == "object" && !Array.isArray(data)) {
    if (data.name === undefined) {
        const err0 = { instancePath, schemaPath: "#/required", keyword: "required", params: { missingProperty: "name" }, message: "must have required property '" + "name" + "'", schema: mcp_registry_schema11.required, parentSchema: mcp_registry_schema11, data };
        if (vErrors === null) {
            vErrors = [err0];
        }
        else {
            vErrors.push(err0);
        }
        errors++;
    }
    if (data.description === undefined) {
        const err1 = { instancePath, schemaPath: "#/required", keyword: "required", params: { missingProperty: "description" }, message: "must have required property '" + "description" + "'", schema: mcp_registry_schema11.required, parentSchema: mcp_registry_schema11, data };
        if (vErrors === null) {
            vErrors = [err1];
        }
        else {
            vErrors.push(err1);
        }
        errors++;
    }
    if (data.version === undefined) {
        const err2 = { instancePath, schemaPath: "#/required", keyword: "required", params: { missingProperty: "version" }, message: "must have required property '" + "version" + "'", schema: mcp_registry_schema11.required, parentSchema: mcp_registry_schema11, data };
        if (vErrors === null) {
            vErrors = [err2];
        }
        else {
            vErrors.push(err2);
        }
        errors++;
    }
    if (data.name !== undefined) {
        let data0 = data.name;
        if (typeof data0 === "string") {
            if (mcp_registry_func2(data0) > 200) {
                const err3 = { instancePath: instancePath + "/name", schemaPath: "#/properties/name/maxLength", keyword: "maxLength", params: { limit: 200 }, message: "must NOT have more than 200 characters", schema: 200, parentSchema: mcp_registry_schema11.properties.name, data: data0 };
                if (vErrors === null) {
                    vErrors = [err3];
                }
                else {
                    vErrors.push(err3);
                }
                errors++;
            }
            if (!mcp_registry_pattern0.test(data0)) {
                const err4 = { instancePath: instancePath + "/name", schemaPath: "#/properties/name/pattern", keyword: "pattern", params: { pattern: "^[a-zA-Z0-9.-]+/[a-zA-Z0-9._-]+$" }, message: "must match pattern \"" + "^[a-zA-Z0-9.-]+/[a-zA-Z0-9._-]+$" + "\"", schema: "^[a-zA-Z0-9.-]+/[a-zA-Z0-9._-]+$", parentSchema: mcp_registry_schema11.properties.name, data: data0 };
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
            const err5 = { instancePath: instancePath + "/name", schemaPath: "#/properties/name/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: mcp_registry_schema11.properties.name.type, parentSchema: mcp_registry_schema11.properties.name, data: data0 };
            if (vErrors === null) {
                vErrors = [err5];
            }
            else {
                vErrors.push(err5);
            }
            errors++;
        }
    }
    if (data.description !== undefined) {
        let data1 = data.description;
        if (typeof data1 === "string") {
            if (mcp_registry_func2(data1) > 100) {
                const err6 = { instancePath: instancePath + "/description", schemaPath: "#/properties/description/maxLength", keyword: "maxLength", params: { limit: 100 }, message: "must NOT have more than 100 characters", schema: 100, parentSchema: mcp_registry_schema11.properties.description, data: data1 };
                if (vErrors === null) {
                    vErrors = [err6];
                }
                else {
                    vErrors.push(err6);
                }
                errors++;
            }
            if (mcp_registry_func2(data1) < 1) {
                const err7 = { instancePath: instancePath + "/description", schemaPath: "#/properties/description/minLength", keyword: "minLength", params: { limit: 1 }, message: "must NOT have fewer than 1 characters", schema: 1, parentSchema: mcp_registry_schema11.properties.description, data: data1 };
                if (vErrors === null) {
                    vErrors = [err7];
                }
                else {
                    vErrors.push(err7);
                }
                errors++;
            }
        }
        else {
            const err8 = { instancePath: instancePath + "/description", schemaPath: "#/properties/description/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: mcp_registry_schema11.properties.description.type, parentSchema: mcp_registry_schema11.properties.description, data: data1 };
            if (vErrors === null) {
                vErrors = [err8];
            }
            else {
                vErrors.push(err8);
            }
            errors++;
        }
    }
    if (data.title !== undefined) {
        let data2 = data.title;
        if (typeof data2 === "string") {
            if (mcp_registry_func2(data2) > 100) {
                const err9 = { instancePath: instancePath + "/title", schemaPath: "#/properties/title/maxLength", keyword: "maxLength", params: { limit: 100 }, message: "must NOT have more than 100 characters", schema: 100, parentSchema: mcp_registry_schema11.properties.title, data: data2 };
                if (vErrors === null) {
                    vErrors = [err9];
                }
                else {
                    vErrors.push(err9);
                }
                errors++;
            }
            if (mcp_registry_func2(data2) < 1) {
                const err10 = { instancePath: instancePath + "/title", schemaPath: "#/properties/title/minLength", keyword: "minLength", params: { limit: 1 }, message: "must NOT have fewer than 1 characters", schema: 1, parentSchema: mcp_registry_schema11.properties.title, data: data2 };
                if (vErrors === null) {
                    vErrors = [err10];
                }
                else {
                    vErrors.push(err10);
                }
                errors++;
            }
        }
        else {
            const err11 = { instancePath: instancePath + "/title", schemaPath: "#/properties/title/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: mcp_registry_schema11.properties.title.type, parentSchema: mcp_registry_schema11.properties.title, data: data2 };
            if (vErrors === null) {
                vErrors = [err11];
            }
            else {
                vErrors.push(err11);
            }
            errors++;
        }
    }
    if (data.version !== undefined) {
        let data3 = data.version;
        if (typeof data3 === "string") {
            if (mcp_registry_func2(data3) > 255) {
                const err12 = { instancePath: instancePath + "/version", schemaPath: "#/properties/version/maxLength", keyword: "maxLength", params: { limit: 255 }, message: "must NOT have more than 255 characters", schema: 255, parentSchema: mcp_registry_schema11.properties.version, data: data3 };
                if (vErrors === null) {
                    vErrors = [err12];
                }
                else {
                    vErrors.push(err12);
                }
                errors++;
            }
            if (mcp_registry_func2(data3) < 1) {
                const err13 = { instancePath: instancePath + "/version", schemaPath: "#/properties/version/minLength", keyword: "minLength", params: { limit: 1 }, message: "must NOT have fewer than 1 characters", schema: 1, parentSchema: mcp_registry_schema11.properties.version, data: data3 };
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
            const err14 = { instancePath: instancePath + "/version", schemaPath: "#/properties/version/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: mcp_registry_schema11.properties.version.type, parentSchema: mcp_registry_schema11.properties.version, data: data3 };
            if (vErrors === null) {
                vErrors = [err14];
            }
            else {
                vErrors.push(err14);
            }
            errors++;
        }
    }
    if (data.websiteUrl !== undefined) {
        let data4 = data.websiteUrl;
        if (typeof data4 === "string") {
            if (!mcp_registry_pattern1.test(data4)) {
                const err15 = { instancePath: instancePath + "/websiteUrl", schemaPath: "#/properties/websiteUrl/pattern", keyword: "pattern", params: { pattern: "^https://\\S+$" }, message: "must match pattern \"" + "^https://\\S+$" + "\"", schema: "^https://\\S+$", parentSchema: mcp_registry_schema11.properties.websiteUrl, data: data4 };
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
            const err16 = { instancePath: instancePath + "/websiteUrl", schemaPath: "#/properties/websiteUrl/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: mcp_registry_schema11.properties.websiteUrl.type, parentSchema: mcp_registry_schema11.properties.websiteUrl, data: data4 };
            if (vErrors === null) {
                vErrors = [err16];
            }
            else {
                vErrors.push(err16);
            }
            errors++;
        }
    }
    if (data.repository !== undefined) {
        let data5 = data.repository;
        if (data5 && typeof data5 == "object" && !Array.isArray(data5)) {
            if (data5.url !== undefined) {
                let data6 = data5.url;
                if (typeof data6 !== "string") {
                    const err17 = { instancePath: instancePath + "/repository/url", schemaPath: "#/properties/repository/properties/url/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: mcp_registry_schema11.properties.repository.properties.url.type, parentSchema: mcp_registry_schema11.properties.repository.properties.url, data: data6 };
                    if (vErrors === null) {
                        vErrors = [err17];
                    }
                    else {
                        vErrors.push(err17);
                    }
                    errors++;
                }
            }
            if (data5.source !== undefined) {
                let data7 = data5.source;
                if (typeof data7 !== "string") {
                    const err18 = { instancePath: instancePath + "/repository/source", schemaPath: "#/properties/repository/properties/source/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: mcp_registry_schema11.properties.repository.properties.source.type, parentSchema: mcp_registry_schema11.properties.repository.properties.source, data: data7 };
                    if (vErrors === null) {
                        vErrors = [err18];
                    }
                    else {
                        vErrors.push(err18);
                    }
                    errors++;
                }
            }
            if (data5.subfolder !== undefined) {
                let data8 = data5.subfolder;
                if (typeof data8 !== "string") {
                    const err19 = { instancePath: instancePath + "/repository/subfolder", schemaPath: "#/properties/repository/properties/subfolder/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: mcp_registry_schema11.properties.repository.properties.subfolder.type, parentSchema: mcp_registry_schema11.properties.repository.properties.subfolder, data: data8 };
                    if (vErrors === null) {
                        vErrors = [err19];
                    }
                    else {
                        vErrors.push(err19);
                    }
                    errors++;
                }
            }
        }
        else {
            const err20 = { instancePath: instancePath + "/repository", schemaPath: "#/properties/repository/type", keyword: "type", params: { type: "object" }, message: "must be object", schema: mcp_registry_schema11.properties.repository.type, parentSchema: mcp_registry_schema11.properties.repository, data: data5 };
            if (vErrors === null) {
                vErrors = [err20];
            }
            else {
                vErrors.push(err20);
            }
            errors++;
        }
    }
    if (data.icons !== undefined) {
        let data9 = data.icons;
        if (Array.isArray(data9)) {
            const len0 = data9.length;
            for (let i0 = 0; i0 < len0; i0++) {
                let data10 = data9[i0];
                if (data10 && typeof data10 == "object" && !Array.isArray(data10)) {
                    if (data10.src === undefined) {
                        const err21 = { instancePath: instancePath + "/icons/" + i0, schemaPath: "#/properties/icons/items/required", keyword: "required", params: { missingProperty: "src" }, message: "must have required property '" + "src" + "'", schema: mcp_registry_schema11.properties.icons.items.required, parentSchema: mcp_registry_schema11.properties.icons.items, data: data10 };
                        if (vErrors === null) {
                            vErrors = [err21];
                        }
                        else {
                            vErrors.push(err21);
                        }
                        errors++;
                    }
                    if (data10.src !== undefined) {
                        let data11 = data10.src;
                        if (typeof data11 === "string") {
                            if (!mcp_registry_pattern1.test(data11)) {
                                const err22 = { instancePath: instancePath + "/icons/" + i0 + "/src", schemaPath: "#/properties/icons/items/properties/src/pattern", keyword: "pattern", params: { pattern: "^https://\\S+$" }, message: "must match pattern \"" + "^https://\\S+$" + "\"", schema: "^https://\\S+$", parentSchema: mcp_registry_schema11.properties.icons.items.properties.src, data: data11 };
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
                            const err23 = { instancePath: instancePath + "/icons/" + i0 + "/src", schemaPath: "#/properties/icons/items/properties/src/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: mcp_registry_schema11.properties.icons.items.properties.src.type, parentSchema: mcp_registry_schema11.properties.icons.items.properties.src, data: data11 };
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
                    const err24 = { instancePath: instancePath + "/icons/" + i0, schemaPath: "#/properties/icons/items/type", keyword: "type", params: { type: "object" }, message: "must be object", schema: mcp_registry_schema11.properties.icons.items.type, parentSchema: mcp_registry_schema11.properties.icons.items, data: data10 };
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
        else {
            const err25 = { instancePath: instancePath + "/icons", schemaPath: "#/properties/icons/type", keyword: "type", params: { type: "array" }, message: "must be array", schema: mcp_registry_schema11.properties.icons.type, parentSchema: mcp_registry_schema11.properties.icons, data: data9 };
            if (vErrors === null) {
                vErrors = [err25];
            }
            else {
                vErrors.push(err25);
            }
            errors++;
        }
    }
    if (data.packages !== undefined) {
        let data12 = data.packages;
        if (Array.isArray(data12)) {
            const len1 = data12.length;
            for (let i1 = 0; i1 < len1; i1++) {
                let data13 = data12[i1];
                if (data13 && typeof data13 == "object" && !Array.isArray(data13)) {
                    if (data13.registryType === undefined) {
                        const err26 = { instancePath: instancePath + "/packages/" + i1, schemaPath: "#/properties/packages/items/required", keyword: "required", params: { missingProperty: "registryType" }, message: "must have required property '" + "registryType" + "'", schema: mcp_registry_schema11.properties.packages.items.required, parentSchema: mcp_registry_schema11.properties.packages.items, data: data13 };
                        if (vErrors === null) {
                            vErrors = [err26];
                        }
                        else {
                            vErrors.push(err26);
                        }
                        errors++;
                    }
                    if (data13.identifier === undefined) {
                        const err27 = { instancePath: instancePath + "/packages/" + i1, schemaPath: "#/properties/packages/items/required", keyword: "required", params: { missingProperty: "identifier" }, message: "must have required property '" + "identifier" + "'", schema: mcp_registry_schema11.properties.packages.items.required, parentSchema: mcp_registry_schema11.properties.packages.items, data: data13 };
                        if (vErrors === null) {
                            vErrors = [err27];
                        }
                        else {
                            vErrors.push(err27);
                        }
                        errors++;
                    }
                    if (data13.transport === undefined) {
                        const err28 = { instancePath: instancePath + "/packages/" + i1, schemaPath: "#/properties/packages/items/required", keyword: "required", params: { missingProperty: "transport" }, message: "must have required property '" + "transport" + "'", schema: mcp_registry_schema11.properties.packages.items.required, parentSchema: mcp_registry_schema11.properties.packages.items, data: data13 };
                        if (vErrors === null) {
                            vErrors = [err28];
                        }
                        else {
                            vErrors.push(err28);
                        }
                        errors++;
                    }
                    if (data13.registryType !== undefined) {
                        let data14 = data13.registryType;
                        if (typeof data14 !== "string") {
                            const err29 = { instancePath: instancePath + "/packages/" + i1 + "/registryType", schemaPath: "#/properties/packages/items/properties/registryType/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: mcp_registry_schema11.properties.packages.items.properties.registryType.type, parentSchema: mcp_registry_schema11.properties.packages.items.properties.registryType, data: data14 };
                            if (vErrors === null) {
                                vErrors = [err29];
                            }
                            else {
                                vErrors.push(err29);
                            }
                            errors++;
                        }
                    }
                    if (data13.identifier !== undefined) {
                        let data15 = data13.identifier;
                        if (typeof data15 !== "string") {
                            const err30 = { instancePath: instancePath + "/packages/" + i1 + "/identifier", schemaPath: "#/properties/packages/items/properties/identifier/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: mcp_registry_schema11.properties.packages.items.properties.identifier.type, parentSchema: mcp_registry_schema11.properties.packages.items.properties.identifier, data: data15 };
                            if (vErrors === null) {
                                vErrors = [err30];
                            }
                            else {
                                vErrors.push(err30);
                            }
                            errors++;
                        }
                    }
                    if (data13.version !== undefined) {
                        let data16 = data13.version;
                        if (typeof data16 !== "string") {
                            const err31 = { instancePath: instancePath + "/packages/" + i1 + "/version", schemaPath: "#/properties/packages/items/properties/version/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: mcp_registry_schema11.properties.packages.items.properties.version.type, parentSchema: mcp_registry_schema11.properties.packages.items.properties.version, data: data16 };
                            if (vErrors === null) {
                                vErrors = [err31];
                            }
                            else {
                                vErrors.push(err31);
                            }
                            errors++;
                        }
                    }
                    if (data13.fileSha256 !== undefined) {
                        let data17 = data13.fileSha256;
                        if (typeof data17 !== "string") {
                            const err32 = { instancePath: instancePath + "/packages/" + i1 + "/fileSha256", schemaPath: "#/properties/packages/items/properties/fileSha256/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: mcp_registry_schema11.properties.packages.items.properties.fileSha256.type, parentSchema: mcp_registry_schema11.properties.packages.items.properties.fileSha256, data: data17 };
                            if (vErrors === null) {
                                vErrors = [err32];
                            }
                            else {
                                vErrors.push(err32);
                            }
                            errors++;
                        }
                    }
                    if (data13.transport !== undefined) {
                        let data18 = data13.transport;
                        if (data18 && typeof data18 == "object" && !Array.isArray(data18)) {
                            if (data18.type === undefined) {
                                const err33 = { instancePath: instancePath + "/packages/" + i1 + "/transport", schemaPath: "#/properties/packages/items/properties/transport/required", keyword: "required", params: { missingProperty: "type" }, message: "must have required property '" + "type" + "'", schema: mcp_registry_schema11.properties.packages.items.properties.transport.required, parentSchema: mcp_registry_schema11.properties.packages.items.properties.transport, data: data18 };
                                if (vErrors === null) {
                                    vErrors = [err33];
                                }
                                else {
                                    vErrors.push(err33);
                                }
                                errors++;
                            }
                            if (data18.type !== undefined) {
                                let data19 = data18.type;
                                if (!(((data19 === "stdio") || (data19 === "streamable-http")) || (data19 === "sse"))) {
                                    const err34 = { instancePath: instancePath + "/packages/" + i1 + "/transport/type", schemaPath: "#/properties/packages/items/properties/transport/properties/type/enum", keyword: "enum", params: { allowedValues: mcp_registry_schema11.properties.packages.items.properties.transport.properties.type.enum }, message: "must be equal to one of the allowed values", schema: mcp_registry_schema11.properties.packages.items.properties.transport.properties.type.enum, parentSchema: mcp_registry_schema11.properties.packages.items.properties.transport.properties.type, data: data19 };
                                    if (vErrors === null) {
                                        vErrors = [err34];
                                    }
                                    else {
                                        vErrors.push(err34);
                                    }
                                    errors++;
                                }
                            }
                            if (data18.url !== undefined) {
                                let data20 = data18.url;
                                if (typeof data20 !== "string") {
                                    const err35 = { instancePath: instancePath + "/packages/" + i1 + "/transport/url", schemaPath: "#/properties/packages/items/properties/transport/properties/url/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: mcp_registry_schema11.properties.packages.items.properties.transport.properties.url.type, parentSchema: mcp_registry_schema11.properties.packages.items.properties.transport.properties.url, data: data20 };
                                    if (vErrors === null) {
                                        vErrors = [err35];
                                    }
                                    else {
                                        vErrors.push(err35);
                                    }
                                    errors++;
                                }
                            }
                            if (data18.headers !== undefined) {
                                if (!(validate11(data18.headers, { instancePath: instancePath + "/packages/" + i1 + "/transport/headers", parentData: data18, parentDataProperty: "headers", rootData }))) {
                                    vErrors = vErrors === null ? validate11.errors : vErrors.concat(validate11.errors);
                                    errors = vErrors.length;
                                }
                            }
                        }
                        else {
                            const err36 = { instancePath: instancePath + "/packages/" + i1 + "/transport", schemaPath: "#/properties/packages/items/properties/transport/type", keyword: "type", params: { type: "object" }, message: "must be object", schema: mcp_registry_schema11.properties.packages.items.properties.transport.type, parentSchema: mcp_registry_schema11.properties.packages.items.properties.transport, data: data18 };
                            if (vErrors === null) {
                                vErrors = [err36];
                            }
                            else {
                                vErrors.push(err36);
                            }
                            errors++;
                        }
                    }
                    if (data13.runtimeArguments !== undefined) {
                        if (!(validate13(data13.runtimeArguments, { instancePath: instancePath + "/packages/" + i1 + "/runtimeArguments", parentData: data13, parentDataProperty: "runtimeArguments", rootData }))) {
                            vErrors = vErrors === null ? validate13.errors : vErrors.concat(validate13.errors);
                            errors = vErrors.length;
                        }
                    }
                    if (data13.packageArguments !== undefined) {
                        if (!(validate13(data13.packageArguments, { instancePath: instancePath + "/packages/" + i1 + "/packageArguments", parentData: data13, parentDataProperty: "packageArguments", rootData }))) {
                            vErrors = vErrors === null ? validate13.errors : vErrors.concat(validate13.errors);
                            errors = vErrors.length;
                        }
                    }
                    if (data13.environmentVariables !== undefined) {
                        if (!(validate11(data13.environmentVariables, { instancePath: instancePath + "/packages/" + i1 + "/environmentVariables", parentData: data13, parentDataProperty: "environmentVariables", rootData }))) {
                            vErrors = vErrors === null ? validate11.errors : vErrors.concat(validate11.errors);
                            errors = vErrors.length;
                        }
                    }
                }
                else {
                    const err37 = { instancePath: instancePath + "/packages/" + i1, schemaPath: "#/properties/packages/items/type", keyword: "type", params: { type: "object" }, message: "must be object", schema: mcp_registry_schema11.properties.packages.items.type, parentSchema: mcp_registry_schema11.properties.packages.items, data: data13 };
                    if (vErrors === null) {
                        vErrors = [err37];
                    }
                    else {
                        vErrors.push(err37);
                    }
                    errors++;
                }
            }
        }
        else {
            const err38 = { instancePath: instancePath + "/packages", schemaPath: "#/properties/packages/type", keyword: "type", params: { type: "array" }, message: "must be array", schema: mcp_registry_schema11.properties.packages.type, parentSchema: mcp_registry_schema11.properties.packages, data: data12 };
            if (vErrors === null) {
                vErrors = [err38];
            }
            else {
                vErrors.push(err38);
            }
            errors++;
        }
    }
    if (data.remotes !== undefined) {
        let data25 = data.remotes;
        if (Array.isArray(data25)) {
            const len2 = data25.length;
            for (let i2 = 0; i2 < len2; i2++) {
                let data26 = data25[i2];
                if (data26 && typeof data26 == "object" && !Array.isArray(data26)) {
                    if (data26.type === undefined) {
                        const err39 = { instancePath: instancePath + "/remotes/" + i2, schemaPath: "#/properties/remotes/items/required", keyword: "required", params: { missingProperty: "type" }, message: "must have required property '" + "type" + "'", schema: mcp_registry_schema11.properties.remotes.items.required, parentSchema: mcp_registry_schema11.properties.remotes.items, data: data26 };
                        if (vErrors === null) {
                            vErrors = [err39];
                        }
                        else {
                            vErrors.push(err39);
                        }
                        errors++;
                    }
                    if (data26.url === undefined) {
                        const err40 = { instancePath: instancePath + "/remotes/" + i2, schemaPath: "#/properties/remotes/items/required", keyword: "required", params: { missingProperty: "url" }, message: "must have required property '" + "url" + "'", schema: mcp_registry_schema11.properties.remotes.items.required, parentSchema: mcp_registry_schema11.properties.remotes.items, data: data26 };
                        if (vErrors === null) {
                            vErrors = [err40];
                        }
                        else {
                            vErrors.push(err40);
                        }
                        errors++;
                    }
                    if (data26.type !== undefined) {
                        let data27 = data26.type;
                        if (!((data27 === "streamable-http") || (data27 === "sse"))) {
                            const err41 = { instancePath: instancePath + "/remotes/" + i2 + "/type", schemaPath: "#/properties/remotes/items/properties/type/enum", keyword: "enum", params: { allowedValues: mcp_registry_schema11.properties.remotes.items.properties.type.enum }, message: "must be equal to one of the allowed values", schema: mcp_registry_schema11.properties.remotes.items.properties.type.enum, parentSchema: mcp_registry_schema11.properties.remotes.items.properties.type, data: data27 };
                            if (vErrors === null) {
                                vErrors = [err41];
                            }
                            else {
                                vErrors.push(err41);
                            }
                            errors++;
                        }
                    }
                    if (data26.url !== undefined) {
                        let data28 = data26.url;
                        if (typeof data28 !== "string") {
                            const err42 = { instancePath: instancePath + "/remotes/" + i2 + "/url", schemaPath: "#/properties/remotes/items/properties/url/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: mcp_registry_schema11.properties.remotes.items.properties.url.type, parentSchema: mcp_registry_schema11.properties.remotes.items.properties.url, data: data28 };
                            if (vErrors === null) {
                                vErrors = [err42];
                            }
                            else {
                                vErrors.push(err42);
                            }
                            errors++;
                        }
                    }
                    if (data26.headers !== undefined) {
                        if (!(validate11(data26.headers, { instancePath: instancePath + "/remotes/" + i2 + "/headers", parentData: data26, parentDataProperty: "headers", rootData }))) {
                            vErrors = vErrors === null ? validate11.errors : vErrors.concat(validate11.errors);
                            errors = vErrors.length;
                        }
                    }
                }
                else {
                    const err43 = { instancePath: instancePath + "/remotes/" + i2, schemaPath: "#/properties/remotes/items/type", keyword: "type", params: { type: "object" }, message: "must be object", schema: mcp_registry_schema11.properties.remotes.items.type, parentSchema: mcp_registry_schema11.properties.remotes.items, data: data26 };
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
            const err44 = { instancePath: instancePath + "/remotes", schemaPath: "#/properties/remotes/type", keyword: "type", params: { type: "array" }, message: "must be array", schema: mcp_registry_schema11.properties.remotes.type, parentSchema: mcp_registry_schema11.properties.remotes, data: data25 };
            if (vErrors === null) {
                vErrors = [err44];
            }
            else {
                vErrors.push(err44);
            }
            errors++;
        }
    }
}
else {
    const err45 = { instancePath, schemaPath: "#/type", keyword: "type", params: { type: "object" }, message: "must be object", schema: mcp_registry_schema11.type, parentSchema: mcp_registry_schema11, data };
    if (vErrors === null) {
        vErrors = [err45];
    }
    else {
        vErrors.push(err45);
    }
    errors++;
} mcp_registry_validate10.errors = vErrors; return errors === 0; }

;// CONCATENATED MODULE: ./.build/plugin/mcp/registry-rules.js
// What the MCP registry refuses in a server.json.





const OLD_FIELDS = ['registry_type', 'registry_name'];
/** `own` holds the entries of `packages` that are the repository's, by their index. */
function checkRegistryEntry(manifest, own, problems) {
    const packages = manifest.at('packages').items;
    const old = [
        ...packages.flatMap((entry) => OLD_FIELDS.map((field) => entry.at(field))),
        manifest.at('version_detail'),
    ];
    const outdated = old.find((spot) => spot.value !== undefined);
    if (outdated) {
        problems.push({
            rule: 'registry.outdated',
            at: outdated.place,
            message: `${outdated.label} belongs to an early form of server.json, which the registry no longer takes`,
            fix: 'write the file anew with mcp-publisher init: its fields are now in camelCase, such as registryType',
        });
        return;
    }
    (0,source_validate/* validate */.t)(manifest, mcp_registry, problems);
    checkExact(manifest.at('version'), problems);
    for (const [index, entry] of packages.entries()) {
        checkPackage(entry, problems);
        const local = own[index];
        if (checkExact(entry.at('version'), problems))
            checkSameVersion(entry.at('version'), local, problems);
        const name = manifest.at('name').text;
        if (local && name && !isTemplate(name))
            checkOwner(name, local, problems);
    }
}
function checkExact(spot, problems) {
    const version = spot.text?.trim() ?? '';
    if (!/^latest$|^(\^|~|[<>]=?|=)\s*v?\d|\d\s+-\s+v?\d|\|\||^v?(\d+\.){1,2}[xX*](\.[xX*])?$/.test(version))
        return true;
    problems.push({
        rule: 'registry.version',
        at: spot.valuePlace,
        message: `${spot.label} is ${version}, and the registry takes only one exact version`,
        fix: 'write the version that is published, such as 1.2.3',
    });
    return false;
}
function checkPackage(entry, problems) {
    const need = (spot, what) => {
        if (spot.value !== undefined)
            return;
        const fix = `add ${spot.path.at(-1)}: ${what}`;
        problems.push({ rule: 'field.missing', at: spot.parent.place, message: `${spot.label} is missing`, fix });
    };
    const type = entry.at('registryType').text ?? '';
    if (type === 'mcpb')
        need(entry.at('fileSha256'), 'the SHA-256 of the bundle');
    if (['npm', 'pypi', 'nuget'].includes(type))
        need(entry.at('version'), 'the version that is published');
    if (['streamable-http', 'sse'].includes(entry.at('transport', 'type').text ?? ''))
        need(entry.at('transport', 'url'), 'the address at which it listens');
    for (const argument of [...entry.at('runtimeArguments').items, ...entry.at('packageArguments').items]) {
        const [kind, name] = [argument.at('type').text, argument.at('name')];
        if (kind === 'positional' && argument.at('value').value === undefined)
            need(argument.at('valueHint'), 'a name for what the user gives; or add a fixed value');
        if (kind !== 'named')
            continue;
        need(name, 'the flag, such as --port');
        if (!/[<> $]/.test(name.text ?? ''))
            continue;
        problems.push({
            rule: 'field.value',
            at: name.valuePlace,
            message: `${name.label} holds more than a flag`,
            fix: 'keep only the flag, and move the rest to value or description',
        });
    }
}
/** The registry reads the published package to see that whoever owns it agrees. */
function checkOwner(name, { registry, manifest, dir }, problems) {
    if (registry === 'npm') {
        const spot = manifest.at('mcpName');
        if (spot.value === name)
            return;
        const isMissing = spot.value === undefined;
        problems.push({
            rule: 'registry.owner',
            at: isMissing ? manifest.at('name').place : spot.valuePlace,
            message: `mcpName is ${isMissing ? 'missing' : 'not the name in server.json'}, so the registry refuses ${name}`,
            fix: `set mcpName to ${name}`,
            // Where the two differ, either may be the wrong one.
            edit: isMissing ? { kind: 'set', spot, value: name } : undefined,
        });
        return;
    }
    const readme = manifest.at('project', 'readme');
    const path = readme.text ?? readme.at('file').text;
    const text = path && (0,source_text/* readText */.yR)((0,external_node_path_.resolve)(dir, path), [])?.text;
    if (!text || text.includes(`mcp-name: ${name}`))
        return;
    problems.push({
        rule: 'registry.owner',
        at: readme.valuePlace,
        message: `${path} does not name the server, so the registry refuses ${name}`,
        fix: `add the line <!-- mcp-name: ${name} --> to ${path}`,
    });
}

;// CONCATENATED MODULE: ./.build/plugin/formats/server-json.js
// server.json: a server's entry in the MCP registry.









const server_json_MARKER = {
    name: 'server.json',
    words: /modelcontextprotocol\S*server\.schema\.json|"registryType"\s*:/,
    matches(root) {
        if (/modelcontextprotocol.*server(\.schema)?\.json/.test(root.at('$schema').text ?? ''))
            return true;
        const fields = ['registryType', ...OLD_FIELDS];
        if (root.at('packages').items.some((entry) => fields.some((field) => entry.at(field).text)))
            return true;
        const hasRemote = root
            .at('remotes')
            .items.some((entry) => /^(streamable-http|sse)$/.test(entry.at('type').text ?? ''));
        return hasRemote && root.at('name').text !== undefined;
    },
};
const server_json_format = {
    rank: 60,
    find: (tree) => foldersWithMarker(tree, server_json_MARKER),
    read({ dir, tree, problems }) {
        const file = (0,external_node_path_.join)(dir, server_json_MARKER.name);
        const manifest = (0,source_read/* readDoc */.N0)(file, problems);
        if (!manifest)
            return { format: 'mcp', at: (0,problem/* startOf */.G)(file), incomplete: true };
        const locals = [
            ...(0,plugin_packages/* packagesAbove */.JG)(dir, (0,plugin_tree/* repositoryRoot */.H)(dir) ?? tree.dir),
            ...tree.named(...plugin_packages/* PACKAGE_FILES */.$I).flatMap((path) => (0,plugin_packages/* readPackage */.LY)(path) ?? []),
        ];
        const own = manifest.at('packages').items.map((entry) => {
            const ref = packageRef(entry);
            const namesakes = ref ? locals.filter((local) => (0,plugin_packages/* isPackage */.dn)(local, ref)) : [];
            // A workspace's root may share the name of the member that is published.
            return namesakes.find(({ programs }) => programs.length > 0) ?? namesakes[0];
        });
        checkRegistryEntry(manifest, own, problems);
        // An image or a remote is usually made from the package beside it, which can run from the working tree.
        const server = ownServer(manifest, own) ??
            (!own.some(Boolean) && mcp_package_format.find(tree, []).includes(dir) ? undefined : otherServer(manifest, dir));
        return {
            format: 'mcp',
            at: manifest.at('name').place,
            manifest,
            name: own.find(Boolean)?.name ?? manifest.at('name').text,
            version: own.find(Boolean)?.version ?? manifest.at('version').text,
            servers: server ? [server] : [],
            guessed: server !== undefined,
        };
    },
};

;// CONCATENATED MODULE: ./.build/plugin/formats/skills.js
// Skill folders that no plugin holds. Siblings make one plugin, at their parent folder.





const MANIFESTS = ['.claude-plugin/plugin.json', '.claude-plugin/marketplace.json', '.codex-plugin/plugin.json'];
const WITH_SKILLS = [
    '.claude-plugin/plugin.json',
    '.codex-plugin/plugin.json',
    'oz0-plugin.yaml',
    'oz0-plugin.yml',
    'plugin.json',
];
const WITHOUT_SKILLS = ['server.json', 'manifest.json', '.agents/plugins/marketplace.json'];
/** What a host loads for whoever works in the repository. */
const PROJECT_SKILLS = /(?:^|\/)(\.(?:claude|agents|codex)\/skills)\//;
const SAMPLES = /^(vendor|third_party|tests?|__tests__|(__|test[-_])?fixtures(__)?|test-?data)$/;
function skillFiles(tree) {
    return [...tree.named(skill/* SKILL_FILE */.LF), ...tree.named('skill.md', 'Skill.md', 'SKILL.MD').filter(skill/* isMisnamedSkill */.Gl)];
}
/** A server's manifest, or a marketplace that only lists other folders, has no skills of its own. */
function holdsSkills(dir, tree) {
    const has = (name) => (0,support_files/* isFile */.fo)((0,external_node_path_.join)(dir, name));
    if (WITH_SKILLS.some(has))
        return true;
    return marketplaceIn(dir, tree)?.local.some((entry) => entry.dir === dir) ?? !WITHOUT_SKILLS.some(has);
}
function belongsTo(plugin, file) {
    const folder = PROJECT_SKILLS.exec((0,support_files/* relativePath */.iZ)(plugin, file))?.[1];
    return folder === undefined || MANIFESTS.some((name) => (0,support_files/* readIfExists */.OR)((0,external_node_path_.join)(plugin, name))?.includes(folder));
}
const skills_format = {
    rank: 80,
    find(tree, taken) {
        const files = skillFiles(tree);
        if (files.length === 0)
            return [];
        const skillDirs = new Set(files.map((file) => (0,external_node_path_.dirname)(file)));
        const plugins = new Set(taken.filter((dir) => holdsSkills(dir, tree)));
        return files.flatMap((file) => {
            const folders = (0,support_files/* upFrom */.c9)((0,external_node_path_.dirname)(file), tree.dir);
            const [own = tree.dir, ...above] = folders;
            if (above.some((dir) => skillDirs.has(dir)))
                return [];
            if (folders.some((dir) => plugins.has(dir) && belongsTo(dir, file)))
                return [];
            const parent = above[0] ?? own;
            // Discovery passes over what is below such a folder, which here would be the plugin itself.
            return parent !== tree.dir && SAMPLES.test((0,external_node_path_.basename)(parent)) ? [] : parent;
        });
    },
    read({ dir, tree, problems }) {
        const own = tree.named(skill/* SKILL_FILE */.LF).find((file) => (0,external_node_path_.dirname)(file) === dir);
        // A skill with a manifest of its own is a plugin by itself.
        const isChild = (file) => (0,external_node_path_.dirname)((0,external_node_path_.dirname)(file)) === dir && !WITH_SKILLS.some((name) => (0,support_files/* isFile */.fo)((0,external_node_path_.join)((0,external_node_path_.dirname)(file), name)));
        const files = own ? [own] : skillFiles(tree).filter(isChild);
        const skills = files.filter((file) => !(0,skill/* isMisnamedSkill */.Gl)(file)).map((file) => (0,skill/* readSkill */.G7)(file, problems));
        return {
            format: 'skills',
            at: (0,problem/* startOf */.G)(files[0] ?? (0,external_node_path_.join)(dir, skill/* SKILL_FILE */.LF)),
            skills: skills.filter((skill) => skill !== undefined),
            incomplete: skills.includes(undefined),
        };
    },
};

;// CONCATENATED MODULE: ./.build/generated/formats.js









const formats = [format, claude_format, codex_format, kotoba_format, mcp_package_format, mcpb_format, oz0_format, server_json_format, skills_format];

// EXTERNAL MODULE: ./.build/support/errors.js
var errors = __webpack_require__(14123);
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
const eval_schema11 = { "$schema": "http://json-schema.org/draft-07/schema#", "title": "An eval", "type": "object", "additionalProperties": false, "required": ["cases"], "properties": { "description": { "type": "string" }, "tool": { "description": "The function to call, as SERVER.FUNCTION.", "type": "string", "minLength": 1 }, "agent": { "description": "An agent's name, or an agent written in place.", "type": ["string", "object"], "if": { "type": "object" }, "then": { "$ref": "agent.schema.json#/definitions/agent" } }, "flow": { "description": "A flow's name.", "type": "string", "minLength": 1 }, "trace": { "description": "A recorded session, or a glob of them, from the plugin's folder.", "type": "string", "minLength": 1 }, "threshold": { "description": "The share of cases that must pass. Default: 1.", "type": "number", "minimum": 0, "maximum": 1, "errorMessage": "a share from 0 to 1" }, "policy": { "description": "A policy file, beside this one.", "type": "string", "minLength": 1 }, "isolate": { "description": "What gets fresh servers and a fresh home. Default: eval.", "enum": ["eval", "case", "none"] }, "volatile": { "description": "Regular expressions for text to mask when a replay is compared.", "type": "array", "items": { "type": "string", "minLength": 1 } }, "cases": { "description": "A list of cases, each with a name, an input and what to expect.", "type": "array", "items": { "type": "object", "additionalProperties": false, "required": ["name"], "properties": { "name": { "description": "The case's name.", "type": ["string", "number"], "minLength": 1 }, "description": { "type": "string" }, "input": { "description": "The function's arguments, or the agent's or flow's input." }, "origin": { "description": "Who started the job, for policy rules. Default: user.", "enum": ["user", "event", "schedule", "agent"] }, "expect": { "type": "object", "additionalProperties": false, "properties": { "status": { "enum": ["completed", "failed"] }, "error_contains": { "description": "Text in the error of a failed job.", "type": ["string", "number", "boolean", "array"], "items": { "type": ["string", "number", "boolean"], "minLength": 1 }, "minItems": 1, "minLength": 1 }, "contains": { "description": "Text that the answer holds.", "type": ["string", "number", "boolean", "array"], "items": { "type": ["string", "number", "boolean"], "minLength": 1 }, "minItems": 1, "minLength": 1 }, "not_contains": { "description": "Text that the answer does not hold.", "type": ["string", "number", "boolean", "array"], "items": { "type": ["string", "number", "boolean"], "minLength": 1 }, "minItems": 1, "minLength": 1 }, "equals": { "description": "The whole answer: text, or data for a JSON answer." }, "matches": { "description": "Regular expressions that the answer matches.", "type": ["string", "array"], "items": { "type": "string", "minLength": 1 }, "minItems": 1, "minLength": 1 }, "schema": { "description": "A JSON Schema that the answer fits, or its file beside this one.", "type": ["object", "string"] }, "approvals": { "description": "The answers to the approvals that the job waits for, in order.", "type": "array", "items": { "if": { "type": "object" }, "then": { "type": "object", "additionalProperties": false, "required": ["edit"], "properties": { "edit": { "description": "The arguments to change.", "type": "object" } } }, "else": { "enum": ["approve", "deny"] } } }, "calls": { "type": "object", "additionalProperties": false, "properties": { "include": { "description": "Functions that were called.", "type": ["string", "array"], "items": { "type": "string", "minLength": 1 }, "minItems": 1, "minLength": 1 }, "never": { "description": "Functions that were not called.", "type": ["string", "array"], "items": { "type": "string", "minLength": 1 }, "minItems": 1, "minLength": 1 }, "order": { "description": "Functions called in this order, with any others between them.", "type": ["string", "array"], "items": { "type": "string", "minLength": 1 }, "minItems": 1, "minLength": 1 }, "with": { "type": "array", "items": { "type": "object", "additionalProperties": false, "required": ["tool"], "properties": { "tool": { "description": "The function.", "type": "string", "minLength": 1 }, "args": { "description": "Arguments that the call has, among others.", "type": "object" }, "args_contain": { "description": "Text that each named argument holds.", "type": "object", "additionalProperties": { "type": ["string", "number", "boolean"] } }, "count": { "description": "Exactly how many calls match.", "type": "integer", "minimum": 0 }, "succeeded": { "type": "boolean" } } } }, "writes": { "description": "Files that were written or edited, by the end of their path.", "type": ["string", "array"], "items": { "type": "string", "minLength": 1 }, "minItems": 1, "minLength": 1 }, "anchored": { "description": "Edits quote only text that was read earlier, or that is in these files.", "type": ["boolean", "string", "array", "object"], "items": { "type": "string" }, "additionalProperties": false, "properties": { "sources": { "type": ["string", "array"], "items": { "type": "string", "minLength": 1 }, "minItems": 1, "minLength": 1 }, "args": { "type": ["string", "array"], "items": { "type": "string", "minLength": 1 }, "minItems": 1, "minLength": 1 } } } } }, "max_tokens": { "description": "The most tokens that all model requests may use together.", "type": "integer", "minimum": 1 } } } } }, "minItems": 1 } } };
const eval_schema13 = { "type": "object", "additionalProperties": false, "properties": { "name": { "description": "The agent's name.", "type": "string", "pattern": "^[a-z0-9]+(-[a-z0-9]+)*$", "errorMessage": "lower-case letters and digits, joined by dashes", "repair": "name" }, "description": { "description": "What it does, as its colleagues are told.", "type": "string" }, "model": { "description": "The vendor and the model, as anthropic:MODEL or openai:MODEL.", "type": "string", "pattern": "^(anthropic|openai):\\S+$", "errorMessage": "anthropic:MODEL or openai:MODEL", "repair": "model" }, "instructions": { "description": "The system prompt.", "type": "string", "minLength": 1 }, "instructions_file": { "description": "The file with the system prompt, from the plugin's folder.", "type": "string", "minLength": 1 }, "input": { "enum": ["text"] }, "input_schema": { "description": "The JSON Schema file of its input.", "type": "string", "minLength": 1 }, "output": { "enum": ["text"] }, "output_schema": { "description": "The JSON Schema file of its answer.", "type": "string", "minLength": 1 }, "tools": { "description": "What it may call: SERVER, or SERVER.FUNCTION.", "type": "array", "items": { "type": "string", "minLength": 1 } }, "skills": { "description": "The names of the skills that it may load.", "type": "array", "items": { "type": "string", "minLength": 1 } }, "tool_loading": { "description": "With lazy, a function is sent only once the model asks for it.", "enum": ["eager", "lazy"] }, "limits": { "type": "object", "additionalProperties": false, "properties": { "tool_tokens": { "type": "integer", "minimum": 1 }, "max_steps": { "description": "The most model requests in one job.", "type": "integer", "minimum": 1 }, "max_cost_usd": { "type": "number", "minimum": 0 }, "max_output_tokens": { "description": "The longest answer to one model request.", "type": "integer", "minimum": 1 }, "timeout": { "type": "string", "pattern": "^(?=.*[1-9])(\\d+(\\.\\d+)?(ms|s|m|h))+$", "errorMessage": "a duration such as 30s, 10m or 1h30m", "repair": "duration" } } }, "colleagues": { "type": "object", "additionalProperties": false, "properties": { "agents": { "description": "Whom it may ask. Default: every other agent.", "type": "array", "items": { "type": "string", "minLength": 1 } }, "max_questions": { "type": "integer", "minimum": 1 }, "timeout": { "type": "string", "pattern": "^(?=.*[1-9])(\\d+(\\.\\d+)?(ms|s|m|h))+$", "errorMessage": "a duration such as 30s, 10m or 1h30m", "repair": "duration" } } }, "loop_rules": { "type": "array", "items": { "type": "object", "additionalProperties": false, "required": ["id", "max_identical_calls"], "properties": { "id": { "description": "The rule's name.", "type": "string", "minLength": 1 }, "max_identical_calls": { "description": "How often one call may be made with the same arguments.", "type": "integer", "minimum": 1 } } } }, "outcome_checks": { "type": "array", "items": { "type": "object", "additionalProperties": false, "required": ["id", "check"], "properties": { "id": { "description": "The check's name.", "type": "string", "minLength": 1 }, "check": { "description": "A CEL condition over input and output.", "type": "string", "minLength": 1 } } } }, "runtime": { "description": "What runs the agent in oz0. The embedded runtime uses its own loop.", "enum": ["pydantic-ai"] }, "harness": { "description": "An outside agent program, or the id of one. Only the oz0 runtime runs it.", "type": ["object", "string"] } } };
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
                for (const key1 in data2) {
                    if (!(eval_func2.call(eval_schema13.properties, key1))) {
                        const err7 = { instancePath: instancePath + "/agent", schemaPath: "agent.schema.json#/definitions/agent/additionalProperties", keyword: "additionalProperties", params: { additionalProperty: key1 }, message: "must NOT have additional properties", schema: false, parentSchema: eval_schema13, data: data2 };
                        if (vErrors === null) {
                            vErrors = [err7];
                        }
                        else {
                            vErrors.push(err7);
                        }
                        errors++;
                    }
                }
                if (data2.name !== undefined) {
                    let data3 = data2.name;
                    if (typeof data3 === "string") {
                        if (!eval_pattern0.test(data3)) {
                            const err8 = { instancePath: instancePath + "/agent/name", schemaPath: "agent.schema.json#/definitions/agent/properties/name/pattern", keyword: "pattern", params: { pattern: "^[a-z0-9]+(-[a-z0-9]+)*$" }, message: "must match pattern \"" + "^[a-z0-9]+(-[a-z0-9]+)*$" + "\"", schema: "^[a-z0-9]+(-[a-z0-9]+)*$", parentSchema: eval_schema13.properties.name, data: data3 };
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
                        const err9 = { instancePath: instancePath + "/agent/name", schemaPath: "agent.schema.json#/definitions/agent/properties/name/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: eval_schema13.properties.name.type, parentSchema: eval_schema13.properties.name, data: data3 };
                        if (vErrors === null) {
                            vErrors = [err9];
                        }
                        else {
                            vErrors.push(err9);
                        }
                        errors++;
                    }
                }
                if (data2.description !== undefined) {
                    let data4 = data2.description;
                    if (typeof data4 !== "string") {
                        const err10 = { instancePath: instancePath + "/agent/description", schemaPath: "agent.schema.json#/definitions/agent/properties/description/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: eval_schema13.properties.description.type, parentSchema: eval_schema13.properties.description, data: data4 };
                        if (vErrors === null) {
                            vErrors = [err10];
                        }
                        else {
                            vErrors.push(err10);
                        }
                        errors++;
                    }
                }
                if (data2.model !== undefined) {
                    let data5 = data2.model;
                    if (typeof data5 === "string") {
                        if (!eval_pattern1.test(data5)) {
                            const err11 = { instancePath: instancePath + "/agent/model", schemaPath: "agent.schema.json#/definitions/agent/properties/model/pattern", keyword: "pattern", params: { pattern: "^(anthropic|openai):\\S+$" }, message: "must match pattern \"" + "^(anthropic|openai):\\S+$" + "\"", schema: "^(anthropic|openai):\\S+$", parentSchema: eval_schema13.properties.model, data: data5 };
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
                        const err12 = { instancePath: instancePath + "/agent/model", schemaPath: "agent.schema.json#/definitions/agent/properties/model/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: eval_schema13.properties.model.type, parentSchema: eval_schema13.properties.model, data: data5 };
                        if (vErrors === null) {
                            vErrors = [err12];
                        }
                        else {
                            vErrors.push(err12);
                        }
                        errors++;
                    }
                }
                if (data2.instructions !== undefined) {
                    let data6 = data2.instructions;
                    if (typeof data6 === "string") {
                        if (eval_func3(data6) < 1) {
                            const err13 = { instancePath: instancePath + "/agent/instructions", schemaPath: "agent.schema.json#/definitions/agent/properties/instructions/minLength", keyword: "minLength", params: { limit: 1 }, message: "must NOT have fewer than 1 characters", schema: 1, parentSchema: eval_schema13.properties.instructions, data: data6 };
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
                        const err14 = { instancePath: instancePath + "/agent/instructions", schemaPath: "agent.schema.json#/definitions/agent/properties/instructions/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: eval_schema13.properties.instructions.type, parentSchema: eval_schema13.properties.instructions, data: data6 };
                        if (vErrors === null) {
                            vErrors = [err14];
                        }
                        else {
                            vErrors.push(err14);
                        }
                        errors++;
                    }
                }
                if (data2.instructions_file !== undefined) {
                    let data7 = data2.instructions_file;
                    if (typeof data7 === "string") {
                        if (eval_func3(data7) < 1) {
                            const err15 = { instancePath: instancePath + "/agent/instructions_file", schemaPath: "agent.schema.json#/definitions/agent/properties/instructions_file/minLength", keyword: "minLength", params: { limit: 1 }, message: "must NOT have fewer than 1 characters", schema: 1, parentSchema: eval_schema13.properties.instructions_file, data: data7 };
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
                        const err16 = { instancePath: instancePath + "/agent/instructions_file", schemaPath: "agent.schema.json#/definitions/agent/properties/instructions_file/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: eval_schema13.properties.instructions_file.type, parentSchema: eval_schema13.properties.instructions_file, data: data7 };
                        if (vErrors === null) {
                            vErrors = [err16];
                        }
                        else {
                            vErrors.push(err16);
                        }
                        errors++;
                    }
                }
                if (data2.input !== undefined) {
                    let data8 = data2.input;
                    if (!(data8 === "text")) {
                        const err17 = { instancePath: instancePath + "/agent/input", schemaPath: "agent.schema.json#/definitions/agent/properties/input/enum", keyword: "enum", params: { allowedValues: eval_schema13.properties.input.enum }, message: "must be equal to one of the allowed values", schema: eval_schema13.properties.input.enum, parentSchema: eval_schema13.properties.input, data: data8 };
                        if (vErrors === null) {
                            vErrors = [err17];
                        }
                        else {
                            vErrors.push(err17);
                        }
                        errors++;
                    }
                }
                if (data2.input_schema !== undefined) {
                    let data9 = data2.input_schema;
                    if (typeof data9 === "string") {
                        if (eval_func3(data9) < 1) {
                            const err18 = { instancePath: instancePath + "/agent/input_schema", schemaPath: "agent.schema.json#/definitions/agent/properties/input_schema/minLength", keyword: "minLength", params: { limit: 1 }, message: "must NOT have fewer than 1 characters", schema: 1, parentSchema: eval_schema13.properties.input_schema, data: data9 };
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
                        const err19 = { instancePath: instancePath + "/agent/input_schema", schemaPath: "agent.schema.json#/definitions/agent/properties/input_schema/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: eval_schema13.properties.input_schema.type, parentSchema: eval_schema13.properties.input_schema, data: data9 };
                        if (vErrors === null) {
                            vErrors = [err19];
                        }
                        else {
                            vErrors.push(err19);
                        }
                        errors++;
                    }
                }
                if (data2.output !== undefined) {
                    let data10 = data2.output;
                    if (!(data10 === "text")) {
                        const err20 = { instancePath: instancePath + "/agent/output", schemaPath: "agent.schema.json#/definitions/agent/properties/output/enum", keyword: "enum", params: { allowedValues: eval_schema13.properties.output.enum }, message: "must be equal to one of the allowed values", schema: eval_schema13.properties.output.enum, parentSchema: eval_schema13.properties.output, data: data10 };
                        if (vErrors === null) {
                            vErrors = [err20];
                        }
                        else {
                            vErrors.push(err20);
                        }
                        errors++;
                    }
                }
                if (data2.output_schema !== undefined) {
                    let data11 = data2.output_schema;
                    if (typeof data11 === "string") {
                        if (eval_func3(data11) < 1) {
                            const err21 = { instancePath: instancePath + "/agent/output_schema", schemaPath: "agent.schema.json#/definitions/agent/properties/output_schema/minLength", keyword: "minLength", params: { limit: 1 }, message: "must NOT have fewer than 1 characters", schema: 1, parentSchema: eval_schema13.properties.output_schema, data: data11 };
                            if (vErrors === null) {
                                vErrors = [err21];
                            }
                            else {
                                vErrors.push(err21);
                            }
                            errors++;
                        }
                    }
                    else {
                        const err22 = { instancePath: instancePath + "/agent/output_schema", schemaPath: "agent.schema.json#/definitions/agent/properties/output_schema/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: eval_schema13.properties.output_schema.type, parentSchema: eval_schema13.properties.output_schema, data: data11 };
                        if (vErrors === null) {
                            vErrors = [err22];
                        }
                        else {
                            vErrors.push(err22);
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
                                    const err23 = { instancePath: instancePath + "/agent/tools/" + i0, schemaPath: "agent.schema.json#/definitions/agent/properties/tools/items/minLength", keyword: "minLength", params: { limit: 1 }, message: "must NOT have fewer than 1 characters", schema: 1, parentSchema: eval_schema13.properties.tools.items, data: data13 };
                                    if (vErrors === null) {
                                        vErrors = [err23];
                                    }
                                    else {
                                        vErrors.push(err23);
                                    }
                                    errors++;
                                }
                            }
                            else {
                                const err24 = { instancePath: instancePath + "/agent/tools/" + i0, schemaPath: "agent.schema.json#/definitions/agent/properties/tools/items/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: eval_schema13.properties.tools.items.type, parentSchema: eval_schema13.properties.tools.items, data: data13 };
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
                    else {
                        const err25 = { instancePath: instancePath + "/agent/tools", schemaPath: "agent.schema.json#/definitions/agent/properties/tools/type", keyword: "type", params: { type: "array" }, message: "must be array", schema: eval_schema13.properties.tools.type, parentSchema: eval_schema13.properties.tools, data: data12 };
                        if (vErrors === null) {
                            vErrors = [err25];
                        }
                        else {
                            vErrors.push(err25);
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
                                    const err26 = { instancePath: instancePath + "/agent/skills/" + i1, schemaPath: "agent.schema.json#/definitions/agent/properties/skills/items/minLength", keyword: "minLength", params: { limit: 1 }, message: "must NOT have fewer than 1 characters", schema: 1, parentSchema: eval_schema13.properties.skills.items, data: data15 };
                                    if (vErrors === null) {
                                        vErrors = [err26];
                                    }
                                    else {
                                        vErrors.push(err26);
                                    }
                                    errors++;
                                }
                            }
                            else {
                                const err27 = { instancePath: instancePath + "/agent/skills/" + i1, schemaPath: "agent.schema.json#/definitions/agent/properties/skills/items/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: eval_schema13.properties.skills.items.type, parentSchema: eval_schema13.properties.skills.items, data: data15 };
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
                        const err28 = { instancePath: instancePath + "/agent/skills", schemaPath: "agent.schema.json#/definitions/agent/properties/skills/type", keyword: "type", params: { type: "array" }, message: "must be array", schema: eval_schema13.properties.skills.type, parentSchema: eval_schema13.properties.skills, data: data14 };
                        if (vErrors === null) {
                            vErrors = [err28];
                        }
                        else {
                            vErrors.push(err28);
                        }
                        errors++;
                    }
                }
                if (data2.tool_loading !== undefined) {
                    let data16 = data2.tool_loading;
                    if (!((data16 === "eager") || (data16 === "lazy"))) {
                        const err29 = { instancePath: instancePath + "/agent/tool_loading", schemaPath: "agent.schema.json#/definitions/agent/properties/tool_loading/enum", keyword: "enum", params: { allowedValues: eval_schema13.properties.tool_loading.enum }, message: "must be equal to one of the allowed values", schema: eval_schema13.properties.tool_loading.enum, parentSchema: eval_schema13.properties.tool_loading, data: data16 };
                        if (vErrors === null) {
                            vErrors = [err29];
                        }
                        else {
                            vErrors.push(err29);
                        }
                        errors++;
                    }
                }
                if (data2.limits !== undefined) {
                    let data17 = data2.limits;
                    if (data17 && typeof data17 == "object" && !Array.isArray(data17)) {
                        for (const key2 in data17) {
                            if (!(((((key2 === "tool_tokens") || (key2 === "max_steps")) || (key2 === "max_cost_usd")) || (key2 === "max_output_tokens")) || (key2 === "timeout"))) {
                                const err30 = { instancePath: instancePath + "/agent/limits", schemaPath: "agent.schema.json#/definitions/agent/properties/limits/additionalProperties", keyword: "additionalProperties", params: { additionalProperty: key2 }, message: "must NOT have additional properties", schema: false, parentSchema: eval_schema13.properties.limits, data: data17 };
                                if (vErrors === null) {
                                    vErrors = [err30];
                                }
                                else {
                                    vErrors.push(err30);
                                }
                                errors++;
                            }
                        }
                        if (data17.tool_tokens !== undefined) {
                            let data18 = data17.tool_tokens;
                            if (!(((typeof data18 == "number") && (!(data18 % 1) && !isNaN(data18))) && (isFinite(data18)))) {
                                const err31 = { instancePath: instancePath + "/agent/limits/tool_tokens", schemaPath: "agent.schema.json#/definitions/agent/properties/limits/properties/tool_tokens/type", keyword: "type", params: { type: "integer" }, message: "must be integer", schema: eval_schema13.properties.limits.properties.tool_tokens.type, parentSchema: eval_schema13.properties.limits.properties.tool_tokens, data: data18 };
                                if (vErrors === null) {
                                    vErrors = [err31];
                                }
                                else {
                                    vErrors.push(err31);
                                }
                                errors++;
                            }
                            if ((typeof data18 == "number") && (isFinite(data18))) {
                                if (data18 < 1 || isNaN(data18)) {
                                    const err32 = { instancePath: instancePath + "/agent/limits/tool_tokens", schemaPath: "agent.schema.json#/definitions/agent/properties/limits/properties/tool_tokens/minimum", keyword: "minimum", params: { comparison: ">=", limit: 1 }, message: "must be >= 1", schema: 1, parentSchema: eval_schema13.properties.limits.properties.tool_tokens, data: data18 };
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
                        if (data17.max_steps !== undefined) {
                            let data19 = data17.max_steps;
                            if (!(((typeof data19 == "number") && (!(data19 % 1) && !isNaN(data19))) && (isFinite(data19)))) {
                                const err33 = { instancePath: instancePath + "/agent/limits/max_steps", schemaPath: "agent.schema.json#/definitions/agent/properties/limits/properties/max_steps/type", keyword: "type", params: { type: "integer" }, message: "must be integer", schema: eval_schema13.properties.limits.properties.max_steps.type, parentSchema: eval_schema13.properties.limits.properties.max_steps, data: data19 };
                                if (vErrors === null) {
                                    vErrors = [err33];
                                }
                                else {
                                    vErrors.push(err33);
                                }
                                errors++;
                            }
                            if ((typeof data19 == "number") && (isFinite(data19))) {
                                if (data19 < 1 || isNaN(data19)) {
                                    const err34 = { instancePath: instancePath + "/agent/limits/max_steps", schemaPath: "agent.schema.json#/definitions/agent/properties/limits/properties/max_steps/minimum", keyword: "minimum", params: { comparison: ">=", limit: 1 }, message: "must be >= 1", schema: 1, parentSchema: eval_schema13.properties.limits.properties.max_steps, data: data19 };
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
                        if (data17.max_cost_usd !== undefined) {
                            let data20 = data17.max_cost_usd;
                            if ((typeof data20 == "number") && (isFinite(data20))) {
                                if (data20 < 0 || isNaN(data20)) {
                                    const err35 = { instancePath: instancePath + "/agent/limits/max_cost_usd", schemaPath: "agent.schema.json#/definitions/agent/properties/limits/properties/max_cost_usd/minimum", keyword: "minimum", params: { comparison: ">=", limit: 0 }, message: "must be >= 0", schema: 0, parentSchema: eval_schema13.properties.limits.properties.max_cost_usd, data: data20 };
                                    if (vErrors === null) {
                                        vErrors = [err35];
                                    }
                                    else {
                                        vErrors.push(err35);
                                    }
                                    errors++;
                                }
                            }
                            else {
                                const err36 = { instancePath: instancePath + "/agent/limits/max_cost_usd", schemaPath: "agent.schema.json#/definitions/agent/properties/limits/properties/max_cost_usd/type", keyword: "type", params: { type: "number" }, message: "must be number", schema: eval_schema13.properties.limits.properties.max_cost_usd.type, parentSchema: eval_schema13.properties.limits.properties.max_cost_usd, data: data20 };
                                if (vErrors === null) {
                                    vErrors = [err36];
                                }
                                else {
                                    vErrors.push(err36);
                                }
                                errors++;
                            }
                        }
                        if (data17.max_output_tokens !== undefined) {
                            let data21 = data17.max_output_tokens;
                            if (!(((typeof data21 == "number") && (!(data21 % 1) && !isNaN(data21))) && (isFinite(data21)))) {
                                const err37 = { instancePath: instancePath + "/agent/limits/max_output_tokens", schemaPath: "agent.schema.json#/definitions/agent/properties/limits/properties/max_output_tokens/type", keyword: "type", params: { type: "integer" }, message: "must be integer", schema: eval_schema13.properties.limits.properties.max_output_tokens.type, parentSchema: eval_schema13.properties.limits.properties.max_output_tokens, data: data21 };
                                if (vErrors === null) {
                                    vErrors = [err37];
                                }
                                else {
                                    vErrors.push(err37);
                                }
                                errors++;
                            }
                            if ((typeof data21 == "number") && (isFinite(data21))) {
                                if (data21 < 1 || isNaN(data21)) {
                                    const err38 = { instancePath: instancePath + "/agent/limits/max_output_tokens", schemaPath: "agent.schema.json#/definitions/agent/properties/limits/properties/max_output_tokens/minimum", keyword: "minimum", params: { comparison: ">=", limit: 1 }, message: "must be >= 1", schema: 1, parentSchema: eval_schema13.properties.limits.properties.max_output_tokens, data: data21 };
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
                        if (data17.timeout !== undefined) {
                            let data22 = data17.timeout;
                            if (typeof data22 === "string") {
                                if (!eval_pattern2.test(data22)) {
                                    const err39 = { instancePath: instancePath + "/agent/limits/timeout", schemaPath: "agent.schema.json#/definitions/agent/properties/limits/properties/timeout/pattern", keyword: "pattern", params: { pattern: "^(?=.*[1-9])(\\d+(\\.\\d+)?(ms|s|m|h))+$" }, message: "must match pattern \"" + "^(?=.*[1-9])(\\d+(\\.\\d+)?(ms|s|m|h))+$" + "\"", schema: "^(?=.*[1-9])(\\d+(\\.\\d+)?(ms|s|m|h))+$", parentSchema: eval_schema13.properties.limits.properties.timeout, data: data22 };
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
                                const err40 = { instancePath: instancePath + "/agent/limits/timeout", schemaPath: "agent.schema.json#/definitions/agent/properties/limits/properties/timeout/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: eval_schema13.properties.limits.properties.timeout.type, parentSchema: eval_schema13.properties.limits.properties.timeout, data: data22 };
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
                        const err41 = { instancePath: instancePath + "/agent/limits", schemaPath: "agent.schema.json#/definitions/agent/properties/limits/type", keyword: "type", params: { type: "object" }, message: "must be object", schema: eval_schema13.properties.limits.type, parentSchema: eval_schema13.properties.limits, data: data17 };
                        if (vErrors === null) {
                            vErrors = [err41];
                        }
                        else {
                            vErrors.push(err41);
                        }
                        errors++;
                    }
                }
                if (data2.colleagues !== undefined) {
                    let data23 = data2.colleagues;
                    if (data23 && typeof data23 == "object" && !Array.isArray(data23)) {
                        for (const key3 in data23) {
                            if (!(((key3 === "agents") || (key3 === "max_questions")) || (key3 === "timeout"))) {
                                const err42 = { instancePath: instancePath + "/agent/colleagues", schemaPath: "agent.schema.json#/definitions/agent/properties/colleagues/additionalProperties", keyword: "additionalProperties", params: { additionalProperty: key3 }, message: "must NOT have additional properties", schema: false, parentSchema: eval_schema13.properties.colleagues, data: data23 };
                                if (vErrors === null) {
                                    vErrors = [err42];
                                }
                                else {
                                    vErrors.push(err42);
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
                                            const err43 = { instancePath: instancePath + "/agent/colleagues/agents/" + i2, schemaPath: "agent.schema.json#/definitions/agent/properties/colleagues/properties/agents/items/minLength", keyword: "minLength", params: { limit: 1 }, message: "must NOT have fewer than 1 characters", schema: 1, parentSchema: eval_schema13.properties.colleagues.properties.agents.items, data: data25 };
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
                                        const err44 = { instancePath: instancePath + "/agent/colleagues/agents/" + i2, schemaPath: "agent.schema.json#/definitions/agent/properties/colleagues/properties/agents/items/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: eval_schema13.properties.colleagues.properties.agents.items.type, parentSchema: eval_schema13.properties.colleagues.properties.agents.items, data: data25 };
                                        if (vErrors === null) {
                                            vErrors = [err44];
                                        }
                                        else {
                                            vErrors.push(err44);
                                        }
                                        errors++;
                                    }
                                }
                            }
                            else {
                                const err45 = { instancePath: instancePath + "/agent/colleagues/agents", schemaPath: "agent.schema.json#/definitions/agent/properties/colleagues/properties/agents/type", keyword: "type", params: { type: "array" }, message: "must be array", schema: eval_schema13.properties.colleagues.properties.agents.type, parentSchema: eval_schema13.properties.colleagues.properties.agents, data: data24 };
                                if (vErrors === null) {
                                    vErrors = [err45];
                                }
                                else {
                                    vErrors.push(err45);
                                }
                                errors++;
                            }
                        }
                        if (data23.max_questions !== undefined) {
                            let data26 = data23.max_questions;
                            if (!(((typeof data26 == "number") && (!(data26 % 1) && !isNaN(data26))) && (isFinite(data26)))) {
                                const err46 = { instancePath: instancePath + "/agent/colleagues/max_questions", schemaPath: "agent.schema.json#/definitions/agent/properties/colleagues/properties/max_questions/type", keyword: "type", params: { type: "integer" }, message: "must be integer", schema: eval_schema13.properties.colleagues.properties.max_questions.type, parentSchema: eval_schema13.properties.colleagues.properties.max_questions, data: data26 };
                                if (vErrors === null) {
                                    vErrors = [err46];
                                }
                                else {
                                    vErrors.push(err46);
                                }
                                errors++;
                            }
                            if ((typeof data26 == "number") && (isFinite(data26))) {
                                if (data26 < 1 || isNaN(data26)) {
                                    const err47 = { instancePath: instancePath + "/agent/colleagues/max_questions", schemaPath: "agent.schema.json#/definitions/agent/properties/colleagues/properties/max_questions/minimum", keyword: "minimum", params: { comparison: ">=", limit: 1 }, message: "must be >= 1", schema: 1, parentSchema: eval_schema13.properties.colleagues.properties.max_questions, data: data26 };
                                    if (vErrors === null) {
                                        vErrors = [err47];
                                    }
                                    else {
                                        vErrors.push(err47);
                                    }
                                    errors++;
                                }
                            }
                        }
                        if (data23.timeout !== undefined) {
                            let data27 = data23.timeout;
                            if (typeof data27 === "string") {
                                if (!eval_pattern2.test(data27)) {
                                    const err48 = { instancePath: instancePath + "/agent/colleagues/timeout", schemaPath: "agent.schema.json#/definitions/agent/properties/colleagues/properties/timeout/pattern", keyword: "pattern", params: { pattern: "^(?=.*[1-9])(\\d+(\\.\\d+)?(ms|s|m|h))+$" }, message: "must match pattern \"" + "^(?=.*[1-9])(\\d+(\\.\\d+)?(ms|s|m|h))+$" + "\"", schema: "^(?=.*[1-9])(\\d+(\\.\\d+)?(ms|s|m|h))+$", parentSchema: eval_schema13.properties.colleagues.properties.timeout, data: data27 };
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
                                const err49 = { instancePath: instancePath + "/agent/colleagues/timeout", schemaPath: "agent.schema.json#/definitions/agent/properties/colleagues/properties/timeout/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: eval_schema13.properties.colleagues.properties.timeout.type, parentSchema: eval_schema13.properties.colleagues.properties.timeout, data: data27 };
                                if (vErrors === null) {
                                    vErrors = [err49];
                                }
                                else {
                                    vErrors.push(err49);
                                }
                                errors++;
                            }
                        }
                    }
                    else {
                        const err50 = { instancePath: instancePath + "/agent/colleagues", schemaPath: "agent.schema.json#/definitions/agent/properties/colleagues/type", keyword: "type", params: { type: "object" }, message: "must be object", schema: eval_schema13.properties.colleagues.type, parentSchema: eval_schema13.properties.colleagues, data: data23 };
                        if (vErrors === null) {
                            vErrors = [err50];
                        }
                        else {
                            vErrors.push(err50);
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
                                    const err51 = { instancePath: instancePath + "/agent/loop_rules/" + i3, schemaPath: "agent.schema.json#/definitions/agent/properties/loop_rules/items/required", keyword: "required", params: { missingProperty: "id" }, message: "must have required property '" + "id" + "'", schema: eval_schema13.properties.loop_rules.items.required, parentSchema: eval_schema13.properties.loop_rules.items, data: data29 };
                                    if (vErrors === null) {
                                        vErrors = [err51];
                                    }
                                    else {
                                        vErrors.push(err51);
                                    }
                                    errors++;
                                }
                                if (data29.max_identical_calls === undefined) {
                                    const err52 = { instancePath: instancePath + "/agent/loop_rules/" + i3, schemaPath: "agent.schema.json#/definitions/agent/properties/loop_rules/items/required", keyword: "required", params: { missingProperty: "max_identical_calls" }, message: "must have required property '" + "max_identical_calls" + "'", schema: eval_schema13.properties.loop_rules.items.required, parentSchema: eval_schema13.properties.loop_rules.items, data: data29 };
                                    if (vErrors === null) {
                                        vErrors = [err52];
                                    }
                                    else {
                                        vErrors.push(err52);
                                    }
                                    errors++;
                                }
                                for (const key4 in data29) {
                                    if (!((key4 === "id") || (key4 === "max_identical_calls"))) {
                                        const err53 = { instancePath: instancePath + "/agent/loop_rules/" + i3, schemaPath: "agent.schema.json#/definitions/agent/properties/loop_rules/items/additionalProperties", keyword: "additionalProperties", params: { additionalProperty: key4 }, message: "must NOT have additional properties", schema: false, parentSchema: eval_schema13.properties.loop_rules.items, data: data29 };
                                        if (vErrors === null) {
                                            vErrors = [err53];
                                        }
                                        else {
                                            vErrors.push(err53);
                                        }
                                        errors++;
                                    }
                                }
                                if (data29.id !== undefined) {
                                    let data30 = data29.id;
                                    if (typeof data30 === "string") {
                                        if (eval_func3(data30) < 1) {
                                            const err54 = { instancePath: instancePath + "/agent/loop_rules/" + i3 + "/id", schemaPath: "agent.schema.json#/definitions/agent/properties/loop_rules/items/properties/id/minLength", keyword: "minLength", params: { limit: 1 }, message: "must NOT have fewer than 1 characters", schema: 1, parentSchema: eval_schema13.properties.loop_rules.items.properties.id, data: data30 };
                                            if (vErrors === null) {
                                                vErrors = [err54];
                                            }
                                            else {
                                                vErrors.push(err54);
                                            }
                                            errors++;
                                        }
                                    }
                                    else {
                                        const err55 = { instancePath: instancePath + "/agent/loop_rules/" + i3 + "/id", schemaPath: "agent.schema.json#/definitions/agent/properties/loop_rules/items/properties/id/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: eval_schema13.properties.loop_rules.items.properties.id.type, parentSchema: eval_schema13.properties.loop_rules.items.properties.id, data: data30 };
                                        if (vErrors === null) {
                                            vErrors = [err55];
                                        }
                                        else {
                                            vErrors.push(err55);
                                        }
                                        errors++;
                                    }
                                }
                                if (data29.max_identical_calls !== undefined) {
                                    let data31 = data29.max_identical_calls;
                                    if (!(((typeof data31 == "number") && (!(data31 % 1) && !isNaN(data31))) && (isFinite(data31)))) {
                                        const err56 = { instancePath: instancePath + "/agent/loop_rules/" + i3 + "/max_identical_calls", schemaPath: "agent.schema.json#/definitions/agent/properties/loop_rules/items/properties/max_identical_calls/type", keyword: "type", params: { type: "integer" }, message: "must be integer", schema: eval_schema13.properties.loop_rules.items.properties.max_identical_calls.type, parentSchema: eval_schema13.properties.loop_rules.items.properties.max_identical_calls, data: data31 };
                                        if (vErrors === null) {
                                            vErrors = [err56];
                                        }
                                        else {
                                            vErrors.push(err56);
                                        }
                                        errors++;
                                    }
                                    if ((typeof data31 == "number") && (isFinite(data31))) {
                                        if (data31 < 1 || isNaN(data31)) {
                                            const err57 = { instancePath: instancePath + "/agent/loop_rules/" + i3 + "/max_identical_calls", schemaPath: "agent.schema.json#/definitions/agent/properties/loop_rules/items/properties/max_identical_calls/minimum", keyword: "minimum", params: { comparison: ">=", limit: 1 }, message: "must be >= 1", schema: 1, parentSchema: eval_schema13.properties.loop_rules.items.properties.max_identical_calls, data: data31 };
                                            if (vErrors === null) {
                                                vErrors = [err57];
                                            }
                                            else {
                                                vErrors.push(err57);
                                            }
                                            errors++;
                                        }
                                    }
                                }
                            }
                            else {
                                const err58 = { instancePath: instancePath + "/agent/loop_rules/" + i3, schemaPath: "agent.schema.json#/definitions/agent/properties/loop_rules/items/type", keyword: "type", params: { type: "object" }, message: "must be object", schema: eval_schema13.properties.loop_rules.items.type, parentSchema: eval_schema13.properties.loop_rules.items, data: data29 };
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
                    else {
                        const err59 = { instancePath: instancePath + "/agent/loop_rules", schemaPath: "agent.schema.json#/definitions/agent/properties/loop_rules/type", keyword: "type", params: { type: "array" }, message: "must be array", schema: eval_schema13.properties.loop_rules.type, parentSchema: eval_schema13.properties.loop_rules, data: data28 };
                        if (vErrors === null) {
                            vErrors = [err59];
                        }
                        else {
                            vErrors.push(err59);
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
                                    const err60 = { instancePath: instancePath + "/agent/outcome_checks/" + i4, schemaPath: "agent.schema.json#/definitions/agent/properties/outcome_checks/items/required", keyword: "required", params: { missingProperty: "id" }, message: "must have required property '" + "id" + "'", schema: eval_schema13.properties.outcome_checks.items.required, parentSchema: eval_schema13.properties.outcome_checks.items, data: data33 };
                                    if (vErrors === null) {
                                        vErrors = [err60];
                                    }
                                    else {
                                        vErrors.push(err60);
                                    }
                                    errors++;
                                }
                                if (data33.check === undefined) {
                                    const err61 = { instancePath: instancePath + "/agent/outcome_checks/" + i4, schemaPath: "agent.schema.json#/definitions/agent/properties/outcome_checks/items/required", keyword: "required", params: { missingProperty: "check" }, message: "must have required property '" + "check" + "'", schema: eval_schema13.properties.outcome_checks.items.required, parentSchema: eval_schema13.properties.outcome_checks.items, data: data33 };
                                    if (vErrors === null) {
                                        vErrors = [err61];
                                    }
                                    else {
                                        vErrors.push(err61);
                                    }
                                    errors++;
                                }
                                for (const key5 in data33) {
                                    if (!((key5 === "id") || (key5 === "check"))) {
                                        const err62 = { instancePath: instancePath + "/agent/outcome_checks/" + i4, schemaPath: "agent.schema.json#/definitions/agent/properties/outcome_checks/items/additionalProperties", keyword: "additionalProperties", params: { additionalProperty: key5 }, message: "must NOT have additional properties", schema: false, parentSchema: eval_schema13.properties.outcome_checks.items, data: data33 };
                                        if (vErrors === null) {
                                            vErrors = [err62];
                                        }
                                        else {
                                            vErrors.push(err62);
                                        }
                                        errors++;
                                    }
                                }
                                if (data33.id !== undefined) {
                                    let data34 = data33.id;
                                    if (typeof data34 === "string") {
                                        if (eval_func3(data34) < 1) {
                                            const err63 = { instancePath: instancePath + "/agent/outcome_checks/" + i4 + "/id", schemaPath: "agent.schema.json#/definitions/agent/properties/outcome_checks/items/properties/id/minLength", keyword: "minLength", params: { limit: 1 }, message: "must NOT have fewer than 1 characters", schema: 1, parentSchema: eval_schema13.properties.outcome_checks.items.properties.id, data: data34 };
                                            if (vErrors === null) {
                                                vErrors = [err63];
                                            }
                                            else {
                                                vErrors.push(err63);
                                            }
                                            errors++;
                                        }
                                    }
                                    else {
                                        const err64 = { instancePath: instancePath + "/agent/outcome_checks/" + i4 + "/id", schemaPath: "agent.schema.json#/definitions/agent/properties/outcome_checks/items/properties/id/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: eval_schema13.properties.outcome_checks.items.properties.id.type, parentSchema: eval_schema13.properties.outcome_checks.items.properties.id, data: data34 };
                                        if (vErrors === null) {
                                            vErrors = [err64];
                                        }
                                        else {
                                            vErrors.push(err64);
                                        }
                                        errors++;
                                    }
                                }
                                if (data33.check !== undefined) {
                                    let data35 = data33.check;
                                    if (typeof data35 === "string") {
                                        if (eval_func3(data35) < 1) {
                                            const err65 = { instancePath: instancePath + "/agent/outcome_checks/" + i4 + "/check", schemaPath: "agent.schema.json#/definitions/agent/properties/outcome_checks/items/properties/check/minLength", keyword: "minLength", params: { limit: 1 }, message: "must NOT have fewer than 1 characters", schema: 1, parentSchema: eval_schema13.properties.outcome_checks.items.properties.check, data: data35 };
                                            if (vErrors === null) {
                                                vErrors = [err65];
                                            }
                                            else {
                                                vErrors.push(err65);
                                            }
                                            errors++;
                                        }
                                    }
                                    else {
                                        const err66 = { instancePath: instancePath + "/agent/outcome_checks/" + i4 + "/check", schemaPath: "agent.schema.json#/definitions/agent/properties/outcome_checks/items/properties/check/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: eval_schema13.properties.outcome_checks.items.properties.check.type, parentSchema: eval_schema13.properties.outcome_checks.items.properties.check, data: data35 };
                                        if (vErrors === null) {
                                            vErrors = [err66];
                                        }
                                        else {
                                            vErrors.push(err66);
                                        }
                                        errors++;
                                    }
                                }
                            }
                            else {
                                const err67 = { instancePath: instancePath + "/agent/outcome_checks/" + i4, schemaPath: "agent.schema.json#/definitions/agent/properties/outcome_checks/items/type", keyword: "type", params: { type: "object" }, message: "must be object", schema: eval_schema13.properties.outcome_checks.items.type, parentSchema: eval_schema13.properties.outcome_checks.items, data: data33 };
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
                        const err68 = { instancePath: instancePath + "/agent/outcome_checks", schemaPath: "agent.schema.json#/definitions/agent/properties/outcome_checks/type", keyword: "type", params: { type: "array" }, message: "must be array", schema: eval_schema13.properties.outcome_checks.type, parentSchema: eval_schema13.properties.outcome_checks, data: data32 };
                        if (vErrors === null) {
                            vErrors = [err68];
                        }
                        else {
                            vErrors.push(err68);
                        }
                        errors++;
                    }
                }
                if (data2.runtime !== undefined) {
                    let data36 = data2.runtime;
                    if (!(data36 === "pydantic-ai")) {
                        const err69 = { instancePath: instancePath + "/agent/runtime", schemaPath: "agent.schema.json#/definitions/agent/properties/runtime/enum", keyword: "enum", params: { allowedValues: eval_schema13.properties.runtime.enum }, message: "must be equal to one of the allowed values", schema: eval_schema13.properties.runtime.enum, parentSchema: eval_schema13.properties.runtime, data: data36 };
                        if (vErrors === null) {
                            vErrors = [err69];
                        }
                        else {
                            vErrors.push(err69);
                        }
                        errors++;
                    }
                }
                if (data2.harness !== undefined) {
                    let data37 = data2.harness;
                    if ((!(data37 && typeof data37 == "object" && !Array.isArray(data37))) && (typeof data37 !== "string")) {
                        const err70 = { instancePath: instancePath + "/agent/harness", schemaPath: "agent.schema.json#/definitions/agent/properties/harness/type", keyword: "type", params: { type: eval_schema13.properties.harness.type }, message: "must be object,string", schema: eval_schema13.properties.harness.type, parentSchema: eval_schema13.properties.harness, data: data37 };
                        if (vErrors === null) {
                            vErrors = [err70];
                        }
                        else {
                            vErrors.push(err70);
                        }
                        errors++;
                    }
                }
            }
            else {
                const err71 = { instancePath: instancePath + "/agent", schemaPath: "agent.schema.json#/definitions/agent/type", keyword: "type", params: { type: "object" }, message: "must be object", schema: eval_schema13.type, parentSchema: eval_schema13, data: data2 };
                if (vErrors === null) {
                    vErrors = [err71];
                }
                else {
                    vErrors.push(err71);
                }
                errors++;
            }
            var _valid0 = _errs11 === errors;
            valid1 = _valid0;
        }
        if (!valid1) {
            const err72 = { instancePath: instancePath + "/agent", schemaPath: "#/properties/agent/if", keyword: "if", params: { failingKeyword: "then" }, message: "must match \"then\" schema", schema: eval_schema11.properties.agent.if, parentSchema: eval_schema11.properties.agent, data: data2 };
            if (vErrors === null) {
                vErrors = [err72];
            }
            else {
                vErrors.push(err72);
            }
            errors++;
        }
    }
    if (data.flow !== undefined) {
        let data38 = data.flow;
        if (typeof data38 === "string") {
            if (eval_func3(data38) < 1) {
                const err73 = { instancePath: instancePath + "/flow", schemaPath: "#/properties/flow/minLength", keyword: "minLength", params: { limit: 1 }, message: "must NOT have fewer than 1 characters", schema: 1, parentSchema: eval_schema11.properties.flow, data: data38 };
                if (vErrors === null) {
                    vErrors = [err73];
                }
                else {
                    vErrors.push(err73);
                }
                errors++;
            }
        }
        else {
            const err74 = { instancePath: instancePath + "/flow", schemaPath: "#/properties/flow/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: eval_schema11.properties.flow.type, parentSchema: eval_schema11.properties.flow, data: data38 };
            if (vErrors === null) {
                vErrors = [err74];
            }
            else {
                vErrors.push(err74);
            }
            errors++;
        }
    }
    if (data.trace !== undefined) {
        let data39 = data.trace;
        if (typeof data39 === "string") {
            if (eval_func3(data39) < 1) {
                const err75 = { instancePath: instancePath + "/trace", schemaPath: "#/properties/trace/minLength", keyword: "minLength", params: { limit: 1 }, message: "must NOT have fewer than 1 characters", schema: 1, parentSchema: eval_schema11.properties.trace, data: data39 };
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
            const err76 = { instancePath: instancePath + "/trace", schemaPath: "#/properties/trace/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: eval_schema11.properties.trace.type, parentSchema: eval_schema11.properties.trace, data: data39 };
            if (vErrors === null) {
                vErrors = [err76];
            }
            else {
                vErrors.push(err76);
            }
            errors++;
        }
    }
    if (data.threshold !== undefined) {
        let data40 = data.threshold;
        if ((typeof data40 == "number") && (isFinite(data40))) {
            if (data40 > 1 || isNaN(data40)) {
                const err77 = { instancePath: instancePath + "/threshold", schemaPath: "#/properties/threshold/maximum", keyword: "maximum", params: { comparison: "<=", limit: 1 }, message: "must be <= 1", schema: 1, parentSchema: eval_schema11.properties.threshold, data: data40 };
                if (vErrors === null) {
                    vErrors = [err77];
                }
                else {
                    vErrors.push(err77);
                }
                errors++;
            }
            if (data40 < 0 || isNaN(data40)) {
                const err78 = { instancePath: instancePath + "/threshold", schemaPath: "#/properties/threshold/minimum", keyword: "minimum", params: { comparison: ">=", limit: 0 }, message: "must be >= 0", schema: 0, parentSchema: eval_schema11.properties.threshold, data: data40 };
                if (vErrors === null) {
                    vErrors = [err78];
                }
                else {
                    vErrors.push(err78);
                }
                errors++;
            }
        }
        else {
            const err79 = { instancePath: instancePath + "/threshold", schemaPath: "#/properties/threshold/type", keyword: "type", params: { type: "number" }, message: "must be number", schema: eval_schema11.properties.threshold.type, parentSchema: eval_schema11.properties.threshold, data: data40 };
            if (vErrors === null) {
                vErrors = [err79];
            }
            else {
                vErrors.push(err79);
            }
            errors++;
        }
    }
    if (data.policy !== undefined) {
        let data41 = data.policy;
        if (typeof data41 === "string") {
            if (eval_func3(data41) < 1) {
                const err80 = { instancePath: instancePath + "/policy", schemaPath: "#/properties/policy/minLength", keyword: "minLength", params: { limit: 1 }, message: "must NOT have fewer than 1 characters", schema: 1, parentSchema: eval_schema11.properties.policy, data: data41 };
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
            const err81 = { instancePath: instancePath + "/policy", schemaPath: "#/properties/policy/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: eval_schema11.properties.policy.type, parentSchema: eval_schema11.properties.policy, data: data41 };
            if (vErrors === null) {
                vErrors = [err81];
            }
            else {
                vErrors.push(err81);
            }
            errors++;
        }
    }
    if (data.isolate !== undefined) {
        let data42 = data.isolate;
        if (!(((data42 === "eval") || (data42 === "case")) || (data42 === "none"))) {
            const err82 = { instancePath: instancePath + "/isolate", schemaPath: "#/properties/isolate/enum", keyword: "enum", params: { allowedValues: eval_schema11.properties.isolate.enum }, message: "must be equal to one of the allowed values", schema: eval_schema11.properties.isolate.enum, parentSchema: eval_schema11.properties.isolate, data: data42 };
            if (vErrors === null) {
                vErrors = [err82];
            }
            else {
                vErrors.push(err82);
            }
            errors++;
        }
    }
    if (data.volatile !== undefined) {
        let data43 = data.volatile;
        if (Array.isArray(data43)) {
            const len5 = data43.length;
            for (let i5 = 0; i5 < len5; i5++) {
                let data44 = data43[i5];
                if (typeof data44 === "string") {
                    if (eval_func3(data44) < 1) {
                        const err83 = { instancePath: instancePath + "/volatile/" + i5, schemaPath: "#/properties/volatile/items/minLength", keyword: "minLength", params: { limit: 1 }, message: "must NOT have fewer than 1 characters", schema: 1, parentSchema: eval_schema11.properties.volatile.items, data: data44 };
                        if (vErrors === null) {
                            vErrors = [err83];
                        }
                        else {
                            vErrors.push(err83);
                        }
                        errors++;
                    }
                }
                else {
                    const err84 = { instancePath: instancePath + "/volatile/" + i5, schemaPath: "#/properties/volatile/items/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: eval_schema11.properties.volatile.items.type, parentSchema: eval_schema11.properties.volatile.items, data: data44 };
                    if (vErrors === null) {
                        vErrors = [err84];
                    }
                    else {
                        vErrors.push(err84);
                    }
                    errors++;
                }
            }
        }
        else {
            const err85 = { instancePath: instancePath + "/volatile", schemaPath: "#/properties/volatile/type", keyword: "type", params: { type: "array" }, message: "must be array", schema: eval_schema11.properties.volatile.type, parentSchema: eval_schema11.properties.volatile, data: data43 };
            if (vErrors === null) {
                vErrors = [err85];
            }
            else {
                vErrors.push(err85);
            }
            errors++;
        }
    }
    if (data.cases !== undefined) {
        let data45 = data.cases;
        if (Array.isArray(data45)) {
            if (data45.length < 1) {
                const err86 = { instancePath: instancePath + "/cases", schemaPath: "#/properties/cases/minItems", keyword: "minItems", params: { limit: 1 }, message: "must NOT have fewer than 1 items", schema: 1, parentSchema: eval_schema11.properties.cases, data: data45 };
                if (vErrors === null) {
                    vErrors = [err86];
                }
                else {
                    vErrors.push(err86);
                }
                errors++;
            }
            const len6 = data45.length;
            for (let i6 = 0; i6 < len6; i6++) {
                let data46 = data45[i6];
                if (data46 && typeof data46 == "object" && !Array.isArray(data46)) {
                    if (data46.name === undefined) {
                        const err87 = { instancePath: instancePath + "/cases/" + i6, schemaPath: "#/properties/cases/items/required", keyword: "required", params: { missingProperty: "name" }, message: "must have required property '" + "name" + "'", schema: eval_schema11.properties.cases.items.required, parentSchema: eval_schema11.properties.cases.items, data: data46 };
                        if (vErrors === null) {
                            vErrors = [err87];
                        }
                        else {
                            vErrors.push(err87);
                        }
                        errors++;
                    }
                    for (const key6 in data46) {
                        if (!(((((key6 === "name") || (key6 === "description")) || (key6 === "input")) || (key6 === "origin")) || (key6 === "expect"))) {
                            const err88 = { instancePath: instancePath + "/cases/" + i6, schemaPath: "#/properties/cases/items/additionalProperties", keyword: "additionalProperties", params: { additionalProperty: key6 }, message: "must NOT have additional properties", schema: false, parentSchema: eval_schema11.properties.cases.items, data: data46 };
                            if (vErrors === null) {
                                vErrors = [err88];
                            }
                            else {
                                vErrors.push(err88);
                            }
                            errors++;
                        }
                    }
                    if (data46.name !== undefined) {
                        let data47 = data46.name;
                        if ((typeof data47 !== "string") && (!((typeof data47 == "number") && (isFinite(data47))))) {
                            const err89 = { instancePath: instancePath + "/cases/" + i6 + "/name", schemaPath: "#/properties/cases/items/properties/name/type", keyword: "type", params: { type: eval_schema11.properties.cases.items.properties.name.type }, message: "must be string,number", schema: eval_schema11.properties.cases.items.properties.name.type, parentSchema: eval_schema11.properties.cases.items.properties.name, data: data47 };
                            if (vErrors === null) {
                                vErrors = [err89];
                            }
                            else {
                                vErrors.push(err89);
                            }
                            errors++;
                        }
                        if (typeof data47 === "string") {
                            if (eval_func3(data47) < 1) {
                                const err90 = { instancePath: instancePath + "/cases/" + i6 + "/name", schemaPath: "#/properties/cases/items/properties/name/minLength", keyword: "minLength", params: { limit: 1 }, message: "must NOT have fewer than 1 characters", schema: 1, parentSchema: eval_schema11.properties.cases.items.properties.name, data: data47 };
                                if (vErrors === null) {
                                    vErrors = [err90];
                                }
                                else {
                                    vErrors.push(err90);
                                }
                                errors++;
                            }
                        }
                    }
                    if (data46.description !== undefined) {
                        let data48 = data46.description;
                        if (typeof data48 !== "string") {
                            const err91 = { instancePath: instancePath + "/cases/" + i6 + "/description", schemaPath: "#/properties/cases/items/properties/description/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: eval_schema11.properties.cases.items.properties.description.type, parentSchema: eval_schema11.properties.cases.items.properties.description, data: data48 };
                            if (vErrors === null) {
                                vErrors = [err91];
                            }
                            else {
                                vErrors.push(err91);
                            }
                            errors++;
                        }
                    }
                    if (data46.origin !== undefined) {
                        let data49 = data46.origin;
                        if (!((((data49 === "user") || (data49 === "event")) || (data49 === "schedule")) || (data49 === "agent"))) {
                            const err92 = { instancePath: instancePath + "/cases/" + i6 + "/origin", schemaPath: "#/properties/cases/items/properties/origin/enum", keyword: "enum", params: { allowedValues: eval_schema11.properties.cases.items.properties.origin.enum }, message: "must be equal to one of the allowed values", schema: eval_schema11.properties.cases.items.properties.origin.enum, parentSchema: eval_schema11.properties.cases.items.properties.origin, data: data49 };
                            if (vErrors === null) {
                                vErrors = [err92];
                            }
                            else {
                                vErrors.push(err92);
                            }
                            errors++;
                        }
                    }
                    if (data46.expect !== undefined) {
                        let data50 = data46.expect;
                        if (data50 && typeof data50 == "object" && !Array.isArray(data50)) {
                            for (const key7 in data50) {
                                if (!(eval_func2.call(eval_schema11.properties.cases.items.properties.expect.properties, key7))) {
                                    const err93 = { instancePath: instancePath + "/cases/" + i6 + "/expect", schemaPath: "#/properties/cases/items/properties/expect/additionalProperties", keyword: "additionalProperties", params: { additionalProperty: key7 }, message: "must NOT have additional properties", schema: false, parentSchema: eval_schema11.properties.cases.items.properties.expect, data: data50 };
                                    if (vErrors === null) {
                                        vErrors = [err93];
                                    }
                                    else {
                                        vErrors.push(err93);
                                    }
                                    errors++;
                                }
                            }
                            if (data50.status !== undefined) {
                                let data51 = data50.status;
                                if (!((data51 === "completed") || (data51 === "failed"))) {
                                    const err94 = { instancePath: instancePath + "/cases/" + i6 + "/expect/status", schemaPath: "#/properties/cases/items/properties/expect/properties/status/enum", keyword: "enum", params: { allowedValues: eval_schema11.properties.cases.items.properties.expect.properties.status.enum }, message: "must be equal to one of the allowed values", schema: eval_schema11.properties.cases.items.properties.expect.properties.status.enum, parentSchema: eval_schema11.properties.cases.items.properties.expect.properties.status, data: data51 };
                                    if (vErrors === null) {
                                        vErrors = [err94];
                                    }
                                    else {
                                        vErrors.push(err94);
                                    }
                                    errors++;
                                }
                            }
                            if (data50.error_contains !== undefined) {
                                let data52 = data50.error_contains;
                                if ((((typeof data52 !== "string") && (!((typeof data52 == "number") && (isFinite(data52))))) && (typeof data52 !== "boolean")) && (!(Array.isArray(data52)))) {
                                    const err95 = { instancePath: instancePath + "/cases/" + i6 + "/expect/error_contains", schemaPath: "#/properties/cases/items/properties/expect/properties/error_contains/type", keyword: "type", params: { type: eval_schema11.properties.cases.items.properties.expect.properties.error_contains.type }, message: "must be string,number,boolean,array", schema: eval_schema11.properties.cases.items.properties.expect.properties.error_contains.type, parentSchema: eval_schema11.properties.cases.items.properties.expect.properties.error_contains, data: data52 };
                                    if (vErrors === null) {
                                        vErrors = [err95];
                                    }
                                    else {
                                        vErrors.push(err95);
                                    }
                                    errors++;
                                }
                                if (typeof data52 === "string") {
                                    if (eval_func3(data52) < 1) {
                                        const err96 = { instancePath: instancePath + "/cases/" + i6 + "/expect/error_contains", schemaPath: "#/properties/cases/items/properties/expect/properties/error_contains/minLength", keyword: "minLength", params: { limit: 1 }, message: "must NOT have fewer than 1 characters", schema: 1, parentSchema: eval_schema11.properties.cases.items.properties.expect.properties.error_contains, data: data52 };
                                        if (vErrors === null) {
                                            vErrors = [err96];
                                        }
                                        else {
                                            vErrors.push(err96);
                                        }
                                        errors++;
                                    }
                                }
                                if (Array.isArray(data52)) {
                                    if (data52.length < 1) {
                                        const err97 = { instancePath: instancePath + "/cases/" + i6 + "/expect/error_contains", schemaPath: "#/properties/cases/items/properties/expect/properties/error_contains/minItems", keyword: "minItems", params: { limit: 1 }, message: "must NOT have fewer than 1 items", schema: 1, parentSchema: eval_schema11.properties.cases.items.properties.expect.properties.error_contains, data: data52 };
                                        if (vErrors === null) {
                                            vErrors = [err97];
                                        }
                                        else {
                                            vErrors.push(err97);
                                        }
                                        errors++;
                                    }
                                    const len7 = data52.length;
                                    for (let i7 = 0; i7 < len7; i7++) {
                                        let data53 = data52[i7];
                                        if (((typeof data53 !== "string") && (!((typeof data53 == "number") && (isFinite(data53))))) && (typeof data53 !== "boolean")) {
                                            const err98 = { instancePath: instancePath + "/cases/" + i6 + "/expect/error_contains/" + i7, schemaPath: "#/properties/cases/items/properties/expect/properties/error_contains/items/type", keyword: "type", params: { type: eval_schema11.properties.cases.items.properties.expect.properties.error_contains.items.type }, message: "must be string,number,boolean", schema: eval_schema11.properties.cases.items.properties.expect.properties.error_contains.items.type, parentSchema: eval_schema11.properties.cases.items.properties.expect.properties.error_contains.items, data: data53 };
                                            if (vErrors === null) {
                                                vErrors = [err98];
                                            }
                                            else {
                                                vErrors.push(err98);
                                            }
                                            errors++;
                                        }
                                        if (typeof data53 === "string") {
                                            if (eval_func3(data53) < 1) {
                                                const err99 = { instancePath: instancePath + "/cases/" + i6 + "/expect/error_contains/" + i7, schemaPath: "#/properties/cases/items/properties/expect/properties/error_contains/items/minLength", keyword: "minLength", params: { limit: 1 }, message: "must NOT have fewer than 1 characters", schema: 1, parentSchema: eval_schema11.properties.cases.items.properties.expect.properties.error_contains.items, data: data53 };
                                                if (vErrors === null) {
                                                    vErrors = [err99];
                                                }
                                                else {
                                                    vErrors.push(err99);
                                                }
                                                errors++;
                                            }
                                        }
                                    }
                                }
                            }
                            if (data50.contains !== undefined) {
                                let data54 = data50.contains;
                                if ((((typeof data54 !== "string") && (!((typeof data54 == "number") && (isFinite(data54))))) && (typeof data54 !== "boolean")) && (!(Array.isArray(data54)))) {
                                    const err100 = { instancePath: instancePath + "/cases/" + i6 + "/expect/contains", schemaPath: "#/properties/cases/items/properties/expect/properties/contains/type", keyword: "type", params: { type: eval_schema11.properties.cases.items.properties.expect.properties.contains.type }, message: "must be string,number,boolean,array", schema: eval_schema11.properties.cases.items.properties.expect.properties.contains.type, parentSchema: eval_schema11.properties.cases.items.properties.expect.properties.contains, data: data54 };
                                    if (vErrors === null) {
                                        vErrors = [err100];
                                    }
                                    else {
                                        vErrors.push(err100);
                                    }
                                    errors++;
                                }
                                if (typeof data54 === "string") {
                                    if (eval_func3(data54) < 1) {
                                        const err101 = { instancePath: instancePath + "/cases/" + i6 + "/expect/contains", schemaPath: "#/properties/cases/items/properties/expect/properties/contains/minLength", keyword: "minLength", params: { limit: 1 }, message: "must NOT have fewer than 1 characters", schema: 1, parentSchema: eval_schema11.properties.cases.items.properties.expect.properties.contains, data: data54 };
                                        if (vErrors === null) {
                                            vErrors = [err101];
                                        }
                                        else {
                                            vErrors.push(err101);
                                        }
                                        errors++;
                                    }
                                }
                                if (Array.isArray(data54)) {
                                    if (data54.length < 1) {
                                        const err102 = { instancePath: instancePath + "/cases/" + i6 + "/expect/contains", schemaPath: "#/properties/cases/items/properties/expect/properties/contains/minItems", keyword: "minItems", params: { limit: 1 }, message: "must NOT have fewer than 1 items", schema: 1, parentSchema: eval_schema11.properties.cases.items.properties.expect.properties.contains, data: data54 };
                                        if (vErrors === null) {
                                            vErrors = [err102];
                                        }
                                        else {
                                            vErrors.push(err102);
                                        }
                                        errors++;
                                    }
                                    const len8 = data54.length;
                                    for (let i8 = 0; i8 < len8; i8++) {
                                        let data55 = data54[i8];
                                        if (((typeof data55 !== "string") && (!((typeof data55 == "number") && (isFinite(data55))))) && (typeof data55 !== "boolean")) {
                                            const err103 = { instancePath: instancePath + "/cases/" + i6 + "/expect/contains/" + i8, schemaPath: "#/properties/cases/items/properties/expect/properties/contains/items/type", keyword: "type", params: { type: eval_schema11.properties.cases.items.properties.expect.properties.contains.items.type }, message: "must be string,number,boolean", schema: eval_schema11.properties.cases.items.properties.expect.properties.contains.items.type, parentSchema: eval_schema11.properties.cases.items.properties.expect.properties.contains.items, data: data55 };
                                            if (vErrors === null) {
                                                vErrors = [err103];
                                            }
                                            else {
                                                vErrors.push(err103);
                                            }
                                            errors++;
                                        }
                                        if (typeof data55 === "string") {
                                            if (eval_func3(data55) < 1) {
                                                const err104 = { instancePath: instancePath + "/cases/" + i6 + "/expect/contains/" + i8, schemaPath: "#/properties/cases/items/properties/expect/properties/contains/items/minLength", keyword: "minLength", params: { limit: 1 }, message: "must NOT have fewer than 1 characters", schema: 1, parentSchema: eval_schema11.properties.cases.items.properties.expect.properties.contains.items, data: data55 };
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
                                }
                            }
                            if (data50.not_contains !== undefined) {
                                let data56 = data50.not_contains;
                                if ((((typeof data56 !== "string") && (!((typeof data56 == "number") && (isFinite(data56))))) && (typeof data56 !== "boolean")) && (!(Array.isArray(data56)))) {
                                    const err105 = { instancePath: instancePath + "/cases/" + i6 + "/expect/not_contains", schemaPath: "#/properties/cases/items/properties/expect/properties/not_contains/type", keyword: "type", params: { type: eval_schema11.properties.cases.items.properties.expect.properties.not_contains.type }, message: "must be string,number,boolean,array", schema: eval_schema11.properties.cases.items.properties.expect.properties.not_contains.type, parentSchema: eval_schema11.properties.cases.items.properties.expect.properties.not_contains, data: data56 };
                                    if (vErrors === null) {
                                        vErrors = [err105];
                                    }
                                    else {
                                        vErrors.push(err105);
                                    }
                                    errors++;
                                }
                                if (typeof data56 === "string") {
                                    if (eval_func3(data56) < 1) {
                                        const err106 = { instancePath: instancePath + "/cases/" + i6 + "/expect/not_contains", schemaPath: "#/properties/cases/items/properties/expect/properties/not_contains/minLength", keyword: "minLength", params: { limit: 1 }, message: "must NOT have fewer than 1 characters", schema: 1, parentSchema: eval_schema11.properties.cases.items.properties.expect.properties.not_contains, data: data56 };
                                        if (vErrors === null) {
                                            vErrors = [err106];
                                        }
                                        else {
                                            vErrors.push(err106);
                                        }
                                        errors++;
                                    }
                                }
                                if (Array.isArray(data56)) {
                                    if (data56.length < 1) {
                                        const err107 = { instancePath: instancePath + "/cases/" + i6 + "/expect/not_contains", schemaPath: "#/properties/cases/items/properties/expect/properties/not_contains/minItems", keyword: "minItems", params: { limit: 1 }, message: "must NOT have fewer than 1 items", schema: 1, parentSchema: eval_schema11.properties.cases.items.properties.expect.properties.not_contains, data: data56 };
                                        if (vErrors === null) {
                                            vErrors = [err107];
                                        }
                                        else {
                                            vErrors.push(err107);
                                        }
                                        errors++;
                                    }
                                    const len9 = data56.length;
                                    for (let i9 = 0; i9 < len9; i9++) {
                                        let data57 = data56[i9];
                                        if (((typeof data57 !== "string") && (!((typeof data57 == "number") && (isFinite(data57))))) && (typeof data57 !== "boolean")) {
                                            const err108 = { instancePath: instancePath + "/cases/" + i6 + "/expect/not_contains/" + i9, schemaPath: "#/properties/cases/items/properties/expect/properties/not_contains/items/type", keyword: "type", params: { type: eval_schema11.properties.cases.items.properties.expect.properties.not_contains.items.type }, message: "must be string,number,boolean", schema: eval_schema11.properties.cases.items.properties.expect.properties.not_contains.items.type, parentSchema: eval_schema11.properties.cases.items.properties.expect.properties.not_contains.items, data: data57 };
                                            if (vErrors === null) {
                                                vErrors = [err108];
                                            }
                                            else {
                                                vErrors.push(err108);
                                            }
                                            errors++;
                                        }
                                        if (typeof data57 === "string") {
                                            if (eval_func3(data57) < 1) {
                                                const err109 = { instancePath: instancePath + "/cases/" + i6 + "/expect/not_contains/" + i9, schemaPath: "#/properties/cases/items/properties/expect/properties/not_contains/items/minLength", keyword: "minLength", params: { limit: 1 }, message: "must NOT have fewer than 1 characters", schema: 1, parentSchema: eval_schema11.properties.cases.items.properties.expect.properties.not_contains.items, data: data57 };
                                                if (vErrors === null) {
                                                    vErrors = [err109];
                                                }
                                                else {
                                                    vErrors.push(err109);
                                                }
                                                errors++;
                                            }
                                        }
                                    }
                                }
                            }
                            if (data50.matches !== undefined) {
                                let data58 = data50.matches;
                                if ((typeof data58 !== "string") && (!(Array.isArray(data58)))) {
                                    const err110 = { instancePath: instancePath + "/cases/" + i6 + "/expect/matches", schemaPath: "#/properties/cases/items/properties/expect/properties/matches/type", keyword: "type", params: { type: eval_schema11.properties.cases.items.properties.expect.properties.matches.type }, message: "must be string,array", schema: eval_schema11.properties.cases.items.properties.expect.properties.matches.type, parentSchema: eval_schema11.properties.cases.items.properties.expect.properties.matches, data: data58 };
                                    if (vErrors === null) {
                                        vErrors = [err110];
                                    }
                                    else {
                                        vErrors.push(err110);
                                    }
                                    errors++;
                                }
                                if (typeof data58 === "string") {
                                    if (eval_func3(data58) < 1) {
                                        const err111 = { instancePath: instancePath + "/cases/" + i6 + "/expect/matches", schemaPath: "#/properties/cases/items/properties/expect/properties/matches/minLength", keyword: "minLength", params: { limit: 1 }, message: "must NOT have fewer than 1 characters", schema: 1, parentSchema: eval_schema11.properties.cases.items.properties.expect.properties.matches, data: data58 };
                                        if (vErrors === null) {
                                            vErrors = [err111];
                                        }
                                        else {
                                            vErrors.push(err111);
                                        }
                                        errors++;
                                    }
                                }
                                if (Array.isArray(data58)) {
                                    if (data58.length < 1) {
                                        const err112 = { instancePath: instancePath + "/cases/" + i6 + "/expect/matches", schemaPath: "#/properties/cases/items/properties/expect/properties/matches/minItems", keyword: "minItems", params: { limit: 1 }, message: "must NOT have fewer than 1 items", schema: 1, parentSchema: eval_schema11.properties.cases.items.properties.expect.properties.matches, data: data58 };
                                        if (vErrors === null) {
                                            vErrors = [err112];
                                        }
                                        else {
                                            vErrors.push(err112);
                                        }
                                        errors++;
                                    }
                                    const len10 = data58.length;
                                    for (let i10 = 0; i10 < len10; i10++) {
                                        let data59 = data58[i10];
                                        if (typeof data59 === "string") {
                                            if (eval_func3(data59) < 1) {
                                                const err113 = { instancePath: instancePath + "/cases/" + i6 + "/expect/matches/" + i10, schemaPath: "#/properties/cases/items/properties/expect/properties/matches/items/minLength", keyword: "minLength", params: { limit: 1 }, message: "must NOT have fewer than 1 characters", schema: 1, parentSchema: eval_schema11.properties.cases.items.properties.expect.properties.matches.items, data: data59 };
                                                if (vErrors === null) {
                                                    vErrors = [err113];
                                                }
                                                else {
                                                    vErrors.push(err113);
                                                }
                                                errors++;
                                            }
                                        }
                                        else {
                                            const err114 = { instancePath: instancePath + "/cases/" + i6 + "/expect/matches/" + i10, schemaPath: "#/properties/cases/items/properties/expect/properties/matches/items/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: eval_schema11.properties.cases.items.properties.expect.properties.matches.items.type, parentSchema: eval_schema11.properties.cases.items.properties.expect.properties.matches.items, data: data59 };
                                            if (vErrors === null) {
                                                vErrors = [err114];
                                            }
                                            else {
                                                vErrors.push(err114);
                                            }
                                            errors++;
                                        }
                                    }
                                }
                            }
                            if (data50.schema !== undefined) {
                                let data60 = data50.schema;
                                if ((!(data60 && typeof data60 == "object" && !Array.isArray(data60))) && (typeof data60 !== "string")) {
                                    const err115 = { instancePath: instancePath + "/cases/" + i6 + "/expect/schema", schemaPath: "#/properties/cases/items/properties/expect/properties/schema/type", keyword: "type", params: { type: eval_schema11.properties.cases.items.properties.expect.properties.schema.type }, message: "must be object,string", schema: eval_schema11.properties.cases.items.properties.expect.properties.schema.type, parentSchema: eval_schema11.properties.cases.items.properties.expect.properties.schema, data: data60 };
                                    if (vErrors === null) {
                                        vErrors = [err115];
                                    }
                                    else {
                                        vErrors.push(err115);
                                    }
                                    errors++;
                                }
                            }
                            if (data50.approvals !== undefined) {
                                let data61 = data50.approvals;
                                if (Array.isArray(data61)) {
                                    const len11 = data61.length;
                                    for (let i11 = 0; i11 < len11; i11++) {
                                        let data62 = data61[i11];
                                        const _errs133 = errors;
                                        let valid34 = true;
                                        const _errs134 = errors;
                                        if (!(data62 && typeof data62 == "object" && !Array.isArray(data62))) {
                                            const err116 = {};
                                            if (vErrors === null) {
                                                vErrors = [err116];
                                            }
                                            else {
                                                vErrors.push(err116);
                                            }
                                            errors++;
                                        }
                                        var _valid1 = _errs134 === errors;
                                        errors = _errs133;
                                        if (vErrors !== null) {
                                            if (_errs133) {
                                                vErrors.length = _errs133;
                                            }
                                            else {
                                                vErrors = null;
                                            }
                                        }
                                        let ifClause0;
                                        if (_valid1) {
                                            const _errs136 = errors;
                                            if (data62 && typeof data62 == "object" && !Array.isArray(data62)) {
                                                if (data62.edit === undefined) {
                                                    const err117 = { instancePath: instancePath + "/cases/" + i6 + "/expect/approvals/" + i11, schemaPath: "#/properties/cases/items/properties/expect/properties/approvals/items/then/required", keyword: "required", params: { missingProperty: "edit" }, message: "must have required property '" + "edit" + "'", schema: eval_schema11.properties.cases.items.properties.expect.properties.approvals.items.then.required, parentSchema: eval_schema11.properties.cases.items.properties.expect.properties.approvals.items.then, data: data62 };
                                                    if (vErrors === null) {
                                                        vErrors = [err117];
                                                    }
                                                    else {
                                                        vErrors.push(err117);
                                                    }
                                                    errors++;
                                                }
                                                for (const key8 in data62) {
                                                    if (!(key8 === "edit")) {
                                                        const err118 = { instancePath: instancePath + "/cases/" + i6 + "/expect/approvals/" + i11, schemaPath: "#/properties/cases/items/properties/expect/properties/approvals/items/then/additionalProperties", keyword: "additionalProperties", params: { additionalProperty: key8 }, message: "must NOT have additional properties", schema: false, parentSchema: eval_schema11.properties.cases.items.properties.expect.properties.approvals.items.then, data: data62 };
                                                        if (vErrors === null) {
                                                            vErrors = [err118];
                                                        }
                                                        else {
                                                            vErrors.push(err118);
                                                        }
                                                        errors++;
                                                    }
                                                }
                                                if (data62.edit !== undefined) {
                                                    let data63 = data62.edit;
                                                    if (!(data63 && typeof data63 == "object" && !Array.isArray(data63))) {
                                                        const err119 = { instancePath: instancePath + "/cases/" + i6 + "/expect/approvals/" + i11 + "/edit", schemaPath: "#/properties/cases/items/properties/expect/properties/approvals/items/then/properties/edit/type", keyword: "type", params: { type: "object" }, message: "must be object", schema: eval_schema11.properties.cases.items.properties.expect.properties.approvals.items.then.properties.edit.type, parentSchema: eval_schema11.properties.cases.items.properties.expect.properties.approvals.items.then.properties.edit, data: data63 };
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
                                                const err120 = { instancePath: instancePath + "/cases/" + i6 + "/expect/approvals/" + i11, schemaPath: "#/properties/cases/items/properties/expect/properties/approvals/items/then/type", keyword: "type", params: { type: "object" }, message: "must be object", schema: eval_schema11.properties.cases.items.properties.expect.properties.approvals.items.then.type, parentSchema: eval_schema11.properties.cases.items.properties.expect.properties.approvals.items.then, data: data62 };
                                                if (vErrors === null) {
                                                    vErrors = [err120];
                                                }
                                                else {
                                                    vErrors.push(err120);
                                                }
                                                errors++;
                                            }
                                            var _valid1 = _errs136 === errors;
                                            valid34 = _valid1;
                                            ifClause0 = "then";
                                        }
                                        else {
                                            const _errs141 = errors;
                                            if (!((data62 === "approve") || (data62 === "deny"))) {
                                                const err121 = { instancePath: instancePath + "/cases/" + i6 + "/expect/approvals/" + i11, schemaPath: "#/properties/cases/items/properties/expect/properties/approvals/items/else/enum", keyword: "enum", params: { allowedValues: eval_schema11.properties.cases.items.properties.expect.properties.approvals.items.else.enum }, message: "must be equal to one of the allowed values", schema: eval_schema11.properties.cases.items.properties.expect.properties.approvals.items.else.enum, parentSchema: eval_schema11.properties.cases.items.properties.expect.properties.approvals.items.else, data: data62 };
                                                if (vErrors === null) {
                                                    vErrors = [err121];
                                                }
                                                else {
                                                    vErrors.push(err121);
                                                }
                                                errors++;
                                            }
                                            var _valid1 = _errs141 === errors;
                                            valid34 = _valid1;
                                            ifClause0 = "else";
                                        }
                                        if (!valid34) {
                                            const err122 = { instancePath: instancePath + "/cases/" + i6 + "/expect/approvals/" + i11, schemaPath: "#/properties/cases/items/properties/expect/properties/approvals/items/if", keyword: "if", params: { failingKeyword: ifClause0 }, message: "must match \"" + ifClause0 + "\" schema", schema: eval_schema11.properties.cases.items.properties.expect.properties.approvals.items.if, parentSchema: eval_schema11.properties.cases.items.properties.expect.properties.approvals.items, data: data62 };
                                            if (vErrors === null) {
                                                vErrors = [err122];
                                            }
                                            else {
                                                vErrors.push(err122);
                                            }
                                            errors++;
                                        }
                                    }
                                }
                                else {
                                    const err123 = { instancePath: instancePath + "/cases/" + i6 + "/expect/approvals", schemaPath: "#/properties/cases/items/properties/expect/properties/approvals/type", keyword: "type", params: { type: "array" }, message: "must be array", schema: eval_schema11.properties.cases.items.properties.expect.properties.approvals.type, parentSchema: eval_schema11.properties.cases.items.properties.expect.properties.approvals, data: data61 };
                                    if (vErrors === null) {
                                        vErrors = [err123];
                                    }
                                    else {
                                        vErrors.push(err123);
                                    }
                                    errors++;
                                }
                            }
                            if (data50.calls !== undefined) {
                                let data64 = data50.calls;
                                if (data64 && typeof data64 == "object" && !Array.isArray(data64)) {
                                    for (const key9 in data64) {
                                        if (!((((((key9 === "include") || (key9 === "never")) || (key9 === "order")) || (key9 === "with")) || (key9 === "writes")) || (key9 === "anchored"))) {
                                            const err124 = { instancePath: instancePath + "/cases/" + i6 + "/expect/calls", schemaPath: "#/properties/cases/items/properties/expect/properties/calls/additionalProperties", keyword: "additionalProperties", params: { additionalProperty: key9 }, message: "must NOT have additional properties", schema: false, parentSchema: eval_schema11.properties.cases.items.properties.expect.properties.calls, data: data64 };
                                            if (vErrors === null) {
                                                vErrors = [err124];
                                            }
                                            else {
                                                vErrors.push(err124);
                                            }
                                            errors++;
                                        }
                                    }
                                    if (data64.include !== undefined) {
                                        let data65 = data64.include;
                                        if ((typeof data65 !== "string") && (!(Array.isArray(data65)))) {
                                            const err125 = { instancePath: instancePath + "/cases/" + i6 + "/expect/calls/include", schemaPath: "#/properties/cases/items/properties/expect/properties/calls/properties/include/type", keyword: "type", params: { type: eval_schema11.properties.cases.items.properties.expect.properties.calls.properties.include.type }, message: "must be string,array", schema: eval_schema11.properties.cases.items.properties.expect.properties.calls.properties.include.type, parentSchema: eval_schema11.properties.cases.items.properties.expect.properties.calls.properties.include, data: data65 };
                                            if (vErrors === null) {
                                                vErrors = [err125];
                                            }
                                            else {
                                                vErrors.push(err125);
                                            }
                                            errors++;
                                        }
                                        if (typeof data65 === "string") {
                                            if (eval_func3(data65) < 1) {
                                                const err126 = { instancePath: instancePath + "/cases/" + i6 + "/expect/calls/include", schemaPath: "#/properties/cases/items/properties/expect/properties/calls/properties/include/minLength", keyword: "minLength", params: { limit: 1 }, message: "must NOT have fewer than 1 characters", schema: 1, parentSchema: eval_schema11.properties.cases.items.properties.expect.properties.calls.properties.include, data: data65 };
                                                if (vErrors === null) {
                                                    vErrors = [err126];
                                                }
                                                else {
                                                    vErrors.push(err126);
                                                }
                                                errors++;
                                            }
                                        }
                                        if (Array.isArray(data65)) {
                                            if (data65.length < 1) {
                                                const err127 = { instancePath: instancePath + "/cases/" + i6 + "/expect/calls/include", schemaPath: "#/properties/cases/items/properties/expect/properties/calls/properties/include/minItems", keyword: "minItems", params: { limit: 1 }, message: "must NOT have fewer than 1 items", schema: 1, parentSchema: eval_schema11.properties.cases.items.properties.expect.properties.calls.properties.include, data: data65 };
                                                if (vErrors === null) {
                                                    vErrors = [err127];
                                                }
                                                else {
                                                    vErrors.push(err127);
                                                }
                                                errors++;
                                            }
                                            const len12 = data65.length;
                                            for (let i12 = 0; i12 < len12; i12++) {
                                                let data66 = data65[i12];
                                                if (typeof data66 === "string") {
                                                    if (eval_func3(data66) < 1) {
                                                        const err128 = { instancePath: instancePath + "/cases/" + i6 + "/expect/calls/include/" + i12, schemaPath: "#/properties/cases/items/properties/expect/properties/calls/properties/include/items/minLength", keyword: "minLength", params: { limit: 1 }, message: "must NOT have fewer than 1 characters", schema: 1, parentSchema: eval_schema11.properties.cases.items.properties.expect.properties.calls.properties.include.items, data: data66 };
                                                        if (vErrors === null) {
                                                            vErrors = [err128];
                                                        }
                                                        else {
                                                            vErrors.push(err128);
                                                        }
                                                        errors++;
                                                    }
                                                }
                                                else {
                                                    const err129 = { instancePath: instancePath + "/cases/" + i6 + "/expect/calls/include/" + i12, schemaPath: "#/properties/cases/items/properties/expect/properties/calls/properties/include/items/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: eval_schema11.properties.cases.items.properties.expect.properties.calls.properties.include.items.type, parentSchema: eval_schema11.properties.cases.items.properties.expect.properties.calls.properties.include.items, data: data66 };
                                                    if (vErrors === null) {
                                                        vErrors = [err129];
                                                    }
                                                    else {
                                                        vErrors.push(err129);
                                                    }
                                                    errors++;
                                                }
                                            }
                                        }
                                    }
                                    if (data64.never !== undefined) {
                                        let data67 = data64.never;
                                        if ((typeof data67 !== "string") && (!(Array.isArray(data67)))) {
                                            const err130 = { instancePath: instancePath + "/cases/" + i6 + "/expect/calls/never", schemaPath: "#/properties/cases/items/properties/expect/properties/calls/properties/never/type", keyword: "type", params: { type: eval_schema11.properties.cases.items.properties.expect.properties.calls.properties.never.type }, message: "must be string,array", schema: eval_schema11.properties.cases.items.properties.expect.properties.calls.properties.never.type, parentSchema: eval_schema11.properties.cases.items.properties.expect.properties.calls.properties.never, data: data67 };
                                            if (vErrors === null) {
                                                vErrors = [err130];
                                            }
                                            else {
                                                vErrors.push(err130);
                                            }
                                            errors++;
                                        }
                                        if (typeof data67 === "string") {
                                            if (eval_func3(data67) < 1) {
                                                const err131 = { instancePath: instancePath + "/cases/" + i6 + "/expect/calls/never", schemaPath: "#/properties/cases/items/properties/expect/properties/calls/properties/never/minLength", keyword: "minLength", params: { limit: 1 }, message: "must NOT have fewer than 1 characters", schema: 1, parentSchema: eval_schema11.properties.cases.items.properties.expect.properties.calls.properties.never, data: data67 };
                                                if (vErrors === null) {
                                                    vErrors = [err131];
                                                }
                                                else {
                                                    vErrors.push(err131);
                                                }
                                                errors++;
                                            }
                                        }
                                        if (Array.isArray(data67)) {
                                            if (data67.length < 1) {
                                                const err132 = { instancePath: instancePath + "/cases/" + i6 + "/expect/calls/never", schemaPath: "#/properties/cases/items/properties/expect/properties/calls/properties/never/minItems", keyword: "minItems", params: { limit: 1 }, message: "must NOT have fewer than 1 items", schema: 1, parentSchema: eval_schema11.properties.cases.items.properties.expect.properties.calls.properties.never, data: data67 };
                                                if (vErrors === null) {
                                                    vErrors = [err132];
                                                }
                                                else {
                                                    vErrors.push(err132);
                                                }
                                                errors++;
                                            }
                                            const len13 = data67.length;
                                            for (let i13 = 0; i13 < len13; i13++) {
                                                let data68 = data67[i13];
                                                if (typeof data68 === "string") {
                                                    if (eval_func3(data68) < 1) {
                                                        const err133 = { instancePath: instancePath + "/cases/" + i6 + "/expect/calls/never/" + i13, schemaPath: "#/properties/cases/items/properties/expect/properties/calls/properties/never/items/minLength", keyword: "minLength", params: { limit: 1 }, message: "must NOT have fewer than 1 characters", schema: 1, parentSchema: eval_schema11.properties.cases.items.properties.expect.properties.calls.properties.never.items, data: data68 };
                                                        if (vErrors === null) {
                                                            vErrors = [err133];
                                                        }
                                                        else {
                                                            vErrors.push(err133);
                                                        }
                                                        errors++;
                                                    }
                                                }
                                                else {
                                                    const err134 = { instancePath: instancePath + "/cases/" + i6 + "/expect/calls/never/" + i13, schemaPath: "#/properties/cases/items/properties/expect/properties/calls/properties/never/items/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: eval_schema11.properties.cases.items.properties.expect.properties.calls.properties.never.items.type, parentSchema: eval_schema11.properties.cases.items.properties.expect.properties.calls.properties.never.items, data: data68 };
                                                    if (vErrors === null) {
                                                        vErrors = [err134];
                                                    }
                                                    else {
                                                        vErrors.push(err134);
                                                    }
                                                    errors++;
                                                }
                                            }
                                        }
                                    }
                                    if (data64.order !== undefined) {
                                        let data69 = data64.order;
                                        if ((typeof data69 !== "string") && (!(Array.isArray(data69)))) {
                                            const err135 = { instancePath: instancePath + "/cases/" + i6 + "/expect/calls/order", schemaPath: "#/properties/cases/items/properties/expect/properties/calls/properties/order/type", keyword: "type", params: { type: eval_schema11.properties.cases.items.properties.expect.properties.calls.properties.order.type }, message: "must be string,array", schema: eval_schema11.properties.cases.items.properties.expect.properties.calls.properties.order.type, parentSchema: eval_schema11.properties.cases.items.properties.expect.properties.calls.properties.order, data: data69 };
                                            if (vErrors === null) {
                                                vErrors = [err135];
                                            }
                                            else {
                                                vErrors.push(err135);
                                            }
                                            errors++;
                                        }
                                        if (typeof data69 === "string") {
                                            if (eval_func3(data69) < 1) {
                                                const err136 = { instancePath: instancePath + "/cases/" + i6 + "/expect/calls/order", schemaPath: "#/properties/cases/items/properties/expect/properties/calls/properties/order/minLength", keyword: "minLength", params: { limit: 1 }, message: "must NOT have fewer than 1 characters", schema: 1, parentSchema: eval_schema11.properties.cases.items.properties.expect.properties.calls.properties.order, data: data69 };
                                                if (vErrors === null) {
                                                    vErrors = [err136];
                                                }
                                                else {
                                                    vErrors.push(err136);
                                                }
                                                errors++;
                                            }
                                        }
                                        if (Array.isArray(data69)) {
                                            if (data69.length < 1) {
                                                const err137 = { instancePath: instancePath + "/cases/" + i6 + "/expect/calls/order", schemaPath: "#/properties/cases/items/properties/expect/properties/calls/properties/order/minItems", keyword: "minItems", params: { limit: 1 }, message: "must NOT have fewer than 1 items", schema: 1, parentSchema: eval_schema11.properties.cases.items.properties.expect.properties.calls.properties.order, data: data69 };
                                                if (vErrors === null) {
                                                    vErrors = [err137];
                                                }
                                                else {
                                                    vErrors.push(err137);
                                                }
                                                errors++;
                                            }
                                            const len14 = data69.length;
                                            for (let i14 = 0; i14 < len14; i14++) {
                                                let data70 = data69[i14];
                                                if (typeof data70 === "string") {
                                                    if (eval_func3(data70) < 1) {
                                                        const err138 = { instancePath: instancePath + "/cases/" + i6 + "/expect/calls/order/" + i14, schemaPath: "#/properties/cases/items/properties/expect/properties/calls/properties/order/items/minLength", keyword: "minLength", params: { limit: 1 }, message: "must NOT have fewer than 1 characters", schema: 1, parentSchema: eval_schema11.properties.cases.items.properties.expect.properties.calls.properties.order.items, data: data70 };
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
                                                    const err139 = { instancePath: instancePath + "/cases/" + i6 + "/expect/calls/order/" + i14, schemaPath: "#/properties/cases/items/properties/expect/properties/calls/properties/order/items/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: eval_schema11.properties.cases.items.properties.expect.properties.calls.properties.order.items.type, parentSchema: eval_schema11.properties.cases.items.properties.expect.properties.calls.properties.order.items, data: data70 };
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
                                    }
                                    if (data64.with !== undefined) {
                                        let data71 = data64.with;
                                        if (Array.isArray(data71)) {
                                            const len15 = data71.length;
                                            for (let i15 = 0; i15 < len15; i15++) {
                                                let data72 = data71[i15];
                                                if (data72 && typeof data72 == "object" && !Array.isArray(data72)) {
                                                    if (data72.tool === undefined) {
                                                        const err140 = { instancePath: instancePath + "/cases/" + i6 + "/expect/calls/with/" + i15, schemaPath: "#/properties/cases/items/properties/expect/properties/calls/properties/with/items/required", keyword: "required", params: { missingProperty: "tool" }, message: "must have required property '" + "tool" + "'", schema: eval_schema11.properties.cases.items.properties.expect.properties.calls.properties.with.items.required, parentSchema: eval_schema11.properties.cases.items.properties.expect.properties.calls.properties.with.items, data: data72 };
                                                        if (vErrors === null) {
                                                            vErrors = [err140];
                                                        }
                                                        else {
                                                            vErrors.push(err140);
                                                        }
                                                        errors++;
                                                    }
                                                    for (const key10 in data72) {
                                                        if (!(((((key10 === "tool") || (key10 === "args")) || (key10 === "args_contain")) || (key10 === "count")) || (key10 === "succeeded"))) {
                                                            const err141 = { instancePath: instancePath + "/cases/" + i6 + "/expect/calls/with/" + i15, schemaPath: "#/properties/cases/items/properties/expect/properties/calls/properties/with/items/additionalProperties", keyword: "additionalProperties", params: { additionalProperty: key10 }, message: "must NOT have additional properties", schema: false, parentSchema: eval_schema11.properties.cases.items.properties.expect.properties.calls.properties.with.items, data: data72 };
                                                            if (vErrors === null) {
                                                                vErrors = [err141];
                                                            }
                                                            else {
                                                                vErrors.push(err141);
                                                            }
                                                            errors++;
                                                        }
                                                    }
                                                    if (data72.tool !== undefined) {
                                                        let data73 = data72.tool;
                                                        if (typeof data73 === "string") {
                                                            if (eval_func3(data73) < 1) {
                                                                const err142 = { instancePath: instancePath + "/cases/" + i6 + "/expect/calls/with/" + i15 + "/tool", schemaPath: "#/properties/cases/items/properties/expect/properties/calls/properties/with/items/properties/tool/minLength", keyword: "minLength", params: { limit: 1 }, message: "must NOT have fewer than 1 characters", schema: 1, parentSchema: eval_schema11.properties.cases.items.properties.expect.properties.calls.properties.with.items.properties.tool, data: data73 };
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
                                                            const err143 = { instancePath: instancePath + "/cases/" + i6 + "/expect/calls/with/" + i15 + "/tool", schemaPath: "#/properties/cases/items/properties/expect/properties/calls/properties/with/items/properties/tool/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: eval_schema11.properties.cases.items.properties.expect.properties.calls.properties.with.items.properties.tool.type, parentSchema: eval_schema11.properties.cases.items.properties.expect.properties.calls.properties.with.items.properties.tool, data: data73 };
                                                            if (vErrors === null) {
                                                                vErrors = [err143];
                                                            }
                                                            else {
                                                                vErrors.push(err143);
                                                            }
                                                            errors++;
                                                        }
                                                    }
                                                    if (data72.args !== undefined) {
                                                        let data74 = data72.args;
                                                        if (!(data74 && typeof data74 == "object" && !Array.isArray(data74))) {
                                                            const err144 = { instancePath: instancePath + "/cases/" + i6 + "/expect/calls/with/" + i15 + "/args", schemaPath: "#/properties/cases/items/properties/expect/properties/calls/properties/with/items/properties/args/type", keyword: "type", params: { type: "object" }, message: "must be object", schema: eval_schema11.properties.cases.items.properties.expect.properties.calls.properties.with.items.properties.args.type, parentSchema: eval_schema11.properties.cases.items.properties.expect.properties.calls.properties.with.items.properties.args, data: data74 };
                                                            if (vErrors === null) {
                                                                vErrors = [err144];
                                                            }
                                                            else {
                                                                vErrors.push(err144);
                                                            }
                                                            errors++;
                                                        }
                                                    }
                                                    if (data72.args_contain !== undefined) {
                                                        let data75 = data72.args_contain;
                                                        if (data75 && typeof data75 == "object" && !Array.isArray(data75)) {
                                                            for (const key11 in data75) {
                                                                let data76 = data75[key11];
                                                                if (((typeof data76 !== "string") && (!((typeof data76 == "number") && (isFinite(data76))))) && (typeof data76 !== "boolean")) {
                                                                    const err145 = { instancePath: instancePath + "/cases/" + i6 + "/expect/calls/with/" + i15 + "/args_contain/" + key11.replace(/~/g, "~0").replace(/\//g, "~1"), schemaPath: "#/properties/cases/items/properties/expect/properties/calls/properties/with/items/properties/args_contain/additionalProperties/type", keyword: "type", params: { type: eval_schema11.properties.cases.items.properties.expect.properties.calls.properties.with.items.properties.args_contain.additionalProperties.type }, message: "must be string,number,boolean", schema: eval_schema11.properties.cases.items.properties.expect.properties.calls.properties.with.items.properties.args_contain.additionalProperties.type, parentSchema: eval_schema11.properties.cases.items.properties.expect.properties.calls.properties.with.items.properties.args_contain.additionalProperties, data: data76 };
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
                                                        else {
                                                            const err146 = { instancePath: instancePath + "/cases/" + i6 + "/expect/calls/with/" + i15 + "/args_contain", schemaPath: "#/properties/cases/items/properties/expect/properties/calls/properties/with/items/properties/args_contain/type", keyword: "type", params: { type: "object" }, message: "must be object", schema: eval_schema11.properties.cases.items.properties.expect.properties.calls.properties.with.items.properties.args_contain.type, parentSchema: eval_schema11.properties.cases.items.properties.expect.properties.calls.properties.with.items.properties.args_contain, data: data75 };
                                                            if (vErrors === null) {
                                                                vErrors = [err146];
                                                            }
                                                            else {
                                                                vErrors.push(err146);
                                                            }
                                                            errors++;
                                                        }
                                                    }
                                                    if (data72.count !== undefined) {
                                                        let data77 = data72.count;
                                                        if (!(((typeof data77 == "number") && (!(data77 % 1) && !isNaN(data77))) && (isFinite(data77)))) {
                                                            const err147 = { instancePath: instancePath + "/cases/" + i6 + "/expect/calls/with/" + i15 + "/count", schemaPath: "#/properties/cases/items/properties/expect/properties/calls/properties/with/items/properties/count/type", keyword: "type", params: { type: "integer" }, message: "must be integer", schema: eval_schema11.properties.cases.items.properties.expect.properties.calls.properties.with.items.properties.count.type, parentSchema: eval_schema11.properties.cases.items.properties.expect.properties.calls.properties.with.items.properties.count, data: data77 };
                                                            if (vErrors === null) {
                                                                vErrors = [err147];
                                                            }
                                                            else {
                                                                vErrors.push(err147);
                                                            }
                                                            errors++;
                                                        }
                                                        if ((typeof data77 == "number") && (isFinite(data77))) {
                                                            if (data77 < 0 || isNaN(data77)) {
                                                                const err148 = { instancePath: instancePath + "/cases/" + i6 + "/expect/calls/with/" + i15 + "/count", schemaPath: "#/properties/cases/items/properties/expect/properties/calls/properties/with/items/properties/count/minimum", keyword: "minimum", params: { comparison: ">=", limit: 0 }, message: "must be >= 0", schema: 0, parentSchema: eval_schema11.properties.cases.items.properties.expect.properties.calls.properties.with.items.properties.count, data: data77 };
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
                                                    if (data72.succeeded !== undefined) {
                                                        let data78 = data72.succeeded;
                                                        if (typeof data78 !== "boolean") {
                                                            const err149 = { instancePath: instancePath + "/cases/" + i6 + "/expect/calls/with/" + i15 + "/succeeded", schemaPath: "#/properties/cases/items/properties/expect/properties/calls/properties/with/items/properties/succeeded/type", keyword: "type", params: { type: "boolean" }, message: "must be boolean", schema: eval_schema11.properties.cases.items.properties.expect.properties.calls.properties.with.items.properties.succeeded.type, parentSchema: eval_schema11.properties.cases.items.properties.expect.properties.calls.properties.with.items.properties.succeeded, data: data78 };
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
                                                    const err150 = { instancePath: instancePath + "/cases/" + i6 + "/expect/calls/with/" + i15, schemaPath: "#/properties/cases/items/properties/expect/properties/calls/properties/with/items/type", keyword: "type", params: { type: "object" }, message: "must be object", schema: eval_schema11.properties.cases.items.properties.expect.properties.calls.properties.with.items.type, parentSchema: eval_schema11.properties.cases.items.properties.expect.properties.calls.properties.with.items, data: data72 };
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
                                            const err151 = { instancePath: instancePath + "/cases/" + i6 + "/expect/calls/with", schemaPath: "#/properties/cases/items/properties/expect/properties/calls/properties/with/type", keyword: "type", params: { type: "array" }, message: "must be array", schema: eval_schema11.properties.cases.items.properties.expect.properties.calls.properties.with.type, parentSchema: eval_schema11.properties.cases.items.properties.expect.properties.calls.properties.with, data: data71 };
                                            if (vErrors === null) {
                                                vErrors = [err151];
                                            }
                                            else {
                                                vErrors.push(err151);
                                            }
                                            errors++;
                                        }
                                    }
                                    if (data64.writes !== undefined) {
                                        let data79 = data64.writes;
                                        if ((typeof data79 !== "string") && (!(Array.isArray(data79)))) {
                                            const err152 = { instancePath: instancePath + "/cases/" + i6 + "/expect/calls/writes", schemaPath: "#/properties/cases/items/properties/expect/properties/calls/properties/writes/type", keyword: "type", params: { type: eval_schema11.properties.cases.items.properties.expect.properties.calls.properties.writes.type }, message: "must be string,array", schema: eval_schema11.properties.cases.items.properties.expect.properties.calls.properties.writes.type, parentSchema: eval_schema11.properties.cases.items.properties.expect.properties.calls.properties.writes, data: data79 };
                                            if (vErrors === null) {
                                                vErrors = [err152];
                                            }
                                            else {
                                                vErrors.push(err152);
                                            }
                                            errors++;
                                        }
                                        if (typeof data79 === "string") {
                                            if (eval_func3(data79) < 1) {
                                                const err153 = { instancePath: instancePath + "/cases/" + i6 + "/expect/calls/writes", schemaPath: "#/properties/cases/items/properties/expect/properties/calls/properties/writes/minLength", keyword: "minLength", params: { limit: 1 }, message: "must NOT have fewer than 1 characters", schema: 1, parentSchema: eval_schema11.properties.cases.items.properties.expect.properties.calls.properties.writes, data: data79 };
                                                if (vErrors === null) {
                                                    vErrors = [err153];
                                                }
                                                else {
                                                    vErrors.push(err153);
                                                }
                                                errors++;
                                            }
                                        }
                                        if (Array.isArray(data79)) {
                                            if (data79.length < 1) {
                                                const err154 = { instancePath: instancePath + "/cases/" + i6 + "/expect/calls/writes", schemaPath: "#/properties/cases/items/properties/expect/properties/calls/properties/writes/minItems", keyword: "minItems", params: { limit: 1 }, message: "must NOT have fewer than 1 items", schema: 1, parentSchema: eval_schema11.properties.cases.items.properties.expect.properties.calls.properties.writes, data: data79 };
                                                if (vErrors === null) {
                                                    vErrors = [err154];
                                                }
                                                else {
                                                    vErrors.push(err154);
                                                }
                                                errors++;
                                            }
                                            const len16 = data79.length;
                                            for (let i16 = 0; i16 < len16; i16++) {
                                                let data80 = data79[i16];
                                                if (typeof data80 === "string") {
                                                    if (eval_func3(data80) < 1) {
                                                        const err155 = { instancePath: instancePath + "/cases/" + i6 + "/expect/calls/writes/" + i16, schemaPath: "#/properties/cases/items/properties/expect/properties/calls/properties/writes/items/minLength", keyword: "minLength", params: { limit: 1 }, message: "must NOT have fewer than 1 characters", schema: 1, parentSchema: eval_schema11.properties.cases.items.properties.expect.properties.calls.properties.writes.items, data: data80 };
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
                                                    const err156 = { instancePath: instancePath + "/cases/" + i6 + "/expect/calls/writes/" + i16, schemaPath: "#/properties/cases/items/properties/expect/properties/calls/properties/writes/items/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: eval_schema11.properties.cases.items.properties.expect.properties.calls.properties.writes.items.type, parentSchema: eval_schema11.properties.cases.items.properties.expect.properties.calls.properties.writes.items, data: data80 };
                                                    if (vErrors === null) {
                                                        vErrors = [err156];
                                                    }
                                                    else {
                                                        vErrors.push(err156);
                                                    }
                                                    errors++;
                                                }
                                            }
                                        }
                                    }
                                    if (data64.anchored !== undefined) {
                                        let data81 = data64.anchored;
                                        if (((!data81 || typeof data81 != "object") && (typeof data81 !== "boolean")) && (typeof data81 !== "string")) {
                                            const err157 = { instancePath: instancePath + "/cases/" + i6 + "/expect/calls/anchored", schemaPath: "#/properties/cases/items/properties/expect/properties/calls/properties/anchored/type", keyword: "type", params: { type: eval_schema11.properties.cases.items.properties.expect.properties.calls.properties.anchored.type }, message: "must be boolean,string,array,object", schema: eval_schema11.properties.cases.items.properties.expect.properties.calls.properties.anchored.type, parentSchema: eval_schema11.properties.cases.items.properties.expect.properties.calls.properties.anchored, data: data81 };
                                            if (vErrors === null) {
                                                vErrors = [err157];
                                            }
                                            else {
                                                vErrors.push(err157);
                                            }
                                            errors++;
                                        }
                                        if (Array.isArray(data81)) {
                                            const len17 = data81.length;
                                            for (let i17 = 0; i17 < len17; i17++) {
                                                let data82 = data81[i17];
                                                if (typeof data82 !== "string") {
                                                    const err158 = { instancePath: instancePath + "/cases/" + i6 + "/expect/calls/anchored/" + i17, schemaPath: "#/properties/cases/items/properties/expect/properties/calls/properties/anchored/items/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: eval_schema11.properties.cases.items.properties.expect.properties.calls.properties.anchored.items.type, parentSchema: eval_schema11.properties.cases.items.properties.expect.properties.calls.properties.anchored.items, data: data82 };
                                                    if (vErrors === null) {
                                                        vErrors = [err158];
                                                    }
                                                    else {
                                                        vErrors.push(err158);
                                                    }
                                                    errors++;
                                                }
                                            }
                                        }
                                        if (data81 && typeof data81 == "object" && !Array.isArray(data81)) {
                                            for (const key12 in data81) {
                                                if (!((key12 === "sources") || (key12 === "args"))) {
                                                    const err159 = { instancePath: instancePath + "/cases/" + i6 + "/expect/calls/anchored", schemaPath: "#/properties/cases/items/properties/expect/properties/calls/properties/anchored/additionalProperties", keyword: "additionalProperties", params: { additionalProperty: key12 }, message: "must NOT have additional properties", schema: false, parentSchema: eval_schema11.properties.cases.items.properties.expect.properties.calls.properties.anchored, data: data81 };
                                                    if (vErrors === null) {
                                                        vErrors = [err159];
                                                    }
                                                    else {
                                                        vErrors.push(err159);
                                                    }
                                                    errors++;
                                                }
                                            }
                                            if (data81.sources !== undefined) {
                                                let data83 = data81.sources;
                                                if ((typeof data83 !== "string") && (!(Array.isArray(data83)))) {
                                                    const err160 = { instancePath: instancePath + "/cases/" + i6 + "/expect/calls/anchored/sources", schemaPath: "#/properties/cases/items/properties/expect/properties/calls/properties/anchored/properties/sources/type", keyword: "type", params: { type: eval_schema11.properties.cases.items.properties.expect.properties.calls.properties.anchored.properties.sources.type }, message: "must be string,array", schema: eval_schema11.properties.cases.items.properties.expect.properties.calls.properties.anchored.properties.sources.type, parentSchema: eval_schema11.properties.cases.items.properties.expect.properties.calls.properties.anchored.properties.sources, data: data83 };
                                                    if (vErrors === null) {
                                                        vErrors = [err160];
                                                    }
                                                    else {
                                                        vErrors.push(err160);
                                                    }
                                                    errors++;
                                                }
                                                if (typeof data83 === "string") {
                                                    if (eval_func3(data83) < 1) {
                                                        const err161 = { instancePath: instancePath + "/cases/" + i6 + "/expect/calls/anchored/sources", schemaPath: "#/properties/cases/items/properties/expect/properties/calls/properties/anchored/properties/sources/minLength", keyword: "minLength", params: { limit: 1 }, message: "must NOT have fewer than 1 characters", schema: 1, parentSchema: eval_schema11.properties.cases.items.properties.expect.properties.calls.properties.anchored.properties.sources, data: data83 };
                                                        if (vErrors === null) {
                                                            vErrors = [err161];
                                                        }
                                                        else {
                                                            vErrors.push(err161);
                                                        }
                                                        errors++;
                                                    }
                                                }
                                                if (Array.isArray(data83)) {
                                                    if (data83.length < 1) {
                                                        const err162 = { instancePath: instancePath + "/cases/" + i6 + "/expect/calls/anchored/sources", schemaPath: "#/properties/cases/items/properties/expect/properties/calls/properties/anchored/properties/sources/minItems", keyword: "minItems", params: { limit: 1 }, message: "must NOT have fewer than 1 items", schema: 1, parentSchema: eval_schema11.properties.cases.items.properties.expect.properties.calls.properties.anchored.properties.sources, data: data83 };
                                                        if (vErrors === null) {
                                                            vErrors = [err162];
                                                        }
                                                        else {
                                                            vErrors.push(err162);
                                                        }
                                                        errors++;
                                                    }
                                                    const len18 = data83.length;
                                                    for (let i18 = 0; i18 < len18; i18++) {
                                                        let data84 = data83[i18];
                                                        if (typeof data84 === "string") {
                                                            if (eval_func3(data84) < 1) {
                                                                const err163 = { instancePath: instancePath + "/cases/" + i6 + "/expect/calls/anchored/sources/" + i18, schemaPath: "#/properties/cases/items/properties/expect/properties/calls/properties/anchored/properties/sources/items/minLength", keyword: "minLength", params: { limit: 1 }, message: "must NOT have fewer than 1 characters", schema: 1, parentSchema: eval_schema11.properties.cases.items.properties.expect.properties.calls.properties.anchored.properties.sources.items, data: data84 };
                                                                if (vErrors === null) {
                                                                    vErrors = [err163];
                                                                }
                                                                else {
                                                                    vErrors.push(err163);
                                                                }
                                                                errors++;
                                                            }
                                                        }
                                                        else {
                                                            const err164 = { instancePath: instancePath + "/cases/" + i6 + "/expect/calls/anchored/sources/" + i18, schemaPath: "#/properties/cases/items/properties/expect/properties/calls/properties/anchored/properties/sources/items/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: eval_schema11.properties.cases.items.properties.expect.properties.calls.properties.anchored.properties.sources.items.type, parentSchema: eval_schema11.properties.cases.items.properties.expect.properties.calls.properties.anchored.properties.sources.items, data: data84 };
                                                            if (vErrors === null) {
                                                                vErrors = [err164];
                                                            }
                                                            else {
                                                                vErrors.push(err164);
                                                            }
                                                            errors++;
                                                        }
                                                    }
                                                }
                                            }
                                            if (data81.args !== undefined) {
                                                let data85 = data81.args;
                                                if ((typeof data85 !== "string") && (!(Array.isArray(data85)))) {
                                                    const err165 = { instancePath: instancePath + "/cases/" + i6 + "/expect/calls/anchored/args", schemaPath: "#/properties/cases/items/properties/expect/properties/calls/properties/anchored/properties/args/type", keyword: "type", params: { type: eval_schema11.properties.cases.items.properties.expect.properties.calls.properties.anchored.properties.args.type }, message: "must be string,array", schema: eval_schema11.properties.cases.items.properties.expect.properties.calls.properties.anchored.properties.args.type, parentSchema: eval_schema11.properties.cases.items.properties.expect.properties.calls.properties.anchored.properties.args, data: data85 };
                                                    if (vErrors === null) {
                                                        vErrors = [err165];
                                                    }
                                                    else {
                                                        vErrors.push(err165);
                                                    }
                                                    errors++;
                                                }
                                                if (typeof data85 === "string") {
                                                    if (eval_func3(data85) < 1) {
                                                        const err166 = { instancePath: instancePath + "/cases/" + i6 + "/expect/calls/anchored/args", schemaPath: "#/properties/cases/items/properties/expect/properties/calls/properties/anchored/properties/args/minLength", keyword: "minLength", params: { limit: 1 }, message: "must NOT have fewer than 1 characters", schema: 1, parentSchema: eval_schema11.properties.cases.items.properties.expect.properties.calls.properties.anchored.properties.args, data: data85 };
                                                        if (vErrors === null) {
                                                            vErrors = [err166];
                                                        }
                                                        else {
                                                            vErrors.push(err166);
                                                        }
                                                        errors++;
                                                    }
                                                }
                                                if (Array.isArray(data85)) {
                                                    if (data85.length < 1) {
                                                        const err167 = { instancePath: instancePath + "/cases/" + i6 + "/expect/calls/anchored/args", schemaPath: "#/properties/cases/items/properties/expect/properties/calls/properties/anchored/properties/args/minItems", keyword: "minItems", params: { limit: 1 }, message: "must NOT have fewer than 1 items", schema: 1, parentSchema: eval_schema11.properties.cases.items.properties.expect.properties.calls.properties.anchored.properties.args, data: data85 };
                                                        if (vErrors === null) {
                                                            vErrors = [err167];
                                                        }
                                                        else {
                                                            vErrors.push(err167);
                                                        }
                                                        errors++;
                                                    }
                                                    const len19 = data85.length;
                                                    for (let i19 = 0; i19 < len19; i19++) {
                                                        let data86 = data85[i19];
                                                        if (typeof data86 === "string") {
                                                            if (eval_func3(data86) < 1) {
                                                                const err168 = { instancePath: instancePath + "/cases/" + i6 + "/expect/calls/anchored/args/" + i19, schemaPath: "#/properties/cases/items/properties/expect/properties/calls/properties/anchored/properties/args/items/minLength", keyword: "minLength", params: { limit: 1 }, message: "must NOT have fewer than 1 characters", schema: 1, parentSchema: eval_schema11.properties.cases.items.properties.expect.properties.calls.properties.anchored.properties.args.items, data: data86 };
                                                                if (vErrors === null) {
                                                                    vErrors = [err168];
                                                                }
                                                                else {
                                                                    vErrors.push(err168);
                                                                }
                                                                errors++;
                                                            }
                                                        }
                                                        else {
                                                            const err169 = { instancePath: instancePath + "/cases/" + i6 + "/expect/calls/anchored/args/" + i19, schemaPath: "#/properties/cases/items/properties/expect/properties/calls/properties/anchored/properties/args/items/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: eval_schema11.properties.cases.items.properties.expect.properties.calls.properties.anchored.properties.args.items.type, parentSchema: eval_schema11.properties.cases.items.properties.expect.properties.calls.properties.anchored.properties.args.items, data: data86 };
                                                            if (vErrors === null) {
                                                                vErrors = [err169];
                                                            }
                                                            else {
                                                                vErrors.push(err169);
                                                            }
                                                            errors++;
                                                        }
                                                    }
                                                }
                                            }
                                        }
                                    }
                                }
                                else {
                                    const err170 = { instancePath: instancePath + "/cases/" + i6 + "/expect/calls", schemaPath: "#/properties/cases/items/properties/expect/properties/calls/type", keyword: "type", params: { type: "object" }, message: "must be object", schema: eval_schema11.properties.cases.items.properties.expect.properties.calls.type, parentSchema: eval_schema11.properties.cases.items.properties.expect.properties.calls, data: data64 };
                                    if (vErrors === null) {
                                        vErrors = [err170];
                                    }
                                    else {
                                        vErrors.push(err170);
                                    }
                                    errors++;
                                }
                            }
                            if (data50.max_tokens !== undefined) {
                                let data87 = data50.max_tokens;
                                if (!(((typeof data87 == "number") && (!(data87 % 1) && !isNaN(data87))) && (isFinite(data87)))) {
                                    const err171 = { instancePath: instancePath + "/cases/" + i6 + "/expect/max_tokens", schemaPath: "#/properties/cases/items/properties/expect/properties/max_tokens/type", keyword: "type", params: { type: "integer" }, message: "must be integer", schema: eval_schema11.properties.cases.items.properties.expect.properties.max_tokens.type, parentSchema: eval_schema11.properties.cases.items.properties.expect.properties.max_tokens, data: data87 };
                                    if (vErrors === null) {
                                        vErrors = [err171];
                                    }
                                    else {
                                        vErrors.push(err171);
                                    }
                                    errors++;
                                }
                                if ((typeof data87 == "number") && (isFinite(data87))) {
                                    if (data87 < 1 || isNaN(data87)) {
                                        const err172 = { instancePath: instancePath + "/cases/" + i6 + "/expect/max_tokens", schemaPath: "#/properties/cases/items/properties/expect/properties/max_tokens/minimum", keyword: "minimum", params: { comparison: ">=", limit: 1 }, message: "must be >= 1", schema: 1, parentSchema: eval_schema11.properties.cases.items.properties.expect.properties.max_tokens, data: data87 };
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
                        }
                        else {
                            const err173 = { instancePath: instancePath + "/cases/" + i6 + "/expect", schemaPath: "#/properties/cases/items/properties/expect/type", keyword: "type", params: { type: "object" }, message: "must be object", schema: eval_schema11.properties.cases.items.properties.expect.type, parentSchema: eval_schema11.properties.cases.items.properties.expect, data: data50 };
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
                    const err174 = { instancePath: instancePath + "/cases/" + i6, schemaPath: "#/properties/cases/items/type", keyword: "type", params: { type: "object" }, message: "must be object", schema: eval_schema11.properties.cases.items.type, parentSchema: eval_schema11.properties.cases.items, data: data46 };
                    if (vErrors === null) {
                        vErrors = [err174];
                    }
                    else {
                        vErrors.push(err174);
                    }
                    errors++;
                }
            }
        }
        else {
            const err175 = { instancePath: instancePath + "/cases", schemaPath: "#/properties/cases/type", keyword: "type", params: { type: "array" }, message: "must be array", schema: eval_schema11.properties.cases.type, parentSchema: eval_schema11.properties.cases, data: data45 };
            if (vErrors === null) {
                vErrors = [err175];
            }
            else {
                vErrors.push(err175);
            }
            errors++;
        }
    }
}
else {
    const err176 = { instancePath, schemaPath: "#/type", keyword: "type", params: { type: "object" }, message: "must be object", schema: eval_schema11.type, parentSchema: eval_schema11, data };
    if (vErrors === null) {
        vErrors = [err176];
    }
    else {
        vErrors.push(err176);
    }
    errors++;
} eval_validate10.errors = vErrors; return errors === 0; }

// EXTERNAL MODULE: ./.build/plugin/expect.js
var expect = __webpack_require__(28507);
// EXTERNAL MODULE: ./.build/plugin/policy.js + 1 modules
var policy = __webpack_require__(25458);
;// CONCATENATED MODULE: ./.build/plugin/eval.js











const TARGETS = ['agent', 'flow', 'tool', 'trace'];
function evalFilesIn(pluginDir) {
    const dir = (0,external_node_path_.join)(pluginDir, 'evals');
    return (0,source_read/* namesIn */.wX)(dir)
        .filter((name) => /^[^.].*\.ya?ml$/.test(name))
        .map((name) => (0,external_node_path_.join)(dir, name));
}
/** Unless the plugin is known to be `ours`, its evals folder may be another tool's. */
function readEvals(files, pluginDir, ours, problems) {
    const read = files.map((file) => {
        const own = [];
        return { file, own, spot: (0,source_read/* readDoc */.N0)(file, own) };
    });
    // A policy or a schema in YAML lies among the evals without being one.
    const named = read.flatMap(({ spot }) => spot ? [spot.at('policy'), ...spot.at('cases').items.map((each) => each.at('expect', 'schema'))] : []);
    const companions = new Set(named.map(({ text }) => text && (0,external_node_path_.join)(pluginDir, 'evals', text)));
    const evals = read
        .filter(({ file, spot }) => !companions.has(file) && (ours || !spot || looksLikeOurs(spot, problems)))
        .map(({ file, own, spot }) => {
        const name = (0,external_node_path_.basename)(file).replace(/\.ya?ml$/, '');
        const definition = spot && readDefinition(name, spot, pluginDir, own);
        for (const problem of own)
            problems.push(problem);
        return { name, file, definition: own.length === 0 ? definition : undefined };
    });
    return (0,plugin_names/* withoutDuplicates */.z)('eval', evals, ({ name, file }) => [name, (0,problem/* startOf */.G)(file)], problems);
}
function looksLikeOurs(spot, problems) {
    const has = (fields) => spot.entries.some(([key]) => fields.some((field) => (0,support_text/* isTypo */.Xs)(key, field)));
    const [hasTarget, hasCases] = [has(TARGETS), has(['cases'])];
    if (hasTarget !== hasCases) {
        const message = `this file has ${hasCases ? 'no target' : 'no cases'}, so it is taken for another tool's and not run`;
        problems.push({
            rule: 'eval.foreign',
            at: spot.place,
            message,
            fix: 'give it a target and cases, or list it under ignore in plugin-gate.yaml',
        });
    }
    return hasTarget && hasCases;
}
function readDefinition(name, spot, pluginDir, problems) {
    const { valid, fields } = (0,source_validate/* validate */.t)(spot, schemas_eval, problems);
    if (!valid)
        return undefined;
    const target = readTarget(name, spot, pluginDir, problems);
    const cases = spot.at('cases').items.map((entry) => readCase(entry, target, pluginDir, problems));
    const policyFile = (0,source_read/* namedPath */.hq)(spot.at('policy'), (0,external_node_path_.dirname)(spot.file), problems);
    return (target && {
        spot,
        target,
        threshold: fields.threshold ?? 1,
        isolate: fields.isolate ?? 'eval',
        policy: policyFile === undefined ? undefined : (0,policy/* readPolicyFile */.BK)(policyFile, problems),
        volatile: spot.at('volatile').items.flatMap((pattern) => (0,expect/* readPattern */.ZS)(pattern, problems) ?? []),
        cases: (0,plugin_names/* withoutDuplicates */.z)('case of this eval', cases, (each) => [each.name, each.spot.at('name')], problems),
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
            : 'add tool: SERVER.FUNCTION, agent: NAME, flow: NAME or trace: PATH',
    });
    return undefined;
}
function readCase(spot, target, pluginDir, problems) {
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
    const [status, approvals] = [spot.at('expect', 'status'), spot.at('expect', 'approvals')];
    for (const field of target?.kind === 'trace'
        ? [...(status.text === 'failed' ? [status] : []), ...(approvals.value ? [approvals] : [])]
        : []) {
        problems.push({
            rule: 'field.value',
            at: field.place,
            message: `${field.label} is about a job, and cannot be known of a recording`,
            fix: 'remove it',
        });
    }
    const origin = (spot.at('origin').value ?? 'user');
    return {
        name: String(spot.at('name').value),
        spot,
        input,
        origin,
        expect: (0,expect/* readExpect */.An)(spot.at('expect'), pluginDir, problems),
    };
}

// EXTERNAL MODULE: ./.build/plugin/settings.js + 1 modules
var plugin_settings = __webpack_require__(34480);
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
    const settings = (0,plugin_settings/* mergeSettings */.ss)([
        ...settingsFiles.filter((file) => file !== own).map((file) => file.layer),
        ...parts.map((part) => part.settings),
        own?.layer,
        source.flags,
    ]);
    const declared = chooseServers(manifests, fromSettings);
    const evalFiles = evalFilesIn(dir).filter((file) => !(0,plugin_settings/* isIgnored */.pi)(settings, file));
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
        // Several hosts may read the same file.
        skills: [
            ...new Map(parts.flatMap((part) => part.skills ?? []).map((skill) => [skill.markdown.source.file, skill])).values(),
        ],
        uses: parts.flatMap((part) => part.uses ?? []),
        evals: readEvals(evalFiles, dir, main.format === 'oz0' || own !== undefined, problems),
        drill: drillFile === undefined ? undefined : { file: drillFile, definition: readDrillFile(drillFile, problems) },
        incomplete: [...parts, fromSettings].some((part) => part?.incomplete),
        problems,
    };
}
function settingsPart({ file, dir, spot, serversValid }, problems) {
    const declared = serversValid ? (spot?.at('servers').entries ?? []) : [];
    const servers = declared.map(([id, entry]) => (0,plugin_server/* readServer */.Wb)(id, entry, dir, problems));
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
    const file = candidates.find((path) => (0,support_files/* isFile */.fo)(path) && tree.files.includes(path));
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
        launch: (0,plugin_server/* commandLaunch */.tQ)(command, { args, env, cwd: dir }),
        chosen: true,
    };
    return [...declared.filter(({ id }) => id !== given.id), given];
}

;// CONCATENATED MODULE: ./.build/plugin/discover.js









/** What lies below one of these is somebody else's code or a test's sample, unless the user points into it. */
const NOT_SEARCHED = /(^|\/)(node_modules|vendor|third_party|venv|tests?|__tests__|(__|test[-_])?fixtures(__)?|test-?data)\//;
/** Every plugin under the paths, in the order of their folders. */
function discoverPlugins(search) {
    const cwd = external_node_fs_.realpathSync.native(search.cwd);
    const dirs = (search.paths.length > 0 ? search.paths : ['.']).map((path) => folderOf(path, cwd));
    const root = (0,plugin_tree/* repositoryRoot */.H)(dirs[0] ?? cwd) ?? cwd;
    const settingsFiles = new plugin_settings/* SettingsFiles */.F5();
    const plugins = new Map();
    for (const dir of dirs) {
        const found = pluginsUnder(dir, root, settingsFiles, search);
        if (found.length === 0)
            throw noPluginIn((0,support_files/* relativePath */.iZ)(cwd, dir));
        for (const plugin of found)
            plugins.set(plugin.dir, plugin);
    }
    return [...plugins.values()].sort((a, b) => (0,support_text/* compareText */.n6)((0,support_files/* relativePath */.iZ)(root, a.dir), (0,support_files/* relativePath */.iZ)(root, b.dir)));
}
function folderOf(path, cwd) {
    const full = (0,external_node_path_.resolve)(cwd, path);
    if ((0,support_files/* isDirectory */.wd)(full))
        return external_node_fs_.realpathSync.native(full);
    if ((0,support_files/* isFile */.fo)(full))
        return external_node_fs_.realpathSync.native((0,external_node_path_.dirname)(full).replace(/[\\/]\.(claude|codex)-plugin$/, ''));
    throw new errors/* CannotRun */.zm(`The path ${path} does not exist. Give the folder of a plugin, or a folder above some.`);
}
function noPluginIn(path) {
    return new errors/* CannotRun */.zm(`No plugin found in ${path === '.' ? 'this folder' : path}. Check the path, or say how to start the server: ` +
        'with servers: in plugin-gate.yaml, or with command.');
}
function pluginsUnder(top, root, settingsFiles, { flags, command }) {
    const tree = new plugin_tree/* FileTree */.h(top);
    const ceiling = (0,plugin_tree/* repositoryRoot */.H)(top) ?? ((0,support_files/* isInside */.FK)(root, top) ? root : top);
    const candidates = new Map();
    for (const reader of formats.toSorted((a, b) => a.rank - b.rank)) {
        for (const dir of new Set(reader.find(tree, [...candidates.keys()])))
            candidates.set(dir, [...(candidates.get(dir) ?? []), reader]);
    }
    const load = (dir) => {
        const readers = candidates.get(dir) ?? [];
        return loadPlugin({ dir, root, tree, readers, settingsFiles: settingsFiles.downTo(dir, ceiling), flags, command });
    };
    if (command)
        return [load(top)];
    const settingsDirs = [top, ...tree.foldersWith(...plugin_settings/* SETTINGS_FILES */.ER)].filter((dir) => settingsFiles.in(dir));
    const isPlugin = (dir) => settingsFiles.in(dir)?.spot?.at('servers').value !== undefined || (0,support_files/* isDirectory */.wd)((0,external_node_path_.join)(dir, 'evals'));
    const isWanted = (dir) => {
        if (dir === top)
            return true;
        const settings = (0,plugin_settings/* mergeSettings */.ss)(settingsFiles.downTo(dir, ceiling).map((file) => file.layer));
        return !NOT_SEARCHED.test((0,support_files/* relativePath */.iZ)(top, dir)) && !(0,plugin_settings/* isIgnored */.pi)(settings, dir);
    };
    const dirs = [...new Set([...candidates.keys(), ...settingsDirs.filter(isPlugin)])].filter(isWanted);
    // A settings file with a mistake may have been meant to declare servers. Its findings need a plugin to carry them.
    const isLoneMistake = (dir) => settingsFiles.in(dir)?.problems.length !== 0 && isWanted(dir) && !dirs.some((found) => (0,support_files/* isInside */.FK)(dir, found));
    const plugins = [...dirs, ...new Set(settingsDirs.filter(isLoneMistake))].map(load);
    return plugins.filter((plugin) => !plugins.some((outer) => isPartOf(plugin, outer)));
}
/** A package that another plugin starts as its server is checked as part of that plugin. */
function isPartOf(inner, outer) {
    if (inner === outer || !inner.parts.every((part) => part.guessed && !part.manifest) || inner.evals.length > 0)
        return false;
    return outer.servers.some(({ launch }) => {
        if (launch.kind === 'remote')
            return false;
        if (launch.kind === 'package')
            return launch.name === inner.name;
        const paths = ['.', launch.command, ...launch.args].map((word) => (0,external_node_path_.resolve)(launch.cwd, word));
        return !(0,support_files/* isInside */.FK)(inner.dir, outer.dir) && paths.some((path) => (0,support_files/* isInside */.FK)(inner.dir, path));
    });
}


/***/ }),

/***/ 9338:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   H: () => (/* binding */ repositoryRoot),
/* harmony export */   h: () => (/* binding */ FileTree)
/* harmony export */ });
/* harmony import */ var node_child_process__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(31421);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(73024);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(76760);
/* harmony import */ var ignore__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(70298);
/* harmony import */ var _support_files_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(29665);





/** Installed or generated, whether or not anyone told git so. */
const NEVER_SOURCE = new Set(['.git', 'node_modules', '__pycache__', '.venv', 'site-packages']);
function repositoryRoot(dir) {
    return (0,_support_files_js__WEBPACK_IMPORTED_MODULE_4__/* .upFrom */ .c9)(dir).find((folder) => (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.existsSync)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(folder, '.git')));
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
            const same = this.#byName.get((0,node_path__WEBPACK_IMPORTED_MODULE_2__.basename)(file));
            if (same)
                same.push(file);
            else
                this.#byName.set((0,node_path__WEBPACK_IMPORTED_MODULE_2__.basename)(file), [file]);
        }
    }
    named(...names) {
        return names.flatMap((name) => this.#byName.get(name) ?? []);
    }
    foldersWith(...names) {
        return this.named(...names).map((file) => (0,node_path__WEBPACK_IMPORTED_MODULE_2__.dirname)(file));
    }
    under(dir) {
        const prefix = dir.endsWith(node_path__WEBPACK_IMPORTED_MODULE_2__.sep) ? dir : dir + node_path__WEBPACK_IMPORTED_MODULE_2__.sep;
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
const listNested = (dir) => ((0,node_fs__WEBPACK_IMPORTED_MODULE_1__.existsSync)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(dir, '.git')) ? listFiles(dir) : walk(dir, []));
function lstatOrNothing(path) {
    try {
        return (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.lstatSync)(path);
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
        const output = (0,node_child_process__WEBPACK_IMPORTED_MODULE_0__.execFileSync)('git', args, {
            cwd: dir,
            encoding: 'utf8',
            maxBuffer: 1 << 29,
            stdio: ['ignore', 'pipe', 'ignore'],
        });
        return [...new Set(output.split('\0'))].filter(Boolean).map((path) => (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(dir, path.replace(/\/$/, '')));
    }
    catch {
        return [];
    }
}
function walk(dir, above) {
    let entries;
    try {
        entries = (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.readdirSync)(dir, { withFileTypes: true });
    }
    catch {
        return [];
    }
    const own = entries.some(({ name }) => name === '.gitignore') && (0,_support_files_js__WEBPACK_IMPORTED_MODULE_4__/* .readIfExists */ .OR)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(dir, '.gitignore'));
    const ignoreFiles = own
        ? [{ dir, patterns: ignore__WEBPACK_IMPORTED_MODULE_3__({ ignorecase: false, allowRelativePaths: true }).add(own) }, ...above]
        : above;
    return entries.flatMap((entry) => {
        const path = (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(dir, entry.name);
        if (NEVER_SOURCE.has(entry.name) || isIgnored(path, entry.isDirectory(), ignoreFiles))
            return [];
        if (entry.isDirectory())
            return walk(path, ignoreFiles);
        return entry.isFile() || entry.isSymbolicLink() ? [path] : [];
    });
}
/** The nearest .gitignore with an opinion decides. */
function isIgnored(path, isFolder, ignoreFiles) {
    for (const { dir, patterns } of ignoreFiles) {
        const { ignored, unignored } = patterns.test((0,_support_files_js__WEBPACK_IMPORTED_MODULE_4__/* .relativePath */ .iZ)(dir, path) + (isFolder ? '/' : ''));
        if (ignored || unignored)
            return ignored;
    }
    return false;
}


/***/ })

};
