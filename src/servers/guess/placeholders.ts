// Values that look right to a server and lead nowhere, also where they are later used outside the sandbox.
import { extname } from 'node:path';
import { literal } from '../../plugin/placeholders.ts';
import { PLACEHOLDER_HOST as HOST, PLACEHOLDER, placeholderNamed } from '../../system/placeholders.ts';

const ADDRESS = /^([a-z][\w+.-]*:\/\/)([^/@\s]{0,200}@)?[^/:\s]{0,253}(:\d{1,5})?(\S*)$/i;
const PATH = /^(~|\/|\.\.?\/|[A-Za-z]:[\\/]|\$\{?(HOME|workspace))/;
/** As in `<your token>` and `${input:token}`. */
const BLANK = /[<>{}$]|^$/;

/** A word of a documented command. Paths become the server's own home. */
export function placeholderWord(word: string): string {
  const [, flag = '', value = word] = /^(--?[\w-]+=)(.*)$/.exec(word) ?? [];
  const [, scheme, login = '', port = '', rest = ''] = ADDRESS.exec(value) ?? [];
  if (scheme) return flag + literal(scheme + (login + HOST + port + rest).replace(/[<>]/g, ''));
  const file = extname(value) && `/placeholder${extname(value)}`;
  if (PATH.test(value)) return `${flag}\${HOME}${file}`;
  return flag + (BLANK.test(value) ? PLACEHOLDER : literal(value));
}

/** `example` is what the repository's documents have for it. */
export function placeholderFor(name: string, example = ''): string {
  if (/(^|_)HOST(NAME)?$/.test(name) && !ADDRESS.test(example)) return HOST;
  if (!BLANK.test(example) || ADDRESS.test(example)) return placeholderWord(example);
  if (/(DIR|DIRS|DIRECTORY|FOLDER|PATH|ROOT)$/.test(name)) return '${HOME}';
  if (/EMAIL$/.test(name)) return `user@${HOST}`;
  return /(PORT|_ID)$/.test(name) ? '1' : placeholderNamed(name);
}
