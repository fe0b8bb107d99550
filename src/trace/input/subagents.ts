// Which subagent of a Claude Code session a record is of.
import { dropOldest } from '../../util/drop-oldest.ts';
import type { JsonObject } from '../../util/json.ts';
import { idOf } from './fields.ts';

/** The key of a subagent whose records have no id at all. */
export const UNNAMED = 'subagent';
const MOST_LINKS = 1000;

/** Older sessions give a subagent no id, but each of its records names the one before it. */
export class Sidechains {
  readonly #agentByRecord = new Map<string, string>();
  /** Whether some subagent cannot be matched to its call by an id. */
  hasUnnamed = false;

  agentOf(record: JsonObject): string {
    const given = idOf(record.agentId);
    if (given !== undefined) return given;
    this.hasUnnamed = true;
    const uuid = idOf(record.uuid);
    const parent = idOf(record.parentUuid);
    const agent = (parent === undefined ? uuid : this.#agentByRecord.get(parent)) ?? UNNAMED;
    if (uuid !== undefined) this.#agentByRecord.set(uuid, agent);
    dropOldest(this.#agentByRecord, MOST_LINKS);
    return agent;
  }
}
