import type { Problem } from '../../../core/problem.ts';
import { defineRules, error, warning } from '../../../core/rules.ts';
import type { Check } from '../../../plugin/check.ts';
import type { SourceNode } from '../../../source/node.ts';
import { keepSecret } from '../../../util/secrets.ts';
import { TOKEN_SHAPES } from '../../../util/token-shapes.ts';
import { declaredServers } from '../declared-servers.ts';

export const rules = defineRules('lint', {
  'secret.token': error("A manifest holds a value in the shape of a known service's token."),
  'secret.literal': warning('A manifest gives a literal value to something that is named as a secret.'),
});

const SECRET_NAME = /(token|secret|passw(or)?d|(api|access|secret|private)[-_]?key|authorization|[-_]pat)$/i;
const PUBLIC_NAME = /public|publishable|anon/i;
const FILLER = /example|your|placeholder|x{5}|0{8}/i;
const NOT_A_SECRET =
  /[$<>{}%*\s]|\.\.\.|^[./~]|:\/\/|^[A-Z]+(_[A-Z\d]+)+$|test|fake|dummy|sample|demo|change|replace|insert|here|secret|passw|token/i;
/** `NAME=VALUE` in a word or an address, `Header: VALUE`, and the password in an address. */
const PAIRS = /(?:^|[?&;])([\w-]+)(?:=|: ?)(?!\/\/)([^&;#]+)|:\/\/[^\s:/@]*:([^\s/@]+)@/g;

export const check: Check = ({ plugin }) => {
  const nodes = [
    ...declaredServers(plugin).flatMap(({ server }) => server.node ?? []),
    // These also hold the ways of running it that the gate did not pick, and the defaults of its settings.
    ...plugin.parts.flatMap(({ format, manifest }) => (format === 'mcp' && manifest ? manifest : [])),
  ];
  return nodes.flatMap(({ textsBelow }) => textsBelow).flatMap((node) => judge(node) ?? []);
};

function judge(node: SourceNode): Problem | undefined {
  const text = node.text ?? '';
  const found = (rule: keyof typeof rules, value: string, message: string): Problem => {
    // Other findings quote addresses and arguments.
    keepSecret(value);
    const fix = "revoke it, and read it from a variable or a user's setting instead";
    return { rule, at: node.valuePlace, message: `${node.label} holds ${message}`, fix };
  };
  for (const [what, shape] of TOKEN_SHAPES) {
    const token = shape.exec(text)?.[0];
    if (token && !FILLER.test(token)) return found('secret.token', token, what);
  }
  const pairs = [...text.matchAll(PAIRS)].map(([, name = 'password', value, password]) => [name, value ?? password]);
  for (const [name = '', written = ''] of [[nameOf(node), text], ...pairs]) {
    const value = written.replace(/^(Bearer|Basic|Token) /i, '');
    if (SECRET_NAME.test(name) && !PUBLIC_NAME.test(name) && looksReal(value))
      return found('secret.literal', value, 'what looks like a real secret');
  }
  return undefined;
}

/** What the value is given to: its variable, header, flag or setting. */
function nameOf({ path, parent }: SourceNode): string | undefined {
  const key = path.at(-1);
  if (typeof key === 'number') return /^--?[\w-]+$/.exec(parent.at(key - 1).text ?? '')?.[0];
  if (key !== 'value' && key !== 'default') return key;
  if (parent.at('isSecret').value === true || parent.at('sensitive').value === true) return 'secret';
  return parent.at('name').text ?? String(path.at(-2));
}

function looksReal(value: string): boolean {
  const isMixed = /\d/.test(value) && /[a-z]/i.test(value);
  return value.length >= 10 && isMixed && !FILLER.test(value) && !NOT_A_SECRET.test(value);
}
