// Puts a request that has no recorded answer into words.
import { Fault } from '../../../core/fault.ts';
import { shown, sideBySide, whereTheyDiffer } from '../../../util/difference.ts';
import { relativePath } from '../../../util/files.ts';
import { excerpt } from '../../../util/text.ts';
import { lineOf, type Request } from './exchange.ts';
import { comparedOf } from './match.ts';
import type { Player } from './player.ts';

/** `dir` is the plugin's folder, and `command` records the file again. */
export function unrecorded(request: Request, service: string, player: Player, dir: string, command: string): Fault {
  const { path, exists, isOurs } = player.file;
  const file = relativePath(dir, path);
  const asked = `${excerpt(lineOf(request), 200)} to service ${service}`;
  const fixOfRecording = exists ? `if the change is intended, run ${command}` : `run ${command}, and commit ${file}`;
  const fix = isOurs ? fixOfRecording : `if the request is right, add it to ${file}`;
  if (player.isUsedUp(request))
    return new Fault('http.unrecorded', `${asked} was sent more often than it was recorded`, fix);
  const nearest = player.nearest(request);
  const detail =
    nearest && `the nearest is at ${file}:${nearest.node.place.line}\n${difference(nearest.request, request)}`;
  return new Fault('http.unrecorded', `${asked} has no recorded answer`, fix, detail);
}

function difference(stored: Request, now: Request): string {
  const before = comparedOf(stored);
  const after = comparedOf(now);
  if (before.path !== after.path || before.query !== after.query)
    return sideBySide({ recorded: shown(lineOf(stored)), now: shown(lineOf(now)) });
  const [was, is] = whereTheyDiffer(before.body, after.body);
  return sideBySide({ 'recorded body': was, 'body now': is });
}
