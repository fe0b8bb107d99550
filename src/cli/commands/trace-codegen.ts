import { basename, resolve } from 'node:path';
import { Starter } from '../../commands/trace/codegen.ts';
import { EXIT } from '../../util/errors.ts';
import { isInside, relativePath } from '../../util/files.ts';
import { safeToPrint } from '../../util/printable.ts';
import { count } from '../../util/text.ts';
import { print } from '../output.ts';
import { readOrGiveUp } from '../recording.ts';

interface Flags {
  testName?: string;
  tools?: string;
  order: boolean;
  anchor?: boolean;
}

export async function run(file: string, { testName, tools, order, anchor = false }: Flags): Promise<number> {
  const path = resolve(file);
  const starter = new Starter({
    // An eval's path starts from its plugin's folder, which is taken to be this one.
    trace: isInside(process.cwd(), path) ? relativePath(process.cwd(), path) : path,
    name: testName || basename(path).replace(/(?<=.)\.\w+$/, ''),
    tools: tools
      ?.split(',')
      .map((tool) => tool.trim())
      .filter(Boolean),
    order,
    anchor,
  });
  const { unreadable } = await readOrGiveUp(file, (event) => starter.see(event));
  await print(starter.text());
  const notes = [
    ...starter.notes,
    ...(unreadable > 0 ? [`${count(unreadable, 'line')} of ${file} could not be read.`] : []),
  ];
  for (const note of notes) process.stderr.write(safeToPrint(`warning: ${note}\n`));
  return EXIT.passed;
}
