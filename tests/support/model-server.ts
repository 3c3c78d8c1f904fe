import { once } from 'node:events';
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { text as readAll } from 'node:stream/consumers';
import { setTimeout as sleep } from 'node:timers/promises';

/** The body of a chat request, as it came over the wire. */
export interface WireRequest {
  model: string;
  messages: { role: string; content: string; tool_calls?: unknown[]; tool_call_id?: string }[];
  tools?: { function: { name: string } }[];
  response_format?: { type: string; json_schema?: { strict: boolean; schema: Record<string, unknown> } };
  [field: string]: unknown;
}

/** Text, or tool calls. Arguments given as a string are sent as they are. */
export type Answer = string | { content?: string; calls: { name: string; arguments: unknown }[] };

export function completionOf(answer: Answer, message = {}, finish_reason = 'stop') {
  const { content = null, calls } = typeof answer === 'string' ? { content: answer, calls: undefined } : answer;
  const tool_calls = calls?.map((call, at) => ({
    id: `call_${at}`,
    type: 'function',
    function: {
      name: call.name,
      arguments: typeof call.arguments === 'string' ? call.arguments : JSON.stringify(call.arguments),
    },
  }));
  return {
    id: 'chatcmpl-test',
    object: 'chat.completion',
    created: 0,
    model: 'test-server',
    choices: [{ index: 0, finish_reason, message: { role: 'assistant', content, tool_calls, ...message } }],
    usage: { prompt_tokens: 100, completion_tokens: 20, total_tokens: 120 },
  };
}

const JSON_TYPE = { 'content-type': 'application/json' };

export function send(response: ServerResponse, status: number, body: unknown, headers = {}): void {
  response.writeHead(status, { ...JSON_TYPE, ...headers }).end(JSON.stringify(body));
}

/** Sends a reply in its own way. `text` is what a healthy server would have answered. */
type Misbehaviour = (response: ServerResponse, text: string) => void;

const failWith =
  (status: number, message: string, code?: string | number, headers = {}): Misbehaviour =>
  (response) =>
    send(response, status, { error: { message, code } }, headers);

export const FAULTS = {
  // The answer is there, in an awkward form.
  'think-tags': (response, text) => send(response, 200, completionOf(`<think>Maybe {"a": 1}?</think>\n${text}`)),
  fenced: (response, text) => send(response, 200, completionOf(`Here it is:\n\`\`\`json\n${text}\n\`\`\`\nDone.`)),
  'in-reasoning': (response, text) => send(response, 200, completionOf('', { reasoning: text })),
  'no-usage': (response, text) => send(response, 200, { ...completionOf(text), usage: undefined }),
  // The reply is paid for, and useless.
  refusal: (response) => send(response, 200, completionOf('', { content: null, refusal: 'I cannot help.' })),
  truncated: (response, text) => send(response, 200, completionOf(text.slice(0, text.length / 2), {}, 'length')),
  prose: (response) => send(response, 200, completionOf('What a nice request.')),
  'wrong-shape': (response) => send(response, 200, completionOf('{"unexpected": true}')),
  'too-long': failWith(400, 'The request exceeds the available context size.', 400),
  // Another try may work.
  'rate-limit': failWith(429, 'Slow down.', 'rate_limit_exceeded', { 'retry-after': '0.01' }),
  overloaded: failWith(503, 'Busy.'),
  'server-error': failWith(500, 'Something broke.'),
  'error-in-200': failWith(200, 'The provider failed.', 502),
  html: (response) => void response.writeHead(200, { 'content-type': 'text/html' }).end('<html>Sign in</html>'),
  'cut-body': (response) => void response.writeHead(200, JSON_TYPE).write('{"choi', () => response.destroy()),
  'stalled-body': (response) => void response.writeHead(200, JSON_TYPE).write('{"choi'),
  'no-headers': () => {},
  reset: (response) => void response.destroy(),
  // No request can work.
  'bad-key': (response) =>
    failWith(401, `Incorrect key: ${response.req.headers.authorization}`, 'invalid_api_key')(response, ''),
  'unknown-model': failWith(404, 'The model does not exist.', 'model_not_found'),
  'no-quota': failWith(429, 'You exceeded your current quota.', 'insufficient_quota'),
} satisfies Record<string, Misbehaviour>;
export type Fault = keyof typeof FAULTS;

export interface ServerOptions {
  answer?: (request: WireRequest) => Answer | Promise<Answer>;
  /** `count` is how many requests came before this one. */
  fault?: (request: WireRequest, count: number) => Fault | Misbehaviour | undefined | false;
  latencyMs?: number;
}

/** An OpenAI-compatible endpoint on loopback. It is a script, not a model. */
export async function startModelServer({ answer = () => 'OK', fault, latencyMs = 0 }: ServerOptions = {}) {
  const requests: WireRequest[] = [];
  const load = { now: 0, peak: 0 };
  const serve = async (incoming: IncomingMessage, response: ServerResponse) => {
    if (incoming.url !== '/v1/chat/completions') return send(response, 404, { detail: 'Not Found' });
    const body = await readAll(incoming).catch(() => undefined);
    if (!body) return;
    const request: WireRequest = JSON.parse(body);
    const count = requests.push(request) - 1;
    load.peak = Math.max(load.peak, ++load.now);
    if (latencyMs) await sleep(latencyMs);
    const given = await answer(request);
    const chosen = fault?.(request, count);
    load.now--;
    if (!chosen) return send(response, 200, completionOf(given));
    const misbehave: Misbehaviour = typeof chosen === 'string' ? FAULTS[chosen] : chosen;
    misbehave(response, typeof given === 'string' ? given : (given.content ?? ''));
  };
  const server = createServer((incoming, response) =>
    serve(incoming, response).catch((error) => {
      // The client gives up at this, so a script that throws fails its test at once and does not hang it.
      FAULTS['unknown-model'](response, '');
      throw error;
    }),
  );
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}/v1`,
    requests,
    load,
    async close() {
      server.close().closeAllConnections();
    },
  };
}
