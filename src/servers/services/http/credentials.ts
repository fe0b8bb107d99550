// Takes the credentials out of an exchange. The placeholder stands for each, as it does for a key that a run lacks.
import type { IncomingHttpHeaders } from 'node:http';
import type { UpstreamSpec } from '../../../plugin/service.ts';
import { PLACEHOLDER } from '../../../system/placeholders.ts';
import { isObject } from '../../../util/json.ts';
import { keepSecret, replaceSecrets } from '../../../util/secrets.ts';
import { TOKEN_SHAPES } from '../../../util/token-shapes.ts';
import { type Body, mapBody } from './body.ts';
import type { Exchange, Headers, Request } from './exchange.ts';

// These are held against a name in lower case, without its dashes and underscores.
const ALWAYS_SECRET = /(passw(or)?d|passphrase|secret|credentials?|authorization|cookie)$|^(pass|pwd)$/;
const SECRET_IF_LONG = /(token|jwt|signature|assertion|(api|access|secret|private|auth|app|subscription|license)key)$/;
/** In a query or a header. In data, `key` is mostly a record's name. */
const SECRET_AS_PARAMETER = /^x?(key|auth|sig|appid)$/;
const OF_PAGING = /page|paging|next|prev|cursor|continu|sync|delta|skip|idempotency/;
/** A shorter value, such as the token ETH, is data. It is also too short to be looked for anywhere else. */
const SHORTEST = 8;

