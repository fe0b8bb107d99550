// Tells a Kotoba tool from any other Python module, without running Python.
const SCHEMA = /^SCHEMA\s*(:[^=\n]+)?=/m;
const EXECUTE = /^(async\s+)?def\s+execute\s*\(/m;
const SIGNATURE = /^(async\s+)?def\s+execute\s*\(\s*_?args\b[^()]{0,200}\b_?(ctx|context)\b/m;
const FUNCTION_TOOL = /["']type["']\s*:\s*["']function["']/;
const IMPORTS_KOTOBA = /^[ \t]*(from|import)\s+kotoba\.(tools|core)\b/m;
const OWN_NAMES = /^(RISK\s*(:[^=\n]+)?=\s*["']|(EXPRESSIONS|ANNOUNCE)\s*(:[^=\n]+)?=)/m;

/** The line where a tool's module starts to be one. A module with half of the contract needs another sign of Kotoba. */
export function toolLineIn(code: string): number | undefined {
  const start = SCHEMA.exec(code) ?? EXECUTE.exec(code);
  if (!start) return undefined;
  const hasSchema = SCHEMA.test(code) && (FUNCTION_TOOL.test(code) || /["']parameters["']\s*:/.test(code));
  const signs = [hasSchema, SIGNATURE.test(code), IMPORTS_KOTOBA.test(code) || OWN_NAMES.test(code)];
  return signs.filter(Boolean).length >= 2 ? code.slice(0, start.index).split('\n').length : undefined;
}
