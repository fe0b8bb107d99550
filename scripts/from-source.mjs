// Runs an entry point without bundling, on Node.js 24: `node scripts/from-source.mjs cli check .`
const entries = await import('../src/main.ts');

await entries[process.argv.splice(2, 1)[0]]();
