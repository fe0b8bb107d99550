// All three hosts block a call when its hook exits with 2 and gives a reason on stderr.
import { json } from 'node:stream/consumers';

const { tool_input: input } = await json(process.stdin);
if (/\brm +-\w*r/.test(input.command)) {
  console.error('Deleting a folder is not allowed. Ask the user to do it.');
  process.exit(2);
}
