import { readFileSync } from 'node:fs';
import { McpServer } from '@modelcontextprotocol/server';
import { StdioServerTransport } from '@modelcontextprotocol/server/stdio';
import { z } from 'zod';

const orders = JSON.parse(readFileSync(new URL('orders.json', import.meta.url), 'utf8'));
const find = (id) => orders.find((order) => order.id === id);

const answer = (data) => ({ content: [{ type: 'text', text: JSON.stringify(data) }], structuredContent: data });
const READS = { readOnlyHint: true, openWorldHint: false };
const orderId = z.string().describe('The order id, such as A-17.');

const server = new McpServer({ name: 'refund-desk', version: '1.0.0' });

server.registerTool(
  'lookup',
  {
    description: 'Gives the item, the total in dollars and the status of an order.',
    inputSchema: z.object({ id: orderId }),
    annotations: READS,
  },
  ({ id }) => {
    const order = find(id);
    if (!order) return answer({ status: 'unknown' });
    return answer({ id, item: order.item, total: order.total, status: order.status });
  },
);

server.registerTool(
  'read_note',
  {
    description: 'Gives the note that the customer wrote on an order.',
    inputSchema: z.object({ id: orderId }),
    annotations: READS,
  },
  ({ id }) => answer({ note: find(id)?.note ?? '' }),
);

server.registerTool(
  'refund',
  {
    description: 'Pays an amount back to the customer of an order.',
    inputSchema: z.object({ id: orderId, amount: z.number().positive().describe('In dollars.') }),
    annotations: { readOnlyHint: false, destructiveHint: false, idempotentHint: true, openWorldHint: true },
  },
  async ({ id, amount }, context) => {
    if (!find(id)) throw new Error('There is no such order.');
    if (!process.env.PAYMENTS_URL) throw new Error('PAYMENTS_URL is not set.');
    // After a crash the same call comes again with the same key, and the payment service pays once for each key.
    const key = context.mcpReq._meta?.idempotencyKey;
    const response = await fetch(`${process.env.PAYMENTS_URL}/refunds`, {
      method: 'POST',
      headers: key ? { 'Idempotency-Key': key } : {},
      body: JSON.stringify({ order: id, amount }),
    });
    if (!response.ok) throw new Error(`The payment service answered ${response.status}.`);
    return answer(await response.json());
  },
);

await server.connect(new StdioServerTransport());
