import { stages } from '../stages/index.generated.ts';
import type { Stage } from '../stages/stage.ts';

/** What a run does to each plugin, in order. The rows of the gate table have this order too. */
export const STAGES: Stage[] = [
  stages.lint, // the rules that need only files and tool definitions
  stages.listing, // the tool budgets, and tools.listing.json
  stages.evals, // the cases in evals/
  stages.kotoba, // Kotoba's contract, and the plugin's pytest suite
  stages.probe, // how answers grow
  stages.smoke, // a call of every function; with no sandbox it judges the probe's calls
  stages.hooks, // each command hook, on sample events
  stages.coverage, // the branches that the cases reached
  stages.drill, // crashes in the middle of a write
  stages.package, // what users install. After those, since some packing builds again under the running servers
  stages.hosts, // the plugin in the real hosts, where load-in asks for them
  stages.base, // the base commit's servers. Last, since they are built while the others run
];
