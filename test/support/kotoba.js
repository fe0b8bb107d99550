/** A Kotoba tool's module. SCHEMA is on line 1, RISK on 2, `more` on 3, execute on 4, and its body starts on 5. */
export function kotobaTool(name, { risk = 'network', more = '', body = 'return "Done."', ...rest } = {}) {
  const { define = 'async def execute(args, ctx)', properties = {}, schema } = rest;
  const parameters = { type: 'object', properties, required: Object.keys(properties) };
  const full = { type: 'function', name, description: 'Does one thing.', parameters, ...schema };
  return `SCHEMA = ${JSON.stringify(full)}\nRISK = "${risk}"\n${more}\n${define}:\n    ${body.replaceAll('\n', '\n    ')}\n`;
}
