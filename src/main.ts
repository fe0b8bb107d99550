// The bundle's entry points. Each loads only its own chunks.

export async function cli(): Promise<void> {
  await (await import('./cli/main.ts')).main(process.argv.slice(2));
}

export async function action(): Promise<void> {
  await (await import('./action/main.ts')).main();
}

/** The action's post step. */
export async function post(): Promise<void> {
  await (await import('./action/post.ts')).main();
}

/** A job of the crash drill, in a process of its own. */
export async function job(): Promise<void> {
  await (await import('./jobs/process/child.ts')).main();
}
