/** Measured on real servers against o200k_base, whose tables take longer to load than a whole run. */
const BYTES_PER_TOKEN = 4.5;

export const tokensInBytes = (bytes: number): number => Math.round(bytes / BYTES_PER_TOKEN);

export const estimateTokens = (value: unknown): number => tokensInBytes(Buffer.byteLength(JSON.stringify(value) ?? ''));

/** What one function adds to every model request. */
export function definitionTokens(definition: { name: string; description?: unknown; inputSchema?: unknown }): number {
  const { name, description, inputSchema } = definition;
  return estimateTokens({ name, description, inputSchema });
}
