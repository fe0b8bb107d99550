import type { BranchReport, CoverageReport } from '../../core/report.ts';
import { clip, oneLine } from '../../util/printable.ts';
import { count } from '../../util/text.ts';

/** With the length of a label, this keeps a diagram under Mermaid's limit of 50,000 characters. */
const MOST_STEPS = 25;
const LONGEST_LABEL = 60;
/** A longer row would be scaled down until it cannot be read. */
const MOST_NODES_ACROSS = 4;
const UNREACHED_STYLE = 'stroke:#cf222e,stroke-width:2px,stroke-dasharray:5 4';

/** Mermaid obeys directives, HTML, Markdown, links and "direction TB" even in a quoted label, but not as entities. */
const SYNTAX = /(?!(?<=[A-Za-z\d])(?<![Ww]{3})[._-][A-Za-z\d])[^A-Za-z\d ]|(?<=direction) /gu;

function label(raw: string): string {
  // Two dollar signs open maths even as entities.
  const line = oneLine(raw)
    .replace(/ +/g, ' ')
    .replace(/\$(?=\$)/g, '$ ');
  return clip(line.trim(), LONGEST_LABEL).replace(SYNTAX, (sign) => `#${sign.codePointAt(0)};`);
}

/** Where an arrow starts, and the branch of a `when` that it stands for. */
interface Exit {
  from: string;
  branch?: 'true' | 'false';
  reached: boolean;
}

/** A flow as a Mermaid block. What no case reached is dashed, red, and says so. Node ids are ours, never the plugin's. */
export function flowDiagram({ file, steps }: CoverageReport['flows'][number], branches: BranchReport[]): string {
  const taken = branches.filter((each) => each.reached && each.file === file);
  const took = (id: string, branch: string) => taken.some((each) => each.point === id && each.branch === branch);
  const nodes: string[] = [];
  const arrows: { line: string; isMissed: boolean }[] = [];
  let exits: Exit[] = [];

  const enter = (to: string, shape: string, isMissed = false) => {
    nodes.push(`${to}${shape}${isMissed ? ':::unreached' : ''}`);
    for (const { from, branch, reached } of exits) {
      const words = branch ? `|"${branch}${reached ? '' : ', not reached'}"|` : '';
      arrows.push({ line: `${from} ${reached ? '-->' : '-.->'}${words} ${to}`, isMissed: !reached });
    }
  };
  steps.slice(0, MOST_STEPS).forEach(({ id, target, when }, index) => {
    const exit = (branch: 'true' | 'false'): Exit => ({ from: `when${index}`, branch, reached: took(id, branch) });
    if (when !== undefined) {
      enter(`when${index}`, `{{"when ${label(when)}"}}`, !took(id, 'true') && !took(id, 'false'));
      exits = [exit('true')];
    }
    const ran = took(id, 'ran');
    enter(`step${index}`, `["<b>${label(id)}</b><br>${label(target)}${ran ? '' : '<br><i>not reached</i>'}"]`, !ran);
    exits = [{ from: `step${index}`, reached: ran }, ...(when === undefined ? [] : [exit('false')])];
  });
  const direction = nodes.length > MOST_NODES_ACROSS ? 'TD' : 'LR';
  enter('done', `(["${steps.length > MOST_STEPS ? count(steps.length - MOST_STEPS, 'more step') : 'output'}"])`);

  const missed = arrows.flatMap(({ isMissed }, index) => (isMissed ? index : []));
  const lines = [
    ...nodes,
    ...arrows.map(({ line }) => line),
    `classDef unreached ${UNREACHED_STYLE}`,
    ...(missed.length > 0 ? [`linkStyle ${missed.join(',')} ${UNREACHED_STYLE}`] : []),
  ];
  return `\`\`\`mermaid\nflowchart ${direction}\n${lines.map((line) => `  ${line}\n`).join('')}\`\`\`\n\n`;
}
