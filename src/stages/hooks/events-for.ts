// Which hosts and hooks a case of an eval goes to, and the event that they get.
import { resolve } from 'node:path';
import { HOSTS, type HostName } from '../../core/hosts.ts';
import { findCallFields, isToolEvent } from '../../plugin/hooks/events.ts';
import { type Hook, hooksOf, isCommandHook, isForPowerShell } from '../../plugin/hooks/hook.ts';
import { isMcpTool, TOOLS } from '../../plugin/hooks/tools.ts';
import type { Plugin } from '../../plugin/plugin.ts';
import { isObject, type JsonObject } from '../../util/json.ts';
import { sampleEvent } from './samples/event.ts';
import { fitsEvent } from './samples/for-hook.ts';
import type { Session } from './samples/session.ts';

/** The hosts that have a hook for the event. Of several, one that lacks the case's tool is left out. */
export function hostsFor(plugin: Plugin, event: string, given: JsonObject): HostName[] {
  const hosts = HOSTS.filter((host) =>
    hooksOf(plugin).some((hook) => hook.host === host && hook.event === event && !hook.isOfSkill),
  );
  const tool = String(given.tool_name ?? given.toolName);
  const having = hosts.filter((host) => !isToolEvent(host, event) || isMcpTool(tool) || TOOLS[host].includes(tool));
  return having.length > 0 ? having : hosts;
}

/** A host gives a file's whole path. */
export function eventFor(session: Session, event: string, given: JsonObject): JsonObject {
  const field = findCallFields(session.host, event).input;
  const input = given[field];
  const key = session.host === 'copilot' && isObject(input) && 'path' in input ? 'path' : 'file_path';
  if (!isObject(input) || typeof input[key] !== 'string') return sampleEvent(session, event, given);
  return sampleEvent(session, event, { ...given, [field]: { ...input, [key]: resolve(session.project, input[key]) } });
}

/** Those that the gate can run. */
export function hooksFor(plugin: Plugin, host: HostName, event: JsonObject, eventName: string): Hook[] {
  return hooksOf(plugin)
    .filter((hook) => hook.host === host && hook.event === eventName && isCommandHook(hook))
    .filter((hook) => !isForPowerShell(hook) && !hook.isOfSkill && fitsEvent(hook, event));
}
