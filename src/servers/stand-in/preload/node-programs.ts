// Notes each program that the code starts, as one JSON list a line.
import childProcess from 'node:child_process';
import { appendFileSync } from 'node:fs';

export function notePrograms(file: string): void {
  const note = (words: unknown[]) => {
    // A failure to note must not change what the server does.
    try {
      appendFileSync(file, `${JSON.stringify(words)}\n`);
    } catch {}
  };
  const wrap = (owner: object, name: string, readWords: (args: unknown[]) => unknown[]) => {
    const apply: ProxyHandler<() => unknown>['apply'] = (start, self, args) => {
      note(readWords(args));
      return Reflect.apply(start, self, args);
    };
    Reflect.set(owner, name, new Proxy(Reflect.get(owner, name), { apply }));
  };
  // Every start that does not block goes through this one method.
  wrap(childProcess.ChildProcess.prototype, 'spawn', ([options]) => (options as { args: string[] }).args);
  for (const name of ['spawnSync', 'execFileSync', 'execSync'])
    wrap(childProcess, name, ([command, args]) => [command, ...(Array.isArray(args) ? args : [])]);
}
