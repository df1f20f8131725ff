/** What the scripted model says when its script has nothing for the moment. */
export default {
  unknownPrompt: (suggestions: string[]): string =>
    `I am a script, not a real model, and I have no lines for that prompt. Try one of these:\n${suggestions.map((prompt) => `- ${prompt}`).join('\n')}`,
  unexpectedResult: 'My script did not foresee this, so I stop here instead of making something up.',
  missingTool: (name: string): string =>
    `My script calls ${name} next, but this request does not offer it, so I stop here.`,
  summary: (prompts: string[], calls: string[]): string =>
    `(A scripted summary.) Asked: ${prompts.join('; ') || 'nothing'}. Called: ${calls.join(', ') || 'nothing'}.`,
};
