// The ways in which a secret may come out of a program: taken apart, and then encoded.

/** A shorter text is too likely to stand somewhere by chance. */
export const SHORTEST_TELLING = 8;

/** Passwords that local databases come with. Hiding such a word everywhere would mangle listings and protect nothing. */
export const isStockWord = (text: string): boolean =>
  /^(postgres|mysql|mongo|redis|root|admin|user|guest|password|secret|changeme|example|test|dummy|local|none)$/i.test(
    text,
  );

const looksLikeKey = (text: string): boolean => text.length >= 2 * SHORTEST_TELLING && /\d/.test(text);

/** The pieces of a URL, a header or a connection string that are secret by themselves. */
export function partsOf(value: string): string[] {
  const [, scheme = '', token = ''] = /^(basic|bearer|token) +(\S+)$/i.exec(value) ?? [];
  const login = /^basic$/i.test(scheme) ? Buffer.from(token, 'base64').toString() : value;
  const [, user = '', password = ''] =
    /^[\w+.:-]{1,40}:\/\/([^:/\s]*)(?::([^/\s]*))?@/.exec(login) ?? /^([^:/\s]+):(?!\/\/)(\S+)$/.exec(login) ?? [];
  const [, path = '', query = ''] = /^[\w+.:-]{1,40}:\/\/[^/?#]*([^?#]*)(.*)/.exec(value) ?? [];
  const named = value.matchAll(/(?:key|token|secret|password|pwd|sig|signature)(?:=|": ?")([^&;"\s]+)/gi);
  const parts = [
    token,
    password,
    ...Array.from(named, ([, text = '']) => text),
    ...[user, ...path.split('/'), ...query.split(/[?&#]\w*=/)].filter(looksLikeKey),
  ];
  const decoded = parts.map((part) => new URLSearchParams(`part=${part.replaceAll('+', '%2B')}`).get('part') ?? '');
  return [...parts, ...decoded].filter((part) => part !== '' && !isStockWord(part));
}

/** A text as it is, line by line, escaped for JSON, a URL or HTML, and in base64 or hexadecimal. */
export function spellingsOf(text: string): string[] {
  const escaped = JSON.stringify(text).slice(1, -1);
  const inUrl = encodeURIComponent(text);
  const bytes = Buffer.from(text);
  const inMarkup = text.replaceAll('&', '&amp;').replaceAll('<', '&lt;').replaceAll('>', '&gt;');
  const others = [
    ...text.split(/\r?\n/),
    ...[bytes.toString('hex'), bytes.toString('hex').toUpperCase()],
    ...base64Inside(bytes, 'base64'),
    ...base64Inside(bytes, 'base64url'),
  ];
  return [
    text.trim(),
    escaped,
    JSON.stringify(escaped).slice(1, -1),
    inUrl,
    inUrl.replaceAll('%2F', '/'),
    encodeURI(text),
    new URLSearchParams({ text }).toString().slice('text='.length),
    inMarkup,
    inMarkup.replaceAll('"', '&quot;'),
    bytes.toString('base64').replace(/={1,2}$/, ''),
    ...others.filter((form) => form.trim().length >= SHORTEST_TELLING),
  ];
}

/** In a longer text, such as `user:KEY` of Basic auth, it may start at any of the three bytes that base64 groups. */
function base64Inside(bytes: Buffer, encoding: 'base64' | 'base64url'): string[] {
  return [0, 1, 2].map((before) => {
    const whole = Buffer.concat([Buffer.alloc(before), bytes]);
    // The characters at each end also depend on the bytes beside it.
    return whole.toString(encoding).slice(Math.ceil((before * 8) / 6), Math.floor((whole.length * 8) / 6));
  });
}
