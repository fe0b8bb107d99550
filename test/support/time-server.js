import { project } from './project.js';

/** A plugin on the real mcp-server-time, with one case. */
export const timeProject = () =>
  project({
    'plugin-gate.yaml': { servers: { time: { package: 'pypi:mcp-server-time==2026.10.19' } } },
    'evals/convert.yaml': {
      tool: 'time.convert_time',
      cases: [
        {
          name: 'noon-in-tokyo',
          input: { source_timezone: 'UTC', time: '12:00', target_timezone: 'Asia/Tokyo' },
          expect: { contains: ['T21:00:00+09:00'] },
        },
      ],
    },
  });
