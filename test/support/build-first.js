// Vitest's global setup. However the tests are started, they run what the source builds.
import { execaNode } from 'execa';

export default async function setup(project) {
  const script = project.config.env.PLUGIN_GATE_BUILD === 'dist' ? 'scripts/bundle.mjs' : 'scripts/draft.mjs';
  const build = () => execaNode(script, { cwd: project.config.root, stdio: 'inherit' });
  await build();
  project.onTestsRerun(build);
}
