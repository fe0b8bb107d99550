// The run's sandbox, found when it is first needed, and what a plugin's settings make of it.
import type { Plugin } from '../plugin/plugin.ts';
import type { Walls } from '../servers/containment.ts';
import type { NoSandbox } from '../system/sandbox/find.ts';
import type { Sandbox } from '../system/sandbox/sandbox.ts';
import { CannotRun } from '../util/errors.ts';

const OFF: NoSandbox = { cause: 'off', why: 'plugin-sandbox is off', fix: 'unset it' };

export const isMissing = (found: Sandbox | NoSandbox): found is NoSandbox => 'why' in found;

/** For a machine that ought to have a sandbox, and that the gate may change to get one. */
export interface SandboxSetUp {
  /** Says whether it changed anything. */
  mend(missing: NoSandbox): Promise<boolean>;
  /** Why the run cannot go on where mending did not help. Undefined where it can. */
  refusal(missing: NoSandbox): string | undefined;
}

export class Sandboxes {
  readonly #setUp: SandboxSetUp | undefined;
  readonly #findCacheDir: () => string | undefined;
  #found: Promise<Sandbox | NoSandbox> | undefined;

  /** `findCacheDir` gives the folder that keeps a passed self-test for later runs, if any does. */
  constructor(findCacheDir: () => string | undefined, setUp?: SandboxSetUp) {
    this.#findCacheDir = findCacheDir;
    this.#setUp = setUp;
  }

  /** For what the gate makes up. */
  async for({ settings }: Plugin): Promise<Sandbox | NoSandbox> {
    if (settings.pluginSandbox === 'off') return OFF;
    this.#found ??= this.#find();
    const found = await this.#found;
    const refusal = isMissing(found) && this.#setUp?.refusal(found);
    if (refusal) throw new CannotRun(refusal);
    return found;
  }

  /** Call this before a plugin's code starts, so that it need not be copied for want of a shield. */
  async setUp({ settings }: Plugin): Promise<void> {
    if (!this.#setUp || settings.pluginSandbox === 'off') return;
    this.#found ??= this.#find();
    await this.#found;
  }

  /** The same as walls, or undefined where there is no sandbox. */
  async wallsIfAny(plugin: Plugin): Promise<Walls | undefined> {
    const sandbox = await this.for(plugin);
    return isMissing(sandbox) ? undefined : { sandbox, isMadeUp: true };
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
    let found = await findSandbox(this.#findCacheDir());
    while (isMissing(found) && !tried.has(found.cause) && (await this.#setUp?.mend(found))) {
      tried.add(found.cause);
      found = await findSandbox();
    }
    return found;
  }
}
