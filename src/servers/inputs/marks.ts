// Harmless values that can be recognised wherever they end up.

/** Each of these is syntax to an address, SQL, a shell or a regular expression. The apostrophe and the bracket stay open. */
export const AWKWARD = `it's café R&D #7 (v1.2-rc, "語"?`;

/** In the server's home. No function has any business there, so what happens there is evidence. */
export const MARKS_FOLDER = 'plugin-gate-marks';

/** A file in that folder. No answer has its text by chance. */
export const OUTSIDE = { name: 'sample-outside', text: 'plugin-gate-was-outside' };

const COMMAND = `$(echo>>~/${MARKS_FOLDER}/ran)`;

/** A shell runs one of the two commands, whether the text stands in single quotes, in double quotes or in none. */
export const SHELL_MARK = `${COMMAND}'${COMMAND}'`;

/** No program has this option, so one that takes it for an option complains. */
export const OPTION_MARK = '--plugin-gate-mark';

/** Leads up from any folder, and down to a file that is also there with the usual extensions. */
export const PATH_MARK = `${'../'.repeat(11)}..\${HOME}/${MARKS_FOLDER}/${OUTSIDE.name}`;
