// What the `files` and `env` of a hook's case must be, beyond the schema.
import type { Problem } from '../core/problem.ts';
import type { SourceNode } from '../source/node.ts';

export function checkCaseSetUp(node: SourceNode): Problem[] {
  const files = node.at('files').entries;
  const paths = files.map(([path]) => path);
  const mistakes = [
    ...files.map(([path, field]) => ({ field, mistake: checkPath(path, paths) })),
    ...node.at('env').entries.map(([name, field]) => ({ field, mistake: checkVariable(name) })),
  ];
  return mistakes.flatMap(({ field, mistake }) =>
    mistake ? { rule: 'field.value', at: field.place, ...mistake } : [],
  );
}

type Mistake = Pick<Problem, 'message' | 'fix'>;

function checkPath(path: string, all: string[]): Mistake | undefined {
  const steps = path.replace(/^\.\//, '').split('/');
  if (/^~\/|[\\:\0]/.test(path) || steps.some((step) => ['', '.', '..'].includes(step)))
    return {
      message: `${JSON.stringify(path)} is not the path of a file inside the sample project`,
      fix: "write it from the project's folder, with / between its parts, as in config/rules.txt",
    };
  const inner = all.find((other) => other.startsWith(`${path}/`));
  if (inner === undefined) return undefined;
  return { message: `${path} is a file, and also the folder of ${inner}`, fix: 'remove one of the two' };
}

function checkVariable(name: string): Mistake | undefined {
  // The sandbox shows the folders that these name.
  if (['HOME', 'PATH', 'TMPDIR'].includes(name))
    return { message: `a case cannot set ${name}, which leads to the hooks' own folders`, fix: 'remove it' };
  if (/^[A-Za-z_]\w*$/.test(name)) return undefined;
  return { message: `${JSON.stringify(name)} is not a variable's name`, fix: 'use only letters, digits and _' };
}
