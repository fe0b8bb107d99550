import { defineRules, error, warning } from '../../core/rules.ts';

export const rules = defineRules('package', {
  'package.start': error('A server that starts from the repository does not start as users install it.'),
  'package.differs': error(
    'As users install it, a server lacks a function or an argument, or fails a call that works from the repository.',
  ),
  'package.secret': error('The package would publish a `.env` file or a key that git does not track.'),
  'package.cwd': warning('An installed server does not start from a folder that is empty and cannot be written to.'),
  'package.publish': warning(
    'A package with `workspace:` or `catalog:` ranges is published by `npm publish`, which leaves them in.',
  ),
});
