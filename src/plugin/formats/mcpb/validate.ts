// What `mcpb validate` refuses in a manifest, and what breaks once the bundle is installed.

import type { Problem } from '../../../core/problem.ts';
import type { SourceNode } from '../../../source/node.ts';
import { validate } from '../../../source/validate.ts';
import { isObject } from '../../../util/json.ts';
import { validatorOf } from '../../../util/on-demand.ts';
import { suggest } from '../../../util/text.ts';
import { HOST_VARIABLES, VARIABLE } from './launch.ts';

const bundleSchema = validatorOf('mcpb');

const VERSIONS = ['0.1', '0.2', '0.3', '0.4'];
const ADDED_IN = { privacy_policies: '0.2', icons: '0.3', localization: '0.3', _meta: '0.3' };

export function checkBundle(manifest: SourceNode, problems: Problem[]): void {
  const declared = [manifest.at('manifest_version'), manifest.at('dxt_version')].find(
    ({ value }) => value !== undefined,
  );
  const version = declared?.text ?? '';
  const found: Problem[] = [];
  validate(manifest, bundleSchema, found);
  // A later version may well have fields and values that we do not know.
  const isLater = /^\d+\.\d+$/.test(version) && !VERSIONS.includes(version) && version.startsWith('0.');
  for (const problem of found) problems.push(isLater ? { ...problem, severity: 'warning' } : problem);
  if (VERSIONS.includes(version)) checkAdditions(manifest, version, problems);
  else if (!declared || declared.text !== undefined) {
    problems.push({
      rule: 'mcpb.version',
      at: declared?.valuePlace ?? manifest.place,
      message: declared
        ? `${declared.label} ${version} is none of ${VERSIONS.join(', ')}`
        : 'manifest_version is missing',
      fix: 'set manifest_version to "0.3"',
      severity: isLater ? 'warning' : undefined,
    });
  }
  const server = manifest.at('server');
  if (isObject(server.value) && server.at('mcp_config').value === undefined) {
    // The specification calls it optional for uv, but the tool that packs a bundle asks for it all the same.
    const isUv = server.at('type').text === 'uv';
    problems.push({
      rule: 'field.missing',
      at: server.place,
      message: `server.mcp_config is missing${isUv ? ', which mcpb validate and mcpb pack refuse for uv too' : ''}`,
      fix: 'add mcp_config, with the command and args that start the server',
      severity: isUv && isLater ? 'warning' : undefined,
    });
  }
  checkVariables(manifest, problems);
}

function checkAdditions(manifest: SourceNode, version: string, problems: Problem[]): void {
  const used = Object.entries(ADDED_IN).map(([field, since]) => ({ node: manifest.at(field), what: field, since }));
  const type = manifest.at('server', 'type');
  if (type.text === 'uv') used.push({ node: type, what: 'the server type uv', since: '0.4' });
  for (const { node, what, since } of used) {
    if (node.value === undefined || version >= since) continue;
    const message = `${what} needs manifest version ${since}, and this is ${version}`;
    problems.push({ rule: 'mcpb.version', at: node.place, message, fix: `set manifest_version to "${since}"` });
  }
}

function checkVariables(manifest: SourceNode, problems: Problem[]): void {
  const config = manifest.at('server', 'mcp_config');
  const options = manifest.at('user_config').entries.map(([key]) => `user_config.${key}`);
  const texts = [config, ...config.at('platform_overrides').members].flatMap((each) => [
    each.at('command'),
    ...each.at('args').items,
    ...each.at('env').members,
  ]);
  for (const node of texts) {
    for (const [whole, name = ''] of node.text?.matchAll(VARIABLE) ?? []) {
      if (HOST_VARIABLES.includes(name) || options.includes(name)) continue;
      const isOption = name.startsWith('user_config.');
      problems.push({
        rule: 'mcpb.variable',
        at: node.valuePlace,
        message: `the host does not fill in ${whole}, so the server gets it as it is written`,
        fix: suggest(name, isOption ? options : HOST_VARIABLES, 'declare it in user_config'),
        // A shell, or the server itself, may expand any other.
        severity: isOption ? undefined : 'warning',
      });
    }
  }
}
