import type { Eval } from './eval.ts';

export interface ChosenEval {
  one: Eval;
  /** The position of the only case to run. */
  caseIndex?: number;
}

/** What `--eval` names: an eval, or else a case as EVAL/CASE. Without it, every eval. */
export function chosenEvals(evals: readonly Eval[], asked: string | undefined): ChosenEval[] {
  const whole = evals.filter(({ name }) => asked === undefined || name === asked);
  if (asked === undefined || whole.length > 0) return whole.map((one) => ({ one }));
  return evals
    .filter(({ name }) => asked.startsWith(`${name}/`))
    .flatMap((one): ChosenEval[] => {
      // Its cases are not known, and its mistake is what there is to report.
      if (!one.definition) return [{ one }];
      const caseIndex = one.definition.cases.findIndex(({ name }) => `${one.name}/${name}` === asked);
      return caseIndex < 0 ? [] : [{ one, caseIndex }];
    });
}
