export const id = 4232;
export const ids = [4232];
export const modules = {

/***/ 36951:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  Yy: () => (/* binding */ ASK_COLLEAGUE),
  si: () => (/* binding */ readAgent),
  UJ: () => (/* binding */ readAgentFile)
});

// EXTERNAL MODULE: ./node_modules/ajv/dist/runtime/ucs2length.js
var ucs2length = __webpack_require__(36214);
;// CONCATENATED MODULE: ./.build/generated/schemas/agent.js
// @ts-nocheck

"use strict";
const validate = (/* unused pure expression or super */ null && (validate10));
/* harmony default export */ const agent = (validate10);
const schema11 = { "$schema": "http://json-schema.org/draft-07/schema#", "title": "An agent", "allOf": [{ "$ref": "#/definitions/agent" }], "definitions": { "agent": { "type": "object", "additionalProperties": false, "properties": { "name": { "description": "The agent's name.", "type": "string", "pattern": "^[a-z0-9]+(-[a-z0-9]+)*$", "errorMessage": "lower-case letters and digits, joined by dashes", "repair": "name" }, "description": { "description": "What it does, as its colleagues are told.", "type": "string" }, "model": { "description": "The vendor and the model, as anthropic:MODEL or openai:MODEL.", "type": "string", "pattern": "^(anthropic|openai):\\S+$", "errorMessage": "anthropic:MODEL or openai:MODEL", "repair": "model" }, "instructions": { "description": "The system prompt.", "type": "string", "minLength": 1 }, "instructions_file": { "description": "The file with the system prompt, from the plugin's folder.", "type": "string", "minLength": 1 }, "input": { "enum": ["text"] }, "input_schema": { "description": "The JSON Schema file of its input.", "type": "string", "minLength": 1 }, "output": { "enum": ["text"] }, "output_schema": { "description": "The JSON Schema file of its answer.", "type": "string", "minLength": 1 }, "tools": { "description": "What it may call: SERVER, or SERVER.FUNCTION.", "type": "array", "items": { "type": "string", "minLength": 1 } }, "skills": { "description": "The names of the skills that it may load.", "type": "array", "items": { "type": "string", "minLength": 1 } }, "tool_loading": { "description": "With lazy, a function is sent only once the model asks for it.", "enum": ["eager", "lazy"] }, "limits": { "type": "object", "additionalProperties": false, "properties": { "tool_tokens": { "type": "integer", "minimum": 1 }, "max_steps": { "description": "The most model requests in one job.", "type": "integer", "minimum": 1 }, "max_cost_usd": { "type": "number", "minimum": 0 }, "max_output_tokens": { "description": "The longest answer to one model request.", "type": "integer", "minimum": 1 }, "timeout": { "type": "string", "pattern": "^(?=.*[1-9])(\\d+(\\.\\d+)?(ms|s|m|h))+$", "errorMessage": "a duration such as 30s, 10m or 1h30m", "repair": "duration" } } }, "colleagues": { "type": "object", "additionalProperties": false, "properties": { "agents": { "description": "Whom it may ask. Default: every other agent.", "type": "array", "items": { "type": "string", "minLength": 1 } }, "max_questions": { "type": "integer", "minimum": 1 }, "timeout": { "type": "string", "pattern": "^(?=.*[1-9])(\\d+(\\.\\d+)?(ms|s|m|h))+$", "errorMessage": "a duration such as 30s, 10m or 1h30m", "repair": "duration" } } }, "loop_rules": { "type": "array", "items": { "type": "object", "additionalProperties": false, "required": ["id", "max_identical_calls"], "properties": { "id": { "description": "The rule's name.", "type": "string", "minLength": 1 }, "max_identical_calls": { "description": "How often one call may be made with the same arguments.", "type": "integer", "minimum": 1 } } } }, "outcome_checks": { "type": "array", "items": { "type": "object", "additionalProperties": false, "required": ["id", "check"], "properties": { "id": { "description": "The check's name.", "type": "string", "minLength": 1 }, "check": { "description": "A CEL condition over input and output.", "type": "string", "minLength": 1 } } } }, "runtime": { "description": "What runs the agent in oz0. The embedded runtime uses its own loop.", "enum": ["pydantic-ai"] }, "harness": { "description": "An outside agent program, or the id of one. Only the oz0 runtime runs it.", "type": ["object", "string"] } } } } };
const schema12 = { "type": "object", "additionalProperties": false, "properties": { "name": { "description": "The agent's name.", "type": "string", "pattern": "^[a-z0-9]+(-[a-z0-9]+)*$", "errorMessage": "lower-case letters and digits, joined by dashes", "repair": "name" }, "description": { "description": "What it does, as its colleagues are told.", "type": "string" }, "model": { "description": "The vendor and the model, as anthropic:MODEL or openai:MODEL.", "type": "string", "pattern": "^(anthropic|openai):\\S+$", "errorMessage": "anthropic:MODEL or openai:MODEL", "repair": "model" }, "instructions": { "description": "The system prompt.", "type": "string", "minLength": 1 }, "instructions_file": { "description": "The file with the system prompt, from the plugin's folder.", "type": "string", "minLength": 1 }, "input": { "enum": ["text"] }, "input_schema": { "description": "The JSON Schema file of its input.", "type": "string", "minLength": 1 }, "output": { "enum": ["text"] }, "output_schema": { "description": "The JSON Schema file of its answer.", "type": "string", "minLength": 1 }, "tools": { "description": "What it may call: SERVER, or SERVER.FUNCTION.", "type": "array", "items": { "type": "string", "minLength": 1 } }, "skills": { "description": "The names of the skills that it may load.", "type": "array", "items": { "type": "string", "minLength": 1 } }, "tool_loading": { "description": "With lazy, a function is sent only once the model asks for it.", "enum": ["eager", "lazy"] }, "limits": { "type": "object", "additionalProperties": false, "properties": { "tool_tokens": { "type": "integer", "minimum": 1 }, "max_steps": { "description": "The most model requests in one job.", "type": "integer", "minimum": 1 }, "max_cost_usd": { "type": "number", "minimum": 0 }, "max_output_tokens": { "description": "The longest answer to one model request.", "type": "integer", "minimum": 1 }, "timeout": { "type": "string", "pattern": "^(?=.*[1-9])(\\d+(\\.\\d+)?(ms|s|m|h))+$", "errorMessage": "a duration such as 30s, 10m or 1h30m", "repair": "duration" } } }, "colleagues": { "type": "object", "additionalProperties": false, "properties": { "agents": { "description": "Whom it may ask. Default: every other agent.", "type": "array", "items": { "type": "string", "minLength": 1 } }, "max_questions": { "type": "integer", "minimum": 1 }, "timeout": { "type": "string", "pattern": "^(?=.*[1-9])(\\d+(\\.\\d+)?(ms|s|m|h))+$", "errorMessage": "a duration such as 30s, 10m or 1h30m", "repair": "duration" } } }, "loop_rules": { "type": "array", "items": { "type": "object", "additionalProperties": false, "required": ["id", "max_identical_calls"], "properties": { "id": { "description": "The rule's name.", "type": "string", "minLength": 1 }, "max_identical_calls": { "description": "How often one call may be made with the same arguments.", "type": "integer", "minimum": 1 } } } }, "outcome_checks": { "type": "array", "items": { "type": "object", "additionalProperties": false, "required": ["id", "check"], "properties": { "id": { "description": "The check's name.", "type": "string", "minLength": 1 }, "check": { "description": "A CEL condition over input and output.", "type": "string", "minLength": 1 } } } }, "runtime": { "description": "What runs the agent in oz0. The embedded runtime uses its own loop.", "enum": ["pydantic-ai"] }, "harness": { "description": "An outside agent program, or the id of one. Only the oz0 runtime runs it.", "type": ["object", "string"] } } };
const func2 = Object.prototype.hasOwnProperty;
const func3 = (ucs2length["default"] ?? ucs2length);
const pattern0 = new RegExp("^[a-z0-9]+(-[a-z0-9]+)*$", "u");
const pattern1 = new RegExp("^(anthropic|openai):\\S+$", "u");
const pattern2 = new RegExp("^(?=.*[1-9])(\\d+(\\.\\d+)?(ms|s|m|h))+$", "u");
function validate10(data, { instancePath = "", parentData, parentDataProperty, rootData = data } = {}) { let vErrors = null; let errors = 0; if (data && typeof data == "object" && !Array.isArray(data)) {
    for (const key0 in data) {
        if (!(func2.call(schema12.properties, key0))) {
            const err0 = { instancePath, schemaPath: "#/definitions/agent/additionalProperties", keyword: "additionalProperties", params: { additionalProperty: key0 }, message: "must NOT have additional properties", schema: false, parentSchema: schema12, data };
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
            if (!pattern0.test(data0)) {
                const err1 = { instancePath: instancePath + "/name", schemaPath: "#/definitions/agent/properties/name/pattern", keyword: "pattern", params: { pattern: "^[a-z0-9]+(-[a-z0-9]+)*$" }, message: "must match pattern \"" + "^[a-z0-9]+(-[a-z0-9]+)*$" + "\"", schema: "^[a-z0-9]+(-[a-z0-9]+)*$", parentSchema: schema12.properties.name, data: data0 };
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
            const err2 = { instancePath: instancePath + "/name", schemaPath: "#/definitions/agent/properties/name/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: schema12.properties.name.type, parentSchema: schema12.properties.name, data: data0 };
            if (vErrors === null) {
                vErrors = [err2];
            }
            else {
                vErrors.push(err2);
            }
            errors++;
        }
    }
    if (data.description !== undefined) {
        let data1 = data.description;
        if (typeof data1 !== "string") {
            const err3 = { instancePath: instancePath + "/description", schemaPath: "#/definitions/agent/properties/description/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: schema12.properties.description.type, parentSchema: schema12.properties.description, data: data1 };
            if (vErrors === null) {
                vErrors = [err3];
            }
            else {
                vErrors.push(err3);
            }
            errors++;
        }
    }
    if (data.model !== undefined) {
        let data2 = data.model;
        if (typeof data2 === "string") {
            if (!pattern1.test(data2)) {
                const err4 = { instancePath: instancePath + "/model", schemaPath: "#/definitions/agent/properties/model/pattern", keyword: "pattern", params: { pattern: "^(anthropic|openai):\\S+$" }, message: "must match pattern \"" + "^(anthropic|openai):\\S+$" + "\"", schema: "^(anthropic|openai):\\S+$", parentSchema: schema12.properties.model, data: data2 };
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
            const err5 = { instancePath: instancePath + "/model", schemaPath: "#/definitions/agent/properties/model/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: schema12.properties.model.type, parentSchema: schema12.properties.model, data: data2 };
            if (vErrors === null) {
                vErrors = [err5];
            }
            else {
                vErrors.push(err5);
            }
            errors++;
        }
    }
    if (data.instructions !== undefined) {
        let data3 = data.instructions;
        if (typeof data3 === "string") {
            if (func3(data3) < 1) {
                const err6 = { instancePath: instancePath + "/instructions", schemaPath: "#/definitions/agent/properties/instructions/minLength", keyword: "minLength", params: { limit: 1 }, message: "must NOT have fewer than 1 characters", schema: 1, parentSchema: schema12.properties.instructions, data: data3 };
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
            const err7 = { instancePath: instancePath + "/instructions", schemaPath: "#/definitions/agent/properties/instructions/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: schema12.properties.instructions.type, parentSchema: schema12.properties.instructions, data: data3 };
            if (vErrors === null) {
                vErrors = [err7];
            }
            else {
                vErrors.push(err7);
            }
            errors++;
        }
    }
    if (data.instructions_file !== undefined) {
        let data4 = data.instructions_file;
        if (typeof data4 === "string") {
            if (func3(data4) < 1) {
                const err8 = { instancePath: instancePath + "/instructions_file", schemaPath: "#/definitions/agent/properties/instructions_file/minLength", keyword: "minLength", params: { limit: 1 }, message: "must NOT have fewer than 1 characters", schema: 1, parentSchema: schema12.properties.instructions_file, data: data4 };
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
            const err9 = { instancePath: instancePath + "/instructions_file", schemaPath: "#/definitions/agent/properties/instructions_file/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: schema12.properties.instructions_file.type, parentSchema: schema12.properties.instructions_file, data: data4 };
            if (vErrors === null) {
                vErrors = [err9];
            }
            else {
                vErrors.push(err9);
            }
            errors++;
        }
    }
    if (data.input !== undefined) {
        let data5 = data.input;
        if (!(data5 === "text")) {
            const err10 = { instancePath: instancePath + "/input", schemaPath: "#/definitions/agent/properties/input/enum", keyword: "enum", params: { allowedValues: schema12.properties.input.enum }, message: "must be equal to one of the allowed values", schema: schema12.properties.input.enum, parentSchema: schema12.properties.input, data: data5 };
            if (vErrors === null) {
                vErrors = [err10];
            }
            else {
                vErrors.push(err10);
            }
            errors++;
        }
    }
    if (data.input_schema !== undefined) {
        let data6 = data.input_schema;
        if (typeof data6 === "string") {
            if (func3(data6) < 1) {
                const err11 = { instancePath: instancePath + "/input_schema", schemaPath: "#/definitions/agent/properties/input_schema/minLength", keyword: "minLength", params: { limit: 1 }, message: "must NOT have fewer than 1 characters", schema: 1, parentSchema: schema12.properties.input_schema, data: data6 };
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
            const err12 = { instancePath: instancePath + "/input_schema", schemaPath: "#/definitions/agent/properties/input_schema/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: schema12.properties.input_schema.type, parentSchema: schema12.properties.input_schema, data: data6 };
            if (vErrors === null) {
                vErrors = [err12];
            }
            else {
                vErrors.push(err12);
            }
            errors++;
        }
    }
    if (data.output !== undefined) {
        let data7 = data.output;
        if (!(data7 === "text")) {
            const err13 = { instancePath: instancePath + "/output", schemaPath: "#/definitions/agent/properties/output/enum", keyword: "enum", params: { allowedValues: schema12.properties.output.enum }, message: "must be equal to one of the allowed values", schema: schema12.properties.output.enum, parentSchema: schema12.properties.output, data: data7 };
            if (vErrors === null) {
                vErrors = [err13];
            }
            else {
                vErrors.push(err13);
            }
            errors++;
        }
    }
    if (data.output_schema !== undefined) {
        let data8 = data.output_schema;
        if (typeof data8 === "string") {
            if (func3(data8) < 1) {
                const err14 = { instancePath: instancePath + "/output_schema", schemaPath: "#/definitions/agent/properties/output_schema/minLength", keyword: "minLength", params: { limit: 1 }, message: "must NOT have fewer than 1 characters", schema: 1, parentSchema: schema12.properties.output_schema, data: data8 };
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
            const err15 = { instancePath: instancePath + "/output_schema", schemaPath: "#/definitions/agent/properties/output_schema/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: schema12.properties.output_schema.type, parentSchema: schema12.properties.output_schema, data: data8 };
            if (vErrors === null) {
                vErrors = [err15];
            }
            else {
                vErrors.push(err15);
            }
            errors++;
        }
    }
    if (data.tools !== undefined) {
        let data9 = data.tools;
        if (Array.isArray(data9)) {
            const len0 = data9.length;
            for (let i0 = 0; i0 < len0; i0++) {
                let data10 = data9[i0];
                if (typeof data10 === "string") {
                    if (func3(data10) < 1) {
                        const err16 = { instancePath: instancePath + "/tools/" + i0, schemaPath: "#/definitions/agent/properties/tools/items/minLength", keyword: "minLength", params: { limit: 1 }, message: "must NOT have fewer than 1 characters", schema: 1, parentSchema: schema12.properties.tools.items, data: data10 };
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
                    const err17 = { instancePath: instancePath + "/tools/" + i0, schemaPath: "#/definitions/agent/properties/tools/items/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: schema12.properties.tools.items.type, parentSchema: schema12.properties.tools.items, data: data10 };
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
            const err18 = { instancePath: instancePath + "/tools", schemaPath: "#/definitions/agent/properties/tools/type", keyword: "type", params: { type: "array" }, message: "must be array", schema: schema12.properties.tools.type, parentSchema: schema12.properties.tools, data: data9 };
            if (vErrors === null) {
                vErrors = [err18];
            }
            else {
                vErrors.push(err18);
            }
            errors++;
        }
    }
    if (data.skills !== undefined) {
        let data11 = data.skills;
        if (Array.isArray(data11)) {
            const len1 = data11.length;
            for (let i1 = 0; i1 < len1; i1++) {
                let data12 = data11[i1];
                if (typeof data12 === "string") {
                    if (func3(data12) < 1) {
                        const err19 = { instancePath: instancePath + "/skills/" + i1, schemaPath: "#/definitions/agent/properties/skills/items/minLength", keyword: "minLength", params: { limit: 1 }, message: "must NOT have fewer than 1 characters", schema: 1, parentSchema: schema12.properties.skills.items, data: data12 };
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
                    const err20 = { instancePath: instancePath + "/skills/" + i1, schemaPath: "#/definitions/agent/properties/skills/items/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: schema12.properties.skills.items.type, parentSchema: schema12.properties.skills.items, data: data12 };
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
            const err21 = { instancePath: instancePath + "/skills", schemaPath: "#/definitions/agent/properties/skills/type", keyword: "type", params: { type: "array" }, message: "must be array", schema: schema12.properties.skills.type, parentSchema: schema12.properties.skills, data: data11 };
            if (vErrors === null) {
                vErrors = [err21];
            }
            else {
                vErrors.push(err21);
            }
            errors++;
        }
    }
    if (data.tool_loading !== undefined) {
        let data13 = data.tool_loading;
        if (!((data13 === "eager") || (data13 === "lazy"))) {
            const err22 = { instancePath: instancePath + "/tool_loading", schemaPath: "#/definitions/agent/properties/tool_loading/enum", keyword: "enum", params: { allowedValues: schema12.properties.tool_loading.enum }, message: "must be equal to one of the allowed values", schema: schema12.properties.tool_loading.enum, parentSchema: schema12.properties.tool_loading, data: data13 };
            if (vErrors === null) {
                vErrors = [err22];
            }
            else {
                vErrors.push(err22);
            }
            errors++;
        }
    }
    if (data.limits !== undefined) {
        let data14 = data.limits;
        if (data14 && typeof data14 == "object" && !Array.isArray(data14)) {
            for (const key1 in data14) {
                if (!(((((key1 === "tool_tokens") || (key1 === "max_steps")) || (key1 === "max_cost_usd")) || (key1 === "max_output_tokens")) || (key1 === "timeout"))) {
                    const err23 = { instancePath: instancePath + "/limits", schemaPath: "#/definitions/agent/properties/limits/additionalProperties", keyword: "additionalProperties", params: { additionalProperty: key1 }, message: "must NOT have additional properties", schema: false, parentSchema: schema12.properties.limits, data: data14 };
                    if (vErrors === null) {
                        vErrors = [err23];
                    }
                    else {
                        vErrors.push(err23);
                    }
                    errors++;
                }
            }
            if (data14.tool_tokens !== undefined) {
                let data15 = data14.tool_tokens;
                if (!(((typeof data15 == "number") && (!(data15 % 1) && !isNaN(data15))) && (isFinite(data15)))) {
                    const err24 = { instancePath: instancePath + "/limits/tool_tokens", schemaPath: "#/definitions/agent/properties/limits/properties/tool_tokens/type", keyword: "type", params: { type: "integer" }, message: "must be integer", schema: schema12.properties.limits.properties.tool_tokens.type, parentSchema: schema12.properties.limits.properties.tool_tokens, data: data15 };
                    if (vErrors === null) {
                        vErrors = [err24];
                    }
                    else {
                        vErrors.push(err24);
                    }
                    errors++;
                }
                if ((typeof data15 == "number") && (isFinite(data15))) {
                    if (data15 < 1 || isNaN(data15)) {
                        const err25 = { instancePath: instancePath + "/limits/tool_tokens", schemaPath: "#/definitions/agent/properties/limits/properties/tool_tokens/minimum", keyword: "minimum", params: { comparison: ">=", limit: 1 }, message: "must be >= 1", schema: 1, parentSchema: schema12.properties.limits.properties.tool_tokens, data: data15 };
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
            if (data14.max_steps !== undefined) {
                let data16 = data14.max_steps;
                if (!(((typeof data16 == "number") && (!(data16 % 1) && !isNaN(data16))) && (isFinite(data16)))) {
                    const err26 = { instancePath: instancePath + "/limits/max_steps", schemaPath: "#/definitions/agent/properties/limits/properties/max_steps/type", keyword: "type", params: { type: "integer" }, message: "must be integer", schema: schema12.properties.limits.properties.max_steps.type, parentSchema: schema12.properties.limits.properties.max_steps, data: data16 };
                    if (vErrors === null) {
                        vErrors = [err26];
                    }
                    else {
                        vErrors.push(err26);
                    }
                    errors++;
                }
                if ((typeof data16 == "number") && (isFinite(data16))) {
                    if (data16 < 1 || isNaN(data16)) {
                        const err27 = { instancePath: instancePath + "/limits/max_steps", schemaPath: "#/definitions/agent/properties/limits/properties/max_steps/minimum", keyword: "minimum", params: { comparison: ">=", limit: 1 }, message: "must be >= 1", schema: 1, parentSchema: schema12.properties.limits.properties.max_steps, data: data16 };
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
            if (data14.max_cost_usd !== undefined) {
                let data17 = data14.max_cost_usd;
                if ((typeof data17 == "number") && (isFinite(data17))) {
                    if (data17 < 0 || isNaN(data17)) {
                        const err28 = { instancePath: instancePath + "/limits/max_cost_usd", schemaPath: "#/definitions/agent/properties/limits/properties/max_cost_usd/minimum", keyword: "minimum", params: { comparison: ">=", limit: 0 }, message: "must be >= 0", schema: 0, parentSchema: schema12.properties.limits.properties.max_cost_usd, data: data17 };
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
                    const err29 = { instancePath: instancePath + "/limits/max_cost_usd", schemaPath: "#/definitions/agent/properties/limits/properties/max_cost_usd/type", keyword: "type", params: { type: "number" }, message: "must be number", schema: schema12.properties.limits.properties.max_cost_usd.type, parentSchema: schema12.properties.limits.properties.max_cost_usd, data: data17 };
                    if (vErrors === null) {
                        vErrors = [err29];
                    }
                    else {
                        vErrors.push(err29);
                    }
                    errors++;
                }
            }
            if (data14.max_output_tokens !== undefined) {
                let data18 = data14.max_output_tokens;
                if (!(((typeof data18 == "number") && (!(data18 % 1) && !isNaN(data18))) && (isFinite(data18)))) {
                    const err30 = { instancePath: instancePath + "/limits/max_output_tokens", schemaPath: "#/definitions/agent/properties/limits/properties/max_output_tokens/type", keyword: "type", params: { type: "integer" }, message: "must be integer", schema: schema12.properties.limits.properties.max_output_tokens.type, parentSchema: schema12.properties.limits.properties.max_output_tokens, data: data18 };
                    if (vErrors === null) {
                        vErrors = [err30];
                    }
                    else {
                        vErrors.push(err30);
                    }
                    errors++;
                }
                if ((typeof data18 == "number") && (isFinite(data18))) {
                    if (data18 < 1 || isNaN(data18)) {
                        const err31 = { instancePath: instancePath + "/limits/max_output_tokens", schemaPath: "#/definitions/agent/properties/limits/properties/max_output_tokens/minimum", keyword: "minimum", params: { comparison: ">=", limit: 1 }, message: "must be >= 1", schema: 1, parentSchema: schema12.properties.limits.properties.max_output_tokens, data: data18 };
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
            if (data14.timeout !== undefined) {
                let data19 = data14.timeout;
                if (typeof data19 === "string") {
                    if (!pattern2.test(data19)) {
                        const err32 = { instancePath: instancePath + "/limits/timeout", schemaPath: "#/definitions/agent/properties/limits/properties/timeout/pattern", keyword: "pattern", params: { pattern: "^(?=.*[1-9])(\\d+(\\.\\d+)?(ms|s|m|h))+$" }, message: "must match pattern \"" + "^(?=.*[1-9])(\\d+(\\.\\d+)?(ms|s|m|h))+$" + "\"", schema: "^(?=.*[1-9])(\\d+(\\.\\d+)?(ms|s|m|h))+$", parentSchema: schema12.properties.limits.properties.timeout, data: data19 };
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
                    const err33 = { instancePath: instancePath + "/limits/timeout", schemaPath: "#/definitions/agent/properties/limits/properties/timeout/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: schema12.properties.limits.properties.timeout.type, parentSchema: schema12.properties.limits.properties.timeout, data: data19 };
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
            const err34 = { instancePath: instancePath + "/limits", schemaPath: "#/definitions/agent/properties/limits/type", keyword: "type", params: { type: "object" }, message: "must be object", schema: schema12.properties.limits.type, parentSchema: schema12.properties.limits, data: data14 };
            if (vErrors === null) {
                vErrors = [err34];
            }
            else {
                vErrors.push(err34);
            }
            errors++;
        }
    }
    if (data.colleagues !== undefined) {
        let data20 = data.colleagues;
        if (data20 && typeof data20 == "object" && !Array.isArray(data20)) {
            for (const key2 in data20) {
                if (!(((key2 === "agents") || (key2 === "max_questions")) || (key2 === "timeout"))) {
                    const err35 = { instancePath: instancePath + "/colleagues", schemaPath: "#/definitions/agent/properties/colleagues/additionalProperties", keyword: "additionalProperties", params: { additionalProperty: key2 }, message: "must NOT have additional properties", schema: false, parentSchema: schema12.properties.colleagues, data: data20 };
                    if (vErrors === null) {
                        vErrors = [err35];
                    }
                    else {
                        vErrors.push(err35);
                    }
                    errors++;
                }
            }
            if (data20.agents !== undefined) {
                let data21 = data20.agents;
                if (Array.isArray(data21)) {
                    const len2 = data21.length;
                    for (let i2 = 0; i2 < len2; i2++) {
                        let data22 = data21[i2];
                        if (typeof data22 === "string") {
                            if (func3(data22) < 1) {
                                const err36 = { instancePath: instancePath + "/colleagues/agents/" + i2, schemaPath: "#/definitions/agent/properties/colleagues/properties/agents/items/minLength", keyword: "minLength", params: { limit: 1 }, message: "must NOT have fewer than 1 characters", schema: 1, parentSchema: schema12.properties.colleagues.properties.agents.items, data: data22 };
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
                            const err37 = { instancePath: instancePath + "/colleagues/agents/" + i2, schemaPath: "#/definitions/agent/properties/colleagues/properties/agents/items/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: schema12.properties.colleagues.properties.agents.items.type, parentSchema: schema12.properties.colleagues.properties.agents.items, data: data22 };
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
                    const err38 = { instancePath: instancePath + "/colleagues/agents", schemaPath: "#/definitions/agent/properties/colleagues/properties/agents/type", keyword: "type", params: { type: "array" }, message: "must be array", schema: schema12.properties.colleagues.properties.agents.type, parentSchema: schema12.properties.colleagues.properties.agents, data: data21 };
                    if (vErrors === null) {
                        vErrors = [err38];
                    }
                    else {
                        vErrors.push(err38);
                    }
                    errors++;
                }
            }
            if (data20.max_questions !== undefined) {
                let data23 = data20.max_questions;
                if (!(((typeof data23 == "number") && (!(data23 % 1) && !isNaN(data23))) && (isFinite(data23)))) {
                    const err39 = { instancePath: instancePath + "/colleagues/max_questions", schemaPath: "#/definitions/agent/properties/colleagues/properties/max_questions/type", keyword: "type", params: { type: "integer" }, message: "must be integer", schema: schema12.properties.colleagues.properties.max_questions.type, parentSchema: schema12.properties.colleagues.properties.max_questions, data: data23 };
                    if (vErrors === null) {
                        vErrors = [err39];
                    }
                    else {
                        vErrors.push(err39);
                    }
                    errors++;
                }
                if ((typeof data23 == "number") && (isFinite(data23))) {
                    if (data23 < 1 || isNaN(data23)) {
                        const err40 = { instancePath: instancePath + "/colleagues/max_questions", schemaPath: "#/definitions/agent/properties/colleagues/properties/max_questions/minimum", keyword: "minimum", params: { comparison: ">=", limit: 1 }, message: "must be >= 1", schema: 1, parentSchema: schema12.properties.colleagues.properties.max_questions, data: data23 };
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
            if (data20.timeout !== undefined) {
                let data24 = data20.timeout;
                if (typeof data24 === "string") {
                    if (!pattern2.test(data24)) {
                        const err41 = { instancePath: instancePath + "/colleagues/timeout", schemaPath: "#/definitions/agent/properties/colleagues/properties/timeout/pattern", keyword: "pattern", params: { pattern: "^(?=.*[1-9])(\\d+(\\.\\d+)?(ms|s|m|h))+$" }, message: "must match pattern \"" + "^(?=.*[1-9])(\\d+(\\.\\d+)?(ms|s|m|h))+$" + "\"", schema: "^(?=.*[1-9])(\\d+(\\.\\d+)?(ms|s|m|h))+$", parentSchema: schema12.properties.colleagues.properties.timeout, data: data24 };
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
                    const err42 = { instancePath: instancePath + "/colleagues/timeout", schemaPath: "#/definitions/agent/properties/colleagues/properties/timeout/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: schema12.properties.colleagues.properties.timeout.type, parentSchema: schema12.properties.colleagues.properties.timeout, data: data24 };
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
            const err43 = { instancePath: instancePath + "/colleagues", schemaPath: "#/definitions/agent/properties/colleagues/type", keyword: "type", params: { type: "object" }, message: "must be object", schema: schema12.properties.colleagues.type, parentSchema: schema12.properties.colleagues, data: data20 };
            if (vErrors === null) {
                vErrors = [err43];
            }
            else {
                vErrors.push(err43);
            }
            errors++;
        }
    }
    if (data.loop_rules !== undefined) {
        let data25 = data.loop_rules;
        if (Array.isArray(data25)) {
            const len3 = data25.length;
            for (let i3 = 0; i3 < len3; i3++) {
                let data26 = data25[i3];
                if (data26 && typeof data26 == "object" && !Array.isArray(data26)) {
                    if (data26.id === undefined) {
                        const err44 = { instancePath: instancePath + "/loop_rules/" + i3, schemaPath: "#/definitions/agent/properties/loop_rules/items/required", keyword: "required", params: { missingProperty: "id" }, message: "must have required property '" + "id" + "'", schema: schema12.properties.loop_rules.items.required, parentSchema: schema12.properties.loop_rules.items, data: data26 };
                        if (vErrors === null) {
                            vErrors = [err44];
                        }
                        else {
                            vErrors.push(err44);
                        }
                        errors++;
                    }
                    if (data26.max_identical_calls === undefined) {
                        const err45 = { instancePath: instancePath + "/loop_rules/" + i3, schemaPath: "#/definitions/agent/properties/loop_rules/items/required", keyword: "required", params: { missingProperty: "max_identical_calls" }, message: "must have required property '" + "max_identical_calls" + "'", schema: schema12.properties.loop_rules.items.required, parentSchema: schema12.properties.loop_rules.items, data: data26 };
                        if (vErrors === null) {
                            vErrors = [err45];
                        }
                        else {
                            vErrors.push(err45);
                        }
                        errors++;
                    }
                    for (const key3 in data26) {
                        if (!((key3 === "id") || (key3 === "max_identical_calls"))) {
                            const err46 = { instancePath: instancePath + "/loop_rules/" + i3, schemaPath: "#/definitions/agent/properties/loop_rules/items/additionalProperties", keyword: "additionalProperties", params: { additionalProperty: key3 }, message: "must NOT have additional properties", schema: false, parentSchema: schema12.properties.loop_rules.items, data: data26 };
                            if (vErrors === null) {
                                vErrors = [err46];
                            }
                            else {
                                vErrors.push(err46);
                            }
                            errors++;
                        }
                    }
                    if (data26.id !== undefined) {
                        let data27 = data26.id;
                        if (typeof data27 === "string") {
                            if (func3(data27) < 1) {
                                const err47 = { instancePath: instancePath + "/loop_rules/" + i3 + "/id", schemaPath: "#/definitions/agent/properties/loop_rules/items/properties/id/minLength", keyword: "minLength", params: { limit: 1 }, message: "must NOT have fewer than 1 characters", schema: 1, parentSchema: schema12.properties.loop_rules.items.properties.id, data: data27 };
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
                            const err48 = { instancePath: instancePath + "/loop_rules/" + i3 + "/id", schemaPath: "#/definitions/agent/properties/loop_rules/items/properties/id/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: schema12.properties.loop_rules.items.properties.id.type, parentSchema: schema12.properties.loop_rules.items.properties.id, data: data27 };
                            if (vErrors === null) {
                                vErrors = [err48];
                            }
                            else {
                                vErrors.push(err48);
                            }
                            errors++;
                        }
                    }
                    if (data26.max_identical_calls !== undefined) {
                        let data28 = data26.max_identical_calls;
                        if (!(((typeof data28 == "number") && (!(data28 % 1) && !isNaN(data28))) && (isFinite(data28)))) {
                            const err49 = { instancePath: instancePath + "/loop_rules/" + i3 + "/max_identical_calls", schemaPath: "#/definitions/agent/properties/loop_rules/items/properties/max_identical_calls/type", keyword: "type", params: { type: "integer" }, message: "must be integer", schema: schema12.properties.loop_rules.items.properties.max_identical_calls.type, parentSchema: schema12.properties.loop_rules.items.properties.max_identical_calls, data: data28 };
                            if (vErrors === null) {
                                vErrors = [err49];
                            }
                            else {
                                vErrors.push(err49);
                            }
                            errors++;
                        }
                        if ((typeof data28 == "number") && (isFinite(data28))) {
                            if (data28 < 1 || isNaN(data28)) {
                                const err50 = { instancePath: instancePath + "/loop_rules/" + i3 + "/max_identical_calls", schemaPath: "#/definitions/agent/properties/loop_rules/items/properties/max_identical_calls/minimum", keyword: "minimum", params: { comparison: ">=", limit: 1 }, message: "must be >= 1", schema: 1, parentSchema: schema12.properties.loop_rules.items.properties.max_identical_calls, data: data28 };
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
                }
                else {
                    const err51 = { instancePath: instancePath + "/loop_rules/" + i3, schemaPath: "#/definitions/agent/properties/loop_rules/items/type", keyword: "type", params: { type: "object" }, message: "must be object", schema: schema12.properties.loop_rules.items.type, parentSchema: schema12.properties.loop_rules.items, data: data26 };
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
            const err52 = { instancePath: instancePath + "/loop_rules", schemaPath: "#/definitions/agent/properties/loop_rules/type", keyword: "type", params: { type: "array" }, message: "must be array", schema: schema12.properties.loop_rules.type, parentSchema: schema12.properties.loop_rules, data: data25 };
            if (vErrors === null) {
                vErrors = [err52];
            }
            else {
                vErrors.push(err52);
            }
            errors++;
        }
    }
    if (data.outcome_checks !== undefined) {
        let data29 = data.outcome_checks;
        if (Array.isArray(data29)) {
            const len4 = data29.length;
            for (let i4 = 0; i4 < len4; i4++) {
                let data30 = data29[i4];
                if (data30 && typeof data30 == "object" && !Array.isArray(data30)) {
                    if (data30.id === undefined) {
                        const err53 = { instancePath: instancePath + "/outcome_checks/" + i4, schemaPath: "#/definitions/agent/properties/outcome_checks/items/required", keyword: "required", params: { missingProperty: "id" }, message: "must have required property '" + "id" + "'", schema: schema12.properties.outcome_checks.items.required, parentSchema: schema12.properties.outcome_checks.items, data: data30 };
                        if (vErrors === null) {
                            vErrors = [err53];
                        }
                        else {
                            vErrors.push(err53);
                        }
                        errors++;
                    }
                    if (data30.check === undefined) {
                        const err54 = { instancePath: instancePath + "/outcome_checks/" + i4, schemaPath: "#/definitions/agent/properties/outcome_checks/items/required", keyword: "required", params: { missingProperty: "check" }, message: "must have required property '" + "check" + "'", schema: schema12.properties.outcome_checks.items.required, parentSchema: schema12.properties.outcome_checks.items, data: data30 };
                        if (vErrors === null) {
                            vErrors = [err54];
                        }
                        else {
                            vErrors.push(err54);
                        }
                        errors++;
                    }
                    for (const key4 in data30) {
                        if (!((key4 === "id") || (key4 === "check"))) {
                            const err55 = { instancePath: instancePath + "/outcome_checks/" + i4, schemaPath: "#/definitions/agent/properties/outcome_checks/items/additionalProperties", keyword: "additionalProperties", params: { additionalProperty: key4 }, message: "must NOT have additional properties", schema: false, parentSchema: schema12.properties.outcome_checks.items, data: data30 };
                            if (vErrors === null) {
                                vErrors = [err55];
                            }
                            else {
                                vErrors.push(err55);
                            }
                            errors++;
                        }
                    }
                    if (data30.id !== undefined) {
                        let data31 = data30.id;
                        if (typeof data31 === "string") {
                            if (func3(data31) < 1) {
                                const err56 = { instancePath: instancePath + "/outcome_checks/" + i4 + "/id", schemaPath: "#/definitions/agent/properties/outcome_checks/items/properties/id/minLength", keyword: "minLength", params: { limit: 1 }, message: "must NOT have fewer than 1 characters", schema: 1, parentSchema: schema12.properties.outcome_checks.items.properties.id, data: data31 };
                                if (vErrors === null) {
                                    vErrors = [err56];
                                }
                                else {
                                    vErrors.push(err56);
                                }
                                errors++;
                            }
                        }
                        else {
                            const err57 = { instancePath: instancePath + "/outcome_checks/" + i4 + "/id", schemaPath: "#/definitions/agent/properties/outcome_checks/items/properties/id/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: schema12.properties.outcome_checks.items.properties.id.type, parentSchema: schema12.properties.outcome_checks.items.properties.id, data: data31 };
                            if (vErrors === null) {
                                vErrors = [err57];
                            }
                            else {
                                vErrors.push(err57);
                            }
                            errors++;
                        }
                    }
                    if (data30.check !== undefined) {
                        let data32 = data30.check;
                        if (typeof data32 === "string") {
                            if (func3(data32) < 1) {
                                const err58 = { instancePath: instancePath + "/outcome_checks/" + i4 + "/check", schemaPath: "#/definitions/agent/properties/outcome_checks/items/properties/check/minLength", keyword: "minLength", params: { limit: 1 }, message: "must NOT have fewer than 1 characters", schema: 1, parentSchema: schema12.properties.outcome_checks.items.properties.check, data: data32 };
                                if (vErrors === null) {
                                    vErrors = [err58];
                                }
                                else {
                                    vErrors.push(err58);
                                }
                                errors++;
                            }
                        }
                        else {
                            const err59 = { instancePath: instancePath + "/outcome_checks/" + i4 + "/check", schemaPath: "#/definitions/agent/properties/outcome_checks/items/properties/check/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: schema12.properties.outcome_checks.items.properties.check.type, parentSchema: schema12.properties.outcome_checks.items.properties.check, data: data32 };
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
                    const err60 = { instancePath: instancePath + "/outcome_checks/" + i4, schemaPath: "#/definitions/agent/properties/outcome_checks/items/type", keyword: "type", params: { type: "object" }, message: "must be object", schema: schema12.properties.outcome_checks.items.type, parentSchema: schema12.properties.outcome_checks.items, data: data30 };
                    if (vErrors === null) {
                        vErrors = [err60];
                    }
                    else {
                        vErrors.push(err60);
                    }
                    errors++;
                }
            }
        }
        else {
            const err61 = { instancePath: instancePath + "/outcome_checks", schemaPath: "#/definitions/agent/properties/outcome_checks/type", keyword: "type", params: { type: "array" }, message: "must be array", schema: schema12.properties.outcome_checks.type, parentSchema: schema12.properties.outcome_checks, data: data29 };
            if (vErrors === null) {
                vErrors = [err61];
            }
            else {
                vErrors.push(err61);
            }
            errors++;
        }
    }
    if (data.runtime !== undefined) {
        let data33 = data.runtime;
        if (!(data33 === "pydantic-ai")) {
            const err62 = { instancePath: instancePath + "/runtime", schemaPath: "#/definitions/agent/properties/runtime/enum", keyword: "enum", params: { allowedValues: schema12.properties.runtime.enum }, message: "must be equal to one of the allowed values", schema: schema12.properties.runtime.enum, parentSchema: schema12.properties.runtime, data: data33 };
            if (vErrors === null) {
                vErrors = [err62];
            }
            else {
                vErrors.push(err62);
            }
            errors++;
        }
    }
    if (data.harness !== undefined) {
        let data34 = data.harness;
        if ((!(data34 && typeof data34 == "object" && !Array.isArray(data34))) && (typeof data34 !== "string")) {
            const err63 = { instancePath: instancePath + "/harness", schemaPath: "#/definitions/agent/properties/harness/type", keyword: "type", params: { type: schema12.properties.harness.type }, message: "must be object,string", schema: schema12.properties.harness.type, parentSchema: schema12.properties.harness, data: data34 };
            if (vErrors === null) {
                vErrors = [err63];
            }
            else {
                vErrors.push(err63);
            }
            errors++;
        }
    }
}
else {
    const err64 = { instancePath, schemaPath: "#/definitions/agent/type", keyword: "type", params: { type: "object" }, message: "must be object", schema: schema12.type, parentSchema: schema12, data };
    if (vErrors === null) {
        vErrors = [err64];
    }
    else {
        vErrors.push(err64);
    }
    errors++;
} validate10.errors = vErrors; return errors === 0; }

// EXTERNAL MODULE: ./.build/support/duration.js
var duration = __webpack_require__(80232);
// EXTERNAL MODULE: ./.build/plugin/expect.js
var expect = __webpack_require__(28507);
// EXTERNAL MODULE: ./.build/plugin/names.js
var names = __webpack_require__(87872);
// EXTERNAL MODULE: ./.build/plugin/source/read.js + 1 modules
var read = __webpack_require__(12331);
// EXTERNAL MODULE: ./.build/plugin/source/text.js
var source_text = __webpack_require__(84285);
// EXTERNAL MODULE: ./.build/plugin/source/validate.js + 1 modules
var source_validate = __webpack_require__(50020);
;// CONCATENATED MODULE: ./.build/plugin/agent.js







const ASK_COLLEAGUE = 'oz.ask_colleague';
const ONE_OF = [
    ['instructions', 'instructions_file'],
    ['input', 'input_schema'],
    ['output', 'output_schema'],
];
function readAgentFile(file, dir, problems) {
    const spot = (0,read/* readDoc */.N0)(file, problems);
    return spot && (0,source_validate/* validate */.t)(spot, agent, problems, source_validate/* MAY_BE_OZ0 */.Q).valid ? readAgent(spot, dir, problems) : undefined;
}
/** Reads an agent that fits the schema. The files that it names are in `dir`, the plugin's folder. */
function readAgent(spot, dir, problems, defaults = { name: '', tools: [] }) {
    const before = problems.length;
    const { limits = {}, colleagues = {}, ...fields } = spot.value;
    for (const [first, second] of ONE_OF.filter((pair) => pair.every((field) => spot.at(field).value !== undefined))) {
        problems.push({
            rule: 'field.value',
            at: spot.at(second).place,
            message: `an agent has ${first} or ${second}, not both`,
            fix: 'remove one of the two',
        });
    }
    for (const list of ['loop_rules', 'outcome_checks']) {
        (0,names/* withoutDuplicates */.z)(`entry of ${list}`, spot.at(list).items, (item) => [item.at('id').text ?? '', item.at('id')], problems);
    }
    const needed = [...(defaults.name ? [] : ['name']), ...(spot.at('harness').value === undefined ? ['model'] : [])];
    for (const field of needed.filter((each) => spot.at(each).value === undefined)) {
        const fix = field === 'model' ? 'add model: anthropic:MODEL or openai:MODEL' : "add name, starting with the plugin's";
        problems.push({ rule: 'field.missing', at: spot.place, message: `${spot.at(field).label} is missing`, fix });
    }
    const agent = {
        spot,
        file: spot.file,
        name: fields.name ?? defaults.name,
        description: fields.description,
        model: fields.model ?? '',
        hasHarness: spot.at('harness').value !== undefined,
        instructions: readInstructions(spot, dir, problems),
        inputSchema: (0,expect/* readSchema */.G7)(spot.at('input_schema'), dir, problems),
        outputSchema: (0,expect/* readSchema */.G7)(spot.at('output_schema'), dir, problems),
        tools: fields.tools ?? defaults.tools,
        skills: fields.skills,
        toolLoading: fields.tool_loading ?? 'eager',
        limits: {
            toolTokens: limits.tool_tokens,
            maxSteps: limits.max_steps,
            maxCostUsd: limits.max_cost_usd,
            maxOutputTokens: limits.max_output_tokens,
            timeout: (0,duration/* parseDuration */.E)(limits.timeout ?? ''),
        },
        colleagues: {
            agents: colleagues.agents,
            maxQuestions: colleagues.max_questions,
            timeout: (0,duration/* parseDuration */.E)(colleagues.timeout ?? ''),
        },
        loopRules: (fields.loop_rules ?? []).map((rule) => ({ id: rule.id, maxIdenticalCalls: rule.max_identical_calls })),
        outcomeChecks: fields.outcome_checks ?? [],
    };
    return problems.length === before ? agent : undefined;
}
function readInstructions(spot, dir, problems) {
    const file = (0,read/* namedPath */.hq)(spot.at('instructions_file'), dir, problems);
    const text = file === undefined ? spot.at('instructions').text : (0,source_text/* readText */.yR)(file, problems)?.text;
    // A checkout with other line ends must not make the recordings stale.
    return (text ?? '').replace(/\r\n?/g, '\n').trim();
}


/***/ }),

/***/ 28507:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   An: () => (/* binding */ readExpect),
/* harmony export */   G7: () => (/* binding */ readSchema),
/* harmony export */   ZS: () => (/* binding */ readPattern),
/* harmony export */   h9: () => (/* binding */ oneOrMore)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var _support_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(14123);
/* harmony import */ var _support_json_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(69406);
/* harmony import */ var _source_read_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(12331);
/* harmony import */ var _source_text_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(84285);





/** A field that takes one value or a list of them. */
function oneOrMore(spot) {
    const { value } = spot;
    return value === undefined ? [] : Array.isArray(value) ? spot.items : [spot];
}
const textsAt = (spot) => oneOrMore(spot).map((item) => String(item.value));
/** Reads an `expect` that fits the eval schema. What the schema cannot see becomes a problem. */
function readExpect(spot, pluginDir, problems) {
    const status = spot.at('status').text === 'failed' ? 'failed' : 'completed';
    const errorContains = textsAt(spot.at('error_contains'));
    if (errorContains.length > 0 && status !== 'failed') {
        problems.push({
            rule: 'eval.status',
            at: spot.at('error_contains').place,
            message: `${spot.at('error_contains').label} can only hold for a job that failed`,
            fix: 'add status: failed beside it',
            edit: spot.at('status').value === undefined ? { kind: 'set', spot: spot.at('status'), value: 'failed' } : undefined,
        });
    }
    const equals = spot.at('equals').value;
    return {
        status,
        errorContains,
        contains: textsAt(spot.at('contains')),
        notContains: textsAt(spot.at('not_contains')),
        matches: oneOrMore(spot.at('matches')).flatMap((pattern) => readPattern(pattern, problems) ?? []),
        equals: equals === undefined ? undefined : { value: equals },
        schema: readSchema(spot.at('schema'), (0,node_path__WEBPACK_IMPORTED_MODULE_0__.dirname)(spot.file), problems),
        approvals: (spot.at('approvals').value ?? []),
        calls: readCalls(spot.at('calls'), pluginDir, problems),
        maxTokens: spot.at('max_tokens').value,
    };
}
function readAnchored(spot, pluginDir, problems) {
    if (!spot.value)
        return undefined;
    const named = spot.value === true ? [] : oneOrMore((0,_support_json_js__WEBPACK_IMPORTED_MODULE_4__/* .isObject */ .Gv)(spot.value) ? spot.at('sources') : spot);
    const files = named.flatMap((source) => (0,_source_read_js__WEBPACK_IMPORTED_MODULE_2__/* .namedPath */ .hq)(source, pluginDir, problems) ?? []);
    return { sources: files.flatMap((file) => (0,_source_text_js__WEBPACK_IMPORTED_MODULE_3__/* .readText */ .yR)(file, problems)?.text ?? []), args: textsAt(spot.at('args')) };
}
function readCalls(spot, pluginDir, problems) {
    return {
        writes: textsAt(spot.at('writes')),
        anchored: readAnchored(spot.at('anchored'), pluginDir, problems),
        include: textsAt(spot.at('include')),
        never: textsAt(spot.at('never')),
        order: textsAt(spot.at('order')),
        with: spot.at('with').items.map((entry) => {
            const { tool, args, count, succeeded } = entry.value;
            return { tool, args, argsContain: entry.at('args_contain').textsByKey, count, succeeded };
        }),
    };
}
/** JavaScript's syntax, and the leading `(?i)` or `(?s)` that Go and Python users write. */
function readPattern(spot, problems) {
    const [, flags = '', source = ''] = /^(?:\(\?([ims]+)\))?(.*)$/s.exec(spot.text ?? '') ?? [];
    try {
        return new RegExp(source, /\\p\{/i.test(source) ? `${flags}u` : flags);
    }
    catch (error) {
        const message = `${spot.label} is not a regular expression: ${(0,_support_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .messageOf */ .bD)(error).split(': ').at(-1)}`;
        problems.push({
            rule: 'field.value',
            at: spot.valuePlace,
            message,
            fix: 'correct it; a backslash makes ( [ * + ? stand for themselves',
        });
        return undefined;
    }
}
/** A JSON Schema written in place, or the file that the field names. */
function readSchema(spot, base, problems) {
    const file = (0,_source_read_js__WEBPACK_IMPORTED_MODULE_2__/* .namedPath */ .hq)(spot, base, problems);
    const schema = file === undefined ? spot : (0,_source_read_js__WEBPACK_IMPORTED_MODULE_2__/* .readDoc */ .N0)(file, problems);
    if ((0,_support_json_js__WEBPACK_IMPORTED_MODULE_4__/* .isObject */ .Gv)(schema?.value))
        return schema.value;
    if (file !== undefined && schema) {
        problems.push({
            rule: 'field.type',
            at: schema.place,
            message: 'a JSON Schema must be an object',
            fix: 'write it as { "type": … }',
        });
    }
    return undefined;
}


/***/ }),

/***/ 87872:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   z: () => (/* binding */ withoutDuplicates)
/* harmony export */ });
/* harmony import */ var _source_spot_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(90642);

/** The items that could be read, less those whose name an earlier one has. Each of those is a problem. */
function withoutDuplicates(kind, items, identify, problems) {
    const seen = new Set();
    return items.filter((item) => {
        if (item === undefined)
            return false;
        const [name, where] = identify(item);
        if (!seen.has(name))
            return Boolean(seen.add(name));
        const at = where instanceof _source_spot_js__WEBPACK_IMPORTED_MODULE_0__/* .Spot */ .P ? where.place : where;
        problems.push({
            rule: 'name.duplicate',
            at,
            message: `another ${kind} is already named ${name}`,
            fix: 'rename one of the two',
        });
        return false;
    });
}


/***/ }),

/***/ 16268:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   q: () => (/* binding */ parseJson)
/* harmony export */ });
/* harmony import */ var jsonc_parser__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(99547);
/* harmony import */ var _support_json_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(69406);
/* harmony import */ var _limits_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(22410);
/* harmony import */ var _paste_fault_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(43526);
/* harmony import */ var _spot_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(90642);





const CAUSES = {
    InvalidCommentToken: ['JSON has no comments', 'remove the comment'],
    CommaExpected: ['a comma is missing', 'add a comma before this'],
    ColonExpected: ['a colon is missing', 'add a colon after the key'],
    CloseBraceExpected: ['an object is never closed', 'add the missing }'],
    CloseBracketExpected: ['a list is never closed', 'add the missing ]'],
    PropertyNameExpected: ['a key should come next', 'remove the comma before this, or put the key in double quotes'],
    ValueExpected: ['a value should come next', 'add the value, or remove the comma before this'],
    EndOfFileExpected: ['there is more after the value ends', 'remove what follows, or check the braces above'],
    UnexpectedEndOfString: ['a string is never closed', 'close it on the same line, and write line breaks as \\n'],
    InvalidEscapeCharacter: ['a backslash starts no valid escape', 'write a backslash as \\\\'],
};
function parseJson(source, problems) {
    const data = (0,_support_json_js__WEBPACK_IMPORTED_MODULE_1__/* .tryJson */ .MR)(source.text);
    if (data === undefined || (0,_limits_js__WEBPACK_IMPORTED_MODULE_2__/* .isTooDeep */ .f_)(data)) {
        problems.push((data === undefined && (0,_paste_fault_js__WEBPACK_IMPORTED_MODULE_3__/* .pasteFault */ .g)(source)) || firstFault(source));
        return undefined;
    }
    let tree;
    const locate = (path) => {
        tree ??= (0,jsonc_parser__WEBPACK_IMPORTED_MODULE_0__.parseTree)(source.text);
        const node = tree && (0,jsonc_parser__WEBPACK_IMPORTED_MODULE_0__.findNodeAtLocation)(tree, [...path]);
        if (!node)
            return path.length > 0 ? locate(path.slice(0, -1)) : { value: 0 };
        return { key: node.parent?.type === 'property' ? node.parent.offset : undefined, value: node.offset };
    };
    return new _spot_js__WEBPACK_IMPORTED_MODULE_4__/* .Spot */ .P({ source, syntax: 'json', data, locate });
}
/** `JSON.parse` words its errors differently in each Node.js version, and often gives no position. */
function firstFault(source) {
    const syntax = (offset, cause, fix) => ({
        rule: 'file.syntax',
        at: source.placeAt(offset),
        message: `the JSON does not parse: ${cause}`,
        fix,
    });
    if (source.text.trim() === '')
        return syntax(0, 'the file is empty', 'write its content, or delete it');
    let fault = syntax(0, 'it holds a character that JSON does not allow', 'retype any unusual spaces and quotes');
    let depth = 0;
    const stop = (problem) => {
        fault = problem;
        throw new Error('stop at the first fault');
    };
    const enter = (offset) => void (++depth > _limits_js__WEBPACK_IMPORTED_MODULE_2__/* .MAX_DEPTH */ .lr && stop((0,_limits_js__WEBPACK_IMPORTED_MODULE_2__/* .tooDeep */ .DI)(source.placeAt(offset))));
    const leave = () => void depth--;
    const onError = (code, offset) => {
        const known = CAUSES[(0,jsonc_parser__WEBPACK_IMPORTED_MODULE_0__.printParseErrorCode)(code)];
        stop(syntax(offset, ...(known ?? ['this is not a JSON value', 'put keys and text in straight double quotes'])));
    };
    try {
        const visitor = { onObjectBegin: enter, onArrayBegin: enter, onObjectEnd: leave, onArrayEnd: leave, onError };
        (0,jsonc_parser__WEBPACK_IMPORTED_MODULE_0__.visit)(source.text, visitor, { disallowComments: true });
    }
    catch {
        // Thrown by `stop`.
    }
    return fault;
}


/***/ }),

/***/ 22410:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   DI: () => (/* binding */ tooDeep),
/* harmony export */   Ex: () => (/* binding */ MAX_VALUES),
/* harmony export */   f_: () => (/* binding */ isTooDeep),
/* harmony export */   lr: () => (/* binding */ MAX_DEPTH)
/* harmony export */ });
const MAX_DEPTH = 100;
/** How many values a YAML file may stand for once its aliases are written out. */
const MAX_VALUES = 2_000_000;
const tooDeep = (at) => ({
    rule: 'file.unreadable',
    at,
    message: `values are nested more than ${MAX_DEPTH} levels deep`,
    fix: 'flatten the structure',
});
/** Whether parsed data is nested past the limit that keeps every recursive walk over it safe. */
function isTooDeep(value, room = MAX_DEPTH) {
    if (typeof value !== 'object' || value === null)
        return false;
    return room === 0 || Object.values(value).some((item) => isTooDeep(item, room - 1));
}


/***/ }),

/***/ 43526:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   g: () => (/* binding */ pasteFault)
/* harmony export */ });
const TRACES = [
    [/(?<=^\s{0,20})```/, 'it is wrapped in a Markdown code fence', 'remove the lines of backticks'],
    [
        /(?<=^ {0,80}|^[ -]{0,80}"?[\w.-]{1,80}"?:|^ {0,80}-)\u00a0/m,
        'it has a no-break space where a space belongs',
        'replace it with a plain space',
    ],
];
/** What pasting from a page or a chat leaves behind. A parser's own words would not show it. */
function pasteFault(source, start = 0, end = source.text.length) {
    const text = source.text.slice(start, end);
    for (const [pattern, cause, fix] of /[`\u00a0]/.test(text) ? TRACES : []) {
        const offset = text.search(pattern);
        if (offset >= 0)
            return {
                rule: 'file.syntax',
                at: source.placeAt(start + offset),
                message: `the file does not parse: ${cause}`,
                fix,
            };
    }
    return undefined;
}


/***/ }),

/***/ 12331:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  J0: () => (/* binding */ findYaml),
  hq: () => (/* binding */ namedPath),
  wX: () => (/* binding */ namesIn),
  N0: () => (/* binding */ readDoc)
});

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./.build/support/files.js
var files = __webpack_require__(29665);
// EXTERNAL MODULE: ./.build/support/text.js
var support_text = __webpack_require__(10079);
// EXTERNAL MODULE: ./.build/plugin/source/json.js
var json = __webpack_require__(16268);
// EXTERNAL MODULE: ./.build/plugin/source/text.js
var source_text = __webpack_require__(84285);
// EXTERNAL MODULE: ./node_modules/smol-toml/dist/index.js + 8 modules
var dist = __webpack_require__(3292);
// EXTERNAL MODULE: ./.build/support/errors.js
var errors = __webpack_require__(14123);
// EXTERNAL MODULE: ./.build/support/secrets.js
var secrets = __webpack_require__(60659);
// EXTERNAL MODULE: ./.build/plugin/source/spot.js
var spot = __webpack_require__(90642);
;// CONCATENATED MODULE: ./.build/plugin/source/toml.js




function parseToml(source, problems) {
    try {
        return new spot/* Spot */.P({ source, syntax: 'toml', data: (0,dist/* parse */.qg)(source.text), locate: (path) => locate(source.text, path) });
    }
    catch (error) {
        const { line, column } = error instanceof dist/* TomlError */.zx ? error : { line: 1, column: 1 };
        const cause = (0,errors/* messageOf */.bD)(error).split('\n')[0]?.replace('Invalid TOML document: ', '');
        const at = { file: source.file, line, column };
        problems.push({
            rule: 'file.syntax',
            at,
            message: `the TOML does not parse: ${cause}`,
            fix: 'correct the syntax here',
        });
        return undefined;
    }
}
/** The parser keeps no positions, so this finds the longest `[table]` of the path and then the key below it. */
function locate(text, path) {
    const names = path.filter((step) => typeof step === 'string');
    for (let length = names.length; length > 0; length--) {
        const table = text.search(new RegExp(`^\\[${(0,secrets/* escapeRegExp */.Nt)(names.slice(0, length).join('.'))}\\]`, 'm'));
        if (table < 0)
            continue;
        const key = names[length];
        const within = key ? text.slice(table).search(new RegExp(`^["']?${(0,secrets/* escapeRegExp */.Nt)(key)}["']?\\s*=`, 'm')) : 0;
        return { value: table + Math.max(within, 0) };
    }
    return { value: 0 };
}

// EXTERNAL MODULE: ./.build/plugin/source/yaml.js + 1 modules
var yaml = __webpack_require__(81448);
;// CONCATENATED MODULE: ./.build/plugin/source/read.js








/** The root of a JSON, TOML or YAML file, by its name. Undefined, with a problem added, where it does not parse. */
function readDoc(file, problems) {
    const source = (0,source_text/* readText */.yR)(file, problems);
    if (!source)
        return undefined;
    if (file.endsWith('.json'))
        return (0,json/* parseJson */.q)(source, problems);
    return file.endsWith('.toml') ? parseToml(source, problems) : (0,yaml/* parseYaml */.h)(source, problems);
}
/** `STEM.yaml` or `STEM.yml`, whichever exists. */
function findYaml(stem) {
    return [`${stem}.yaml`, `${stem}.yml`].find(files/* isFile */.fo);
}
function namesIn(dir) {
    try {
        return (0,external_node_fs_.readdirSync)(dir).sort();
    }
    catch {
        return [];
    }
}
/** The file or folder that a field names, from `base`. Where it is missing, a problem points at the nearest one. */
function namedPath(spot, base, problems, kind = 'file') {
    const written = spot.text;
    if (written === undefined)
        return undefined;
    const exists = kind === 'file' ? files/* isFile */.fo : files/* isDirectory */.wd;
    const path = (0,external_node_path_.resolve)(base, written);
    if (exists(path))
        return path;
    const siblings = namesIn((0,external_node_path_.dirname)(path)).filter((name) => exists((0,external_node_path_.join)((0,external_node_path_.dirname)(path), name)));
    const near = (0,support_text/* nearest */.pA)((0,external_node_path_.basename)(path), siblings.filter((name) => !isNamedBeside(spot, name)));
    const better = near && `${written.startsWith('./') ? './' : ''}${(0,files/* relativePath */.iZ)(base, (0,external_node_path_.join)((0,external_node_path_.dirname)(path), near))}`;
    problems.push({
        rule: 'file.missing',
        at: spot.valuePlace,
        message: `${spot.label}: the ${kind} ${written} does not exist`,
        fix: better ? `change it to ${better}` : `create ${written}, or correct the path`,
        edit: better ? { kind: 'set', spot, value: better } : undefined,
    });
    return undefined;
}
/** A file that the same list already names is not the one that was meant. */
const isNamedBeside = (spot, name) => spot.parent.items.some(({ text = '' }) => (0,external_node_path_.basename)(text) === name);


/***/ }),

/***/ 35146:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   v: () => (/* binding */ REPAIRS),
/* harmony export */   y: () => (/* binding */ slug)
/* harmony export */ });
/* harmony import */ var _support_duration_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(80232);
// The value that a user most likely meant. A schema names one of these with the keyword `repair`.

const UNITS = [
    [/^(ms|msecs?|millis(econds?)?)$/, 'ms'],
    [/^(s|secs?|seconds?)$/, 's'],
    [/^(m|mins?|minutes?)$/, 'm'],
    [/^(h|hrs?|hours?)$/, 'h'],
];
function duration(text) {
    const compact = text
        .toLowerCase()
        .replace(/\s+/g, '')
        .replace(/[a-z]+/g, (word) => UNITS.find(([spelling]) => spelling.test(word))?.[1] ?? '?');
    // Nothing can be done in no time, so the shortest that we take stands in for zero or less.
    if (/^-\d/.test(compact) || /^0+$/.test(compact) || (0,_support_duration_js__WEBPACK_IMPORTED_MODULE_0__/* .parseDuration */ .E)(compact) === 0)
        return '1s';
    return (0,_support_duration_js__WEBPACK_IMPORTED_MODULE_0__/* .parseDuration */ .E)(compact) ? compact : undefined;
}
function version(text) {
    const [, major, minor = '0', patch = '0', rest = ''] = /^[vV]?(\d+)(?:\.(\d+))?(?:\.(\d+))?([-+][\dA-Za-z.-]+)?$/.exec(text.trim()) ?? [];
    return major && `${major}.${minor}.${patch}${rest}`;
}
function slug(text, separator) {
    // Dropping the letters of another script would make up a name.
    if (/[^\P{L}\p{Script=Latin}]/u.test(text))
        return undefined;
    const words = text
        .normalize('NFKD')
        .replace(/[\u0300-\u036f]/g, '')
        .replace(/([a-z\d])([A-Z])/g, '$1 $2')
        .toLowerCase()
        .match(/[a-z\d]+/g);
    return words?.join(separator);
}
function model(text) {
    const [, named, rest = ''] = /^(?:(anthropic|openai)\s*[:/ ]\s*)?([^\s:]+)$/i.exec(text.trim()) ?? [];
    const vendor = named?.toLowerCase() ??
        (/^claude/i.test(rest) ? 'anthropic' : /^(gpt|chatgpt|o\d)/i.test(rest) ? 'openai' : undefined);
    return vendor && `${vendor}:${rest}`;
}
const REPAIRS = {
    duration,
    version,
    model,
    name: (text) => slug(text, '-'),
    id: (text) => slug(text, '_'),
};


/***/ }),

/***/ 90642:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   P: () => (/* binding */ Spot)
/* harmony export */ });
/** One part of a parsed file, whether it exists or not. Its position is looked up only when a finding needs it. */
class Spot {
    doc;
    path;
    constructor(doc, path = []) {
        this.doc = doc;
        this.path = path;
    }
    at(...path) {
        return new Spot(this.doc, [...this.path, ...path]);
    }
    get file() {
        return this.doc.source.file;
    }
    get parent() {
        return new Spot(this.doc, this.path.slice(0, -1));
    }
    get value() {
        return this.path.reduce((node, step) => child(node, step), this.doc.data);
    }
    /** The value where it is text. With `items` and `entries`, this reads a file that may have any shape. */
    get text() {
        const { value } = this;
        return typeof value === 'string' ? value : undefined;
    }
    get items() {
        const { value } = this;
        return Array.isArray(value) ? value.map((_, index) => this.at(index)) : [];
    }
    get entries() {
        const { value } = this;
        if (typeof value !== 'object' || value === null || Array.isArray(value))
            return [];
        return Object.keys(value).map((key) => [key, this.at(key)]);
    }
    /** A list of scalars, each as text. */
    get texts() {
        return this.items.map((item) => String(item.value));
    }
    /** A mapping of scalars, each as text. */
    get textsByKey() {
        return Object.fromEntries(this.entries.map(([key, entry]) => [key, String(entry.value)]));
    }
    /** Positions stay behind when definitions are sent to another process. */
    toJSON() {
        return undefined;
    }
    /** Where its key starts, or the value itself in a list. */
    get place() {
        const { key, value } = this.doc.locate(this.path);
        return this.doc.source.placeAt(key ?? value);
    }
    get valuePlace() {
        return this.doc.source.placeAt(this.doc.locate(this.path).value);
    }
    /** As users write it: `tools[0].id`. */
    get label() {
        const steps = this.path.map((step) => (typeof step === 'number' ? `[${step}]` : `.${step}`));
        return steps.join('').replace(/^\./, '');
    }
}
function child(node, step) {
    if (typeof node !== 'object' || node === null || !Object.hasOwn(node, step))
        return undefined;
    return node[step];
}


/***/ }),

/***/ 84285:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   D: () => (/* binding */ SourceText),
/* harmony export */   gZ: () => (/* binding */ MAX_FILE_BYTES),
/* harmony export */   yR: () => (/* binding */ readText)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var _report_problem_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(88482);
/* harmony import */ var _support_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(14123);



const MAX_FILE_BYTES = 8 * 1024 * 1024;
/** A user's file as text, with what it takes to write it back the way it was saved. */
class SourceText {
    file;
    /** Without its byte order mark. */
    text;
    encoding;
    bom;
    #lineStarts;
    constructor(file, text, encoding = 'utf-8', bom = false) {
        this.file = file;
        this.text = text;
        this.encoding = encoding;
        this.bom = bom;
    }
    /** The file's bytes, in the encoding that it was read in. */
    bytes() {
        const bytes = Buffer.from((this.bom ? '\ufeff' : '') + this.text, this.encoding === 'utf-8' ? 'utf8' : 'utf16le');
        return this.encoding === 'utf-16be' ? bytes.swap16() : bytes;
    }
    placeAt(offset) {
        this.#lineStarts ??= [0, ...Array.from(this.text.matchAll(/\r\n?|\n/g), (end) => end.index + end[0].length)];
        let [low, high] = [0, this.#lineStarts.length - 1];
        while (low < high) {
            const middle = (low + high + 1) >> 1;
            if ((this.#lineStarts[middle] ?? 0) <= offset)
                low = middle;
            else
                high = middle - 1;
        }
        return { file: this.file, line: low + 1, column: offset - (this.#lineStarts[low] ?? 0) + 1 };
    }
}
/** Reads UTF-8 or UTF-16. Where it cannot, it adds a problem that says why. */
function readText(file, problems) {
    const refuse = (message, fix, at = (0,_report_problem_js__WEBPACK_IMPORTED_MODULE_2__/* .startOf */ .G)(file)) => {
        problems.push({ rule: 'file.unreadable', at, message, fix });
    };
    let bytes;
    try {
        const stats = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.statSync)(file);
        if (!stats.isFile())
            return refuse('this is not a regular file', 'put a file in its place');
        if (stats.size > MAX_FILE_BYTES)
            return refuse('the file is larger than the limit of 8 MiB', 'split it into smaller files');
        bytes = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)(file);
    }
    catch (error) {
        return refuse(`the file cannot be read (${(0,_support_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .codeOf */ .$N)(error) ?? (0,_support_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .messageOf */ .bD)(error)})`, 'check its permissions and, for a link, its target');
    }
    const encoding = detectEncoding(bytes);
    const decoded = decode(bytes, encoding);
    const bom = decoded.startsWith('\ufeff');
    const source = new SourceText(file, bom ? decoded.slice(1) : decoded, encoding, bom);
    const nul = source.text.indexOf('\0');
    if (nul >= 0)
        return refuse('the file holds NUL bytes, so it is not text', 'save it as UTF-8 text', source.placeAt(nul));
    const replaced = source.text.indexOf('\ufffd');
    if (replaced >= 0 && encoding === 'utf-8' && !Buffer.from(decoded).equals(bytes)) {
        return refuse('the file is not UTF-8: it may be Latin-1 or Windows-1252', 'save it as UTF-8', source.placeAt(replaced));
    }
    return source;
}
function detectEncoding([first, second]) {
    if ((first === 0xff && second === 0xfe) || (first && second === 0))
        return 'utf-16le';
    if ((first === 0xfe && second === 0xff) || (first === 0 && second))
        return 'utf-16be';
    return 'utf-8';
}
function decode(bytes, encoding) {
    if (encoding === 'utf-8')
        return bytes.toString('utf8');
    const pairs = bytes.subarray(0, bytes.length & ~1);
    return (encoding === 'utf-16be' ? pairs.swap16() : pairs).toString('utf16le');
}


/***/ }),

/***/ 50020:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  Q: () => (/* binding */ MAY_BE_OZ0),
  t: () => (/* binding */ validate)
});

// EXTERNAL MODULE: ./.build/support/json.js
var json = __webpack_require__(69406);
// EXTERNAL MODULE: ./.build/support/text.js
var support_text = __webpack_require__(10079);
;// CONCATENATED MODULE: ./.build/plugin/source/unknown-field.js


const fieldsOf = (schema) => Object.entries((0,json/* isObject */.Gv)(schema) && (0,json/* isObject */.Gv)(schema.properties) ? schema.properties : {});
/** The free places for a field in the mappings below `spot`. */
function placesBelow(spot, schema) {
    return fieldsOf(schema).flatMap(([name, inner]) => {
        const holder = spot.at(name);
        if (holder.value !== undefined && !(0,json/* isObject */.Gv)(holder.value))
            return [];
        return [
            ...fieldsOf(inner)
                .map(([field]) => holder.at(field))
                .filter(({ value }) => value === undefined),
            ...placesBelow(holder, inner),
        ];
    });
}
const nameOf = (spot) => String(spot.path.at(-1));
/** Says what an unknown field was meant to be: misspelt, or in the wrong place. It is never just deleted. */
function unknownField(spot, { schema, isKnownAt, otherwise }) {
    const name = nameOf(spot);
    const base = { rule: 'field.unknown', at: spot.place, message: `${spot.label} is not a known field` };
    const known = fieldsOf(schema).map(([field]) => field);
    const below = placesBelow(spot.parent, schema);
    const above = [spot.parent.parent, spot.parent.parent.parent].filter((holder) => holder.path.length < spot.path.length - 1 && (0,json/* isObject */.Gv)(holder.value));
    const move = (to, isSure) => {
        const where = to.path.length > spot.path.length
            ? `under ${to.parent.path.slice(spot.path.length - 1).join('.')}:`
            : `out of ${nameOf(spot.parent)}:`;
        const fitsOnALine = !(0,json/* isObject */.Gv)(spot.value) && spot.valuePlace.line === spot.place.line;
        return {
            ...base,
            fix: `move ${name} ${where}${nameOf(to) === name ? '' : ` as ${nameOf(to)}`}`,
            edit: isSure && fitsOnALine ? { kind: 'move', spot, to } : undefined,
        };
    };
    const same = below.filter((place) => nameOf(place) === name);
    // `timeout` fits both limits and colleagues: the first is the likelier, and a mapping that is there likelier still.
    const exact = same.find(({ parent }) => parent.value !== undefined) ??
        same[0] ??
        above.map((holder) => holder.at(name)).find((place) => place.value === undefined && isKnownAt(place));
    const near = (0,support_text/* nearest */.pA)(name, known.filter((field) => spot.parent.at(field).value === undefined));
    if (exact && !(near && (0,support_text/* isTypo */.Xs)(name, near)))
        return move(exact, true);
    if (near && (0,support_text/* isTypo */.Xs)(name, near))
        return { ...base, fix: `rename ${name} to ${near}`, edit: { kind: 'rename', spot, to: near } };
    const longer = known.find((field) => field.startsWith(`${name}_`) && spot.parent.at(field).value === undefined);
    if (longer)
        return {
            ...base,
            fix: `rename ${name} to ${longer}`,
            edit: name.includes('_') ? { kind: 'rename', spot, to: longer } : undefined,
        };
    const alike = below.filter((place) => (0,support_text/* isTypo */.Xs)(name, nameOf(place)) || (name.includes('_') && nameOf(place).startsWith(`${name}_`)));
    if (alike[0])
        return move(alike[0], alike.length === 1);
    const guess = near
        ? `rename ${name} to ${near}, if that is what it means`
        : `remove it; the fields here are ${(0,support_text/* listSome */.XT)(known, 20)}`;
    return { ...base, fix: otherwise ? `${guess}; ${otherwise}` : guess };
}

// EXTERNAL MODULE: ./.build/plugin/source/wrong-value.js
var wrong_value = __webpack_require__(82157);
;// CONCATENATED MODULE: ./.build/plugin/source/validate.js




/** For files of the oz0 format, of which we know only a part. */
const MAY_BE_OZ0 = 'if a real oz0 knows this field, use the oz0 runtime';
/** Past this many, looking for the right place of each unknown field would take longer than it is worth. */
const MOST_TRIALS = 50;
/** Holds a value against one of our schemas, with a problem at the exact place of each mistake. */
function validate(root, validator, problems, ifUnknown) {
    const { value } = root;
    const valid = validator(value);
    // These two only repeat what their inner schema already said.
    const errors = valid
        ? []
        : (validator.errors ?? []).filter(({ keyword }) => keyword !== 'if' && keyword !== 'propertyNames');
    const fields = (0,json/* isObject */.Gv)(value) ? { ...value } : {};
    const mistyped = new Set(errors.filter(({ keyword }) => keyword === 'type').map(({ instancePath }) => instancePath));
    let trials = 0;
    const isKnownAt = (spot) => trials++ < MOST_TRIALS && accepts(validator, root, spot);
    for (const error of errors) {
        const spot = follow(root, error.instancePath);
        if (error.keyword === 'additionalProperties') {
            problems.push(unknownField(spot.at(error.params.additionalProperty), {
                schema: error.parentSchema ?? {},
                isKnownAt,
                otherwise: ifUnknown,
            }));
            continue;
        }
        delete fields[spot.path[root.path.length] ?? ''];
        if (error.keyword === 'required')
            problems.push(...missingField(spot, error));
        else if (error.keyword === 'type' || !mistyped.has(error.instancePath))
            problems.push((0,wrong_value/* wrongValue */.N)(error, spot));
    }
    return { valid, fields: fields };
}
function follow(root, pointer) {
    const steps = pointer.split('/').slice(1);
    return steps.reduce((spot, step) => spot.at(Array.isArray(spot.value) ? Number(step) : step.replaceAll('~1', '/').replaceAll('~0', '~')), root);
}
/** Whether a field at `spot` would be a known one, found by trying it: the mapping there must refuse a made-up name, and not this. */
function accepts(validator, root, spot) {
    if (spot.path.length <= root.path.length)
        return false;
    const [name, madeUp] = [String(spot.path.at(-1)), '\0'];
    const trial = structuredClone(root.value);
    const holder = spot.path
        .slice(root.path.length, -1)
        .reduce((node, step) => node[step], trial);
    Object.assign(holder, { [name]: null, [madeUp]: null });
    validator(trial);
    const refused = (validator.errors ?? [])
        .filter(({ data }) => data === holder)
        .map(({ params }) => params.additionalProperty);
    return refused.includes(madeUp) && !refused.includes(name);
}
function missingField(parent, { params, parentSchema }) {
    const name = params.missingProperty;
    const known = Object.keys(parentSchema?.properties ?? {});
    // The misspelt field has its own finding, and mending that one mends both.
    if (parent.entries.some(([key]) => !known.includes(key) && (0,support_text/* nearest */.pA)(key, [name])) &&
        parentSchema?.additionalProperties === false)
        return [];
    const about = parentSchema?.properties?.[name]?.description;
    const fix = `add ${name}${about ? `: ${about.replace(/^./, (first) => first.toLowerCase()).replace(/\.$/, '')}` : ''}`;
    return [{ rule: 'field.missing', at: parent.place, message: `${parent.at(name).label} is missing`, fix }];
}


/***/ }),

/***/ 82157:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   N: () => (/* binding */ wrongValue),
/* harmony export */   o: () => (/* binding */ setTo)
/* harmony export */ });
/* harmony import */ var _support_json_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(69406);
/* harmony import */ var _support_text_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(10079);
/* harmony import */ var _repairs_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(35146);



const TYPE_WORDS = {
    object: 'a mapping of keys to values',
    array: 'a list',
    string: 'text',
    number: 'a number',
    integer: 'a whole number',
    boolean: 'true or false',
    null: 'empty',
};
const setTo = (spot, value) => ({
    fix: `set ${spot.label} to ${value}`,
    edit: { kind: 'set', spot, value },
});
/** A value of the wrong type, or outside what its field allows. */
function wrongValue(error, spot) {
    const [wanted, remedy] = error.keyword === 'type' ? wrongType(error, spot) : outOfBounds(error, spot);
    const rule = error.keyword === 'type' ? 'field.type' : 'field.value';
    const subject = spot.label || 'the file';
    const rest = `must be ${wanted}, not ${show(error.data)}`;
    if (error.propertyName !== undefined)
        return { rule, at: spot.at(error.propertyName).place, message: `a key of ${subject} ${rest}`, fix: remedy.fix };
    return { rule, at: spot.valuePlace, message: `${subject} ${rest}`, ...(repaired(error, spot) ?? remedy) };
}
/** A scalar as it stands in the file, since `1.10` is not the number 1.1 to its author. */
function asWritten(spot) {
    const { doc, path, text } = spot;
    const offset = doc.locate(path).value;
    return text ?? /^[\w.+-]+/.exec(doc.source.text.slice(offset, offset + 100))?.[0] ?? '';
}
function repaired({ parentSchema, data }, spot) {
    const value = typeof data === 'object' ? undefined : _repairs_js__WEBPACK_IMPORTED_MODULE_1__/* .REPAIRS */ .v[parentSchema?.repair]?.(asWritten(spot));
    if (value === undefined || !new RegExp(parentSchema?.pattern ?? '').test(value))
        return undefined;
    // Code and other files name a tool by its id, so that is for its author to change.
    return parentSchema?.repair === 'id'
        ? { fix: `rename it to ${value}, here and wherever it is named` }
        : setTo(spot, value);
}
function wrongType({ params, data, parentSchema }, spot) {
    const types = [params.type].flat();
    const wanted = types.map((type) => TYPE_WORDS[type]).join(' or ');
    if (types.includes('string') && !parentSchema?.pattern && ['number', 'boolean'].includes(typeof data)) {
        return [wanted, { fix: 'put the value in quotes', edit: { kind: 'set', spot, value: asWritten(spot) } }];
    }
    const isQuotedNumber = typeof data === 'string' &&
        /^\d+(\.\d+)?$/.test(data) &&
        (types.includes('number') || (types.includes('integer') && !data.includes('.')));
    return [
        wanted,
        isQuotedNumber ? setTo(spot, Number(data)) : { fix: `write it as ${parentSchema?.errorMessage ?? wanted}` },
    ];
}
function outOfBounds({ keyword, params, parentSchema, data, message }, spot) {
    if (keyword === 'enum') {
        const allowed = params.allowedValues.map(String);
        const wanted = allowed.length === 1 ? `${allowed[0]}` : `one of ${allowed.join(', ')}`;
        const near = allowed.length === 1 ? allowed[0] : (0,_support_text_js__WEBPACK_IMPORTED_MODULE_0__/* .nearest */ .pA)(String(data), allowed);
        const isSure = near !== undefined &&
            typeof data === 'string' &&
            params.allowedValues.includes(near) &&
            (allowed.length === 1 || (0,_support_text_js__WEBPACK_IMPORTED_MODULE_0__/* .isTypo */ .Xs)(data, near));
        return [wanted, isSure ? setTo(spot, near) : { fix: `set it to ${wanted}` }];
    }
    if (keyword === 'minimum' || keyword === 'maximum') {
        return [
            parentSchema?.errorMessage ?? `${keyword === 'minimum' ? 'at least' : 'at most'} ${params.limit}`,
            setTo(spot, params.limit),
        ];
    }
    if (['minItems', 'minLength', 'minProperties'].includes(keyword) && params.limit === 1)
        return ['filled in', { fix: 'fill it in, or remove it' }];
    const wanted = parentSchema?.errorMessage ?? `a value that fits its schema (it ${message})`;
    return [wanted, { fix: `write it as ${wanted}` }];
}
function show(value) {
    if (value === null || value === undefined || value === '')
        return 'empty';
    if (Array.isArray(value))
        return value.length > 0 ? 'a list' : 'an empty list';
    if ((0,_support_json_js__WEBPACK_IMPORTED_MODULE_2__/* .isObject */ .Gv)(value))
        return 'a mapping';
    // NAME=value where a name belongs may well hold a secret.
    return (0,_support_text_js__WEBPACK_IMPORTED_MODULE_0__/* .excerpt */ .Kb)(typeof value === 'string' ? JSON.stringify(value.replace(/^(\w+=).+/s, '$1…')) : String(value), 80);
}


/***/ }),

/***/ 81448:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  h: () => (/* binding */ parseYaml)
});

// EXTERNAL MODULE: ./node_modules/yaml/dist/index.js
var dist = __webpack_require__(38815);
// EXTERNAL MODULE: ./.build/support/errors.js
var errors = __webpack_require__(14123);
// EXTERNAL MODULE: ./.build/plugin/source/limits.js
var limits = __webpack_require__(22410);
// EXTERNAL MODULE: ./.build/plugin/source/paste-fault.js
var paste_fault = __webpack_require__(43526);
;// CONCATENATED MODULE: ./.build/plugin/source/quote-fix.js
const FIELD = /^(\s*(?:- +)?)[\w.-]+: +(\S.*?)(\s+#.*|\s*)$/;
/** Prose that YAML takes for syntax: a colon inside it, a reserved first character, or words after a closing bracket or quote. */
const NEEDS_QUOTES = /^[^"'[{|>&!].*:(\s|$)|^[@`%]|^\*\S*[\s*.]|^\[[^\]]*\]\s*[^\s,\]]|^"[^"]*"\s+\w/;
/** Puts quotes around the value on the line of a syntax error, where that is plainly what is missing. */
function quoteFix(source, offset, end) {
    const lineStart = offset - source.placeAt(offset).column + 1;
    const [line = '', ...following] = source.text.slice(lineStart, end).split(/\r\n?|\n/, 3);
    const [, indent = '', value = '', trailing = ''] = FIELD.exec(line) ?? [];
    const next = following.find((each) => each.trim() !== '') ?? '';
    const continues = next.search(/\S/) > indent.length && !next.trimStart().startsWith('#');
    if (!NEEDS_QUOTES.test(value) || continues)
        return undefined;
    const start = lineStart + line.length - trailing.length - value.length;
    const text = /["\\]/.test(value) ? `'${value.replaceAll("'", "''")}'` : `"${value}"`;
    return { kind: 'text', source, start, end: start + value.length, text };
}

// EXTERNAL MODULE: ./.build/plugin/source/spot.js
var spot = __webpack_require__(90642);
;// CONCATENATED MODULE: ./.build/plugin/source/yaml.js






const FIXES = {
    BLOCK_AS_IMPLICIT_KEY: 'put the value in quotes if it holds ": ", or else line the key up with its neighbours',
    TAB_AS_INDENT: 'indent with spaces, not tabs',
    DUPLICATE_KEY: 'remove one of the two keys',
    MULTIPLE_DOCS: 'remove the --- line: a file holds one document',
    BAD_INDENT: 'line it up with its neighbours, and close any [ or { above it',
    BAD_DQ_ESCAPE: 'use single quotes, where a backslash is only a backslash',
    BAD_SCALAR_START: 'put the value in quotes',
    MISSING_CHAR: 'add what is missing, or put the whole value in quotes',
};
/** Parses a YAML file, or the part of a file from `start` to `end`. */
function parseYaml(source, problems, start = 0, end = source.text.length) {
    // Old Mac line ends become LF, which moves no offset.
    const text = source.text.slice(start, end).replace(/\r(?!\n)/g, '\n');
    const document = (0,dist/* parseDocument */.Tp)(text, { merge: true, prettyErrors: false, logLevel: 'silent' });
    const refuse = (offset, cause, fix) => {
        const pasted = (0,paste_fault/* pasteFault */.g)(source, start, end);
        if (pasted)
            return void problems.push(pasted);
        const edit = quoteFix(source, start + offset, end);
        const at = source.placeAt(start + offset);
        problems.push({
            rule: 'file.syntax',
            at,
            message: `the YAML does not parse: ${cause}`,
            fix: edit ? 'put the value in quotes' : fix,
            edit,
        });
    };
    const [error] = document.errors;
    if (document.errors.some(({ code }) => code === 'RESOURCE_EXHAUSTION')) {
        problems.push((0,limits/* tooDeep */.DI)(source.placeAt(start)));
        return undefined;
    }
    if (error)
        return refuse(error.pos[0], error.message, FIXES[error.code] ?? 'check the indentation and the quotes here');
    const excess = findExcess(document, (offset) => source.placeAt(start + offset));
    if (excess) {
        problems.push(excess);
        return undefined;
    }
    try {
        const data = document.toJS({ maxAliasCount: -1 });
        return new spot/* Spot */.P({
            source,
            syntax: 'yaml',
            data,
            span: [start, end],
            locate: (path) => locate(document, path, start),
        });
    }
    catch (thrown) {
        return refuse(0, (0,errors/* messageOf */.bD)(thrown), 'merge (<<) only mappings');
    }
}
function locate(document, path, start) {
    const offsetOf = (node) => ((0,dist/* isNode */.Ll)(node) && node.range ? start + node.range[0] : undefined);
    let node = document.contents;
    let found = { value: offsetOf(node) ?? start };
    for (const step of path) {
        if ((0,dist/* isAlias */.Vj)(node))
            node = node.resolve(document);
        const pair = (0,dist/* isMap */.jh)(node)
            ? node.items.find(({ key }) => (0,dist/* isScalar */.jn)(key) && String(key.value) === String(step))
            : undefined;
        node = (0,dist/* isSeq */.oP)(node) ? node.items[Number(step)] : pair?.value;
        const key = offsetOf(pair?.key);
        const value = offsetOf(node) ?? key;
        if (value === undefined)
            break;
        found = { key, value };
    }
    return found;
}
/** Measures the document as if its aliases were written out, without writing them out. */
function findExcess(document, placeAt) {
    const anchors = new Map();
    let excess;
    function measure(node, level) {
        const extent = { values: 1, depth: 0 };
        if (excess || !(0,dist/* isNode */.Ll)(node))
            return extent;
        const at = () => placeAt(node.range?.[0] ?? 0);
        if ((0,dist/* isAlias */.Vj)(node)) {
            const target = anchors.get(node.source);
            if (target)
                return target;
            const message = `the YAML does not parse: *${node.source} refers to no finished anchor above it`;
            excess = {
                rule: 'file.syntax',
                at: at(),
                message,
                fix: 'put the value in quotes if it is text that starts with *',
            };
            return extent;
        }
        if (node.anchor)
            anchors.delete(node.anchor);
        const children = (0,dist/* isCollection */.P3)(node) && level <= limits/* MAX_DEPTH */.lr ? node.items : [];
        for (const child of children.flatMap((item) => ((0,dist/* isPair */.tO)(item) ? [item.key, item.value] : [item]))) {
            const inner = measure(child, level + 1);
            extent.values += inner.values;
            extent.depth = Math.max(extent.depth, inner.depth + 1);
        }
        if (level + extent.depth > limits/* MAX_DEPTH */.lr)
            excess ??= (0,limits/* tooDeep */.DI)(at());
        if (extent.values > limits/* MAX_VALUES */.Ex) {
            const message = 'its aliases expand to more than 2,000,000 values';
            excess ??= { rule: 'file.unreadable', at: at(), message, fix: 'nest fewer aliases inside each other' };
        }
        if (node.anchor)
            anchors.set(node.anchor, extent);
        return extent;
    }
    measure(document.contents, 0);
    return excess;
}


/***/ }),

/***/ 88482:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   G: () => (/* binding */ startOf)
/* harmony export */ });
const startOf = (file) => ({ file, line: 1, column: 1 });


/***/ }),

/***/ 29274:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   P: () => (/* binding */ asFault),
/* harmony export */   v: () => (/* binding */ Fault)
/* harmony export */ });
/** Something of the plugin broke while it ran. Whoever knows the place turns it into a problem. */
class Fault extends Error {
    rule;
    fix;
    detail;
    constructor(rule, message, fix, detail) {
        super(message);
        this.rule = rule;
        this.fix = fix;
        this.detail = detail;
    }
    at(place, message = this.message) {
        return { rule: this.rule, at: place, message, fix: this.fix, detail: this.detail };
    }
}
/** For a `catch` that handles faults alone. */
function asFault(error) {
    if (error instanceof Fault)
        return error;
    throw error;
}


/***/ }),

/***/ 29665:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   FK: () => (/* binding */ isInside),
/* harmony export */   OR: () => (/* binding */ readIfExists),
/* harmony export */   c9: () => (/* binding */ upFrom),
/* harmony export */   fo: () => (/* binding */ isFile),
/* harmony export */   iZ: () => (/* binding */ relativePath),
/* harmony export */   vZ: () => (/* binding */ writeAtomic),
/* harmony export */   wd: () => (/* binding */ isDirectory)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(14123);



function stat(path) {
    try {
        return (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.statSync)(path, { throwIfNoEntry: false });
    }
    catch {
        return undefined;
    }
}
const isFile = (path) => stat(path)?.isFile() ?? false;
const isDirectory = (path) => stat(path)?.isDirectory() ?? false;
function readIfExists(path) {
    return isFile(path) ? (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)(path, 'utf8') : undefined;
}
/** `path` from `root` with forward slashes, as reports give it. */
function relativePath(root, path) {
    return (0,node_path__WEBPACK_IMPORTED_MODULE_1__.relative)(root, path).split(node_path__WEBPACK_IMPORTED_MODULE_1__.sep).join('/') || '.';
}
function isInside(dir, path) {
    const rest = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.relative)(dir, path);
    return rest !== '..' && !rest.startsWith(`..${node_path__WEBPACK_IMPORTED_MODULE_1__.sep}`) && !(0,node_path__WEBPACK_IMPORTED_MODULE_1__.isAbsolute)(rest);
}
/** `dir` and the folders above it, nearest first, ending with `top` where that is one of them. */
function upFrom(dir, top) {
    const parent = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(dir);
    return dir === top || parent === dir ? [dir] : [dir, ...upFrom(parent, top)];
}
/** Replaces a file in one step: a crash or a full disk leaves the old content whole. Keeps its mode and links to it. */
function writeAtomic(path, content) {
    const existing = stat(path);
    let temporary;
    try {
        // A device or a pipe (/dev/stdout) is written to, never replaced.
        if (existing && !existing.isFile()) {
            (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.writeFileSync)(path, content);
            return;
        }
        const target = existing ? (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.realpathSync)(path) : path;
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.mkdirSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(target), { recursive: true });
        temporary = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(target), `.${(0,node_path__WEBPACK_IMPORTED_MODULE_1__.basename)(target)}.${process.pid}.tmp`);
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.writeFileSync)(temporary, content, { mode: existing?.mode, flush: true });
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.renameSync)(temporary, target);
    }
    catch (error) {
        if (temporary)
            (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.rmSync)(temporary, { force: true });
        throw new _errors_js__WEBPACK_IMPORTED_MODULE_2__/* .CannotRun */ .zm(`Could not write ${path}: ${(0,_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .messageOf */ .bD)(error)}. Check the path, its permissions and the free space.`);
    }
}


/***/ }),

/***/ 10079:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Kb: () => (/* binding */ excerpt),
/* harmony export */   U9: () => (/* binding */ count),
/* harmony export */   XT: () => (/* binding */ listSome),
/* harmony export */   Xs: () => (/* binding */ isTypo),
/* harmony export */   ZA: () => (/* binding */ suggest),
/* harmony export */   n6: () => (/* binding */ compareText),
/* harmony export */   oh: () => (/* binding */ thousands),
/* harmony export */   pA: () => (/* binding */ nearest),
/* harmony export */   r7: () => (/* binding */ shellWord)
/* harmony export */ });
/* harmony import */ var fastest_levenshtein__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(21916);
/* harmony import */ var _secrets_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(60659);


/** 16000 as "16,000". Intl would do it, but takes longer to load than a small run takes. */
function thousands(value) {
    return String(value).replace(/(?<!\.\d*)\B(?=(\d{3})+(?!\d))/g, ',');
}
/** "1 case", "2,000 cases". */
function count(value, noun, plural = `${noun}s`) {
    return `${thousands(value)} ${value === 1 ? noun : plural}`;
}
/** The start of a plugin's text. Secrets go first, since half of one could no longer be recognised. */
function excerpt(text, length = 300) {
    const safe = (0,_secrets_js__WEBPACK_IMPORTED_MODULE_1__/* .redact */ .E$)(text);
    if (safe.length <= length)
        return safe;
    return `${safe.slice(0, length).replace(/[\ud800-\udbff]$/, '')}… (${count(safe.length - length, 'more character')})`;
}
/** "a, b, c and 4 more". */
function listSome(items, most = 8) {
    const shown = items.slice(0, most).join(', ');
    return items.length > most ? `${shown} and ${thousands(items.length - most)} more` : shown;
}
/** The candidate that `word` is probably a misspelling of. */
function nearest(word, candidates) {
    let best;
    let bestDistance = Math.max(2, Math.floor(word.length / 3)) + 1;
    for (const candidate of candidates) {
        const apart = (0,fastest_levenshtein__WEBPACK_IMPORTED_MODULE_0__/* .distance */ .Io)(word.toLowerCase(), candidate.toLowerCase());
        if (apart < bestDistance && apart < word.length)
            [best, bestDistance] = [candidate, apart];
    }
    return best;
}
/** Whether `word` is so near to `meant` that it can be corrected unasked. */
function isTypo(word, meant) {
    const [a, b] = [word, meant].map((each) => each.toLowerCase().replace(/[-_ ]/g, ''));
    const isSwap = (0,fastest_levenshtein__WEBPACK_IMPORTED_MODULE_0__/* .distance */ .Io)(a, b) === 2 && [...a].sort().join() === [...b].sort().join();
    return isSwap || (0,fastest_levenshtein__WEBPACK_IMPORTED_MODULE_0__/* .distance */ .Io)(a, b) <= (b.length > 8 ? 2 : 1);
}
/** A fix for a name that is not among `known`: the nearest one, or else the choice. */
function suggest(word, known, whenNone) {
    const near = nearest(word, known);
    if (near)
        return `change it to ${near}`;
    return known.length > 0 ? `use one of ${listSome(known)}` : whenNone;
}
/** Orders by code unit, the same in every locale. */
function compareText(a, b) {
    return a < b ? -1 : a > b ? 1 : 0;
}
/** One word of a command that the user is to type. */
function shellWord(word) {
    return /^[\w./=:@-]+$/.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`;
}


/***/ })

};
