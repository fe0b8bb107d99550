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

/** Bubblewrap's arguments, given those that hold the `overlayFlags` of each folder. `scratch` is a temporary folder. */
export function withOverlays(
  bubblewrap: string,
  kind: OverlayKind | undefined,
  dirs: string[],
  args: string[],
  scratch: string,
): string[] {
  if (kind !== 'mounted' || dirs.length === 0) return args;
  const layers = join(scratch, 'layers');
  const layerFlags = dirs.flatMap((dir, index) => [
    ...['--ro-bind', dir, `${layers}/${index}/lower`],
    ...['--dir', `${layers}/${index}/upper`],
    ...['--dir', `${layers}/${index}/work`],
  ]);
  // An outer bubblewrap is root in a namespace, and so may mount. The inner one turns back into the user.
  const isRoot = process.getuid?.() === 0;
  const asUser = (uid = 0, gid = 0) => (isRoot ? [] : ['--unshare-user', '--uid', `${uid}`, '--gid', `${gid}`]);
  return [
    ...WHOLE_MACHINE,
    ...asUser(),
    ...['--cap-add', 'ALL', '--tmpfs', layers, ...layerFlags, '--chdir', layers],
    ...['--', '/bin/sh', '-c', MOUNT_THEN_RUN, 'sh', ...dirs, '--', bubblewrap],
    ...asUser(process.getuid?.(), process.getgid?.()),
    ...args,
  ];
}
