// Servers in the languages that the gate does not build. They are found so that they can be named as not tested.
import { basename, dirname, join } from 'node:path';
import { readIfExists } from '../../../util/files.ts';
import { lineWith, type Program } from './program.ts';

const JAVA_SDK = /io\.modelcontextprotocol|spring-ai-(starter-)?mcp-server|quarkus-mcp-server/;

const LANGUAGES = [
  {
    language: 'Java',
    file: /^pom\.xml$/,
    sdk: JAVA_SDK,
    build: 'mvn -q package',
    words: ['java', '-jar', 'target/NAME.jar'],
  },
  {
    language: 'Java or Kotlin',
    file: /^build\.gradle(\.kts)?$/,
    sdk: JAVA_SDK,
    catalog: 'gradle/libs.versions.toml',
    build: './gradlew build',
    words: ['java', '-jar', 'build/libs/NAME.jar'],
  },
  {
    language: 'C#',
    file: /\.csproj$/,
    sdk: /Include="ModelContextProtocol/,
    build: 'dotnet publish -o out',
    words: ['dotnet', 'out/NAME.dll'],
  },
  {
    language: 'Ruby',
    file: /^Gemfile$|\.gemspec$/,
    sdk: /(gem|dependency)[ (]+["'](fast-)?mcp["']/,
    build: 'bundle install',
    words: ['bundle', 'exec', 'NAME'],
  },
  {
    language: 'PHP',
    file: /^composer\.json$/,
    sdk: /"(mcp\/sdk|php-mcp\/server)"\s*:/,
    build: 'composer install',
    words: ['php', 'NAME.php'],
  },
  {
    language: 'Swift',
    file: /^Package\.swift$/,
    sdk: /modelcontextprotocol\/swift-sdk/,
    build: 'swift build',
    words: ['.build/debug/NAME'],
  },
];

export const OTHER_PROJECT_FILE =
  /(pom\.xml|build\.gradle(\.kts)?|\.csproj|Gemfile|\.gemspec|composer\.json|Package\.swift)$/;

export function otherProgram(dir: string, files: readonly string[]): Program | undefined {
  for (const file of files.filter((each) => OTHER_PROJECT_FILE.test(each) && dirname(each) === dir)) {
    const known = LANGUAGES.find((each) => each.file.test(basename(file)));
    if (!known) continue;
    // A build file may name its dependencies only by their aliases in a version catalog.
    const lists = known.catalog ? [file, join(dir, known.catalog)] : [file];
    const at = lists.map((list) => lineWith(known.sdk, list, readIfExists(list) ?? '')).find(Boolean);
    if (at) return { name: basename(dir), at, words: known.words, unbuilt: known };
  }
  return undefined;
}
