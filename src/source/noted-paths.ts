// Every reader goes through `readText` or `namedPath`, so what those two are asked for is all that a plugin refers to.

let noted: Set<string> | undefined;

/** Does `read`, and adds to `paths` each one that it reads or looks for. `read` must not wait for anything. */
export function notingPaths<T>(paths: Set<string>, read: () => T): T {
  const outer = noted;
  noted = paths;
  try {
    return read();
  } finally {
    noted = outer;
  }
}

export function notePath(path: string): void {
  noted?.add(path);
}
