import { LLMock } from '@copilotkit/aimock';
import { onTestFinished } from 'vitest';

const USAGE = { prompt_tokens: 1000, completion_tokens: 100, input_tokens: 1000, output_tokens: 100 };

/** A turn that calls tools: `calls(['shop.lookup', { id: 1 }], …)`. Arguments given as text are sent as they are. */
export const calls = (...wanted) => ({
  toolCalls: wanted.map(([name, args = {}]) => ({
    name: name.replace('.', '__'),
    arguments: typeof args === 'string' ? args : JSON.stringify(args),
  })),
});

/**
 * Both vendors' APIs on loopback, through aimock. `scripts` maps a user's message to the model's turns:
 * a text, one of aimock's responses, or a function of the tool results so far. The last turn repeats.
 */
export async function modelApi(scripts) {
  const mock = new LLMock({ host: '127.0.0.1', port: 0 });
  const requests = [];
  const response = (request) => {
    requests.push(request);
    const of = (role) => request.messages.filter((message) => message.role === role);
    const turns = scripts[of('user')[0].content];
    const turn = turns[Math.min(of('assistant').length, turns.length - 1)];
    const answer = typeof turn === 'function' ? turn(of('tool').map(({ content }) => content)) : turn;
    if (answer.error) return answer;
    return { usage: USAGE, ...(typeof answer === 'string' ? { content: answer } : answer) };
  };
  mock.addFixture({ match: { predicate: () => true }, response });
  const url = await mock.start();
  onTestFinished(() => mock.stop());
  const env = { ANTHROPIC_API_KEY: 'key-for-anthropic', OPENAI_API_KEY: 'key-for-openai' };
  const flags = ['--llm-anthropic-url', url, '--llm-openai-url', url];
  return {
    requests,
    flags,
    env,
    /** Runs the CLI in a project with keys and this API's address. */
    run: (project, args, more = {}) => project.report([...args, ...flags], { env: { ...env, ...more } }),
  };
}
