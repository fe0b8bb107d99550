// The run's sandbox, found when it is first needed, and what a plugin's settings make of it.
import type { Plugin } from '../plugin/plugin.ts';
import type { Walls } from '../servers/containment.ts';
import type { NoSandbox } from '../system/sandbox/find.ts';
import type { Sandbox } from '../system/sandbox/sandbox.ts';
import { CannotRun } from '../util/errors.ts';

const OFF: NoSandbox = { cause: 'off', why: 'plugin-sandbox is off', fix: 'unset it' };

export const isMissing = (found: Sandbox | NoSandbox): found is NoSandbox => 'why' in found;

/** Tries to mend what keeps the machine from having a sandbox. Says whether it changed anything. */
export type SandboxSetUp = (missing: NoSandbox) => Promise<boolean>;

export class Sandboxes {
  readonly #setUp: SandboxSetUp | undefined;
  #found: Promise<Sandbox | NoSandbox> | undefined;

  constructor(setUp?: SandboxSetUp) {
    this.#setUp = setUp;
  }

  /** For what the gate makes up. */
  async for({ settings }: Plugin): Promise<Sandbox | NoSandbox> {
    if (settings.pluginSandbox === 'off') return OFF;
    this.#found ??= this.#find();
    return this.#found;
  }

  /** The same as walls, or undefined where there is no sandbox. */
  async wallsIfAny(plugin: Plugin): Promise<Walls | undefined> {
    const sandbox = await this.for(plugin);
    return isMissing(sandbox) ? undefined : { sandbox };
  }

  /** For the listing and what the user wrote. Undefined where those run as they are. */
  async wallsFor(plugin: Plugin): Promise<Walls | undefined> {
    const mode = plugin.settings.pluginSandbox;
    if (mode !== 'strict' && mode !== 'auto') return undefined;
    const sandbox = await this.for(plugin);
    if (!isMissing(sandbox)) return { sandbox, network: mode === 'auto' };
    throw new CannotRun(`plugin-sandbox is ${mode}, but ${sandbox.why}. Unset plugin-sandbox, or ${sandbox.fix}.`);
  }

  async #find(): Promise<Sandbox | NoSandbox> {
    const { findSandbox } = await import('../system/sandbox/find.ts');
    const tried = new Set<NoSandbox['cause']>();
    let found = await findSandbox();
    while (isMissing(found) && !tried.has(found.cause) && (await this.#setUp?.(found))) {
      tried.add(found.cause);
      found = await findSandbox();
    }
    return found;
  }
}
