// Runs inside the sandbox, before a Node.js hook's own code. Notes each field of the event that the hook asks for.
import { appendFileSync } from 'node:fs';
import { syncBuiltinESMExports } from 'node:module';
import consumers from 'node:stream/consumers';

const { PLUGIN_GATE_NOTES: folder, PLUGIN_GATE_EVENT: eventStart = '' } = process.env;
/** Promises, serializers and validators look for these on any object. */
const NOT_DATA = /^(then|catch|toJSON|length)$/;

function watch(value: unknown, prefix: string): unknown {
  if (typeof value !== 'object' || value === null || Array.isArray(value)) return value;
  const note = (key: string | symbol) => {
    if (typeof key === 'string' && !(key in Object.prototype) && !NOT_DATA.test(key))
      appendFileSync(`${folder}/fields`, `${prefix}${key}\n`);
  };
  const fields = Object.entries(value).map(([key, field]) => [key, watch(field, `${prefix}${key}.`)]);
  return new Proxy(Object.fromEntries(fields), {
    get(target, key) {
      note(key);
      return target[key];
    },
    has(target, key) {
      note(key);
      return key in target;
    },
  });
}

const { parse } = JSON;
JSON.parse = (text, reviver) => {
  const value = parse(text, reviver);
  return String(text).startsWith(eventStart) ? watch(value, '') : value;
};
// Node.js keeps its own reference to the original JSON.parse.
consumers.json = async (stream) => JSON.parse(await consumers.text(stream));
syncBuiltinESMExports();
