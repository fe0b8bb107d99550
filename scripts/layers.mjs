// Which folder of src/ may import which. This is dependency-cruiser's configuration, for `npm run lint`.

/** A folder imports only from itself and the rows above it, types and dynamic imports included. */
export const ROWS = [
  ['util'],
  ['source'],
  ['core'],
  ['system'],
  ['plugin'],
  ['trace', 'toolchain'],
  ['servers'],
  ['calls', 'jobs'],
  ['stages'],
  ['oz0', 'changes'],
  ['gate'],
  ['report'],
  ['commands'],
  ['cli', 'action'],
];

/** Folders that may import less than their row allows. */
const ONLY = { report: ['core', 'system', 'util'] };

const inFolders = (folders) => `^src/(${folders.join('|')})/`;

const directions = ROWS.flatMap((row, index) =>
  row.map((folder) => {
    const allowed = [folder, ...(ONLY[folder] ?? ROWS.slice(0, index).flat())];
    return {
      name: 'wrong-direction',
      comment: 'Move what is shared to a folder that both may import: see docs/architecture.md.',
      severity: 'error',
      from: { path: inFolders([folder]) },
      to: { path: '^src/', pathNot: inFolders(allowed) },
    };
  }),
);

export default {
  forbidden: [
    ...directions,
    {
      name: 'in-no-row',
      comment: 'Give the folder a row in scripts/layers.mjs and in docs/architecture.md.',
      severity: 'error',
      from: {},
      // A rule about files, not imports, has to bound their importers. This is the highest bound that it takes.
      module: { path: '^src/', pathNot: [inFolders(ROWS.flat()), '^src/main\\.ts$'], numberOfDependentsLessThan: 100 },
    },
    {
      name: 'cycle',
      comment: 'Files that load each other work in one order of loading and fail in another.',
      severity: 'error',
      from: {},
      to: { circular: true, viaOnly: { dependencyTypesNot: ['type-only', 'type-import', 'dynamic-import'] } },
    },
  ],
  options: { includeOnly: '^src/', tsPreCompilationDeps: true },
};
