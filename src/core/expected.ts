import type { Place } from './problem.ts';

/** What a run should have tested of a plugin. With the plugin's report, this is all that it takes to find the gaps. */
export interface Expected {
  at: Place;
  /** The plugin's own. A remote or third party's server leaves no gap. */
  servers: ExpectedServer[];
  /** The stages that `skip` in the settings leaves out. That accepts their gaps. */
  accepted: string[];
  /** The stages that a flag or an input leaves out. Their gaps get no finding. */
  leftOut: string[];
  /** An option leaves out some part of its check. */
  isNarrowed: boolean;
  /** Why no change to the plugin could have got its code to run here, with what would. */
  excuse?: string;
  hasHookEvals: boolean;
  /** Its only manifest is of a host that the gate does not know. */
  isOfUnknownHost: boolean;
}

export interface ExpectedServer {
  id: string;
  at: Place;
  /** It is of a kind that the gate cannot start or call by itself, such as one that speaks HTTP. That shows no fault. */
  isUnsupported?: boolean;
  /** Why it did not start. */
  down?: { rule: string; fix: string };
}
