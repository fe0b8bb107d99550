import { expect, test } from 'vitest';
import { project } from '../support/project.js';

test('a Gradle project that has the SDK in its version catalog is named as Java, with the settings to give', async () => {
  const { findings } = await project({
    'shop/build.gradle.kts': 'dependencies { implementation(libs.sdk) }\n',
    'shop/gradle/libs.versions.toml': '[libraries]\nsdk = "io.modelcontextprotocol.sdk:mcp:1.0.0"\n',
  }).report();
  expect(findings.filter(({ rule }) => rule === 'server.skipped')).toMatchObject([
    {
      file: 'shop/gradle/libs.versions.toml',
      line: 2,
      message: 'server shop was not started: it is written in Java or Kotlin, which the gate does not build',
      fix: 'say how in plugin-gate.yaml, as in build: ./gradlew build and servers: { shop: { command: java, args: [-jar, build/libs/NAME.jar] } }',
    },
  ]);
});