/** Each gives what comes before a value, the value's name, and the value. */
const PARAMETER = /((?:^|[?&;#\s])([\w.%[\]-]{1,80})=)([^&#;\s"'<>\\]{1,8000})/g;
const FIELDS = [
  /("([\w.-]{1,80})"\s{0,9}:\s{0,9}")([^"]{1,8000})/g,
  /(<(?:\w{1,40}:)?([\w.-]{1,80})>)([^<]{1,8000})/g,
  /(\bname="([\w.-]{1,80})"\r\n\r\n)([^\r]{1,8000})/g,
];
const LOGIN = /(:\/\/[^\s:/@"]{0,200}:)([^\s/@"]{1,500})(?=@)/g;
const SHAPES = [
  /-----BEGIN [A-Z ]{0,30}PRIVATE KEY-----[^-]{40,20000}-----END [A-Z ]{0,30}PRIVATE KEY-----/g,
  /(?<![\w-])eyJ[\w-]{8,2000}\.eyJ[\w-]{8,8000}\.[\w-]{8,2000}/g,
  ...TOKEN_SHAPES.map(([, shape]) => new RegExp(shape, 'g')),
];

const bare = (name: string): string => name.toLowerCase().replace(/%5[bd]|[^a-z\d]/g, '');

export class Credentials {
  readonly #hide: string[];
  readonly #keep: string[];
  readonly #learned = new Set<string>();

  constructor({ hide, keep }: Pick<UpstreamSpec, 'hide' | 'keep'>) {
    this.#hide = hide.map(bare);
    this.#keep = keep.map(bare);
  }

  /** From now on, the credentials in these headers are hidden wherever they turn up, in reports too. */
  learnFrom(headers: IncomingHttpHeaders): void {
    for (const [name, value = ''] of Object.entries(headers)) {
      const text = String(value);
      if (!this.#isSecret(name, text, true)) continue;
      const last = text.split(' ').at(-1) ?? '';
      // Short cookies hold settings, such as a language.
      if (name === 'cookie') this.#learn(...(text.match(/(?<==)[^;]{16,}/g) ?? []));
      else this.#learn(last);
      if (/^basic /i.test(text)) this.#learn(...Buffer.from(last, 'base64').toString().split(':').slice(1));
    }
  }

  /** `learns` is false for a made-up request, whose values are no secrets. */
  hideInRequest({ method, url, ...body }: Request, learns = true): Request {
    return { method, url: this.#inText(url, learns), ...this.#inBody(body, learns) };
  }

  /** For a text or data that is stored, and is no part of an exchange. */
  hideInValue(value: unknown): unknown {
    return this.#inBody({ json: value }, false).json;
  }

  /** Whether a header of this name is there to log in with. */
  isLogin(header: string): boolean {
    return header !== 'cookie' && this.#isSecret(header, PLACEHOLDER, true);
  }

  /** What one part names as a credential may stand in another with no name, so this is for when all are known. */
  hideInAll(exchanges: Exchange[]): Exchange[] {
    const hide = ({ request, response: { status, headers, ...body } }: Exchange): Exchange => ({
      request: this.hideInRequest(request),
      response: { status, headers: headers && this.#inHeaders(headers), ...this.#inBody(body, true) },
    });
    return exchanges.map(hide).map(hide);
  }

  #inHeaders(headers: Headers): Headers {
    const hide = (name: string, value: string) => {
      if (name !== 'set-cookie') return this.#inValue(name, value, true, true) ?? this.#inText(value, true);
      this.learnFrom({ cookie: value.split(';', 1)[0] });
      return `${value.split('=', 1)[0]}=${PLACEHOLDER}; Path=/`;
    };
    const entries = Object.entries(headers).map(([name, value]) => [
      name,
      Array.isArray(value) ? value.map((each) => hide(name, each)) : hide(name, value),
    ]);
    return Object.fromEntries(entries);
  }

  #inBody(body: Body, learns: boolean): Body {
    const named = body.json === undefined ? body : { json: this.#inData('', body.json, learns) };
    return mapBody(named, (text) => this.#inText(text, learns));
  }

  #inData(name: string, value: unknown, learns: boolean): unknown {
    if (typeof value === 'string') return this.#inValue(name, value, false, learns) ?? value;
    // A small number under such a name, as in `pass: 12`, is a count.
    if (typeof value === 'number' && value >= 1000) return this.#inValue(name, String(value), false, learns) ?? value;
    if (Array.isArray(value)) return value.map((item) => this.#inData(name, item, learns));
    if (!isObject(value)) return value;
    // As in { client_secret: { value: … } } and { name: DB_PASSWORD, value: … }.
    const owner = typeof value.name === 'string' && this.#isSecret(value.name, PLACEHOLDER) ? value.name : name;
    const entries = Object.entries(value);
    return Object.fromEntries(
      entries.map(([key, item]) => [key, this.#inData(key === 'value' ? owner : key, item, learns)]),
    );
  }

  #inText(text: string, learns: boolean): string {
    if (text.length < 4) return text;
    const byName = (isParameter: boolean) => (whole: string, before: string, name: string, value: string) =>
      this.#inValue(name, value, isParameter, learns) ? before + PLACEHOLDER : whole;
    const found = (value: string) => {
      if (learns) this.#learn(value);
      return PLACEHOLDER;
    };
    let rest = text.replace(PARAMETER, byName(true)).replace(LOGIN, (_, before, value) => before + found(value));
    for (const field of FIELDS) rest = rest.replace(field, byName(false));
    for (const shape of SHAPES) rest = rest.replace(shape, found);
    return replaceSecrets(rest, PLACEHOLDER);
  }

  /** The placeholder, where a value of this name is a credential. */
  #inValue(name: string, value: string, isParameter: boolean, learns: boolean): string | undefined {
    if (!this.#isSecret(name, value, isParameter)) return undefined;
    if (learns) this.#learn(value);
    return PLACEHOLDER;
  }

  #isSecret(name: string, value: string, isParameter = false): boolean {
    const word = bare(name.slice(-80));
    if (value === '' || this.#keep.includes(word)) return false;
    if (this.#hide.includes(word) || ALWAYS_SECRET.test(word)) return true;
    if (value.length < SHORTEST || OF_PAGING.test(word)) return false;
    return SECRET_IF_LONG.test(word) || (isParameter && value.length >= 2 * SHORTEST && SECRET_AS_PARAMETER.test(word));
  }

  #learn(...values: string[]): void {
    for (const value of values) {
      // A word, such as the password "password", also stands in places where it is none.
      const isTelling = value.length >= SHORTEST && (/\d/.test(value) || value.length >= 2 * SHORTEST);
      if (!isTelling || this.#learned.has(value) || holdsPlaceholder(value)) continue;
      this.#learned.add(value);
      keepSecret(value);
    }
  }
}

/** As it is, or in the base64 of a login. */
export const holdsPlaceholder = (text: string): boolean =>
  text.includes(PLACEHOLDER) || Buffer.from(text.split(' ').at(-1) ?? '', 'base64').includes(PLACEHOLDER);
