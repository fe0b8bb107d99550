import { defineRules, error } from '../core/rules.ts';

export const rules = {
  ...defineRules('verdict', {
    'run.incomplete': error(
      "None of a server's functions or of the hooks ran. A warning for a smaller gap, or where the machine or a fork is the cause.",
    ),
  }),
  ...defineRules('lint', {
    'uses.missing': error('A plugin under `uses` could not be had. A warning in `lint`.'),
  }),
  ...defineRules('release', {
    'release.tag': error("Under `release`, there is no tag, or it is not the plugin's version."),
    'release.uncommitted': error(
      'Under `release`, a file that the verdict depends on is not as the tagged commit has it.',
    ),
    'release.loosened': error(
      "Under `release`, a plugin passes only because an option loosened a limit of the plugin's own.",
    ),
  }),
};
