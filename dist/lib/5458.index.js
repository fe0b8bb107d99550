export const id = 5458;
export const ids = [5458];
export const modules = {

/***/ 25458:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  ED: () => (/* binding */ hasCondition),
  I: () => (/* binding */ kindOf),
  BK: () => (/* binding */ readPolicyFile)
});

// EXTERNAL MODULE: ./node_modules/ajv/dist/runtime/ucs2length.js
var ucs2length = __webpack_require__(36214);
;// CONCATENATED MODULE: ./.build/generated/schemas/policy.js
// @ts-nocheck

"use strict";
const validate = (/* unused pure expression or super */ null && (validate10));
/* harmony default export */ const policy = (validate10);
const schema11 = { "$schema": "http://json-schema.org/draft-07/schema#", "title": "A tool policy", "type": "object", "additionalProperties": false, "properties": { "$schema": { "type": "string" }, "default": { "description": "What happens when no rule matches. Default: allow.", "enum": ["allow", "deny", "ask"] }, "rules": { "description": "The first rule that matches a call decides.", "type": "array", "items": { "type": "object", "additionalProperties": false, "required": ["id", "tool", "action"], "properties": { "id": { "description": "The rule's name.", "type": "string", "minLength": 1 }, "description": { "type": "string" }, "tool": { "description": "The functions that it is about; * stands for any text.", "type": ["string", "array"], "items": { "type": "string", "minLength": 1 }, "minItems": 1, "minLength": 1 }, "action": { "description": "One of allow, deny and ask.", "enum": ["allow", "deny", "ask"] }, "when": { "description": "A CEL condition over args, tool and origin.", "type": "string", "minLength": 1 }, "origin": { "description": "Matches only jobs started this way.", "if": { "type": "array" }, "then": { "type": "array", "items": { "enum": ["user", "event", "schedule", "agent"] }, "minItems": 1 }, "else": { "enum": ["user", "event", "schedule", "agent"] } }, "tainted_by": { "description": "Matches only after one of these functions answered in the job.", "type": ["string", "array"], "items": { "type": "string", "minLength": 1 }, "minItems": 1, "minLength": 1 }, "unless_after": { "description": "Matches only until one of these functions has succeeded in the job.", "type": ["string", "array"], "items": { "type": "string", "minLength": 1 }, "minItems": 1, "minLength": 1 } } } } } };
const func2 = (ucs2length["default"] ?? ucs2length);
function validate10(data, { instancePath = "", parentData, parentDataProperty, rootData = data } = {}) { let vErrors = null; let errors = 0; if (data && typeof data == "object" && !Array.isArray(data)) {
    for (const key0 in data) {
        if (!(((key0 === "$schema") || (key0 === "default")) || (key0 === "rules"))) {
            const err0 = { instancePath, schemaPath: "#/additionalProperties", keyword: "additionalProperties", params: { additionalProperty: key0 }, message: "must NOT have additional properties", schema: false, parentSchema: schema11, data };
            if (vErrors === null) {
                vErrors = [err0];
            }
            else {
                vErrors.push(err0);
            }
            errors++;
        }
    }
    if (data.$schema !== undefined) {
        let data0 = data.$schema;
        if (typeof data0 !== "string") {
            const err1 = { instancePath: instancePath + "/$schema", schemaPath: "#/properties/%24schema/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: schema11.properties.$schema.type, parentSchema: schema11.properties.$schema, data: data0 };
            if (vErrors === null) {
                vErrors = [err1];
            }
            else {
                vErrors.push(err1);
            }
            errors++;
        }
    }
    if (data.default !== undefined) {
        let data1 = data.default;
        if (!(((data1 === "allow") || (data1 === "deny")) || (data1 === "ask"))) {
            const err2 = { instancePath: instancePath + "/default", schemaPath: "#/properties/default/enum", keyword: "enum", params: { allowedValues: schema11.properties.default.enum }, message: "must be equal to one of the allowed values", schema: schema11.properties.default.enum, parentSchema: schema11.properties.default, data: data1 };
            if (vErrors === null) {
                vErrors = [err2];
            }
            else {
                vErrors.push(err2);
            }
            errors++;
        }
    }
    if (data.rules !== undefined) {
        let data2 = data.rules;
        if (Array.isArray(data2)) {
            const len0 = data2.length;
            for (let i0 = 0; i0 < len0; i0++) {
                let data3 = data2[i0];
                if (data3 && typeof data3 == "object" && !Array.isArray(data3)) {
                    if (data3.id === undefined) {
                        const err3 = { instancePath: instancePath + "/rules/" + i0, schemaPath: "#/properties/rules/items/required", keyword: "required", params: { missingProperty: "id" }, message: "must have required property '" + "id" + "'", schema: schema11.properties.rules.items.required, parentSchema: schema11.properties.rules.items, data: data3 };
                        if (vErrors === null) {
                            vErrors = [err3];
                        }
                        else {
                            vErrors.push(err3);
                        }
                        errors++;
                    }
                    if (data3.tool === undefined) {
                        const err4 = { instancePath: instancePath + "/rules/" + i0, schemaPath: "#/properties/rules/items/required", keyword: "required", params: { missingProperty: "tool" }, message: "must have required property '" + "tool" + "'", schema: schema11.properties.rules.items.required, parentSchema: schema11.properties.rules.items, data: data3 };
                        if (vErrors === null) {
                            vErrors = [err4];
                        }
                        else {
                            vErrors.push(err4);
                        }
                        errors++;
                    }
                    if (data3.action === undefined) {
                        const err5 = { instancePath: instancePath + "/rules/" + i0, schemaPath: "#/properties/rules/items/required", keyword: "required", params: { missingProperty: "action" }, message: "must have required property '" + "action" + "'", schema: schema11.properties.rules.items.required, parentSchema: schema11.properties.rules.items, data: data3 };
                        if (vErrors === null) {
                            vErrors = [err5];
                        }
                        else {
                            vErrors.push(err5);
                        }
                        errors++;
                    }
                    for (const key1 in data3) {
                        if (!((((((((key1 === "id") || (key1 === "description")) || (key1 === "tool")) || (key1 === "action")) || (key1 === "when")) || (key1 === "origin")) || (key1 === "tainted_by")) || (key1 === "unless_after"))) {
                            const err6 = { instancePath: instancePath + "/rules/" + i0, schemaPath: "#/properties/rules/items/additionalProperties", keyword: "additionalProperties", params: { additionalProperty: key1 }, message: "must NOT have additional properties", schema: false, parentSchema: schema11.properties.rules.items, data: data3 };
                            if (vErrors === null) {
                                vErrors = [err6];
                            }
                            else {
                                vErrors.push(err6);
                            }
                            errors++;
                        }
                    }
                    if (data3.id !== undefined) {
                        let data4 = data3.id;
                        if (typeof data4 === "string") {
                            if (func2(data4) < 1) {
                                const err7 = { instancePath: instancePath + "/rules/" + i0 + "/id", schemaPath: "#/properties/rules/items/properties/id/minLength", keyword: "minLength", params: { limit: 1 }, message: "must NOT have fewer than 1 characters", schema: 1, parentSchema: schema11.properties.rules.items.properties.id, data: data4 };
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
                            const err8 = { instancePath: instancePath + "/rules/" + i0 + "/id", schemaPath: "#/properties/rules/items/properties/id/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: schema11.properties.rules.items.properties.id.type, parentSchema: schema11.properties.rules.items.properties.id, data: data4 };
                            if (vErrors === null) {
                                vErrors = [err8];
                            }
                            else {
                                vErrors.push(err8);
                            }
                            errors++;
                        }
                    }
                    if (data3.description !== undefined) {
                        let data5 = data3.description;
                        if (typeof data5 !== "string") {
                            const err9 = { instancePath: instancePath + "/rules/" + i0 + "/description", schemaPath: "#/properties/rules/items/properties/description/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: schema11.properties.rules.items.properties.description.type, parentSchema: schema11.properties.rules.items.properties.description, data: data5 };
                            if (vErrors === null) {
                                vErrors = [err9];
                            }
                            else {
                                vErrors.push(err9);
                            }
                            errors++;
                        }
                    }
                    if (data3.tool !== undefined) {
                        let data6 = data3.tool;
                        if ((typeof data6 !== "string") && (!(Array.isArray(data6)))) {
                            const err10 = { instancePath: instancePath + "/rules/" + i0 + "/tool", schemaPath: "#/properties/rules/items/properties/tool/type", keyword: "type", params: { type: schema11.properties.rules.items.properties.tool.type }, message: "must be string,array", schema: schema11.properties.rules.items.properties.tool.type, parentSchema: schema11.properties.rules.items.properties.tool, data: data6 };
                            if (vErrors === null) {
                                vErrors = [err10];
                            }
                            else {
                                vErrors.push(err10);
                            }
                            errors++;
                        }
                        if (typeof data6 === "string") {
                            if (func2(data6) < 1) {
                                const err11 = { instancePath: instancePath + "/rules/" + i0 + "/tool", schemaPath: "#/properties/rules/items/properties/tool/minLength", keyword: "minLength", params: { limit: 1 }, message: "must NOT have fewer than 1 characters", schema: 1, parentSchema: schema11.properties.rules.items.properties.tool, data: data6 };
                                if (vErrors === null) {
                                    vErrors = [err11];
                                }
                                else {
                                    vErrors.push(err11);
                                }
                                errors++;
                            }
                        }
                        if (Array.isArray(data6)) {
                            if (data6.length < 1) {
                                const err12 = { instancePath: instancePath + "/rules/" + i0 + "/tool", schemaPath: "#/properties/rules/items/properties/tool/minItems", keyword: "minItems", params: { limit: 1 }, message: "must NOT have fewer than 1 items", schema: 1, parentSchema: schema11.properties.rules.items.properties.tool, data: data6 };
                                if (vErrors === null) {
                                    vErrors = [err12];
                                }
                                else {
                                    vErrors.push(err12);
                                }
                                errors++;
                            }
                            const len1 = data6.length;
                            for (let i1 = 0; i1 < len1; i1++) {
                                let data7 = data6[i1];
                                if (typeof data7 === "string") {
                                    if (func2(data7) < 1) {
                                        const err13 = { instancePath: instancePath + "/rules/" + i0 + "/tool/" + i1, schemaPath: "#/properties/rules/items/properties/tool/items/minLength", keyword: "minLength", params: { limit: 1 }, message: "must NOT have fewer than 1 characters", schema: 1, parentSchema: schema11.properties.rules.items.properties.tool.items, data: data7 };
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
                                    const err14 = { instancePath: instancePath + "/rules/" + i0 + "/tool/" + i1, schemaPath: "#/properties/rules/items/properties/tool/items/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: schema11.properties.rules.items.properties.tool.items.type, parentSchema: schema11.properties.rules.items.properties.tool.items, data: data7 };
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
                    if (data3.action !== undefined) {
                        let data8 = data3.action;
                        if (!(((data8 === "allow") || (data8 === "deny")) || (data8 === "ask"))) {
                            const err15 = { instancePath: instancePath + "/rules/" + i0 + "/action", schemaPath: "#/properties/rules/items/properties/action/enum", keyword: "enum", params: { allowedValues: schema11.properties.rules.items.properties.action.enum }, message: "must be equal to one of the allowed values", schema: schema11.properties.rules.items.properties.action.enum, parentSchema: schema11.properties.rules.items.properties.action, data: data8 };
                            if (vErrors === null) {
                                vErrors = [err15];
                            }
                            else {
                                vErrors.push(err15);
                            }
                            errors++;
                        }
                    }
                    if (data3.when !== undefined) {
                        let data9 = data3.when;
                        if (typeof data9 === "string") {
                            if (func2(data9) < 1) {
                                const err16 = { instancePath: instancePath + "/rules/" + i0 + "/when", schemaPath: "#/properties/rules/items/properties/when/minLength", keyword: "minLength", params: { limit: 1 }, message: "must NOT have fewer than 1 characters", schema: 1, parentSchema: schema11.properties.rules.items.properties.when, data: data9 };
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
                            const err17 = { instancePath: instancePath + "/rules/" + i0 + "/when", schemaPath: "#/properties/rules/items/properties/when/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: schema11.properties.rules.items.properties.when.type, parentSchema: schema11.properties.rules.items.properties.when, data: data9 };
                            if (vErrors === null) {
                                vErrors = [err17];
                            }
                            else {
                                vErrors.push(err17);
                            }
                            errors++;
                        }
                    }
                    if (data3.origin !== undefined) {
                        let data10 = data3.origin;
                        const _errs22 = errors;
                        let valid6 = true;
                        const _errs23 = errors;
                        if (!(Array.isArray(data10))) {
                            const err18 = {};
                            if (vErrors === null) {
                                vErrors = [err18];
                            }
                            else {
                                vErrors.push(err18);
                            }
                            errors++;
                        }
                        var _valid0 = _errs23 === errors;
                        errors = _errs22;
                        if (vErrors !== null) {
                            if (_errs22) {
                                vErrors.length = _errs22;
                            }
                            else {
                                vErrors = null;
                            }
                        }
                        let ifClause0;
                        if (_valid0) {
                            const _errs25 = errors;
                            if (Array.isArray(data10)) {
                                if (data10.length < 1) {
                                    const err19 = { instancePath: instancePath + "/rules/" + i0 + "/origin", schemaPath: "#/properties/rules/items/properties/origin/then/minItems", keyword: "minItems", params: { limit: 1 }, message: "must NOT have fewer than 1 items", schema: 1, parentSchema: schema11.properties.rules.items.properties.origin.then, data: data10 };
                                    if (vErrors === null) {
                                        vErrors = [err19];
                                    }
                                    else {
                                        vErrors.push(err19);
                                    }
                                    errors++;
                                }
                                const len2 = data10.length;
                                for (let i2 = 0; i2 < len2; i2++) {
                                    let data11 = data10[i2];
                                    if (!((((data11 === "user") || (data11 === "event")) || (data11 === "schedule")) || (data11 === "agent"))) {
                                        const err20 = { instancePath: instancePath + "/rules/" + i0 + "/origin/" + i2, schemaPath: "#/properties/rules/items/properties/origin/then/items/enum", keyword: "enum", params: { allowedValues: schema11.properties.rules.items.properties.origin.then.items.enum }, message: "must be equal to one of the allowed values", schema: schema11.properties.rules.items.properties.origin.then.items.enum, parentSchema: schema11.properties.rules.items.properties.origin.then.items, data: data11 };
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
                                const err21 = { instancePath: instancePath + "/rules/" + i0 + "/origin", schemaPath: "#/properties/rules/items/properties/origin/then/type", keyword: "type", params: { type: "array" }, message: "must be array", schema: schema11.properties.rules.items.properties.origin.then.type, parentSchema: schema11.properties.rules.items.properties.origin.then, data: data10 };
                                if (vErrors === null) {
                                    vErrors = [err21];
                                }
                                else {
                                    vErrors.push(err21);
                                }
                                errors++;
                            }
                            var _valid0 = _errs25 === errors;
                            valid6 = _valid0;
                            ifClause0 = "then";
                        }
                        else {
                            const _errs28 = errors;
                            if (!((((data10 === "user") || (data10 === "event")) || (data10 === "schedule")) || (data10 === "agent"))) {
                                const err22 = { instancePath: instancePath + "/rules/" + i0 + "/origin", schemaPath: "#/properties/rules/items/properties/origin/else/enum", keyword: "enum", params: { allowedValues: schema11.properties.rules.items.properties.origin.else.enum }, message: "must be equal to one of the allowed values", schema: schema11.properties.rules.items.properties.origin.else.enum, parentSchema: schema11.properties.rules.items.properties.origin.else, data: data10 };
                                if (vErrors === null) {
                                    vErrors = [err22];
                                }
                                else {
                                    vErrors.push(err22);
                                }
                                errors++;
                            }
                            var _valid0 = _errs28 === errors;
                            valid6 = _valid0;
                            ifClause0 = "else";
                        }
                        if (!valid6) {
                            const err23 = { instancePath: instancePath + "/rules/" + i0 + "/origin", schemaPath: "#/properties/rules/items/properties/origin/if", keyword: "if", params: { failingKeyword: ifClause0 }, message: "must match \"" + ifClause0 + "\" schema", schema: schema11.properties.rules.items.properties.origin.if, parentSchema: schema11.properties.rules.items.properties.origin, data: data10 };
                            if (vErrors === null) {
                                vErrors = [err23];
                            }
                            else {
                                vErrors.push(err23);
                            }
                            errors++;
                        }
                    }
                    if (data3.tainted_by !== undefined) {
                        let data12 = data3.tainted_by;
                        if ((typeof data12 !== "string") && (!(Array.isArray(data12)))) {
                            const err24 = { instancePath: instancePath + "/rules/" + i0 + "/tainted_by", schemaPath: "#/properties/rules/items/properties/tainted_by/type", keyword: "type", params: { type: schema11.properties.rules.items.properties.tainted_by.type }, message: "must be string,array", schema: schema11.properties.rules.items.properties.tainted_by.type, parentSchema: schema11.properties.rules.items.properties.tainted_by, data: data12 };
                            if (vErrors === null) {
                                vErrors = [err24];
                            }
                            else {
                                vErrors.push(err24);
                            }
                            errors++;
                        }
                        if (typeof data12 === "string") {
                            if (func2(data12) < 1) {
                                const err25 = { instancePath: instancePath + "/rules/" + i0 + "/tainted_by", schemaPath: "#/properties/rules/items/properties/tainted_by/minLength", keyword: "minLength", params: { limit: 1 }, message: "must NOT have fewer than 1 characters", schema: 1, parentSchema: schema11.properties.rules.items.properties.tainted_by, data: data12 };
                                if (vErrors === null) {
                                    vErrors = [err25];
                                }
                                else {
                                    vErrors.push(err25);
                                }
                                errors++;
                            }
                        }
                        if (Array.isArray(data12)) {
                            if (data12.length < 1) {
                                const err26 = { instancePath: instancePath + "/rules/" + i0 + "/tainted_by", schemaPath: "#/properties/rules/items/properties/tainted_by/minItems", keyword: "minItems", params: { limit: 1 }, message: "must NOT have fewer than 1 items", schema: 1, parentSchema: schema11.properties.rules.items.properties.tainted_by, data: data12 };
                                if (vErrors === null) {
                                    vErrors = [err26];
                                }
                                else {
                                    vErrors.push(err26);
                                }
                                errors++;
                            }
                            const len3 = data12.length;
                            for (let i3 = 0; i3 < len3; i3++) {
                                let data13 = data12[i3];
                                if (typeof data13 === "string") {
                                    if (func2(data13) < 1) {
                                        const err27 = { instancePath: instancePath + "/rules/" + i0 + "/tainted_by/" + i3, schemaPath: "#/properties/rules/items/properties/tainted_by/items/minLength", keyword: "minLength", params: { limit: 1 }, message: "must NOT have fewer than 1 characters", schema: 1, parentSchema: schema11.properties.rules.items.properties.tainted_by.items, data: data13 };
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
                                    const err28 = { instancePath: instancePath + "/rules/" + i0 + "/tainted_by/" + i3, schemaPath: "#/properties/rules/items/properties/tainted_by/items/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: schema11.properties.rules.items.properties.tainted_by.items.type, parentSchema: schema11.properties.rules.items.properties.tainted_by.items, data: data13 };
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
                    }
                    if (data3.unless_after !== undefined) {
                        let data14 = data3.unless_after;
                        if ((typeof data14 !== "string") && (!(Array.isArray(data14)))) {
                            const err29 = { instancePath: instancePath + "/rules/" + i0 + "/unless_after", schemaPath: "#/properties/rules/items/properties/unless_after/type", keyword: "type", params: { type: schema11.properties.rules.items.properties.unless_after.type }, message: "must be string,array", schema: schema11.properties.rules.items.properties.unless_after.type, parentSchema: schema11.properties.rules.items.properties.unless_after, data: data14 };
                            if (vErrors === null) {
                                vErrors = [err29];
                            }
                            else {
                                vErrors.push(err29);
                            }
                            errors++;
                        }
                        if (typeof data14 === "string") {
                            if (func2(data14) < 1) {
                                const err30 = { instancePath: instancePath + "/rules/" + i0 + "/unless_after", schemaPath: "#/properties/rules/items/properties/unless_after/minLength", keyword: "minLength", params: { limit: 1 }, message: "must NOT have fewer than 1 characters", schema: 1, parentSchema: schema11.properties.rules.items.properties.unless_after, data: data14 };
                                if (vErrors === null) {
                                    vErrors = [err30];
                                }
                                else {
                                    vErrors.push(err30);
                                }
                                errors++;
                            }
                        }
                        if (Array.isArray(data14)) {
                            if (data14.length < 1) {
                                const err31 = { instancePath: instancePath + "/rules/" + i0 + "/unless_after", schemaPath: "#/properties/rules/items/properties/unless_after/minItems", keyword: "minItems", params: { limit: 1 }, message: "must NOT have fewer than 1 items", schema: 1, parentSchema: schema11.properties.rules.items.properties.unless_after, data: data14 };
                                if (vErrors === null) {
                                    vErrors = [err31];
                                }
                                else {
                                    vErrors.push(err31);
                                }
                                errors++;
                            }
                            const len4 = data14.length;
                            for (let i4 = 0; i4 < len4; i4++) {
                                let data15 = data14[i4];
                                if (typeof data15 === "string") {
                                    if (func2(data15) < 1) {
                                        const err32 = { instancePath: instancePath + "/rules/" + i0 + "/unless_after/" + i4, schemaPath: "#/properties/rules/items/properties/unless_after/items/minLength", keyword: "minLength", params: { limit: 1 }, message: "must NOT have fewer than 1 characters", schema: 1, parentSchema: schema11.properties.rules.items.properties.unless_after.items, data: data15 };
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
                                    const err33 = { instancePath: instancePath + "/rules/" + i0 + "/unless_after/" + i4, schemaPath: "#/properties/rules/items/properties/unless_after/items/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: schema11.properties.rules.items.properties.unless_after.items.type, parentSchema: schema11.properties.rules.items.properties.unless_after.items, data: data15 };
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
                    }
                }
                else {
                    const err34 = { instancePath: instancePath + "/rules/" + i0, schemaPath: "#/properties/rules/items/type", keyword: "type", params: { type: "object" }, message: "must be object", schema: schema11.properties.rules.items.type, parentSchema: schema11.properties.rules.items, data: data3 };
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
            const err35 = { instancePath: instancePath + "/rules", schemaPath: "#/properties/rules/type", keyword: "type", params: { type: "array" }, message: "must be array", schema: schema11.properties.rules.type, parentSchema: schema11.properties.rules, data: data2 };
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
else {
    const err36 = { instancePath, schemaPath: "#/type", keyword: "type", params: { type: "object" }, message: "must be object", schema: schema11.type, parentSchema: schema11, data };
    if (vErrors === null) {
        vErrors = [err36];
    }
    else {
        vErrors.push(err36);
    }
    errors++;
} validate10.errors = vErrors; return errors === 0; }

// EXTERNAL MODULE: ./.build/plugin/expect.js
var expect = __webpack_require__(28507);
// EXTERNAL MODULE: ./.build/plugin/names.js
var names = __webpack_require__(87872);
// EXTERNAL MODULE: ./.build/plugin/source/read.js + 1 modules
var read = __webpack_require__(12331);
// EXTERNAL MODULE: ./.build/plugin/source/validate.js + 1 modules
var source_validate = __webpack_require__(50020);
;// CONCATENATED MODULE: ./.build/plugin/policy.js





function kindOf(rule) {
    return rule.taintedBy ? 'taint' : rule.unlessAfter ? 'sequence' : rule.origins ? 'origin' : 'policy';
}
/** A rule with no condition matches every call of its tools, so it has only one branch. */
const hasCondition = (rule) => kindOf(rule) !== 'policy' || rule.when !== undefined;
function readPolicyFile(file, problems) {
    const spot = (0,read/* readDoc */.N0)(file, problems);
    if (!spot || !(0,source_validate/* validate */.t)(spot, policy, problems).valid)
        return undefined;
    const entries = spot.at('rules').items;
    if ((0,names/* withoutDuplicates */.z)('rule', entries, (rule) => [rule.at('id').text ?? '', rule.at('id')], problems).length <
        entries.length)
        return undefined;
    const rules = entries.map((rule) => {
        const names = (field) => rule.at(field).value === undefined ? undefined : (0,expect/* oneOrMore */.h9)(rule.at(field)).map((name) => name.text ?? '');
        return {
            id: rule.at('id').text ?? '',
            tools: names('tool') ?? [],
            action: rule.at('action').value,
            when: rule.at('when').text,
            origins: names('origin'),
            taintedBy: names('tainted_by'),
            unlessAfter: names('unless_after'),
        };
    });
    return { spot, file, default: spot.at('default').value ?? 'allow', rules };
}


/***/ })

};
