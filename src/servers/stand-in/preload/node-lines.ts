// Notes which parts of the plugin's own scripts ran. The gate turns them into lines.
//
// NODE_V8_COVERAGE has the same counts, but writes those of every dependency too, and nothing if the process is killed.
import { appendFileSync, rmSync, watch, writeFileSync } from 'node:fs';
import { type Profiler, Session } from 'node:inspector';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { isMainThread } from 'node:worker_threads';
import { NOTES, SAVE_REQUEST, type ScriptNote, UNSAVED } from '../../lines/notes.ts';

/** Saves when the process ends, or earlier if the gate asks. Only scripts under `root` count. */
export function noteLines(folder: string, root: string): void {
  // The gate's own helpers in the sandbox are started with -e.
  if (!isMainThread || process.execArgv.includes('-e')) return;
  const unsaved = join(folder, `${process.pid}${UNSAVED}`);
  quietly(() => {
    const session = new Session();
    session.connect();
    session.post('Profiler.enable');
    session.post('Profiler.startPreciseCoverage', { callCount: true, detailed: true });
    const save = () =>
      quietly(() => {
        watcher.close();
        process.off('exit', save);
        const notes = takeNotes(session, pathToFileURL(join(root, '/')).href);
        appendFileSync(join(folder, NOTES), notes.map((note) => `${JSON.stringify(note)}\n`).join(''));
        rmSync(unsaved);
      });
    const watcher = watch(folder, (_, name) => name === SAVE_REQUEST && save());
    watcher.on('error', () => {}).unref();
    process.on('exit', save);
    writeFileSync(unsaved, '');
  });
}

/** A failure to count must not change what the server does. */
function quietly(work: () => void): void {
  try {
    work();
  } catch {}
}

/** A session in its own thread answers before `post` returns. */
function takeNotes(session: Session, rootUrl: string): ScriptNote[] {
  let scripts: Profiler.ScriptCoverage[] = [];
  session.post('Profiler.takePreciseCoverage', (_, taken) => {
    scripts = taken.result;
  });
  return scripts
    .filter(({ url }) => url.startsWith(rootUrl) && !url.includes('/node_modules/', rootUrl.length - 1))
    .map(({ url, scriptId, functions }) => ({
      url,
      // What a loader has compiled from TypeScript is in no file.
      text: /\.[cm]?tsx?(\?|$)/.test(url) ? readScript(session, scriptId) : undefined,
      ranges: functions.flatMap(({ ranges }) => ranges.map((each) => [each.startOffset, each.endOffset, each.count])),
    }));
}

function readScript(session: Session, scriptId: string): string | undefined {
  let text: string | undefined;
  session.post('Debugger.enable');
  session.post('Debugger.getScriptSource', { scriptId }, (_, script) => {
    text = script?.scriptSource;
  });
  return text;
}
