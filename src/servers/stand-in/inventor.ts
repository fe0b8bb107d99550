// Makes up the answer to a request: from an OpenAPI file, or else in the shape that the code was seen to read.

import type { Plugin } from '../../plugin/plugin.ts';
import { tryJson } from '../../util/json.ts';
import { getOrMake } from '../../util/memo.ts';
import type { SeenRequest } from '../exchange.ts';
import type { Response } from '../services/http/exchange.ts';
import { applyComplaints } from './complaints.ts';
import { type Learned, restoreShape, storeShape } from './learned.ts';
import { ApiDescriptions } from './openapi.ts';
import { markBody } from './preload/mark.ts';
import { addRead, fillLists, makeValue, newShape, type Shape } from './shape.ts';

const PAGE = `<!doctype html><html><head><title>Invented page</title></head><body><main><article><h1>Invented page</h1>
<p>plugin-gate made up this page. It has a sentence or two, so that code which looks for an article finds one.</p>
</article></main></body></html>`;
const MOST_ROUTES = 2000;
/** Some code takes only "created" as a success. If that does not help either, it is back to 200. */
const POST_STATUSES = [200, 201, 200];

interface Route {
  id: number;
  /** The method, the host, and each step of the path. */
  parts: string[];
  shape: Shape;
  /** What it was last answered with. */
  text?: string;
  /** The first is the one that it is answered with. */
  statuses: number[];
}

export class Inventor {
  /** While this is off, the same request always gets the same answer. */
  isLearning = false;
  readonly #descriptions: ApiDescriptions;
  readonly #background = new Set<string>();
  readonly #routes = new Map<string, Route>();
  readonly #examples: Map<string, Response>;

  /** With `learned`, it gives those answers. */
  constructor(plugin: Plugin, learned?: Learned) {
    this.#descriptions = new ApiDescriptions(plugin);
    this.#examples = new Map(learned?.examples);
    for (const key of learned?.background ?? []) this.#background.add(key);
    for (const [id, { parts, shape, status }] of learned?.routes.entries() ?? [])
      this.#routes.set(parts.join('/'), { id, parts, shape: restoreShape(shape), statuses: [status] });
  }

  get learned(): Omit<Learned, 'inventsAtStart'> {
    const routes = Array.from(this.#routes.values(), ({ parts, shape, statuses: [status = 200] }) => ({
      parts,
      shape: storeShape(shape),
      status,
    }));
    return { routes, examples: [...this.#examples], background: [...this.#background] };
  }

  /** `isRead` is false for an answer that the code was never seen to look into, such as that to its telemetry. */
  answer(method: string, url: URL, accept = ''): { response: Response; isRead: boolean } {
    const parts = splitRoute(method, url);
    const described = this.#examples.get(parts.join('/')) ?? this.#descriptions.findExample(method, url);
    if (described && this.isLearning) this.#examples.set(parts.join('/'), described);
    if (described) return { response: described, isRead: true };
    if (url.pathname === '/robots.txt') return { response: respond('text/plain', ''), isRead: false };
    if (accept.startsWith('text/html') || /\.html?$/.test(url.pathname))
      return { response: respond('text/html', PAGE), isRead: true };

    const route = this.isLearning ? this.#open(parts) : this.#findNearest(parts);
    if (!route) return { response: respond('application/json', '{}'), isRead: false };
    route.text = JSON.stringify(makeValue(route.shape));
    const text = this.isLearning ? markBody(route.text, route.id) : route.text;
    return { response: respond('application/json', text, route.statuses[0]), isRead: route.text !== '{}' };
  }

  /** These came while no function ran, as telemetry does. They then count as no call's own. */
  noteBackground(requests: SeenRequest[]): void {
    for (const key of listKeys(requests)) this.#background.add(key);
  }

  isBackground(request: SeenRequest): boolean {
    return listKeys([request]).some((key) => this.#background.has(key));
  }

  /** Each line is `[id, path, use]`. Contained code writes them, so any may be something else. */
  takeNotes(notes: string): void {
    const routes = [...this.#routes.values()];
    for (const line of notes.split('\n')) {
      const note = tryJson(line);
      const [id, path, use] = Array.isArray(note) ? note : [];
      const route = typeof id === 'number' ? routes[id] : undefined;
      if (route && Array.isArray(path)) addRead(route.shape, path, use);
    }
  }

  /** Says whether any of these requests would now get another answer. A complaint is about the last of them. */
  learn(requests: SeenRequest[], complaint: string): boolean {
    const routes = listKeys(requests).flatMap((key) => this.#routes.get(key) ?? []);
    const hasChanged = () => routes.some(({ shape, text }) => JSON.stringify(makeValue(shape)) !== text);
    const last = routes.at(-1);
    if (!hasChanged()) for (const { shape } of routes) fillLists(shape);
    // While the answer is still growing, a complaint may be about what stands in for its missing parts.
    if (last && !hasChanged()) applyComplaints(last.shape, complaint);
    if (hasChanged()) return true;
    const triesNextStatus = complaint !== '' && last !== undefined && last.statuses.length > 1;
    if (triesNextStatus) last.statuses.shift();
    return triesNextStatus;
  }

  #open(parts: string[]): Route | undefined {
    if (this.#routes.size >= MOST_ROUTES) return this.#findNearest(parts);
    const statuses = parts[0] === 'POST' ? [...POST_STATUSES] : [200];
    return getOrMake(this.#routes, parts.join('/'), () => ({
      id: this.#routes.size,
      parts,
      shape: newShape(),
      statuses,
    }));
  }

  /** A path with another id in it gets the answer of the one that it has most in common with. */
  #findNearest(parts: string[]): Route | undefined {
    const countShared = (route: Route) => route.parts.filter((part, index) => part === parts[index]).length;
    const isAlike = (route: Route) =>
      route.parts.length === parts.length && route.parts[0] === parts[0] && route.parts[1] === parts[1];
    const alike = () => [...this.#routes.values()].filter(isAlike).sort((a, b) => countShared(b) - countShared(a));
    return this.#routes.get(parts.join('/')) ?? alike()[0];
  }
}

const splitRoute = (method: string, { host, pathname }: URL): string[] => [method, host, ...pathname.split('/')];

const listKeys = (requests: SeenRequest[]): string[] =>
  requests.flatMap(({ method, url }) => (URL.canParse(url) ? splitRoute(method, new URL(url)).join('/') : []));

const respond = (type: string, text: string, status = 200): Response => ({
  status,
  headers: { 'content-type': type },
  text,
});
