// The project's workflow runs the suite on Windows and macOS too. No test may be left out on Linux.
export const IS_LINUX = process.platform === 'linux';
export const IS_WINDOWS = process.platform === 'win32';
