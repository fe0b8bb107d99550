// A call of each of the hosts' usual tools, with its result, as a hook is told of them.
import { join } from 'node:path';
import type { HostName } from '../../../core/hosts.ts';
import { isCamelCase } from '../../../plugin/hooks/events.ts';
import type { JsonObject } from '../../../util/json.ts';
import { SAMPLE_FILE, SAMPLE_TEXT } from '../project.ts';
import { PROMPT, REPLY, type Session } from './session.ts';

const URL = 'https://example.invalid/';
export const COMMAND = 'ls src';
export const LISTED = 'notes.txt';

export const SHELL_TOOLS: Record<HostName, string> = {
  claude: 'Bash',
  codex: 'Bash',
  gemini: 'run_shell_command',
  copilot: 'Bash',
  cursor: 'Shell',
};

export const nameShellTool = (host: HostName, event: string): string =>
  host === 'copilot' && isCamelCase(event) ? 'bash' : SHELL_TOOLS[host];

export type SampleCall = [input: JsonObject, response: unknown];

/** In Copilot CLI, the tools' names depend on the event. */
export function sampleCalls({ host, project }: Session, event = ''): Record<string, SampleCall> {
  const byHost = { claude: ofClaude, codex: ofCodex, gemini: ofGemini, copilot: ofCopilot, cursor: ofCursor };
  return byHost[host](join(project, SAMPLE_FILE), event);
}

function ofClaude(file: string): Record<string, SampleCall> {
  const [before, after] = ['Buy milk.', SAMPLE_TEXT.trim()];
  const changed = { filePath: file, structuredPatch: [], userModified: false };
  const todos = [{ content: PROMPT, status: 'in_progress', activeForm: 'Tidying' }];
  const options = ['Yes', 'No'].map((label) => ({ label, description: label }));
  const questions = [{ question: 'Go on?', header: 'Notes', options, multiSelect: false }];
  return {
    Bash: [
      { command: COMMAND, description: 'List the notes' },
      { stdout: LISTED, stderr: '', interrupted: false, isImage: false },
    ],
    Write: [
      { file_path: file, content: SAMPLE_TEXT },
      { ...changed, type: 'create', content: SAMPLE_TEXT, originalFile: null },
    ],
    Edit: [
      { file_path: file, old_string: before, new_string: after, replace_all: false },
      { ...changed, oldString: before, newString: after, originalFile: `${before}\n`, replaceAll: false },
    ],
    Read: [
      { file_path: file },
      { type: 'text', file: { filePath: file, content: SAMPLE_TEXT, numLines: 1, startLine: 1, totalLines: 1 } },
    ],
    Glob: [{ pattern: '**/*.txt' }, { filenames: [file], numFiles: 1, durationMs: 1, truncated: false }],
    Grep: [{ pattern: 'tea' }, { mode: 'files_with_matches', filenames: [file], numFiles: 1 }],
    WebFetch: [
      { url: URL, prompt: PROMPT },
      { url: URL, code: 200, codeText: 'OK', bytes: 9, result: SAMPLE_TEXT, durationMs: 1 },
    ],
    WebSearch: [{ query: 'tea' }, { query: 'tea', results: [], durationSeconds: 1 }],
    Agent: [
      { description: 'Tidy notes', prompt: PROMPT, subagent_type: 'general-purpose' },
      { status: 'completed', agentId: 'a1', content: [{ type: 'text', text: REPLY }] },
    ],
    Skill: [{ skill: 'simplify' }, { success: true, commandName: 'simplify' }],
    TodoWrite: [{ todos }, { oldTodos: [], newTodos: todos }],
    AskUserQuestion: [{ questions }, { questions, answers: { 'Go on?': 'Yes' } }],
    EnterPlanMode: [{}, { message: 'Entered plan mode.' }],
    ExitPlanMode: [
      { plan: PROMPT, planFilePath: file },
      { plan: PROMPT, filePath: file, isAgent: false },
    ],
  };
}

function ofCodex(): Record<string, SampleCall> {
  const patch = `*** Begin Patch\n*** Add File: ${SAMPLE_FILE}\n+${SAMPLE_TEXT}*** End Patch`;
  return {
    Bash: [{ command: COMMAND }, `${LISTED}\n`],
    apply_patch: [
      { command: patch },
      `Exit code: 0\nWall time: 0 seconds\nOutput:\nSuccess. Updated the following files:\nA ${SAMPLE_FILE}\n`,
    ],
  };
}

function ofGemini(file: string): Record<string, SampleCall> {
  const result = (text: string) => ({ llmContent: text, returnDisplay: text });
  return {
    run_shell_command: [{ command: COMMAND, description: 'List the notes' }, result(LISTED)],
    write_file: [{ file_path: file, content: SAMPLE_TEXT }, result('Written.')],
    replace: [{ file_path: file, instruction: PROMPT, old_string: 'milk', new_string: 'tea' }, result('Replaced.')],
    read_file: [{ file_path: file }, result(SAMPLE_TEXT)],
    glob: [{ pattern: '**/*.txt' }, result(file)],
    grep_search: [{ pattern: 'tea' }, result(file)],
    web_fetch: [{ prompt: `Read ${URL}` }, result(SAMPLE_TEXT)],
    google_web_search: [{ query: 'tea' }, result(SAMPLE_TEXT)],
  };
}

function ofCopilot(path: string, event: string): Record<string, SampleCall> {
  const isOwnStyle = isCamelCase(event);
  const result = (text: string) =>
    isOwnStyle
      ? { resultType: 'success', textResultForLlm: text }
      : { result_type: 'success', text_result_for_llm: text };
  const calls: [own: string, asClaude: string, call: SampleCall][] = [
    ['bash', 'Bash', [{ command: COMMAND, description: 'List the notes' }, result(LISTED)]],
    ['create', 'Write', [{ path, file_text: SAMPLE_TEXT }, result('Created.')]],
    ['edit', 'Edit', [{ path, old_str: 'milk', new_str: 'tea' }, result('Updated.')]],
    ['view', 'Read', [{ path }, result(SAMPLE_TEXT)]],
    ['glob', 'Glob', [{ pattern: '**/*.txt' }, result(path)]],
    ['grep', 'Grep', [{ pattern: 'tea' }, result(path)]],
  ];
  return Object.fromEntries(calls.map(([own, asClaude, call]) => [isOwnStyle ? own : asClaude, call]));
}

/** Cursor gives a result as JSON in a text. It documents only the shell's arguments in full. */
function ofCursor(file: string): Record<string, SampleCall> {
  return {
    Shell: [{ command: COMMAND }, JSON.stringify({ exitCode: 0, stdout: LISTED })],
    Write: [{ file_path: file, content: SAMPLE_TEXT }, JSON.stringify({ file_path: file, success: true })],
    Read: [{ file_path: file }, JSON.stringify({ file_path: file, content_length: SAMPLE_TEXT.length })],
  };
}
