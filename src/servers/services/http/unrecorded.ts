// Puts a request that has no recorded answer into words.
import { Fault } from '../../../core/fault.ts';
import { firstDifference, shown, sideBySide, whereTheyDiffer } from '../../../util/difference.ts';
import { relativePath } from '../../../util/files.ts';
import { tryJson } from '../../../util/json.ts';
import { excerpt, listSome } from '../../../util/text.ts';
import { lineOf, type Request } from './exchange.ts';
import { comparedOf } from './match.ts';
import type { Player } from './player.ts';

/** `dir` is the plugin's folder, and `command` records the file again. */
export function unrecorded(request: Request, service: string, player: Player, dir: string, command: string): Fault {
  const { path, exists, isOurs } = player.file;
  const file = relativePath(dir, path);
  const asked = `${excerpt(lineOf(request), 200)} to service ${service}`;
  const accept = player.findReplaced(request)
    ? `${command.replace('--record-stale', '--update')} to keep the recorded answer, or `
    : '';
  const fixOfRecording = exists
    ? `if the change is intended, run ${accept}${command}`
    : `run ${command}, and commit ${file}`;
  const fix = isOurs ? fixOfRecording : `if the request is right, add it to ${file}`;
  if (player.isUsedUp(request))
    return new Fault('http.unrecorded', `${asked} was sent more often than it was recorded`, fix);
  const nearest = player.nearest(request);
  if (!nearest) return new Fault('http.unrecorded', `${asked} has no recorded answer`, fix);
  const { what, recorded, now } = findDifference(nearest.request, request);
  const detail = `the nearest is at ${file}:${nearest.node.place.line}\n${sideBySide({ recorded, now })}`;
  return new Fault('http.unrecorded', `${asked} has no recorded answer: it differs in ${what}`, fix, detail);
}

function findDifference(stored: Request, request: Request): Record<'what' | 'recorded' | 'now', string> {
  const before = comparedOf(stored);
  const after = comparedOf(request);
  if (before.path !== after.path) {
    const what = stored.method === request.method ? 'its path' : 'its method';
    return { what, recorded: shown(before.path), now: shown(after.path) };
  }
  if (before.query !== after.query) {
    const [old = [], present = []] = [before, after].map(({ query }) => query.split('&').filter(Boolean));
    const gone = old.filter((each) => !present.includes(each));
    const added = present.filter((each) => !old.includes(each));
    const names = [...new Set([...gone, ...added].map((each) => excerpt(each.split('=', 1)[0] ?? '', 60)))];
    const what = names.length > 0 ? `the parameter${names.length > 1 ? 's' : ''} ${listSome(names, 4)}` : 'its query';
    return { what, recorded: shown(gone.join('\n') || '(not sent)'), now: shown(added.join('\n') || '(not sent)') };
  }
  const field = firstDifference(tryJson(before.body), tryJson(after.body));
  const [recorded, now] = whereTheyDiffer(before.body, after.body);
  return { what: field ? `${excerpt(field, 100)} of its body` : 'its body', recorded, now };
}
