/** Kesoku's own tools catch most failures, and return them as an ordinary result that starts like this. */
const FAILURES = new Map([
  ['update_file', /^Error\b/],
  ['analyze_media', /^Error\b/],
  ['chat_search', /^Error\b/],
  ['view_message', /^Error\b|^Message with ID '.{0,200}' not found/],
  ['use_skill', /^Failed to load skill /],
  ['web_search', /^Web search failed: /],
  ['run_shell_command', /^Execution denied: /],
]);

export const isKesokuFailure = (tool: string | undefined, result: string): boolean =>
  FAILURES.get(tool ?? '')?.test(result) ?? false;
