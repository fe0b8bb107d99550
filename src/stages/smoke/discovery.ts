// Copilot CLI greets every server in the stateless era first, and gives up on one that ends on that.
import type { Problem } from '../../core/problem.ts';
import type { Instance } from '../../servers/instance.ts';
import type { PooledServer } from '../../servers/pooled-server.ts';
import { STATELESS } from '../../servers/revisions.ts';

/** To leave the greeting unanswered is allowed, so these waits may run out. */
const WHILE_RUNNING_MS = 1000;
const AFTER_START_MS = 5000;

/** `contained` has had its calls, and may be ended. */
export async function checkDiscovery({ spec, instance }: PooledServer, contained: Instance): Promise<Problem[]> {
  if (instance?.era || instance?.protocol === STATELESS || contained.plan.isAdapted) return [];
  // The running process spares most servers a start. Rust's SDK ends only if the greeting comes first, and starts quickly.
  if (!spec.program && !(await contained.endsOnDiscovery(WHILE_RUNNING_MS))) return [];
  await contained.kill();
  if (!(await contained.endsOnDiscovery(AFTER_START_MS))) return [];
  return [
    {
      rule: 'server.era',
      at: spec.at,
      message: `server ${spec.id} ends when it is sent server/discover, so Copilot CLI gets no tools from it`,
      fix: 'answer a method that it does not know with the error -32601, or update its MCP SDK',
    },
  ];
}
