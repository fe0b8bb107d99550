// A conversation with a model, in no vendor's form.
import type { Usage } from '../../core/trace.ts';

export interface OfferedTool {
  name: string;
  description?: unknown;
  inputSchema?: unknown;
}

export interface ModelCall {
  id: string;
  name: string;
  /** The arguments, or the text that the model sent where that was not a JSON object. */
  input: unknown;
}

export interface ModelAnswer {
  text: string;
  thought?: string;
  calls: ModelCall[];
  usage?: Usage;
}

export interface CallResult {
  id: string;
  name: string;
  ok: boolean;
  text: string;
}

/** A model's answer that called tools, and what they gave. */
export interface Round {
  key: string;
  answer: ModelAnswer;
  results: CallResult[];
}

export interface ModelRequest {
  /** Which request of the job this is. It is the same whenever the job is run again. */
  key: string;
  /** VENDOR:MODEL */
  model: string;
  instructions: string;
  tools: OfferedTool[];
  /** Those of `tools` that no earlier request of this conversation offered. */
  newTools: OfferedTool[];
  input: string;
  rounds: Round[];
  maxOutputTokens?: number;
}
