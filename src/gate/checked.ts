import type { Subject } from '../changes/changes.ts';
import type { Expected } from '../core/expected.ts';
import type { ServerListing } from '../core/tool.ts';
import type { PooledServer } from '../servers/pooled-server.ts';
import type { Results } from '../stages/result.ts';

/** The `gates` of its report are still empty, and its gaps not judged. */
export interface Checked extends Subject {
  expected: Expected;
}

export interface StagesOutcome {
  results: Results;
  listings: ServerListing[];
  /** Missing where none was to be started. */
  servers?: PooledServer[];
}
