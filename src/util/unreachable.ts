/** For the `default` of a switch: tsc refuses the call while a case is missing. */
export function unreachable(value: never): never {
  throw new Error(`no case handles ${String(value)}`);
}
