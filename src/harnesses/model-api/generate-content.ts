import { CLOSING_WORDS, eventStream, jsonReply, type ModelApi, type ToolCall } from './model-api.js';

interface Body {
  tools?: { functionDeclarations?: { name: string }[] }[];
  contents: { parts: { functionResponse?: { response: unknown } }[] }[];
}

function response(call?: ToolCall): Record<string, unknown> {
  const part = call ? { functionCall: { name: call.name, args: call.input } } : { text: CLOSING_WORDS };
  return {
    candidates: [{ index: 0, content: { role: 'model', parts: [part] }, finishReason: 'STOP' }],
    usageMetadata: { promptTokenCount: 1, candidatesTokenCount: 1, totalTokenCount: 2 },
  };
}

/** Google's Gemini API. */
export const generateContentApi: ModelApi = (request) => {
  // Early releases of Gemini CLI give up without a count. It offers no tool, like a request for a title.
  if (request.url.includes(':countTokens')) {
    return { tools: [], toolResults: [], reply: () => jsonReply({ totalTokens: 1 }) };
  }
  const streamed = request.url.includes(':streamGenerateContent');
  if (!streamed && !request.url.includes(':generateContent')) return undefined;
  const body = JSON.parse(request.body) as Body;
  const parts = body.contents.flatMap((content) => content.parts);
  return {
    tools: (body.tools ?? []).flatMap((tool) => tool.functionDeclarations ?? []).map((tool) => tool.name),
    toolResults: parts.flatMap(({ functionResponse }) => (functionResponse ? [functionResponse.response] : [])),
    reply: (call) => (streamed ? eventStream([response(call)]) : jsonReply(response(call))),
  };
};
