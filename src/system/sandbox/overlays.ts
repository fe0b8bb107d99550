// An overlay shows a folder as it is, takes writes, and forgets them when its last process ends.
import { join } from 'node:path';

/** Bubblewrap has overlays from 0.11 on. For an older one, the gate mounts them first, which needs Linux 5.11. */
export const OVERLAY_KINDS = ['built-in', 'mounted'] as const;
export type OverlayKind = (typeof OVERLAY_KINDS)[number];

/** Takes the folders, then `--`, then the command. Its paths are relative, since a comma would end one. */
const MOUNT_THEN_RUN = `
n=0
while [ "$1" != -- ]; do
  /bin/mount -n -t overlay -o "lowerdir=$n/lower,upperdir=$n/upper,workdir=$n/work,userxattr" overlay "$1" || exit 1
  n=$((n + 1))
  shift
done
shift
exec "$@"`;

export const WHOLE_MACHINE = ['--die-with-parent', '--dev-bind', '/', '/'];

/** Bubblewrap's flags for one folder. */
export function overlayFlags(kind: OverlayKind, dir: string): string[] {
  return kind === 'built-in' ? ['--overlay-src', dir, '--tmp-overlay', dir] : ['--bind', dir, dir];
}

/** What an outer sandbox does for an inner one. `launcher` are the words before the inner one's. */
export interface OuterStep {
  flags: string[];
  launcher: string[];
}

/** Mounts the folders where bubblewrap cannot. `scratch` is a temporary folder. */
export function mountOverlays(kind: OverlayKind | undefined, dirs: string[], scratch: string): OuterStep[] {
  if (kind !== 'mounted' || dirs.length === 0) return [];
  const layers = join(scratch, 'layers');
  const layerFlags = dirs.flatMap((dir, index) => [
    ...['--ro-bind', dir, `${layers}/${index}/lower`],
    ...['--dir', `${layers}/${index}/upper`],
    ...['--dir', `${layers}/${index}/work`],
  ]);
  const flags = ['--tmpfs', layers, ...layerFlags, '--chdir', layers];
  return [{ flags, launcher: ['/bin/sh', '-c', MOUNT_THEN_RUN, 'sh', ...dirs, '--'] }];
}

/** Bubblewrap's arguments for taking the steps as root in a namespace, and then running `args` as the user again. */
export function withOuterSteps(bubblewrap: string, steps: OuterStep[], args: string[]): string[] {
  if (steps.length === 0) return args;
  const isRoot = process.getuid?.() === 0;
  const asUser = (uid = 0, gid = 0) => (isRoot ? [] : ['--unshare-user', '--uid', `${uid}`, '--gid', `${gid}`]);
  return [
    ...WHOLE_MACHINE,
    ...asUser(),
    ...['--cap-add', 'ALL', ...steps.flatMap(({ flags }) => flags)],
    ...['--', ...steps.flatMap(({ launcher }) => launcher), bubblewrap],
    ...asUser(process.getuid?.(), process.getgid?.()),
    ...args,
  ];
}
