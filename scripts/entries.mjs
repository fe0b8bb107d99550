const ENTRIES = { 'cli.js': 'cli', 'index.js': 'action', 'job.js': 'job', 'post.js': 'post' };

/** The small files beside lib/ that each call one export of src/main.ts. */
export const entryFiles = Object.entries(ENTRIES).map(([file, entry]) => [
  file,
  `#!/usr/bin/env node\nimport { ${entry} } from './lib/index.js';\n\nawait ${entry}();\n`,
]);
