import { join } from 'node:path';
import { defineRules, warning } from '../../../../core/rules.ts';
import { readDoc } from '../../../../source/read.ts';
import type { Check } from '../../../check.ts';
import { kotobaSourcesOf } from '../project.ts';

export const rules = defineRules('lint', {
  'kotoba.floor': warning('A distribution of Kotoba tools does not depend on `kotoba-companion>=` some version.'),
});

const KOTOBA = /^\s*kotoba[-_.]+companion(?![\w.-])/i;

export const check: Check = ({ plugin }) => {
  if (!kotobaSourcesOf(plugin).some(({ layout }) => layout === 'entry-point')) return [];
  const project = readDoc(join(plugin.dir, 'pyproject.toml'), [])?.at('project');
  // Dependencies that a build tool works out cannot be read here.
  if (!project?.value || project.at('dynamic').texts.includes('dependencies')) return [];
  const dependencies = project.at('dependencies');
  const written = dependencies.texts.find((text) => KOTOBA.test(text));
  if (written && /(>=?|[=~]=)\s*\d|@/.test(written.split(';')[0] ?? '')) return [];
  const { source } = project.doc;
  const list = Math.max(source.text.search(/^dependencies\s*=/m), 0);
  const offset = written ? source.text.indexOf(written, list) : -1;
  return [
    {
      rule: 'kotoba.floor',
      at: offset < 0 ? dependencies.place : source.placeAt(offset),
      message: `kotoba-companion ${written ? 'has no minimum version' : 'is not a dependency'}, so pip accepts a Kotoba that was never tested`,
      fix: 'depend on kotoba-companion>=VERSION, with the oldest version that you test',
    },
  ];
};
