import { CLOSING_WORDS, eventStream, type HttpReply, type ModelApi, type ToolCall } from './model-api.js';

interface Body {
  /** A built-in tool has a type and no name. */
  tools?: { type: string; name?: string }[];
  input: { type?: string; output?: unknown }[];
}

function reply(call?: ToolCall): HttpReply {
  const id = `resp_${crypto.randomUUID()}`;
  const item = call
    ? {
        type: 'function_call',
        call_id: `call_${crypto.randomUUID()}`,
        name: call.name,
        arguments: JSON.stringify(call.input),
      }
    : { type: 'message', role: 'assistant', content: [{ type: 'output_text', text: CLOSING_WORDS }] };
  return eventStream([
    { type: 'response.created', response: { id } },
    { type: 'response.output_item.done', output_index: 0, item },
    { type: 'response.completed', response: { id, usage: { input_tokens: 1, output_tokens: 1, total_tokens: 2 } } },
  ]);
}

/** OpenAI's Responses API, streamed. */
export const responsesApi: ModelApi = (request) => {
  if (!/\/responses(\?|$)/.test(request.url)) return undefined;
  const body = JSON.parse(request.body) as Body;
  return {
    tools: (body.tools ?? []).map((tool) => tool.name ?? tool.type),
    toolResults: body.input.filter((item) => item.type === 'function_call_output').map(({ output }) => output),
    reply,
  };
};
