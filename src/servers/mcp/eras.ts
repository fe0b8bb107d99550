// Lists a server in each era of MCP that it speaks. Clients differ in which they choose, so both must work.
//
// A stdio process keeps to the era of its first request, and some older servers end or hang on a method that they do
// not know. So the gate sends them none: it adds the stateless era's `_meta` to `initialize` and to `tools/list`.
// Only a server that takes notice of it is started a second time.
import { asFault, Fault } from '../../core/fault.ts';
import type { ToolDefinition } from '../../core/tool.ts';
import { type Era, STATELESS } from '../revisions.ts';
import { brokeOn, type McpConnection } from './connection.ts';
import { definitionFaults } from './definitions.ts';
import { INTERNAL_ERROR, RpcError } from './rpc.ts';

/** For an HTTP server that leaves an unknown method unanswered. */
const LONGEST_GUESS = 5000;

export interface Server {
  speaksHttp: boolean;
  /** In milliseconds. */
  timeout: number;
  /** A new connection that has not been greeted. */
  open(onFault: (fault: Fault) => void): Promise<McpConnection>;
  /** The same beside an open one. On stdio that takes a second process. */
  openAnother(onFault: (fault: Fault) => void): Promise<McpConnection>;
  onFault(fault: Fault): void;
}

/** What the stateless era gave, for a server that is listed in the other. */
interface Stateless {
  tools: ToolDefinition[];
  faults: Fault[];
}

export interface Listed {
  /** Greeted and still open, in the older era where the server speaks it. */
  connection: McpConnection;
  tools: ToolDefinition[];
  /** Of the definitions, in either era. */
  faults: Fault[];
  /** For a server that lists all its functions in the stateless era too, with no fault. */
  statelessTools?: ToolDefinition[];
}

/** With no `era`, in the oldest one that the server speaks. */
export async function connect(server: Server, era?: Era): Promise<McpConnection> {
  const connection = await server.open(server.onFault);
  await closingOnFault(connection, async () => {
    if (era !== 'stateless') return connection.greet(server.timeout);
    if ((await connection.discover(server.timeout)) === true) return;
    throw new Fault(
      'server.start',
      `refused revision ${STATELESS}, which it spoke before`,
      'make it serve that revision',
    );
  });
  return connection;
}

export async function listInEachEra(server: Server): Promise<Listed> {
  const first = server.speaksHttp ? undefined : await startOnStdio(server);
  const connection = first?.connection ?? (await connect(server));
  return closingOnFault(connection, async () => {
    const tools = await connection.list(server.timeout, first?.connection !== undefined);
    const faults = await definitionFaults(tools, connection.era);
    if (connection.era === 'stateless') return { connection, tools, faults };

    const mayHaveBoth = server.speaksHttp || connection.knowsStateless;
    const other = first?.stateless ?? (mayHaveBoth ? await listAside(server) : undefined);
    if (!other) return { connection, tools, faults };
    const otherFaults = [...other.faults, ...(await definitionFaults(other.tools, 'stateless', tools))];
    for (const fault of otherFaults) {
      if (!faults.some(({ message }) => message === fault.message)) server.onFault(inStatelessEra(fault));
    }
    const names = new Set(other.tools.map(({ name }) => name));
    const isWhole = names.size > 0 && otherFaults.length === 0 && tools.every(({ name }) => names.has(name));
    return { connection, tools, faults, statelessTools: isWhole ? other.tools : undefined };
  });
}

/** Gives a greeted connection, or else what a process that chose the stateless era listed before it was closed. */
async function startOnStdio(server: Server): Promise<{ connection?: McpConnection; stateless?: Stateless }> {
  const faults: Fault[] = [];
  let onFault = server.onFault;
  const connection = await server.open((fault) => onFault(fault));
  if (await closingOnFault(connection, () => connection.tryHandshake(server.timeout))) return { connection };
  onFault = (fault) => faults.push(fault);
  return { stateless: { tools: await listStateless(connection, server, faults), faults } };
}

async function listAside(server: Server): Promise<Stateless> {
  const faults: Fault[] = [];
  const connection = await server.openAnother((fault) => faults.push(fault));
  return { tools: await listStateless(connection, server, faults), faults };
}

/** Adds to `faults`, and closes the connection. A server that does not speak this era has no tools and no faults. */
async function listStateless(connection: McpConnection, server: Server, faults: Fault[]): Promise<ToolDefinition[]> {
  const { speaksHttp, timeout } = server;
  try {
    // A second process may find a port or a lock taken by the first, which says nothing about the era.
    const found = await connection.discover(speaksHttp ? Math.min(timeout, LONGEST_GUESS) : timeout).catch(asFault);
    if (found === true) return await connection.list(timeout);
    faults.length = 0;
    // An HTTP server has shown no sign of this era, and may answer any unknown method so.
    if (found instanceof RpcError && found.code === INTERNAL_ERROR && !speaksHttp)
      faults.push(brokeOn('server/discover', found));
  } catch (error) {
    faults.push(asFault(error));
  } finally {
    await connection.close();
  }
  return [];
}

function inStatelessEra(fault: Fault): Fault {
  const { rule, message, fix, detail } = fault;
  // Each process prints the same banner, which is one finding.
  if (rule === 'server.stdout') return fault;
  // It did start, and its functions are tested in the other era.
  const kind = rule === 'server.crash' ? 'server.protocol' : rule;
  return new Fault(kind, `${message}, under revision ${STATELESS}`, fix, detail);
}

async function closingOnFault<T>(connection: McpConnection, work: () => Promise<T>): Promise<T> {
  try {
    return await work();
  } catch (error) {
    await connection.close();
    throw error;
  }
}
