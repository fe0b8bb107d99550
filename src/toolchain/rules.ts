import { defineRules, error } from '../core/rules.ts';

export const rules = {
  ...defineRules('servers', {
    'server.install': error("A server's dependencies could not be installed."),
    'server.build': error('The build failed, or did not make the entry file.'),
  }),
  ...defineRules('package', {
    'package.install': error('The package that would be published cannot be packed, or cannot be installed by itself.'),
  }),
};
