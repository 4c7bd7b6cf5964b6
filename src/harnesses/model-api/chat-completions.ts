import { CLOSING_WORDS, eventStream, type HttpReply, jsonReply, type ModelApi, type ToolCall } from './model-api.js';

interface Body {
  model: string;
  stream?: boolean;
  tools?: { function: { name: string } }[];
  messages: { role: string; content?: unknown }[];
}

function toolCallOf({ name, input }: ToolCall): object {
  const id = `call_${crypto.randomUUID()}`;
  return { index: 0, id, type: 'function', function: { name, arguments: JSON.stringify(input) } };
}

function reply({ model, stream }: Body, call?: ToolCall): HttpReply {
  const head = { id: `chatcmpl-${crypto.randomUUID()}`, created: 0, model };
  const usage = { prompt_tokens: 1, completion_tokens: 1, total_tokens: 2 };
  const message = { role: 'assistant', ...(call ? { tool_calls: [toolCallOf(call)] } : { content: CLOSING_WORDS }) };
  const ending = { index: 0, finish_reason: call ? 'tool_calls' : 'stop' };
  if (!stream) return jsonReply({ ...head, object: 'chat.completion', choices: [{ ...ending, message }], usage });

  const chunk = { ...head, object: 'chat.completion.chunk' };
  const events = eventStream([
    { ...chunk, choices: [{ index: 0, delta: message, finish_reason: null }] },
    { ...chunk, choices: [{ ...ending, delta: {} }], usage },
  ]);
  return { ...events, body: `${events.body}data: [DONE]\n\n` };
}

/** OpenAI's Chat Completions API. */
export const chatCompletionsApi: ModelApi = (request) => {
  if (!/\/chat\/completions(\?|$)/.test(request.url)) return undefined;
  const body = JSON.parse(request.body) as Body;
  return {
    tools: (body.tools ?? []).map((tool) => tool.function.name),
    toolResults: body.messages.filter(({ role }) => role === 'tool').map(({ content }) => content ?? ''),
    reply: (call) => reply(body, call),
  };
};
