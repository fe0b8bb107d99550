// Vitest's global setup: an empty folder for raised.js, so that no earlier run of the tests counts.
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

export default function setup(project) {
  const folder = mkdtempSync(join(tmpdir(), 'gate-raised-'));
  project.provide('raisedFolder', folder);
  return () => rmSync(folder, { recursive: true });
}
