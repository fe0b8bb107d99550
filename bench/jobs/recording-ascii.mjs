// Python holds text in half the memory, and reads it much sooner, where no character is beyond Latin-1.
import * as recording from './recording.mjs';

export const { size } = recording;
export const peers = (...args) => recording.peers(...args).map((peer) => ({ ...peer, atMost: undefined }));
export const title = () => 'the same recording in pure ASCII';
export const ours = (dir, megabytes) => recording.ours(dir, megabytes, { arrow: '\t' });
