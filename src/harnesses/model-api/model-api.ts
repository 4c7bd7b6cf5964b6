export interface HttpRequest {
  url: string;
  headers: Record<string, string | string[] | undefined>;
  body: string;
}

export interface HttpReply {
  status: number;
  type: string;
  body: string;
}

export interface ToolCall {
  name: string;
  input: object;
}

/** A request for the model's next turn. */
export interface Prompt {
  /** The names of the tools on offer. */
  tools: string[];
  /** What the harness says that our tool calls gave, in the order of the calls. */
  toolResults: unknown[];
  /** The reply in which the model makes this call or, without one, ends its turn. */
  reply(call?: ToolCall): HttpReply;
}

/** A provider's wire format. It gives nothing for a request to another endpoint, and throws on a body it can't read. */
export type ModelApi = (request: HttpRequest) => Prompt | undefined;

/** No file holds them unless the harness keeps a transcript. */
export const CLOSING_WORDS = 'The harness-env probe is over';

export function jsonReply(value: object, status = 200): HttpReply {
  return { status, type: 'application/json', body: JSON.stringify(value) };
}

/** Server-sent events. One that has a `type` is named after it. */
export function eventStream(events: { type?: string; [field: string]: unknown }[]): HttpReply {
  const frames = events.map(
    (event) => `${event.type ? `event: ${event.type}\n` : ''}data: ${JSON.stringify(event)}\n\n`,
  );
  return { status: 200, type: 'text/event-stream', body: frames.join('') };
}
