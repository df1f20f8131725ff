import * as z from 'zod/mini';
import type { ApiTool } from '../log/messages.ts';
import { BUILT_IN_TOOLS } from './builtin.ts';
import type { ExtraTools, Tool } from './contract.ts';
import { customTool } from './custom.ts';
import { mcpTool } from './mcp.ts';

const apiForms = new WeakMap<Tool, ApiTool>();

export class Registry {
  constructor(readonly tools: readonly Tool[]) {}

  /** Names are matched exactly: `read` is not `Read`. */
  find(name: string): Tool | undefined {
    return this.tools.find((tool) => tool.name === name);
  }

  only(keep: (tool: Tool) => boolean): Registry {
    return new Registry(this.tools.filter(keep));
  }

  /** The only way a tool reaches the API: its name, description and schema. The function stays here. */
  apiSchemas(): ApiTool[] {
    return this.tools.map((tool) => {
      const form = apiForms.get(tool) ?? {
        name: tool.name,
        description: tool.description,
        input_schema: jsonSchema(tool),
      };
      apiForms.set(tool, form);
      return form;
    });
  }
}

export function createRegistry({ mcpServers, customTools }: ExtraTools): Registry {
  return new Registry([
    ...BUILT_IN_TOOLS,
    ...customTools.map(customTool),
    ...mcpServers.flatMap((server) => server.tools.map((tool) => mcpTool(server.name, tool))),
  ]);
}

function jsonSchema({ inputSchema }: Tool): ApiTool['input_schema'] {
  if (!(inputSchema instanceof z.ZodMiniType)) return inputSchema;
  const schema: Record<string, unknown> = { ...z.toJSONSchema(inputSchema) };
  delete schema.$schema;
  return { ...schema, type: 'object' };
}
