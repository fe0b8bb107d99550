const ENTRIES = { 'cli.js': 'cli', 'index.js': 'action', 'job.js': 'job', 'post.js': 'post' };

/** The small files beside lib/ that each call one export of src/main.ts. `library` is the code that loads it. */
export const entryFiles = (library) =>
  Object.entries(ENTRIES).map(([file, entry]) => [file, `#!/usr/bin/env node\n${library}.${entry}();\n`]);
