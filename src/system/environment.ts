// What a plugin's processes see of the environment. Everything is left out unless it is listed here or named by the user.

import { mkdirSync } from 'node:fs';
import { homedir } from 'node:os';
import { delimiter, dirname, isAbsolute, join } from 'node:path';
import { isDirectory, isFile } from '../util/files.ts';
import { keepSecret } from '../util/secrets.ts';

export type Environment = Record<string, string>;

const SYSTEM =
  /^(LANG|LANGUAGE|LC_\w+|TZ|SHELL|USER|LOGNAME|LD_LIBRARY_PATH|JAVA_HOME|DOTNET_ROOT|GOROOT|SYSTEMROOT|SYSTEMDRIVE|WINDIR|COMSPEC|PATHEXT|PROGRAMFILES|PROGRAMDATA|PROCESSOR_ARCHITECTURE|USERNAME)$/i;
const CERTIFICATES = /^(NODE_EXTRA_CA_CERTS|SSL_CERT_(FILE|DIR)|(REQUESTS|CURL)_CA_BUNDLE|GIT_SSL_CAINFO)$/;
const INSTALLERS =
  /^((https?|all|no)_proxy|(npm_config|npm|yarn|pnpm|corepack|bun_config|uv|pip)_\w.*|NODE_AUTH_TOKEN)$/i;
const COMPILERS =
  /^(GO(PROXY|NOPROXY|PRIVATE|SUMDB|NOSUMDB|INSECURE|FLAGS|TOOLCHAIN|MODCACHE|AUTH|ENV)|CGO_\w+|NETRC|CARGO_(REGISTRY|REGISTRIES|NET|HTTP)_\w+|RUSTUP_TOOLCHAIN)$/;
/** Set by `npm run` for the project that started the gate. */
const OUTER_PROJECT =
  /^npm_(package_|lifecycle_|command$|execpath$|node_execpath$|config_(local_prefix|loglevel|user_agent|workspace))/i;
const RUNNER =
  /^(INPUT_.*|STATE_.*|ACTIONS_.*|RUNNER_.*|GITHUB_(TOKEN|OUTPUT|ENV|PATH|STATE|STEP_SUMMARY|WORKSPACE|JOB|SHA|ACTIONS|RETENTION_DAYS|(ACTION|ACTOR|EVENT|REF|REPOSITORY|RUN|WORKFLOW)(_.*)?|(BASE|HEAD)_REF|TRIGGERING_ACTOR|(API|GRAPHQL|SERVER)_URL))$/i;

/** Version managers find their programs through the home folder, which a plugin does not get. */
const MANAGER_HOMES = {
  ASDF_DATA_DIR: '.asdf',
  MISE_DATA_DIR: '.local/share/mise',
  PYENV_ROOT: '.pyenv',
  RUSTUP_HOME: '.rustup',
  VOLTA_HOME: '.volta',
};

function pick(wanted: (name: string, value: string) => boolean): Environment {
  const entries = Object.entries(process.env).filter(([name, value]) => value !== undefined && wanted(name, value));
  return Object.fromEntries(entries) as Environment;
}

/** Whether a variable is the runner's own, or holds one of its tokens under another name. */
export function belongsToRunner(name: string): boolean {
  if (RUNNER.test(name)) return true;
  const tokens = pick((other) => RUNNER.test(other) && /TOKEN$/i.test(other));
  return Boolean(process.env[name]) && Object.values(tokens).includes(process.env[name] ?? '');
}

/** The user's PATH, after `before`. The gate's own Node.js comes last, for a runner that has no other. */
export function searchPath(before: readonly string[] = []): string {
  return [...before, process.env.PATH, dirname(process.execPath)].filter(Boolean).join(delimiter);
}

const managerHomes = (): [string, string][] =>
  Object.entries(MANAGER_HOMES)
    .map(([name, folder]): [string, string] => [name, process.env[name] ?? join(homedir(), folder)])
    .filter(([, folder]) => isDirectory(folder));

/** The runtimes, libraries and certificates that the user's own variables point at. */
export function runtimeFolders(): string[] {
  const named = pick(
    (name) => /^(LD_LIBRARY_PATH|JAVA_HOME|DOTNET_ROOT|GOROOT)$/.test(name) || CERTIFICATES.test(name),
  );
  const paths = Object.values(named).flatMap((value) => value.split(delimiter));
  return [...managerHomes().map(([, folder]) => folder), ...paths.filter(isAbsolute)];
}

