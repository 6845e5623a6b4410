import { ellipseTool, rectangleTool } from './boxShapes';
import { brushTool } from './brush';
import { corridorTool } from './corridor';
import { entityTool, heroTool } from './entity';
import { eraserTool } from './eraser';
import { fieldTool } from './field';
import { fillTool } from './fill';
import { lineTool } from './line';
import { pasteTool } from './paste';
import { pickerTool } from './picker';
import { roomTool } from './room';
import { scatterTool } from './scatter';
import { selectTool } from './select';
import { selectEntitiesTool } from './selectEntities';
import { stairsTool } from './stairs';
import type { Tool } from './tool';
import { wandTool } from './wand';

/** In the toolbar's order. */
export const TOOLS: readonly Tool[] = [
  ...[brushTool, lineTool, rectangleTool, ellipseTool, fillTool, scatterTool],
  ...[roomTool, corridorTool, stairsTool, heroTool, entityTool, eraserTool],
  ...[selectTool, wandTool, selectEntitiesTool, pickerTool],
];

/** These have no button: a command takes them up, and they hand back when they are done. */
const PASSING_TOOLS = [pasteTool, fieldTool];

export function toolById(id: string): Tool {
  return [...TOOLS, ...PASSING_TOOLS].find((tool) => tool.id === id) ?? brushTool;
}
