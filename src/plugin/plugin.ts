import type { Place, Problem } from '../core/problem.ts';
import type { Format } from '../core/report.ts';
import type { Markdown } from '../source/frontmatter.ts';
import type { SourceNode } from '../source/node.ts';
import type { Agent } from './agent.ts';
import type { Drill } from './drill.ts';
import type { Eval } from './eval.ts';
import type { Flow } from './flow.ts';
import type { Hook } from './hooks/hook.ts';
import type { ServerSpec } from './server.ts';
import type { ServiceSpec } from './service.ts';
import type { Settings, SettingsLayer, Vendor } from './settings.ts';
import type { Skill } from './skill.ts';
import type { FileTree } from './tree.ts';

/** A plugin of any format, as read from its files. Nothing of it has run yet. */
export interface Plugin {
  name: string;
  version?: string;
  dir: string;
  /** The repository's root, or outside one the working directory. */
  root: string;
  /** The first of `parts`. */
  format: Format;
  /** What each of its manifests gave. One folder with several manifests is one plugin. */
  parts: PluginPart[];
  /** Where a finding about the plugin as a whole goes. */
  at: Place;
  /** The files in `dir` that git tracks or would track. */
  files: string[];
  settings: Settings;
  servers: ServerSpec[];
  services: ServiceSpec[];
  agents: Agent[];
  flows: Flow[];
  skills: Skill[];
  uses: Use[];
  /** Read when they, or `problems`, are first asked for: a run does that while its servers start. */
  readonly evals: Eval[];
  /** `definition` is missing where the file has a mistake. */
  drill?: { file: string; definition?: Drill };
  /** Some definition could not be read, so a name that nothing defines is not worth a finding of its own. */
  incomplete: boolean;
  /** The files that were read for it or looked for, wherever they are. It grows when the evals are read. */
  pathsRead: ReadonlySet<string>;
  /** Whether `--command` took the place of a server that its files declare. */
  hasReplacedServer: boolean;
  /** What went wrong in reading it. */
  readonly problems: Problem[];
}

/** Another plugin whose tools and agents this one calls. */
export interface Use {
  name: string;
  source?: string;
  node: SourceNode;
}

export interface PluginPart {
  format: Format;
  at: Place;
  manifest?: SourceNode;
  name?: string;
  version?: string;
  /** Settings that the manifest itself makes. */
  settings?: SettingsLayer;
  servers?: ServerSpec[];
  /** Its servers are guessed from a package's programs, and give way to servers that anyone declared. */
  guessed?: boolean;
  agents?: Agent[];
  flows?: Flow[];
  skills?: Skill[];
  uses?: Use[];
  /** The agents and commands that its host runs. */
  components?: Component[];
  hooks?: Hook[];
  /** Its entry in a marketplace of the repository. */
  entry?: SourceNode;
  /** Its servers give way to those of any other manifest, which are the same ones for another host. */
  yields?: boolean;
  /** What the gate leaves unread, of a format that it does not know. */
  unchecked?: string;
  /** Whose API its host sends the tool definitions to. */
  vendors?: Vendor[];
  incomplete?: boolean;
}

export interface Component {
  kind: 'agent' | 'command';
  name: string;
  file: string;
  /** What its host tells the model in every request. Missing where that is nothing. */
  description?: string;
  markdown?: Markdown;
}

export interface ReadContext {
  dir: string;
  tree: FileTree;
  problems: Problem[];
}

/** Each file in formats/ exports one of these as `format`. */
export interface FormatReader {
  /** Of several in one folder, the lowest gives the plugin its name and format. */
  rank: number;
  /** The folders that hold a plugin of this format. `taken` has those that formats of a lower rank found. */
  find(tree: FileTree, taken: readonly string[]): string[];
  read(context: ReadContext): PluginPart;
}
