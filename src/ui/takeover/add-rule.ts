import { textAt, textFile, type FileChanges, type Files } from '../../log/files.ts';
import { fieldsOf } from '../../log/messages.ts';
import type { Decision } from '../../log/permission.ts';
import { parseSettings, SETTINGS_PATHS } from '../../policy/settings.ts';

/** The local settings with one more rule. Nothing if the file is broken, since rewriting it would lose what it holds. */
export function withRule(files: Files, list: Decision, rule: string): FileChanges | undefined {
  const settings = parseSettings(textAt(files, SETTINGS_PATHS.local));
  if (!settings) return undefined;
  const permissions = fieldsOf(settings.permissions);
  const rules = [...[permissions[list] ?? []].flat(), rule];
  return { [SETTINGS_PATHS.local]: textFile(`${JSON.stringify({ ...settings, permissions: { ...permissions, [list]: rules } }, undefined, 2)}\n`) };
}