/** The system's basics, with `home` as the home and temporary folder, and `path` before the user's PATH. */
export function childEnvironment(home: string, path: readonly string[] = []): Environment {
  const temp = join(home, 'tmp');
  mkdirSync(temp, { recursive: true });
  const windows = {
    USERPROFILE: home,
    APPDATA: join(home, 'AppData/Roaming'),
    LOCALAPPDATA: join(home, 'AppData/Local'),
    TEMP: temp,
    TMP: temp,
  };
  return {
    ...pick((name) => SYSTEM.test(name) || CERTIFICATES.test(name)),
    ...Object.fromEntries(managerHomes()),
    ...(process.platform === 'win32' ? windows : {}),
    PATH: searchPath(path),
    HOME: home,
    TMPDIR: temp,
    PYTHONDONTWRITEBYTECODE: '1',
    PYTHONUNBUFFERED: '1',
  };
}

/** The user's registry and proxy settings, and caches that outlast the run. */
export function installerEnvironment(cacheDir: string, isInstall = false): Environment {
  const userFiles = {
    npm_config_userconfig: process.env.NPM_CONFIG_USERCONFIG ?? join(homedir(), '.npmrc'),
    UV_CONFIG_FILE: join(process.env.XDG_CONFIG_HOME ?? join(homedir(), '.config'), 'uv/uv.toml'),
    GOENV: join(
      process.env.XDG_CONFIG_HOME ??
        join(homedir(), process.platform === 'darwin' ? 'Library/Application Support' : '.config'),
      'go/env',
    ),
  };
  const settings = pick(
    (name) => (INSTALLERS.test(name) || COMPILERS.test(name)) && !OUTER_PROJECT.test(name) && !belongsToRunner(name),
  );
  // setup-node has workflows give it the runner's token, which only an install may have. Yarn fails if it is unset.
  const { NODE_AUTH_TOKEN: token } = process.env;
  if (token) settings.NODE_AUTH_TOKEN ??= isInstall ? token : '';
  hideCredentials(settings);
  return {
    ...Object.fromEntries(Object.entries(userFiles).filter(([, file]) => isFile(file))),
    npm_config_cache: join(cacheDir, 'npm'),
    // Its logs quote what scripts printed, so they stay in the step's own home and out of the cache.
    npm_config_logs_dir: '~/.npm-logs',
    npm_config_update_notifier: 'false',
    COREPACK_HOME: join(cacheDir, 'corepack'),
    COREPACK_ENABLE_AUTO_PIN: '0',
    COREPACK_ENABLE_DOWNLOAD_PROMPT: '0',
    UV_CACHE_DIR: join(cacheDir, 'uv'),
    UV_PYTHON_INSTALL_DIR: join(cacheDir, 'python'),
    BUN_INSTALL_CACHE_DIR: join(cacheDir, 'bun'),
    GOMODCACHE: join(cacheDir, 'go/modules'),
    GOCACHE: join(cacheDir, 'go/objects'),
    CARGO_HOME: join(cacheDir, 'cargo'),
    // Otherwise rustup would install into the user's own folder.
    RUSTUP_AUTO_INSTALL: '0',
    ...settings,
  };
}

/** A failed install's output is quoted in a finding, and GitHub masks nothing in a comment. */
export function hideCredentials(settings: Environment): void {
  for (const [name, value] of Object.entries(settings)) {
    if (/(TOKEN|PASSWORD|_AUTH|_IDENT)$/i.test(name) && !/^(true|false)$/i.test(value)) keepSecret(value);
    for (const [login] of value.matchAll(/(?<=:\/\/)[^/\s]+(?=@)/g)) if (login !== 'git') keepSecret(login);
  }
}

/** For a server whose own command installs things (`uv run`): the installer's settings, less any credential. */
export function launcherEnvironment(cacheDir: string): Environment {
  const isCredential = ([name, value]: [string, string]) =>
    /TOKEN|PASSWORD|AUTH|KEY|CONFIG(_FILE)?$|^GOENV$|^NETRC$/i.test(name) || /:\/\/[^/]*@/.test(value);
  return Object.fromEntries(Object.entries(installerEnvironment(cacheDir)).filter((entry) => !isCredential(entry)));
}

export function defaultCacheDir(): string {
  return join(process.env.XDG_CACHE_HOME || process.env.LOCALAPPDATA || join(homedir(), '.cache'), 'plugin-gate');
}

export function findOnPath(program: string, before: readonly string[] = []): string | undefined {
  const endings = process.platform === 'win32' ? ['.exe', '.cmd', '.bat'] : [''];
  const dirs = searchPath(before).split(delimiter).filter(Boolean);
  return dirs.flatMap((dir) => endings.map((ending) => join(dir, program + ending))).find(isFile);
}
