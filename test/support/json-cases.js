const text = (data) => `${JSON.stringify(data, null, 2)}\n`;

/**
 * Makes lint cases for one JSON file among `others`. The finding is expected where `marker` last occurs in the failing
 * file. `fixable` says that `--fix` turns the failing file into the passing one.
 */
export const casesFor =
  (file, wrap, others = {}) =>
  (severity, rule, marker, fails, passes, fixable = false) => {
    const failing = text(wrap(fails));
    if (!failing.includes(marker)) throw new Error(`${failing} does not contain ${marker}`);
    const above = failing.slice(0, failing.lastIndexOf(marker)).split('\n');
    return {
      rule,
      severity,
      at: `${file}:${above.length}:${above.at(-1).length + 1}`,
      fails: { ...others, [file]: failing },
      passes: { ...others, [file]: text(wrap(passes)) },
      fixed: fixable ? { [file]: text(wrap(passes)) } : undefined,
    };
  };
