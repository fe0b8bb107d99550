import type { Expected } from '../core/expected.ts';
import type { PluginReport } from '../core/report.ts';
import type { ServerListing } from '../core/tool.ts';
import type { Plugin } from '../plugin/plugin.ts';
import type { PooledServer } from '../servers/pooled-server.ts';
import type { BaseResult, Results } from '../stages/result.ts';

export interface Checked {
  plugin: Plugin;
  /** Its `gates` are still empty, and its gaps not judged. */
  report: PluginReport;
  /** Of its own servers, as far as they are known. */
  listings: ServerListing[];
  base?: BaseResult;
  expected: Expected;
}

export interface StagesOutcome {
  results: Results;
  listings: ServerListing[];
  /** Missing where none was to be started. */
  servers?: PooledServer[];
}
