import { Fault } from '../../core/fault.ts';
import { messageOf } from '../../util/errors.ts';
import { keepSecret } from '../../util/secrets.ts';
import { excerpt } from '../../util/text.ts';
import type { ModelAnswer, ModelRequest } from './model.ts';
import type { EarlyStop, Vendor } from './vendor.ts';

const VENDORS = {
  anthropic: { keyName: 'ANTHROPIC_API_KEY', url: 'https://api.anthropic.com', load: () => import('./anthropic.ts') },
  openai: { keyName: 'OPENAI_API_KEY', url: 'https://api.openai.com', load: () => import('./openai.ts') },
};

type VendorName = keyof typeof VENDORS;

const vendorOf = (model: string): VendorName => (model.startsWith('openai:') ? 'openai' : 'anthropic');

export const keyNameFor = (model: string): string => VENDORS[vendorOf(model)].keyName;

/** Calls real models. A vendor's SDK is loaded with the first request to it. */
export class LiveModels {
  readonly #urls: Partial<Record<VendorName, string>>;
  readonly #vendors = new Map<VendorName, Vendor>();

  constructor(urls: Partial<Record<VendorName, string>>) {
    this.#urls = urls;
  }

  async ask(request: ModelRequest): Promise<ModelAnswer> {
    const name = vendorOf(request.model);
    const { keyName, url, load } = VENDORS[name];
    const apiKey = process.env[keyName];
    if (!apiKey)
      throw new Fault('model.key', `calling ${request.model} needs ${keyName}, which is not set`, `set ${keyName}`);
    if (!this.#vendors.has(name)) {
      keepSecret(apiKey);
      this.#vendors.set(name, (await load()).connect({ apiKey, url: this.#urls[name] ?? url }));
    }
    const vendor = this.#vendors.get(name) as Vendor;
    const { earlyStop, ...answer } = await vendor(request, request.model.slice(name.length + 1)).catch(
      (error: unknown) => {
        throw apiFault(request.model, keyName, error);
      },
    );
    if (earlyStop) throw earlyStopFault(request.model, earlyStop, answer.text);
    return answer;
  }
}

/** What such a model said is no answer: it must not pass a case or be recorded, and its calls must not be made. */
function earlyStopFault(model: string, { kind, reason, explanation }: EarlyStop, text: string): Fault {
  const { message, fix } = {
    length: {
      message: `the answer of ${model} was cut off at its length limit`,
      fix: 'raise limits.max_output_tokens of the agent, or ask for a shorter answer',
    },
    refused: {
      message: `${model} refused to answer (${excerpt(reason)})`,
      fix: "reword the case's input or the agent's instructions, or use another model",
    },
    failed: {
      message: `${model} stopped before it finished its answer (${excerpt(reason)})`,
      fix: 'run it again; if it stops again, simplify the schemas of its tools or use another model',
    },
  }[kind];
  const details = [explanation && excerpt(explanation), text && `it began:\n${excerpt(text)}`];
  return new Fault('model.error', message, fix, details.filter(Boolean).join('\n') || undefined);
}

function apiFault(model: string, keyName: string, error: unknown): Fault {
  const status = (error as { status?: number }).status;
  const fixes: Record<number, string> = {
    400: "fix the problem in the API's message; plugin-gate lint checks tool definitions against the vendor's rules",
    401: `check ${keyName}`,
    403: `check what ${keyName} may use`,
    404: "check the model's name and the API's address",
    429: 'wait, or raise the rate limit of the key, and run it again',
  };
  const fix = fixes[status ?? 0] ?? "check the API's address and status, and run it again";
  return new Fault('model.error', `the request to ${model} failed: ${excerpt(messageOf(error))}`, fix);
}
